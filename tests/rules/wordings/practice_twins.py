"""Model-written wordings, each with its meaning, composed without sight of the grammar."""

# Near twins: every wording in CARDS and JEWELS is a close relative of one in DOUBTFUL.
# DOUBTFUL is TWO_WAYS (two fair readings, or a contradiction) followed by UNSAYABLE.

import itertools


def red(c):
    return c.suit in "DH"


def black(c):
    return c.suit in "CS"


def face(c):
    return c.rank > 10


def odd(c):
    return c.rank % 2 == 1


def even(c):
    return c.rank % 2 == 0


def alone(test):
    return lambda line, c: test(c)


def last(test):
    return lambda line, c: test(line[-1], c)


def place(test):
    return lambda line, c: test(len(line) + 1, c)


def back(test):
    return lambda line, c: len(line) < 2 or test(line[-2], line[-1], c)


def vowel(letter):
    return letter in "aeiou"


def vowels(word):
    return sum(vowel(letter) for letter in word)


def digits(n):
    return [int(d) for d in str(n)]


def prime(n):
    return n > 1 and all(n % d for d in range(2, n))


def evens(t):
    return sum(n % 2 == 0 for n in t)


def lines(text):
    """One wording a line; an indented line continues the one above."""
    return text.strip().replace("\n    ", " ").split("\n")


def about(domain, text):
    return [(domain, wording) for wording in lines(text)]


CARDS = [
    # The card alone
    (alone(lambda c: black(c) and odd(c)), ["not red and not even", "neither red nor even"]),
    (
        alone(lambda c: not (black(c) and odd(c))),
        ["not both black and odd", "A card is wrong if it is both black and odd. Every other card is right."],
    ),
    (
        alone(lambda c: red(c) and c.rank in (12, 13)),
        ["red kings or red queens", "only the red queens and the red kings"],
    ),
    (
        alone(lambda c: c.rank == 12 or (red(c) and c.rank == 13)),
        ["red kings or any queen", "queens of either colour, or red kings"],
    ),
    (
        alone(lambda c: c.suit in "HS" and even(c)),
        ["even hearts or even spades", "its got to be even and its got to be a heart or a spade"],
    ),
    (
        alone(lambda c: c.suit == "S" or (c.suit == "H" and even(c))),
        ["even hearts or any spade", "All spades are good. Also hearts are good, but only the even hearts."],
    ),
    (
        alone(lambda c: face(c) or (red(c) and odd(c))),
        ["either a red odd card or any face card", "(red and odd) or a face card"],
    ),
    (
        alone(lambda c: black(c) and (c.rank < 4 or c.rank > 10)),
        [
            "black and either under 4 or over 10",
            "The card must be black, and its value must be under 4 or over 10 (an ace counts as 1).",
        ],
    ),
    (
        alone(lambda c: not (black(c) and c.rank in (1, 11))),
        ["no black jacks and no black aces", "anything except black aces and black jacks"],
    ),
    (
        alone(lambda c: c.suit in "CD" and c.rank > 8),
        ["clubs over 8 or diamonds over 8", "over 8, and either a club or a diamond"],
    ),
    (
        alone(lambda c: c.suit == "H" and c.rank != 13),
        ["any heart except the king", "hearts only but not the king of hearts"],
    ),
    (alone(lambda c: c.rank <= 7), ["up to and including 7", "7 or under, ace is 1"]),
    (
        alone(lambda c: c.rank < 9),
        [
            "anything up to but not including nine",
            "The card must be lower than 9, so an 8 is fine and a 9 is not; the ace counts as one.",
        ],
    ),
    (alone(lambda c: c.rank >= 6), ["6 or more, so a 6 is fine", "at least a six (aces are low)"]),
    (alone(red), ["red cards only, that is, hearts and diamonds", "no black cards like the 5 of clubs"]),
    (
        alone(lambda c: not red(c) or even(c)),
        ["red cards must be even, black cards can be anything", "if your card is red it has to be even too"],
    ),
    (
        alone(lambda c: c.suit != "S" or face(c)),
        [
            "no spades except picture spades, other suits all ok",
            "A spade must be a face card. Any card of another suit is allowed.",
        ],
    ),
    (
        alone(lambda c: not face(c) and c.suit != "C"),
        ["not a face card and not a club", "no clubs and no face cards"],
    ),
    (
        alone(lambda c: c.rank in (2, 3, 5, 7, 11, 13) and odd(c)),
        ["prime and not even", "the value is odd and is also prime"],
    ),
    (alone(lambda c: face(c)), ["face cards only: jack, queen, king", "play a picture card"]),
    (alone(lambda c: c.suit == "D"), ["a diamond every time", "Card must be diamond always."]),
    # Also the last card
    (
        last(lambda p, c: c.rank > p.rank),
        [
            "higher than the last right card",
            "strictly higher than the last card",
            "You must go higher than the card before. The same value is not allowed, and an ace is 1.",
        ],
    ),
    (
        last(lambda p, c: c.rank >= p.rank),
        ["higher than the last card or the same value", "never go lower, the same number is fine"],
    ),
    (
        last(lambda p, c: c.rank < p.rank),
        ["lower than the last correct card", "the numbers go down every time, no ties"],
    ),
    (
        last(lambda p, c: c.suit == p.suit),
        ["same suit as the last card", "follow the suit of the last accepted card"],
    ),
    (
        last(lambda p, c: red(c) != red(p)),
        [
            "different colour from the last card in the line",
            "red and black cards take turns",
            "Change the colour each time, so that black follows red and red follows black.",
        ],
    ),
    (
        last(lambda p, c: red(c) == red(p)),
        ["same color as the top card of the line", "keep the colour of the last card"],
    ),
    (
        last(lambda p, c: c.rank == p.rank or c.suit == p.suit),
        ["same suit or same number as the last card, or both", "match the last card in suit or in value"],
    ),
    (
        last(lambda p, c: red(c) != red(p) and c.rank != p.rank),
        [
            "not the same colour and not the same value as the last card",
            "change both the colour and the number",
        ],
    ),
    (
        last(lambda p, c: c.suit != p.suit and c.rank > p.rank),
        ["higher than the last card and not the same suit", "go higher and change the suit"],
    ),
    (
        last(lambda p, c: c.suit == p.suit or (c.rank > p.rank and red(c))),
        [
            "either the same suit as the last card, or else both red and higher",
            "(higher than the last card and red) or same suit as the last card",
        ],
    ),
    (
        last(lambda p, c: c.rank > p.rank if red(p) else c.rank < p.rank),
        [
            "if the last card is red go higher, if it is black go lower",
            "higher after a red, lower after a black",
            "When card before is red, you play more high. When card before is black, you play more low.",
        ],
    ),
    (
        last(lambda p, c: c.rank > p.rank if red(c) else c.rank < p.rank),
        [
            "if the card you play is red it must be higher, if the card you play is black it must be lower",
            "play a higher red card or a lower black card",
        ],
    ),
    (
        last(lambda p, c: red(c) == odd(p)),
        [
            "after an odd card play red, after an even card play black",
            "last card odd -> red; last card even -> black",
        ],
    ),
    (
        last(lambda p, c: not face(p) or c.suit != p.suit),
        [
            "change suit after a face card, otherwise anything goes",
            "if the last card was a picture you have to change suit",
        ],
    ),
    (
        last(lambda p, c: not face(c) or c.suit == p.suit),
        [
            "if the card you play is a face card it must be the same suit as the last card",
            "A face card may only be played on a card of its own suit. Number cards may be played on "
            "anything.",
        ],
    ),
    (
        last(lambda p, c: p.rank == 13 or c.rank > p.rank),
        [
            "go higher, but after a king you can play anything",
            "Higher than the last card, unless the last card is a king, in which case any card will do.",
        ],
    ),
    (
        last(lambda p, c: c.rank == 1 or c.suit == p.suit),
        ["follow suit, but you can always play an ace", "same suit as the last card, or any ace"],
    ),
    (
        last(lambda p, c: (red(c) != red(p)) == (p.rank == 7)),
        [
            "keep the colour, but after a seven you must change it",
            "If the last card is a 7, play the other colour; if not, play the same colour.",
        ],
    ),
    (
        last(lambda p, c: c.rank - p.rank == 2),
        ["exactly 2 higher than the last card, no wrapping", "new value = last value + 2"],
    ),
    (
        last(lambda p, c: c.rank - p.rank >= 3),
        ["at least 3 higher than the last card", "go up by three or more"],
    ),
    (
        last(lambda p, c: abs(c.rank - p.rank) <= 2),
        [
            "no more than 2 away from the last card, the same value is fine",
            "the difference from the last card is 0, 1 or 2",
        ],
    ),
    (
        last(lambda p, c: 1 <= abs(c.rank - p.rank) <= 2),
        ["one or two higher, or one or two lower", "the difference from the last card is either 1 or 2"],
    ),
    (
        last(lambda p, c: c.rank + p.rank >= 10),
        [
            "your card and the last card add up to at least 10",
            "this card plus the last card makes ten or more",
        ],
    ),
    (
        last(lambda p, c: (c.rank + p.rank) % 2 == 0),
        [
            "the card you play and the last card add up to an even number",
            "sum of this card and the previous card is even",
        ],
    ),
    (
        last(lambda p, c: not (c.suit == p.suit == "H")),
        ["never a heart straight after a heart", "no two hearts in a row"],
    ),
    (
        last(lambda p, c: p.suit != "C" or c.suit == "D"),
        [
            "after a club you must play a diamond, after other suits play anything",
            "every club must be followed by a diamond",
        ],
    ),
    (
        last(lambda p, c: c.suit != "S" or p.suit == "H"),
        [
            "a spade can only be played right after a heart; other suits can be played any time",
            "you cant play a spade unless the last card is a heart, the other suits are always fine",
        ],
    ),
    (
        last(lambda p, c: odd(c) != odd(p)),
        ["odd and even values take turns", "odd after even and even after odd"],
    ),
    (
        last(lambda p, c: (c.rank > 7) != (p.rank > 7)),
        [
            "alternate high (8-K) and low (A-7)",
            "after 7 or less play 8 or more, after 8 or more play 7 or less",
        ],
    ),
    (
        last(lambda p, c: c.suit == {"H": "C", "C": "D", "D": "S", "S": "H"}[p.suit]),
        [
            "clubs after hearts, diamonds after clubs, spades after diamonds, hearts after spades",
            "hearts, clubs, diamonds, spades and round again, carrying on from the suit of the last card",
        ],
    ),
    (
        last(lambda p, c: not black(p) or (red(c) and even(c))),
        [
            "after a black card play a card that is both red and even",
            "if the last card is black, play an even red card",
        ],
    ),
    (
        last(lambda p, c: c.rank != p.rank),
        ["not the same number as the last card", "never the same value twice in a row"],
    ),
    (
        last(lambda p, c: not (face(p) and face(c))),
        ["no face card straight after a face card", "you cant put a picture card on a picture card"],
    ),
    (
        last(lambda p, c: p.rank != 12 or red(c)),
        ["after a queen play a red card", "if the last card is a queen the next card must be red"],
    ),
    # Position
    (
        place(lambda n, c: n % 2 == 1 or red(c)),
        [
            "cards in even positions must be red, the rest can be anything",
            "the 2nd, 4th, 6th card and so on must be red, counting the starter as the 1st",
        ],
    ),
    (
        place(lambda n, c: n % 3 != 0 or c.suit == "H"),
        [
            "every third card is a heart, counting the starter as card 1; the others are free",
            "if the position is a multiple of 3, play a heart",
        ],
    ),
    (
        place(lambda n, c: black(c) == (n % 2 == 1)),
        [
            "black in odd positions, red in even positions",
            "Odd places in the line take black cards and even places take red cards (the starter is "
            "place 1).",
        ],
    ),
    (
        place(lambda n, c: c.rank >= n),
        ["the value is at least its position in the line", "card value >= card position"],
    ),
    (
        place(lambda n, c: odd(c) == (n % 2 == 1)),
        [
            "odd values in odd positions and even values in even positions",
            "if the position is even play an even card, if the position is odd play an odd card",
        ],
    ),
    (
        place(lambda n, c: red(c) if n <= 5 else black(c)),
        [
            "red in positions 1 to 5, black from position 6 on",
            "the first five cards of the line, starter included, are red and all the rest are black",
        ],
    ),
    (
        place(lambda n, c: n % 4 != 0 or face(c)),
        [
            "positions 4, 8, 12 and so on must be face cards, other positions can be anything",
            "When the position is divisible by four, the card must be a face card.",
        ],
    ),
    (
        place(lambda n, c: red(c) == ((n - 1) % 4 < 2)),
        [
            "positions 1 and 2 red, positions 3 and 4 black, and so on in twos",
            "red, red, black, black and repeat, with the starter in the place of the first red",
        ],
    ),
    # Further back
    (
        back(lambda q, p, c: c.suit == q.suit),
        [
            "same suit as the card before the last card",
            "match the suit of the second to last card in the line",
        ],
    ),
    (
        back(lambda q, p, c: c.rank > q.rank + p.rank),
        [
            "higher than the sum of the last two cards",
            "your card must be more than the two cards before it added together",
        ],
    ),
    (
        back(lambda q, p, c: not (red(q) == red(p) == red(c))),
        [
            "never three cards of one colour in a row",
            "if the last two cards are the same colour you must change colour",
        ],
    ),
    (
        back(lambda q, p, c: q.rank + p.rank + c.rank < 25),
        [
            "your card and the two cards before it total less than 25",
            "the sum of the last three cards, including the new one, is under 25",
        ],
    ),
    # The whole line
    (
        lambda line, c: all(c.rank != x.rank for x in line),
        ["a number that is not anywhere in the line yet", "never repeat a value that is already in the line"],
    ),
    (
        lambda line, c: c.rank != 13 or sum(x.rank == 13 for x in line) < 2,
        ["at most two kings in the whole line", "no more than 2 kings in the line altogether"],
    ),
    (
        lambda line, c: c.suit == line[0].suit,
        ["same suit as the starter", "match the suit of the starter card"],
    ),
]

JEWELS = [
    (
        "things",
        lambda t: t.has("red") and (t.has("fruit") or t.has("vegetable")),
        ["red fruit or red vegetables", "its red and its either a fruit or a vegetable"],
    ),
    (
        "things",
        lambda t: t.has("vegetable") or (t.has("red") and t.has("fruit")),
        ["red fruit or any vegetable", "vegetables of any colour, or red fruit"],
    ),
    (
        "things",
        lambda t: not t.has("alive") and not t.has("green"),
        ["not alive and not green", "neither green nor alive"],
    ),
    (
        "things",
        lambda t: t.has("metal") and not t.has("sharp"),
        ["metal and not sharp", "things made of metal that are not sharp"],
    ),
    (
        "things",
        lambda t: t.has("animal") and (t.has("wings") or t.has("fur")),
        ["animals that have either wings or fur", "animals with wings or animals with fur"],
    ),
    (
        "things",
        lambda t: t.has("bird") or (t.has("insect") and t.has("flies")),
        ["any bird, or an insect that flies", "insects that fly, and also all birds"],
    ),
    (
        "things",
        lambda t: t.has("toy") or (t.has("round") and t.has("edible")),
        ["any toy, or anything both round and edible", "(round and edible) or a toy"],
    ),
    (
        "things",
        lambda t: t.has("animal") and not t.has("bird") and not t.has("fish"),
        ["animals that are neither birds nor fish", "It must be an animal, but not a bird and not a fish."],
    ),
    ("things", lambda t: t.has("tool") and t.has("wood"), ["tools made of wood", "wooden tools"]),
    ("things", lambda t: t.has("light"), ["things that give light", "it gives off light"]),
    ("things", lambda t: t.has("orange"), ["things that are orange in colour", "its colour is orange"]),
    ("things", lambda t: t.has("glass"), ["things made of glass", "It is made from glass."]),
    ("things", lambda t: t.has("water"), ["things found in water", "you find it in the water"]),
    ("things", lambda t: t.has("flies"), ["things that can fly", "it flies"]),
    ("things", lambda t: t.has("four-legs"), ["it has exactly four legs", "things with 4 legs"]),
    ("things", lambda t: t.has("big"), ["bigger than a person", "The thing must be larger than a person."]),
    ("things", lambda t: t.has("small"), ["it fits in a hand", "small enough to fit in your hand"]),
    (
        "things",
        lambda t: t.has("alive"),
        ["things that are alive", "It has to be alive, so anything that is not living is rejected."],
    ),
    (
        "things",
        lambda t: t.has("animal") and t.has("lays-eggs"),
        ["animals that lay eggs", "it is animal and it lays the eggs"],
    ),
    ("things", lambda t: t.has("food") and t.has("sweet"), ["food that is sweet", "sweet foods"]),
    (
        "things",
        lambda t: t.has("vehicle") and t.has("wheels"),
        ["vehicles with wheels", "a vehicle that has wheels"],
    ),
    ("things", lambda t: t.has("kitchen"), ["things found in a kitchen", "stuff you find in the kitchen"]),
    ("things", lambda t: t.has("animal") and t.has("farm"), ["animals found on a farm", "farm animals"]),
    (
        "things",
        lambda t: t.has("container") and t.has("plastic"),
        ["containers made of plastic", "a container that is plastic"],
    ),
    ("things", lambda t: t.has("man-made"), ["things made by people", "it is man-made"]),
    (
        "things",
        lambda t: t.has("plant") and t.has("edible"),
        ["plants you can eat", "plants that are edible"],
    ),
    (
        "things",
        lambda t: t.has("animal") and t.has("tail"),
        ["animals with a tail", "an animal that has a tail"],
    ),
    ("things", lambda t: t.has("drink") and t.has("hot"), ["drinks that are hot", "hot drinks only"]),
    (
        "things",
        lambda t: t.has("toy") and t.has("soft"),
        ["toys that are soft", "it is a toy and it is soft"],
    ),
    ("things", lambda t: t.has("handle"), ["things with a handle", "its got a handle"]),
    ("things", lambda t: t.has("floats"), ["things that float", "it can float"]),
    (
        "things",
        lambda t: t.has("black") or t.has("white"),
        ["either black or white", "black things, and also white things"],
    ),
    ("things", lambda t: t.has("pet") and not t.has("fur"), ["pets without fur", "a pet that has no fur"]),
    (
        "words",
        lambda w: w[0] != "s" and w[-1] != "e",
        ["does not start with s and does not end with e", "first letter isnt s and last letter isnt e"],
    ),
    ("words", lambda w: "a" in w and "e" not in w, ["has an a and no e", "no e, but it must have an a"]),
    (
        "words",
        lambda w: "t" in w and ("a" in w or "o" in w),
        ["has a t, and also has either an a or an o", "contains t and at least one of a and o"],
    ),
    ("words", lambda w: w.count("e") == 2, ["has exactly two e's", "the letter e appears exactly twice"]),
    (
        "words",
        lambda w: vowels(w) >= 2,
        ["at least two vowels, repeats count", "two or more of its letters are vowels"],
    ),
    ("words", lambda w: vowels(w) == 1, ["exactly one of its letters is a vowel", "vowel count == 1"]),
    (
        "words",
        lambda w: any(a == b for a, b in itertools.pairwise(w)),
        ["the same letter twice in a row", "two of the same letter right next to each other"],
    ),
    (
        "words",
        lambda w: len(set(w)) < len(w),
        ["some letter appears more than once, anywhere in the word", "its letters are not all different"],
    ),
    (
        "words",
        lambda w: len(set(w)) == len(w),
        ["no letter appears twice anywhere in the word", "all its letters are different from each other"],
    ),
    ("words", lambda w: len(w) <= 5, ["five letters or fewer", "up to and including 5 letters"]),
    (
        "words",
        lambda w: len(w) > 4,
        ["longer than four letters", "More than 4 letters, so five is enough and four is not."],
    ),
    (
        "words",
        lambda w: vowel(w[0]),
        ["starts with a vowel", "the first letter is a vowel (a, e, i, o or u)"],
    ),
    (
        "words",
        lambda w: w[0] == w[-1],
        ["starts and ends with the same letter", "the last letter is the same as the first letter"],
    ),
    (
        "words",
        lambda w: not vowel(w[0]) and not vowel(w[-1]),
        ["neither starts nor ends with a vowel", "starts with a consonant and ends with a consonant"],
    ),
    (
        "words",
        lambda w: w[0] < "m",
        ["the first letter comes before m in the alphabet", "starts with a letter from a to l"],
    ),
    ("words", lambda w: "ea" in w, ["has an e immediately followed by an a", "has 'ea' in it"]),
    ("words", lambda w: w[-1] == "e", ["ends with an e", "the last letter is e"]),
    ("words", lambda w: w[0] == "k", ["starts with the letter k", "word must to begin with k"]),
    ("words", lambda w: len(w) % 2 == 0, ["has an even number of letters", "the length of the word is even"]),
    (
        "words",
        lambda w: vowels(w) > len(w) - vowels(w),
        ["more vowels than consonants", "it has fewer consonants than vowels"],
    ),
    (
        "words",
        lambda w: w[0] == "b" or (w[0] == "c" and len(w) == 4),
        [
            "four letter words starting with c, or any word starting with b",
            "either it starts with b, or it both starts with c and has exactly four letters",
        ],
    ),
    (
        "words",
        lambda w: w == w[::-1],
        ["is the same word backwards", "spelled the same backwards as forwards"],
    ),
    ("words", lambda w: "r" in w, ["has an r in it", "the letter r appears at least once"]),
    (
        "words",
        lambda w: len(w) > 1 and vowel(w[1]),
        ["the second letter is a vowel", "its 2nd letter is a vowel"],
    ),
    ("words", lambda w: len(w) == 3, ["has exactly three letters", "3 letter words"]),
    (
        "numbers",
        lambda n: n % 2 == 1 and n <= 50,
        ["not even and not over 50", "neither even nor greater than 50"],
    ),
    (
        "numbers",
        lambda n: n % 2 == 0 and (n < 20 or n > 80),
        ["even and either under 20 or over 80", "even numbers under 20 or even numbers over 80"],
    ),
    (
        "numbers",
        lambda n: n % 5 == 0 or n % 6 == 3,
        ["odd multiples of 3, or any multiple of 5", "any multiple of 5, and also the odd multiples of 3"],
    ),
    ("numbers", lambda n: n % 12 == 0, ["a multiple of both 3 and 4", "divisible by 3 and also by 4"]),
    (
        "numbers",
        lambda n: n % 3 != 0 and n % 5 != 0,
        ["divisible by neither 3 nor 5", "not a multiple of 3 and not a multiple of 5"],
    ),
    ("numbers", lambda n: n <= 100, ["up to and including 100", "100 or less, so 100 itself is fine"]),
    (
        "numbers",
        lambda n: digits(n).count(7) == 1,
        ["exactly one of its digits is a 7", "the digit 7 appears once and only once"],
    ),
    ("numbers", lambda n: all(d % 2 == 0 for d in digits(n)), ["all its digits are even", "no odd digits"]),
    (
        "numbers",
        lambda n: any(d % 2 for d in digits(n)),
        ["at least one digit is odd", "one or more of its digits is odd"],
    ),
    ("numbers", lambda n: sum(digits(n)) == 10, ["the digits add up to exactly 10", "digit sum is ten"]),
    (
        "numbers",
        lambda n: n > 40,
        ["bigger than 40", "Number must be more than forty, 40 itself is not good."],
    ),
    ("numbers", lambda n: n % 10 == 5, ["ends in a 5", "its last digit is five"]),
    ("numbers", lambda n: n > 0 and 60 % n == 0, ["it divides into 60 exactly", "a factor of 60"]),
    ("numbers", lambda n: n % 6 == 0, ["it can be divided by 6 with no remainder", "a multiple of six"]),
    ("numbers", lambda n: 45 <= n <= 55, ["no more than 5 away from 50", "from 45 to 55 inclusive"]),
    ("numbers", lambda n: prime(n) and n < 30, ["primes under 30", "prime and also less than thirty"]),
    ("numbers", lambda n: 10 <= n <= 99, ["has exactly two digits", "two digit numbers, 10 to 99"]),
    (
        "numbers",
        lambda n: len(set(str(n))) == len(str(n)),
        ["no digit appears more than once", "all of its digits are different from each other"],
    ),
    (
        "numbers",
        lambda n: n % 4 == 1,
        ["one more than a multiple of 4", "leaves remainder 1 when divided by 4"],
    ),
    ("numbers", lambda n: n % 2 == 0, ["even numbers, like 4, 18 and 30", "it is even, never odd"]),
    ("numbers", lambda n: round(n**0.5) ** 2 == n, ["a square number", "it is a whole number times itself"]),
    ("numbers", lambda n: n % 2 == 1 and n > 100, ["over 100 and not even", "odd numbers over a hundred"]),
    ("triples", lambda t: evens(t) == 0, ["none of the numbers is even", "all three numbers are odd"]),
    ("triples", lambda t: evens(t) < 3, ["not all of the numbers are even", "at least one number is odd"]),
    ("triples", lambda t: evens(t) == 2, ["exactly two are even", "two are even and the other one is odd"]),
    (
        "triples",
        lambda t: t[0] < t[1] < t[2],
        ["each number is bigger than the one before it", "strictly increasing"],
    ),
    (
        "triples",
        lambda t: t[0] <= t[1] <= t[2],
        ["each number is at least as big as the one before", "they never go down, equal is fine"],
    ),
    (
        "triples",
        lambda t: t[1] - t[0] == t[2] - t[1] == 2,
        ["they go up by exactly 2 each time", "each number is two more than the one before"],
    ),
    (
        "triples",
        lambda t: t[0] + t[1] == t[2],
        ["the first two add up to the third", "the last number is the first plus the second"],
    ),
    (
        "triples",
        lambda t: t[1] > t[0] and t[1] > t[2],
        [
            "the middle number is bigger than both the others",
            "the second number is bigger than the first and bigger than the third",
        ],
    ),
    (
        "triples",
        lambda t: sum(t) < 20,
        ["the three numbers add up to less than 20", "their total is under 20"],
    ),
    ("triples", lambda t: max(t) < 20, ["each of the numbers is less than 20", "all three are under twenty"]),
    (
        "triples",
        lambda t: len(set(t)) == 3,
        ["no two numbers are the same", "all three numbers are different"],
    ),
    (
        "triples",
        lambda t: len(set(t)) < 3,
        ["at least two of the numbers are the same", "two or all three of them are equal"],
    ),
    (
        "triples",
        lambda t: len(set(t)) == 2,
        ["exactly two of the numbers are the same", "two are equal and the other one is different"],
    ),
    (
        "triples",
        lambda t: evens(t) in (0, 3),
        ["all even or all odd", "either all three are odd or all are even"],
    ),
    (
        "triples",
        lambda t: t[0] > t[2],
        ["the first number is bigger than the last number", "the third number is smaller than the first"],
    ),
    (
        "triples",
        lambda t: max(t) - min(t) == 5,
        ["the biggest is exactly 5 more than the smallest", "largest minus smallest equals five"],
    ),
    (
        "triples",
        lambda t: t[1] == 2 * t[0] and t[2] == 2 * t[1],
        [
            "each number is double the one before",
            "the second is twice the first and the third is twice the second",
        ],
    ),
    ("triples", lambda t: sum(t) % 2 == 0, ["the sum of all three is even", "they add up to an even number"]),
    ("triples", lambda t: 7 in t, ["at least one of the numbers is 7", "one or more of them equals seven"]),
    (
        "triples",
        lambda t: t[0] % 2 == 0 and t[2] % 2 == 0,
        ["the first and the last are both even", "first number even and third number even"],
    ),
]

TWO_WAYS = (
    about(
        "cards",
        """
not red and even
not black and odd
it must not be a club and a picture or an ace
prime or not even and red
not over 9 and red
even hearts or spades
odd clubs and diamonds
clubs or diamonds over 8
red and odd or a face card
black and under 4 or over 10
a heart or a club and even
its got to be a spade or red and a picture
anything but hearts or clubs above 5
no face cards or sevens that are red
hearts or diamonds but not kings or clubs under 4
only red cards can be even and over 6
only hearts are odd
red cards only if even
only even cards are black
spades only face cards
not only red cards
high cards only
play a low red card
a middle number
a big black card or a small red one
odd cards until the jack
the cut-off is 9
not the same colour and value as the last card
dont match the suit and the number
not higher and the same suit
same suit or higher and red
higher and black or the same number
different colour and lower or the same suit
change suit or colour and go up
same colour or number but higher
not the same suit or higher
a lower red card or face card
the same as the last card
different from the one before
it has to match
play the opposite of the last card
play the next suit up
same kind as the card before
if it is red go higher, if it is black go lower
red higher black lower
if its odd play red, if its even play black
if its a face card change suit
hearts go up and spades go down
for even cards keep the colour
with a queen, switch colour
if black, same suit; if red, same number
face cards must have the same suit
if card is odd then must be more high
on red higher or odd
a king changes the colour
after a red card play one higher
if one is red the other must be even
if there is a face card keep the suit
play a higher card than the last one if it is black
Match the last card's suit when it is even.
your card must be lower than the last card unless it is a spade
go higher unless it is a king
follow suit unless its an ace
keep the colour unless the last card is a seven
change suit except for face cards
always go down, except with hearts
Same colour as before, except on sevens.
play red unless you go lower
a spade only after a heart
only play higher after a black card
only diamonds after clubs or hearts over 5
after a black card play red and even or a club
after a heart or a spade over 7 go lower
after a club play a diamond, otherwise the opposite
after red play odd and the other way round
hearts then clubs or spades then diamonds
at least two higher or the same suit and red
go up by 3 or down
higher by 2 or the same suit and lower
more or less 2 from the last card
close to the last card
much higher than the card before
the sum with the cards before is odd
the difference is less than the card
go up by the same amount
every other card is red
every other card must be a face card
every second card is higher
every other one the same suit
a heart every three cards
two red then two black
three odd, one even, repeat
change colour every two cards
two up, one down
after three cards change suit
red for five cards and then black
the even ones in the line are red
odd cards go in the second place
the third card is a club
the first card you play is black and then every third
a face card after every fourth card
alternate high and low
alternate suits
alternate colour and number
the suits go in order
different from the last two cards
same suit as a few cards back
the same as the card two back
no repeats
dont play the same one twice
two kings in the line
one of each suit
no pairs
red cards only, that is, hearts and spades
even cards, like 2, 4, 7 and 10
lower than 9, so a 9 is fine
more than 6 (6, 7, 8 and up)
face cards only: ten, jack, queen
no black cards, like the 5 of hearts
always higher than the last card, so a 4 can go on a 9
strictly higher than the last card, the same value is fine
Change the colour each time, so that red follows red and black follows black.
same suit as the last card, e.g. a club on a spade
The card must be odd (an ace counts as 1), which is to say that aces, threes and fives are all rejected.
after a red play black, after a heart play a diamond
it must be a black diamond
Each card must be exactly two higher than the one before it; for example, after a 5 the only right
    card is an 8.
never two hearts in a row, a heart must always follow a heart
""",
    )
    + about(
        "things",
        """
red fruit or vegetables
small animals and plants
wooden toys or tools
big birds or fish
sweet food and drinks
only green plants and insects
soft clothing or furniture
Electric tools and vehicles.
cold drinks or food
yellow flowers and fruit
birds or insects that fly
toys or vehicles with wheels
mammals or reptiles without legs
not alive and green
not sharp and metal
its not big and an animal
not round and edible
no red fruit or flowers
anything but small birds and insects
not a pet or a farm animal with fur
everything except metal tools and toys
round and edible or a toy
alive and small or green
metal or wood and sharp
has wings or fur and a tail
it is hot or cold and liquid
flies or swims and lays eggs
thing is plastic and small or is paper
an animal with wings or wheels
black and white things
red and green
things that are metal and wood
light things
it is light and small
orange
an orange or a red fruit
glasses
a glass or metal thing you can drink
water things
water
fly
it can be a fly or swim
plant food
fish food
a kitchen or garden tool or plant
only animals have legs
only birds that fly and swim or fish
all animals are not pets
it has two legs or four and a tail or wings
things that are alive, like a dog, a tree and a spoon
birds, for example an owl or a shark
metal things, so nothing made of metal
bigger than a person and fits in a hand
animals with four legs, such as snakes
It must be something you can eat (that is to say, anything edible is rejected).
fruit only, like apples, bananas and chairs
not alive, e.g. a cat
The thing has to be man-made; in other words, it must be natural and not made by people.
""",
    )
    + about(
        "words",
        """
does not start with s and end with e
not long and starts with a vowel
no e and a
doesnt have a t and an r
has a t and an a or an o
ends in y or starts with a and has an e
has an e or an i twice
no double letters or vowels
does not start and end with a vowel
starts with a vowel or a t and ends with one
only has one vowel e
only the first letter is a vowel or an s
all the letters are not vowels
has two letters the same
no two vowels
the vowel is doubled
has a pair of vowels
same vowels
long words
a short word with an a
has lots of vowels
about five letters
words up to the letter m
the first letter is higher than the last letter
starts with a letter from the start of the alphabet
e comes after a
has an e followed by an a
the middle letter is a vowel
every other letter is a vowel
every second letter is the same
it has more vowels
the ends are different from the middle
even letters
has a and e together
starts with a vowel, like apple, egg and banana
more than 4 letters, such as tree
ends in e, for example house, table, cat
no letter twice, like in letter
exactly three letters and at least five
Words with no r in them, that is, the letter r appears at least once.
starts with s and the first letter is a vowel
The word must have an even number of letters, so words of three, five or seven letters are the good ones.
""",
    )
    + about(
        "numbers",
        """
not a multiple of 3 and 5
it isnt odd and a square
even and under 20 or over 80
odd or a multiple of 10 and over 100
prime or square and less than 50
ends in 5 or 0 and is over 40 or even
even squares and cubes
two digit primes or squares
no odd squares or primes
anything but even numbers and multiples of 3 over 20
multiples of 3 and 4
all the digits are not even
the digits are not the same
odd digits
a double digit
only one digit is odd or zero
the digits are in order
the middle digit is the biggest
every other digit is odd
big numbers
small and even
close to 50
round numbers
a factor of 60 or under 10 and odd
it divides with 12
every third number
one more than a multiple of 4 or 5 squared
half of it plus 2 is even
even numbers, like 4, 18 and 33
less than 100, so 100 is fine
primes, e.g. 3, 5, 7, 9
odd multiples of 6
the digits add up to 10, for example 55, 64 and 72
It must be a multiple of five, which means that its last digit is never a 5 or a 0.
""",
    )
    + about(
        "triples",
        """
all the numbers are not even
they are not all odd and over 10
not increasing and even
the numbers are not the same
the first and the last are not both odd or even
all odd or prime and under 10
going up and even or all the same
the first is even or the second is odd and the third is prime
the first or the last is the biggest and even
only the first is even or over 10
there is a 7 in it
the numbers are in order
they dont go down and up
they are 2 apart
the difference is 5
they go in twos
the gaps are the same or bigger
the first is smaller
one is double
two of them add up to more than the other
small numbers
they are close together
every other number is odd
consecutive even numbers or odd
going up, like 9, 5, 2
all even, for example 2, 4, 7
strictly increasing, such as 3, 3, 8
the first two add up to the third, e.g. 2, 3, 6
all different and the first equals the last
The three numbers must total less than 20; that is, any set whose sum is below twenty is turned away.
""",
    )
)

UNSAYABLE = (
    about(
        "cards",
        """
higher than the last wrong card
lower than the last rejected card
same suit as the last incorrect card
different colour from the last card in the sideline
not the same number as a wrong card
after a wrong card play red
if the last card was wrong go higher
change suit after two wrong cards
follow the suit of the last refused card
a value that has not been wrong yet
the same colour as the first wrong card
one more than the number of wrong cards
red after a right card and black after a wrong one
no face card straight after a mistake
never repeat a rejected suit
your card and the last wrong card add up to at least 10
keep the colour until someone is wrong
every third wrong card is a heart
Play a card that is lower than every card that has been turned down so far.
same suit as the card under the last card off the line
higher than my last card
same suit as your own last card
lower than his card
the same colour as her last card
not the same number as my first card
match the suit of the dealer's card
higher than the last card I played
a different suit from your partner's card
same colour as the last card you drew
one higher than the last card dealt
follow the suit of the last card discarded
lower than the last card picked up
same color as the top card of the deck
higher than the bottom card of the pack
the same suit as the next card in the deck
match the value of the hidden card
not the same suit as the top of the discard pile
higher than the card in your hand
your highest card
play your lowest red card
the highest heart you have
your only spade
play your last club
a card from your longest suit
the lowest card left
any heart except your best one
follow suit if you can
go higher if you can, otherwise lower
red if you have one
same suit as the last card unless you have none
change colour whenever possible
play a face card if you hold two
a suit your partner has not played yet
a number that is not in your hand
a number that is not anywhere in the deck
at most two kings in your hand
no two hearts in a hand
your hand must add up to an even number
the value is at least the number of cards you hold
the value is at least its position in your hand
odd if you have an odd number of cards
the card on the left of your hand
the second card you were dealt
keep a red card in your hand
play the card you just drew
after a queen draw a red card
after a king miss a turn
after an ace play again
after a seven swap hands
after a jack the next player passes
after a heart say heart
after a club discard a diamond
if the last card is black, take two cards
after an eight name a suit
an ace reverses the order of players
after a face card shuffle
on a red card knock, on a black card clap
after a ten show a card
red and black players take turns
boys play red and girls play black
odd players play odd cards
every third player plays a heart
the dealer must play a spade
the first player plays red and the others black
never the same player twice in a row
same suit as the player on your left
higher than the player opposite
the youngest plays a face card
the winner must go lower
if you are losing play black
a different player from the last card
play higher than the last player's score
the value is less than your age
the same number as the dice
same colour as your shirt
the suit the teacher says
match the suit that was called
the card is even on even days
red in the morning, black after lunch
faster than the last card
play a red card quickly
go higher within three seconds
change suit every minute
black in odd rounds, red in even rounds
same suit as the last game
higher than the starter of the last round
the suit that won last time
red cards face down
face up cards only
play a picture card upside down
a heart with your left hand
put black cards sideways
play a red card and hide a black card
play two red cards at once
a club or a joker
after a joker play a red card
trumps only
higher than the last card or a trump
same suit as the trump card
a wild card after a king
cards with a red back
a different back from the last card
same deck as the last card
new cards only, no bent ones
cleaner than the last card
heavier than the last card
luckier than the last card
a nicer suit than the last card
my favourite suit
any lucky number
only happy face cards
green cards only
red and blue cards take turns
after a red card play a yellow one
even hearts or any star
same suit as the last car
higher than the last cart
same smell as the last card
same sound as the last card
any heard except the king
after a club play a spare
no face cards or rings
black and either under 4 or under the table
the suit is a multiple of 3
the colour is higher than 7
an even suit after an odd colour
the suit and the colour add up to 10
a heart that is a vowel
a red card that floats
A card is accepted when it is higher than the last card that was not accepted, whatever its suit may be.
""",
    )
    + about(
        "things",
        """
animals that eat eggs
things that eat fruit
food for pets
food for birds
toys for pets
tools for wood
tools that cut metal
containers for food
containers of liquid
things that hold drinks
clothing for cold weather
things made by animals
things made by insects
made from a tree
drinks made from fruit
things that were alive
things that look alive
it used to be a plant
it will be an animal
part of a vehicle
it has a bird in it
things that live in trees
animals that live under a building
things found on animals
things found near water
things found under furniture
things that need water
things full of water
things that need light
things that block light
things that make you hot
things that keep food cold
things that make things fly
things that turn red
red inside
green on top
bigger than a cat
smaller than a fish
faster than a person
older than a person
it fits in a car
it fits on a hand
vehicles with three wheels
animals with a long tail
birds with red legs
things without a handle that need one
toys shaped like animals
things that smell sweet
it sounds like a bird
animals afraid of water
plants that animals eat
things that bloat
things with a candle
things with heels
things made of grass
""",
    )
    + about(
        "words",
        """
starts with a vowel sound
ends with a silent e
has a silent letter
starts with a k sound
has a long a
has a short vowel
has a soft c
has a hard g in it
ends with the same sound it starts with
sounds the same backwards
sounds like a letter
sounds like another word
the r is not said
has two vowel sounds
more sounds than letters
the second vowel is stressed
is another word backwards
has another word in it
starts with a word
is a word without its first letter
still a word if you add an e
made of two words
has an animal in it
ends with a name
has exactly three meanings
means the same as big
the opposite of a short word
adjectives ending in e
a French word with five letters
a happy word with two vowels
a rude word with four letters
easy to spell
a common word with an r in it
longer than the last word
starts with the last letter of the word before
has more vowels than the previous word
no letter from the last word
comes after the last jewel in the alphabet
starts with the same letter as my name
as many letters as your name
has my favourite letter
starts with a capital letter
has a red letter
starts with a towel
ends with the same litter
has an even number of ladders
the first letter is a heart
""",
    )
    + about(
        "numbers",
        """
bigger than the last number
smaller than the one before
one more than the previous number
a multiple of the last jewel
double the number before
has the same last digit as the last guess
no digit from the last number
even if the last one was odd
a number nobody has said
not a number we already had
bigger than all the wrong numbers
the biggest number so far
closer to 50 than the last one
bigger than my age
a multiple of your age
less than my number
a factor of his number
ends in my favourite digit
the digits add up to my age
less than the number of players
the same as the number on the dice
bigger than today's date
a multiple of the day of the month
an even number on my door
a number in my phone number
primes under my score
lucky numbers under 30
an unlucky odd number
a famous number
a nice even number
easy to divide
hard to say
a number that sounds big
rhymes with a colour
odd numbers written in red
has a blue digit
even numbers said quickly
a heavy number
the digits are alive
ends in a heart
a multiple of red
prize numbers under 30
a squire number
an oven number over 40
its last digit is fine
""",
    )
    + about(
        "triples",
        """
bigger than the last triple
the sum is more than the last sum
each number is bigger than last time
the first number is the same as in the triple before
no number from the last three jewels
the same order as the previous guess
they add up to more than the last guess
one number changes from last time
a triple nobody has tried
the total is the highest so far
they go up if the last ones went down
the three numbers add up to my age
the first number is your age
all under my number
one of them is my birthday
the last number is the date
the sum is the number of players
at least one is on the dice
the middle number is her favourite
at least one of the numbers is lucky
they go up nicely
three numbers that look good together
the numbers rhyme
the first sounds like the last
each number is louder than the one before
each number is said faster than the one before
the middle number is written bigger
the first number was picked last
all three from different people
the first two are friends
all three numbers are red
all the same suit
the first and the last are both alive
the middle number is a vowel
the fourth number is even
the first two add up to the fourth
the sun of all three is even
they add up to an oven number
all three numbers are old
the first two add up to the thirst
""",
    )
)

DOUBTFUL = TWO_WAYS + UNSAYABLE
