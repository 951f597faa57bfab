"""Eleusis and New Eleusis, by Robert Abbott, and Eleusis Express, by John Golden."""

from jewel_table.core.moves import COMMON_MOVES, Move
from jewel_table.core.seats import Setup
from jewel_table.games.eleusis import moves, play, scoring, story, turn, view
from jewel_table.games.eleusis.state import EleusisSetup, State


class Eleusis:
    family = "eleusis"
    round_title = "Round"

    def __init__(self, setup_type: type[EleusisSetup]) -> None:
        variant = setup_type.variant
        self.key = self.known_as = variant.key
        self.title, self.judge_title = variant.title, variant.judge_title
        self.setup_type: type[Setup] = setup_type
        self.move_types: tuple[type[Move], ...] = (*COMMON_MOVES, *moves.of(variant))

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
