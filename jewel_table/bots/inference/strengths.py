"""The three computer players. They see the same table, and differ only in how they think about it."""

from msgspec import Struct

from jewel_table.core.seats import Strength


class Way(Struct, frozen=True, kw_only=True):
    """How a computer player of one strength thinks."""

    most_parts: int
    """How many conditions an idea may join."""
    widens: bool
    """Whether it looks for stranger ideas when the usual ones fail."""
    memory: int | None
    """How many of the latest cards it bears in mind."""
    tests: bool
    """Whether it tries cards that could prove it wrong, and learns from what a Sultan cannot show."""
    hunches: int
    """It goes with any of this many best ideas."""
    guesses_at: float
    prophesies_at: float


WAYS: dict[Strength, Way] = {
    "novice": Way(
        most_parts=1, widens=False, memory=4, tests=False, hunches=4, guesses_at=0.3, prophesies_at=0.6
    ),
    "steady": Way(
        most_parts=2, widens=False, memory=10, tests=False, hunches=1, guesses_at=0.6, prophesies_at=0.8
    ),
    "expert": Way(
        most_parts=3, widens=True, memory=None, tests=True, hunches=1, guesses_at=0.7, prophesies_at=0.85
    ),
}

EXACT_JUDGE, UNKNOWN_JUDGE, HUMAN_JUDGE = 1e-6, 3e-4, 2e-3
"""The chance that any one verdict is a mistake."""
