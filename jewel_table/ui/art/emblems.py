"""The program's icon and a picture for each game."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QIcon, QPainter, QPixmap

from jewel_table.core.cards import Card
from jewel_table.core.faces import Face, Pegged
from jewel_table.core.notes import Kind
from jewel_table.ui.art import patterns, symbols, theme
from jewel_table.ui.art.backdrops import paint_felt
from jewel_table.ui.art.base import Art, blank, box, inset, pen, shadow
from jewel_table.ui.art.cards import TALL, CardFace
from jewel_table.ui.art.notes import NoteFace

_FIGURES = (Pegged("purple circle"), Pegged("purple regular hexagon"), Pegged("1,6 3,0 5,6 1,6"))


def icon_of_size(size: int) -> QPixmap:
    pixmap = blank(size, size, 1)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        Icon(size, size).paint(painter)
    return pixmap


def icon() -> QIcon:
    result = QIcon()
    for size in (32, 128):
        result.addPixmap(icon_of_size(size))
    return result


class Gem(Art, frozen=True):
    """The program's jewel."""

    casts_shadow = False

    def paint(self, painter: QPainter) -> None:
        symbols.gem(painter, self.rect.center(), min(self.width, self.height))


class Icon(Art, frozen=True):
    """The middle of a card's back, which shows on a light desktop and on a dark one."""

    def paint(self, painter: QPainter) -> None:
        w = self.width
        box(painter, inset(self.rect, w * 0.05), w * 0.2, "#1f3f73", pen(theme.GOLD, w * 0.05))
        symbols.gem(painter, self.rect.center() + QPointF(0, w * 0.02), w * 0.64)


class NotesEmblem(Art, frozen=True):
    """Two jewels in the SIEVE, and sand in the DESERT."""

    wordless: bool = False

    def paint(self, painter: QPainter) -> None:
        tall, papers = min(self.height * 0.36, self.width * 0.24), self.stationery
        faces: Sequence[Face] = _FIGURES if self.wordless else ("moon", "kitten", "lamp")
        zones = ((papers.jewel, Kind.JEWEL, faces[:2]), (papers.sand, Kind.SAND, faces[2:]))
        for down, (paper, kind, words) in enumerate(zones):
            zone = inset(QRectF(0, down * self.height / 2, self.width, self.height / 2), 1, 2)
            box(painter, zone, 8, theme.PAPER)
            box(painter, zone, 8, theme.tint(paper.shades.paper, 70), pen(paper.shades.board, 1.5))
            patterns.fill(painter, inset(zone, 2), paper.pattern, paper.shades.board, tall / 90)
            _fan(painter, zone, [NoteFace(tall * 1.45, tall, kind, word) for word in words])


class CardsEmblem(Art, frozen=True):
    """Four cards on felt."""

    def paint(self, painter: QPainter) -> None:
        h, cards = min(self.height, self.width * 0.5), map(Card.parse, ("3S", "6H", "KC", "8D"))
        paint_felt(painter, inset(self.rect, 1), h * 0.12, 0.8)
        _fan(painter, self.rect, [CardFace(h * 0.42, h * 0.42 * TALL, card) for card in cards])


def _fan(painter: QPainter, rect: QRectF, pieces: Sequence[Art]) -> None:
    h = min(rect.height(), rect.width() * 0.5)
    for number, piece in enumerate(pieces):
        across, sway = number - (len(pieces) - 1) / 2, 1 if number % 2 else -1
        painter.save()
        painter.translate(rect.center() + QPointF(across * piece.width * 1.06, sway * h * 0.06))
        painter.rotate(across * 4)
        painter.translate(-piece.rect.center())
        shadow(painter, piece.rect, piece.radius, 4)
        piece.paint(painter)
        painter.restore()
