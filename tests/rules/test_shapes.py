"""Geometry, checked against brute force that shares none of its reasoning."""

from fractions import Fraction
from itertools import combinations, pairwise, product
from math import acos, atan2, cos, degrees, dist, isclose, pi, sin
from random import Random

import pytest

from jewel_table.core.figures import COLOURS, READY_MADE, Figure, figure_in, figures_quoted
from jewel_table.rules import read_jewel_rule
from jewel_table.rules.jewels.domains import named
from jewel_table.rules.jewels.rule import difference, truth
from jewel_table.rules.jewels.shapes import names
from jewel_table.rules.jewels.shapes.facts import facts_of
from jewel_table.rules.jewels.shapes.network import Network
from jewel_table.rules.logic import places

SHAPES = named("shapes")
LISTED = [figure_in(item.text) for item in SHAPES.items]
TRIANGLE, SQUARE, PLUS = "1,6 3,0 5,6 1,6", "1,1 5,1 5,5 1,5 1,1", "3,0 3,6; 0,3 6,3"
HOUSE, CROSSED = "1,6 1,3 3,1 5,3 5,6 1,6 5,3 1,3 5,6", "1,1 5,1 5,5 1,5 1,1 5,5; 1,5 5,1"


def scribble(random):
    """Few pegs, so that lines often overlap, touch and cross."""
    side = random.choice((3, 3, 4, 5, 7))
    pegs = list(product(range(side), repeat=2))
    bands = [random.choices(pegs, k=random.randint(2, 4)) for _ in range(random.randint(1, 2))]
    bands[0] += bands[0][:1] * random.randrange(2)
    return bands


def samples(seed):
    random = Random(seed)
    made = [scribble(random) for _ in range(25)] + [each.bands for each in random.sample(LISTED, 15)]
    return [bands for bands in made if 0 < len(Figure.of_bands(bands).lines) <= 8]


def lies_on(point, start, end):
    (x, y), (a, b), (c, d) = point, start, end
    return (c - a) * (y - b) == (d - b) * (x - a) and min(start, end) <= point <= max(start, end)


def smallest_pieces(bands):
    """As drawn, cut wherever anything meets anything."""
    drawn = [pair for band in bands for pair in pairwise(band) if pair[0] != pair[1]]
    points = {peg for pair in drawn for peg in pair}
    for ((a, b), (c, d)), ((e, f), (g, h)) in combinations(drawn, 2):
        if under := (a - c) * (f - h) - (b - d) * (e - g):
            one, other = a * d - b * c, e * h - f * g
            points.add(
                (
                    Fraction(one * (e - g) - (a - c) * other, under),
                    Fraction(one * (f - h) - (b - d) * other, under),
                )
            )
    return {
        piece for pair in drawn for piece in pairwise(sorted(each for each in points if lies_on(each, *pair)))
    }


def walks_all(at, left):
    return not left or any(walks_all(piece[piece[0] == at], left - {piece}) for piece in left if at in piece)


def groups(pairs, alone=()):
    found = [{each} for each in alone]
    for pair in map(set, pairs):
        found = [each for each in found if not each & pair] + [
            pair.union(*(each for each in found if each & pair))
        ]
    return found


def on_the_figure(point, pieces):
    return any(
        isclose(dist(start, point) + dist(point, end), dist(start, end), abs_tol=1e-11)
        for start, end in pieces
    )


def is_kept(pieces, change):
    along = (
        (a + (c - a) * share, b + (d - b) * share)
        for (a, b), (c, d) in pieces
        for share in (0, 0.13, 0.37, 0.5, 0.81, 1)
    )
    return all(on_the_figure(change(*point), pieces) for point in along)


def symmetry(pieces):
    """About its centre of weight, by trying a mirror in every direction that the pegs allow."""
    pieces = [tuple((float(x), float(y)) for x, y in piece) for piece in pieces]
    length = sum(dist(*piece) for piece in pieces)
    u, v = (
        sum(dist(*piece) * (piece[0][at] + piece[1][at]) / 2 for piece in pieces) / length for at in (0, 1)
    )

    def changed(c, s, flip):
        return lambda x, y: (u + c * (x - u) - flip * s * (y - v), v + s * (x - u) + flip * c * (y - v))

    ways = {round(atan2(y, x) % pi, 9): atan2(y, x) for x, y in product(range(-6, 7), range(7)) if y or x > 0}
    mirrors = sum(is_kept(pieces, changed(cos(2 * way), sin(2 * way), -1)) for way in ways.values())
    return mirrors, sum(
        is_kept(pieces, changed(cos(turn * pi / 2), sin(turn * pi / 2), 1)) for turn in range(4)
    )


def enclosed(pieces):
    """How many pieces can be cut before anything falls apart."""
    ends = {end for piece in pieces for end in piece}
    left = set(pieces)
    for piece in pieces:
        if len(groups(left - {piece}, ends)) == len(groups(left, ends)):
            left.remove(piece)
    return len(pieces) - len(left)


def amounts(bands):
    facts = facts_of(Figure.of_bands(bands))
    return {name: amount for name, (amount,) in facts.amounts.items()}, facts.labels


@pytest.mark.parametrize("seed", range(8))
def test_any_figure_against_brute_force(seed):
    for bands in samples(seed):
        (found, labels), pieces = amounts(bands), smallest_pieces(bands)
        ends = [end for piece in pieces for end in piece]
        if len(pieces) <= 13:
            assert ("one-stroke" in labels) == any(walks_all(end, pieces) for end in set(ends)), bands
        assert found["pieces"] == len(groups(pieces)), bands
        assert found["loose-ends"] == sum(ends.count(end) == 1 for end in ends), bands
        assert found["regions"] == enclosed(pieces), bands
        assert (found["mirrors"], found["turns"]) == symmetry(pieces), bands
        through = [
            sum(
                lies_on(at, one[one[0] == at], other[other[0] == at])
                for one, other in combinations([each for each in pieces if at in each], 2)
            )
            for at in set(ends)
        ]
        assert found["crossings"] == sum(count > 1 for count in through), bands


def is_inside(point, corners):
    x, y = point
    return (
        sum(
            (b > y) != (d > y) and x < a + (y - b) * (c - a) / (d - b) for (a, b), (c, d) in pairwise(corners)
        )
        % 2
    )


@pytest.mark.parametrize("seed", range(4))
def test_an_outline_against_measuring_it(seed):
    for figure in Random(seed).sample(
        [each for each in LISTED if "polygon" in facts_of(each).labels and each.lines], 40
    ):
        [band], (found, labels), sizes = figure.bands, amounts(figure.bands), []
        for before, at, after in zip(band, band[1:], [*band[2:], band[1]], strict=False):
            a, b, c = dist(before, at), dist(at, after), dist(before, after)
            between = [
                at[axis] + ((before[axis] - at[axis]) / a + (after[axis] - at[axis]) / b) / 100
                for axis in (0, 1)
            ]
            size = round(degrees(acos((a * a + b * b - c * c) / (2 * a * b))), 6)
            sizes.append(size if is_inside(between, band) else 360 - size)
        lengths = [round(dist(*side), 6) for side in pairwise(band)]
        slopes = [round(degrees(atan2(d - b, c - a)) % 180, 6) for (a, b), (c, d) in pairwise(band)]
        kinds = [
            "acute" if n < 90 else "right" if n == 90 else "obtuse" if n < 180 else "reflex" for n in sizes
        ]
        assert all(found[kind] == kinds.count(kind) for kind in ("acute", "right", "obtuse", "reflex")), band
        assert (found["equal-sides"] or 1) == max(map(lengths.count, lengths)), band
        assert (found["equal-angles"] or 1) == max(map(sizes.count, sizes)), band
        assert found["parallel"] == sum(one == other for one, other in combinations(slopes, 2)), band
        assert ("convex" in labels) == (max(sizes) < 180) and found["sides"] == len(sizes)
        # By Pick's theorem.
        pegs = list(product(range(7), repeat=2))
        edge = [peg for peg in pegs if any(lies_on(peg, *side) for side in pairwise(band))]
        assert (
            found["area"] == sum(is_inside(peg, band) for peg in pegs if peg not in edge) + len(edge) / 2 - 1
        )


@pytest.mark.parametrize("seed", range(8))
def test_nothing_is_changed_by_moving_turning_redrawing_or_splitting(seed):
    random = Random(seed)
    for bands in samples(seed):
        figure, drawn = Figure.of_bands(bands), [pair for band in bands for pair in pairwise(band)]
        for change in (lambda x, y: (x + 2, y - 1), lambda x, y: (6 - y, x), lambda x, y: (y, x)):
            assert amounts([[change(*peg) for peg in band] for band in bands]) == amounts(bands)
        shuffled = [pair[:: random.choice((1, -1))] for pair in random.sample(drawn * 2, 2 * len(drawn))]
        pegs = list(product(range(7), repeat=2))
        split = [piece for pair in drawn for piece in pairwise(peg for peg in pegs if lies_on(peg, *pair))]
        assert Figure.of_bands(shuffled) == Figure.of_bands(split) == figure_in(figure.text) == figure
        tilted, labels = amounts([[(2 * x - y, x + 2 * y) for x, y in band] for band in bands])
        tilted |= {"area": tilted["area"] / 5} if "area" in tilted else {}
        assert (tilted, labels) == amounts(bands)


def test_the_stroke_that_is_shown_goes_along_every_piece_once():
    for network in (Network(each.lines) for each in LISTED[::7] if each.lines):
        if network.in_one_stroke:
            pieces = {
                (at, other) for at, others in network.neighbours.items() for other in others if at < other
            }
            assert sorted(tuple(sorted(step)) for step in pairwise(network.stroke())) == sorted(pieces)


@pytest.mark.parametrize(
    ("rule", "verdicts"),
    [
        ("has four sides", {"1,1 5,1; 5,5 5,1; 1,5 3,5 5,5; 1,1 1,5": True, PLUS: False, "circle": False}),
        ("has fewer than five sides", {TRIANGLE: True, PLUS: False, "regular pentagon": False}),
        ("has no right angles", {TRIANGLE: True, SQUARE: False, "0,0 3,1": False}),
        ("is not a triangle", {TRIANGLE: False, PLUS: True, "Red  Equilateral Triangle": False}),
        ("has one side", {"circle": None, SQUARE: False}),
        ("can be drawn without lifting the pencil", {HOUSE: True, CROSSED: False, PLUS: False, "oval": True}),
        ("has a line of symmetry", {TRIANGLE: True, "2,2 6,2 4,5 0,5 2,2": False, "circle": True}),
        ("has four lines of symmetry", {SQUARE: True, PLUS: True, "circle": False, "regular octagon": False}),
        ("is a rectangle and a parallelogram and is regular", {SQUARE: True, "rectangle": False}),
        ("is a rhombus", {SQUARE: True, "tilted square": True, "a red kite": False}),
        ("is a trapezium", {SQUARE: True, "trapezoid": True, "kite": False}),
        ("has an area of 12", {TRIANGLE: True, SQUARE: False, "circle": None, PLUS: False}),
        ("the area is less than 5", {"0,0 3,0 0,3 0,0": True, "0,0 5,0 0,2 0,0": False}),
        ("the lines cross", {PLUS: True, "0,0 6,0; 3,0 3,6": False, "0,0 3,3 6,6; 0,6 3,3 6,0": True}),
        (
            "is red",
            {
                f"red {SQUARE}": True,
                SQUARE: False,
                "red": None,
                "7,0 1,1": None,
                "1,1": None,
                "1,1 1,1": None,
            },
        ),
    ],
)
def test_rules_about_figures(rule, verdicts):
    read = read_jewel_rule(rule, "shapes")
    assert {text: read.holds(text) for text in verdicts} == verdicts
    assert truth(read_jewel_rule(read.sentence, "shapes")) == truth(read)


def test_there_are_plenty_of_figures_and_neither_colour_nor_size_tells_a_rule():
    assert len(set(LISTED)) == len(LISTED) >= 2000 and [each.text for each in LISTED] == [
        each.text for each in SHAPES.items
    ]
    outlines = ["outline" in facts_of(each).labels for each in LISTED]
    assert outlines == sorted(outlines, reverse=True) and {each.ready_made for each in LISTED} == {
        "",
        *READY_MADE,
    }
    for rule in ("is a square", "is a triangle", "has a line of symmetry", "the lines cross"):
        jewels = [LISTED[at] for at in places(truth(read_jewel_rule(rule, "shapes"))[0]) if LISTED[at].lines]
        assert {each.colour for each in jewels} == set(COLOURS)
        assert len({dist(*each.lines[0]) for each in jewels}) > 5


def test_rules_about_outlines_are_compared_on_outlines():
    one, other, wider = (
        read_jewel_rule(text, "shapes") for text in ("is concave", "is not convex", "has a loose end")
    )
    assert (one.holds(PLUS), other.holds(PLUS)) == (False, True)
    assert not any(difference(one, other)) and all(difference(one, wider))


def test_a_figure_that_is_called_by_name_is_what_its_name_says():
    for name in (
        "square",
        "rectangle",
        "rhombus",
        "parallelogram",
        "kite",
        "trapezium",
        "right angled triangle",
        "heptagon",
    ):
        assert read_jewel_rule(f"is a green {name}", "shapes").holds(f"A green {name}")
    assert not read_jewel_rule("is a rhombus", "shapes").holds("kite")
    assert names.names_beginning("a red rh") == ["red rhombus"] and names.figure_called("a red") is None


def test_a_sentence_can_quote_a_figure_and_the_text_form_names_no_property():
    figure = figure_in(f"blue {TRIANGLE}")
    [(start, end, found)] = figures_quoted(sentence := f"Is {figure.quoted} sand [or not]?")
    assert found == figure and sentence[start:end] == f"[{TRIANGLE}]"
    assert figure.described == "a blue figure from peg 1,6 to 3,0 to 5,6 to 1,6"


@pytest.mark.parametrize(
    ("rule", "text", "words", "marks"),
    [
        ("has a line of symmetry", SQUARE, "4 lines of symmetry", {"mirrors": 4}),
        ("has a right angle", "right triangle", "1 right angle", {"signs": 1}),
        ("can be drawn without lifting the pencil", HOUSE, "one stroke", {"trail": 11}),
        ("can be drawn without lifting the pencil", CROSSED, "stuck in 4 places", {"rings": 4}),
        ("is a triangle or is red", "blue regular hexagon", "6 sides", {"numbered": 6}),
        ("is a kite", PLUS, "not one outline", {}),
    ],
)
def test_the_reason_for_a_verdict(rule, text, words, marks):
    read = read_jewel_rule(rule, "shapes")
    why = read.why(text, read.holds(text))._asdict()
    assert why.pop("words") == words and {name: len(each) for name, each in why.items() if each} == marks
    assert not any(read.why(text, not read.holds(text)))
