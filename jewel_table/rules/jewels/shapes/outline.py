"""What can be asked of one closed outline: its sides, its angles and its school names."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from fractions import Fraction
from math import comb, gcd

from jewel_table.core.figures import Peg

BY_SIDES = {
    3: "triangle",
    4: "quadrilateral",
    5: "pentagon",
    6: "hexagon",
    7: "heptagon",
    8: "octagon",
    9: "nonagon",
    10: "decagon",
}
ANGLES = ("right", "acute", "obtuse", "reflex")


def most_alike(values: Iterable[Hashable]) -> int:
    return max(Counter(values).values())


class Outline:
    """Side n runs from corner n to the next, and angle n is at corner n."""

    def __init__(self, corners: Sequence[Peg]) -> None:
        self.corners = corners
        self.sides = list(zip(corners, (*corners[1:], corners[0]), strict=True))
        steps = [(x2 - x, y2 - y) for (x, y), (x2, y2) in self.sides]
        twice = sum(x * y2 - x2 * y for (x, y), (x2, y2) in self.sides)
        self.area = Fraction(abs(twice), 2)
        self.lengths = [dx * dx + dy * dy for dx, dy in steps]
        """Squared, so that they are whole."""
        self.slopes = [max(_lowest(dx, dy), _lowest(-dx, -dy)) for dx, dy in steps]
        self.sizes = [
            _lowest(-(dx * du + dy * dv), (dx * dv - dy * du) * (1 if twice > 0 else -1))
            for (dx, dy), (du, dv) in zip((steps[-1], *steps), steps, strict=False)
        ]
        """Of each inside angle, its cosine and sine as a ratio. Equal angles have the same."""
        self.angles = [
            "reflex" if sine < 0 else "acute" if cosine > 0 else "obtuse" if cosine else "right"
            for cosine, sine in self.sizes
        ]

    @property
    def parallel_pairs(self) -> int:
        return sum(comb(alike, 2) for alike in Counter(self.slopes).values())

    def names(self) -> Iterator[str]:
        """Inclusively: a square is also a rectangle, a rhombus, a parallelogram, a kite and a trapezium."""
        sides, equal = len(self.sides), most_alike(self.lengths)
        if sides in BY_SIDES:
            yield BY_SIDES[sides]
        if sides == 3:
            yield "isosceles" if equal > 1 else "scalene"
            yield from ["right-triangle"] * ("right" in self.angles)
        elif sides == 4:
            a, b, c, d = self.lengths
            cornered = set(self.angles) == {"right"}
            holds = {
                "trapezium": self.parallel_pairs > 0,
                "parallelogram": self.parallel_pairs == 2,
                "rhombus": equal == 4,
                "rectangle": cornered,
                "square": cornered and equal == 4,
                "kite": (a, c) in ((b, d), (d, b)) and "reflex" not in self.angles,
            }
            yield from filter(holds.__getitem__, holds)


def _lowest(one: int, other: int) -> Peg:
    common = gcd(one, other)
    return one // common, other // common
