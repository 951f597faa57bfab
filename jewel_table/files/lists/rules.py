"""A list of rules, one to a row, each perhaps with a level and hints."""

import re
from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from jewel_table.core import limits
from jewel_table.core.moves import Level
from jewel_table.core.text import spelling
from jewel_table.files.lists.tables import ListProblem, Row, Table, check_rows, heading

_LEVELS: dict[str, Level] = {
    **dict.fromkeys(["easy", "e", "1", "simple", "beginner"], "easy"),
    **dict.fromkeys(["medium", "m", "2", "med", "moderate", "intermediate", ""], "medium"),
    **dict.fromkeys(["hard", "h", "3", "difficult", "advanced"], "hard"),
}
_RULE = re.compile(r"((secret|jewel|card|the) )?(rule|wording|text|secret)s?( text)?")
_LEVEL, _HINT = re.compile(r"level|difficulty( level)?"), re.compile(r"(\w+ )?(hint|clue)s? ?\d*")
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
        rows = [row for row in table.rows if row.number > head.number and row.cells != head.cells]
        if spilt := next(
            (row for row in rows if table.separator == "," and row.filled[-1] >= len(head.cells)), None
        ):
            raise ListProblem(
                f"Row {spilt.number} has more cells than there are headings. "
                "Put quotes round a rule with a comma in it."
            )
        return _checked(table, [(row, columns) for row in rows])
    levelled = [table for table in tables if _is_split(table) and any(map(_level_column, table.rows))]
    table = next(chain(levelled, (table for table in tables if not _is_split(table)), tables))
    return _checked(table, [_unheaded(table, row) for row in table.rows])


def _is_split(table: Table) -> bool:
    """By something that also occurs in sentences."""
    return table.separator in (",", ";", "|") and any(row.filled[-1] for row in table.rows)


def _headed(table: Table) -> tuple[Row, _Columns] | None:
    def columns(row: Row, words: re.Pattern[str]) -> list[int]:
        return [column for column in row.filled if words.fullmatch(heading(row.cell(column)))]

    heads = [row for row in table.rows[:_HEADINGS_WITHIN] if columns(row, _RULE)]
    # The title above the headings may well be "Rules".
    head = max(reversed(heads), key=lambda row: len(row.filled), default=None)
    return head and (
        head,
        _Columns(columns(head, _RULE)[0], next(iter(columns(head, _LEVEL)), None), columns(head, _HINT)),
    )


def _level_column(row: Row) -> int | None:
    named = [column for column in row.filled if heading(row.cell(column)) in ("easy", "medium", "hard")]
    return named[0] + 1 if named and len(row.filled) > 1 else None


def _unheaded(table: Table, row: Row) -> tuple[Row, _Columns]:
    level = (_level_column(row) or 0) - 1
    others = [column for column in row.filled if column != level]
    others = (
        others[1:] if len(others) > 1 and row.cell(others[0]).isdigit() and not _is_split(table) else others
    )
    # What comes before the level, or a whole line with none, is one rule that its own commas have split.
    parts = (
        [column for column in others if column < level or level < 0]
        if _is_split(table) and "" not in row.cells[:2]
        else []
    )
    parts = parts or others[:1]
    text = f"{table.separator} ".join(map(row.cell, parts))
    hints = [row.cell(column) for column in others if column not in parts]
    return Row(row.number, (text, row.cell(level) if level >= 0 else "", *hints)), _Columns(
        0, 1, range(2, 2 + len(hints))
    )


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
    repeats = "Repeated rules were kept once." * (len(rules) < len(rows))
    return RuleList(tuple(rules.values()), tuple(filter(None, (table.note, repeats))))
