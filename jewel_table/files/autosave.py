"""Each sitting autosaves to a file of its own, so no window can overwrite another's."""

import contextlib
import secrets
from pathlib import Path

import msgspec

from jewel_table.core import limits
from jewel_table.core.text import listed
from jewel_table.files import folders, saves
from jewel_table.files.disk import FileProblem, cause, quoted, read_file, write_file


class Label(msgspec.Struct, frozen=True):
    """What the start screen says about an autosave, without replaying it."""

    title: str
    players: str
    finished: bool = False
    file: str | None = None
    """Where Save writes, if the game has been saved by name."""


class Entry(msgspec.Struct, frozen=True):
    path: Path
    label: Label
    changed: float


class _Labelled(msgspec.Struct):
    autosave: Label


class Autosave:
    def __init__(self, taking_over: Path | None = None) -> None:
        self.path = folders.autosaves() / f"{secrets.token_hex(8)}{saves.SUFFIX}"
        # Renamed, not shared: a window that still has the game open goes on writing under the old name.
        if taking_over:
            with contextlib.suppress(OSError):
                taking_over.rename(self.path)

    def write(self, save: saves.Save, file: Path | None) -> None:
        view = save.match.view()
        # A path that is not valid Unicode cannot go in JSON; Save then asks for a name again.
        named = str(file) if file and str(file).isprintable() else None
        label = Label(
            f"{save.match.game.title} · {view.progress}", listed(view.setup.names), view.finished, named
        )
        write_file(self.path, saves.encode(save, label), make_folder=True)


def entries() -> list[Entry]:
    """Newest first. A damaged one is listed too, since opening it may rescue most of the game."""
    found = []
    with contextlib.suppress(OSError):
        for path in folders.autosaves().glob(f"*{saves.SUFFIX}"):
            with contextlib.suppress(OSError):
                found.append(Entry(path, _label(path), path.stat().st_mtime))
    return sorted(found, key=lambda entry: -entry.changed)


def continuation(file: Path, save: saves.Save) -> tuple[Entry | None, bool]:
    """The latest autosave made since this file was written, and whether it is at the same move."""
    entry = next((entry for entry in entries() if entry.label.file == str(file)), None)
    with contextlib.suppress(FileProblem, OSError):
        if entry and entry.changed >= file.stat().st_mtime:
            kept, saved = saves.read(entry.path).match, save.match
            return entry, (kept.setup, kept.moves, kept.cursor) == (saved.setup, saved.moves, saved.cursor)
    return None, False


def discard(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise FileProblem(f"{quoted(path)} could not be removed, because {cause(error)}.") from error


def _label(path: Path) -> Label:
    try:
        return msgspec.json.decode(read_file(path, limits.SAVE_BYTES), type=_Labelled).autosave
    except (FileProblem, ValueError, RecursionError, msgspec.MsgspecError):
        return Label("A damaged game", "Open it to see what can be rescued")
