"""Where the cards of a hand lie. A large hand goes in rows, so that every rank and suit still shows."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QPointF, QRectF

from jewel_table.core.cards import CardId
from jewel_table.ui.art.cards import TALL

# Rows, and the width of a card.
_SPREADS = ((1, 90), (1, 82), (2, 64), (3, 49))
# In card widths: the corner with the rank and suit, and the step between cards that have room to spare.
_INDEX_ACROSS, _INDEX_DOWN, _LOOSE = 0.42, 0.74, 0.875


def in_order(hand: Sequence[CardId], order: Sequence[CardId]) -> list[CardId]:
    """As its owner arranged it, with new cards on the right."""
    return sorted(hand, key=lambda card: order.index(card) if card in order else len(order))


class Fan:
    """The places of a hand's cards."""

    def __init__(self, cards: int, room: QRectF, u: float) -> None:
        span = room.width() - 16 * u
        for rows, size in _SPREADS:
            across, self.width = max(1, ceil(cards / rows)), round(size * u)
            step = min(self.width * _LOOSE, (span - self.width) / max(1, across - 1))
            if step >= self.width * _INDEX_ACROSS:
                break
        self.height = round(self.width * TALL)
        self.places: list[tuple[QPointF, float]] = []
        """The centre and tilt of each card."""
        middle = (across - 1) / 2
        for place in range(cards):
            row, column = divmod(place, across)
            sway = (column - middle) / max(3, middle) * (rows == 1)
            down = (row - (rows - 1) / 2) * self.width * _INDEX_DOWN + (sway**2 * 11 - 1) * u
            self.places.append((room.center() + QPointF((column - middle) * step, down), round(sway * 7, 1)))

    def nearest(self, at: QPointF) -> int:
        return min(range(len(self.places)), key=lambda place: (self.places[place][0] - at).manhattanLength())
