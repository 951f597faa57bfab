"""The teams and the clock, as both the teacher and the class see them."""

import html
from collections.abc import Sequence
from itertools import zip_longest
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy

from jewel_table.core.text import count
from jewel_table.files.layout import Layout
from jewel_table.games.classroom.state import LETTERS, MOST_TO_SORT
from jewel_table.games.classroom.view import ClassView, Team
from jewel_table.ui.art import symbols, theme
from jewel_table.ui.art.base import box, inset, pen
from jewel_table.ui.art.classroom import paint_answer
from jewel_table.ui.art.lettering import Style, width_of, write, write_cut
from jewel_table.ui.art.tokens import paint_token
from jewel_table.ui.games.classroom.bench import answering, ticked
from jewel_table.ui.play.bars import Heading, Lettered
from jewel_table.ui.runtime.guard import guarded
from jewel_table.ui.widgets.parts import empty

_TEAMS_IN_A_ROW = 7
_LAST_SECONDS = 60


class _Tappable(Lettered):
    """A label that answers to a click, a tap or a key."""

    tapped = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.hasFocus():
            with QPainter(self) as painter:
                box(painter, inset(self.rect().toRectF(), 1.5), 6, None, pen(theme.FOCUS, 3))

    @guarded
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.tapped.emit()
        else:
            event.ignore()

    @guarded
    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self.rect().contains(event.position().toPoint()):
            self.tapped.emit()

    @guarded
    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()


class _Tile(NamedTuple):
    """One of a team's answers."""

    letter: str
    answer: bool | None = None
    sealed: bool = False
    right: bool | None = None


def _tiles(view: ClassView, layout: Layout, team: int) -> list[_Tile]:
    """An answer lies face down until the first verdict is asked for, so that nobody can copy it."""
    if not (quiz := view.quiz):
        return []
    letters, answers = LETTERS[: len(quiz.items)], quiz.answers[team]
    if team == answering(view, layout):
        return [_Tile(letter, letter in ticked(layout) if layout.typing else None) for letter in letters]
    if not (answers and quiz.revealing):
        return [_Tile(letter, sealed=bool(answers)) for letter in letters]
    return [
        _Tile(letter, answer, right=None if fits is None else answer == fits)
        for letter, answer, fits in zip_longest(letters, answers, quiz.verdicts)
    ]


class _Badge(_Tappable):
    """One team's name, points and marks."""

    _name, _to_move = "", False
    _team = Team(0, False, 0, None)
    _tiles: Sequence[_Tile] = ()

    def show_team(self, name: str, team: Team, role: str, to_move: bool, tiles: Sequence[_Tile]) -> None:
        self._name, self._team, self._to_move, self._tiles = name, team, to_move, tiles
        self.set_words(f"{name}: {role}, to move" if to_move else f"{name}: {role}")
        self.count_to(str(team.points or 0))

    def letter(self, painter: QPainter, rect: QRectF) -> None:
        team, whole = self._team, QRectF(rect)
        rect.setHeight(h := rect.height() * (0.52 if self._tiles else 1))
        ink = theme.BLACK if self._to_move else theme.WHITE
        colour = theme.GOLD if self._to_move else theme.GREEN if team.solved else theme.SLATE
        box(painter, whole, h / 4, colour)
        strip = inset(whole.adjusted(0, h - 2, 0, -1), 4, 2)
        pitch = min(strip.width() / MOST_TO_SORT, strip.height() * 1.4)
        for place, tile in enumerate(self._tiles):
            left = strip.center().x() + (place - len(self._tiles) / 2) * pitch
            paint_answer(painter, inset(QRectF(left, strip.top(), pitch, strip.height()), 1.5, 0), *tile)
        room, size = inset(rect, min(h * 0.2, 8), 0), min(h * 0.62, rect.width() * 0.17)
        # The name matters more than the token.
        if rect.width() > h * (4.4 if team.solved or team.slips else 3.4):
            paint_token(painter, team.seat, QPointF(room.left() + h * 0.34, rect.center().y()), h * 0.8)
            room.setLeft(room.left() + h * 0.86)
        if team.points:
            wide = max(width_of(str(team.points), size * 0.85, Style(bold=True)) + 8, size * 1.2)
            plate = inset(room.adjusted(room.width() - wide + 3, 0, 3, 0), 0, (h - size * 1.2) / 2)
            box(painter, plate, size * 0.4, theme.WHITE)
            write(painter, self.tally, plate, size * 0.85, Style(theme.BLACK, bold=True, centred=True))
            room.setRight(plate.left() - 3)
        if team.solved or team.slips:
            centre = QPointF(room.right() - size * 0.45, room.center().y())
            symbols.draw(painter, "tick" if team.solved else "envelope", centre, size * 0.8, ink)
            room.setRight(room.right() - size * 0.95)
        write_cut(painter, self._name, room, size, Style(ink, bold=True), 0.62)


class TeamBar(Heading):
    """A badge for each team, with the clock that goes beside the prompt."""

    tapped = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self._grid = QGridLayout(self)
        self._grid.setSpacing(4)
        self._grid.setContentsMargins(8, 5, 8, 5)
        self.badges: dict[int, _Badge] = {}
        self._scale, self._sorting = 1.0, False
        self.corner = self.clock = Clock()

    def rescale(self, scale: float) -> None:
        self._scale = scale
        self.clock.rescale(scale)
        height = 40 if len(self.badges) <= _TEAMS_IN_A_ROW else 68
        self.setFixedHeight(round(height * (1.7 if self._sorting else 1) * scale) + 10)

    def show_view(self, view: ClassView, layout: Layout, to_move: int | None = None) -> None:
        self.clock.show_view(view, layout)
        if len(self.badges) != len(view.teams):
            empty(self._grid)
            self.badges = {team.seat: _Badge() for team in view.teams}
            across = ceil(len(view.teams) / ceil(len(view.teams) / _TEAMS_IN_A_ROW))
            for place, (number, badge) in enumerate(self.badges.items()):
                badge.tapped.connect(lambda number=number: self.tapped.emit(number))
                self._grid.addWidget(badge, *divmod(place, across))
            self.rescale(self._scale)
        if self._sorting != bool(view.quiz):
            self._sorting = bool(view.quiz)
            self.rescale(self._scale)
        lead = view.tried.team if view.tried else view.offered.team if view.offered else view.turn.lead
        lead = answering(view, layout) or lead
        for team in view.teams:
            badge, seat = self.badges[team.seat], view.setup.seats[team.seat]
            badge.setAccessibleDescription(", ".join(seat.members))
            badge.setToolTip(f"<p>{html.escape(', '.join(seat.members))}</p>" if seat.members else "")
            badge.show_team(
                seat.name, team, view.roles[team.seat], team.seat == lead, _tiles(view, layout, team.seat)
            )


class Clock(_Tappable):
    """The time left, or with no limit the time taken, over the count of plays."""

    _paused = _urgent = False
    _lines = ("", "")

    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)

    def rescale(self, scale: float) -> None:
        self.setFixedWidth(round(150 * scale))

    def show_view(self, view: ClassView, layout: Layout) -> None:
        limit = view.setup.minute_limit
        seconds = max(0, limit * 60 - layout.seconds) if limit else layout.seconds
        plays = f"{view.plays} of {view.play_limit} plays" if view.play_limit else count(view.plays, "play")
        self._paused = (layout.paused or layout.briefing) and view.sealed
        self._urgent = bool(limit) and seconds <= _LAST_SECONDS and view.sealed
        self._lines = "{}:{:02}".format(*divmod(seconds, 60)), "paused" if self._paused else plays
        self.set_words("\n".join(self._lines))

    def letter(self, painter: QPainter, rect: QRectF) -> None:
        time, below = self._lines
        h, ink = rect.height(), theme.BLACK if self._paused else theme.WHITE
        box(painter, rect, 8, theme.GOLD if self._paused else theme.RED if self._urgent else theme.SLATE)
        symbols.draw(painter, "play" if self._paused else "pause", QPointF(h * 0.24, h * 0.34), h * 0.24, ink)
        above = rect.adjusted(h * 0.36, 0, 0, -h * 0.33)
        write(painter, time, above, h * 0.55, Style(ink, bold=True, centred=True))
        write(painter, below, rect.adjusted(3, h * 0.62, -3, 0), h * 0.29, Style(ink, centred=True))
