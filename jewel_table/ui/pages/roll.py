"""A class list on the set-up page: who is here, and in which team."""

from collections.abc import Callable, Sequence
from itertools import compress
from random import Random

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QListView, QListWidgetItem, QWidget

from jewel_table.core import limits
from jewel_table.core.text import count
from jewel_table.files.lists import names
from jewel_table.files.lists.plan import Plan, Role
from jewel_table.files.lists.rows import ListProblem
from jewel_table.ui.pages.kit.importer import Importer, Kind, Preview
from jewel_table.ui.widgets.parts import button, column, label, list_of, row, stretched
from jewel_table.ui.widgets.shell import Shell

_HOW = "One pupil to a line, or paste columns from a register."
_ROLES = {
    Role.NAME: "name",
    Role.FIRST_NAME: "first name",
    Role.PREFERRED: "known as",
    Role.SURNAME: "surname",
    Role.SURNAME_FIRST: "surname, name",
}


def _names(plan: Plan, wanted: Callable[[], bool]) -> Preview[list[str]]:
    if len(found := names.found(plan)) > limits.PUPILS:
        raise ListProblem(f"It has {len(found):,} names, and the limit for a class is {limits.PUPILS}.")
    return Preview(found, f"{count(len(found), 'first name')}. Nothing else is kept.", found)


class Roll(QWidget):
    """The pupils' names with a tick each, and the order in which they are dealt into teams."""

    changed = Signal()

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell, self.order = shell, list[str]()
        self.list = list_of("Who is here", [])
        self.list.setMinimumHeight(70)
        self.list.setWordWrap(False)
        self.list.setFlow(QListView.Flow.LeftToRight)
        self.list.setWrapping(True)
        self.list.setResizeMode(QListView.ResizeMode.Adjust)
        self.list.setSpacing(2)
        self.list.itemChanged.connect(self.changed)
        self._shuffle = button("Shuffle", self.shuffle, "chip")
        self._forget = button("Forget it", lambda: self.show_names(()), "chip")
        self._note = label(role="small")
        bring_in = button("Class list…", self._import, "chip")
        top = stretched(row(bring_in, self._shuffle, self._forget, self._note, spacing=6), 0, 0, 0, 1)
        self.setLayout(column(top, self.list, spacing=4))
        self.show_names(())

    def teams(self, number: int) -> list[tuple[str, ...]]:
        """Of those who are here. An absence moves nobody else."""
        items = map(self.list.item, range(self.list.count()))
        ticks = (item.checkState() is Qt.CheckState.Checked for item in items)
        present = set(compress(sorted(self.order), ticks))
        return [tuple(name for name in self.order[team::number] if name in present) for team in range(number)]

    def show_names(self, pupils: Sequence[str], shuffled: bool = False) -> None:
        self.list.clear()
        self.order = list(pupils)
        for name in sorted(pupils):
            item = QListWidgetItem(name)
            item.setCheckState(Qt.CheckState.Checked)
            self.list.addItem(item)
        for each in (self.list, self._shuffle, self._forget):
            each.setVisible(bool(pupils))
        self._note.setText("Untick anyone absent." if pupils else "To shuffle pupils into the teams.")
        self.changed.emit() if shuffled else self.shuffle()

    def shuffle(self) -> None:
        Random().shuffle(self.order)
        self.changed.emit()

    def _import(self) -> None:
        importer = Importer(Kind(_HOW, _ROLES, names.guess, _names))
        importer.setProperty("fills", True)
        keep = ("Use these names", lambda: self.show_names(importer.found or ()))
        self._shell.present_sheet(
            "The class list: keep it off the projector", "", importer, ("Cancel", None), keep
        )
        if sheet := self._shell.sheet:
            done = sheet.buttons[-1]
            done.setEnabled(False)
            importer.changed.connect(lambda: done.setEnabled(importer.found is not None))
        importer.field.setFocus()
