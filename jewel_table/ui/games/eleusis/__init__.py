"""The three forms of Eleusis in the window."""

from typing import Any

from jewel_table.core import limits
from jewel_table.core.game import Game
from jewel_table.core.match import Match
from jewel_table.files.layout import Layout
from jewel_table.games.eleusis.state import SETUPS, EleusisSetup
from jewel_table.games.eleusis.variants import SEVEN_CARDS
from jewel_table.games.eleusis.view import EleusisView
from jewel_table.ui.games.eleusis import guide
from jewel_table.ui.games.eleusis.controls import EleusisControls
from jewel_table.ui.games.eleusis.fan import in_order
from jewel_table.ui.games.eleusis.plan import FeltPlan
from jewel_table.ui.play.game import GameUi
from jewel_table.ui.table.picture import Picture, Sight
from jewel_table.ui.widgets.actions import PLAY, Action
from jewel_table.ui.widgets.options import Option

_ACTIONS = {
    "right": Action("Right", PLAY, "R", look="yes", short="Right (R)"),
    "wrong": Action("Wrong", PLAY, "W", look="no", short="Wrong (W)"),
    "guess": Action("Guess the rule", PLAY, "G", apart=True),
    "no-play": Action(
        "Declare no play",
        PLAY,
        "N",
        short="No card fits",
        tip="Claim that no card in your hand fits. Your hand is laid open.",
    ),
    "nothing-fits": Action("Agree that nothing fits", PLAY, "A"),
    "pick-fits": Action("Confirm the Prophet’s card", PLAY, "C", look="yes", short="It fits: confirm"),
    "declare": Action(
        "Become the Prophet",
        PLAY,
        "P",
        short="Be Prophet",
        tip="Sure of the rule? Judge every play yourself, for a bonus. One wrong call ends it.",
    ),
    "hint": Action("Give a hint", PLAY),
    "sort-by-value": Action("Sort by value", PLAY, "V", apart=True),
    "sort-by-suit": Action("Sort by suit", PLAY, "S"),
    "hide-hand": Action("Hide my hand", PLAY, "H"),
    "stop-round": Action("Stop the round by agreement", PLAY, apart=True),
    "play-out": Action(
        "Let the computer play the hands out",
        PLAY,
        short="Let the computer finish",
        tip="The computer plays everybody’s cards by the rule.",
    ),
    "end-here": Action("End here", tip="The round is scored on the cards that are held now."),
    "accept-starter": Action("Yes, begin"),
    "replace-starter": Action("No, turn up another"),
    "play-card": Action("Play it"),
    "play-string": Action("Play the string"),
    "take-back": Action("Take back"),
    "show-hand": Action("Show my hand"),
}


class EleusisUi(GameUi[EleusisView]):
    """Cards on a felt, in one of the forms."""

    controls, actions = EleusisControls, _ACTIONS
    a_round_each = True
    record_headings = ("Card", "right or wrong")

    def __init__(self, game: Game[Any, EleusisView]) -> None:
        super().__init__(game)
        variant = next(setup.variant for setup in SETUPS if setup is game.setup_type)
        self.gist, self.usual_seats, self.most_seats = variant.gist, variant.enough_seats, variant.most_seats
        self.rounds_note = f"Each has a new {game.judge_title}."
        options = (
            Option("private_hands", "Private hands, with a curtain between players"),
            Option("deep_rules", "Deep rules, which may look further back"),
            Option("guess_ends_round", "A right guess ends the round"),
            Option("empty_stock_ends_round", "An empty stock ends the round"),
            Option("play_limit", "Limit the plays in a round to", 40, SEVEN_CARDS.most_plays),
            Option("minute_limit", "Limit the minutes in a round to", 12, limits.MINUTES),
            Option("fixed_judge", f"The first player is always the {game.judge_title}"),
        )
        self.options = [option for option in options if option.field not in variant.settled]
        needs = {"guess": variant.guesses, "no-play": variant.no_play, "nothing-fits": variant.no_play}
        needs |= {
            "pick-fits": bool(variant.prophet),
            "declare": bool(variant.prophet),
            "appeal": variant.guesses,
            "play-out": "guess_ends_round" not in variant.settled,
        }
        self.unused_actions = [name for name, needed in needs.items() if not needed]

    def picture(self, view: EleusisView, layout: Layout, sight: Sight) -> Picture:
        plan = FeltPlan(view, sight.size, sight.scroll.line, sight.zoom)
        return plan.picture(layout, sight.results, sight.scroll.ledger)

    def public_layout(self, view: EleusisView, layout: Layout) -> Layout:
        public, hands = super().public_layout(view, layout), enumerate(view.hands)
        public.hands = {seat: in_order(hand, layout.hands.get(seat, [])) for seat, hand in hands if hand}
        shown = {card for hand in public.hands.values() for card in hand}
        public.string = [card for card in layout.string if card in shown]
        return public

    def secret_advice(self, setup: EleusisSetup) -> str:
        reach = "Your rule can use the last right card, but not the ones before it."
        if setup.allows_deep_rules:
            reach = "It may look back along the whole line."
        return (
            f"Say which cards may come next, using only suits, values and colours. {reach} For example: "
            "“the colour must change” or “odd after a black card, even after a red one”."
        )

    def played_out(self, view: EleusisView) -> bool:
        return any(not held for seat, held in enumerate(view.held) if seat != view.judge)

    def first_game(self) -> Match[Any, EleusisView]:
        return guide.first_game(self.game)
