"""The marks on a figure that show what a rule asked of it."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import pairwise
from math import atan2, cos, dist, pi, sin

from jewel_table.core.figures import COLOURS, REGULAR, Figure, Spot
from jewel_table.core.reasons import Path, Why
from jewel_table.rules.jewels.shapes import facts
from jewel_table.rules.jewels.shapes.network import Network, Point
from jewel_table.rules.jewels.shapes.outline import ANGLES, BY_SIDES
from jewel_table.rules.values import as_decimal

_SIGN = 0.6
"""The size of the square in a right angle, in pegs."""
_SHOWN_BY = {
    **dict.fromkeys(BY_SIDES.values(), ("sides",)),
    **dict.fromkeys(("half-turn", "quarter-turn"), ("turns",)),
    **dict.fromkeys(("convex", "concave"), ("reflex",)),
    **dict.fromkeys(("isosceles", "scalene", "equilateral", "rhombus", "kite"), ("equal-sides",)),
    **dict.fromkeys(("sides-equal", "opposite-equal"), ("equal-sides",)),
    **dict.fromkeys(("parallelogram", "trapezium", "opposite-parallel"), ("parallel",)),
    **dict.fromkeys(("regular", "irregular"), ("equal-sides", "equal-angles")),
    **{f"all-{kind}": (kind,) for kind in ANGLES},
    "angles-equal": ("equal-angles",),
    **dict.fromkeys(("rectangle", "right-triangle"), ("right",)),
    "square": ("right", "equal-sides"),
    "outline": ("loose-ends", "regions"),
    "polygon": ("loose-ends", "regions"),
}
_SHORT = {"crossings": "crossing|crossings", "triangles": "triangle|triangles", "pieces": "piece|pieces"}
_SHORT["parallel"] = "parallel pair|parallel pairs"


def _spots(points: Iterable[Point]) -> Path:
    return tuple((float(x), float(y)) for x, y in points)


def _from(spot: Spot, way: float, far: float) -> Spot:
    return spot[0] + far * cos(way), spot[1] + far * sin(way)


def _way(start: Spot, end: Spot) -> float:
    return atan2(end[1] - start[1], end[0] - start[0])


def _middle(spots: Sequence[Spot]) -> Spot:
    return sum(x for x, _ in spots) / len(spots), sum(y for _, y in spots) / len(spots)


def _groups(values: Sequence[Hashable]) -> list[int]:
    """For each, the number of the group of those that are alike, or 0 if it has no fellow."""
    shared = [value for value, count in Counter(values).most_common() if count > 1]
    return [shared.index(value) + 1 if value in shared else 0 for value in values]


class Marks:
    """Of one figure. These only show what is already known, so they need not be exact."""

    def __init__(self, figure: Figure) -> None:
        self._facts = facts.facts_of(figure)
        self._network = Network(figure.lines)
        self._outline = facts.outline_of(self._network) if figure.lines else None
        [self._path, *_] = figure.paths
        corners = (
            self._outline.corners
            if self._outline
            else self._path[:-1]
            if figure.ready_made in REGULAR
            else ()
        )
        self._corners: Sequence[Spot] = corners
        self._sides = list(pairwise((*corners, *corners[:1])))

    def of(self, name: str) -> Why:
        """For a label or a measure."""
        labels = self._facts.labels
        if name in COLOURS:
            return Why()
        if name in facts.OF_OUTLINES and "outline" not in labels:
            return Why("not one outline")
        if name == "one-stroke":
            return self._stroke()
        if name in ("curved", "circle", "oval", "semicircle") or (
            name in _SHOWN_BY and "curved" in labels and name in facts.OF_OUTLINES
        ):
            return Why("curved" if "curved" in labels else "all straight")
        if name in _SHOWN_BY:
            first, *others = map(self.of, _SHOWN_BY[name])
            return first.beside(others[0]) if others else first
        return self._drawn(name)._replace(words=self._counted(name))

    def _counted(self, name: str) -> str:
        amounts = self._facts.amounts[name]
        if len(amounts) != 1:
            return "endlessly many" if facts.ENDLESS in amounts else ""
        if name == "turns":
            return f"the same {amounts[0]} ways round" if amounts[0] > 1 else "changes when turned"
        if name == "area":
            return f"{as_decimal(amounts[0])} squares"
        words = (facts.COUNTS | facts.OUTLINE_COUNTS | _SHORT)[name].split("|")
        return f"{amounts[0] or 'no'} {words[amounts[0] != 1]}"

    def _stroke(self) -> Why:
        network = self._network
        if "one-stroke" in self._facts.labels:
            return Why("one stroke", trail=_spots(network.stroke()) if network.lines else tuple(self._path))
        if network.pieces[1:]:
            return self.of("pieces")
        return Why(f"stuck in {len(network.odd_points)} places", rings=_spots(network.odd_points))

    def _drawn(self, name: str) -> Why:
        network, outline = self._network, self._outline
        match name:
            case "mirrors":
                return Why(mirrors=tuple(self._mirrors()))
            case "loose-ends" | "crossings":
                return Why(
                    rings=_spots(network.loose_ends if name == "loose-ends" else sorted(network.crossings))
                )
            case "turns" if self._facts.amounts[name][0] > 1:
                return Why(rings=(self._centre,))
            case "pieces" if network.lines:
                return Why(numbered=_spots(piece[0] for piece in network.pieces))
            case "lines" if network.lines:
                return Why(numbered=tuple(map(_middle, network.lines)))
            case "sides" | "lines":
                return Why(numbered=tuple(map(_middle, self._sides)))
            case "corners":
                return Why(numbered=tuple(self._corners))
            case "triangles":
                return Why(signs=tuple(_spots((*each, each[0])) for each in network.triangles[:1]))
            case "equal-sides":
                return self._ticked(_groups(outline.lengths if outline else [0] * len(self._sides)), 0)
            case "parallel":
                slopes = [round(_way(*side) % pi, 6) % round(pi, 6) for side in self._sides]
                return self._ticked(_groups(outline.slopes if outline else slopes), 0.2)
            case "equal-angles":
                groups = _groups(outline.sizes if outline else [0] * len(self._corners))
                return Why(
                    rings=tuple(at for at, group in zip(self._corners, groups, strict=True) if group == 1)
                )
            case _ if name in ANGLES:
                return self._angles(name)
        return Why()

    @property
    def _centre(self) -> Spot:
        return _spots([self._network.centre])[0] if self._network.lines else _middle(self._path[:-1])

    def _mirrors(self) -> Iterator[Path]:
        count = min(int(self._facts.amounts["mirrors"][0]), 8)
        ways = [pi / 2 + pi * step / count for step in range(count)]
        for way in [atan2(y, x) for x, y in self._network.mirrors] if self._network.lines else ways:
            yield _from(self._centre, way, -9), _from(self._centre, way, 9)

    def _angles(self, kind: str) -> Why:
        corners = self._corners
        kinds = (
            self._outline.angles
            if self._outline
            else [kind * bool(self._facts.amounts[kind][0])] * len(corners)
        )
        found = [at for at, each in enumerate(kinds) if each == kind]
        if kind != "right":
            return Why(rings=tuple(corners[at] for at in found))
        signs = []
        for at in found:
            ends = corners[at - 1], corners[(at + 1) % len(corners)]
            size = min(_SIGN, *(dist(corners[at], end) * 0.45 for end in ends))
            one, other = (_way(corners[at], end) for end in ends)
            start = _from(corners[at], one, size)
            signs.append((start, _from(start, other, size), _from(corners[at], other, size)))
        return Why(signs=tuple(signs))

    def _ticked(self, groups: Sequence[int], lean: float) -> Why:
        """As at school: equal sides have the same number of ticks, and parallel ones of arrowheads."""
        signs = []
        for side, group in zip(self._sides, groups, strict=True):
            way = _way(*sorted(side))
            for tick in range(group):
                tip = _from(_middle(side), way, (tick - (group - 1) / 2) * 0.3)
                back = _from(tip, way, -lean * 1.5)
                signs.append((_from(back, way + pi / 2, 0.35), tip, _from(back, way - pi / 2, 0.35)))
        return Why(signs=tuple(signs))
