"""What stands in the desert: palms, a camel, and a landmark for each chapter of the journey.

Each is drawn in a square of side 100, and stands on the middle of its lower edge.
"""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from jewel_table.core.cards import Card
from jewel_table.ui.art import symbols, theme
from jewel_table.ui.art.base import Fill, box, brush, pen, shaded
from jewel_table.ui.art.cards import TALL, CardBack, CardFace
from jewel_table.ui.art.lettering import Style, write

_TIMBER, _TEAL, _CREAM = "#7a4a26", "#1d8f9c", "#fdf3dc"


def _shape(painter: QPainter, fill: Fill, *corners: float) -> None:
    painter.fillPath(symbols.polygon(*corners), brush(fill))


def _disc(painter: QPainter, fill: Fill, x: float, y: float, across: float, down: float = 0) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(brush(fill))
    painter.drawEllipse(QPointF(x, y), across, down or across)


def _line(painter: QPainter, colour: str, width: float, *points: float) -> None:
    painter.setPen(pen(colour, width))
    painter.drawPolyline([QPointF(x, y) for x, y in zip(points[::2], points[1::2], strict=True)])


def _arch(painter: QPainter, fill: Fill, middle: float, top: float, half: float, foot: float) -> None:
    """Pointed, like an onion dome."""
    path, waist = QPainterPath(QPointF(middle - half, foot)), min(foot, top + half * 1.7)
    path.lineTo(middle - half, waist)
    path.cubicTo(middle - half * 1.2, top + half * 0.7, middle - half * 0.2, top + half * 0.6, middle, top)
    path.cubicTo(
        middle + half * 0.2, top + half * 0.6, middle + half * 1.2, top + half * 0.7, middle + half, waist
    )
    path.lineTo(middle + half, foot)
    painter.fillPath(path, brush(fill))


def _palm(painter: QPainter) -> None:
    trunk = QPainterPath(QPointF(50, 98))
    trunk.quadTo(44, 62, 54, 32)
    painter.strokePath(trunk, pen("#96622f", 7))
    for x, y, colour in (
        (12, 48, 0),
        (94, 50, 0),
        (16, 18, 1),
        (90, 18, 1),
        (56, 0, 0),
        (30, 60, 1),
        (76, 62, 1),
    ):
        frond = QPainterPath(QPointF(54, 30))
        frond.quadTo((54 + x) / 2 + (14 if y == 0 else 0), min(y, 30) - 14 * bool(y), x, y)
        frond.quadTo((54 + x) / 2 - (10 if y == 0 else 0), (30 + y) / 2 + 2, 54, 36)
        painter.fillPath(frond, QColor(("#237a45", "#3aa35c")[colour]))


def _camel(painter: QPainter) -> None:
    for x, hide in ((26, "#b67a38"), (58, "#b67a38"), (18, "#d99a50"), (50, "#d99a50")):
        _line(painter, hide, 7, x, 58, x + 1, 78, x, 96)
    _line(painter, "#8a5526", 3, 10, 48, 4, 66)
    _line(painter, "#d99a50", 13, 58, 54, 72, 48, 76, 20)
    _disc(painter, "#d99a50", 37, 52, 29, 16)
    _disc(painter, "#d99a50", 84, 17, 14, 8)
    _disc(painter, "#b67a38", 73, 8, 3, 5)
    _disc(painter, theme.INK, 82, 14, 1.8)
    _arch(painter, theme.GOLD, 36, 20, 17, 58)
    _arch(painter, theme.RED, 36, 24, 14, 54)
    symbols.draw(painter, "jewel", QPointF(36, 43), 13, theme.WHITE)


def _book(painter: QPainter) -> None:
    _shape(painter, _TIMBER, 45, 70, 55, 70, 56, 90, 72, 98, 28, 98, 44, 90)
    box(painter, QRectF(4, 26, 92, 54), 4, theme.RED)
    _shape(painter, theme.WHITE, 9, 20, 34, 17, 50, 25, 50, 77, 34, 71, 9, 74)
    _shape(painter, "#f1ebdb", 91, 20, 66, 17, 50, 25, 50, 77, 66, 71, 91, 74)
    write(painter, "A", QRectF(9, 22, 41, 48), 34, Style(theme.JEWEL_INK, bold=True, centred=True))
    for y in range(32, 66, 10):
        _line(painter, "#8b93a8", 3, 58, y + 2, 84, y)


def _abacus(painter: QPainter) -> None:
    for x, foot in ((22, 14), (78, 86)):
        _line(painter, _TIMBER, 7, x, 84, foot, 96)
    box(painter, QRectF(10, 16, 80, 68), 6, _CREAM, pen(_TIMBER, 7))
    for y, colour, beads in (
        (33, theme.RED, (24, 62, 76)),
        (50, "#2f7fdc", (24, 38, 76)),
        (67, "#eda21b", (24, 38, 52)),
    ):
        _line(painter, "#b9b29c", 2, 14, y, 86, y)
        for x in beads:
            _disc(painter, colour, x, y, 7)


def _stall(painter: QPainter) -> None:
    box(painter, QRectF(12, 36, 76, 60), 2, "#553219")
    _disc(painter, "#3fa9dd", 28, 62, 9, 12)
    for x, y, size, colour in (
        (47, 66, 7, "#f08c1c"),
        (55, 57, 6, "#f6c22d"),
        (59, 67, 6, theme.RED),
        (75, 63, 10, "#3aa35c"),
    ):
        _disc(painter, colour, x, y, size)
    box(painter, QRectF(7, 71, 86, 27), 3, "#b5763d")
    for stripe in range(6):
        colour, left = (theme.RED, theme.WHITE)[stripe % 2], 2 + stripe * 16
        _shape(painter, colour, 14 + stripe * 12, 12, 26 + stripe * 12, 12, left + 16, 38, left, 38)
        _disc(painter, colour, left + 8, 38, 8)


def _pyramid(painter: QPainter) -> None:
    _shape(painter, "#efb955", 50, 10, 62, 92, 6, 88)
    _shape(painter, "#bd7f2b", 50, 10, 92, 82, 62, 92)
    _disc(painter, "#dd4150", 14, 86, 13)
    _shape(painter, "#8cc4f5", 70, 72, 84, 66, 99, 72, 85, 78)
    _shape(painter, "#3d8de0", 70, 72, 85, 78, 85, 99, 70, 92)
    _shape(painter, "#2264b0", 99, 72, 85, 78, 85, 99, 99, 92)


def _cards(painter: QPainter) -> None:
    back, front = CardBack(46, 46 * TALL), CardFace(48, 48 * TALL, Card(1, "H"))
    for across, tilt, card in ((26, -18, back), (74, 18, back), (50, 0, front)):
        painter.save()
        painter.translate(across, 60 + abs(tilt) / 4)
        painter.rotate(tilt)
        painter.translate(-card.rect.center())
        card.paint(painter)
        painter.restore()


def _pie(painter: QPainter) -> None:
    box(painter, QRectF(28, 86, 44, 12), 3, "#b5763d")
    _disc(painter, _TIMBER, 50, 50, 41)
    painter.setPen(pen(theme.WHITE, 2))
    for part in range(8):
        painter.setBrush(brush("#f28a24" if part < 3 else _CREAM))
        painter.drawPie(QRectF(14, 14, 72, 72), (90 + part * 45) * 16, 45 * 16)


def _gate(painter: QPainter) -> None:
    for place in range(5):
        _shape(
            painter,
            (theme.GOLD, theme.RED)[place % 2],
            12 + place * 15.2,
            21,
            19.6 + place * 15.2,
            6,
            27.2 + place * 15.2,
            21,
        )
    box(painter, QRectF(12, 20, 76, 78), 2, _TEAL)
    tiles = [*((x, y) for x in (21, 79) for y in range(31, 96, 14)), (40, 29), (60, 29)]
    for place, (x, y) in enumerate(tiles):
        symbols.draw(painter, "D", QPointF(x, y), 12, (theme.GOLD, theme.WHITE)[place % 2])
    _arch(painter, theme.WHITE, 50, 36, 20, 98)
    _arch(painter, "#1f3f73", 50, 41, 16, 98)


def _palace(painter: QPainter) -> None:
    for x, top, half in ((4, 38, 6), (96, 38, 6), (24, 62, 12), (76, 62, 12), (50, 42, 18)):
        dome = QRectF(x - half, top - half * 2.3, 2 * half, half * 2.3)
        _arch(painter, shaded(dome, "#fbd677", "#d9962a"), x, dome.top(), half * 1.05, top + 1)
        box(painter, QRectF(x - half, top, 2 * half, 98 - top), 1, _CREAM, pen("#d8c390", 1))
        _arch(painter, "#1f3f73", x, top + half * 0.7, half * 0.55, 98 if half > 6 else top + 16)
    symbols.draw(painter, "jewel", QPointF(50, 78), 14, "#ee4f6a")


_DRAWN: dict[str, Callable[[QPainter], None]] = {
    "palm": _palm,
    "camel": _camel,
    "book": _book,
    "abacus": _abacus,
    "stall": _stall,
    "pyramid": _pyramid,
    "cards": _cards,
    "pie": _pie,
    "gate": _gate,
    "palace": _palace,
}


def stand(painter: QPainter, name: str, foot: QPointF, size: float) -> None:
    painter.save()
    painter.translate(foot - QPointF(size / 2, size))
    painter.scale(size / 100, size / 100)
    _DRAWN[name](painter)
    painter.restore()
