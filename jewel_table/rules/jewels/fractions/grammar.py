"""How people describe a fraction: its value, its two numbers, and its form."""

from collections.abc import Callable
from functools import partial

from jewel_table.rules.jewels.clauses import ahead
from jewel_table.rules.jewels.fractions.written import BOTTOM, TOP
from jewel_table.rules.jewels.grammar import add_joints
from jewel_table.rules.jewels.meaning import VALUE, Compares, Constant, Fits, Has, Measure, Sum
from jewel_table.rules.language.costs import OCCASIONAL, RARE, UNUSUAL
from jewel_table.rules.language.grammar import Grammar
from jewel_table.rules.language.number_grammar import add_numbers, is_amount
from jewel_table.rules.language.value_grammar import add_values
from jewel_table.rules.logic import Node, Not, every, leaves, some
from jewel_table.rules.numbers import WHOLE, Between, Bound, Leaves, OneOf, one_of


def _of_the_value(test: Node) -> Node | None:
    """ "Even" or "prime" would be meant of one of its two numbers, and it is not said which."""
    return (
        Fits(VALUE, test)
        if all(isinstance(leaf, Bound | Between | OneOf) or leaf == WHOLE for leaf in leaves(test))
        else None
    )


def _of_a_part(term: Node, test: Node) -> Node | None:
    whole = not any(isinstance(leaf, Bound) and leaf.bottom > 1 for leaf in leaves(test))
    return Fits(term, test) if whole else None


def _one_of_each(one: Node, other: Node) -> Node | None:
    return (
        every(one, other) if {getattr(each, "term", None) for each in (one, other)} == {TOP, BOTTOM} else None
    )


def _times(left: Node, by: int, right: Node) -> Node | None:
    """Half as much is said the other way round."""
    one, other = (left, right) if by > 0 else (right, left)
    return Compares(one, "=", Sum(other, "*", Constant(abs(by)))) if abs(by) > 1 else None


def _add_worth(g: Grammar) -> None:
    g.add(
        "Value",
        "Num|Value PERCENT",
        lambda n: (
            Bound("=", n, 100, True) if isinstance(n, int) else Bound("=", n.top, 100 * n.bottom, n.decimal)
        ),
        example="more than 50%",
    )
    g.add("Value", "Num ~ WHOLES | AWHOLE", lambda n=1: Bound("=", n), example="less than two wholes")
    g.add("Clause", "EQUAL|SAME? Numbers", _of_the_value, example="more than a half")


def _add_parts(g: Grammar) -> None:
    g.add("Term", "Part", Measure, example="the top is 2")
    g.add(
        "Both",
        "BOTH? Term AND Term BOTH? | BOTHPARTS",
        lambda *both: None if len(set(both)) == 1 else True,
        example="top and bottom are odd",
    )
    g.add(
        "Worked",
        "IF? Operation Both AND? | Both Operation",
        lambda *parts: (
            next(Sum(TOP, way, BOTTOM) for way in (*parts, "+") if isinstance(way, str))
            if "mean" not in parts
            else None
        ),
        example="top and bottom add up to 7",
    )
    g.add(
        "Worked",
        "Term Operator Term",
        lambda a, way, b: Sum(a, way, b) if a != b and way != "/" else None,
        example="top plus bottom is 10",
    )
    g.add(
        "Clause",
        "Term|Worked TO|EQUAL|SAME? Numbers | Worked , RESULT? Numbers",
        _of_a_part,
        example="the top is 2",
    )
    g.add(
        "Clause",
        "Term ANYTHING? EXCEPT|BUT Numbers",
        lambda term, test: _of_a_part(term, Not(test)),
        example="the top is anything but 1",
    )
    g.add("Clause", "Clause OVER Clause", _one_of_each, example="an odd numerator over an even denominator")
    g.add(
        "Clause", "Numbers -verb Term", lambda test, term: _of_a_part(term, test), example="even denominator"
    )
    g.add(
        "Clause",
        "Both EVERY|BOTH? Numbers",
        lambda _, test: every(Fits(TOP, test), Fits(BOTTOM, test)),
        example="top and bottom are odd",
    )
    g.add(
        "Clause",
        "Term OR Term Numbers",
        lambda a, b, test: some(Fits(a, test), Fits(b, test)),
        example="top or bottom is even",
    )
    g.add(
        "Clause",
        "Term Sign Term",
        lambda a, sign, b: Compares(a, sign, b) if a != b else None,
        example="top is smaller than bottom",
    )
    g.add(
        "Clause",
        "Term EQUAL|SAME Term | Both EQUAL|SAME | SAME Both",
        lambda *_: Compares(TOP, "=", BOTTOM),
        example="top and bottom are the same",
    )
    g.add(
        "Clause",
        "Term MULTIPLE Term",
        lambda a, b: Compares(a, "multiple", b),
        example="the bottom is a multiple of the top",
    )
    g.add(
        "Clause",
        "Term FACTOR|DIVIDES Term",
        lambda a, b: Compares(b, "multiple", a),
        example="the top goes into the bottom",
    )
    g.add("Clause", "Term Multiplier Term", _times, example="the bottom is double the top")
    g.add("Multiplier", "Num TIMES", example="the bottom is 3 times the top")
    g.add(
        "Clause",
        "Term Numbers Comparative +than Term",
        lambda a, amount, sign, b: ahead(a, amount, sign, b) if is_amount(amount) else None,
        example="the top is 1 less than the bottom",
    )
    g.add(
        "Clause",
        "Term Sign Term BY Num",
        lambda a, sign, b, n: ahead(a, OneOf((n,)), sign, b),
        example="the bottom exceeds the top by 1",
    )
    g.add(
        "Clause",
        "IF? ADD Num TO? Term , AND|TO? Term",
        lambda n, less, more: ahead(more, OneOf((n,)), ">", less),
        example="add one to the top to get the bottom",
    )
    g.add(
        "Clause",
        "Both Numbers APART",
        lambda _, amount: Fits(Sum(TOP, "apart", BOTTOM), amount),
        example="top and bottom are 2 apart",
    )
    g.add(
        "NumberKind",
        "Num ~ DIGITS",
        {1: Between(None, 9), 2: Between(10, 99)}.get,
        example="the bottom has two digits",
    )
    g.add(
        "NumberKind",
        "END AnyOf",
        lambda digits: some(*(Leaves(each, 10) for each in digits)) if max(digits) < 10 else None,
        example="the bottom ends in 0 or 5",
    )
    g.add("Bottoms", "Shares", lambda n: (n,), example="eighths")
    g.add(
        "Bottoms",
        "Bottoms , OR|AND? Shares",
        lambda row, n: (*row, n),
        example="halves, quarters and eighths",
    )
    g.add(
        "Clause",
        "Bottoms",
        lambda row: Fits(BOTTOM, one_of(row)),
        cost=OCCASIONAL,
        example="eighths",
    )
    g.add("Clause", "OUTOF Numbers", partial(_of_a_part, BOTTOM), example="something out of 5")


def _add_forms(g: Grammar) -> None:
    g.add("Described", "Form", Has, example="unit fractions")
    g.add("Described", "Unform | NON Form", lambda form: Not(Has(form)), example="can be simplified")
    g.add("Clause", "Described", example="unit fractions")
    g.add(
        "Clause", "Both COMMONFACTOR", lambda _: Not(Has("simplest")), example="top and bottom share a factor"
    )
    g.add(
        "Clause",
        "Both NOT COMMONFACTOR | Both COPRIME",
        lambda _: Has("simplest"),
        example="top and bottom have no common factor",
    )
    g.add(
        "Clause",
        "Described -verb|article Clause",
        every,
        cost=UNUSUAL,
        example="simplified proper fractions",
    )
    g.add(
        "Clause",
        "Clause Clause",
        _one_of_each,
        cost=RARE,
        example="odd top even bottom",
    )


def fraction_grammar(both: Callable[[Node, Node], object]) -> Grammar:
    g = Grammar()
    add_numbers(g, exact=True)
    for add in (add_values, _add_worth, _add_parts, _add_forms):
        add(g)
    add_joints(g, both)
    return g
