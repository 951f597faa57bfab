"""Paper for the judge alone: rule cards."""

from collections.abc import Mapping, Sequence
from typing import get_args

from PySide6.QtCore import QRectF

from jewel_table.core.moves import ANYTHING, Level
from jewel_table.rules.box import BoxedRule
from jewel_table.ui.art import theme
from jewel_table.ui.art.base import inset
from jewel_table.ui.art.lettering import Style
from jewel_table.ui.paper.pages import BOLD, Pages

_ACROSS, _DOWN = 2, 4


def rule_cards(title: str, rules: Sequence[BoxedRule], codes: Mapping[str, str], pages: Pages) -> None:
    """Each level begins a new page, so that it can go on paper of its own colour."""
    room = pages.room
    width, height = room.width() / _ACROSS, room.height() / _DOWN
    for level in get_args(Level):
        for place, rule in enumerate(each for each in rules if each.level == level):
            row, column = divmod(place % (_ACROSS * _DOWN), _ACROSS)
            if not (row or column):
                pages.take(room.height())
            card = QRectF(room.left() + column * width, room.top() + row * height, width, height)
            _card(pages, card, title, rule, codes[rule.wording])


def _card(pages: Pages, card: QRectF, title: str, rule: BoxedRule, code: str) -> None:
    pages.frame(card, cut=True)
    room = inset(card, 14, 10)

    def strip(top: float, bottom: float) -> QRectF:
        return room.adjusted(0, room.height() * top, 0, -room.height() * (1 - bottom))

    domain = "" if rule.domain == ANYTHING else rule.domain
    kind = "a list" if rule.examples else "you judge" if rule.by_hand else "deep" if rule.deep else domain
    pages.write(" · ".join(filter(None, (title, rule.level, kind))), strip(0, 0.1), 13)
    split = 0.52 if rule.hints else 0.84
    pages.write(rule.wording, strip(0.11, split), 22, BOLD)
    hints = "\u2028".join(f"{number}. {hint}" for number, hint in enumerate(rule.hints, 1))
    pages.write(hints, strip(split, 0.84), 13)
    pages.write(f"Code  {code}", strip(0.86, 1), 22, Style(theme.BLACK, bold=True, centred=True))
