"""A small picture of the note or the card that a rule gets wrong."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from jewel_table.core.notes import Kind
from jewel_table.rules.cards.rule import Situation
from jewel_table.rules.readback import Clash
from jewel_table.ui.art import symbols
from jewel_table.ui.art.base import Art
from jewel_table.ui.art.cards import CardFace
from jewel_table.ui.art.notes import NoteFace
from jewel_table.ui.art.theme import Look
from jewel_table.ui.runtime.guard import guarded

WIDE = 1.9
"""Its width, in heights."""


def _put(painter: QPainter, art: Art, at: QPointF) -> None:
    painter.translate(at)
    art.paint(painter)
    painter.translate(-at)


def paint_clash(painter: QPainter, clash: Clash, room: QRectF, look: Look) -> None:
    """A card is shown after the one that it was played on."""
    item, w, h = clash.item, room.width(), room.height()
    if not isinstance(item, Situation):
        kind = Kind.JEWEL if clash.fitted else Kind.SAND
        note = NoteFace(w, h, kind, item, large=True, stark=look.stark, stationery=look.stationery)
        _put(painter, note, room.topLeft())
        return
    for place, card in enumerate((*item.line[-1:], item.card), 0 if item.line else 1):
        _put(
            painter,
            CardFace(w * 0.42, h, card, stark=look.stark),
            room.topLeft() + QPointF(place * w * 0.46, 0),
        )
    symbols.verdict(painter, clash.fitted, room.bottomRight() - QPointF(h, h) * 0.24, h * 0.48)


class Exhibit(QWidget):
    """That picture, as a part of a layout."""

    def __init__(self) -> None:
        super().__init__()
        self.clash: Clash | None = None
        self._look = Look()

    def show_clash(self, clash: Clash | None, height: float, look: Look) -> None:
        self.clash, self._look = clash, look
        self.setFixedSize(round(height * WIDE) + 2, round(height) + 2)
        self.setVisible(clash is not None)
        self.update()

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        if self.clash:
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                paint_clash(painter, self.clash, self.rect().toRectF().adjusted(1, 1, -1, -1), self._look)
