"""Model-written wordings, each with its meaning, composed without sight of the grammar."""

import itertools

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
    return n > 1 and all(n % d for d in range(2, int(n**0.5) + 1))


def vowels(w):
    return sum(ch in VOWELS for ch in w)


def digits(n):
    return [int(d) for d in str(n)]


CARDS = [
    # the card played only (20)
    (
        lambda line, c: black(c),
        [
            "black ones only pls",
            "You are allowed to put only black colour cards.",
            "Our success criterion is that the card is black, so clubs and spades go on the line and "
            "hearts and "
            "diamonds are sent back, whatever number they show.",
        ],
    ),
    (
        lambda line, c: c.suit != "D",
        [
            "anything bar diamonds",
            "Every suit is welcome at the table apart from diamonds.",
            "The card shall not be a diamond. Clubs, hearts and spades all pass; rank is a don't-care.",
        ],
    ),
    (
        lambda line, c: c.rank <= 8,
        [
            "rank<=8",
            "The number on your card can't go past eight.",
            "Play an 8 or anything under it (aces are worth 1, so they're fine), which means 9s, 10s and the "
            "picture cards all get knocked back.",
        ],
    ),
    (
        lambda line, c: 5 <= c.rank <= 10,
        [
            "5 thru 10 any suit",
            "The value of the card should lie between 5 and 10.",
            "The acceptable range is five to ten inclusive, i.e. 5, 6, 7, 8, 9 or 10; anything below five or "
            "above ten is out of spec.",
        ],
    ),
    (
        lambda line, c: not odd(c),
        [
            "evens, queen counts as 12",
            "The card's value must be exactly divisible by two.",
            "We are looking for even values today: 2, 4, 6, 8, 10 and the queen, who is worth twelve. "
            "Odd values "
            "are wrong, and that includes the ace, jack and king.",
        ],
    ),
    (
        lambda line, c: face(c) or c.rank == 1,
        [
            "pictures n aces",
            "It has to be an ace or else one of the face cards.",
            "Only the cards with a letter in the corner are legal (A, J, Q and K), so everything from two to "
            "ten is dead weight in your hand.",
        ],
    ),
    (
        lambda line, c: c.rank % 4 == 0,
        [
            "4 times table",
            "The card's number should come in the table of four.",
            "The rank has to be a multiple of four, that is a 4, an 8 or a queen (12), and it makes no "
            "difference which suit you pick.",
        ],
    ),
    (
        lambda line, c: prime(c.rank),
        [
            "prime ranks (J=11 K=13)",
            "A card is correct when its value is a prime number.",
            "Only prime numbers are allowed, namely 2, 3, 5, 7, jack and king. Ace is taken as 1, which is "
            "neither prime nor composite, hence it is wrong.",
        ],
    ),
    (
        lambda line, c: red(c) and not face(c),
        [
            "red, no picture cards",
            "You need a red card that isn't a jack, queen or king.",
            "Two boxes need ticking: the card is red and it is a number card. In other words ace to ten of "
            "hearts or diamonds, with every black card and every court card refused.",
        ],
    ),
    (
        lambda line, c: c.suit == "S" or c.rank == 7,
        [
            "any spade or any 7",
            "Chuck down either a seven of any suit or a spade.",
            "A card passes if it is a spade or its rank is 7 (inclusive or, so the 7 of spades passes too). "
            "All other cards fail.",
        ],
    ),
    (
        lambda line, c: c.rank >= 9 if red(c) else c.rank <= 5,
        [
            "reds 9 and up, blacks 5 and under",
            "Red cards have to be at least nine and black cards have to be at most five.",
            "Each colour has its own range: hearts and diamonds are good from 9 up to king, clubs and spades "
            "from ace up to 5. So a red 3 or a black queen would be wrong.",
        ],
    ),
    (
        lambda line, c: c.rank not in (2, 11),
        [
            "no 2s no jacks",
            "All the cards are okay except for twos and jacks.",
            "Twos and jacks are the two duds in this deck: neither can ever be played, in any suit, "
            "while the "
            "other eleven ranks are always safe.",
        ],
    ),
    (
        lambda line, c: c.suit in "HC",
        [
            "heart/club only",
            "The suit should be either clubs or hearts only.",
            "I want the children to notice the suit, which must be hearts or clubs. Spades and diamonds"
            " go in "
            "the 'no' pile, and the number is irrelevant.",
        ],
    ),
    (
        lambda line, c: black(c) and odd(c),
        [
            "must be blak and odd",
            "Only the odd-numbered cards from the two black suits are accepted.",
            "It's got to be black and odd at the same time, like the 3 of clubs or the king of spades (13). "
            "Reds are no good and evens are no good.",
        ],
    ),
    (
        lambda line, c: c.rank >= 10,
        [
            "ten or better, ace low",
            "The card has to be worth a two-digit number.",
            "The minimum rank is 10, so tens, jacks, queens and kings clear the threshold; the ace counts as "
            "one and does not.",
        ],
    ),
    (
        lambda line, c: not (red(c) and face(c)),
        [
            "red face cards banned",
            "You may lay anything you like as long as it is not a red court card.",
            "Just six cards are illegal, the jack, queen and king of hearts and of diamonds. Put "
            "another way, "
            "if you play a face card it has to be a black one.",
        ],
    ),
    (
        lambda line, c: c.rank in (1, 4, 9),
        [
            "square nos. only",
            "The value written on the card must be a perfect square.",
            "The rank needs to be a square number (a whole number times itself), which leaves only the "
            "ace as "
            "1, the 4 and the 9, in whichever colour.",
        ],
    ),
    (
        lambda line, c: c.rank < 4 or c.rank > 10,
        [
            "under 4 or over 10",
            "Stay away from the cards from four to ten, and everything else is fine.",
            "Think of it as a band-stop filter: ranks 4 to 10 are rejected, so only A, 2, 3 at the "
            "bottom and "
            "J, Q, K at the top get through.",
        ],
    ),
    (
        lambda line, c: c.suit != "H" or c.rank > 6,
        [
            "if its a heart it has to be over 6",
            "Hearts must be higher than six, but the other suits can be any value.",
            "The only restriction is on hearts, which need to be 7 or more. The ace to six of hearts are "
            "refused, and every club, diamond and spade is accepted.",
        ],
    ),
    (
        lambda line, c: c.rank % 3 == 1,
        [
            "rank mod 3 == 1",
            "On dividing the card's value by 3, the remainder should be 1.",
            "The value is one more than a multiple of three, so counting on in threes from the ace gives all "
            "the right answers: A, 4, 7, 10, K.",
        ],
    ),
    # the last card too (36)
    (
        lambda line, c: red(c) != red(line[-1]),
        [
            "swap colour every go",
            "After a red card a black one should come, and after a black card a red one.",
            "The colours take it in turns, like a repeating pattern in Reception: whichever colour was "
            "accepted last, you play the other one. Numbers don't come into it.",
        ],
    ),
    (
        lambda line, c: c.suit != line[-1].suit,
        [
            "dont follow suit",
            "Your card can't be from the suit that just went down.",
            "The suit must change on every play, i.e. new suit != previous suit. After a club, for instance, "
            "a spade, heart or diamond is valid and another club is not.",
        ],
    ),
    (
        lambda line, c: c.suit == line[-1].suit or c.rank == line[-1].rank,
        [
            "match last cards suit or number",
            "Play a card that shares its rank or its suit with the previous one.",
            "Nothing original here: you match the last card in suit or in rank, and either will do. On the 6 "
            "of clubs, any club or any six is legal and nothing else is.",
        ],
    ),
    (
        lambda line, c: odd(c) != odd(line[-1]),
        [
            "toggle parity each card",
            "Odd and even values have to come one after the other, turn by turn.",
            "If the last card was odd you go even, and if it was even you go odd, so there's never two "
            "odds or "
            "two evens together (jack is 11, queen is 12, king is 13).",
        ],
    ),
    (
        lambda line, c: c.rank >= line[-1].rank,
        [
            "equal or beat the last number",
            "The value is never allowed to drop from one card to the next.",
            "Ranks are monotonically non-decreasing: each card is greater than or equal to its predecessor. "
            "Ties are accepted, ace is lowest and there is no wraparound.",
        ],
    ),
    (
        lambda line, c: c.rank < line[-1].rank,
        [
            "go lower then the last one",
            "Each card should be smaller in value than the card just before it.",
            "We are counting down, so the new card is worth less than the last correct card. It can be "
            "less by "
            "any amount, but the same number again doesn't count.",
        ],
    ),
    (
        lambda line, c: gap(c, line[-1]) <= 3,
        [
            "max 3 away from prev rank",
            "Keep your number within three of the last card's number.",
            "The tolerance is plus or minus 3 on the previous rank, zero change included. After an 8 that "
            "means anything from 5 to jack, in any suit.",
        ],
    ),
    (
        lambda line, c: gap(c, line[-1]) >= 4,
        [
            "jump 4 or more, up or down",
            "There should be a difference of minimum four between your card and the previous card.",
            "You have to land at least four ranks away from the last card, in either direction; on a 7, say, "
            "only A, 2, 3, J, Q and K are playable.",
        ],
    ),
    (
        lambda line, c: gap(c, line[-1]) == 1,
        [
            "one up or one down from last",
            "The card must be the successor or the predecessor of the last card in value.",
            "Play a next-door number, exactly one more or one less than the card before, so a 5 takes a 4 or "
            "a 6. King and ace are not neighbours.",
        ],
    ),
    (
        lambda line, c: gap(c, line[-1]) in (2, 3),
        [
            "diff from last = 2 or 3",
            "Your card has to be either two or three away in value from the one before.",
            "Find the difference between the new card and the last card by taking the smaller from the "
            "bigger; it must be 2 or 3. A 9 can be followed by 6, 7, jack or queen.",
        ],
    ),
    (
        lambda line, c: c.rank + line[-1].rank <= 14,
        [
            "this + last no more than 14",
            "When you add your card to the previous card, the total mustn't go over fourteen.",
            "Your card and the last one share a budget of 14 points: a sum of 14 or less is fine and 15 or "
            "more is bust. Aces score 1, and J, Q, K score 11, 12, 13.",
        ],
    ),
    (
        lambda line, c: (c.rank + line[-1].rank) % 3 == 0,
        [
            "sum with prev card divisable by 3",
            "The new card and the last card have to add up to a multiple of three.",
            "Add the rank played to the previous rank and divide by 3; there should be no remainder. For "
            "example after a 4 we can put 2, 5, 8 or jack.",
        ],
    ),
    (
        lambda line, c: c.rank + line[-1].rank > 11,
        [
            "yours plus the last one > 11",
            "Together with the card before it, your card needs to make more than eleven.",
            "The sum of the played card and the last accepted card must exceed 11, i.e. be 12 at the very "
            "least, so a 3 needs a 9 or higher after it.",
        ],
    ),
    (
        lambda line, c: c.suit == {"H": "C", "C": "D", "D": "S", "S": "H"}[line[-1].suit],
        [
            "hearts then clubs then diamonds then spades, loop",
            "The suits go round and round in the order hearts, clubs, diamonds, spades.",
            "It is a four-state machine on suit: a heart is followed by a club, a club by a diamond, a "
            "diamond "
            "by a spade and a spade by a heart. Rank is ignored.",
        ],
    ),
    (
        lambda line, c: c.rank > line[-1].rank if black(line[-1]) else c.rank < line[-1].rank,
        [
            "higher after a black, lower after a red",
            "If the last card is black you must go higher, and if it is red you must go lower.",
            "The colour of the previous card sets the direction: black means the next rank goes up, red"
            " means "
            "it goes down. An equal rank never works, and your own colour is free.",
        ],
    ),
    (
        lambda line, c: red(c) if odd(line[-1]) else black(c),
        [
            "last odd -> red, last even -> black",
            "Put a red card on an odd number and a black card on an even number.",
            "First see whether the previous card is odd or even. In case it is odd, play a heart or diamond, "
            "otherwise play a club or spade. Your card's own number does not matter.",
        ],
    ),
    (
        lambda line, c: not (face(c) and face(line[-1])),
        [
            "no picture straight after a picture",
            "Two face cards are not allowed to sit side by side in the line.",
            "Royals can't be played back to back: once a jack, queen or king is accepted, the next card"
            " has to "
            "be ace to ten. After a number card, anything goes.",
        ],
    ),
    (
        lambda line, c: face(c) != face(line[-1]),
        [
            "alternate court cards n number cards",
            "Picture cards and number cards have to take turns.",
            "Sort the pack into face cards (J, Q, K) and number cards (ace to 10), and always play from the "
            "group that the last card was not in.",
        ],
    ),
    (
        lambda line, c: red(c) == red(line[-1]) or c.rank == line[-1].rank,
        [
            "same colour or same number as last",
            "You have to keep the colour the same as the last card unless you match its rank.",
            "Any card of the previous card's colour is legal, and so is any card of its rank; hence the only "
            "way to change colour is to repeat the number.",
        ],
    ),
    (
        lambda line, c: c.suit != line[-1].suit and c.rank != line[-1].rank,
        [
            "new suit AND new number vs last card",
            "The card must match the previous one in neither suit nor rank.",
            "Both fields have to change relative to the last card, the suit and the rank. On the 9 of hearts "
            "all hearts and all nines are rejected and the rest are accepted.",
        ],
    ),
    (
        lambda line, c: red(c) != red(line[-1]) and c.rank > line[-1].rank,
        [
            "bigger than last + opposite colour",
            "Beat the last card's value with a card of the other colour.",
            "There are two steps to success: change the colour and go up in number. A red 4 needs a "
            "black 5 or "
            "above, and doing just one of the two is not enough.",
        ],
    ),
    (
        lambda line, c: c.suit == line[-1].suit or c.rank > line[-1].rank,
        [
            "follow suit or go higher",
            "Either stay in the last card's suit or play a bigger number than it.",
            "It feels like a trick-taker: a card of the same suit as the last is always fine, whatever its "
            "rank, but an off-suit card must be strictly higher than the last.",
        ],
    ),
    (
        lambda line, c: (c.rank >= 8) != (line[-1].rank >= 8),
        [
            "A-7 and 8-K take turns",
            "After a card of seven or less play an eight or more, and vice versa.",
            "Call ace to 7 'low' and 8 to king 'high'. The line has to flip between the two every time,"
            " so low "
            "never follows low and high never follows high.",
        ],
    ),
    (
        lambda line, c: line[-1].suit != "S" or red(c),
        [
            "after a spade u need a red",
            "Whenever the previous card is a spade, the next one has to be red.",
            "A spade must be answered with a heart or a diamond. If the last card is of some other suit then "
            "there is no condition and we can play any card.",
        ],
    ),
    (
        lambda line, c: (c.rank - line[-1].rank) % 13 in (1, 2),
        [
            "up 1 or 2, wraps K to A",
            "Go up by one or two each time, carrying on from king round to ace.",
            "Increment the previous rank by 1 or 2, with rollover after the king, so a queen takes a king or "
            "an ace and a king takes an ace or a 2.",
        ],
    ),
    (
        lambda line, c: c.rank % line[-1].rank == 0 or line[-1].rank % c.rank == 0,
        [
            "factor or multiple of last card",
            "Your number must either divide the previous number exactly or be a multiple of it.",
            "Out of the new card and the last card, one value has to go into the other with nothing "
            "left over. "
            "After a 6 you could use ace, 2, 3, 6 or queen.",
        ],
    ),
    (
        lambda line, c: c.rank <= 6 if red(line[-1]) else c.rank >= 7,
        [
            "on red play A-6, on black play 7-K",
            "After a red card play six or lower, otherwise play seven or higher.",
            "If the last card's red, yours has to be under 7, and if it's black, yours has to be 7 or over. "
            "Ace is just a one and it doesn't matter what suit you use.",
        ],
    ),
    (
        lambda line, c: red(c) or red(line[-1]),
        [
            "never black on black",
            "At least one of your card and the card before it must be red.",
            "The one forbidden move is a black card directly after a black card. Red on red, red on "
            "black and "
            "black on red are all perfectly legal.",
        ],
    ),
    (
        lambda line, c: (c.suit in "HS") != (line[-1].suit in "HS"),
        [
            "alternate between hearts/spades and clubs/diamonds",
            "A heart or spade must be followed by a club or diamond, and the other way round.",
            "Hearts and spades are one team, clubs and diamonds are the other team, and the teams take "
            "turns, "
            "so you can't play from the same team as the last card.",
        ],
    ),
    (
        lambda line, c: (c.rank * line[-1].rank) % 2 == 0,
        [
            "last x this must be even",
            "The product of your card and the previous card should be an even number.",
            "Multiply the new rank by the last rank and the result must be even, which is the same as saying "
            "an odd card may not follow an odd card.",
        ],
    ),
    (
        lambda line, c: c.suit == line[-1].suit if line[-1].rank > 9 else c.suit != line[-1].suit,
        [
            "last over 9: same suit, else change suit",
            "Follow suit when the last card is a ten or higher, and switch suit when it isn't.",
            "A 10, jack, queen or king locks the suit, so the next card has to be of that same suit; after "
            "ace to 9 it is the reverse, and the next card must be of a different suit.",
        ],
    ),
    (
        lambda line, c: red(c) != red(line[-1]) or c.rank == 1,
        [
            "alternate colours but aces always ok",
            "Play the opposite colour to the last card, or else play any ace.",
            "Each card has to be a different colour from the one before, with one exception: an ace can be "
            "played at any time. It keeps its own colour for the next turn.",
        ],
    ),
    (
        lambda line, c: c.rank > line[-1].rank if red(c) else c.rank < line[-1].rank,
        [
            "play red to go up, play black to go down",
            "If your card is red it must be higher than the last one, and if yours is black it must be "
            "lower.",
            "Look at the colour of the card being played: a red card must outrank the previous card and a "
            "black card must rank below it. Equal ranks are rejected in both cases.",
        ],
    ),
    (
        lambda line, c: prime(c.rank + line[-1].rank),
        [
            "prev + current = prime",
            "Adding your card to the last card should give a prime number.",
            "The total of the last card and the new card has to be prime (2, 3, 5, 7, 11, 13, 17, 19 or 23), "
            "so 4 then 9 works because it makes 13, while 4 then 5 doesn't.",
        ],
    ),
    (
        lambda line, c: red(c) == red(line[-1]) and c.suit != line[-1].suit,
        [
            "same colour as last, diffrent suit",
            "Stick with the previous card's colour but use the other suit of that colour.",
            "Keep the colour and change the suit, meaning that hearts and diamonds follow each other, and "
            "clubs and spades follow each other. Any value will do.",
        ],
    ),
    (
        lambda line, c: c.suit == "C" if face(line[-1]) else not odd(c),
        [
            "club after a face card, otherwise even",
            "If the last card was a picture card play a club, and if not play an even value.",
            "There are two branches. Previous card J, Q or K: any club is accepted and nothing else. "
            "Previous "
            "card ace to 10: any even rank is accepted (queen = 12) and nothing else.",
        ],
    ),
    # position and runs (8)
    (
        lambda line, c: red(c) == ((len(line) + 1) % 2 == 0),
        [
            "even positions red, odd positions black",
            "The 2nd, 4th, 6th cards and so on must be red, and the ones in between must be black.",
            "Number the places in the line with the starter as 1. An even-numbered place needs a red "
            "card and "
            "an odd-numbered place needs a black card, whatever the starter was.",
        ],
    ),
    (
        lambda line, c: (len(line) + 1) % 3 != 0 or face(c),
        [
            "positions 3,6,9... need a face card, rest free",
            "Every third card in the line must be a picture card, and the others can be anything.",
            "When the position is a multiple of three (the starter being position 1), only a jack, queen or "
            "king will do. In all other positions any card is fine, face cards included.",
        ],
    ),
    (
        lambda line, c: len(line) < 2 or not (red(c) == red(line[-1]) == red(line[-2])),
        [
            "no 3 in a row same colour",
            "The same colour should not come three times continuously.",
            "Colour runs are capped at two: if the last two cards are both red you must play black, and if "
            "both are black you must play red. Otherwise you have a free choice.",
        ],
    ),
    (
        lambda line, c: c.rank % 2 == (len(line) + 1) % 2,
        [
            "rank parity = position parity",
            "Odd cards go in the odd positions and even cards go in the even positions.",
            "The card's value is odd when its place in the line is odd and even when its place is even; the "
            "starter is place 1, so the first card you play must be even.",
        ],
    ),
    (
        lambda line, c: black(c) if len(line) < 5 else red(c),
        [
            "black up to position 5, red from then on",
            "Play black cards until the line is five cards long, and only red ones after that.",
            "The game has two acts. Positions 2 to 5 (the starter is 1) take only black cards, and from "
            "position 6 onwards it's red cards and nothing else.",
        ],
    ),
    (
        lambda line, c: c.rank >= len(line) + 1,
        [
            "value >= its position in line",
            "A card must be worth at least its position number.",
            "The rank may not be less than the card's place in the line, counting the starter as first."
            " So the "
            "fourth card needs to be a 4 or higher, the fifth a 5 or higher, etc.",
        ],
    ),
    (
        lambda line, c: (red(c) == red(line[-1])) == (len(line) % 2 == 1),
        [
            "even position: same colour as last. odd position: switch",
            "Match the last card's colour in even positions and change colour in odd positions.",
            "Colours come in pairs, beginning with the starter: card 2 is the same colour as card 1, cards 3 "
            "and 4 are the other colour, cards 5 and 6 switch back, and so on.",
        ],
    ),
    (
        lambda line, c: c.rank > line[-1].rank if len(line) % 2 == 1 else c.rank < line[-1].rank,
        [
            "zigzag: higher, lower, higher... first play is higher",
            "Go higher than the last card in even positions and lower than it in odd positions.",
            "The ranks make a sawtooth: the second card is above the starter, the third is below the second, "
            "the fourth is above the third, and so forth. Ties always fail.",
        ],
    ),
    # two or three back (3)
    (
        lambda line, c: len(line) < 2 or c.suit == line[-2].suit,
        [
            "same suit as 2 cards back",
            "Your card's suit should match that of the second last card in the line.",
            "Skip the most recent card and follow the suit of the one before it, i.e. suit(n) = suit(n-2). "
            "While there's only the starter down, anything is accepted.",
        ],
    ),
    (
        lambda line, c: all(c.rank != p.rank for p in line[-3:]),
        [
            "no number thats in the last 3 cards",
            "The rank has to be different from each of the previous three cards.",
            "Ranks have a cooldown: you can't play a value that appears among the last three accepted cards "
            "(or among all of them, if there are fewer than three so far).",
        ],
    ),
    (
        lambda line, c: len(line) < 3 or red(c) != red(line[-3]),
        [
            "opposite colour to the card 3 back",
            "The colour must differ from that of the third card from the end of the line.",
            "Count back three cards, with the last card as one, and play the other colour from that card. So "
            "card 4 is opposite to card 1; before that you can play whatever you want.",
        ],
    ),
    # the whole line (3)
    (
        lambda line, c: all(c.rank != p.rank for p in line),
        [
            "each rank once only in the whole line",
            "You can't use a number that is already anywhere in the line.",
            "All ranks in the line must be unique, starter included: once a 5 has been accepted, every other "
            "5 is refused for the rest of the round, regardless of suit.",
        ],
    ),
    (
        lambda line, c: (sum(p.rank for p in line) + c.rank) % 3 != 0,
        [
            "running total incl your card never a multiple of 3",
            "The sum of all the cards in the line, with yours added, must not be divisible by three.",
            "Keep a running total of every accepted card from the starter on, and add the new card to it. If "
            "the answer is in the three times table the card is wrong; otherwise it's right.",
        ],
    ),
    (
        lambda line, c: (
            sum(p.suit == c.suit for p in line) == min(sum(p.suit == s for p in line) for s in "CDHS")
        ),
        [
            "play the least used suit so far, ties ok",
            "Choose a suit that has appeared the fewest times in the line, any of them if there is a tie.",
            "It's load balancing: count the cards of each of the four suits in the whole line and play "
            "a suit "
            "with the lowest count. Zero is a count too, and any tied suit is allowed.",
        ],
    ),
]

JEWELS = [
    # words (18)
    (
        "words",
        lambda w: len(w) == 6,
        [
            "6 letter words",
            "The word should be made up of exactly six alphabets, I mean letters.",
            "Put a finger under each letter and count: there must be six, no more and no fewer, so "
            "'garden' is "
            "a jewel and 'house' is sand.",
        ],
    ),
    (
        "words",
        lambda w: len(w) <= 4,
        [
            "4 letters tops",
            "The word can't be any longer than four letters.",
            "Maximum string length is 4, i.e. 'cat' and 'frog' pass and anything with five or more letters "
            "fails.",
        ],
    ),
    (
        "words",
        lambda w: len(w) % 2 == 1,
        [
            "odd no. of letters",
            "When you count the letters you get an odd number.",
            "The length of the word is odd (three, five, seven letters and so on), so if you pair the "
            "letters "
            "up there is always one left over.",
        ],
    ),
    (
        "words",
        lambda w: w[0] in VOWELS,
        [
            "vowel at the front",
            "The starting letter of the word should be a vowel.",
            "A word scores if it opens with a, e, i, o or u, as 'otter' and 'ice' do; one that opens "
            "with any "
            "other letter, y included, scores nothing.",
        ],
    ),
    (
        "words",
        lambda w: w[-1] == "t",
        [
            "t on the end",
            "The word has to finish with the letter T.",
            "Only the final letter matters, and it must be a t, like in 'boat' or 'carrot'. A t "
            "somewhere else "
            "in the word isn't enough.",
        ],
    ),
    (
        "words",
        lambda w: "r" in w,
        [
            "got an r in it",
            "The letter R must come somewhere in the spelling.",
            "Our letter of the week is r, so any word containing at least one r is a jewel, whether "
            "it's at the "
            "beginning, in the middle or at the end.",
        ],
    ),
    (
        "words",
        lambda w: "a" not in w,
        [
            "w/o the letter a",
            "You have to be able to spell it without using the letter A.",
            "The count of the letter 'a' must be zero: 'lemon' is accepted, whereas 'table' is rejected"
            " because "
            "it has one.",
        ],
    ),
    (
        "words",
        lambda w: any(a == b for a, b in itertools.pairwise(w)),
        [
            "same letter twice in a row",
            "Two identical letters sit right next to each other somewhere in the word.",
            "It needs a double letter, like the oo in 'moon' or the bb in 'rabbit'. The two have to be "
            "touching, so 'banana' doesn't count.",
        ],
    ),
    (
        "words",
        lambda w: vowels(w) == 2,
        [
            "vowel count = 2",
            "There should be exactly two vowels in the word, counting repeats.",
            "Circle every a, e, i, o and u and you should end up with exactly two circles, as in 'tiger' or "
            "'book'. One is too few and three is too many.",
        ],
    ),
    (
        "words",
        lambda w: len(set(w)) == len(w),
        [
            "all letters diffrent",
            "No letter gets used more than once in the word.",
            "Every character in the word is unique, with no duplicates whether adjacent or not; "
            "'planet' is OK "
            "but 'level' and 'apple' are not.",
        ],
    ),
    (
        "words",
        lambda w: w[0] == w[-1],
        [
            "1st letter = last letter",
            "The word ends with the very same letter it began with.",
            "The word is bookended by one letter, meaning its first and last letters are identical ('trust', "
            "'window'), and what lies between them is irrelevant.",
        ],
    ),
    (
        "words",
        lambda w: w[0] <= "m",
        [
            "starts with a to m",
            "The first letter comes from the first half of the alphabet.",
            "Its initial letter is anywhere from A up to and including M, so 'dog' and 'milk' are in, "
            "and words "
            "beginning with N to Z are out.",
        ],
    ),
    (
        "words",
        lambda w: len(w) > 1 and w[1] in VOWELS,
        [
            "2nd letter a e i o or u",
            "A vowel should be there in the second position of the word.",
            "Check the second letter only: it must be a vowel (y is not one). 'Cat' passes because of the a, "
            "and 'tree' fails because of the r.",
        ],
    ),
    (
        "words",
        lambda w: len(w) >= 5 and w[-1] == "e",
        [
            "5+ letters and ends in e",
            "It is a word of at least five letters whose last letter is E.",
            "Two things must both be true: the word has five or more letters, and it ends with e. 'Horse' "
            "works, but 'cake' is too short and 'lemon' has the wrong ending.",
        ],
    ),
    (
        "words",
        lambda w: w[0] < w[-1],
        [
            "first letter earlier in alphabet than last letter",
            "In alphabetical order, the word's first letter comes before its last letter.",
            "Compare the two end letters: the last must be strictly later in the alphabet than the "
            "first, as in "
            "'bus'. If they are the same letter, the word is rejected.",
        ],
    ),
    (
        "words",
        lambda w: w[0] in "bs",
        [
            "begins w b or s",
            "The word must start with either an S or a B.",
            "I reckon it's words with b or s as the first letter, so 'beach' and 'sun' are jewels and words "
            "that start with any other letter aren't.",
        ],
    ),
    (
        "words",
        lambda w: any(a in VOWELS and b in VOWELS for a, b in itertools.pairwise(w)),
        [
            "2 vowels side by side",
            "Somewhere in the word one vowel is immediately followed by another vowel.",
            "Look for two vowel letters together with nothing in between, such as ai in 'rain' or ee in "
            "'sheep'; they may be the same vowel or different ones.",
        ],
    ),
    (
        "words",
        lambda w: len(w) - vowels(w) > 2 * vowels(w),
        [
            "consonants > 2 x vowels",
            "The word has more than twice as many consonants as vowels.",
            "Consonants outnumber vowels by better than two to one, with y counted as a consonant: 'frog' "
            "(three to one) makes the cut, but 'cat' (exactly two to one) misses out.",
        ],
    ),
    # numbers (18)
    (
        "numbers",
        lambda n: n % 6 == 0,
        [
            "multipels of 6",
            "The number should be completely divisible by six.",
            "It can be shared equally between six children with none left over, i.e. it's a multiple of"
            " 6 such "
            "as 0, 18 or 600.",
        ],
    ),
    (
        "numbers",
        lambda n: n % 2 == 1,
        [
            "odds only mate",
            "Dividing the number by two leaves a remainder.",
            "The number is odd, which means its ones digit is 1, 3, 5, 7 or 9; all the even numbers are"
            " sand.",
        ],
    ),
    (
        "numbers",
        lambda n: n > 350,
        [
            "n>350",
            "It's any number bigger than three hundred and fifty.",
            "The value must exceed 350, strictly: 351 is the smallest that passes, and 350 itself fails.",
        ],
    ),
    (
        "numbers",
        lambda n: 40 <= n <= 160,
        [
            "40-160 inclusive",
            "The number is at least forty and at most one hundred and sixty.",
            "The scoring zone runs from 40 to 160 with both ends included, so 39 is just too small and "
            "161 is "
            "just too big.",
        ],
    ),
    (
        "numbers",
        lambda n: 10 <= n <= 99,
        [
            "2 digit nos",
            "The number is written with just two digits.",
            "It has a tens column and a ones column but no hundreds, in other words it's a two-digit number, "
            "from 10 up to 99.",
        ],
    ),
    (
        "numbers",
        lambda n: n % 10 in (3, 8),
        [
            "ends in 3 or 8",
            "The digit in the units place is either three or eight.",
            "Only look at the last digit, which has to be a 3 or an 8. So 13, 48 and 908 are jewels but 380 "
            "isn't.",
        ],
    ),
    (
        "numbers",
        lambda n: "4" in str(n),
        [
            "has a 4 somewhere",
            "At least one of the digits is a four.",
            "The digit 4 appears when you write the number down, in any place at all (4, 142 and 470 all "
            "qualify), and more than one 4 is fine too.",
        ],
    ),
    (
        "numbers",
        lambda n: sum(digits(n)) == 10,
        [
            "digits add to ten",
            "On adding all the digits of the number we should get 10.",
            "The digit sum is exactly 10, for example 64 (6+4) or 235 (2+3+5). Add them once only; any other "
            "total is wrong.",
        ],
    ),
    (
        "numbers",
        lambda n: prime(n),
        [
            "primes, thats it",
            "The number has exactly two factors, one and itself.",
            "It must be a prime number like 2, 17 or 101; composite numbers are not allowed, and "
            "neither are 0 "
            "and 1.",
        ],
    ),
    (
        "numbers",
        lambda n: round(n**0.5) ** 2 == n,
        [
            "perfect sqaures",
            "Its square root is a whole number.",
            "You get it by multiplying a whole number by itself, so it's a square number: 0, 1, 4, 9, "
            "16 and so "
            "on up to 961.",
        ],
    ),
    (
        "numbers",
        lambda n: str(n) == str(n)[::-1],
        [
            "reads same backwards",
            "Reversing the digits gives you the same number again.",
            "The number is a palindrome, identical from left to right and right to left, like 55 or 373. "
            "Single digits count as well.",
        ],
    ),
    (
        "numbers",
        lambda n: n % 2 == 0 and n < 200,
        [
            "even & under 200",
            "It has to be an even number that is less than two hundred.",
            "There are two requirements, both mandatory: divisible by 2 and below 200. So 198 is the largest "
            "that passes, while 77 and 200 both fail.",
        ],
    ),
    (
        "numbers",
        lambda n: n % 7 == 2,
        [
            "n % 7 == 2",
            "The number leaves remainder two when it is divided by seven.",
            "Start at 2 and skip count by sevens (2, 9, 16, 23 and onwards); that is, the number is two more "
            "than a multiple of 7.",
        ],
    ),
    (
        "numbers",
        lambda n: n % 5 == 0 and n % 10 != 0,
        [
            "multiple of 5 but not of 10",
            "Five goes into it evenly but ten doesn't.",
            "It is an odd multiple of five, which is just a fancy way of saying that the last digit is 5: 15 "
            "and 625 yes, 20 no.",
        ],
    ),
    (
        "numbers",
        lambda n: len(set(str(n))) == len(str(n)),
        [
            "no digit used twice",
            "All the digits of the number should be different from each other.",
            "No digit may be repeated anywhere in the number, so 7, 52 and 908 are fine, whereas 33 and 171 "
            "are not.",
        ],
    ),
    (
        "numbers",
        lambda n: digits(n)[0] > digits(n)[-1],
        [
            "first digit bigger than last digit",
            "The leftmost digit is greater than the rightmost one.",
            "The most significant digit must be strictly larger than the least significant digit, e.g. 82 or "
            "590. One-digit numbers fail, since the two are equal.",
        ],
    ),
    (
        "numbers",
        lambda n: n % 4 == 0 or n % 9 == 0,
        [
            "divisible by 4 or 9 or both",
            "The number is a multiple of at least one of four and nine.",
            "There are two routes to a jewel, being a multiple of 4 or being a multiple of 9. 16 and 27 both "
            "get there, and so does 36, which manages both.",
        ],
    ),
    (
        "numbers",
        lambda n: all(d % 2 == 0 for d in digits(n)),
        [
            "every digit even",
            "The number doesn't have a single odd digit in it.",
            "It is written using only the digits 0, 2, 4, 6 and 8. A common misconception is that any even "
            "number works, but 14 doesn't, because of the 1.",
        ],
    ),
    # triples (17)
    (
        "triples",
        lambda t: t[0] > t[1] > t[2],
        [
            "a>b>c",
            "Each number is smaller than the one that comes before it.",
            "The three numbers are in strictly descending order, like 20-11-3. The steps can be any "
            "size, but "
            "two equal numbers spoil it.",
        ],
    ),
    (
        "triples",
        lambda t: all(n % 2 == 1 for n in t),
        [
            "all 3 odd",
            "There isn't an even number among the three.",
            "Each of the three numbers should be odd, for example 7-1-19; even if only one of them is "
            "even, the "
            "triple is wrong.",
        ],
    ),
    (
        "triples",
        lambda t: sum(t) < 40,
        [
            "total under 40",
            "The three numbers add up to less than forty.",
            "Add all three together and stay below 40, i.e. a total of 39 at most. 10-12-14 is fine, but "
            "10-10-20 has just gone bust.",
        ],
    ),
    (
        "triples",
        lambda t: t[0] + t[1] == t[2],
        [
            "1st + 2nd = 3rd",
            "The last number is what you get when you add the first two.",
            "Think of a part-part-whole model: the first two numbers are the parts and the third is "
            "their sum, "
            "as in 4-9-13.",
        ],
    ),
    (
        "triples",
        lambda t: t[1] > t[0] and t[1] > t[2],
        [
            "middle one bigger than both others",
            "The second number is greater than the first and also greater than the third.",
            "There is a peak in the middle: the values go up and then come down, as in 3-18-7. The second "
            "number tying with a neighbour doesn't count.",
        ],
    ),
    (
        "triples",
        lambda t: t[1] - t[0] == t[2] - t[1] > 0,
        [
            "goes up in equal steps",
            "The numbers form an increasing arithmetic progression.",
            "You add the same positive amount to get from the first to the second and from the second to the "
            "third, like 5-9-13. Going down or staying flat is rejected.",
        ],
    ),
    (
        "triples",
        lambda t: len(set(t)) < 3,
        [
            "at least 2 the same",
            "Some number appears more than once in the triple.",
            "You need a pair or better: two of the numbers match, in any positions, or all three do. Three "
            "different numbers score nothing.",
        ],
    ),
    (
        "triples",
        lambda t: max(t) <= 15,
        [
            "nothing over 15",
            "All three numbers have to be fifteen or less.",
            "The upper limit for each value is 15, so the maximum of the three can be 15 but not 16. "
            "The order "
            "is not important.",
        ],
    ),
    (
        "triples",
        lambda t: sum(n % 2 == 0 for n in t) == 1,
        [
            "exactly one even",
            "Two of the numbers are odd and the remaining one is even.",
            "There's one even number and only one, and it can go in any spot, so 3-8-5 and 2-9-9 work but "
            "2-4-7 doesn't.",
        ],
    ),
    (
        "triples",
        lambda t: t[2] > t[0],
        [
            "last beats first",
            "The third number should be more than the first number.",
            "The triple finishes higher than it starts, i.e. third > first. The middle number is a red "
            "herring "
            "and can be anything.",
        ],
    ),
    (
        "triples",
        lambda t: any(n % 5 == 0 for n in t),
        [
            "has a multiple of 5 in it",
            "At least one of the three numbers is divisible by five.",
            "One or more of the numbers must be in the five times table (5, 10, 15, 20, 25 or 30), and it "
            "doesn't matter where in the triple it sits.",
        ],
    ),
    (
        "triples",
        lambda t: max(t) - min(t) <= 6,
        [
            "max - min <= 6",
            "The biggest and smallest numbers are no more than six apart.",
            "The range of the three values is at most 6, meaning largest minus smallest is 6 or less; "
            "12-18-14 "
            "is within tolerance and 12-19-14 is not.",
        ],
    ),
    (
        "triples",
        lambda t: sum(t) % 3 == 0,
        [
            "sum divisible by three",
            "The average of the three numbers is a whole number.",
            "Their total should be a multiple of 3, such as 1-4-7, which gives 12. The individual "
            "numbers need "
            "not be multiples of 3.",
        ],
    ),
    (
        "triples",
        lambda t: t[0] % 2 == 0 and t[2] % 2 == 1,
        [
            "first even, last odd",
            "It starts with an even number and finishes with an odd one.",
            "The first number has to be even and the third has to be odd, e.g. 6-20-11 or 2-3-5; the "
            "one in the "
            "middle is up to you.",
        ],
    ),
    (
        "triples",
        lambda t: t[1] % t[0] == 0,
        [
            "2nd is multiple of 1st",
            "The first number is a factor of the second number.",
            "The first number divides the second with no remainder, as in 4-12-7 or 5-5-1, and the "
            "third number "
            "plays no part.",
        ],
    ),
    (
        "triples",
        lambda t: t[0] < t[1] < t[2] and sum(t) % 2 == 0,
        [
            "strictly increasing with even sum",
            "Each number is bigger than the one before, and their total is even.",
            "They have to go up every time (no repeats) and also add to an even number. 1-2-5 is good, 1-2-4 "
            "has an odd total, and 5-2-1 goes the wrong way.",
        ],
    ),
    (
        "triples",
        lambda t: 2 * max(t) < sum(t),
        [
            "two smallest add to more than the largest",
            "The sum of any two of the numbers is greater than the remaining one.",
            "They satisfy the strict triangle inequality: the largest is less than the other two added "
            "together, so 5-3-4 passes and 2-3-5 just fails.",
        ],
    ),
    # things (17)
    (
        "things",
        lambda x: x.has("bird"),
        [
            "any kinda bird",
            "The thing should be a bird.",
            "Birds are the jewels, all of them, whether they fly or not: a penguin counts just as a sparrow "
            "does, but a bee does not.",
        ],
    ),
    (
        "things",
        lambda x: x.has("metal"),
        [
            "metal stuff",
            "It is an object that is made of metal.",
            "We're sorting by material, and the material I want is metal, so a spoon, a key or a "
            "trumpet goes "
            "in the hoop and a pillow stays outside.",
        ],
    ),
    (
        "things",
        lambda x: x.has("wheels"),
        [
            "its got wheels",
            "Anything that has wheels on it is accepted.",
            "The item must be fitted with wheels, any number of them. A bus and a wheelbarrow qualify; "
            "a canoe "
            "doesn't.",
        ],
    ),
    (
        "things",
        lambda x: not x.has("alive"),
        [
            "non living things",
            "The thing must not be alive.",
            "Only non-living things are correct, for example a brick or a spoon; whatever is living, "
            "like a dog "
            "or an oak, is wrong.",
        ],
    ),
    (
        "things",
        lambda x: x.has("floats"),
        [
            "floats on water",
            "If you dropped it in water, it would float.",
            "It's our floating and sinking lesson: things that float, like a cork or a log, are jewels, and "
            "things that don't are sand.",
        ],
    ),
    (
        "things",
        lambda x: x.has("kitchen"),
        [
            "found in kitchen",
            "It's something you would find in a kitchen.",
            "The theme is the kitchen: if it's normally found there (kettle, fork, bread) it's a jewel,"
            " and if "
            "not, it's sand.",
        ],
    ),
    (
        "things",
        lambda x: x.has("electric"),
        [
            "runs on electricity",
            "It has to be something electrical.",
            "The thing is electric, and mains or battery makes no difference, so a toaster and a torch pass "
            "while a broom fails.",
        ],
    ),
    (
        "things",
        lambda x: x.has("animal") and x.has("swims"),
        [
            "animals that swim",
            "It must be an animal which is able to swim.",
            "It has to be an animal and it has to swim, like a shark, a duck or an otter. Animals that don't "
            "swim are out, and so is anything that isn't an animal.",
        ],
    ),
    (
        "things",
        lambda x: x.has("fruit") or x.has("vegetable"),
        [
            "fruit n veggies",
            "The item should be either a fruit or a vegetable.",
            "All fruits and all vegetables are allowed, such as mango, banana, onion and spinach, but "
            "nothing "
            "else is, not even other foods like bread.",
        ],
    ),
    (
        "things",
        lambda x: x.has("flies") and not x.has("bird"),
        [
            "flies but not a bird",
            "It can fly, though it isn't a bird.",
            "Take everything that flies and remove the birds: a helicopter, a kite and a wasp are "
            "accepted, and "
            "an eagle is rejected.",
        ],
    ),
    (
        "things",
        lambda x: x.has("round") and x.has("edible"),
        [
            "round + edible",
            "It's something round that you can eat.",
            "It needs to be both round in shape and edible, like a pizza or a pea. A football is round "
            "but you "
            "can't eat it, so that's a no.",
        ],
    ),
    (
        "things",
        lambda x: not x.has("man-made"),
        [
            "nothing manmade",
            "The thing is natural and not made by people.",
            "Anything man-made is rejected and everything else is accepted, so a pebble, a tiger and "
            "the moon "
            "are in while a chair is out.",
        ],
    ),
    (
        "things",
        lambda x: x.has("animal") and x.has("four-legs"),
        [
            "4 legged animals",
            "It should be an animal having four legs.",
            "The jewels are animals with four legs, e.g. a cow or a lizard. A table has four legs but "
            "is not an "
            "animal, so it doesn't count.",
        ],
    ),
    (
        "things",
        lambda x: x.has("container") and x.has("handle"),
        [
            "container w/ handle",
            "It is a container that has a handle.",
            "Both conditions apply: it's a container, and there's a handle on it. A mug or a bucket "
            "meets the "
            "spec; a jar (no handle) or a hammer (not a container) does not.",
        ],
    ),
    (
        "things",
        lambda x: x.has("wood") or x.has("paper"),
        [
            "made of wood or paper",
            "The object is either wooden or made from paper.",
            "Two materials score, wood and paper, and either one is enough: a violin, a desk and a "
            "postcard are "
            "all jewels, but a coin isn't.",
        ],
    ),
    (
        "things",
        lambda x: x.has("lays-eggs"),
        [
            "egg layers",
            "It is a creature that lays eggs.",
            "Anything that lays eggs is correct, and it need not be a bird: frogs, ants and crocodiles count "
            "along with hens.",
        ],
    ),
    (
        "things",
        lambda x: x.has("sweet") and x.has("cold"),
        [
            "cold n sweet",
            "It has to taste sweet and be cold as well.",
            "It's things that are sweet and cold at once, like ice cream or a milkshake. Cake is only "
            "sweet and "
            "snow is only cold, so they miss out.",
        ],
    ),
]

DOUBTFUL = [
    # no such rule in the game: cards (56)
    ("cards", "the card has to be one you just picked up"),
    ("cards", "play the highest card in your hand"),
    ("cards", "Only the player on the dealer's left may play a red card."),
    ("cards", "black cards before recess, red cards after"),
    ("cards", "The number should be the same as my roll number."),
    ("cards", "must beat the number on the dice"),
    ("cards", "Any card is accepted if it is played within five seconds."),
    ("cards", "cards with a blue back"),
    ("cards", "The card must be put down with your left hand."),
    ("cards", "same suit as the top card of the draw pile"),
    ("cards", "no bent or torn cards"),
    ("cards", "The rank must be lower than the number of cards you are still holding."),
    ("cards", "girls play hearts and boys play clubs"),
    ("cards", "Play the suit that the teacher is holding up."),
    ("cards", "higher than your opponent's score"),
    ("cards", "The value has to match a digit of today's date."),
    ("cards", "only if u say please first"),
    ("cards", "A card is legal when you can pay its cost in coins."),
    ("cards", "my lucky number in any suit"),
    ("cards", "The card should be heavier than the previous card."),
    ("cards", "match the colour of your jumper"),
    ("cards", "Face cards are allowed only when you are losing."),
    ("cards", "rank > number of players at the table"),
    ("cards", "Each card must be placed at right angles to the one before."),
    ("cards", "the card nobody expects"),
    ("cards", "You must play a suit that the next player has run out of."),
    ("cards", "prettier than the last card"),
    ("cards", "The card has to come from the second deck, not the first."),
    ("cards", "odd cards on weekdays, even cards on the weekend"),
    ("cards", "Follow the suit printed on your secret objective tile."),
    ("cards", "red if the coin lands heads"),
    ("cards", "The number must be less than the age of the child playing it."),
    ("cards", "whichever card won the last game"),
    ("cards", "It has to be a card that I marked with a pencil."),
    ("cards", "cards from the expansion only"),
    ("cards", "The rank shall be within two of the current sensor reading."),
    ("cards", "same number as the runs scored in the last over"),
    ("cards", "Play the card that has been in your hand the longest."),
    ("cards", "a spade, but only while standing up"),
    ("cards", "The card is right if most of the class votes for it."),
    ("cards", "kings and queens who look happy"),
    ("cards", "Use a number from the times table we practised yesterday."),
    ("cards", "lower than the card your partner is hiding"),
    ("cards", "Every card must be played faster than the one before it."),
    ("cards", "clubs when its raining outside"),
    ("cards", "The card must be listed in table 3 of the specification."),
    ("cards", "leftmost card in ur hand"),
    ("cards", "Alternate between new cards and worn-out cards."),
    ("cards", "The rank has to equal the space your pawn is on."),
    ("cards", "my sisters favourite suit"),
    ("cards", "Hearts are accepted only from players who have finished their worksheet."),
    ("cards", "has to be shinier than the starter"),
    ("cards", "A black card is fine provided you have no red cards left in your hand."),
    ("cards", "the number the hour hand is pointing at"),
    ("cards", "Play a card of the same colour as the last one, but it must be one you got by trading."),
    ("cards", "even cards that were dealt face up"),
    # no such rule: words (15)
    ("words", "words that rhyme with my name"),
    ("words", "stress on the second syllable"),
    ("words", "It should be a word that came into English from Hindi."),
    ("words", "has a silent letter"),
    ("words", "The word is on this week's spelling list."),
    ("words", "aussie slang"),
    ("words", "It has to mean something happy."),
    ("words", "short vowel sound in the middle"),
    ("words", "The word sounds the same as another word with a different meaning."),
    ("words", "abstract nouns only"),
    ("words", "Any word that a five-year-old could read without help."),
    ("words", "longer when translated to french"),
    ("words", "It is a term you would find in an engineering textbook."),
    ("words", "words that have an opposite"),
    # no such rule: numbers (14)
    ("numbers", "bus routes that go past my school"),
    ("numbers", "It is a score that Sachin made in a Test match."),
    ("numbers", "postcodes in the northern territory"),
    ("numbers", "The number is the page of a picture in our maths book."),
    ("numbers", "part numbers we have in stock"),
    ("numbers", "It has to be a fair price for a board game."),
    ("numbers", "house numbers on my street"),
    ("numbers", "Any number that my Year 2 class finds tricky."),
    ("numbers", "numbers in a song title"),
    ("numbers", "The value must be within the pump's rated pressure."),
    ("numbers", "less than my dads weight"),
    ("numbers", "It is a year in which a famous battle took place."),
    ("numbers", "numbers written in green pen"),
    ("numbers", "The number has been worn by a player in my footy team."),
    # no such rule: triples (13)
    ("triples", "ages of me and my two cousins"),
    ("triples", "The three numbers open my bike lock."),
    ("triples", "all 3 came up in last nights lotto"),
    ("triples", "They are the marks of the three toppers in our class."),
    ("triples", "dimensions of a box that fits on my shelf"),
    ("triples", "The three numbers would sound nice as a chord."),
    ("triples", "a safe concrete mix"),
    ("triples", "Each number is the birthday of somebody in the staffroom."),
    ("triples", "winning scores from our last 3 games"),
    ("triples", "The middle number is the one that was written down first."),
    ("triples", "all the same colour on our class number chart"),
    ("triples", "They add up to tomorrow's temperature."),
    ("triples", "three tv channels that show cricket"),
    # no such rule: things (17)
    ("things", "costs under ten dollars"),
    ("things", "It was invented after 1900."),
    ("things", "native to australia"),
    ("things", "It is something we use during Diwali."),
    ("things", "stuff that smells bad"),
    ("things", "It would need a risk assessment before coming into class."),
    ("things", "rich in vitamin c"),
    ("things", "It has a melting point above 500 degrees."),
    ("things", "things my nan owns"),
    ("things", "It appears in a nursery rhyme."),
    ("things", "endangered ones"),
    ("things", "would make a good theme for a board game"),
    ("things", "lasts more than twenty years"),
    # several fair readings: cards (33)
    ("cards", "biggish cards"),
    ("cards", "The card should be close to the last one."),
    ("cards", "red or black and even"),
    ("cards", "It has to have something in common with an earlier card."),
    ("cards", "just alternate"),
    ("cards", "The suits have to go in order."),
    ("cards", "not red and odd"),
    ("cards", "Play a card from the middle of the range."),
    ("cards", "heaps higher than the last one"),
    ("cards", "The next card must be the opposite of the previous one."),
    ("cards", "same type as before"),
    ("cards", "Don't let one suit come up too often."),
    ("cards", "odd hearts or clubs over 5 or faces"),
    ("cards", "Every few cards, the colour must change."),
    ("cards", "rank approx 7"),
    ("cards", "The cards should make a pattern with their colours."),
    ("cards", "two of the suits are banned"),
    ("cards", "Sevens reverse things."),
    ("cards", "small steps only"),
    ("cards", "The total has to stay under the limit."),
    ("cards", "every other card is different"),
    ("cards", "A stronger suit always beats a weaker suit."),
    ("cards", "no long runs"),
    ("cards", "The difference should be the same."),
    ("cards", "match one of the recent cards"),
    ("cards", "Face cards work differently from the rest."),
    ("cards", "go up for a bit then come down"),
    ("cards", "It must be a multiple."),
    ("cards", "three on three off"),
    ("cards", "Keep the line balanced."),
    ("cards", "mostly black"),
    ("cards", "The colour of the last card decides whether you go up or down."),
    ("cards", "10 is the cutoff"),
    # several fair readings: jewels (30)
    ("words", "fairly long words"),
    ("words", "The word should have plenty of vowels."),
    ("words", "s near the end"),
    ("words", "It starts with an early letter of the alphabet."),
    ("words", "starts with b or c and ends in t or has 5 letters"),
    ("words", "Both ends of the word are similar."),
    ("words", "has an uncommon letter"),
    ("words", "The vowels and consonants follow a pattern."),
    ("numbers", "nice round numbers"),
    ("numbers", "The number should be somewhere around 500."),
    ("numbers", "to do with 3"),
    ("numbers", "Its digits are close together."),
    ("numbers", "not even and over 100 or under 10"),
    ("numbers", "It has got a lot of factors."),
    ("numbers", "on the small side"),
    ("numbers", "It comes in one of the easy times tables."),
    ("triples", "well spread out"),
    ("triples", "Two of the numbers make the other one."),
    ("triples", "odd one out in there"),
    ("triples", "The numbers should be in some progression."),
    ("triples", "total is high"),
    ("triples", "The last number is much bigger."),
    ("triples", "roughly equal"),
    ("things", "light things"),
    ("things", "It has to do with water."),
    ("things", "small animals or plants that are green or red"),
    ("things", "It is about medium size."),
    ("things", "same sort of thing as a duck"),
    ("things", "It must be made of the right material."),
    ("things", "not big and metal"),
    # contradictory or cut short: cards (17)
    ("cards", "only red spades"),
    ("cards", "The card must be both higher and lower than the last card."),
    ("cards", "if the last card is a club then"),
    ("cards", "Play an even card, i.e. a 3, a 5 or a 7."),
    ("cards", "same suit as last but the other colour"),
    ("cards", "The difference from the previous card should be at least"),
    ("cards", "face cards under 5"),
    ("cards", "After a red card play an odd number, and after a black card play"),
    ("cards", "Hearts are never allowed, so always play a heart."),
    ("cards", "anything except the"),
    ("cards", "rank > 10 and rank < 4"),
    ("cards", "Every third card in the line has to"),
    ("cards", "The colours must alternate, meaning each card is the same colour as the one before."),
    ("cards", "must be black and either a"),
    ("cards", "Kings are always accepted and kings are always rejected."),
    ("cards", "add it to the last card and the answer shld be"),
    ("cards", "The value should lie between 4 and"),
    # contradictory or cut short: jewels (15)
    ("words", "3 letter words with at least 5 letters"),
    ("words", "The word has to end with the letter"),
    ("words", "It has no vowels and begins with an e."),
    ("words", "has more vowels than its"),
    ("numbers", "odd multiples of 4"),
    ("numbers", "The number should be exactly divisible by"),
    ("numbers", "It is a two-digit number greater than 300."),
    ("numbers", "digits add up to less"),
    ("triples", "all even and the total is odd"),
    ("triples", "The first number multiplied by the second is"),
    ("triples", "They go up every time, and the first one is the biggest."),
    ("triples", "at least two of them are"),
    ("things", "living things that arent alive"),
    ("things", "It must be an animal that has"),
    ("things", "made out of either wood or"),
]
