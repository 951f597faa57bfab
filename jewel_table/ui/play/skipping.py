"""Cutting the moment of discovery short."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from jewel_table.ui.runtime.guard import guarded_or
from jewel_table.ui.table.scene import TableScene
from jewel_table.ui.widgets.paragraph import ENTER_KEYS

_PRESSES = (QEvent.Type.KeyPress, QEvent.Type.MouseButtonPress, QEvent.Type.TouchBegin)
_ONWARD = (*ENTER_KEYS, Qt.Key.Key_Space, Qt.Key.Key_PageDown)


class Skipping(QObject):
    """Hears any key or press in a page's window, whichever widget it is meant for."""

    skipped = Signal()

    def __init__(self, scene: TableScene, page: QWidget) -> None:
        super().__init__(page)
        self._scene, self._page = scene, page
        self.skipped.connect(scene.motion.finish)

    def listen(self) -> None:
        if self._scene.proclaiming and (window := self._page.window().windowHandle()):
            window.installEventFilter(self)

    @guarded_or(False)
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not self._scene.proclaiming:
            watched.removeEventFilter(self)
        elif event.type() in _PRESSES:
            self.skipped.emit()
            # A key that would go on to the next round only skips, or the results would never be seen.
            return isinstance(event, QKeyEvent) and event.key() in _ONWARD and self._page.isEnabled()
        return False
