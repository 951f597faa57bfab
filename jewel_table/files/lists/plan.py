"""How a table is to be read. The first plan is a guess, which a teacher can change."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from jewel_table.core import limits
from jewel_table.core.text import shortened
from jewel_table.files.lists.rows import TOO_MANY_ROWS, Dated, ListProblem, Row, Table

Role = StrEnum("Role", "JEWELS SAND ITEM ANSWER SURNAME_FIRST PREFERRED FIRST_NAME SURNAME NAME LEVEL HINT")
"""What a column is. One that is nothing has no role."""


class Doubt(NamedTuple):
    text: str
    place: int | None = None
    """Of the row that it is about."""
    settle: bool = False
    """Nothing can be kept until somebody has said whether that row holds the headings."""


@dataclass
class Plan:
    table: Table
    head: int | None = None
    """The place of the row of headings. Nothing above it is read."""
    roles: dict[int, Role] = field(default_factory=dict)
    unticked: set[int] = field(default_factory=set)
    jewel: str = ""
    """The answer that marks a jewel, if the answers are not yes and no."""
    doubts: list[Doubt] = field(default_factory=list)
    strength: int = 0
    """How much there was to go on, for choosing among the tables of a file."""

    def columns(self, *roles: Role) -> list[int]:
        return sorted(column for column, role in self.roles.items() if role in roles)

    def cells(self, row: Row, *roles: Role) -> list[str]:
        return [*filter(None, map(row.cell, self.columns(*roles)))]

    def body(self) -> dict[int, Row]:
        """The rows that are read, by their places."""
        rows, start = self.table.rows, 0 if self.head is None else self.head + 1
        return {place: rows[place] for place in range(start, len(rows)) if place not in self.unticked}

    def spills(self, row: Row) -> bool:
        """Whether a comma that was not quoted has pushed it past the last heading."""
        width = len(self.table.rows[self.head].cells) if self.head is not None else len(row.cells)
        return self.table.separator == "," and any(row.cells[width:])

    def check(self, row: Row, kept: Sequence[str], longest: int) -> None:
        """Raises ListProblem if those cells of the row cannot be kept as they are."""
        if self.spills(row):
            raise ListProblem(
                f"Row {row.number} has more cells than headings. Put quotes round any cell with a comma."
            )
        if date := next((cell for cell in kept if isinstance(cell, Dated)), None):
            raise ListProblem(f"Row {row.number} holds the date or time {date}. Type what was meant.")
        if (length := max(map(len, kept), default=0)) > longest:
            raise ListProblem(
                f"Row {row.number} has {length:,} characters in a cell. The limit is {longest}."
            )

    def doubt(self, place: int, text: str, leave_out: bool = False, settle: bool = False) -> None:
        row = self.table.rows[place]
        cells = shortened(", ".join(filter(None, row.cells)), 40)
        self.doubts.append(Doubt(f"Row {row.number} (“{cells}”) {text}", place, settle))
        self.unticked |= {place} if leave_out else set()

    def leave_out_the_plain_cases(self) -> None:
        """Headings that come again, and rows that the spreadsheet hides."""
        again = None if self.head is None else self.table.rows[self.head].cells
        self.unticked |= {place for place, row in self.body().items() if row.cells == again}
        if hidden := [place for place, row in self.body().items() if row.hidden]:
            self.unticked.update(hidden)
            self.doubts.append(Doubt("Rows that the spreadsheet hides are left out.", hidden[0]))


def plans_for(guess: Callable[[Table], Plan], tables: Sequence[Table]) -> list[Plan]:
    """One for each table, that with most to go on first. Raises ListProblem."""
    best, *others = plans = sorted(map(guess, tables), key=lambda plan: -plan.strength)
    if len(best.body()) > limits.IMPORT_ROWS:
        raise ListProblem(TOO_MANY_ROWS)
    for plan in plans:
        plan.doubts[:0] = map(Doubt, plan.table.doubts)
    if not best.table.separator and any(other.strength >= min(best.strength, 2) for other in others):
        best.doubts.append(Doubt(f"Only the sheet “{best.table.name}” is read. Another may have a list too."))
    return plans
