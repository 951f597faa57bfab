"""The chart of what each clue ruled out, and the sheets that hold a question."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from jewel_table.ui.art import symbols, theme
from jewel_table.ui.art.base import Art, box, inset, pen
from jewel_table.ui.art.lettering import Style, write

_CARD_COLOURS = {True: "#2f8a5b", False: "#c9525e"}


class _Paper(Art, frozen=True):
    """A plain sheet to write on."""

    unit: float

    def paint(self, painter: QPainter) -> None:
        box(painter, self.rect, 8, theme.WHITE if self.stark else theme.PAPER, self.stark_edge)


class Chart(_Paper, frozen=True):
    """A bar for each clue, of the share that it ruled out of what had seemed likely."""

    title: str
    shares: tuple[float, ...]
    """For the clues so far."""
    fits: tuple[bool, ...]
    cards: bool
    marked: int | None = None

    def paint(self, painter: QPainter) -> None:
        super().paint(painter)
        u, room = self.unit, inset(self.rect, 12 * self.unit, 6 * self.unit)
        write(painter, self.title, room.adjusted(0, 0, 0, 28 * u - room.height()), 20 * u, Style(bold=True))
        if not self.shares:
            return
        plot = room.adjusted(50 * u, 40 * u, 0, -22 * u)
        for share, words in ((0, "none"), (0.5, "half"), (1, "all")):
            y = plot.bottom() - plot.height() * share
            painter.setPen(pen("#d9d2bc", 1))
            painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
            margin = QRectF(room.left(), y - 10 * u, 46 * u, 20 * u)
            write(painter, words, margin, 16 * u, Style(theme.PENCIL, centred=True))
        jewel, sand = self.stationery.jewel.shades, self.stationery.sand.shades
        colours = _CARD_COLOURS if self.cards else {True: jewel.board, False: sand.board}
        pitch = min(plot.width() / max(1, len(self.fits)), 60 * u)
        for place, (share, fits) in enumerate(zip(self.shares, self.fits, strict=False)):
            tall = max(2, plot.height() * share)
            bar = QRectF(plot.left() + (place + 0.1) * pitch, plot.bottom() - tall, pitch * 0.8, tall)
            box(painter, bar, 2, colours[fits], pen(theme.BLACK, 4) if place == self.marked else None)
            if pitch > 9:
                sign = ("cross", "tick")[fits] if self.cards else ("sand", "jewel")[fits]
                below = QPointF(bar.center().x(), plot.bottom() + 12 * u)
                symbols.draw(painter, sign, below, min(15 * u, pitch * 0.8), colours[fits])


class Topic(_Paper, frozen=True):
    """A question, and the computer's answer once it has been opened."""

    question: str
    answer: str
    footnote: str

    def paint(self, painter: QPainter) -> None:
        super().paint(painter)
        u, room = self.unit, inset(self.rect, 14 * self.unit, 6 * self.unit)
        footing = min(22 * u, room.height() * 0.35) if self.footnote else 0
        foot = room.adjusted(0, room.height() - footing, 0, 0)
        head = room.adjusted(0, 0, 0, 32 * u - room.height() if self.answer else -foot.height())
        write(painter, self.question, head, (22 if self.answer else 26) * u, Style(theme.RUST, bold=True))
        if self.answer:
            body = QRectF(head.bottomLeft(), foot.topRight())
            write(painter, self.answer.replace("\n", "\u2028\u2028"), body, 32 * u, Style())
        if self.footnote:
            write(painter, self.footnote, foot, 16 * u, Style(theme.PENCIL))
