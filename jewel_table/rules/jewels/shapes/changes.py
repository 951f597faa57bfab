"""The figures that are nearly a given one."""

from collections.abc import Iterator
from itertools import combinations

from jewel_table.core import limits
from jewel_table.core.figures import COLOURS, PEGS, READY_MADE, Figure, Line, Peg

_STEPS = [(0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1)]


def _around(peg: Peg, distance: int) -> Iterator[Peg]:
    near = ((peg[0] + distance * dx, peg[1] + distance * dy) for dx, dy in _STEPS)
    return ((x, y) for x, y in near if 0 <= x < PEGS and 0 <= y < PEGS)


def _relined(lines: tuple[Line, ...]) -> Iterator[list[Line]]:
    corners = sorted({peg for line in lines for peg in line})

    def moved(distance: int) -> Iterator[list[Line]]:
        for peg in corners:
            for to in _around(peg, distance):
                yield [(to if start == peg else start, to if end == peg else end) for start, end in lines]

    yield from moved(1)
    yield from ([each for each in lines if each != line] for line in lines)
    yield from ([*lines, pair] for pair in combinations(corners, 2))
    yield from ([*lines, (peg, to)] for peg in corners for to in _around(peg, 2))
    # A band that is caught on one more peg has one more corner.
    for start, end in lines:
        others = [each for each in lines if each != (start, end)]
        for peg in _around(((start[0] + end[0]) // 2, (start[1] + end[1]) // 2), 1):
            yield [*others, (start, peg), (peg, end)]
    # One that slips off a peg has one fewer.
    for peg in corners:
        if len(ends := [end for line in lines if peg in line for end in line if end != peg]) == 2:
            yield [*(each for each in lines if peg not in each), (ends[0], ends[1])]
    yield from moved(2)


def is_plain(figure: Figure) -> bool:
    """No two lines meet so nearly straight, or so sharply, that they could be taken for one."""
    for one, other in combinations(figure.lines, 2):
        (dx, dy), (du, dv) = ((x2 - x, y2 - y) for (x, y), (x2, y2) in (one, other))
        if set(one) & set(other) and 4 * abs(dx * dv - dy * du) < abs(dx * du + dy * dv):
            return False
    return True


def changes(figure: Figure) -> Iterator[Figure]:
    """Another colour, a corner moved by one peg, a line more or less, and so on to larger changes."""
    yield from (figure._replace(colour=colour) for colour in COLOURS if colour != figure.colour)
    if figure.ready_made:
        yield from (figure._replace(ready_made=name) for name in READY_MADE if name != figure.ready_made)
    for lines in _relined(figure.lines):
        changed = Figure.of_bands(lines, figure.colour)
        if changed.lines and changed != figure and len(changed.text) <= limits.NOTE:
            yield changed
