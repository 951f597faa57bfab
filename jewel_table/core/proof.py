"""Proof by sorting: a guess that the computer cannot read, or has misread, is tried on fresh items."""

from typing import ClassVar

from msgspec import Struct
from msgspec.structs import replace

from jewel_table.core.cards import Card
from jewel_table.core.errors import IllegalMove
from jewel_table.core.faces import Face, check_face, quoted
from jewel_table.core.moves import Move

TRIALS = 12


class Trial(Struct, frozen=True, array_like=True):
    item: Face
    """What a note shows; or card codes, of which the last is judged and the others go on from the line."""
    fits: bool


class SetProof(Move, frozen=True, tag="proof"):
    trials: tuple[Trial, ...]
    hidden: ClassVar[bool] = True


class Sort(Move, frozen=True, tag="sort"):
    fits: bool


class ProofView(Struct, frozen=True):
    item: Face
    """The one to sort now, or the last that was sorted."""
    number: int
    total: int
    passed: bool | None
    fitted: bool | None
    """What the item really was, once the proof is over."""

    @property
    def codes(self) -> list[str]:
        """The item's cards, in a card game."""
        return str(self.item).split()


class Proof(Struct, frozen=True):
    trials: tuple[Trial, ...]
    at: int = 0
    passed: bool | None = None

    def sorted(self, fits: bool) -> "Proof":
        if fits != self.trials[self.at].fits:
            return replace(self, passed=False)
        last = self.at + 1 == len(self.trials)
        return replace(self, passed=True) if last else replace(self, at=self.at + 1)

    def view(self) -> ProofView:
        trial = self.trials[self.at]
        fitted = None if self.passed is None else trial.fits
        return ProofView(trial.item, self.at + 1, len(self.trials), self.passed, fitted)

    def last_sorted(self) -> str:
        """For the history."""
        trial = self.trials[self.at - (self.passed is None)]
        return f"sorted {quoted(trial.item)} {'wrongly' if self.passed is False else 'rightly'}"


def check_situations(move: SetProof) -> None:
    try:
        for code in " ".join(str(trial.item) for trial in move.trials).split():
            Card.parse(code)
    except ValueError as error:
        raise IllegalMove("A situation to sort must be made of cards.") from error


def checked_proof(move: SetProof) -> Proof:
    if not 0 < len(move.trials) <= TRIALS:
        raise IllegalMove(f"A proof has from 1 to {TRIALS} items.")
    for trial in move.trials:
        check_face(trial.item, "item")
    return Proof(move.trials)
