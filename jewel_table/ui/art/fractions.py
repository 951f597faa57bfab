"""A fraction as it is written at school, with one number above the other."""

from collections.abc import Collection

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from jewel_table.ui.art.base import pen
from jewel_table.ui.art.lettering import Style, width_of, write_marked

_WHOLES = 1.45
"""Their size beside the fraction's."""


def write_stacked(painter: QPainter, text: str, room: QRectF, style: Style, marked: Collection[int]) -> None:
    """`text` is like -1 3/4, and `marked` are places in it."""
    line, sign = text.index("/"), text.startswith("-")
    start = max(text.find(" ") + 1, sign)
    before, top, bottom = text[:start].strip(), text[start:line], text[line + 1 :]
    lead, bar = (
        width_of(before, _WHOLES * 100, style) / 100,
        max(width_of(each, 100, style) for each in (top, bottom)) / 100,
    )
    lead, bar = lead + 0.15 * bool(before), bar + 0.35
    size = min(room.height() / 2.5, room.width() / (lead + bar))
    left, middle = room.center().x() - size * (lead + bar) / 2, room.center().y()
    if before:
        rect = QRectF(left - 2, room.top(), size * lead + 4, room.height())
        write_marked(painter, before, rect, size * _WHOLES, style, marked)
    left += size * lead
    for part, first, y in ((top, start, middle - size * 1.25), (bottom, line + 1, middle + size * 0.02)):
        write_marked(
            painter,
            part,
            QRectF(left, y, size * bar, size * 1.25),
            size,
            style,
            [at - first for at in marked],
        )
    painter.setPen(pen(style.colour, max(1.5, size / 11)))
    painter.drawLine(QPointF(left, middle), QPointF(left + size * bar, middle))
