"""The boxes of ready-made rules."""

import contextlib
import functools
import hashlib
import tomllib
from collections.abc import Callable, Mapping, Sequence
from itertools import count, pairwise
from random import Random
from typing import NamedTuple

import msgspec

from jewel_table.core.moves import ANYTHING, DomainName, Example, Level, Meaning, RecordRule, Secret
from jewel_table.core.resources import resource
from jewel_table.core.text import spelling
from jewel_table.rules.cards.rule import CardRule, read_card_rule
from jewel_table.rules.errors import UnreadableRule
from jewel_table.rules.jewels.domain import Domain
from jewel_table.rules.jewels.domains import DOMAINS
from jewel_table.rules.jewels.rule import JewelRule, read_jewel_rule
from jewel_table.rules.stored import Rule, meaning_of, rule_of

CODE_LENGTH = 5
# None can be taken for another in print, and with no vowels they spell nothing.
_CODE_SIGNS = "34679CDFHJKMNPRTWX"


class BoxedRule(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    wording: str
    level: Level
    hints: tuple[str, ...]
    domain: DomainName = ANYTHING
    """Card rules have none."""
    deep: bool = False
    by_hand: bool = False
    """A teacher's own, which a person judges."""
    examples: tuple[Example, ...] = ()
    """A teacher's list. The wording is then only its title."""
    meaning: Meaning | None = None
    """A teacher's own keeps what it was read as, or said to mean, whatever later readers make of it."""
    unsure: bool = False
    """Its owner has yet to say what it means."""

    @property
    def settled(self) -> bool:
        """Whether it no longer depends on the reader."""
        return bool(self.meaning or self.by_hand or self.examples)

    @property
    def mark(self) -> str:
        """Stands for the rule in the settings, where its wording could be read."""
        return hashlib.sha256(self.wording.encode()).hexdigest()[:10]

    @property
    def longest_code(self) -> str:
        """It comes from the wording, so a reworded rule's old cards stop working."""
        digest = hashlib.sha256(f"card {self.wording}".encode()).digest()
        return "".join(_CODE_SIGNS[byte % len(_CODE_SIGNS)] for byte in digest)

    @property
    def code(self) -> str:
        """For a printed rule card, unless another rule has it too. `codes` sees to that."""
        return self.longest_code[:CODE_LENGTH]

    def read(self) -> Rule:
        if self.domain == ANYTHING:
            return read_card_rule(self.wording)
        return read_jewel_rule(self.wording, self.domain)

    def meant(self) -> Rule | None:
        """None if a person has to judge it. It is never a guess."""
        if self.settled or self.unsure:
            kept = rule_of(self.meaning)
            return kept if self.domain == (kept.domain if isinstance(kept, JewelRule) else ANYTHING) else None
        # An earlier version kept only the wording, and may have been surer of it than this one is.
        with contextlib.suppress(UnreadableRule):
            return self.read()
        return None

    def secret(self) -> Secret:
        meaning = None if self.settled or self.unsure else read_ahead().get(self.domain, {}).get(self.wording)
        if not meaning and (rule := self.meant()):
            meaning = meaning_of(rule)
        return Secret(self.wording, meaning, self.hints, examples=self.examples)

    def sealing(self, judge: int) -> RecordRule:
        """For the computer to judge, if it can."""
        secret = self.secret()
        return RecordRule(judge, secret, self.domain, secret.judgeable)


@functools.cache
def _box(name: str) -> list[BoxedRule]:
    table = tomllib.loads(resource("boxes", name).read_text(encoding="utf-8"))
    return msgspec.convert(table["rule"], list[BoxedRule])


@functools.cache
def read_ahead() -> dict[str, dict[str, Meaning]]:
    """The ready-made rules' meanings by domain and wording, so that a game need not wait for the reader.

    `python -m tests.bots.work_out` writes them again.
    """
    data = resource("boxes", "meanings.json").read_bytes()
    return msgspec.json.decode(data, type=dict[str, dict[str, Meaning]])


def jewel_rules() -> list[BoxedRule]:
    return _box("jewel-rules.toml")


def card_rules(deep: bool) -> list[BoxedRule]:
    return [rule for rule in _box("card-rules.toml") if deep or not rule.deep]


@functools.cache
def by_wording() -> dict[tuple[str, str], BoxedRule]:
    """Every ready-made rule, by its domain and its wording."""
    return {(rule.domain, rule.wording): rule for rule in (*card_rules(deep=True), *jewel_rules())}


class Subject(NamedTuple):
    """What a game's rules are about, which settles how they are read and which box they come from."""

    cards: bool
    rule_type: type[Rule]
    rules: Callable[[bool], list[BoxedRule]]
    """The ready-made ones, given whether deep rules are allowed."""
    domains: Mapping[str, Domain]
    """Those that a round can announce."""

    def about(self, domain: str) -> str:
        """What a rule is read as being about, in a round that has announced that domain."""
        return domain if self.domains else "cards"


CARDS = Subject(True, CardRule, card_rules, {})
NOTES = Subject(False, JewelRule, lambda _: jewel_rules(), DOMAINS)


def codes(rules: Sequence[BoxedRule]) -> dict[str, str]:
    """By wording, the code to print: the usual one, or as much more of it as tells the rule from the rest."""
    longest = {rule.wording: rule.longest_code for rule in rules}
    lengths = dict.fromkeys(longest.values(), CODE_LENGTH)
    for one, other in pairwise(sorted(lengths)):
        needed = next(length for length in count(1) if one[:length] != other[:length])
        lengths[one], lengths[other] = max(lengths[one], needed), max(lengths[other], needed)
    return {wording: code[: lengths[code]] for wording, code in longest.items()}


def by_code(rules: Sequence[BoxedRule], typed: str) -> list[BoxedRule]:
    """The rules that a card with that code could be for. One printed before a rival came may fit several."""
    code, found = "".join(filter(str.isalnum, typed)).upper(), dict[str, BoxedRule]()
    for rule in rules if len(code) >= CODE_LENGTH else ():
        if rule.longest_code.startswith(code):
            found.setdefault(rule.wording, rule)
    return list(found.values())


def by_beginning(rules: Sequence[BoxedRule], typed: str) -> list[BoxedRule]:
    """Those whose wording is that, or failing any, begins with it."""
    begun = [rule for rule in rules if spelling(rule.wording).startswith(spelling(typed))]
    return [rule for rule in begun if spelling(rule.wording) == spelling(typed)] or begun


def draw(rules: Sequence[BoxedRule], recent: Sequence[str], random: Random) -> BoxedRule:
    """One that has not come up, or failing that one of those longest ago.

    `recent` has marks, newest first.
    """
    fresh = [rule for rule in rules if rule.mark not in recent]
    stale = sorted((rule for rule in rules if rule.mark in recent), key=lambda rule: -recent.index(rule.mark))
    return random.choice(fresh or stale[: len(stale) // 4 + 1])
