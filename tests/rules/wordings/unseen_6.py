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


def major(c):
    return c.suit in "HS"


def gap(a, b):
    return abs(a.rank - b.rank)


def prime(n):
    return n > 1 and all(n % d for d in range(2, int(n**0.5) + 1))


def vowels(w):
    return sum(ch in "aeiou" for ch in w)


def digits(n):
    return [int(d) for d in str(n)]


CARDS = [
    # ---- the card played alone
    (
        lambda line, c: major(c),
        [
            "majors only (spades/hearts)",
            "You must play a card in one of the major suits, hearts or spades.",
            "Any heart or any spade is good, however small the spot. Put another way, clubs and diamonds are "
            "always turned down.",
        ],
    ),
    (
        lambda line, c: c.rank < 9,
        [
            "anything under 9",
            "The number on your card has to be smaller than nine.",
            "Your card has to be less than 9, so ace through 8 works (ace is just a 1) and 9, 10, jack,"
            " queen "
            "and king don't.",
        ],
    ),
    (
        lambda line, c: c.suit != "C",
        [
            "no clubs lol",
            "We can put down any suit except for clubs.",
            "Clubs are the only cards that get sent back. If the child plays a heart, a diamond or a "
            "spade it "
            "stays, whatever the number is.",
        ],
    ),
    (
        lambda line, c: c.rank == 1 or c.rank >= 10,
        [
            "A K Q J 10 only",
            "Only an ace, king, queen, jack or ten may be played.",
            "The card must be an honor, by which I mean the ace, king, queen, jack or ten of any suit; the "
            "deuce through the nine are refused.",
        ],
    ),
    (
        lambda line, c: black(c) and not odd(c),
        [
            "black + even",
            "A card is correct when it is both black and even-numbered.",
            "This is a conjunctive rule: the card must be black AND have an even value (queen = 12). Meeting "
            "just one of the two criteria is not sufficient.",
        ],
    ),
    (
        lambda line, c: red(c) or face(c),
        [
            "red or a face card, either is fine",
            "You can play any red card and also any face card.",
            "All the reds work and all the jacks, queens and kings work too, so the only way to get it wrong "
            "is playing a black ace thru 10.",
        ],
    ),
    (
        lambda line, c: 4 <= c.rank <= 10,
        [
            "4 thru 10",
            "Choose a card whose value is between four and ten.",
            "The card needs to be at least a 4 but no more than a 10. That leaves out aces, twos, threes and "
            "all of the picture cards.",
        ],
    ),
    (
        lambda line, c: c.rank % 4 == 0,
        [
            "multiples of 4 only pls",
            "The value of the card has to divide evenly by four.",
            "We are practicing our fours, so the card must be a multiple of 4 (that's a 4, an 8, or a queen, "
            "since she counts as 12). Any suit will do.",
        ],
    ),
    (
        lambda line, c: prime(c.rank),
        [
            "gotta be prime",
            "Only cards with a prime number value are allowed.",
            "Prime values are accepted, i.e. 2, 3, 5, 7, jack (11) and king (13). The ace counts as 1, which "
            "is not prime, so it is rejected.",
        ],
    ),
    (
        lambda line, c: c.rank not in (2, 3),
        [
            "no deuces or treys",
            "Play anything you like other than a two or a three.",
            "Twos and threes are barred in all four suits. Every other card in the pack, the aces included, "
            "is a legal play.",
        ],
    ),
    (
        lambda line, c: odd(c) if red(c) else not odd(c),
        [
            "odd reds, even blacks",
            "Red cards have to be odd and black cards have to be even.",
            "If the card you're playing is red it needs to be odd, and if it's black it needs to be even. "
            "Like the 5 of hearts is ok and the 8 of clubs is ok but the 6 of diamonds isn't.",
        ],
    ),
    (
        lambda line, c: c.suit == "D" and c.rank > 5,
        [
            "diamonds over 5",
            "It has to be a diamond that's bigger than a five.",
            "Only diamonds are accepted, and only those above the five; in other words the six of "
            "diamonds up "
            "to the king of diamonds, with the ace counted low.",
        ],
    ),
    (
        lambda line, c: not face(c) and odd(c),
        [
            "odd number cards, no faces",
            "The card must be odd and must not be a face card.",
            "Play an odd card that isn't a picture card, so an ace, 3, 5, 7 or 9. Jacks and kings don't work "
            "even though 11 and 13 are odd.",
        ],
    ),
    (
        lambda line, c: c.suit == "S" or c.rank == 7,
        [
            "any spade or any 7",
            "A card is accepted if it's a spade or if it's a seven.",
            "Spades are always right and sevens are always right (the seven of spades too, of course). "
            "Anything which is neither of those is wrong.",
        ],
    ),
    (
        lambda line, c: not (red(c) and face(c)),
        [
            "everything but red face cards",
            "The only cards you can't play are the red face cards.",
            "The jack, queen and king of hearts and of diamonds are rejected, and the other 46 cards are "
            "accepted. That is, a card fails only when it is both red and a face card.",
        ],
    ),
    (
        lambda line, c: c.rank <= 3 or c.rank >= 11,
        [
            "<=3 or >=11",
            "The card has to be either three or lower or jack or higher.",
            "Only the extremes of the scale are accepted: A, 2, 3 at the bottom and J, Q, K at the top. "
            "Values from 4 to 10 are scored as incorrect.",
        ],
    ),
    (
        lambda line, c: c.suit != "H" and not (c.suit == "S" and c.rank == 12),
        [
            "no hearts and no queen of spades",
            "Any card may be played except a heart or the queen of spades.",
            "Stay away from all thirteen hearts and from the spade queen. All the clubs, all the "
            "diamonds and "
            "the remaining spades are perfectly fine.",
        ],
    ),
    (
        lambda line, c: 12 % c.rank == 0,
        [
            "factors of 12",
            "The card's number must go into twelve with no remainder.",
            "A card is right if its value is a factor of 12, which gives us ace (1), 2, 3, 4, 6 and queen "
            "(12). Color doesn't matter at all.",
        ],
    ),
    (
        lambda line, c: c.rank >= 8 if black(c) else True,
        [
            "blacks must be 8+, any red ok",
            "If you play a black card, it has to be an eight or higher.",
            "Red cards are free, you can play whichever. But a black card only counts if it's 8 or up, so "
            "black ace through 7 gets rejected.",
        ],
    ),
    (
        lambda line, c: (c.suit == "H") != (c.rank % 2 == 0),
        [
            "heart or even but not both",
            "The card must be either a heart or an even value, but it cannot be both.",
            "It's an exclusive or: exactly one of 'is a heart' and 'is even' has to be true. So odd hearts "
            "pass, and so do even clubs, diamonds and spades, but nothing else does.",
        ],
    ),
    # ---- also the last card
    (
        lambda line, c: red(c) != red(line[-1]),
        [
            "switch colors evry time",
            "Each card has to be the opposite color from the one before it.",
            "The colors take turns, so after a red card comes a black one and after a black card comes a red "
            "one. We don't pay any attention to the numbers.",
        ],
    ),
    (
        lambda line, c: c.suit != line[-1].suit,
        [
            "never follow suit",
            "You must shift to a different suit from the card just played.",
            "The suit has to change with every card, i.e. no club on a club, no heart on a heart, and so on. "
            "Any of the other three suits will do.",
        ],
    ),
    (
        lambda line, c: c.suit == line[-1].suit or c.rank == line[-1].rank,
        [
            "match the suit or the number",
            "Your card needs the same suit or the same number as the last card.",
            "You have to match the last card by suit or by rank, one is enough. So on the 9 of clubs you "
            "could put any club or any 9.",
        ],
    ),
    (
        lambda line, c: odd(c) != odd(line[-1]),
        [
            "alternate odds n evens",
            "The parity of each card must differ from that of the preceding card.",
            "Odd follows even and even follows odd (A, J and K are coded as odd, Q as even). Two consecutive "
            "cards of the same parity count as an error.",
        ],
    ),
    (
        lambda line, c: c.rank >= line[-1].rank,
        [
            "tie or beat the last number",
            "Each card must be at least as high as the one before.",
            "The numbers can never go down. You may play the same value as the last card or a bigger one, "
            "with ace lowest and king highest.",
        ],
    ),
    (
        lambda line, c: gap(c, line[-1]) <= 3,
        [
            "within 3 of last card",
            "The new card can't be more than three away from the previous card in value.",
            "The absolute difference between this card and the previous one must be 3 or less (zero is "
            "fine). "
            "E.g., after a 6, anything from 3 to 9 is accepted.",
        ],
    ),
    (
        lambda line, c: gap(c, line[-1]) >= 5,
        [
            "jump 5 or more, up or down",
            "Your card has to be at least five away from the last one.",
            "There has to be a difference of at least 5 between your card and the last card, higher or lower "
            "doesn't matter. On a 7 you could only do ace, 2, queen or king.",
        ],
    ),
    (
        lambda line, c: gap(c, line[-1]) in (1, 2),
        [
            "up or down by 1 or 2",
            "Play a card that is one or two ranks away from the previous card.",
            "Take one step or two steps along the number line from the last card, in either direction. After "
            "an 8 that means 6, 7, 9 or 10; another 8 is not allowed.",
        ],
    ),
    (
        lambda line, c: c.suit == {"C": "D", "D": "H", "H": "S", "S": "C"}[line[-1].suit],
        [
            "clubs -> diamonds -> hearts -> spades -> back to clubs",
            "The suits rotate in the order clubs, diamonds, hearts, spades, and then start over.",
            "Go up the line as in bidding: a diamond after a club, a heart after a diamond, a spade after a "
            "heart, and a club again after a spade. Rank is immaterial.",
        ],
    ),
    (
        lambda line, c: major(c) != major(line[-1]),
        [
            "alternate majors (S,H) and minors (D,C)",
            "A heart or spade must be followed by a club or diamond, and vice versa.",
            "Majors and minors take turns. That is, if the last card was a spade or a heart you play a "
            "diamond or a club, and if it was a diamond or a club you play a spade or a heart.",
        ],
    ),
    (
        lambda line, c: c.rank > line[-1].rank if red(line[-1]) else c.rank < line[-1].rank,
        [
            "after red go higher, after black go lower",
            "If the last card was red, play a higher card, and if it was black, play a lower one.",
            "The previous card's color is the cue: red signals that the value must increase, black that it "
            "must decrease. Equal values are never accepted, and aces are low.",
        ],
    ),
    (
        lambda line, c: black(c) if odd(line[-1]) else red(c),
        [
            "last one odd = play black, last one even = play red",
            "Put a black card after an odd number and a red card after an even number.",
            "Have the kids look at the number on the last card. If it's odd the next card must be black, "
            "otherwise it must be red (jack is 11, queen 12, king 13).",
        ],
    ),
    (
        lambda line, c: not (face(c) and face(line[-1])),
        [
            "cant put a face card on a face card",
            "Two face cards may not be played back to back.",
            "If the last card was a jack, queen or king, you have to play a number card (ace to 10). If it "
            "wasn't then you can play literally anything.",
        ],
    ),
    (
        lambda line, c: c.rank + line[-1].rank <= 15,
        [
            "yours + last card = 15 max",
            "Your card and the last card can't add up to more than fifteen.",
            "Add the new card to the one just before it; the sum must be 15 or less. For example a 6 on a 9 "
            "is fine, but a 7 on a 9 makes 16 and is too much.",
        ],
    ),
    (
        lambda line, c: (c.rank + line[-1].rank) % 3 == 0,
        [
            "sum w/ prev card divisible by 3",
            "The card you play and the one before it must total a multiple of three.",
            "When the current and previous values are summed, the result has to be divisible by 3 (e.g. 4 "
            "then 5, or king then 2, with the king scored as 13).",
        ],
    ),
    (
        lambda line, c: red(c) == red(line[-1]) or c.rank > line[-1].rank,
        [
            "same color or else a bigger number",
            "You can either match the last card's color or play a higher card than it.",
            "A card of the same color as the last one is always good. If you want to change color, your card "
            "has to be strictly higher than the last one (ace is low).",
        ],
    ),
    (
        lambda line, c: c.suit != line[-1].suit and c.rank != line[-1].rank,
        [
            "diff suit AND diff number than last",
            "The card must differ from the previous card in both suit and rank.",
            "Neither the suit nor the value may be repeated from the previous card; i.e., after the 4 of "
            "hearts, all hearts and all fours are rejected and everything else is accepted.",
        ],
    ),
    (
        lambda line, c: c.suit == line[-1].suit or c.suit == "S",
        [
            "follow suit or play a spade",
            "Either follow the suit of the last card or play a spade.",
            "You may follow suit to the previous card, or you may play a spade at any time, since spades are "
            "always good. A card from any other suit is rejected.",
        ],
    ),
    (
        lambda line, c: (c.rank >= 8) != (line[-1].rank >= 8),
        [
            "take turns low (A-7) and high (8-K)",
            "After a seven or less play an eight or more, and after an eight or more play a seven or less.",
            "We split the deck into little cards (ace to 7) and big cards (8 to king), and the two groups "
            "have to alternate. Never two little ones or two big ones in a row.",
        ],
    ),
    (
        lambda line, c: c.rank == line[-1].rank % 13 + 1,
        [
            "count up by 1, ace comes after king",
            "Each card is exactly one higher than the last, wrapping around from king to ace.",
            "You just count up one at a time, like 9, 10, jack, queen, king, and when you hit king it loops "
            "back to ace. Suits don't matter.",
        ],
    ),
    (
        lambda line, c: red(c) if line[-1].suit == "S" else True,
        [
            "after a spade u have to play red",
            "Whenever the last card is a spade, the next one must be red.",
            "A spade must be answered with a heart or a diamond. After a card of any other suit there is no "
            "restriction whatever.",
        ],
    ),
    (
        lambda line, c: red(c) != red(line[-1]) and c.rank < line[-1].rank,
        [
            "lower and opposite color",
            "Play a smaller card than the last one, in the other color.",
            "Two things have to be true: the color changes and the number goes down (by any amount). So on a "
            "red 9 you need a black card from ace to 8.",
        ],
    ),
    (
        lambda line, c: (red(c) == red(line[-1])) != (odd(c) == odd(line[-1])),
        [
            "same color or same parity as last, not both",
            "The card must match the previous one on exactly one of two features, color and parity.",
            "Either keep the color and switch odd/even, or keep odd/even and switch the color. Matching the "
            "last card on both dimensions, or on neither, is incorrect.",
        ],
    ),
    (
        lambda line, c: c.suit == "H" if line[-1].rank > 9 else c.suit != "H",
        [
            "heart if last card was over 9, otherwise no hearts",
            "Play a heart after a ten or higher, and anything but a heart after a nine or lower.",
            "If the previous card was a 10, jack, queen or king you must play a heart; if not, you must play "
            "some other suit. So hearts come after those four ranks and at no other time.",
        ],
    ),
    (
        lambda line, c: c.rank * line[-1].rank % 2 == 0,
        [
            "no 2 odds in a row",
            "An odd card can't be played right after another odd card.",
            "Your card times the last card has to give an even answer, which is the same as saying at least "
            "one of the two has to be even.",
        ],
    ),
    (
        lambda line, c: c.rank % line[-1].rank == 0 or line[-1].rank % c.rank == 0,
        [
            "factor or multiple of the last card",
            "The new number must be a multiple or a factor of the number before it.",
            "One of the two cards (yours and the last one) has to divide evenly into the other. After a"
            " 6 you "
            "could play an ace, 2, 3, 6 or queen, because ace is 1 and queen is 12.",
        ],
    ),
    (
        lambda line, c: c.rank > line[-1].rank or (line[-1].rank == 13),
        [
            "go higher, but anything goes on a king",
            "Play higher than the last card unless it was a king, in which case any card will do.",
            "You must top the previous card in rank, ace being low. As nothing can top a king, a king may be "
            "followed by any card at all, even another king.",
        ],
    ),
    (
        lambda line, c: c.suit == line[-1].suit if not odd(line[-1]) else c.suit != line[-1].suit,
        [
            "keep suit after an even, change suit after an odd",
            "Stay in the same suit if the last card was even, and switch suits if it was odd.",
            "It's a win-stay, lose-shift sort of thing: when the previous card is even, repeat its suit, and "
            "when the previous card is odd, pick any of the three other suits.",
        ],
    ),
    (
        lambda line, c: gap(c, line[-1]) != 1,
        [
            "cant be exactly 1 away from last card",
            "Don't play a card that is exactly one higher or one lower than the last.",
            "No touching ranks: the card may not be the one immediately above or below the previous card. On "
            "a jack, the ten and the queen are out, while another jack is fine. Ace and king don't touch.",
        ],
    ),
    (
        lambda line, c: c.rank + line[-1].rank >= 12,
        [
            "this card plus last card 12 or more",
            "Together with the previous card, yours must add up to at least a dozen.",
            "The total of your card and the last card can't be under 12. Like if there's a 3 down you need a "
            "9 or bigger (J=11, Q=12, K=13, A=1).",
        ],
    ),
    (
        lambda line, c: red(c) or red(line[-1]),
        [
            "no black on black",
            "A black card must always be followed by a red card.",
            "We never want two black cards next to each other. After a black card play a red one, and "
            "after a "
            "red card either color is okay.",
        ],
    ),
    (
        lambda line, c: face(c) != face(line[-1]),
        [
            "alternate face cards & number cards",
            "Picture cards and number cards have to take turns.",
            "After a J, Q or K comes a spot card (the ace counts as one of those), and after a spot card "
            "comes a J, Q or K. Never two of the same type running.",
        ],
    ),
    (
        lambda line, c: c.rank > line[-1].rank if c.suit == line[-1].suit else c.rank < line[-1].rank,
        [
            "higher if u follow suit, lower if u dont",
            "If you follow suit you must play higher, and if you change suit you must play lower.",
            "A card in the same suit as the last has to outrank it, whereas a card in a different suit "
            "has to "
            "be beneath it. Equal rank never works, and the ace is the lowest card.",
        ],
    ),
    (
        lambda line, c: prime(c.rank + line[-1].rank),
        [
            "adds to a prime with the last card",
            "The sum of the played card and the previous card must be a prime number.",
            "Add your card to the last accepted card and check whether the answer is prime. A 4 on a 7 makes "
            "11, so yes; a 2 on a 7 makes 9, so no.",
        ],
    ),
    (
        lambda line, c: c.rank <= 5 if face(line[-1]) else red(c) != red(line[-1]),
        [
            "after a face play 5 or under, otherwise switch color",
            "Follow a face card with a five or lower, and follow any other card with the opposite color.",
            "There are two cases. If the last card is a face card, play an ace through 5 in either color; if "
            "it is a number card, play any value so long as the color changes.",
        ],
    ),
    (
        lambda line, c: red(c) == red(line[-1]) and c.suit != line[-1].suit,
        [
            "same color but not same suit",
            "Play the other suit of the same color as the last card.",
            "The color is held constant while the suit changes: hearts and diamonds follow each other, and "
            "clubs and spades follow each other. Value is irrelevant.",
        ],
    ),
    # ---- position and runs
    (
        lambda line, c: red(c) if (len(line) + 1) % 2 == 0 else black(c),
        [
            "even positions red, odd positions black",
            "Cards in even-numbered spots must be red, and cards in odd-numbered spots must be black.",
            "Counting the starter as card 1, the 2nd, 4th, 6th and so on have to be red, and the 3rd, 5th, "
            "7th and so on have to be black, no matter what color the starter was.",
        ],
    ),
    (
        lambda line, c: face(c) if (len(line) + 1) % 4 == 0 else True,
        [
            "positions 4, 8, 12 etc must be face cards, rest anything",
            "Whenever the position in the line is a multiple of four, the card has to be a face card.",
            "Every fourth card in the line (the starter is the first) must be a jack, queen or king. In the "
            "other positions you can play any card, face cards included.",
        ],
    ),
    (
        lambda line, c: not (len(line) >= 2 and red(c) == red(line[-1]) == red(line[-2])),
        [
            "no 3 of the same color in a row",
            "You can't have more than two cards of one color in a row.",
            "Runs of a color are capped at two. If the last two cards were both red you must play black, if "
            "both black you must play red, and otherwise either is accepted.",
        ],
    ),
    (
        lambda line, c: c.rank >= len(line) + 1,
        [
            "value >= its position in line",
            "A card's number must be at least as big as its position in the line.",
            "The card can't be smaller than its place in the row, with the starter in place 1. So the second "
            "card must be 2 or more, the fifth card 5 or more, and so on.",
        ],
    ),
    (
        lambda line, c: c.suit == line[-1].suit if (len(line) + 1) % 2 == 0 else c.suit != line[-1].suit,
        [
            "follow suit in even positions, change suit in odd ones",
            "A card in an even position keeps the last card's suit, and one in an odd position changes it.",
            "The suits come in pairs, beginning with the starter: card 2 matches the suit of card 1, card 3 "
            "must shift to a different suit, card 4 matches card 3, card 5 shifts again, and so on.",
        ],
    ),
    (
        lambda line, c: odd(c) == ((len(line) + 1) % 2 == 1),
        [
            "odd cards in odd spots, even cards in even spots",
            "The parity of the card must match the parity of its serial position.",
            "Number the trials with the starter as 1. An even-numbered position needs an even value and an "
            "odd-numbered position needs an odd value (A = 1, J = 11, Q = 12, K = 13).",
        ],
    ),
    (
        lambda line, c: black(c) if len(line) + 1 <= 5 else red(c),
        [
            "black up to and including position 5, then red",
            "Play black cards through the fifth position and only red cards from the sixth on.",
            "The rule switches partway: positions 2 to 5 must be black (the starter is position 1), and from "
            "position 6 onward every card must be red.",
        ],
    ),
    (
        lambda line, c: not (len(line) >= 2 and c.suit == line[-1].suit == line[-2].suit),
        [
            "max 2 of a suit in a row",
            "The same suit may never be played three times running.",
            "Two straight cards of a suit is the limit. When the last two cards share a suit you have to "
            "shift to another; at any other time play what you please.",
        ],
    ),
    # ---- two or three back
    (
        lambda line, c: len(line) < 2 or red(c) != red(line[-2]),
        [
            "opposite color of the card 2 back",
            "Your card has to be a different color than the second-to-last card in the line.",
            "Skip the last card and look at the one before it; yours must be the other color from that one. "
            "If there's only the starter so far, anything works.",
        ],
    ),
    (
        lambda line, c: len(line) < 3 or c.suit == line[-3].suit,
        [
            "same suit as 3 cards ago",
            "Each card must match the suit of the card three places before it.",
            "It's a 3-back task on suit: the card must have the same suit as the one three positions earlier "
            "(card 4 matches card 1, card 5 matches card 2). Until then any card is accepted.",
        ],
    ),
    (
        lambda line, c: all(c.suit != p.suit for p in line[-2:]),
        [
            "suit cant match either of the last 2 cards",
            "Play a suit that doesn't appear in the last two cards.",
            "The suit has to be different from the last card's and also from the one before that. So after a "
            "heart and then a club, only a spade or a diamond will work.",
        ],
    ),
    # ---- the whole line
    (
        lambda line, c: all(c.rank != p.rank for p in line),
        [
            "no number thats already in the line",
            "You may not play a rank that has already appeared anywhere in the line.",
            "Each value can only be used once in the whole row, starter included. Once there is a 6 in the "
            "row, no other 6 can go down, no matter the suit.",
        ],
    ),
    (
        lambda line, c: (sum(p.rank for p in line) + c.rank) % 3 != 0,
        [
            "total of whole line incl. your card cant be a multiple of 3",
            "The sum of all the cards in the line, counting the new one, must not be divisible by three.",
            "Keep a running total of every accepted card, starting with the starter. A card is rejected if "
            "adding it would make that total a multiple of 3, and accepted otherwise.",
        ],
    ),
    (
        lambda line, c: c.suit != line[0].suit,
        [
            "anything but the starters suit",
            "No card may be in the same suit as the very first card of the line.",
            "Whatever suit the starter card is, that suit is barred for the entire hand. If we start with a "
            "diamond, then clubs, hearts and spades are all good and diamonds never are.",
        ],
    ),
]

JEWELS = [
    # ---- words
    (
        "words",
        lambda w: len(w) == 6,
        [
            "6 letter words",
            "The word has to be exactly six letters long.",
            "Count the letters and there should be six, no more and no fewer, as in 'garden' or 'pencil'.",
        ],
    ),
    (
        "words",
        lambda w: len(w) < 5,
        [
            "less then 5 letters",
            "Any word with fewer than five letters is a jewel.",
            "Short words are in, meaning four letters at the most. As soon as a word has five or more it's "
            "sand.",
        ],
    ),
    (
        "words",
        lambda w: w[0] in "aeiou",
        [
            "starts w/ a vowel",
            "The first letter of the word must be a vowel.",
            "We're looking for words that begin with a, e, i, o or u (y doesn't count), so 'apple' is a"
            " jewel "
            "and 'table' is not.",
        ],
    ),
    (
        "words",
        lambda w: any(a == b for a, b in itertools.pairwise(w)),
        [
            "same letter twice in a row",
            "The word contains a double letter, two of the same side by side.",
            "Somewhere in the word a letter is immediately repeated, like the ll in 'yellow' or the oo in "
            "'book'. 'Banana' fails because its repeats aren't adjacent.",
        ],
    ),
    (
        "words",
        lambda w: "a" not in w,
        [
            "no letter a",
            "The word is spelled without the letter A.",
            "If there is an A anywhere in the word it's out, and if there isn't it's in. So 'trick' is good "
            "but 'spade' is not.",
        ],
    ),
    (
        "words",
        lambda w: w[-1] == "e",
        [
            "ends in e",
            "The last letter of the word needs to be an E.",
            "The word must finish with the letter e, whether it's silent or not; 'cake' and 'tree' both "
            "count.",
        ],
    ),
    (
        "words",
        lambda w: vowels(w) == 2,
        [
            "exactly 2 vowels",
            "There are two vowels in the word, no more and no less.",
            "A word is a positive instance if it has exactly two vowels (a, e, i, o, u), with repeats "
            "counted "
            "each time, so 'moon' and 'water' both qualify.",
        ],
    ),
    (
        "words",
        lambda w: len(w) % 2 == 1,
        [
            "odd # of letters",
            "The word has an odd number of letters in it.",
            "Word length must be odd (3, 5, 7 letters and so on); words of even length are rejected whatever "
            "they mean.",
        ],
    ),
    (
        "words",
        lambda w: w[0] == w[-1],
        [
            "first letter = last letter",
            "The word begins and ends with the same letter.",
            "Whatever letter it starts with, it has to end with that one too, like 'window' or 'test'. The "
            "middle can be whatever.",
        ],
    ),
    (
        "words",
        lambda w: len(set(w)) == len(w),
        [
            "all letters diffrent",
            "No letter shows up more than once in the word.",
            "Every letter in the word must be a singleton, i.e. none is used twice, even far apart. 'Bridge' "
            "passes and 'finesse' does not.",
        ],
    ),
    (
        "words",
        lambda w: w[0] <= "m",
        [
            "first letter a-m",
            "The word starts with a letter from A through M.",
            "Its first letter comes from the first half of the alphabet (A to M, including M). Words "
            "starting "
            "with N through Z are sand.",
        ],
    ),
    (
        "words",
        lambda w: "r" in w and "t" in w,
        [
            "has both r and t",
            "The word must contain an R as well as a T.",
            "You need at least one r and at least one t, in any order and anywhere in the word. Having only "
            "one of them isn't enough.",
        ],
    ),
    (
        "words",
        lambda w: w[0] in "bcd",
        [
            "begins with b c or d",
            "The word's first letter is B, C or D.",
            "This week's letters are B, C and D, so a word is a jewel when it starts with one of those three "
            "and sand when it starts with anything else.",
        ],
    ),
    (
        "words",
        lambda w: len(w) > 1 and w[1] in "aeiou",
        [
            "2nd letter is a vowel",
            "The word has a vowel as its second letter.",
            "Only the second letter is relevant: it has to be a, e, i, o or u. 'Dog' is accepted, 'frog' is "
            "rejected.",
        ],
    ),
    (
        "words",
        lambda w: len(w) >= 5 and w[-1] not in "aeiou",
        [
            "5+ letters and ends in a consonant",
            "The word is at least five letters long and its last letter is a consonant.",
            "Two conditions, both required: five or more letters, and a final letter that is not a, e, i, o "
            "or u (so y counts as a consonant).",
        ],
    ),
    (
        "words",
        lambda w: any(a in "aeiou" and b in "aeiou" for a, b in itertools.pairwise(w)),
        [
            "2 vowels next to each other",
            "Somewhere in the word one vowel comes right after another.",
            "The word has two vowels side by side, like the ai in 'rain' or the ee in 'feet'. They can "
            "be the "
            "same or different, and y is not a vowel here.",
        ],
    ),
    (
        "words",
        lambda w: w[0] < w[-1],
        [
            "first letter earlier in abc order than last letter",
            "The first letter comes before the last letter in the alphabet.",
            "Compare the two ends of the word: the initial letter must be alphabetically earlier than the "
            "final one, as in 'cat'. If they're the same letter it fails.",
        ],
    ),
    (
        "words",
        lambda w: len(w) - vowels(w) >= 4,
        [
            "at least 4 consonants",
            "The word has four or more consonants.",
            "Count up every letter that isn't a, e, i, o or u, repeats too, and you have to get 4 or more. "
            "'Plant' works, 'house' doesn't.",
        ],
    ),
    # ---- numbers
    (
        "numbers",
        lambda n: n % 6 == 0,
        [
            "multiples of six",
            "The number can be divided by 6 with nothing left over.",
            "It has to be a multiple of 6, in other words both even and divisible by 3, like 18, 42 or 600.",
        ],
    ),
    (
        "numbers",
        lambda n: n > 350,
        [
            "bigger then 350",
            "Any number greater than three hundred fifty is a jewel.",
            "The number must exceed 350, so 351 is the first one that works and 350 itself does not.",
        ],
    ),
    (
        "numbers",
        lambda n: n % 2 == 1 and n < 200,
        [
            "odd and under 200",
            "It's an odd number that is less than two hundred.",
            "The number has to be odd and it also has to be below 200. So 77 is in, but 78 is out and so is "
            "201.",
        ],
    ),
    (
        "numbers",
        lambda n: "3" in str(n),
        [
            "has a 3 in it",
            "At least one of the digits is a three.",
            "When you write the number out there is a 3 somewhere, whether in the ones, tens or hundreds "
            "place (13, 235 and 300 all count).",
        ],
    ),
    (
        "numbers",
        lambda n: 10 <= n <= 99,
        [
            "2 digit numbers",
            "The number is written with exactly two digits.",
            "Two-digit numbers only, that is, 10 up to 99. Single digits and anything from 100 on are "
            "rejected.",
        ],
    ),
    (
        "numbers",
        lambda n: prime(n),
        [
            "primes!!",
            "The jewels are the prime numbers.",
            "A jewel has exactly two factors, 1 and itself, i.e. it is prime. Remember that 0 and 1 are not "
            "prime and 2 is.",
        ],
    ),
    (
        "numbers",
        lambda n: int(n**0.5) ** 2 == n,
        [
            "perfect squares",
            "The number is some whole number multiplied by itself.",
            "It has to be a square number, like 0, 1, 4, 9, 16, 25, so when you take the square root there's "
            "no decimal.",
        ],
    ),
    (
        "numbers",
        lambda n: sum(digits(n)) == 10,
        [
            "digits add to 10",
            "If you add the digits together you get ten.",
            "The digit sum must be exactly 10, adding just once; for instance 46 (4+6) and 235 (2+3+5) are "
            "jewels.",
        ],
    ),
    (
        "numbers",
        lambda n: n % 10 in (2, 7),
        [
            "ends in 2 or 7",
            "The digit in the ones place is a two or a seven.",
            "Look only at the last digit, which must be either 2 or 7 (so 12, 57, 402). The other "
            "digits make "
            "no difference.",
        ],
    ),
    (
        "numbers",
        lambda n: 420 <= n <= 680,
        [
            "420-680 inclusive",
            "The score has to be between 420 and 680.",
            "Anything from 420 up to 680 is good, and both of those count. Below 420 or above 680 is no "
            "good.",
        ],
    ),
    (
        "numbers",
        lambda n: str(n) == str(n)[::-1],
        [
            "palindrome #s",
            "The number reads the same forward and backward.",
            "Reverse the digits and you get the same number back, like 44 or 383. One-digit numbers count "
            "too.",
        ],
    ),
    (
        "numbers",
        lambda n: n % 4 == 1,
        [
            "remainder 1 when u divide by 4",
            "The number is one more than a multiple of four.",
            "Dividing by 4 leaves a remainder of 1, so the jewels go 1, 5, 9, 13, 17 and so on.",
        ],
    ),
    (
        "numbers",
        lambda n: all(d % 2 == 0 for d in digits(n)),
        [
            "every digit even",
            "The number doesn't have any odd digits.",
            "All of the digits must be even (0, 2, 4, 6 or 8), not just the last one. 248 is accepted, while "
            "218 is rejected because of the 1.",
        ],
    ),
    (
        "numbers",
        lambda n: n % 5 == 0 and n % 10 != 0,
        [
            "divisible by 5 but not 10",
            "It's a multiple of five that isn't a multiple of ten.",
            "You say it when you skip count by fives but not when you skip count by tens, which means "
            "it ends "
            "in a 5.",
        ],
    ),
    (
        "numbers",
        lambda n: digits(n)[0] > digits(n)[-1],
        [
            "first digit > last digit",
            "The first digit is larger than the last digit.",
            "The leftmost digit must be strictly greater than the rightmost, e.g. 72 or 591. Ties fail, and "
            "so do single-digit numbers.",
        ],
    ),
    (
        "numbers",
        lambda n: n % 7 == 0 or n % 11 == 0,
        [
            "multiple of 7 or of 11",
            "Either seven or eleven goes into the number evenly.",
            "The number is divisible by 7 or by 11, or by both. So 21, 55 and 77 are all jewels, and 30 is "
            "sand.",
        ],
    ),
    (
        "numbers",
        lambda n: len(set(str(n))) < len(str(n)),
        [
            "some digit appears more than once",
            "At least two of the number's digits are the same.",
            "There has to be a repeated digit, and the two don't need to be touching, so 55, 121 and "
            "900 work "
            "but 123 doesn't.",
        ],
    ),
    # ---- triples
    (
        "triples",
        lambda t: t[0] < t[1] < t[2],
        [
            "each # bigger than the one before",
            "The three numbers are in strictly ascending order.",
            "Any increasing sequence fits: the second exceeds the first and the third exceeds the "
            "second. The "
            "size of the steps is irrelevant, but ties are not allowed.",
        ],
    ),
    (
        "triples",
        lambda t: all(n % 2 for n in t),
        [
            "all 3 odd",
            "Every one of the three numbers is odd.",
            "There can't be any even numbers at all, they're all odd, like 3-15-7. The order doesn't matter.",
        ],
    ),
    (
        "triples",
        lambda t: t[0] + t[1] == t[2],
        [
            "1st + 2nd = 3rd",
            "The last number is the sum of the first two.",
            "It makes an addition fact from left to right: add the first and second numbers and you get the "
            "third, as in 4-5-9.",
        ],
    ),
    (
        "triples",
        lambda t: sum(t) >= 26,
        [
            "total 26+",
            "The three numbers must add up to at least twenty-six.",
            "Add all three together and you need a combined count of 26 or better. A total of 25 or less "
            "falls short.",
        ],
    ),
    (
        "triples",
        lambda t: t[1] > t[0] and t[1] > t[2],
        [
            "middle one bigger than both others",
            "The second number is greater than both the first and the third.",
            "It's an inverted U: the values go up and then down, so the middle one is strictly the highest "
            "(e.g., 3-20-8).",
        ],
    ),
    (
        "triples",
        lambda t: t[1] - t[0] == t[2] - t[1] > 0,
        [
            "goes up by the same amount both times",
            "The numbers increase in equal steps.",
            "You add the same positive number to get from the first to the second and from the second to the "
            "third, like 2-4-6 or 5-12-19. Going down or staying put doesn't count.",
        ],
    ),
    (
        "triples",
        lambda t: len(set(t)) == 3,
        [
            "no repeats",
            "All three numbers are different from each other.",
            "No number may appear twice in the set, so 4-3-6 is fine whereas 4-4-5 and 4-5-4 are not.",
        ],
    ),
    (
        "triples",
        lambda t: max(t) <= 15,
        [
            "nothing over 15",
            "Each of the numbers has to be fifteen or less.",
            "The biggest number can be 15 at most. If even one of the three is 16 or higher, it's sand.",
        ],
    ),
    (
        "triples",
        lambda t: sum(n % 2 == 0 for n in t) == 1,
        [
            "one even two odds any order",
            "Exactly one of the three numbers is even.",
            "The triple contains one and only one even number, in any position; the remaining two must be "
            "odd.",
        ],
    ),
    (
        "triples",
        lambda t: t[0] > t[2],
        [
            "first > last",
            "The first number is bigger than the third one.",
            "Ignore the middle number completely. It just has to end lower than it started, like 20-25-3.",
        ],
    ),
    (
        "triples",
        lambda t: any(n % 5 == 0 for n in t),
        [
            "at least 1 multiple of 5",
            "One or more of the numbers is divisible by five.",
            "Somewhere among the three there must be a multiple of five (5, 10, 15, 20, 25 or 30). More than "
            "one is okay too.",
        ],
    ),
    (
        "triples",
        lambda t: max(t) - min(t) <= 8,
        [
            "biggest minus smallest 8 or less",
            "The largest and smallest numbers are no more than eight apart.",
            "The range of the three scores (maximum minus minimum) must not exceed 8, so 10-18-12 passes and "
            "10-19-12 fails.",
        ],
    ),
    (
        "triples",
        lambda t: sum(t) % 2 == 0,
        [
            "sum is even",
            "The three numbers add up to an even total.",
            "When you add them all up the answer has to be even. The numbers themselves can be odd, like "
            "1-3-4 makes 8 so it works.",
        ],
    ),
    (
        "triples",
        lambda t: t[1] == 2 * t[0],
        [
            "2nd is double the 1st",
            "The middle number is twice the first number.",
            "Double the first number to get the second, as in 7-14-3; the third number can be anything you "
            "like.",
        ],
    ),
    (
        "triples",
        lambda t: sum(t) > 45,
        [
            "mean above 15",
            "The average of the three numbers is greater than fifteen.",
            "The arithmetic mean must be over 15, which is equivalent to the sum being more than 45. A mean "
            "of exactly 15 is rejected.",
        ],
    ),
    (
        "triples",
        lambda t: t[0] % 2 == 0 and t[2] < 10,
        [
            "first is even, last is under 10",
            "The first number must be even and the third must be less than ten.",
            "Start with an even number and finish with a one-digit number (1 to 9). Both are required, and "
            "the one in the middle is of no consequence.",
        ],
    ),
    (
        "triples",
        lambda t: 13 in t or 1 in t,
        [
            "contains the number 1 or the number 13",
            "At least one of the three numbers is equal to 1 or 13.",
            "One of the numbers has to be exactly 1 or exactly 13, in any spot. Just having a 1 as a digit, "
            "like 21, doesn't count.",
        ],
    ),
    # ---- things
    (
        "things",
        lambda x: x.has("mammal"),
        [
            "mammals",
            "The thing has to be a mammal.",
            "All mammals are jewels, whether it's a cow or a whale, and anything that isn't a mammal is "
            "sand.",
        ],
    ),
    (
        "things",
        lambda x: x.has("edible"),
        [
            "edible stuff",
            "It has to be something that is edible.",
            "The category is edible things, i.e. if it can be eaten it's in and if it can't be eaten it's "
            "out.",
        ],
    ),
    (
        "things",
        lambda x: x.has("metal"),
        [
            "made outta metal",
            "The object is made of metal.",
            "Metal things are the jewels, such as a key or a trumpet; whatever is not made of metal is "
            "rejected.",
        ],
    ),
    (
        "things",
        lambda x: x.has("wheels"),
        [
            "has wheels",
            "Anything with wheels on it is a jewel.",
            "It needs to have wheels, and it doesn't matter how many, so a bus and a skateboard both "
            "work but "
            "a canoe doesn't.",
        ],
    ),
    (
        "things",
        lambda x: x.has("animal") and x.has("swims"),
        [
            "animals that swim",
            "It must be an animal that can swim.",
            "Both attributes are needed: it is an animal and it swims. A dolphin qualifies, but an animal "
            "that doesn't swim does not.",
        ],
    ),
    (
        "things",
        lambda x: x.has("fruit") or x.has("vegetable"),
        [
            "fruits n veggies",
            "The thing is either a fruit or a vegetable.",
            "Any fruit counts and any vegetable counts (bananas, carrots and so forth), but other foods like "
            "bread or cheese don't, and neither does anything else.",
        ],
    ),
    (
        "things",
        lambda x: not x.has("man-made"),
        [
            "not man made",
            "It can't be something that people made.",
            "Everything man-made is sand and everything else is a jewel, so a pebble or a tiger is in and a "
            "toaster is out.",
        ],
    ),
    (
        "things",
        lambda x: x.has("flies") and not x.has("bird"),
        [
            "flies but isnt a bird",
            "It's something that can fly, other than a bird.",
            "It has to fly, except birds are not allowed. So bees and helicopters are good, and eagles "
            "aren't.",
        ],
    ),
    (
        "things",
        lambda x: x.has("kitchen"),
        [
            "kitchen stuff",
            "It's something you would find in the kitchen.",
            "The jewels are things found in a kitchen, like a spoon, the fridge or the butter. If it doesn't "
            "belong in the kitchen it's sand.",
        ],
    ),
    (
        "things",
        lambda x: x.has("alive") and x.has("green"),
        [
            "green + alive",
            "It is a living thing that is green.",
            "It must be alive and it must be green in color, like a frog or a fern. Being only one of "
            "the two "
            "won't do.",
        ],
    ),
    (
        "things",
        lambda x: x.has("lays-eggs"),
        [
            "lays eggs",
            "The jewels are all the things that lay eggs.",
            "If it lays eggs it's a jewel, and that isn't just birds: frogs, snakes and ants count as well.",
        ],
    ),
    (
        "things",
        lambda x: x.has("electric"),
        [
            "uses electricity",
            "It has to be something that runs on electricity.",
            "Electric things are accepted (a television, a toaster, a lamp), and anything that's not "
            "electric "
            "is refused.",
        ],
    ),
    (
        "things",
        lambda x: x.has("round") and x.has("small"),
        [
            "small n round",
            "The thing must be both round and small.",
            "Shape and size are the two relevant dimensions: it has to be round and it has to be small, e.g. "
            "a marble or a pea. The sun is round but fails on size.",
        ],
    ),
    (
        "things",
        lambda x: x.has("clothing"),
        [
            "clothes",
            "It needs to be an item of clothing.",
            "Any kind of clothing is a jewel, like socks or a coat or jeans, and stuff that isn't "
            "clothing is "
            "sand.",
        ],
    ),
    (
        "things",
        lambda x: x.has("handle") and not x.has("sharp"),
        [
            "has a handle, not sharp",
            "It has a handle but it isn't sharp.",
            "We want things with a handle, leaving out any that are sharp; a mug or a bucket is fine, but a "
            "knife is not.",
        ],
    ),
    (
        "things",
        lambda x: x.has("hot") or x.has("cold"),
        [
            "hot things or cold things",
            "The thing is either hot or cold.",
            "It counts if it's hot (like lava) and it also counts if it's cold (like an ice cube). Things "
            "that are neither are out.",
        ],
    ),
    (
        "things",
        lambda x: x.has("four-legs") and not x.has("animal"),
        [
            "4 legs but not an animal",
            "It has four legs and yet it is not an animal.",
            "Four-legged things qualify only if they aren't animals, so a table or a chair is a jewel "
            "while a "
            "horse is sand.",
        ],
    ),
    (
        "things",
        lambda x: x.has("instrument") or x.has("toy"),
        [
            "toys or instruments",
            "It's either a toy or a musical instrument.",
            "Two categories are accepted, toys and musical instruments, and belonging to either one is "
            "enough. A yo-yo works and so does a violin.",
        ],
    ),
]

DOUBTFUL = [
    # ---- cards: no such rule in the game
    ("cards", "play a card partner would be happy to see"),
    ("cards", "You must follow the suit that declarer bid first."),
    ("cards", "only trumps"),
    ("cards", "Play a card from your longest suit."),
    ("cards", "The card has to be higher than the one showing in dummy."),
    ("cards", "red cards when we're vulnerable, black when we're not"),
    ("cards", "lead fourth best from your hand"),
    ("cards", "A card is good if it is a singleton in the hand it came from."),
    ("cards", "Return the suit your partner discarded on the previous deal."),
    ("cards", "Any card that would have made the contract."),
    ("cards", "North and South play red, East and West play black."),
    ("cards", "must be the lowest card you are holding"),
    ("cards", "Play an even card if your hand is worth an opening bid."),
    ("cards", "the suit our club director likes best"),
    ("cards", "Only cards from the deck with the blue backs."),
    ("cards", "my lucky number"),
    ("cards", "cards that look cool"),
    ("cards", "it has to be higher than your age"),
    ("cards", "girls play hearts boys play spades"),
    ("cards", "u have to slap the card down really hard"),
    ("cards", "The number has to be the same as what period it is at school."),
    ("cards", "only cards that arent bent"),
    ("cards", "same number as my soccer jersey"),
    ("cards", "You have to say thank you before you play a seven."),
    ("cards", "whatever card Mason has the most of"),
    ("cards", "play red if ur winning and black if ur losing"),
    ("cards", "The card has to beat whatever you roll on the dice."),
    ("cards", "face cards that look kinda sad"),
    ("cards", "It only counts if you play it with your left hand."),
    ("cards", "higher than the top card of the draw pile"),
    ("cards", "The number must be one of the ones we covered in this morning's math lesson."),
    ("cards", "Play a card that matches the color of your shirt."),
    ("cards", "The youngest child may play anything, but the older ones need an even card."),
    ("cards", "odd cards before lunch, even cards after"),
    ("cards", "The card should match the month you were born in."),
    ("cards", "Any number that appears in today's date."),
    ("cards", "Hearts are allowed once your chores are done."),
    ("cards", "a card lower than the number of people at the table"),
    ("cards", "If it's raining outside play a club, otherwise play a diamond."),
    ("cards", "The value has to be the answer to the flash card I'm holding up."),
    ("cards", "Cards my daughter can already read without help."),
    ("cards", "Only cards that are laid down neatly and straight."),
    ("cards", "The number is the grade one of our kids is in."),
    ("cards", "A card is accepted if the response time is under two seconds."),
    ("cards", "correct whenever the participant feels confident"),
    ("cards", "The control group plays red and the treatment group plays black."),
    ("cards", "Play the card that first comes to mind."),
    ("cards", "The card must match the one that was flashed on the screen beforehand."),
    ("cards", "cards are accepted at random about 70% of the time"),
    ("cards", "Choose the suit most people associate with anger."),
    ("cards", "It has to be a card the experimenter did not expect."),
    ("cards", "A card counts only if the player makes eye contact with the dealer."),
    ("cards", "higher than your stress rating"),
    ("cards", "The card must be one you can remember seeing in yesterday's session."),
    ("cards", "Same suit as the card the next player is going to choose."),
    ("cards", "Play whichever card you have been holding the longest."),
    ("cards", "a black card if the last player hesitated"),
    ("cards", "The card has to be worth more to a collector than the last one."),
    # ---- cards: several fair readings
    ("cards", "close to the last card"),
    ("cards", "has to match"),
    ("cards", "Play a card that is similar to the previous one."),
    ("cards", "not red and even"),
    ("cards", "hearts or spades and over 7"),
    ("cards", "The cards need to alternate."),
    ("cards", "middle-ish numbers"),
    ("cards", "Play the opposite of the last card."),
    ("cards", "way bigger than the one before"),
    ("cards", "The suits have to go in some fixed rotation."),
    ("cards", "Only decent spot cards."),
    ("cards", "every few cards there has to be a red one"),
    ("cards", "Don't play too many of one suit in a row."),
    ("cards", "It has to add up to the right total."),
    ("cards", "The card must differ from the last one on one dimension."),
    ("cards", "same as an earlier card"),
    ("cards", "After a face card, do the reverse."),
    ("cards", "go by threes or something"),
    ("cards", "Black cards go up and red cards are the other kind."),
    ("cards", "Stay in the same family as the last card."),
    ("cards", "odd or red and higher"),
    ("cards", "The color depends on the number before it."),
    ("cards", "two and two"),
    ("cards", "Make a small jump in rank."),
    ("cards", "Two of the suits are good and the other two aren't."),
    ("cards", "keep the pattern going with the colors"),
    ("cards", "If it's even it has to be different."),
    ("cards", "A king changes the rule."),
    ("cards", "Play a better card than the last person did."),
    ("cards", "somewhere around a 6 or so"),
    ("cards", "The card has to be related to the last two."),
    # ---- cards: contradictory or cut short
    ("cards", "if the last card is red then you have to"),
    ("cards", "The card must be higher than the"),
    ("cards", "only red spades"),
    ("cards", "Always follow suit, and never play the same suit as the last card."),
    ("cards", "even cards except for"),
    ("cards", "It has to be under 4 and over 10 at the same time."),
    ("cards", "After a major play a minor, unless"),
    ("cards", "Face cards only, and no jacks, queens or kings."),
    ("cards", "The difference between consecutive cards should equal"),
    ("cards", "every card has to be both odd and even"),
    ("cards", "Every third card needs to be a"),
    ("cards", "Each card must be higher than the last one and also lower than it."),
    ("cards", "same color as the last card but also the opposite color"),
    ("cards", "When the kids put down a club, the next one is"),
    ("cards", "anything between a 5 and"),
    ("cards", "All hearts are accepted, and all red cards are rejected."),
    # ---- words
    ("words", "words that are fun to say"),
    ("words", "It has to be on this week's spelling list."),
    ("words", "The word comes from Latin."),
    ("words", "words with a positive emotional tone"),
    ("words", "The stress falls on the second syllable."),
    ("words", "rhymes with my name"),
    ("words", "Words a first grader could sound out."),
    ("words", "It's a term you would hear at the bridge table."),
    ("words", "The word is concrete and easy to picture."),
    ("words", "words that have more than one meaning"),
    ("words", "stuff my teacher says a lot"),
    ("words", "The word has a long vowel sound."),
    ("words", "It becomes shorter when translated into Spanish."),
    ("words", "pretty long words"),
    ("words", "has lots of vowels"),
    ("words", "The word starts with a letter near the end of the alphabet."),
    ("words", "starts with s or t and ends with e"),
    ("words", "The letters are balanced."),
    ("words", "The two ends go together."),
    ("words", "It has one of the uncommon letters."),
    ("words", "about five letters give or take"),
    ("words", "words that end with the letter"),
    ("words", "A four-letter word with at least six letters."),
    ("words", "starts with a vowel and has no vowels"),
    ("words", "The word has more consonants than it"),
    # ---- numbers
    ("numbers", "numbers that are funny"),
    ("numbers", "It's an area code in Texas."),
    ("numbers", "The number is a page we have already finished in our history book."),
    ("numbers", "a score that would be a top board at our club"),
    ("numbers", "Numbers that people find easy to remember."),
    ("numbers", "my locker number or my friends"),
    ("numbers", "It's more than what we spend on groceries in a week."),
    ("numbers", "The number of a hymn we sing on Sundays."),
    ("numbers", "fewer than my masterpoints"),
    ("numbers", "A sample size large enough for my thesis."),
    ("numbers", "numbers worn by famous basketball players"),
    ("numbers", "It is a room number in the psychology building."),
    ("numbers", "A year in which an important battle was fought."),
    ("numbers", "Numbers that feel warm rather than cold."),
    ("numbers", "really big ones"),
    ("numbers", "The number is close to 500."),
    ("numbers", "nice round numbers"),
    ("numbers", "not even and over 100"),
    ("numbers", "The digits follow a pattern."),
    ("numbers", "has to do with 3"),
    ("numbers", "The digits add up to something small."),
    ("numbers", "odd or under 50 and ends in 0"),
    ("numbers", "The number has to be divisible by"),
    ("numbers", "odd multiples of 4"),
    ("numbers", "It is greater than 800 and less than 200."),
    ("numbers", "when you add the digits you get"),
    # ---- triples
    ("triples", "my locker combo"),
    ("triples", "The three numbers are the ages of children in our co-op."),
    ("triples", "A sequence most participants would try first."),
    ("triples", "numbers that won the lottery last week"),
    ("triples", "They are three boards we played well on Tuesday."),
    ("triples", "The triple confirms the hypothesis you currently hold."),
    ("triples", "they sound good when u say them fast"),
    ("triples", "All three are birthdays of people in our family."),
    ("triples", "Each number is a channel we get on TV."),
    ("triples", "The numbers were typed in without pausing."),
    ("triples", "three scores that would pass my quiz"),
    ("triples", "The middle number is your partner's point count."),
    ("triples", "They are the measurements of a box in our garage."),
    ("triples", "The numbers look random to a naive observer."),
    ("triples", "theyre all close together"),
    ("triples", "The third number comes from the first two."),
    ("triples", "One of them is an outlier."),
    ("triples", "goes up fast"),
    ("triples", "The total is on the high side."),
    ("triples", "The numbers have something in common."),
    ("triples", "first is even or second is odd and third is even"),
    ("triples", "The middle one is different."),
    ("triples", "the first number plus the second is"),
    ("triples", "All three are even and their sum is odd."),
    ("triples", "They keep going up, and the last is the smallest."),
    ("triples", "At least two of the three must"),
    # ---- things
    ("things", "stuff i want for christmas"),
    ("things", "It costs less than twenty dollars."),
    ("things", "Things that are mentioned in the Bible."),
    ("things", "things that smell good"),
    ("things", "It is a common object of phobias."),
    ("things", "Something that was invented before the Civil War."),
    ("things", "stuff thats in minecraft"),
    ("things", "Animals that are native to North America."),
    ("things", "It reminds you of your childhood."),
    ("things", "Things my bridge partner owns."),
    ("things", "foods that are high in vitamin C"),
    ("things", "An animal that sleeps during the day."),
    ("things", "things that are annoying"),
    ("things", "It would make a suitable gift for a hostess."),
    ("things", "Something we saw on our last field trip."),
    ("things", "not red and round"),
    ("things", "small animals or plants"),
    ("things", "It's light."),
    ("things", "Things that are kind of like a duck."),
    ("things", "soft or white and alive"),
    ("things", "It has to be the right color."),
    ("things", "medium sized or so"),
    ("things", "The thing has the usual number of legs."),
    ("things", "anything thats made out of"),
    ("things", "It is a living thing that is not alive."),
    ("things", "An animal with four legs and no legs."),
    ("things", "Things that have wings but don't"),
]
