"""Model-written wordings, each with its meaning, composed without sight of the grammar."""

from fractions import Fraction

CARDS = []
JEWELS = [
    (
        "shapes",
        lambda s: s.corners == 5,
        ["5 corners", "The shape has to have five corners.", "figures with exactly five vertices"],
    ),
    (
        "shapes",
        lambda s: s.sides < 6,
        [
            "less then 6 sides",
            "It can have five sides at the most.",
            "The number of sides is fewer than six.",
        ],
    ),
    (
        "shapes",
        lambda s: s.sides % 2 == 1,
        [
            "odd sides",
            "If you count the sides you get an odd number.",
            "shapes having an odd number of sides",
        ],
    ),
    (
        "shapes",
        lambda s: s.right_angles >= 2,
        [
            "2 or more right angles",
            "It has more than one square corner.",
            "At least two of the interior angles measure 90 degrees.",
        ],
    ),
    (
        "shapes",
        lambda s: s.acute_angles == 0,
        [
            "no acute angels",
            "None of its angles are smaller than a right angle.",
            "The figure does not contain any acute angles.",
        ],
    ),
    (
        "shapes",
        lambda s: s.reflex_angles >= 1,
        [
            "its got a reflex angle",
            "It has an inside angle that is bigger than 180 degrees.",
            "At least one interior angle is reflex.",
        ],
    ),
    (
        "shapes",
        lambda s: s.parallel_pairs == 1,
        [
            "only 1 pair of paralel sides",
            "It has just one pair of sides that are parallel.",
            "shapes with one and only one pair of parallel sides",
        ],
    ),
    (
        "shapes",
        lambda s: s.equal_sides == 1,
        [
            "all the sides are diffrent lengths",
            "No two sides are the same length.",
            "The figure has no congruent sides.",
        ],
    ),
    (
        "shapes",
        lambda s: s.mirror_lines == 2,
        [
            "2 mirror lines",
            "There are exactly two ways to fold it in half so the halves match.",
            "It has precisely two axes of symmetry.",
        ],
    ),
    (
        "shapes",
        lambda s: s.quarter_turn,
        [
            "same after a quarter turn",
            "It still looks the same when you turn it 90 degrees.",
            "The figure maps onto itself under a 90° rotation.",
        ],
    ),
    (
        "shapes",
        lambda s: not s.one_stroke,
        [
            "you cant draw it in one go",
            "You have to lift your pencil or go over a line twice to draw it.",
            "The figure cannot be traced in a single continuous stroke without retracing.",
        ],
    ),
    (
        "shapes",
        lambda s: s.regions == 3,
        [
            "3 spaces inside",
            "The lines close off three spaces.",
            "figures that enclose exactly three regions",
        ],
    ),
    (
        "shapes",
        lambda s: s.crossings >= 1,
        [
            "the lines cross",
            "There is a place where two lines cross over each other.",
            "The figure contains at least one crossing point.",
        ],
    ),
    (
        "shapes",
        lambda s: s.area > 6,
        ["area bigger than 6", "It covers more than six squares.", "The area exceeds 6 square units."],
    ),
    (
        "shapes",
        lambda s: s.pieces == 2,
        [
            "its in 2 bits",
            "It is made of two parts that don't touch.",
            "The figure consists of exactly two disconnected pieces.",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("parallelogram") and not s.named("rectangle"),
        [
            "parallelogram but not a rectangle",
            "It has to be a parallelogram, but rectangles don't count.",
            "all parallelograms, excluding rectangles",
        ],
    ),
    (
        "shapes",
        lambda s: s.colour == "green" or s.curved,
        [
            "green or curvy",
            "Either it is green or it has a curve in it.",
            "any figure that is green or has at least one curved edge",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("triangle") and s.obtuse_angles >= 1,
        [
            "triangels with an obtuse angle",
            "It's a triangle and one of its angles is more than 90 degrees.",
            "obtuse-angled triangles",
        ],
    ),
    (
        "shapes",
        lambda s: s.half_turn and s.mirror_lines == 0,
        [
            "same after a half turn and no mirror lines",
            "It looks the same if you spin it halfway round, but it has no line of symmetry.",
            "The figure has 180-degree rotational symmetry but no reflective symmetry.",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("hexagon") and not s.regular,
        [
            "hexagons that arent regular",
            "It is a hexagon, but not a regular one.",
            "irregular six-sided polygons",
        ],
    ),
]
JEWELS += [
    (
        "fractions",
        lambda f: f.value < Fraction(1, 3),
        ["smaller then a third", "It is worth less than 1/3.", "The value is strictly less than one-third."],
    ),
    (
        "fractions",
        lambda f: f.value == Fraction(3, 4),
        [
            "same as 3/4",
            "It is another way of writing three quarters.",
            "any representation equivalent to three-fourths",
        ],
    ),
    (
        "fractions",
        lambda f: f.value >= Fraction(3, 2),
        ["1 1/2 or more", "It has to be at least one and a half.", "values greater than or equal to 1.5"],
    ),
    (
        "fractions",
        lambda f: f.denominator == 8,
        [
            "8 on the bottom",
            "The number under the line is an eight.",
            "fractions written with a denominator of 8",
        ],
    ),
    (
        "fractions",
        lambda f: f.numerator % 2 == 0,
        ["top is even", "The number on top is in the two times table.", "The numerator is divisible by 2."],
    ),
    (
        "fractions",
        lambda f: f.denominator % 3 == 0,
        [
            "3 goes into the bottom number",
            "The bottom number is in the 3 times table.",
            "fractions whose denominators are multiples of three",
        ],
    ),
    (
        "fractions",
        lambda f: f.denominator - f.numerator == 1,
        [
            "top is 1 less than the bottom",
            "If you add one to the top number you get the bottom number.",
            "The denominator exceeds the numerator by exactly one.",
        ],
    ),
    (
        "fractions",
        lambda f: not f.simplest,
        [
            "you can simplify it",
            "The fraction can still be cancelled down.",
            "fractions not expressed in lowest terms",
        ],
    ),
    (
        "fractions",
        lambda f: f.mixed,
        [
            "mixed numbrs",
            "It has a whole number with a fraction next to it.",
            "The quantity is written as a mixed numeral.",
        ],
    ),
    (
        "fractions",
        lambda f: f.value.denominator == 1,
        [
            "it makes a whole number",
            "It works out to be a whole number exactly.",
            "The value is equivalent to an integer.",
        ],
    ),
    (
        "fractions",
        lambda f: f.decimal or f.percentage,
        [
            "decimals or percents",
            "It has a decimal point or a percent sign.",
            "The number is expressed either in decimal form or as a percentage.",
        ],
    ),
    (
        "fractions",
        lambda f: f.numerator == 1 and f.denominator % 2 == 1,
        ["1 on top and odd on the bottom", "The top number is one and the bottom number is odd."],
    ),
    ("fractions", lambda f: f.unit and f.denominator % 2 == 1, ["unit fractions with an odd denominator"]),
    (
        "fractions",
        lambda f: Fraction(1, 2) < f.value < 1,
        [
            "over a half but under 1",
            "It is bigger than one half but smaller than a whole.",
            "The value lies strictly between 1/2 and 1.",
        ],
    ),
    (
        "fractions",
        lambda f: f.numerator > 4,
        [
            "top number over 4",
            "The number above the line is bigger than four.",
            "fractions having a numerator greater than 4",
        ],
    ),
]
DOUBTFUL = [
    ("shapes", "the spiky ones"),
    ("shapes", "it has quite a few corners"),
    ("shapes", "nearly a square"),
    ("shapes", "it has a long side"),
    ("shapes", "the sides are all"),
    ("shapes", "more right angles than"),
    ("shapes", "a triangle or a"),
    ("shapes", "it has exactly three"),
    ("shapes", "The perimeter is 12 units."),
    ("shapes", "It has a vertical line of symmetry."),
    ("shapes", "the right angle is at the bottom"),
    ("shapes", "The diagonals bisect each other."),
    ("shapes", "it has 3 pegs inside"),
    ("shapes", "taller than it is wide"),
    ("shapes", "One of the angles measures 45 degrees."),
    ("shapes", "one side is twice as long as another"),
    ("shapes", "The two right angles are next to each other."),
    ("shapes", "shapes that tessellate"),
    ("shapes", "not red and curved or a kite"),
    ("shapes", "it has a big area"),
    ("shapes", "same number of sides as the last one"),
    ("shapes", "the lines cross in the middle"),
    ("shapes", "The enclosed regions are all the same size."),
    ("shapes", "dark colours"),
    ("shapes", "It is a net of a cube."),
    ("shapes", "the triangle points up"),
    ("shapes", "sort of symetrical"),
    ("shapes", "all the sides are longer than 2"),
    ("fractions", "close to a half"),
    ("fractions", "the bottom is big"),
    ("fractions", "the top is a lot smaller than the bottom"),
    ("fractions", "The numerator is a multiple of"),
    ("fractions", "between a quarter and"),
    ("fractions", "equivalent fractions"),
    ("fractions", "They have a common denominator."),
    ("fractions", "bigger than the one before"),
    ("fractions", "easy to simplify"),
    ("fractions", "three quarters of it is shaded"),
    ("fractions", "it adds up to one"),
    ("fractions", "the other number is odd"),
    ("fractions", "just over a whole"),
    ("fractions", "benchmark fractions"),
    ("fractions", "not proper and simplified or a decimal"),
    ("fractions", "a high percentage"),
    ("fractions", "the top and bottom go together"),
    ("fractions", "The denominator is my age."),
    ("fractions", "it rounds to about"),
    ("fractions", "half as much"),
]
