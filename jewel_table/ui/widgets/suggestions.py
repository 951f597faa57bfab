"""Known things that begin as the text in a field does."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, Qt
from PySide6.QtGui import QIcon, QKeyEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QLayout, QWidget

from jewel_table.core.faces import Shown, WithEmoji
from jewel_table.ui.art.illustrations import emoji_image, has_glyph
from jewel_table.ui.runtime.guard import guarded, guarded_or
from jewel_table.ui.widgets.paragraph import OneParagraph
from jewel_table.ui.widgets.parts import chip, empty, label, row

Suggest = Callable[[str], Sequence[Shown]]


class Suggestions(QWidget):
    """A row of buttons that each finish the text. Tab takes the first."""

    def __init__(self, field: OneParagraph, parent: QWidget) -> None:
        super().__init__(parent, accessibleName="Things that the computer knows")
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.setProperty("role", "paper")
        self._field, self._row = field, row(spacing=4, margin=4)
        self._suggest: Suggest | None = None
        self._above = QRectF()
        self.names: list[str] = []
        self._row.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        self.setLayout(self._row)
        self.hide()
        field.textChanged.connect(self._refresh)
        field.installEventFilter(self)

    def follow(self, suggest: Suggest | None, above: QRectF) -> None:
        """It lies just above that part of its parent."""
        self._suggest, self._above = suggest, above
        self._refresh()

    def _refresh(self) -> None:
        found = self._suggest(self._field.text) if self._suggest else ()
        if (names := list(map(str, found))) != self.names:
            self.names = names
            empty(self._row)
            self._row.addWidget(label("Press Tab for", "small", wrap=False))
            for face in found:
                each = chip(str(face), partial(self._field.type_over, str(face)))
                if isinstance(face, WithEmoji) and has_glyph(face.emoji):
                    each.setIcon(QIcon(QPixmap.fromImage(emoji_image(face.emoji))))
                self._row.addWidget(each)
                each.show()
        self.setVisible(bool(names))
        self._place()

    @guarded
    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place()

    def _place(self) -> None:
        if parent := self.parentWidget():
            left = max(0, min(self._above.left(), parent.width() - self.width()))
            self.move(QPointF(left, max(0, self._above.top() - self.height() - 4)).toPoint())
            self.raise_()

    @guarded_or(False)
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        tab = (
            isinstance(event, QKeyEvent)
            and event.type() == QEvent.Type.KeyPress
            and event.key() == Qt.Key.Key_Tab
        )
        if tab and self.names and self._field.text != self.names[0]:
            self._field.type_over(self.names[0])
            return True
        return False
