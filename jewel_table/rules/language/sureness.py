"""The line between sure and unsure, as fitted to the batches of wordings.

Each reading of a text scores the sum of the weights of its traits, and "none of these" scores 0. A trait that
has never been met counts against a reading by its sort, since a parse that goes wrong usually puts familiar
words together in a way that nobody has.
"""

import functools
from collections import Counter
from collections.abc import Collection, Container, Iterator, Mapping, Sequence
from math import exp

from jewel_table.core.resources import resource
from jewel_table.rules.packed import Packed

SCALE = 100
"""Weights are kept as whole hundredths."""
LINE = "sure from"
"""The row of a weights file that gives the chance, in thousandths, from which a reading is sure."""
_MOST_NEW = 3


def novelties(traits: Collection[str], met: Container[str]) -> Iterator[str]:
    """The traits that stand in for those that have not been met."""
    sorts = Counter(trait.partition(" ")[0] for trait in traits if trait not in met)
    for sort, number in sorts.items():
        yield from (f"new {sort} {count + 1}" for count in range(min(number, _MOST_NEW)))


class Sureness:
    """The fitted weights for one family of languages."""

    def __init__(self, weights: Mapping[str, int]) -> None:
        self.weights, self.line = weights, weights[LINE] / 1000

    def knows(self, language: str) -> bool:
        return f"about {language}" in self.weights

    def chances(self, readings: Sequence[Collection[str]]) -> list[float]:
        """That each reading, given as its traits, is the one that was meant."""
        weights = self.weights
        scores = (sum(weights.get(each, 0) for each in (*row, *novelties(row, weights))) for row in readings)
        odds = [exp(min(score / SCALE, 50)) for score in scores]
        return [each / (1 + sum(odds)) for each in odds]


def weights_file(family: str) -> tuple[str, str]:
    return "language", f"{family}-weights.tsv"


@functools.cache
def sureness(family: str) -> Sureness:
    with resource(*weights_file(family)).open(encoding="utf-8") as lines:
        rows = (line.split("\t") for line in lines if not line.startswith("#"))
        return Sureness(Packed((trait, int(weight)) for trait, weight in rows))
