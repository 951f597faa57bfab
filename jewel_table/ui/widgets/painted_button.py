"""A real button that looks like a piece of art."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy

from jewel_table.ui.art.base import Art
from jewel_table.ui.runtime.commands import Command
from jewel_table.ui.runtime.guard import guarded


class PaintedButton(QPushButton):
    """Its art is told whether it is `lit`, by the keyboard or the pointer."""

    def __init__(self, art: Callable[..., Art], name: str, command: Command) -> None:
        super().__init__(autoDefault=True)
        self._art = art
        self.setAccessibleName(name)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.clicked.connect(lambda: command())

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._art(self.width(), self.height(), lit=self.hasFocus() or self.underMouse()).paint(painter)
