"""Short ways for a domain to list the kinds of rule that people think of."""

from __future__ import annotations

from collections.abc import Iterable

from jewel_table.rules.jewels.meaning import (
    At,
    Compares,
    Fits,
    Ordered,
    Stretch,
)
from jewel_table.rules.logic import Node, Not, negated
from jewel_table.rules.numbers import EVEN, ODD, Between, OneOf

PARITY = (EVEN, ODD)
FIRST, SECOND, LAST = At(1), At(2), At(-1)
ORDERS = [Ordered(sign) for sign in (">", "<", ">=", "<=")]


def exactly(numbers: Iterable[int]) -> list[Node]:
    return [OneOf((number,)) for number in numbers]


def bounds(numbers: Iterable[int]) -> list[Node]:
    """Above and below each, with it and without it."""
    return [
        test
        for number in numbers
        for test in (
            Between(number + 1, None),
            Between(None, number - 1),
            Between(number, None),
            Between(None, number),
        )
    ]


def fitting(term: Node, *tests: Node) -> list[Node]:
    return [Fits(term, test) for test in tests]


def compared(left: Node, right: Node) -> list[Node]:
    return [Compares(left, sign, right) for sign in ("<", ">", "=")]


def any_is(*tests: Node) -> list[Node]:
    return [Stretch((test,)) for test in tests]


def each_is(*tests: Node) -> list[Node]:
    return [Not(Stretch((negated(test),))) for test in tests]
