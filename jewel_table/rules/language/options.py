"""The different meanings that a whole text can have, and which of them the reader may be sure of."""

import functools
from collections.abc import Sequence

from jewel_table.rules.errors import MOST_READINGS
from jewel_table.rules.language.costs import CLOSE_RIVAL, LAST_RESORT, OCCASIONAL
from jewel_table.rules.language.flaws import is_flawed
from jewel_table.rules.language.language import Language
from jewel_table.rules.language.proposals import Proposal
from jewel_table.rules.language.sureness import sureness
from jewel_table.rules.language.traits import traits
from jewel_table.rules.logic import leaves

_FAIR_SHARE = 0.1
"""Of the likeliest reading's chance. A rival that has less is not a fair reading."""
_LIKELY_ENOUGH = 0.3
"""Readings that have less chance between them are only guesses."""


def _is_plainly_idle(proposal: Proposal) -> bool:
    """Some rules allow all or nothing on purpose, as "any card" does. "Up and down" does so by accident."""
    used = {each.category for each in proposal.parse.phrase.within()}
    return len(list(leaves(proposal.meaning))) < 2 and proposal.cost <= OCCASIONAL and "AND" not in used


def _distinct(language: Language, proposals: Sequence[Proposal]) -> list[Proposal]:
    kept: list[Proposal] = []
    for each in (each for each in proposals if each.cost < proposals[0].cost + LAST_RESORT):
        if len(kept) == MOST_READINGS or (kept[1:] and each.cost > kept[0].cost + CLOSE_RIVAL):
            break
        if not language.is_idle(each.meaning) and not any(
            language.alike(each.meaning, one.meaning) for one in kept
        ):
            kept.append(each)
    return kept or list(filter(_is_plainly_idle, proposals[:1]))


def _derivation(proposal: Proposal) -> list[object]:
    """Less those steps that only pass a meaning up."""
    joins = (each for each in proposal.parse.phrase.within() if len(each.parts) != 1)
    return [
        proposal.cost,
        *((each.start, each.end, each.production and each.production.row) for each in joins),
    ]


class Options:
    """One proposal for each sensible meaning that is near to the cheapest, cheapest first."""

    def __init__(self, language: Language, text: str, proposals: Sequence[Proposal] = ()) -> None:
        self._language, self._text, self.each = language, text, _distinct(language, proposals)

    @property
    def tied(self) -> bool:
        return len(self.each) > 1 and self.each[0].cost == self.each[1].cost

    def twins(self, option: Proposal) -> list[Proposal]:
        """Itself, and any others from the same parse, as the grammar gives for what is left open."""
        return [each for each in self.each if _derivation(each) == _derivation(option)]

    @functools.cached_property
    def traits(self) -> list[set[str]]:
        return [traits(self._language, each, each.cost - self.each[0].cost) for each in self.each]

    @functools.cached_property
    def _chances(self) -> list[float]:
        fitted = sureness(self._language.family)
        if fitted.knows(self._language.name):
            return fitted.chances(self.traits)
        # A domain that no batch covers has only the costs to go by.
        near = [each.cost <= self.each[0].cost + CLOSE_RIVAL for each in self.each]
        return [is_near / sum(near) for is_near in near]

    @property
    def likeliest(self) -> list[tuple[float, Proposal]]:
        return sorted(zip(self._chances, self.each, strict=True), key=lambda each: -each[0])

    @property
    def sure(self) -> Proposal | None:
        for chance, best in self.likeliest[:1]:
            if chance >= sureness(self._language.family).line and self.is_firm(best):
                return best
        return None

    def is_firm(self, option: Proposal) -> bool:
        """Whether it guesses at nothing that the writer left out or left open."""
        return len(self.twins(option)) == 1 and not is_flawed(self._language, option.parse, self._text)

    @property
    def fair(self) -> list[Proposal]:
        """The readings to ask about, if there are two or more."""
        for most, best in self.likeliest[:1]:
            twins = self.twins(best)
            near = (each for chance, each in self.likeliest if chance >= _FAIR_SHARE * most)
            fair = [each for each in (twins if twins[1:] else near) if not each.parse.loose]
            together = sum(chance for chance, each in self.likeliest if each in fair)
            if fair[1:] and not best.parse.loose and (twins[1:] or together >= _LIKELY_ENOUGH):
                return fair
        return []
