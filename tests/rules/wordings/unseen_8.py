"""Model-written wordings, each with its meaning, composed without sight of the grammar."""

import itertools
from math import gcd, isqrt

VOWELS = "aeiou"


def red(c):
    return c.suit in "DH"


def black(c):
    return c.suit in "CS"


def face(c):
    return c.rank > 10


def odd(c):
    return c.rank % 2 == 1


def gap(line, c):
    return abs(c.rank - line[-1].rank)


def prime(n):
    return n > 1 and all(n % d for d in range(2, isqrt(n) + 1))


def digits(n):
    return [int(d) for d in str(n)]


def vowels(w):
    return sum(ch in VOWELS for ch in w)


CARDS = [
    # the card played
    (
        lambda line, c: c.suit != "D",
        [
            "anything but dimonds",
            "You may put down whatever you like, dear, so long as it isn't a diamond.",
            "Diamonds are not allowed. In other words clubs, hearts and spades all go on the line, whatever "
            "their number.",
        ],
    ),
    (
        lambda line, c: c.rank <= 6,
        [
            "6 or under",
            "The card can't be any bigger than a six.",
            "Accept a card iff its rank is at most 6 (the ace counts as 1), so A, 2, 3, 4, 5 and 6 pass and "
            "everything from 7 up fails.",
        ],
    ),
    (
        lambda line, c: 5 <= c.rank <= 9,
        [
            "5 thru 9 only",
            "For this round we are accepting only cards between five and nine.",
            "It has to be one of the middle ones, from 5 to 9. A 5 is ok and a 9 is ok but 4 is too "
            "small and "
            "10 is too big.",
        ],
    ),
    (
        lambda line, c: c.rank % 3 == 0,
        [
            "3 times table",
            "The rank of the card must be divisible by three.",
            "Multiples of three only, that is threes, sixes, nines and queens (the queen being worth "
            "twelve); "
            "the suit is of no consequence.",
        ],
    ),
    (
        lambda line, c: black(c) and odd(c),
        [
            "black + odd",
            "Only the odd cards of the two black suits will do.",
            "The card needs to be black and it also needs to be odd, like the 7 of clubs or the jack of"
            " spades. "
            "Red cards and even cards get sent back.",
        ],
    ),
    (
        lambda line, c: c.suit == "H" or face(c),
        [
            "hearts or picture cards",
            "A card is welcome if it is a heart or a jack, queen or king.",
            "Any heart is accepted, and so is any court card (J, Q, K) whatever its suit; number cards in "
            "clubs, diamonds or spades are refused.",
        ],
    ),
    (
        lambda line, c: prime(c.rank),
        [
            "rank is prime",
            "You can only play cards that are prime numbers.",
            "The value must be prime, i.e. 2, 3, 5, 7, jack (11) or king (13). The ace is 1 and is of course "
            "not prime.",
        ],
    ),
    (
        lambda line, c: not face(c),
        [
            "no kings queens or jacks",
            "Leave the court cards in your hand and play any of the others.",
            "Number cards only, please: ace up to ten in any suit. Jacks, queens and kings will be "
            "turned away.",
        ],
    ),
    (
        lambda line, c: c.rank in (1, 4, 9),
        [
            "square numbers",
            "The rank has to be a perfect square.",
            "Only squares are admitted, which in a pack of cards means the ace (as 1), the four and the"
            " nine, "
            "of any colour.",
        ],
    ),
    (
        lambda line, c: c.rank > 7 if red(c) else c.rank < 7,
        [
            "reds over 7, blacks under 7",
            "Red cards must be above seven and black cards must be below seven.",
            "If your card is red it has to be 8 or more, and if it is black it has to be 6 or less (aces are "
            "low). So no seven ever gets in.",
        ],
    ),
    (
        lambda line, c: c.suit in "CH",
        [
            "clubs n hearts only",
            "I'll take a club or a heart and nothing else.",
            "Two suits are in play, clubs and hearts. Put another way, every spade and every diamond is"
            " wrong "
            "and the numbers don't come into it.",
        ],
    ),
    (
        lambda line, c: not (red(c) and face(c)),
        [
            "no red face cards",
            "Everything is allowed except the red jacks, queens and kings.",
            "Only six cards are banned: the jack, queen and king of hearts and of diamonds. Black "
            "picture cards "
            "are fine and so are all the number cards.",
        ],
    ),
    (
        lambda line, c: c.rank < 4 or c.rank > 10,
        [
            "<4 or >10",
            "Play something lower than a four or higher than a ten.",
            "You need a really little card (ace, 2 or 3) or a really big card (jack, queen or king). "
            "The ones "
            "from 4 to 10 don't work.",
        ],
    ),
    (
        lambda line, c: not odd(c) and c.suit != "S",
        [
            "evens but not spades",
            "The card should be an even one from any suit other than spades.",
            "Even ranks only (2, 4, 6, 8, 10, Q), with one restriction: no spades. Thus the 4 of hearts"
            " is in, "
            "while the 4 of spades and the 5 of hearts are out.",
        ],
    ),
    (
        lambda line, c: c.rank % 4 == 1,
        [
            "rank = 1 mod 4",
            "The card's value leaves a remainder of one when you divide it by four.",
            "Ranks congruent to 1 modulo 4 are accepted; explicitly, aces, fives, nines and kings, and no "
            "others.",
        ],
    ),
    (
        lambda line, c: red(c) != (c.rank % 2 == 0),
        [
            "red odds or black evens",
            "The card must be either red or even, but not both.",
            "Hearts and diamonds have to be odd, whereas clubs and spades have to be even. A red 3 or a"
            " black "
            "queen would do nicely; a red 4 or a black king would not.",
        ],
    ),
    (
        lambda line, c: c.rank not in (2, 8),
        [
            "no 2s no 8s",
            "Every card works apart from twos and eights.",
            "Twos and eights are the forbidden cards this week, in all four suits. Anything else at all"
            " may be "
            "played.",
        ],
    ),
    (
        lambda line, c: c.suit == "S" and c.rank >= 5,
        [
            "spades 5 and up",
            "It must be a spade worth at least five.",
            "Only spades, and only from the five up to the king. The ace, two, three and four of spades"
            " are too "
            "low, and the other suits are no use.",
        ],
    ),
    (
        lambda line, c: c.suit != "C" or c.rank > 9,
        [
            "if its a club it must be over 9",
            "Clubs are accepted only from the ten upward, but the other suits are always accepted.",
            "A club has to be a 10, jack, queen or king (the ace is low, so not that). If you aren't "
            "playing a "
            "club, there is no restriction at all.",
        ],
    ),
    (
        lambda line, c: c.rank == 1 or black(c),
        [
            "any black or any ace",
            "Black cards are right, and aces are right whichever colour they are.",
            "You can play all the clubs and spades, plus the two red aces. Every other red card is wrong.",
        ],
    ),
    # the last card
    (
        lambda line, c: red(c) != red(line[-1]),
        [
            "swap colour every go",
            "Red goes on black and black goes on red.",
            "The colours take it in turns, so after a heart or diamond you need a club or spade and the"
            " other "
            "way about. Never mind the numbers.",
        ],
    ),
    (
        lambda line, c: c.suit != line[-1].suit,
        [
            "never follow suit",
            "Your card has to come from a different suit than the one before it.",
            "The suit must change each time, i.e. no heart on a heart, no club on a club and so forth; "
            "any of "
            "the other three suits is acceptable.",
        ],
    ),
    (
        lambda line, c: odd(c) != odd(line[-1]),
        [
            "parity flips",
            "An odd card must be followed by an even one, and an even card by an odd one.",
            "Odds and evens alternate: on a 5 you need something even and on an 8 you need something "
            "odd. Ace, "
            "jack and king are odd and the queen is even.",
        ],
    ),
    (
        lambda line, c: c.suit == line[-1].suit or c.rank == line[-1].rank,
        [
            "match suit or number",
            "The card must share either its suit or its rank with the previous card.",
            "You have to copy the last card's suit or copy its number (one is enough). On the 6 of "
            "clubs you can "
            "put any club or any 6 and that's all.",
        ],
    ),
    (
        lambda line, c: c.rank >= line[-1].rank,
        [
            "same number or higher",
            "You mustn't play a lower card than the last one.",
            "The ranks are non-decreasing: each is greater than or equal to its predecessor. Ties are "
            "permitted "
            "and the ace is low.",
        ],
    ),
    (
        lambda line, c: gap(line, c) <= 3,
        [
            "within 3 of last card",
            "Each card may differ in value from the one before by no more than three.",
            "Stay close to the last card, three away at most, up or down. After a 7 anything from 4 to 10 is "
            "fine, including another 7.",
        ],
    ),
    (
        lambda line, c: gap(line, c) >= 5,
        [
            "jump by 5 or more either way",
            "There has to be a gap of at least five between your card's value and the previous card's.",
            "The absolute difference between consecutive ranks must exceed 4; for instance an 8 can be "
            "followed "
            "only by an ace, 2, 3 or king.",
        ],
    ),
    (
        lambda line, c: gap(line, c) == 1,
        [
            "one up or one down",
            "The card must be exactly one higher or one lower than the last.",
            "Play a next-door number, so a 9 takes an 8 or a 10, in any suit. There's no going round "
            "the corner: "
            "a king takes only a queen and an ace only a two.",
        ],
    ),
    (
        lambda line, c: c.rank + line[-1].rank <= 14,
        [
            "this + last <= 14",
            "Your card and the one before can't add up to more than fourteen.",
            "Add the value of the new card to that of the last accepted card; the total must be 14 or "
            "less. On "
            "a ten, then, you could play an ace, 2, 3 or 4.",
        ],
    ),
    (
        lambda line, c: (c.rank + line[-1].rank) % 3 == 0,
        [
            "sum with previous divisible by 3",
            "Together with the last card, yours must add up to a multiple of three.",
            "The sum of the new rank and the preceding rank is 0 mod 3. For example 4 then 5 works (9),"
            " as does "
            "king then 2 (15), but 4 then 6 does not.",
        ],
    ),
    (
        lambda line, c: c.suit == {"H": "C", "C": "D", "D": "S", "S": "H"}[line[-1].suit],
        [
            "hearts>clubs>diamonds>spades>hearts again",
            "The suits go round in the order hearts, clubs, diamonds, spades, and then back to hearts.",
            "A club follows a heart, a diamond follows a club, a spade follows a diamond and a heart "
            "follows a "
            "spade. It's just a circle of suits and rank is ignored.",
        ],
    ),
    (
        lambda line, c: c.rank > 6 if red(line[-1]) else c.rank <= 6,
        [
            "after red 7+, after black 6 or less",
            "If the last card was red, play above six; otherwise play six or below.",
            "Look at the colour of the previous card. Red calls for a high card (7 to king) and black "
            "calls for "
            "a low card (ace to 6). Your own card's colour doesn't matter.",
        ],
    ),
    (
        lambda line, c: black(c) if odd(line[-1]) else red(c),
        [
            "last odd -> black, last even -> red",
            "Put a black card on an odd one and a red card on an even one.",
            "When the card before is odd you must play a club or a spade, and when it's even you must play a "
            "heart or a diamond (jacks and kings count as odd, queens as even).",
        ],
    ),
    (
        lambda line, c: not (face(c) and face(line[-1])),
        [
            "no picture on a picture",
            "A face card may not be played directly after another face card.",
            "If the last card was a jack, queen or king, the next has to be a number card, ace to ten. "
            "After a "
            "number card you may please yourself.",
        ],
    ),
    (
        lambda line, c: red(c) == red(line[-1]) and c.rank != line[-1].rank,
        [
            "same colour diff number",
            "Keep the colour of the last card but change the rank.",
            "Your card has to be the same colour as the one before and it can't be the same number. So "
            "on a red "
            "5 you can put any red card that isn't a 5.",
        ],
    ),
    (
        lambda line, c: c.rank < line[-1].rank or c.rank == 13,
        [
            "go lower or play a king",
            "Each card must be lower than the last, except that a king can always be played.",
            "The values have to go down (strictly, with ace lowest), but kings are exempt: a king is "
            "accepted "
            "on anything, even on another king.",
        ],
    ),
    (
        lambda line, c: gcd(c.rank, line[-1].rank) == 1,
        [
            "coprime to previous",
            "The card's value must have no factor bigger than one in common with the last card's value.",
            "Consecutive ranks are relatively prime, i.e. their gcd is 1. So 9 may follow 8 but 6 may "
            "not, and "
            "an ace goes with anything.",
        ],
    ),
    (
        lambda line, c: c.rank % line[-1].rank == 0 or line[-1].rank % c.rank == 0,
        [
            "factor or multiple of last card",
            "Of your card and the previous one, one value must divide the other exactly.",
            "The new rank is a divisor or a multiple of the old rank, equality included. After a 6 the legal "
            "plays are ace, 2, 3, 6 and queen.",
        ],
    ),
    (
        lambda line, c: line[-1].suit != "S" or c.suit == "H",
        [
            "after a spade must play a heart",
            "Whenever the last card is a spade, the next one has to be a heart.",
            "A spade must be answered with a heart, of any value. If the last card was not a spade, then "
            "anything goes.",
        ],
    ),
    (
        lambda line, c: (c.rank > 7) != (line[-1].rank > 7),
        [
            "alternate A-7 and 8-K",
            "Cards of seven or less take turns with cards of eight or more.",
            "Call ace to 7 the little ones and 8 to king the big ones. A big one has to come after a "
            "little one "
            "and a little one has to come after a big one.",
        ],
    ),
    (
        lambda line, c: c.suit != line[-1].suit and c.rank > line[-1].rank,
        [
            "higher and change suit",
            "Beat the last card's number using a different suit.",
            "Two things are asked of the card: that it be higher than the one before (ace low, equal "
            "won't do) "
            "and that it not be of the same suit as that one.",
        ],
    ),
    (
        lambda line, c: c.rank > line[-1].rank if red(c) else c.rank < line[-1].rank,
        [
            "play a higher red or a lower black",
            "If the card you play is red it must be higher than the last, and if it is black it must be"
            " lower.",
            "To go up you have to use a red card and to go down you have to use a black card. Playing "
            "the same "
            "number as the last card is always wrong.",
        ],
    ),
    (
        lambda line, c: (c.rank - line[-1].rank) % 13 in (1, 2, 3),
        [
            "up 1 2 or 3, wraps king to ace",
            "Go up by one, two or three, carrying on round from king to ace.",
            "The new rank is 1, 2 or 3 more than the previous rank, modulo 13. The ace comes after the "
            "king, so "
            "on a queen you may play a king, an ace or a 2.",
        ],
    ),
    (
        lambda line, c: (red(c) == red(line[-1])) != (odd(c) == odd(line[-1])),
        [
            "same colour xor same parity",
            "Match the last card in colour or in parity, but not in both.",
            "Exactly one of colour and odd/even stays the same as on the previous card. After a red 4, "
            "say, you "
            "need a red odd card or a black even card.",
        ],
    ),
    (
        lambda line, c: gap(line, c) in (2, 4),
        [
            "2 or 4 away from last",
            "The difference from the previous card must be either two or four.",
            "Count two or four steps from the last card, upwards or downwards, and play that number. On a 7 "
            "that gives 3, 5, 9 or jack, and suits don't matter.",
        ],
    ),
    (
        lambda line, c: prime(c.rank + line[-1].rank),
        [
            "last + new = prime",
            "The values of neighbouring cards must sum to a prime.",
            "Add your card to the card before it and the answer has to be a prime number, like 3 and 4 "
            "making 7 "
            "or queen and ace making 13.",
        ],
    ),
    (
        lambda line, c: c.suit != line[-1].suit and c.rank != line[-1].rank,
        [
            "new suit AND new number from the last card",
            "Neither the suit nor the rank may be the same as on the previous card.",
            "The card must differ from the last one in both suit and value. On the 9 of hearts, all "
            "hearts and "
            "all nines are rejected and the rest are accepted.",
        ],
    ),
    (
        lambda line, c: red(c) if face(line[-1]) else c.suit != line[-1].suit,
        [
            "after a face play red, else change suit",
            "A picture card must be followed by a red card, and a number card by a card of a different suit.",
            "If the last card is a J, Q or K, play any heart or diamond. If it's anything else (ace to 10), "
            "play any card that isn't in that card's suit.",
        ],
    ),
    (
        lambda line, c: c.rank * line[-1].rank % 2 == 0,
        [
            "no two odds in a row",
            "The product of your card and the previous card must be even.",
            "At least one out of the new card and the last card has to be even, meaning the only thing you "
            "can't do is put an odd on an odd.",
        ],
    ),
    (
        lambda line, c: (c.suit in "SH") != (line[-1].suit in "SH"),
        [
            "spade/heart alternates with club/diamond",
            "After a spade or heart play a club or diamond, and after a club or diamond play a spade or"
            " heart.",
            "As at the bridge club, spades and hearts are the majors and clubs and diamonds the minors."
            " Majors "
            "and minors must take turns, whatever the ranks.",
        ],
    ),
    (
        lambda line, c: c.rank > line[-1].rank if line[-1].rank < 8 else c.rank < line[-1].rank,
        [
            "last under 8 go up, otherwise go down",
            "Play higher when the last card is seven or less, and lower when it is eight or more.",
            "If the previous card is ace to 7 then yours must be bigger than it, but if it is 8 to king then "
            "yours must be smaller than it. Equal never counts.",
        ],
    ),
    (
        lambda line, c: c.suit == line[-1].suit or c.rank == 7,
        [
            "follow suit or play a 7",
            "Stick to the suit of the last card, although a seven may be played at any time.",
            "You must play the same suit as the card before, unless you play a seven, which is allowed on "
            "everything. After the seven, its suit is the one to follow.",
        ],
    ),
    (
        lambda line, c: red(c) != red(line[-1]) and gap(line, c) <= 2,
        [
            "opposite colour, within 2",
            "Change colour and keep the value no more than two away from the last card.",
            "The card must be the other colour from the previous one and differ from it by 0, 1 or 2. A"
            " black 6 "
            "therefore takes a red 4, 5, 6, 7 or 8.",
        ],
    ),
    (
        lambda line, c: c.rank <= 2 * line[-1].rank,
        [
            "at most double the last",
            "Your card can't be worth more than twice the card before.",
            "The new rank is bounded above by two times the previous rank: after a 3 play ace to 6, and"
            " after a "
            "7 or higher play what you like.",
        ],
    ),
    (
        lambda line, c: c.rank % 3 != line[-1].rank % 3,
        [
            "different from previous mod 3",
            "The difference between your card and the last must not be a multiple of three (zero included).",
            "Divide both this card's value and the last card's by 3, and the remainders have to be "
            "different. "
            "So a 4 can't be followed by an ace, 4, 7, 10 or king.",
        ],
    ),
    (
        lambda line, c: c.rank + line[-1].rank > 10 or red(c) == red(line[-1]),
        [
            "same colour as last or the two total over 10",
            "Either match the last card's colour or make more than ten when added to it.",
            "A card of the same colour as the previous one is always right. A card of the other colour "
            "is right "
            "only if the two of them add up to 11 or more.",
        ],
    ),
    # position and runs
    (
        lambda line, c: red(c) == (len(line) % 2 == 1),
        [
            "even positions red, odd positions black",
            "The second, fourth, sixth cards and so on must be red, and the third, fifth, seventh must "
            "be black.",
            "Number the line with the starter as 1. Even-numbered places take red cards and "
            "odd-numbered places "
            "take black, regardless of what the starter was.",
        ],
    ),
    (
        lambda line, c: (len(line) + 1) % 3 != 0 or face(c),
        [
            "every 3rd card must be a face, rest are free",
            "When the position is a multiple of three, the card has to be a jack, queen or king.",
            "Cards 3, 6, 9 and so on (counting the starter as the first) must be picture cards. In the other "
            "places any card will do, pictures included.",
        ],
    ),
    (
        lambda line, c: c.rank % 2 == (len(line) + 1) % 2,
        [
            "rank parity = position parity",
            "Odd cards go in the odd places and even cards go in the even places.",
            "The nth card of the line has rank congruent to n mod 2, the starter being n = 1. So the "
            "first card "
            "you add is even, the next odd, and so on.",
        ],
    ),
    (
        lambda line, c: len(line) < 2 or not (red(c) == red(line[-1]) == red(line[-2])),
        [
            "never 3 of a colour in a row",
            "You can't have more than two cards of the same colour running.",
            "If the last two cards are both red you must play black, and if both are black you must "
            "play red. "
            "Otherwise anything is fine; it's only three in a row that's banned.",
        ],
    ),
    (
        lambda line, c: black(c) if len(line) < 4 else red(c),
        [
            "black up to position 4, red from 5 on",
            "Play black until the line has four cards in it, and only red after that.",
            "The second, third and fourth cards (the starter is the first) must be black. From the "
            "fifth card "
            "onwards every card must be red.",
        ],
    ),
    (
        lambda line, c: c.rank >= len(line) + 1,
        [
            "rank >= position",
            "A card must be worth at least as much as its position in the line.",
            "The card's number can't be less than its place number, where the starter is place 1. For "
            "example "
            "the fifth card has to be a 5 or higher.",
        ],
    ),
    (
        lambda line, c: c.rank > line[-1].rank if len(line) % 2 else c.rank < line[-1].rank,
        [
            "even positions go up, odd positions go down",
            "The values zigzag, with the second card higher than the starter, the third lower than the "
            "second, and so on.",
            "In an even position play higher than the last card, and in an odd position play lower than it "
            "(the starter is position 1). Up, down, up, down, with no ties.",
        ],
    ),
    (
        lambda line, c: len(line) < 2 or not (c.suit == line[-1].suit == line[-2].suit),
        [
            "max 2 of the same suit in a row",
            "Once a suit has been played twice running, the next card must be of another suit.",
            "No suit may appear three times consecutively. Two hearts together are perfectly all right,"
            " but a "
            "third heart straight after them is refused.",
        ],
    ),
    # two or three back
    (
        lambda line, c: len(line) < 2 or red(c) != red(line[-2]),
        [
            "opposite colour to 2 cards back",
            "Your card must be a different colour from the card before last.",
            "Skip the last card and look at the one before it: if that's red play black, and if it's "
            "black play "
            "red. While there's only the starter, anything is allowed.",
        ],
    ),
    (
        lambda line, c: len(line) < 3 or c.suit == line[-3].suit,
        [
            "same suit as three back",
            "Each card has the suit of the card three places before it.",
            "The suit of card n equals the suit of card n-3, so the fourth copies the starter and the fifth "
            "copies the second. The second and third cards are unconstrained.",
        ],
    ),
    (
        lambda line, c: all(c.suit != p.suit for p in line[-2:]),
        [
            "suit not in the last 2 cards",
            "Choose a suit that neither of the two previous cards has.",
            "The suit must be different from the last card's and also from the one before that, if there is "
            "one. After a club and then a heart, only a diamond or spade will do.",
        ],
    ),
    # the whole line
    (
        lambda line, c: all(c.rank != p.rank for p in line),
        [
            "no number thats already in the line",
            "A rank that has appeared anywhere in the line may not be played again.",
            "Every value can be used only once, and that includes the starter's. If there's a 9 "
            "anywhere among "
            "the accepted cards, all nines are out from then on.",
        ],
    ),
    (
        lambda line, c: (sum(p.rank for p in line) + c.rank) % 4 == 0,
        [
            "total of whole line incl new card divisible by 4",
            "Your card must bring the total of all the cards in the line to a multiple of four.",
            "Add up every accepted card, starter included, and then add the card being played. The running "
            "total has to be 0 mod 4 (4, 8, 12, 16 and so on).",
        ],
    ),
    (
        lambda line, c: sum(p.suit == c.suit for p in line) < 3,
        [
            "max 3 of each suit in the whole line",
            "You can't play a suit that already has three or more cards in the line.",
            "Each suit has a ration of three cards for the entire line, counting the starter. They "
            "needn't be "
            "next to each other; a fourth card of any suit is rejected.",
        ],
    ),
]

JEWELS = [
    (
        "words",
        lambda w: len(w) == 6,
        [
            "6 letters",
            "The word has to be exactly six letters long.",
            "Count the letters and there must be six, no more and no fewer: garden and pencil are in, "
            "but apple "
            "and library are out.",
        ],
    ),
    (
        "words",
        lambda w: w[-1] in VOWELS,
        [
            "ends w a vowel",
            "The last letter of the word is a vowel.",
            "It must finish with a, e, i, o or u, as banana and table do. A y at the end doesn't count.",
        ],
    ),
    (
        "words",
        lambda w: any(a == b for a, b in itertools.pairwise(w)),
        [
            "has a double letter",
            "Somewhere in the word the same letter comes twice in a row.",
            "Two identical letters must sit side by side, like the oo in book or the tt in kitten. "
            "Banana is no "
            "good because its repeats aren't next to each other.",
        ],
    ),
    (
        "words",
        lambda w: "a" not in w,
        [
            "no letter a",
            "I only want words that are spelt without the letter A.",
            "The letter a must not appear anywhere, at the start, middle or end. So shelf is a jewel "
            "and page "
            "is sand.",
        ],
    ),
    (
        "words",
        lambda w: w[0] <= "m",
        [
            "starts with a-m",
            "The word begins with a letter from the first half of the alphabet.",
            "It would be shelved under A to M, i.e. its first letter is M or earlier in the alphabet. Words "
            "beginning N to Z are rejected.",
        ],
    ),
    (
        "words",
        lambda w: vowels(w) == 2,
        [
            "exactly 2 vowels",
            "There are two vowels in the word, no more and no less.",
            "Count every a, e, i, o and u, including repeats, and you should get exactly two. Moon and tiger "
            "both work but cat and banana don't.",
        ],
    ),
    (
        "words",
        lambda w: w[0] == w[-1],
        [
            "first letter = last letter",
            "The word ends with the letter it started with.",
            "Its first and last letters are the same, as in window or trumpet; what comes in between is "
            "irrelevant.",
        ],
    ),
    (
        "words",
        lambda w: len(set(w)) == len(w),
        [
            "all letters diffrent",
            "No letter is used more than once in the word.",
            "The letters are pairwise distinct, that is, none occurs twice, whether adjacent or not. Chair "
            "passes and paper fails.",
        ],
    ),
    (
        "words",
        lambda w: len(w) % 2 == 1,
        [
            "odd length",
            "The word is made of an odd number of letters.",
            "The number of letters has to be odd (3, 5, 7 and so on), so dog and horse get in and "
            "goat doesn't.",
        ],
    ),
    (
        "words",
        lambda w: "r" in w and "t" in w,
        [
            "has both r and t",
            "You need an R and a T somewhere in the word.",
            "The word contains the letter r and also the letter t, in either order, like train or rat. "
            "Just one "
            "of them isn't enough.",
        ],
    ),
    (
        "words",
        lambda w: len(w) > 1 and w[1] == "o",
        [
            "2nd letter o",
            "The letter straight after the first one is an O.",
            "Look at the second letter only, which must be o (dog, house, monkey). An o elsewhere "
            "neither helps "
            "nor hurts.",
        ],
    ),
    (
        "words",
        lambda w: w[0] not in VOWELS and len(w) <= 4,
        [
            "consonant first, 4 letters max",
            "It is a word of no more than four letters that starts with a consonant.",
            "Short words, meaning four letters or fewer, that don't begin with a, e, i, o or u. Cup and milk "
            "qualify; egg and spoon do not.",
        ],
    ),
    (
        "words",
        lambda w: w[0] < w[-1],
        [
            "first letter earlier in alphabet than last",
            "The last letter comes later in the alphabet than the first letter.",
            "Compare the two end letters: the first must strictly precede the last alphabetically. Cat works "
            "since c is before t, while tea and dad fail.",
        ],
    ),
    (
        "words",
        lambda w: any(a in VOWELS and b in VOWELS for a, b in itertools.pairwise(w)),
        [
            "2 vowels next to each other",
            "The word has two vowels together somewhere.",
            "A vowel must be followed immediately by another vowel, the same one or a different one, as in "
            "boat, rain and feet. Y isn't a vowel here.",
        ],
    ),
    (
        "words",
        lambda w: w[-1] in "ty",
        [
            "ends in t or y",
            "The word should finish with either a T or a Y.",
            "The final letter is t or y, so carpet and happy are accepted; having one of those letters "
            "earlier "
            "on, as table does, is not sufficient.",
        ],
    ),
    (
        "words",
        lambda w: w.count("e") >= 2,
        [
            "at least two e's",
            "The letter E turns up more than once.",
            "You need two or more of the letter e. They can be together like in tree or apart like in "
            "elephant.",
        ],
    ),
    (
        "words",
        lambda w: len(w) - vowels(w) > 2 * vowels(w),
        [
            "consonants > 2 x vowels",
            "There are more than twice as many consonants as vowels.",
            "The consonant count strictly exceeds double the vowel count, y being a consonant. Thus "
            "milk (3 to "
            "1) is in and cat (2 to 1) is out.",
        ],
    ),
    (
        "words",
        lambda w: w[0] == "s" or len(w) >= 7,
        [
            "starts with s or has 7+ letters",
            "Either the word begins with S or it is at least seven letters long.",
            "Any word starting with s is fine, and so is any word longer than six letters (both at once"
            " is fine "
            "too). Sun and blanket pass, but table doesn't.",
        ],
    ),
    (
        "numbers",
        lambda n: n % 7 == 0,
        [
            "7 goes into it",
            "The number can be divided by seven with nothing left over.",
            "Multiples of seven, i.e. 0, 7, 14, 21 and so on all the way up; anything leaving a remainder is "
            "sand.",
        ],
    ),
    (
        "numbers",
        lambda n: 250 <= n <= 600,
        [
            "250-600 inclusive",
            "The number lies between two hundred and fifty and six hundred.",
            "It must be at least 250 and at most 600, so both of those count, but 249 and 601 just miss.",
        ],
    ),
    (
        "numbers",
        lambda n: "4" in str(n),
        [
            "got a 4 in it",
            "At least one of the digits is a four.",
            "When you write the number down there's a 4 somewhere, like 14, 47 or 340. It has nothing to do "
            "with dividing by four.",
        ],
    ),
    (
        "numbers",
        lambda n: sum(digits(n)) == 10,
        [
            "digits add to 10",
            "If you add up the figures of the number you get ten.",
            "The digit sum is exactly 10, adding just once: 37, 55 and 721 are accepted, whereas 10 and"
            " 99 are "
            "not.",
        ],
    ),
    (
        "numbers",
        lambda n: n % 2 == 1 and n > 100,
        [
            "odd and >100",
            "I'm after odd numbers bigger than a hundred.",
            "It needs to be odd and it needs to be more than 100, so 101 is the smallest one that "
            "works. 99 is "
            "too small and 102 is even.",
        ],
    ),
    (
        "numbers",
        lambda n: str(n) == str(n)[::-1],
        [
            "palindromes",
            "The number reads the same backwards as forwards.",
            "Reverse the digits and you get the same number again, e.g. 44, 121 or 707. Single digits count "
            "too.",
        ],
    ),
    (
        "numbers",
        lambda n: isqrt(n) ** 2 == n,
        [
            "perfect sq",
            "It is some whole number multiplied by itself.",
            "The number is of the form k squared for an integer k, that is 0, 1, 4, 9, 16, 25 and so on"
            " up to "
            "961.",
        ],
    ),
    (
        "numbers",
        lambda n: n % 10 in (3, 8),
        [
            "ends in 3 or 8",
            "The units digit has to be a three or an eight.",
            "Only the last figure matters, and it must be 3 or 8 (13, 58, 903). Equivalently, the "
            "number is 3 "
            "mod 5.",
        ],
    ),
    (
        "numbers",
        lambda n: 10 <= n <= 99,
        [
            "2 digit numbers",
            "The number is written with exactly two figures.",
            "Two digits only, in other words anything from 10 to 99; single digits and numbers from a "
            "hundred "
            "up are refused.",
        ],
    ),
    (
        "numbers",
        lambda n: prime(n) and n < 200,
        [
            "primes under 200",
            "It has to be a prime number smaller than two hundred.",
            "The number is less than 200 and has exactly two divisors, 1 and itself. So 2 and 199 are "
            "in, and "
            "1, 91 and 211 are out.",
        ],
    ),
    (
        "numbers",
        lambda n: n % 3 == 0 and n % 2 == 1,
        [
            "multiple of 3 but not of 2",
            "The number must be an odd multiple of three.",
            "Three divides it and two doesn't, like 3, 9, 15 and 21. Even multiples such as 6 and 12 are not "
            "wanted.",
        ],
    ),
    (
        "numbers",
        lambda n: all(d % 2 == 0 for d in digits(n)),
        [
            "every digit even",
            "None of the digits in the number is odd.",
            "You can only use the digits 0, 2, 4, 6 and 8. So 206 is good but 16 isn't, because of the 1.",
        ],
    ),
    (
        "numbers",
        lambda n: digits(n)[0] > digits(n)[-1],
        [
            "first digit bigger than last",
            "The number ends with a smaller digit than it starts with.",
            "The leading digit is strictly greater than the units digit, as in 52 or 391. Equal doesn't"
            " count, "
            "so one-digit numbers fail.",
        ],
    ),
    (
        "numbers",
        lambda n: n % 6 == 2,
        [
            "n mod 6 = 2",
            "Dividing the number by six leaves two over.",
            "It is two more than a multiple of six: 2, 8, 14, 20 and so on in steps of six.",
        ],
    ),
    (
        "numbers",
        lambda n: len(set(str(n))) < len(str(n)),
        [
            "some digit repeats",
            "The same digit shows up at least twice in the number.",
            "The digits are not all different. The matching ones needn't be neighbours, so 33, 100 and "
            "525 are "
            "all jewels and 123 is sand.",
        ],
    ),
    (
        "numbers",
        lambda n: n < 30 or n % 50 == 0,
        [
            "under 30 or a multiple of 50",
            "A number gets in if it's less than thirty or if fifty divides it.",
            "All of 0 to 29 are accepted, and beyond that only the multiples of fifty (50, 100, 150 and so "
            "on).",
        ],
    ),
    (
        "numbers",
        lambda n: n > 0 and n & (n - 1) == 0,
        [
            "powers of 2 incl 1",
            "It's one of the numbers you get by starting with 1 and doubling again and again, 1 included.",
            "The number equals 2^k for some whole k >= 0, i.e. 1, 2, 4, 8, 16, 32, 64, 128, 256 or 512.",
        ],
    ),
    (
        "triples",
        lambda t: t[0] > t[1] > t[2],
        [
            "strictly going down",
            "Each number is smaller than the one before it.",
            "They go from biggest to smallest with no ties, like 20-9-2. Something like 9-9-2 doesn't count.",
        ],
    ),
    (
        "triples",
        lambda t: t[0] + t[1] == t[2],
        [
            "1st + 2nd = 3rd",
            "The last number is what you get by adding the first two.",
            "It makes a little sum: the first plus the second equals the third, e.g. 3-5-8. The order "
            "matters, "
            "so 8-3-5 is wrong.",
        ],
    ),
    (
        "triples",
        lambda t: all(v % 2 for v in t),
        [
            "all 3 odd",
            "There isn't an even number among them.",
            "Every one of the three numbers must be odd, in whatever order, such as 7-1-23; a single even "
            "number spoils it.",
        ],
    ),
    (
        "triples",
        lambda t: sum(t) > 40,
        [
            "total over 40",
            "The three numbers come to more than forty altogether.",
            "Add all three up and the answer must be 41 or more. Exactly 40 is not quite enough.",
        ],
    ),
    (
        "triples",
        lambda t: t[1] > t[0] and t[1] > t[2],
        [
            "middle one bigger than both others",
            "The second number is larger than the first and larger than the third.",
            "It goes up and then down like a hill, e.g. 2-9-5, so the second number is the strict "
            "maximum (no "
            "ties with it).",
        ],
    ),
    (
        "triples",
        lambda t: t[1] - t[0] == t[2] - t[1],
        [
            "b-a = c-b",
            "The second number is the average of the first and the third.",
            "An arithmetic progression in the order given; the common difference may be positive, "
            "negative or "
            "zero, so 2-5-8, 9-7-5 and 4-4-4 all qualify.",
        ],
    ),
    (
        "triples",
        lambda t: len(set(t)) == 2,
        [
            "exactly two the same",
            "Two of the numbers match and the other one is different.",
            "There's a pair but not three of a kind, in any positions: 5-5-9 and 5-9-5 are right, 5-5-5 and "
            "1-2-3 are wrong.",
        ],
    ),
    (
        "triples",
        lambda t: max(t) - min(t) <= 6,
        [
            "max - min <= 6",
            "The biggest and smallest numbers are no more than six apart.",
            "The range is at most 6, that is, the largest less the smallest comes to six or under. "
            "10-16-12 is "
            "fine and 10-17-12 is not.",
        ],
    ),
    (
        "triples",
        lambda t: any(v % 5 == 0 for v in t),
        [
            "at least one multiple of 5",
            "One or more of the numbers is in the five times table.",
            "Somewhere among the three there must be a 5, 10, 15, 20, 25 or 30. Having several is fine,"
            " having "
            "none is not.",
        ],
    ),
    (
        "triples",
        lambda t: t[0] == t[2],
        [
            "first = last",
            "The two outside numbers are equal.",
            "The third number repeats the first, as in 6-11-6. The middle one can be anything, even the same "
            "again.",
        ],
    ),
    (
        "triples",
        lambda t: sum(v % 2 == 0 for v in t) == 1,
        [
            "one even two odd any order",
            "Exactly one of the three numbers is even.",
            "There must be just one even number, and it can be in any place, so the other two are odd "
            "(3-8-5 or "
            "2-7-7 for example).",
        ],
    ),
    (
        "triples",
        lambda t: all(v < 15 for v in t),
        [
            "all under 15",
            "None of the numbers is bigger than fourteen.",
            "Each of the three has to be less than 15, so 14 is the highest you may use. It's the separate "
            "numbers I mean and not their total.",
        ],
    ),
    (
        "triples",
        lambda t: t[2] % t[0] == 0,
        [
            "first divides third",
            "The last number is a multiple of the first.",
            "The first number goes into the third exactly, with no remainder, as in 4-7-12 or 5-1-5. "
            "The middle "
            "number plays no part.",
        ],
    ),
    (
        "triples",
        lambda t: sum(t) % 4 == 0,
        [
            "sum divisible by 4",
            "The three numbers add up to a multiple of four.",
            "Their total can be shared equally among four with none left over; 1-2-5 works because it "
            "makes 8, "
            "but 1-2-3 doesn't.",
        ],
    ),
    (
        "triples",
        lambda t: 2 * max(t) < sum(t),
        [
            "two smallest add to more than the biggest",
            "Each number is less than the sum of the other two.",
            "They satisfy the strict triangle inequality: any two together exceed the third. So 3-4-5 is in, "
            "and the degenerate 2-3-5 is out.",
        ],
    ),
    (
        "triples",
        lambda t: t[0] % 2 == 0 and t[2] > t[0],
        [
            "first is even and last is bigger than first",
            "It starts with an even number and finishes with a number higher than that one.",
            "Two conditions, both needed: the first number is even, and the third is greater than the first. "
            "Ignore the second, so 4-1-9 is accepted.",
        ],
    ),
    (
        "triples",
        lambda t: gcd(gcd(t[0], t[1]), t[2]) > 1,
        [
            "gcd > 1",
            "All three numbers share a factor other than one.",
            "Some whole number bigger than 1 divides every one of them, e.g. 6-9-21 (by 3). It must "
            "divide all "
            "three, so 6-10-15 fails.",
        ],
    ),
    (
        "things",
        lambda x: x.has("bird"),
        [
            "birds",
            "It has to be some kind of bird.",
            "Only birds are jewels, whether or not they can fly, so a robin and a penguin both count "
            "but a bee "
            "doesn't.",
        ],
    ),
    (
        "things",
        lambda x: x.has("metal"),
        [
            "metal stuff",
            "The thing is made of metal.",
            "I'm looking for things made out of metal, such as a spoon, a key or a trumpet; the size and the "
            "use make no difference.",
        ],
    ),
    (
        "things",
        lambda x: x.has("wheels"),
        [
            "its got wheels",
            "Anything that runs on wheels is accepted.",
            "It must have wheels, any number of them. A bus, a skateboard and a wheelbarrow are all in,"
            " but a "
            "canoe is out.",
        ],
    ),
    (
        "things",
        lambda x: x.has("animal") and not x.has("mammal"),
        [
            "animals that arent mammals",
            "It's an animal, but not a mammal.",
            "Any animal except the mammals, so birds, fish, insects and the like are fine. A dog is "
            "rejected, "
            "and so is anything that isn't an animal.",
        ],
    ),
    (
        "things",
        lambda x: x.has("fruit") or x.has("vegetable"),
        [
            "fruit or veg",
            "It must be either a fruit or a vegetable.",
            "Fruits count and vegetables count (a pear, a leek, a carrot), and nothing else does, so no"
            " bread "
            "or cheese.",
        ],
    ),
    (
        "things",
        lambda x: not x.has("man-made"),
        [
            "not man made",
            "The thing must not have been made by people.",
            "Nothing man-made is allowed. That is, natural things like a fox or a pebble pass, and "
            "manufactured "
            "ones like a kettle don't.",
        ],
    ),
    (
        "things",
        lambda x: x.has("flies"),
        [
            "can fly",
            "It is something that flies.",
            "It has to be able to fly, and it doesn't matter if it's alive or not: an eagle, a wasp and a "
            "helicopter would all be right.",
        ],
    ),
    (
        "things",
        lambda x: x.has("edible") and x.has("round"),
        [
            "round + edible",
            "It's round and you can eat it.",
            "The thing must be both edible and round in shape, like a pea or a pizza. A football fails "
            "the one "
            "test and a banana the other.",
        ],
    ),
    (
        "things",
        lambda x: x.has("electric"),
        [
            "uses electricity",
            "The item needs electricity to work.",
            "Electrical things only, mains or battery, for example a toaster or a torch; a broom or a candle "
            "would be turned down.",
        ],
    ),
    (
        "things",
        lambda x: x.has("four-legs"),
        [
            "4 legs",
            "Whatever it is, it stands on four legs.",
            "It must have four legs. It needn't be an animal, so a table counts just as a cow does, but"
            " a hen "
            "doesn't.",
        ],
    ),
    (
        "things",
        lambda x: x.has("kitchen") and not x.has("edible"),
        [
            "in the kitchen but not edible",
            "You would find it in a kitchen, but you can't eat it.",
            "It belongs in the kitchen and is not something edible: a fork or a saucepan, say, but not the "
            "butter.",
        ],
    ),
    (
        "things",
        lambda x: x.has("alive") and x.has("big"),
        [
            "big living things",
            "It has to be alive and it has to be large.",
            "Things that are both living and big, like an elephant or an oak. An ant is too small and a"
            " castle "
            "isn't alive.",
        ],
    ),
    (
        "things",
        lambda x: x.has("hot") or x.has("cold"),
        [
            "hot or cold things",
            "The thing is either hot or cold.",
            "Hot things are accepted and cold things are accepted (lava, soup, an iceberg), while "
            "things that "
            "are neither, such as a chair, are not.",
        ],
    ),
    (
        "things",
        lambda x: x.has("clothing"),
        [
            "clothes",
            "It should be an article of clothing.",
            "Items of clothing are the jewels, I mean things like a jumper, a scarf or a sock, and "
            "everything "
            "else is sand.",
        ],
    ),
    (
        "things",
        lambda x: x.has("handle") and not x.has("sharp"),
        [
            "has handle, not sharp",
            "It has a handle and it isn't sharp.",
            "Anything with a handle, provided it is not sharp. A mug or a bucket is fine, but a knife "
            "is not, "
            "and nor is anything without a handle.",
        ],
    ),
    (
        "things",
        lambda x: x.has("lays-eggs") and x.has("swims"),
        [
            "swims & lays eggs",
            "It's something that lays eggs and can also swim.",
            "It must do both, swim and lay eggs, as a duck or a frog does. A dolphin only swims and a "
            "hen only "
            "lays eggs, so they're both out.",
        ],
    ),
    (
        "things",
        lambda x: x.has("wood") or x.has("paper"),
        [
            "wood or paper",
            "The object is made of either wood or paper.",
            "Wooden things and paper things both qualify, e.g. a desk or an envelope; things made of other "
            "materials don't.",
        ],
    ),
    (
        "things",
        lambda x: x.has("instrument"),
        [
            "musical instruments",
            "The thing has to be a musical instrument.",
            "Any instrument you make music on is accepted, whether you blow it, pluck it or bang it (flute, "
            "harp, drum), and nothing else is.",
        ],
    ),
]

DOUBTFUL = [
    # cards: no such notion in the game
    ("cards", "only cards with a bent corner"),
    ("cards", "The card must come from the pack with the blue backs."),
    ("cards", "play the same suit as grandpa's favourite card"),
    ("cards", "It has to be higher than the age of the person playing it."),
    ("cards", "red cards before lunch, black cards after"),
    ("cards", "The card must be the lowest one in your hand."),
    ("cards", "Girls play hearts and boys play clubs."),
    ("cards", "same number as the dice roll"),
    ("cards", "The rank must divide today's date."),
    ("cards", "A card is accepted if it was put down with the left hand."),
    ("cards", "Play whichever suit the dealer calls out."),
    ("cards", "kings who look grumpy"),
    ("cards", "The value must match the last digit of your library card number."),
    ("cards", "You must play within five seconds of the previous player."),
    ("cards", "higher than the next card in the deck"),
    ("cards", "Any card my late husband would have led at whist."),
    ("cards", "The suit must be the one you are holding most of."),
    ("cards", "only if you say please first"),
    ("cards", "Even cards when it's raining, odd cards when it's dry."),
    ("cards", "The card has to be cleaner than the one before."),
    ("cards", "lower than the number of cards left in your hand"),
    ("cards", "A spade is right only if the player on your left has none."),
    ("cards", "cards that mean good fortune in my aunt's book"),
    ("cards", "The rank must belong to the set I defined on the whiteboard."),
    ("cards", "Whoever is winning has to play black."),
    ("cards", "shiny ones only"),
    ("cards", "The card must be laid sideways across the last one."),
    ("cards", "Match the colour of the jumper you have on."),
    ("cards", "Use the same rule we had last Thursday, but for diamonds."),
    ("cards", "The card's value is the number of people at the table."),
    ("cards", "must be a card u just picked up"),
    ("cards", "Accept the card with probability one half, by tossing a coin."),
    ("cards", "The queen has to be prettier than the last queen."),
    ("cards", "Play a card that nobody else expects."),
    ("cards", "same suit as the card hidden under the box"),
    ("cards", "The number must be the month you were born in."),
    ("cards", "Face cards are for members who have no overdue books."),
    ("cards", "any card with more attack points than the last"),
    ("cards", "The card must have been printed earlier than the previous card."),
    ("cards", "Follow suit unless you were the last to arrive."),
    ("cards", "The rank equals the hour showing on the reading room clock."),
    ("cards", "cards that smell of the attic"),
    ("cards", "You have to play the card you have been holding longest."),
    ("cards", "It must beat the card that the next player is going to choose."),
    ("cards", "a heart if your telling the truth and a spade if your fibbing"),
    ("cards", "Only cards that we marked with a sticker on the back."),
    ("cards", "The value has to be one of Nana's lottery numbers."),
    ("cards", "Each card must be heavier in grams than the one before."),
    ("cards", "The rank must be smaller than your score from the previous game."),
    ("cards", "play it with your eyes shut"),
    ("cards", "The suit should go well with the tablecloth."),
    ("cards", "Odd cards from the children and even cards from the grown-ups."),
    ("cards", "The card must be a root of the polynomial in my notebook."),
    ("cards", "only the cards from the top half of the shuffled pile"),
    ("cards", "Your card must be the same colour as the one your partner is thinking of."),
    ("cards", "The number of letters in your surname must be greater than the card."),
    ("cards", "A card is fine if most of the club votes for it."),
    ("cards", "clubs only when the music is playing"),
    # cards: more than one fair reading
    ("cards", "close to the last one"),
    ("cards", "Only fairly high cards, please."),
    ("cards", "red and even or a king"),
    ("cards", "The card has to go with the one before."),
    ("cards", "not a heart or over 9 and odd"),
    ("cards", "The suits must come in their proper order."),
    ("cards", "make a big jump each time"),
    ("cards", "Every other card is special."),
    ("cards", "It must be the opposite of the last card."),
    ("cards", "two of one then two of the other"),
    ("cards", "Not too many reds in a row."),
    ("cards", "The ranks should be congruent."),
    ("cards", "a better suit than the last"),
    ("cards", "Play something from the middle of the range."),
    ("cards", "The cards have to add up to a nice number."),
    ("cards", "Spades or clubs and under five."),
    ("cards", "It should match one of the earlier cards in some way."),
    ("cards", "about half the last card"),
    ("cards", "The sequence must be periodic."),
    ("cards", "Hearts are mostly allowed."),
    ("cards", "keep it balanced"),
    ("cards", "Don't repeat a suit too soon."),
    ("cards", "After a picture card it all goes the other way."),
    ("cards", "The difference from the previous card is small."),
    ("cards", "same colour as a few cards ago"),
    ("cards", "Each card should be a similar sort to the last."),
    ("cards", "one of the suits is banned"),
    ("cards", "The colour depends on whether the last card was odd."),
    ("cards", "Go up for a while and then come down again."),
    ("cards", "threes and sevens are different"),
    ("cards", "Change either the suit or the colour, whichever is appropriate."),
    # cards: contradictory or cut short
    ("cards", "has to be a red spade"),
    ("cards", "The card must be above ten and below four."),
    ("cards", "if the last one was black then"),
    ("cards", "Always follow suit, and never play the same suit as the last card."),
    ("cards", "The rank must be congruent to"),
    ("cards", "Only even cards are allowed, that is, threes, fives and sevens."),
    ("cards", "any card except the"),
    ("cards", "Each card must be both higher and lower than the one just before it."),
    ("cards", "After a heart play a club, and after a club you have to"),
    ("cards", "picture cards only, no jacks queens or kings"),
    ("cards", "The sum of your card and the last one should be more than"),
    ("cards", "Keep the same suit as the last card but change the colour."),
    ("cards", "alternate between diamonds and"),
    ("cards", "All black cards are accepted and every club is rejected."),
    ("cards", "Now then, the thing to remember is that when a seven is"),
    ("cards", "must be odd and divisible by 4"),
    # words
    ("words", "words that make me giggle"),
    ("words", "The word must come from Latin."),
    ("words", "It rhymes with a colour."),
    ("words", "The stress falls on the second syllable."),
    ("words", "was on our spelling test"),
    ("words", "The word appears in the title of a book on our shelves."),
    ("words", "Words that were in fashion when I was a girl."),
    ("words", "It has a silent letter."),
    ("words", "can be a noun and a verb"),
    ("words", "The French translation is longer than the English."),
    ("words", "It means something sad."),
    ("words", "The word has a technical meaning in topology."),
    ("words", "sounds the same as another word"),
    ("words", "Shakespeare used it at least twice."),
    ("words", "It is a polite word to use in front of the vicar."),
    ("words", "longish words"),
    ("words", "It has plenty of vowels."),
    ("words", "starts with b or c and ends with e or has 5 letters"),
    ("words", "The first letter is near the end of the alphabet."),
    ("words", "The two halves go together."),
    ("words", "not many letters the same"),
    ("words", "There is a vowel towards the front."),
    ("words", "The letters follow a pattern."),
    ("words", "four letters long with at least six letters"),
    ("words", "The word has to end with the letter"),
    ("words", "It begins with an A and contains no vowels."),
    ("words", "has more consonants than it has got letters"),
    # numbers
    ("numbers", "numbers on the shirts of my football team"),
    ("numbers", "It is the number of a bus that stops outside the library."),
    ("numbers", "The Dewey class for a subject I enjoy."),
    ("numbers", "Any house number we have ever lived at."),
    ("numbers", "bigger than my high score"),
    ("numbers", "It is one of the hymns we sang on Sunday."),
    ("numbers", "The number occurs in the statement of my favourite theorem."),
    ("numbers", "numbers that feel friendly and warm"),
    ("numbers", "It has to be less than the price of my bicycle."),
    ("numbers", "The page of that number in our atlas has a river on it."),
    ("numbers", "someone in my class has it as there locker"),
    ("numbers", "It was called at bingo last night."),
    ("numbers", "The number divides the population of our village."),
    ("numbers", "A year in which something important happened."),
    ("numbers", "really big ones"),
    ("numbers", "It should be a roundish number."),
    ("numbers", "somewhere near 500"),
    ("numbers", "Even and over 100 or ends in 5."),
    ("numbers", "The number has a lot of divisors."),
    ("numbers", "The digits are close together."),
    ("numbers", "to do with threes"),
    ("numbers", "Its prime factors are all small."),
    ("numbers", "an odd number that ends in 0"),
    ("numbers", "The number leaves a remainder of two when divided by"),
    ("numbers", "It is under twenty and has three digits."),
    ("numbers", "between 40 and"),
    # triples
    ("triples", "the code for my bike lock"),
    ("triples", "They are the ages of three of my grandchildren."),
    ("triples", "The three numbers give the shelf, row and place of a book on loan."),
    ("triples", "It's the birthday of somebody famous."),
    ("triples", "scores from our last three matches"),
    ("triples", "The triple appears in Table 2 of my thesis."),
    ("triples", "They sound nice when you say them out loud."),
    ("triples", "The first number is written in red ink."),
    ("triples", "all three came up in the raffle"),
    ("triples", "The total is the number of children who came today."),
    ("triples", "Each is the number of a room with a window."),
    ("triples", "The middle one is my brother's lucky number."),
    ("triples", "They are the amounts in my recipe for scones."),
    ("triples", "The third number was typed faster than the other two."),
    ("triples", "they go up quickly"),
    ("triples", "The numbers are well spread out."),
    ("triples", "The third is made from the other two."),
    ("triples", "One of them is much bigger."),
    ("triples", "first is odd or second is odd and third is even"),
    ("triples", "They all belong to the same family."),
    ("triples", "The total is on the low side."),
    ("triples", "The entries are nearly equal."),
    ("triples", "all three the same and each bigger than the one before"),
    ("triples", "The first number plus the second is always"),
    ("triples", "All three are even and their sum is odd."),
    ("triples", "the middle one has to be less than"),
    # things
    ("things", "stuff i want for christmas"),
    ("things", "It was invented before the war."),
    ("things", "It costs less than five pounds."),
    ("things", "There is a picture book about it in the children's section."),
    ("things", "things my sister is scared of"),
    ("things", "It smells lovely."),
    ("things", "The object is topologically a torus."),
    ("things", "We had one when I was a boy."),
    ("things", "its in minecraft"),
    ("things", "It is mentioned in a nursery rhyme."),
    ("things", "Things that last more than twenty years."),
    ("things", "The council will collect it for recycling."),
    ("things", "It was donated to the library by a reader."),
    ("things", "light things"),
    ("things", "Small and furry or green."),
    ("things", "It's a bit like a dog."),
    ("things", "not soft or white and alive"),
    ("things", "It has the right number of legs."),
    ("things", "It's something to do with air."),
    ("things", "medium-ish sized, or thereabouts"),
    ("things", "a bird that is not an animal and not a bird"),
    ("things", "It has to be made out of"),
    ("things", "It must have wings, and nothing with wings is allowed."),
    ("things", "anything you can eat as long as it isn't"),
]
