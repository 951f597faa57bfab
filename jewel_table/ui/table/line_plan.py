"""The line of cards, and the wrong cards below it, as pieces in a given room."""

from collections.abc import Sequence
from itertools import accumulate

from PySide6.QtCore import QPointF, QRectF

from jewel_table.core.cards import CardId, face
from jewel_table.games.eleusis.state import Column
from jewel_table.ui.art.base import inset
from jewel_table.ui.art.cards import CardFace
from jewel_table.ui.art.props import Thread, Tray
from jewel_table.ui.table import line
from jewel_table.ui.table.picture import FURNITURE, LYING, Picture, Piece, add_tabs, sides


def card_key(card: CardId) -> str:
    return f"card:{card}"


class LinePlan:
    def __init__(
        self,
        columns: Sequence[Column],
        room: QRectF,
        unit: float,
        rows_back: int,
        shapes: line.Shapes = line.SHAPES,
    ) -> None:
        self._columns, self._room, self._unit = columns, room, unit
        wrong = [sum(map(len, column.wrong)) for column in columns]
        self.fit = line.fit(wrong, room.width(), room.height(), unit, shapes)
        self.width, self.height = self.fit.width, self.fit.height
        self._tops = [0.0, *accumulate(self.fit.rows)]
        last = len(self.fit.rows)
        first = max(0, next((row for row in range(last) if self._fits(row, last)), last - 1) - rows_back)
        self.rows = range(
            first, next((end for end in range(last, first, -1) if self._fits(first, end)), first + 1)
        )
        self.end_in_sight = self.fit.places[-1].row in self.rows
        self.next_right = self._card_rect(len(wrong))
        self.next_wrong = self._card_rect(len(wrong) - 1, wrong[-1]) if wrong else self.next_right

    def _fits(self, first: int, end: int) -> bool:
        return self._tops[end] - self._tops[first] <= self._room.height()

    def _card_rect(self, column: int, wrong: int | None = None) -> QRectF:
        place = self.fit.places[column]
        top = self._room.top() + self._tops[place.row] - self._tops[self.rows[0]]
        rect = QRectF(self._room.left() + place.left, top, self.width, self.height)
        return rect if wrong is None else rect.translated(*self.fit.hanging(wrong))

    def add_to(
        self, picture: Picture, tabs: QRectF, source: QPointF | None = None, latest: CardId | None = None
    ) -> None:
        """New cards come from `source`, and the `latest` is picked out."""
        earlier = later = 0
        for number, column in enumerate(self._columns):
            row = self.fit.places[number].row
            if row not in self.rows:
                earlier, later = earlier + (row < self.rows[0]), later + (row > self.rows[0])
                continue
            wrong = [card for cards in column.wrong for card in cards]
            whole = QRectF()
            for depth, card in enumerate((column.card, *wrong)):
                rect = self._card_rect(number, depth - 1 if depth else None)
                art = CardFace(self.width, self.height, face(card), wrong=bool(depth), picked=card == latest)
                picture.pieces.append(
                    Piece(card_key(card), art, rect.center(), LYING + depth, comes_from=source)
                )
                whole = whole.united(rect)
            if len(wrong) > self.fit.depth:
                picture.add(f"tray:{number}", Tray(*sides(inset(whole, -3 * self._unit))), whole)
        self._threads(picture)
        add_tabs(picture, "line", tabs, earlier, later)

    def _threads(self, picture: Picture) -> None:
        u = self._unit
        for row in self.rows if self._columns else ():
            columns = [number for number, place in enumerate(self.fit.places) if place.row == row]
            first, last = self._card_rect(columns[0]), self._card_rect(columns[-1])
            goes_on = row + 1 < len(self.fit.rows)
            end = last.right() + self.width * 0.6 if goes_on else last.left() - self.width * 0.16
            rect = QRectF(first.left(), first.center().y() - 7 * u, max(4, end - first.left()), 14 * u)
            picture.add(f"thread:{row}", Thread(*sides(rect), goes_on), rect, FURNITURE + 1)
