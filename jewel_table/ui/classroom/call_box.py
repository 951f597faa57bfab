"""The one box that a teacher types in. It keeps the focus, so it also takes the arrows and the clicker."""

from PySide6.QtCore import QElapsedTimer, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent

from jewel_table.ui.guard import guarded
from jewel_table.ui.table.writer import OneParagraph

LONE_B_MS = 800
_SLOW_TYPIST_MS = 3000
_ALWAYS = {Qt.Key.Key_Up: "yes", Qt.Key.Key_Down: "no", Qt.Key.Key_Escape: "cancel"}
_WHEN_EMPTY = {Qt.Key.Key_Right: "split", Qt.Key.Key_Period: "blank"}


class CallBox(OneParagraph):
    """A clicker blanks the screen by typing a B, so a B that nothing follows is taken for that.

    If it turns out to be the start of a word after all, it is put back.
    """

    asked = Signal(str)
    """The name of an action."""

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "call")
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.blanked = False
        self._taken, self._since = "", QElapsedTimer()
        self.lone_b = QTimer(self, singleShot=True, interval=LONE_B_MS)
        self.lone_b.timeout.connect(self._blank)

    def _blank(self) -> None:
        if self.text in ("b", "B"):
            self._taken = self.text
            self._since.start()
            self.set_text("")
            self.asked.emit("blank")

    def _undoes_its_own(self) -> bool:
        return bool(self.text)

    @guarded
    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, letter = Qt.Key(event.key()), event.text().isalpha()
        if key == Qt.Key.Key_Shift:
            return
        self.lone_b.stop()
        taken, self._taken = self._taken, ""
        lone_b = letter and key == Qt.Key.Key_B and not self.text
        name = _ALWAYS.get(key) or (
            None if self.text else "blank" if lone_b and self.blanked else _WHEN_EMPTY.get(key)
        )
        if name:
            if not event.isAutoRepeat():
                self.asked.emit(name)
            return
        if letter and not lone_b and taken and not self._since.hasExpired(_SLOW_TYPIST_MS):
            self.insertPlainText(taken)
            if self.blanked:
                self.asked.emit("blank")
        super().keyPressEvent(event)
        if lone_b:
            self.lone_b.start()
