"""Model-written wordings, each with its meaning, composed without sight of the grammar."""

from fractions import Fraction


def prime(k):
    return k > 1 and all(k % d for d in range(2, k))


def rounded(n, step=1):
    """Round to the nearest step; a half rounds up."""
    return (Fraction(n) / step + Fraction(1, 2)) // 1 * step


EXACT = True
CARDS = []
JEWELS = [
    (
        "fractions",
        lambda f: f.value > Fraction(1, 2),
        [
            "more than half",
            "The fraction is bigger than a half.",
            "Its value is strictly greater than one half.",
        ],
    ),
    (
        "fractions",
        lambda f: f.value > Fraction(1, 2),
        [
            "biger than 1/2",
            "It has to be worth more than one half.",
            "Fractions that exceed one half",
        ],
    ),
    (
        "fractions",
        lambda f: f.value > Fraction(1, 2),
        [
            "over a half",
            "It comes after 1/2 on the number line.",
            "Any fraction greater than the benchmark 1/2",
        ],
    ),
    (
        "fractions",
        lambda f: f.value > Fraction(1, 2),
        [
            "above 0.5",
            "They are all larger than a half.",
            "The value is greater than 50%.",
        ],
    ),
    (
        "fractions",
        lambda f: f.value < Fraction(1, 2),
        [
            "less then half",
            "The fraction is smaller than a half.",
            "Its value is strictly less than one half.",
        ],
    ),
    (
        "fractions",
        lambda f: f.value < Fraction(1, 2),
        [
            "under 1/2",
            "It is worth less than one half.",
            "Fractions lying to the left of 1/2 on a number line",
        ],
    ),
    (
        "fractions",
        lambda f: f.value < Fraction(1, 2),
        [
            "below a half",
            "A half is bigger than it.",
            "The value is less than 0.5.",
        ],
    ),
    (
        "fractions",
        lambda f: f.value == Fraction(1, 2),
        [
            "same as a half",
            "The fraction is equal to one half.",
            "Fractions equivalent to 1/2",
        ],
    ),
    (
        "fractions",
        lambda f: f.value == Fraction(1, 2),
        [
            "equals 1/2",
            "It is worth exactly a half.",
            "Any representation of one half",
        ],
    ),
    (
        "fractions",
        lambda f: f.value == Fraction(1, 2),
        [
            "equivelent to half",
            "It is another way of writing a half.",
            "It has the same value as 0.5.",
        ],
    ),
    (
        "fractions",
        lambda f: f.value >= Fraction(1, 2),
        [
            "half or more",
            "It is at least a half.",
            "The value is greater than or equal to one half.",
        ],
    ),
    (
        "fractions",
        lambda f: f.value <= Fraction(1, 2),
        [
            "a half or less",
            "It is no bigger than a half.",
            "The value does not exceed one half.",
        ],
    ),
    (
        "fractions",
        lambda f: f.value != Fraction(1, 2),
        [
            "not equal to half",
            "It can be anything that isn't worth a half.",
            "Fractions not equivalent to 1/2",
        ],
    ),
    (
        "fractions",
        lambda f: f.value > 1,
        [
            "more than 1",
            "It is bigger than one whole.",
            "The value is strictly greater than 1.",
        ],
    ),
    (
        "fractions",
        lambda f: f.value > 1,
        [
            "over a whole",
            "It is worth more than a whole one.",
            "Fractions that lie to the right of 1 on the number line",
        ],
    ),
    (
        "fractions",
        lambda f: f.value < 1,
        [
            "less than a whole",
            "The fraction is smaller than one.",
            "Its value is strictly less than 1.",
        ],
    ),
    (
        "fractions",
        lambda f: f.value < 1,
        [
            "under 1",
            "It is worth less than one whole.",
            "Any value below 100%",
        ],
    ),
    (
        "fractions",
        lambda f: f.value == 1,
        [
            "makes one whole",
            "The fraction is exactly equal to one.",
            "Fractions equivalent to 1",
        ],
    ),
    (
        "fractions",
        lambda f: f.value == 1,
        [
            "same as 1",
            "It is worth exactly a whole.",
            "Its value is equal to one whole.",
        ],
    ),
    (
        "fractions",
        lambda f: f.value >= 1,
        [
            "1 or more",
            "It is at least one whole.",
            "The value is greater than or equal to 1.",
        ],
    ),
    (
        "fractions",
        lambda f: f.value <= 1,
        [
            "one whole or less",
            "It is not more than one.",
            "The value is at most 1.",
        ],
    ),
    (
        "fractions",
        lambda f: f.value > 2,
        [
            "bigger than 2",
            "It is more than two wholes.",
            "The value exceeds 2.",
        ],
    ),
    (
        "fractions",
        lambda f: f.value < 2,
        [
            "less than 2 wholes",
            "It is smaller than two.",
            "Its value is strictly below 2.",
        ],
    ),
    (
        "fractions",
        lambda f: f.value == Fraction(1, 4),
        [
            "same as a quarter",
            "It is equal to one fourth.",
            "Fractions equivalent to 1/4",
        ],
    ),
    (
        "fractions",
        lambda f: f.value == Fraction(3, 4),
        [
            "equals three quarters",
            "It is worth the same as three fourths.",
            "Any number equivalent to 75%",
        ],
    ),
    (
        "fractions",
        lambda f: f.value == Fraction(1, 3),
        [
            "same as 1/3",
            "The fraction is equal to a third.",
            "Fractions equivalent to one-third",
        ],
    ),
    (
        "fractions",
        lambda f: f.value == Fraction(2, 3),
        [
            "equal to 2 thirds",
            "It has the same value as 2/3.",
            "It is an equivalent fraction of two-thirds.",
        ],
    ),
    (
        "fractions",
        lambda f: f.value == Fraction(1, 5),
        [
            "same as a fifth",
            "It is worth exactly 0.2.",
            "The value is equivalent to 20 per cent.",
        ],
    ),
    (
        "fractions",
        lambda f: f.value == Fraction(3, 2),
        [
            "equals 1 1/2",
            "It is the same as one and a half.",
            "The value is equivalent to three halves.",
        ],
    ),
    (
        "fractions",
        lambda f: f.value > Fraction(1, 4),
        [
            "more than a quater",
            "It is bigger than one fourth.",
            "The value is greater than 0.25.",
        ],
    ),
    (
        "fractions",
        lambda f: f.value < Fraction(1, 4),
        [
            "smaller than 1/4",
            "It is less than a quarter.",
            "The value is below 25 percent.",
        ],
    ),
    (
        "fractions",
        lambda f: f.value > Fraction(3, 4),
        [
            "over 3/4",
            "It is more than three quarters.",
            "Fractions greater than three-fourths",
        ],
    ),
    (
        "fractions",
        lambda f: f.value < Fraction(3, 4),
        [
            "under three quarters",
            "It is smaller than 3/4.",
            "The value is strictly less than 0.75.",
        ],
    ),
    (
        "fractions",
        lambda f: f.value < Fraction(1, 3),
        [
            "less than a third",
            "The fraction is smaller than 1/3.",
            "Its value is below one-third.",
        ],
    ),
    (
        "fractions",
        lambda f: f.value >= Fraction(2, 3),
        [
            "2/3 or bigger",
            "It is at least two thirds.",
            "The value is no less than two-thirds.",
        ],
    ),
    (
        "fractions",
        lambda f: f.value <= Fraction(1, 10),
        [
            "a tenth or less",
            "It is no more than one tenth.",
            "The value is less than or equal to 0.1.",
        ],
    ),
    (
        "fractions",
        lambda f: f.value > Fraction(3, 2),
        [
            "more than 1 and a half",
            "It is bigger than 1 1/2.",
            "The value is greater than 1.5.",
        ],
    ),
    (
        "fractions",
        lambda f: f.value.denominator == 1,
        [
            "its a whole number",
            "It works out to be a whole number.",
            "The value is an integer.",
        ],
    ),
    (
        "fractions",
        lambda f: f.value.denominator == 1,
        [
            "makes a whole number",
            "You can write it as a whole number.",
            "Fractions equivalent to whole numbers",
        ],
    ),
    (
        "fractions",
        lambda f: f.value.denominator != 1,
        [
            "not a whole number",
            "It doesn't come out as a whole number.",
            "The value is not an integer.",
        ],
    ),
    (
        "fractions",
        lambda f: f.unit,
        [
            "unit fractions",
            "It is a unit fraction.",
            "The rule accepts unit fractions only.",
        ],
    ),
    (
        "fractions",
        lambda f: f.unit,
        [
            "its a unit fracton",
            "They all have to be unit fractions.",
            "Any unit fraction",
        ],
    ),
    (
        "fractions",
        lambda f: not f.unit,
        [
            "not a unit fraction",
            "It can be anything but a unit fraction.",
            "All except unit fractions",
        ],
    ),
    (
        "fractions",
        lambda f: f.proper,
        [
            "proper fractions",
            "It is a proper fraction.",
            "The number is written as a proper fraction.",
        ],
    ),
    (
        "fractions",
        lambda f: f.proper,
        [
            "propper ones",
            "Only proper fractions get in.",
            "The set of proper fractions",
        ],
    ),
    (
        "fractions",
        lambda f: f.improper,
        [
            "top heavy",
            "It is an improper fraction.",
            "The number is written as an improper fraction.",
        ],
    ),
    (
        "fractions",
        lambda f: f.improper,
        [
            "improper",
            "The fraction has to be top-heavy.",
            "Improper (top-heavy) fractions",
        ],
    ),
    (
        "fractions",
        lambda f: not f.improper,
        [
            "not top heavy",
            "It isn't an improper fraction.",
            "Anything other than an improper fraction",
        ],
    ),
    (
        "fractions",
        lambda f: f.mixed,
        [
            "mixed numbers",
            "It has a whole number and a fraction next to it.",
            "It is expressed as a mixed number.",
        ],
    ),
    (
        "fractions",
        lambda f: f.mixed,
        [
            "its a mixed fraction",
            "It is written as a mixed number.",
            "Numbers in mixed-number form",
        ],
    ),
    (
        "fractions",
        lambda f: not f.mixed,
        [
            "no mixed numbers",
            "It is not a mixed number.",
            "Any number not written in mixed form",
        ],
    ),
    (
        "fractions",
        lambda f: f.simplest,
        [
            "cant be simplified",
            "The fraction is in its simplest form.",
            "The fraction is in lowest terms.",
        ],
    ),
    (
        "fractions",
        lambda f: f.simplest,
        [
            "simplest form",
            "You can't cancel it down any more.",
            "The numerator and denominator have no common factor but 1.",
        ],
    ),
    (
        "fractions",
        lambda f: f.simplest,
        [
            "already simplified",
            "It cannot be reduced any further.",
            "The fraction is irreducible.",
        ],
    ),
    (
        "fractions",
        lambda f: not f.simplest,
        [
            "you can simplify it",
            "The fraction can be cancelled down.",
            "It is not expressed in its lowest terms.",
        ],
    ),
    (
        "fractions",
        lambda f: not f.simplest,
        [
            "can be reduced",
            "It isn't in its simplest form yet.",
            "The numerator and denominator share a factor greater than 1.",
        ],
    ),
    (
        "fractions",
        lambda f: f.decimal,
        [
            "decimals",
            "It is written as a decimal.",
            "The number is given in decimal notation.",
        ],
    ),
    (
        "fractions",
        lambda f: f.decimal,
        [
            "its a decimel",
            "They are all decimal numbers.",
            "Numbers expressed in decimal form",
        ],
    ),
    (
        "fractions",
        lambda f: not f.decimal,
        [
            "no decimals",
            "It is not written as a decimal.",
            "Any form except decimal notation",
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
        lambda f: f.percentage,
        [
            "has a % sign",
            "It is written as a percentage.",
            "Values given in percent form",
        ],
    ),
    (
        "fractions",
        lambda f: not f.percentage,
        [
            "not a percent",
            "It doesn't have a percentage sign.",
            "Any number not expressed as a percentage",
        ],
    ),
    (
        "fractions",
        lambda f: f.numerator == 1,
        [
            "1 on top",
            "The top number is one.",
            "The numerator is 1.",
        ],
    ),
    (
        "fractions",
        lambda f: f.numerator == 2,
        [
            "top is 2",
            "There is a two on the top.",
            "Fractions with a numerator of 2",
        ],
    ),
    (
        "fractions",
        lambda f: f.numerator == 3,
        [
            "3 on the top",
            "The number above the line is three.",
            "The numerator is equal to 3.",
        ],
    ),
    (
        "fractions",
        lambda f: f.numerator == 5,
        [
            "numerater is 5",
            "It has five as its top number.",
            "Fractions whose numerator is five",
        ],
    ),
    (
        "fractions",
        lambda f: f.numerator != 1,
        [
            "top isnt 1",
            "The top number is anything but one.",
            "The numerator is not equal to 1.",
        ],
    ),
    (
        "fractions",
        lambda f: f.numerator % 2 == 0,
        [
            "even top",
            "The top number is even.",
            "The numerator is a multiple of 2.",
        ],
    ),
    (
        "fractions",
        lambda f: f.numerator % 2 == 0,
        [
            "even number on top",
            "It has an even numerator.",
            "The numerator is divisible by two.",
        ],
    ),
    (
        "fractions",
        lambda f: f.numerator % 2 == 1,
        [
            "top is odd",
            "There is an odd number on the top.",
            "Fractions with odd numerators",
        ],
    ),
    (
        "fractions",
        lambda f: f.numerator > 3,
        [
            "top more than 3",
            "The top number is bigger than three.",
            "The numerator exceeds 3.",
        ],
    ),
    (
        "fractions",
        lambda f: f.numerator < 4,
        [
            "top under 4",
            "The number on top is less than four.",
            "Fractions with a numerator smaller than 4",
        ],
    ),
    (
        "fractions",
        lambda f: f.numerator >= 5,
        [
            "top is 5 or more",
            "The top number is at least five.",
            "The numerator is greater than or equal to 5.",
        ],
    ),
    (
        "fractions",
        lambda f: f.numerator % 3 == 0,
        [
            "top is in the 3 times table",
            "Three goes into the top number exactly.",
            "The numerator is a multiple of 3.",
        ],
    ),
    (
        "fractions",
        lambda f: prime(f.numerator),
        [
            "prime on top",
            "The top number is a prime number.",
            "The numerator is prime.",
        ],
    ),
    (
        "fractions",
        lambda f: f.denominator == 2,
        [
            "2 on the bottom",
            "The bottom number is two.",
            "The denominator is 2.",
        ],
    ),
    (
        "fractions",
        lambda f: f.denominator == 3,
        [
            "bottom is 3",
            "The fraction is written in thirds.",
            "Fractions with a denominator of 3",
        ],
    ),
    (
        "fractions",
        lambda f: f.denominator == 4,
        [
            "4 at the bottom",
            "The number under the line is four.",
            "The denominator is equal to 4.",
        ],
    ),
    (
        "fractions",
        lambda f: f.denominator == 4,
        [
            "denominater is 4",
            "It is written in quarters.",
            "Fractions whose denominator is four",
        ],
    ),
    (
        "fractions",
        lambda f: f.denominator == 5,
        [
            "something over 5",
            "The bottom number has to be five.",
            "Fractions written in fifths",
        ],
    ),
    (
        "fractions",
        lambda f: f.denominator == 6,
        [
            "bottom number 6",
            "It has a six underneath the line.",
            "Fractions having 6 as the denominator",
        ],
    ),
    (
        "fractions",
        lambda f: f.denominator == 8,
        [
            "eighths",
            "There is an eight on the bottom.",
            "The denominator must be 8.",
        ],
    ),
    (
        "fractions",
        lambda f: f.denominator == 10,
        [
            "10 on the bottom",
            "The bottom number is ten.",
            "Fractions written with denominator 10",
        ],
    ),
    (
        "fractions",
        lambda f: f.denominator == 12,
        [
            "twelfths",
            "The number below the line is twelve.",
            "The denominator equals 12.",
        ],
    ),
    (
        "fractions",
        lambda f: f.denominator != 4,
        [
            "bottom isnt 4",
            "It doesn't have a four on the bottom.",
            "The denominator is any number other than 4.",
        ],
    ),
    (
        "fractions",
        lambda f: f.denominator % 2 == 0,
        [
            "even bottom",
            "The bottom number is even.",
            "Fractions with an even denominator",
        ],
    ),
    (
        "fractions",
        lambda f: f.denominator % 2 == 0,
        [
            "even number on the botom",
            "You can divide the bottom number exactly by two.",
            "The denominator is a multiple of 2.",
        ],
    ),
    (
        "fractions",
        lambda f: f.denominator % 2 == 1,
        [
            "bottom is odd",
            "It has an odd number on the bottom.",
            "The denominator is an odd number.",
        ],
    ),
    (
        "fractions",
        lambda f: f.denominator % 2 == 1,
        [
            "odd denominators",
            "The number under the line is odd.",
            "The denominator is not divisible by 2.",
        ],
    ),
    (
        "fractions",
        lambda f: f.denominator > 5,
        [
            "bottom bigger than 5",
            "The bottom number is more than five.",
            "The denominator is greater than 5.",
        ],
    ),
    (
        "fractions",
        lambda f: f.denominator < 6,
        [
            "bottom less than 6",
            "The number on the bottom is under six.",
            "Fractions with denominators below 6",
        ],
    ),
    (
        "fractions",
        lambda f: f.denominator >= 10,
        [
            "bottom is 10 or more",
            "The bottom number is at least ten.",
            "The denominator is no less than 10.",
        ],
    ),
    (
        "fractions",
        lambda f: f.denominator <= 4,
        [
            "bottom is 4 or less",
            "The bottom number is no bigger than four.",
            "The denominator is at most 4.",
        ],
    ),
    (
        "fractions",
        lambda f: f.denominator % 3 == 0,
        [
            "bottom in the 3 times table",
            "The bottom number divides exactly by three.",
            "The denominator is a multiple of 3.",
        ],
    ),
    (
        "fractions",
        lambda f: f.denominator % 4 == 0,
        [
            "4 goes into the bottom",
            "The bottom number is in the four times table.",
            "The denominator is divisible by 4.",
        ],
    ),
    (
        "fractions",
        lambda f: f.denominator % 5 == 0,
        [
            "bottom is in the 5s times table",
            "The bottom number ends in 0 or 5.",
            "The denominator has 5 as a factor.",
        ],
    ),
    (
        "fractions",
        lambda f: 12 % f.denominator == 0,
        [
            "bottom goes into 12",
            "The bottom number divides exactly into twelve.",
            "The denominator is a factor of 12.",
        ],
    ),
    (
        "fractions",
        lambda f: prime(f.denominator),
        [
            "prime bottom",
            "The number on the bottom is prime.",
            "The denominator is a prime number.",
        ],
    ),
    (
        "fractions",
        lambda f: 10 <= f.denominator <= 99,
        [
            "2 digits on the bottom",
            "The bottom number has two digits.",
            "The denominator is a two-digit number.",
        ],
    ),
    (
        "fractions",
        lambda f: f.numerator < f.denominator,
        [
            "top smaller than bottom",
            "The bottom number is bigger than the top one.",
            "The numerator is less than the denominator.",
        ],
    ),
    (
        "fractions",
        lambda f: f.numerator > f.denominator,
        [
            "top bigger than bottom",
            "The top number is more than the bottom number.",
            "The numerator exceeds the denominator.",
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
            "The bottom number is one more than the top.",
            "The denominator exceeds the numerator by 1.",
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
        lambda f: f.denominator == 3 * f.numerator,
        [
            "bottom is 3 times the top",
            "You times the top by three to get the bottom.",
            "The denominator is triple the numerator.",
        ],
    ),
    (
        "fractions",
        lambda f: f.numerator + f.denominator == 7,
        [
            "top and bottom add to 7",
            "If you add the top and the bottom you get seven.",
            "The sum of the numerator and denominator is 7.",
        ],
    ),
    (
        "fractions",
        lambda f: f.denominator % f.numerator == 0 if f.numerator else False,
        [
            "top goes into bottom",
            "The bottom number is a multiple of the top number.",
            "The numerator is a factor of the denominator.",
        ],
    ),
    (
        "fractions",
        lambda f: Fraction(1, 2) < f.value < 1,
        [
            "more than half but less than 1",
            "It is bigger than a half and smaller than a whole.",
            "The value lies strictly between 1/2 and 1.",
        ],
    ),
    (
        "fractions",
        lambda f: 1 < f.value < 2,
        [
            "over 1 and under 2",
            "It is more than one whole but less than two.",
            "The value is between 1 and 2, exclusive.",
        ],
    ),
    (
        "fractions",
        lambda f: Fraction(1, 4) <= f.value <= Fraction(3, 4),
        [
            "at least 1/4 and at most 3/4",
            "It is from a quarter to three quarters, including both.",
            "The value is between 0.25 and 0.75 inclusive.",
        ],
    ),
    (
        "fractions",
        lambda f: f.value < Fraction(1, 4) or f.value > Fraction(3, 4),
        [
            "under 1/4 or over 3/4",
            "It is less than a quarter or more than three quarters.",
            "The value is either below 25% or above 75%.",
        ],
    ),
    (
        "fractions",
        lambda f: f.value < Fraction(1, 2) or f.value > 1,
        [
            "less than half or more than 1",
            "It is either smaller than a half or bigger than a whole.",
            "The value is below 1/2 or exceeds 1.",
        ],
    ),
    (
        "fractions",
        lambda f: f.value in (Fraction(1, 2), Fraction(1, 4)),
        [
            "equals a half or a quarter",
            "It is the same as either 1/2 or 1/4.",
            "Fractions equivalent to one half or one fourth",
        ],
    ),
    (
        "fractions",
        lambda f: f.value in (Fraction(1, 3), Fraction(2, 3)),
        [
            "same as 1/3 or 2/3",
            "It is worth one third or two thirds.",
            "The value is equal to either one-third or two-thirds.",
        ],
    ),
    (
        "fractions",
        lambda f: f.numerator % 2 == 1 and f.denominator % 2 == 1,
        [
            "top and bottom both odd",
            "The top number is odd and so is the bottom.",
            "Both numerator and denominator are odd.",
        ],
    ),
    (
        "fractions",
        lambda f: f.numerator % 2 == 0 and f.denominator % 2 == 0,
        [
            "even top and even bottom",
            "The top and bottom numbers are both even.",
            "The numerator and the denominator are multiples of 2.",
        ],
    ),
    (
        "fractions",
        lambda f: f.numerator % 2 == 1 and f.denominator % 2 == 0,
        [
            "odd top even bottom",
            "The top is odd but the bottom is even.",
            "An odd numerator over an even denominator",
        ],
    ),
    (
        "fractions",
        lambda f: f.numerator % 2 == 0 or f.denominator % 2 == 0,
        [
            "top or bottom is even",
            "At least one of the top and bottom numbers is even.",
            "The numerator or the denominator, or both, is even.",
        ],
    ),
    (
        "fractions",
        lambda f: f.denominator in (4, 8),
        [
            "4 or 8 on the bottom",
            "It is written in quarters or eighths.",
            "The denominator is either 4 or 8.",
        ],
    ),
    (
        "fractions",
        lambda f: f.denominator in (3, 6),
        [
            "bottom is 3 or 6",
            "The bottom number is a three or a six.",
            "Fractions with denominator 3 or 6",
        ],
    ),
    (
        "fractions",
        lambda f: f.denominator not in (2, 4),
        [
            "bottom isnt 2 or 4",
            "The bottom number is not two and not four.",
            "The denominator is neither 2 nor 4.",
        ],
    ),
    (
        "fractions",
        lambda f: f.numerator in (1, 2),
        [
            "1 or 2 on top",
            "The top number is either one or two.",
            "Fractions with a numerator of 1 or 2",
        ],
    ),
    (
        "fractions",
        lambda f: f.numerator == 1 or f.denominator == 4,
        [
            "1 on top or 4 on the bottom",
            "The top is one or the bottom is four.",
            "The numerator is 1 or the denominator is 4.",
        ],
    ),
    (
        "fractions",
        lambda f: f.unit and f.denominator % 2 == 0,
        [
            "unit fraction with even bottom",
            "It is a unit fraction and the bottom number is even.",
            "Unit fractions with even denominators",
        ],
    ),
    (
        "fractions",
        lambda f: f.unit and f.value < Fraction(1, 4),
        [
            "unit fractions under 1/4",
            "It is a unit fraction that is smaller than a quarter.",
            "Unit fractions whose value is less than one fourth",
        ],
    ),
    (
        "fractions",
        lambda f: f.proper and not f.unit,
        [
            "proper but not unit",
            "It is a proper fraction but not a unit fraction.",
            "Proper fractions, excluding unit fractions",
        ],
    ),
    (
        "fractions",
        lambda f: f.proper and f.simplest,
        [
            "proper and cant be simplified",
            "It is a proper fraction in its simplest form.",
            "Proper fractions in lowest terms",
        ],
    ),
    (
        "fractions",
        lambda f: f.proper and f.value > Fraction(1, 2),
        [
            "proper and over half",
            "It is a proper fraction that is more than a half.",
            "Proper fractions greater than 1/2",
        ],
    ),
    (
        "fractions",
        lambda f: f.improper or f.mixed,
        [
            "top heavy or mixed",
            "It is an improper fraction or a mixed number.",
            "Either mixed numbers or improper fractions",
        ],
    ),
    (
        "fractions",
        lambda f: f.improper and f.value < 2,
        [
            "top heavy but under 2",
            "It is an improper fraction smaller than two.",
            "Improper fractions with a value less than 2",
        ],
    ),
    (
        "fractions",
        lambda f: f.mixed and f.value > 2,
        [
            "mixed numbers over 2",
            "It is a mixed number and it is bigger than two.",
            "Mixed numbers whose value exceeds 2",
        ],
    ),
    (
        "fractions",
        lambda f: f.decimal or f.percentage,
        [
            "decimal or percent",
            "It is written as a decimal or as a percentage.",
            "Numbers in either decimal or percentage form",
        ],
    ),
    (
        "fractions",
        lambda f: not f.decimal and not f.percentage,
        [
            "no decimals and no percents",
            "It isn't a decimal or a percentage.",
            "It is written neither as a decimal nor as a percentage.",
        ],
    ),
    (
        "fractions",
        lambda f: f.decimal and f.value < Fraction(1, 2),
        [
            "decimals under 0.5",
            "It is a decimal and it is less than a half.",
            "Numbers in decimal form that are less than 0.5",
        ],
    ),
    (
        "fractions",
        lambda f: f.percentage and f.value > Fraction(1, 2),
        [
            "percents over 50%",
            "It is a percentage that is more than a half.",
            "It is written as a percentage and exceeds 50%.",
        ],
    ),
    (
        "fractions",
        lambda f: f.value == Fraction(1, 2) and not f.decimal,
        [
            "equals half but not a decimal",
            "It is worth a half and isn't written as a decimal.",
            "Equivalents of 1/2 that are not in decimal form",
        ],
    ),
    (
        "fractions",
        lambda f: f.simplest and f.value < Fraction(1, 2),
        [
            "simplest form and under half",
            "It is less than a half and can't be simplified.",
            "Fractions in lowest terms that are less than 1/2",
        ],
    ),
    (
        "fractions",
        lambda f: not f.simplest and f.value > 1,
        [
            "can be simplified and more than 1",
            "It is bigger than a whole and you can cancel it down.",
            "Fractions greater than 1 that are not in lowest terms",
        ],
    ),
    (
        "fractions",
        lambda f: f.denominator == 8 and f.value > Fraction(1, 2),
        [
            "8 on the bottom and more than half",
            "The bottom number is eight and it is over a half.",
            "Fractions with denominator 8 that are greater than 1/2",
        ],
    ),
    (
        "fractions",
        lambda f: f.numerator + f.denominator == 10,
        [
            "top plus bottom is 10",
            "The top and bottom numbers add up to ten.",
            "The numerator and denominator have a sum of 10.",
        ],
    ),
    (
        "numbers",
        lambda n: n < 0,
        [
            "negative",
            "The number is below zero.",
            "Any number strictly less than 0",
        ],
    ),
    (
        "numbers",
        lambda n: n < 0,
        [
            "minus numbers",
            "It is a negative number.",
            "Numbers to the left of zero on the number line",
        ],
    ),
    (
        "numbers",
        lambda n: n > 0,
        [
            "positive",
            "The number is above zero.",
            "All numbers strictly greater than 0",
        ],
    ),
    (
        "numbers",
        lambda n: n > 0,
        [
            "more than 0",
            "It has to be a positive number.",
            "Numbers to the right of zero on a number line",
        ],
    ),
    (
        "numbers",
        lambda n: n >= 0,
        [
            "not negitive",
            "It is zero or more.",
            "Non-negative numbers",
        ],
    ),
    (
        "numbers",
        lambda n: n <= 0,
        [
            "0 or below",
            "It is either negative or zero.",
            "The number is not positive.",
        ],
    ),
    (
        "numbers",
        lambda n: n != 0,
        [
            "not 0",
            "It can be anything except zero.",
            "Any non-zero number",
        ],
    ),
    (
        "numbers",
        lambda n: n.denominator == 1,
        [
            "whole numbers, minus ones too",
            "It has no fraction part.",
            "The number is an integer.",
        ],
    ),
    (
        "numbers",
        lambda n: n.denominator == 1,
        [
            "integers",
            "It is a whole number, positive, negative or zero.",
            "Any integer value",
        ],
    ),
    (
        "numbers",
        lambda n: n.denominator != 1,
        [
            "not whole",
            "It is a decimal, not a whole number.",
            "The number is not an integer.",
        ],
    ),
    (
        "numbers",
        lambda n: n.denominator != 1,
        [
            "decimals",
            "It has something after the decimal point that isn't zero.",
            "Non-integer values",
        ],
    ),
    (
        "numbers",
        lambda n: n > -3,
        [
            "bigger than -3",
            "The number is more than minus three.",
            "It is greater than negative 3.",
        ],
    ),
    (
        "numbers",
        lambda n: n < -5,
        [
            "less than minus 5",
            "It is lower than negative five.",
            "Numbers strictly less than -5",
        ],
    ),
    (
        "numbers",
        lambda n: n >= -2,
        [
            "-2 or more",
            "It is at least minus two.",
            "The number is greater than or equal to -2.",
        ],
    ),
    (
        "numbers",
        lambda n: n <= -10,
        [
            "minus 10 or lower",
            "It is no higher than negative ten.",
            "The number is less than or equal to -10.",
        ],
    ),
    (
        "numbers",
        lambda n: n < -1,
        [
            "under -1",
            "It is smaller than minus one.",
            "Values below negative one",
        ],
    ),
    (
        "numbers",
        lambda n: n > Fraction(5, 2),
        [
            "more than 2.5",
            "It is bigger than two and a half.",
            "The number exceeds 2.5.",
        ],
    ),
    (
        "numbers",
        lambda n: n < Fraction(1, 2),
        [
            "under 0.5",
            "It is less than nought point five.",
            "Numbers strictly less than five tenths",
        ],
    ),
    (
        "numbers",
        lambda n: n >= Fraction(3, 2),
        [
            "1.5 or more",
            "It is at least one point five.",
            "The number is no less than 1.5.",
        ],
    ),
    (
        "numbers",
        lambda n: n <= Fraction(15, 4),
        [
            "3.75 or less",
            "It is not bigger than 3.75.",
            "The number is at most 3.75.",
        ],
    ),
    (
        "numbers",
        lambda n: n > Fraction(-3, 2),
        [
            "above -1.5",
            "It is higher than minus one and a half.",
            "The number is greater than negative 1.5.",
        ],
    ),
    (
        "numbers",
        lambda n: n < Fraction(-1, 4),
        [
            "below -0.25",
            "It is less than minus 0.25.",
            "Values strictly less than negative 0.25",
        ],
    ),
    (
        "numbers",
        lambda n: -5 < n < 5,
        [
            "over -5 and under 5",
            "It is more than minus five but less than five.",
            "The number lies strictly between -5 and 5.",
        ],
    ),
    (
        "numbers",
        lambda n: -3 <= n <= 2,
        [
            "-3 to 2 including both",
            "It is at least minus three and at most two.",
            "Numbers from -3 to 2 inclusive",
        ],
    ),
    (
        "numbers",
        lambda n: 0 < n < 1,
        [
            "more than 0 but less than 1",
            "It is positive and smaller than one.",
            "The number lies strictly between 0 and 1.",
        ],
    ),
    (
        "numbers",
        lambda n: Fraction(3, 2) <= n <= Fraction(5, 2),
        [
            "at least 1.5 and at most 2.5",
            "It goes from 1.5 to 2.5, including both ends.",
            "Numbers between 1.5 and 2.5 inclusive",
        ],
    ),
    (
        "numbers",
        lambda n: -10 < n < 0,
        [
            "negative but more than -10",
            "It is below zero and above minus ten.",
            "Negative numbers greater than -10",
        ],
    ),
    (
        "numbers",
        lambda n: n < -2 or n > 2,
        [
            "under -2 or over 2",
            "It is less than minus two or more than two.",
            "The absolute value is greater than 2.",
        ],
    ),
    (
        "numbers",
        lambda n: n < 0 and n.denominator == 1,
        [
            "negative whole numbers",
            "It is a whole number below zero.",
            "Negative integers",
        ],
    ),
    (
        "numbers",
        lambda n: n > 0 and n.denominator == 1,
        [
            "positive and whole",
            "It is a whole number bigger than zero.",
            "Positive integers",
        ],
    ),
    (
        "numbers",
        lambda n: n < 0 and n.denominator != 1,
        [
            "negative decimals",
            "It is below zero and isn't a whole number.",
            "Negative numbers that are not integers",
        ],
    ),
    (
        "numbers",
        lambda n: n > 0 and n.denominator != 1,
        [
            "positive but not whole",
            "It is above zero and is not a whole number.",
            "Positive non-integers",
        ],
    ),
    (
        "numbers",
        lambda n: n < 0 or n.denominator != 1,
        [
            "negative or not whole",
            "It is either below zero or not a whole number.",
            "The number is negative or is a non-integer.",
        ],
    ),
    (
        "numbers",
        lambda n: rounded(n) == 3,
        [
            "rounds to 3",
            "It makes three when you round it to the nearest whole number.",
            "To the nearest integer it is 3.",
        ],
    ),
    (
        "numbers",
        lambda n: rounded(n) == 5,
        [
            "it rounds to 5",
            "The nearest whole number is five, with halves rounding up.",
            "It equals 5 when rounded to the nearest one.",
        ],
    ),
    (
        "numbers",
        lambda n: rounded(n) == 0,
        [
            "rounds to 0 to the nearest whole",
            "If you round it to a whole number you get zero.",
            "Rounded to the nearest integer, it gives 0.",
        ],
    ),
    (
        "numbers",
        lambda n: rounded(n) == -2,
        [
            "rounds to -2",
            "It rounds to minus two to the nearest whole number.",
            "Numbers that round to negative 2 to the nearest integer",
        ],
    ),
    (
        "numbers",
        lambda n: rounded(n, 10) == 50,
        [
            "nearest ten is 50",
            "It rounds to fifty to the nearest ten.",
            "Correct to the nearest 10, the number is 50.",
        ],
    ),
    (
        "numbers",
        lambda n: rounded(n, 10) == 20,
        [
            "rounds to 20 to the nearest 10",
            "Round it to the nearest ten and you get twenty.",
            "When rounded to the tens place it is 20.",
        ],
    ),
    (
        "numbers",
        lambda n: rounded(n, 100) == 300,
        [
            "nearest hundred is 300",
            "It rounds to three hundred to the nearest hundred.",
            "Numbers that give 300 when rounded to the nearest 100",
        ],
    ),
    (
        "numbers",
        lambda n: rounded(n, Fraction(1, 10)) == Fraction(5, 2),
        [
            "rounds to 2.5 to the nearest tenth",
            "It is 2.5 when you round it to one decimal place.",
            "Correct to 1 d.p. it is 2.5.",
        ],
    ),
    (
        "numbers",
        lambda n: rounded(n) > n,
        [
            "rounds up to the next whole number",
            "It goes up when you round it to the nearest whole number.",
            "Rounding to the nearest integer increases it.",
        ],
    ),
    (
        "numbers",
        lambda n: rounded(n) < n,
        [
            "goes down when rounded to the nearest whole",
            "It gets smaller when you round it to the nearest whole number.",
            "Rounding to the nearest integer decreases it.",
        ],
    ),
    (
        "numbers",
        lambda n: rounded(n, 10) > n,
        [
            "goes up when rounded to the nearest 10",
            "It gets bigger when you round it to the nearest ten.",
            "Rounding to the nearest multiple of 10 increases it.",
        ],
    ),
    (
        "numbers",
        lambda n: rounded(n) % 2 == 0,
        [
            "rounds to an even number",
            "You get an even number when you round it to the nearest whole.",
            "Rounded to the nearest integer, it is even.",
        ],
    ),
    (
        "triples",
        lambda t: all(x < 0 for x in t),
        [
            "all negative",
            "All three numbers are below zero.",
            "Every number in the triple is negative.",
        ],
    ),
    (
        "triples",
        lambda t: all(x > 0 for x in t),
        [
            "there all positive",
            "Each number is bigger than zero.",
            "All three terms are strictly positive.",
        ],
    ),
    (
        "triples",
        lambda t: any(x < 0 for x in t),
        [
            "has a minus number",
            "At least one of the numbers is negative.",
            "The triple contains a number less than zero.",
        ],
    ),
    (
        "triples",
        lambda t: all(x >= 0 for x in t),
        [
            "no negatives",
            "None of the numbers is below zero.",
            "All three terms are non-negative.",
        ],
    ),
    (
        "triples",
        lambda t: sum(x < 0 for x in t) == 1,
        [
            "just one is negative",
            "Exactly one of the numbers is below zero.",
            "The triple has precisely one negative term.",
        ],
    ),
    (
        "triples",
        lambda t: sum(x < 0 for x in t) == 2,
        [
            "exactly 2 negatives",
            "Two of them are negative and the other isn't.",
            "Exactly two of the three terms are less than 0.",
        ],
    ),
    (
        "triples",
        lambda t: t[0] < 0,
        [
            "first one is negative",
            "It starts with a number below zero.",
            "The first term is negative.",
        ],
    ),
    (
        "triples",
        lambda t: t[2].denominator != 1,
        [
            "last one isnt whole",
            "The third number is not a whole number.",
            "The final term is a non-integer.",
        ],
    ),
    (
        "triples",
        lambda t: all(x.denominator == 1 for x in t),
        [
            "all whole",
            "Every one of them is a whole number.",
            "All three terms are integers.",
        ],
    ),
    (
        "triples",
        lambda t: any(x.denominator != 1 for x in t),
        [
            "has a decimal in it",
            "At least one number is not a whole number.",
            "The triple includes a non-integer.",
        ],
    ),
    (
        "triples",
        lambda t: all(x > -5 for x in t),
        [
            "all more than -5",
            "Every number is above minus five.",
            "Each term is greater than negative 5.",
        ],
    ),
    (
        "triples",
        lambda t: t[1] < Fraction(5, 2),
        [
            "middle one under 2.5",
            "The second number is less than two and a half.",
            "The second term is strictly less than 2.5.",
        ],
    ),
    (
        "triples",
        lambda t: sum(t) < 0,
        [
            "they add up to a negative",
            "The total is less than zero.",
            "The sum of the three terms is negative.",
        ],
    ),
    (
        "triples",
        lambda t: t[0] < 0 and t[2] > 0,
        [
            "first negative and last positive",
            "The first number is below zero and the last is above zero.",
            "The first term is negative and the third is positive.",
        ],
    ),
    (
        "triples",
        lambda t: all(rounded(x) == 2 for x in t),
        [
            "they all round to 2",
            "Each number rounds to two to the nearest whole number.",
            "Every term is 2 to the nearest integer.",
        ],
    ),
]
DOUBTFUL = [
    ("fractions", "small fractions"),
    ("fractions", "big ones"),
    ("fractions", "nearly a whole"),
    ("fractions", "about a half"),
    ("fractions", "close to zero"),
    ("fractions", "easy fractions"),
    ("fractions", "the bottom is big"),
    ("fractions", "small number on top"),
    ("fractions", "the top is much smaller than the bottom"),
    ("fractions", "it is more than"),
    ("fractions", "the denominator is"),
    ("fractions", "equivalent to"),
    ("fractions", "between a half and"),
    ("fractions", "top number is even and"),
    ("fractions", "less than a half or"),
    ("fractions", "the numerator is a multiple of"),
    ("fractions", "it is equivalent"),
    ("fractions", "they have the same denominator"),
    ("fractions", "bigger than the last one"),
    ("fractions", "it has a common denominator"),
    ("fractions", "the number is even"),
    ("fractions", "one of them is bigger"),
    ("fractions", "the top and bottom go together"),
    ("fractions", "half of it is shaded"),
    ("fractions", "you can cut a pizza into it"),
    ("fractions", "fractions we did last week"),
    ("fractions", "the numerator is red"),
    ("fractions", "it is written with a slanted line"),
    ("fractions", "hard to simplify"),
    ("fractions", "simplifies a lot"),
    ("fractions", "a normal fraction"),
    ("fractions", "a friendly denominator"),
    ("fractions", "a high percentage"),
    ("fractions", "a long decimal"),
    ("fractions", "roughly three quarters"),
    ("fractions", "a bit more than a third"),
    ("fractions", "not too big"),
    ("fractions", "the top is nearly the bottom"),
    ("fractions", "it is the wrong way round"),
    ("fractions", "half the time"),
    ("fractions", "the other half"),
    ("fractions", "the bottom is my age"),
    ("fractions", "the denominator is a lucky number"),
    ("fractions", "it adds up to one"),
    ("fractions", "the difference is small"),
    ("fractions", "twice as big"),
    ("fractions", "top or bottom"),
    ("fractions", "not proper and mixed or a decimal"),
    ("fractions", "more or less a half"),
    ("fractions", "it is a fraction of the amount"),
    ("fractions", "the line is longer than the numerator"),
    ("fractions", "it would be on a measuring cup"),
    ("fractions", "the percentage is a good test score"),
    ("fractions", "a quarter past"),
    ("fractions", "its the odd one out"),
    ("numbers", "very negative"),
    ("numbers", "near zero"),
    ("numbers", "it rounds to"),
    ("numbers", "rounds nicely"),
    ("numbers", "a bit below minus five"),
    ("numbers", "a cold temperature"),
    ("numbers", "a tiny decimal"),
    ("numbers", "between -2 and"),
    ("numbers", "it has been rounded"),
    ("triples", "they are all nearly whole"),
    ("triples", "the negative one is big"),
    ("triples", "they round to about the same"),
    ("triples", "the first is less than minus"),
    ("triples", "a good mix of signs"),
    ("fractions", "it rounds off well"),
]
