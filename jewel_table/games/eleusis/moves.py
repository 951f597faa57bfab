"""The moves of Eleusis. Their tags and field names are part of the save format."""

from typing import ClassVar

from jewel_table.core.moves import Meaning, Move
from jewel_table.games.eleusis.state import Cards


class Shuffle(Move, frozen=True, tag="shuffle"):
    """New decks become the stock, top card first. A round's first shuffle also deals."""

    cards: Cards
    automatic: ClassVar[bool] = True
    closing: ClassVar[bool] = True
    hidden: ClassVar[bool] = True


class GiveHint(Move, frozen=True, tag="hint"):
    text: str


class ReplaceStarter(Move, frozen=True, tag="replace-starter"):
    pass


class AcceptStarter(Move, frozen=True, tag="accept-starter"):
    pass


class Play(Move, frozen=True, tag="play"):
    cards: Cards


class Call(Move, frozen=True, tag="call"):
    right: bool


class MakeGuess(Move, frozen=True, tag="guess"):
    text: str
    meaning: Meaning | None = None


class JudgeGuess(Move, frozen=True, tag="judge-guess"):
    right: bool
    searched: bool = False
    """It is right in that a search found no difference, which is not a proof."""
    closing: ClassVar[bool] = True


class Stop(Move, frozen=True, tag="stop"):
    closing: ClassVar[bool] = True


class TimeUp(Move, frozen=True, tag="time-up"):
    automatic: ClassVar[bool] = True
    closing: ClassVar[bool] = True


MOVES: tuple[type[Move], ...] = (
    Shuffle,
    GiveHint,
    ReplaceStarter,
    AcceptStarter,
    Play,
    Call,
    MakeGuess,
    JudgeGuess,
    Stop,
    TimeUp,
)
