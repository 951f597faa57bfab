"""Model-written wordings, each with its meaning, composed without sight of the grammar."""

from itertools import pairwise
from math import gcd, isqrt


def red(c):
    return c.suit in "DH"


def black(c):
    return c.suit in "CS"


def face(c):
    return c.rank >= 11


def odd(c):
    return c.rank % 2 == 1


def even(c):
    return c.rank % 2 == 0


def step(line, c):
    return c.rank - line[-1].rank


def same_suit(line, c):
    return c.suit == line[-1].suit


def same_colour(line, c):
    return red(c) == red(line[-1])


def same_parity(line, c):
    return odd(c) == odd(line[-1])


def follows(order, line, c):
    return order.index(c.suit) == (order.index(line[-1].suit) + 1) % 4


def position(line):
    return len(line) + 1


def prime(n):
    return n > 1 and all(n % d for d in range(2, isqrt(n) + 1))


def square(n):
    return isqrt(n) ** 2 == n


def digits(n):
    return [int(d) for d in str(n)]


def vowel(letter):
    return letter in "aeiou"


def vowels(w):
    return sum(map(vowel, w))


def consonants(w):
    return len(w) - vowels(w)


# (meaning, wordings). c is the card played: c.rank is 1..13, c.suit one of "C", "D", "H", "S".
# line is the list of right cards so far, starter first, never empty; c would be at position len(line) + 1.
CARDS = [
    # The card alone
    (
        lambda line, c: black(c),
        [
            "miss is it just the black ones",
            "Hypothesis: a card is accepted if and only if it is black.",
            "clubs + spades, thats it",
        ],
    ),
    (
        lambda line, c: c.suit != "H",
        [
            "hearts get rejected every time, the rest are fine",
            "Students may play any suit apart from hearts.",
            "suit != hearts",
        ],
    ),
    (
        lambda line, c: c.rank < 8,
        [
            "it has to be smaller then 8",
            "Ace through seven, any suit",
            "The value of the card must be inferior to 8",
        ],
    ),
    (
        lambda line, c: c.rank >= 6,
        ["6 and up", "Cards with a value below six are not accepted.", "card.rank >= 6"],
    ),
    (
        lambda line, c: 3 <= c.rank <= 9,
        ["anything from a 3 up to a 9", "3 <= value <= 9", "The number must be minimum 3 and maximum 9"],
    ),
    (
        lambda line, c: not face(c),
        [
            "no jacks queens or kings!!",
            "Pupils should discover that only number cards are accepted.",
            "Is forbidden to play the figures",
        ],
    ),
    (
        lambda line, c: odd(c),
        ["our group thinks its the odd numbers", "A, 3, 5, 7, 9, J, K", "rank % 2 == 1"],
    ),
    (
        lambda line, c: red(c) and even(c),
        [
            "it needs to be red and it needs to be even",
            "Even-numbered hearts and diamonds only.",
            "only the cards of red colour with even number",
        ],
    ),
    (
        lambda line, c: black(c) or face(c),
        [
            "black cards work and so do picture cards",
            "Any spade, any club or any court card",
            "if it's red it has to be a face card",
        ],
    ),
    (
        lambda line, c: c.suit in "DS",
        ["diamonds n spades", "The card should belong to either diamonds or spades.", "suit in (D, S)"],
    ),
    (
        lambda line, c: c.rank % 3 == 0,
        [
            "cards in the 3 times table",
            "Threes, sixes, nines and queens.",
            "The value can be divided by 3 without remainder",
        ],
    ),
    (
        lambda line, c: not prime(c.rank),
        [
            "it cant be a prime number",
            "Everything except 2, 3, 5, 7, jack and king",
            "reject if rank is prime",
        ],
    ),
    (
        lambda line, c: c.rank not in (1, 13),
        [
            "aces and kings dont work",
            "Play anything from the deuce to the queen.",
            "The card is neither an ace nor a king",
        ],
    ),
    (
        lambda line, c: c.rank > 7 if red(c) else c.rank < 7,
        [
            "reds over 7, blacks under 7",
            "A red card must be higher than seven, whereas a black card must be lower than seven.",
            "(red and rank > 7) or (black and rank < 7)",
        ],
    ),
    (
        lambda line, c: odd(c) if black(c) else even(c),
        [
            "black odds and red evens",
            "If the card is black, its value is odd; if it is red, its value is even.",
            "for red cards only even numbers, for black cards only odd numbers",
        ],
    ),
    (
        lambda line, c: c.suit == "C" or c.rank == 1,
        [
            "a club or an ace",
            "All of the clubs, plus the other three aces.",
            "must be clubs, but aces of any suit are ok too",
        ],
    ),
    (
        lambda line, c: red(c) and not face(c),
        ["red but not a picture", "Hearts or diamonds, ace to ten", "is red && is not face card"],
    ),
    (
        lambda line, c: c.rank <= 4 or c.rank >= 10,
        ["4 or less or 10 or more", "No card from five to nine is accepted.", "value is not between 5 and 9"],
    ),
    (
        lambda line, c: not (c.suit == "S" and face(c)),
        [
            "anything but the picture spades",
            "The jack, queen and king of spades are out. Everything else is in.",
            "no face cards in spades",
        ],
    ),
    (
        lambda line, c: c.rank in (2, 4, 8),
        [
            "only 2s 4s and 8s",
            "The accepted values are two, four and eight, regardless of suit.",
            "rank in [2, 4, 8]",
        ],
    ),
    (
        lambda line, c: even(c) and c.rank > 5,
        [
            "even numbers bigger than 5",
            "Sixes, eights, tens or queens",
            "The card must be even and also more than five",
        ],
    ),
    (
        lambda line, c: c.suit != "D" and c.rank != 7,
        [
            "no sevens and no diamonds",
            "A card is rejected if it is a diamond or a seven.",
            "not (diamond or 7)",
        ],
    ),
    (
        lambda line, c: red(c) != face(c),
        [
            "red number cards or black face cards",
            "The card is either red or a court card, but not both.",
            "red xor face",
        ],
    ),
    (
        lambda line, c: square(c.rank),
        ["square numbers like 4 and 9", "ace, four or nine", "Conclusion: the value is a perfect square."],
    ),
    (
        lambda line, c: c.rank % 4 == 1,
        [
            "value mod 4 is 1",
            "Dividing the card's value by four leaves a remainder of one.",
            "aces fives nines kings",
        ],
    ),
    (
        lambda line, c: c.suit == "H" or (c.suit == "S" and c.rank < 6),
        [
            "any heart, or a spade below 6",
            "We accept all hearts and also spades from ace to five.",
            "hearts always ok. spades only if less than 6. no clubs or diamonds",
        ],
    ),
    (
        lambda line, c: c.suit != "C" or even(c),
        [
            "odd clubs are banned",
            "Clubs have to be even; the other suits can be anything.",
            "if suit is clubs then value must be even",
        ],
    ),
    (
        lambda line, c: black(c) and c.rank >= 9,
        [
            "black and at least a nine",
            "9 or better in spades or clubs",
            "Only black cards which value is 9 or more",
        ],
    ),
    # Also the last card
    (
        lambda line, c: not same_colour(line, c),
        [
            "the colour swaps every go",
            "Each card must be the opposite colour to the card it follows.",
            "red on black, black on red, like in solitaire",
        ],
    ),
    (
        lambda line, c: same_colour(line, c),
        [
            "stick with whatever colour is on top",
            "The colour is controlled: it must stay the same from one card to the next.",
            "curr.color == prev.color",
        ],
    ),
    (
        lambda line, c: not same_suit(line, c),
        [
            "u cant put the same suit twice in a row",
            "Never follow suit.",
            "The symbol must be other than the symbol of the precedent card",
        ],
    ),
    (
        lambda line, c: same_suit(line, c) or step(line, c) == 0,
        [
            "same suit or same number, like uno",
            "The new card must share its rank or its suit with the previous card.",
            "follow suit or match the rank",
        ],
    ),
    (
        lambda line, c: same_colour(line, c) or step(line, c) == 0,
        [
            "match the colour or the number",
            "You can only change colour by playing the same value as the last card.",
            "same rank || same color",
        ],
    ),
    (
        lambda line, c: not same_suit(line, c) and step(line, c) != 0,
        [
            "different suit and different number to the last one",
            "Neither the suit nor the value may be the same as on the previous card.",
            "you must change the suit and also change the value",
        ],
    ),
    (
        lambda line, c: not same_parity(line, c),
        [
            "odds and evens take it in turns",
            "An even card follows an odd card and vice versa.",
            "parity flips on each card",
        ],
    ),
    (
        lambda line, c: same_parity(line, c),
        [
            "odd goes on odd and even goes on even",
            "The difference between consecutive cards is always an even number.",
            "same parity as prev",
        ],
    ),
    (
        lambda line, c: step(line, c) > 0,
        [
            "just beat the last card's number",
            "The values must increase with every card played.",
            "Each card is more high than the card before",
        ],
    ),
    (
        lambda line, c: step(line, c) <= 0,
        [
            "same number or smaller than the one before",
            "The value may never go up.",
            "new value <= old value",
        ],
    ),
    (
        lambda line, c: abs(step(line, c)) <= 2,
        [
            "stay within 2 of the last card",
            "Neighbouring cards differ in value by two at most.",
            "abs(rank - previous rank) <= 2",
        ],
    ),
    (
        lambda line, c: abs(step(line, c)) >= 4,
        [
            "you have to jump by 4 or more, up or down",
            "Leave a gap of at least four between one value and the next.",
            "The difference with the last card must be bigger than 3",
        ],
    ),
    (
        lambda line, c: abs(step(line, c)) == 1,
        [
            "one up or one down, no wrapping round",
            "The value differs from the previous value by exactly one.",
            "last card's number plus or minus 1",
        ],
    ),
    (
        lambda line, c: abs(step(line, c)) in (2, 3),
        [
            "its 2 or 3 away from the last number",
            "Move up or down by either two or three.",
            "difference from previous is 2 or 3",
        ],
    ),
    (
        lambda line, c: step(line, c) % 13 in (1, 2, 3),
        [
            "go up by 1 2 or 3 and after king it starts again at ace",
            "Each card is one to three ranks above the last, wrapping from king to ace.",
            "+1, +2 or +3 from the last card (wraps around)",
        ],
    ),
    (
        lambda line, c: step(line, c) % 13 == 12,
        [
            "count down in ones, after ace comes king",
            "Play the rank directly below the previous one; a king follows an ace.",
            "one less than the last card, with wraparound",
        ],
    ),
    (
        lambda line, c: c.rank + line[-1].rank > 12,
        [
            "yours and the last one add up to more than 12",
            "The sum of any two adjacent cards must exceed twelve.",
            "current + previous >= 13",
        ],
    ),
    (
        lambda line, c: c.rank + line[-1].rank <= 15,
        [
            "add it to the top card and dont go over 15",
            "Two consecutive cards may total no more than fifteen.",
            "The sum of this card with the last card is maximum 15",
        ],
    ),
    (
        lambda line, c: (c.rank + line[-1].rank) % 3 == 0,
        [
            "add your card to the last card and its in the 3 times table",
            "Together with the preceding card, the total must be divisible by three.",
            "(prev + curr) % 3 == 0",
        ],
    ),
    (
        lambda line, c: prime(c.rank + line[-1].rank),
        [
            "this card plus the one before makes a prime",
            "Extension task: adjacent values always sum to a prime number.",
            "sum of new card and last card is prime",
        ],
    ),
    (
        lambda line, c: even(c) or even(line[-1]),
        [
            "never two odds next to each other",
            "Multiply the card by the previous card: the answer must be even.",
            "after odd card must come even card, after even card is free",
        ],
    ),
    (
        lambda line, c: gcd(c.rank, line[-1].rank) > 1,
        [
            "it shares a factor bigger than 1 with the last card",
            "The highest common factor of the card and the previous card is greater than one.",
            "gcd(previous, current) > 1",
        ],
    ),
    (
        lambda line, c: follows("SHCD", line, c),
        [
            "spades then hearts then clubs then diamonds then back to spades",
            "The suits rotate in the order spades, hearts, clubs, diamonds.",
            "♠ → ♥ → ♣ → ♦ → ♠",
        ],
    ),
    (
        lambda line, c: follows("DCSH", line, c),
        [
            "it goes diamond club spade heart over and over",
            "Clubs follow diamonds, spades follow clubs, hearts follow spades and diamonds follow hearts.",
            "suit cycle: D, C, S, H, repeat",
        ],
    ),
    (
        lambda line, c: not (face(c) and face(line[-1])),
        [
            "you cant put a picture on a picture",
            "A court card must always be followed by a number card.",
            "no 2 consecutive face cards",
        ],
    ),
    (
        lambda line, c: face(c) != face(line[-1]),
        [
            "numbers and pictures alternate",
            "Play a number card on a face card, and a face card on a number card.",
            "exactly one of this card and the last card is a face card",
        ],
    ),
    (
        lambda line, c: red(c) or red(line[-1]),
        [
            "after a black you need a red, after a red do whatever",
            "Two black cards may not lie side by side.",
            "if last is black then next is red",
        ],
    ),
    (
        lambda line, c: step(line, c) > 0 if red(line[-1]) else step(line, c) < 0,
        [
            "if the last card was red go higher and if it was black go lower",
            "Following a red card the value rises. Following a black card it falls.",
            "prev red -> higher, prev black -> lower",
        ],
    ),
    (
        lambda line, c: step(line, c) < 0 if red(c) else step(line, c) > 0,
        [
            "play a red thats lower or a black thats higher",
            "If the card you are playing is black, it must be higher than the last; if it is red, it "
            "must be lower.",
            "going up needs a black card, going down needs a red card, equal is never allowed",
        ],
    ),
    (
        lambda line, c: black(c) if odd(line[-1]) else red(c),
        [
            "black after an odd, red after an even",
            "Look at the previous card. If it is odd, play black. If it is even, play red.",
            "When the last number is even we put red card, when not, black card",
        ],
    ),
    (
        lambda line, c: even(c) if red(line[-1]) else odd(c),
        [
            "evens go on reds and odds go on blacks",
            "A red card calls for an even card next, and a black card for an odd one.",
            "if previous is red: even, else: odd",
        ],
    ),
    (
        lambda line, c: red(c) if line[-1].rank >= 8 else black(c),
        [
            "if the top card is 8 or more put a red, if not put a black",
            "After ace to seven, play black; after eight to king, play red.",
            "last rank < 8 ? black : red",
        ],
    ),
    (
        lambda line, c: (c.rank > 7) != (line[-1].rank > 7),
        [
            "big small big small, where big is over 7 and small is 7 or under",
            "Call A–7 low and 8–K high. Low and high cards must alternate.",
            "after 7 or less play 8 or more, and after 8 or more play 7 or less",
        ],
    ),
    (
        lambda line, c: line[-1].suit != "H" or c.suit == "S",
        [
            "whenever theres a heart the next one has to be a spade",
            "Only a spade can be played on a heart. Otherwise there is no restriction.",
            "previous is heart implies current is spade",
        ],
    ),
    (
        lambda line, c: not (line[-1].suit == "D" and c.suit == "C"),
        [
            "no clubs straight after diamonds",
            "A diamond must not be followed by a club.",
            "It is not possible to put club on diamond, all the rest is ok",
        ],
    ),
    (
        lambda line, c: same_suit(line, c) or step(line, c) > 0,
        [
            "either go higher or stay in the same suit, or both",
            "Follow suit or play a higher card.",
            "if you change the suit, the number has to go up",
        ],
    ),
    (
        lambda line, c: not same_colour(line, c) and not same_parity(line, c),
        [
            "swap colour and swap odd/even at the same time",
            "Two variables change on every turn: the colour and the parity.",
            "opposite color AND opposite parity from last card",
        ],
    ),
    (
        lambda line, c: same_colour(line, c) != same_parity(line, c),
        [
            "same colour or same parity as the last card but not both",
            "Change one variable at a time: either the colour or the parity, never both.",
            "same color xor same parity",
        ],
    ),
    (
        lambda line, c: not same_colour(line, c) and abs(step(line, c)) <= 4,
        [
            "other colour and no more than 4 away",
            "Alternate colours, keeping within four ranks of the previous card.",
            "The colour must change and the difference must be less than 5",
        ],
    ),
    (
        lambda line, c: step(line, c) > 0 if same_colour(line, c) else step(line, c) < 0,
        [
            "same colour go up, different colour go down",
            "If the colour matches the previous card, the value must be higher; if not, it must be lower.",
            "higher in the same color or lower in the other color",
        ],
    ),
    (
        lambda line, c: not same_suit(line, c) if face(line[-1]) else same_suit(line, c),
        [
            "after a picture you must change suit, after a number you must keep it",
            "Follow suit on a number card; switch suit on a court card.",
            "if last card is J/Q/K then different suit else same suit",
        ],
    ),
    (
        lambda line, c: same_colour(line, c) if even(line[-1]) else not same_colour(line, c),
        [
            "last card even = keep the colour, last card odd = change it",
            "The colour changes after an odd card and stays the same after an even card.",
            "If before was even number, same colour. If before was odd number, other colour.",
        ],
    ),
    (
        lambda line, c: c.rank == 1 or step(line, c) > 0,
        [
            "higher than the last one, but you can always play an ace",
            "Play either an ace or a card that outranks the previous one.",
            "rank > last rank or rank == 1",
        ],
    ),
    (
        lambda line, c: face(line[-1]) or step(line, c) > 0,
        [
            "keep going up, but after a face card anything goes",
            "On a number card you must play higher; on a picture card you may play what you like.",
            "previous is a face card OR new card is greater than previous",
        ],
    ),
    (
        lambda line, c: step(line, c) > 0 if line[-1].rank < 7 else step(line, c) < 0,
        [
            "if the last ones under 7 go higher, if its 7 or over go lower",
            "After an ace to six, the value must rise. After anything else it must fall.",
            "when previous >= 7 play smaller, otherwise play bigger",
        ],
    ),
    (
        lambda line, c: (c.suit in "HS") != (line[-1].suit in "HS"),
        [
            "a heart or spade, then a club or diamond, and keep swapping",
            "Group A is hearts and spades. Group B is diamonds and clubs. The two groups alternate.",
            "after hearts or spades play clubs or diamonds, and vice versa",
        ],
    ),
    (
        lambda line, c: step(line, c) != 0,
        [
            "any number except the one that was just played",
            "Consecutive cards must not be of equal rank.",
            "Don't put same value like the last card",
        ],
    ),
    (
        lambda line, c: abs(step(line, c)) != 1,
        [
            "it cant be exactly one more or one less than the last card",
            "A difference of one between neighbouring cards is not permitted.",
            "|new - last| != 1",
        ],
    ),
    (
        lambda line, c: same_suit(line, c) or face(c),
        [
            "follow suit, picture cards can go on anything",
            "A number card has to match the previous suit, but a court card is always accepted.",
            "same suit as the last one or else any J, Q, K",
        ],
    ),
    (
        lambda line, c: c.rank < 6 if face(line[-1]) else True,
        [
            "after a jack queen or king u need 5 or less",
            "Whenever the previous card is a face card, the next must be below six.",
            "only A-5 can go on top of a picture card",
        ],
    ),
    (
        lambda line, c: c.rank % line[-1].rank == 0 or line[-1].rank % c.rank == 0,
        [
            "its a factor or a multiple of the last card",
            "Of any two neighbouring values, one must divide exactly into the other.",
            "current divides previous or previous divides current",
        ],
    ),
    (
        lambda line, c: not same_suit(line, c) and not face(c),
        [
            "change suit every time and no pictures",
            "Play a number card whose suit differs from that of the last card.",
            "rank <= 10 and suit != previous suit",
        ],
    ),
    # Position and runs
    (
        lambda line, c: red(c) == (position(line) % 2 == 1),
        [
            "1st 3rd 5th and so on are red, 2nd 4th 6th and so on are black",
            "Odd positions hold red cards and even positions hold black cards.",
            "black if position is even, else red",
        ],
    ),
    (
        lambda line, c: position(line) % 4 != 0 or face(c),
        [
            "every 4th card has to be a picture",
            "Positions 4, 8, 12 and so on must be filled by a court card.",
            "if position % 4 == 0 then face card",
        ],
    ),
    (
        lambda line, c: odd(c) == (position(line) % 2 == 1),
        [
            "odd cards in odd places and even cards in even places",
            "The parity of the value must match the parity of its position in the line.",
            "card value + position is even",
        ],
    ),
    (
        lambda line, c: position(line) % 2 == 1 or c.rank > 6,
        [
            "the 2nd, 4th, 6th etc card must be over 6",
            "Cards in even-numbered positions must be seven or higher.",
            "On the even positions the value must be more than 6, on the others is free",
        ],
    ),
    (
        lambda line, c: len(line) < 2 or not red(c) == red(line[-1]) == red(line[-2]),
        [
            "you cant have 3 of the same colour in a row",
            "After two cards of one colour, the colour must change.",
            "max run of one color is 2",
        ],
    ),
    (
        lambda line, c: len(line) < 2 or not c.suit == line[-1].suit == line[-2].suit,
        [
            "two of a suit in a row is ok but not three",
            "No suit may appear three times in succession.",
            "Maximum 2 consecutive cards with the same suit",
        ],
    ),
    (
        lambda line, c: red(c) == (len(line) % 6 < 3),
        [
            "3 reds then 3 blacks and repeat, the starter is the first red",
            "Counting from the starter, the pattern is red, red, red, black, black, black, repeating.",
            "cards 1-3 red, cards 4-6 black, cards 7-9 red, and so on",
        ],
    ),
    (
        lambda line, c: black(c) == (position(line) % 3 == 0),
        [
            "red red black red red black, starting from the first card",
            "Every third card is black and all the others are red.",
            "black when position is a multiple of 3, red otherwise",
        ],
    ),
    (
        lambda line, c: len(line) < 2 or not (odd(c) and odd(line[-1]) and odd(line[-2])),
        [
            "never 3 odd numbers in a row",
            "If the last two cards were both odd, play an even card.",
            "at most two odd cards back to back",
        ],
    ),
    (
        lambda line, c: same_suit(line, c) == (position(line) % 2 == 0),
        [
            "on even positions keep the suit, on odd positions change it",
            "Suits come in pairs, beginning with the starter, and each new pair is a different suit "
            "from the pair before.",
            "if position is even same suit as previous, else different suit",
        ],
    ),
    (
        lambda line, c: black(c) if position(line) <= 5 else red(c),
        [
            "first five cards black, after that only red",
            "Positions 1 to 5 are black; from position 6 onwards the cards are red.",
            "position <= 5: black. position > 5: red",
        ],
    ),
    # Two or three back
    (
        lambda line, c: len(line) < 2 or c.suit == line[-2].suit,
        [
            "same suit as the card before the last one",
            "Match the suit of the second-to-last card.",
            "suit[n] == suit[n-2]",
        ],
    ),
    (
        lambda line, c: len(line) < 2 or c.rank > line[-2].rank,
        [
            "bigger than the one 2 cards ago",
            "The value must exceed that of the card two places earlier.",
            "Must be higher than the penultimate card",
        ],
    ),
    (
        lambda line, c: len(line) < 3 or red(c) != red(line[-3]),
        [
            "opposite colour to the card 3 back",
            "Count back three cards: yours must not be the same colour as that one.",
            "color differs from the third last card",
        ],
    ),
    (
        lambda line, c: all(c.rank != p.rank for p in line[-3:]),
        [
            "cant be the same number as any of the last 3",
            "The value must differ from each of the three previous values.",
            "rank not in the last three ranks",
        ],
    ),
    (
        lambda line, c: len(line) < 2 or c.rank + line[-1].rank + line[-2].rank < 25,
        [
            "your card and the two before it add up to less than 25",
            "Any three consecutive cards must total under twenty-five.",
            "sum of this card and previous 2 cards < 25",
        ],
    ),
    # The whole line
    (
        lambda line, c: all((p.rank, p.suit) != (c.rank, c.suit) for p in line),
        [
            "you cant play the exact same card thats already in the line",
            "No identical card (same rank and suit) may appear twice in the line.",
            "every rank and suit combination only once",
        ],
    ),
    (
        lambda line, c: sum(p.rank == c.rank for p in line) < 2,
        [
            "each number can only be used twice",
            "No value may occur more than two times in the whole line.",
            "max 2 cards of each rank overall",
        ],
    ),
    (
        lambda line, c: not face(c) or sum(map(face, line)) < 3,
        [
            "only 3 picture cards allowed in the whole line",
            "Once three court cards have been accepted, no more may be played.",
            "In total it can be maximum three face cards",
        ],
    ),
    (
        lambda line, c: (sum(p.rank for p in line) + c.rank) % 2 == 0,
        [
            "all the cards in the line plus yours add up to an even number",
            "Including the new card, the running total must be even.",
            "sum of the whole line including this card is divisible by 2",
        ],
    ),
]

# (domain, meaning, wordings). words: w is a lower-case word. numbers: n is 0..1000. triples: t is a tuple of
# three ints, 1..30. things: x.has("animal") takes a name from properties.txt, and x.name is the thing's name.
JEWELS = [
    (
        "words",
        lambda w: len(w) == 6,
        ["sir is it 6 letter words", "Each accepted word is exactly six letters long.", "len(word) == 6"],
    ),
    (
        "words",
        lambda w: len(w) <= 4,
        [
            "short words, 4 letters tops",
            "Words of fewer than five letters",
            "The word has maximum four letters",
        ],
    ),
    (
        "words",
        lambda w: len(w) > 6,
        ["more then 6 letters", "A word qualifies if it contains at least seven letters.", "length 7+"],
    ),
    (
        "words",
        lambda w: len(w) % 2 == 1,
        [
            "count the letters and its odd",
            "Words with an odd number of letters are jewels.",
            "length is not even",
        ],
    ),
    (
        "words",
        lambda w: 4 <= len(w) <= 6,
        [
            "4 5 or 6 letters",
            "The word is between four and six letters in length.",
            "not shorter than 4 letters and not longer than 6",
        ],
    ),
    (
        "words",
        lambda w: w.startswith("p"),
        ["they all start with p", "The initial letter is P.", "word which is beginning by the letter p"],
    ),
    (
        "words",
        lambda w: w.endswith("t"),
        ["theres a t at the end", "Our conclusion: the final letter must be T.", "last char is 't'"],
    ),
    (
        "words",
        lambda w: vowel(w[0]),
        [
            "starts with a e i o or u",
            "Pupils should notice that every jewel begins with a vowel.",
            "first letter isn't a consonant",
        ],
    ),
    (
        "words",
        lambda w: not vowel(w[-1]),
        [
            "doesnt end in a vowel",
            "The last letter of the word is a consonant.",
            "It finishes with consonant",
        ],
    ),
    (
        "words",
        lambda w: "r" in w,
        ["its got an r in it somewhere", "The letter R appears at least once.", 'contains "r"'],
    ),
    (
        "words",
        lambda w: "a" not in w,
        ["no letter a allowed", "Any word spelt without the letter A", "The word don't have the letter a"],
    ),
    (
        "words",
        lambda w: "o" in w and "n" in w,
        [
            "needs an o and an n",
            "Both N and O must occur in the word, in any order.",
            "contains 'o' && contains 'n'",
        ],
    ),
    (
        "words",
        lambda w: "b" in w or "m" in w,
        [
            "has a b or an m in",
            "At least one of the letters B and M is present.",
            "words with letter m or with letter b",
        ],
    ),
    (
        "words",
        lambda w: "e" in w and "s" not in w,
        [
            "has an e but no s",
            "The word must include E and must not include S.",
            "with letter e and without letter s",
        ],
    ),
    (
        "words",
        lambda w: "ch" in w,
        ["its got ch in it", "Words containing the letter pair CH", "has the substring 'ch'"],
    ),
    (
        "words",
        lambda w: w.endswith("er"),
        ["ends in er like teacher", "The last two letters are E then R.", "word.endswith('er')"],
    ),
    (
        "words",
        lambda w: any(a == b for a, b in pairwise(w)),
        [
            "two of the same letter next to each other",
            "Look for a double letter, e.g. kettle or coffee.",
            "The same letter comes two times in a row",
        ],
    ),
    (
        "words",
        lambda w: len(set(w)) == len(w),
        ["all the letters are different", "No letter is used more than once.", "only unique characters"],
    ),
    (
        "words",
        lambda w: w[0] == w[-1],
        [
            "starts and ends on the same letter",
            "The final letter matches the initial letter.",
            "word[0] == word[-1]",
        ],
    ),
    (
        "words",
        lambda w: vowels(w) == 1,
        ["theres only one vowel in it", "The word contains one vowel and no more.", "vowel count = 1"],
    ),
    (
        "words",
        lambda w: vowels(w) >= 3,
        [
            "3 or more vowels",
            "There must be more than two vowels in the word.",
            "It has minimum three vowels",
        ],
    ),
    (
        "words",
        lambda w: vowels(w) == consonants(w),
        [
            "same amount of vowels and consonants",
            "Exactly half of the letters are vowels.",
            "number of vowels equals number of consonants",
        ],
    ),
    (
        "words",
        lambda w: consonants(w) > vowels(w),
        ["more consonents than vowels", "The consonants outnumber the vowels.", "vowels < consonants"],
    ),
    (
        "words",
        lambda w: len(w) > 1 and w[1] == "a",
        ["2nd letter is a", "The letter A is in second position.", "an A comes right after the first letter"],
    ),
    (
        "words",
        lambda w: len(w) > 2 and vowel(w[2]),
        [
            "letter number 3 is a vowel",
            "Check the third letter: it must be a vowel.",
            "On the third place there is a vowel",
        ],
    ),
    (
        "words",
        lambda w: w[0] >= "n",
        [
            "starts with a letter from n to z",
            "The first letter comes from the second half of the alphabet.",
            "first letter is after M in the alphabet",
        ],
    ),
    (
        "words",
        lambda w: w[0] < w[-1],
        [
            "the first letter is earlier in the alphabet than the last letter",
            "Alphabetically, the last letter comes after the first.",
            "first char < last char",
        ],
    ),
    (
        "words",
        lambda w: any(vowel(a) and vowel(b) for a, b in pairwise(w)),
        [
            "two vowels side by side",
            "Somewhere in the word a vowel is immediately followed by another vowel.",
            "has 2 consecutive vowels",
        ],
    ),
    (
        "words",
        lambda w: w.count("e") >= 2,
        ["at least two e's", "The letter E occurs more than once.", "count of 'e' >= 2"],
    ),
    (
        "words",
        lambda w: w[0] in "bcd",
        ["begins with b c or d", "The opening letter is one of B, C and D.", "first letter in b, c, d"],
    ),
    (
        "words",
        lambda w: w[0] == "s" and len(w) > 4,
        [
            "starts with s and is longer than 4 letters",
            "Words of five or more letters beginning with S",
            "first letter s, length at least 5",
        ],
    ),
    (
        "words",
        lambda w: not vowel(w[0]) and vowel(w[-1]),
        [
            "consonant at the start and vowel at the end",
            "It begins with a consonant but ends with a vowel.",
            "first is consonant, last is vowel",
        ],
    ),
    (
        "words",
        lambda w: w[-1] in "ye",
        ["ends with y or e", "The last letter is either an E or a Y.", "The word must finish by e or by y"],
    ),
    (
        "words",
        lambda w: w == w[::-1],
        ["its the same backwards", "Only palindromes are accepted.", "the word equals its reverse"],
    ),
    (
        "words",
        lambda w: "l" in w and w[0] != "l",
        [
            "has an L but doesnt start with L",
            "The word contains the letter L, but its first letter is not L.",
            "contains l and not starts with l",
        ],
    ),
    (
        "numbers",
        lambda n: n % 2 == 1,
        ["its all the odd ones", "Numbers that cannot be divided exactly by two", "n % 2 != 0"],
    ),
    (
        "numbers",
        lambda n: n % 6 == 0,
        ["the 6 times table", "The number is divisible by both two and three.", "6 goes into it exactly"],
    ),
    (
        "numbers",
        lambda n: n % 5 == 0,
        ["ends in a 5 or a 0", "Answer for teachers: multiples of five.", "n mod 5 = 0"],
    ),
    (
        "numbers",
        lambda n: n % 3 != 0,
        [
            "not in the threes times table",
            "Multiples of three are sand; everything else is a jewel.",
            "The number is not divisable by 3",
        ],
    ),
    (
        "numbers",
        lambda n: n % 4 == 0 or n % 7 == 0,
        ["in the 4 or 7 times table", "Any multiple of four or of seven", "divisible by 4 || divisible by 7"],
    ),
    (
        "numbers",
        lambda n: n % 2 == 0 and n % 4 != 0,
        [
            "even but you cant divide it by 4",
            "Multiples of two which are not multiples of four.",
            "n % 4 == 2",
        ],
    ),
    (
        "numbers",
        lambda n: n % 5 == 3,
        [
            "3 left over when you divide by 5",
            "Division by five gives a remainder of three.",
            "last digit 3 or 8",
        ],
    ),
    (
        "numbers",
        lambda n: n > 60,
        ["anything over 60", "The value must be greater than sixty.", "numbers superior to 60"],
    ),
    ("numbers", lambda n: n <= 37, ["37 or lower", "The reading must not exceed 37.", "x <= 37"]),
    (
        "numbers",
        lambda n: 20 <= n <= 80,
        ["from 20 to 80", "It lies in the range 20–80 inclusive.", "at least twenty, at most eighty"],
    ),
    (
        "numbers",
        lambda n: n < 10 or n > 100,
        ["under 10 or over 100", "Any number that is not between ten and one hundred.", "n < 10 or n > 100"],
    ),
    ("numbers", prime, ["primes i think", "The number has exactly two factors.", "is a prime number"]),
    (
        "numbers",
        lambda n: prime(n) and n > 20,
        [
            "prime numbers bigger than 20",
            "It must be prime and it must be above twenty.",
            "isPrime(n) && n > 20",
        ],
    ),
    (
        "numbers",
        square,
        [
            "a whole number times itself",
            "Its square root is a whole number.",
            "perfect squares (1, 4, 9, 16...)",
        ],
    ),
    (
        "numbers",
        lambda n: n in {k**3 for k in range(11)},
        ["cube numbers", "The number is the cube of an integer.", "perfect cubes such as 8 and 27"],
    ),
    (
        "numbers",
        lambda n: n in {2**k for k in range(10)},
        ["1 2 4 8 16 and keep doubling", "Each jewel is a power of two.", "powers of 2"],
    ),
    (
        "numbers",
        lambda n: n > 0 and 48 % n == 0,
        ["numbers that go into 48", "The factors of forty-eight", "It is a divisor of 48"],
    ),
    (
        "numbers",
        lambda n: 10 <= n <= 99,
        ["its got 2 digits", "Two-digit numbers only, please.", "The number is written with two figures"],
    ),
    (
        "numbers",
        lambda n: 4 in digits(n),
        ["theres a 4 in it", "At least one of the digits is a four.", "contains the digit 4"],
    ),
    (
        "numbers",
        lambda n: 1 not in digits(n),
        ["no 1s in it anywhere", "None of its digits is a one.", "numbers without the digit 1"],
    ),
    (
        "numbers",
        lambda n: n % 10 == 9,
        ["9 on the end", "The units digit is nine.", "The number is finishing with 9"],
    ),
    (
        "numbers",
        lambda n: digits(n)[0] == 2,
        ["starts with a 2", "Its leading digit is two.", "first digit == 2"],
    ),
    (
        "numbers",
        lambda n: sum(digits(n)) == 8,
        ["add the digits up and you get 8", "The digits have a total of eight.", "digit sum is 8"],
    ),
    (
        "numbers",
        lambda n: sum(digits(n)) % 2 == 1,
        [
            "the digits add up to something odd",
            "Find the sum of the digits: it must be an odd number.",
            "sum of digits is not even",
        ],
    ),
    (
        "numbers",
        lambda n: sum(digits(n)) > 10,
        ["digits add to more than ten", "The digit total is eleven or higher.", "sum(digits) > 10"],
    ),
    (
        "numbers",
        lambda n: all(d % 2 == 0 for d in digits(n)),
        ["every digit is even", "It is written using no odd digits.", "only has the digits 0 2 4 6 8"],
    ),
    (
        "numbers",
        lambda n: len(set(str(n))) == len(str(n)),
        ["no digit is repeated", "All of its digits are different from one another.", "distinct digits"],
    ),
    (
        "numbers",
        lambda n: str(n) == str(n)[::-1],
        [
            "same forwards and backwards like 121",
            "Reversing the digits gives the same number.",
            "palindromic numbers",
        ],
    ),
    (
        "numbers",
        lambda n: digits(n)[0] > digits(n)[-1],
        [
            "first digit is bigger than the last digit",
            "The final digit is smaller than the first.",
            "first digit > last digit",
        ],
    ),
    (
        "numbers",
        lambda n: n % 2 == 0 and n < 50,
        ["evens under 50", "The number is less than fifty and is even.", "even, but not 50 or more"],
    ),
    (
        "triples",
        lambda t: t[0] > t[1] > t[2],
        ["they get smaller each time", "The three numbers are in strictly descending order.", "a > b > c"],
    ),
    (
        "triples",
        lambda t: t[0] <= t[1] <= t[2],
        ["they never go down", "Each number is at least as large as the one before it.", "non-decreasing"],
    ),
    (
        "triples",
        lambda t: t[1] - t[0] == t[2] - t[1] == 3,
        ["goes up in 3s", "Add three to each number to obtain the next.", "b = a + 3 and c = b + 3"],
    ),
    (
        "triples",
        lambda t: t[1] - t[0] == t[2] - t[1],
        [
            "the middle one is the average of the other two",
            "The numbers form an arithmetic sequence.",
            "b - a == c - b",
        ],
    ),
    (
        "triples",
        lambda t: all(n % 2 for n in t),
        ["all 3 are odd", "None of the numbers is even.", "Every of the numbers must be odd"],
    ),
    (
        "triples",
        lambda t: sum(n % 2 == 0 for n in t) == 1,
        [
            "one even and two odds in any order",
            "Exactly one of the three values is even.",
            "count of even numbers is 1",
        ],
    ),
    (
        "triples",
        lambda t: any(n % 5 == 0 for n in t),
        [
            "at least one is in the 5 times table",
            "The set must include a multiple of five.",
            "any of them divisible by 5",
        ],
    ),
    (
        "triples",
        lambda t: sum(t) < 30,
        ["they add up to under 30", "The total of the three readings is less than thirty.", "a+b+c < 30"],
    ),
    (
        "triples",
        lambda t: sum(t) % 2 == 0,
        ["add them all and its even", "Their sum is an even number.", "total divisible by two"],
    ),
    (
        "triples",
        lambda t: t[0] == t[1] + t[2],
        ["first take away second equals third", "The first number is the sum of the other two.", "a = b + c"],
    ),
    (
        "triples",
        lambda t: t[0] * t[1] == t[2],
        [
            "times the first two to get the last one",
            "The third number is the product of the first and second.",
            "a * b == c",
        ],
    ),
    (
        "triples",
        lambda t: t[1] > max(t[0], t[2]),
        [
            "the middle one is bigger than both the others",
            "It goes up and then down.",
            "second > first and second > third",
        ],
    ),
    (
        "triples",
        lambda t: t[0] == t[2],
        [
            "first and last are the same",
            "The third number repeats the first.",
            "The 1st number is equal with the 3rd",
        ],
    ),
    (
        "triples",
        lambda t: len(set(t)) == 3,
        ["three different numbers", "No two of the numbers are equal.", "no duplicates"],
    ),
    (
        "triples",
        lambda t: max(t) - min(t) <= 5,
        [
            "biggest minus smallest is 5 or less",
            "The range of the three values is no more than five.",
            "max - min <= 5",
        ],
    ),
    (
        "things",
        lambda x: x.has("alive"),
        ["living things", "It has to be a living organism.", "Something what is alive"],
    ),
    (
        "things",
        lambda x: x.has("mammal"),
        ["miss theyre all mammals", "Anything classified as a mammal", "is a mammal"],
    ),
    (
        "things",
        lambda x: x.has("metal"),
        ["metal stuff", "The object is made mainly of metal.", "material = metal"],
    ),
    (
        "things",
        lambda x: x.has("floats"),
        ["it floats if you put it in water", "Objects which float on water", "The thing can to float"],
    ),
    (
        "things",
        lambda x: x.has("electric"),
        [
            "needs electricity to work",
            "Electrical devices, whether mains or battery powered.",
            "runs on electricity",
        ],
    ),
    (
        "things",
        lambda x: x.has("edible"),
        ["stuff you can eat", "The item must be edible.", "things that people are eating"],
    ),
    (
        "things",
        lambda x: not x.has("man-made"),
        ["not made by humans", "Anything man-made is rejected.", "people didnt make it"],
    ),
    (
        "things",
        lambda x: x.has("animal") and not x.has("flies"),
        ["animals that cant fly", "It is an animal, but it is unable to fly.", "animal && !flies"],
    ),
    (
        "things",
        lambda x: x.has("fruit") or x.has("vegetable"),
        ["fruit and veg", "Either a fruit or a vegetable is accepted.", "all kinds of vegetables or fruits"],
    ),
    (
        "things",
        lambda x: x.has("lays-eggs"),
        ["it lays eggs", "Egg-laying creatures", "things which are laying eggs"],
    ),
    (
        "things",
        lambda x: x.has("kitchen"),
        ["stuff youd find in the kitchen", "Items normally kept in a kitchen.", "kitchen things"],
    ),
    (
        "things",
        lambda x: x.has("small"),
        [
            "you could fit it in your pocket",
            "The object is small enough to hold in one hand.",
            "pocket sized",
        ],
    ),
    (
        "things",
        lambda x: x.has("wood") or x.has("paper"),
        [
            "made out of wood or paper",
            "Wooden objects and paper objects both count.",
            "It is from paper or from wood",
        ],
    ),
    (
        "things",
        lambda x: x.has("vehicle") and x.has("wheels"),
        ["vehicles with wheels", "A means of transport that has wheels.", "is a vehicle and has wheels"],
    ),
    (
        "things",
        lambda x: x.has("light"),
        ["it gives off light", "Sources of light", "things that emit light"],
    ),
    (
        "things",
        lambda x: x.has("four-legs") and not x.has("animal"),
        [
            "4 legs but not an animal",
            "It has four legs, although it is not an animal.",
            "four legged things except animals",
        ],
    ),
    (
        "things",
        lambda x: x.has("food") and x.has("sweet"),
        ["sweet food", "Any food that has a sweet taste.", "its a food and it tastes sweet"],
    ),
    (
        "things",
        lambda x: x.has("green") or x.has("yellow"),
        [
            "green things and yellow things",
            "Its usual colour is yellow or green.",
            "color is green or yellow",
        ],
    ),
    (
        "things",
        lambda x: x.has("animal") and x.has("big"),
        [
            "animals bigger than a person",
            "An animal that is larger than an adult human.",
            "must be animal and more big than a man",
        ],
    ),
    (
        "things",
        lambda x: x.has("animal") and x.name[0] == "c",
        [
            "animals starting with c",
            "It is an animal whose name begins with the letter C.",
            "is animal and first letter of the name is c",
        ],
    ),
]
