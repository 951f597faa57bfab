"""What a note shows: writing, a drawing, a photo or a figure. Notes, proofs and lists hold a Face."""

from collections.abc import Iterable
from itertools import count

from msgspec import Struct
from msgspec.structs import replace

from jewel_table.core import limits
from jewel_table.core.album import Jpeg
from jewel_table.core.drawing import Drawing, check_drawing
from jewel_table.core.errors import IllegalMove
from jewel_table.core.figures import Figure, figure_in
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


class Pegged(Captioned, frozen=True, tag="figure"):
    """A figure from the geoboard. Its caption is its notation."""

    @property
    def figure(self) -> Figure:
        return figure_in(self.caption) or Figure()


class WithEmoji(Captioned, frozen=True):
    """Writing as a domain shows it. This is never saved."""

    emoji: str


class Stacked(Captioned, frozen=True):
    """A fraction, shown with one number above the other. This is never saved."""


Face = str | Drawn | Photo | Pegged
Shown = Face | WithEmoji | Stacked


class Faced:
    """Gives anything that has a `face` the text of it."""

    __slots__ = ()
    face: Face

    @property
    def text(self) -> str:
        return str(self.face)

    @property
    def quoted(self) -> str:
        return quoted(self.face)


def face_of(text: str, drawing: Drawing, picture: Jpeg | None = None) -> Face:
    return Photo(text, picture) if picture else Drawn(text, drawing) if drawing else text


def recaptioned(face: Face, text: str) -> Face:
    return text if isinstance(face, str) else replace(face, caption=text)


def legible(face: object) -> str | None:
    """The words on it that the computer may go by."""
    return str(face) if isinstance(face, str | Photo | Pegged) else None


def quoted(face: object) -> str:
    """For a sentence."""
    return face.figure.quoted if isinstance(face, Pegged) else f"“{face}”"


def quoted_as(kind: str, face: object) -> str:
    """As "the jewel" or "the sand"."""
    return quoted(face).replace("shape", kind) if isinstance(face, Pegged) else f"the {kind} “{face}”"


def described(face: object) -> str:
    """For somebody who cannot see the note."""
    return face.figure.described if isinstance(face, Pegged) else f"“{face}”"


def listed_as(face: object) -> str:
    """For a row of several."""
    return quoted(face).removeprefix("the ").replace("shape ", "") if isinstance(face, Pegged) else str(face)


def check_face(face: Face, what: str) -> None:
    check_text(str(face), what, limits.NOTE)
    if isinstance(face, Drawn):
        check_drawing(face.strokes)
    elif isinstance(face, Pegged) and not figure_in(face.caption):
        raise IllegalMove("That is not a shape on the pegs.")


def free_caption(noun: str, taken: Iterable[Face], lowest: int = 1) -> str:
    """For a drawing or a picture whose author gives it none."""
    spellings = {spelling(str(face)) for face in taken}
    captions = (f"{noun} {number}" for number in count(lowest))
    return next(caption for caption in captions if spelling(caption) not in spellings)
