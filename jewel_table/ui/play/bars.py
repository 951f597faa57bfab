"""The bars above and below the table: who is at it, and who does what next."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from typing import Any

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel, QPushButton, QSizePolicy, QWidget

from jewel_table.core.game import View
from jewel_table.files.layout import Layout
from jewel_table.ui.art import theme
from jewel_table.ui.art.base import box, inset
from jewel_table.ui.art.emblems import Gem
from jewel_table.ui.art.lettering import Style, counted, width_of, write, write_cut
from jewel_table.ui.art.tokens import paint_token
from jewel_table.ui.runtime.guard import guarded
from jewel_table.ui.table.motion import COUNT_MS, Motion
from jewel_table.ui.widgets.actions import Actions
from jewel_table.ui.widgets.parts import Painted, chip, empty, literal, row

_SEATS_IN_A_ROW = 6
_ROOMY = 0.9


def _seats_across(seats: int) -> int:
    """In as few rows as will hold them, evenly filled."""
    return ceil(seats / max(1, ceil(seats / _SEATS_IN_A_ROW)))


class Lettered(QLabel):
    """A label that paints itself to fit, so that a long name never moves the table."""

    def __init__(self) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._counting_to: str | None = None
        self.tally = ""
        """The text that is being counted up to, as far as it has got."""
        self._motion = Motion(self)

    def set_words(self, text: str) -> None:
        """It is painted from more than its text, so it is painted again even if that is the same."""
        self.setText(text)
        self.update()

    def count_to(self, text: str) -> None:
        """Its last number runs up from the one before. A screen reader is given only the outcome."""
        old, self._counting_to = self._counting_to, text
        if text == old:
            return
        if old is not None and counted(old, text, 0) != text:
            self._motion.run(self, "tally", COUNT_MS, lambda share: self._count(counted(old, text, share)))
        else:
            self._motion.drop(self, "tally")
            self._count(text)

    def _count(self, reached: str) -> None:
        self.tally = reached
        self.update()

    def letter(self, painter: QPainter, rect: QRectF) -> None:
        raise NotImplementedError

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.letter(painter, self.rect().toRectF())


class _Seat(Lettered):
    """One player's name and standing."""

    _name = _role = _longest = ""
    _to_move = False

    def __init__(self, neighbours: Sequence[QWidget], seat: int, computer: bool) -> None:
        super().__init__()
        self._neighbours, self._seat, self._computer = neighbours, seat, computer

    def show_seat(self, name: str, role: str, to_move: bool, longest: str) -> None:
        """`longest` is the table's longest name and role, so that all seats are lettered alike."""
        self._name, self._role, self._to_move, self._longest = name, role, to_move, longest
        self.set_words(f"{name}: {role}, to move" if to_move else f"{name}: {role}")
        self.count_to(role)

    @guarded
    def resizeEvent(self, event: QResizeEvent) -> None:
        # The narrowest seat settles how all are lettered.
        for seat in self._neighbours:
            seat.update()

    def letter(self, painter: QPainter, rect: QRectF) -> None:
        h, ink = rect.height(), theme.INK if self._to_move else theme.WHITE
        box(painter, rect, h / 2, theme.GOLD if self._to_move else theme.SLATE)
        token = min(h * 0.9, rect.width() * 0.2)
        paint_token(painter, self._seat, QPointF(token * 0.55, h / 2), token, self._computer)
        room, size = rect.adjusted(token * 1.16, 1, -h * 0.3, -1), max(h * 0.44, min(h * 0.6, 15))
        narrowest = room.width() - self.width() + min(seat.width() for seat in self._neighbours)
        if width_of(self._longest, size * 0.92, Style(bold=True)) > narrowest and h > 34:
            half = room.height() / 2
            upper, lower = room.adjusted(0, 0, 0, 1 - half), room.adjusted(0, half - 1, 0, 0)
            write_cut(painter, self._name, upper, size * 0.9, Style(ink, bold=True, centred=True))
            write(painter, self.tally, lower, size * 0.8, Style(ink, centred=True))
            return
        role = min(width_of(self._role, size * 0.85, Style()) + 3, room.width() * 0.55)
        write_cut(painter, self._name, room.adjusted(0, 0, -role - 4, 0), size, Style(ink, bold=True))
        write(painter, self.tally, room.adjusted(room.width() - role, 0, 0, 0), size * 0.85, Style(ink))


class _Title(Lettered):
    """The game's name, over the round."""

    _lines = ("", "")

    def show_lines(self, game: str, progress: str) -> None:
        self._lines = game, progress
        self.set_words(f"{game}\n{progress}")

    def letter(self, painter: QPainter, rect: QRectF) -> None:
        game, progress = self._lines
        half = rect.height() * 0.55
        upper, lower = rect.adjusted(0, 0, 0, half - rect.height()), rect.adjusted(0, half - 2, 0, 0)
        write(painter, game, upper, rect.width() * 0.105, Style(theme.WHITE, bold=True))
        write(painter, progress, lower, rect.width() * 0.085, Style(theme.MIST))


class Heading(QFrame):
    """The strip above a table that says who is playing, in the main window or the class's."""

    corner: QWidget | None = None
    """Anything that it puts at the end of the prompt."""
    scale_on_a_wall = 1.0

    def rescale(self, scale: float) -> None:
        raise NotImplementedError

    def show_view(self, view: Any, layout: Layout, to_move: int | None) -> None:
        raise NotImplementedError


class TopBar(Heading):
    """The game's title, and a pill for each seat unless they sit at the table itself."""

    scale_on_a_wall = 0.9

    def __init__(self, game: str, with_seats: bool, *extras: QWidget) -> None:
        super().__init__()
        self._game, self._with_seats = game, with_seats
        self._gem, self._title, self._grid = Painted(Gem), _Title(), QGridLayout()
        self._grid.setSpacing(4)
        self._title.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)
        self.seats: list[_Seat] = []
        self._scale = 1.0
        layout = row(self._gem, self._title, None, self._grid, *extras, spacing=8)
        layout.setStretch(3, 1000)
        layout.setContentsMargins(14, 6, 14, 6)
        self.setLayout(layout)

    def rescale(self, scale: float) -> None:
        self._scale = scale
        self._gem.setFixedSize(round(28 * scale), round(28 * scale))
        self._title.setFixedWidth(round(172 * scale))
        # In a small window, many names need the room more than the title does.
        self._title.setVisible(scale >= _ROOMY or len(self.seats) <= _SEATS_IN_A_ROW)
        height = 58 if len(self.seats) > _SEATS_IN_A_ROW else 44 if self._with_seats else 34
        self.setFixedHeight(round(height * scale) + 12)
        for seat in self.seats:
            seat.setMaximumWidth(round(230 * scale))
        across = _seats_across(len(self.seats))
        for place in range(_SEATS_IN_A_ROW + 1):
            self._grid.setColumnStretch(place, 1 if place == 0 else 1000 * (place <= across))

    def show_view(self, view: View, layout: Layout, to_move: int | None) -> None:
        names = view.setup.names
        self._title.show_lines(self._game, view.progress)
        if not self._with_seats:
            return
        if len(self.seats) != len(names):
            empty(self._grid)
            self.seats = []
            self.seats += [
                _Seat(self.seats, number, each.computer) for number, each in enumerate(view.setup.seats)
            ]
            across = _seats_across(len(names))
            for number, seat in enumerate(self.seats):
                self._grid.addWidget(seat, number // across, 1 + number % across)
            self.rescale(self._scale)
        longest = f"{max(names, key=len)} {max(view.roles, key=len)}" if len(names) <= _SEATS_IN_A_ROW else ""
        for number, seat in enumerate(self.seats):
            seat.show_seat(names[number], view.roles[number], number == to_move, longest)


class PromptText(Lettered):
    """Who does what next, under a remark on what has just happened, if there is one."""

    _lead = 0
    _good = False
    remark = ""
    news = ""
    """What has just happened, for a class. A remark takes its place."""

    def say(self, name: str | None, task: str, news: str = "") -> None:
        self.news = news
        self._lead = len(name) + 1 if name else 0
        self.set_words(f"{name}, {task}" if name else task)

    def show_remark(self, sentence: str, good: bool = False) -> None:
        self.remark, self._good = sentence, good
        self.setAccessibleDescription(sentence)
        self.update()

    def letter(self, painter: QPainter, rect: QRectF) -> None:
        h, style = rect.height(), Style(theme.WHITE)
        if self.remark:
            band = rect.adjusted(0, 0, 0, -h * 0.38)
            box(painter, band, 6, theme.GREEN if self._good else theme.RED)
            write(painter, self.remark, inset(band, 8, 0), h * 0.32, Style(theme.WHITE, bold=True))
            write_cut(painter, self.text(), rect.adjusted(0, band.height() + 2, 0, 0), h * 0.29, style)
        elif self.news:
            upper, lower = rect.adjusted(0, 0, 0, -h / 2), rect.adjusted(0, h / 2, 0, 0)
            write_cut(painter, self.news, upper, h * 0.37, Style("#9fe3ff", bold=True))
            write(painter, self.text(), lower, h * 0.37, style, self._lead)
        else:
            write(painter, self.text(), rect, h * 0.38, style, self._lead)


class Buttons(QWidget):
    """A row of buttons by action name. They are kept and reused, so a click is never lost to a redraw."""

    def __init__(self, run: Callable[[str], None], known: Actions, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._run, self._known = run, known
        self._buttons: dict[tuple[str, str], QPushButton] = {}
        self.box = row(spacing=6)
        self.setLayout(self.box)

    def offer(self, wanted: Sequence[tuple[str, str, str]]) -> None:
        """Each is an action's name, its label and its look. The last two may be left blank for its own."""
        known = self._known
        wanted = [
            (name, text or known[name].short or known[name].label, look or known[name].look)
            for name, text, look in wanted
        ]
        keys = [(name, look) for name, _, look in wanted]
        for key, old in self._buttons.items():
            if key not in keys:
                old.hide()
        for place, (name, text, look) in enumerate(wanted):
            if (name, look) not in self._buttons:
                made = self._buttons[name, look] = chip(text, partial(self._run, name), look)
                made.setObjectName(name)
                made.setToolTip(known[name].tip)
            shown = self._buttons[name, look]
            shown.setText(literal(text))
            if self.box.indexOf(shown) != place:
                self.box.removeWidget(shown)
                self.box.insertWidget(place, shown)
            shown.show()


class PromptBar(QFrame):
    """The strip under the table, with the prompt and its buttons."""

    def __init__(self, *extras: QWidget) -> None:
        super().__init__()
        self.text = PromptText()
        self.box = row(self.text, *extras, spacing=14)
        self.box.setStretch(0, 1)
        self.box.setContentsMargins(18, 5, 14, 5)
        self.setLayout(self.box)

    def rescale(self, scale: float) -> None:
        self.setFixedHeight(round(56 * scale) + 10)
