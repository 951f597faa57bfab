"""Model-written wordings, each with its meaning, composed without sight of the grammar."""

# Voice: families at a kitchen table (parents, grandparents, teenagers and children).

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


def even(c):
    return c.rank % 2 == 0


def gap(a, b):
    return abs(a.rank - b.rank)


def prime(n):
    return n > 1 and all(n % d for d in range(2, int(n**0.5) + 1))


def digits(n):
    return [int(d) for d in str(n)]


def vowels(w):
    return sum(ch in VOWELS for ch in w)


CARDS = [
    # Only the card played (20)
    (
        lambda line, c: red(c),
        [
            "just the red ones",
            "You can only put down a red card.",
            "It has to be a red card, dear, so a heart or a diamond. The black ones are no good, and the "
            "number "
            "doesn't matter at all.",
        ],
    ),
    (
        lambda line, c: c.suit != "S",
        [
            "no spades allowed!!",
            "You can play anything you like except a spade.",
            "Spades are banned. Hearts, diamonds and clubs are all fine, but if you put a spade "
            "down it's wrong.",
        ],
    ),
    (
        lambda line, c: not face(c),
        [
            "no picture cards",
            "You're not allowed to play jacks, queens or kings.",
            "Only the number cards go down (ace up to ten, the ace counts as a number). Jacks, queens and "
            "kings "
            "stay in your hand.",
        ],
    ),
    (
        lambda line, c: even(c),
        [
            "evens only pls",
            "The card has got to be an even number.",
            "Even cards only, which is 2, 4, 6, 8, 10 and the queen because she's 12. All the odd "
            "ones are wrong.",
        ],
    ),
    (
        lambda line, c: c.rank < 7,
        [
            "smaller then 7",
            "My rule is that the card must be less than seven.",
            "Keep it under seven, so ace, 2, 3, 4, 5 or 6. A seven itself is too big, and so is everything "
            "above it.",
        ],
    ),
    (
        lambda line, c: c.rank >= 9,
        [
            "9 and up",
            "Every card needs to be at least a nine.",
            "Nothing lower than a nine, please. That leaves 9, 10, jack, queen and king, and remember the "
            "ace is "
            "only a one so it's out.",
        ],
    ),
    (
        lambda line, c: 4 <= c.rank <= 10,
        [
            "anything 4 to 10",
            "The card should be somewhere between four and ten.",
            "It's the cards from 4 up to 10, counting the 4 and the 10 as well. Aces, twos and threes are "
            "too "
            "small and the pictures are too big.",
        ],
    ),
    (
        lambda line, c: c.suit == "H" or c.rank == 12,
        [
            "hearts or queens",
            "It has to be either a heart or a queen.",
            "Any heart is allowed and any queen is allowed (the queen of hearts too, obviously). If it's "
            "not a "
            "heart and not a queen, it's wrong.",
        ],
    ),
    (
        lambda line, c: black(c) and odd(c),
        [
            "gotta be black and odd",
            "Only black cards with an odd number are allowed.",
            "The card must be black and it must be odd too, so the A, 3, 5, 7, 9, J or K of clubs or spades. "
            "Just one of the two isn't enough.",
        ],
    ),
    (
        lambda line, c: c.rank % 3 == 0,
        [
            "3 times table",
            "The number on the card has to be in the three times table.",
            "You need a card that three goes into exactly, i.e. a 3, a 6, a 9 or a queen (12). Any "
            "suit will do.",
        ],
    ),
    (
        lambda line, c: prime(c.rank),
        [
            "primes lol",
            "The card's value has to be a prime number.",
            "Prime numbers only: 2, 3, 5, 7, jack (11) and king (13). The ace is 1, and 1 isn't "
            "prime, so no aces.",
        ],
    ),
    (
        lambda line, c: c.suit in "CD",
        [
            "clubs n diamonds only",
            "We are only taking clubs and diamonds this time.",
            "Play a club or a diamond, whichever you've got. In other words no hearts and no spades, "
            "whatever "
            "number is on them.",
        ],
    ),
    (
        lambda line, c: c.rank not in (1, 13),
        [
            "no kings no aces",
            "Any card is fine as long as it isn't a king or an ace.",
            "Leave out the aces and the kings. Everything else, from the two right up to the queen, is "
            "perfectly "
            "all right.",
        ],
    ),
    (
        lambda line, c: even(c) if red(c) else odd(c),
        [
            "red evens or black odds",
            "Red cards have to be even and black cards have to be odd.",
            "If your card is red it needs an even number, and if it's black it needs an odd number. So the "
            "4 of "
            "hearts and the 9 of clubs are good but the 5 of diamonds isn't.",
        ],
    ),
    (
        lambda line, c: face(c) or c.rank == 1,
        [
            "only pictures and aces",
            "You must play a jack, a queen, a king or an ace.",
            "Court cards and aces are the only ones I'll take. That's J, Q, K and A of any suit, and nothing "
            "from two to ten.",
        ],
    ),
    (
        lambda line, c: not (red(c) and face(c)),
        [
            "anything but red face cards",
            "Everything is allowed apart from the red picture cards.",
            "The only cards you can't play are the jack, queen and king of hearts and of diamonds. Black "
            "pictures are OK and so are all the number cards.",
        ],
    ),
    (
        lambda line, c: c.rank in (2, 5, 8),
        [
            "2s 5s and 8s",
            "Only twos, fives and eights can go down.",
            "It must be a 2, a 5 or an 8 (that's how old the grandchildren are). The suit makes no "
            "difference, "
            "and every other number is wrong.",
        ],
    ),
    (
        lambda line, c: black(c) or c.rank < 4,
        [
            "black, or else under 4",
            "A card is right if it's black or if it's lower than four.",
            "All the black cards work, but a red card only works when it's less than 4. So for hearts and "
            "diamonds it's just the ace, two and three.",
        ],
    ),
    (
        lambda line, c: c.rank > 7 if red(c) else c.rank < 7,
        [
            "reds over 7, blacks under 7",
            "A red card must be higher than seven and a black card must be lower than seven.",
            "Hearts and diamonds have to be above 7, and clubs and spades have to be below 7. That means a "
            "seven "
            "never works, whatever colour it is.",
        ],
    ),
    (
        lambda line, c: c.suit != "C" and c.rank <= 8,
        [
            "8 or less and not a club",
            "The card can't be a club and it can't be bigger than eight.",
            "Two things to remember: no clubs, and nothing over an eight. So it's ace to 8 in hearts, "
            "diamonds "
            "or spades.",
        ],
    ),
    # Also the last card (36)
    (
        lambda line, c: red(c) != red(line[-1]),
        [
            "swap colour every go",
            "Red and black have to take it in turns.",
            "The colour changes every time, so after a red card you play a black one and after a black card"
            " you "
            "play a red one. Never mind the numbers.",
        ],
    ),
    (
        lambda line, c: c.suit != line[-1].suit,
        [
            "diffrent suit to the last one",
            "You mustn't play the same suit as the card before.",
            "Change the suit each time. If the last card was a club, say, you can play a heart, a diamond "
            "or a "
            "spade, only not another club.",
        ],
    ),
    (
        lambda line, c: c.suit == line[-1].suit or c.rank == line[-1].rank,
        [
            "match suit or number",
            "Your card has to have the same suit or the same number as the last card.",
            "Either follow the suit of the last card or match its number. On the 6 of hearts you could put "
            "any "
            "heart or any six, and nothing else.",
        ],
    ),
    (
        lambda line, c: odd(c) != odd(line[-1]),
        [
            "odd even odd even keep swapping",
            "An odd card goes after an even one and an even card goes after an odd one.",
            "Odds and evens take turns, so you never get two odds or two evens together. Ace, jack and king"
            " are "
            "odd and the queen is even.",
        ],
    ),
    (
        lambda line, c: c.rank > line[-1].rank,
        [
            "bigger than the last one",
            "Each card has to be higher than the one before it.",
            "You have to go up every time, meaning a bigger number than the last card. The same number isn't "
            "good enough, and aces are low.",
        ],
    ),
    (
        lambda line, c: c.rank <= line[-1].rank,
        [
            "same number or lower",
            "You can't go higher than the last card.",
            "Play a card that's lower than the last one or equal to it. On a 9 you could put another 9 or "
            "anything down to the ace, but not a 10.",
        ],
    ),
    (
        lambda line, c: gap(c, line[-1]) == 1,
        [
            "1 up or 1 down",
            "The number has to be one more or one less than the last card.",
            "Go up by one or down by one from the last card, so on a 7 it's a 6 or an 8. It doesn't go "
            "round the "
            "corner, you can't put an ace on a king.",
        ],
    ),
    (
        lambda line, c: gap(c, line[-1]) <= 3,
        [
            "no more than 3 away from last card",
            "Your number must be within three of the previous card's number.",
            "Stay close to the last card: the difference can be 3 at the most, up or down. The same number "
            "is "
            "fine too, so after an 8 anything from 5 to jack.",
        ],
    ),
    (
        lambda line, c: gap(c, line[-1]) >= 4,
        [
            "jump by 4 or more, up or down",
            "The card must be at least four away from the one before.",
            "There has to be a difference of four or more between your card and the last one, in either "
            "direction. After a 6, for instance, an ace, a 2, or a 10 and upwards.",
        ],
    ),
    (
        lambda line, c: face(c) != face(line[-1]),
        [
            "pictures and numbers take turns",
            "After a picture card play a number card, and after a number card play a picture card.",
            "Alternate between face cards and number cards, i.e. never two faces running and never two "
            "number "
            "cards running. The ace is a number card.",
        ],
    ),
    (
        lambda line, c: c.suit == {"H": "C", "C": "D", "D": "S", "S": "H"}[line[-1].suit],
        [
            "hearts clubs diamonds spades in that order, round and round",
            "The suits go hearts, then clubs, then diamonds, then spades, and then back to hearts.",
            "Take the suits in turn: a club goes on a heart, a diamond on a club, a spade on a diamond and a "
            "heart on a spade. The numbers can be whatever you want.",
        ],
    ),
    (
        lambda line, c: c.rank > line[-1].rank if red(line[-1]) else c.rank < line[-1].rank,
        [
            "after red go higher after black go lower",
            "If the last card was red you play higher, and if it was black you play lower.",
            "Look at the colour of the last card. Red means yours has to be bigger than it and black means "
            "yours "
            "has to be smaller than it. The same number is always wrong.",
        ],
    ),
    (
        lambda line, c: red(c) if even(line[-1]) else black(c),
        [
            "red goes on evens, black goes on odds",
            "When the last card is even play a red card, otherwise play a black one.",
            "The last number tells you which colour to play: after an even number it's red, after an odd "
            "number "
            "it's black. So on a 4 you'd want a heart or a diamond.",
        ],
    ),
    (
        lambda line, c: red(c) == red(line[-1]) or c.rank == line[-1].rank,
        [
            "same colour or same number",
            "You've got to match the last card's colour or its number.",
            "Keep to the same colour as the card before, unless you have the same number, in which case any "
            "colour will do. A black 5 takes any black card or any five.",
        ],
    ),
    (
        lambda line, c: c.suit != line[-1].suit and c.rank != line[-1].rank,
        [
            "change the suit AND the number",
            "Neither the suit nor the number can be the same as on the last card.",
            "Your card must have a different suit and a different number from the one before. On the 3 of "
            "spades "
            "that means no spades and no threes, anything else goes.",
        ],
    ),
    (
        lambda line, c: c.rank + line[-1].rank > 12,
        [
            "yours + last card = more than 12",
            "Your card and the last card must add up to more than twelve.",
            "Add your card to the one before it and the answer has to be over 12, so 13 or more. Jack is 11, "
            "queen 12, king 13 and ace just 1.",
        ],
    ),
    (
        lambda line, c: c.rank + line[-1].rank <= 15,
        [
            "this card plus the last one 15 max",
            "Together with the previous card it mustn't come to more than fifteen.",
            "The total of your card and the last card has to be 15 or under. Exactly fifteen is fine, like "
            "a 7 "
            "on an 8, but sixteen is bust.",
        ],
    ),
    (
        lambda line, c: (c.rank + line[-1].rank) % 3 == 0,
        [
            "add it to last card, must divide by 3",
            "Your card plus the last card has to make a number in the three times table.",
            "Add up the last card and the new card and you should get a multiple of three. A 5 on a 4 makes"
            " 9 so "
            "that's right, a 6 on a 4 makes 10 so that's wrong.",
        ],
    ),
    (
        lambda line, c: not (red(c) and red(line[-1])),
        [
            "no 2 reds in a row",
            "You can't put a red card on top of another red card.",
            "If the last card was red, the next must be black. If the last card was black you can do what "
            "you "
            "like, so it's only red on red that's forbidden.",
        ],
    ),
    (
        lambda line, c: c.suit == "H" if face(line[-1]) else True,
        [
            "after a picture u have to play a heart",
            "Whenever a jack, queen or king has just been played, the next card must be a heart.",
            "A picture card must be followed by a heart (any heart). When the last card is just a number "
            "card "
            "there's no rule and anything can go.",
        ],
    ),
    (
        lambda line, c: red(c) != red(line[-1]) and c.rank < line[-1].rank,
        [
            "lower and the other colour",
            "It must be smaller than the last card and the opposite colour.",
            "Go down in number and change colour at the same time. It needn't be just one down, so on a red"
            " 9 "
            "any black card from ace to 8 is right.",
        ],
    ),
    (
        lambda line, c: c.suit == line[-1].suit or c.rank > line[-1].rank,
        [
            "follow suit or go higher",
            "Either play the same suit as the last card or play a bigger number.",
            "A card of the same suit as the last one is always fine. If you change suit, then it has to be "
            "higher than the last card, and equal won't do.",
        ],
    ),
    (
        lambda line, c: (c.rank >= 8) != (line[-1].rank >= 8),
        [
            "take turns low (A-7) and high (8-K)",
            "After a seven or less play an eight or more, and after an eight or more play a seven or less.",
            "Ace to 7 are the little cards and 8 to king are the big cards. You have to swap between little"
            " and "
            "big every go, so never two from the same lot together.",
        ],
    ),
    (
        lambda line, c: c.rank == line[-1].rank % 13 + 1,
        [
            "count up in ones, ace comes after king",
            "Each card is exactly one higher than the last, and after a king you start again at ace.",
            "It's just counting: play the very next number up from the last card, in any suit. So 9, 10, "
            "jack, "
            "queen, king, and then it goes round to the ace again.",
        ],
    ),
    (
        lambda line, c: gap(c, line[-1]) in (1, 2),
        [
            "up or down by 1 or 2",
            "The number has to be one or two away from the last card's number.",
            "Move one or two steps from the last card, higher or lower. After a 5 that's 3, 4, 6 or 7, and "
            "another 5 doesn't count.",
        ],
    ),
    (
        lambda line, c: odd(c) if black(line[-1]) else even(c),
        [
            "odd after black, even after red",
            "Put an odd number on a black card and an even number on a red card.",
            "If the card before is a club or a spade, yours has to be odd. Otherwise yours has to be even. "
            "It "
            "doesn't matter what colour your own card is.",
        ],
    ),
    (
        lambda line, c: c.rank <= 5 if line[-1].rank >= 10 else True,
        [
            "if last card was 10+ play 5 or under",
            "After a ten or anything higher, you must play a five or lower.",
            "When the last card is a 10, jack, queen or king, the next one has to be ace to 5. After any "
            "other "
            "card you're free to play whatever you fancy.",
        ],
    ),
    (
        lambda line, c: red(c) != red(line[-1]) or face(c),
        [
            "switch colours but picture cards always ok",
            "Play the opposite colour to the last card, or else play any picture card.",
            "You have to change colour from the last card, except that jacks, queens and kings can go on "
            "anything. So the only wrong card is a number card of the same colour as the last.",
        ],
    ),
    (
        lambda line, c: (red(c) == red(line[-1])) != (odd(c) == odd(line[-1])),
        [
            "match last card on colour or on odd/even but not both",
            "Keep the colour and swap between odd and even, or else change the colour and don't "
            "swap odd and even.",
            "Compared with the last card, exactly one of two things must stay the same: the colour, or "
            "whether "
            "it's odd or even. On a red 4 you need a red odd card or a black even card.",
        ],
    ),
    (
        lambda line, c: red(c) == red(line[-1]) and c.rank != line[-1].rank,
        [
            "same colour, different number",
            "Stick to the last card's colour but don't repeat its number.",
            "It has to be the same colour as the previous card and not the same number. So on a black 8 any"
            " club "
            "or spade is fine apart from an eight.",
        ],
    ),
    (
        lambda line, c: c.rank % line[-1].rank == 0 or line[-1].rank % c.rank == 0,
        [
            "factor or multiple of the last card",
            "Either your number goes into the last number exactly, or the last number goes into yours.",
            "Play a multiple or a factor of the card before. On a 6 you can have an ace, 2, 3, another 6 or"
            " a "
            "queen (12). An ace is 1, so it goes with everything.",
        ],
    ),
    (
        lambda line, c: c.rank < 7 if line[-1].suit == "S" else c.rank > 4,
        [
            "on a spade play under 7, on other suits play over 4",
            "If the last card is a spade you need less than seven, and if it isn't you need more than four.",
            "After a spade the card must be below 7 (ace to six). After a heart, a diamond or a club it "
            "must be "
            "above 4 (five to king). Your own suit doesn't come into it.",
        ],
    ),
    (
        lambda line, c: (c.suit in "HS") != (line[-1].suit in "HS"),
        [
            "hearts/spades take turns with clubs/diamonds",
            "After a heart or a spade play a club or a diamond, and the other way round.",
            "Hearts and spades are one team and clubs and diamonds are the other team. The teams take "
            "turns, so "
            "your card must be from the team the last card wasn't in.",
        ],
    ),
    (
        lambda line, c: c.rank > line[-1].rank or face(line[-1]),
        [
            "go higher, but anything can go on a picture card",
            "You must beat the last card's number unless it was a picture card, when you can play anything.",
            "Each card has to be higher than the one before, until somebody plays a jack, queen or king. "
            "Right "
            "after one of those any card is allowed, and then you carry on going up from there.",
        ],
    ),
    (
        lambda line, c: gap(c, line[-1]) != 1,
        [
            "cant be exactly 1 away from the last number",
            "Any card will do except one that's one higher or one lower than the last.",
            "No next-door numbers, meaning the difference from the last card can't be 1. After a 7 "
            "you can't have "
            "a 6 or an 8, but another 7 is fine. Kings and aces aren't next door.",
        ],
    ),
    (
        lambda line, c: c.rank >= line[-1].rank if red(c) else c.rank <= line[-1].rank,
        [
            "if yours is red go same or higher, if yours is black same or lower",
            "A red card can't be lower than the card before it, and a black card can't be higher than the "
            "card "
            "before it.",
            "It depends on the colour of the card you're playing. A red one must be at least as high as the"
            " last "
            "card and a black one must be no higher than it, so the same number is always safe.",
        ],
    ),
    # Position or runs (8)
    (
        lambda line, c: red(c) if (len(line) + 1) % 2 == 0 else black(c),
        [
            "even positions red, odd positions black",
            "The second, fourth, sixth cards and so on must be red, and the ones in between must be black.",
            "Count along the row with the starter as number 1. Cards in the even places have to be red and "
            "cards "
            "in the odd places have to be black, whatever colour the starter was.",
        ],
    ),
    (
        lambda line, c: face(c) if (len(line) + 1) % 3 == 0 else True,
        [
            "every 3rd card must be a picture, rest can be anything",
            "Every third card in the line has to be a jack, queen or king, and the others can be any card.",
            "Cards number 3, 6, 9 and so on must be picture cards (the starter is card 1). In all the other "
            "places you can play what you like, pictures included.",
        ],
    ),
    (
        lambda line, c: len(line) < 2 or not (red(c) == red(line[-1]) == red(line[-2])),
        [
            "never 3 of the same colour in a row",
            "You can't have three reds or three blacks one after another.",
            "Two of a colour together is the limit. If the last two cards are the same colour you have to "
            "change "
            "colour, and otherwise anything goes.",
        ],
    ),
    (
        lambda line, c: red(c) == ((len(line) + 1) % 4 in (1, 2)),
        [
            "positions 1-2 red, 3-4 black, 5-6 red, 7-8 black etc",
            "Counting the starter as the first card, the places go red, red, black, black, over and over.",
            "The colours go in twos by place in the line: places 1 and 2 are for red, 3 and 4 for black, 5 "
            "and 6 "
            "for red again, and so on. The starter fills place 1 whatever it is.",
        ],
    ),
    (
        lambda line, c: c.rank % 2 == (len(line) + 1) % 2,
        [
            "odd cards in odd spots, even cards in even spots",
            "Play an even number in an even position and an odd number in an odd position.",
            "The card has to be odd or even to match its place in the line. The starter is place 1, so the "
            "next "
            "card is even, the one after that is odd, and so on.",
        ],
    ),
    (
        lambda line, c: black(c) if len(line) + 1 <= 5 else red(c),
        [
            "black up to position 5 then only red",
            "Play black cards until there are five cards in the line, and only red ones after that.",
            "The second, third, fourth and fifth cards must be black (the starter is the first). From the "
            "sixth "
            "card onwards they all have to be red instead.",
        ],
    ),
    (
        lambda line, c: c.rank > line[-1].rank if len(line) % 2 == 1 else c.rank < line[-1].rank,
        [
            "higher, lower, higher, lower, starting with higher",
            "Cards in even positions must be higher than the last card and cards in odd positions must be "
            "lower.",
            "It zigzags. The first card after the starter goes up, the next one goes down, the next goes up "
            "again and so on, always compared with the card just before. Equal is never right.",
        ],
    ),
    (
        lambda line, c: (c.suit == "D") == ((len(line) + 1) % 4 == 0),
        [
            "every 4th card a diamond, no diamonds anywhere else",
            "Every fourth card in the line must be a diamond, and the other cards must not be diamonds.",
            "Diamonds go in places 4, 8, 12 and so on, counting the starter as 1, and nothing else can go "
            "there. "
            "All the other places need a heart, a club or a spade.",
        ],
    ),
    # Two or three back (3)
    (
        lambda line, c: len(line) < 2 or red(c) == red(line[-2]),
        [
            "same colour as 2 cards back",
            "Your card must be the same colour as the last card but one.",
            "Ignore the last card and look at the one before it, that's the colour you have to match. If "
            "there's "
            "only the starter down, anything goes.",
        ],
    ),
    (
        lambda line, c: all(c.suit != x.suit for x in line[-2:]),
        [
            "suit cant be same as either of the last 2",
            "Play a suit that isn't on either of the last two cards.",
            "Your suit has to be different from the last card and from the one before that as well. After a "
            "heart and then a club, for example, only diamonds and spades are allowed.",
        ],
    ),
    (
        lambda line, c: len(line) < 3 or odd(c) != odd(line[-3]),
        [
            "odd if the card 3 back is even, even if its odd",
            "If the card three back is odd you play even, and if it's even you play odd.",
            "Count back three cards (the last card is one back) and do the opposite for odd and even. So if"
            " that "
            "card is a 5 you need an even one. Until there are three cards down, play anything.",
        ],
    ),
    # The whole line (3)
    (
        lambda line, c: all(c.rank != x.rank for x in line),
        [
            "no number thats already in the line",
            "You can't play a number that has already appeared anywhere in the line.",
            "Each value can only be in the row once. If there's a seven anywhere in it, the starter "
            "included, no "
            "more sevens of any suit, and the same goes for jacks, queens and kings.",
        ],
    ),
    (
        lambda line, c: (sum(x.rank for x in line) + c.rank) % 3 != 0,
        [
            "total of whole line incl yours cant be a multiple of 3",
            "When you add your card to all the cards in the line, the total mustn't be in the three times "
            "table.",
            "Keep a running total of all the right cards, starter too, and add yours on. If the answer "
            "divides "
            "exactly by three your card is wrong, and any other total is fine.",
        ],
    ),
    (
        lambda line, c: sum(x.suit == c.suit for x in line) < 3,
        [
            "max 3 of each suit in the whole line",
            "No suit may appear more than three times in the line altogether.",
            "Each suit only gets three goes in the whole line, counting the starter. Once there are three "
            "hearts "
            "down, next to each other or not, a fourth heart is wrong, and likewise for the other suits.",
        ],
    ),
]

JEWELS = [
    # Words (18)
    (
        "words",
        lambda w: len(w) == 4,
        [
            "4 letters",
            "The word has to have exactly four letters in it.",
            "It's words that are four letters long, no more and no less, so cake and milk are in but tea and "
            "bread are out.",
        ],
    ),
    (
        "words",
        lambda w: len(w) > 6,
        [
            "more then 6 letters",
            "It must be longer than six letters.",
            "I want long words, by which I mean seven letters or more. Kitchen is fine, but dinner has only"
            " six "
            "so it won't do.",
        ],
    ),
    (
        "words",
        lambda w: w[0] == "b",
        [
            "starts with b",
            "The word has to begin with the letter B.",
            "The first letter must be a B, like in butter or bed. Having a B in the middle, like table, "
            "doesn't "
            "count.",
        ],
    ),
    (
        "words",
        lambda w: w[-1] == "e",
        [
            "e on the end",
            "The last letter of the word is an E.",
            "It has to finish with the letter e (plate, cheese, tree). It doesn't matter if you can hear "
            "the e "
            "or not, it's only the spelling.",
        ],
    ),
    (
        "words",
        lambda w: any(a == b for a, b in itertools.pairwise(w)),
        [
            "has a double letter",
            "The word needs two of the same letter right next to each other.",
            "There must be a double letter somewhere, like the oo in spoon or the tt in kettle. Banana is no "
            "good because the matching letters aren't side by side.",
        ],
    ),
    (
        "words",
        lambda w: "a" not in w,
        [
            "no letter a",
            "You can't have the letter A anywhere in the word.",
            "Any word that's spelt without an A. So soup and fork are jewels, but jam and pasta are sand "
            "because "
            "they've got an A in.",
        ],
    ),
    (
        "words",
        lambda w: w[0] in VOWELS,
        [
            "1st letter is a vowel",
            "It has to start with a vowel.",
            "The word begins with a, e, i, o or u, in other words a vowel. Egg and onion work, and yellow "
            "doesn't because we're not counting y.",
        ],
    ),
    (
        "words",
        lambda w: vowels(w) == 2,
        [
            "exactly 2 vowels",
            "There have to be two vowels in the word, no more and no fewer.",
            "Count the vowels (a, e, i, o, u) and you should get exactly two. The same one twice counts as "
            "two, "
            "so spoon is right and so is table, but banana has too many.",
        ],
    ),
    (
        "words",
        lambda w: w[0] == w[-1],
        [
            "starts and ends w same letter",
            "The first letter and the last letter must be the same.",
            "Whatever letter it starts with, it has to end with that letter too, like dad or toast or "
            "window. "
            "The middle can be anything.",
        ],
    ),
    (
        "words",
        lambda w: len(w) % 2 == 1,
        [
            "odd number of letters",
            "When you count the letters you have to get an odd number.",
            "The length of the word is odd, so 3 letters, 5 letters, 7 letters and so on. Words with an even "
            "number of letters are all wrong.",
        ],
    ),
    (
        "words",
        lambda w: len(set(w)) == len(w),
        [
            "all letters diffrent",
            "No letter is allowed to come up more than once in the word.",
            "You can't use the same letter twice, even if they're far apart. Plate is fine, but teapot "
            "isn't as "
            "it has two Ts.",
        ],
    ),
    (
        "words",
        lambda w: "s" in w or "t" in w,
        [
            "has an s or a t in it",
            "The word must contain at least one of the letters S and T.",
            "There needs to be an S or a T in it somewhere, and both is fine too. Only words with neither of "
            "them, like milk, get turned down.",
        ],
    ),
    (
        "words",
        lambda w: w[0] <= "m",
        [
            "first letter a-m",
            "The word starts with a letter from the first half of the alphabet.",
            "Its first letter has to be somewhere from A to M, including M. Anything beginning with N to Z "
            "is "
            "out, so mum is in but nana isn't.",
        ],
    ),
    (
        "words",
        lambda w: len(w) <= 5 and "o" in w,
        [
            "5 letters max and has an o",
            "It's a word of five letters or fewer with an O in it.",
            "It needs two things: the letter O somewhere, and no more than five letters. Dog and spoon are "
            "good, "
            "potato is too long and cat has no O.",
        ],
    ),
    (
        "words",
        lambda w: any(a in VOWELS and b in VOWELS for a, b in itertools.pairwise(w)),
        [
            "2 vowels next to each other",
            "Somewhere in the word a vowel comes straight after another vowel.",
            "Look for two vowels side by side, as in tea, soup or food. They can be the same vowel or "
            "different "
            "ones, so long as there's nothing in between.",
        ],
    ),
    (
        "words",
        lambda w: len(w) > 1 and w[1] in VOWELS and w[-1] not in VOWELS,
        [
            "2nd letter a vowel, last letter not a vowel",
            "The second letter is a vowel and the word ends in a consonant.",
            "It must have a vowel as its second letter and it must also finish on a consonant (y is a "
            "consonant). Jam and honey pass, but cake fails because it ends in a vowel.",
        ],
    ),
    (
        "words",
        lambda w: len(w) - vowels(w) > vowels(w),
        [
            "more consonants than vowels",
            "The word has fewer vowels than it has consonants.",
            "The consonants have to outnumber the vowels, and a draw isn't enough. Bread is three against "
            "two so "
            "it's in, while cake is two each so it's out. Y goes with the consonants.",
        ],
    ),
    (
        "words",
        lambda w: w[0] < w[-1],
        [
            "first letter comes before last letter in the abc",
            "The word's last letter is later in the alphabet than its first letter.",
            "Compare the two ends of the word: the first letter must be earlier in the alphabet than the "
            "last "
            "one. Cup works because C is before P. If they're the same letter it doesn't work.",
        ],
    ),
    # Numbers (18)
    (
        "numbers",
        lambda n: n % 2 == 1,
        [
            "odd ones",
            "It just has to be an odd number.",
            "Odd numbers only, that is, the ones ending in 1, 3, 5, 7 or 9. If you can halve it exactly it's "
            "wrong.",
        ],
    ),
    (
        "numbers",
        lambda n: n % 5 == 0,
        [
            "ends in 5 or 0",
            "It's any number you can divide by five with nothing left over.",
            "Multiples of five, so the last digit is a 5 or a 0. 15, 40 and 995 are all right and 52 is not.",
        ],
    ),
    (
        "numbers",
        lambda n: n > 250,
        [
            "bigger then 250",
            "The number must be over two hundred and fifty.",
            "Anything more than 250 is a jewel. 250 itself just misses, so the smallest one that works is "
            "251.",
        ],
    ),
    (
        "numbers",
        lambda n: 10 <= n <= 99,
        [
            "2 digit numbers",
            "The number has to have exactly two digits.",
            "Two figures only, so from 10 up to 99. The single figures are too small and a hundred or more "
            "is "
            "too big.",
        ],
    ),
    (
        "numbers",
        lambda n: 7 in digits(n),
        [
            "got a 7 in it",
            "At least one of the digits has to be a seven.",
            "When you write the number down there's a 7 in it somewhere, like 17, 72 or 470. It's nothing "
            "to do "
            "with the seven times table.",
        ],
    ),
    (
        "numbers",
        lambda n: n % 4 == 0,
        [
            "divides by 4",
            "The number has to be a multiple of four.",
            "You could share it between the four of us with none left over, i.e. it's divisible by 4. So 8,"
            " 36 "
            "and 100 are fine but 10 isn't.",
        ],
    ),
    (
        "numbers",
        lambda n: prime(n),
        [
            "prime numbers obvs",
            "I'm only letting prime numbers in.",
            "It must be prime, meaning it divides by itself and by one and nothing else, like 2, 3, 13 or "
            "97. "
            "0 and 1 don't count as primes.",
        ],
    ),
    (
        "numbers",
        lambda n: sum(digits(n)) == 10,
        [
            "digits add up to 10",
            "If you add the digits together they make ten.",
            "Add up the figures in the number and you must get exactly 10. For instance 46 or 235, but not "
            "47, "
            "which comes to eleven.",
        ],
    ),
    (
        "numbers",
        lambda n: str(n) == str(n)[::-1],
        [
            "same backwards",
            "The number reads the same forwards and backwards.",
            "It's a palindrome, so if you write the digits in reverse you get the same number, like 44 or "
            "353. "
            "One-digit numbers count as well.",
        ],
    ),
    (
        "numbers",
        lambda n: n % 2 == 0 and n < 100,
        [
            "even and under 100",
            "It has to be an even number that's less than a hundred.",
            "The number needs to be even and it also needs to be below 100. 98 is the biggest you can have, "
            "because 100 itself is out.",
        ],
    ),
    (
        "numbers",
        lambda n: 30 <= n <= 70,
        [
            "between 30 & 70",
            "It can be any number from thirty to seventy.",
            "No lower than 30 and no higher than 70. Both of those count, so 30 and 70 are in but 29 and 71"
            " are "
            "out.",
        ],
    ),
    (
        "numbers",
        lambda n: int(n**0.5) ** 2 == n,
        [
            "square numbers",
            "The number is what you get from timesing a whole number by itself.",
            "It has to be a perfect square, like 9 (three threes) or 64 (eight eights). Nought and one are "
            "squares too.",
        ],
    ),
    (
        "numbers",
        lambda n: 0 not in digits(n),
        [
            "no zeros in it",
            "None of the digits can be a nought.",
            "The number must be written without any zeros. 123 is fine, but 40 and 506 are wrong because "
            "they "
            "each have a 0.",
        ],
    ),
    (
        "numbers",
        lambda n: digits(n)[0] > digits(n)[-1],
        [
            "first digit bigger than last digit",
            "The number starts with a higher digit than it ends with.",
            "The first digit has to be larger than the last digit, as in 52 or 891. If they're equal it's "
            "wrong, "
            "so single digits never work.",
        ],
    ),
    (
        "numbers",
        lambda n: n % 10 in (3, 8),
        [
            "last digit 3 or 8",
            "The number has to end in a three or an eight.",
            "Only look at the units: it must be a 3 or an 8. So 13, 58 and 903 are right, and 31 is wrong "
            "as the "
            "three isn't at the end.",
        ],
    ),
    (
        "numbers",
        lambda n: len(set(digits(n))) < len(digits(n)),
        [
            "has a repeated digit anywhere",
            "Some digit has to appear more than once in the number.",
            "At least two of the digits are the same, and they don't have to be next to each other. 55, 100"
            " and "
            "727 all work, but 123 doesn't.",
        ],
    ),
    (
        "numbers",
        lambda n: n % 3 == 0 and n % 2 == 1,
        [
            "multiple of 3 but not even",
            "It has to be an odd number that divides by three.",
            "Take the three times table, as far as you like, and throw out the even ones. That leaves 3, 9,"
            " 15, "
            "21 and so on, the odd multiples of three.",
        ],
    ),
    (
        "numbers",
        lambda n: n < 20 or n > 900,
        [
            "under 20 or over 900",
            "The number is either less than twenty or more than nine hundred.",
            "It has to be really small or really big, meaning below 20 or above 900. Everything from 20 to "
            "900, "
            "those two included, is sand.",
        ],
    ),
    # Triples (17)
    (
        "triples",
        lambda t: t[0] < t[1] < t[2],
        [
            "each one bigger than the one before",
            "The numbers have to get bigger every time.",
            "They go up from left to right, by any amount you like, such as 1-5-20. Two the same isn't "
            "going up, "
            "so 3-3-8 is wrong.",
        ],
    ),
    (
        "triples",
        lambda t: t[0] > t[1] > t[2],
        [
            "keep getting smaller",
            "Each number is less than the one before it.",
            "It's going downstairs: the first is bigger than the second and the second is bigger than the "
            "third, "
            "like 20-9-2. No repeats.",
        ],
    ),
    (
        "triples",
        lambda t: all(v % 2 == 0 for v in t),
        [
            "all evens",
            "All three of the numbers must be even.",
            "Every number has to be even, like 8-2-30, in whatever order. Just one odd number spoils it.",
        ],
    ),
    (
        "triples",
        lambda t: t[0] + t[1] == t[2],
        [
            "1st + 2nd = 3rd",
            "The first two numbers add up to the last one.",
            "It's a little adding sum, where the third number is the first plus the second. 3-4-7 works, but "
            "7-3-4 doesn't since the answer has to come last.",
        ],
    ),
    (
        "triples",
        lambda t: sum(t) < 30,
        [
            "total under 30",
            "The three numbers add up to less than thirty.",
            "Add all three together and it must come to below 30, so 29 at the very most. 5-5-5 is fine and "
            "10-10-10 is just too much.",
        ],
    ),
    (
        "triples",
        lambda t: len(set(t)) == 3,
        [
            "no two the same",
            "All three numbers have to be different.",
            "You can't use any number more than once. 4-9-2 is OK but 4-9-4 is not, even though the fours "
            "aren't together.",
        ],
    ),
    (
        "triples",
        lambda t: t[1] > t[0] and t[1] > t[2],
        [
            "middle one bigger than both others",
            "The second number is higher than the first and higher than the third.",
            "It goes up and then down like a hill, so the number in the middle is the biggest, e.g. 2-9-5. "
            "It "
            "has to be biggest on its own, no ties with it.",
        ],
    ),
    (
        "triples",
        lambda t: t[0] == t[2],
        [
            "first and last the same",
            "The last number has to match the first number.",
            "It's a sandwich, with the same number on both ends, like 6-11-6. The middle one can be "
            "anything, "
            "even that number again.",
        ],
    ),
    (
        "triples",
        lambda t: t[1] - t[0] == 2 and t[2] - t[1] == 2,
        [
            "goes up in 2s",
            "Each number is two more than the one before.",
            "Start wherever you like and add two, then add two again. So 2-4-6 works and 7-9-11 works as "
            "well, "
            "they don't have to be even.",
        ],
    ),
    (
        "triples",
        lambda t: any(v > 20 for v in t),
        [
            "at least one over 20",
            "One or more of the numbers must be bigger than twenty.",
            "There has to be a number above 20 in there somewhere (21 or more). Two or three of them is "
            "fine, "
            "it's only wrong when they're all 20 or under.",
        ],
    ),
    (
        "triples",
        lambda t: sum(v % 2 for v in t) == 1,
        [
            "exactly 1 odd number",
            "One of the numbers is odd and the other two are even.",
            "You need two evens and one odd, and the odd one can go in any place. 2-7-10 is right, and "
            "3-7-10 "
            "has one odd too many.",
        ],
    ),
    (
        "triples",
        lambda t: all(v < 10 for v in t),
        [
            "single digits only",
            "Every one of the numbers has to be less than ten.",
            "All three must be from 1 to 9, so nothing with two digits. As soon as there's a 10 or more, "
            "it's "
            "wrong.",
        ],
    ),
    (
        "triples",
        lambda t: sum(t) % 2 == 0,
        [
            "adds up to an even number",
            "The total of the three numbers must be even.",
            "When you add them all up the answer is even. The numbers themselves needn't be, so 1-3-4 is "
            "fine as "
            "it makes 8.",
        ],
    ),
    (
        "triples",
        lambda t: max(t) - min(t) <= 5,
        [
            "biggest minus smallest is 5 or less",
            "The highest and lowest numbers are no more than five apart.",
            "They have to be close together: take the smallest away from the biggest and you get 5 at most. "
            "12-10-15 is all right but 12-10-16 isn't.",
        ],
    ),
    (
        "triples",
        lambda t: t[1] == 2 * t[0],
        [
            "2nd is double the 1st",
            "The middle number is twice as big as the first one.",
            "Double the first number and that's your second number, like 4-8-1 or 10-20-7. The third number "
            "doesn't matter one bit.",
        ],
    ),
    (
        "triples",
        lambda t: 5 in t,
        [
            "must have the number 5 as one of them",
            "At least one of the three numbers has to be five.",
            "The number 5 has to be there, first, middle or last, and more than once is fine. I mean an "
            "actual "
            "five, so 15 and 25 don't count.",
        ],
    ),
    (
        "triples",
        lambda t: t[0] % 2 == 1 and t[2] > 10,
        [
            "first one odd, last one over 10",
            "It starts with an odd number and ends with a number bigger than ten.",
            "The first number must be odd and the third number must be more than 10, both at once. Put "
            "anything "
            "in the middle. 3-8-11 works and 3-8-10 doesn't.",
        ],
    ),
    # Things (17)
    (
        "things",
        lambda x: x.has("animal"),
        [
            "animals!!!",
            "It has to be some kind of animal.",
            "Any animal at all, and that includes birds, fish and creepy-crawlies. If it isn't an animal "
            "it's "
            "wrong.",
        ],
    ),
    (
        "things",
        lambda x: x.has("edible"),
        [
            "stuff u can eat",
            "It must be something that you can eat.",
            "The thing has to be edible, meaning you could eat it. Cheese and carrots are in, and spoons and "
            "socks are out.",
        ],
    ),
    (
        "things",
        lambda x: x.has("kitchen"),
        [
            "found in the kitchen",
            "It's something you would find in a kitchen.",
            "Things that belong in the kitchen, like the kettle, a fork or the bread. If you wouldn't find "
            "it in "
            "a kitchen then it's sand.",
        ],
    ),
    (
        "things",
        lambda x: x.has("wheels"),
        [
            "got wheels",
            "The thing has to have wheels on it.",
            "Anything with wheels, never mind how many. A bus counts and so does a wheelbarrow, but a canoe "
            "doesn't.",
        ],
    ),
    (
        "things",
        lambda x: x.has("flies"),
        [
            "it can fly",
            "My rule is things that fly.",
            "It has to be able to fly, whether it's alive or not. So an eagle and a helicopter are both "
            "right, "
            "but a penguin is wrong.",
        ],
    ),
    (
        "things",
        lambda x: x.has("metal"),
        [
            "metal stuff",
            "It needs to be made of metal.",
            "I'm thinking of things made out of metal, such as a key, a spoon or a trumpet. Whatever isn't "
            "metal "
            "is out.",
        ],
    ),
    (
        "things",
        lambda x: not x.has("alive"),
        [
            "not alive",
            "It can be anything that isn't a living thing.",
            "Nothing living, please. A brick or a teapot is fine, but a dog or an oak tree is alive so it "
            "doesn't go in.",
        ],
    ),
    (
        "things",
        lambda x: x.has("fruit") or x.has("vegetable"),
        [
            "fruit n veg",
            "It has to be a fruit or a vegetable.",
            "Fruits and vegetables both count, either will do. Bananas and leeks are in, but other food like "
            "cake is out along with everything else.",
        ],
    ),
    (
        "things",
        lambda x: x.has("animal") and x.has("four-legs"),
        [
            "animals with 4 legs",
            "It must be an animal that has four legs.",
            "Four-legged animals only, like a cow or a lizard. A table has four legs but it's not an "
            "animal, and "
            "a hen is an animal but only has two.",
        ],
    ),
    (
        "things",
        lambda x: x.has("electric"),
        [
            "uses electricity",
            "It's got to be something that runs on electricity.",
            "Electrical things, that is, anything that needs electricity to work, like the toaster or the "
            "telly. "
            "A broom wouldn't count.",
        ],
    ),
    (
        "things",
        lambda x: x.has("round") and x.has("man-made"),
        [
            "round + man made",
            "It has to be a round thing that people have made.",
            "It must be round and it must be man-made as well. A coin or a frisbee is right, but the moon is "
            "wrong because nobody made it.",
        ],
    ),
    (
        "things",
        lambda x: x.has("food") and not x.has("sweet"),
        [
            "food but not sweet",
            "It's any food that isn't sweet.",
            "It has to be a food, only not a sweet one. Sausages and broccoli are fine, chocolate isn't, and "
            "things that aren't food don't count at all.",
        ],
    ),
    (
        "things",
        lambda x: x.has("toy") or x.has("instrument"),
        [
            "toys or musical instruments",
            "It should be either a toy or a musical instrument.",
            "Toys are allowed and so are musical instruments, it only has to be one or the other. A doll, a"
            " kite "
            "or a violin would all get in.",
        ],
    ),
    (
        "things",
        lambda x: x.has("floats"),
        [
            "floats on water",
            "The thing has to float if you put it in water.",
            "It's things that float, so they stay on top of the water and don't sink. A cork and a rubber "
            "duck "
            "do, an anchor doesn't.",
        ],
    ),
    (
        "things",
        lambda x: x.has("green"),
        [
            "green things",
            "It has to be something that's green.",
            "The colour is all that matters and it must be green, like grass or peas or a frog. Things that "
            "aren't green are wrong.",
        ],
    ),
    (
        "things",
        lambda x: x.has("lays-eggs") and not x.has("bird"),
        [
            "lays eggs but isnt a bird",
            "It has to be something that lays eggs, other than a bird.",
            "Anything that lays eggs counts except for the birds. So a crocodile, a salmon or a bee is "
            "right, "
            "and a hen is wrong even though she lays eggs.",
        ],
    ),
    (
        "things",
        lambda x: x.has("handle") and not x.has("sharp"),
        [
            "has a handle, not sharp",
            "It must have a handle and it mustn't be sharp.",
            "Things with handles, but nothing sharp. A mug or a bucket is fine, whereas a knife has a "
            "handle but "
            "is sharp so it's out.",
        ],
    ),
]

DOUBTFUL = [
    # Cards: no such rule in the game (58)
    ("cards", "only cards grandma likes"),
    ("cards", "The card has to be higher than Tom's age."),
    ("cards", "same suit as the one dad is holding"),
    ("cards", "You have to play the card with your left hand."),
    ("cards", "no bent cards"),
    ("cards", "It has to be a card from the pack with the blue backs."),
    ("cards", "kids play red, grown ups play black"),
    ("cards", "The youngest at the table can play anything but everyone else has to follow suit."),
    ("cards", "say please before you put it down"),
    ("cards", "Play the lowest card you have in your hand."),
    ("cards", "must be one of the numbers in our phone number"),
    ("cards", "Red cards before tea and black cards after tea."),
    ("cards", "only the kings that look grumpy"),
    ("cards", "The card must be the right way up when it lands on the table."),
    (
        "cards",
        "The number has to match the month your birthday is in, so a 3 for March and a queen for December.",
    ),
    ("cards", "whatever suit was trumps last night"),
    ("cards", "You have to play within five seconds of the last person."),
    ("cards", "higher than the number on the dice"),
    ("cards", "It has to be the same colour as the jumper you've got on."),
    ("cards", "any card without jam on it"),
    ("cards", "Your card must be lower than the next card in the pack."),
    ("cards", "boys play odd girls play even"),
    ("cards", "If it's raining play a spade, otherwise play a heart."),
    ("cards", "a prettier card than the last one"),
    (
        "cards",
        "Play from the suit you have most of in your hand, so if you're holding lots of clubs, a club.",
    ),
    ("cards", "same number as the hour on the kitchen clock"),
    ("cards", "Only Grandad's lucky numbers are allowed."),
    ("cards", "the card u just picked up"),
    ("cards", "You can only play a queen if you've finished your vegetables."),
    ("cards", "Whoever is winning has to play a black card."),
    ("cards", "has to be a card we played in the last game"),
    ("cards", "It must be the suit that the person on your left calls out."),
    ("cards", "cards worth more than 5 points in nanas game"),
    ("cards", "The card has to be put down closer to the teapot than the last one was."),
    ("cards", "hearts only on weekends"),
    ("cards", "A red card is right as long as you don't laugh while you're playing it."),
    ("cards", "lower than your shoe size"),
    ("cards", "The card must have come from the top half of the pack when we shuffled."),
    ("cards", "Any card your sister hasn't already seen, so if she peeked at it then it's wrong."),
    ("cards", "same colour as the tablecloth"),
    ("cards", "The number must be the same as how many cards you have left."),
    ("cards", "mum can play clubs nobody else can"),
    ("cards", "You need to knock on the table twice before playing a picture card."),
    ("cards", "the ones that mean good news in auntie's fortune telling"),
    ("cards", "Each card has to be more worn out than the one before."),
    ("cards", "take turns sitting down and standing up when you play"),
    ("cards", "It should be higher than the number of biscuits left on the plate."),
    ("cards", "even cards if you were born in an even year"),
    ("cards", "Follow the suit of the card hidden under the fruit bowl."),
    ("cards", "only cards that were dealt to you by grandpa"),
    ("cards", "If the coin comes up heads go higher, and if it's tails go lower."),
    ("cards", "black if the dog is in the room"),
    ("cards", "The card has to be one of the numbers on this week's lottery ticket."),
    ("cards", "play the second card from the left in ur hand"),
    ("cards", "It's right if you put it down quietly and wrong if you slap it down, whatever the card is."),
    ("cards", "my favourite suit only"),
    ("cards", "The number has to be bigger than your score from the last round."),
    ("cards", "A diamond is only allowed if the person playing it is married."),
    # Cards: more than one fair reading (32)
    ("cards", "big cards only"),
    ("cards", "It has to be close to the last card."),
    ("cards", "same as before"),
    ("cards", "Play the opposite of the last card."),
    ("cards", "red and even or a picture"),
    ("cards", "The cards have to take turns."),
    ("cards", "nothing too high"),
    ("cards", "The suits have to go in order."),
    ("cards", "not red and odd"),
    ("cards", "It must be a lot bigger than the one before."),
    ("cards", "middle ones"),
    ("cards", "Your card has to match the last one somehow."),
    ("cards", "black jacks or queens or 2s"),
    ("cards", "Change colour every few cards."),
    ("cards", "little one then big one"),
    ("cards", "You need a better suit than the last card."),
    ("cards", "go up a bit"),
    ("cards", "Don't play too many hearts in a row."),
    ("cards", "every other one"),
    ("cards", "After a king it goes the other way."),
    ("cards", "they go in twos"),
    ("cards", "Hearts or spades above five, and that's all."),
    ("cards", "sevens are special"),
    ("cards", "It has to be the same as one of the earlier cards in some way."),
    ("cards", "mostly black"),
    ("cards", "Low numbers go after picture cards."),
    ("cards", "one suit isnt allowed"),
    ("cards", "The number should be round about eight."),
    ("cards", "3 and 3"),
    ("cards", "The colour depends on whether the last card was odd or even."),
    ("cards", "add them up and it cant be too much"),
    ("cards", "Higher or lower, depending on the suit."),
    # Cards: contradictory or cut short (16)
    ("cards", "only red spades"),
    ("cards", "It has to be higher than the last card and lower than it too."),
    ("cards", "if the last one is red then"),
    ("cards", "The card must be the same suit as"),
    ("cards", "under 3 and over 10 at the same time"),
    ("cards", "Every card must be black, and black cards are never allowed."),
    ("cards", "any card exept"),
    ("cards", "After a picture card you have to play a"),
    ("cards", "Even numbers only, so just 3, 5 and 7."),
    ("cards", "same suit as the last card but a different colour"),
    ("cards", "Your card and the last card should add up to"),
    ("cards", "hearts go on clubs and clubs go on"),
    ("cards", "It must be a picture card that's lower than a five."),
    ("cards", "has to be between 4 and"),
    ("cards", "Always change colour, which means keep the same colour as the last card."),
    ("cards", "You can play an odd card, dear, but only when the"),
    # Words: no such rule (15)
    ("words", "It has to be a word the baby can say."),
    ("words", "The word must be on this week's spelling list."),
    ("words", "nothing rude"),
    ("words", "It has to have a silent letter in it, like the k in knife."),
    ("words", "words that make you feel happy"),
    ("words", "The word came from French originally."),
    ("words", "words only old people say"),
    ("words", "It must start with the same letter as my best friend's name."),
    ("words", "something to do with christmas"),
    ("words", "It sounds just the same as another word that's spelt differently."),
    ("words", "means the same as big"),
    ("words", "You say the first part of the word louder than the rest."),
    ("words", "was in grandads crossword today"),
    # Words: more than one reading (8)
    ("words", "longish words"),
    ("words", "It needs to have plenty of vowels."),
    ("words", "starts with s or t and ends in e or has 4 letters"),
    ("words", "The first letter is near the start of the alphabet."),
    ("words", "two the same"),
    ("words", "There's an R somewhere near the end."),
    ("words", "about 5 letters"),
    ("words", "It mustn't have any of the unusual letters."),
    # Words: contradictory or cut short (4)
    ("words", "3 letters long with 5 vowels"),
    ("words", "The word has to end with the letter"),
    ("words", "It starts with a B but there's no B in it."),
    ("words", "has more letters then"),
    # Numbers: no such rule (14)
    ("numbers", "ages of people in our family"),
    ("numbers", "It has to be the number of a bus that goes past our house."),
    ("numbers", "numbers i like"),
    ("numbers", "The number is less than what Dad paid for the lawnmower."),
    ("numbers", "house numbers on nans side of the road"),
    ("numbers", "It must be a hymn number we sang on Sunday."),
    ("numbers", "more than my pocket money"),
    ("numbers", "Any number that Ellie can count up to by herself."),
    ("numbers", "shirt numbers of good footballers"),
    ("numbers", "It's a channel we can get on the telly."),
    ("numbers", "shares a digit with the wifi password"),
    ("numbers", "The number has to be a page in the recipe book with a cake on it."),
    ("numbers", "funny numbers"),
    ("numbers", "It's a number that was called at bingo last Thursday."),
    # Numbers: more than one reading (8)
    ("numbers", "really big numbers"),
    ("numbers", "It has to be near a hundred."),
    ("numbers", "nice round numbers"),
    ("numbers", "It's something to do with threes."),
    ("numbers", "odd and under 50 or over 500"),
    ("numbers", "The digits have to be close together."),
    ("numbers", "doubles"),
    ("numbers", "It must be in one of the easy times tables."),
    # Numbers: contradictory or cut short (4)
    ("numbers", "even numbers that end in 7"),
    ("numbers", "When you add the digits you have to get"),
    ("numbers", "It's smaller than ten and it has three digits."),
    ("numbers", "in the 6 times table but not"),
    # Triples: no such rule (13)
    ("triples", "somebodys birthday in our family"),
    ("triples", "The three numbers open my bike lock."),
    ("triples", "ages of my cousins"),
    ("triples", "They have to add up to Grandma's age."),
    ("triples", "numbers that sound good when you sing them"),
    ("triples", "All three are doors we've already opened on the advent calendar."),
    ("triples", "my last 3 maths test scores"),
    ("triples", "The middle number is how many people are coming to dinner."),
    ("triples", "ones dad wouldnt guess"),
    ("triples", "Each number has to be a day this month when it rained."),
    ("triples", "all written in the same colour pen"),
    ("triples", "The first number is bigger than the one Mum is thinking of."),
    ("triples", "They're all squares with a ladder on our snakes and ladders board."),
    # Triples: more than one reading (8)
    ("triples", "all quite small"),
    ("triples", "The numbers have to be well spread out."),
    ("triples", "goes up fast"),
    ("triples", "Two of them make the other one."),
    ("triples", "one is the odd one out"),
    ("triples", "They need to follow a pattern."),
    ("triples", "adds up to a lot"),
    ("triples", "The last number is nearly the same as the others."),
    # Triples: contradictory or cut short (4)
    ("triples", "all odd and the middle one is even"),
    ("triples", "The first number times the second has to be"),
    ("triples", "They go up every time and the last one is the smallest."),
    ("triples", "two of them are even and the other"),
    # Things: no such rule (15)
    ("things", "stuff i want for my birthday"),
    ("things", "It has to be something Grandad had when he was a boy."),
    ("things", "things that smell nice"),
    ("things", "It must cost less than five pounds."),
    ("things", "scary things"),
    ("things", "Anything we saw on holiday last summer."),
    ("things", "food the twins wont eat"),
    ("things", "It was invented before Nana was born."),
    ("things", "It's something that turns up in a nursery rhyme."),
    ("things", "cringe stuff"),
    ("things", "It has to be safe to put in the dishwasher."),
    ("things", "things the cat has knocked over"),
    ("things", "Something that comes from Africa."),
    ("things", "It's whatever would wake the baby up, so anything too noisy."),
    # Things: more than one reading (7)
    ("things", "light things"),
    ("things", "It has to be small and red or green and soft or round."),
    ("things", "watery"),
    ("things", "It should be a bit like a dog."),
    ("things", "not big and alive"),
    ("things", "It has to be something you play."),
    ("things", "outside stuff"),
    # Things: contradictory or cut short (4)
    ("things", "has four legs and no legs"),
    ("things", "It has to be made out of"),
    ("things", "It must be a bird, but no birds are allowed."),
    ("things", "any animal as long as its not"),
]
