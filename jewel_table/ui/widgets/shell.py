"""The frame of the window: one page at a time, a sheet over it, and menus that follow the page."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QApplication,
    QLineEdit,
    QMainWindow,
    QPlainTextEdit,
    QStackedWidget,
    QTextEdit,
    QWidget,
)

from jewel_table.ui.art import theme
from jewel_table.ui.art.stationery import Stationery
from jewel_table.ui.runtime.commands import Command, Commands
from jewel_table.ui.runtime.guard import guarded
from jewel_table.ui.widgets.actions import Menus
from jewel_table.ui.widgets.parts import Page
from jewel_table.ui.widgets.sheet import Choice, Sheet
from jewel_table.ui.widgets.sources import Source, pictures_in


def _edit_text(how: str) -> None:
    if isinstance(field := QApplication.focusWidget(), QLineEdit | QTextEdit | QPlainTextEdit):
        getattr(field, how)()


class Shell(QMainWindow):
    """The window as its pages see it: it shows one of them, asks questions, and runs actions by name."""

    def __init__(self) -> None:
        super().__init__()
        self.setMinimumSize(theme.SMALLEST_WINDOW)
        self._pages = QStackedWidget()
        self.setCentralWidget(self._pages)
        self.page = Page()
        self._pages.addWidget(self.page)
        self.sheet: Sheet | None = None
        self.menus = Menus(self, self.run)
        self._scale, self._stationery = 0.0, Stationery()

    def commands(self) -> Commands:
        """What can be done just now."""
        editing: Commands = {name: partial(_edit_text, name) for name in ("cut", "copy")}
        editing["paste"] = self._paste
        return self.page.commands() | editing | self._always()

    def _paste(self) -> None:
        if pictures := pictures_in(QApplication.clipboard().mimeData()):
            self.add_pictures(pictures)
        else:
            _edit_text("paste")

    def add_pictures(self, sources: Sequence[Source]) -> None:
        if not self.page.add_pictures(sources):
            where = "A picture can go on a note in Jewels in the Sand, or in a teacher’s list of examples."
            self.tell("There is nowhere to put a picture", where)

    def _always(self) -> Commands:
        return {"quit": self.close, "full-screen": self._toggle_full_screen}

    def ticked(self) -> list[str]:
        """The switches in the menus that are on."""
        return []

    def kept_pages(self) -> list[Page | None]:
        """Pages that will be shown again. Any other is destroyed when it is left, with all typed into it."""
        return []

    @property
    def unkept(self) -> str:
        """What would be lost by leaving, on this page or on one that waits behind it."""
        return " ".join(filter(None, (page.unkept for page in {self.page, *self.kept_pages()} if page)))

    def _possible(self) -> Commands:
        return self._always() if self.sheet else self.commands()

    def run(self, name: str) -> None:
        if command := self._possible().get(name):
            command()
        # A switch ticks itself when it is clicked, whatever comes of it.
        if name in self.menus.actions and self.menus.actions[name].isCheckable():
            self.update_menus()

    def update_menus(self) -> None:
        self.menus.update(self._possible(), self.ticked())

    def show_page(self, page: Page) -> None:
        if page is not self.page:
            self.page.cover()
        self.page = page
        page.rescale(self._scale or 1)
        self._pages.addWidget(page)
        self._pages.setCurrentWidget(page)
        for old in [self._pages.widget(place) for place in range(self._pages.count())]:
            if old and old is not page:
                self._pages.removeWidget(old)
                if old not in self.kept_pages():
                    old.deleteLater()
        if not self.sheet:
            page.take_focus()
        self.update_menus()

    def ask(
        self,
        title: str,
        text: str,
        *choices: Choice,
        harmless: bool | None = True,
        body: QWidget | None = None,
        secret: bool = False,
    ) -> None:
        self.dismiss()
        self.sheet = sheet = Sheet(self, title, text, choices, harmless, body, secret)
        sheet.answered.connect(self.dismiss)
        sheet.acted.connect(lambda: self.page.refresh())
        sheet.setGeometry(self.rect())
        sheet.show()
        self._pages.setEnabled(False)
        sheet.buttons[-1 if harmless else 0].setFocus()
        self.update_menus()
        self.page.cover()

    def present_sheet(
        self, title: str, text: str, body: QWidget | None, *choices: Choice, secret: bool = False
    ) -> None:
        """A sheet with more on it than words. Enter takes the last choice."""
        self.ask(title, text, *choices, body=body, secret=secret)
        if body and body.focusPolicy() != Qt.FocusPolicy.NoFocus:
            body.setFocus()

    def cover(self) -> None:
        """Hide anything secret, since somebody else may be looking."""
        if self.sheet and self.sheet.secret:
            self.dismiss()
        self.page.cover()

    def conceal(self) -> None:
        """The displays have changed with no game open."""
        self.cover()
        for page in filter(None, (self.page, *self.kept_pages())):
            page.conceal()

    def lost_keyboard(self) -> None:
        self.cover()

    def tell(self, title: str, text: str) -> None:
        self.ask(title, text, ("OK", None))

    def confirm(self, title: str, text: str, yes: str, then: Command, secret: bool = False) -> None:
        self.ask(title, text, ("No, go back", None), (yes, then), harmless=False, secret=secret)

    def dismiss(self) -> None:
        if self.sheet:
            sheet, self.sheet = self.sheet, None
            self._pages.setEnabled(True)
            sheet.hide()
            sheet.deleteLater()
            self.page.take_focus()
            self.update_menus()

    def colour_buttons(self, stationery: Stationery) -> None:
        before, self._stationery = self._stationery, stationery
        if self._scale and stationery != before:
            self.setStyleSheet(theme.style_sheet(self._scale, stationery))

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    @guarded
    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._scale != (scale := theme.scale_for(self.size())):
            self._scale = scale
            self.setStyleSheet(theme.style_sheet(scale, self._stationery))
            self.page.rescale(scale)
        if self.sheet:
            self.sheet.setGeometry(self.rect())

    @guarded
    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.ActivationChange and not self.isActiveWindow():
            self.lost_keyboard()
