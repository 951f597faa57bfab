"""How people speak of negative numbers, decimals and fractions. A `Value` is the test of equalling one."""

import re
from collections.abc import Sequence
from fractions import Fraction

from msgspec.structs import replace

from jewel_table.rules.language.costs import OCCASIONAL, RARE, UNUSUAL
from jewel_table.rules.language.grammar import Grammar
from jewel_table.rules.language.number_grammar import or_equal
from jewel_table.rules.language.tokens import Token
from jewel_table.rules.logic import Node, Not, every
from jewel_table.rules.numbers import WHOLE, Bound, Leaves, OneOf, Rounded, Rounding, rounded
from jewel_table.rules.values import GLYPH, plain_figures

_NEGATIVE = r"(?:(?<![\w).])(?<!\d )(?<!\b[a-z] )-(?=[\d.]))?"
_DECIMAL = rf"{_NEGATIVE}(?:\d+(?:\.\d+)?|(?<![\w.])\.\d+)"
SIGNED = re.compile(rf"{_DECIMAL}(?![\w]|,000)")
FRACTIONS = re.compile(
    rf"{_NEGATIVE}(?:(?:\d+ )?\d+ ?[/\u2044] ?\d+(?:ths?|rds?)?|(?:\d+ ?)?{GLYPH})|{SIGNED.pattern}"
)


def joined(tokens: Sequence[Token], text: str, figures: re.Pattern[str]) -> list[Token]:
    """With one token for each number that takes several, such as -3 or 1 1/2."""
    found = [each for each in figures.finditer(text) if not each[0].isdecimal()]
    kept = [each for each in tokens if not any(at.start() <= each.start < at.end() for at in found)]
    whole = (
        Token(re.sub(" ?/ ?", "/", plain_figures(each[0])).rstrip("thrds"), *each.span()) for each in found
    )
    return sorted([*kept, *whole], key=lambda each: each.start)


def _value(number: int | Bound) -> Bound:
    return number if isinstance(number, Bound) else Bound("=", number)


def _limit(sign: str | None, number: int | Bound) -> Bound | None:
    return replace(_value(number), sign=sign) if sign else None


def _span(signs: tuple[str, str], *ends: int | Bound) -> Node | None:
    """Two whole ends are read as any other limits are."""
    low, high = sorted(map(_value, ends), key=lambda each: each.value)
    if low.value == high.value or all(isinstance(end, int) for end in ends):
        return None
    return every(replace(low, sign=signs[0]), replace(high, sign=signs[1]))


def _and_a_part(wholes: int | Bound, part: Bound) -> Bound | None:
    """ "Minus one and a half" is further from 0 than minus one is."""
    whole = _value(wholes)
    if whole.bottom != 1 or not 0 < part.value < 1 or part.decimal:
        return None
    return replace(part, top=whole.top * part.bottom + (part.top if whole.top >= 0 else -part.top))


def _to_the_nearest(test: Node, power: int) -> Node | None:
    """No number is 25 to the nearest ten."""
    if isinstance(test, Bound):
        return Rounded(test, power) if test.sign == "=" and rounded(test.value, power) == test.value else None
    if isinstance(test, OneOf):
        return Rounded(test, power) if all(rounded(each, power) == each for each in test.values) else None
    return Rounded(test, power) if isinstance(test, Leaves) and not power else None


def _rounds_to(number: int | Bound) -> list[Node]:
    """To the nearest what? 50 suggests tens, and 300 either hundreds or tens."""
    test, value = (
        (number, number.value) if isinstance(number, Bound) else (OneOf((number,)), Fraction(number))
    )
    powers = [power for power in range(3, -3, -1) if rounded(value, power) == value]
    likely = [0, 1] if not value else [power for power in powers[:2] if power == powers[0] or power > 0]
    return [Rounded(test, power) for power in likely]


def add_values(g: Grammar) -> None:
    g.add(
        "Value", "MINUS Num|Value", lambda n: replace(_value(n), top=-_value(n).top), example="above minus 3"
    )
    g.add(
        "Value",
        "Num POINT Num",
        lambda units, tenths: Bound("=", 10 * units + tenths, 10, True) if tenths < 10 else None,
        example="under one point five",
    )
    g.add("Value", "Fraction", lambda bottom: Bound("=", 1, bottom), example="under a half")
    g.add(
        "Value",
        "Num ~ Share|Shares",
        lambda top, bottom: Bound("=", top, bottom),
        example="over three quarters",
    )
    g.add("Value", "Num|Value AND Value", _and_a_part, example="more than two and a half")

    g.add("Limit", "Bound Value | Comparative +than Value", _limit, example="more than 2.5")
    g.add("Limit", "Sign Value", lambda sign, n: _limit(sign[1:] and sign, n), example="above or equal to -2")
    g.add("Limit", "Value OR|AND? Onwards", lambda n, sign: _limit(sign, n), example="2.5 and up")
    g.add(
        "Limit",
        "Value OR|AND Comparative|Bound",
        lambda n, sign: _limit(or_equal(sign), n),
        example="-2 or more",
    )
    g.add(
        "Limit",
        "BETWEEN Num|Value AND|TO Num|Value | Num|Value TO Num|Value",
        lambda *ends: _span((">=", "<="), *ends),
        example="between -3 and 2",
    )
    g.add(
        "Limit",
        "STRICTLY BETWEEN Num|Value AND Num|Value | BETWEEN Num|Value AND Num|Value , EXCLUSIVE",
        lambda *ends: _span((">", "<"), *ends),
        example="strictly between -5 and 5",
    )
    g.add("NumberKind", "Value", example="is -3")
    g.add("NumberKind", "Signed", lambda sign: Bound(sign, 0), example="negative")
    g.add("NumberKind", "INTEGER", lambda: WHOLE, example="integers")


def add_rounding(g: Grammar) -> None:
    g.add("NumberKind", "DECIMAL", lambda: Not(WHOLE), example="decimals")
    g.add("Nearest", "NEAREST Power", example="rounds to 3 to the nearest whole number")
    g.add(
        "Nearest",
        "NEAREST Num",
        lambda unit: {1: 0, 10: 1, 100: 2, 1000: 3}.get(unit),
        example="rounds to 20 to the nearest 10",
    )
    g.add("Rounding", "IF? ROUNDS? Nearest", example="rounds to 50 to the nearest ten")
    g.add(
        "NumberKind",
        "ROUNDS? TO? NumberKind , Rounding",
        _to_the_nearest,
        example="rounds to 50 to the nearest ten",
    )
    g.add(
        "NumberKind",
        "Rounding , AND? NumberKind",
        lambda power, test: _to_the_nearest(test, power),
        cost=OCCASIONAL,
        example="nearest ten is 50",
    )
    g.add("NumberKind", "ROUNDS TO Num|Value", _rounds_to, cost=UNUSUAL, example="rounds to 3")
    g.add("NumberKind", "Rounds|Direction , Rounding", Rounding, example="rounds up to the nearest ten")
    g.add(
        "NumberKind",
        "Rounds",
        lambda sign: [Rounding(sign, 1), Rounding(sign, 0)],
        cost=RARE,
        example="rounds up",
    )
