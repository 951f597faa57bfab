"""A round that one person plays against par, for stars."""

from typing import Annotated

from msgspec import Meta, Struct

from jewel_table.core import limits
from jewel_table.core.errors import IllegalMove
from jewel_table.core.points import Ranking
from jewel_table.core.rounds import Round
from jewel_table.core.seats import Setup
from jewel_table.core.text import check_text, count

PER_HINT, PER_ADVICE = 2, 1
"""What help costs, in notes or cards."""
PER_WRONG_GUESS = 2
"""In cards, since its counterexample is worth more than a card that was tried. A sieve costs its notes."""
MOST_STARS = 3


class Puzzle(Struct, frozen=True, forbid_unknown_fields=True):
    """What a set-up says of its puzzle. None of it derives from the rule but the par."""

    key: Annotated[str, Meta(max_length=limits.NOTE)]
    """Its kind, and then which one, such as "journey words 3". Progress is kept by it."""
    title: str
    par: Annotated[int, Meta(ge=1, le=limits.PIECES)]
    tip: str = ""


class Tally(Struct, frozen=True):
    """How a puzzle stands."""

    puzzle: Puzzle
    unit: str
    cost: int
    wrong_guesses: int
    helps: int
    found: bool | None
    """None until it is over."""

    @property
    def in_reach(self) -> int:
        """The stars for finding the rule at this cost."""
        par = self.puzzle.par
        return 1 + (self.cost <= par + (par + 1) // 2) + (self.cost <= par)

    @property
    def stars(self) -> int:
        return self.in_reach if self.found else 0

    @property
    def spent(self) -> str:
        return count(self.cost, self.unit)

    @property
    def outcome(self) -> str:
        if not self.found:
            return "The rule was not found."
        return f"Found with {self.spent}, for {count(self.stars, 'star')}."


def tally(
    puzzle: Puzzle, played: Round, unit: str, pieces: int, wrong_guesses: int, found: bool | None
) -> Tally:
    """`pieces` is the cost before any help."""
    cost = pieces + PER_HINT * played.hints_given + PER_ADVICE * played.advised
    return Tally(puzzle, unit, cost, wrong_guesses, played.hints_given + played.advised, found)


def ranking(stands: Tally) -> Ranking:
    measure = f"Par is {count(stands.puzzle.par, stands.unit)}. Fewer is better."
    return Ranking(measure, low_wins=True, as_cost=True, outcome=stands.outcome)


def check_puzzle(puzzle: Puzzle, setup: Setup) -> None:
    if ([seat.computer for seat in setup.seats], setup.fixed_judge, setup.rounds) != ([True, False], 0, 1):
        raise IllegalMove("A puzzle is one round, for one person against the computer.")
    for text in filter(None, (puzzle.title or " ", puzzle.tip)):
        check_text(text, "title or tip of the puzzle", limits.RULE)
