"""The main window."""

from __future__ import annotations

import sys
from functools import cached_property, partial
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QKeyEvent,
    QMoveEvent,
    QResizeEvent,
    QShowEvent,
)

from jewel_table import __version__
from jewel_table.files import settings
from jewel_table.ui.pages.start import StartPage
from jewel_table.ui.projector.audience import Audience
from jewel_table.ui.runtime.commands import Command, Commands
from jewel_table.ui.runtime.guard import guarded
from jewel_table.ui.widgets.parts import Page, literal
from jewel_table.ui.widgets.shell import Shell
from jewel_table.ui.widgets.sources import files_in, pictures_in
from jewel_table.ui.window.appearance import Appearance
from jewel_table.ui.window.warm_up import LOADING

if TYPE_CHECKING:
    from jewel_table.ui.window.filing import Filing
    from jewel_table.ui.window.open_game import OpenGame
    from jewel_table.ui.window.ways import Ways

_ABOUT = (
    "Jewels in the Sand is by Stanley Anderson. Eleusis and New Eleusis are by Robert Abbott. "
    "Eleusis Express is by John Golden. "
    "This table is free software under the MIT licence. It never uses the network. "
    "It is built with Qt, © The Qt Company and others, under the GNU LGPL version 3: see NOTICES.txt "
    "beside the program, or gnu.org/licenses."
)


class MainWindow(Shell):
    """Holds at most one open game, and sees that leaving it loses nothing."""

    def __init__(self, random: Random | None = None) -> None:
        super().__init__()
        self.game: OpenGame | None = None
        self._random = random or Random()
        self._before_help: Page | None = None
        self.appearance, self.audience = Appearance(self), Audience(self)
        self.appearance.changed.connect(self._refresh_game)
        self.audience.changed.connect(self._refresh_game)
        self.setAcceptDrops(True)
        self.menus.recent.aboutToShow.connect(self._list_recent)
        self.show_start()

    @cached_property
    def _ways(self) -> Ways:
        """Everything beyond the start screen, which is loaded when it is first needed."""
        with LOADING:
            from jewel_table.ui.window.ways import Ways

        return Ways(self, self, self._random)

    @property
    def filing(self) -> Filing:
        return self._ways.filing

    @property
    def shared(self) -> bool:
        return self.audience.shared

    def commands(self) -> Commands:
        commands = super().commands() | self.audience.commands() | self.appearance.commands(bool(self.game))
        commands |= {
            "new": partial(self.leave, self.show_start),
            "home": partial(self.leave, self.show_start),
            "kit": partial(self.leave, lambda: self._ways.kit()),
            "open": lambda: self.filing.choose_and_open(),
            "about": partial(self.tell, f"Jewel Table {__version__}", _ABOUT),
        }
        if self.page.has_help:
            commands |= {"help": self._show_help, "keys": partial(self._show_help, keys=True)}
        # macOS reads it from the bundle.
        if sys.platform != "darwin":
            commands["add-to-desktop"] = lambda: self.filing.offer_double_click()
        if self.game:
            commands |= self.game.commands(commands) | self._ways.file_commands(self.game)
        return commands

    def ticked(self) -> list[str]:
        of_the_game = self.game.page.ticked() if self.game else []
        return self.audience.ticked() + self.appearance.ticked() + of_the_game

    def kept_pages(self) -> list[Page | None]:
        return [self._before_help, *([self.game.page, self.game.secrets.curtain] if self.game else [])]

    def lost_keyboard(self) -> None:
        # Some desktops activate the class's window when it opens or is touched, whatever it asks for.
        if self.audience.projector and self.audience.projector.isActiveWindow():
            self.activateWindow()
        else:
            self.cover()
            if self.game:
                self.game.page.put_notes_away()

    def hold(self, game: OpenGame | None) -> None:
        """In place of the one that was open."""
        if self.game:
            self.game.close()
        if self._before_help:
            self._before_help.deleteLater()
        self.game, self._before_help = game, None

    def leave(self, then: Command) -> None:
        """Go on, unless that would lose something that could not be saved."""
        if not self._asks_before(then):
            then()

    def _asks_before(self, leaving: Command) -> bool:
        sitting = self.game.sitting if self.game else None
        if sitting:
            sitting.flush()
        if sitting and sitting.trouble:
            save = ("Save As…", partial(self.run, "save-as"))
            unsaved = ("Leave it unsaved", leaving)
            self.ask("This game is not saved", sitting.trouble, ("Go back", None), unsaved, save)
        elif sitting and (problem := sitting.not_removed):
            self.confirm("Leave the entry in the file?", problem, "Leave", leaving)
        elif unkept := self.unkept:
            self.confirm("Leave without keeping it?", unkept, "Leave", leaving)
        else:
            return False
        return True

    def show_start(self) -> None:
        self.hold(None)
        self.audience.game_closed()
        page = StartPage(self.run)
        page.chosen.connect(lambda way, family: self._ways.go(way, family))
        page.resumed.connect(lambda entry: self.filing.resume(entry))
        page.discarded.connect(lambda entry: self.filing.discard(entry, self.show_start))
        page.opened.connect(self.open_file)
        self.show_page(page)
        self.setWindowTitle("Jewel Table")

    def open_file(self, file: Path) -> None:
        self.filing.open(file)

    def recover(self, log: Path | None) -> None:
        """After an unexpected error."""
        if self.game:
            self.game.page.view.abandon()
            self.game.sitting.try_to_keep()
        where = f" The details, with no secrets in them, are in {log}." if log else ""
        text = f"The table met a fault of its own. Your game is still here.{where}"
        self.tell("Something went wrong", text)

    def _refresh_game(self) -> None:
        if self.game:
            self.game.refresh()

    def _show_help(self, keys: bool = False) -> None:
        before = self._before_help = self.page

        def close() -> None:
            self._before_help = None
            self.show_page(before)
            # The class may have come to see this screen meanwhile.
            self._refresh_game()

        self.show_page(self._ways.help_page(close, keys))

    def _list_recent(self) -> None:
        self.menus.recent.clear()
        for file in map(Path, settings.load().recent):
            self.menus.recent.addAction(literal(file.name), partial(self.open_file, file))
        if self.menus.recent.isEmpty():
            self.menus.recent.addAction("Nothing yet").setEnabled(False)

    @guarded
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.game and not (self.sheet or event.isAutoRepeat()):
            self.game.key_pressed(event.key())

    @guarded
    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if self.game and event.key() == Qt.Key.Key_F2 and not event.isAutoRepeat():
            self.game.page.peek(False)

    @guarded
    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.audience.window_moved()

    @guarded
    def moveEvent(self, event: QMoveEvent) -> None:
        self.audience.window_moved()

    @guarded
    def showEvent(self, event: QShowEvent) -> None:
        # Under Wayland, this and the next are all that is heard of a move.
        self.windowHandle().screenChanged.connect(
            self.audience.window_moved, Qt.ConnectionType.UniqueConnection
        )

    @guarded
    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.WindowStateChange:
            self.audience.window_moved()

    @guarded
    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if not self.sheet and (files_in(event.mimeData()) or event.mimeData().hasImage()):
            event.acceptProposedAction()

    @guarded
    def dropEvent(self, event: QDropEvent) -> None:
        event.acceptProposedAction()
        if pictures := pictures_in(event.mimeData()):
            QTimer.singleShot(0, self, partial(self.add_pictures, pictures))
        elif files := files_in(event.mimeData()):
            QTimer.singleShot(0, self, partial(self.open_file, files[0]))

    @guarded
    def closeEvent(self, event: QCloseEvent) -> None:
        from jewel_table.files import progress

        if self._asks_before(self._quit_unsaved):
            event.ignore()
        elif trouble := settings.trouble() or progress.trouble():
            event.ignore()
            self.confirm("Quit without keeping it?", trouble, "Quit", self._quit_forgetting)
        else:
            self.audience.game_closed()
            self.audience.monitors.remove_signs()
            if self.isMaximized() != settings.load().maximised:
                with settings.changing() as remembered:
                    remembered.maximised = self.isMaximized()

    def _quit_forgetting(self) -> None:
        from jewel_table.files import progress

        settings.give_up()
        progress.give_up()
        self.close()

    def _quit_unsaved(self) -> None:
        self.show_start()
        self.close()
