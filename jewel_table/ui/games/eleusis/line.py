"""Fitting the line, and the wrong cards that hang from it, into the room there is.

The line is a run of equal cells, so a card that has been laid keeps its place while the line grows. Wrong
cards that are too many for one cell go on in the next. Lengths are from the top left of the room.
"""

import functools
from collections.abc import Iterator, Sequence

from msgspec import Struct

from jewel_table.ui.art.cards import INDEX_STRIP, LAP, TALL

Wrong = tuple[tuple[int, ...], ...]
"""For each right card, the lengths of the wrong plays under it."""

STRING_STEP = 0.62
"""From one card of a string to the next, in card widths."""
# Width, and height as a share of it. From the back of a room only a card's top strip can be read.
LEGIBLE_SHAPES = (
    *((width, TALL) for width in (92, 74, 62)),
    *((width, 0.56) for width in (72, 62, 56)),
)
_LARGE, _SMALL, _NARROWEST, _NARROWEST_STRIP = 78, 58, 48, 36
_HANGING = 0.76
_DEPTHS = (8, 6, 4, 3, 2)


class Size(Struct, frozen=True):
    """One way to lay cards."""

    width: int
    height: int
    depth: int
    """Wrong cards to a cell."""
    lapped: bool = False
    """They overlap sideways and carry tokens, and the wrong ones are smaller."""
    one_row: bool = False

    @property
    def pitch(self) -> float:
        return self.width * (LAP + 0.02 if self.lapped else 1.16)

    @property
    def beyond(self) -> float:
        """From the last card to the empty place after it."""
        return self.width * (1.1 if self.lapped else 1.16)

    @property
    def headroom(self) -> float:
        return self.width * 0.16 * self.lapped

    @property
    def wrong(self) -> tuple[int, int]:
        scale = _HANGING if self.lapped else 1
        return round(self.width * scale), round(self.height * scale)

    def hanging(self, plays: Sequence[int]) -> list[float]:
        """How far below the top of the right card each card of those wrong plays lies."""
        tops, down, before = list[float](), self.height + self.width * (0.22 if self.lapped else 0.16), 1
        for length in plays:
            # With no tokens to tell them by, a string stands a little apart from its neighbours.
            down += self.width * 0.16 * (bool(tops) and max(length, before) > 1 and not self.lapped)
            for _ in range(length):
                tops.append(down)
                down += self.wrong[0] * INDEX_STRIP
            before = length
        return tops

    def tall(self, plays: Sequence[int]) -> float:
        lowest = self.hanging(plays)[-1] + self.wrong[1] if plays else self.height
        return self.headroom + lowest + self.width * (0.06 if self.lapped else 0.3)

    @property
    def tallest(self) -> float:
        return self.tall([1] * self.depth)


class Cell(Struct, frozen=True):
    """A right card's place, or one that only carries on with the wrong cards under it."""

    column: int
    plays: range
    """Which of that card's wrong plays hang here."""


class Line(Struct, frozen=True):
    """The cells of a line at one size. The last has room for one more wrong card."""

    size: Size
    cells: tuple[Cell, ...]
    across: int
    heights: tuple[float, ...]

    @property
    def step(self) -> int:
        """The cells that go out of sight at once. A lone row keeps most of its own, to play on from."""
        return max(1, self.across // 3) if self.size.one_row else self.across

    def rows(self, first: int, height: float) -> Iterator[tuple[range, float]]:
        """The cells of each row that fits, from that cell on, with the row's top."""
        top = 0.0
        for start in range(first, len(self.cells), self.across):
            cells = range(start, min(start + self.across, len(self.cells)))
            tall = max(self.heights[start : cells.stop])
            if top and (self.size.one_row or top + tall > height):
                return
            yield cells, top
            top += tall

    def first_in_sight(self, height: float) -> int:
        """When the end of the line is."""
        starts = range(0, len(self.cells), self.step)
        return next((at for at in starts if [*self.rows(at, height)][-1][0].stop == len(self.cells)), 0)


def real_sizes(height: float, unit: float, longest_play: int) -> tuple[Size, ...]:
    """Cards of their true shape: large while one row holds them, and from then on small.

    They grow more slowly than the window does, so that a larger one shows more of the line.
    """
    scale = min(unit, unit**0.5)

    def largest(width: float, depth: int, rows: int) -> Size | None:
        widths = range(max(_NARROWEST, round(width * scale)), _NARROWEST - 1, -1)
        sizes = (Size(each, round(each * TALL), depth, True, rows == 1) for each in widths)
        return next((size for size in sizes if rows * size.tallest <= height), None)

    def in_one_row(width: float) -> Size:
        shallow = largest(width, longest_play, 1)
        own = shallow.width if shallow else _NARROWEST
        sizes = [Size(own, round(own * TALL), depth, True, True) for depth in range(longest_play, 9)]
        return max(sizes, key=lambda size: size.depth * (size.tallest <= height))

    return in_one_row(_LARGE), largest(_SMALL, max(2, longest_play), 2) or in_one_row(_SMALL)


def strip_sizes(wrong: Wrong, unit: float, shapes: Sequence[tuple[int, float]]) -> tuple[Size, ...]:
    """Cards that lose height rather than get too narrow, so that a class can read them all."""
    tallest, sizes = max(map(sum, wrong), default=0) + 1, list[Size]()
    for card_width, shape in shapes:
        width = max(_NARROWEST_STRIP * min(1, unit / 0.75), card_width * unit)
        # Full-size cards are worth less than a straight column, unless the column is very long.
        depths = [depth for depth in (_DEPTHS if shape < 1 else _DEPTHS[:3]) if depth < tallest]
        sizes += [Size(round(width), round(width * shape), depth) for depth in (tallest, *depths)]
    return tuple(sizes)


# Each change at the table asks again, for each window.
@functools.lru_cache(maxsize=4)
def fit(wrong: Wrong, width: float, height: float, sizes: tuple[Size, ...], longest_play: int = 1) -> Line:
    """At the first size that shows it all, or else at the narrowest, where it scrolls."""
    plays, lines = [*wrong[:-1], (*wrong[-1], 1)] if wrong else [], []
    for size in sizes:
        spare = size.beyond + size.width * (1 + STRING_STEP * (longest_play - 1))
        line = _flow(plays, size, max(1, int((width - spare) / size.pitch) + 1))
        if max(line.heights, default=0) <= height and not line.first_in_sight(height):
            return line
        lines.append(line)
    if sizes[-1].lapped:
        return lines[-1]
    return min(
        (line for line in lines if line.size.width == sizes[-1].width),
        key=lambda line: (max(line.heights) > height, line.cells[line.first_in_sight(height)].column),
    )


def _flow(plays: Sequence[Sequence[int]], size: Size, across: int) -> Line:
    cells = []
    for column, lengths in enumerate(plays):
        first = filled = 0
        for number, length in enumerate(lengths):
            # A string is never split.
            if filled and filled + length > size.depth:
                cells.append(Cell(column, range(first, number)))
                first, filled = number, 0
            filled += length
        cells.append(Cell(column, range(first, len(lengths))))
    heights = [size.tall(plays[cell.column][cell.plays.start : cell.plays.stop]) for cell in cells]
    if size.lapped and heights:
        # Or the rows would scroll to and fro as the last one fills.
        heights[-1] = size.tallest
    return Line(size, tuple(cells), across, tuple(heights))


def string_card_width(card_width: int, unit: float) -> int:
    """Cards that are about to be judged stay readable, however small the line gets."""
    return max(card_width, round(58 * unit))
