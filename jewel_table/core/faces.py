"""What a note shows: writing, or a drawing. Notes, proofs, lists and a class's entries all hold a Face."""

from collections.abc import Iterable
from itertools import count

from msgspec import Struct

from jewel_table.core import limits
from jewel_table.core.drawing import Drawing, check_drawing
from jewel_table.core.text import check_text, spelling


class Drawn(Struct, frozen=True, tag_field="face", tag="drawn", forbid_unknown_fields=True):
    """A drawing. Its caption stands for it in text, and tells the computer nothing."""

    caption: str
    strokes: Drawing

    def __str__(self) -> str:
        return self.caption


Face = str | Drawn


class Faced:
    """Gives anything that has a `face` the two parts of it."""

    __slots__ = ()
    face: Face

    @property
    def text(self) -> str:
        return str(self.face)

    @property
    def drawing(self) -> Drawing:
        return self.face.strokes if isinstance(self.face, Drawn) else ()


def face_of(text: str, drawing: Drawing) -> Face:
    return Drawn(text, drawing) if drawing else text


def check_face(face: Face, what: str) -> None:
    check_text(str(face), what, limits.NOTE)
    if isinstance(face, Drawn):
        check_drawing(face.strokes)


def free_caption(taken: Iterable[Face], lowest: int = 1) -> str:
    """For a drawing whose author gives it none."""
    spellings = {spelling(str(face)) for face in taken}
    captions = (f"drawing {number}" for number in count(lowest))
    return next(caption for caption in captions if spelling(caption) not in spellings)
