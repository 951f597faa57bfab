"""A black sheet over a whole window, for when the class should look at the teacher."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QWidget

from jewel_table.ui.art import theme
from jewel_table.ui.art.lettering import Style, write
from jewel_table.ui.runtime.guard import guarded, guarded_or


class Blackout(QWidget):
    """Covers a window in black until it is lifted."""

    lifted = Signal()
    """By a click or a key. Only a letter or a digit then goes on to whatever has the focus."""

    def __init__(self, window: QWidget, way_back: str = "") -> None:
        super().__init__(window)
        self._window, self._way_back = window, way_back
        self.setAccessibleName("The screen is blank")
        self.hide()
        window.installEventFilter(self)

    def draw(self, down: bool) -> None:
        self.setGeometry(self._window.rect())
        self.setVisible(down)
        self.raise_()

    @guarded_or(False)
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self.setGeometry(self._window.rect())
        return False

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(theme.BLACK))
            foot = self.rect().toRectF().adjusted(0, self.height() - 40, 0, 0)
            write(painter, self._way_back, foot, 16, Style("#79819a", centred=True))

    @guarded
    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.lifted.emit()

    @guarded
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.isAutoRepeat() or event.key() == Qt.Key.Key_Shift:
            return
        self.lifted.emit()
        focus = QApplication.focusWidget()
        if event.text().isalnum() and event.key() != Qt.Key.Key_B and focus and focus is not self:
            QApplication.sendEvent(focus, event)
