"""What a game's controls, its page and the window say to each other."""

from collections.abc import Mapping, Sequence
from typing import Any, Protocol

from msgspec import Struct, field
from PySide6.QtCore import QRectF

from jewel_table.core.match import Match
from jewel_table.ui.widgets.shell import Shell


class Host(Protocol):
    """The open game, as its controls need it."""

    shell: Shell

    @property
    def shared(self) -> bool:
        """Whether the class can see this screen."""

    def reassure(self, sentence: str) -> None: ...
    def refuse(self, sentence: str) -> None: ...
    def show_results(self) -> None: ...
    def show_debrief(self) -> None: ...
    def show_advice(self, text: str) -> None: ...
    def leave_the_puzzle(self, for_the_next: bool) -> None: ...
    def share_the_puzzle(self) -> None: ...
    def carry_on_with(self, match: Match[Any, Any]) -> None:
        """Open a match that follows from this one, for the same people and on the same screens."""


class Prompt(Struct, frozen=True):
    """Who does what next, and the buttons for it."""

    seat: int | None
    task: str
    buttons: Sequence[str] = ()
    """The most needed last. Those that the bar has no room for go under More."""
    main: str | None = None
    """The button that Enter presses."""
    labels: Mapping[str, str] = field(default_factory=dict)
    looks: Mapping[str, str] = field(default_factory=dict)


class Tools(Struct, frozen=True):
    """A row of small buttons on the table, just above or below something."""

    names: Sequence[str]
    beside: QRectF
    stacked: bool = False
