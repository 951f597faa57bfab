"""Model-written wordings, each with its meaning, composed without sight of the grammar."""

import itertools


def red(c):
    return c.suit in "DH"


def black(c):
    return c.suit in "CS"


def face(c):
    return c.rank >= 11


def odd(c):
    return c.rank % 2 == 1


def gap(line, c):
    return abs(c.rank - line[-1].rank)


def prime(n):
    return n > 1 and all(n % d for d in range(2, int(n**0.5) + 1))


def vowels(w):
    return sum(ch in "aeiou" for ch in w)


def digits(n):
    return [int(d) for d in str(n)]


CARDS = [
    # ---- only the card played (20)
    (
        lambda line, c: black(c),
        [
            "just the black ones",
            "You are only allowed to put down black cards.",
            "My rule is it has to be black, so clubs are ok and spades are ok but if you put a heart or a "
            "diamond you get it wrong.",
        ],
    ),
    (
        lambda line, c: c.suit != "D",
        [
            "anything but dimonds",
            "Every suit is welcome except diamonds.",
            "We kept it easy for our youngest: no diamonds. Hearts, clubs and spades all go through, "
            "whatever "
            "number is on them.",
        ],
    ),
    (
        lambda line, c: c.rank % 2 == 0,
        [
            "evens only pls",
            "The value of the card must be an even number.",
            "A card is accepted when its value is even (2, 4, 6, 8, 10 and the queen, which counts as "
            "12). Suit "
            "has no effect on the result.",
        ],
    ),
    (
        lambda line, c: c.rank < 6,
        [
            "less then 6",
            "Your card has to be smaller than a six.",
            "Only cards under 6 work. That means ace 2 3 4 5 because the ace is a one, and 6 "
            "itself is too big.",
        ],
    ),
    (
        lambda line, c: not face(c),
        [
            "no picture cards",
            "You can play anything that isn't a jack, a queen or a king.",
            "Face cards are banned, i.e. J, Q and K always get rejected, while ace through ten are "
            "always fine.",
        ],
    ),
    (
        lambda line, c: 4 <= c.rank <= 9,
        [
            "4 thru 9",
            "The card needs to be somewhere between four and nine.",
            "The accepted range is 4 to 9 inclusive. Anything below a 4 or above a 9 falls outside the "
            "range and "
            "is turned down.",
        ],
    ),
    (
        lambda line, c: c.rank % 3 == 0,
        [
            "3 times table cards",
            "The number on the card has to be in the three times table.",
            "It has to be a multiple of 3 like we do in maths, so 3, 6, 9 and also the queen "
            "because she is 12.",
        ],
    ),
    (
        lambda line, c: prime(c.rank),
        [
            "rank is prime",
            "Only cards with a prime value get accepted.",
            "Primes only: 2, 3, 5, 7, jack (11) and king (13). Before anyone asks, the ace is 1 and 1 is not "
            "prime.",
        ],
    ),
    (
        lambda line, c: red(c) and odd(c),
        [
            "red + odd",
            "It has to be a red card with an odd number.",
            "There are two tests and the card must pass both: it is red, and its value is odd. The 5 of"
            " hearts "
            "passes, the 5 of clubs and the 6 of hearts do not.",
        ],
    ),
    (
        lambda line, c: c.suit == "H" or face(c),
        [
            "hearts or face cards",
            "Play either a heart or any picture card.",
            "My daughter's rule is that all hearts are allowed and so are all jacks, queens and kings of any "
            "suit. Everything else goes back.",
        ],
    ),
    (
        lambda line, c: c.suit in "CH",
        [
            "clubs n hearts only",
            "The suit has to be clubs or hearts.",
            "You can do a club or you can do a heart, it doesnt matter what number, but spades and diamonds "
            "are never right.",
        ],
    ),
    (
        lambda line, c: c.rank >= 9,
        [
            "9 and up",
            "The card must be worth at least nine.",
            "Nine is the minimum, so 9, 10, jack, queen and king are in. Aces are low here and are out,"
            " along "
            "with 2 to 8.",
        ],
    ),
    (
        lambda line, c: c.rank not in (1, 7),
        [
            "no aces no 7s",
            "All cards are fine apart from aces and sevens.",
            "Sevens aren't allowed and neither are aces. Those are the only ones that get refused, you "
            "can play "
            "the rest whenever you like.",
        ],
    ),
    (
        lambda line, c: c.rank > 7 if red(c) else c.rank <= 7,
        [
            "reds above 7, blacks 7 or under",
            "Red cards have to be higher than seven and black cards have to be seven or lower.",
            "The threshold depends on the colour of the card you play. If it is red it must be 8 or "
            "more; if it "
            "is black it must be 7 or less (ace = 1).",
        ],
    ),
    (
        lambda line, c: c.rank in (2, 5, 10),
        [
            "2s 5s and 10s",
            "The only cards that work are twos, fives and tens.",
            "It must be a 2 or a 5 or a 10. Any suit will do, and all the other numbers and the pictures are "
            "wrong.",
        ],
    ),
    (
        lambda line, c: black(c) and not face(c),
        [
            "black number cards",
            "The card should be black but not a face card.",
            "Clubs and spades from ace up to ten are accepted. In other words nothing red, and no "
            "jacks, queens "
            "or kings even when they're black.",
        ],
    ),
    (
        lambda line, c: c.suit != "S" or c.rank % 2 == 0,
        [
            "spades must be even, other suits whatever",
            "If you play a spade, it has to be an even one.",
            "The only thing that gets rejected is an odd spade (A, 3, 5, 7, 9, J, K of spades). Even "
            "spades and "
            "every card of the other three suits are legal.",
        ],
    ),
    (
        lambda line, c: c.rank <= 3 or c.rank >= 11,
        [
            "under 4 or over 10",
            "Your card has to be three or less, or else jack or higher.",
            "Only the two ends of the scale count: ace, 2, 3 at the bottom and jack, queen, king at the top. "
            "Anything from 4 to 10 is refused.",
        ],
    ),
    (
        lambda line, c: not (red(c) and face(c)),
        [
            "no red face cards",
            "Everything is allowed except the red jacks, red queens and red kings.",
            "You cant put a picture card if it is red. Black picture cards are fine and all the number cards "
            "are fine too, even the red ones.",
        ],
    ),
    (
        lambda line, c: c.suit == "D" or c.rank < 5,
        [
            "any diamond or any card <5",
            "A card is right if it is lower than five or if it is a diamond.",
            "There are two ways in: be a diamond, or have a value of 4 or less. One is enough, and "
            "having both "
            "is fine too.",
        ],
    ),
    # ---- also the last card (36)
    (
        lambda line, c: red(c) != red(line[-1]),
        [
            "swap colour every go",
            "The colours have to take turns between red and black.",
            "If the last card was red you put a black one and if it was black you put a red one, so you"
            " never "
            "get two the same colour next to each other.",
        ],
    ),
    (
        lambda line, c: c.suit != line[-1].suit,
        [
            "dont repeat the last suit",
            "Each card has to be a different suit from the one just before it.",
            "Change suit every time, e.g. after a club you can play a heart, a diamond or a spade but not "
            "another club. Ranks are irrelevant.",
        ],
    ),
    (
        lambda line, c: c.suit == line[-1].suit or c.rank == line[-1].rank,
        [
            "match suit or number",
            "Your card must have the same suit or the same number as the last card.",
            "You have to match the previous card on either its suit or its value. So on the 8 of clubs "
            "you could "
            "put any club or any 8, and nothing else.",
        ],
    ),
    (
        lambda line, c: odd(c) != odd(line[-1]),
        [
            "odd after even, even after odd",
            "Odd and even cards have to alternate.",
            "Parity flips on every play: an odd value must be followed by an even value and vice versa."
            " Count "
            "J as 11, Q as 12, K as 13.",
        ],
    ),
    (
        lambda line, c: c.rank > line[-1].rank,
        [
            "bigger than last one",
            "You have to play a higher number than the card before.",
            "The numbers have to keep going up, so yours must be more than the last right card. The "
            "same number "
            "doesnt count and ace is the smallest.",
        ],
    ),
    (
        lambda line, c: c.rank <= line[-1].rank,
        [
            "same value or lower than prev",
            "A card can't be higher than the one it follows.",
            "The value may stay level or drop but may never rise. After a 9, for instance, anything "
            "from ace up "
            "to and including 9 is accepted.",
        ],
    ),
    (
        lambda line, c: gap(line, c) == 1,
        [
            "1 up or 1 down",
            "The card has to be exactly one more or one less than the last card.",
            "Go to the next door number, one higher or one lower, so on a 6 you can put a 5 or a 7. "
            "King and ace "
            "are not next to each other.",
        ],
    ),
    (
        lambda line, c: gap(line, c) <= 3,
        [
            "within 3 of last card",
            "The value can't change by more than three from one card to the next.",
            "Work out the difference between your card and the previous one. If it's 0, 1, 2 or 3 "
            "you're fine, "
            "and if it's 4 or more the card is rejected.",
        ],
    ),
    (
        lambda line, c: gap(line, c) >= 4,
        [
            "jump by 4 or more, up or down",
            "Your card must be at least four away from the last one.",
            "There has to be a difference of 4 or more from the last card, in either direction. After a"
            " 7 that "
            "means 3 and below or jack and above.",
        ],
    ),
    (
        lambda line, c: c.suit == {"H": "C", "C": "D", "D": "S", "S": "H"}[line[-1].suit],
        [
            "hearts->clubs->diamonds->spades->hearts",
            "The suits go round in the order hearts, clubs, diamonds, spades and then back to hearts.",
            "Suits follow a cycle, like the water cycle: a club follows a heart, a diamond follows a club, a "
            "spade follows a diamond and a heart follows a spade.",
        ],
    ),
    (
        lambda line, c: face(c) != face(line[-1]),
        [
            "pictures and number cards take turns",
            "After a face card play a number card, and after a number card play a face card.",
            "We alternate between court cards (J, Q, K) and ordinary cards (ace to 10), so two of the "
            "same sort "
            "can never sit side by side.",
        ],
    ),
    (
        lambda line, c: c.rank + line[-1].rank > 12,
        [
            "this card + last card > 12",
            "Your card and the last card have to add up to more than twelve.",
            "Add your number to the number before it and the answer has to be 13 or more. If it only "
            "makes 12 "
            "or less then its wrong.",
        ],
    ),
    (
        lambda line, c: (c.rank + line[-1].rank) % 3 == 0,
        [
            "sum with previous divisible by 3",
            "The new card and the previous card must total a multiple of three.",
            "Take the value of the last accepted card, add the value of the one being played and divide"
            " by 3. "
            "There must be no remainder (4 then 8 works, 4 then 9 doesn't).",
        ],
    ),
    (
        lambda line, c: c.rank + line[-1].rank <= 15,
        [
            "yours plus the last one 15 max",
            "When you add your card to the one before, you mustn't go over fifteen.",
            "Two neighbouring cards can total 15 at most, so after a 10 you need a 5 or lower. Jack, "
            "queen and "
            "king are worth 11, 12 and 13.",
        ],
    ),
    (
        lambda line, c: odd(c) if red(line[-1]) else not odd(c),
        [
            "after red play odd, after black play even",
            "If the last card was red you need an odd card, otherwise you need an even one.",
            "The colour of the previous card decides the next value: red calls for an odd number and "
            "black calls "
            "for an even number. The new card's own colour doesn't matter.",
        ],
    ),
    (
        lambda line, c: red(c) if line[-1].rank > 6 else black(c),
        [
            "last card over 6 = play red, else black",
            "Play red when the previous card is higher than six and black when it isn't.",
            "Look at the last card. If its 7 or bigger you have to put a red, and if its 6 or smaller "
            "you have "
            "to put a black.",
        ],
    ),
    (
        lambda line, c: c.rank > line[-1].rank if black(line[-1]) else c.rank < line[-1].rank,
        [
            "go higher after black, lower after red",
            "A black card must be followed by a higher card and a red card by a lower one.",
            "If the previous card is a club or spade, the rank has to go up. If it's a heart or diamond, the "
            "rank has to go down. Ties are rejected either way.",
        ],
    ),
    (
        lambda line, c: not (red(c) and red(line[-1])),
        [
            "never 2 reds in a row",
            "You can't put a red card straight after another red card.",
            "Red on top of red is the only thing that's not allowed. After a red you need a black, but "
            "after a "
            "black you can play whatever you want.",
        ],
    ),
    (
        lambda line, c: not face(line[-1]) or c.rank <= 5,
        [
            "after a face card play 5 or less",
            "Whenever the last card is a jack, queen or king, the next one has to be five or lower.",
            "A picture card has to be followed by an ace, 2, 3, 4 or 5. If the last card wasn't a "
            "picture then "
            "there's no restriction at all.",
        ],
    ),
    (
        lambda line, c: red(c) == red(line[-1]) and c.suit != line[-1].suit,
        [
            "same colour diff suit",
            "Keep the colour of the last card but change the suit.",
            "It must be the other suit of the same colour as the previous card, i.e. hearts and "
            "diamonds follow "
            "each other, and clubs and spades follow each other.",
        ],
    ),
    (
        lambda line, c: c.suit != line[-1].suit and c.rank != line[-1].rank,
        [
            "change both suit and number",
            "The card can't share its suit or its number with the last card.",
            "Both variables have to change from the previous card: a different suit and a different "
            "value. If "
            "either one stays the same, the card is rejected.",
        ],
    ),
    (
        lambda line, c: red(c) == red(line[-1]) or c.rank > line[-1].rank,
        [
            "same color or higher",
            "Either match the color of the last card or play a higher number than it.",
            "If you stay on the same color any number is OK, but if you switch color your card has to be "
            "strictly higher than the last one.",
        ],
    ),
    (
        lambda line, c: c.rank == line[-1].rank % 13 + 1,
        [
            "count up by 1, ace after king",
            "Each card is one higher than the last, and after a king you start again at ace.",
            "You just count, like 4 then 5 then 6, always exactly one more than the card before. When "
            "it gets to "
            "king it goes round to ace. Suits dont matter.",
        ],
    ),
    (
        lambda line, c: 1 <= c.rank - line[-1].rank <= 3,
        [
            "go up by 1 2 or 3",
            "The next card must be one, two or three higher than the previous card.",
            "You have to climb, but by no more than three. On a 5 the legal plays are 6, 7 and 8, and "
            "there is "
            "no wrapping round at the king.",
        ],
    ),
    (
        lambda line, c: (c.rank >= 8) != (line[-1].rank >= 8),
        [
            "alternate A-7 and 8-K",
            "Cards of seven or less have to take turns with cards of eight or more.",
            "Call ace to 7 low and 8 to king high. A low card must be followed by a high one, and a "
            "high card by "
            "a low one.",
        ],
    ),
    (
        lambda line, c: line[-1].suit != "H" or c.suit == "S",
        [
            "after a heart must come a spade",
            "If the last card was a heart, you have to play a spade.",
            "When someone puts a heart the next card has got to be a spade. After clubs, diamonds or "
            "spades you "
            "can put anything.",
        ],
    ),
    (
        lambda line, c: black(c) if odd(line[-1]) else red(c),
        [
            "last odd -> black, last even -> red",
            "Follow an odd card with a black one and an even card with a red one.",
            "Check whether the previous value is odd or even. Odd means the next card is a club or a "
            "spade; even "
            "means it is a heart or a diamond. Aces count as odd.",
        ],
    ),
    (
        lambda line, c: gap(line, c) in (2, 3),
        [
            "differs from last by 2 or 3",
            "The gap between your number and the last number has to be two or three.",
            "Move exactly 2 or exactly 3 away from the last card, up or down as you like. So from an 8 "
            "you can "
            "go to 5, 6, 10 or jack.",
        ],
    ),
    (
        lambda line, c: c.rank % line[-1].rank == 0 or line[-1].rank % c.rank == 0,
        [
            "factor or multiple of last card",
            "Your card's value has to be a multiple or a factor of the previous card's value.",
            "One of the two values, the new card or the last card, must divide exactly into the other. "
            "After a 6 "
            "you could play ace, 2, 3, 6 or queen.",
        ],
    ),
    (
        lambda line, c: red(c) != red(line[-1]) and c.rank < line[-1].rank,
        [
            "lower and opposite colour",
            "The card has to be the other colour from the last one and also smaller than it.",
            "You must change colour and go down in value at the same time. It can be down by any "
            "amount, so a "
            "black 3 can go on a red 9, but a red 3 can't.",
        ],
    ),
    (
        lambda line, c: c.rank == 13 or c.suit == line[-1].suit,
        [
            "follow suit or play a king",
            "You have to play the same suit as the last card, but kings are always allowed.",
            "Stay in the suit of the previous card. The one exception is a king, which can be played on "
            "anything, whatever suit it is.",
        ],
    ),
    (
        lambda line, c: (c.suit in "HS") != (line[-1].suit in "HS"),
        [
            "alternate hearts/spades with clubs/diamonds",
            "After a heart or spade play a club or diamond, and after a club or diamond play a heart or"
            " spade.",
            "Hearts and spades are one team and clubs and diamonds are the other team. The teams take "
            "turns, so "
            "your card has to be from the team that didn't go last.",
        ],
    ),
    (
        lambda line, c: (red(c) == red(line[-1])) != (odd(c) == odd(line[-1])),
        [
            "same colour or same parity but not both",
            "Match the last card in exactly one of two ways, by colour or by being odd or even.",
            "It's an XOR against the previous card: either keep the colour and switch odd/even, or "
            "switch the "
            "colour and keep odd/even. Keeping both or switching both fails.",
        ],
    ),
    (
        lambda line, c: c.rank > line[-1].rank if line[-1].rank < 7 else c.rank < line[-1].rank,
        [
            "if last is under 7 go up, otherwise go down",
            "Play higher than the last card when it is below seven, and lower than it when it is seven "
            "or more.",
            "After an ace to 6 you need a bigger card than that one, and after a 7 to king you need a "
            "smaller "
            "card than that one. Equal never works.",
        ],
    ),
    (
        lambda line, c: c.rank * line[-1].rank % 2 == 0,
        [
            "no odd straight after an odd",
            "Two odd cards aren't allowed to be next to each other.",
            "If the last number was odd then yours has to be even, but if it was even you get to pick odd or "
            "even. Ace, jack and king are odd.",
        ],
    ),
    (
        lambda line, c: red(c) and gap(line, c) <= 5,
        [
            "red and within 5 of the last",
            "Play a red card that is no more than five away from the previous card.",
            "Two conditions apply together. The card is a heart or a diamond, and its value differs from the "
            "last card's by at most 5 (a difference of zero is fine).",
        ],
    ),
    # ---- position or runs (8)
    (
        lambda line, c: red(c) == (len(line) % 2 == 1),
        [
            "even positions red, odd positions black",
            "Cards in odd places in the line must be black and cards in even places must be red.",
            "Counting the starter as number 1, the 2nd, 4th, 6th and so on have to be red, and the 3rd,"
            " 5th, 7th "
            "and so on have to be black.",
        ],
    ),
    (
        lambda line, c: (len(line) + 1) % 3 != 0 or face(c),
        [
            "positions 3,6,9 etc need a face card, rest free",
            "Whenever the position is a multiple of three, the card has to be a face card.",
            "Every third card in the line must be a jack, queen or king (the starter is card 1, so "
            "that's cards "
            "3, 6, 9...). In the other spots anything goes, pictures included.",
        ],
    ),
    (
        lambda line, c: len(line) < 2 or not (red(c) == red(line[-1]) == red(line[-2])),
        [
            "no 3 in a row same colour",
            "You can never have three cards of the same colour one after another.",
            "Two reds together is ok and two blacks together is ok but not three. So if the last two are the "
            "same colour you have to change.",
        ],
    ),
    (
        lambda line, c: (c.rank - len(line) - 1) % 2 == 0,
        [
            "odd cards in odd spots, even cards in even spots",
            "The card must be odd when its position is odd and even when its position is even.",
            "The parity of the value has to match the parity of its place in the line. The starter is "
            "place 1, "
            "so the first card played must be even, the next odd, and so on.",
        ],
    ),
    (
        lambda line, c: c.rank > line[-1].rank if len(line) % 2 else c.rank < line[-1].rank,
        [
            "higher on even positions, lower on odd positions",
            "In an even position you go higher than the last card, and in an odd position you go lower.",
            "It zigzags: card 2 is higher than the starter, card 3 is lower than card 2, card 4 is "
            "higher than "
            "card 3 and it carries on like that. Equal values never count.",
        ],
    ),
    (
        lambda line, c: c.rank >= len(line) + 1,
        [
            "value >= its position",
            "The number on the card must be at least as big as its place in the line.",
            "A card's value can't be less than its position, with the starter in position 1. So the "
            "fifth card "
            "has to be a 5 or higher, the sixth a 6 or higher, etc.",
        ],
    ),
    (
        lambda line, c: black(c) if len(line) < 5 else red(c),
        [
            "black up to position 5, red from then on",
            "Cards must be black until the line has five cards in it, and after that they must be red.",
            "Positions 2 to 5 take only black cards (the starter is position 1). From position 6 onwards it "
            "switches and only red cards are accepted.",
        ],
    ),
    (
        lambda line, c: len(line) < 2 or not (odd(c) and odd(line[-1]) and odd(line[-2])),
        [
            "max two odds in a row",
            "If the last two cards were both odd, the next one has to be even.",
            "A run of odd cards can be two long at most, so a third odd one in a row is refused. Even cards "
            "are always fine, as many as you like.",
        ],
    ),
    # ---- two or three back (3)
    (
        lambda line, c: len(line) < 2 or red(c) == red(line[-2]),
        [
            "same colour as 2 cards back",
            "Your card has to be the same colour as the card before the last one.",
            "Ignore the last card and match the colour of the one before it, i.e. the second to last. "
            "If there "
            "is only the starter so far, anything goes.",
        ],
    ),
    (
        lambda line, c: all(c.suit != p.suit for p in line[-2:]),
        [
            "suit not in the last 2 cards",
            "The suit must be different from both of the last two cards.",
            "You cant use the suit of the last card or the suit of the one before that. Like if it went"
            " heart "
            "then club you have to do a spade or a diamond.",
        ],
    ),
    (
        lambda line, c: len(line) < 3 or c.rank > line[-3].rank,
        [
            "higher than the card 3 back",
            "Each card must be higher than the one three places before it.",
            "Compare with the third card from the end of the line and beat its value, so card 4 beats "
            "card 1, "
            "card 5 beats card 2. Until there are three cards down, anything is accepted.",
        ],
    ),
    # ---- the whole line (3)
    (
        lambda line, c: all(c.rank != p.rank for p in line),
        [
            "no number thats already in the line",
            "You can't play a value that has already appeared anywhere in the line.",
            "Each rank only gets used once. If there's a 4 anywhere among the accepted cards, starter "
            "included, "
            "then no more 4s of any suit.",
        ],
    ),
    (
        lambda line, c: (sum(p.rank for p in line) + c.rank) % 2 == 0,
        [
            "total of whole line incl your card must be even",
            "All the cards in the line plus the one you play have to add up to an even number.",
            "Keep a running total of every accepted value, beginning with the starter. Once the new card is "
            "added the total must be even; if it would be odd, the card is rejected.",
        ],
    ),
    (
        lambda line, c: sum(p.suit == c.suit for p in line) < 3,
        [
            "max 3 of each suit in the whole line",
            "No suit may appear more than three times in the line altogether.",
            "Each suit gets three goes in total, counting the starter. Once there are three hearts "
            "anywhere in "
            "the line a fourth heart is refused, and the same for the other suits.",
        ],
    ),
]

JEWELS = [
    # ---- words (18)
    (
        "words",
        lambda w: len(w) == 4,
        [
            "4 letter words",
            "The word has to be exactly four letters long.",
            "Count the letters and if there is four its a jewel, like frog or cake. Any more or any less and "
            "its sand.",
        ],
    ),
    (
        "words",
        lambda w: len(w) > 6,
        [
            "more then 6 letters",
            "Only words with at least seven letters count.",
            "The word must be longer than six letters, i.e. seven or more. What it means makes no "
            "difference.",
        ],
    ),
    (
        "words",
        lambda w: w[0] in "aeiou",
        [
            "starts w/ a vowel",
            "The first letter needs to be a vowel.",
            "It has to begin with a, e, i, o or u, so apple and otter are in, but banana is out as it begins "
            "with a consonant.",
        ],
    ),
    (
        "words",
        lambda w: w[-1] == "t",
        [
            "t at the end",
            "The word has to finish with the letter t.",
            "Just look at the very last letter, which has to be a T (cat, boat, carrot). A T anywhere else "
            "doesn't help.",
        ],
    ),
    (
        "words",
        lambda w: "e" not in w,
        [
            "no e's",
            "You can't have the letter e anywhere in the word.",
            "Words without an E are jewels. One single E, at the start, the middle or the end, is "
            "enough to make "
            "it sand.",
        ],
    ),
    (
        "words",
        lambda w: any(a == b for a, b in itertools.pairwise(w)),
        [
            "same letter twice in a row",
            "The word has two of the same letter right next to each other.",
            "It needs a double letter, like the oo in moon or the bb in rabbit. Banana doesn't count "
            "because its "
            "repeated letters aren't touching.",
        ],
    ),
    (
        "words",
        lambda w: vowels(w) == 2,
        [
            "exactly 2 vowels",
            "There must be two vowels in the word, no more and no fewer.",
            "Tally the vowels (a, e, i, o, u), counting repeats. The total must be exactly two, so tiger and "
            "moon both pass while dog fails.",
        ],
    ),
    (
        "words",
        lambda w: w[0] == w[-1],
        [
            "first letter = last letter",
            "The word starts and ends with the same letter.",
            "Whatever letter it begins with it has to end with too, like window or tent. The letters in the "
            "middle can be anything.",
        ],
    ),
    (
        "words",
        lambda w: len(w) % 2 == 1,
        [
            "odd no. of letters",
            "The number of letters in the word is odd.",
            "Word length has to be odd, so 3, 5, 7 letters and so on. Even-length words are all rejected.",
        ],
    ),
    (
        "words",
        lambda w: "r" in w,
        [
            "has a r in it",
            "The letter r has to be in the word somewhere.",
            "My son picked words containing an R. It can be in any position and there can be more than "
            "one, as "
            "long as there's at least one.",
        ],
    ),
    (
        "words",
        lambda w: len(set(w)) == len(w),
        [
            "all letters diffrent",
            "No letter is used more than once in the word.",
            "Every letter has to be unique within the word, so no repeats, whether side by side or "
            "apart. Plant "
            "is fine but paper isn't.",
        ],
    ),
    (
        "words",
        lambda w: w[0] <= "m",
        [
            "first letter a-m",
            "The word begins with a letter from the first half of the alphabet.",
            "The initial letter must lie between A and M inclusive. Words beginning with N to Z go in "
            "the sand "
            "pile.",
        ],
    ),
    (
        "words",
        lambda w: len(w) > 1 and w[1] == "a",
        [
            "2nd letter is a",
            "The second letter of the word has to be an A.",
            "Skip the first letter and the next one has to be A, like in cat and table and garden. The "
            "rest of "
            "the word doesnt matter.",
        ],
    ),
    (
        "words",
        lambda w: w[0] in "bs",
        [
            "begins with b or s",
            "The word must start with either a B or an S.",
            "Only two first letters are allowed, B and S. So ball and sun are jewels, and anything starting "
            "with another letter is not.",
        ],
    ),
    (
        "words",
        lambda w: len(w) <= 5 and "o" in w,
        [
            "has an o and max 5 letters",
            "The word contains an O and is no longer than five letters.",
            "Two things have to be true: there's an O in it somewhere, and it has five letters or "
            "fewer. House "
            "works, but monkey is too long and cat has no O.",
        ],
    ),
    (
        "words",
        lambda w: any(a in "aeiou" and b in "aeiou" for a, b in itertools.pairwise(w)),
        [
            "2 vowels side by side",
            "Somewhere in the word a vowel comes straight after another vowel.",
            "Look for two adjacent vowels, either the same or different, as in tree or rain. If the "
            "vowels are "
            "all separated by consonants the word fails.",
        ],
    ),
    (
        "words",
        lambda w: w[0] not in "aeiou" and w[-1] in "aeiou",
        [
            "consonant first, vowel last",
            "It starts with a consonant and finishes with a vowel.",
            "The first letter can't be a vowel and the last letter must be one (a, e, i, o, u, not y). "
            "Zebra and "
            "table both fit.",
        ],
    ),
    (
        "words",
        lambda w: w[0] < w[-1],
        [
            "1st letter earlier in alphabet than last letter",
            "The word's first letter comes before its last letter in the alphabet.",
            "Compare the two end letters alphabetically: the first has to be strictly earlier than the "
            "last. Dog "
            "passes (d before g), sun fails, and so does a tie.",
        ],
    ),
    # ---- numbers (18)
    (
        "numbers",
        lambda n: n % 2 == 1,
        [
            "the odd numbers",
            "The number has to be odd.",
            "Its a jewel if it is odd, that means it ends in 1 3 5 7 or 9 and you cant split it in two equal "
            "whole numbers.",
        ],
    ),
    (
        "numbers",
        lambda n: n % 4 == 0,
        [
            "divisable by 4",
            "Four has to go into the number exactly.",
            "Multiples of 4, i.e. there's no remainder when you divide by four. 12, 40 and 204 all "
            "qualify and "
            "14 doesn't.",
        ],
    ),
    (
        "numbers",
        lambda n: n > 250,
        [
            "over 250",
            "Any number bigger than two hundred and fifty is a jewel.",
            "The number must be greater than 250. Exactly 250 is not enough, so the smallest that "
            "works is 251.",
        ],
    ),
    (
        "numbers",
        lambda n: 30 <= n <= 70,
        [
            "from 30 to 70",
            "The number is between thirty and seventy.",
            "It has to be at least 30 and at most 70, both ends included. Anything outside that range "
            "is sand.",
        ],
    ),
    (
        "numbers",
        lambda n: n % 10 == 3,
        [
            "ends in 3",
            "The last digit of the number is a three.",
            "There has to be a 3 in the ones column, like 3, 43 or 913. I don't care what the "
            "other digits are.",
        ],
    ),
    (
        "numbers",
        lambda n: "7" in str(n),
        [
            "got a 7 in it",
            "At least one of the digits is a seven.",
            "When you write the number down there must be a 7 somewhere, in any place. 17, 72 and 370 "
            "are all "
            "good, but 14 is not.",
        ],
    ),
    (
        "numbers",
        prime,
        [
            "primes",
            "The jewels are the prime numbers.",
            "The number must be prime, meaning it has exactly two factors, one and itself. Remember "
            "that 0 and 1 "
            "are not prime.",
        ],
    ),
    (
        "numbers",
        lambda n: int(n**0.5) ** 2 == n,
        [
            "square nums",
            "It has to be a perfect square.",
            "You get it by timesing a whole number by itself, so its a square number like 0, 1, 4, 9, 16 or "
            "144.",
        ],
    ),
    (
        "numbers",
        lambda n: 10 <= n <= 99,
        [
            "2 digits",
            "The number must have exactly two digits.",
            "Two-digit numbers only, which is 10 up to 99. Single digits and anything from 100 upwards are "
            "rejected.",
        ],
    ),
    (
        "numbers",
        lambda n: sum(digits(n)) == 10,
        [
            "digits add to 10",
            "If you add the digits together you get ten.",
            "The digit sum must be exactly 10. For example 46 works as 4 + 6 = 10, and so does 235, but"
            " 56 makes "
            "11 so it fails.",
        ],
    ),
    (
        "numbers",
        lambda n: str(n) == str(n)[::-1],
        [
            "same backwards",
            "The number reads the same from left to right as from right to left.",
            "Palindromes: reverse the digits and you get the same number, e.g. 44 or 626. Single digits"
            " count "
            "too.",
        ],
    ),
    (
        "numbers",
        lambda n: n % 2 == 0 and n < 100,
        [
            "even and under 100",
            "It must be an even number that is less than a hundred.",
            "It has to be even and it also has to be below 100, so 98 is the biggest one. 37 is wrong "
            "because "
            "its odd and 120 is too big.",
        ],
    ),
    (
        "numbers",
        lambda n: n % 3 == 0 or n % 5 == 0,
        [
            "multiple of 3 or of 5",
            "The number can be divided exactly by three or by five.",
            "Anything divisible by 3, by 5 or by both is accepted. So 9, 20 and 30 are in, while 14 is out.",
        ],
    ),
    (
        "numbers",
        lambda n: n % 5 == 2,
        [
            "n mod 5 = 2",
            "Dividing the number by five leaves a remainder of two.",
            "The number is two more than a multiple of five, so the sequence runs 2, 7, 12, 17, 22 and "
            "so on.",
        ],
    ),
    (
        "numbers",
        lambda n: all(d % 2 == 0 for d in digits(n)),
        [
            "every digit even",
            "The number is written using only even digits.",
            "All of its digits have to be even (0, 2, 4, 6, 8). 248 is fine, but 18 isn't, since the 1 "
            "is odd.",
        ],
    ),
    (
        "numbers",
        lambda n: digits(n)[0] > digits(n)[-1],
        [
            "first digit > last digit",
            "The digit at the front is bigger than the digit at the end.",
            "The first digit has to be larger than the last digit, as in 52 or 791. Equal doesn't count, so "
            "one-digit numbers are all sand.",
        ],
    ),
    (
        "numbers",
        lambda n: n % 3 == 0 and n % 2 == 1,
        [
            "odd multiples of 3",
            "The number is a multiple of three but isn't even.",
            "It must divide by 3 and must not divide by 2, giving 3, 9, 15, 21 and so on. 6 and 12 are "
            "rejected "
            "for being even.",
        ],
    ),
    (
        "numbers",
        lambda n: "0" not in str(n),
        [
            "no zeros in it",
            "None of the digits can be a zero.",
            "You arent allowed a 0 anywhere in the number. So 10 and 305 are sand but 35 is a jewel.",
        ],
    ),
    # ---- triples (17)
    (
        "triples",
        lambda t: t[0] > t[1] > t[2],
        [
            "each one smaller than the one before",
            "The three numbers get smaller every time from left to right.",
            "Strictly decreasing: the second is below the first and the third is below the second, like"
            " 20-9-4. "
            "Ties aren't allowed.",
        ],
    ),
    (
        "triples",
        lambda t: all(n % 2 for n in t),
        [
            "all 3 odd",
            "Every one of the numbers has to be odd.",
            "They all have to be odd numbers like 3-11-7, in any order. If even one of them is even its"
            " wrong.",
        ],
    ),
    (
        "triples",
        lambda t: t[0] + t[1] == t[2],
        [
            "1st + 2nd = 3rd",
            "The first two numbers add up to the last one.",
            "It makes an adding sum, so the first number plus the second number equals the third, like "
            "4-5-9.",
        ],
    ),
    (
        "triples",
        lambda t: sum(t) < 30,
        [
            "total under 30",
            "The three numbers add up to less than thirty.",
            "Add all three together and the sum must be below 30. A total of 29 passes, and a total of "
            "exactly "
            "30 does not.",
        ],
    ),
    (
        "triples",
        lambda t: t[1] > t[0] and t[1] > t[2],
        [
            "middle bigger than both others",
            "The second number is larger than the first and larger than the third.",
            "It goes up and then down like a hill, so the number in the middle is higher than both its "
            "neighbours (3-10-6). A tie for highest doesn't count.",
        ],
    ),
    (
        "triples",
        lambda t: len(set(t)) == 3,
        [
            "no repeats",
            "All three numbers have to be different from each other.",
            "No number may show up twice in the triple, so 5-8-2 is OK and 5-8-5 isn't. Order is irrelevant.",
        ],
    ),
    (
        "triples",
        lambda t: t[0] == t[2],
        [
            "first and last the same",
            "The triple begins and ends with the same number.",
            "Its like a sandwich, the two outside numbers are equal, like 7-2-7. The middle can be anything, "
            "even the same number again.",
        ],
    ),
    (
        "triples",
        lambda t: t[1] - t[0] == 3 and t[2] - t[1] == 3,
        [
            "goes up in 3s",
            "Each number is three more than the one before it.",
            "Start wherever you like, add 3 to get the second and add 3 again to get the third, e.g. "
            "1-4-7 or "
            "11-14-17.",
        ],
    ),
    (
        "triples",
        lambda t: any(n % 5 == 0 for n in t),
        [
            "at least one multiple of 5",
            "One or more of the numbers is in the five times table.",
            "Somewhere among the three there must be a number divisible by 5. It can be in any "
            "position, and two "
            "or three of them is fine too.",
        ],
    ),
    (
        "triples",
        lambda t: sum(t) % 2 == 0,
        [
            "sum is even",
            "When you add them all up you get an even number.",
            "The total of the three has to be even. The individual numbers needn't be, so 1-3-4 works "
            "because it "
            "comes to 8.",
        ],
    ),
    (
        "triples",
        lambda t: max(t) <= 12,
        [
            "nothing over 12",
            "None of the three numbers is bigger than twelve.",
            "Each number must be 12 or less. As soon as one of them is 13 or more the whole triple is sand.",
        ],
    ),
    (
        "triples",
        lambda t: max(t) - min(t) <= 5,
        [
            "max - min <= 5",
            "The biggest and smallest numbers are no more than five apart.",
            "The range of the readings (largest minus smallest) must be at most 5. So 10-14-9 is "
            "accepted and "
            "10-16-9 is not.",
        ],
    ),
    (
        "triples",
        lambda t: sum(n % 2 == 0 for n in t) == 1,
        [
            "exactly one even",
            "Two of the numbers are odd and the other one is even.",
            "You need one even number and only one, with the other two odd. It doesn't matter where the"
            " even one "
            "goes.",
        ],
    ),
    (
        "triples",
        lambda t: t[1] == 2 * t[0],
        [
            "2nd is double the 1st",
            "The second number is twice the first number.",
            "Double the first number and you get the second one, like 4-8-1 or 10-20-13. The third "
            "number can be "
            "anything you want.",
        ],
    ),
    (
        "triples",
        lambda t: t[2] > t[0],
        [
            "last bigger then first",
            "The third number has to be greater than the first.",
            "Only the ends matter: it must finish on a higher number than it started on. Ignore the "
            "middle, so "
            "2-30-5 passes.",
        ],
    ),
    (
        "triples",
        lambda t: t[0] < t[1] < t[2] and all(n % 2 == 0 for n in t),
        [
            "all even and going up",
            "They are three even numbers, each bigger than the one before.",
            "Every number is even and they're in strictly increasing order. The steps don't have to be "
            "equal, so "
            "2-8-30 is as good as 2-4-6.",
        ],
    ),
    (
        "triples",
        lambda t: t[0] + t[2] == 2 * t[1],
        [
            "2nd = average of 1st and 3rd",
            "The second number is exactly halfway between the first and the third.",
            "The second value is the mean of the other two, i.e. the step from first to second equals "
            "the step "
            "from second to third. Up, down or flat all count (9-6-3, 5-5-5).",
        ],
    ),
    # ---- things (17)
    (
        "things",
        lambda x: x.has("bird"),
        [
            "birds",
            "It has to be some kind of bird.",
            "All the birds are jewels, even ones that cant fly like a penguin, and if its not a bird "
            "its sand.",
        ],
    ),
    (
        "things",
        lambda x: x.has("metal"),
        [
            "metal stuff",
            "The thing has to be made of metal.",
            "We are sorting by material, and the jewels are the metal objects, such as a spoon or a key. "
            "Anything that isn't metal is sand.",
        ],
    ),
    (
        "things",
        lambda x: x.has("edible"),
        [
            "u can eat it",
            "It must be something you can eat.",
            "The rule is that it's edible. Bread and carrots are in, whereas a brick is out because you"
            " can't "
            "eat it.",
        ],
    ),
    (
        "things",
        lambda x: x.has("wheels"),
        [
            "its got wheels",
            "Anything that has wheels is a jewel.",
            "It needs to have wheels, it doesn't matter how many. A bus and a skateboard count but a canoe "
            "doesn't.",
        ],
    ),
    (
        "things",
        lambda x: not x.has("alive"),
        [
            "not alive",
            "The jewels are all the non-living things.",
            "This is from our living and non-living topic: the item must not be alive. A pebble or a "
            "chair is "
            "accepted, while a dog or an oak is rejected.",
        ],
    ),
    (
        "things",
        lambda x: x.has("floats"),
        [
            "things that float",
            "It has to float when you put it in water.",
            "Imagine dropping it in a tank of water. If it floats, like a cork, it's a jewel, and if it"
            " doesn't "
            "it's sand.",
        ],
    ),
    (
        "things",
        lambda x: x.has("electric"),
        [
            "uses electricity",
            "It has to be something electrical.",
            "Anything that runs on electricity counts (toaster, computer, torch), mains or battery, and"
            " nothing "
            "else does.",
        ],
    ),
    (
        "things",
        lambda x: x.has("kitchen"),
        [
            "found in kitchen",
            "It's something you would find in the kitchen.",
            "We played this while making dinner, so the rule is things that belong in a kitchen, like "
            "the kettle "
            "or a fork. If you wouldn't find it there it's a no.",
        ],
    ),
    (
        "things",
        lambda x: x.has("animal") and not x.has("mammal"),
        [
            "animals but not mammals",
            "It must be an animal that isn't a mammal.",
            "Any animal qualifies unless it is a mammal. Birds, fish, reptiles and insects are in; dogs and "
            "whales are out, and so is everything that isn't an animal.",
        ],
    ),
    (
        "things",
        lambda x: x.has("fruit") or x.has("vegetable"),
        [
            "fruit or veg",
            "The thing is either a fruit or a vegetable.",
            "Fruits are jewels and vegetables are jewels as well, so apple yes and leek yes. Other food like "
            "cheese is sand and so is everything else.",
        ],
    ),
    (
        "things",
        lambda x: x.has("flies") and x.has("alive"),
        [
            "alive + can fly",
            "It has to be a living thing that flies.",
            "It must be able to fly and it must be alive. A bee or an eagle is right, but an aeroplane "
            "is wrong "
            "because it's not living.",
        ],
    ),
    (
        "things",
        lambda x: x.has("lays-eggs"),
        [
            "lays eggs",
            "Only creatures that lay eggs are jewels.",
            "The question to ask is whether it lays eggs. It needn't be a bird, since frogs and "
            "crocodiles count "
            "just as much as hens.",
        ],
    ),
    (
        "things",
        lambda x: x.has("round") and x.has("man-made"),
        [
            "round and manmade",
            "It is something round that people have made.",
            "It has to be man-made and also round in shape, like a coin or a football. The moon is round but "
            "natural, so it doesn't get in.",
        ],
    ),
    (
        "things",
        lambda x: x.has("hot") or x.has("cold"),
        [
            "hot things or cold things",
            "The thing has to be either hot or cold.",
            "Hot stuff like lava counts and cold stuff like an iceberg counts too. If it isn't hot and "
            "it isn't "
            "cold then it's sand.",
        ],
    ),
    (
        "things",
        lambda x: x.has("animal") and x.has("four-legs"),
        [
            "4 legged animals",
            "It has to be an animal with four legs.",
            "Animals that have four legs, like a cow or a lizard. A table has four legs but it doesnt count "
            "because its not an animal.",
        ],
    ),
    (
        "things",
        lambda x: x.has("food") and not x.has("sweet"),
        [
            "food thats not sweet",
            "Any food is a jewel as long as it isn't sweet.",
            "It has to be a food, but not a sweet one, so pasta and cheese are accepted and cake is refused. "
            "Non-foods are refused as well.",
        ],
    ),
    (
        "things",
        lambda x: x.has("handle") and not x.has("sharp"),
        [
            "has handle, not sharp",
            "It must have a handle and it mustn't be sharp.",
            "Things with a handle are in, except for the sharp ones. A mug or a bucket passes, a knife "
            "fails, "
            "and anything without a handle fails.",
        ],
    ),
]

DOUBTFUL = [
    # ---- cards: no such rule (58)
    ("cards", "only my favourite suit"),
    ("cards", "The card has to be higher than my little brother's age."),
    ("cards", "play the same number you rolled on the dice"),
    ("cards", "red cards in the morning and black cards after lunch"),
    ("cards", "It must be the lowest card in your hand."),
    ("cards", "girls play red and boys play black"),
    ("cards", "The card is only right if you put it down with your left hand."),
    ("cards", "any card thats not bent"),
    ("cards", "You have to say thank you before you play a heart."),
    ("cards", "must beat the top card of the draw pile"),
    ("cards", "Play the suit that the person on your left has most of."),
    ("cards", "the number has to match todays date"),
    ("cards", "A card is accepted if it was played within five seconds of the last one."),
    ("cards", "only cards with a blue back"),
    ("cards", "Whoever is winning has to play black."),
    ("cards", "same suit as the card that won the last round"),
    ("cards", "The card has to be the right way up when it lands on the table."),
    ("cards", "odd if its raining, even if its sunny"),
    ("cards", "Grown-ups must go higher than the last card but children can play anything."),
    ("cards", "cards that grandma likes"),
    ("cards", "The value has to be one of the digits in our phone number."),
    ("cards", "flip a coin, heads red tails black"),
    ("cards", "You can only play a card you have just picked up."),
    ("cards", "only the picture cards that look happy"),
    ("cards", "Each card must be heavier than the previous one when weighed on the class scales."),
    ("cards", "match the colour of your socks"),
    ("cards", "It has to be a card the dealer is also holding."),
    ("cards", "hearts are ok only if you have less than 4 cards left"),
    ("cards", "The number must be the same as the month you were born in."),
    ("cards", "cards from the new pack not the old pack"),
    ("cards", "Play whichever suit I wrote on the board this morning."),
    ("cards", "same rule as yesterday but with the colours swapped"),
    ("cards", "The card has to be lower than the number of people in the room."),
    ("cards", "black, unless the player before you laughed"),
    ("cards", "A card counts when most of the class votes for it."),
    ("cards", "has to be the card i'm thinking of"),
    ("cards", "Follow the suit order from post 14 in this thread."),
    ("cards", "the value has to be on my football shirt"),
    ("cards", "You must play the card you've been holding the longest."),
    ("cards", "any card with a sticker on"),
    ("cards", "Every card has to be prettier than the one before it."),
    ("cards", "higher than whatever the next player is going to play"),
    ("cards", "The suit has to change every time the music stops."),
    ("cards", "only cards dealt from the bottom of the deck"),
    ("cards", "The rank should equal the hour showing on the kitchen clock, so a 4 at four o'clock."),
    ("cards", "red if you're sitting by the window, otherwise black"),
    ("cards", "It's right if the card is touching the edge of the table."),
    ("cards", "must be one of last weeks lottery numbers"),
    ("cards", "The card must be worth more than your score so far."),
    ("cards", "spades only when mum isnt looking"),
    ("cards", "Choose a card that nobody else at the table could beat."),
    ("cards", "the suit has to suit your personality"),
    ("cards", "The value must match the pH of the liquid in the beaker, to the nearest whole number."),
    ("cards", "shiny cards and dull cards take turns"),
    ("cards", "You can play an even card as long as you've finished your homework."),
    ("cards", "number = how many letters in the players name"),
    ("cards", "Accept the card if the player seemed confident, and reject it if they were only guessing."),
    ("cards", "second card from the left in your hand, always"),
    # ---- cards: several readings (31)
    ("cards", "close to the last card"),
    ("cards", "It has to be a lot bigger than the one before."),
    ("cards", "red or black and even"),
    ("cards", "they take turns"),
    ("cards", "The card has to go with the last one."),
    ("cards", "not hearts or higher"),
    ("cards", "middle-ish numbers"),
    ("cards", "The suits have to go in a certain order."),
    ("cards", "every other card is special"),
    ("cards", "Play the opposite of the previous card."),
    ("cards", "odd and red or a king"),
    ("cards", "Don't have too many black cards in a row."),
    ("cards", "has to be the same kind"),
    ("cards", "It goes up for a bit and then it goes down."),
    ("cards", "something to do with 3s"),
    ("cards", "The colour changes every few cards."),
    ("cards", "a better card than the last one"),
    ("cards", "Match one of the earlier cards."),
    ("cards", "mostly red ones"),
    ("cards", "Sevens reverse it."),
    ("cards", "no big cards after big cards"),
    ("cards", "The last card's colour tells you whether to go up or down."),
    ("cards", "clubs or spades under 5 or over 10 and even"),
    ("cards", "Two of one and then two of the other."),
    ("cards", "about half the last number"),
    ("cards", "Only one of the black suits is allowed."),
    ("cards", "the cards have to make 10"),
    ("cards", "After a face card you have to switch."),
    ("cards", "skip one each time"),
    ("cards", "Keep the reds and blacks roughly balanced."),
    ("cards", "small steps for red, big steps for black"),
    # ---- cards: contradictory or cut short (16)
    ("cards", "only red spades"),
    ("cards", "The card must be higher than the last one and also lower than the last one."),
    ("cards", "if the last card is black then you have to"),
    ("cards", "has to be the same suit as the"),
    ("cards", "It must be an even card, and even cards are never allowed."),
    ("cards", "face cards under 5 only"),
    ("cards", "Your card and the one before should add up to"),
    ("cards", "same suit as the last card but a different colour"),
    ("cards", "anything except"),
    ("cards", "The value has to be between 3 and"),
    ("cards", "Only hearts are accepted, so any heart is rejected and all clubs are fine."),
    ("cards", "after an odd card play red, after an even card play"),
    ("cards", "must be above 10 and below 4 at once"),
    ("cards", "My rule is that every third card"),
    ("cards", "Always change colour, meaning you keep the same colour as the last card."),
    ("cards", "go up by exactly"),
    # ---- words (15 + 8 + 4)
    ("words", "words from this weeks spelling test"),
    ("words", "It has to rhyme with my name."),
    ("words", "words that sound funny"),
    ("words", "The word originally comes from French."),
    ("words", "ones a 5 year old would know"),
    ("words", "The stress falls on the second syllable."),
    ("words", "has a silent letter"),
    ("words", "It must be a word that means something nice."),
    ("words", "words with more than one meaning"),
    ("words", "The word appears on the first page of our science textbook."),
    ("words", "gets longer when you say it in spanish"),
    ("words", "Americans pronounce it differently from us."),
    ("words", "It was one of the first words my daughter ever said."),
    ("words", "words that have an opposite"),
    ("words", "quite long words"),
    ("words", "It has lots of vowels."),
    ("words", "starts with s or t and ends with e"),
    ("words", "There is a vowel near the end."),
    ("words", "two the same"),
    ("words", "The first letter is bigger."),
    ("words", "has one of the rare letters"),
    ("words", "It comes early in the alphabet."),
    ("words", "the word has to end with the letter"),
    ("words", "It has exactly three letters and at least five vowels."),
    ("words", "starts with a vowel and the first letter is b"),
    ("words", "There are more consonants in it than"),
    # ---- numbers (14 + 8 + 4)
    ("numbers", "my lucky numbers"),
    ("numbers", "It has to be the number of a house on our street."),
    ("numbers", "buses that go to town"),
    ("numbers", "The number is somebody's age in my family."),
    ("numbers", "more than my pocket money"),
    ("numbers", "It's a page of the textbook that has a diagram on it."),
    ("numbers", "numbers that are fun to say"),
    ("numbers", "A famous footballer has worn it on his shirt."),
    ("numbers", "less than the temperature outside"),
    ("numbers", "Something important happened in that year."),
    ("numbers", "ones i got wrong in the maths test"),
    ("numbers", "The number has to be in the title of a film."),
    ("numbers", "numbers written in green pen"),
    ("numbers", "It must be higher than my post count on this forum."),
    ("numbers", "really big ones"),
    ("numbers", "The number is somewhere around five hundred."),
    ("numbers", "odd or over 50 and under 100"),
    ("numbers", "It has to do with sevens."),
    ("numbers", "the digits go together"),
    ("numbers", "It's a fairly round number."),
    ("numbers", "has loads of factors"),
    ("numbers", "The number has doubles."),
    ("numbers", "odd numbers that end in 4"),
    ("numbers", "You have to be able to divide it by"),
    ("numbers", "under 20 and also over 200"),
    ("numbers", "When you add up the digits you get a"),
    # ---- triples (14 + 8 + 4)
    ("triples", "the code for my bike lock"),
    ("triples", "They are the ages of three of my cousins."),
    ("triples", "numbers that look nice together"),
    ("triples", "All three came up in last night's bingo."),
    ("triples", "somebody in my class has that birthday"),
    ("triples", "The numbers match the readings from our experiment on Tuesday."),
    ("triples", "middle one is my shoe size"),
    ("triples", "They add up to the number of children who are in school today."),
    ("triples", "typed in faster than the last guess"),
    ("triples", "Each number belongs to a player on our team."),
    ("triples", "three days when it rained last month"),
    ("triples", "The first number is luckier than the other two."),
    ("triples", "all tv channels we get"),
    ("triples", "It's a set of three that Dad would have picked."),
    ("triples", "close together"),
    ("triples", "The numbers follow a pattern."),
    ("triples", "one is way bigger"),
    ("triples", "You can make the last one out of the other two."),
    ("triples", "all even or all odd and going up"),
    ("triples", "They go up quickly."),
    ("triples", "small total"),
    ("triples", "The middle number is the odd one out."),
    ("triples", "all even and the total is odd"),
    ("triples", "The second number has to be twice as"),
    ("triples", "going up every time but the first is the biggest"),
    ("triples", "If you take the smallest away from the biggest"),
    # ---- things (15 + 7 + 4)
    ("things", "stuff i got for christmas"),
    ("things", "It costs less than ten pounds."),
    ("things", "things that smell nice"),
    ("things", "It was invented before 1900."),
    ("things", "My baby sister is scared of it."),
    ("things", "comes from africa"),
    ("things", "The item can go in our council's recycling bin."),
    ("things", "It's a good source of vitamin C."),
    ("things", "things in harry potter"),
    ("things", "The species is endangered."),
    ("things", "foods my kids refuse to eat"),
    ("things", "It would dissolve if you left it in vinegar overnight."),
    ("things", "lives longer than 20 years"),
    ("things", "light things"),
    ("things", "It has something to do with water."),
    ("things", "red or green and round"),
    ("things", "It has to be the right size."),
    ("things", "not soft and white"),
    ("things", "It's sort of like a duck."),
    ("things", "small animals or plants that are green"),
    ("things", "it has to be made out of"),
    ("things", "It is alive and it is not a living thing."),
    ("things", "four legged animals with no legs"),
    ("things", "Any animal is a jewel unless it has"),
]
