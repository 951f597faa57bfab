"""The page on which a teacher runs a class game."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QRectF, QSignalBlocker, Qt
from PySide6.QtWidgets import QWidget

from jewel_table.core.text import tidy
from jewel_table.games.classroom.state import JUDGE, Stage
from jewel_table.ui.art.base import inset
from jewel_table.ui.games.classroom.bars import TeamBar
from jewel_table.ui.games.classroom.call_box import CallBox
from jewel_table.ui.games.classroom.console import Console
from jewel_table.ui.games.classroom.controls import ClassControls
from jewel_table.ui.games.classroom.news import news
from jewel_table.ui.games.classroom.typing_in import Purpose, sounds_like_a_rule
from jewel_table.ui.play.bars import Buttons
from jewel_table.ui.play.contract import Prompt
from jewel_table.ui.play.table_page import TablePage
from jewel_table.ui.rule_editor.builder import open_builder
from jewel_table.ui.rule_editor.choices import for_a_class
from jewel_table.ui.rule_editor.offer import Offer
from jewel_table.ui.rule_editor.readback import ReadBack
from jewel_table.ui.runtime.background import READER, Background
from jewel_table.ui.runtime.commands import Command, Commands
from jewel_table.ui.widgets.actions import Actions
from jewel_table.ui.widgets.parts import column, row, stretched
from jewel_table.ui.widgets.suggestions import Suggestions


class ClassPage(TablePage):
    """The table as a teacher sees it: the teams, the call box and, on a private screen, the console."""

    controls: ClassControls

    def __init__(self, controls: ClassControls, own: Actions) -> None:
        super().__init__(controls, own)
        run = self._run
        self.teams, self.box = TeamBar(), CallBox()
        self.timer = self.teams.clock
        # Beside the news of the refusal, where it takes no room from the box.
        self._appeal = Buttons(run, self._known)
        self.prompt.box.addWidget(self._appeal)
        self.prompt.box.addWidget(self.timer)
        self.console = Console(
            self.sitting.bots,
            lambda fits: self.act(partial(self.controls.give_example, fits)),
            partial(run, "give-hint"),
        )
        if controls.host.shared:
            self.console.hide()
        self._private: bool | None = None
        self._reading_ahead = Background(self, READER)
        self._had_a_secret = False
        self.readback = ReadBack(self.box, self.view)
        self.readback.hide()
        self.suggestions = Suggestions(self.box, self.view)
        self.view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        middle = stretched(row(self.view, self.console, self.scoreboard, self.words, spacing=0), 1)
        foot = stretched(row(self.box, self.more.button, self._buttons, spacing=6), 1)
        foot.setContentsMargins(14, 0, 14, 6)
        self.setLayout(stretched(column(self.teams, middle, self.prompt, foot, spacing=0), 0, 1, 0, 0))

        self.readback.reported.connect(self._show_readback)
        self.teams.tapped.connect(lambda team: self._interrupt(partial(self.controls.tap_team, team)))
        self.timer.tapped.connect(partial(run, "pause"))
        self.console.peeking.connect(self.peek)
        self.box.entered.connect(self._enter)
        self.box.asked.connect(run)
        self.box.went_right.connect(self._right)
        self.box.refused.connect(self.remark)
        self.box.pictured.connect(self.add_pictures)
        self.box.textChanged.connect(self._typed)

    def rescale(self, scale: float) -> None:
        super().rescale(scale)
        # A class reads these bars, so they stay large unless the window is very small.
        large = (1 if 0.9 <= scale < 1 else scale) * self.look.zoom
        for bar in (self.teams, self.prompt):
            bar.rescale(large)
        self.console.rescale(scale)
        self.box.rescale(scale)

    def show_class(self, window: QWidget | None) -> None:
        self.box.blanked = self.console.preview.blank = self.resting
        self.console.preview.source = lambda: window
        self.console.preview.refresh()

    def class_window_moved(self) -> None:
        self.console.preview.refresh()

    def take_focus(self) -> None:
        (self.geoboard if self.geoboard.isVisible() else self.box).setFocus()

    def put_notes_away(self) -> None:
        self.console.cover()

    @property
    def offer(self) -> Offer | None:
        # A slip is typed in the same box, and may well be the rule.
        return self.readback.offer if self.controls.typing.purpose is Purpose.GUESS else None

    @property
    def told(self) -> Prompt | None:
        public = self.controls.typing.purpose is Purpose.GUESS or self.sitting.layout.briefing
        return self.controls.prompt() if public else None

    def choose(self, number: int) -> None:
        if self.offer:
            self.readback.choose(number)

    def _show_readback(self) -> None:
        self._place_readback()
        self.readback.setVisible(self.readback.report is not None)
        if self.readback.report and not self.controls.typing.is_secret:
            self.announcer.say(self.readback.spoken)
        self.offered.emit(self.offer)
        self.class_window_moved()

    def _enter(self) -> None:
        # A quick teacher must not be kept waiting, or the keys that follow would be out of step.
        if self.box.text and self.controls.thinking:
            self.judge.background.finish()
            self._computer_moves()
        typed, prompt = self.box.text, self.controls.prompt()
        if prompt.main:
            self._run(prompt.main)
        elif typed:
            self.remark(
                "Choose with ↑ or ↓, or a button." if prompt.buttons else "Wait for the verdict first."
            )
        # What was refused is typed over by the next try.
        refused = self.prompt.text.remark and not self._reading_ahead.busy
        if refused and prompt.main == "call-out" and self.box.text == typed:
            self.box.selectAll()

    def _right(self) -> None:
        """It says that the class is split. At any other time it goes on, as some clickers expect."""
        view = self.controls.public
        if view.stage is Stage.HELD and view.offered and view.offered.expected is None:
            self._run("split")
        else:
            self.advance()

    def _commands(self) -> Commands:
        commands = self.controls.commands()
        if (reader := self.controls.guesses.rule_reader()) and self.controls.typing.is_allowed:
            commands["build-rule"] = partial(open_builder, self.box, reader.about)
        return commands

    def _typed(self) -> None:
        if self.box.text != self.controls.typing.text:
            was_empty, stage = not self.controls.typing.text, self.controls.public.stage
            self.controls.typing.set_text(self.box.text)
            self.remark()
            self._reading_ahead.cancel()
            # The gold button depends on whether there is a text, and a team's letters show as they come.
            if stage is Stage.SORTING or (stage is Stage.CALLING and was_empty == bool(self.box.text)):
                self.present()
            if not (self.controls.typing.purpose or stage is Stage.SORTING):
                self._read_ahead(lambda: None)

    def _read_ahead(self, then: Command) -> None:
        """What is called out may be a guess. Readings are remembered, so Enter need not wait for one."""
        view, text = self.controls.public, tidy(self.box.text)
        self._reading_ahead.run(lambda _: sounds_like_a_rule(view, text), lambda _: then())

    def _call_out_once_read(self) -> None:
        self._read_ahead(self._enter)
        self._reading_ahead.finish(if_quick=True)
        if self._reading_ahead.busy:
            self.remark("One moment. The computer is reading that.", good=True)

    def commands(self) -> Commands:
        commands = super().commands()
        if self._reading_ahead.busy and "call-out" in commands:
            commands["call-out"] = self._call_out_once_read
        return commands

    def _draw(self, animate: bool) -> None:
        controls, match, layout = self.controls, self.sitting.match, self.sitting.layout
        view, private = controls.public, not controls.host.shared
        prompt, asks = controls.asking()
        self.teams.show_view(view, layout)
        if private != self._private:
            self._private = private
            self.console.setVisible(private)
            self.console.uncover() if private else self.console.cover()
        self.console.show_view(match.view(JUDGE) if private else None, self._peeking)
        self.view.present(controls.picture(), animate)
        of_the_window = ["screens", *["undo"] * match.can_undo]
        possible = {*self._commands(), *of_the_window, *["end-match"] * (not view.sealed)}
        prompt = replace(prompt, buttons=[*of_the_window, "teams", "pick", *prompt.buttons])
        self._show_prompt(prompt, possible, "" if layout.briefing else news(match, view))
        aside = ["appeal"] * ("appeal" in controls.commands()) + ["rehearsed"] * self.sitting.rehearsal
        self._appeal.offer([(name, "", "") for name in aside])
        self._appeal.setVisible(bool(aside))
        if self._had_a_secret and (not controls.typing.is_secret or self.box.text != controls.typing.text):
            with QSignalBlocker(self.box):
                self.box.wipe_secret()
            controls.picks.clear()
            self.readback.catch_up()
        self._had_a_secret = controls.typing.is_secret
        if self.box.text != controls.typing.text:
            self.box.set_text(controls.typing.text)
        self.box.takes_letters = view.stage is Stage.SORTING
        self.box.setReadOnly(not controls.typing.is_allowed)
        self.box.setPlaceholderText(asks or "There is nothing to type just now")
        self.box.setAccessibleName(asks or "The box")
        self.readback.follow(controls.guesses.rule_reader())
        self._place_readback()
        self.suggestions.follow(controls.suggest, QRectF(self.box.x(), self.view.height(), 0, 0))

    def _place_readback(self) -> None:
        plan = self.controls.plan
        room, evidence = inset(plan.table, 10 * plan.unit, 4), self.view.evidence
        height = 56 if self.readback.is_brief else 220 if plan.view.setup.about_cards else 150
        foot = room.adjusted(0, room.height() - height * plan.unit, 0, 0)
        self.readback.dress(for_a_class(self.view.room, self.look), self.look)
        self.readback.lie_on(plan.side if any(map(foot.intersects, evidence)) else foot, room, evidence)
