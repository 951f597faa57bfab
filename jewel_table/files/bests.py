"""Personal bests, for one person against the computer."""

from typing import Any

from jewel_table.core.match import Match
from jewel_table.core.moves import AskCoach, AskHint, TakeBack
from jewel_table.files import settings


def _key(game: str, level: str | None) -> str:
    return f"{game} {level}"


def record(match: Match[Any, Any]) -> None:
    """A best is one round, played to the end with no hint and no move taken back. Lower is better."""
    setup = match.setup
    alone = len(setup.seats) == 2 and setup.fixed_judge == 0 and setup.seats[0].computer and setup.level
    if (
        not alone
        or not match.ranking().low_wins
        or setup.seats[1].computer
        or any(isinstance(move, TakeBack | AskHint | AskCoach) for move in match.moves)
    ):
        return
    rounds = match.game.report(match.state)
    scores = [
        sum(played["points"])
        for played in rounds
        if played["finished"] and (played.get("solved") or 0 in played.get("cards_left", ()))
    ]
    key = _key(match.game.key, setup.level)
    if scores and min(scores) < settings.load().bests.get(key, min(scores) + 1):
        with settings.changing() as remembered:
            remembered.bests[key] = min(scores)


def best(game: str, level: str | None) -> int | None:
    return settings.load().bests.get(_key(game, level))
