"""A round's notes in three trays, which are put in order by dragging or by keys."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QLabel, QWidget

from jewel_table.core.moves import Example
from jewel_table.ui.art.base import render
from jewel_table.ui.pages.kit.note_list import NoteList
from jewel_table.ui.runtime.guard import guarded
from jewel_table.ui.widgets.parts import column, label, row, stretched

_NAMES = ("Open with these", "Then deal these, in order", "Hold back to predict")
_STEPS = {Qt.Key.Key_Left: (0, -1), Qt.Key.Key_Right: (0, 1), Qt.Key.Key_Up: (-1, 0), Qt.Key.Key_Down: (1, 0)}


class _Tray(NoteList):
    """One part of the list. It reports what is done to its notes."""

    carried, dropped = Signal(QPoint), Signal(QPoint)
    """Where the pointer is on the screen."""
    keyed = Signal(Qt.Key)
    _pressed: QPoint | None = None
    _carrying = False

    @guarded
    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        at = event.position().toPoint()
        self._pressed = at if event.button() == Qt.MouseButton.LeftButton and self.itemAt(at) else None

    @guarded
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pressed is not None:
            travelled = (event.position().toPoint() - self._pressed).manhattanLength()
            self._carrying |= travelled >= QApplication.startDragDistance()
        if self._carrying:
            self.carried.emit(event.globalPosition().toPoint())

    @guarded
    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        carrying, self._pressed, self._carrying = self._carrying, None, False
        if carrying:
            self.dropped.emit(event.globalPosition().toPoint())

    @guarded
    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, shifted = Qt.Key(event.key()), event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        if key in (Qt.Key.Key_Space, Qt.Key.Key_Delete, Qt.Key.Key_Backspace) or (shifted and key in _STEPS):
            self.keyed.emit(key)
        else:
            super().keyPressEvent(event)

    def place_at(self, point: QPoint) -> int:
        """Where a note that is dropped there goes: in the place of the one under it, or at the end."""
        under = self.indexAt(self.viewport().mapFromGlobal(point))
        return under.row() if under.isValid() else self.count()


class Trays(QWidget):
    """The openings, the rest, and those that are held back."""

    arranged = Signal(object)
    """The three parts, as they should now be."""

    def __init__(self) -> None:
        super().__init__()
        self.trays = [_Tray(name) for name in _NAMES]
        self._in_hand = QLabel(self)
        self._in_hand.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._in_hand.hide()
        parts = (column(label(each.accessibleName(), "reading"), each, spacing=2) for each in self.trays)
        self.setLayout(stretched(row(*parts, spacing=6), 2, 3, 2))
        for tray in self.trays:
            tray.setAccessibleDescription("Shift and an arrow move a note. Space turns it over.")
            tray.carried.connect(self._carry)
            tray.dropped.connect(self._drop)
            tray.keyed.connect(self._key)
            tray.itemSelectionChanged.connect(lambda tray=tray: self._choose_only(tray))

    def show_parts(
        self, parts: Sequence[Sequence[Example]], domain: str, disputed: frozenset[Example]
    ) -> None:
        for tray, part in zip(self.trays, parts, strict=True):
            tray.show_notes(part, domain, disputed)

    @property
    def chosen(self) -> tuple[int, int] | None:
        """The tray and the place of the note that is picked out."""
        found = ((at, index.row()) for at, tray in enumerate(self.trays) for index in tray.selectedIndexes())
        return next(found, None)

    def turn_over(self) -> None:
        if chosen := self.chosen:
            self._put(*chosen, turned=True)

    def take_off(self) -> None:
        self._put(None, 0)

    def _choose_only(self, tray: _Tray) -> None:
        for other in self.trays if tray.selectedIndexes() else ():
            if other is not tray:
                other.clearSelection()

    def _put(self, tray: int | None, place: int, turned: bool = False) -> None:
        """The chosen note goes there, or with no tray, away."""
        if not (chosen := self.chosen):
            return
        parts = [list(each.examples) for each in self.trays]
        note = parts[chosen[0]].pop(chosen[1])
        if tray is not None:
            place = min(max(place, 0), len(parts[tray]))
            parts[tray].insert(place, Example(note.face, note.jewel != turned))
        self.arranged.emit(parts)
        if tray is not None:
            self.trays[tray].setCurrentRow(place)
            self.trays[tray].setFocus()

    def _carry(self, point: QPoint) -> None:
        if self._in_hand.isHidden() and (chosen := self.chosen):
            self._in_hand.setPixmap(
                render(self.trays[chosen[0]].art(chosen[1]), self.devicePixelRatioF(), -4)
            )
            self._in_hand.adjustSize()
            self._in_hand.show()
            self._in_hand.raise_()
        self._in_hand.move(self.mapFromGlobal(point) - self._in_hand.rect().center())

    def _drop(self, point: QPoint) -> None:
        self._in_hand.hide()
        for at, tray in enumerate(self.trays):
            if tray.rect().contains(tray.mapFromGlobal(point)):
                self._put(at, tray.place_at(point))

    def _key(self, key: Qt.Key) -> None:
        if key in _STEPS and (chosen := self.chosen):
            tray = min(max(chosen[0] + _STEPS[key][0], 0), len(self.trays) - 1)
            self._put(tray, chosen[1] + _STEPS[key][1] if tray == chosen[0] else self.trays[tray].count())
        elif key == Qt.Key.Key_Space:
            self.turn_over()
        else:
            self.take_off()
