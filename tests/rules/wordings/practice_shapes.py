"""Model-written wordings, each with its meaning, composed without sight of the grammar."""

CARDS = []
JEWELS = [
    (
        "shapes",
        lambda s: s.sides == 3,
        [
            "3 sides",
            "The shape has three sides.",
            "Closed figures with exactly three sides",
        ],
    ),
    (
        "shapes",
        lambda s: s.sides == 4,
        [
            "its got 4 sides",
            "If you count the sides you get four.",
            "The number of sides is equal to 4",
        ],
    ),
    (
        "shapes",
        lambda s: s.sides == 4,
        [
            "four sided",
            "All of my shapes have four sides.",
            "Any shape bounded by exactly four sides",
        ],
    ),
    (
        "shapes",
        lambda s: s.sides == 5,
        [
            "5 sides only",
            "It needs to have five sides.",
            "Five-sided figures",
        ],
    ),
    (
        "shapes",
        lambda s: s.sides == 6,
        [
            "six sids",
            "My rule is that the shape has 6 sides.",
            "2D shapes with exactly six edges",
        ],
    ),
    (
        "shapes",
        lambda s: s.sides == 8,
        [
            "has 8 sides",
            "There are eight sides on it.",
            "The figure must be eight-sided",
        ],
    ),
    (
        "shapes",
        lambda s: s.sides > 4,
        [
            "more then 4 sides",
            "It has five or more sides.",
            "The number of sides is greater than four",
        ],
    ),
    (
        "shapes",
        lambda s: s.sides > 4,
        [
            "5+ sides",
            "It has more sides than a square.",
            "Shapes having a minimum of five sides",
        ],
    ),
    (
        "shapes",
        lambda s: s.sides >= 4,
        [
            "4 sides or more",
            "It has to have at least four sides.",
            "Figures with no fewer than four sides",
        ],
    ),
    (
        "shapes",
        lambda s: s.sides < 5,
        [
            "under 5 sides",
            "It has fewer than five sides.",
            "The side count does not exceed four",
        ],
    ),
    (
        "shapes",
        lambda s: s.sides <= 6,
        [
            "6 sides or less",
            "It can't have more than six sides.",
            "Shapes with at most six sides",
        ],
    ),
    (
        "shapes",
        lambda s: s.sides % 2 == 0,
        [
            "even sides number",
            "It has an even number of sides.",
            "The number of sides is divisible by 2",
        ],
    ),
    (
        "shapes",
        lambda s: s.sides % 2 == 1,
        [
            "odd amount of sides",
            "The number of sides it has is odd.",
            "Figures whose side count is an odd number",
        ],
    ),
    (
        "shapes",
        lambda s: s.sides != 4,
        [
            "not 4 sides",
            "It doesn't have four sides.",
            "The number of sides is anything other than four",
        ],
    ),
    (
        "shapes",
        lambda s: s.corners == 3,
        [
            "3 corners",
            "It has got three corners.",
            "Shapes with exactly three vertices",
        ],
    ),
    (
        "shapes",
        lambda s: s.corners == 4,
        [
            "four corners",
            "There are 4 corners on the shape.",
            "The figure has precisely 4 vertices",
        ],
    ),
    (
        "shapes",
        lambda s: s.corners == 5,
        [
            "it has 5 cornors",
            "You can count five corners on it.",
            "The number of vertices is five",
        ],
    ),
    (
        "shapes",
        lambda s: s.corners > 4,
        [
            "over 4 corners",
            "It has more than four corners.",
            "Figures with five or more vertices",
        ],
    ),
    (
        "shapes",
        lambda s: s.corners == 0,
        [
            "no corners",
            "It hasn't got any corners at all.",
            "Shapes that have zero vertices",
        ],
    ),
    (
        "shapes",
        lambda s: s.corners < 6,
        [
            "less than 6 corners",
            "It has five corners at the most.",
            "The shape has fewer than six vertices",
        ],
    ),
    (
        "shapes",
        lambda s: s.right_angles >= 1,
        [
            "has a right angle",
            "There is a right angle somewhere in the shape.",
            "At least one interior angle measures 90 degrees",
        ],
    ),
    (
        "shapes",
        lambda s: s.right_angles >= 1,
        [
            "got a square corner",
            "It has one or more right angles.",
            "Shapes containing a 90° angle",
        ],
    ),
    (
        "shapes",
        lambda s: s.right_angles >= 1,
        [
            "ones with a rite angle",
            "One of its corners at least is a right angle.",
            "The figure includes at least one right angle",
        ],
    ),
    (
        "shapes",
        lambda s: s.right_angles == 0,
        [
            "no right angles",
            "None of its corners are square corners.",
            "No interior angle is equal to 90°",
        ],
    ),
    (
        "shapes",
        lambda s: s.right_angles == 0,
        [
            "doesnt have a right angle",
            "There aren't any right angles in it.",
            "Shapes without any 90-degree angles",
        ],
    ),
    (
        "shapes",
        lambda s: s.right_angles == 1,
        [
            "only 1 right angle",
            "It has one right angle and no more.",
            "Exactly one of the interior angles is a right angle",
        ],
    ),
    (
        "shapes",
        lambda s: s.right_angles == 2,
        [
            "exactly 2 right angles",
            "Just two of its corners are right angles.",
            "Figures with precisely two 90° angles",
        ],
    ),
    (
        "shapes",
        lambda s: s.right_angles >= 2,
        [
            "2 or more right angles",
            "It has more than one right angle.",
            "At least two of the angles are right angles",
        ],
    ),
    (
        "shapes",
        lambda s: s.right_angles == 4,
        [
            "4 right angles",
            "It has four square corners.",
            "Shapes with exactly four angles of 90 degrees",
        ],
    ),
    (
        "shapes",
        lambda s: s.acute_angles >= 1,
        [
            "has a acute angle",
            "At least one corner is smaller than a right angle.",
            "The shape contains an interior angle of less than 90°",
        ],
    ),
    (
        "shapes",
        lambda s: s.acute_angles == 0,
        [
            "no acute angles",
            "None of the angles are acute.",
            "No interior angle measures less than 90 degrees",
        ],
    ),
    (
        "shapes",
        lambda s: s.acute_angles == 2,
        [
            "just 2 acute angles",
            "Exactly two of its angles are acute.",
            "The number of acute interior angles is two",
        ],
    ),
    (
        "shapes",
        lambda s: s.acute_angles >= 3,
        [
            "3 or more acute angles",
            "It has at least three acute angles.",
            "Figures having more than two acute angles",
        ],
    ),
    (
        "shapes",
        lambda s: s.obtuse_angles >= 1,
        [
            "it has an obtuse angel",
            "There's at least one obtuse angle in it.",
            "Some interior angle is greater than 90° but less than 180°",
        ],
    ),
    (
        "shapes",
        lambda s: s.obtuse_angles == 0,
        [
            "no obtuse corners",
            "It does not have any obtuse angles.",
            "Shapes in which no angle is obtuse",
        ],
    ),
    (
        "shapes",
        lambda s: s.obtuse_angles >= 2,
        [
            "at least 2 obtuse angles",
            "Two or more of the corners are obtuse.",
            "The figure has more than one obtuse interior angle",
        ],
    ),
    (
        "shapes",
        lambda s: s.reflex_angles >= 1,
        [
            "has a reflex angle",
            "One or more of the inside angles is reflex.",
            "At least one interior angle exceeds 180 degrees",
        ],
    ),
    (
        "shapes",
        lambda s: s.reflex_angles == 0,
        [
            "no reflex angles",
            "It hasn't got a reflex angle.",
            "None of the interior angles is greater than 180°",
        ],
    ),
    (
        "shapes",
        lambda s: s.reflex_angles == 1,
        [
            "just one reflex angle",
            "Only one of its angles is a reflex angle.",
            "Shapes with a single reflex interior angle",
        ],
    ),
    (
        "shapes",
        lambda s: s.equal_sides == s.sides,
        [
            "all sides the same",
            "Every side is the same length.",
            "All of the sides are congruent",
        ],
    ),
    (
        "shapes",
        lambda s: s.equal_sides == s.sides,
        [
            "sides are all equal",
            "Its sides are all as long as each other.",
            "Shapes whose sides are all of equal length",
        ],
    ),
    (
        "shapes",
        lambda s: s.equal_sides == 1,
        [
            "all sides diffrent lengths",
            "No two sides are the same length.",
            "The figure has no congruent sides",
        ],
    ),
    (
        "shapes",
        lambda s: s.equal_sides >= 2,
        [
            "at least 2 sides the same",
            "Two or more of its sides are the same length.",
            "There is at least one pair of equal sides",
        ],
    ),
    (
        "shapes",
        lambda s: s.equal_sides >= 3,
        [
            "3 or more equal sides",
            "At least three sides are the same length.",
            "Figures with a minimum of three congruent sides",
        ],
    ),
    (
        "shapes",
        lambda s: s.equal_sides != s.sides,
        [
            "sides not all the same",
            "Not all of its sides are equal.",
            "At least two of the sides differ in length",
        ],
    ),
    (
        "shapes",
        lambda s: s.equal_angles == s.corners,
        [
            "all angles the same",
            "Every corner is the same size.",
            "Equiangular shapes",
        ],
    ),
    (
        "shapes",
        lambda s: s.equal_angles >= 2,
        [
            "2 or more angles the same",
            "At least two of its angles are equal.",
            "The shape has at least one pair of congruent angles",
        ],
    ),
    (
        "shapes",
        lambda s: s.equal_angles == 1,
        [
            "all the angles are different",
            "No two of its angles are the same size.",
            "None of the interior angles are equal to each other",
        ],
    ),
    (
        "shapes",
        lambda s: s.parallel_pairs >= 1,
        [
            "has parallel sides",
            "Some of its sides are parallel.",
            "At least one pair of sides is parallel",
        ],
    ),
    (
        "shapes",
        lambda s: s.parallel_pairs >= 1,
        [
            "its got paralel sides",
            "There is a side that is parallel to another side.",
            "Shapes with one or more pairs of parallel sides",
        ],
    ),
    (
        "shapes",
        lambda s: s.parallel_pairs == 0,
        [
            "no parallel sides",
            "None of the sides are parallel to each other.",
            "Figures having no pairs of parallel edges",
        ],
    ),
    (
        "shapes",
        lambda s: s.parallel_pairs == 1,
        [
            "only 1 pair of parallel sides",
            "It has just one set of parallel sides.",
            "Exactly one pair of sides is parallel",
        ],
    ),
    (
        "shapes",
        lambda s: s.parallel_pairs == 2,
        [
            "2 pairs of parallel sides",
            "It has two sets of parallel sides.",
            "The shape has exactly two pairs of parallel edges",
        ],
    ),
    (
        "shapes",
        lambda s: s.parallel_pairs >= 2,
        [
            "2 or more pairs of parallel sides",
            "It has more than one pair of parallel sides.",
            "A minimum of two pairs of sides are parallel",
        ],
    ),
    (
        "shapes",
        lambda s: s.convex,
        [
            "convex",
            "The shape has no dents in it.",
            "The figure must be convex",
        ],
    ),
    (
        "shapes",
        lambda s: not s.convex,
        [
            "concave ones",
            "It has a corner that points inwards.",
            "Non-convex figures",
        ],
    ),
    (
        "shapes",
        lambda s: s.regular,
        [
            "regular",
            "All its sides are equal and all its angles are equal.",
            "Regular polygons",
        ],
    ),
    (
        "shapes",
        lambda s: s.regular,
        [
            "reguler shapes",
            "It has to be a regular shape.",
            "Polygons that are both equilateral and equiangular",
        ],
    ),
    (
        "shapes",
        lambda s: not s.regular,
        [
            "not regular",
            "The shape isn't a regular one.",
            "Any figure that is not a regular polygon",
        ],
    ),
    (
        "shapes",
        lambda s: s.area == 4,
        [
            "area 4",
            "It covers exactly four squares.",
            "The area is 4 square units",
        ],
    ),
    (
        "shapes",
        lambda s: s.area > 6,
        [
            "area bigger than 6",
            "There are more than six squares of space inside it.",
            "Shapes whose area exceeds 6 square units",
        ],
    ),
    (
        "shapes",
        lambda s: s.area < 3,
        [
            "area under 3",
            "It takes up less than three squares.",
            "The enclosed area is less than 3 unit squares",
        ],
    ),
    (
        "shapes",
        lambda s: s.area >= 5,
        [
            "area 5 or more",
            "It covers at least five squares.",
            "Figures with an area of no less than five square units",
        ],
    ),
    (
        "shapes",
        lambda s: s.area <= 2,
        [
            "area is 2 or less",
            "Its area is no more than two squares.",
            "The area is less than or equal to 2",
        ],
    ),
    (
        "shapes",
        lambda s: 2 <= s.area <= 5,
        [
            "area from 2 to 5",
            "Its area is at least 2 and at most 5 squares.",
            "The area lies between 2 and 5 square units inclusive",
        ],
    ),
    (
        "shapes",
        lambda s: s.area % 1 == 0,
        [
            "whole number area",
            "Its area is a whole number of squares.",
            "The area in square units is an integer",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("triangle"),
        [
            "triangles",
            "It is some kind of triangle.",
            "The figure can be classified as a triangle",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("triangle"),
        [
            "its a triangel",
            "Any triangle will do.",
            "Three-sided polygons",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("quadrilateral"),
        [
            "quadrilaterals",
            "It has to be a quadrilateral.",
            "Any four-sided polygon",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("pentagon"),
        [
            "pentagon",
            "The shape is a pentagon.",
            "Pentagons, whether regular or irregular",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("hexagon"),
        [
            "hexigons",
            "I'm thinking of hexagons.",
            "Any polygon with six sides",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("heptagon"),
        [
            "a heptagon",
            "They are all heptagons.",
            "Seven-sided polygons",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("octagon"),
        [
            "octogon",
            "It must be an octagon.",
            "Octagons of any kind",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("square"),
        [
            "squares",
            "The shape is a square.",
            "Regular quadrilaterals",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("rectangle"),
        [
            "rectangles",
            "It's a rectangle, and squares count too.",
            "Quadrilaterals with four right angles",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("rhombus"),
        [
            "rombus",
            "The shape has to be a rhombus.",
            "Quadrilaterals with four congruent sides",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("parallelogram"),
        [
            "parallelagrams",
            "It is a type of parallelogram.",
            "Quadrilaterals in which both pairs of opposite sides are parallel",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("trapezium"),
        [
            "trapezoids",
            "It's a trapezium.",
            "The figure belongs to the trapezoid family",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("kite"),
        [
            "kites",
            "The shape is a kite.",
            "Any quadrilateral that is classed as a kite",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("right-angled triangle"),
        [
            "right triangles",
            "It's a triangle with a right angle in it.",
            "Right-angled triangles only",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("isosceles triangle"),
        [
            "isoceles triangle",
            "It is an isosceles triangle.",
            "Triangles with at least two equal sides",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("scalene triangle"),
        [
            "scalene",
            "It's a triangle whose sides are all different lengths.",
            "The figure is a scalene triangle",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("equilateral triangle"),
        [
            "equilateral triangles",
            "It is a triangle with all three sides the same.",
            "Triangles in which every angle is 60°",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("circle"),
        [
            "circles",
            "It has to be a circle.",
            "The figure shown is a circle",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("oval"),
        [
            "ovals",
            "The shape is an oval.",
            "The figure is an ellipse",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("semicircle"),
        [
            "semi circle",
            "It is half of a circle.",
            "Semicircular figures",
        ],
    ),
    (
        "shapes",
        lambda s: not s.named("triangle"),
        [
            "no triangles allowed",
            "It can be anything except a triangle.",
            "All figures other than triangles",
        ],
    ),
    (
        "shapes",
        lambda s: not s.named("quadrilateral"),
        [
            "not a quadrilateral",
            "Anything but a quadrilateral fits.",
            "Shapes that are not four-sided polygons",
        ],
    ),
    (
        "shapes",
        lambda s: s.colour == "red",
        [
            "red ones",
            "The shape is red.",
            "Figures drawn in red",
        ],
    ),
    (
        "shapes",
        lambda s: s.colour == "blue",
        [
            "its blue",
            "It is made with a blue band.",
            "The color of the figure is blue",
        ],
    ),
    (
        "shapes",
        lambda s: s.colour == "green",
        [
            "green",
            "They all have to be green.",
            "Shapes that are coloured green",
        ],
    ),
    (
        "shapes",
        lambda s: s.colour == "purple",
        [
            "purpel shapes",
            "Its colour is purple.",
            "Only purple figures belong in the set",
        ],
    ),
    (
        "shapes",
        lambda s: s.colour == "black",
        [
            "black lines",
            "It's drawn in black.",
            "Any figure with a black outline",
        ],
    ),
    (
        "shapes",
        lambda s: s.colour != "red",
        [
            "not red",
            "It can be any colour but red.",
            "All figures except the red ones",
        ],
    ),
    (
        "shapes",
        lambda s: s.one_stroke,
        [
            "draw it in one go",
            "You can draw it without lifting your pencil or going over a line twice.",
            "The figure is traversable",
        ],
    ),
    (
        "shapes",
        lambda s: s.one_stroke,
        [
            "one stroke",
            "It can be traced in one line without going back over anything.",
            "The figure can be drawn in a single continuous stroke without retracing",
        ],
    ),
    (
        "shapes",
        lambda s: not s.one_stroke,
        [
            "cant draw it in one go",
            "You have to lift your pen or go over a line twice to draw it.",
            "The network is not traversable",
        ],
    ),
    (
        "shapes",
        lambda s: s.pieces == 1,
        [
            "all one piece",
            "Everything in it is joined together.",
            "The figure is connected",
        ],
    ),
    (
        "shapes",
        lambda s: s.pieces == 2,
        [
            "2 seperate bits",
            "It is made of two separate parts.",
            "The figure has exactly two connected components",
        ],
    ),
    (
        "shapes",
        lambda s: s.pieces > 1,
        [
            "more than 1 piece",
            "It isn't all joined up in one piece.",
            "The figure consists of two or more disconnected parts",
        ],
    ),
    (
        "shapes",
        lambda s: s.loose_ends == 2,
        [
            "2 loose ends",
            "It has two ends that aren't joined to anything.",
            "Figures with exactly two free endpoints",
        ],
    ),
    (
        "shapes",
        lambda s: s.loose_ends >= 3,
        [
            "3 or more loose ends",
            "There are more than two loose ends.",
            "The figure has at least three free ends",
        ],
    ),
    (
        "shapes",
        lambda s: s.loose_ends == 1,
        [
            "just 1 loose end",
            "Only one end is left loose.",
            "There is exactly one unattached end",
        ],
    ),
    (
        "shapes",
        lambda s: s.closed,
        [
            "closed",
            "It doesn't have any loose ends.",
            "The figure is a closed figure",
        ],
    ),
    (
        "shapes",
        lambda s: s.closed,
        [
            "no lose ends",
            "The shape is all closed up.",
            "Closed shapes only",
        ],
    ),
    (
        "shapes",
        lambda s: not s.closed,
        [
            "open shapes",
            "It has at least one loose end.",
            "Figures that are not closed",
        ],
    ),
    (
        "shapes",
        lambda s: s.crossings >= 1,
        [
            "the lines cross",
            "Somewhere one line crosses over another.",
            "The figure has at least one crossing point",
        ],
    ),
    (
        "shapes",
        lambda s: s.crossings == 0,
        [
            "no crossing lines",
            "The lines never cross each other.",
            "The figure does not intersect itself",
        ],
    ),
    (
        "shapes",
        lambda s: s.crossings == 1,
        [
            "crosses once",
            "The lines cross in just one place.",
            "There is exactly one point at which lines cross",
        ],
    ),
    (
        "shapes",
        lambda s: s.crossings >= 2,
        [
            "2 or more crossings",
            "Its lines cross at least twice.",
            "Figures with more than one crossing point",
        ],
    ),
    (
        "shapes",
        lambda s: s.regions == 1,
        [
            "1 space inside",
            "It closes in just one space.",
            "The figure encloses exactly one region",
        ],
    ),
    (
        "shapes",
        lambda s: s.regions == 2,
        [
            "two spaces inside",
            "There are two closed-in spaces.",
            "Figures with exactly two bounded regions",
        ],
    ),
    (
        "shapes",
        lambda s: s.regions >= 3,
        [
            "3 or more spaces inside",
            "It has at least three enclosed spaces.",
            "The number of enclosed regions is greater than two",
        ],
    ),
    (
        "shapes",
        lambda s: s.regions == 0,
        [
            "no space closed in",
            "It doesn't enclose any space.",
            "The figure has no enclosed regions",
        ],
    ),
    (
        "shapes",
        lambda s: s.lines == 3,
        [
            "3 straight lines",
            "There are three straight lines in it.",
            "The figure contains exactly three line segments",
        ],
    ),
    (
        "shapes",
        lambda s: s.lines > 5,
        [
            "more than 5 straight lines",
            "It uses six or more straight lines.",
            "Figures containing at least six line segments",
        ],
    ),
    (
        "shapes",
        lambda s: s.lines % 2 == 0,
        [
            "even number of straight lines",
            "The number of straight lines in it is even.",
            "The count of line segments is a multiple of two",
        ],
    ),
    (
        "shapes",
        lambda s: s.triangles >= 1,
        [
            "has a triangle in it",
            "You can find a triangle somewhere in it.",
            "The figure contains at least one triangle",
        ],
    ),
    (
        "shapes",
        lambda s: s.triangles == 0,
        [
            "no triangles in it",
            "You can't find a triangle anywhere in the picture.",
            "The figure does not contain any triangles",
        ],
    ),
    (
        "shapes",
        lambda s: s.triangles >= 2,
        [
            "2 or more triangles in it",
            "You can spot more than one triangle in it.",
            "At least two triangles can be found within the figure",
        ],
    ),
    (
        "shapes",
        lambda s: s.curved,
        [
            "curvy",
            "It has a curve in it somewhere.",
            "Shapes with at least one curved edge",
        ],
    ),
    (
        "shapes",
        lambda s: s.curved,
        [
            "has a curved side",
            "Part or all of it is curved.",
            "The boundary includes a curve",
        ],
    ),
    (
        "shapes",
        lambda s: not s.curved,
        [
            "no curves",
            "All of its lines are straight.",
            "Figures composed only of straight line segments",
        ],
    ),
    (
        "shapes",
        lambda s: s.mirror_lines >= 1,
        [
            "has a mirror line",
            "You can fold it in half so both halves match exactly.",
            "The shape has reflective symmetry",
        ],
    ),
    (
        "shapes",
        lambda s: s.mirror_lines >= 1,
        [
            "has a line of symetry",
            "There's at least one line of symmetry.",
            "Figures that have line symmetry",
        ],
    ),
    (
        "shapes",
        lambda s: s.mirror_lines >= 1,
        [
            "mirror symmetry",
            "One half is a mirror image of the other half.",
            "The figure has one or more axes of symmetry",
        ],
    ),
    (
        "shapes",
        lambda s: s.mirror_lines == 0,
        [
            "no mirror lines",
            "It doesn't have a line of symmetry.",
            "Shapes that lack reflectional symmetry",
        ],
    ),
    (
        "shapes",
        lambda s: s.mirror_lines == 1,
        [
            "only one line of symmetry",
            "It has just one mirror line.",
            "The figure has exactly one axis of symmetry",
        ],
    ),
    (
        "shapes",
        lambda s: s.mirror_lines == 2,
        [
            "2 lines of symmetry",
            "There are exactly two ways to fold it so the halves match.",
            "Shapes with precisely two axes of symmetry",
        ],
    ),
    (
        "shapes",
        lambda s: s.mirror_lines >= 2,
        [
            "more than 1 mirror line",
            "It has two or more lines of symmetry.",
            "The figure has multiple lines of symmetry",
        ],
    ),
    (
        "shapes",
        lambda s: s.mirror_lines == 4,
        [
            "4 mirror lines",
            "It has four lines of symmetry.",
            "The number of lines of symmetry is exactly 4",
        ],
    ),
    (
        "shapes",
        lambda s: s.mirror_lines == s.sides,
        [
            "same number of mirror lines as sides",
            "It has as many lines of symmetry as it has sides.",
            "The number of lines of symmetry equals the number of sides",
        ],
    ),
    (
        "shapes",
        lambda s: s.half_turn,
        [
            "same after a half turn",
            "It looks the same when you turn it upside down.",
            "The figure maps onto itself under a 180° rotation",
        ],
    ),
    (
        "shapes",
        lambda s: s.half_turn,
        [
            "half turn symmetry",
            "Spin it halfway round and it looks just the same.",
            "Shapes with point symmetry",
        ],
    ),
    (
        "shapes",
        lambda s: not s.half_turn,
        [
            "different after a half turn",
            "It doesn't look the same if you give it half a turn.",
            "The figure does not have 180-degree rotational symmetry",
        ],
    ),
    (
        "shapes",
        lambda s: s.quarter_turn,
        [
            "same after a quarter turn",
            "If you turn it 90 degrees it looks the same.",
            "The figure is unchanged by a rotation through a right angle",
        ],
    ),
    (
        "shapes",
        lambda s: s.turn_order > 1,
        [
            "has turning symmetry",
            "It looks the same again before you've turned it all the way round.",
            "Shapes with rotational symmetry",
        ],
    ),
    (
        "shapes",
        lambda s: s.turn_order == 1,
        [
            "no rotational symetry",
            "It only looks the same after a full turn.",
            "The order of rotational symmetry is 1",
        ],
    ),
    (
        "shapes",
        lambda s: s.turn_order == 2,
        [
            "rotation order 2",
            "It fits onto itself exactly twice in a full turn.",
            "Rotational symmetry of order two",
        ],
    ),
    (
        "shapes",
        lambda s: s.turn_order == 3,
        [
            "order 3 turning symmetry",
            "It looks the same three times as you turn it all the way round.",
            "The figure has rotational symmetry of order 3",
        ],
    ),
    (
        "shapes",
        lambda s: s.turn_order > 2,
        [
            "rotation order more than 2",
            "It matches itself at least three times in one full turn.",
            "The order of rotational symmetry is 3 or higher",
        ],
    ),
    (
        "shapes",
        lambda s: s.polygon,
        [
            "polygons",
            "It is one closed outline made of straight sides.",
            "The figure is a simple polygon",
        ],
    ),
    (
        "shapes",
        lambda s: not s.polygon,
        [
            "not a polygon",
            "The shape doesn't count as a polygon.",
            "Non-polygons",
        ],
    ),
    (
        "shapes",
        lambda s: s.colour == "red" and s.named("triangle"),
        [
            "red triangles",
            "It's a triangle and it is red.",
            "Triangles that are coloured red",
        ],
    ),
    (
        "shapes",
        lambda s: s.colour == "blue" and s.sides == 4,
        [
            "blue with 4 sides",
            "It is blue and it has four sides.",
            "Four-sided figures drawn in blue",
        ],
    ),
    (
        "shapes",
        lambda s: s.colour in ("red", "blue"),
        [
            "red or blue",
            "It's either a red one or a blue one.",
            "The figure's color is red or blue",
        ],
    ),
    (
        "shapes",
        lambda s: s.colour not in ("green", "black"),
        [
            "not green and not black",
            "It can be any colour except green or black.",
            "Figures that are neither green nor black",
        ],
    ),
    (
        "shapes",
        lambda s: s.colour == "green" or s.named("square"),
        [
            "green or a square",
            "Either it is green or it is a square.",
            "All squares, together with all green figures",
        ],
    ),
    (
        "shapes",
        lambda s: s.colour == "purple" and s.mirror_lines >= 1,
        [
            "purple with a mirror line",
            "It's purple and has a line of symmetry.",
            "Purple figures that have reflective symmetry",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("triangle") and s.colour != "blue",
        [
            "triangles but not blue ones",
            "It is a triangle that isn't blue.",
            "Triangles of any colour other than blue",
        ],
    ),
    (
        "shapes",
        lambda s: s.colour == "red" or s.curved,
        [
            "red or curvy",
            "It is red, or else it has a curve.",
            "Figures that are red or have a curved edge, or both",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("triangle") or s.named("quadrilateral"),
        [
            "triangle or quadrilateral",
            "It can be a triangle or it can be a quadrilateral.",
            "Polygons with either three or four sides",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("pentagon") or s.named("hexagon"),
        [
            "pentagons and hexagons",
            "It's either a pentagon or a hexagon.",
            "Five- or six-sided polygons",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("circle") or s.named("oval"),
        [
            "circle or oval",
            "The shape is a circle or an oval.",
            "Circles and ellipses",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("square") or s.named("triangle"),
        [
            "squares and triangles",
            "It must be a square or a triangle.",
            "The figure is either a triangle or a square",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("rectangle") and not s.named("square"),
        [
            "rectangles but not squares",
            "It's a rectangle that isn't a square.",
            "Non-square rectangles",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("rhombus") and not s.named("square"),
        [
            "rhombus but no squares",
            "It is a rhombus but it's not a square.",
            "Rhombuses, excluding squares",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("parallelogram") and s.right_angles == 0,
        [
            "parallelogram with no right angles",
            "It's a parallelogram without any square corners.",
            "Parallelograms that do not contain a 90° angle",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("quadrilateral") and not s.named("parallelogram"),
        [
            "quadrilateral but not parallelogram",
            "It is a quadrilateral that isn't a parallelogram.",
            "All quadrilaterals apart from parallelograms",
        ],
    ),
    (
        "shapes",
        lambda s: not s.named("triangle") and not s.named("square"),
        [
            "not a triangle and not a square",
            "It's anything except a triangle or a square.",
            "The figure is neither a square nor a triangle",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("kite") or s.named("trapezium"),
        [
            "kite or trapezoid",
            "It is a kite or a trapezium.",
            "The set of kites and trapezia",
        ],
    ),
    (
        "shapes",
        lambda s: s.sides == 4 and s.right_angles >= 1,
        [
            "4 sides and a right angle",
            "It has four sides and at least one square corner.",
            "Four-sided shapes containing one or more right angles",
        ],
    ),
    (
        "shapes",
        lambda s: s.sides == 4 and s.right_angles == 0,
        [
            "4 sides no right angles",
            "It has four sides but none of the corners are right angles.",
            "Four-sided figures without a right angle",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("quadrilateral") and s.parallel_pairs == 0,
        [
            "quadrilateral with no parallel sides",
            "It's a quadrilateral and none of its sides are parallel.",
            "Four-sided polygons having no pair of parallel sides",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("quadrilateral") and s.mirror_lines >= 1,
        [
            "quadrilaterals with a mirror line",
            "It is a quadrilateral that has a line of symmetry.",
            "Quadrilaterals with at least one axis of symmetry",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("triangle") and s.obtuse_angles >= 1,
        [
            "obtuse triangles",
            "It's a triangle with an obtuse angle.",
            "Triangles in which one angle is greater than 90°",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("triangle") and s.acute_angles == 3,
        [
            "acute triangle",
            "It is a triangle and all its angles are acute.",
            "Acute-angled triangles",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("triangle") and s.right_angles == 0,
        [
            "triangle with no right angle",
            "It's a triangle, but not a right-angled one.",
            "Triangles that have no angle of 90 degrees",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("isosceles triangle") and s.right_angles >= 1,
        [
            "right isosceles triangles",
            "It is an isosceles triangle with a square corner.",
            "Triangles that are both isosceles and right-angled",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("hexagon") and s.regular,
        [
            "regular hexagon",
            "It's a hexagon with all its sides and angles equal.",
            "Regular six-sided polygons",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("pentagon") and not s.regular,
        [
            "irregular pentagons",
            "It is a pentagon but not a regular one.",
            "Five-sided polygons that are irregular",
        ],
    ),
    (
        "shapes",
        lambda s: s.polygon and not s.regular,
        [
            "irregular polygons",
            "It's a polygon that isn't regular.",
            "Polygons, excluding the regular ones",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("quadrilateral") and not s.convex,
        [
            "concave quadrilateral",
            "It's a quadrilateral with a dent in it.",
            "Quadrilaterals that are not convex",
        ],
    ),
    (
        "shapes",
        lambda s: s.sides > 4 and s.convex,
        [
            "convex and more than 4 sides",
            "It has at least five sides and it is convex.",
            "Convex figures with more than four sides",
        ],
    ),
    (
        "shapes",
        lambda s: s.sides in (3, 5),
        [
            "3 or 5 sides",
            "It has either three sides or five sides.",
            "The number of sides is 3 or 5",
        ],
    ),
    (
        "shapes",
        lambda s: s.sides % 2 == 1 and s.mirror_lines >= 1,
        [
            "odd number of sides and a mirror line",
            "It has a line of symmetry and an odd number of sides.",
            "Shapes with line symmetry whose number of sides is odd",
        ],
    ),
    (
        "shapes",
        lambda s: s.right_angles >= 1 and s.parallel_pairs >= 1,
        [
            "right angle and parallel sides",
            "It has a square corner and some parallel sides too.",
            "At least one right angle and at least one pair of parallel sides",
        ],
    ),
    (
        "shapes",
        lambda s: s.parallel_pairs >= 1 and s.right_angles == 0,
        [
            "parallel sides but no right angles",
            "Some sides are parallel but there isn't a right angle.",
            "Figures with parallel sides and without any 90° angles",
        ],
    ),
    (
        "shapes",
        lambda s: s.right_angles >= 1 or s.curved,
        [
            "has a right angle or a curve",
            "It's got either a curve or a square corner.",
            "Shapes having a right angle or a curved edge",
        ],
    ),
    (
        "shapes",
        lambda s: s.acute_angles >= 1 and s.obtuse_angles >= 1,
        [
            "has acute and obtuse angles",
            "It has an acute angle and also an obtuse one.",
            "The figure contains both an acute angle and an obtuse angle",
        ],
    ),
    (
        "shapes",
        lambda s: s.acute_angles == 0 and s.obtuse_angles == 0,
        [
            "no acute or obtuse angles",
            "It has no acute angles and no obtuse angles.",
            "None of the angles is either acute or obtuse",
        ],
    ),
    (
        "shapes",
        lambda s: s.equal_sides == s.sides and s.right_angles == 0,
        [
            "all sides equal no right angles",
            "All the sides are the same length but it has no square corners.",
            "Shapes with all sides congruent and no right angle",
        ],
    ),
    (
        "shapes",
        lambda s: s.mirror_lines >= 1 and s.turn_order > 1,
        [
            "mirror line and turning symmetry",
            "It has a line of symmetry and rotational symmetry as well.",
            "Figures with both reflective and rotational symmetry",
        ],
    ),
    (
        "shapes",
        lambda s: s.turn_order > 1 and s.mirror_lines == 0,
        [
            "turning symmetry but no mirror line",
            "It has rotational symmetry but no lines of symmetry.",
            "Shapes with rotational but not reflective symmetry",
        ],
    ),
    (
        "shapes",
        lambda s: s.mirror_lines == 0 and s.turn_order == 1,
        [
            "no mirror lines and no turning symmetry",
            "It has no line of symmetry and no rotational symmetry either.",
            "The figure has neither line symmetry nor rotational symmetry",
        ],
    ),
    (
        "shapes",
        lambda s: s.half_turn and not s.quarter_turn,
        [
            "same after half turn but not quarter turn",
            "A half turn leaves it looking the same but a quarter turn doesn't.",
            "Invariant under a 180° rotation but not under a 90° rotation",
        ],
    ),
    (
        "shapes",
        lambda s: s.closed and s.crossings == 0,
        [
            "closed and no crossings",
            "It has no loose ends and the lines don't cross.",
            "Closed figures that do not self-intersect",
        ],
    ),
    (
        "shapes",
        lambda s: not s.closed or s.crossings >= 1,
        [
            "open or the lines cross",
            "It has a loose end or it has lines that cross.",
            "Figures that are either open or self-intersecting",
        ],
    ),
    (
        "shapes",
        lambda s: s.one_stroke and s.closed,
        [
            "one stroke and no loose ends",
            "It is closed and you can draw it in one go.",
            "Closed figures that are traversable",
        ],
    ),
    (
        "shapes",
        lambda s: s.curved and s.lines >= 1,
        [
            "has curved and straight lines",
            "It has a straight line and a curve.",
            "Figures with both straight and curved edges",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("triangle") and s.area > 2,
        [
            "triangle with area over 2",
            "It's a triangle that covers more than two squares.",
            "Triangles whose area is greater than 2 square units",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("rectangle") and s.area == 6,
        [
            "rectangles with area 6",
            "It is a rectangle covering six squares.",
            "Rectangles having an area of exactly 6 square units",
        ],
    ),
    (
        "shapes",
        lambda s: s.pieces == 1 and s.loose_ends >= 1,
        [
            "one piece with a loose end",
            "It's all in one piece but it isn't closed.",
            "Connected figures with at least one free end",
        ],
    ),
    (
        "shapes",
        lambda s: s.sides == 7,
        [
            "7 sides",
            "Count its sides and there are seven.",
            "Figures bounded by exactly seven sides",
        ],
    ),
    (
        "shapes",
        lambda s: s.sides == 3,
        [
            "three sided shapes",
            "It's only got 3 sides.",
            "The total number of sides must be three",
        ],
    ),
    (
        "shapes",
        lambda s: s.mirror_lines >= 1,
        [
            "can fold it in half exactly",
            "A mirror line can be drawn through it.",
            "Shapes that are symmetrical about at least one line",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("square"),
        [
            "its a sqare",
            "Only squares are allowed in.",
            "Rectangles with four equal sides",
        ],
    ),
    (
        "shapes",
        lambda s: s.named("quadrilateral"),
        [
            "quadrilatrals",
            "Each one is some sort of quadrilateral.",
            "Polygons with exactly four vertices",
        ],
    ),
    (
        "shapes",
        lambda s: s.obtuse_angles == s.corners,
        [
            "all angles obtuse",
            "Every one of its corners is obtuse.",
            "Each interior angle is an obtuse angle",
        ],
    ),
    (
        "shapes",
        lambda s: s.colour == "green" and not s.curved,
        [
            "green with no curves",
            "It is green and all its lines are straight.",
            "Green figures that have no curved edges",
        ],
    ),
]
DOUBTFUL = [
    ("shapes", "it looks like a house"),
    ("shapes", "pointy ones"),
    ("shapes", "big shapes"),
    ("shapes", "small triangles"),
    ("shapes", "long and thin"),
    ("shapes", "it has lots of sides"),
    ("shapes", "not many corners"),
    ("shapes", "nearly a square"),
    ("shapes", "sort of round"),
    ("shapes", "the pretty ones"),
    ("shapes", "normal shapes"),
    ("shapes", "wonky"),
    ("shapes", "it has a few right angles"),
    ("shapes", "about five sides"),
    ("shapes", "roughly symmetrical"),
    ("shapes", "a large area"),
    ("shapes", "dark colours"),
    ("shapes", "complicated figures"),
    ("shapes", "easy to draw"),
    ("shapes", "it looks like a letter"),
    ("shapes", "it has more than"),
    ("shapes", "the number of sides is"),
    ("shapes", "at least two"),
    ("shapes", "red and"),
    ("shapes", "a triangle or a"),
    ("shapes", "it has no"),
    ("shapes", "shapes with exactly 3"),
    ("shapes", "lines of"),
    ("shapes", "area is less than"),
    ("shapes", "all the angles are"),
    ("shapes", "4"),
    ("shapes", "same"),
    ("shapes", "it is equal"),
    ("shapes", "it has 2 pairs"),
    ("shapes", "more sides"),
    ("shapes", "the opposite of the last one"),
    ("shapes", "same colour as the first shape"),
    ("shapes", "bigger than the one before"),
    ("shapes", "red or blue and a triangle"),
    ("shapes", "not red and square or green"),
    ("shapes", "it has a horizontal line"),
    ("shapes", "a vertical line of symmetry"),
    ("shapes", "the triangle points up"),
    ("shapes", "it is tilted"),
    ("shapes", "it sits on a flat base"),
    ("shapes", "it's in the top left corner of the board"),
    ("shapes", "it touches the edge of the pegboard"),
    ("shapes", "it covers the middle peg"),
    ("shapes", "a square standing on its corner"),
    ("shapes", "the right angle is on the left"),
    ("shapes", "the perimeter is 12"),
    ("shapes", "the perimeter is greater than the area"),
    ("shapes", "one side is 3 units long"),
    ("shapes", "the longest side is twice the shortest"),
    ("shapes", "taller than it is wide"),
    ("shapes", "it has a 45 degree angle"),
    ("shapes", "one angle is bigger than 120 degrees"),
    ("shapes", "the smallest angle is under 30°"),
    ("shapes", "the diagonals are equal"),
    ("shapes", "its diagonals cross at right angles"),
    ("shapes", "the diagonals bisect each other"),
    ("shapes", "there are two pegs inside it"),
    ("shapes", "the band touches 8 pegs"),
    ("shapes", "made with three rubber bands"),
    ("shapes", "it tessellates"),
    ("shapes", "it folds up into a cube"),
    ("shapes", "it has six faces"),
    ("shapes", "it is a prism"),
    ("shapes", "the radius is 2"),
    ("shapes", "the two right angles are next to each other"),
    ("shapes", "the equal sides are opposite each other"),
    ("shapes", "the parallel sides are different lengths"),
    ("shapes", "you can find two squares in it"),
    ("shapes", "it has a circle inside it"),
    ("shapes", "one piece is inside the other"),
    ("shapes", "the two parts are the same size"),
    ("shapes", "three lines meet at a point"),
    ("shapes", "the spaces inside are all the same shape"),
    ("shapes", "it is shaded in"),
    ("shapes", "dotted lines"),
    ("shapes", "thick outline"),
    ("shapes", "yellow triangles"),
    ("shapes", "light blue ones"),
    ("shapes", "half red and half green"),
    ("shapes", "its name begins with p"),
    ("shapes", "it can be cut into two identical rectangles"),
    ("shapes", "it is congruent to my shape"),
    ("shapes", "the area is 5 square centimetres"),
    ("shapes", "drawn clockwise"),
    ("shapes", "four sides I think, or maybe not"),
]
