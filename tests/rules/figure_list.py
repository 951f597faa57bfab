"""Writes the computer's figures to resources/shapes/figures.txt: `python -m tests.rules.figure_list`.

Each family is turned, enlarged, moved and coloured at random, so that none of that tells jewels from sand.
"""

from itertools import combinations, product
from random import Random

from jewel_table.core.figures import COLOURS, PEGS, READY_MADE, Figure, figure_in
from jewel_table.core.resources import resource
from jewel_table.rules.jewels.shapes.facts import facts_of

# Model-drawn. Two digits are a peg, and a comma begins another band.
OUTLINES = """
02 20 42 44 04 02|01 20 41 44 04 01|00 10 12 22 23 03 00|00 20 22 42 44 04 00|00 30 31 21 23 13 11 01 00
10 20 21 31 32 22 23 13 12 02 01 11 10|00 10 11 21 20 30 32 02 00|01 31 30 52 34 33 03 01
00 20 31 22 02 11 00|00 21 40 43 03 00|00 22 30 42 60 54 14 00|30 42 63 44 36 24 03 22 30
10 20 31 32 23 13 02 01 10|10 30 41 32 12 01 10|10 30 42 34 14 02 10|20 41 43 24 03 01 20|20 42 34 14 02 20
30 62 55 15 02 30|00 10 11 21 22 32 33 03 00|00 40 32 44 04 12 00|00 20 21 31 32 12 11 01 00
20 43 33 35 15 13 03 20|10 30 41 23 01 10|00 30 41 32 02 00|01 10 21 30 41 23 01|20 40 22 42 06 13 03 20
00 10 21 22 12 01 00|00 20 31 33 03 00|00 22 40 42 24 02 00|30 52 42 64 04 22 12 30|00 30 21 32 02 00
10 20 32 13 02 01 10|20 41 43 34 14 03 01 20|10 20 22 32 33 03 02 12 10|00 60 62 42 44 24 22 02 00
01 10 30 41 43 03 01|00 11 20 31 40 42 02 00|30 41 61 53 65 45 36 25 05 13 01 21 30
"""
DRAWINGS = """
04 02 20 42 44 04 42 02 44|04 02 20 42 44 04, 02 42|00 40 43 03 00 22 40|00 20 22 02 00 22, 02 20
00 32 30 02 00|00 44 40 04 00|30 56 02 62 16 30|20 44 01 41 04 20|30 64 04 30, 02 62 36 02
04 00 40 44 14 11 31 33 23|03 00 30 32 12 11|00 02, 20 22, 01 21|10 12, 01 21|00 22, 02 20|00 20, 10 12
00 02 22|00 03 23|20 00 02 22, 01 21|20 00 04, 02 12|02 00 22 20|00 20 02 22|02 00 11 20 22|00 12 21 32 40
00 12 20|00 11 20, 11 12|04 20 44, 12 32|00 04, 20 02 24|04 00 20 22 02|04 00 20 22 02 24|20 00 01 21 22 02
00 02 22 20|20 00 02 22 21 11|00 20, 02 22, 10 12|00 20 22 02 00, 01 21|00 20 22 02 00, 10 12, 01 21
00 30 33 03 00, 10 13, 20 23|10 13, 20 23, 01 31, 02 32|00 04, 20 24, 01 21, 03 23
00 04, 20 24, 01 21, 02 22, 03 23|01 41, 30 41 32|01 41, 30 41 32, 10 01 12|01 10 21 30 41
01 10 21 30 41 50 61|00 10 11 21 22 32 33|01 11 10 20 21 31 30 40|00 22, 02 20, 10 12, 01 21
00 22, 02 20, 10 12|00 30, 01 31|00 30, 01 31, 02 32|00 30|00 21|00 02, 20 22, 40 42|04 00 31 02
04 00 30 32 02|01 20 42 44, 01 03 24 44|00 40 22 00, 22 24, 14 34|02 21 42 50 54 42 23 02
03 63 45 25 03, 33 30 52 32|20 42 02 20, 22 24|20 41 24 01 20 24, 01 41|20 41 24 01 20, 01 41
01 21 23 03 01 10 30 32 23, 21 30|01 21 23 03 01, 10 30 32 12 10|04 20 44 04, 12 32 24 12|04 20 44 04, 20 24
03 20 43 03, 20 13, 20 33|00 44 04 40, 02 42|00 40 44 04 00, 20 42 24 02 20|00 40 44 04 00, 11 31 33 13 11
00 30 33 03 00, 11 21 22 12 11, 00 11, 30 21, 33 22, 03 12|00 20 02 00, 31 33 13 31
01 10 21 12 01, 21 30 41 32 21|00 10 11 01 00, 11 21 22 12 11|22 20 31 22 42 33 22 24 13 22 02 11 22
00 11 02, 20 31 22|00 11 20, 02 13 22|01 10 21, 03 12 23|02 20 42, 12 14 34 32|00 01, 30 31, 03 14 24 33
00 40 44 04 00, 11 12, 31 32, 13 33|02 22 20, 40 42 62, 04 24 26, 46 44 64|20 24, 02 20 42
10 14, 00 11 20, 02 13 22|00 02 42 40, 20 24|03 00 30 33, 01 31|02 00 40 42, 20 22|00 40, 10 03, 30 43
00 20 01 21 02 22|04 12 24, 12 11, 01 21, 11 10|10 21 12 01 10, 12 14|00 20 22 02 00, 22 44
02 20 42 02, 02 04, 42 44|10 30 42 34 14 02 10 34, 30 14, 02 42|10 30 42 34 14 02 10, 02 42
02 10 22 30 42 02|00 22 40 44 22 04 00|00 40 04 44 00|03 10 23 30 43|00 03 33, 10 12 32|00 20 22, 11 13 33
11 00, 11 20, 11 13|00 33, 12 21|00 40 41 01 02 42 43 03
"""
_TILTS = [
    (1, 0),
    (1, 0),
    (1, 0),
    (2, 0),
    (2, 0),
    (3, 0),
    (1, 1),
    (2, 2),
    (2, 1),
    (3, 1),
    (4, 0),
    (5, 0),
    (6, 0),
]
BOARD = list(product(range(PEGS), repeat=2))
random = Random(7)


def drawn(table):
    rows = (each for line in table.split("\n") for each in line.split("|") if each)
    return [[[(int(x), int(y)) for x, y in band.split()] for band in row.split(",")] for row in rows]


def placed(bands, tilts=_TILTS):
    """Turned, perhaps flipped, enlarged and put near the middle. None if it is too large or too small."""
    (a, b), flip = random.choice(tilts), random.choice((1, -1))
    for _ in range(random.randrange(4)):
        a, b = -b, a
    bands = [[(flip * (a * x - b * y), b * x + a * y) for x, y in band] for band in bands]
    xs, ys = zip(*(peg for band in bands for peg in band), strict=True)
    spare = [PEGS - 1 - max(each) + min(each) for each in (xs, ys)]
    if not 0 <= min(spare) <= 3:
        return None
    u, v = ((room + random.randrange(2)) // 2 - min(each) for room, each in zip(spare, (xs, ys), strict=True))
    return Figure.of_bands([[(x + u, y + v) for x, y in band] for band in bands])


def closed(*corners):
    return [[*corners, corners[0]]]


def plump(figure):
    """No sliver, and no corner or side that could be misjudged from across a room."""
    (area,), [band] = facts_of(figure).amounts["area"], figure.bands
    for (x, y), (u, v), (p, q) in zip(band, band[1:], [*band[2:], band[1]], strict=False):
        dot, cross = (x - u) * (p - u) + (y - v) * (q - v), abs((x - u) * (q - v) - (y - v) * (p - u))
        if 3 * cross < abs(dot) or 0 < 5 * abs(dot) < cross:
            return False
    lengths = {(x - u) ** 2 + (y - v) ** 2 for (x, y), (u, v) in figure.lines}
    return area >= 3 and all(1.2 * short <= long for short, long in combinations(sorted(lengths), 2))


def at_random(sides):
    return closed(*random.sample(BOARD, sides))


def symmetric(pairs, apexes):
    half = [(random.randint(1, 3), y) for y in sorted(random.choices(range(PEGS), k=pairs))]
    top, bottom = ([(0, random.choice(ys))] * (apexes > at) for at, ys in enumerate(((0, 1, 2), (4, 5, 6))))
    return closed(*top, *half, *bottom, *((-x, y) for x, y in half[::-1]))


def turning(corners, order):
    part = [(random.randint(-3, 3), random.randint(-3, 0)) for _ in range(corners)]
    turns = [lambda x, y: (x, y), lambda x, y: (-y, x), lambda x, y: (-x, -y), lambda x, y: (y, -x)]
    return closed(*(turn(*peg) for turn in turns[:: 4 // order] for peg in part))


def polygons():
    """Each way to make one, with how many are wanted and how many sides they should have."""
    n = random.randint
    yield 24, 4, lambda: closed((0, 0), (1, 0), (1, 1), (0, 1))
    yield 55, 4, lambda: closed((0, 0), (w := n(2, 6), 0), (w, h := n(1, w - 1)), (0, h))
    yield 30, 4, lambda: closed((0, h := n(1, 3)), (w := n(1, 3), 0), (0, -h), (-w, 0))
    yield 15, 4, lambda: closed((0, 0), (a := n(2, 5), b := n(1, 2)), (a + b, a + b), (b, a))
    yield 60, 4, lambda: turning(2, 2)
    yield 50, 4, lambda: symmetric(2, 0)
    yield 55, 4, lambda: symmetric(1, 2)
    yield 20, 4, lambda: closed((0, 0), (w := n(2, 3), h := n(3, 6)), (0, n(1, h - 1)), (-w, h))
    yield 60, 4, lambda: closed((0, 0), (n(3, 6), 0), (n(3, 5), h := n(2, 5)), (n(0, 2), h))
    yield 50, 4, lambda: at_random(4)
    yield 70, 3, lambda: closed((0, 0), (n(1, 6), 0), (0, n(1, 6)))
    yield 80, 3, lambda: symmetric(1, 1)
    yield 90, 3, lambda: at_random(3)
    for sides, wanted in ((5, 80), (6, 70), (7, 35), (8, 35)):
        yield wanted, sides, lambda sides=sides: symmetric((sides - 1) // 2, 2 - sides % 2)
    yield 30, 6, lambda: symmetric(3, 0)
    yield 40, 6, lambda: turning(3, 2)
    yield 20, 8, lambda: turning(2, 4)
    yield 35, 5, lambda: closed((0, 0), (w := n(3, 6), 0), (w, n(1, 3)), (n(1, w - 1), h := n(4, 6)), (0, h))
    yield (
        25,
        6,
        lambda: closed((0, 0), (w := n(4, 6), 0), (w, b := n(1, 3)), (a := n(1, 3), b), (a, 5), (0, 5)),
    )


def gathered(wanted, make, keep=bool):
    found = {}
    for _ in range(wanted * 400):
        if len(found) < wanted and (figure := make()) and figure.lines and keep(figure):
            found[figure] = None
    return list(found)


def altered(outlines):
    """What a teacher draws beside a shape: one that is left open, cut across, or has a neighbour."""
    simple = [figure for figure in outlines if len(figure.lines) <= 6]
    small = [closed((0, 0), (2, 0), (2, 2), (0, 2)), closed((0, 0), (2, 0), (0, 2)), [[(0, 0), (0, 3)]]]
    small += [
        closed((0, 0), (2, 0), (1, 3)),
        closed((1, 0), (2, 2), (1, 4), (0, 2)),
        [[(0, 0), (1, 3), (2, 0)]],
    ]

    def opened():
        lines = random.choice(simple).lines
        return Figure.of_bands(random.sample(lines, len(lines) - 1))

    def cut(times):
        figure = random.choice([each for each in random.sample(simple, 40) if len(each.lines) > 3])
        pairs = list(combinations(figure.bands[0][:-1], 2))
        convex = "convex" in facts_of(figure).labels
        return convex and Figure.of_bands([*figure.lines, *random.sample(pairs, times)])

    def beside(gap):
        [one], [other] = random.choices(small, k=2)
        return placed([one, [(x + gap, y) for x, y in other]], [(1, 0)])

    yield from gathered(130, opened)
    for times in (1, 2):
        yield from gathered(
            90, lambda times=times: cut(times), lambda each: "outline" not in facts_of(each).labels
        )
    for gap, wanted in ((1, 30), (2, 40), (3, 60), (4, 50)):
        yield from gathered(wanted, lambda gap=gap: beside(gap))


def figures():
    outlines = []
    for wanted, sides, make in polygons():

        def keep(figure, sides=sides):
            return facts_of(figure).amounts.get("sides") == (sides,) and plump(figure)

        outlines += gathered(wanted, lambda make=make: placed(make()), keep)
    found = [*outlines, *altered(outlines)]
    for bands in (*drawn(OUTLINES), *drawn(DRAWINGS)):
        found += gathered(8, lambda bands=bands: placed(bands))
    coloured = [each._replace(colour=random.choice(COLOURS)) for each in dict.fromkeys(found)]
    coloured += [figure_in(f"{colour} {name}") for colour in COLOURS for name in READY_MADE]
    random.shuffle(coloured)
    return sorted(coloured, key=lambda each: "outline" not in facts_of(each).labels)


if __name__ == "__main__":
    head = "# Made by tests/rules/figure_list.py. Closed outlines come first.\n"
    lines = "".join(f"{figure.text}\n" for figure in figures())
    resource("shapes", "figures.txt").write_text(head + lines, encoding="utf-8")
