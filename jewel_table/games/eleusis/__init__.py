"""Eleusis, by Robert Abbott."""

from jewel_table.core.moves import COMMON_MOVES, Move
from jewel_table.core.proof import SetProof, Sort
from jewel_table.core.seats import Setup
from jewel_table.games.eleusis import moves, play, scoring, story, turn, view
from jewel_table.games.eleusis.state import EleusisSetup, State


class Eleusis:
    key = family = "eleusis"
    title = "Eleusis"
    judge_title = "Rulemaker"
    round_title = "Round"
    setup_type: type[Setup] = EleusisSetup
    move_types: tuple[type[Move], ...] = (*COMMON_MOVES, SetProof, Sort, *moves.MOVES)

    start = staticmethod(play.start)
    turn = staticmethod(turn.turn)
    apply = staticmethod(play.apply)
    chance = staticmethod(play.chance)
    exposure = staticmethod(play.exposure)
    view = staticmethod(view.view)
    awards = staticmethod(scoring.awards)
    ranking = staticmethod(scoring.ranking)
    narrate = staticmethod(story.narrate)
    report = staticmethod(story.report)
    describe = staticmethod(story.describe)

    def by_computer(self, state: State, seat: int | None) -> bool:
        return state.by_computer(seat)
