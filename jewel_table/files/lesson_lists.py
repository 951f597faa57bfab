"""A lesson has its own copy of each list. This carries a correction to those copies."""

from pathlib import Path

from msgspec.structs import replace

from jewel_table.files import folders, lessons
from jewel_table.files.lessons import Lesson, Round
from jewel_table.rules.box import BoxedRule


def _corrected(round: Round, title: str, new: BoxedRule) -> Round:
    sealing = round.sealing
    # Beside a meaning, examples are only a rule's opening.
    if (
        not sealing
        or sealing.secret.meaning
        or not sealing.secret.examples
        or sealing.secret.wording != title
    ):
        return round
    secret = replace(sealing.secret, wording=new.wording, examples=new.examples)
    return round if secret == sealing.secret else round.hiding(replace(sealing, secret=secret))


def _with(lesson: Lesson, title: str, new: BoxedRule) -> Lesson:
    return replace(lesson, rounds=tuple(_corrected(each, title, new) for each in lesson.rounds))


def out_of_date(title: str, new: BoxedRule) -> dict[Path, Lesson]:
    """The teacher's own lessons that have another version of the list that had this title."""
    return {
        path: lesson
        for path, lesson in lessons.shelf()
        if isinstance(lesson, Lesson)
        and path.parent == folders.lessons()
        and _with(lesson, title, new) != lesson
    }


def correct(path: Path, title: str, new: BoxedRule) -> None:
    """It is read afresh, since another window may have changed it. Raises FileProblem."""
    lessons.write(path, _with(lessons.read(path), title, new))
