"""Choosing the items that tell a rule apart from its near misses."""

from collections.abc import Callable, Sequence
from random import Random
from typing import TypeVar

from jewel_table.core.faces import Face
from jewel_table.core.proof import TRIALS, Trial
from jewel_table.rules.cards.rule import Situation
from jewel_table.rules.readback import Evidence, verdict
from jewel_table.rules.stored import Rule

_Item = TypeVar("_Item", str, Situation)
_AGAINST_THE_READING = 3


def still_possible(rivals: Sequence[Rule], evidence: Evidence) -> list[Rule]:
    return [
        rival for rival in rivals if not any(verdict(rival, item) is (not fits) for item, fits in evidence)
    ]


def most_telling(items: Sequence[_Item], fits: bool, rivals: Sequence[Rule]) -> _Item:
    """The first of those that refute the most rivals."""
    return max(items, key=lambda item: sum(verdict(rival, item) is (not fits) for rival in rivals))


def trials(
    sides: dict[bool, list[_Item]],
    rivals: Sequence[Rule],
    random: Random,
    face: Callable[[_Item], Face],
    refused: Rule | None = None,
) -> tuple[Trial, ...]:
    """A coin decides each one's side, so that counting tells the sorter nothing.

    On appeal, some are items that the `refused` reading gets wrong, so that whoever did mean it fails.
    """
    chosen, left, wanted = list[Trial](), list(rivals), _AGAINST_THE_READING
    while len(chosen) < TRIALS and any(sides.values()):
        fits = random.random() < 0.5
        fits = fits if sides[fits] else not fits
        against = [
            each for each in sides[fits] if wanted and refused and verdict(refused, each) is (not fits)
        ]
        item, wanted = most_telling(against or sides[fits], fits, left), wanted - bool(against)
        sides[fits].remove(item)
        chosen.append(Trial(face(item), fits))
        left = still_possible(left, ((item, fits),)) or list(rivals)
    # Or those would always come first.
    return tuple(random.sample(chosen, len(chosen)) if refused else chosen)
