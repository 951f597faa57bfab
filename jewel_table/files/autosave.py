"""Each sitting autosaves to a file of its own, so no window can overwrite another's."""

import contextlib
import re
from pathlib import Path

from jewel_table.core.text import listed
from jewel_table.files import folders, listing, saves, summary
from jewel_table.files.disk import FileProblem, unique_name, write_file
from jewel_table.files.listing import Entry, Label, entries
from jewel_table.games.classroom.state import ClassSetup


class Autosave:
    def __init__(self, taking_over: Path | None = None) -> None:
        self.path = folders.autosaves() / f"{unique_name()}{folders.SUFFIX}"
        self._written = b""
        # Renamed, not shared: a window that still has the game open goes on writing under the old name.
        if taking_over:
            with contextlib.suppress(OSError):
                taking_over.rename(self.path)

    def write(self, save: saves.Save, named: listing.Named | None) -> None:
        view = save.match.view()
        # A path that is not valid Unicode cannot go in JSON; Save then asks for a name again.
        named = named if named and not re.search("[\ud800-\udfff]", named.file) else None
        progress = summary.outcome(save.match) if view.finished else view.progress
        title, players = f"{save.match.game.title} · {progress}", listed(view.setup.names)
        finished = view.finished
        if isinstance(view.setup, ClassSetup):
            lesson = view.setup.lesson
            title, players = view.setup.class_name, f"{lesson.title} · {view.progress}" if lesson else title
            finished &= not lesson or lesson.last or save.layout.handed_on
        puzzle = None
        if view.tally:
            title, players = view.tally.puzzle.title, f"{view.setup.names[1]} · {view.tally.spent}"
            puzzle = view.tally.puzzle.key, view.setup.names[1]
        label = Label(title, players, finished, named, puzzle)
        data = saves.encode(save, label)
        if data != self._written:
            write_file(self.path, data, make_folder=True)
            self._written = data


def continuation(named: listing.Named) -> tuple[Entry, saves.Save] | None:
    """The latest autosave that grew out of this very file, if it is sound."""
    for entry in entries():
        if entry.label.named == named:
            with contextlib.suppress(FileProblem):
                return entry, saves.read(entry.path)
    return None


def superseding(damaged: Path, rescued: saves.Save) -> Path:
    """Autosave a rescued game. A damaged autosave leaves the start screen, but is not destroyed."""
    fresh = Autosave()
    with contextlib.suppress(FileProblem, OSError):
        fresh.write(rescued, None)
        if damaged.parent == folders.autosaves():
            damaged.rename(damaged.with_suffix(".damaged"))
    return fresh.path
