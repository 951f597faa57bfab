"""A list typed, pasted or opened from a file: how it is read, what is doubtful, and what would be kept."""

import copy
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from PySide6.QtCore import QMimeData, QTimer, Signal
from PySide6.QtWidgets import QListWidget, QPlainTextEdit, QWidget

from jewel_table.core.moves import Example
from jewel_table.files.disk import FileProblem, quoted
from jewel_table.files.lists import tables
from jewel_table.files.lists.plan import Plan, Role, plans_for
from jewel_table.files.lists.rows import ListProblem, Table
from jewel_table.ui.pages.kit.corrections import Corrections
from jewel_table.ui.pages.kit.note_list import NoteList
from jewel_table.ui.runtime.background import Background
from jewel_table.ui.runtime.guard import guarded
from jewel_table.ui.widgets.dialogs import choose_to_open
from jewel_table.ui.widgets.parts import button, column, label, list_of, named, panel, row, stretched
from jewel_table.ui.widgets.sources import pictures_in

_T = TypeVar("_T")
_PAUSE_MS = 300
_MOST_SHOWN = 500


class Preview(NamedTuple, Generic[_T]):
    """What was found in a list, with the lines or the notes that show it."""

    found: _T
    summary: str
    lines: Sequence[str] = ()
    notes: Sequence[Example] = ()


class Kind(NamedTuple, Generic[_T]):
    """Examples, rules or names."""

    placeholder: str
    roles: Mapping[Role, str]
    guess: Callable[[Table], Plan]
    read: Callable[[Plan, Callable[[], bool]], Preview[_T]]
    """Raises ListProblem. It is also given a way to ask whether it is still wanted."""


def _planned(source: Path | str, encoding: str, kind: Kind[_T], _: object) -> list[Plan] | str:
    try:
        found = tables.from_file(source, encoding) if isinstance(source, Path) else tables.from_text(source)
        return plans_for(kind.guess, found)
    except FileProblem as problem:
        return str(problem)
    except ListProblem as problem:
        return f"{quoted(source)}: {problem}" if isinstance(source, Path) else str(problem)


def _tried(plan: Plan, kind: Kind[_T], wanted: Callable[[], bool]) -> Preview[_T] | str:
    try:
        return kind.read(plan, wanted)
    except ListProblem as problem:
        return str(problem)


class _Field(QPlainTextEdit):
    """Takes text, and passes on any pictures that are pasted."""

    pictured = Signal(object)

    @guarded
    def insertFromMimeData(self, source: QMimeData) -> None:
        if pictures := pictures_in(source):
            self.pictured.emit(pictures)
        else:
            super().insertFromMimeData(source)


class Importer(QWidget, Generic[_T]):
    """Takes a list as text or as a file, and reads it in the background."""

    changed = Signal()

    def __init__(self, kind: Kind[_T]) -> None:
        super().__init__()
        self.found: _T | None = None
        """None until there is a sound preview, and nothing that has to be settled."""
        self._kind, self.background = kind, Background(self)
        self._source: Path | str = ""
        self.field = named(_Field(placeholderText=kind.placeholder), "Type or paste the list")
        self.field.setAcceptDrops(False)
        self.corrections = Corrections(kind.roles)
        self.preview: QListWidget = (
            NoteList("Preview") if Role.JEWELS in kind.roles else list_of("Preview", [])
        )
        self.summary, self.problem = label(role="small"), label(role="problem")
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(lambda: self.take(self.field.toPlainText()))
        self._typing = panel("clear", column(label("Type or paste", "reading"), self.field, spacing=6))
        self._again = button("Start again", self._clear, "chip")
        self.field.textChanged.connect(self._typed)
        self.corrections.made.connect(self._corrected)
        self.corrections.recoded.connect(lambda encoding: self.take(self._source, encoding))
        ways = row(button("Open a file…", self._choose, "chip"), self._again, None, spacing=6)
        left = column(
            stretched(row(self._typing, self.corrections), 2, 4), self.corrections.questions, ways, spacing=5
        )
        kept = column(
            label("What will be kept", "reading"), self.preview, self.summary, self.problem, spacing=6
        )
        self.setLayout(stretched(row(stretched(left, 1), stretched(kept, 0, 1)), 7, 3))
        self._leave_the_text(False)
        self.corrections.show_plans([])

    @property
    def begun(self) -> bool:
        return bool(self.corrections.plan or self.field.toPlainText().strip())

    @property
    def as_text(self) -> bool:
        """Whether the list is still just what the field has."""
        return not self._typing.isHidden()

    def _leave_the_text(self, left: bool) -> None:
        """Once the list is a file or has been corrected, typing would throw that away."""
        self._typing.setHidden(left)
        self._again.setHidden(not left)

    def _clear(self) -> None:
        self.field.setPlainText("")
        self.field.setFocus()

    def _typed(self) -> None:
        self.background.cancel()
        self._leave_the_text(False)
        self._show("")
        if self.field.toPlainText().strip():
            self._pause.start()
        else:
            self._pause.stop()
            self.corrections.show_plans([])

    def _choose(self) -> None:
        choose_to_open(self, "Open a list", "Lists (*.csv *.tsv *.txt *.xlsx *.xls *.ods)", self.take)

    def take(self, source: Path | str, encoding: str = "") -> None:
        def planned(plans: list[Plan] | str) -> None:
            if isinstance(plans, str):
                self.corrections.show_plans([])
                self._show(plans)
            else:
                self._source = source
                self._leave_the_text(isinstance(source, Path))
                self.corrections.show_plans(plans)
                self._read()

        self._pause.stop()
        self._show("")
        self.summary.setText("Reading…")
        self.background.run(partial(_planned, source, encoding, self._kind), planned)

    def _corrected(self) -> None:
        self._leave_the_text(True)
        self._read()

    def _read(self) -> None:
        self.found = None
        self.changed.emit()
        if plan := copy.copy(self.corrections.plan):
            # The teacher may go on correcting meanwhile.
            plan.table = plan.table._replace(rows=[*plan.table.rows])
            plan.roles, plan.unticked = dict(plan.roles), set(plan.unticked)
            self.background.run(partial(_tried, plan, self._kind), self._show)

    def _show(self, result: Preview[_T] | str) -> None:
        """A string is a problem, or nothing at all."""
        self.preview.clear()
        self.found = None
        self.summary.clear()
        if isinstance(result, Preview):
            self.found = None if self.corrections.unsettled else result.found
            if isinstance(self.preview, NoteList):
                self.preview.show_notes(result.notes)
            self.preview.addItems(result.lines[:_MOST_SHOWN])
            if (more := len(result.lines) - _MOST_SHOWN) > 0:
                self.preview.addItem(f"and {more:,} more")
            source = f"From {quoted(self._source)}: " if isinstance(self._source, Path) else ""
            self.summary.setText(source + result.summary)
            result = "First say what the marked row is." if self.found is None else ""
        self.problem.setText(result)
        self.problem.setHidden(not result)
        self.changed.emit()
