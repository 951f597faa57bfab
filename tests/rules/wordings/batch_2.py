"""Model-written wordings, each with its meaning, composed without sight of the grammar."""

from math import gcd, isqrt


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


def gap(line, c):
    return abs(c.rank - line[-1].rank)


def prime(n):
    return n > 1 and all(n % d for d in range(2, isqrt(n) + 1))


def square(n):
    return isqrt(n) ** 2 == n


def digits(n):
    return [int(d) for d in str(n)]


def vowels(w):
    return sum(letter in "aeiou" for letter in w)


# (meaning, wordings). c is the card played: c.rank is 1..13, c.suit one of "C", "D", "H", "S".
# line is the list of right cards so far, starter first, never empty; c would be at position len(line) + 1.
CARDS = [
    # The card alone.
    (
        lambda line, c: black(c),
        [
            "its just the black ones",
            "A card is correct if and only if it belongs to a black suit.",
            "Only spades and clubs can be put",
        ],
    ),
    (
        lambda line, c: c.suit != "S",
        [
            "anything but spades!!",
            "Any card may be played provided that it is not a spade.",
            "hearts, clubs, diamonds all work. spades dont",
        ],
    ),
    (
        lambda line, c: odd(c),
        [
            "odds only",
            "The rank of the card must be odd (ace = 1, jack = 11, queen = 12, king = 13).",
            "rank % 2 == 1",
        ],
    ),
    (
        lambda line, c: not face(c),
        [
            "you cant play jacks queens or kings",
            "All cards other than face cards are legal.",
            "Card must be without picture",
        ],
    ),
    (
        lambda line, c: c.rank < 8,
        ["smaller then 8", "Students may play any card from ace through seven.", "7 and under"],
    ),
    (
        lambda line, c: c.rank >= 9,
        [
            "nine or better",
            "Only cards whose rank is at least nine are accepted.",
            "it has to be a 9, 10, J, Q or K",
        ],
    ),
    (
        lambda line, c: prime(c.rank),
        [
            "the number on the card is a prime",
            "Accept a card exactly when its rank is prime, regardless of suit.",
            "2 3 5 7 jack king",
        ],
    ),
    (
        lambda line, c: c.rank % 3 == 0,
        [
            "threes, sixes, nines and queens",
            "The value of card must divide by 3 without rest",
            "rank ≡ 0 (mod 3)",
        ],
    ),
    (
        lambda line, c: red(c) and even(c),
        [
            "has to be red AND even",
            "Only even-numbered hearts and diamonds may be played.",
            "red card with even number",
        ],
    ),
    (
        lambda line, c: black(c) or face(c),
        [
            "black cards or face cards, either one works",
            "A card is legal if it is black, a face card, or both.",
            "if its red it has to be a face card",
        ],
    ),
    (
        lambda line, c: odd(c) if red(c) else even(c),
        [
            "red odds and black evens",
            "Red cards must have an odd rank, whereas black cards must have an even rank.",
            "odd if it's red, even if it's black",
        ],
    ),
    (
        lambda line, c: 3 <= c.rank <= 9,
        ["3 thru 9", "The card's value must lie between three and nine, inclusive.", "3 <= rank <= 9"],
    ),
    (
        lambda line, c: c.suit in "HS",
        [
            "i think hearts and spades",
            "Diamonds and clubs are rejected; all other cards are accepted.",
            "suit is ♥ or ♠",
        ],
    ),
    (
        lambda line, c: c.rank not in (1, 13),
        [
            "no aces no kings",
            "Every card is playable with the exception of aces and kings.",
            "anything from deuce to queen",
        ],
    ),
    (
        lambda line, c: c.suit == "D" or c.rank == 12,
        [
            "a diamond or else any queen",
            "The card must either be a queen or belong to the diamond suit.",
            "all diamonds plus the queens",
        ],
    ),
    (
        lambda line, c: square(c.rank),
        ["Rank is a perfect square.", "only aces 4s and 9s", "the value must be square of some integer"],
    ),
    (
        lambda line, c: c.rank > 7 if red(c) else c.rank <= 7,
        [
            "reds over 7, blacks 7 or less",
            "If the card is red, its rank must exceed seven; if it is black, its rank must not exceed seven.",
            "red 8-K or black A-7",
        ],
    ),
    (
        lambda line, c: c.rank % 4 != 0,
        [
            "no multiples of four",
            "A card is rejected if and only if its rank is divisible by 4.",
            "everything exept 4, 8 and queen",
        ],
    ),
    (
        lambda line, c: red(c) and not face(c),
        [
            "red but not a face card",
            "Only the number cards in hearts and diamonds are correct.",
            "reds, ace to ten",
        ],
    ),
    (
        lambda line, c: c.rank < 4 or c.rank > 10,
        [
            "under 4 or over 10",
            "The rank must be either at most three or at least eleven.",
            "A, 2, 3 and the face cards",
        ],
    ),
    (
        lambda line, c: c.rank % 3 == 1,
        [
            "The rank leaves a remainder of 1 when divided by 3.",
            "value mod 3 is 1",
            "one more than a multiple of three",
        ],
    ),
    (
        lambda line, c: c.rank in (1, 2, 3, 5, 8, 13),
        [
            "Fibonacci ranks",
            "The card's value has to appear in the Fibonacci sequence.",
            "ace, two, three, five, eight or king of any suit",
        ],
    ),
    (
        lambda line, c: black(c) != even(c),
        [
            "black or even but not both",
            "Exactly one of the following must hold: the card is black; the card is even.",
            "black xor even",
        ],
    ),
    (
        lambda line, c: c.suit != "C" and c.rank > 5,
        [
            "bigger than 5 and not a club",
            "Play a six or higher in any suit except clubs.",
            "no clubs, and nothing below 6",
        ],
    ),
    (
        lambda line, c: c.suit != "H" and not (c.suit == "S" and c.rank == 12),
        [
            "no hearts and no queen of spades",
            "Any card is permitted except for the hearts and the queen of spades.",
            "Hearts are out, so is the queen of spades",
        ],
    ),
    (
        lambda line, c: 12 % c.rank == 0,
        [
            "factors of 12",
            "The rank of the card played must be a divisor of twelve.",
            "the number goes into 12 evenly",
        ],
    ),
    (
        lambda line, c: even(c) and not face(c),
        [
            "even cards but no queens",
            "Only 2's, 4's, 6's, 8's and 10's",
            "The card must be an even-valued number card.",
        ],
    ),
    (
        lambda line, c: c.suit != "S" or c.rank <= 6,
        [
            "spades have to be 6 or lower, other suits can be whatever",
            "If a spade is played, its rank must be no greater than six.",
            "all cards except spades above six",
        ],
    ),
    # Also the last card.
    (
        lambda line, c: red(c) != red(line[-1]),
        [
            "it goes red black red black",
            "Each card must differ in color from the card immediately preceding it.",
            "Every time you must change the color",
        ],
    ),
    (
        lambda line, c: c.suit != line[-1].suit,
        [
            "dont play the suit that was just played",
            "No two adjacent cards in the sequence may be of the same suit.",
            "card.suit != prev.suit",
        ],
    ),
    (
        lambda line, c: c.suit == line[-1].suit or c.rank == line[-1].rank,
        [
            "same suit or same number, like in crazy eights",
            "The card played must match the most recently accepted card in either suit or rank.",
            "follow suit or match the rank",
        ],
    ),
    (
        lambda line, c: red(c) == red(line[-1]) or c.rank == line[-1].rank,
        [
            "match the color or the number",
            "A card is legal if it has the same color or the same rank as the previous card.",
            "you can only change color if the number stays the same",
        ],
    ),
    (
        lambda line, c: odd(c) != odd(line[-1]),
        [
            "evens and odds take turns",
            "Successive cards must have ranks of opposite parity.",
            "After odd comes even and after even comes odd",
        ],
    ),
    (
        lambda line, c: c.rank > line[-1].rank,
        [
            "you gotta beat the last number",
            "The ranks must form a strictly increasing sequence.",
            "New card is more big than previous card",
        ],
    ),
    (
        lambda line, c: c.rank <= line[-1].rank,
        [
            "same number or lower",
            "The rank of each card may not exceed that of its predecessor.",
            "never go up",
        ],
    ),
    (
        lambda line, c: gap(line, c) <= 2,
        [
            "stay within 2 of the last card",
            "The absolute difference between consecutive ranks must be at most two.",
            "abs(rank - prev.rank) <= 2",
        ],
    ),
    (
        lambda line, c: gap(line, c) >= 4,
        [
            "jump by 4 or more, up or down",
            "Each card must differ in rank from the preceding card by at least four.",
            "its gotta be more than 3 away from the one before",
        ],
    ),
    (
        lambda line, c: gap(line, c) == 1,
        [
            "one up or one down, no wrapping",
            "The rank must be exactly one greater or one less than the rank of the previous card.",
            "difference with last card is 1",
        ],
    ),
    (
        lambda line, c: (c.rank - line[-1].rank) % 13 in (1, 2, 3),
        [
            "go up 1, 2 or 3, after king it starts over at ace",
            "The card must be one to three ranks higher than the previous card, with ranks wrapping "
            "around from king to ace.",
            "add 1, 2 or 3 mod 13",
        ],
    ),
    (
        lambda line, c: gap(line, c) in (2, 3),
        [
            "2 or 3 away from the last one",
            "Adjacent cards must differ in value by either two or three.",
            "plus or minus 2, or plus or minus 3",
        ],
    ),
    (
        lambda line, c: (c.rank + line[-1].rank) % 3 == 0,
        [
            "add it to the last card and you get a multiple of 3",
            "The sum of the ranks of the card played and the previous card must be divisible by three.",
            "(prev + current) % 3 == 0",
        ],
    ),
    (
        lambda line, c: c.rank + line[-1].rank <= 14,
        [
            "your card plus the last card cant go over 14",
            "The combined value of any two consecutive cards must not exceed fourteen.",
            "sum with the previous card is less than 15",
        ],
    ),
    (
        lambda line, c: prime(c.rank + line[-1].rank),
        [
            "this card and the one before add up to a prime",
            "The ranks of every pair of adjacent cards must sum to a prime number.",
            "last value + new value is prime",
        ],
    ),
    (
        lambda line, c: c.rank + line[-1].rank > 10,
        [
            "it and the last card make more than 10 together",
            "When the new card is added to the previous one, the total must be at least 11.",
            "Sum of two neighbor cards is bigger of 10",
        ],
    ),
    (
        lambda line, c: c.rank * line[-1].rank % 2 == 0,
        [
            "no two odds in a row",
            "The product of the current rank and the previous rank must be even.",
            "if the last one was odd you need an even",
        ],
    ),
    (
        lambda line, c: gcd(c.rank, line[-1].rank) == 1,
        [
            "Consecutive ranks are relatively prime.",
            "coprime to the previous card",
            "the GCF of your card and the last card is 1",
        ],
    ),
    (
        lambda line, c: c.rank % line[-1].rank == 0 or line[-1].rank % c.rank == 0,
        [
            "a factor or a multiple of the last card",
            "Of any two consecutive ranks, one must divide the other.",
            "its value divides the previous value or is divisible by it",
        ],
    ),
    (
        lambda line, c: c.suit == {"S": "H", "H": "D", "D": "C", "C": "S"}[line[-1].suit],
        [
            "spades, hearts, diamonds, clubs, repeat",
            "The suits must follow the cyclic order spades, hearts, diamonds, clubs.",
            "S -> H -> D -> C -> S",
        ],
    ),
    (
        lambda line, c: c.suit == {"C": "D", "D": "S", "S": "H", "H": "C"}[line[-1].suit],
        [
            "diamond after club, spade after diamond, heart after spade, club after heart",
            "Clubs are followed by diamonds, diamonds by spades, spades by hearts, and hearts by clubs.",
            "it goes club diamond spade heart over and over",
        ],
    ),
    (
        lambda line, c: red(c) if odd(line[-1]) else black(c),
        [
            "red on odd, black on even",
            "If the last legally played card was odd, play a red card. Otherwise, play a black card.",
            "when the card before is even put a black one, when its odd put a red one",
        ],
    ),
    (
        lambda line, c: even(c) if red(line[-1]) else odd(c),
        [
            "after red play even after black play odd",
            "A red card must be followed by a card of even rank, and a black card by a card of odd rank.",
            "If previous is red then even number, else odd number",
        ],
    ),
    (
        lambda line, c: c.rank >= line[-1].rank if red(line[-1]) else c.rank <= line[-1].rank,
        [
            "on a red go same or higher, on a black go same or lower",
            "If the preceding card is red, play a card of equal or higher rank; if it is black, play a "
            "card of equal or lower rank.",
            "cant go down after a red and cant go up after a black",
        ],
    ),
    (
        lambda line, c: black(c) if line[-1].rank > 7 else red(c),
        [
            "last card over 7 means play black, otherwise red",
            "If the previous card has a rank of eight or more, the next card must be black; in all "
            "other cases it must be red.",
            "A-7 is followed by red, 8-K is followed by black",
        ],
    ),
    (
        lambda line, c: (c.rank > 7) != (line[-1].rank > 7),
        [
            "switch between 7 or less and 8 or more",
            "Cards must alternate between low (ace through seven) and high (eight through king).",
            "If the last was above 7, play 7 or below, and vice versa",
        ],
    ),
    (
        lambda line, c: not (face(c) and face(line[-1])),
        [
            "no back to back face cards",
            "A face card may never be played directly after another face card.",
            "After J, Q or K must come a number card",
        ],
    ),
    (
        lambda line, c: face(c) != face(line[-1]),
        [
            "face, number, face, number, etc",
            "Exactly one of any two consecutive cards must be a face card.",
            "numbers go on faces and faces go on numbers",
        ],
    ),
    (
        lambda line, c: line[-1].suit != "H" or c.suit == "S",
        [
            "after a heart u have to play a spade",
            "Whenever the previous card is a heart, only a spade is legal; otherwise any card may be played.",
            "every heart is followed by a spade",
        ],
    ),
    (
        lambda line, c: not (line[-1].suit == "D" and black(c)),
        [
            "cant put black on a diamond",
            "A black card is not permitted immediately after a diamond.",
            "if last is diamonds then next is red",
        ],
    ),
    (
        lambda line, c: red(c) != red(line[-1]) and c.rank < line[-1].rank,
        [
            "lower and the other color",
            "Each card must be of lower rank than, and of opposite color to, the previous card.",
            "go down while switching colors",
        ],
    ),
    (
        lambda line, c: c.suit != line[-1].suit and c.rank != line[-1].rank,
        [
            "different suit and different number",
            "The card must share neither its suit nor its rank with the preceding card.",
            "You must change both the suit and the value",
        ],
    ),
    (
        lambda line, c: c.suit == line[-1].suit or c.rank > line[-1].rank,
        [
            "follow suit or play higher",
            "A card is accepted if it is of the same suit as the last card or if it is higher in rank.",
            "if you switch suits you have to go up",
        ],
    ),
    (
        lambda line, c: (red(c) == red(line[-1])) != (odd(c) == odd(line[-1])),
        [
            "same color or same parity, but not both",
            "The card must agree with its predecessor in exactly one of color and parity.",
            "either keep the color and change parity, or change the color and keep parity",
        ],
    ),
    (
        lambda line, c: red(c) != red(line[-1]) and odd(c) != odd(line[-1]),
        [
            "flip the color and flip odd/even",
            "Both color and parity must alternate from one card to the next.",
            "opposite colour, opposite parity",
        ],
    ),
    (
        lambda line, c: c.rank > line[-1].rank if red(c) == red(line[-1]) else c.rank < line[-1].rank,
        [
            "same color go higher, different color go lower",
            "If the card played has the same color as the previous card, it must be higher; otherwise "
            "it must be lower.",
            "higher and same color, or lower and opposite color",
        ],
    ),
    (
        lambda line, c: red(c) == red(line[-1]) if even(line[-1]) else red(c) != red(line[-1]),
        [
            "after an even keep the color, after an odd switch it",
            "The color must change if and only if the previous card is odd.",
            "If last card is even, same color. If not, other color.",
        ],
    ),
    (
        lambda line, c: red(c) != red(line[-1]) or c.rank == 8,
        [
            "alternate colors but 8s are wild",
            "Play a card of the opposite color to the last card, except that an eight may always be played.",
            "change color or play an eight",
        ],
    ),
    (
        lambda line, c: c.suit != line[-1].suit if face(line[-1]) else c.suit == line[-1].suit,
        [
            "after a face card change suit, after a number card stay in the same suit",
            "The suit must remain the same unless the previous card is a face card, in which case it "
            "must change.",
            "if the top card is J/Q/K switch suits, else follow suit",
        ],
    ),
    (
        lambda line, c: red(c) if prime(line[-1].rank) else black(c),
        [
            "prime then red, not prime then black",
            "If the rank of the preceding card is prime, a red card is required; if not, a black card "
            "is required.",
            "play red after a prime and black after everything else",
        ],
    ),
    (
        lambda line, c: c.rank % 3 != line[-1].rank % 3,
        [
            "Consecutive ranks are never congruent modulo 3.",
            "the difference from the last card is not a multiple of 3",
            "Its remainder on division by three must differ from that of the previous card.",
        ],
    ),
    (
        lambda line, c: c.rank > line[-1].rank if line[-1].rank < 7 else c.rank < line[-1].rank,
        [
            "if the last card is under 7 go up, if its 7 or more go down",
            "Following a card of rank six or less, play a higher card; following any other card, play a"
            " lower one.",
            "higher after A-6, lower after 7-K",
        ],
    ),
    (
        lambda line, c: (c.suit in "HS") != (line[-1].suit in "HS"),
        [
            "alternate between the majors (spades, hearts) and the minors (diamonds, clubs)",
            "Let group one be hearts and spades, and group two be clubs and diamonds. Consecutive cards"
            " must come from different groups.",
            "after a heart or spade play a club or diamond, and the other way around",
        ],
    ),
    (
        lambda line, c: c.suit != line[-1].suit and gap(line, c) <= 4,
        [
            "new suit, and no more than 4 away",
            "The card must be of a different suit from the previous card and within four ranks of it.",
            "change suit + value differs by less than 5",
        ],
    ),
    (
        lambda line, c: c.rank > line[-1].rank or face(line[-1]),
        [
            "keep going higher, but after a face card you can play anything",
            "If the previous card is a number card, the next must be of higher rank. Any card may "
            "follow a face card.",
            "bigger than the last card or the last card was a face card",
        ],
    ),
    (
        lambda line, c: {"S": odd(c), "H": even(c), "D": black(c), "C": red(c)}[line[-1].suit],
        [
            "after spades odd, after hearts even, after diamonds black, after clubs red",
            "A spade must be followed by an odd card, a heart by an even card, a diamond by a black "
            "card, and a club by a red card.",
            "Last card spade: play odd. Heart: play even. Diamond: play black. Club: play red.",
        ],
    ),
    (
        lambda line, c: red(c) or red(line[-1]),
        [
            "two blacks cant be next to each other",
            "At least one of every two consecutive cards must be red.",
            "On black card you can put only red, on red card you can put any",
        ],
    ),
    (
        lambda line, c: c.rank != line[-1].rank and red(c) == red(line[-1]),
        [
            "same color different number",
            "The card must match the previous card in color but not in rank.",
            "stick with the color, just don't repeat the last value",
        ],
    ),
    (
        lambda line, c: c.rank > line[-1].rank if red(c) else c.rank < line[-1].rank,
        [
            "if your card is red it has to be higher, if your card is black it has to be lower",
            "A red card is legal only when it outranks the previous card, and a black card only when it"
            " is lower than the previous card.",
            "play a higher red or a lower black",
        ],
    ),
    (
        lambda line, c: c.rank <= 2 * line[-1].rank,
        [
            "no more than double the last card",
            "The rank played must be at most twice the preceding rank.",
            "new <= 2 * old",
        ],
    ),
    (
        lambda line, c: red(c) if (c.rank + line[-1].rank) % 2 == 0 else black(c),
        [
            "if your card and the last one add to an even number yours must be red, otherwise black",
            "The card played must be red when its parity matches that of the previous card, and black "
            "when it does not.",
            "a red card with the same parity as the last, or a black card with different parity",
        ],
    ),
    (
        lambda line, c: prime(c.rank) != prime(line[-1].rank),
        [
            "primes and non-primes alternate",
            "A card of prime rank must be followed by one whose rank is not prime, and conversely.",
            "prime, not prime, prime, not prime...",
        ],
    ),
    # Position and runs.
    (
        lambda line, c: red(c) == (len(line) % 2 == 0),
        [
            "1st card red, 2nd black, 3rd red, 4th black and so on",
            "Cards in odd-numbered positions must be red, and cards in even-numbered positions must be "
            "black.",
            "black in the even spots, red in the odd spots",
        ],
    ),
    (
        lambda line, c: (len(line) + 1) % 4 != 0 or face(c),
        [
            "every 4th card is a face card",
            "If the position of the card is a multiple of four, it must be a jack, queen, or king.",
            "cards number 4, 8, 12 etc have to be faces",
        ],
    ),
    (
        lambda line, c: c.rank % 2 == (len(line) + 1) % 2,
        [
            "odd cards in odd places, even cards in even places",
            "The parity of a card's rank must equal the parity of its position in the sequence.",
            "rank + position is even",
        ],
    ),
    (
        lambda line, c: len(line) < 2 or not (red(c) == red(line[-1]) == red(line[-2])),
        [
            "never 3 of the same color in a row",
            "If the last two cards are the same color, the next card must be of the other color.",
            "max run of one color is 2",
        ],
    ),
    (
        lambda line, c: red(c) == (len(line) % 6 < 3),
        [
            "3 reds then 3 blacks then repeat, starting with the reds",
            "The sequence begins with three red cards, continues with three black cards, and repeats "
            "this pattern.",
            "from the starter: R R R B B B R R R B B B",
        ],
    ),
    (
        lambda line, c: (len(line) + 1) % 2 != 0 or c.suit == "H",
        [
            "the 2nd, 4th, 6th... cards are hearts",
            "A heart is required at every even position; the remaining positions are unconstrained.",
            "if position is even, suit must be hearts",
        ],
    ),
    (
        lambda line, c: len(line) < 2 or not (odd(c) and odd(line[-1]) and odd(line[-2])),
        [
            "you cant have three odds in a row",
            "No more than two odd cards may occur consecutively.",
            "after two odd cards in a row must be an even one",
        ],
    ),
    (
        lambda line, c: c.rank > line[-1].rank if len(line) % 2 else c.rank < line[-1].rank,
        [
            "second card goes up, third goes down, fourth goes up, and so on",
            "A card in an even position must be higher than its predecessor, and a card in an odd "
            "position must be lower.",
            "higher on even positions, lower on odd positions",
        ],
    ),
    (
        lambda line, c: black(c) == ((len(line) + 1) % 3 == 0),
        [
            "red red black, red red black, starting from the first card",
            "Every third card must be black, and all the others must be red.",
            "black if position % 3 == 0 else red",
        ],
    ),
    (
        lambda line, c: len(line) < 3 or any(p.suit != c.suit for p in line[-3:]),
        [
            "no 4 in a row of one suit",
            "A run of cards of the same suit may be at most three cards long.",
            "Same suit maximum 3 times one after another",
        ],
    ),
    (
        lambda line, c: black(c) if len(line) < 5 else red(c),
        [
            "first five cards are black and after that its all red",
            "Positions 1 through 5 must hold black cards; every later position must hold a red card.",
            "black up to and including card 5, red from card 6 on",
        ],
    ),
    # Two or three back.
    (
        lambda line, c: len(line) < 2 or c.suit == line[-2].suit,
        [
            "same suit as 2 cards ago",
            "Each card must match the suit of the second-to-last accepted card.",
            "copy the suit of the card before the last one",
        ],
    ),
    (
        lambda line, c: len(line) < 3 or red(c) != red(line[-3]),
        [
            "opposite color from three cards ago",
            "The color of card n must differ from the color of card n-3.",
            "look 3 cards back and play the other color",
        ],
    ),
    (
        lambda line, c: all(c.rank != p.rank for p in line[-3:]),
        [
            "cant be the same number as any of the last 3",
            "The rank must not have appeared among the three most recent cards.",
            "value is different from each of three previous cards",
        ],
    ),
    (
        lambda line, c: len(line) < 2 or (c.rank + line[-1].rank + line[-2].rank) % 2 == 0,
        [
            "your card plus the two before it has to be even",
            "The ranks of any three consecutive cards must have an even sum.",
            "add it to the previous two cards, the total is divisible by 2",
        ],
    ),
    (
        lambda line, c: len(line) < 2 or (red(c) if odd(line[-1]) == odd(line[-2]) else black(c)),
        [
            "if the last two are both odd or both even play red, if not play black",
            "If the two preceding cards have the same parity, the next card must be red; if their "
            "parities differ, it must be black.",
            "red when the previous two cards add up to an even number, black when they add up to an odd"
            " number",
        ],
    ),
    # The whole line.
    (
        lambda line, c: all(p.rank != c.rank for p in line),
        [
            "once a number is used you cant use it again",
            "The card's rank must not already occur anywhere in the sequence.",
            "all ranks in the line are distinct",
        ],
    ),
    (
        lambda line, c: (sum(p.rank for p in line) + c.rank) % 3 != 0,
        [
            "the running total can never be a multiple of 3",
            "The sum of all accepted cards, including the one being played, must not be divisible by three.",
            "total of the whole line with your card mod 3 isn't 0",
        ],
    ),
    (
        lambda line, c: red(c) == red(line[0]),
        [
            "same color as the very first card",
            "Every card must share the color of the starter card.",
            "whatever color the line started with, play that color",
        ],
    ),
    (
        lambda line, c: sum(p.suit == c.suit for p in line) < 5,
        [
            "only 5 of each suit allowed in the whole line",
            "No suit may appear more than five times in the sequence.",
            "you cant play a suit thats already in the line five times",
        ],
    ),
]

# (domain, meaning, wordings). words: w is a lower-case word. numbers: n is 0..1000. triples: t is a tuple of
# three ints, 1..30. things: x.has("animal") takes a name from properties.txt, and x.name is the thing's name.
JEWELS = [
    (
        "words",
        lambda w: len(w) == 4,
        ["4 letter words", "The word must be exactly four letters long.", "len(word) == 4"],
    ),
    (
        "words",
        lambda w: len(w) > 5,
        ["more then five letters", "Words with six or more letters are jewels.", "length is at least 6"],
    ),
    (
        "words",
        lambda w: len(w) % 2 == 1,
        [
            "odd amount of letters",
            "If you count the letters, you get an odd number.",
            "word length is not divisible by 2",
        ],
    ),
    (
        "words",
        lambda w: 4 <= len(w) <= 6,
        [
            "4, 5 or 6 letters",
            "Between four and six letters long",
            "not shorter than 4 letters and not longer than 6",
        ],
    ),
    (
        "words",
        lambda w: prime(len(w)),
        ["The number of letters is prime.", "words of prime length", "it has a prime number of letters"],
    ),
    (
        "words",
        lambda w: w[0] == "b",
        ["B words, like they start with b", "First letter must be B", "word is beginning on letter b"],
    ),
    (
        "words",
        lambda w: w[0] in "aeiou",
        [
            "a vowel comes first",
            "The initial letter is one of A, E, I, O, U.",
            "it cant start with a consonant",
        ],
    ),
    (
        "words",
        lambda w: w[-1] == "e",
        ["theres an e at the end", "All of the jewels end in the letter E.", "last char is 'e'"],
    ),
    (
        "words",
        lambda w: w[-1] not in "aeiou",
        ["doesnt end in a vowel", "The final letter is a consonant.", "Word finishes by a consonant"],
    ),
    (
        "words",
        lambda w: "r" in w,
        ["its got an R in it", "The letter r appears somewhere in the word.", "at least one r"],
    ),
    (
        "words",
        lambda w: "a" not in w,
        ["no A's allowed", "Words that are spelled without the letter a", "it not have letter A"],
    ),
    (
        "words",
        lambda w: any(w[i] == w[i + 1] for i in range(len(w) - 1)),
        [
            "double letters like in pizza or moon",
            "Two identical letters appear side by side.",
            "same letter twice in a row",
        ],
    ),
    (
        "words",
        lambda w: len(set(w)) == len(w),
        ["all the letters are different", "No letter occurs more than once.", "only unique characters"],
    ),
    (
        "words",
        lambda w: w[0] == w[-1],
        ["starts and ends the same letter", "The last letter matches the first one.", "word[0] == word[-1]"],
    ),
    (
        "words",
        lambda w: vowels(w) == 2,
        ["exactly 2 vowels", "The word contains two vowels, no more and no less.", "number of vowels = 2"],
    ),
    (
        "words",
        lambda w: vowels(w) >= 3,
        ["3+ vowels", "There are at least three vowels in the word.", "it has more than two vowles"],
    ),
    (
        "words",
        lambda w: len(w) > 2 * vowels(w),
        [
            "consonants outnumber the vowels",
            "It has less vowels than consonants",
            "Fewer than half of the letters are vowels.",
        ],
    ),
    (
        "words",
        lambda w: len(w) == 2 * vowels(w),
        [
            "same amount of vowels and consonants",
            "There are just as many consonants as vowels.",
            "vowel count equals consonant count",
        ],
    ),
    (
        "words",
        lambda w: len(w) > 1 and w[1] in "aeiou",
        [
            "2nd letter is a vowel",
            "There is a vowel in the second position.",
            "the letter after the first one is a, e, i, o or u",
        ],
    ),
    (
        "words",
        lambda w: w[0] <= "m",
        [
            "starts with A thru M",
            "The first letter comes from the first half of the alphabet.",
            "first letter is before N in alphabet",
        ],
    ),
    (
        "words",
        lambda w: w[0] < w[-1],
        [
            "the first letter comes before the last letter in ABC order",
            "Its final letter is later in the alphabet than its initial letter.",
            "first letter < last letter alphabetically",
        ],
    ),
    (
        "words",
        lambda w: list(w) == sorted(w),
        [
            "letters are in abc order",
            "The letters of the word are already sorted alphabetically.",
            "its spelled in alphabetical order",
        ],
    ),
    (
        "words",
        lambda w: "th" in w,
        ["has TH in it", 'The word includes the letter pair "th".', "a t followed right away by an h"],
    ),
    (
        "words",
        lambda w: w.endswith("er"),
        ["-er endings", "The last two letters are E, R.", "words that end with “er”"],
    ),
    (
        "words",
        lambda w: "o" in w or "u" in w,
        [
            "needs an o or a u",
            "Contains at least one of the letters O and U.",
            "there is letter o or letter u inside",
        ],
    ),
    (
        "words",
        lambda w: "e" in w and "t" in w,
        [
            "has both e and t",
            "You need a T and also an E somewhere in the word.",
            "contains 'e' && contains 't'",
        ],
    ),
    (
        "words",
        lambda w: "s" in w and w[0] != "s",
        [
            "has an s but doesnt start with one",
            "The word contains S, but its first letter is not S.",
            "must include s and must not begin with s",
        ],
    ),
    (
        "words",
        lambda w: w.count("e") >= 2,
        ["two or more e's", "The letter E shows up at least twice.", "more than one e in the word"],
    ),
    (
        "words",
        lambda w: any(w[i] in "aeiou" and w[i + 1] in "aeiou" for i in range(len(w) - 1)),
        [
            "two vowels next to each other",
            "The word contains a pair of consecutive vowels.",
            "somewhere a vowel comes right after another vowel",
        ],
    ),
    (
        "words",
        lambda w: w[0] in "cps",
        [
            "starts with c p or s",
            "The first letter has to be either S, P, or C.",
            "begins with one of: c, p, s",
        ],
    ),
    (
        "words",
        lambda w: w[0] not in "aeiou" and w[-1] in "aeiou",
        [
            "consonant at the start, vowel at the end",
            "It begins with a consonant and finishes with a vowel.",
            "last letter is a vowel but the first isnt",
        ],
    ),
    (
        "words",
        lambda w: len(w) < 5 and "i" in w,
        [
            "under 5 letters with an i in it",
            "Words of at most four letters that contain the letter I",
            "has letter i and length is 4 or less",
        ],
    ),
    (
        "words",
        lambda w: w == w[::-1],
        [
            "its the same backwards",
            "The word is a palindrome.",
            "reads the same from left to right and from right to left",
        ],
    ),
    (
        "words",
        lambda w: len(w) > 1 and w[-2] == "e",
        ["second to last letter is e", "The penultimate letter is an E.", "e is the next-to-last letter"],
    ),
    (
        "words",
        lambda w: w[-1] == "y" or len(w) == 3,
        [
            "ends in y or has 3 letters",
            "Either it is a three-letter word or its last letter is Y.",
            "three letter words and also words ending with y",
        ],
    ),
    (
        "numbers",
        lambda n: n % 2 == 0,
        ["evens", "You can divide it by two with nothing left over.", "last digit is 0, 2, 4, 6 or 8"],
    ),
    (
        "numbers",
        lambda n: n % 7 == 0,
        ["7 goes into it evenly", "The number is an integer multiple of seven.", "n % 7 == 0"],
    ),
    (
        "numbers",
        lambda n: n % 5 == 0,
        [
            "it ends in 5 or 0",
            "Five is a factor of the number.",
            "number can be divided on 5 without remainder",
        ],
    ),
    (
        "numbers",
        lambda n: n % 3 != 0,
        [
            "not in the 3 times tables",
            "All integers that are not divisible by three.",
            "dividing by 3 leaves a remainder",
        ],
    ),
    (
        "numbers",
        lambda n: n % 4 == 3,
        ["n ≡ 3 (mod 4)", "when you divide by 4 the remainder is 3", "One less than a multiple of four."],
    ),
    (
        "numbers",
        lambda n: prime(n),
        [
            "i think its primes",
            "The number has exactly two positive divisors.",
            "Only prime numbers is jewel",
        ],
    ),
    (
        "numbers",
        lambda n: n > 1 and not prime(n),
        ["composite #s", "Greater than one and not prime.", "The number has to be composite"],
    ),
    (
        "numbers",
        lambda n: square(n),
        [
            "perfect squares like 16 and 25",
            "Its square root is a whole number.",
            "a whole number times itself",
        ],
    ),
    (
        "numbers",
        lambda n: n > 0 and n & (n - 1) == 0,
        [
            "powers of two (1, 2, 4, 8, ...)",
            "n is a power of 2",
            "The number is of the form 2^k for some integer k >= 0.",
        ],
    ),
    (
        "numbers",
        lambda n: square(8 * n + 1),
        [
            "triangle numbers",
            "It belongs to the sequence of triangular numbers.",
            "any number that's triangular",
        ],
    ),
    ("numbers", lambda n: n > 50, ["bigger then 50", "The number must exceed fifty.", "51 and up"]),
    (
        "numbers",
        lambda n: 20 <= n <= 60,
        ["anywhere from 20 to 60", "At least twenty but no more than sixty.", "n in [20, 60]"],
    ),
    (
        "numbers",
        lambda n: 10 <= n <= 99,
        ["2 digit numbers", "It is written with exactly two digits.", "more than 9 and less than 100"],
    ),
    (
        "numbers",
        lambda n: "3" in str(n),
        ["theres a 3 in it", "At least one of its digits is a three.", "Number is containing the digit 3"],
    ),
    (
        "numbers",
        lambda n: "0" not in str(n),
        ["no zeros in it", "None of the digits is 0.", "every digit is nonzero"],
    ),
    (
        "numbers",
        lambda n: n % 10 == 9,
        ["ends with a nine", "There is a 9 in the ones place.", "n mod 10 = 9"],
    ),
    (
        "numbers",
        lambda n: digits(n)[0] == 1,
        ["starts with 1", "The leading digit is one.", "first digit from the left is a 1"],
    ),
    (
        "numbers",
        lambda n: sum(digits(n)) == 10,
        ["the digits add to ten", "If you add up all of its digits you get 10.", "sum of digits == 10"],
    ),
    (
        "numbers",
        lambda n: sum(digits(n)) % 2 == 1,
        ["add the digits and its odd", "The sum of the decimal digits is odd.", "odd digit total"],
    ),
    (
        "numbers",
        lambda n: sum(digits(n)) < 8,
        [
            "digits add up to less than 8",
            "The digit sum is at most seven.",
            "Sum of its digits is not more than 7",
        ],
    ),
    (
        "numbers",
        lambda n: all(d % 2 for d in digits(n)),
        ["every digit is odd", "The number has no even digits.", "made only of the digits 1, 3, 5, 7, 9"],
    ),
    (
        "numbers",
        lambda n: str(n) == str(n)[::-1],
        [
            "same forwards and backwards",
            "Palindromic in base ten.",
            "if you reverse the digits you get the same number",
        ],
    ),
    (
        "numbers",
        lambda n: len(set(str(n))) == len(str(n)),
        ["no digit repeats", "Its digits are pairwise distinct.", "you cant use the same digit twice"],
    ),
    (
        "numbers",
        lambda n: digits(n)[0] > digits(n)[-1],
        [
            "first digit is bigger than the last digit",
            "The final digit is strictly smaller than the leading digit.",
            "leftmost digit > rightmost digit",
        ],
    ),
    (
        "numbers",
        lambda n: n % 3 == 0 or n % 5 == 0,
        ["multiples of 3 or 5", "Divisible by three, by five, or by both.", "n % 3 == 0 || n % 5 == 0"],
    ),
    (
        "numbers",
        lambda n: n % 2 == 0 and n % 4 != 0,
        ["even but 4 doesnt go into it", "Twice an odd number.", "divisible by 2 but not by 4"],
    ),
    (
        "numbers",
        lambda n: n % 2 == 1 and n < 100,
        ["odds under 100", "It must be odd and less than one hundred.", "odd number with one or two digits"],
    ),
    (
        "numbers",
        lambda n: n > 0 and 60 % n == 0,
        ["it goes into 60 evenly", "The positive divisors of sixty.", "60 is a multiple of it"],
    ),
    (
        "numbers",
        lambda n: gcd(n, 6) == 1,
        ["relatively prime to 6", "Divisible by neither 2 nor 3.", "odd and not a multiple of three"],
    ),
    (
        "numbers",
        lambda n: n < 10 or n > 90,
        [
            "less than 10 or more than 90",
            "Everything except the numbers from 10 through 90.",
            "one digit numbers, and anything over ninety",
        ],
    ),
    (
        "triples",
        lambda t: t[0] < t[1] < t[2],
        ["they keep getting bigger", "Any three numbers in strictly ascending order.", "a < b < c"],
    ),
    (
        "triples",
        lambda t: t[0] > t[1] > t[2],
        [
            "each one is smaller than the one before",
            "The sequence is strictly decreasing.",
            "Numbers are going down every time",
        ],
    ),
    (
        "triples",
        lambda t: t[1] - t[0] == t[2] - t[1],
        [
            "The three numbers form an arithmetic progression.",
            "the middle one is the average of the other two",
            "second minus first equals third minus second",
        ],
    ),
    (
        "triples",
        lambda t: t[1] - t[0] == t[2] - t[1] == 3,
        [
            "add 3 each time",
            "Each number is three more than the previous number.",
            "counting up by threes from any number",
        ],
    ),
    (
        "triples",
        lambda t: t[1] == 2 * t[0] and t[2] == 2 * t[1],
        ["times 2 every time", "Each term is twice the preceding term.", "x, 2x, 4x"],
    ),
    (
        "triples",
        lambda t: t[0] + t[1] == t[2],
        ["first plus second makes the third", "The last number is the sum of the other two.", "c = a + b"],
    ),
    (
        "triples",
        lambda t: all(n % 2 for n in t),
        ["there all odd", "None of the three numbers is even.", "three odd numbers"],
    ),
    (
        "triples",
        lambda t: any(prime(n) for n in t),
        [
            "theres at least one prime",
            "One or more of the numbers must be prime.",
            "some number of the three is a prime",
        ],
    ),
    (
        "triples",
        lambda t: sum(n % 2 == 0 for n in t) == 1,
        [
            "one even and two odds in any order",
            "Exactly one of the three is even.",
            "just one of them is even, the other two are odd",
        ],
    ),
    (
        "triples",
        lambda t: sum(t) > 40,
        ["they add up to over 40", "The total of the three numbers is greater than forty.", "a+b+c > 40"],
    ),
    (
        "triples",
        lambda t: sum(t) % 3 == 0,
        [
            "add them all and its a multiple of 3",
            "Their sum is divisible by three.",
            "The mean of the three numbers is an integer.",
        ],
    ),
    (
        "triples",
        lambda t: t[1] > t[0] and t[1] > t[2],
        [
            "the middle number is bigger than both the others",
            "The second entry is strictly the largest.",
            "it goes up then down",
        ],
    ),
    (
        "triples",
        lambda t: len(set(t)) == 3,
        ["all 3 are different", "No two of the numbers are equal.", "no duplicates"],
    ),
    (
        "triples",
        lambda t: t[0] < t[2],
        [
            "last number is bigger than the first",
            "The first is less than the third; the middle one doesn't matter.",
            "third > first",
        ],
    ),
    (
        "triples",
        lambda t: max(t) - min(t) <= 10,
        [
            "biggest minus smallest is 10 or less",
            "The range of the three numbers is at most ten.",
            "max - min <= 10",
        ],
    ),
    (
        "things",
        lambda x: x.has("animal"),
        ["any kind of animal", "The Sultan only wants animals.", "It must be some animal"],
    ),
    ("things", lambda x: x.has("edible"), ["stuff you can eat", "Things that people eat", "it is eatable"]),
    (
        "things",
        lambda x: x.has("flies"),
        ["things that can fly", "It has to be able to fly.", "flying stuff"],
    ),
    (
        "things",
        lambda x: not x.has("alive"),
        ["its not alive", "Nonliving things", "anything except living things"],
    ),
    (
        "things",
        lambda x: x.has("metal"),
        ["metal stuff", "The object is made mostly out of metal.", "thing is made from metal"],
    ),
    (
        "things",
        lambda x: x.has("electric"),
        ["needs electricity or batteries", "Things that run on electricity", "electrical devices"],
    ),
    (
        "things",
        lambda x: x.has("fruit") or x.has("vegetable"),
        ["fruits and veggies", "It is either a fruit or a vegetable.", "any vegetable, any fruit"],
    ),
    (
        "things",
        lambda x: x.has("animal") and x.has("four-legs"),
        ["animals with 4 legs", "Four-legged animals only, please.", "is an animal and has four legs"],
    ),
    (
        "things",
        lambda x: x.has("kitchen"),
        ["stuff thats in a kitchen", "You would usually find it in the kitchen.", "kitchen things"],
    ),
    (
        "things",
        lambda x: x.has("small"),
        ["you can fit it in your hand", "Small enough to fit in a pocket", "it fits in one hand"],
    ),
    (
        "things",
        lambda x: x.has("big") and x.has("man-made"),
        [
            "man made and bigger than a person",
            "Things built by people that are larger than an adult",
            "bigger than a grown up and made by humans",
        ],
    ),
    (
        "things",
        lambda x: x.has("vehicle") and not x.has("wheels"),
        [
            "vehicles with no wheels",
            "It's a vehicle, but it doesn't have wheels.",
            "vehicle AND NOT has wheels",
        ],
    ),
    (
        "things",
        lambda x: x.has("round"),
        ["round stuff", "It is shaped like a ball or a disk.", "The thing has round form"],
    ),
    (
        "things",
        lambda x: x.has("floats"),
        ["it floats", "Objects that would float if you put them in water", "things what float on the water"],
    ),
    (
        "things",
        lambda x: x.has("clothing"),
        ["clothes", "Something you can wear", "It's an article of clothing."],
    ),
    (
        "things",
        lambda x: x.has("food") and not x.has("sweet"),
        ["food that isnt sweet", "Any food, as long as it does not taste sweet.", "non-sweet foods"],
    ),
    (
        "things",
        lambda x: x.has("red") or x.has("yellow"),
        [
            "red or yellow things",
            "Its usual color is yellow or red.",
            "stuff thats red and stuff thats yellow",
        ],
    ),
    (
        "things",
        lambda x: x.has("animal") and x.has("lays-eggs") and not x.has("bird"),
        [
            "animals that lay eggs but not birds",
            "Egg-laying animals other than birds",
            "its an animal, it lays eggs, and its not a bird",
        ],
    ),
    (
        "things",
        lambda x: x.has("school"),
        ["things in a classroom", "You'd normally see it in a classroom.", "classroom objects"],
    ),
    (
        "things",
        lambda x: x.has("animal") and x.name[0].lower() == "c",
        [
            "animals that start with C",
            "An animal whose name begins with the letter c",
            "first letter is c and it is animal",
        ],
    ),
]
