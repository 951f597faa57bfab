"""All that a rule can ask of a figure, by the names that meanings keep."""

import functools
from fractions import Fraction
from typing import NamedTuple

from jewel_table.core.figures import COLOURS, REGULAR, Figure, Line
from jewel_table.rules.jewels.shapes.network import Network
from jewel_table.rules.jewels.shapes.outline import ANGLES, BY_SIDES, Outline, most_alike
from jewel_table.rules.wording.english import an

ENDLESS = 720_720
"""A circle's lines of symmetry."""

COUNTS = {
    "pieces": "separate piece|separate pieces",
    "loose-ends": "loose end|loose ends",
    "crossings": "place where lines cross|places where lines cross",
    "regions": "closed space|closed spaces",
    "lines": "straight line|straight lines",
    "triangles": "triangle in it|triangles in it",
    "mirrors": "line of symmetry|lines of symmetry",
}
OUTLINE_COUNTS = {
    "sides": "side|sides",
    "corners": "corner|corners",
    **{kind: f"{kind} angle|{kind} angles" for kind in ANGLES},
    "equal-sides": "equal side|equal sides",
    "equal-angles": "equal angle|equal angles",
    "parallel": "pair of parallel sides|pairs of parallel sides",
}
AMOUNTS = {"turns": "its order of rotational symmetry", "area": "its area in squares"}
LABELS = {
    **{colour: f"it is {colour}" for colour in COLOURS},
    "one-stroke": "it can be drawn without lifting the pencil or going over a line twice",
    "curved": "it has a curve",
    "half-turn": "it looks the same after a half turn",
    "quarter-turn": "it looks the same after a quarter turn",
    "outline": "it is one closed outline",
    "polygon": "it is a polygon",
}
_NAMES = "square rectangle rhombus parallelogram trapezium kite circle oval semicircle"
OUTLINE_LABELS = {
    **{name: f"it is {an(name)}" for name in (*BY_SIDES.values(), *_NAMES.split())},
    **{kind: f"it is {an(kind)} triangle" for kind in ("isosceles", "scalene", "equilateral")},
    **{kind: f"it is {kind}" for kind in ("convex", "concave", "regular", "irregular")},
    "right-triangle": "it is a right-angled triangle",
    "sides-equal": "it has all its sides the same length",
    "angles-equal": "it has all its angles the same size",
    "opposite-parallel": "it has its opposite sides parallel",
    "opposite-equal": "it has its opposite sides the same length",
    **{f"all-{kind}": f"it has only {kind} angles" for kind in ANGLES[:3]},
}
OF_OUTLINES = {*OUTLINE_COUNTS, "area", *OUTLINE_LABELS}
"""These are false of any other figure."""

Amount = int | Fraction


class Facts(NamedTuple):
    amounts: dict[str, tuple[Amount, ...]]
    """Each has several values if people would differ, as over a circle's sides, and none if it is unknown."""
    labels: frozenset[str]
    unclear: frozenset[str] = frozenset()


def _facts(amounts: dict[str, Amount], labels: set[str]) -> Facts:
    """With whatever follows from those."""
    follows = {"half-turn": amounts["turns"] % 2 == 0, "quarter-turn": amounts["turns"] % 4 == 0}
    if "polygon" in labels:
        sides, angles = (amounts[f"equal-{part}"] == amounts["sides"] for part in ("sides", "angles"))
        follows |= {"sides-equal": sides, "angles-equal": angles, "outline": True}
        follows |= {"regular": sides and angles, "irregular": not (sides and angles)}
        follows |= {"concave": amounts["reflex"] > 0, "convex": not amounts["reflex"]}
        follows |= {f"all-{kind}": amounts[kind] == amounts["corners"] for kind in ANGLES[:3]}
        # One side is equal to no other.
        amounts |= {name: 0 for name in ("equal-sides", "equal-angles") if amounts[name] == 1}
    every_label = frozenset({*labels, *filter(follows.__getitem__, follows)})
    return Facts({name: (amount,) for name, amount in amounts.items()}, every_label)


def outline_of(network: Network) -> Outline | None:
    return Outline([(int(x), int(y)) for x, y in corners]) if (corners := network.corners) else None


def _of_lines(lines: tuple[Line, ...]) -> Facts:
    network = Network(lines)
    labels = {"one-stroke"} if network.in_one_stroke else set()
    amounts: dict[str, Amount] = {
        "pieces": len(network.pieces),
        "loose-ends": len(network.loose_ends),
        "crossings": len(network.crossings),
        "regions": network.regions,
        "lines": len(lines),
        "triangles": len(network.triangles),
        "mirrors": len(network.mirrors),
        "turns": network.turns,
    }
    if outline := outline_of(network):
        labels |= {"polygon", *outline.names()}
        amounts |= {kind: outline.angles.count(kind) for kind in ANGLES}
        amounts |= {"sides": len(lines), "corners": len(lines), "area": outline.area}
        amounts |= {"equal-sides": most_alike(outline.lengths), "equal-angles": most_alike(outline.sizes)}
        amounts["parallel"] = outline.parallel_pairs
        facing: dict[str, list[object]] = {
            "opposite-parallel": [*outline.slopes],
            "opposite-equal": [*outline.lengths],
        }
        labels |= {label for label, each in facing.items() if each == 2 * each[: len(each) // 2]}
    return _facts(amounts, labels)


def _ready_made(name: str) -> Facts:
    amounts: dict[str, Amount] = dict.fromkeys((*COUNTS, *OUTLINE_COUNTS), 0)
    amounts |= {"pieces": 1, "regions": 1}
    unsure: dict[str, tuple[Amount, ...]] = {"area": ()}
    if sides := REGULAR.get(name):
        alike = ("lines", "mirrors", "turns", "sides", "corners", "equal-sides", "equal-angles")
        amounts |= dict.fromkeys((*alike, "acute" if sides == 3 else "obtuse"), sides)
        amounts |= {"triangles": int(sides == 3), "parallel": 0 if sides % 2 else sides // 2}
        labels, unclear = (
            {"polygon", BY_SIDES[sides], *("isosceles", "equilateral") * (sides == 3)},
            set[str](),
        )
        labels |= {"opposite-parallel", "opposite-equal"} if sides % 2 == 0 else set()
    else:
        symmetry, flat = {"circle": ENDLESS, "oval": 2, "semicircle": 1}[name], int(name == "semicircle")
        amounts |= {"mirrors": symmetry, "turns": symmetry, "lines": flat, "corners": 2 * flat}
        # Some schools count a curve as a side.
        unsure["sides"] = (flat, flat + 1)
        unsure |= dict.fromkeys(("mirrors", "turns") * (name == "circle"), (ENDLESS, ENDLESS + 1))
        labels = {name, "curved", "outline", "convex"}
        unclear = {"irregular", *("regular", "sides-equal", "angles-equal") * (name == "circle")}
    facts = _facts(amounts, {"one-stroke", *labels})
    return Facts(facts.amounts | unsure, facts.labels, frozenset(unclear))


@functools.lru_cache(maxsize=256)
def facts_of(figure: Figure) -> Facts:
    facts = _ready_made(figure.ready_made) if figure.ready_made else _of_lines(figure.lines)
    return facts._replace(labels=facts.labels | {figure.colour})
