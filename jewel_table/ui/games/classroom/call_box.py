"""The one box that a teacher types in. It keeps the focus, so it also takes the arrows and the clicker."""

from PySide6.QtCore import QElapsedTimer, QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent

from jewel_table.ui.runtime.guard import guarded, guarded_or
from jewel_table.ui.widgets.paragraph import OneParagraph

_LONE_KEY_MS = 800
_SLOW_TYPIST_MS = 3000
_MOST_LINES = 3
_ALWAYS = {Qt.Key.Key_Up: "yes", Qt.Key.Key_Down: "no", Qt.Key.Key_Escape: "cancel"}
_BLANKING = ("b", "B", ".")


class CallBox(OneParagraph):
    """Where the teacher types what the class calls out.

    A clicker blanks the screen by typing a B or a full stop, so one that nothing follows is taken for that.
    If it turns out to be the start of "ball" or ".5" after all, it is put back.
    """

    asked = Signal(str)
    """The name of an action."""
    went_right = Signal()
    _after_f5 = False

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "call")
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.blanked = self._was_blanked = False
        self.takes_letters = False
        """A lone B is then a team's answer."""
        self._taken, self._since = "", QElapsedTimer()
        self.lone_key = QTimer(self, singleShot=True, interval=_LONE_KEY_MS)
        self.lone_key.timeout.connect(self._blank)
        self._line_height = 0
        self.document().documentLayout().documentSizeChanged.connect(self._grow)

    def rescale(self, scale: float) -> None:
        self._line_height = round(24 * scale * 1.3)
        self._grow()

    def _grow(self) -> None:
        """A long guess wraps, and its earlier lines would be cut through."""
        lines = min(max(1, self.document().firstBlock().layout().lineCount()), _MOST_LINES)
        self.setFixedHeight(self._line_height + (lines - 1) * self.fontMetrics().lineSpacing() + 16)

    def _blank(self) -> None:
        if self.text in _BLANKING:
            self._taken, self._was_blanked = self.text, self.blanked
            self._since.start()
            self.set_text("")
            self.asked.emit("blank")

    def _undoes_its_own(self) -> bool:
        return bool(self.text)

    @guarded_or(False)
    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_F5:
            self._after_f5 = True
        return super().event(event)

    @guarded
    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, after_f5, self._after_f5 = Qt.Key(event.key()), self._after_f5, False
        # One button of some clickers sends F5 and Escape in turn.
        if key == Qt.Key.Key_Shift or (key == Qt.Key.Key_Escape and after_f5):
            return
        self.lone_key.stop()
        taken, self._taken = self._taken, ""
        if key in _ALWAYS or (key == Qt.Key.Key_Right and not self.text):
            if not event.isAutoRepeat():
                self.asked.emit(_ALWAYS[key]) if key in _ALWAYS else self.went_right.emit()
            return
        lone = event.text() in ((".",) if self.takes_letters else _BLANKING) and not self.text
        goes_on = event.text().isdigit() if taken == "." else event.text().isalpha() and not lone
        if taken and goes_on and not self._since.hasExpired(_SLOW_TYPIST_MS):
            self.insertPlainText(taken)
            if self.blanked != self._was_blanked:
                self.asked.emit("blank")
        super().keyPressEvent(event)
        if lone:
            self.lone_key.start()
