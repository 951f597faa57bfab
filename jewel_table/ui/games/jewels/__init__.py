"""Jewels in the Sand in the window."""

from typing import Any

from jewel_table.core.match import Match
from jewel_table.files.layout import Layout
from jewel_table.games.jewels.state import JewelsSetup
from jewel_table.games.jewels.view import JewelsView
from jewel_table.ui.games.jewels import guide
from jewel_table.ui.games.jewels.controls import JewelsControls
from jewel_table.ui.games.jewels.plan import BoardPlan
from jewel_table.ui.play.game import GameUi
from jewel_table.ui.table.picture import Picture, Sight
from jewel_table.ui.widgets.actions import PLAY, Action
from jewel_table.ui.widgets.options import Option

_ACTIONS = {
    "peel-jewel": Action("Peel a jewel note", PLAY, "Ctrl+1", short="Write a jewel"),
    "peel-sand": Action("Peel a sand note", PLAY, "Ctrl+2", short="Write sand"),
    "peel-test": Action("Peel a test note", PLAY, "Ctrl+3"),
    "draw": Action("Draw on the note", PLAY, "Ctrl+D", short="Draw"),
    "geoboard": Action("Make a shape on the pegs", PLAY, "Ctrl+4", short="Shape"),
    "photo": Action("Put a picture on the note…", PLAY, "Ctrl+5", short="Picture…"),
    "sift": Action("Sift", PLAY, "Ctrl+F", apart=True),
    "tidy": Action("Tidy the notes", PLAY, "Ctrl+T", short="Tidy"),
    "send-back": Action(
        "Send the sieve back for a note",
        PLAY,
        "Ctrl+K",
        short="Send it back",
        tip="The sieve gets a note wrong that is on the table already.",
        apart=True,
    ),
    "no-other-kind": Action(
        "I can’t think of one", PLAY, tip="One note is all that you have against this sieve."
    ),
    "concede": Action("That is my rule", PLAY, look="yes"),
    "refuse-appeal": Action("Still not my rule", PLAY, look="no"),
    "correct": Action("Correct the chosen note", PLAY, "Ctrl+E", short="Correct", apart=True),
    "withdraw": Action("Withdraw the chosen note", PLAY, "Del; Backspace", short="Withdraw"),
    "give-up": Action("Give up", PLAY, apart=True),
    "unfair": Action("Unfair: replay the turn unscored", PLAY, short="Unfair: replay it"),
    "stick": Action("Stick it down"),
    "throw-away": Action("Throw away"),
    "stop-drawing": Action("Stop drawing"),
    "no-photo": Action("No picture"),
    "decline-test": Action("I don’t know"),
    "rub-out": Action("Rub out last line"),
    "keep-correction": Action("Keep the correction"),
    "record-sieve": Action("Try this sieve"),
    "call-jewel": Action("A jewel"),
    "call-sand": Action("Sand"),
}


class JewelsUi(GameUi[JewelsView]):
    """Sticky notes on a board."""

    controls, actions = JewelsControls, _ACTIONS
    options = (
        Option("tests", "Tests: the Thief may ask about an object"),
        Option("box_only", "Only ready-made rules, from the box"),
        Option("sieve_limit", "Limit the sieves in a turn to", 8, 99),
        Option("fixed_judge", "The first player is always the Sultan"),
    )
    rounds_note = "In each, everybody is the Sultan once."
    has_a_board = True

    def picture(self, view: JewelsView, layout: Layout, sight: Sight) -> Picture:
        plan = BoardPlan(view, sight.size, sight.zoom)
        return plan.picture(layout.spots, sight.scroll.ledger, results=sight.results)

    def secret_advice(self, setup: JewelsSetup) -> str:
        return (
            "What fits your rule is a jewel, and everything else is sand. It can be about anything: "
            "words with a double letter, multiples of seven, things that float, shapes with a corner."
        )

    def first_game(self) -> Match[Any, JewelsView]:
        return guide.first_game(self.game)

    def box_only(self, setup: JewelsSetup) -> bool:
        return setup.box_only
