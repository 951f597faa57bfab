"""Opening and saving from the window. A file is read aside, and swapped in only once it has loaded."""

import contextlib
from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any

from jewel_table.core.match import Match
from jewel_table.core.text import count
from jewel_table.files import autosave, desktop, folders, listing, saves, settings
from jewel_table.files.disk import FileProblem, quoted, remove_file
from jewel_table.ui.art.base import as_png
from jewel_table.ui.art.emblems import icon_of_size
from jewel_table.ui.games.registry import game_ui
from jewel_table.ui.play.sitting import Sitting
from jewel_table.ui.runtime.commands import Command
from jewel_table.ui.widgets import dialogs
from jewel_table.ui.widgets.shell import Shell
from jewel_table.ui.window.open_game import OpenGame

_FILTER = f"Jewel Table games and lessons (*{folders.SUFFIX} *{folders.LESSON_SUFFIX})"

Open = Callable[[saves.Save, listing.Named | None, Path | None], None]
"""Opens a game, given its file and the autosave to take over."""


def suggested_name(match: Match[Any, Any]) -> str:
    return f"{game_ui(match.game).owner(match.setup)} {match.game.title} {date.today()}".strip()


class Filing:
    """Opens, saves and removes games, and asks whatever needs asking on the way."""

    def __init__(
        self,
        shell: Shell,
        game: Callable[[], OpenGame | None],
        open_save: Open,
        open_lesson: Callable[[Path], None],
    ) -> None:
        """`game` gives the one that is open."""
        self._shell, self._game, self._open, self._open_lesson = shell, game, open_save, open_lesson

    def choose_and_open(self) -> None:
        dialogs.choose_to_open(self._shell, "Open a game", _FILTER, self.open)

    def open(self, file: Path) -> None:
        # If the folder that the program was started in has gone, reading says so.
        with contextlib.suppress(OSError):
            file = file.absolute()
        if file.suffix.lower() == folders.LESSON_SUFFIX:
            self._open_lesson(file)
            return
        if game := self._game():
            game.sitting.flush()
        if not (save := self._read(file)):
            return
        settings.remember_file(file)
        named = saves.named(file)
        as_saved = partial(self._open, save, named, None)
        if not (found := autosave.continuation(named)):
            as_saved()
            return
        entry, later = found
        carry_on = partial(self._open, later, named, entry.path)
        now, then = ((each.match.setup, each.match.moves, each.match.cursor) for each in (later, save))
        if now == then:
            carry_on()
        else:
            text = f"Play went on after {quoted(file)} was saved. Both are kept, whichever you choose."
            choices = (("Cancel", None), ("Open it as saved", as_saved), ("Carry on", carry_on))
            self._shell.ask("Carry on from the last move?", text, *choices)

    def resume(self, entry: listing.Entry) -> None:
        if save := self._read(entry.path):
            self._open(save, entry.label.named, entry.path)

    def discard(self, entry: listing.Entry, then: Command) -> None:
        def remove() -> None:
            try:
                remove_file(entry.path)
            except FileProblem as problem:
                self._shell.tell("The game is still there", str(problem))
            else:
                then()

        game = f"{entry.label.title}, with {entry.label.players}"
        text = f"{game}. A file that you saved by name is not touched."
        self._shell.confirm("Remove this game for good?", text, "Remove it", remove)

    def save(self, sitting: Sitting) -> None:
        if not sitting.named:
            self.choose_and_save(sitting)
            return
        file = sitting.named.path
        if saves.named(file).digest in ("", sitting.named.digest):
            self._write(sitting, file)
        else:
            text = f"{quoted(file)} has changed since this game was last saved in it."
            replace = ("Replace it", partial(self._write, sitting, file))
            elsewhere = ("Save As…", partial(self.choose_and_save, sitting))
            self._shell.ask("Replace the file?", text, ("Cancel", None), replace, elsewhere)

    def choose_and_save(self, sitting: Sitting) -> None:
        suggested = sitting.named.path if sitting.named else suggested_name(sitting.match)
        write = partial(self._write, sitting)
        dialogs.choose_to_save(self._shell, "Save the game", suggested, folders.SUFFIX, write)

    def offer_double_click(self) -> None:
        text = (
            "Games and lessons will open in this copy of Jewel Table, for your account only. "
            "If you move the program, do this again."
        )
        self._shell.ask("Open games by double click?", text, ("Cancel", None), ("Yes", self._add_to_desktop))

    def _add_to_desktop(self) -> None:
        try:
            desktop.add(as_png(icon_of_size(256)))
        except FileProblem as problem:
            self._shell.tell("That did not work", str(problem))
        else:
            self._shell.tell("Done", "A double click on a game or a lesson now opens it here.")

    def _write(self, sitting: Sitting, file: Path) -> None:
        try:
            sitting.save_as(file)
        except FileProblem as problem:
            elsewhere = ("Save somewhere else…", partial(self.choose_and_save, sitting))
            text = f"{problem} Nothing has been lost."
            self._shell.ask("The game was not saved", text, ("Close", None), elsewhere)
        else:
            settings.remember_file(file)
            if game := self._game():
                game.retitle()
                game.page.remark(f"Saved as {quoted(file)}.", good=True)

    def _rescue(self, save: saves.Save, damaged: Path) -> None:
        """The rescue has no file of its own, so Save cannot overwrite what is left of the original."""
        self._open(save, None, autosave.superseding(damaged, save))

    def _read(self, file: Path) -> saves.Save | None:
        try:
            return saves.read(file)
        except saves.DamagedSave as damage:
            moves = count(damage.rescued.match.cursor, "move")
            rescue = (f"Open the first {moves}", partial(self._rescue, damage.rescued, file))
            self._shell.ask("Part of this game can be opened", str(damage), ("Cancel", None), rescue)
        except FileProblem as problem:
            self._shell.tell("This file cannot be opened", str(problem))
        return None
