"""Drawings and photos in a list of examples. The list is text, in which a caption stands for each."""

import csv
import io
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from random import Random

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from jewel_table.core import limits
from jewel_table.core.faces import Drawn, Face, Pegged, Photo, recaptioned
from jewel_table.core.figures import figure_in
from jewel_table.core.moves import Example
from jewel_table.core.notes import Kind
from jewel_table.core.text import count, spelling
from jewel_table.files.lists import examples
from jewel_table.files.lists.rows import ListProblem, Table
from jewel_table.ui.art.base import render
from jewel_table.ui.art.notes import NoteFace
from jewel_table.ui.pages.kit.importer import Importer, Preview
from jewel_table.ui.widgets.captions import ask_for_captions
from jewel_table.ui.widgets.geoboard import ask_for_a_figure
from jewel_table.ui.widgets.parts import button
from jewel_table.ui.widgets.photos import PhotoReader
from jewel_table.ui.widgets.shell import Shell
from jewel_table.ui.widgets.sketch import ask_for_a_drawing
from jewel_table.ui.widgets.sources import Source

_HOW = "Paste two columns from a spreadsheet, or type:\n\nwhale, yes\nshark, no\nbat, yes"
_THUMBNAIL = QSize(80, 72)
_REMARKS: dict[type, str] = {Drawn: " (a drawing)", Photo: " (a picture)", Pegged: " (a shape)"}
# Numbers in order would tell a class which were added together.
_NUMBERS = range(100, 900)


def typed(rows: Iterable[Sequence[str]], between: str) -> str:
    text = io.StringIO()
    csv.writer(text, delimiter=between, lineterminator="\n").writerows(rows)
    return text.getvalue()


def _as_text(listed: Sequence[Example]) -> str:
    """With commas, as a teacher would go on typing it, unless an item has a separator in it."""
    rows = [["Item", "Jewel?"], *([each.text, "yes" if each.jewel else "no"] for each in listed)]
    return typed(rows, "\t" if any(sign in each.text for each in listed for sign in ",;|") else ",")


def _face(text: str) -> Face:
    """Pegs in their notation are a figure. A bare "circle" is still a word."""
    figure = figure_in(text)
    return Pegged(figure.text) if figure and figure.lines else text


def _read(
    pictured: Mapping[str, Face], tables: Sequence[Table], wanted: Callable[[], bool]
) -> Preview[examples.ExampleList]:
    found = examples.read(tables)
    faces = (
        Example(pictured.get(spelling(each.text)) or _face(each.text), each.jewel) for each in found.examples
    )
    found = found._replace(examples=tuple(faces))
    if len(found.examples) > limits.PIECES:
        raise ListProblem(f"It has {len(found.examples):,} examples, and a table holds {limits.PIECES:,}.")
    jewels = sum(each.jewel for each in found.examples)
    lines = [
        f"{'jewel' if each.jewel else 'sand'}:  {each.text}{_REMARKS.get(type(each.face), '')}"
        for each in found.examples
    ]
    return Preview(
        found, lines, " ".join([f"{count(jewels, 'jewel')} and {len(lines) - jewels:,} sand.", *found.notes])
    )


class PicturedList:
    """A list of examples that is being made, with the ways to add a drawing or pictures to it."""

    def __init__(self, shell: Shell) -> None:
        self._shell, self._pictured = shell, dict[str, Face]()
        self._written: tuple[Example, ...] = ()
        self.importer = Importer(_HOW, partial(_read, self._pictured))
        self.reader = PhotoReader(shell, self.importer, limits.PICTURES_AT_ONCE)
        self.importer.preview.setIconSize(_THUMBNAIL)
        self.importer.changed.connect(self._show_thumbnails)
        self.importer.field.pictured.connect(self.add_pictures)

    def buttons(self) -> list[QWidget]:
        return [
            button("Add a drawing…", self._draw),
            button("Add a shape…", self._peg),
            button("Add pictures…", partial(self.reader.choose, self.add_pictures)),
            button("Add a folder…", partial(self.reader.choose_folder, self.add_pictures)),
        ]

    @property
    def examples(self) -> tuple[Example, ...]:
        return self.importer.found.examples if self.importer.found else ()

    @property
    def unlisted(self) -> list[Face]:
        """Drawings and pictures whose lines have gone."""
        names = {spelling(each.text) for each in self.examples}
        return [face for name, face in self._pictured.items() if name not in names]

    def add(self, new: Sequence[Example]) -> None:
        self._pictured |= {spelling(each.text): each.face for each in new if not isinstance(each.face, str)}
        field = self.importer.field
        text = field.toPlainText().rstrip()
        # A list of one kind, or one that has only just been written, has no preview yet.
        known = self.examples or (self._written if text == _as_text(self._written).rstrip() else ())
        if known or not text:
            # The list may have come from a file, or be laid out so that a new row would be misread.
            self._written = (*known, *new)
            field.setPlainText(_as_text(self._written))
        else:
            field.setPlainText("\n".join([text, *_as_text(new).splitlines()[1:], ""]))

    def add_pictures(self, sources: Sequence[Source]) -> None:
        self.reader.read(self._caption, sources)

    @property
    def _taken(self) -> list[Face]:
        return [each.face for each in self.examples] or [*self._pictured.values()]

    def _add_as(self, jewel: bool, faces: Sequence[Face]) -> None:
        self.add([Example(face, jewel) for face in faces])

    def _caption(self, photos: list[Photo], problems: str) -> None:
        names = ("They are jewels", "They are sand") if photos[1:] else ("It is a jewel", "It is sand")
        uses = {name: partial(self._add_as, jewel) for name, jewel in zip(names, (True, False), strict=True)}
        if self.importer.isVisible():
            numbers = Random().sample(_NUMBERS, len(photos))
            ask_for_captions(self._shell, photos, self._taken, uses, problems, numbers)

    @property
    def _uses(self) -> dict[str, Callable[[Face], object]]:
        def add(jewel: bool, face: Face) -> None:
            self._add_as(jewel, [face])

        return {"It is a jewel": partial(add, True), "It is sand": partial(add, False)}

    def _peg(self) -> None:
        ask_for_a_figure(self._shell, "Make a shape", self._uses)

    def _draw(self) -> None:
        ask_for_a_drawing(self._shell, "Draw an example", self._taken, self._uses, Random().choice(_NUMBERS))

    def _show_thumbnails(self) -> None:
        for place, each in enumerate(self.examples):
            if not isinstance(each.face, str) and (line := self.importer.preview.item(place)):
                kind = Kind.JEWEL if each.jewel else Kind.SAND
                face = each.face if isinstance(each.face, Pegged) else recaptioned(each.face, "")
                note = NoteFace(_THUMBNAIL.width(), _THUMBNAIL.height(), kind, face)
                line.setIcon(render(note, self.importer.devicePixelRatioF()))
