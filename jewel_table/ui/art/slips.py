"""Slips of paper on the felt: guesses, hints, claims to have no play, and Prophets."""

from math import ceil

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from jewel_table.ui.art import symbols, theme
from jewel_table.ui.art.base import Art, box, brush, pen
from jewel_table.ui.art.cards import CardFace
from jewel_table.ui.art.ledger import Entry
from jewel_table.ui.art.lettering import Style, write, write_cut
from jewel_table.ui.art.props import Chip, Tie
from jewel_table.ui.art.tokens import colour_of, paint_token

_TEETH = 6


class Slip(Art, frozen=True):
    """One entry on a torn slip, with its author's token and its verdict."""

    entry: Entry
    seat: int
    hint: bool = False

    def paint(self, painter: QPainter) -> None:
        w, h, entry = self.width, self.height, self.entry
        sign = min(h * 0.4, w * 0.13)
        torn = [
            QPointF(w - sign * 0.2 * (tooth % 2), h * tooth / _TEETH / 2) for tooth in range(2 * _TEETH + 1)
        ]
        painter.setPen(self.stark_edge or pen("#cfc6a8", 1))
        painter.setBrush(brush("#ffeeb0" if self.hint and not self.stark else theme.PAPER))
        painter.drawPolygon([QPointF(), *torn, QPointF(0, h)])
        box(painter, QRectF(0, 0, sign * 0.2, h), 0, QColor(colour_of(self.seat)))
        paint_token(painter, self.seat, QPointF(sign * 0.8, h / 2), sign)
        room = self.rect.adjusted(sign * 1.45, 2, -sign * 0.4, -2)
        foot = room.adjusted(0, room.height() - sign * 0.7 * bool(entry.outcome), 0, 0)
        room.setBottom(foot.top())
        if entry.cards:
            cards = room.adjusted(0, min(room.height() * 0.34, sign * 0.7), 0, 0)
            room.setBottom(cards.top())
            self._cards(painter, cards)
        write(painter, entry.text, room, sign * 0.85, Style(self.ink(theme.INK), bold=True))
        write_cut(painter, entry.outcome, foot, sign * 0.62, Style(self.ink(theme.PENCIL)), 0.7)
        if entry.right is not None:
            symbols.verdict(painter, entry.right, QPointF(w - sign * 0.1, sign * 0.1), sign * 0.8)

    def _cards(self, painter: QPainter, room: QRectF) -> None:
        """Only their corners, since a whole hand has to fit."""
        cards = self.entry.cards

        def width_in(rows: int) -> float:
            return min(room.width() / ceil(len(cards) / rows), room.height() / rows / 0.58)

        rows = max(range(1, 7), key=width_in)
        width, across = width_in(rows), ceil(len(cards) / rows)
        for place, card in enumerate(cards):
            painter.save()
            painter.translate(room.topLeft() + QPointF(place % across, place // across * 0.58) * width)
            CardFace(width * 0.97, width * 0.56, card, stark=self.stark).paint(painter)
            painter.restore()


class Key(Art, frozen=True):
    """Says what the markers and the bracket of New Eleusis mean, once each can be seen."""

    prophet: bool
    string: bool
    casts_shadow = False

    def paint(self, painter: QPainter) -> None:
        step = self.height / 4.3
        size = step * 0.72
        signs: dict[str, Art] = {"This marks every tenth card.": Chip(size, size, "white")}
        if self.prophet:
            signs["The Prophet began here."] = Chip(size, size, "prophet")
            signs["This marks ten cards later."] = Chip(size, size, "black")
        if self.string:
            signs["These were played together."] = Tie(size * 0.5, size, stark=self.stark)
        card = QRectF(0, 0, self.width, step * (len(signs) + 0.3))
        box(painter, card, 6, None if self.stark else QColor(0, 0, 0, 75), self.stark_edge)
        for place, (words, sign) in enumerate(signs.items()):
            line = QRectF(step * 1.15, step * (place + 0.15), self.width - step * 1.25, step)
            write_cut(painter, words, line, step * 0.58, Style(self.ink(theme.WHITE)))
            painter.save()
            painter.translate(QPointF(step * 0.6, line.center().y()) - sign.rect.center())
            sign.paint(painter)
            painter.restore()
