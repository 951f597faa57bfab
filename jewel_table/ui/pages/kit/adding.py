"""The ways to make an example that is not typed: a drawing, a shape, or pictures."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from PySide6.QtWidgets import QWidget

from jewel_table.core import limits
from jewel_table.core.faces import Face, Pegged, Photo
from jewel_table.core.figures import figure_in
from jewel_table.core.moves import Example
from jewel_table.ui.widgets.captions import ask_for_captions
from jewel_table.ui.widgets.geoboard import ask_for_a_figure
from jewel_table.ui.widgets.parts import button
from jewel_table.ui.widgets.photos import PhotoReader
from jewel_table.ui.widgets.shell import Shell
from jewel_table.ui.widgets.sketch import ask_for_a_drawing
from jewel_table.ui.widgets.sources import Source

# Numbers in order would tell a class which were added together.
_NUMBERS = range(100, 900)


def face_written(text: str) -> Face:
    """Pegs in their notation are a figure. A bare "circle" is still a word."""
    figure = figure_in(text)
    return Pegged(figure.text) if figure and figure.lines else text


class Adding:
    """Asks for pictured examples, and hands them on with their answers."""

    def __init__(
        self,
        shell: Shell,
        owner: QWidget,
        taken: Callable[[], list[Face]],
        add: Callable[[list[Example]], None],
    ) -> None:
        self._shell, self._owner, self._taken, self._add = shell, owner, taken, add
        self.reader = PhotoReader(shell, owner, limits.PICTURES_AT_ONCE)
        self.buttons = [
            button("Add a drawing…", self._draw, "chip"),
            button("Add a shape…", self._peg, "chip"),
            button("Add pictures…", partial(self.reader.choose, self.add_pictures), "chip"),
            button("Add a folder…", partial(self.reader.choose_folder, self.add_pictures), "chip"),
        ]

    def add_pictures(self, sources: Sequence[Source]) -> None:
        self.reader.read(self._caption, sources)

    def _add_as(self, jewel: bool, faces: Sequence[Face]) -> None:
        self._add([Example(face, jewel) for face in faces])

    def _caption(self, photos: list[Photo], problems: str) -> None:
        names = ("They are jewels", "They are sand") if photos[1:] else ("It is a jewel", "It is sand")
        uses = {name: partial(self._add_as, jewel) for name, jewel in zip(names, (True, False), strict=True)}
        if self._owner.isVisible():
            numbers = Random().sample(_NUMBERS, len(photos))
            ask_for_captions(self._shell, photos, self._taken(), uses, problems, numbers)

    @property
    def _uses(self) -> dict[str, Callable[[Face], object]]:
        def add(jewel: bool, face: Face) -> None:
            self._add_as(jewel, [face])

        return {"It is a jewel": partial(add, True), "It is sand": partial(add, False)}

    def _peg(self) -> None:
        ask_for_a_figure(self._shell, "Make a shape", self._uses)

    def _draw(self) -> None:
        ask_for_a_drawing(
            self._shell, "Draw an example", self._taken(), self._uses, Random().choice(_NUMBERS)
        )
