"""A lesson's plan, for the teacher alone: its secrets, its examples, and what to look out for."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF

from jewel_table.core.moves import Example, RecordRule
from jewel_table.core.notes import Kind
from jewel_table.files.lessons import Lesson, Round, unveiled
from jewel_table.rules.jewels.domains import topic
from jewel_table.ui.art import symbols, theme
from jewel_table.ui.art.illustrations import caption_of, illustrate
from jewel_table.ui.art.lettering import Style
from jewel_table.ui.paper.pages import BOLD, Pages

_SIZE, _ACROSS, _LISTED_TO_A_LINE = 12, 14, 60
_PARTS = ("Opens with", "Then", "Held back")


def plan(lesson: Lesson, pages: Pages) -> None:
    pages.text(lesson.title, 24, BOLD, 2)
    _line(pages, "", [lesson.facts, "Keep this page off the projector."], between=" · ")
    _line(pages, "Objective", unveiled(lesson.objective))
    _line(pages, "Notes", unveiled(lesson.notes))
    for number, each in enumerate(lesson.rounds, 1):
        _round(pages, number, each)


def _line(pages: Pages, name: str, said: Sequence[str], between: str = " ") -> None:
    if text := between.join(filter(None, said)):
        pages.text(f"{name}: {text}" if name else text, _SIZE, gap=2)


def _round(pages: Pages, number: int, round: Round) -> None:
    sealing = round.sealing
    pages.top += 6
    pages.need(80)
    secret = sealing.secret.wording if sealing else f"a rule drawn unseen from the box ({round.level})"
    pages.text(f"{number}. The rule: {secret}", 15, BOLD, 2)
    _line(pages, "", [f"{round.outline(topic)}.", *unveiled(round.aim)])
    if sealing:
        _examples(pages, sealing)
        _line(pages, "Hints", sealing.secret.hints)
    _line(pages, "Expect", unveiled(round.mistakes))
    _line(pages, "Talk about", unveiled(round.talk))


def _examples(pages: Pages, sealing: RecordRule) -> None:
    secret = sealing.secret
    if not secret.meaning:
        what = "the guesses, and anything that is not listed" if secret.examples else "everything"
        _line(pages, "", [f"You judge {what}."])
    if not all(isinstance(each.face, str) for each in secret.examples):
        counts = (f"{name}: {len(part)}." for name, part in zip(_PARTS, secret.parts, strict=True) if part)
        _line(pages, "", ["In order, with a gem on each jewel.", *counts])
        for at in range(0, len(secret.examples), _ACROSS):
            _pictures(pages, secret.examples[at : at + _ACROSS])
        return
    for name, part in zip(_PARTS, secret.parts, strict=True):
        for at in range(0, len(part), _LISTED_TO_A_LINE):
            some = part[at : at + _LISTED_TO_A_LINE]
            said = [f"{each.text} ({'yes' if each.jewel else 'no'})" for each in some]
            _line(pages, name if secret.openings else "Examples", said, between=";  ")


def _pictures(pages: Pages, examples: Sequence[Example]) -> None:
    strip = pages.take(side := pages.room.width() / _ACROSS, 3)
    for place, (face, jewel) in enumerate((each.face, each.jewel) for each in examples):
        note = QRectF(strip.left() + place * side, strip.top(), side - 2, side)
        pages.frame(note)
        kind = Kind.JEWEL if jewel else Kind.SAND
        symbols.draw(pages.painter, kind.value, note.topLeft() + QPointF(6, 6), 9, theme.BLACK)
        caption = caption_of(face)
        illustrate(
            pages.painter, face, note.adjusted(8, 8, -2, -12 if caption else -2), theme.BLACK, on_paper=True
        )
        room = note.adjusted(1, 10 if isinstance(face, str) else side - 12, -1, 0)
        pages.write(caption, room, 10, Style(theme.BLACK, centred=True))
