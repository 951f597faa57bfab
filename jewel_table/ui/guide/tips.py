"""What to tell a learner. It follows from the table alone, so any order of play, and undo, are fine."""

from typing import NamedTuple

from PySide6.QtCore import QPointF

from jewel_table.core.cards import face, is_red, spoken
from jewel_table.games.eleusis import state as felt
from jewel_table.games.eleusis.view import EleusisView
from jewel_table.games.jewels import state as board
from jewel_table.games.jewels.view import JewelsView
from jewel_table.ui.board.controls import JewelsControls
from jewel_table.ui.board.plan import BoardPlan, note_key
from jewel_table.ui.board.spots import Spots, room_for
from jewel_table.ui.felt.controls import EleusisControls
from jewel_table.ui.felt.line_plan import card_key
from jewel_table.ui.felt.plan import FeltPlan
from jewel_table.ui.table.controls import Controls

_PLAYS_BEFORE_A_GUESS = 4


class Tip(NamedTuple):
    text: str
    source: str | QPointF | None = None
    """Where an arrow starts: a piece's key, or a place."""
    goal: QPointF | None = None


def tip_for(controls: Controls) -> Tip:
    if isinstance(controls, JewelsControls):
        return _on_the_board(controls.public, controls.plan, controls.sitting.layout.spots)
    assert isinstance(controls, EleusisControls)
    return _on_the_felt(controls.public, controls.plan, writing=controls.writing() is not None)


def _on_the_board(view: JewelsView, plan: BoardPlan, spots: Spots) -> Tip:
    if view.rule:
        return Tip(
            "That is the whole game. Every note that it took adds to your cost as the Thief, so few is best. "
            "Next, be the Sultan for a friend: choose New game on the start screen."
        )
    if view.step is board.Step.SIFT and (
        astray := [each for each in view.notes if each.zone is not each.kind.home]
    ):
        note = astray[0]
        why = "Show that your sieve works: it should catch every jewel, and let all the sand fall through."
        return Tip(
            f"{why} Drag “{note.text}” to the {note.kind.home.name}.",
            note_key(note.id),
            plan.point(note.kind.home, room_for(note, spots, view.notes)),
        )
    if view.step is board.Step.SORT:
        return Tip(
            "The computer could not read that, so it is testing you. Is the white note a jewel or sand?"
        )
    if view.step is not board.Step.SIEVE:
        return Tip(
            "Now the Sultan looks for a note that your sieve gets wrong. If there is none, you have won."
        )
    tried = [sieve for sieve in view.sieves if not sieve.sent_back]
    if view.sieves and view.sieves[-1].sent_back:
        text = "That sieve gets the marked note wrong, at no cost. It must fit them all."
    elif not tried:
        text = (
            "You are the Thief, after the Sultan’s secret rule. “moon” fits it: a jewel. "
            "“lamp” does not: sand. Type any rule that tells them apart, such as “starts with m”, "
            "and press Enter."
        )
    elif len(tried) == 1:
        text = "Not the rule, and the new notes show why. What do all the jewels have? Type a better sieve."
    else:
        text = "Look at the letters that stand side by side in each jewel. Stuck? Type “has a double letter”."
    start = plan.pen_box.topLeft() + QPointF(-110, -90) * plan.unit
    return Tip(text, start, plan.pen_box.topLeft() + QPointF(-4, 24) * plan.unit)


def _on_the_felt(view: EleusisView, plan: FeltPlan, writing: bool) -> Tip:
    if view.rule:
        return Tip(
            "That is the whole game. With friends, you take turns to make the rule, and the fewest "
            "cards left wins. Choose New game on the start screen."
        )
    if writing:
        return Tip("Say the rule in your own words, and press Enter. Stuck? Type “red and black take turns”.")
    if view.step is felt.Step.SORT:
        return Tip(
            "The computer could not read that, so it is testing you. Would the raised card be right or wrong?"
        )
    if view.step not in (felt.Step.PLAY, felt.Step.ENVELOPE):
        return Tip("The Rulemaker checks it against the secret rule.")
    missed = any(not done.right for done in view.tries)
    if view.may_guess is not None and (view.ended or (missed and view.plays >= _PLAYS_BEFORE_A_GUESS)):
        corner = plan.table.bottomRight() - QPointF(110, 12) * plan.unit
        return Tip(
            "Look at the colours along the line. After a right card you may guess: press “guess the rule”.",
            corner - QPointF(60, 110) * plan.unit,
            corner,
        )
    want_right = missed or view.plays < 2
    last_red = is_red(face(view.line[-1].card))
    hand = view.hands[view.player] or ()
    card = next((card for card in hand if (is_red(face(card)) != last_red) is want_right), None)
    if not view.plays:
        why = "A secret rule says which card may come next. The only way to learn it is to try."
    elif view.guesses and view.guesses[-1].after == view.plays:
        why = "That was not the rule, and it cost you a card. You can guess again after your next right one."
    elif not view.tries[-1].right:
        why = "Wrong: it hangs below the line, and you drew a card. Wrong cards are often the best clues."
    else:
        why = "Right: the line grows." + " Now see what happens with the same colour twice." * (
            not want_right
        )
    if not card:
        return Tip(f"{why} Drag any card to the end of the line.")
    return Tip(
        f"{why} Drag the {spoken(face(card))} to the end of the line.",
        card_key(card),
        plan.line.next_right.center(),
    )
