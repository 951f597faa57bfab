"""Typing on the table. It is a real text field, so input methods and screen readers work."""

from PySide6.QtCore import QEvent, QMimeData, Qt, Signal
from PySide6.QtGui import (
    QClipboard,
    QGuiApplication,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QPaintEvent,
    QTextCursor,
    QTextOption,
)
from PySide6.QtWidgets import QTextEdit, QWidget

from jewel_table.core.text import spelling
from jewel_table.files.layout import LONGEST_TYPING
from jewel_table.ui import theme
from jewel_table.ui.art.lettering import Style, write
from jewel_table.ui.guard import guarded, guarded_or
from jewel_table.ui.table.contract import Writing

ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_SMALLEST = 11


class OneParagraph(QTextEdit):
    """Plain text that wraps. Enter hands it in."""

    entered = Signal()
    refused = Signal(str)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent, acceptRichText=False, tabChangesFocus=True)
        self.setAcceptDrops(False)
        self._copied: set[str] = set()
        QGuiApplication.clipboard().dataChanged.connect(self._note_copy)

    @property
    def text(self) -> str:
        return self.toPlainText()[:LONGEST_TYPING]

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
        if len(source.text()) + len(self.toPlainText()) > LONGEST_TYPING:
            self.refused.emit(f"That is far too long to paste here: {len(source.text()):,} characters.")
        else:
            self.insertPlainText(" ".join(source.text().splitlines()))


class Writer(OneParagraph):
    edited = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._writing: Writing | None = None
        self._look = ""
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.textChanged.connect(self._typed)
        self.hide()

    def ask_for_a_keyboard(self) -> None:
        """A touch goes through the field to the note, so Qt would never bring one up."""
        if self.hasFocus():
            QGuiApplication.inputMethod().show()

    def follow(self, writing: Writing | None) -> None:
        self._writing = None
        if not writing:
            self.hide()
            self.set_text("")
            return
        if writing.text != self.text:
            self.set_text(writing.text)
        option = QTextOption(Qt.AlignmentFlag.AlignHCenter if writing.on_note else Qt.AlignmentFlag.AlignLeft)
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        self.document().setDefaultTextOption(option)
        self.setAccessibleName(writing.purpose)
        # The whole of a note can be grabbed, writing and all.
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, writing.on_note)
        self.setGeometry(writing.rect.toRect())
        self._writing = writing
        self.show()
        self._fit(writing)
        self.viewport().update()

    def _typed(self) -> None:
        if self._writing:
            self._writing.typed(self.text)
            self._fit(self._writing)
            self.viewport().update()
            self.edited.emit()

    def _fit(self, writing: Writing) -> None:
        trial, size = self.document().clone(), round(writing.size)
        trial.setDocumentMargin(0)
        trial.setTextWidth(writing.rect.width() - (10 if writing.on_note else 26))
        while True:
            trial.setDefaultFont(theme.font(size, theme.HAND, bold=True))
            spare = writing.rect.height() - trial.size().height() - (8 if writing.on_note else 14)
            if spare >= 0 or size <= _SMALLEST:
                break
            size -= 1
        if writing.on_note:
            frame = f"background: transparent; border: none; padding-top: {max(0, int(spare / 2))}px;"
        else:
            frame = f"background: white; border: 3px solid {theme.GOLD}; border-radius: 8px; padding: 0 5px;"
        ink = theme.RED if len(self.text) > writing.limit else theme.INK
        letters = f'color: {ink}; font-family: "{theme.HAND}"; font-size: {size}px; font-weight: bold;'
        look = f"QTextEdit {{ {frame} {letters} }}"
        if look != self._look:
            self._look = look
            self.setStyleSheet(look)

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        writing = self._writing
        # Qt's own placeholder cannot be centred or shrunk.
        composing = self.document().firstBlock().layout().preeditAreaText()
        if writing and self.document().isEmpty() and not composing:
            room = self.viewport().rect().toRectF().adjusted(8, 0, -4, 0)
            room.setHeight(min(room.height(), self.document().size().height()))
            with QPainter(self.viewport()) as painter:
                write(
                    painter,
                    writing.placeholder,
                    room,
                    writing.size * 0.9,
                    Style("#5f6880", theme.HAND, centred=writing.on_note),
                )

    def _undoes_its_own(self) -> bool:
        return bool(self.text and self._writing and self._writing.undoes)
