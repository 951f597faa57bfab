"""Fewest cards wins."""

from jewel_table.core.points import Award, Ranking
from jewel_table.core.text import count
from jewel_table.games.eleusis.state import State


def _counts_plays(state: State) -> bool:
    """The only player of two seats always goes out, so cards left would say nothing."""
    return len(state.setup.seats) == 2


def awards(state: State) -> list[Award]:
    given = []
    for index, felt in enumerate(state.rounds):
        for seat, hand in enumerate(felt.hands):
            if not felt.over or seat == felt.judge:
                continue
            if _counts_plays(state):
                given.append(Award(index, seat, felt.plays, f"{count(felt.plays, 'card')} played"))
            # With two seats, cards still held count too, so that stopping early does not pay.
            if hand or not _counts_plays(state):
                given.append(
                    Award(index, seat, len(hand), f"{count(len(hand), 'card')} left" if hand else "went out")
                )
    return given


def ranking(state: State) -> Ranking:
    measure = "Cards played" if _counts_plays(state) else "Cards left"
    return Ranking(f"{measure}, on average per round played. The fewest wins.", low_wins=True, by_mean=True)
