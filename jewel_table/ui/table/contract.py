"""What the table, the window and a game's controls say to each other."""

from collections.abc import Callable, Mapping, Sequence
from typing import Protocol

from msgspec import Struct, field
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QWidget

from jewel_table.core import limits
from jewel_table.ui.art.base import Art
from jewel_table.ui.commands import Command
from jewel_table.ui.editor.reader import Reader
from jewel_table.ui.widgets.sheet import Choice


class Host(Protocol):
    """The window, as the controls need it."""

    def refuse(self, sentence: str) -> None: ...

    @property
    def shared(self) -> bool:
        """Whether the class can see this screen."""

    def ask(self, title: str, text: str, *choices: Choice, harmless: bool | None = True) -> None: ...

    def present_sheet(self, title: str, text: str, body: QWidget | None, *choices: Choice) -> None: ...

    def confirm(self, title: str, text: str, yes: str, then: Command, secret: bool = False) -> None: ...

    def show_results(self) -> None: ...

    def show_debrief(self) -> None: ...

    def teach_on(self) -> None: ...

    def show_advice(self, text: str) -> None: ...


class Target(Struct, frozen=True):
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


class Prompt(Struct, frozen=True):
    seat: int | None
    task: str
    buttons: Sequence[str] = ()
    main: str | None = None
    """The button that Enter presses."""
    labels: Mapping[str, str] = field(default_factory=dict)
    looks: Mapping[str, str] = field(default_factory=dict)


class Tools(Struct, frozen=True):
    """A row of small buttons on the table, just above or below something."""

    names: Sequence[str]
    beside: QRectF
    stacked: bool = False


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

    def scrolled_at(self, at: QPointF) -> str:
        """The name of what the wheel turns there."""
        return "ledger"

    def step(self, by: int) -> None:
        """An arrow key: select the next or the previous piece."""

    def cancel(self) -> None:
        """Escape."""
