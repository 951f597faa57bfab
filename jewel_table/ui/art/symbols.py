"""Suits and other signs, as paths in a unit square: the fonts lack them, and paths scale."""

import functools
from collections.abc import Callable
from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPainterPathStroker, QPolygonF, QTransform

from jewel_table.ui.art import theme
from jewel_table.ui.art.base import Fill, box, brush, pen


def _points(*coordinates: float) -> QPolygonF:
    return QPolygonF([QPointF(x, y) for x, y in zip(coordinates[::2], coordinates[1::2], strict=True)])


def polygon(*coordinates: float) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(_points(*coordinates))
    path.closeSubpath()
    return path


def _dots(radius: float, *centres: float) -> QPainterPath:
    path = QPainterPath()
    for centre in _points(*centres).toList():
        path.addEllipse(centre, radius, radius)
    return path


def _strokes(*lines: tuple[float, ...]) -> QPainterPath:
    path = QPainterPath()
    for line in lines:
        path.addPolygon(_points(*line))
    stroker = QPainterPathStroker(pen(theme.INK, 0.2))
    stroker.setCurveThreshold(0.001)
    return stroker.createStroke(path)


def _heart(tip: float, notch: float, lobe: float) -> QPainterPath:
    """Upright or upside down, by where its tip and lobes are."""
    waist, shoulder = lobe + (tip - lobe) * 0.3, lobe + (tip - lobe) * 0.6
    path = QPainterPath(QPointF(0.5, tip))
    path.cubicTo(0.3, (tip + shoulder) / 2, 0.02, shoulder, 0.02, waist)
    path.cubicTo(0.02, lobe - (tip - lobe) * 0.06, 0.42, lobe - (tip - lobe) * 0.08, 0.5, notch)
    path.cubicTo(0.58, lobe - (tip - lobe) * 0.08, 0.98, lobe - (tip - lobe) * 0.06, 0.98, waist)
    path.cubicTo(0.98, shoulder, 0.7, (tip + shoulder) / 2, 0.5, tip)
    return path


def _stem() -> QPainterPath:
    return polygon(0.47, 0.45, 0.53, 0.45, 0.55, 0.8, 0.68, 1, 0.32, 1, 0.45, 0.8)


def _burst(points: int, outer: float, inner: float) -> QPainterPath:
    turns = ((pi * step / points, inner if step % 2 else outer) for step in range(2 * points))
    return polygon(*(0.5 + reach * side for turn, reach in turns for side in (sin(turn), -cos(turn))))


def _without(path: QPainterPath, hole: QPainterPath) -> QPainterPath:
    """Qt flattens curves to about a unit when it cuts them, so they are cut at a larger size."""
    larger = QTransform.fromScale(200, 200)
    return larger.inverted()[0].map(larger.map(path).subtracted(larger.map(hole)))


def _leaf() -> QPainterPath:
    path = QPainterPath(QPointF(0.08, 0.92))
    path.cubicTo(-0.05, 0.3, 0.4, 0.02, 0.95, 0.05)
    path.cubicTo(0.98, 0.6, 0.7, 1.05, 0.08, 0.92)
    return _without(path, polygon(0.04, 0.9, 0.1, 0.96, 0.72, 0.28))


def _robot() -> list[QPainterPath]:
    head = polygon(0.12, 0.3, 0.88, 0.3, 0.88, 0.92, 0.12, 0.92)
    face = _dots(0.1, 0.33, 0.53, 0.67, 0.53) + polygon(0.33, 0.73, 0.67, 0.73, 0.67, 0.81, 0.33, 0.81)
    aerial = polygon(0.46, 0.12, 0.54, 0.12, 0.54, 0.3, 0.46, 0.3)
    return [_without(head, face), aerial, _dots(0.09, 0.5, 0.09, 0.08, 0.6, 0.92, 0.6)]


_PARTS: dict[str, Callable[[], list[QPainterPath]]] = {
    "H": lambda: [_heart(0.98, 0.25, 0.04)],
    "S": lambda: [_heart(0, 0.64, 0.8), _stem()],
    "D": lambda: [polygon(0.5, 0, 0.9, 0.5, 0.5, 1, 0.1, 0.5)],
    "C": lambda: [_dots(0.225, 0.5, 0.225, 0.225, 0.59, 0.775, 0.59), _dots(0.13, 0.5, 0.52), _stem()],
    "jewel": lambda: [polygon(0.22, 0.1, 0.78, 0.1, 1, 0.38, 0.5, 0.95, 0, 0.38)],
    "sand": lambda: [_dots(0.125, 0.5, 0.2, 0.32, 0.5, 0.68, 0.5, 0.14, 0.8, 0.5, 0.8, 0.86, 0.8)],
    "tent": lambda: [polygon(0.5, 0.1, 1, 0.9, 0.65, 0.9, 0.5, 0.52, 0.35, 0.9, 0, 0.9)],
    "envelope": lambda: [
        polygon(0, 0.26, 0.5, 0.64, 1, 0.26, 1, 0.85, 0, 0.85),
        polygon(0.02, 0.15, 0.98, 0.15, 0.5, 0.52),
    ],
    "pause": lambda: [
        polygon(left, 0.1, left + 0.26, 0.1, left + 0.26, 0.9, left, 0.9) for left in (0.14, 0.6)
    ],
    "play": lambda: [polygon(0.15, 0.05, 0.9, 0.5, 0.15, 0.95)],
    "star": lambda: [
        polygon(0.5, 0, 0.63, 0.33, 0.98, 0.35, 0.7, 0.57, 0.8, 0.91, 0.5, 0.72, 0.5, 0),
        polygon(0.5, 0, 0.37, 0.33, 0.02, 0.35, 0.3, 0.57, 0.2, 0.91, 0.51, 0.72, 0.51, 0),
    ],
    "leaf": lambda: [_leaf()],
    "sun": lambda: [_burst(8, 0.56, 0.33)],
    "moon": lambda: [_without(_dots(0.47, 0.5, 0.5), _dots(0.38, 0.72, 0.32))],
    "drop": lambda: [_dots(0.33, 0.5, 0.66), polygon(0.5, -0.02, 0.79, 0.5, 0.21, 0.5)],
    "flower": lambda: [
        _dots(0.19, *(0.5 + 0.31 * side(petal * pi * 0.4) for petal in range(5) for side in (sin, cos)))
    ],
    "bolt": lambda: [polygon(0.64, 0, 0.14, 0.58, 0.45, 0.58, 0.36, 1, 0.86, 0.4, 0.55, 0.4)],
    "fish": lambda: [
        _dots(0.29, 0.34, 0.5),
        polygon(0.45, 0.23, 0.72, 0.45, 1, 0.2, 1, 0.8, 0.72, 0.55, 0.45, 0.77),
    ],
    "crown": lambda: [polygon(0, 0.2, 0.28, 0.5, 0.5, 0.08, 0.72, 0.5, 1, 0.2, 0.88, 0.85, 0.12, 0.85)],
    "cloud": lambda: [
        _dots(0.21, 0.21, 0.6, 0.79, 0.6),
        _dots(0.3, 0.48, 0.45),
        polygon(0.21, 0.55, 0.79, 0.55, 0.79, 0.81, 0.21, 0.81),
    ],
    "eye": lambda: [
        _without(
            polygon(0, 0.5, 0.25, 0.26, 0.5, 0.2, 0.75, 0.26, 1, 0.5, 0.75, 0.74, 0.5, 0.8, 0.25, 0.74),
            _dots(0.22, 0.5, 0.5),
        ),
        _dots(0.12, 0.5, 0.5),
    ],
    "robot": _robot,
    "sparkle": lambda: [_burst(4, 0.5, 0.13)],
    "tick": lambda: [_strokes((0.12, 0.55, 0.4, 0.82, 0.88, 0.2))],
    "cross": lambda: [_strokes((0.18, 0.18, 0.82, 0.82)), _strokes((0.82, 0.18, 0.18, 0.82))],
}


@functools.cache
def _parts(name: str) -> list[QPainterPath]:
    return _PARTS[name]()


def draw(painter: QPainter, name: str, centre: QPointF, size: float, fill: Fill) -> None:
    painter.save()
    painter.translate(centre.x() - size / 2, centre.y() - size / 2)
    painter.scale(size, size)
    painter.setPen(Qt.PenStyle.NoPen)
    for part in _parts(name):
        painter.fillPath(part, brush(fill))
    painter.restore()


def suit(painter: QPainter, name: str, centre: QPointF, size: float, ink: Fill, paper: Fill) -> None:
    """A red one is open in the middle, so that colour is never the only difference."""
    draw(painter, name, centre, size, ink)
    if name in "DH":
        draw(painter, name, centre - QPointF(0, size * 0.015 * (name == "H")), size * 0.4, paper)


def gem(painter: QPainter, centre: QPointF, size: float) -> None:
    """The table's own emblem."""
    draw(painter, "jewel", centre, size, "#6dbdf5")
    painter.setPen(pen(theme.tint(theme.WHITE, 170), size / 30))
    facets = _points(-0.48, -0.12, 0.48, -0.12, 0.2, -0.12, 0, -0.38, -0.2, -0.12, 0, 0.42, 0.2, -0.12)
    painter.drawPolyline([centre + point * size for point in facets.toList()])


def verdict(painter: QPainter, right: bool, centre: QPointF, size: float) -> None:
    """A tick or a cross on a disc, so that colour is never the only difference."""
    disc = QRectF(centre.x() - size / 2, centre.y() - size / 2, size, size)
    box(painter, disc, size / 2, theme.GREEN if right else theme.RED, pen(theme.WHITE, size / 16))
    draw(painter, "tick" if right else "cross", centre, size * 0.56, theme.WHITE)
