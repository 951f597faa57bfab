"""The contract between a game and everything that drives or shows it."""

from collections.abc import Mapping
from enum import Enum, auto
from random import Random
from typing import Any, Protocol, TypeVar

from msgspec import Struct

from jewel_table.core.appeal import Appeal
from jewel_table.core.errors import IllegalMove
from jewel_table.core.moves import Move, Secret
from jewel_table.core.points import Award, Ranking
from jewel_table.core.proof import ProofView
from jewel_table.core.puzzle import Tally
from jewel_table.core.seats import Setup


class Turn(Struct, frozen=True):
    """Who may do what. Several seats can have moves open at once; `lead` is the one being waited for."""

    lead: int | None
    task: str
    """What the lead has to do, worded to follow their name; a whole sentence if there is no lead."""
    open: Mapping[int | None, tuple[type[Move], ...]]

    def allows(self, seat: int | None, kind: type[Move]) -> bool:
        return kind in self.open.get(seat, ())

    def sentence(self, setup: Setup) -> str:
        return self.task if self.lead is None else f"{setup.seats[self.lead].name}, {self.task}"

    def require(self, move: Move) -> None:
        if not self.allows(move.seat, type(move)):
            raise IllegalMove("It is not the moment for that.")


class Exposure(Enum):
    """What a move gives away, which decides whether it can be undone."""

    NOTHING = auto()
    VERDICT = auto()
    """Its judge may take it back freely, but undoing anything before it asks first."""
    CARDS = auto()
    """It turned up something hidden, such as a card or a hint, so undoing it asks first."""
    COUNTED = auto()
    """It counts towards the stars for a puzzle, so it stands."""
    SEALS_RULE = auto()
    SHOWS_RULE = auto()


class View(Struct, frozen=True, kw_only=True):
    """What one seat, or the public, may know. Each game adds to it; none ever deletes from a state."""

    setup: Setup
    turn: Turn
    progress: str
    judge: int
    roles: tuple[str, ...]
    """A few words for each seat, such as "Sultan · 23"."""
    sealed: bool
    """A rule has been recorded and not yet shown."""
    rule: str | None
    """The rule's wording, once it has been shown to all."""
    secret: Secret | None
    """Only in the judge's own view, until it is shown."""
    finished: bool
    computer_judges: bool
    hints: tuple[str, ...]
    """Those that have been turned up."""
    proof: ProofView | None
    news: str = ""
    """What has just happened, if a glance at the table would not show it."""
    tally: Tally | None = None
    """If the round is a puzzle."""
    judge_knows: bool = False
    """The judge is a person who knows the rule, even if the computer judges for them."""

    @property
    def may_appeal(self) -> int | None:
        """The seat whose guess has just been refused."""
        return next((seat for seat, kinds in self.turn.open.items() if Appeal in kinds), None)

    @property
    def may_speak(self) -> int | None:
        """A player who can still act out of turn, until the next one plays."""
        return None

    @property
    def computers_due(self) -> list[int]:
        """The computer players who have something to decide, in the order in which they get to."""
        seats = dict.fromkeys([self.may_speak, self.turn.lead])
        return [seat for seat in seats if seat is not None and seat != self.judge and self.by_computer(seat)]

    @property
    def person_first(self) -> int | None:
        """A person whose chance to speak, or to appeal, would be lost if the computer played on."""
        speaker = self.may_speak if self.may_appeal is None else self.may_appeal
        return speaker if self.computers_due and not self.by_computer(speaker) else None

    @property
    def finders(self) -> tuple[int, ...]:
        """The seats that have found the rule."""
        return ()

    @property
    def settled(self) -> bool:
        """Whether the points of a round that has ended are all in."""
        return True

    @property
    def people(self) -> int:
        """How many seats are not the computer's."""
        return sum(not seat.computer for seat in self.setup.seats)

    def hides_hand_of(self, seat: int) -> bool:
        """Whether that seat's cards are kept from the table, even on its own turn."""
        return False

    def by_computer(self, seat: int | None) -> bool:
        return seat is not None and (
            self.setup.seats[seat].computer or (seat == self.judge and self.computer_judges)
        )


StateT = TypeVar("StateT")
ViewT = TypeVar("ViewT", bound=View, covariant=True)


class Game(Protocol[StateT, ViewT]):
    key: str
    family: str
    """The key of the game of which this is a form, or its own."""
    known_as: str
    """What commands call it. A class game goes by the name of the usual one."""
    title: str
    judge_title: str
    round_title: str
    setup_type: type[Setup]
    move_types: tuple[type[Move], ...]

    def start(self, setup: Any) -> StateT:
        """Takes an instance of `setup_type`, and raises IllegalMove if it cannot be played."""

    def turn(self, state: StateT) -> Turn: ...

    def apply(self, state: StateT, move: Move) -> StateT:
        """Pure: it never judges a rule or draws a random number. Raises IllegalMove."""

    def view(self, state: StateT, seat: int | None) -> ViewT: ...

    def awards(self, state: StateT) -> list[Award]: ...

    def ranking(self, state: StateT) -> Ranking: ...

    def by_computer(self, state: StateT, seat: int | None) -> bool:
        """Whether the computer is making that seat's moves."""

    def chance(self, state: StateT, random: Random) -> Move | None:
        """The move that luck has to make now, if any."""

    def narrate(self, before: StateT, move: Move, after: StateT) -> str:
        """The move as a public line of the history."""

    def exposure(self, before: StateT, move: Move, after: StateT) -> Exposure: ...

    def report(self, state: StateT) -> list[dict[str, Any]]:
        """The public facts of each round, as `show --json` prints them."""

    def describe(self, state: StateT) -> list[str]:
        """The public table as lines of text."""
