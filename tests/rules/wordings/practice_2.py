"""Model-written wordings, each with its meaning, composed without sight of the grammar."""

import itertools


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
    return n > 1 and all(n % d for d in range(2, int(n**0.5) + 1))


def vowels(w):
    return sum(ch in "aeiou" for ch in w)


def digits(n):
    return [int(d) for d in str(n)]


CARDS = [
    # the card played only (20)
    (
        lambda line, c: black(c),
        [
            "just black ones pls",
            "You can put only the cards of black colour.",
            "We are collecting black cards today, so clubs and spades may join the line. Hearts and diamonds "
            "may not, whatever number they show.",
        ],
    ),
    (
        lambda line, c: c.suit != "D",
        [
            "suit != diamonds",
            "Every suit is welcome apart from diamonds.",
            "Diamonds is forbidden. It means you can play heart, club or spade, and the number is not "
            "important.",
        ],
    ),
    (
        lambda line, c: even(c),
        [
            "rank % 2 == 0",
            "The card must to have an even value.",
            "u need an even card, so 2 4 6 8 10 or a queen (queen is 12). odd ones get rejected",
        ],
    ),
    (
        lambda line, c: c.rank < 9,
        [
            "anything under 9",
            "Choose a card that is worth less than nine.",
            "Accept when the rank is strictly less than 9, i.e. ace through 8. The 9 itself fails, as "
            "do 10, J, "
            "Q and K.",
        ],
    ),
    (
        lambda line, c: not face(c),
        [
            "no pic cards lol",
            "Jacks, queens and kings are not permitted to play.",
            "Only number cards are allowed (the ace counts as a number card). If it is a jack, a queen or a "
            "king, it has to stay off the line.",
        ],
    ),
    (
        lambda line, c: 4 <= c.rank <= 10,
        [
            "4 <= rank <= 10",
            "The value of card is between four and ten.",
            "Any card from 4 up to 10 will do, including the 4 and the 10. Aces, twos and threes are "
            "too small "
            "and the picture cards are too big.",
        ],
    ),
    (
        lambda line, c: prime(c.rank),
        [
            "primes only tbh",
            "A card is valid only when its rank is a prime number.",
            "The number must be prime: 2, 3, 5, 7, jack (11) or king (13). Ace is 1 and 1 is not prime,"
            " so ace "
            "is wrong.",
        ],
    ),
    (
        lambda line, c: c.rank % 4 == 0,
        [
            "4 times table",
            "The card's value has to divide exactly by four.",
            "Rank must be a multiple of 4. In practice that means 4, 8 and Q in any suit; everything else is "
            "rejected.",
        ],
    ),
    (
        lambda line, c: c.suit in "HC",
        [
            "hearts n clubs only",
            "Please play either a heart or a club.",
            "Are good only two suits, hearts and clubs. When you put a spade or a diamond it is always "
            "mistake.",
        ],
    ),
    (
        lambda line, c: red(c) and odd(c),
        [
            "red && odd",
            "Its gotta be a red card with an odd number.",
            "Two things need to be true: the card is red and its number is odd. The 5 of hearts is "
            "lovely, but "
            "the 5 of clubs and the 6 of hearts are both wrong.",
        ],
    ),
    (
        lambda line, c: c.suit == "S" or face(c),
        [
            "any spade or any face card",
            "The card is accepted if it is a spade, a picture card, or both.",
            "spades always work, and so do jacks queens and kings of any suit. if its not a spade and not a "
            "face card its a no",
        ],
    ),
    (
        lambda line, c: c.rank not in (3, 7),
        [
            "no 3s no 7s",
            "You may lay down anything except a three or a seven.",
            "Ranks 3 and 7 are blacklisted in all four suits. Any other rank passes, regardless of what was "
            "played before.",
        ],
    ),
    (
        lambda line, c: c.rank > 6 if red(c) else c.rank <= 6,
        [
            "reds 7+, blacks 6 or less",
            "Red cards must be above six and black cards must be below seven.",
            "If the card you play is red it needs to be 7 or more; if it is black it needs to be 6 or "
            "less. So "
            "red 9 and black 2 are OK, but red 2 and black 9 are not.",
        ],
    ),
    (
        lambda line, c: not (black(c) and face(c)),
        [
            "anything but black face cards",
            "All cards are correct except the picture cards which are black.",
            "The only cards we turn away are the jack, queen and king of clubs and of spades. Red "
            "picture cards "
            "are fine, and so is every number card.",
        ],
    ),
    (
        lambda line, c: c.rank >= 10,
        [
            "10 n up",
            "The card must be worth minimum ten.",
            "Rank has to be at least 10 (10, J, Q, K). Aces are low and count as 1, so they don't qualify.",
        ],
    ),
    (
        lambda line, c: c.rank < 4 or c.rank > 10,
        [
            "below 4 or above 10",
            "Play a card that is either smaller than four or bigger than ten.",
            "its the two ends of the deck: A 2 3 or J Q K. all the middle stuff from 4 to 10 doesnt work",
        ],
    ),
    (
        lambda line, c: c.rank in (1, 4, 9),
        [
            "sqaure numbers",
            "The number on the card should be a perfect square.",
            "We want square numbers, the ones you get when you times a number by itself. That gives us "
            "the ace "
            "(1), the 4 and the 9, in any suit.",
        ],
    ),
    (
        lambda line, c: c.suit != "H" or even(c),
        [
            "if its a heart it has to be even",
            "Hearts with an odd value are the only cards that get rejected.",
            "When you play a heart, its number must be even (queen is 12). For the other three suits "
            "there is "
            "no any restriction.",
        ],
    ),
    (
        lambda line, c: black(c) and c.rank <= 8,
        [
            "black, max 8",
            "I only accept black cards that are no higher than eight.",
            "Both checks must pass: suit is clubs or spades AND rank is 8 or lower. A red card fails at any "
            "rank, and so does a black 9 or above.",
        ],
    ),
    (
        lambda line, c: red(c) != even(c),
        [
            "red xor even",
            "The card has to be red or even, but not both at once.",
            "Red cards are good when they are odd and black cards are good when they are even. In other"
            " words, "
            "red even and black odd are refused.",
        ],
    ),
    # the last card too (36)
    (
        lambda line, c: red(c) != red(line[-1]),
        [
            "swap colour every go",
            "The red cards and the black cards must take it in turns.",
            "After red card comes black card and after black card comes red card. Two of same colour "
            "one after "
            "other is not possible.",
        ],
    ),
    (
        lambda line, c: c.suit != line[-1].suit,
        [
            "suit != prev suit",
            "u cant play the same suit twice in a row",
            "Look at the last card in our line and pick a different suit. If it was a club, for "
            "example, then "
            "hearts, diamonds and spades are all fine, but another club is not.",
        ],
    ),
    (
        lambda line, c: odd(c) != odd(line[-1]),
        [
            "flip parity each card",
            "After an odd number must come an even one, and vice versa.",
            "odd and even take turns, like if the last one was odd u play even and if it was even u "
            "play odd. "
            "J and K are odd, Q is even",
        ],
    ),
    (
        lambda line, c: c.rank > line[-1].rank,
        [
            "gotta be higher than last",
            "Your number must be more big than the number of the previous card.",
            "Ranks are strictly increasing: the new card has to exceed the last accepted one. Ties are "
            "rejected and suit is ignored.",
        ],
    ),
    (
        lambda line, c: c.rank <= line[-1].rank,
        [
            "rank <= last rank",
            "Play a card that is the same number as the one before or smaller.",
            "The value is never allowed to go up. It can stay equal or go down, so on an 8 you can put "
            "anything "
            "from ace until 8.",
        ],
    ),
    (
        lambda line, c: c.suit == line[-1].suit or c.rank == line[-1].rank,
        [
            "match suit or number",
            "Each card must share its suit or its rank with the previous one.",
            "u have to match the last card, either same suit or same number. so on the 6 of clubs any "
            "club or "
            "any 6 works and nothing else does",
        ],
    ),
    (
        lambda line, c: gap(c, line[-1]) == 1,
        [
            "one up or one down",
            "The new card's number must be exactly one more or one less than the last card's.",
            "abs(rank - previous rank) must equal 1, so a 7 can be followed by a 6 or an 8. There is no "
            "wraparound between king and ace.",
        ],
    ),
    (
        lambda line, c: gap(c, line[-1]) <= 3,
        [
            "stay within 3 of the last card",
            "The difference with the previous card is maximum three.",
            "Your card can be up to three steps away from the last number, counting forwards or "
            "backwards. The "
            "same number is fine too, but a jump of four or more is too far.",
        ],
    ),
    (
        lambda line, c: gap(c, line[-1]) >= 5,
        [
            "diff from prev >= 5",
            "it has to be at least 5 away from the card before it",
            "Between your card and the last card must be a difference of 5 or more, up or down is no matter. "
            "After 7, for example, only ace, 2, queen and king are good.",
        ],
    ),
    (
        lambda line, c: c.rank + line[-1].rank <= 14,
        [
            "this + last card 14 max",
            "Your card and the one before it must not add up to more than fourteen.",
            "Sum the rank of the played card with the rank of the previous card; the result must be 14 "
            "or less. "
            "E.g. after a 9, only A to 5 pass.",
        ],
    ),
    (
        lambda line, c: (c.rank + line[-1].rank) % 3 == 0,
        [
            "(rank + prev rank) % 3 == 0",
            "The sum of new card and last card must be divisible for three.",
            "Add your number to the number on the last card. The answer has to be in the three times "
            "table, so "
            "a 5 can follow a 4 because they make 9.",
        ],
    ),
    (
        lambda line, c: c.suit == {"S": "H", "H": "C", "C": "D", "D": "S"}[line[-1].suit],
        [
            "spades -> hearts -> clubs -> diamonds -> spades",
            "The suits go round and round in the order spades, hearts, clubs, diamonds.",
            "After spade you put heart, after heart club, after club diamond, and after diamond again spade. "
            "It is a circle of suits and numbers have no importance.",
        ],
    ),
    (
        lambda line, c: face(c) != face(line[-1]),
        [
            "alternate face n number cards",
            "A picture card must follow a number card, and a number card must follow a picture card.",
            "Toggle between face cards (J, Q, K) and non-face cards (A to 10), i.e. two neighbouring "
            "cards are "
            "never both faces or both non-faces.",
        ],
    ),
    (
        lambda line, c: c.rank > line[-1].rank if red(line[-1]) else c.rank < line[-1].rank,
        [
            "after red go higher, after black go lower",
            "If the previous card is red you must play a bigger number, otherwise a smaller one.",
            "ok so check the colour of the last card. red means urs has to be higher than it, black "
            "means urs "
            "has to be lower than it. same number never works",
        ],
    ),
    (
        lambda line, c: black(c) if even(line[-1]) else red(c),
        [
            "prev even ? play black : play red",
            "Put a black card after an even number and a red card after an odd number.",
            "The number of the last card decides the colour of yours. If it was even, you need club or "
            "spade; "
            "if it was odd, you need heart or diamond.",
        ],
    ),
    (
        lambda line, c: not (face(c) and face(line[-1])),
        [
            "no 2 face cards back to back",
            "It is forbidden to put a picture card directly after another picture card.",
            "If the last card was a jack, queen or king, the next one has to be a number card. After a "
            "number "
            "card you may choose anything you like.",
        ],
    ),
    (
        lambda line, c: line[-1].suit != "S" or red(c),
        [
            "after a spade u must play red",
            "Whenever the previous card is a spade, the next one is required to be red.",
            "A spade must be followed from a heart or a diamond. If the last card is not spade, then you are "
            "free and every card is correct.",
        ],
    ),
    (
        lambda line, c: red(c) == red(line[-1]) or c.rank > line[-1].rank,
        [
            "same colour as last or higher than last",
            "The card must either keep the colour of the last card or have a greater value than it.",
            "Matching the previous card's colour always passes. Changing colour passes only if the rank is "
            "strictly higher than the previous rank.",
        ],
    ),
    (
        lambda line, c: c.suit != line[-1].suit and c.rank != line[-1].rank,
        [
            "new suit AND new number vs last card",
            "Neither the suit nor the number may be the same as on the card before.",
            "dont copy the last card at all, u need a different suit and a different number. so after "
            "the 4 of "
            "hearts its no hearts and no 4s",
        ],
    ),
    (
        lambda line, c: red(c) != red(line[-1]) and odd(c) != odd(line[-1]),
        [
            "flip both colour and parity",
            "Each card must be the opposite colour to the last one and also switch between odd and even.",
            "Two things change every time: the colour, and odd or even. For example after a red odd card is "
            "necessary a black even card, and after red even a black odd.",
        ],
    ),
    (
        lambda line, c: (c.rank > 7) != (line[-1].rank > 7),
        [
            "alternate A-7 and 8-K",
            "Cards above seven and cards of seven or less have to take turns.",
            "Let's call ace to 7 the little cards and 8 to king the big cards. A big card must come after a "
            "little one, and a little card must come after a big one.",
        ],
    ),
    (
        lambda line, c: c.rank == line[-1].rank % 13 + 1,
        [
            "+1 each time, king wraps to ace",
            "Count on by one from the last card, starting again at ace after a king.",
            "The value must be exactly one more than previous card, in any suit: after 5 comes 6, after 10 "
            "comes jack. When we arrive to king, the next is ace.",
        ],
    ),
    (
        lambda line, c: 1 <= c.rank - line[-1].rank <= 4,
        [
            "go up by 1 to 4",
            "The next card must be one, two, three or four higher than the last.",
            "New rank minus previous rank must be in the range 1..4 inclusive. Staying level or going "
            "down is "
            "invalid, and so is climbing by 5 or more.",
        ],
    ),
    (
        lambda line, c: odd(c) == odd(line[-1]),
        [
            "same parity as prev",
            "Odd cards go after odd cards and even cards go after even cards.",
            "the gap between ur card and the last one has to be even (0 counts), so basically theyre "
            "both odd "
            "or both even",
        ],
    ),
    (
        lambda line, c: c.rank % line[-1].rank == 0 or line[-1].rank % c.rank == 0,
        [
            "factor or multiple of last card",
            "Of your card and the previous card, one number must divide the other exactly.",
            "Your number needs to be a factor or a multiple of the last number. After a 6 you could "
            "play an ace "
            "(1), 2, 3, another 6 or a queen (12).",
        ],
    ),
    (
        lambda line, c: c.rank < 6 if face(line[-1]) else c.rank >= 6,
        [
            "after a face card under 6, else 6+",
            "If the last card was a picture card play five or lower, and if not play six or higher.",
            "When previous card is J, Q or K, you must put a card from ace to 5. In the contrary case "
            "you must "
            "put a card from 6 to king.",
        ],
    ),
    (
        lambda line, c: (red(c) == red(line[-1])) != (odd(c) == odd(line[-1])),
        [
            "same colour xor same parity as prev",
            "The card must match the last one in colour or in being odd or even, but not in both.",
            "Compare colour and parity with the previous card: exactly one of the two has to match. "
            "After a red "
            "3, red evens and black odds are accepted; red odds and black evens are not.",
        ],
    ),
    (
        lambda line, c: c.rank > line[-1].rank if red(c) else c.rank < line[-1].rank,
        [
            "play a higher red or a lower black",
            "A red card must be higher than the card before it, and a black card must be lower.",
            "It depends on the colour of the card in your hand. If yours is red, it has to be bigger "
            "than the "
            "last card; if yours is black, it has to be smaller. Equal is wrong.",
        ],
    ),
    (
        lambda line, c: c.rank + line[-1].rank > 11,
        [
            "urs plus the last one > 11",
            "Together with the previous card it must make more than eleven.",
            "We make the addition of the played card and the last card, and the total must be 12 at "
            "least. If "
            "is 11 or less, the card is refused.",
        ],
    ),
    (
        lambda line, c: gap(c, line[-1]) in (2, 3),
        [
            "2 or 3 away from last",
            "The rank must differ from the previous rank by either two or three.",
            "Hop two or three places along the number line from the last card, in either direction. "
            "From an 8 "
            "you can land on 5, 6, 10 or jack.",
        ],
    ),
    (
        lambda line, c: (c.suit in "HS") != (line[-1].suit in "HS"),
        [
            "alternate between {hearts, spades} and {clubs, diamonds}",
            "After a heart or spade play a club or diamond, and the other way round.",
            "theres 2 teams, hearts + spades are one team and clubs + diamonds are the other. ur card "
            "has to be "
            "from the other team than the last card",
        ],
    ),
    (
        lambda line, c: c.suit == line[-1].suit or face(c),
        [
            "follow suit or play a face card",
            "You must keep the same suit as the last card unless you are playing a jack, queen or king.",
            "Picture cards can be played in any moment. A number card, instead, is correct only if it "
            "has the "
            "same suit of the previous card.",
        ],
    ),
    (
        lambda line, c: c.suit == line[-1].suit if line[-1].rank >= 8 else c.suit != line[-1].suit,
        [
            "last card 8+ = keep suit, otherwise change suit",
            "Stay in the same suit after an eight or higher, but switch suit after a seven or lower.",
            "If previous rank >= 8 then the suit must equal the previous suit, else it must differ from the "
            "previous suit. The rank of the new card is irrelevant.",
        ],
    ),
    (
        lambda line, c: red(c) != red(line[-1]) and gap(c, line[-1]) <= 4,
        [
            "opposite colour + within 4 of last",
            "Change the colour and keep the number no more than four away from the last card.",
            "Your card needs to be the other colour from the last card, and the two numbers must differ"
            " by 4 at "
            "most. After a black 6, any red card from 2 to 10 is right.",
        ],
    ),
    (
        lambda line, c: not (red(c) and red(line[-1])),
        [
            "never red on red",
            "Two red cards cannot stay one next to the other.",
            "if the last card was red u have to go black, but after a black card anything goes. so no 2 reds "
            "in a row basically",
        ],
    ),
    (
        lambda line, c: c.rank > line[-1].rank or face(line[-1]),
        [
            "go higher, but anything goes after a face card",
            "Play higher than the last card unless it was a picture card, in which case any card will do.",
            "Rank must strictly increase while the previous card is A to 10. A previous J, Q or K acts as a "
            "reset: the card that follows it is unconstrained.",
        ],
    ),
    # position or runs (8)
    (
        lambda line, c: red(c) if len(line) % 2 else black(c),
        [
            "even positions red, odd positions black",
            "The 2nd, 4th, 6th card and so on must be red, and the 3rd, 5th, 7th and so on must be black.",
            "Number the line from 1, with the starter as 1. Cards landing on an even position must be "
            "red and "
            "cards landing on an odd position must be black.",
        ],
    ),
    (
        lambda line, c: (len(line) + 1) % 3 != 0 or face(c),
        [
            "positions 3, 6, 9 etc need a face card, rest is free",
            "Whenever the position in the line is a multiple of three, the card has to be a picture card.",
            "Every third card of the line (starter is the first) must be jack, queen or king. In the other "
            "places you can put what you want, also picture cards.",
        ],
    ),
    (
        lambda line, c: len(line) < 2 or not red(c) == red(line[-1]) == red(line[-2]),
        [
            "no 3 in a row same colour",
            "A run of one colour may be at most two cards long.",
            "If the last two cards are the same colour as each other, it is time to change colour. Otherwise "
            "you can play either, so we never see three reds or three blacks together.",
        ],
    ),
    (
        lambda line, c: c.rank % 2 == (len(line) + 1) % 2,
        [
            "rank parity == position parity",
            "Odd numbers go in the odd places of the line and even numbers go in the even places.",
            "the starter is spot 1, so spot 2 needs an even card, spot 3 needs an odd card, spot 4 even"
            " again "
            "and so on. the card is odd or even same as its spot",
        ],
    ),
    (
        lambda line, c: c.rank >= len(line) + 1,
        [
            "rank >= its position",
            "The value of the card cannot be smaller than its position in the line.",
            "Count along to see which place your card will take, with the starter as number one. Your "
            "card must "
            "be worth at least that much, so the fifth card has to be a 5 or more.",
        ],
    ),
    (
        lambda line, c: c.rank > line[-1].rank if len(line) % 2 else c.rank < line[-1].rank,
        [
            "higher than last on even positions, lower on odd",
            "The second card goes up from the starter, the third goes down, and it keeps zigzagging "
            "like that.",
            "At positions 2, 4, 6... the rank must be greater than the previous card's; at positions 3,"
            " 5, 7... "
            "it must be less. Equal ranks always fail (starter = position 1).",
        ],
    ),
    (
        lambda line, c: len(line) < 2 or not (odd(c) and odd(line[-1]) and odd(line[-2])),
        [
            "max 2 odd cards in a row",
            "After two consecutive odd cards it is obligatory to play an even one.",
            "u cant have three odds in a row. so if the last 2 were both odd u need an even card, any other "
            "time u can play whatever",
        ],
    ),
    (
        lambda line, c: black(c) if len(line) + 1 <= 4 else red(c),
        [
            "black up to position 4, red from 5 on",
            "Cards in the first four positions must be black, and all later cards must be red.",
            "Until the line has four cards (the starter is counted) you can add only black cards. From the "
            "fifth card and after, only red ones.",
        ],
    ),
    # two or three back (3)
    (
        lambda line, c: len(line) < 2 or red(c) != red(line[-2]),
        [
            "opposite colour to the card 2 back",
            "Your card must be a different colour from the last card but one.",
            "Skip the most recent card and compare with the one before it: the colours must differ. If "
            "the line "
            "only holds the starter, anything is accepted.",
        ],
    ),
    (
        lambda line, c: all(c.suit != p.suit for p in line[-2:]),
        [
            "cant use either of the last 2 cards suits",
            "The suit must be different from both of the two previous cards.",
            "Look at the last two cards in the line and choose a suit that neither of them has. If they"
            " are a "
            "heart and a club, you will need a spade or a diamond.",
        ],
    ),
    (
        lambda line, c: len(line) < 3 or odd(c) == odd(line[-3]),
        [
            "same parity as 3 cards back",
            "If the third card from the end of the line is odd play odd, and if it is even play even.",
            "Your card must have same parity like the card three places before it, so the 4th copies the 1st "
            "and the 5th copies the 2nd. While there is not such card, all is allowed.",
        ],
    ),
    # the whole line (3)
    (
        lambda line, c: all(c.rank != p.rank for p in line),
        [
            "no number thats already in the line",
            "Every rank may appear only once in the whole line.",
            "Ranks must be unique across all accepted cards, starter included. Once a 9 is anywhere in the "
            "line, every other 9 is rejected, whatever its suit.",
        ],
    ),
    (
        lambda line, c: (sum(p.rank for p in line) + c.rank) % 3 != 0,
        [
            "line total incl ur card cant be a multiple of 3",
            "The sum of all the cards in the line, with the new one, must not be divisible by three.",
            "Add up every card in the line, starter too, and then add on your own. If the total is in "
            "the three "
            "times table your card is wrong; any other total is fine.",
        ],
    ),
    (
        lambda line, c: c.suit != line[0].suit,
        [
            "anything but the starters suit",
            "The suit must be different than the suit of the very first card of the line.",
            "whatever suit the starter card is, thats banned for the whole game. like if it started "
            "with a club "
            "then no clubs ever, other suits r fine",
        ],
    ),
]

JEWELS = [
    # words (18)
    (
        "words",
        lambda w: len(w) == 6,
        [
            "len == 6",
            "The word is composed of six letters.",
            "Count the letters on your fingers: there should be exactly six, like in garden or pencil. "
            "Five is "
            "too few and seven is too many.",
        ],
    ),
    (
        "words",
        lambda w: len(w) <= 4,
        [
            "4 letters tops",
            "The word has fewer than five letters.",
            "Length must be at most 4 characters, i.e. cat and fish pass but anything with 5 or more letters "
            "fails.",
        ],
    ),
    (
        "words",
        lambda w: w[0] in "aeiou",
        [
            "starts w a vowel",
            "The first letter of word must be a vowel.",
            "These words all begin with a, e, i, o or u, like apple and under. A word that begins with a "
            "consonant doesn't belong (y is a consonant here).",
        ],
    ),
    (
        "words",
        lambda w: w[-1] == "t",
        [
            "t at the end",
            "The word finishes with the letter T.",
            "last letter has to be a t, like cat or night. having a t somewhere else in the word isnt enough",
        ],
    ),
    (
        "words",
        lambda w: "a" not in w,
        [
            "no letter a anywhere",
            "You must be able to spell the word without using the letter A.",
            "The word does not contain the letter 'a', not in beginning, not in middle, not in end. House is "
            "good, table is bad.",
        ],
    ),
    (
        "words",
        lambda w: any(a == b for a, b in itertools.pairwise(w)),
        [
            "has a dbl letter like ll or oo",
            "Somewhere in the word the same letter comes twice in a row.",
            "At least one pair of adjacent characters is identical, e.g. the tt in butter. Repeats that"
            " aren't "
            "adjacent, as in banana, don't count.",
        ],
    ),
    (
        "words",
        lambda w: vowels(w) == 2,
        [
            "exactly 2 vowels",
            "In the word there are two vowels, no more and no less.",
            "Circle every a, e, i, o and u in the word, even if it is the same one again. You should end up "
            "with exactly two circles, as in moon or tiger.",
        ],
    ),
    (
        "words",
        lambda w: len(set(w)) == len(w),
        [
            "all chars unique",
            "No letter is used more than once in the word.",
            "every letter has to be different, so plant works but apple doesnt bc it has two p's. "
            "doesnt matter "
            "if the repeats are touching or not",
        ],
    ),
    (
        "words",
        lambda w: len(w) % 2 == 1,
        [
            "odd no. of letters",
            "The quantity of letters in the word is odd.",
            "Word length mod 2 is 1 (3, 5, 7 letters and so on). Words of even length are rejected.",
        ],
    ),
    (
        "words",
        lambda w: w[0] == w[-1],
        [
            "first letter = last letter",
            "The word begins and finishes by the same letter.",
            "Look at both ends of the word: the letters there should match, like the w's in window. The"
            " letters "
            "in the middle can be anything.",
        ],
    ),
    (
        "words",
        lambda w: "r" in w and "e" in w,
        [
            "needs an r and an e",
            "The word contains both the letter E and the letter R.",
            "Must be present the letter r and also the letter e, in any order and any place, for "
            "example tree "
            "or river. Only one of them is not enough.",
        ],
    ),
    (
        "words",
        lambda w: w[0] <= "m",
        [
            "starts with a-m",
            "The first letter comes from the first half of the alphabet.",
            "The initial character is in the range A to M inclusive, so dog and milk match; words "
            "starting with "
            "N through Z do not.",
        ],
    ),
    (
        "words",
        lambda w: len(w) > 1 and w[1] == "o",
        [
            "2nd letter is o",
            "The word has an O as its second letter.",
            "the letter right after the first one has to be o, like in dog or monkey. rest of the word "
            "can be "
            "whatever",
        ],
    ),
    (
        "words",
        lambda w: len(w) > 5 and w[-1] not in "aeiou",
        [
            "6+ letters, ends in consonant",
            "The word is longer than five letters and its last letter is not a vowel.",
            "A word needs two things: at least six letters, and a consonant at the end (y counts as a "
            "consonant). Rabbit has both, but cat is too short and orange ends in a vowel.",
        ],
    ),
    (
        "words",
        lambda w: any(a in "aeiou" and b in "aeiou" for a, b in itertools.pairwise(w)),
        [
            "2 vowels next to each other",
            "Somewhere in the word a vowel is directly followed by a vowel.",
            "The word has two vowels together, one near the other without consonant between, like rain "
            "or book. "
            "They can be equal or different.",
        ],
    ),
    (
        "words",
        lambda w: w[0] < w[-1],
        [
            "first letter earlier in abc than last letter",
            "The last letter comes later in the alphabet than the first letter.",
            "Compare the first and last characters alphabetically; the first must be strictly earlier. Cat "
            "passes (c before t), sea fails, and equal letters fail too.",
        ],
    ),
    (
        "words",
        lambda w: w[0] in "bs",
        [
            "begins w/ b or s",
            "The initial letter is either S or B.",
            "We are looking for words that start with the letter b or the letter s, such as ball and "
            "sun. Any "
            "other first letter is out.",
        ],
    ),
    (
        "words",
        lambda w: len(w) - vowels(w) >= 2 * vowels(w),
        [
            "consonants >= 2 * vowels",
            "There are at least twice as many consonants as vowels in the word.",
            "Count the vowels (a e i o u) and the consonants. The consonants must be the double of the "
            "vowels "
            "or more, so cat and plant are good but house is not.",
        ],
    ),
    # numbers (18)
    (
        "numbers",
        lambda n: n % 2 == 1,
        [
            "odds only pls",
            "The number leaves one over when you divide it by two.",
            "The number is odd, it means it finishes with 1, 3, 5, 7 or 9. Even numbers are not accepted.",
        ],
    ),
    (
        "numbers",
        lambda n: n % 6 == 0,
        [
            "n % 6 == 0",
            "The number can be shared equally between six with nothing left over.",
            "its multiples of 6, so 6 12 18 24 etc (0 too). if theres a remainder when u divide by 6 its "
            "wrong",
        ],
    ),
    (
        "numbers",
        lambda n: n > 350,
        [
            "over 350",
            "The number is more big than three hundred fifty.",
            "Strictly greater than 350: 351 is the first value that passes, and 350 itself is rejected along "
            "with everything below it.",
        ],
    ),
    (
        "numbers",
        lambda n: 10 <= n <= 99,
        [
            "2 digit nums",
            "The number is written with exactly two digits.",
            "It has a tens digit and a ones digit but no hundreds, so it can be anything from 10 to 99."
            " Numbers "
            "like 7 and 100 don't fit.",
        ],
    ),
    (
        "numbers",
        lambda n: n % 10 == 3,
        [
            "ends w 3",
            "There is a three in the ones column.",
            "The last digit of the number must be 3, for example 3, 53 or 903. A 3 only in other "
            "position, like "
            "in 35, is not valid.",
        ],
    ),
    (
        "numbers",
        lambda n: "7" in str(n),
        [
            "got a 7 in it",
            "At least one of the digits is a seven.",
            "The decimal representation contains the digit 7 at any position (17, 72, 700). Numbers "
            "with no 7 "
            "in them fail.",
        ],
    ),
    (
        "numbers",
        lambda n: prime(n),
        [
            "is_prime(n)",
            "The number has exactly two factors, one and itself.",
            "prime numbers, like 2 3 5 7 11, the ones u can only divide by 1 and themselves. 0 and 1 dont "
            "count",
        ],
    ),
    (
        "numbers",
        lambda n: int(n**0.5) ** 2 == n,
        [
            "perfect sqaures",
            "The square root of the number is a whole number.",
            "You get these by multiplying a whole number by itself, so they are the square numbers: 0, "
            "1, 4, 9, "
            "16, 25 and so on.",
        ],
    ),
    (
        "numbers",
        lambda n: sum(digits(n)) == 10,
        [
            "digits add to 10",
            "When you make the sum of the digits, the result is ten.",
            "The digit sum equals exactly 10, e.g. 46 (4+6) or 235 (2+3+5). Sum once only; any other "
            "total is "
            "rejected.",
        ],
    ),
    (
        "numbers",
        lambda n: str(n) == str(n)[::-1],
        [
            "same backwards",
            "The number reads the same from left to right as from right to left.",
            "It is a palindrome, so if you write the digits in reverse you obtain the same number, like"
            " 44 or "
            "252. Numbers of one digit are also good.",
        ],
    ),
    (
        "numbers",
        lambda n: 200 <= n <= 600,
        [
            "200..600 inclusive",
            "The number lies between two hundred and six hundred.",
            "anything from 200 to 600, and yeah 200 and 600 both count. 199 is too low and 601 is too high",
        ],
    ),
    (
        "numbers",
        lambda n: n % 2 == 0 and n < 100,
        [
            "even & < 100",
            "I am thinking of even numbers that are smaller than one hundred.",
            "Must be even and in the same time less than 100. So 48 is correct, but 47 no (odd) and 100"
            " no (too "
            "big).",
        ],
    ),
    (
        "numbers",
        lambda n: n % 3 == 0 or n % 5 == 0,
        [
            "multiple of 3 or of 5",
            "The number is in the three times table, the five times table, or both.",
            "Divisible by 3 or by 5, inclusive or: 9, 10 and 15 all pass. It only fails if neither of them "
            "divides it.",
        ],
    ),
    (
        "numbers",
        lambda n: all(d % 2 == 0 for d in digits(n)),
        [
            "every digit even",
            "The number has no odd digits in it.",
            "You may only write it with the digits 0, 2, 4, 6 and 8. So 208 is fine, but 218 is not, because "
            "the 1 is odd.",
        ],
    ),
    (
        "numbers",
        lambda n: n % 4 == 3,
        [
            "n mod 4 = 3",
            "Dividing the number by four gives a rest of three.",
            "its 3 more than a multiple of 4, so 3 7 11 15 and so on. like u divide by 4 and the remainder "
            "is 3",
        ],
    ),
    (
        "numbers",
        lambda n: digits(n)[0] > digits(n)[-1],
        [
            "1st digit bigger than last digit",
            "The last digit is smaller than the first one.",
            "The leftmost digit must be strictly greater than the rightmost, as in 52 or 391. Equal "
            "ends fail, "
            "which also rules out single-digit numbers.",
        ],
    ),
    (
        "numbers",
        lambda n: len(set(str(n))) == len(str(n)),
        [
            "no repeated digits",
            "All the digits of the number are different between them.",
            "No digit is allowed to appear twice, even if the two are apart. That means 5 and 308 "
            "belong, while "
            "66 and 171 do not.",
        ],
    ),
    (
        "numbers",
        lambda n: n % 5 == 0 and n % 10 != 0,
        [
            "divisible by 5 but not by 10",
            "The number is an odd multiple of five.",
            "It is multiple of 5 but not multiple of 10. Said in other way, the last digit is 5, like 15 or "
            "245.",
        ],
    ),
    # triples (17)
    (
        "triples",
        lambda t: t[0] < t[1] < t[2],
        [
            "a < b < c",
            "Each number is bigger than the one before it.",
            "they go up every time, like 3-8-20. doesnt matter by how much but u cant have two the same",
        ],
    ),
    (
        "triples",
        lambda t: t[0] >= t[1] >= t[2],
        [
            "sorted descending, ties ok",
            "No number is greater than the one before it.",
            "From left to right the numbers go down or remain equal, they never grow. 9-5-2 and 9-9-2 "
            "are good, "
            "9-2-5 is bad.",
        ],
    ),
    (
        "triples",
        lambda t: all(v % 2 for v in t),
        [
            "all 3 r odd",
            "There isn't a single even number among the three.",
            "Every one of the three numbers has to be odd, as in 3-11-7. Just one even number spoils it, and "
            "the order doesn't matter.",
        ],
    ),
    (
        "triples",
        lambda t: t[0] + t[1] == t[2],
        [
            "1st + 2nd = 3rd",
            "The third number is the sum of the two first.",
            "Add the first two numbers together and you should get the last one. For example, 4-5-9 works "
            "because four and five make nine.",
        ],
    ),
    (
        "triples",
        lambda t: sum(t) < 30,
        [
            "total under 30",
            "The three numbers together make less than thirty.",
            "Sum all three elements; the result must be strictly below 30. A total of 29 passes and a "
            "total of "
            "30 does not.",
        ],
    ),
    (
        "triples",
        lambda t: t[1] - t[0] == t[2] - t[1],
        [
            "b - a == c - b",
            "The three numbers, in the order given, form an arithmetic sequence.",
            "u add the same amount to get from the 1st to the 2nd as from the 2nd to the 3rd, like "
            "4-7-10. the "
            "amount can be negative or 0 too",
        ],
    ),
    (
        "triples",
        lambda t: t[1] > t[0] and t[1] > t[2],
        [
            "middle one bigger than both others",
            "The second number is greater than the first and also greater than the third.",
            "Think of a hill: the numbers go up and then come down, like 2-9-4. The middle number must "
            "be the "
            "biggest all on its own, with no ties.",
        ],
    ),
    (
        "triples",
        lambda t: len(set(t)) == 3,
        [
            "no dupes",
            "The three numbers are all different one from another.",
            "All values are distinct, i.e. no two of the three are equal. 1-5-2 is accepted; 5-2-5 and 5-5-5 "
            "are rejected.",
        ],
    ),
    (
        "triples",
        lambda t: t[0] == t[2],
        [
            "first n last r the same",
            "The triple ends with the same number it starts with.",
            "The first number and the third number must be equal, like 6-20-6. The one in the middle is"
            " free, "
            "it can be any.",
        ],
    ),
    (
        "triples",
        lambda t: any(v % 5 == 0 for v in t),
        [
            "at least 1 multiple of 5",
            "One or more of the numbers comes from the five times table.",
            "Passes if any element is divisible by 5 (5, 10, 15, 20, 25, 30), whatever its position. "
            "Fails only "
            "when none of the three is.",
        ],
    ),
    (
        "triples",
        lambda t: sum(t) % 2 == 0,
        [
            "sum is even",
            "If you add all the three numbers you obtain an even result.",
            "add all 3 up and the total has to be even, so 1-2-3 works (6) but 1-2-4 doesnt (7)",
        ],
    ),
    (
        "triples",
        lambda t: sum(v % 2 == 0 for v in t) == 1,
        [
            "exactly one even",
            "Two of the numbers are odd and the other one is even.",
            "There should be just one even number in the set, and it can sit anywhere. The other two "
            "have to be "
            "odd, as in 3-8-5.",
        ],
    ),
    (
        "triples",
        lambda t: max(t) - min(t) <= 6,
        [
            "max - min <= 6",
            "The biggest number is no more than six above the smallest.",
            "The difference from the largest to the smallest number is maximum 6. For example 10-16-12 "
            "is good, "
            "but 10-17-12 has difference 7 and is wrong.",
        ],
    ),
    (
        "triples",
        lambda t: min(t) > 10,
        [
            "all of em over 10",
            "Even the smallest of the three numbers is greater than ten.",
            "Each element must be 11 or more. If any of the three is 10 or below, the whole triple is "
            "rejected.",
        ],
    ),
    (
        "triples",
        lambda t: t[1] == 2 * t[0],
        [
            "2nd is double the 1st",
            "The first number is exactly the half of the second number.",
            "Double the first number and you get the middle one, as in 4-8-1 or 7-14-30. The last "
            "number can be "
            "anything you like.",
        ],
    ),
    (
        "triples",
        lambda t: t[0] % 2 == 0 and t[2] > 15,
        [
            "first even, last > 15",
            "It starts with an even number and ends with a number above fifteen.",
            "the 1st number has to be even AND the 3rd has to be 16 or more, like 4-1-22. nobody cares about "
            "the middle one",
        ],
    ),
    (
        "triples",
        lambda t: t[2] % t[0] == 0,
        [
            "third % first == 0",
            "The last number is a multiple of the first number.",
            "The first number divides the third without remainder, for example 3-10-12 or 5-1-5. The second "
            "number has no importance.",
        ],
    ),
    # things (17)
    (
        "things",
        lambda x: x.has("bird"),
        [
            "birds lol",
            "The thing must be some type of bird.",
            "Everything in our hoop is a bird, like a robin or a duck. It doesn't have to fly, so a penguin "
            "belongs too.",
        ],
    ),
    (
        "things",
        lambda x: x.has("metal"),
        [
            "metal stuff",
            "The object is made from metal.",
            "Filter by material: it has to be metal, e.g. a spoon, a key or a trumpet. Anything that "
            "isn't made "
            "of metal is rejected.",
        ],
    ),
    (
        "things",
        lambda x: x.has("wheels"),
        [
            "its got wheels",
            "We are looking for things that have wheels on them.",
            "It is a thing with wheels, for example bus or skateboard. How many wheels is not important, but "
            "without wheels is wrong.",
        ],
    ),
    (
        "things",
        lambda x: not x.has("alive"),
        [
            "!alive",
            "It is something that is not living.",
            "Only non-living things go in, such as a chair or a pebble. If it is alive, like a dog or "
            "an oak, "
            "it stays out.",
        ],
    ),
    (
        "things",
        lambda x: x.has("flies"),
        [
            "stuff that can fly",
            "The thing is capable to fly.",
            "it flies, thats it. doesnt matter if its an animal or a machine so bee and helicopter both"
            " count",
        ],
    ),
    (
        "things",
        lambda x: x.has("kitchen"),
        [
            "kitchen stuff",
            "You would normally find it in a kitchen.",
            "Things that usually are in the kitchen, like kettle, fork or bread. If its place is not the "
            "kitchen, it is not accepted.",
        ],
    ),
    (
        "things",
        lambda x: x.has("animal") and not x.has("mammal"),
        [
            "animal && !mammal",
            "It is an animal, but not a mammal.",
            "Any animal may join except the mammals. So an owl, a frog or an ant is right, but a cow is"
            " wrong, "
            "and so is anything that isn't an animal.",
        ],
    ),
    (
        "things",
        lambda x: x.has("fruit") or x.has("vegetable"),
        [
            "fruit n veg",
            "It must be or a fruit or a vegetable.",
            "The union of fruits and vegetables: being either one is enough (banana, carrot). Other "
            "foods such "
            "as bread don't match.",
        ],
    ),
    (
        "things",
        lambda x: x.has("food") and x.has("sweet"),
        [
            "sweet foods",
            "It is a food and it has a sweet taste.",
            "has to be food AND sweet, like cake or a strawberry. food that isnt sweet like pasta "
            "doesnt count",
        ],
    ),
    (
        "things",
        lambda x: x.has("electric"),
        [
            "runs on electric",
            "The thing works with electricity.",
            "These are all electrical things, which means they need electricity to work, like a toaster or a "
            "television. A broom doesn't, so it is out.",
        ],
    ),
    (
        "things",
        lambda x: x.has("animal") and x.has("swims"),
        [
            "animals that swim",
            "It has to be an animal which knows to swim.",
            "Two conditions, both required: is an animal, and can swim. Dolphin and duck pass; a canoe fails "
            "because it isn't an animal.",
        ],
    ),
    (
        "things",
        lambda x: x.has("round"),
        [
            "round thingz",
            "The shape of the object is round.",
            "We are sorting by shape, and we want the round things, like a football or a coin. Colour "
            "and size "
            "make no difference.",
        ],
    ),
    (
        "things",
        lambda x: x.has("man-made") and x.has("small"),
        [
            "small + manmade",
            "It is a small thing that was made by people.",
            "It must be small and also made by humans, like a key or a button. An ant is small but "
            "natural, and "
            "a bus is man-made but not small, so they are wrong.",
        ],
    ),
    (
        "things",
        lambda x: x.has("hot") or x.has("cold"),
        [
            "anything hot or cold",
            "The thing is either hot or else cold.",
            "hot things count and cold things count, so like lava and also an ice cube. if its neither then "
            "nope",
        ],
    ),
    (
        "things",
        lambda x: x.has("handle") and not x.has("sharp"),
        [
            "has handle, not sharp",
            "It has a handle but it isn't sharp.",
            "Take everything that has a handle and exclude the sharp items. A mug or a bucket is in; a "
            "knife is "
            "out, as is anything without a handle.",
        ],
    ),
    (
        "things",
        lambda x: x.has("lays-eggs"),
        [
            "egg layers",
            "It is a creature that lays eggs.",
            "Ask yourself, does it lay eggs? A hen, a frog and a crocodile all do, so they belong. A cat "
            "doesn't, so it does not.",
        ],
    ),
    (
        "things",
        lambda x: x.has("clothing") or x.has("furniture"),
        [
            "clothes or furniture",
            "It is a piece of furniture or an item of clothing.",
            "Two categories are good: the clothes (shirt, sock) and the furnitures (chair, bed). All "
            "the other "
            "things are refused.",
        ],
    ),
]

DOUBTFUL = [
    # cards: no such rule in the game (58)
    ("cards", "only cards that give off good vibes"),
    ("cards", "The card must be played within five seconds of the last one."),
    ("cards", "play the card thats been in ur hand longest"),
    ("cards", "You must put the card with your left hand."),
    ("cards", "card.owner != previous.owner"),
    ("cards", "The number must match the age of someone on your table."),
    ("cards", "higher than the dice roll"),
    ("cards", "Only the cards with blue back side are good."),
    ("cards", "red cards in the morning, black cards after lunch"),
    ("cards", "Same suit as the top card of the draw pile."),
    ("cards", "has to be my fav suit"),
    ("cards", "The rank must be lower than the player's current score."),
    ("cards", "Girls play hearts and boys play clubs."),
    ("cards", "no bent or scratched cards"),
    ("cards", "The card must be the most high that you have in the hand."),
    ("cards", "rank == current hour"),
    ("cards", "A card is right if you remember to say please when you put it down."),
    ("cards", "whatever card ur mate tells u to play"),
    ("cards", "Is allowed only the card which brings luck in my country."),
    ("cards", "The card must come from the second deck, not the first."),
    ("cards", "Play an even card if it is raining outside, and an odd card if it is not."),
    ("cards", "cards placed upside down dont count"),
    ("cards", "The number must be same as the month of your birthday."),
    ("cards", "accept if the card id is in the config file"),
    ("cards", "Only the kings and queens who look happy may join the line."),
    ("cards", "beat the card the next player is holding"),
    ("cards", "The suit must be that one which the dealer wrote on the paper."),
    ("cards", "Black cards are accepted only from the player who is winning."),
    ("cards", "any card u didnt look at first"),
    ("cards", "The card has to be one of the numbers we practised yesterday."),
    ("cards", "rank must be less than the number of players"),
    ("cards", "Each card must be more beautiful than the previous."),
    ("cards", "flip a coin, heads is red tails is black"),
    ("cards", "The card must be worth more points in my grandmother's game than the last one."),
    ("cards", "Put down a card that matches the colour of your jumper."),
    ("cards", "only the shiny ones"),
    ("cards", "The card is valid if it was dealt to you rather than drawn."),
    ("cards", "You can play a spade only when you are sitting near to the window."),
    ("cards", "same number as the last digit of ur phone"),
    ("cards", "The next card must be heavier than the one before."),
    ("cards", "Play the suit that won the previous round."),
    ("cards", "reject if the player has more than 5 cards left"),
    ("cards", "A card is correct when most of the class puts their hands up for it."),
    ("cards", "face cards that look like my dad"),
    ("cards", "The card must touch the corner of the last card on the table."),
    ("cards", "Use the same rule as last week, but with the colours swapped."),
    ("cards", "rank has to be in todays date"),
    ("cards", "Only cards that nobody expects are accepted."),
    ("cards", "The number must be on the list that is written on the whiteboard."),
    ("cards", "play the leftmost card in ur hand"),
    ("cards", "After a queen, the youngest player chooses which suit is good."),
    ("cards", "The card must be newer than the previous card, by print date."),
    ("cards", "hearts only if ur single lol"),
    ("cards", "The value must be equal to how many brothers and sisters you have."),
    ("cards", "A card passes when the server returns true for it."),
    ("cards", "Quiet children may play any card, but noisy children must play clubs."),
    ("cards", "the card u would keep if we were playing poker"),
    ("cards", "It must be a card with a small sticker on the back."),
    # cards: more than one fair reading (32)
    ("cards", "close to the last card"),
    ("cards", "The card must be similar with the previous one."),
    ("cards", "red and even or face"),
    ("cards", "Make a big jump from the last number."),
    ("cards", "just alternate"),
    ("cards", "not red or odd"),
    ("cards", "The suits must come in their order."),
    ("cards", "middle-ish numbers only"),
    ("cards", "Only one of the two colours is allowed."),
    ("cards", "go up a bit each time"),
    ("cards", "The card must be the contrary of the last card."),
    ("cards", "same suit or same colour and higher"),
    ("cards", "Don't have too many red cards in a row."),
    ("cards", "rank depends on prev suit"),
    ("cards", "Every third card has to be different."),
    ("cards", "black after the big ones, red after the rest"),
    ("cards", "It must have the same suit as one of the recent cards."),
    ("cards", "The two cards must add up to a round number."),
    ("cards", "change colour every few cards"),
    ("cards", "step size is 2 or so"),
    ("cards", "The cards go in a repeating pattern of colours."),
    ("cards", "spades or hearts above 5 and even"),
    ("cards", "The number must be around seven."),
    ("cards", "keep the colours balanced"),
    ("cards", "Face cards are treated the other way round."),
    ("cards", "Compare it to the card two back and keep something the same."),
    ("cards", "all suits ok except one"),
    ("cards", "The sum with the last card must be not very large."),
    ("cards", "2 of one then 2 of the other"),
    ("cards", "After a king the direction changes."),
    ("cards", "only the really low ones"),
    ("cards", "The card has to go well with its position in the line."),
    # cards: contradictory or cut short (16)
    ("cards", "only black hearts"),
    ("cards", "If the last card is red then you must"),
    ("cards", "rank > 9 && rank < 4"),
    ("cards", "The card must be more high than"),
    ("cards", "same suit as the last card but the opposite colour"),
    ("cards", "after a face card u have to play a"),
    ("cards", "Every card must be even, and even cards are never allowed."),
    ("cards", "The difference with the previous card is exactly"),
    ("cards", "rank == prev.rank +"),
    ("cards", "Play a picture card that is smaller than five."),
    ("cards", "anything except the"),
    ("cards", "Always higher than the last card, i.e. always lower than the last card."),
    ("cards", "The suits go hearts, then clubs, then"),
    ("cards", "red cards only, so just spades n clubs"),
    ("cards", "Choose a card whose number is between four and"),
    ("cards", "The colour must change every time and must also stay the same every time."),
    # words: no such rule (15)
    ("words", "words that sound funny"),
    ("words", "The word is on this week's spelling list."),
    ("words", "The word is almost the same in my language."),
    ("words", "rhymes w blue"),
    ("words", "You clap twice when you say the word, because it has two syllables."),
    ("words", "The word comes originally from French."),
    ("words", "has a silent letter"),
    ("words", "would make a good variable name"),
    ("words", "It is a word that describes a feeling."),
    ("words", "stuff only old ppl say"),
    ("words", "The stress falls on the first part of the word."),
    ("words", "The word has more than one meaning."),
    ("words", "Words which are difficult to pronounce for me."),
    ("words", "its in the title of a song"),
    # words: more than one reading (8)
    ("words", "longish words"),
    ("words", "The word has many vowels."),
    ("words", "starts with s or t and ends with e"),
    ("words", "The first letter is near the beginning of the alphabet."),
    ("words", "has a rare letter"),
    ("words", "There is an E towards the end."),
    ("words", "len is about 5"),
    ("words", "The two ends of the word are alike in some way."),
    # words: contradictory or cut short (4)
    ("words", "the word ends with the"),
    ("words", "It has exactly three letters and at least five vowels."),
    ("words", "starts w b but has no b in it"),
    ("words", "The number of consonants is greater than"),
    # numbers: no such rule (14)
    ("numbers", "numbers that feel cursed"),
    ("numbers", "It is the number of a house in my street."),
    ("numbers", "error codes our app returns"),
    ("numbers", "The number is one that my class finds tricky."),
    ("numbers", "shirt numbers of famous footballers"),
    ("numbers", "Is a number of bus that goes to the centre."),
    ("numbers", "less than my follower count"),
    ("numbers", "The number came up in last night's lottery."),
    ("numbers", "a page of our reading book that has a picture on it"),
    ("numbers", "ports that are open on my laptop"),
    ("numbers", "The number is a fair price for a pair of shoes."),
    ("numbers", "Something important happened in that year."),
    ("numbers", "higher than what i got on the maths test"),
    ("numbers", "The number looks nice when you write it by hand."),
    # numbers: more than one reading (8)
    ("numbers", "pretty big numbers"),
    ("numbers", "The number is near to 500."),
    ("numbers", "even and over 100 or under 20"),
    ("numbers", "The digits are close together."),
    ("numbers", "not divisible by 3 and 5 or 7"),
    ("numbers", "It has a lot of factors."),
    ("numbers", "smallish digit sum"),
    ("numbers", "The number belongs to one of the easy times tables."),
    # numbers: contradictory or cut short (4)
    ("numbers", "odd multiples of 4"),
    ("numbers", "The number is divisible by"),
    ("numbers", "n < 50 and n > 800"),
    ("numbers", "When you add the digits together you always get"),
    # triples: no such rule (14)
    ("triples", "its my locker combo"),
    ("triples", "The three numbers are the ages of children in one family I know."),
    ("triples", "a version number we actually shipped"),
    ("triples", "They make the date of a holiday in my country."),
    ("triples", "sounds catchy when u say it"),
    ("triples", "All three numbers are on our classroom wall."),
    ("triples", "The numbers were typed by the same person."),
    ("triples", "scores from my last 3 games"),
    ("triples", "The first number is luckier than the other two."),
    ("triples", "They are the measures of a box that fits in my bag."),
    ("triples", "matches a row in the database"),
    ("triples", "The middle number is written in a different colour."),
    ("triples", "3 numbers nobody would think of"),
    ("triples", "Each number is the temperature of a day in last week."),
    # triples: more than one reading (8)
    ("triples", "they go up fast"),
    ("triples", "The three numbers are not far one from other."),
    ("triples", "one of them is the odd one out"),
    ("triples", "The last number is made from the first two."),
    ("triples", "a is even or b is even and c is odd"),
    ("triples", "The total is quite small."),
    ("triples", "middle one is way bigger"),
    ("triples", "The numbers follow a pattern."),
    # triples: contradictory or cut short (4)
    ("triples", "a < b < c < a"),
    ("triples", "The second number is twice the"),
    ("triples", "all 3 even and they add up to an odd number"),
    ("triples", "If the first is bigger than the last, then the middle"),
    # things: no such rule (14)
    ("things", "stuff thats cringe"),
    ("things", "It costs less than ten pounds."),
    ("things", "things that smell nice"),
    ("things", "It was invented before 1900."),
    ("things", "The thing is typical of my country."),
    ("things", "You might meet it in a fairy tale."),
    ("things", "has an emoji"),
    ("things", "things i got for my bday"),
    ("things", "It is possible to bring it in the hand luggage."),
    ("things", "Foods that are full of vitamin C."),
    ("things", "ships with a warranty"),
    ("things", "Little children are often frightened of it."),
    # things: more than one reading (7)
    ("things", "light stuff"),
    ("things", "It has something to do with water."),
    ("things", "red or green and edible"),
    ("things", "Things that are like a dog."),
    ("things", "not big and metal or wood"),
    ("things", "The thing has the right kind of size."),
    ("things", "made of the usual material"),
    # things: contradictory or cut short (4)
    ("things", "alive and also not alive"),
    ("things", "It is an animal that has"),
    ("things", "Things with four legs and no legs at all."),
    ("things", "anything thats made out of"),
]
