"""The main window: which page follows which, and the game that is open."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any, get_args

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent

from jewel_table import __version__
from jewel_table.core.match import Match
from jewel_table.core.moves import EndMatch, Level, RecordRule
from jewel_table.files import bests, saves, settings, summary
from jewel_table.games import GAMES
from jewel_table.ui.commands import Command, Commands
from jewel_table.ui.filing import Filing
from jewel_table.ui.guard import guarded
from jewel_table.ui.screens.help import HelpPage
from jewel_table.ui.screens.projector import Projector
from jewel_table.ui.screens.results import ResultsPage
from jewel_table.ui.screens.setup import SetupPage, alone
from jewel_table.ui.screens.start import StartPage
from jewel_table.ui.screens.widgets import Page, literal
from jewel_table.ui.shell import Shell
from jewel_table.ui.table.public import public_layout

# These bring in the rule language, so they are imported when a game begins and the start screen need not
# wait.
if TYPE_CHECKING:
    from jewel_table.ui.screens.play import PlayPage
    from jewel_table.ui.sitting import Sitting

_ABOUT = (
    "Jewels in the Sand is by Stanley Anderson, and Eleusis is by Robert Abbott. "
    "This table is free software under the MIT licence. It is built with Qt, and never uses the network."
)


class MainWindow(Shell):
    def __init__(self, random: Random | None = None) -> None:
        super().__init__()
        self.play: PlayPage | None = None
        self.projector: Projector | None = None
        self.filing = Filing(self, self._sit, self._announce, self._flush)
        self._random = random or Random()
        self._before_help: Page | None = None
        self._curtain: Page | None = None
        self.setAcceptDrops(True)
        self.menus.recent.aboutToShow.connect(self._list_recent)
        self._show_start()

    @property
    def game_key(self) -> str:
        return self.play.sitting.match.game.key if self.play else ""

    def kept_pages(self) -> list[Page | None]:
        return [self.play, self._before_help]

    def commands(self) -> Commands:
        commands = super().commands()
        commands |= {
            "new": partial(self._leave, self._show_start),
            "home": partial(self._leave, self._show_start),
            "open": self.filing.choose_and_open,
            "about": partial(self.tell, f"Jewel Table {__version__}", _ABOUT),
        }
        if not isinstance(self.page, HelpPage):
            commands["help"] = self._show_help
        if self.play:
            sitting = self.play.sitting
            commands["save"] = partial(self.filing.save, sitting)
            commands["save-as"] = partial(self.filing.choose_and_save, sitting)
            commands["project"] = self._toggle_projector
            if self.page in (self.play, self._curtain):
                if sitting.match.can_undo:
                    commands.setdefault("undo", partial(self._undo, sitting))
                if sitting.match.can_redo:
                    commands["redo"] = sitting.redo
                if sitting.match.turn().allows(None, EndMatch):
                    commands["end-match"] = partial(self._end_match, sitting)
        return commands

    def refuse(self, sentence: str) -> None:
        if self.play:
            self.play.remark(sentence)

    def show_results(self) -> None:
        if self.play:
            match = self.play.sitting.match
            rematch = partial(self._begin, Match(match.game, match.setup))
            self.show_page(ResultsPage(match, rematch, self._show_game, partial(self.run, "home")))

    def recover(self, log: Path | None) -> None:
        """After an unexpected error."""
        if self.play:
            self.play.view.abandon()
            self.play.sitting.keep()
        where = f" The details, with no secrets in them, are in {log}." if log else ""
        self.tell(
            "Something went wrong", f"The table met a fault of its own. Your game is still here.{where}"
        )

    def _flush(self) -> None:
        if self.play:
            self.play.sitting.flush()

    def _leave(self, then: Command) -> None:
        """Go on, unless that would lose moves that could not be autosaved."""
        sitting = self.play.sitting if self.play else None
        self._flush()
        if sitting and sitting.trouble:
            save = ("Save As…", partial(self.filing.choose_and_save, sitting))
            self.ask(
                "This game is not saved", sitting.trouble, ("Go back", None), ("Leave it unsaved", then), save
            )
        else:
            then()

    def _stand_up(self) -> None:
        if self.play:
            self.play.stop()
            self.play.deleteLater()
        if self._before_help:
            self._before_help.deleteLater()
        self.play = self._before_help = self._curtain = None

    def _show_start(self) -> None:
        self._stand_up()
        if self.projector:
            self.projector.close()
        discard = partial(self.filing.discard, then=self._show_start)
        self.show_page(
            StartPage(
                self.run, self._show_setup, self._play_alone, self.filing.resume, discard, self.filing.open
            )
        )
        self._retitle()

    def _show_setup(self, key: str) -> None:
        self._stand_up()
        self.show_page(SetupPage(key, self._begin, self._show_start))

    def _play_alone(self, key: str) -> None:
        def begin(level: Level) -> None:
            self._begin(alone(key, level))

        records = [f"{level} {best}" for level in get_args(Level) if (best := bests.best(key, level))]
        text = f"The computer is the {GAMES[key].judge_title}. How hard a rule would you like?"
        text += f"\n\nYour bests, where lower is better: {', '.join(records)}." * bool(records)
        levels = ((level.capitalize(), partial(begin, level)) for level in get_args(Level))
        self.ask("Play alone", text, ("Cancel", None), *levels, harmless=None)

    def _begin(self, match: Match[Any, Any]) -> None:
        self._sit(saves.Save(match), None, None)

    def _sit(self, save: saves.Save, named: saves.Named | None, autosave: Path | None) -> None:
        from jewel_table.ui.screens.play import PlayPage
        from jewel_table.ui.sitting import Sitting

        def sit() -> None:
            self._stand_up()
            sitting = Sitting(save, self._random, named, autosave)
            self.play = PlayPage(sitting, self, self.run)
            self.play.presented.connect(self._presented)
            sitting.changed.connect(self._moved)
            self._show_game()
            self._retitle()

        self._leave(sit)

    def _show_game(self) -> None:
        from jewel_table.ui import computer
        from jewel_table.ui.screens.curtain import Curtain

        if not self.play:
            return
        sitting = self.play.sitting
        turn = sitting.match.turn()
        if turn.allows(turn.lead, RecordRule) and sitting.match.view().computer_judges:
            computer.seal_unseen(sitting, sitting.match.setup.level)
        elif turn.allows(turn.lead, RecordRule):
            back: Command | None = partial(self._undo, sitting) if sitting.match.can_undo else None
            if not sitting.match.moves:
                back = partial(self._show_setup, self.game_key)
            self._curtain = Curtain(sitting, self._show_game, back)
            self.show_page(self._curtain)
            self._presented()
        else:
            if self.page is not self.play:
                self.show_page(self.play)
            self.play.present()

    def _moved(self) -> None:
        # The curtain stays down after the secret is sealed, until its author lifts it.
        if self.page is self._curtain and self.play and self.play.sitting.match.view().sealed:
            self._presented()
        else:
            self._show_game()

    def _presented(self) -> None:
        self.update_menus()
        if self.play:
            self.play.show_projecting(self.projector is not None)
        if self.projector and self.play:
            match = self.play.sitting.match
            view = match.view()
            outcome = summary.outcome(match) if view.finished else ""
            self.projector.show_table(
                match.game.title, view, public_layout(view, self.play.sitting.layout), outcome
            )

    def _undo(self, sitting: Sitting) -> None:
        if sitting.match.undo_asks:
            why = "The players have seen what came of it. If you play on from there, the history will say so."
            self.confirm("Take this move back?", f"{sitting.match.to_undo}\n\n{why}", "Undo it", sitting.undo)
        else:
            sitting.undo()

    def _end_match(self, sitting: Sitting) -> None:
        text = "The winner is decided on the scores so far, even if some have had more turns than others."
        self.confirm("End the match here?", text, "End it", partial(sitting.play, EndMatch(None)))

    def _show_help(self) -> None:
        before = self._before_help = self.page

        def close() -> None:
            self._before_help = None
            self.show_page(before)

        self.show_page(HelpPage(self.game_key or "jewels", close))

    def _toggle_projector(self) -> None:
        if self.projector:
            self.projector.close()
            return
        self.projector = projector = Projector()
        projector.closed.connect(self._projector_closed)
        if not projector.open_beside(self.screen()):
            self._announce("There is no second display, so the projector is an ordinary window.")
        self._presented()

    def _projector_closed(self) -> None:
        if self.projector:
            self.projector.deleteLater()
            self.projector = None
            self._presented()

    def _announce(self, sentence: str) -> None:
        self._retitle()
        if self.play:
            self.play.remark(sentence, good=True)

    def _retitle(self) -> None:
        named = self.play.sitting.named if self.play else None
        self.setWindowTitle(f"{named.path.stem} – Jewel Table" if named else "Jewel Table")

    def _list_recent(self) -> None:
        self.menus.recent.clear()
        for file in map(Path, settings.load().recent):
            self.menus.recent.addAction(literal(file.name), partial(self.filing.open, file))
        if self.menus.recent.isEmpty():
            self.menus.recent.addAction("Nothing yet").setEnabled(False)

    def _peek_key(self, event: QKeyEvent, held: bool) -> None:
        if (
            event.key() == Qt.Key.Key_F2
            and not event.isAutoRepeat()
            and self.page is self.play
            and not self.sheet
        ):
            self.play.peek(held)

    @guarded
    def keyPressEvent(self, event: QKeyEvent) -> None:
        self._peek_key(event, True)

    @guarded
    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        self._peek_key(event, False)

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
        if self.play and self.play.sitting.trouble:
            event.ignore()
            self._leave(self._quit_unsaved)
        elif self.projector:
            self.projector.close()

    def _quit_unsaved(self) -> None:
        self._show_start()
        self.close()
