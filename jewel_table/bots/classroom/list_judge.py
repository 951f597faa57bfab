"""The computer as Sultan of a teacher's list of examples. What the list does not settle, the teacher does."""

from random import Random

from jewel_table.bots.judging import lists
from jewel_table.core.moves import Example, Move
from jewel_table.core.proof import SetProof
from jewel_table.games.classroom import moves
from jewel_table.games.classroom.state import JUDGE, Stage
from jewel_table.games.classroom.view import ClassView


def unused(view: ClassView) -> list[Example]:
    """`view` is the judge's own. A list of cards only starts the line."""
    if not view.secret or (view.setup.about_cards and view.entries):
        return []
    return lists.unused(view.secret, (*(entry.item for entry in view.entries), *view.seen))


def held_back(view: ClassView) -> list[Example]:
    return [example for example in unused(view) if view.secret and example in view.secret.held_back]


def to_deal(view: ClassView) -> list[Example]:
    """Those that are unused, and not held back."""
    held = view.secret.held_back if view.secret else ()
    return [example for example in unused(view) if example not in held]


def settled(view: ClassView) -> Move | None:
    """The move that the list itself calls for. It comes before anything that a rule would say."""
    if view.stage is Stage.OPENING:
        for example in unused(view):
            if example.jewel is view.opening:
                return moves.ShowExample(JUDGE, view.next_number, example.face, example.jewel)
    if view.stage is Stage.VERDICT and view.offered and view.secret and not view.setup.about_cards:
        fits = lists.listed(view.secret.examples, view.offered.item)
        return None if fits is None else moves.Verdict(JUDGE, fits)
    return None


def move(view: ClassView, random: Random) -> Move | None:
    """With no rule to go by, and nothing `settled`."""
    if view.stage is Stage.PROOF and not view.proof and len(left := unused(view)) >= lists.FEWEST_TRIALS:
        return SetProof(JUDGE, lists.trials(left, random))
    return moves.Refer(JUDGE) if view.turn.lead == JUDGE and view.turn.allows(JUDGE, moves.Refer) else None
