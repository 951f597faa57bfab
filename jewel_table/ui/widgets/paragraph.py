"""A text field for one paragraph. It is a real one, so input methods and screen readers work."""

from PySide6.QtCore import QEvent, QMimeData, Qt, Signal
from PySide6.QtGui import QClipboard, QGuiApplication, QKeyEvent, QKeySequence, QTextCursor
from PySide6.QtWidgets import QTextEdit, QWidget

from jewel_table.core import limits
from jewel_table.core.text import spelling
from jewel_table.ui.runtime.guard import guarded, guarded_or
from jewel_table.ui.widgets.sources import pictures_in

ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


class OneParagraph(QTextEdit):
    """Plain text that wraps. Enter hands it in."""

    entered = Signal()
    refused = Signal(str)
    pictured = Signal(object)
    """The pictures that were pasted in place of text."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent, acceptRichText=False, tabChangesFocus=True)
        self.setAcceptDrops(False)
        self._copied: set[str] = set()
        QGuiApplication.clipboard().dataChanged.connect(self._note_copy)

    @property
    def text(self) -> str:
        return self.toPlainText()[: limits.TYPING]

    def set_text(self, text: str) -> None:
        """This also forgets the field's own undo history."""
        self.setPlainText(text)
        self.moveCursor(QTextCursor.MoveOperation.End)

    def wipe_secret(self) -> None:
        """Empty the field, and see that what was in it cannot be pasted anywhere."""
        clipboard, secret = QGuiApplication.clipboard(), spelling(self.text)
        held = spelling(clipboard.text())
        if held and (held in self._copied or held in secret or (secret and secret in held)):
            clipboard.clear()
        self._copied.clear()
        self.set_text("")
        if clipboard.supportsSelection():
            clipboard.clear(QClipboard.Mode.Selection)

    def _note_copy(self) -> None:
        # The text may be changed afterwards, and what was copied would still give it away.
        if self.hasFocus():
            self._copied.add(spelling(self.textCursor().selectedText()))

    def type_over(self, text: str) -> None:
        """As if typed, so that Undo brings back what was there."""
        self.selectAll()
        self.insertPlainText(text)
        self.setFocus()

    @guarded
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            # They come from a clicker, and are the window's business.
            event.ignore()
        elif event.modifiers() == Qt.KeyboardModifier.AltModifier and event.text().isdigit():
            # It was meant for a choice that is not there, and must not end up in the text.
            event.ignore()
        elif event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.entered.emit()

    def _undoes_its_own(self) -> bool:
        """Otherwise Undo and Redo are meant for the game."""
        return True

    @guarded_or(False)
    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            keys = QKeySequence.StandardKey
            if not self._undoes_its_own() and (event.matches(keys.Undo) or event.matches(keys.Redo)):
                event.ignore()
                return True
        return super().event(event)

    @guarded
    def insertFromMimeData(self, source: QMimeData) -> None:
        if pictures := pictures_in(source):
            self.pictured.emit(pictures)
        elif len(source.text()) + len(self.toPlainText()) > limits.TYPING:
            self.refused.emit(f"That is far too long to paste here: {len(source.text()):,} characters.")
        else:
            self.insertPlainText(" ".join(source.text().splitlines()))
