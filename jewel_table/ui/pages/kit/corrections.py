"""All that a teacher can say about how a list is read: the grid, the choices above it, and the doubts."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QComboBox, QWidget

from jewel_table.core.text import shortened, spelling
from jewel_table.files.lists.plan import Doubt, Plan, Role
from jewel_table.files.lists.rows import Table
from jewel_table.ui.pages.kit.grid import Grid
from jewel_table.ui.widgets.parts import button, choose, column, label, list_of, named, panel, row, stretched

_HEADINGS_WITHIN, _MOST_ANSWERS = 30, 8
_ALPHABETS = {
    "cp1252": "Western European",
    "cp1250": "Polish, Czech, Hungarian",
    "mac_roman": "Western, from a Mac",
    "cp850": "Western, from DOS",
    "cp1257": "Baltic",
    "cp1254": "Turkish",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
    "cp1258": "Vietnamese",
    "cp874": "Thai",
    "cp932": "Japanese",
    "gb18030": "Chinese, simplified",
    "cp950": "Chinese, traditional",
    "cp949": "Korean",
    "utf-8": "Unicode",
}


def _offer(choice: QComboBox, labels: Mapping[Any, str], chosen: object) -> None:
    """It is shown only if there is something to choose."""
    with QSignalBlocker(choice):
        choice.clear()
        for key, text in labels.items():
            choice.addItem(text, key)
        choose(choice, chosen)
    choice.setHidden(len(labels) < 2)


class Corrections(QWidget):
    """Shows one of a file's plans, and changes it in place."""

    made = Signal()
    recoded = Signal(str)
    """The file is wanted in that encoding."""

    def __init__(self, roles: Mapping[Role, str]) -> None:
        super().__init__()
        self._plans: Sequence[Plan] = ()
        self.grid, self.doubts = Grid(roles), list_of("Things to check", [])
        names = (
            "Which sheet is read",
            "Which row has the headings",
            "Which answer marks a jewel",
            "The alphabet",
        )
        choices = [named(QComboBox(minimumContentsLength=8), name) for name in names]
        self.sheet, self.headings, self.jewel, self.alphabet = choices
        for each in choices:
            each.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self._question = label(role="warning")
        answers = [
            button(text, partial(self._settle, headed), "chip")
            for text, headed in (("It has the headings", True), ("It has examples", False))
        ]
        self._asking = panel("clear", stretched(row(self._question, *answers, spacing=6), 1))
        self.doubts.setMinimumHeight(30)
        self.doubts.setProperty("role", "doubts")
        self.setLayout(column(row(*choices, spacing=6), self.grid, spacing=6))
        self.questions = column(self._asking, self.doubts, spacing=4)
        """For its owner to lay out, since they need more width than the grid has."""
        self.grid.corrected.connect(self._changed)
        self.sheet.currentIndexChanged.connect(self._turn_to_the_sheet)
        self.headings.currentIndexChanged.connect(lambda: self._head(self.headings.currentData()))
        self.jewel.currentIndexChanged.connect(self._mark_the_jewels)
        self.alphabet.currentIndexChanged.connect(lambda: self.recoded.emit(self.alphabet.currentData()))
        self.doubts.currentRowChanged.connect(self._point_out)

    @property
    def plan(self) -> Plan | None:
        return self._plans[max(self.sheet.currentIndex(), 0)] if self._plans else None

    @property
    def unsettled(self) -> Doubt | None:
        return next((doubt for doubt in self.plan.doubts if doubt.settle), None) if self.plan else None

    def show_plans(self, plans: Sequence[Plan]) -> None:
        """The first is the one that is read."""
        self._plans = plans
        names = [each.table.name if each.table.separator else f"Sheet: {each.table.name}" for each in plans]
        _offer(self.sheet, dict(enumerate(names)), 0)
        self._show_the_sheet()

    def _show_the_sheet(self) -> None:
        plan = self.plan or Plan(Table([], ""))
        self.grid.show_plan(plan)
        rows = enumerate(plan.table.rows[: max(_HEADINGS_WITHIN, (plan.head or 0) + 1)])
        heads = {place: f"Headings in row {each.number}" for place, each in rows}
        _offer(self.headings, {-1: "No headings"} | heads, plan.head)
        alphabets = {key: f"Alphabet: {name}" for key, name in _ALPHABETS.items() if plan.table.encoding}
        _offer(self.alphabet, alphabets, plan.table.encoding)
        self._show_the_rest(plan)

    def _show_the_rest(self, plan: Plan) -> None:
        cells = (cell for each in plan.body().values() for cell in plan.cells(each, Role.ANSWER))
        given = [*{spelling(cell): cell for cell in cells}.values()][:_MOST_ANSWERS]
        answers = {answer: f"Jewels say “{shortened(answer, 16)}”" for answer in given}
        chosen = next((answer for answer in given if spelling(answer) == spelling(plan.jewel)), "")
        plan.jewel = chosen
        _offer(self.jewel, {"": "Jewels say yes"} | answers, chosen)
        self._asking.setHidden(not (unsettled := self.unsettled))
        self._question.setText(unsettled.text if unsettled else "")
        self.doubts.clear()
        self.doubts.addItems([doubt.text for doubt in plan.doubts if not doubt.settle])
        self.doubts.setHidden(not self.doubts.count())
        self.doubts.setFixedHeight(
            self.fontMetrics().height() * (3 if self.doubts.count() > 2 and not unsettled else 2) + 10
        )

    def _changed(self) -> None:
        if plan := self.plan:
            self._show_the_rest(plan)
            self.made.emit()

    def _turn_to_the_sheet(self) -> None:
        self._show_the_sheet()
        self.made.emit()

    def _settle(self, headed: bool) -> None:
        if (doubt := self.unsettled) and doubt.place is not None and self.plan:
            self.plan.unticked |= set(range(doubt.place))
            self._head(doubt.place if headed else -1)

    def _head(self, place: int) -> None:
        if plan := self.plan:
            about_it = [each for each in plan.doubts if each.settle or plan.head == each.place is not None]
            plan.doubts = [each for each in plan.doubts if each not in about_it]
            plan.head = None if place < 0 else place
            self._turn_to_the_sheet()

    def _mark_the_jewels(self) -> None:
        if plan := self.plan:
            plan.jewel = self.jewel.currentData()
            self.made.emit()

    def _point_out(self, line: int) -> None:
        doubts = [doubt for doubt in self.plan.doubts if not doubt.settle] if self.plan else []
        if line >= 0 and (place := doubts[line].place) is not None:
            self.grid.go_to(place)
