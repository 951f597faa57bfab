"""The line of cards, and the wrong cards below it, as pieces in a given room."""

from collections.abc import Collection, Mapping, Sequence
from functools import reduce
from itertools import groupby

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, QSizeF

from jewel_table.core.cards import CardId, Cards, Column, face
from jewel_table.games.eleusis.prophet import Marker
from jewel_table.ui.art.base import inset
from jewel_table.ui.art.props import Chip, Thread, Tie, Tray
from jewel_table.ui.art.tokens import PlayedCard
from jewel_table.ui.games.eleusis import line
from jewel_table.ui.table.picture import FURNITURE, HELD, LYING, Picture, Piece, add_tabs, around, sides

_OVER_THE_CARDS = HELD / 2 - 10


def card_key(card: CardId) -> str:
    return f"card:{card}"


def _lengths(columns: Sequence[Column]) -> line.Wrong:
    return tuple(tuple(map(len, column.wrong)) for column in columns)


class LinePlan:
    """Adds the cells of the line that are in sight to a picture."""

    def __init__(
        self,
        columns: Sequence[Column],
        room: QRectF,
        unit: float,
        steps_back: int,
        sizes: tuple[line.Size, ...],
        longest_play: int = 1,
    ) -> None:
        self._columns, self._unit, wrong = columns, unit, _lengths(columns)
        self.fit = fit = line.fit(wrong, room.width(), room.height(), sizes, longest_play)
        self.width, self.height, size = fit.size.width, fit.size.height, fit.size
        first = max(0, fit.first_in_sight(room.height()) - steps_back * fit.step)
        corner = QRectF(room.topLeft() + QPointF(0, size.headroom), QSizeF(self.width, self.height))
        self._rows = [
            {cell: corner.translated((cell - cells.start) * size.pitch, top) for cell in cells}
            for cells, top in fit.rows(first, room.height())
        ]
        self._places = {cell: rect for row in self._rows for cell, rect in row.items()}
        self.end_in_sight = not columns or len(fit.cells) - 1 in self._places
        self.all_in_sight = self.end_in_sight and not first
        self.next_right = self.next_wrong = corner
        self.next_wrong_overlaps = False
        if columns:
            last = self._places[max(self._places)]
            below = self._hanging(last, (*wrong[-1], 1)[fit.cells[-1].plays.start :])
            self.next_right, self.next_wrong = last.translated(size.beyond, 0), below[-1]
            self.next_wrong_overlaps = len(below) > 1

    @classmethod
    def legible(
        cls,
        columns: Sequence[Column],
        room: QRectF,
        unit: float,
        steps_back: int = 0,
        shapes: Sequence[tuple[int, float]] = line.LEGIBLE_SHAPES,
    ) -> "LinePlan":
        """For a class to read from the back of the room."""
        return cls(columns, room, unit, steps_back, line.strip_sizes(_lengths(columns), unit, shapes))

    def _hanging(self, above: QRectF, plays: Sequence[int]) -> list[QRectF]:
        size = self.fit.size
        return [QRectF(above.left(), above.top() + top, *size.wrong) for top in size.hanging(plays)]

    def add_to(
        self,
        picture: Picture,
        tabs: QRectF,
        source: QPointF | None = None,
        latest: Collection[CardId] = (),
        markers: Sequence[Marker] = (),
        owners: Mapping[CardId, int] | None = None,
        lit: bool = False,
    ) -> None:
        """New cards come from `source`, the `latest` are picked out, and right ones may be `lit`."""
        lying: dict[CardId, QRectF] = {}

        def lay(card: CardId, rect: QRectF, z: float, wrong: bool, tied: bool, crossed: bool) -> None:
            art = PlayedCard(
                *sides(rect),
                face(card),
                wrong=wrong,
                tied=tied,
                picked=card in latest,
                lapped=self.fit.size.lapped,
                lit=lit and not wrong,
                seat=owners.get(card) if owners and not tied else None,
                crossed=crossed,
            )
            piece = Piece(card_key(card), art, rect.center(), LYING + z, comes_from=source)
            picture.pieces.append(replace(piece, entrance="flip") if source else piece)
            lying[card] = rect

        # A right card lies over the one before it, and a wrong card's token over the cell after it.
        for number, rect in self._places.items():
            cell, plays = self.fit.cells[number], self._plays(number)
            if not cell.plays.start:
                lay(self._columns[cell.column].card, rect, number, False, False, False)
            # A string has one cross, since nobody is told which of its cards was at fault.
            cards = [(card, card != play[0]) for play in plays for card in play]
            for depth, below in enumerate(self._hanging(rect, [*map(len, plays)])):
                lay(
                    cards[depth][0],
                    below,
                    2 * len(self.fit.cells) - number + depth / 256,
                    True,
                    cards[depth][1],
                    not depth,
                )
            for play in plays:
                if len(play) > 1:
                    self._tie(picture, play[0], lying[play[0]], lying[play[-1]])
        self._furniture(picture)
        self._markers(picture, markers, lying)
        if self._places:
            first, last = (self.fit.cells[end(self._places)] for end in (min, max))
            later = 0 if self.end_in_sight else max(1, len(self._columns) - 1 - last.column)
            add_tabs(picture, "line", tabs, first.column + bool(first.plays.start), later)

    def _plays(self, number: int) -> Sequence[Cards]:
        cell = self.fit.cells[number]
        return self._columns[cell.column].wrong[cell.plays.start : cell.plays.stop]

    def _tie(self, picture: Picture, name: CardId, first: QRectF, last: QRectF) -> None:
        w = first.width()
        height = last.top() - first.top() + w * 0.47
        rect = QRectF(first.left() - w * 0.08, first.top() + w * 0.03, w * 0.2, height)
        picture.add(f"tie:{name}", Tie(*sides(rect)), rect, _OVER_THE_CARDS)

    def _markers(self, picture: Picture, markers: Sequence[Marker], lying: Mapping[CardId, QRectF]) -> None:
        """They sit on a card's top edge, clear of its rank, its suit and its token."""
        size = max(12 * self._unit, min(self.width * 0.3, 24 * self._unit))
        for card, kind in markers:
            if rect := lying.get(card):
                hangs = rect.width() < self.width
                across = ((0.06, 0.72), (1, 0.7))[hangs][kind != "white"]
                side = size * 1.15 if kind == "prophet" else size
                place = around(rect.topLeft() + QPointF(rect.width() * across, -size * 0.15), side, side)
                picture.add(f"marker:{kind}:{card}", Chip(*sides(place), kind), place, _OVER_THE_CARDS + 1)

    def _furniture(self, picture: Picture) -> None:
        """A thread behind each row, and a tray for each card whose wrong ones take several cells."""
        u, cells = self._unit, self.fit.cells
        for row in self._rows:
            first, last = row[min(row)], row[max(row)]
            goes_on = max(row) + 1 < len(cells)
            end = last.right() + self.width * 0.6 if goes_on else last.left()
            rect = QRectF(first.left(), first.center().y() - 7 * u, max(4, end - first.left()), 14 * u)
            picture.add(f"thread:{min(row)}", Thread(*sides(rect), goes_on), rect, FURNITURE + 1)
            for _, group in groupby(row, lambda number: cells[number].column):
                used = [number for number in group if self._plays(number)]
                if used and cells[used[-1]].plays.start:
                    below = (self._hanging(row[each], [*map(len, self._plays(each))])[-1] for each in used)
                    whole = reduce(QRectF.united, below, row[used[0]])
                    picture.add(f"tray:{used[0]}", Tray(*sides(inset(whole, -3 * u))), whole)
