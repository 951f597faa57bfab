"""Model-written wordings, each with its meaning, composed without sight of the grammar."""

import itertools
from math import isqrt

VOWELS = "aeiou"


def red(c):
    return c.suit in "DH"


def black(c):
    return c.suit in "CS"


def face(c):
    return c.rank >= 11


def odd(c):
    return c.rank % 2 == 1


def gap(a, b):
    return abs(a.rank - b.rank)


def prime(n):
    return n > 1 and all(n % d for d in range(2, isqrt(n) + 1))


def digits(n):
    return [int(d) for d in str(n)]


def vowels(w):
    return sum(ch in VOWELS for ch in w)


CARDS = [
    # The card played only (20)
    (
        lambda line, c: c.suit != "D",
        [
            "any suit bar diamonds",
            "You may put down whatever you please so long as it isn't a diamond.",
            "Diamonds are never accepted. In other words, clubs, hearts and spades are all fine, whatever "
            "their rank.",
        ],
    ),
    (
        lambda line, c: 4 <= c.rank <= 9,
        [
            "4 thru 9 only",
            "A card is legal when its value lies between four and nine.",
            "Accept a card if its value is at least 4 and at most 9 (that is, 4, 5, 6, 7, 8 or 9). Suit"
            " plays "
            "no part.",
        ],
    ),
    (
        lambda line, c: black(c) and not odd(c),
        [
            "black evens",
            "Only even-numbered cards from the black suits may be played.",
            "The card has to be both black and even, so the 2, 4, 6, 8, 10 or queen of clubs or spades. "
            "Everything else is turned down.",
        ],
    ),
    (
        lambda line, c: prime(c.rank),
        [
            "rank = prime",
            "Pupils may only lay a card whose value is a prime number.",
            "My secret rule is that the rank must be prime: 2, 3, 5, 7, jack (11) or king (13). The ace"
            " counts "
            "as 1, which is not prime.",
        ],
    ),
    (
        lambda line, c: not face(c),
        [
            "no picture cards pls",
            "Jacks, queens and kings are not to be played.",
            "We leave out the court cards altogether, so anything from the ace up to the ten will do, and a "
            "jack, queen or king will not.",
        ],
    ),
    (
        lambda line, c: c.suit == "H" or c.rank == 13,
        [
            "hearts or any king",
            "Every heart is good, and so is a king of any suit.",
            "A card is accepted if it is a heart, a king, or both. Clubs, diamonds and spades are rejected "
            "unless they are kings.",
        ],
    ),
    (
        lambda line, c: c.rank % 4 == 0,
        [
            "value divisable by 4",
            "The value of the card must be in the four times table.",
            "Only multiples of four are correct, i.e. fours, eights and queens (a queen is worth 12), in any "
            "of the four suits.",
        ],
    ),
    (
        lambda line, c: c.rank > 8 if red(c) else c.rank < 5,
        [
            "reds over 8, blacks under 5",
            "Red cards have to be higher than eight, while black cards have to be lower than five.",
            "If the card is red it must be 9 or more; if it is black it must be 4 or less. Aces are "
            "low, so a "
            "black ace passes and a red ace fails.",
        ],
    ),
    (
        lambda line, c: c.rank <= 6,
        [
            "nothing over a six",
            "The card you lay must be no higher than a six.",
            "Keep it low: six or under, with the ace counting as one. Sevens and upwards, pictures included, "
            "are wrong.",
        ],
    ),
    (
        lambda line, c: c.rank not in (2, 7, 11),
        [
            "ban 2s 7s and jacks",
            "All cards are playable apart from twos, sevens and jacks.",
            "Three ranks are forbidden, namely 2, 7 and jack. Any card of another rank is accepted "
            "regardless "
            "of suit.",
        ],
    ),
    (
        lambda line, c: red(c) != odd(c),
        [
            "red+even or black+odd",
            "Play either an even red card or an odd black one.",
            "Colour decides parity: hearts and diamonds must be even, clubs and spades must be odd. For "
            "example, the 6 of hearts and the 9 of clubs are both fine.",
        ],
    ),
    (
        lambda line, c: c.suit in "CH",
        [
            "just clubs n hearts",
            "The only suits in play are clubs and hearts.",
            "Each card must be a club or a heart (spades and diamonds are refused). It makes no odds what "
            "number is on it.",
        ],
    ),
    (
        lambda line, c: c.rank in (1, 4, 9),
        [
            "square number ranks",
            "The card's value has to be a perfect square.",
            "A card is right when its value is a square number. Since the ace is 1, that means aces, "
            "fours and "
            "nines and nothing else.",
        ],
    ),
    (
        lambda line, c: not (black(c) and face(c)),
        [
            "anything except black face cards",
            "A card is rejected only if it is a black court card.",
            "The jack, queen and king of spades and of clubs are not allowed. All the other 46 cards are "
            "allowed, including the red face cards.",
        ],
    ),
    (
        lambda line, c: odd(c) and c.rank > 4,
        [
            "odd and >4",
            "I am looking for odd cards that are bigger than four.",
            "Two conditions must both hold: the rank is odd, and it exceeds 4. So 5, 7, 9, J and K are "
            "accepted, but aces and threes are not.",
        ],
    ),
    (
        lambda line, c: c.rank % 3 == 1,
        [
            "rank mod 3 == 1",
            "The value must leave a remainder of one when it is divided by three.",
            "Divide the card's value by 3; the card is correct if the remainder is 1 (ace, 4, 7, 10 and king "
            "all work).",
        ],
    ),
    (
        lambda line, c: c.suit != "S" or c.rank >= 10,
        [
            "if spade then 10 or higher",
            "Any card will do, except that a spade has to be at least a ten.",
            "Spades below 10 are rejected (the ace counts as 1, so it is rejected too). The 10, J, Q "
            "and K of "
            "spades are fine, as is every card of the other suits.",
        ],
    ),
    (
        lambda line, c: c.rank < 4 or c.rank > 10,
        [
            "below 4 or above 10",
            "The card must be either a three or lower, or else a jack or higher.",
            "Only the two ends of the pack count: ace, two, three, jack, queen, king. Anything from four to "
            "ten is no good.",
        ],
    ),
    (
        lambda line, c: red(c) and c.rank <= 10,
        [
            "red number cards only",
            "You need a heart or a diamond that is not a face card.",
            "Legal plays are the red cards from ace to ten. Black cards are illegal, and so are the red"
            " jacks, "
            "queens and kings.",
        ],
    ),
    (
        lambda line, c: 12 % c.rank == 0,
        [
            "factors of twelve",
            "The value on the card must divide exactly into 12.",
            "Play a factor of 12, that is, an ace (1), 2, 3, 4, 6 or queen (12). You can ignore the "
            "suits for "
            "this activity.",
        ],
    ),
    # The last card too (36)
    (
        lambda line, c: red(c) != red(line[-1]),
        [
            "swap colour every go",
            "Each card must be the opposite colour to the one it follows.",
            "Red goes on black and black goes on red, just as in patience, only the numbers don't "
            "matter. Two "
            "of a colour together is wrong.",
        ],
    ),
    (
        lambda line, c: c.suit != line[-1].suit,
        [
            "dont follow suit",
            "You must never lay the same suit as the card just laid.",
            "The suit has to change on every play, i.e. after a club you may play a diamond, heart or spade, "
            "but not another club.",
        ],
    ),
    (
        lambda line, c: c.suit == line[-1].suit or c.rank == line[-1].rank,
        [
            "match suit or number of prev card",
            "A card is playable if it shares its suit or its rank with the top card.",
            "Follow suit or match the rank of the last card. On the 9 of clubs, for instance, any club "
            "or any "
            "nine can go down, and nothing else.",
        ],
    ),
    (
        lambda line, c: odd(c) != odd(line[-1]),
        [
            "odds n evens take turns",
            "An odd card must be followed by an even card, and an even card by an odd one.",
            "I believe the rule is alternating parity: each card's parity differs from that of the previous "
            "accepted card (A, J and K are odd; Q is even).",
        ],
    ),
    (
        lambda line, c: c.rank >= line[-1].rank,
        [
            "equal or beat the last rank",
            "The new card may not be lower than the one before it.",
            "Ranks never go down. Play a card of the same value as the last one or a higher value; aces are "
            "low and suits are irrelevant.",
        ],
    ),
    (
        lambda line, c: gap(c, line[-1]) <= 3,
        [
            "within 3 of last card",
            "The difference between your card and the previous card must be three or less.",
            "Stay within three ranks of the last card, up or down (the same rank is fine). After a 7 "
            "you could "
            "play anything from 4 to 10.",
        ],
    ),
    (
        lambda line, c: gap(c, line[-1]) >= 5,
        [
            "jump 5+ ranks either way",
            "Each card has to be at least five away in value from its predecessor.",
            "The absolute difference between the new rank and the previous rank must be 5 or greater; "
            "gaps of "
            "0 to 4 are rejected.",
        ],
    ),
    (
        lambda line, c: (c.rank - line[-1].rank) % 13 in (1, 12),
        [
            "one up or one down, K-A wraps",
            "Play a card one rank above or below the last, with king and ace counting as neighbours.",
            "Build up or down by exactly one, regardless of suit. The ranks wrap around, so an ace can "
            "go on a "
            "king and a king can go on an ace.",
        ],
    ),
    (
        lambda line, c: c.suit == {"S": "D", "D": "C", "C": "H", "H": "S"}[line[-1].suit],
        [
            "spades > diamonds > clubs > hearts > back to spades, in a cycle",
            "The suits go round in the order spades, diamonds, clubs, hearts, and then start over.",
            "Suits follow a fixed rotation: a diamond after a spade, a club after a diamond, a heart after a "
            "club, and a spade after a heart. Rank is ignored.",
        ],
    ),
    (
        lambda line, c: c.rank + line[-1].rank <= 14,
        [
            "this + last <= 14",
            "Your card and the previous one must not add up to more than fourteen.",
            "Add the value of the new card to the value of the last card. A total of 14 or less is "
            "correct; 15 "
            "or more is wrong (J = 11, Q = 12, K = 13).",
        ],
    ),
    (
        lambda line, c: (c.rank + line[-1].rank) % 3 == 0,
        [
            "sum w/ previous card is multiple of 3",
            "The card played and the card before it must total a number divisible by three.",
            "The new rank plus the last rank has to be a multiple of 3. For example, on a 4 you may "
            "play a 2, "
            "5, 8 or jack.",
        ],
    ),
    (
        lambda line, c: c.rank > 7 if red(line[-1]) else c.rank <= 7,
        [
            "after red play 8+, after black 7 or less",
            "If the last card was red, play above seven; otherwise play seven or below.",
            "Look at the colour of the previous card. Red calls for a high card (8 to king), and black calls "
            "for a low card (ace to 7).",
        ],
    ),
    (
        lambda line, c: black(c) if not odd(line[-1]) else red(c),
        [
            "last even -> black, last odd -> red",
            "Lay a black card on an even one and a red card on an odd one.",
            "The previous card's parity sets the colour: when it is even you must play a club or spade, and "
            "when it is odd you must play a heart or diamond.",
        ],
    ),
    (
        lambda line, c: not (face(c) and face(line[-1])),
        [
            "no 2 face cards back to back",
            "You can't put a picture card straight on top of another picture card.",
            "After a jack, queen or king the next card must be a number card (ace to 10). After a "
            "number card, "
            "anything goes.",
        ],
    ),
    (
        lambda line, c: red(c) == red(line[-1]) and c.rank != line[-1].rank,
        [
            "same colour, diff rank",
            "Keep to the colour of the last card, but change the number.",
            "The card must match the previous card in colour and must not match it in rank. A red 5 can be "
            "followed by any red card that isn't a 5.",
        ],
    ),
    (
        lambda line, c: c.rank < line[-1].rank or c.rank == 13,
        [
            "go lower, or play a king",
            "Every card must be lower than the last, except that a king can always be played.",
            "Play a strictly smaller rank than the previous card (ace is lowest). Kings are the exception: "
            "they are accepted at any time.",
        ],
    ),
    (
        lambda line, c: c.rank > line[-1].rank if black(line[-1]) else c.rank < line[-1].rank,
        [
            "higher after a black, lower after a red",
            "When the last card is black you go up in rank, and when it is red you go down.",
            "If the previous card is a spade or club, the next must be higher; if it is a heart or diamond, "
            "the next must be lower. Equal ranks are never right.",
        ],
    ),
    (
        lambda line, c: (c.rank >= 7) != (line[-1].rank >= 7),
        [
            "alternate A-6 and 7-K",
            "Cards below seven must take turns with cards of seven or more.",
            "Call ace to six 'small' and seven to king 'large'. A small card must follow a large one, and a "
            "large card must follow a small one.",
        ],
    ),
    (
        lambda line, c: c.suit != line[-1].suit and c.rank != line[-1].rank,
        [
            "change both suit and rank",
            "The new card may share neither its suit nor its value with the last card.",
            "Nothing may be repeated from the previous card: the suit must differ and the rank must "
            "differ. If "
            "either one matches, the card is rejected.",
        ],
    ),
    (
        lambda line, c: line[-1].suit != "H" or c.suit == "S",
        [
            "heart must be followed by spade",
            "Whenever a heart has just been played, the next card has to be a spade.",
            "If the last card is a heart, only a spade is accepted. If the last card is any other suit,"
            " there "
            "is no restriction at all.",
        ],
    ),
    (
        lambda line, c: (c.rank - line[-1].rank) % 13 in (1, 2, 3),
        [
            "up by 1-3, wrapping past king",
            "Go up one, two or three ranks from the last card, carrying on from king round to ace.",
            "Each card is 1, 2 or 3 higher than the one before, turning the corner at the top (so on a queen "
            "you may play a king, an ace or a two).",
        ],
    ),
    (
        lambda line, c: gap(c, line[-1]) == 2,
        [
            "exactly 2 away from last",
            "The card must be two higher or two lower than the previous card.",
            "Consecutive cards differ in value by exactly 2, in either direction. A 9 takes a 7 or a jack; "
            "there is no wrapping round.",
        ],
    ),
    (
        lambda line, c: c.rank % line[-1].rank == 0 or line[-1].rank % c.rank == 0,
        [
            "factor or multiple of the last card",
            "Your card's value must be a factor or a multiple of the previous card's value.",
            "One of the two ranks, the new one or the last one, must divide the other exactly. After a "
            "6, for "
            "example, A, 2, 3, 6 and Q are the legal plays.",
        ],
    ),
    (
        lambda line, c: (red(c) == red(line[-1])) != (odd(c) == odd(line[-1])),
        [
            "same colour or same parity as last, not both",
            "The card must match the previous one in exactly one of colour and parity.",
            "Either keep the colour and switch between odd and even, or keep the parity and switch colour. "
            "Keeping both or switching both is wrong.",
        ],
    ),
    (
        lambda line, c: c.rank > line[-1].rank or c.suit == line[-1].suit,
        [
            "higher rank or same suit",
            "You must either follow suit or play something higher than the last card.",
            "A card of the same suit as the last is always accepted. A card of a different suit is accepted "
            "only if its rank is strictly higher than the last card's.",
        ],
    ),
    (
        lambda line, c: prime(c.rank) != prime(line[-1].rank),
        [
            "primes alternate with non primes",
            "A prime value must follow a non-prime value, and vice versa.",
            "Switch each turn between prime ranks (2, 3, 5, 7, J, K) and ranks that are not prime (A, "
            "4, 6, 8, "
            "9, 10, Q).",
        ],
    ),
    (
        lambda line, c: (c.suit in "HS") != (line[-1].suit in "HS"),
        [
            "alternate hearts/spades with clubs/diamonds",
            "After a heart or spade play a club or diamond, and after a club or diamond play a heart or"
            " spade.",
            "As at bridge, spades and hearts are the majors, and diamonds and clubs are the minors. "
            "Majors and "
            "minors must be played turn and turn about.",
        ],
    ),
    (
        lambda line, c: c.rank * line[-1].rank % 2 == 0,
        [
            "never odd on odd",
            "The product of the new card's value and the last card's value must be even.",
            "At least one of any two neighbouring cards has to be even. So an odd card can't follow an odd "
            "card, but every other combination is fine.",
        ],
    ),
    (
        lambda line, c: red(c) if face(line[-1]) else c.suit != line[-1].suit,
        [
            "red after a face card, else change suit",
            "If the previous card was a court card play a red card, and if not, play a different suit "
            "from it.",
            "There are two cases. On a J, Q or K you must play a heart or diamond. On an ace to 10 you must "
            "play any suit other than that card's suit.",
        ],
    ),
    (
        lambda line, c: red(c) != red(line[-1]) and c.rank < line[-1].rank,
        [
            "lower + opposite color",
            "Each card needs to be smaller than the last and of the other colour.",
            "Build downward in alternating colors, by any amount: on a black 9, any red card from ace "
            "to 8 is "
            "legal. An equal rank is not.",
        ],
    ),
    (
        lambda line, c: prime(c.rank + line[-1].rank),
        [
            "last card plus this one makes a prime",
            "The values of each pair of neighbouring cards must add up to a prime number.",
            "My hypothesis is that the sum of the played rank and the previous rank is prime, e.g. 4 then 9 "
            "gives 13, which is accepted, whereas 4 then 5 gives 9, which is not.",
        ],
    ),
    (
        lambda line, c: c.rank == 1 or red(c) == red(line[-1]),
        [
            "match colour, aces always ok",
            "Play the same colour as the last card unless you are playing an ace, which is always allowed.",
            "Any ace may be played at any time. Every other card has to be the colour of the card before it "
            "(red on red, black on black).",
        ],
    ),
    (
        lambda line, c: c.rank > line[-1].rank if line[-1].rank < 8 else c.rank < line[-1].rank,
        [
            "last under 8 go higher, otherwise go lower",
            "Play higher than the last card if it was seven or less, and lower if it was eight or more.",
            "When the previous card is A to 7, the new card must outrank it; when it is 8 to K, the new card "
            "must rank below it. A tie is refused either way.",
        ],
    ),
    (
        lambda line, c: gap(c, line[-1]) != 1,
        [
            "cant be exactly 1 away from prev rank",
            "Any card is fine unless it is one rank above or one rank below the last card.",
            "The difference from the previous card must not be 1. On an eight, sevens and nines are out, but "
            "another eight or anything else is all right.",
        ],
    ),
    (
        lambda line, c: c.rank + line[-1].rank > 12,
        [
            "together with last card over 12",
            "The last card and yours must come to more than twelve between them.",
            "The new card and the one before must total at least 13, counting ace as 1 and jack, queen, king "
            "as 11, 12, 13. Totals of 12 or under are rejected.",
        ],
    ),
    (
        lambda line, c: odd(c) if c.suit == line[-1].suit else not odd(c),
        [
            "odd if following suit, even if changing suit",
            "A card of the same suit as the last must be odd, and a card of a different suit must be even.",
            "To stay in the previous card's suit you need an odd rank; to leave that suit you need an even "
            "rank. (Jacks and kings are odd, queens even.)",
        ],
    ),
    # Position or runs (8)
    (
        lambda line, c: black(c) == ((len(line) + 1) % 2 == 1),
        [
            "odd positions black, even positions red",
            "Cards in even places in the line must be red, and those in odd places must be black.",
            "Counting the starter as position 1, the 2nd, 4th, 6th... cards are red and the 3rd, 5th, 7th... "
            "cards are black. Ranks don't matter.",
        ],
    ),
    (
        lambda line, c: (len(line) + 1) % 3 != 0 or face(c),
        [
            "positions 3,6,9 etc must be face cards, rest free",
            "If the card's position in the line is a multiple of three, it has to be a face card.",
            "Every third card of the line (the starter is number one) must be a jack, queen or king. In the "
            "other places you can play whatever you like, face cards included.",
        ],
    ),
    (
        lambda line, c: len(line) < 2 or not red(c) == red(line[-1]) == red(line[-2]),
        [
            "never 3 of a colour in a row",
            "No more than two cards of the same colour may be played one after another.",
            "A run of one colour can be two cards long at most. If the last two cards are both red you must "
            "play black, and if both are black you must play red; otherwise it's a free choice.",
        ],
    ),
    (
        lambda line, c: c.rank % 2 == (len(line) + 1) % 2,
        [
            "rank parity = position parity",
            "Odd cards go in the odd positions and even cards go in the even positions.",
            "The card's value and its place in the line must be both odd or both even. The starter is "
            "place 1, "
            "so the first card played after it must be even.",
        ],
    ),
    (
        lambda line, c: c.rank >= len(line) + 1,
        [
            "rank at least its position in line",
            "A card's value must not be less than its position number.",
            "Number the line from the starter, which is 1. The card in position n must have a value of n or "
            "more, so the fifth card has to be a 5 or higher.",
        ],
    ),
    (
        lambda line, c: c.rank > line[-1].rank if (len(line) + 1) % 2 == 0 else c.rank < line[-1].rank,
        [
            "even positions go up, odd positions go down",
            "Play higher than the last card in an even position and lower than it in an odd position.",
            "The line zigzags, beginning with a rise: card 2 is higher than the starter, card 3 is "
            "lower than "
            "card 2, card 4 is higher than card 3, and so on.",
        ],
    ),
    (
        lambda line, c: len(line) < 2 or not c.suit == line[-1].suit == line[-2].suit,
        [
            "max 2 of same suit running",
            "The same suit must not come up three times in succession.",
            "You may repeat a suit once but not twice: after two clubs in a row, say, the next card "
            "can't be a "
            "club. Nothing else is restricted.",
        ],
    ),
    (
        lambda line, c: red(c) if len(line) + 1 <= 5 else black(c),
        [
            "red up to position 5, black from 6 on",
            "Cards must be red until the line is five cards long, and black from then on.",
            "Positions 2 to 5 take only red cards (the starter is position 1). From the sixth position "
            "onward, "
            "only black cards are accepted.",
        ],
    ),
    # Two or three cards back (4)
    (
        lambda line, c: len(line) < 2 or red(c) == red(line[-2]),
        [
            "same colour as 2 cards back",
            "Your card must be the same colour as the last card but one.",
            "Match the colour of the second-to-last accepted card, not the most recent one. While there is "
            "only the starter, any card is accepted.",
        ],
    ),
    (
        lambda line, c: all(c.suit != x.suit for x in line[-2:]),
        [
            "suit not in the last two cards",
            "Play a suit that differs from the suits of both of the previous two cards.",
            "The new card's suit may not match the last card or the one before that. For example, after a "
            "heart and then a club, only a spade or a diamond will do.",
        ],
    ),
    (
        lambda line, c: len(line) < 3 or odd(c) != odd(line[-3]),
        [
            "opposite parity to the card 3 back",
            "If the card three places back is odd play an even card, and if it is even play an odd card.",
            "Compare with the third-from-last card in the line: one of the two must be odd and the "
            "other even. "
            "Until there are three cards down, anything is allowed.",
        ],
    ),
    (
        lambda line, c: len(line) < 2 or c.rank > line[-2].rank,
        [
            "outrank the card before last",
            "Each card has to be higher than the one two places before it.",
            "Skip the latest card and look at the one before it; your rank must be strictly greater "
            "than that "
            "one's. If there is no such card yet, you may play anything.",
        ],
    ),
    # The whole line (2)
    (
        lambda line, c: all(c.rank != x.rank for x in line),
        [
            "no rank thats already in the line",
            "A value that has appeared anywhere in the line may not be played again.",
            "Each rank can be used only once in the whole line, starter included. Once a seven has been "
            "accepted, all further sevens are rejected.",
        ],
    ),
    (
        lambda line, c: (sum(x.rank for x in line) + c.rank) % 3 != 0,
        [
            "running total incl. this card never a multiple of 3",
            "The sum of all the cards in the line, with yours added, must not be divisible by three.",
            "Add up every accepted card from the starter on, then add the new card. If the total is a "
            "multiple "
            "of 3 the card is wrong; otherwise it is right.",
        ],
    ),
]

JEWELS = [
    # Words (18)
    (
        "words",
        lambda w: len(w) == 6,
        [
            "6 letters exactly",
            "The word has to be six letters long.",
            "A word is a jewel if it has exactly six letters, no more and no fewer (garden, for "
            "example). Which "
            "letters they are is irrelevant.",
        ],
    ),
    (
        "words",
        lambda w: w[0] in VOWELS,
        [
            "vowel at the start",
            "I think it is words that begin with a vowel.",
            "The first letter must be a, e, i, o or u. Words that open with a consonant, y included, are "
            "sand.",
        ],
    ),
    (
        "words",
        lambda w: any(a == b for a, b in itertools.pairwise(w)),
        [
            "same letter twice in a row",
            "Somewhere in the word two identical letters stand side by side.",
            "The word contains a double letter, i.e. the same letter twice running, as in kettle or moon. "
            "Repeats that are apart, as in banana, don't count.",
        ],
    ),
    (
        "words",
        lambda w: "e" not in w,
        [
            "no e anywhere",
            "The word must be spelt without the letter E.",
            "My rule is the absence of the letter e: any word containing an e is rejected, and every other "
            "word is accepted.",
        ],
    ),
    (
        "words",
        lambda w: vowels(w) == 2,
        [
            "exactly 2 vowles",
            "There are precisely two vowels in the word.",
            "Count the vowels (a, e, i, o, u), including repeats. The word is in if the count is "
            "exactly two, "
            "so 'tree' and 'table' both qualify.",
        ],
    ),
    (
        "words",
        lambda w: w[0] == w[-1],
        [
            "first letter = last letter",
            "The word finishes with the letter it began with.",
            "It has to start and end on the same letter, like 'window' or 'trout'. What comes in the middle "
            "makes no difference.",
        ],
    ),
    (
        "words",
        lambda w: len(w) % 2 == 1,
        [
            "odd length",
            "Words with an odd number of letters are jewels.",
            "Count the letters: an odd count (3, 5, 7 and so on) is accepted, and an even count is not.",
        ],
    ),
    (
        "words",
        lambda w: w[-1] in "ty",
        [
            "ends in t or y",
            "The final letter is either a T or a Y.",
            "Look only at the end of the word. If its last letter is t or y it belongs (carpet, happy); with "
            "any other ending it does not.",
        ],
    ),
    (
        "words",
        lambda w: len(set(w)) == len(w),
        [
            "all letters different",
            "No letter may be used more than once in the word.",
            "Every letter in the word is distinct, so 'planet' passes, while 'apple' and 'paper' fail "
            "because "
            "a letter occurs twice.",
        ],
    ),
    (
        "words",
        lambda w: w[0] <= "m",
        [
            "starts with a-m",
            "The initial letter comes from the first half of the alphabet.",
            "The word must begin with one of the letters A to M inclusive. Anything beginning with N to Z is "
            "sand.",
        ],
    ),
    (
        "words",
        lambda w: "a" in w and "r" in w,
        [
            "has both a and r",
            "The word needs an A and an R in it somewhere.",
            "It must contain the letter a and also the letter r, in either order and not necessarily "
            "together. "
            "Having just one of them is not enough.",
        ],
    ),
    (
        "words",
        lambda w: len(w) <= 5 and w[-1] not in VOWELS,
        [
            "5 letters max, ends in consonant",
            "The word is shorter than six letters and its last letter is a consonant.",
            "Two things must be true: the word has at most five letters, and it does not end in a, e, "
            "i, o or "
            "u. 'Cat' fits; 'cake' and 'carpet' don't.",
        ],
    ),
    (
        "words",
        lambda w: any(a in VOWELS and b in VOWELS for a, b in itertools.pairwise(w)),
        [
            "2 vowels next to each other",
            "At some point in the word one vowel comes directly after another.",
            "The word has two vowels together, whether the same or different (boat, feet). If all its vowels "
            "are kept apart by consonants, it is out.",
        ],
    ),
    (
        "words",
        lambda w: len(w) > 1 and w[1] == "o",
        [
            "2nd letter o",
            "The word has an O as its second letter.",
            "Check the letter in position two: it must be 'o', as in 'house' or 'dog'. An o elsewhere in the "
            "word neither helps nor hurts.",
        ],
    ),
    (
        "words",
        lambda w: w[0] < w[-1],
        [
            "first letter earlier in alphabet than last",
            "The last letter of the word comes later in the alphabet than the first letter does.",
            "Compare the first and last letters. The first must come strictly before the last "
            "alphabetically, "
            "so 'cat' is a jewel, but 'table' and 'trout' are sand.",
        ],
    ),
    (
        "words",
        lambda w: len(w) - vowels(w) >= 4,
        [
            "4+ consonants",
            "A word qualifies when it has at least four consonants.",
            "There must be four or more consonants in all, counting repeats and treating y as a consonant. "
            "They need not be next to one another.",
        ],
    ),
    (
        "words",
        lambda w: w[0] == "s" or len(w) > 7,
        [
            "starts with s or longer than 7 letters",
            "Either the word begins with S or it has eight letters or more.",
            "Any word starting with s is accepted, and so is any word of more than seven letters. "
            "Meeting one "
            "condition is enough, and meeting both is fine too.",
        ],
    ),
    (
        "words",
        lambda w: "th" in w,
        [
            "contains 'th'",
            "The word has a T immediately followed by an H.",
            "The letter pair 'th' appears somewhere in the spelling, whether at the start, middle or end "
            "(thumb, mother, bath).",
        ],
    ),
    # Numbers (18)
    (
        "numbers",
        lambda n: n % 7 == 0,
        [
            "7 goes into it",
            "The number can be divided by seven with nothing left over.",
            "The jewels are the multiples of 7, i.e. numbers that leave remainder 0 on division by 7, "
            "such as "
            "14, 49 and 700.",
        ],
    ),
    (
        "numbers",
        lambda n: sum(digits(n)) == 10,
        [
            "digits add to 10",
            "The figures of the number add up to ten.",
            "Find the digit sum; it must be exactly 10. For example, 64 works because 6 + 4 = 10, and "
            "so does "
            "235.",
        ],
    ),
    (
        "numbers",
        lambda n: n % 2 == 1 and n > 300,
        [
            "odd, over 300",
            "It is an odd number greater than three hundred.",
            "The number must be odd and must also exceed 300, so 301 is the smallest that works. Even "
            "numbers "
            "are always rejected.",
        ],
    ),
    (
        "numbers",
        lambda n: str(n) == str(n)[::-1],
        [
            "palindromic nos",
            "The number reads the same backwards as forwards.",
            "Reverse the digits and you get the same number again, as with 44 or 373. Single-digit numbers "
            "count as well.",
        ],
    ),
    (
        "numbers",
        lambda n: "3" in str(n),
        [
            "has a 3 in it",
            "At least one of the digits is a three.",
            "The digit 3 must appear somewhere when the number is written out (13, 230, 333). It has nothing "
            "to do with being divisible by 3.",
        ],
    ),
    (
        "numbers",
        lambda n: isqrt(n) ** 2 == n,
        [
            "perfect sqaures",
            "The number is some whole number multiplied by itself.",
            "Square numbers only: 0, 1, 4, 9, 16, 25 and so on. That is to say, the square root has to be a "
            "whole number.",
        ],
    ),
    (
        "numbers",
        lambda n: 250 <= n <= 600,
        [
            "250 to 600 inclusive",
            "The number lies between 250 and 600.",
            "Accept n when 250 <= n <= 600. Both endpoints are included; anything smaller or larger is sand.",
        ],
    ),
    (
        "numbers",
        lambda n: n % 5 == 2,
        [
            "n % 5 == 2",
            "When you divide the number by five, there are two left over.",
            "The number is 2 more than a multiple of 5, which is the same as saying that it ends in a 2 or a "
            "7.",
        ],
    ),
    (
        "numbers",
        lambda n: prime(n),
        [
            "just the primes",
            "The number has exactly two factors.",
            "It must be a prime number, one that can be divided only by itself and 1. Remember that 0 and 1 "
            "are not prime.",
        ],
    ),
    (
        "numbers",
        lambda n: all(d % 2 == 0 for d in digits(n)),
        [
            "every digit even",
            "None of the number's digits is odd.",
            "The number is written using only 0, 2, 4, 6 and 8. So 408 is in, but 418 is out on account of "
            "the 1.",
        ],
    ),
    (
        "numbers",
        lambda n: n % 3 == 0 and n % 2 == 1,
        [
            "div by 3 but not by 2",
            "The jewels are the odd multiples of three.",
            "It has to be in the three times table and not be even: 3, 9, 15, 21 and so forth, but not 6 or "
            "12.",
        ],
    ),
    (
        "numbers",
        lambda n: 10 <= n <= 99,
        [
            "2 digit numbers",
            "The number is written with exactly two figures.",
            "Only two-digit numbers are accepted, meaning 10 up to 99. Single digits and anything from 100 "
            "upward are rejected.",
        ],
    ),
    (
        "numbers",
        lambda n: digits(n)[0] > digits(n)[-1],
        [
            "first digit > last digit",
            "The leading digit is larger than the units digit.",
            "The number's first digit must be strictly greater than its last, as in 52 or 790. If they are "
            "equal, as with any one-digit number, it fails.",
        ],
    ),
    (
        "numbers",
        lambda n: n % 4 == 0 or n % 9 == 0,
        [
            "multiple of 4 or of 9",
            "The number is divisible by four, by nine, or by both.",
            "A number passes if 4 divides it or 9 divides it (8, 27 and 36 all pass). It fails only when "
            "neither does.",
        ],
    ),
    (
        "numbers",
        lambda n: len(set(str(n))) < len(str(n)),
        [
            "some digit appears more than once",
            "At least two of the number's digits are the same.",
            "There is a repeated digit, adjacent or not, so 55, 101 and 772 are jewels. Numbers whose digits "
            "all differ are sand.",
        ],
    ),
    (
        "numbers",
        lambda n: n % 10 in (1, 6, 8),
        [
            "ends in 1, 6 or 8",
            "The digit in the ones column is a one, a six or an eight.",
            "Only the final digit matters, and it has to be 1, 6 or 8. Thus 41, 306 and 8 are all accepted.",
        ],
    ),
    (
        "numbers",
        lambda n: sum(digits(n)) % 2 == 1 and n < 500,
        [
            "under 500 w/ odd digit sum",
            "The number is less than five hundred and its digits add up to an odd total.",
            "Both of these must hold: (1) the number is below 500; (2) the sum of its digits is odd. The "
            "number itself may be odd or even.",
        ],
    ),
    (
        "numbers",
        lambda n: n > 0 and n & (n - 1) == 0,
        [
            "powers of 2 (incl 1)",
            "The number is one you reach by starting at 1 and doubling zero or more times.",
            "It is a power of two: 1, 2, 4, 8, 16, 32, 64, 128, 256 or 512. No other number is a jewel.",
        ],
    ),
    # Triples (17)
    (
        "triples",
        lambda t: t[0] > t[1] > t[2],
        [
            "strictly going down",
            "Each number is smaller than the one before it.",
            "The three numbers are in strictly descending order, like 20-11-3. The size of the steps doesn't "
            "matter, but ties are not allowed.",
        ],
    ),
    (
        "triples",
        lambda t: t[0] + t[1] == t[2],
        [
            "a+b=c",
            "The first two numbers add up to the third.",
            "The last number is the sum of the other two, for instance 4-9-13, because 4 plus 9 makes 13.",
        ],
    ),
    (
        "triples",
        lambda t: all(n % 2 for n in t),
        [
            "all 3 odd",
            "There isn't an even number among the three.",
            "Every number in the triple must be odd (e.g. 7-1-29). A single even number spoils it; order is "
            "irrelevant.",
        ],
    ),
    (
        "triples",
        lambda t: sum(t) < 40,
        [
            "total under 40",
            "The three numbers come to less than forty altogether.",
            "Add all three together. The triple is a jewel if the sum is 39 or less, and sand if it is 40 or "
            "more.",
        ],
    ),
    (
        "triples",
        lambda t: t[1] > t[0] and t[1] > t[2],
        [
            "middle one bigger than both others",
            "The second number is greater than both the first and the third.",
            "It goes up and then down: the number in the middle position is strictly the largest, as in "
            "3-18-7.",
        ],
    ),
    (
        "triples",
        lambda t: t[1] - t[0] == t[2] - t[1],
        [
            "arithmetic progression",
            "The second number minus the first equals the third minus the second.",
            "The numbers form an arithmetic sequence, i.e. the same step is added both times. The step "
            "may be "
            "positive, negative or zero (2-5-8, 9-7-5, 4-4-4).",
        ],
    ),
    (
        "triples",
        lambda t: len(set(t)) == 2,
        [
            "exactly two the same",
            "Two of the numbers are equal and the remaining one is different.",
            "The triple contains a pair, in any positions, such as 6-6-1 or 6-1-6. Three of a kind doesn't "
            "count, and nor do three different numbers.",
        ],
    ),
    (
        "triples",
        lambda t: any(n % 5 == 0 for n in t),
        [
            "at least 1 multiple of 5",
            "One or more of the numbers is divisible by five.",
            "Somewhere in the three there must be a 5, 10, 15, 20, 25 or 30. In other words, it needs "
            "at least "
            "one multiple of five.",
        ],
    ),
    (
        "triples",
        lambda t: max(t) - min(t) <= 8,
        [
            "max - min <= 8",
            "The largest and smallest numbers are no more than eight apart.",
            "Work out the range (biggest take away smallest). It must be 8 or less, so 10-18-12 is fine and "
            "10-19-12 is not.",
        ],
    ),
    (
        "triples",
        lambda t: sum(n % 2 == 0 for n in t) == 1,
        [
            "one even two odd, any order",
            "Exactly one of the three numbers is even.",
            "There must be a single even number, with the other two odd. It doesn't matter which place the "
            "even one is in.",
        ],
    ),
    (
        "triples",
        lambda t: t[2] > t[0],
        [
            "3rd > 1st",
            "The triple ends on a higher number than it starts on.",
            "I think the third number just has to be larger than the first. The middle number is irrelevant, "
            "so 2-30-3 and 2-1-3 both pass.",
        ],
    ),
    (
        "triples",
        lambda t: sum(t) % 3 == 0,
        [
            "sum divisible by three",
            "The mean of the three numbers is a whole number.",
            "Their total is a multiple of 3; for example, 1-4-10 adds up to 15 and is accepted, while 1-4-11 "
            "is rejected.",
        ],
    ),
    (
        "triples",
        lambda t: min(t) > 9,
        [
            "no single digit numbers",
            "All three of the numbers are ten or more.",
            "Each number has two digits, i.e. even the smallest is at least 10. If any of them is 9 or "
            "below, "
            "the triple is sand.",
        ],
    ),
    (
        "triples",
        lambda t: t[1] % t[0] == 0,
        [
            "first divides second",
            "The second number is a multiple of the first.",
            "The first number must be a factor of the second (equal numbers count), as in 4-12-7. The third "
            "number can be anything.",
        ],
    ),
    (
        "triples",
        lambda t: t[0] < t[1] < t[2] and t[0] % 2 == 0,
        [
            "strictly increasing, starts even",
            "The first number is even, and each number after it is bigger than the one before.",
            "The numbers must rise from left to right with no ties, and the first must be even. So "
            "2-5-9 is a "
            "jewel, but 3-6-8 is not.",
        ],
    ),
    (
        "triples",
        lambda t: not any(prime(n) for n in t),
        [
            "no primes at all",
            "None of the three numbers may be prime.",
            "A triple is rejected as soon as it contains a prime, and accepted otherwise. Note that 1 is not "
            "prime, so 1-8-9 is accepted.",
        ],
    ),
    (
        "triples",
        lambda t: 2 * max(t) < sum(t),
        [
            "two smallest add to more than biggest",
            "The largest number is less than the sum of the other two.",
            "The numbers could be the side lengths of a proper triangle: any two of them add up to strictly "
            "more than the third (3-4-5 yes, 2-4-6 no).",
        ],
    ),
    # Things (17)
    (
        "things",
        lambda x: x.has("wheels"),
        [
            "got wheels",
            "It is something that has wheels on it.",
            "The jewels are things with wheels, such as a bus or a wheelbarrow. Anything without wheels is "
            "sand.",
        ],
    ),
    (
        "things",
        lambda x: x.has("animal") and not x.has("mammal"),
        [
            "animals but not mammals",
            "Any animal counts, provided it is not a mammal.",
            "It must be an animal other than a mammal, so birds, fish, insects and the like are in. Mammals "
            "and things that aren't animals are out.",
        ],
    ),
    (
        "things",
        lambda x: x.has("metal"),
        [
            "metal stuff",
            "The object is made of metal.",
            "I believe the rule concerns material: an item is accepted if it is made of metal (a key, a "
            "trumpet) and rejected if it isn't.",
        ],
    ),
    (
        "things",
        lambda x: x.has("fruit") or x.has("vegetable"),
        [
            "fruit n veg",
            "It has to be either a fruit or a vegetable.",
            "Fruits are jewels and so are vegetables, for example a pear or a leek. Other foods, and "
            "everything else, are sand.",
        ],
    ),
    (
        "things",
        lambda x: x.has("flies"),
        [
            "can fly",
            "My rule is things that are able to fly.",
            "Anything that flies is accepted, whether it is living or not, so an eagle and a helicopter both "
            "count.",
        ],
    ),
    (
        "things",
        lambda x: x.has("kitchen") and x.has("electric"),
        [
            "electric + found in kitchen",
            "It is found in the kitchen and runs on electricity.",
            "The thing must be electrical and must belong in a kitchen, like the toaster or the fridge. Just "
            "one of the two won't do.",
        ],
    ),
    (
        "things",
        lambda x: not x.has("man-made"),
        [
            "not manmade",
            "The jewels are the things that were not made by people.",
            "Anything man-made is rejected and all the rest is accepted; that is, it must be natural, like a "
            "pebble or a fox.",
        ],
    ),
    (
        "things",
        lambda x: x.has("round") and x.has("small"),
        [
            "small round things",
            "It must be both little and round.",
            "I'm after things that are round in shape and small in size, a marble or a pea for instance. The "
            "moon is round but too big.",
        ],
    ),
    (
        "things",
        lambda x: x.has("lays-eggs"),
        [
            "egg layers",
            "It is a creature that lays eggs.",
            "The test is whether it lays eggs. Hens, frogs and bees do, so they are jewels; cows and chairs "
            "don't.",
        ],
    ),
    (
        "things",
        lambda x: x.has("handle") and not x.has("tool"),
        [
            "has handle, isnt a tool",
            "It has a handle but it is not a tool.",
            "Things with handles are accepted, with the exception of tools. A mug or a suitcase is in, and a "
            "hammer is out.",
        ],
    ),
    (
        "things",
        lambda x: x.has("hot") or x.has("cold"),
        [
            "either hot or cold things",
            "The thing is either something hot or something cold.",
            "Hot things count (lava, tea) and cold things count too (snow, an iceberg). Things that are "
            "neither are sand.",
        ],
    ),
    (
        "things",
        lambda x: x.has("clothing"),
        [
            "clothes",
            "It's an article of clothing.",
            "Every jewel is an item of clothing, such as a shirt or a sock, and every item of clothing is a "
            "jewel. Its colour doesn't matter.",
        ],
    ),
    (
        "things",
        lambda x: x.has("food") and x.has("sweet"),
        [
            "sweet foods",
            "It is a food that tastes sweet.",
            "The item has to be a food and it has to be sweet, e.g. cake or a strawberry. Savoury foods are "
            "rejected.",
        ],
    ),
    (
        "things",
        lambda x: x.has("alive") and not x.has("legs"),
        [
            "alive, no legs",
            "It is a living thing that hasn't got any legs.",
            "It must be alive and legless, like an oak, a worm or a shark. Living things with legs fail, as "
            "do all non-living things.",
        ],
    ),
    (
        "things",
        lambda x: x.has("floats"),
        [
            "floats in water",
            "The thing would float if you put it in water.",
            "Think of our floating and sinking lesson: whatever floats (a cork, a raft) is a jewel, and "
            "whatever doesn't is sand.",
        ],
    ),
    (
        "things",
        lambda x: x.has("instrument") or x.has("toy"),
        [
            "toys or musical instruments",
            "It is either a musical instrument or a toy.",
            "There are two kinds of jewel, toys and musical instruments, so a yo-yo and a violin both "
            "belong. "
            "Nothing else does.",
        ],
    ),
    (
        "things",
        lambda x: x.has("animal") and x.has("farm") and x.has("four-legs"),
        [
            "4 legged farm animals",
            "It's an animal with four legs that you would find on a farm.",
            "The answer is farm animals, but only the ones with four legs: a cow or a sheep, yes; a hen or a "
            "lion, no.",
        ],
    ),
]

DOUBTFUL = [
    # Cards: no such rule
    ("cards", "The card must be a trump."),
    ("cards", "play a card that would win the trick"),
    ("cards", "You must play the highest card in your hand."),
    ("cards", "same suit as the card the dealer is holding"),
    ("cards", "Only cards drawn from the stock this turn may be played."),
    ("cards", "A red card is accepted only if it is played within five seconds."),
    ("cards", "The card has to be higher than the player's age."),
    ("cards", "black cards on weekdays, red at weekends"),
    ("cards", "Any card with a bent corner is wrong."),
    ("cards", "It must come from the pack with the blue backs."),
    ("cards", "Ladies play hearts and gentlemen play spades."),
    ("cards", "The rank must match the number showing on the die."),
    ("cards", "play my wife's favourite suit"),
    ("cards", "A card is correct if it is laid down with the left hand."),
    ("cards", "The value must be lower than the number of cards you have left."),
    ("cards", "must be same colour as top of the draw pile"),
    ("cards", "Only the player with the lowest score may play a face card."),
    ("cards", "Play a card that your partner can beat."),
    ("cards", "The card must be turned sideways if the last one was upright."),
    ("cards", "Even cards are accepted whenever the coin comes up heads."),
    ("cards", "The rank has to be a factor of today's date."),
    ("cards", "lucky cards only"),
    ("cards", "Each card must be prettier than the one before it."),
    ("cards", "You have to say thank you when you play a seven."),
    ("cards", "Follow the suit that was bid at the start of the hand."),
    ("cards", "A card is legal if nobody else at the table holds the same rank."),
    ("cards", "The value must equal the number of pupils in your group."),
    ("cards", "My hypothesis is that a card is accepted when the player is confident about it."),
    ("cards", "Play whichever suit won the previous game."),
    ("cards", "higher than the card face down under the box"),
    ("cards", "The card must be one of those listed on the worksheet."),
    ("cards", "Clubs are allowed only after the deck has been reshuffled."),
    ("cards", "Red cards must be played by the person sitting to the dealer's left."),
    ("cards", "The card must be worth more chips than the current bet."),
    ("cards", "Alternate between new cards and worn ones."),
    ("cards", "The rank must be the same as the hour on the kitchen clock."),
    ("cards", "only kings who look friendly"),
    ("cards", "Play the card that has been in your hand the longest."),
    ("cards", "A card is right if it has the same suit as the next card to be dealt."),
    ("cards", "Spades when it is raining, otherwise diamonds."),
    ("cards", "The colour of the card must match the colour of your jumper."),
    ("cards", "It has to complete a meld with two cards from your hand."),
    ("cards", "Odd cards are accepted unless the player has already been given a warning."),
    ("cards", "The card must be heavier than the previous card."),
    ("cards", "match the suit the last player called out"),
    ("cards", "Any card that foretells good fortune is accepted."),
    ("cards", "The rank must be the month you were born in."),
    ("cards", "A queen may only be played by the oldest person present."),
    ("cards", "Cards must be placed closer to the edge of the table each time."),
    ("cards", "The card is accepted if a majority of the other players vote for it."),
    ("cards", "same rule as we had last Tuesday at the club"),
    ("cards", "The value must be the answer to the question on the board."),
    ("cards", "Play a heart if you are winning and a club if you are losing."),
    ("cards", "The suit must be whichever one is rarest among the cards still in people's hands."),
    ("cards", "Only cards signed on the back count."),
    ("cards", "The card must be lower than the one you discarded last round."),
    ("cards", "A black card is legal only when the player is bluffing."),
    ("cards", "Each card must be played faster than the last."),
    # Cards: more than one fair reading
    ("cards", "close to the last card"),
    ("cards", "The card has to be fairly high."),
    ("cards", "red or black and even"),
    ("cards", "It must be the same as the last card in one particular respect."),
    ("cards", "Play a card that is not red or odd."),
    ("cards", "The suits have to go in order."),
    ("cards", "middling cards only"),
    ("cards", "Every so often a face card has to be played."),
    ("cards", "The new card must be much bigger than the previous one."),
    ("cards", "they take turns"),
    ("cards", "Not too many reds in a row."),
    ("cards", "Play the opposite of the last card."),
    ("cards", "hearts or spades above 9 and odd"),
    ("cards", "The card should match one of the recent cards."),
    ("cards", "After a king it goes the other way."),
    ("cards", "The total has to stay small."),
    ("cards", "Sevens are special."),
    ("cards", "The rank goes up by a few each time."),
    ("cards", "Only two of the suits are allowed."),
    ("cards", "The colour depends on whether the last card was odd or even."),
    ("cards", "cards come in groups of three"),
    ("cards", "A card must be similar to the one before."),
    ("cards", "The difference between the cards must be a certain number."),
    ("cards", "Early in the line play red, and later on play black."),
    ("cards", "One colour has to be odd and the other has to be even."),
    ("cards", "Play a better suit than the last one."),
    ("cards", "The value should be roughly double the previous value."),
    ("cards", "It is either alternating colours or alternating odd and even; I can't tell which."),
    ("cards", "Face cards go with the black ones."),
    ("cards", "compare with an earlier card and go higher"),
    ("cards", "Keep the line balanced."),
    # Cards: contradictory or cut short
    ("cards", "The card must be a red club."),
    ("cards", "higher than the last card and also lower than it"),
    ("cards", "If the previous card is black, then you must"),
    ("cards", "Only even cards are allowed, that is, 3, 5, 7 and 9."),
    ("cards", "same suit as the"),
    ("cards", "Always follow suit, and never play the same suit twice running."),
    ("cards", "The rank has to be between 5 and"),
    ("cards", "Play a face card lower than a six."),
    ("cards", "Any card is accepted except for"),
    ("cards", "The colours must alternate, so red always follows red."),
    ("cards", "My rule is that the sum of the last two cards is"),
    ("cards", "No hearts may ever be played, and every card must be a heart."),
    ("cards", "after an odd card play red, after an even card play"),
    ("cards", "The card must be above ten (in other words, ace to four only)."),
    ("cards", "Each card must differ from the one before by at least"),
    ("cards", "It must be a spade and a diamond at the same time."),
    # Words: no such rule
    ("words", "The word comes from French."),
    ("words", "The stress falls on the second syllable."),
    ("words", "words with a silent letter"),
    ("words", "The word means something pleasant."),
    ("words", "It sounds the same as another word that is spelt differently."),
    ("words", "Words that appear in the Bible."),
    ("words", "The word is on this week's spelling list."),
    ("words", "has a long vowel sound"),
    ("words", "The word has more than one meaning."),
    ("words", "It is longer than its German translation."),
    ("words", "Words my granddaughter can read."),
    ("words", "The word is a single token in my vocabulary."),
    ("words", "five letters and names an emotion"),
    # Words: more than one fair reading
    ("words", "longish words"),
    ("words", "The word has plenty of vowels."),
    ("words", "It starts with a letter near the end of the alphabet."),
    ("words", "starts with b or c and ends with e"),
    ("words", "The word contains a rare letter."),
    ("words", "There is an A somewhere around the middle."),
    ("words", "The letters follow a pattern."),
    ("words", "It has two of them at the end."),
    # Words: contradictory or cut short
    ("words", "The word must end with the letter"),
    ("words", "A four-letter word with at least six letters."),
    ("words", "has more vowels than"),
    ("words", "It begins with a vowel, namely B, D or T."),
    # Numbers: no such rule
    ("numbers", "bus routes in our town"),
    ("numbers", "The number came up in last week's lottery."),
    ("numbers", "It is the age of someone in my family."),
    ("numbers", "Numbers that are written in red ink."),
    ("numbers", "The number is a page of the textbook that has a diagram on it."),
    ("numbers", "bigger than my house number"),
    ("numbers", "It has been worn on a famous footballer's shirt."),
    ("numbers", "The number is a year in which a great battle was fought."),
    ("numbers", "Hymn numbers we sang on Sunday."),
    ("numbers", "It is a valid telephone area code."),
    ("numbers", "The number is divisible by the number of people playing."),
    ("numbers", "even numbers that are in a film title"),
    ("numbers", "Numbers that most children find hard to remember."),
    ("numbers", "It is less than the price of a train ticket."),
    # Numbers: more than one fair reading
    ("numbers", "quite large numbers"),
    ("numbers", "The number is somewhere near 500."),
    ("numbers", "odd or over 100 and under 200"),
    ("numbers", "It has lots of factors."),
    ("numbers", "The digits are close together."),
    ("numbers", "It has something to do with three."),
    ("numbers", "The number is nice and round."),
    ("numbers", "Its digits add up to something small."),
    # Numbers: contradictory or cut short
    ("numbers", "An odd number that is a multiple of four."),
    ("numbers", "The number leaves a remainder of 2 when divided by"),
    ("numbers", "less than 20 and more than 800"),
    ("numbers", "The sum of the digits must be"),
    # Triples: no such rule
    ("triples", "The three numbers open my suitcase lock."),
    ("triples", "somebody's birthday in our class"),
    ("triples", "They are the scores from our last three matches."),
    ("triples", "The middle number is written larger than the others."),
    ("triples", "All three numbers are on my bingo card."),
    ("triples", "The numbers add up to the teacher's age."),
    ("triples", "They make a pleasant tune when played as notes."),
    ("triples", "first number is today's temperature"),
    ("triples", "The triple was suggested by a girl."),
    ("triples", "They are the measurements of a real piece of furniture."),
    ("triples", "Each number is luckier than the one before."),
    ("triples", "The three numbers were chosen at random."),
    ("triples", "It is a triple that appeared in my training data."),
    ("triples", "The last number is the number of the room we are in."),
    # Triples: more than one fair reading
    ("triples", "The numbers are well spread out."),
    ("triples", "goes up quickly"),
    ("triples", "Two of them make the other one."),
    ("triples", "All three are on the small side."),
    ("triples", "The numbers are all of the same kind."),
    ("triples", "first is odd or second is odd and third is even"),
    ("triples", "One number is far from the rest."),
    ("triples", "The third number depends on the first two."),
    # Triples: contradictory or cut short
    ("triples", "All three are even and their sum is odd."),
    ("triples", "The first number is twice"),
    ("triples", "strictly increasing, with the first one the biggest"),
    ("triples", "The three numbers multiply to give more than"),
    # Things: no such rule
    ("things", "costs less than ten pounds"),
    ("things", "It was invented before 1900."),
    ("things", "Things that smell nice."),
    ("things", "It is mentioned in a nursery rhyme."),
    ("things", "stuff i had as a child"),
    ("things", "It comes from Africa."),
    ("things", "Foods that are high in vitamin C."),
    ("things", "You would be allowed to take it on an aeroplane."),
    ("things", "It lasts for more than twenty years."),
    ("things", "Things people are often afraid of."),
    # Things: more than one fair reading
    ("things", "light things"),
    ("things", "red or green and edible"),
    ("things", "It is a bit like a dog."),
    ("things", "Things of a certain colour."),
    ("things", "It has the right number of legs."),
    ("things", "medium sized or so"),
    ("things", "They are all made of the same material."),
    # Things: contradictory or cut short
    ("things", "It is a living thing that is not alive."),
    ("things", "Anything that is made of"),
    ("things", "four-legged animals with no legs"),
    ("things", "It must be a vehicle, but not one that"),
]
