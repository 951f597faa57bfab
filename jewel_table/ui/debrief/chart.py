"""The chart of how many rules were still possible, and the sheets that hold a question."""

from math import ceil, log10

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from jewel_table.ui.art import symbols, theme
from jewel_table.ui.art.base import Art, box, inset, pen
from jewel_table.ui.art.lettering import Style, write

_CARD_COLOURS = {True: "#2f8a5b", False: "#c9525e", None: theme.PENCIL}


class _Paper(Art, frozen=True):
    """A plain sheet to write on."""

    unit: float

    def paint(self, painter: QPainter) -> None:
        box(painter, self.rect, 8, theme.WHITE if self.stark else theme.PAPER, self.stark_edge)


class Chart(_Paper, frozen=True):
    """A bar for each clue, of how many rules were still possible after it."""

    title: str
    counts: tuple[int, ...]
    """At the start, and after each clue."""
    fits: tuple[bool, ...]
    step: int
    cards: bool
    marked: int | None = None

    def paint(self, painter: QPainter) -> None:
        super().paint(painter)
        u, room = self.unit, inset(self.rect, 12 * self.unit, 6 * self.unit)
        write(painter, self.title, room.adjusted(0, 0, 0, 28 * u - room.height()), 20 * u, Style(bold=True))
        if not self.counts:
            return
        plot = room.adjusted(74 * u, 40 * u, 0, -22 * u)
        decades = max(1, ceil(log10(max(*self.counts, 1))))

        def height(count: float) -> float:
            # One rule gets a stub, so that it can be told from none.
            return plot.height() * (log10(count) + 0.25) / (decades + 0.25) if count else 0

        for power in range(0, decades + 1, 2 if decades > 3 else 1):
            y = plot.bottom() - height(10**power)
            painter.setPen(pen("#d9d2bc", 1))
            painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
            margin = QRectF(room.left(), y - 10 * u, 70 * u, 20 * u)
            write(painter, f"{10**power:,}", margin, 16 * u, Style(theme.PENCIL, centred=True))
        jewel, sand = self.stationery.jewel.shades, self.stationery.sand.shades
        colours = _CARD_COLOURS if self.cards else {True: jewel.board, False: sand.board, None: theme.PENCIL}
        pitch = min(plot.width() / len(self.counts), 60 * u)
        bars = zip(map(height, self.counts[: self.step + 1]), (None, *self.fits), strict=False)
        for place, (tall, fits) in enumerate(bars):
            bar = QRectF(plot.left() + (place + 0.1) * pitch, plot.bottom() - tall, pitch * 0.8, tall)
            box(painter, bar, 2, colours[fits], pen(theme.BLACK, 4) if place - 1 == self.marked else None)
            if fits is not None and pitch > 9:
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
