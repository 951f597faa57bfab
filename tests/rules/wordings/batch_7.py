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


def prime(n):
    return n > 1 and all(n % d for d in range(2, int(n**0.5) + 1))


def gap(line, c):
    return abs(c.rank - line[-1].rank)


def vowels(w):
    return sum(ch in VOWELS for ch in w)


def digits(n):
    return [int(d) for d in str(n)]


CARDS = [
    # The card played (20)
    (
        lambda line, c: c.suit != "C",
        [
            "anything but clubs",
            "You can put down a heart, a diamond or a spade.",
            "Clubs are banned, full stop. The other three suits are all fine, whatever number is on the"
            " card.",
        ],
    ),
    (
        lambda line, c: c.rank <= 8,
        [
            "8 or under",
            "Nothing higher than an eight is allowed.",
            "The card has to be an eight or lower (ace counts as one), so nines, tens and picture "
            "cards are out.",
        ],
    ),
    (
        lambda line, c: 4 <= c.rank <= 10,
        [
            "4 thru 10 only",
            "The card's value has to be between four and ten.",
            "Anything from a 4 up to a 10, both ends included. Aces, twos, threes and the face "
            "cards get rejected.",
        ],
    ),
    (
        lambda line, c: black(c) and odd(c),
        [
            "black odds",
            "Only odd-numbered cards in a black suit are accepted.",
            "It needs to be black and it needs to be odd, i.e. the A, 3, 5, 7, 9, J or K of clubs or spades.",
        ],
    ),
    (
        lambda line, c: face(c) or c.suit == "D",
        [
            "diamonds or picture cards",
            "A card's good if it's a diamond or if it's a jack, queen or king.",
            "Any diamond will do, and so will any court card. If it's neither a diamond nor a "
            "court card, it's wrong.",
        ],
    ),
    (
        lambda line, c: prime(c.rank),
        [
            "primes only pls",
            "The value of the card must be a prime number.",
            "Prime values only - that's 2, 3, 5, 7, jack (11) and king (13). The ace is 1, which isn't "
            "prime.",
        ],
    ),
    (
        lambda line, c: c.rank % 4 == 0,
        [
            "rank divisble by 4",
            "I'm only taking fours, eights and queens.",
            "The value has to be in the four times table, so a 4, an 8 or a queen (12), in "
            "whatever suit you like.",
        ],
    ),
    (
        lambda line, c: c.rank not in (1, 13),
        [
            "no aces no kings",
            "Every card is fine apart from aces and kings.",
            "Don't play an ace and don't play a king; in other words, everything from two to queen "
            "is accepted.",
        ],
    ),
    (
        lambda line, c: c.rank >= 7 if red(c) else c.rank <= 6,
        [
            "reds 7+, blacks 6 or less",
            "Red cards must be at least a seven and black cards must be below seven.",
            "If you're playing a red card it has to be 7 through king, and if you're playing a "
            "black one it has to "
            "be ace through 6. So the 9 of hearts is OK but the 9 of spades isn't.",
        ],
    ),
    (
        lambda line, c: red(c) and not face(c),
        [
            "red, no face cards",
            "It has to be a red card that isn't a jack, queen or king.",
            "Only red number cards count (ace to ten of hearts or diamonds). Black cards fail, and so "
            "do all the "
            "pictures.",
        ],
    ),
    (
        lambda line, c: c.suit in "HS",
        [
            "hearts/spades only",
            "The suit must be either spades or hearts.",
            "Hearts and spades are in, clubs and diamonds are out, and the rank makes no difference at all.",
        ],
    ),
    (
        lambda line, c: c.rank < 4 or c.rank > 10,
        [
            "under 4 or over 10",
            "Play either a face card or something lower than a four.",
            "Just the two ends of the range: ace, 2, 3 or else jack, queen, king. Anything from 4 "
            "to 10 is a no.",
        ],
    ),
    (
        lambda line, c: not (black(c) and face(c)),
        [
            "no black picture cards",
            "Anything goes except a black jack, a black queen or a black king.",
            "The only cards that get turned down are the face cards in clubs and spades. All the "
            "reds are fine, and "
            "so are the black number cards.",
        ],
    ),
    (
        lambda line, c: not odd(c) and c.rank > 5,
        [
            "even and >5",
            "The card must be an even number higher than five.",
            "It's got to be even and also above 5, which leaves you 6, 8, 10 and the queen, since "
            "she's worth 12.",
        ],
    ),
    (
        lambda line, c: c.rank in (2, 7, 11),
        [
            "2s 7s and jacks",
            "The only cards that work are deuces, sevens and jacks.",
            "You need a two, a seven or a jack, any suit. Every other rank is wrong no matter what "
            "came before it.",
        ],
    ),
    (
        lambda line, c: c.suit == "S" or not odd(c),
        [
            "evens, or any spade",
            "Odd cards are only allowed if they're spades, but even cards are always fine.",
            "Either it's a spade or it's even (both is fine too, and a queen is even). What I "
            "reject is odd hearts, "
            "odd diamonds and odd clubs.",
        ],
    ),
    (
        lambda line, c: c.rank % 3 != 0,
        [
            "no multiples of 3",
            "The card's number mustn't be divisible by three.",
            "Avoid multiples of three: 3, 6, 9 and queen are rejected, and all the rest are accepted.",
        ],
    ),
    (
        lambda line, c: c.suit != "H" and c.rank >= 5,
        [
            "5 and up but not hearts",
            "Play a five or higher from any suit other than hearts.",
            "Two conditions: it can't be a heart, and it must be worth at least 5. Aces are low so they"
            " don't "
            "qualify, but J, Q and K do.",
        ],
    ),
    (
        lambda line, c: c.rank in (1, 4, 9),
        [
            "perfect squares",
            "The rank of the card has to be a square number.",
            "Square numbers only, meaning ace (it's a 1), four and nine. Colour's got nothing to do with it.",
        ],
    ),
    (
        lambda line, c: (red(c) and not odd(c)) or (black(c) and odd(c)),
        [
            "red evens or black odds",
            "Even cards have to be red, and odd cards have to be black.",
            "Hearts and diamonds must be even, while clubs and spades must be odd (J=11, Q=12, "
            "K=13). A red 6 or a "
            "black 5 works; a red 5 or a black 6 doesn't.",
        ],
    ),
    # The last card (36)
    (
        lambda line, c: red(c) != red(line[-1]),
        [
            "swap colour every go",
            "Each card has to be the opposite color from the one before it.",
            "The colours take turns, so black goes on red and red goes on black. You never get two of "
            "the same "
            "colour together.",
        ],
    ),
    (
        lambda line, c: c.suit != line[-1].suit,
        [
            "dont follow suit",
            "You have to change suit from the previous card.",
            "Never play the same suit as the last accepted card, e.g. after a club you can have "
            "anything that "
            "isn't a club.",
        ],
    ),
    (
        lambda line, c: odd(c) != odd(line[-1]),
        [
            "alternate odd/even",
            "An odd card has to be followed by an even one, and vice versa.",
            "If the last card was even, play odd, and if it was odd, play even. Aces, jacks and "
            "kings count as odd "
            "and queens as even.",
        ],
    ),
    (
        lambda line, c: c.suit == line[-1].suit or c.rank == line[-1].rank,
        [
            "match suit or number",
            "Your card must share either its suit or its rank with the last one.",
            "Same suit as the top card or same value as the top card, either one will do. On the 6 of "
            "clubs you "
            "could play any club or any six.",
        ],
    ),
    (
        lambda line, c: c.rank >= line[-1].rank,
        [
            "same rank or higher then last",
            "You can't play a card that's lower than the previous one.",
            "Equal or beat the value of the last card (ace low, king high). Ties are OK, going down is not.",
        ],
    ),
    (
        lambda line, c: gap(line, c) <= 3,
        [
            "within 3 of last card",
            "The value can't be more than three away from the previous card's.",
            "Stay within three of the last card, up or down, and the same number is fine too. So "
            "after a 7, anything "
            "from 4 to 10.",
        ],
    ),
    (
        lambda line, c: gap(line, c) >= 4,
        [
            "jump by 4 or more either way",
            "There must be a gap of at least four between your card and the last one.",
            "The difference from the previous card has to be 4 or more, doesn't matter which direction."
            " If it's "
            "three or less it's too close and gets rejected.",
        ],
    ),
    (
        lambda line, c: gap(line, c) == 1,
        [
            "one up or one down",
            "Play a card exactly one higher or one lower than the last.",
            "It must be right next to the previous card in rank, so on a 9 it's an 8 or a 10. No "
            "wrapping round "
            "between king and ace.",
        ],
    ),
    (
        lambda line, c: gap(line, c) in (2, 3),
        [
            "differs from prev by 2 or 3",
            "Each card is either two or three away in value from the one before.",
            "Go up or down by exactly two or exactly three. For instance a 6 can be followed by a "
            "3, 4, 8 or 9 and "
            "nothing else.",
        ],
    ),
    (
        lambda line, c: c.rank + line[-1].rank <= 14,
        [
            "card + last card <= 14",
            "Your card and the previous one can't add up to more than fourteen.",
            "Add your card to the last one and the total has to be 14 or under (ace 1, jack 11, "
            "queen 12, king 13). "
            "Fifteen or more and you're bust.",
        ],
    ),
    (
        lambda line, c: (c.rank + line[-1].rank) % 3 == 0,
        [
            "sum with last card is multiple of 3",
            "The new card plus the one before it must make a total that's divisible by three.",
            "Take the value of the last card, add yours, and it has to divide by 3 with nothing "
            "left over, like 4 "
            "and 5, or a king and a 2.",
        ],
    ),
    (
        lambda line, c: c.suit == {"S": "H", "H": "C", "C": "D", "D": "S"}[line[-1].suit],
        [
            "spades > hearts > clubs > diamonds > back to spades",
            "The suits go round in the order spades, hearts, clubs, diamonds, and then start over.",
            "Suits follow a cycle: a heart after a spade, a club after a heart, a diamond after a "
            "club and a spade "
            "after a diamond. Numbers are irrelevant.",
        ],
    ),
    (
        lambda line, c: c.rank > line[-1].rank if black(line[-1]) else c.rank < line[-1].rank,
        [
            "higher after black, lower after red",
            "If the last card was black you go up, and if it was red you go down.",
            "Look at the colour of the previous card. Black means yours must be higher than it, "
            "red means yours must "
            "be lower. Equal is never good enough.",
        ],
    ),
    (
        lambda line, c: red(c) if odd(line[-1]) else black(c),
        [
            "last odd -> red, last even -> black",
            "Play red on an odd card and black on an even card.",
            "When the previous card is odd you need a heart or a diamond; otherwise you need a club or "
            "a spade. "
            "Your own card's number doesn't matter.",
        ],
    ),
    (
        lambda line, c: not (face(c) and face(line[-1])),
        [
            "no 2 face cards in a row",
            "You can't put a picture card straight after another picture card.",
            "If the last card was a jack, queen or king then yours has to be a number card (ace counts as a "
            "number). Otherwise play whatever you want.",
        ],
    ),
    (
        lambda line, c: (c.rank > 7) != (line[-1].rank > 7),
        [
            "alternate between A-7 and 8-K",
            "Cards take turns being above seven and being seven or below.",
            "Call ace to 7 low and 8 to king high. You have to switch every time, so high after "
            "low and low after "
            "high.",
        ],
    ),
    (
        lambda line, c: c.suit != line[-1].suit and c.rank != line[-1].rank,
        [
            "diff suit AND diff number from last",
            "The card can't have the same suit or the same rank as the previous one.",
            "Change both the suit and the value each time. If either one matches the last card, it's "
            "rejected.",
        ],
    ),
    (
        lambda line, c: red(c) == red(line[-1]) or c.rank > line[-1].rank,
        [
            "same color or higher",
            "Either match the colour of the last card or play something higher than it.",
            "If you stick with the previous card's color, any value is fine, but if you change "
            "color you have to go "
            "strictly higher.",
        ],
    ),
    (
        lambda line, c: red(c) != red(line[-1]) and gap(line, c) <= 4,
        [
            "opposite colour + within 4 of last",
            "Switch colors and stay no more than four away from the previous card's value.",
            "It has to be the other colour from the last card, and the two values can differ by "
            "four at most (zero "
            "is allowed). Both parts have to be true.",
        ],
    ),
    (
        lambda line, c: line[-1].suit != "H" or black(c),
        [
            "after a heart play black",
            "A heart must always be followed by a black card.",
            "Whenever the last card is a heart, the next one has to be a club or a spade. After any "
            "other suit "
            "there's no restriction.",
        ],
    ),
    (
        lambda line, c: (c.rank - line[-1].rank) % 13 in (1, 2, 3),
        [
            "up 1-3, wraps from K to A",
            "Go up by one, two or three, wrapping around from king to ace.",
            "Each card is 1, 2 or 3 higher than the last, and it goes round the corner after the "
            "king, so on a queen "
            "you can play a king, an ace or a two.",
        ],
    ),
    (
        lambda line, c: c.rank < line[-1].rank or face(c),
        [
            "lower than last or any face card",
            "You have to go lower than the previous card unless you're playing a picture card.",
            "Jacks, queens and kings can be played at any time. Any other card has to be lower than the"
            " last one "
            "(strictly lower, aces are 1).",
        ],
    ),
    (
        lambda line, c: c.rank % line[-1].rank == 0 or line[-1].rank % c.rank == 0,
        [
            "factor or multiple of the last card",
            "Your card's value must divide into the previous one or be a multiple of it.",
            "Of your card and the last card, one has to go exactly into the other. After a 6, say, "
            "you can play an "
            "ace, 2, 3, 6 or queen.",
        ],
    ),
    (
        lambda line, c: (red(c) == red(line[-1])) != (odd(c) == odd(line[-1])),
        [
            "same colour or same parity as last, not both",
            "Match the previous card on exactly one of color and odd/even.",
            "Either keep the colour and switch between odd and even, or switch the colour and keep "
            "odd/even the "
            "same. Changing both or neither is wrong.",
        ],
    ),
    (
        lambda line, c: c.rank <= 5 if line[-1].rank >= 10 else c.rank > line[-1].rank,
        [
            "go higher, but after 10+ play 5 or less instead",
            "If the last card is a ten or above play a five or below, otherwise play higher than it.",
            "Keep climbing: each card must be higher than the last, until someone plays a 10, J, Q or "
            "K. Right "
            "after one of those you need an ace to five instead, and then it climbs again.",
        ],
    ),
    (
        lambda line, c: (c.suit in "HS") != (line[-1].suit in "HS"),
        [
            "alternate hearts/spades with clubs/diamonds",
            "After a heart or spade play a club or diamond, and the other way round.",
            "There are two teams, hearts and spades versus clubs and diamonds, and each card must come "
            "from the "
            "opposite team to the card before.",
        ],
    ),
    (
        lambda line, c: prime(c.rank + line[-1].rank),
        [
            "this + previous = prime",
            "Your card and the last card have to add up to a prime number.",
            "The sum of the new card and the one before must be prime, counting J, Q, K as 11, 12, "
            "13. So 4 then 7 "
            "is good (11) but 4 then 5 is bad (9).",
        ],
    ),
    (
        lambda line, c: odd(c) == odd(line[-1]) and c.suit != line[-1].suit,
        [
            "same parity new suit",
            "Play odd on odd and even on even, but always in a different suit from the last card.",
            "You have to change suit while keeping it odd or even like the previous card. On the 4 "
            "of hearts that "
            "means any even card that's not a heart.",
        ],
    ),
    (
        lambda line, c: face(c) if red(line[-1]) else not face(c),
        [
            "face card after red, number card after black",
            "If the previous card is red play a court card, and if not play a number card.",
            "A red card has to be followed by a jack, queen or king. A black card has to be "
            "followed by ace through "
            "ten. The color of the one you play is up to you.",
        ],
    ),
    (
        lambda line, c: c.rank > line[-1].rank if red(c) else c.rank < line[-1].rank,
        [
            "play a higher red or a lower black",
            "Your card must be either red and higher than the last card, or black and lower than it.",
            "It depends on the colour of the card you're putting down: if yours is red it must beat the"
            " previous "
            "value, and if yours is black it must be under it. No ties.",
        ],
    ),
    (
        lambda line, c: gap(line, c) > 1,
        [
            "must be 2+ away from last card",
            "You can't play the same number as the last card or a number right next to it.",
            "The value has to differ from the previous one by more than one, so after an 8 the only "
            "things ruled "
            "out are 7, 8 and 9.",
        ],
    ),
    (
        lambda line, c: c.suit == line[-1].suit if not odd(line[-1]) else c.suit != line[-1].suit,
        [
            "follow suit after even, change suit after odd",
            "If the last card's even you stay in its suit, otherwise you have to switch suits.",
            "An even card (2, 4, 6, 8, 10, Q) must be followed by the same suit, and an odd card "
            "must be followed by "
            "any suit except its own.",
        ],
    ),
    (
        lambda line, c: c.rank + line[-1].rank > 12,
        [
            "total with prev card over 12",
            "Together with the last card, yours must make at least thirteen.",
            "The previous card and the new one need to sum to more than 12. Exactly 12 isn't "
            "enough; a 5 would need "
            "an 8 or better after it.",
        ],
    ),
    (
        lambda line, c: red(c) or red(line[-1]),
        [
            "never black on black",
            "Two black cards can't be next to each other.",
            "After a black card you must play red, but after a red card you're free to play either "
            "color. Basically "
            "no back-to-back blacks.",
        ],
    ),
    (
        lambda line, c: c.suit == line[-1].suit or c.rank == 8,
        [
            "follow suit, 8s are wild",
            "Play the same suit as the last card, or else any eight.",
            "You have to match the suit of the previous card, the one exception being eights, which can"
            " go on "
            "anything. After an eight you just follow its suit as usual.",
        ],
    ),
    (
        lambda line, c: (
            (0 if c.rank < 6 else 1 if c.rank < 11 else 2)
            == (1 if line[-1].rank < 6 else 2 if line[-1].rank < 11 else 0)
        ),
        [
            "A-5 then 6-10 then J-K, round and round",
            "Ace to five is followed by six to ten, six to ten by a face card, and a face card by ace "
            "to five.",
            "There are three groups: low (A-5), middle (6-10) and pictures (J, Q, K). Always move on to"
            " the next "
            "group from the last card's, and after pictures it goes back to low.",
        ],
    ),
    # Position and runs (8)
    (
        lambda line, c: (len(line) + 1) % 3 != 0 or red(c),
        [
            "positions 3,6,9 etc must be red",
            "Every third card in the line, counting the starter, has to be red.",
            "Counting the starter as number one, the 3rd, 6th, 9th and so on must be hearts or "
            "diamonds. The cards "
            "in between can be anything.",
        ],
    ),
    (
        lambda line, c: black(c) if (len(line) + 1) % 2 == 0 else red(c),
        [
            "even positions black, odd positions red",
            "Cards in even places in the line are black and cards in odd places are red.",
            "The 2nd, 4th, 6th... cards have to be black and the 3rd, 5th, 7th... have to be red, "
            "where the starter "
            "is the 1st, whatever colour it happens to be.",
        ],
    ),
    (
        lambda line, c: len(line) < 2 or not red(c) == red(line[-1]) == red(line[-2]),
        [
            "never 3 same colour in a row",
            "You can't have more than two cards of the same color running.",
            "If the last two cards are the same colour, you've got to switch; otherwise either is fine."
            " So no "
            "red-red-red and no black-black-black.",
        ],
    ),
    (
        lambda line, c: odd(c) == ((len(line) + 1) % 2 == 1),
        [
            "odd cards in odd spots, even in even",
            "A card must be odd if its position in the line is odd, and even if its position is even.",
            "The card's parity has to match its position's. The starter is position 1, so the first "
            "card played "
            "is even, the next one odd, and so on.",
        ],
    ),
    (
        lambda line, c: c.rank > line[-1].rank if (len(line) + 1) % 2 == 0 else c.rank < line[-1].rank,
        [
            "even position go higher, odd position go lower",
            "The second card goes up from the starter, the third goes down, and it keeps alternating "
            "like that.",
            "It zigzags. Cards 2, 4, 6 etc. must be higher than the card before, and cards 3, 5, 7 etc."
            " must be "
            "lower than the card before (the starter is card 1).",
        ],
    ),
    (
        lambda line, c: face(c) == ((len(line) + 1) % 4 == 0),
        [
            "every 4th position a face card, the rest number cards",
            "Face cards must go in positions that are multiples of four, and number cards everywhere else.",
            "Places 4, 8, 12 and so on (starter = 1) need a jack, queen or king, and every other "
            "place needs an ace "
            "to ten. So pictures go there and only there.",
        ],
    ),
    (
        lambda line, c: len(line) < 2 or not (odd(c) and odd(line[-1]) and odd(line[-2])),
        [
            "max two odds in a row",
            "After two odd cards in a row, the next one must be even.",
            "Three odd cards on the trot isn't allowed. You can have as many evens together as you "
            "like, it's just "
            "the third odd one running that gets rejected.",
        ],
    ),
    (
        lambda line, c: c.rank >= len(line) + 1,
        [
            "rank >= position in line",
            "The card's value must be at least its position number in the line.",
            "A card can't be worth less than the place it's going into: with the starter as no. 1, "
            "the fifth card "
            "has to be a 5 or more, the sixth a 6 or more, etc.",
        ],
    ),
    # Further back (3)
    (
        lambda line, c: len(line) < 2 or red(c) != red(line[-2]),
        [
            "opposite color to 2 cards back",
            "Your card must be a different colour from the last card but one.",
            "Ignore the last card and look at the one before it: if that's red play black, if it's "
            "black play red. "
            "When there's only the starter down, anything goes.",
        ],
    ),
    (
        lambda line, c: all(c.suit != p.suit for p in line[-2:]),
        [
            "suit not in the last two cards",
            "Play a suit that's different from both of the previous two cards.",
            "You can't repeat the suit of the last card or of the one before that. If they were a "
            "heart and a club, "
            "say, you need a spade or a diamond.",
        ],
    ),
    (
        lambda line, c: len(line) < 3 or odd(c) == odd(line[-3]),
        [
            "same parity as 3 back",
            "The card has to match the one three places before it for odd or even.",
            "Count back three cards (the last one played being one back). If that's odd, play odd; if "
            "it's even, "
            "play even. Until there are three cards down you can play anything.",
        ],
    ),
    # The whole line (3)
    (
        lambda line, c: all(c.rank != p.rank for p in line),
        [
            "no rank twice in the whole line",
            "You can't play a value that's already anywhere in the line.",
            "Each number can only appear once, starter included. Once there's a 9 in the line, all "
            "the other nines "
            "are dead, regardless of suit.",
        ],
    ),
    (
        lambda line, c: (sum(p.rank for p in line) + c.rank) % 3 != 0,
        [
            "running total incl. your card never a multiple of 3",
            "The sum of the whole line, with your card added, must not be divisible by three.",
            "Add up all the accepted cards, starter too, plus the one being played. If that total "
            "divides by 3 the "
            "card is rejected, and if not it's accepted.",
        ],
    ),
    (
        lambda line, c: sum(p.suit == c.suit for p in line) < 3,
        [
            "max 3 of each suit in the whole line",
            "No suit may appear more than three times in the entire line.",
            "Once the line has three cards of a suit anywhere in it (the starter counts), that suit is "
            "closed. "
            "I.e. a fourth one is always refused.",
        ],
    ),
]

JEWELS = [
    # Words (18)
    (
        "words",
        lambda w: len(w) == 6,
        [
            "6 letters",
            "The word is exactly six letters long.",
            "Six-letter words only, no more and no less, so garden is in but house and kitchen are out.",
        ],
    ),
    (
        "words",
        lambda w: len(w) <= 4,
        [
            "4 letters max",
            "It has to have fewer than five letters.",
            "Words of four letters or less are jewels (cat, door), and as soon as you hit five it's sand.",
        ],
    ),
    (
        "words",
        lambda w: len(w) % 2 == 1,
        [
            "odd # of letters",
            "The length of the word is an odd number.",
            "Count the letters and it should come out odd - 3, 5, 7 and so on. Even-length words don't "
            "count.",
        ],
    ),
    (
        "words",
        lambda w: w[0] in VOWELS,
        [
            "starts w/ a vowel",
            "The first letter has to be a vowel.",
            "It must begin with A, E, I, O or U, like apple or umbrella. Y isn't a vowel for this.",
        ],
    ),
    (
        "words",
        lambda w: w[-1] in "ty",
        [
            "ends in t or y",
            "The last letter is either a T or a Y.",
            "Only the final letter matters and it has to be T or Y, e.g. boat and happy both pass "
            "but table fails.",
        ],
    ),
    (
        "words",
        lambda w: "r" in w,
        [
            "has an r in it",
            "The word contains the letter R somewhere.",
            "There's got to be at least one R, beginning, middle or end, I don't mind. No R, no jewel.",
        ],
    ),
    (
        "words",
        lambda w: "a" not in w,
        [
            "no letter a",
            "You have to be able to spell it without an A.",
            "Any word that hasn't got the letter A in it. Even a single A anywhere rules it out.",
        ],
    ),
    (
        "words",
        lambda w: any(a == b for a, b in itertools.pairwise(w)),
        [
            "same letter twice in a row",
            "The word has a double letter in it, like the LL in yellow.",
            "Two identical letters have to be side by side, as in moon or butter. Banana doesn't "
            "count because its "
            "repeats aren't touching.",
        ],
    ),
    (
        "words",
        lambda w: len(set(w)) == len(w),
        [
            "all letters diffrent",
            "No letter appears more than once in the word.",
            "Every letter is used just the once, i.e. no repeats anywhere, whether they're next to "
            "each other or not.",
        ],
    ),
    (
        "words",
        lambda w: vowels(w) == 2,
        [
            "exactly 2 vowels",
            "There are two vowels in the word, no more and no fewer.",
            "It has precisely two vowels (a, e, i, o, u), and repeats count separately, so book "
            "and table both work.",
        ],
    ),
    (
        "words",
        lambda w: w[0] == w[-1],
        [
            "first letter = last letter",
            "It starts and ends with the same letter.",
            "The letter at the front is the same as the letter at the end, like window or tent. "
            "The middle can be "
            "whatever.",
        ],
    ),
    (
        "words",
        lambda w: w[0] <= "m",
        [
            "begins with a-m",
            "The first letter comes from the first half of the alphabet.",
            "It starts with something from A to M inclusive; words starting N through Z are rejected.",
        ],
    ),
    (
        "words",
        lambda w: len(w) > 1 and w[1] in VOWELS,
        [
            "2nd letter vowel",
            "The second letter of the word must be a vowel.",
            "Look at the letter in second place: it needs to be a, e, i, o or u. So dog is a yes "
            "and tree is a no.",
        ],
    ),
    (
        "words",
        lambda w: any(a in VOWELS and b in VOWELS for a, b in itertools.pairwise(w)),
        [
            "two vowels together",
            "Somewhere in the word one vowel comes straight after another.",
            "It needs two vowels back to back, the same or different (rain, feet). Y doesn't count as a"
            " vowel.",
        ],
    ),
    (
        "words",
        lambda w: len(w) >= 5 and w[-1] == "e",
        [
            "5+ letters ending in e",
            "The word ends with an E and is at least five letters long.",
            "It has to finish on an E and have five letters or more, both together. Horse is good, "
            "but cake is too "
            "short.",
        ],
    ),
    (
        "words",
        lambda w: "o" in w and "e" not in w,
        [
            "has o but no e",
            "The word must contain an O and must not contain an E.",
            "You need at least one O and no E's at all, so clock passes while stone doesn't.",
        ],
    ),
    (
        "words",
        lambda w: w[0] < w[-1],
        [
            "1st letter earlier in alphabet than last",
            "The first letter comes before the last letter alphabetically.",
            "Compare the two end letters: the last one has to be later in the alphabet than the first, "
            "as in cat "
            "(C before T). If they're the same letter it fails.",
        ],
    ),
    (
        "words",
        lambda w: len(w) - vowels(w) >= 2 * vowels(w),
        [
            "at least 2x as many consonants as vowels",
            "The word has at least twice as many consonants as it has vowels.",
            "Consonants must outnumber vowels by two to one or better, with Y as a consonant. Dog just "
            "makes it; "
            "lemon doesn't.",
        ],
    ),
    # Numbers (18)
    (
        "numbers",
        lambda n: n % 7 == 0,
        [
            "divisible by 7",
            "The number is a multiple of seven.",
            "Seven goes into it exactly, with no remainder, e.g. 14, 49 or 700.",
        ],
    ),
    (
        "numbers",
        lambda n: n > 250,
        [
            "over 250",
            "It has to be bigger than two hundred and fifty.",
            "Anything greater than 250, so 251 is the first one that works and 250 itself doesn't.",
        ],
    ),
    (
        "numbers",
        lambda n: 40 <= n <= 90,
        [
            "40-90",
            "The number lies between forty and ninety.",
            "At least 40 but no more than 90; both of those count, and anything outside that range is sand.",
        ],
    ),
    (
        "numbers",
        lambda n: n % 2 == 1 and n < 100,
        [
            "odd & under 100",
            "It's an odd number less than a hundred.",
            "It needs to be odd and it needs to be below 100, i.e. 1, 3, 5 and so on up to 99.",
        ],
    ),
    (
        "numbers",
        lambda n: "3" in str(n),
        [
            "got a 3 in it",
            "At least one of the digits is a three.",
            "When you write it down there's a 3 somewhere, like 13, 305 or 730. Being divisible by "
            "3 is beside the "
            "point.",
        ],
    ),
    (
        "numbers",
        lambda n: n % 10 in (2, 9),
        [
            "ends in 2 or 9",
            "The last digit must be a two or a nine.",
            "Only the units digit matters, and it's either 2 or 9, so 42 and 119 are in while 291 is out.",
        ],
    ),
    (
        "numbers",
        lambda n: sum(digits(n)) == 10,
        [
            "digits add to 10",
            "The sum of the digits is ten.",
            "Add the digits together once and you should get exactly 10, for example 64 or 235.",
        ],
    ),
    (
        "numbers",
        lambda n: sum(digits(n)) % 2 == 0,
        [
            "even digit sum",
            "Its digits add up to an even number.",
            "The total of the digits has to be even, though the number itself needn't be: 35 works "
            "because 3+5 is 8.",
        ],
    ),
    (
        "numbers",
        lambda n: 100 <= n <= 999,
        [
            "3 digit numbers",
            "The number has exactly three digits.",
            "Three figures, that is, anything from 100 to 999. A thousand has four so it's out.",
        ],
    ),
    (
        "numbers",
        lambda n: prime(n),
        [
            "its prime",
            "Prime numbers are the jewels.",
            "It must be a prime, meaning it has just two factors, itself and one. 0 and 1 don't qualify.",
        ],
    ),
    (
        "numbers",
        lambda n: int(n**0.5) ** 2 == n,
        [
            "square nos",
            "The number has to be a perfect square.",
            "It's some whole number times itself, such as 16, 81 or 400 (zero and one count too).",
        ],
    ),
    (
        "numbers",
        lambda n: str(n) == str(n)[::-1],
        [
            "palindrome",
            "The number reads the same backwards as forwards.",
            "Reverse the digits and you get the same thing, like 44 or 272. Single digits count "
            "automatically.",
        ],
    ),
    (
        "numbers",
        lambda n: n % 3 == 0 and n % 2 == 1,
        [
            "odd multiples of 3",
            "It's divisible by three but not by two.",
            "A multiple of 3 that isn't even, so 9, 15 and 21 are fine but 6 and 12 aren't.",
        ],
    ),
    (
        "numbers",
        lambda n: n % 5 == 2,
        [
            "remainder 2 when divided by 5",
            "The number is two more than a multiple of five.",
            "Divide by five and there should be 2 left over: 2, 7, 12, 17 and so forth.",
        ],
    ),
    (
        "numbers",
        lambda n: len(set(str(n))) == len(str(n)),
        [
            "no repeated digits anywhere",
            "All of the digits are different from each other.",
            "No digit can show up twice, so 123 and 8 are OK, but 121 and 55 are not.",
        ],
    ),
    (
        "numbers",
        lambda n: digits(n)[0] > digits(n)[-1],
        [
            "first digit > last digit",
            "The first digit is larger than the last one.",
            "It starts with a bigger digit than it ends with, e.g. 52 or 781. Equal is no good, so "
            "one-digit numbers "
            "all fail.",
        ],
    ),
    (
        "numbers",
        lambda n: all(d % 2 for d in digits(n)),
        [
            "only odd digits",
            "Every digit in the number is odd.",
            "It's written using nothing but 1, 3, 5, 7 and 9. One even digit (zero included) spoils it.",
        ],
    ),
    (
        "numbers",
        lambda n: n % 4 == 0 or n > 900,
        [
            "multiple of 4 or above 900",
            "Either it divides by four or it's more than nine hundred.",
            "Everything over 900 is accepted, and at 900 or below it has to be a multiple of 4.",
        ],
    ),
    # Triples (17)
    (
        "triples",
        lambda t: t[0] > t[1] > t[2],
        [
            "strictly decreasing",
            "Each number is smaller than the one before it.",
            "They go down from left to right, like 20-9-4. The step size doesn't matter, but ties "
            "aren't allowed.",
        ],
    ),
    (
        "triples",
        lambda t: all(n % 2 for n in t),
        [
            "all odd",
            "All three of the numbers are odd.",
            "Every number has to be odd, as in 3-11-7, so if there's even one even number in there it fails.",
        ],
    ),
    (
        "triples",
        lambda t: t[0] + t[1] == t[2],
        [
            "a+b=c",
            "The first two numbers add up to the third.",
            "The last number is the sum of the other two, e.g. 4-9-13, and it has to be the last "
            "one that's the total.",
        ],
    ),
    (
        "triples",
        lambda t: sum(t) < 30,
        [
            "total under 30",
            "The three numbers add up to less than thirty.",
            "Add them all together and it must come to 29 or less. Bang on 30 is too much.",
        ],
    ),
    (
        "triples",
        lambda t: sum(t) % 5 == 0,
        [
            "sum divisible by 5",
            "Their total is a multiple of five.",
            "The sum of all three has to end in a 0 or a 5, in other words it divides by five "
            "(2-6-7, for instance).",
        ],
    ),
    (
        "triples",
        lambda t: t[1] > t[0] and t[1] > t[2],
        [
            "middle bigger than both others",
            "The second number is greater than both the first and the third.",
            "It goes up and then down, so the one in the middle is strictly the largest, like 3-12-8.",
        ],
    ),
    (
        "triples",
        lambda t: t[1] - t[0] == t[2] - t[1] > 0,
        [
            "goes up in equal steps",
            "The numbers increase by the same amount each time.",
            "They have to rise, and the jump from first to second equals the jump from second to third:"
            " 2-4-6 or "
            "5-12-19, but not 6-4-2 or 3-3-3.",
        ],
    ),
    (
        "triples",
        lambda t: len(set(t)) < 3,
        [
            "at least 2 the same",
            "Some number appears more than once.",
            "There has to be a repeat, in any position, like 4-9-4. All three being the same is fine as"
            " well.",
        ],
    ),
    (
        "triples",
        lambda t: sum(n % 2 == 0 for n in t) == 1,
        [
            "exactly one even",
            "Two of the numbers are odd and one is even.",
            "Just one even number, with the other two odd. It doesn't matter where the even one sits.",
        ],
    ),
    (
        "triples",
        lambda t: max(t) <= 15,
        [
            "nothing over 15",
            "None of the numbers is higher than fifteen.",
            "All three must be 15 or below, which is to say a single 16 or more sinks the whole lot.",
        ],
    ),
    (
        "triples",
        lambda t: t[0] < t[2],
        [
            "1st < 3rd",
            "The last number is bigger than the first.",
            "It has to finish higher than it started. Ignore the middle number completely, so "
            "5-30-6 is a jewel.",
        ],
    ),
    (
        "triples",
        lambda t: max(t) - min(t) <= 6,
        [
            "biggest minus smallest 6 or less",
            "The highest and lowest numbers are no more than six apart.",
            "The range is at most 6, i.e. take the smallest from the largest and you get six or "
            "under, in any order.",
        ],
    ),
    (
        "triples",
        lambda t: any(n % 10 == 0 for n in t),
        [
            "contains a multiple of 10",
            "At least one of the three numbers ends in zero.",
            "There needs to be a 10, a 20 or a 30 in it somewhere; one is enough, more is fine.",
        ],
    ),
    (
        "triples",
        lambda t: t[1] % t[0] == 0,
        [
            "second is multiple of first",
            "The first number divides exactly into the second.",
            "The middle number is a multiple of the first one (equal counts), like 4-12-7. The "
            "third can be anything.",
        ],
    ),
    (
        "triples",
        lambda t: t[0] % 2 == 0 and t[2] % 2 == 1,
        [
            "starts even ends odd",
            "The first number is even and the last number is odd.",
            "Even on the left, odd on the right, and whatever you fancy in the middle, so 8-5-3 "
            "and 8-6-3 both pass.",
        ],
    ),
    (
        "triples",
        lambda t: not any(prime(n) for n in t),
        [
            "no primes",
            "Not one of the three numbers is prime.",
            "All three have to be non-prime (1 isn't a prime, so it's allowed). 1-8-9 passes, 4-6-7 doesn't.",
        ],
    ),
    (
        "triples",
        lambda t: max(t) > sum(t) - max(t),
        [
            "largest > other two added up",
            "One of the numbers is bigger than the other two put together.",
            "The biggest number, wherever it is, must be more than the sum of the remaining two, "
            "e.g. 3-20-5. Just "
            "equaling it isn't enough.",
        ],
    ),
    # Things (17)
    (
        "things",
        lambda x: x.has("bird"),
        [
            "birds",
            "It has to be some kind of bird.",
            "Any bird at all counts, whether or not it can fly, and anything that's not a bird is sand.",
        ],
    ),
    (
        "things",
        lambda x: x.has("metal"),
        [
            "metal stuff",
            "The thing is made of metal.",
            "I'm looking for things made out of metal, like a spoon or a trumpet. Size and use don't matter.",
        ],
    ),
    (
        "things",
        lambda x: x.has("edible"),
        [
            "u can eat it",
            "It's something that's edible.",
            "If you can eat it, it's a jewel, and if you can't, it isn't (so cheese yes, hammer no).",
        ],
    ),
    (
        "things",
        lambda x: not x.has("man-made"),
        [
            "not manmade",
            "It can't be something made by people.",
            "Anything that isn't man-made, e.g. a tiger or a mountain. If humans manufactured it, it's out.",
        ],
    ),
    (
        "things",
        lambda x: x.has("wheels"),
        [
            "has wheels",
            "It must be something with wheels on it.",
            "Things that have wheels, never mind how many. It doesn't need to be a vehicle, so a "
            "lawnmower counts.",
        ],
    ),
    (
        "things",
        lambda x: x.has("kitchen"),
        [
            "found in kitchen",
            "It's something you'd find in a kitchen.",
            "Stuff that belongs in the kitchen, such as a kettle or a fork; if you wouldn't find "
            "it there, it's wrong.",
        ],
    ),
    (
        "things",
        lambda x: x.has("animal") and not x.has("mammal"),
        [
            "animals but not mammals",
            "It's any animal that isn't a mammal.",
            "It has to be an animal, and mammals are excluded. So frogs, bees and owls are in, "
            "dogs and tables are "
            "out.",
        ],
    ),
    (
        "things",
        lambda x: x.has("fruit") or x.has("vegetable"),
        [
            "fruit or veg",
            "The thing must be a fruit or a vegetable.",
            "Fruits count and vegetables count, either one, but nothing else does (no bread, no cheese).",
        ],
    ),
    (
        "things",
        lambda x: x.has("round") and x.has("small"),
        [
            "small + round",
            "It needs to be both round and small.",
            "Small round things, like a marble or a pea. Being only one of the two isn't enough.",
        ],
    ),
    (
        "things",
        lambda x: x.has("flies"),
        [
            "can fly",
            "It's something that flies.",
            "Anything that's able to fly, living or not, so an eagle and a helicopter are both jewels.",
        ],
    ),
    (
        "things",
        lambda x: x.has("electric"),
        [
            "electrical things",
            "It runs on electricity.",
            "It has to be electric, mains or battery, I don't care which. A toaster is in and a broom "
            "is out.",
        ],
    ),
    (
        "things",
        lambda x: x.has("alive") and x.has("big"),
        [
            "big living things",
            "It has to be alive and it has to be big.",
            "Something large that's also alive, like an elephant or an oak. A bus fails as it's "
            "not alive, and an "
            "ant fails as it's not big.",
        ],
    ),
    (
        "things",
        lambda x: x.has("hot") or x.has("cold"),
        [
            "hot or cold things",
            "The thing is either hot or cold.",
            "Hot things and cold things both get in (lava, ice cube); whatever is neither gets rejected.",
        ],
    ),
    (
        "things",
        lambda x: x.has("handle") and not x.has("sharp"),
        [
            "has handle, not sharp",
            "It's got a handle but it isn't sharp.",
            "It must have a handle and it must not be sharp, so a mug is fine but a knife is no good.",
        ],
    ),
    (
        "things",
        lambda x: x.has("animal") and x.has("four-legs"),
        [
            "4 legged animals",
            "It's an animal with four legs.",
            "Animals that have four legs, e.g. a cow or a lizard. Tables don't count, since "
            "they're not animals.",
        ],
    ),
    (
        "things",
        lambda x: x.has("wood") or x.has("paper"),
        [
            "wood or paper",
            "It's made of either paper or wood.",
            "It comes down to the material: wooden things and paper things are accepted, and "
            "everything else is not.",
        ],
    ),
    (
        "things",
        lambda x: x.has("sweet") and not x.has("fruit"),
        [
            "sweet but not fruit",
            "It's something sweet that isn't a fruit.",
            "It needs to taste sweet, except fruit doesn't count. Cake and honey are jewels, a "
            "strawberry isn't.",
        ],
    ),
]

DOUBTFUL = [
    # Cards: no such rule (58)
    ("cards", "has to be played with your left hand"),
    ("cards", "The card must be higher than the one Dave is holding."),
    ("cards", "lowest card in your hand"),
    ("cards", "Play the same suit as the last card that got rejected."),
    ("cards", "red if it's your birthday this month, otherwise black"),
    ("cards", "You have to play within five seconds of the last person."),
    ("cards", "only cards with a bent corner"),
    ("cards", "The number has to match the roll of the die."),
    ("cards", "Must be the same colour as your socks."),
    ("cards", "men play red, women play black"),
    ("cards", "Any card is fine as long as you say thank you when you put it down."),
    ("cards", "higher than the top card of the draw pile"),
    ("cards", "Only cards from the deck with the blue backs."),
    ("cards", "follow whatever suit the dealer calls out"),
    ("cards", "The card's value must be less than the number of cards left in your hand."),
    ("cards", "evens before 9pm, odds after"),
    ("cards", "It has to be one of my lucky numbers."),
    ("cards", "Play a heart if you're winning and a spade if you're losing."),
    ("cards", "the card you just picked up"),
    ("cards", "A face card is only allowed when the person in the picture is looking to the left."),
    ("cards", "must be put down sideways"),
    ("cards", "The rank has to be one of the digits in your phone number."),
    ("cards", "Same suit as the card you played in the previous game."),
    ("cards", "whoever got the last one wrong has to play black"),
    ("cards", "You can only play a card if you're holding another one of the same rank."),
    ("cards", "kings with a moustache"),
    ("cards", "The card must be lower than your shoe size."),
    ("cards", "Black cards when it's raining, red cards when it's dry."),
    ("cards", "anything the player on your right cant beat"),
    ("cards", "It's right if the card has been in your hand for at least three turns."),
    ("cards", "cards that mean good luck in fortune telling"),
    ("cards", "Match the suit of the card at the bottom of the deck (no peeking)."),
    ("cards", "The value has to be the same as the number of people at the table."),
    ("cards", "play a club after someone takes a drink"),
    ("cards", "Only the oldest player may put down a queen."),
    ("cards", "higher than your current score"),
    ("cards", "The card has to be the one I'm thinking of."),
    ("cards", "Heads you play red, tails you play black, and we flip the coin every turn."),
    ("cards", "has to overlap the last card by about half"),
    ("cards", "Alternate between cards from the old pack and cards from the new pack."),
    ("cards", "my wifes favorite suit only"),
    ("cards", "Each card has to be cleaner than the one before, i.e. fewer stains and creases."),
    ("cards", "The number must appear in today's date."),
    ("cards", "any suit you haven't been penalised for yet"),
    ("cards", "Take the card from the left end of your hand, never from the middle."),
    ("cards", "It must be a suit that nobody else is holding."),
    ("cards", "same rule as last week but backwards"),
    ("cards", "If you hesitated before playing, it's wrong, no matter what the card is."),
    ("cards", "cards that were dealt face up"),
    ("cards", "The rank must equal the number of letters in the player's first name."),
    ("cards", "Play a diamond if you're married and anything else if you're not."),
    ("cards", "must beat whatever the next person plays"),
    ("cards", "A card counts if most of the table votes for it."),
    ("cards", "the suit theres most of in the discard pile"),
    ("cards", "Odd cards while the music's playing and even cards when it stops."),
    ("cards", "only ones with the makers logo printed on the front"),
    ("cards", "Your card plus your age has to come to an even number."),
    ("cards", "People sitting on the sofa have to go higher, everyone else has to go lower."),
    # Cards: more than one reading (31)
    ("cards", "close to the last card"),
    ("cards", "The card has to match."),
    ("cards", "not red and even or a king"),
    ("cards", "Only the middling cards."),
    ("cards", "black or odd and above 6"),
    ("cards", "It has to be a lot higher than the one before."),
    ("cards", "alternate"),
    ("cards", "Play the opposite of the last card."),
    ("cards", "the suits go in order"),
    ("cards", "Not too many reds in a row."),
    ("cards", "a better suit than the last one"),
    ("cards", "Each card should be similar to the previous one."),
    ("cards", "change colour every few cards"),
    ("cards", "They have to add up to a big number."),
    ("cards", "mostly spades"),
    ("cards", "Higher or lower, depending on the color."),
    ("cards", "go up in small steps"),
    ("cards", "One of the black suits is banned."),
    ("cards", "same as the earlier card"),
    ("cards", "The two cards have to make a round number."),
    ("cards", "hearts or clubs under 5 or queens that are red or odd"),
    ("cards", "Keep the colours roughly balanced."),
    ("cards", "7 is the cutoff"),
    ("cards", "After a face card it goes the other way."),
    ("cards", "something to do with threes"),
    ("cards", "The card must be around a seven or so."),
    ("cards", "2 suits are ok and 2 arent"),
    ("cards", "Don't repeat anything that's been played recently."),
    ("cards", "aces are special"),
    ("cards", "Odd goes with one color and even goes with the other."),
    ("cards", "skip a couple of numbers or so each time"),
    # Cards: contradictory or cut short (16)
    ("cards", "if the last card is red then"),
    ("cards", "The card must be higher than the last one and also lower than it."),
    ("cards", "black hearts only"),
    ("cards", "Play a card that's either a spade or"),
    ("cards", "must be between 4 and"),
    ("cards", "Only even cards are allowed, that is, 3, 5, 7 and 9."),
    ("cards", "Always follow suit, and never play the same suit as the last card."),
    ("cards", "anything except"),
    ("cards", "A face card with a value under five."),
    ("cards", "The difference from the previous card has to be exactly"),
    ("cards", "every card must be red, no hearts or diamonds"),
    ("cards", "After an odd card play black, and after an even card play"),
    ("cards", "Sevens are always accepted and sevens are never accepted."),
    ("cards", "every third card has to be a"),
    ("cards", "It has to be above 10 and below 3 at the same time."),
    ("cards", "Go higher than the last card unless it's"),
    # Words (15 + 8 + 4)
    ("words", "The word comes from French."),
    ("words", "has a silent letter"),
    ("words", "The stress falls on the second syllable."),
    ("words", "words my mum wouldnt say"),
    ("words", "It sounds the same as another word with a different spelling."),
    ("words", "means something happy"),
    ("words", "The word appears in the title of a Beatles song."),
    ("words", "spelled differently in the US and UK"),
    ("words", "It's a word with more than one meaning, like bank or bat."),
    ("words", "also someones surname"),
    ("words", "A five-year-old would know what it means."),
    ("words", "has a long vowel sound"),
    ("words", "Somebody has already said it out loud this evening."),
    ("words", "longish words"),
    ("words", "It has plenty of vowels."),
    ("words", "starts with a letter near the end of the alphabet"),
    ("words", "starts with s or t and ends in e or has 4 letters"),
    ("words", "The letters are balanced."),
    ("words", "has one of the rarer letters"),
    ("words", "There's an E somewhere around the middle."),
    ("words", "about 5 letters"),
    ("words", "The word has to end with the letter"),
    ("words", "three letters long with at least five vowels"),
    ("words", "It starts with a vowel, and the first letter must be a consonant."),
    ("words", "has more vowels than"),
    # Numbers (14 + 8 + 4)
    ("numbers", "bus routes that go past my house"),
    ("numbers", "It's the age of somebody in this room."),
    ("numbers", "won the lottery last saturday"),
    ("numbers", "The number is a real American area code."),
    ("numbers", "higher than my bowling average"),
    ("numbers", "It's been worn on the shirt of a famous footballer."),
    ("numbers", "in a movie title"),
    ("numbers", "Something important happened in that year."),
    ("numbers", "numbers i like the look of"),
    ("numbers", "It's a page in this book that has a picture on it."),
    ("numbers", "less than what the pizza cost"),
    ("numbers", "The number is on the menu at our local Chinese takeaway."),
    ("numbers", "shares a digit with my PIN"),
    ("numbers", "It has to be the house number of one of my friends."),
    ("numbers", "fairly big ones"),
    ("numbers", "It's close to a hundred."),
    ("numbers", "nice round numbers"),
    ("numbers", "even or over 50 and under 200"),
    ("numbers", "The digits follow a pattern."),
    ("numbers", "has lots of factors"),
    ("numbers", "The digits add up to something small."),
    ("numbers", "not a multiple of 3 and 5 or odd"),
    ("numbers", "is divisible by"),
    ("numbers", "It's an odd number that ends in 4."),
    ("numbers", "under 20 and over 500 at once"),
    ("numbers", "The first digit has to be twice the"),
    # Triples (14 + 8 + 4)
    ("triples", "the combination to my bike lock"),
    ("triples", "They're the birthdays of three people in my family."),
    ("triples", "all three came up at bingo last night"),
    ("triples", "The numbers are said in a confident voice."),
    ("triples", "adds up to Karen's age"),
    ("triples", "It's the date of a famous battle."),
    ("triples", "my last three golf scores"),
    ("triples", "All three are shirt numbers of current Arsenal players."),
    ("triples", "sounds catchy when u say it"),
    ("triples", "The middle one is today's temperature."),
    ("triples", "They're all channels we get on our TV."),
    ("triples", "written in the same colour pen"),
    ("triples", "The first number is how many cousins you've got."),
    ("triples", "measurements of a box in my garage"),
    ("triples", "close together"),
    ("triples", "One of them is much bigger than the rest."),
    ("triples", "they form a pattern"),
    ("triples", "The total is on the low side."),
    ("triples", "all even or all odd and increasing"),
    ("triples", "You get the third one from the first two."),
    ("triples", "goes up quickly"),
    ("triples", "There's an odd one out."),
    ("triples", "the three numbers add up to"),
    ("triples", "All three are even and their total is odd."),
    ("triples", "all different and the first equals the last"),
    ("triples", "The middle number is bigger than the first but"),
    # Things (15 + 7 + 4)
    ("things", "costs under a tenner"),
    ("things", "It was invented before 1900."),
    ("things", "smells nice"),
    ("things", "It's something I've got in my attic."),
    ("things", "native to australia"),
    ("things", "You're allowed to take it on a plane in your carry-on."),
    ("things", "It gets a mention in the Bible."),
    ("things", "would make a good christmas present"),
    ("things", "stuff people are scared of"),
    ("things", "high in vitamin c"),
    ("things", "You need a licence to own one."),
    ("things", "Anything that usually lasts more than ten years."),
    ("things", "its light"),
    ("things", "red or green and round"),
    ("things", "It has something to do with water."),
    ("things", "not big and soft or alive"),
    ("things", "It's sort of like a dog."),
    ("things", "small animals or plants or toys that are soft"),
    ("things", "It has to be a certain color."),
    ("things", "its made out of"),
    ("things", "It's a living thing that isn't alive."),
    ("things", "has four legs and no legs"),
    ("things", "Any animal, as long as it doesn't have"),
]
