"""A list typed, pasted or opened from a file, beside a preview of what would be kept."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from PySide6.QtCore import QMimeData, QTimer, Signal
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from jewel_table.files.disk import FileProblem, quoted
from jewel_table.files.lists import tables
from jewel_table.files.lists.rows import ListProblem, Table
from jewel_table.ui.runtime.background import Background
from jewel_table.ui.runtime.guard import guarded
from jewel_table.ui.widgets.dialogs import choose_to_open
from jewel_table.ui.widgets.parts import button, column, label, list_of, row, stretched
from jewel_table.ui.widgets.sources import pictures_in

_T = TypeVar("_T")
_PAUSE_MS = 300
_MOST_SHOWN = 500


class Preview(NamedTuple, Generic[_T]):
    """What was found in a list, with the lines and the summary that show it."""

    found: _T
    lines: Sequence[str]
    summary: str


Reader = Callable[[Sequence[Table], Callable[[], bool]], Preview[_T]]


def _tried(source: Path | str, read: Reader[_T], wanted: Callable[[], bool]) -> Preview[_T] | str:
    try:
        found = tables.from_file(source) if isinstance(source, Path) else tables.from_text(source)
        return read(found, wanted)
    except FileProblem as problem:
        return str(problem)
    except ListProblem as problem:
        return f"{quoted(source)}: {problem}" if isinstance(source, Path) else str(problem)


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

    def __init__(self, placeholder: str, read: Reader[_T]) -> None:
        super().__init__()
        self.found: _T | None = None
        """None until there is a sound preview."""
        self._from = ""
        self._read, self.background = read, Background(self)
        self.field = _Field(placeholderText=placeholder)
        self.field.setAccessibleName("Type or paste the list")
        self.field.setAcceptDrops(False)
        self.preview = list_of("Preview", [])
        self.summary, self.problem = label(role="small"), label(role="problem")
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(lambda: self.take(self.field.toPlainText()))
        self.field.textChanged.connect(self._typed)
        from_file, kept = button("Or open a file…", self._choose), label("What will be kept", "reading")
        left = column(label("Type or paste", "reading"), self.field, from_file, spacing=6)
        right = column(kept, self.preview, self.summary, self.problem, spacing=6)
        self.setLayout(stretched(row(left, stretched(right, 0, 1)), 1, 1))

    def _typed(self) -> None:
        self.background.cancel()
        self._show("")
        if self.field.toPlainText().strip():
            self._pause.start()
        else:
            self._pause.stop()

    def _choose(self) -> None:
        choose_to_open(self, "Open a list", "Lists (*.csv *.tsv *.txt *.xlsx *.xls *.ods)", self.take)

    def take(self, source: Path | str) -> None:
        self._pause.stop()
        self._show("")
        self._from = f"From {quoted(source)}: " if isinstance(source, Path) else ""
        self.summary.setText("Reading…")
        self.background.run(partial(_tried, source, self._read), self._show)

    def _show(self, result: Preview[_T] | str) -> None:
        """A string is a problem, or nothing at all."""
        self.preview.clear()
        if isinstance(result, str):
            self.found = None
            self.summary.clear()
        else:
            self.found, more = result.found, len(result.lines) - _MOST_SHOWN
            self.preview.addItems(result.lines[:_MOST_SHOWN])
            if more > 0:
                self.preview.addItem(f"and {more:,} more")
            self.summary.setText(self._from + result.summary)
        self.problem.setText(result if isinstance(result, str) else "")
        self.changed.emit()
