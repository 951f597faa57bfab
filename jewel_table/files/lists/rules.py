"""A list of rules, one to a row, each perhaps with a level and hints."""

import re
from collections.abc import Iterator
from typing import NamedTuple, get_args

from jewel_table.core import limits
from jewel_table.core.moves import Level
from jewel_table.core.text import spelling, tidy
from jewel_table.files.lists.plan import Doubt, Plan, Role
from jewel_table.files.lists.rows import ListProblem, Row, Table, gaps, heading, says

_WORDED = "easy|simple|beginner|medium|moderate|intermediate|hard|difficult|advanced"
_SECTION = re.compile(rf"(?:level )?({_WORDED}|(?<=level )[123])(?: (?:rules?|ones|level))?")
_BESIDE = re.compile(rf"^[(\[]?({_WORDED})[)\]:] +| *(?:[(\[]|[-–] )({_WORDED})[)\]]?\.?$", re.IGNORECASE)
_WITHIN_SENTENCES = (",", ";", "|")


class ListedRule(NamedTuple):
    text: str
    level: Level
    hints: tuple[str, ...]


def _level_column(row: Row) -> int | None:
    """A number before the rule only counts the rows."""
    first = next((column for column in row.filled if any(map(str.isalpha, row.cell(column)))), 0)
    named = [column for column in row.filled if heading(row.cell(column)) in get_args(Level)]
    numbered = [column for column in row.filled if row.cell(column) in ("1", "2", "3") and column > first]
    return None if row.lone else next(iter(named or numbered), None)


def _in_columns(table: Table) -> Iterator[Row]:
    """A rule, its level and its hints, from rows with no headings."""
    section, split, rows = "", table.separator in _WITHIN_SENTENCES, list[Row]()
    for row in table.rows:
        # In a list with bullets or numbers, a line with none goes on from the one above.
        if rows and rows[-1].marked and not row.marked and row.lone[:1].islower() and rows[-1].lone:
            rows[-1] = rows[-1].holding(f"{rows[-1].lone} {row.lone}")
        else:
            rows.append(row)
    for row in rows:
        if found := _SECTION.fullmatch(heading(row.lone)):
            section = found[1]
            continue
        level = _level_column(row)
        others = [column for column in row.filled if column != level]
        others = others[1:] if others[1:] and not any(map(str.isalpha, row.cell(others[0]))) else others
        # What comes before the level is one rule that its own commas have split.
        parts = [column for column in others if split and (level is None or column < level)] or others[:1]
        beside = _BESIDE.search(text := f"{table.separator} ".join(map(row.cell, parts)))
        said = row.cell(level) or (beside[1] or beside[2] if beside else section)
        yield row.holding(_BESIDE.sub("", text), said, *map(row.cell, others[len(parts) :]))


def guess(table: Table) -> Plan:
    table = table._replace(rows=[row.holding(*map(tidy, row.cells)) for row in table.rows])
    # One heading is not enough to show that the commas in a rule are separators, and it may well be a title.
    heads = [row for row in table.rows[:10] if not row.lone and (row.saying("rule") or row.saying("level"))]
    if head := max(heads, key=lambda row: len(row.filled), default=None):
        roles = {at: role for role in (Role.HINT, Role.LEVEL) for at in head.saying(role)}
        others = [at for at in head.filled if at not in (*roles, *head.saying("numbering"))]
        roles |= dict.fromkeys((head.saying("rule") or others)[:1], Role.ITEM)
        plan = Plan(table, table.rows.index(head), roles, strength=4)
    else:
        levels = [row.cell(_level_column(row)) for row in table.rows]
        plan = Plan(table._replace(rows=list(_in_columns(table)) or table.rows), strength=2)
        if table.separator in _WITHIN_SENTENCES:
            plan.strength = 3 if any(map(str.isalpha, levels)) or all(levels) else 0
        hints = range(2, max(len(row.cells) for row in plan.table.rows))
        plan.roles = {0: Role.ITEM, 1: Role.LEVEL} | dict.fromkeys(hints, Role.HINT)
        if any(row.cells[2:] and not row.cell(1) for row in plan.table.rows):
            plan.doubts.append(Doubt("The first column was taken for the rules, and the others for hints."))
    plan.leave_out_the_plain_cases()
    rows, after_gaps = plan.table.rows, gaps(table.rows) if len(plan.table.rows) == len(table.rows) else set()
    bullets, capitals = any(row.marked for row in rows), sum(row.cell(0)[:1].isupper() for row in rows)
    for place, row in plan.body().items():
        text = "".join(plan.cells(row, Role.ITEM))
        apart = (
            1 in after_gaps if not place else place == len(rows) - 1 and (after_gaps == {place} or not text)
        )
        if text.endswith(":") or says("rule", text):
            plan.unticked.add(place)
        elif apart or (bullets and not row.marked):
            plan.doubt(place, "stands apart from the list, so it is left out.", leave_out=True)
        elif place and 2 * capitals > len(rows) and text[:1].islower() and not head:
            plan.doubt(place, "may be the end of the rule above it.")
    return plan


def found(plan: Plan) -> list[ListedRule]:
    """Raises ListProblem."""
    rules: dict[str, ListedRule] = {}
    for row in plan.body().values():
        text, said = (next(iter(plan.cells(row, role)), "") for role in (Role.ITEM, Role.LEVEL))
        plan.check(row, plan.cells(row, Role.ITEM, Role.HINT), limits.RULE)
        if not spelling(text):
            raise ListProblem(f"Row {row.number} has no rule.")
        if not (level := next((each for each in get_args(Level) if says(each, said)), None)):
            raise ListProblem(f"Row {row.number} has the level “{said[:30]}”, not easy, medium or hard.")
        rules.setdefault(text.casefold(), ListedRule(text, level, tuple(plan.cells(row, Role.HINT))))
    if not rules:
        raise ListProblem("It has no rules.")
    return list(rules.values())
