"""What every page with a game on it has: the table, the prompt, the clock and the computer's turn."""

from collections.abc import Collection, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QPointF, Qt, QTimer, Signal
from PySide6.QtWidgets import QWidget

from jewel_table.bots.thought import Thought
from jewel_table.core.errors import IllegalMove
from jewel_table.ui.art.theme import Look
from jewel_table.ui.play import text_form
from jewel_table.ui.play.announcer import Announcer
from jewel_table.ui.play.bars import Buttons, PromptBar
from jewel_table.ui.play.contract import Prompt
from jewel_table.ui.play.controls import Controls
from jewel_table.ui.play.judge import Judge
from jewel_table.ui.play.more import More
from jewel_table.ui.play.scoreboard import Scoreboard
from jewel_table.ui.play.skipping import Skipping
from jewel_table.ui.rule_editor.offer import Offer
from jewel_table.ui.rule_editor.readback import ReadBack
from jewel_table.ui.runtime.commands import Command, Commands
from jewel_table.ui.table.gestures import PlayView
from jewel_table.ui.widgets.actions import ACTIONS, Actions
from jewel_table.ui.widgets.geoboard import Geoboard
from jewel_table.ui.widgets.log import Log, headed
from jewel_table.ui.widgets.parts import Page
from jewel_table.ui.widgets.sources import Source

_REMARK_MS = 9000
_BESIDE_THE_MAIN = 2
_HANDING_IN = {"hand-in", "record-sieve"}
PACE_MS = 750
"""The same for every move of the computer's, so that the wait says nothing about the verdict."""


class TablePage(Page):
    """A page with a game on it. A subclass lays it out, and draws what the controls say."""

    readback: ReadBack
    presented = Signal()
    offered = Signal(object)
    """Its `offer`, whenever that changes between moves."""

    def __init__(self, controls: Controls[Any], own: Actions) -> None:
        """`own` are the game's own actions."""
        super().__init__()
        sitting, self._known = controls.sitting, {**ACTIONS, **own}
        self.sitting, self.controls, self.prompt = sitting, controls, PromptBar()
        # So that no answer that it was waiting for outlives the page.
        sitting.setParent(self)
        self.look = Look()
        self.resting = False
        """The class's screen is blank, so the clock and the pupils wait."""
        self._run = controls.host.shell.run
        self._scale = 1.0
        self._peeking = False
        self._remark = ""
        self._good_news = False
        self._revision = sitting.revision
        self._buttons, self.more = Buttons(self._run, self._known), More(self._run, self._known, self)
        self.view = PlayView(self.act, controls)
        self.judge, self.skipping = Judge(sitting, self), Skipping(self.view.table, self)
        self.geoboard = Geoboard(self.view)
        self.geoboard.hide()
        self.take_figures_from(self.geoboard)
        self.scoreboard = Scoreboard()
        self.scoreboard.hide()
        self.words, self.announcer = Log("The table as text"), Announcer(sitting, self)
        flags = Qt.TextInteractionFlag
        self.words.setTextInteractionFlags(flags.TextSelectableByKeyboard | flags.TextSelectableByMouse)
        self.words.document().setDocumentMargin(10)
        self.words.hide()
        self.view.setAccessibleDescription("Arrows choose a piece. F4 gives the whole table as text.")

        self.view.resized.connect(self._resized)
        sitting.trouble_changed.connect(self._show_remark)
        self.clock = QTimer(self, interval=1000, timerType=Qt.TimerType.PreciseTimer)
        self.clock.timeout.connect(self._tick)
        self.clock.start()
        self.pace = QTimer(self, interval=PACE_MS)
        self.pace.timeout.connect(self._computer_moves)
        self.pace.start()
        self._remark_timer = QTimer(self, singleShot=True, interval=_REMARK_MS)
        self._remark_timer.timeout.connect(self.remark)
        controls.sync(self.view.room)

    def take_figures_from(self, geoboard: Geoboard) -> None:
        """Its own, or the one on the class's window."""
        geoboard.changed.connect(self._pegged)
        geoboard.put_away.connect(self._pegged)
        geoboard.used.connect(self._figure_used)

    def _pegged(self, figure: str | None = None) -> None:
        self.act(partial(self.controls.peg, figure) if self.live else lambda: None)

    def _figure_used(self, use: str) -> None:
        if self.live:
            self.act(partial(self.controls.use_figure, use))

    def stop(self) -> None:
        self.clock.stop()
        self.pace.stop()
        self.judge.background.cancel()
        self.sitting.close()

    @property
    def live(self) -> bool:
        """Whether play is going on, with nothing in front of the table."""
        return self.isVisible() and self.isEnabled() and not self.resting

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

    def class_window_moved(self) -> None:
        """Something on the class's window has come to rest."""

    def ticked(self) -> list[str]:
        switches = {"ideas": self.ideas, "hold": self.sitting.paused, "words": self.words.isVisibleTo(self)}
        return [name for name, on in switches.items() if on]

    def commands(self) -> Commands:
        self.controls.sync(self.view.room)
        own = self._commands()
        own["scores"] = partial(self._toggle, self.scoreboard, self.words)
        own["words"] = partial(self._toggle, self.words, self.scoreboard)
        for way in ("earlier", "later"):
            if tabs := [key for key in (f"{way}:line", f"{way}:ledger") if key in self.view.table.pieces]:
                own[way] = partial(self.controls.tap, tabs[0], QPointF())
        interrupting: Commands = {name: partial(self._interrupt, command) for name, command in own.items()}
        if self.readback.behind:
            for name in own.keys() & _HANDING_IN:
                interrupting[name] = partial(self.readback.once_read, partial(self._run, name))
        return self.view.camera.commands() | interrupting

    def act(self, command: Command) -> None:
        """Do something at the table, say why if it is refused, and show the result."""
        self._remark = ""
        try:
            command()
        except IllegalMove as refusal:
            self.remark(str(refusal))
        self.sitting.keep_soon()
        self.present()
        self.more.hide()

    def add_pictures(self, sources: Sequence[Source]) -> bool:
        self._interrupt(partial(self.controls.add_pictures, sources))
        return True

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

    @property
    def offer(self) -> Offer | None:
        """What the class may see of a guess that is being typed."""
        return None

    @property
    def told(self) -> Prompt | None:
        """What a class is told in place of the game's own task, as while a spoken guess is being typed."""
        return None

    def choose(self, number: int) -> None:
        """A button of that offer was pressed on the class's window."""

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
        was_pegging = self.geoboard.isVisibleTo(self)
        self._draw(animate)
        self.skipping.listen()
        self.geoboard.follow(self.controls.pegging())
        if self._peeking:
            self.geoboard.hide()
        if was_pegging != self.geoboard.isVisibleTo(self) and self.isVisible() and self.isEnabled():
            self.take_focus()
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
        sections = [
            ("Now", list(filter(None, self._standing()))),
            *text_form.sections(self.controls.public, self.controls.in_words()),
        ]
        if self._peeking and self.controls.can_peek and self.controls.public.sealed:
            secret = self.sitting.match.view(self.controls.public.judge).secret
            sections.insert(0, ("Your secret rule", [secret.wording]))
        self.words.show_lines(headed((heading, lines) for heading, lines in sections if lines))

    def _draw(self, animate: bool) -> None:
        raise NotImplementedError

    def _commands(self) -> Commands:
        raise NotImplementedError

    def _computer_moves(self) -> None:
        if self.isVisible() and self.isEnabled() and not (self.view.grip or self.view.table.proclaiming):
            try:
                if news := self._computer_s_move():
                    self.remark(news)
            except IllegalMove as refusal:
                self.remark(str(refusal))

    def _computer_s_move(self) -> str:
        move = self.judge.ready
        return self.controls.judge_with(move) if move and not self.sitting.waits else ""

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

    def _toggle(self, panel: QWidget, other: QWidget) -> None:
        panel.setVisible(not panel.isVisible())
        other.hide()

    def _show_prompt(self, prompt: Prompt, possible: Collection[str], news: str = "") -> None:
        names = self.controls.public.setup.names
        self.prompt.text.say(None if prompt.seat is None else names[prompt.seat], prompt.task, news)
        looks = {**prompt.looks, prompt.main: "primary"} if prompt.main else prompt.looks
        shown = [name for name in prompt.buttons if name in possible]
        spare = [name for name in shown if name != prompt.main][: -_BESIDE_THE_MAIN - (prompt.main is None)]
        for place, some in ((self.more, spare), (self._buttons, [n for n in shown if n not in spare])):
            place.offer([(name, prompt.labels.get(name, ""), looks.get(name, "")) for name in some])

    def _show_remark(self) -> None:
        good = self._good_news and bool(self._remark)
        self.prompt.text.show_remark(self._remark or self.sitting.trouble, good)
