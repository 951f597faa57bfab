"""Drawings on notes: strokes of whole-number points, stored flat as x, y, x, y…"""

from collections.abc import Sequence
from math import hypot

from jewel_table.core import limits
from jewel_table.core.errors import IllegalMove

WIDTH, HEIGHT = 1000, 750
_TOLERANCE = 2.5

Point = tuple[float, float]
Stroke = tuple[int, ...]
Drawing = tuple[Stroke, ...]


def check_drawing(drawing: Drawing) -> None:
    points, limit = sum(map(len, drawing)) // 2, limits.DRAWING_POINTS
    if points > limit:
        raise IllegalMove(f"The drawing would have {points:,} points, and the limit is {limit:,}.")
    for stroke in drawing:
        if not stroke or len(stroke) % 2:
            raise IllegalMove("The drawing has a broken stroke.")
        if min(stroke) < 0 or max(stroke[::2]) > WIDTH or max(stroke[1::2]) > HEIGHT:
            raise IllegalMove("The drawing runs off the note.")


def simplified(trail: Sequence[Point]) -> Stroke:
    """A pen's trail, kept on the note, less the points that add nothing to its shape (Douglas–Peucker)."""
    points = [(min(max(x, 0), WIDTH), min(max(y, 0), HEIGHT)) for x, y in trail]
    kept = {0, len(points) - 1}
    spans = [(0, len(points) - 1)]
    while spans:
        first, last = spans.pop()
        gaps = ((_gap(points[at], points[first], points[last]), at) for at in range(first + 1, last))
        gap, farthest = max(gaps, default=(0.0, first))
        if gap > _TOLERANCE:
            kept.add(farthest)
            spans += [(first, farthest), (farthest, last)]
    return tuple(round(value) for at in sorted(kept) for value in points[at])


def _gap(point: Point, start: Point, end: Point) -> float:
    dx, dy = end[0] - start[0], end[1] - start[1]
    px, py = point[0] - start[0], point[1] - start[1]
    along = min(max((px * dx + py * dy) / (dx * dx + dy * dy), 0), 1) if dx or dy else 0
    return hypot(px - along * dx, py - along * dy)
