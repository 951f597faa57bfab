"""One wording or more for each kind of rule, and each way of going wrong. These must all come out right.

They are model-written, in sight of the grammar.
"""

from math import gcd


def red(c):
    return c.suit in "DH"


def face(c):
    return c.rank > 10


def odd(c):
    return c.rank % 2 == 1


def alone(test):
    return lambda line, c: test(c)


def last(test):
    return lambda line, c: test(line[-1], c)


def in_runs(feature, size):
    return lambda line, c: (feature(c) == feature(line[-1])) == bool(len(line) % size)


CARDS = [
    (
        last(lambda p, c: red(c) == odd(p)),
        ["if its odd put a red if not put a black"],
    ),
    (
        last(lambda p, c: (c.suit in "HS") != (p.suit in "HS")),
        ["hearts and spades take turns with clubs and diamonds"],
    ),
    (alone(red), ["a card is accepted when it is red (that is, hearts or diamonds), whatever its value"]),
    (alone(lambda c: c.suit == "C" and not odd(c)), ["nothing but even clubs"]),
    (alone(lambda c: c.suit != "D"), ["no diamonds"]),
    (alone(lambda c: 4 <= c.rank <= 10), ["from 4 to 10"]),
    (alone(lambda c: c.rank >= 8), ["eight or more; smaller ones are wrong"]),
    (alone(lambda c: c.rank % 3 == 1), ["its value is a multiple of 3 plus 1", "1 plus a multiple of 3"]),
    (alone(lambda c: c.suit == "S" or (red(c) and c.rank == 7)), ["red sevens or any spade"]),
    (alone(lambda c: face(c) != red(c)), ["black royals or red numbers"]),
    (alone(lambda c: odd(c) == (c.suit == "H")), ["hearts must be odd and the rest even"]),
    (last(lambda p, c: c.suit == p.suit), ["same suit as the most recent accepted mainline card"]),
    (last(lambda p, c: red(c) == red(p)), ["same colour as the current main line card"]),
    (last(lambda p, c: c.rank > p.rank), ["higher than the last correct card on the main line"]),
    (last(lambda p, c: red(c) == red(p) and c.suit != p.suit), ["keep the colour but switch the suit"]),
    (last(lambda p, c: red(c) == red(p) or c.rank == p.rank), ["it has to match on either colour or value"]),
    (
        last(lambda p, c: (c.suit == p.suit) != (c.rank == p.rank)),
        ["match the top card's suit or its value, never both"],
    ),
    (
        last(lambda p, c: red(c) != red(p) and odd(c) != odd(p)),
        ["share nothing with it: colour, parity or value"],
    ),
    (
        last(lambda p, c: odd(c) != odd(p)),
        [
            "an odd one, then an even one, then odd again",
            "if its odd you play an even and vice versa",
            "the two values add up to an odd number",
        ],
    ),
    (last(lambda p, c: face(c) != face(p)), ["swap between picture cards and the others"]),
    (last(lambda p, c: (c.rank > 6) != (p.rank > 6)), ["swap between low (A–6) and high (7–K)"]),
    (last(lambda p, c: (c.rank > 8) != (p.rank > 8)), ["swap between big (9+) and small (8-)"]),
    (last(lambda p, c: (c.suit == "H") != (p.suit == "H")), ["a heart and then any other suit"]),
    (last(lambda p, c: not c.suit == p.suit == "C"), ["never two clubs running"]),
    (last(lambda p, c: c.rank >= p.rank), ["at least as high as before"]),
    (
        last(lambda p, c: (p.rank - c.rank) % 13 in (2, 3, 4)),
        ["two to four lower, going round from ace to king"],
    ),
    (
        last(lambda p, c: (c.rank - p.rank) % 13 in (1, 2, 3)),
        ["Go up by 1 to 3. After king it wraps round to ace."],
    ),
    (last(lambda p, c: abs(c.rank - p.rank) <= 3), ["no further than 3 away"]),
    (
        last(lambda p, c: (c.rank - p.rank) % 13 in (1, 12)),
        ["a neighbouring value, where king and ace count as neighbours"],
    ),
    (last(lambda p, c: c.rank * p.rank < 40), ["their product is under 40"]),
    (last(lambda p, c: gcd(c.rank, p.rank) == 1), ["they have no common factor"]),
    (last(lambda p, c: p.suit + c.suit in "CHDSC"), ["clubs > hearts > diamonds > spades and round again"]),
    (last(lambda p, c: not face(p) or c.suit == "H"), ["a face card needs a heart after it"]),
    (
        last(lambda p, c: c.rank < p.rank if red(p) else c.rank > p.rank),
        ["after a black card go up, otherwise go down"],
    ),
    (
        last(lambda p, c: c.rank > p.rank if p.suit == "C" else c.rank < p.rank),
        ["After a club go higher. After anything else, lower."],
    ),
    (last(lambda p, c: not red(c) or c.rank > p.rank), ["when you play a red it must be higher"]),
    (last(lambda p, c: p.rank == 1 or c.suit == p.suit), ["keep the suit except after an ace"]),
    (
        last(lambda p, c: (c.suit in "CH") != (p.suit in "CH")),
        ['call clubs and hearts "warm" and the others "cold"; warm and cold take turns'],
    ),
    (lambda line, c: len(line) < 3 or not all(map(red, (c, *line[-3:]))), ["at most three reds together"]),
    (
        lambda line, c: len(line) < 2 or (c.rank + line[-1].rank + line[-2].rank) % 4 == 0,
        ["the last three total a multiple of 4"],
    ),
    (in_runs(red, 3), ["reds and blacks come in groups of three"]),
    (in_runs(lambda c: c.suit, 2), ["suits come in twos, and each two differs from the one before"]),
    (lambda line, c: len(line) % 3 != 2 or c.suit == "S", ["each third card is a spade"]),
    (lambda line, c: len(line) < 2 or red(c) == red(line[-2]), ["the colour of the card two places back"]),
    (lambda line, c: all(c.suit != each.suit for each in line[-2:]), ["a suit unlike both of the last two"]),
    (
        lambda line, c: all(c.rank != each.rank for each in line),
        ["no value twice", "don't repeat a previous value"],
    ),
    (lambda line, c: all(c.suit != each.suit for each in line), ["don't repeat an earlier suit"]),
    (lambda line, c: sum(c.suit == each.suit for each in line) < 4, ["at most four of any suit"]),
    (lambda line, c: c.rank >= len(line), ["the value cannot be under the number of cards played"]),
    (lambda line, c: c.rank > len(line), ["its value is at least its position in the line"]),
]

JEWELS = [
    (
        "words",
        lambda w: not {w[0], w[-1]} & set("aeiou"),
        ["it starts and ends with a consonant", "the letters at both ends are consonants"],
    ),
    ("words", lambda w: w[0] < "m", ["it starts with a letter before m"]),
    ("things", lambda x: x.has("flies"), ["it can fly in the air"]),
    (
        "numbers",
        lambda n: n % 2 == 0,
        ["Grandma only likes even numbers", "Uncle Bob only likes even numbers"],
    ),
    ("numbers", lambda n: n % 2 == 0 and n > 10, ["even, such as 2, 4, 6, and bigger than 10"]),
    ("numbers", lambda n: 20 <= n < 30, ["its in the twenties"]),
    ("numbers", lambda n: n % 5 == 1, ["1 plus a multiple of 5"]),
    ("numbers", lambda n: n > 250, ["bigger than two hundred and fifty"]),
    ("words", lambda w: w[-1] in w[:-1], ["the last letter turns up earlier in the word too"]),
    ("words", lambda w: w[0] in w[1:], ["the first letter comes again later"]),
    ("triples", lambda t: t[0] > t[1] > t[2] and all(n % 2 for n in t), ["odd numbers in descending order"]),
    ("triples", lambda t: sum(t) > 45, ["the average is more than 15"]),
    ("things", lambda x: x.has("clothing"), ["items of clothing"]),
    ("things", lambda x: x.has("for-eating"), ["things you eat with"]),
    ("things", lambda x: x.has("animal") and x.has("eats-fish"), ["animals that eat fish"]),
    ("things", lambda x: x.has("building-material"), ["building material"]),
    ("things", lambda x: x.has("from-plants"), ["comes from a plant"]),
    ("things", lambda x: x.has("on-trees"), ["grows on trees"]),
    ("things", lambda x: x.has("film-star"), ["film stars", "movie stars"]),
    ("things", lambda x: x.has("agency"), ["government agencies"]),
    ("things", lambda x: x.has("alive") and x.has("water"), ["things that live in water"]),
    ("things", lambda x: x.has("furniture"), ["pieces of furniture"]),
    ("things", lambda x: x.name[0] == "b", ["the name of the thing starts with b"]),
]

DOUBTFUL = [
    ("cards", "they come in threes"),
    ("cards", "play in fours"),
    ("words", "the vowels are only in the middle"),
    ("things", "things you can drink from"),
    ("things", "things you drink out of"),
    ("things", "things that are only made of wood"),
    ("things", "things that hold water"),
    ("things", "animals that like water"),
    ("things", "has a filling"),
    ("things", "has four legs and no legs"),
    ("things", "It is an animal that has"),
    ("words", "goes vowel consonant vowel consonant"),
    ("words", "things in the sky"),
    ("numbers", "the two digits make ten"),
    ("numbers", "has twenty in its name"),
    ("numbers", "nobody likes even numbers"),
    ("numbers", "is less than 1/2"),
    ("numbers", "less than 20 and more than 800"),
    ("triples", "is less than 1/2"),
    ("cards", "it goes up and down"),
    ("cards", "higher than any earlier card"),
    ("cards", "two away. A king can go on a two as well"),
    ("cards", "after an odd card play red, otherwise the other colour"),
    ("cards", "every other card is even"),
    ("cards", "two blacks, two reds, and so on"),
    ("cards", "It must be black. Aces are allowed."),
    ("cards", "It must be a spade and a diamond at the same time."),
    ("cards", "every third card has to be a"),
]
