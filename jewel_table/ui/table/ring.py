"""The outline that shows that the keyboard is on the table."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QRegion
from PySide6.QtWidgets import QWidget

from jewel_table.ui.art import theme
from jewel_table.ui.runtime.guard import guarded

_THICKNESS = 3


class Ring(QWidget):
    """Outlines its parent."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._around = parent
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def surround(self) -> None:
        rect = self._around.rect()
        self.setGeometry(rect)
        self.setMask(QRegion(rect) - QRegion(rect.adjusted(_THICKNESS, _THICKNESS, -_THICKNESS, -_THICKNESS)))
        self.show()

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(theme.FOCUS))
