"""A class list. Only first names are kept, with an initial where two are alike."""

import functools
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from jewel_table.core import limits
from jewel_table.core.resources import resource
from jewel_table.core.text import spelling
from jewel_table.files.lists.rows import ListProblem, Row, Table, check_rows, heading, one_of
from jewel_table.files.lists.tables import WHOLE_LINES

_WHOSE = r"(?:(?:student|pupil|child|learner|legal)(?: ?s)? ?)?"
_FIRST = one_of(
    "prénom vorname voornaam nombre nome имя",
    f"{_WHOSE}(?:(?:first|given|christian|preferred) ?(?:names?)?|forenames?)",
)
_LAST = one_of(
    "nom nachname achternaam apellidos? cognome sobrenome фамилия",
    f"{_WHOSE}(?:(?:last|family) ?(?:names?)?|surnames?)",
)
_FULL = one_of(
    "students? pupils? learners? child children girls boys naam 姓名 氏名 名前",
    f"{_WHOSE}(?:full ?|display ?|sortable ?)?names?",
)
_BOTH = re.compile(r"(?:name )?(?:surname|last ?name|last) (?:first ?name|first|forename)")
# What a register or a mark book has among its names.
_NOT_A_PUPIL = re.compile(
    r"(?:class|year|grade|group|period|room|form|total|teacher|register|roster|date|points|average|mrs?|ms|miss|dr)\b.*"
    r"|.*\b(?:list|register|roster|class)|.*:",
    re.IGNORECASE,
)
_HEADINGS_WITHIN = 10

_Name = tuple[str, str]


class NameList(NamedTuple):
    names: tuple[str, ...]
    notes: tuple[str, ...]


def read(tables: Sequence[Table]) -> NameList:
    """Raises ListProblem."""
    for table in tables:
        if (found := _headed(table)) is not None:
            return _shortened(table, found)
    return _shortened(tables[0], _unheaded(tables[0], tables[-1]))


def _headed(table: Table) -> list[_Name] | None:
    heads = [row for row in table.rows[:_HEADINGS_WITHIN] if any(map(row.headings, (_FIRST, _FULL, _BOTH)))]
    head = max(heads, key=lambda row: len(row.filled), default=None)
    # Under a lone heading, a comma belongs to "Surname, First".
    if not head or (table.separator == "," and len(head.cells) == 1):
        return None
    below = (row for row in table.rows if row.number > head.number and row.cells != head.cells)
    rows = [row for row in below if not (len(row.filled) == 1 and row.headings(_FULL))]
    check_rows(rows)
    first, last, both = (next(iter(head.headings(each)), None) for each in (_FIRST, _LAST, _BOTH))
    full = next(iter(head.headings(_FULL)), None) if both is None else both
    full_heading = heading(head.cell(full))
    beside_surname = first is None and last is not None and full_heading == "name"
    if beside_surname and not any(" " in row.cell(full) for row in rows):
        first = full
    found = []
    for row in rows:
        lone = row.cell(full if first is None else last) if first is None or not row.cell(first) else ""
        if _NOT_A_PUPIL.fullmatch(lone) or _is_title(row):
            continue
        if first is not None:
            name = _words(row.cell(first)), _words(row.cell(last)) or _parted(row.cell(full))[1]
        elif table.separator == "," and full is not None and len(row.cells) == len(head.cells) + 1:
            name = _parted(f"{row.cell(full)}, {row.cell(full + 1)}")
        elif both is not None and "," not in row.cell(full):
            name = _parted(", ".join(row.cell(full).rsplit(" ", 1)))
        else:
            name = _parted(row.cell(full))
        if name[0]:
            found.append(name)
        elif name[1]:
            raise ListProblem(f"Row {row.number} has a surname but no first name.")
    # A long list may go on in further columns, under the same heading or under "Girls" and "Boys".
    groups = ({full_heading}, {"girls", "boys"}) if first is None else ()
    for other in head.filled:
        if other != full and any({full_heading, heading(head.cell(other))} <= group for group in groups):
            found += [name for row in rows if (name := _parted(row.cell(other)))[0]]
    return found


def _is_title(row: Row) -> bool:
    return len(row.filled) == 1 and bool(_NOT_A_PUPIL.fullmatch(row.cell(row.filled[0])))


def _words(cell: str) -> str:
    """Without numbers, addresses, or anything in brackets."""
    words = re.sub(r"\([^)]*\)|<[^>]*>", " ", cell[:300]).split()
    return " ".join(word for word in words if not re.search(r"[\d@]", word) and re.search(r"[^\W_]|,", word))


def _parted(cell: str) -> _Name:
    surname, comma, given = _words(cell.replace(",", ", ")).partition(",")
    if comma and given.strip(" ,"):
        return re.sub(r" \w\.?$", "", given.strip(" ,")), surname.strip()
    words = surname.split() or [""]
    # A register may give "SMITH John".
    capitals = list(takewhile(str.isupper, words))
    if len("".join(capitals)) > 2 and len(capitals) < len(words) and "." not in capitals[0]:
        return words[len(capitals)], capitals[-1]
    return words[0], words[-1] if len(words) > 1 else ""


@functools.cache
def _given_names() -> set[str]:
    lines = resource("words", "first-names.txt").read_text(encoding="utf-8").splitlines()
    return {name for line in lines if not line.startswith("#") for name in line.split()}


def _unheaded(table: Table, lines: Table) -> list[_Name]:
    rows = [row for row in table.rows if not _is_title(row)]
    check_rows(rows)
    if len(rows) == 1 and len(rows[0].filled) > 2 and all(_words(cell) for cell in rows[0].cells if cell):
        return [_parted(cell) for cell in rows[0].cells if cell]
    if sum(len(row.filled) > 1 for row in rows) > len(rows) / 2:
        rows = rows[next(place for place, row in enumerate(rows) if len(row.filled) > 1) :]
    width = max((len(row.cells) for row in rows), default=0)
    columns = [column for column in range(width) if _holds_names(rows, column)]
    inverted = (
        table.separator == ","
        and lines.separator == WHOLE_LINES
        and all(", " in row.cells[0] for row in lines.rows if "," in row.cells[0])
    )
    if (len(columns) < 2 and not inverted) or not columns or any("," in row.cell(columns[0]) for row in rows):
        found = [_parted(row.cell(columns[0])) for row in rows] if columns else []
    elif inverted and all(len(row.filled) <= 2 for row in rows):
        found = [_parted(", ".join(row.cells)) for row in rows]
    elif len(columns) < 2 or all(" " in row.cell(columns[0]) for row in rows):
        found = [_parted(row.cell(columns[0])) for row in rows]
    else:
        first, last = _first_and_last(rows, columns[0], columns[1])
        found = [(_words(row.cell(first)), _words(row.cell(last))) for row in rows]
    return [name for name in found if name[0]]


def _holds_names(rows: Sequence[Row], column: int) -> bool:
    """As against numbers, addresses, or a few values that come up again and again."""
    names = [name for row in rows if len(name := _words(row.cell(column))) > 1]
    varied = 2 * len(set(names)) > len(names) or len(names) < 5 or len(rows[0].cells) == 1
    return 2 * len(names) > len(rows) and varied


def _first_and_last(rows: Sequence[Row], one: int, other: int) -> tuple[int, int]:
    def known(column: int) -> int:
        return sum(row.cell(column).casefold().partition(" ")[0] in _given_names() for row in rows)

    for first, last in ((one, other), (other, one)):
        capitals = all(row.cell(last).isupper() and not row.cell(first).isupper() for row in rows)
        if capitals or known(first) > 2 * known(last):
            return first, last
    raise ListProblem(
        f"Row {rows[0].number}: I cannot tell which is the first "
        "name. Head the columns “First name” and “Surname”."
    )


def _cased(name: str) -> str:
    """Mixed case is left as it was typed, and so are initials such as AJ."""
    return name.title() if name.islower() or (name.isupper() and len(name) > 2) else name


def _starts(surname: str) -> list[tuple[int, str]]:
    """Its initial, and that with a letter or two more. More would be the surname."""
    letters = "".join(filter(str.isalpha, surname))
    return [(length, letters[:length].capitalize()) for length in (1, 2, 3)]


def _shortened(table: Table, found: Sequence[_Name]) -> NameList:
    if not found:
        raise ListProblem("It has no names.")
    namesakes = Counter(spelling(first) for first, _ in found)
    sharing = Counter((spelling(first), start) for first, last in found for start in _starts(last))
    names, times = [], defaultdict[str, int](int)
    for first, last in found:
        name = _cased(first)[: limits.NAME - 12]
        starts = _starts(last)
        _, initial = next((start for start in starts if sharing[spelling(first), start] == 1), starts[0])
        if namesakes[spelling(first)] > 1 and initial:
            name += f" {initial}."
        times[spelling(name)] += 1
        names.append(name if times[spelling(name)] == 1 else f"{name} {times[spelling(name)]}")
    return NameList(tuple(names), tuple(filter(None, [table.note])))
