"""Writing a grammar as productions, each with the function that gives its meaning.

A production is a row of symbols. `A|B` is a choice and `A?` may be absent. Symbols in CAPITALS have no
value; the values of the others are handed to the function, with None for one that is absent. The function
returns a meaning, None to reject the phrase, or a list of alternatives; `Costly` makes one less likely.

Between two symbols lies a gap of filler words and punctuation, which leave marks. By default a gap may hold
any filler but no punctuation. These signs, written between the symbols, change that:

    ,       a comma is allowed            +mark   the gap must have that mark (or one of +a|b)
    ;       so is a full stop             -mark   it must not
    ~       no verb or article, unless "that" or "with" ties the two together
    /       a comma is allowed, and an empty gap is costly
"""

import functools
import sys
from collections.abc import Callable
from dataclasses import dataclass
from itertools import product
from typing import Any, NamedTuple

from jewel_table.rules.language.costs import NO_PAUSE, USUAL

COMMA, STOP = 1, 2
_LOOSENING = frozenset({"verb", "play", "article", "it", "ok"})


class Costly(NamedTuple):
    meaning: Any
    cost: int


class Gap(NamedTuple):
    marks: frozenset[str]
    pause: int


class Joint(NamedTuple):
    signs: tuple[str, ...]

    def cost(self, gap: Gap) -> int | None:
        """None if the gap will not do."""
        signs = self.signs
        if gap.pause > (STOP if ";" in signs else COMMA if "," in signs or "/" in signs else 0):
            return None
        for sign in signs:
            if sign[0] in "+-" and gap.marks.isdisjoint(sign[1:].split("|")) == (sign[0] == "+"):
                return None
        if "~" in signs and gap.marks & _LOOSENING and gap.marks.isdisjoint(("that", "of")):
            return None
        return NO_PAUSE if "/" in signs and not gap.marks else USUAL


class Source(NamedTuple):
    """A production as it was written, with all its choices."""

    category: str
    patterns: str
    example: str
    loose: bool
    """It guesses at something that the writer did not write, so the reader is never sure of it."""


class Production(NamedTuple):
    category: str
    meaning: Callable[..., object]
    cost: int
    bracketed: bool
    given: tuple[bool, ...]
    """For each argument of `meaning`, whether its symbol is present."""
    row: str
    """The symbols, once each choice has been made."""
    source: Source


@dataclass(eq=False, slots=True)
class Branch:
    """Productions that begin alike share a branch, so their beginning is matched once."""

    symbol: str
    joint: Joint
    """What may lie between the symbol and the one before."""
    onward: tuple["Branch", ...] = ()
    complete: tuple[Production, ...] = ()

    def leading_to(self, symbol: str, joint: Joint) -> "Branch":
        for branch in self.onward:
            if branch.symbol == symbol and branch.joint == joint:
                return branch
        self.onward += (Branch(symbol, joint),)
        return self.onward[-1]


@functools.cache
def _joint(*signs: str) -> Joint:
    """Shared, since the grammars have thousands of joints and few different ones."""
    return Joint(signs)


def _only(meaning: object = None) -> object:
    return True if meaning is None else meaning


class Grammar:
    def __init__(self) -> None:
        self.roots: dict[str, Branch] = {}
        self.lists: set[str] = set()
        """Categories whose commas only separate items, and so are no pause in the sentence."""
        self._begun_by: dict[str, set[str]] = {}

    def add(
        self,
        category: str,
        patterns: str,
        meaning: Callable[..., object] = _only,
        cost: int = USUAL,
        example: str = "",
        loose: bool = False,
    ) -> None:
        """Several patterns, separated by ` | `, can share one function. `example` is a rule that needs it."""
        source = Source(category, patterns, example, loose)
        for pattern in patterns.split(" | "):
            parts = pattern.split()
            for choice in product(*map(_choices, parts)):
                given = tuple(
                    bool(chosen) and not chosen.isupper()
                    for part, chosen in zip(parts, choice, strict=True)
                    if _valued(part)
                )
                row = [chosen for chosen in choice if chosen]
                symbols = sys.intern(" ".join(part for part in row if part[0].isalpha()))
                bracketed = parts[-1] == "CLOSE"
                self._insert(row, Production(category, meaning, cost, bracketed, given, symbols, source))

    def _insert(self, row: list[str], production: Production) -> None:
        branch, signs = None, []
        for part in row:
            if not part[0].isalpha():
                signs.append(part)
                continue
            if branch is None:
                branch = self.roots.setdefault(part, Branch(part, _joint()))
                self._begun_by.setdefault(part, set()).add(production.category)
            else:
                branch = branch.leading_to(sys.intern(part), _joint(*signs))
            signs = []
        if branch:
            branch.complete += (production,)

    def begun_by(self, categories: set[str]) -> set[str]:
        """Every category whose first word could be one of these."""
        found, fresh = set(categories), list(categories)
        while fresh:
            new = self._begun_by.get(fresh.pop(), set()) - found
            found |= new
            fresh += new
        return found


def _choices(part: str) -> list[str]:
    """An absent symbol is the empty string."""
    if not part[0].isalpha():
        return [part]
    return [*part.rstrip("?").split("|"), ""] if part.endswith("?") else part.split("|")


def _valued(part: str) -> bool:
    return part[0].isalpha() and not part.isupper()
