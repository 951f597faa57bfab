"""A lesson: rounds with their options and secrets, in one file that needs nothing else."""

import contextlib
import json
from collections.abc import Callable, Sequence
from pathlib import Path
from textwrap import wrap
from typing import Any, Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from jewel_table.core import limits
from jewel_table.core.album import Album, Jpeg
from jewel_table.core.errors import IllegalMove
from jewel_table.core.match import Match
from jewel_table.core.moves import ANYTHING, DomainName, Level, RecordRule
from jewel_table.core.resources import resource
from jewel_table.core.text import check_text, spelling, tidy
from jewel_table.files import folders
from jewel_table.files.disk import FileProblem, decoded, quoted, read_file, unique_name, write_file
from jewel_table.files.obscure import obscure, recover
from jewel_table.games import CLASS_GAMES
from jewel_table.games.classroom.state import JUDGE

SUFFIX = folders.LESSON_SUFFIX
FORMAT = "jewel-table-lesson"
VERSION = 2
LONGEST_TITLE = 80
AGES = range(3, 20)
_MINUTES_OF_TALK = 3
Family = Literal["jewels", "eleusis"]
_ANY_CLASS = {"class_name": "A class", "seats": [{"name": "Teacher"}, {"name": "Team"}]}


class Round(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    game: Family
    options: dict[str, int] = {}
    """Fields of the class game's set-up."""
    hidden: str = ""
    """The move that seals its secret, obscured.

    With none, a rule of this level and domain is drawn unseen.
    """
    level: Level = "medium"
    domain: DomainName = ANYTHING
    aim: str = ""
    """What the round is there to teach. Like the next two it is veiled, as it may give the rule away."""
    mistakes: str = ""
    """The wrong ideas to expect."""
    talk: str = ""
    pictures: tuple[Jpeg, ...] = ()
    """Those that its secret names."""

    def hiding(self, sealing: RecordRule) -> "Round":
        album = Album()
        hidden = obscure(album.json(sealing))
        return replace(self, hidden=hidden, domain=sealing.domain, pictures=album.pictures)

    @property
    def sealing(self) -> RecordRule | None:
        return Album(self.pictures).decoder(RecordRule).decode(recover(self.hidden)) if self.hidden else None

    @property
    def announced(self) -> str:
        """The domain that the round will announce."""
        return sealing.domain if (sealing := self.sealing) else self.domain

    def outline(self, topic: Callable[[str], str]) -> str:
        """Only what the class would be told anyway. `topic` puts a domain into plain words."""
        minutes, plays = (self.options.get(limit) for limit in ("minute_limit", "play_limit"))
        facts = (
            CLASS_GAMES[self.game].title,
            f"about {topic(self.domain)}" if self.domain != ANYTHING else "",
            f"{minutes} minutes" if minutes else "",
            f"{plays} plays" if plays else "",
        )
        return " · ".join(filter(None, facts))


class Lesson(Struct, frozen=True, omit_defaults=True):
    title: str
    rounds: tuple[Round, ...]
    ages: tuple[int, int] | None = None
    """The youngest and the oldest."""
    subject: str = ""
    wordless: bool = False
    """It needs no reading."""
    objective: str = ""
    """Veiled, and so are the notes."""
    notes: str = ""

    @property
    def facts(self) -> str:
        """Whom it is for and how long it takes, which a class may see."""
        minutes = [each.options.get("minute_limit", 0) for each in self.rounds]
        facts = (
            self.ages and "Ages {} to {}".format(*self.ages),
            self.subject,
            minutes and all(minutes) and f"{sum(minutes) + _MINUTES_OF_TALK * len(minutes)} minutes",
            self.wordless and "no reading",
        )
        return " · ".join(fact for fact in facts if isinstance(fact, str) and fact)


def lines_of(text: str) -> list[str]:
    """Without the empty ones. One that is too long to be kept whole goes on in the next."""
    return [part for line in text.splitlines() if spelling(line) for part in wrap(tidy(line), limits.RULE)]


def veiled(lines: Sequence[str]) -> str:
    return obscure("\n".join(lines).encode()) if lines else ""


def unveiled(text: str) -> tuple[str, ...]:
    """Raises ValueError if it was changed."""
    return tuple(lines_of(recover(text).decode())) if text else ()


def encode(lesson: Lesson, outer: Album | None = None) -> bytes:
    """A lesson that goes inside a save leaves its pictures to the `outer` album."""
    album = outer or Album()
    whole = {"format": FORMAT, "version": VERSION, **album.plain(lesson)}
    if album.pictures and not outer:
        whole["pictures"] = album.texts
    return msgspec.json.format(msgspec.json.encode(whole)) + b"\n"


def write(path: Path, lesson: Lesson) -> None:
    if len(data := encode(lesson)) > limits.LESSON_BYTES:
        megabytes = limits.LESSON_BYTES // 1_000_000
        raise FileProblem(f"That would take the lesson past its limit of {megabytes} MB.")
    write_file(path, data, make_folder=path.parent == folders.lessons())


def read(path: Path) -> Lesson:
    """Raises FileProblem."""
    return decode(decoded(read_file(path, limits.LESSON_BYTES)), quoted(path))


def decode(text: str, name: str, outer: Album | None = None) -> Lesson:
    try:
        whole = json.loads(text)
    except (ValueError, RecursionError) as error:
        fault = "damaged" if FORMAT in text else "not a Jewel Table lesson"
        raise FileProblem(f"{name} is {fault}.") from error
    if not isinstance(whole, dict) or whole.get("format") != FORMAT:
        raise FileProblem(f"{name} is not a Jewel Table lesson.")
    if isinstance(whole.get("version"), int) and whole["version"] > VERSION:
        raise FileProblem(f"{name} was made by a newer Jewel Table, so update this one to open it.")
    try:
        album = outer or Album.from_texts(whole.get("pictures"))
        lesson = album.converted(whole, Lesson)
        if not (album.whole or outer):
            raise IllegalMove("One of its pictures is missing or was changed.")
        check_text(lesson.title, "title", LONGEST_TITLE)
        if whole.get("version") not in range(1, VERSION + 1) or len(lesson.rounds) > limits.ROUNDS:
            raise IllegalMove(f"It has no version, or more than {limits.ROUNDS} rounds.")
        if lesson.subject:
            check_text(lesson.subject, "subject", limits.NAME)
        notes = (text for each in lesson.rounds for text in (each.aim, each.mistakes, each.talk))
        for text in (lesson.objective, lesson.notes, *notes):
            unveiled(text)
        for each in lesson.rounds:
            match = match_for(each, _ANY_CLASS)
            if sealing := each.sealing:
                match.play(sealing)
    except IllegalMove as refusal:
        raise FileProblem(f"{name} is damaged. {refusal}") from refusal
    except (ValueError, RecursionError, msgspec.MsgspecError) as error:
        raise FileProblem(f"{name} is damaged: one of its rounds was changed or is incomplete.") from error
    return lesson


class Editing:
    """A lesson's file while one window edits it. It never overwrites what another has written."""

    def __init__(self, path: Path, lesson: Lesson) -> None:
        self.path = path
        self._known = lesson
        """As this window last read or wrote it."""

    def keep(self, lesson: Lesson) -> bool:
        """Write it. True if that had to be as a separate lesson. Raises FileProblem."""
        try:
            parted = self.path.exists() and read(self.path) != self._known
        except (OSError, FileProblem):
            parted = True
        path = new_path() if parted else self.path
        write(path, lesson)
        self.path, self._known = path, lesson
        return parted


def match_for(round: Round, fields: dict[str, Any]) -> Match[Any, Any]:
    game = CLASS_GAMES[round.game]
    options = {
        name: value if name.endswith("_limit") else bool(value) for name, value in round.options.items()
    }
    setup = {"predictions": False} | options | fields | {"rounds": 1, "fixed_judge": JUDGE}
    album = Album()
    return Match(game, album.converted(album.plain(setup), game.setup_type))


def new_path() -> Path:
    return folders.lessons() / f"{unique_name()}{SUFFIX}"


def shelf() -> list[tuple[Path, Lesson | FileProblem]]:
    """The teacher's own, newest first, and then those that come with the program."""
    own: list[Path] = []
    with contextlib.suppress(OSError):
        own = sorted(folders.lessons().glob(f"*{SUFFIX}"), key=lambda path: -path.stat().st_mtime)
    found: list[tuple[Path, Lesson | FileProblem]] = []
    for path in (*own, *sorted(resource("lessons").glob(f"*{SUFFIX}"))):
        try:
            found.append((path, read(path)))
        except FileProblem as problem:
            found.append((path, problem))
    return found


def subjects(found: Sequence[tuple[Path, Lesson | FileProblem]]) -> list[str]:
    return sorted({lesson.subject for _, lesson in found if isinstance(lesson, Lesson) and lesson.subject})
