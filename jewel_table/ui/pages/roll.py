"""A class list on the set-up page: who is here, and in which team."""

from collections.abc import Callable, Collection, Sequence
from itertools import zip_longest
from random import Random

from PySide6.QtCore import Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QListWidgetItem, QWidget

from jewel_table.core import limits
from jewel_table.core.text import count
from jewel_table.files.lists import names
from jewel_table.files.lists.plan import Plan, Role
from jewel_table.files.lists.rows import ListProblem
from jewel_table.ui.art import theme
from jewel_table.ui.art.base import render
from jewel_table.ui.art.props import Tab
from jewel_table.ui.pages.kit.importer import Importer, Kind, Preview
from jewel_table.ui.widgets.dragging import Dragging
from jewel_table.ui.widgets.parts import button, label, list_of, row, stretched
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


def _dealt(pupils: Sequence[str], teams: int) -> list[list[str]]:
    return [list(pupils[team::teams]) for team in range(teams)]


class Roll(QWidget):
    """The pupils in their teams, each with a tick for being here. The page lays out its `lists`."""

    def __init__(self, shell: Shell, page: QWidget, most_teams: int) -> None:
        super().__init__()
        self._shell, self._absent, self._teams = shell, set[str](), 1
        self.groups: list[list[str]] = [[]]
        self.lists = [list_of(f"Pupils of team {team + 1}", []) for team in range(most_teams)]
        for each in self.lists:
            each.setAccessibleDescription("Shift and the up or down arrow move a pupil to another team.")
            each.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
            each.setWordWrap(False)
            each.itemChanged.connect(self._ticked)
        Dragging(page, self.lists, self._in_hand).moved.connect(self._move)
        self._shuffle = button("Shuffle", self.shuffle, "chip")
        self._forget = button("Forget it", lambda: self.show_groups([]), "chip")
        self._note = label(role="small")
        bring_in = button("Class list…", self._import, "chip")
        self.setLayout(
            stretched(row(bring_in, self._shuffle, self._forget, self._note, spacing=6), 0, 0, 0, 1)
        )

    @property
    def pupils(self) -> list[str]:
        """In an order in which they would be dealt into much the same teams."""
        return [name for rank in zip_longest(*self.groups) for name in rank if name]

    @property
    def present(self) -> list[tuple[str, ...]]:
        """By team. An absence moves nobody else."""
        return [tuple(name for name in group if name not in self._absent) for group in self.groups]

    def set_teams(self, number: int) -> None:
        self._teams = number
        self.show_groups(self.groups, self._absent)

    def show_groups(self, groups: Sequence[Sequence[str]], absent: Collection[str] = ()) -> None:
        """They are dealt again unless there is one for each team."""
        self.groups, self._absent = [list(group) for group in groups], set(absent)
        if len(groups) != self._teams:
            self.groups = _dealt(self.pupils, self._teams)
        anybody, longest = bool(self.pupils), max(map(len, self.groups))
        for team, each in enumerate(self.lists):
            each.clear()
            for name in self.groups[team] if team < self._teams else ():
                item = QListWidgetItem(name)
                item.setCheckState(Qt.CheckState.Unchecked if name in self._absent else Qt.CheckState.Checked)
                each.addItem(item)
            each.setHidden(not (anybody and team < self._teams))
            each.setFixedHeight(longest * (self._shell.fontMetrics().height() + 4) + 18)
        for part in (self._shuffle, self._forget):
            part.setHidden(not anybody)
        self._note.setText("Drag pupils between teams. Untick anyone absent." if anybody else "")

    def shuffle(self) -> None:
        self.show_groups(_dealt(Random().sample(self.pupils, len(self.pupils)), self._teams), self._absent)

    def _ticked(self, item: QListWidgetItem) -> None:
        name = self.groups[self.lists.index(item.listWidget())][item.listWidget().row(item)]
        self._absent.discard(name) if item.checkState() is Qt.CheckState.Checked else self._absent.add(name)

    def _in_hand(self, team: int, place: int) -> QPixmap:
        height = self.fontMetrics().height() * 1.6
        return render(Tab(height * 4, height, self.groups[team][place], theme.GOLD), self.devicePixelRatioF())

    def _move(self, team: int, place: int, to: int, at: int) -> None:
        self.groups[to].insert(at, self.groups[team].pop(place))
        self.show_groups(self.groups, self._absent)

    def _take(self, names: Sequence[str]) -> None:
        self.show_groups([names])
        self.shuffle()

    def _import(self) -> None:
        importer = Importer(Kind(_HOW, _ROLES, names.guess, _names))
        importer.setProperty("fills", True)
        keep = ("Use these names", lambda: self._take(importer.found or ()))
        self._shell.present_sheet(
            "The class list: keep it off the projector", "", importer, ("Cancel", None), keep
        )
        if sheet := self._shell.sheet:
            done = sheet.buttons[-1]
            done.setEnabled(False)
            importer.changed.connect(lambda: done.setEnabled(importer.found is not None))
        importer.field.setFocus()
