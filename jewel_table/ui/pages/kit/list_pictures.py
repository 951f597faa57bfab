"""A list of examples that is being made. It is text, in which a caption stands for each picture."""

import csv
import io
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from jewel_table.core import limits
from jewel_table.core.faces import Face
from jewel_table.core.moves import Example
from jewel_table.core.text import count, spelling
from jewel_table.files.lists import examples
from jewel_table.files.lists.plan import Plan, Role
from jewel_table.files.lists.rows import ListProblem, says
from jewel_table.ui.pages.kit.adding import Adding, face_written
from jewel_table.ui.pages.kit.importer import Importer, Kind, Preview
from jewel_table.ui.widgets.shell import Shell
from jewel_table.ui.widgets.sources import Source

_HOW = "Paste two columns from a spreadsheet, or type:\n\nwhale, yes\nshark, no\nbat, yes"
_ROLES = {Role.JEWELS: "jewels", Role.SAND: "sand", Role.ITEM: "item", Role.ANSWER: "answer"}


class Listed(NamedTuple):
    examples: tuple[Example, ...]
    title: str
    """What the list seems to say its secret is, if anything."""


def typed(rows: Iterable[Sequence[str]], between: str) -> str:
    text = io.StringIO()
    csv.writer(text, delimiter=between, lineterminator="\n").writerows(rows)
    return text.getvalue()


def _as_text(listed: Sequence[Example]) -> str:
    """With commas, as a teacher would go on typing it, unless an item has a separator in it."""
    rows = [["Item", "Jewel?"], *([each.text, "yes" if each.jewel else "no"] for each in listed)]
    return typed(rows, "\t" if any(sign in each.text for each in listed for sign in ",;|") else ",")


def _title(plan: Plan) -> str:
    if plan.head is None:
        return ""
    headings = plan.cells(plan.table.rows[plan.head], Role.JEWELS, Role.ANSWER)
    own = (cell for cell in headings if not (says("jewels", cell) or says("answer", cell)))
    return next(own, plan.table.rows[0].lone).rstrip(":?")


def _read(pictured: Mapping[str, Face], plan: Plan, wanted: Callable[[], bool]) -> Preview[Listed]:
    if len(found := examples.found(plan)) > limits.PIECES:
        raise ListProblem(f"It has {len(found):,} examples, and a table holds {limits.PIECES:,}.")
    notes = [
        Example(pictured.get(spelling(each.text)) or face_written(each.text), each.jewel) for each in found
    ]
    jewels = sum(each.jewel for each in notes)
    summary = f"{count(jewels, 'jewel')} and {len(notes) - jewels:,} sand."
    return Preview(Listed(tuple(notes), _title(plan)), summary, notes=notes)


class PicturedList:
    """The importer of a list of examples, with the drawings and pictures that were added to it."""

    def __init__(self, shell: Shell) -> None:
        self._shell, self._pictured = shell, dict[str, Face]()
        self._written: tuple[Example, ...] = ()
        self.importer = Importer(Kind(_HOW, _ROLES, examples.guess, partial(_read, self._pictured)))
        self.adding = Adding(shell, self.importer, self._taken, self.add)
        self.importer.field.pictured.connect(self.add_pictures)
        self.importer.changed.connect(self._offer_pictures)

    @property
    def examples(self) -> tuple[Example, ...]:
        return self.importer.found.examples if self.importer.found else ()

    @property
    def unlisted(self) -> list[Face]:
        """Drawings and pictures whose lines have gone."""
        names = {spelling(each.text) for each in self.examples}
        return [face for name, face in self._pictured.items() if name not in names]

    @property
    def _can_be_written_out(self) -> bool:
        """A picture is added to the text, so a file or a correction has to have been read by then."""
        return bool(self.examples) or self.importer.as_text

    def _offer_pictures(self) -> None:
        for each in self.adding.buttons:
            each.setEnabled(self._can_be_written_out)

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
        if self._can_be_written_out:
            self.adding.add_pictures(sources)
        else:
            self._shell.tell("The pictures were not added", "Put the list right first, and then add them.")

    def _taken(self) -> list[Face]:
        return [each.face for each in self.examples] or [*self._pictured.values()]
