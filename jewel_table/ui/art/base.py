"""Art is painted once for each size, tilt and pixel density, with its shadow baked in."""

from collections import OrderedDict
from math import ceil
from typing import ClassVar

from msgspec import Struct
from PySide6.QtCore import QBuffer, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QGradient, QLinearGradient, QPainter, QPen, QPixmap, QTransform

from jewel_table.ui.art import theme
from jewel_table.ui.art.stationery import Stationery

_CACHE_BYTES = 10_000_000
_SHADOW_LAYERS = 5

Fill = str | QColor | QGradient


class _Toned(Struct, frozen=True, kw_only=True):
    """The choices of colour and contrast that all art follows."""

    stark: bool = False
    stationery: Stationery = Stationery()


class Art(_Toned, frozen=True):
    """How something looks, as a value. Equal art is painted once."""

    width: float
    height: float
    casts_shadow: ClassVar[bool] = True
    solid: ClassVar[bool] = True
    """Otherwise a press goes through it."""

    @property
    def rect(self) -> QRectF:
        return QRectF(0, 0, self.width, self.height)

    @property
    def radius(self) -> float:
        return 3

    @property
    def overhang(self) -> float:
        """How far a badge or a flap may reach beyond `rect`."""
        return min(14, self.width / 7, self.height / 7)

    @property
    def stark_edge(self) -> QPen | None:
        """The heavy outline that a sheet has in high contrast."""
        return pen(theme.BLACK, 3) if self.stark else None

    def ink(self, colour: str) -> str:
        """That colour, or black in high contrast."""
        return theme.BLACK if self.stark else colour

    def paint(self, painter: QPainter) -> None:
        raise NotImplementedError


def brush(fill: Fill) -> QBrush:
    return QBrush(QColor(fill)) if isinstance(fill, str) else QBrush(fill)


def shaded(rect: QRectF, top: str | QColor, bottom: str | QColor) -> QLinearGradient:
    shade = QLinearGradient(rect.topLeft(), rect.bottomLeft())
    shade.setColorAt(0, QColor(top))
    shade.setColorAt(1, QColor(bottom))
    return shade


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
        fallen = inset(rect, -spread).translated(depth / 3, depth * 0.7)
        box(painter, fallen, radius + spread, QColor(0, 0, 0, 15))


def glow(painter: QPainter, rect: QRectF, radius: float, reach: float) -> None:
    """Round the evidence, once the rule is out."""
    for layer in range(1, _SHADOW_LAYERS + 1):
        spread = reach * layer / _SHADOW_LAYERS
        box(painter, inset(rect, -spread), radius + spread, theme.tint("#ffcf40", 62))


def blank(width: float, height: float, density: float) -> QPixmap:
    pixmap = QPixmap(round(width * density), round(height * density))
    pixmap.setDevicePixelRatio(density)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


class Shadow(Art, frozen=True):
    """Of a piece that is held above the table."""

    casts_shadow = False

    @property
    def overhang(self) -> float:
        return 12

    def paint(self, painter: QPainter) -> None:
        for spread in range(-6, 12, 2):
            box(painter, inset(self.rect, -spread), 10 + spread, QColor(0, 0, 0, 12))


def as_png(pixmap: QPixmap) -> bytes:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    pixmap.save(buffer, "PNG")
    return bytes(buffer.data().data())


def ground(backdrop: Art, part: QRectF, density: float) -> QPixmap:
    """Opaque, so that Qt copies it instead of blending it."""
    pixmap = QPixmap((part.size() * density).toSize())
    if not pixmap.isNull():
        pixmap.setDevicePixelRatio(density)
        pixmap.fill(Qt.GlobalColor.black)
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(-part.topLeft())
            backdrop.paint(painter)
    return pixmap


def render(art: Art, density: float, angle: float = 0) -> QPixmap:
    """The art in the middle of a pixmap, with a margin for its shadow."""
    depth = min(4, art.height / 16)
    margin = max(2 * depth, art.overhang) + 1
    bounds = QTransform().rotate(angle).mapRect(inset(art.rect, -margin))
    # An even number of device pixels keeps the centre on a pixel corner, and so the edges sharp.
    width, height = (2 * ceil(side * density / 2) / density for side in (bounds.width(), bounds.height()))
    pixmap = blank(width, height, density)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(pixmap.width() / density / 2, pixmap.height() / density / 2)
        painter.rotate(angle)
        painter.translate(-round(art.width / 2), -round(art.height / 2))
        if art.casts_shadow and not art.stark:
            shadow(painter, art.rect, art.radius, depth)
        art.paint(painter)
    return pixmap


class Gallery:
    """The pixmaps that were last used."""

    def __init__(self) -> None:
        self._pixmaps: OrderedDict[tuple[Art, float, float], QPixmap] = OrderedDict()
        self._bytes = 0

    def pixmap(self, art: Art, density: float, angle: float) -> QPixmap:
        key = (art, density, angle)
        pixmap = self._pixmaps.get(key)
        if pixmap is None:
            pixmap = self._pixmaps[key] = render(*key)
            self._bytes += 4 * pixmap.width() * pixmap.height()
        self._pixmaps.move_to_end(key)
        while self._bytes > _CACHE_BYTES:
            _, oldest = self._pixmaps.popitem(last=False)
            self._bytes -= 4 * oldest.width() * oldest.height()
        return pixmap
