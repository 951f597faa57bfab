"""Who can see which screen. When that is in doubt, the class is taken to see the teacher's."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal

from jewel_table.ui.projector.blackout import Blackout
from jewel_table.ui.projector.monitors import Monitors, apart_from, may_stray, under
from jewel_table.ui.runtime.commands import Commands
from jewel_table.ui.widgets.shell import Shell

if TYPE_CHECKING:
    from jewel_table.ui.projector.window import Projector

_QUESTION = "Can the class see this screen?"
_MIRRORED = (
    "If the projector shows just what you see here, it can. The program cannot be sure of that by itself."
)


class Audience(QObject):
    """Knows whether the class can see the teacher's screen, and keeps the class's own window."""

    changed = Signal()

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._shell = shell
        self.shared = False
        self.blank = False
        self.projector: Projector | None = None
        self.place: str | None = None
        """The name of the display that the class's window fills, or last filled."""
        self._floating = False
        self._make: Callable[[], Projector] | None = None
        self._needs_window = False
        self._has_a_class = False
        self.blackout = Blackout(shell, "Any key or click brings the table back.")
        self.blackout.lifted.connect(self.toggle_blank)
        self.monitors = Monitors(self)
        self.monitors.changed.connect(self._displays_changed)
        self._on: set[str] = set()
        """The displays that the teacher's window reaches onto."""

    def game_opened(
        self, make_projector: Callable[[], Projector], with_a_class: bool, same_class: bool = False
    ) -> None:
        """A game has been opened. A class's window that was open stays, but on the new game."""
        was_open = self.projector is not None
        self.close_projector()
        self._make, self._needs_window, self.blank = make_projector, with_a_class or was_open, False
        self._has_a_class = self._needs_window
        self.shared |= with_a_class and not same_class
        if was_open and (same_class or not with_a_class):
            self.open_projector(None if self._floating else self._free_place())

    def rehearsal_opened(self, make_projector: Callable[[], Projector]) -> None:
        """The teacher is alone, but a class may be beyond the edge of this display all the same."""
        self.game_opened(make_projector, with_a_class=False)
        self._has_a_class = True

    def game_closed(self) -> None:
        self._make, self.blank = None, False
        self.close_projector()

    def commands(self) -> Commands:
        if not self._make:
            return {}
        return {
            "shared": partial(self.ask, "") if self.shared else partial(self.answer, True),
            "project": self._project,
            **({"stop-projecting": self._closed_by_hand} if self.projector else {}),
            "blank": self.toggle_blank,
        }

    def ticked(self) -> list[str]:
        return [name for name, on in {"shared": self.shared, "blank": self.blank}.items() if on]

    def ask(self, why: str) -> None:
        """Escape and Enter both give the safe answer."""
        yes = ("Yes: keep secrets off it", partial(self.answer, True))
        no = ("No: only I can", partial(self.answer, False))
        self._shell.ask(_QUESTION, f"{why} {_MIRRORED}".strip(), yes, no, harmless=None)

    def answer(self, shared: bool) -> None:
        if shared:
            self.shared = True
            if not self._floating:
                self.close_projector()
            self._shell.cover()
            self._announce()
        elif self.projector or not self._needs_window:
            self._go_private()
        elif place := self._free_place():
            self._go_private(partial(self.open_projector, place))
        else:
            self._shell.ask(
                "There is no second display",
                "If a projector is showing this window, it is mirrored, and the class can see this screen. "
                "To give the class its own, set your computer’s displays to Extend.",
                ("It is mirrored", partial(self.answer, True)),
                ("Nobody is watching", self._go_private),
                ("Open a window to share", partial(self._go_private, partial(self.open_projector, None))),
                harmless=None,
            )

    def _go_private(self, then: Callable[[], None] = lambda: None) -> None:
        if self._has_a_class and may_stray(self._shell):
            self._shell.setWindowState(Qt.WindowState.WindowFullScreen)
        self.shared = False
        then()
        self._announce()

    def _free_place(self) -> str | None:
        free = apart_from(self._shell)
        return self.place if self.place in free else next(iter(free), None)

    def open_projector(self, place: str | None) -> None:
        """Full screen on that display, or with none, as an ordinary window."""
        self.close_projector()
        screen = apart_from(self._shell).get(place or "")
        if not self._make or (place and not screen):
            return
        self.projector = projector = self._make()
        self._has_a_class = True
        self._needs_window, self._floating, self.place = True, not screen, place or self.place
        projector.closed.connect(self._closed_by_hand)
        projector.fill(screen) if screen else projector.float_on(self._shell.screen())
        if not self.shared and may_stray(self._shell):
            self._shell.setWindowState(Qt.WindowState.WindowFullScreen)
        self._announce()

    def close_projector(self) -> None:
        projector, self.projector = self.projector, None
        if projector:
            projector.closed.disconnect(self._closed_by_hand)
            projector.close()
            projector.deleteLater()
        self._announce()

    def _closed_by_hand(self) -> None:
        self._needs_window = False
        self.close_projector()

    def _project(self) -> None:
        """It never closes the window, since some clickers send this key."""
        if not self.projector:
            self.open_projector(self._free_place())

    def swap(self) -> None:
        """This window goes to the class's display, and the class's comes here."""
        shell, here = self._shell, self._shell.screen().name()
        there = apart_from(shell).get(self._free_place() or "")
        if not there:
            return
        self._cover()
        self.close_projector()
        state = shell.windowState()
        shell.setWindowState(Qt.WindowState.WindowNoState)
        shell.setScreen(there)
        shell.setGeometry(there.availableGeometry().adjusted(0, 30, 0, 0))
        shell.setWindowState(state)
        self._on, self.place, self._needs_window = {there.name()}, here, True
        self.ask("The displays are swapped, and the secrets are covered.")

    def toggle_blank(self) -> None:
        self.blank = not self.blank
        self._announce()

    def window_moved(self) -> None:
        """The teacher's window may have been dragged to where the class can see it."""
        before, self._on = self._on, under(self._shell)
        if before and self._on - before and (self._has_a_class or not self._make):
            self._displays_changed()
        elif self._make and self._has_a_class and not self.shared and may_stray(self._shell):
            self._cover()
            self.ask("This window no longer fills its display, so the secrets are covered.")

    def _cover(self) -> None:
        self.shared, self.blank = True, False
        self._shell.cover()
        self._announce()
        # Not left to the next frame, which a newly mirrored display could beat.
        self._shell.repaint()

    def _displays_changed(self) -> None:
        if not self._make:
            self._shell.conceal()
            return
        self._cover()
        screen = apart_from(self._shell).get(self.place or "")
        # Left alone, a window whose display has gone would jump full screen onto the teacher's.
        if self.projector and screen and not self._floating:
            self.projector.fill(screen)
        else:
            self.close_projector()
        self.ask("The displays have changed, so the secrets are covered.")

    def _announce(self) -> None:
        here = self.blank and (self.shared or not self.projector)
        was_down = self.blackout.isVisible()
        self.blackout.draw(here)
        if here:
            self.blackout.setFocus()
        elif was_down:
            self._shell.page.take_focus()
        if self.projector:
            self.projector.blackout.draw(self.blank)
        self.changed.emit()
