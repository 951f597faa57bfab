"""The guided first game. A tip follows from the table alone, so any order of play, and undo, are fine."""

from typing import Any

from PySide6.QtCore import QPointF

from jewel_table.core.game import Game
from jewel_table.core.match import Match
from jewel_table.core.notes import Kind, Zone
from jewel_table.games.jewels.moves import AddNote
from jewel_table.games.jewels.state import Step
from jewel_table.games.jewels.view import JewelsView
from jewel_table.rules.box import BoxedRule
from jewel_table.ui.games.jewels.plan import BoardPlan
from jewel_table.ui.games.jewels.spots import Spots, room_for
from jewel_table.ui.play.guide import Tip, guided_match
from jewel_table.ui.play.notes import note_key

# A newcomer guesses at what words mean before how they are spelt, and a round about things reads both.
_RULE = BoxedRule("can fly", "easy", ("Think about what each jewel can do.", "Look up!"), "things")


def first_game(game: Game[Any, Any]) -> Match[Any, Any]:
    match = guided_match(game, _RULE)
    for kind, text in ((Kind.JEWEL, "eagle"), (Kind.SAND, "lamp")):
        match.play(AddNote(0, match.view().next_id, kind, Zone.DESERT, text))
    return match


def tip(view: JewelsView, plan: BoardPlan, spots: Spots) -> Tip:
    if view.rule:
        return Tip(
            "That is the whole game. Every note that it took adds to your cost as the Thief, so few is best. "
            "Next, be the Sultan for a friend: choose New game on the start screen."
        )
    astray = [each for each in view.notes if each.zone is not each.kind.home]
    if view.step is Step.SIFT and astray:
        note = astray[0]
        why = "Show that your sieve works: it should catch every jewel, and let all the sand fall through."
        goal = plan.point(note.kind.home, room_for(note, spots, view.notes))
        return Tip(f"{why} Drag {note.quoted} to the {note.kind.home.name}.", note_key(note.id), goal)
    if view.step is Step.SORT:
        return Tip(
            "The computer could not read that, so it is testing you. Is the white note a jewel or sand?"
        )
    if view.step is not Step.SIEVE:
        return Tip(
            "Now the Sultan looks for a note that your sieve gets wrong. If there is none, you have won."
        )
    tried = [sieve for sieve in view.sieves if not sieve.sent_back]
    if view.sieves and view.sieves[-1].sent_back:
        text = "That sieve gets the marked note wrong. It cost you nothing, so try one that fits every note."
    elif not tried:
        text = (
            "You are the Thief, after the Sultan’s secret rule. “eagle” fits it: a jewel. "
            "“lamp” does not: sand. Type any rule that tells them apart, such as “birds”, and press Enter."
        )
    elif len(tried) == 1:
        text = "Good try! The Sultan has shown that it is not the rule. Type another that fits every note."
    else:
        text = "Think about what every jewel can do, and no sand can. Stuck? Type “can fly”."
    start = plan.pen_box.topLeft() + QPointF(-110, -90) * plan.unit
    return Tip(text, start, plan.pen_box.topLeft() + QPointF(-4, 24) * plan.unit)
