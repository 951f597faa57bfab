"""The lessons, in outline. Nothing here is secret."""

import contextlib
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFrame, QLayout

from jewel_table.files import folders, lessons
from jewel_table.files.disk import FileProblem, remove_file
from jewel_table.files.lessons import Lesson
from jewel_table.rules.jewels.domains import topic
from jewel_table.ui.games.registry import LISTINGS
from jewel_table.ui.paper import output, secrets
from jewel_table.ui.widgets.dialogs import choose_to_open
from jewel_table.ui.widgets.parts import (
    Painted,
    button,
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

_KEY_WARNING = (
    "This has every secret of the lesson on it. Print it by itself, and do not open the PDF on the projector."
)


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
        self, shell: Shell, teach: Callable[[Lesson], None], edit: Callable[[Path, Lesson], None]
    ) -> None:
        super().__init__()
        self._shell, self._edit = shell, edit
        self._found: list[tuple[Path, Lesson | FileProblem]] = []
        self.list = list_of("Lessons", [])
        self._title, self._outline = label(role="winner"), column()
        new = button("New lesson", lambda: edit(lessons.new_path(), Lesson("A lesson", ())))
        self._teach = button("Teach it", lambda: self._with(teach), "primary")
        self._remove = button("Remove", self._ask_to_remove)
        self._uses = [
            button("Edit", lambda: self._with(self._edit_it)),
            button("The key…", lambda: self._with(self._key)),
            button("Send…", lambda: self._with(self._send)),
        ]
        left = column(
            label("Lessons", "hand"),
            self.list,
            row(new, button("Open a lesson file…", self._choose)),
            margin=14,
        )
        uses = row(*self._uses, self._remove, spacing=6)
        right = column(self._title, scrolling(column(self._outline, None)), uses, self._teach, margin=14)
        self.setLayout(stretched(row(panel("paper", left), panel("paper", right), spacing=14), 2, 3))
        self.list.currentRowChanged.connect(self._show)
        self.restock()

    def restock(self, chosen: Path | None = None) -> None:
        self._found = lessons.shelf()
        self.list.clear()
        for _, lesson in self._found:
            self.list.addItem(lesson.title if isinstance(lesson, Lesson) else "A damaged lesson")
        paths = [path for path, _ in self._found]
        self.list.setCurrentRow(paths.index(chosen) if chosen in paths else 0)

    def _show(self, place: int) -> None:
        if 0 <= place < len(self._found):
            path, lesson = self._found[place]
            sound = isinstance(lesson, Lesson)
            self._title.setText(lesson.title if isinstance(lesson, Lesson) else "")
            empty(self._outline)
            for line in outline(lesson) if isinstance(lesson, Lesson) else [row(label(str(lesson), "large"))]:
                self._outline.addLayout(line)
            self._teach.setEnabled(isinstance(lesson, Lesson) and bool(lesson.rounds))
            self._remove.setEnabled(path.parent == folders.lessons())
            for each in self._uses:
                each.setEnabled(sound)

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

    def _key(self, lesson: Lesson) -> None:
        job = partial(secrets.key, lesson)
        output.offer(self._shell, f"Teacher’s key to {lesson.title}", job, _KEY_WARNING)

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
            path = next((path for path, known in self._found if known == lesson), None)
            if not path:
                lessons.write(path := lessons.new_path(), lesson)
        except FileProblem as problem:
            self._shell.tell("This lesson cannot be opened", str(problem))
        else:
            self.restock(path)
