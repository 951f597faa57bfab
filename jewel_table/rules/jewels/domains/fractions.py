"""Fractions, with the mixed numbers, decimals and percentages that are taught beside them."""

import functools
from collections.abc import Iterable, Iterator
from fractions import Fraction

from jewel_table.core.faces import Shown, Stacked
from jewel_table.core.reasons import Why
from jewel_table.rules.jewels import meaning as m
from jewel_table.rules.jewels.domain import Domain
from jewel_table.rules.jewels.fractions.grammar import fraction_grammar
from jewel_table.rules.jewels.fractions.reasons import pointed_out
from jewel_table.rules.jewels.fractions.written import BOTTOM, FORMS, TOP, stacked, written_in
from jewel_table.rules.jewels.ideas import PARITY, bounds, compared, exactly, fitting
from jewel_table.rules.jewels.meaning import VALUE, Compares, Fits, Has, Item, Sum
from jewel_table.rules.jewels.measures import Measures
from jewel_table.rules.language.grammar import Grammar
from jewel_table.rules.language.tokens import Token
from jewel_table.rules.language.value_grammar import FRACTIONS, joined
from jewel_table.rules.logic import Node, Not, Weighted, every, shares, some
from jewel_table.rules.numbers import WHOLE, Bound, FactorOf, Leaves, Named
from jewel_table.rules.values import as_decimal
from jewel_table.rules.wording.english import denial

_BENCHMARKS = ((1, 2), (1, 4), (3, 4), (1, 3), (2, 3), (1, 5), (3, 2), (1, 10))
_FAMILIAR_BOTTOMS = (2, 3, 4, 5, 6, 8, 9, 10, 12, 7)


def _flat(hundredths: Iterable[int]) -> Iterator[str]:
    for each in hundredths:
        yield from (as_decimal(Fraction(each, 100)), f"{each}%")


def _familiar() -> Iterator[str]:
    for bottom in _FAMILIAR_BOTTOMS:
        yield from (stacked(top, bottom) for top in range(1, bottom + 1))
    for bottom in _FAMILIAR_BOTTOMS[:6]:
        yield from (stacked(top, bottom) for top in range(bottom + 1, bottom + 5))
        yield from (stacked(top, bottom, wholes) for wholes in (1, 2) for top in {1, bottom // 2, bottom - 1})
    yield from _flat((50, 25, 75, 10, 20, 40, 60, 80, 150, 100))
    yield from ("2", "3", "6/3", "8/4", "8/2", "9/3", "10/5")


def _others() -> Iterator[str]:
    for times in (*range(1, 13), 20, 25, 50):
        yield from (stacked(top * times, bottom * times) for top, bottom in (*_BENCHMARKS, (1, 1), (2, 1)))
    for bottom in (11, 15, 16, 20, 13, 14, 18, 24, 25):
        yield from (stacked(top, bottom) for top in range(1, bottom))
    for bottom in range(2, 13):
        yield from (stacked(top, bottom) for top in range(bottom, 2 * bottom + 6))
        yield from (stacked(top, bottom, wholes) for wholes in (1, 2, 3) for top in range(1, bottom))
    yield from (stacked(top, 100) for top in (1, 3, *range(5, 100, 5), 33, 49, 51, 99, 125))
    yield from _flat((*range(5, 205, 5), 1, 33, 49, 51, 67, 99, 225, 250, 275, 350))
    yield from ("4", "5", "10", "0.125", "12.5%", "4 1/2", "5 1/4", "1/30", "1/50", "3/1", "5/1")


class Fractions(Domain):
    """Judged by their value, and by how they are written."""

    name, one, part = "fractions", "a fraction", ""
    topic = "fractions"
    how_to_type = "Type a fraction like 3/4 or 1 1/2, a decimal like 0.75, or a percentage like 75%."
    lexicon_files = ("values", "fractions")
    measures = Measures(
        named={"value": "its value", TOP.name: "the top number", BOTTOM.name: "the bottom number"},
        exact=("value",),
        equal_to=True,
    )
    in_rows, in_figures, last_resort = False, True, True
    familiar = len(set(_familiar()))

    def item_of(self, text: str) -> Item | None:
        return Item(written.text, ()) if (written := written_in(text)) else None

    def listed(self) -> Iterable[Item]:
        return (Item(text, ()) for text in dict.fromkeys((*_familiar(), *_others())))

    def look(self, text: str) -> Shown:
        written = written_in(text)
        return Stacked(written.text) if written and written.bottom else text

    def near(self, text: str) -> Iterable[str]:
        return written.near() if (written := written_in(text)) else ()

    def why(self, leaf: Node, item: Item, text: str) -> Why:
        return pointed_out(leaf, written) if (written := written_in(item.text)) else Why()

    def holds(self, leaf: Node, item: Item) -> bool | None:
        written = written_in(item.text)
        assert written
        match leaf:
            case Has(form) if form in FORMS:
                return written.has_form(form)
            case Fits(term, test):
                return m.fits(test, written.value_of(term))
            case Compares(left, sign, right):
                return m.compares(sign, written.value_of(left), written.value_of(right))
        raise TypeError("not a test of a fraction")

    def own_conditions(self) -> Iterable[Node]:
        return map(Has, FORMS)

    def clause(self, leaf: Node, denied: bool) -> str | None:
        if not isinstance(leaf, Has):
            return None
        return denial(FORMS[leaf.property]) if denied else FORMS[leaf.property]

    def confused_with(self, name: str) -> list[str]:
        groups = ([TOP.name, BOTTOM.name], list(FORMS)[:5], list(FORMS)[5:])
        return next((group for group in groups if name in group), [])

    def _both(self, first: Node, second: Node) -> Node:
        """ "Decimals and percentages" cannot mean both at once."""
        joint, named = every(first, second), all(isinstance(each, Has) for each in (first, second))
        return some(first, second) if named and not self.truth(joint)[0] else joint

    @functools.cached_property
    def grammar(self) -> Grammar:
        return fraction_grammar(self._both)

    def joined(self, tokens: list[Token], text: str) -> list[Token]:
        return joined(tokens, text, FRACTIONS)

    def ideas(self) -> Weighted:
        def beside(values: Iterable[tuple[int, int]], *signs: str) -> list[Node]:
            return fitting(VALUE, *(Bound(sign, *value) for value in values for sign in signs))

        parts, total = [TOP, BOTTOM], Sum(TOP, "+", BOTTOM)
        kinds = [*(Leaves(0, by) for by in (3, 4, 5)), Named("prime"), Named("square"), FactorOf(12)]
        rarer = [*_BENCHMARKS[1:], (2, 1), (3, 1), (2, 5), (3, 5), (4, 5)]
        return shares(
            (0.16, beside([(1, 2), (1, 1)], "<", ">", "=")),
            (0.03, beside([(1, 2), (1, 1)], "<=", ">=")),
            (0.13, beside(rarer, "<", ">", "=")),
            (0.02, beside(rarer, "<=", ">=")),
            (0.03, fitting(VALUE, WHOLE)),
            (0.2, [*map(Has, FORMS), Not(Has("simplest"))]),
            (0.09, fitting(parts, *PARITY)),
            (0.1, [*fitting(BOTTOM, *exactly((*range(2, 13), 100))), *fitting(TOP, *exactly(range(1, 8)))]),
            (0.06, fitting(parts, *kinds)),
            (0.06, fitting(parts, *bounds((3, 4, 5, 6, 8, 10)))),
            (0.04, [*compared(TOP, BOTTOM), Compares(BOTTOM, "multiple", TOP)]),
            (0.04, fitting(Sum(BOTTOM, "-", TOP), *exactly((1, 2, 3, -1)))),
            (0.04, fitting(total, *PARITY, *exactly(range(5, 13)), *bounds((10,)))),
        )
