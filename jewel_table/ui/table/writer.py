"""Typing on the table."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QGuiApplication, QPainter, QPaintEvent, QTextOption
from PySide6.QtWidgets import QWidget

from jewel_table.ui.art import theme
from jewel_table.ui.art.lettering import Style, write
from jewel_table.ui.runtime.guard import guarded
from jewel_table.ui.table.contract import Writing
from jewel_table.ui.widgets.paragraph import OneParagraph

_SMALLEST = 11


class Writer(OneParagraph):
    """The one text field on a table. It goes wherever something is being written, and fits its type there."""

    edited = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._writing: Writing | None = None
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
            if writing.offered:
                self.selectAll()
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
            trial.setDefaultFont(theme.font(size, bold=True))
            spare = writing.rect.height() - trial.size().height() - (8 if writing.on_note else 14)
            if spare >= 0 or size <= _SMALLEST:
                break
            size -= 1
        if writing.on_note:
            frame = f"background: transparent; border: none; padding-top: {max(0, int(spare / 2))}px;"
        else:
            frame = f"background: white; border: 3px solid {theme.GOLD}; border-radius: 8px; padding: 0 5px;"
        ink = theme.RED if len(self.text) > writing.limit else theme.INK
        letters = f"color: {ink}; font-size: {size}px; font-weight: bold;"
        look = f"QTextEdit {{ {frame} {letters} }}"
        if look != self.styleSheet():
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
            style = Style("#5f6880", centred=writing.on_note)
            with QPainter(self.viewport()) as painter:
                write(painter, writing.placeholder, room, writing.size * 0.9, style)

    def _undoes_its_own(self) -> bool:
        return bool(self.text and self._writing and self._writing.undoes)
