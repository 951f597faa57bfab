"""What a Sultan's turn is worth."""

from jewel_table.core import puzzle
from jewel_table.core.notes import Kind
from jewel_table.core.points import Award, Ranking
from jewel_table.core.text import count
from jewel_table.games.jewels.state import Board, Ending, State

PER_JEWEL = 5
PER_SAND = 1
_SIEVES_EXPECTED = 5
PER_SIEVE_SHORT = 6


def worth(board: Board) -> list[tuple[int, str]]:
    """Each amount that the board brings its Sultan, with the arithmetic."""
    jewels, sand = len(board.texts(Kind.JEWEL)), len(board.texts(Kind.SAND))
    table = f"{count(jewels, 'jewel')} × {PER_JEWEL} + {sand:,} sand × {PER_SAND}"
    parts = [(jewels * PER_JEWEL + sand * PER_SAND, table)]
    if short := board.sieves_short:
        reason = f"given up early: {count(short, 'sieve')} short of five × {PER_SIEVE_SHORT}"
        parts.append((short * PER_SIEVE_SHORT, reason))
    return parts


def sieves_short(state: State) -> int:
    """What giving up now would be charged for, so that quitting early does not pay."""
    if state.round.out_of_sieves(state.setup.sieve_limit):
        return 0
    return max(0, _SIEVES_EXPECTED - state.round.disproved)


def tally(state: State) -> puzzle.Tally | None:
    """In a puzzle every note costs the same, whichever its kind."""
    board = state.round
    found = board.ending is Ending.SOLVED if board.ending else None
    own = state.setup.puzzle
    return puzzle.tally(own, board, "note", len(board.notes), board.disproved, found) if own else None


def awards(state: State) -> list[Award]:
    if stands := tally(state):
        return [Award(0, 1, stands.cost, f"{stands.spent} used")] if state.round.ending else []
    return [
        Award(index, board.judge, amount, reason)
        for index, board in enumerate(state.rounds)
        if board.ending not in (None, Ending.UNFAIR)
        for amount, reason in worth(board)
    ]


def ranking(state: State) -> Ranking:
    if stands := tally(state):
        return puzzle.ranking(stands)
    if state.setup.fixed_judge is None:
        return Ranking("You score when you are the Sultan. The most points win.")
    return Ranking("The Sultan’s points are the Thief’s cost. Lower is better.", low_wins=True, as_cost=True)
