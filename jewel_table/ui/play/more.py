"""The buttons that the bar has no room for."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QWidget

from jewel_table.ui.play.bars import Buttons
from jewel_table.ui.runtime.guard import guarded
from jewel_table.ui.widgets.actions import Actions
from jewel_table.ui.widgets.parts import chip, column


class More(QFrame):
    """A list that opens above its button, and closes when anything is done."""

    def __init__(self, run: Callable[[str], None], known: Actions, page: QWidget) -> None:
        super().__init__(page)
        self.setAccessibleName("More things to do")
        self.setProperty("role", "more")
        self._run, self._page = run, page
        self.button, self._buttons = chip("More", self._toggle, "plain"), Buttons(self._choose, known)
        self._buttons.box.setDirection(QBoxLayout.Direction.TopToBottom)
        self.setLayout(column(self._buttons, margin=8))
        self._offered: Sequence[tuple[str, str, str]] = ()
        self.hide()

    def offer(self, wanted: Sequence[tuple[str, str, str]]) -> None:
        if wanted != self._offered:
            self._offered = wanted
            self._buttons.offer(wanted)
            self.hide()
        self.button.setVisible(bool(wanted))

    def _toggle(self) -> None:
        self.setVisible(not self.isVisible())
        self._buttons.box.activate()
        self.adjustSize()
        corner = self.button.mapTo(self._page, QPoint(self.button.width(), -12))
        self.move(corner - QPoint(self.width(), self.height()))
        self.raise_()
        if self.isVisible() and self.button.hasFocus() and (first := self._buttons.box.itemAt(0)):
            (first.widget() or self).setFocus(Qt.FocusReason.TabFocusReason)

    def _choose(self, name: str) -> None:
        self._run(name)
        self.hide()

    @guarded
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.button.setFocus()
            self.hide()
        else:
            event.ignore()
