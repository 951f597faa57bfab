"""The course of a lesson: each round is a match that carries the lesson and the rounds before it."""

from collections.abc import Sequence
from datetime import date
from typing import Any

from msgspec.structs import replace

from jewel_table.core.album import Album
from jewel_table.core.match import Match
from jewel_table.core.points import totals
from jewel_table.core.seats import Seat
from jewel_table.files import saves
from jewel_table.files.disk import FileProblem
from jewel_table.files.lessons import Lesson, decode, encode, match_for
from jewel_table.games.classroom.state import ClassSetup, LessonPart


def as_of_today() -> dict[str, object]:
    """The fields of a set-up in which a class game that begins now differs from those of version 1."""
    return {"date": date.today().isoformat(), "copying_scores": False, "proofs_join": True}


def begin(lesson: Lesson, class_name: str, seats: Sequence[Seat], scores: bool) -> Match[Any, Any]:
    """Its first round, as a match that carries the lesson with it. Raises IllegalMove."""
    album = Album()
    file = encode(lesson, album).decode()
    part = LessonPart(
        lesson.title, 0, len(lesson.rounds), file, pictures=album.pictures, wordless=lesson.wordless
    )
    fields = {"class_name": class_name, "seats": seats, "scores": scores, "lesson": part}
    return match_for(lesson.rounds[0], as_of_today() | fields)


def rehearsal(lesson: Lesson, place: int) -> Match[Any, Any]:
    """That round by itself, for its teacher to play as the one team."""
    alone = replace(lesson, rounds=(lesson.rounds[place],))
    return begin(alone, "Rehearsal", (Seat("Teacher"), Seat("Everybody")), scores=True)


def following(match: Match[Any, Any]) -> Match[Any, Any]:
    """The next round, with the same teams and their points. Raises FileProblem or IllegalMove."""
    setup = match.setup
    assert isinstance(setup, ClassSetup) and setup.lesson
    album = Album(setup.lesson.pictures)
    played = saves.encode(saves.Save(_alone(match)), outer=album).decode()
    part = replace(
        setup.lesson,
        number=setup.lesson.number + 1,
        points=tuple(totals(match.awards(), len(setup.seats))),
        earlier=(*setup.lesson.earlier, played),
        pictures=album.pictures,
        picked=match.state.round.picked,
    )
    fields = {"class_name": setup.class_name, "seats": setup.seats, "scores": setup.scores, "lesson": part}
    return match_for(carried_by(part).rounds[part.number], as_of_today() | fields)


def _alone(match: Match[Any, Any]) -> Match[Any, Any]:
    """One round of a lesson, without what it carries."""
    setup = match.setup
    assert isinstance(setup, ClassSetup) and setup.lesson
    part = replace(setup.lesson, file="", points=(), earlier=(), pictures=())
    alone = Match(match.game, replace(setup, lesson=part))
    alone.rewrite(match.moves[: match.cursor])
    return alone


def so_far(match: Match[Any, Any]) -> list[Match[Any, Any]]:
    """A match for each round of its lesson up to this one, or just itself. Raises FileProblem."""
    if not (isinstance(match.setup, ClassSetup) and match.setup.lesson):
        return [match]
    album = Album(match.setup.lesson.pictures)
    earlier = (
        saves.decode(text.encode(errors="replace"), "An earlier round of the lesson", album)
        for text in match.setup.lesson.earlier
    )
    return [*(save.match for save in earlier), _alone(match)]


def carried_by(part: LessonPart) -> Lesson:
    """Raises FileProblem."""
    lesson = decode(part.file, "The lesson in this game", Album(part.pictures))
    if len(lesson.rounds) != part.rounds:
        raise FileProblem("The lesson in this game is damaged.")
    return lesson


def readable_so_far(match: Match[Any, Any]) -> list[Match[Any, Any]]:
    """As `so_far`, or just this round if an earlier one is damaged."""
    try:
        return so_far(match)
    except FileProblem:
        return [match]
