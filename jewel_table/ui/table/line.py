"""Fitting the line, and the wrong cards that hang from it, into the room there is.

Cards in the line never overlap sideways. As it grows they get smaller, then shorter, then the line
scrolls by rows. Lengths are from the top left of the room.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil

from jewel_table.ui.art.cards import INDEX_STRIP, TALL

# Width, and height as a share of it, from the most like a card to the most compact.
Shapes = Sequence[tuple[int, float]]
SHAPES: Shapes = (
    *((width, TALL) for width in (88, 80, 72, 64, 58)),
    *((width, 1.0) for width in (58, 52)),
    *((width, 0.6) for width in (56, 52, 48, 45, 42, 39, 36)),
)
# From the back of a room only a card's top strip can be read, so these lose height before they lose width.
LEGIBLE_SHAPES: Shapes = (
    *((width, TALL) for width in (104, 92, 84)),
    (84, 1.0),
    *((width, 0.56) for width in (92, 84, 78, 72, 67, 63, 59, 56)),
)
_NARROWEST = 36
_DEPTHS = (8, 6, 4, 3, 2)


@dataclass(frozen=True)
class Place:
    left: float
    row: int


@dataclass(frozen=True)
class Line:
    width: int
    height: int
    depth: int
    """Wrong cards to a column, after which they go on in the next."""
    places: tuple[Place, ...]
    """One for each right card, and one for the next."""
    rows: tuple[float, ...]

    @property
    def pitch(self) -> float:
        return self.width * 1.16

    def hanging(self, number: int) -> tuple[float, float]:
        """Where the wrong card of that number lies, from the top left of its right card."""
        across, down = divmod(number, self.depth)
        return across * self.pitch, self.height + self.width * (0.16 + down * INDEX_STRIP)


def fit(wrong: Sequence[int], width: float, height: float, unit: float, shapes: Shapes = SHAPES) -> Line:
    """`wrong` counts the cards under each right card. The last also gets room for one more."""
    counts = [*wrong[:-1], wrong[-1] + 1] if wrong else []
    best = None
    for card_width, shape in shapes:
        size = max(_NARROWEST * min(1, unit / 0.75), card_width * unit)
        lines = list(_tries(counts, round(size), round(size * shape), width))
        if fitting := next((line for line in lines if sum(line.rows) <= height), None):
            return fitting
        best = min(lines, key=lambda line: (max(line.rows) > height, sum(line.rows)))
    assert best
    return best


def _tries(counts: Sequence[int], card_width: int, card_height: int, width: float) -> Iterator[Line]:
    """One straight column of wrong cards first, then ever shallower ones side by side."""
    tallest = max(counts, default=1)
    shallowest = ceil(tallest / max(1, int(width / (card_width * 1.16)) - 1))
    # Full-size cards are worth less than a straight column, unless the column is very long.
    depths = _DEPTHS if card_height < card_width else _DEPTHS[:3]
    for depth in dict.fromkeys([tallest, *(max(depth, shallowest) for depth in depths if depth < tallest)]):
        yield _flow(Line(card_width, card_height, depth, (), ()), counts, width)


def _flow(line: Line, counts: Sequence[int], width: float) -> Line:
    places: list[Place] = []
    rows, left = [0.0], 0.0
    for count in counts:
        across = max(1, ceil(count / line.depth))
        # Each row keeps a place spare, so that the next card always goes beside the last.
        if left and left + across * line.pitch + line.width > width:
            rows.append(0.0)
            left = 0.0
        places.append(Place(left, len(rows) - 1))
        lowest = line.hanging(min(count, line.depth) - 1)[1] if count else 0
        rows[-1] = max(rows[-1], lowest + line.height + line.width * 0.3)
        left += across * line.pitch
    places.append(Place(left, len(rows) - 1))
    return Line(line.width, line.height, line.depth, tuple(places), tuple(rows))
