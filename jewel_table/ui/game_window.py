"""The window with a game open: which of its pages is shown, here and to the class."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent, QMoveEvent, QResizeEvent

from jewel_table.files import listing
from jewel_table.ui.commands import Command, Commands
from jewel_table.ui.displays.audience import Audience
from jewel_table.ui.guard import guarded
from jewel_table.ui.shell import Shell
from jewel_table.ui.theme import Look
from jewel_table.ui.widgets.parts import Page

# The start screen needs no game, so these are imported where they are used.
if TYPE_CHECKING:
    from jewel_table.core.match import Match
    from jewel_table.files import saves
    from jewel_table.games.classroom.state import ClassSetup
    from jewel_table.ui.screens.table_page import TablePage
    from jewel_table.ui.secret_pages import SecretPages
    from jewel_table.ui.sitting import Sitting


_RELEASE_MS = 200


def _release_memory() -> None:
    from jewel_table.ui import memory

    memory.release()


def _both(one: Command, other: Command) -> None:
    one()
    other()


class GameWindow(Shell):
    def __init__(self, random: Random) -> None:
        super().__init__()
        self.play: TablePage | None = None
        self.audience = Audience(self)
        self.audience.changed.connect(self._audience_changed)
        self._random = random
        self._before_help: Page | None = None
        self._secrets: SecretPages | None = None

    @property
    def _curtain(self) -> Page | None:
        return self._secrets.curtain if self._secrets else None

    @property
    def game_key(self) -> str:
        return "class" if self._class else self.play.sitting.match.game.key if self.play else ""

    @property
    def _class(self) -> ClassSetup | None:
        return self.play.class_setup if self.play else None

    @property
    def shared(self) -> bool:
        return self.audience.shared

    def ticked(self) -> list[str]:
        own = (
            {
                "ideas": self.play.ideas,
                "hold": self.play.sitting.paused,
                "words": self.play.words.isVisibleTo(self.play),
            }
            if self.play
            else {}
        )
        return self.audience.ticked() + [name for name, on in own.items() if on]

    def lost_keyboard(self) -> None:
        # Some desktops activate the class's window when it opens or is touched, whatever it asks for.
        if self.audience.projector and self.audience.projector.isActiveWindow():
            self.activateWindow()
        else:
            self.cover()
            if self.play:
                self.play.put_notes_away()

    def kept_pages(self) -> list[Page | None]:
        return [self.play, self._before_help, self._curtain]

    def commands(self) -> Commands:
        commands = super().commands() | self.audience.commands()
        if self.page.has_help:
            commands |= {"help": self._show_help, "keys": partial(self._show_help, keys=True)}
        if self.audience.projector and "fit" in commands:
            commands["fit"] = partial(_both, commands["fit"], self.audience.projector.view.camera.fit)
        if self.play:
            sitting = self.play.sitting
            commands["screens"] = self._show_screens
            if self._at_the_game:
                if sitting.match.can_undo:
                    commands.setdefault("undo", partial(self._undo, sitting))
                if sitting.match.can_redo:
                    commands["redo"] = sitting.redo
                if self.play.can_end_match:
                    commands["end-match"] = partial(self._end_match, sitting)
        return commands

    @property
    def _at_the_game(self) -> bool:
        return self.page is self.play or bool(self._secrets and self._secrets.showing)

    def refuse(self, sentence: str) -> None:
        if self.play:
            self.play.remark(sentence)

    def show_results(self) -> None:
        from jewel_table.core.match import Match
        from jewel_table.ui.screens.results import ResultsPage

        if self.play:
            match = self.play.sitting.match
            rematch: Command = partial(self._begin, Match(match.game, match.setup))
            if self._class and self._class.lesson:
                rematch = partial(self.run, "kit") if self._class.lesson.last else self.teach_on
            self.show_page(ResultsPage(match, rematch, self._show_game, partial(self.run, "home")))
            self._presented()

    def show_debrief(self) -> None:
        from jewel_table.core.moves import NextRound
        from jewel_table.ui.debrief.page import DebriefPage

        if self.play:
            sitting = self.play.sitting
            view = sitting.match.view()
            onward: tuple[str, Command] = ("Next rule", partial(sitting.play, NextRound(None)))
            if self._class and self._class.lesson and not self._class.lesson.last:
                onward = ("Next rule", self.teach_on)
            elif view.finished:
                onward = ("See the results", self.show_results)
            page = DebriefPage(
                sitting.bots.record_of(view), lambda: self.audience.own_look, self._show_game, onward
            )
            page.presented.connect(self._presented)
            self.show_page(page)
            page.refresh()

    def show_advice(self, text: str) -> None:
        if self.page is self.play and not self.sheet:
            # It may name a card from a private hand.
            self.ask("What to try", text, ("OK", None), secret=True)

    def recover(self, log: Path | None) -> None:
        """After an unexpected error."""
        if self.play:
            self.play.view.abandon()
            self.play.sitting.try_to_keep()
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
            save = ("Save As…", partial(self.run, "save-as"))
            self.ask(
                "This game is not saved", sitting.trouble, ("Go back", None), ("Leave it unsaved", then), save
            )
        elif sitting and (problem := sitting.not_removed):
            self.confirm("Leave the entry in the file?", problem, "Leave", then)
        elif unkept := self.unkept:
            self.confirm("Leave without keeping it?", unkept, "Leave", then)
        else:
            then()

    def _stand_up(self) -> None:
        if self.play:
            self.play.stop()
            self.play.deleteLater()
            QTimer.singleShot(_RELEASE_MS, self, _release_memory)
        for page in filter(None, (self._before_help, self._curtain)):
            page.deleteLater()
        self.play = self._before_help = self._secrets = None

    def teach_on(self) -> None:
        from jewel_table.files import saves
        from jewel_table.ui.kit import teaching

        if self.play:
            teaching.go_on(
                self,
                self.play.sitting,
                lambda match: self._sit(saves.Save(match), None, None, same_class=True),
            )

    def _begin(self, match: Match[Any, Any]) -> None:
        from jewel_table.files import saves

        self._sit(saves.Save(match), None, None)

    def _sit(
        self, save: saves.Save, named: listing.Named | None, autosave: Path | None, same_class: bool = False
    ) -> None:
        from jewel_table.games.classroom.state import ClassSetup
        from jewel_table.ui.classroom.page import ClassPage
        from jewel_table.ui.displays import feed
        from jewel_table.ui.screens.play import PlayPage
        from jewel_table.ui.secret_pages import SecretPages
        from jewel_table.ui.sitting import Sitting

        def sit() -> None:
            self._stand_up()
            sitting = Sitting(save, self._random, named, autosave)
            with_a_class = isinstance(save.match.setup, ClassSetup)
            page = (ClassPage if with_a_class else PlayPage)(sitting, self, self.run)
            self.audience.sit_down(partial(feed.projector_for, page), with_a_class, same_class)
            self.play = page
            self._secrets = SecretPages(
                self, self.audience, sitting, self._show_game, partial(self._way_back, sitting)
            )
            page.presented.connect(self._presented)
            sitting.changed.connect(self._moved)
            page.dress(self.audience.own_look)
            self._show_game()
            self._retitle()
            if not same_class:
                self._ask_who_is_looking()

        if isinstance(setup := save.match.setup, ClassSetup) and save.match.view().rule:
            # Another class may be about to play the same rule.
            text = f"{setup.class_name} has finished this round, so its rule is on the table."
            self.ask(
                "Show it?", text, ("Not now", None), ("Open it", partial(self._leave, sit)), harmless=False
            )
        else:
            self._leave(sit)

    def _ask_who_is_looking(self) -> None:
        if self._class:
            self.audience.ask(f"{self._class.class_name}’s game is open, with its secret covered.")
        elif self.shared:
            self.audience.ask("It could during the last game.")

    def _show_game(self) -> None:
        from jewel_table.core.moves import RecordRule
        from jewel_table.ui import choosing
        from jewel_table.ui.kit import teaching

        if not (self.play and self._secrets):
            return
        sitting = self.play.sitting
        turn = sitting.match.turn()
        if not turn.allows(turn.lead, RecordRule):
            self._secrets.drop()
            if self.page is not self.play:
                self.show_page(self.play)
            self.play.present()
        elif sitting.match.view().computer_judges:
            choosing.seal_unseen(sitting, sitting.match.setup.level)
        elif not teaching.seal_as_planned(sitting):
            self._secrets.show()
            self._presented()

    def _set_up_again(self, key: str) -> None:
        """Back from choosing the first secret."""
        raise NotImplementedError

    def _way_back(self, sitting: Sitting) -> Command | None:
        if not sitting.match.moves:
            return partial(self._set_up_again, sitting.match.game.known_as)
        return partial(self._undo, sitting) if sitting.match.can_undo else None

    def _moved(self) -> None:
        # The curtain stays down after the secret is sealed, until its author lifts it.
        if (
            self.page is self._curtain
            and not self._class
            and self.play
            and self.play.sitting.match.view().sealed
        ):
            self._presented()
        else:
            self._show_game()

    def _audience_changed(self) -> None:
        if not self.play:
            return
        self.play.resting = self.audience.blank
        self.play.dress(self.audience.own_look)
        writing = self.page is self._curtain and not self.shared
        if self._at_the_game and not writing:
            self._show_game()
        else:
            self.play.present()
            self.page.refresh()

    def _presented(self) -> None:
        from jewel_table.ui.debrief.page import DebriefPage
        from jewel_table.ui.displays import feed

        self.update_menus()
        if self.play:
            if projector := self.audience.projector:
                debrief = self.page if isinstance(self.page, DebriefPage) else None
                showing = feed.showing(self.play, self.audience.look, debrief.review if debrief else None)
                projector.show_table(showing, debrief.gestures if debrief else None)
            self.play.show_class(projector)

    def _undo(self, sitting: Sitting) -> None:
        from jewel_table.files import bests

        if sitting.match.undo_asks:
            why = "The players have seen what came of it. If you play on from there, the history will say so."
            if bests.at_stake(sitting.match):
                why += " The round will then not count as a personal best."
            self.confirm("Take this move back?", f"{sitting.match.to_undo}\n\n{why}", "Undo it", sitting.undo)
        else:
            sitting.undo()

    def _end_match(self, sitting: Sitting) -> None:
        from jewel_table.core.moves import EndMatch

        text = "The winner is decided on the scores so far, even if some have had more turns than others."
        self.confirm("End the match here?", text, "End it", partial(sitting.play, EndMatch(None)))

    def _show_screens(self) -> None:
        from jewel_table.ui.displays.chooser import show_screens

        show_screens(self, self.audience)

    def _show_help(self, keys: bool = False) -> None:
        from jewel_table.ui.screens.help import HelpPage

        before = self._before_help = self.page

        def close() -> None:
            self._before_help = None
            self.show_page(before)
            # The class may have come to see this screen meanwhile.
            self._audience_changed()

        self.show_page(
            HelpPage(self.game_key or "jewels", Look(stationery=self.audience.look.stationery), close, keys)
        )

    def _announce(self, sentence: str) -> None:
        self._retitle()
        if self.play:
            self.play.remark(sentence, good=True)

    def _retitle(self) -> None:
        named = self.play.sitting.named if self.play else None
        name = named.path.stem if named else self._class.class_name if self._class else ""
        self.setWindowTitle(f"{name} – Jewel Table" if name else "Jewel Table")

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
        if not self.play or self.sheet or event.isAutoRepeat():
            return
        watched = self.shared or self.audience.projector
        if event.key() == Qt.Key.Key_PageDown and self.page is self.play:
            self.run("blank") if self.audience.blank else self.play.advance()
        elif event.key() in (Qt.Key.Key_B, Qt.Key.Key_Period) and watched:
            self.run("blank")

    @guarded
    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.audience.window_moved()

    @guarded
    def moveEvent(self, event: QMoveEvent) -> None:
        self.audience.window_moved()

    @guarded
    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        self._peek_key(event, False)
