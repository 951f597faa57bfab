"""A round's public evidence in the order in which it came, whichever game it was."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from jewel_table.core.appeal import Hearing
from jewel_table.core.cards import Card, codes, spoken
from jewel_table.core.faces import Face, quoted
from jewel_table.core.game import View
from jewel_table.core.moves import ANYTHING
from jewel_table.rules.cards.rule import CardRule, Situation, allows_in_turn
from jewel_table.rules.readback import verdict
from jewel_table.rules.stored import Rule, rule_of

_NAMED = 12


class Clue(Struct, frozen=True):
    """A note, a card, a string or a hand, with the verdict on it."""

    item: Face | Situation
    fits: bool
    given: bool = False
    """An example from the judge, as against a play, a test or a counterexample."""
    expected: str | None = None
    string: tuple[Card, ...] = ()
    """The cards that were played after the first."""
    hand: tuple[Card, ...] = ()
    """All of a hand in which nothing fitted. The item is just one of them."""
    who: str = ""
    """The team that tested it, in a class game."""

    @property
    def cards(self) -> tuple[Card, ...]:
        return self.hand or (self.item.card, *self.string) if isinstance(self.item, Situation) else ()

    @property
    def name(self) -> str:
        if not isinstance(self.item, Situation):
            return quoted(self.item)
        if self.hand:
            return f"every card of the hand {codes(self.hand[:_NAMED])}{' …' if self.hand[_NAMED:] else ''}"
        return f"the string {codes(self.cards)}" if self.string else f"the {spoken(self.item.card)}"

    def refutes(self, rule: Rule) -> bool:
        if not (isinstance(self.item, Situation) and isinstance(rule, CardRule)):
            return verdict(rule, self.item) is (not self.fits)
        if self.hand:
            return any(rule.allows(self.item.line, card) for card in self.hand)
        return allows_in_turn(rule, self.item.line, self.cards) != self.fits


class Attempt(Struct, frozen=True):
    """A sieve, a guess or a spell as Prophet, with what came of it."""

    who: str
    text: str
    rule: Rule | None
    right: bool | None
    after: int
    """How many clues there were."""
    refuted_by: tuple[int, ...] = ()
    """The places of the clues with which the judge answered it."""
    only_kind: bool | None = None
    """The Sultan could show only a jewel (True) or only sand."""
    prophecy: bool = False
    """It has no words, and is right if the Prophet stood."""
    appealed: bool = False

    def heard(self, appeal: Hearing | None) -> "Attempt":
        """An appeal disowns the computer's reading, which still counts as refused if the appeal is lost."""
        rule = self.rule if appeal in (None, Hearing.LOST) else None
        return replace(self, rule=rule, appealed=appeal is not None)


class Record(Struct, frozen=True):
    """All that a round has made public, for reasoning about it."""

    starter: Card | None
    """None in Jewels."""
    clues: tuple[Clue, ...]
    attempts: tuple[Attempt, ...]
    domain: str
    deep: bool
    author: str
    wording: str | None
    rule: Rule | None
    """Only once it has been shown, and if it was read."""
    guessing: bool = True
    """Whether the game lets anybody name the rule."""

    def against(self, rule: Rule) -> list[int]:
        """The places of the clues that the rule gets wrong."""
        return [place for place, clue in enumerate(self.clues) if clue.refutes(rule)]

    @property
    def unit(self) -> str:
        if any(len(clue.cards) > 1 for clue in self.clues):
            return "play"
        return "card" if self.starter else "note"


def recorded(
    view: View,
    clues: Sequence[Clue],
    attempts: Sequence[Attempt],
    line: Sequence[Card] = (),
    domain: str = ANYTHING,
    guessing: bool = True,
) -> Record:
    rule = rule_of(view.secret.meaning) if view.rule and view.secret else None
    return Record(
        next(iter(line), None),
        tuple(clues),
        tuple(attempts),
        domain,
        view.setup.allows_deep_rules,
        view.setup.names[view.judge],
        view.rule,
        rule if isinstance(rule, CardRule) == bool(line) else None,
        guessing,
    )
