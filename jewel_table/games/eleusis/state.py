"""What lies on the felt, and the step of the round that follows from it."""

from enum import Enum, auto
from typing import ClassVar

from msgspec import Struct

from jewel_table.core.appeal import Hearing
from jewel_table.core.cards import Card, Cards, Column
from jewel_table.core.moves import Meaning
from jewel_table.core.rounds import Round, Series
from jewel_table.core.seats import Setup
from jewel_table.games.eleusis.variants import EXPRESS, NEW_ELEUSIS, SEVEN_CARDS, Variant


class EleusisSetup(Setup, frozen=True, kw_only=True):
    about_cards: ClassVar[bool] = True
    variant: ClassVar[Variant] = SEVEN_CARDS
    guess_ends_round: bool = False
    empty_stock_ends_round: bool = False
    play_limit: int | None = None
    minute_limit: int | None = None
    private_hands: bool = False
    deep_rules: bool = False

    @property
    def allows_deep_rules(self) -> bool:
        return self.deep_rules


class ExpressSetup(EleusisSetup, frozen=True, kw_only=True):
    variant: ClassVar[Variant] = EXPRESS
    guess_ends_round: bool = True
    deep_rules: bool = True


class NewEleusisSetup(EleusisSetup, frozen=True, kw_only=True):
    variant: ClassVar[Variant] = NEW_ELEUSIS
    deep_rules: bool = True


SETUPS = (EleusisSetup, ExpressSetup, NewEleusisSetup)


class Try(Struct, frozen=True):
    """A play, or a claim to have none, once it has been judged."""

    seat: int
    cards: Cards
    """Those that it put on the table. For a wrong claim, the one that was found to fit."""
    right: bool
    """They went on the line."""
    no_play: bool = False
    shown: tuple[Card, ...] = ()
    """A hand in which nothing fitted."""
    drew: int = 0
    expelled: bool = False

    @property
    def mistaken(self) -> bool:
        return self.right == self.no_play


class Prophet(Struct, frozen=True):
    seat: int
    after: int
    """How many plays had been made."""
    fell_at: int | None = None
    """The number of the play that was called badly."""


class Guess(Struct, frozen=True):
    seat: int
    text: str
    meaning: Meaning | None = None
    right: bool | None = None
    drew: int = 0
    searched: bool = False
    after: int = 0
    """How many plays had been made."""
    held: int = 0
    """How many cards its author had. Any more in that hand are its penalty."""
    asked: bool = False
    """It, or its appeal, was put to the rule's author."""
    appeal: Hearing | None = None


class Ending(Enum):
    OUT = auto()
    GUESSED = auto()
    EXPELLED = auto()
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
    NO_PLAY = auto()
    SORT = auto()
    GUESS = auto()
    ENVELOPE = auto()
    OVER = auto()


class Felt(Round, frozen=True, kw_only=True):
    """One round."""

    variant: Variant
    player: int
    hands: tuple[Cards, ...]
    stock: Cards = ()
    decks: int = 0
    dealt_to: tuple[int, ...] = ()
    """Who got each card that left the stock, in order."""
    owed: tuple[int, ...] = ()
    """Who is to get each of the next, when there are some."""
    line: tuple[Column, ...] = ()
    tries: tuple[Try, ...] = ()
    begun: bool = False
    hint: str = ""
    offered: Cards = ()
    """Played, or picked by the Prophet, and not yet called. They count as held until then."""
    laid_open: bool = False
    prophets: tuple[Prophet, ...] = ()
    foretold: bool | None = None
    """The Prophet's call on the play or the claim, until the dealer has answered it."""
    may_guess: int | None = None
    """The seat whose right play or claim was the last thing to happen."""
    guesses: tuple[Guess, ...] = ()
    appealable: bool = False
    """The last guess's refusal was the last thing to happen, and its author may appeal."""
    discoverer: int | None = None
    ending: Ending | None = None

    @property
    def over(self) -> bool:
        return self.ending is not None and self.shown

    @property
    def with_author(self) -> bool:
        return bool(self.guesses) and self.guesses[-1].asked and self.guesses[-1].right is None

    @property
    def plays(self) -> int:
        return len(self.tries)

    @property
    def prophet(self) -> Prophet | None:
        """The one who stands."""
        return self.prophets[-1] if self.prophets and self.prophets[-1].fell_at is None else None

    @property
    def caller(self) -> int:
        return self.prophet.seat if self.prophet and self.foretold is None else self.judge

    @property
    def players(self) -> tuple[int, ...]:
        """Clockwise from the judge's left."""
        return tuple((self.judge + place) % len(self.hands) for place in range(1, len(self.hands)))

    @property
    def expelled(self) -> tuple[int, ...]:
        return tuple(done.seat for done in self.tries if done.expelled)

    @property
    def playing(self) -> tuple[int, ...]:
        """The players who still take turns."""
        aside = (*self.expelled, self.prophet.seat if self.prophet else None)
        return tuple(seat for seat in self.players if seat not in aside)


State = Series[EleusisSetup, Felt]


def step(felt: Felt) -> Step:
    if not felt.secret:
        return Step.SECRET
    if felt.over:
        return Step.OVER
    if felt.guesses and felt.guesses[-1].right is None:
        return Step.SORT if felt.sorting else Step.GUESS
    # A penalty is paid in full, even by the play that ends the round.
    if felt.ending and not felt.owed:
        return Step.ENVELOPE
    if len(felt.stock) <= felt.variant.low_stock:
        return Step.SHUFFLE
    if not felt.begun:
        return Step.STARTER
    return Step.NO_PLAY if felt.laid_open else Step.CALL if felt.offered else Step.PLAY


def finished(state: State) -> bool:
    return state.cut_short or (state.round.over and state.round.number + 1 == state.setup.rounds)
