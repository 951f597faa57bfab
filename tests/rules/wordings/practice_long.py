"""Model-written wordings, each with its meaning, composed without sight of the grammar."""

import itertools


def red(c):
    return c.suit in "DH"


def black(c):
    return c.suit in "CS"


def odd(c):
    return c.rank % 2 == 1


def even(c):
    return c.rank % 2 == 0


def face(c):
    return c.rank > 10


def is_prime(n):
    return n > 1 and all(n % d for d in range(2, n))


def prime(c):
    return is_prime(c.rank)


def ace_high(c):
    return 14 if c.rank == 1 else c.rank


def gap(p, c):
    return abs(p.rank - c.rank)


def cycle(order, p, c):
    return order[(order.index(p.suit) + 1) % 4] == c.suit


def alone(test):
    return lambda line, c: test(c)


def last(test):
    return lambda line, c: test(line[-1], c)


def at(test):
    return lambda line, c: test(len(line) + 1, c)


def back(test):
    return lambda line, c: len(line) < 2 or test(line[-2], line[-1], c)


def digits(n):
    return [int(d) for d in str(n)]


def vowels(word):
    return sum(letter in "aeiou" for letter in word)


CARDS = [
    # Long-winded guesses: the card alone.
    (
        alone(black),
        [
            "A card is accepted if and only if it is black (clubs or spades). Red cards are always rejected, "
            "and rank plays no role.",
            "The rule depends only on the color of the card being played: every spade and every club is "
            "correct, while every heart and every diamond is incorrect.",
            "My hypothesis is that only black cards may be added to the mainline, regardless of their "
            "rank or "
            "of what was played before them.",
        ],
    ),
    (
        alone(lambda c: c.suit == "D"),
        [
            "A card is legal exactly when its suit is diamonds; clubs, hearts and spades are all rejected, "
            "whatever their rank.",
            "Only diamonds (♦) are accepted. Any diamond from Ace through King will do, and the state of the "
            "main line is irrelevant.",
        ],
    ),
    (
        alone(lambda c: c.suit != "S"),
        [
            "The dealer accepts every card that is not a spade. In other words, hearts, diamonds and "
            "clubs of "
            "any rank are valid, and spades never are.",
            "A card is rejected if and only if it belongs to the spade suit; all other cards are accepted "
            "independently of the previous card.",
        ],
    ),
    (
        alone(lambda c: c.suit in "HC"),
        [
            "The played card must be either a heart or a club. Diamonds and spades are rejected, and neither "
            "the rank nor the position in the sequence matters.",
            "A card is correct iff its suit is in the set {Clubs, Hearts}, with no dependence on "
            "earlier cards.",
        ],
    ),
    (
        alone(even),
        [
            "A card is accepted if and only if its rank is even (2, 4, 6, 8, 10, or Queen), where Ace = 1, "
            "Jack = 11, Queen = 12 and King = 13.",
            "Only even-ranked cards can extend the main line. The queen counts as 12 and is therefore "
            "allowed; "
            "aces, jacks and kings count as odd and are rejected.",
            "The numerical value of the card must be divisible by two, using the standard values A=1 through "
            "K=13. Suit and color have no effect on the outcome.",
        ],
    ),
    (
        alone(odd),
        [
            "The rule accepts precisely the cards of odd rank, namely A, 3, 5, 7, 9, J and K, in any of the "
            "four suits.",
            "Based on the evidence so far, I believe a card is valid when its value is odd (treating "
            "Ace as 1, "
            "Jack as 11 and King as 13) and invalid when its value is even.",
        ],
    ),
    (
        alone(prime),
        [
            "A card is accepted if and only if its rank is a prime number: 2, 3, 5, 7, Jack (11) or "
            "King (13). "
            "The Ace counts as 1, which is not prime.",
            "Only cards with prime values may be played, so aces, fours, sixes, eights, nines, tens and"
            " queens "
            "are rejected. The suit is irrelevant.",
            "Mapping the ranks to the integers 1–13, the dealer says yes to a card exactly when that "
            "integer is "
            "prime, no matter what the last mainline card is.",
        ],
    ),
    (
        alone(lambda c: not prime(c)),
        [
            "A card is correct if and only if its rank is not prime (that is, A, 4, 6, 8, 9, 10 or Q); the "
            "prime ranks 2, 3, 5, 7, J and K are incorrect.",
            "The rank must be either 1 (an Ace) or a composite number. Any card whose rank is prime is "
            "rejected, irrespective of suit.",
        ],
    ),
    (
        alone(face),
        [
            "Only face cards (Jacks, Queens, and Kings) are accepted. All number cards, including Aces, are "
            "rejected regardless of suit.",
            "A card belongs on the main line if and only if it is a court card, i.e. its rank is 11, 12"
            " or 13.",
        ],
    ),
    (
        alone(lambda c: not face(c)),
        [
            "A card is accepted if and only if it is not a face card: Ace through 10 are all fine, whereas "
            "Jack, Queen and King are always turned down.",
            "The secret rule is that the card must be a number card (A–10, with the ace counted as a number "
            "card). Picture cards are rejected in every suit.",
        ],
    ),
    (
        alone(lambda c: c.rank <= 7),
        [
            "A card is accepted exactly when its rank is 7 or lower, with Ace counting as 1. Cards ranked 8 "
            "through King are rejected.",
            "The rank of the played card must be strictly less than 8 (A, 2, 3, 4, 5, 6, 7); its suit, its "
            "colour and the preceding cards make no difference.",
        ],
    ),
    (
        alone(lambda c: c.rank >= 9),
        [
            "Only high cards are accepted, where high means a rank of at least 9 (9, 10, J, Q, K). Aces"
            " are low "
            "and are therefore rejected.",
            "A play is valid if and only if the card's value exceeds eight, taking A=1, J=11, Q=12, K=13. An "
            "eight itself does not qualify.",
        ],
    ),
    (
        alone(lambda c: 5 <= c.rank <= 9),
        [
            "A card is accepted if and only if its rank lies between 5 and 9 inclusive. Anything below 5 or "
            "above 9 is rejected, and suit does not matter.",
            "The accepted cards are exactly those satisfying 5 ≤ rank ≤ 9, that is, the fives, sixes, "
            "sevens, "
            "eights and nines of all four suits.",
        ],
    ),
    (
        alone(lambda c: c.rank % 3 == 0),
        [
            "A card is correct if and only if its rank is a multiple of three (3, 6, 9, or Queen = 12);"
            " every "
            "other rank is wrong.",
            "The value of the card must leave no remainder when divided by 3. Face cards are valued "
            "J=11, Q=12, "
            "K=13, so the queen is the only face card that passes.",
        ],
    ),
    (
        alone(lambda c: red(c) and even(c)),
        [
            "A card is accepted only when both of the following hold: it is red (hearts or diamonds), "
            "and its "
            "rank is even. If either condition fails, it is rejected.",
            "The rule admits exactly the even-valued red cards, meaning the 2, 4, 6, 8, 10 and Q of "
            "hearts and "
            "of diamonds.",
        ],
    ),
    (
        alone(lambda c: black(c) or face(c)),
        [
            "A card is accepted if it is black or if it is a face card (or both). The only rejected "
            "cards are "
            "the red cards from Ace to 10.",
            "All clubs and spades are valid regardless of rank, while hearts and diamonds are valid only if "
            "they are Jacks, Queens or Kings.",
        ],
    ),
    (
        alone(lambda c: red(c) == odd(c)),
        [
            "A card is accepted if and only if it is either red with an odd rank or black with an even rank. "
            "Red evens and black odds are rejected.",
            "The required parity depends on the card's own color: hearts and diamonds must be odd (A, "
            "3, 5, 7, "
            "9, J, K), while clubs and spades must be even (2, 4, 6, 8, 10, Q).",
            "Accept a card exactly when one, but not both, of these statements is true: (a) the card is"
            " black; "
            "(b) its rank is odd.",
        ],
    ),
    (
        alone(lambda c: c.rank >= 7 if red(c) else c.rank <= 6),
        [
            "Red cards are accepted when their rank is 7 or higher, and black cards are accepted when their "
            "rank is 6 or lower (Ace is low). Everything else is rejected.",
            "If the card being played is a heart or a diamond it must be in the range 7–K; if it is a "
            "club or a "
            "spade it must be in the range A–6. The previous card is not relevant.",
        ],
    ),
    (
        alone(lambda c: c.rank <= 3 or c.rank >= 10),
        [
            "A card is valid if and only if its rank is at most 3 or at least 10 (A, 2, 3, 10, J, Q, K). The "
            "middle ranks, 4 through 9, are invalid.",
            "Cards whose value falls from four to nine inclusive are rejected, and all remaining cards are "
            "accepted, whichever suit they belong to.",
        ],
    ),
    (
        alone(lambda c: c.rank in (1, 4, 9)),
        [
            "The card's rank has to be a perfect square, which with Ace = 1 means that only Aces, 4s "
            "and 9s are "
            "accepted.",
            "A card is accepted if and only if it is an ace, a four or a nine (the square numbers); the suit "
            "can be anything.",
        ],
    ),
    (
        alone(lambda c: c.suit == "H" or c.rank < 5),
        [
            "A card is accepted whenever it is a heart or has a rank below 5 (Ace, 2, 3, 4). A non-heart of "
            "rank 5 or more is rejected.",
            "Hearts are always correct. For the other three suits, the card is correct if and only if "
            "its value "
            "is four or less, counting the ace as one.",
        ],
    ),
    (
        alone(lambda c: black(c) and not face(c)),
        [
            "A card is accepted if and only if it is a black non-face card, i.e., a club or spade with "
            "a rank "
            "from Ace to 10.",
            "To be accepted, a card must be black and must not be a Jack, Queen or King. All red cards "
            "and all "
            "face cards go to the sidelines.",
        ],
    ),
    (
        alone(lambda c: c.rank in (1, 11, 12, 13)),
        [
            "A card is accepted precisely if it is an Ace or a face card (A, J, Q, K); the ranks 2 "
            "through 10 "
            "are never accepted.",
            "Treating the Ace as high (14), the rank must be greater than 10. So jacks, queens, kings "
            "and aces "
            "are right and everything else is wrong.",
        ],
    ),
    (
        alone(lambda c: odd(c) and c.suit != "C"),
        [
            "The card must have an odd rank and must not be a club. Even cards are rejected in all "
            "suits, and "
            "clubs are rejected at all ranks.",
            "A card is legal if and only if its suit is hearts, diamonds or spades and its value is odd"
            " (A=1, "
            "J=11 and K=13 all count as odd).",
        ],
    ),
    # Long-winded guesses: the last card.
    (
        last(lambda p, c: red(p) != red(c)),
        [
            "A card is accepted if and only if its color differs from that of the most recently "
            "accepted card. "
            "Red (hearts, diamonds) must follow black (clubs, spades), and vice versa.",
            "The colours on the main line must alternate: after a red card only a black card is correct, and "
            "after a black card only a red card is correct. Rank is irrelevant.",
            "Each new card must be of the opposite color to the last card on the mainline; a card of "
            "the same "
            "color is rejected, whatever its value.",
        ],
    ),
    (
        last(lambda p, c: red(p) == red(c)),
        [
            "A card is valid exactly when it has the same color as the last accepted card (red on red, "
            "black on "
            "black). The specific suit and the rank do not matter.",
            "The played card must match the colour of the card currently at the end of the main line, so any "
            "change of colour is rejected.",
        ],
    ),
    (
        last(lambda p, c: p.suit != c.suit),
        [
            "A card is accepted if and only if its suit is different from the suit of the previous mainline "
            "card. Any of the other three suits is fine, even one of the same color.",
            "No two consecutive cards in the main line may share a suit; that is, a card is rejected exactly "
            "when it repeats the suit of the last correct card.",
            "The suit must change with every accepted play (for example, a heart cannot follow a "
            "heart). There "
            "is no restriction on rank.",
        ],
    ),
    (
        last(lambda p, c: odd(p) != odd(c)),
        [
            "A card is accepted if and only if its rank has the opposite parity to the rank of the most "
            "recently accepted card (A=1, J=11, Q=12, K=13).",
            "The mainline alternates between odd and even ranks. If the last accepted card is odd, the next "
            "must be even; if it is even, the next must be odd. Suits are ignored.",
            "The sum of the played card's rank and the previous main line card's rank must be odd, which is "
            "equivalent to saying that exactly one of the two is even.",
        ],
    ),
    (
        last(lambda p, c: odd(p) == odd(c)),
        [
            "The new card must have the same parity as the last card in the main line: both odd or both"
            " even, "
            "with aces, jacks and kings being odd and queens even.",
            "A card is correct iff the difference between its rank and the preceding accepted card's "
            "rank is an "
            "even number (zero included).",
        ],
    ),
    (
        last(lambda p, c: face(p) != face(c)),
        [
            "Face cards (J, Q, K) and non-face cards (A–10) must alternate along the main line, "
            "regardless of "
            "suit or color.",
            "If the most recent correct card is a face card, the next must be a number card (Ace "
            "through 10); "
            "if it is a number card, the next must be a face card.",
        ],
    ),
    (
        last(lambda p, c: prime(p) != prime(c)),
        [
            "The main line must alternate between prime ranks (2, 3, 5, 7, J, K) and non-prime ranks "
            "(A, 4, 6, "
            "8, 9, 10, Q). Suit is not a factor.",
            "A card is accepted if and only if exactly one of it and the last accepted card has a prime"
            " rank, "
            "where the Ace is 1 and is not considered prime.",
        ],
    ),
    (
        last(lambda p, c: (p.rank > 7) != (c.rank > 7)),
        [
            "Define low as Ace through 7 and high as 8 through King. A card is accepted if and only if "
            "it is in "
            "the opposite group from the last mainline card.",
            "When the previous accepted card has rank 7 or less, the next card must have rank 8 or more, and "
            "when it has rank 8 or more, the next must have rank 7 or less. Aces are low.",
        ],
    ),
    (
        last(lambda p, c: c.rank > p.rank),
        [
            "A card is accepted if and only if its rank is strictly greater than the rank of the most "
            "recently "
            "accepted card, with Ace low and King high. Equal ranks are rejected.",
            "The ranks along the mainline must be strictly increasing (A < 2 < ... < 10 < J < Q < K). "
            "There is "
            "no wraparound, and suits are irrelevant.",
        ],
    ),
    (
        last(lambda p, c: c.rank <= p.rank),
        [
            "The played card's rank must be less than or equal to that of the last card on the main "
            "line (Ace "
            "= 1, King = 13); only strictly higher cards are rejected.",
            "A card is correct as long as it does not outrank the previous correct card. Ties are "
            "allowed, aces "
            "are the lowest rank, and suit has no bearing.",
        ],
    ),
    (
        last(lambda p, c: ace_high(c) >= ace_high(p)),
        [
            "A card is accepted exactly when its rank is at least as high as the last accepted card's rank, "
            "where the Ace is treated as the highest card, above the King.",
            "With aces high (A=14), each card must be equal to or greater than the preceding mainline "
            "card in "
            "value. Lower cards are rejected.",
        ],
    ),
    (
        last(lambda p, c: gap(p, c) <= 2),
        [
            "A card is accepted if and only if the absolute difference between its rank and the rank of the "
            "last mainline card is at most 2. Ranks do not wrap around.",
            "The new card must be within two ranks of the most recently accepted card, in either "
            "direction (the "
            "same rank is also allowed). A jump of three or more is rejected.",
            "A play is legal iff |rank(new) − rank(previous)| ≤ 2, where A=1, J=11, Q=12, K=13 and previous "
            "means the last accepted card.",
        ],
    ),
    (
        last(lambda p, c: gap(p, c) >= 4),
        [
            "The rank of the played card must differ from the rank of the last accepted card by at least 4, "
            "either upward or downward. Differences of 0, 1, 2 or 3 are rejected.",
            "A card is valid if and only if it is more than three ranks away from the current last card"
            " of the "
            "main line, counting Ace as 1 and King as 13, without wrapping.",
        ],
    ),
    (
        last(lambda p, c: gap(p, c) in (1, 12)),
        [
            "A card is accepted if and only if it is exactly one rank above or one rank below the last "
            "mainline "
            "card, with wraparound, so that King and Ace are adjacent.",
            "The rank must differ from the previous accepted rank by plus or minus one, modulo 13 (an "
            "ace may "
            "follow a king and a king may follow an ace). Suit is unconstrained.",
        ],
    ),
    (
        last(lambda p, c: (c.rank - p.rank) % 13 in (1, 2, 3)),
        [
            "Each card must be one, two or three ranks higher than the most recently accepted card. The"
            " ranks "
            "wrap around from King to Ace, so a Queen can be followed by K, A or 2.",
            "A card is correct exactly when its value is between 1 and 3 steps above the last main line"
            " card, "
            "counting cyclically (after King comes Ace again). Suits do not matter.",
        ],
    ),
    (
        last(lambda p, c: cycle("SHDC", p, c)),
        [
            "The suits must follow the repeating cycle Spades → Hearts → Diamonds → Clubs → Spades. A "
            "card is "
            "accepted iff its suit is the next one after the suit of the last mainline card.",
            "After a spade the next accepted card must be a heart, after a heart a diamond, after a "
            "diamond a "
            "club, and after a club a spade. The ranks are irrelevant.",
            "Each card's suit must be the successor of the previous accepted card's suit in the cyclic order "
            "spades, hearts, diamonds, clubs; any other suit is rejected.",
        ],
    ),
    (
        last(lambda p, c: cycle("CDHS", p, c)),
        [
            "The main line rotates through the suits in alphabetical order (clubs, diamonds, hearts, spades, "
            "then back to clubs), continuing from whichever suit the starter has.",
            "A card is accepted if and only if it advances the suit by one step in the cycle ♣ → ♦ → ♥ "
            "→ ♠ → ♣ "
            "relative to the most recently accepted card.",
        ],
    ),
    (
        last(lambda p, c: p.suit == c.suit or p.rank == c.rank),
        [
            "A card is accepted if and only if it shares either its suit or its rank (or both) with the most "
            "recently accepted card. A card matching in neither respect is rejected.",
            "The played card must match the last card of the mainline in at least one of two "
            "attributes, suit "
            "or rank, much as in Crazy Eights but with no wild cards.",
            "To be correct, a card has to be of the same suit as the previous correct card or, failing "
            "that, of "
            "the same value. Merely matching the colour is not enough.",
        ],
    ),
    (
        last(lambda p, c: red(p) == red(c) or p.rank == c.rank),
        [
            "A card is valid when it has the same color as the last main line card or the same rank as that "
            "card; it is invalid when both color and rank differ.",
            "Cards of the same colour as the most recently accepted card are always accepted, and a "
            "card of the "
            "other colour is accepted only if it has an identical rank.",
        ],
    ),
    (
        last(lambda p, c: (red(p) == red(c)) != (odd(p) == odd(c))),
        [
            "A card is accepted if and only if it matches the last accepted card in exactly one of color and "
            "parity. Matching in both, or in neither, leads to rejection.",
            "Relative to the previous mainline card, the new card must either keep the color and change the "
            "parity, or change the color and keep the parity (A=1, J=11, Q=12, K=13).",
        ],
    ),
    (
        last(lambda p, c: p.suit != c.suit and p.rank != c.rank),
        [
            "A card is accepted exactly when it shares neither suit nor rank with the last card on the main "
            "line; if either one matches, the card is rejected.",
            "Two conditions must both be met: (1) the suit differs from that of the most recently accepted "
            "card, and (2) the rank differs from that of the most recently accepted card.",
        ],
    ),
    (
        last(lambda p, c: red(p) != red(c) and odd(p) != odd(c)),
        [
            "Both the color and the parity must flip on every play. For instance, after a red odd card,"
            " only a "
            "black even card is accepted.",
            "A card is correct if and only if it is opposite to the last mainline card in colour (red/black) "
            "and also opposite in parity (odd/even).",
        ],
    ),
    (
        last(lambda p, c: c.rank > p.rank if red(p) else c.rank < p.rank),
        [
            "If the most recently accepted card is red, the next card must have a strictly higher rank;"
            " if it "
            "is black, the next card must have a strictly lower rank. Ace is low.",
            "The color of the last mainline card sets the direction: go up after hearts or diamonds and down "
            "after clubs or spades. An equal rank is never accepted, and the new card's suit is irrelevant.",
        ],
    ),
    (
        last(lambda p, c: red(c) if even(p) else black(c)),
        [
            "If the last card on the main line has an even rank, the played card must be red (hearts or "
            "diamonds); if it has an odd rank, the played card must be black (clubs or spades).",
            "A card is accepted if and only if either the previous accepted card is odd and the new card is "
            "black, or the previous accepted card is even and the new card is red.",
            "The parity of the most recently accepted card determines the required color: even calls for red "
            "and odd calls for black. The rank of the new card does not matter.",
        ],
    ),
    (
        last(lambda p, c: even(c) if black(p) else odd(c)),
        [
            "Following a black mainline card, only even ranks (2, 4, 6, 8, 10, Q) are accepted; "
            "following a red "
            "one, only odd ranks (A, 3, 5, 7, 9, J, K) are accepted.",
            "The next card must be odd whenever the last correct card is a heart or a diamond, and even "
            "otherwise. Its own suit is of no importance.",
        ],
    ),
    (
        last(lambda p, c: not face(p) or red(c)),
        [
            "If the last accepted card is a face card (J, Q or K), the next card must be red. If it is not a "
            "face card, any card at all is accepted.",
            "The only plays that are rejected are black cards played immediately after a Jack, Queen or"
            " King on "
            "the main line; everything else is legal.",
        ],
    ),
    (
        last(lambda p, c: black(c) if p.rank >= 8 else red(c)),
        [
            "When the most recent main line card is 8 or higher, a card is accepted iff it is black; "
            "when it is "
            "7 or lower (Ace counts as 1), a card is accepted iff it is red.",
            "A low previous card (A–7) must be followed by a heart or diamond, while a high previous "
            "card (8–K) "
            "must be followed by a club or spade, of any rank.",
        ],
    ),
    (
        last(lambda p, c: p.suit == c.suit if odd(p) else p.suit != c.suit),
        [
            "If the last mainline card is odd, the new card must be of the same suit; if the last "
            "mainline card "
            "is even, the new card must be of a different suit.",
            "You must follow suit after an odd-ranked accepted card and must change suit after an "
            "even-ranked "
            "one (with J=11, Q=12, K=13 and A=1).",
        ],
    ),
    (
        last(lambda p, c: not (red(p) and red(c))),
        [
            "Two red cards may never be adjacent on the main line. After a red card the next must be black, "
            "whereas after a black card either color is acceptable.",
            "A card is accepted if and only if at least one of the two cards (the one played and the "
            "last one "
            "accepted) is black.",
        ],
    ),
    (
        last(lambda p, c: p.rank + c.rank <= 14),
        [
            "A card is accepted if and only if its rank plus the rank of the most recently accepted "
            "card is no "
            "more than 14 (Ace = 1, Jack = 11, Queen = 12, King = 13).",
            "The values of any two consecutive mainline cards must total less than 15; a card that "
            "would make "
            "the pair sum to 15 or more is rejected.",
        ],
    ),
    (
        last(lambda p, c: (p.rank + c.rank) % 3 == 0),
        [
            "The sum of the ranks of the played card and the last accepted card must be divisible by 3, with "
            "face cards worth 11, 12 and 13. Suits play no part.",
            "A card is valid exactly when adding its value to the value of the previous main line card "
            "gives a "
            "multiple of three (3, 6, 9, and so on).",
        ],
    ),
    (
        last(lambda p, c: c.rank > p.rank or c.suit == p.suit),
        [
            "A card is accepted if it is strictly higher in rank than the last mainline card, or if it is of "
            "the same suit as that card. Otherwise it is rejected. Aces are low.",
            "If the played card follows the suit of the most recently accepted card, any rank is fine; if it "
            "changes suit, its rank must be strictly greater than that card's rank.",
        ],
    ),
    (
        last(lambda p, c: red(p) == red(c) and p.suit != c.suit),
        [
            "A card is accepted iff it has the same color as the previous accepted card but a different suit "
            "(hearts and diamonds follow each other, as do clubs and spades).",
            "The next card must come from the other suit of the same colour as the last main line card. "
            "Repeating the suit is wrong, and so is changing the colour.",
        ],
    ),
    (
        last(lambda p, c: c.rank >= p.rank if black(c) else c.rank <= p.rank),
        [
            "A black card is accepted when its rank is greater than or equal to that of the last "
            "mainline card, "
            "and a red card is accepted when its rank is less than or equal to it. Nothing else is accepted.",
            "The direction depends on the color of the card being played, not the previous one: clubs and "
            "spades must be at least as high as the last accepted card, hearts and diamonds at most as high.",
        ],
    ),
    (
        last(lambda p, c: (p.suit in "SH") != (c.suit in "SH")),
        [
            "Split the suits into majors (spades and hearts) and minors (diamonds and clubs). A card is "
            "accepted if and only if it is from the other group than the last accepted card.",
            "A spade or heart on the main line must be followed by a diamond or club, and a diamond or club "
            "must be followed by a spade or heart; rank is not considered.",
        ],
    ),
    (
        last(lambda p, c: p.rank != c.rank),
        [
            "Every card is accepted unless it has the same rank as the most recently accepted card, in which "
            "case it is rejected. Suit and color are irrelevant.",
            "A card is legal if and only if its value is either higher or lower than the last mainline "
            "card's "
            "value, i.e. the two are not equal.",
        ],
    ),
    (
        last(lambda p, c: red(p) != red(c) and gap(p, c) <= 3),
        [
            "A card is accepted if and only if it is the opposite color from the last main line card and its "
            "rank is within 3 of that card's rank (inclusive, no wraparound).",
            "Colors must alternate and, in addition, consecutive accepted cards may differ in rank by "
            "no more "
            "than three. Both requirements have to be satisfied.",
        ],
    ),
    (
        last(lambda p, c: p.rank % c.rank == 0 or c.rank % p.rank == 0),
        [
            "A card is accepted exactly when its rank is a multiple or a divisor of the last accepted card's "
            "rank. Equal ranks count, and an Ace (1) divides everything.",
            "Of the played card and the previous mainline card, one value must divide the other evenly (A=1, "
            "J=11, Q=12, K=13); the suits are immaterial.",
        ],
    ),
    (
        last(lambda p, c: red(p) == red(c) or odd(p) == odd(c)),
        [
            "A card is accepted if and only if it agrees with the most recently accepted card in color, in "
            "parity, or in both. It is rejected only when both are different.",
            "The new card must have at least one of the following in common with the last mainline card: its "
            "colour (red or black) or its parity (odd or even).",
        ],
    ),
    (
        last(lambda p, c: not face(c) if face(p) else c.rank > p.rank),
        [
            "Each card must be strictly higher than the last accepted card, except that after a face "
            "card (J, "
            "Q, K) the next card must instead be any number card from Ace to 10.",
            "If the last mainline card is a number card (A–10), only a higher rank is accepted; if it "
            "is a face "
            "card, any non-face card is accepted and face cards are rejected.",
        ],
    ),
    (
        last(lambda p, c: p.suit != "H" or c.suit == "S"),
        [
            "Whenever the most recently accepted card is a heart, the next card has to be a spade. After a "
            "club, a diamond or a spade there is no restriction.",
            "A card is rejected if and only if the last main line card is a heart and the played card "
            "is not a "
            "spade. Ranks are never relevant.",
        ],
    ),
    (
        last(lambda p, c: gap(p, c) in (1, 2)),
        [
            "A card is accepted if and only if its rank differs from the last accepted rank by exactly "
            "1 or 2, "
            "up or down. The same rank is rejected, and King and Ace are not adjacent.",
            "The absolute difference in value between consecutive mainline cards must be at least one and at "
            "most two, with the ace valued at 1 only.",
        ],
    ),
    (
        last(lambda p, c: red(p) != red(c) if prime(p) else red(p) == red(c)),
        [
            "If the rank of the last accepted card is prime (2, 3, 5, 7, 11, 13), the color must change; "
            "otherwise, the color must stay the same.",
            "After a prime-valued mainline card, play the opposite colour to it, and after a non-prime one "
            "(including the Ace), play the same colour as it. The new card's rank is free.",
        ],
    ),
    (
        last(lambda p, c: face(c) or p.suit == c.suit),
        [
            "Face cards (Jack, Queen, King) are always accepted. Any other card is accepted if and only"
            " if it "
            "matches the suit of the last card on the main line.",
            "A card is correct when it follows the suit of the most recently accepted card or is itself"
            " a face "
            "card; off-suit number cards, aces included, are incorrect.",
        ],
    ),
    (
        last(lambda p, c: p.suit == c.suit),
        [
            "A card is accepted if and only if it is of the same suit as the most recently accepted mainline "
            "card; the other three suits are rejected at every rank.",
            "I conclude that the suit never changes along the main line: each play must follow the suit"
            " of the "
            "card before it, and the value is unimportant.",
        ],
    ),
    (
        last(lambda p, c: c.rank < p.rank),
        [
            "A card is accepted if and only if it ranks strictly below the most recent card on the main line "
            "(King highest, Ace lowest); equal or higher cards are rejected.",
            "The mainline must descend: every accepted card has a smaller value than its predecessor, by any "
            "amount and in any suit, with the ace counting as 1.",
        ],
    ),
    (
        last(lambda p, c: (p.suit == c.suit) != (p.rank == c.rank)),
        [
            "The played card must share exactly one attribute, suit or rank, with the last accepted card. An "
            "identical card is rejected, as is one that shares neither.",
            "A card is valid iff it has the same suit as the previous mainline card but a different rank, or "
            "the same rank but a different suit.",
        ],
    ),
    (
        last(lambda p, c: c.rank > 6 if p.suit in "CD" else c.rank <= 6),
        [
            "If the most recently accepted card is a club or a diamond, the next card must be higher "
            "than 6; if "
            "it is a heart or a spade, the next card must be 6 or lower (Ace = 1).",
            "The suit of the last mainline card selects the allowed range of ranks: 7 through King "
            "after clubs "
            "and diamonds, and Ace through 6 after hearts and spades.",
        ],
    ),
    (
        last(lambda p, c: not (face(p) and face(c))),
        [
            "A card is rejected only in the case where both it and the last accepted card are face "
            "cards (J, Q, "
            "K). Every other combination is accepted.",
            "Two picture cards cannot appear back to back on the main line, so a jack, queen or king must be "
            "followed by an Ace through 10. Otherwise play is unrestricted.",
        ],
    ),
    (
        last(lambda p, c: p.suit != c.suit and c.rank >= p.rank),
        [
            "A card is accepted if and only if it changes the suit and does not decrease the rank, both "
            "measured against the most recently accepted card (aces low).",
            "Compared with the last card of the main line, the new card must be of a different suit and of "
            "equal or higher value; same-suit cards and lower cards are both rejected.",
        ],
    ),
    # Long-winded guesses: position and pairs.
    (
        at(lambda n, c: red(c) == (n % 2 == 1)),
        [
            "Counting the starter as position 1, cards in odd-numbered mainline positions must be red "
            "and cards "
            "in even-numbered positions must be black. Rank is irrelevant.",
            "A card is accepted if and only if it is black and would occupy an even position, or red "
            "and would "
            "occupy an odd position, where the starter is the first card.",
        ],
    ),
    (
        at(lambda n, c: n % 3 != 0 or face(c)),
        [
            "Every third card of the main line (positions 3, 6, 9, ..., with the starter at position 1)"
            " must be "
            "a face card. Any card is accepted in the other positions.",
            "If the position being filled is a multiple of three, counting the starter as the first, only a "
            "Jack, Queen or King is accepted; otherwise there is no constraint.",
        ],
    ),
    (
        at(lambda n, c: c.rank % 2 == n % 2),
        [
            "The parity of the card's rank must match the parity of its position in the mainline (the "
            "starter "
            "is position 1): odd ranks in odd positions, even ranks in even positions.",
            "The 2nd, 4th, 6th, etc. cards of the main line must have even values and the 3rd, 5th, "
            "7th, etc. "
            "must have odd values, the starter being the 1st. Suit does not matter.",
        ],
    ),
    (
        at(lambda n, c: red(c) == ((n - 1) % 4 < 2)),
        [
            "The main line follows the repeating color pattern red, red, black, black, with the starter"
            " as the "
            "first red. A card is accepted iff its color fits the next slot.",
            "Colours come in pairs: positions 1 and 2 are red, positions 3 and 4 are black, and this repeats "
            "every four cards (the starter is position 1). Values are ignored.",
        ],
    ),
    (
        lambda line, c: len(line) % 2 == 0 or line[-1].suit == c.suit,
        [
            "The mainline is built in pairs, beginning with the starter. The second card of each pair "
            "must have "
            "the same suit as the first, while the first card of a new pair can be anything.",
            "A card going into an even position (the starter is position 1) must match the suit of the last "
            "accepted card; a card going into an odd position is always accepted.",
        ],
    ),
    (
        at(lambda n, c: c.rank >= 7 if n % 2 == 0 else c.rank < 7),
        [
            "Even positions on the main line require a rank of 7 or above, and odd positions require a "
            "rank of "
            "6 or below. The starter occupies position 1, and aces are low.",
            "If the mainline currently holds an odd number of cards, including the starter, the next "
            "card must "
            "be 7 through King; if it holds an even number, the next must be Ace through 6.",
        ],
    ),
    (
        at(lambda n, c: c.suit == "HCDS"[(n - 1) % 4]),
        [
            "The suit is fixed by position: the 1st card (the starter) is a heart, the 2nd a club, the 3rd a "
            "diamond, the 4th a spade, and then the pattern repeats. Any rank is allowed.",
            "With the starter numbered 1, positions 1, 5, 9, ... take hearts; 2, 6, 10, ... take clubs;"
            " 3, 7, "
            "11, ... take diamonds; and 4, 8, 12, ... take spades.",
        ],
    ),
    (
        at(lambda n, c: black(c) == ((n - 1) % 6 < 3)),
        [
            "The main line consists of three black cards followed by three red cards, repeated indefinitely, "
            "with the starter counting as the first of the black cards. Ranks do not matter.",
            "A card is accepted exactly when it continues the colour sequence black, black, black, red, red, "
            "red, which begins at the starter and then repeats.",
        ],
    ),
    # Long-winded guesses: further back and the whole line.
    (
        back(lambda q, p, c: odd(q) == odd(c)),
        [
            "A card is accepted if and only if it has the same parity as the second-to-last card on the main "
            "line. If there is only one card so far, anything is accepted.",
            "The played card must match the odd/even status of the accepted card two positions before "
            "it; the "
            "immediately preceding card is irrelevant.",
        ],
    ),
    (
        back(lambda q, p, c: not red(q) == red(p) == red(c)),
        [
            "The mainline may never contain three consecutive cards of the same color. If the last two "
            "accepted "
            "cards share a color, the next must be the other color; otherwise any card is fine.",
            "A card is rejected exactly when it and the two most recently accepted cards would be all red or "
            "all black. In all other cases it is accepted.",
        ],
    ),
    (
        lambda line, c: all(p.suit != c.suit for p in line[-2:]),
        [
            "A card is accepted if and only if its suit differs from the suits of both of the last two "
            "mainline "
            "cards (or just from the starter's, if that is the only card).",
            "The suit of the new card must not appear among the two most recently accepted cards. Rank "
            "has no "
            "influence on the verdict.",
        ],
    ),
    (
        back(lambda q, p, c: red(c) == (red(q) == red(p))),
        [
            "If the last two cards on the main line are the same color, the next card must be red; if "
            "they are "
            "different colors, it must be black. Rank is irrelevant.",
            "Compare the two most recently accepted cards: when their colours match, only a heart or "
            "diamond is "
            "accepted, and when they do not, only a club or spade is accepted.",
        ],
    ),
    (
        lambda line, c: all(p.rank != c.rank for p in line),
        [
            "A card is accepted if and only if its rank has not yet appeared anywhere on the main line, "
            "including the starter. Suits are irrelevant.",
            "All of the mainline cards must have distinct values, so a card is rejected whenever any earlier "
            "accepted card (not just the last one) has the same value.",
        ],
    ),
    (
        lambda line, c: sum(p.suit == c.suit for p in line) < 3,
        [
            "No suit may appear more than three times in the entire main line (starter included); a "
            "card that "
            "would be the fourth of its suit is rejected.",
            "A card is accepted exactly when the mainline so far contains fewer than three cards of "
            "that card's "
            "suit, regardless of rank.",
        ],
    ),
    (
        lambda line, c: (sum(p.rank for p in line) + c.rank) % 3 != 0,
        [
            "The running total of all ranks on the main line, including the starter and the card being "
            "played, "
            "must not be a multiple of 3 (A=1, J=11, Q=12, K=13).",
            "A card is rejected if and only if adding its value to the sum of all the mainline cards so far "
            "produces a number divisible by three.",
        ],
    ),
    # Published-list style: the card alone.
    (alone(lambda c: c.suit in "SD"), ["Play spades and diamonds only.", "Hearts and clubs are never good."]),
    (
        alone(lambda c: 3 <= c.rank <= 8),
        ["Any card from trey to eight, inclusive.", "Cards must be higher than 2 and lower than 9."],
    ),
    (alone(lambda c: c.rank % 4 != 0), ["No multiples of four.", "Any card but a 4, an 8 or a queen."]),
    (
        alone(lambda c: face(c) == red(c)),
        [
            "Red cards must be court cards; black cards must be spot cards (A-10).",
            "Play a red picture card or a black non-picture card.",
        ],
    ),
    (
        alone(lambda c: c.rank % 3 == 1),
        ["The card's value, divided by 3, leaves a remainder of 1.", "Only A, 4, 7, 10 and K may be played."],
    ),
    (
        alone(lambda c: even(c) if c.suit == "S" else odd(c)),
        ["Even spades, or odd cards of any other suit.", "Spades must be even. All other suits must be odd."],
    ),
    (
        alone(lambda c: red(c) or prime(c)),
        [
            "Any red card is good; a black card is good only if prime.",
            "Play a prime (ace is not prime) or any red card.",
        ],
    ),
    (
        alone(lambda c: {"C": c.rank < 7, "D": c.rank > 7, "H": odd(c), "S": even(c)}[c.suit]),
        [
            "Clubs must be under 7, diamonds over 7, hearts odd, spades even.",
            "Legal cards: odd hearts, even spades, clubs A-6, diamonds 8-K.",
        ],
    ),
    (
        alone(lambda c: c.suit != "D" and not face(c)),
        ["Neither diamonds nor royalty may be played.", "Ace through ten, in any suit except diamonds."],
    ),
    # Published-list style: the last card.
    (
        last(lambda p, c: red(p) != red(c)),
        ["Easy: Alternate black and red cards.", "Never play a card on one of its own color."],
    ),
    (
        last(lambda p, c: cycle("HSDC", p, c)),
        [
            "Suits rotate: hearts, spades, diamonds, clubs, hearts, etc.",
            "Play a spade on a heart, a diamond on a spade, a club on a diamond, a heart on a club.",
        ],
    ),
    (
        last(lambda p, c: (p.rank - c.rank) % 13 in (1, 2, 3, 4)),
        [
            "Each card is 1 to 4 lower than the last. Ranks are circular: below ace comes king.",
            "Go down by one, two, three or four, turning the corner from ace to king.",
        ],
    ),
    (
        last(lambda p, c: c.rank <= 7 if black(p) else c.rank >= 7),
        [
            "If the last card is black, play a seven or lower; if red, play a seven or higher.",
            "On red, play 7-K. On black, play A-7.",
        ],
    ),
    (
        last(lambda p, c: red(p) == red(c) if even(p) else red(p) != red(c)),
        [
            "If the last legal card was even, match its color. Otherwise play the other color.",
            "Change colour after an odd card; keep colour after an even card.",
        ],
    ),
    (
        last(lambda p, c: gap(p, c) > 2),
        [
            "Adjacent cards must differ in value by more than two.",
            "Play at least three above or at least three below the previous card.",
        ],
    ),
    (
        last(lambda p, c: is_prime(p.rank + c.rank)),
        [
            "Hard: the card played and the last card must sum to a prime.",
            "Every two neighboring cards total a prime number.",
        ],
    ),
    (
        last(lambda p, c: 10 <= p.rank + c.rank <= 18),
        [
            "The sum of the card and the one before it is between 10 and 18 inclusive.",
            "Consecutive cards must add up to at least 10 but no more than 18.",
        ],
    ),
    (
        last(lambda p, c: p.suit == c.suit or odd(p) == odd(c)),
        ["Follow suit or follow parity.", "Match the previous card in suit, in parity, or in both."],
    ),
    (
        last(lambda p, c: c.rank > p.rank if red(p) == red(c) else c.rank < p.rank),
        [
            "Play a higher card of the same color or a lower card of the opposite color.",
            "If the color stays the same, the rank must rise; if the color changes, the rank must fall.",
        ],
    ),
    (
        last(lambda p, c: {"S": red(c), "H": black(c), "D": odd(c), "C": even(c)}[p.suit]),
        [
            "After a spade play red; after a heart, black; after a diamond, odd; after a club, even.",
            "Clubs are followed by evens, diamonds by odds, hearts by blacks and spades by reds.",
        ],
    ),
    (
        last(lambda p, c: c.rank > p.rank if p.rank <= 7 else c.rank < p.rank),
        [
            "If the last card is 7 or less, play higher than it; if 8 or more, play lower than it.",
            "Go up from A-7, go down from 8-K.",
        ],
    ),
    (
        last(lambda p, c: not (odd(p) and odd(c))),
        [
            "An odd card may not be played on another odd card.",
            "Odd cards must be followed by even cards. Even cards may be followed by anything.",
        ],
    ),
    (
        last(lambda p, c: all(p.rank % d or c.rank % d for d in range(2, 14))),
        [
            "Successive ranks must be relatively prime.",
            "The card's value shares no factor greater than 1 with the value of the last card.",
        ],
    ),
    (
        last(lambda p, c: c.suit == p.suit if face(p) else c.suit != p.suit),
        [
            "Follow suit on a court card; on any other card, change suit.",
            "If the top card is J, Q or K, play the same suit. If not, play a different suit.",
        ],
    ),
    (
        last(lambda p, c: red(c) == (c.rank > p.rank)),
        [
            "A card higher than the last must be red; one equal or lower must be black.",
            "Play red if you go up in rank, black if you go down or stay level.",
        ],
    ),
    (
        last(lambda p, c: red(p) != red(c) or p.rank == c.rank),
        [
            "Play the opposite color or the same number as the last card.",
            "Alternate colors, except that a card of the same rank as the last is always good.",
        ],
    ),
    # Published-list style: position, further back, the whole line.
    (
        at(lambda n, c: n % 4 != 0 or c.suit == "H"),
        [
            "Every fourth card (the starter is the first) must be a heart; the rest are free.",
            "Hearts are required at positions 4, 8, 12, etc. Elsewhere anything goes.",
        ],
    ),
    (
        at(lambda n, c: odd(c) == (n % 3 != 0)),
        [
            "Odd, odd, even, and repeat, beginning with the starter.",
            "Cards in positions divisible by 3 are even; all others are odd.",
        ],
    ),
    (
        at(lambda n, c: black(c) if n % 2 == 0 else c.rank < 8),
        [
            "Even-numbered positions: a black card. Odd-numbered positions: a card below 8.",
            "Play under eight in the odd places of the line, and black in the even places.",
        ],
    ),
    (
        lambda line, c: c.rank > line[-1].rank if len(line) % 2 else c.rank < line[-1].rank,
        [
            "The second card is higher than the first, the third lower than the second, the fourth higher "
            "than the third, and so on.",
            "In even positions play higher than the last card; in odd positions, lower.",
        ],
    ),
    (
        lambda line, c: (red(c) == red(line[-1])) == (len(line) % 2 == 1),
        [
            "Two of one color, then two of the other, and so on. The starter begins the first pair.",
            "Match the last card's color in even positions; switch color in odd positions.",
        ],
    ),
    (
        at(lambda n, c: c.rank != n),
        [
            "A card's value may not equal its position in the line.",
            "Any card whose rank differs from its position number (starter = 1).",
        ],
    ),
    (
        back(lambda q, p, c: red(q) != red(c)),
        [
            "Play the color opposite to that of the next-to-last card.",
            "Each card differs in colour from the card two before it.",
        ],
    ),
    (
        back(lambda q, p, c: (q.rank + p.rank + c.rank) % 2 == 0),
        [
            "Any three consecutive cards must have an even total.",
            "Add the card played to the previous two; the sum must be even.",
        ],
    ),
    (
        lambda line, c: all((p.rank, p.suit) != (c.rank, c.suit) for p in line),
        [
            "No card may duplicate, in both suit and rank, a card already in the line.",
            "The exact same card may not appear twice on the main line.",
        ],
    ),
    (
        lambda line, c: not face(c) or sum(map(face, line)) < 2,
        [
            "At most two face cards in the whole line.",
            "Once the line holds two picture cards, no more picture cards may be played.",
        ],
    ),
]

JEWELS = [
    (
        "words",
        lambda w: len(w) == 5,
        [
            "A word is a jewel if and only if it has exactly five letters; anything shorter or longer is "
            "rejected, and the meaning of the word does not matter.",
            "The word must be five letters long (no more and no fewer), whichever letters they happen to be.",
        ],
    ),
    (
        "words",
        lambda w: w[0] in "aeiou",
        [
            "A word is accepted exactly when its first letter is a vowel (a, e, i, o or u). Words that begin "
            "with a consonant, including y, are rejected.",
            "It has to start with a vowel, so a e i o or u at the front, and the rest of the word can be "
            "anything you like.",
        ],
    ),
    (
        "words",
        lambda w: any(a == b for a, b in itertools.pairwise(w)),
        [
            "The word must contain a double letter, i.e. the same letter twice in a row. Repeated "
            "letters that "
            "are not next to each other do not count.",
            "Accepted words have two identical adjacent letters somewhere in them (like the tt in "
            "butter); all "
            "other words are refused.",
        ],
    ),
    (
        "words",
        lambda w: "e" not in w,
        [
            "A word qualifies if and only if it does not contain the letter E. A single E in any position is "
            "enough for it to be rejected.",
            "Only words without an e are jewels; in other words, every word that has an e in it is sand, "
            "regardless of length.",
        ],
    ),
    (
        "words",
        lambda w: vowels(w) == 2,
        [
            "The word must contain exactly two vowels, counting repeats (vowels are a, e, i, o, u; y is not "
            "one). The number of consonants is irrelevant.",
            "Count the vowels in the word: if there are two, it is accepted, and if there are fewer or more "
            "than two, it is not.",
        ],
    ),
    (
        "words",
        lambda w: w[0] < w[-1],
        [
            "A word is accepted when its first letter comes strictly earlier in the alphabet than its last "
            "letter, and rejected otherwise. The middle letters play no role.",
            "The last letter must be later in the alphabet than the first letter (if they are the same "
            "letter, "
            "the word fails).",
        ],
    ),
    (
        "words",
        lambda w: len(w) % 2 == 0,
        [
            "The number of letters in the word must be even (2, 4, 6, 8 and so on); words of odd length are "
            "never accepted.",
            "I think the Sultan likes words with an even number of letters, that is, words whose length is "
            "divisible by two.",
        ],
    ),
    (
        "numbers",
        lambda n: n % 7 == 0,
        [
            "A number is accepted if and only if it is a multiple of 7, meaning that dividing it by seven "
            "leaves no remainder.",
            "The jewels are the numbers divisible by seven (0, 7, 14, 21, ...). Whether they are odd or even "
            "makes no difference.",
        ],
    ),
    (
        "numbers",
        is_prime,
        [
            "The number must be prime, i.e. it has exactly two divisors, 1 and itself. Zero, one and all "
            "composite numbers are rejected.",
            "Only prime numbers are accepted (2, 3, 5, 7, 11 and so forth); note that 1 is not considered a "
            "prime.",
        ],
    ),
    (
        "numbers",
        lambda n: sum(digits(n)) > 10,
        [
            "A number is a jewel exactly when its digits add up to more than 10. A digit sum of 10 or less "
            "makes it sand.",
            "Add together all the digits of the number; the total has to be at least eleven, and the "
            "order of "
            "the digits is irrelevant.",
        ],
    ),
    (
        "numbers",
        lambda n: 200 <= n <= 450,
        [
            "The number must lie between 200 and 450, both ends included. Anything under 200 or over 450 is "
            "turned away.",
            "A number n is accepted if and only if 200 ≤ n ≤ 450; no other property of the number matters.",
        ],
    ),
    (
        "numbers",
        lambda n: 3 in digits(n),
        [
            "At least one of the number's digits must be a 3, in any position. Numbers written without "
            "a 3 are "
            "rejected.",
            "A number is accepted whenever it contains the digit three (for example 13, 37 or 530), and not "
            "otherwise.",
        ],
    ),
    (
        "numbers",
        lambda n: n % 2 == 1 and n < 100,
        [
            "The number has to satisfy two conditions: it is odd, and it is less than 100. Even numbers are "
            "rejected, as is everything from 100 upward.",
            "Only odd numbers below one hundred are jewels, that is to say 1, 3, 5 and so on up to 99.",
        ],
    ),
    (
        "numbers",
        lambda n: str(n) == str(n)[::-1],
        [
            "A number is accepted if and only if it is a palindrome, meaning its digits read the same "
            "forwards "
            "and backwards. Single-digit numbers count.",
            "Reversing the digits must give the very same number (as with 7, 44 or 191); if it changes, the "
            "number is rejected.",
        ],
    ),
    (
        "triples",
        lambda t: t[0] < t[1] < t[2],
        [
            "A triple is accepted if and only if its numbers are in strictly increasing order, i.e. each is "
            "larger than the one before. The size of the gaps is irrelevant.",
            "The second number must exceed the first and the third must exceed the second; ties or decreases "
            "are rejected.",
        ],
    ),
    (
        "triples",
        lambda t: t[0] + t[1] == t[2],
        [
            "The third number must equal the sum of the first two (a + b = c). Any triple for which "
            "this fails "
            "is rejected.",
            "A triple is a jewel exactly when adding the first and second numbers gives the last one, "
            "as in 4, "
            "9, 13.",
        ],
    ),
    (
        "triples",
        lambda t: all(n % 2 == 0 for n in t),
        [
            "All three numbers must be even; a triple containing even one odd number is rejected, and "
            "the order "
            "does not matter.",
            "A triple is accepted if and only if every one of its numbers is divisible by 2 (that is, "
            "none of "
            "them is odd).",
        ],
    ),
    (
        "triples",
        lambda t: sum(t) < 30,
        [
            "The three numbers must add up to less than 30. A total of exactly 30, or anything greater,"
            " is not "
            "accepted.",
            "A triple is valid precisely when its sum is at most 29, regardless of how the numbers are "
            "arranged.",
        ],
    ),
    (
        "triples",
        lambda t: t[1] > max(t[0], t[2]),
        [
            "The middle number must be strictly the largest, in other words greater than both the first"
            " number "
            "and the last number.",
            "A triple is accepted iff the second number is bigger than each of the other two. How the "
            "first and "
            "third compare is irrelevant.",
        ],
    ),
    (
        "triples",
        lambda t: len(set(t)) == 3,
        [
            "The three numbers must all be different from one another; if any two are equal, the triple is "
            "rejected.",
            "A triple is a jewel when no number is repeated in it (i.e. it has three distinct values), in "
            "whatever order they come.",
        ],
    ),
    (
        "things",
        lambda x: x.has("metal"),
        [
            "A thing is accepted if and only if it is made of metal. Its size, its colour and the "
            "spelling of "
            "its name are irrelevant.",
            "The Sultan only wants metal objects, so anything that is not made of metal gets rejected.",
        ],
    ),
    (
        "things",
        lambda x: x.has("animal") and not x.has("mammal"),
        [
            "The thing must be an animal but not a mammal. Mammals are rejected, and so is everything "
            "that is "
            "not an animal.",
            "A jewel is any animal other than a mammal (that is, it has to be both an animal and a "
            "non-mammal).",
        ],
    ),
    (
        "things",
        lambda x: x.has("small"),
        [
            "An item is accepted exactly when it is small enough to fit in a hand; it does not matter "
            "whether "
            "it is alive or what it is made of.",
            "Only small things are jewels, by which I mean things that fit in your hand. Anything that "
            "doesn't "
            "is sand.",
        ],
    ),
    (
        "things",
        lambda x: x.has("wings") or x.has("wheels"),
        [
            "A thing is accepted if it has wings or wheels (having both is fine too), and it is "
            "rejected if it "
            "has neither.",
            "The item must have at least one of the following two features: wheels or wings. Nothing "
            "else about "
            "it matters.",
        ],
    ),
    (
        "things",
        lambda x: x.has("edible") and x.has("sweet"),
        [
            "A thing is a jewel if and only if it is both edible and sweet; edible things that are not sweet "
            "are rejected.",
            "It must be something you can eat and it must also be sweet. Meeting just one of the two "
            "conditions "
            "is not enough.",
        ],
    ),
]

DOUBTFUL = []
