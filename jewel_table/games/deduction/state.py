"""What lies on the felt when one person may try any card, and whose move it is."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import ClassVar

from msgspec import Struct

from jewel_table.core.appeal import Appeal, Hearing
from jewel_table.core.cards import CardId, Column
from jewel_table.core.game import Turn
from jewel_table.core.moves import AskCoach, Meaning, Move, RecordRule
from jewel_table.core.proof import SetProof, Sort
from jewel_table.core.puzzle import PER_WRONG_GUESS, Puzzle, Tally, tally
from jewel_table.core.rounds import Round, Series
from jewel_table.core.seats import Setup
from jewel_table.games.deduction import moves
from jewel_table.games.eleusis.moves import Call, MakeGuess

JUDGE, PLAYER = 0, 1


class DeductionSetup(Setup, frozen=True, kw_only=True):
    about_cards: ClassVar[bool] = True
    puzzle: Puzzle

    @property
    def allows_deep_rules(self) -> bool:
        return True


class Laid(Struct, frozen=True):
    card: CardId
    right: bool
    tried: bool
    """Otherwise the Rulemaker showed it."""


class Guess(Struct, frozen=True):
    text: str
    meaning: Meaning | None
    after: int
    """How many cards had been laid."""
    right: bool | None = None
    against: int | None = None
    """The place of the card that it gets wrong."""
    appeal: Hearing | None = None

    @property
    def sent_back(self) -> bool:
        """It gets a card wrong that was there already, which costs nothing."""
        return self.against is not None and self.against < self.after


class Table(Round, frozen=True, kw_only=True):
    laid: tuple[Laid, ...] = ()
    offered: CardId | None = None
    guesses: tuple[Guess, ...] = ()
    appealable: bool = False

    @property
    def found(self) -> bool:
        return bool(self.guesses and self.guesses[-1].right)


class Step(Enum):
    SECRET = auto()
    OPENING = auto()
    TRY = auto()
    CALL = auto()
    GUESS = auto()
    SORT = auto()
    OVER = auto()


State = Series[DeductionSetup, Table]


def step(table: Table) -> Step:
    if table.shown:
        return Step.OVER
    if not table.laid:
        return Step.OPENING if table.secret else Step.SECRET
    if table.guesses and table.guesses[-1].right is None:
        return Step.SORT if table.sorting else Step.GUESS
    return Step.CALL if table.offered else Step.TRY


def turn(state: State) -> Turn:
    table = state.round

    def judge(task: str, *kinds: type[Move]) -> Turn:
        return Turn(JUDGE, task, {JUDGE: kinds, PLAYER: (moves.GiveUp,) * table.sealed})

    match step(table):
        case Step.SECRET:
            return judge("choose a secret rule.", RecordRule)
        case Step.OPENING:
            return judge("lay the first cards.", moves.Begin)
        case Step.CALL:
            return judge("is that card right or wrong?", Call)
        case Step.GUESS:
            return judge("is that the rule?", moves.Answer, *(() if table.proof else (SetProof,)))
        case Step.SORT if table.proof:
            proof, question = table.proof.view(), "by your guess, would the raised card be right or wrong?"
            task = f"prove it ({proof.number} of {proof.total}): {question}"
            return Turn(PLAYER, task, {PLAYER: (Sort, moves.GiveUp)})
        case Step.TRY:
            own: tuple[type[Move], ...] = (
                moves.TryCard,
                MakeGuess,
                AskCoach,
                moves.GiveUp,
                *table.hint_moves,
            )
            task = "drag any card to the end of the line to try it, or guess the rule."
            return Turn(PLAYER, task, {PLAYER: (*own, Appeal) if table.appealable else own})
    return Turn(None, "The puzzle is over.", {})


def tally_of(state: State) -> Tally:
    table = state.round
    wrong = sum(
        guess.against is not None and not guess.sent_back and not guess.right for guess in table.guesses
    )
    cards = sum(each.tried for each in table.laid) + PER_WRONG_GUESS * wrong
    return tally(state.setup.puzzle, table, "card", cards, wrong, table.found if table.shown else None)


def columns(laid: Sequence[Laid]) -> tuple[Column, ...]:
    line: list[Column] = []
    for each in laid:
        if each.right:
            line.append(Column(each.card))
        else:
            line[-1] = Column(line[-1].card, (*line[-1].wrong, (each.card,)))
    return tuple(line)
