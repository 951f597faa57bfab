"""A jewel rule that has been read."""

import re
from dataclasses import dataclass

from jewel_table.rules.errors import UnreadableRule
from jewel_table.rules.fairness import Fairness
from jewel_table.rules.jewels import domains, reading, wording
from jewel_table.rules.jewels.meaning import Ordered, Steps
from jewel_table.rules.language.chart import TooTangled
from jewel_table.rules.language.reading import chosen
from jewel_table.rules.logic import Node, Sides, leaves

PLENTY = 12
"""Examples on each side."""


@dataclass(frozen=True)
class JewelRule:
    meaning: Node
    domain: str

    @property
    def sentence(self) -> str:
        """Plain wording, which reads back as the same rule in its domain."""
        return wording.sentence(self.meaning, self.domain)

    def holds(self, text: str) -> bool | None:
        """None for "I don't know": an unlisted thing, an unclear cell, or something of another domain."""
        item = domains.item_of(text, self.domain)
        return domains.judge(self.meaning, item) if item else None


def truth(rule: JewelRule) -> Sides:
    return domains.truth(rule.meaning, rule.domain)


def difference(secret: JewelRule, sieve: JewelRule) -> Sides:
    """The jewels that the sieve misses and the sand that it catches, as bits over the secret's domain."""
    (jewels, sand), (caught, dropped) = truth(secret), domains.truth(sieve.meaning, secret.domain)
    return jewels & dropped, sand & caught


def _is_idle(rule: JewelRule) -> bool:
    return not all(truth(rule))


def _off_topic(text: str, rule: JewelRule) -> bool:
    """What is said of "the numbers" is not meant of letters, nor is their going up meant of digits."""
    said = set(re.findall("[a-z]+", text.casefold()))
    if "numbers" not in said:
        return False
    if rule.domain == "numbers":
        return not said & {"digit", "digits"} and all(
            isinstance(leaf, Ordered | Steps) for leaf in leaves(rule.meaning)
        )
    return rule.domain != "triples"


def read_jewel_rule(text: str, domain: str | None = None) -> JewelRule:
    """Raises UnreadableRule, or its subclass AmbiguousRule.

    With no domain, the one that reads most easily is taken.
    """
    if domain not in (None, *domains.DOMAINS):
        raise ValueError(f"The domain must be one of {', '.join(domains.DOMAINS)}, or None.")
    found: list[list[tuple[int, JewelRule]]] = []
    refusals: list[UnreadableRule] = []
    for each in [domain] if domain else domains.DOMAINS:
        try:
            found.append([(cost, JewelRule(meaning, each)) for cost, meaning in reading.readings(text, each)])
        except TooTangled:
            raise
        except UnreadableRule as refusal:
            refusals.append(refusal)
    found.sort(key=lambda readings: (readings[0][0], _off_topic(text, readings[0][1])))
    best = next(
        (readings for readings in found if len(found) == 1 or not _is_idle(readings[0][1])),
        found[0] if found else [],
    )
    rule = (
        best[0][1]
        if len(best) == 1
        else chosen(best, _is_idle, lambda one, other: not any(difference(one, other)))
    )
    if not rule:
        raise min(
            refusals,
            key=lambda refusal: (
                sum(bool(mark.suggestions) + 1 for mark in refusal.marks) + 3 * ("don’t know" in str(refusal))
            ),
        )
    return rule


def fairness(rule: JewelRule) -> Fairness:
    jewels, sand = (side.bit_count() for side in truth(rule))
    if not jewels or not sand:
        return Fairness(
            refusal=(
                f"{'All' if jewels else 'None'} of the {rule.domain} that I know fit this rule, so "
                "there is nothing to find."
            )
        )
    scarce = [(count, kind) for count, kind in ((jewels, "fit"), (sand, "do not fit")) if count < PLENTY]
    return Fairness(
        warnings=tuple(
            f"Only {count} of the {rule.domain} that I know {kind}, so examples will be scarce."
            for count, kind in scarce
        )
    )
