"""A class list. Only first names are kept, with an initial where two are alike."""

import functools
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import takewhile

from jewel_table.core import limits
from jewel_table.core.resources import resource
from jewel_table.core.text import spelling
from jewel_table.files.lists.plan import Doubt, Plan, Role
from jewel_table.files.lists.rows import ListProblem, Row, Table, gaps, says, unlike, unstacked

_ROLES = (Role.NAME, Role.SURNAME_FIRST, Role.FIRST_NAME, Role.PREFERRED, Role.SURNAME)
_Name = tuple[str, str]


def _words(cell: str) -> str:
    """Without numbers, addresses, "Jr." or anything in brackets."""
    words = re.sub(r"\([^)]*\)|<[^>]*>|,? (?:[JS]n?r\.?|II|III|IV)(?=,|$)", "", cell[:300]).split()
    return " ".join(word for word in words if not re.search(r"[\d@]", word) and re.search(r"[^\W_]|,", word))


def _parted(cell: str) -> _Name:
    surname, comma, given = _words(re.sub(", ?", ", ", cell)).partition(",")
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


def _known(cells: Iterable[str], word: int = 0) -> int:
    """How many have a first name at that place."""
    return sum((_words(cell).casefold().split() or [""])[word] in _given_names() for cell in cells)


def _roles(row: Row) -> dict[int, Role]:
    roles = {column: role for role in _ROLES for column in row.saying(role)}
    return {} if {*roles.values()} == {Role.SURNAME} else roles


def guess(table: Table) -> Plan:
    plan = Plan(table._replace(rows=(rows := list(unstacked(table.rows)))))
    heads = [row for row in rows[:20] if _roles(row) and not (table.separator == "," and len(row.cells) == 1)]
    # Of several, the first that says most.
    if head := max(heads, key=lambda row: (not row.lone, len({*_roles(row).values()})), default=None):
        plan.head, plan.roles, plan.strength = rows.index(head), _roles(head), 3
        # A long list may go on in further columns, but otherwise a second column of names is the same pupils.
        for at in (wholes := plan.columns(Role.NAME)):
            alike = {head.cell(each).casefold() for each in (at, wholes[0])}
            if {Role.FIRST_NAME, Role.SURNAME} <= {*plan.roles.values()} or len(alike - {"girls"}) > 1:
                del plan.roles[at]
            elif plan.columns(Role.SURNAME) and not any(" " in row.cell(at) for row in plan.body().values()):
                plan.roles[at] = Role.FIRST_NAME
    else:
        _without_headings(plan)
    plan.leave_out_the_plain_cases()
    _find_the_pupils(plan)
    return plan


def _without_headings(plan: Plan) -> None:
    rows = [row for row in plan.table.rows if not says("remark", row.lone)]
    rows = wide if 2 * len(wide := [row for row in rows if not row.lone]) > len(rows) else rows
    cells = [[row.cell(at) for row in rows] for at in range(max((len(row.cells) for row in rows), default=0))]
    # As against numbers, addresses, or a few values that come up again and again.
    named = [[name for name in map(_words, own) if len(name) > 1] for own in cells]
    varied = [
        at for at, own in enumerate(named) if 2 * len({*own}) > len(own) or len(own) < 5 or not cells[1:]
    ]
    columns = [at for at in varied if 2 * len(named[at]) > len(rows)]
    firsts = [at for at in columns if 2 * _known(cells[at]) >= len(named[at])]
    whole = [at for at in columns if all(" " in name or "," in name for name in named[at])]
    plan.strength = 0 if plan.table.separator == "," and len(cells) < 4 and rows[1:] else 2
    if (len(rows) == 1 and columns[2:]) or (columns[1:] and columns == firsts):
        plan.roles, plan.strength = {at: Role.NAME for at, own in enumerate(named) if own}, 2
    elif len(columns) == 1 or columns[:1] == whole[:1]:
        plan.roles = dict.fromkeys(columns[:1], Role.NAME)
    else:
        for first, last in (columns[:2], columns[1::-1]):
            capitals = all(row.cell(last).isupper() and not row.cell(first).isupper() for row in rows)
            if capitals or _known(cells[first]) > 2 * _known(cells[last]):
                plan.roles = {first: Role.FIRST_NAME, last: Role.SURNAME}
    others = (own for at, own in enumerate(cells) if own[0] and at not in plan.roles)
    if rows[2:] and any(unlike(own[0], own[1:]) for own in others) and not _known(rows[0].cells):
        plan.head = plan.table.rows.index(rows[0])
        plan.doubt(plan.head, "was taken for the headings.")


def _find_the_pupils(plan: Plan) -> None:
    """The table ends at a gap before a row of another shape. Any row before that which is odd is a doubt."""
    body, after_gaps, seen = plan.body(), gaps(plan.table.rows), dict[str, set[str]]()
    wide = 2 * sum(not row.lone for row in body.values()) > len(body)
    cells = [cell for row in body.values() for cell in plan.cells(row, Role.NAME)]
    full = sum(" " in cell for cell in cells) > 0.7 * len(cells)
    if (
        full
        and _known(cells, -1) > 2 * _known(cells)
        and all(_parted(each)[0] == each.split()[0] for each in cells)
    ):
        plan.roles |= dict.fromkeys(plan.columns(Role.NAME), Role.SURNAME_FIRST)
        plan.doubts.append(Doubt("The surnames seem to come first, so the last word of each name was kept."))
    bullets = 2 * sum(row.marked for row in body.values()) > len(body)
    adults = [place for place, row in body.items() if row.saying("adult")]
    for place, row in body.items():
        own, addresses = plan.cells(row, *_ROLES), {cell.casefold() for cell in row.cells if "@" in cell}
        text, apart = (
            " ".join(own),
            (place in after_gaps and wide and row.lone) or (bullets and not row.marked),
        )
        signs = re.search(r"[\d:?/&]| and ", re.sub(r"<[^<>]*>|(?<!\S)\S+@\S+", "", text)) or not _words(text)
        shape = len(text.split()) > 4 * len(own) or (full and " " not in text)
        if apart and seen and any(map(_roles, plan.table.rows[place:])):
            plan.unticked |= {each for each in body if each >= place}
            break
        remark = (not own[1:] and says("remark", text)) or says("remark", row.lone) or row.lone.endswith(":")
        if remark or (not wide and _roles(row)) or (addresses and addresses == seen.get(spelling(text))):
            plan.unticked.add(place)
        elif apart or any(says("adult", cell) for cell in own):
            plan.doubt(place, "does not seem to be a pupil, so it is left out.", leave_out=True)
        elif " " in text and spelling(text) in seen and not addresses:
            plan.doubt(place, "has the same name as a row above it. Untick it if it is the same pupil.")
        elif own and (signs or shape or (wide and row.lone) or (place in adults and len(adults) < len(body))):
            plan.doubt(place, "is not like the other names.")
        seen[spelling(text)] = addresses


def _names(plan: Plan, row: Row) -> Iterator[_Name]:
    def cell(role: Role) -> str:
        return next(filter(None, map(_words, plan.cells(row, role))), "")

    # An unquoted "Surname, First" spills into the next cell.
    width = 2 if plan.spills(row) else 1
    wholes = [_parted(", ".join(row.cells[at : at + width])) for at in plan.columns(Role.NAME)]
    for each in plan.cells(row, Role.SURNAME_FIRST):
        wholes.append(_parted(each if "," in each else ", ".join(_words(each).rsplit(" ", 1))))
    first, last = next(iter(wholes), ("", ""))
    first, last = (
        _parted(cell(Role.PREFERRED))[0] or cell(Role.FIRST_NAME) or first,
        cell(Role.SURNAME) or last,
    )
    if last and not first:
        raise ListProblem(f"Row {row.number} has a surname but no first name.")
    yield from (name for name in ((first, last), *wholes[1:]) if name[0])


def found(plan: Plan) -> list[str]:
    """Raises ListProblem."""
    if not plan.columns(*_ROLES[:-1]):
        how = "Head the columns “First name” and “Surname”."
        raise ListProblem(f"Row {plan.table.rows[0].number}: I cannot tell which is the first name. {how}")
    # A long list that goes on beside itself is read down each column.
    placed = [each for row in plan.body().values() for each in enumerate(_names(plan, row))]
    if not (pupils := [name for _, name in sorted(placed, key=lambda each: each[0])]):
        raise ListProblem("It has no names.")
    namesakes = Counter(spelling(first) for first, _ in pupils)
    sharing = Counter(
        (spelling(first), start) for first, last in pupils for start in enumerate(_starts(last))
    )
    names, times = list[str](), Counter[str]()
    for first, last in pupils:
        # Mixed case is left as it was typed, and so are initials such as AJ.
        name = (first.title() if first.islower() or first[2:].isupper() else first)[: limits.NAME - 12]
        own = (start for at, start in enumerate(_starts(last)) if sharing[spelling(first), (at, start)] == 1)
        if namesakes[spelling(first)] > 1 and (initial := next(own, _starts(last)[0])):
            name += f" {initial}."
        times[spelling(name)] += 1
        names.append(name if times[spelling(name)] == 1 else f"{name} {times[spelling(name)]}")
    return names


def _starts(surname: str) -> list[str]:
    """Its initial, and that with a letter or two more. More would be the surname."""
    return ["".join(filter(str.isalpha, surname))[:length].capitalize() for length in (1, 2, 3)]
