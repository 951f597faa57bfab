"""Model-written wordings, each with its meaning, composed without sight of the grammar.

Every wording is a right guess by a careful, long-winded player.
"""

import itertools


def red(c):
    return c.suit in "DH"


def black(c):
    return c.suit in "CS"


def face(c):
    return c.rank >= 11


def odd(c):
    return c.rank % 2 == 1


def prime(n):
    return n > 1 and all(n % d for d in range(2, int(n**0.5) + 1))


def gap(line, c):
    return abs(c.rank - line[-1].rank)


def digits(n):
    return [int(d) for d in str(n)]


def vowels(w):
    return sum(ch in "aeiou" for ch in w)


CARDS = [
    # The card played alone (20)
    (
        lambda line, c: red(c),
        [
            "A card is accepted if and only if it is red (i.e. a heart or a diamond). Clubs and spades are "
            "always rejected, whatever their rank.",
            "Looking at the table, everything on the main line is a heart or a diamond, so my guess is "
            "that only"
            " red cards are correct.",
            "Only the colour matters: red goes on the mainline, black goes to the sideline.",
            "The rule is that the card played must belong to one of the two red suits, regardless of "
            "its value "
            "and regardless of the most recent card.",
            "Hearts and diamonds are always right (ace through king, all thirteen of each); anything "
            "black is "
            "wrong.",
            "I believe the dealer turns down every club and every spade and takes all the rest. In "
            "other words, "
            "play red.",
        ],
    ),
    (
        lambda line, c: not odd(c),
        [
            "The card's rank must be even (2, 4, 6, 8, 10 or Q, with the queen counting as 12). Odd ranks, "
            "including the ace, are rejected.",
            "Correct cards are exactly those whose value is divisible by two, where A=1, J=11, Q=12 and"
            " K=13; "
            "suit plays no part.",
            "Even cards only. To be precise, queens count as even, while aces, jacks and kings count as"
            " odd and "
            "so never make the main line.",
            "After checking the rejected cards I'm fairly confident: a play is accepted when its number"
            " is even,"
            " and not otherwise.",
            "My hypothesis: rank mod 2 = 0 (ace is 1). The preceding mainline card is irrelevant.",
            "You may play a two, four, six, eight, ten or queen of any suit, i.e. any even-valued card, but "
            "nothing else.",
        ],
    ),
    (
        lambda line, c: c.rank > 7,
        [
            "A card is correct if its rank is strictly greater than 7, i.e. 8, 9, 10, J, Q or K. Aces "
            "are low, "
            "so they are rejected along with 2 through 7.",
            "Eight or higher gets accepted (face cards included, ace counting as 1), and seven or lower"
            " doesn't.",
            "I think it's a simple threshold: the value has to be at least 8, no matter what is already"
            " on the "
            "main line.",
            "Only the top six ranks, eight up to king, can be added to the mainline; the suit makes no "
            "difference.",
            "Anything from ace to seven is wrong. Everything else (8-K) is right.",
            "The dealer accepts cards above seven, not including seven itself, with jack = 11, queen = "
            "12, king "
            "= 13 and ace = 1.",
        ],
    ),
    (
        lambda line, c: not face(c),
        [
            "Any card is accepted unless it is a face card (jack, queen or king). The ace counts as a number "
            "card, so it is fine.",
            "Only number cards, meaning ace through 10 inclusive, are correct; J, Q and K always end up"
            " on the "
            "sideline.",
            "The rank must be 10 or less (A = 1), i.e. no court cards, and neither suit nor colour matters.",
            "Every mistake so far has been a picture card, so I'll say the rule is: never play a jack, "
            "queen or "
            "king, and all other cards are OK.",
            "To join the main line a card just has to be a non-face card (aces are not faces).",
            "Reject if the card is J/Q/K; accept otherwise. It does not depend on the most recent card "
            "at all.",
        ],
    ),
    (
        lambda line, c: prime(c.rank),
        [
            "The value of the card must be a prime number: 2, 3, 5, 7, jack (11) or king (13). The ace "
            "counts as"
            " 1, which is not prime, so it is rejected.",
            "Primes are accepted and non-primes (A, 4, 6, 8, 9, 10, Q) are not, in every suit.",
            "I'm now fairly sure that a card is correct precisely when its rank is prime, treating J, "
            "Q, K as "
            "11, 12, 13.",
            "The mainline only takes twos, threes, fives, sevens, jacks and kings - that is, the prime "
            "ranks.",
            "Convert the card to a number (ace 1 up to king 13). If that number is prime the card is "
            "right, and "
            "if not it is wrong.",
            "Final answer: prime-valued cards only (so 2 is in but 1 and 9 are out), independent of "
            "whatever was"
            " played before.",
        ],
    ),
    (
        lambda line, c: c.suit != "S",
        [
            "Every card is accepted except spades, i.e. hearts, diamonds and clubs are all correct at "
            "any rank.",
            "The only thing that gets a card rejected is being a spade (the other black suit, clubs, is"
            " fine).",
            "My guess is that the suit must be clubs, diamonds or hearts. Spades never go on the main line, "
            "regardless of the previous card.",
            "A play is correct if and only if it is not a spade; the number on it is irrelevant.",
            "No spades allowed, from the ace right up to the king. Anything else may be played at any time.",
            "It looks as though the dealer takes any red card and also any club, but refuses all spades.",
        ],
    ),
    (
        lambda line, c: c.rank % 3 == 0,
        [
            "A card is accepted exactly when its rank is a multiple of 3 (3, 6, 9, or queen = 12); all other "
            "ranks are rejected.",
            "The value has to divide evenly by three, counting ace as 1, jack as 11, queen as 12 and "
            "king as 13.",
            "Threes, sixes, nines and queens are the only correct cards, i.e. the multiples of three. "
            "Suit is "
            "ignored.",
            "Rule: the played card's number leaves no remainder when divided by 3 (so Q works, but J, K"
            " and A do"
            " not).",
            "From what's on the mainline, I conclude that you need a rank in the three times table, in any "
            "colour.",
            "If the rank is divisible by 3 then the card is right; otherwise it's wrong, whatever the most "
            "recent card may be.",
        ],
    ),
    (
        lambda line, c: 4 <= c.rank <= 9,
        [
            "The rank must be between 4 and 9 inclusive. Anything lower (A, 2, 3) or higher (10, J, Q, K) is "
            "rejected.",
            "Accepted cards are greater than three but less than ten, i.e. 4, 5, 6, 7, 8 or 9 of any suit.",
            "I think only the middle ranks, four through nine (both ends included), are allowed on the main "
            "line.",
            "A card is correct iff 4 <= value <= 9, with the ace valued at 1.",
            "It has to be at least a 4 and at most a 9; aces and face cards are therefore always wrong,"
            " as are "
            "2s, 3s and 10s.",
            "The dealer rejects cards below 4 and cards above 9, and accepts all the others (colour "
            "doesn't come"
            " into it).",
        ],
    ),
    (
        lambda line, c: red(c) != odd(c),
        [
            "Red cards must be even and black cards must be odd (A=1, J=11, Q=12, K=13). A red odd card or a "
            "black even card is rejected.",
            "A card is correct if it is either an even heart or diamond, or an odd club or spade; the "
            "previous "
            "card has no bearing on it.",
            "If the card you play is odd (aces included) it has to be black, and if it is even it has "
            "to be red.",
            "The mainline accepts two kinds of card, namely red evens and black odds, and nothing else.",
            "I believe colour is tied to parity: a card is accepted when exactly one of 'it is red' and"
            " 'it is "
            "odd' is true.",
            "For hearts and diamonds the right ranks are 2, 4, 6, 8, 10 and Q. For clubs and spades "
            "they are A, "
            "3, 5, 7, 9, J and K.",
        ],
    ),
    (
        lambda line, c: c.suit == "H" or face(c),
        [
            "A card is accepted if it is a heart or a face card (or both). Number cards of the other "
            "three suits"
            " are rejected.",
            "Any heart is correct, and so is any jack, queen or king regardless of suit; everything else is "
            "wrong.",
            "Hearts always work, whereas clubs, diamonds and spades only work when they are picture "
            "cards (J, Q,"
            " K - not the ace).",
            "My guess: to reach the main line the card needs at least one of two properties, being a "
            "heart or "
            "having a rank above 10.",
            "If the card is a number card (ace to ten), it must be a heart. Face cards can be of any suit.",
            "The only rejected cards are the non-hearts ranked 10 or below, with ace counting as 1.",
        ],
    ),
    (
        lambda line, c: black(c) and c.rank < 8,
        [
            "The card must be black and lower than 8, i.e. a club or spade from ace (1) to 7. All red "
            "cards are "
            "rejected.",
            "Two conditions have to hold at once: the suit is spades or clubs, and the rank is at most seven "
            "(aces low).",
            "Only low black cards are correct, where by low I mean A, 2, 3, 4, 5, 6 or 7.",
            "A card is rejected if it is red or if it is an 8 or higher; otherwise it goes on the mainline.",
            "I'd say the accepted cards are the ace through seven of clubs and the ace through seven of"
            " spades, "
            "and no others.",
            "Play a black card with a value of 7 or under (the ace is worth one). What was played "
            "before doesn't"
            " matter.",
        ],
    ),
    (
        lambda line, c: c.suit in "CD",
        [
            "Only clubs and diamonds are accepted; hearts and spades are rejected no matter their rank.",
            "A card is correct exactly when its suit is either diamonds or clubs (so it isn't about colour).",
            "The main line takes any card that is neither a heart nor a spade, i.e. any club or any diamond.",
            "Having tried all four suits, I think it is simply this: clubs yes, diamonds yes, hearts "
            "no, spades "
            "no.",
            "The suit of the played card must be in {clubs, diamonds}. Its value and the most recent "
            "card are "
            "both irrelevant.",
            "If you play red it has to be a diamond, and if you play black it has to be a club (any "
            "number will "
            "do).",
        ],
    ),
    (
        lambda line, c: c.rank <= 5,
        [
            "A card is accepted if its value is 5 or less, with the ace counting as 1; sixes and up are "
            "rejected.",
            "Only A, 2, 3, 4 and 5 (any suit) are correct, i.e. ranks below six.",
            "The rule seems to be that the rank can't exceed five. Aces are low and therefore fine, and face "
            "cards are too high.",
            "Everything from 6 to king goes to the sideline, while everything from ace to 5 goes to the "
            "mainline.",
            "I'm going with 'no higher than a five' (five itself is allowed, and so is the ace), "
            "regardless of "
            "colour.",
            "Correct means rank < 6, where A = 1. Nothing else about the card or the line is considered.",
        ],
    ),
    (
        lambda line, c: c.rank >= 7 if red(c) else c.rank <= 6,
        [
            "Red cards are accepted when they are 7 or higher, and black cards when they are 6 or lower"
            " (ace = "
            "1). Low reds and high blacks are rejected.",
            "The card must be either a heart or diamond from seven to king, or a club or spade from ace"
            " to six.",
            "If the played card is black, its rank must be below 7; if it is red, its rank must be at "
            "least 7. "
            "The last card doesn't matter.",
            "I think high cards (7-K) have to be red and low cards (A-6) have to be black in order to be "
            "correct.",
            "A card joins the main line if and only if (red and rank > 6) or (black and rank < 7), aces"
            " being "
            "low.",
            "Sevens and above are right only in the red suits, whereas sixes and below, including aces, are "
            "right only in the black suits.",
        ],
    ),
    (
        lambda line, c: odd(c) and not face(c),
        [
            "The card must be an odd number card, i.e. A, 3, 5, 7 or 9. Jacks and kings are rejected "
            "even though"
            " 11 and 13 are odd.",
            "Accepted cards are odd and below ten (the ace counts as 1), in any of the four suits.",
            "No even cards and no face cards; whatever is left (ace, three, five, seven, nine) is correct.",
            "My guess is that a card is right when its rank is odd, provided that it isn't a picture card.",
            "Only single-digit odd values make it onto the mainline, with the ace treated as a one.",
            "A play is wrong if the rank is even or if it is a J, Q or K. In all other cases it is accepted.",
        ],
    ),
    (
        lambda line, c: c.rank in (1, 4, 9),
        [
            "The rank has to be a perfect square, meaning ace (1), 4 or 9; every other rank is rejected.",
            "Only aces, fours and nines are accepted (i.e. the square numbers), and suit is irrelevant.",
            "I think a card is correct just when its value is some whole number squared, with A "
            "counting as 1.",
            "The main line is all 1s, 4s and 9s, so: square ranks are right, non-square ranks are wrong.",
            "Whatever the most recent card is, you must play an ace, a four or a nine. Colour doesn't "
            "matter.",
            "A card is legal if and only if its number is a square (1, 4, 9), which rules out all the face "
            "cards.",
        ],
    ),
    (
        lambda line, c: not (red(c) and face(c)),
        [
            "Everything is accepted except red face cards (the jack, queen and king of hearts and of "
            "diamonds).",
            "A card is rejected only when it is both red and a picture card. Black pictures and all number "
            "cards, aces included, are correct.",
            "If you play a face card, it must be black; cards from ace to ten may be either colour.",
            "The card has to be black or have a rank of at most 10 (or both), with the ace counting as 1.",
            "I believe clubs and spades are always right, while hearts and diamonds are right unless "
            "they are a "
            "J, Q or K.",
            "Red jacks, red queens and red kings can't go on the mainline, i.e. six cards are banned and the "
            "other 46 are fine.",
        ],
    ),
    (
        lambda line, c: c.rank <= 3 or face(c),
        [
            "A card is correct if it is 3 or lower (ace = 1) or a face card; the ranks 4 through 10 are "
            "rejected.",
            "Only the extremes are accepted, that is, A, 2, 3 at the bottom and J, Q, K at the top.",
            "The value must not lie between four and ten inclusive. Anything outside that range is "
            "fine, in any "
            "suit.",
            "My rule: rank less than 4 or rank greater than 10 (jack 11, queen 12, king 13, ace 1).",
            "You can add an ace, a deuce, a three or any court card to the main line, but no other card.",
            "It seems the dealer takes the three lowest ranks and the three highest (aces low, kings "
            "high) and "
            "refuses the seven in the middle.",
        ],
    ),
    (
        lambda line, c: red(c) and odd(c),
        [
            "The card must be both red and odd (A, 3, 5, 7, 9, J or K of hearts or diamonds). Black "
            "cards and "
            "even cards are rejected.",
            "Only odd-ranked hearts and odd-ranked diamonds are correct, counting ace as 1, jack as 11 "
            "and king "
            "as 13.",
            "I think there are two requirements, (1) the colour is red and (2) the value is odd, and failing "
            "either one gets the card rejected.",
            "A card goes on the mainline iff it is neither black nor even, i.e. it is a red odd card.",
            "Clubs and spades are never accepted. Red cards are accepted, but only if their number is "
            "odd (the "
            "ace is odd).",
            "Regardless of the most recent card, play something red whose rank isn't divisible by 2.",
        ],
    ),
    (
        lambda line, c: c.suit == "S" or not odd(c),
        [
            "A card is accepted if it is a spade or if its rank is even (Q = 12); odd hearts, diamonds "
            "and clubs"
            " are rejected.",
            "Even cards of every suit are correct, but an odd card (A, 3, 5, 7, 9, J, K) is correct only in "
            "spades.",
            "Spades are always right. For the other three suits, the value has to be even, with the ace"
            " counting"
            " as 1.",
            "I think the card must be even unless it's a spade, in which case any rank is allowed.",
            "The only plays that miss the main line are those that are odd and not spades at the same time.",
            "Either of two things is enough (and both is fine too): an even number, or the spade suit. "
            "A card "
            "with neither is wrong.",
        ],
    ),
    # The last card (36)
    (
        lambda line, c: red(c) != red(line[-1]),
        [
            "Each card must be the opposite colour to the most recent card on the main line (red after "
            "black, "
            "black after red). A card of the same colour is rejected.",
            "The colours alternate along the mainline, i.e. no two neighbouring accepted cards are both"
            " red or "
            "both black; rank is irrelevant.",
            "If the last correct card was a heart or diamond, play a club or spade, and if it was a club or "
            "spade, play a heart or diamond.",
            "I'm confident that a card is accepted if and only if its color differs from the color of the "
            "previously accepted card.",
            "Red and black take turns. Only accepted cards count for this, so a rejected card doesn't change "
            "which colour is due.",
            "You have to switch colour every time (so on the 7 of hearts any black card is right and any red "
            "card is wrong).",
        ],
    ),
    (
        lambda line, c: odd(c) != odd(line[-1]),
        [
            "Odd and even ranks must alternate on the main line, with A=1, J=11, Q=12 and K=13. Two "
            "odds or two "
            "evens in a row are rejected.",
            "A card is correct when its parity is the opposite of the most recent accepted card's (i.e. even "
            "after odd, odd after even).",
            "If the last mainline card is even, the next has to be odd; otherwise it has to be even. "
            "Aces count "
            "as odd.",
            "I think the new card's value plus the previous card's value must be an odd number, which "
            "is to say "
            "that one is odd and the other even.",
            "Suits are a distraction here: you simply follow an odd card with an even one and an even "
            "card with "
            "an odd one (queen is even, jack and king are odd).",
            "The played card is rejected whenever it has the same parity as the last correct card, and "
            "accepted "
            "in every other case.",
        ],
    ),
    (
        lambda line, c: c.suit != line[-1].suit,
        [
            "A card is accepted as long as its suit is different from the suit of the most recent main line "
            "card; following suit is rejected.",
            "The same suit can never appear twice in a row on the mainline (the same colour is fine, e.g. a "
            "diamond on a heart).",
            "You must change suit with each play, i.e. any of the three other suits is correct, at any rank.",
            "My guess is that the only wrong cards are the ones that share a suit with the last "
            "accepted card.",
            "Compare the played card with the previous correct card. If the suits match it is rejected,"
            " and if "
            "they don't it is accepted.",
            "Anything goes except a club on a club, a diamond on a diamond, a heart on a heart or a "
            "spade on a "
            "spade.",
        ],
    ),
    (
        lambda line, c: c.suit == line[-1].suit or c.rank == line[-1].rank,
        [
            "The card must match the most recent accepted card in either suit or rank. If it shares "
            "neither, it "
            "is rejected.",
            "A play is correct if it has the same suit as the last main line card or the same value as "
            "it (one "
            "of the two is enough).",
            "Follow suit, or else play the same number in another suit, e.g. on the 9 of clubs any club"
            " or any "
            "nine is accepted.",
            "It's like Crazy Eights without the wild cards: same rank or same suit as the previous "
            "correct card.",
            "I believe a card is wrong exactly when both its suit and its rank differ from those of the"
            " card at "
            "the end of the mainline.",
            "You may only change suit by repeating the rank of the last card; staying in the same suit "
            "is always"
            " allowed.",
        ],
    ),
    (
        lambda line, c: c.rank > line[-1].rank,
        [
            "Each card must be strictly higher in rank than the most recent accepted card (ace low, "
            "king high). "
            "Equal or lower cards are rejected.",
            "The main line has to keep going up, i.e. new value > previous value, with A = 1 and no wrapping "
            "round after the king.",
            "A card is correct if and only if it outranks the last correct card; a tie isn't good "
            "enough, and "
            "aces count as 1.",
            "I think you just need a bigger number than the one at the end of the mainline (by any "
            "amount, in "
            "any suit).",
            "Ranks must be strictly increasing. For instance, after a 9 only a 10, J, Q or K would be "
            "accepted.",
            "The dealer rejects anything less than or equal to the previous card and accepts everything else "
            "(jack 11, queen 12, king 13, ace 1).",
        ],
    ),
    (
        lambda line, c: c.rank <= line[-1].rank,
        [
            "The card played must be lower than or equal to the last accepted card in rank (ace = 1); "
            "anything "
            "higher is rejected.",
            "Values on the mainline never go up, i.e. each one either stays the same or drops.",
            "A card is correct provided its rank does not exceed that of the most recent main line "
            "card. Ties "
            "are allowed, and kings are the highest.",
            "My guess: play the same number as the previous card or any smaller one (the ace being the "
            "smallest), suit irrelevant.",
            "The only way to be wrong is to play a card that ranks above the last correct card, with "
            "aces low.",
            "The sequence of accepted ranks is non-increasing, so after a 6, say, you can play A "
            "through 6 but "
            "not 7 through K.",
        ],
    ),
    (
        lambda line, c: gap(line, c) <= 3,
        [
            "A card is accepted if its rank is within 3 of the most recent accepted card, up or down "
            "(the same "
            "rank is fine). Gaps of 4 or more are rejected.",
            "The absolute difference between the played card and the last main line card must be at "
            "most three, "
            "with ace = 1 and king = 13.",
            "You can't move more than three ranks in either direction, i.e. the difference has to be 0,"
            " 1, 2 or "
            "3, and it doesn't wrap around.",
            "I think correct cards are the ones less than 4 away in value from the previous correct "
            "card; suit "
            "and colour don't matter.",
            "Stay close to the last card on the mainline: no more than 3 above it and no more than 3 "
            "below it "
            "(e.g. 4 through 10 after a 7).",
            "Formally, |new rank - last rank| <= 3, where J, Q, K are 11, 12, 13 and A is 1.",
        ],
    ),
    (
        lambda line, c: gap(line, c) >= 4,
        [
            "The new card must differ from the last accepted card by at least 4 in rank, in either "
            "direction. "
            "Anything within 3 is rejected.",
            "A card is correct when it is four or more higher, or four or more lower, than the most recent "
            "mainline card (ace counts as 1).",
            "I think you need a big jump each time, specifically a gap of more than three ranks between "
            "consecutive cards on the main line.",
            "Differences of 0, 1, 2 or 3 from the previous correct card are wrong; all larger "
            "differences are "
            "right.",
            "Take the two values (the card played and the last accepted one) and subtract the smaller "
            "from the "
            "larger. The card is accepted if the result is 4 or more.",
            "The rank has to be at least four steps away from the previous card's, so a 7 can be "
            "followed only "
            "by A, 2, 3, J, Q or K.",
        ],
    ),
    (
        lambda line, c: gap(line, c) == 1,
        [
            "The card must be exactly one rank above or exactly one rank below the most recent accepted"
            " card. "
            "The ace is 1, so king and ace are not adjacent.",
            "Consecutive main line cards always differ in value by precisely 1 (either direction); "
            "repeats and "
            "bigger jumps are rejected.",
            "A play is correct iff its rank is the last card's rank plus or minus one, whatever the suit.",
            "I think you have to step to a neighbouring rank, i.e. a 5 or a 7 after a 6, a 10 or a "
            "queen after a"
            " jack, with no wraparound.",
            "Go up one or down one from the previous correct card (A=1, J=11, Q=12, K=13). Nothing else is "
            "accepted.",
            "The absolute difference between the new card and the last card of the mainline has to "
            "equal one, no"
            " more and no less.",
        ],
    ),
    (
        lambda line, c: gap(line, c) in (1, 2),
        [
            "A card is accepted when its rank differs from the last accepted card's by 1 or 2, up or "
            "down. The "
            "same rank is rejected, as is a gap of 3 or more.",
            "The value must be within two of the most recent main line card but not equal to it (aces "
            "are 1, no "
            "wrapping).",
            "I'd say you move one or two ranks in either direction each turn, e.g. an 8 can be followed"
            " by a 6, "
            "7, 9 or 10.",
            "Correct cards are one or two higher, or one or two lower, than the previous correct card; "
            "suits are"
            " ignored.",
            "The gap between neighbouring mainline ranks is always at least 1 and at most 2, and any "
            "card that "
            "keeps to that is right.",
            "New rank minus old rank has to be -2, -1, +1 or +2 (counting J, Q, K as 11, 12, 13).",
        ],
    ),
    (
        lambda line, c: c.suit == {"C": "D", "D": "H", "H": "S", "S": "C"}[line[-1].suit],
        [
            "The suits must follow the cycle clubs, diamonds, hearts, spades and then back to clubs. A "
            "card out "
            "of that order is rejected, whatever its rank.",
            "After a club only a diamond is accepted, after a diamond only a heart, after a heart only "
            "a spade, "
            "and after a spade only a club.",
            "Each card has to be of the next suit in alphabetical order (C, D, H, S) after the most "
            "recent main "
            "line card, wrapping from spades to clubs.",
            "I think the mainline rotates through the suits: clubs -> diamonds -> hearts -> spades -> clubs, "
            "carrying on from wherever the starter is.",
            "Rank is irrelevant. The correct suit is the one following the last accepted card's suit in the "
            "repeating order diamonds, hearts, spades, clubs.",
            "Hearts go on diamonds, spades go on hearts, clubs go on spades and diamonds go on clubs (i.e. a "
            "four-suit loop); every other play is wrong.",
        ],
    ),
    (
        lambda line, c: c.suit == {"S": "H", "H": "C", "C": "D", "D": "S"}[line[-1].suit],
        [
            "Suits go round in the fixed order spades, hearts, clubs, diamonds (then spades again), and"
            " only the"
            " next suit in that order is accepted.",
            "If the most recent correct card is a spade, play a heart; if a heart, play a club; if a "
            "club, play "
            "a diamond; if a diamond, play a spade.",
            "The main line repeats the suit pattern hearts-clubs-diamonds-spades, one step at a time "
            "from the "
            "last card. The numbers don't matter.",
            "My guess is a suit cycle, S -> H -> C -> D -> S, where skipping a suit or repeating one "
            "gets you "
            "rejected.",
            "A spade must be followed by a heart, a heart by a club, a club by a diamond and a diamond by a "
            "spade (any rank will do).",
            "A card is correct exactly when its suit comes directly after the previous mainline card's "
            "suit in "
            "the loop clubs, diamonds, spades, hearts.",
        ],
    ),
    (
        lambda line, c: c.rank > line[-1].rank if red(line[-1]) else c.rank < line[-1].rank,
        [
            "If the most recent accepted card is red, the next card must be higher; if it is black, the next "
            "must be lower. Equal ranks are always rejected, and ace is low.",
            "The colour of the last main line card sets the direction: strictly up after a heart or diamond, "
            "strictly down after a club or spade.",
            "I think you go higher on red and lower on black (that's the colour of the previous card, "
            "not the "
            "one you play), with A = 1.",
            "A card is correct when either the last card is red and the new rank is greater, or the "
            "last card is"
            " black and the new rank is smaller.",
            "After a black card, only a lower value is accepted. After a red card, only a higher value is "
            "accepted (J=11, Q=12, K=13).",
            "Every red card on the mainline has to be followed by something bigger and every black one by "
            "something smaller; the new card's own suit is irrelevant.",
        ],
    ),
    (
        lambda line, c: red(c) == odd(line[-1]),
        [
            "If the last accepted card is odd, you must play a red card, and if it is even, you must play a "
            "black card (ace = 1, so it is odd).",
            "The parity of the most recent mainline card decides the colour of the next one: odd calls for "
            "hearts or diamonds, even calls for clubs or spades.",
            "Black is correct after 2, 4, 6, 8, 10 or Q, and red is correct after A, 3, 5, 7, 9, J or K. The "
            "wrong colour is rejected whatever its rank.",
            "I believe a red card is accepted only on an odd card and a black card only on an even "
            "card, with no"
            " other restriction.",
            "Look at the value of the previous correct card (J=11, Q=12, K=13). When it's even play black, "
            "otherwise play red.",
            "On the main line odd ranks are always followed by red and even ranks by black, and that is the "
            "whole rule (the played card's number is free).",
        ],
    ),
    (
        lambda line, c: odd(c) == black(line[-1]),
        [
            "After a black card the next card must be odd, and after a red card it must be even (A=1, J=11, "
            "Q=12, K=13).",
            "If the most recent main line card is a heart or a diamond, only even ranks are accepted; "
            "otherwise "
            "only odd ranks are.",
            "I think the previous card's colour picks the parity, i.e. red -> even and black -> odd. "
            "The suit of"
            " the card you play is irrelevant.",
            "A card is correct when it is even and follows a red card, or odd and follows a black card. The "
            "other two combinations are rejected.",
            "Play A, 3, 5, 7, 9, J or K on a club or spade, and play 2, 4, 6, 8, 10 or Q on a heart or "
            "diamond.",
            "Whenever the last accepted card is black you need an odd number (the ace counts as one), "
            "whereas "
            "whenever it's red you need an even number.",
        ],
    ),
    (
        lambda line, c: (c.rank > 7) != (line[-1].rank > 7),
        [
            "The main line alternates between low cards (ace to 7) and high cards (8 to king). Two lows"
            " or two "
            "highs in a row are rejected.",
            "If the most recent accepted card is 7 or less, the next must be 8 or more, and vice versa;"
            " the ace "
            "counts as 1.",
            "Split the ranks into two groups, A-7 and 8-K. A card is correct when it comes from the "
            "other group "
            "than the last correct card.",
            "I think exactly one of the two cards (the one played and the previous mainline card) has to be "
            "above seven.",
            "After anything higher than a 7 you need a 7 or below, and after a 7 or below you need something "
            "higher than 7, regardless of suit.",
            "High and low take turns, where high means at least eight (faces included) and low means at most "
            "seven (aces included).",
        ],
    ),
    (
        lambda line, c: face(c) != face(line[-1]),
        [
            "Face cards (J, Q, K) and number cards (A-10) must alternate on the main line; two of the "
            "same type "
            "in a row are rejected.",
            "If the last accepted card is a picture card, play a non-picture card, and if it isn't, play a "
            "picture card. Aces are not pictures.",
            "A card is correct iff exactly one of it and the most recent mainline card is a face card.",
            "My guess is that a jack, queen or king has to be followed by an ace through ten, and an "
            "ace through"
            " ten by a jack, queen or king.",
            "It goes court card, spot card, court card, spot card and so on (or the other way round, "
            "depending "
            "on the starter), with the ace as a spot card.",
            "You must switch between numbers and faces at every play, i.e. number on face and face on "
            "number; "
            "suit doesn't matter.",
        ],
    ),
    (
        lambda line, c: (c.rank + line[-1].rank) % 3 == 0,
        [
            "The rank of the played card plus the rank of the most recent accepted card must be a "
            "multiple of 3 "
            "(A=1, J=11, Q=12, K=13).",
            "Add the new card to the last card on the main line. If the total is divisible by three it is "
            "accepted, otherwise it is rejected.",
            "I think each pair of neighbouring mainline cards has to sum to a multiple of three, e.g. a"
            " 4 can be"
            " followed by 2, 5, 8 or J.",
            "A card is correct exactly when (its value + the previous value) mod 3 = 0, with aces "
            "counting as 1.",
            "Suit is irrelevant; what matters is that your card and the last correct card together make"
            " 3, 6, 9,"
            " 12, 15, 18, 21 or 24.",
            "The sum of the two ranks (last accepted and newly played) must leave no remainder on "
            "division by 3,"
            " and a remainder of 1 or 2 is wrong.",
        ],
    ),
    (
        lambda line, c: c.rank + line[-1].rank <= 14,
        [
            "The played card and the most recent accepted card must add up to 14 or less (ace = 1, "
            "faces = 11, "
            "12, 13). A total of 15 or more is rejected.",
            "A card is correct if its value plus the last main line card's value is below fifteen.",
            "I believe the sum of any two adjacent mainline cards may not exceed 14, so after a king "
            "only an ace"
            " works.",
            "Add your card's rank to the previous correct card's rank: at most fourteen is right, more than "
            "fourteen is wrong. Suits play no role.",
            "The new rank can be no greater than 14 minus the last rank (e.g. up to a 5 after a 9), "
            "with the ace"
            " as 1.",
            "The dealer only refuses a card when it and the last accepted card total more than 14; "
            "exactly 14 is"
            " still OK.",
        ],
    ),
    (
        lambda line, c: c.rank + line[-1].rank >= 12,
        [
            "A card is accepted when its rank and the last accepted card's rank sum to at least 12 "
            "(A=1, J=11, "
            "Q=12, K=13); smaller totals are rejected.",
            "The new card plus the most recent card on the mainline has to come to more than eleven.",
            "I think every two consecutive correct cards must total twelve or more, i.e. after a 3 "
            "you'd need at"
            " least a 9.",
            "If the played value and the previous value add up to 11 or less, the card is wrong. "
            "Otherwise it's "
            "right, whatever the suit.",
            "Rule: previous rank + current rank >= 12, where 'previous' means the last card of the main"
            " line and"
            " an ace is worth 1.",
            "Your card and the last correct one, added together, must not fall short of 12 (12 exactly is "
            "accepted).",
        ],
    ),
    (
        lambda line, c: prime(c.rank + line[-1].rank),
        [
            "The sum of the played card and the most recent accepted card must be a prime number (2, 3,"
            " 5, 7, "
            "11, 13, 17, 19 or 23), with ace = 1.",
            "Add the two ranks, yours and the last main line card's. Prime totals are accepted and composite "
            "totals are rejected.",
            "I think adjacent cards on the mainline always have to add to a prime, counting J as 11, Q "
            "as 12 and"
            " K as 13.",
            "A card is correct iff its value plus the previous correct card's value is prime (e.g. a 7 "
            "on a 4, "
            "since that makes 11).",
            "It isn't the card itself that needs to be prime but its total with the last accepted card;"
            " suit is "
            "irrelevant.",
            "Whenever last rank + new rank gives a prime, the play is right, and in all other cases "
            "it's wrong "
            "(aces low).",
        ],
    ),
    (
        lambda line, c: red(c) != red(line[-1]) and odd(c) != odd(line[-1]),
        [
            "Each card must differ from the most recent accepted card in both colour and parity (ace = 1). "
            "Matching it in either one gets the card rejected.",
            "Red and black alternate, and at the same time odd and even alternate, so a red even card "
            "has to be "
            "followed by a black odd card.",
            "I think two things have to flip at every step of the main line: the colour, and whether "
            "the rank is"
            " odd or even.",
            "A card is correct only if it is the opposite colour to the last card and also the opposite"
            " parity "
            "(J and K odd, Q even); any such card is accepted.",
            "The play is wrong if it has the same color as the previous mainline card or the same "
            "parity as it. "
            "Otherwise it is right.",
            "Red odd and black even must follow each other, as must red even and black odd, i.e. you change "
            "colour and change parity each time.",
        ],
    ),
    (
        lambda line, c: red(c) == red(line[-1]) or c.rank == line[-1].rank,
        [
            "A card is accepted if it has the same colour as the most recent main line card or the same"
            " rank (or"
            " both); otherwise it is rejected.",
            "You have to stay in the same colour as the last correct card, unless you match its number,"
            " in which"
            " case any suit is OK.",
            "I think the colour can change only when the rank is repeated (e.g. a black 6 on a red 6), while "
            "cards of the same colour are always correct.",
            "Match the previous accepted card by color or by value. The exact suit isn't important.",
            "The rejected cards are exactly those that differ from the last mainline card in both colour and "
            "rank.",
            "Red on red and black on black are always right; red on black or black on red is right only"
            " if the "
            "two ranks are equal.",
        ],
    ),
    (
        lambda line, c: c.suit != line[-1].suit and c.rank != line[-1].rank,
        [
            "The card must have a different suit and a different rank from the most recent accepted card. "
            "Sharing either one means rejection.",
            "A play is correct when it matches the last main line card in neither suit nor number (the same "
            "colour is allowed).",
            "I think you can play anything except a card of the same suit or the same value as the previous "
            "correct card.",
            "Both the rank and the suit have to change each time, i.e. on the 5 of hearts every heart "
            "and every "
            "five is wrong and the rest are right.",
            "No two adjacent mainline cards may share a suit, and no two adjacent mainline cards may share a "
            "rank. That's the only restriction.",
            "Accepted iff suit != previous suit and rank != previous rank, 'previous' being the last "
            "card that "
            "was accepted.",
        ],
    ),
    (
        lambda line, c: c.rank > line[-1].rank or c.suit == line[-1].suit,
        [
            "A card is correct if it is higher than the most recent accepted card or of the same suit "
            "as it (ace"
            " low). An equal or lower card in another suit is rejected.",
            "Either follow suit, with any rank, or play a strictly higher rank, in any suit.",
            "I think that if you change suit you have to go up in value, but if you keep the last main line "
            "card's suit you can play whatever you like.",
            "The card must beat the previous correct card's rank (A=1, K=13) unless the two share a suit, in "
            "which case it is accepted anyway.",
            "There are two ways onto the mainline, and one is enough: (a) the same suit as the last "
            "card, or (b)"
            " a greater number than the last card.",
            "A play is wrong only when it is both off-suit and no higher than the last accepted card, "
            "with aces "
            "counting as 1.",
        ],
    ),
    (
        lambda line, c: red(c) != red(line[-1]) and c.rank >= line[-1].rank,
        [
            "The card must be the opposite colour to the last accepted card and at least as high in "
            "rank (ace = "
            "1). Same-colour cards and lower cards are rejected.",
            "Colours alternate along the main line while the values never decrease, i.e. ties are permitted.",
            "I think you need to switch between red and black and also play an equal or higher number "
            "than the "
            "most recent correct card.",
            "Two tests against the previous mainline card, both required: different colour, and rank greater "
            "than or equal to it (aces low).",
            "A card is wrong if it matches the last card's colour or if it is lower than the last card; "
            "otherwise it is correct.",
            "On a red card play a black card of the same rank or above, and on a black card play a red "
            "card of "
            "the same rank or above (K highest, A lowest).",
        ],
    ),
    (
        lambda line, c: not (face(c) and face(line[-1])),
        [
            "A face card (J, Q or K) may not be played directly after another face card; every other play is "
            "accepted.",
            "If the most recent main line card is a jack, queen or king, the next must be a number card"
            " (ace to "
            "10). After a number card anything is correct.",
            "The only thing that is rejected is two picture cards in a row, and the ace doesn't count as a "
            "picture.",
            "I think at least one of the two cards, the last accepted one and the one played, has to be"
            " 10 or "
            "lower (A = 1).",
            "Number cards are always right, whereas court cards are right only when the previous "
            "correct card "
            "was a number card.",
            "Faces can't be adjacent on the mainline (so no queen on a king, for example), but apart "
            "from that "
            "you're free to play what you want.",
        ],
    ),
    (
        lambda line, c: black(c) or black(line[-1]),
        [
            "A red card can never follow a red card on the main line; all other combinations (including"
            " black on"
            " black) are accepted.",
            "If the most recent accepted card is red, you must play black. If it is black, any card is "
            "correct.",
            "Clubs and spades are always right, while hearts and diamonds are right only when the last "
            "correct "
            "card is black.",
            "I think the sole restriction is no two reds in a row, i.e. it's not strict alternation, since "
            "blacks can repeat.",
            "A play is rejected if and only if both it and the previous mainline card are red (rank doesn't "
            "matter).",
            "At least one of the played card and the last accepted card has to be black, and it's fine "
            "if both "
            "are.",
        ],
    ),
    (
        lambda line, c: (c.rank - line[-1].rank) % 13 in (1, 2, 3),
        [
            "The card must be 1, 2 or 3 ranks higher than the most recent accepted card, wrapping round from "
            "king to ace (so K, A or 2 can follow a queen).",
            "Go up by at least one and at most three each time, treating the ranks as a circle where the ace "
            "comes after the king. Anything else is rejected.",
            "I think a card is correct when it is one of the next three ranks above the last main line card, "
            "with wraparound (after a K: A, 2 or 3).",
            "Formally, (new rank - last rank) mod 13 must be 1, 2 or 3, with A=1 and K=13; suit is "
            "irrelevant.",
            "The mainline climbs in steps of one to three and starts again at the ace once it passes "
            "the king, "
            "i.e. it wraps. Repeating a rank is wrong.",
            "Add 1, 2 or 3 to the previous correct card's value, subtracting 13 if you go over 13, and "
            "those are"
            " the only ranks accepted.",
        ],
    ),
    (
        lambda line, c: black(c) if line[-1].rank > 7 else red(c),
        [
            "If the last accepted card is higher than 7, the next must be black; if it is 7 or lower "
            "(ace = 1), "
            "the next must be red.",
            "After A through 7 only hearts and diamonds are correct, and after 8 through K only clubs "
            "and spades"
            " are.",
            "I think the size of the most recent main line card fixes the colour: eight or more means play "
            "black, otherwise play red. Your own card's rank is irrelevant.",
            "Red follows low cards (ace to seven) and black follows high cards (eight to king), with "
            "the wrong "
            "colour always rejected.",
            "A black card is accepted exactly when the previous correct card is at least an 8, and a "
            "red card "
            "exactly when it is below 8.",
            "Check whether the card at the end of the mainline is above seven (faces are, aces aren't)."
            " If so "
            "you need a black card, and if not a red one.",
        ],
    ),
    (
        lambda line, c: c.rank > line[-1].rank if red(c) else c.rank < line[-1].rank,
        [
            "A red card is accepted only if it is higher than the last accepted card, and a black card "
            "only if "
            "it is lower. Equal ranks are rejected (ace = 1).",
            "To go up from the most recent main line card you must play red, and to go down you must "
            "play black;"
            " staying on the same rank is never allowed.",
            "It's the colour of the card being played that counts: hearts and diamonds have to be "
            "strictly above"
            " the previous card, clubs and spades strictly below it.",
            "I think the correct plays are a higher red card or a lower black card (compared with the last "
            "correct card, aces low), and nothing else.",
            "If your card is black, its value must be less than the last mainline value; otherwise its value "
            "must be greater.",
            "Accepted iff (the new card is red and its rank > the previous rank) or (the new card is "
            "black and "
            "its rank < the previous rank).",
        ],
    ),
    (
        lambda line, c: (red(c) == red(line[-1])) != (odd(c) == odd(line[-1])),
        [
            "The card must match the most recent accepted card in colour or in parity, but not in both."
            " Matching"
            " in neither is rejected too.",
            "If you keep the same colour you have to switch between odd and even, and if you change "
            "colour you "
            "have to keep the same parity (ace = 1).",
            "I think exactly one of two features, red/black and odd/even, changes from each main line "
            "card to "
            "the next.",
            "A card is correct when it is the same colour as the last card with the opposite parity, or the "
            "opposite colour with the same parity.",
            "Same colour as the previous mainline card XOR same parity as it (J=11, Q=12, K=13), i.e. "
            "precisely "
            "one of the two must hold.",
            "Compared with the last correct card, either the color or the parity must be different, "
            "though never"
            " both; so after a red even, play a red odd or a black even.",
        ],
    ),
    (
        lambda line, c: (c.suit in "HS") != (line[-1].suit in "HS"),
        [
            "The suits fall into two groups, hearts/spades and clubs/diamonds, and the main line must "
            "alternate "
            "between the groups. Staying in the same group is rejected.",
            "After a heart or a spade, play a club or a diamond; after a club or a diamond, play a "
            "heart or a "
            "spade (any rank).",
            "I think major suits (spades and hearts) and minor suits (diamonds and clubs) take turns.",
            "A card is correct iff exactly one of it and the most recent accepted card is a club or diamond.",
            "If the last mainline card is a spade or heart, only diamonds and clubs are accepted. "
            "Otherwise only"
            " spades and hearts are accepted.",
            "It's alternation, but not by colour: you go back and forth between {clubs, diamonds} and "
            "{hearts, "
            "spades}, and the numbers are irrelevant.",
        ],
    ),
    (
        lambda line, c: c.rank % line[-1].rank == 0 or line[-1].rank % c.rank == 0,
        [
            "The played card's rank must be a multiple or a factor of the last accepted card's rank "
            "(equal ranks"
            " count, and the ace is 1, so it always works).",
            "A card is correct if one of the two values, its own or the most recent main line card's, "
            "divides "
            "the other exactly.",
            "I think the new number has to divide, or be divisible by, the previous number, e.g. A, 2, "
            "3, 6 or Q"
            " after a 6. Everything else is rejected.",
            "Of any two neighbouring mainline ranks, the larger must be a whole multiple of the smaller"
            " (or they"
            " are the same), with J=11, Q=12, K=13.",
            "Play a divisor of the last correct card or a multiple of it, including the same rank; suit"
            " doesn't "
            "matter.",
            "A card is rejected when neither rank (its own and the previous card's) goes evenly into "
            "the other, "
            "and is accepted otherwise.",
        ],
    ),
    (
        lambda line, c: c.rank < 6 if face(line[-1]) else c.rank > line[-1].rank,
        [
            "Each card must be higher than the most recent accepted card, except that after a face card"
            " (J, Q, "
            "K) you must play a 5 or lower instead. Ace counts as 1.",
            "If the last main line card is a jack, queen or king, only ace through five is correct; "
            "otherwise "
            "only a strictly higher rank is correct.",
            "I think the values climb strictly until a picture card is reached, and the card right after a "
            "picture has to be below 6 (aces low), whereupon the climb resumes.",
            "After a number card (A-10), go up by any amount. After a face card, play A, 2, 3, 4 or 5, and "
            "anything else is rejected.",
            "There are two cases: when the previous correct card is 10 or less you have to beat it, and when "
            "it's 11 or more you have to play at most a five.",
            "A card is accepted if it outranks a preceding number card or if it is under six and "
            "follows a court"
            " card (ace = 1); no other play is accepted.",
        ],
    ),
    (
        lambda line, c: c.suit == line[-1].suit if odd(line[-1]) else c.suit != line[-1].suit,
        [
            "If the most recent accepted card is odd, the next card must be of the same suit; if it is "
            "even, the"
            " next must be of a different suit (ace = 1).",
            "Follow suit after A, 3, 5, 7, 9, J or K, and change suit after 2, 4, 6, 8, 10 or Q. The "
            "rank you "
            "play doesn't matter.",
            "I think a card is correct when its suit matches the last main line card's and that card is"
            " odd, or "
            "doesn't match and that card is even.",
            "An even card at the end of the mainline forces a change of suit (to any of the other three), "
            "whereas an odd one forces you to stay in its suit.",
            "The suit has to stay the same if, and only if, the previous correct card has an odd value,"
            " counting"
            " J=11, Q=12, K=13.",
            "When the last card is even, its suit is rejected and all others are accepted; when it's "
            "odd, only "
            "its suit is accepted.",
        ],
    ),
    # Position and runs (8)
    (
        lambda line, c: red(c) == (len(line) % 2 == 1),
        [
            "Cards in even positions of the main line must be red and cards in odd positions must be black, "
            "counting the starter as position 1.",
            "The 2nd, 4th, 6th... cards have to be hearts or diamonds, and the 3rd, 5th, 7th... have to"
            " be clubs"
            " or spades (the starter is the 1st and can be anything).",
            "If the mainline currently holds an odd number of cards, starter included, play red; if an even "
            "number, play black.",
            "I think it depends on the slot rather than the last card: an even-numbered slot accepts "
            "only red "
            "and an odd-numbered slot only black (starter = slot 1).",
            "Whatever colour the starter is, the first card after it must be red, the next black, the "
            "next red, "
            "and so on. Rejected cards don't count.",
            "A card is correct iff it is red and would land in an even position, or black and would "
            "land in an "
            "odd position, with the starter at position one.",
        ],
    ),
    (
        lambda line, c: c.rank % 2 == (len(line) + 1) % 2,
        [
            "The card's rank must have the same parity as its position on the main line (starter = "
            "position 1, "
            "ace = 1).",
            "Odd positions take odd cards and even positions take even cards, where the starter is first; a "
            "mismatch is rejected.",
            "I think the 2nd, 4th, 6th etc. mainline cards must be even, and the 3rd, 5th, 7th etc. "
            "must be odd "
            "(J and K are odd, Q is even).",
            "A card is correct when its value plus its position number is even, counting the starter as"
            " number "
            "one.",
            "The first card after the starter has to be even, regardless of what the starter is, and "
            "from then "
            "on it goes odd, even, odd, even.",
            "Count the accepted cards so far, including the starter. If the count is odd play an even "
            "rank, and "
            "if it's even play an odd rank.",
        ],
    ),
    (
        lambda line, c: face(c) or (len(line) + 1) % 3 != 0,
        [
            "Every third card on the main line (positions 3, 6, 9 and so on, with the starter as 1) "
            "must be a "
            "face card. In the other positions anything is accepted.",
            "If the position being filled is a multiple of three, only a jack, queen or king is correct; "
            "otherwise any card is, faces included.",
            "I think number cards (A-10) are rejected in the 3rd, 6th, 9th... places, counting the "
            "starter as "
            "the 1st, and nothing else is ever rejected.",
            "Picture cards are always right, and non-pictures are right except when their mainline position "
            "would be divisible by 3 (starter = 1).",
            "A card is accepted iff it is a J, Q or K or its position is not a multiple of 3, where "
            "position one"
            " is the starter.",
            "Counting from the starter, the pattern is any card, any card, face card, repeated over and"
            " over (an"
            " ace isn't a face card).",
        ],
    ),
    (
        lambda line, c: len(line) < 2 or not red(c) == red(line[-1]) == red(line[-2]),
        [
            "There can never be three cards of the same colour in a row on the main line. Any card that"
            " doesn't "
            "make such a run is accepted.",
            "If the last two accepted cards are the same colour, the next must be the other colour; "
            "otherwise "
            "(or if there's only the starter) anything is correct.",
            "I think runs of one colour are capped at two, i.e. a third consecutive red or a third "
            "consecutive "
            "black is rejected.",
            "A card is wrong only when it matches the colour of both of the two most recent mainline cards.",
            "After two reds you must play black and after two blacks you must play red, but in every other "
            "situation you have a free choice.",
            "At most two consecutive correct cards may share a color (rank and exact suit don't matter).",
        ],
    ),
    (
        lambda line, c: c.rank > line[-1].rank if len(line) % 2 else c.rank < line[-1].rank,
        [
            "A card in an even position must be higher than the previous accepted card, and one in an odd "
            "position must be lower (starter = position 1, ace = 1). Ties are rejected.",
            "The main line zigzags, beginning with a rise: the second card is above the starter, the "
            "third below"
            " the second, the fourth above the third, and so on.",
            "I think you alternately go strictly up and strictly down in rank, with the first play after the "
            "starter going up.",
            "When the mainline has an odd number of cards (starter included), play higher than the most"
            " recent "
            "one; when it has an even number, play lower.",
            "Higher, lower, higher, lower, in that order from the starter, each time compared with the last "
            "correct card. Equal is never right, and aces are low.",
            "The 2nd, 4th, 6th... cards have to exceed the card before them, whereas the 3rd, 5th, "
            "7th... have "
            "to be less than the card before them (the starter being the 1st).",
        ],
    ),
    (
        lambda line, c: red(c) == (len(line) % 4 < 2),
        [
            "Counting the starter as position 1, positions 1 and 2 are red, 3 and 4 are black, 5 and 6 "
            "are red, "
            "and so on in pairs. A card of the wrong colour for its position is rejected.",
            "The main line follows the repeating pattern red, red, black, black, with the starter "
            "occupying the "
            "first place whatever its actual colour.",
            "I think a card must be red if its position mod 4 is 1 or 2, and black if it is 3 or 0 "
            "(starter = "
            "1).",
            "After the starter you need one red card, then two blacks, then two reds, then two blacks, "
            "continuing two at a time; rank is irrelevant.",
            "Only black is correct in mainline slots 3, 4, 7, 8, 11, 12 etc., and only red in the rest "
            "(2, 5, 6,"
            " 9, 10 etc.), the starter being slot 1.",
            "Divide the line into blocks of four, beginning with the starter. The first two of each "
            "block have "
            "to be hearts or diamonds and the last two clubs or spades.",
        ],
    ),
    (
        lambda line, c: (c.rank > 7) == (len(line) % 2 == 1),
        [
            "Even positions on the main line require a card above 7, and odd positions require 7 or below "
            "(starter = position 1, ace = 1).",
            "The 2nd, 4th, 6th... cards must be high (8 to K) and the 3rd, 5th, 7th... must be low (A to 7), "
            "counting the starter as the 1st.",
            "I think that, whatever the starter is, the first play has to be at least 8, the next at "
            "most 7, and"
            " it keeps alternating like that.",
            "If there's an odd number of accepted cards, starter included, only eights through kings are "
            "correct. Otherwise only aces through sevens are.",
            "A card is accepted when it is 8 or more in an even-numbered mainline slot or less than 8 in an "
            "odd-numbered one; the starter fills slot one.",
            "Ranks greater than seven belong in the even places and all other ranks (aces too) in the odd "
            "places, with the starter first. Anything misplaced is rejected.",
        ],
    ),
    (
        lambda line, c: len(line) < 2 or not odd(c) == odd(line[-1]) == odd(line[-2]),
        [
            "You may not have three odd cards or three even cards in a row on the main line (ace = 1); "
            "everything else is accepted.",
            "If the two most recent accepted cards have the same parity, the next must have the "
            "opposite parity."
            " Otherwise any card is correct.",
            "I think a card is rejected only if it would be the third consecutive mainline card of the same "
            "parity, with J=11, Q=12, K=13.",
            "Two evens must be followed by an odd and two odds by an even, but after one of each (or "
            "just the "
            "starter) you can play anything.",
            "A run of odds, or a run of evens, can be at most two cards long; suit has nothing to do "
            "with it.",
            "The card played and the last two correct cards must not be all odd or all even (aces, jacks and "
            "kings count as odd).",
        ],
    ),
    # Two or three cards back (3)
    (
        lambda line, c: len(line) < 2 or red(c) != red(line[-2]),
        [
            "The card must be the opposite colour to the second most recent card on the main line (i.e."
            " the one "
            "before the last). With only the starter down, anything is accepted.",
            "Ignore the last accepted card and look at the one before it: if that is red play black, "
            "and if that"
            " is black play red.",
            "I think each mainline card has to differ in colour from the card two places earlier, if "
            "there is "
            "one.",
            "A card is rejected exactly when it has the same color as the second-to-last correct card; rank "
            "doesn't matter.",
            "Card n and card n-2 of the main line must be different colours (one red, one black), and "
            "there is "
            "no other condition.",
            "The correct colour is whichever one the penultimate accepted card is not, so the very "
            "first play is"
            " free.",
        ],
    ),
    (
        lambda line, c: all(c.suit != x.suit for x in line[-2:]),
        [
            "The card's suit must be different from the suits of both of the last two accepted cards "
            "(just the "
            "starter's, on the first play).",
            "A card is rejected if its suit appears among the two most recent main line cards, and accepted "
            "otherwise.",
            "I think that once a suit is played it can't come back until two other cards have been "
            "accepted; the"
            " numbers are irrelevant.",
            "You can't match the suit of the last correct card, nor that of the one before it. Any "
            "other suit is"
            " fine at any rank.",
            "Play a suit that neither of the previous two mainline cards has, e.g. a diamond or a spade"
            " after a "
            "heart and a club.",
            "Correct means not sharing a suit with the card one back or with the card two back "
            "(counting only "
            "accepted cards).",
        ],
    ),
    (
        lambda line, c: len(line) < 3 or odd(c) == odd(line[-3]),
        [
            "The card must have the same parity as the third most recent card on the main line (ace = "
            "1). Until "
            "there are three cards down, anything is accepted.",
            "Look three cards back, counting the last accepted card as one back: if that card is odd "
            "play odd, "
            "and if it is even play even.",
            "I think card n has to agree with card n-3 on being odd or even (J=11, Q=12, K=13), "
            "whenever card "
            "n-3 exists.",
            "A play is rejected only when its parity differs from that of the third-to-last correct "
            "card; suits "
            "don't matter.",
            "Mainline cards that are three positions apart must be both odd or both even, i.e. the odd/even "
            "pattern repeats every three cards.",
            "Skip the two latest accepted cards and match the parity of the one before them (if there "
            "isn't one "
            "yet, any card is correct).",
        ],
    ),
    # The whole line (3)
    (
        lambda line, c: all(c.rank != x.rank for x in line),
        [
            "A card is accepted only if its rank has not yet appeared anywhere on the main line (starter "
            "included), and every new rank is accepted.",
            "No value may be repeated on the mainline, i.e. once a 7 has been accepted, all further "
            "sevens are "
            "rejected whatever their suit.",
            "I think the card has to differ in rank from every accepted card so far, not just from the most "
            "recent one.",
            "Each rank from ace to king can be used just once. Rejected cards don't use up a rank, but the "
            "starter does.",
            "If any card already in the main line has the same number as yours, you're wrong; otherwise"
            " you're "
            "right.",
            "Correct cards are those with a fresh rank (one that isn't in the line of accepted cards yet), "
            "regardless of colour.",
        ],
    ),
    (
        lambda line, c: (sum(x.rank for x in line) + c.rank) % 3 != 0,
        [
            "The running total of all main line ranks, including the starter and the card played, must "
            "not be a "
            "multiple of 3 (A=1, J=11, Q=12, K=13).",
            "Add the new card to the sum of every accepted card so far, starter too. If the result is "
            "divisible "
            "by three it is rejected, otherwise it's accepted.",
            "I think a card is correct as long as it doesn't bring the total value of the whole "
            "mainline to a "
            "multiple of three.",
            "The sum of the entire line, with your card added, has to leave a remainder of 1 or 2 when "
            "divided "
            "by 3; aces count as 1.",
            "Suit is irrelevant: the only wrong plays are those that make the cumulative sum of the correct "
            "cards (from the starter on) divisible by 3.",
            "Accepted iff (sum of all ranks on the main line + rank of the played card) mod 3 is not 0.",
        ],
    ),
    (
        lambda line, c: red(c) == red(line[0]) or face(c),
        [
            "A card is accepted if it is the same colour as the starter (the first card of the main "
            "line) or if "
            "it is a face card. Number cards of the other colour are rejected.",
            "Jacks, queens and kings are always correct, while ace through ten must match the colour of"
            " the very"
            " first card.",
            "I think you have to keep to the starter's colour for the whole game, except that picture "
            "cards (J, "
            "Q, K) can be either colour.",
            "It isn't the most recent card that matters but the starting card: match its color, or else"
            " play any"
            " court card.",
            "A play is wrong only if it's a number card (aces included) whose colour differs from that "
            "of the "
            "first mainline card.",
            "If the starter is red, play any red card or any face card; if the starter is black, play "
            "any black "
            "card or any face card. Nothing else is accepted.",
        ],
    ),
]

JEWELS = [
    (
        "words",
        lambda w: len(w) == 5,
        [
            "A word is accepted if and only if it has exactly five letters (e.g. 'apple'); shorter and "
            "longer "
            "words are rejected.",
            "Having compared the two piles, I think only the length matters: 5 letters, no more and no "
            "fewer.",
            "The jewels are the five-letter words, i.e. repeats are counted and the meaning is irrelevant.",
            "Count the letters. If you get 5 the word is correct, and any other count makes it sand.",
        ],
    ),
    (
        "words",
        lambda w: any(a == b for a, b in itertools.pairwise(w)),
        [
            "The word must contain a double letter, i.e. the same letter twice in a row (as in 'ball' or "
            "'moon'). Repeats that aren't adjacent don't count.",
            "A word is accepted when two neighbouring letters are identical, whether vowels or "
            "consonants, and "
            "rejected otherwise.",
            "I believe every jewel has some letter immediately followed by itself, anywhere in the "
            "word, and no "
            "sand word does.",
            "Correct words have at least one pair of consecutive matching letters (so 'letter' passes but "
            "'banana' fails).",
        ],
    ),
    (
        "words",
        lambda w: w[0] in "aeiou",
        [
            "A word is correct if its first letter is a vowel (a, e, i, o or u); words starting with a "
            "consonant, including y, are rejected.",
            "Only the initial letter matters, and it has to be one of A, E, I, O, U.",
            "My guess is that the accepted words are exactly those that begin with a vowel (going by "
            "spelling, "
            "not sound, and not counting y).",
            "Starts with a vowel = jewel, starts with a consonant = sand. The rest of the word is "
            "irrelevant.",
        ],
    ),
    (
        "words",
        lambda w: "e" not in w,
        [
            "A word is accepted as long as it doesn't contain the letter E anywhere; even a single E gets it "
            "rejected.",
            "All the rejected words have an 'e' and none of the accepted ones do, so the rule is: no "
            "letter e.",
            "The word has to be spelled without e (the other vowels are fine, and length doesn't matter).",
            "I think jewels are the words in which the letter 'e' occurs zero times, e.g. 'cat' and "
            "'piano' but "
            "not 'tree'.",
        ],
    ),
    (
        "words",
        lambda w: vowels(w) == 2,
        [
            "The word must have exactly two vowels (a, e, i, o, u, counting repeats; y is not a vowel)."
            " One, or "
            "three or more, is rejected.",
            "I think a word is correct when its vowel count is 2, whether or not the two are the same "
            "letter or "
            "next to each other.",
            "Accepted words contain precisely two vowel letters in total, e.g. 'table' or 'moon', with any "
            "number of consonants.",
            "Count every A, E, I, O and U in the word: it's a jewel if the total is two, and sand if not.",
        ],
    ),
    (
        "words",
        lambda w: w[0] < w[-1],
        [
            "A word is accepted if its first letter comes earlier in the alphabet than its last letter."
            " If they "
            "are the same letter, it is rejected.",
            "The final letter has to be strictly later alphabetically than the initial one (as in "
            "'cat', where t"
            " comes after c).",
            "I think you compare the two ends of the word, and it's correct exactly when first letter < last "
            "letter in A-Z order; the middle doesn't matter.",
            "Words whose last letter is the same as or alphabetically before their first are sand, and "
            "all the "
            "others are jewels.",
        ],
    ),
    (
        "words",
        lambda w: len(w) % 2 == 0 and w[-1] not in "aeiou",
        [
            "The word must have an even number of letters and end in a consonant (y counts as a consonant). "
            "Failing either condition means rejection.",
            "I think accepted words are of even length (2, 4, 6...) and their last letter is not a, e, "
            "i, o or "
            "u.",
            "A word is rejected if its length is odd or if it ends with a vowel; otherwise it is correct.",
            "Two things are needed for a jewel, namely a letter count divisible by two and a final consonant "
            "(e.g. 'hand', but not 'cake' or 'dog').",
        ],
    ),
    (
        "words",
        lambda w: len(set(w)) == len(w),
        [
            "A word is correct when all of its letters are different, i.e. no letter occurs more than once, "
            "adjacent or not.",
            "Any repeated letter anywhere gets the word rejected (so 'level' and 'book' are out); everything "
            "else is accepted.",
            "I believe the jewels are the words that use each of their letters exactly once, whatever their "
            "length.",
            "The number of distinct letters must equal the length of the word. In other words, no "
            "duplicates.",
        ],
    ),
    (
        "numbers",
        lambda n: n % 7 == 0,
        [
            "A number is accepted if and only if it is a multiple of 7 (0, 7, 14, 21 and so on); all other "
            "numbers are rejected.",
            "I think the jewels are the numbers that divide by seven exactly, i.e. with no remainder.",
            "The rule is n mod 7 = 0. Whether the number is odd or even, large or small, makes no "
            "difference.",
            "Everything correct so far is in the seven times table, so my guess is divisibility by 7 (zero "
            "included).",
        ],
    ),
    (
        "numbers",
        prime,
        [
            "The number must be prime, i.e. have exactly two divisors, 1 and itself. 0, 1 and composite"
            " numbers "
            "are rejected.",
            "Accepted numbers are the primes (2, 3, 5, 7, 11, ...), and 1 doesn't count as one.",
            "I'm fairly sure a number is correct when it is greater than 1 and can't be divided by "
            "anything but "
            "one and itself.",
            "Primes are jewels, including the even prime 2, while non-primes are sand.",
        ],
    ),
    (
        "numbers",
        lambda n: sum(digits(n)) % 2 == 0,
        [
            "A number is accepted when the sum of its digits is even (e.g. 35, since 3 + 5 = 8); an odd"
            " digit "
            "sum is rejected.",
            "It isn't the number itself that has to be even but the total of its digits.",
            "Add up the digits once. If the result is divisible by 2 the number is correct, otherwise "
            "it is not.",
            "My hypothesis is that jewels have an even digit sum (0 counts as even), regardless of how many "
            "digits there are.",
        ],
    ),
    (
        "numbers",
        lambda n: "3" in str(n),
        [
            "The number must contain the digit 3 at least once, in any position; numbers with no 3 in "
            "them are "
            "rejected.",
            "I think a number is correct if one or more of its digits is a three (like 13, 35 or 303), "
            "which has"
            " nothing to do with divisibility.",
            "Accepted numbers have a 3 somewhere when written out, i.e. in the hundreds, tens or units "
            "place.",
            "If you can see a '3' among the digits, it's a jewel. If you can't, it's sand.",
        ],
    ),
    (
        "numbers",
        lambda n: n % 2 == 1 and n > 100,
        [
            "A number is accepted if it is odd and greater than 100. Even numbers are rejected, and so is "
            "anything up to 100.",
            "The correct numbers are the odd ones from 101 upwards (101, 103, 105, etc.).",
            "I think both conditions are required: the number exceeds one hundred, and it is not "
            "divisible by "
            "two.",
            "Jewels must be over 100 and end in 1, 3, 5, 7 or 9, i.e. be odd; everything else is sand.",
        ],
    ),
    (
        "numbers",
        lambda n: str(n) == str(n)[::-1],
        [
            "The number must be a palindrome, i.e. read the same forwards and backwards (single digits "
            "count).",
            "A number is accepted exactly when reversing its digits leaves it unchanged, as with 7, 44 "
            "or 232; "
            "the rest are rejected.",
            "I believe the jewels are the palindromic numbers, written without leading zeros (so 101 is"
            " in and "
            "110 is out).",
            "Correct numbers have the same digits from left to right as from right to left. Their size "
            "doesn't "
            "matter.",
        ],
    ),
    (
        "numbers",
        lambda n: 200 <= n <= 600,
        [
            "A number is correct if it lies between 200 and 600 inclusive; anything below 200 or above "
            "600 is "
            "rejected.",
            "I think it's just a range, at least two hundred and at most six hundred (both endpoints are "
            "accepted).",
            "Accepted iff 200 <= n <= 600, and the individual digits are irrelevant.",
            "Everything from 200 up to and including 600 is a jewel, whether odd or even, and all other"
            " numbers "
            "are sand.",
        ],
    ),
    (
        "numbers",
        lambda n: (n % 3 == 0) != (n % 5 == 0),
        [
            "The number must be divisible by 3 or by 5 but not by both, so multiples of 15 are rejected.",
            "A number is accepted when exactly one of 3 and 5 divides it (9 and 10 work; 7 and 30 don't).",
            "I think the jewels are multiples of three that aren't multiples of five, together with "
            "multiples of"
            " five that aren't multiples of three.",
            "Multiples of 3 and multiples of 5 are correct, except for those that are also multiples of 15. "
            "Everything else is wrong.",
        ],
    ),
    (
        "triples",
        lambda t: t[0] < t[1] < t[2],
        [
            "The three numbers must be in strictly increasing order, i.e. each is larger than the one "
            "before. "
            "Ties and decreases are rejected.",
            "A triple is accepted iff first < second < third; the size of the steps doesn't matter.",
            "I think any ascending sequence is correct (2-4-6, but also 1-5-29), as long as no number "
            "repeats.",
            "The middle number has to be greater than the first, and the last has to be greater than "
            "the middle,"
            " and that's all there is to it.",
        ],
    ),
    (
        "triples",
        lambda t: t[0] + t[1] == t[2],
        [
            "A triple is correct when the third number equals the sum of the first two (e.g. 3-5-8); "
            "otherwise "
            "it is rejected.",
            "I believe the rule is a + b = c, where a, b and c are the numbers in the order given.",
            "Add the first and second numbers together, and you must get exactly the last one. The "
            "first two may"
            " be equal.",
            "In every accepted triple the last number minus the middle number is the first number, and any "
            "triple like that is a jewel.",
        ],
    ),
    (
        "triples",
        lambda t: all(x % 2 == 0 for x in t),
        [
            "All three numbers must be even; a single odd number anywhere gets the triple rejected.",
            "A triple is accepted if each of its members is divisible by 2 (order and repeats don't matter).",
            "I think the jewels are the triples with no odd numbers in them, i.e. even, even, even.",
            "The first, second and third numbers all have to be multiples of two, though they needn't go up "
            "(8-2-30 is correct too).",
        ],
    ),
    (
        "triples",
        lambda t: t[1] > t[0] and t[1] > t[2],
        [
            "The middle number must be strictly greater than both of the others. If it ties with either"
            " one, the"
            " triple is rejected.",
            "A triple is correct when it goes up and then down, i.e. first < second and second > third.",
            "I think the second number has to be the single largest of the three (no ties for the top);"
            " how the "
            "outer two compare is irrelevant.",
            "Accepted triples have a peak in the centre, meaning the first and last numbers are each smaller "
            "than the middle one (like 3-9-5).",
        ],
    ),
    (
        "triples",
        lambda t: sum(t) > 40,
        [
            "A triple is accepted if its three numbers add up to more than 40; a total of exactly 40 or"
            " less is "
            "rejected.",
            "Only the sum matters, and it has to be at least 41 (in any order).",
            "I think it's a threshold on the total, i.e. a + b + c > 40.",
            "Add all three together: over forty is a jewel, forty or under is sand.",
        ],
    ),
    (
        "triples",
        lambda t: t[1] - t[0] == t[2] - t[1],
        [
            "The numbers must form an arithmetic progression, i.e. second minus first equals third "
            "minus second."
            " The step may be positive, negative or zero.",
            "A triple is correct exactly when the middle number is the average of the other two (2-4-6,"
            " 9-6-3 "
            "and 5-5-5 all work).",
            "I think you need the same step, in the same direction, both times (a step of 0 is "
            "allowed); uneven "
            "steps are rejected.",
            "The first and last numbers have to add up to twice the second number, whichever of them is"
            " larger.",
        ],
    ),
    (
        "triples",
        lambda t: len(set(t)) < 3,
        [
            "At least two of the three numbers must be equal (all three is fine too). Triples of three "
            "different"
            " numbers are rejected.",
            "A triple is accepted if some number appears more than once, in any positions, not necessarily "
            "adjacent.",
            "I believe the only sand is where the numbers are all distinct, i.e. every jewel contains a"
            " repeat.",
            "Correct triples have a duplicate in them, such as 4-4-9, 4-9-4 or 7-7-7; the actual values"
            " don't "
            "matter.",
        ],
    ),
    (
        "things",
        lambda x: x.has("animal"),
        [
            "A thing is accepted if and only if it is an animal (birds, fish and insects included); "
            "plants and "
            "objects are rejected.",
            "Looking over the jewels, they are all animals of one kind or another, so that's my guess: any "
            "animal.",
            "The item has to be an animal, regardless of its size or where it lives. Everything else is"
            " sand.",
            "I think animals are correct (not only mammals) and non-animals are wrong.",
        ],
    ),
    (
        "things",
        lambda x: x.has("metal"),
        [
            "The thing must be made of metal; anything that isn't metal is rejected, whatever it is "
            "used for.",
            "I believe it's about the material, i.e. metal objects are accepted and all others are not.",
            "An item is a jewel exactly when it is a metal thing (its size and shape are irrelevant).",
            "What the correct items have in common, and the rejected ones lack, is that they're made out of "
            "metal.",
        ],
    ),
    (
        "things",
        lambda x: x.has("flies"),
        [
            "A thing is accepted if it can fly, whether it's alive or man-made; things that can't fly are "
            "rejected.",
            "My guess is anything that flies (so an eagle or a bee, but not a penguin).",
            "The item must be capable of flight. Merely having wings isn't enough.",
            "Flying things are jewels and non-flying things are sand, i.e. the only question is 'does "
            "it fly?'",
        ],
    ),
    (
        "things",
        lambda x: x.has("alive") and not x.has("animal"),
        [
            "The thing must be alive but not an animal. Animals are rejected, and so are all non-living"
            " things.",
            "I think the accepted items are living things other than animals (a tree, for example).",
            "Two conditions, both needed: it is living, and it isn't an animal.",
            "An item is sand if it's an animal or if it's not alive; otherwise it is correct.",
        ],
    ),
    (
        "things",
        lambda x: x.has("edible") and x.has("sweet"),
        [
            "A thing is correct if it is both edible and sweet; edible things that aren't sweet are "
            "rejected.",
            "I think it has to be something you can eat and that tastes sweet (both at once).",
            "The jewels are the sweet edible items, i.e. anything inedible or not sweet is sand.",
            "To be accepted, the item must be edible, and on top of that it must be sweet. Colour and "
            "size don't"
            " matter.",
        ],
    ),
    (
        "things",
        lambda x: x.has("wheels") or x.has("legs"),
        [
            "A thing is accepted if it has wheels or legs (either is enough); things with neither are "
            "rejected.",
            "I believe anything with legs is correct, and so is anything with wheels, but nothing else.",
            "The item needs to have legs, wheels or both, regardless of whether it is alive.",
            "The only sand is stuff that has no wheels and no legs, i.e. having at least one of the two"
            " makes it"
            " a jewel.",
        ],
    ),
    (
        "things",
        lambda x: x.has("man-made") and not x.has("electric"),
        [
            "The thing must be man-made and not electric. Natural things are rejected, as are "
            "electrical ones.",
            "I think the accepted items are those made by people, excluding any that run on electricity.",
            "An item is correct exactly when it is a non-electric man-made object (a hammer or a chair,"
            " say).",
            "First it has to be man-made, i.e. artificial, and second it mustn't be electrical; if both"
            " hold, "
            "it's a jewel.",
        ],
    ),
]
