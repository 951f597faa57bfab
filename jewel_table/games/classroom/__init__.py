"""Either game for a whole class: teams call things out, all predict, and any number can find the rule."""

from jewel_table.core.appeal import Appeal
from jewel_table.core.moves import COMMON_MOVES, Move
from jewel_table.core.proof import SetProof, Sort
from jewel_table.core.seats import Setup
from jewel_table.games.classroom import moves, play, scoring, story, turn, view
from jewel_table.games.classroom.state import ClassCardsSetup, ClassSetup, State
from jewel_table.games.eleusis import Eleusis
from jewel_table.games.jewels import Jewels


class ClassGame:
    round_title = "Rule"

    def __init__(self, usual: Jewels | Eleusis) -> None:
        self.key, self.family, self.known_as = f"class-{usual.key}", usual.family, usual.key
        self.title, self.judge_title = usual.title, usual.judge_title
        cards = usual.setup_type.about_cards
        self.setup_type: type[Setup] = ClassCardsSetup if cards else ClassSetup
        own = moves.CARD_MOVES if cards else moves.NOTE_MOVES
        self.move_types: tuple[type[Move], ...] = (*COMMON_MOVES, SetProof, Sort, Appeal, *moves.MOVES, *own)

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
