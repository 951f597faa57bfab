"""A list of rules, one to a row, each perhaps with a level and hints."""

import re
from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple, get_args

from jewel_table.core import limits
from jewel_table.core.moves import Level
from jewel_table.core.text import spelling
from jewel_table.files.lists.rows import ListProblem, Row, Table, check_rows, heading, one_of

_LEVELS: dict[str, Level] = {
    **dict.fromkeys(["easy", "e", "1", "simple", "beginner"], "easy"),
    **dict.fromkeys(["medium", "m", "2", "med", "moderate", "intermediate", ""], "medium"),
    **dict.fromkeys(["hard", "h", "3", "difficult", "advanced"], "hard"),
}
_RULE = one_of(
    "regel règle regla regola regra", "((secret|jewel|card|the|my) )?(rule|wording|text|secret)s?( text)?"
)
_LEVEL = one_of("level stufe niveau nivel livello", "difficulty( level)?")
_HINT = re.compile(r"(\w+ )?(hint|clue|hinweis|indice|pista)s? ?\d*")
_NUMBERING = one_of("no id number", "^$")
_LEVEL_NAMES = get_args(Level)
_HEADINGS_WITHIN = 10


class ListedRule(NamedTuple):
    text: str
    level: Level
    hints: tuple[str, ...]


class RuleList(NamedTuple):
    rules: tuple[ListedRule, ...]
    notes: tuple[str, ...]


class _Columns(NamedTuple):
    rule: int
    level: int | None
    hints: Sequence[int]


def read(tables: Sequence[Table]) -> RuleList:
    """Raises ListProblem."""
    # One heading is not enough to show that the commas or semicolons in a rule are separators.
    headed = [
        (table, found)
        for table in tables
        if (found := _headed(table)) and (len(found[0].filled) > 1 or not _is_split(table))
    ]
    if headed:
        table, (head, columns) = headed[0]
        below = (row for row in table.rows if row.number > head.number)
        rows = [row for row in below if not _RULE.fullmatch(heading(row.cell(columns.rule)))]
        spilt = next((row for row in rows if row.filled[-1] >= len(head.cells)), None)
        if spilt and table.separator == ",":
            raise ListProblem(
                f"Row {spilt.number} has more cells than there are headings. "
                "Put quotes round a rule with a comma in it."
            )
        return _checked(table, [(row, columns) for row in rows])
    levelled = [table for table in tables if _is_split(table) and _has_columns(table, tables[-1])]
    table = next(chain(levelled, (table for table in tables if not _is_split(table)), tables))
    rows = [row for row in table.rows if not row.cell(row.filled[-1]).endswith(":")]
    split_by = table.separator if _is_split(table) else ""
    return _checked(table, [_unheaded(row, split_by) for row in rows])


def _is_split(table: Table) -> bool:
    """By something that also occurs in sentences."""
    return table.separator in (",", ";", "|") and any(row.filled[-1] for row in table.rows)


def _headed(table: Table) -> tuple[Row, _Columns] | None:
    top = table.rows[:_HEADINGS_WITHIN]
    heads = [row for row in top if row.headings(_RULE) or (row.headings(_LEVEL) and len(row.filled) > 1)]
    # The title above the headings may well be "Rules".
    head = max(heads, key=lambda row: len(row.filled), default=None)
    if not head:
        return None
    level, hints = head.headings(_LEVEL), head.headings(_HINT)
    others = [column for column in head.filled if column not in (*level, *hints, *head.headings(_NUMBERING))]
    rule = next(iter(head.headings(_RULE) or others), None)
    return None if rule is None else (head, _Columns(rule, next(iter(level), None), hints))


def _has_columns(table: Table, lines: Table) -> bool:
    """A level shows that it has.

    So does a separator in every row that is not followed by a space, as a sentence's is.
    """
    bare = re.compile(f"[^\\d]{re.escape(table.separator)}(?! )")
    cells = (cell for row in table.rows if len(row.filled) > 1 for cell in row.cells)
    worded = any(heading(cell) in _LEVEL_NAMES for cell in cells)
    return worded or all(
        _level_column(row) is not None and bare.search(line.cells[0])
        for row, line in zip(table.rows, lines.rows, strict=False)
    )


def _level_column(row: Row) -> int | None:
    """A number before the rule only counts the rows."""
    first = next((column for column in row.filled if any(map(str.isalpha, row.cell(column)))), 0)
    named = [column for column in row.filled if heading(row.cell(column)) in _LEVEL_NAMES]
    numbered = [column for column in row.filled if row.cell(column) in ("1", "2", "3") and column > first]
    return next(iter(named or numbered), None) if len(row.filled) > 1 else None


def _unheaded(row: Row, split_by: str) -> tuple[Row, _Columns]:
    level = _level_column(row)
    others = [column for column in row.filled if column != level]
    # A bullet or a number may come first.
    if len(others) > 1 and not any(map(str.isalpha, row.cell(others[0]))):
        del others[0]
    # What comes before the level, or a whole line with none, is one rule that its own commas have split.
    parts = [column for column in others if level is None or column < level] if split_by else []
    parts = parts or others[:1]
    text = f"{split_by} ".join(map(row.cell, parts))
    hints = [row.cell(column) for column in others if column not in parts]
    return Row(row.number, (text, row.cell(level), *hints)), _Columns(0, 1, range(2, 2 + len(hints)))


def _checked(table: Table, rows: Sequence[tuple[Row, _Columns]]) -> RuleList:
    check_rows([row for row, _ in rows])
    rules: dict[str, ListedRule] = {}
    for row, columns in rows:
        text, level = re.sub(r"^(?:[-•*]|\d{1,3}[.)]) ", "", row.cell(columns.rule)), row.cell(columns.level)
        hints = tuple(filter(None, map(row.cell, columns.hints)))
        if not spelling(text):
            raise ListProblem(f"Row {row.number} has no rule.")
        if heading(level) not in _LEVELS:
            raise ListProblem(f"Row {row.number} has the level “{level[:30]}”, not easy, medium or hard.")
        if (longest := max(map(len, (text, *hints)))) > limits.RULE:
            raise ListProblem(
                f"Row {row.number} has a cell of {longest:,} characters, and the limit is {limits.RULE}."
            )
        rules.setdefault(text.casefold(), ListedRule(text, _LEVELS[heading(level)], hints))
    if not rules:
        raise ListProblem("It has no rules.")
    repeats = "Repeated rules were kept once." if len(rules) < len(rows) else ""
    return RuleList(tuple(rules.values()), tuple(filter(None, (table.note, repeats))))
