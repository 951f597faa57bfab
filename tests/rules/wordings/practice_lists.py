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


def even(c):
    return c.rank % 2 == 0


def prime(n):
    return n > 1 and all(n % d for d in range(2, isqrt(n) + 1))


def gap(line, c):
    return abs(c.rank - line[-1].rank)


def total(line, c):
    return c.rank + line[-1].rank


def up(line, c):
    """Steps upward from the last card, going round from king to ace."""
    return (c.rank - line[-1].rank) % 13


def same_colour(a, b):
    return red(a) == red(b)


def after(cycle, suit):
    return cycle[(cycle.index(suit) + 1) % len(cycle)]


def pos(line):
    return len(line) + 1


def run(line, key):
    """Length of the closing run of cards that agree on key."""
    n = 1
    while n < len(line) and key(line[-1 - n]) == key(line[-1]):
        n += 1
    return n


def digits(n):
    return [int(d) for d in str(n)]


def vowels(w):
    return sum(ch in VOWELS for ch in w)


CARDS = [
    # The card played alone
    (
        lambda line, c: red(c),
        [
            "Only red cards are accepted.",
            "A good one for a first lesson: the dealer says yes to any heart or diamond and to nothing else.",
        ],
    ),
    (
        lambda line, c: black(c),
        [
            "Black cards only, of any rank.",
            "A card is a positive instance if and only if its color is black.",
        ],
    ),
    (
        lambda line, c: even(c),
        [
            "Play an even-numbered card.",
            "The value of the card must be divisible by two (jack = 11, queen = 12, king = 13).",
        ],
    ),
    (
        lambda line, c: odd(c),
        [
            "Every card in the main line must have an odd value.",
            "Aces, threes, fives, sevens, nines, jacks and kings are right. All other cards are wrong.",
        ],
    ),
    (
        lambda line, c: c.suit == "S",
        ["Nothing but spades.", "To be correct, a card has to belong to the spade suit."],
    ),
    (
        lambda line, c: c.suit != "D",
        [
            "Any suit may be played except diamonds.",
            "The dealer turns down every diamond and takes everything else.",
        ],
    ),
    (
        lambda line, c: c.suit in "HC",
        [
            "Hearts and clubs are good; spades and diamonds are bad.",
            "The card played must be either a club or a heart.",
        ],
    ),
    (
        lambda line, c: not face(c),
        [
            "No picture cards allowed.",
            "Jacks, queens and kings always go to the sideline, while the rest of the pack is playable.",
        ],
    ),
    (
        lambda line, c: face(c),
        ["Court cards alone may join the row.", "Accept a card only when it is a jack, a queen or a king."],
    ),
    (
        lambda line, c: c.rank < 7,
        ["Cards must be lower than seven, with aces low.", "Easy: anything from ace to six."],
    ),
    (
        lambda line, c: c.rank >= 8,
        ["Play an eight or higher.", "The legal cards are those whose rank is at least 8."],
    ),
    (
        lambda line, c: 4 <= c.rank <= 10,
        [
            "The card's value must lie between 4 and 10 inclusive.",
            "Nothing below a four and nothing above a ten.",
        ],
    ),
    (
        lambda line, c: prime(c.rank),
        [
            "Only prime-numbered cards may be played.",
            "For a class that has been studying primes, accept just the values 2, 3, 5, 7, 11 and 13.",
        ],
    ),
    (
        lambda line, c: c.rank % 3 == 0,
        [
            "The rank has to be a multiple of three.",
            "Threes, sixes, nines and queens are the only cards that go.",
        ],
    ),
    (
        lambda line, c: c.rank % 4 != 0,
        [
            "A card is wrong if its value divides exactly by four; otherwise it is right.",
            "Play whatever you like apart from fours, eights and queens.",
        ],
    ),
    (
        lambda line, c: c.rank in (1, 2, 3, 5, 8, 13),
        ["The value of each card must be a Fibonacci number.", "Allowed ranks: A, 2, 3, 5, 8, K."],
    ),
    (
        lambda line, c: c.rank in (1, 4, 9),
        [
            "Cards whose values are perfect squares are the only correct ones.",
            "Lay down an ace, a four or a nine, in any suit.",
        ],
    ),
    (
        lambda line, c: c.rank <= 3 or c.rank >= 11,
        [
            "A card must be either three or under or else a face card.",
            "The middle of the pack, four through ten, is forbidden.",
        ],
    ),
    (
        lambda line, c: face(c) or c.rank == 1,
        [
            "Aces and picture cards are in, and everything else is out.",
            "Every card from two to ten is refused. The others are accepted.",
        ],
    ),
    (
        lambda line, c: red(c) and even(c),
        [
            "The card must be both red and even.",
            "Even-valued hearts and even-valued diamonds make up the whole set of legal plays.",
        ],
    ),
    (
        lambda line, c: black(c) or face(c),
        [
            "Play any black card or any face card.",
            "The only cards the dealer rejects are the red ones from ace to ten.",
        ],
    ),
    (
        lambda line, c: odd(c) if red(c) else even(c),
        [
            "Red cards must be odd, and black cards must be even.",
            "The target concept is the disjunction (red and odd) or (black and even).",
        ],
    ),
    (
        lambda line, c: c.rank > 7 if black(c) else c.rank <= 7,
        [
            "Black cards are correct above seven; red cards are correct at seven or below.",
            "Play either a black card from 8 to king or a red card from ace to 7.",
        ],
    ),
    (
        lambda line, c: c.suit == "H" or c.rank == 7,
        [
            "All hearts are accepted, and so are sevens of any suit. Nothing else is.",
            "Unless it is a seven, the card has to be a heart.",
        ],
    ),
    (
        lambda line, c: c.suit != "C" and c.rank != 13,
        ["No clubs and no kings.", "A card is legal provided that it is neither a king nor a club."],
    ),
    (
        lambda line, c: red(c) and not face(c),
        [
            "Red number cards only, the ace included.",
            "Players may put down hearts or diamonds, but never a jack, queen or king.",
        ],
    ),
    (
        lambda line, c: red(c) == face(c),
        [
            "Face cards must be red, whereas number cards must be black.",
            "The dealer wants red court cards and black cards from ace to ten, and takes no others.",
        ],
    ),
    (
        lambda line, c: c.rank >= 10,
        [
            "The value of the card must be a two-digit number, counting J, Q and K as 11, 12 and 13.",
            "Tens and up.",
        ],
    ),
    (
        lambda line, c: c.rank % 3 == 1,
        [
            "Divide the card's value by 3. It is correct when the remainder is 1.",
            "A card is admissible iff its rank is congruent to 1 modulo 3.",
        ],
    ),
    (
        lambda line, c: 12 % c.rank == 0,
        [
            "The card's number must be a factor of twelve.",
            "Pupils may play only those cards whose value goes into 12 with nothing left over.",
        ],
    ),
    (
        lambda line, c: c.rank % 2 == 0 or c.rank % 3 == 0,
        [
            "Multiples of two or of three are accepted.",
            "Aces, fives, sevens, jacks and kings can never be played; any other card can.",
        ],
    ),
    (
        lambda line, c: odd(c) and c.rank < 10,
        [
            "Play an odd card below ten.",
            "Odd cards are fine, with the exception of jacks and kings. Even cards never are.",
        ],
    ),
    (
        lambda line, c: c.suit != "S" or even(c),
        ["Anything goes, except that a spade must be even.", "Odd spades are the only illegal cards."],
    ),
    (
        lambda line, c: not (red(c) and face(c)),
        [
            "Every card is welcome but the red royals.",
            "If the card played is a face card, it has to be black.",
        ],
    ),
    (
        lambda line, c: red(c) != (c.rank > 9),
        [
            "The card must be red or higher than nine, but not both.",
            "An exclusive-or rule: exactly one of 'the card is red' and 'the card is ten or more' must hold.",
        ],
    ),
    (
        lambda line, c: c.rank not in (6, 7, 8),
        ["Sixes, sevens and eights are banned.", "Stay outside the range 6-8."],
    ),
    (
        lambda line, c: black(c) and c.rank <= 5,
        [
            "Small black cards, five at most, are what the dealer is after.",
            "A correct card is a club or spade no higher than 5.",
        ],
    ),
    (
        lambda line, c: c.suit == "D" or even(c),
        [
            "Any diamond will do, but in the other three suits the card must be even.",
            "A card passes if it is even, a diamond, or both.",
        ],
    ),
    (
        lambda line, c: (c.suit == "H" and c.rank > 6) or (c.suit == "S" and c.rank < 6),
        [
            "Play a heart above six or a spade below six.",
            "Hearts from seven upward and spades from five downward are legal; no other card is.",
        ],
    ),
    (
        lambda line, c: c.rank % 5 == 0 or face(c),
        [
            "Fives, tens and face cards.",
            "The card must be a picture card or have a value that is a multiple of 5.",
        ],
    ),
    (
        lambda line, c: not prime(c.rank),
        [
            "Prime values are rejected. The ace does not count as a prime.",
            "The card must be an ace or have a composite value.",
        ],
    ),
    (
        lambda line, c: c.rank in (1, 2, 4, 8),
        [
            "The rank must be a power of two, the ace included.",
            "Only four ranks are ever right: ace, deuce, four and eight.",
        ],
    ),
    (
        lambda line, c: odd(c) if c.suit in "SD" else even(c),
        [
            "Spades and diamonds have to be odd, hearts and clubs even.",
            "If your card is even it must be a club or a heart; if it is odd, a diamond or a spade.",
        ],
    ),
    (
        lambda line, c: c.rank != 12,
        [
            "All cards but queens are correct.",
            "Here is one that can go unnoticed for a long while: you may never play a queen.",
        ],
    ),
    (
        lambda line, c: red(c) or prime(c.rank),
        [
            "Red cards are always right, but a black card is right only if its value is prime.",
            "Legal cards comprise all the primes together with all the red cards.",
        ],
    ),
    (
        lambda line, c: even(c) and c.rank > 5,
        [
            "Even cards greater than five.",
            "Two conditions must be met: the value is even, and it is six or more.",
        ],
    ),
    (
        lambda line, c: c.suit != "H" and c.rank < 10,
        ["Play a card under ten that is not a heart.", "Ace through nine in clubs, diamonds or spades."],
    ),
    (
        lambda line, c: even(c) if c.rank < 7 else odd(c),
        [
            "Below seven, cards must be even. From seven up, they must be odd.",
            "The dealer accepts 2, 4, 6, 7, 9, jack and king, regardless of suit.",
        ],
    ),
    (
        lambda line, c: abs(c.rank - 7) <= 2,
        [
            "The card's value may differ from seven by no more than two.",
            "Keep to the fives, sixes, sevens, eights and nines.",
        ],
    ),
    (
        lambda line, c: c.rank == 1 or black(c),
        [
            "The only red cards that may be played are the aces; black cards are unrestricted.",
            "Spades, clubs and aces are accepted.",
        ],
    ),
    (
        lambda line, c: c.rank <= {"C": 4, "D": 7, "H": 10, "S": 13}[c.suit],
        [
            "Each suit has a ceiling: clubs may go up to 4, diamonds to 7, hearts to 10 and spades to "
            "the king.",
            "Play any spade, a heart of ten or less, a diamond of seven or less, or a club of four or less.",
        ],
    ),
    (
        lambda line, c: c.rank % 4 in (1, 2),
        [
            "When the value is divided by four, the remainder must be one or two.",
            "Rank mod 4 must equal 1 or 2.",
        ],
    ),
    (
        lambda line, c: c.suit == "C" and not face(c),
        [
            "Clubs are right so long as they are not face cards. The other suits are always wrong.",
            "Choose from the ace to the ten of clubs.",
        ],
    ),
    (
        lambda line, c: face(c) or odd(c),
        [
            "A number card has to be odd, but any court card may be played.",
            "Twos, fours, sixes, eights and tens get sent back, and the rest stay.",
        ],
    ),
    (
        lambda line, c: not (c.suit == "H" or (c.suit == "S" and c.rank == 12)),
        [
            "Avoid all hearts and the queen of spades.",
            "The queen of spades is illegal, as is every heart; the remaining cards are legal.",
        ],
    ),
    (
        lambda line, c: c.rank % 3 == 0 if red(c) else c.rank % 4 == 0,
        [
            "A red card must be a multiple of 3 and a black card a multiple of 4.",
            "Accept red threes, sixes, nines and queens, plus black fours, eights and queens.",
        ],
    ),
    (
        lambda line, c: c.rank * 2 > 11,
        [
            "Double the value of the card. The result must be more than 11.",
            "Cards of five or less are never accepted, and higher ones always are.",
        ],
    ),
    (
        lambda line, c: black(c) and 3 <= c.rank <= 9,
        [
            "The card should be black, with a value between three and nine.",
            "Positive examples are the clubs and spades of rank 3 through 9.",
        ],
    ),
    (
        lambda line, c: prime(c.rank) and c.suit != "D",
        [
            "Primes in any suit other than diamonds.",
            "The value must be prime, and the suit must not be diamonds.",
        ],
    ),
    (
        lambda line, c: red(c) + even(c) + face(c) >= 2,
        [
            "The card must have at least two of these three properties: red, even, face card.",
            "Play a card that is red and even, red and a picture, or a queen of any suit.",
        ],
    ),
    (
        lambda line, c: c.rank in (2, 11) or c.suit == "D",
        [
            "Deuces, jacks and diamonds are the winners.",
            "A card that is not a diamond is correct only if it is a two or a jack. Diamonds are always"
            " correct.",
        ],
    ),
    # With the last card: same, different, taking turns
    (
        lambda line, c: not same_colour(c, line[-1]),
        [
            "Alternate red and black cards.",
            "The classic starter rule is that each card differs in color from the one before it.",
        ],
    ),
    (
        lambda line, c: same_colour(c, line[-1]),
        ["Match the colour of the last card.", "Red goes on red, black on black."],
    ),
    (
        lambda line, c: c.suit != line[-1].suit,
        ["Never follow suit.", "No two adjacent cards in the main line may be of the same suit."],
    ),
    (
        lambda line, c: c.suit == line[-1].suit,
        [
            "Players must follow the suit of the previous card.",
            "The suit of card n must equal the suit of card n-1.",
        ],
    ),
    (
        lambda line, c: odd(c) != odd(line[-1]),
        ["Odd and even cards take turns.", "Successive cards must be of opposite parity."],
    ),
    (
        lambda line, c: odd(c) == odd(line[-1]),
        [
            "Follow an odd card with an odd card and an even card with an even one.",
            "The parity of the new card agrees with that of its predecessor.",
        ],
    ),
    (
        lambda line, c: face(c) != face(line[-1]),
        [
            "Face cards alternate with number cards.",
            "After a jack, queen or king, play an ace through ten, and vice versa.",
        ],
    ),
    (
        lambda line, c: c.suit == line[-1].suit or c.rank == line[-1].rank,
        [
            "Play a card that matches the last one in suit or in rank.",
            "Each card must share either its number or its suit with the top card of the pile.",
        ],
    ),
    (
        lambda line, c: same_colour(c, line[-1]) or c.rank == line[-1].rank,
        [
            "The card must be the same color or the same value as the last card accepted.",
            "You may change colour only by repeating the rank just played.",
        ],
    ),
    (
        lambda line, c: c.suit != line[-1].suit and c.rank != line[-1].rank,
        [
            "Both the suit and the rank must change with every play.",
            "A card may have neither its suit nor its value in common with the card it follows.",
        ],
    ),
    (
        lambda line, c: not same_colour(c, line[-1]) and odd(c) != odd(line[-1]),
        [
            "Colors alternate, and so do odds and evens.",
            "Each card must be opposite to the preceding card in both colour and parity.",
        ],
    ),
    (
        lambda line, c: same_colour(c, line[-1]) != (odd(c) == odd(line[-1])),
        [
            "Match the previous card in color or in parity, but not in both.",
            "From one card to the next, exactly one of two attributes changes: red/black or odd/even.",
        ],
    ),
    (
        lambda line, c: same_colour(c, line[-1]) or odd(c) == odd(line[-1]),
        [
            "The new card has to agree with the old one in at least one of colour and parity.",
            "A play is wrong only when it switches color and switches between odd and even at the same time.",
        ],
    ),
    (
        lambda line, c: same_colour(c, line[-1]) and c.suit != line[-1].suit,
        [
            "Keep the colour but change the suit.",
            "Play a card from the other suit of the same color as the last card.",
        ],
    ),
    (
        lambda line, c: (c.rank > 7) != (line[-1].rank > 7),
        [
            "Alternate low cards (ace to 7) with high cards (8 to king).",
            "If the last card was above seven, play seven or below; if not, play above seven.",
        ],
    ),
    (
        lambda line, c: prime(c.rank) != prime(line[-1].rank),
        [
            "Primes and non-primes must alternate.",
            "Of any two neighbouring cards, exactly one has a prime value.",
        ],
    ),
    (
        lambda line, c: c.rank != line[-1].rank,
        [
            "The same rank may not be played twice running.",
            "Any card is good unless it pairs the previous card in value.",
        ],
    ),
    (
        lambda line, c: not (red(c) and red(line[-1])),
        [
            "Two red cards may never lie side by side.",
            "A red card must be followed by a black one. After a black card, anything is allowed.",
        ],
    ),
    (
        lambda line, c: not (face(c) and face(line[-1])),
        [
            "Do not play a picture card on a picture card.",
            "At least one of every two consecutive cards must be a number card.",
        ],
    ),
    (
        lambda line, c: (c.suit in "SH") != (line[-1].suit in "SH"),
        [
            "Alternate between the major suits (spades, hearts) and the minor suits (diamonds, clubs).",
            "A spade or heart is followed by a club or diamond, and a club or diamond by a spade or heart.",
        ],
    ),
    (
        lambda line, c: (c.suit == "H") != (line[-1].suit == "H"),
        [
            "Hearts alternate with non-hearts.",
            "Play a heart whenever the last card is not one; on a heart, play any of the other suits.",
        ],
    ),
    (
        lambda line, c: c.suit != line[-1].suit and odd(c) == odd(line[-1]),
        [
            "Change suit each time while keeping the same parity.",
            "Odd follows odd and even follows even, but never in the same suit.",
        ],
    ),
    (
        lambda line, c: not same_colour(c, line[-1]) and not face(c),
        [
            "Alternate colours, using number cards only.",
            "The card must be opposite in color to the last one, and it may not be a jack, queen or king.",
        ],
    ),
    (
        lambda line, c: c.rank == 8 or c.suit == line[-1].suit or c.rank == line[-1].rank,
        [
            "Match the last card's suit or rank. An eight may be played at any time.",
            "A legal play is an eight, a card of the previous suit, or a card of the previous value.",
        ],
    ),
    (
        lambda line, c: face(c) or not same_colour(c, line[-1]),
        [
            "Colors must alternate, except that a face card can be played on anything.",
            "A number card has to differ in colour from the last card; court cards are always accepted.",
        ],
    ),
    # Order and steps
    (
        lambda line, c: c.rank > line[-1].rank,
        ["Each card must outrank the one before.", "The values in the sequence are strictly increasing."],
    ),
    (
        lambda line, c: c.rank <= line[-1].rank,
        [
            "Play a card equal to or lower than the last.",
            "Ranks may stay level or fall, but they may never rise.",
        ],
    ),
    (
        lambda line, c: gap(line, c) == 1,
        [
            "Go up or down by exactly one.",
            "The card played must be adjacent in rank to the previous card; king and ace are not adjacent.",
        ],
    ),
    (
        lambda line, c: gap(line, c) <= 2,
        [
            "Stay within two ranks of the last card.",
            "The absolute difference between consecutive values is at most 2.",
        ],
    ),
    (
        lambda line, c: gap(line, c) >= 4,
        [
            "Each card must be at least four away in value from its predecessor.",
            "Make a big jump, up or down: a difference of three or less is refused.",
        ],
    ),
    (
        lambda line, c: gap(line, c) in (2, 3),
        [
            "The value must differ from that of the last card by two or three.",
            "Move 2 or 3 ranks in either direction.",
        ],
    ),
    (
        lambda line, c: up(line, c) == 1,
        [
            "Count upward one rank at a time, with an ace following a king.",
            "The ranks run A, 2, 3 and so on up to K, then start over. Suits are ignored.",
        ],
    ),
    (
        lambda line, c: up(line, c) == 12,
        [
            "Each card is one lower than the last, and a king goes on an ace.",
            "Count down by ones, wrapping round from ace to king.",
        ],
    ),
    (
        lambda line, c: up(line, c) in (1, 2, 3),
        [
            "Play a card one, two or three points higher than the last, turning the corner from king to ace.",
            "The rank advances by 1 to 3 steps each turn (ranks are cyclic, so ace comes after king).",
        ],
    ),
    (
        lambda line, c: up(line, c) == 5,
        [
            "Add five to the last card's value, subtracting 13 if the total is over 13, and play that rank.",
            "The next rank equals the previous rank plus 5, modulo 13.",
        ],
    ),
    (
        lambda line, c: up(line, c) in (1, 12),
        [
            "Build one rank up or one rank down, with king and ace counting as neighbours.",
            "Picture the thirteen ranks in a circle. Each card must be next door to the one before.",
        ],
    ),
    (
        lambda line, c: c.rank > line[-1].rank or face(line[-1]),
        [
            "Keep going higher until someone plays a face card, on which any card may be laid.",
            "On a number card you must play a higher card. On a jack, queen or king you are free.",
        ],
    ),
    (
        lambda line, c: c.rank < line[-1].rank or c.rank == 13,
        [
            "Play lower than the last card, or play a king.",
            "Values must fall, with the exception that kings are always legal.",
        ],
    ),
    (
        lambda line, c: c.rank >= line[-1].rank and c.suit != line[-1].suit,
        [
            "Equal or beat the previous card's rank, in a different suit.",
            "The suit has to change, and the value must not go down.",
        ],
    ),
    (
        lambda line, c: c.rank > line[-1].rank or c.suit == line[-1].suit,
        [
            "Either follow suit or play a higher card.",
            "A card of a new suit is accepted only if it is higher than the last; the same suit is "
            "always fine.",
        ],
    ),
    (
        lambda line, c: not same_colour(c, line[-1]) and c.rank < line[-1].rank,
        [
            "Play a lower card of the opposite color.",
            "The line descends in value while its colours alternate.",
        ],
    ),
    (
        lambda line, c: 1 <= gap(line, c) <= 4,
        [
            "The rank must change, but by no more than four.",
            "Consecutive cards differ in value by at least 1 and at most 4.",
        ],
    ),
    (
        lambda line, c: gap(line, c) != 1,
        [
            "Any card will do except one that is exactly one rank above or below the last.",
            "The difference between neighbouring cards may be anything but 1.",
        ],
    ),
    (
        lambda line, c: c.rank >= line[-1].rank - 2,
        [
            "You may climb as far as you like or stay put, but you may not drop by more than two.",
            "The new value must be no less than the previous value minus 2.",
        ],
    ),
    (
        lambda line, c: gap(line, c) <= 3 and not same_colour(c, line[-1]),
        [
            "Switch colour and stay within three of the last value.",
            "Adjacent cards are of opposite colors and are never more than 3 ranks apart.",
        ],
    ),
    (
        lambda line, c: gap(line, c) == 1 or c.suit == line[-1].suit,
        [
            "Play the same suit as the last card, or any card exactly one rank away from it.",
            "Follow suit, unless your card is one higher or one lower than the last, when any suit is "
            "allowed.",
        ],
    ),
    (
        lambda line, c: gap(line, c) > 5 or c.rank == line[-1].rank,
        [
            "Repeat the last rank or else leap more than five ranks from it.",
            "The gap between one value and the next must be zero or at least six.",
        ],
    ),
    # Arithmetic
    (
        lambda line, c: total(line, c) % 3 == 0,
        [
            "The card played and the last card must add up to a multiple of three.",
            "Add your card to the previous one. If 3 divides the total evenly, you are right.",
        ],
    ),
    (
        lambda line, c: total(line, c) <= 14,
        [
            "Two consecutive cards may not total more than 14.",
            "The sum of the new card and the one before it has to be under fifteen.",
        ],
    ),
    (
        lambda line, c: total(line, c) > 12,
        [
            "Your card plus the last card must come to more than twelve.",
            "Every adjacent pair of values sums to 13 or more.",
        ],
    ),
    (
        lambda line, c: prime(total(line, c)),
        [
            "The sum of each card and its predecessor must be a prime number.",
            "One for the mathematicians: neighbouring cards always add to a prime.",
        ],
    ),
    (
        lambda line, c: 10 <= total(line, c) <= 16,
        [
            "Together with the previous card, the card must make a total between 10 and 16.",
            "Add the values of the last card and the new card; the answer must be at least 10 and at "
            "most 16.",
        ],
    ),
    (
        lambda line, c: total(line, c) == 14,
        [
            "Play the card that makes fourteen with the last one.",
            "The next value is 14 minus the previous value.",
        ],
    ),
    (
        lambda line, c: total(line, c) % 4 != 0,
        [
            "The total of two cards in a row must never be divisible by 4.",
            "A card is rejected just when it and the last card sum to a multiple of four.",
        ],
    ),
    (
        lambda line, c: prime(gap(line, c)),
        [
            "The difference between the card and the one before must be prime.",
            "Move up or down by 2, 3, 5, 7 or 11.",
        ],
    ),
    (
        lambda line, c: gap(line, c) % 3 == 0,
        [
            "Each card leaves the same remainder on division by three as the last card did.",
            "Successive ranks differ by a multiple of 3, zero included.",
        ],
    ),
    (
        lambda line, c: c.rank % line[-1].rank == 0 or line[-1].rank % c.rank == 0,
        [
            "Play a factor or a multiple of the previous card's value.",
            "Of the last card and the new card, one must divide the other exactly.",
        ],
    ),
    (
        lambda line, c: gcd(c.rank, line[-1].rank) == 1,
        [
            "Consecutive values must be relatively prime.",
            "The card may share no factor greater than 1 with the card before it.",
        ],
    ),
    (
        lambda line, c: c.rank * line[-1].rank % 2 == 0,
        [
            "Multiply your card by the last card. The product has to be even.",
            "An odd card may not be played on another odd card.",
        ],
    ),
    (
        lambda line, c: c.rank * line[-1].rank < 40,
        [
            "The product of two adjacent cards must be less than 40.",
            "The new value times the previous value may not exceed thirty-nine.",
        ],
    ),
    (
        lambda line, c: c.rank <= 2 * line[-1].rank,
        [
            "A card may be worth at most twice as much as the card it follows.",
            "Never more than double the last value.",
        ],
    ),
    (
        lambda line, c: c.rank % 13 == 2 * line[-1].rank % 13,
        [
            "Double the last card's value and take off 13 if the result is higher than a king. Play "
            "that value.",
            "Each rank is congruent to twice the preceding rank, mod 13.",
        ],
    ),
    (
        lambda line, c: c.rank % 3 == (line[-1].rank + 1) % 3,
        [
            "The remainders of the values on division by 3 go round in the order 0, 1, 2, 0, 1, 2.",
            "Modulo three, each card's rank is one more than the rank before it.",
        ],
    ),
    (
        lambda line, c: total(line, c) % 2 == 1 and c.suit != line[-1].suit,
        [
            "The card must be of a new suit compared with the last card, and their sum must be odd.",
            "Alternate odd and even without ever playing the same suit twice in a row.",
        ],
    ),
    (
        lambda line, c: total(line, c) % 5 == 0 or c.suit == line[-1].suit,
        [
            "Follow suit, or make a multiple of five by adding your card to the last.",
            "A card is right if it has the previous card's suit or if the two values total 5, 10, 15, "
            "20 or 25.",
        ],
    ),
    # Cycles of suits
    (
        lambda line, c: c.suit == after("SHDC", line[-1].suit),
        [
            "Suits rotate in the order spades, hearts, diamonds, clubs.",
            "Play a heart on a spade, a diamond on a heart, a club on a diamond and a spade on a club.",
        ],
    ),
    (
        lambda line, c: c.suit == after("CDHS", line[-1].suit),
        [
            "The suits follow one another in alphabetical order, returning to clubs after spades.",
            "Clubs, diamonds, hearts, spades, and round again.",
        ],
    ),
    (
        lambda line, c: c.suit == after("HCDS", line[-1].suit),
        [
            "The suit sequence is the repeating cycle hearts, clubs, diamonds, spades.",
            "Hearts call for clubs, clubs for diamonds, diamonds for spades, and spades for hearts.",
        ],
    ),
    (
        lambda line, c: c.suit in (line[-1].suit, after("CDHS", line[-1].suit)),
        [
            "Stay in the same suit or move on to the next one in the cycle clubs, diamonds, hearts, spades.",
            "On a club play a club or diamond; on a diamond, a diamond or heart; on a heart, a heart or"
            " spade; "
            "on a spade, a spade or club.",
        ],
    ),
    (
        lambda line, c: c.suit != after("SHCD", line[-1].suit),
        [
            "A heart may not follow a spade, nor a club a heart, nor a diamond a club, nor a spade a "
            "diamond.",
            "Arrange the suits in a ring: spades, hearts, clubs, diamonds. "
            "Any suit is legal except the one that comes right after the last card's.",
        ],
    ),
    (
        lambda line, c: c.suit == {"S": "H", "H": "S", "C": "D", "D": "C"}[line[-1].suit],
        [
            "Spades and hearts must follow each other, as must clubs and diamonds.",
            "Each suit has a partner, hearts with spades and diamonds with clubs. "
            "Play the partner of the last suit.",
        ],
    ),
    (
        lambda line, c: c.suit == after("DSHC", line[-1].suit) and not face(c),
        [
            "Cycle through diamonds, spades, hearts and clubs, with no face cards allowed.",
            "Only number cards count, and their suits must go diamond, spade, heart, club, diamond, and"
            " so on.",
        ],
    ),
    (
        lambda line, c: c.suit == after("CHSD", line[-1].suit) or c.rank == line[-1].rank,
        [
            "Play the next suit in the rotation clubs, hearts, spades, diamonds, or else match the last"
            " rank.",
            "Suits cycle club, heart, spade, diamond, though a card equal in value to the last is "
            "always legal.",
        ],
    ),
    # If and otherwise
    (
        lambda line, c: black(c) if odd(line[-1]) else red(c),
        [
            "An odd card calls for a black card next, and an even card calls for a red one.",
            "Look at the number on the last card: red if it is even, black if it is odd.",
        ],
    ),
    (
        lambda line, c: even(c) if red(line[-1]) else odd(c),
        [
            "After red, play even; after black, play odd.",
            "If the preceding card is a heart or diamond, the value must be even. Otherwise it must be odd.",
        ],
    ),
    (
        lambda line, c: c.rank >= 7 if black(line[-1]) else c.rank <= 6,
        [
            "Black cards are followed by a seven or higher, red cards by a six or lower.",
            "When the last card is red, play from ace to 6, and when it is black, play from 7 to king.",
        ],
    ),
    (
        lambda line, c: red(c) if line[-1].rank <= 7 else black(c),
        [
            "If the last card was seven or under, a red card is required; if it was over seven, a black"
            " card.",
            "Red goes on A-7 and black goes on 8-K.",
        ],
    ),
    (
        lambda line, c: c.rank > line[-1].rank if red(line[-1]) else c.rank < line[-1].rank,
        [
            "Go higher after a red card and lower after a black card.",
            "The color of the previous card sets the direction: red means the rank must rise, black that it "
            "must fall.",
        ],
    ),
    (
        lambda line, c: c.rank >= line[-1].rank if black(c) else c.rank <= line[-1].rank,
        [
            "If the card you play is black it must be at least as high as the last card; if red, at "
            "most as high.",
            "Use a black card to go up and a red card to go down. Either colour may repeat the last rank.",
        ],
    ),
    (
        lambda line, c: red(c) if face(line[-1]) else black(c),
        [
            "Put a red card on a face card and a black card on anything else.",
            "Number cards demand a black successor, while jacks, queens and kings demand a red one.",
        ],
    ),
    (
        lambda line, c: same_colour(c, line[-1]) == even(line[-1]),
        [
            "Keep the colour after an even card, and change it after an odd card.",
            "Where the previous value is odd, the colors must differ; where it is even, they must match.",
        ],
    ),
    (
        lambda line, c: c.rank > line[-1].rank if line[-1].rank < 7 else c.rank < line[-1].rank,
        [
            "If the last card is below seven, play higher than it. If it is seven or more, play lower "
            "than it.",
            "Go up from an ace through six, and down from a seven through king.",
        ],
    ),
    (
        lambda line, c: line[-1].suit != "S" or red(c),
        [
            "A spade must be followed by a red card.",
            "There is just one restriction, which is that no black card may come directly after a spade.",
        ],
    ),
    (
        lambda line, c: not face(line[-1]) or c.rank <= 5,
        [
            "Whenever a court card is played, the next card must be a five or lower.",
            "Anything may follow a number card, but only ace to five may follow a picture.",
        ],
    ),
    (
        lambda line, c: c.suit == line[-1].suit if odd(line[-1]) else c.suit != line[-1].suit,
        [
            "Follow suit on odd cards; switch suit on even cards.",
            "The suit is repeated if and only if the last card's value is odd.",
        ],
    ),
    (
        lambda line, c: c.rank > line[-1].rank if same_colour(c, line[-1]) else c.rank < line[-1].rank,
        [
            "Play a higher card of the same colour or a lower card of the other colour.",
            "If the color stays the same the value must increase, and if it changes the value must decrease.",
        ],
    ),
    (
        lambda line, c: black(c) if prime(line[-1].rank) else red(c),
        [
            "Black follows a prime; red follows any other value.",
            "If the last card is a 2, 3, 5, 7, jack or king, play a club or spade. If not, play a heart or "
            "diamond.",
        ],
    ),
    (
        lambda line, c: c.suit == "SHDC"[line[-1].rank % 4],
        [
            "Divide the last card's value by four. Play a spade if the remainder is 0, a heart if 1, a "
            "diamond "
            "if 2 and a club if 3.",
            "Hearts follow A, 5, 9 and K; diamonds follow 2, 6 and 10; clubs follow 3, 7 and J; spades "
            "follow "
            "4, 8 and Q.",
        ],
    ),
    (
        lambda line, c: {"H": odd(c), "D": even(c), "C": c.rank > 7, "S": c.rank < 7}[line[-1].suit],
        [
            "After a heart play odd, after a diamond even, after a club above seven, after a spade "
            "below seven.",
            "The last suit gives the order: spades ask for six or less, clubs for eight or more, hearts"
            " for an "
            "odd card and diamonds for an even card.",
        ],
    ),
    (
        lambda line, c: face(c) if line[-1].suit == "D" else not face(c),
        [
            "A diamond must be answered with a face card, and every other suit with a number card.",
            "Picture cards are compulsory straight after a diamond and forbidden at all other times.",
        ],
    ),
    (
        lambda line, c: gap(line, c) <= 3 if red(line[-1]) else gap(line, c) > 3,
        [
            "On a red card, stay within three of its value; on a black card, move more than three away.",
            "The difference in rank is at most 3 when the previous card is red, and at least 4 when it "
            "is black.",
        ],
    ),
    (
        lambda line, c: c.suit == "C" if line[-1].rank > 10 else odd(c) != odd(line[-1]),
        [
            "Alternate odd and even, except that after a face card you must play a club, of any value.",
            "If the last card is a jack, queen or king, play any club. Otherwise play a card of the opposite "
            "parity.",
        ],
    ),
    (
        lambda line, c: line[-1].rank == 1 or not same_colour(c, line[-1]),
        [
            "Red and black alternate, but any card at all may follow an ace.",
            "Unless the last card was an ace, you have to change color.",
        ],
    ),
    (
        lambda line, c: c.rank < line[-1].rank if even(line[-1]) else red(c),
        [
            "On an even card play something lower, and on an odd card play something red.",
            "If the previous rank is odd, the next card is a heart or a diamond; else it is any card of"
            " smaller "
            "rank.",
        ],
    ),
    (
        lambda line, c: c.suit == line[-1].suit if black(line[-1]) else c.rank > 6,
        [
            "Follow suit after a black card. After a red card, play anything higher than a six.",
            "Clubs go on clubs and spades on spades, while hearts and diamonds take any card of seven "
            "or more.",
        ],
    ),
    (
        lambda line, c: even(c) if c.suit == line[-1].suit else odd(c),
        [
            "A card that follows suit must be even; one that changes suit must be odd.",
            "Play an even card in the suit of the last card, or an odd card in any other suit.",
        ],
    ),
    (
        lambda line, c: red(c) == (c.rank > line[-1].rank),
        [
            "Cards higher than the last must be red. Cards equal to it or lower must be black.",
            "The new card is red if, and only if, its value exceeds that of the previous card.",
        ],
    ),
    (
        lambda line, c: red(c) if total(line, c) % 2 == 0 else black(c),
        [
            "Add your card to the last one: if the sum is even your card must be red, and if odd, black.",
            "A red card must have the same parity as the previous card, and a black card the opposite "
            "parity.",
        ],
    ),
    (
        lambda line, c: c.suit in "HS" if line[-1].rank % 3 == 0 else c.suit in "CD",
        [
            "After a multiple of three, play a heart or a spade; otherwise play a club or a diamond.",
            "Threes, sixes, nines and queens are followed by spades or hearts, all other ranks by "
            "diamonds or "
            "clubs.",
        ],
    ),
    (
        lambda line, c: (not red(line[-1]) or not face(c)) and (not even(line[-1]) or c.suit != "S"),
        [
            "No face card may follow a red card, and no spade may follow an even card.",
            "Two bans apply at once. Don't put a spade on an even card, and don't put a picture on a "
            "red card.",
        ],
    ),
    (
        lambda line, c: up(line, c) == (1 if red(line[-1]) else 2),
        [
            "Go up one after a red card and up two after a black card, wrapping from king to ace.",
            "The rank increases, modulo 13, by 2 if the last card is black and by 1 if it is red.",
        ],
    ),
    (
        lambda line, c: black(c) if red(line[-1]) and odd(line[-1]) else red(c),
        [
            "Play red, unless the last card is an odd red card, in which case play black.",
            "A card that is both red and odd must be followed by black. Every other card must be followed by "
            "red.",
        ],
    ),
    (
        lambda line, c: odd(c) if line[-1].rank >= 9 else even(c),
        [
            "Nines and above are followed by odd cards, eights and below by even cards.",
            "Is the last card lower than 9? Then play an even card, and otherwise an odd one.",
        ],
    ),
    (
        lambda line, c: c.suit != "H" or line[-1].rank < 6,
        [
            "Hearts may be played only on a card below six; the other suits may be played at any time.",
            "If the last card is a six or higher, the next must not be a heart.",
        ],
    ),
    (
        lambda line, c: (
            c.suit
            == (
                "C"
                if line[-1].rank <= 4
                else "D"
                if line[-1].rank <= 7
                else "H"
                if line[-1].rank <= 10
                else "S"
            )
        ),
        [
            "Ace to four calls for a club, five to seven for a diamond, eight to ten for a heart, and a face "
            "card for a spade.",
            "The previous value fixes the suit: 1-4 clubs, 5-7 diamonds, 8-10 hearts, 11-13 spades.",
        ],
    ),
    (
        lambda line, c: c.rank >= line[-1].rank if line[-1].suit in "CH" else c.rank <= line[-1].rank,
        [
            "After a club or a heart, play equal or higher; after a diamond or a spade, equal or lower.",
            "The value may not fall following hearts and clubs, and may not rise following spades and "
            "diamonds.",
        ],
    ),
    # Named groups
    (
        lambda line, c: min((c.rank - 1) // 4, 2) == (min((line[-1].rank - 1) // 4, 2) + 1) % 3,
        [
            "Call ace to 4 low, 5 to 8 middle and 9 to king high. Play low, middle, high, low, and so on.",
            "The cards cycle through three bands in this order: A-4, 5-8, 9-K.",
        ],
    ),
    (
        lambda line, c: (c.rank - 1) // 5 != (line[-1].rank - 1) // 5,
        [
            "The pack is split into small (A-5), medium (6-10) and royal (J-K) cards. "
            "Never play from the same group as the last card.",
            "Consecutive cards must come from different classes, the classes being 1 to 5, 6 to 10 and "
            "11 to 13.",
        ],
    ),
    (
        lambda line, c: (c.suit in "SD") == (line[-1].suit in "SD"),
        [
            "Spades and diamonds form one team, hearts and clubs the other. Stay with the last card's team.",
            "Diamonds and spades may follow only diamonds or spades; clubs and hearts only clubs or hearts.",
        ],
    ),
    (
        lambda line, c: (face(c) or c.rank == 1) != (face(line[-1]) or line[-1].rank == 1),
        [
            "Letter cards (A, J, Q, K) take turns with the cards from 2 to 10.",
            "Let aces and court cards be 'nobles' and all the rest 'commoners'. Nobles and commoners "
            "alternate.",
        ],
    ),
    (
        lambda line, c: (c.rank > 6) == (line[-1].rank > 6) or c.suit == line[-1].suit,
        [
            "Low cards are ace to six and high cards seven to king. "
            "You may cross from one group to the other only by following suit.",
            "Match the last card's suit or its size, where 1-6 is small and 7-13 is large.",
        ],
    ),
    (
        lambda line, c: (c.rank % 3 == 0) != (line[-1].rank % 3 == 0),
        [
            "Multiples of three alternate with cards that are not multiples of three.",
            "One set consists of the 3s, 6s, 9s and queens, the other of everything else. "
            "Always play from the set the last card is not in.",
        ],
    ),
    (
        lambda line, c: (
            (c.suit == line[-1].suit) + (odd(c) == odd(line[-1])) + (face(c) == face(line[-1])) == 2
        ),
        [
            "Compare the card with the last on suit, parity and face/number status. Exactly two must match.",
            "Just one of these three things must change from card to card: the suit, odd or even, picture or "
            "number.",
        ],
    ),
    (
        lambda line, c: "CDHS".index(c.suit) > "CDHS".index(line[-1].suit) or c.rank > line[-1].rank,
        [
            "Beat the last card in rank or in suit, the suits ranking clubs (lowest), diamonds, hearts,"
            " spades.",
            "With suits ordered clubs < diamonds < hearts < spades, play a higher suit, a higher value,"
            " or both.",
        ],
    ),
    # Position and runs
    (
        lambda line, c: red(c) == (pos(line) % 2 == 0),
        [
            "Red cards go in the even positions and black cards in the odd ones, the starter being "
            "position 1.",
            "The second, fourth, sixth and later even-numbered places take red cards; the places "
            "between take "
            "black.",
        ],
    ),
    (
        lambda line, c: c.rank % 2 == pos(line) % 2,
        [
            "A card's value must have the same parity as its position in the line.",
            "Odd cards belong in odd places, even cards in even places.",
        ],
    ),
    (
        lambda line, c: pos(line) % 3 != 0 or face(c),
        [
            "Every third card in the line must be a face card; the others are free.",
            "Positions 3, 6, 9 and so on accept only a jack, queen or king. Elsewhere anything goes.",
        ],
    ),
    (
        lambda line, c: (c.suit == "S") == (pos(line) % 4 == 0),
        [
            "Every fourth card is a spade, and spades may appear nowhere else.",
            "Play a spade when the position number is a multiple of 4 and a non-spade when it is not.",
        ],
    ),
    (
        lambda line, c: red(c) == (len(line) % 4 < 2),
        [
            "Two reds, two blacks, two reds, two blacks, counting the starter's place as the first red.",
            "Positions 1 and 2 are red, 3 and 4 are black, and this pattern of four repeats.",
        ],
    ),
    (
        lambda line, c: black(c) == (pos(line) % 3 == 0),
        [
            "Counting from the starter's position, the colours go red, red, black over and over.",
            "A card must be black if its position is divisible by three, and red otherwise.",
        ],
    ),
    (
        lambda line, c: c.rank > line[-1].rank if pos(line) % 2 == 0 else c.rank < line[-1].rank,
        [
            "The second card is higher than the starter, the third lower than the second, and so on, up and "
            "down by turns.",
            "In even positions the value must rise from the last card; in odd positions it must fall.",
        ],
    ),
    (
        lambda line, c: c.rank >= 8 if pos(line) % 2 else c.rank <= 7,
        [
            "Odd-numbered places need an eight or more, even-numbered places a seven or less.",
            "Play A-7 in positions 2, 4, 6, ... and 8-K in positions 3, 5, 7, ...",
        ],
    ),
    (
        lambda line, c: c.rank >= pos(line),
        [
            "The value of a card must be at least its position number.",
            "The nth card in the row may not have a rank below n.",
        ],
    ),
    (
        lambda line, c: (c.rank + pos(line)) % 3 == 0,
        [
            "Add the card's value to its position in the line; the total must be divisible by three.",
            "Rank plus position is always a multiple of 3.",
        ],
    ),
    (
        lambda line, c: red(c) == prime(pos(line)),
        [
            "Prime-numbered positions take red cards, and all other positions take black.",
            "A hard one: the card is red exactly when its place in the line is a prime number.",
        ],
    ),
    (
        lambda line, c: black(c) if pos(line) <= 5 else red(c),
        [
            "Up to and including position five, play black. From position six on, play red.",
            "Only black cards are accepted until the line is five cards long, and only red cards after that.",
        ],
    ),
    (
        lambda line, c: c.suit == line[-1].suit if pos(line) % 2 == 0 else c.suit != line[-1].suit,
        [
            "In an even position, follow suit; in an odd position, change suit.",
            "The second card matches the starter's suit, the third changes suit, the fourth matches the"
            " third, "
            "and so on.",
        ],
    ),
    (
        lambda line, c: c.suit == "HSDC"[len(line) % 4],
        [
            "Positions 1, 5, 9, ... are for hearts; 2, 6, 10, ... for spades; 3, 7, 11, ... for "
            "diamonds; and "
            "4, 8, 12, ... for clubs.",
            "Divide the position by 4: remainder 1 needs a heart, 2 a spade, 3 a diamond and 0 a club.",
        ],
    ),
    (
        lambda line, c: not (run(line, red) >= 2 and same_colour(c, line[-1])),
        [
            "Never three cards of one colour in a row.",
            "If the last two cards are the same color, the next must be the other color.",
        ],
    ),
    (
        lambda line, c: same_colour(c, line[-1]) == (run(line, red) < 3),
        [
            "Colours come in runs of exactly three, beginning with the starter's colour.",
            "Stay with the current color until there are three of it in a row, and then you must switch.",
        ],
    ),
    (
        lambda line, c: (odd(c) == odd(line[-1])) == (run(line, odd) < 2),
        [
            "Odd and even cards come in alternating pairs, with the starter opening the first pair.",
            "Keep the last card's parity until two in a row have it, then change parity.",
        ],
    ),
    (
        lambda line, c: not (run(line, lambda k: k.suit) >= 2 and c.suit == line[-1].suit),
        [
            "A suit may be played twice running but not three times.",
            "The maximum length of a run in one suit is two.",
        ],
    ),
    (
        lambda line, c: not (not face(c) and not face(line[-1]) and run(line, face) >= 3),
        [
            "After three number cards in a row, a face card must be played.",
            "No more than three consecutive number cards are permitted.",
        ],
    ),
    (
        lambda line, c: same_colour(c, line[-1]) or run(line, red) >= 2,
        [
            "The colour may change only once it has appeared at least twice in succession.",
            "Every run of one color must be two or more cards long before the other color can be played.",
        ],
    ),
    (
        lambda line, c: pos(line) % 2 == 1 or even(c),
        [
            "Cards in even positions must be even. There is no condition on the odd positions.",
            "An odd card is never accepted in the second, fourth, sixth or any other even-numbered slot.",
        ],
    ),
    (
        lambda line, c: same_colour(c, line[-1]) if pos(line) % 2 == 0 else odd(c) == odd(line[-1]),
        [
            "At even positions match the last card's colour, and at odd positions match its parity.",
            "The second card copies the color of the card before it, the third copies the parity of the card "
            "before it, and these two demands keep alternating.",
        ],
    ),
    (
        lambda line, c: not (run(line, odd) >= 3 and odd(c) == odd(line[-1])),
        [
            "Four odd cards in a row are not allowed, and neither are four even cards.",
            "Runs of the same parity are limited to three cards.",
        ],
    ),
    # Two or three cards back
    (
        lambda line, c: len(line) < 2 or same_colour(c, line[-2]),
        ["Match the colour of the card before last.", "Card n must have the same color as card n-2."],
    ),
    (
        lambda line, c: len(line) < 2 or c.rank > line[-2].rank,
        [
            "Each card must be higher than the card two places before it.",
            "Ignore the last card and beat the value of the one before it.",
        ],
    ),
    (
        lambda line, c: all(c.suit != k.suit for k in line[-2:]),
        [
            "The suit must differ from the suits of both of the last two cards.",
            "Do not use a suit that is showing on either of the two most recent cards.",
        ],
    ),
    (
        lambda line, c: all(c.suit != k.suit for k in line[-3:]),
        [
            "Play a suit that does not appear among the last three cards.",
            "Once a suit has been played, three other cards must be accepted before it can come again.",
        ],
    ),
    (
        lambda line, c: len(line) < 3 or odd(c) != odd(line[-3]),
        [
            "The card must be opposite in parity to the card three places back.",
            "Look at the third-to-last card: if it is odd play even, and if it is even play odd.",
        ],
    ),
    (
        lambda line, c: len(line) < 2 or red(c) == same_colour(line[-1], line[-2]),
        [
            "If the last two cards are alike in colour, play red; if they differ, play black.",
            "Black follows two cards of different colors, and red follows two cards of the same color.",
        ],
    ),
    (
        lambda line, c: len(line) < 2 or c.rank + line[-1].rank + line[-2].rank <= 24,
        [
            "No three consecutive cards may add up to more than 24.",
            "Your card and the previous two must total twenty-four or less.",
        ],
    ),
    (
        lambda line, c: (
            len(line) < 2 or min(line[-1].rank, line[-2].rank) <= c.rank <= max(line[-1].rank, line[-2].rank)
        ),
        [
            "The value must lie between the values of the last two cards, ends included.",
            "Play no higher than the higher of the previous two cards and no lower than the lower.",
        ],
    ),
    (
        lambda line, c: len(line) < 2 or c.rank % 2 == (line[-1].rank + line[-2].rank) % 2,
        [
            "Add the last two cards. Play an even card if the sum is even and an odd card if it is odd.",
            "The parity of each card equals the parity of the sum of its two predecessors.",
        ],
    ),
    (
        lambda line, c: len(line) < 2 or c.suit == line[-2].suit or c.rank == line[-2].rank,
        [
            "Match the second-to-last card in either suit or rank.",
            "The card has to share its value or its suit with the card two back.",
        ],
    ),
    (
        lambda line, c: len(line) < 2 or (face(c) if face(line[-2]) else not same_colour(c, line[-2])),
        [
            "If the card two back is a face card, play a face card; if not, play the colour opposite to it.",
            "Look at the card before last. A picture there calls for any picture, and a number card "
            "there calls "
            "for any card of the other color.",
        ],
    ),
    # The whole line
    (
        lambda line, c: all(c.rank != k.rank for k in line),
        [
            "No rank may appear twice anywhere in the line.",
            "Play a value that is not yet in the row of accepted cards.",
        ],
    ),
    (
        lambda line, c: (sum(k.rank for k in line) + c.rank) % 2 == 0,
        [
            "The running total of the line, including the new card, must be even.",
            "Add up all the accepted cards, starter included, together with yours. The sum has to "
            "divide by 2.",
        ],
    ),
    (
        lambda line, c: (sum(k.rank for k in line) + c.rank) % 5 != 0,
        [
            "Do not bring the total of the whole line to a multiple of five.",
            "A card is legal unless it makes the cumulative sum of all the ranks divisible by 5.",
        ],
    ),
    (
        lambda line, c: same_colour(c, line[0]),
        [
            "Every card must be the same colour as the starter.",
            "The very first card decides the color for the whole round.",
        ],
    ),
    (
        lambda line, c: c.suit != line[0].suit,
        [
            "The starter's suit may never be played.",
            "Any card is correct provided its suit differs from that of the first card in the line.",
        ],
    ),
    (
        lambda line, c: gap(line[:1], c) <= 3,
        [
            "All cards must be within three ranks of the starter card.",
            "A card's value may differ from the value of the opening card by 3 at most.",
        ],
    ),
    (
        lambda line, c: abs(sum(1 if red(k) else -1 for k in [*line, c])) <= 2,
        [
            "Counting the card played, neither colour may outnumber the other in the line by more than two.",
            "After each play, the numbers of red and black cards in the whole row must differ by at most 2.",
        ],
    ),
    (
        lambda line, c: sum(k.suit == c.suit for k in line) < 3,
        [
            "The line may hold no more than three cards of any one suit.",
            "Once a suit has appeared three times in the main line, it is closed.",
        ],
    ),
    (
        lambda line, c: red(c) if sum(k.rank for k in line) % 2 == 0 else black(c),
        [
            "If the cards already in the line add up to an even number, play red; otherwise play black.",
            "Total all the cards accepted so far, starter included. An odd total requires a black card "
            "and an "
            "even total a red one.",
        ],
    ),
    (
        lambda line, c: (
            sum(k.suit == c.suit for k in line) == min(sum(k.suit == s for k in line) for s in "CDHS")
        ),
        [
            "Play whichever of the four suits has appeared least often in the line; in a tie, any tied suit.",
            "A suit is playable only when no other suit has fewer cards in the row so far.",
        ],
    ),
    (
        lambda line, c: all(c.rank > k.rank for k in line if k.suit == c.suit),
        [
            "A card must be higher than every earlier card of its own suit in the line.",
            "Within each suit, taken separately, the values must strictly increase along the row.",
        ],
    ),
]

JEWELS = [
    (
        "words",
        lambda w: len(w) == 4,
        ["Four-letter words are jewels.", "A word belongs if it is spelled with exactly four letters."],
    ),
    (
        "words",
        lambda w: len(w) > 6,
        [
            "Words of more than six letters.",
            "Anything with seven letters or more is a jewel, and shorter words are sand.",
        ],
    ),
    (
        "words",
        lambda w: len(w) % 2 == 1,
        [
            "The word has an odd number of letters.",
            "Have students count the letters: odd counts go in the yes column, even counts in the no column.",
        ],
    ),
    (
        "words",
        lambda w: any(a == b for a, b in itertools.pairwise(w)),
        [
            "Words containing a double letter.",
            "An old party favourite: the same letter must occur twice in a row somewhere in the word.",
        ],
    ),
    (
        "words",
        lambda w: w[0] in VOWELS,
        ["The word begins with a vowel.", "Accept only words whose initial letter is A, E, I, O or U."],
    ),
    (
        "words",
        lambda w: w[-1] not in VOWELS,
        [
            "Jewels end in a consonant (y counts as a consonant).",
            "The final letter may be anything but a, e, i, o or u.",
        ],
    ),
    (
        "words",
        lambda w: "e" not in w,
        ["The letter E must not appear.", "Any word you can spell without an e is in."],
    ),
    (
        "words",
        lambda w: "r" in w,
        [
            "There is an R somewhere in the word.",
            "Positive items contain at least one occurrence of the letter 'r'.",
        ],
    ),
    (
        "words",
        lambda w: w[0] == w[-1],
        ["The word starts and finishes with the same letter.", "First and last letters match."],
    ),
    (
        "words",
        lambda w: vowels(w) == 2,
        [
            "Exactly two of the letters are vowels.",
            "A jewel has two vowels, no more and no fewer, counting repeats.",
        ],
    ),
    (
        "words",
        lambda w: len(set(w)) == len(w),
        ["No letter is used more than once.", "The host likes words whose letters are all different."],
    ),
    (
        "words",
        lambda w: w[0] <= "m",
        [
            "The first letter comes from the first half of the alphabet, A to M.",
            "Words that start with any letter before N are accepted.",
        ],
    ),
    (
        "words",
        lambda w: any(a in VOWELS and b in VOWELS for a, b in itertools.pairwise(w)),
        [
            "Two vowels stand next to each other in the word.",
            "Look for a vowel immediately followed by another vowel, the same or different.",
        ],
    ),
    (
        "words",
        lambda w: len(w) > 1 and w[1] in VOWELS,
        ["The second letter is a vowel.", "A word qualifies when it has a, e, i, o or u in position two."],
    ),
    (
        "words",
        lambda w: w[-1] == "t",
        ["Words ending in T.", "To get past the gatekeeper, a word needs t as its last letter."],
    ),
    (
        "words",
        lambda w: w[0] < w[-1],
        [
            "The first letter comes earlier in the alphabet than the last letter.",
            "Harder: the word's final letter is alphabetically later than its initial.",
        ],
    ),
    (
        "words",
        lambda w: len(w) - vowels(w) > 2 * vowels(w),
        [
            "Consonants outnumber vowels by more than two to one.",
            "The word has more than twice as many consonants as vowels.",
        ],
    ),
    (
        "words",
        lambda w: vowels(w) * 2 == len(w),
        ["Vowels and consonants are equal in number.", "Exactly half of the word's letters must be vowels."],
    ),
    (
        "words",
        lambda w: "a" in w and "e" in w,
        ["The word includes both an A and an E.", "Jewels need the letters a and e, in either order."],
    ),
    (
        "words",
        lambda w: "o" in w and "n" not in w,
        [
            "Words with an O but no N.",
            "The spelling must contain the letter o and must not contain the letter n.",
        ],
    ),
    (
        "words",
        lambda w: w[0] in "bcd",
        ["It starts with B, C or D.", "Only words filed under b, c or d in the dictionary count as jewels."],
    ),
    (
        "words",
        lambda w: all((a in VOWELS) != (b in VOWELS) for a, b in itertools.pairwise(w)),
        [
            "Vowels and consonants alternate all the way through the word.",
            "No two vowels are adjacent, and no two consonants are either.",
        ],
    ),
    (
        "words",
        lambda w: list(w) == sorted(w),
        [
            "The letters are in alphabetical order, with repeats allowed.",
            "Reading left to right, no letter comes earlier in the alphabet than the one before it.",
        ],
    ),
    (
        "words",
        lambda w: len(w) <= 5 and w[-1] == "e",
        [
            "Words of five letters or fewer that end in E.",
            "Two things are required: a final e, and a length under six letters.",
        ],
    ),
    (
        "words",
        lambda w: w[0] == "s" or w[-1] == "y",
        [
            "The word begins with S or ends with Y, or both.",
            "Either an initial s or a final y is enough to make a jewel.",
        ],
    ),
    (
        "words",
        lambda w: len(set(w) & set(VOWELS)) >= 3,
        [
            "At least three different vowels appear in the word.",
            "The word uses three or more of the five letters a, e, i, o, u.",
        ],
    ),
    (
        "words",
        lambda w: "th" in w,
        [
            "The word has a T directly followed by an H.",
            "Members of the category contain the letter pair 'th'.",
        ],
    ),
    (
        "words",
        lambda w: len(w) > 1 and w[0] not in VOWELS and w[1] not in VOWELS,
        [
            "The first two letters are both consonants.",
            "Words that open with at least two consonants in a row.",
        ],
    ),
    (
        "words",
        lambda w: (w[0] in VOWELS) != (w[-1] in VOWELS),
        [
            "There is a vowel at one end of the word and a consonant at the other.",
            "Either the first letter or the last letter is a vowel, but not both.",
        ],
    ),
    (
        "words",
        lambda w: "a" in w if len(w) % 2 == 0 else "i" in w,
        [
            "Words of even length must contain an A; words of odd length must contain an I.",
            "For experts: if the number of letters is odd the word needs an i, and otherwise it needs an a.",
        ],
    ),
    (
        "numbers",
        lambda n: n % 2 == 0,
        [
            "Even numbers are jewels; odd numbers are sand.",
            "Start young children on this one: the number can be divided exactly by two.",
        ],
    ),
    (
        "numbers",
        lambda n: n % 7 == 0,
        ["Multiples of seven.", "A number is accepted when dividing it by 7 leaves no remainder."],
    ),
    (
        "numbers",
        lambda n: prime(n),
        ["The number is prime.", "Numbers with exactly two factors go inside the circle."],
    ),
    (
        "numbers",
        lambda n: isqrt(n) ** 2 == n,
        ["Perfect squares only.", "Each jewel is some whole number multiplied by itself."],
    ),
    (
        "numbers",
        lambda n: n > 250,
        ["Any number greater than 250.", "The concept covers all integers from 251 upward."],
    ),
    (
        "numbers",
        lambda n: 30 <= n <= 80,
        ["Numbers between 30 and 80 inclusive.", "The number is at least thirty and no more than eighty."],
    ),
    (
        "numbers",
        lambda n: 10 <= n <= 99,
        ["Two-digit numbers.", "It takes exactly two figures to write the number."],
    ),
    (
        "numbers",
        lambda n: n % 10 == 3,
        ["The number ends in 3.", "Say yes whenever the units digit is a three."],
    ),
    (
        "numbers",
        lambda n: 7 in digits(n),
        [
            "At least one of the digits is a 7.",
            "Jewels are the numbers that have a seven written somewhere in them.",
        ],
    ),
    (
        "numbers",
        lambda n: sum(digits(n)) == 10,
        ["The digits add up to ten.", "Work out the digit sum. The number fits if you get exactly 10."],
    ),
    (
        "numbers",
        lambda n: sum(digits(n)) % 2 == 1,
        [
            "The sum of the digits is odd.",
            "Numbers whose figures total an odd amount are in, and the rest are out.",
        ],
    ),
    (
        "numbers",
        lambda n: str(n) == str(n)[::-1],
        ["The number reads the same forwards and backwards.", "Palindromic numbers, single digits included."],
    ),
    (
        "numbers",
        lambda n: all(a < b for a, b in zip(str(n), str(n)[1:], strict=False)),
        [
            "Each digit is larger than the one to its left; one-digit numbers pass.",
            "The digits strictly increase from left to right (a lone digit qualifies).",
        ],
    ),
    (
        "numbers",
        lambda n: len(set(str(n))) < len(str(n)),
        [
            "Some digit occurs more than once.",
            "A number is sand if its digits are all different, and a jewel otherwise.",
        ],
    ),
    (
        "numbers",
        lambda n: all(d % 2 for d in digits(n)),
        ["Every digit is odd.", "The number is written using only the figures 1, 3, 5, 7 and 9."],
    ),
    (
        "numbers",
        lambda n: n % 4 == 1,
        [
            "One more than a multiple of four.",
            "The hidden set consists of the integers congruent to 1 (mod 4).",
        ],
    ),
    (
        "numbers",
        lambda n: n % 3 == 0 or n % 5 == 0,
        [
            "Numbers divisible by three, by five, or by both.",
            "Any multiple of 3 is a jewel, and so is any multiple of 5.",
        ],
    ),
    (
        "numbers",
        lambda n: n % 3 == 0 and n % 2 == 1,
        ["Odd multiples of three.", "Three goes into the number exactly, but two does not."],
    ),
    (
        "numbers",
        lambda n: n % 2 == 0 and n < 100,
        [
            "Even numbers below one hundred.",
            "The number must pass two tests: it is less than 100, and it is even.",
        ],
    ),
    (
        "numbers",
        lambda n: n > 0 and n & (n - 1) == 0,
        [
            "Powers of two, including 1.",
            "The numbers you reach by starting at 1 and doubling again and again, 1 itself among them.",
        ],
    ),
    (
        "numbers",
        lambda n: n > 0 and 120 % n == 0,
        ["Factors of 120.", "The number divides evenly into one hundred and twenty."],
    ),
    (
        "numbers",
        lambda n: digits(n)[0] > digits(n)[-1],
        [
            "The first digit is bigger than the last.",
            "Compare the two ends of the number: the final digit must be smaller than the leading one.",
        ],
    ),
    (
        "numbers",
        lambda n: 0 not in digits(n),
        [
            "No zeros anywhere in the number.",
            "A number is rejected if it contains the digit 0, and accepted if it doesn't.",
        ],
    ),
    (
        "numbers",
        lambda n: n < 20 or n > 900,
        [
            "Under 20 or over 900.",
            "Everything from 20 to 900 is sand; whatever lies outside that range is a jewel.",
        ],
    ),
    (
        "numbers",
        lambda n: isqrt(8 * n + 1) ** 2 == 8 * n + 1,
        [
            "Triangular numbers, counting 0 as one of them.",
            "The number appears in the triangular sequence 0, 1, 3, 6, 10, 15 and so on.",
        ],
    ),
    (
        "numbers",
        lambda n: n % 5 == 0 and n % 10 != 0,
        ["Multiples of five that are not multiples of ten.", "The last figure has to be a 5."],
    ),
    (
        "numbers",
        lambda n: sum(digits(n)) > 15,
        ["The digits total more than fifteen.", "Jewels have a digit sum of 16 or above."],
    ),
    (
        "numbers",
        lambda n: max(digits(n)) <= 5,
        ["No digit is higher than five.", "The figures 6, 7, 8 and 9 must not be used."],
    ),
    (
        "numbers",
        lambda n: n > 500 if n % 2 == 0 else n < 500,
        [
            "Even numbers must be above 500, and odd numbers below 500.",
            "A two-part rule for older pupils: accept odd numbers under 500 and even numbers over 500.",
        ],
    ),
    (
        "numbers",
        lambda n: n > 0 and n % sum(digits(n)) == 0,
        [
            "A positive number that is divisible by the sum of its own digits.",
            "Add the digits; the result must go exactly into the original number. Zero is sand.",
        ],
    ),
    (
        "triples",
        lambda t: t[0] < t[1] < t[2],
        [
            "Any three numbers in strictly ascending order.",
            "The experimenter's rule is simply that each number exceeds the one before it.",
        ],
    ),
    (
        "triples",
        lambda t: t[0] > t[1] > t[2],
        ["The numbers get smaller at each step.", "A triple conforms if it is strictly decreasing."],
    ),
    (
        "triples",
        lambda t: all(n % 2 == 0 for n in t),
        ["Three even numbers, in any order.", "None of the numbers may be odd."],
    ),
    (
        "triples",
        lambda t: t[1] - t[0] == 2 == t[2] - t[1],
        [
            "The numbers go up by two each time.",
            "Add 2 to the first number to get the second, and 2 to the second to get the third.",
        ],
    ),
    (
        "triples",
        lambda t: t[1] - t[0] == t[2] - t[1],
        [
            "The triple is an arithmetic progression, whether rising, falling or constant.",
            "The middle number is the average of the outer two.",
        ],
    ),
    (
        "triples",
        lambda t: t[0] + t[1] == t[2],
        ["The third number is the sum of the first two.", "First plus second equals third."],
    ),
    (
        "triples",
        lambda t: t[0] * t[1] == t[2],
        ["Multiplying the first two numbers gives the last.", "Triples of the form a, b, a times b."],
    ),
    (
        "triples",
        lambda t: len(set(t)) == 3,
        ["All three numbers are different.", "A very broad rule: any triple with no repeated number."],
    ),
    (
        "triples",
        lambda t: len(set(t)) == 2,
        [
            "Exactly two of the numbers are equal.",
            "The triple is made up of a matching pair and one different number, in any arrangement.",
        ],
    ),
    (
        "triples",
        lambda t: sum(t) % 2 == 0,
        ["The total is even.", "Add the three numbers together, and say yes if the answer divides by two."],
    ),
    (
        "triples",
        lambda t: sum(t) < 30,
        ["The three numbers sum to less than 30.", "Their total may not be more than twenty-nine."],
    ),
    (
        "triples",
        lambda t: sum(t) % 5 == 0,
        ["The sum is a multiple of five.", "When all three are added, the result ends in 0 or 5."],
    ),
    (
        "triples",
        lambda t: t[1] > t[0] and t[1] > t[2],
        [
            "The middle number is larger than both of the others.",
            "Up, then down: the sequence rises to its second term and falls to its third.",
        ],
    ),
    (
        "triples",
        lambda t: t[0] < t[1] and t[0] < t[2],
        [
            "The first number is smaller than each of the other two.",
            "Both the second and third numbers must exceed the first.",
        ],
    ),
    (
        "triples",
        lambda t: t[2] > t[0],
        [
            "The last number is greater than the first.",
            "The triple must end higher than it began; the middle number is irrelevant.",
        ],
    ),
    (
        "triples",
        lambda t: t[0] == t[2],
        [
            "The first and third numbers are the same.",
            "The sequence is unchanged when its three terms are put in reverse order.",
        ],
    ),
    (
        "triples",
        lambda t: all(n < 10 for n in t),
        ["Single-digit numbers only.", "Every member of the triple is below ten."],
    ),
    (
        "triples",
        lambda t: any(n > 20 for n in t),
        ["At least one number is over twenty.", "The largest of the three must be 21 or more."],
    ),
    (
        "triples",
        lambda t: sum(n % 2 for n in t) == 1,
        [
            "One odd number and two even numbers, in any order.",
            "Participants are told 'yes' when exactly one of the three numbers is odd.",
        ],
    ),
    (
        "triples",
        lambda t: len({n % 2 for n in t}) == 1,
        ["The numbers are either all odd or all even.", "All three terms share the same parity."],
    ),
    (
        "triples",
        lambda t: any(prime(n) for n in t),
        ["The triple contains a prime.", "One or more of the numbers has to be a prime number."],
    ),
    (
        "triples",
        lambda t: max(t) - min(t) <= 5,
        [
            "The biggest and smallest numbers differ by five at most.",
            "The range of the triple is less than 6.",
        ],
    ),
    (
        "triples",
        lambda t: t[1] == 2 * t[0] and t[2] == 2 * t[1],
        ["Each number is double the previous one.", "A geometric sequence with a common ratio of 2."],
    ),
    (
        "triples",
        lambda t: t[1] % t[0] == 0 and t[2] % t[0] == 0,
        [
            "The second and third numbers are both multiples of the first.",
            "The opening number divides each of the other two without remainder.",
        ],
    ),
    (
        "triples",
        lambda t: gcd(gcd(t[0], t[1]), t[2]) > 1,
        [
            "The three numbers have a common factor greater than one.",
            "Some whole number other than 1 goes into all three.",
        ],
    ),
    (
        "triples",
        lambda t: sorted(t) == [min(t), min(t) + 1, min(t) + 2],
        [
            "Three consecutive numbers, not necessarily in order.",
            "When sorted from low to high, the numbers go up in ones.",
        ],
    ),
    (
        "triples",
        lambda t: 2 * max(t) < sum(t),
        [
            "Any two of the numbers add up to more than the remaining one.",
            "The largest number is less than the sum of the other two.",
        ],
    ),
    (
        "triples",
        lambda t: t[0] < t[1] < t[2] and t[2] - t[1] > t[1] - t[0],
        [
            "The numbers increase, and the second gap is wider than the first.",
            "An ascending sequence in which the jump from second to third exceeds the jump from first "
            "to second.",
        ],
    ),
    (
        "triples",
        lambda t: t[0] % 2 == 1 and t[2] % 2 == 0,
        [
            "It starts with an odd number and ends with an even one.",
            "Odd first, even last, anything in between.",
        ],
    ),
    (
        "triples",
        lambda t: all(n % 3 for n in t),
        [
            "No multiples of three.",
            "A triple fails if any of its numbers is divisible by 3, and passes otherwise.",
        ],
    ),
    (
        "things",
        lambda x: x.has("animal"),
        ["Animals are jewels, and everything else is sand.", "Name any kind of animal and you are in."],
    ),
    ("things", lambda x: x.has("alive"), ["Living things.", "The item must be something that is alive."]),
    (
        "things",
        lambda x: x.has("man-made"),
        ["Anything made by people.", "The category is man-made objects."],
    ),
    (
        "things",
        lambda x: x.has("edible"),
        ["Things you can eat.", "A good opener for a new group: the jewels are all edible."],
    ),
    (
        "things",
        lambda x: x.has("metal"),
        ["Objects made of metal.", "If it's metal, it's a jewel; if not, it's sand."],
    ),
    (
        "things",
        lambda x: x.has("flies"),
        ["Things that can fly.", "To be accepted, it has to be able to fly."],
    ),
    (
        "things",
        lambda x: x.has("round"),
        ["Everything in the set is round.", "Sort by shape, with round things on the yes side."],
    ),
    (
        "things",
        lambda x: x.has("wheels"),
        ["It has wheels.", "Only things on wheels may come along on the trip."],
    ),
    (
        "things",
        lambda x: x.has("kitchen"),
        [
            "Things found in a kitchen.",
            "The leader says yes to whatever you would expect to find in the kitchen.",
        ],
    ),
    (
        "things",
        lambda x: x.has("electric"),
        ["Anything that runs on electricity.", "Electrical items count as jewels."],
    ),
    (
        "things",
        lambda x: x.has("four-legs"),
        ["Things with four legs, living or not.", "A jewel is anything four-legged."],
    ),
    (
        "things",
        lambda x: x.has("floats"),
        ["It floats in water.", "For a science lesson, try the rule 'things that float'."],
    ),
    (
        "things",
        lambda x: x.has("handle"),
        ["Objects that have a handle.", "What the accepted items have in common is a handle."],
    ),
    (
        "things",
        lambda x: x.has("clothing"),
        ["Articles of clothing.", "You may bring any item of clothing, but nothing else."],
    ),
    (
        "things",
        lambda x: not x.has("legs"),
        ["Things without legs.", "Whatever has legs is sand, and all the rest are jewels."],
    ),
    (
        "things",
        lambda x: x.has("fruit") or x.has("vegetable"),
        ["Fruits and vegetables.", "The item is either a vegetable or a fruit."],
    ),
    (
        "things",
        lambda x: x.has("animal") and not x.has("mammal"),
        ["Animals other than mammals.", "It must be an animal, but it must not be a mammal."],
    ),
    (
        "things",
        lambda x: x.has("animal") and x.has("swims"),
        ["Animals that swim.", "A creature qualifies if it can swim; nothing but animals is considered."],
    ),
    (
        "things",
        lambda x: x.has("food") and x.has("sweet"),
        ["Sweet foods.", "Each jewel is a food that tastes sweet."],
    ),
    (
        "things",
        lambda x: x.has("wood") or x.has("paper"),
        [
            "Things made of wood or paper.",
            "Material is the key here: wooden things and paper things are accepted.",
        ],
    ),
    (
        "things",
        lambda x: x.has("hot") or x.has("cold"),
        ["Anything that is either hot or cold.", "Hot things are jewels, and so are cold things."],
    ),
    (
        "things",
        lambda x: x.has("small") and x.has("man-made"),
        [
            "Small man-made objects.",
            "The concept is a conjunction of two features, small and made by humans.",
        ],
    ),
    (
        "things",
        lambda x: x.has("big") and not x.has("alive"),
        ["Big things that are not alive.", "The thing has to be large and non-living."],
    ),
    (
        "things",
        lambda x: x.has("wings") and not x.has("bird"),
        ["It has wings but is not a bird.", "Winged things, birds excepted."],
    ),
    (
        "things",
        lambda x: x.has("red") or x.has("yellow"),
        ["Things that are red or yellow.", "Colour decides it: yellow items and red items pass."],
    ),
    (
        "things",
        lambda x: x.has("lays-eggs") and not x.has("flies"),
        ["Egg-layers that cannot fly.", "A jewel lays eggs and does not fly."],
    ),
    (
        "things",
        lambda x: x.has("tool") or x.has("instrument"),
        ["Tools and musical instruments.", "Accept an item if it is a musical instrument or a tool."],
    ),
    (
        "things",
        lambda x: x.has("vehicle") and not x.has("wheels"),
        ["Vehicles with no wheels.", "Any means of transport will do, so long as it lacks wheels."],
    ),
    (
        "things",
        lambda x: not x.has("alive") and not x.has("man-made"),
        [
            "Neither living nor man-made.",
            "A tricky one: rule out everything alive and everything made by people, and what is left is"
            " a jewel.",
        ],
    ),
    (
        "things",
        lambda x: x.has("fur") if x.has("animal") else x.has("soft"),
        [
            "Animals must have fur; anything else must be soft.",
            "The jewels are furry animals, together with soft things that are not animals.",
        ],
    ),
]
