"""The line of cards, and the wrong cards below it, as pieces in a given room."""

from collections.abc import Collection, Mapping, Sequence
from functools import reduce
from itertools import accumulate

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF

from jewel_table.core.cards import CardId, Column, face
from jewel_table.games.eleusis.prophet import Marker
from jewel_table.ui.art.base import inset
from jewel_table.ui.art.cards import CardFace
from jewel_table.ui.art.props import Chip, Thread, Tie, Tray
from jewel_table.ui.games.eleusis import line
from jewel_table.ui.table.picture import FURNITURE, HELD, LYING, Picture, Piece, add_tabs, around, sides

_OVER_THE_CARDS = HELD / 4


def card_key(card: CardId) -> str:
    return f"card:{card}"


class LinePlan:
    """Adds the rows of the line that are in sight to a picture."""

    def __init__(
        self,
        columns: Sequence[Column],
        room: QRectF,
        unit: float,
        rows_back: int,
        shapes: line.Shapes = line.SHAPES,
        strings: bool = False,
    ) -> None:
        self._columns, self._room, self._unit = columns, room, unit
        wrong = tuple(tuple(map(len, column.wrong)) for column in columns)
        self.fit = line.fit(wrong, room.width(), room.height(), unit, shapes, strings)
        self.width, self.height = self.fit.width, self.fit.height
        self._tops = [0.0, *accumulate(self.fit.rows)]
        last = len(self.fit.rows)
        first = max(0, next((row for row in range(last) if self._fits(row, last)), last - 1) - rows_back)
        end = next((end for end in range(last, first, -1) if self._fits(first, end)), first + 1)
        self.rows = range(first, end)
        self.end_in_sight = self.fit.places[-1].row in self.rows
        self.next_right = self._card_rect(len(wrong))
        below = self._hanging(len(wrong) - 1, (*wrong[-1], 1)) if wrong else [self.next_right]
        self.next_wrong = below[-1]
        self.next_wrong_overlaps = len(below) > 1 and below[-2].left() == below[-1].left()

    def _fits(self, first: int, end: int) -> bool:
        return self._tops[end] - self._tops[first] <= self._room.height()

    def _card_rect(self, column: int) -> QRectF:
        place = self.fit.places[column]
        top = self._room.top() + self._tops[place.row] - self._tops[self.rows[0]]
        return QRectF(self._room.left() + place.left, top, self.width, self.height)

    def _hanging(self, column: int, plays: Sequence[int]) -> list[QRectF]:
        return [self._card_rect(column).translated(*spot) for spot in self.fit.hanging(plays)]

    def add_to(
        self,
        picture: Picture,
        tabs: QRectF,
        source: QPointF | None = None,
        latest: Collection[CardId] = (),
        markers: Sequence[Marker] = (),
    ) -> None:
        """New cards come from `source`, and the `latest` are picked out."""
        earlier = later = 0
        size = self.width, self.height
        lying: dict[CardId, QRectF] = {}
        for number, column in enumerate(self._columns):
            row = self.fit.places[number].row
            if row not in self.rows:
                earlier, later = earlier + (row < self.rows[0]), later + (row > self.rows[0])
                continue
            cards = [column.card, *(card for cards in column.wrong for card in cards)]
            rects = [self._card_rect(number), *self._hanging(number, tuple(map(len, column.wrong)))]
            lying |= zip(cards, rects, strict=True)
            # A string has one cross, since nobody is told which of its cards was at fault.
            tied = {card for string in column.wrong for card in string[1:]}
            for depth, (card, rect) in enumerate(zip(cards, rects, strict=True)):
                art = CardFace(*size, face(card), wrong=depth > 0, tied=card in tied, picked=card in latest)
                piece = Piece(card_key(card), art, rect.center(), LYING + depth, comes_from=source)
                picture.pieces.append(replace(piece, entrance="flip") if source else piece)
            for string in column.wrong:
                if len(string) > 1:
                    self._tie(picture, string[0], lying[string[0]], lying[string[-1]])
            if rects[-1].left() > rects[0].left():
                whole = reduce(QRectF.united, rects)
                picture.add(f"tray:{number}", Tray(*sides(inset(whole, -3 * self._unit))), whole)
        self._threads(picture)
        self._markers(picture, markers, lying)
        add_tabs(picture, "line", tabs, earlier, later)

    def _tie(self, picture: Picture, name: CardId, first: QRectF, last: QRectF) -> None:
        w = self.width
        height = last.top() - first.top() + w * 0.47
        rect = QRectF(first.left() - w * 0.08, first.top() + w * 0.03, w * 0.2, height)
        picture.add(f"tie:{name}", Tie(*sides(rect)), rect, _OVER_THE_CARDS)

    def _markers(self, picture: Picture, markers: Sequence[Marker], lying: Mapping[CardId, QRectF]) -> None:
        """They sit on a card's top edge, clear of its rank and suit."""
        size = max(12 * self._unit, min(self.width * 0.3, 24 * self._unit))
        for card, kind in markers:
            if rect := lying.get(card):
                across = 0 if kind == "white" else 0.5
                side = size * 1.15 if kind == "prophet" else size
                place = around(rect.topLeft() + QPointF(self.width * across, -size * 0.15), side, side)
                picture.add(f"marker:{kind}:{card}", Chip(*sides(place), kind), place, _OVER_THE_CARDS + 1)

    def _threads(self, picture: Picture) -> None:
        u = self._unit
        for row in self.rows if self._columns else ():
            columns = [number for number, place in enumerate(self.fit.places) if place.row == row]
            first, last = self._card_rect(columns[0]), self._card_rect(columns[-1])
            goes_on = row + 1 < len(self.fit.rows)
            end = last.right() + self.width * 0.6 if goes_on else last.left() - self.width * 0.16
            rect = QRectF(first.left(), first.center().y() - 7 * u, max(4, end - first.left()), 14 * u)
            picture.add(f"thread:{row}", Thread(*sides(rect), goes_on), rect, FURNITURE + 1)
