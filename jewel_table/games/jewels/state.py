"""What lies on the board, and the step of the turn that follows from it."""

from collections.abc import Mapping
from enum import Enum, auto

from msgspec import Struct, field

from jewel_table.core.appeal import Hearing
from jewel_table.core.faces import Face, Faced
from jewel_table.core.moves import ANYTHING, DomainName, Meaning
from jewel_table.core.notes import Kind
from jewel_table.core.puzzle import Puzzle
from jewel_table.core.rounds import Round, Series
from jewel_table.core.seats import Setup


class JewelsSetup(Setup, frozen=True, kw_only=True):
    rounds: int = 3
    box_only: bool = False
    sieve_limit: int | None = None
    tests: bool = False
    topic: str = ANYTHING
    puzzle: Puzzle | None = None

    @property
    def allows_tests(self) -> bool:
        return self.tests or self.puzzle is not None

    @property
    def drawn_about(self) -> str:
        return self.topic

    @property
    def turns_per_round(self) -> int:
        return len(self.seats) if self.fixed_judge is None else 1


class Note(Faced, Struct, frozen=True):
    id: int
    kind: Kind | None
    """None for a Thief's test that the Sultan has not judged."""
    face: Face


class Sieve(Struct, frozen=True):
    seat: int
    text: str
    unsifted: frozenset[int]
    """The notes that were astray when it was written. They go back if it is sent back."""
    meaning: Meaning | None = None
    disproof: Mapping[Kind, int] = field(default_factory=dict)
    no_other_kind: bool = False
    sent_back_for: int | None = None
    by_sorting: bool = False
    """A mistake in sorting gives one counterexample, and says nothing of the other kind."""
    last_note: int = 0
    """The highest id when it was written."""
    asked: bool = False
    """It, or its appeal, was put to the rule's author."""
    appeal: Hearing | None = None
    missorted: int | None = None
    """The note that lost it an appeal by sorting."""

    @property
    def disproved(self) -> bool:
        """A new note was needed to answer it."""
        return bool(self.disproof) or self.missorted is not None

    @property
    def answered(self) -> bool:
        kinds_settled = len(self.disproof) + (self.no_other_kind or self.by_sorting)
        return self.sent_back_for is not None or kinds_settled >= 2


class Ending(Enum):
    SOLVED = auto()
    GAVE_UP = auto()
    OUT_OF_SIEVES = auto()
    UNFAIR = auto()


class Step(Enum):
    SECRET = auto()
    OPENING = auto()
    SIEVE = auto()
    TEST = auto()
    SIFT = auto()
    SORT = auto()
    ANSWER = auto()
    OTHER_KIND = auto()
    APPEAL = auto()
    OUT_OF_SIEVES = auto()
    OVER = auto()


class Board(Round, frozen=True, kw_only=True):
    """One turn as Sultan."""

    domain: DomainName = ANYTHING
    notes: Mapping[int, Note] = field(default_factory=dict)
    spellings: Mapping[str, int] = field(default_factory=dict)
    """Of every note, so that a repeat is found without reading them all."""
    astray: frozenset[int] = frozenset()
    """Jewels in the DESERT and sand in the SIEVE."""
    sieves: tuple[Sieve, ...] = ()
    test: Note | None = None
    referred: int | None = None
    """The last test that the computer left to the rule's author."""
    last_id: int = 0
    passes: int = 0
    """How often the pen has been passed on since the last sieve."""
    ending: Ending | None = None
    sieves_short: int = 0
    """How early the Thief gave up. It is fixed then, so that withdrawing a note never earns points."""
    appealable: bool = False
    """The last sieve's refusal was the last thing to happen, and its author may appeal."""

    @property
    def with_author(self) -> bool:
        if self.test:
            return self.test.id == self.referred
        last = self.sieves[-1] if self.sieves else None
        return last is not None and last.asked and (not last.answered or last.appeal is Hearing.OPEN)

    def texts(self, kind: Kind) -> list[str]:
        return [note.text for note in self.notes.values() if note.kind is kind]

    @property
    def missing(self) -> tuple[Kind, ...]:
        """What the opening pair lacks, at the start or after a withdrawal."""
        return tuple(kind for kind in Kind if not any(note.kind is kind for note in self.notes.values()))

    def out_of_sieves(self, limit: int | None) -> bool:
        return limit is not None and self.disproved >= limit

    @property
    def disproved(self) -> int:
        return sum(sieve.disproved for sieve in self.sieves)


State = Series[JewelsSetup, Board]


def step(state: State) -> Step:
    board = state.round
    if board.ending:
        return Step.OVER
    if not board.secret:
        return Step.SECRET
    if board.test:
        return Step.TEST
    if board.sorting:
        return Step.SORT
    if board.sieves and board.sieves[-1].appeal is Hearing.OPEN:
        return Step.APPEAL
    if board.missing:
        return Step.OPENING
    if board.sieves and not board.sieves[-1].answered:
        if board.sieves[-1].disproof:
            return Step.OTHER_KIND
        return Step.SIFT if board.astray else Step.ANSWER
    if board.out_of_sieves(state.setup.sieve_limit):
        return Step.OUT_OF_SIEVES
    return Step.SIEVE
