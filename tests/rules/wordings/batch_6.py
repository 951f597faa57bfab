"""Model-written wordings, each with its meaning, composed without sight of the grammar."""

from math import gcd, isqrt


def red(c):
    return c.suit in "DH"


def black(c):
    return c.suit in "CS"


def face(c):
    return c.rank > 10


def odd(c):
    return c.rank % 2 == 1


def prime(n):
    return n > 1 and all(n % d for d in range(2, isqrt(n) + 1))


def square(n):
    return isqrt(n) ** 2 == n


def digits(n):
    return [int(d) for d in str(n)]


def vowels(w):
    return sum(ch in "aeiou" for ch in w)


def last(test):
    """Turn a test of the previous card and the played card into a meaning."""
    return lambda line, c: test(line[-1], c)


CARDS = [
    # The card alone.
    (
        lambda line, c: black(c) and c.rank < 8,
        [
            "black cards smaller than 8",
            "It must be a club or a spade, and seven at the most.",
            "card is black && card.rank < 8",
        ],
    ),
    (
        lambda line, c: prime(c.rank) and red(c),
        [
            "red primes!!",
            "The value is a prime number and the colour is red.",
            "only hearts and diamonds which have prime number",
        ],
    ),
    (
        lambda line, c: c.rank % 3 != 0,
        ["no multiples of three", "rank % 3 != 0", "anything thats not in the 3 times table"],
    ),
    (
        lambda line, c: c.rank in (1, 4, 9),
        [
            "the value is a perfect square",
            "Aces, fours and nines, in whatever suit you like",
            "rank in [1, 4, 9]",
        ],
    ),
    (
        lambda line, c: 12 % c.rank == 0,
        [
            "factors of 12",
            "The number on the card divides 12 exactly.",
            "12 must be divisible by the card's value",
        ],
    ),
    (
        lambda line, c: c.suit == "H" or face(c),
        [
            "any heart, or any picture card",
            "If it isn't a heart it has to be a jack, queen or king.",
            "is good all the hearts and also all the figures",
        ],
    ),
    (
        lambda line, c: c.suit != "S" and not face(c),
        [
            "no spades and no face cards",
            "Number cards from every suit but spades",
            "reject if spade or rank > 10",
        ],
    ),
    (
        lambda line, c: 3 <= c.rank <= 9,
        [
            "3 <= value <= 9",
            "nothing below a three and nothing above a nine",
            "The card must to be between 3 and 9",
        ],
    ),
    (
        lambda line, c: c.rank < 4 or c.rank > 10,
        ["less than 4 or more than 10", "Anything outside the range four to ten.", "A 2 3 J Q K only"],
    ),
    (
        lambda line, c: red(c) != odd(c),
        [
            "reds have to be even, blacks have to be odd",
            "red XOR odd",
            "Either an odd black card or an even red one will do.",
        ],
    ),
    (
        lambda line, c: not (c.rank == 12 and black(c)),
        [
            "everything apart from the black queens",
            "You may not play the queen of spades or the queen of clubs.",
            "not (queen and black)",
        ],
    ),
    (
        lambda line, c: c.suit in "CD",
        ["clubs n diamonds", "The suit is neither hearts nor spades.", "suit == clubs || suit == diamonds"],
    ),
    (
        lambda line, c: c.rank % 4 == 1,
        ["remainder 1 when you divide the card by 4", "value mod 4 = 1", "one more than a multiple of four"],
    ),
    (
        lambda line, c: c.rank in (1, 2, 3, 5, 8, 13),
        ["fibonacci cards", "Its value appears in the Fibonacci sequence.", "ace, 2, 3, 5, 8 or king"],
    ),
    (
        lambda line, c: c.rank >= 10,
        ["the value has two digits", "tens, jacks, queens and kings are fine, the rest aren't", "rank>=10"],
    ),
    (
        lambda line, c: odd(c) and c.rank > 5,
        ["odd and bigger then 5", "I reckon it's the odd values from seven upwards", "7s 9s jacks and kings"],
    ),
    (
        lambda line, c: c.rank > 6 if red(c) else c.rank <= 6,
        [
            "red cards above 6, black cards 6 or below",
            "If the card is red it must be at least seven; if it is black, at most six.",
            "red 7-K or black A-6",
        ],
    ),
    (
        lambda line, c: c.suit == "D" or c.rank == 1,
        [
            "diamonds plus all four aces",
            "Any ace is OK. So is any diamond. Nothing else.",
            "return suit == 'diamonds' or rank == 1",
        ],
    ),
    (
        lambda line, c: c.rank not in (6, 7),
        ["sixes and sevens are banned", "all cards exept 6 and 7", "rank != 6 and rank != 7"],
    ),
    (
        lambda line, c: not odd(c) and c.suit != "H",
        [
            "even cards as long as they're not hearts",
            "An even spade, club or diamond.",
            "number is even, symbol is not heart",
        ],
    ),
    (
        lambda line, c: not face(c) or red(c),
        [
            "no black picture cards",
            "Court cards are only allowed if they are red; all number cards are fine.",
            "if the card is a face card then it must be red",
        ],
    ),
    (
        lambda line, c: c.rank % 2 == 0 or c.rank % 5 == 0,
        [
            "multiples of 2 or of 5",
            "evens, and fives too",
            "The value can be divided by two or by five with nothing left over",
        ],
    ),
    (
        lambda line, c: c.rank in (1, 3, 6, 10),
        [
            "triangle numbers",
            "The rank has to be a triangular number (1, 3, 6, 10).",
            "just aces threes sixes and tens",
        ],
    ),
    (
        lambda line, c: c.suit == "S" and c.rank >= 5,
        ["spades from the five up", "♠ 5 or more", "It's a spade and it isn't lower than five."],
    ),
    (
        lambda line, c: c.rank in (1, 2, 4, 8),
        [
            "powers of two, ace included",
            "value is one of 1, 2, 4, 8",
            "The card's number goes into 8 exactly",
        ],
    ),
    (
        lambda line, c: black(c) != face(c),
        [
            "black or a face card but not both",
            "Red pictures and black number cards.",
            "exactly one of these is true: it is black, it is a face card",
        ],
    ),
    (
        lambda line, c: c.rank <= 5 or c.suit == "C",
        [
            "any club, otherwise 5 or under",
            "Cards over five are only accepted in clubs, the others in any suit",
            "rank < 6 OR suit is clubs",
        ],
    ),
    (
        lambda line, c: not prime(c.rank),
        ["primes not allowed", "Please avoid 2, 3, 5, 7, jack and king.", "the value isnt a prime number"],
    ),
    # The last card too.
    (
        last(lambda p, c: red(p) != red(c)),
        [
            "colour flips every go",
            "card.color != prev.color",
            "Put black on red and red on black, like in patience.",
        ],
    ),
    (
        last(lambda p, c: p.suit != c.suit),
        [
            "you cant copy the suit of the card before",
            "Every card must have other suit than the previous",
            "Neighbouring cards are never of the same suit.",
        ],
    ),
    (
        last(lambda p, c: (p.rank + c.rank) % 2 == 0),
        [
            "same parity as the previous card",
            "(prev + curr) % 2 == 0",
            "odd goes on odd and even goes on even",
        ],
    ),
    (
        last(lambda p, c: (p.rank + c.rank) % 3 == 0),
        [
            "your card plus the last card is in the 3 times table",
            "The sum of this card and the preceding one is divisible by three.",
            "(last.rank + card.rank) mod 3 == 0",
        ],
    ),
    (
        last(lambda p, c: prime(p.rank + c.rank)),
        [
            "add it to the last card and you get a prime",
            "Any two consecutive cards have a prime sum.",
            "previous value + new value is prime",
        ],
    ),
    (
        last(lambda p, c: p.rank + c.rank <= 15),
        [
            "yours and the last one cant add up to more than 15",
            "prev + current <= 15",
            "Together with the top card it makes fifteen or less.",
        ],
    ),
    (
        last(lambda p, c: p.rank + c.rank > 11),
        [
            "sum with the previous card is over 11",
            "When you add your card to the one before, the total should be at least twelve.",
            "this + last > 11",
        ],
    ),
    (
        last(lambda p, c: abs(p.rank - c.rank) >= 4),
        [
            "jump by at least 4, up or down",
            "abs(card - prev) >= 4",
            "The difference with precedent card is minimum four",
        ],
    ),
    (
        last(lambda p, c: abs(p.rank - c.rank) <= 2),
        [
            "stay within 2 of the last number",
            "The gap between one card and the next is never more than two.",
            "|new - old| < 3",
        ],
    ),
    (
        last(lambda p, c: abs(p.rank - c.rank) in (1, 3)),
        [
            "1 or 3 away from the last card",
            "Go up or down by exactly one or exactly three.",
            "diff from previous rank is either 1 or 3",
        ],
    ),
    (
        last(lambda p, c: prime(abs(p.rank - c.rank))),
        [
            "the difference from the last card is prime",
            "Consecutive values differ by a prime number.",
            "distance between your number and the previous number must be a prime",
        ],
    ),
    (
        last(lambda p, c: (p.rank * c.rank) % 2 == 0),
        [
            "never an odd on top of an odd",
            "Multiply it by the previous card and the answer is even.",
            "at least one of this card and the last card is even",
        ],
    ),
    (
        last(lambda p, c: p.rank * c.rank > 20),
        [
            "times it by the last card and its more than 20",
            "The product of the new card and the previous card exceeds twenty.",
            "prev * curr > 20",
        ],
    ),
    (
        last(lambda p, c: gcd(p.rank, c.rank) == 1),
        [
            "coprime to the card before",
            "gcd(previous, current) == 1",
            "The highest common factor of your card and the last one is 1.",
        ],
    ),
    (
        last(lambda p, c: c.rank % p.rank == 0 or p.rank % c.rank == 0),
        [
            "a factor or a multiple of the last card",
            "Your value divides the previous value, or the other way round.",
            "of the new card and the top card, one must be a multiple of the other",
        ],
    ),
    (
        last(lambda p, c: c.rank > p.rank or c.suit == p.suit),
        [
            "beat the last number or follow suit",
            "If you change suit you have to go higher.",
            "rank > prev.rank || suit == prev.suit",
        ],
    ),
    (
        last(lambda p, c: c.rank < p.rank or face(c)),
        [
            "go lower, but you can always play a picture card",
            "Either a face card or something smaller than the previous card.",
            "less than last one, or else J Q K",
        ],
    ),
    (
        last(lambda p, c: red(c) == red(p) or c.rank == p.rank),
        [
            "same colour or same number as the last one, like uno",
            "You can only change colour by matching the value.",
            "color or rank equals that of the previous card",
        ],
    ),
    (
        last(lambda p, c: red(c) != red(p) and odd(c) != odd(p)),
        [
            "switch colour AND switch odd/even every time",
            "Both the colour and the parity differ from the previous card's.",
            "alternate red and black, and also alternate odd and even",
        ],
    ),
    (
        last(lambda p, c: c.suit != p.suit and c.rank != p.rank),
        [
            "new suit and new number compared to the last card",
            "It may match the top card in neither suit nor rank.",
            "not same suit like before and not same value like before",
        ],
    ),
    (
        last(lambda p, c: red(c) if odd(p) else black(c)),
        [
            "odd card then play red, even card then play black",
            "If the previous value was odd, play a red card; if not, a black one.",
            "prev is odd -> red, prev is even -> black",
        ],
    ),
    (
        last(lambda p, c: c.rank >= 7 if red(p) else c.rank < 7),
        [
            "after red 7 or more, after black under 7",
            "On a black card put ace to six. On a red card put seven to king.",
            "if last card is red: rank >= 7 else: rank < 7",
        ],
    ),
    (
        last(lambda p, c: p.suit != "S" or red(c)),
        [
            "a spade has to be followed by a red",
            "No black card may come straight after a spade.",
            "when last card was spade you must put heart or diamond",
        ],
    ),
    (
        last(lambda p, c: not (face(p) and face(c))),
        [
            "no picture on a picture",
            "After a jack, queen or king you need a number card.",
            "two face cards back to back is illegal",
        ],
    ),
    (
        last(lambda p, c: c.rank < p.rank if p.rank > 7 else c.rank > p.rank),
        [
            "if the last one is over 7 go down, if not go up",
            "Play higher after ace to seven and lower after eight to king.",
            "prev > 7 ? lower : higher",
        ],
    ),
    (
        last(lambda p, c: prime(p.rank) != prime(c.rank)),
        [
            "prime, not prime, prime, not prime, taking turns",
            "Primes and non-primes alternate.",
            "exactly one of the last card and this card is prime",
        ],
    ),
    (
        last(lambda p, c: c.suit == {"S": "D", "D": "C", "C": "H", "H": "S"}[p.suit]),
        [
            "suits go round in a loop: spades, diamonds, clubs, hearts",
            "Diamond after spade, club after diamond, heart after club, spade after heart.",
            "S -> D -> C -> H -> S",
        ],
    ),
    (
        last(lambda p, c: (c.rank - p.rank) % 13 in (1, 2, 3)),
        [
            "up by 1, 2 or 3, wrapping from king to ace",
            "One to three higher than the last card; after the king you start again at ace.",
            "add 1, 2 or 3 to the previous rank mod 13",
        ],
    ),
    (
        last(lambda p, c: c.rank > p.rank if red(c) else c.rank < p.rank),
        [
            "if your card is red it must be bigger than the last, if yours is black it must be smaller",
            "Play a higher red card or a lower black card.",
            "use red cards to go up and black cards to go down",
        ],
    ),
    (
        last(lambda p, c: c.rank % 3 == p.rank % 3),
        [
            "same remainder as the last card when divided by 3",
            "Congruent to the previous value modulo 3.",
            "the difference to the card before is a multiple of three (0 counts)",
        ],
    ),
    (
        last(lambda p, c: c.rank % 3 != p.rank % 3),
        [
            "rank % 3 != prev.rank % 3",
            "Divide by three: the remainder has to be different from the last card's.",
            "difference from the last card is not divisible by 3",
        ],
    ),
    (
        last(lambda p, c: (c.rank > 8) != (p.rank > 8)),
        [
            "small is A-8, big is 9-K, and they take it in turns",
            "Alternate between cards above eight and cards of eight or less.",
            "after 9 or more play 8 or less, and vice versa",
        ],
    ),
    (
        last(lambda p, c: red(p) or red(c)),
        [
            "blacks cant touch each other",
            "Whenever a black card is played, the next must be red.",
            "it is forbidden two black cards consecutive",
        ],
    ),
    (
        last(lambda p, c: c.suit == p.suit if odd(p) else c.suit != p.suit),
        [
            "follow suit after an odd card, change suit after an even card",
            "If the top card is even the suit changes, otherwise it stays.",
            "last is odd => same suit; last is even => different suit",
        ],
    ),
    (
        last(lambda p, c: c.rank <= p.rank or p.rank <= 3),
        [
            "same or lower than the last card, but after an ace, 2 or 3 anything goes",
            "You may only go higher when the previous card is three or less.",
            "curr <= prev or prev <= 3",
        ],
    ),
    (
        last(lambda p, c: (red(c) == red(p)) != (odd(c) == odd(p))),
        [
            "match the last card's colour or its parity but not both",
            "Keep the colour and change the parity, or keep the parity and change the colour.",
            "same color xor same parity",
        ],
    ),
    (
        last(lambda p, c: 10 <= p.rank + c.rank <= 18),
        [
            "it and the last card make between 10 and 18",
            "The total of two neighbouring cards is at least ten and at most eighteen.",
            "10 <= prev + card <= 18",
        ],
    ),
    (
        last(lambda p, c: abs(p.rank - c.rank) != 1),
        [
            "anything except one more or one less than the last card",
            "The difference from the previous value mustn't be exactly 1.",
            "abs(rank - last rank) != 1",
        ],
    ),
    (
        last(lambda p, c: odd(c) if p.suit in "HC" else not odd(c)),
        [
            "odd after hearts or clubs, even after spades or diamonds",
            "If the card before was a diamond or a spade, play an even number. Otherwise play an odd one.",
            "on heart and club you put odd, on the other suits you put even",
        ],
    ),
    (
        last(lambda p, c: red(c) != red(p) and abs(p.rank - c.rank) <= 5),
        [
            "opposite colour and no more than 5 away",
            "Change the colour each time, keeping within five of the last value.",
            "color differs from prev and rank differs by at most 5",
        ],
    ),
    (
        last(lambda p, c: c.suit == p.suit or c.rank == p.rank or c.rank == 8),
        [
            "same suit or same number, and 8s are wild",
            "Follow suit, match the rank, or play an eight.",
            "an 8 is always ok, other cards need the suit or the value of the last card",
        ],
    ),
    (
        last(lambda p, c: c.rank < 6 if face(p) else True),
        [
            "after a royal you need 5 or less",
            "A picture card must be answered with a card below six; otherwise play what you like.",
            "if prev in J,Q,K then rank < 6",
        ],
    ),
    (
        last(lambda p, c: (c.suit == "H") != (p.suit == "H")),
        [
            "hearts and non hearts take turns",
            "After a heart play any other suit, and after any other suit play a heart.",
            "either this card or the previous card is a heart, never both",
        ],
    ),
    (
        last(lambda p, c: c.rank <= 2 * p.rank),
        [
            "no more than double the last card",
            "Your value can be at most twice the previous value.",
            "new <= 2 * old",
        ],
    ),
    (
        last(lambda p, c: (p.rank + c.rank) % 5 != 0),
        [
            "the last card and yours mustnt add to a multiple of 5",
            "The sum with the previous card is not divisible by five.",
            "(prev+curr)%5 != 0",
        ],
    ),
    (
        last(lambda p, c: black(c) if prime(p.rank) else red(c)),
        [
            "black after a prime, red after the rest",
            "When the last value is prime the next card is black, and when it isn't the next card is red.",
            "if previous is prime play black else play red",
        ],
    ),
    (
        last(lambda p, c: c.rank != p.rank and red(c) == red(p)),
        [
            "same colour as before but a different number",
            "Stick with the colour; don't repeat the last card's value.",
            "color stays, rank changes",
        ],
    ),
    (
        last(lambda p, c: c.rank > p.rank or red(c) != red(p)),
        [
            "go up or swap colour (or both)",
            "If it's the same colour as the last card, it must be higher.",
            "bigger than previous or other color than previous",
        ],
    ),
    (
        last(lambda p, c: (c.suit in "HS") != (p.suit in "HS")),
        [
            "hearts and spades are team A, clubs and diamonds are team B, the teams alternate",
            "After a heart or spade comes a club or diamond, and the other way around.",
            "switch between hearts/spades and clubs/diamonds each turn",
        ],
    ),
    (
        last(lambda p, c: not (p.suit == "D" and c.suit == "C")),
        [
            "dont put a club on a diamond",
            "Anything goes, except that clubs may not directly follow diamonds.",
            "if prev.suit == diamonds then suit != clubs",
        ],
    ),
    (
        last(lambda p, c: square(p.rank + c.rank) or c.suit == p.suit),
        [
            "follow suit or make a square number when added to the last card",
            "Either the sum with the previous card is a perfect square or the suits match.",
            "same suit as last, or else last + this is a square",
        ],
    ),
    (
        last(lambda p, c: odd(c) != odd(p) and c.suit != p.suit),
        [
            "odds and evens take turns and the suit always changes",
            "Different parity and different suit from the card before.",
            "change suit, and the sum with the last card must be odd",
        ],
    ),
    # Position and runs.
    (
        lambda line, c: red(c) == (len(line) % 2 == 1),
        [
            "red in the even positions, black in the odd positions",
            "Cards 2, 4, 6 and so on are red; cards 3, 5, 7 and so on are black.",
            "if position % 2 == 0 then red else black",
        ],
    ),
    (
        lambda line, c: (len(line) + 1) % 4 != 0 or face(c),
        [
            "every 4th card has to be a picture",
            "When the position is a multiple of four, play a jack, queen or king.",
            "face card required at positions 4, 8, 12 etc",
        ],
    ),
    (
        lambda line, c: odd(c) == (len(line) % 2 == 0),
        [
            "odd numbers in odd places and even numbers in even places",
            "The value has the same parity as its position in the line.",
            "rank + position is even",
        ],
    ),
    (
        lambda line, c: len(line) < 2 or not (red(c) == red(line[-1]) == red(line[-2])),
        [
            "no 3 of the same colour in a row",
            "After two cards of one colour, you must change colour.",
            "max run length of a color is 2",
        ],
    ),
    (
        lambda line, c: len(line) < 2 or not (odd(c) and odd(line[-1]) and odd(line[-2])),
        [
            "never three odds in a row",
            "If the last two cards were both odd, the next must be even.",
            "maximum two odd cards one after other",
        ],
    ),
    (
        lambda line, c: red(c) == (len(line) % 3 != 2),
        [
            "red red black, red red black, starting from the starter",
            "Every third card is black and all the others are red.",
            "black if position is divisible by 3, otherwise red",
        ],
    ),
    (
        lambda line, c: not prime(len(line) + 1) or black(c),
        [
            "cards in prime positions must be black",
            "If its place in the line is a prime number, it has to be a club or a spade.",
            "no reds when the position is prime",
        ],
    ),
    (
        lambda line, c: c.rank > 6 if len(line) % 2 else c.rank <= 6,
        [
            "even positions 7 or more, odd positions 6 or less",
            "In an odd-numbered place play ace to six, and in an even-numbered place play seven to king.",
            "rank > 6 if position is even, else rank <= 6",
        ],
    ),
    (
        lambda line, c: black(c) if len(line) < 5 else red(c),
        [
            "first five cards black, then red from there on",
            "Black up to and including position 5, red after that.",
            "position <= 5: black. position > 5: red",
        ],
    ),
    (
        lambda line, c: len(line) < 3 or any(p.suit != c.suit for p in line[-3:]),
        [
            "you cant have 4 of a suit in a row",
            "No more than three consecutive cards of the same suit.",
            "after three cards running in one suit the suit has to change",
        ],
    ),
    (
        lambda line, c: (len(line) + 1) % 3 != 0 or c.suit != "H",
        [
            "every third card cant be a heart",
            "Hearts are forbidden in positions 3, 6, 9, ...",
            "if position mod 3 is 0 then not hearts",
        ],
    ),
    # Two or three back.
    (
        lambda line, c: len(line) < 2 or c.suit != line[-2].suit,
        [
            "different suit to the card before last",
            "Don't use the suit that was played two cards ago.",
            "suit != suit of the second to last card",
        ],
    ),
    (
        lambda line, c: len(line) < 2 or odd(c) != odd(line[-2]),
        [
            "opposite parity to the one 2 back",
            "If the last card but one is odd play even, and if it is even play odd.",
            "this card plus the card two before it is odd",
        ],
    ),
    (
        lambda line, c: len(line) < 3 or red(c) == red(line[-3]),
        [
            "copy the colour from 3 cards ago",
            "Each card has the same colour as the one three places earlier.",
            "color[n] == color[n-3]",
        ],
    ),
    (
        lambda line, c: len(line) < 2 or c.rank + line[-1].rank + line[-2].rank < 25,
        [
            "your card and the two before it add up to less than 25",
            "Any three consecutive cards total at most 24.",
            "sum of previous two cards plus this card < 25",
        ],
    ),
    (
        lambda line, c: all(c.rank != p.rank for p in line[-3:]),
        [
            "cant be the same number as any of the last 3 cards",
            "The value must differ from each of the previous three values.",
            "rank not in the last three ranks",
        ],
    ),
    # The whole line.
    (
        lambda line, c: (sum(p.rank for p in line) + c.rank) % 3 != 0,
        [
            "the running total including your card is never a multiple of 3",
            "Add up the whole line with the new card: the result must not be divisible by three.",
            "(sum of all cards so far + this card) % 3 != 0",
        ],
    ),
    (
        lambda line, c: sum(p.rank == c.rank for p in line) < 2,
        [
            "each number can only be used twice",
            "No value may appear three times in the line.",
            "max 2 cards of any rank in the whole row",
        ],
    ),
    (
        lambda line, c: not any(p.rank == c.rank and red(p) == red(c) for p in line),
        [
            "cant play a card if one with the same number and colour is already in the line",
            "Each combination of value and colour may occur only once.",
            "no duplicate (rank, color) pairs in the line",
        ],
    ),
    (
        lambda line, c: not face(c) or sum(map(face, line)) < 3,
        [
            "only 3 picture cards allowed in the whole line",
            "Once three face cards are down, no more face cards can be played.",
            "total count of face cards must stay <= 3",
        ],
    ),
]

JEWELS = [
    (
        "words",
        lambda w: len(w) == 6,
        ["six letter words", "len(word) == 6", "It is spelt with exactly six letters."],
    ),
    ("words", lambda w: len(w) < 5, ["4 letters tops", "The word has fewer than five letters.", "length<5"]),
    (
        "words",
        lambda w: 5 <= len(w) <= 7,
        [
            "5 to 7 letters long",
            "At least five letters but no more than seven.",
            "word with 5, 6 or 7 characters",
        ],
    ),
    (
        "words",
        lambda w: len(w) % 3 == 0,
        [
            "the number of letters is in the 3 times table",
            "length % 3 == 0",
            "Count the letters and you get a multiple of three.",
        ],
    ),
    (
        "words",
        lambda w: prime(len(w)),
        [
            "prime number of letters",
            "The length of the word is prime.",
            "words whose letter count is a prime",
        ],
    ),
    (
        "words",
        lambda w: w[0] in "mp",
        ["starts with m or p", "The initial letter is either an M or a P.", "word is beginning by P or by M"],
    ),
    (
        "words",
        lambda w: w[-1] in "aeiou",
        [
            "theres a vowel at the end",
            "The final letter is one of a, e, i, o, u.",
            "last char is not a consonant",
        ],
    ),
    (
        "words",
        lambda w: w.endswith("er"),
        ["ends in ER", "word.endswith('er')", "The last two letters are e then r."],
    ),
    (
        "words",
        lambda w: w.startswith("st"),
        ["words that begin st", 'It has the prefix "st".', "first letter s, second letter t"],
    ),
    (
        "words",
        lambda w: "a" not in w,
        ["no As anywhere in the word", "You can spell it without the letter A.", "'a' not in word"],
    ),
    (
        "words",
        lambda w: "r" in w and "e" in w,
        ["its got an r and an e in it", "Both E and R appear somewhere.", "contains 'r' && contains 'e'"],
    ),
    (
        "words",
        lambda w: "o" in w and "t" not in w,
        ["has an o but no t", "The letter O is present and the letter T is absent.", "with O, without T"],
    ),
    (
        "words",
        lambda w: vowels(w) == 2,
        ["2 vowels, no more no less", "vowel count == 2", "There are exactly two vowels in the word."],
    ),
    (
        "words",
        lambda w: vowels(w) >= 3,
        ["three vowels or more", "It needs more than 2 vowels", "number of vowels is minimum 3"],
    ),
    (
        "words",
        lambda w: vowels(w) % 2 == 1,
        ["odd amount of vowels", "If you count the vowels you get an odd number.", "vowels % 2 == 1"],
    ),
    (
        "words",
        lambda w: 2 * vowels(w) == len(w),
        [
            "as many vowels as consonants",
            "Exactly half of the letters are vowels.",
            "num vowels = num consonants",
        ],
    ),
    (
        "words",
        lambda w: len(w) - vowels(w) == 4,
        [
            "has exactly 4 consonants",
            "Four of its letters, and only four, are consonants.",
            "consonant count is 4",
        ],
    ),
    (
        "words",
        lambda w: len(set(w)) == len(w),
        ["all the letters are different", "No letter is used more than once.", "only unique characters"],
    ),
    (
        "words",
        lambda w: any(ch * 2 in w for ch in w),
        [
            "same letter twice in a row like in puppy",
            "Two identical letters stand side by side.",
            "has a doubled letter somewhere",
        ],
    ),
    (
        "words",
        lambda w: w[1:2] == "a",
        [
            "2nd letter is a",
            "There's an A straight after the first letter.",
            "in second position it has letter A",
        ],
    ),
    (
        "words",
        lambda w: len(w) > 2 and w[2] not in "aeiou",
        ["third letter's a consonant", "A consonant comes in third place.", "letter number 3 is consonant"],
    ),
    (
        "words",
        lambda w: w[0] < w[-1],
        [
            "first letter comes before the last letter in the alphabet",
            "The last letter is later in the alphabet than the first.",
            "first char < last char",
        ],
    ),
    (
        "words",
        lambda w: w[0] <= "h",
        [
            "starts with a letter from a to h",
            "The first letter comes before I in the alphabet.",
            "initial in A-H",
        ],
    ),
    (
        "words",
        lambda w: w[-1] >= "n",
        [
            "ends with a letter in the second half of the alphabet",
            "The last letter is somewhere from N to Z.",
            "final letter is after m",
        ],
    ),
    (
        "words",
        lambda w: w[0] not in "aeiou" and w[-1] not in "aeiou",
        [
            "consonant at both ends",
            "It neither starts nor finishes with a vowel.",
            "first and last letters are consonants",
        ],
    ),
    (
        "words",
        lambda w: w.count("e") >= 2,
        ["at least two e's", "The letter E turns up more than once.", "word.count('e') > 1"],
    ),
    (
        "words",
        lambda w: "ch" in w or "sh" in w,
        [
            "has ch or sh in it",
            'Somewhere in the word you find "sh" or "ch".',
            "contains substring 'ch' or 'sh'",
        ],
    ),
    (
        "words",
        lambda w: any(w[i] in "aeiou" and w[i + 1] in "aeiou" for i in range(len(w) - 1)),
        [
            "two vowels next to each other",
            "A vowel is immediately followed by a vowel.",
            "has 2 adjacent vowels",
        ],
    ),
    (
        "words",
        lambda w: w[0] == "b" and len(w) > 4,
        [
            "starts with b and is longer than 4 letters",
            "Words of five letters or more beginning with B.",
            "first letter = b, length >= 5",
        ],
    ),
    (
        "words",
        lambda w: w[-1] == "y" or len(w) == 3,
        [
            "ends in y or has 3 letters",
            "Three-letter words, and also any word that finishes with a Y.",
            "len is 3 OR last letter is y",
        ],
    ),
    (
        "words",
        lambda w: not set(w) & set("iu"),
        ["no i and no u", "It contains neither a U nor an I.", "letters I and U are prohibited"],
    ),
    (
        "words",
        lambda w: "n" in w and w[0] != "n",
        [
            "has an n but doesnt start with n",
            "There is an N in it, and the first letter isn't N.",
            "contains n and not startswith n",
        ],
    ),
    (
        "words",
        lambda w: w[0] != w[-1] and len(w) % 2 == 0,
        [
            "even length and the first and last letters are different",
            "It has an even number of letters and doesn't end with the letter it starts with.",
            "first != last and length is even",
        ],
    ),
    (
        "words",
        lambda w: len(w) > 1 and w[-2] in "aeiou",
        [
            "second last letter is a vowel",
            "The penultimate letter must be a vowel.",
            "a vowel comes just before the last letter",
        ],
    ),
    (
        "words",
        lambda w: bool(set(w) & set("kvw")),
        ["it has k, v or w", "At least one of the letters K, V and W occurs.", "contains any of k/v/w"],
    ),
    ("numbers", lambda n: n % 8 == 0, ["8 times table", "Eight goes into it exactly.", "n % 8 == 0"]),
    (
        "numbers",
        lambda n: n % 3 == 0 or n % 5 == 0,
        [
            "multiples of 3 or 5, like fizzbuzz",
            "It is divisible by three, by five, or by both.",
            "n%3==0 || n%5==0",
        ],
    ),
    (
        "numbers",
        lambda n: n % 2 == 0 and n % 4 != 0,
        ["even but not a multiple of 4", "Two divides it and four doesn't.", "n mod 4 = 2"],
    ),
    (
        "numbers",
        lambda n: n % 7 == 3,
        ["3 left over when you divide by 7", "Congruent to 3 modulo 7.", "the rest of division by 7 is 3"],
    ),
    (
        "numbers",
        lambda n: n > 0 and 60 % n == 0,
        ["numbers that go into 60", "It's a divisor of sixty.", "60 is a multiple of it"],
    ),
    (
        "numbers",
        lambda n: 25 <= n <= 75,
        [
            "anywhere from 25 up to 75",
            "25 <= x <= 75",
            "No smaller than twenty-five and no larger than seventy-five.",
        ],
    ),
    (
        "numbers",
        lambda n: n < 20 or n > 200,
        ["under 20 or over 200", "It does not lie between 20 and 200.", "x > 200 or x < 20"],
    ),
    (
        "numbers",
        lambda n: prime(n) and n > 10,
        ["primes bigger than ten", "A prime with at least two digits.", "is prime and n >= 11"],
    ),
    (
        "numbers",
        lambda n: square(n),
        ["a whole number times itself", "Its square root is an integer.", "perfect sqaures"],
    ),
    (
        "numbers",
        lambda n: square(n + 1),
        ["one less than a square number", "Add 1 and you get a perfect square.", "n+1 is a square"],
    ),
    (
        "numbers",
        lambda n: square(n) or round(n ** (1 / 3)) ** 3 == n,
        [
            "squares and cubes",
            "It's either a perfect square or a perfect cube.",
            "cube number or square number, both are good",
        ],
    ),
    (
        "numbers",
        lambda n: square(8 * n + 1) and n % 2 == 1,
        [
            "odd triangle numbers",
            "It is triangular and it isn't even.",
            "triangular number which is also odd",
        ],
    ),
    (
        "numbers",
        lambda n: sum(digits(n)) == 10,
        ["the digits make 10 when you add them", "sum(digits) == 10", "Its figures total ten."],
    ),
    (
        "numbers",
        lambda n: sum(digits(n)) % 2 == 1,
        [
            "digit sum is odd",
            "Adding up the digits gives an odd answer.",
            "the sum of its digits is not even",
        ],
    ),
    (
        "numbers",
        lambda n: prime(sum(digits(n))),
        ["digits add up to a prime", "The total of the digits is a prime number.", "prime digit sum"],
    ),
    (
        "numbers",
        lambda n: sum(digits(n)) < 8,
        ["add the digits and its less than 8", "The digit sum is seven at most.", "sum of digits <= 7"],
    ),
    (
        "numbers",
        lambda n: 4 in digits(n),
        ["theres a 4 in it", "At least one of the digits is a four.", "'4' in str(n)"],
    ),
    (
        "numbers",
        lambda n: not {0, 1} & set(digits(n)),
        ["no 0s or 1s in the number", "None of its digits is a zero or a one.", "every digit is 2 or more"],
    ),
    (
        "numbers",
        lambda n: n % 10 in (3, 7),
        ["ends with a 3 or a 7", "The units digit is three or seven.", "last digit in {3, 7}"],
    ),
    (
        "numbers",
        lambda n: digits(n)[0] == 2,
        ["it starts with a 2", "The leading digit is two.", "first figure of the number is 2"],
    ),
    (
        "numbers",
        lambda n: 100 <= n <= 999 and n % 2 == 0,
        ["even 3 digit numbers", "It has three digits and is divisible by two.", "even, from 100 to 999"],
    ),
    (
        "numbers",
        lambda n: str(n) == str(n)[::-1],
        ["same backwards as forwards", "Palindromic numbers.", "if you reverse the digits it doesnt change"],
    ),
    (
        "numbers",
        lambda n: all(d % 2 for d in digits(n)),
        ["made of only odd digits", "There isn't a single even digit in it.", "each digit is odd"],
    ),
    (
        "numbers",
        lambda n: len(set(str(n))) < len(str(n)),
        ["some digit appears more than once", "The digits are not all different.", "has duplicate digits"],
    ),
    (
        "numbers",
        lambda n: digits(n)[0] > n % 10,
        [
            "first digit is bigger than the last digit",
            "Its last digit is smaller than its first.",
            "first digit > last digit",
        ],
    ),
    (
        "numbers",
        lambda n: n % 3 != 0 and n % 2 != 0,
        ["not in the 2 or 3 times tables", "Divisible by neither two nor three.", "odd and n % 3 != 0"],
    ),
    (
        "numbers",
        lambda n: n % 7 == 0 or 7 in digits(n),
        [
            "multiple of 7 or has a 7 in it",
            "It contains the digit seven or can be divided by seven.",
            "n % 7 == 0 or any digit is 7",
        ],
    ),
    (
        "numbers",
        lambda n: n % 5 == 0 and n < 150,
        [
            "multiples of five below 150",
            "It ends in 0 or 5 and is less than 150.",
            "divisible for 5 and smaller than 150",
        ],
    ),
    (
        "numbers",
        lambda n: n % 10 >= 6,
        ["the ones digit is more than 5", "It finishes in 6, 7, 8 or 9.", "n % 10 >= 6"],
    ),
    (
        "numbers",
        lambda n: n % 2 == 1 and not prime(n),
        ["odd numbers that arent prime", "Neither even nor prime.", "odd && !prime"],
    ),
    (
        "triples",
        lambda t: t[0] > t[1] > t[2],
        [
            "each number is smaller than the one before",
            "a > b > c",
            "Strictly decreasing from left to right.",
        ],
    ),
    (
        "triples",
        lambda t: t[1] - t[0] == t[2] - t[1] == 4,
        [
            "they go up in 4s",
            "Add four to get the second, and four again to get the third.",
            "b = a + 4 and c = b + 4",
        ],
    ),
    (
        "triples",
        lambda t: t[1] - t[0] == t[2] - t[1],
        ["arithmetic progression", "The middle number is the average of the other two.", "b - a == c - b"],
    ),
    (
        "triples",
        lambda t: sum(t) % 5 == 0,
        [
            "they add up to a multiple of 5",
            "(a+b+c) % 5 == 0",
            "The total of all three is divisible by five.",
        ],
    ),
    (
        "triples",
        lambda t: sum(t) < 30,
        ["all together they make less than 30", "Their sum is at most twenty-nine.", "a + b + c < 30"],
    ),
    (
        "triples",
        lambda t: t[0] == t[1] + t[2],
        [
            "the last two add up to the first",
            "The first number is the sum of the second and third.",
            "first minus second equals third",
        ],
    ),
    (
        "triples",
        lambda t: t[0] * t[1] == t[2],
        ["first times second makes the third", "The last is the product of the first two.", "a*b == c"],
    ),
    (
        "triples",
        lambda t: t[1] > max(t[0], t[2]),
        [
            "the middle one is bigger than both the others",
            "It goes up and then it goes down.",
            "b > a and b > c",
        ],
    ),
    (
        "triples",
        lambda t: sum(n % 2 for n in t) == 1,
        [
            "one odd and two evens in any order",
            "Exactly one of the three is odd.",
            "count of even numbers is 2",
        ],
    ),
    (
        "triples",
        lambda t: any(map(prime, t)),
        [
            "theres a prime in there somewhere",
            "At least one of the numbers is prime.",
            "any of the 3 is a prime",
        ],
    ),
    (
        "triples",
        lambda t: len(set(t)) == 3,
        ["no repeats", "All three numbers are distinct.", "no two of them are equal"],
    ),
    (
        "triples",
        lambda t: max(t) - min(t) <= 10,
        [
            "biggest take away smallest is 10 or less",
            "max - min <= 10",
            "The largest and the smallest differ by no more than ten.",
        ],
    ),
    (
        "triples",
        lambda t: max(t) < 16,
        ["none of them is over 15", "Every number must be below sixteen.", "all three <= 15"],
    ),
    (
        "triples",
        lambda t: t[2] % t[0] == 0,
        [
            "the first one goes into the last one",
            "The third number is a multiple of the first.",
            "c % a == 0",
        ],
    ),
    (
        "triples",
        lambda t: t[0] % 2 == t[1] % 2 == t[2] % 2,
        ["all odd or all even", "The three numbers have the same parity.", "you cant mix odds and evens"],
    ),
    (
        "things",
        lambda x: x.has("animal") and not x.has("mammal"),
        ["animals that arent mammals", "Any creature, so long as it's not a mammal.", "animal && !mammal"],
    ),
    (
        "things",
        lambda x: x.has("fruit") or x.has("vegetable"),
        ["fruit and veg", "It is either a vegetable or a fruit.", "all kind of fruits or vegetables"],
    ),
    (
        "things",
        lambda x: x.has("electric"),
        ["stuff that needs electricity", "It runs on mains power or batteries.", "electrical things"],
    ),
    (
        "things",
        lambda x: x.has("metal") and x.has("kitchen"),
        [
            "metal things from the kitchen",
            "You'd find it in a kitchen and it's made of metal.",
            "is in kitchen and is from metal",
        ],
    ),
    (
        "things",
        lambda x: x.has("flies") and not x.has("bird"),
        ["it flies but its not a bird", "Anything that can fly, other than birds.", "can fly AND NOT bird"],
    ),
    (
        "things",
        lambda x: x.has("wood") or x.has("paper"),
        ["wooden or paper things", "It's made out of either wood or paper.", "material is paper or wood"],
    ),
    (
        "things",
        lambda x: x.has("small") and x.has("man-made"),
        [
            "man made and fits in your pocket",
            "Something people make that is small enough to hold in one hand.",
            "small manmade objects",
        ],
    ),
    (
        "things",
        lambda x: not x.has("alive"),
        ["not alive", "Non-living things only, please.", "alive == false"],
    ),
    (
        "things",
        lambda x: x.has("wheels") or x.has("wings"),
        ["its got wheels or wings", "Things with wings and things with wheels.", "has wings or has wheels"],
    ),
    (
        "things",
        lambda x: x.has("edible") and not x.has("sweet"),
        [
            "you can eat it but it isnt sweet",
            "Edible things that don't taste sweet.",
            "is for eat and is not sweet",
        ],
    ),
    (
        "things",
        lambda x: x.has("school"),
        ["things in a classroom", "You would normally see it at school.", "classroom stuff"],
    ),
    (
        "things",
        lambda x: x.has("animal") and x.has("farm"),
        ["farm animals", "An animal that lives on a farm.", "is animal and found on farm"],
    ),
    (
        "things",
        lambda x: x.has("round") and not x.has("edible"),
        [
            "round things you cant eat",
            "It is round but not edible.",
            "shape is round, and people don't eat it",
        ],
    ),
    (
        "things",
        lambda x: x.has("tail") and x.has("fur"),
        ["furry with a tail", "It has both a tail and fur.", "must have fur, must have tail"],
    ),
    (
        "things",
        lambda x: x.has("handle"),
        ["anything with a handle", "There's a handle on it.", "objects which are having handle"],
    ),
    (
        "things",
        lambda x: x.has("big") and not x.has("vehicle"),
        [
            "bigger than a person but not a vehicle",
            "Things larger than an adult, apart from vehicles.",
            "big and not vehicle",
        ],
    ),
    (
        "things",
        lambda x: x.has("green") or x.has("yellow"),
        ["green or yellow stuff", "Its usual colour is yellow or green.", "color: green or yellow"],
    ),
    (
        "things",
        lambda x: x.has("animal") and len(x.name) == 3,
        [
            "3 letter animals",
            "An animal whose name has exactly three letters.",
            "is an animal and name length == 3",
        ],
    ),
    (
        "things",
        lambda x: x.has("food") and x.name.startswith("p"),
        [
            "foods starting with p",
            "It's a food and its name begins with the letter P.",
            "food, first letter p",
        ],
    ),
    (
        "things",
        lambda x: x.has("lays-eggs") and x.has("swims"),
        ["swims and lays eggs", "Egg-laying things that can swim.", "it can to swim and it lays eggs also"],
    ),
]
