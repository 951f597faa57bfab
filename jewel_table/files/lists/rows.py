"""Rows of cells, whichever kind of file they came from."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from jewel_table.core import limits
from jewel_table.core.text import tidy

_MOST_COLUMNS = 200
_UNSEEN = re.compile("[\u200b\u2060\ufeff]")


class ListProblem(Exception):
    """One plain sentence, which names the row if one is to blame."""


class Dated(str):
    """A cell that a spreadsheet holds as a date or a time, so that what was typed is lost."""


class Row(NamedTuple):
    number: int
    cells: tuple[str, ...]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[int]:
        return [column for column, cell in enumerate(self.cells) if cell]

    def headings(self, words: re.Pattern[str]) -> list[int]:
        """The columns in which this row has such a heading."""
        return [column for column in self.filled if words.fullmatch(heading(self.cells[column]))]


class Table(NamedTuple):
    rows: list[Row]
    """Without the empty ones."""
    separator: str = ""
    """Empty for a spreadsheet."""
    note: str = ""


def heading(cell: str) -> str:
    """As it is looked up: in lower case, with no punctuation."""
    return " ".join(re.sub(r"[\W_]+", " ", cell.casefold()).split())


def one_of(words: str, more: str = "") -> re.Pattern[str]:
    """For headings: any of these words, or what the `more` pattern matches."""
    return re.compile("|".join(filter(None, (*words.split(), more))))


def table_of(numbered: Iterable[tuple[int, Sequence[str]]], separator: str = "", note: str = "") -> Table:
    rows = []
    for number, cells in numbered:
        if not any(cells):
            continue
        tidied = [
            cell if isinstance(cell, Dated) else tidy(_UNSEEN.sub("", cell)) for cell in cells[:_MOST_COLUMNS]
        ]
        if any(tidied):
            rows.append(Row(number, tuple(tidied)))
        # Some room is left for a title and headings.
        if len(rows) > limits.IMPORT_ROWS + 5:
            raise too_many_rows()
    return Table(rows, separator, note)


def too_many_rows() -> ListProblem:
    return ListProblem(f"It has more than the limit of {limits.IMPORT_ROWS:,} rows.")


def check_rows(rows: Sequence[Row]) -> None:
    if len(rows) > limits.IMPORT_ROWS:
        raise too_many_rows()
