"""The computer as Sultan of a teacher's list of examples. What the list does not settle, the teacher does."""

from collections.abc import Sequence
from random import Random

from jewel_table.core.faces import Face, legible
from jewel_table.core.moves import Example, Move
from jewel_table.core.proof import TRIALS, SetProof, Trial
from jewel_table.core.text import spelling
from jewel_table.games.classroom import moves
from jewel_table.games.classroom.state import JUDGE, Stage
from jewel_table.games.classroom.view import ClassView

# With fewer, a team could pass by luck.
_FEWEST_TRIALS = 6


def unused(view: ClassView, examples: Sequence[Example]) -> list[Example]:
    """In the order of the list."""
    taken = {spelling(str(entry.item)) for entry in view.entries}
    return [example for example in examples if spelling(example.text) not in taken]


def listed(examples: Sequence[Example], item: Face) -> bool | None:
    """A drawing that has just been made is on no list, whatever its caption."""
    spelt = spelling(text) if (text := legible(item)) else None
    return next((example.jewel for example in examples if spelling(example.text) == spelt), None)


def move(view: ClassView, examples: Sequence[Example], random: Random) -> Move | None:
    left = unused(view, examples)
    if view.stage is Stage.OPENING:
        for example in left:
            if example.jewel is view.opening:
                return moves.ShowExample(JUDGE, view.next_number, example.face, example.jewel)
        return moves.Refer(JUDGE)
    if view.stage is Stage.VERDICT and view.offered:
        fits = listed(examples, view.offered.item)
        return moves.Refer(JUDGE) if fits is None else moves.Verdict(JUDGE, fits)
    if view.stage is Stage.PROOF and not view.proof and len(left) >= _FEWEST_TRIALS:
        # From the end of the list, which is the last to be dealt.
        trials = [Trial(example.face, example.jewel) for example in left[-2 * TRIALS :]]
        return SetProof(JUDGE, tuple(random.sample(trials, min(TRIALS, len(trials)))))
    return moves.Refer(JUDGE) if view.turn.lead == JUDGE and view.turn.allows(JUDGE, moves.Refer) else None
