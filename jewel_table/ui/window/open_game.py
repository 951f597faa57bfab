"""One match in the window: which of its pages is shown, here and to the class."""

from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from jewel_table.core.match import Match
from jewel_table.core.moves import EndMatch, NextRound, RecordRule
from jewel_table.core.points import RoundResult
from jewel_table.core.puzzle import Tally
from jewel_table.files import bests, progress
from jewel_table.ui.art.theme import Look
from jewel_table.ui.debrief.page import DebriefPage
from jewel_table.ui.games.registry import game_ui
from jewel_table.ui.pages.results import ResultsPage
from jewel_table.ui.pages.secret.pages import SecretPages
from jewel_table.ui.play import choosing
from jewel_table.ui.play.sitting import Sitting
from jewel_table.ui.projector.audience import Audience
from jewel_table.ui.projector.awake import Awake
from jewel_table.ui.projector.feed import Feed
from jewel_table.ui.projector.window import Projector
from jewel_table.ui.runtime import memory
from jewel_table.ui.runtime.commands import Command, Commands
from jewel_table.ui.widgets.shell import Shell
from jewel_table.ui.window.appearance import Appearance
from jewel_table.ui.window.screens import show_screens

_RELEASE_MS = 200


def _both(one: Command, other: Command) -> None:
    one()
    other()


class OpenGame(QObject):
    """One match in the window: its sitting, its pages, and what the projector is shown."""

    round_ended = Signal(RoundResult)
    followed = Signal(object, bool)
    """Another match is wanted in its place, and whether that carries on from it with the same class."""
    set_up_again, rehearsed = Signal(), Signal()
    puzzle_ended, puzzle_shared = Signal(str, object), Signal(str, object)
    """Its player's name, and its tally."""
    puzzle_left = Signal(str, object, bool)
    """The same, and whether the next one is wanted, or the map."""

    def __init__(self, shell: Shell, audience: Audience, appearance: Appearance, sitting: Sitting) -> None:
        super().__init__(shell)
        self.shell, self._audience, self._appearance, self.sitting = shell, audience, appearance, sitting
        self.ui = game_ui(sitting.match.game)
        self.page = self.ui.page(sitting, self)
        self.secrets = SecretPages(shell, audience, sitting, self._show_game, self._way_back)
        self._awake = Awake(self) if self.ui.with_a_class else None
        self._feed: Feed | None = None
        self._debrief: DebriefPage | None = None
        self._rounds_ended = self._count_rounds_ended()
        self.page.presented.connect(self._presented)
        sitting.changed.connect(self._moved)

    def show(self, same_class: bool) -> None:
        self.shell.menus.list_game(self.ui.actions, self.ui.unused_actions)
        self.page.dress(self._look)
        self._show_game()
        self.retitle()
        # In case its stars could not be written at the time.
        self._count_the_stars()
        if not same_class and self.ui.with_a_class:
            self._audience.ask(f"{self.owner}’s game is open, with its secret covered.")
        elif not same_class and self.shared:
            self._audience.ask("It could during the last game.")

    def close(self) -> None:
        self.page.stop()
        if self._awake:
            self._awake.stop()
        self.shell.menus.list_game({}, ())
        for part in filter(None, (self.page, self.secrets.curtain, self._feed, self)):
            part.deleteLater()
        QTimer.singleShot(_RELEASE_MS, self.shell, memory.release)

    @property
    def owner(self) -> str:
        return self.ui.owner(self.sitting.match.setup)

    @property
    def shared(self) -> bool:
        return self._audience.shared

    @property
    def _look(self) -> Look:
        """The size and contrast are for whichever screen the class sees."""
        return self._appearance.plain_look if self._audience.projector else self._appearance.look

    @property
    def _at_the_game(self) -> bool:
        return self.shell.page is self.page or self.secrets.showing

    def make_projector(self) -> Projector:
        self._feed = Feed(self.ui, self.page)
        return self._feed.projector

    def commands(self, others: Commands) -> Commands:
        """Its own, given the `others` that the window and its page have."""
        match = self.sitting.match
        commands: Commands = {"screens": partial(show_screens, self.shell, self._audience, self._appearance)}
        if (projector := self._audience.projector) and "fit" in others:
            commands["fit"] = partial(_both, others["fit"], projector.view.camera.fit)
        if self.sitting.rehearsal:
            commands |= dict.fromkeys(("rehearsed", "home", "kit"), self.rehearsed.emit)
        if self._at_the_game:
            if match.can_undo:
                commands["undo"] = others.get("undo", self._undo)
            if match.can_redo:
                commands["redo"] = self.sitting.redo
            if match.turn().allows(None, EndMatch):
                commands["end-match"] = self._end_match
        return commands

    def key_pressed(self, key: int) -> None:
        """One that no field or button has taken."""
        at_the_table = self.shell.page is self.page
        if key == Qt.Key.Key_F2 and at_the_table:
            self.page.peek(True)
        elif key == Qt.Key.Key_PageDown and at_the_table:
            self.shell.run("blank") if self._audience.blank else self.page.advance()
        elif key in (Qt.Key.Key_B, Qt.Key.Key_Period) and (self.shared or self._audience.projector):
            self.shell.run("blank")

    def retitle(self) -> None:
        name = self.sitting.named.path.stem if self.sitting.named else self.owner
        self.shell.setWindowTitle(f"{name} – Jewel Table" if name else "Jewel Table")

    def refresh(self) -> None:
        """Who is looking has changed, or how the table should look."""
        self.page.resting = self._audience.blank
        self.page.dress(self._look)
        writing = self.shell.page is self.secrets.curtain and not self.shared
        if self._at_the_game and not writing:
            self._show_game()
        else:
            self.page.present()
            self.shell.page.refresh()

    def refuse(self, sentence: str) -> None:
        self.page.remark(sentence)

    def reassure(self, sentence: str) -> None:
        self.page.remark(sentence, good=True)

    def carry_on_with(self, match: Match[Any, Any]) -> None:
        self.followed.emit(match, True)

    def leave_the_puzzle(self, for_the_next: bool) -> None:
        self.puzzle_left.emit(*self._puzzle, for_the_next)

    def share_the_puzzle(self) -> None:
        self.puzzle_shared.emit(*self._puzzle)
        self.reassure("Your result has been copied. Paste it into a message: it does not give the rule away.")

    @property
    def _puzzle(self) -> tuple[str, Tally | None]:
        return self.sitting.match.setup.names[-1], self.sitting.match.view().tally

    def _count_the_stars(self) -> None:
        name, tally = self._puzzle
        if tally and tally.found is not None:
            self.puzzle_ended.emit(name, tally)
            if trouble := progress.trouble():
                self.refuse(trouble)

    def show_results(self) -> None:
        match, run = self.sitting.match, self.shell.run
        rematch = partial(self.followed.emit, Match(match.game, self.ui.rematch(match.setup)), False)
        again: tuple[str, Command] = ("Play again" if match.setup.level else "Rematch", rematch)
        if next_part := self.ui.next_part(self.sitting, self):
            again = ("Next rule", next_part)
        elif self.ui.lesson_title(match.setup):
            again = ("The lessons", partial(run, "kit"))
        self.shell.show_page(ResultsPage(match, again, self._show_game, partial(run, "home")))
        self._presented()

    def show_debrief(self) -> None:
        sitting, view = self.sitting, self.sitting.match.view()
        onward: tuple[str, Command] = ("Next rule", partial(sitting.play, NextRound(None)))
        if next_part := self.ui.next_part(sitting, self):
            onward = ("Next rule", next_part)
        elif view.tally:
            onward = ("Next puzzle", partial(self.leave_the_puzzle, True))
        elif view.finished:
            onward = ("See the results", self.show_results)
        self._debrief = page = DebriefPage(
            sitting.bots.record_of(view), lambda: self._look, self._show_game, onward
        )
        page.presented.connect(self._presented)
        self.shell.show_page(page)
        page.refresh()

    def show_advice(self, text: str) -> None:
        self.page.remark()
        if self.shell.page is self.page and not self.shell.sheet:
            # It may name a card from a private hand.
            self.shell.ask("What to try", text, ("OK", None), secret=True)

    def _show_game(self) -> None:
        match = self.sitting.match
        if not match.turn().allows(match.turn().lead, RecordRule):
            self.secrets.drop()
            if self.shell.page is not self.page:
                self.shell.show_page(self.page)
            self.page.present()
        elif match.view().computer_judges:
            choosing.seal_unseen(self.sitting, match.setup.level, match.setup.drawn_about)
        elif not self.ui.seal_as_planned(self.sitting):
            self.secrets.show()
            self._presented()

    def _way_back(self) -> Command | None:
        if not self.sitting.match.moves:
            return self.set_up_again.emit
        return self._undo if self.sitting.match.can_undo else None

    def _count_rounds_ended(self) -> int:
        match = self.sitting.match
        return sum(played["finished"] for played in match.game.report(match.state))

    def _moved(self) -> None:
        match, view = self.sitting.match, self.sitting.match.view()
        if view.rule:
            before, self._rounds_ended = self._rounds_ended, self._count_rounds_ended()
            if self._rounds_ended > before:
                points = sum(match.game.report(match.state)[-1]["points"])
                outcome = (bool(view.finders), self.ui.played_out(view), bests.at_stake(match))
                self.round_ended.emit(RoundResult(match.game.key, match.setup.level, points, *outcome))
        # The curtain stays down after the secret is sealed, until its author lifts it.
        if self.shell.page is self.secrets.curtain and view.sealed and not self.ui.with_a_class:
            self._presented()
        else:
            self._show_game()
        self._count_the_stars()

    def _presented(self) -> None:
        self.shell.update_menus()
        if self._feed and self._feed.projector is self._audience.projector:
            debrief = self._debrief if self.shell.page is self._debrief else None
            self._feed.present(self._appearance.look, debrief, isinstance(self.shell.page, ResultsPage))
        self.page.show_class(self._audience.projector)

    def _undo(self) -> None:
        match = self.sitting.match
        if not match.undo_asks:
            self.sitting.undo()
            return
        why = "The players have seen what came of it. If you play on from there, the history will say so."
        if bests.at_stake(match):
            why += " The round will then not count as a personal best."
        self.shell.confirm("Take this move back?", f"{match.to_undo}\n\n{why}", "Undo it", self.sitting.undo)

    def _end_match(self) -> None:
        text = "The winner is decided on the scores so far, even if some have had more turns than others."
        self.shell.confirm("End the match here?", text, "End it", partial(self.sitting.play, EndMatch(None)))
