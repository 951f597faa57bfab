"""The domains, by name. To add one, list it here."""

from jewel_table.core.moves import ANYTHING
from jewel_table.rules.jewels.domain import Domain
from jewel_table.rules.jewels.domains.fractions import Fractions
from jewel_table.rules.jewels.domains.numbers import Numbers
from jewel_table.rules.jewels.domains.shapes import Shapes
from jewel_table.rules.jewels.domains.things import Things
from jewel_table.rules.jewels.domains.triples import Triples
from jewel_table.rules.jewels.domains.words import Words

DOMAINS: dict[str, Domain] = {
    each.name: each for each in (Words(), Numbers(), Triples(), Things(), Shapes(), Fractions())
}
"""A rule that reads equally well in two is taken to be about the earlier."""


def named(name: str) -> Domain:
    """Raises ValueError."""
    if name not in DOMAINS:
        raise ValueError(f"There is no domain called {name!r}. There are: {', '.join(DOMAINS)}.")
    return DOMAINS[name]


def topic(announced: str) -> str:
    """The plain words that follow "about". One that is not listed has only its name."""
    return DOMAINS[announced].topic if announced in DOMAINS else announced


def knows(announced: str) -> bool:
    """Whether a round that announces that can be played here."""
    return announced == ANYTHING or announced in DOMAINS
