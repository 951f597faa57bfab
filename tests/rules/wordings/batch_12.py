"""Model-written wordings, each with its meaning, composed without sight of the grammar."""

from fractions import Fraction

CARDS = []
JEWELS = [
    (
        "shapes",
        lambda s: s.sides == 5,
        ["its got 5 sides", "The shape has to have five sides.", "Figures bounded by exactly five sides"],
    ),
    (
        "shapes",
        lambda s: s.sides < 6,
        ["less then 6 sides", "It can have five sides at most.", "The number of sides is fewer than six."],
    ),
    (
        "shapes",
        lambda s: s.sides % 2 == 1,
        [
            "odd amount of sides",
            "If you count the sides you get an odd number.",
            "The figure has an odd number of sides.",
        ],
    ),
    (
        "shapes",
        lambda s: s.corners > 4,
        ["more than 4 corners", "It needs five corners or more.", "Shapes with at least five vertices"],
    ),
    (
        "shapes",
        lambda s: s.right_angles == 0,
        [
            "no right angels",
            "None of its corners is a right angle.",
            "The shape has no interior angle of 90 degrees.",
        ],
    ),
    (
        "shapes",
        lambda s: s.right_angles == 2,
        [
            "just 2 square corners",
            "There are exactly two right angles in it.",
            "Precisely two of the interior angles measure 90°.",
        ],
    ),
    (
        "shapes",
        lambda s: s.obtuse_angles >= 1,
        [
            "has a obtuse angle",
            "At least one of the angles is obtuse.",
            "Shapes containing one or more obtuse interior angles",
        ],
    ),
    (
        "shapes",
        lambda s: s.acute_angles >= 2,
        [
            "2 or more acute angles",
            "It has at least two angles smaller than a right angle.",
            "A minimum of two interior angles are less than 90 degrees.",
        ],
    ),
    (
        "shapes",
        lambda s: s.reflex_angles >= 1,
        [
            "theres a reflex angle",
            "One or more of its inside angles is a reflex angle.",
            "At least one interior angle exceeds 180 degrees.",
        ],
    ),
    (
        "shapes",
        lambda s: s.equal_sides == s.sides,
        [
            "sides all the same lenth",
            "Every side is as long as every other side.",
            "All sides of the figure are congruent.",
        ],
    ),
    (
        "shapes",
        lambda s: s.equal_sides == 1,
        [
            "all the sides are diffrent lengths",
            "No two sides are the same length.",
            "The shape has no congruent sides.",
        ],
    ),
    (
        "shapes",
        lambda s: s.equal_angles == s.corners,
        ["angles all the same", "All of its angles are the same size.", "The figure is equiangular."],
    ),
    (
        "shapes",
        lambda s: s.parallel_pairs == 1,
        [
            "only 1 pair of paralel sides",
            "It has one pair of parallel sides and no more.",
            "Shapes with exactly one set of parallel sides",
        ],
    ),
    (
        "shapes",
        lambda s: s.mirror_lines == 0,
        [
            "no mirror lines",
            "You can't draw a line of symmetry on it.",
            "The figure does not have reflective symmetry.",
        ],
    ),
    (
        "shapes",
        lambda s: s.mirror_lines >= 2,
        [
            "more than 1 line of symetry",
            "It has two or more mirror lines.",
            "The figure has at least two axes of symmetry.",
        ],
    ),
    (
        "shapes",
        lambda s: s.half_turn,
        [
            "same after half a turn",
            "It looks the same when you turn it upside down.",
            "A rotation of 180 degrees maps the figure onto itself.",
        ],
    ),
    (
        "shapes",
        lambda s: s.turn_order == 4,
        [
            "turning symmetry order 4",
            "It fits onto itself exactly four times in a full turn.",
            "The order of rotational symmetry is four.",
        ],
    ),
    (
        "shapes",
        lambda s: s.one_stroke,
        [
            "you can draw it in one go without going over a line",
            "You can draw it without taking your pen off the paper or doing a line twice.",
            "The figure can be traced in one continuous stroke with no retracing.",
        ],
    ),
    (
        "shapes",
        lambda s: s.pieces == 2,
        [
            "its in 2 seperate bits",
            "It is made of two parts that don't touch.",
            "The figure consists of exactly two disconnected pieces.",
        ],
    ),
    (
        "shapes",
        lambda s: not s.closed,
        ["its got loose ends", "There is at least one loose end somewhere.", "The figure is not closed."],
    ),
    (
        "shapes",
        lambda s: s.crossings == 0,
        [
            "lines dont cross",
            "None of the lines cross over each other.",
            "The figure has no crossing points.",
        ],
    ),
    (
        "shapes",
        lambda s: s.regions == 3,
        [
            "3 spaces inside",
            "The lines close off three spaces.",
            "The figure encloses exactly three regions.",
        ],
    ),
    (
        "shapes",
        lambda s: s.area > 6,
        [
            "area bigger than 6",
            "It covers more than six squares.",
            "The area is greater than 6 square units.",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("parallelogram"),
        [
            "parallelagrams",
            "It is some kind of parallelogram.",
            "Quadrilaterals in which both pairs of opposite sides are parallel",
        ],
    ),
    (
        "shapes",
        lambda s: s.colour == "green" and s.named("triangle"),
        [
            "green triangles",
            "It has to be a triangle and it has to be green.",
            "Three-sided polygons that are coloured green",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("rectangle") and not s.named("square"),
        ["rectangles but not squares", "It is a rectangle that isn't a square.", "All non-square rectangles"],
    ),
    (
        "shapes",
        lambda s: s.named("hexagon") or s.named("octagon"),
        ["hexagon or octogon", "It's either a hexagon or an octagon.", "Polygons with six or eight sides"],
    ),
    (
        "shapes",
        lambda s: s.curved or s.colour == "purple",
        [
            "curved or purple",
            "Either it has a curve in it or it is purple.",
            "Any figure that is purple or includes a curved line",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("quadrilateral") and s.right_angles >= 1,
        [
            "quadrilaterals with a right angle",
            "It has four straight sides and at least one square corner.",
            "Four-sided polygons having one or more right angles",
        ],
    ),
    (
        "shapes",
        lambda s: s.polygon and not s.regular,
        [
            "irreguler polygons",
            "It's a polygon but not a regular one.",
            "Polygons that are not both equilateral and equiangular",
        ],
    ),
    (
        "shapes",
        lambda s: s.colour not in ("red", "black"),
        [
            "not red and not black",
            "It can be any color except red or black.",
            "The figure is neither red nor black.",
        ],
    ),
    (
        "shapes",
        lambda s: s.convex and s.mirror_lines == 1,
        [
            "convex with just 1 mirror line",
            "It is convex and it has only one line of symmetry.",
            "Convex figures with exactly one axis of symmetry",
        ],
    ),
    (
        "fractions",
        lambda f: f.value < Fraction(1, 2),
        ["smaller then a half", "It is worth less than one half.", "The value is strictly less than 1/2."],
    ),
    (
        "fractions",
        lambda f: f.value >= Fraction(3, 4),
        [
            "3/4 or bigger",
            "It has to be at least three quarters.",
            "Values greater than or equal to three-fourths",
        ],
    ),
    (
        "fractions",
        lambda f: f.value == Fraction(1, 3),
        ["same as a third", "It is worth exactly one third.", "Fractions equivalent to 1/3"],
    ),
    (
        "fractions",
        lambda f: f.value > 1,
        ["more than a hole one", "It is bigger than one whole.", "The value of the fraction exceeds 1."],
    ),
    (
        "fractions",
        lambda f: f.value.denominator == 1,
        ["makes a whole number", "It works out to be a whole number.", "The value is equal to an integer."],
    ),
    (
        "fractions",
        lambda f: f.unit,
        ["unit fracions", "It has to be a unit fraction.", "The set of all unit fractions"],
    ),
    (
        "fractions",
        lambda f: f.numerator == 1,
        ["1 on the top", "The number above the line is a one.", "The numerator is equal to 1."],
    ),
    (
        "fractions",
        lambda f: f.denominator == 8,
        [
            "8 on the bottom",
            "The number under the line is eight.",
            "Fractions written with a denominator of 8",
        ],
    ),
    (
        "fractions",
        lambda f: f.denominator % 3 == 0,
        [
            "bottom is in the 3 times table",
            "Three goes exactly into the bottom number.",
            "The denominator is a multiple of three.",
        ],
    ),
    (
        "fractions",
        lambda f: f.numerator % 2 == 0,
        ["top numbers even", "It has an even number on top.", "The numerator is divisible by 2."],
    ),
    (
        "fractions",
        lambda f: f.denominator - f.numerator == 1,
        [
            "top is 1 less than the bottom",
            "The bottom number is one more than the top number.",
            "The denominator exceeds the numerator by exactly one.",
        ],
    ),
    (
        "fractions",
        lambda f: f.improper,
        ["top heavy ones", "It is an improper fraction.", "Numbers expressed as improper fractions"],
    ),
    (
        "fractions",
        lambda f: f.mixed,
        [
            "mixed numbers",
            "It has a whole number with a fraction next to it.",
            "The quantity is written in mixed number form.",
        ],
    ),
    (
        "fractions",
        lambda f: f.simplest,
        [
            "cant be simplifyed",
            "You can't cancel it down any further.",
            "The fraction is in its lowest terms.",
        ],
    ),
    (
        "fractions",
        lambda f: f.percentage,
        ["it has a % sign", "It is written as a percent.", "Quantities expressed in percentage form"],
    ),
    (
        "fractions",
        lambda f: f.decimal or f.percentage,
        [
            "decimals or percents",
            "It's written either as a decimal or as a percentage.",
            "The number is given in decimal or percentage notation.",
        ],
    ),
    (
        "fractions",
        lambda f: f.proper and not f.unit,
        [
            "proper but not a unit fraction",
            "It is a proper fraction and it isn't a unit fraction.",
            "Proper fractions, excluding unit fractions",
        ],
    ),
    (
        "fractions",
        lambda f: Fraction(1, 4) < f.value < Fraction(2, 3),
        [
            "over 1/4 but under 2/3",
            "It is more than a quarter and less than two thirds.",
            "The value lies strictly between one-fourth and two-thirds.",
        ],
    ),
    (
        "fractions",
        lambda f: f.numerator % 2 == 1 and f.denominator > 5,
        [
            "odd top and bottom more than 5",
            "The top number is odd and the bottom number is bigger than five.",
            "Fractions with an odd numerator and a denominator greater than 5",
        ],
    ),
    (
        "fractions",
        lambda f: f.decimal and f.value <= Fraction(3, 5),
        [
            "decimals that are 0.6 or less",
            "It is written as a decimal and is no bigger than 0.6.",
            "Numbers in decimal notation that do not exceed six tenths",
        ],
    ),
]
DOUBTFUL = [
    ("shapes", w)
    for w in [
        "pointy ones",
        "it has quite a lot of sides",
        "big shapes",
        "long and thin",
        "it looks like a house with a chimney",
        "nearly a square",
        "the sides are about the same",
        "it has more than",
        "four sides and",
        "shapes with exactly two",
        "a triangle that isnt",
        "the number of corners is",
        "it has 3",
        "it is standing on a corner",
        "The line of symmetry is vertical.",
        "it has a horizontal side",
        "the triangle points up",
        "The perimeter is 12 units.",
        "one side is twice as long as another",
        "The diagonals bisect each other at right angles.",
        "it has an angle of 45 degrees",
        "the right angles are next to each other",
        "The longest side is opposite an obtuse angle.",
        "there are 2 pegs inside it",
        "it touches the edge of the board",
        "Shapes that tessellate",
        "It is a net of a cube.",
        "it has six faces",
        "taller than it is wide",
        "more sides than the last one",
        "dark colours",
        "not red or blue and square",
        "a few lines cross",
        "the parallel sides are different lengths",
        "a circle inside a square",
        "The area is greater than the perimeter.",
        "sort of symmetrical",
        "all the spaces inside are the same size",
        "it has a side 3 squares long",
        "normal shapes",
        "the corners are really sharp",
        "the red side is the longest",
    ]
] + [
    ("fractions", w)
    for w in [
        "small fractions",
        "close to a half",
        "nearly a whole",
        "the bottom is big",
        "the top is much smaller than the bottom",
        "easy to simplify",
        "the denominator is",
        "bigger than",
        "between a quarter and",
        "equivalent fractions",
        "They have a common denominator.",
        "the top is a multiple of",
        "a proper fraction but not",
        "more than the one before",
        "they add up to one",
        "three quarters of it is shaded",
        "the pizza ones",
        "Benchmark fractions",
        "roughly 75%",
        "the numerator is written in blue",
        "it has a slanted line",
        "top and bottom go together",
        "one of them is bigger",
        "not odd on top or even on the bottom and under 1",
        "a long decimal",
        "a high percentage",
        "Fractions we covered in Year 4",
        "it is half of the other one",
        "the numbers are far apart",
        "just over one",
        "It is in the right form.",
        "near the middle of the number line",
    ]
]
