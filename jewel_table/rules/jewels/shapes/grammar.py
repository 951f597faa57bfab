"""How people describe a figure. The notation is explained in language/grammar.py."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import takewhile

from jewel_table.rules.jewels.grammar import add_joints
from jewel_table.rules.jewels.meaning import Compares, Fits, Has, Measure
from jewel_table.rules.jewels.shapes.facts import OUTLINE_COUNTS
from jewel_table.rules.jewels.shapes.outline import BY_SIDES
from jewel_table.rules.language.costs import OCCASIONAL, RARE, UNUSUAL
from jewel_table.rules.language.grammar import Grammar
from jewel_table.rules.language.lexicon import Word
from jewel_table.rules.language.number_grammar import add_numbers, is_amount
from jewel_table.rules.language.value_grammar import add_values
from jewel_table.rules.logic import Node, Not, children, every, leaves, negated, some
from jewel_table.rules.numbers import EVEN, ODD, Between, OneOf, Strictly, bound, passing

NONE, SOME, SEVERAL = OneOf((0,)), Between(1, None), Between(2, None)
_DEGREES = {"acute": (1, 45, 89), "right": (90,), "obtuse": (91, 135, 179), "reflex": (181, 270, 359)}
_SIDES = {name: sides for sides, name in BY_SIDES.items()} | {"square": 4, "rectangle": 4}
_SYMMETRIES = (Measure("mirrors"), Measure("turns"))
_HEDGES = ("sort of", "kind of")
_IN_AN_AMOUNT = {"NOT", "Num", "Exact", "Bound", "Comparative", "OR", "MANY"}
_STATES = {
    "closed": Fits(Measure("loose-ends"), NONE),
    "open": Fits(Measure("loose-ends"), SOME),
    "connected": Fits(Measure("pieces"), OneOf((1,))),
    "apart": Fits(Measure("pieces"), SEVERAL),
    "symmetrical": Fits(Measure("mirrors"), SOME),
    "turning": Fits(Measure("turns"), SEVERAL),
    "crossing": Fits(Measure("crossings"), SOME),
    "right-angled": Fits(Measure("right"), SOME),
    "dented": Has("concave"),
    "oblong": every(Has("rectangle"), Not(Has("square"))),
}


def _state(name: str) -> Node:
    return _STATES.get(name) or Has(name)


def _count(amount: Node, name: str) -> Node:
    return Fits(Measure(name), amount)


def _angles(amount: Node, kinds: tuple[str, ...]) -> Node | None:
    """Of several kinds together, only whether there are any can be said plainly."""
    join = {SOME: some, NONE: every}.get(
        Between(amount.low, amount.high) if isinstance(amount, Strictly) else amount
    )
    each = [_count(amount, kind) for kind in kinds]
    return join(*each) if join else None if each[1:] else each[0]


def _kinds_of_angle(test: Node) -> tuple[str, ...] | None:
    """None if it parts angles of one kind, as "45 degrees" does."""
    if isinstance(test, Not):
        return None
    if test == Between(90, 180):
        return ("obtuse",)
    passed = {kind: passing(test, sizes) for kind, sizes in _DEGREES.items()}
    edges = [n for n in range(1, 359) if len(passing(test, (n, n + 1))) == 1]
    return tuple(filter(passed.get, passed)) or None if set(edges) <= {89, 90, 179, 180} else None


def _alike(amount: Node, part: str) -> Node | None:
    """ "Two equal sides" allows a third, and "no two" means none."""
    if isinstance(amount, OneOf) and amount != NONE:
        return _count(Between(amount.values[0], None), f"equal-{part}") if amount.values[0] > 1 else None
    return _count(amount, f"equal-{part}")


def without_any(meaning: Node) -> Node:
    """ "It does not have a right angle" is "it has no right angles", which only an outline can be."""
    match meaning:
        case Not(Fits(Measure(name), test)) if name in OUTLINE_COUNTS and test == (
            SEVERAL if name.startswith("equal") else SOME
        ):
            return _count(NONE, name)
        case Not(part):
            return Not(part) if children(part) is None else Not(without_any(part))
    parts = children(meaning)
    if parts is None:
        return meaning
    new = tuple(map(without_any, parts))
    return type(meaning)(new) if hasattr(meaning, "parts") else type(meaning)(*new)


def settle_senses(word: Word, before: Sequence[Word]) -> None:
    """A figure that has a triangle need not be one, and "only two" is not "two or more"."""
    # "A kind of regular polygon" is plain, but "kind of regular" is not.
    if (
        word.senses
        and before
        and before[-1].text in _HEDGES
        and not any("article" in each.marks for each in before[-2:-1])
    ):
        word.senses = [sense for sense in word.senses if sense[0] == "Shape"] or [("MISPLACED", None, 0)]
    led = list(takewhile(_leads_in, reversed(before)))
    if any("has" in each.marks for each in led):
        within = [("Counted", "triangles", 0)] * (("Shape", "triangle", 0) in word.senses)
        word.senses = [sense for sense in word.senses if sense[0] != "Shape"] + within or [
            ("MISPLACED", None, 0)
        ] * bool(word.senses)
    numbers = [sense for sense in word.senses if sense[0] == "Num"]
    if numbers and before and before[-1].marks & {"exactly", "only"}:
        word.senses = [("Exact", numbers[0][1], 0), ("Num", numbers[0][1], RARE)]


def _leads_in(word: Word) -> bool:
    return not word.marks & {"comma", "stop", "being"} and bool(
        word.filler or word.categories & _IN_AN_AMOUNT
    )


def _add_amounts(g: Grammar) -> None:
    g.add(
        "Amount",
        "Numbers",
        lambda test: test if is_amount(test) and not isinstance(test, Not) else None,
        example="3 sides",
    )
    g.add("Amount", "Numbers NUMBEROF", example="an odd number of sides")
    g.add("Amount", "Exact", lambda n: Between(n, n), example="exactly 3 equal sides")
    g.add("Amount", "MANY", lambda: SEVERAL, example="multiple lines of symmetry")

    g.add("Counted", "Part", lambda part: {"angles": "corners"}.get(part, part), example="3 sides")
    g.add("Counted", "PAIRS PARALLEL SIDES?", lambda: "parallel", example="two pairs of parallel sides")
    g.add(
        "Clause",
        "Amount ~ Counted",
        _count,
        example="3 sides",
    )
    g.add(
        "Clause",
        "Num Counted OR Comparative | Num|Exact Counted Onwards",
        lambda n, name, sign: _count(Between(n, None) if sign[0] == ">" else Between(None, n), name),
        example="4 sides or more",
    )
    g.add(
        "Clause",
        "Counted",
        lambda name: None if name in ("sides", "pieces") else _count(SOME, name),
        cost=OCCASIONAL,
        example="has a mirror line",
    )
    g.add("Term", "NUMBEROF Counted | Counted COUNT", Measure, example="the number of sides is 4")
    g.add(
        "Clause",
        "Comparative Part +than Shape",
        lambda sign, _, name: _count(bound(sign, _SIDES[name]), "sides") if name in _SIDES else None,
        example="more sides than a square",
    )
    g.add(
        "Clause",
        "COUNTING Counted , AND? Numbers",
        lambda name, test: _count(test, name),
        example="if you count the sides you get four",
    )
    g.add("Term", "Figure", Measure, example="area 4")
    g.add("Clause", "Term , Numbers UNITS?", Fits, example="the number of sides is 4")
    g.add(
        "Clause",
        "Term Num|Value UNITS OR Comparative",
        lambda term, n, sign: (
            Fits(term, Between(n, None) if sign == ">" else Between(None, n)) if isinstance(n, int) else None
        ),
        example="the area is 4 squares or more",
    )
    g.add("Clause", "Numbers ~ Figure", lambda test, name: _count(test, name), example="even area")
    g.add("Clause", "COVERS Numbers UNITS", partial(Fits, Measure("area")), example="it covers four squares")
    g.add(
        "Clause",
        "Term Sign Term",
        Compares,
        example="the number of sides is more than the number of mirror lines",
    )
    g.add(
        "Clause",
        "Term EQUAL|SAME Term",
        lambda one, other: Compares(one, "=", other),
        example="the number of mirror lines equals the number of sides",
    )
    g.add(
        "Clause",
        "ASMANY Counted AND? Counted",
        lambda one, other: Compares(Measure(one), "=", Measure(other)),
        example="as many mirror lines as sides",
    )
    g.add(
        "Clause",
        "Comparative Counted +than Counted",
        lambda sign, one, other: Compares(Measure(one), sign, Measure(other)),
        example="more acute angles than obtuse angles",
    )


def _add_angles(g: Grammar) -> None:
    g.add("Kinds", "Angle", lambda kind: (kind,), example="has an acute angle")
    g.add("Kinds", "Numbers DEGREES", _kinds_of_angle, example="has a 90 degree angle")
    g.add(
        "Kinds",
        "Numbers DEGREES AND|BUT Numbers DEGREES",
        lambda *both: _kinds_of_angle(every(*both)),
        example="an angle is more than 90 degrees but less than 180 degrees",
    )
    g.add(
        "Kinds",
        "Comparative +than Angle ANGLE",
        lambda sign, kind: {"<": ("acute",), ">": ("obtuse", "reflex")}[sign] if kind == "right" else None,
        example="an angle is smaller than a right angle",
    )
    g.add("Kinds", "Angle OR Angle", lambda *kinds: kinds, example="no acute or obtuse angles")
    g.add("Angles", "Kinds ~ ANGLE | ANGLE Kinds ANGLE?", example="has an acute angle")
    g.add("Counted", "Angles", lambda kinds: None if kinds[1:] else kinds[0], example="two acute angles")
    g.add(
        "Clause",
        "Amount? ~ Angles",
        lambda amount, kinds: (kinds[1:] and _angles(amount or SOME, kinds)) or None,
        example="an acute or obtuse angle",
    )
    g.add(
        "Clause",
        "BOTH? Angle ANGLE? AND Angle ANGLE",
        lambda *kinds: every(*(_count(SOME, kind) for kind in kinds)),
        example="has acute and obtuse angles",
    )
    g.add(
        "Clause",
        "EVERY|ONLY Angles | ANGLE EVERY Kinds ANGLE?",
        lambda kinds: Has(f"all-{kinds[0]}") if not kinds[1:] and kinds != ("reflex",) else None,
        example="all angles are acute",
    )
    g.add(
        "Described",
        "Angle ANGLED? ~ Described",
        lambda kind, rest: every(Has("all-acute") if kind == "acute" else _count(SOME, kind), rest),
        example="acute triangles",
    )


def _add_likenesses(g: Grammar) -> None:
    g.add(
        "Alike",
        "SAME|EQUAL ~ Part | Part SAME|EQUAL Size?",
        lambda part, size=None: part if size in (None, part) else None,
        example="two equal sides",
    )
    g.add(
        "Clause",
        "Amount Alike | NOT Alike",
        lambda *parts: _alike(parts[0] if parts[1:] else NONE, parts[-1]),
        example="two equal sides",
    )
    g.add(
        "Clause",
        "Amount? PAIRS Alike | SOME Alike",
        lambda *parts: _alike(SEVERAL, parts[-1]) if parts[:-1] in ((), (None,), (SOME,)) else None,
        example="some of the sides are equal",
    )
    g.add(
        "Clause",
        "Alike",
        lambda part: [_alike(SEVERAL, part), Has(f"{part}-equal")],
        cost=UNUSUAL,
        example="has equal sides",
    )
    g.add(
        "Clause",
        "EVERY Alike | Part EVERY SAME|EQUAL Size?",
        lambda part, size=None: Has(f"{part}-equal") if size in (None, part) else None,
        example="all sides are equal",
    )
    g.add(
        "Clause",
        "Part NOT EVERY SAME|EQUAL Size?",
        lambda part, size: Not(Has(f"{part}-equal")) if size in (None, part) else None,
        example="the sides are not all the same",
    )
    g.add(
        "Clause",
        "EVERY Part AND EVERY? Part SAME|EQUAL",
        lambda *parts: every(*(Has(f"{part}-equal") for part in parts)),
        example="all sides and angles are equal",
    )
    g.add(
        "Clause",
        "EVERY Part DIFFERENT Size? | Part EVERY DIFFERENT Size?",
        lambda part, size: _alike(NONE, part) if size in (None, part) else None,
        example="all the sides are different lengths",
    )
    g.add("Parallel", "PARALLEL ~ SIDES | SIDES PARALLEL", example="has parallel sides")
    g.add("Clause", "Parallel", lambda _: _count(SOME, "parallel"), example="has parallel sides")
    g.add(
        "Clause",
        "SOME Parallel",
        lambda _: _count(SOME, "parallel"),
        example="some of its sides are parallel",
    )
    g.add(
        "Clause",
        "Amount Parallel",
        lambda amount, _: _count(SOME, "parallel") if amount in (SEVERAL, OneOf((2,))) else None,
        example="two sides are parallel",
    )
    g.add("Counted", "PAIRS SIDES PARALLEL", lambda: "parallel", example="one pair of sides is parallel")
    g.add(
        "Clause",
        "OPPOSITE Parallel",
        lambda _: Has("opposite-parallel"),
        example="opposite sides are parallel",
    )
    g.add(
        "Clause",
        "OPPOSITE Alike",
        lambda part: Has("opposite-equal") if part == "sides" else None,
        example="opposite sides are equal",
    )


def _add_movements(g: Grammar) -> None:
    g.add(
        "Turn",
        "Num DEGREES",
        {90: "quarter-turn", 180: "half-turn"}.get,
        example="the same after turning 90 degrees",
    )
    g.add(
        "Clause",
        "SAME , IF? Turn | IF? Turn , AND? SAME | Turn TURNING|SYMMETRY",
        Has,
        example="same after a half turn",
    )
    g.add(
        "Clause", "DIFFERENT , IF? Turn", lambda turn: Not(Has(turn)), example="different after a half turn"
    )
    g.add("Clause", "TURNING", lambda: _state("turning"), example="has rotational symmetry")
    g.add(
        "Symmetry",
        "REFLECTIVE",
        lambda: _state("symmetrical"),
        example="both reflective and rotational symmetry",
    )
    g.add(
        "Symmetry", "ROTATIONAL", lambda: _state("turning"), example="rotational but not reflective symmetry"
    )
    g.add(
        "Clause",
        "BOTH? Symmetry AND|BUT Rule",
        lambda one, other: (
            every(one, other)
            if any(getattr(each, "term", 0) in _SYMMETRIES for each in leaves(other))
            else None
        ),
        example="both reflective and rotational symmetry",
    )
    g.add("Clause", "SYMMETRY", lambda: _state("symmetrical"), cost=OCCASIONAL, example="has symmetry")
    g.add(
        "Clause",
        "TURNING , ORDER Numbers | ORDER Numbers TURNING",
        partial(Fits, Measure("turns")),
        example="rotational symmetry of order 2",
    )
    g.add("Term", "ORDER TURNING", lambda: Measure("turns"), example="the order of rotational symmetry is 4")
    g.add(
        "Stroke",
        "STROKE | Stroke , AND|OR? STROKE|RETRACE | RETRACE , AND|OR? STROKE",
        lambda _=None: "one-stroke",
        example="one stroke",
    )
    g.add(
        "Clause",
        "LIFT , OR RETRACE | LIFT",
        lambda: Not(Has("one-stroke")),
        example="you have to lift your pencil",
    )
    g.add("Adjective", "Stroke", Has, example="one stroke")
    g.add(
        "Clause",
        "LINES? CROSS Repeats",
        lambda n: _count(OneOf((n,)), "crossings"),
        example="the lines cross twice",
    )
    g.add(
        "Clause",
        "LINES? CROSS Amount TIMES",
        partial(Fits, Measure("crossings")),
        example="the lines cross in two places",
    )
    g.add(
        "Clause",
        "LINES? CROSS Bound Repeats",
        lambda sign, n: _count(bound(sign, n), "crossings"),
        example="the lines cross at least twice",
    )
    g.add("Clause", "LINES? CROSS", lambda: _state("crossing"), example="the lines cross")
    g.add("Clause", "LINES NOT CROSS", lambda: _count(NONE, "crossings"), example="the lines do not cross")


def _add_descriptions(g: Grammar) -> None:
    g.add("Adjective", "Quality", _state, example="red")
    g.add(
        "Adjective", "NON Quality|Shape | Lacking", lambda name: negated(_state(name)), example="non-convex"
    )
    g.add("Adjective", "Amount ~ SIDED", partial(Fits, Measure("sides")), example="four-sided polygons")
    g.add(
        "Adjective",
        "Parity SIDED|SIDES",
        lambda name: _count(ODD if name == "odd" else EVEN, "sides"),
        example="even-sided polygons",
    )
    g.add(
        "Clause",
        "Shape +being Adjective",
        lambda name, rest: every(_state(name), rest),
        cost=UNUSUAL,
        example="the polygon is irregular",
    )
    g.add("Adjective", "Adjective OR -verb Adjective", some, cost=OCCASIONAL, example="red or blue triangles")
    g.add("Described", "Shape", _state, example="triangles")
    g.add(
        "Described", "Adjective -verb|that|article|comma Described|Adjective", every, example="red triangles"
    )
    g.add("Clause", "Described|Adjective", example="triangles")
    g.add(
        "Clause",
        "Clause NOT Clause",
        lambda one, other: every(one, negated(other)),
        cost=RARE,
        example="4 sides no right angles",
    )
    g.add(
        "Clause",
        "Clause , +comma Shape , OR|AND Shape",
        lambda a, b, c: some(a, _state(b), _state(c)),
        example="squares, kites and triangles",
    )


def shape_grammar(both: Callable[[Node, Node], object]) -> Grammar:
    g = Grammar()
    add_numbers(g, exact=True)
    for add in (add_values, _add_amounts, _add_angles, _add_likenesses, _add_movements, _add_descriptions):
        add(g)
    add_joints(g, both)
    return g
