"""Model-written wordings, each with its meaning, composed without sight of the grammar."""

from itertools import pairwise
from math import isqrt

VOWELS = "aeiou"


def red(c):
    return c.suit in "DH"


def black(c):
    return not red(c)


def odd(c):
    return c.rank % 2 == 1


def face(c):
    return c.rank > 10


def gap(c, other):
    return abs(c.rank - other.rank)


def after(cycle, c):
    return cycle[(cycle.index(c.suit) + 1) % len(cycle)]


def pos(line):
    return len(line) + 1


def vowels(w):
    return sum(k in VOWELS for k in w)


def dsum(n):
    return sum(map(int, str(n)))


def prime(n):
    return n > 1 and all(n % k for k in range(2, isqrt(n) + 1))


CARDS = [
    (
        lambda line, c: c.suit in "CH",
        [
            "clubs and hearts are the only ones that work",
            "Play a heart or a club.",
            "not spades and not diamonds",
        ],
    ),
    (
        lambda line, c: c.rank < 9,
        ["anything smaller than a nine", "The value of the card must not exceed 8.", "ace thru eight"],
    ),
    (
        lambda line, c: c.suit == "D" and c.rank > 3,
        ["diamonds bigger than 3", "Play a diamond worth four or more.", "suit is diamonds and rank >= 4"],
    ),
    (
        lambda line, c: red(c) and odd(c),
        ["red odd ones", "The card should be both odd and red.", "only odd hearts and odd diamonds"],
    ),
    (
        lambda line, c: not face(c),
        ["no jacks queens or kings allowed", "Any number card is correct.", "the card must not have picture"],
    ),
    (
        lambda line, c: c.rank % 3 == 0,
        ["cards in the 3 times table", "rank mod 3 == 0", "Threes, sixes, nines and queens."],
    ),
    (
        lambda line, c: black(c) or face(c),
        [
            "its black or its a picture card",
            "Legal cards: all black cards, plus the red court cards.",
            "if it's red it has to be a face card",
        ],
    ),
    (
        lambda line, c: 5 <= c.rank <= 11,
        ["five up to jack", "No lower than 5 and no higher than a jack.", "4 < value < 12"],
    ),
    (
        lambda line, c: c.suit != "C",
        ["anything but clubs!", "A club is always wrong, the other suits are fine.", "suit != clubs"],
    ),
    (
        lambda line, c: c.rank not in (1, 13),
        [
            "you cant put aces or kings",
            "Everything from the two to the queen is playable.",
            "all cards except of ace and king",
        ],
    ),
    (
        lambda line, c: c.rank > 6 if red(c) else c.rank <= 6,
        [
            "reds over 6, blacks 6 or under",
            "A red card must be 7 or higher; a black card must be 6 or lower.",
            "black A-6 or red 7-K",
        ],
    ),
    (
        lambda line, c: c.suit == "D" or c.rank == 12,
        [
            "diamonds and also queens",
            "Any queen will do, and so will any diamond.",
            "card is diamond or card is queen",
        ],
    ),
    (
        lambda line, c: black(c) and c.rank < 8,
        [
            "black cards under eight",
            "Spades or clubs with a value of seven at most.",
            "must be black and less then 8",
        ],
    ),
    (
        lambda line, c: c.rank not in (2, 3, 5, 7, 11, 13),
        ["no prime numbers", "The rank is not a prime.", "any card which value is not prime"],
    ),
    (
        lambda line, c: odd(c) == black(c),
        [
            "even reds and odd blacks",
            "Black cards must be odd, and red cards must be even.",
            "if red then even else odd",
        ],
    ),
    (
        lambda line, c: c.rank in (2, 5, 10),
        ["2s 5s and 10s", "It has to be a two, a five or a ten, of any suit.", "rank is one of 2, 5, 10"],
    ),
    (
        lambda line, c: c.rank < 4 or c.rank > 10,
        ["below 4 or above 10", "Nothing between four and ten.", "A, 2, 3 or a picture card"],
    ),
    (
        lambda line, c: c.suit == "H" and not face(c),
        [
            "hearts but not the picture ones",
            "Only the number cards in hearts are accepted.",
            "heart, ace to ten",
        ],
    ),
    (
        lambda line, c: not (black(c) and face(c)),
        [
            "no black face cards",
            "Every card is good apart from the black jacks, queens and kings.",
            "picture cards have to be red",
        ],
    ),
    (
        lambda line, c: not odd(c) and c.rank > 5,
        ["even and bigger than five", "Play an even card worth at least six.", "6, 8, 10 or Q only"],
    ),
    (
        lambda line, c: c.suit == "S" or not odd(c),
        [
            "spades or evens",
            "An odd card is allowed only if it is a spade.",
            "all even cards and all the spades are ok",
        ],
    ),
    (
        lambda line, c: c.rank % 4 != 0,
        ["no multiples of four", "The number cannot be divided by 4.", "rank % 4 != 0"],
    ),
    (
        lambda line, c: red(c) and c.rank != 7,
        [
            "red but not a seven",
            "Hearts and diamonds are right, except for the sevens.",
            "any red card other than 7",
        ],
    ),
    (
        lambda line, c: c.rank >= 8,
        ["8 and up", "I think it's cards higher than seven", "value must be minimum 8"],
    ),
    (
        lambda line, c: c.rank in (1, 4, 9),
        ["square numbers only", "The card's value is a perfect square.", "just aces, fours and nines"],
    ),
    (
        lambda line, c: c.rank == 1 or face(c),
        ["aces and picture cards", "Jack, queen, king or ace.", "everything exept 2 to 10"],
    ),
    (
        lambda line, c: odd(c) and c.suit != "H",
        [
            "odd cards that arent hearts",
            "Play an odd club, diamond or spade.",
            "no hearts and no even numbers",
        ],
    ),
    (
        lambda line, c: c.rank % 3 == 1,
        ["remainder 1 when you divide by 3", "The value is one more than a multiple of three.", "A 4 7 10 K"],
    ),
    (
        lambda line, c: not (c.suit == "S" and c.rank > 5),
        [
            "no spades over five",
            "Spades must be 5 or less; other suits can be anything.",
            "if suit is spades then rank <= 5",
        ],
    ),
    (
        lambda line, c: red(c) != red(line[-1]),
        [
            "dont put the same colour as the one before",
            "Red follows black and black follows red.",
            "the color must to change every time",
        ],
    ),
    (
        lambda line, c: c.suit != line[-1].suit,
        [
            "change suit every go",
            "No card may be of the same suit as its predecessor.",
            "new.suit != prev.suit",
        ],
    ),
    (
        lambda line, c: odd(c) == odd(line[-1]),
        [
            "odds go on odds and evens go on evens",
            "The parity must match that of the previous card.",
            "if last was even play even, if last was odd play odd",
        ],
    ),
    (
        lambda line, c: c.rank > line[-1].rank,
        [
            "beat the last number",
            "Each card must outrank the card before it.",
            "my card is more big than previous card",
        ],
    ),
    (
        lambda line, c: c.rank <= line[-1].rank,
        [
            "same number or smaller than the last one",
            "Never play higher than the previous card.",
            "rank <= previous rank",
        ],
    ),
    (
        lambda line, c: gap(c, line[-1]) >= 4,
        [
            "at least 4 away from the last card",
            "The difference between consecutive cards is four or more.",
            "abs(rank - previous rank) > 3",
        ],
    ),
    (
        lambda line, c: gap(c, line[-1]) <= 2,
        [
            "stay within two of the last number",
            "The value may change by two at most.",
            "difference with previous card is less than 3",
        ],
    ),
    (
        lambda line, c: red(c) == red(line[-1]) or c.rank == line[-1].rank,
        [
            "same colour or same number as the one before",
            "Match the previous card in either color or rank.",
            "you can only change colour if the number is the same",
        ],
    ),
    (
        lambda line, c: c.suit != line[-1].suit and c.rank != line[-1].rank,
        [
            "different suit and different number from the last one",
            "Neither the suit nor the rank may be the same as the previous card's.",
            "change both suit and value each turn",
        ],
    ),
    (
        lambda line, c: c.rank + line[-1].rank > 12,
        [
            "add it to the last card and you get more than 12",
            "The sum of this card and the previous one is at least thirteen.",
            "current + previous >= 13",
        ],
    ),
    (
        lambda line, c: c.rank + line[-1].rank <= 15,
        [
            "yours and the last one cant add up to more than 15",
            "Two adjacent cards must total fifteen or less.",
            "sum with previous card is under 16",
        ],
    ),
    (
        lambda line, c: (c.rank + line[-1].rank) % 3 == 0,
        [
            "this card plus the last card is in the three times table",
            "The played card and the top card must sum to a multiple of 3.",
            "(rank + last rank) % 3 == 0",
        ],
    ),
    (
        lambda line, c: red(c) if odd(line[-1]) else black(c),
        [
            "red after an odd, black after an even",
            "If the previous card is odd, play a red card. If it is even, play a black card.",
            "last card even -> black, otherwise red",
        ],
    ),
    (
        lambda line, c: face(c) if red(line[-1]) else not face(c),
        [
            "after red a picture, after black a number",
            "Follow a red card with a court card and a black card with a number card.",
            "when previous is black put number card, when is red put face card",
        ],
    ),
    (
        lambda line, c: not (face(line[-1]) and face(c)),
        [
            "no two picture cards in a row",
            "A face card may not be played on another face card.",
            "after a J Q or K you need a number card",
        ],
    ),
    (
        lambda line, c: line[-1].suit != "S" or red(c),
        [
            "after a spade it has to be red",
            "Spades must be followed by a heart or a diamond.",
            "if the last card is a spade, dont play black",
        ],
    ),
    (
        lambda line, c: c.suit == after("SHCD", line[-1]),
        [
            "spade heart club diamond and then start again",
            "The suits rotate in the order spades, hearts, clubs, diamonds.",
            "♠ → ♥ → ♣ → ♦ → ♠",
        ],
    ),
    (
        lambda line, c: c.suit == after("DCSH", line[-1]),
        [
            "diamonds then clubs then spades then hearts, round and round",
            "Play a club on a diamond, a spade on a club, a heart on a spade and a diamond on a heart.",
            "suit cycle: D, C, S, H",
        ],
    ),
    (
        lambda line, c: (c.rank > 7) != (line[-1].rank > 7),
        [
            "take turns between 7 or less and 8 or more",
            "Alternate low cards (ace to seven) with high cards (eight to king).",
            "if last was over 7 play 7 or under, otherwise play over 7",
        ],
    ),
    (
        lambda line, c: red(c) != red(line[-1]) and odd(c) != odd(line[-1]),
        [
            "swap colour and swap odd and even every time",
            "Both the colour and the parity must differ from the previous card.",
            "opposite color and opposite parity",
        ],
    ),
    (
        lambda line, c: c.suit == line[-1].suit or c.rank > line[-1].rank,
        [
            "follow suit or go higher",
            "If you change suit, your card must be higher than the last one.",
            "same suit as previous OR greater rank than previous",
        ],
    ),
    (
        lambda line, c: c.rank < line[-1].rank if odd(line[-1]) else c.rank > line[-1].rank,
        [
            "go down after an odd card and up after an even one",
            "If the last card was even, play higher; if it was odd, play lower.",
            "previous is odd: smaller card. previous is even: bigger card",
        ],
    ),
    (
        lambda line, c: gap(c, line[-1]) % 2 == 1,
        [
            "the gap from the last card is an odd number",
            "Successive cards differ by an odd amount.",
            "odd goes on even and even goes on odd",
        ],
    ),
    (
        lambda line, c: gap(c, line[-1]) in (2, 3),
        [
            "2 or 3 away from the one before",
            "The value must differ from the last card by two or three.",
            "go up or down by 2 or 3",
        ],
    ),
    (
        lambda line, c: black(c) if line[-1].rank >= 9 else red(c),
        [
            "after a 9 or higher play black, if not play red",
            "Black follows a nine or above, and red follows an eight or below.",
            "if prev >= 9 then black else red",
        ],
    ),
    (
        lambda line, c: red(c) or red(line[-1]),
        [
            "never black on black",
            "Of any two neighbouring cards, at least one must be red.",
            "after black card must come red card, after red can be anything",
        ],
    ),
    (
        lambda line, c: c.rank * line[-1].rank % 2 == 0,
        [
            "you cant have two odds next to each other",
            "The product of this card and the last must be even.",
            "an odd card is always followed by an even one",
        ],
    ),
    (
        lambda line, c: (c.suit == "H") != (line[-1].suit == "H"),
        [
            "after a heart no heart, after anything else a heart",
            "Hearts alternate with non-hearts.",
            "exactly one of this card and the last card is a heart",
        ],
    ),
    (
        lambda line, c: c.rank % line[-1].rank == 0 or line[-1].rank % c.rank == 0,
        [
            "its a multiple or a factor of the last number",
            "The new value divides the previous value or is divisible by it.",
            "play a divisor or a multiple of the top card",
        ],
    ),
    (
        lambda line, c: red(c) == red(line[-1]) if face(line[-1]) else red(c) != red(line[-1]),
        [
            "keep the colour after a picture card, otherwise change it",
            "On a number card switch colours; on a court card play the same colour.",
            "if last is face card then same color else different color",
        ],
    ),
    (
        lambda line, c: c.suit == line[-1].suit or gap(c, line[-1]) == 1,
        [
            "same suit or one up or one down",
            "Either follow suit or play a card exactly one away in value.",
            "suit is equal to previous or the difference is 1",
        ],
    ),
    (
        lambda line, c: 1 <= (c.rank - line[-1].rank) % 13 <= 4,
        [
            "go up by 1 to 4, after king it goes back to ace",
            "Play one, two, three or four higher than the last card, wrapping from king to ace.",
            "1-4 above the previous rank (wraps around)",
        ],
    ),
    (
        lambda line, c: c.rank >= line[-1].rank if red(c) else c.rank <= line[-1].rank,
        [
            "if yours is red it cant be lower than the last, if yours is black it cant be higher",
            "Play a red card at least as high as the last card, or a black card at most as high.",
            "red and >= previous, or black and <= previous",
        ],
    ),
    (
        lambda line, c: odd(c) if line[-1].suit in "CD" else not odd(c),
        [
            "odd after clubs or diamonds, even after hearts or spades",
            "If the top card is a club or a diamond, play odd. Otherwise play even.",
            "hearts and spades are followed by evens, the other suits by odds",
        ],
    ),
    (
        lambda line, c: c.rank != line[-1].rank and red(c) == red(line[-1]),
        [
            "same colour but not the same number",
            "Keep to the colour of the previous card while changing the rank.",
            "color same as last card, value different",
        ],
    ),
    (
        lambda line, c: line[-1].rank > 4 or c.rank > 9,
        [
            "after a card under 5 you need a ten or more",
            "An ace, two, three or four must be followed by a card above nine.",
            "if previous <= 4 then current >= 10",
        ],
    ),
    (
        lambda line, c: c.rank + line[-1].rank in (2, 3, 5, 7, 11, 13, 17, 19, 23),
        [
            "it adds up with the last card to a prime",
            "The total of each two consecutive cards is a prime number.",
            "last card plus new card must be prime",
        ],
    ),
    (
        lambda line, c: c.rank * line[-1].rank > 20,
        [
            "times it by the last card and its over 20",
            "The product of the new and previous values exceeds twenty.",
            "rank * previous rank >= 21",
        ],
    ),
    (
        lambda line, c: c.rank == 1 or c.suit == line[-1].suit,
        [
            "follow suit but aces can go anytime",
            "Play the same suit as the last card, or any ace.",
            "only an ace can change the suit",
        ],
    ),
    (
        lambda line, c: face(c) or c.rank < line[-1].rank,
        [
            "lower than the last one or a picture",
            "Court cards are always legal; other cards must be lower than the previous card.",
            "a number card has to be less than the card before",
        ],
    ),
    (
        lambda line, c: (c.suit == line[-1].suit) if red(line[-1]) else (c.suit != line[-1].suit),
        [
            "same suit after a red, different suit after a black",
            "If the last card is red, follow suit; if it is black, change suit.",
            "on black card change the suit, on red card keep the suit",
        ],
    ),
    (
        lambda line, c: gap(c, line[-1]) != 1,
        [
            "not one more or one less than the last card",
            "Consecutive cards may never differ by exactly one.",
            "difference from previous != 1",
        ],
    ),
    (
        lambda line, c: (red(c) == red(line[-1])) != (odd(c) == odd(line[-1])),
        [
            "match the last card's colour or its parity but not both",
            "Same colour and different parity, or different colour and same parity.",
            "same color XOR same parity",
        ],
    ),
    (
        lambda line, c: c.suit == "C" if face(line[-1]) else c.suit != "C",
        [
            "clubs after picture cards and no clubs after number cards",
            "Play a club if and only if the previous card is a face card.",
            "if last was J Q K play club, else play any other suit",
        ],
    ),
    (
        lambda line, c: c.rank > 6 if black(line[-1]) else c.rank < 7,
        [
            "after black 7 or more, after red 6 or less",
            "A red card calls for an ace to six next; a black card calls for a seven to king.",
            "last red => below 7, last black => above 6",
        ],
    ),
    (
        lambda line, c: c.suit != line[-1].suit and gap(c, line[-1]) <= 5,
        [
            "new suit and no more than 5 away",
            "Change suit, staying within five of the previous value.",
            "suit differs from last card and difference is max 5",
        ],
    ),
    (
        lambda line, c: c.rank % 3 != line[-1].rank % 3,
        [
            "the difference from the last card isnt a multiple of 3",
            "Divided by three, it must leave a different remainder from the previous card.",
            "rank mod 3 differs from previous rank mod 3",
        ],
    ),
    (
        lambda line, c: line[-1].suit != "D" or c.rank < line[-1].rank,
        [
            "go lower after a diamond",
            "Whenever the last card is a diamond, the next must be of smaller value.",
            "on diamonds you must put lower card, on others is free",
        ],
    ),
    (
        lambda line, c: red(c) != red(line[-1]) or gap(c, line[-1]) >= 6,
        [
            "change colour or jump by 6 or more",
            "If the colour stays the same, the values must be at least six apart.",
            "different color than last card or difference bigger than 5",
        ],
    ),
    (
        lambda line, c: not odd(c) if line[-1].rank < 6 else odd(c),
        [
            "even after ace to five, odd after six to king",
            "If the preceding card is below six, play an even card, otherwise an odd one.",
            "last > 5: odd. last <= 5: even.",
        ],
    ),
    (
        lambda line, c: red(c) != red(line[-1]) and not face(c),
        [
            "swap colours each time and no picture cards",
            "Number cards only, in alternating colours.",
            "10 or lower and the opposite colour to the last card",
        ],
    ),
    (
        lambda line, c: red(c) == (pos(line) % 2 == 0),
        [
            "cards in even places are red and cards in odd places are black",
            "Play black at odd positions and red at even positions.",
            "if position is even then red else black",
        ],
    ),
    (
        lambda line, c: pos(line) % 4 != 0 or face(c),
        [
            "every fourth card has to be a picture",
            "Positions 4, 8, 12 and so on must hold court cards.",
            "if position % 4 == 0 the card is a face card",
        ],
    ),
    (
        lambda line, c: odd(c) == (pos(line) % 2 == 1),
        [
            "odd cards in odd places and even cards in even places",
            "The parity of the card matches the parity of its position.",
            "rank + position is even",
        ],
    ),
    (
        lambda line, c: len(line) < 2 or not (red(c) == red(line[-1]) == red(line[-2])),
        [
            "no three of the same colour in a row",
            "After two cards of one colour, the colour must change.",
            "maximum 2 consecutive cards with same color",
        ],
    ),
    (
        lambda line, c: len(line) < 2 or not (odd(c) and odd(line[-1]) and odd(line[-2])),
        [
            "you cant have 3 odd ones in a row",
            "Two odd cards running must be followed by an even card.",
            "at most two consecutive odd cards",
        ],
    ),
    (
        lambda line, c: red(c) == (pos(line) % 3 == 0),
        [
            "every third card is red and all the others are black",
            "Black, black, red, repeating, with the starter as the first black.",
            "red if position is divisible by 3, otherwise black",
        ],
    ),
    (
        lambda line, c: pos(line) % 2 == 1 or c.rank > 7,
        [
            "the 2nd, 4th, 6th card and so on are over 7",
            "Cards in even-numbered positions must be eight or higher.",
            "if position is even, value > 7",
        ],
    ),
    (
        lambda line, c: len(line) < 3 or len({k.suit for k in line[-3:]} | {c.suit}) > 1,
        [
            "never four of a suit in a row",
            "A run of one suit may be no longer than three cards.",
            "same suit not more than 3 times consecutively",
        ],
    ),
    (
        lambda line, c: pos(line) % 5 != 0 or c.suit != "H",
        [
            "every fifth card cant be a heart",
            "No hearts in positions that are multiples of five.",
            "when position mod 5 is 0, suit is not hearts",
        ],
    ),
    (
        lambda line, c: c.rank > line[-1].rank if pos(line) % 2 == 0 else c.rank < line[-1].rank,
        [
            "go higher in even places and lower in odd places",
            "At an even position play above the last card; at an odd position play below it.",
            "second card goes up, third goes down, fourth goes up, and so on",
        ],
    ),
    (
        lambda line, c: (red(c) != red(line[-1])) == (len(line) % 3 == 0),
        [
            "colours go in threes counting the starter, then swap",
            "Beginning with the starter, three cards of one colour, then three of the other, and so on.",
            "change color at positions 4, 7, 10 etc and keep it otherwise",
        ],
    ),
    (
        lambda line, c: len(line) < 2 or c.suit != line[-2].suit,
        [
            "not the same suit as two cards ago",
            "The suit must differ from that of the last card but one.",
            "suit != suit of the second to last card",
        ],
    ),
    (
        lambda line, c: len(line) < 2 or odd(c) == odd(line[-2]),
        [
            "odd if the card two back was odd, even if it was even",
            "Match the parity of the card before last.",
            "same parity like the card 2 positions before",
        ],
    ),
    (
        lambda line, c: len(line) < 2 or c.rank > line[-2].rank,
        [
            "bigger than the one before the last one",
            "Each card must be higher than the card played two turns earlier.",
            "rank > rank two cards back",
        ],
    ),
    (
        lambda line, c: len(line) < 3 or red(c) != red(line[-3]),
        [
            "opposite colour to three cards ago",
            "Look three cards back and play the other colour.",
            "color is different from the third last card",
        ],
    ),
    (
        lambda line, c: all(c.rank != k.rank for k in line[-3:]),
        [
            "not the same number as any of the last three",
            "The rank may not match any of the three preceding cards.",
            "value must be different from the previous 3 cards",
        ],
    ),
    (
        lambda line, c: all(c.rank != k.rank for k in line),
        [
            "you cant use a number thats already been used",
            "Each rank may appear in the line only once.",
            "all ranks must be unique",
        ],
    ),
    (
        lambda line, c: sum(k.suit == c.suit for k in line) < 5,
        [
            "only five of each suit allowed in the line",
            "No suit may appear more than five times altogether.",
            "max 5 cards per suit in total",
        ],
    ),
    (
        lambda line, c: not face(c) or sum(map(face, line)) < 3,
        [
            "only 3 picture cards in the whole line",
            "Once three court cards are in the line, no more may be played.",
            "total number of face cards is at most three",
        ],
    ),
    (
        lambda line, c: (sum(k.rank for k in line) + c.rank) % 2 == 0,
        [
            "all the cards including yours add up to an even number",
            "The running total of the line must be even after your card.",
            "sum of all ranks, new card included, is divisible by 2",
        ],
    ),
]

JEWELS = [
    (
        "words",
        lambda w: w[0] == "b",
        ["b words, they start with b", "The initial letter is B.", "word is beginning with letter b"],
    ),
    (
        "words",
        lambda w: w[-1] == "y",
        ["theres a y on the end", "Words whose final letter is Y.", "last char == 'y'"],
    ),
    (
        "words",
        lambda w: "o" in w,
        ["its got an o in it", "The letter O appears somewhere in the word.", "must have at least one o"],
    ),
    (
        "words",
        lambda w: "a" not in w,
        ["no letter a anywhere", "Words spelt without the letter A.", 'does not contain "a"'],
    ),
    (
        "words",
        lambda w: len(w) == 4,
        ["four letter words", "The word is exactly four letters long.", "length == 4"],
    ),
    (
        "words",
        lambda w: len(w) > 6,
        ["longer than 6 letters", "Words of seven or more letters are jewels.", "it has minimum 7 letters"],
    ),
    (
        "words",
        lambda w: len(w) % 2 == 1,
        ["odd amount of letters", "The number of letters is not even.", "len % 2 == 1"],
    ),
    (
        "words",
        lambda w: w[0] in VOWELS,
        ["starts with a e i o or u", "The word opens with a vowel.", "first letter is not consonant"],
    ),
    (
        "words",
        lambda w: w[-1] not in VOWELS,
        ["doesnt end in a vowel", "The word finishes on a consonant.", "last letter must be consonant"],
    ),
    (
        "words",
        lambda w: any(a == b for a, b in pairwise(w)),
        [
            "two of the same letter next to each other",
            "Words with a doubled letter, like rabbit.",
            "same letter twice in a row",
        ],
    ),
    (
        "words",
        lambda w: len(set(w)) == len(w),
        ["all the letters are diffrent", "No letter is used more than once.", "no duplicate characters"],
    ),
    (
        "words",
        lambda w: vowels(w) == 2,
        ["it has two vowels, no more no less", "The word contains exactly two vowels.", "vowel count = 2"],
    ),
    (
        "words",
        lambda w: len(w) > 2 * vowels(w),
        [
            "more consonants than vowels",
            "The consonants outnumber the vowels.",
            "vowels are less than consonants",
        ],
    ),
    (
        "words",
        lambda w: w[0] == w[-1],
        [
            "starts and ends with the same letter",
            "The last letter matches the first.",
            "first char equals last char",
        ],
    ),
    (
        "words",
        lambda w: w[1:2] == "a",
        ["the 2nd letter is an a", "Words having A as their second letter.", "letter a is in second place"],
    ),
    (
        "words",
        lambda w: w.endswith("er"),
        ["ends in er", "The last two letters are E-R.", 'words with suffix "er"'],
    ),
    (
        "words",
        lambda w: "ch" in w,
        [
            "has ch in it",
            "The word includes a C immediately followed by an H.",
            'contains the substring "ch"',
        ],
    ),
    (
        "words",
        lambda w: w[0] <= "m",
        [
            "starts with a letter from a to m",
            "The first letter is in the first half of the alphabet.",
            "first letter comes before n",
        ],
    ),
    (
        "words",
        lambda w: w[0] in "st",
        ["starts with s or t", "Either T or S must be the first letter.", "begins by an s or by a t"],
    ),
    (
        "words",
        lambda w: "r" in w and "e" in w,
        ["has an r and an e", "Both E and R occur in the word.", "contains r && contains e"],
    ),
    (
        "words",
        lambda w: "i" in w and "n" not in w,
        [
            "has an i but no n",
            "The word must include I and must not include N.",
            "with letter i and without letter n",
        ],
    ),
    (
        "words",
        lambda w: 3 <= len(w) <= 5,
        ["3 4 or 5 letters", "Between three and five letters long.", "length from 3 to 5"],
    ),
    (
        "words",
        lambda w: w.count("e") >= 2,
        ["more than one e", "The letter E appears at least twice.", "two or more e's"],
    ),
    (
        "words",
        lambda w: w[0] < w[-1],
        [
            "the first letter comes before the last letter in the alphabet",
            "The last letter is later in the alphabet than the first.",
            "first letter < last letter alphabetically",
        ],
    ),
    (
        "words",
        lambda w: any(a in VOWELS and b in VOWELS for a, b in pairwise(w)),
        [
            "two vowels together",
            "Somewhere a vowel comes straight after another vowel.",
            "has 2 consecutive vowels",
        ],
    ),
    (
        "words",
        lambda w: w[0] not in VOWELS and w[-1] in VOWELS,
        [
            "consonant at the start and vowel at the end",
            "It begins with a consonant but finishes with a vowel.",
            "first letter consonant, last letter vowel",
        ],
    ),
    (
        "words",
        lambda w: len(w) < 6 and "t" in w,
        [
            "under six letters with a t in",
            "Words of at most five letters that contain a T.",
            "has t and length < 6",
        ],
    ),
    (
        "words",
        lambda w: w[-1] not in "es",
        [
            "cant end with e or s",
            "The final letter is neither S nor E.",
            "not ending in e and not ending in s",
        ],
    ),
    (
        "words",
        lambda w: len(w) - vowels(w) == 3,
        [
            "exactly 3 consonants",
            "Count the consonants: there must be three.",
            "number of consonants is equal 3",
        ],
    ),
    (
        "words",
        lambda w: list(w) == sorted(w),
        [
            "the letters go in abc order",
            "Its letters are arranged alphabetically.",
            "letters are sorted a to z",
        ],
    ),
    (
        "words",
        lambda w: w[0] == "p" or w[-1] == "p",
        [
            "starts or ends with p",
            "P is the first letter or the last letter.",
            "has a p at the beginning or at the end",
        ],
    ),
    (
        "words",
        lambda w: len(w) > 2 and w[2] in VOWELS,
        [
            "third letter is a vowel",
            "There is a vowel in the third position.",
            "the 3rd character is one of a, e, i, o, u",
        ],
    ),
    (
        "words",
        lambda w: len(w) > 1 and w[0] not in VOWELS and w[1] not in VOWELS,
        [
            "starts with two consonants",
            "The first two letters are both consonants.",
            "first and second letter are consonant",
        ],
    ),
    (
        "words",
        lambda w: any(k in w for k in "kwz"),
        [
            "it has a k or a w or a z",
            "At least one of the letters K, W and Z is present.",
            "contains any of k, w, z",
        ],
    ),
    (
        "words",
        lambda w: vowels(w) % 2 == 0,
        ["even number of vowels", "The count of vowels is even.", "number of vowels divisible by two"],
    ),
    (
        "numbers",
        lambda n: n % 6 == 0,
        ["the 6 times table", "Numbers that six goes into exactly.", "n % 6 == 0"],
    ),
    (
        "numbers",
        lambda n: n % 5 != 0,
        ["not in the fives times table", "It cannot be divided evenly by five.", "doesn't end in 0 or 5"],
    ),
    (
        "numbers",
        lambda n: n % 2 == 1 and n > 30,
        ["odd ones over thirty", "Any odd number greater than 30.", "n > 30 and n is odd"],
    ),
    (
        "numbers",
        lambda n: 25 <= n <= 75,
        ["from 25 up to 75", "The number lies between twenty-five and seventy-five.", "25 <= n <= 75"],
    ),
    ("numbers", lambda n: n % 10 == 4, ["ends with a 4", "The units digit is four.", "last digit == 4"]),
    (
        "numbers",
        lambda n: "2" in str(n),
        ["theres a 2 in it", "At least one of its digits is a two.", "number contains digit 2"],
    ),
    (
        "numbers",
        lambda n: "1" not in str(n),
        ["no 1s in it", "The digit one does not appear.", "none of the digits is 1"],
    ),
    (
        "numbers",
        lambda n: 10 <= n <= 99,
        ["two digit numbers", "It is written with exactly two digits.", "more than 9 and less than 100"],
    ),
    (
        "numbers",
        lambda n: dsum(n) == 8,
        ["the digits add up to 8", "Add the digits together and you get eight.", "digit sum = 8"],
    ),
    (
        "numbers",
        lambda n: dsum(n) % 2 == 1,
        ["the digits add to an odd number", "The total of its digits is odd.", "sum of digits is not even"],
    ),
    (
        "numbers",
        lambda n: dsum(n) > 10,
        [
            "digits make more than ten when you add them",
            "The digit sum is at least eleven.",
            "sum of the digits > 10",
        ],
    ),
    (
        "numbers",
        lambda n: prime(n) and n < 50,
        ["primes under 50", "A prime number smaller than fifty.", "is prime and is less than 50"],
    ),
    (
        "numbers",
        lambda n: isqrt(n) ** 2 == n,
        ["a whole number times itself", "Perfect squares are the jewels.", "its square root is an integer"],
    ),
    (
        "numbers",
        lambda n: n % 4 == 3,
        ["3 left over when you divide by 4", "Dividing by four leaves a remainder of three.", "n mod 4 = 3"],
    ),
    (
        "numbers",
        lambda n: n % 3 == 0 or n % 7 == 0,
        [
            "in the 3 or the 7 times table",
            "Multiples of three and multiples of seven are both accepted.",
            "divisible by 3 or by 7",
        ],
    ),
    (
        "numbers",
        lambda n: n % 2 == 0 and n % 4 != 0,
        [
            "even but not in the four times table",
            "Divisible by two but not by four.",
            "multiple of 2 which is not multiple of 4",
        ],
    ),
    (
        "numbers",
        lambda n: n > 0 and 48 % n == 0,
        ["numbers that go into 48", "The factors of forty-eight.", "it is a divisor of 48"],
    ),
    (
        "numbers",
        lambda n: str(n) == str(n)[::-1],
        ["same backwards as forwards", "Palindromic numbers.", "reversing the digits gives the same number"],
    ),
    (
        "numbers",
        lambda n: all(int(d) % 2 == 0 for d in str(n)),
        ["every digit is even", "It has no odd digits.", "made only from even digits"],
    ),
    (
        "numbers",
        lambda n: str(n)[0] == "3",
        ["starts with a 3", "The leading digit is three.", "first digit must be 3"],
    ),
    (
        "numbers",
        lambda n: n < 20 or n > 80,
        ["under 20 or over 80", "Anything that is not between twenty and eighty.", "x < 20 or x > 80"],
    ),
    (
        "numbers",
        lambda n: len(set(str(n))) == len(str(n)),
        ["no digit is there twice", "All of the digits are different.", "digits dont repeat"],
    ),
    (
        "numbers",
        lambda n: n in {2**k for k in range(10)},
        ["powers of two", "1, 2, 4, 8, 16 and so on, doubling each time", "the number is a power of 2"],
    ),
    (
        "numbers",
        lambda n: n in {k**3 for k in range(11)},
        ["cube numbers", "It must be a perfect cube.", "an integer cubed"],
    ),
    (
        "numbers",
        lambda n: n % 10 > 5,
        ["the last digit is bigger than 5", "It ends in 6, 7, 8 or 9.", "ones digit >= 6"],
    ),
    (
        "numbers",
        lambda n: n >= 100 and n % 2 == 0,
        ["even and at least a hundred", "Even numbers from 100 upwards.", "not odd and not below 100"],
    ),
    (
        "numbers",
        lambda n: n % 10 == n // 10 % 10 and n > 9,
        [
            "the last two digits are the same",
            "It ends with two identical digits.",
            "has at least 2 digits and tens digit equals units digit",
        ],
    ),
    (
        "numbers",
        lambda n: n % 9 == 1,
        [
            "one more than a multiple of nine",
            "Take away one and it divides by nine.",
            "remainder is 1 when divided by 9",
        ],
    ),
    (
        "numbers",
        lambda n: n % 15 == 0,
        [
            "in both the 3 and 5 times tables",
            "A common multiple of three and five.",
            "divisible by 3 and also by 5",
        ],
    ),
    (
        "numbers",
        lambda n: not prime(n),
        ["not a prime", "Every number except the primes.", "prime numbers are sand, the rest are jewels"],
    ),
    (
        "triples",
        lambda t: t[0] > t[1] > t[2],
        ["they get smaller each time", "The three numbers are in strictly descending order.", "a > b > c"],
    ),
    (
        "triples",
        lambda t: t[0] + t[1] + t[2] == 30,
        ["they add up to 30", "The total of the three is thirty.", "sum == 30"],
    ),
    (
        "triples",
        lambda t: all(k % 2 for k in t),
        ["all three are odd", "None of the numbers is even.", "only odd numbers"],
    ),
    (
        "triples",
        lambda t: t[1] > t[0] and t[1] > t[2],
        [
            "the middle one is bigger than both the others",
            "The second number exceeds the first and the third.",
            "b > a and b > c",
        ],
    ),
    (
        "triples",
        lambda t: t[1] - t[0] == t[2] - t[1] == 3,
        ["goes up in threes", "Each number is three more than the one before.", "increasing with step 3"],
    ),
    (
        "triples",
        lambda t: len(set(t)) == 3,
        ["all different numbers", "No two of them are equal.", "without repeated number"],
    ),
    (
        "triples",
        lambda t: t[0] == t[2],
        ["first and last are the same", "The third number equals the first.", "1st number = 3rd number"],
    ),
    (
        "triples",
        lambda t: t[0] == t[1] + t[2],
        ["the last two add up to the first", "The first is the sum of the other two.", "a = b + c"],
    ),
    (
        "triples",
        lambda t: any(k % 5 == 0 for k in t),
        [
            "at least one is in the 5 times table",
            "There is a multiple of five among them.",
            "some number is divisible by 5",
        ],
    ),
    (
        "triples",
        lambda t: (t[0] + t[1] + t[2]) % 2 == 0,
        ["add them all and its even", "The three numbers have an even sum.", "total is divisible by two"],
    ),
    (
        "triples",
        lambda t: max(t) < 15,
        ["all under 15", "No number is greater than fourteen.", "the biggest is less than 15"],
    ),
    (
        "triples",
        lambda t: sum(k % 2 == 0 for k in t) == 1,
        [
            "just one of them is even",
            "Two odd numbers and one even number, in any order.",
            "exactly 1 even number",
        ],
    ),
    (
        "triples",
        lambda t: t[0] * t[1] == t[2],
        [
            "first times second makes the third",
            "The last number is the product of the first two.",
            "a * b == c",
        ],
    ),
    (
        "triples",
        lambda t: t[2] > t[0],
        ["the last is bigger than the first", "The first number is less than the third.", "third > first"],
    ),
    (
        "triples",
        lambda t: max(t) - min(t) <= 10,
        [
            "biggest take away smallest is 10 or less",
            "The largest and smallest differ by no more than ten.",
            "max - min <= 10",
        ],
    ),
    (
        "things",
        lambda x: x.has("animal") and x.has("swims"),
        ["animals that can swim", "It must be an animal and a swimmer.", "swimming animals"],
    ),
    (
        "things",
        lambda x: x.has("fruit") or x.has("vegetable"),
        ["fruit and veg", "Any kind of fruit or vegetable.", "it is a vegetable or it is a fruit"],
    ),
    ("things", lambda x: x.has("metal"), ["metal stuff", "Objects made of metal.", "the material is metal"]),
    (
        "things",
        lambda x: not x.has("alive"),
        ["things that arent alive", "Non-living things.", "it is not a living thing"],
    ),
    (
        "things",
        lambda x: x.has("wheels"),
        ["its got wheels", "Anything on wheels.", "things which have wheel"],
    ),
    (
        "things",
        lambda x: x.has("flies") and not x.has("bird"),
        ["it flies but its not a bird", "Flying things other than birds.", "can fly AND NOT bird"],
    ),
    (
        "things",
        lambda x: x.has("kitchen"),
        ["stuff in the kitchen", "Things you would normally find in a kitchen.", "it belongs to kitchen"],
    ),
    (
        "things",
        lambda x: x.has("electric"),
        ["needs electricity or batteries", "Electrical things.", "it works with electricity"],
    ),
    (
        "things",
        lambda x: x.has("small"),
        ["you can fit it in your pocket", "Small enough to hold in one hand.", "pocket sized things"],
    ),
    (
        "things",
        lambda x: x.has("food") and x.has("sweet"),
        ["sweet food", "Foods that taste sweet.", "is a food and is sweet"],
    ),
    (
        "things",
        lambda x: x.has("four-legs"),
        ["has 4 legs", "Anything four-legged.", "number of legs is four"],
    ),
    (
        "things",
        lambda x: x.has("red") or x.has("yellow"),
        ["red things and yellow things", "It is usually either red or yellow.", "the color is yellow or red"],
    ),
    ("things", lambda x: x.has("clothing"), ["clothes", "Something that you wear.", "item of clothing"]),
    (
        "things",
        lambda x: x.has("floats"),
        ["it floats", "Things that do not sink in water.", "can float on the water"],
    ),
    (
        "things",
        lambda x: x.has("man-made") and x.has("big"),
        [
            "man made and bigger than a person",
            "Things people have made that are larger than an adult.",
            "made by humans and bigger than a human",
        ],
    ),
    (
        "things",
        lambda x: x.has("animal") and not x.has("fur"),
        ["animals with no fur", "Any animal that isn't furry.", "is animal but has not fur"],
    ),
    (
        "things",
        lambda x: x.has("wood") or x.has("paper"),
        ["made of wood or paper", "Wooden things and paper things.", "material is paper or wood"],
    ),
    ("things", lambda x: x.has("handle"), ["its got a handle", "Objects with handles.", "must have handle"]),
    (
        "things",
        lambda x: x.has("lays-eggs"),
        ["it lays eggs", "Egg-laying creatures.", "things that can lay an egg"],
    ),
    (
        "things",
        lambda x: x.has("animal") and x.name[0] == "c",
        [
            "animals starting with c",
            "An animal whose name begins with the letter C.",
            "is an animal and first letter is c",
        ],
    ),
]
