"""Matching a text against templates, letter for letter.

The chart parser will not do here, since whether a phrase has brackets hangs on its spelling.

In a template, `{Name}` is a phrase whose brackets are balanced. The function that goes with it is given the
meanings of those phrases, and returns None to refuse them. The first template that fits is taken.
"""

import functools
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import accumulate
from typing import Any

from jewel_table.core import limits
from jewel_table.rules.logic import Node

# It keeps within Python's stack, and is deeper than the first release could read.
_DEEPEST = 32


def _is_balanced(text: str) -> bool:
    return text.count("(") == text.count(")")


def _cuts(text: str, joint: str) -> Iterator[tuple[str, str]]:
    """What lies before and after the joint, wherever it comes outside brackets."""
    at = 0
    while (at := text.find(joint, at + 1)) > 0:
        if _is_balanced(text[:at]):
            yield text[:at], text[at + len(joint) :]


def _depths(text: str) -> list[int]:
    return [0, *accumulate(1 if bracket == "(" else -1 for bracket in re.findall("[()]", text))]


class Templates:
    """The ways to say each category of phrase."""

    def __init__(self) -> None:
        self._readers: dict[str, list[Callable[[str], Any]]] = defaultdict(list)
        # Without this, the work would double with each bracket.
        self.read = functools.lru_cache(maxsize=1 << 14)(self._read)

    def add(self, category: str, template: str, meaning: Callable[..., object] = lambda only: only) -> None:
        opening, *rest = re.split(r"\{(\w+)\}", template)

        def read(text: str) -> object:
            ways = self._filled(rest, text[len(opening) :]) if text.startswith(opening) else ()
            return next((found for parts in ways if (found := meaning(*parts)) is not None), None)

        self.define(category, read)

    def define(self, category: str, read: Callable[[str], object]) -> None:
        """For what no template can say."""
        self._readers[category].append(read)

    def words(self, category: str, meanings: Mapping[str, object]) -> None:
        self.define(category, meanings.get)

    def rows(self, category: str, item: str, joint: str, fewest: int = 1) -> None:
        """Items, as a tuple. An item has the joint only inside brackets."""

        def read(text: str) -> tuple[object, ...] | None:
            texts = []
            while cut := next(_cuts(text, joint), None):
                texts.append(cut[0])
                text = cut[1]
            if len(texts) + 1 < fewest:
                return None
            row = tuple(self.read(item, each) for each in (*texts, text))
            return None if None in row else row

        self.define(category, read)

    def bracketed(self, category: str, inner: str, pattern: str) -> None:
        """The inner phrase, in brackets just if the pattern is found in it."""
        needs_them = re.compile(pattern).search

        def read(text: str) -> object:
            if text.startswith("(") and text.endswith(")") and min(_depths(text[1:-1])) == 0:
                return self.read(inner, text[1:-1]) if needs_them(text[1:-1]) else None
            return None if needs_them(text) else self.read(inner, text)

        self.define(category, read)

    def recognised(self, text: str) -> Node | None:
        """The meaning of a whole `Sentence`, which has its capital and its full stop."""
        if len(text) > limits.RULE:
            return None
        text = " ".join(text.split())
        if not text.endswith(".") or text[0].islower() or max(_depths(text)) > _DEEPEST:
            return None
        meaning: Node | None = self.read("Sentence", text[0].lower() + text[1:-1])
        return meaning

    def _read(self, category: str, text: str) -> Any:
        return next((found for read in self._readers[category] if (found := read(text)) is not None), None)

    def _filled(self, rest: Sequence[str], text: str) -> Iterator[tuple[object, ...]]:
        """Each way for the text to be these categories, with the words that follow each."""
        if not rest:
            yield from [] if text else [()]
            return
        category, joint, *more = rest
        last = [(text.removesuffix(joint), "")] if text.endswith(joint) else []
        for phrase, after in _cuts(text, joint) if more else last:
            if (meaning := self.read(category, phrase)) is not None:
                yield from ((meaning, *others) for others in self._filled(more, after))
