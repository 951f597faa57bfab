"""All that is said back about a typed rule.

It is given public facts only, so it cannot depend on a secret.
"""

import functools
from dataclasses import dataclass
from enum import Enum, auto
from math import inf
from typing import NamedTuple

from jewel_table.core.cards import Card
from jewel_table.core.faces import Face, Shown, legible, quoted, quoted_as
from jewel_table.core.moves import ANYTHING
from jewel_table.rules.cards import rule as cards
from jewel_table.rules.cards.rule import CardRule, Situation, read_card_rule
from jewel_table.rules.errors import AmbiguousRule, Candidate, Mark, UnreadableRule
from jewel_table.rules.fairness import Fairness
from jewel_table.rules.jewels import rule as jewels
from jewel_table.rules.jewels.domains import DOMAINS
from jewel_table.rules.jewels.rule import JewelRule, read_jewel_rule
from jewel_table.rules.logic import places
from jewel_table.rules.stored import Rule

Evidence = tuple[tuple[Face | Situation, bool], ...]
"""The notes or the cards on the table, each with whether it fitted."""


class Outcome(Enum):
    """How far the reader got with a text."""

    READ = auto()
    AMBIGUOUS = auto()
    UNSURE = auto()
    UNREADABLE = auto()


@dataclass(frozen=True)
class Reading:
    """What the reader made of a text."""

    outcome: Outcome
    candidates: tuple[Candidate, ...] = ()
    """Likeliest first. Unless the text was read, none may be used until a person has chosen it."""
    problem: str = ""
    marks: tuple[Mark, ...] = ()

    @property
    def rules(self) -> tuple[Rule, ...]:
        return tuple(candidate.rule for candidate in self.candidates)

    @property
    def sure(self) -> Rule | None:
        return self.rules[0] if self.outcome is Outcome.READ else None


@functools.lru_cache(maxsize=64)
def reading_of(text: str, about: str) -> Reading:
    """`about` is "cards", a domain, or ANYTHING."""
    try:
        domain = None if about == ANYTHING else about
        rule = read_card_rule(text) if about == "cards" else read_jewel_rule(text, domain)
        return Reading(Outcome.READ, (Candidate(rule),))
    except AmbiguousRule as doubt:
        return Reading(Outcome.AMBIGUOUS, doubt.candidates, str(doubt))
    except UnreadableRule as doubt:
        outcome = Outcome.UNSURE if doubt.candidates else Outcome.UNREADABLE
        return Reading(outcome, doubt.candidates, str(doubt), doubt.marks)


def _shortfall(reading: Reading) -> float:
    """How far a text is from being read whole."""
    if reading.outcome in (Outcome.READ, Outcome.AMBIGUOUS):
        return 0
    return min((1 + len(each.left_out.split()) for each in reading.candidates), default=inf)


def likelier_domain(text: str, about: str) -> str:
    """Another domain in which more of the text is understood than in this one, if there is any."""
    # One that takes in every word is on the topic, even if it is not sure.
    if about not in DOMAINS or _shortfall(reading_of(text, about)) <= 1:
        return ""

    def shortfall(name: str) -> float:
        return _shortfall(reading_of(text, name))

    # Each domain takes a while to load, so none is tried after one that reads it whole.
    best = next((name for name in DOMAINS if not shortfall(name)), "") or min(
        (about, *DOMAINS), key=shortfall
    )
    return "" if best == about else best


@functools.lru_cache(maxsize=64)
def fairness(rule: Rule, deep: bool = True) -> Fairness:
    if isinstance(rule, JewelRule):
        return jewels.fairness(rule)
    found = cards.fairness(rule)
    if deep or found.refusal or not cards.is_deep(rule):
        return found
    too_deep = "It looks further back than the last card, and deep rules are off."
    return Fairness(warnings=(too_deep, *found.warnings))


def verdict(rule: Rule, item: Face | Situation) -> bool | None:
    """None if the computer cannot tell, as with any drawing."""
    if isinstance(rule, CardRule):
        return rule.allows(item.line, item.card) if isinstance(item, Situation) else None
    return None if (text := legible(item)) is None else rule.holds(text)


def fails(guess: Rule, secret: Rule, item: Face | Situation, fitted: bool) -> bool:
    """Whether the guess gets something on the table wrong.

    A note stands even if the computer has since come to know better, and is then held against nobody.
    """
    return verdict(guess, item) is (not fitted) and verdict(secret, item) is not (not fitted)


class Clash(NamedTuple):
    """A note or a card on the table that a rule gets wrong."""

    item: Shown | Situation
    fitted: bool

    @property
    def sentence(self) -> str:
        if isinstance(self.item, Situation):
            return f"That does not match the table: {self.item} was {'right' if self.fitted else 'wrong'}."
        fault, kind = ("miss", "jewel") if self.fitted else ("catch", "sand")
        return f"That does not match the table: this would {fault} {quoted_as(kind, self.item)}."


def first_clash(rule: Rule, evidence: Evidence) -> Clash | None:
    return next(
        (Clash(item, fitted) for item, fitted in evidence if verdict(rule, item) is (not fitted)), None
    )


def contradiction(rule: Rule, evidence: Evidence) -> str:
    return clash.sentence if (clash := first_clash(rule, evidence)) else ""


def samples(rule: JewelRule, number: int = 4) -> tuple[list[str], list[str]]:
    """Some familiar jewels and some sand, spread out so that they are not all alike."""
    limit = rule.about.familiar
    sides = []
    for bits in jewels.truth(rule):
        found = list(places(bits & ((1 << limit) - 1)))
        found = found if len(found) >= number else list(places(bits))[:number]
        sides.append([rule.text_at(place) for place in found[:: len(found) // number or 1][:number]])
    return sides[0], sides[1]


def telling_example(rule: Rule, others: tuple[Rule, ...]) -> str:
    """What this reading does that another does not."""
    for other in others:
        if isinstance(rule, CardRule) and isinstance(other, CardRule):
            ahead, behind = cards.difference(rule, other, []), cards.difference(other, rule, [])
            if allowed := ahead.missed or behind.caught:
                return f"It allows {allowed}."
            if refused := ahead.caught or behind.missed:
                return f"It refuses {refused}."
        elif isinstance(rule, JewelRule) and isinstance(other, JewelRule):
            for bits, kind in zip(jewels.difference(rule, other), ("a jewel", "sand"), strict=True):
                if bits:
                    return f"It makes {quoted(rule.about.face(rule.text_at(next(places(bits)))))} {kind}."
    return ""


def line_ending_in(rule: CardRule, line: tuple[Card, ...], card: Card) -> tuple[Card, ...]:
    """For showing what follows a card of the reader's choice."""
    return line if line and line[-1] == card else (*line, card) if cards.is_deep(rule) else (card,)
