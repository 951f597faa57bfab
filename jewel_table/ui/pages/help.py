"""How to play: short pages, each beside a moment from an example game, drawn by the real table."""

import tomllib
from functools import partial
from typing import Any

import msgspec
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QGridLayout, QScrollArea

from jewel_table.core.match import Match
from jewel_table.core.resources import resource
from jewel_table.files import folders, saves
from jewel_table.games import SAVED_GAMES
from jewel_table.ui.art.theme import Look
from jewel_table.ui.games.registry import game_ui
from jewel_table.ui.play.game import GameUi
from jewel_table.ui.play.results import results_of
from jewel_table.ui.runtime.commands import Command
from jewel_table.ui.runtime.guard import guarded
from jewel_table.ui.table.picture import Sight
from jewel_table.ui.table.view import TableView
from jewel_table.ui.widgets.actions import ACTIONS, PLAY
from jewel_table.ui.widgets.frame import framed
from jewel_table.ui.widgets.log import Log
from jewel_table.ui.widgets.parts import (
    Page,
    Part,
    button,
    column,
    empty,
    label,
    panel,
    row,
    scrolling,
    stretched,
)


class _Leaf(msgspec.Struct):
    """One page of Help."""

    title: str
    text: str
    moves: int | None = None
    """How far into the example game its picture is."""


_KEYS = _Leaf("Keys", "")
_KEYS_OF_EVERY_GAME = (
    ("Enter", "The gold button"),
    ("Tab, Space", "Go to the next button, and press it"),
    ("Arrows", "Choose a card or a note"),
    ("Esc", "Put it back"),
    ("Alt and a number", "Choose what your rule means"),
    ("F2, held down", "Peek at your rule"),
    ("Page Down", "Go on, with a clicker"),
    ("B or full stop", "Blank the class’s screen"),
)


def _leaves(game: str) -> list[_Leaf]:
    table = tomllib.loads(resource("help", f"{game}.toml").read_text(encoding="utf-8"))
    return [*msgspec.convert(table["page"], list[_Leaf]), _KEYS]


def _as_printed_here(keys: str) -> str:
    native = QKeySequence.SequenceFormat.NativeText
    return " or ".join(each.toString(native) for each in QKeySequence.listFromString(keys))


def _keys_of(ui: GameUi[Any]) -> QScrollArea:
    """The page that lists every key."""
    actions = (each for name, each in {**ui.actions, **ACTIONS}.items() if name not in ui.unused_actions)
    keyed = sorted(actions, key=lambda each: each.menu != PLAY)
    own = [(_as_printed_here(each.keys), each.label) for each in keyed if each.keys]
    listed, grid = [*_KEYS_OF_EVERY_GAME, *own], QGridLayout()
    grid.setHorizontalSpacing(14)
    grid.setVerticalSpacing(3)
    down = -(-len(listed) // 2)
    for place, (keys, use) in enumerate(listed):
        half, line = divmod(place, down)
        grid.addWidget(label(keys, "reading", wrap=" or " in keys), line, 2 * half)
        grid.addWidget(label(use.rstrip("…")), line, 2 * half + 1)
        grid.setColumnStretch(2 * half + 1, 1)
    area = scrolling(column(grid, None))
    area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    area.setProperty("role", "reading")
    area.setAccessibleName("Keys")
    return area


class HelpPage(Page):
    """A tab for each game that has help, a leaf at a time."""

    has_help = False

    def __init__(self, game: GameUi[Any] | None, look: Look, close: Command, keys: bool = False) -> None:
        super().__init__()
        self._close = close
        self.view = TableView()
        self.view.table.look = look
        self.view.resized.connect(partial(self._illustrate, False))
        self.heading, self._count = label(role="heading"), label(wrap=False)
        self.text = Log("Help", on_paper=True, gap=14)
        self._previous = button("Previous", partial(self._turn, -1))
        self._next = button("Next", partial(self._turn, 1), "primary")
        every = (game_ui(each) for each in SAVED_GAMES.values())
        self._games = {ui.help_name: ui for ui in every if resource("help", f"{ui.help_name}.toml").exists()}
        self._tabs = {
            key: button(ui.help_title, partial(self._open, key), "chip") for key, ui in self._games.items()
        }
        for tab in self._tabs.values():
            tab.setCheckable(True)
        self._keys = column()
        paper = panel("paper", column(self.heading, self.text, self._keys, margin=18))
        self._frame = panel("clear", stretched(column(None, self.view, None, spacing=0), 1, 5, 1))
        foot: list[Part] = [row(button("Close help", close), None), self._count, self._previous, self._next]
        body = stretched(row(self._frame, paper, spacing=16), 13, 7)
        self.setLayout(framed("How to play", [None, *self._tabs.values()], body, foot))
        for arrow, by in ((Qt.Key.Key_Left, -1), (Qt.Key.Key_Right, 1)):
            QShortcut(QKeySequence(arrow), self).activated.connect(partial(self._turn, by))
        self._open(game.help_name if game and game.help_name in self._games else next(iter(self._games)))
        if keys:
            self._turn(-1)

    def take_focus(self) -> None:
        self._next.setFocus()

    def _open(self, game: str) -> None:
        self._game, self._leaves, self._place = game, _leaves(game), 0
        self._example = saves.read(resource("examples", f"{game}{folders.SUFFIX}"))
        for key, tab in self._tabs.items():
            tab.setChecked(key == game)
        self._turn(0)
        self.take_focus()

    def _turn(self, by: int) -> None:
        self._place = (self._place + by) % len(self._leaves)
        leaf = self._leaves[self._place]
        self._previous.setEnabled(self._place > 0)
        self.heading.setText(leaf.title)
        self.text.show_lines([(" ".join(part.split()), False) for part in leaf.text.strip().split("\n\n")])
        self.text.setVisible(leaf is not _KEYS)
        empty(self._keys)
        if leaf is _KEYS:
            self._keys.addWidget(_keys_of(self._games[self._game]))
        self._count.setText(f"{self._place + 1} of {len(self._leaves)}")
        self._frame.setVisible(leaf.moves is not None)
        self._illustrate(animate=by != 0)

    def _illustrate(self, animate: bool) -> None:
        example = self._example.match
        match: Match[Any, Any] = Match(example.game, example.setup)
        for move in example.moves[: self._leaves[self._place].moves or 0]:
            match.replay(move)
        sight = Sight(self.view.room, results=results_of(match))
        self.view.table.motion.finish()
        self.view.present(game_ui(match.game).picture(match.view(), self._example.layout, sight), animate)

    @guarded
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._close()
        else:
            super().keyPressEvent(event)
