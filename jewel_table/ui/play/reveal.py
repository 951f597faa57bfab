"""What is shown of a rule, besides its author's words, once the envelope is open."""

import functools

from PySide6.QtCore import QRectF

from jewel_table.core.faces import Face, legible
from jewel_table.core.game import View
from jewel_table.core.reasons import Why
from jewel_table.core.text import listed
from jewel_table.rules.jewels.rule import JewelRule
from jewel_table.rules.stored import Rule, rule_of
from jewel_table.ui.art.discovery import Revelation
from jewel_table.ui.table.picture import sides

_MOST_NAMED = 3
_MOST_CASES, _LONGEST = 5, 300
"""Any more would be too small to read, and would crowd out the author's words."""


def revealed_cases(view: View) -> tuple[str, ...]:
    """A short list, if the rule has been shown, was read, and has several cases."""
    rule = rule_of(view.secret.meaning) if view.rule and view.secret else None
    lines = rule.lines if rule else ()
    return lines if 1 < len(lines) <= _MOST_CASES and sum(map(len, lines)) <= _LONGEST else ()


def named_or_counted(names: list[str]) -> str:
    return listed(names) if len(names) <= _MOST_NAMED else f"{len(names)} teams"


def revelation(view: View, rect: QRectF, deed: str = "found it") -> Revelation:
    names = [view.setup.names[seat] for seat in view.finders]
    finder = (
        f"{named_or_counted(names)} {deed}!"
        if names
        else "Nobody found the rule."
        if view.settled
        else "Who had it?"
    )
    return Revelation(*sides(rect), view.rule or "", finder, bool(names), revealed_cases(view))


def why(view: View, face: Face, fitted: bool) -> Why:
    """What is pointed out on a note, if the rule has been shown and was read."""
    return reason(rule_of(view.secret.meaning) if view.rule and view.secret else None, face, fitted)


@functools.lru_cache(maxsize=256)
def reason(rule: Rule | None, face: Face, fitted: bool) -> Why:
    text = legible(face)
    return rule.why(text, fitted) if text and isinstance(rule, JewelRule) else Why()
