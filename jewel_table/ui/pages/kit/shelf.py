"""The lessons, in outline. It asks before it shows anything secret."""

import contextlib
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QFrame, QLayout

from jewel_table.core.text import shortened
from jewel_table.files import folders, lessons
from jewel_table.files.disk import FileProblem, remove_file
from jewel_table.files.lessons import Lesson
from jewel_table.rules.jewels.domains import topic
from jewel_table.ui.games.registry import LISTINGS
from jewel_table.ui.paper import output, plans
from jewel_table.ui.runtime.commands import Command
from jewel_table.ui.widgets.dialogs import choose_to_open
from jewel_table.ui.widgets.parts import (
    Painted,
    button,
    choice_of,
    choose,
    column,
    empty,
    label,
    list_of,
    panel,
    row,
    scrolling,
    stretched,
)
from jewel_table.ui.widgets.shell import Shell

_LONGEST_OBJECTIVE = 240
_AGES, _NO_READING = range(5, 15), -1
_NONE_SUITS = "No lesson is for that age and that subject."
_KEY_WARNING = (
    "This has every secret of the lesson on it. Print it by itself, and do not open the PDF on the projector."
)


def _line(lesson: Lesson) -> str:
    return "{} (ages {} to {})".format(lesson.title, *lesson.ages) if lesson.ages else lesson.title


def outline(lesson: Lesson) -> list[QLayout]:
    """A line for each round, beside a picture of its game."""
    lines: list[QLayout] = []
    for number, each in enumerate(lesson.rounds, 1):
        emblem = Painted(LISTINGS[each.game].emblem)
        emblem.setFixedSize(132, 84)
        lines.append(row(emblem, label(f"{number}. {each.outline(topic)}", "large"), spacing=14))
    return lines or [row(label("It has no rounds yet.", "large"))]


class Shelf(QFrame):
    """Lists the lessons, with what can be done with the chosen one."""

    def __init__(
        self,
        shell: Shell,
        teach: Callable[[Lesson], None],
        edit: Callable[[Path, Lesson], None],
        privately: Callable[[Command], None],
    ) -> None:
        super().__init__()
        self._shell, self._edit = shell, edit
        self._found: list[tuple[Path, Lesson | FileProblem]] = []
        self.list = list_of("Lessons", [])
        self._title, self._facts, self._outline = label(role="winner"), label(role="reading"), column()
        self._stock: list[tuple[Path, Lesson | FileProblem]] = []
        ages = {0: "Any age", **{age: f"Age {age}" for age in _AGES}, _NO_READING: "No reading"}
        self.age, self.subject = choice_of("Age", ages), choice_of("Subject", {"": "Any subject"})
        new = button("New lesson", lambda: edit(lessons.new_path(), Lesson("A lesson", ())))
        self._teach = button("Teach it", lambda: self._with(teach), "primary")
        self._remove = button("Remove", self._ask_to_remove)
        self._uses = [
            button("What it teaches", lambda: privately(partial(self._with, self._tell))),
            button("Edit", lambda: self._with(self._edit_it)),
            button("The plan…", lambda: self._with(self._key)),
            button("Send…", lambda: self._with(self._send)),
        ]
        left = column(
            row(self.age, self.subject),
            self.list,
            row(new, button("Open a lesson file…", self._choose)),
            margin=14,
        )
        uses = row(*self._uses[1:], self._remove, spacing=6)
        right = column(
            self._title,
            self._facts,
            scrolling(column(self._outline, None)),
            uses,
            stretched(row(self._uses[0], self._teach), 0, 1),
            margin=14,
        )
        self.setLayout(stretched(row(panel("paper", left), panel("paper", right), spacing=14), 2, 3))
        self.list.currentRowChanged.connect(self._show)
        for choice in (self.age, self.subject):
            choice.currentIndexChanged.connect(lambda: self._list_them(None))
        self.restock()

    def restock(self, chosen: Path | None = None) -> None:
        self._stock, subject = lessons.shelf(), self.subject.currentData()
        with QSignalBlocker(self.age), QSignalBlocker(self.subject):
            self.subject.clear()
            for name in ("", *lessons.subjects(self._stock)):
                self.subject.addItem(name or "Any subject", name)
            choose(self.subject, subject)
            if any(path == chosen and not self._wanted(lesson) for path, lesson in self._stock):
                self.age.setCurrentIndex(0)
                self.subject.setCurrentIndex(0)
        self._list_them(chosen)

    def _wanted(self, lesson: Lesson | FileProblem) -> bool:
        age, subject = self.age.currentData(), self.subject.currentData()
        if not isinstance(lesson, Lesson):
            return not (age or subject)
        suits = not (age and lesson.ages) or bool(lesson.ages and lesson.ages[0] <= age <= lesson.ages[1])
        return subject in ("", lesson.subject) and (lesson.wordless if age == _NO_READING else suits)

    def _list_them(self, chosen: Path | None) -> None:
        self._found = [(path, lesson) for path, lesson in self._stock if self._wanted(lesson)]
        self.list.clear()
        for _, lesson in self._found:
            self.list.addItem(_line(lesson) if isinstance(lesson, Lesson) else "A damaged lesson")
        paths = [path for path, _ in self._found]
        self.list.setCurrentRow(paths.index(chosen) if chosen in paths else 0)
        self._show(self.list.currentRow())

    def _show(self, place: int) -> None:
        path, found = self._found[place] if 0 <= place < len(self._found) else (None, _NONE_SUITS)
        lesson = found if isinstance(found, Lesson) else None
        self._title.setText(lesson.title if lesson else "")
        self._facts.setText(lesson.facts if lesson else "")
        empty(self._outline)
        for line in outline(lesson) if lesson else [row(label(str(found), "large"))]:
            self._outline.addLayout(line)
        self._teach.setEnabled(bool(lesson and lesson.rounds))
        self._remove.setEnabled(bool(path and path.parent == folders.lessons()))
        for each in self._uses:
            each.setEnabled(lesson is not None)

    def _with(self, use: Callable[[Lesson], None]) -> None:
        """Read afresh, since another window may have changed it."""
        path, lesson = self._found[self.list.currentRow()]
        with contextlib.suppress(FileProblem):
            lesson = lessons.read(path)
        if isinstance(lesson, Lesson):
            use(lesson)

    def _edit_it(self, lesson: Lesson) -> None:
        """One that comes with the program is changed as a copy."""
        path = self._found[self.list.currentRow()][0]
        self._edit(path if path.parent == folders.lessons() else lessons.new_path(), lesson)

    def _tell(self, lesson: Lesson) -> None:
        rules = [
            each.sealing.secret.wording if each.sealing else "one drawn unseen" for each in lesson.rounds
        ]
        body = list_of("Its rules", [f"{number}. {rule}" for number, rule in enumerate(rules, 1)])
        text = shortened(" ".join(lessons.unveiled(lesson.objective)), _LONGEST_OBJECTIVE)
        self._shell.present_sheet(lesson.title, text, body, ("Close", None), secret=True)

    def _key(self, lesson: Lesson) -> None:
        job = partial(plans.plan, lesson)
        output.offer(self._shell, f"The plan of {lesson.title}", job, _KEY_WARNING)

    def _send(self, lesson: Lesson) -> None:
        output.save_as(self._shell, lesson.title, lessons.SUFFIX, partial(lessons.encode, lesson))

    def _ask_to_remove(self) -> None:
        path = self._found[self.list.currentRow()][0]

        def remove() -> None:
            try:
                remove_file(path)
            except FileProblem as problem:
                self._shell.tell("The lesson is still there", str(problem))
            self.restock()

        text = "Games that were begun from it can go on."
        self._shell.confirm("Remove this lesson for good?", text, "Remove it", remove)

    def _choose(self) -> None:
        choose_to_open(self, "Open a lesson", f"Jewel Table lessons (*{lessons.SUFFIX})", self.take_in)

    def take_in(self, file: Path) -> None:
        """A colleague's lesson is copied onto the shelf, unless it is there already."""
        try:
            lesson = lessons.read(file)
            path = next((path for path, known in self._stock if known == lesson), None)
            if not path:
                lessons.write(path := lessons.new_path(), lesson)
        except FileProblem as problem:
            self._shell.tell("This lesson cannot be opened", str(problem))
        else:
            self.restock(path)
