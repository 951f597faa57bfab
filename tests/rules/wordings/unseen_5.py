"""Model-written wordings, each with its meaning, composed without sight of the grammar."""

import itertools
from math import isqrt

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


def gap(a, b):
    return abs(a.rank - b.rank)


def prime(n):
    return n > 1 and all(n % d for d in range(2, isqrt(n) + 1))


def vowels(w):
    return sum(ch in VOWELS for ch in w)


def digits(n):
    return [int(d) for d in str(n)]


CARDS = [
    # ---- the card played (20)
    (
        lambda line, c: black(c),
        [
            "black ones only pls",
            "Any card will do provided it comes from one of the two black suits.",
            "Right, listen up: it has to be a black card, so a club or a spade. Hearts and diamonds get "
            "handed straight back, whatever the number.",
        ],
    ),
    (
        lambda line, c: c.suit != "D",
        [
            "anything bar diamonds",
            "You can put down whatever you like as long as it isn't a diamond.",
            "Diamonds are banned. In other words clubs, hearts and spades are all fine, and the rank makes "
            "no odds.",
        ],
    ),
    (
        lambda line, c: c.rank <= 6,
        [
            "6 or under",
            "The card you play can't be any higher than a six.",
            "Only cards below seven are admitted (the ace counts as one, so A, 2, 3, 4, 5 and 6); the seven "
            "itself is turned away.",
        ],
    ),
    (
        lambda line, c: 4 <= c.rank <= 9,
        [
            "4 thru 9 any suit",
            "The value of the card has to lie between four and nine.",
            "Keep it between 4 and 9, both ends included. A 3 is too low, a 10 is too high, and I don't care "
            "about the suit.",
        ],
    ),
    (
        lambda line, c: odd(c),
        [
            "odd vals only",
            "Every card played needs to have an odd value.",
            "It's just odd cards, like ace, 3, 5, 7, 9, and also jack and king because they're 11 and 13. "
            "Evens are wrong.",
        ],
    ),
    (
        lambda line, c: not face(c),
        [
            "no picture cards",
            "Jacks, queens and kings are the only cards that get turned down.",
            "The court cards are excluded; that is to say, anything from the ace up to the ten may be "
            "played, "
            "in any suit.",
        ],
    ),
    (
        lambda line, c: prime(c.rank),
        [
            "rank = prime",
            "A card is accepted precisely when its value is a prime number.",
            "The value must be prime: 2, 3, 5, 7, jack (11) or king (13). Readers will recall that 1 is not "
            "prime, so the ace fails.",
        ],
    ),
    (
        lambda line, c: c.rank % 4 == 0,
        [
            "4 times table",
            "The card's value has to divide exactly by four.",
            "Multiples of four are what I'm after, i.e. fours, eights and queens (a queen being 12), and "
            "nothing else goes.",
        ],
    ),
    (
        lambda line, c: red(c) and even(c),
        [
            "red + even",
            "It needs to be an even card in one of the red suits.",
            "Two things to check, Scouts: the card is red and its value is even. The 6 of hearts passes, but "
            "the 6 of clubs and the 5 of hearts don't.",
        ],
    ),
    (
        lambda line, c: c.suit == "S" or face(c),
        [
            "spades or any face card",
            "Play either a spade of any value or a picture card of any suit.",
            "All spades are OK and so are all jacks, queens and kings. A card only fails if it is neither a "
            "spade nor a face card.",
        ],
    ),
    (
        lambda line, c: c.suit in "HC",
        [
            "hearts n clubs only",
            "The only suits I'm taking are clubs and hearts.",
            "It must be a heart or a club (so no spades and no diamonds), and what was played before has "
            "nothing to do with it.",
        ],
    ),
    (
        lambda line, c: c.rank > 7 if red(c) else c.rank < 7,
        [
            "reds over 7, blacks under 7",
            "A red card has to be above seven, whereas a black card has to be below seven.",
            "If your card is red it needs to be 8 or more, and if it's black it needs to be 6 or less, which "
            "means sevens never get in. Ace is low.",
        ],
    ),
    (
        lambda line, c: c.rank not in (2, 7, 12),
        [
            "no 2s 7s or queens",
            "Everything is playable apart from the twos, the sevens and the queens.",
            "Three ranks are out of bounds: two, seven and queen. Any other card is fine, regardless of "
            "suit.",
        ],
    ),
    (
        lambda line, c: c.rank == 1 or face(c),
        [
            "A J Q K only",
            "You have to play an ace or a court card.",
            "Only the cards with a letter in the corner count (ace, jack, queen, king), so everything from 2 "
            "to 10 is rejected.",
        ],
    ),
    (
        lambda line, c: black(c) and c.rank >= 9,
        [
            "black and 9+",
            "The card must be black and worth at least nine.",
            "Clubs or spades, nine upwards: that's the black 9s, 10s, jacks, queens and kings. Aces are 1 so "
            "they're out, as is anything red.",
        ],
    ),
    (
        lambda line, c: not (red(c) and face(c)),
        [
            "anything except red face cards",
            "A card is fine unless it is both red and a picture card.",
            "The jack, queen and king of hearts and of diamonds are refused; the other forty-six cards "
            "in the "
            "pack are all welcome.",
        ],
    ),
    (
        lambda line, c: c.rank in (1, 4, 9),
        [
            "sqaure numbers",
            "The rank of the card has to be a perfect square.",
            "Its value must be some whole number times itself, which with ace as 1 leaves just aces, fours "
            "and nines.",
        ],
    ),
    (
        lambda line, c: red(c) != odd(c),
        [
            "red or odd but not both",
            "The card must be either an even red one or an odd black one.",
            "Exactly one of these must be true: the card is red; the card is odd. So the 4 of diamonds and "
            "the 9 of spades pass, while the 9 of diamonds and the 4 of spades fail.",
        ],
    ),
    (
        lambda line, c: c.rank < 4 or c.rank > 10,
        [
            "<4 or >10",
            "Play something lower than a four or else higher than a ten.",
            "Stay out of the middle: 4 to 10 are all wrong, which leaves ace, 2 and 3 at the bottom and"
            " jack, "
            "queen and king at the top.",
        ],
    ),
    (
        lambda line, c: c.suit != "H" or c.rank <= 5,
        [
            "hearts must be 5 or less, other suits anything",
            "If you play a heart, it mustn't be higher than a five.",
            "Hearts are only allowed from ace to five (so the 6 of hearts and up are out). There's no limit "
            "at all on clubs, diamonds or spades.",
        ],
    ),
    # ---- the last card (36)
    (
        lambda line, c: red(c) != red(line[-1]),
        [
            "swap colour every go",
            "Each card has to be the opposite colour to the one it follows.",
            "Red and black take it in turns, i.e. after a red card you need a black one and after a black "
            "card you need a red one. Ignore the numbers.",
        ],
    ),
    (
        lambda line, c: c.suit != line[-1].suit,
        [
            "dont repeat the last suit",
            "You must change suit from the card just played.",
            "Never the same suit twice running: if there's a club on the end of the line, anything but "
            "a club "
            "will do, and likewise for the other three.",
        ],
    ),
    (
        lambda line, c: c.suit == line[-1].suit or c.rank == line[-1].rank,
        [
            "match suit or number w/ last card",
            "Your card has to share either its suit or its rank with the previous card.",
            "Follow suit or match the value of the last card (one of the two is enough). On the 8 of clubs "
            "you could put any club or any 8.",
        ],
    ),
    (
        lambda line, c: odd(c) != odd(line[-1]),
        [
            "odds n evens take turns",
            "An even card must follow an odd one, and an odd card must follow an even one.",
            "The parity flips with every card: odd after even, even after odd. For this purpose the jack and "
            "king are odd and the queen is even.",
        ],
    ),
    (
        lambda line, c: c.rank >= line[-1].rank,
        [
            "equal or higher than prev",
            "You're not allowed to go lower than the last card.",
            "The card must be worth at least as much as the one before it. A tie is fine, dropping down "
            "isn't, and aces are low.",
        ],
    ),
    (
        lambda line, c: c.rank < line[-1].rank or (line[-1].rank == 1),
        [
            "go lower, but after an ace anything goes",
            "Play lower than the last card, unless that was an ace, in which case play what you like.",
            "Each card must be strictly lower than the one before (equal won't do). As nothing is below an "
            "ace, any card at all may follow an ace.",
        ],
    ),
    (
        lambda line, c: gap(c, line[-1]) == 1,
        [
            "1 up or 1 down from last",
            "The new card must be exactly one away in value from the last card.",
            "Step up one or down one each time, so a 7 takes a 6 or an 8. It doesn't wrap, so only a queen "
            "can follow a king.",
        ],
    ),
    (
        lambda line, c: gap(c, line[-1]) <= 3,
        [
            "within 3 of the last one",
            "The value can't differ from the previous card's by more than three.",
            "Stay close to the last card: three ranks away at most, up or down, and the same rank is OK too. "
            "After a 9 that's anything from 6 to queen.",
        ],
    ),
    (
        lambda line, c: gap(c, line[-1]) >= 5,
        [
            "gap of 5 or more from prev card",
            "There must be a difference of at least five between your card and the last one.",
            "You need a big jump, meaning five or more ranks from the previous card in either "
            "direction. So 3 "
            "then 8 works but 3 then 7 doesn't.",
        ],
    ),
    (
        lambda line, c: c.suit == {"C": "D", "D": "H", "H": "S", "S": "C"}[line[-1].suit],
        [
            "clubs then diamonds then hearts then spades and round again",
            "The suits go round in the order clubs, diamonds, hearts, spades, and back to clubs.",
            "A diamond follows a club, a heart follows a diamond, a spade follows a heart and a club follows "
            "a spade. Ranks are irrelevant.",
        ],
    ),
    (
        lambda line, c: c.suit == {"H": "C", "C": "D", "D": "S", "S": "H"}[line[-1].suit],
        [
            "suit cycle H -> C -> D -> S -> H",
            "Play the next suit in the loop hearts, clubs, diamonds, spades.",
            "The suits are on a rota: hearts, clubs, diamonds, spades, then hearts again. Find the last "
            "card's suit on the rota and play the one after it, any value.",
        ],
    ),
    (
        lambda line, c: c.rank > line[-1].rank if red(line[-1]) else c.rank < line[-1].rank,
        [
            "after red go up, after black go down",
            "Play higher if the last card was red and lower if it was black.",
            "The colour of the previous card tells you the direction: red means yours must be higher, black "
            "means yours must be lower. The same rank is never right.",
        ],
    ),
    (
        lambda line, c: red(c) if even(line[-1]) else black(c),
        [
            "last even = play red, last odd = play black",
            "If the previous card was even you need a red card, and otherwise a black one.",
            "Look at the number on the last card. Even? Play a heart or a diamond. Odd? Play a club or a "
            "spade. Your own card's number doesn't matter.",
        ],
    ),
    (
        lambda line, c: c.rank + line[-1].rank <= 14,
        [
            "this + last no more than 14",
            "Your card and the previous one must add up to fourteen or less.",
            "Add your card to the last card and don't go over 14 (exactly 14 is fine). Kings are 13, so only "
            "an ace can follow one.",
        ],
    ),
    (
        lambda line, c: (c.rank + line[-1].rank) % 3 == 0,
        [
            "sum with last card divisible by 3",
            "Together with the previous card, it has to make a total that is a multiple of three.",
            "Take the value of the last card, add the value of the new one, and the result must leave no "
            "remainder on division by three: 4 then 5, say, or 10 then jack.",
        ],
    ),
    (
        lambda line, c: prime(c.rank + line[-1].rank),
        [
            "last + new = prime",
            "Each pair of neighbouring cards must sum to a prime.",
            "The card played and its predecessor must total a prime number (ace 1, jack 11, queen 12, king "
            "13). Thus a 6 may follow a 5, making 11, but a 4 may not, making 9.",
        ],
    ),
    (
        lambda line, c: not (face(c) and face(line[-1])),
        [
            "no 2 pictures in a row",
            "You can't put a face card straight on top of another face card.",
            "After a jack, queen or king you have to play a number card (ace to ten). After a number card "
            "you're free to play anything.",
        ],
    ),
    (
        lambda line, c: face(c) != face(line[-1]),
        [
            "alternate faces and number cards",
            "Court cards and number cards have to take turns.",
            "A picture card must be followed by a non-picture card and vice versa, so you never get two of "
            "the same sort together. The ace is not a picture.",
        ],
    ),
    (
        lambda line, c: c.suit != line[-1].suit and c.rank != line[-1].rank,
        [
            "diff suit AND diff rank from last",
            "The card must match the previous one in neither suit nor value.",
            "Change both the suit and the number each time. So on the 5 of hearts, no hearts and no fives, "
            "but literally anything else.",
        ],
    ),
    (
        lambda line, c: red(c) != red(line[-1]) and c.rank > line[-1].rank,
        [
            "higher + opposite colour",
            "It has to be higher than the last card and of the other colour.",
            "Go up in value and switch colour, both at once. A black 6 needs a red 7 or better; a red 6 or a "
            "black 9 would be sent back.",
        ],
    ),
    (
        lambda line, c: red(c) == red(line[-1]) or c.rank == line[-1].rank,
        [
            "same colour or same value as last",
            "You have to stay on the same colour unless you match the last card's rank.",
            "Keep to the colour of the previous card. The only way to change colour is with a card of equal "
            "rank, e.g. a black 4 on a red 4.",
        ],
    ),
    (
        lambda line, c: (c.rank <= 7) != (line[-1].rank <= 7),
        [
            "alternate low (A-7) and high (8-K)",
            "After a seven or less play an eight or more, and after an eight or more play a seven or less.",
            "Split the pack into two patrols, Cubs (ace to 7) and Scouts (8 to king). Your card must come "
            "from the patrol that the last card was not in.",
        ],
    ),
    (
        lambda line, c: c.rank == line[-1].rank % 13 + 1,
        [
            "count up by 1, K wraps to A",
            "Each card is exactly one higher than the last, with an ace coming after a king.",
            "Just count upwards one at a time in any suit (9, 10, jack, queen, king), and when you reach the "
            "king start again from the ace.",
        ],
    ),
    (
        lambda line, c: 1 <= (c.rank - line[-1].rank) % 13 <= 3,
        [
            "up 1, 2 or 3, wrapping round past king",
            "The card must be one to three ranks above the last, carrying on from king round to ace.",
            "Advance by one, two or three steps, treating the ranks as a circle in which the ace follows the "
            "king. A queen may therefore be followed by a king, an ace or a two.",
        ],
    ),
    (
        lambda line, c: line[-1].suit != "S" or red(c),
        [
            "after a spade must play red",
            "Whenever the last card is a spade, the next one has to be red.",
            "A spade has to be answered with a heart or a diamond. If the last card wasn't a spade "
            "there's no "
            "restriction, play what you fancy.",
        ],
    ),
    (
        lambda line, c: odd(c) if black(line[-1]) else face(c),
        [
            "odd after black, picture after red",
            "Follow a black card with an odd one, and a red card with a face card.",
            "If the last card is black, play an odd value (jacks and kings count as odd); if it's red, "
            "play a "
            "jack, queen or king. Your suit is up to you.",
        ],
    ),
    (
        lambda line, c: c.rank % line[-1].rank == 0 or line[-1].rank % c.rank == 0,
        [
            "factor or multiple of prev card",
            "The value must either divide the last card's value or be a multiple of it.",
            "Of the new card and the last card, one must go exactly into the other. A 6 can be followed"
            " by an "
            "ace, 2, 3, 6 or queen, and an ace by anything.",
        ],
    ),
    (
        lambda line, c: gap(c, line[-1]) in (2, 4),
        [
            "differ from last by 2 or 4",
            "The gap between your card and the one before has to be exactly two or exactly four.",
            "Move two ranks or four ranks, either up or down, with no wrapping. From a 7 you could go to 3, "
            "5, 9 or jack.",
        ],
    ),
    (
        lambda line, c: (c.suit in "SH") != (line[-1].suit in "SH"),
        [
            "alternate spades/hearts with clubs/diamonds",
            "A spade or heart must be followed by a club or diamond, and the other way round.",
            "Call spades and hearts the majors and clubs and diamonds the minors. Majors and minors take "
            "turns, so never two from the same group side by side.",
        ],
    ),
    (
        lambda line, c: c.suit == line[-1].suit or c.rank > line[-1].rank,
        [
            "follow suit or go higher",
            "Either stay in the same suit as the last card or play something of a higher rank.",
            "Any card of the previous card's suit is fine. If you change suit, though, your card has to be "
            "strictly higher than the previous one.",
        ],
    ),
    (
        lambda line, c: black(c) if line[-1].rank > 8 else red(c),
        [
            "if last >8 black else red",
            "Play black when the previous card is above eight, and red when it isn't.",
            "After a 9, 10, jack, queen or king the next card is black; after anything from ace to 8 it's "
            "red. That's all there is to it.",
        ],
    ),
    (
        lambda line, c: (red(c) == red(line[-1])) != (odd(c) == odd(line[-1])),
        [
            "same colour or same parity as last, not both",
            "The card must match the previous one in exactly one of colour and parity.",
            "Compared with the last card, either keep the colour and switch between odd and even, or switch "
            "the colour and keep the parity. Keeping both or changing both is wrong.",
        ],
    ),
    (
        lambda line, c: c.rank * line[-1].rank % 2 == 0,
        [
            "never odd straight after odd",
            "The product of your card and the last card has to be even.",
            "At least one out of the last card and your card must be even. Put another way, two odd cards "
            "can't sit next to each other.",
        ],
    ),
    (
        lambda line, c: c.rank + line[-1].rank > 11,
        [
            "yours plus previous > 11",
            "The card you add and the one before it must total more than eleven.",
            "Tot up the last card and the new card: you need 12 or more. So 5 and 7 just scrapes in, and 5 "
            "and 6 doesn't. Ace is worth 1.",
        ],
    ),
    (
        lambda line, c: c.rank < line[-1].rank if black(c) else c.rank > line[-1].rank,
        [
            "play a black card lower or a red card higher",
            "If the card you play is black it must be lower than the last, and if it is red it must be "
            "higher.",
            "It's your own card's colour that counts: use a red card to go up from the last card and a black "
            "card to go down. Equal ranks are rejected.",
        ],
    ),
    (
        lambda line, c: red(c) != red(line[-1]) and gap(c, line[-1]) <= 2,
        [
            "change colour and stay within 2",
            "Play the opposite colour to the last card, no more than two ranks away from it.",
            "The colour must switch and the value may move by two at most, up or down (not moving is "
            "allowed). A red 8 takes a black 6, 7, 8, 9 or 10.",
        ],
    ),
    # ---- position and runs (8)
    (
        lambda line, c: red(c) if (len(line) + 1) % 2 == 0 else black(c),
        [
            "even positions red, odd positions black",
            "Cards in even-numbered places must be red, and those in odd-numbered places black.",
            "Counting the starter as card 1, the 2nd, 4th, 6th and so on have to be red, and the 3rd, 5th, "
            "7th and so on have to be black.",
        ],
    ),
    (
        lambda line, c: (len(line) + 1) % 3 != 0 or face(c),
        [
            "every 3rd card must be a picture, rest free",
            "Whenever the position is a multiple of three, the card has to be a face card.",
            "Places 3, 6, 9 etc. in the line (the starter is place 1) need a jack, queen or king. In all the "
            "other places any card goes, pictures included.",
        ],
    ),
    (
        lambda line, c: len(line) < 2 or not (red(c) == red(line[-1]) == red(line[-2])),
        [
            "max 2 of a colour in a row",
            "You can never have three cards of the same colour one after another.",
            "No runs of three in one colour: if the last two cards are both red you must play black, if "
            "they're both black you must play red, and otherwise it's your choice.",
        ],
    ),
    (
        lambda line, c: c.rank % 2 == (len(line) + 1) % 2,
        [
            "odd cards in odd spots, even cards in even spots",
            "The card's value must have the same parity as its position in the line.",
            "An even position needs an even card and an odd position needs an odd card. The starter is "
            "position 1, so the first card anyone plays has to be even.",
        ],
    ),
    (
        lambda line, c: c.rank > line[-1].rank if len(line) % 2 == 1 else c.rank < line[-1].rank,
        [
            "go higher in even positions, lower in odd ones",
            "In an even position play higher than the last card, and in an odd position play lower.",
            "The line zigzags: card 2 is higher than the starter, card 3 is lower than card 2, card 4 is "
            "higher than card 3, and so on. Ties are never allowed.",
        ],
    ),
    (
        lambda line, c: red(c) == (len(line) % 4 < 2),
        [
            "positions 1-2 red, 3-4 black, 5-6 red etc",
            "Counting from the starter, the places go red, red, black, black, over and over.",
            "The colours come in pairs by position: places 1 and 2 are for red, 3 and 4 for black, 5 "
            "and 6 for "
            "red again, and so forth. The starter uses up place 1 whatever its colour.",
        ],
    ),
    (
        lambda line, c: c.rank >= len(line) + 1,
        [
            "rank >= its position",
            "A card's value must be at least as big as its position number in the line.",
            "The card can't be worth less than the place it goes in (starter is place 1), so the fifth card "
            "has to be a 5 or higher, the sixth a 6 or higher, and so on.",
        ],
    ),
    (
        lambda line, c: len(line) < 2 or not (c.suit == line[-1].suit == line[-2].suit),
        [
            "no 3 in a row of one suit",
            "If the last two cards are the same suit, you have to play a different suit.",
            "A suit may appear twice running but not three times running. After heart, heart, for instance, "
            "it's anything except a heart.",
        ],
    ),
    # ---- two or three back (3)
    (
        lambda line, c: len(line) < 2 or red(c) == red(line[-2]),
        [
            "same colour as 2 cards back",
            "Your card must be the same colour as the last card but one.",
            "Skip the last card and look at the one before it: you have to match that one's colour. If only "
            "the starter is down, anything goes.",
        ],
    ),
    (
        lambda line, c: all(c.suit != p.suit for p in line[-2:]),
        [
            "suit not in the last 2 cards",
            "The suit has to be different from both of the previous two cards.",
            "You can't use the suit of the last card or the suit of the one before that. So after a club and "
            "then a heart, only diamonds and spades work.",
        ],
    ),
    (
        lambda line, c: len(line) < 3 or odd(c) != odd(line[-3]),
        [
            "opposite parity to the card 3 back",
            "Play odd if the third card from the end is even, and even if it is odd.",
            "Count back three cards (the last card being one back); your card must differ from that one in "
            "parity. Until there are three cards down, everything is accepted.",
        ],
    ),
    # ---- the whole line (3)
    (
        lambda line, c: all(c.rank != p.rank for p in line),
        [
            "no rank thats already in the line",
            "You can't play a value that has already appeared anywhere in the line.",
            "Each rank may be used only once, the starter's included: once a nine has been accepted, all "
            "further nines are refused, whatever their suit.",
        ],
    ),
    (
        lambda line, c: (sum(p.rank for p in line) + c.rank) % 3 != 0,
        [
            "running total incl your card cant be a multiple of 3",
            "The sum of all the cards in the line, with yours added, must not be divisible by three.",
            "Add up every accepted card, starter and all, and then add the new one. If that total is in the "
            "three times table the card is wrong; otherwise it's right.",
        ],
    ),
    (
        lambda line, c: sum(p.suit == c.suit for p in line) < 3,
        [
            "max 3 of each suit in the whole line",
            "A card is only allowed if its suit has appeared fewer than three times in the line so far.",
            "Every suit has a quota of three cards across the entire line, starter included. Once three"
            " clubs "
            "are down, together or not, no more clubs, and the same for the others.",
        ],
    ),
]

JEWELS = [
    # ---- words (18)
    (
        "words",
        lambda w: len(w) == 6,
        [
            "6 letters exactly",
            "The word has to be six letters long.",
            "Count the letters and there should be six, no more and no fewer, as in 'badger' or 'kettle'.",
        ],
    ),
    (
        "words",
        lambda w: len(w) <= 4,
        [
            "4 letters max",
            "I'm only taking words with fewer than five letters.",
            "Short words are in, by which I mean four letters or less. 'Tent' is fine but 'tents' is one too "
            "many.",
        ],
    ),
    (
        "words",
        lambda w: len(w) % 2 == 1,
        [
            "odd no. of letters",
            "The length of the word must be an odd number.",
            "It needs an odd number of letters (3, 5, 7 and so on); what the letters are is neither here nor "
            "there.",
        ],
    ),
    (
        "words",
        lambda w: w[0] in VOWELS,
        [
            "starts w a vowel",
            "The first letter of the word has to be a vowel.",
            "It must begin with A, E, I, O or U. So 'otter' is a jewel, and anything opening with a "
            "consonant, "
            "Y included, is sand.",
        ],
    ),
    (
        "words",
        lambda w: w[-1] == "t",
        [
            "last letter t",
            "The word needs to finish with the letter T.",
            "Words that end in T are accepted, like 'biscuit' and 'knot'. Having a T somewhere else isn't "
            "enough.",
        ],
    ),
    (
        "words",
        lambda w: "e" not in w,
        [
            "no e's",
            "The letter E must not appear anywhere in the word.",
            "We shun the letter E: a word is admitted only if it can be spelt without one, so 'lunch' passes "
            "and 'dinner' does not.",
        ],
    ),
    (
        "words",
        lambda w: any(a == b for a, b in itertools.pairwise(w)),
        [
            "has a dubble letter",
            "Somewhere in the word the same letter comes twice in a row.",
            "There has to be a double letter, i.e. two identical letters side by side, as in 'woggle' or "
            "'moon'. 'Banana' doesn't count as its repeats are apart.",
        ],
    ),
    (
        "words",
        lambda w: vowels(w) == 2,
        [
            "exactly 2 vowels",
            "The word contains two vowels, no more and no less.",
            "Count up the a's, e's, i's, o's and u's, repeats included, and you should get exactly two. "
            "'Coffee' has three so it's out; 'paper' is in.",
        ],
    ),
    (
        "words",
        lambda w: w[0] == w[-1],
        [
            "first letter = last letter",
            "The word begins and ends with the same letter.",
            "Whatever letter it starts with, it has to end with too (think 'window' or 'tent'); the middle "
            "can be anything.",
        ],
    ),
    (
        "words",
        lambda w: len(set(w)) == len(w),
        [
            "all letters different",
            "No letter may be used more than once in the word.",
            "Every letter in the word is distinct. A repeat anywhere, adjacent or not, disqualifies it: "
            "'planet' yes, 'level' no.",
        ],
    ),
    (
        "words",
        lambda w: w[0] <= "m",
        [
            "starts with a-m",
            "The initial letter comes from the first half of the alphabet.",
            "Its first letter must be somewhere from A to M inclusive; words beginning with N through Z are "
            "rejected.",
        ],
    ),
    (
        "words",
        lambda w: "a" in w and "r" in w,
        [
            "needs both a and r in it",
            "The word has to contain the letter A as well as the letter R.",
            "There must be at least one A and at least one R, in either order and not necessarily together, "
            "e.g. 'rain' or 'water'.",
        ],
    ),
    (
        "words",
        lambda w: len(w) > 1 and w[1] in VOWELS,
        [
            "2nd letter vowel",
            "The word has a vowel as its second letter.",
            "Look only at letter number two: it has to be a, e, i, o or u. 'Camp' works, 'stove' doesn't.",
        ],
    ),
    (
        "words",
        lambda w: w[0] < w[-1],
        [
            "first letter earlier in alphabet than last",
            "The word's last letter comes later in the alphabet than its first.",
            "Compare the two ends of the word: the opening letter must precede the closing one "
            "alphabetically, as in 'desk'. If they are the same letter, it fails.",
        ],
    ),
    (
        "words",
        lambda w: len(w) >= 5 and w[-1] not in VOWELS,
        [
            "5+ letters, ends in consonant",
            "It must be at least five letters long and end with a consonant.",
            "Two conditions: more than four letters, and the last one isn't a vowel (y counts as a "
            "consonant). 'Salad' passes; 'soup' and 'pasta' don't.",
        ],
    ),
    (
        "words",
        lambda w: any(a in VOWELS and b in VOWELS for a, b in itertools.pairwise(w)),
        [
            "2 vowels next to each other",
            "At some point in the word one vowel comes directly after another.",
            "You need a pair of vowels touching, the same or different, like the OA in 'boat' or the EE in "
            "'tree'. Y isn't a vowel here.",
        ],
    ),
    (
        "words",
        lambda w: w[0] in "bcs",
        [
            "begins b, c or s",
            "The word has to start with a B, a C or an S.",
            "Only three initial letters are allowed, namely B, C and S; the rest of the word is up to you.",
        ],
    ),
    (
        "words",
        lambda w: len(w) - vowels(w) > 2 * vowels(w),
        [
            "consonants > 2x vowels",
            "The word has more than twice as many consonants as vowels.",
            "Double the number of vowels (a, e, i, o, u) and the consonants must still outnumber them. "
            "'Trick' qualifies, four against one; 'cat', at exactly double, does not.",
        ],
    ),
    # ---- numbers (18)
    (
        "numbers",
        lambda n: n % 7 == 0,
        [
            "divisable by 7",
            "The number has to be a multiple of seven.",
            "Seven must go into it exactly, with nothing left over, so 21, 70 and 343 are all jewels.",
        ],
    ),
    (
        "numbers",
        lambda n: n % 2 == 1 and n > 100,
        [
            "odd + over 100",
            "It needs to be an odd number bigger than a hundred.",
            "The number must be odd and it must also exceed 100. The smallest that works is 101; 99 is too "
            "small and 102 is even.",
        ],
    ),
    (
        "numbers",
        lambda n: 250 <= n <= 750,
        [
            "250 to 750",
            "Any number between 250 and 750 is accepted.",
            "It has to be no less than 250 and no more than 750 (those two count), and anything outside that "
            "range is sand.",
        ],
    ),
    (
        "numbers",
        prime,
        [
            "just primes",
            "I'm thinking of the prime numbers.",
            "The number must have exactly two divisors, itself and one; in short it is prime, and neither 0 "
            "nor 1 qualifies.",
        ],
    ),
    (
        "numbers",
        lambda n: isqrt(n) ** 2 == n,
        [
            "perfect sqaures",
            "The square root of the number has to be a whole number.",
            "It's a square number, i.e. what you get from multiplying a whole number by itself: 0, 1, 4, 9, "
            "16 and so on.",
        ],
    ),
    (
        "numbers",
        lambda n: "3" in str(n),
        [
            "got a 3 in it",
            "At least one of its digits must be a three.",
            "Write the number out and look for the digit 3. Anywhere will do (13, 305, 932), but no 3 means "
            "no entry.",
        ],
    ),
    (
        "numbers",
        lambda n: sum(digits(n)) == 10,
        [
            "digits add to 10",
            "The sum of the number's digits is exactly ten.",
            "Add the digits together once and you must get ten, as with 46, 190 or 523. Any other total is "
            "rejected.",
        ],
    ),
    (
        "numbers",
        lambda n: str(n) == str(n)[::-1],
        [
            "same backwards",
            "The number reads the same from either end.",
            "It must be a palindrome, meaning that reversing the digits changes nothing: 44, 272 and any "
            "single digit, for example.",
        ],
    ),
    (
        "numbers",
        lambda n: 10 <= n <= 99,
        [
            "2 digit nos only",
            "The number has to have exactly two digits.",
            "Two-figure numbers only, that's 10 up to 99. Single figures are out and so is anything from 100 "
            "on.",
        ],
    ),
    (
        "numbers",
        lambda n: n % 10 in (2, 7),
        [
            "ends in 2 or 7",
            "The last digit needs to be either a two or a seven.",
            "Only the units digit matters, and it must be 2 or 7. So 42 and 917 are in, but 270 isn't.",
        ],
    ),
    (
        "numbers",
        lambda n: n % 3 == 0 and n % 2 == 1,
        [
            "multiple of 3 but not even",
            "It has to be an odd multiple of three.",
            "The number divides by three but doesn't divide by two, so 3, 9, 15, 21 and so on, skipping"
            " 6, 12 "
            "and 18.",
        ],
    ),
    (
        "numbers",
        lambda n: n % 4 == 1,
        [
            "n mod 4 = 1",
            "Dividing the number by four leaves a remainder of one.",
            "It is one more than a multiple of four (1, 5, 9, 13...). Put that many Cubs into teams of four "
            "and exactly one is left over.",
        ],
    ),
    (
        "numbers",
        lambda n: all(d % 2 == 0 for d in digits(n)),
        [
            "every digit even",
            "None of the number's digits may be odd.",
            "It's written using only 0, 2, 4, 6 and 8. Just being even isn't enough: 48 is good, but 38"
            " fails "
            "because of the 3.",
        ],
    ),
    (
        "numbers",
        lambda n: len(set(str(n))) == len(str(n)),
        [
            "no digit used twice",
            "All the digits in the number have to be different.",
            "No digit may occur more than once, whether side by side or apart, so 507 passes while 55 "
            "and 505 "
            "fail. Single digits are fine.",
        ],
    ),
    (
        "numbers",
        lambda n: digits(n)[0] > digits(n)[-1],
        [
            "first digit > last digit",
            "The number starts with a bigger digit than it ends with.",
            "The leading digit must be strictly greater than the final one, as in 72 or 591. Equal ends"
            " fail, "
            "and so one-digit numbers do too.",
        ],
    ),
    (
        "numbers",
        lambda n: n < 50 or n % 100 == 0,
        [
            "under 50 or a multiple of 100",
            "The number is either less than fifty or exactly divisible by a hundred.",
            "There are two ways in: be below 50 (50 itself misses out), or be a whole number of "
            "hundreds, like "
            "100, 600 or 1000.",
        ],
    ),
    (
        "numbers",
        lambda n: sum(digits(n)) % 2 == 1,
        [
            "digit sum odd",
            "Its digits have to add up to an odd number.",
            "Total the digits and the answer must be odd. The number itself can be odd or even: 12 works "
            "(1+2=3), 13 doesn't.",
        ],
    ),
    (
        "numbers",
        lambda n: n > 0 and n & (n - 1) == 0,
        [
            "powers of 2 (incl 1)",
            "The number is a power of two, counting 1 as one of them.",
            "Start at 1 and keep doubling: 1, 2, 4, 8 and on up to 512. Those numbers are the jewels and no "
            "others.",
        ],
    ),
    # ---- triples (17)
    (
        "triples",
        lambda t: t[0] > t[1] > t[2],
        [
            "strictly going down",
            "Each number is smaller than the one before it.",
            "The three must fall from left to right, like 20-11-3, by any amounts. Ties aren't allowed.",
        ],
    ),
    (
        "triples",
        lambda t: all(v % 2 for v in t),
        [
            "all 3 odd",
            "Every one of the three numbers has to be odd.",
            "Odd numbers only, in any order (7-3-21, say). A single even number spoils the lot.",
        ],
    ),
    (
        "triples",
        lambda t: t[0] + t[1] == t[2],
        [
            "1st + 2nd = 3rd",
            "The last number is the sum of the first two.",
            "Add the first number to the second and you should land exactly on the third, as in 4-9-13; "
            "13-4-9 won't do.",
        ],
    ),
    (
        "triples",
        lambda t: sum(t) < 30,
        [
            "total under 30",
            "The three numbers add up to less than thirty.",
            "Think of it as a budget: all three together can come to 29 at most, so a total of 30 or more is "
            "rejected.",
        ],
    ),
    (
        "triples",
        lambda t: t[1] > t[0] and t[1] > t[2],
        [
            "middle bigger than both ends",
            "The second number is larger than each of the other two.",
            "It goes up and then down, like a tent: the middle number is strictly greater than the first and "
            "than the third, e.g. 3-12-5.",
        ],
    ),
    (
        "triples",
        lambda t: len(set(t)) == 3,
        [
            "no two the same",
            "All three numbers must be different from one another.",
            "No number can appear twice, in any position. 5-9-2 is OK but 5-9-5 isn't.",
        ],
    ),
    (
        "triples",
        lambda t: t[1] - t[0] == t[2] - t[1] > 0,
        [
            "goes up in equal steps",
            "The numbers increase by the same amount each time.",
            "They form a rising arithmetic progression: the step from first to second is positive and equals "
            "the step from second to third, as in 2-4-6 or 5-15-25.",
        ],
    ),
    (
        "triples",
        lambda t: t[0] == t[2],
        [
            "first n last match",
            "The third number has to be the same as the first.",
            "It's a sandwich: the two outside numbers are equal and the middle one can be anything, even the "
            "same again.",
        ],
    ),
    (
        "triples",
        lambda t: sum(v % 2 == 0 for v in t) == 1,
        [
            "exactly 1 even",
            "Two of the numbers are odd and the other one is even.",
            "There must be one even number and only one, and it doesn't matter where it sits: 3-8-5 and"
            " 2-7-7 "
            "both pass.",
        ],
    ),
    (
        "triples",
        lambda t: sum(t) % 5 == 0,
        [
            "sum divisible by 5",
            "The total of the three is a multiple of five.",
            "Add all three up and the answer should end in a 0 or a 5, i.e. be in the five times table.",
        ],
    ),
    (
        "triples",
        lambda t: max(t) - min(t) <= 6,
        [
            "max - min <= 6",
            "The biggest and smallest numbers are no more than six apart.",
            "The range (largest take away smallest) is 6 or less, in whatever order they come. 10-16-12"
            " is in, "
            "10-17-12 is out.",
        ],
    ),
    (
        "triples",
        lambda t: any(v > 20 for v in t),
        [
            "at least one over 20",
            "One or more of the numbers must be greater than twenty.",
            "Somewhere in the three there's a number that is 21 or higher. It only fails if they're all"
            " 20 or "
            "below.",
        ],
    ),
    (
        "triples",
        lambda t: t[1] % t[0] == 0,
        [
            "2nd is multiple of 1st",
            "The first number divides exactly into the second.",
            "The middle number must be a multiple of the first (being equal counts), as in 4-12-7; the third "
            "is a red herring.",
        ],
    ),
    (
        "triples",
        lambda t: not any(prime(v) for v in t),
        [
            "no primes anywhere",
            "None of the three numbers is allowed to be prime.",
            "A triple is rejected if it contains even one prime, and accepted otherwise. 1 isn't prime, so "
            "1-8-15 is fine.",
        ],
    ),
    (
        "triples",
        lambda t: t[0] < t[1] < t[2] and all(v % 2 == 0 for v in t),
        [
            "all even and strictly increasing",
            "They are three even numbers, each bigger than the one before.",
            "Every number is even and they climb from left to right with no repeats. The steps needn't be "
            "equal, so 2-4-28 is as good as 2-4-6.",
        ],
    ),
    (
        "triples",
        lambda t: t[0] * t[1] > t[2],
        [
            "first x second > third",
            "The product of the first two numbers is greater than the third.",
            "Multiply the first by the second and the result has to beat the last number: 3-4-11 passes, but "
            "3-4-12 only draws and so fails.",
        ],
    ),
    (
        "triples",
        lambda t: 2 * max(t) < sum(t),
        [
            "biggest < sum of other two",
            "Any two of the numbers add up to more than the remaining one.",
            "They could be the sides of a proper triangle; that is, the largest is strictly less than the "
            "other two put together. 3-4-5 works and 3-4-7 doesn't.",
        ],
    ),
    # ---- things (17)
    (
        "things",
        lambda x: x.has("bird"),
        [
            "birds, thats it",
            "It has to be some kind of bird.",
            "Any bird counts, whether or not it can fly, so a penguin is as good as a robin. If it isn't a "
            "bird it's sand.",
        ],
    ),
    (
        "things",
        lambda x: x.has("metal"),
        [
            "metal stuff",
            "The thing must be made of metal.",
            "I'm collecting things made out of metal, such as a spoon, a key or a trumpet. Size and use"
            " don't "
            "come into it.",
        ],
    ),
    (
        "things",
        lambda x: x.has("wheels"),
        [
            "got wheels",
            "Anything that has wheels is accepted.",
            "It needs to have wheels, any number of them. It doesn't have to be a vehicle, so a lawnmower "
            "counts as well as a bus.",
        ],
    ),
    (
        "things",
        lambda x: not x.has("man-made"),
        [
            "nothing manmade",
            "It can be anything that isn't man-made.",
            "Things made by people are out and everything else is in, so a pebble or a fox passes but a "
            "stapler doesn't.",
        ],
    ),
    (
        "things",
        lambda x: x.has("flies"),
        [
            "can fly",
            "It has to be something that is able to fly.",
            "If it flies it's a jewel, living or not (a bee, a helicopter), and if it doesn't fly it's sand.",
        ],
    ),
    (
        "things",
        lambda x: x.has("fruit") or x.has("vegetable"),
        [
            "fruit or veg",
            "The item must be either a fruit or a vegetable.",
            "All fruits are in and so are all vegetables, e.g. a plum or a leek; nothing else is, not even "
            "other food.",
        ],
    ),
    (
        "things",
        lambda x: x.has("animal") and not x.has("mammal"),
        [
            "animals but not mammals",
            "It must be an animal that isn't a mammal.",
            "Any animal will do except a mammal: a frog, a wasp or a trout is welcome, whereas a horse is "
            "not, and nor is anything that's not an animal.",
        ],
    ),
    (
        "things",
        lambda x: x.has("kitchen"),
        [
            "kitchen stuff",
            "It's something you would find in a kitchen.",
            "Think of what you'd come across in the kitchen, like a kettle, a mug or bread. Those are in and "
            "everything else is out.",
        ],
    ),
    (
        "things",
        lambda x: x.has("electric"),
        [
            "runs on electric",
            "The thing has to use electricity.",
            "Electrical things only (mains or battery, makes no difference), for instance a toaster or a "
            "torch.",
        ],
    ),
    (
        "things",
        lambda x: x.has("alive") and x.has("green"),
        [
            "green + alive",
            "It must be a living thing that is green.",
            "It has to be alive and it has to be green, both together, like a fern or a frog. One "
            "without the "
            "other is no good.",
        ],
    ),
    (
        "things",
        lambda x: x.has("handle") and not x.has("sharp"),
        [
            "has handle, not sharp",
            "It needs to have a handle but it mustn't be sharp.",
            "Anything with a handle, so long as it isn't sharp. A bucket or a mug is fine; a knife or an axe "
            "stays in the stores.",
        ],
    ),
    (
        "things",
        lambda x: x.has("floats"),
        [
            "stuff that floats",
            "The object has to float in water.",
            "Drop it in the lake and it should stay on top, i.e. it floats, as a cork or a canoe does. "
            "Sinkers are rejected.",
        ],
    ),
    (
        "things",
        lambda x: x.has("lays-eggs") and x.has("swims"),
        [
            "swims & lays eggs",
            "It has to be something that both lays eggs and swims.",
            "A jewel must pass two tests: it swims, and it lays eggs. The duck and the crocodile manage"
            " both; "
            "the dolphin falls at the second.",
        ],
    ),
    (
        "things",
        lambda x: x.has("hot") or x.has("cold"),
        [
            "hot or cold things",
            "It must be either something hot or something cold.",
            "Hot things count (a bonfire) and cold things count too (an iceberg). What's rejected is "
            "anything "
            "that is neither.",
        ],
    ),
    (
        "things",
        lambda x: x.has("clothing"),
        [
            "clothes",
            "It has to be an item of clothing.",
            "Clothing of any sort is accepted, from socks to scarves, and the colour doesn't matter.",
        ],
    ),
    (
        "things",
        lambda x: x.has("round") and not x.has("edible"),
        [
            "round but cant eat it",
            "The thing must be round and not edible.",
            "It's round in shape and you can't eat it. So a coin or a football is in, but an apple is out "
            "because it's edible.",
        ],
    ),
    (
        "things",
        lambda x: x.has("instrument") or x.has("toy"),
        [
            "toys or musical instruments",
            "It should be either a musical instrument or a toy.",
            "Two kinds of thing get in, toys and musical instruments (a yo-yo, say, or a cello), and being "
            "one of the two is enough.",
        ],
    ),
]

DOUBTFUL = [
    # ---- cards: no such rule (58)
    ("cards", "only cards dealt to the patrol leader"),
    ("cards", "The card must be played with your left hand."),
    ("cards", "higher than the card im holding"),
    ("cards", "Play the same suit as whatever is on top of the draw pile."),
    ("cards", "red cards before lunch, black cards after"),
    ("cards", "The value has to match the number of people at the table."),
    ("cards", "no cards with bent corners"),
    ("cards", "It must be the lowest card in your hand."),
    ("cards", "Any card is fine so long as you put it down within five seconds of the last one."),
    ("cards", "boys play black girls play red"),
    ("cards", "The card has to be lower than the age of the Cub who plays it."),
    ("cards", "same suit as the one dave picked yesterday"),
    ("cards", "Only cards from the pack with the blue backs are allowed."),
    ("cards", "Play an even card if it's raining and an odd one if it isn't."),
    ("cards", "must match the dice roll"),
    ("cards", "The card must be one that the player on your right has never seen."),
    ("cards", "A heart is accepted only if you say thank you as you play it."),
    ("cards", "cards that are lucky for me"),
    ("cards", "Its value has to be one of the digits of my phone extension."),
    ("cards", "You have to play the card you have been holding the longest."),
    ("cards", "higher than todays date"),
    ("cards", "The next card must be laid sideways if the last was laid straight."),
    ("cards", "Whoever is winning must play a face card, and everyone else a number card."),
    ("cards", "only cards u drew this turn"),
    ("cards", "The suit must be the one named in last week's column."),
    ("cards", "Play a card that would have won the last hand of our bridge evening."),
    ("cards", "no card with a coffee stain on it"),
    ("cards", "It has to be the same colour as the jumper of the person playing it."),
    ("cards", "Year 12s have to go higher and Year 13s have to go lower."),
    ("cards", "rank = how many cards you have left"),
    ("cards", "The card is right if the dealer smiles when it is played."),
    ("cards", "Play a spade whenever the whistle has just been blown."),
    ("cards", "a card nobody else at the table is holding"),
    ("cards", "The card must be newer than the one before it, going by the year it was printed."),
    ("cards", "If the coin came up heads play red, otherwise play black."),
    ("cards", "Only the kings and queens who look friendly are accepted."),
    ("cards", "follow the suit of the bottom card of the deck"),
    ("cards", "Your card has to be lower than your score so far."),
    ("cards", "Each card must be played by somebody taller than the last player."),
    ("cards", "The value must be the month of your birthday (so a queen if you were born in December)."),
    ("cards", "face down cards only"),
    ("cards", "A card is accepted if most of the troop votes for it."),
    ("cards", "It has to be the suit that the next player is going to play."),
    ("cards", "anything from the top half of the shuffled pile"),
    ("cards", "The card must weigh more than the previous card."),
    ("cards", "Odd cards are for people from accounts and even cards are for people from sales."),
    ("cards", "same number as the hour on the clock"),
    ("cards", "The card should be one a fortune teller would be glad to see for my sister."),
    ("cards", "You can only play a club while you are standing up."),
    ("cards", "Play a card whose suit you hold the most of."),
    ("cards", "gotta be the card i wrote on the envelope"),
    ("cards", "The rank must equal the answer to seven across in Saturday's crossword."),
    ("cards", "Red if you're sitting nearer the door than the dealer is, black if you're not."),
    ("cards", "cards with a pencil mark on the back"),
    ("cards", "It must be higher than the number of badges you've earned."),
    ("cards", "Any card counts, provided that the player guessed aloud correctly in the round before."),
    ("cards", "my favourite suit only"),
    ("cards", "The card has to be placed closer to the edge of the table than the last one was."),
    # ---- cards: several fair readings (32)
    ("cards", "close to the last one"),
    ("cards", "The card has to be fairly high."),
    ("cards", "just alternate"),
    ("cards", "It must match the previous card somehow."),
    ("cards", "red and even or a picture"),
    ("cards", "Play the opposite of the last card."),
    ("cards", "middling cards only"),
    ("cards", "The suits have to go in order."),
    ("cards", "not red and odd"),
    ("cards", "There must be a big jump between one card and the next."),
    ("cards", "dont play too many reds in a row"),
    ("cards", "The card must be similar to the one before."),
    ("cards", "Play a stronger suit than the last card's."),
    ("cards", "black sevens or eights and up"),
    ("cards", "The cards have to add up to a round number."),
    ("cards", "Change colour every few cards."),
    ("cards", "go up by a bit"),
    ("cards", "It has to be the same suit as one particular earlier card."),
    ("cards", "Keep the line balanced."),
    ("cards", "two of the suits are ok and two arent"),
    ("cards", "The colour of the last card decides whether you go up or down."),
    ("cards", "Odd cards go with one colour and even cards with the other."),
    ("cards", "rule of three"),
    ("cards", "The cards must come in pairs."),
    ("cards", "After a picture card, play something small."),
    ("cards", "A card can't be repeated too soon."),
    ("cards", "somewhere around 7"),
    ("cards", "The next card has to be from the same family as the last."),
    ("cards", "higher or same suit and red"),
    ("cards", "Hearts are special."),
    ("cards", "The values go up and down in waves."),
    ("cards", "The card should complement its predecessor."),
    # ---- cards: contradictory or cut short (16)
    ("cards", "if the last card is red then"),
    ("cards", "The card must be a black diamond, i.e. both black and a diamond."),
    ("cards", "has to be higher than the last card and also lower than it"),
    ("cards", "Play the same suit unless the"),
    ("cards", "Only even cards are allowed, that is, the threes, fives and sevens."),
    ("cards", "your card plus the last one must add up to"),
    ("cards", "Always follow suit, and never play the same suit as the last card."),
    ("cards", "face cards under 5"),
    ("cards", "After an odd card play a club, and after an even card play a"),
    ("cards", "Red cards only, so just clubs and spades."),
    ("cards", "anything between 4 and"),
    ("cards", "The value has to be above ten and below six at the same time."),
    ("cards", "Every third card needs to be"),
    ("cards", "Kings are always accepted and kings are never accepted."),
    ("cards", "either a heart or"),
    ("cards", "Keep the same suit as the last card but change the colour."),
    # ---- words: no such rule (15)
    ("words", "rhymes with my surname"),
    ("words", "The word has to come from French."),
    ("words", "words that make you laugh"),
    ("words", "It must be a word that appears in the Scout Promise."),
    ("words", "The stress falls on the second syllable."),
    ("words", "has a silent letter"),
    ("words", "The word can be used as both a noun and a verb."),
    ("words", "It has to be something you'd hear in a budget meeting."),
    ("words", "words shakespeare used"),
    ("words", "The word sounds exactly like another word with a different meaning."),
    ("words", "It must mean something pleasant."),
    ("words", "starts with the same letter as the players name"),
    ("words", "The word entered the language after 1800."),
    ("words", "Words that my little brother can't spell are the jewels."),
    ("words", "It has to have an obvious opposite."),
    # ---- words: several readings (8)
    ("words", "longish words"),
    ("words", "The word has plenty of vowels."),
    ("words", "starts near the beginning of the alphabet"),
    ("words", "It has an A and a T or an S."),
    ("words", "The two ends of the word go together."),
    ("words", "has a rare letter"),
    ("words", "The letters are mostly in order."),
    ("words", "The word must be well balanced."),
    # ---- words: contradictory or cut short (4)
    ("words", "must end with the letter"),
    ("words", "It has exactly four letters and is more than six letters long."),
    ("words", "starts with e but has no e in it"),
    ("words", "The word has more vowels than it"),
    # ---- numbers: no such rule (14)
    ("numbers", "bus routes that go past college"),
    ("numbers", "The number has to be someone's extension in our office."),
    ("numbers", "bigger than my house number"),
    ("numbers", "It must be a year in which a great battle was fought."),
    ("numbers", "Numbers that have come up in the raffle are accepted."),
    ("numbers", "shirt numbers in our first team"),
    ("numbers", "It is the number of a page with a picture on it in the handbook."),
    ("numbers", "The number must appear in the title of a film."),
    ("numbers", "a mark that would get you an A in chemistry"),
    ("numbers", "It has to be less than the number of miles to the campsite."),
    ("numbers", "The price in pence of something in the canteen."),
    ("numbers", "numbers my nan likes"),
    ("numbers", "The number must be written in red ink."),
    ("numbers", "It divides exactly by the age of whoever suggests it."),
    # ---- numbers: several readings (8)
    ("numbers", "biggish numbers"),
    ("numbers", "It has to be a nice round number."),
    ("numbers", "roughly 500"),
    ("numbers", "The number is even and over 100 or under 20."),
    ("numbers", "The digits follow a pattern."),
    ("numbers", "something to do with 7"),
    ("numbers", "Its digits are close together."),
    ("numbers", "The number has a lot of factors."),
    # ---- numbers: contradictory or cut short (4)
    ("numbers", "odd multiples of 10"),
    ("numbers", "The number must be divisible by"),
    ("numbers", "It has to be below 200 and also above 800, both at once."),
    ("numbers", "digits add up to more than"),
    # ---- triples: no such rule (13)
    ("triples", "the code for my bike lock"),
    ("triples", "The three numbers are the ages of three people in the same family."),
    ("triples", "All three must have been drawn in last night's lottery."),
    ("triples", "a date when someone famous was born"),
    ("triples", "They have to be the numbers of three tents pitched next to each other."),
    ("triples", "The middle number is said louder than the other two."),
    ("triples", "rooms on the same floor of our building"),
    ("triples", "The total must equal the number of Scouts who turned up tonight."),
    ("triples", "Each number is a day on which it rained last month."),
    ("triples", "3 dishes i like from the takeaway menu"),
    ("triples", "The first number was thought of before the other two."),
    ("triples", "They must be the shirt numbers of three defenders."),
    ("triples", "The triple has to be one that a reader has sent in by post."),
    # ---- triples: several readings (8)
    ("triples", "all close together"),
    ("triples", "The third number comes from the first two."),
    ("triples", "The numbers go up quickly."),
    ("triples", "smallish total"),
    ("triples", "One of them is the odd one out."),
    ("triples", "They make a sequence."),
    ("triples", "first is even and second is odd or third is over 10"),
    ("triples", "The three numbers have something in common."),
    # ---- triples: contradictory or cut short (4)
    ("triples", "all even with an odd total"),
    ("triples", "The middle number has to be twice the"),
    ("triples", "Each number is bigger than the one before, and the first is the biggest."),
    ("triples", "first minus last equals"),
    # ---- things: no such rule (15)
    ("things", "costs less than a tenner"),
    ("things", "It has to be on the kit list for summer camp."),
    ("things", "Things that were invented before 1900 are jewels."),
    ("things", "stuff that smells nice"),
    ("things", "It must be something I have owned at some point."),
    ("things", "The thing has to be mentioned in a nursery rhyme."),
    ("things", "comes from south america"),
    ("things", "It's something you could claim on expenses."),
    ("things", "Anything that would make a good birthday present."),
    ("things", "things ppl are scared of"),
    ("things", "It has to last for more than twenty years."),
    ("things", "The item appears on a national flag."),
    ("things", "It must be something you're allowed to take into an exam."),
    ("things", "It is something the Romans would have recognised."),
    # ---- things: several readings (7)
    ("things", "small and soft or round"),
    ("things", "It has to be light."),
    ("things", "outdoorsy things"),
    ("things", "It's a bit like a dog."),
    ("things", "not big and alive"),
    ("things", "The thing must be a warm sort of colour."),
    ("things", "It has to be medium-sized."),
    # ---- things: contradictory or cut short (4)
    ("things", "anything made out of"),
    ("things", "It must be alive, and it mustn't be alive."),
    ("things", "has four legs and no legs"),
    ("things", "Any animal counts except the ones that"),
]
