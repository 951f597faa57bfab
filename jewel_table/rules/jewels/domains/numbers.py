"""Numbers, as rows of digits."""

import re
from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import combinations

from jewel_table.rules.jewels import meaning as m
from jewel_table.rules.jewels.domains.signed import Signed
from jewel_table.rules.jewels.ideas import ORDERS, PARITY, any_is, bounds, compared, each_is, exactly, fitting
from jewel_table.rules.jewels.meaning import FIRST, LAST, Count, Item, Measure, Repeated, Shape
from jewel_table.rules.jewels.measures import Measures, nodes_in
from jewel_table.rules.jewels.terms import MEASURES
from jewel_table.rules.language.costs import OCCASIONAL
from jewel_table.rules.language.lexicon import Word
from jewel_table.rules.logic import Node, Not, Weighted, every, leaves, shares
from jewel_table.rules.numbers import (
    WHOLE,
    Between,
    Bound,
    FactorOf,
    Leaves,
    Named,
    Number,
    OneOf,
    PowerOf,
    Rounded,
    Rounding,
    strict_bound,
)
from jewel_table.rules.values import DECIMAL, as_decimal, number_of, plain_figures


def _number(number: Number) -> Item:
    text = as_decimal(number)
    return Item(text, tuple(map(int, filter(str.isdigit, text))))


def _is_of_places(node: Node) -> bool:
    """People would differ over which digit of 0.25 is the first, or how many it has."""
    if isinstance(node, m.Stretch):
        return node.where == "start" or len(node.tests) > 1
    if isinstance(node, m.At):
        return node != LAST
    return isinstance(node, m.Among | Shape) or node in (Count(), Measure("tens"), Measure("hundreds"))


class Numbers(Signed):
    """Numbers, judged by their value and their digits."""

    name, one, part = "numbers", "a number", "digit"
    topic = "numbers"
    how_to_type = "Type a number in figures, such as 12, -3 or 2.5."
    lexicon_files = ("values", "numbers")
    measures = Measures({"factors": "factor|factors"}, MEASURES, exact=("value",))
    familiar = 100

    def item_of(self, text: str) -> Item | None:
        text = plain_figures(text)
        found = re.fullmatch(
            rf"-?\d{{1,3}}(?:[, ]\d{{3}}){{1,40}}(?:\.\d{{1,20}})?|\d{{1,120}}|{DECIMAL}", text
        )
        return _number(number_of(re.sub("[, ]", "", text))) if found else None

    def listed(self) -> Iterable[Item]:
        return map(_number, [*range(1, 101), 0, *range(101, 1001)])

    def others(self) -> Iterable[Item]:
        halves = [Fraction(odd, 2) for odd in range(1, 20, 2)]
        first = [n for pair in zip(range(-1, -11, -1), halves, strict=True) for n in pair]
        tenths = sorted((Fraction(n, 10) for n in range(-200, 1001)), key=abs)
        finer = [Fraction(n, 100) for n in range(-195, 1000, 10)]
        more = [
            *first,
            *(-half for half in halves[:5]),
            *range(-11, -26, -1),
            *tenths,
            *finer,
            *range(-26, -201, -1),
        ]
        return (item for item in map(_number, dict.fromkeys(more)) if not self.is_usual(item))

    def holds(self, leaf: Node, item: Item) -> bool | None:
        if "." in item.text and any(map(_is_of_places, nodes_in(leaf))):
            return None
        return super().holds(leaf, item)

    def add_senses(self, word: Word, text: str, before: Sequence[Word]) -> None:
        if word.text.isdigit() and 1 < len(word.text) < 6:
            word.senses.append(("Chunk", tuple(map(int, word.text)), OCCASIONAL))

    def is_off_topic(self, said: set[str], meaning: Node) -> bool:
        """That "the numbers" go up is not meant of digits."""
        of_order = all(isinstance(leaf, m.Ordered | m.Steps) for leaf in leaves(meaning))
        return "numbers" in said and not said & {"digit", "digits"} and of_order

    def meant_of(self, meaning: Node) -> str:
        """ "More than a half" is about fractions, and "more than 0.5" about numbers."""
        limits = [each for each in nodes_in(meaning) if isinstance(each, Bound)]
        of_value = all(isinstance(leaf, m.Fits) and leaf.term == m.VALUE for leaf in leaves(meaning))
        return (
            "fractions"
            if of_value and any(each.bottom > 1 and not each.decimal for each in limits)
            else self.name
        )

    def other_ideas(self) -> Weighted:
        halves = [Bound(sign, tenths, 10, True) for tenths in range(-25, 105, 10) for sign in "<>"]
        steps = [
            every(Bound(f">{end}", n), Bound(f"<{end}", n + 1)) for n in range(-3, 10) for end in ("", "=")
        ]
        return shares(
            (0.3, fitting(m.VALUE, Bound("<", 0), Bound(">", 0), Bound(">=", 0))),
            (0.25, fitting(m.VALUE, WHOLE, Not(WHOLE))),
            (0.05, fitting(m.VALUE, *steps)),
            (0.15, fitting(m.VALUE, *bounds((*range(-10, 0), 1, 2), strict_bound))),
            (0.08, fitting(m.VALUE, *halves)),
            (0.05, fitting(m.VALUE, *(Between(-n, n) for n in range(1, 11)))),
            (0.07, fitting(m.VALUE, *(Rounded(test, 0) for test in (*exactly(range(11)), *PARITY)))),
            (0.05, fitting(m.VALUE, Rounding(">", 0), Rounding("<", 0))),
        )

    def usual_ideas(self) -> Weighted:
        value, total, tens_digit = Measure("value"), Measure("total"), Measure("tens")
        digits, tens = exactly(range(10)), range(10, 101, 10)
        rare_kinds = [*map(Named, ("composite", "cube", "triangular", "fibonacci")), PowerOf(2), PowerOf(3)]
        spans = [Between(low, high) for low, high in combinations((*tens, 200, 500), 2)]
        rich_in_factors = (12, 20, 24, 30, 36, 48, 60, 72, 100, 120, 180, 240, 360, 720, 1000)
        rounding = [*(Rounded(OneOf((n,)), 1) for n in tens), Rounding(">", 1), Rounding("<", 1)]
        rounding += [Rounded(OneOf((n,)), 2) for n in range(100, 1001, 100)]
        gaps = [m.Sum(one, "apart", LAST) for one in (m.At(-2), FIRST)]
        few_factors = fitting(Measure("factors"), *exactly((3, 4, 6)))
        return shares(
            (0.09, fitting(value, *PARITY)),
            (0.16, fitting(value, *(Leaves(0, by) for by in range(3, 13)))),
            (0.02, fitting(value, *(Leaves(0, by) for by in (13, 14, 15, 20, 25, 50, 100)))),
            (0.04, fitting(value, *(Leaves(left, by) for by in range(3, 8) for left in range(1, by)))),
            (0.07, fitting(value, Named("prime"), Named("square"))),
            (0.05, fitting(value, *rare_kinds)),
            (0.09, fitting(value, *bounds((10, 20, 50, 100, 500), strict_bound))),
            (0.04, fitting(value, *bounds((*tens, 25, 75, 200, 250, 300), strict_bound))),
            (0.015, fitting(value, *bounds(range(3, 100), strict_bound))),
            (0.035, fitting(value, *spans)),
            (0.01, fitting(value, *rounding)),
            (0.025, fitting(value, *map(FactorOf, rich_in_factors))),
            (0.03, fitting(Count(), *exactly((1, 2, 3)))),
            (0.06, any_is(*digits)),
            (0.04, fitting(LAST, *digits)),
            (0.025, fitting(FIRST, *digits[1:])),
            (0.02, fitting([FIRST, tens_digit], *PARITY)),
            (0.01, [*fitting(tens_digit, *digits), *fitting(LAST, *bounds((4, 5)))]),
            (0.025, fitting(total, *PARITY)),
            (0.025, fitting(total, *exactly(range(3, 16)))),
            (0.025, fitting(total, *bounds(range(5, 16)), Leaves(0, 4), Leaves(0, 5), Named("prime"))),
            (0.03, [*compared(tens_digit, LAST), *compared(FIRST, LAST)]),
            (0.04, [*ORDERS, Shape("alike"), Shape("mirror"), Repeated(), Repeated(together=True)]),
            (0.025, [*each_is(*PARITY), *any_is(*PARITY)]),
            (0.015, [*each_is(*bounds(range(3, 8)), Named("prime")), *any_is(Named("prime"))]),
            (0.012, fitting([Count(kind) for kind in PARITY], *exactly((1, 2)))),
            (0.012, fitting([Measure("largest"), Measure("smallest")], *digits)),
            (0.012, fitting(gaps, *exactly(range(1, 6)))),
            (0.01, [*few_factors, *fitting(Measure("product"), *PARITY)]),
        )
