"""A list of jewels and sand: in two columns, beside a yes/no column, or under two headings in one column."""

import re
from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import NamedTuple

from jewel_table.core import limits
from jewel_table.core.moves import Example
from jewel_table.core.text import spelling
from jewel_table.files.lists.rows import Dated, ListProblem, Row, Table, check_rows, heading, one_of
from jewel_table.files.lists.tables import WHOLE_LINES

# A spreadsheet saves TRUE and FALSE in its own language.
_YES = "yes y true jewel jewels wahr vrai verdadero verdadeiro vero waar ja oui sí si sim да истина"
_NO = "no n false sand falsch faux falso onwaar nein nee non não нет ложь"
_SAID = dict.fromkeys(f"{_YES} t 1 1.0 ✓ ✔".split(), True)
_SAID |= dict.fromkeys(f"{_NO} f 0 0.0 ✗ ✘".split(), False)
_FITS = one_of(f"{_YES} examples? positives? fits? in is right sieve blue").pattern
_FAILS = one_of(
    f"{_NO} sands negatives? out wrong others? desert yellow", "(non|not|counter) ?(an? )?(example|jewel)s?"
).pattern
_SIDES = {
    True: re.compile(f"({_FITS})( ({_FITS}))?"),
    False: re.compile(f"({_FAILS})( ({_FAILS}|examples?))?"),
}
_DENIAL = re.compile(r"\b(not|non|no|without|\w+n t)\b")
_ITEM = one_of("items? examples? words? objects? things? text names? terms? numbers? value entry")
_NOT_AN_ITEM = one_of("timestamp date time id no notes? comments?", "e ?mail( address)?")
_TICKS = ("x", "✓", "✔", "y", "yes", "1", "true")
_ANSWERS_LETTERS = [sorted(word) for word in ("yes", "no", "true", "false")]
_HEADINGS_WITHIN = 10
_FORMS = "Put jewels and sand in two columns, or put yes or no beside each item."

_Found = tuple[int, str, bool]


class ExampleList(NamedTuple):
    title: str
    examples: tuple[Example, ...]
    notes: tuple[str, ...]


class _Reading(NamedTuple):
    above: Sequence[Row]
    found: list[_Found]
    note: str = ""


def read(tables: Sequence[Table]) -> ExampleList:
    """Raises ListProblem."""
    for reader in (_beside_verdicts, _under_headings, _in_sections, _by_position):
        for table in tables:
            if reading := reader(table):
                check_rows(table.rows[len(reading.above) :])
                return _checked(table, reading)
    raise ListProblem(f"Row {tables[0].rows[0].number}: I cannot tell which are jewels. {_FORMS}")


def _said(cell: str) -> bool | None:
    return _SAID.get(cell.casefold().rstrip("."))


def _side(cell: str) -> bool | None:
    return next((fits for fits, words in _SIDES.items() if words.fullmatch(heading(cell))), None)


def _stems(text: str) -> set[str]:
    return {word[:3] for word in _DENIAL.sub("", text).split() if len(word) > 2}


def _two_headings(row: Row) -> dict[int, bool]:
    """The columns of the jewels and of the sand, in that order."""
    sides = {column: fits for column in row.filled if (fits := _side(row.cell(column))) is not None}
    if len(sides) == 3 and heading(row.cell(row.filled[0])) == "no":
        # It numbers the rows.
        del sides[row.filled[0]]
    if sorted(sides.values()) == [False, True]:
        return dict(sorted(sides.items(), key=lambda side: not side[1]))
    # Such as "Mammals" and "Not a mammal".
    for one, other in permutations(row.filled[:8], 2):
        said, denied = (heading(row.cell(column)) for column in (one, other))
        if _stems(said) & _stems(denied) and _DENIAL.search(denied) and not _DENIAL.search(said):
            return {one: True, other: False}
    return {}


def _under_headings(table: Table) -> _Reading | None:
    place = next((at for at, row in enumerate(table.rows[:_HEADINGS_WITHIN]) if _two_headings(row)), None)
    if place is None:
        return None
    head = table.rows[place]
    sides, rows = _two_headings(head), [row for row in table.rows[place + 1 :] if row.cells != head.cells]
    if table.separator == "\t" and len(head.filled) == 2:
        rows = [_lined_up(row, head) for row in rows]
    for row in rows:
        # An unquoted comma has split an item, and shifted its neighbour.
        if table.separator == "," and row.filled[-1] >= len(head.cells):
            raise ListProblem(
                f"Row {row.number} has more cells than there are headings. "
                "Put quotes round an item with a comma in it."
            )
    found, others = list(_across(rows, sides)), [column for column in head.filled if column not in sides]
    if others and found and all(mark.casefold() in _TICKS for _, mark, _ in found):
        items = {row.number: row.cell(others[0]) for row in rows}
        found = [(number, items[number], fits) for number, _, fits in found if items[number]]
    return _Reading(table.rows[: place + 1], found)


def _lined_up(row: Row, head: Row) -> Row:
    """Somebody typing presses Tab as often as it takes to get under the heading."""
    left, right = head.filled
    has_more_columns = right == left + 1 and len(head.cells) > right + 1
    if len(row.filled) not in (1, 2) or (has_more_columns and row.filled[-1] > right):
        return row
    cells = [""] * (right + 1)
    for place, column in enumerate(row.filled):
        cells[right if place or (len(row.filled) == 1 and column > left) else left] = row.cell(column)
    return Row(row.number, tuple(cells))


def _across(rows: Sequence[Row], sides: dict[int, bool]) -> Iterator[_Found]:
    for row in rows:
        for column, fits in sides.items():
            if row.cell(column):
                yield row.number, row.cell(column), fits


def _beside_verdicts(table: Table) -> _Reading | None:
    rows = _last_word_apart(table) if table.separator == WHOLE_LINES else table.rows
    wide = [row for row in rows if len(row.filled) > 1]
    counts = {
        column: sum(_said(row.cell(column)) is not None for row in wide)
        for column in range(max((len(row.cells) for row in wide), default=0))
    }
    columns = [column for column, count in counts.items() if count >= max(2, 0.7 * (len(wide) - 1))]
    # A column of ones and noughts is more likely to be items than one of words is.
    worded = [column for column in columns if any(row.cell(column).isalpha() for row in wide[1:])]
    if not columns:
        return None
    if _two_headings(wide[0]):
        # Answers come up again and again, which the items under a heading do not.
        answered = any(_repeats(wide[1:], column) for column in worded)
        if not worded or (len(wide[0].filled) == 2 and not answered):
            return None
    if len(worded or columns) > 1:
        raise ListProblem(
            f"Row {wide[-1].number} has yes or no in more than one column, so I cannot tell which counts."
        )
    [column] = worded or columns
    first = next(row for row in wide if _said(row.cell(column)) is not None)
    start = rows.index(first)
    names_the_items = any(_ITEM.fullmatch(heading(cell)) for cell in first.cells)
    if names_the_items and heading(first.cell(column)) in ("jewel", "jewels"):
        start += 1
    # Only one row can be headings, so a second is an item whose answer was not understood.
    heads = [place for place, row in enumerate(rows[:start]) if row.cell(column) and len(row.filled) > 1]
    head = None
    if heads and sorted(rows[heads[0]].cell(column).casefold()) in _ANSWERS_LETTERS:
        start = heads[0]
    elif heads:
        start, head = heads[0] + 1, rows[heads[0]]
    body = [row for row in rows[start:] if head is None or row.cells != head.cells]
    items = _item_columns(table, head, body, column)
    found = []
    for row in body:
        answer = row.cell(column)
        fits, item = _said(answer), row.cell(items[0]) if len(items) == 1 else ",".join(map(row.cell, items))
        # A sheet of tick boxes goes on saying FALSE below its last item.
        if fits is False and len(row.filled) == 1:
            continue
        if fits is None:
            fault = f"says “{answer[:30]}”, not yes or no" if answer else "has no yes or no"
            raise ListProblem(f"Row {row.number} {fault}.")
        if not item:
            raise ListProblem(f"Row {row.number} has no item.")
        found.append((row.number, item, fits))
    return _Reading(rows[:start], found, f"Row {head.number} was taken for the headings." if head else "")


def _repeats(rows: Sequence[Row], column: int) -> bool:
    cells = [row.cell(column).casefold() for row in rows if row.cell(column)]
    return len(set(cells)) <= min(len(cells) - 1, 3)


def _last_word_apart(table: Table) -> list[Row]:
    """For lines such as "glass: yes" and "2,4,6 no"."""
    rows = []
    for row in table.rows:
        found = re.fullmatch(r"(.{1,300}?)[\s:=–-]+([^\W\d]+)", row.cells[0])
        rows.append(Row(row.number, found.groups() if found and _said(found[2]) is not None else row.cells))
    return rows


def _item_columns(table: Table, head: Row | None, body: Sequence[Row], verdicts: int) -> list[int]:
    others = sorted({column for row in body for column in row.filled} - {verdicts})
    # Row numbers are not items, unless there is nothing else.
    numbering = [str(n + 1) for n in range(len(body))]
    others = [column for column in others if [row.cell(column) for row in body] != numbering] or others
    headings = {column: heading(head.cell(column)) if head else "" for column in others}
    others = [column for column in others if not _NOT_AN_ITEM.fullmatch(headings[column])] or others
    named = [column for column in others if _ITEM.fullmatch(headings[column])]
    full = [column for column in others if all(row.cell(column) for row in body)]
    before = [column for column in full if column < verdicts]
    in_figures = all(row.cell(column).isdigit() for row in body for column in others)
    if table.separator == "," and not head and in_figures:
        return others
    for choice in (others, named[:1], full, before):
        if len(choice) == 1:
            return choice
    raise ListProblem(
        f"Row {body[0].number} has several cells that could be the item. Head its column “Item”."
    )


def _in_sections(table: Table) -> _Reading | None:
    if any(len(row.filled) > 1 for row in table.rows):
        return None
    found, above, sides = list[_Found](), list[Row](), list[bool]()
    for row in table.rows:
        cell = row.cell(row.filled[0])
        label, _, rest = cell.partition(":")
        if (side := _side(label)) is not None and side not in sides:
            sides.append(side)
            found += [(row.number, item.strip(), side) for item in re.split(";|, ", rest) if item.strip()]
        elif sides:
            found.append((row.number, cell, sides[-1]))
        else:
            above.append(row)
    return _Reading(above, found) if len(sides) == 2 else None


def _by_position(table: Table) -> _Reading | None:
    columns = sorted({column for row in table.rows for column in row.filled})
    if len(columns) != 2:
        return None
    start = next((place for place, row in enumerate(table.rows) if len(row.filled) == 2), 0)
    rows = table.rows[start:]
    if heading(rows[0].cell(columns[0])) == "item" or any(_repeats(rows, column) for column in columns):
        return None
    found = list(_across(rows, dict(zip(columns, (True, False), strict=True))))
    note = "There are no headings, so the first column was taken for the jewels."
    return _Reading(table.rows[:start], found, note)


def _checked(table: Table, reading: _Reading) -> ExampleList:
    seen: dict[str, _Found] = {}
    for number, item, fits in reading.found:
        if isinstance(item, Dated):
            raise ListProblem(
                f"Row {number} holds the date or time {item}. Format the cells as text and type it again."
            )
        if len(item) > limits.NOTE:
            raise ListProblem(
                f"Row {number} has {len(item):,} characters, and the limit for a note is {limits.NOTE}."
            )
        earlier, _, fitted = seen.setdefault(spelling(item), (number, item, fits))
        if fitted != fits:
            where = f", here and in row {earlier}" if earlier != number else ""
            raise ListProblem(f"Row {number}: “{item}” is on both sides{where}.")
    for fits, kind in ((True, "jewel"), (False, "sand")):
        if not any(fitted is fits for _, _, fitted in seen.values()):
            raise ListProblem(f"It has no {kind}. A list needs some of each.")
    title = next((row.cell(row.filled[0]) for row in reading.above if len(row.filled) == 1), "")
    repeats = "Repeated items were kept once." if len(seen) < len(reading.found) else ""
    examples = tuple(Example(item, fits) for _, item, fits in seen.values())
    notes = tuple(filter(None, (table.note, reading.note, repeats)))
    return ExampleList(title[: limits.RULE], examples, notes)
