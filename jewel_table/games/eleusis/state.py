"""What lies on the felt, and the step of the round that follows from it."""

from enum import Enum, auto
from typing import ClassVar

from msgspec import Struct

from jewel_table.core.cards import CardId
from jewel_table.core.moves import Meaning
from jewel_table.core.rounds import Round, Series
from jewel_table.core.seats import Setup
from jewel_table.games.eleusis.variants import SEVEN_CARDS, Variant

Cards = tuple[CardId, ...]


class EleusisSetup(Setup, frozen=True, kw_only=True):
    about_cards: ClassVar[bool] = True
    guess_ends_round: bool = False
    empty_stock_ends_round: bool = False
    play_limit: int | None = None
    minute_limit: int | None = None
    private_hands: bool = False
    deep_rules: bool = False

    @property
    def variant(self) -> Variant:
        return SEVEN_CARDS


class Column(Struct, frozen=True):
    """A right card, and the wrong plays that were tried after it."""

    card: CardId
    wrong: tuple[Cards, ...] = ()


class Guess(Struct, frozen=True):
    seat: int
    text: str
    meaning: Meaning | None = None
    right: bool | None = None
    drew: int = 0
    searched: bool = False
    after: int = 0
    """How many plays had been made."""


class Ending(Enum):
    OUT = auto()
    GUESSED = auto()
    STOCK = auto()
    PLAYS = auto()
    TIME = auto()
    AGREED = auto()


class Step(Enum):
    SECRET = auto()
    SHUFFLE = auto()
    STARTER = auto()
    PLAY = auto()
    CALL = auto()
    SORT = auto()
    GUESS = auto()
    ENVELOPE = auto()
    OVER = auto()


class Felt(Round, frozen=True, kw_only=True):
    """One round."""

    player: int
    hands: tuple[Cards, ...]
    plays_by: tuple[int, ...]
    stock: Cards = ()
    decks: int = 0
    dealt_to: tuple[int, ...] = ()
    """Who got each card that left the stock, in order."""
    line: tuple[Column, ...] = ()
    begun: bool = False
    hint: str = ""
    offered: Cards = ()
    """Played and not yet called. They count as held until then."""
    may_guess: int | None = None
    """The seat whose right play was the last thing to happen."""
    guesses: tuple[Guess, ...] = ()
    discoverer: int | None = None
    ending: Ending | None = None

    @property
    def over(self) -> bool:
        return self.ending is not None and self.shown

    @property
    def plays(self) -> int:
        return sum(self.plays_by)


State = Series[EleusisSetup, Felt]


def step(felt: Felt) -> Step:
    if not felt.secret:
        return Step.SECRET
    if felt.over:
        return Step.OVER
    if felt.guesses and felt.guesses[-1].right is None:
        return Step.SORT if felt.sorting else Step.GUESS
    if felt.ending:
        return Step.ENVELOPE
    if not felt.stock:
        return Step.SHUFFLE
    if not felt.begun:
        return Step.STARTER
    return Step.CALL if felt.offered else Step.PLAY


def finished(state: State) -> bool:
    return state.cut_short or (state.round.over and state.round.number + 1 == state.setup.rounds)
