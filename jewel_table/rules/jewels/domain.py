"""What a jewel rule can be about."""

from __future__ import annotations

import copy
import functools
import re
import string
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from pathlib import Path
from random import Random
from typing import Any, Self

from jewel_table.core.faces import Face, Shown
from jewel_table.core.reasons import Why
from jewel_table.rules.jewels import meaning as m
from jewel_table.rules.jewels.grammar import jewel_grammar
from jewel_table.rules.jewels.meaning import Item
from jewel_table.rules.jewels.measures import Measures
from jewel_table.rules.jewels.readback_grammar import readback_forms
from jewel_table.rules.jewels.reasons import pointed_out
from jewel_table.rules.jewels.wording import Speech
from jewel_table.rules.language.grammar import Grammar
from jewel_table.rules.language.lexicon import Lexicon, Word
from jewel_table.rules.language.tokens import Token
from jewel_table.rules.logic import Node, Not, Sides, Weighted, sides
from jewel_table.rules.numbers import passing
from jewel_table.rules.wording.forms import Forms

_SIGNS = string.ascii_letters[:31]
_TRIAL_ITEMS = 1500
_PARTS = {"letter": r"[^\W\d_]", "digit": r"\d", "number": r"(?:(?<![\d ])-)?[\d.]+"}


class Domain(ABC):
    """One kind of item, such as words or numbers, with all that the computer knows about it.

    Unless a domain says otherwise, its items are rows of numbers, and it shares the meanings in meaning.py.
    """

    name: str
    """Saves keep it."""
    topic: str
    """In a child's words, to follow "The rule is about"."""
    one: str
    """One item, with its article."""
    how_to_type: str
    """What to tell somebody who has typed something else."""
    part: str
    """What a place in an item's row is called."""
    lexicon_files: tuple[str | Path, ...]
    """Names in resources/language, or whole paths."""
    folders: tuple[str, ...] = ()
    """Those of the resources that its items and its facts come from."""
    takes_rules_of: tuple[str, ...] = ()
    """Other domains whose rules make sense of these items too."""
    measures = Measures()
    in_rows = True
    """The shared meanings make sense of its items."""
    in_figures = False
    """Items are typed in figures, so they are tidied, and a text with words in it is no item."""
    knows_every_item = True
    """Otherwise a text that it does not know may still be one, for a person to judge."""
    last_resort = False
    """With no domain given, a rule is taken to be about this one only if no other is sure of it."""

    @abstractmethod
    def item_of(self, text: str) -> Item | None:
        """None if the text is not one of these, or not one that the computer knows."""

    @abstractmethod
    def listed(self) -> Iterable[Item]:
        """The items that the computer draws its examples from, the most familiar first."""

    @abstractmethod
    def ideas(self) -> Weighted:
        """The simple rules that people think of, each with its share of belief."""

    @functools.cached_property
    def items(self) -> tuple[Item, ...]:
        return tuple(self.listed())

    @functools.cached_property
    def trial(self) -> Domain:
        """The same with fewer items, if it has many, for the reader to try its readings on quickly."""
        if len(self.items) <= 3 * _TRIAL_ITEMS:
            return self
        return self.with_items((*self.items[:_TRIAL_ITEMS], *Random(0).sample(self.items, _TRIAL_ITEMS)))

    def with_items(self, items: Iterable[Item]) -> Self:
        other = copy.copy(self)
        other.items, other.trial = tuple(items), other
        return other

    def field(self, *meanings: Node) -> Domain:
        """The same, with the items on which those rules are compared and from which their examples come.

        The items of any field are the first so many of the `widest`.
        """
        return self

    @property
    def widest(self) -> Domain:
        return self

    def is_usual(self, item: Item) -> bool:
        """Otherwise only the `widest` field has any like it, and the first release did not know it."""
        return True

    @property
    def familiar(self) -> int:
        """How many of the first items need no explaining to a child."""
        return len(self.items)

    @functools.cached_property
    def lexicon(self) -> Lexicon:
        return Lexicon("common", "jewels", *self.lexicon_files)

    @functools.cached_property
    def grammar(self) -> Grammar:
        return jewel_grammar(self.name)

    @functools.cached_property
    def readback(self) -> Forms:
        """Reads the sentences that `lines` gives."""
        own = {
            text: Not(leaf) if denied else leaf
            for leaf in self.own_conditions()
            for denied in (False, True)
            if (text := self.clause(leaf, denied))
        }
        return readback_forms(self.part if self.in_rows else "", self.measures, own)

    def own_conditions(self) -> Iterable[Node]:
        """Those that `clause` words."""
        return ()

    def face(self, text: str) -> Face:
        """The note that stands for an item, in a round about anything."""
        return text

    def look(self, text: str) -> Shown:
        """What a note with that written on it shows. A domain may add strokes or an emoji."""
        return self.face(text)

    def suggested(self, begun: str) -> list[str]:
        """Items that somebody who has typed that much may mean."""
        return []

    def near(self, text: str) -> Iterable[str]:
        """Items that differ from that one by one small change, the smallest changes first."""
        return ()

    def would_show(self, item: Item) -> bool:
        """Whether an item that was made by a change belongs in this field, and is plain to see."""
        return True

    def why(self, leaf: Node, item: Item, text: str) -> Why:
        """What to point out on a note with that text, for one condition of the rule."""
        if not self.in_rows:
            return Why()
        places, words = pointed_out(leaf, item, self.part, self.measures)
        spans = [each.span() for each in re.finditer(_PARTS[self.part], text)]
        # "Dogs" is judged as "dog", so its letters cannot be pointed to.
        spelt_so = len(spans) == len(item.row)
        return Why(words, tuple(at for place in places if spelt_so for at in range(*spans[place])))

    def joined(self, tokens: list[Token], text: str) -> list[Token]:
        """The tokens of a rule, with one for each of its items that takes several."""
        return tokens

    def is_short(self, text: str) -> bool:
        """Whether it can stand beside a dash that means "to"."""
        return text.isdigit()

    def add_senses(self, word: Word, text: str, before: Sequence[Word]) -> None:  # noqa: B027
        """Give a word of a rule any meanings that no lexicon could list."""

    def meant(self, parsed: Node) -> Node:
        """What the grammar gave, in the form that is kept."""
        return self.measures.settled(parsed) if self.measures.exact else parsed

    def is_off_topic(self, said: set[str], meaning: Node) -> bool:
        """Whether a rule with those words in it, which reads here too, was meant of another domain."""
        return "numbers" in said

    def confused_with(self, name: str) -> list[str]:
        """What somebody who nearly has a rule might take a name within its meaning for."""
        return []

    def meant_of(self, meaning: Node) -> str:
        """The domain that somebody had in mind, who named none and whose rule reads so in this one."""
        return self.name

    def home_of(self, meaning: Node) -> str:
        """The domain in which a meaning of this one is best stated."""
        return self.name

    def clause(self, leaf: Node, denied: bool) -> str | None:
        """A condition of this domain's own, or its denial, in a child's words. None for a shared one."""
        return None

    def lines(self, meaning: Node) -> tuple[str, ...]:
        """A whole rule in words that read back as the same, a case at a time."""
        return Speech(self.part, self.measures, self.clause).lines(meaning)

    def holds(self, leaf: Node, item: Item) -> bool | None:
        """Whether the item meets one condition. None is "I don't know"."""
        return m.holds(leaf, item)

    def judge(self, meaning: Node, item: Item) -> bool | None:
        yes, no = sides(meaning, lambda leaf: _as_bits([self.holds(leaf, item)]), 1)
        return bool(yes) if yes or no else None

    def truth(self, meaning: Node) -> Sides:
        """One bit for each listed item."""
        return sides(meaning, self.leaf_truth, (1 << len(self.items)) - 1)

    def leaf_truth(self, leaf: Node) -> Sides:
        return _row_truth(leaf, self) if self.in_rows else _item_by_item(leaf, self)


@functools.lru_cache(maxsize=24)
def _column(term: Node, domain: Domain) -> list[Any]:
    return [m.value(term, item) for item in domain.items]


@functools.lru_cache(maxsize=1024)
def _item_by_item(leaf: Node, domain: Domain) -> Sides:
    return _as_bits(domain.holds(leaf, item) for item in domain.items)


@functools.lru_cache(maxsize=1024)
def _row_truth(leaf: Node, domain: Domain) -> Sides:
    # A term takes few different values, so each of those is tested once.
    if isinstance(leaf, m.Fits):
        return _as_bits(
            map(functools.cache(functools.partial(m.term_fits, leaf)), _column(leaf.term, domain))
        )
    if isinstance(leaf, m.Compares):
        compare = functools.cache(functools.partial(m.compares, leaf.sign))
        return _as_bits(map(compare, _column(leaf.left, domain), _column(leaf.right, domain)))
    if isinstance(leaf, m.Stretch):
        return _as_bits(map(bool, map(_pattern(leaf).search, _rows(domain))))
    return _item_by_item(leaf, domain)


@functools.cache
def _rows(domain: Domain) -> list[str]:
    """With a letter for each number, so that a regular expression can look for a stretch."""
    return ["".join(_SIGNS[number] for number in item.row) for item in domain.items]


def _pattern(leaf: m.Stretch) -> re.Pattern[str]:
    classes = ("".join(_SIGNS[each] for each in passing(test, range(len(_SIGNS)))) for test in leaf.tests)
    body = "".join(f"[{signs}-]" for signs in classes)
    return re.compile({"start": f"^{body}", "end": f"{body}$", "anywhere": body}[leaf.where])


def _as_bits(verdicts: Iterable[bool | None]) -> Sides:
    text = "".join(map({True: "y", False: "n", None: "?"}.__getitem__, verdicts))[::-1]
    yes, no = (int(text.translate(str.maketrans("yn?", digits)), 2) for digits in ("100", "010"))
    return yes, no
