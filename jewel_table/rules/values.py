"""Numbers that need not be whole, in figures: reading them, and writing them back."""

import re
import unicodedata
from fractions import Fraction

from jewel_table.rules.numbers import Bound, Number

DECIMAL = r"[-+]?(?:\d{1,40}(?:\.\d{1,20})?|\.\d{1,20})"
GLYPH = "[¼-¾⅐-⅞]"
_VALUE = re.compile(r"(-?)(?:(?:(\d{1,7}) )?(\d{1,7})/(\d{1,7})|(\d{0,7})(?:\.(\d{1,6}))?)")
_SIGNS = str.maketrans("\u2212\u2013\u2014\u2044\u2215", "---//")


def plain_figures(text: str) -> str:
    """With a hyphen for any minus sign, and 1½ as 1 1/2."""
    spaced = re.sub(rf"(?<=\d)(?={GLYPH})", " ", text)
    return " ".join(unicodedata.normalize("NFKC", spaced).translate(_SIGNS).split())


def number_of(figures: str) -> Number:
    """Whole numbers stay so, since they are much quicker."""
    if "." not in figures:
        return int(figures)
    return int(found) if (found := Fraction(figures)).denominator == 1 else found


def as_decimal(number: Number) -> str:
    """For one that has an end."""
    if isinstance(number, int):
        return str(number)
    places = next(places for places in range(99) if (number * 10**places).denominator == 1)
    digits = f"{int(abs(number) * 10**places):0{places + 1}}"
    return "-" * (number < 0) + (f"{digits[:-places]}.{digits[-places:]}" if places else digits)


def value_in(token: str) -> Bound | None:
    """The test of being equal to -3, 2.5, 3/4 or 1 1/2."""
    if not (found := _VALUE.fullmatch(token)) or not token[-1:].isdigit():
        return None
    minus, wholes, top, bottom, units, places = found.groups("")
    if bottom:
        every_part = int(wholes or 0) * int(bottom) + int(top)
        return Bound("=", -every_part if minus else every_part, int(bottom)) if int(bottom) else None
    return Bound("=", int(minus + units + places), 10 ** len(places), bool(places))


def in_figures(bound: Bound) -> str:
    if bound.bottom == 1 or (bound.decimal and 10**6 % bound.bottom == 0):
        return as_decimal(bound.value)
    wholes, left = divmod(abs(bound.top), bound.bottom)
    figures = f"{wholes} {left}" if wholes and left else abs(bound.top)
    return f"{'-' * (bound.top < 0)}{figures}/{bound.bottom}"
