"""The puzzles that each name has finished.

Each result is a small file of its own that is never written again, so no window can lose another's.
"""

import hashlib
import time
from pathlib import Path
from typing import Annotated, NamedTuple

import msgspec
from msgspec.structs import replace

from jewel_table.core import limits
from jewel_table.core.puzzle import MOST_STARS, Tally
from jewel_table.core.text import count, spelling
from jewel_table.files import folders
from jewel_table.files.disk import FileProblem, decoded, read_file, remove_file, unique_name, write_file

FORMAT, VERSION = "jewel-table-progress", 1
NO_NAME = "Player"
_LARGEST = 1_000_000
_Count = Annotated[int, msgspec.Meta(ge=0, le=limits.SAVE_MOVES * 10)]


class Result(msgspec.Struct, frozen=True):
    format: str
    version: int
    name: Annotated[str, msgspec.Meta(min_length=1, max_length=limits.NAME)]
    puzzle: str
    """Its key."""
    when: float
    stars: Annotated[int, msgspec.Meta(ge=0, le=MOST_STARS)]
    unit: str
    cost: _Count
    par: _Count
    wrong_guesses: _Count
    helps: _Count


class Progress(NamedTuple):
    results: dict[str, Result]
    """By puzzle, in the order in which they were first finished."""
    trouble: str

    def stars(self, puzzle: str) -> int | None:
        """None if it has not been finished."""
        return self.results[puzzle].stars if puzzle in self.results else None


_unwritten: dict[Path, Result] = {}


def _folder(name: str) -> Path:
    """Any name can be hashed, and not every one can be a folder's."""
    return folders.progress() / hashlib.sha256(spelling(name).encode()).hexdigest()[:16]


def _files(folder: Path) -> list[Path]:
    try:
        return sorted(folder.glob("*.json"))
    except OSError:
        return []


def _read(file: Path) -> Result | None:
    """None if it is damaged, or from a newer version. It is left as it is."""
    try:
        result = msgspec.json.decode(decoded(read_file(file, _LARGEST)), type=Result)
    except (FileProblem, ValueError, RecursionError, msgspec.MsgspecError):
        return None
    return result if (result.format, result.version) == (FORMAT, VERSION) else None


def load(name: str) -> Progress:
    """A puzzle keeps the stars of its first try, since its rule is then known. Any solution earns one."""
    failure, folder = trouble(), _folder(name)
    read = [
        *map(_read, _files(folder)),
        *(each for file, each in _unwritten.items() if file.parent == folder),
    ]
    results: dict[str, Result] = {}
    for each in sorted(filter(None, read), key=lambda each: each.when):
        if each.puzzle not in results:
            results[each.puzzle] = each
        elif each.stars and not results[each.puzzle].stars:
            results[each.puzzle] = replace(each, stars=1)
    lost = read.count(None)
    unread = f"{count(lost, 'result')} of yours cannot be read by this Jewel Table." if lost else ""
    return Progress(results, failure or unread)


def names() -> list[str]:
    """All who have finished a puzzle."""
    try:
        kept = [
            next(filter(None, map(_read, _files(folder))), None) for folder in folders.progress().iterdir()
        ]
    except OSError:
        kept = []
    return sorted({spelling(each.name): each.name for each in filter(None, kept)}.values(), key=spelling)


def record(name: str, tally: Tally) -> None:
    """If it cannot be written, it holds meanwhile, and `trouble` says so."""
    puzzle = tally.puzzle
    figures = tally.stars, tally.unit, tally.cost, puzzle.par, tally.wrong_guesses, tally.helps
    before = load(name).stars(puzzle.key)
    if before is None or (tally.stars and not before):
        _keep(Result(FORMAT, VERSION, name, puzzle.key, time.time(), *figures))


def _keep(result: Result) -> None:
    _unwritten[_folder(result.name) / f"{unique_name()}.json"] = result
    trouble()


def hand_over(old: str, new: str) -> None:
    """For somebody who played before they gave their name. Raises FileProblem, and then loses nothing."""
    for file in _files(_folder(old)) if _folder(old) != _folder(new) else ():
        if result := _read(file):
            write_file(_folder(new) / file.name, _encoded(replace(result, name=new)), make_folder=True)
            remove_file(file)


def _encoded(result: Result) -> bytes:
    return msgspec.json.format(msgspec.json.encode(result))


def trouble() -> str:
    """Why some result is not on disk, after one more try. Empty if all are."""
    for file in [file for file in _unwritten if file.is_relative_to(folders.progress())]:
        try:
            write_file(file, _encoded(_unwritten[file]), make_folder=True)
        except FileProblem as problem:
            return f"The table could not save your stars, because {problem.cause}."
        del _unwritten[file]
    return ""


def give_up() -> None:
    """Stop trying to write what could not be written."""
    _unwritten.clear()
