"""What to point out on a word, a number or a triple, once the rule is known."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import isqrt
from typing import NamedTuple

from jewel_table.rules.jewels import meaning as m
from jewel_table.rules.jewels.meaning import Item
from jewel_table.rules.jewels.measures import Measures
from jewel_table.rules.logic import ALWAYS, Node, leaves
from jewel_table.rules.numbers import Leaves, Named, Number, Rounded, Rounding, passes, rounded
from jewel_table.rules.values import as_decimal

_SIGNS = {"+": "+", "*": "\N{MULTIPLICATION SIGN}", "-": "\N{MINUS SIGN}"}
_TIMES = _SIGNS["*"]
_LARGEST_FACTORED = 10**8


class Pointed(NamedTuple):
    """Places in an item's row, and some words."""

    places: Sequence[int] = ()
    words: str = ""


def worked(numbers: Iterable[Number], way: str, result: Number) -> str:
    return f"{f' {_SIGNS[way]} '.join(map(as_decimal, numbers))} = {as_decimal(result)}"


def _of_a_number(test: Node, n: Number) -> str:
    if isinstance(test, Rounded | Rounding):
        return f"rounds to {as_decimal(rounded(n, test.power))}"
    if not (isinstance(n, int) and 0 < n < _LARGEST_FACTORED):
        return ""
    match test:
        case Leaves(_, by):
            return f"{by} {_TIMES} {n // by}" + f" + {n % by}" * bool(n % by)
        case Named("square") if passes(test, n):
            return f"{isqrt(n)} {_TIMES} {isqrt(n)}"
        case Named("cube") if passes(test, n):
            return f" {_TIMES} ".join([str(round(n ** (1 / 3)))] * 3)
        case Named("prime" | "composite"):
            factor = next((each for each in range(2, isqrt(n) + 1) if n % each == 0), 1)
            return f"{'only ' * (factor == 1)}{factor} {_TIMES} {n // factor}"
    return ""


def _of_a_term(term: Node, item: Item, part: str, measures: Measures) -> Pointed:
    row, found = item.row, m.value(term, item)
    if found in (None, m.UNKNOWN):
        return Pointed()
    match term:
        case m.At(place):
            return Pointed([m.value(term, Item("", tuple(range(len(row)))))] * bool(place or len(row) % 2))
        case m.Among(place, test):
            return Pointed(
                [
                    m.value(
                        m.At(place), Item("", tuple(at for at, each in enumerate(row) if passes(test, each)))
                    )
                ]
            )
        case m.Count(test) if test == ALWAYS:
            return Pointed(words=f"{found} {part}{'s' * (found != 1)}")
        case m.Count(test) | m.Kinds(test):
            return Pointed([at for at, each in enumerate(row) if passes(test, each)])
        case m.Measure("total" | "product" as name):
            return Pointed(words=worked(row, "+" if name == "total" else "*", found))
        case m.Measure("largest" | "smallest"):
            return Pointed([row.index(found)])
        case m.Measure("tens" | "hundreds" as name):
            return Pointed([at for at in [len(row) - (2 if name == "tens" else 3)] if at >= 0])
        case m.Measure(name) if name in measures.counted:
            return Pointed(words=f"{found} {measures.counted[name].split('|')[found != 1]}")
        case m.Sum(left, "+" | "-" | "*" as way, right) if part != "letter":
            return Pointed(words=worked((m.value(left, item), m.value(right, item)), way, found))
    return Pointed()


def pointed_out(leaf: Node, item: Item, part: str, measures: Measures) -> Pointed:
    row = item.row
    match leaf:
        case m.Fits(m.VALUE, test):
            return Pointed(words=_of_a_number(next(leaves(test), test), m.value(m.VALUE, item)))
        case m.Fits(term):
            return _of_a_term(term, item, part, measures)
        case m.Compares(left, _, right):
            one, other = (_of_a_term(each, item, part, measures) for each in (left, right))
            return Pointed([*one.places, *other.places], one.words or other.words)
        case m.Stretch(tests, where):
            last = len(row) - len(tests)
            starts = {"start": [0], "end": [last], "anywhere": range(last + 1)}[where] if last >= 0 else ()
            found = (at for at in starts if where != "anywhere" or all(map(passes, tests, row[at:])))
            return Pointed([at + step for at in found for step in range(len(tests))])
        case m.Repeated(test, together, times):
            near = (row[max(0, at - times + 1) : at + times] if together else row for at in range(len(row)))
            repeats = (each.count(row[at]) >= times and passes(test, row[at]) for at, each in enumerate(near))
            return Pointed([at for at, repeated in enumerate(repeats) if repeated])
        case m.Steps("+" | "apart") | m.Ordered() if part != "letter":
            steps = (f"{'+' * (b >= a)}{as_decimal(b - a)}" for a, b in pairwise(row))
            return Pointed(words=", ".join(steps))
    return Pointed()
