"""What the table remembers between games."""

import contextlib
import copy
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import asdict, replace

from jewel_table.core.text import listed
from jewel_table.files import folders
from jewel_table.files.disk import FileProblem, decoded, read_file, unique_name, write_file

_VERSION = 1
_LARGEST = 1_000_000
_RECENT_FILES = 8
_OWN_WORK = {"classes": "your class", "bests": "your personal best"}


class KnownClass(msgspec.Struct):
    name: str
    teams: list[str] = []
    pupils: list[str] = []
    groups: list[list[str]] = []
    """Each team's pupils. With none, they are dealt round in their order."""


class _Versioned(msgspec.Struct):
    version: int = _VERSION


class Settings(_Versioned):
    names: list[str] = []
    kinds: list[str] = []
    """Who played each of those seats."""
    player: str = ""
    """Who last played alone."""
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


class _Unwritten(NamedTuple):
    """Changes that could not be written, by field. They hold meanwhile, and are tried again."""

    fields: dict[str, Any]
    cause: str


_unwritten: dict[Path, _Unwritten] = {}


def _read() -> Settings:
    """Raises FileProblem if there is a file that must be left as it is: locked, newer, or not to be moved."""
    path = folders.settings_file()
    try:
        text = decoded(read_file(path, _LARGEST))
        newer = msgspec.json.decode(text, type=_Versioned).version > _VERSION
        if not newer:
            return msgspec.json.decode(text, type=Settings)
    except FileProblem as problem:
        if isinstance(problem.__cause__, FileNotFoundError):
            return Settings()
        if isinstance(problem.__cause__, OSError):
            raise
    except (ValueError, RecursionError, msgspec.MsgspecError):
        pass
    else:
        raise FileProblem("the settings belong to a newer Jewel Table")
    try:
        path.rename(path.with_name(f"settings-damaged-{unique_name()}.json"))
    except OSError as error:
        raise FileProblem("the settings are damaged") from error
    return Settings()


def load() -> Settings:
    try:
        stored = _read()
    except FileProblem:
        stored = Settings()
    unwritten = _unwritten.get(folders.settings_file())
    return replace(stored, **copy.deepcopy(unwritten.fields)) if unwritten else stored


@contextlib.contextmanager
def changing() -> Iterator[Settings]:
    """Reads afresh, since another window may have written. Failing to remember is no reason to stop play."""
    before = asdict(copy.deepcopy(settings := load()))
    yield settings
    _write({name: value for name, value in asdict(settings).items() if value != before[name]})


def _write(changes: dict[str, Any]) -> None:
    path = folders.settings_file()
    try:
        # A file's name that is not valid Unicode can never be written, and must not hold up the rest.
        msgspec.json.encode(changes)
    except UnicodeError:
        return
    fields = (waiting.fields if (waiting := _unwritten.pop(path, None)) else {}) | changes
    try:
        if len(data := msgspec.json.format(msgspec.json.encode(replace(_read(), **fields)))) > _LARGEST:
            raise FileProblem(f"the settings would be past their limit of {_LARGEST // 1_000_000} MB")
        write_file(path, data, make_folder=True)
    except FileProblem as problem:
        _unwritten[path] = _Unwritten(fields, problem.cause)


def take_in(other: Path) -> None:
    """The classes and personal bests of other settings, where these have none. Raises FileProblem."""
    try:
        theirs = msgspec.json.decode(decoded(read_file(other, _LARGEST)), type=Settings)
    except (ValueError, RecursionError, msgspec.MsgspecError) as error:
        raise FileProblem("the other settings are damaged") from error
    with changing() as own:
        own.classes += [
            each for each in theirs.classes if each.name not in {known.name for known in own.classes}
        ]
        own.bests = theirs.bests | own.bests
    if problem := trouble():
        raise FileProblem(problem)


def trouble() -> str:
    """Which of the user's own work is not on disk, and why, after one more try. Empty if all of it is."""
    if folders.settings_file() in _unwritten:
        _write({})
    fields, cause = _unwritten.get(folders.settings_file(), ({}, ""))
    lost = [words for name, words in _OWN_WORK.items() if name in fields]
    return f"The table could not save {listed(lost)}, because {cause}." if lost else ""


def give_up() -> None:
    """Stop trying to write what could not be written."""
    _unwritten.pop(folders.settings_file(), None)


def remember_drawn(mark: str) -> None:
    with changing() as settings:
        settings.drawn = list(dict.fromkeys([mark, *settings.drawn]))


def remember_file(path: Path) -> None:
    with changing() as settings:
        settings.recent = list(dict.fromkeys([str(path), *settings.recent]))[:_RECENT_FILES]
