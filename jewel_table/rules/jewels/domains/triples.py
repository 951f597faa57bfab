"""Rows of three numbers, as in the 2-4-6 task."""

import re
from collections.abc import Iterable
from fractions import Fraction
from itertools import combinations, permutations, product

from jewel_table.rules.jewels import meaning as m
from jewel_table.rules.jewels.domains.signed import Signed
from jewel_table.rules.jewels.ideas import ORDERS, PARITY, any_is, bounds, compared, each_is, exactly, fitting
from jewel_table.rules.jewels.meaning import FIRST, LAST, SECOND, Compares, Item, Measure, Steps, Sum
from jewel_table.rules.jewels.measures import Measures
from jewel_table.rules.jewels.terms import MEASURES
from jewel_table.rules.logic import Node, Not, Weighted, shares
from jewel_table.rules.numbers import EVEN, WHOLE, Between, Bound, Leaves, Named, Number, strict_bound
from jewel_table.rules.values import DECIMAL, as_decimal, number_of, plain_figures

# A dash parts two numbers in "2-4-6" and "2 - 4 - 6". In "1,-2" and "1 -2" it is a sign.
_GAP = r"(?:[\s,;]+|-\s*|\s+-\s+)"
_TRIPLE = re.compile(rf"[\s(\[]*({DECIMAL}){_GAP}({DECIMAL}){_GAP}({DECIMAL})[\s)\]]*")


def _triple(row: tuple[Number, ...]) -> Item:
    return Item(",".join(map(as_decimal, row)), row)


class Triples(Signed):
    """Three numbers in order."""

    name, one, part = "triples", "three numbers", "number"
    topic = "rows of three numbers"
    how_to_type = "The computer needs three numbers. Type them like 2,4,6."
    lexicon_files = ("values", "numbers", "triples")
    measures = Measures(
        named={name: words for name, words in MEASURES.items() if "{}" in words},
        exact=("row", "total", "product", "largest", "smallest"),
    )
    familiar = 12**3

    def item_of(self, text: str) -> Item | None:
        found = _TRIPLE.fullmatch(plain_figures(text))
        return _triple(tuple(map(number_of, found.groups()))) if found else None

    def listed(self) -> Iterable[Item]:
        rows = sorted(product(range(1, 31), repeat=3), key=max)
        return (Item("{},{},{}".format(*row), row) for row in rows)

    def others(self) -> Iterable[Item]:
        numbers: list[Number] = [
            1,
            -1,
            2,
            -2,
            0,
            3,
            -3,
            *(Fraction(n, 10) for n in (5, 15, 25, -15, 22)),
            5,
            -6,
        ]
        rows = sorted(product(range(len(numbers)), repeat=3), key=max)
        triples = (_triple(tuple(numbers[at] for at in row)) for row in rows)
        return (item for item in triples if 0 in item.row or not self.is_usual(item))

    def is_off_topic(self, said: set[str], meaning: Node) -> bool:
        return False

    def other_ideas(self) -> Weighted:
        kinds = [Bound("<", 0), Bound(">", 0), WHOLE, Not(WHOLE)]
        return shares(
            (0.6, [*each_is(*kinds), *any_is(*kinds)]),
            (0.25, fitting([FIRST, SECOND, LAST, Measure("total"), Measure("product")], *kinds)),
            (0.15, fitting([m.Count(kind) for kind in kinds], *exactly((1, 2)))),
        )

    def usual_ideas(self) -> Weighted:
        places, total = [FIRST, SECOND, LAST], Measure("total")
        largest, smallest = Measure("largest"), Measure("smallest")
        kinds = [*(Leaves(0, by) for by in (3, 4, 5, 10)), Named("prime"), Named("square")]
        sizes = bounds((5, 10, 15, 20), strict_bound)
        spread = Sum(largest, "-", smallest)
        adding = [Steps("+", size) for size in (1, 2, 3, 4, 5, 10, -1, -2, -3)]
        pairs, either_way = list(combinations(places, 2)), list(permutations(places, 2))
        times = [Compares(b, "=", Sum(m.Constant(by), "*", a)) for a, b in either_way for by in (2, 3)]
        more = [Compares(Sum(a, "+", m.Constant(by)), "=", b) for a, b in pairs for by in range(1, 6)]
        two_and_one = ((FIRST, SECOND, LAST), (FIRST, LAST, SECOND), (SECOND, LAST, FIRST))
        repeats = [m.Shape("alike"), m.Repeated(), m.Repeated(together=True)]
        return shares(
            (0.13, ORDERS),
            (0.05, [Steps("+"), Steps("*")]),
            (0.06, [*adding, Steps("*", 2), Steps("*", 3)]),
            (0.08, [*each_is(*PARITY), *any_is(*PARITY)]),
            (0.05, [*each_is(*kinds), *any_is(*kinds)]),
            (0.06, [*each_is(*sizes), *any_is(*sizes)]),
            (0.025, any_is(*exactly(range(1, 13)))),
            (0.03, fitting([m.Count(kind) for kind in PARITY], *exactly((1, 2)), Between(2, None))),
            (0.06, fitting(places, *PARITY)),
            (0.04, fitting(places, *kinds, *sizes, *exactly(range(1, 6)))),
            (0.09, [fit for one, other in pairs for fit in compared(one, other)]),
            (0.04, [Compares(place, "=", end) for place in places for end in (largest, smallest)]),
            (0.02, times),
            (0.015, more),
            (0.015, [Compares(one, "multiple", other) for one, other in either_way]),
            (0.05, [Compares(Sum(FIRST, way, SECOND), "=", LAST) for way in "+*-"]),
            (0.025, [fit for a, b, third in two_and_one for fit in compared(Sum(a, "+", b), third)]),
            (0.04, fitting(total, *PARITY)),
            (0.03, fitting(total, *bounds(range(10, 51, 5), strict_bound))),
            (0.025, fitting(total, *exactly(range(6, 31)))),
            (0.015, fitting(total, *kinds)),
            (0.015, [*fitting(spread, *bounds((2, 3, 5, 10), strict_bound)), *fitting(largest, *PARITY)]),
            (0.06, [*repeats, m.Shape("common-factor"), m.TakesTurns(EVEN)]),
        )
