"""House rules as tick boxes, some with a number."""

from collections.abc import Mapping, Sequence

from msgspec import Struct
from PySide6.QtWidgets import QCheckBox, QLayout, QSpinBox

from jewel_table.ui.runtime.commands import Command
from jewel_table.ui.widgets.parts import row


class Option(Struct, frozen=True):
    """One house rule, by the field of the set-up that it sets."""

    field: str
    text: str
    usual: int = 0
    most: int = 0
    """An option with a number has these two."""


class Options:
    """A row for each house rule, and what has been chosen in them."""

    def __init__(
        self, options: Sequence[Option], chosen: Mapping[str, object], changed: Command = lambda: None
    ) -> None:
        self._changed = changed
        self._boxes: dict[str, tuple[QCheckBox, QSpinBox | None]] = {}
        self.rows = [self._row(option, chosen.get(option.field)) for option in options]

    def chosen(self) -> dict[str, int]:
        """Those that are ticked, each with its number or True."""
        return {
            field: number.value() if number else True
            for field, (tick, number) in self._boxes.items()
            if tick.isChecked()
        }

    def _row(self, option: Option, chosen: object) -> QLayout:
        tick, number = QCheckBox(option.text), None
        tick.setChecked(chosen is not None and chosen is not False)
        if option.most:
            number = QSpinBox(minimum=1, maximum=option.most)
            number.setValue(min(max(chosen, 1), option.most) if isinstance(chosen, int) else option.usual)
            number.setAccessibleName(option.text)
            number.setEnabled(tick.isChecked())
            tick.toggled.connect(number.setEnabled)
            number.valueChanged.connect(lambda: self._changed())
        tick.toggled.connect(lambda: self._changed())
        self._boxes[option.field] = (tick, number)
        return row(tick, number, None) if number else row(tick)
