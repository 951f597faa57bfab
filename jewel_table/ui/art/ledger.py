"""A list of attempts with their outcomes: the CAMPSITE, and a class's guesses."""

from collections.abc import Sequence

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from jewel_table.core.cards import Card
from jewel_table.ui.art import symbols, theme
from jewel_table.ui.art.base import Art, pen
from jewel_table.ui.art.lettering import Block, Style


class Entry(Struct, frozen=True):
    """One attempt, and what came of it."""

    text: str
    outcome: str
    right: bool | None
    printed: bool = False
    """Never struck out, so that it can be read from across a room."""
    cards: tuple[Card, ...] = ()


def _blocks(entry: Entry, size: float, width: float, on_felt: bool, stark: bool) -> tuple[Block, Block]:
    ink, pencil = (theme.WHITE, theme.FELT_CHALK) if on_felt else (theme.INK, theme.PENCIL)
    if stark:
        ink = pencil = theme.BLACK
    failed = entry.right is False
    return (
        Block(entry.text, size, width - size, Style(pencil if failed else ink, bold=not failed)),
        Block(entry.outcome, size * (0.82 if entry.printed else 0.72), width - size, Style(pencil)),
    )


def _height(entry: Entry, size: float, width: float) -> float:
    blocks = _blocks(entry, size, width, on_felt=False, stark=False)
    return sum(block.height for block in blocks) + size * 0.35


def last_that_fit(entries: Sequence[Entry], room: QRectF, size: float) -> int:
    used = 0.0
    for number, entry in enumerate(reversed(entries)):
        used += _height(entry, size, room.width())
        if used > room.height():
            return number
    return len(entries)


class Ledger(Art, frozen=True):
    """Attempts written one under another."""

    entries: tuple[Entry, ...]
    size: float
    on_felt: bool
    casts_shadow = False

    def paint(self, painter: QPainter) -> None:
        top, size = 0.0, self.size
        for entry in self.entries:
            text, outcome = _blocks(entry, size, self.width, self.on_felt, self.stark)
            text.draw(painter, QPointF(size, top))
            outcome.draw(painter, QPointF(size, top + text.height))
            if entry.right is not None:
                symbols.verdict(painter, entry.right, QPointF(size * 0.36, top + size * 0.6), size * 0.72)
            if entry.right is False and not (self.stark or entry.printed):
                # Thin and faint, because a failed attempt is still evidence to be read.
                red = theme.tint("#ff9aa2" if self.on_felt else theme.RED, 130)
                painter.setPen(pen(red, max(1, size / 20)))
                for line in text.lines:
                    y = top + line.center().y() + size * 0.1
                    painter.drawLine(QPointF(size + line.left(), y), QPointF(size + line.right(), y))
            top += _height(entry, size, self.width)
