"""A jewel rule that has been read."""

import functools
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from jewel_table.core.reasons import Why
from jewel_table.rules.fairness import Fairness
from jewel_table.rules.jewels import domains, reading
from jewel_table.rules.jewels.domain import Domain
from jewel_table.rules.jewels.first_release_grammar import first_release_reading
from jewel_table.rules.language.reading import Attempt
from jewel_table.rules.logic import All, Node, Sides, Some, children

PLENTY = 12
"""Examples on each side."""
_MOST_REASONS = 2


@dataclass(frozen=True)
class JewelRule:
    """A meaning, with the name of the domain that it is about."""

    meaning: Node
    domain: str
    usual_only: bool = False
    """It was stored when only whole numbers from 0 were known, so it says nothing of any others."""

    @property
    def about(self) -> Domain:
        return domains.named(self.domain)

    def field(self, *others: "JewelRule") -> Domain:
        """Its domain, with the items on which it is compared with those others."""
        rules = (self, *others)
        if any(each.usual_only for each in rules):
            return self.about
        return self.about.field(*(each.meaning for each in rules))

    def text_at(self, place: int) -> str:
        """Of the item that a bit of `truth` or `difference` stands for."""
        items = self.about.items
        return (items if place < len(items) else self.about.widest.items)[place].text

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
        known = item and (not self.usual_only or self.about.is_usual(item))
        return self.about.judge(self.meaning, item) if item and known else None

    def why(self, text: str, fitted: bool) -> Why:
        """What to point out on a note. Nothing, unless the computer agrees with where it lies."""
        about, item = self.about, self.about.item_of(text)
        if not item or self.holds(text) is not fitted:
            return Why()
        reasons = [
            about.why(leaf, item, text)
            for leaf in _deciding(self.meaning, fitted, lambda part: about.judge(part, item))
        ]
        return functools.reduce(Why.beside, list(filter(any, reasons))[:_MOST_REASONS], Why())


def _deciding(meaning: Node, verdict: bool, judge: Callable[[Node], bool | None]) -> Iterator[Node]:
    """The conditions that brought the verdict about."""
    parts = children(meaning)
    if parts is None:
        yield meaning
    for part in parts or ():
        own = judge(part)
        if own is not None and (own is verdict or not isinstance(meaning, All | Some)):
            yield from _deciding(part, own, judge)


def truth(rule: JewelRule) -> Sides:
    return rule.field().truth(rule.meaning)


def difference(secret: JewelRule, sieve: JewelRule) -> Sides:
    """The jewels that the sieve misses and the sand that it catches, as bits over the secret's domain."""
    (jewels, sand), (caught, dropped) = map(secret.field(sieve).truth, (secret.meaning, sieve.meaning))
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
        # A language takes ten megabytes or more, so none is loaded before it is needed.
        own = each.readback.read(text) and each.readback.recognised(text, reading.language(each))
        # A long sentence of the first release can fit today's forms, and mean something else in them.
        if own and (not old or JewelRule(own, each.name).sentence == text):
            return JewelRule(own, domain or each.meant_of(own))
    if old:
        return JewelRule(*old)
    attempts, ranks = dict[Domain, Attempt](), dict[Domain, tuple[bool, int, bool]]()
    for last_resort in (False, True):
        fresh, ranked = dict[Domain, Attempt](), dict[Domain, tuple[bool, int, bool]]()
        for each in (each for each in tried if each.last_resort is last_resort):
            fresh[each] = attempt = Attempt(text, reading.language(each))
            if attempt.options.each:
                ranked[each] = _rank(attempt, each)
                # No later domain could read it more easily.
                if not any(ranked[each]) and attempt.sure is not None:
                    break
        attempts, ranks = attempts | fresh, ranks | ranked
        for each, rank in ranked.items():
            if rank == min(ranked.values()) and (meaning := fresh[each].sure) is not None:
                return JewelRule(meaning, domain or each.meant_of(meaning))
    if ranks:
        nearest = min(ranks, key=ranks.__getitem__)
    else:
        nearest = max(attempts, key=lambda each: (-attempts[each].unknown, attempts[each].reach))
    doubt = attempts[nearest].doubt()
    raise doubt.of_rules(lambda meaning: JewelRule(meaning, domain or nearest.home_of(meaning)))


def fairness(rule: JewelRule) -> Fairness:
    jewels, sand = (side.bit_count() for side in truth(rule))
    known = f"of the {rule.domain} that I know"
    if not jewels or not sand:
        return Fairness(f"{'All' if jewels else 'None'} {known} fit this rule, so there is nothing to find.")
    scarce = [(count, kind) for count, kind in ((jewels, "fit"), (sand, "do not fit")) if count < PLENTY]
    warnings = (f"Only {count} {known} {kind}, so examples will be scarce." for count, kind in scarce)
    return Fairness(warnings=tuple(warnings))
