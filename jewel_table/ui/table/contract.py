"""What a table and the controls behind it say to each other."""

from collections.abc import Callable, Sequence

from msgspec import Struct, field
from PySide6.QtCore import QPointF, QRectF

from jewel_table.core import limits
from jewel_table.core.faces import Shown
from jewel_table.rules.reader import Reader
from jewel_table.ui.art.base import Art


class Target(Struct, frozen=True):
    """A place where a piece can be dropped."""

    name: str
    rect: QRectF
    lit: QRectF | None
    """What lights up for it. None if a drop is understood there only so as to say why it is refused."""
    home: bool = False
    """The piece lies there already, so a tap on a neighbour means the neighbour."""
    catches: bool = False
    """A piece can be flicked at it."""


class Grip(Struct, frozen=True):
    """A piece that has been picked up."""

    key: str
    art: Art
    targets: Sequence[Target]
    drop: Callable[[str | None, QPointF], None]
    """Given the target with the largest overlap, if any, and where the piece's centre was let go."""


class Writing(Struct, frozen=True):
    """A place on the table where text is being typed."""

    purpose: str
    rect: QRectF
    text: str
    placeholder: str
    size: float
    on_note: bool
    typed: Callable[[str], None]
    limit: int = limits.RULE
    undoes: bool = True
    """Whether Undo is meant for the text."""
    reader: Reader | None = None
    """For a rule, which is read back in `panel`."""
    panel: QRectF = field(default_factory=QRectF)
    evidence: tuple[QRectF, ...] = ()
    """What the read-back should leave in sight, if it outgrows `panel`."""
    suggest: Callable[[str], Sequence[Shown]] | None = None
    """For a note: what its text may be going to be. That is offered above `panel`."""
    offered: bool = False
    """The text is only an offer, which typing replaces."""


class Gestures:
    """What a table does with presses, drags and arrow keys. This one does nothing."""

    taps_carry = False
    """Whether a tap picks a piece up, for a second tap to put down."""

    def canvas(self) -> QRectF | None:
        """Where a drag draws instead of moving something."""
        return None

    def stroke(self, trail: Sequence[QPointF]) -> None:
        """The pen was lifted from the canvas."""

    def pick_up(self, key: str) -> Grip | None:
        return None

    def tap(self, key: str | None, at: QPointF) -> None:
        """On a piece, or on the bare table."""

    def double_tap(self, key: str | None, at: QPointF) -> None:
        if key and key.startswith(("earlier:", "later:")):
            self.tap(key, at)

    def step(self, by: int) -> None:
        """An arrow key: select the next or the previous piece."""

    def cancel(self) -> None:
        """Escape."""
