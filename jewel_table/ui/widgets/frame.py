"""The look that pages share with the table: wood, between a bar that names the page and one that leads on."""

from collections.abc import Sequence

from PySide6.QtWidgets import QLayout, QWidget

from jewel_table.ui.art.backdrops import Wood
from jewel_table.ui.art.emblems import Gem
from jewel_table.ui.widgets.parts import Painted, Part, column, label, panel, row, stretched


def _bar(parts: Sequence[Part], stretches: int) -> QWidget:
    line = row(*parts)
    line.setStretch(stretches, 1)
    line.setContentsMargins(18, 7, 14, 7)
    return panel("night", line)


def framed(title: str, head: Sequence[Part], body: QLayout | QWidget, foot: Sequence[Part]) -> QLayout:
    """The first of the `head` and of the `foot` takes the spare room. With no foot, there is no lower bar."""
    gem, top = Painted(Gem), Painted(Wood, column(body, margin=16))
    gem.setFixedSize(34, 34)
    bars = _bar([gem, label(title, "winner", wrap=False), *head], 2), top, *([_bar(foot, 0)] if foot else [])
    return stretched(column(*bars, spacing=0), 0, 1)
