"""What goes on the sheets that a teacher is shown during a class game."""

from collections.abc import Mapping

from PySide6.QtWidgets import QButtonGroup, QGridLayout, QWidget

from jewel_table.core.text import shortened
from jewel_table.ui.widgets.parts import button

_TEAMS_IN_A_ROW = 4


class TeamChoice(QWidget):
    def __init__(self, names: Mapping[int, str], chosen: int) -> None:
        super().__init__()
        self._group, grid = QButtonGroup(self), QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        for place, (seat, name) in enumerate(names.items()):
            choice = button(shortened(name, 14 if len(names) > 3 else 24), lambda: None)
            choice.setCheckable(True)
            choice.setChecked(seat == chosen)
            self._group.addButton(choice, seat)
            grid.addWidget(choice, *divmod(place, _TEAMS_IN_A_ROW))

    @property
    def team(self) -> int:
        return self._group.checkedId()
