"""Patterns for the zones of the board, and for the glued edge of their notes."""

from math import sin, tau
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from jewel_table.ui.art import theme
from jewel_table.ui.art.base import inset, pen


def fill(painter: QPainter, rect: QRectF, pattern: str, colour: str, u: float, strength: float = 1) -> None:
    painter.save()
    painter.setClipRect(rect)
    painter.setPen(pen(theme.tint(colour, round(62 * strength)), 7 * u))
    gap = 38 * u
    if pattern in ("crosshatch", "stripes"):
        for line in range(int((rect.width() + rect.height()) / gap) + 2):
            x = rect.left() + line * gap
            painter.drawLine(QPointF(x, rect.top()), QPointF(x - rect.height(), rect.bottom()))
            if pattern == "crosshatch":
                painter.drawLine(QPointF(x - rect.height(), rect.top()), QPointF(x, rect.bottom()))
    elif pattern == "waves":
        steps = range(int(6 * rect.width() / gap) + 2)
        for row in range(int(rect.height() / gap) + 1):
            wave = [QPointF(step / 6, row + 0.5 + 0.22 * sin(step * tau / 12)) for step in steps]
            painter.drawPolyline([rect.topLeft() + point * gap for point in wave])
    elif pattern == "dots":
        _dots(painter, inset(rect, 5 * u), colour, u)
    else:
        painter.fillRect(rect, theme.tint(colour, 45))
    painter.restore()


def _dots(painter: QPainter, rect: QRectF, colour: str, u: float) -> None:
    scatter = Random(2)
    across, down = (max(1, int(side / (31 * u))) for side in (rect.width(), rect.height()))
    painter.setPen(Qt.PenStyle.NoPen)
    for row in range(down):
        for column in range(across):
            x = rect.left() + rect.width() * (column + scatter.uniform(0.1, 0.9)) / across
            y = rect.top() + rect.height() * (row + scatter.uniform(0.1, 0.9)) / down
            radius = scatter.uniform(2.4, 4.8) * u
            painter.setBrush(theme.tint(colour, scatter.randint(130, 210)))
            painter.drawEllipse(QPointF(x, y), radius, radius)
