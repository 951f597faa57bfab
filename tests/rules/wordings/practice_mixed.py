"""Model-written wordings, each with its meaning, composed without sight of the grammar."""

import itertools
from math import gcd, isqrt

VOWELS = "aeiou"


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


def prime(n):
    return n > 1 and all(n % d for d in range(2, isqrt(n) + 1))


def square(n):
    return isqrt(n) ** 2 == n


def digits(n):
    return [int(d) for d in str(n)]


def vowels(w):
    return sum(x in VOWELS for x in w)


def alone(test):
    return lambda line, c: test(c)


def last(test):
    """test(p, c), where p is the last right card."""
    return lambda line, c: test(line[-1], c)


def place(test):
    """test(n, c), where n is the position of c."""
    return lambda line, c: test(len(line) + 1, c)


def back(test):
    """test(q, p, c), where q came before p; holds while there is no q."""
    return lambda line, c: len(line) < 2 or test(line[-2], line[-1], c)


# In CARDS and JEWELS the third wording of each meaning is the long restated one.
CARDS = [
    # The card alone
    (
        alone(lambda c: c.rank in (1, 2, 3, 5, 8, 13)),
        [
            "Fibonacci values only",
            "i think its ace 2 3 5 8 and king",
            "The value has to be a Fibonacci number, i.e. 1, 2, 3, 5, 8 or 13, where the ace stands for"
            " 1 and "
            "the king for 13.",
        ],
    ),
    (
        alone(lambda c: c.rank % 3 != 0),
        [
            "nothing from the 3 times table",
            "Rank not divisible by three.",
            "Any card will do unless its value is a multiple of 3; so threes, sixes, nines and queens are "
            "turned down and all the rest are fine.",
        ],
    ),
    (
        alone(lambda c: black(c) and c.rank < 9),
        [
            "black ones under 9",
            "The card must to be black and smaller than nine",
            "Play a club or a spade worth less than nine. In other words it must be black, and "
            "somewhere from "
            "the ace up to the eight.",
        ],
    ),
    (
        alone(lambda c: c.suit == "D" or face(c)),
        [
            "dimonds or picture cards",
            "Legal: all diamonds, all courts.",
            "A card is good if it is a diamond or a face card (or both). The only cards rejected are the "
            "non-face cards of the other three suits.",
        ],
    ),
    (
        alone(lambda c: prime(c.rank) if red(c) else even(c)),
        [
            "reds have to be prime, blacks have to be even",
            "red primes and black evens are the ones that work",
            "For a red card the value must be prime (2, 3, 5, 7, jack or king), whereas for a black card it "
            "must be even. What came before is irrelevant.",
        ],
    ),
    (
        alone(lambda c: not 6 <= c.rank <= 8),
        [
            "no 6s 7s or 8s",
            "either below six or above eight",
            "Stay out of the range 6 to 8: five and under is fine, nine and over is fine, and the suit "
            "plays no"
            " part.",
        ],
    ),
    (
        alone(lambda c: c.rank % 4 == 1),
        [
            "rank % 4 == 1",
            "one more than a multiple of four (so the ace works)",
            "Divide the value by 4 and the remainder must be 1, which gives the aces, the fives, the "
            "nines and "
            "the kings, in any suit.",
        ],
    ),
    (
        alone(lambda c: c.suit != "S" and not face(c)),
        [
            "no spades and no royals",
            "Is accepted every card which is not spade and not figure",
            "The card may be neither a spade nor a picture card; that leaves ace to ten in hearts, "
            "diamonds and"
            " clubs.",
        ],
    ),
    (
        alone(lambda c: 12 % c.rank == 0),
        [
            "factors of 12",
            "the number has to go into twelve exactly",
            "Its value divides 12 without remainder (so A, 2, 3, 4, 6 or Q). I am counting the ace as "
            "one and "
            "the queen as twelve.",
        ],
    ),
    (
        alone(lambda c: red(c) != odd(c)),
        [
            "red or odd but not both",
            "even reds, odd blacks",
            "Exactly one of these must be true of the card: it is red, it is odd. A red odd card fails,"
            " and so "
            "does a black even one.",
        ],
    ),
    (
        alone(lambda c: c.rank >= 10),
        [
            "it has to be a 2 digit value (J=11 Q=12 K=13)",
            "tens and up lol",
            "Only cards worth at least ten are accepted, namely 10, J, Q and K. The ace is low here, so"
            " it does"
            " not qualify.",
        ],
    ),
    (
        alone(lambda c: c.suit != "C" or c.rank > 7),
        [
            "if its a club it has to be more then 7",
            "Anything except clubs of seven or less.",
            "Clubs are only allowed from the eight upwards. There is no restriction on hearts, diamonds or "
            "spades, which are always right.",
        ],
    ),
    (
        alone(lambda c: square(c.rank) or c.suit == "H"),
        [
            "square numbers or hearts",
            "any heart works and so does any ace four or nine",
            "Either the value is a perfect square (1, 4 or 9, the ace being 1) or the suit is hearts; one of "
            "the two is enough.",
        ],
    ),
    (
        alone(lambda c: odd(c) and not face(c)),
        [
            "odd but not a picture",
            "Odd values below ten.",
            "I accept the odd cards with the exception of jacks and kings, that is to say ace, three, five, "
            "seven and nine, of whichever colour.",
        ],
    ),
    (
        alone(lambda c: c.rank in (1, 2, 4, 8)),
        [
            "powers of two, ace counts too",
            "only A/2/4/8",
            "The rank is a power of 2 (the ace is 1, which is a power of 2), so you need an ace, a two,"
            " a four "
            "or an eight.",
        ],
    ),
    (
        alone(lambda c: c.rank <= 5 if red(c) else c.rank >= 9),
        [
            "Red: A-5. Black: 9-K.",
            "red cards up to 5 and black cards from 9 up",
            "A red card must be worth no more than five, and a black card no less than nine. It follows that "
            "sixes, sevens and eights never go.",
        ],
    ),
    (
        alone(lambda c: not (red(c) and face(c))),
        [
            "you cant have red picture cards",
            "everything apart from the red jacks, red queens and red kings",
            "A card is wrong only when it is both red and a court card. Black court cards are fine, as "
            "are all "
            "of the number cards.",
        ],
    ),
    (
        alone(lambda c: c.rank in (4, 6, 8, 9, 10, 12)),
        [
            "composite numbers",
            "not prime and not an ace",
            "The value must be composite, meaning it has more than two factors: 4, 6, 8, 9, 10 and the queen "
            "pass, and nothing else does.",
        ],
    ),
    (
        alone(lambda c: c.suit in "HS" and even(c)),
        [
            "even hearts & even spades",
            "Suit is heart or spade, and also the number is even",
            "Two things are needed at once: an even value, and a suit that is either spades or hearts. Clubs "
            "and diamonds are always refused.",
        ],
    ),
    (
        alone(lambda c: c.rank in (1, 3, 6, 10)),
        [
            "triangle numbers!!",
            "Sir only likes aces, threes, sixes and tens",
            "Cards whose value is a triangular number are right (these are 1, 3, 6 and 10), and all "
            "other cards"
            " are wrong, regardless of suit.",
        ],
    ),
    (
        alone(lambda c: 3 < c.rank < 11),
        [
            "3 < value < 11",
            "bigger than a three but smaller than a jack",
            "The card lies strictly between 3 and 11, so the lowest you can play is a four and the "
            "highest is a"
            " ten.",
        ],
    ),
    (
        alone(lambda c: c.rank % 5 == 0 or black(c)),
        [
            "black or a multiple of 5",
            "the only reds allowed are 5s and 10s, all blacks are ok",
            "Every black card is accepted. A red card is accepted just when its value is divisible by five, "
            "i.e. when it is a five or a ten.",
        ],
    ),
    (
        alone(lambda c: c.rank not in (1, 13)),
        [
            "Aces and kings are barred.",
            "anything from two to queen",
            "You may put down whatever you like so long as it isn't an ace or a king; the values 2 to 12 are "
            "all fine.",
        ],
    ),
    (
        alone(lambda c: face(c) if c.suit == "S" else not face(c)),
        [
            "spades must be face cards, other suits must be number cards",
            "it's a spade if and only if it's a face card",
            "In spades only the jack, queen and king are good. In the remaining three suits it is the "
            "opposite:"
            " only ace to ten are good.",
        ],
    ),
    (
        alone(lambda c: red(c) and c.rank % 3 == 0),
        [
            "red multiples of three",
            "its got to be red and in the three times table",
            "The card is red (a heart or a diamond) and its value is divisible by 3, with the queen "
            "counting as"
            " 12. Black cards never work.",
        ],
    ),
    (
        alone(lambda c: c.rank < 4 or even(c)),
        [
            "even, or else less than 4",
            "Odd cards above three are forbidden.",
            "All even cards are right, and so is anything below four; hence the wrong ones are the fives, "
            "sevens, nines, jacks and kings.",
        ],
    ),
    (
        alone(lambda c: not (c.rank == 12 or c.suit == "H")),
        [
            "no queens no hearts",
            "suit != hearts && rank != 12",
            "Hearts are rejected and queens are rejected too, whatever their suit. If your card is "
            "neither of "
            "those things it goes on the line.",
        ],
    ),
    (
        alone(lambda c: prime(c.rank) and odd(c)),
        [
            "odd primes",
            "prime numbers exept 2",
            "The value should be a prime other than two, which means 3, 5, 7, 11 (jack) or 13 (king). "
            "Remember "
            "that 1 is not prime.",
        ],
    ),
    # Also the last card
    (
        last(lambda p, c: (p.rank + c.rank) % 3 == 0),
        [
            "this card + last card is a multiple of 3",
            "The sum with the preceding card must be divisible for three",
            "Add your card's value to that of the last accepted card; the total has to be in the three times "
            "table. Jack is 11, queen 12, king 13.",
        ],
    ),
    (
        last(lambda p, c: abs(p.rank - c.rank) >= 4),
        [
            "at least 4 away from the last one",
            "abs(rank - prev.rank) >= 4",
            "Neighbouring cards in the line must differ in value by four or more, up or down. A gap of "
            "three or"
            " less is rejected.",
        ],
    ),
    (
        last(lambda p, c: red(p) != red(c)),
        [
            "red black red black keep swaping",
            "Never the same colour twice running.",
            "The colours have to alternate, which is to say that a red card is followed by a black one and a "
            "black card by a red one. Values are ignored.",
        ],
    ),
    (
        last(lambda p, c: p.suit != c.suit and p.rank != c.rank),
        [
            "change both the suit and the number",
            "cant match the last card in suit or in value",
            "The new card must have a different suit and a different rank from the top card of the main"
            " line; "
            "if either one is repeated, it is wrong.",
        ],
    ),
    (
        last(lambda p, c: p.rank + c.rank <= 14),
        [
            "yours and the one before cant add up to more than 14",
            "Sum of adjacent cards: 14 max.",
            "Together with the previous card it should total fourteen or less (exactly fourteen is fine, "
            "fifteen is not), taking aces as one.",
        ],
    ),
    (
        last(lambda p, c: p.rank + c.rank > 11),
        [
            "it and the last card make more than 11",
            "Any two consecutive cards must total at least twelve.",
            "The value of the card played plus the value of the last correct card exceeds 11, i.e. the pair "
            "comes to 12 or more. Suits do not matter.",
        ],
    ),
    (
        last(lambda p, c: prime(p.rank + c.rank)),
        [
            "add it to the last card and you get a prime",
            "neighbours sum to a prime number",
            "When the card is added to the one before it the answer must be prime; for example a 4 can "
            "follow a"
            " 7, because 11 is prime.",
        ],
    ),
    (
        last(lambda p, c: p.rank * c.rank % 2 == 0),
        [
            "times it by the last card and the answer is even",
            "no two odds in a row",
            "The product of your card and the previous card has to be even. Put another way, at least one of "
            "the two must be an even card.",
        ],
    ),
    (
        last(lambda p, c: gcd(p.rank, c.rank) > 1 or p.suit == c.suit),
        [
            "shares a factor bigger than 1 with the last card, or is the same suit",
            "follow suit or have gcd > 1 with the previous value",
            "Either keep to the suit of the last card, or play a value that has a common factor with it (1 "
            "doesn't count as a common factor). Doing both is fine.",
        ],
    ),
    (
        last(lambda p, c: p.rank % c.rank == 0 or c.rank % p.rank == 0),
        [
            "a factor or a multiple of the last card",
            "Of two neighbouring values, one must divide the other.",
            "Your value must divide the previous value or be divisible by it. Equal values count, and "
            "since the"
            " ace is 1 it can go on anything.",
        ],
    ),
    (
        last(lambda p, c: even(c) if red(p) else odd(c)),
        [
            "after red play even after black play odd",
            "Last card red -> even. Last card black -> odd.",
            "Look at the colour of the most recent correct card. If it is red you need an even value, and if "
            "not, an odd value; your own colour is immaterial.",
        ],
    ),
    (
        last(lambda p, c: black(c) if p.rank > 7 else red(c)),
        [
            "if the last one was over 7 go black otherwise go red",
            "On A-7 play red; on 8-K play black.",
            "A card of eight or more must be followed by a black card, and a card of seven or less by a"
            " red one"
            " (the ace is low, so red comes after it).",
        ],
    ),
    (
        last(lambda p, c: c.suit == {"S": "D", "D": "C", "C": "H", "H": "S"}[p.suit]),
        [
            "spades then diamonds then clubs then hearts then back to spades",
            "Suit cycle: ♠ → ♦ → ♣ → ♥ → ♠",
            "The suits rotate in the order spades, diamonds, clubs, hearts, so a diamond goes on a spade, a "
            "club on a diamond, a heart on a club and a spade on a heart.",
        ],
    ),
    (
        last(lambda p, c: (c.rank - p.rank) % 13 in (1, 2, 3)),
        [
            "go up by 1, 2 or 3, wrapping from king to ace",
            "one to three higher than the last card, mod 13",
            "Each card is one, two or three steps above the previous one. The values go round in a "
            "circle, so "
            "after a king you could play an ace, a two or a three.",
        ],
    ),
    (
        last(lambda p, c: c.rank < p.rank or c.suit == p.suit),
        [
            "lower or same suit",
            "You must follow the suit, or if not, put a smaller card than before",
            "A card is right if it is strictly lower than the last one or belongs to the same suit as "
            "the last "
            "one; an equal or higher card of another suit is wrong.",
        ],
    ),
    (
        last(lambda p, c: c.rank > p.rank or red(c) != red(p)),
        [
            "go higher or change colour",
            "if you stay on the same colour you have to go higher",
            "Switching colour is always allowed. Keeping the colour is allowed only with a higher value than "
            "the previous card (an equal value isn't enough).",
        ],
    ),
    (
        last(lambda p, c: odd(p) == odd(c) and p.suit != c.suit),
        [
            "same parity, new suit",
            "odd on odd and even on even, and always a diffrent suit",
            "The card has the same parity as its predecessor (both odd or both even) but it must not be"
            " of the "
            "same suit as that card.",
        ],
    ),
    (
        last(lambda p, c: odd(p) != odd(c) and red(p) == red(c)),
        [
            "stay the same colour but flip between odd and even",
            "Colour as previous; parity opposite to previous.",
            "Match the colour of the last card while changing from odd to even or from even to odd. Both "
            "conditions are required, one alone won't do.",
        ],
    ),
    (
        last(lambda p, c: not face(p) or c.rank <= 5),
        [
            "after a picture you need 5 or less",
            "A jack, queen or king must be followed by something under six.",
            "Whenever the last card is a court card, the next must be from ace to five. After a number "
            "card you"
            " are free to play anything.",
        ],
    ),
    (
        last(lambda p, c: not (p.suit == "H" and c.suit == "S")),
        [
            "u cant put a spade on a heart",
            "Spades may not directly follow hearts.",
            "The only forbidden move is a spade straight after a heart. Every other pair of suits is fine, "
            "including a heart straight after a spade.",
        ],
    ),
    (
        last(lambda p, c: prime(p.rank) != prime(c.rank)),
        [
            "primes and non primes take it in turns",
            "prime after non-prime and vice versa",
            "Alternate between prime values (2, 3, 5, 7, J, K) and values that are not prime. The ace "
            "is not a "
            "prime for this purpose.",
        ],
    ),
    (
        last(lambda p, c: abs(p.rank - c.rank) in (2, 5)),
        [
            "the difference from the last card is 2 or 5",
            "two or five away from the previous value, no wraparound",
            "Take the smaller from the bigger of your card and the last card and you must get either 2 "
            "or 5. It"
            " makes no difference which is the bigger.",
        ],
    ),
    (
        last(lambda p, c: prime(abs(p.rank - c.rank))),
        [
            "the gap to the last card is prime",
            "Consecutive cards differ by a prime number.",
            "The absolute difference between the new value and the previous value is a prime, that is "
            "2, 3, 5, "
            "7 or 11. Differences of 0 and 1 are no good.",
        ],
    ),
    (
        last(lambda p, c: p.rank % 3 != c.rank % 3),
        [
            "different value mod 3 from the card before",
            "The difference with last card cannot be multiple of 3 (also not zero)",
            "When divided by three, your card must leave a different remainder from the last card; so a"
            " 4 can't"
            " go on a 7, as both leave 1.",
        ],
    ),
    (
        last(lambda p, c: c.rank >= p.rank if even(p) else c.rank <= p.rank),
        [
            "after an even go the same or higher, after an odd go the same or lower",
            "Last card even: do not go down. Last card odd: do not go up.",
            "If the previous card is even, play at least its value; if it is odd, play at most its value. "
            "Repeating the value is therefore always safe.",
        ],
    ),
    (
        last(lambda p, c: c.rank < p.rank if black(c) else c.rank > p.rank),
        [
            "play a black card thats lower than the last one or a red card thats higher",
            "If your card is red it must beat the previous value, if yours is black it must be below it",
            "The colour of the card being played decides: a red one has to be higher than the last card"
            " and a "
            "black one lower. Ties are always rejected.",
        ],
    ),
    (
        last(lambda p, c: p.suit == c.suit or abs(p.rank - c.rank) == 1),
        [
            "same suit or exactly one away",
            "Follow suit, or play one rank above or below (no wrapping).",
            "Either the suit matches the top card or the value differs from it by exactly one. King and"
            " ace are"
            " not next to each other in this rule.",
        ],
    ),
    (
        last(lambda p, c: red(p) or red(c)),
        [
            "never black on black",
            "out of any two cards next to each other at least one is red",
            "A black card has to be followed by a red one, while a red card can be followed by anything; in "
            "short, two blacks never touch.",
        ],
    ),
    (
        last(lambda p, c: p.rank * c.rank >= 24),
        [
            "last card times this card is 24 or more",
            "prev * current >= 24",
            "Multiply the value you play by the value of the last accepted card. The result must be at least "
            "24; anything smaller is turned away.",
        ],
    ),
    (
        last(lambda p, c: (p.rank <= 8) != (c.rank <= 8)),
        [
            "alternate between 8 or less and 9 or more",
            "Small is A to 8, big is 9 to K. Small and big take turns.",
            "Split the pack into low cards (ace to eight) and high cards (nine to king). Each card must come "
            "from the other group than the card before it.",
        ],
    ),
    (
        last(lambda p, c: (p.suit in "SD") != (c.suit in "SD")),
        [
            "a spade or diamond, then a heart or club, and keep alternating",
            "Spades and diamonds are 'pointy', hearts and clubs are 'round'. Alternate pointy and round.",
            "Think of two teams, spades with diamonds and clubs with hearts. The teams play in turn, so two "
            "cards from one team can never be adjacent.",
        ],
    ),
    (
        last(lambda p, c: c.suit == p.suit if odd(p) else c.suit != p.suit),
        [
            "keep the suit after an odd card, change it after an even card",
            "if last is odd then same suit else different suit",
            "When the last card is odd you have to follow suit, and when it is even you must not. Jacks and "
            "kings are odd; queens are even.",
        ],
    ),
    (
        last(lambda p, c: red(c) == red(p) or face(c)),
        [
            "same colour as before or any picture card",
            "You can only change colour by playing a face card.",
            "Number cards must match the colour of the previous card. Face cards (J, Q, K) are wild, which "
            "means they may be played at any time.",
        ],
    ),
    (
        last(lambda p, c: abs(p.rank - c.rank) <= 4 and p.suit != c.suit),
        [
            "within 4 of the last card and not its suit",
            "Change suit; move at most four ranks.",
            "The value stays within four of the previous one (a difference of 0, 1, 2, 3 or 4), and in "
            "addition"
            " the suit has to change each time.",
        ],
    ),
    (
        last(lambda p, c: c.suit == "C" if prime(p.rank) else c.suit != "C"),
        [
            "clubs after primes, anything but clubs after non-primes",
            "Play a club if and only if the previous value is prime.",
            "A prime must be followed by a club, and that is the only time a club may be played: after any "
            "other value, choose one of the other three suits.",
        ],
    ),
    (
        last(lambda p, c: c.rank > p.rank or p.rank >= 10),
        [
            "go higher, but after a 10 or more you can play anything",
            "If the last card is under ten, beat it.",
            "Each card must be higher than the one before until somebody reaches a ten, jack, queen or "
            "king; on"
            " top of one of those, any card at all is right.",
        ],
    ),
    (
        last(lambda p, c: c.rank < p.rank or (p.rank <= 3 and face(c))),
        [
            "go lower, though a face card is also allowed on an ace, 2 or 3",
            "Lower than the last card, or a picture if the last card is below 4.",
            "You may always play a smaller value than the previous card. When that card is a three or less "
            "there is an extra option, namely any jack, queen or king.",
        ],
    ),
    (
        last(lambda p, c: (p.rank + c.rank) % 2 == 0 or c.suit == "D"),
        [
            "makes an even total with the last card or is a diamond",
            "diamonds always work, other cards need the same parity as the one before",
            "Unless you play a diamond, which is always accepted, your card and the last card must add "
            "up to an"
            " even number (both odd or both even).",
        ],
    ),
    (
        last(lambda p, c: 10 <= p.rank + c.rank <= 16),
        [
            "the pair of this card and the last adds to between 10 and 16",
            "Total with previous card: 10–16.",
            "Add the new card to the last right card. The sum must be no less than ten and no more than "
            "sixteen, so both ends are included.",
        ],
    ),
    (
        last(lambda p, c: c.rank <= 2 * p.rank),
        [
            "no more than double the last card",
            "rank <= 2 * previous rank",
            "The value may be at most twice the previous value; after a four, for instance, anything up"
            " to an "
            "eight is fine but a nine is not.",
        ],
    ),
    (
        last(lambda p, c: (red(p) == red(c)) != (odd(p) == odd(c))),
        [
            "match the last card's colour or its parity but not both",
            "Change exactly one of colour and parity.",
            "Compared with the previous card, either the colour changes and the parity stays, or the parity "
            "changes and the colour stays. Changing both or neither is wrong.",
        ],
    ),
    (
        last(lambda p, c: {"C": odd(c), "D": even(c), "H": c.rank > 6, "S": c.rank <= 6}[p.suit]),
        [
            "After clubs odd. After diamonds even. After hearts over 6. After spades 6 or under.",
            "on a club put odd, on a diamond put even, on a heart put 7+, on a spade put A-6",
            "The last card's suit tells you what to play: a club calls for an odd value, a diamond for "
            "an even "
            "one, a heart for seven or more, and a spade for six or less. Your own suit is free.",
        ],
    ),
    (
        last(lambda p, c: c.suit != "H" or even(p)),
        [
            "a heart can only go on an even card",
            "No heart straight after an odd value.",
            "You may play a heart only when the last accepted card is even. The other three suits can "
            "be played"
            " whenever you like.",
        ],
    ),
    (
        last(lambda p, c: not (face(p) and face(c)) and p.suit != c.suit),
        [
            "change suit every time and no two pictures together",
            "Never suit on same suit; never court on court.",
            "There are two bans: the card can't share the last card's suit, and it can't be a face card"
            " if the "
            "last card was one. Anything else passes.",
        ],
    ),
    (
        last(lambda p, c: (p.rank - c.rank) % 13 in (1, 2, 3, 4, 5)),
        [
            "down by 1 to 5, and below ace you go round to king",
            "Descend by between one and five ranks, cyclically.",
            "Count backwards from the last card by at least one and at most five. The count wraps round, so "
            "that a king is one lower than an ace.",
        ],
    ),
    (
        last(lambda p, c: red(c) != red(p) if p.rank < 7 else red(c) == red(p)),
        [
            "after a card under 7 swap colour, otherwise keep the colour",
            "When previous card is seven or more, same colour like it. When is less, the contrary colour.",
            "If the top card is from ace to six, play the opposite colour to it; if it is from seven to"
            " king, "
            "play the same colour as it. Your value is not important.",
        ],
    ),
    (
        last(lambda p, c: p.rank * c.rank % 3 == 0),
        [
            "the product with the last card is divisible by 3",
            "either this card or the one before it (or both) is a multiple of three",
            "Adjacent values must multiply to a multiple of three, so if the last card wasn't a 3, 6, 9 or "
            "queen then yours has to be one.",
        ],
    ),
    (
        last(lambda p, c: p.rank + c.rank != 13 and p.rank != c.rank),
        [
            "dont repeat the last number and dont make 13 with it",
            "Neighbours may be neither equal in rank nor sum to thirteen.",
            "A card is rejected if it has the same value as the previous card or if the two of them add"
            " up to "
            "13; in all other cases it is accepted.",
        ],
    ),
    (
        last(lambda p, c: c.rank > 8 if red(p) == red(c) else c.rank < 6),
        [
            "same colour and over 8, or different colour and under 6",
            "To keep the colour play 9-K. To switch colour play A-5.",
            "If your card matches the last card's colour it must be nine or more, and if it doesn't match it "
            "must be five or less (ace low).",
        ],
    ),
    (
        last(lambda p, c: black(p) or c.suit == p.suit or c.rank == p.rank),
        [
            "on a red card you have to match the suit or the number",
            "Anything after black; after red, same suit or same rank.",
            "Following a heart or a diamond, the next card must share its suit or its value. Following "
            "a club "
            "or a spade there is no restriction whatsoever.",
        ],
    ),
    (
        last(lambda p, c: (p.rank + c.rank) % 4 != 0),
        [
            "it cant add up with the last card to something in the 4 times table",
            "(prev + card) % 4 != 0",
            "The total of the last card and the new card must not be a multiple of four, so totals of "
            "4, 8, 12,"
            " 16, 20 and 24 are the losing ones.",
        ],
    ),
    (
        last(lambda p, c: abs(p.rank - c.rank) > 1 and red(p) != red(c)),
        [
            "opposite colour and at least two away",
            "Alternate colours, with a gap of more than one between values.",
            "The card must differ from the one before it in colour, and also by two or more in value; "
            "equal or "
            "consecutive values are out. There is no wrapping round.",
        ],
    ),
    # Position
    (
        place(lambda n, c: red(c) if n % 2 else black(c)),
        [
            "odd positions red, even positions black",
            "the 1st 3rd 5th etc are red and the 2nd 4th 6th etc are black",
            "Counting the starter as card one, cards in even places must be black and cards in odd "
            "places must "
            "be red; so the first card anybody plays is black.",
        ],
    ),
    (
        place(lambda n, c: n % 4 != 0 or face(c)),
        [
            "Positions 4, 8, 12 and so on need a picture card.",
            "if position % 4 == 0 then face card",
            "Every fourth card in the line (the starter is the first) has to be a jack, queen or king. "
            "In the "
            "other places anything may be played, pictures included.",
        ],
    ),
    (
        place(lambda n, c: c.rank % 2 == n % 2),
        [
            "odd cards in odd places and even cards in even places",
            "Value and position have the same parity.",
            "The card's value plus its position in the line must be even, where the starter has position 1; "
            "that is, they are both odd or both even.",
        ],
    ),
    (
        place(lambda n, c: red(c) if prime(n) else black(c)),
        [
            "prime positions are red and the rest are black",
            "Red at a prime-numbered place, black elsewhere.",
            "Number the line from 1, beginning with the starter. If your card's number is prime (2, 3, "
            "5, 7, 11"
            " and so on) it must be red, and otherwise black.",
        ],
    ),
    (
        place(lambda n, c: black(c) if n <= 5 else red(c)),
        [
            "black up to position 5 then red from there on",
            "The first five cards of the line are black, all later ones red.",
            "Until the line has five cards in it, starter included, only black cards go; from the sixth card "
            "onwards, only red cards go.",
        ],
    ),
    (
        place(lambda n, c: c.rank != n),
        [
            "the value cant be the same as its position",
            "rank != position",
            "A card may not sit in the place that bears its own number: no two in second place, no three in "
            "third place, and so on. The starter is in first place.",
        ],
    ),
    (
        place(lambda n, c: c.rank > 6 if n % 2 == 0 else c.rank <= 6),
        [
            "Even places: 7 or more. Odd places: 6 or less.",
            "in even positions play above six, in odd positions play below seven",
            "The second, fourth, sixth and all later even-numbered cards of the line are high (7 to K),"
            " and the"
            " odd-numbered ones are low (A to 6).",
        ],
    ),
    (
        place(lambda n, c: even(c) if n % 3 == 0 else odd(c)),
        [
            "odd odd even, odd odd even, counting from the starter",
            "Even card when the position is a multiple of 3, otherwise odd card",
            "Places 3, 6, 9 and so forth take even values and all the other places take odd values, the"
            " starter"
            " being place 1. Suit is of no consequence.",
        ],
    ),
    (
        place(lambda n, c: n % 2 == 0 or c.suit != "D"),
        [
            "no diamonds in odd positions",
            "Diamonds may be played only at even-numbered places.",
            "If the card would be third, fifth, seventh and so on in the line, it must not be a diamond. At "
            "even positions all four suits are allowed.",
        ],
    ),
    (
        lambda line, c: c.suit == line[-1].suit if len(line) % 2 else c.suit != line[-1].suit,
        [
            "At even positions follow suit, at odd positions change suit.",
            "2nd 4th 6th etc card is the same suit as the one before, 3rd 5th 7th etc is a different suit",
            "A card in an even place must have the suit of the previous card, and a card in an odd "
            "place must "
            "not. I count the starter as place one.",
        ],
    ),
    (
        place(lambda n, c: (n + c.rank) % 3 != 0),
        [
            "value plus position is never a multiple of 3",
            "(pos + rank) mod 3 is 1 or 2",
            "Add the card's value to its place in the line (starter = 1). If the result divides by three the "
            "card is wrong, and if it doesn't the card is right.",
        ],
    ),
    # Further back
    (
        back(lambda q, p, c: c.suit != q.suit),
        [
            "not the same suit as the card before last",
            "Suit must differ from that of the second-to-last card.",
            "Skip the last card and look at the one before it: yours has to be of another suit than "
            "that one. "
            "The last card itself doesn't matter.",
        ],
    ),
    (
        back(lambda q, p, c: (q.rank + p.rank + c.rank) % 2 == 1),
        [
            "your card and the two before it add up to an odd number",
            "Any three consecutive cards have an odd total.",
            "Take the last two accepted cards together with the new one; the three values must sum to "
            "something"
            " odd. While there is only the starter, anything goes.",
        ],
    ),
    (
        back(lambda q, p, c: not odd(q) == odd(p) == odd(c)),
        [
            "never 3 odds in a row or 3 evens in a row",
            "At most two consecutive cards of the same parity.",
            "If the last two cards are both odd you must play even, and if they are both even you must play "
            "odd; when they are mixed, play what you like.",
        ],
    ),
    (
        back(lambda q, p, c: red(c) if red(q) == red(p) else black(c)),
        [
            "if the last 2 are the same colour play red, if there different play black",
            "Last two cards alike in colour: red. Unlike: black.",
            "Compare the colours of the two most recent correct cards. When they agree (both red or "
            "both black)"
            " a red card is needed, and when they disagree a black one.",
        ],
    ),
    (
        lambda line, c: len(line) < 3 or odd(c) == odd(line[-3]),
        [
            "same parity as the card three back",
            "card n and card n-3 are both odd or both even",
            "Your card copies the parity of the card three places before it, odd for odd and even for "
            "even. If "
            "the line is too short for that, any card is right.",
        ],
    ),
    # The whole line
    (
        lambda line, c: sum(x.rank == c.rank for x in line) < 2,
        [
            "each number can only be in the line twice",
            "No rank may appear three times in the main line.",
            "A value can be used at most two times in the whole line, starter included; so once there "
            "are two "
            "sevens, for example, a third seven is wrong.",
        ],
    ),
    (
        lambda line, c: (sum(x.rank for x in line) + c.rank) % 3 != 0,
        [
            "the running total including your card must never be a multiple of 3",
            "Sum of the whole line plus the new card is not divisible by three.",
            "Keep a total of all the right cards from the starter on. After your card is added, that "
            "total must"
            " leave a remainder of 1 or 2 on division by 3.",
        ],
    ),
    (
        lambda line, c: red(c) != red(line[0]),
        [
            "opposite colour to the starter",
            "it cant be the same colour as the very first card",
            "Only the first card of the line matters: if it is red everything after it must be black, "
            "and if it"
            " is black everything after it must be red.",
        ],
    ),
    (
        lambda line, c: not face(c) or sum(map(face, line)) < 3,
        [
            "max 3 picture cards in the whole line",
            "Once the line holds three court cards, no more courts.",
            "The main line may never contain more than three face cards altogether (the starter counts "
            "if it is"
            " one). Number cards are always accepted.",
        ],
    ),
]

JEWELS = [
    # Words
    (
        "words",
        lambda w: prime(len(w)),
        [
            "prime number of letters",
            "The length of the word is a prime.",
            "Count the letters and you should get a prime (2, 3, 5, 7, 11 and so on); which letters "
            "they are is"
            " beside the point.",
        ],
    ),
    (
        "words",
        lambda w: w[0] < w[-1],
        [
            "first letter is earlier in the alphabet than the last letter",
            "word[0] < word[-1]",
            "The last letter comes later in the alphabet than the first one. If the word begins and "
            "ends with "
            "the same letter it is not a jewel.",
        ],
    ),
    (
        "words",
        lambda w: vowels(w) == 2,
        [
            "exactly 2 vowles",
            "Two vowels, no more and no fewer.",
            "The word contains precisely two vowels, where a repeated vowel is counted each time it "
            "appears and"
            " y is not treated as a vowel.",
        ],
    ),
    (
        "words",
        lambda w: len(set(w)) == len(w),
        [
            "all the letters are diffrent",
            "Isograms: no letter used twice.",
            "No letter occurs more than once in the word, whether side by side or far apart; in other words, "
            "its letters are all distinct.",
        ],
    ),
    (
        "words",
        lambda w: "r" in w and "e" not in w,
        [
            "has an r but no e",
            "Word must contain letter R and must not contain letter E",
            "There has to be an R somewhere in it, and there mustn't be an E anywhere. A word with both"
            " letters"
            " is sand, as is one with neither.",
        ],
    ),
    (
        "words",
        lambda w: w[-1] in VOWELS,
        [
            "ends on a vowel",
            "the last letter is a e i o or u",
            "A word is a jewel when its final letter is a vowel (y doesn't count as one); words that finish "
            "with a consonant are sand.",
        ],
    ),
    (
        "words",
        lambda w: len(w) % 3 == 0,
        [
            "how many letters is in the 3 times table",
            "len(word) % 3 == 0",
            "The number of letters is a multiple of three, so words of three, six, nine or twelve "
            "letters and "
            "so on, however they are spelt.",
        ],
    ),
    (
        "words",
        lambda w: w[0] <= "m",
        [
            "starts with a letter from A to M",
            "Initial in the first half of the alphabet.",
            "The word begins with one of the first thirteen letters of the alphabet, i.e. A to M inclusive. "
            "Anything starting with N or later is out.",
        ],
    ),
    (
        "words",
        lambda w: len(w) > 1 and w[1] in VOWELS,
        [
            "2nd letter is a vowel",
            "In second place of the word there is a vowel",
            "Look only at the second letter: it has to be a, e, i, o or u. The rest of the word can be "
            "anything.",
        ],
    ),
    (
        "words",
        lambda w: len(w) - vowels(w) > 2 * vowels(w),
        [
            "more than twice as many consonants as vowels",
            "consonants > 2 * vowels",
            "The number of consonants is greater than double the number of vowels (exactly double is not "
            "enough), with y counted as a consonant.",
        ],
    ),
    (
        "words",
        lambda w: any(a in VOWELS and b in VOWELS for a, b in itertools.pairwise(w)),
        [
            "two vowels next to each other",
            "somewhere a vowel comes straight after a vowel",
            "The word has a pair of adjacent vowels in it, as in boat or moon; they can be the same vowel or "
            "different ones.",
        ],
    ),
    (
        "words",
        lambda w: 4 <= len(w) <= 6,
        [
            "4 5 or 6 letters",
            "Length between four and six.",
            "It has at least four letters and at most six. Words of three letters or fewer are too "
            "short, and "
            "seven or more is too long.",
        ],
    ),
    (
        "words",
        lambda w: w[0] not in VOWELS and w[-1] not in VOWELS,
        [
            "consonant at both ends",
            "it doesnt start with a vowel and it doesnt end with one",
            "Both the first letter and the last letter are consonants (not necessarily the same one), and I "
            "count y as a consonant.",
        ],
    ),
    (
        "words",
        lambda w: w.count("a") == 1,
        [
            "just one A in it",
            "The letter a appears exactly once.",
            "There is one and only one letter A in the word; having none is wrong, and having two or more is "
            "wrong as well.",
        ],
    ),
    (
        "words",
        lambda w: "s" in w or "t" in w,
        [
            "its got an s or a t in",
            "Contains S and/or T.",
            "At least one of the letters S and T appears in the spelling. It makes no difference where, and "
            "having both is fine too.",
        ],
    ),
    (
        "words",
        lambda w: len(w) % 2 == 1 and "o" in w,
        [
            "odd length with an o",
            "has a letter O and an odd amount of letters",
            "Two conditions must hold together: the word has an odd number of letters, and at least one of "
            "those letters is an O.",
        ],
    ),
    (
        "words",
        lambda w: any(a == b for a, b in itertools.pairwise(w)),
        [
            "has a dubble letter",
            "Same letter twice in succession.",
            "Some letter is immediately repeated, like the t in kettle. A letter that comes back later "
            "on with "
            "others in between is not enough.",
        ],
    ),
    (
        "words",
        lambda w: "i" not in w and "u" not in w,
        [
            "no i and no u",
            "Words without the letters I or U.",
            "The word is spelt using neither I nor U; a single appearance of either letter is enough to"
            " make it"
            " sand.",
        ],
    ),
    (
        "words",
        lambda w: vowels(w) % 2 == 1,
        [
            "odd number of vowels",
            "The quantity of vowels is not even",
            "Count the vowels (a, e, i, o, u), including any repeats. If the count is odd it's a jewel,"
            " and if "
            "it is even it's sand.",
        ],
    ),
    (
        "words",
        lambda w: w[0] in w[1:],
        [
            "the first letter comes again later",
            "Its initial occurs at least twice in the word.",
            "Whatever letter the word starts with must show up at least once more in it, either in the "
            "middle "
            "or at the end.",
        ],
    ),
    (
        "words",
        lambda w: len(w) > 5 or w[0] == "b",
        [
            "starts with b or is longer than 5 letters",
            "6+ letters, or any B word",
            "Words of six or more letters are always accepted; a shorter word is accepted only if its first "
            "letter is B.",
        ],
    ),
    (
        "words",
        lambda w: w.endswith(("er", "le")),
        [
            "ends in er or le",
            "Final two letters: -ER or -LE.",
            'The word finishes with either "er" or "le", as tiger and table do. Having those letters '
            "elsewhere in the word is no use.",
        ],
    ),
    (
        "words",
        lambda w: len(set(w) & set(VOWELS)) >= 3,
        [
            "at least three different vowels",
            "uses 3 or more of the five vowels",
            "It must contain three or more distinct vowels. Repeats are not counted, so banana fails, "
            "because "
            "it only has the one kind.",
        ],
    ),
    (
        "words",
        lambda w: len(w) > 1 and w[0] not in VOWELS and w[1] not in VOWELS,
        [
            "begins with two consonants",
            "first and second letter are both consonents",
            "The first two letters are both consonants, that is, neither of them is a, e, i, o or u. What "
            "follows doesn't matter.",
        ],
    ),
    (
        "words",
        lambda w: list(w) == sorted(w),
        [
            "the letters are in abc order, doubles allowed",
            "Letters never go backwards in the alphabet.",
            "Read from left to right, every letter is the same as or alphabetically later than the one "
            "before, "
            "so sorting the letters leaves the word unchanged.",
        ],
    ),
    (
        "words",
        lambda w: 2 * vowels(w) == len(w),
        [
            "same amount of vowels and consonants",
            "Exactly half of the letters are vowels.",
            "The vowels and the consonants are equal in number (y being a consonant); they do not have to "
            "alternate or be in any special order.",
        ],
    ),
    (
        "words",
        lambda w: "n" in w and w[0] != "n",
        [
            "has an n but doesnt start with n",
            "Contains N; first letter is not N.",
            "The letter N must be in the word, but the word may not begin with it. Words with no N at "
            "all are "
            "rejected too.",
        ],
    ),
    (
        "words",
        lambda w: len(w) < 5 and w[-1] != "e",
        [
            "under 5 letters and not ending in e",
            "Maximum four letters, and the last one cannot be E",
            "I keep short words, by which I mean four letters or fewer, except for those that end in E,"
            " which I"
            " throw away with the long ones.",
        ],
    ),
    # Numbers
    (
        "numbers",
        lambda n: n % 7 == 3,
        [
            "n ≡ 3 (mod 7)",
            "remainder 3 when you share it by 7",
            "The number leaves a remainder of three on division by seven, so the sequence runs 3, 10, 17, 24 "
            "and carries on in sevens.",
        ],
    ),
    (
        "numbers",
        lambda n: sum(digits(n)) == 10,
        [
            "the digits add up to ten",
            "Digit sum = 10.",
            "Add all the digits together, just once, and you get exactly 10; for example 46 and 307 "
            "work, but "
            "47 does not.",
        ],
    ),
    (
        "numbers",
        lambda n: prime(sum(digits(n))),
        [
            "digit sum is prime",
            "When you sum the digits, result is a prime number",
            "The total of its digits has to be prime. The number itself need not be prime: 25 is a "
            "jewel since "
            "2 + 5 is 7.",
        ],
    ),
    (
        "numbers",
        lambda n: n % 4 == 0 and n % 3 != 0,
        [
            "in the 4 times table but not the 3 times table",
            "Divisible by four, not by three.",
            "It is a multiple of 4 that is not also a multiple of 3, which means that 8 and 16 are in "
            "while 12 "
            "and 24 are out.",
        ],
    ),
    (
        "numbers",
        lambda n: square(n + 1),
        [
            "one less than a square number",
            "n+1 is a perfect square",
            "If you add one to the number you get a perfect square; thus 0, 3, 8, 15, 24 and so on are the "
            "jewels.",
        ],
    ),
    (
        "numbers",
        lambda n: all(d % 2 for d in digits(n)),
        [
            "every digit is odd",
            "no even digits allowed",
            "The number is written using only the digits 1, 3, 5, 7 and 9. One even digit anywhere (zero is "
            "even) spoils it.",
        ],
    ),
    (
        "numbers",
        lambda n: str(n) == str(n)[::-1],
        [
            "its the same backwards",
            "Palindromic numbers.",
            "Reversing the digits gives the very same number, as with 44 or 272. Single-digit numbers count, "
            "since they read the same both ways.",
        ],
    ),
    (
        "numbers",
        lambda n: 250 < n < 600,
        [
            "more than 250 and less than 600",
            "250 < x < 600",
            "The number is above 250 but below 600, the two ends being excluded, so 251 is the smallest"
            " jewel "
            "and 599 the largest.",
        ],
    ),
    (
        "numbers",
        lambda n: n > 0 and 360 % n == 0,
        [
            "factors of 360",
            "it goes into 360 with nothing left over",
            "The number is a divisor of 360, i.e. 360 divided by it is a whole number. Both 1 and 360 itself "
            "are included.",
        ],
    ),
    (
        "numbers",
        lambda n: digits(n)[0] > n % 10,
        [
            "first digit bigger than last digit",
            "The units digit is less than the leading digit.",
            "Compare the two ends of the number: the first digit must be strictly greater than the last. "
            "One-digit numbers therefore fail.",
        ],
    ),
    (
        "numbers",
        lambda n: 4 in digits(n) and n % 2 == 1,
        [
            "odd with a 4 in it",
            "Odd numbers containing the digit four.",
            "The number has to be odd, and at least one of its digits has to be a 4, such as 41 or 439. Even "
            "numbers never qualify.",
        ],
    ),
    (
        "numbers",
        lambda n: n % 10 in (2, 7),
        [
            "ends in 2 or 7",
            "two more than a multiple of five, starting at 2",
            "Its units digit is either two or seven; equivalently, it leaves remainder 2 when it is "
            "divided by "
            "5.",
        ],
    ),
    (
        "numbers",
        lambda n: prime(n) and n > 50,
        [
            "primes over 50",
            "Must be prime and also superior to fifty",
            "A jewel is a prime number (its only factors are 1 and itself) that is greater than fifty. "
            "Smaller "
            "primes are sand.",
        ],
    ),
    (
        "numbers",
        lambda n: len(set(str(n))) < len(str(n)),
        [
            "some digit appears more than once",
            "the digits arent all different",
            "At least two of its digits are the same, and they need not be next to one another, so both"
            " 33 and "
            "505 are accepted.",
        ],
    ),
    (
        "numbers",
        lambda n: n % 6 == 0 or n % 11 == 0,
        [
            "multiples of 6 or of 11",
            "n % 6 == 0 || n % 11 == 0",
            "It is divisible by six or divisible by eleven. This is an inclusive or, so a number like "
            "66 that "
            "is both is still a jewel.",
        ],
    ),
    (
        "numbers",
        lambda n: (n % 2 == 0) != (n % 5 == 0),
        [
            "even or a multiple of 5 but not both",
            "Divisible by exactly one of 2 and 5.",
            "Either 2 divides it or 5 divides it, but never the two together, so all the multiples of "
            "ten are "
            "rejected.",
        ],
    ),
    (
        "numbers",
        lambda n: n in (1, 2, 4, 8, 16, 32, 64, 128, 256, 512),
        [
            "powers of 2 including 1",
            "start at 1 and keep doubling",
            "The number is a power of two, that is, one of 1, 2, 4, 8, 16, 32, 64, 128, 256 and 512. "
            "Other even"
            " numbers are sand.",
        ],
    ),
    (
        "numbers",
        lambda n: 10 <= n <= 99 and n % 2 == 0,
        [
            "even 2 digit numbers",
            "Two digits; divisible by two.",
            "It must be even and have exactly two digits, in other words an even number from 10 up to and "
            "including 98.",
        ],
    ),
    (
        "numbers",
        lambda n: max(digits(n)) <= 5,
        [
            "no digit bigger than 5",
            "All digits are below six.",
            "Each of its digits is at most five; so if you can see a 6, 7, 8 or 9 anywhere in the "
            "number, it is"
            " sand.",
        ],
    ),
    (
        "numbers",
        lambda n: n // 10 % 10 % 2 == 1,
        [
            "the tens digit is odd",
            "theres a 1 3 5 7 or 9 in the tens column",
            "Look at the digit in the tens place, second from the right. It must be odd. Numbers under "
            "ten have"
            " zero tens and so they fail.",
        ],
    ),
    (
        "numbers",
        lambda n: all(a < b for a, b in zip(str(n), str(n)[1:], strict=False)),
        [
            "each digit is bigger than the one before it",
            "Digits strictly increasing.",
            "Going from left to right the digits keep getting larger, with no ties, as in 147. A number with "
            "only one digit passes automatically.",
        ],
    ),
    (
        "numbers",
        lambda n: n < 20 or n > 900,
        [
            "under 20 or over 900",
            "Anything outside 20 to 900 inclusive.",
            "The number is either less than twenty or greater than nine hundred; everything from 20 to 900 "
            "inclusive is rejected.",
        ],
    ),
    (
        "numbers",
        lambda n: square(8 * n + 1),
        [
            "triangular numbers (0 counts)",
            "triangle numbers, 0 1 3 6 10 15 and so on",
            "It is a triangular number, meaning the sum 1 + 2 + ... + k for some k. I include zero, and"
            " then 1,"
            " 3, 6, 10 and the rest.",
        ],
    ),
    (
        "numbers",
        lambda n: sum(digits(n)) % 2 == 0 and n >= 100,
        [
            "at least 100 with an even digit sum",
            "its 100 or more and the digits add to an even number",
            "The number must be no smaller than one hundred and the sum of its digits must be even. "
            "Whether the"
            " number itself is even is irrelevant.",
        ],
    ),
    (
        "numbers",
        lambda n: 0 not in digits(n),
        [
            "theres no zeros in it",
            "Written without the digit 0.",
            "None of the digits is a nought, so 7 and 123 are jewels whereas 40 and 105 are not. We "
            "don't write"
            " leading zeros.",
        ],
    ),
    (
        "numbers",
        lambda n: gcd(n, 6) == 1,
        [
            "coprime to 6",
            "odd and not in the three times table",
            "Neither 2 nor 3 divides the number; another way to say it is that the remainder on "
            "dividing by six"
            " is 1 or 5.",
        ],
    ),
    (
        "numbers",
        lambda n: square(n) or round(n ** (1 / 3)) ** 3 == n,
        [
            "squares and cubes",
            "Is a perfect square or a perfect cube",
            "It is either a square number, like 49, or a cube number, like 27. Being both, as 64 is, does no "
            "harm.",
        ],
    ),
    (
        "numbers",
        lambda n: n % 3 == 0 if n < 100 else n % 2 == 0,
        [
            "below 100 it has to be a multiple of 3, otherwise it has to be even",
            "0-99: multiples of three. 100+: evens.",
            "There are two cases. A number less than a hundred must be divisible by three, and a number of a "
            "hundred or more must be divisible by two.",
        ],
    ),
    # Triples
    (
        "triples",
        lambda t: t[0] + t[1] == t[2],
        [
            "the first two add up to the third",
            "a + b == c",
            "The last number is the sum of the other two, as in 4, 9, 13. The order matters: the total "
            "has to "
            "come at the end.",
        ],
    ),
    (
        "triples",
        lambda t: t[0] > t[1] > t[2],
        [
            "each one is smaller then the one before",
            "Strictly decreasing.",
            "The numbers go down from left to right, with no ties; that is, the first is bigger than "
            "the second"
            " and the second is bigger than the third.",
        ],
    ),
    (
        "triples",
        lambda t: sum(t) % 5 == 0,
        [
            "total is in the 5 times table",
            "The sum of the three numbers is divisible by five.",
            "Add up all three and the answer must be a multiple of 5 (so it ends in 0 or 5). Their "
            "order makes "
            "no difference.",
        ],
    ),
    (
        "triples",
        lambda t: t[1] > t[0] and t[1] > t[2],
        [
            "the middle one is bigger than both the others",
            "a < b and b > c",
            "The second number is strictly the largest, so the triple goes up and then comes down. How the "
            "first and third compare is not important.",
        ],
    ),
    (
        "triples",
        lambda t: sum(x % 2 for x in t) == 1,
        [
            "exactly one odd number",
            "two evens and an odd in any order",
            "Just one of the three numbers is odd and the other two are even; the odd one may stand in "
            "any of "
            "the three places.",
        ],
    ),
    (
        "triples",
        lambda t: t[1] - t[0] == t[2] - t[1],
        [
            "b - a = c - b",
            "The middle number is the mean of the outer two.",
            "They form an arithmetic progression in the order given, i.e. the step from first to second"
            " equals "
            "the step from second to third. The step may be negative or zero.",
        ],
    ),
    (
        "triples",
        lambda t: len(set(t)) == 3,
        [
            "all 3 are diffrent",
            "No number is repeated.",
            "The three numbers are distinct from one another; if any two of them are equal, even the "
            "first and "
            "the last, it is sand.",
        ],
    ),
    (
        "triples",
        lambda t: max(t) - min(t) <= 6,
        [
            "range is 6 or less",
            "max - min <= 6",
            "The biggest and the smallest of the three differ by no more than six, wherever they stand. A "
            "difference of exactly six is allowed.",
        ],
    ),
    (
        "triples",
        lambda t: any(map(prime, t)),
        [
            "at least one prime",
            "Between the three numbers there must exist some prime",
            "One or more of the numbers is prime (1 isn't), so the only triples rejected are those with no "
            "primes in them at all.",
        ],
    ),
    (
        "triples",
        lambda t: t[0] * t[1] * t[2] % 2 == 1,
        [
            "there all odd",
            "Product of the three is odd.",
            "Every one of the three numbers is odd, which is the same as saying that you get an odd "
            "answer when"
            " you multiply them together.",
        ],
    ),
    (
        "triples",
        lambda t: sum(t) > 45,
        [
            "they add to more than 45",
            "Mean above 15.",
            "The sum of the three numbers is greater than forty-five; a total of 46 is the least that "
            "will do, "
            "and 45 itself fails.",
        ],
    ),
    (
        "triples",
        lambda t: t[2] % t[0] == 0,
        [
            "the last is a multiple of the first",
            "First number divides third number.",
            "The first number goes exactly into the third, leaving no remainder (they may be equal). You can "
            "ignore the one in the middle.",
        ],
    ),
    (
        "triples",
        lambda t: 2 * max(t) < sum(t),
        [
            "the two smallest add up to more than the biggest",
            "Each number is less than the sum of the other two.",
            "They could be the sides of a proper triangle: any two of them together must come to "
            "strictly more "
            "than the remaining one.",
        ],
    ),
    (
        "triples",
        lambda t: gcd(gcd(t[0], t[1]), t[2]) > 1,
        [
            "HCF of all three is more than 1",
            "gcd(a, b, c) != 1",
            "All three numbers share a common factor greater than one, as 6, 15 and 21 share 3. It "
            "isn't enough"
            " for only two of them to share it.",
        ],
    ),
    (
        "triples",
        lambda t: t[0] % 2 == t[2] % 2,
        [
            "first and last are both odd or both even",
            "The outer numbers have the same parity.",
            "The first number plus the third number is even, so those two match in parity; the second number "
            "can be whatever you like.",
        ],
    ),
    (
        "triples",
        lambda t: min(t) >= 8,
        [
            "none of them is under 8",
            "Smallest number at least eight.",
            "All three numbers have to be eight or more. If even one of them is seven or lower, the whole "
            "triple is rejected.",
        ],
    ),
    (
        "triples",
        lambda t: len(set(t)) == 2,
        [
            "two are the same and one is different",
            "Exactly two of the numbers are equal.",
            "The triple contains a pair but not three of a kind, e.g. 5, 9, 5; the matching numbers "
            "need not be"
            " side by side.",
        ],
    ),
    (
        "triples",
        lambda t: t[0] > t[1] + t[2],
        [
            "the first is more than the other two put together",
            "x > y + z",
            "Add the second and third numbers; the first number must be larger than that total. If it only "
            "equals the total, that's sand.",
        ],
    ),
    (
        "triples",
        lambda t: t[0] * t[1] > 10 * t[2],
        [
            "first times second is more than ten times the third",
            "a*b > 10*c",
            "The product of the first two numbers exceeds ten times the last number, so 7, 8, 5 is a jewel "
            "because 56 is more than 50.",
        ],
    ),
    (
        "triples",
        lambda t: not any(x % 3 == 0 for x in t),
        [
            "no multiples of 3",
            "None from the three numbers can be divided exactly by three",
            "Not one of the numbers is in the three times table. Their sum may be, that doesn't matter;"
            " I only "
            "check them one at a time.",
        ],
    ),
    (
        "triples",
        lambda t: t[0] <= t[1] <= t[2],
        [
            "they never go down",
            "Non-decreasing order.",
            "Each number is at least as big as the one to its left, i.e. ascending order with repeats "
            "permitted, such as 3, 3, 8.",
        ],
    ),
    (
        "triples",
        lambda t: sum(x > 20 for x in t) >= 2,
        [
            "at least 2 of them are over 20",
            "At most one number is twenty or less.",
            "Two or all three of the numbers must be greater than twenty (20 itself doesn't count), and it "
            "doesn't matter which ones.",
        ],
    ),
    (
        "triples",
        lambda t: t[0] % 2 == 0 and t[2] < 10,
        [
            "starts with an even number and ends with a number under 10",
            "First: even. Third: one digit.",
            "The first number must be even and the last must be less than ten, that is, from 1 to 9. "
            "There is "
            "no condition on the middle one.",
        ],
    ),
    (
        "triples",
        lambda t: prime(sum(t)),
        [
            "they add up to a prime",
            "isPrime(a+b+c)",
            "The total of the triple is a prime number. The three numbers themselves needn't be prime; "
            "4, 6, 9 "
            "works as it makes 19.",
        ],
    ),
    (
        "triples",
        lambda t: abs(t[0] - t[1]) < abs(t[1] - t[2]),
        [
            "the second gap is bigger than the first gap",
            "|a-b| < |b-c|",
            "The difference between the first two numbers is smaller than the difference between the "
            "last two, "
            "ignoring signs; equal gaps are not accepted.",
        ],
    ),
    (
        "triples",
        lambda t: t[2] < t[0] and t[2] < t[1],
        [
            "last number is less than both of the others",
            "Smallest at the end, no ties for smallest.",
            "The third number is the lowest, strictly below the first and strictly below the second. "
            "Those two "
            "can be in either order.",
        ],
    ),
    (
        "triples",
        lambda t: sum(map(square, t)) == 1,
        [
            "exactly one of them is a square number",
            "One perfect square, two non-squares.",
            "One of the three, and only one, is a perfect square (1, 4, 9, 16 or 25). Triples with two "
            "squares,"
            " three or none are sand.",
        ],
    ),
    # Things
    (
        "things",
        lambda x: x.has("animal") and not x.has("legs"),
        [
            "animals with no legs",
            "Legless animals.",
            "It has to be an animal, and one that does not have legs. Something without legs that isn't an "
            "animal doesn't count.",
        ],
    ),
    (
        "things",
        lambda x: x.has("metal") or x.has("glass"),
        [
            "made of metal or glass",
            "metal stuff and glass stuff",
            "The thing is made of metal or made of glass; either material will do, and if it has both that's "
            "fine as well.",
        ],
    ),
    (
        "things",
        lambda x: x.has("round") and x.has("edible"),
        [
            "round things you can eat",
            "It is edible and has round shape",
            "A jewel must be both round and edible. Round things that you can't eat are sand, and so "
            "are edible"
            " things of other shapes.",
        ],
    ),
    (
        "things",
        lambda x: x.has("flies") and not x.has("bird"),
        [
            "it flys but its not a bird",
            "Fliers, birds excepted.",
            "Anything that can fly is accepted, living or not, with the one exception that birds are always "
            "turned down.",
        ],
    ),
    (
        "things",
        lambda x: x.has("kitchen") and not x.has("electric"),
        [
            "kitchen things that arent electric",
            "Found in a kitchen; non-electrical.",
            "You would find it in the kitchen and it doesn't run on electricity. Both parts are needed, so "
            "electric kitchen things are rejected.",
        ],
    ),
    (
        "things",
        lambda x: x.has("small") and x.has("man-made"),
        [
            "man made and fits in your hand",
            "Made by people and small enough to hold in one hand.",
            "The object is man-made (that is, not natural) and it is small, by which I mean that it "
            "fits in a "
            "hand.",
        ],
    ),
    (
        "things",
        lambda x: x.has("big") and x.has("alive"),
        [
            "alive and bigger than a person",
            "living things larger than a human",
            "It must be a living thing, plant or animal makes no difference, and it must also be bigger"
            " than a "
            "person.",
        ],
    ),
    (
        "things",
        lambda x: x.has("wheels") or x.has("wings"),
        [
            "has wheels or wings",
            "wheels || wings",
            "It needs to have wheels or to have wings, or both. If it has neither of them then it is sand.",
        ],
    ),
    (
        "things",
        lambda x: not x.has("alive"),
        [
            "nothing thats alive",
            "Non-living things only.",
            "The thing is not alive. All living things are rejected and everything else is accepted, "
            "whatever "
            "its size or colour.",
        ],
    ),
    (
        "things",
        lambda x: x.has("fruit") and not x.has("red"),
        [
            "fruit but not red ones",
            "Any fruit whose colour is not red",
            "I collect fruit of every colour other than red; so it must be a fruit, and it must not be a red "
            "one.",
        ],
    ),
    (
        "things",
        lambda x: x.has("lays-eggs") and x.has("swims"),
        [
            "swims and lays eggs",
            "Egg-layers that can swim.",
            "It is something that lays eggs and is also able to swim. Doing only one of the two is not "
            "sufficient.",
        ],
    ),
    (
        "things",
        lambda x: x.has("handle"),
        [
            "its got a handel",
            "Our treasurer only buys things with handles",
            "The thing has a handle. What it is made of and what it is used for are irrelevant; no "
            "handle, no "
            "jewel.",
        ],
    ),
    (
        "things",
        lambda x: x.has("tool") and x.has("sharp"),
        [
            "sharp tools",
            "a tool, and it has to be sharp",
            "Only tools are accepted, and among tools only the sharp ones; a sharp thing that is not a "
            "tool is "
            "still sand.",
        ],
    ),
    (
        "things",
        lambda x: x.has("mammal") and not x.has("pet"),
        [
            "mammals that arent pets",
            "Is mammal but is not kept as pet",
            "It should be a mammal, though not one that people keep as a pet. Pets are refused, and so is "
            "anything that isn't a mammal.",
        ],
    ),
    (
        "things",
        lambda x: x.has("green") or x.has("yellow"),
        [
            "green or yellow things",
            "Colour: yellow or green.",
            "The thing is either green or yellow in colour. It can be any kind of thing at all, since "
            "only the "
            "colour is checked.",
        ],
    ),
    (
        "things",
        lambda x: x.has("wood") and not x.has("furniture"),
        [
            "wooden but not furniture",
            "made from wood, excluding pieces of furniture",
            "Everything made of wood is a jewel unless it is furniture, in which case it is sand, like "
            "all the "
            "things that are not wooden.",
        ],
    ),
    (
        "things",
        lambda x: x.has("light") or x.has("hot"),
        [
            "its hot or it gives off light",
            "Things that give light, plus hot things.",
            "To qualify it must give out light or be hot. It does not have to do both, one of them is "
            "plenty.",
        ],
    ),
    (
        "things",
        lambda x: x.has("fur") and x.has("tail"),
        [
            "furry with a tail",
            "Has both fur and tail.",
            "It has fur and it has a tail as well; something with a tail but no fur, or fur but no tail, is "
            "rejected.",
        ],
    ),
    (
        "things",
        lambda x: x.has("vehicle") and not x.has("wheels"),
        [
            "vehicles without wheels",
            "a vehical that hasnt got wheels",
            "The thing is a vehicle, but it has no wheels. How it gets about instead is of no "
            "importance to the"
            " rule.",
        ],
    ),
    (
        "things",
        lambda x: not x.has("animal") and not x.has("plant"),
        [
            "neither animal nor plant",
            "no animals no plants everything else is ok",
            "Animals are sand and plants are sand; whatever belongs to neither of those two groups is a"
            " jewel.",
        ],
    ),
    (
        "things",
        lambda x: x.has("farm") and x.has("four-legs"),
        [
            "found on a farm and has 4 legs",
            "Four-legged things seen on farms.",
            "It is something you would find on a farm, and it has four legs (so two legs, or none at "
            "all, won't"
            " do).",
        ],
    ),
    (
        "things",
        lambda x: x.has("soft") != x.has("white"),
        [
            "soft or white but not both",
            "white XOR soft",
            "Exactly one of the following is true of it: it is soft; it is white. Things that are both fail, "
            "and things that are neither fail.",
        ],
    ),
    (
        "things",
        lambda x: x.has("food") and not x.has("sweet"),
        [
            "food that isnt sweet",
            "All foods apart from sweet ones.",
            "It must be a food and it must not taste sweet. Sweet foods are rejected along with "
            "everything that"
            " isn't food.",
        ],
    ),
    (
        "things",
        lambda x: x.has("toy") or x.has("instrument"),
        [
            "toys and musical instruments",
            "Either it is toy or it is music instrument",
            "Two kinds of thing are accepted, namely toys and musical instruments; it only has to be "
            "one kind "
            "or the other.",
        ],
    ),
    (
        "things",
        lambda x: x.has("floats") and x.has("man-made"),
        [
            "man-made things that float",
            "it floats and people made it",
            "The thing floats, and it is also man-made, so natural things are sand even when they float "
            "perfectly well.",
        ],
    ),
    (
        "things",
        lambda x: x.has("container") and not x.has("plastic"),
        [
            "containers but not plastic ones",
            "Container, any material except plastic.",
            "It is a container of some sort that is not made of plastic; every other material is acceptable, "
            "and size doesn't come into it.",
        ],
    ),
    (
        "things",
        lambda x: x.has("school") or x.has("garden"),
        [
            "you find it at school or in the garden",
            "Garden things; school things.",
            "It can be found in a school or it can be found in a garden. Something that turns up in "
            "both places"
            " is a jewel too.",
        ],
    ),
]

DOUBTFUL = [
    # Cards: players, hands, wrong cards, the table
    ("cards", "play the highest card in your hand"),
    ("cards", "same suit as the last card that got rejected"),
    ("cards", "year 7s play red and year 8s play black"),
    ("cards", "You must follow suit if you are able to."),
    ("cards", "higher than the card the person on your left is holding"),
    ("cards", "its right if you say the number out loud"),
    ("cards", "Black cards are to be laid with the left hand."),
    ("cards", "after two wrong cards in a row any heart goes"),
    ("cards", "the suit you have the most of"),
    ("cards", "a different colour from the one you played on your own last turn"),
    ("cards", "even cards only if you are winning"),
    ("cards", "Lower than the top card of the draw pile."),
    ("cards", "the card has to be put down within five seconds"),
    ("cards", "committee members may play face cards, freshers may not"),
    ("cards", "if you play a seven the next player picks up two"),
    ("cards", "An eight reverses the direction of play."),
    ("cards", "the value equals the number of cards left in your hand"),
    ("cards", "red cards go sideways and black cards go straight"),
    ("cards", "any value that nobody has tried and failed with"),
    ("cards", "The card must match the colour of your jumper"),
    ("cards", "play the card you drew most recently"),
    ("cards", "odd when the dealer is looking"),
    ("cards", "you knock on the table before every spade"),
    ("cards", "has to beat the number on the dice"),
    ("cards", "A king is right only when the player has also a queen in the hand"),
    ("cards", "same colour as the bottom card of the deck"),
    ("cards", "nobody can get two right in a row"),
    ("cards", "the number of wrong cards so far plus one"),
    ("cards", "hearts score double"),
    ("cards", "Whoever played the last club chooses the next suit."),
    ("cards", "a factor of your age"),
    ("cards", "card.owner != previous.owner"),
    (
        "cards",
        "A card is accepted when it is the lowest red card the player holds, that is, when no smaller"
        " heart or diamond remains in their hand.",
    ),
    (
        "cards",
        "Look at the sideline rather than the main line: your card has to be higher than the most "
        "recent mistake, whatever its suit.",
    ),
    ("cards", "black before half past four, red after"),
    ("cards", "two cards at once that add to ten"),
    ("cards", "lower than whatever the next person is going to play"),
    ("cards", "discard a diamond to play a club"),
    ("cards", "The value must be greater than the number of players."),
    ("cards", "you can only play a queen if you ask nicely"),
    # Cards: properties that a card here does not have
    ("cards", "cards with a blue back"),
    ("cards", "only the ones with bent corners"),
    ("cards", "face cards that look to the left"),
    ("cards", "kings with beards"),
    ("cards", "Trumps only."),
    ("cards", "the card has to be from the newer pack"),
    ("cards", "a joker after every red card"),
    ("cards", "royals holding a flower"),
    ("cards", "green cards then yellow cards"),
    ("cards", "The number must rhyme with the last number."),
    ("cards", "lucky numbers of the teacher"),
    ("cards", "prettier than the last card"),
    ("cards", "it must be heavier than the previous card"),
    ("cards", "face down cards are always right"),
    ("cards", "the heart has to be the right way up"),
    ("cards", "whatever would be the best lead in bridge"),
    ("cards", "my favourite suit"),
    ("cards", "A card that has been shuffled twice."),
    # Cards: near words and words of other domains
    ("cards", "only heats and spaces"),
    ("cards", "a cub after a spade"),
    ("cards", "bed cards must be even"),
    ("cards", "the same suet as the last card"),
    ("cards", "play a ring or a queen"),
    ("cards", "no fact cards"),
    ("cards", "oven numbers after black"),
    ("cards", "it has to be a crime"),
    ("cards", "slack then red then slack"),
    ("cards", "Match the collar of the previous card."),
    ("cards", "a tower value than before"),
    ("cards", "shades beat clubs"),
    ("cards", "cards that can swim"),
    ("cards", "alternate mammals and reptiles"),
    ("cards", "red cards made of metal"),
    ("cards", "the middle number of the three is a vowel"),
    ("cards", "an edible card after each king"),
    ("cards", "Spades found in the garden."),
    # Cards: no meaning
    ("cards", "the suit is divisible by the colour"),
    ("cards", "redder than seven"),
    ("cards", "add the hearts to the position and get black"),
    ("cards", "a prime suit"),
    ("cards", "after before the last even then"),
    ("cards", "The square root of clubs."),
    ("cards", "colour + 3"),
    ("cards", "each card alternates with itself"),
    ("cards", "odd spades go into the remainder"),
    ("cards", "if the last card is red then"),
    ("cards", "at least as diamond as the previous one"),
    ("cards", "the difference between the card is even more"),
    ("cards", "Same as the opposite of between."),
    ("cards", "halfway between a queen and red"),
    ("cards", "like last week's rule but with clubs"),
    ("cards", "it depends on the last card"),
    ("cards", "something to do with primes i think"),
    ("cards", "the suits follow a pattern"),
    # Cards: two fair readings
    ("cards", "not red and even"),
    ("cards", "black and odd or a king"),
    ("cards", "even hearts or spades"),
    ("cards", "a club has to have a bigger card next to it"),
    ("cards", "if its red go higher"),
    ("cards", "Change suit unless it is a queen."),
    ("cards", "high cards only"),
    ("cards", "close to the last card"),
    ("cards", "a higher suit than the last one"),
    ("cards", "it has to match the last card"),
    ("cards", "no repeats"),
    ("cards", "one of the colours must be odd and the other even"),
    ("cards", "three reds then some blacks"),
    ("cards", "All the face cards are not allowed after a club or red."),
    ("cards", "not higher or the same colour"),
    ("cards", "Diamonds must be followed by a spade or a heart over five."),
    ("cards", "the cards go in order"),
    ("cards", "the last card or this one is double and red"),
    ("cards", "opposite suit"),
    ("cards", "it's lower when it's even and higher when it's odd"),
    # Cards: the rule contradicts its examples or its restatement
    ("cards", "prime values only, e.g. 3, 7 and 9"),
    ("cards", "Black cards, that is, spades and diamonds."),
    ("cards", "always go higher, so after a 9 you could play a 4"),
    ("cards", "multiples of 4 (4, 8 and 10)"),
    ("cards", "The colour must change each time; in other words red goes on red and black goes on black."),
    ("cards", "less than 6, so a six is fine but a five isnt"),
    ("cards", "Only even values are accepted, such as the two, the eight and the king (which is 13)."),
    ("cards", "no hearts, for example the 5 of hearts is right"),
    (
        "cards",
        "Your card and the last must add up to an even number, i.e. one of them is odd and the other "
        "is even.",
    ),
    ("cards", "follow suit, like a club after a spade"),
    ("cards", "Within two of the previous card: a jack can follow a five."),
    ("cards", "face cards only. jacks queens and kings are all wrong"),
    (
        "cards",
        "After a red card you must play an odd one, so the four of clubs is a good reply to the nine "
        "of hearts.",
    ),
    ("cards", "rank >= 9 (i.e. eight or below)"),
    (
        "cards",
        "Any card from 3 to 8 is right and the others are wrong, which means that sevens are rejected.",
    ),
    ("cards", "never the same value twice running, e.g. 6, 6, 10"),
    ("cards", "The difference is exactly three, for instance 2 then 7 then queen."),
    (
        "cards",
        "Red cards must be odd and black cards even; that is to say, I accept even hearts and odd clubs.",
    ),
    ("cards", "Clubs are never accepted, so the two of clubs is a safe play."),
    ("cards", "square numbers so ace 4 and 8"),
    # Words: sound, sense and the players
    ("words", "has a silent letter"),
    ("words", "words we use in geometry"),
    ("words", "the vowel is a long sound"),
    ("words", "sounds the same as another word"),
    ("words", "Words borrowed from French."),
    ("words", "starts with the same letter as your name"),
    ("words", "has an opposite"),
    ("words", "hard to spell"),
    ("words", "the letters make a different word if you jumble them"),
    ("words", "The stress falls at the end when the word is spoken."),
    ("words", "longer than the word the last person said"),
    ("words", "it has two towels in it"),
    ("words", "ends with a constant"),
    ("words", "has a double litter"),
    ("words", "the vowels are divisible by the first letter"),
    (
        "words",
        "A word is a jewel when it means something pleasant, i.e. you would be glad to be called it; "
        "spelling is irrelevant.",
    ),
    ("words", "the c is soft"),
    ("words", "red letters only"),
    ("words", "is written in capitals on the board"),
    ("words", "begins with the middle of the length"),
    ("words", "two meanings or more"),
    # Words: two readings, or contradicted
    ("words", "long words"),
    ("words", "it has a pair of vowels"),
    ("words", "doesnt start and end with a vowel"),
    ("words", "starts with s or has a t and ends in e"),
    ("words", "the first letter is higher than the last"),
    ("words", "five letters, like apple and banana"),
    ("words", "No letter E, e.g. cat, dog, horse."),
    ("words", "It begins with a vowel, that is to say its first letter is a consonant such as B or T."),
    ("words", "double letters like in paper"),
    ("words", "an even number of letters (3, 5 or 7)"),
    # Numbers: outside arithmetic
    ("numbers", "numbers on the doors in our corridor"),
    ("numbers", "It is the number of a bus that goes to campus."),
    ("numbers", "bigger than the last guess"),
    ("numbers", "someone in the club has it as there birthday"),
    ("numbers", "sounds funny in German"),
    ("numbers", "numbers that look like animals"),
    ("numbers", "a multiple of your shoe size"),
    ("numbers", "interesting numbers"),
    ("numbers", "years when there was a war"),
    ("numbers", "the digits are the same suit"),
    ("numbers", "it is a squire"),
    ("numbers", "pride numbers"),
    ("numbers", "a tractor of 24"),
    ("numbers", "the remainder is divisible"),
    ("numbers", "its digits are between even"),
    ("numbers", "Nobody has asked about it yet."),
    ("numbers", "written in blue"),
    ("numbers", "you can work out its factors in your head"),
    (
        "numbers",
        "The number is accepted if it is a page of our textbook with a diagram on it, whether odd or even.",
    ),
    ("numbers", "heavier than 50"),
    ("numbers", "the sum of its colours is ten"),
    ("numbers", "less than the price of a pizza"),
    ("numbers", "the answer to question 4"),
    ("numbers", "twice as prime as 7"),
    # Numbers: two readings, or contradicted
    ("numbers", "round numbers"),
    ("numbers", "near 500"),
    ("numbers", "odd and over 100 or under 10"),
    ("numbers", "it has a multiple of 3 and 4 in it"),
    ("numbers", "primes such as 2, 13 and 51"),
    ("numbers", "multiples of 8 like 16, 24, 36"),
    ("numbers", "The digits add up to nine, so 45 and 72 are jewels and 81 is not."),
    ("numbers", "Under 200, i.e. it has to be 200 or more."),
    ("numbers", "even numbers (ones ending in 1 3 5 7 or 9)"),
    # Triples: outside arithmetic
    ("triples", "the three numbers are the ages of my cousins"),
    ("triples", "It opens the society's locker."),
    ("triples", "adds up to more than the previous player's triple"),
    ("triples", "the numbers rhyme"),
    ("triples", "you have to say them quickly"),
    ("triples", "the first one is red and the others are black"),
    ("triples", "two of them have wings"),
    ("triples", "they go up in steeps"),
    ("triples", "the muddle number is the largest"),
    ("triples", "the sun of the three is even"),
    ("triples", "the fourth number is the biggest"),
    ("triples", "the first divides the order"),
    ("triples", "Each is the average of odd."),
    ("triples", "they came up in last night's lottery"),
    ("triples", "chosen by three different people"),
    ("triples", "they look nice together"),
    ("triples", "the second number is written bigger on the card"),
    (
        "triples",
        "A triple passes if it is a date on which the club met, read as day, month and year; any "
        "other date is sand.",
    ),
    ("triples", "the gap is between the sum"),
    ("triples", "shirt numbers of players on the same team"),
    ("triples", "a triple that has already been called sand"),
    ("triples", "one of them is the number I am thinking of"),
    ("triples", "a, b and c follow suit"),
    # Triples: two readings, or contradicted
    ("triples", "they are all not even or prime"),
    ("triples", "the numbers are close together"),
    ("triples", "the difference is 4"),
    ("triples", "one is double"),
    ("triples", "first plus second times third is even"),
    ("triples", "going up, like 9, 6, 2"),
    ("triples", "They total 20, for example 5, 7, 9."),
    ("triples", "all even e.g. 4 10 15"),
    ("triples", "All three numbers are different, which is to say that at least two of them are equal."),
    ("triples", "the middle is the smallest, as in 2, 8, 5"),
    # Things: relations and properties that are not columns
    ("things", "anything a pet would run away from"),
    ("things", "things you keep fruit in"),
    ("things", "tools for cutting metal"),
    ("things", "food for pets"),
    ("things", "bigger than a microwave"),
    ("things", "It costs less than five pounds."),
    ("things", "things that live in trees"),
    ("things", "is afraid of water"),
    ("things", "stuff that goes on top of furniture"),
    ("things", "Invented before 1900."),
    ("things", "it used to be alive"),
    ("things", "things that make you cold"),
    ("things", "clothes for the farm"),
    ("things", "has weeds"),
    ("things", "made of mental"),
    ("things", "it lays legs"),
    ("things", "purple and smells nice"),
    ("things", "needed to build a vehicle"),
    (
        "things",
        "A thing is a jewel if an insect would eat it, whether or not a person could; the insects "
        "themselves are sand.",
    ),
    ("things", "divisible by fur"),
    ("things", "shaped like a fish"),
    ("things", "something I have in my bag"),
    ("things", "plants with six legs per wheel"),
    # Things: two readings, or contradicted
    ("things", "light things"),
    ("things", "red fruit or vegetables"),
    ("things", "not soft and white"),
    ("things", "metal and round or sharp"),
    ("things", "black and white animals and birds"),
    ("things", "birds, such as a robin or a bat"),
    ("things", "things with wheels like a bike a bus and a banana"),
    ("things", "It must be alive; in other words, only non-living things are accepted."),
    ("things", "Four-legged animals (dog, cow, snake)."),
    ("things", "no food allowed, so bread is a jewel"),
]
