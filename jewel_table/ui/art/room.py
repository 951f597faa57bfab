"""The table before a game: its chairs, the boxes that the games come in, and the curtain."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter

from jewel_table.core.cards import Card
from jewel_table.ui.art import patterns, symbols, theme
from jewel_table.ui.art.backdrops import paint_felt
from jewel_table.ui.art.base import Art, box, glow, inset, pen, shaded, shadow
from jewel_table.ui.art.cards import TALL, CardFace
from jewel_table.ui.art.lettering import Style, write

_WOOD = ("#8a5730", "#64391d")
_BOXES = (("#234784", ""), ("#b8263a", "bolt"), ("#5b3aa8", "eye"))


class LaidTable(Art, frozen=True):
    """An empty table, with a chair drawn up to each place."""

    top: QRectF
    chairs: tuple[tuple[QRectF, str], ...]
    """Each with the colour of its cushion."""
    felt: bool

    def paint(self, painter: QPainter) -> None:
        u = self.top.height() / 560
        for chair, colour in self.chairs:
            box(
                painter,
                chair,
                26 * u,
                shaded(chair, QColor(colour).lighter(115), colour),
                pen(_WOOD[0], 9 * u),
            )
        shadow(painter, self.top, 110 * u, 14 * u)
        box(painter, self.top, 110 * u, shaded(self.top, *_WOOD), pen("#3e2719", 2))
        inner = inset(self.top, 20 * u)
        if self.felt:
            paint_felt(painter, inner, 92 * u, u)
        else:
            box(painter, inner, 92 * u, theme.WOOD, pen("#c79a3c", 2 * u))


class Drapes(Art, frozen=True):
    """A drawn curtain, with a gold hem."""

    def paint(self, painter: QPainter) -> None:
        fold = self.width / 14
        velvet = QLinearGradient(0, 0, fold / 2, 0)
        velvet.setSpread(QLinearGradient.Spread.ReflectSpread)
        velvet.setColorAt(0, QColor("#3d0c1b"))
        velvet.setColorAt(1, QColor("#6f1830"))
        painter.fillRect(self.rect, velvet)
        for place in range(7):
            swag = QRectF(place * 2 * fold, -fold * 0.7, 2 * fold, fold * 1.4)
            box(painter, swag, fold, shaded(swag, "#3d0c1b", "#8c2140"), pen(theme.GOLD, fold * 0.05))


class GameBox(Art, frozen=True):
    """The box of one form of a card game."""

    title: str
    form: int
    chosen: bool
    lit: bool

    def paint(self, painter: QPainter) -> None:
        colour, sign = _BOXES[self.form % len(_BOXES)]
        h = self.height * 0.86
        w = min(self.width * 0.86, h * 0.95)
        lid = QRectF((self.width - w) / 2, (self.height - h) / 2, w, h)
        if self.chosen:
            glow(painter, lid, 4, h * 0.07)
        box(painter, lid.translated(w * 0.035, h * 0.025), 3, QColor(colour).darker(170))
        box(painter, lid, 3, colour, pen(theme.FOCUS, 4) if self.lit else None)
        patterns.fill(painter, inset(lid, w * 0.05), "crosshatch", theme.WHITE, w / 260, strength=0.35)
        box(painter, inset(lid, w * 0.05), 2, None, pen(theme.GOLD, 1.5))
        centre, size = QPointF(lid.center().x(), lid.top() + h * 0.35), min(w * 0.6, h * 0.48)
        if sign:
            box(
                painter,
                inset(QRectF(centre, centre), -size / 2),
                size,
                QColor(colour).darker(220),
                pen(theme.GOLD, 2),
            )
            symbols.draw(painter, sign, centre, size * 0.72, theme.GOLD)
        else:
            self._cards(painter, centre, size * 0.62)
        band = QRectF(lid.left(), lid.top() + h * 0.66, w, h * 0.22)
        box(painter, band, 0, theme.PAPER)
        write(painter, self.title, inset(band, 3, 0), h * 0.15, Style(colour, theme.HAND, True, True))
        if self.chosen:
            symbols.verdict(painter, True, lid.topRight(), h * 0.14)

    def _cards(self, painter: QPainter, centre: QPointF, width: float) -> None:
        for across, code in enumerate(("3S", "6H", "7C"), -1):
            card = CardFace(width, width * TALL, Card.parse(code), in_hand=True)
            painter.save()
            painter.translate(centre + QPointF(across * width * 0.5, abs(across) * width * 0.08))
            painter.rotate(across * 13)
            painter.translate(-card.rect.center())
            card.paint(painter)
            painter.restore()
