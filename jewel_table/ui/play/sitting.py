"""One game, open in one window: the match, its layout, and the files it is kept in."""

import contextlib
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from random import Random
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from jewel_table.bots.registry import BOTS
from jewel_table.core.match import Match
from jewel_table.core.moves import Move, NextRound, RecordRule
from jewel_table.files import listing, saves
from jewel_table.files.autosave import Autosave
from jewel_table.files.disk import FileProblem, quoted
from jewel_table.files.layout import Layout
from jewel_table.ui.runtime.background import Background

_KEPT_WITHIN_MS = 400
_CLOCK_KEPT_WITHIN_MS = 10_000


class Sitting(QObject):
    """A match with its layout and its files. Every move comes here, and is saved before it is shown."""

    changed = Signal()
    trouble_changed = Signal()

    def __init__(
        self,
        save: saves.Save,
        random: Random,
        named: listing.Named | None = None,
        autosave: Path | None = None,
        rehearsal: bool = False,
    ) -> None:
        """A `rehearsal` leaves no record."""
        super().__init__()
        self.rehearsal = rehearsal
        self.save = save
        self.bots = BOTS[save.match.game.key]
        self.named = named
        self.revision = 0
        self.trouble = ""
        """Why the last autosave failed, if it did."""
        self.random = random
        self.paused = False
        self.pondering = Background(self)
        """For questions about the table as it is now."""
        self._let_go_at = -1
        self._file_is_behind = False
        """The file that was saved by name still holds something that has been removed."""
        self._autosave = Autosave(autosave)
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self.keep)
        # A rescued game can stop just where a shuffle is due.
        self._settle()

    @property
    def match(self) -> Match[Any, Any]:
        return self.save.match

    @property
    def layout(self) -> Layout:
        return self.save.layout

    @property
    def autosave(self) -> Path:
        return self._autosave.path

    @property
    def waits(self) -> bool:
        """Whether the computer is holding back: for a person, for a redo, or for a pause."""
        view = self.match.view()
        for_people = view.person_first is not None or self.bots.gives_a_choice(view)
        return (self.paused or self.match.can_redo or for_people) and self._let_go_at != self.revision

    def go_on(self) -> None:
        """The computer may make one move."""
        self._let_go_at = self.revision

    def play(self, move: Move, made: Callable[[], object] | None = None) -> None:
        """Raises IllegalMove and changes nothing. `made` adjusts the layout if the move is accepted."""
        self.match.play(move)
        self._settle()
        # Not at the next round, which can be undone, but at its secret, which cannot.
        if isinstance(move, RecordRule):
            self.save.layout = Layout()
        elif isinstance(move, NextRound):
            self.layout.seconds = 0
        if made:
            made()
        self._moved()

    def play_all(self, moves: Iterable[Move]) -> None:
        """They are saved and shown together. Raises IllegalMove, and keeps those before it."""
        try:
            for move in moves:
                self.match.play(move)
                self._settle()
        finally:
            self._moved()

    def _settle(self) -> None:
        match = self.match
        match.settle(self.random, lambda chance: self.bots.vetted(match.view(match.view().judge), chance))

    def undo(self) -> None:
        self.match.undo()
        self._moved()

    def redo(self) -> None:
        self.match.redo()
        self._moved()

    def rewrite(self, moves: Sequence[Move]) -> None:
        """Replace the moves, here and in the files that hold them. Raises IllegalMove and changes nothing.

        If the file that was saved by name cannot be rewritten yet, `not_removed` says why.
        """
        self.match.rewrite(moves)
        self._settle()
        self._file_is_behind = self.named is not None
        self._moved()

    def _rewrite_file(self) -> None:
        """Raises FileProblem."""
        if not (self._file_is_behind and self.named):
            return
        file, now = self.named.path, saves.named(self.named.path)
        if not now.digest:
            raise FileProblem(f"{quoted(file)} cannot be reached. If it is on a USB stick, put that back.")
        if now != self.named:
            raise FileProblem(f"{quoted(file)} was changed by something else, so it was left alone.")
        self.save_as(file)

    @property
    def not_removed(self) -> str:
        """Why the saved file still holds an entry that was removed, if it does. It is tried again first."""
        try:
            self._rewrite_file()
        except FileProblem as problem:
            return f"An entry that you removed is still in the saved file. {problem}"
        return ""

    def _moved(self) -> None:
        self.revision += 1
        self.pondering.cancel()
        # Kept before it is shown, so that a fault in showing it cannot lose the move.
        self.keep()
        with contextlib.suppress(FileProblem):
            self._rewrite_file()
        self.changed.emit()
        # Showing it finds places for new notes.
        self.keep_soon()

    def keep(self) -> None:
        self._pause.stop()
        trouble, advice = "", "Use File > Save As to keep this game."
        try:
            if self.match.moves and not self.rehearsal:
                self._autosave.write(self.save, self.named)
        except FileProblem as problem:
            trouble = f"Autosave is not working, because {problem.cause}. {advice}"
        except Exception:
            self._report(f"Autosave has met a fault. {advice}")
            raise
        self._report(trouble)

    def try_to_keep(self) -> None:
        """After a fault, which may be in saving and would then be reported for ever."""
        with contextlib.suppress(Exception):
            self.keep()

    def keep_soon(self, within: int = _KEPT_WITHIN_MS) -> None:
        """For changes to the layout alone, which come in bursts."""
        if not self._pause.isActive() or self._pause.remainingTime() > within:
            self._pause.start(within)

    def keep_clock(self) -> None:
        self.keep_soon(_CLOCK_KEPT_WITHIN_MS)

    def flush(self) -> None:
        if self._pause.isActive():
            self.keep()
        elif self.trouble:
            # There may be room by now.
            self.try_to_keep()

    def close(self) -> None:
        """Nothing more is written, whatever is still on its way out of the window."""
        self._pause.timeout.disconnect(self.keep)
        self.pondering.cancel()

    def save_as(self, file: Path) -> None:
        """Raises FileProblem."""
        saves.write(file, self.save)
        self.named, self._file_is_behind = saves.named(file), False
        self.keep()
        self._report("")

    def _report(self, trouble: str) -> None:
        if trouble != self.trouble:
            self.trouble = trouble
            self.trouble_changed.emit()
