"""Jewels in the Sand, by Stanley Anderson."""

from random import Random

from jewel_table.core.appeal import Appeal
from jewel_table.core.moves import COMMON_MOVES, Move
from jewel_table.core.proof import SetProof, Sort
from jewel_table.core.seats import Setup
from jewel_table.games.jewels import moves, play, scoring, story, turn, view
from jewel_table.games.jewels.state import JewelsSetup, State


class Jewels:
    key = family = known_as = "jewels"
    title = "Jewels in the Sand"
    judge_title = "Sultan"
    round_title = "Turn"
    setup_type: type[Setup] = JewelsSetup
    move_types: tuple[type[Move], ...] = (*COMMON_MOVES, SetProof, Sort, Appeal, *moves.MOVES)

    start = staticmethod(play.start)
    turn = staticmethod(turn.turn)
    apply = staticmethod(play.apply)
    exposure = staticmethod(play.exposure)
    view = staticmethod(view.view)
    awards = staticmethod(scoring.awards)
    ranking = staticmethod(scoring.ranking)
    narrate = staticmethod(story.narrate)
    report = staticmethod(story.report)
    describe = staticmethod(story.describe)

    def chance(self, state: State, random: Random) -> Move | None:
        return None

    def by_computer(self, state: State, seat: int | None) -> bool:
        return state.by_computer(seat)
