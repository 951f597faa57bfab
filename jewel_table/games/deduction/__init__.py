"""Eleusis for one, as deduction: any card can be tried, and the puzzle ends when the rule is found."""

from random import Random

from jewel_table.core.appeal import Appeal
from jewel_table.core.moves import COMMON_MOVES, Move
from jewel_table.core.points import Ranking
from jewel_table.core.proof import SetProof, Sort
from jewel_table.core.puzzle import ranking
from jewel_table.core.seats import Setup
from jewel_table.games.deduction import moves, play, story, view
from jewel_table.games.deduction.state import DeductionSetup, State, tally_of, turn
from jewel_table.games.eleusis.moves import Call, MakeGuess


class Deduction:
    key = "solo-eleusis"
    family = known_as = "eleusis"
    title, judge_title, round_title = "Eleusis", "Rulemaker", "Round"
    setup_type: type[Setup] = DeductionSetup
    move_types: tuple[type[Move], ...] = (
        *COMMON_MOVES,
        SetProof,
        Sort,
        Appeal,
        Call,
        MakeGuess,
        *moves.MOVES,
    )

    start = staticmethod(play.start)
    turn = staticmethod(turn)
    apply = staticmethod(play.apply)
    exposure = staticmethod(play.exposure)
    view = staticmethod(view.view)
    awards = staticmethod(story.awards)
    narrate = staticmethod(story.narrate)
    report = staticmethod(story.report)
    describe = staticmethod(story.describe)

    def ranking(self, state: State) -> Ranking:
        return ranking(tally_of(state))

    def chance(self, state: State, random: Random) -> Move | None:
        return None

    def by_computer(self, state: State, seat: int | None) -> bool:
        return state.by_computer(seat)
