"""How the table was left, apart from the moves. It has no bearing on the rules or the score."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from jewel_table.core import limits
from jewel_table.core.album import Jpeg
from jewel_table.core.cards import CardId
from jewel_table.core.drawing import Drawing, check_drawing
from jewel_table.core.faces import Face, face_of
from jewel_table.core.notes import Kind, Zone

THINKING_SECONDS = 30
_Share = Annotated[float, Meta(ge=0, le=1)]
_Typing = Annotated[str, Meta(max_length=limits.TYPING)]
Spot = tuple[_Share, _Share]
"""A place within a zone, as shares of the room across and down."""


class Draft(Struct, omit_defaults=True):
    """A note that has been peeled off and not yet stuck down."""

    kind: Kind | None
    text: _Typing = ""
    drawing: Drawing = ()
    zone: Zone | None = None
    spot: Spot = (0.5, 0.5)
    picture: Jpeg | None = None

    def __post_init__(self) -> None:
        check_drawing(self.drawing)

    def face(self, caption: str) -> Face:
        return face_of(caption, self.drawing, self.picture)


class Layout(Struct, omit_defaults=True):
    spots: dict[Zone, dict[int, Spot]] = field(default_factory=dict)
    """By zone and note, lowest first. A note keeps a spot in each zone, so that undo puts it back."""
    draft: Draft | None = None
    figure: _Typing | None = None
    """What is on the geoboard, if that is out."""
    hands: dict[int, list[CardId]] = field(default_factory=dict)
    string: Annotated[list[CardId], Meta(max_length=limits.PIECES)] = field(default_factory=list)
    """Cards that have been laid out to be played together, and are still in the hand."""
    typing: _Typing = ""
    """A sieve, guess or hint that has not been handed in."""
    seconds: Annotated[int, Meta(ge=0, le=limits.MINUTES * 60)] = 0
    paused: bool = False
    guided: bool = False
    handed_on: bool = False
    """The lesson has gone on to its next round, in another file. Only version 1 did that."""
    briefing: bool = False
    """A class is being shown how to play."""
    thinking: Annotated[int, Meta(ge=0, le=THINKING_SECONDS)] = 0
    """The seconds left, while everybody sorts."""
    answering: int = 0
    """The team whose answer is being taken out of turn, if any."""
    suit: Literal["C", "D", "H", "S"] = "S"
    """The suit of the whole deck that is spread out for a class."""

    def lay(self, note: int, zone: Zone, spot: Spot) -> None:
        """Last in its zone, and so on top."""
        laid = self.spots.setdefault(zone, {})
        laid.pop(note, None)
        laid[note] = spot
