"""What a jewel rule means.

Every item is a row of numbers: a word's letters by their places in the alphabet, a number's digits, or a
triple's three numbers. So one set of meanings serves all the domains.
"""

import operator
from collections.abc import Callable, Iterable
from fractions import Fraction
from itertools import pairwise
from math import gcd, isqrt, prod
from typing import Any, NamedTuple

from jewel_table.rules import word_list
from jewel_table.rules.logic import ALWAYS, Node
from jewel_table.rules.numbers import COMPARISONS, is_of_wholes, one_of, passes, passing
from jewel_table.rules.values import number_of


def in_alphabet(letters: Iterable[str]) -> tuple[int, ...]:
    return tuple(ord(letter) - 96 for letter in letters)


VOWEL = one_of(in_alphabet("aeiou"))
CONSONANT = one_of(place for place in range(1, 27) if place not in VOWEL.values)
MIDDLE = 0
UNKNOWN = "unknown"


class Item(NamedTuple):
    text: str
    row: tuple[Any, ...]
    """Whole numbers, unless it is a triple with a decimal in it."""


# Terms: these give a number, None if the item has no such thing, or UNKNOWN.


class Measure(Node, frozen=True):
    name: str


VALUE = Measure("value")


class Constant(Node, frozen=True):
    value: int


class At(Node, frozen=True):
    """Counted from 1 at the start, or from -1 at the end. MIDDLE needs an odd length."""

    place: int


FIRST, SECOND, LAST = At(1), At(2), At(-1)


class Count(Node, frozen=True):
    test: Node = ALWAYS


class Kinds(Node, frozen=True):
    """How many different ones pass the test."""

    test: Node = ALWAYS


class Among(Node, frozen=True):
    """The one at that place among those that pass the test: the first vowel."""

    place: int
    test: Node


class Sum(Node, frozen=True):
    """Two terms worked together, though not only by adding."""

    left: Node
    way: str
    right: Node


# Tests: these give True or False, or None for "I don't know".


class Fits(Node, frozen=True):
    term: Node
    test: Node


class Compares(Node, frozen=True):
    left: Node
    sign: str
    right: Node


class Ordered(Node, frozen=True):
    """Each compares like this with the one before."""

    sign: str


class Stretch(Node, frozen=True):
    """Neighbours that pass these tests in turn: at the start, at the end, or anywhere."""

    tests: tuple[Node, ...]
    where: str = "anywhere"


class Repeated(Node, frozen=True):
    test: Node = ALWAYS
    together: bool = False
    times: int = 2


class Shape(Node, frozen=True):
    name: str


class Steps(Node, frozen=True):
    """Every step from one to the next is this much, by adding or by multiplying. 0 is any equal amount."""

    way: str
    size: int = 0


class TakesTurns(Node, frozen=True):
    test: Node


class Has(Node, frozen=True):
    """A category or a property of things, by its label."""

    property: str


class Rhymes(Node, frozen=True):
    word: str


class UsedAs(Node, frozen=True):
    """A part of speech: noun, verb or adjective."""

    part: str


def _syllables(item: Item) -> int | str:
    # Initials are said letter by letter, or else as a word.
    words = item.text.replace("-", " ").split()
    counts = [None if word.isupper() else word_list.syllables(word.lower()) for word in words]
    return UNKNOWN if None in counts else sum(filter(None, counts))


def _factors(item: Item) -> int | str:
    number = number_of(item.text)
    if not (isinstance(number, int) and 0 < number < 10**10):
        return UNKNOWN
    up_to_root = (factor for factor in range(1, isqrt(number) + 1) if number % factor == 0)
    return sum(1 if factor * factor == number else 2 for factor in up_to_root)


MEASURES: dict[str, Callable[[Item], Any]] = {
    "value": lambda item: number_of(item.text),
    "total": lambda item: sum(item.row),
    "product": lambda item: prod(item.row),
    "mean": lambda item: Fraction(sum(item.row), len(item.row)),
    "largest": lambda item: max(item.row),
    "smallest": lambda item: min(item.row),
    "tens": lambda item: item.row[-2] if len(item.row) > 1 else 0,
    "hundreds": lambda item: item.row[-3] if len(item.row) > 2 else 0,
    "factors": _factors,
    "words": lambda item: len(item.text.split()),
    "syllables": _syllables,
}
_WAYS: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda left, right: Fraction(left, right) if right else None,
    "apart": lambda left, right: abs(left - right),
}
_SIGNS: dict[str, Callable[[Any, Any], bool]] = {
    **COMPARISONS,
    "multiple": lambda left, right: bool(right) and left % right == 0,
}


def worked_out(way: str, *both: Any) -> Any:
    return UNKNOWN if UNKNOWN in both else None if None in both else _WAYS[way](*both)


def value(term: Node, item: Item) -> Any:
    row = item.row
    if isinstance(term, At):
        if term.place == MIDDLE:
            return row[len(row) // 2] if len(row) % 2 else None
        return row[term.place - (term.place > 0)] if abs(term.place) <= len(row) else None
    if isinstance(term, Count):
        return len(row) if term.test == ALWAYS else sum(passes(term.test, each) for each in row)
    if isinstance(term, Kinds):
        return sum(passes(term.test, each) for each in set(row))
    if isinstance(term, Among):
        return value(At(term.place), Item("", passing(term.test, row)))
    if isinstance(term, Measure):
        return MEASURES[term.name](item)
    if isinstance(term, Sum):
        both = value(term.left, item), value(term.right, item)
        return worked_out(term.way, *both)
    if isinstance(term, Constant):
        return term.value
    raise TypeError("not a term")


def fits(test: Node, found: Any) -> bool | None:
    if found == UNKNOWN:
        return None
    return found is not None and passes(test, found)


def is_quotient(term: Node) -> bool:
    return term == Measure("mean") or (isinstance(term, Sum) and term.way == "/")


def term_fits(leaf: Fits, found: Any) -> bool | None:
    """An average is "not less than 5", a test of whole numbers, if those on both sides of it are."""
    if isinstance(found, Fraction) and found % 1 and is_quotient(leaf.term) and is_of_wholes(leaf.test):
        return passes(leaf.test, found // 1) and passes(leaf.test, found // 1 + 1)
    return fits(leaf.test, found)


def compares(sign: str, left: Any, right: Any) -> bool | None:
    if UNKNOWN in (left, right):
        return None
    return left is not None and right is not None and _SIGNS[sign](left, right)


def holds(leaf: Node, item: Item) -> bool | None:
    """For what any row can be asked."""
    row = item.row
    if isinstance(leaf, Fits):
        return term_fits(leaf, value(leaf.term, item))
    if isinstance(leaf, Compares):
        return compares(leaf.sign, value(leaf.left, item), value(leaf.right, item))
    if isinstance(leaf, Ordered):
        return all(map(_SIGNS[leaf.sign], row[1:], row))
    if isinstance(leaf, Stretch):
        last = len(row) - len(leaf.tests)
        starts = {"start": [0], "end": [last], "anywhere": range(last + 1)}[leaf.where]
        return last >= 0 and any(all(map(passes, leaf.tests, row[start:])) for start in starts)
    if isinstance(leaf, Repeated):
        return any(
            (row[at : at + leaf.times] if leaf.together else row).count(each) >= leaf.times
            and passes(leaf.test, each)
            for at, each in enumerate(row)
        )
    if isinstance(leaf, Shape):
        shapes = {"mirror": row == row[::-1], "alike": len(set(row)) == 1}
        shapes["common-factor"] = all(isinstance(each, int) for each in row) and gcd(*row) > 1
        again = {"first-again": row[0] in row[1:], "last-again": row[-1] in row[:-1]}
        return (shapes | again)[leaf.name]
    if isinstance(leaf, Steps):
        if leaf.way == "*" and not leaf.size:
            return all(row) and all(b * b == a * c for a, b, c in zip(row, row[1:], row[2:], strict=False))
        if leaf.way == "*":
            return all(b == a * leaf.size if leaf.size > 0 else a == b * -leaf.size for a, b in pairwise(row))
        steps = {abs(b - a) if leaf.way == "apart" else b - a for a, b in pairwise(row)}
        return steps <= {leaf.size} if leaf.size else len(steps) <= 1
    if isinstance(leaf, TakesTurns):
        return all(passes(leaf.test, a) != passes(leaf.test, b) for a, b in pairwise(row))
    raise TypeError("not a test of an item")
