"""Choosing the items that tell a rule apart from its near misses."""

from collections.abc import Callable, Sequence
from random import Random
from typing import TypeVar

from jewel_table.core.proof import TRIALS, Trial
from jewel_table.rules.cards.rule import Situation
from jewel_table.rules.readback import Evidence, verdict
from jewel_table.rules.stored import Rule

_Item = TypeVar("_Item", str, Situation)


def still_possible(rivals: Sequence[Rule], evidence: Evidence) -> list[Rule]:
    return [
        rival for rival in rivals if not any(verdict(rival, item) is (not fits) for item, fits in evidence)
    ]


def most_telling(items: Sequence[_Item], fits: bool, rivals: Sequence[Rule]) -> _Item:
    """The first of those that refute the most rivals."""
    return max(items, key=lambda item: sum(verdict(rival, item) is (not fits) for rival in rivals))


def trials(
    sides: dict[bool, list[_Item]], rivals: Sequence[Rule], random: Random, text: Callable[[_Item], str]
) -> tuple[Trial, ...]:
    """A coin decides each one's side, so that counting tells the sorter nothing."""
    chosen, left = list[Trial](), list(rivals)
    while len(chosen) < TRIALS and any(sides.values()):
        fits = random.random() < 0.5
        fits = fits if sides[fits] else not fits
        item = most_telling(sides[fits], fits, left)
        sides[fits].remove(item)
        chosen.append(Trial(text(item), fits))
        left = still_possible(left, ((item, fits),)) or list(rivals)
    return tuple(chosen)
