"""A puzzle that is ready to be laid on the table."""

from typing import NamedTuple

from msgspec.structs import replace

from jewel_table.core.moves import ANYTHING, Example, RecordRule
from jewel_table.core.puzzle import Puzzle
from jewel_table.rules.box import BoxedRule
from jewel_table.rules.jewels.domains import DOMAINS, topic

CARDS = "cards"
"""The topic of a card rule. Any other is a domain."""
Opening = tuple[tuple[str, bool], ...]
"""The first notes or cards as they would be typed, each with whether it fits."""


def topics() -> dict[str, str]:
    """Each with the plain words that follow "about"."""
    return {name: topic(name) for name in (*DOMAINS, CARDS)}


def domain_of(about: str) -> str:
    """What the box and a round call that topic."""
    return ANYTHING if about == CARDS else about


def opening_in(text: str) -> Opening:
    """As the data has it: "spoon | not cat"."""
    return tuple((each.removeprefix("not "), not each.startswith("not ")) for each in text.split(" | "))


class Prepared(NamedTuple):
    puzzle: Puzzle
    rule: BoxedRule
    opening: Opening

    @property
    def about(self) -> str:
        return CARDS if self.rule.domain == ANYTHING else self.rule.domain

    def sealing(self) -> RecordRule:
        about, move = DOMAINS.get(self.rule.domain), self.rule.sealing(0)
        first = tuple(Example(about.face(text) if about else text, fits) for text, fits in self.opening)
        return replace(move, secret=replace(move.secret, examples=first))
