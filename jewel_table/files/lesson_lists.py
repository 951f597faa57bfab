"""A lesson has its own copy of each list. This carries a correction to those copies."""

from pathlib import Path

from msgspec.structs import replace

from jewel_table.core.moves import Example, Secret
from jewel_table.core.text import spelling
from jewel_table.files import folders, lessons
from jewel_table.files.lessons import Lesson, Round
from jewel_table.rules.box import BoxedRule


def _corrected(secret: Secret, old: BoxedRule, new: BoxedRule) -> Secret:
    """The lesson keeps its own order, and whatever was added to it or taken off it there."""
    was, now = ({spelling(each.text): each for each in rule.examples} for rule in (old, new))
    own = {spelling(each.text) for each in secret.examples}
    fresh = [each for name, each in now.items() if name not in was and name not in own]

    def in_place_of(example: Example) -> Example | None:
        name = spelling(example.text)
        if name not in was or was[name] == now.get(name):
            return example
        # One that has gone has most likely been respelt, if a new one of its kind has come.
        respelt = None if name in now else next((each for each in fresh if each.jewel is example.jewel), None)
        if respelt:
            fresh.remove(respelt)
        return now.get(name, respelt)

    openings, rest, held = ([*filter(None, map(in_place_of, part))] for part in secret.parts)
    return replace(secret, wording=new.wording).arranged(openings, [*rest, *fresh], held)


def _with(lesson: Lesson, old: BoxedRule, new: BoxedRule) -> Lesson:
    def corrected(round: Round) -> Round:
        sealing = round.sealing
        if not sealing or sealing.secret.meaning or sealing.secret.wording != old.wording:
            return round
        secret = _corrected(sealing.secret, old, new)
        return round if secret == sealing.secret else round.hiding(replace(sealing, secret=secret))

    return replace(lesson, rounds=tuple(map(corrected, lesson.rounds)))


def out_of_date(old: BoxedRule, new: BoxedRule) -> dict[Path, Lesson]:
    """The teacher's own lessons that have the list as it was."""
    return {
        path: lesson
        for path, lesson in lessons.shelf()
        if isinstance(lesson, Lesson)
        and path.parent == folders.lessons()
        and _with(lesson, old, new) != lesson
    }


def correct(path: Path, old: BoxedRule, new: BoxedRule) -> None:
    """It is read afresh, since another window may have changed it. Raises FileProblem."""
    lessons.write(path, _with(lessons.read(path), old, new))
