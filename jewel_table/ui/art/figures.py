"""Figures on their pegs, and the marks that show why one fits a rule."""

from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise
from math import dist

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QPainter, QPainterPath, QPixmap, QPolygonF, QTransform

from jewel_table.core.figures import PEGS, Figure, Spot
from jewel_table.core.reasons import Why
from jewel_table.ui.art import theme
from jewel_table.ui.art.base import blank, box, brush, inset, pen

INKS = {"black": "#16192a", "red": "#d0161f", "blue": "#1246e0", "green": "#087a30", "purple": "#8a1fc0"}
_MARK = "#e86a00"
_MARGIN = 0.65
"""Round the outer pegs, in pegs."""


def square_in(room: QRectF) -> QRectF:
    side = min(room.width(), room.height())
    return QRectF(room.center().x() - side / 2, room.center().y() - side / 2, side, side)


class Pegs:
    """Where the pegs lie in the largest square that fits a room."""

    def __init__(self, room: QRectF) -> None:
        self.square = square_in(room)
        self.pitch = self.square.width() / (PEGS - 1 + 2 * _MARGIN)
        first = self.square.topLeft() + QPointF(self.pitch, self.pitch) * _MARGIN
        self._placing = QTransform(self.pitch, 0, 0, self.pitch, first.x(), first.y())

    def at(self, spot: Spot) -> QPointF:
        return self._placing.map(QPointF(*spot))

    def spot(self, point: QPointF) -> Spot:
        found = self._placing.inverted()[0].map(point)
        return found.x(), found.y()

    def path(self, paths: Iterable[Sequence[Spot]]) -> QPainterPath:
        whole = QPainterPath()
        for spots in paths:
            whole.addPolygon(QPolygonF(list(map(self.at, spots))))
        return whole

    def stroke(self, painter: QPainter, paths: Iterable[Sequence[Spot]], ink: str, width: float) -> None:
        """`width` is in pegs."""
        painter.strokePath(self.path(paths), pen(ink, max(1.4, width * self.pitch)))

    def dots(self, painter: QPainter, spots: Iterable[Spot], radius: float) -> None:
        for spot in spots:
            painter.drawEllipse(self.at(spot), radius * self.pitch, radius * self.pitch)


def paint_figure(painter: QPainter, figure: Figure, room: QRectF, ink: str = "") -> None:
    """On white, in its own colour unless an `ink` is given."""
    pegs = Pegs(room)
    box(painter, pegs.square, pegs.pitch / 2, theme.tint(theme.WHITE, 235))
    if pegs.pitch > 7 and not figure.ready_made:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(brush(theme.tint(theme.INK, 70)))
        pegs.dots(painter, ((x, y) for x in range(PEGS) for y in range(PEGS)), 0.075)
    pegs.stroke(painter, figure.paths, ink or INKS[figure.colour], 0.25)


def figure_pixmap(figure: Figure, side: int, density: float) -> QPixmap:
    pixmap = blank(side, side, density)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint_figure(painter, figure, QRectF(0, 0, side, side))
    return pixmap


def _so_far(trail: Sequence[Spot], share: float) -> list[Spot]:
    lengths = [0, *accumulate(dist(*step) for step in pairwise(trail))]
    goal = lengths[-1] * share
    done = max(1, sum(length < goal for length in lengths))
    (x, y), (u, v) = trail[done - 1 : done + 1]
    part = (goal - lengths[done - 1]) / (lengths[done] - lengths[done - 1])
    return [*trail[:done], (x + (u - x) * part, y + (v - y) * part)]


def _rounded_off(trail: Sequence[Spot]) -> list[Spot]:
    """With its corners cut, so that it can be followed where it meets itself."""
    cut = [trail[0]]
    for (x, y), (u, v) in pairwise(trail):
        part = min(0.3, 0.55 / dist((x, y), (u, v)))
        cut += [(x + (u - x) * share, y + (v - y) * share) for share in (part, 1 - part)]
    return cut


def paint_marks(painter: QPainter, why: Why, room: QRectF, traced: float = 1) -> None:
    """`traced` is how far the pencil has got along the trail."""
    pegs = Pegs(room)
    painter.save()
    painter.setClipRect(inset(pegs.square, 1), Qt.ClipOperation.IntersectClip)
    painter.strokePath(pegs.path(why.mirrors), pen(_MARK, max(1.5, pegs.pitch * 0.16), Qt.PenStyle.DotLine))
    painter.restore()
    pegs.stroke(painter, why.signs, _MARK, 0.17)
    painter.setBrush(QBrush())
    painter.setPen(pen(_MARK, max(1.5, pegs.pitch * 0.16)))
    pegs.dots(painter, why.rings, 0.48)
    if why.trail:
        trail = _so_far(_rounded_off(why.trail), traced)
        pegs.stroke(painter, [trail], theme.WHITE, 0.34)
        pegs.stroke(painter, [trail], _MARK, 0.2)
        (x, y), (u, v) = trail[-2:]
        dx, dy = ((step * 0.75 / (dist((x, y), (u, v)) or 1)) for step in (u - x, v - y))
        head = [
            (u - dx - dy / 2, v - dy + dx / 2),
            (u + dx / 4, v + dy / 4),
            (u - dx + dy / 2, v - dy - dx / 2),
        ]
        painter.fillPath(pegs.path([head]), brush(_MARK))
        painter.setBrush(brush(theme.WHITE))
        pegs.dots(painter, trail[:1], 0.3)
    painter.setFont(theme.font(max(7, pegs.pitch * 0.95), bold=True))
    for number, spot in enumerate(why.numbered, 1):
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(brush(theme.GOLD))
        pegs.dots(painter, [spot], 0.55)
        painter.setPen(pen(theme.INK, 1))
        painter.drawText(
            inset(QRectF(pegs.at(spot), pegs.at(spot)), -pegs.pitch),
            Qt.AlignmentFlag.AlignCenter,
            str(number),
        )
