"""The sheet for choosing the notes' colours and patterns."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QComboBox, QFrame, QGridLayout

from jewel_table.core.notes import Kind
from jewel_table.ui.art import patterns, theme
from jewel_table.ui.art.base import Art, box, pen
from jewel_table.ui.art.notes import NoteFace
from jewel_table.ui.art.stationery import COLOURS, PATTERNS, PRESETS, Stationery
from jewel_table.ui.widgets.parts import Painted, button, choice_of, choose, column, label


class _Sample(Art, frozen=True):
    """A jewel and a sand note, each on its ground."""

    def paint(self, painter: QPainter) -> None:
        w, h = self.width / 2, self.height
        papers = (self.stationery.jewel, self.stationery.sand)
        for place, (kind, paper) in enumerate(zip(Kind, papers, strict=True)):
            zone = QRectF(place * w + 3, 1, w - 6, h - 2)
            box(painter, zone, 0, theme.PAPER, pen("#b9b29c", 1))
            patterns.fill(painter, zone, paper.pattern, paper.shades.board, h / 150)
            note = NoteFace(h * 1.1, h * 0.72, kind, kind.value, stationery=self.stationery)
            painter.save()
            painter.translate(zone.center() - note.rect.center())
            note.paint(painter)
            painter.restore()


class Colours(QFrame):
    """Presets and lists for choosing the stationery, under a sample."""

    def __init__(self, stationery: Stationery, changed: Callable[[Stationery], None]) -> None:
        super().__init__()
        self._stationery, self._changed = stationery, changed
        self._sample = Painted(lambda width, height: _Sample(width, height, stationery=self._stationery))
        self._sample.setMinimumHeight(110)
        self._presets = {
            name: button(name, partial(self._choose, each), "chip") for name, each in PRESETS.items()
        }
        presets, own = QGridLayout(), QGridLayout()
        for place, preset in enumerate(self._presets.values()):
            preset.setCheckable(True)
            presets.addWidget(preset, *divmod(place, 2))
        self.choices: list[QComboBox] = []
        for line, kind in enumerate(Kind):
            own.addWidget(label(kind.capitalize()), line, 0)
            for across, (what, names) in enumerate((("colour", COLOURS), ("pattern", PATTERNS)), 1):
                choice = choice_of(f"{kind.capitalize()} {what}", {name: name for name in names})
                choice.activated.connect(partial(self._change, len(self.choices)))
                own.addWidget(choice, line, across)
                self.choices.append(choice)
        self.setLayout(column(self._sample, presets, own))
        self._show()

    def _change(self, place: int, index: int) -> None:
        names, name = self._stationery.names, self.choices[place].itemData(index)
        # Taking the other's colour swaps them, so that the two always differ.
        if name in names[::2]:
            names[names.index(name)] = names[place]
        names[place] = name
        self._choose(Stationery.named(names))

    def _choose(self, stationery: Stationery) -> None:
        self._stationery = stationery
        self._show()
        self._changed(stationery)

    def _show(self) -> None:
        for choice, name in zip(self.choices, self._stationery.names, strict=True):
            choose(choice, name)
        for name, preset in self._presets.items():
            preset.setChecked(PRESETS[name] == self._stationery)
        self._sample.update()
