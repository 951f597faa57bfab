"""Art is painted once for each size, tilt and pixel density, with its shadow baked in."""

import math
from collections import OrderedDict
from dataclasses import dataclass, field
from typing import ClassVar

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QGradient, QPainter, QPen, QPixmap, QTransform

_CACHE_BYTES = 24_000_000
_SHADOW_LAYERS = 5

Fill = str | QColor | QGradient


@dataclass(frozen=True)
class Art:
    width: float
    height: float
    stark: bool = field(default=False, kw_only=True)
    casts_shadow: ClassVar[bool] = True

    @property
    def rect(self) -> QRectF:
        return QRectF(0, 0, self.width, self.height)

    @property
    def radius(self) -> float:
        return 3

    def paint(self, painter: QPainter) -> None:
        """Paint within `rect`. A badge may overhang by a seventh of the shorter side, up to 14 pixels."""
        raise NotImplementedError


def brush(fill: Fill) -> QBrush:
    return QBrush(QColor(fill)) if isinstance(fill, str) else QBrush(fill)


def pen(colour: Fill, width: float, style: Qt.PenStyle = Qt.PenStyle.SolidLine) -> QPen:
    return QPen(brush(colour), width, style, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def box(
    painter: QPainter, rect: QRectF, radius: float, fill: Fill | None, outline: QPen | None = None
) -> None:
    painter.setPen(outline or QPen(Qt.PenStyle.NoPen))
    painter.setBrush(QBrush() if fill is None else brush(fill))
    painter.drawRoundedRect(rect, radius, radius)


def inset(rect: QRectF, across: float, down: float | None = None) -> QRectF:
    down = across if down is None else down
    return rect.adjusted(across, down, -across, -down)


def shadow(painter: QPainter, rect: QRectF, radius: float, depth: float) -> None:
    for layer in range(_SHADOW_LAYERS):
        spread = depth * layer / _SHADOW_LAYERS
        box(
            painter,
            inset(rect, -spread).translated(depth / 3, depth * 0.7),
            radius + spread,
            QColor(0, 0, 0, 15),
        )


def blank(width: float, height: float, density: float) -> QPixmap:
    pixmap = QPixmap(round(width * density), round(height * density))
    pixmap.setDevicePixelRatio(density)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


def render(art: Art, density: float, angle: float = 0, lifted: bool = False) -> QPixmap:
    """The art in the middle of a pixmap, with a margin for its shadow."""
    depth = 11 if lifted else min(4, art.height / 16)
    margin = max(2 * depth, min(14, art.width / 7, art.height / 7)) + 1
    bounds = QTransform().rotate(angle).mapRect(inset(art.rect, -margin))
    # An even number of device pixels keeps the centre on a pixel corner, and so the edges sharp.
    width, height = (
        2 * math.ceil(side * density / 2) / density for side in (bounds.width(), bounds.height())
    )
    pixmap = blank(width, height, density)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(pixmap.width() / density / 2, pixmap.height() / density / 2)
        painter.rotate(angle)
        painter.translate(-round(art.width / 2), -round(art.height / 2))
        if art.casts_shadow and (lifted or not art.stark):
            shadow(painter, art.rect, art.radius, depth)
        art.paint(painter)
    return pixmap


class Gallery:
    """The pixmaps that were last used."""

    def __init__(self) -> None:
        self._pixmaps: OrderedDict[tuple[Art, float, float, bool], QPixmap] = OrderedDict()
        self._bytes = 0

    def pixmap(self, art: Art, density: float, angle: float, lifted: bool) -> QPixmap:
        key = (art, density, angle, lifted)
        pixmap = self._pixmaps.get(key)
        if pixmap is None:
            pixmap = self._pixmaps[key] = render(*key)
            self._bytes += 4 * pixmap.width() * pixmap.height()
        self._pixmaps.move_to_end(key)
        while self._bytes > _CACHE_BYTES:
            _, oldest = self._pixmaps.popitem(last=False)
            self._bytes -= 4 * oldest.width() * oldest.height()
        return pixmap
