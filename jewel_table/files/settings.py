"""What the table remembers between games."""

import contextlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec

from jewel_table.files import folders
from jewel_table.files.disk import FileProblem, decoded, read_file, unique_name, write_file

_VERSION = 1
_LARGEST = 1_000_000
_RECENT_FILES = 8


class KnownClass(msgspec.Struct):
    name: str
    teams: list[str] = []
    pupils: list[str] = []


class _Versioned(msgspec.Struct):
    version: int = _VERSION


class Settings(_Versioned):
    names: list[str] = []
    kinds: list[str] = []
    """Who played each of those seats."""
    options: dict[str, dict[str, Any]] = {}
    """By game: the set-up fields that were last chosen."""
    recent: list[str] = []
    folder: str = ""
    """Where the last file dialog ended."""
    drawn: list[str] = []
    """Marks of the rules that have come out of the box, newest first."""
    bests: dict[str, int] = {}
    classes: list[KnownClass] = []
    """The latest first."""
    text_size: int = 0
    """In steps from the usual size."""
    high_contrast: bool = False
    maximised: bool = False
    reduced_motion: bool = False
    stationery: list[str] = []
    """The colour and pattern of jewels, then of sand."""


def _read() -> Settings | None:
    """None if there is a file that must be left as it is: it is locked, or newer, or will not be moved."""
    path = folders.settings_file()
    try:
        text = decoded(read_file(path, _LARGEST))
        if msgspec.json.decode(text, type=_Versioned).version > _VERSION:
            return None
        return msgspec.json.decode(text, type=Settings)
    except FileProblem as problem:
        if isinstance(problem.__cause__, OSError):
            return Settings() if isinstance(problem.__cause__, FileNotFoundError) else None
    except (ValueError, RecursionError, msgspec.MsgspecError):
        pass
    try:
        path.rename(path.with_name(f"settings-damaged-{unique_name()}.json"))
    except OSError:
        return None
    return Settings()


def load() -> Settings:
    return _read() or Settings()


@contextlib.contextmanager
def changing() -> Iterator[Settings]:
    """Reads afresh, since another window may have written. Failing to remember is no reason to stop play."""
    settings = _read()
    yield settings or Settings()
    with contextlib.suppress(FileProblem, UnicodeError):
        if settings and len(data := msgspec.json.format(msgspec.json.encode(settings))) <= _LARGEST:
            write_file(folders.settings_file(), data, make_folder=True)


def remember_drawn(mark: str) -> None:
    with changing() as settings:
        settings.drawn = list(dict.fromkeys([mark, *settings.drawn]))


def remember_file(path: Path) -> None:
    with changing() as settings:
        settings.recent = list(dict.fromkeys([str(path), *settings.recent]))[:_RECENT_FILES]
