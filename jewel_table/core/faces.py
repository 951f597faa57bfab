"""What a note shows: writing, a drawing or a photo. Notes, proofs, lists and entries all hold a Face."""

from collections.abc import Iterable
from itertools import count

from msgspec import Struct
from msgspec.structs import replace

from jewel_table.core import limits
from jewel_table.core.album import Jpeg
from jewel_table.core.drawing import Drawing, check_drawing
from jewel_table.core.text import check_text, spelling


class Captioned(Struct, frozen=True, tag_field="face", forbid_unknown_fields=True):
    """A face with more on it than writing. Its caption stands for it in text."""

    caption: str

    def __str__(self) -> str:
        return self.caption


class Drawn(Captioned, frozen=True, tag="drawn"):
    """A drawing. Its caption tells the computer nothing."""

    strokes: Drawing


class Photo(Captioned, frozen=True, tag="photo"):
    """Somebody's own picture. The computer goes by its caption."""

    picture: Jpeg


class WithEmoji(Captioned, frozen=True):
    """Writing as a domain shows it. This is never saved."""

    emoji: str


Face = str | Drawn | Photo
Shown = Face | WithEmoji


class Faced:
    """Gives anything that has a `face` the text of it."""

    __slots__ = ()
    face: Face

    @property
    def text(self) -> str:
        return str(self.face)


def face_of(text: str, drawing: Drawing, picture: Jpeg | None = None) -> Face:
    return Photo(text, picture) if picture else Drawn(text, drawing) if drawing else text


def recaptioned(face: Face, text: str) -> Face:
    return text if isinstance(face, str) else replace(face, caption=text)


def legible(face: object) -> str | None:
    """The words on it that the computer may go by."""
    return str(face) if isinstance(face, str | Photo) else None


def check_face(face: Face, what: str) -> None:
    check_text(str(face), what, limits.NOTE)
    if isinstance(face, Drawn):
        check_drawing(face.strokes)


def free_caption(noun: str, taken: Iterable[Face], lowest: int = 1) -> str:
    """For a drawing or a picture whose author gives it none."""
    spellings = {spelling(str(face)) for face in taken}
    captions = (f"{noun} {number}" for number in count(lowest))
    return next(caption for caption in captions if spelling(caption) not in spellings)
