"""Judging by a teacher's list of examples, and dealing from it."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import groupby
from random import Random

from jewel_table.core.faces import Face, legible
from jewel_table.core.moves import Example, Secret
from jewel_table.core.proof import TRIALS, Trial
from jewel_table.core.text import spelling

FEWEST_TRIALS = 6
"""With fewer, a proof could be passed by luck."""
_ARTICLE = re.compile(r"^(?:an?|the) +(?=\S)", re.IGNORECASE)


def mixed(examples: Sequence[Example]) -> list[Example]:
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


def unused(secret: Secret, on_the_table: Iterable[Face]) -> list[Example]:
    """In the order that they are dealt, which ends with those that are held back."""
    taken = {example.text for example in _meant(secret.examples, map(str, on_the_table))}
    in_order = secret.examples if secret.openings or secret.held else mixed(secret.examples)
    return [example for example in in_order if example.text not in taken]


def listed(examples: Sequence[Example], item: Face) -> bool | None:
    """A drawing that has just been made is on no list, whatever its caption."""
    same = {example.jewel for example in examples if example.face == item}
    answers = same or {example.jewel for example in _meant(examples, filter(None, [legible(item)]))}
    return answers.pop() if len(answers) == 1 else None


def trials(left: Sequence[Example], random: Random) -> tuple[Trial, ...]:
    """From the end of the list, which is the last to be dealt."""
    last = [Trial(example.face, example.jewel) for example in left[-2 * TRIALS :]]
    return tuple(random.sample(last, min(TRIALS, len(last))))
