"""The line between sure and unsure, as fitted to the batches of wordings.

Each trait that has been met has a weight. One that has never been met counts against a reading by its sort,
since a parse that goes wrong usually puts familiar words together in a way that nobody has.
"""

import functools
from collections import Counter
from collections.abc import Collection, Container, Iterator

from jewel_table.core.resources import resource

_MOST_NEW = 3


def novelties(traits: Collection[str], met: Container[str]) -> Iterator[str]:
    """The traits that stand in for those that have not been met."""
    sorts = Counter(trait.partition(" ")[0] for trait in traits if trait not in met)
    for sort, number in sorts.items():
        yield from (f"new {sort} {count + 1}" for count in range(min(number, _MOST_NEW)))


def weights_file(family: str) -> tuple[str, str]:
    return "language", f"{family}-weights.tsv"


@functools.cache
def _weights(family: str) -> dict[str, int]:
    lines = resource(*weights_file(family)).read_text(encoding="utf-8").splitlines()
    rows = (line.split("\t") for line in lines if not line.startswith("#"))
    return {trait: int(weight) for trait, weight in rows}


def is_fitted(family: str, name: str) -> bool:
    return f"about {name}" in _weights(family)


def sureness(family: str, traits: Collection[str]) -> int:
    """A reading is sure from 0 up."""
    weights = _weights(family)
    return sum(weights.get(trait, 0) for trait in (*traits, *novelties(traits, weights)))
