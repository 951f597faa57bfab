"""A round's notes in three trays, which are put in order by dragging or by keys."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QPixmap, QShortcut
from PySide6.QtWidgets import QWidget

from jewel_table.core.moves import Example
from jewel_table.ui.art.base import render
from jewel_table.ui.pages.kit.note_list import NoteList
from jewel_table.ui.widgets.dragging import Dragging
from jewel_table.ui.widgets.parts import column, label, row, stretched

_NAMES = ("Open with these", "Then deal these, in order", "Hold back to predict")


class Trays(QWidget):
    """The openings, the rest, and those that are held back."""

    arranged = Signal(object)
    """The three parts, as they should now be."""

    def __init__(self) -> None:
        super().__init__()
        self.trays = [NoteList(name) for name in _NAMES]
        parts = (column(label(each.accessibleName(), "reading"), each, spacing=2) for each in self.trays)
        self.setLayout(stretched(row(*parts, spacing=6), 2, 3, 2))
        Dragging(self, self.trays, self._in_hand).moved.connect(self._move)
        for key, command in (("Space", self.turn_over), ("Del", self.take_off), ("Backspace", self.take_off)):
            shortcut = QShortcut(
                QKeySequence(key), self, context=Qt.ShortcutContext.WidgetWithChildrenShortcut
            )
            shortcut.activated.connect(command)
        for tray in self.trays:
            tray.setAccessibleDescription("Shift and an arrow move a note. Space turns it over.")
            tray.itemSelectionChanged.connect(partial(self._choose_only, tray))

    def show_parts(
        self, parts: Sequence[Sequence[Example]], domain: str, disputed: frozenset[Example]
    ) -> None:
        for tray, part in zip(self.trays, parts, strict=True):
            tray.show_notes(part, domain, disputed)

    @property
    def _parts(self) -> list[list[Example]]:
        return [list(tray.examples) for tray in self.trays]

    @property
    def _chosen(self) -> list[tuple[int, int]]:
        """The tray and the place of the note that is picked out, if one is."""
        return [(at, index.row()) for at, tray in enumerate(self.trays) for index in tray.selectedIndexes()]

    def turn_over(self) -> None:
        for tray, place in self._chosen:
            parts = self._parts
            parts[tray][place] = Example(parts[tray][place].face, not parts[tray][place].jewel)
            self.arranged.emit(parts)
            self.trays[tray].setCurrentRow(place)

    def take_off(self) -> None:
        for tray, place in self._chosen:
            parts = self._parts
            del parts[tray][place]
            self.arranged.emit(parts)

    def _choose_only(self, tray: NoteList) -> None:
        for other in self.trays if tray.selectedIndexes() else ():
            if other is not tray:
                other.clearSelection()

    def _in_hand(self, tray: int, place: int) -> QPixmap:
        return render(self.trays[tray].art(place), self.devicePixelRatioF(), -4)

    def _move(self, tray: int, place: int, to: int, at: int) -> None:
        parts = self._parts
        parts[to].insert(at, parts[tray].pop(place))
        self.arranged.emit(parts)
