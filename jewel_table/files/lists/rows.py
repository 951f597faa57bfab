"""Rows of cells, whichever kind of file they came from, and what can be seen in them without knowing why."""

import functools
import re
import tomllib
from collections import Counter
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from jewel_table.core import limits
from jewel_table.core.resources import resource
from jewel_table.core.text import tidy

TOO_MANY_ROWS = f"It has more than the limit of {limits.IMPORT_ROWS:,} rows."
_MOST_COLUMNS = 200
_BULLET = r"[•◦▪‣·●○■□☐➢\uf0b7]\s*|(?:[-*–—]|[a-z][.)])(?:\s+|$)"
_MARKER = re.compile(rf"^(?:{_BULLET}|\(?\d{{1,3}}[.)](?:\s+|$|(?=[^\W\d])))")
_WRAPPING = re.compile(r'^(?:=?"([^"]+)"|\*\*([^*]+)\*\*)$')
_TRAITS: tuple[Callable[[str], object], ...] = (
    lambda cell: (cell[:1].isupper(), cell.isupper() and len(cell) > 3),
    lambda cell: any(map(str.isalpha, cell)),
    lambda cell: cell.endswith((":", "?")),
)


class ListProblem(Exception):
    """One plain sentence, which names the row if one is to blame."""


class Dated(str):
    """A cell that a spreadsheet holds as a date or a time, so that what was typed is lost."""


class Row(NamedTuple):
    number: int
    cells: tuple[str, ...]
    marked: bool = False
    """It began with a bullet or a number, which has been taken off."""
    hidden: bool = False

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    def holding(self, *cells: str) -> "Row":
        return self._replace(cells=cells)

    @property
    def filled(self) -> list[int]:
        return [column for column, cell in enumerate(self.cells) if cell]

    @property
    def lone(self) -> str:
        """Its cell, if it has only one."""
        return self.cells[filled[0]] if len(filled := self.filled) == 1 else ""

    def saying(self, what: str) -> list[int]:
        return [column for column in self.filled if says(what, self.cells[column])]


class Table(NamedTuple):
    rows: list[Row]
    """Without the empty ones."""
    name: str
    separator: str = ""
    """Empty for a spreadsheet."""
    doubts: tuple[str, ...] = ()
    encoding: str = ""
    """That in which its file was read, if it may have been another."""


@functools.cache
def _headings() -> dict[str, str]:
    patterns: dict[str, str] = {}
    for name, words in tomllib.loads(resource("lists", "headings.toml").read_text(encoding="utf-8")).items():
        patterns[name] = f"(?:{words.format_map(patterns)})"
    return patterns


def heading(cell: str) -> str:
    """As it is looked up: in lower case, with no punctuation and no remark in brackets."""
    return " ".join(re.sub(r"(?<=\w) ?\([^)]*\)|[\W_]+", " ", cell[:200].casefold()).split()) or cell[:1]


@functools.lru_cache(10_000)
def says(what: str, cell: str) -> bool:
    """`what` is one of the names in headings.toml."""
    return bool(re.fullmatch(_headings()[what], heading(cell)))


def _clean(cell: str) -> str:
    lines = [tidy(line) for line in re.sub("[\u200b\u2060\ufeff]", "", cell).splitlines() if line.strip()]
    text = "\n".join(_MARKER.sub("", line) if lines[1:] else line for line in lines)
    return cell if isinstance(cell, Dated) else _WRAPPING.sub(r"\1\2", text)


def rows_of(numbered: Iterable[tuple[int, Sequence[str]]], hidden: Container[int] = ()) -> list[Row]:
    rows: list[Row] = []
    for number, raw in (each for each in numbered if any(each[1])):
        cells = [_clean(cell) for cell in raw[:_MOST_COLUMNS]]
        if all(re.fullmatch(":?[-=_]{3}[-=_ ]*:?|", cell) for cell in cells):
            continue
        first = next(column for column, cell in enumerate(cells) if cell)
        rest = [_MARKER.sub("", cells[first]), *cells[first + 1 :]]
        if marked := rest[0] != cells[first] and any(rest):
            cells[first:] = rest
        rows.append(Row(number, tuple(cells), marked, number in hidden))
        # Some room is left for a title and headings.
        if len(rows) > limits.IMPORT_ROWS + 5:
            raise ListProblem(TOO_MANY_ROWS)
    # A word processor puts a tab after each bullet. Under a row of headings, the bullets have a column.
    if all(row.marked or len(row.cells) == 1 for row in rows):
        return [row if row.cells[0] else row.holding(*row.cells[1:]) for row in rows]
    return rows


def unstacked(rows: Sequence[Row]) -> Iterator[Row]:
    """A cell with a list in it becomes several rows. Any other line break is only a space."""
    for row in rows:
        counts = [row.cells[column].count("\n") for column in row.filled]
        if max(counts) > 1 or min(counts):
            lines = zip_longest(*(cell.split("\n") for cell in row.cells), fillvalue="")
            yield from (row.holding(*cells) for cells in lines)
        else:
            yield row.holding(*(tidy(cell) if "\n" in cell else cell for cell in row.cells))


def unlike(cell: str, column: Iterable[str]) -> bool:
    """Whether it stands out from nearly all the rest of its column, by its capitals, figures or ending."""
    others = [*filter(None, column)]
    usual = [(trait, *each) for trait in _TRAITS for each in Counter(map(trait, others)).most_common(1)]
    return any(times >= 0.8 * len(others) and trait(cell) != value for trait, value, times in usual)


def gaps(rows: Sequence[Row]) -> set[int]:
    """The places of the rows that follow an empty one, unless most do."""
    found = {place for place in range(1, len(rows)) if rows[place].number > rows[place - 1].number + 1}
    return found if 2 * len(found) < len(rows) else set()
