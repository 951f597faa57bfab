"""Model-written wordings, each with its meaning, composed without sight of the grammar."""

from fractions import Fraction

CARDS = []
JEWELS = [
    (
        "shapes",
        lambda s: s.sides == 4,
        [
            "its got 4 sides",
            "The shape has to have four sides.",
            "closed figures with exactly four sides",
        ],
    ),
    (
        "shapes",
        lambda s: s.sides == 4,
        [
            "four sides only",
            "Any shape with four sides gets in.",
            "The number of sides is equal to 4.",
        ],
    ),
    (
        "shapes",
        lambda s: s.sides == 3,
        [
            "3 sides",
            "It needs to have three sides.",
            "three-sided figures",
        ],
    ),
    (
        "shapes",
        lambda s: s.sides == 3,
        [
            "ones with three sides",
            "My rule is that they all have 3 sides.",
            "2D shapes with exactly 3 sides",
        ],
    ),
    (
        "shapes",
        lambda s: s.sides == 5,
        [
            "has 5 sides",
            "If you count the sides there are five.",
            "any five-sided shape",
        ],
    ),
    (
        "shapes",
        lambda s: s.sides == 6,
        [
            "six sided",
            "They have all got six sides.",
            "The figure is bounded by six sides.",
        ],
    ),
    (
        "shapes",
        lambda s: s.sides == 8,
        [
            "8 sides on it",
            "The shape must have eight sides.",
            "eight-sided 2-D shapes",
        ],
    ),
    (
        "shapes",
        lambda s: s.sides > 4,
        [
            "more then 4 sides",
            "It has five or more sides.",
            "The number of sides is greater than four.",
        ],
    ),
    (
        "shapes",
        lambda s: s.sides > 4,
        [
            "over four sides",
            "It has more sides than a square.",
            "shapes with a minimum of 5 sides",
        ],
    ),
    (
        "shapes",
        lambda s: s.sides > 3,
        [
            "more than 3 sides",
            "It has more sides than a triangle does.",
            "figures having at least four sides",
        ],
    ),
    (
        "shapes",
        lambda s: s.sides < 5,
        [
            "less than 5 sides",
            "It has four sides or fewer.",
            "shapes with no more than four sides",
        ],
    ),
    (
        "shapes",
        lambda s: s.sides < 6,
        [
            "under 6 sides",
            "The shape has fewer than six sides.",
            "The figure has at most five sides.",
        ],
    ),
    (
        "shapes",
        lambda s: s.sides >= 6,
        [
            "6 or more sides",
            "It must have at least six sides.",
            "The number of sides exceeds five.",
        ],
    ),
    (
        "shapes",
        lambda s: s.sides % 2 == 0,
        [
            "even number of sides",
            "When you count the sides you get an even number.",
            "The number of sides is a multiple of 2.",
        ],
    ),
    (
        "shapes",
        lambda s: s.sides % 2 == 1,
        [
            "odd amount of sides",
            "It has an odd number of sides.",
            "shapes whose number of sides is odd",
        ],
    ),
    (
        "shapes",
        lambda s: s.sides != 4,
        [
            "doesnt have 4 sides",
            "It can have any number of sides except four.",
            "The number of sides is not equal to four.",
        ],
    ),
    (
        "shapes",
        lambda s: 4 <= s.sides <= 6,
        [
            "4 to 6 sides",
            "It has four, five or six sides.",
            "shapes with between 4 and 6 sides inclusive",
        ],
    ),
    (
        "shapes",
        lambda s: s.corners == 4,
        [
            "4 corners",
            "It has got four corners.",
            "figures with exactly four vertices",
        ],
    ),
    (
        "shapes",
        lambda s: s.corners == 3,
        [
            "three corners",
            "The shape has 3 corners altogether.",
            "The number of vertices is three.",
        ],
    ),
    (
        "shapes",
        lambda s: s.corners == 5,
        [
            "it has 5 corners",
            "They all have five corners.",
            "shapes that have five vertices",
        ],
    ),
    (
        "shapes",
        lambda s: s.corners > 4,
        [
            "more than four corners",
            "There are at least five corners on it.",
            "The figure has 5 or more vertices.",
        ],
    ),
    (
        "shapes",
        lambda s: s.corners == 0,
        [
            "no corners",
            "It hasn't got any corners.",
            "shapes without vertices",
        ],
    ),
    (
        "shapes",
        lambda s: s.corners % 2 == 0,
        [
            "even corners",
            "It has an even number of corners.",
            "The number of vertices is even.",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("triangle"),
        [
            "triangels",
            "It has to be some kind of triangle.",
            "all types of triangle",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("triangle"),
        [
            "its a triangle",
            "Only triangles are allowed.",
            "The figure can be classified as a triangle.",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("quadrilateral"),
        [
            "quadrilatrals",
            "The shape is a quadrilateral.",
            "polygons with four sides",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("quadrilateral"),
        [
            "any quadrilateral",
            "They are all quadrilaterals.",
            "It belongs to the quadrilateral family.",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("pentagon"),
        [
            "pentagons",
            "It must be a pentagon.",
            "pentagons, regular or irregular",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("hexagon"),
        [
            "hexigon",
            "All of them are hexagons.",
            "any hexagon, whether regular or not",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("octagon"),
        [
            "octogons",
            "The shape is an octagon.",
            "polygons with exactly eight sides",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("square"),
        [
            "just squares",
            "It has to be a square.",
            "regular quadrilaterals",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("rectangle"),
        [
            "rectangles (squares count)",
            "It is a rectangle, including squares.",
            "quadrilaterals with four right angles",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("rhombus"),
        [
            "rombus",
            "The shape is a rhombus.",
            "quadrilaterals with four congruent sides",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("parallelogram"),
        [
            "paralelograms",
            "It is any kind of parallelogram.",
            "quadrilaterals with two pairs of parallel sides",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("trapezium"),
        [
            "trapeziums",
            "It has to be a trapezium.",
            "The figure is a trapezoid.",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("kite"),
        [
            "kites",
            "The shape is a kite.",
            "quadrilaterals that are kites",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("circle"),
        [
            "only circles",
            "It's a circle.",
            "The figure must be a circle.",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("right-angled triangle"),
        [
            "right angle triangles",
            "It is a triangle with a right angle in it.",
            "right triangles",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("isosceles triangle"),
        [
            "isoceles triangle",
            "The triangle has to be isosceles.",
            "triangles with at least two equal sides",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("equilateral triangle"),
        [
            "equilateral triangles",
            "It is a triangle with all its sides the same.",
            "triangles with three congruent sides",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("scalene triangle"),
        [
            "scalene",
            "It's a triangle whose sides are all different lengths.",
            "triangles with no equal sides",
        ],
    ),
    (
        "shapes",
        lambda s: not s.named("triangle"),
        [
            "no triangles allowed",
            "It can be anything but a triangle.",
            "all figures other than triangles",
        ],
    ),
    (
        "shapes",
        lambda s: not s.named("quadrilateral"),
        [
            "not a quadrilateral",
            "The shape isn't a quadrilateral.",
            "all shapes excluding quadrilaterals",
        ],
    ),
    (
        "shapes",
        lambda s: s.right_angles >= 1,
        [
            "has a right angle",
            "There is a right angle somewhere in the shape.",
            "shapes containing at least one right angle",
        ],
    ),
    (
        "shapes",
        lambda s: s.right_angles >= 1,
        [
            "got a square corner",
            "One or more of its corners is a right angle.",
            "At least one interior angle measures 90 degrees.",
        ],
    ),
    (
        "shapes",
        lambda s: s.right_angles >= 1,
        [
            "shapes with right angles",
            "It needs a 90 degree angle.",
            "The figure has one or more 90° angles.",
        ],
    ),
    (
        "shapes",
        lambda s: s.right_angles == 0,
        [
            "no right angles",
            "It doesn't have any square corners.",
            "None of the interior angles is a right angle.",
        ],
    ),
    (
        "shapes",
        lambda s: s.right_angles == 0,
        [
            "hasnt got a right angle",
            "There are no 90 degree angles in it.",
            "shapes without any right angles",
        ],
    ),
    (
        "shapes",
        lambda s: s.right_angles == 1,
        [
            "only 1 right angle",
            "Just one of the corners is a right angle.",
            "figures with exactly one right angle",
        ],
    ),
    (
        "shapes",
        lambda s: s.right_angles == 2,
        [
            "exactly 2 right angles",
            "It has two right angles and no more.",
            "Precisely two of its angles are right angles.",
        ],
    ),
    (
        "shapes",
        lambda s: s.right_angles == 4,
        [
            "4 right angles",
            "It has four square corners.",
            "shapes with exactly four 90-degree angles",
        ],
    ),
    (
        "shapes",
        lambda s: s.right_angles >= 2,
        [
            "2 or more right angles",
            "It has more than one right angle.",
            "The figure contains at least two right angles.",
        ],
    ),
    (
        "shapes",
        lambda s: s.acute_angles >= 1,
        [
            "has an acute angle",
            "One or more of its angles is smaller than a right angle.",
            "At least one interior angle is less than 90 degrees.",
        ],
    ),
    (
        "shapes",
        lambda s: s.acute_angles >= 1,
        [
            "acute angle in it",
            "There's an acute angle in the shape.",
            "figures containing one or more acute angles",
        ],
    ),
    (
        "shapes",
        lambda s: s.acute_angles == 0,
        [
            "no acute angles",
            "None of its angles are acute.",
            "No interior angle measures less than 90°.",
        ],
    ),
    (
        "shapes",
        lambda s: s.acute_angles == 2,
        [
            "just two acute angles",
            "Exactly two of the corners are acute.",
            "The number of acute angles is 2.",
        ],
    ),
    (
        "shapes",
        lambda s: s.acute_angles == 3,
        [
            "3 acute angles",
            "It has three angles that are acute.",
            "shapes with exactly three acute interior angles",
        ],
    ),
    (
        "shapes",
        lambda s: s.obtuse_angles >= 1,
        [
            "got an obtuse angle",
            "At least one of the angles is obtuse.",
            "It has an interior angle between 90 and 180 degrees.",
        ],
    ),
    (
        "shapes",
        lambda s: s.obtuse_angles >= 1,
        [
            "has obtuse angles",
            "You can find an obtuse angle in it.",
            "figures with one or more obtuse angles",
        ],
    ),
    (
        "shapes",
        lambda s: s.obtuse_angles == 0,
        [
            "no obtuse angels",
            "It does not have an obtuse angle.",
            "shapes in which no angle is obtuse",
        ],
    ),
    (
        "shapes",
        lambda s: s.obtuse_angles >= 2,
        [
            "at least 2 obtuse angles",
            "It has more than one obtuse angle.",
            "Two or more of the interior angles are obtuse.",
        ],
    ),
    (
        "shapes",
        lambda s: s.reflex_angles >= 1,
        [
            "has a reflex angle",
            "One of the inside angles is bigger than 180 degrees.",
            "shapes with at least one reflex interior angle",
        ],
    ),
    (
        "shapes",
        lambda s: s.reflex_angles == 0,
        [
            "no reflex angles",
            "It hasn't got a reflex angle.",
            "No interior angle is greater than 180°.",
        ],
    ),
    (
        "shapes",
        lambda s: s.equal_sides == s.sides,
        [
            "all sides the same",
            "Every side is the same length.",
            "All of the sides are congruent.",
        ],
    ),
    (
        "shapes",
        lambda s: s.equal_sides == s.sides,
        [
            "sides are all equal",
            "All its sides are as long as each other.",
            "shapes whose sides are all of equal length",
        ],
    ),
    (
        "shapes",
        lambda s: s.equal_sides == 1,
        [
            "all sides diffrent",
            "No two sides are the same length.",
            "figures with no congruent sides",
        ],
    ),
    (
        "shapes",
        lambda s: s.equal_sides >= 2,
        [
            "2 or more sides the same",
            "At least two of its sides are the same length.",
            "It has at least one pair of equal sides.",
        ],
    ),
    (
        "shapes",
        lambda s: s.equal_sides != s.sides,
        [
            "sides not all the same",
            "Not all of its sides are equal.",
            "The sides are not all of equal length.",
        ],
    ),
    (
        "shapes",
        lambda s: s.equal_angles == s.corners,
        [
            "all angles the same",
            "Every angle is the same size.",
            "All interior angles are congruent.",
        ],
    ),
    (
        "shapes",
        lambda s: s.equal_angles >= 2,
        [
            "at least 2 equal angles",
            "Two or more of its angles are the same size.",
            "shapes with at least one pair of congruent angles",
        ],
    ),
    (
        "shapes",
        lambda s: s.parallel_pairs >= 1,
        [
            "has parallel sides",
            "Some of its sides are parallel.",
            "shapes with at least one pair of parallel sides",
        ],
    ),
    (
        "shapes",
        lambda s: s.parallel_pairs >= 1,
        [
            "paralel sides",
            "It has got sides that are parallel to each other.",
            "The figure has one or more pairs of parallel sides.",
        ],
    ),
    (
        "shapes",
        lambda s: s.parallel_pairs == 0,
        [
            "no parallel sides",
            "None of the sides are parallel.",
            "figures with no pairs of parallel sides",
        ],
    ),
    (
        "shapes",
        lambda s: s.parallel_pairs == 1,
        [
            "only one pair of parallel sides",
            "It has just 1 set of parallel sides.",
            "Exactly one pair of sides is parallel.",
        ],
    ),
    (
        "shapes",
        lambda s: s.parallel_pairs == 2,
        [
            "2 pairs of parallel sides",
            "It has two sets of parallel sides.",
            "shapes with exactly two pairs of parallel sides",
        ],
    ),
    (
        "shapes",
        lambda s: s.parallel_pairs >= 2,
        [
            "2 or more pairs of parallel sides",
            "It has more than one pair of parallel sides.",
            "There are at least two pairs of parallel sides.",
        ],
    ),
    (
        "shapes",
        lambda s: s.regular,
        [
            "regular shapes",
            "All the sides are equal and all the angles are equal.",
            "regular polygons",
        ],
    ),
    (
        "shapes",
        lambda s: s.regular,
        [
            "its regular",
            "The shape has to be a regular one.",
            "The polygon is both equilateral and equiangular.",
        ],
    ),
    (
        "shapes",
        lambda s: not s.regular,
        [
            "not regular",
            "The shape is irregular.",
            "figures that are not regular",
        ],
    ),
    (
        "shapes",
        lambda s: s.convex,
        [
            "convex",
            "It has to be a convex shape.",
            "The figure is convex.",
        ],
    ),
    (
        "shapes",
        lambda s: not s.convex,
        [
            "concave ones",
            "The shape is concave.",
            "non-convex figures",
        ],
    ),
    (
        "shapes",
        lambda s: s.mirror_lines >= 1,
        [
            "its symetrical",
            "You can fold it in half so that both halves match.",
            "shapes with at least one line of symmetry",
        ],
    ),
    (
        "shapes",
        lambda s: s.mirror_lines >= 1,
        [
            "has a mirror line",
            "It has a line of symmetry.",
            "The figure has reflective symmetry.",
        ],
    ),
    (
        "shapes",
        lambda s: s.mirror_lines >= 1,
        [
            "line symmetry",
            "You can draw a line of symmetry on it.",
            "figures with one or more axes of symmetry",
        ],
    ),
    (
        "shapes",
        lambda s: s.mirror_lines == 0,
        [
            "no lines of symetry",
            "It doesn't have a mirror line.",
            "The figure has no reflectional symmetry.",
        ],
    ),
    (
        "shapes",
        lambda s: s.mirror_lines == 0,
        [
            "0 mirror lines",
            "There isn't any line of symmetry.",
            "shapes that lack line symmetry",
        ],
    ),
    (
        "shapes",
        lambda s: s.mirror_lines == 1,
        [
            "only 1 line of symmetry",
            "It has one mirror line and no more.",
            "figures with exactly one axis of symmetry",
        ],
    ),
    (
        "shapes",
        lambda s: s.mirror_lines == 2,
        [
            "2 lines of symmetry",
            "It has got two mirror lines.",
            "The shape has exactly two lines of reflective symmetry.",
        ],
    ),
    (
        "shapes",
        lambda s: s.mirror_lines >= 2,
        [
            "more than 1 mirror line",
            "It has two or more lines of symmetry.",
            "shapes with multiple lines of symmetry",
        ],
    ),
    (
        "shapes",
        lambda s: s.mirror_lines == 4,
        [
            "four lines of symmetry",
            "There are 4 mirror lines.",
            "The number of lines of symmetry is four.",
        ],
    ),
    (
        "shapes",
        lambda s: s.mirror_lines >= 3,
        [
            "3 or more lines of symmetry",
            "It has more than two mirror lines.",
            "figures with at least three axes of symmetry",
        ],
    ),
    (
        "shapes",
        lambda s: s.turn_order > 1,
        [
            "has rotational symetry",
            "It looks the same before you've turned it all the way round.",
            "rotational symmetry of order 2 or more",
        ],
    ),
    (
        "shapes",
        lambda s: s.turn_order == 1,
        [
            "no turn symmetry",
            "It doesn't have rotational symmetry.",
            "The order of rotational symmetry is 1.",
        ],
    ),
    (
        "shapes",
        lambda s: s.turn_order == 2,
        [
            "rotational symmetry order 2",
            "It fits onto itself exactly twice in a full turn.",
            "Its order of rotational symmetry is two.",
        ],
    ),
    (
        "shapes",
        lambda s: s.half_turn,
        [
            "same after a half turn",
            "It looks the same when you turn it upside down.",
            "The figure maps onto itself under a 180° rotation.",
        ],
    ),
    (
        "shapes",
        lambda s: s.quarter_turn,
        [
            "same after quarter turn",
            "If you give it a quarter turn it looks the same.",
            "unchanged by a rotation of 90 degrees",
        ],
    ),
    (
        "shapes",
        lambda s: s.curved,
        [
            "has a curve",
            "Part of it is curved.",
            "figures with at least one curved side",
        ],
    ),
    (
        "shapes",
        lambda s: s.curved,
        [
            "curvy shapes",
            "It has a curved edge.",
            "The figure includes a curved line.",
        ],
    ),
    (
        "shapes",
        lambda s: not s.curved,
        [
            "no curves",
            "All of its lines are straight.",
            "figures made only of straight lines",
        ],
    ),
    (
        "shapes",
        lambda s: s.polygon,
        [
            "polygons",
            "It has to be a polygon.",
            "a single closed outline made of straight sides",
        ],
    ),
    (
        "shapes",
        lambda s: not s.polygon,
        [
            "not polygons",
            "The shape isn't a polygon.",
            "non-polygons",
        ],
    ),
    (
        "shapes",
        lambda s: s.closed,
        [
            "closed shapes",
            "It has no loose ends.",
            "The figure is closed.",
        ],
    ),
    (
        "shapes",
        lambda s: not s.closed,
        [
            "open shapes",
            "It has at least one loose end.",
            "figures that are not closed",
        ],
    ),
    (
        "shapes",
        lambda s: s.colour == "red",
        [
            "red ones",
            "The shape has to be red.",
            "figures drawn in red",
        ],
    ),
    (
        "shapes",
        lambda s: s.colour == "blue",
        [
            "its blue",
            "They are all coloured blue.",
            "The color of the figure is blue.",
        ],
    ),
    (
        "shapes",
        lambda s: s.colour != "green",
        [
            "not green",
            "It can be any colour except green.",
            "all figures apart from the green ones",
        ],
    ),
    (
        "shapes",
        lambda s: s.one_stroke,
        [
            "draw it in one go",
            "You can draw it without lifting your pencil or going over a line twice.",
            "It can be traced in one continuous stroke without retracing.",
        ],
    ),
    (
        "shapes",
        lambda s: s.crossings >= 1,
        [
            "the lines cross",
            "Some of its lines cross over each other.",
            "figures with at least one crossing point",
        ],
    ),
    (
        "shapes",
        lambda s: s.crossings == 0,
        [
            "no crossing lines",
            "The lines never cross each other.",
            "There are no points where lines cross.",
        ],
    ),
    (
        "shapes",
        lambda s: s.pieces == 1,
        [
            "all in one piece",
            "The whole thing is joined together.",
            "The figure is connected.",
        ],
    ),
    (
        "shapes",
        lambda s: s.regions == 2,
        [
            "2 spaces inside",
            "It has two closed-in spaces.",
            "The figure encloses exactly two regions.",
        ],
    ),
    (
        "shapes",
        lambda s: s.lines == 5,
        [
            "made of 5 straight lines",
            "There are five straight lines in it.",
            "The figure contains exactly five line segments.",
        ],
    ),
    (
        "shapes",
        lambda s: s.area == 4,
        [
            "area is 4",
            "It covers four squares.",
            "shapes with an area of 4 square units",
        ],
    ),
    (
        "shapes",
        lambda s: s.area > 6,
        [
            "area more than 6",
            "It covers more than six squares.",
            "The area is greater than 6 square units.",
        ],
    ),
    (
        "shapes",
        lambda s: s.area < 3,
        [
            "area under 3",
            "Its area is less than three squares.",
            "figures with an area smaller than 3 square units",
        ],
    ),
    (
        "shapes",
        lambda s: s.sides == 4 and s.right_angles >= 1,
        [
            "4 sides and a right angle",
            "It has four sides and at least one square corner.",
            "four-sided shapes containing a right angle",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("quadrilateral") and s.right_angles == 0,
        [
            "quadrilateral with no right angles",
            "It's a quadrilateral but it doesn't have a right angle.",
            "quadrilaterals in which no angle is 90°",
        ],
    ),
    (
        "shapes",
        lambda s: s.sides == 4 and s.equal_sides == 4,
        [
            "4 sides all the same length",
            "It has four sides and they are all equal.",
            "four-sided figures whose sides are all congruent",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("quadrilateral") and not s.named("square"),
        [
            "quadrilaterals but not squares",
            "It is any quadrilateral except a square.",
            "non-square quadrilaterals",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("rectangle") and not s.named("square"),
        [
            "rectangle but not a square",
            "It's a rectangle that isn't a square.",
            "rectangles, excluding squares",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("triangle") or s.named("square"),
        [
            "triangles or squares",
            "It is either a triangle or a square.",
            "The figure must be a square or any triangle.",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("pentagon") or s.named("hexagon"),
        [
            "pentagons and hexagons",
            "It's a pentagon or a hexagon.",
            "polygons with five or six sides",
        ],
    ),
    (
        "shapes",
        lambda s: s.sides in (3, 4),
        [
            "3 or 4 sides",
            "It has either three sides or four sides.",
            "three- or four-sided figures",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("circle") or s.named("oval"),
        [
            "circles and ovals",
            "It can be a circle or an oval.",
            "The figure is either a circle or an ellipse.",
        ],
    ),
    (
        "shapes",
        lambda s: s.colour == "red" and s.named("triangle"),
        [
            "red triangles",
            "It is a triangle and it is red.",
            "triangles that are coloured red",
        ],
    ),
    (
        "shapes",
        lambda s: s.colour == "blue" and s.sides == 4,
        [
            "blue with 4 sides",
            "It has to be blue and have four sides.",
            "blue four-sided figures",
        ],
    ),
    (
        "shapes",
        lambda s: s.colour in ("red", "blue"),
        [
            "red or blue",
            "The shape is either blue or red.",
            "figures whose colour is red or blue",
        ],
    ),
    (
        "shapes",
        lambda s: s.colour == "green" or s.curved,
        [
            "green or curved",
            "It is green or it has a curve.",
            "figures that are green, have a curved side, or both",
        ],
    ),
    (
        "shapes",
        lambda s: s.colour == "purple" and s.mirror_lines >= 1,
        [
            "purple and symmetrical",
            "It's purple and it has a mirror line.",
            "purple figures with line symmetry",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("triangle") and s.mirror_lines >= 1,
        [
            "symmetrical triangles",
            "It is a triangle with a line of symmetry.",
            "triangles that have reflective symmetry",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("triangle") and s.obtuse_angles >= 1,
        [
            "obtuse triangles",
            "It's a triangle that has an obtuse angle.",
            "obtuse-angled triangles",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("triangle") and s.acute_angles == 3,
        [
            "acute triangles",
            "It is a triangle and all its angles are acute.",
            "triangles with three acute angles",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("triangle") and s.right_angles == 0,
        [
            "triangle with no right angle",
            "It is a triangle, but not a right-angled one.",
            "triangles that do not contain a right angle",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("quadrilateral") and s.parallel_pairs == 1,
        [
            "quadrilateral with just 1 pair of parallel sides",
            "It's a quadrilateral and only one pair of its sides is parallel.",
            "quadrilaterals having exactly one pair of parallel sides",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("quadrilateral") and s.mirror_lines == 0,
        [
            "quadrilaterals with no mirror lines",
            "It is a quadrilateral without a line of symmetry.",
            "four-sided polygons that have no line symmetry",
        ],
    ),
    (
        "shapes",
        lambda s: s.right_angles >= 1 and s.parallel_pairs >= 1,
        [
            "right angle and parallel sides",
            "It has a right angle and also some parallel sides.",
            "at least one right angle and at least one pair of parallel sides",
        ],
    ),
    (
        "shapes",
        lambda s: s.parallel_pairs >= 1 and s.right_angles == 0,
        [
            "parallel sides but no right angles",
            "It has parallel sides and doesn't have a square corner.",
            "shapes with parallel sides but without any right angles",
        ],
    ),
    (
        "shapes",
        lambda s: s.right_angles >= 1 and s.mirror_lines >= 1,
        [
            "symmetrical with a right angle",
            "It has both a right angle and a mirror line.",
            "figures with line symmetry and at least one right angle",
        ],
    ),
    (
        "shapes",
        lambda s: s.acute_angles >= 1 and s.obtuse_angles >= 1,
        [
            "has acute and obtuse angles",
            "It has an acute angle and an obtuse angle too.",
            "at least one acute and at least one obtuse angle",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("hexagon") and s.regular,
        [
            "regular hexagons",
            "It is a hexagon and it's regular.",
            "regular six-sided polygons",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("pentagon") and not s.regular,
        [
            "irregular pentagon",
            "It's a pentagon that is not regular.",
            "irregular five-sided polygons",
        ],
    ),
    (
        "shapes",
        lambda s: s.regular and s.sides > 4,
        [
            "regular with more than 4 sides",
            "It is regular and has at least five sides.",
            "regular polygons with five or more sides",
        ],
    ),
    (
        "shapes",
        lambda s: s.sides > 4 and s.mirror_lines >= 1,
        [
            "over 4 sides and symmetrical",
            "It has more than four sides and a line of symmetry.",
            "figures with at least five sides that have line symmetry",
        ],
    ),
    (
        "shapes",
        lambda s: s.turn_order > 1 and s.mirror_lines == 0,
        [
            "turn symmetry but no mirror line",
            "It has rotational symmetry but no lines of symmetry.",
            "rotational but not reflective symmetry",
        ],
    ),
    (
        "shapes",
        lambda s: s.closed and not s.curved,
        [
            "closed with no curves",
            "It is closed and all the lines are straight.",
            "closed figures made only of straight lines",
        ],
    ),
    (
        "shapes",
        lambda s: not s.named("triangle") and not s.named("circle"),
        [
            "not a triangle or a circle",
            "It isn't a triangle and it isn't a circle.",
            "neither a circle nor a triangle",
        ],
    ),
    (
        "shapes",
        lambda s: s.right_angles >= 1 or s.curved,
        [
            "a right angle or a curve",
            "It has either a curved side or a right angle.",
            "figures with at least one right angle or at least one curve",
        ],
    ),
    (
        "shapes",
        lambda s: s.equal_sides == s.sides and s.right_angles == 0,
        [
            "all sides equal but no right angles",
            "Its sides are all the same length and it has no square corners.",
            "All sides are congruent and no angle is a right angle.",
        ],
    ),
    (
        "shapes",
        lambda s: s.colour != "black" and s.named("quadrilateral"),
        [
            "quadrilaterals that arent black",
            "It's a quadrilateral in any colour but black.",
            "all quadrilaterals except black ones",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("heptagon"),
        [
            "heptagons",
            "It has to be a heptagon.",
            "polygons with exactly seven sides",
        ],
    ),
    (
        "fractions",
        lambda f: f.value > Fraction(1, 2),
        [
            "bigger then a half",
            "The fraction is more than one half.",
            "fractions greater than 1/2",
        ],
    ),
    (
        "fractions",
        lambda f: f.value > Fraction(1, 2),
        [
            "over half",
            "It is worth more than 50%.",
            "The value exceeds one-half.",
        ],
    ),
    (
        "fractions",
        lambda f: f.value > Fraction(1, 2),
        [
            "more than 0.5",
            "It has to be larger than a half.",
            "It lies to the right of 1/2 on the number line.",
        ],
    ),
    (
        "fractions",
        lambda f: f.value < Fraction(1, 2),
        [
            "less then half",
            "It is smaller than a half.",
            "fractions with a value less than 1/2",
        ],
    ),
    (
        "fractions",
        lambda f: f.value < Fraction(1, 2),
        [
            "under a half",
            "They are all below 0.5.",
            "The value is strictly less than one half.",
        ],
    ),
    (
        "fractions",
        lambda f: f.value < Fraction(1, 2),
        [
            "< 1/2",
            "It's worth less than half.",
            "fractions smaller than the benchmark 1/2",
        ],
    ),
    (
        "fractions",
        lambda f: f.value == Fraction(1, 2),
        [
            "same as a half",
            "It is equal to one half.",
            "fractions equivalent to 1/2",
        ],
    ),
    (
        "fractions",
        lambda f: f.value == Fraction(1, 2),
        [
            "equals 1/2",
            "It is another way of writing a half.",
            "any fraction, decimal or percentage equivalent to one half",
        ],
    ),
    (
        "fractions",
        lambda f: f.value == Fraction(1, 2),
        [
            "exactly half",
            "They are all worth a half.",
            "The value is equal to 0.5.",
        ],
    ),
    (
        "fractions",
        lambda f: f.value >= Fraction(1, 2),
        [
            "half or more",
            "It is at least a half.",
            "greater than or equal to 1/2",
        ],
    ),
    (
        "fractions",
        lambda f: f.value <= Fraction(1, 2),
        [
            "a half or less",
            "It can't be more than a half.",
            "The value is at most one half.",
        ],
    ),
    (
        "fractions",
        lambda f: f.value != Fraction(1, 2),
        [
            "not a half",
            "It isn't equal to a half.",
            "fractions that are not equivalent to 1/2",
        ],
    ),
    (
        "fractions",
        lambda f: f.value == Fraction(1, 4),
        [
            "same as a quarter",
            "It is worth one fourth.",
            "fractions equivalent to 1/4",
        ],
    ),
    (
        "fractions",
        lambda f: f.value == Fraction(1, 4),
        [
            "equals 25%",
            "It's the same amount as 0.25.",
            "equal in value to one quarter",
        ],
    ),
    (
        "fractions",
        lambda f: f.value == Fraction(3, 4),
        [
            "same as 3/4",
            "It is equal to three quarters.",
            "equivalent to three-fourths",
        ],
    ),
    (
        "fractions",
        lambda f: f.value == Fraction(1, 3),
        [
            "equal to a third",
            "It simplifies to 1/3.",
            "fractions equivalent to one third",
        ],
    ),
    (
        "fractions",
        lambda f: f.value == Fraction(2, 3),
        [
            "same as two thirds",
            "It cancels down to 2/3.",
            "The fraction is equivalent to 2/3.",
        ],
    ),
    (
        "fractions",
        lambda f: f.value == Fraction(1, 5),
        [
            "equals a fifth",
            "It's worth the same as 1/5.",
            "equivalent to 20 per cent",
        ],
    ),
    (
        "fractions",
        lambda f: f.value == Fraction(1, 10),
        [
            "same as 0.1",
            "It is equal to one tenth.",
            "values equivalent to 10%",
        ],
    ),
    (
        "fractions",
        lambda f: f.value == 1,
        [
            "makes exactly one whole",
            "It is the same as 1.",
            "fractions equal to one whole",
        ],
    ),
    (
        "fractions",
        lambda f: f.value == 1,
        [
            "equals 1",
            "It is worth exactly one.",
            "equivalent to 100%",
        ],
    ),
    (
        "fractions",
        lambda f: f.value > 1,
        [
            "more than a whole",
            "It is bigger than 1.",
            "fractions greater than one whole",
        ],
    ),
    (
        "fractions",
        lambda f: f.value > 1,
        [
            "over 1",
            "It's worth more than one.",
            "The value is greater than 1.",
        ],
    ),
    (
        "fractions",
        lambda f: f.value < 1,
        [
            "less than 1",
            "It is smaller than a whole.",
            "fractions whose value is below one",
        ],
    ),
    (
        "fractions",
        lambda f: f.value < 1,
        [
            "under one whole",
            "It has to be less than a whole one.",
            "The value is less than 100%.",
        ],
    ),
    (
        "fractions",
        lambda f: f.value >= 1,
        [
            "1 or more",
            "It is at least one whole.",
            "greater than or equal to one",
        ],
    ),
    (
        "fractions",
        lambda f: f.value <= 1,
        [
            "not more than 1",
            "It is one whole or less.",
            "The value does not exceed 1.",
        ],
    ),
    (
        "fractions",
        lambda f: f.value > 2,
        [
            "bigger than 2",
            "It is more than two wholes.",
            "values greater than two",
        ],
    ),
    (
        "fractions",
        lambda f: f.value < 2,
        [
            "less than two",
            "It's smaller than 2 wholes.",
            "The value is below 2.",
        ],
    ),
    (
        "fractions",
        lambda f: f.value > Fraction(3, 4),
        [
            "more than 3/4",
            "It is bigger than three quarters.",
            "greater than 0.75",
        ],
    ),
    (
        "fractions",
        lambda f: f.value < Fraction(3, 4),
        [
            "under three quarters",
            "It is less than 75%.",
            "fractions less than three-fourths",
        ],
    ),
    (
        "fractions",
        lambda f: f.value < Fraction(1, 4),
        [
            "less than a quater",
            "It's smaller than one fourth.",
            "The value is less than 0.25.",
        ],
    ),
    (
        "fractions",
        lambda f: f.value > Fraction(1, 4),
        [
            "over a quarter",
            "It is larger than 1/4.",
            "fractions greater than one quarter",
        ],
    ),
    (
        "fractions",
        lambda f: f.value < Fraction(1, 3),
        [
            "smaller than a third",
            "It is worth less than 1/3.",
            "values below one-third",
        ],
    ),
    (
        "fractions",
        lambda f: f.value >= Fraction(2, 3),
        [
            "2/3 or bigger",
            "It is at least two thirds.",
            "no less than two-thirds",
        ],
    ),
    (
        "fractions",
        lambda f: f.value > Fraction(3, 2),
        [
            "more than 1 1/2",
            "It is bigger than one and a half.",
            "The value is greater than 1.5.",
        ],
    ),
    (
        "fractions",
        lambda f: f.value.denominator == 1,
        [
            "equals a whole number",
            "It works out as a whole number.",
            "fractions equivalent to an integer",
        ],
    ),
    (
        "fractions",
        lambda f: f.value.denominator != 1,
        [
            "doesnt make a whole number",
            "It is not equal to a whole number.",
            "The value is not an integer.",
        ],
    ),
    (
        "fractions",
        lambda f: f.unit,
        [
            "unit fractions",
            "It has to be a unit fraction.",
            "The fraction is a unit fraction.",
        ],
    ),
    (
        "fractions",
        lambda f: not f.unit,
        [
            "not a unit fraction",
            "It can be anything except a unit fraction.",
            "non-unit fractions",
        ],
    ),
    (
        "fractions",
        lambda f: f.numerator == 1,
        [
            "1 on top",
            "The top number is a one.",
            "fractions with a numerator of 1",
        ],
    ),
    (
        "fractions",
        lambda f: f.numerator == 1,
        [
            "top is 1",
            "It has a 1 above the line.",
            "The numerator is equal to one.",
        ],
    ),
    (
        "fractions",
        lambda f: f.numerator == 2,
        [
            "2 on the top",
            "The number on top is two.",
            "fractions whose numerator is 2",
        ],
    ),
    (
        "fractions",
        lambda f: f.numerator == 3,
        [
            "top number 3",
            "It has got a three on top.",
            "The numerator equals 3.",
        ],
    ),
    (
        "fractions",
        lambda f: f.numerator > 1,
        [
            "top is more than 1",
            "The top number is bigger than one.",
            "The numerator is greater than 1.",
        ],
    ),
    (
        "fractions",
        lambda f: f.numerator > 3,
        [
            "top over 3",
            "The number at the top is more than three.",
            "fractions with a numerator greater than 3",
        ],
    ),
    (
        "fractions",
        lambda f: f.numerator < 5,
        [
            "numerater less than 5",
            "The top number is under five.",
            "The numerator is smaller than 5.",
        ],
    ),
    (
        "fractions",
        lambda f: f.numerator % 2 == 0,
        [
            "even on top",
            "The top number is even.",
            "fractions with an even numerator",
        ],
    ),
    (
        "fractions",
        lambda f: f.numerator % 2 == 1,
        [
            "top is odd",
            "It has an odd number on the top.",
            "The numerator is an odd number.",
        ],
    ),
    (
        "fractions",
        lambda f: f.numerator > 1 and all(f.numerator % k for k in range(2, f.numerator)),
        [
            "prime on top",
            "The top number is a prime.",
            "The numerator is a prime number.",
        ],
    ),
    (
        "fractions",
        lambda f: f.denominator == 2,
        [
            "2 on the bottom",
            "The bottom number is two.",
            "fractions with a denominator of 2",
        ],
    ),
    (
        "fractions",
        lambda f: f.denominator == 3,
        [
            "bottom is 3",
            "It has a three underneath.",
            "The denominator is three.",
        ],
    ),
    (
        "fractions",
        lambda f: f.denominator == 4,
        [
            "4 at the bottom",
            "The number under the line is 4.",
            "fractions written with denominator 4",
        ],
    ),
    (
        "fractions",
        lambda f: f.denominator == 5,
        [
            "denominater is 5",
            "The number on the bottom has to be five.",
            "The denominator equals 5.",
        ],
    ),
    (
        "fractions",
        lambda f: f.denominator == 8,
        [
            "bottom number 8",
            "They all have an eight on the bottom.",
            "fractions written in eighths",
        ],
    ),
    (
        "fractions",
        lambda f: f.denominator == 10,
        [
            "10 on bottom",
            "It is written as something over 10.",
            "fractions whose denominator is ten",
        ],
    ),
    (
        "fractions",
        lambda f: f.denominator == 100,
        [
            "bottom is 100",
            "The bottom number is a hundred.",
            "fractions with 100 as the denominator",
        ],
    ),
    (
        "fractions",
        lambda f: f.denominator % 2 == 0,
        [
            "even bottom",
            "The bottom number is even.",
            "fractions with even denominators",
        ],
    ),
    (
        "fractions",
        lambda f: f.denominator % 2 == 0,
        [
            "bottom is in the 2 times table",
            "There's an even number on the bottom.",
            "The denominator is divisible by 2.",
        ],
    ),
    (
        "fractions",
        lambda f: f.denominator % 2 == 1,
        [
            "odd number on the bottom",
            "The bottom of the fraction is odd.",
            "The denominator is an odd number.",
        ],
    ),
    (
        "fractions",
        lambda f: f.denominator % 3 == 0,
        [
            "bottom in the 3 times table",
            "You can divide the bottom number by 3 exactly.",
            "The denominator is a multiple of three.",
        ],
    ),
    (
        "fractions",
        lambda f: f.denominator % 4 == 0,
        [
            "bottom is a multiple of 4",
            "The bottom number is in the four times table.",
            "fractions whose denominator is divisible by 4",
        ],
    ),
    (
        "fractions",
        lambda f: f.denominator % 5 == 0,
        [
            "5 goes into the bottom",
            "The bottom number is a multiple of five.",
            "Five is a factor of the denominator.",
        ],
    ),
    (
        "fractions",
        lambda f: 12 % f.denominator == 0,
        [
            "bottom goes into 12",
            "The bottom number is a factor of twelve.",
            "The denominator divides exactly into 12.",
        ],
    ),
    (
        "fractions",
        lambda f: f.denominator > 5,
        [
            "bottom bigger than 5",
            "The bottom number is more than five.",
            "denominators greater than 5",
        ],
    ),
    (
        "fractions",
        lambda f: f.denominator < 6,
        [
            "bottom less than 6",
            "The number on the bottom is under six.",
            "The denominator is less than six.",
        ],
    ),
    (
        "fractions",
        lambda f: f.denominator >= 10,
        [
            "bottom is 10 or more",
            "The bottom number is at least ten.",
            "The denominator is greater than or equal to 10.",
        ],
    ),
    (
        "fractions",
        lambda f: f.denominator < 10,
        [
            "bottom under 10",
            "The bottom number has only one digit.",
            "fractions with a single-digit denominator",
        ],
    ),
    (
        "fractions",
        lambda f: f.proper,
        [
            "proper fractions",
            "It has to be a proper fraction.",
            "The fraction is proper.",
        ],
    ),
    (
        "fractions",
        lambda f: f.improper,
        [
            "improper",
            "It is a top-heavy fraction.",
            "improper fractions only",
        ],
    ),
    (
        "fractions",
        lambda f: f.improper,
        [
            "top heavy ones",
            "They are all improper fractions.",
            "It is written as an improper fraction.",
        ],
    ),
    (
        "fractions",
        lambda f: f.mixed,
        [
            "mixed numbers",
            "It has a whole number and a fraction next to it.",
            "written in mixed number form",
        ],
    ),
    (
        "fractions",
        lambda f: f.mixed,
        [
            "its a mixed fraction",
            "It has to be a mixed number.",
            "The number is expressed as a mixed number.",
        ],
    ),
    (
        "fractions",
        lambda f: not f.mixed,
        [
            "no mixed numbers",
            "It isn't a mixed number.",
            "all except mixed numbers",
        ],
    ),
    (
        "fractions",
        lambda f: f.simplest,
        [
            "cant be simplified",
            "It is already in its simplest form.",
            "fractions in lowest terms",
        ],
    ),
    (
        "fractions",
        lambda f: f.simplest,
        [
            "simplist form",
            "You can't cancel it down any more.",
            "The numerator and denominator have no common factor other than 1.",
        ],
    ),
    (
        "fractions",
        lambda f: not f.simplest,
        [
            "you can simplify it",
            "It is not in its simplest form.",
            "fractions that can be reduced to lower terms",
        ],
    ),
    (
        "fractions",
        lambda f: f.decimal,
        [
            "decimals",
            "It is written as a decimal.",
            "numbers in decimal form",
        ],
    ),
    (
        "fractions",
        lambda f: f.percentage,
        [
            "percents",
            "It has a percent sign.",
            "The number is expressed as a percentage.",
        ],
    ),
    (
        "fractions",
        lambda f: f.numerator > f.denominator,
        [
            "top bigger than bottom",
            "The top number is larger than the bottom number.",
            "The numerator is greater than the denominator.",
        ],
    ),
    (
        "fractions",
        lambda f: f.numerator < f.denominator,
        [
            "top smaller than the bottom",
            "The bottom number is bigger than the top one.",
            "The numerator is less than the denominator.",
        ],
    ),
    (
        "fractions",
        lambda f: f.numerator == f.denominator,
        [
            "top and bottom the same",
            "It has the same number on the top and the bottom.",
            "The numerator equals the denominator.",
        ],
    ),
    (
        "fractions",
        lambda f: f.denominator - f.numerator == 1,
        [
            "top is 1 less than bottom",
            "The bottom number is one more than the top number.",
            "The numerator is one less than the denominator.",
        ],
    ),
    (
        "fractions",
        lambda f: f.denominator == 2 * f.numerator,
        [
            "bottom is double the top",
            "The top number is half of the bottom number.",
            "The denominator is twice the numerator.",
        ],
    ),
    (
        "fractions",
        lambda f: Fraction(1, 2) < f.value < 1,
        [
            "over a half but under 1",
            "It is more than a half and less than a whole.",
            "strictly between 1/2 and 1",
        ],
    ),
    (
        "fractions",
        lambda f: Fraction(1, 4) < f.value < Fraction(3, 4),
        [
            "more than 1/4 less than 3/4",
            "It's bigger than a quarter but smaller than three quarters.",
            "greater than 0.25 and less than 0.75",
        ],
    ),
    (
        "fractions",
        lambda f: 1 < f.value < 2,
        [
            "bigger than 1 smaller than 2",
            "It is more than one but less than two.",
            "values between 1 and 2, exclusive",
        ],
    ),
    (
        "fractions",
        lambda f: f.value < Fraction(1, 2) or f.value > 1,
        [
            "under half or over 1",
            "It is either less than a half or more than a whole.",
            "less than 1/2 or greater than 1",
        ],
    ),
    (
        "fractions",
        lambda f: f.value in (Fraction(1, 2), Fraction(1, 4)),
        [
            "equals a half or a quarter",
            "It is the same as either 1/2 or 1/4.",
            "equivalent to one half or one quarter",
        ],
    ),
    (
        "fractions",
        lambda f: f.numerator % 2 == 0 and f.denominator % 2 == 0,
        [
            "top and bottom both even",
            "The top number is even and so is the bottom.",
            "Both numerator and denominator are even.",
        ],
    ),
    (
        "fractions",
        lambda f: f.numerator % 2 == 1 and f.denominator % 2 == 1,
        [
            "odd top and odd bottom",
            "The top and bottom numbers are both odd.",
            "The numerator and the denominator are odd.",
        ],
    ),
    (
        "fractions",
        lambda f: f.numerator % 2 == 1 and f.denominator % 2 == 0,
        [
            "odd on top even on the bottom",
            "The top is odd but the bottom is even.",
            "an odd numerator and an even denominator",
        ],
    ),
    (
        "fractions",
        lambda f: f.denominator in (2, 4),
        [
            "bottom is 2 or 4",
            "It has a two or a four on the bottom.",
            "The denominator is either 2 or 4.",
        ],
    ),
    (
        "fractions",
        lambda f: f.denominator in (10, 100),
        [
            "10 or 100 on the bottom",
            "The bottom number is ten or a hundred.",
            "fractions with a denominator of 10 or 100",
        ],
    ),
    (
        "fractions",
        lambda f: f.numerator in (1, 2),
        [
            "top is 1 or 2",
            "The top number is either one or two.",
            "fractions with numerator 1 or 2",
        ],
    ),
    (
        "fractions",
        lambda f: f.unit and f.denominator % 2 == 0,
        [
            "unit fraction with even bottom",
            "It's a unit fraction and the bottom number is even.",
            "unit fractions with an even denominator",
        ],
    ),
    (
        "fractions",
        lambda f: f.unit and f.value < Fraction(1, 4),
        [
            "unit fractions under 1/4",
            "It is a unit fraction smaller than a quarter.",
            "unit fractions less than one fourth",
        ],
    ),
    (
        "fractions",
        lambda f: f.proper and not f.unit,
        [
            "proper but not unit",
            "It's a proper fraction that isn't a unit fraction.",
            "non-unit proper fractions",
        ],
    ),
    (
        "fractions",
        lambda f: f.proper and f.simplest,
        [
            "proper and cant be simplified",
            "It is a proper fraction in its simplest form.",
            "proper fractions in lowest terms",
        ],
    ),
    (
        "fractions",
        lambda f: f.proper and f.value > Fraction(1, 2),
        [
            "proper and over half",
            "It's a proper fraction that is bigger than a half.",
            "proper fractions greater than 1/2",
        ],
    ),
    (
        "fractions",
        lambda f: f.simplest and f.value < Fraction(1, 2),
        [
            "simplest form and less than half",
            "It is under a half and can't be simplified.",
            "fractions in lowest terms that are less than 1/2",
        ],
    ),
    (
        "fractions",
        lambda f: f.improper or f.mixed,
        [
            "top heavy or mixed",
            "It is an improper fraction or a mixed number.",
            "mixed numbers and improper fractions",
        ],
    ),
    (
        "fractions",
        lambda f: f.mixed and f.value > 2,
        [
            "mixed numbers over 2",
            "It's a mixed number and it is bigger than two.",
            "mixed numbers greater than 2",
        ],
    ),
    (
        "fractions",
        lambda f: f.decimal or f.percentage,
        [
            "decimal or percent",
            "It is written as a decimal or as a percentage.",
            "decimals and percentages",
        ],
    ),
    (
        "fractions",
        lambda f: not f.decimal and not f.percentage,
        [
            "no decimals or percents",
            "It isn't a decimal and it isn't a percentage.",
            "neither a decimal nor a percentage",
        ],
    ),
    (
        "fractions",
        lambda f: f.decimal and f.value < Fraction(1, 2),
        [
            "decimals under 0.5",
            "It is a decimal that's less than a half.",
            "numbers written as decimals and less than 0.5",
        ],
    ),
    (
        "fractions",
        lambda f: f.percentage and f.value > Fraction(1, 2),
        [
            "percents over 50%",
            "It's a percentage and it is more than half.",
            "percentages greater than 50%",
        ],
    ),
    (
        "fractions",
        lambda f: f.value == Fraction(1, 2) and f.denominator != 2,
        [
            "same as a half but bottom isnt 2",
            "It equals a half but doesn't have a 2 on the bottom.",
            "equivalent to 1/2 with a denominator other than 2",
        ],
    ),
    (
        "fractions",
        lambda f: f.denominator == 8 and f.value > Fraction(1, 2),
        [
            "8 on the bottom and more than half",
            "The bottom number is eight and it's bigger than a half.",
            "fractions greater than 1/2 with a denominator of 8",
        ],
    ),
    (
        "fractions",
        lambda f: f.value > 1 and not f.mixed,
        [
            "over 1 but not mixed",
            "It is more than a whole but it isn't a mixed number.",
            "greater than 1 and not written as a mixed number",
        ],
    ),
]
DOUBTFUL = [
    # near misses
    ("shapes", "it has more than"),
    ("shapes", "four sides and"),
    ("shapes", "at least two"),
    ("shapes", "it has a right"),
    ("shapes", "the number of sides is"),
    ("shapes", "more sides than"),
    ("shapes", "triangles but not"),
    ("shapes", "it has 3"),
    ("shapes", "all the same"),
    ("shapes", "one pair of"),
    ("shapes", "red or"),
    ("shapes", "the area is less than"),
    ("shapes", "between 3 and sides"),
    ("shapes", "it looks the same after"),
    ("shapes", "two are equal"),
    ("shapes", "it has more sides"),
    ("shapes", "fewer right angles"),
    ("shapes", "not red and blue or green"),
    ("shapes", "red or blue and four sides"),
    ("shapes", "half of it is red"),
    ("shapes", "one side is blue"),
    ("shapes", "the right angle is at the top"),
    ("shapes", "the parallel sides are equal"),
    ("shapes", "the equal sides are parallel"),
    ("shapes", "opposite angles are equal"),
    ("shapes", "one side is twice as long as another"),
    ("shapes", "two right angles next to each other"),
    ("shapes", "the line of symmetry goes through a corner"),
    ("shapes", "a side is more than 3"),
    ("shapes", "all sides are 2 squares long"),
    ("shapes", "it has a 60 degree angle"),
    ("shapes", "a triangle inside a square"),
    ("shapes", "two squares"),
    ("shapes", "the lines cross at right angles"),
    ("shapes", "the sides are odd"),
    ("shapes", "bigger than a square"),
    ("shapes", "same number of sides"),
    ("shapes", "the curve is on the bottom"),
    ("shapes", "a square with one corner curved"),
    ("shapes", "it has the same area"),
    ("shapes", "the right angle is between the equal sides"),
    ("shapes", "made of a rectangle and a semicircle"),
    ("shapes", "the angles are more than 4"),
    ("shapes", "one line is not"),
    ("fractions", "bigger than"),
    ("fractions", "the top number is"),
    ("fractions", "the bottom is more than"),
    ("fractions", "equivalent to"),
    ("fractions", "between a half and"),
    ("fractions", "less than a"),
    ("fractions", "the denominator is a multiple of"),
    ("fractions", "even on top and"),
    ("fractions", "top and bottom"),
    ("fractions", "a half or"),
    ("fractions", "proper but not"),
    ("fractions", "it simplifies to"),
    ("fractions", "the numerator is one less"),
    ("fractions", "the bottom is not"),
    ("fractions", "it has a 3"),
    ("fractions", "the number is even"),
    ("fractions", "one is odd"),
    ("fractions", "both are"),
    ("fractions", "the same denominator"),
    ("fractions", "equivalent fractions"),
    ("fractions", "the numerator is the same"),
    ("fractions", "it is double"),
    ("fractions", "one more"),
    ("fractions", "half of it"),
    ("fractions", "the smaller fraction"),
    ("fractions", "they add up to one whole"),
    ("fractions", "more than the other fraction"),
    ("fractions", "the top is a multiple"),
    ("fractions", "the bottom is a factor"),
    ("fractions", "not even on top or odd on the bottom and proper"),
    ("fractions", "mixed or improper and less than 2"),
    ("fractions", "a quarter more"),
    ("fractions", "the difference is"),
    ("fractions", "the top is bigger than the"),
    ("fractions", "in the times table"),
    ("fractions", "the number on the line is 2"),
    # others
    ("shapes", "it looks like a house"),
    ("shapes", "pointy ones"),
    ("shapes", "big shapes"),
    ("shapes", "small and neat"),
    ("shapes", "long and thin"),
    ("shapes", "it has lots of sides"),
    ("shapes", "nearly a square"),
    ("shapes", "sort of round"),
    ("shapes", "it is tilted"),
    ("shapes", "it points up"),
    ("shapes", "standing on a corner"),
    ("shapes", "it has a horizontal line"),
    ("shapes", "a vertical line of symmetry"),
    ("shapes", "the perimeter is 12"),
    ("shapes", "its diagonals are equal"),
    ("shapes", "the diagonals bisect each other"),
    ("shapes", "it tessellates"),
    ("shapes", "it is the net of a cube"),
    ("shapes", "it has six faces"),
    ("shapes", "it can roll"),
    ("shapes", "taller than it is wide"),
    ("shapes", "it touches the edge of the board"),
    ("shapes", "three pegs inside"),
    ("shapes", "in the middle of the board"),
    ("shapes", "it looks like a letter"),
    ("shapes", "star shapes"),
    ("shapes", "an arrow"),
    ("shapes", "weird shapes"),
    ("shapes", "normal shapes"),
    ("shapes", "my favourite colour"),
    ("shapes", "dark colours"),
    ("shapes", "it is shaded in"),
    ("shapes", "drawn with thick lines"),
    ("shapes", "congruent to the first one"),
    ("shapes", "similar to the last shape"),
    ("shapes", "easy to draw"),
    ("shapes", "it has a really sharp corner"),
    ("shapes", "about five sides"),
    ("shapes", "a few right angles"),
    ("shapes", "the longest side is 4 cm"),
    ("shapes", "shapes you see on road signs"),
    ("shapes", "it has a flat bottom"),
    ("shapes", "almost symmetrical"),
    ("shapes", "it uses two bands"),
    ("fractions", "small fractions"),
    ("fractions", "really big ones"),
    ("fractions", "close to a half"),
    ("fractions", "nearly a whole"),
    ("fractions", "about three quarters"),
    ("fractions", "just over 1"),
    ("fractions", "a tiny bit less than a third"),
    ("fractions", "much bigger than a half"),
    ("fractions", "easy fractions"),
    ("fractions", "hard to simplify"),
    ("fractions", "friendly numbers"),
    ("fractions", "benchmark fractions"),
    ("fractions", "the ones we did yesterday"),
    ("fractions", "big number on the bottom"),
    ("fractions", "small top"),
    ("fractions", "top and bottom are close together"),
    ("fractions", "top and bottom are far apart"),
    ("fractions", "half is shaded"),
    ("fractions", "it is a slice of pizza"),
    ("fractions", "you use it in cooking"),
    ("fractions", "it is on the fraction wall"),
    ("fractions", "bigger than the last one"),
    ("fractions", "the biggest so far"),
    ("fractions", "same as mine"),
    ("fractions", "they go up in order"),
    ("fractions", "every other one"),
    ("fractions", "written in red"),
    ("fractions", "a good test score"),
    ("fractions", "a fair share"),
    ("fractions", "it looks the same upside down"),
    ("fractions", "the top is my age"),
    ("fractions", "lucky number on the bottom"),
    ("fractions", "a long decimal"),
    ("fractions", "a high percentage"),
    ("fractions", "somewhere in the middle of the number line"),
    ("fractions", "they have a common denominator"),
]
