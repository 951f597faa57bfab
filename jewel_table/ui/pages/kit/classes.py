"""A page for each class: what it has been taught, how its teams stand, and what it found hard."""

from collections.abc import Callable
from datetime import date
from functools import partial

from PySide6.QtCore import QSignalBlocker, QSize
from PySide6.QtWidgets import QFrame, QListWidgetItem

from jewel_table.core.cards import Card, spoken
from jewel_table.core.faces import Pegged
from jewel_table.core.text import count, sentence
from jewel_table.files import listing, records, settings
from jewel_table.files.disk import FileProblem
from jewel_table.files.records import ClassRecord, Hard, Taught
from jewel_table.ui.art.figures import figure_pixmap
from jewel_table.ui.runtime.background import Background
from jewel_table.ui.widgets.parts import button, choice_of, column, label, list_of, panel, row, stretched
from jewel_table.ui.widgets.shell import Shell

_FIGURE_SIDE = 44
_NOTHING_YET = "A class is listed here once it has played."


def _lesson(taught: Taught) -> str:
    day = date.fromisoformat(taught.date) if taught.date else None
    when = f"{day.day} {day:%b %Y}" if day else "No date"
    return f"{when}: {taught.title}\n{taught.outcome}"


def _item(hard: Hard, wrong: int, tried: int) -> str:
    if hard.cards:
        name, verdict = f"the {spoken(Card.parse(str(hard.item)))}", "right" if hard.fits else "wrong"
    else:
        name = "this shape" if isinstance(hard.item, Pegged) else f"“{hard.item}”"
        verdict = "a jewel" if hard.fits else "sand"
    rule = f"\nThe rule: {hard.rule}" if hard.rule else ""
    return f"{sentence(name)} was {verdict}. Wrong answers: {wrong} of {tried}.{rule}"


class Classes(QFrame):
    """Shows the record of one class at a time."""

    def __init__(self, shell: Shell, resume: Callable[[listing.Entry], None]) -> None:
        super().__init__()
        self._shell, self.background, self._taught = shell, Background(self), list[Taught]()
        self.name, self._note = choice_of("Which class", {}), label(role="small")
        names = "Lessons", "Standings", "Most often sorted wrongly"
        self.lessons, self.standings, self.hardest = lists = [list_of(name, []) for name in names]
        self.hardest.setIconSize(QSize(_FIGURE_SIDE, _FIGURE_SIDE))
        self._open = button("Open this lesson", lambda: resume(self._taught[self.lessons.currentRow()].entry))
        self._forget = button("Delete this class…", self._ask_to_forget)
        parts = (
            column(label(name, "hand"), each, spacing=2) for name, each in zip(names, lists, strict=True)
        )
        top, foot = stretched(row(self.name, self._note), 1, 2), row(self._open, None, self._forget)
        self.setLayout(column(panel("paper", column(top, stretched(row(*parts), 4, 3, 5), foot, margin=14))))
        self.name.currentIndexChanged.connect(self._read)

    def restock(self) -> None:
        with QSignalBlocker(self.name):
            self.name.clear()
            for known in settings.load().classes:
                self.name.addItem(known.name, known.name)
        self._read()

    def _read(self) -> None:
        name = self.name.currentData()
        self._show(ClassRecord([], [], []))
        self._forget.setEnabled(bool(name))
        self._note.setText("One moment." if name else _NOTHING_YET)
        if name:
            self.background.run(lambda _: records.record_of(name), self._show)

    def _show(self, record: ClassRecord) -> None:
        self.background.cancel()
        self._taught = record.taught
        for each in (self.lessons, self.standings, self.hardest):
            each.clear()
        self.lessons.addItems([_lesson(each) for each in record.taught])
        self.lessons.setCurrentRow(0)
        self.standings.addItems([f"{team}: {count(points, 'point')}" for team, points in record.standings])
        for hard, wrong, tried in record.hardest:
            self.hardest.addItem(line := QListWidgetItem(_item(hard, wrong, tried)))
            if isinstance(hard.item, Pegged):
                line.setIcon(figure_pixmap(hard.item.figure, _FIGURE_SIDE, self.devicePixelRatioF()))
        self._open.setEnabled(bool(record.taught))
        self._note.setText(
            f"It has had {count(len(record.taught), 'lesson')}. Teams are added up by their names."
        )

    def _ask_to_forget(self) -> None:
        name = self.name.currentData()
        text = "Its pupils, teams, games and record all go. Files that you saved or exported stay."
        self._shell.confirm(f"Delete {name} for good?", text, "Delete it", partial(self._forget_it, name))

    def _forget_it(self, name: str) -> None:
        try:
            records.forget(name)
        except FileProblem as problem:
            self._shell.tell("Some of it is still there", str(problem))
        self.restock()
