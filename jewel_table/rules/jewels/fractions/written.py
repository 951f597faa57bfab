"""A fraction, a mixed number, a decimal or a percentage, as it is written."""

from __future__ import annotations

import functools
import re
from collections.abc import Iterator
from fractions import Fraction
from math import gcd
from typing import Any, NamedTuple

from jewel_table.rules.jewels import meaning as m
from jewel_table.rules.logic import Node
from jewel_table.rules.values import DECIMAL, as_decimal, number_of, plain_figures

_STACKED = re.compile(r"(-?)(?:(\d{1,12})(?: and | |-))?(\d{1,12}) ?/ ?(\d{1,12})")
_FLAT = re.compile(rf"({DECIMAL}) ?(%|per ?cent)?")
TOP, BOTTOM = m.Measure("numerator"), m.Measure("denominator")
FORMS = {
    "unit": "it is a unit fraction",
    "proper": "it is a proper fraction",
    "improper": "it is an improper fraction",
    "mixed": "it is a mixed number",
    "simplest": "it is in its simplest form",
    "decimal": "it is written as a decimal",
    "percentage": "it is written as a percentage",
}


class Written(NamedTuple):
    text: str
    value: Fraction
    wholes: int = 0
    top: int = 0
    bottom: int = 0
    """0 unless it is written with a line."""

    def value_of(self, term: Node) -> Any:
        """A decimal has no top number, so that is UNKNOWN."""
        if isinstance(term, m.Sum):
            return m.worked_out(term.way, self.value_of(term.left), self.value_of(term.right))
        if isinstance(term, m.Constant):
            return term.value
        parts: dict[Node, int] = {TOP: self.top, BOTTOM: self.bottom}
        return self.value if term == m.VALUE else parts[term] if self.bottom else m.UNKNOWN

    def has_form(self, form: str) -> bool | None:
        """None where that is not a thing to ask of it: 0.5 is neither proper nor improper."""
        top, bottom, percentage = self.top, self.bottom, self.text.endswith("%")
        decimal = "." in self.text and not percentage
        if form in ("decimal", "percentage"):
            return decimal if form == "decimal" else percentage
        if not bottom:
            return None if decimal or percentage or form in ("improper", "simplest") else False
        return {
            "unit": not self.wholes and top == 1,
            "proper": not self.wholes and top < bottom,
            "improper": not self.wholes and top >= bottom,
            "mixed": bool(self.wholes),
            "simplest": gcd(top, bottom) == 1 and not (self.wholes and top >= bottom),
        }[form]

    def near(self) -> Iterator[str]:
        """With one of its numbers changed, by the least first."""
        for step in (1, -1, 2, -2, 3, -3):
            if self.bottom:
                for wholes, top, bottom in (
                    (0, step, 0),
                    (0, 0, step),
                    *[(step, 0, 0)] * (self.wholes + step < 4),
                ):
                    wholes, top, bottom = self.wholes + wholes, self.top + top, self.bottom + bottom
                    if wholes >= 0 and top > 0 and bottom > 1 and (top < bottom or not wholes):
                        yield stacked(top, bottom, wholes)
            elif (value := self.value + step * (Fraction(1, 20) if self.value % 1 else 1)) > 0:
                yield f"{as_decimal(value * 100)}%" if self.text.endswith("%") else as_decimal(value)


def stacked(top: int, bottom: int, wholes: int = 0) -> str:
    return f"{wholes} {top}/{bottom}" if wholes else f"{top}/{bottom}"


@functools.lru_cache(maxsize=2048)
def written_in(text: str) -> Written | None:
    text = plain_figures(text).lower()
    if found := _STACKED.fullmatch(text):
        wholes, top, bottom = (int(part or 0) for part in found.groups()[1:])
        if not bottom:
            return None
        value = (wholes + Fraction(top, bottom)) * (-1 if found[1] else 1)
        return Written(found[1] + stacked(top, bottom, wholes), value, wholes, top, bottom)
    if not (found := _FLAT.fullmatch(text)):
        return None
    number = number_of(found[1])
    if found[2]:
        return Written(f"{as_decimal(number)}%", Fraction(number, 100))
    return Written(as_decimal(number), Fraction(number))
