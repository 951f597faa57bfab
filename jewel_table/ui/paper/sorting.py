"""A teacher's list on paper for pupils. It has no title, and its order gives nothing away."""

from collections.abc import Iterator, Sequence
from random import Random

from PySide6.QtCore import QPointF, QRectF

from jewel_table.core.faces import Face
from jewel_table.core.moves import Example
from jewel_table.core.notes import Kind
from jewel_table.ui.art import symbols, theme
from jewel_table.ui.art.base import inset
from jewel_table.ui.art.illustrations import caption_of, illustrate, illustrated
from jewel_table.ui.art.lettering import Style
from jewel_table.ui.paper.pages import BOLD, Pages

_CENTRED = Style(theme.BLACK, bold=True, centred=True)
_MOST_GIVEN = 4


def _shuffled(examples: Sequence[Example]) -> list[Face]:
    """The same each time, so that a second printing matches the first."""
    return [each.face for each in Random(0).sample(examples, len(examples))]


def _boxes(pages: Pages, number: int, across: int, height: float) -> Iterator[QRectF]:
    width = pages.room.width() / across
    for first in range(0, number, across):
        strip = pages.take(height)
        for place in range(min(across, number - first)):
            yield QRectF(strip.left() + place * width, strip.top(), width, height)


def _show(pages: Pages, face: Face, room: QRectF, size: float) -> None:
    if illustrated(face):
        foot = room.adjusted(0, room.height() * 0.78, 0, 0)
        illustrate(pages.painter, face, QRectF(room.topLeft(), foot.topRight()), theme.BLACK, on_paper=True)
        pages.write(caption_of(face), foot, size * 0.6, _CENTRED)
    else:
        pages.write(str(face), room, size, _CENTRED)


def cards(examples: Sequence[Example], pages: Pages) -> None:
    """To cut out, with a card to head each pile."""
    faces: list[Face] = ["Jewels: yes", "Sand: no", *_shuffled(examples)]
    for face, card in zip(faces, _boxes(pages, len(faces), 3, pages.room.height() / 6), strict=True):
        pages.frame(card, cut=True)
        _show(pages, face, inset(card, 12), 30)


def worksheet(examples: Sequence[Example], pages: Pages) -> None:
    """The first of each kind are given, but never more than half. The pupil decides about the rest."""
    pages.title("What is the secret rule?")
    pages.text(f"Name {'_' * 44}   Date {'_' * 18}")
    left = list(examples)
    for kind, heading in zip(
        Kind, ("These are jewels. They fit the rule.", "These are sand. They do not fit."), strict=True
    ):
        own = [each for each in examples if each.jewel is (kind is Kind.JEWEL)]
        given = own[: min(_MOST_GIVEN, max(1, len(own) // 2))]
        pages.heading(heading, 17)
        for each, cell in zip(given, _boxes(pages, len(given), 4, 90), strict=True):
            pages.frame(cell)
            symbols.draw(pages.painter, kind.value, cell.topLeft() + QPointF(11, 11), 14, theme.BLACK)
            _show(pages, each.face, inset(cell, 20, 6), 22)
            left.remove(each)
    if left:
        pages.heading("Is each of these a jewel or sand? Draw a ring round your answer.", 17)
    for face, cell in zip(_shuffled(left), _boxes(pages, len(left), 4, 115), strict=True):
        pages.frame(cell)
        _show(pages, face, cell.adjusted(8, 6, -8, -30), 22)
        pages.write("jewel        sand", cell.adjusted(0, 87, 0, -4), 15, Style(theme.BLACK, centred=True))
    pages.heading("I think that the rule is:", 17)
    pages.cells([""], [1], BOLD, least=60)
