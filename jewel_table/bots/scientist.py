"""The computer's card player, for other programs to use."""

from collections.abc import Sequence

from jewel_table.bots.inference import minds
from jewel_table.bots.inference.strengths import UNKNOWN_JUDGE
from jewel_table.core.cards import Card
from jewel_table.rules.cards.rule import CardRule


class Scientist:
    """It knows only what it is told."""

    def __init__(self, starter: Card) -> None:
        self._mind = minds.card_mind(starter, UNKNOWN_JUDGE)

    def observe(self, card: Card, right: bool) -> None:
        """A card was tried after the last right one."""
        self._mind.observe(card, bool(right))

    def rule_out(self, rule: CardRule) -> None:
        """A guess was refused."""
        self._mind.rule_out(rule)

    def choose(self, hand: Sequence[Card]) -> Card:
        """The card that it expects to learn most from, or once it is sure, the safest."""
        if not (cards := list(hand)):
            raise ValueError("There is no card to choose from.")
        return self._mind.choose(cards)

    def belief(self) -> tuple[CardRule, float] | None:
        """Its best rule and the probability that it would be judged right, or None if it is out of ideas."""
        return self._mind.belief()
