"""The page on which a game is played."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtWidgets import QBoxLayout

from jewel_table.bots import advice
from jewel_table.core.errors import IllegalMove
from jewel_table.ui import computer
from jewel_table.ui.actions import ACTIONS
from jewel_table.ui.art.base import inset
from jewel_table.ui.art.props import Letter
from jewel_table.ui.commands import Command, Commands
from jewel_table.ui.editor.builder import open_builder
from jewel_table.ui.editor.readback import ReadBack
from jewel_table.ui.screens.bars import Buttons, PromptBar, TopBar
from jewel_table.ui.screens.scoreboard import Scoreboard
from jewel_table.ui.screens.widgets import Page, button, column, row, stretched
from jewel_table.ui.sitting import Sitting
from jewel_table.ui.table.controls import Controls, Host, Prompt, Tools
from jewel_table.ui.table.eleusis_controls import EleusisControls
from jewel_table.ui.table.gestures import PlayView
from jewel_table.ui.table.jewels_controls import JewelsControls
from jewel_table.ui.table.picture import ON_TOP, Picture, around, kept_inside, sides, unit_for

_CONTROLS: dict[str, type[Controls]] = {"jewels": JewelsControls, "eleusis": EleusisControls}
_REMARK_MS = 9000


class PlayPage(Page):
    presented = Signal()

    def __init__(self, sitting: Sitting, host: Host, run: Callable[[str], None]) -> None:
        super().__init__()
        self.sitting = sitting
        self.controls = _CONTROLS[sitting.match.game.key](sitting, host)
        self._run = run
        self._peeking = False
        self._remark = ""
        self._good_news = False
        self._revision = sitting.revision

        self.view = PlayView(self.act, self.controls)
        self._top_buttons, self._buttons, self._tools = Buttons(run), Buttons(run), Buttons(run, self.view)
        self._undo, self._redo = (
            button(ACTIONS[name].label, partial(run, name), "chip") for name in ("undo", "redo")
        )
        for each in (self._undo, self._redo):
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.readback = ReadBack(self.view.writer, self.view)
        self.readback.hide()
        self.readback.reported.connect(self._show_readback)
        self.top = TopBar(self._undo, self._redo, self._top_buttons)
        self.prompt = PromptBar(self._buttons)
        self.scoreboard = Scoreboard()
        self.scoreboard.hide()
        middle = stretched(row(self.view, self.scoreboard, spacing=0), 1, 0)
        self.setLayout(stretched(column(self.top, middle, self.prompt, spacing=0), 0, 1, 0))

        self.view.resized.connect(self._resized)
        self.view.peeking.connect(self.peek)
        self.view.entered.connect(self._enter)
        self.view.typed_in_vain.connect(self._typed_in_vain)
        self.view.writer.entered.connect(self._enter)
        self.view.writer.refused.connect(self.remark)
        self.view.writer.edited.connect(self._edited)
        sitting.trouble_changed.connect(self._show_remark)
        self.clock = QTimer(self, interval=1000, timerType=Qt.TimerType.PreciseTimer)
        self.clock.timeout.connect(self._tick)
        self.clock.start()
        self.pace = QTimer(self, interval=computer.PACE_MS)
        self.pace.timeout.connect(self._computer_moves)
        self.pace.start()
        self._remark_timer = QTimer(self, singleShot=True, interval=_REMARK_MS)
        self._remark_timer.timeout.connect(self.remark)
        self.controls.sync(self.view.room)

    def stop(self) -> None:
        self.clock.stop()
        self.pace.stop()
        self.sitting.close()

    def rescale(self, scale: float) -> None:
        self.top.rescale(scale)
        self.prompt.rescale(scale)
        self.scoreboard.setFixedWidth(round(270 * scale))

    def commands(self) -> Commands:
        self.controls.sync(self.view.room)
        own = self._commands() | {"scores": self._toggle_scores}
        return {name: partial(self._interrupt, command) for name, command in own.items()}

    def act(self, command: Command) -> None:
        """Do something at the table, say why if it is refused, and show the result."""
        self._remark = ""
        try:
            command()
        except IllegalMove as refusal:
            self.remark(str(refusal))
        self.sitting.keep_soon()
        self.present()

    def remark(self, sentence: str = "", good: bool = False) -> None:
        """Say why something was refused, or that it went well."""
        self._remark, self._good_news = sentence, good
        self._remark_timer.start()
        self._show_remark()

    def show_projecting(self, projecting: bool) -> None:
        project = ("project", "Projecting" if projecting else ACTIONS["project"].short, "chip")
        self._top_buttons.offer([("scores", ACTIONS["scores"].short, "chip"), project])

    def peek(self, held: bool) -> None:
        if held != self._peeking:
            self._peeking = held
            self.present()

    def cover(self) -> None:
        self._peeking = False
        self.view.abandon()
        self.controls.cover()
        self.present()

    def take_focus(self) -> None:
        (self.view.writer if self.view.writer.isVisible() else self.view).setFocus()

    def present(self, animate: bool = True) -> None:
        controls, match = self.controls, self.sitting.match
        if self._revision != self.sitting.revision:
            self._revision, self._remark, self._peeking = self.sitting.revision, "", False
            self.view.abandon()
            self.pace.start()
        controls.sync(self.view.room)
        prompt, commands, public = controls.prompt(), self._commands(), controls.public
        self.top.show_view(match.game.title, public, prompt.seat)
        picture = controls.picture(self.top.seat_places())
        if self._peeking and public.sealed and controls.can_peek:
            self._add_secret(picture)
        self.view.present(picture, animate)

        # Widgets would cover a piece that is being carried, or the rule that is being peeked at.
        busy, was_writing = self.view.grip is not None or self._peeking, self.view.writer.isVisible()
        writing = None if busy else controls.writing()
        self.view.writer.follow(writing)
        self.readback.follow(writing.reader if writing else None)
        if writing:
            self.readback.setGeometry(writing.panel.toRect())
        if was_writing != self.view.writer.isVisible() and self.isVisible():
            self.take_focus()
        self._show_tools(None if busy else controls.tools(), commands)
        self._show_prompt(prompt, commands)
        self._undo.setEnabled(match.can_undo)
        self._redo.setEnabled(match.can_redo)
        if self.scoreboard.isVisibleTo(self):
            self.scoreboard.show_match(match)
        self._show_remark()
        self.presented.emit()

    def _commands(self) -> Commands:
        commands, writing, field = self.controls.commands(), self.controls.writing(), self.view.writer
        if writing and writing.reader:
            commands["build-rule"] = partial(open_builder, field, writing.reader.about)
            if last := self.controls.last_guess():
                commands["recall"] = partial(field.type_over, last)
        return commands

    def _show_readback(self) -> None:
        self.readback.setVisible(self.readback.report is not None)

    def _computer_moves(self) -> None:
        if self.isVisible() and self.isEnabled() and not self.view.grip:
            try:
                if news := computer.take_turn(self.sitting):
                    self.remark(news)
            except IllegalMove as refusal:
                self.remark(str(refusal))

    def _interrupt(self, command: Command) -> None:
        self.view.abandon()
        self.act(command)

    def _resized(self) -> None:
        self.view.abandon()
        self.present(animate=False)

    def _enter(self) -> None:
        if main := self.controls.prompt().main:
            self._run(main)

    def _typed_in_vain(self) -> None:
        if advice := self.controls.where_to_write():
            self.remark(advice)

    def _edited(self) -> None:
        self.sitting.keep_soon()
        self.remark()

    def _tick(self) -> None:
        if self.isVisible() and self.isEnabled() and self.controls.tick():
            self.present()

    def _toggle_scores(self) -> None:
        self.scoreboard.setVisible(not self.scoreboard.isVisible())

    def _add_secret(self, picture: Picture) -> None:
        own = self.sitting.match.view(self.controls.public.judge)
        if (secret := own.secret) and (envelope := picture.find("envelope")):
            u, long = unit_for(self.view.room), len(secret.wording) > 120
            rect = around(envelope.centre, (560 if long else 380) * u, (280 if long else 140) * u)
            rect = kept_inside(rect, inset(picture.backdrop.rect, 10 * u))
            picture.add("peek", Letter(*sides(rect), "Your secret rule", secret.wording, u), rect, ON_TOP + 1)
            if not own.computer_judges and (suggested := advice.suggestions(own)):
                below = rect.top() < picture.backdrop.height / 3
                rect = QRectF(
                    rect.left(),
                    rect.bottom() + 8 * u if below else rect.top() - 128 * u,
                    rect.width(),
                    120 * u,
                )
                picture.add(
                    "advice",
                    Letter(*sides(rect), "Counterexamples", suggested, u, handwritten=False),
                    rect,
                    ON_TOP + 1,
                )

    def _show_prompt(self, prompt: Prompt, commands: Commands) -> None:
        names = self.controls.public.setup.names
        self.prompt.text.say(None if prompt.seat is None else names[prompt.seat], prompt.task)
        self._buttons.offer(
            [
                (
                    name,
                    prompt.labels.get(name) or ACTIONS[name].short or ACTIONS[name].label,
                    "primary" if name == prompt.main else ACTIONS[name].look,
                )
                for name in prompt.buttons
                if name in commands
            ]
        )

    def _show_tools(self, tools: Tools | None, commands: Commands) -> None:
        names = [name for name in tools.names if name in commands] if tools else []
        self._tools.setVisible(bool(names))
        if not tools or not names:
            return
        directions = QBoxLayout.Direction
        self._tools.box.setDirection(directions.TopToBottom if tools.stacked else directions.LeftToRight)
        self._tools.offer([(name, ACTIONS[name].short or ACTIONS[name].label, "chip") for name in names])
        self._tools.box.activate()
        size = self._tools.sizeHint()
        above = tools.beside.top() - 6 - size.height()
        corner = QPointF(
            tools.beside.center().x() - size.width() / 2, above if above > 0 else tools.beside.bottom() + 8
        )
        self._tools.setGeometry(
            kept_inside(QRectF(corner, size.toSizeF()), self.view.rect().toRectF()).toRect()
        )

    def _show_remark(self) -> None:
        self.prompt.text.show_remark(
            self._remark or self.sitting.trouble, self._good_news and bool(self._remark)
        )
