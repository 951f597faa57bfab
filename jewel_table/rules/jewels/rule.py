"""A jewel rule that has been read."""

import re
from dataclasses import dataclass

from jewel_table.rules.errors import UnreadableRule
from jewel_table.rules.fairness import Fairness
from jewel_table.rules.jewels import domains, reading
from jewel_table.rules.jewels.domain import Domain
from jewel_table.rules.language.chart import TooTangled
from jewel_table.rules.language.reading import chosen
from jewel_table.rules.logic import Node, Sides, phrased

PLENTY = 12
"""Examples on each side."""


@dataclass(frozen=True)
class JewelRule:
    """A meaning, with the name of the domain that it is about."""

    meaning: Node
    domain: str

    @property
    def about(self) -> Domain:
        return domains.named(self.domain)

    def applies_to(self, domain: str) -> bool:
        """Whether it can be tried on the items of that domain."""
        return self.domain in (domain, *domains.named(domain).takes_rules_of)

    @property
    def sentence(self) -> str:
        """Plain wording, which reads back as the same rule in its domain."""
        text = phrased(self.meaning, self.about.clause)
        return f"{text[0].upper()}{text[1:]}."

    def holds(self, text: str) -> bool | None:
        """None for "I don't know": an unlisted thing, an unclear cell, or something of another domain."""
        item = self.about.item_of(text)
        return self.about.judge(self.meaning, item) if item else None


def truth(rule: JewelRule) -> Sides:
    return rule.about.truth(rule.meaning)


def difference(secret: JewelRule, sieve: JewelRule) -> Sides:
    """The jewels that the sieve misses and the sand that it catches, as bits over the secret's domain."""
    (jewels, sand), (caught, dropped) = truth(secret), secret.about.truth(sieve.meaning)
    return jewels & dropped, sand & caught


def _is_idle(rule: JewelRule) -> bool:
    return not all(truth(rule))


def _alike(one: JewelRule, other: JewelRule) -> bool:
    return not any(difference(one, other))


def _far_from_read(refusal: UnreadableRule) -> int:
    return sum(2 if mark.suggestions else 1 for mark in refusal.marks) + (3 if refusal.unknown_words else 0)


def read_jewel_rule(text: str, domain: str | None = None) -> JewelRule:
    """Raises UnreadableRule, or its subclass AmbiguousRule.

    With no domain, the one that reads most easily is taken.
    """
    found: list[list[tuple[int, JewelRule]]] = []
    refusals: list[UnreadableRule] = []
    for each in domains.DOMAINS.values() if domain is None else [domains.named(domain)]:
        try:
            meanings = reading.readings(text, each)
            found.append([(cost, JewelRule(meaning, each.name)) for cost, meaning in meanings])
        except TooTangled:
            raise
        except UnreadableRule as refusal:
            refusals.append(refusal)
    said = set(re.findall("[a-z]+", text.casefold()))
    found.sort(key=lambda each: (each[0][0], each[0][1].about.is_off_topic(said, each[0][1].meaning)))
    if not found:
        raise min(refusals, key=_far_from_read)
    best = next((each for each in found if len(found) == 1 or not _is_idle(each[0][1])), found[0])
    rule = best[0][1] if len(best) == 1 else chosen(best, _is_idle, _alike)
    assert rule, "a domain that reads the text has at least one reading"
    return rule


def fairness(rule: JewelRule) -> Fairness:
    jewels, sand = (side.bit_count() for side in truth(rule))
    known = f"of the {rule.domain} that I know"
    if not jewels or not sand:
        return Fairness(f"{'All' if jewels else 'None'} {known} fit this rule, so there is nothing to find.")
    scarce = [(count, kind) for count, kind in ((jewels, "fit"), (sand, "do not fit")) if count < PLENTY]
    warnings = (f"Only {count} {known} {kind}, so examples will be scarce." for count, kind in scarce)
    return Fairness(warnings=tuple(warnings))
