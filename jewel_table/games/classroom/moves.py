"""The moves of a class game. Their tags and field names are part of the save format.

Seat None is the teacher running the lesson. A `number` rises through the match, and is never given out again.
"""

from typing import ClassVar, Literal

from jewel_table.core.faces import Face
from jewel_table.core.moves import Meaning, Move, moves_in
from jewel_table.games.classroom.state import Expected
from jewel_table.games.eleusis.moves import Shuffle, TimeUp


class CallOut(Move, frozen=True, tag="call-out"):
    number: int
    item: Face


class Pose(Move, frozen=True, tag="pose"):
    """An example goes up for the class to predict."""

    number: int
    item: Face


class PutUp(Move, frozen=True, tag="put-up"):
    """Items for every team to sort. They, and any proofs that come of it, take the next numbers."""

    number: int
    items: tuple[Face, ...]


class Commit(Move, frozen=True, tag="commit"):
    """A team says which of them fit. It can change its mind until the first is revealed."""

    answers: tuple[bool, ...]


class Predict(Move, frozen=True, tag="predict"):
    expected: Expected


class Release(Move, frozen=True, tag="release"):
    """The judge may now say."""


class Verdict(Move, frozen=True, tag="verdict"):
    fits: bool | None
    """None if the judge does not know. The team then tries again."""


class Refer(Move, frozen=True, tag="refer"):
    """A computer judge cannot say, so the teacher does."""


class ShowExample(Move, frozen=True, tag="example"):
    number: int
    item: Face
    fits: bool


class TellHint(Move, frozen=True, tag="tell-hint"):
    number: int
    text: str


class GiveTurn(Move, frozen=True, tag="give-turn"):
    team: int


class PickPupil(Move, frozen=True, tag="pick-pupil"):
    name: str


class Bonus(Move, frozen=True, tag="bonus"):
    team: int
    amount: Literal[-1, 1]


class GuessAloud(Move, frozen=True, tag="guess-aloud"):
    number: int
    text: str
    meaning: Meaning | None = None


class SiftNote(Move, frozen=True, tag="sift-note"):
    note: int
    caught: bool


class SiftAll(Move, frozen=True, tag="sift-all"):
    caught: tuple[int, ...]


class Answer(Move, frozen=True, tag="answer"):
    """To a guess made aloud, to its appeal, or to a proof that a person has set."""

    right: bool
    fails: int | None = None


class Prove(Move, frozen=True, tag="prove"):
    number: int


class Seal(Move, frozen=True, tag="seal"):
    """The team has handed in a slip of paper."""

    number: int


class JudgeSlip(Move, frozen=True, tag="judge-slip"):
    slip: int
    right: bool
    text: str = ""
    meaning: Meaning | None = None
    hidden: ClassVar[bool] = True


class Credit(Move, frozen=True, tag="credit"):
    """The rule is out, and this team had it as its last guess."""

    number: int
    team: int


class LastCall(Move, frozen=True, tag="last-call"):
    pass


class OutOfPlays(Move, frozen=True, tag="out-of-plays"):
    automatic: ClassVar[bool] = True
    closing: ClassVar[bool] = True


class PlayOn(Move, frozen=True, tag="play-on"):
    pass


class Disclose(Move, frozen=True, tag="disclose"):
    """The rule that was kept on paper. It is blank if the teacher only reads it out."""

    number: int
    text: str = ""
    meaning: Meaning | None = None


NOTE_MOVES: tuple[type[Move], ...] = (SiftNote, SiftAll)
CARD_MOVES: tuple[type[Move], ...] = (Shuffle,)
MOVES: tuple[type[Move], ...] = (*(kind for kind in moves_in(__name__) if kind not in NOTE_MOVES), TimeUp)
"""Those that both forms of the game have."""
