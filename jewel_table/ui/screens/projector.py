"""The second window. It has a scene of its own, and is only ever handed what is public."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QCloseEvent, QGuiApplication, QKeyEvent, QResizeEvent, QScreen

from jewel_table.core.game import View
from jewel_table.files.layout import Layout
from jewel_table.ui import theme
from jewel_table.ui.guard import guarded
from jewel_table.ui.screens.bars import PromptBar, TopBar
from jewel_table.ui.screens.widgets import Page, column, stretched
from jewel_table.ui.table.picture import unit_for
from jewel_table.ui.table.public import public_picture
from jewel_table.ui.table.view import TableView


class Projector(Page):
    closed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setWindowTitle("Jewel Table: projector")
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.setStyleSheet(theme.style_sheet(1))
        self.top, self.view, self.prompt = TopBar(), TableView(), PromptBar()
        self.setLayout(stretched(column(self.top, self.view, self.prompt, spacing=0), 0, 1, 0))
        self._shown: tuple[View, Layout] | None = None
        self._screen_name: str | None = None
        self.view.resized.connect(self._resized)
        application = QGuiApplication.instance()
        if isinstance(application, QGuiApplication):
            application.screenRemoved.connect(self._unplugged)

    def open_beside(self, own: QScreen) -> bool:
        """Full screen on another display. With none, it is an ordinary window, and this returns False."""
        other = next((screen for screen in QGuiApplication.screens() if screen != own), None)
        if other:
            self._screen_name = other.name()
            self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
            self.setScreen(other)
            # Without this it would go full screen on the laptop.
            self.setGeometry(other.geometry())
            self.showFullScreen()
        else:
            self.resize(own.availableSize() * 0.6)
            self.show()
        return other is not None

    def show_table(self, title: str, view: View, layout: Layout, outcome: str) -> None:
        lead, animate = view.turn.lead, self._shown is not None
        self._shown = (view, layout)
        self.top.show_view(title, view, lead)
        self.prompt.text.say(
            None if lead is None else view.setup.names[lead], f"{view.turn.task} {outcome}".strip()
        )
        self._draw(animate)

    def _resized(self) -> None:
        self._draw(animate=False)

    def _draw(self, animate: bool) -> None:
        if self._shown:
            self.view.present(public_picture(*self._shown, self.view.room, self.top.seat_places()), animate)

    def _unplugged(self, screen: QScreen) -> None:
        """Left alone, it would jump full screen onto the laptop."""
        if screen.name() == self._screen_name:
            self.close()

    @guarded
    def resizeEvent(self, event: QResizeEvent) -> None:
        scale = unit_for(self.size().toSizeF()) * 1.15
        self.top.rescale(scale)
        self.prompt.rescale(scale)

    @guarded
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Escape, Qt.Key.Key_F5):
            self.close()
        elif event.key() == Qt.Key.Key_F11:
            self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    @guarded
    def closeEvent(self, event: QCloseEvent) -> None:
        self.closed.emit()
