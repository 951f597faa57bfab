"""Sheets of paper, filled from the top. Only pictures have colour, and all text is drawn as plain text."""

from collections.abc import Callable, Sequence
from typing import Literal

from PySide6.QtCore import QBuffer, QIODevice, QLocale, QMarginsF, QPointF, QRectF, Qt
from PySide6.QtGui import QPagedPaintDevice, QPageSize, QPainter, QPdfWriter

from jewel_table.core.faces import Pegged, Shown
from jewel_table.core.notes import Kind
from jewel_table.ui.art import symbols, theme
from jewel_table.ui.art.base import box, pen
from jewel_table.ui.art.illustrations import caption_of, illustrate, illustrated
from jewel_table.ui.art.lettering import Block, Style, write

Paper = Literal["A4", "Letter"]
PAPERS: dict[Paper, QPageSize.PageSizeId] = {
    "A4": QPageSize.PageSizeId.A4,
    "Letter": QPageSize.PageSizeId.Letter,
}
PLAIN, BOLD = Style(theme.BLACK), Style(theme.BLACK, bold=True)
_UNITS_TO_AN_INCH = 100
_MARGIN = 60
_LISTED_TO_A_ROW, _DRAWINGS_ACROSS = 8, 5


def _listed(face: Shown) -> str:
    return f"a {face.figure.colour} shape" if isinstance(face, Pegged) else str(face)


class Pages:
    """Puts text and tables on paper from the top down, turning the page when it is full."""

    def __init__(self, device: QPagedPaintDevice, painter: QPainter) -> None:
        self._device, self.painter = device, painter
        inches = device.pageLayout().fullRect(device.pageLayout().Unit.Inch)
        whole = QRectF(0, 0, inches.width() * _UNITS_TO_AN_INCH, inches.height() * _UNITS_TO_AN_INCH)
        self.room = whole.adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        self.top = self.room.top()
        painter.scale(*[device.logicalDpiX() / _UNITS_TO_AN_INCH] * 2)

    @property
    def left(self) -> float:
        """How much of this page's height is still free."""
        return self.room.bottom() - self.top

    def turn(self) -> None:
        self._device.newPage()
        self.top = self.room.top()

    def need(self, height: float) -> None:
        if height > self.left + 0.01 and self.top > self.room.top():
            self.turn()

    def take(self, height: float, gap: float = 0) -> QRectF:
        """The next strip across the page, on a new one if need be."""
        self.need(height)
        strip = QRectF(self.room.left(), self.top, self.room.width(), height)
        self.top += height + gap
        return strip

    def text(self, text: str, size: float = 16, style: Style = PLAIN, gap: float = 7) -> None:
        block = Block(text, size, self.room.width(), style)
        block.draw(self.painter, self.take(block.height, gap).topLeft())

    def title(self, text: str) -> None:
        self.text(text, 30, BOLD, 10)

    def heading(self, text: str, size: float = 20) -> None:
        self.top += 8
        self.need(110)
        self.text(text, size, BOLD, 5)

    def cells(
        self,
        texts: list[str],
        shares: Sequence[float],
        style: Style = PLAIN,
        least: float = 0,
        size: float = 15,
    ) -> None:
        """A row of a ruled table."""
        widths = [self.room.width() * share / sum(shares) for share in shares]
        blocks = [Block(text, size, width - 12, style) for text, width in zip(texts, widths, strict=True)]
        strip = self.take(max(least, 8 + max(block.height for block in blocks)))
        for place, block in enumerate(blocks):
            cell = QRectF(strip.left() + sum(widths[:place]), strip.top(), widths[place], strip.height())
            self.frame(cell)
            block.draw(self.painter, QPointF(cell.left() + 6, cell.center().y() - block.height / 2))

    def notes(self, jewels: Sequence[Shown], sand: Sequence[Shown]) -> None:
        """Two lists side by side, in rows short enough never to outgrow a page, and then any pictures."""
        self.need(80)
        self.cells(["Jewels", "Sand"], [1, 1], BOLD)
        for at in range(0, max(len(jewels), len(sand)), _LISTED_TO_A_ROW):
            texts = [";  ".join(map(_listed, side[at : at + _LISTED_TO_A_ROW])) for side in (jewels, sand)]
            self.cells(texts, [1, 1])
        self.top += 10
        sides, strip = zip(Kind, (jewels, sand), strict=True), QRectF()
        drawn = [(kind, face) for kind, side in sides for face in side if illustrated(face)]
        for place, (kind, face) in enumerate(drawn):
            strip = strip if place % _DRAWINGS_ACROSS else self.take(110, 8)
            left = strip.left() + place % _DRAWINGS_ACROSS * strip.width() / _DRAWINGS_ACROSS
            note = QRectF(left, strip.top(), 130, 110)
            self.frame(note)
            symbols.draw(self.painter, kind.value, note.topLeft() + QPointF(11, 11), 14, theme.BLACK)
            illustrate(self.painter, face, note.adjusted(19, 8, -7, -23), theme.BLACK, on_paper=True)
            self.write(caption_of(face), note.adjusted(4, 88, -4, -2), 14, Style(theme.BLACK, centred=True))

    def frame(self, rect: QRectF, cut: bool = False, width: float = 1) -> None:
        line = Qt.PenStyle.DashLine if cut else Qt.PenStyle.SolidLine
        box(self.painter, rect, 0, None, pen(theme.BLACK, width, line))

    def write(self, text: str, rect: QRectF, size: float, style: Style = PLAIN) -> None:
        write(self.painter, text, rect, size, style)


Job = Callable[[Pages], None]


def usual_paper() -> Paper:
    country = QLocale.Country
    letter = (country.UnitedStates, country.Canada, country.Mexico, country.Philippines)
    return "Letter" if QLocale.system().territory() in letter else "A4"


def put_on(device: QPagedPaintDevice, job: Job) -> bool:
    """False if the device could not be drawn on. The page's own margins must be nothing."""
    painter = QPainter()
    if not painter.begin(device):
        return False
    try:
        job(Pages(device, painter))
    finally:
        ended = painter.end()
    return ended


def as_pdf(job: Job, paper: Paper) -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setCreator("Jewel Table")
    writer.setPageSize(QPageSize(PAPERS[paper]))
    writer.setPageMargins(QMarginsF())
    put_on(writer, job)
    return bytes(buffer.data().data())
