"""Personal bests, for one person against the computer."""

from typing import Any

from jewel_table.core.appeal import Appeal
from jewel_table.core.match import Match
from jewel_table.core.moves import AskCoach, AskHint, Move, TakeBack
from jewel_table.core.points import RoundResult
from jewel_table.files import settings

_SPOILERS: dict[type[Move], str] = {
    AskHint: "This does not count as a personal best, because you had a hint.",
    AskCoach: "This does not count as a personal best, because you asked what to try.",
    Appeal: "This does not count as a personal best, because you appealed.",
    TakeBack: "This does not count as a personal best, because you took something back.",
}


def _key(game: str, level: str | None) -> str:
    return f"{game} {level}"


def _alone(match: Match[Any, Any]) -> bool:
    setup = match.setup
    against_the_computer = [seat.computer for seat in setup.seats] == [True, False] and setup.fixed_judge == 0
    return against_the_computer and bool(setup.level) and match.ranking().low_wins


def spoilt_by(match: Match[Any, Any]) -> str:
    """Why a match played alone cannot be a best, as a sentence. Empty if nothing stands in the way."""
    reasons = (_SPOILERS[type(move)] for move in match.moves if type(move) in _SPOILERS)
    return next(reasons, "") if _alone(match) else ""


def at_stake(match: Match[Any, Any]) -> bool:
    """Whether help, or a move taken back, would cost the chance of a best."""
    return _alone(match) and not spoilt_by(match)


def record(result: RoundResult) -> None:
    """A best is one round, played to the end with no help, appeal or move taken back. Lower is better."""
    before = best(result.game, result.level)
    if result.alone_and_unaided and result.played_out and (before is None or result.points < before):
        with settings.changing() as remembered:
            remembered.bests[_key(result.game, result.level)] = result.points


def best(game: str, level: str | None) -> int | None:
    return settings.load().bests.get(_key(game, level))
