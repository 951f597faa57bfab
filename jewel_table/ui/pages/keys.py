"""The page of Help that lists every key."""

from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QGridLayout, QScrollArea

from jewel_table.ui.play.game import GameUi
from jewel_table.ui.widgets.actions import ACTIONS, PLAY
from jewel_table.ui.widgets.parts import column, label, scrolling

_ALWAYS = (
    ("Enter", "The gold button"),
    ("Tab, Space", "Go to the next button, and press it"),
    ("Arrows", "Choose a card or a note"),
    ("Esc", "Put it back"),
    ("F2, held down", "Peek at your rule"),
    ("Page Down", "Go on, with a clicker"),
    ("B or full stop", "Blank the class’s screen"),
)


def _as_printed_here(keys: str) -> str:
    native = QKeySequence.SequenceFormat.NativeText
    return QKeySequence.listFromString(keys)[0].toString(native)


def keys_of(ui: GameUi[Any]) -> QScrollArea:
    actions = (each for name, each in {**ui.actions, **ACTIONS}.items() if name not in ui.unused_actions)
    keyed = sorted(actions, key=lambda each: each.menu != PLAY)
    own = [(_as_printed_here(each.keys), each.label) for each in keyed if each.keys]
    listed, grid = [*_ALWAYS, *own], QGridLayout()
    grid.setHorizontalSpacing(14)
    grid.setVerticalSpacing(3)
    down = -(-len(listed) // 2)
    for place, (keys, use) in enumerate(listed):
        half, line = divmod(place, down)
        grid.addWidget(label(keys, "reading", wrap=False), line, 2 * half)
        grid.addWidget(label(use.rstrip("…")), line, 2 * half + 1)
        grid.setColumnStretch(2 * half + 1, 1)
    area = scrolling(column(grid, None))
    area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    area.setProperty("role", "reading")
    area.setAccessibleName("Keys")
    return area
