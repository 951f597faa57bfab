"""The moves of Jewels in the Sand. Their tags and field names are part of the save format."""

from typing import ClassVar

from jewel_table.core.faces import Face, Faced
from jewel_table.core.moves import Meaning, Move, moves_in
from jewel_table.core.notes import Kind, Zone


class AddNote(Faced, Move, frozen=True, tag="note"):
    note: int
    kind: Kind
    zone: Zone
    face: Face


class RecordSieve(Move, frozen=True, tag="sieve"):
    text: str
    meaning: Meaning | None = None
    ask_author: bool = False
    """The Sultan answers it, though the computer has been judging for them."""


class PassPen(Move, frozen=True, tag="pass-pen"):
    """A computer Thief that is out of ideas lets the next one write."""


class MoveNote(Move, frozen=True, tag="move-note"):
    note: int
    zone: Zone


class Sift(Move, frozen=True, tag="sift"):
    """Every note that is astray, moved at once."""


class SendBack(Move, frozen=True, tag="send-back"):
    note: int


class NoOtherKind(Move, frozen=True, tag="no-other-kind"):
    pass


class Concede(Move, frozen=True, tag="concede"):
    closing: ClassVar[bool] = True


class RefuseAppeal(Move, frozen=True, tag="refuse-appeal"):
    """Any item that was sorted wrongly becomes a note. To grant an appeal is to concede."""


class GiveUp(Move, frozen=True, tag="give-up"):
    closing: ClassVar[bool] = True


class CallUnfair(Move, frozen=True, tag="unfair"):
    closing: ClassVar[bool] = True


class Correct(Move, frozen=True, tag="correct"):
    note: int
    text: str


class Withdraw(Move, frozen=True, tag="withdraw"):
    note: int


class OfferTest(Faced, Move, frozen=True, tag="test"):
    note: int
    face: Face


class JudgeTest(Move, frozen=True, tag="judge-test"):
    kind: Kind


class DeclineTest(Move, frozen=True, tag="decline-test"):
    """The Sultan does not know the object."""


class ReferTest(Move, frozen=True, tag="refer-test"):
    """The computer, which judges for the Sultan, does not know the object and leaves it to them."""


class ReferSieve(Move, frozen=True, tag="refer-sieve"):
    """The computer, which judges by a list, cannot try the sieve on it and leaves it to the Sultan."""


MOVES = moves_in(__name__)
