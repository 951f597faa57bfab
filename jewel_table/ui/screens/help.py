"""How to play: short pages, each beside a moment from an example game, drawn by the real table."""

import tomllib
from functools import partial
from typing import Any

import msgspec
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QPushButton

from jewel_table.core.match import Match
from jewel_table.core.resources import resource
from jewel_table.files import folders, saves
from jewel_table.games import GAMES
from jewel_table.ui.commands import Command
from jewel_table.ui.guard import guarded
from jewel_table.ui.screens.keys import keys_of
from jewel_table.ui.screens.scoreboard import Log
from jewel_table.ui.table.view import TableView
from jewel_table.ui.theme import Look
from jewel_table.ui.widgets.parts import Page, button, column, empty, label, panel, row, stretched


class _Leaf(msgspec.Struct):
    title: str
    text: str
    moves: int | None = None
    """How far into the example game its picture is."""


_KEYS = _Leaf("Keys", "")


def _leaves(game: str) -> list[_Leaf]:
    table = tomllib.loads(resource("help", f"{game}.toml").read_text(encoding="utf-8"))
    return [*msgspec.convert(table["page"], list[_Leaf]), _KEYS]


class HelpPage(Page):
    has_help = False

    def __init__(self, game: str, look: Look, close: Command, keys: bool = False) -> None:
        super().__init__()
        self._close = close
        self.view = TableView()
        self.view.table.look = look
        self.view.resized.connect(partial(self._illustrate, False))
        self.heading, self.text, self._count = (
            label(role="heading"),
            Log("Help", on_paper=True, gap=14),
            label(wrap=False),
        )
        self._previous, self._next = (
            button("Previous", partial(self._turn, -1)),
            button("Next", partial(self._turn, 1), "primary"),
        )
        self._tabs: dict[str, QPushButton] = {}
        for key, title in (
            {key: each.title for key, each in GAMES.items()} | {"class": "With a class"}
        ).items():
            self._tabs[key] = button(title, partial(self._open, key))
            self._tabs[key].setCheckable(True)
        top = row(label("How to play", "title", wrap=False), None, *self._tabs.values())
        self._keys = column()
        paper = panel("paper", column(self.heading, self.text, self._keys, margin=18))
        self._frame = panel("night", stretched(column(None, self.view, None, spacing=0), 1, 5, 1))
        foot = row(button("Close help", close), None, self._count, self._previous, self._next, spacing=14)
        self.setLayout(
            stretched(
                column(
                    top, stretched(row(self._frame, paper, spacing=16), 13, 7), foot, spacing=12, margin=20
                ),
                0,
                1,
                0,
            )
        )
        for arrow, by in ((Qt.Key.Key_Left, -1), (Qt.Key.Key_Right, 1)):
            QShortcut(QKeySequence(arrow), self).activated.connect(partial(self._turn, by))
        self._open(game)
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
            self._keys.addWidget(keys_of(self._game))
        self._count.setText(f"{self._place + 1} of {len(self._leaves)}")
        self._frame.setVisible(leaf.moves is not None)
        self._illustrate(animate=by != 0)

    def _illustrate(self, animate: bool) -> None:
        # It brings in the rule language, which the start screen does not wait for.
        from jewel_table.ui.displays.public import public_picture

        example = self._example.match
        match: Match[Any, Any] = Match(example.game, example.setup)
        for move in example.moves[: self._leaves[self._place].moves or 0]:
            match.replay(move)
        self.view.present(public_picture(match.view(), self._example.layout, self.view.room), animate)

    @guarded
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._close()
        else:
            super().keyPressEvent(event)
