"""One points model: games give awards, and totals and places are worked out here."""

from collections.abc import Sequence
from fractions import Fraction

from msgspec import Struct

from jewel_table.core.moves import Level


class Award(Struct, frozen=True):
    round: int
    seat: int
    amount: int
    reason: str


class Ranking(Struct, frozen=True):
    measure: str
    """What the figures count and which way is better, as a sentence."""
    low_wins: bool = False
    by_mean: bool = False
    """Compare the mean over the rounds in which a seat scored, since judges sit a round out."""
    as_cost: bool = False
    """Only the judge ever scores, so the total is what the rules cost everybody else."""
    unscored: bool = False
    """The awards only say who did what."""
    outcome: str = ""
    """How the match came out, if that is not a matter of who won."""


class Standing(Struct, frozen=True):
    seat: int
    figure: Fraction | None
    """None for a seat that has nothing to be ranked on."""
    place: int | None


def totals(awards: Sequence[Award], seats: int) -> list[int]:
    points = [0] * seats
    for award in awards:
        points[award.seat] += award.amount
    return points


def standings(awards: Sequence[Award], seats: int, ranking: Ranking, judge: int | None) -> list[Standing]:
    """Best first. Equal figures share a place. `judge` is a seat that judges throughout."""
    points = totals(awards, seats)
    figures: dict[int, Fraction] = {}
    for seat in range(seats):
        rounds = len({award.round for award in awards if award.seat == seat}) if ranking.by_mean else 1
        if rounds and seat != judge and not ranking.unscored:
            figures[seat] = Fraction(sum(points) if ranking.as_cost else points[seat], rounds)
    sign = 1 if ranking.low_wins else -1
    ranked = [
        Standing(seat, figure, 1 + sum(sign * other < sign * figure for other in figures.values()))
        for seat, figure in sorted(figures.items(), key=lambda entry: sign * entry[1])
    ]
    return ranked + [Standing(seat, None, None) for seat in range(seats) if seat not in figures]


class RoundResult(Struct, frozen=True):
    """How a round came out, for whatever keeps track beyond one match."""

    game: str
    level: Level | None
    points: int
    """All that were scored in it."""
    found: bool
    played_out: bool
    """It came to its proper end, and was not given up or stopped."""
    alone_and_unaided: bool
