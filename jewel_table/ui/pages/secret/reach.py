"""Telling a judge, behind the curtain, that the computer could never guess their secret."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QWidget

from jewel_table.rules.stored import Rule
from jewel_table.ui.play.sitting import Sitting
from jewel_table.ui.runtime.background import Background
from jewel_table.ui.runtime.commands import Command


class Reach(QLabel):
    """The warning. A rule that is sealed too quickly for it to have been seen has to be sealed again."""

    def __init__(self, sitting: Sitting, parent: QWidget) -> None:
        super().__init__(parent, textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.setProperty("role", "problem")
        setup, judge = sitting.match.setup, sitting.match.view().judge
        self._faces_the_computer = any(each.computer for at, each in enumerate(setup.seats) if at != judge)
        self._work_out = partial(sitting.bots.out_of_reach, setup, judge)
        self.background = Background(self)
        self._warnings: dict[Rule | None, str] = {}
        self._waiting: Command | None = None
        self._shown_for: list[Rule | None] = []
        self.hide()

    def follow(self, settled: bool, rule: Rule | None) -> None:
        """`settled` is False while there is no text, or its author is being asked what it means."""
        if settled and self._faces_the_computer and rule not in self._warnings:
            self._show("")
            self.background.run(lambda _: self._work_out(rule), partial(self._found, rule))
        else:
            self._show(self._warnings.get(rule, "") if settled else "")
            self._shown_for = [rule] * settled

    def _found(self, rule: Rule | None, warning: str) -> None:
        self._warnings[rule], waiting, self._waiting = warning, self._waiting, None
        if waiting and warning:
            self._hold_back(rule)
        elif waiting:
            waiting()
        else:
            self.follow(True, rule)

    def _show(self, warning: str) -> None:
        self.setText(warning)
        self.setVisible(bool(warning))
        self._shown_for = []

    def cleared(self, rule: Rule | None, seal: Command) -> bool:
        """Whether the rule may be sealed now. If that is not yet known, `seal` is tried again when it is."""
        if not self._faces_the_computer or rule in self._shown_for or self._warnings.get(rule) == "":
            return True
        if rule in self._warnings:
            self._hold_back(rule)
        else:
            self.follow(True, rule)
            self._waiting = seal
        return False

    def _hold_back(self, rule: Rule | None) -> None:
        self._show(f"{self._warnings[rule]} Seal it again to play it anyway.")
        self._shown_for = [rule]

    def stop_waiting(self) -> None:
        self._waiting = None

    def forget(self) -> None:
        self.background.cancel()
        self._warnings.clear()
        self._show("")
