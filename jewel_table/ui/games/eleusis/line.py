"""Fitting the line, and the wrong cards that hang from it, into the room there is.

Cards in the line never overlap sideways. As it grows they get smaller, then shorter, then the line
scrolls by rows. Lengths are from the top left of the room.
"""

import functools
from collections.abc import Iterator, Sequence
from math import ceil

from msgspec import Struct

from jewel_table.ui.art.cards import INDEX_STRIP, TALL

# Width, and height as a share of it, from the most like a card to the most compact.
Shapes = tuple[tuple[int, float], ...]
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
STRING_STEP, STRING_SPAN = 0.62, 3.7
"""In card widths: from one card of a string to the next, and the room for a whole one."""
_STRING_GAP = 0.16
_NARROWEST = 36
_DEPTHS = (8, 6, 4, 3, 2)


class Place(Struct, frozen=True):
    """Where a right card lies."""

    left: float
    row: int


class Line(Struct, frozen=True):
    """A size of card, and where the line's cards lie at that size."""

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

    def hanging(self, plays: Sequence[int]) -> list[tuple[float, float]]:
        """Where each card of wrong plays of those lengths lies, from the top left of their right card."""
        spots, across, filled, down, before = [], 0, 0, 0.0, 1
        for length in plays:
            # A string is never split, and stands a little apart from its neighbours.
            if filled and filled + length > self.depth:
                across, filled, down = across + 1, 0, 0.0
            down += _STRING_GAP * (filled > 0 and max(length, before) > 1)
            for _ in range(length):
                spots.append((across * self.pitch, self.height + self.width * (0.16 + down)))
                down += INDEX_STRIP
            filled, before = filled + length, length
        return spots


# A long line takes many tries, and each change at the table asks again, for each window.
@functools.lru_cache(maxsize=4)
def fit(
    wrong: tuple[tuple[int, ...], ...],
    width: float,
    height: float,
    unit: float,
    shapes: Shapes = SHAPES,
    strings: bool = False,
) -> Line:
    """`wrong` has the lengths of the plays under each right card. The last also gets room for one more card.

    With `strings`, room for one is kept at the end of the line.
    """
    plays = [*wrong[:-1], (*wrong[-1], 1)] if wrong else []
    best = None
    for card_width, shape in shapes:
        size = max(_NARROWEST * min(1, unit / 0.75), card_width * unit)
        held = string_card_width(round(size), unit) * strings
        lines = list(_tries(plays, round(size), round(size * shape), width, held))
        if fitting := next((line for line in lines if sum(line.rows) <= height), None):
            return fitting
        best = min(lines, key=lambda line: (max(line.rows) > height, sum(line.rows)))
    assert best
    return best


def string_card_width(card_width: int, unit: float) -> int:
    """Cards that are about to be judged stay readable, however small the line gets."""
    return max(card_width, round(58 * unit))


def _tries(
    plays: Sequence[Sequence[int]], card_width: int, card_height: int, width: float, held: int
) -> Iterator[Line]:
    """One straight column of wrong cards first, then ever shallower ones side by side."""
    tallest = max(map(sum, plays), default=1)
    longest = max((max(each, default=1) for each in plays), default=1)
    columns = max(1, int((width - held * (STRING_SPAN - 1)) / (card_width * 1.16)) - 1)
    # A column of strings can fall short of its depth, so a crowded one is given some to spare.
    shallowest = max(longest, ceil(tallest / columns) + (longest - 1) * (tallest > columns))
    # Full-size cards are worth less than a straight column, unless the column is very long.
    depths = _DEPTHS if card_height < card_width else _DEPTHS[:3]
    for depth in dict.fromkeys([tallest, *(max(depth, shallowest) for depth in depths if depth < tallest)]):
        yield _flow(Line(card_width, card_height, depth, (), ()), plays, width, held)


def _flow(line: Line, plays: Sequence[Sequence[int]], width: float, held: int) -> Line:
    places: list[Place] = []
    rows, left = [0.0], 0.0
    for number, lengths in enumerate(plays, 1):
        spots = line.hanging(lengths) or [(0.0, 0.0)]
        taken, last = spots[-1][0] + line.pitch, number == len(plays)
        # Each row keeps a place spare, so that the next play always goes beside the last.
        if left and left + taken + max(line.width, held * STRING_SPAN * last) > width:
            rows.append(0.0)
            left = 0.0
        places.append(Place(left, len(rows) - 1))
        lowest = max(down for _, down in spots) + line.height + line.width * 0.3
        rows[-1] = max(rows[-1], lowest, held * (TALL + 0.6) * last)
        left += taken
    places.append(Place(left, len(rows) - 1))
    return Line(line.width, line.height, line.depth, tuple(places), tuple(rows))
