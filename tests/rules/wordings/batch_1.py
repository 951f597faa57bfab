"""Model-written wordings, each with its meaning, composed without sight of the grammar."""

from itertools import pairwise
from math import isqrt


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


def gap(line, c):
    return abs(c.rank - line[-1].rank)


def up(line, c):
    return c.rank > line[-1].rank


def down(line, c):
    return c.rank < line[-1].rank


def same_suit(line, c):
    return c.suit == line[-1].suit


def same_colour(line, c):
    return red(c) == red(line[-1])


def prime(n):
    return n > 1 and all(n % d for d in range(2, isqrt(n) + 1))


def digits(n):
    return [int(d) for d in str(n)]


def vowels(w):
    return sum(letter in "aeiou" for letter in w)


CARDS = [
    # The card alone.
    (
        lambda line, c: red(c),
        [
            "you can only put red ones down",
            "Hearts and diamonds are fine, clubs and spades aren't.",
            "the card must be of red colour",
        ],
    ),
    (
        lambda line, c: c.suit != "S",
        ["anything as long as its not a spade", "Spades are banned!", "suit != spades"],
    ),
    (
        lambda line, c: c.suit in "CH",
        [
            "is it clubs and hearts",
            "Each card should be either a heart or a club.",
            "not spades and not diamonds",
        ],
    ),
    (
        lambda line, c: not face(c),
        ["no jacks queens or kings", "Leave out the picture cards.", "Is allowed only the number cards"],
    ),
    (
        lambda line, c: even(c),
        ["its got to be in the 2 times table", "Any card with an even value may be played.", "rank % 2 == 0"],
    ),
    (
        lambda line, c: c.rank < 8,
        ["numbers smaller than eight", "Nothing higher than a seven, aces low", "value must be maximum 7"],
    ),
    (
        lambda line, c: c.rank >= 9,
        ["9 or bigger", "Nines, tens and court cards.", "card can not be less than 9"],
    ),
    (
        lambda line, c: 3 <= c.rank <= 9,
        ["it has to be inbetween 3 and 9", "Threes up to nines, any suit", "rank >= 3 && rank <= 9"],
    ),
    (
        lambda line, c: black(c) and odd(c),
        [
            "black cards with odd numbers on",
            "It must be both odd and black.",
            "only odd spades and odd clubs",
        ],
    ),
    (
        lambda line, c: red(c) or face(c),
        [
            "reds or pictures",
            "Any red card will do, and so will any jack, queen or king.",
            "everything exept black number cards",
        ],
    ),
    (
        lambda line, c: c.rank % 3 == 0,
        [
            "3s 6s 9s and queens",
            "The value of the card is in the three times table.",
            "number of card can be divided by 3",
        ],
    ),
    (
        lambda line, c: prime(c.rank),
        [
            "I reckon it's prime numbers",
            "2, 3, 5, 7, jack or king",
            "The card's value must be prime (J = 11, Q = 12, K = 13).",
        ],
    ),
    (
        lambda line, c: c.rank not in (1, 13),
        [
            "your not allowed aces or kings",
            "Anything from a two to a queen.",
            "all cards are ok, only not ace and king",
        ],
    ),
    (
        lambda line, c: even(c) if red(c) else odd(c),
        [
            "red evens and black odds",
            "If the card is red it has to be even, and if it is black it has to be odd.",
            "even for hearts and diamonds, odd for clubs and spades",
        ],
    ),
    (
        lambda line, c: c.suit == "D" or c.rank == 1,
        ["dimonds or aces", "Play a diamond, or else an ace of any suit.", "suit is diamonds OR rank is ace"],
    ),
    (
        lambda line, c: not (c.rank == 12 and c.suit == "S"),
        ["any card but the queen of spades", "The queen of spades can never be played.", "all except Q♠"],
    ),
    (
        lambda line, c: c.rank > 6 if black(c) else c.rank <= 6,
        [
            "blacks over 6 and reds 6 or under",
            "Red cards from ace to six, black cards from seven to king.",
            "if card is black then value > 6 else value <= 6",
        ],
    ),
    (
        lambda line, c: c.rank < 5 or c.rank > 10,
        [
            "less than 5 or more than 10",
            "Ace to four, plus the pictures.",
            "The cards from 5 until 10 are forbidden",
        ],
    ),
    (
        lambda line, c: red(c) and not face(c),
        ["red but not a picture", "Hearts or diamonds, ten or below.", "red number cards only please"],
    ),
    (
        lambda line, c: c.rank % 4 != 0,
        ["no 4s, 8s or queens", "Multiples of four are not accepted.", "rank mod 4 is not 0"],
    ),
    (
        lambda line, c: c.suit != "C" or c.rank > 8,
        [
            "clubs have to be bigger than 8, the other suits can be anything",
            "No clubs below a nine.",
            "If you play a club it must be 9 or more",
        ],
    ),
    (
        lambda line, c: c.rank in (1, 4, 9),
        ["square numbers miss", "Only aces, fours and nines count.", "value is a perfect square"],
    ),
    (
        lambda line, c: odd(c) and c.rank < 10,
        [
            "odd ones under ten",
            "Ace, three, five, seven or nine.",
            "The number is odd and has only one digit",
        ],
    ),
    (
        lambda line, c: not (red(c) and face(c)),
        [
            "no red picture cards",
            "Court cards must be black; the rest can be any colour.",
            "not (red and face)",
        ],
    ),
    (
        lambda line, c: c.suit == "H" or (c.suit == "S" and even(c)),
        [
            "all the hearts and just the even spades",
            "Either a heart, or a spade with an even number.",
            "hearts: any. spades: even only. clubs and diamonds: never",
        ],
    ),
    (
        lambda line, c: black(c) or c.rank == 2,
        [
            "black cards, and 2s as well",
            "No reds unless it's a two.",
            "The card is black or it has the number 2",
        ],
    ),
    (
        lambda line, c: c.rank != 7 and c.suit != "H",
        [
            "no sevens no hearts",
            "Neither a heart nor a 7.",
            "You can put any card which is not 7 and is not heart",
        ],
    ),
    (
        lambda line, c: 12 % c.rank == 0,
        ["numbers that go into 12", "The value is a factor of twelve.", "A, 2, 3, 4, 6, Q"],
    ),
    # Also the last card.
    (
        lambda line, c: not same_colour(line, c),
        [
            "red goes on black and black goes on red",
            "The colour has to change every go.",
            "color != previous color",
        ],
    ),
    (
        lambda line, c: same_colour(line, c),
        [
            "copy the colour of the last card",
            "Red on red, black on black.",
            "the colour must to stay the same like before",
        ],
    ),
    (
        lambda line, c: not same_suit(line, c),
        [
            "you cant put the same suit down twice in a row",
            "Never follow suit.",
            "Each card has another suit than the previous",
        ],
    ),
    (
        lambda line, c: same_suit(line, c),
        ["Just follow suit", "it has to be the same shape as the one before it", "card.suit == last.suit"],
    ),
    (
        lambda line, c: same_suit(line, c) or c.rank == line[-1].rank,
        [
            "same number or same suit",
            "Follow suit or match the rank.",
            "The card must have in common with the last card the suit or the number",
        ],
    ),
    (
        lambda line, c: same_colour(line, c) or c.rank == line[-1].rank,
        [
            "match the colour or match the number",
            "You may only change colour by playing the same value as the last card.",
            "same color as prev or same rank as prev",
        ],
    ),
    (
        lambda line, c: not same_suit(line, c) and c.rank != line[-1].rank,
        [
            "diffrent suit and diffrent number",
            "It mustn't match the previous card in suit or in value.",
            "Both suit and rank have to change.",
        ],
    ),
    (
        lambda line, c: up(line, c),
        [
            "bigger than the one that just got put down",
            "Each card must beat the last one on number.",
            "ranks strictly increasing",
        ],
    ),
    (
        lambda line, c: not up(line, c),
        [
            "the same number or smaller",
            "You can never go higher than the card on top.",
            "new value is less or equal to the previous value",
        ],
    ),
    (
        lambda line, c: odd(c) != odd(line[-1]),
        [
            "odds and evens take it in turns",
            "Follow an even card with an odd one, and vice versa.",
            "parity flips each turn",
        ],
    ),
    (
        lambda line, c: odd(c) == odd(line[-1]),
        [
            "odd goes on odd and even goes on even",
            "The difference from the last card is an even number.",
            "same parity as the previous card",
        ],
    ),
    (
        lambda line, c: gap(line, c) == 1,
        [
            "one more or one less than the last card",
            "Go up or down by exactly one, no wrapping.",
            "abs(rank - previous rank) = 1",
        ],
    ),
    (
        lambda line, c: gap(line, c) <= 2,
        [
            "you cant jump by more than 2",
            "Stay within two of the previous number.",
            "difference with last card is maximum 2",
        ],
    ),
    (
        lambda line, c: gap(line, c) >= 4,
        [
            "it has to be 4 or more away from the last one",
            "Leave a difference of at least four between one card and the next.",
            "rank differs from previous by more than 3",
        ],
    ),
    (
        lambda line, c: gap(line, c) in (2, 3),
        [
            "go up or down by 2 or 3",
            "Neighbouring cards are two or three apart in value.",
            "The distance from the previous number is 2 or 3",
        ],
    ),
    (
        lambda line, c: (c.rank - line[-1].rank) % 13 == 1,
        [
            "count up in ones and after king its ace again",
            "Next rank up, with the ace following the king.",
            "previous + 1, wrapping from K to A",
        ],
    ),
    (
        lambda line, c: (c.rank - line[-1].rank) % 13 in (1, 2, 3),
        [
            "add on 1, 2 or 3, and go back round to ace after king",
            "One to three higher than the last card, turning the corner at the king.",
            "rank goes up by 1-3 (wraps around)",
        ],
    ),
    (
        lambda line, c: c.rank + line[-1].rank > 10,
        [
            "your card and the last card add up to more than 10",
            "Added to the previous card it must make at least eleven.",
            "current + previous > 10",
        ],
    ),
    (
        lambda line, c: c.rank + line[-1].rank <= 15,
        [
            "yours plus the one before cant go over 15",
            "Any two cards next to each other total fifteen or less.",
            "sum of this card and last card is not bigger than 15",
        ],
    ),
    (
        lambda line, c: (c.rank + line[-1].rank) % 3 == 0,
        [
            "add it to the last card and the answer is in the 3 times table",
            "The total of your card and the top card divides by three.",
            "(rank + previous rank) % 3 == 0",
        ],
    ),
    (
        lambda line, c: prime(c.rank + line[-1].rank),
        [
            "it adds up with the last card to make a prime",
            "The sum of each card and the one before is a prime number.",
            "last value plus new value must be prime",
        ],
    ),
    (
        lambda line, c: even(c) or even(line[-1]),
        [
            "never two odd numbers next to each other",
            "Multiply your card by the previous one and the answer must be even.",
            "After an odd card must come an even card",
        ],
    ),
    (
        lambda line, c: not (face(c) and face(line[-1])),
        [
            "you cant put a picture on a picture",
            "No back-to-back court cards.",
            "if last card is J, Q or K then next is a number card",
        ],
    ),
    (
        lambda line, c: face(c) != face(line[-1]),
        [
            "pictures and numbers take turns",
            "A court card goes on a number card, and a number card on a court card.",
            "alternate face / non-face",
        ],
    ),
    (
        lambda line, c: black(c) or black(line[-1]),
        [
            "two reds cant be next to each other",
            "Every red card has to be followed by a black.",
            "if previous is red, play black, otherwise anything",
        ],
    ),
    (
        lambda line, c: line[-1].suit != "H" or c.suit == "S",
        [
            "when someone puts a heart you have to put a spade",
            "Only a spade can go on a heart.",
            "after heart always comes spade",
        ],
    ),
    (
        lambda line, c: not (line[-1].suit == "C" and c.suit == "D"),
        [
            "diamonds cant go on top of clubs",
            "Never play a diamond straight after a club.",
            "previous = club -> next is not diamond",
        ],
    ),
    (
        lambda line, c: up(line, c) if red(line[-1]) else down(line, c),
        [
            "higher after a red, lower after a black",
            "If the top card is red, go higher. If it's black, go lower.",
            "When last card was black you put smaller, when it was red you put bigger",
        ],
    ),
    (
        lambda line, c: red(c) if even(line[-1]) else black(c),
        [
            "put red on an even number and black on an odd number",
            "Evens are followed by reds, odds by blacks.",
            "if prev is even then red else black",
        ],
    ),
    (
        lambda line, c: odd(c) if red(line[-1]) else even(c),
        [
            "after red you need an odd and after black you need an even",
            "On a heart or diamond lay an odd card; on a club or spade lay an even one.",
            "last card red => odd, last card black => even",
        ],
    ),
    (
        lambda line, c: black(c) if line[-1].rank > 7 else red(c),
        [
            "if the last one was over 7 put a black, if not put a red",
            "Red follows ace to seven, black follows eight to king.",
            "Previous card 8 or more: black. Otherwise: red.",
        ],
    ),
    (
        lambda line, c: (c.rank <= 7) != (line[-1].rank <= 7),
        [
            "take turns between 7 or under and 8 or over",
            "Low cards are ace to 7 and high cards are 8 to king. Alternate low and high.",
            "after a card bigger than 7 play 7 or less, after 7 or less play bigger than 7",
        ],
    ),
    (
        lambda line, c: c.suit == {"H": "C", "C": "D", "D": "S", "S": "H"}[line[-1].suit],
        [
            "hearts then clubs then diamonds then spades then back to hearts",
            "The suits go round in the order hearts, clubs, diamonds, spades.",
            "suit cycle: H -> C -> D -> S -> H",
        ],
    ),
    (
        lambda line, c: c.suit == {"S": "H", "H": "D", "D": "C", "C": "S"}[line[-1].suit],
        [
            "heart on spade, diamond on heart, club on diamond, spade on club",
            "Suits rotate spades, hearts, diamonds, clubs.",
            "♠ ♥ ♦ ♣ in this order, again and again",
        ],
    ),
    (
        lambda line, c: same_suit(line, c) or up(line, c),
        [
            "same suit or a bigger number",
            "Either follow suit or play higher (both is fine).",
            "if the suit changes, the rank must increase",
        ],
    ),
    (
        lambda line, c: not same_colour(line, c) and down(line, c),
        [
            "smaller and the other colour",
            "Build downwards in alternating colours, by any amount.",
            "must be lower than the last card and also of opposite color",
        ],
    ),
    (
        lambda line, c: same_colour(line, c) and not same_suit(line, c),
        [
            "same colour as the last one but not the same shape",
            "Play the other suit of the same colour.",
            "colour stays, suit changes",
        ],
    ),
    (
        lambda line, c: not same_colour(line, c) and odd(c) != odd(line[-1]),
        [
            "swap colour and swap between odd and even",
            "Both the colour and the parity must be different from the last card.",
            "alternate red/black and also alternate odd/even",
        ],
    ),
    (
        lambda line, c: same_suit(line, c) or c.rank == 8,
        [
            "same suit as before but you can put an 8 on anything",
            "Follow suit, eights are wild.",
            "rank is 8 or suit equals previous suit",
        ],
    ),
    (
        lambda line, c: not same_colour(line, c) or face(c),
        [
            "change colour or play a picture card",
            "Colours alternate, but a court card can be played at any time.",
            "number cards must be different colour from the card before, face cards are always ok",
        ],
    ),
    (
        lambda line, c: same_suit(line, c) or gap(line, c) == 1,
        [
            "same suit or one up or one down",
            "Follow suit, or play a card exactly one away in value.",
            "suit matches the last card or the ranks differ by 1",
        ],
    ),
    (
        lambda line, c: c.rank != line[-1].rank,
        [
            "not the same number as the last one",
            "Don't repeat the value that has just been played.",
            "adjacent cards never have equal rank",
        ],
    ),
    (
        lambda line, c: not face(line[-1]) or c.rank <= 5,
        [
            "after a picture you have to put 5 or less",
            "A jack, queen or king must be followed by something under six.",
            "If previous card is figure, the next is from ace to 5",
        ],
    ),
    (
        lambda line, c: up(line, c) or face(line[-1]),
        [
            "go higher, but after a picture card you can put anything",
            "Number cards must be followed by a higher card. Anything goes on a court card.",
            "rank > last rank or last card is a face card",
        ],
    ),
    (
        lambda line, c: up(line, c) if line[-1].rank < 7 else down(line, c),
        [
            "if the last card is under 7 go up, if its 7 or more go down",
            "Higher after ace to six; lower after anything else.",
            "previous < 7: play bigger. previous >= 7: play smaller",
        ],
    ),
    (
        lambda line, c: same_colour(line, c) if odd(line[-1]) else not same_colour(line, c),
        [
            "after an odd keep the colour, after an even swap it",
            "Change colour when the top card is even, otherwise stay on the same colour.",
            "same color if last is odd, different color if last is even",
        ],
    ),
    (
        lambda line, c: up(line, c) if same_colour(line, c) else down(line, c),
        [
            "same colour goes up, different colour goes down",
            "If you keep the colour you must play higher; if you change it you must play lower.",
            "higher and same color, or lower and opposite color",
        ],
    ),
    (
        lambda line, c: not down(line, c) if black(c) else not up(line, c),
        [
            "if your card is black it cant be lower than the last one and if yours is red it cant be higher",
            "Play a black card that is equal or higher, or a red card that is equal or lower.",
            "new card black: rank >= previous. new card red: rank <= previous",
        ],
    ),
    (
        lambda line, c: c.rank % line[-1].rank == 0 or line[-1].rank % c.rank == 0,
        [
            "its a factor or a multiple of the last number",
            "One of the two values, yours or the previous one, must divide exactly into the other.",
            "rank divides the previous rank or is divisible by it",
        ],
    ),
    (
        lambda line, c: (c.suit == "S") != (line[-1].suit == "S"),
        [
            "spades and not spades take turns",
            "After a spade play any other suit, and after any other suit play a spade.",
            "exactly one of this card and the previous card is a spade",
        ],
    ),
    (
        lambda line, c: not same_suit(line, c) and not face(c),
        [
            "change suit every time and no pictures",
            "A number card in a different suit from the last card.",
            "not J/Q/K, and suit is not same as before",
        ],
    ),
    (
        lambda line, c: line[-1].rank != 1 or red(c),
        [
            "aces need a red card next",
            "Whenever an ace is played, the following card must be red.",
            "no black card directly after ace",
        ],
    ),
    (
        lambda line, c: same_colour(line, c) and gap(line, c) <= 4,
        [
            "same colour and not more than 4 away",
            "Keep to the colour and stay within four of the last card.",
            "color is same as previous, rank difference at most 4",
        ],
    ),
    # Position and runs.
    (
        lambda line, c: len(line) % 2 == 0 or red(c),
        [
            "the 2nd, 4th, 6th card and so on have to be red",
            "Cards in even positions must be red; the others can be anything.",
            "if position % 2 == 0 the card is red",
        ],
    ),
    (
        lambda line, c: black(c) == (len(line) % 2 == 0),
        [
            "1st card black, 2nd red, 3rd black, 4th red and it keeps going",
            "Black in the odd places, red in the even places.",
            "odd position = black card, even position = red card",
        ],
    ),
    (
        lambda line, c: (len(line) + 1) % 4 != 0 or face(c),
        [
            "every 4th card has to be a picture",
            "A court card is needed in positions 4, 8, 12 and so on.",
            "when position is multiple of four, put J, Q or K",
        ],
    ),
    (
        lambda line, c: (len(line) + 1) % 3 != 0 or even(c),
        [
            "every third one is an even number",
            "The third, sixth, ninth etc. cards must be even.",
            "if position is divisible by 3, rank must be even",
        ],
    ),
    (
        lambda line, c: odd(c) == (len(line) % 2 == 0),
        [
            "odd numbers in odd places and even numbers in even places",
            "The card's value and its position are both odd or both even.",
            "rank parity equals position parity",
        ],
    ),
    (
        lambda line, c: len(line) < 2 or not (red(c) == red(line[-1]) == red(line[-2])),
        [
            "you cant have 3 of the same colour in a row",
            "After two cards of one colour, the colour has to change.",
            "max 2 consecutive cards with same color",
        ],
    ),
    (
        lambda line, c: len(line) < 2 or not (c.suit == line[-1].suit == line[-2].suit),
        [
            "no more than two of a suit in a row",
            "Never three cards of the same suit on the trot.",
            "Same suit can not come 3 times one after another",
        ],
    ),
    (
        lambda line, c: red(c) == (len(line) % 6 < 3),
        [
            "3 reds then 3 blacks over and over, the starter is the first red",
            "Starting from the first card: red, red, red, black, black, black, repeat.",
            "positions 1-3 red, 4-6 black, 7-9 red and so on",
        ],
    ),
    (
        lambda line, c: red(c) == (len(line) % 3 == 2),
        [
            "black black red black black red, starting with the starter",
            "Every third card is red and all the others are black.",
            "red if position is a multiple of 3, else black",
        ],
    ),
    (
        lambda line, c: black(c) if len(line) < 5 else red(c),
        [
            "the first 5 cards are black and then its all red",
            "Black up to and including the fifth card, red from then on.",
            "position <= 5: black, position > 5: red",
        ],
    ),
    (
        lambda line, c: len(line) < 3 or not all(odd(k) for k in [*line[-3:], c]),
        [
            "not allowed four odd numbers in a row",
            "After three odd cards running you must play an even one.",
            "at most 3 consecutive odd ranks",
        ],
    ),
    # Two or three back.
    (
        lambda line, c: len(line) < 2 or c.suit == line[-2].suit,
        [
            "same suit as the one before the last one",
            "Match the suit of the last card but one.",
            "suit equals the suit 2 cards ago",
        ],
    ),
    (
        lambda line, c: len(line) < 2 or red(c) != red(line[-2]),
        [
            "the opposite colour to the card two before",
            "It must not be the same colour as the second to last card.",
            "color differs from the card 2 positions earlier",
        ],
    ),
    (
        lambda line, c: len(line) < 2 or c.rank > line[-2].rank,
        [
            "bigger than the card 2 goes ago",
            "Play higher than the card before last.",
            "The number must be more than the number two cards back",
        ],
    ),
    (
        lambda line, c: all(c.rank != k.rank for k in line[-3:]),
        [
            "it cant be the same number as any of the last 3 cards",
            "Don't play a value that appears among the previous three cards.",
            "rank not in the last three ranks",
        ],
    ),
    (
        lambda line, c: len(line) < 2 or (c.rank + line[-1].rank + line[-2].rank) % 2 == 0,
        [
            "your card and the two before it add up to an even number",
            "Any three cards in a row have an even total.",
            "sum of this card and previous 2 cards is even",
        ],
    ),
    # The whole line.
    (
        lambda line, c: all(c.rank != k.rank for k in line),
        [
            "you cant use a number thats already been",
            "Each value may appear only once in the whole line.",
            "all ranks must be unique",
        ],
    ),
    (
        lambda line, c: sum(k.suit == c.suit for k in line) < 5,
        [
            "only 5 of each suit allowed altogether",
            "No suit may appear more than five times in the line.",
            "Maximum five cards from every suit in total",
        ],
    ),
    (
        lambda line, c: (c.rank + sum(k.rank for k in line)) % 2 == 0,
        [
            "all the cards so far plus yours add up to an even number",
            "Keep the running total even.",
            "sum of all cards in the line including the new one is even",
        ],
    ),
    (
        lambda line, c: not face(c) or sum(face(k) for k in line) < 3,
        [
            "once there are 3 picture cards in the line you cant play any more of them",
            "No more than three court cards in the whole line.",
            "total count of face cards <= 3",
        ],
    ),
]

JEWELS = [
    # Words.
    (
        "words",
        lambda w: w.startswith("s"),
        ["they all start with s", "Words whose initial letter is S.", "the word is beginning by letter s"],
    ),
    (
        "words",
        lambda w: w.endswith("e"),
        ["theres an e on the end", "The final letter is E.", "ends with 'e'"],
    ),
    (
        "words",
        lambda w: "a" in w,
        ["its got an a in it", "The letter A appears somewhere in the word.", 'word contains "a"'],
    ),
    (
        "words",
        lambda w: "e" not in w,
        ["no e's allowed", "Words you can spell without the letter E.", "it dont have letter e"],
    ),
    (
        "words",
        lambda w: len(w) == 4,
        ["4 letter words", "It is exactly four letters long.", "len(word) == 4"],
    ),
    (
        "words",
        lambda w: len(w) > 6,
        ["long words with more than 6 letters", "Seven letters or longer.", "word has minimum 7 letters"],
    ),
    ("words", lambda w: len(w) <= 5, ["five letters or less", "No longer than five letters.", "length < 6"]),
    (
        "words",
        lambda w: 4 <= len(w) <= 6,
        ["4, 5 or 6 letters", "Between four and six letters in length.", "it has from 4 to 6 characters"],
    ),
    (
        "words",
        lambda w: len(w) % 2 == 1,
        [
            "if you count the letters its an odd number",
            "Words with an odd number of letters.",
            "length is odd",
        ],
    ),
    (
        "words",
        lambda w: w[0] in "aeiou",
        ["starts with a e i o or u", "The word opens with a vowel.", "first char is a vowel"],
    ),
    (
        "words",
        lambda w: w[-1] not in "aeiou",
        [
            "it doesnt end in a vowel",
            "Words that finish with a consonant.",
            "In the end of the word is a consonant",
        ],
    ),
    (
        "words",
        lambda w: any(a == b for a, b in pairwise(w)),
        [
            "two of the same letter next to each other",
            "Words with double letters, like rabbit and spoon.",
            "has two identical adjacent letters",
        ],
    ),
    (
        "words",
        lambda w: len(set(w)) == len(w),
        ["all the letters are diffrent", "No letter is used more than once.", "no duplicate characters"],
    ),
    (
        "words",
        lambda w: w[0] == w[-1],
        [
            "it starts and ends with the same letter",
            "The first and last letters match.",
            "word[0] == word[-1]",
        ],
    ),
    (
        "words",
        lambda w: vowels(w) == 2,
        ["its got exactly 2 vowels", "Two vowels, no more and no less.", "vowel count = 2"],
    ),
    (
        "words",
        lambda w: vowels(w) == 1,
        ["only one vowel in it", "Words containing a single vowel.", "the number of vowels is one"],
    ),
    (
        "words",
        lambda w: vowels(w) >= 3,
        ["3 or more vowels", "It needs at least three vowels.", "there is more than two vowels inside"],
    ),
    (
        "words",
        lambda w: len(w) > 2 * vowels(w),
        [
            "more consonants than vowels",
            "The consonants outnumber the vowels.",
            "vowels are fewer than consonants",
        ],
    ),
    (
        "words",
        lambda w: w.endswith("ing"),
        ["words with ing at the end", "It has the suffix -ing.", "last three letters are ing"],
    ),
    (
        "words",
        lambda w: "ch" in w or "sh" in w,
        ["has ch or sh in", "Words containing the digraph 'sh' or 'ch'.", 'contains "ch" or contains "sh"'],
    ),
    (
        "words",
        lambda w: w[1:2] == "o",
        ["the second letter is o", "O comes second in the word.", "has letter o on 2nd position"],
    ),
    (
        "words",
        lambda w: len(w) > 2 and w[2] in "aeiou",
        ["3rd letter is a vowel", "There is a vowel in third place.", "letter number 3 must be vowel"],
    ),
    (
        "words",
        lambda w: w[0] <= "m",
        [
            "starts with a letter from a to m",
            "Its first letter is in the first half of the alphabet.",
            "first letter comes before n",
        ],
    ),
    (
        "words",
        lambda w: w[0] in "bcd",
        ["begins with b, c or d", "The first letter has to be a B, a C or a D.", "starts with one of b/c/d"],
    ),
    (
        "words",
        lambda w: "r" in w and "t" in w,
        ["it needs an r and a t", "Both R and T appear in the word.", "contains t and also r, in any order"],
    ),
    (
        "words",
        lambda w: "o" in w and "a" not in w,
        [
            "has an o but no a",
            "Words with the letter O and without the letter A.",
            "must include o, must not include a",
        ],
    ),
    (
        "words",
        lambda w: w.count("e") >= 2,
        ["two or more e's", "The letter E occurs at least twice.", "more than one e in the word"],
    ),
    (
        "words",
        lambda w: list(w) == sorted(w),
        [
            "the letters go in abc order",
            "Its letters are arranged alphabetically.",
            "letters are sorted a to z",
        ],
    ),
    (
        "words",
        lambda w: w == w[::-1],
        ["its the same backwards", "The Sultan only likes palindromes.", "word equals its reverse"],
    ),
    (
        "words",
        lambda w: any(a in "aeiou" and b in "aeiou" for a, b in pairwise(w)),
        [
            "two vowels together",
            "Somewhere a vowel is followed straight away by another vowel.",
            "has 2 consecutive vowels",
        ],
    ),
    (
        "words",
        lambda w: w[0] == "p" and len(w) > 4,
        [
            "starts with p and has more than 4 letters",
            "Words of five or more letters beginning with P.",
            "first letter p, length at least 5",
        ],
    ),
    (
        "words",
        lambda w: w[-1] in "yr",
        [
            "ends in y or r",
            "The last letter is either an R or a Y.",
            "words which are finishing with r or with y",
        ],
    ),
    (
        "words",
        lambda w: w[0] < w[-1],
        [
            "the first letter is earlier in the alphabet than the last letter",
            "Its last letter comes after its first letter alphabetically.",
            "first letter < last letter",
        ],
    ),
    (
        "words",
        lambda w: w[0] not in "aeiou" and w[-1] in "aeiou",
        [
            "consonant at the start and vowel at the end",
            "It begins with a consonant but ends with a vowel.",
            "last letter is vowel and first letter is not",
        ],
    ),
    (
        "words",
        lambda w: "t" in w and w[0] != "t",
        [
            "its got a t in but it doesnt start with t",
            "Contains a T, although the first letter must not be T.",
            "includes t and does not begin with t",
        ],
    ),
    # Numbers.
    (
        "numbers",
        lambda n: n % 2 == 1,
        ["its the odd numbers", "Numbers that leave one over when you divide by two.", "n % 2 != 0"],
    ),
    (
        "numbers",
        lambda n: n % 5 == 0,
        [
            "ends in 5 or 0",
            "The numbers you say when counting in fives from zero.",
            "can be divided by 5 without rest",
        ],
    ),
    (
        "numbers",
        lambda n: n % 7 == 0,
        ["there all in the 7 times table", "Seven goes into it exactly.", "n mod 7 = 0"],
    ),
    (
        "numbers",
        lambda n: n % 3 != 0,
        [
            "not in the 3 times tables",
            "Anything but a multiple of three.",
            "the number is not divisable by 3",
        ],
    ),
    (
        "numbers",
        lambda n: n % 12 == 0,
        ["its in the 3 and the 4 times table", "Common multiples of 3 and 4.", "divisible by twelve"],
    ),
    (
        "numbers",
        lambda n: n % 3 == 0 or n % 5 == 0,
        [
            "in the threes or the fives times table",
            "A multiple of 3 or 5, or both.",
            "n % 3 == 0 || n % 5 == 0",
        ],
    ),
    (
        "numbers",
        lambda n: n % 4 == 2,
        [
            "even but not in the 4 times table",
            "Dividing by four leaves a remainder of two.",
            "2 more than a multiple of 4",
        ],
    ),
    ("numbers", lambda n: n > 50, ["bigger then 50", "Any number over fifty.", "51 and up"]),
    (
        "numbers",
        lambda n: n <= 100,
        ["a hundred or less", "Numbers up to and including 100.", "it must not pass 100"],
    ),
    (
        "numbers",
        lambda n: 20 <= n <= 60,
        ["anything from 20 to 60", "Between twenty and sixty inclusive.", "20 <= n <= 60"],
    ),
    (
        "numbers",
        lambda n: prime(n),
        ["prime numbers i think", "It has exactly two factors.", "number is a prime"],
    ),
    (
        "numbers",
        lambda n: isqrt(n) ** 2 == n,
        ["a number times by itself", "Square numbers, such as 16 and 25.", "its square root is an integer"],
    ),
    (
        "numbers",
        lambda n: 10 <= n <= 99,
        ["its got 2 digits", "Two-digit numbers only.", "more than 9 but less than 100"],
    ),
    (
        "numbers",
        lambda n: 3 in digits(n),
        ["theres a 3 in it", "At least one of its digits is a three.", "contains digit 3"],
    ),
    (
        "numbers",
        lambda n: 0 not in digits(n),
        ["no noughts in it", "None of the digits is zero.", "written without the digit 0"],
    ),
    (
        "numbers",
        lambda n: n % 10 == 7,
        ["they end with 7", "There is a seven in the ones column.", "last digit == 7"],
    ),
    (
        "numbers",
        lambda n: digits(n)[0] == 1,
        ["it starts with a 1", "The first digit is one.", "leading digit is 1"],
    ),
    (
        "numbers",
        lambda n: sum(digits(n)) == 10,
        ["the digits add up to 10", "Add the digits together and you get ten.", "digit sum equals 10"],
    ),
    (
        "numbers",
        lambda n: sum(digits(n)) % 2 == 0,
        [
            "when you add the digits its even",
            "Its digits have an even total.",
            "sum of digits is even number",
        ],
    ),
    (
        "numbers",
        lambda n: sum(digits(n)) < 8,
        [
            "the digits make less than 8 when you add them",
            "The digit total is seven at most.",
            "sum of the digits < 8",
        ],
    ),
    (
        "numbers",
        lambda n: n // 10 % 10 > n % 10,
        [
            "the tens digit is bigger than the ones digit",
            "Its units digit is smaller than its tens digit.",
            "tens digit > units digit",
        ],
    ),
    (
        "numbers",
        lambda n: len(set(str(n))) == 1,
        [
            "all the digits are the same",
            "Every digit is identical, like 44 or 777.",
            "uses only one distinct digit",
        ],
    ),
    (
        "numbers",
        lambda n: all(d % 2 == 1 for d in digits(n)),
        ["every digit is odd", "Numbers made only of odd digits.", "it has no even digit"],
    ),
    (
        "numbers",
        lambda n: str(n) == str(n)[::-1],
        [
            "its the same number if you read it backwards",
            "Palindromic numbers.",
            "reversing the digits gives the same number",
        ],
    ),
    (
        "numbers",
        lambda n: n % 2 == 0 and n < 40,
        ["evens under 40", "An even number that is less than forty.", "smaller than 40 and divisible by 2"],
    ),
    (
        "numbers",
        lambda n: n > 0 and 60 % n == 0,
        ["numbers that go into 60", "Factors of sixty.", "it is a divisor of 60"],
    ),
    (
        "numbers",
        lambda n: n % 5 == 1,
        ["one more than the 5 times table", "Remainder 1 when divided by 5.", "the last digit is 1 or 6"],
    ),
    (
        "numbers",
        lambda n: n > 0 and n & (n - 1) == 0,
        ["start at 1 and keep doubling", "Powers of two.", "1, 2, 4, 8, 16, 32 etc"],
    ),
    (
        "numbers",
        lambda n: n < 10 or n > 90,
        ["under 10 or over 90", "Anything that isn't between 10 and 90.", "n < 10 or n > 90"],
    ),
    (
        "numbers",
        lambda n: len(set(str(n))) == len(str(n)),
        [
            "it cant have the same digit twice",
            "All of its digits are different from one another.",
            "no repeated digits",
        ],
    ),
    # Triples.
    (
        "triples",
        lambda t: t[0] < t[1] < t[2],
        ["they get bigger each time", "Each number is greater than the one before it.", "a < b < c"],
    ),
    (
        "triples",
        lambda t: t[0] > t[1] > t[2],
        ["the numbers keep going down", "Biggest to smallest, with no ties.", "strictly decreasing"],
    ),
    (
        "triples",
        lambda t: t[1] - t[0] == t[2] - t[1] == 3,
        ["they go up in 3s", "Add three each time.", "every number is 3 more than previous"],
    ),
    (
        "triples",
        lambda t: t[1] - t[0] == t[2] - t[1],
        [
            "you add or take away the same amount each time, or it stays the same",
            "The step from first to second is the same as the step from second to third.",
            "arithmetic progression",
        ],
    ),
    (
        "triples",
        lambda t: t[1] == 2 * t[0] and t[2] == 2 * t[1],
        ["double it then double it again", "Each number is twice the one before.", "b = 2a and c = 2b"],
    ),
    (
        "triples",
        lambda t: all(n % 2 == 0 for n in t),
        [
            "there all even numbers",
            "None of the three numbers is odd.",
            "each of the numbers is divisible by 2",
        ],
    ),
    (
        "triples",
        lambda t: sum(n % 2 for n in t) == 1,
        ["one odd and two evens in any order", "Exactly one of them is odd.", "count of odd numbers is 1"],
    ),
    (
        "triples",
        lambda t: t[0] + t[1] == t[2],
        [
            "first one add the second one makes the last one",
            "The third number is the total of the other two.",
            "a + b == c",
        ],
    ),
    (
        "triples",
        lambda t: sum(t) > 30,
        ["altogether they make more than 30", "The three numbers total at least 31.", "sum > 30"],
    ),
    (
        "triples",
        lambda t: t[1] > max(t[0], t[2]),
        [
            "the middle one is bigger than the other two",
            "The second number is larger than both the first and the third.",
            "b > a and b > c",
        ],
    ),
    (
        "triples",
        lambda t: t[0] == t[2],
        [
            "the first and last are the same",
            "It starts and finishes with the same number.",
            "third number equals first number",
        ],
    ),
    (
        "triples",
        lambda t: len(set(t)) == 3,
        ["all 3 are diffrent", "No number is repeated.", "the numbers are distinct"],
    ),
    (
        "triples",
        lambda t: any(n % 5 == 0 for n in t),
        [
            "at least one is in the 5 times table",
            "There is a multiple of five among them.",
            "some of the numbers (one or more) is divisible by 5",
        ],
    ),
    (
        "triples",
        lambda t: max(t) < 15,
        ["they are all under 15", "Nothing bigger than fourteen.", "the maximum is less than 15"],
    ),
    (
        "triples",
        lambda t: t[2] < t[0],
        [
            "the last number is smaller than the first",
            "The first beats the third; the middle one doesn't matter.",
            "first > last",
        ],
    ),
    # Things.
    (
        "things",
        lambda x: x.has("animal"),
        ["is it animals", "Any kind of animal.", "the thing must be a animal"],
    ),
    ("things", lambda x: x.has("edible"), ["stuff you can eat", "Things that people eat.", "it is edible"]),
    ("things", lambda x: x.has("flies"), ["they can all fly", "Anything that flies.", "is able to fly"]),
    ("things", lambda x: x.has("metal"), ["its made out of metal", "Metal objects.", "material = metal"]),
    (
        "things",
        lambda x: x.has("floats"),
        ["it floats", "Things that would float if you put them in water.", "can float on the water"],
    ),
    (
        "things",
        lambda x: x.has("electric"),
        ["it needs electric or batteries", "Electrical items.", "things which work with electricity"],
    ),
    (
        "things",
        lambda x: x.has("kitchen"),
        ["things in the kitchen", "You would usually find it in a kitchen.", "kitchen stuff"],
    ),
    (
        "things",
        lambda x: x.has("school"),
        [
            "things we have in our classroom",
            "It belongs in a classroom.",
            "normally is found in the class room",
        ],
    ),
    (
        "things",
        lambda x: not x.has("alive"),
        ["its not alive", "Non-living things.", "anything except living things"],
    ),
    (
        "things",
        lambda x: x.has("small"),
        ["it fits in your hand", "Small enough to go in a pocket.", "pocket-sized things"],
    ),
    (
        "things",
        lambda x: x.has("fruit") or x.has("vegetable"),
        ["fruit and veg", "It is either a fruit or a vegetable.", "fruits are ok, vegetables also"],
    ),
    (
        "things",
        lambda x: x.has("animal") and x.has("four-legs"),
        ["animals with 4 legs", "Four-legged creatures.", "is animal AND has four legs"],
    ),
    (
        "things",
        lambda x: x.has("bird") and not x.has("flies"),
        ["birds that cant fly", "Flightless birds.", "it is bird but it does not fly"],
    ),
    (
        "things",
        lambda x: x.has("vehicle") and x.has("wheels"),
        ["vehicles that have got wheels", "Any wheeled vehicle.", "a vehicle, and it must have wheels"],
    ),
    (
        "things",
        lambda x: x.has("food") and x.has("sweet"),
        ["sweet food", "Foods that taste sweet.", "it is a food and the taste is sweet"],
    ),
    (
        "things",
        lambda x: x.has("red") or x.has("yellow"),
        ["red things and yellow things", "It's usually red or yellow.", "colour is yellow or red"],
    ),
    (
        "things",
        lambda x: x.has("man-made") and not x.has("electric"),
        [
            "made by people but doesnt use electricity",
            "Man-made things that aren't electrical.",
            "manmade and not electric",
        ],
    ),
    (
        "things",
        lambda x: x.has("animal") and x.has("farm"),
        ["farm animals", "Animals you'd see on a farm.", "animal who lives in the farm"],
    ),
    (
        "things",
        lambda x: x.has("round") and not x.has("edible"),
        ["its round but you cant eat it", "Round things, apart from edible ones.", "round and inedible"],
    ),
    (
        "things",
        lambda x: x.has("animal") and x.name.lower().startswith("c"),
        [
            "animals begining with c",
            "An animal whose name starts with the letter C.",
            "it is an animal and first letter is c",
        ],
    ),
]
