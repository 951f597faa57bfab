"""The moves of Eleusis alone. Their tags and field names are part of the save format."""

from typing import ClassVar

from jewel_table.core.moves import Move, moves_in
from jewel_table.core.proof import Trial


class Begin(Move, frozen=True, tag="begin"):
    """The starter, and the first clues."""

    cards: tuple[Trial, ...]


class TryCard(Move, frozen=True, tag="try"):
    code: str


class Answer(Move, frozen=True, tag="answer-guess"):
    """On a guess, or on its appeal. A wrong one is shown new `cards`, or an old one that it `fails`."""

    right: bool
    cards: tuple[Trial, ...] = ()
    """The last is the counterexample, and any others bring the line to it."""
    fails: int | None = None
    """A place among the cards that have been laid."""


class GiveUp(Move, frozen=True, tag="give-up"):
    closing: ClassVar[bool] = True


MOVES = moves_in(__name__)
