"""A picture says what lies where. It is worked out afresh from a view, and the scene catches up with it."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct, field
from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QTransform

from jewel_table.ui.art.base import Art
from jewel_table.ui.art.discovery import Results
from jewel_table.ui.art.ledger import Entry, Ledger, last_that_fit
from jewel_table.ui.art.props import Tab

# Layers, from the bottom up.
FURNITURE, LYING, HELD, ON_TOP = 0, 1_000, 10_000, 20_000


class Piece(Struct, frozen=True):
    """One thing on the table: how it looks, where it lies, and how it comes and goes."""

    key: str
    """A piece that keeps its key from one picture to the next glides to its new place."""
    art: Art
    centre: QPointF
    z: float = FURNITURE
    angle: float = 0
    comes_from: QPointF | None = None
    leaves_for: QPointF | None = None
    entrance: Literal["slide", "peel", "flip", "fan", "unfold"] = "slide"

    @property
    def rect(self) -> QRectF:
        return self.art.rect.translated(self.centre - self.art.rect.center())

    def covers(self, point: QPointF) -> bool:
        return self.rect.contains(self.centre + QTransform().rotate(-self.angle).map(point - self.centre))


class Picture(Struct):
    """All that is on a table at one moment."""

    backdrop: Art
    pieces: list[Piece] = field(default_factory=list)
    sieve: QRectF | None = None
    ledger: QRectF = field(default_factory=QRectF)
    """Where the wheel turns the list of guesses. Anywhere else it turns the line."""

    def add(self, key: str, art: Art, rect: QRectF, z: float = FURNITURE) -> None:
        self.pieces.append(Piece(key, art, rect.center(), z))

    def add_rule(self, letter: Art, rect: QRectF) -> None:
        """It comes out of the envelope."""
        self.pieces.append(Piece("rule", letter, rect.center(), FURNITURE + 6, entrance="unfold"))

    def add_results(self, card: Art, rect: QRectF) -> None:
        below = QPointF(rect.center().x(), self.backdrop.height + rect.height())
        self.pieces.append(Piece("results", card, rect.center(), FURNITURE + 6, comes_from=below))

    def find(self, key: str) -> Piece | None:
        return next((piece for piece in self.pieces if piece.key == key), None)


class Scroll(Struct, frozen=True):
    """How far back from the latest the list of guesses, and the rows of the line, have been turned."""

    ledger: int = 0
    line: int = 0

    def after_tap(self, key: str | None) -> "Scroll":
        way, _, name = (key or "").partition(":")
        if way not in ("earlier", "later"):
            return self
        return replace(self, **{name: max(0, getattr(self, name) + (1 if way == "earlier" else -1))})


class Sight(Struct, frozen=True):
    """How one window looks at a table."""

    size: QSizeF
    scroll: Scroll = Scroll()
    zoom: float = 1
    results: Results | None = None


def unit_for(size: QSizeF) -> float:
    """Lengths on the table are written for a window of 1280×720, and multiplied by this."""
    return max(0.2, min(size.width() / 1280, size.height() / 560))


def sides(rect: QRectF) -> tuple[float, float]:
    return round(rect.width()), round(rect.height())


def around(centre: QPointF, width: float, height: float) -> QRectF:
    return QRectF(centre.x() - width / 2, centre.y() - height / 2, width, height)


def kept_inside(rect: QRectF, bounds: QRectF) -> QRectF:
    x = max(bounds.left(), min(rect.left(), bounds.right() - rect.width()))
    y = max(bounds.top(), min(rect.top(), bounds.bottom() - rect.height()))
    return QRectF(x, y, rect.width(), rect.height())


def add_tabs(picture: Picture, name: str, strip: QRectF, earlier: int, later: int) -> None:
    """Tabs that lead to what has scrolled out of sight, keyed "earlier:name" and "later:name"."""
    half = strip.width() * 0.48
    for word, hidden, left in (("earlier", earlier, strip.left()), ("later", later, strip.right() - half)):
        if hidden:
            rect = QRectF(left, strip.top(), half, strip.height())
            picture.add(f"{word}:{name}", Tab(*sides(rect), f"{hidden} {word}"), rect, HELD)


def add_ledger(
    picture: Picture, entries: Sequence[Entry], room: QRectF, unit: float, back: int, on_felt: bool
) -> None:
    """All the entries if smaller writing will do it, or else the latest but for the last `back`."""
    sizes = [round(size * unit) for size in (26, 23, 20)]
    size = next((size for size in sizes if last_that_fit(entries, room, size) == len(entries)), 0)
    shown = entries
    if not size:
        strip = QRectF(room.left(), room.top(), room.width(), 26 * unit)
        room = room.adjusted(0, 30 * unit, 0, 0)
        back = min(back, len(entries) - 1)
        size, up_to = sizes[-1], entries[: len(entries) - back]
        while not (fit := last_that_fit(up_to, room, size)) and size > 4:
            size -= 1
        shown = up_to[-max(fit, 1) :]
        add_tabs(picture, "ledger", strip, len(up_to) - len(shown), back)
    picture.add("ledger", Ledger(*sides(room), tuple(shown), size, on_felt), room)
