"""Personal bests, for one person against the computer."""

from typing import Any

from jewel_table.core.match import Match
from jewel_table.core.moves import AskCoach, AskHint, Move, TakeBack
from jewel_table.files import settings

_SPOILERS: dict[type[Move], str] = {
    AskHint: "This does not count as a personal best, because you had a hint.",
    AskCoach: "This does not count as a personal best, because you asked what to try.",
    TakeBack: "This does not count as a personal best, because you took something back.",
}


def _key(game: str, level: str | None) -> str:
    return f"{game} {level}"


def _alone(match: Match[Any, Any]) -> bool:
    setup = match.setup
    computers = [seat.computer for seat in setup.seats]
    return (
        computers == [True, False]
        and setup.fixed_judge == 0
        and bool(setup.level)
        and match.ranking().low_wins
    )


def spoilt_by(match: Match[Any, Any]) -> str:
    """Why a match played alone cannot be a best, as a sentence. Empty if nothing stands in the way."""
    reasons = (_SPOILERS[type(move)] for move in match.moves if type(move) in _SPOILERS)
    return next(reasons, "") if _alone(match) else ""


def at_stake(match: Match[Any, Any]) -> bool:
    """Whether help, or a move taken back, would cost the chance of a best."""
    return _alone(match) and not spoilt_by(match)


def record(match: Match[Any, Any]) -> None:
    """A best is one round, played to the end with no help and no move taken back. Lower is better."""
    if not at_stake(match):
        return
    rounds = match.game.report(match.state)
    scores = [
        sum(played["points"])
        for played in rounds
        if played["finished"] and (played.get("solved") or 0 in played.get("cards_left", ()))
    ]
    key = _key(match.game.key, match.setup.level)
    if scores and min(scores) < settings.load().bests.get(key, min(scores) + 1):
        with settings.changing() as remembered:
            remembered.bests[key] = min(scores)


def best(game: str, level: str | None) -> int | None:
    return settings.load().bests.get(_key(game, level))
