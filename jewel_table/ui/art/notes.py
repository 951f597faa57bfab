"""Sticky notes and their pads."""

import re
from collections.abc import Sequence

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter

from jewel_table.core import drawing as drawings
from jewel_table.core.drawing import Drawing
from jewel_table.core.faces import Drawn, Pegged, Photo, Shown, Stacked
from jewel_table.core.notes import Kind
from jewel_table.core.reasons import Why
from jewel_table.ui.art import patterns, symbols, theme
from jewel_table.ui.art.base import Art, box, glow, inset, pen
from jewel_table.ui.art.figures import paint_marks
from jewel_table.ui.art.fractions import write_stacked
from jewel_table.ui.art.illustrations import caption_of, drawing_canvas, illustrate, illustrated
from jewel_table.ui.art.lettering import Style, width_of, write, write_marked
from jewel_table.ui.art.stationery import Shades, Stationery

_TEST_SHADES = Shades("#e3e3e8", "#ffffff", theme.PENCIL, theme.PENCIL)
_STARK = {
    Kind.JEWEL: ("#0030d0", theme.WHITE),
    Kind.SAND: ("#ffe600", theme.BLACK),
    None: (theme.WHITE, theme.BLACK),
}
WRITING = Style(bold=True, centred=True)
_TRIPLE = re.compile(r"(?!\d{1,3},\d{3},\d{3}$)-?[\d.]+,-?[\d.]+,-?[\d.]+")


def _shades(stationery: Stationery, kind: Kind | None) -> Shades:
    return {Kind.JEWEL: stationery.jewel.shades, Kind.SAND: stationery.sand.shades, None: _TEST_SHADES}[kind]


def _paper(
    painter: QPainter,
    rect: QRectF,
    kind: Kind | None,
    sign: float,
    stationery: Stationery,
    stark: bool = False,
    banded: bool = True,
) -> None:
    glue, paper, ink, _ = _shades(stationery, kind)
    shade = QLinearGradient(rect.topLeft(), rect.bottomLeft())
    shade.setColorAt(0, QColor(glue))
    shade.setColorAt(0.28, QColor(paper))
    if stark:
        paper, ink = _STARK[kind]
        box(painter, rect, 2, paper, pen(theme.BLACK, 3))
    else:
        box(painter, rect, 2, shade, pen(theme.tint(ink, 60), 1))
        pattern = (stationery.jewel if kind is Kind.JEWEL else stationery.sand).pattern
        if kind and banded and pattern != "plain":
            edge = QRectF(
                rect.left() + sign * 1.7, rect.top() + sign * 0.3, rect.width() - sign * 2.1, sign * 0.6
            )
            patterns.fill(painter, edge, pattern, ink, sign / 66, strength=1.3)
    centre = rect.topLeft() + QPointF(sign * 0.85, sign * 0.8)
    if kind:
        symbols.draw(painter, kind.value, centre, sign, ink)
    else:
        write(
            painter,
            "?",
            inset(QRectF(centre, centre), -sign),
            sign * 1.3,
            Style(ink, bold=True, centred=True),
        )


def with_stroke(drawing: Drawing, trail: Sequence[QPointF], canvas: QRectF) -> Drawing:
    """The drawing once a pen has left that trail on its canvas. Raises IllegalMove past its limit."""
    points = [(point - canvas.topLeft()) * (drawings.WIDTH / canvas.width()) for point in trail]
    strokes = (*drawing, drawings.simplified([(point.x(), point.y()) for point in points]))
    drawings.check_drawing(strokes)
    return strokes


class NoteFace(Art, frozen=True):
    """A sticky note, with its writing and any picture."""

    kind: Kind | None
    face: Shown = ""
    sketching: bool = False
    """Leave room for a drawing that has not been begun."""
    remark: str = ""
    picked: bool = False
    large: bool = False
    """The writing fills the note, for a class to read."""
    why: Why = Why()
    traced: float = 1
    """How far the one stroke has been drawn."""
    lit: bool = False

    @property
    def text(self) -> str:
        return caption_of(self.face)

    @property
    def _footnote(self) -> str:
        return self.remark or self.why.words

    @property
    def _beside(self) -> bool:
        """On a wide note a figure takes the whole height, and its colour is named at the side."""
        return isinstance(self.face, Pegged) and self.width > 1.28 * self._bottom

    @property
    def _sign(self) -> float:
        return min(self.height * 0.17, 26)

    @property
    def _ink(self) -> str:
        return _STARK[self.kind][1] if self.stark else theme.INK

    @property
    def _pictured(self) -> bool:
        return self.sketching or illustrated(self.face)

    @property
    def _bottom(self) -> float:
        return self.height * (0.8 if self._footnote else 0.97)

    @property
    def text_room(self) -> QRectF:
        # A drawing's caption matters little, but a thing's name has to be read from the back of the room.
        if self._beside:
            return QRectF(
                2, self._bottom - self.height * 0.3, self.width - self._bottom - 6, self.height * 0.24
            )
        share = (
            0.16
            if isinstance(self.face, Pegged)
            else 0.2
            if self.sketching or isinstance(self.face, Drawn)
            else 0.3
        )
        if isinstance(self.face, Stacked):
            return QRectF(
                self._sign * 1.4,
                self.height * 0.07,
                self.width - self._sign * 2.8,
                self._bottom - self.height * 0.07,
            )
        top = self._bottom - self.height * share if self._pictured else self._sign * 1.15
        return QRectF(self.width * 0.05, top, self.width * 0.9, self._bottom - top)

    @property
    def text_size(self) -> float:
        if self._beside:
            return self.height * 0.15
        if self.large:
            return min(self.height * 0.52, self.width * 0.34, self.text_room.height() / 1.22)
        return min(self.height * 0.38, self.width * 0.23, self.text_room.height() / 1.25)

    @property
    def _picture_room(self) -> QRectF:
        top = self._sign * 1.5 if self.sketching else self.height * 0.04
        if self._beside:
            return QRectF(self.width - self._bottom, top, self._bottom - top, self._bottom - top)
        return QRectF(self.width * 0.03, top, self.width * 0.94, self.text_room.top() - top)

    @property
    def canvas(self) -> QRectF:
        return drawing_canvas(self._picture_room)

    def paint(self, painter: QPainter) -> None:
        if self.lit and not self.stark:
            glow(painter, self.rect, 3, self.overhang * 0.9)
        # A pattern along the top would be taken for part of a drawing.
        _paper(
            painter,
            self.rect,
            self.kind,
            self._sign,
            self.stationery,
            self.stark,
            not (self._pictured or isinstance(self.face, Stacked)),
        )
        if self.picked:
            box(painter, self.rect, 2, None, pen(theme.RED, 6) if self.stark else pen(theme.INK, 3))
        if self.sketching:
            box(painter, self.canvas, 4, theme.tint(theme.WHITE, 110), pen(theme.tint(theme.INK, 70), 1))
            grip = QRectF(0, 0, self.width, self.canvas.top())
            write(painter, "Draw below. Drag by this edge.", grip, self._sign * 0.62, Style(centred=True))
        # A photo must not hide the sign that tells a jewel from sand.
        room = inset(
            self._picture_room,
            self._sign * 1.25 * (isinstance(self.face, Photo | Pegged) and not self._beside),
            0,
        )
        illustrate(painter, self.face, room, self._ink, self.height / (32 if self.large else 50))
        if isinstance(self.face, Pegged):
            paint_marks(painter, self.why, room, self.traced)
        self._write(painter)
        if self.lit and not self.stark:
            for size, colour in ((1.9, "#e0a200"), (1.55, theme.WHITE)):
                symbols.draw(painter, "sparkle", self.rect.topRight(), self.overhang * size, colour)
        if self._footnote:
            band = QRectF(-2, self.height * 0.8, self.width + 4, self.height * 0.24)
            box(painter, band, band.height() / 2, theme.RED if self.kind and self.remark else theme.INK)
            style = Style(theme.WHITE, bold=True, centred=True)
            size = min(band.height() * 0.7, 100 * (band.width() - 12) / width_of(self._footnote, 100, style))
            write(painter, self._footnote, band, int(size), style)

    def _write(self, painter: QPainter) -> None:
        printed = replace(WRITING, colour=self._ink)
        if isinstance(self.face, Stacked):
            write_stacked(painter, self.text, self.text_room, printed, self.why.letters)
            return
        text, marked, size = self.text, self.why.letters, self.text_size
        if _TRIPLE.fullmatch(text):
            # With no gaps it would look like one long number.
            marked = tuple(at + text.count(",", 0, at) for at in marked)
            text = text.replace(",", ",\N{NO-BREAK SPACE}")
            size = min(size, int(size * 0.94 * self.text_room.width() / width_of(text, size, printed)))
        elif self.large and text:
            # Many rules are about spelling, so a word is made small rather than broken.
            widest = max(width_of(word, size, printed) for word in text.split())
            size = min(size, max(13, int(size * 0.96 * self.text_room.width() / max(widest, 1))))
        write_marked(painter, text, self.text_room, size, printed, marked)


class Pad(Art, frozen=True):
    """A pad of blank notes, outlined when one is wanted."""

    kind: Kind | None
    wanted: bool

    def paint(self, painter: QPainter) -> None:
        step, shades = self.width * 0.03, _shades(self.stationery, self.kind)
        if self.wanted:
            box(painter, inset(self.rect, -step * 1.6), 6, None, pen(theme.WHITE, step))
        top = self.rect.adjusted(0, 0, -2 * step, -2 * step)
        for sheet in (2, 1):
            edge = QColor(shades.paper).darker(100 + 16 * sheet)
            box(painter, top.translated(sheet * step, sheet * step), 2, edge)
        _paper(painter, top, self.kind, self.width * 0.19, self.stationery)
        room = top.adjusted(step, top.height() * 0.2, -step, 0)
        write(
            painter,
            self.kind or "test",
            room,
            self.width * 0.29,
            Style(shades.ink, theme.HAND, True, True),
        )
