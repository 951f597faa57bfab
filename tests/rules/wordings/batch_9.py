"""Model-written wordings, each with its meaning, composed without sight of the grammar."""

# Voice: pupils aged 9 to 14 and their teacher, in a class game.

import itertools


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
    return n > 1 and all(n % d for d in range(2, int(n**0.5) + 1))


def digits(n):
    return [int(d) for d in str(n)]


def vowels(w):
    return sum(ch in "aeiou" for ch in w)


CARDS = [
    # The card played only (20)
    (
        lambda line, c: black(c),
        [
            "black ones only!!",
            "You're only allowed to put down black cards.",
            "My rule is it has to be black, so clubs and spades are fine but hearts and diamonds "
            "get sent back.",
        ],
    ),
    (
        lambda line, c: c.suit != "D",
        [
            "no dimonds",
            "You can play anything you want apart from diamonds.",
            "Diamonds are banned. That means hearts, clubs and spades all work and the number doesn't "
            "matter.",
        ],
    ),
    (
        lambda line, c: not odd(c),
        [
            "2 times table cards",
            "The number on your card has got to be even.",
            "It has to be an even card like 2, 4, 6, 8 or 10, and the queen counts too because she is 12.",
        ],
    ),
    (
        lambda line, c: c.rank < 7,
        [
            "smaller then 7",
            "I think it's any card that is less than seven.",
            "Your card must be under 7 (ace is 1 so that's ok). A 7 is too big and so is everything "
            "after it.",
        ],
    ),
    (
        lambda line, c: face(c),
        [
            "just picture cards",
            "Only the jacks, queens and kings get in.",
            "It needs to be a picture card, I mean a jack or a queen or a king. Aces don't count as "
            "pictures.",
        ],
    ),
    (
        lambda line, c: c.rank % 3 == 0,
        [
            "in the 3x table",
            "The card has to be in the three times table.",
            "We are looking for multiples of 3, class: that is 3, 6, 9 and the queen, who is worth 12.",
        ],
    ),
    (
        lambda line, c: prime(c.rank),
        [
            "gotta be prime",
            "A card is correct when its value is a prime number.",
            "Prime numbers only, so 2, 3, 5, 7, jack (11) and king (13). Remember that the ace is 1 and 1 "
            "is not prime.",
        ],
    ),
    (
        lambda line, c: 4 <= c.rank <= 9,
        [
            "anything from 4 to 9",
            "You have to pick a card between four and nine.",
            "The card can't be lower than 4 and it can't be higher than 9, so 4 5 6 7 8 9 in any "
            "suit you like.",
        ],
    ),
    (
        lambda line, c: red(c) and odd(c),
        [
            "red + odd",
            "It has to be a red card with an odd number.",
            "There are two things, it must be red and it must be odd as well. The 5 of hearts works but the "
            "5 of clubs and the 6 of hearts don't.",
        ],
    ),
    (
        lambda line, c: c.suit in "HS",
        [
            "harts or spades",
            "Our rule is that hearts and spades are the only suits allowed.",
            "If it's a heart or a spade it's right and if it's a club or a diamond it's wrong, "
            "that's all it is.",
        ],
    ),
    (
        lambda line, c: c.rank not in (1, 13),
        [
            "no aces no kings",
            "Every card works except for the aces and the kings.",
            "You mustn't play an ace or a king. All the ones in between, from 2 up to queen, are allowed.",
        ],
    ),
    (
        lambda line, c: c.suit == "C" or c.rank == 12,
        [
            "any club or any queen",
            "You get it right if your card is a club or if it's a queen.",
            "All the clubs are allowed and all the queens are allowed too (even red queens), but "
            "nothing else.",
        ],
    ),
    (
        lambda line, c: c.rank in (1, 2, 3, 4, 6, 12),
        [
            "factors of 12",
            "The value of the card must go into twelve exactly.",
            "Today's rule is factors of 12. In other words ace, 2, 3, 4, 6 or queen, whichever suit it is.",
        ],
    ),
    (
        lambda line, c: black(c) and c.rank > 5,
        [
            "black and more than 5",
            "Is it black cards that are bigger than five?",
            "It's got to be a club or a spade and also be over 5, so black 6 up to black king. No reds "
            "at all.",
        ],
    ),
    (
        lambda line, c: c.rank >= 10,
        [
            "10 and up",
            "Your card has to be worth at least ten.",
            "The value needs two digits, so it's tens, jacks, queens and kings. Ace is only 1 so it's out.",
        ],
    ),
    (
        lambda line, c: odd(c) != red(c),
        [
            "red evens or black odds",
            "Red cards have to be even and black cards have to be odd.",
            "If you play a red it needs to be even, otherwise it needs to be odd. So red 8 yes, black 3 yes, "
            "red 3 no, black 8 no.",
        ],
    ),
    (
        lambda line, c: c.rank in (1, 4, 9),
        [
            "square numbers only pls",
            "The card must show a square number, counting the ace as one.",
            "It is the square numbers we did on Monday, which means just ace (1x1), 4 (2x2) and 9 (3x3).",
        ],
    ),
    (
        lambda line, c: not (red(c) and face(c)),
        [
            "anything but red picture cards",
            "The only cards you can't use are red jacks, red queens and red kings.",
            "Red face cards aren't allowed. Black face cards are fine and so is every card from ace to 10.",
        ],
    ),
    (
        lambda line, c: c.rank < 4 or c.rank > 10,
        [
            "under 4 or over 10",
            "It either has to be less than four or more than ten.",
            "You can have ace, 2, 3 or jack, queen, king. Basically everything from 4 to 10 is wrong.",
        ],
    ),
    (
        lambda line, c: c.suit == "H" and not face(c),
        [
            "hearts but not J Q K",
            "It must be a heart that isn't a picture card.",
            "Only hearts work and only the number ones, ace up to ten. The king of hearts would be a no.",
        ],
    ),
    # The last card too (36)
    (
        lambda line, c: red(c) != red(line[-1]),
        [
            "swap colour every go",
            "The colours have to take it in turns.",
            "It goes red, black, red, black and so on, so you always put the opposite colour to the "
            "last card.",
        ],
    ),
    (
        lambda line, c: c.suit != line[-1].suit,
        [
            "dont copy the last suit",
            "You can't put down the same suit as the card before.",
            "The suit has to change each time. Like if the last one was a spade you can do "
            "anything but a spade.",
        ],
    ),
    (
        lambda line, c: c.rank > line[-1].rank,
        [
            "bigger number then last one",
            "Each card needs a higher number than the one before it.",
            "The numbers must keep going up, so yours is higher than the last right card. The same number is "
            "not good enough and ace is low.",
        ],
    ),
    (
        lambda line, c: c.rank <= line[-1].rank,
        [
            "same number or lower",
            "You're not allowed to go higher than the last card.",
            "Your card must be less than or equal to the previous one, so on an 8 you can put an 8 or "
            "anything "
            "smaller.",
        ],
    ),
    (
        lambda line, c: odd(c) != odd(line[-1]),
        [
            "odd even odd even etc",
            "After an odd card you need an even one and after an even card you need an odd one.",
            "Odds and evens take turns, you can never have two odds or two evens together (J and K are odd, "
            "Q is even).",
        ],
    ),
    (
        lambda line, c: c.suit == line[-1].suit or c.rank == line[-1].rank,
        [
            "match the suit or the number",
            "Your card has to have the same suit or the same number as the last card.",
            "You have to match the last card by suit or by number, so on the 6 of clubs any club or any 6 "
            "would be right.",
        ],
    ),
    (
        lambda line, c: gap(c, line[-1]) == 1,
        [
            "1 more or 1 less",
            "The number has to be one up or one down from the last card.",
            "It must be exactly one away from the card before, e.g. 4 or 6 after a 5. King and ace are not "
            "next to each other.",
        ],
    ),
    (
        lambda line, c: gap(c, line[-1]) <= 3,
        [
            "no more than 3 away from last card",
            "Your number has to stay within three of the last number.",
            "The difference between your card and the last one is 3 or less. Up or down are both fine and so "
            "is the same number.",
        ],
    ),
    (
        lambda line, c: gap(c, line[-1]) >= 4,
        [
            "jump by 4 or more up or down",
            "There has to be a difference of at least four from the card before.",
            "Find the difference between your card and the last card. If it is 4 or more you are right,"
            " if it "
            "is 0, 1, 2 or 3 you are wrong.",
        ],
    ),
    (
        lambda line, c: c.rank + line[-1].rank > 12,
        [
            "mine + last card > 12",
            "Your card and the last card must add up to more than twelve.",
            "Add your number on to the last number and the answer has to be over 12. Exactly 12 doesn't"
            " count, "
            "you need 13 or more.",
        ],
    ),
    (
        lambda line, c: (c.rank + line[-1].rank) % 3 == 0,
        [
            "add to last card, answer is in 3 times table",
            "The sum of the new card and the previous card is a multiple of three.",
            "When you plus your card with the one before, you can divide it by 3 with no remainder, "
            "like 4 and "
            "5 make 9.",
        ],
    ),
    (
        lambda line, c: c.suit == {"H": "C", "C": "D", "D": "S", "S": "H"}[line[-1].suit],
        [
            "hearts clubs diamonds spades in that order then repeat",
            "The suits go round in a circle from hearts to clubs to diamonds to spades and back to hearts.",
            "The suits follow a pattern: after a heart comes a club, after a club a diamond, after a "
            "diamond a "
            "spade, and after a spade it's hearts again. Ignore the numbers.",
        ],
    ),
    (
        lambda line, c: c.rank > line[-1].rank if red(line[-1]) else c.rank < line[-1].rank,
        [
            "after red go higher after black go lower",
            "If the last card was red you play a higher one, and if it was black you play a lower one.",
            "Look at the colour of the last card. Red means yours must be bigger and black means yours "
            "must be "
            "smaller. Equal is always wrong.",
        ],
    ),
    (
        lambda line, c: red(c) if odd(line[-1]) else black(c),
        [
            "last one odd = play red, last one even = play black",
            "Put a red card after an odd number and a black card after an even number.",
            "If the card before is odd you need red, otherwise you need black. So a 7 wants a heart or "
            "diamond "
            "next and a 4 wants a club or spade.",
        ],
    ),
    (
        lambda line, c: not (face(c) and face(line[-1])),
        [
            "no 2 picture cards in a row",
            "You can't put a picture card straight after another picture card.",
            "If the last card is a jack, queen or king then yours mustn't be one of those. The rest of the "
            "time you can play whatever.",
        ],
    ),
    (
        lambda line, c: red(c) == red(line[-1]),
        [
            "same colour as b4",
            "You have to copy the colour of the last card.",
            "Keep the colour the same as the card before (red on red, black on black). It doesn't have to be "
            "the same suit.",
        ],
    ),
    (
        lambda line, c: red(c) != red(line[-1]) and c.rank < line[-1].rank,
        [
            "lower and the other colour",
            "It has to be smaller than the last card and a different colour from it.",
            "You need to change colour and go down at the same time, so on a black 9 you'd put a red 8 "
            "or any "
            "red below that.",
        ],
    ),
    (
        lambda line, c: c.suit != line[-1].suit and c.rank != line[-1].rank,
        [
            "diffrent suit AND diffrent number",
            "Neither the suit nor the number can be the same as the last card's.",
            "Both things have to change, the suit and the number. After the 3 of spades, no threes and no "
            "spades but all the others are ok.",
        ],
    ),
    (
        lambda line, c: (c.rank <= 6) != (line[-1].rank <= 6),
        [
            "take turns A-6 and 7-K",
            "The cards switch between six or under and seven or over every turn.",
            "We called ace to 6 the little cards and 7 to king the big cards. A big one has to follow a"
            " little "
            "one and a little one has to follow a big one.",
        ],
    ),
    (
        lambda line, c: c.rank == line[-1].rank % 13 + 1,
        [
            "count up in 1s, after king back to ace",
            "Each card is one more than the last, and after a king you start again at ace.",
            "It's just counting, you play the very next number up (5 then 6, 10 then jack). When it gets to "
            "king it loops round to ace. Any suit.",
        ],
    ),
    (
        lambda line, c: line[-1].suit != "H" or black(c),
        [
            "if last was a heart play black",
            "Whenever a heart goes down, the next card has to be black.",
            "After a heart you must play a club or a spade. If the last card isn't a heart then you get a "
            "free choice.",
        ],
    ),
    (
        lambda line, c: gap(c, line[-1]) == 2,
        [
            "+2 or -2",
            "Your card must be exactly two more or two less than the previous card.",
            "There's always a difference of 2 from the last card, so after a 9 it's either a 7 or a "
            "jack, and "
            "colours don't matter.",
        ],
    ),
    (
        lambda line, c: face(c) != face(line[-1]),
        [
            "pictures and numbers take turns",
            "You have to alternate between number cards and picture cards.",
            "If the last one was a picture (J, Q, K) do a number, and if it was a number do a picture. We "
            "said ace is a number.",
        ],
    ),
    (
        lambda line, c: c.rank + line[-1].rank <= 15,
        [
            "urs plus the last one is 15 max",
            "Your card added to the one before can't come to more than fifteen.",
            "The total of the new card and the last card must be 15 or under. For example 8 on a 7 is fine, "
            "but 9 on a 7 makes 16 so it's wrong.",
        ],
    ),
    (
        lambda line, c: odd(c) == odd(line[-1]),
        [
            "odd on odd, even on even",
            "If the last card is even yours must be even, and if it's odd yours must be odd.",
            "Your card and the last card have to add up to an even number, which means they're both odd or "
            "they're both even.",
        ],
    ),
    (
        lambda line, c: red(c) == red(line[-1]) or c.rank > line[-1].rank,
        [
            "same colour or else a higher number",
            "A card is right if it's the same colour as the last one, or higher than it, or both.",
            "Matching the last card's colour is always allowed. If you want to change colour, your "
            "number has "
            "to be bigger than the last one.",
        ],
    ),
    (
        lambda line, c: c.rank % line[-1].rank == 0 or line[-1].rank % c.rank == 0,
        [
            "factor or multiple of last card",
            "Your number must be a factor or a multiple of the number before.",
            "One of the two numbers, yours or the last card's, has to divide exactly into the other. "
            "After a 6 "
            "you could play ace, 2, 3, 6 or queen.",
        ],
    ),
    (
        lambda line, c: 1 <= c.rank - line[-1].rank <= 3,
        [
            "go up by 1 2 or 3",
            "The next card has to be one, two or three higher than the last.",
            "You must go higher than the last card but not by more than 3, so if there's a 4 down you can do "
            "5, 6 or 7.",
        ],
    ),
    (
        lambda line, c: c.suit == "S" if line[-1].rank > 7 else c.suit == "D",
        [
            "last card over 7 play spade, if not play diamond",
            "When the last card is bigger than seven you need a spade, otherwise you need a diamond.",
            "Spades go after 8, 9, 10, J, Q, K and diamonds go after ace to 7. So hearts and clubs are never "
            "right.",
        ],
    ),
    (
        lambda line, c: not (red(c) and red(line[-1])),
        [
            "cant put red on red",
            "Two red cards are never allowed next to each other.",
            "A red card always has to be followed by a black one, but after a black you can have either "
            "colour (black black is fine).",
        ],
    ),
    (
        lambda line, c: c.rank * line[-1].rank > 30,
        [
            "times it by last card, must be over 30",
            "The product of your card and the previous card must be greater than thirty.",
            "Multiply your number by the last number and you need to get more than 30. 5 x 7 = 35 works, "
            "5 x 6 = 30 just misses.",
        ],
    ),
    (
        lambda line, c: (c.suit in "HC") != (line[-1].suit in "HC"),
        [
            "heart/club then diamond/spade, keep swapping",
            "After a heart or a club play a diamond or a spade, and the other way round.",
            "Team A is hearts and clubs and Team B is diamonds and spades. Your card has to be from the "
            "opposite team to the last card.",
        ],
    ),
    (
        lambda line, c: c.rank == 1 or c.rank > line[-1].rank,
        [
            "higher than last card or any ace",
            "You have to play a bigger number than the last one unless you play an ace, which always works.",
            "Go higher than the card before, except aces can go on anything. An ace is still only worth 1 "
            "for the next person.",
        ],
    ),
    (
        lambda line, c: red(c) != red(line[-1]) and odd(c) != odd(line[-1]),
        [
            "switch colour and switch odd/even",
            "The colour has to change every time and so does whether it's odd or even.",
            "Be the opposite of the last card in two ways, colour and odd or even. Red odd needs black even "
            "next, red even needs black odd, and vice versa.",
        ],
    ),
    (
        lambda line, c: prime(c.rank + line[-1].rank),
        [
            "makes a prime when u add the last card",
            "Your card and the one before it should add up to a prime number.",
            "Work out the sum of your card and the previous card. If that sum is prime (like 6 + 7 = 13) the "
            "card stays, and if not it is rejected.",
        ],
    ),
    (
        lambda line, c: odd(c) if black(line[-1]) else face(c),
        [
            "odd after a black, picture card after a red",
            "If the last card is black play an odd card, but if it's red play a picture card.",
            "On top of a black card you need an odd one (A 3 5 7 9 J K) and on top of a red card you need a "
            "J, Q or K. Your own colour doesn't matter.",
        ],
    ),
    # Position and runs (8)
    (
        lambda line, c: red(c) == (len(line) % 2 == 1),
        [
            "even places red, odd places black",
            "The 2nd, 4th, 6th and so on cards in the line are red and the 3rd, 5th, 7th and so on are "
            "black.",
            "Count along the line with the starter as number 1. A card going in an even position must be red "
            "and one going in an odd position must be black.",
        ],
    ),
    (
        lambda line, c: (len(line) + 1) % 3 != 0 or face(c),
        [
            "positions 3 6 9 etc must be picture cards, rest anything",
            "Every third card in the line has to be a picture card and the others can be anything.",
            "Cards number 3, 6, 9 and so on (the starter is number 1) have to be a jack, queen or king. In "
            "the other spaces any card is ok.",
        ],
    ),
    (
        lambda line, c: len(line) < 2 or not red(c) == red(line[-1]) == red(line[-2]),
        [
            "never 3 of the same colour in a row",
            "You can't have three reds or three blacks one after the other.",
            "Two of a colour in a row is the most you can have. So if the last two cards are the same colour "
            "you've got to change, otherwise play what you like.",
        ],
    ),
    (
        lambda line, c: c.rank > len(line) + 1,
        [
            "number bigger than its place in the line",
            "The card's value must be greater than its position in the line.",
            "Your card has to be worth more than the position it goes in, so the 4th card in the line needs "
            "to be 5 or more. The starter counts as 1st.",
        ],
    ),
    (
        lambda line, c: black(c) if len(line) < 5 else red(c),
        [
            "black up to position 5 then only red",
            "Play black cards until there are five cards in the line, and after that play only red.",
            "The 2nd, 3rd, 4th and 5th cards must be black (the starter is the 1st). From the 6th card "
            "onwards they all have to be red.",
        ],
    ),
    (
        lambda line, c: c.rank > line[-1].rank if len(line) % 2 else c.rank < line[-1].rank,
        [
            "higher lower higher lower, first go is higher",
            "In even positions you go higher than the last card and in odd positions you go lower.",
            "It zigzags. Card 2 is higher than the starter, card 3 is lower than card 2, card 4 is higher "
            "than card 3 and it carries on like that.",
        ],
    ),
    (
        lambda line, c: len(line) < 2 or not (odd(c) and odd(line[-1]) and odd(line[-2])),
        [
            "max 2 odds in a row",
            "You're not allowed three odd cards in a row.",
            "When the last two cards are both odd the next one must be even. Any other time all cards are "
            "fine, and you can have as many evens together as you want.",
        ],
    ),
    (
        lambda line, c: odd(c) == (len(line) % 2 == 0),
        [
            "odd cards in odd spots even cards in even spots",
            "Odd positions need an odd card and even positions need an even card.",
            "Match the card to its place in the line: the 2nd card is even, the 3rd is odd, the 4th is even "
            "and so on, with the starter as the 1st.",
        ],
    ),
    # Two or three back (4)
    (
        lambda line, c: len(line) < 2 or red(c) == red(line[-2]),
        [
            "same colour as 2 cards ago",
            "Your card must be the same colour as the last card but one.",
            "Don't look at the last card, look at the one before that and copy its colour. If there's only "
            "the starter, anything goes.",
        ],
    ),
    (
        lambda line, c: all(c.suit != p.suit for p in line[-2:]),
        [
            "not the same suit as either of the last 2",
            "You have to use a suit that isn't on either of the last two cards.",
            "Check the last two cards in the line, their suits are both banned. If they were a heart and a "
            "club you'd need a spade or a diamond.",
        ],
    ),
    (
        lambda line, c: len(line) < 2 or c.rank > line[-2].rank,
        [
            "higher than the second last card",
            "It needs a bigger number than the card before the last one.",
            "Compare your card with the one two places back, not the most recent one. Yours must be higher, "
            "and a tie is wrong.",
        ],
    ),
    (
        lambda line, c: len(line) < 3 or red(c) != red(line[-3]),
        [
            "opposite colour to 3 cards back",
            "Your card has to be a different colour from the third last card in the line.",
            "Count back three cards (the last card is one back) and play the other colour to that one. Until "
            "there are three cards down you can play anything.",
        ],
    ),
    # The whole line (2)
    (
        lambda line, c: all(c.rank != p.rank for p in line),
        [
            "no number thats already in the line",
            "You can't use a number that is already anywhere in the line.",
            "Each value only gets in once. If there's a 7 somewhere in the line already, even the starter, "
            "then no more 7s, and it's the same for aces and picture cards.",
        ],
    ),
    (
        lambda line, c: (sum(p.rank for p in line) + c.rank) % 3 == 0,
        [
            "whole line + ur card adds to a multiple of 3",
            "The total of all the cards in the line, including yours, must be in the three times table.",
            "Keep a running total of the whole line, starter included. Once your card is added on, the total "
            "has to divide by 3 with nothing left over.",
        ],
    ),
]

JEWELS = [
    # Words (18)
    (
        "words",
        lambda w: len(w) == 4,
        [
            "4 letter words",
            "The word has to have exactly four letters in it.",
            "Count the letters and if you get 4 it's a jewel, like frog or milk. Any more or any less "
            "is sand.",
        ],
    ),
    (
        "words",
        lambda w: len(w) > 6,
        [
            "more then 6 letters",
            "I think it's words that are longer than six letters.",
            "It needs seven letters or more, so rainbow is a jewel but pencil isn't because that's only six.",
        ],
    ),
    (
        "words",
        lambda w: w[0] in "aeiou",
        [
            "starts with a vowl",
            "The first letter has got to be a vowel.",
            "Our rule is the word begins with a, e, i, o or u (a vowel), for example apple, igloo, under.",
        ],
    ),
    (
        "words",
        lambda w: any(a == b for a, b in itertools.pairwise(w)),
        [
            "has a double letter",
            "It needs two of the same letter right next to each other.",
            "Look for a double letter, like the oo in book or the tt in kitten. Banana doesn't count because "
            "the same letters aren't touching.",
        ],
    ),
    (
        "words",
        lambda w: "e" not in w,
        [
            "no e's allowed",
            "You can't have the letter E anywhere in your word.",
            "Any word with an e in it is sand and all the rest are jewels, so cat is good and pen is not.",
        ],
    ),
    (
        "words",
        lambda w: w.endswith("y"),
        [
            "y at the end",
            "All the jewels finish with the letter y.",
            "The last letter must be a y, like happy and toy. Having a y somewhere else isn't enough.",
        ],
    ),
    (
        "words",
        lambda w: vowels(w) == 2,
        [
            "exactly 2 vowels",
            "There have to be two vowels in it, no more and no less.",
            "Count up the vowels (a e i o u, not y) and you should get exactly two. The same one twice "
            "counts "
            "as two, so moon is a jewel.",
        ],
    ),
    (
        "words",
        lambda w: w[0] == w[-1],
        [
            "1st letter = last letter",
            "The word starts and ends with the same letter.",
            "Whatever letter it begins with, it has to end with that one too, like window or tent. The "
            "middle "
            "can be anything.",
        ],
    ),
    (
        "words",
        lambda w: "r" in w,
        [
            "its got an r in it",
            "Is it any word with the letter R in?",
            "There must be at least one r. It can be at the start, middle or end, so red, bird and car all "
            "work.",
        ],
    ),
    (
        "words",
        lambda w: len(w) % 2 == 1,
        [
            "odd amount of letters",
            "The number of letters in the word is an odd number.",
            "Jewels have 1, 3, 5, 7 letters and so on. If the word has an even number of letters it's sand.",
        ],
    ),
    (
        "words",
        lambda w: w[0] <= "m",
        [
            "begins with a-m",
            "The first letter comes from the first half of the alphabet.",
            "Check the initial letter, everyone: A to M inclusive is a jewel, and N to Z goes in the sand.",
        ],
    ),
    (
        "words",
        lambda w: len(set(w)) == len(w),
        [
            "all diffrent letters",
            "You can't use any letter more than once in the word.",
            "No letter is repeated, not even far apart. Chair is a jewel but paper isn't as it has two p's.",
        ],
    ),
    (
        "words",
        lambda w: w[0] == "s" and len(w) <= 5,
        [
            "starts with s and 5 letters max",
            "It has to begin with S and have no more than five letters.",
            "You need both things, s at the front and five letters or fewer. Sun and snake are jewels, "
            "school is too long.",
        ],
    ),
    (
        "words",
        lambda w: len(w) > 1 and w[1] == "a",
        [
            "2nd letter is a",
            "The second letter of the word must be an A.",
            "There has to be an 'a' straight after the first letter, so it's letter number two, as in cat, "
            "table and water.",
        ],
    ),
    (
        "words",
        lambda w: "th" in w,
        [
            "has th in",
            "The word has the letters TH together somewhere in it.",
            "It needs a t with an h straight after it, anywhere in the word, like thumb, mother or bath.",
        ],
    ),
    (
        "words",
        lambda w: w[-1] not in "aeiou",
        [
            "doesnt end in a vowel",
            "The word must finish on a consonant, and y counts as one.",
            "The last letter can't be a, e, i, o or u. Every other letter is ok at the end, including y.",
        ],
    ),
    (
        "words",
        lambda w: w[0] < w[-1],
        [
            "first letter earlier in alphabet than last letter",
            "Its first letter comes before its last letter in the alphabet.",
            "Take the first and last letters and the first one has to be nearer the start of the alphabet, "
            "like c and t in cat. If they're the same letter it's sand.",
        ],
    ),
    (
        "words",
        lambda w: "b" in w or "p" in w,
        [
            "has a b or a p or both",
            "Your word needs at least one of the letters B and P.",
            "It's a jewel if you can find a b or a p in it (both is fine too). It's only sand when it has "
            "neither.",
        ],
    ),
    # Numbers (18)
    (
        "numbers",
        lambda n: n % 5 == 0,
        [
            "ends in 5 or 0",
            "The number has to divide by five with no remainder.",
            "It's multiples of 5, so the last digit is a 0 or a 5, like 35 and 120.",
        ],
    ),
    (
        "numbers",
        lambda n: n % 2 == 1,
        [
            "just the odds",
            "I reckon all the jewels are odd numbers.",
            "The number is odd, which means if you share it between two people there's one left over.",
        ],
    ),
    (
        "numbers",
        lambda n: n > 250,
        [
            "bigger then 250",
            "Any number over two hundred and fifty is a jewel.",
            "It has to be more than 250. 250 itself is sand, and 251 is the smallest one that works.",
        ],
    ),
    (
        "numbers",
        lambda n: 10 <= n <= 99,
        [
            "2 digit numbers",
            "Your number must have exactly two digits.",
            "It's got tens and ones but no hundreds, so anything from 10 up to 99.",
        ],
    ),
    (
        "numbers",
        lambda n: "7" in str(n),
        [
            "got a 7 in it",
            "At least one of the digits has to be a seven.",
            "When you write it down there's a 7 somewhere, like 17, 72 or 370. It's nothing to do with the "
            "seven times table.",
        ],
    ),
    (
        "numbers",
        prime,
        [
            "its primes!",
            "The jewels are all the prime numbers.",
            "A jewel has exactly two factors, itself and one. That is, it is prime, so 0 and 1 are both"
            " sand.",
        ],
    ),
    (
        "numbers",
        lambda n: int(n**0.5) ** 2 == n,
        [
            "sqaure numbers",
            "It's what you get when you times a whole number by itself.",
            "They're the square numbers, 0, 1, 4, 9, 16, 25 and so on, like 12 x 12 = 144.",
        ],
    ),
    (
        "numbers",
        lambda n: sum(digits(n)) == 10,
        [
            "digits add to 10",
            "If you add the digits together you get ten.",
            "The digit sum has to be exactly 10, e.g. 64 because 6+4=10, or 235 because 2+3+5=10.",
        ],
    ),
    (
        "numbers",
        lambda n: n % 2 == 0 and n < 100,
        [
            "even and under 100",
            "It must be an even number that's less than a hundred.",
            "Two things have to be true: it's even and it's below 100. So 98 is a jewel but 99 and 100 "
            "aren't.",
        ],
    ),
    (
        "numbers",
        lambda n: str(n) == str(n)[::-1],
        [
            "same backwards",
            "The number reads the same forwards and backwards.",
            "It's a palindrome, so reversing the digits doesn't change it, like 44 or 373. One digit numbers "
            "count too.",
        ],
    ),
    (
        "numbers",
        lambda n: 40 <= n <= 80,
        [
            "between 40 & 80",
            "The number is at least forty and at most eighty.",
            "Picture a number line: everything from 40 to 80 is a jewel, including 40 and 80 themselves.",
        ],
    ),
    (
        "numbers",
        lambda n: n % 10 == 3,
        [
            "3 in the ones column",
            "The units digit has to be a three.",
            "It must end with a 3, like 3, 53 or 913. We don't care what's in the tens or hundreds.",
        ],
    ),
    (
        "numbers",
        lambda n: n % 3 == 0 or n % 5 == 0,
        [
            "multiple of 3 or 5 or both",
            "It counts as long as three or five goes into it exactly.",
            "It's the numbers you'd say fizz or buzz for, meaning any multiple of 3 and any multiple of 5 "
            "(ones like 15 as well).",
        ],
    ),
    (
        "numbers",
        lambda n: n % 4 == 1,
        [
            "divide by 4 remainder 1",
            "When you divide it by four there is one left over.",
            "Each jewel is one more than a multiple of 4, so the sequence goes 1, 5, 9, 13, 17 and "
            "carries on.",
        ],
    ),
    (
        "numbers",
        lambda n: n > 0 and 60 % n == 0,
        [
            "goes into 60 exactly",
            "The number must be a factor of sixty.",
            "You can divide 60 by it and get no remainder, so it's the factors of 60, such as 1, "
            "12, 15 and 60.",
        ],
    ),
    (
        "numbers",
        lambda n: digits(n)[0] > digits(n)[-1],
        [
            "first digit > last digit",
            "The digit at the front is bigger than the digit at the end.",
            "Compare the first digit and the last digit, the first has to be larger, like 82 or 591. Single "
            "digits are sand because it's a draw.",
        ],
    ),
    (
        "numbers",
        lambda n: all(d % 2 == 0 for d in digits(n)),
        [
            "every digit even",
            "None of the digits are allowed to be odd.",
            "You can only write it using 0, 2, 4, 6 and 8. So 246 is a jewel, but 34 isn't because of the 3.",
        ],
    ),
    (
        "numbers",
        lambda n: n % 3 == 0 and n % 2 == 1,
        [
            "odd multiples of 3",
            "It has to be divisible by three but not by two.",
            "Count in threes forever and cross out the even ones. The jewels are what's left: 3, 9, 15, 21 "
            "and so on.",
        ],
    ),
    # Triples (17)
    (
        "triples",
        lambda t: t[0] < t[1] < t[2],
        [
            "gets bigger each time",
            "Each number is bigger than the one before it.",
            "They go up from left to right, by any amount, like 3-4-20. You can't have two the same.",
        ],
    ),
    (
        "triples",
        lambda t: t[0] > t[1] > t[2],
        [
            "keeps getting smaller",
            "The second is less than the first and the third is less than the second.",
            "The numbers must be in descending order with no repeats, so 19-8-2 is a jewel and 9-9-2 is not.",
        ],
    ),
    (
        "triples",
        lambda t: all(n % 2 == 0 for n in t),
        [
            "all 3 r even",
            "Every one of the numbers has to be even.",
            "All three are in the two times table, in any order. Just one odd number spoils it.",
        ],
    ),
    (
        "triples",
        lambda t: t[0] + t[1] == t[2],
        [
            "1st + 2nd = 3rd",
            "The first two numbers add up to the last one.",
            "It makes an adding sum, first plus second equals third, like 4-5-9 or 10-2-12.",
        ],
    ),
    (
        "triples",
        lambda t: sum(t) == 20,
        [
            "they make 20 altogether",
            "The three numbers have to add up to twenty.",
            "Add all three and the total is exactly 20, for example 5-5-10 or 17-1-2. Order doesn't matter.",
        ],
    ),
    (
        "triples",
        lambda t: t[1] - t[0] == t[2] - t[1] == 3,
        [
            "goes up in 3s",
            "You add three each time to get the next number.",
            "Start wherever you like, then add 3, then add 3 again, like 1-4-7 or 20-23-26.",
        ],
    ),
    (
        "triples",
        lambda t: t[1] > t[0] and t[1] > t[2],
        [
            "middle one bigger than both the others",
            "The second number is higher than the first and higher than the third.",
            "It goes up and then down like a mountain, so the middle number is the biggest with no ties, "
            "e.g. 2-9-5.",
        ],
    ),
    (
        "triples",
        lambda t: len(set(t)) == 3,
        [
            "no repeats",
            "All three numbers have to be different from each other.",
            "You can't use the same number twice, so 4-8-1 is fine but 4-8-4 and 6-6-6 are sand.",
        ],
    ),
    (
        "triples",
        lambda t: t[0] == t[2],
        [
            "first n last the same",
            "It has to start and finish with the same number.",
            "The two outside numbers match, like 7-2-7. The middle can be anything, even that number again.",
        ],
    ),
    (
        "triples",
        lambda t: max(t) < 10,
        [
            "all less than 10",
            "Each of the three numbers has only one digit.",
            "None of them can be 10 or more, so you're only picking from 1 to 9 (repeats are allowed).",
        ],
    ),
    (
        "triples",
        lambda t: t[1] == 2 * t[0] and t[2] == 2 * t[1],
        [
            "doubles each time",
            "Every number is twice the one before it.",
            "Double the first to get the second, then double the second to get the third, as in 3-6-12.",
        ],
    ),
    (
        "triples",
        lambda t: sum(n % 2 for n in t) == 1,
        [
            "1 odd 2 evens any order",
            "Exactly one of the three numbers is odd.",
            "You need one odd number and the other two even. The odd one can go first, middle or last.",
        ],
    ),
    (
        "triples",
        lambda t: sum(t) > 40,
        [
            "total over 40",
            "When you add them all up it comes to more than forty.",
            "The sum of the three must be greater than 40, so a total of 41 is a jewel and 40 is sand.",
        ],
    ),
    (
        "triples",
        lambda t: any(n % 5 == 0 for n in t),
        [
            "at least 1 in the 5x table",
            "One or more of the numbers is a multiple of five.",
            "Somewhere in the three there has to be a 5, 10, 15, 20, 25 or 30. More than one of those is ok.",
        ],
    ),
    (
        "triples",
        lambda t: t[0] * t[1] == t[2],
        [
            "first x second = third",
            "If you times the first two together you get the last number.",
            "It's a times table fact. The third number is the product of the other two, like 3-7-21.",
        ],
    ),
    (
        "triples",
        lambda t: max(t) - min(t) <= 5,
        [
            "biggest take away smallest is 5 or less",
            "The range of the three numbers is no more than five.",
            "Subtract the lowest number from the highest to find the range. A range of 0 to 5 is a jewel; "
            "6 or more is sand.",
        ],
    ),
    (
        "triples",
        lambda t: t[0] % 2 == 1 and t[2] > 15,
        [
            "1st is odd and 3rd is over 15",
            "It starts with an odd number and ends with a number bigger than fifteen.",
            "The first one must be odd and the last one must be 16 or more, both at once. The middle one is "
            "only there to trick you.",
        ],
    ),
    # Things (17)
    (
        "things",
        lambda x: x.has("animal"),
        [
            "animals!!!",
            "It has to be some kind of animal.",
            "My rule is animals, any sort, so birds and fish and bugs count as well. Not an animal "
            "means sand.",
        ],
    ),
    (
        "things",
        lambda x: x.has("flies"),
        [
            "stuff that can fly",
            "The jewels are things that fly.",
            "It has to be able to fly. It doesn't matter if it's alive or not, an eagle and a "
            "helicopter both "
            "count.",
        ],
    ),
    (
        "things",
        lambda x: x.has("metal"),
        [
            "made of metel",
            "I think they're all made out of metal.",
            "The material is what matters: metal objects, such as a key or a spoon, are jewels and the rest "
            "are sand.",
        ],
    ),
    (
        "things",
        lambda x: x.has("edible"),
        [
            "u can eat it",
            "It's a jewel if it is something you can eat.",
            "It has to be edible, which means you can eat it, like a carrot or a biscuit but not a chair.",
        ],
    ),
    (
        "things",
        lambda x: x.has("wheels"),
        [
            "its got wheels",
            "Is it things that have wheels on?",
            "Anything with wheels is a jewel, like a bus or a skateboard. It doesn't matter how many it has.",
        ],
    ),
    (
        "things",
        lambda x: not x.has("alive"),
        [
            "non living things",
            "The thing you choose mustn't be alive.",
            "If it's living it's sand and if it's not living it's a jewel, so a brick is in and a dog "
            "is out.",
        ],
    ),
    (
        "things",
        lambda x: x.has("animal") and x.has("swims"),
        [
            "animals that swim",
            "It has to be an animal and it has to be able to swim.",
            "The jewels are swimming animals, like a dolphin or a duck. Animals that don't swim are sand and "
            "so is anything that isn't an animal.",
        ],
    ),
    (
        "things",
        lambda x: x.has("fruit") or x.has("vegetable"),
        [
            "fruit n veg",
            "It can be any fruit or any vegetable.",
            "It's either a fruit or a vegetable, they both count, so banana yes, cabbage yes, pizza no.",
        ],
    ),
    (
        "things",
        lambda x: x.has("electric"),
        [
            "needs electricity",
            "All the jewels run on electricity.",
            "It's electrical things, i.e. they use electricity to work, like a toaster or a computer.",
        ],
    ),
    (
        "things",
        lambda x: x.has("round"),
        [
            "round stuff",
            "The thing has to be a round shape.",
            "It's all about shape, it must be round like a football or a coin. Size and colour don't matter.",
        ],
    ),
    (
        "things",
        lambda x: x.has("lays-eggs") and not x.has("bird"),
        [
            "lays eggs but isnt a bird",
            "It's anything that lays eggs except for birds.",
            "It must lay eggs and it must not be a bird. A frog or a crocodile is a jewel but a hen is sand.",
        ],
    ),
    (
        "things",
        lambda x: x.has("kitchen"),
        [
            "things in a kitchen",
            "It's something you would find in the kitchen.",
            "Think about where it belongs. If you find it in a kitchen (a kettle, a fork) it's a jewel, "
            "otherwise it's sand.",
        ],
    ),
    (
        "things",
        lambda x: x.has("floats"),
        [
            "it floats",
            "The jewels are the things that float on water.",
            "It's like our science experiment, if it floats in water it's a jewel, such as a cork or a log.",
        ],
    ),
    (
        "things",
        lambda x: x.has("green") and x.has("alive"),
        [
            "green + alive",
            "It has to be a living thing that's green.",
            "It needs to be green and alive too, like grass or a frog. Just one of those isn't enough.",
        ],
    ),
    (
        "things",
        lambda x: x.has("instrument") or x.has("toy"),
        [
            "toys or musical instruments",
            "You can have a toy or a musical instrument.",
            "Two kinds of things are jewels, toys (like a yo-yo) and musical instruments (like a trumpet). "
            "Everything else is sand.",
        ],
    ),
    (
        "things",
        lambda x: x.has("four-legs"),
        [
            "has 4 legs",
            "Anything with four legs is a jewel.",
            "It has to have four legs but it doesn't need to be an animal, so a table counts just like "
            "a cow.",
        ],
    ),
    (
        "things",
        lambda x: x.has("food") and not x.has("sweet"),
        [
            "food thats not sweet",
            "It has to be a food but it can't be a sweet one.",
            "Only foods count, and only if they don't taste sweet. Cheese and broccoli are jewels, cake and "
            "strawberries are sand.",
        ],
    ),
]

DOUBTFUL = [
    # No such rule: cards (58)
    ("cards", "only the cards Miss likes"),
    ("cards", "It has to be the same number as my age."),
    ("cards", "girls play red and boys play black"),
    ("cards", "You have to put your hand up before you play a card."),
    ("cards", "my lucky number"),
    ("cards", "The card must be higher than the number on the dice."),
    ("cards", "same suit as the person next to you is holding"),
    ("cards", "Red cards before break and black cards after break."),
    ("cards", "cards that arent bent"),
    ("cards", "The number has to be the month your birthday is in."),
    ("cards", "play the highest card in your hand"),
    ("cards", "It's right if you put it down with your left hand."),
    ("cards", "only cards from the pack with blue backs"),
    ("cards", "Your card has to match the number I wrote on the whiteboard."),
    ("cards", "kings with a beard"),
    ("cards", "The picture on the card has to be looking to the left."),
    ("cards", "lower than todays date"),
    ("cards", "Each table must play its own team's suit."),
    ("cards", "u have to say please"),
    ("cards", "A card only counts if you play it within five seconds."),
    ("cards", "same colour as your socks"),
    ("cards", "The card has to be less than what you got in the spelling test."),
    ("cards", "whatever suit is on top of the deck"),
    ("cards", "If it's raining play a spade, and if it's sunny play a heart."),
    ("cards", "the cool cards"),
    ("cards", "The number must be how many brothers and sisters you have."),
    ("cards", "cards that r upside down"),
    ("cards", "You can only play a queen if you've done your homework."),
    ("cards", "same as last weeks rule but with clubs"),
    ("cards", "It has to be the card you picked up most recently."),
    ("cards", "higher than your number on the register"),
    ("cards", "Year 5 need even cards and Year 6 need odd cards."),
    ("cards", "only shiny ones"),
    ("cards", "The card must be one that your partner chose for you."),
    ("cards", "red if the coin lands on heads"),
    ("cards", "It has to be a number that the big hand on the clock is pointing at."),
    ("cards", "any suit except Amira's favourite"),
    ("cards", "Whoever has the most house points can play anything, everyone else has to play black."),
    ("cards", "cards with a star sticker on"),
    ("cards", "Your card has to have the same number as the letters in your first name."),
    ("cards", "pictures that are smiling"),
    ("cards", "It's right if more than half the class votes for it."),
    ("cards", "only green and purple cards"),
    ("cards", "The card must be in the times table we're learning this week."),
    ("cards", "bigger than ur shoe size"),
    ("cards", "You need to play the suit you've got most of in your hand."),
    ("cards", "hearts only when the teacher isnt looking"),
    ("cards", "The rule is about who plays it, so it's right if you wear glasses and wrong if you don't."),
    ("cards", "fire type beats grass type"),
    ("cards", "Play the answer to question 4 on your worksheet (jack is 11, queen is 12, king is 13)."),
    ("cards", "has to touch the edge of the table"),
    ("cards", "It must be a different colour from the card I'm hiding behind my back."),
    ("cards", "numbers of the best footballers"),
    ("cards", "The quietest pupil gets to choose the next suit."),
    ("cards", "the card has to be worth more money than the last one"),
    ("cards", "If you were right last lesson you go higher, otherwise you go lower."),
    ("cards", "any digit in our school phone number"),
    ("cards", "The newer cards are right and the old tatty ones are wrong, whatever number is on them."),
    # No such rule: words (16)
    ("words", "It has to be an adjective, a word that describes something."),
    ("words", "The word has two syllables when you clap it out."),
    ("words", "on this weeks spelling list"),
    ("words", "It's got a silent letter in it."),
    ("words", "words that make u happy"),
    ("words", "The word originally comes from French."),
    ("words", "hard to spell"),
    ("words", "It has to start with the same letter as your name."),
    ("words", "has an opposite"),
    ("words", "They're homophones, so they sound like another word but mean something different."),
    ("words", "anything to do with christmas"),
    ("words", "The word must have a long vowel sound."),
    ("words", "words a baby would know"),
    ("words", "You can find it on the first page of our reading book."),
    # No such rule: numbers (13)
    ("numbers", "someones door number in our class"),
    ("numbers", "It has to be a bus that goes past the school."),
    ("numbers", "numbers that look nice"),
    ("numbers", "The number is bigger than our teacher's age."),
    ("numbers", "easy to do in ur head"),
    ("numbers", "It's a year when something happened to the Romans."),
    ("numbers", "my minecraft level"),
    ("numbers", "It must be less than the number of children in the school."),
    ("numbers", "funny numbers"),
    ("numbers", "The jewels are the numbers we coloured in yellow yesterday."),
    ("numbers", "pages with a picture on"),
    ("numbers", "It's how many pence something costs in the tuck shop."),
    ("numbers", "multiples of the number im thinking of"),
    # No such rule: triples (12)
    ("triples", "the code for my bike lock"),
    ("triples", "They're the ages of three people in my family."),
    ("triples", "3 numbers that sound good together"),
    ("triples", "All three have to be shirt numbers of people who scored on Saturday."),
    ("triples", "adds up to the temperature outside"),
    ("triples", "The first number is somebody's birthday in this class."),
    ("triples", "they won the raffle"),
    ("triples", "The numbers must be written in three different colours."),
    ("triples", "middle one is said the loudest"),
    ("triples", "They are three pegs next to each other in our cloakroom."),
    ("triples", "my last 3 maths test scores"),
    ("triples", "It's a jewel if Sam guessed it first."),
    # No such rule: things (17)
    ("things", "stuff i want for my birthday"),
    ("things", "It has to cost less than ten pounds."),
    ("things", "It was invented before the Victorians."),
    ("things", "It's something my little sister is scared of."),
    ("things", "comes from africa"),
    ("things", "You can put it in the recycling."),
    ("things", "its in harry potter"),
    ("things", "The animal has to be endangered."),
    ("things", "It's food that has lots of vitamin C."),
    ("things", "faster than me"),
    ("things", "The jewels are things we saw on the school trip."),
    ("things", "cute ones"),
    ("things", "It's an animal that hibernates, which means it sleeps all through the winter."),
    # Two or more readings: cards (32)
    ("cards", "big cards only"),
    ("cards", "It has to be close to the last card."),
    ("cards", "same as the last one"),
    ("cards", "The card needs to be a lot higher than the one before."),
    ("cards", "red and even or a king"),
    ("cards", "You have to play the opposite."),
    ("cards", "not black and odd"),
    ("cards", "The suits have to go in order."),
    ("cards", "middle numbers"),
    ("cards", "It has to be different somehow."),
    ("cards", "every other card is special"),
    ("cards", "The numbers go up in steps."),
    ("cards", "mostly reds"),
    ("cards", "You can't have too many hearts in a row."),
    ("cards", "in the times table"),
    ("cards", "It's a pattern with the colours."),
    ("cards", "add 2 or something"),
    ("cards", "After a king you need a low one."),
    ("cards", "around 7"),
    ("cards", "The cards have to come in pairs."),
    ("cards", "take it in turns"),
    ("cards", "It needs to match one of the earlier cards."),
    ("cards", "a better suit than the last"),
    ("cards", "Play a few black ones and then a few red ones."),
    ("cards", "no doubles"),
    ("cards", "Aces change the direction."),
    ("cards", "2 away from the other one or the same"),
    ("cards", "The two cards have to add up to a nice small number."),
    ("cards", "only two of the suits work"),
    ("cards", "If it's red then it has to be higher than that one over there."),
    ("cards", "spades or hearts and under 5"),
    ("cards", "Every so often it has to be a picture card."),
    # Two or more readings: jewels (31)
    ("words", "long words"),
    ("words", "It's got loads of vowels."),
    ("words", "2 letters match up at one end"),
    ("words", "The word begins with a letter near the end of the alphabet."),
    ("words", "has a or e and t"),
    ("words", "There's an s near the start."),
    ("words", "about 5 letters"),
    ("words", "It has one of the rare letters in it."),
    ("numbers", "massive numbers"),
    ("numbers", "It has to be near a hundred."),
    ("numbers", "round numbers"),
    ("numbers", "It's something to do with threes."),
    ("numbers", "doubles"),
    ("numbers", "The number has lots of factors."),
    ("numbers", "odd or over 50 and under 100"),
    ("numbers", "The digits go together in a pattern."),
    ("triples", "they r close together"),
    ("triples", "The numbers go up really fast."),
    ("triples", "they make a sum"),
    ("triples", "One of them is the odd one out."),
    ("triples", "small total"),
    ("triples", "Some of them have a small difference."),
    ("triples", "its a sequence"),
    ("triples", "One of the ends has to be quite big."),
    ("things", "light things"),
    ("things", "It has to be a red fruit or vegetable or toy that's small."),
    ("things", "water stuff"),
    ("things", "It's not big and alive."),
    ("things", "sort of like a dog"),
    ("things", "They're all made of the same material."),
    ("things", "the right colour"),
    # Contradictory or cut short: cards (16)
    ("cards", "it has to be higher than the"),
    ("cards", "If the last card is red then you have to"),
    ("cards", "only black hearts"),
    ("cards", "The card must be odd and in the two times table."),
    ("cards", "any card except"),
    ("cards", "It has to be bigger than 10 and smaller than 4 at the same time."),
    ("cards", "same suit as last card but a different colour"),
    ("cards", "Miss I know it, it's when the card is"),
    ("cards", "after a queen play a"),
    ("cards", "Only red cards are allowed, so for example the 5 of spades is right and hearts are wrong."),
    ("cards", "picture cards under 5"),
    ("cards", "Your card plus the last card must make"),
    ("cards", "always change colour and always keep the same colour"),
    ("cards", "Play a club if the last one was even, otherwise"),
    ("cards", "every third card has to"),
    ("cards", "All kings are allowed and no kings are allowed."),
    # Contradictory or cut short: jewels (15)
    ("words", "ends with the letter"),
    ("words", "It's a three letter word with five vowels."),
    ("words", "starts with b and starts with a vowel"),
    ("words", "The word has to have more letters than"),
    ("numbers", "even numbers that end in 7"),
    ("numbers", "You can divide it by"),
    ("numbers", "between 20 and"),
    ("numbers", "It has to be a one digit number that is over fifty."),
    ("triples", "all the same and all different"),
    ("triples", "The first number take away the second number is"),
    ("triples", "goes up each time and the last is the smallest"),
    ("triples", "All three are even and they add up to an odd number."),
    ("things", "things that are made out of"),
    ("things", "It must be alive and it must not be a living thing."),
    ("things", "animals that dont have any"),
]
