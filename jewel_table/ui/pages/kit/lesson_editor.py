"""Putting a lesson together. Every change is saved at once."""

import contextlib
from functools import partial
from pathlib import Path
from typing import get_args

from msgspec.structs import replace
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFrame, QLineEdit

from jewel_table.bots.registry import BOTS
from jewel_table.core import limits
from jewel_table.core.moves import Level
from jewel_table.core.text import spelling, tidy
from jewel_table.files import lessons
from jewel_table.files.disk import FileProblem
from jewel_table.files.lessons import Lesson, Round
from jewel_table.games import CLASS_GAMES
from jewel_table.rules.box import BoxedRule
from jewel_table.rules.stored import rule_of
from jewel_table.ui.games.classroom import PRESET
from jewel_table.ui.games.registry import game_ui
from jewel_table.ui.pages import asking
from jewel_table.ui.pages.kit.own_box import described, game_choice
from jewel_table.ui.play import choosing
from jewel_table.ui.runtime.commands import Command
from jewel_table.ui.widgets.options import Options
from jewel_table.ui.widgets.parts import button, column, empty, label, list_of, panel, row, stretched
from jewel_table.ui.widgets.shell import Shell

_RETRY_MS = 3000
_PARTED = "Another window changed this lesson. Both are kept: yours is now a separate lesson."


class LessonEditor(QFrame):
    """The rounds of one lesson, beside the secrets that can be added to it."""

    def __init__(self, shell: Shell, path: Path, lesson: Lesson, done: Command) -> None:
        super().__init__()
        self._shell = shell
        self.file, self._rounds = lessons.Editing(path, lesson), list(lesson.rounds)
        self._retry = QTimer(self, singleShot=True, interval=_RETRY_MS)
        self._retry.timeout.connect(self._save)
        self._parted = False
        self._sources: list[BoxedRule | Level] = []
        self.title = QLineEdit(lesson.title, maxLength=lessons.LONGEST_TITLE)
        self.title.setAccessibleName("The lesson’s title, which the class may see")
        self.rounds, self.choices = list_of("Rounds", []), list_of("Secrets to choose from", [])
        self.game, self.search = game_choice(), QLineEdit(placeholderText="Search")
        self.problem, self._options = label(role="problem"), column(spacing=2)
        self.search.setAccessibleName("Search the secrets")
        order = row(
            button("Earlier", partial(self._shift, -1), "chip"),
            button("Later", partial(self._shift, 1), "chip"),
            button("Take it out", self._take_out, "chip"),
            None,
        )
        title = row(label("Title (the class may see it)", wrap=False), self.title)
        own = column(title, self.rounds, order, self._options, self.problem, spacing=6, margin=14)
        foot = row(button("Add to the lesson", self._add), None, button("Done", done, "primary"))
        more = column(row(self.game, self.search), self.choices, foot, spacing=6, margin=14)
        self.setLayout(stretched(row(panel("paper", own), panel("paper", more), spacing=14), 1, 1))
        self.title.textEdited.connect(self._save)
        self.rounds.currentRowChanged.connect(self._show_options)
        self.game.currentIndexChanged.connect(self.list_choices)
        self.search.textChanged.connect(self.list_choices)
        self.choices.itemActivated.connect(self._add)
        self.list_choices()
        self._list_rounds(0)

    def list_choices(self) -> None:
        rules = choosing.all_rules(BOTS[self.game.currentData()].subject)
        offered: list[tuple[BoxedRule | Level, str]] = [(rule, described(rule)) for rule in rules]
        offered += [(level, f"Draw one unseen each time ({level})") for level in get_args(Level)]
        found = [each for each in offered if spelling(self.search.text()) in spelling(each[1])]
        self._sources = [source for source, _ in found]
        self.choices.clear()
        self.choices.addItems([line for _, line in found])
        self.choices.setCurrentRow(0)

    def read_again(self) -> None:
        """One of its lists may have been corrected. Unsaved changes are not given up for that."""
        if not self._retry.isActive():
            with contextlib.suppress(FileProblem):
                lesson = lessons.read(self.file.path)
                self.file, self._rounds = lessons.Editing(self.file.path, lesson), list(lesson.rounds)
                self._list_rounds(self.rounds.currentRow())

    def _list_rounds(self, chosen: int) -> None:
        self.rounds.clear()
        for number, each in enumerate(self._rounds, 1):
            secret = sealing.secret.wording if (sealing := each.sealing) else f"drawn unseen ({each.level})"
            meant = rule_of(sealing.secret.meaning) if sealing else None
            read = f"\nRead as: {meant.sentence}" if meant else ""
            self.rounds.addItem(f"{number}. {CLASS_GAMES[each.game].title}: {secret}{read}")
        self.rounds.setCurrentRow(min(chosen, len(self._rounds) - 1))

    def _show_options(self, place: int) -> None:
        empty(self._options)
        if 0 <= place < len(self._rounds):
            self.options = Options(
                game_ui(CLASS_GAMES[self._rounds[place].game]).options,
                {name: value or None for name, value in self._rounds[place].options.items()},
                partial(self._set_options, place),
            )
            self._options.addWidget(label(f"For round {place + 1}", "reading"))
            for line in self.options.rows:
                self._options.addLayout(line)

    def _set_options(self, place: int) -> None:
        options = {name: int(value) for name, value in self.options.chosen().items()}
        self._rounds[place] = replace(self._rounds[place], options=options)
        self._save()

    def _add(self) -> None:
        if len(self._rounds) >= limits.ROUNDS:
            self.problem.setText(f"A lesson can have {limits.ROUNDS} rounds.")
        elif (place := self.choices.currentRow()) >= 0:
            source = self._sources[place]
            if isinstance(source, BoxedRule) and asking.has_to_ask(source):
                asking.ask(self._shell, BOTS[self.game.currentData()].subject.cards, source, self._answered)
            else:
                self._append(source)

    def _answered(self, rule: BoxedRule) -> None:
        self.list_choices()
        self._append(rule)

    def _append(self, source: BoxedRule | Level) -> None:
        game, options = self.game.currentData(), {name: int(value) for name, value in PRESET.items()}
        if isinstance(source, BoxedRule):
            self._rounds.append(Round(game, options).hiding(source.sealing(0)))
        else:
            self._rounds.append(Round(game, options, level=source))
        self._changed(len(self._rounds))

    def _shift(self, by: int) -> None:
        place = self.rounds.currentRow()
        if place >= 0 and 0 <= place + by < len(self._rounds):
            self._rounds.insert(place + by, self._rounds.pop(place))
            self._changed(place + by)

    def _take_out(self) -> None:
        if (place := self.rounds.currentRow()) >= 0:
            del self._rounds[place]
            self._changed(place)

    def _changed(self, chosen: int) -> None:
        self._list_rounds(chosen)
        self._save()

    @property
    def unkept(self) -> str:
        """Why the latest changes are not on disk, after one more try. Empty if they are."""
        if self._retry.isActive():
            self._save()
        return self.problem.text() if self._retry.isActive() else ""

    def _save(self) -> None:
        title = tidy(self.title.text())
        try:
            parted = self.file.keep(Lesson(title if spelling(title) else "A lesson", tuple(self._rounds)))
        except FileProblem as problem:
            self.problem.setText(f"Your lesson is not saved. {problem}")
            self._retry.start()
        else:
            self._retry.stop()
            self._parted |= parted
            self.problem.setText(_PARTED if self._parted else "")
