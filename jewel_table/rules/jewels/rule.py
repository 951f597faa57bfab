"""A jewel rule that has been read."""

import re
from dataclasses import dataclass

from jewel_table.rules.fairness import Fairness
from jewel_table.rules.jewels import domains, reading
from jewel_table.rules.jewels.domain import Domain
from jewel_table.rules.jewels.first_release_grammar import first_release_reading
from jewel_table.rules.language.reading import Attempt
from jewel_table.rules.logic import Node, Sides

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
        return " ".join(self.lines)

    @property
    def lines(self) -> tuple[str, ...]:
        """The same wording, a case at a time."""
        return self.about.lines(self.meaning)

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


def _rank(attempt: Attempt, domain: Domain) -> tuple[bool, int, bool]:
    said, proposal = set(re.findall("[a-z]+", attempt.text.casefold())), attempt.options.each[0]
    return (
        attempt.language.is_idle(proposal.meaning),
        proposal.cost,
        domain.is_off_topic(said, proposal.meaning),
    )


def read_jewel_rule(text: str, domain: str | None = None) -> JewelRule:
    """Raises UnreadableRule, or its subclass AmbiguousRule.

    With no domain, the one that reads most easily is taken.
    """
    tried = domains.DOMAINS.values() if domain is None else [domains.named(domain)]
    old = first_release_reading(text, tried)
    for each in tried:
        own = each.readback.recognised(text, reading.language(each))
        # A long sentence of the first release can fit today's forms, and mean something else in them.
        if own and (not old or JewelRule(own, each.name).sentence == text):
            return JewelRule(own, each.name)
    if old:
        return JewelRule(*old)
    attempts = {each: Attempt(text, reading.language(each)) for each in tried}
    ranks = {each: _rank(attempt, each) for each, attempt in attempts.items() if attempt.options.each}
    for each, rank in ranks.items():
        if rank == min(ranks.values()) and (meaning := attempts[each].sure) is not None:
            return JewelRule(meaning, each.name)
    if ranks:
        nearest = min(ranks, key=ranks.__getitem__)
    else:
        nearest = max(attempts, key=lambda each: (-attempts[each].unknown, attempts[each].reach))
    raise attempts[nearest].doubt().of_rules(lambda meaning: JewelRule(meaning, nearest.name))


def fairness(rule: JewelRule) -> Fairness:
    jewels, sand = (side.bit_count() for side in truth(rule))
    known = f"of the {rule.domain} that I know"
    if not jewels or not sand:
        return Fairness(f"{'All' if jewels else 'None'} {known} fit this rule, so there is nothing to find.")
    scarce = [(count, kind) for count, kind in ((jewels, "fit"), (sand, "do not fit")) if count < PLENTY]
    warnings = (f"Only {count} {known} {kind}, so examples will be scarce." for count, kind in scarce)
    return Fairness(warnings=tuple(warnings))
