"""What the class is told has just happened. It is made of the public history."""

from typing import Any

from jewel_table.core.match import Match
from jewel_table.core.moves import NextRound, RecordRule, TakeBack
from jewel_table.games.classroom import moves
from jewel_table.games.classroom.state import Stage
from jewel_table.games.classroom.view import ClassView
from jewel_table.games.eleusis.moves import Shuffle, TimeUp
from jewel_table.rules.jewels.domains import topic

# The prompt says as much as these would.
_NO_NEWS = (
    moves.Commit,
    moves.Release,
    moves.SiftNote,
    moves.SiftAll,
    moves.OutOfPlays,
    TimeUp,
    Shuffle,
    TakeBack,
)
_FRESH_START = (NextRound, moves.LastCall, moves.PutUp, moves.Pose)


def news(match: Match[Any, Any], view: ClassView) -> str:
    for move, line in zip(reversed(match.moves[: match.cursor]), reversed(match.history()), strict=True):
        if isinstance(move, _FRESH_START) or view.stage is Stage.SECRET:
            break
        if isinstance(move, RecordRule) and move.about:
            return f"The secret rule is about {topic(move.domain)}."
        if not isinstance(move, _NO_NEWS):
            return "" if view.stage is Stage.LAST_GUESSES and isinstance(move, moves.Seal) else line
    return ""
