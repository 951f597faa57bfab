"""What can be asked of any figure: how its lines join, and its symmetry. All of it is exact."""

import functools
from collections.abc import Callable, Iterator
from fractions import Fraction
from itertools import combinations, pairwise

from jewel_table.core.figures import Line, Peg

Point = tuple[int | Fraction, int | Fraction]


def _exactly(top: int, bottom: int) -> int | Fraction:
    """Most points are pegs, and whole numbers are much quicker."""
    return Fraction(top, bottom) if top % bottom else top // bottom


def _meeting(one: Line, other: Line) -> Point | None:
    ((x, y), (x2, y2)), ((u, v), (u2, v2)) = one, other
    dx, dy, du, dv = x2 - x, y2 - y, u2 - u, v2 - v
    whole = dx * dv - dy * du
    along, across = (u - x) * dv - (v - y) * du, (u - x) * dy - (v - y) * dx
    if whole < 0:
        whole, along, across = -whole, -along, -across
    if not (whole and 0 <= along <= whole and 0 <= across <= whole):
        return None
    return _exactly(x * whole + along * dx, whole), _exactly(y * whole + along * dy, whole)


class Network:
    """Lines, none of which continues another, joined wherever they cross or touch."""

    def __init__(self, lines: tuple[Line, ...]) -> None:
        self.lines = lines
        self._meetings = {pair: at for pair in combinations(lines, 2) if (at := _meeting(*pair))}
        stops: dict[Line, set[Point]] = {line: set(line) for line in lines}
        for (one, other), at in self._meetings.items():
            stops[one].add(at)
            stops[other].add(at)
        self.neighbours: dict[Point, list[Point]] = {}
        for points in stops.values():
            for start, end in pairwise(sorted(points)):
                self.neighbours.setdefault(start, []).append(end)
                self.neighbours.setdefault(end, []).append(start)

    @functools.cached_property
    def pieces(self) -> list[list[Point]]:
        left, pieces = set(self.neighbours), []
        while left:
            pieces.append(piece := [min(left)])
            left.remove(piece[0])
            for point in piece:
                piece += (new := left.intersection(self.neighbours[point]))
                left -= new
        return pieces

    @property
    def loose_ends(self) -> list[Point]:
        return [point for point, others in self.neighbours.items() if len(others) == 1]

    @property
    def odd_points(self) -> list[Point]:
        """A stroke has to begin or end at each of these."""
        return [point for point, others in self.neighbours.items() if len(others) % 2]

    @property
    def crossings(self) -> set[Point]:
        """Where two lines both go on. One that only touches another does not cross it."""
        return {at for (one, other), at in self._meetings.items() if at not in (*one, *other)}

    @property
    def regions(self) -> int:
        """By Euler's formula."""
        return sum(map(len, self.neighbours.values())) // 2 - len(self.neighbours) + len(self.pieces)

    @property
    def triangles(self) -> list[tuple[Point, Point, Point]]:
        """Every one that can be found, whatever runs through it."""
        met = self._meetings
        return [
            (at, met[one, third], met[other, third])
            for (one, other), at in met.items()
            for third in self.lines
            if (other, third) in met and met.get((one, third), at) != at
        ]

    @property
    def in_one_stroke(self) -> bool:
        return len(self.pieces) == 1 and len(self.odd_points) <= 2

    def stroke(self) -> list[Point]:
        """A way along every line once, for a figure that has one."""
        left = {point: sorted(others) for point, others in self.neighbours.items()}
        begun, done = [min(self.odd_points or left)], []
        while begun:
            if onward := left[begun[-1]]:
                left[onward[-1]].remove(begun[-1])
                begun.append(onward.pop())
            else:
                done.append(begun.pop())
        return done[::-1]

    @property
    def corners(self) -> list[Point]:
        """In order, if it is one closed outline."""
        simple = len(self.pieces) == 1 and all(len(others) == 2 for others in self.neighbours.values())
        return self.stroke()[:-1] if simple else []

    @functools.cached_property
    def centre(self) -> Point:
        """Every mirror line passes through it, and every turn is about it."""
        xs, ys = zip(*(peg for line in self.lines for peg in line), strict=True)
        return _exactly(sum(xs), len(xs)), _exactly(sum(ys), len(ys))

    @functools.cached_property
    def _centred(self) -> set[Line]:
        """Enlarged, so that the ends are still whole numbers."""
        scale = 2 * len(self.lines)
        u, v = (int(each * scale) for each in self.centre)
        return {
            ((x * scale - u, y * scale - v), (x2 * scale - u, y2 * scale - v))
            for (x, y), (x2, y2) in self.lines
        }

    def _kept_by(self, change: Callable[[int, int], Point]) -> bool:
        lines = self._centred
        moved = ((change(*start), change(*end)) for start, end in lines)
        return all(line in lines or line[::-1] in lines for line in moved)

    @property
    def turns(self) -> int:
        """How often it looks the same in a whole turn. On square pegs that can only be 1, 2 or 4."""
        return 4 if self._kept_by(lambda x, y: (-y, x)) else 2 if self._kept_by(lambda x, y: (-x, -y)) else 1

    @property
    def mirrors(self) -> list[Peg]:
        """The direction of each line of symmetry."""
        return [way for way in self._possible_mirrors() if self._kept_by(functools.partial(_reflected, way))]

    def _possible_mirrors(self) -> Iterator[Peg]:
        """A mirror has to take the furthest end to one that is as far."""
        far = {(x, y): x * x + y * y for line in self._centred for x, y in line}
        x, y = max(far, key=far.__getitem__)
        for (u, v), distance in far.items():
            if distance == far[x, y]:
                yield (x + u, y + v) if (u, v) != (-x, -y) else (-y, x)


def _reflected(way: Peg, x: int, y: int) -> Point:
    dx, dy = way
    twice, size = 2 * (x * dx + y * dy), dx * dx + dy * dy
    return _exactly(twice * dx - x * size, size), _exactly(twice * dy - y * size, size)
