"""What a class has on its table, and the stages of a round."""

from enum import Enum, StrEnum, auto
from typing import Annotated, ClassVar, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from jewel_table.core import limits
from jewel_table.core.album import Jpeg
from jewel_table.core.appeal import Hearing
from jewel_table.core.cards import CardId, Cards
from jewel_table.core.faces import Face
from jewel_table.core.moves import ANYTHING, DomainName, Meaning
from jewel_table.core.rounds import Round, Series
from jewel_table.core.seats import Setup

JUDGE = 0
LETTERS = "ABCDE"
"""For the items that everybody sorts."""
MOST_TO_SORT = len(LETTERS)
Expected = Literal["yes", "no", "split"]


class LessonPart(Struct, frozen=True, forbid_unknown_fields=True):
    """A lesson's rounds can be of different games, so each is a match that hands the lesson on."""

    title: str
    number: int
    """From 0."""
    rounds: int
    file: str
    """The whole lesson as it is saved, with its secrets obscured."""
    points: tuple[int, ...] = ()
    """Each seat's, from the rounds before."""
    earlier: tuple[str, ...] = ()
    """Those rounds as they are saved, for the report."""
    pictures: tuple[Jpeg, ...] = ()
    """Those that the lesson and the earlier rounds name."""
    picked: tuple[str, ...] = ()
    """The pupils who were picked in those rounds, since everybody last had been."""
    wordless: bool = False
    """The class cannot read or write yet."""

    @property
    def last(self) -> bool:
        return self.number + 1 >= self.rounds


class ClassSetup(Setup, frozen=True, kw_only=True):
    """The first seat is the teacher's, and the others are teams. They play until the teacher stops."""

    rounds: int = limits.ROUNDS
    fixed_judge: int | None = JUDGE
    class_name: str
    scores: bool = True
    predictions: bool = True
    play_limit: int | None = None
    minute_limit: int | None = None
    lesson: LessonPart | None = None
    date: Annotated[str, Meta(pattern=r"^(\d{4}-\d\d-\d\d)?$")] = ""
    """When it began. Version 1 did not keep this, and played by the defaults of the next two."""
    copying_scores: bool = True
    """A right guess still scores once the rule has been said aloud."""
    proofs_join: bool = False
    """What was sorted in a proof that failed joins the table."""

    @property
    def rounds_before(self) -> int:
        return self.lesson.number if self.lesson else 0

    @property
    def wordless(self) -> bool:
        return bool(self.lesson and self.lesson.wordless)

    @property
    def teams(self) -> range:
        return range(JUDGE + 1, len(self.seats))

    @property
    def deals(self) -> bool:
        return False


class ClassCardsSetup(ClassSetup, frozen=True, kw_only=True):
    about_cards: ClassVar[bool] = True
    open_hands: bool = False
    deep_rules: bool = False

    @property
    def allows_deep_rules(self) -> bool:
        return self.deep_rules

    @property
    def deals(self) -> bool:
        return self.open_hands


class Entry(Struct, frozen=True):
    """An object or a card that a team called out, or that the judge gave as an example."""

    number: int
    item: Face
    """What a note shows, or a card's code."""
    team: int | None
    fits: bool | None = None
    expected: Expected | None = None
    refutes: int | None = None
    """The number of the guess to which it is a counterexample."""
    dealt: CardId | None = None
    source: int | None = None
    """The number of the quiz or the proof that brought it."""
    right: tuple[int, ...] = ()
    """The teams that sorted it rightly when everybody did."""
    wrong: tuple[int, ...] = ()

    @property
    def card(self) -> CardId:
        """One that was not dealt comes from a deck of its own, since any card may be called twice."""
        return self.dealt or CardId(f"{self.item}.0{self.number}")


class Quiz(Struct, frozen=True):
    """The items that everybody is sorting. Cards are played one after another."""

    number: int
    """That of its first item."""
    items: tuple[Face, ...]
    answers: tuple[tuple[bool, ...], ...]
    """By seat. Empty for a team that has given none."""
    revealing: bool = False
    verdicts: tuple[bool | None, ...] = ()

    @property
    def done(self) -> bool:
        return len(self.verdicts) == len(self.items)

    def entry(self, place: int) -> Entry:
        return Entry(self.number + place, self.items[place], None, source=self.number)


class Way(StrEnum):
    ALOUD = "aloud"
    SEALED = "sealed"
    SORTED = "sorted"


class Guess(Struct, frozen=True):
    number: int
    team: int
    way: Way
    after: int
    """How many plays the team had seen."""
    late: bool
    """A last guess, or one made when the rule had been said aloud."""
    text: str = ""
    meaning: Meaning | None = None
    right: bool | None = None
    fails: int | None = None
    """The number of an entry that was on the table already, and that it gets wrong."""
    by_computer: bool = False
    """The computer answered it, or set the sorting for its appeal."""
    appeal: Hearing | None = None
    copied: bool = False
    """It was made when the rule had been said aloud, and so cannot score."""
    sorted_before: int = 0
    """How many items everybody had sorted, which tells who was first between two plays."""

    def as_seen(self, opened: bool) -> "Guess":
        """A slip's words are secret until it is `opened`."""
        return self if opened or self.way is Way.ALOUD else replace(self, text="", meaning=None)

    def disproved_by(self, entry: Entry) -> bool:
        return entry.refutes == self.number or entry.number == self.fails


class Hint(Struct, frozen=True):
    number: int
    """Its own if the teacher typed it, and otherwise that of whatever came before it."""
    text: str


class Closing(Enum):
    TEACHER = auto()
    PLAYS = auto()
    TIME = auto()


class Stage(Enum):
    SECRET = auto()
    SHUFFLE = auto()
    OPENING = auto()
    CALLING = auto()
    HELD = auto()
    SORTING = auto()
    UNVEILING = auto()
    VERDICT = auto()
    SIFT = auto()
    ANSWER = auto()
    PROOF = auto()
    APPEAL = auto()
    LAST_GUESSES = auto()
    DISCLOSE = auto()
    SLIPS = auto()
    OVER = auto()


class ClassRound(Round, frozen=True, kw_only=True):
    """A round with a class: one rule, and all that was tried against it."""

    team: int
    play_limit: int | None
    last_number: int = 0
    domain: DomainName = ANYTHING
    entries: tuple[Entry, ...] = ()
    offered: Entry | None = None
    held: bool = False
    guesses: tuple[Guess, ...] = ()
    trying: int | None = None
    """The number of the guess that is being sifted, answered or proved."""
    caught: frozenset[int] | None = None
    """The notes in the SIEVE, from when a sieve is offered until play goes on."""
    sifting: bool = False
    said: tuple[Hint, ...] = ()
    closed: Closing | None = None
    disclosed: bool = False
    referred: bool = False
    """The computer has put the question in hand to the teacher."""
    appealable: int | None = None
    """The number of the guess that has just been refused, while its team may appeal."""
    hands: tuple[Cards, ...] = ()
    stock: Cards = ()
    decks: int = 0
    owed: tuple[int, ...] = ()
    """The teams that wait for a card, in order."""
    went_out: tuple[int, ...] = ()
    quiz: Quiz | None = None
    """It stays on show when it is done, until play goes on."""
    runs: tuple[int, ...] = ()
    """By seat, how many it has sorted rightly in a row."""
    seen: tuple[Face, ...] = ()
    """What the class has watched being sorted in a proof."""
    bonuses: tuple[tuple[int, int], ...] = ()
    """Teams, with the points that the teacher gave or took."""
    picked: tuple[str, ...] = ()
    just_picked: str = ""
    cheered: tuple[int, ...] = ()
    """The teams that have just found the rule."""

    @property
    def heard(self) -> bool:
        """Whether the rule has been said aloud."""
        return any(guess.right and guess.way is Way.ALOUD for guess in self.guesses)

    @property
    def sorted_by_all(self) -> int:
        return sum(bool(entry.right or entry.wrong) for entry in self.entries)

    def proof_by_a_run(self, number: int, team: int) -> Guess:
        return Guess(
            number, team, Way.SORTED, self.plays, late=False, right=True, sorted_before=self.sorted_by_all
        )

    @property
    def plays(self) -> int:
        return sum(entry.team is not None for entry in self.entries)

    @property
    def tried(self) -> Guess | None:
        return next((guess for guess in self.guesses if guess.number == self.trying), None)

    @property
    def refused(self) -> Guess | None:
        return next((guess for guess in self.guesses if guess.number == self.appealable), None)

    @property
    def credited(self) -> dict[int, Guess]:
        """Each team's first right guess, earliest first."""
        first: dict[int, Guess] = {}
        for guess in self.guesses:
            if guess.right and not guess.copied:
                first.setdefault(guess.team, guess)
        return first

    @property
    def slips(self) -> list[Guess]:
        """The sealed guesses that are still worth opening."""
        credited = self.credited
        unopened = [guess for guess in self.guesses if guess.way is Way.SEALED and guess.right is None]
        return [guess for guess in unopened if guess.number <= credited.get(guess.team, guess).number]


State = Series[ClassSetup, ClassRound]
