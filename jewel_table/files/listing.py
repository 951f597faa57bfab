"""The autosaves as the start screen lists them. It needs no game, so the program starts sooner."""

import contextlib
import os
from collections.abc import Iterable
from pathlib import Path

import msgspec

from jewel_table.files import folders
from jewel_table.files.folders import SUFFIX
from jewel_table.files.salvage import salvage

_LABEL_WITHIN = 32_000


class Named(msgspec.Struct, frozen=True):
    """The file that a game is saved in, and a digest that tells if anything else has written it since."""

    file: str
    digest: str

    @property
    def path(self) -> Path:
        return Path(self.file)


class Label(msgspec.Struct, frozen=True):
    """What the start screen says about an autosave, without replaying it."""

    title: str
    players: str
    finished: bool = False
    named: Named | None = None
    """Where Save writes, if the game has been saved by name."""
    puzzle: tuple[str, str] | None = None
    """Its key and its player, if the game is a puzzle."""


class Entry(msgspec.Struct, frozen=True):
    path: Path
    label: Label
    changed: float


def newest_first() -> list[tuple[float, str]]:
    """When each was changed, and its file. None is opened."""
    found = []
    with contextlib.suppress(OSError), os.scandir(folders.autosaves()) as files:
        for file in files:
            with contextlib.suppress(OSError):
                found += [(file.stat().st_mtime, file.path)] * file.name.endswith(SUFFIX)
    return sorted(found, reverse=True)


def labelled(files: Iterable[tuple[float, str]]) -> list[Entry]:
    """A damaged one is listed too, since opening it may rescue most of the game."""
    found = []
    for changed, file in files:
        with contextlib.suppress(OSError):
            found.append(Entry(Path(file), _label(Path(file)), changed))
    return found


def entries() -> list[Entry]:
    return labelled(newest_first())


def _label(path: Path) -> Label:
    with path.open("rb") as file:
        head = salvage(file.read(_LABEL_WITHIN).decode(errors="replace"), ["autosave"])
    try:
        return msgspec.convert(head.get("autosave"), Label)
    except msgspec.ValidationError:
        return Label("A damaged game", "Open it to see what can be rescued")
