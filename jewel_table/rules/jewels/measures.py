"""What a domain measures, and which of its numbers need not be whole."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any, NamedTuple

from msgspec.structs import astuple, replace

from jewel_table.rules.jewels import meaning as m
from jewel_table.rules.logic import Node, every, rebuilt, some
from jewel_table.rules.numbers import Between, Bound, OneOf, Strictly


def nodes_in(value: Any) -> Iterator[Node]:
    """Every node of a meaning, its terms and tests included."""
    if isinstance(value, Node):
        yield value
    for part in astuple(value) if isinstance(value, Node) else value if isinstance(value, tuple) else ():
        yield from nodes_in(part)


def _of_a_count(test: Node) -> Node:
    return Between(test.low, test.high) if isinstance(test, Strictly) else test


def _of_a_decimal(test: Node) -> Node:
    """Only a wide span stays as it is, since any other Between is simplified as if of whole numbers."""
    if not isinstance(test, Between):
        return test
    low, high = test.low, test.high
    open_low, open_high = (test.open_low, test.open_high) if isinstance(test, Strictly) else (False, False)
    if low is not None and high is not None and high - low > 1 and not (open_low or open_high):
        return test
    above = [] if low is None else [Bound(">", low - 1) if open_low else Bound(">=", low)]
    below = [] if high is None else [Bound("<", high + 1) if open_high else Bound("<=", high)]
    return every(*above, *below)


class Measures(NamedTuple):
    """By the names that meanings keep."""

    counted: Mapping[str, str] = {}
    """What each counts, as "one|many"."""
    named: Mapping[str, str] = {}
    """The others, in words."""
    lacking: Collection[str] = ()
    """Those that some items do not have."""
    exact: Collection[str] = ()
    """Those that need not be whole. "row" stands for each number of an item's row."""
    equal_to: bool = False
    """An item's value has many forms, so it is "equal to 2" rather than "2"."""

    def is_exact(self, term: Node) -> bool:
        return any(
            (isinstance(each, m.Measure) and each.name in self.exact)
            or (isinstance(each, m.At | m.Among) and "row" in self.exact)
            for each in nodes_in(term)
        )

    def settled(self, meaning: Node) -> Node:
        """With each limit in the form that suits what it limits."""

        def test_of(test: Node, exact: bool) -> Node:
            return rebuilt(test, _of_a_decimal if exact else _of_a_count)

        def within(value: Any) -> Any:
            if isinstance(value, m.Fits):
                test = test_of(value.test, self.is_exact(value.term))
                if self.equal_to and value.term == m.VALUE:
                    test = rebuilt(test, _equal_to)
                return m.Fits(within(value.term), test)
            if isinstance(value, m.Stretch):
                return replace(value, tests=tuple(test_of(each, "row" in self.exact) for each in value.tests))
            if isinstance(value, m.Count | m.Kinds | m.Among | m.Repeated | m.TakesTurns):
                return replace(value, test=test_of(value.test, "row" in self.exact))
            if isinstance(value, Node):
                return type(value)(*within(astuple(value)))
            return tuple(map(within, value)) if isinstance(value, tuple) else value

        settled: Node = within(meaning)
        return settled


def _equal_to(test: Node) -> Node:
    return some(*(Bound("=", each) for each in test.values)) if isinstance(test, OneOf) else test
