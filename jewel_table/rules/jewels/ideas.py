"""Short ways for a domain to list the kinds of rule that people think of."""

from collections.abc import Callable, Iterable, Sequence

from jewel_table.rules.jewels.meaning import Compares, Fits, Ordered, Stretch
from jewel_table.rules.logic import Node, Not, negated
from jewel_table.rules.numbers import EVEN, ODD, OneOf, bound

PARITY = (EVEN, ODD)
ORDERS = [Ordered(sign) for sign in (">", "<", ">=", "<=")]


def exactly(numbers: Iterable[int]) -> list[Node]:
    return [OneOf((number,)) for number in numbers]


def bounds(numbers: Iterable[int], limit: Callable[[str, int], Node] = bound) -> list[Node]:
    """Above and below each, with it and without it."""
    return [limit(sign, n) for n in numbers for sign in (">", "<", ">=", "<=")]


def fitting(terms: Node | Sequence[Node], *tests: Node) -> list[Node]:
    """Each of the tests, said of one term or of each of several."""
    return [Fits(term, test) for term in ([terms] if isinstance(terms, Node) else terms) for test in tests]


def compared(left: Node, right: Node) -> list[Node]:
    return [Compares(left, sign, right) for sign in ("<", ">", "=")]


def any_is(*tests: Node) -> list[Node]:
    return [Stretch((test,)) for test in tests]


def each_is(*tests: Node) -> list[Node]:
    return [Not(Stretch((negated(test),))) for test in tests]
