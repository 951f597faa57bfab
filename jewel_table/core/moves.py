"""The base of all moves, and the moves that every game has."""

from collections.abc import Sequence
from typing import Annotated, ClassVar, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from jewel_table.core.faces import Face, Faced

ANYTHING = "anything"
DomainName = Annotated[str, Meta(pattern="^[a-z]{1,20}$")]
"""What a rule is announced to be about, or ANYTHING. Games carry the name, and know nothing of the domain."""
Level = Literal["easy", "medium", "hard"]


class Move(Struct, frozen=True, tag_field="move", omit_defaults=True, forbid_unknown_fields=True):
    seat: int | None
    """None stands for the table: chance, the clock, or everybody agreeing."""

    automatic: ClassVar[bool] = False
    """Nobody decided it, so undo does not stop here."""
    closing: ClassVar[bool] = False
    """It helps to end the round, so a game that is full still takes it."""
    hidden: ClassVar[bool] = False
    """It holds a secret, so a save obscures it."""


class Meaning(Struct, frozen=True, forbid_unknown_fields=True):
    """A rule as the computer read it. Games carry it and never look inside."""

    version: int
    data: str


class Example(Faced, Struct, frozen=True, array_like=True):
    face: Face
    jewel: bool


class Secret(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    wording: str
    meaning: Meaning | None = None
    hints: tuple[str, ...] = ()
    on_paper: bool = False
    """Its judge has it written down, and the wording only says so."""
    examples: tuple[Example, ...] = ()
    """A teacher's list, which stands in for a meaning; or beside one, the examples to use first."""
    openings: int = 0
    """So many of the examples start the round. With none, one of each kind does."""
    held: int = 0
    """So many, at the end, are held back for the class to predict."""
    talk: tuple[str, ...] = ()
    """Talking points, for when the rule is out."""

    @property
    def judgeable(self) -> bool:
        """Whether the computer has anything to judge it by."""
        return bool(self.meaning or self.examples)

    @property
    def held_back(self) -> tuple[Example, ...]:
        return self.examples[len(self.examples) - self.held :]

    @property
    def parts(self) -> tuple[tuple[Example, ...], ...]:
        """The openings, the rest, and those that are held back."""
        rest = self.examples[self.openings : len(self.examples) - self.held]
        return self.examples[: self.openings], rest, self.held_back

    def arranged(self, *parts: Sequence[Example]) -> "Secret":
        openings, rest, held = parts
        return replace(self, examples=(*openings, *rest, *held), openings=len(openings), held=len(held))

    def __repr__(self) -> str:
        return "Secret(…)"


class RecordRule(Move, frozen=True, tag="rule"):
    secret: Secret
    domain: DomainName = ANYTHING
    delegated: bool = False
    """The computer judges on its author's behalf."""
    known: bool = False
    """A person wrote or picked it, and so can be asked about it. One that is drawn unseen is not."""
    hidden: ClassVar[bool] = True

    @property
    def about(self) -> str:
        """What is announced, worded to follow "a rule"."""
        return "" if self.domain == ANYTHING else f" about {self.domain}"


class AskHint(Move, frozen=True, tag="ask-hint"):
    """Turns up the next of the hints that came with the secret."""


class AskCoach(Move, frozen=True, tag="ask-coach"):
    """Marks that a player was told what would teach the most."""


class ShowRule(Move, frozen=True, tag="show-rule"):
    closing: ClassVar[bool] = True


class NextRound(Move, frozen=True, tag="next-round"):
    pass


class EndMatch(Move, frozen=True, tag="end-match"):
    closing: ClassVar[bool] = True


class TakeBack(Move, frozen=True, tag="take-back"):
    """Marks that play went on after something revealed was undone. It changes nothing."""

    automatic: ClassVar[bool] = True


def moves_in(module: str) -> tuple[type[Move], ...]:
    """Every kind of move that the module of that name has defined."""
    return tuple(kind for kind in Move.__subclasses__() if kind.__module__ == module)


COMMON_MOVES = moves_in(__name__)
