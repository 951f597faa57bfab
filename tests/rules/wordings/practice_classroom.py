"""Model-written wordings, each with its meaning, composed without sight of the grammar."""

from fractions import Fraction

CARDS = []
JEWELS = [
    # Sides, corners and names
    (
        "shapes",
        lambda s: s.sides == 3,
        ["3 sides", "I think they've all got three sides.", "The figure is bounded by exactly three sides."],
    ),
    (
        "shapes",
        lambda s: s.named("quadrilateral"),
        ["quadrilatrals", "Any sort of quadrilateral gets in.", "Accept all four-sided polygons."],
    ),
    (
        "shapes",
        lambda s: s.named("pentagon"),
        ["its a pentagon", "You're only letting the pentagons through.", "Pentagons, regular or irregular"],
    ),
    (
        "shapes",
        lambda s: s.named("hexagon"),
        ["hexigons", "It has to be some kind of hexagon.", "A polygon with six sides and six vertices"],
    ),
    (
        "shapes",
        lambda s: s.named("heptagon"),
        ["heptagons!!", "My guess is that it's a heptagon.", "The set of seven-sided polygons"],
    ),
    (
        "shapes",
        lambda s: s.named("octagon"),
        [
            "octogon",
            "Is it that they are all octagons?",
            "Any 2-D shape that can be classified as an octagon",
        ],
    ),
    (
        "shapes",
        lambda s: s.sides > 4,
        ["5 sides or more", "It's got more sides than a square.", "The number of sides exceeds four."],
    ),
    (
        "shapes",
        lambda s: s.polygon and s.sides < 6,
        [
            "polygons with under 6 sides",
            "It's a polygon that has fewer sides than a hexagon.",
            "Polygons having no more than five sides",
        ],
    ),
    (
        "shapes",
        lambda s: s.sides % 2 == 1,
        [
            "odd number of sides",
            "When you count the sides you get an odd number.",
            "The number of sides is odd.",
        ],
    ),
    (
        "shapes",
        lambda s: s.polygon and s.sides % 2 == 0,
        [
            "even sided polygons",
            "It's a polygon and it has an even number of sides.",
            "Polygons whose number of sides is a multiple of 2",
        ],
    ),
    (
        "shapes",
        lambda s: 4 <= s.sides <= 6,
        ["4 5 or 6 sides", "It can have anything from four to six sides.", "Between 4 and 6 sides inclusive"],
    ),
    (
        "shapes",
        lambda s: s.corners == 4,
        ["its got 4 corners", "There are four corners on every one.", "The shape has exactly four vertices."],
    ),
    (
        "shapes",
        lambda s: s.corners >= 6,
        ["6 or more corners", "You need at least six corners to get in.", "A minimum of six vertices"],
    ),
    (
        "shapes",
        lambda s: s.named("square"),
        ["just sqares", "It must be a square, any size.", "Regular quadrilaterals"],
    ),
    (
        "shapes",
        lambda s: s.named("rectangle"),
        [
            "rectangles (squares count)",
            "It's a rectangle, and that includes squares.",
            "A quadrilateral with four right angles",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("rhombus"),
        ["rombus", "All of the yes ones are rhombuses.", "A quadrilateral whose sides are all congruent"],
    ),
    (
        "shapes",
        lambda s: s.named("parallelogram"),
        [
            "paralelograms",
            "We think the answer is parallelograms.",
            "Quadrilaterals in which both pairs of opposite sides are parallel",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("trapezium"),
        ["trapezoids", "The shape needs to be a trapezium.", "Students should select the trapezoids."],
    ),
    (
        "shapes",
        lambda s: s.named("kite"),
        ["kites only", "I reckon it's a kite.", "The quadrilateral belongs to the kite family."],
    ),
    (
        "shapes",
        lambda s: s.named("right-angled triangle"),
        ["right triangles", "It's a triangle with a square corner.", "Triangles containing a 90° angle"],
    ),
    (
        "shapes",
        lambda s: s.named("isosceles triangle"),
        [
            "isosoles triangle",
            "They're all isosceles triangles.",
            "A triangle with at least two sides of equal length",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("scalene triangle"),
        [
            "scalene",
            "It's a triangle where every side is a different length.",
            "Triangles with no congruent sides",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("equilateral triangle"),
        [
            "equalateral triangles",
            "A triangle with all three sides the same.",
            "A triangle in which each interior angle measures 60 degrees",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("circle"),
        ["cirlces", "Nothing gets in except circles.", "The figure shown is a circle."],
    ),
    (
        "shapes",
        lambda s: s.named("semicircle"),
        ["half a circle", "It has to be a semi-circle.", "The shape is semicircular."],
    ),
    (
        "shapes",
        lambda s: s.polygon,
        [
            "polygon ones",
            "It is one closed outline made of straight sides.",
            "The figure meets the definition of a polygon.",
        ],
    ),
    (
        "shapes",
        lambda s: not s.polygon,
        ["isnt a polygon", "Anything that's not a polygon is allowed.", "Non-polygons"],
    ),
    (
        "shapes",
        lambda s: not s.named("quadrilateral"),
        [
            "no quadrilaterals allowed",
            "It can be anything apart from a quadrilateral.",
            "All figures other than quadrilaterals",
        ],
    ),
    (
        "shapes",
        lambda s: s.polygon and s.regular,
        [
            "regular polygons",
            "It's a polygon with all its sides equal and all its angles equal.",
            "Polygons that are both equilateral and equiangular",
        ],
    ),
    (
        "shapes",
        lambda s: s.polygon and not s.regular,
        ["iregular polygons", "It's a polygon but not a regular one.", "The polygon is irregular."],
    ),
    # Angles
    (
        "shapes",
        lambda s: s.right_angles >= 1,
        [
            "has a rite angle",
            "There's a square corner in it somewhere.",
            "At least one interior angle measures 90°.",
        ],
    ),
    (
        "shapes",
        lambda s: s.right_angles == 0,
        ["no square corners", "None of its corners are right angles.", "The shape contains no right angles."],
    ),
    (
        "shapes",
        lambda s: s.right_angles == 1,
        [
            "only 1 right angle",
            "Just one of the corners is a right angle.",
            "One and only one interior angle is a right angle.",
        ],
    ),
    (
        "shapes",
        lambda s: s.right_angles == 2,
        [
            "exactly 2 right angels",
            "It has two right angles, no more and no less.",
            "Precisely two of the angles measure 90 degrees.",
        ],
    ),
    (
        "shapes",
        lambda s: s.right_angles >= 2,
        [
            "more than 1 right angle",
            "You can find two or more right angles in it.",
            "Shapes possessing at least two right angles",
        ],
    ),
    (
        "shapes",
        lambda s: s.polygon and s.right_angles == s.corners,
        [
            "polygon with only right angles",
            "It's a polygon where every corner is a right angle.",
            "Polygons whose interior angles are all 90°",
        ],
    ),
    (
        "shapes",
        lambda s: s.acute_angles >= 1,
        [
            "got an acute angle",
            "At least one corner is smaller than a right angle.",
            "It has an interior angle of less than 90 degrees.",
        ],
    ),
    (
        "shapes",
        lambda s: s.acute_angles == 0,
        [
            "not got any acute angles",
            "It doesn't have any acute angles.",
            "None of the interior angles is acute.",
        ],
    ),
    (
        "shapes",
        lambda s: s.acute_angles == 2,
        ["2 acute angles", "Exactly two of its angles are acute.", "The number of acute angles is two."],
    ),
    (
        "shapes",
        lambda s: s.obtuse_angles >= 1,
        [
            "obtuse angle in it",
            "One or more of the corners is obtuse.",
            "Has an angle greater than 90° but less than 180°",
        ],
    ),
    (
        "shapes",
        lambda s: s.obtuse_angles == 0,
        ["0 obtuse angles", "You can't have an obtuse angle.", "Shapes without any obtuse angles"],
    ),
    (
        "shapes",
        lambda s: s.obtuse_angles >= 3,
        [
            "3+ obtuse angles",
            "It needs more than two obtuse angles.",
            "No fewer than three of its angles are obtuse.",
        ],
    ),
    (
        "shapes",
        lambda s: s.reflex_angles >= 1,
        [
            "has a reflex angel",
            "There is a reflex angle inside the shape.",
            "At least one interior angle exceeds 180 degrees.",
        ],
    ),
    (
        "shapes",
        lambda s: s.convex,
        ["convex ones", "The shape has got to be convex.", "Pupils pick out the convex shapes."],
    ),
    (
        "shapes",
        lambda s: s.polygon and s.equal_angles == s.corners,
        [
            "polygon with all angles the same",
            "It's a polygon and its angles are all the same size.",
            "Equiangular polygons",
        ],
    ),
    (
        "shapes",
        lambda s: s.equal_angles >= 2,
        [
            "at least 2 angles the same",
            "Two or more of its angles match.",
            "There is at least one pair of equal angles.",
        ],
    ),
    # Lengths and parallels
    (
        "shapes",
        lambda s: s.polygon and s.equal_sides == s.sides,
        [
            "polygon with all sides the same",
            "It's a polygon and every side is as long as the others.",
            "Equilateral polygons",
        ],
    ),
    (
        "shapes",
        lambda s: s.equal_sides == 1,
        [
            "all the sides are diffrent lengths",
            "No two sides are the same length.",
            "Each side differs in length from every other side.",
        ],
    ),
    (
        "shapes",
        lambda s: s.equal_sides >= 2,
        [
            "2 or more sides the same",
            "At least two of the sides are equally long.",
            "It has at least one pair of congruent sides.",
        ],
    ),
    (
        "shapes",
        lambda s: s.parallel_pairs >= 1,
        [
            "has paralel sides",
            "Some of its sides are parallel to each other.",
            "One or more pairs of parallel sides",
        ],
    ),
    (
        "shapes",
        lambda s: s.parallel_pairs == 0,
        ["no parrallel sides", "It hasn't got any sides that are parallel.", "No two sides are parallel."],
    ),
    (
        "shapes",
        lambda s: s.parallel_pairs == 1,
        [
            "just 1 pair of parallel sides",
            "There's only one set of parallel sides.",
            "Exactly one pair of sides is parallel.",
        ],
    ),
    (
        "shapes",
        lambda s: s.parallel_pairs == 2,
        [
            "2 sets of parallel sides",
            "I counted two pairs of parallel sides on each one.",
            "The shape has exactly two pairs of parallel sides.",
        ],
    ),
    # Symmetry
    (
        "shapes",
        lambda s: s.mirror_lines >= 1,
        [
            "has a mirror line",
            "You can fold it in half so both halves match exactly.",
            "The figure has reflective symmetry.",
        ],
    ),
    (
        "shapes",
        lambda s: s.mirror_lines == 0,
        [
            "no lines of symetry",
            "There's nowhere you could draw a mirror line.",
            "The figure lacks line symmetry.",
        ],
    ),
    (
        "shapes",
        lambda s: s.mirror_lines == 1,
        ["only one mirror line", "It has one line of symmetry and no more.", "A single axis of symmetry"],
    ),
    (
        "shapes",
        lambda s: s.mirror_lines == 2,
        [
            "2 lines of simmetry",
            "You can draw exactly two mirror lines on it.",
            "Figures with exactly two axes of symmetry",
        ],
    ),
    (
        "shapes",
        lambda s: s.mirror_lines > 2,
        [
            "3 or more mirror lines",
            "It's got more than two lines of symmetry.",
            "At least three lines of reflectional symmetry",
        ],
    ),
    (
        "shapes",
        lambda s: s.half_turn,
        [
            "same after half a turn",
            "If you spin it halfway round it looks the same.",
            "A rotation of 180° maps the figure onto itself.",
        ],
    ),
    (
        "shapes",
        lambda s: s.quarter_turn,
        [
            "same after a 1/4 turn",
            "Give it a quarter turn and it looks just like it did before.",
            "Unchanged by a rotation through 90 degrees",
        ],
    ),
    (
        "shapes",
        lambda s: s.turn_order > 1,
        [
            "has turn symmetry",
            "It fits onto itself before you've turned it all the way round.",
            "Rotational symmetry of order 2 or more",
        ],
    ),
    (
        "shapes",
        lambda s: s.turn_order == 3,
        [
            "rotational symetry order 3",
            "It looks the same exactly three times in one full turn.",
            "The order of rotational symmetry is three.",
        ],
    ),
    # Area
    (
        "shapes",
        lambda s: s.area == 4,
        ["area is 4", "It covers exactly four squares.", "The area measures 4 square units."],
    ),
    (
        "shapes",
        lambda s: s.area > 6,
        ["area over 6", "It takes up more than six squares.", "An area greater than six unit squares"],
    ),
    (
        "shapes",
        lambda s: s.area < 3,
        ["area under 3 squares", "The area comes to less than three.", "Area < 3 square units"],
    ),
    # Line figures
    (
        "shapes",
        lambda s: s.lines == 5,
        [
            "made of 5 straight lines",
            "I can count five straight lines in it.",
            "The figure contains exactly five straight lines.",
        ],
    ),
    (
        "shapes",
        lambda s: s.curved,
        ["its got a curvy bit", "Some part of it is curved.", "The figure includes at least one curve."],
    ),
    (
        "shapes",
        lambda s: not s.curved,
        ["no curves", "It's made only out of straight lines.", "Composed entirely of line segments"],
    ),
    (
        "shapes",
        lambda s: s.closed,
        ["no loose ends", "None of the lines has an end left dangling.", "Closed figures"],
    ),
    (
        "shapes",
        lambda s: s.loose_ends == 2,
        [
            "2 loose ends",
            "There are just two ends that don't join on to anything.",
            "The figure has exactly two free ends.",
        ],
    ),
    (
        "shapes",
        lambda s: s.crossings >= 1,
        ["the lines cross", "Somewhere one line crosses over another.", "At least one crossing point"],
    ),
    (
        "shapes",
        lambda s: s.one_stroke,
        [
            "u can draw it in one go",
            "You can draw it without lifting your pencil or going over a line twice.",
            "The figure can be traced in one continuous stroke without retracing.",
        ],
    ),
    (
        "shapes",
        lambda s: s.pieces == 2,
        ["its in 2 bits", "It's made of two separate pieces.", "It consists of two disconnected parts."],
    ),
    (
        "shapes",
        lambda s: s.regions >= 2,
        [
            "more than 1 space inside",
            "The lines shut in at least two spaces.",
            "Two or more enclosed regions",
        ],
    ),
    (
        "shapes",
        lambda s: s.triangles >= 2,
        [
            "2 or more triangles in it",
            "You can spot more than one triangle in the picture.",
            "At least two triangles can be identified within the figure.",
        ],
    ),
    (
        "shapes",
        lambda s: s.colour == "purple",
        ["purpel ones", "It's made with a purple band.", "Sort by color: the purple figures belong."],
    ),
    # Two conditions: Venn and Carroll diagrams
    (
        "shapes",
        lambda s: s.colour == "red" and s.named("triangle"),
        [
            "red triangles",
            "It's a triangle and it's red too.",
            "The intersection of red shapes and triangles",
        ],
    ),
    (
        "shapes",
        lambda s: s.colour in ("blue", "green"),
        ["blue or green", "It can be green or it can be blue.", "The colour is either blue or green."],
    ),
    (
        "shapes",
        lambda s: s.named("quadrilateral") and s.colour != "blue",
        [
            "quadrilaterals but not blue ones",
            "It's a quadrilateral in any colour except blue.",
            "Quadrilateral AND not blue",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("rectangle") and not s.named("square"),
        ["rectangles but not squares", "It's a rectangle that isn't a square.", "Non-square rectangles"],
    ),
    (
        "shapes",
        lambda s: s.named("parallelogram") and s.right_angles == 0,
        [
            "parallelogram with no right angles",
            "It's a parallelogram, but it can't have square corners.",
            "Parallelograms, excluding rectangles",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("triangle") and s.obtuse_angles >= 1,
        [
            "obtuse triangles",
            "It's a triangle with one angle bigger than a right angle.",
            "Obtuse-angled triangles",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("triangle") and s.acute_angles == 3,
        [
            "acute triangle",
            "It's a triangle and all of its angles are acute.",
            "Triangles in which every angle is less than 90°",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("right-angled triangle") and s.named("isosceles triangle"),
        [
            "isosceles right triangles",
            "It's a triangle with a right angle and two equal sides.",
            "Triangles that are both right-angled and isosceles",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("hexagon") and not s.regular,
        [
            "irregular hexagons",
            "It's a hexagon, just not a regular one.",
            "Six-sided polygons which are not regular",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("pentagon") and s.right_angles >= 1,
        [
            "pentagon with a right angle",
            "They're pentagons that have a square corner.",
            "Five-sided polygons containing at least one right angle",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("triangle") or s.named("hexagon"),
        [
            "triangle or hexagon",
            "Triangles get in and so do hexagons.",
            "Polygons with either three or six sides",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("circle") or s.named("oval"),
        ["circles and ovals", "It's either an oval or a circle.", "The figure is a circle or an ellipse."],
    ),
    (
        "shapes",
        lambda s: not s.named("triangle") and not s.named("square"),
        [
            "no triangles and no squares",
            "Everything works except for triangles and squares.",
            "Neither a triangle nor a square",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("quadrilateral") and s.mirror_lines == 0,
        [
            "quadrilateral with no mirror line",
            "It's a quadrilateral that doesn't have a line of symmetry.",
            "Four-sided polygons without reflective symmetry",
        ],
    ),
    (
        "shapes",
        lambda s: s.right_angles >= 1 and s.parallel_pairs >= 1,
        [
            "a right angle and parallel sides",
            "It needs a right angle as well as some parallel sides.",
            "Has both at least one right angle and at least one pair of parallel sides",
        ],
    ),
    (
        "shapes",
        lambda s: s.acute_angles >= 1 and s.obtuse_angles >= 1,
        [
            "has acute and obtuse angles",
            "There's an acute angle in it and also an obtuse one.",
            "The interior angles include at least one acute and at least one obtuse angle.",
        ],
    ),
    (
        "shapes",
        lambda s: s.turn_order > 1 and s.mirror_lines == 0,
        [
            "turn symmetry but no mirror lines",
            "It has rotational symmetry, but it has no line of symmetry.",
            "Rotational but not reflective symmetry",
        ],
    ),
    (
        "shapes",
        lambda s: s.curved and s.lines >= 1,
        [
            "a curve and a straight line",
            "Part of it is straight and part of it is curved.",
            "The figure has both straight and curved lines.",
        ],
    ),
    (
        "shapes",
        lambda s: s.sides > 4 and s.mirror_lines >= 1,
        [
            "over 4 sides and a mirror line",
            "It has five or more sides and it has a line of symmetry.",
            "Line-symmetric shapes with more than four sides",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("quadrilateral") and s.reflex_angles >= 1,
        [
            "4 sides and a reflex angle",
            "It's a quadrilateral with a corner that points inwards.",
            "Concave quadrilaterals",
        ],
    ),
    (
        "shapes",
        lambda s: s.colour == "green" or s.right_angles >= 1,
        [
            "green or has a right angle",
            "Either it's got a right angle or else it's green.",
            "The shape is green, has a right angle, or both.",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("rectangle") and s.area == 6,
        [
            "rectangle with area 6",
            "It's a rectangle that covers six squares.",
            "Rectangles having an area of 6 square units",
        ],
    ),
    (
        "shapes",
        lambda s: not s.closed and s.crossings == 0,
        [
            "open and no lines cross",
            "It has a loose end but the lines never cross.",
            "Open figures with no crossing points",
        ],
    ),
    (
        "shapes",
        lambda s: s.polygon and s.equal_sides == s.sides and not s.regular,
        [
            "polygon with all equal sides but not regular",
            "It's a polygon whose sides are all the same but whose angles aren't.",
            "Polygons that are equilateral but not equiangular",
        ],
    ),
    # Equivalence
    (
        "fractions",
        lambda f: f.value == Fraction(1, 2),
        ["same as a half", "They're all just different ways of writing one half.", "Equivalent to 1/2"],
    ),
    (
        "fractions",
        lambda f: f.value == Fraction(1, 4),
        ["equals a quater", "It's worth the same as one fourth.", "Any representation equivalent to 25%"],
    ),
    (
        "fractions",
        lambda f: f.value == Fraction(3, 4),
        ["= 3/4", "Each one makes three quarters.", "The decimal equivalent is 0.75."],
    ),
    (
        "fractions",
        lambda f: f.value == Fraction(1, 3),
        ["same as 1/3", "It's the same amount as a third.", "Equal in value to one-third"],
    ),
    (
        "fractions",
        lambda f: f.value == Fraction(2, 3),
        ["equivelent to 2/3", "They all come to two thirds.", "In lowest terms, the value is 2/3."],
    ),
    (
        "fractions",
        lambda f: f.value == Fraction(1, 5),
        ["worth a fifth", "I think it's equal to 0.2.", "Equivalent to twenty per cent"],
    ),
    (
        "fractions",
        lambda f: f.value == 1,
        ["makes 1 whole", "It's exactly the same as one whole.", "The value is equal to 1."],
    ),
    (
        "fractions",
        lambda f: f.value == Fraction(3, 2),
        ["same as 1 1/2", "It works out at one and a half.", "Equivalent to three halves"],
    ),
    (
        "fractions",
        lambda f: f.value != Fraction(1, 2),
        ["not equal to half", "It can be worth anything but a half.", "Not equivalent to one half"],
    ),
    # Comparing
    (
        "fractions",
        lambda f: f.value > Fraction(1, 2),
        ["bigger then half", "You'd get more than half of the pizza.", "Greater than the benchmark 1/2"],
    ),
    (
        "fractions",
        lambda f: f.value < Fraction(1, 2),
        ["under a half", "It's not as much as a half.", "Lies to the left of 1/2 on the number line"],
    ),
    (
        "fractions",
        lambda f: f.value >= Fraction(1, 2),
        ["half or more", "It has to be at least a half.", "Greater than or equal to 0.5"],
    ),
    (
        "fractions",
        lambda f: f.value <= Fraction(1, 2),
        ["a half or less", "It can't be any bigger than a half.", "The value does not exceed 50%."],
    ),
    (
        "fractions",
        lambda f: f.value < 1,
        ["less then 1", "It isn't enough to make a whole.", "The value is smaller than one whole."],
    ),
    (
        "fractions",
        lambda f: f.value > 1,
        ["more than a hole one", "They're all bigger than one.", "Values in excess of 100%"],
    ),
    ("fractions", lambda f: f.value >= 1, ["1 or bigger", "You have at least one whole.", "Value ≥ 1"]),
    (
        "fractions",
        lambda f: f.value > 2,
        ["over 2", "It's worth more than two wholes.", "Lies beyond 2 on the number line"],
    ),
    (
        "fractions",
        lambda f: f.value < Fraction(1, 4),
        ["smaller than 1/4", "It comes to less than a quarter.", "Strictly less than one-fourth"],
    ),
    (
        "fractions",
        lambda f: f.value > Fraction(3, 4),
        [
            "more than 3 quarters",
            "My rule is that it's above three fourths.",
            "When converted to a percentage, it is greater than 75%.",
        ],
    ),
    (
        "fractions",
        lambda f: f.value > Fraction(1, 3),
        ["bigger than a 3rd", "Is it anything more than a third?", "The value exceeds one third."],
    ),
    (
        "fractions",
        lambda f: f.value <= Fraction(1, 10),
        ["a tenth or smaller", "The most it can be is one tenth.", "Less than or equal to 0.1"],
    ),
    (
        "fractions",
        lambda f: Fraction(1, 2) < f.value < 1,
        [
            "over half but under 1",
            "It's more than a half but less than a whole.",
            "Strictly between 1/2 and 1",
        ],
    ),
    (
        "fractions",
        lambda f: 1 < f.value < 2,
        [
            "more than 1 less than 2",
            "It's bigger than one, but smaller than two.",
            "Lies between 1 and 2, exclusive",
        ],
    ),
    (
        "fractions",
        lambda f: Fraction(1, 4) <= f.value <= Fraction(3, 4),
        [
            "from 1/4 to 3/4",
            "It's at least a quarter and at most three quarters.",
            "In the range 0.25 to 0.75 inclusive",
        ],
    ),
    (
        "fractions",
        lambda f: f.value.denominator == 1,
        ["makes a whole number", "It works out to be a whole number.", "Equivalent to an integer"],
    ),
    (
        "fractions",
        lambda f: f.value.denominator != 1,
        [
            "doesnt equal a whole number",
            "It doesn't come out as a whole number.",
            "The value is not an integer.",
        ],
    ),
    (
        "fractions",
        lambda f: Fraction(1, 2) <= f.value < Fraction(3, 2),
        [
            "nearest whole number is 1",
            "If you round it to the nearest whole you get one.",
            "Rounds to 1 to the nearest whole number",
        ],
    ),
    # Kinds
    (
        "fractions",
        lambda f: f.unit,
        ["unit fractons", "Every one of them is a unit fraction.", "Year 3: identify the unit fractions."],
    ),
    (
        "fractions",
        lambda f: f.proper,
        ["propper fractions", "It needs to be a proper fraction.", "Written as a proper fraction"],
    ),
    (
        "fractions",
        lambda f: f.improper,
        ["top heavy", "You only like improper fractions.", "Improper (top-heavy) fractions"],
    ),
    (
        "fractions",
        lambda f: f.mixed,
        [
            "mixed numbers",
            "There's a whole number with a fraction next to it.",
            "Expressed in mixed number form",
        ],
    ),
    (
        "fractions",
        lambda f: not f.mixed,
        [
            "no mixed numbers",
            "Anything's fine as long as it isn't a mixed number.",
            "All forms except mixed numbers",
        ],
    ),
    (
        "fractions",
        lambda f: f.simplest,
        [
            "cant be simplified",
            "It's already as simple as it can go.",
            "The fraction is in its lowest terms.",
        ],
    ),
    (
        "fractions",
        lambda f: not f.simplest,
        ["not in simplest form", "It hasn't been simplified all the way.", "Not expressed in lowest terms"],
    ),
    (
        "fractions",
        lambda f: f.decimal,
        ["desimals", "It's written as a decimal.", "Numbers given in decimal notation"],
    ),
    (
        "fractions",
        lambda f: f.percentage,
        ["has a % sign", "The percents are the ones that get in.", "It is expressed as a percentage."],
    ),
    (
        "fractions",
        lambda f: not f.percentage,
        ["no percents", "It mustn't have a percent sign.", "Any form other than a percentage"],
    ),
    # Numerators
    (
        "fractions",
        lambda f: f.numerator == 2,
        ["2 on top", "The number above the line is a two.", "Fractions with a numerator of 2"],
    ),
    (
        "fractions",
        lambda f: f.numerator == 3,
        ["top is 3", "They've all got a three as the top number.", "The numerator equals three."],
    ),
    (
        "fractions",
        lambda f: f.numerator % 2 == 0,
        ["even on top", "The top number is in the two times table.", "Fractions having an even numerator"],
    ),
    (
        "fractions",
        lambda f: f.numerator % 2 == 1,
        ["odd numerater", "There's always an odd number on the top.", "The numerator is not divisible by 2."],
    ),
    (
        "fractions",
        lambda f: f.numerator > 1,
        ["top bigger than 1", "The top number is two or more.", "A numerator greater than one"],
    ),
    (
        "fractions",
        lambda f: f.numerator < 4,
        ["top number under 4", "The number on top can't be more than three.", "The numerator is at most 3."],
    ),
    (
        "fractions",
        lambda f: f.numerator % 3 == 0,
        [
            "top is in the 3 times table",
            "Three goes into the top number exactly.",
            "The numerator is a multiple of three.",
        ],
    ),
    # Denominators
    (
        "fractions",
        lambda f: f.denominator == 4,
        ["4 on the bottom", "It's written in quarters.", "The denominator is four."],
    ),
    (
        "fractions",
        lambda f: f.denominator == 5,
        ["fifths", "The number under the line is five.", "Fractions whose denominator is 5"],
    ),
    (
        "fractions",
        lambda f: f.denominator == 8,
        ["there all eigths", "They all have an eight underneath.", "They share a denominator of 8."],
    ),
    (
        "fractions",
        lambda f: f.denominator == 10,
        ["something over 10", "The bottom number has to be ten.", "Written with a denominator of ten"],
    ),
    (
        "fractions",
        lambda f: f.denominator % 2 == 0,
        ["even bottom", "You can divide the bottom number by two exactly.", "The denominator is even."],
    ),
    (
        "fractions",
        lambda f: f.denominator % 2 == 1,
        ["denomenator is odd", "Look at the bottom number, it's always odd.", "Odd denominators only"],
    ),
    (
        "fractions",
        lambda f: f.denominator > 6,
        [
            "bottom more than 6",
            "The number at the bottom is seven or higher.",
            "The denominator exceeds six.",
        ],
    ),
    (
        "fractions",
        lambda f: f.denominator < 10,
        ["bottom is below 10", "The bottom number only has one digit.", "A single-digit denominator"],
    ),
    (
        "fractions",
        lambda f: f.denominator % 3 == 0,
        [
            "bottom in the 3x table",
            "You say the bottom number when you count in threes.",
            "The denominator is divisible by 3.",
        ],
    ),
    (
        "fractions",
        lambda f: f.denominator % 5 == 0,
        [
            "bottom ends in 5 or 0",
            "The bottom number is in the five times table.",
            "Five is a factor of the denominator.",
        ],
    ),
    (
        "fractions",
        lambda f: f.denominator in (1, 2, 3, 4, 6, 12),
        [
            "bottom goes into 12",
            "Twelve divides exactly by the bottom number.",
            "The denominator is a factor of 12.",
        ],
    ),
    (
        "fractions",
        lambda f: f.denominator > 1 and all(f.denominator % d for d in range(2, f.denominator)),
        [
            "prime on the bottom",
            "The number underneath is a prime number.",
            "The denominator has exactly two factors.",
        ],
    ),
    # Numerator against denominator
    (
        "fractions",
        lambda f: f.numerator == f.denominator,
        [
            "top and bottom are the same",
            "It has the same number above and below the line.",
            "The numerator is equal to the denominator.",
        ],
    ),
    (
        "fractions",
        lambda f: f.denominator - f.numerator == 1,
        [
            "top is 1 less than bottom",
            "Add one to the top number and you get the bottom number.",
            "The denominator is one greater than the numerator.",
        ],
    ),
    (
        "fractions",
        lambda f: f.numerator + f.denominator == 7,
        [
            "top + bottom = 7",
            "The top and bottom numbers add up to seven.",
            "The sum of the numerator and denominator is 7.",
        ],
    ),
    (
        "fractions",
        lambda f: f.denominator % f.numerator == 0,
        [
            "top goes into the bottom",
            "You can divide the bottom by the top with nothing left over.",
            "The numerator is a factor of the denominator.",
        ],
    ),
    # Two conditions
    (
        "fractions",
        lambda f: f.numerator % 2 == 0 and f.denominator % 2 == 0,
        [
            "top and bottom both even",
            "It has an even number on top and an even number underneath.",
            "Numerator and denominator have a common factor of 2.",
        ],
    ),
    (
        "fractions",
        lambda f: f.numerator % 2 == 1 and f.denominator % 2 == 0,
        [
            "odd top even bottom",
            "It's an odd number over an even number.",
            "The numerator is odd while the denominator is even.",
        ],
    ),
    (
        "fractions",
        lambda f: f.decimal or f.percentage,
        [
            "decimals and percents",
            "It's either a decimal or a percentage.",
            "Written in decimal or percentage form",
        ],
    ),
    (
        "fractions",
        lambda f: f.mixed or f.improper,
        [
            "mixed or top heavy",
            "Mixed numbers work and so do improper fractions.",
            "Either an improper fraction or a mixed number",
        ],
    ),
    (
        "fractions",
        lambda f: f.proper and not f.unit,
        [
            "proper but not unit",
            "It's a proper fraction that isn't a unit fraction.",
            "Non-unit proper fractions",
        ],
    ),
    (
        "fractions",
        lambda f: f.proper and f.simplest,
        [
            "proper and simplified",
            "It's a proper fraction that you can't cancel down.",
            "Proper fractions in simplest form",
        ],
    ),
    (
        "fractions",
        lambda f: f.unit and f.denominator % 2 == 0,
        [
            "unit fraction with even bottom",
            "It's a unit fraction and the bottom number is even.",
            "Unit fractions whose denominators are multiples of two",
        ],
    ),
    (
        "fractions",
        lambda f: f.unit and f.value < Fraction(1, 5),
        [
            "unit fractions under 1/5",
            "It's a unit fraction that's smaller than a fifth.",
            "Unit fractions with a value less than one-fifth",
        ],
    ),
    (
        "fractions",
        lambda f: f.decimal and f.value < Fraction(1, 2),
        [
            "decimals under 0.5",
            "It's a decimal and it's less than a half.",
            "Decimal numbers smaller than five tenths",
        ],
    ),
    (
        "fractions",
        lambda f: f.percentage and f.value >= Fraction(1, 2),
        [
            "percents that are 50% or more",
            "It's a percentage and it's at least half.",
            "Percentages no lower than 50%",
        ],
    ),
    (
        "fractions",
        lambda f: f.mixed and f.value > 2,
        [
            "mixed numbers over 2",
            "It's a mixed number that is bigger than two.",
            "Mixed numbers whose value is greater than 2",
        ],
    ),
    (
        "fractions",
        lambda f: f.improper and f.value.denominator == 1,
        [
            "top heavy and makes a whole number",
            "It's an improper fraction that equals a whole number.",
            "Improper fractions that simplify to integers",
        ],
    ),
    (
        "fractions",
        lambda f: f.denominator in (3, 6),
        ["thirds or sixths", "The bottom is either a three or a six.", "Fractions with denominator 3 or 6"],
    ),
    (
        "fractions",
        lambda f: f.denominator in (10, 100),
        [
            "10 or 100 on the bottom",
            "It's a fraction out of ten or out of a hundred.",
            "The denominator is either 10 or 100.",
        ],
    ),
    (
        "fractions",
        lambda f: f.denominator not in (2, 4),
        [
            "bottom isnt 2 or 4",
            "You can have any bottom number except two and four.",
            "The denominator is neither 2 nor 4.",
        ],
    ),
    (
        "fractions",
        lambda f: f.value in (Fraction(1, 2), Fraction(1, 4)),
        [
            "equals half or a quarter",
            "It's the same as a half or the same as a quarter.",
            "Equivalent to either 1/2 or 1/4",
        ],
    ),
    (
        "fractions",
        lambda f: f.value < Fraction(1, 4) or f.value > 1,
        [
            "under 1/4 or over 1",
            "It's either less than a quarter or more than a whole.",
            "The value is below 0.25 or above 1.",
        ],
    ),
    (
        "fractions",
        lambda f: f.denominator == 8 and f.value > Fraction(1, 2),
        [
            "eighths bigger than half",
            "There's an eight on the bottom and it's more than a half.",
            "Fractions with a denominator of 8 that are greater than 1/2",
        ],
    ),
    (
        "fractions",
        lambda f: f.value == Fraction(1, 2) and not f.decimal,
        [
            "equals half but no decimals",
            "It's worth a half, but it isn't written as a decimal.",
            "Equivalents of one half, excluding those in decimal form",
        ],
    ),
    (
        "fractions",
        lambda f: f.simplest and f.value > Fraction(1, 2),
        [
            "simplest form and over half",
            "It's more than a half and it can't be reduced.",
            "Fully simplified fractions greater than one half",
        ],
    ),
]
DOUBTFUL = [
    ("shapes", "the pointy ones"),
    ("shapes", "it has lots of sides"),
    ("shapes", "big shapes"),
    ("shapes", "Long thin rectangles"),
    ("shapes", "its nearly a square"),
    ("shapes", "a triangle standing on its point"),
    ("shapes", "The shape has a vertical line of symmetry."),
    ("shapes", "It has two horizontal sides."),
    ("shapes", "The perimeter is 12 units."),
    ("shapes", "The diagonals bisect each other at right angles."),
    ("shapes", "Shapes that tessellate"),
    ("shapes", "It is the net of a cube."),
    ("shapes", "it has 6 faces"),
    ("shapes", "One of the angles measures 45 degrees."),
    ("shapes", "one side is twice as long as another"),
    ("shapes", "there are 3 pegs inside it"),
    ("shapes", "The two right angles are next to each other."),
    ("shapes", "Congruent to the first shape"),
    ("shapes", "it has more than"),
    ("shapes", "four sides and"),
    ("shapes", "A quadrilateral with exactly two"),
    ("shapes", "red or blue and a triangle"),
    ("shapes", "something to do with the angles"),
    ("shapes", "its got 3 the same"),
    ("shapes", "It is taller than it is wide."),
    ("shapes", "half of it is shaded"),
    ("shapes", "about 5 corners"),
    ("shapes", "The sides are all 3 cm long."),
    ("fractions", "small fractions"),
    ("fractions", "Close to a half"),
    ("fractions", "nearly a whole one"),
    ("fractions", "the bottom number is big"),
    ("fractions", "easy to simplify"),
    ("fractions", "They have the same denominator."),
    ("fractions", "Equivalent fractions"),
    ("fractions", "bigger than the last one"),
    ("fractions", "the top is"),
    ("fractions", "Between a quarter and"),
    ("fractions", "The denominator is a multiple of"),
    ("fractions", "They add up to one whole."),
    ("fractions", "In ascending order"),
    ("fractions", "the top is a lot smaller than the bottom"),
    ("fractions", "even fractions"),
    ("fractions", "normal fractions"),
    ("fractions", "Three of the parts are coloured in."),
    ("fractions", "the ones on our fraction wall"),
    ("fractions", "not a decimal or over a half and proper"),
    ("fractions", "Friendly denominators"),
    ("fractions", "one number is bigger"),
    ("fractions", "roughly 30%"),
]
