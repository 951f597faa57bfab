"""The jack, queen and king, as busts cut from flat paper, with the jewel that the backs have."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath

from jewel_table.core.cards import Card, is_red
from jewel_table.ui.art import symbols, theme
from jewel_table.ui.art.base import box, brush, pen

_SKIN, _GOLD = "#f6d9b8", "#dda820"
_HAIR = {11: "#8a5a2b", 12: "#5d3b25", 13: "#d9dbe3"}
_HAIR_SIZES = {11: (44, 36), 12: (52, 56), 13: (46, 42)}


def paint(painter: QPainter, card: Card, rect: QRectF) -> None:
    """They are drawn 100 units tall, standing on the foot of the rectangle."""
    robe, ground = (theme.RED, "#fbe9dc") if is_red(card) else ("#1f3f73", "#e2ecf7")
    frame = QPainterPath()
    frame.addRoundedRect(rect, rect.width() * 0.08, rect.width() * 0.08)
    painter.save()
    painter.fillPath(frame, brush(ground))
    painter.setClipPath(frame)
    painter.translate(rect.center().x(), rect.bottom())
    painter.scale(*[min(rect.height() / 100, rect.width() / 72)] * 2)
    painter.translate(0, -100)
    painter.setPen(Qt.PenStyle.NoPen)
    hair_width, hair_length = _HAIR_SIZES[card.rank]
    box(painter, QRectF(-hair_width / 2, 24, hair_width, hair_length), 15, _HAIR[card.rank])
    box(painter, QRectF(-42, 68, 84, 70), 24, robe)
    _shape(painter, theme.WHITE if card.rank != 11 else _GOLD, -24, 68, 0, 84, 24, 68, 12, 64, -12, 64)
    box(painter, QRectF(-17, 28, 34, 42), 17, _SKIN)
    _features(painter, card.rank)
    _headdress(painter, card.rank, robe)
    symbols.draw(painter, "jewel", QPointF(0, 91), 14, _GOLD)
    painter.restore()
    painter.strokePath(frame, pen(_GOLD, max(1, rect.width() / 45)))


def _shape(painter: QPainter, colour: str, *coordinates: float) -> None:
    painter.fillPath(symbols.polygon(*coordinates), brush(colour))


def _features(painter: QPainter, rank: int) -> None:
    if rank == 13:
        _shape(painter, _HAIR[rank], -18, 52, 0, 56, 18, 52, 14, 70, 0, 82, -14, 70)
    for side in (-1, 1):
        box(painter, QRectF(side * 7.5 - 2.1, 44, 4.2, 4.8), 3, theme.INK)
    painter.setPen(pen(theme.RED if rank == 12 else "#8a4a32", 2.6 if rank == 12 else 1.8))
    painter.drawArc(QRectF(-6, 53, 12, 8), 205 * 16, 130 * 16)


def _headdress(painter: QPainter, rank: int, robe: str) -> None:
    if rank == 13:
        _shape(painter, _GOLD, -21, 36, -26, 8, -12, 20, 0, 3, 12, 20, 26, 8, 21, 36)
    elif rank == 12:
        _shape(painter, _GOLD, -18, 35, -21, 19, -11, 26, -9, 14, 0, 22, 9, 14, 11, 26, 21, 19, 18, 35)
        for x, y in ((-21, 17), (-9, 12), (9, 12), (21, 17)):
            box(painter, QRectF(x - 3, y - 3, 6, 6), 3, _GOLD)
    else:
        _shape(painter, _GOLD, 6, 26, 16, 9, 32, 3, 27, 17, 14, 28)
        box(painter, QRectF(-27, 18, 52, 19), 10, robe)
    symbols.draw(painter, "jewel", QPointF(0, 29), 10, _GOLD if rank == 11 else robe)
