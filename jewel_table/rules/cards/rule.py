"""A card rule that has been read."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from jewel_table.core.cards import Card, spoken
from jewel_table.rules.cards import comparison, reading, wording
from jewel_table.rules.cards import meaning as m
from jewel_table.rules.cards.first_release_grammar import first_release_forms
from jewel_table.rules.cards.meaning import DECK, INDEX
from jewel_table.rules.cards.readback_grammar import readback_forms
from jewel_table.rules.fairness import Fairness
from jewel_table.rules.language.reading import Attempt
from jewel_table.rules.logic import Node, leaves

# "About a fifth" and "about three quarters" of 52.
_FEWEST, _MOST_ON_AVERAGE = 10, 40


@dataclass(frozen=True)
class Situation:
    line: tuple[Card, ...]
    card: Card

    def __str__(self) -> str:
        place = f"after the {spoken(self.line[-1])}" if self.line else "as the starter"
        return f"the {spoken(self.card)} {place}"


@dataclass(frozen=True)
class Difference:
    missed: Situation | None = None
    """The secret allows it, and the guess does not."""
    caught: Situation | None = None
    exact: bool = True
    """False if finding no difference was the result of a search, which is not a proof."""

    @property
    def found(self) -> bool:
        return bool(self.missed or self.caught)


def _indices(line: Sequence[Card]) -> tuple[int, ...]:
    return tuple(INDEX[card] for card in line)


def _situation(line: Sequence[int], cards: int) -> Situation | None:
    return Situation(tuple(DECK[card] for card in line), DECK[m.members(cards)[0]]) if cards else None


@dataclass(frozen=True)
class CardRule:
    meaning: Node

    @property
    def sentence(self) -> str:
        """Plain wording, which reads back as the same rule."""
        return " ".join(self.lines)

    @property
    def lines(self) -> tuple[str, ...]:
        """The same wording, a case at a time."""
        return wording.lines(self.meaning)

    def allows(self, line: Sequence[Card], card: Card) -> bool:
        """`line` is the right cards so far, starter first."""
        return bool(m.allowed(self.meaning, _indices(line)) >> INDEX[card] & 1)

    def same_as(self, other: "CardRule", line: Sequence[Card]) -> bool:
        """Whether `other` accepts the line, and agrees on every card along every line that this rule can
        grow from it.
        """
        accepts = all(
            other.allows(line[:at], line[at]) or not self.allows(line[:at], line[at])
            for at in range(1, len(line))
        )
        return accepts and not difference(self, other, line, both=False).found


def read_card_rule(text: str) -> CardRule:
    """Raises UnreadableRule, or its subclass AmbiguousRule."""
    if own := readback_forms().recognised(text, reading.language()):
        return CardRule(own)
    if old := first_release_forms().recognised(text):
        return CardRule(old)
    attempt = Attempt(text, reading.language())
    if attempt.sure is None:
        raise attempt.doubt().of_rules(CardRule)
    return CardRule(attempt.sure)


def fitting(rule: CardRule, line: Sequence[Card]) -> list[Card]:
    return [DECK[card] for card in m.members(m.allowed(rule.meaning, _indices(line)))]


def allows_in_turn(rule: CardRule, line: Sequence[Card], string: Sequence[Card]) -> bool:
    return all(rule.allows((*line, *string[:at]), card) for at, card in enumerate(string))


def can_start(rule: CardRule, card: Card) -> bool:
    return rule.allows([], card) and bool(fitting(rule, [card]))


def is_deep(rule: CardRule) -> bool:
    """Whether it looks at more than the new card and the last."""
    return not all(
        m.follows_the_last_card(leaf)
        if isinstance(leaf, m.Pattern)
        else isinstance(leaf, m.Opens) or set(m.named_cards(leaf) or [2]) <= {0, 1}
        for leaf in leaves(rule.meaning)
    )


def difference(secret: CardRule, guess: CardRule, line: Sequence[Card], both: bool = True) -> Difference:
    """From this line on. With `both`, it goes on looking until it has a counterexample in each direction."""
    if secret == guess:
        return Difference()
    walk, missed, caught = comparison.Walk(secret.meaning, guess.meaning), None, None
    for grown, cards in walk.lines(secret.meaning, _indices(line)):
        guessed = m.allowed(guess.meaning, grown) if grown else cards
        missed = missed or _situation(grown, cards & ~guessed)
        caught = caught or _situation(grown, guessed & ~cards)
        if (missed and caught) or (not both and (missed or caught)):
            break
    return Difference(missed, caught, walk.exact or bool(missed or caught))


def fairness(rule: CardRule) -> Fairness:
    node = rule.meaning
    if comparison.is_idle(node):
        allows = any(m.allowed(node, (card,)) for card in m.members(m.allowed(node, ())))
        return Fairness(f"This rule allows {'every' if allows else 'no'} card, so there is nothing to find.")
    # A starter that nothing can follow is replaced, so it does not count as getting stuck.
    lines = [(line, cards.bit_count()) for line, cards in comparison.Walk(node).lines(node, ()) if line]
    dead = {line[0] for line, fit in lines if len(line) == 1 and not fit}
    reached = any(m.allowed(node, line) >> card & 1 for line, _ in lines[:200] for card in dead)
    kept = [(line, fit) for line, fit in lines if fit or reached or len(line) > 1]
    line, fewest = min(kept, key=lambda entry: entry[1], default=((0,), 52))
    after, warnings = f"after the {spoken(DECK[line[-1]])}", []
    if not fewest:
        warnings.append(f"The line can get stuck: {after}, there may be no card that fits.")
    elif fewest < _FEWEST:
        warnings.append(f"It is very strict: {after}, only {fewest} of the 52 cards may fit.")
    usual = fmean(cards.bit_count() for line, cards in comparison.some_lines(node, (), 20, 15) if line)
    if usual > _MOST_ON_AVERAGE:
        warnings.append(
            f"It is very loose: about {usual:.0f} of the 52 cards fit, so wrong cards will be rare."
        )
    return Fairness(warnings=tuple(warnings))
