"""The moves of Eleusis. Their tags and field names are part of the save format."""

from typing import ClassVar

from jewel_table.core.appeal import Appeal
from jewel_table.core.cards import CardId, Cards
from jewel_table.core.moves import Meaning, Move
from jewel_table.core.proof import SetProof, Sort
from jewel_table.games.eleusis.variants import Variant


class Shuffle(Move, frozen=True, tag="shuffle"):
    """New decks go under the stock, top card first. A round's first shuffle also deals."""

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
    """The Prophet's, if one stands, and then the judge's. Where they differ, the Prophet is overthrown."""

    right: bool


class DeclareNoPlay(Move, frozen=True, tag="no-play"):
    pass


class JudgeHand(Move, frozen=True, tag="judge-hand"):
    """Like a call, for a hand that is laid open."""

    fitting: CardId | None
    """None if nothing fits."""


class DeclareProphet(Move, frozen=True, tag="prophet"):
    pass


class MakeGuess(Move, frozen=True, tag="guess"):
    text: str
    meaning: Meaning | None = None
    ask_author: bool = False
    """The Rulemaker answers it, though the computer has been judging for them."""


class JudgeGuess(Move, frozen=True, tag="judge-guess"):
    """On a guess, or on its appeal."""

    right: bool
    searched: bool = False
    """It is right in that a search found no difference, which is not a proof."""
    closing: ClassVar[bool] = True


class Stop(Move, frozen=True, tag="stop"):
    closing: ClassVar[bool] = True


class TimeUp(Move, frozen=True, tag="time-up"):
    automatic: ClassVar[bool] = True
    closing: ClassVar[bool] = True


def of(variant: Variant) -> tuple[type[Move], ...]:
    always = (Shuffle, GiveHint, ReplaceStarter, AcceptStarter, Play, Call, Stop, TimeUp)
    guessing = (MakeGuess, JudgeGuess, SetProof, Sort, Appeal) if variant.guesses else ()
    no_play = (DeclareNoPlay, JudgeHand) if variant.no_play else ()
    prophecy = (DeclareProphet,) if variant.prophet else ()
    return (*always, *guessing, *no_play, *prophecy)
