"""Moving entries within and between lists, by dragging or with Shift and the arrows."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPixmap
from PySide6.QtWidgets import QApplication, QLabel, QListWidget, QWidget

from jewel_table.ui.runtime.guard import guarded_or

_STEPS = {Qt.Key.Key_Left: (0, -1), Qt.Key.Key_Right: (0, 1), Qt.Key.Key_Up: (-1, 0), Qt.Key.Key_Down: (1, 0)}


class Dragging(QObject):
    """Reports each move, and leaves making it to its owner. Qt's own dragging would not work by touch."""

    moved = Signal(int, int, int, int)
    """The list and the place that an entry comes from, and those that it goes to."""

    def __init__(
        self, over: QWidget, lists: Sequence[QListWidget], look: Callable[[int, int], QPixmap]
    ) -> None:
        """An entry is carried `over` that widget, with the `look` of its list and place."""
        super().__init__(over)
        self._over, self._lists, self._look = over, lists, look
        self._viewports = [each.viewport() for each in lists]
        self._held: tuple[int, int, QPoint] | None = None
        self._in_hand = QLabel(over)
        self._in_hand.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._in_hand.hide()
        for each in (*lists, *self._viewports):
            each.installEventFilter(self)

    @guarded_or(False)
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and watched in self._lists:
            return self._key(self._lists.index(watched), event)
        if not (isinstance(event, QMouseEvent) and watched in self._viewports):
            return False
        which, point = self._viewports.index(watched), event.globalPosition().toPoint()
        if event.type() == QEvent.Type.MouseButtonPress:
            under = self._lists[which].indexAt(event.position().toPoint())
            left = event.button() == Qt.MouseButton.LeftButton
            self._held = (which, under.row(), point) if left and under.isValid() else None
        elif event.type() == QEvent.Type.MouseMove and self._held:
            self._carry(*self._held, point)
            return True
        elif event.type() == QEvent.Type.MouseButtonRelease and (held := self._held):
            self._held = None
            return self._drop(*held[:2], point)
        return False

    def _carry(self, which: int, place: int, start: QPoint, point: QPoint) -> None:
        if self._in_hand.isHidden() and (point - start).manhattanLength() >= QApplication.startDragDistance():
            self._in_hand.setPixmap(self._look(which, place))
            self._in_hand.adjustSize()
            self._in_hand.show()
            self._in_hand.raise_()
        self._in_hand.move(self._over.mapFromGlobal(point) - self._in_hand.rect().center())

    def _drop(self, which: int, place: int, point: QPoint) -> bool:
        """It takes the place of the entry under it, or goes at the end."""
        if self._in_hand.isHidden():
            return False
        self._in_hand.hide()
        for to, each in enumerate(self._lists):
            if each.isVisible() and each.rect().contains(each.mapFromGlobal(point)):
                under = each.indexAt(each.viewport().mapFromGlobal(point))
                self._move(which, place, to, under.row() if under.isValid() else each.count())
        return True

    def _key(self, which: int, event: QKeyEvent) -> bool:
        step, place = _STEPS.get(Qt.Key(event.key())), self._lists[which].currentRow()
        if not (step and place >= 0 and event.modifiers() & Qt.KeyboardModifier.ShiftModifier):
            return False
        to = which + step[0]
        if 0 <= to < len(self._lists) and self._lists[to].isVisible():
            self._move(which, place, to, place + step[1] if to == which else self._lists[to].count())
        return True

    def _move(self, which: int, place: int, to: int, at: int) -> None:
        at = min(max(at, 0), self._lists[to].count() - (to == which))
        self.moved.emit(which, place, to, at)
        self._lists[to].setCurrentRow(at)
        self._lists[to].setFocus()
