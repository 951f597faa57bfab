"""The main window: the ways into a game and out of it."""

from __future__ import annotations

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any, get_args

from PySide6.QtCore import QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent

from jewel_table import __version__
from jewel_table.files import settings
from jewel_table.ui.commands import Commands
from jewel_table.ui.filing import Filing, suggested_name
from jewel_table.ui.game_window import GameWindow
from jewel_table.ui.guard import guarded
from jewel_table.ui.screens.start import StartPage
from jewel_table.ui.widgets.parts import list_of, literal

# The start screen needs no game, so these are imported where they are used.
if TYPE_CHECKING:
    from jewel_table.core.match import Match
    from jewel_table.core.moves import Level
    from jewel_table.files.lessons import Lesson
    from jewel_table.ui.screens.setup import Seated
    from jewel_table.ui.sitting import Sitting

_ABOUT = (
    "Jewels in the Sand is by Stanley Anderson. Eleusis and New Eleusis are by Robert Abbott. "
    "Eleusis Express is by John Golden. "
    "This table is free software under the MIT licence. It never uses the network. "
    "It is built with Qt, © The Qt Company and others, under the GNU LGPL version 3: see NOTICES.txt "
    "beside the program, or gnu.org/licenses."
)


class MainWindow(GameWindow):
    def __init__(self, random: Random | None = None) -> None:
        super().__init__(random or Random())
        self.filing = Filing(
            self,
            self._sit,
            self._announce,
            self._flush,
            lambda file: self._leave(partial(self._show_kit, file)),
        )
        self.setAcceptDrops(True)
        self.menus.recent.aboutToShow.connect(self._list_recent)
        self._show_start()

    def commands(self) -> Commands:
        commands = super().commands()
        commands |= {
            "new": partial(self._leave, self._show_start),
            "home": partial(self._leave, self._show_start),
            "kit": partial(self._leave, self._show_kit),
            "open": self.filing.choose_and_open,
            "about": partial(self.tell, f"Jewel Table {__version__}", _ABOUT),
        }
        # macOS reads it from the bundle.
        if sys.platform != "darwin":
            commands["add-to-desktop"] = self.filing.offer_double_click
        if self.play:
            sitting = self.play.sitting
            commands["save"] = partial(self.filing.save, sitting)
            commands["save-as"] = partial(self.filing.choose_and_save, sitting)
            commands["export"] = partial(self._export, sitting)
        return commands

    def _set_up_again(self, key: str) -> None:
        (self._show_class_setup if self._class else self._show_setup)(key)

    def _show_start(self) -> None:
        self._stand_up()
        self.audience.stand_up()
        discard = partial(self.filing.discard, then=self._show_start)
        self.show_page(
            StartPage(
                self.run,
                self._show_setup,
                self._play_alone,
                self._watch,
                self._learn,
                self._show_class_setup,
                self.filing.resume,
                discard,
                self.filing.open,
            )
        )
        self._retitle()

    def _show_setup(self, key: str, seated: Seated | None = None) -> None:
        from jewel_table.ui.screens.setup import SetupPage

        self._stand_up()
        self.audience.stand_up()
        self.show_page(SetupPage(key, self._begin, self._show_start, self._show_setup, seated))

    def _show_class_setup(self, what: str | Lesson) -> None:
        from jewel_table.ui.classroom.setup import ClassSetupPage

        def begin(match: Match[Any, Any], shared: bool) -> None:
            self._begin(match)
            self.dismiss()
            self.audience.answer(shared)
            teams = [f"{seat.name}: {', '.join(seat.members)}" for seat in match.setup.seats if seat.members]
            trouble = settings.trouble()
            if len(teams) > 1 and not self.sheet:
                self.present_sheet("The teams", trouble, list_of("The teams", teams), ("OK", None))
            elif trouble and not self.sheet:
                self.tell("The class is not saved yet", trouble)

        self._stand_up()
        self.audience.stand_up()
        self.show_page(
            ClassSetupPage(self, what, begin, self._show_start if isinstance(what, str) else self._show_kit)
        )

    def _show_kit(self, lesson: Path | None = None) -> None:
        from jewel_table.ui.kit.page import KitPage

        def teach(lesson: Lesson) -> None:
            self._leave(partial(self._show_class_setup, lesson))

        self._show_start()
        self.show_page(page := KitPage(self, teach, partial(self.run, "home")))
        if lesson:
            page.shelf.take_in(lesson)

    def _export(self, sitting: Sitting) -> None:
        from jewel_table.ui.paper import output

        output.offer_exports(self, sitting, suggested_name(sitting.match))

    def _play_alone(self, key: str) -> None:
        from jewel_table.core.moves import Level
        from jewel_table.files import bests
        from jewel_table.games import GAMES
        from jewel_table.ui.screens.setup import alone

        records = [f"{level} {best}" for level in get_args(Level) if (best := bests.best(key, level))]
        text = f"The computer is the {GAMES[key].judge_title}. How hard a rule would you like?"
        text += f"\n\nYour bests, where lower is better: {', '.join(records)}." * bool(records)
        self._ask_level("Play alone", text, partial(alone, key))

    def _ask_level(self, title: str, text: str, match_at: Callable[[Level], Match[Any, Any]]) -> None:
        from jewel_table.core.moves import Level

        def begin(level: Level) -> None:
            self._begin(match_at(level))

        levels = ((level.capitalize(), partial(begin, level)) for level in get_args(Level))
        self.ask(title, text, ("Cancel", None), *levels, harmless=None)

    def _learn(self, family: str) -> None:
        from jewel_table.ui.guide.openings import first_game

        self._sit(first_game(family), None, None)

    def _watch(self, key: str) -> None:
        from jewel_table.ui.screens.setup import watched

        text = (
            "The computer looks for a rule that it has not been told, and shows its ideas. How hard a rule?"
        )
        self._ask_level("Watch the computer", text, partial(watched, key))

    def _list_recent(self) -> None:
        self.menus.recent.clear()
        for file in map(Path, settings.load().recent):
            self.menus.recent.addAction(literal(file.name), partial(self.filing.open, file))
        if self.menus.recent.isEmpty():
            self.menus.recent.addAction("Nothing yet").setEnabled(False)

    @guarded
    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if not self.sheet and any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    @guarded
    def dropEvent(self, event: QDropEvent) -> None:
        file = next(Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile())
        event.acceptProposedAction()
        QTimer.singleShot(0, self, partial(self.filing.open, file))

    @guarded
    def closeEvent(self, event: QCloseEvent) -> None:
        self._flush()
        if self.unkept or (self.play and (self.play.sitting.trouble or self.play.sitting.not_removed)):
            event.ignore()
            self._leave(self._quit_unsaved)
        elif trouble := settings.trouble():
            event.ignore()
            self.confirm("Quit without keeping it?", trouble, "Quit", self._quit_forgetting)
        else:
            self.audience.stand_up()
            self.audience.monitors.remove_signs()
            if self.isMaximized() != settings.load().maximised:
                with settings.changing() as remembered:
                    remembered.maximised = self.isMaximized()

    def _quit_forgetting(self) -> None:
        settings.give_up()
        self.close()

    def _quit_unsaved(self) -> None:
        self._show_start()
        self.close()
