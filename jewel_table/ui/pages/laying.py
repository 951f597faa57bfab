"""The parts of a table that is being laid: place cards round it, and the games' boxes on it."""

from collections.abc import Sequence
from functools import partial
from typing import Any, get_args

from PySide6.QtCore import QPoint, QRect, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QLineEdit, QPushButton, QWidget

from jewel_table.core.seats import Strength
from jewel_table.core.text import tidy
from jewel_table.ui.art.base import inset
from jewel_table.ui.art.room import GameBox, LaidTable
from jewel_table.ui.art.tokens import Token, colour_of
from jewel_table.ui.runtime.commands import Command
from jewel_table.ui.runtime.guard import guarded
from jewel_table.ui.widgets.painted_button import PaintedButton
from jewel_table.ui.widgets.parts import Painted, chip, choice_of, column, row, stretched

_KINDS = {"Person": "Person", **{f"Computer: {each}": f"Computer: {each}" for each in get_args(Strength)}}
"""Labels, by the names that the settings keep."""
_TOP, _RIGHT, _BOTTOM, _LEFT = range(4)
_FILLED = (_TOP, _BOTTOM, _RIGHT, _LEFT, _TOP, _BOTTOM, _TOP, _BOTTOM, _RIGHT, _LEFT, _TOP, _BOTTOM)
"""The sides of the table, in the order in which they take another place."""
_CARD_WIDTH = 244
_SPARE_CHAIR = "#d9cfb4"


class PlaceCard(QFrame):
    """One seat: its token, its name, and who plays it."""

    def __init__(self, place: int, name: str, kind: str, remove: Command | None) -> None:
        super().__init__()
        self.setProperty("role", "paper")
        self._place, self.name = place, QLineEdit(name)
        self.name.setAccessibleName(f"Name of player {place + 1}")
        self.name.setAcceptDrops(False)
        self.kind = choice_of(f"Who plays seat {place + 1}", _KINDS, kind)
        self._token = Painted(
            lambda width, height: Token(width, height, place, bool(self.kind.currentIndex()))
        )
        self.controls: list[QWidget] = [self.name, self.kind]
        if remove:
            self.controls.append(cross := chip("×", remove))
            cross.setAccessibleName(f"Remove player {place + 1}")
        above = stretched(row(self._token, self.name, spacing=5), 0, 1)
        self.setLayout(column(above, stretched(row(*self.controls[1:], spacing=4), 1), spacing=3, margin=6))
        self.kind.currentIndexChanged.connect(self._changed)
        self._changed()

    def rescale(self, scale: float) -> None:
        self._token.setFixedSize(round(36 * scale), round(36 * scale))
        self.setFixedWidth(round(_CARD_WIDTH * scale))

    def _changed(self) -> None:
        title = ("player", *get_args(Strength))[self.kind.currentIndex()].capitalize()
        self.name.setPlaceholderText(f"{title} {self._place + 1}")
        self._token.update()

    @property
    def seat(self) -> dict[str, Any]:
        seat, kind = {"name": tidy(self.name.text()) or self.name.placeholderText()}, self.kind.currentIndex()
        return seat | {"computer": True, "strength": get_args(Strength)[kind - 1]} if kind else seat


def box_button(title: str, form: int, chosen: bool, command: Command) -> QPushButton:
    """A game's box, which is picked by pressing it."""
    box = PaintedButton(partial(GameBox, title=title, form=form, chosen=chosen), title, command)
    box.setCheckable(True)
    box.setChecked(chosen)
    return box


class Table(QWidget):
    """Has places round its edge, clockwise from the top, each with a chair, and something in the middle."""

    def __init__(self, middle: QWidget, felt: bool) -> None:
        super().__init__()
        self._felt, self._places = felt, list[tuple[QWidget, int]]()
        self._sides = [line(None, spacing=6) for line in (row, column, row, column)]
        top, right, bottom, left = self._sides
        across = stretched(row(left, middle, right, spacing=8), 0, 1, 0)
        self.setLayout(stretched(column(top, across, bottom, spacing=6), 0, 1, 0))
        self._margin, self._scale = 0, 1.0

    def rescale(self, scale: float) -> None:
        self._margin = margin = round(130 * scale - 88)
        if layout := self.layout():
            layout.setContentsMargins(margin, margin, margin, margin)
        self._scale = scale
        self.seat([place for place, _ in self._places])

    def seat(self, places: Sequence[QWidget]) -> None:
        self._places = list(zip(places, sorted(_FILLED[: len(places)]), strict=True))
        for number, side in enumerate(self._sides):
            while side.takeAt(0):
                pass
            own = [place for place, at in self._places if at == number]
            if number in (_LEFT, _RIGHT):
                # An empty side takes as much room, so that the middle stays in the middle.
                side.addStrut(round(_CARD_WIDTH * self._scale))
            side.addStretch(2)
            for place in own if number in (_TOP, _RIGHT) else reversed(own):
                side.addWidget(place)
                place.show()
                side.addStretch(1)
            side.addStretch(1)
        self.update()

    def _chair(self, place: QWidget, side: int) -> QRectF:
        centre, reach = QRect(place.mapTo(self, QPoint()), place.size()).toRectF().center(), self._margin * 2
        half, edge = min(place.height(), self._margin * 3) * 0.7, self._margin * 0.2
        if side in (_TOP, _BOTTOM):
            return QRectF(
                centre.x() - half, edge if side == _TOP else self.height() - edge - reach, 2 * half, reach
            )
        return QRectF(
            edge if side == _LEFT else self.width() - edge - reach, centre.y() - half, reach, 2 * half
        )

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        chairs = tuple(
            (self._chair(place, side), colour_of(seat) if isinstance(place, PlaceCard) else _SPARE_CHAIR)
            for seat, (place, side) in enumerate(self._places)
        )
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            top = inset(self.rect().toRectF(), self._margin * 1.05)
            LaidTable(self.width(), self.height(), top, chairs, self._felt).paint(painter)
