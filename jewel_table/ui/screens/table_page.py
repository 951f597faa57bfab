"""What every page with a game on it has: the table, the prompt, the clock and the computer's turn."""

from collections.abc import Callable, Collection
from functools import partial

from PySide6.QtCore import QPointF, Qt, QTimer, Signal
from PySide6.QtWidgets import QWidget

from jewel_table.bots.thought import Thought
from jewel_table.core.errors import IllegalMove
from jewel_table.core.moves import EndMatch
from jewel_table.games.classroom.state import ClassSetup
from jewel_table.ui import computer
from jewel_table.ui.actions import ACTIONS
from jewel_table.ui.announcer import Announcer
from jewel_table.ui.commands import Command, Commands
from jewel_table.ui.screens.bars import Buttons, PromptBar
from jewel_table.ui.screens.scoreboard import Log, Scoreboard
from jewel_table.ui.sitting import Sitting
from jewel_table.ui.table.contract import Prompt
from jewel_table.ui.table.controls import Controls
from jewel_table.ui.table.gestures import PlayView
from jewel_table.ui.theme import Look
from jewel_table.ui.widgets.parts import Page

_REMARK_MS = 9000


class TablePage(Page):
    presented = Signal()

    def __init__(self, sitting: Sitting, controls: Controls, run: Callable[[str], None]) -> None:
        super().__init__()
        self.sitting, self.controls, self.prompt = sitting, controls, PromptBar()
        # So that no answer that it was waiting for outlives the page.
        sitting.setParent(self)
        self.look = Look()
        self.resting = False
        """The class's screen is blank, so the clock and the pupils wait."""
        self._run = run
        self._scale = 1.0
        self._peeking = False
        self._remark = ""
        self._good_news = False
        self._revision = sitting.revision
        self._buttons = Buttons(run)
        self.view = PlayView(self.act, controls)
        self.scoreboard = Scoreboard()
        self.scoreboard.hide()
        self.words, self.announcer = Log("The table as text"), Announcer(sitting, self)
        self.words.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByKeyboard | Qt.TextInteractionFlag.TextSelectableByMouse
        )
        self.words.document().setDocumentMargin(10)
        self.words.hide()
        self.view.setAccessibleDescription("Arrows choose a piece. F4 gives the whole table as text.")

        self.view.resized.connect(self._resized)
        sitting.trouble_changed.connect(self._show_remark)
        self.clock = QTimer(self, interval=1000, timerType=Qt.TimerType.PreciseTimer)
        self.clock.timeout.connect(self._tick)
        self.clock.start()
        self.pace = QTimer(self, interval=computer.PACE_MS)
        self.pace.timeout.connect(self._computer_moves)
        self.pace.start()
        self._remark_timer = QTimer(self, singleShot=True, interval=_REMARK_MS)
        self._remark_timer.timeout.connect(self.remark)
        controls.sync(self.view.room)

    def stop(self) -> None:
        self.clock.stop()
        self.pace.stop()
        self.sitting.close()

    @property
    def live(self) -> bool:
        """Whether play is going on, with nothing in front of the table."""
        return self.isVisible() and self.isEnabled() and not self.resting

    @property
    def class_setup(self) -> ClassSetup | None:
        setup = self.sitting.match.setup
        return setup if isinstance(setup, ClassSetup) else None

    @property
    def can_end_match(self) -> bool:
        return self.sitting.match.turn().allows(None, EndMatch)

    def rescale(self, scale: float) -> None:
        self._scale = scale
        for panel in (self.scoreboard, self.words):
            panel.setFixedWidth(round(270 * scale))

    def dress(self, look: Look) -> None:
        if look != self.look:
            self.look, self.controls.zoom, self.view.table.look = look, look.zoom, look
            self.rescale(self._scale)

    def show_class(self, window: QWidget | None) -> None:
        """The class's window has been drawn again, or there is none."""

    def commands(self) -> Commands:
        self.controls.sync(self.view.room)
        own = self._commands() | {"scores": self._toggle_scores, "words": self._toggle_words}
        for way in ("earlier", "later"):
            if key := next(
                (key for key in (f"{way}:line", f"{way}:ledger") if key in self.view.table.pieces), None
            ):
                own[way] = partial(self.controls.tap, key, QPointF())
        return self.view.camera.commands() | {
            name: partial(self._interrupt, command) for name, command in own.items()
        }

    def act(self, command: Command) -> None:
        """Do something at the table, say why if it is refused, and show the result."""
        self._remark = ""
        try:
            command()
        except IllegalMove as refusal:
            self.remark(str(refusal))
        self.sitting.keep_soon()
        self.present()

    def advance(self) -> None:
        """A clicker's Page Down. Like Enter, it can only bring up the question that guards the rule."""
        self._enter()

    def remark(self, sentence: str = "", good: bool = False) -> None:
        """Say why something was refused, or that it went well."""
        self._remark, self._good_news = sentence, good
        self._remark_timer.start()
        self.announcer.say(sentence)
        self._show_remark()

    def peek(self, held: bool) -> None:
        if held != self._peeking:
            self._peeking = held
            self.present()

    @property
    def ideas(self) -> tuple[str, Thought | None] | None:
        """Whose ideas are on show and what they are, if any are."""
        return None

    def put_notes_away(self) -> None:
        """The teacher has gone to another window, perhaps to mirror the displays."""

    def refresh(self) -> None:
        self.present()

    def cover(self) -> None:
        self._peeking = False
        self.view.abandon()
        self.controls.cover()
        self.present()

    def present(self, animate: bool = True) -> None:
        if self._revision != self.sitting.revision:
            self._revision, self._remark, self._peeking = self.sitting.revision, "", False
            self.view.abandon()
            self.pace.start()
        self.controls.sync(self.view.room)
        focused = self.focusWidget()
        self._draw(animate)
        # Qt would pass the keyboard from a button that has gone to whichever comes next.
        if focused and not focused.isVisible() and self.isVisible() and self.isEnabled():
            self.take_focus()
        if self.scoreboard.isVisibleTo(self):
            self.scoreboard.show_match(self.sitting.match)
        if self.words.isVisibleTo(self):
            self._show_words()
        self._show_remark()
        self.announcer.catch_up(*self._standing())
        self.presented.emit()

    def _standing(self) -> list[str]:
        """What a screen reader is told whenever it changes."""
        return [self.prompt.text.text(), self.controls.selection()]

    def _show_words(self) -> None:
        sections = [("Now", list(filter(None, self._standing()))), *self.controls.in_words()]
        if self._peeking and self.controls.can_peek and self.controls.public.sealed:
            secret = self.sitting.match.view(self.controls.public.judge).secret
            sections.insert(0, ("Your secret rule", [secret.wording]))
        self.words.show_lines(
            [
                line
                for heading, lines in sections
                if lines
                for line in ((heading, True), *((each, False) for each in lines))
            ]
        )

    def _toggle_words(self) -> None:
        self.words.setVisible(not self.words.isVisible())
        self.scoreboard.hide()

    def _draw(self, animate: bool) -> None:
        raise NotImplementedError

    def _commands(self) -> Commands:
        raise NotImplementedError

    def _computer_moves(self) -> None:
        if self.isVisible() and self.isEnabled() and not self.view.grip:
            try:
                if news := self._computer_s_move():
                    self.remark(news)
            except IllegalMove as refusal:
                self.remark(str(refusal))

    def _computer_s_move(self) -> str:
        return computer.take_turn(self.sitting)

    def _interrupt(self, command: Command) -> None:
        self.view.abandon()
        self.act(command)

    def _resized(self) -> None:
        self.view.abandon()
        self.present(animate=False)

    def _enter(self) -> None:
        if main := self.controls.prompt().main:
            self._run(main)

    def _tick(self) -> None:
        if self.live and self.controls.tick():
            self.present()

    def _toggle_scores(self) -> None:
        self.scoreboard.setVisible(not self.scoreboard.isVisible())
        self.words.hide()

    def _show_prompt(self, prompt: Prompt, possible: Collection[str], news: str = "") -> None:
        names = self.controls.public.setup.names
        self.prompt.text.say(None if prompt.seat is None else names[prompt.seat], prompt.task, news)
        self._buttons.offer(
            [
                (
                    name,
                    prompt.labels.get(name) or ACTIONS[name].short or ACTIONS[name].label,
                    "primary" if name == prompt.main else prompt.looks.get(name, ACTIONS[name].look),
                )
                for name in prompt.buttons
                if name in possible
            ]
        )

    def _show_remark(self) -> None:
        self.prompt.text.show_remark(
            self._remark or self.sitting.trouble, self._good_news and bool(self._remark)
        )
