"""The start screen."""

from collections.abc import Callable
from datetime import date, datetime
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QPainter, QPaintEvent, Qt
from PySide6.QtWidgets import QBoxLayout, QPushButton, QSizePolicy, QWidget

from jewel_table.files import listing, settings
from jewel_table.ui.art import theme
from jewel_table.ui.art.base import inset
from jewel_table.ui.art.lettering import Style, write_cut
from jewel_table.ui.games.registry import LISTINGS, Listing
from jewel_table.ui.runtime.commands import Command
from jewel_table.ui.runtime.guard import guarded
from jewel_table.ui.widgets.frame import framed
from jewel_table.ui.widgets.parts import (
    Page,
    Painted,
    button,
    column,
    label,
    panel,
    row,
    scrolling,
    stretched,
)

_WAYS_IN = {
    "friends": ("New game", "New game of {}"),
    "alone": ("Play alone", "Play {} alone"),
    "class": ("With a class", "{} with a class"),
    "watch": ("Watch", "Watch the computer play {}"),
    "learn": ("Learn it in two minutes", "Learn {} in two minutes"),
}
"""What each button says, and what a screen reader says."""
_LISTED = 10


class _Row(QPushButton):
    """A game to go back to: two lines that are cut short instead of widening the list."""

    def __init__(self, title: str, detail: str, command: Command) -> None:
        super().__init__(autoDefault=True)
        self._lines = (title, detail)
        self.setProperty("look", "row")
        self.setAccessibleName(f"{title}, {detail}")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(lambda: command())

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        room = inset(self.rect().toRectF(), 12, self.height() * 0.1)
        with QPainter(self) as painter:
            for place, text in enumerate(self._lines):
                line = room.adjusted(0, 0, 0, -room.height() / 2).translated(0, place * room.height() / 2)
                style = Style(theme.PENCIL if place else theme.INK, bold=not place)
                write_cut(painter, text, line, self.height() * (0.24 if place else 0.27), style)


def _when(seconds: float) -> str:
    moment = datetime.fromtimestamp(seconds)
    day = {0: "today", 1: "yesterday"}.get((date.today() - moment.date()).days)
    return f"{day} {moment:%H:%M}" if day else f"{moment.day} {moment:%b %Y}"


class StartPage(Page):
    """A card for each game, beside the games that can be gone back to."""

    chosen = Signal(str, str)
    """A way in, and the family of games that it is for."""
    resumed = Signal(object)
    discarded = Signal(object)
    opened = Signal(Path)

    def __init__(self, run: Callable[[str], None]) -> None:
        super().__init__()
        subtitle = label("Can you find the secret rule?", "large")
        actions = {"kit": "Teacher’s kit", "open": "Open…", "help": "How to play"}
        buttons = [button(text, partial(run, name)) for name, text in actions.items()]
        games = [self._card(family, each) for family, each in LISTINGS.items()]
        shelf = panel("paper", column(scrolling(self._shelf()), margin=14))
        body = stretched(row(*games, shelf, spacing=16), *[10] * len(games), 9)
        self.setLayout(framed("Jewel Table", [subtitle, *buttons], body, []))

    def _shelf(self) -> QBoxLayout:
        older = listing.newest_first()
        files = [Path(name) for name in settings.load().recent]
        shelf = column(spacing=6)

        def add(group: list[listing.Entry], to: QBoxLayout) -> None:
            for entry in group:
                detail = f"{_when(entry.changed)} · {entry.label.players}"
                game = _Row(entry.label.title, detail, partial(self.resumed.emit, entry))
                remove = button("×", partial(self.discarded.emit, entry), "chip")
                remove.setAccessibleName("Remove this game")
                remove.setToolTip("Remove this game")
                to.addLayout(stretched(row(game, remove, spacing=6), 1, 0))

        def add_more(to: QBoxLayout) -> None:
            """A few at a time, since a school's laptop can have hundreds."""
            entries, older[:] = listing.labelled(older[:_LISTED]), older[_LISTED:]
            for heading, finished in (("Continue", False), ("Finished", True)):
                if group := [entry for entry in entries if entry.label.finished is finished]:
                    to.addWidget(label(heading, "hand"))
                    add(group, to)
            if older:
                more = button("Show older games", lambda: add_more(rest), "chip")
                more.clicked.connect(more.hide)
                to.addLayout(rest := column(more, spacing=6))

        add_more(shelf)
        if files:
            shelf.addWidget(label("Recent files", "hand"))
        for file in files:
            shelf.addWidget(_Row(file.name, str(file.parent), partial(self.opened.emit, file)))
        if not shelf.count():
            note = "Every move is saved as you play. Unfinished games wait for you here."
            shelf.addWidget(label("Continue", "hand"))
            shelf.addWidget(label(note))
        shelf.addStretch(1)
        return shelf

    def _card(self, family: str, game: Listing) -> QWidget:
        buttons: list[QWidget] = []
        for way in game.ways_in:
            text, spoken = _WAYS_IN[way]
            look = "plain" if buttons else "primary"
            buttons.append(button(text, partial(self.chosen.emit, way, family), look))
            buttons[-1].setAccessibleName(spoken.format(game.title))
        pairs = (row(*buttons[at : at + 2], spacing=6) for at in range(0, len(buttons), 2))
        words = (label(game.title, "hand"), label(game.blurb))
        card = column(Painted(game.emblem), *words, *pairs, spacing=9, margin=16)
        return panel("paper", stretched(card, 1))
