"""Who plays, and for how long."""

from typing import ClassVar, Literal

from msgspec import Struct

from jewel_table.core import limits
from jewel_table.core.errors import IllegalMove
from jewel_table.core.moves import ANYTHING, Level
from jewel_table.core.text import check_text, spelling

Strength = Literal["novice", "steady", "expert"]


class Seat(Struct, frozen=True, forbid_unknown_fields=True):
    """One person or one team."""

    name: str
    computer: bool = False
    strength: Strength = "expert"
    """Of the computer as a player. It always judges perfectly."""
    members: tuple[str, ...] = ()
    """The first names of a team's pupils."""


class Setup(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """What is agreed before the first move. Each game adds its options."""

    about_cards: ClassVar[bool] = False
    seats: tuple[Seat, ...]
    rounds: int
    fixed_judge: int | None = None
    level: Level | None = None
    """Of the rules that a computer judge draws from the box."""

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.seats)

    @property
    def rounds_before(self) -> int:
        """Those of the same lesson, which were matches of their own."""
        return 0

    @property
    def allows_deep_rules(self) -> bool:
        return False

    @property
    def drawn_about(self) -> str:
        """The domain of the rules that a computer judge draws from the box."""
        return ANYTHING

    def judge_of(self, round_index: int) -> int:
        return round_index % len(self.seats) if self.fixed_judge is None else self.fixed_judge

    def after(self, seat: int, judge: int) -> int:
        """The next seat clockwise that is not judging."""
        following = (seat + 1) % len(self.seats)
        return (following + 1) % len(self.seats) if following == judge else following


def check_range(value: int | None, what: str, low: int, high: int) -> None:
    if value is not None and not low <= value <= high:
        raise IllegalMove(f"The {what} must be from {low} to {high:,}.")


def check_setup(setup: Setup) -> None:
    check_range(len(setup.seats), "number of players", 2, limits.SEATS)
    check_range(setup.rounds, "number of rounds", 1, limits.ROUNDS)
    check_range(setup.fixed_judge, "judge’s seat", 0, len(setup.seats) - 1)
    members = [name for seat in setup.seats for name in seat.members]
    check_range(len(members), "number of pupils", 0, limits.PUPILS)
    for name in members:
        check_text(name, "name of a pupil", limits.NAME)
    taken = set()
    for number, name in enumerate(setup.names, 1):
        check_text(name, f"name of player {number}", limits.NAME)
        if spelling(name) in taken:
            raise IllegalMove(f"Two players are called {name}. Add an initial to tell them apart.")
        taken.add(spelling(name))
