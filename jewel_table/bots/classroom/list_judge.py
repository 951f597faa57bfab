"""The computer as Sultan of a teacher's list of examples. What the list does not settle, the teacher does."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import groupby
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
_ARTICLE = re.compile(r"^(?:an?|the) +(?=\S)", re.IGNORECASE)


def dealt(examples: Sequence[Example]) -> list[Example]:
    """In the order of the list. If that is sorted by answer, each kind is spread evenly through the other."""
    runs = [list(run) for _, run in groupby(examples, lambda example: example.jewel)]
    if len(runs) != 2:
        return list(examples)
    spread = [(place / len(run), example) for run in runs for place, example in enumerate(run)]
    return [example for _, example in sorted(spread, key=lambda each: each[0])]


def _meant(examples: Sequence[Example], texts: Iterable[str]) -> list[Example]:
    """Those that the texts name, with or without an article. Another article may be the lesson's point."""
    exact = {spelling(example.text): [example] for example in examples}
    bare = defaultdict[str, list[Example]](list)
    for example in examples:
        bare[spelling(_ARTICLE.sub("", example.text))].append(example)
    return [
        example
        for text in texts
        for example in exact.get(spelling(text))
        or exact.get(spelling(_ARTICLE.sub("", text)))
        or bare[spelling(text)]
    ]


def unused(view: ClassView, examples: Sequence[Example]) -> list[Example]:
    """In the order that they are dealt."""
    taken = {example.text for example in _meant(examples, (str(entry.item) for entry in view.entries))}
    return [example for example in dealt(examples) if example.text not in taken]


def listed(examples: Sequence[Example], item: Face) -> bool | None:
    """A drawing that has just been made is on no list, whatever its caption."""
    answers = {example.jewel for example in _meant(examples, filter(None, [legible(item)]))}
    return answers.pop() if len(answers) == 1 else None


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
