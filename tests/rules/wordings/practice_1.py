"""Model-written wordings, each with its meaning, composed without sight of the grammar."""

import itertools
from math import isqrt


def red(c):
    return c.suit in "DH"


def black(c):
    return c.suit in "CS"


def face(c):
    return c.rank > 10


def odd(c):
    return c.rank % 2 == 1


def gap(a, b):
    return abs(a.rank - b.rank)


def prime(n):
    return n > 1 and all(n % d for d in range(2, isqrt(n) + 1))


def vowels(w):
    return sum(ch in "aeiou" for ch in w)


def digits(n):
    return [int(d) for d in str(n)]


CARDS = [
    # the card played only
    (
        lambda line, c: black(c),
        [
            "black ones only!!",
            "You can put down any card as long as it's a black one.",
            "My rule is that the card has to be black, so clubs and spades are good and hearts and diamonds "
            "are bad. It doesn't matter what number it is.",
        ],
    ),
    (
        lambda line, c: c.suit != "D",
        [
            "anything but dimonds",
            "Diamonds are never accepted, but every other suit is.",
            "The card played must not be a diamond. In other words, clubs, hearts and spades are always "
            "correct, whatever was played before them.",
        ],
    ),
    (
        lambda line, c: not odd(c),
        [
            "evens (q counts)",
            "A card is correct whenever its value is even.",
            "Only even-valued cards may be played: 2, 4, 6, 8, 10 and the queen (which counts as 12). Aces, "
            "jacks and kings are odd and so are rejected.",
        ],
    ),
    (
        lambda line, c: c.rank < 9,
        [
            "keep it under 9",
            "The number on your card has to be smaller than nine.",
            "Play a card lower than 9, i.e. anything from the ace (worth 1) up to the 8. Nines, tens and "
            "court cards all go to the sideline.",
        ],
    ),
    (
        lambda line, c: not face(c),
        [
            "no picture cards",
            "You're not allowed to play jacks, queens or kings.",
            "Every card is fine except the face cards. So ace to ten gets a yes, and if you put down a jack "
            "or a queen or a king you get a no.",
        ],
    ),
    (
        lambda line, c: prime(c.rank),
        [
            "rank is prime",
            "The dealer accepts only those cards whose value is a prime number.",
            "Primes: a card is legal iff its rank is prime (2, 3, 5, 7, J = 11, K = 13). Note that the ace "
            "is 1, which is not a prime.",
        ],
    ),
    (
        lambda line, c: 4 <= c.rank <= 10,
        [
            "4 thru 10",
            "The card has to be somewhere between a four and a ten.",
            "Cards from 4 to 10 inclusive are right, in any suit. Anything lower (A, 2, 3) or higher "
            "(J, Q, K) is wrong.",
        ],
    ),
    (
        lambda line, c: c.rank % 3 == 0,
        [
            "3 times table cards",
            "Play a card whose rank divides evenly by three.",
            "The value must be a multiple of 3, which leaves just the threes, sixes, nines and queens; "
            "colour and suit play no part.",
        ],
    ),
    (
        lambda line, c: red(c) and odd(c),
        [
            "red + odd",
            "It has to be a red card with an odd number.",
            "Two conditions, both needed: the card is red and its rank is odd. The 5 of hearts and the king "
            "of diamonds work, but the 5 of clubs and the 6 of hearts don't.",
        ],
    ),
    (
        lambda line, c: c.suit == "H" or face(c),
        [
            "any heart or any face card",
            "A card is good if it is a heart or if it is a court card.",
            "All hearts are accepted, and so are the jacks, queens and kings of every suit. The only cards "
            "turned down are number cards in clubs, diamonds and spades.",
        ],
    ),
    (
        lambda line, c: c.suit in "SD",
        [
            "spades/diamonds only",
            "The card must belong to either spades or diamonds.",
            "Just two of the suits are playable, namely spades and diamonds (so a heart or a club is always "
            "a mistake, regardless of rank).",
        ],
    ),
    (
        lambda line, c: c.rank > 7 if red(c) else c.rank <= 7,
        [
            "reds over 7, blacks 7 or less",
            "Red cards have to be above seven and black cards have to be seven or below.",
            "If the card you are playing is red it must be 8 or higher, and if it is black it must be 7 or "
            "lower. That is, red 8 to K and black A to 7 are the good cards.",
        ],
    ),
    (
        lambda line, c: c.rank in (1, 2, 13),
        [
            "aces twos n kings",
            "Only an ace, a two or a king can go down.",
            "You have to play a king or an ace or a 2 and it can be any suit you like. All the other cards, "
            "3 up to queen, don't work.",
        ],
    ),
    (
        lambda line, c: c.rank not in (6, 7),
        [
            "no 6s no 7s",
            "Everything is allowed apart from sixes and sevens.",
            "Sixes and sevens are banned. Any card that is neither a 6 nor a 7 is accepted, no matter what "
            "is already on the table.",
        ],
    ),
    (
        lambda line, c: not (black(c) and face(c)),
        [
            "anything except black face cards",
            "A card is wrong only if it is both black and a face card.",
            "Black court cards are forbidden (the J, Q and K of clubs and of spades). The other 46 cards, "
            "including the red courts, can be played at any time.",
        ],
    ),
    (
        lambda line, c: c.rank in (1, 2, 3, 5, 8, 13),
        [
            "fibonacci ranks",
            "The card's value has to be a Fibonacci number.",
            "Accept a card when its rank appears in the Fibonacci sequence, i.e. A, 2, 3, 5, 8 or K, taking "
            "the ace as 1 and the king as 13.",
        ],
    ),
    (
        lambda line, c: c.rank >= 10,
        [
            "value >= 10, ace low",
            "You need to play a ten, a jack, a queen or a king.",
            "The card must be worth at least ten. Tens and all the picture cards are OK, and aces are not "
            "because they only count as one.",
        ],
    ),
    (
        lambda line, c: c.suit != "C" or not odd(c),
        [
            "clubs have to be even, other suits whatever",
            "If you play a club, it must have an even value.",
            "Odd clubs are the only illegal cards. Put another way, a club is accepted only when its rank is "
            "even, while the other three suits are always accepted.",
        ],
    ),
    (
        lambda line, c: red(c) != (c.rank % 2 == 0),
        [
            "red xor even",
            "The card must be either red or even, but not both.",
            "Exactly one of these is true of a good card: it is red, it is even. So red odd cards and black "
            "even cards pass, and red evens and black odds fail.",
        ],
    ),
    (
        lambda line, c: c.rank < 4 or c.rank > 10,
        [
            "below 4 or above 10",
            "Play either a face card or something no higher than a three.",
            "Only the two ends of the scale are playable: A, 2, 3 at the bottom and J, Q, K at the top. The "
            "middle ranks (four to ten) are all refused.",
        ],
    ),
    # the last card too
    (
        lambda line, c: red(c) != red(line[-1]),
        [
            "swap colour every go",
            "Each card must be the opposite colour to the one before it.",
            "The colours take turns. If the last card was red you put a black one and if it was black you "
            "put a red one, and the numbers don't matter at all.",
        ],
    ),
    (
        lambda line, c: c.suit != line[-1].suit,
        [
            "dont repeat the last suit",
            "You may never play the same suit twice in a row.",
            "The suit has to change with every card, i.e. a spade can be followed by a heart, a diamond or a "
            "club but not by another spade, and likewise for the rest.",
        ],
    ),
    (
        lambda line, c: odd(c) != odd(line[-1]),
        [
            "alternate parity",
            "An odd card must be followed by an even one, and vice versa.",
            "Odd and even ranks alternate along the main line (A, J and K are odd, Q is even). Two odds "
            "together or two evens together is an error.",
        ],
    ),
    (
        lambda line, c: c.suit == line[-1].suit or c.rank == line[-1].rank,
        [
            "match suit or number",
            "Play a card that has the same suit or the same rank as the top card.",
            "You have to match the last card by suit or by number, either will do. On the 9 of clubs you can "
            "play any club or any 9 and nothing else.",
        ],
    ),
    (
        lambda line, c: c.rank >= line[-1].rank,
        [
            "equal or higher than last",
            "Your card can't be lower than the previous card.",
            "Ranks are non-decreasing: each card is at least as high as the last accepted one. Ties are"
            " fine, "
            "ace is low, and there is no wrapping round after the king.",
        ],
    ),
    (
        lambda line, c: gap(c, line[-1]) <= 3,
        [
            "max 3 away from prev rank",
            "The new card must differ in value from the last card by no more than three.",
            "Stay within three ranks of the previous card, up or down (the same rank is OK too). After a 6, "
            "for example, anything from 3 to 9 is legal.",
        ],
    ),
    (
        lambda line, c: gap(c, line[-1]) >= 5,
        [
            "jump by 5+ up or down",
            "There has to be a difference of at least five between your card and the last one.",
            "Consecutive cards must be five or more apart in rank, in either direction. A difference of four "
            "or less is rejected, so on an 8 only A, 2, 3 or K will do.",
        ],
    ),
    (
        lambda line, c: gap(c, line[-1]) == 1,
        [
            "last rank +/- 1",
            "Play a card that is exactly one higher or one lower than the last.",
            "Your number has to be next door to the last number, one more or one less, like a 4 or a 6 after "
            "a 5. Kings and aces don't count as next to each other.",
        ],
    ),
    (
        lambda line, c: c.suit == {"S": "H", "H": "C", "C": "D", "D": "S"}[line[-1].suit],
        [
            "spades -> hearts -> clubs -> diamonds -> spades",
            "The suits go round in the order spades, hearts, clubs, diamonds and then back to spades.",
            "Suits follow a fixed cycle: a heart on a spade, a club on a heart, a diamond on a club and a "
            "spade on a diamond. Rank is irrelevant.",
        ],
    ),
    (
        lambda line, c: red(c) if odd(line[-1]) else black(c),
        [
            "red after odd, black after even",
            "If the last card is odd, play a red card; otherwise play a black card.",
            "The parity of the previous card decides the colour of the next. An odd card calls for a heart "
            "or a diamond, while an even card calls for a club or a spade.",
        ],
    ),
    (
        lambda line, c: c.rank >= 7 if black(line[-1]) else c.rank <= 7,
        [
            "last black: 7 or more. last red: 7 or less",
            "After a black card play a seven or higher, and after a red card play a seven or lower.",
            "When the last correct card is black, the next must be from 7 to K; when it is red, the "
            "next must "
            "be from A to 7. (Sevens are therefore always playable.)",
        ],
    ),
    (
        lambda line, c: c.rank + line[-1].rank <= 14,
        [
            "this + last <= 14",
            "Your card and the one before it can't add up to more than fourteen.",
            "Add the value of the card played to the value of the last card; the total must be 14 or less. "
            "With J = 11, Q = 12 and K = 13, only an ace can follow a king.",
        ],
    ),
    (
        lambda line, c: (c.rank + line[-1].rank) % 3 == 0,
        [
            "sum with prev card divisible by 3",
            "The played card and the previous card must total a multiple of three.",
            "The rank of the new card plus the rank of the last card is 0 mod 3, i.e. there is no remainder "
            "when you divide their sum by three. E.g. a 5 may follow a 4, since that makes 9.",
        ],
    ),
    (
        lambda line, c: prime(c.rank + line[-1].rank),
        [
            "mine plus last one = prime",
            "Every two neighbouring cards have to add up to a prime number.",
            "A card is right if adding it to the previous card gives a prime (2, 3, 5, 7, 11, 13, 17, 19 or "
            "23). Count aces as one and the courts as 11, 12 and 13.",
        ],
    ),
    (
        lambda line, c: face(c) != face(line[-1]),
        [
            "faces and number cards take turns",
            "Put a picture card after a number card and a number card after a picture card.",
            "Alternate between court cards (J, Q, K) and spot cards (A to 10), so that two cards of the same "
            "type never sit side by side.",
        ],
    ),
    (
        lambda line, c: not face(line[-1]) or red(c),
        [
            "after a face card u must play red",
            "Whenever the last card is a jack, queen or king, the next one has to be red.",
            "A face card must be followed by a red card. If the last card isn't a face card there is no "
            "restriction and you can play whatever you want.",
        ],
    ),
    (
        lambda line, c: c.suit != line[-1].suit and c.rank != line[-1].rank,
        [
            "diff suit AND diff rank from last",
            "The card must share neither its suit nor its rank with the previous card.",
            "Change both the suit and the number each time. If either one matches the last card it's wrong, "
            "so no hearts and no fours can go on the 4 of hearts.",
        ],
    ),
    (
        lambda line, c: red(c) == red(line[-1]) or c.rank > line[-1].rank,
        [
            "same color as last or else higher",
            "Either keep to the colour of the last card or play a higher card than it.",
            "A card of the same colour as the previous one is always fine. To switch colour you have to go "
            "strictly up in rank (ace counts low).",
        ],
    ),
    (
        lambda line, c: c.rank > line[-1].rank if red(line[-1]) else c.rank < line[-1].rank,
        [
            "go up after red, down after black",
            "If the previous card is red play higher, and if it is black play lower.",
            "On a red card you must play a higher rank and on a black card a lower rank. Equal ranks are "
            "never accepted, and the colour of your own card doesn't matter.",
        ],
    ),
    (
        lambda line, c: (c.rank - line[-1].rank) % 13 in (1, 2, 3),
        [
            "up 1, 2 or 3, wrapping K to A",
            "Each card is one to three ranks above the last, with the ace following on from the king.",
            "Climb by one, two or three steps, turning the corner at the top (the king is followed by "
            "the ace "
            "again). After a queen, for instance, you can play K, A or 2.",
        ],
    ),
    (
        lambda line, c: (c.rank > 7) != (line[-1].rank > 7),
        [
            "alternate between A-7 and 8-K",
            "If the last card was seven or less play an eight or more, and the other way round.",
            "Call ace to 7 low and 8 to king high. Low and high cards must alternate, so a low card always "
            "goes on a high one and a high card on a low one.",
        ],
    ),
    (
        lambda line, c: red(c) != red(line[-1]) and odd(c) != odd(line[-1]),
        [
            "flip both colour and parity",
            "The next card has to differ from the last both in colour and in being odd or even.",
            "Colours alternate and at the same time odds and evens alternate. For example, after a red odd "
            "card only a black even card is correct.",
        ],
    ),
    (
        lambda line, c: (red(c) == red(line[-1])) != (odd(c) == odd(line[-1])),
        [
            "same colour or same parity as last, not both",
            "A card must match the previous card in exactly one of colour and parity.",
            "Compare with the last card: either keep the colour and change odd/even, or keep odd/even and "
            "change the colour. Keeping both is wrong and so is changing both.",
        ],
    ),
    (
        lambda line, c: not (red(c) and red(line[-1])),
        [
            "never 2 reds in a row",
            "You can't put a red card on top of another red card.",
            "After a red card the next one has to be black, but after a black card you can do either colour. "
            "Basically reds aren't allowed to touch.",
        ],
    ),
    (
        lambda line, c: c.rank % line[-1].rank == 0 or line[-1].rank % c.rank == 0,
        [
            "factor or multiple of last card",
            "The value played must divide, or be divisible by, the value of the previous card.",
            "Of the new card and the last card, one rank has to go exactly into the other (equal ranks "
            "count). So a 6 can be followed by an ace, 2, 3, 6 or queen.",
        ],
    ),
    (
        lambda line, c: (c.suit in "HS") != (line[-1].suit in "HS"),
        [
            "alternate hearts/spades with clubs/diamonds",
            "After a heart or spade play a club or diamond, and after a club or diamond play a heart or"
            " spade.",
            "Split the suits into majors (hearts and spades) and minors (clubs and diamonds). Each card must "
            "come from the other group than the card before it.",
        ],
    ),
    (
        lambda line, c: c.suit == "S" if line[-1].suit == "H" else c.suit != "S",
        [
            "spade after a heart, otherwise no spades",
            "Play a spade if the last card was a heart, and anything but a spade if it wasn't.",
            "Hearts must be followed by spades, and that is the only time a spade may be played. After any "
            "other suit, choose from clubs, diamonds and hearts.",
        ],
    ),
    (
        lambda line, c: gap(c, line[-1]) in (2, 4),
        [
            "differs from last by 2 or 4",
            "The gap between the new rank and the old rank must be either two or four.",
            "Move exactly two or exactly four ranks from the previous card, upwards or downwards. From a 7 "
            "you can go to 3, 5, 9 or jack; suits are ignored.",
        ],
    ),
    (
        lambda line, c: c.rank < line[-1].rank or line[-1].rank == 1,
        [
            "lower than last, but anything goes on an ace",
            "Play a lower card than the last one, unless the last one is an ace, when any card is allowed.",
            "The cards have to keep getting smaller (the same number is no good). Ace is the smallest, and "
            "when the last card is an ace you get to play any card at all.",
        ],
    ),
    (
        lambda line, c: c.rank > line[-1].rank if red(c) else c.rank < line[-1].rank,
        [
            "to go higher play red, to go lower play black, no ties",
            "A red card must be higher than the card before it, and a black card lower than the card "
            "before it.",
            "Look at the colour of the card being played. If it is red it has to outrank the previous card; "
            "if it is black it has to rank below it. The previous card's colour is irrelevant.",
        ],
    ),
    (
        lambda line, c: face(c) or c.suit == line[-1].suit,
        [
            "follow suit or play a face card",
            "Stay in the same suit as the last card, except that face cards can be played at any time.",
            "Jacks, queens and kings are wild and always accepted. Any other card has to be of the same suit "
            "as the card just before it.",
        ],
    ),
    (
        lambda line, c: (c.rank * line[-1].rank) % 2 == 0,
        [
            "no odd straight after an odd",
            "The product of your card and the previous card must be even.",
            "At least one out of the last card and the new card has to be even. In other words the only"
            " thing "
            "forbidden is playing an odd card on an odd card.",
        ],
    ),
    (
        lambda line, c: odd(c) if red(line[-1]) else not odd(c),
        [
            "prev red => odd, prev black => even",
            "Red cards are followed by odd cards and black cards are followed by even cards.",
            "If the card at the end of the line is a heart or a diamond you need an odd number, and if not "
            "you need an even number (jack 11, queen 12, king 13).",
        ],
    ),
    (
        lambda line, c: red(c) != red(line[-1]) and gap(c, line[-1]) <= 4,
        [
            "opposite color, within 4 of last",
            "Change colour each time and don't move more than four ranks from the previous card.",
            "The card must be the other colour from the last card, and their values must differ by at most 4 "
            "(a difference of zero is fine). Failing either test makes it wrong.",
        ],
    ),
    (
        lambda line, c: c.suit == line[-1].suit if line[-1].rank < 7 else c.suit != line[-1].suit,
        [
            "last card under 7 keep suit, else change suit",
            "Follow suit when the previous card is below seven, and switch suit when it is seven or above.",
            "After an A, 2, 3, 4, 5 or 6, play the same suit as that card. After anything bigger (7 to "
            "king), "
            "play any one of the three other suits.",
        ],
    ),
    (
        lambda line, c: c.rank + line[-1].rank > 10,
        [
            "must make more than 10 added to the last card",
            "When you add your card to the last card the answer has to be bigger than ten.",
            "The sum of the played card and its predecessor must exceed 10. A total of exactly ten is not "
            "enough: on a 4 you need a 7 or better (aces are 1).",
        ],
    ),
    # position and runs
    (
        lambda line, c: black(c) if len(line) % 2 == 0 else red(c),
        [
            "odd positions black, even positions red",
            "Cards in even positions must be red and cards in odd positions must be black.",
            "Counting the starter as card 1, the 2nd, 4th, 6th and so on have to be red, and the 3rd, 5th, "
            "7th and so on have to be black, whatever colour the starter was.",
        ],
    ),
    (
        lambda line, c: (len(line) + 1) % 3 != 0 or face(c),
        [
            "positions 3, 6, 9 etc need a face card, rest free",
            "If the card's position in the line is a multiple of three, it must be a face card.",
            "Every third card of the line (the starter is number 1) has to be a jack, queen or king. In the "
            "other places anything is accepted, face cards included.",
        ],
    ),
    (
        lambda line, c: len(line) < 2 or not red(c) == red(line[-1]) == red(line[-2]),
        [
            "no 3 of same colour in a row",
            "There can never be more than two consecutive cards of one colour.",
            "If the last two cards are the same colour as each other, you must switch colour; otherwise play "
            "anything. That is, a run of reds or of blacks is at most two long.",
        ],
    ),
    (
        lambda line, c: c.rank % 2 == (len(line) + 1) % 2,
        [
            "rank parity = position parity",
            "Odd cards go in the odd places of the line and even cards go in the even places.",
            "The card's value must be even when its position is even and odd when its position is odd. The "
            "starter is position 1, so the first card played has to be even.",
        ],
    ),
    (
        lambda line, c: red(c) == (len(line) % 4 < 2),
        [
            "by position RRBB repeating, starter is slot 1",
            "Positions 1 and 2 are red, 3 and 4 are black, and that pattern repeats every four cards.",
            "The line follows the fixed pattern red, red, black, black over and over, with the starter "
            "taking "
            "the first place whatever its colour. So card 2 is red, cards 3 and 4 black, 5 and 6 red.",
        ],
    ),
    (
        lambda line, c: red(c) if len(line) < 5 else black(c),
        [
            "red up to position 5, black from then on",
            "The first five places in the line take red cards and all the later places take black cards.",
            "Until the line is five cards long (starter included) you have to play red. From the sixth card "
            "onwards it switches and only black is accepted.",
        ],
    ),
    (
        lambda line, c: len(line) < 2 or not (odd(c) and odd(line[-1]) and odd(line[-2])),
        [
            "max two odds in a row",
            "After two odd cards in a row you have to play an even one.",
            "Three consecutive odd cards are not permitted. Even cards are always OK, and an odd card is OK "
            "unless the last two cards were both odd.",
        ],
    ),
    (
        lambda line, c: c.rank > line[-1].rank if len(line) % 2 else c.rank < line[-1].rank,
        [
            "even positions higher than last, odd positions lower",
            "A card in an even position must beat the previous rank, and one in an "
            "odd position must be below it.",
            "The ranks zigzag, beginning with a rise: card 2 is higher than the starter, card 3 is "
            "lower than "
            "card 2, card 4 is higher than card 3, and so on. Ties are rejected.",
        ],
    ),
    # two or three back
    (
        lambda line, c: len(line) < 2 or red(c) != red(line[-2]),
        [
            "opposite colour to the card 2 back",
            "Your card must be a different colour from the second-to-last card in the line.",
            "Ignore the last card and look at the one before it: you have to play the other colour from that "
            "one. If there's only the starter so far, anything goes.",
        ],
    ),
    (
        lambda line, c: all(c.suit != p.suit for p in line[-2:]),
        [
            "suit not in the last 2 cards",
            "Play a suit that is different from both of the previous two cards.",
            "The card may not share a suit with the last card, nor with the card before that. So after "
            "a club "
            "and then a heart, only diamonds and spades are legal.",
        ],
    ),
    (
        lambda line, c: len(line) < 3 or odd(c) == odd(line[-3]),
        [
            "same parity as 3 cards ago",
            "The card has to be odd if the card three back is odd, and even if that card is even.",
            "Match the parity of the third card from the end of the line (odd with odd, even with even). "
            "While there are fewer than three cards down, every card is accepted.",
        ],
    ),
    (
        lambda line, c: len(line) < 2 or (black(c) if red(line[-1]) == red(line[-2]) else red(c)),
        [
            "last two same colour -> black, different -> red",
            "Play black if the previous two cards match in colour, and red if they don't.",
            "Look at the two most recent cards. Two reds or two blacks call for a black card, and one "
            "of each "
            "calls for a red card. The first play after the starter is free.",
        ],
    ),
    # the whole line
    (
        lambda line, c: all(c.rank != p.rank for p in line),
        [
            "no rank twice in the whole line",
            "You can't play a number that is already anywhere in the line.",
            "Each rank may be used only once. If there is a 9 anywhere among the accepted cards (the starter "
            "counts), then all further nines are rejected, and the same for every other rank.",
        ],
    ),
    (
        lambda line, c: (sum(p.rank for p in line) + c.rank) % 3 != 0,
        [
            "total of whole line incl. new card not divisible by 3",
            "Your card must not bring the running total of the line to a multiple of three.",
            "Add up all the accepted cards, starter included, together with the card being played. If that "
            "sum is divisible by 3 the card is wrong, otherwise it is right.",
        ],
    ),
]

JEWELS = [
    # words
    (
        "words",
        lambda w: len(w) == 4,
        [
            "4 letter words",
            "The word has to be exactly four letters long.",
            "A word is a jewel if it has four letters, no more and no less, like frog or milk. What it means "
            "doesn't matter.",
        ],
    ),
    (
        "words",
        lambda w: len(w) > 6,
        [
            "more then 6 letters",
            "Any word with at least seven letters is a jewel.",
            "Only long words count, by which I mean seven letters or more. Anything with six or fewer "
            "is sand.",
        ],
    ),
    (
        "words",
        lambda w: w[0] in "aeiou",
        [
            "starts w/ a vowel",
            "The first letter of the word must be a vowel.",
            "It has to begin with a, e, i, o or u (y doesn't count), so apple and umbrella are in but banana "
            "is out.",
        ],
    ),
    (
        "words",
        lambda w: "e" not in w,
        [
            "no e's",
            "The word must be spelled without the letter E.",
            "Jewels are the words that don't have an e anywhere in them. Even one e, silent or not, "
            "turns the "
            "word into sand.",
        ],
    ),
    (
        "words",
        lambda w: any(a == b for a, b in itertools.pairwise(w)),
        [
            "same letter twice in a row",
            "The word has two of the same letter right next to each other.",
            "It needs a double letter, i.e. two identical letters side by side, as in moon or rabbit. Banana "
            "doesn't count because its repeats aren't adjacent.",
        ],
    ),
    (
        "words",
        lambda w: w[0] == w[-1],
        [
            "first letter = last letter",
            "The word ends with the same letter that it starts with.",
            "Look at both ends of the word, they have to be the same letter (window, test). The letters in "
            "the middle can be anything.",
        ],
    ),
    (
        "words",
        lambda w: vowels(w) == 2,
        [
            "exactly 2 vowels",
            "There are two vowels in the word, no more and no fewer.",
            "Count the vowels (a, e, i, o, u), including repeats; the count must be exactly two. Tiger and "
            "book pass, cat and banana fail.",
        ],
    ),
    (
        "words",
        lambda w: len(set(w)) == len(w),
        [
            "all letters different",
            "No letter may appear more than once in the word.",
            "Every letter in the word is unique, meaning nothing gets repeated anywhere. Planet is fine, but "
            "paper isn't since it has two p's.",
        ],
    ),
    (
        "words",
        lambda w: w[-1] in "ty",
        [
            "ends in t or y",
            "The last letter has to be either a T or a Y.",
            "My jewels all finish with the letter t or the letter y, like cat and happy. If it finishes with "
            "any other letter it's sand.",
        ],
    ),
    (
        "words",
        lambda w: len(w) % 2 == 1,
        [
            "odd length",
            "The word is made of an odd number of letters.",
            "The letter count must be odd (3, 5, 7 and so on); words with an even number of letters are "
            "rejected.",
        ],
    ),
    (
        "words",
        lambda w: w[0] <= "m",
        [
            "begins with a-m",
            "The word starts with a letter from the first half of the alphabet.",
            "The initial letter lies between A and M inclusive. Equivalently, words starting with N "
            "through Z "
            "are sand.",
        ],
    ),
    (
        "words",
        lambda w: "a" in w and "r" in w,
        [
            "has both a and r in it",
            "The word has to contain an A as well as an R.",
            "You need the letter a and the letter r somewhere in the word, in either order and not "
            "necessarily together. Having only one of them isn't enough.",
        ],
    ),
    (
        "words",
        lambda w: len(w) > 1 and w[1] == "o",
        [
            "2nd letter o",
            "The second letter of the word is an O.",
            "There must be an o straight after the first letter, i.e. in position two, as in dog, house or "
            "monkey. The rest of the word is irrelevant.",
        ],
    ),
    (
        "words",
        lambda w: w[0] < w[-1],
        [
            "first letter earlier in alphabet than last letter",
            "The word's last letter comes later in the alphabet than its first letter.",
            "Compare the first and last letters: the first must come strictly before the last "
            "alphabetically. "
            "Cat works (c before t), table doesn't, and equal letters fail.",
        ],
    ),
    (
        "words",
        lambda w: len(w) - vowels(w) >= 4,
        [
            "4+ consonants",
            "The word contains at least four consonants.",
            "There have to be four or more consonants altogether, not necessarily in a row. Repeats count "
            "each time and y counts as a consonant.",
        ],
    ),
    (
        "words",
        lambda w: len(w) <= 5 and "s" in w,
        [
            "5 letters max and contains s",
            "It's a word of five letters or fewer with an S in it.",
            "Two things must hold: the word is shorter than six letters, and at least one of them is an s. "
            "Sun and horse are jewels; sister is too long.",
        ],
    ),
    (
        "words",
        lambda w: any(a in "aeiou" and b in "aeiou" for a, b in itertools.pairwise(w)),
        [
            "two vowels touching",
            "Somewhere in the word a vowel is directly followed by another vowel.",
            "The word has two vowels next to each other. They can be the same or different, so rain and tree "
            "both count, but lemon doesn't.",
        ],
    ),
    (
        "words",
        lambda w: w[0] not in "aeiou" and w[-1] in "aeiou",
        [
            "starts consonant ends vowel",
            "The word begins with a consonant and finishes with a vowel.",
            "The last letter is a vowel (a, e, i, o, u) but the first letter is not, for example table or "
            "piano. Go by spelling, so a silent e is still a vowel.",
        ],
    ),
    # numbers
    (
        "numbers",
        lambda n: n % 7 == 0,
        [
            "divisble by 7",
            "The number has to be a multiple of seven.",
            "Seven must go into it exactly, with nothing left over: 0, 7, 14, 21 and so on all the way up.",
        ],
    ),
    (
        "numbers",
        lambda n: n % 2 == 1 and n > 100,
        [
            "odd and >100",
            "It's an odd number that is bigger than a hundred.",
            "Jewels are odd numbers above 100, so 101 is the smallest. Even numbers are sand however "
            "big they "
            "are, and so is everything up to 100.",
        ],
    ),
    (
        "numbers",
        lambda n: prime(n),
        [
            "primes",
            "A number is a jewel exactly when it is prime.",
            "The number must be prime, i.e. it has exactly two divisors, one and itself. Neither 0 nor 1 "
            "qualifies.",
        ],
    ),
    (
        "numbers",
        lambda n: isqrt(n) ** 2 == n,
        [
            "perfect sqaures",
            "You can make the number by multiplying a whole number by itself.",
            "Square numbers only (0, 1, 4, 9, 16, 25...); in other words, the square root has to be a whole "
            "number.",
        ],
    ),
    (
        "numbers",
        lambda n: "3" in str(n),
        [
            "has a 3 in it",
            "At least one of the digits is a three.",
            "When you write the number down there has to be a 3 somewhere, like 13, 38 or 530. It has "
            "nothing "
            "to do with dividing by three.",
        ],
    ),
    (
        "numbers",
        lambda n: sum(digits(n)) == 10,
        [
            "digits add to 10",
            "The sum of the number's digits is exactly ten.",
            "Add the digits together once and you must get 10. For example 64 works because 6 + 4 = 10, and "
            "so does 235.",
        ],
    ),
    (
        "numbers",
        lambda n: 250 <= n <= 750,
        [
            "from 250 to 750",
            "The number lies between 250 and 750.",
            "Anything that is at least 250 and at most 750 is a jewel (both ends included). Smaller and "
            "larger numbers are sand.",
        ],
    ),
    (
        "numbers",
        lambda n: str(n) == str(n)[::-1],
        [
            "palindrome numbers",
            "The number reads the same backwards as forwards.",
            "If you reverse the digits you get the very same number, like 44 or 727. One-digit numbers count "
            "too.",
        ],
    ),
    (
        "numbers",
        lambda n: 10 <= n <= 99,
        [
            "two digits",
            "The number must be written with exactly two digits.",
            "Only two-digit numbers are jewels, which means 10 up to 99. Single digits are too small and 100 "
            "or more is too big.",
        ],
    ),
    (
        "numbers",
        lambda n: n % 10 in (2, 9),
        [
            "ends in 2 or 9",
            "The units digit has to be a two or a nine.",
            "Just look at the last digit. If it's a 2 or a 9 the number is a jewel (12, 409), and if it's "
            "anything else it's sand.",
        ],
    ),
    (
        "numbers",
        lambda n: n % 4 == 1,
        [
            "n mod 4 = 1",
            "The number leaves a remainder of one when divided by four.",
            "It is one more than a multiple of 4, that is, of the form 4k + 1: 1, 5, 9, 13, etc.",
        ],
    ),
    (
        "numbers",
        lambda n: n % 3 == 0 and n % 2 == 1,
        [
            "multiple of 3 but not of 2",
            "It has to be an odd number that three divides exactly.",
            "The number is divisible by three and is not even. So 3, 9 and 15 are accepted, while 6 and 12 "
            "are rejected.",
        ],
    ),
    (
        "numbers",
        lambda n: all(d % 2 == 0 for d in digits(n)),
        [
            "every digit even",
            "None of the number's digits is odd.",
            "The number is written using only even digits (0, 2, 4, 6, 8). 248 is good, but 128 is not "
            "because of the 1.",
        ],
    ),
    (
        "numbers",
        lambda n: digits(n)[0] > n % 10,
        [
            "first digit > last digit",
            "The number starts with a bigger digit than it ends with.",
            "The leftmost digit must be strictly greater than the rightmost, as in 52 or 781. If they're "
            "equal it fails, which rules out one-digit numbers.",
        ],
    ),
    (
        "numbers",
        lambda n: len(set(str(n))) < len(str(n)),
        [
            "some digit appears more than once",
            "At least two of the digits are the same.",
            "There has to be a repeated digit, and the repeats don't need to be next to each other. 55, 100 "
            "and 373 are all jewels but 123 isn't.",
        ],
    ),
    (
        "numbers",
        lambda n: n < 50 or n > 900,
        [
            "under 50 or over 900",
            "The number is either less than fifty or more than nine hundred.",
            "Numbers below 50 are jewels and so are numbers above 900. Everything from 50 to 900, including "
            "those two, is sand.",
        ],
    ),
    (
        "numbers",
        lambda n: sum(digits(n)) % 2 == 1,
        [
            "odd digit sum",
            "Adding up the digits gives you an odd number.",
            "The total of the digits must be odd; the number itself can be odd or even. E.g. 14 passes "
            "(1 + 4 = 5) and 13 fails.",
        ],
    ),
    (
        "numbers",
        lambda n: n % 3 == 0 or n % 5 == 0,
        [
            "multiples of 3 or 5",
            "The number can be divided exactly by three or by five.",
            "A jewel is divisible by 3, by 5 or by both, so 9, 10 and 15 all count. It's only sand if "
            "neither "
            "of them goes into it.",
        ],
    ),
    # triples
    (
        "triples",
        lambda t: t[0] > t[1] > t[2],
        [
            "strictly decreasing",
            "Each number is smaller than the one before it.",
            "The numbers go down from left to right, like 20-9-4. The steps can be any size, but two equal "
            "numbers aren't allowed.",
        ],
    ),
    (
        "triples",
        lambda t: all(x % 2 for x in t),
        [
            "all odd",
            "Every one of the three numbers has to be odd.",
            "Three odd numbers in any order, such as 7-1-15. A single even number spoils it.",
        ],
    ),
    (
        "triples",
        lambda t: t[0] + t[1] == t[2],
        [
            "a+b=c",
            "The first two numbers add up to the third.",
            "The last number is the sum of the other two, so 3-5-8 works because 3 plus 5 is 8, but 8-5-3 "
            "doesn't.",
        ],
    ),
    (
        "triples",
        lambda t: sum(t) < 30,
        [
            "total less than 30",
            "The three numbers together come to under thirty.",
            "Add all three up and the answer must be below 30 (29 is OK, exactly 30 is not). The order makes "
            "no difference.",
        ],
    ),
    (
        "triples",
        lambda t: t[1] > max(t[0], t[2]),
        [
            "middle one bigger than both others",
            "The second number is greater than the first and greater than the third.",
            "It goes up and then down, like a hill: the middle number is strictly the largest, as in 2-9-5. "
            "A tie for largest doesn't count.",
        ],
    ),
    (
        "triples",
        lambda t: len(set(t)) == 3,
        [
            "no repeats",
            "All three numbers must be different from each other.",
            "The three values are pairwise distinct, i.e. no number shows up twice. 4-9-4 is sand and 4-9-5 "
            "is a jewel.",
        ],
    ),
    (
        "triples",
        lambda t: t[1] - t[0] == t[2] - t[1],
        [
            "arithmetic progression",
            "The second number minus the first equals the third minus the second.",
            "The numbers form an arithmetic sequence, changing by the same step both times. The step may be "
            "positive, negative or zero (2-5-8, 9-7-5, 4-4-4).",
        ],
    ),
    (
        "triples",
        lambda t: sum(x % 2 == 0 for x in t) == 1,
        [
            "exactly one even",
            "Two of the numbers are odd and the other one is even.",
            "There must be one even number and only one, in any of the three places. The remaining two are "
            "odd, as in 3-8-11.",
        ],
    ),
    (
        "triples",
        lambda t: t[0] == t[2],
        [
            "1st and 3rd same",
            "The triple starts and ends with the same number.",
            "The two outside numbers are equal, like 6-19-6. The one in the middle can be anything, "
            "even that "
            "same number.",
        ],
    ),
    (
        "triples",
        lambda t: max(t) - min(t) <= 10,
        [
            "max - min <= 10",
            "The biggest and smallest numbers are no more than ten apart.",
            "The range is at most 10: take the smallest number away from the largest and you get ten or"
            " less. "
            "5-15-9 just makes it.",
        ],
    ),
    (
        "triples",
        lambda t: any(x % 5 == 0 for x in t),
        [
            "at least one multiple of 5",
            "One or more of the numbers is in the five times table.",
            "Somewhere in the triple there's a number divisible by five (5, 10, 15, 20, 25 or 30). "
            "Having two "
            "or three of them is fine too.",
        ],
    ),
    (
        "triples",
        lambda t: sum(t) % 2 == 0,
        [
            "even sum",
            "The total of the three numbers is even.",
            "When you add them all together you get an even number. They don't each have to be even; 1-3-6 "
            "is a jewel because it makes 10.",
        ],
    ),
    (
        "triples",
        lambda t: min(t) > 10,
        [
            "all of them over 10",
            "Each of the three numbers is greater than ten.",
            "Even the smallest number has to be more than 10, so you can only use 11 to 30. Any number "
            "that's "
            "ten or under makes it sand.",
        ],
    ),
    (
        "triples",
        lambda t: t[1] % t[0] == 0,
        [
            "first divides second",
            "The second number is a multiple of the first.",
            "The first number goes exactly into the middle one, as in 4-12-7 or 5-5-1. The third number is "
            "just a decoy and can be anything.",
        ],
    ),
    (
        "triples",
        lambda t: t[0] < t[1] < t[2] and t[0] % 2 == 0,
        [
            "strictly ascending, first one even",
            "It starts with an even number and each number is bigger than the one before.",
            "The first number must be even, and the numbers must increase (no ties). 2-3-9 is accepted, but "
            "3-4-9 and 8-6-10 are not.",
        ],
    ),
    (
        "triples",
        lambda t: not any(prime(x) for x in t),
        [
            "no primes",
            "None of the three numbers is allowed to be prime.",
            "The triple contains no prime numbers at all; each entry is either composite or 1. So 1-4-9 "
            "passes and 4-6-7 fails.",
        ],
    ),
    (
        "triples",
        lambda t: t[2] > t[0] + t[1],
        [
            "third > first + second",
            "The last number is bigger than the other two put together.",
            "Add the first and second numbers; the third has to be more than that total. 2-3-6 is a jewel, "
            "but 2-3-5 isn't, as equal is not enough.",
        ],
    ),
    # things
    (
        "things",
        lambda x: x.has("animal"),
        [
            "animals",
            "It has to be some kind of animal.",
            "Any animal is a jewel, like a dog or a shark or an ant, and everything that isn't an animal is "
            "sand.",
        ],
    ),
    (
        "things",
        lambda x: x.has("flies"),
        [
            "stuff that flys",
            "The thing must be able to fly.",
            "Jewels are things that can fly. It doesn't matter if they're alive or not, so an eagle and a "
            "helicopter both count.",
        ],
    ),
    (
        "things",
        lambda x: x.has("metal"),
        [
            "made of metal",
            "Only metal objects are accepted.",
            "The rule is about the material: the item has to be made out of metal (a key, a spoon, a "
            "trumpet). What it's used for is irrelevant.",
        ],
    ),
    (
        "things",
        lambda x: not x.has("man-made"),
        [
            "not man made",
            "The thing can't be something that people made.",
            "Anything man-made is sand and everything else is a jewel, so a tiger or a mountain is in and a "
            "car is out.",
        ],
    ),
    (
        "things",
        lambda x: x.has("wheels"),
        [
            "has wheels",
            "It needs to be something with wheels on.",
            "If it's got wheels it's a jewel, like a bus or a skateboard, and if it hasn't it's sand. How "
            "many wheels doesn't matter.",
        ],
    ),
    (
        "things",
        lambda x: x.has("fruit") or x.has("vegetable"),
        [
            "fruit or veg",
            "The item is either a fruit or a vegetable.",
            "All fruits and all vegetables are jewels (banana, carrot and so on). Other foods such as bread "
            "don't count, and nor does anything else.",
        ],
    ),
    (
        "things",
        lambda x: x.has("animal") and not x.has("mammal"),
        [
            "animals except mammals",
            "It must be an animal that isn't a mammal.",
            "Jewels are the non-mammal animals: birds, fish, insects, reptiles and the like. Mammals are "
            "rejected, as is anything that's not an animal.",
        ],
    ),
    (
        "things",
        lambda x: x.has("kitchen"),
        [
            "kitchen things",
            "It's something you would find in a kitchen.",
            "Think of what is in the kitchen, like a kettle, a fork or a fridge. Those are the jewels, and "
            "things you don't find in a kitchen are sand.",
        ],
    ),
    (
        "things",
        lambda x: x.has("round") and x.has("small"),
        [
            "small n round",
            "The thing has to be both round and small.",
            "It must be small and it must also be round, like a marble or a cherry. The moon is no good"
            " since "
            "it's round but not small.",
        ],
    ),
    (
        "things",
        lambda x: x.has("electric"),
        [
            "electrical stuff",
            "The thing runs on electricity.",
            "Jewels are electric things, e.g. a toaster, a torch or a computer; whether it's mains or "
            "batteries makes no difference.",
        ],
    ),
    (
        "things",
        lambda x: x.has("lays-eggs") and x.has("swims"),
        [
            "swims + lays eggs",
            "It is something that lays eggs and can swim.",
            "To be a jewel it has to swim and lay eggs, both of them. A duck counts, but a dolphin doesn't "
            "(no eggs) and a robin doesn't (can't swim).",
        ],
    ),
    (
        "things",
        lambda x: x.has("red") or x.has("yellow"),
        [
            "red or yellow things",
            "Its colour has to be yellow or red.",
            "Anything that is red is a jewel and so is anything that is yellow, for instance a strawberry or "
            "a banana. It only needs to be one of the two.",
        ],
    ),
    (
        "things",
        lambda x: x.has("four-legs"),
        [
            "4 legs",
            "It has to have four legs.",
            "Things with four legs are jewels, and they don't have to be animals: a table counts just "
            "as much "
            "as a horse.",
        ],
    ),
    (
        "things",
        lambda x: x.has("handle") and not x.has("sharp"),
        [
            "has a handle, not sharp",
            "The thing has a handle but isn't sharp.",
            "It needs a handle and it mustn't be sharp. A mug or a bucket is a jewel, whereas a knife "
            "is sand "
            "even though it has a handle.",
        ],
    ),
    (
        "things",
        lambda x: x.has("floats"),
        [
            "it floats",
            "The thing has to float on water.",
            "Jewels are things that float, i.e. if you put them in water they stay on top, like a cork or a "
            "rubber duck.",
        ],
    ),
    (
        "things",
        lambda x: x.has("soft") and not x.has("alive"),
        [
            "soft but not alive",
            "It must be a soft thing that isn't living.",
            "My rule is soft things that are not alive, like a pillow or a sock. A cat is soft but it's"
            " alive "
            "so it doesn't count.",
        ],
    ),
    (
        "things",
        lambda x: x.has("drink") and x.has("hot"),
        [
            "hot drinks",
            "It has to be a drink, and a hot one.",
            "Only drinks that are hot are jewels, such as tea and coffee. Cold drinks are sand, and so are "
            "hot things that aren't drinks.",
        ],
    ),
]

DOUBTFUL = [
    # cards: no such rule
    ("cards", "play it with your left hand"),
    ("cards", "The card must be played within five seconds of the last one."),
    ("cards", "only my lucky numbers"),
    ("cards", "A card is correct if the player before you was wrong."),
    ("cards", "girls play red and boys play black"),
    ("cards", "The rank has to be higher than the number of cards left in your hand."),
    ("cards", "same suit as the top card of the draw pile"),
    ("cards", "You have to say please when you put down a queen."),
    ("cards", "Play the lowest card you are holding."),
    ("cards", "card must be lower than your age"),
    ("cards", "Red cards in the morning, black cards in the afternoon."),
    ("cards", "The card must match the suit of the most recently rejected card."),
    ("cards", "no bent cards"),
    ("cards", "Roll a die, and play a card higher than the number you rolled."),
    ("cards", "The card has to come from the deck with the blue backs."),
    ("cards", "must be the dealer's favourite suit"),
    ("cards", "Even cards are accepted only from the player sitting opposite the dealer."),
    ("cards", "A card is right if it is laid sideways, i.e. at right angles to the previous card."),
    ("cards", "only the pretty ones"),
    ("cards", "The value must equal today's date, or be one away from it."),
    ("cards", "same colour as your socks"),
    ("cards", "Whoever has the most points must play a spade."),
    ("cards", "Play a card that the next player cannot beat."),
    ("cards", "hearts only when its raining"),
    ("cards", "The card must be one that the Prophet has approved."),
    ("cards", "Alternate between cards you were dealt and cards you drew as a penalty."),
    ("cards", "follow the same rule as last round"),
    ("cards", "The card must be black, and you have to be standing up when you play it."),
    ("cards", "Any card whose number appears in my phone number is allowed."),
    ("cards", "kings that look grumpy"),
    ("cards", "If the coin lands heads play odd, and if it lands tails play even."),
    ("cards", "The new card must overlap the previous one by about half."),
    ("cards", "higher than the card im thinking of"),
    ("cards", "Play the suit of which you have most in your hand."),
    ("cards", "A card is legal when its rank is the number of people at the table, or a multiple of it."),
    ("cards", "the card has to be warm"),
    ("cards", "Red is accepted only if nobody has spoken since the last turn."),
    ("cards", "You must play the card that has been in your hand longest."),
    ("cards", "rank = the month you were born"),
    ("cards", "The suit must differ from the card hidden under the box."),
    ("cards", "Face cards are OK if the person on them looks like somebody in my family."),
    ("cards", "heavier than the last card"),
    ("cards", "The card must be closer to the window than the previous card was."),
    ("cards", "After a heart, the youngest player decides what comes next."),
    ("cards", "cards that would win the trick in the game we played yesterday"),
    ("cards", "Play an odd card if your name begins with a vowel, otherwise an even one."),
    ("cards", "Only cards taken from the left end of your hand are correct (the rank doesn't matter)."),
    ("cards", "no cards that smell funny"),
    ("cards", "The value has to be lower than the hour showing on the kitchen clock."),
    ("cards", "A card is accepted if most of the other players vote for it."),
    ("cards", "each card newer and shinier than the one before"),
    ("cards", "You can only play a club if you aren't holding any diamonds."),
    ("cards", "The ranks have to follow the tune of Happy Birthday."),
    ("cards", "Any card goes as long as you knock on the table first."),
    ("cards", "black if you're bluffing, red if you're sure"),
    ("cards", "The card must be one that was played in the previous game."),
    ("cards", "Play a card whose value is the shirt number of someone on our school team."),
    # cards: more than one reading
    ("cards", "close to the last card"),
    ("cards", "Only fairly high cards are allowed."),
    ("cards", "red and even or a face card"),
    ("cards", "The card has to be similar to the previous one."),
    ("cards", "alternate"),
    ("cards", "not red and odd"),
    ("cards", "The suits have to go in order."),
    ("cards", "Play the opposite of the last card."),
    ("cards", "a lot bigger than the one before"),
    ("cards", "It must be a middling sort of number."),
    ("cards", "black or under 5 and even"),
    ("cards", "Every other card has to be different."),
    ("cards", "Play a stronger suit than the last one."),
    ("cards", "the colours make a pattern"),
    ("cards", "The card must have something in common with one of the earlier cards."),
    ("cards", "around 7"),
    ("cards", "Not too many reds in a row."),
    ("cards", "The difference has to be small."),
    ("cards", "sevens are special"),
    ("cards", "If the last card is red go one way, and if it's black go the other way."),
    ("cards", "Change suit every few cards."),
    ("cards", "two of one then two of the other"),
    ("cards", "The colour you play depends on whether the last card was odd."),
    ("cards", "Only two of the four suits can be played."),
    ("cards", "The cards have to add up to a nice number."),
    ("cards", "same kind as a recent card"),
    ("cards", "Play a heart or a spade higher than the last card or a king of the same colour."),
    ("cards", "After a face card, reverse it."),
    ("cards", "mostly black"),
    ("cards", "The ranks go up in steps."),
    ("cards", "Keep the line balanced."),
    ("cards", "One colour has to be odd and the other colour has to be even."),
    # cards: contradictory or cut short
    ("cards", "If the last card is red, then play a"),
    ("cards", "must be higher than the last card and also lower than it"),
    ("cards", "Only black hearts are accepted."),
    ("cards", "same suit unless"),
    ("cards", "The card's value must be between 3 and"),
    ("cards", "Play only even cards, that is, 3, 5, 7 and 9."),
    ("cards", "Always follow suit, and never play the same suit as the last card."),
    ("cards", "after a spade you have to"),
    ("cards", "a face card under 5"),
    ("cards", "The sum of this card and the previous one must be a multiple of"),
    ("cards", "Every card must be red (so clubs and spades are the only ones you can play)."),
    ("cards", "odd after black, and after red"),
    ("cards", "The colours must alternate, i.e. each card is the same colour as the one before."),
    ("cards", "Any card is fine except for the"),
    ("cards", "Kings are always allowed and kings are never allowed."),
    ("cards", "The card has to be either a diamond or"),
    # words: no such rule
    ("words", "words that come from French"),
    ("words", "The stress falls on the second syllable."),
    ("words", "has a silent letter"),
    ("words", "It must be a word that makes you feel happy."),
    ("words", "words on this weeks spelling test"),
    ("words", "The word has more than one meaning, like bat or bank."),
    ("words", "sounds the same as another word"),
    ("words", "Shakespeare used the word in at least one play."),
    ("words", "five letters and means something nice"),
    ("words", "The word starts with the same letter as my teacher's name."),
    ("words", "It gets longer when you translate it into German."),
    ("words", "rude words"),
    ("words", "The first vowel is pronounced long, as in cake or bike."),
    # words: more than one reading
    ("words", "longish words"),
    ("words", "The word has lots of vowels."),
    ("words", "starts with b or ends with t and has 4 letters"),
    ("words", "The first letter is near the start of the alphabet."),
    ("words", "has a rare letter"),
    ("words", "There is an E somewhere near the end."),
    ("words", "The vowels and consonants are roughly balanced."),
    ("words", "doesn't start with s and end with e or y and have an a"),
    # words: contradictory or cut short
    ("words", "ends with the letter"),
    ("words", "It is a three-letter word with at least five letters."),
    ("words", "no vowels and starts with the letter e"),
    ("words", "The word must contain more vowels than"),
    # numbers: no such rule
    ("numbers", "bus numbers in my town"),
    ("numbers", "The number is somebody's age in my family."),
    ("numbers", "bigger than my house number"),
    ("numbers", "It has to be a year in which a famous battle was fought."),
    ("numbers", "last weeks lottery numbers"),
    ("numbers", "The number must be written in green ink."),
    ("numbers", "It is the number of a page with a picture on it in our textbook."),
    ("numbers", "numbers that are fun to say"),
    ("numbers", "The number appears in the title of a film."),
    ("numbers", "an even number that is also a room in the maths building"),
    ("numbers", "You could pay it exactly with the coins in my pocket."),
    ("numbers", "It must be within ten of today's temperature."),
    ("numbers", "scores I got on tests"),
    ("numbers", "The number is divisible by the number of students in the class."),
    # numbers: more than one reading
    ("numbers", "quite big numbers"),
    ("numbers", "The number is close to 500."),
    ("numbers", "even and over 100 or ends in 5"),
    ("numbers", "It has something to do with three."),
    ("numbers", "The digits are similar."),
    ("numbers", "has plenty of factors"),
    ("numbers", "The digits add up to something small."),
    ("numbers", "not even and above 50"),
    # numbers: contradictory or cut short
    ("numbers", "odd multiples of 4"),
    ("numbers", "The number leaves a remainder of 2 when you divide it by"),
    ("numbers", "It must be less than 20 and more than 80 at the same time."),
    ("numbers", "all primes apart from"),
    # triples: no such rule
    ("triples", "my locker combination"),
    ("triples", "The three numbers are the birthday of someone famous."),
    ("triples", "ages of my three cousins"),
    ("triples", "The numbers have to be said out loud in one breath."),
    ("triples", "all three are shirt numbers of strikers"),
    ("triples", "The middle number is the guesser's favourite."),
    ("triples", "They add up to the teacher's age."),
    ("triples", "three days when it rained last month"),
    ("triples", "The first number is written larger on the board than the other two."),
    ("triples", "Each number is a channel we get on our TV."),
    ("triples", "sounds good as a chord"),
    ("triples", "The triple was suggested by someone in the front row."),
    ("triples", "going up, and the last one is my shoe size"),
    # triples: more than one reading
    ("triples", "close together"),
    ("triples", "One of the numbers is much bigger."),
    ("triples", "the third comes from the first two"),
    ("triples", "They go up quickly."),
    ("triples", "all even or increasing and under 20"),
    ("triples", "The numbers are all of the same type."),
    ("triples", "The total is fairly low."),
    ("triples", "the middle one is the odd one out"),
    # triples: contradictory or cut short
    ("triples", "All three are even and their sum is odd."),
    ("triples", "first number is twice the"),
    ("triples", "The numbers are all equal and each is bigger than the one before."),
    ("triples", "The largest minus the smallest has to be"),
    # things: no such rule
    ("things", "costs less than ten pounds"),
    ("things", "It was invented before 1900."),
    ("things", "things that smell nice"),
    ("things", "It has to be something I have in my bedroom."),
    ("things", "stuff my little brother is scared of"),
    ("things", "It appears in a fairy tale."),
    ("things", "foods with lots of vitamin C"),
    ("things", "You would be allowed to take it on a plane."),
    ("things", "It usually lasts for more than twenty years."),
    ("things", "good birthday presents"),
    ("things", "Jewels are things that break if you drop them, i.e. anything fragile."),
    # things: more than one reading
    ("things", "light things"),
    ("things", "small and red or green and alive or soft"),
    ("things", "It has something to do with water or air."),
    ("things", "not big and metal"),
    ("things", "It has to be kind of like a duck."),
    ("things", "animal or plant and green"),
    ("things", "The thing has to be the right colour."),
    # things: contradictory or cut short
    ("things", "It must be made out of"),
    ("things", "alive and not alive"),
    ("things", "Any animal, as long as it doesn't have"),
    ("things", "It has four legs and no legs at all."),
]
