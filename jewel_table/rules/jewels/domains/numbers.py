"""Whole numbers, as rows of digits."""

import re
from collections.abc import Iterable, Sequence
from itertools import combinations

from jewel_table.rules.jewels import meaning as m
from jewel_table.rules.jewels.domain import Domain
from jewel_table.rules.jewels.ideas import ORDERS, PARITY, any_is, bounds, compared, each_is, exactly, fitting
from jewel_table.rules.jewels.meaning import FIRST, LAST, Count, Item, Measure, Repeated, Shape
from jewel_table.rules.language.costs import (
    OCCASIONAL,
)
from jewel_table.rules.language.lexicon import Word
from jewel_table.rules.logic import Node, Weighted, leaves, shares
from jewel_table.rules.numbers import Between, FactorOf, Leaves, Named, PowerOf


def _number(number: int) -> Item:
    return Item(str(number), tuple(map(int, str(number))))


class Numbers(Domain):
    """Whole numbers from 0 up, judged by their value and their digits."""

    name, one, part = "numbers", "a number", "digit"
    topic = "whole numbers"
    how_to_type = "The computer knows only whole numbers from 0 up, so type one of those."
    lexicon_files = ("numbers",)
    in_figures = True
    familiar = 100

    def item_of(self, text: str) -> Item | None:
        digits = re.fullmatch(r"\d{1,3}(?:[, ]\d{3}){1,40}|\d{1,120}", text.strip())
        return _number(int(re.sub(r"\D", "", text))) if digits else None

    def listed(self) -> Iterable[Item]:
        return map(_number, [*range(1, 101), 0, *range(101, 1001)])

    def add_senses(self, word: Word, text: str, before: Sequence[Word]) -> None:
        if word.text.isdigit() and 1 < len(word.text) < 6:
            word.senses.append(("Chunk", tuple(map(int, word.text)), OCCASIONAL))

    def is_off_topic(self, said: set[str], meaning: Node) -> bool:
        """That "the numbers" go up is not meant of digits."""
        of_order = all(isinstance(leaf, m.Ordered | m.Steps) for leaf in leaves(meaning))
        return "numbers" in said and not said & {"digit", "digits"} and of_order

    def ideas(self) -> Weighted:
        value, total, tens_digit = Measure("value"), Measure("total"), Measure("tens")
        digits, tens = exactly(range(10)), range(10, 101, 10)
        rare_kinds = [*map(Named, ("composite", "cube", "triangular", "fibonacci")), PowerOf(2), PowerOf(3)]
        spans = [Between(low, high) for low, high in combinations((*tens, 200, 500), 2)]
        rich_in_factors = (12, 20, 24, 30, 36, 48, 60, 72, 100, 120, 180, 240, 360, 720, 1000)
        gaps = [m.Sum(one, "apart", LAST) for one in (m.At(-2), FIRST)]
        few_factors = fitting(Measure("factors"), *exactly((3, 4, 6)))
        return shares(
            (0.09, fitting(value, *PARITY)),
            (0.16, fitting(value, *(Leaves(0, by) for by in range(3, 13)))),
            (0.02, fitting(value, *(Leaves(0, by) for by in (13, 14, 15, 20, 25, 50, 100)))),
            (0.04, fitting(value, *(Leaves(left, by) for by in range(3, 8) for left in range(1, by)))),
            (0.07, fitting(value, Named("prime"), Named("square"))),
            (0.05, fitting(value, *rare_kinds)),
            (0.09, fitting(value, *bounds((10, 20, 50, 100, 500)))),
            (0.04, fitting(value, *bounds((*tens, 25, 75, 200, 250, 300)))),
            (0.015, fitting(value, *bounds(range(3, 100)))),
            (0.035, fitting(value, *spans)),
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
