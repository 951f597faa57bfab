"""A list of jewels and sand: in a column each, beside their answers, or under two headings in one column."""

import re
from collections.abc import Iterator, Sequence
from itertools import permutations
from statistics import median

from jewel_table.core import limits
from jewel_table.core.moves import Example
from jewel_table.core.text import spelling
from jewel_table.files.lists.plan import Doubt, Plan, Role
from jewel_table.files.lists.rows import ListProblem, Row, Table, gaps, heading, says, unlike, unstacked

_DENIAL = re.compile(r"\b(not|non|no|without|\w+n t)\b")
# A label, a spreadsheet's error, a list within a cell, or markup.
_ODD = re.compile(r".*:|#.+|.*[^\W\d][,;] .*|.*(<\w+>|&\w+;).*")


def _said(cell: str) -> bool | None:
    return (
        None if cell.startswith("-") else says("said_yes", cell) or (False if says("said_no", cell) else None)
    )


def _two_headings(row: Row) -> dict[int, Role]:
    # A first "No" may only number the rows.
    jewels, sand = row.saying("jewels"), row.saying("sand")
    if len(jewels) == 1 and (len(sand) == 1 or (len(sand) == 2 and says("numbering", row.cell(sand[0])))):
        return {jewels[0]: Role.JEWELS, sand[-1]: Role.SAND}
    # Such as "Mammals" and "Not a mammal".
    for one, other in permutations(row.filled[:8], 2):
        both = said, denied = heading(row.cell(one)), heading(row.cell(other))
        stems = [{word[:3] for word in _DENIAL.sub("", each).split() if len(word) > 2} for each in both]
        if stems[0] & stems[1] and _DENIAL.search(denied) and not _DENIAL.search(said):
            return {one: Role.JEWELS, other: Role.SAND}
    return {}


def _in_columns(table: Table) -> list[Row]:
    """What is laid out in lines, such as "glass: yes" or under a heading, gets a column for its answer."""
    rows = list(unstacked(table.rows))
    if table.separator == "," and all(
        len(row.cells) == 4 and "".join(row.cells[:3]).isdigit() for row in rows
    ):
        return [row.holding(",".join(row.cells[:3]), row.cells[3]) for row in rows]
    if table.separator == "\t" and _two_headings(rows[0]) and all(len(row.filled) <= 2 for row in rows):
        # Somebody typing presses Tab as often as it takes to get under the heading.
        left = rows[0].filled[0] + 1
        return [row.holding(*row.cells[:left], *filter(None, row.cells[left:])) for row in rows]
    if not all(row.lone for row in rows):
        return rows
    ends = [re.fullmatch(r"(.{1,300}?)[\s:=–-]+([^\W\d]+)", row.lone) for row in rows]
    if sum(bool(end and _said(end[2]) is not None) for end in ends) >= max(2, 0.7 * (len(rows) - 1)):
        return [row.holding(*end.groups()) if end else row for row, end in zip(rows, ends, strict=True)]
    return list(_in_sections(rows))


def _in_sections(rows: Sequence[Row]) -> Iterator[Row]:
    sections, bullets = [""], any(row.marked for row in rows)
    for row in rows:
        label, colon, rest = row.lone.partition(":")
        side = "yes" if says("jewels", label) else "no" if says("sand", label) else ""
        named = side not in ("", *sections) or says("unanswered", label)
        if not row.marked and (named or bullets or (colon and any(map(str.isalpha, label)))):
            sections.append(side or label)
            yield from (row.holding(each.strip(), sections[-1]) for each in re.split(";|, ", rest) if each)
        else:
            yield row.holding(row.lone, sections[-1])


def _answers(cells: Sequence[str]) -> bool:
    """Whether a column, with its heading if it has one, mostly says yes and no."""
    sayings = sum(_said(cell) is not None or says("unanswered", cell) for cell in cells[1:])
    return sayings > 0.6 * len(cells[1:]) and {True, False} <= {*map(_said, cells)}


def guess(table: Table) -> Plan:
    plan = Plan(table._replace(rows=(rows := _in_columns(table) or table.rows)))
    head = next((place for place, row in enumerate(rows[:10]) if _two_headings(row)), None)
    start = next((place for place, row in enumerate(rows) if not row.lone), 0) if head is None else head
    columns = sorted({column for row in rows[start:] for column in row.filled})
    below = {at: [row.cell(at).casefold() for row in rows[start + 1 :] if row.cell(at)] for at in columns}
    said = [at for at in columns if _answers([rows[start].cell(at), *below[at]])]
    worded = [at for at in said if any(map(str.isalpha, below[at]))]
    # Answers come up again and again, which the items under a heading do not.
    two_valued = [at for at in columns if len({*below[at]}) == 2 < len(below[at])]
    plan.unticked = set(range(start))
    if head is not None and not (worded and (len(columns) > 2 or {*worded} & {*two_valued})):
        plan.head, plan.roles, plan.strength = head, _two_headings(rows[head]), 3
        others = [at for at in columns if at not in plan.roles]
        if others and all(says("tick", cell) for at in plan.roles for cell in below[at]):
            plan.roles[next((at for at in others if not says("numbering", rows[head].cell(at))), 0)] = (
                Role.ITEM
            )
    elif len(answers := worded or said or two_valued[-1:]) == 1 < len(columns):
        _beside_answers(plan, start, answers[0], [at for at in columns if at not in answers], bool(said))
    elif len(columns) == 2:
        plan.roles, plan.strength = {columns[0]: Role.JEWELS, columns[1]: Role.SAND}, 1
        tops = [(rows[start].cell(at), (row.cell(at) for row in rows[start + 1 :])) for at in columns]
        plan.head = start if all(top[:1].isupper() and unlike(top, rest) for top, rest in tops) else None
        taken = "examples" if plan.head is None else "the headings"
        plan.doubt(start, f"was taken for {taken}, with the jewels on the left.", settle=True)
    plan.leave_out_the_plain_cases()
    _look_for_oddities(plan)
    return plan


def _beside_answers(plan: Plan, start: int, answer: int, others: Sequence[int], yes_or_no: bool) -> None:
    top, *rest = plan.table.rows[start:]
    first, given = top.cell(answer), {row.cell(answer).casefold() for row in rest}
    answered = first.casefold() in given or (yes_or_no and _said(first) is not None)
    if not answered or (top.saying("item") and says("answer", first)):
        plan.head = start
        if not (top.saying("item") or says("answer", first) or first.istitle() or re.search(r" |\?$", first)):
            plan.doubt(start, "was taken for the headings.", settle=True)
    body, titles = [*plan.body().values()], top if plan.head is not None else top.holding()
    counts = [str(number) for number in range(1, len(body) + 1)]
    items = [
        at for at in others if at not in titles.saying("aside") and [row.cell(at) for row in body] != counts
    ]
    named = [at for at in items if at in titles.saying("item")][:1]
    items = named or [at for at in items if at < answer] or items or [*others]
    plan.roles, plan.strength = {answer: Role.ANSWER, items[0]: Role.ITEM}, 4 if yes_or_no else 2
    for place, row in plan.body().items():
        # A sheet of tick boxes goes on saying FALSE below its last item.
        plan.unticked |= {place} if not row.cell(items[0]) and _said(row.cell(answer)) is False else set()
        if says("unanswered", row.cell(answer)):
            plan.doubt(place, "has no answer yet, so it is left out.", leave_out=True)
    if items[1:]:
        plan.doubts.append(Doubt("Several columns could hold the items. The first of them was taken."))
    if body and not yes_or_no:
        plan.jewel = next(filter(None, (row.cell(answer) for row in body)), "")
        plan.doubts.append(Doubt(f"“{plan.jewel[:40]}” was taken to mark the jewels."))


def _look_for_oddities(plan: Plan) -> None:
    items = {at: plan.cells(row, Role.JEWELS, Role.SAND, Role.ITEM) for at, row in plan.body().items()}
    longest = 2 * median([len(cell.split()) for cells in items.values() for cell in cells] or [0]) + 2
    after_gaps = set() if plan.columns(Role.ANSWER) else gaps(plan.table.rows)
    odd = {place for place, cells in items.items() if any(map(_ODD.fullmatch, cells))}
    for place, cells in items.items():
        if any(len(cell.split()) >= longest for cell in cells) or (
            place in odd and 3 * len(odd) < 2 * len(items)
        ):
            plan.doubt(place, "is not like the other items.")
        elif place in after_gaps and cells and place - 1 in items:
            plan.doubt(place, "comes after a gap, so it may not belong to the list.")


def _items(plan: Plan, row: Row) -> Iterator[tuple[str, bool]]:
    items = plan.cells(row, Role.ITEM)
    for fits, role in ((True, Role.JEWELS), (False, Role.SAND)):
        for cell in plan.cells(row, role):
            # Beside a column of items, these hold ticks.
            yield from ((item, fits) for item in (items if plan.columns(Role.ITEM) else [cell]))
    for answer in map(row.cell, plan.columns(Role.ANSWER)[:1]):
        said = spelling(answer) == spelling(plan.jewel) if plan.jewel and answer else _said(answer)
        if said is None or not items:
            fault = f"says “{answer[:30]}”, not yes or no" if answer else "has no yes or no"
            raise ListProblem(f"Row {row.number} {fault if said is None else 'has no item'}.")
        yield from ((item, said) for item in items)


def found(plan: Plan) -> list[Example]:
    """Raises ListProblem."""
    if not plan.columns(Role.JEWELS, Role.SAND, Role.ANSWER):
        how = "Put jewels and sand in two columns, or put yes or no beside each item."
        raise ListProblem(f"Row {plan.table.rows[0].number}: I cannot tell which are jewels. {how}")
    seen: dict[str, tuple[int, Example]] = {}
    for row in plan.body().values():
        plan.check(row, plan.cells(row, Role.JEWELS, Role.SAND, Role.ITEM), limits.NOTE)
        for item, fits in _items(plan, row):
            earlier, first = seen.setdefault(spelling(item), (row.number, Example(item, fits)))
            if first.jewel != fits:
                where = f", here and in row {earlier}" if earlier != row.number else ""
                raise ListProblem(f"Row {row.number}: “{item}” is on both sides{where}.")
    for fits, kind in ((True, "jewel"), (False, "sand")):
        if not any(each.jewel is fits for _, each in seen.values()):
            raise ListProblem(f"It has no {kind}. A list needs some of each.")
    return [each for _, each in seen.values()]
