"""What a class game calls things, which is most of how its two forms differ."""

from msgspec import Struct

from jewel_table.core.cards import Card, spoken
from jewel_table.core.faces import Face, quoted
from jewel_table.games.classroom.state import ClassSetup


class Words(Struct, frozen=True):
    yes: str
    no: str
    guess: str
    judge: str

    def verdict(self, fits: bool | None) -> str:
        return self.yes if fits else self.no

    @property
    def either(self) -> str:
        return f"{self.yes} or {self.no}"


def words(setup: ClassSetup) -> Words:
    if setup.about_cards:
        return Words("right", "wrong", "guess", "Rulemaker")
    return Words("a jewel", "sand", "sieve", "Sultan")


def named(setup: ClassSetup, item: Face) -> str:
    return f"the {spoken(Card.parse(str(item)))}" if setup.about_cards else quoted(item)
