"""Model-written wordings, each with its meaning, composed without sight of the grammar."""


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


def prime(c):
    return c.rank in (2, 3, 5, 7, 11, 13)


def step(line, c):
    return c.rank - line[-1].rank


def gap(line, c):
    return abs(step(line, c))


def total(line, c):
    return c.rank + line[-1].rank


def same_suit(line, c):
    return c.suit == line[-1].suit


def same_color(line, c):
    return red(c) == red(line[-1])


def same_parity(line, c):
    return odd(c) == odd(line[-1])


def pos(line):
    return len(line) + 1


def cycle(order, line, c):
    return c.suit == order[(order.index(line[-1].suit) + 1) % 4]


CARDS = [
    # The card played alone
    (
        lambda line, c: black(c),
        [
            "Black cards only.",
            "Any club or spade is correct.",
            "A red card is never accepted.",
            "Every card played has to belong to a black suit.",
        ],
    ),
    (
        lambda line, c: red(c),
        [
            "Play a red card every time.",
            "Hearts and diamonds are right, clubs and spades wrong.",
            "Nothing black.",
            "The only legal cards are the red ones.",
        ],
    ),
    (
        lambda line, c: even(c),
        [
            "Cards of even value.",
            "The rank must be divisible by two.",
            "Only 2, 4, 6, 8, 10 and queen may be played.",
            "All odd-numbered cards are rejected.",
        ],
    ),
    (
        lambda line, c: odd(c),
        [
            "Each card must have an odd value.",
            "Odd ranks, in any suit.",
            "Aces, threes, fives, sevens, nines, jacks and kings.",
            "No card of even rank may be played.",
        ],
    ),
    (
        lambda line, c: not face(c),
        [
            "No picture cards.",
            "Play anything from ace to ten.",
            "Jacks, queens and kings are always wrong.",
            "Only the number cards count as correct.",
        ],
    ),
    (
        lambda line, c: face(c),
        [
            "Court cards only.",
            "The card must be a jack, a queen or a king.",
            "Nothing lower than a jack is accepted.",
            "A play is legal only when it is a face card.",
        ],
    ),
    (
        lambda line, c: prime(c),
        [
            "The value of the card must be a prime number.",
            "Primes only.",
            "Accept 2, 3, 5, 7, J and K.",
            "A card whose rank is not prime is refused.",
        ],
    ),
    (
        lambda line, c: not prime(c),
        [
            "No prime numbers.",
            "Any card whose value is not a prime.",
            "Twos, threes, fives, sevens, jacks and kings are wrong.",
            "Cards of prime rank may not be played.",
        ],
    ),
    (
        lambda line, c: c.rank > 7,
        [
            "Eights and up.",
            "Every card must be higher than seven.",
            "Cards from ace through 7 are rejected.",
            "Play a card worth at least 8.",
        ],
    ),
    (
        lambda line, c: c.rank < 7,
        [
            "Only cards below seven are right.",
            "Ace through six, any suit.",
            "The value may not exceed 6.",
            "Sevens and anything higher are illegal.",
        ],
    ),
    (
        lambda line, c: 5 <= c.rank <= 9,
        [
            "Cards between 5 and 9.",
            "The rank must be at least five and at most nine.",
            "Nothing under a five and nothing over a nine.",
            "Play a 5, 6, 7, 8 or 9.",
        ],
    ),
    (
        lambda line, c: c.rank % 3 == 0,
        [
            "Multiples of three.",
            "The card's number must divide evenly by 3.",
            "Threes, sixes, nines and queens are the only good cards.",
            "A card is right if its value is a multiple of 3, and wrong if not.",
        ],
    ),
    (
        lambda line, c: c.rank % 3 != 0,
        [
            "Avoid multiples of three.",
            "Any rank that is not divisible by 3.",
            "Everything is accepted except 3, 6, 9 and Q.",
            "Dividing the value by three must leave a remainder.",
        ],
    ),
    (
        lambda line, c: c.rank % 4 == 0,
        [
            "Fours, eights and queens.",
            "The value has to be a multiple of four.",
            "Only ranks divisible by 4 are allowed.",
            "Play a 4, an 8 or a queen of any suit.",
        ],
    ),
    (
        lambda line, c: c.suit != "S",
        [
            "Anything but a spade.",
            "Spades may never be played.",
            "Clubs, diamonds and hearts are all correct.",
            "The card must be red or a club.",
        ],
    ),
    (
        lambda line, c: c.suit == "H",
        [
            "Hearts and nothing else.",
            "Each card added to the line must be a heart.",
            "The dealer accepts only hearts.",
            "No clubs, diamonds or spades.",
        ],
    ),
    (
        lambda line, c: c.suit in "CD",
        [
            "Clubs or diamonds.",
            "Neither hearts nor spades are allowed.",
            "The suit must be either diamonds or clubs.",
            "Diamonds are good, and so are clubs. The rest are bad.",
        ],
    ),
    (
        lambda line, c: c.suit in "HS",
        [
            "Only spades and hearts may be played.",
            "Any heart, any spade.",
            "A card is wrong if it is a club or a diamond.",
            "Stay out of clubs and diamonds.",
        ],
    ),
    (
        lambda line, c: c.suit != "D",
        [
            "Diamonds are forbidden.",
            "All suits other than diamonds.",
            "Play either a black card or a heart.",
            "Every card is legal unless it is a diamond.",
        ],
    ),
    (
        lambda line, c: red(c) and even(c),
        [
            "Even red cards.",
            "The card must be both red and even.",
            "Only hearts and diamonds of even rank are accepted.",
            "No black cards and no odd cards.",
        ],
    ),
    (
        lambda line, c: black(c) and odd(c),
        [
            "Play only odd black cards.",
            "A club or spade with an odd value.",
            "To be correct, a card has to be black and its rank odd.",
            "Cards that are red or even are rejected.",
        ],
    ),
    (
        lambda line, c: red(c) == odd(c),
        [
            "Red cards must be odd; black cards must be even.",
            "Odd reds and even blacks.",
            "Play an odd heart or diamond, or an even club or spade.",
            "If the card is odd it has to be red, and if it is even it has to be black.",
        ],
    ),
    (
        lambda line, c: red(c) == even(c),
        [
            "Black odds, red evens.",
            "A card is good if it is red and even, or black and odd.",
            "Even values only in the red suits, odd values only in the black suits.",
            "Hearts and diamonds have to be even. Clubs and spades have to be odd.",
        ],
    ),
    (
        lambda line, c: red(c) or face(c),
        [
            "Any red card or any face card.",
            "Black number cards are the only wrong plays.",
            "A black card is allowed only if it is a picture card.",
            "Hearts, diamonds, and the court cards of every suit.",
        ],
    ),
    (
        lambda line, c: black(c) or even(c),
        [
            "Odd red cards are not allowed.",
            "The card must be black or even, or both.",
            "If you play a red card, it must be even.",
            "All clubs and spades, plus the even hearts and diamonds.",
        ],
    ),
    (
        lambda line, c: (c.rank >= 8) == red(c),
        [
            "Red cards above 7 and black cards of 7 or less.",
            "Black cards must be ace to seven, red cards eight to king.",
            "Play 8 through K in a red suit, or A through 7 in a black suit.",
            "A card below eight has to be black. Any other card has to be red.",
        ],
    ),
    (
        lambda line, c: face(c) or c.rank == 1,
        [
            "Aces and face cards.",
            "Only A, K, Q and J are correct.",
            "No card from two to ten may be played.",
            "The card has to be a court card or an ace.",
        ],
    ),
    (
        lambda line, c: 2 <= c.rank <= 10,
        [
            "No aces and no face cards.",
            "Twos through tens.",
            "Any rank from 2 up to and including 10.",
            "Aces, jacks, queens and kings are all turned down.",
        ],
    ),
    (
        lambda line, c: c.rank in (1, 4, 9),
        [
            "The value must be a perfect square.",
            "Aces, fours and nines only.",
            "Square numbers.",
            "A correct card is an ace, a 4 or a 9.",
        ],
    ),
    (
        lambda line, c: c.rank in (1, 2, 3, 5, 8, 13),
        [
            "Fibonacci numbers only.",
            "The rank must be one of A, 2, 3, 5, 8, K.",
            "Play an ace, deuce, three, five, eight or king.",
            "Any card whose value is a Fibonacci number.",
        ],
    ),
    (
        lambda line, c: c.rank != 7,
        [
            "No sevens.",
            "Any card other than a 7 will do.",
            "The four sevens are the only wrong cards.",
            "The rank must be above or below seven.",
        ],
    ),
    (
        lambda line, c: c.rank < 4 or c.rank > 10,
        [
            "Below four or above ten.",
            "Cards from 4 to 10 are rejected.",
            "Aces, twos, threes and face cards are legal.",
            "Play a three or lower, or else a jack or higher.",
        ],
    ),
    (
        lambda line, c: red(c) and not face(c),
        [
            "Red number cards.",
            "Hearts and diamonds, ace through ten.",
            "The card must be red but not a face card.",
            "Black cards and picture cards are both banned.",
        ],
    ),
    (
        lambda line, c: black(c) and c.rank > 5,
        [
            "Black cards higher than five.",
            "A spade or club, six or above.",
            "The card must be black, with a value of at least 6.",
            "Accept only clubs and spades from 6 to king.",
        ],
    ),
    (
        lambda line, c: c.suit == "S" or c.rank < 5,
        [
            "Any spade, or any card under five.",
            "Cards of 5 and up must be spades.",
            "Spades are always right. In the other suits only ace to four are right.",
            "Play an ace, two, three or four, or a spade of any rank.",
        ],
    ),
    (
        lambda line, c: c.suit == "H" or odd(c),
        [
            "A heart of any rank, or an odd card of any suit.",
            "The only even cards allowed are hearts.",
            "Even cards are wrong unless they are hearts.",
            "All odd cards and all hearts.",
        ],
    ),
    (
        lambda line, c: not (red(c) and face(c)),
        [
            "No red face cards.",
            "If a picture card is played, it must be black.",
            "Everything except the jacks, queens and kings of hearts and diamonds.",
            "Any number card is fine, but court cards have to be clubs or spades.",
        ],
    ),
    (
        lambda line, c: even(c) and not face(c),
        [
            "Even number cards, no face cards.",
            "Two, four, six, eight or ten.",
            "The card must be even and no higher than 10.",
            "Any even card except a queen.",
        ],
    ),
    (
        lambda line, c: odd(c) and c.rank < 8,
        [
            "Odd cards below eight.",
            "A, 3, 5 or 7.",
            "The value must be odd and not more than seven.",
            "Only aces, threes, fives and sevens get through.",
        ],
    ),
    (
        lambda line, c: c.rank % 5 == 0,
        [
            "Fives and tens.",
            "The rank must be a multiple of 5.",
            "Every card is wrong but a five or a ten.",
            "Values that five goes into exactly.",
        ],
    ),
    (
        lambda line, c: c.rank >= 10,
        [
            "Ten or higher.",
            "Tens and picture cards are the only legal plays.",
            "The card's value must have two digits.",
            "Anything worth less than ten is wrong.",
        ],
    ),
    (
        lambda line, c: c.rank < 12,
        [
            "Kings and queens are not allowed.",
            "Nothing above a jack.",
            "Any card with a value of eleven or less.",
            "Play neither a queen nor a king.",
        ],
    ),
    (
        lambda line, c: c.suit != "C" and c.rank != 1,
        [
            "No clubs, no aces.",
            "A card is correct unless it is an ace or a club.",
            "Any diamond, heart or spade from two to king.",
            "Reject all aces and all clubs.",
        ],
    ),
    (
        lambda line, c: face(c) == black(c),
        [
            "Black face cards and red number cards.",
            "Face cards must be black, and all other cards red.",
            "In clubs and spades play only J, Q, K. In hearts and diamonds play only A to 10.",
            "Either a red card that is not a picture, or a black card that is.",
        ],
    ),
    (
        lambda line, c: red(c) == prime(c),
        [
            "Primes must be red and non-primes black.",
            "Red prime cards, or black cards that are not prime.",
            "A card with a prime value has to be a heart or diamond; any other has to be a club or spade.",
            "The card is red if and only if its rank is prime.",
        ],
    ),
    (
        lambda line, c: c.suit == "D" and c.rank <= 9,
        [
            "Diamonds up to and including the nine.",
            "The card must be a diamond lower than ten.",
            "Ace to nine of diamonds.",
            "Only diamonds are accepted, and none above 9.",
        ],
    ),
    (
        lambda line, c: 3 <= c.rank <= 11,
        [
            "Three through jack.",
            "The value must lie between 3 and 11.",
            "No aces, deuces, queens or kings.",
            "Higher than a two but lower than a queen.",
        ],
    ),
    (
        lambda line, c: c.rank % 3 == 1,
        [
            "A, 4, 7, 10 and K.",
            "The value must leave a remainder of 1 when divided by 3.",
            "Ranks that are one more than a multiple of three.",
            "Play only aces, fours, sevens, tens or kings.",
        ],
    ),
    (
        lambda line, c: c.suit == "C" or c.rank == 12,
        [
            "Clubs and queens.",
            "Any queen is right, as is any club.",
            "A card that is not a club must be a queen.",
            "Play a club, or a queen of any suit.",
        ],
    ),
    (
        lambda line, c: not 6 <= c.rank <= 8,
        [
            "Sixes, sevens and eights are wrong.",
            "Five or less, or nine or more.",
            "The rank must not be between 6 and 8.",
            "Anything outside the range six to eight.",
        ],
    ),
    (
        lambda line, c: even(c) or face(c),
        [
            "Even cards and picture cards.",
            "Odd number cards from ace to nine are refused.",
            "An odd card may be played only if it is a jack or king.",
            "2, 4, 6, 8, 10, or any face card.",
        ],
    ),
    (
        lambda line, c: not (c.suit == "H" and c.rank > 6),
        [
            "Hearts must be six or lower. Other suits are unrestricted.",
            "No hearts above 6.",
            "Any card except the seven through king of hearts.",
            "If the card is a heart, it has to be under seven.",
        ],
    ),
    (
        lambda line, c: c.rank in (1, 2, 4, 8),
        [
            "Aces, twos, fours and eights.",
            "The card's value must divide evenly into eight.",
            "Factors of 8.",
            "Only the ranks 1, 2, 4 and 8 are playable.",
        ],
    ),
    (
        lambda line, c: 12 % c.rank == 0,
        [
            "The rank must be a divisor of twelve.",
            "Ace, 2, 3, 4, 6 or queen.",
            "Cards whose value goes into 12 with no remainder.",
            "Any factor of 12 is a good card.",
        ],
    ),
    (
        lambda line, c: (c.suit == "S" and even(c)) or (c.suit == "H" and odd(c)),
        [
            "Even spades and odd hearts.",
            "Play a heart of odd rank or a spade of even rank.",
            "Spades must be even and hearts odd. Clubs and diamonds are never right.",
            "The card is either an odd heart or an even spade.",
        ],
    ),
    (
        lambda line, c: red(c) and c.rank <= 6,
        [
            "Red cards, six and under.",
            "Only the ace to six of hearts or diamonds.",
            "A card has to be red and less than 7.",
            "Nothing black, and nothing above a six.",
        ],
    ),
    # The last card too
    (
        lambda line, c: not same_color(line, c),
        [
            "Red and black alternate.",
            "Each card must be the opposite color from the one before it.",
            "Play black on red and red on black.",
            "Never two cards of one colour side by side.",
        ],
    ),
    (
        lambda line, c: same_color(line, c),
        [
            "Match the color of the last card.",
            "Red goes on red, black goes on black.",
            "The colour may not change from one card to the next.",
            "Same color as the preceding card.",
        ],
    ),
    (
        lambda line, c: not same_suit(line, c),
        [
            "Change suit with every card.",
            "A card may not follow another of its own suit.",
            "Any suit but the one just played.",
            "Neighboring cards must be of different suits.",
        ],
    ),
    (
        lambda line, c: same_suit(line, c),
        [
            "Follow suit.",
            "The new card has to be in the suit of the last correct card.",
            "Same suit as the card before.",
            "Any change of suit is wrong.",
        ],
    ),
    (
        lambda line, c: not same_parity(line, c),
        [
            "Odd and even cards take turns.",
            "An even card follows an odd one, and vice versa.",
            "The sum of the card and the previous card must be odd.",
            "Switch parity on each play.",
        ],
    ),
    (
        lambda line, c: same_parity(line, c),
        [
            "Odd on odd, even on even.",
            "The card must have the same parity as the last one.",
            "The difference between consecutive cards must be even.",
            "Added to the previous card, the new card must give an even total.",
        ],
    ),
    (
        lambda line, c: step(line, c) > 0,
        [
            "Each card is higher than the last.",
            "Strictly increasing ranks.",
            "You must play a card that outranks the previous one.",
            "The values always have to go up.",
        ],
    ),
    (
        lambda line, c: step(line, c) < 0,
        [
            "Go lower every time.",
            "The card played must rank below the card it follows.",
            "A smaller value than the last accepted card.",
            "Equal or higher cards are rejected.",
        ],
    ),
    (
        lambda line, c: step(line, c) >= 0,
        [
            "Equal to or higher than the last card.",
            "The rank may never go down.",
            "Play a card at least as high as the one before.",
            "A card is wrong only if it is below the previous card.",
        ],
    ),
    (
        lambda line, c: step(line, c) <= 0,
        [
            "No card may be higher than its predecessor.",
            "Same rank or lower.",
            "The value must stay level or fall.",
            "Each card is less than or equal to the previous one.",
        ],
    ),
    (
        lambda line, c: step(line, c) != 0,
        [
            "Do not repeat the rank just played.",
            "Any value different from the last card's.",
            "Two cards of equal rank may not be adjacent.",
            "Each card must be either higher or lower than the last.",
        ],
    ),
    (
        lambda line, c: gap(line, c) == 1,
        [
            "One up or one down from the last card.",
            "Consecutive cards differ in value by exactly one.",
            "Play the next higher or next lower rank.",
            "The previous value plus or minus 1.",
        ],
    ),
    (
        lambda line, c: gap(line, c) == 2,
        [
            "The card must be exactly two away from the previous card.",
            "Up two or down two.",
            "The difference in rank from the last card is always 2.",
            "Add 2 to the last card or subtract 2 from it.",
        ],
    ),
    (
        lambda line, c: gap(line, c) <= 2,
        [
            "Stay within two ranks of the last card.",
            "The value may change by at most 2.",
            "No jumps of three or more in either direction.",
            "A difference of 0, 1 or 2 from the card before.",
        ],
    ),
    (
        lambda line, c: gap(line, c) <= 3,
        [
            "No more than three away from the previous card.",
            "Adjacent cards must differ by less than four.",
            "The gap between one rank and the next may not exceed 3.",
            "Play within 3 of the last value, up or down.",
        ],
    ),
    (
        lambda line, c: gap(line, c) >= 3,
        [
            "At least three ranks away from the last card.",
            "The value has to rise or fall by 3 or more.",
            "A card within two of the previous card is wrong.",
            "Successive cards differ by more than two.",
        ],
    ),
    (
        lambda line, c: gap(line, c) >= 5,
        [
            "Jump five or more, up or down.",
            "There must be a difference of at least 5 from the preceding card.",
            "Cards fewer than five ranks from the last one are refused.",
            "Each card is more than 4 away from the one before.",
        ],
    ),
    (
        lambda line, c: gap(line, c) in (1, 2),
        [
            "One or two ranks above or below the last card.",
            "The difference from the previous card must be 1 or 2.",
            "Move up or down by one or two.",
            "Play within two of the last card, but not the same rank.",
        ],
    ),
    (
        lambda line, c: 2 <= gap(line, c) <= 4,
        [
            "The card differs from the last by two, three or four.",
            "A gap of between 2 and 4 from the previous rank.",
            "Each value must be at least two and at most four away from the one before it.",
            "Go up or down by 2 to 4.",
        ],
    ),
    (
        lambda line, c: 1 <= step(line, c) <= 3,
        [
            "One, two or three higher than the last card.",
            "Go up, but by no more than three.",
            "The card must exceed the previous one by 1 to 3 points.",
            "Add 1, 2 or 3 to the last value.",
        ],
    ),
    (
        lambda line, c: c.rank == line[-1].rank % 13 + 1,
        [
            "Count up by ones, with ace following king.",
            "Each card is one higher than the last. After a king, an ace.",
            "Play the next rank up, wrapping from king to ace.",
            "A, 2, 3 and so on up to K, then round to A again.",
        ],
    ),
    (
        lambda line, c: line[-1].rank == c.rank % 13 + 1,
        [
            "One lower each time; a king goes on an ace.",
            "Count down by one, wrapping around from ace to king.",
            "The card must be one rank below the last. If the last was an ace, play a king.",
            "Descend in steps of one, starting again at the king after the ace.",
        ],
    ),
    (
        lambda line, c: step(line, c) % 13 == 3,
        [
            "Add three to the last card, wrapping from king to ace.",
            "Three ranks higher, modulo 13.",
            "The next value is the last value plus 3. Subtract 13 if that goes over 13.",
            "Go up by exactly 3 each time, counting round the corner from king to ace.",
        ],
    ),
    (
        lambda line, c: step(line, c) % 13 in (1, 2, 3, 4),
        [
            "One to four ranks higher than the last card, with ace coming after king.",
            "Go up by 1, 2, 3 or 4. The ranks wrap around.",
            "Play one of the next four ranks up, continuing from king to ace.",
            "The value increases by between one and four, mod 13.",
        ],
    ),
    (
        lambda line, c: same_suit(line, c) or gap(line, c) == 0,
        [
            "Match the last card in suit or rank.",
            "Same suit or same number.",
            "Follow suit, or play a card of equal value.",
            "A card must share its rank or its suit with the one before.",
        ],
    ),
    (
        lambda line, c: same_color(line, c) or gap(line, c) == 0,
        [
            "The same color or the same value as the previous card.",
            "Keep the colour unless you match the rank.",
            "A change of color is allowed only with a card of equal rank.",
            "Either the rank or the colour must agree with the last card.",
        ],
    ),
    (
        lambda line, c: not same_suit(line, c) and gap(line, c) != 0,
        [
            "Both suit and rank must change.",
            "Match neither the suit nor the value of the last card.",
            "A different suit and a different number from the card before.",
            "A card that shares a suit or a rank with the previous one is wrong.",
        ],
    ),
    (
        lambda line, c: same_color(line, c) and not same_suit(line, c),
        [
            "Same color as the last card, different suit.",
            "Play the other suit of the same colour.",
            "Hearts and diamonds go on each other, and clubs and spades go on each other.",
            "Keep the color but change the suit.",
        ],
    ),
    (
        lambda line, c: cycle("CDHS", line, c),
        [
            "Suits rotate: clubs, diamonds, hearts, spades.",
            "Diamonds follow clubs, hearts follow diamonds, spades follow hearts, and clubs follow spades.",
            "Club, diamond, heart, spade, then back to club.",
            "Cycle through the suits in alphabetical order.",
        ],
    ),
    (
        lambda line, c: cycle("SHDC", line, c),
        [
            "Spades, hearts, diamonds, clubs, over and over.",
            "Play a heart on a spade, a diamond on a heart, a club on a diamond and a spade on a club.",
            "The suits go round in the order spades, hearts, diamonds, clubs.",
            "Each card takes the next suit in the cycle S, H, D, C.",
        ],
    ),
    (
        lambda line, c: cycle("HCDS", line, c),
        [
            "Hearts to clubs to diamonds to spades and back to hearts.",
            "The order of suits is heart, club, diamond, spade, repeating.",
            "After a heart, a club; after a club, a diamond; after a diamond, a spade; after a spade, a"
            " heart.",
            "Move one place along the loop hearts, clubs, diamonds, spades.",
        ],
    ),
    (
        lambda line, c: face(c) != face(line[-1]),
        [
            "Face cards alternate with number cards.",
            "A picture after a non-picture, a non-picture after a picture.",
            "If the last card was a court card, play a number card. Otherwise play a court card.",
            "Of any two neighbouring cards, exactly one is a face card.",
        ],
    ),
    (
        lambda line, c: not (face(c) and face(line[-1])),
        [
            "No two face cards in a row.",
            "A picture card must be followed by a number card.",
            "Never put a jack, queen or king on a jack, queen or king.",
            "Court cards may not be next to each other.",
        ],
    ),
    (
        lambda line, c: not (red(c) and red(line[-1])),
        [
            "Red may not follow red.",
            "After a red card, the next must be black.",
            "Anything goes on a black card, but only black goes on a red one.",
            "Two consecutive red cards are illegal.",
        ],
    ),
    (
        lambda line, c: not (odd(c) and odd(line[-1])),
        [
            "An odd card cannot be played on an odd card.",
            "If the last card is odd, play an even one.",
            "At least one of any two adjacent cards must be even.",
            "No back-to-back odd values.",
        ],
    ),
    (
        lambda line, c: (c.rank > 7) != (line[-1].rank > 7),
        [
            "Alternate between A-7 and 8-K.",
            "After a seven or lower play an eight or higher, and vice versa.",
            "Cards above 7 take turns with cards of 7 or less.",
            "Low cards are ace to seven and high cards eight to king. High and low must alternate.",
        ],
    ),
    (
        lambda line, c: (c.rank > 6) != (line[-1].rank > 6),
        [
            "If the last card is under seven, play seven or over; if not, play under seven.",
            "Ace to 6 and 7 to king by turns.",
            "Switch every turn between cards up to six and cards above six.",
            "Exactly one of the new card and the last card must be below 7.",
        ],
    ),
    (
        lambda line, c: prime(c) != prime(line[-1]),
        [
            "Primes and non-primes alternate.",
            "Follow a prime with a non-prime, and a non-prime with a prime.",
            "Play a prime if and only if the last card was not prime.",
            "Prime, not prime, prime, not prime, by turns.",
        ],
    ),
    (
        lambda line, c: red(c) == odd(line[-1]),
        [
            "Red after odd, black after even.",
            "If the last card is even, play black. If it is odd, play red.",
            "An odd card calls for a heart or diamond next, an even card for a club or spade.",
            "The card must be red when the previous value is odd and black when it is even.",
        ],
    ),
    (
        lambda line, c: red(c) == even(line[-1]),
        [
            "On an even card play a red one; on an odd card play a black one.",
            "Odd is followed by black, even by red.",
            "Black cards go on odd ranks and red cards on even ranks.",
            "Play red if the preceding card was even, otherwise black.",
        ],
    ),
    (
        lambda line, c: even(c) == red(line[-1]),
        [
            "After red play even, after black play odd.",
            "An odd card on a black card, an even card on a red card.",
            "If the previous card is a heart or diamond, the next is even. If not, it is odd.",
            "Red cards must be followed by even values and black cards by odd values.",
        ],
    ),
    (
        lambda line, c: odd(c) == red(line[-1]),
        [
            "When the last card is black, play even. When it is red, play odd.",
            "Odd follows red; even follows black.",
            "Put an even rank on clubs and spades and an odd rank on hearts and diamonds.",
            "The value must be odd after a red card and even after anything else.",
        ],
    ),
    (
        lambda line, c: step(line, c) > 0 if red(line[-1]) else step(line, c) < 0,
        [
            "Higher after red, lower after black.",
            "If the last card is red, go up. If it is black, go down.",
            "A red card must be followed by a higher card, a black card by a lower one.",
            "Play above a heart or diamond and below a club or spade.",
        ],
    ),
    (
        lambda line, c: step(line, c) >= 0 if black(line[-1]) else step(line, c) <= 0,
        [
            "On black play equal or higher; on red play equal or lower.",
            "The rank may not fall after a black card or rise after a red card.",
            "If the previous card is black, play at least its value. Otherwise play at most its value.",
            "Same or lower after a red card, same or higher after a black one.",
        ],
    ),
    (
        lambda line, c: step(line, c) > 0 if black(c) else step(line, c) < 0,
        [
            "A black card must be higher than the last card, a red card lower.",
            "Go up with a black card or down with a red card.",
            "Play either a higher club or spade, or a lower heart or diamond.",
            "A higher black card or a lower red card.",
        ],
    ),
    (
        lambda line, c: step(line, c) > 0 if odd(line[-1]) else step(line, c) < 0,
        [
            "Up from an odd card, down from an even card.",
            "If the last value is even, play lower; if odd, play higher.",
            "Odd cards are followed by something larger and even cards by something smaller.",
            "The rank must rise after an odd card and drop after an even one.",
        ],
    ),
    (
        lambda line, c: step(line, c) > 0 if line[-1].rank <= 7 else step(line, c) < 0,
        [
            "Play higher on a seven or less, lower on an eight or more.",
            "If the last card is above 7, go down. Otherwise go up.",
            "After ace through seven the value must increase; after eight through king it must decrease.",
            "Lower than the last card when that was over seven, higher when it was not.",
        ],
    ),
    (
        lambda line, c: black(c) == (line[-1].rank <= 7),
        [
            "Black on ace to seven, red on eight to king.",
            "If the last card is higher than 7, play red; else black.",
            "A card of seven or less is followed by a black card. Any other is followed by a red card.",
            "Clubs or spades after a card below 8, hearts or diamonds after 8 and up.",
        ],
    ),
    (
        lambda line, c: (c.rank >= 7) == red(line[-1]),
        [
            "After a red card, seven or more. After a black card, six or less.",
            "Play under 7 on black and 7 or over on red.",
            "If the previous card was black, the next must be ace to six; otherwise seven to king.",
            "Red is followed by a card above six, black by a card below seven.",
        ],
    ),
    (
        lambda line, c: red(c) == face(line[-1]),
        [
            "Red after a face card, black after a number card.",
            "If the last card is a jack, queen or king, play red. If not, play black.",
            "Picture cards take a red card next, and all others take a black card.",
            "Play black, except after a court card, when you must play red.",
        ],
    ),
    (
        lambda line, c: face(c) == black(line[-1]),
        [
            "A face card on black, a number card on red.",
            "After a club or spade play J, Q or K. After a heart or diamond play ace to ten.",
            "Black cards are followed by pictures, red cards by non-pictures.",
            "The card must be a court card if the last was black, and must not be if it was red.",
        ],
    ),
    (
        lambda line, c: same_color(line, c) == even(line[-1]),
        [
            "Keep the color after an even card, change it after an odd card.",
            "If the last card is odd, switch colours. Otherwise stay with the same colour.",
            "Same color on evens, opposite color on odds.",
            "The colour changes if and only if the previous card was odd.",
        ],
    ),
    (
        lambda line, c: same_suit(line, c) == red(line[-1]),
        [
            "Follow suit after a red card; change suit after a black card.",
            "If the last card is black, play any other suit. If it is red, play the same suit.",
            "Same suit on red, different suit on black.",
            "The suit must be repeated when the last card is red and must not be when it is black.",
        ],
    ),
    (
        lambda line, c: step(line, c) > 0 if same_color(line, c) else step(line, c) < 0,
        [
            "Higher in the same color, or lower in the other color.",
            "If you keep the colour you must go up, and if you change it you must go down.",
            "A card matching the last card's color has to be higher. One that does not has to be lower.",
            "Same colour and greater value, or opposite colour and smaller value.",
        ],
    ),
    (
        lambda line, c: not same_color(line, c) and step(line, c) > 0,
        [
            "Alternate colors while going up in rank.",
            "A higher card of the opposite colour.",
            "Each card must beat the last in value and differ from it in color.",
            "The colour switches and the number increases on every play.",
        ],
    ),
    (
        lambda line, c: not same_color(line, c) and step(line, c) == -1,
        [
            "One rank lower and the opposite color.",
            "Build down by ones in alternating colours.",
            "The card is exactly one less than the last and not of its color.",
            "Subtract one from the previous card and switch colour.",
        ],
    ),
    (
        lambda line, c: not same_color(line, c) and not same_parity(line, c),
        [
            "Alternate both color and parity.",
            "Red and black take turns, and so do odd and even.",
            "The card must differ from the last in colour and also in being odd or even.",
            "Opposite color, with an odd difference in rank.",
        ],
    ),
    (
        lambda line, c: not same_color(line, c) and same_parity(line, c),
        [
            "Change the color, keep the parity.",
            "Colours alternate, but odd must follow odd and even must follow even.",
            "A card of the other color whose difference from the last card is even.",
            "Same parity as the previous card, in the opposite colour.",
        ],
    ),
    (
        lambda line, c: same_color(line, c) or same_parity(line, c),
        [
            "Match the previous card in color or in parity, or both.",
            "You may not change colour and parity at the same time.",
            "If the color changes, the parity must stay the same.",
            "At least one of colour and parity is shared with the last card.",
        ],
    ),
    (
        lambda line, c: same_color(line, c) != same_parity(line, c),
        [
            "Match the last card's color or its parity, but not both.",
            "Exactly one of colour and parity changes each turn.",
            "Same color with opposite parity, or opposite color with the same parity.",
            "If the colour is kept, the parity must switch. If the colour switches, the parity must be kept.",
        ],
    ),
    (
        lambda line, c: same_suit(line, c) or step(line, c) > 0,
        [
            "Follow suit or play higher.",
            "A card of a different suit must outrank the last card.",
            "Any higher card, or any card in the same suit.",
            "You may change suit only by going up in rank.",
        ],
    ),
    (
        lambda line, c: not same_color(line, c) or step(line, c) < 0,
        [
            "Change color or go lower.",
            "A card of the same colour as the last must be lower than it.",
            "Any card of the opposite color is good, and so is any lower card.",
            "Unless the colour changes, the value has to drop.",
        ],
    ),
    (
        lambda line, c: same_suit(line, c) or gap(line, c) == 1,
        [
            "Same suit, or one rank away.",
            "Either follow suit or play a card one above or below the last.",
            "To change suit, the value must differ from the previous card by exactly 1.",
            "The card matches the last one's suit or is adjacent to it in rank.",
        ],
    ),
    (
        lambda line, c: not same_suit(line, c) and gap(line, c) <= 3,
        [
            "A different suit, within three ranks of the last card.",
            "Change suit, and do not move more than 3 in value.",
            "The card must be at most three away from the previous one and not of its suit.",
            "Neighbours differ in suit and are no more than three ranks apart.",
        ],
    ),
    (
        lambda line, c: not same_suit(line, c) and step(line, c) < 0,
        [
            "A lower card in another suit.",
            "The rank must fall and the suit must change.",
            "Play below the last card without following suit.",
            "Each card is smaller than the one before and of a different suit.",
        ],
    ),
    (
        lambda line, c: same_color(line, c) and step(line, c) != 0,
        [
            "Same color, different rank.",
            "Match the colour of the last card but not its value.",
            "The number must change while the color stays the same.",
            "Any card of the previous card's colour, except one of equal rank.",
        ],
    ),
    (
        lambda line, c: total(line, c) % 3 == 0,
        [
            "The card and the one before it must add up to a multiple of three.",
            "Sum with the last card divisible by 3.",
            "Add the new value to the previous value. Three must go into the result exactly.",
            "Every adjacent pair totals a multiple of 3.",
        ],
    ),
    (
        lambda line, c: total(line, c) % 4 == 0,
        [
            "This card plus the last card is a multiple of 4.",
            "The sum of two neighbouring cards must divide by four.",
            "Together with the previous card, make 4, 8, 12, 16, 20 or 24.",
            "Play a card whose total with the last one is divisible by four.",
        ],
    ),
    (
        lambda line, c: total(line, c) <= 13,
        [
            "Two consecutive cards may not total more than 13.",
            "The sum with the previous card is thirteen or less.",
            "Last card plus new card must come to under fourteen.",
            "A card is wrong if it and the card before add up to 14 or more.",
        ],
    ),
    (
        lambda line, c: total(line, c) > 10,
        [
            "The card and its predecessor must total more than ten.",
            "A sum of at least 11 with the last card.",
            "Adjacent values have to add up to over 10.",
            "Add your card to the last one. Ten or less is wrong.",
        ],
    ),
    (
        lambda line, c: total(line, c) == 14,
        [
            "Each card makes fourteen with the card before.",
            "Play 14 minus the last value.",
            "Neighboring cards must sum to exactly 14.",
            "The previous rank and the new rank together equal fourteen.",
        ],
    ),
    (
        lambda line, c: 10 <= total(line, c) <= 16,
        [
            "The sum of the card and the previous card lies between 10 and 16.",
            "Adjacent cards total at least ten and at most sixteen.",
            "Make a total of 10 to 16 with the last card.",
            "Added to the card before, it must give no less than 10 and no more than 16.",
        ],
    ),
    (
        lambda line, c: total(line, c) in (2, 3, 5, 7, 11, 13, 17, 19, 23),
        [
            "The card plus the last card must be prime.",
            "Each pair of neighbours adds up to a prime number.",
            "A prime total with the preceding card.",
            "Play so that your card and the previous one have a prime sum.",
        ],
    ),
    (
        lambda line, c: gap(line, c) in (2, 3, 5, 7, 11),
        [
            "The difference from the last card is a prime number.",
            "Move up or down by 2, 3, 5, 7 or 11.",
            "Consecutive ranks must be a prime distance apart.",
            "A prime gap between each card and the next.",
        ],
    ),
    (
        lambda line, c: gap(line, c) % 3 == 0,
        [
            "The difference from the previous card must be 0, 3, 6, 9 or 12.",
            "Same remainder mod 3 as the last card.",
            "Divided by three, the card must leave the same remainder as the one before.",
            "Repeat the rank, or move up or down by a multiple of three.",
        ],
    ),
    (
        lambda line, c: c.rank % line[-1].rank == 0 or line[-1].rank % c.rank == 0,
        [
            "A multiple or a factor of the last card.",
            "Of two adjacent values, one must divide the other.",
            "The new rank divides the previous rank or is divisible by it.",
            "Play a divisor of the last value or a multiple of it.",
        ],
    ),
    (
        lambda line, c: c.rank * line[-1].rank < 40,
        [
            "The card times the previous card must be less than 40.",
            "Product with the last card under forty.",
            "Multiply the new value by the last one. The answer may be at most 39.",
            "No two neighbouring cards may have a product of 40 or more.",
        ],
    ),
    (
        lambda line, c: line[-1].suit != "S" or red(c),
        [
            "A spade must be followed by a red card.",
            "No black card directly after a spade.",
            "If the last card is a spade, play a heart or diamond. Otherwise play anything.",
            "Only red may be played on spades.",
        ],
    ),
    (
        lambda line, c: line[-1].suit != "H" or c.suit == "C",
        [
            "Every heart is followed by a club.",
            "When the last card is a heart, only a club will do.",
            "Clubs after hearts; any card after the other suits.",
            "You must answer a heart with a club.",
        ],
    ),
    (
        lambda line, c: not face(line[-1]) or c.rank <= 5,
        [
            "After a face card, play five or lower.",
            "Nothing above a 5 may go on a jack, queen or king.",
            "If the previous card is a picture, the next must be under six.",
            "A court card has to be followed by an ace, 2, 3, 4 or 5.",
        ],
    ),
    (
        lambda line, c: not (line[-1].suit == "D" and c.suit == "C"),
        [
            "A club may not be played on a diamond.",
            "Never follow a diamond with a club.",
            "Any play is legal except a club right after a diamond.",
            "If the last card was a diamond, no clubs.",
        ],
    ),
    (
        lambda line, c: not even(line[-1]) or same_suit(line, c),
        [
            "Follow suit whenever the last card is even.",
            "The suit can change only after an odd card.",
            "On an even card play the same suit. On an odd card play what you like.",
            "An even card must be followed by a card of its own suit.",
        ],
    ),
    (
        lambda line, c: not black(line[-1]) or step(line, c) > 0,
        [
            "A black card must be followed by a higher card.",
            "Go up after black. After red, anything.",
            "If the last card is a club or spade, beat its rank.",
            "An equal or lower card may be played only on a red card.",
        ],
    ),
    (
        lambda line, c: (c.suit in "HS") != (line[-1].suit in "HS"),
        [
            "Hearts or spades alternate with clubs or diamonds.",
            "After a spade or heart play a diamond or club, and the other way round.",
            "One group is hearts and spades, the other diamonds and clubs. Change group every turn.",
            "A club or diamond goes on a heart or spade; a heart or spade goes on a club or diamond.",
        ],
    ),
    (
        lambda line, c: (c.suit in "HC") != (line[-1].suit in "HC"),
        [
            "Switch back and forth between hearts/clubs and diamonds/spades.",
            "If the last card is a heart or club, play a diamond or spade. Otherwise play a heart or club.",
            "Call diamonds and spades pointed, hearts and clubs rounded. Pointed and rounded suits "
            "alternate.",
            "Exactly one card of each adjacent pair is a spade or a diamond.",
        ],
    ),
    (
        lambda line, c: (c.suit == "S") != (line[-1].suit == "S"),
        [
            "Spades alternate with non-spades.",
            "Play a spade on any other suit, and any other suit on a spade.",
            "If the last card was not a spade, play one. If it was, don't.",
            "The card must be a spade exactly when the previous card is not.",
        ],
    ),
    (
        lambda line, c: c.suit == ("H" if odd(line[-1]) else "S"),
        [
            "Hearts after odd cards, spades after even cards.",
            "If the last card is even, play a spade; if not, a heart.",
            "An odd value requires a heart next. An even value requires a spade.",
            "Put a spade on an even rank and a heart on an odd rank.",
        ],
    ),
    (
        lambda line, c: c.suit == ("C" if red(line[-1]) else "D"),
        [
            "A club follows any red card, a diamond any black card.",
            "On red, clubs. On black, diamonds.",
            "Play a diamond if the last card was black and a club if it was red.",
            "After hearts or diamonds comes a club, and after clubs or spades comes a diamond.",
        ],
    ),
    (
        lambda line, c: face(c) or not same_color(line, c),
        [
            "Alternate colors, but a face card may be played at any time.",
            "Any picture card, or any card of the opposite colour to the last.",
            "A number card must differ in color from the previous card. Face cards are always right.",
            "Only a jack, queen or king may repeat the last card's colour.",
        ],
    ),
    (
        lambda line, c: c.rank == 1 or step(line, c) > 0,
        [
            "Play higher than the last card, or play an ace.",
            "Ranks must rise, except that an ace is always legal.",
            "An ace, or anything above the previous card.",
            "Every card other than an ace must exceed the one before.",
        ],
    ),
    (
        lambda line, c: line[-1].rank == 13 or step(line, c) > 0,
        [
            "Go higher each time. Anything may follow a king.",
            "Unless the last card is a king, play a higher card.",
            "Each card must top the previous one, except after a king, when any card is allowed.",
            "Any card on a king; otherwise a card of greater rank than the last.",
        ],
    ),
    (
        lambda line, c: c.rank == 8 or same_suit(line, c) or gap(line, c) == 0,
        [
            "Match suit or rank. Eights are always playable.",
            "Same suit, same value, or an eight.",
            "Play an 8, or a card sharing the suit or number of the last card.",
            "Any card but an eight has to agree with the previous card in rank or in suit.",
        ],
    ),
    (
        lambda line, c: not same_color(line, c) and not face(c),
        [
            "Alternating colors, no face cards.",
            "A number card of the opposite colour from the last card.",
            "Red and black take turns, and only ace through ten may be used.",
            "The card must change the color and must not be a jack, queen or king.",
        ],
    ),
    (
        lambda line, c: odd(c) and not same_suit(line, c),
        [
            "Odd cards only, changing suit each time.",
            "An odd card that is not in the last card's suit.",
            "The value must be odd and the suit different from the previous one.",
            "Never play an even card, and never follow suit.",
        ],
    ),
    (
        lambda line, c: c.suit == "D" or step(line, c) < 0,
        [
            "A diamond, or any card lower than the last.",
            "Diamonds are always good. Other suits must go down in rank.",
            "Play lower than the previous card unless you are playing a diamond.",
            "Only a diamond may equal or exceed the card before it.",
        ],
    ),
    (
        lambda line, c: same_suit(line, c) if face(line[-1]) else not same_color(line, c),
        [
            "Follow suit after a face card, otherwise change color.",
            "On a number card play the opposite colour. On a picture card play the same suit.",
            "Colors alternate, except that a court card must be followed by its own suit.",
            "If the last card is J, Q or K, match its suit; if it is A to 10, switch colour.",
        ],
    ),
    (
        lambda line, c: min((c.rank - 1) // 4, 2) == (min((line[-1].rank - 1) // 4, 2) + 1) % 3,
        [
            "Cycle through the groups A-4, 5-8 and 9-K.",
            "After ace to four play five to eight, after five to eight play nine to king, "
            "then back to ace to four.",
            "Low is A to 4, middle 5 to 8, high 9 to K. Play low, middle, high in rotation.",
            "5-8 goes on A-4, 9-K goes on 5-8, and A-4 goes on 9-K.",
        ],
    ),
    (
        lambda line, c: red(c) == prime(line[-1]),
        [
            "Red on a prime, black on anything else.",
            "If the last card's value is prime, play red. Otherwise black.",
            "Follow 2, 3, 5, 7, J or K with a red card and any other rank with a black card.",
            "A non-prime is followed by a club or spade, a prime by a heart or diamond.",
        ],
    ),
    (
        lambda line, c: gap(line, c) != 1,
        [
            "Never exactly one above or below the last card.",
            "Any difference in rank from the previous card except 1.",
            "Neighbouring cards must not have consecutive values.",
            "Repeat the last rank, or move at least two away from it.",
        ],
    ),
    (
        lambda line, c: step(line, c) >= 2,
        [
            "At least two higher than the last card.",
            "The value must climb by 2 or more.",
            "Go up, skipping at least one rank.",
            "Each card exceeds the previous card by more than one.",
        ],
    ),
    (
        lambda line, c: step(line, c) >= -2,
        [
            "Never drop by more than two ranks.",
            "The card must be at least the last value minus 2.",
            "A card three or more below the previous one is wrong.",
            "You may stay level or go up any amount, but you may go down only one or two.",
        ],
    ),
    (
        lambda line, c: same_parity(line, c) and not same_suit(line, c),
        [
            "Same parity, different suit.",
            "Change suit, keeping odd with odd and even with even.",
            "The card must be in a suit other than the last card's and differ from it by an even amount.",
            "Match the previous card's parity but not its suit.",
        ],
    ),
    # Position and runs
    (
        lambda line, c: red(c) == (pos(line) % 2 == 0),
        [
            "Red in the even positions, black in the odd positions.",
            "The second, fourth, sixth card and so on are red. The others are black.",
            "A card in an odd-numbered place must be black, and one in an even-numbered place red.",
            "Play red when the line holds an odd number of cards and black when it holds an even number.",
        ],
    ),
    (
        lambda line, c: c.rank % 2 == pos(line) % 2,
        [
            "Odd cards in odd positions, even cards in even positions.",
            "The parity of the value must match the parity of its place in the line.",
            "A card's rank plus its position must be even.",
            "If the position is even, play an even rank; if it is odd, an odd rank.",
        ],
    ),
    (
        lambda line, c: pos(line) % 3 != 0 or face(c),
        [
            "Positions 3, 6, 9 and so on must be face cards.",
            "Every third card in the line has to be a picture card. The rest can be anything.",
            "When the position is a multiple of three, play a jack, queen or king.",
            "No number cards in positions divisible by 3.",
        ],
    ),
    (
        lambda line, c: red(c) == (pos(line) % 3 == 0),
        [
            "Every third card of the line is red and all the others are black.",
            "Black, black, red, repeating from the starter.",
            "Red in positions divisible by three, black elsewhere.",
            "Cards 3, 6, 9 and so on must be red. Every other position takes black.",
        ],
    ),
    (
        lambda line, c: pos(line) % 4 != 0 or c.suit == "S",
        [
            "Every fourth card in the line must be a spade; the others are free.",
            "Spades are required at positions 4, 8, 12 and so on.",
            "If the card's position is divisible by 4, it has to be a spade.",
            "Only a spade may fill a place that is a multiple of four.",
        ],
    ),
    (
        lambda line, c: red(c) == (len(line) % 4 < 2),
        [
            "Two reds, then two blacks, and so on, counting the starter as the first red.",
            "Red, red, black, black, repeating from position 1.",
            "Positions 1 and 2 are red, 3 and 4 black, and the pattern repeats.",
            "Beginning with the starter, the colours run RRBB over and over.",
        ],
    ),
    (
        lambda line, c: (c.rank > 7) == (pos(line) % 2 == 0),
        [
            "Above seven in even positions, seven or below in odd positions.",
            "Odd places take ace to 7. Even places take 8 to king.",
            "The 2nd, 4th, 6th card and so on must be eight or more, and the rest less than eight.",
            "Play over 7 if the position is even, otherwise 7 or under.",
        ],
    ),
    (
        lambda line, c: step(line, c) > 0 if pos(line) % 2 == 0 else step(line, c) < 0,
        [
            "Go up at even positions and down at odd positions.",
            "The second card is higher than the first, the third lower than the second, and so on "
            "alternately.",
            "A card in an even place must be above the last card; in an odd place, below it.",
            "Higher, lower, higher, lower, starting with higher on the first play after the starter.",
        ],
    ),
    (
        lambda line, c: same_suit(line, c) == (pos(line) % 2 == 0),
        [
            "Follow suit in even positions and change suit in odd positions.",
            "Cards 2, 4, 6 and so on match the previous suit. Cards 3, 5, 7 and so on must not.",
            "Same suit as the last card if the position is even, a different suit if it is odd.",
            "The suit changes at every odd-numbered place and at no other.",
        ],
    ),
    (
        lambda line, c: c.rank >= pos(line),
        [
            "The value must be at least the card's position in the line.",
            "No rank lower than its position number.",
            "The nth card must be worth n or more.",
            "Play a card whose value exceeds the number of cards already in the line.",
        ],
    ),
    (
        lambda line, c: c.suit == "CDHS"[len(line) % 4],
        [
            "Position 1 is clubs, 2 diamonds, 3 hearts, 4 spades, and then it repeats.",
            "Clubs in places 1, 5, 9..., diamonds in 2, 6, 10..., hearts in 3, 7, 11..., spades in 4, "
            "8, 12...",
            "Divide the position by four. Remainder 1 needs a club, 2 a diamond, 3 a heart and 0 a spade.",
            "Suits go by position in the repeating order C, D, H, S, with the starter's place "
            "counted as clubs.",
        ],
    ),
    (
        lambda line, c: pos(line) % 2 == 1 or c.suit == "H",
        [
            "Every card in an even position must be a heart.",
            "Hearts at positions 2, 4, 6 and so on; anything in between.",
            "Odd-numbered places are free, but even-numbered places need a heart.",
            "Clubs, diamonds and spades may be played only in odd positions.",
        ],
    ),
    (
        lambda line, c: black(c) if pos(line) <= 5 else red(c),
        [
            "Black through position five, red from then on.",
            "The first five places in the line take black cards and all later places red.",
            "Play black until the line has five cards, then only red.",
            "Red from the sixth card onward, black before that.",
        ],
    ),
    (
        lambda line, c: face(c) == (pos(line) % 2 == 0),
        [
            "Face cards in even places, number cards in odd places.",
            "If the position is odd, play ace to ten. If it is even, play a picture.",
            "The second, fourth, sixth card and so on are court cards, and no others are.",
            "J, Q or K at each even position and A to 10 at each odd one.",
        ],
    ),
    (
        lambda line, c: len(line) < 2 or not (red(c) == red(line[-1]) == red(line[-2])),
        [
            "Never three cards of one color in a row.",
            "After two cards of the same colour, the colour must change.",
            "At most two reds or two blacks running.",
            "A run of one color may be no longer than two cards.",
        ],
    ),
    (
        lambda line, c: len(line) < 2 or not (c.suit == line[-1].suit == line[-2].suit),
        [
            "No three consecutive cards of the same suit.",
            "If the last two cards share a suit, play a different suit.",
            "A suit may appear twice in succession but not three times.",
            "Runs of a single suit are limited to two.",
        ],
    ),
    (
        lambda line, c: len(line) < 2 or not (odd(c) == odd(line[-1]) == odd(line[-2])),
        [
            "No three odd cards in a row and no three even cards in a row.",
            "Two odds must be followed by an even, and two evens by an odd.",
            "The same parity may not occur three times running.",
            "When the previous two cards have the same parity, switch parity.",
        ],
    ),
    (
        lambda line, c: len(line) < 3 or not (red(c) == red(line[-1]) == red(line[-2]) == red(line[-3])),
        [
            "No more than three cards of a color in succession.",
            "Four in a row of the same colour is illegal.",
            "If the last three cards are all one color, play the other color.",
            "A streak of red or of black must end by its third card.",
        ],
    ),
    (
        lambda line, c: len(line) < 2 or not (black(c) and black(line[-1]) and black(line[-2])),
        [
            "Two black cards in a row must be followed by a red.",
            "Never a third consecutive black card.",
            "Play red if the last two cards were both black.",
            "Black runs stop at two. Red runs can be any length.",
        ],
    ),
    (
        lambda line, c: len(line) < 2 or face(line[-1]) or face(line[-2]) or face(c),
        [
            "No three number cards in a row.",
            "After two consecutive number cards, a face card is required.",
            "Any three successive cards must include a picture card.",
            "If neither of the last two cards is a court card, play one.",
        ],
    ),
    (
        lambda line, c: same_color(line, c) == (pos(line) % 3 != 1),
        [
            "Change color at positions 4, 7, 10 and so on, and keep it everywhere else.",
            "Three cards of the starter's colour, counting the starter, then three of the "
            "other colour, and so on.",
            "Colors alternate in blocks of exactly three, the first block beginning with the starter.",
            "Switch colour when the number of cards already down is a multiple of 3. "
            "Otherwise match the last colour.",
        ],
    ),
    (
        lambda line, c: c.rank != pos(line),
        [
            "A card's value must not equal its position.",
            "The nth card may be any rank except n.",
            "Rank and place in the line have to be different numbers.",
            "A play is wrong only when its value is the same as its position number.",
        ],
    ),
    # Two or three back
    (
        lambda line, c: len(line) < 2 or red(c) == red(line[-2]),
        [
            "Match the color of the card two back.",
            "Same colour as the next-to-last card in the line.",
            "Cards two places apart must be the same color.",
            "Each card takes its colour from the card before the last.",
        ],
    ),
    (
        lambda line, c: len(line) < 2 or red(c) != red(line[-2]),
        [
            "The opposite color to the second-to-last card.",
            "Each card differs in colour from the one two places earlier.",
            "If the card two back is red, play black, and if it is black, play red.",
            "Do not match the color of the card before the previous one.",
        ],
    ),
    (
        lambda line, c: len(line) < 2 or c.suit == line[-2].suit,
        [
            "Follow the suit of the card before last.",
            "Same suit as two cards ago.",
            "The suit must repeat that of the second most recent card.",
            "A card has to share its suit with the card two positions before it.",
        ],
    ),
    (
        lambda line, c: all(c.suit != x.suit for x in line[-2:]),
        [
            "A suit different from both of the last two cards.",
            "Do not use the suit of either of the two previous cards.",
            "The card's suit must not appear among the last two cards.",
            "Neither the last card nor the one before it may be of the suit you play.",
        ],
    ),
    (
        lambda line, c: all(c.suit != x.suit for x in line[-3:]),
        [
            "Play a suit that is missing from the last three cards.",
            "No suit seen in the previous three cards.",
            "The card must differ in suit from each of the three cards before it.",
            "A card is wrong if any of the last 3 cards has its suit.",
        ],
    ),
    (
        lambda line, c: len(line) < 2 or c.rank > line[-2].rank,
        [
            "Higher than the card two back.",
            "Each card must outrank the one played two places before it.",
            "Beat the value of the second-last card.",
            "The rank has to be greater than that of the card before the last.",
        ],
    ),
    (
        lambda line, c: len(line) < 2 or odd(c) != odd(line[-2]),
        [
            "Opposite parity to the card two places back.",
            "If the next-to-last card is odd, play even. If it is even, play odd.",
            "The card and the card two before it must have an odd sum.",
            "Of two cards that lie two positions apart, one is odd and the other even.",
        ],
    ),
    (
        lambda line, c: len(line) < 3 or red(c) == red(line[-3]),
        [
            "Same color as the card three back.",
            "Each card repeats the colour played three places earlier.",
            "Match the third-from-last card in color.",
            "Cards three positions apart have to agree in colour.",
        ],
    ),
    (
        lambda line, c: len(line) < 2 or red(c) == (red(line[-1]) == red(line[-2])),
        [
            "If the last two cards are the same color, play red. If they differ, play black.",
            "Red after two cards of matching colour, black after two of different colours.",
            "Play black when the previous two cards differ in color, and red otherwise.",
            "Two reds or two blacks call for a red card; one of each calls for a black card.",
        ],
    ),
    (
        lambda line, c: len(line) < 2 or (c.rank + line[-1].rank + line[-2].rank) % 2 == 0,
        [
            "The card and the two before it must have an even total.",
            "Any three cards in a row add up to an even number.",
            "Add the new card to the last two. The sum has to be even.",
            "Play odd if the previous two cards have an odd sum, and even if they have an even sum.",
        ],
    ),
    # The whole line
    (
        lambda line, c: all(c.rank != x.rank for x in line),
        [
            "No rank may appear twice in the line.",
            "Play a value that is not yet in the line.",
            "Each card must differ in rank from every card accepted before it.",
            "A rank once accepted cannot be used again.",
        ],
    ),
    (
        lambda line, c: all((c.rank, c.suit) != (x.rank, x.suit) for x in line),
        [
            "No exact duplicates of a card already in the line.",
            "A card is wrong if one of the same rank and suit has been accepted before.",
            "The identical card may not appear in the line twice.",
            "Any card, as long as no earlier card in the line has both its suit and its value.",
        ],
    ),
    (
        lambda line, c: c.suit == line[0].suit,
        [
            "Every card must be in the starter's suit.",
            "Same suit as the first card of the line.",
            "Only the suit of the opening card may be played.",
            "The starter sets the suit for all later cards.",
        ],
    ),
    (
        lambda line, c: red(c) != red(line[0]),
        [
            "The opposite color from the starter.",
            "No card may share the colour of the first card in the line.",
            "If the starter is red, only black cards are right. If it is black, only red.",
            "All plays must differ in color from the starting card.",
        ],
    ),
    (
        lambda line, c: c.rank >= line[0].rank,
        [
            "Nothing lower than the starter.",
            "Each card must equal or exceed the first card of the line.",
            "The starter's rank is the minimum that may be played.",
            "At least as high as the opening card.",
        ],
    ),
    (
        lambda line, c: (sum(x.rank for x in line) + c.rank) % 2 == 0,
        [
            "The total of the whole line, including the new card, must be even.",
            "Keep the running total even.",
            "Play odd if the cards in the line add up to an odd number, and even if they add "
            "up to an even number.",
            "After each play, the sum of all accepted cards has to be divisible by two.",
        ],
    ),
    (
        lambda line, c: (sum(x.rank for x in line) + c.rank) % 3 == 0,
        [
            "The card must bring the sum of the line to a multiple of three.",
            "Running total divisible by 3 after every play.",
            "Add up all the cards in the line and the one played. The result must divide by 3.",
            "Together with every accepted card so far, the card has to make a multiple of 3.",
        ],
    ),
    (
        lambda line, c: sum(x.suit == c.suit for x in line) < 3,
        [
            "No suit may appear more than three times in the line.",
            "At most three cards of each suit in the whole line.",
            "Once the line contains three cards of a suit, that suit is closed.",
            "Play a suit that has been accepted fewer than 3 times so far, counting the starter.",
        ],
    ),
    (
        lambda line, c: red(c) == (sum(map(red, line)) <= sum(map(black, line))),
        [
            "If the line has more red cards than black, play black. Otherwise play red.",
            "Play whichever color is less common in the line, and red in a tie.",
            "Black when reds outnumber blacks so far, red when they do not.",
            "The card must be red unless red is in the majority in the line, in which case it must be black.",
        ],
    ),
    (
        lambda line, c: abs(c.rank - line[0].rank) <= 3,
        [
            "Within three ranks of the starter.",
            "No card may differ from the first card of the line by more than 3.",
            "The value must lie between the starter minus three and the starter plus three.",
            "Stay at most 3 above or below the opening card.",
        ],
    ),
]

JEWELS = []

DOUBTFUL = [
    ("cards", text)
    for text in [
        # No such rule in the game
        "Play a card from the left end of your hand.",
        "The card must be the highest one you hold.",
        "Each card must be played faster than the one before.",
        "Only cards with blue backs.",
        "Cards from the newer deck are correct.",
        "The card must be laid down sideways.",
        "Play red when the dealer is smiling.",
        "Men play black cards and women play red.",
        "The rank must match the day of the month.",
        "Hearts in the morning, spades in the afternoon.",
        "A card is right if it is played with the left hand.",
        "Play the suit that the next player has fewest of.",
        "The value must be less than the number of cards in your hand.",
        "Match the color of the top card of the draw pile.",
        "No bent or marked cards.",
        "Only the youngest player may play a face card.",
        "The card must beat the roll of a die.",
        "Black if the coin lands heads, red if it lands tails.",
        "Play the dealer's favorite suit.",
        "The card must match the colour of your shirt.",
        "A player who is ahead on points must play even cards.",
        "The rank must be greater than the number of players.",
        "Say the name of the card aloud as you play it.",
        "Only cards drawn on the previous turn.",
        "Play the card you have held longest.",
        "The suit that won the last round.",
        "A card is good if the prophet says so.",
        "Knock on the table before playing a king.",
        "Cards played within five seconds are accepted.",
        "The value must be a digit of the dealer's phone number.",
        "Play a spade whenever it is raining.",
        "Every second player must be dealt a diamond.",
        "Only picture cards that look happy.",
        "The card must overlap the previous one.",
        "Lucky cards are right and unlucky cards wrong.",
        "Each card must be prettier than the last.",
        "Play a rank that nobody else is holding.",
        "The card has to be in the trump suit.",
        "A card worth more than your current score.",
        "Red cards from players facing north.",
        "Alternate clean cards and dirty cards.",
        "The next card must be heavier than the last.",
        "Follow the suit of the card on the bottom of the deck.",
        "The rank must equal the hour on the clock.",
        "Only cards that were dealt face up.",
        "Play odd cards standing and even cards sitting.",
        "The card must be one the dealer wrote down before the game.",
        "Choose from your longest suit.",
        "Any card that completes a pair in your hand.",
        "The player to your right names the color.",
        "A club is legal only if you have no hearts left.",
        "Cards must be placed nearer the window each time.",
        "The value must match the month you were born in.",
        "Plastic cards follow paper cards.",
        "The same suit as your partner's best card.",
        "Play a face card after someone laughs.",
        "Each card must come from a different pack than the last.",
        "Only cards with the maker's name printed on them.",
        "Play lower than the card your opponent plans to play.",
        "The card must be picked without looking.",
        "Diamonds are allowed on weekends only.",
        "A card is correct when most of the table votes for it.",
        "The number must be the same as your seat number.",
        "Bet a chip with each black card.",
        "Queens may be played only by married players.",
        "Match the rank of the card hidden under the box.",
        # More than one fair reading
        "The card must be close to the last one.",
        "Play a card similar to the previous card.",
        "Middle cards only.",
        "Much higher than the card before.",
        "The cards must alternate.",
        "Each card has to match.",
        "No big jumps.",
        "Suits must follow a fixed order.",
        "Red or black, depending on the last number.",
        "The color of the last card decides whether to go up or down.",
        "Play a red card or an odd card above five or a spade below nine and even.",
        "Not red and even.",
        "Black and odd or a face card.",
        "Only two of the suits are allowed.",
        "The sum must be small.",
        "Change suit every so often.",
        "Mostly black cards.",
        "A card around seven.",
        "Play the opposite of the last card.",
        "The same as an earlier card.",
        "The value must be a multiple.",
        "Ranks go up by a fixed amount.",
        "Face cards are treated differently.",
        "Several reds, then several blacks.",
        "Hearts go with one of the black suits.",
        "Each card must be better than the last.",
        "Odd cards take one color and even cards the other.",
        "The card must have the right remainder when divided by three.",
        "Avoid recent ranks.",
        "Aces reverse the rule.",
        "Keep the line balanced.",
        "After a king, switch.",
        "Cards come in groups.",
        "The difference must be large enough.",
        "Go up for a while, then down.",
        "A neighbouring suit.",
        # Contradictory or cut short
        "Every card must be both red and black.",
        "Only odd cards that are divisible by two.",
        "Higher than ten and lower than four.",
        "Follow suit, but never play the same suit as the last card.",
        "Face cards only, and no jacks, queens or kings.",
        "Each card must be both above and below the one before it.",
        "Play only black hearts.",
        "Colors must alternate, and each card must be the same color as the last.",
        "All sevens are right. No seven is ever right.",
        "If the last card is red, play a",
        "The card must be higher than the",
        "Alternate between spades and",
        "After a face card,",
        "The sum of the last two cards must be",
        "Any card except",
        "Every third card has to",
        "Ranks between four and",
        "Play an even card unless the previous",
    ]
]
