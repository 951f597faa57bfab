"""Model-written wordings, each with its meaning, composed without sight of the grammar."""

import itertools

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
    return n > 1 and all(n % d for d in range(2, int(n**0.5) + 1))


def gap(line, c):
    return abs(c.rank - line[-1].rank)


def digits(n):
    return [int(d) for d in str(n)]


def vowels(w):
    return sum(ch in VOWELS for ch in w)


CARDS = [
    # the card alone
    (
        lambda line, c: black(c),
        [
            "black suits only",
            "A card is correct provided that it belongs to a black suit.",
            "Accept every black card (that is, every club and every spade) and turn down all hearts and "
            "diamonds. The rank plays no part in this rule.",
        ],
    ),
    (
        lambda line, c: odd(c),
        [
            "odd ranks only pls",
            "Players may lay down only cards of odd value.",
            "The value of the card must be odd. Counting ace as 1, jack as 11 and king as 13, the good cards "
            "are A, 3, 5, 7, 9, J and K, in any suit.",
        ],
    ),
    (
        lambda line, c: c.suit != "D",
        [
            "any suit exept diamonds",
            "Diamonds are always wrong, and all other cards are right.",
            "No diamond may be added to the line. In other words, clubs, hearts and spades are all welcome, "
            "regardless of what was played before.",
        ],
    ),
    (
        lambda line, c: c.rank <= 6,
        [
            "6 or under",
            "The card played must have a value of no more than six.",
            "Only cards below seven are accepted, i.e. ace, 2, 3, 4, 5 or 6 (aces are low). A seven or "
            "anything higher goes to the sideline.",
        ],
    ),
    (
        lambda line, c: 5 <= c.rank <= 10,
        [
            "ranks 5-10",
            "Play any card from five through ten.",
            "A card is right if its rank lies between 5 and 10, both included. Aces, twos, threes, fours and "
            "the picture cards are all wrong.",
        ],
    ),
    (
        lambda line, c: not face(c),
        [
            "no court cards",
            "Any card may be played so long as it is not a jack, queen or king.",
            "Number cards are in and face cards are out. (Note for the dealer: the ace counts as a number "
            "card, so everything from ace to ten is fine.)",
        ],
    ),
    (
        lambda line, c: prime(c.rank),
        [
            "value = prime",
            "The dealer accepts only cards whose value is a prime number.",
            "Each card must be prime: 2, 3, 5, 7, jack (11) or king (13). Remind the class that 1 is not "
            "prime, so aces are rejected.",
        ],
    ),
    (
        lambda line, c: c.rank % 4 == 0,
        [
            "4 times table cards only",
            "The card's value has to be exactly divisible by four.",
            "Only multiples of four may be played, which means fours, eights and queens (a queen is worth "
            "12). Suit and colour are irrelevant.",
        ],
    ),
    (
        lambda line, c: red(c) and even(c),
        [
            "red + even",
            "To be correct, a card must be both red and even-numbered.",
            "There are two conditions and both must be met: the card is red, and its value is even. So the 4 "
            "of hearts is right, but the 4 of clubs and the 5 of hearts are wrong.",
        ],
    ),
    (
        lambda line, c: c.suit == "S" or face(c),
        [
            "any spade or any picture card",
            "A card is legal if it is a spade, a face card, or both.",
            "All spades are accepted, and so are the jacks, queens and kings of every suit. The only cards "
            "refused are number cards in hearts, diamonds or clubs.",
        ],
    ),
    (
        lambda line, c: odd(c) if red(c) else even(c),
        [
            "odd reds, even blacks",
            "Red cards must be odd, while black cards must be even.",
            "Play either a red card of odd value or a black card of even value. For example, the 9 of "
            "diamonds and the 6 of clubs are good; the 8 of hearts and the 3 of spades are not.",
        ],
    ),
    (
        lambda line, c: c.suit in "HC",
        [
            "hearts/clubs only",
            "The only suits that may be played are clubs and hearts.",
            "The card has to be a heart or a club, of any rank at all; put another way, spades and diamonds "
            "are never accepted.",
        ],
    ),
    (
        lambda line, c: c.rank not in (1, 7),
        [
            "no aces, no 7s",
            "Every card is playable with the exception of aces and sevens.",
            "Sevens and aces are forbidden. Any of the other eleven ranks is correct, whichever suit it "
            "happens to be in.",
        ],
    ),
    (
        lambda line, c: c.rank >= 9,
        [
            "nine and up, ace low",
            "A correct card is one that is worth at least nine points.",
            "The rank must be greater than eight (9, 10, J, Q or K). The ace is worth only 1 in this "
            "game, so "
            "it does not qualify.",
        ],
    ),
    (
        lambda line, c: c.rank > 7 if black(c) else c.rank < 7,
        [
            "black over 7 or red under 7",
            "Play a black card higher than seven or a red card lower than seven.",
            "Black cards are right from 8 to king and red cards are right from ace to 6. Everything else is "
            "wrong, so a seven of either colour is never accepted.",
        ],
    ),
    (
        lambda line, c: c.rank in (1, 4, 9),
        [
            "square numbers (A,4,9)",
            "The value of each card played must be a perfect square.",
            "Accept a card only when its rank is a square number. With the ace counted as one, that leaves "
            "just the aces, the fours and the nines.",
        ],
    ),
    (
        lambda line, c: not (red(c) and face(c)),
        [
            "anything but red face cards",
            "All cards are allowed other than the red jacks, red queens and red kings.",
            "If the card is a face card, then it must be black. Number cards can be either colour, so the "
            "only ones refused are the J, Q and K of hearts and of diamonds.",
        ],
    ),
    (
        lambda line, c: c.rank <= 3 or c.rank >= 11,
        [
            "<4 or >10",
            "The card must be either a three or lower, or else a jack or higher.",
            "Only the three lowest and the three highest ranks are allowed (A, 2, 3 and J, Q, K); the cards "
            "from 4 to 10 are all rejected.",
        ],
    ),
    (
        lambda line, c: c.rank % 3 != 0,
        [
            "skip multiples of 3",
            "A card is wrong exactly when its value can be divided evenly by three.",
            "Do not play a multiple of three. That rules out threes, sixes, nines and queens, and leaves "
            "every other card legal.",
        ],
    ),
    (
        lambda line, c: red(c) != (c.rank < 5),
        [
            "red or under 5 but not both",
            "Exactly one of these must be true: the card is red, or the card is lower than five.",
            "A card must be either red or below five, but it cannot be both. Thus red cards from 5 to king "
            "are right, as are black cards from ace to 4, and nothing else is.",
        ],
    ),
    # the last card
    (
        lambda line, c: red(c) != red(line[-1]),
        [
            "red on black, black on red",
            "Each card must be opposite in color to the one it follows.",
            "The colours take turns along the main line: when the last correct card is red, play black, and "
            "when it is black, play red. Numbers make no difference.",
        ],
    ),
    (
        lambda line, c: c.suit != line[-1].suit,
        [
            "never follow suit",
            "The suit has to change with every card that is played.",
            "Play a card whose suit differs from that of the preceding card. (A heart may not go on a heart, "
            "for instance, though a diamond may.)",
        ],
    ),
    (
        lambda line, c: odd(c) != odd(line[-1]),
        [
            "odds & evens take turns",
            "Follow an even card with an odd one and an odd card with an even one.",
            "Odd and even values must alternate, so two odd cards or two even cards never lie side by side. "
            "Ace, jack and king are odd; the queen is even.",
        ],
    ),
    (
        lambda line, c: c.suit == line[-1].suit or c.rank == line[-1].rank,
        [
            "match suit or number of top card",
            "The new card must agree with the previous card in either suit or rank.",
            "Either follow suit or play a card of the same rank as the last one. On the 8 of clubs, say, you "
            "could play any club or any eight, and nothing else.",
        ],
    ),
    (
        lambda line, c: c.rank >= line[-1].rank,
        [
            "equal or beat last card's rank",
            "Each card must be at least as high as the card before it.",
            "The values may never go down: play a card equal to or higher than the last accepted card. Aces "
            "are low, kings are high and suits are ignored.",
        ],
    ),
    (
        lambda line, c: gap(line, c) <= 3,
        [
            "stay within 3 of prev card",
            "The value of the card may differ from that of the last card by at most three.",
            "Go up or down by no more than three ranks; staying on the same rank is also fine. After a 6, "
            "therefore, anything from 3 to 9 is correct.",
        ],
    ),
    (
        lambda line, c: gap(line, c) >= 4,
        [
            "jump 4 or more up or down",
            "There must be a difference of at least four between one card and the next.",
            "The new card has to be more than three ranks away from the previous one, in either direction. "
            "Example: a 7 can be followed by A, 2, 3, J, Q or K.",
        ],
    ),
    (
        lambda line, c: gap(line, c) in (1, 2),
        [
            "differ from last by 1 or 2",
            "Play a card that is one or two ranks above or below the last card.",
            "The difference between neighbouring cards must be exactly 1 or exactly 2 (so on a 9 you "
            "may play "
            "a 7, 8, 10 or jack, but not another 9). Kings and aces do not join up.",
        ],
    ),
    (
        lambda line, c: c.suit == {"S": "H", "H": "D", "D": "C", "C": "S"}[line[-1].suit],
        [
            "suit cycle spades > hearts > diamonds > clubs > spades",
            "The suits must rotate in the order spades, hearts, diamonds, clubs, and then begin again.",
            "Hearts follow spades, diamonds follow hearts, clubs follow diamonds and spades follow clubs. In "
            "short the suits go round in a fixed cycle, and rank is of no importance.",
        ],
    ),
    (
        lambda line, c: black(c) if odd(line[-1]) else red(c),
        [
            "last odd -> black, last even -> red",
            "If the last legally played card was odd, play a black card; otherwise play a red one.",
            "The number on the previous card tells you which colour comes next: an odd number calls for a "
            "club or spade, and an even number calls for a heart or diamond.",
        ],
    ),
    (
        lambda line, c: c.rank >= 7 if black(line[-1]) else c.rank <= 6,
        [
            "after black 7+, after red 6 or less",
            "On a black card play a seven or higher, and on a red card play a six or lower.",
            "If the last card is black, play a high card (7 to K); if it is red, play a low card (A to 6). "
            "The colour of your own card does not matter.",
        ],
    ),
    (
        lambda line, c: face(c) != face(line[-1]),
        [
            "alternate picture cards and number cards",
            "A face card must be followed by a number card, and vice versa.",
            "Court cards (J, Q, K) and number cards (A to 10) are played by turns, so you may never put down "
            "two of the same sort one after the other.",
        ],
    ),
    (
        lambda line, c: (c.rank > 7) != (line[-1].rank > 7),
        [
            "alternate A-7 and 8-K",
            "A card of seven or less must be followed by one of eight or more, and the other way round.",
            "Divide the pack into low cards (ace to seven) and high cards (eight to king). The line must "
            "switch from low to high or from high to low on every play.",
        ],
    ),
    (
        lambda line, c: c.rank + line[-1].rank <= 14,
        [
            "this card + last card 14 max",
            "Your card and the previous card must not total more than fourteen.",
            "Add the value of the new card to the value of the last correct card; the answer must be less "
            "than 15. (A = 1, J = 11, Q = 12, K = 13.)",
        ],
    ),
    (
        lambda line, c: (c.rank + line[-1].rank) % 3 == 0,
        [
            "sum with prev card divisible by 3",
            "Every pair of neighbouring cards must add up to a multiple of three.",
            "The card played plus the card before it must make a number in the three times table. After a 5, "
            "for example, you can play an ace, 4, 7, 10 or king.",
        ],
    ),
    (
        lambda line, c: c.suit != line[-1].suit and c.rank != line[-1].rank,
        [
            "new suit AND new rank from last card",
            "The card may share neither its suit nor its rank with the preceding card.",
            "Change both the suit and the number each time. If your card matches the last card in either "
            "respect, it is wrong; otherwise it is right.",
        ],
    ),
    (
        lambda line, c: red(c) == red(line[-1]) or c.rank == line[-1].rank,
        [
            "same colour or same value as last",
            "A card is correct if it matches the previous card in color or in value.",
            "Keep to the colour of the last card, unless you are playing a card of the same rank, which may "
            "be any colour. That is, the colour can change only on a pair.",
        ],
    ),
    (
        lambda line, c: c.rank > line[-1].rank if red(line[-1]) else c.rank < line[-1].rank,
        [
            "go higher after red, lower after black",
            "Play a higher card if the last card was red, and a lower card if it was black.",
            "A red card must be followed by a card of greater rank and a black card by a card of lesser"
            " rank. "
            "Equal ranks are never correct, and the ace is low.",
        ],
    ),
    (
        lambda line, c: not (face(line[-1]) and face(c)),
        [
            "no face card on a face card",
            "Two picture cards may not be played in succession.",
            "Whenever the last card is a jack, queen or king, the next must be a number card (ace to ten). "
            "After a number card you are free to play anything.",
        ],
    ),
    (
        lambda line, c: line[-1].suit != "H" or c.suit == "S",
        [
            "if last was a heart play a spade",
            "Every heart must be immediately followed by a spade.",
            "When the line ends in a heart, only a spade will be accepted. When it ends in any other suit "
            "there is no restriction, and all cards are correct.",
        ],
    ),
    (
        lambda line, c: (c.rank - line[-1].rank) % 13 in (1, 2, 3),
        [
            "up 1, 2 or 3, wraps K to A",
            "The next card must be one, two or three ranks higher, going round from king to ace.",
            "Play a card 1 to 3 points above the last card. The ranks turn the corner (the ace comes after "
            "the king), so a queen may be followed by a king, an ace or a two.",
        ],
    ),
    (
        lambda line, c: gap(line, c) == 1,
        [
            "exactly one up or one down",
            "The card must be next in rank to the last card, either just above or just below it.",
            "Adjacent cards must have consecutive values, in either order: a 5 takes a 4 or a 6. There is no "
            "wrapping, so an ace takes only a 2 and a king only a queen.",
        ],
    ),
    (
        lambda line, c: red(c) != red(line[-1]) and odd(c) != odd(line[-1]),
        [
            "switch colour and switch odd/even every time",
            "Each card must differ from the previous one in both color and parity.",
            "Alternate red and black, and at the same time alternate odd and even. A red odd card, for "
            "example, can only be followed by a black even card.",
        ],
    ),
    (
        lambda line, c: red(c) != red(line[-1]) or c.rank > line[-1].rank,
        [
            "change colour or go higher",
            "A card of the same colour as the last must be higher, but one of the other colour may be any "
            "rank.",
            "You may play any card of the opposite colour, or any card that outranks the last one. The only "
            "mistake is a card of the same colour with an equal or lower value.",
        ],
    ),
    (
        lambda line, c: c.rank < line[-1].rank or c.suit == line[-1].suit,
        [
            "lower than last, or else same suit",
            "Either follow suit or play a card of lower rank than the one before.",
            "A card is right if it is lower than the previous card or of the same suit as it (or both). To "
            "put it differently, you must go down whenever you change suit.",
        ],
    ),
    (
        lambda line, c: (c.suit in "SH") != (line[-1].suit in "SH"),
        [
            "alternate spades/hearts with clubs/diamonds",
            "After a spade or heart play a club or diamond, and after a club or diamond play a spade or "
            "heart.",
            "The suits form two teams, the majors (spades and hearts) and the minors (diamonds and clubs). "
            "Each card must come from the other team than the card before it.",
        ],
    ),
    (
        lambda line, c: c.suit == line[-1].suit if even(line[-1]) else c.suit != line[-1].suit,
        [
            "follow suit after even, change suit after odd",
            "If the previous card is even, play the same suit; if it is odd, play a different suit.",
            "An even card keeps the suit and an odd card breaks it. That is, the card after an even card "
            "must match its suit, and the card after an odd card must not.",
        ],
    ),
    (
        lambda line, c: c.rank % line[-1].rank == 0 or line[-1].rank % c.rank == 0,
        [
            "factor or multiple of last card",
            "The value played must be a factor or a multiple of the previous value.",
            "Of the new card and the last card, one must divide exactly into the other. On a 6 you could "
            "play an ace, 2, 3, 6 or queen; on an ace, anything.",
        ],
    ),
    (
        lambda line, c: prime(c.rank + line[-1].rank),
        [
            "last + new = prime",
            "The sum of the card played and the card before it has to be a prime number.",
            "Add your card to the last card on the main line, counting A as 1 and J, Q, K as 11, 12, 13. If "
            "the total is prime the card stays; if not, it is rejected.",
        ],
    ),
    (
        lambda line, c: red(c) if face(line[-1]) else black(c),
        [
            "red after face cards, otherwise black",
            "Play a red card on a jack, queen or king, and a black card on anything else.",
            "Look at the last accepted card. If it is a picture card the next card must be red; if it is a "
            "number card (aces included) the next card must be black.",
        ],
    ),
    (
        lambda line, c: c.rank < line[-1].rank if line[-1].rank > 7 else c.rank > line[-1].rank,
        [
            "last card over 7 go down, else go up",
            "Play lower than the last card if it is eight or more, and higher than it if it is seven or"
            " less.",
            "After an 8, 9, 10, J, Q or K the next card must be smaller; after an ace through 7 it must be "
            "larger. Repeating the same rank is wrong in both cases.",
        ],
    ),
    (
        lambda line, c: even(c) if red(line[-1]) else odd(c),
        [
            "even on red, odd on black",
            "Red cards are followed by even cards and black cards are followed by odd cards.",
            "If the card last played is a heart or a diamond, play an even value (2, 4, 6, 8, 10, Q). If it "
            "is a club or a spade, play an odd value (A, 3, 5, 7, 9, J, K).",
        ],
    ),
    (
        lambda line, c: (red(c) == red(line[-1])) != (odd(c) == odd(line[-1])),
        [
            "match last card's colour or parity, not both",
            "The card must agree with the previous one in exactly one of two ways: colour or parity.",
            "If you keep the same colour as the last card you must switch between odd and even, and if you "
            "change colour you must keep the same parity. One thing changes, never both.",
        ],
    ),
    (
        lambda line, c: c.suit == line[-1].suit or c.rank == 8,
        [
            "follow suit, 8s always ok",
            "You must play the same suit as the last card, except that an eight may be played at any time.",
            "Eights are always correct, whatever their suit. Any other card is correct only when it is "
            "in the "
            "same suit as the card at the end of the line.",
        ],
    ),
    (
        lambda line, c: c.rank > line[-1].rank if not face(line[-1]) else c.rank <= 5,
        [
            "go up, but after J/Q/K play 5 or less",
            "Each card must be higher than the last, until a face card is reached, which must be followed by "
            "a five or lower.",
            "If the last card is a number card, play any higher card. If it is a jack, queen or king, start "
            "again from the bottom with an ace, 2, 3, 4 or 5. Suits are ignored.",
        ],
    ),
    (
        lambda line, c: c.suit != line[-1].suit and gap(line, c) <= 5,
        [
            "diff suit and within 5 of last",
            "Change suit, and do not move more than five ranks from the previous card.",
            "Two things are required: the suit must be different from the last card's, and the two values "
            "must differ by five or less. Equal values are fine if the suit changes.",
        ],
    ),
    # position and runs
    (
        lambda line, c: red(c) if len(line) % 2 == 0 else black(c),
        [
            "odd positions red, even positions black",
            "Cards in the odd-numbered places must be red, and those in the even-numbered places black.",
            "Number the cards along the line, calling the starter 1. The 2nd, 4th, 6th and so on have to be "
            "black; the 3rd, 5th, 7th and so on have to be red.",
        ],
    ),
    (
        lambda line, c: (len(line) + 1) % 3 != 0 or c.suit == "C",
        [
            "positions 3, 6, 9... must be clubs, rest free",
            "Every third card in the line must be a club, and the others may be anything.",
            "When the position being filled is a multiple of three (the starter is number 1), only a club is "
            "accepted. In all other positions any card will do.",
        ],
    ),
    (
        lambda line, c: len(line) < 2 or not red(c) == red(line[-1]) == red(line[-2]),
        [
            "max 2 of a colour in a row",
            "There may never be three consecutive cards of the same color.",
            "If the last two cards are the same colour, the next one must be the other colour; "
            "otherwise play "
            "what you like. In short: no three reds or three blacks running.",
        ],
    ),
    (
        lambda line, c: odd(c) == (len(line) % 2 == 0),
        [
            "odd card in odd position, even card in even position",
            "The parity of a card's value must match the parity of its position in the line.",
            "Counting the starter as the first card, the second card must have an even value, the third an "
            "odd value, the fourth an even value, and so forth.",
        ],
    ),
    (
        lambda line, c: black(c) == (len(line) % 4 < 2),
        [
            "by position: black black red red, repeat, starter is 1st",
            "Positions 1 and 2 are for black cards, 3 and 4 for red cards, and the pattern repeats every "
            "four cards.",
            "The line follows the fixed pattern B, B, R, R, B, B, R, R. The starter fills the first slot "
            "whatever its colour, so play one black, then two reds, two blacks, and so on.",
        ],
    ),
    (
        lambda line, c: c.rank > line[-1].rank if len(line) % 2 else c.rank < line[-1].rank,
        [
            "even positions go up, odd positions go down",
            "The second card must be higher than the first, the third lower than the second, and so on by "
            "turns.",
            "The values zigzag, beginning with a rise from the starter: a card in an even position is higher "
            "than the card before it, and one in an odd position is lower. Ties are wrong.",
        ],
    ),
    (
        lambda line, c: len(line) < 2 or not (odd(c) and odd(line[-1]) and odd(line[-2])),
        [
            "never 3 odd cards running",
            "No more than two odd cards may be played consecutively.",
            "After two odd cards in a row you must play an even card. At any other time every card is legal, "
            "and there is no limit on runs of even cards.",
        ],
    ),
    (
        lambda line, c: len(line) % 2 == 0 or c.rank >= 8,
        [
            "even positions need 8+",
            "Any card that goes in an even-numbered position must be an eight or higher.",
            "The 2nd, 4th, 6th, etc. cards of the line (the starter being the 1st) must be above seven. The "
            "cards in between are unrestricted.",
        ],
    ),
    # further back
    (
        lambda line, c: len(line) < 2 or red(c) != red(line[-2]),
        [
            "opposite colour to card 2 back",
            "Each card must differ in colour from the next-to-last card in the line.",
            "Ignore the last card and look at the one before it: your card must be the other colour "
            "from that "
            "one. While only the starter is down, anything is accepted.",
        ],
    ),
    (
        lambda line, c: all(c.suit != p.suit for p in line[-2:]),
        [
            "suit not in last 2 cards",
            "Play a suit that does not appear on either of the two most recent cards.",
            "The suit must be different from the last card's and also from that of the card before it. If "
            "the line ends heart, club, then only a spade or a diamond is right.",
        ],
    ),
    (
        lambda line, c: len(line) < 3 or odd(c) == odd(line[-3]),
        [
            "same parity as 3 cards ago",
            "The card must be odd if the third-last card is odd, and even if that card is even.",
            "Match the parity of the card three places back, so the 4th card copies the 1st, the 5th copies "
            "the 2nd, etc. Until there are three cards down, anything goes.",
        ],
    ),
    # the whole line
    (
        lambda line, c: all(c.rank != p.rank for p in line),
        [
            "no rank twice in the whole line",
            "A value that already appears anywhere in the line may not be played again.",
            "Each rank can be used only once. As soon as there is a 9 on the main line, for example (the "
            "starter counts), all further nines are wrong.",
        ],
    ),
    (
        lambda line, c: (sum(p.rank for p in line) + c.rank) % 3 != 0,
        [
            "running total incl. new card never a multiple of 3",
            "The total of all the cards in the line, including the one played, must not be divisible by "
            "three.",
            "Keep a running total of the accepted cards, starter included. A card is wrong if adding it"
            " would "
            "bring that total to a multiple of 3, and right otherwise.",
        ],
    ),
    (
        lambda line, c: c.suit != line[0].suit,
        [
            "avoid the starter's suit",
            "No card may be of the same suit as the starter card.",
            "The suit of the very first card is banned for the whole round. If the starter is a diamond, for "
            "instance, then clubs, hearts and spades are right and diamonds are wrong.",
        ],
    ),
]

JEWELS = [
    (
        "words",
        lambda w: len(w) == 6,
        [
            "6-letter words",
            "A word is a jewel if it is spelled with exactly six letters.",
            "Count the letters: there must be six, no more and no fewer. GARDEN and PENCIL are jewels, while "
            "HOUSE and KITCHEN are sand.",
        ],
    ),
    (
        "words",
        lambda w: any(a == b for a, b in itertools.pairwise(w)),
        [
            "dubble letter side by side",
            "The word has the same letter twice in a row.",
            "Jewels contain a double letter, i.e. two identical letters next to each other, as in 'green' or "
            "'rabbit'. 'Banana' is sand because its repeats do not touch.",
        ],
    ),
    (
        "words",
        lambda w: w[0] not in VOWELS,
        [
            "consonant first",
            "Only words that begin with a consonant belong in the group.",
            "The initial letter must be a consonant (anything other than a, e, i, o, u). Thus 'table' and "
            "'yellow' are in, and 'apple' is out.",
        ],
    ),
    (
        "words",
        lambda w: w[-1] == "e",
        [
            "final letter e",
            "All the jewels are words that end in the letter E.",
            "Look at the last letter of the word: if it is an e, the word is a jewel, and if not, it is"
            " sand. "
            "It does not matter whether the e is silent.",
        ],
    ),
    (
        "words",
        lambda w: "a" not in w,
        [
            "words w/o an a",
            "The letter A must not appear anywhere in the word.",
            "Accept any word that can be written without the letter a. 'Tiger' passes, but 'cat' and 'zebra' "
            "fail, since even one a is enough to spoil it.",
        ],
    ),
    (
        "words",
        lambda w: vowels(w) == 2,
        [
            "exactly 2 vowels",
            "Each word on the list contains two vowels, no more and no less.",
            "The word must have precisely two vowels (a, e, i, o, u; y is not counted). A repeated vowel "
            "counts each time, so both 'moon' and 'tiger' fit.",
        ],
    ),
    (
        "words",
        lambda w: w[0] == w[-1],
        [
            "1st letter = last letter",
            "The word begins and ends with the same letter.",
            "A jewel finishes with the letter it started with, like 'window' or 'river'. What comes in the "
            "middle is unimportant.",
        ],
    ),
    (
        "words",
        lambda w: len(w) % 2 == 1,
        [
            "odd no. of letters",
            "Words with an odd number of letters are jewels, and the rest are sand.",
            "The length of the word must be odd (3, 5, 7 letters and so on). If the letters can be "
            "paired off "
            "with none left over, the word is rejected.",
        ],
    ),
    (
        "words",
        lambda w: len(set(w)) == len(w),
        [
            "all letters different",
            "No letter may be used more than once in the word.",
            "Every letter in the word is different from all the others. 'Planet' is a jewel; 'paper' is not, "
            "because the p occurs twice.",
        ],
    ),
    (
        "words",
        lambda w: w[0] <= "m",
        [
            "starts with A-M",
            "The first letter comes from the first half of the alphabet.",
            "The word has to start with one of the letters A to M inclusive. Words starting with N through Z "
            "go on the 'no' side of the board.",
        ],
    ),
    (
        "words",
        lambda w: len(w) > 1 and w[1] in VOWELS,
        [
            "vowel in 2nd place",
            "The second letter of the word has to be a vowel.",
            "Check letter number two only: it must be a, e, i, o or u. So 'dog' and 'table' are accepted, "
            "whereas 'tree' and 'apple' are not.",
        ],
    ),
    (
        "words",
        lambda w: "r" in w and "t" in w,
        [
            "needs both r and t",
            "A jewel contains an R as well as a T.",
            "The letters r and t must both occur somewhere in the word, in either order and not necessarily "
            "together (e.g. 'train', 'rabbit'). Just one of them is not enough.",
        ],
    ),
    (
        "words",
        lambda w: any(a in VOWELS and b in VOWELS for a, b in itertools.pairwise(w)),
        [
            "two vowels touching",
            "Somewhere in the word, one vowel comes directly after another.",
            "The word includes two vowels side by side, such as the 'oa' in 'boat' or the 'ee' in 'tree'. "
            "They may be the same vowel or different ones.",
        ],
    ),
    (
        "words",
        lambda w: len(w) <= 5 and "o" in w,
        [
            "5 letters max + has an o",
            "The word is shorter than six letters and contains the letter O.",
            "To be a jewel a word must pass two tests: it has five letters or fewer, and at least one "
            "of them "
            "is an o. 'Boat' passes, 'cat' and 'monkey' do not.",
        ],
    ),
    (
        "words",
        lambda w: w[0] < w[-1],
        [
            "first letter earlier in alphabet than last",
            "The word's first letter comes before its last letter in the alphabet.",
            "Compare the two end letters: the final one must be later in the alphabet than the initial one. "
            "'Cat' works (c before t), 'table' does not, and a tie is sand.",
        ],
    ),
    (
        "words",
        lambda w: len(w) - vowels(w) > vowels(w),
        [
            "consonants > vowels",
            "The consonants in the word must outnumber the vowels.",
            "A jewel has more consonants than vowels, counting y as a consonant. If there are equally "
            "many of "
            "each, as in 'boat', the word is sand.",
        ],
    ),
    (
        "words",
        lambda w: w[0] == "s" or w[-1] == "s",
        [
            "s at start or end",
            "The word either begins or ends with an S, or does both.",
            "There must be an s in first place or in last place (both is fine too): 'sun', 'glass'. An s in "
            "the middle, as in 'house', does not count.",
        ],
    ),
    (
        "words",
        lambda w: len(w) >= 7,
        [
            "7+ letters",
            "Only words of more than six letters are accepted.",
            "Jewels are long words, meaning at least seven letters long; a word with six letters or fewer is "
            "sand, whatever it means.",
        ],
    ),
    (
        "numbers",
        lambda n: n % 6 == 0,
        [
            "6 goes into it exactly",
            "The jewels are the multiples of six.",
            "A number belongs if it can be divided by 6 with no remainder, e.g. 12, 42 or 600. Equivalently, "
            "it is both even and divisible by 3.",
        ],
    ),
    (
        "numbers",
        lambda n: n % 2 == 1,
        [
            "just odds",
            "Odd numbers go inside the circle and even numbers go outside.",
            "The number must be odd; that is to say, its ones digit is 1, 3, 5, 7 or 9. Its size makes no "
            "difference.",
        ],
    ),
    (
        "numbers",
        lambda n: prime(n),
        [
            "primes only",
            "A number is a jewel when it has exactly two factors.",
            "Accept the prime numbers (those above 1 that are divisible only by 1 and themselves), such"
            " as 2, "
            "13 and 97. Neither 0 nor 1 is accepted.",
        ],
    ),
    (
        "numbers",
        lambda n: 250 <= n <= 750,
        [
            "250 to 750 incl",
            "The number lies between 250 and 750.",
            "Jewels are no smaller than 250 and no larger than 750. Both end points count, so 249 and "
            "751 are "
            "the nearest misses.",
        ],
    ),
    (
        "numbers",
        lambda n: sum(digits(n)) == 10,
        [
            "digit sum 10",
            "The digits of the number add up to ten.",
            "Add the digits together once; the total must be exactly 10. For example, 64 and 235 are jewels, "
            "but 65 is sand because 6 + 5 = 11.",
        ],
    ),
    (
        "numbers",
        lambda n: "3" in str(n),
        [
            "has a 3 in it",
            "At least one of the number's digits is a three.",
            "The digit 3 must appear somewhere when the number is written down, whether in the hundreds, "
            "tens or ones place (13, 137, 302).",
        ],
    ),
    (
        "numbers",
        lambda n: str(n) == str(n)[::-1],
        [
            "palindromic numbers",
            "The number reads the same from left to right as from right to left.",
            "Reversing the digits must leave the number unchanged, as with 44, 121 or 909. One-digit numbers "
            "count as jewels too.",
        ],
    ),
    (
        "numbers",
        lambda n: int(n**0.5) ** 2 == n,
        [
            "perfect sqares",
            "Each jewel is the result of multiplying a whole number by itself.",
            "The rule is 'square numbers': 0, 1, 4, 9, 16, 25 and so on. If the square root is not a whole "
            "number, it is sand.",
        ],
    ),
    (
        "numbers",
        lambda n: 10 <= n <= 99 and n % 2 == 0,
        [
            "even, 2 digits",
            "My number is an even number with exactly two digits.",
            "It must be a two-digit number and it must be even, so the jewels run 10, 12, 14 and so on up to "
            "98. Numbers like 8, 35 and 100 are left out.",
        ],
    ),
    (
        "numbers",
        lambda n: n % 5 == 2,
        [
            "remainder 2 when / by 5",
            "The number is two more than a multiple of five.",
            "Dividing the number by 5 leaves a remainder of 2. Pupils may also spot this as 'ends in 2 or "
            "7', which is the same rule.",
        ],
    ),
    (
        "numbers",
        lambda n: all(d % 2 == 0 for d in digits(n)),
        [
            "even digits only",
            "Every digit in the number must be even.",
            "The number is written using only the digits 0, 2, 4, 6 and 8. So 208 is a jewel but 218 is not, "
            "as it contains an odd digit.",
        ],
    ),
    (
        "numbers",
        lambda n: n % 3 == 0 or n % 7 == 0,
        [
            "div by 3 or by 7",
            "Any multiple of three or of seven is accepted.",
            "A number is in if it is divisible by 3, by 7, or by both (9, 14 and 21 all qualify). It is out "
            "only if neither goes into it.",
        ],
    ),
    (
        "numbers",
        lambda n: digits(n)[0] > digits(n)[-1],
        [
            "first digit > last digit",
            "The number's first digit is larger than its last digit.",
            "The leftmost digit must be greater than the rightmost digit, as in 72 or 591. Equal digits"
            " fail, "
            "and so does any single-digit number.",
        ],
    ),
    (
        "numbers",
        lambda n: n % 5 == 0 and n % 10 != 0,
        [
            "multiple of 5 but not of 10",
            "The digit in the ones place is a five.",
            "Jewels are the odd multiples of five, in other words the numbers that end in 5 (15, 85, 405). "
            "Numbers ending in zero are sand.",
        ],
    ),
    (
        "numbers",
        lambda n: len(set(str(n))) < len(str(n)),
        [
            "some digit used twice or more",
            "At least two of the digits in the number are the same.",
            "The number has a repeated digit. The repeats need not be neighbours, so 33, 101 and 777 are all "
            "jewels, while 123 is sand.",
        ],
    ),
    (
        "numbers",
        lambda n: n > 400 and n % 4 == 0,
        [
            "over 400 & divisible by 4",
            "The number must be a multiple of four that is greater than four hundred.",
            "Two clues: it is more than 400, and 4 divides it exactly. Both must hold, which makes 404 the "
            "smallest jewel.",
        ],
    ),
    (
        "numbers",
        lambda n: sum(digits(n)) % 2 == 1,
        [
            "digits total is odd",
            "Adding up the digits gives an odd number.",
            "Find the sum of the digits and see whether it is odd: 12 is a jewel (1 + 2 = 3) and 13 is sand "
            "(1 + 3 = 4). The number itself may be odd or even.",
        ],
    ),
    (
        "numbers",
        lambda n: n < 50 or n > 900,
        [
            "below 50 or above 900",
            "The number is either less than fifty or more than nine hundred.",
            "Everything from 50 to 900 inclusive is sand. The jewels are the numbers outside that range, "
            "namely 0 to 49 and 901 to 1000.",
        ],
    ),
    (
        "triples",
        lambda t: t[0] < t[1] < t[2],
        [
            "each bigger than the one before",
            "The three numbers are in strictly increasing order of magnitude.",
            "Any three numbers that go up will do, such as 2-4-6 or 1-7-30. The size of the steps is "
            "irrelevant, but two equal numbers are not allowed.",
        ],
    ),
    (
        "triples",
        lambda t: t[0] + t[1] == t[2],
        [
            "1st + 2nd = 3rd",
            "The last number is the sum of the first two.",
            "Add the first number to the second and you must get the third. For instance, 3-5-8 fits the "
            "rule, but 3-8-5 does not.",
        ],
    ),
    (
        "triples",
        lambda t: all(n % 2 for n in t),
        [
            "all 3 odd",
            "None of the three numbers may be even.",
            "Every number in the triple has to be odd, in whatever order (e.g. 9-1-15). A single even number "
            "makes it sand.",
        ],
    ),
    (
        "triples",
        lambda t: t[1] - t[0] == t[2] - t[1] == 3,
        [
            "add 3 each time",
            "Each number is three more than the number before it.",
            "Start anywhere and count up in threes, as in 4-7-10 or 20-23-26. Both steps must be exactly +3.",
        ],
    ),
    (
        "triples",
        lambda t: t[1] > t[0] and t[1] > t[2],
        [
            "middle beats both others",
            "The second number is greater than both the first and the third.",
            "The sequence goes up and then down, so that the number in the middle is strictly the largest "
            "(2-9-5, say). A tie for largest does not count.",
        ],
    ),
    (
        "triples",
        lambda t: sum(t) < 30,
        [
            "total under 30",
            "The three numbers together come to less than thirty.",
            "Work out the sum of all three numbers: 29 or less is a jewel, 30 or more is sand. The order "
            "they come in has no effect.",
        ],
    ),
    (
        "triples",
        lambda t: len(set(t)) == 3,
        [
            "3 different numbers",
            "No two of the numbers are equal.",
            "All three numbers must be distinct, i.e. nothing is repeated. 5-2-9 conforms to the rule; 5-2-5 "
            "and 4-4-4 do not.",
        ],
    ),
    (
        "triples",
        lambda t: t[0] == t[2],
        [
            "outer two the same",
            "The triple starts and finishes with the same number.",
            "The first and third numbers must be equal, as in 7-12-7. The middle one can be anything, even "
            "that same number again.",
        ],
    ),
    (
        "triples",
        lambda t: sum(n % 2 == 0 for n in t) == 1,
        [
            "exactly one even",
            "Two of the numbers are odd and the remaining one is even.",
            "There must be one, and only one, even number among the three. It can stand in any position, so "
            "2-5-7 and 5-7-2 are both jewels.",
        ],
    ),
    (
        "triples",
        lambda t: t[0] > t[1] > t[2],
        [
            "strictly descending",
            "Each number must be smaller than the one to its left.",
            "The numbers decrease from first to last, by any amounts (20-11-10 is an example). If a number "
            "stays the same or rises, the triple is rejected.",
        ],
    ),
    (
        "triples",
        lambda t: any(n % 5 == 0 for n in t),
        [
            "at least 1 multiple of 5",
            "One or more of the three numbers is divisible by five.",
            "The triple must include a multiple of five (5, 10, 15, 20, 25 or 30) somewhere. Having two or "
            "three of them is also fine.",
        ],
    ),
    (
        "triples",
        lambda t: max(t) - min(t) <= 6,
        [
            "max - min <= 6",
            "The largest and smallest of the numbers differ by six at most.",
            "The range of the three numbers (biggest take away smallest) is no more than 6. So 10-16-12 is "
            "in, and 10-17-12 is out.",
        ],
    ),
    (
        "triples",
        lambda t: t[0] + t[2] == 2 * t[1],
        [
            "2nd = avg of 1st and 3rd",
            "The second number is exactly halfway between the other two.",
            "The numbers form an arithmetic sequence: second minus first equals third minus second. The step "
            "may be positive, negative or zero (2-5-8, 9-7-5, 4-4-4).",
        ],
    ),
    (
        "triples",
        lambda t: sum(t) % 2 == 0,
        [
            "sum even",
            "The total of the three numbers is an even number.",
            "When you add all three numbers the answer must be divisible by two. The numbers themselves need "
            "not be even: 1-3-4 is a jewel.",
        ],
    ),
    (
        "triples",
        lambda t: t[2] == 2 * t[0],
        [
            "last is double the first",
            "The third number is twice as big as the first number.",
            "Multiply the first number by two to get the third, as in 6-1-12 or 10-25-20. The second number "
            "is only there as a distraction.",
        ],
    ),
    (
        "triples",
        lambda t: min(t) > 10,
        [
            "all above 10",
            "Each of the three numbers is greater than ten.",
            "Even the smallest of the three must be at least 11. If any number is 10 or below, the answer is "
            "no.",
        ],
    ),
    (
        "triples",
        lambda t: t[0] % 2 == 0 and t[2] > t[1],
        [
            "1st even, 3rd > 2nd",
            "The first number is even and the third number is larger than the second.",
            "The triple must open with an even number, and its last number must exceed its middle number. "
            "Both parts are needed: 8-3-5 fits, but 7-3-5 and 8-5-3 do not.",
        ],
    ),
    (
        "things",
        lambda x: x.has("alive"),
        [
            "living things",
            "The jewels are all things that are alive.",
            "Sort the items into living and non-living. Anything living, such as a dog or an oak, is a "
            "jewel; "
            "anything non-living, such as a spoon, is sand.",
        ],
    ),
    (
        "things",
        lambda x: x.has("metal"),
        [
            "metal stuff",
            "An object is accepted if it is made of metal.",
            "The secret category is 'made of metal' (a key, a hammer or a coin, for example). What the thing "
            "is used for does not matter.",
        ],
    ),
    (
        "things",
        lambda x: x.has("flies"),
        [
            "things that fly",
            "You can bring anything that is able to fly.",
            "A jewel is something that can fly, whether it is living or not: an eagle and a helicopter both "
            "count. Whatever cannot fly is sand.",
        ],
    ),
    (
        "things",
        lambda x: x.has("animal") and not x.has("mammal"),
        [
            "animals except mammals",
            "It must be an animal, but it must not be a mammal.",
            "Accept every animal that is not a mammal, so birds, fish, insects and reptiles all get in. "
            "Mammals are refused, and so is anything that is not an animal.",
        ],
    ),
    (
        "things",
        lambda x: x.has("fruit") or x.has("vegetable"),
        [
            "fruit & veg",
            "Each jewel is either a fruit or a vegetable.",
            "Fruits and vegetables belong in the set (e.g. pear, carrot), and nothing else does. Other "
            "foods, "
            "like bread or cheese, stay outside.",
        ],
    ),
    (
        "things",
        lambda x: x.has("wheels"),
        [
            "has weels",
            "Only things with wheels follow the rule.",
            "Ask yourself whether the item has wheels. If it does, it is a jewel, however many there are and "
            "whether or not it is a vehicle.",
        ],
    ),
    (
        "things",
        lambda x: x.has("kitchen"),
        [
            "found in kitchen",
            "The rule is things you would find in a kitchen.",
            "Jewels are items that are normally found in the kitchen, for instance a kettle, a fork or a "
            "fridge; everything else is sand.",
        ],
    ),
    (
        "things",
        lambda x: not x.has("man-made"),
        [
            "nothing man made",
            "A thing qualifies as long as it was not made by people.",
            "The item must not be man-made. A pebble or a tiger is therefore accepted, while a brick or a "
            "bicycle is turned away.",
        ],
    ),
    (
        "things",
        lambda x: x.has("round") and x.has("edible"),
        [
            "round + edible",
            "A jewel is something round that you can eat.",
            "The item must be edible and also round in shape, like a pea or a pizza. A football fails (you "
            "cannot eat it) and so does a banana (not round).",
        ],
    ),
    (
        "things",
        lambda x: x.has("four-legs"),
        [
            "anything 4-legged",
            "The thing must have four legs.",
            "Everything with four legs is a jewel. It need not be an animal, so a table counts just as much "
            "as a horse does.",
        ],
    ),
    (
        "things",
        lambda x: x.has("wood") or x.has("paper"),
        [
            "wooden or paper",
            "The object is made either of wood or of paper.",
            "Two materials are allowed, wood and paper, and either one is enough. A violin and an envelope "
            "are jewels; a coin is sand.",
        ],
    ),
    (
        "things",
        lambda x: x.has("bird") and not x.has("flies"),
        [
            "flightless birds",
            "The jewels are birds that cannot fly.",
            "It has to be a bird, and it has to be unable to fly (think of the penguin or the ostrich). "
            "Flying birds are out, as are all non-birds.",
        ],
    ),
    (
        "things",
        lambda x: x.has("electric"),
        [
            "runs on electricity",
            "Only electrical items are let through.",
            "The thing must be electric, i.e. it needs electricity in order to work, like a toaster or a "
            "television. Mains or battery makes no difference.",
        ],
    ),
    (
        "things",
        lambda x: x.has("handle") and not x.has("sharp"),
        [
            "has handle, not sharp",
            "It is something that has a handle but is not sharp.",
            "Things with a handle are jewels unless they are sharp. So a mug is in, a knife is out, and "
            "anything without a handle is out as well.",
        ],
    ),
    (
        "things",
        lambda x: x.has("lays-eggs"),
        [
            "egg layers",
            "Any creature that lays eggs is a jewel.",
            "The test is 'Does it lay eggs?' Hens, frogs and crocodiles get a yes; cows, chairs and anything "
            "else that lays no eggs get a no.",
        ],
    ),
    (
        "things",
        lambda x: x.has("container"),
        [
            "containers",
            "Every item in the group is some kind of container.",
            "The jewels are containers, that is, objects meant for holding other things (a jar, a bucket, a "
            "suitcase). The material does not matter.",
        ],
    ),
    (
        "things",
        lambda x: x.has("soft") and not x.has("alive"),
        [
            "soft but not alive",
            "The thing has to be soft and non-living.",
            "A jewel is soft to the touch and is not a living thing. A pillow fits; a cat does not, because "
            "it is alive, and a brick does not, because it is not soft.",
        ],
    ),
]

DOUBTFUL = [
    # no such rule: cards
    ("cards", "A card is correct if it is played with the left hand."),
    ("cards", "Play a card higher than the one the dealer is holding."),
    ("cards", "The card must be the lowest one in the player's hand."),
    ("cards", "boys play red, girls play black"),
    ("cards", "Follow suit if you can; if you cannot, play any card."),
    ("cards", "Only trumps may be played."),
    ("cards", "The card must match the colour of the top card of the draw pile."),
    ("cards", "Any card is right if it is put down within five seconds."),
    ("cards", "Play the same suit as the last card that was rejected."),
    ("cards", "After a wrong guess, the next card must be black."),
    ("cards", "The value of the card must be less than the number of cards left in your hand."),
    ("cards", "higher than the number on the die"),
    ("cards", "The youngest player may play anything, but everyone else must play even cards."),
    ("cards", "Red cards are right before lunch and black cards are right after it."),
    ("cards", "The rank must equal the number of players at the table."),
    ("cards", "Cards with blue backs are accepted."),
    ("cards", "A card is wrong if it is laid down sideways."),
    ("cards", "say thank you when you play a 7"),
    ("cards", "Play the suit named by the player on your right."),
    ("cards", "The card must be one the Prophet has called correct."),
    ("cards", "Each card must come from a different deck than the card before it."),
    ("cards", "Play an odd card if your score is odd and an even card if it is even."),
    ("cards", "Only the cards listed in the box at the top of the worksheet are allowed."),
    ("cards", "The card must be the same colour as the teacher's shirt."),
    ("cards", "must be a card you just drew"),
    ("cards", "A king may be played only by someone who also holds a queen."),
    ("cards", "The value must be a factor of today's date."),
    ("cards", "Play the suit that won the previous round."),
    ("cards", "Lucky cards are right and unlucky cards are wrong."),
    ("cards", "The card has to be worth more than the last one in the dealer's favourite game."),
    ("cards", "No player may play the same suit on two of his own turns in a row."),
    ("cards", "If the coin shows heads, play red; if it shows tails, play black."),
    ("cards", "A card is accepted when most of the class votes for it."),
    ("cards", "no bent or torn cards"),
    ("cards", "Play a card from the suit of which you hold the most."),
    ("cards", "The card must be higher than every card still in the stock."),
    ("cards", "Picture cards are right only if the figure is looking toward the dealer."),
    ("cards", "The rank must be the same as the month in which you were born."),
    ("cards", "Play black whenever the previous player had to take penalty cards."),
    ("cards", "Same as Rule 4 on the previous page, but with the colours swapped."),
    ("cards", "The card is right if the player is smiling."),
    ("cards", "play whichever card your partner points to"),
    ("cards", "Hearts are allowed only while the music is playing."),
    ("cards", "The number on the card must match the hour on the classroom clock."),
    ("cards", "Every card must be played faster than the one before."),
    ("cards", "The card must be taken from the left end of your hand."),
    ("cards", "Players who are winning must play low, and players who are losing must play high."),
    ("cards", "Play a rank that nobody else at the table is holding."),
    ("cards", "Only cards that mean good news in fortune telling are correct."),
    ("cards", "Knock on the table before playing a spade, or it is wrong."),
    ("cards", "A card is right if it is the answer to the sum written on the board."),
    ("cards", "even cards when play goes clockwise, odd cards when it goes the other way"),
    ("cards", "The card must be prettier than the last one."),
    ("cards", "Play the colour that the spinner lands on."),
    ("cards", "The suit must be the one the dealer wrote down before the deal."),
    ("cards", "A card may not be played if another player has already seen it."),
    ("cards", "The value must be greater than the number of mistakes you have made so far."),
    ("cards", "Accept a red card only from a player who is wearing glasses."),
    # no such rule: words
    ("words", "The word must rhyme with the name of the player."),
    ("words", "words borrowed from French"),
    ("words", "The stress falls on the second syllable."),
    ("words", "Jewels are words that have a silent letter."),
    ("words", "The word can be used as both a noun and a verb."),
    ("words", "It must be on this week's spelling list."),
    ("words", "words with a long vowel sound"),
    ("words", "The word has a happy meaning."),
    ("words", "Each jewel sounds the same as another word that is spelled differently."),
    ("words", "The word has an exact opposite."),
    ("words", "Only words that appear in the Bible are accepted."),
    ("words", "The word starts with the same letter as your surname."),
    ("words", "words a five-year-old would know"),
    ("words", "The word gets longer when it is translated into Spanish."),
    ("words", "The word must have more than one meaning."),
    # no such rule: numbers
    ("numbers", "The number is a page on which our textbook has a picture."),
    ("numbers", "numbers of buses that stop outside the school"),
    ("numbers", "It is a year in which a Roman emperor died."),
    ("numbers", "The number must be greater than the teacher's age."),
    ("numbers", "Jewels are numbers that appear in the title of a film."),
    ("numbers", "The number is a real telephone area code."),
    ("numbers", "any number drawn in last week's lottery"),
    ("numbers", "The number is easy to remember."),
    ("numbers", "It has to be the house number of someone in the class."),
    ("numbers", "The number is written in red ink."),
    ("numbers", "The number is less than your height in centimetres."),
    ("numbers", "shirt numbers of famous footballers"),
    ("numbers", "It is one of the shaded numbers on the chart."),
    ("numbers", "The number is a fair price for a bicycle."),
    # no such rule: triples
    ("triples", "The three numbers are the ages of three people in one family."),
    ("triples", "The triple opens the lock on the teacher's bag."),
    ("triples", "three numbers said in one breath"),
    ("triples", "The numbers make up the date of a famous battle."),
    ("triples", "The first number is the player's favourite."),
    ("triples", "All three are dates that fall on a weekend this month."),
    ("triples", "The total must equal the number of pupils present today."),
    ("triples", "the numbers sound nice together"),
    ("triples", "Each of the three is written larger than the one before, whatever its value."),
    ("triples", "The three numbers were suggested by three different students."),
    ("triples", "The middle number is today's temperature."),
    ("triples", "The triple is one that the experimenter expected you to try."),
    # no such rule: things
    ("things", "Jewels are things that cost less than ten dollars."),
    ("things", "things invented before 1900"),
    ("things", "It is something you would get as a birthday present."),
    ("things", "anything that comes from Africa"),
    ("things", "The thing is mentioned in a nursery rhyme."),
    ("things", "Only foods that are high in vitamin C are accepted."),
    ("things", "It has to be something the teacher owns."),
    ("things", "The object can be recycled in our town."),
    ("things", "Jewels are animals that are in danger of dying out."),
    ("things", "It usually lasts for more than twenty years."),
    ("things", "things small children are afraid of"),
    ("things", "The item is allowed in hand luggage on a plane."),
    ("things", "Things that are usually sold in pairs are jewels."),
    # two or more fair readings: cards
    ("cards", "Play a card that is close in value to the last one."),
    ("cards", "The card must match the previous card."),
    ("cards", "cards must alternate"),
    ("cards", "Only middle cards are accepted."),
    ("cards", "The suits must be played in order."),
    ("cards", "Play a card that is red and even or a king and not a heart or a club."),
    ("cards", "not red and odd"),
    ("cards", "Each card must be much higher than the one before."),
    ("cards", "The next card must be the opposite of the last."),
    ("cards", "Red cards go up and black cards go down."),
    ("cards", "Change suit every few cards."),
    ("cards", "no repeats"),
    ("cards", "Play a black card or a face card that is even or low."),
    ("cards", "The cards must add up to ten."),
    ("cards", "Play a card from a better suit than the last."),
    ("cards", "Aces are special, and otherwise the colours alternate."),
    ("cards", "The colours come in groups."),
    ("cards", "Play the same suit as one of the earlier cards, but not a recent one."),
    ("cards", "odd hearts or clubs over 5"),
    ("cards", "The colour of the card depends on whether the last card was odd or even."),
    ("cards", "Play mostly red cards."),
    ("cards", "The values go up by a fixed amount."),
    ("cards", "Two of one, then two of the other."),
    ("cards", "After a face card, the rule is reversed."),
    ("cards", "The card must be somewhere around seven."),
    ("cards", "Only one suit is allowed."),
    ("cards", "Play a card of the same kind as the starter."),
    ("cards", "every third card is different"),
    ("cards", "If the card before is a heart or the card is a club, it must be higher than the other."),
    ("cards", "The difference between the cards must be small."),
    ("cards", "Follow a king with its partner."),
    # two or more fair readings: jewels
    ("words", "Fairly long words are jewels."),
    ("words", "The word has two of the same."),
    ("words", "The word begins with a letter near the end of the alphabet."),
    ("words", "lots of vowels"),
    ("words", "The word does not start with a vowel and end in e or have five letters."),
    ("words", "The word contains an uncommon letter."),
    ("words", "The letters must be balanced."),
    ("words", "has an a or an e and a t"),
    ("numbers", "Big numbers are jewels."),
    ("numbers", "The number must be close to 500."),
    ("numbers", "round numbers"),
    ("numbers", "The digits follow a pattern."),
    ("numbers", "It is odd and over 100 or a multiple of 10."),
    ("numbers", "The number has many factors."),
    ("numbers", "anything to do with 7"),
    ("numbers", "The number ends in a high digit."),
    ("triples", "The numbers are close together."),
    ("triples", "One number is made from the other two."),
    ("triples", "The numbers go up quickly."),
    ("triples", "last one is different"),
    ("triples", "The difference is four."),
    ("triples", "All three numbers are of the same type."),
    ("triples", "The sum must be fairly small."),
    ("triples", "The first is even or the second is odd and the third is over 10."),
    ("things", "light things"),
    ("things", "It must be small and round or soft."),
    ("things", "Things that go with water are jewels."),
    ("things", "not big and alive"),
    ("things", "The item has to be similar to a duck."),
    ("things", "It is the right temperature."),
    ("things", "red fruit or vegetables or flowers that are small"),
    # contradictory or cut short
    ("cards", "Only red cards may be played, and every card must be a spade."),
    ("cards", "The card must be higher than ten and lower than four."),
    ("cards", "If the last card was red, then play a"),
    ("cards", "Always follow suit, but never play the same colour as the last card."),
    ("cards", "The value must differ from the previous card by exactly"),
    ("cards", "even cards only, i.e. 3, 5, 7 and 9"),
    ("cards", "Play a black card after an odd card, and after an even card play"),
    ("cards", "All face cards are correct, and jacks, queens and kings are always wrong."),
    ("cards", "The suits must follow the order clubs, then"),
    ("cards", "Each card must be both higher and lower than the card just before it."),
    ("cards", "any card except"),
    ("cards", "The colours must alternate, so each card is the same colour as the last."),
    ("cards", "A card is correct if and only if its rank is between 4 and"),
    ("cards", "When the last two cards are of the same suit,"),
    ("cards", "Play only hearts; hearts are never accepted."),
    ("cards", "The sum of the last card and the new card has to be"),
    ("words", "The word must end with the letter"),
    ("words", "It has exactly four letters and is at least six letters long."),
    ("words", "Words with no vowels that start with an e."),
    ("words", "contains more vowels than"),
    ("numbers", "The number is an odd multiple of four."),
    ("numbers", "Jewels are the numbers that are divisible by"),
    ("numbers", "under 100 and has three digits"),
    ("numbers", "The digits add up to more than"),
    ("triples", "The numbers strictly increase, and the first is the largest."),
    ("triples", "The third number is equal to the first number plus"),
    ("triples", "All three are even and their total is odd."),
    ("triples", "middle number must be"),
    ("things", "It is a living thing that is not alive."),
    ("things", "A jewel is anything that is made of"),
    ("things", "Animals only, but no animals are allowed."),
    ("things", "things that have wings but not"),
]
