"""A list as the rows and columns that it came in, for a teacher to say how it is to be read."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QColor, QFont
from PySide6.QtWidgets import QComboBox, QTableView

from jewel_table.core.text import tidy
from jewel_table.files.lists.plan import Plan, Role
from jewel_table.files.lists.rows import Table
from jewel_table.ui.art import theme
from jewel_table.ui.runtime.guard import guarded_or
from jewel_table.ui.widgets.parts import choice_of

_Index = QModelIndex | QPersistentModelIndex
_Data = Qt.ItemDataRole
_DOUBTED, _HEADINGS = QColor("#ffd9a0"), QColor("#dfe4f0")
_NOTHING: object = None
_TOP = QModelIndex()


class _Cells(QAbstractTableModel):
    """A plan's table, under a row for the columns' roles and beside a column of ticks."""

    corrected = Signal()

    def __init__(self, parent: QTableView) -> None:
        super().__init__(parent)
        self.plan, self._width = Plan(Table([], "")), 0

    def show(self, plan: Plan) -> None:
        self.beginResetModel()
        self.plan, self._width = plan, max((len(row.cells) for row in plan.table.rows), default=0)
        self.endResetModel()

    @guarded_or(0)
    def rowCount(self, parent: _Index = _TOP) -> int:
        return len(self.plan.table.rows) + 1 if self._width else 0

    @guarded_or(0)
    def columnCount(self, parent: _Index = _TOP) -> int:
        return self._width + 1

    def _below_the_headings(self, place: int) -> bool:
        return place > (-1 if self.plan.head is None else self.plan.head)

    @guarded_or(Qt.ItemFlag.NoItemFlags)
    def flags(self, index: _Index) -> Qt.ItemFlag:
        usual = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
        if not self._below_the_headings(index.row() - 1):
            return usual
        return usual | (Qt.ItemFlag.ItemIsEditable if index.column() else Qt.ItemFlag.ItemIsUserCheckable)

    @guarded_or(_NOTHING)
    def data(self, index: _Index, role: int = _Data.DisplayRole) -> object:
        plan, place, column = self.plan, index.row() - 1, index.column() - 1
        if place < 0:
            return "Row" if role == _Data.DisplayRole and column < 0 else None
        row, below = plan.table.rows[place], self._below_the_headings(place)
        read = below and place not in plan.unticked
        doubt = next((each.text for each in plan.doubts if each.place == place), None)
        match role:
            case _Data.DisplayRole | _Data.EditRole:
                return str(row.cell(column)) if column >= 0 else f"{row.number}{' ?' if doubt else ''}"
            case _Data.CheckStateRole if column < 0 and below:
                return Qt.CheckState.Checked if read else Qt.CheckState.Unchecked
            case _Data.BackgroundRole:
                return _DOUBTED if doubt else _HEADINGS if place == plan.head else None
            case _Data.ForegroundRole:
                return QColor(theme.INK if read and column in plan.roles else "#5c6479")
            case _Data.FontRole if column >= 0 and not read:
                font = QFont()
                font.setBold(place == plan.head)
                font.setStrikeOut(place != plan.head)
                return font
            case _Data.AccessibleDescriptionRole:
                return doubt
        return None

    @guarded_or(False)
    def setData(self, index: _Index, value: object, role: int = _Data.EditRole) -> bool:
        plan, place, column = self.plan, index.row() - 1, index.column() - 1
        if role == _Data.CheckStateRole:
            plan.unticked ^= {place}
        else:
            row = plan.table.rows[place]
            cells = [*row.cells, *[""] * (column + 1 - len(row.cells))]
            cells[column] = tidy(str(value))
            plan.table.rows[place] = row.holding(*cells)
        plan.doubts = [each for each in plan.doubts if each.place != place or each.settle]
        self.dataChanged.emit(self.index(index.row(), 0), self.index(index.row(), self._width))
        self.corrected.emit()
        return True


class Grid(QTableView):
    """Shows a plan, and changes it in place."""

    corrected = Signal()

    def __init__(self, roles: Mapping[Role, str]) -> None:
        """`roles` are those that a column can have, with their names."""
        super().__init__(wordWrap=False)
        self.setAccessibleName("The list, row by row")
        self.setTabKeyNavigation(False)
        self._roles, self._cells = roles, _Cells(self)
        self.choices: list[QComboBox] = []
        self.setModel(self._cells)
        self.horizontalHeader().hide()
        self.verticalHeader().hide()
        self._cells.corrected.connect(self.corrected)

    def show_plan(self, plan: Plan) -> None:
        self._cells.show(plan)
        self.choices, names = [], {"": "nothing", **{role.value: name for role, name in self._roles.items()}}
        for column in range(self._cells.columnCount() - 1):
            choice = choice_of(f"What column {column + 1} is", names, str(plan.roles.get(column, "")))
            choice.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
            choice.currentIndexChanged.connect(partial(self._assign, column))
            self.setIndexWidget(self._cells.index(0, column + 1), choice)
            self.choices.append(choice)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 9)
        self.resizeColumnsToContents()
        for column in range(self._cells.columnCount()):
            self.setColumnWidth(column, min(self.columnWidth(column), 16 * self.fontMetrics().height()))

    def go_to(self, place: int) -> None:
        self.setCurrentIndex(self._cells.index(place + 1, 0))

    def _assign(self, column: int, _: int) -> None:
        roles, role = self._cells.plan.roles, self.choices[column].currentData()
        roles.pop(column, None)
        if role:
            roles[column] = Role(role)
        self.corrected.emit()
