"""Model-written wordings, each with its meaning, composed without sight of the grammar."""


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


def prime(c):
    return c.rank in (2, 3, 5, 7, 11, 13)


def gap(a, b):
    return abs(a.rank - b.rank)


CARDS = [
    # The card alone
    (
        lambda line, c: red(c),
        [
            "A card is accepted if and only if it is red (hearts or diamonds).",
            "Only red cards (Hearts and Diamonds) are accepted; black cards (Clubs and Spades) are always "
            "rejected.",
            "The played card must be red, i.e. a heart or a diamond. Its rank and the previous cards do not "
            "matter.",
            "Accept any card whose suit is hearts or diamonds, regardless of rank or of the current "
            "mainline.",
            "Every card added to the mainline must be red (♥ or ♦).",
            "Acceptance depends solely on the color of the current card: red is accepted and black is "
            "rejected.",
            "A play is legal exactly when the card belongs to a red suit. Rank is irrelevant.",
            "The card's suit must be in {Hearts, Diamonds}; there is no dependence on the most recent "
            "mainline "
            "card.",
        ],
    ),
    (
        lambda line, c: c.suit == "S",
        [
            "Only spades are accepted, regardless of rank.",
            "A card is accepted iff its suit is Spades (♠); hearts, diamonds, and clubs are rejected.",
            "The current card must be a spade. Previously accepted cards have no effect.",
            "Any spade (Ace through King) may be added to the mainline, and no card of any other suit "
            "may be.",
            "Accept a card exactly when it is a spade, independent of its rank and its position in the "
            "sequence.",
            "The rule depends only on suit: the card played must be a Spade.",
            "All spades are valid plays; all non-spades are invalid.",
            "Each new mainline card must belong to the suit of spades (i.e., clubs and both red suits are "
            "rejected).",
        ],
    ),
    (
        lambda line, c: even(c),
        [
            "A card is accepted if and only if its rank is even (2, 4, 6, 8, 10, or Queen).",
            "Only even-ranked cards are accepted, with A=1, J=11, Q=12, K=13. Suit does not matter.",
            "The played card's numerical value must be divisible by 2 (Queen counts as 12); odd values are "
            "rejected.",
            "Accept cards of even rank and reject cards of odd rank (A, 3, 5, 7, 9, J, K), regardless of the "
            "previous card.",
            "The rank of the current card must be even, i.e. rank mod 2 = 0, where Ace is 1 and King is 13.",
            "Every card played to the mainline must have an even value; face cards take their usual values "
            "(Jack 11, Queen 12, King 13).",
            "A card is legal exactly when its rank is in {2, 4, 6, 8, 10, 12}. Neither suit nor color "
            "plays a "
            "role.",
            "Even ranks only (Queens included), in any suit and in any order.",
        ],
    ),
    (
        lambda line, c: odd(c),
        [
            "The card must have an odd rank (Ace=1, 3, 5, 7, 9, Jack=11, King=13).",
            "A card is accepted iff its value is odd; all even-valued cards, including Queens, are rejected.",
            "Only odd ranks may be played (Aces, Jacks, and Kings count as odd). The mainline history is "
            "irrelevant.",
            "Accept the current card when its rank is not divisible by two, counting A as 1 and J, Q, K"
            " as 11, "
            "12, 13; otherwise reject it.",
            "Acceptance is determined by rank parity alone: odd cards are accepted, even cards are not.",
            "Any odd-ranked card of any suit is accepted, i.e. A, 3, 5, 7, 9, J, or K.",
            "A play is correct if and only if rank % 2 == 1 (ranks run from 1 to 13).",
            "Each accepted card must be odd in rank, irrespective of its suit or the card that precedes it.",
        ],
    ),
    (
        lambda line, c: face(c),
        [
            "Only face cards (Jack, Queen, King) are accepted.",
            "A card is accepted if and only if it is a J, Q, or K of any suit; Ace through 10 are rejected.",
            "The played card must be a face card, i.e. have rank 11, 12, or 13. Aces do not count as "
            "face cards.",
            "Accept court cards (Jacks, Queens, and Kings) and reject all others, regardless of the "
            "mainline.",
            "The current card's rank must be greater than 10 (J=11, Q=12, K=13; Ace is low).",
            "Any picture card is a legal play, whatever its suit. Number cards, including aces, are never "
            "accepted.",
            "A card extends the mainline exactly when its rank is Jack or higher (with Ace counted as 1).",
            "The rule requires a face card (rank ≥ 11); suit, color, and the previous card are all "
            "irrelevant.",
        ],
    ),
    (
        lambda line, c: not face(c),
        [
            "A card is accepted if and only if it is not a face card (i.e., its rank is Ace through 10).",
            "Jacks, Queens, and Kings are always rejected; every other card is accepted.",
            "Only number cards (A–10, with the Ace counted as 1) may be played. Suit is irrelevant.",
            "The current card must have a rank of at most 10 (Ace = 1), independent of the previous card.",
            "Accept any non-face card, including Aces; reject J, Q, and K.",
            "All cards with values 1 through 10 are accepted onto the mainline, while face cards (11–13) are "
            "rejected.",
            "A play is valid exactly when the card ranks below Jack (aces are low).",
            "No face cards are allowed. Any card from Ace to Ten is accepted, regardless of suit or color.",
        ],
    ),
    (
        lambda line, c: prime(c),
        [
            "A card is accepted if and only if its rank is a prime number (2, 3, 5, 7, J=11, K=13).",
            "Only prime-ranked cards are accepted; the Ace counts as 1 and is not prime.",
            "The played card's value must be prime, i.e. 2, 3, 5, 7, 11 (Jack), or 13 (King). Suit does not "
            "matter.",
            "Accept ranks 2, 3, 5, 7, Jack, and King (the primes); reject A, 4, 6, 8, 9, 10, and Queen.",
            "With A=1, J=11, Q=12, and K=13, a card is legal exactly when its value is prime.",
            "Every card added to the mainline must have prime rank, regardless of what was played before it.",
            "The current card is accepted when its rank is prime and rejected when its rank is 1 or "
            "composite.",
            "Rank must belong to the set of primes {2, 3, 5, 7, 11, 13}; there is no constraint on suit.",
        ],
    ),
    (
        lambda line, c: c.rank <= 7,
        [
            "A card is accepted if and only if its rank is 7 or lower (Ace counts as 1).",
            "Only low cards (A, 2, 3, 4, 5, 6, 7) are accepted; 8 through King are rejected.",
            "The played card must have rank ≤ 7, with Aces low. Suit and previous cards are irrelevant.",
            "Accept any card whose value is strictly less than 8 (A=1), in any suit.",
            "The current card's rank must lie between Ace and 7 inclusive, regardless of the most recent "
            "mainline card.",
            "Cards ranked above seven (8, 9, 10, J, Q, K) are rejected, and all remaining cards are "
            "accepted.",
            "A play is legal exactly when the card's value does not exceed 7, i.e. it is in the range 1–7.",
            "Each mainline card must be at most a seven (Ace = 1); color does not matter.",
        ],
    ),
    (
        lambda line, c: c.rank >= 9,
        [
            "The card must have a rank of 9 or higher (9, 10, J, Q, K); Aces are low and are rejected.",
            "A card is accepted iff its value is greater than 8, where A=1, J=11, Q=12, and K=13.",
            "Only cards from 9 through King are accepted, regardless of suit.",
            "Accept if rank ≥ 9 (Ace = 1); otherwise reject. The previous card plays no role.",
            "The current card must be a nine, a ten, or a face card. Anything from Ace to 8 is rejected.",
            "High cards (ranks 9–13) are accepted and low cards (ranks 1–8) are rejected.",
            "A card may join the mainline exactly when its numeric rank is at least nine, counting the "
            "Ace as "
            "one.",
            "Acceptance depends only on a rank threshold: the card must be strictly above 8 (ace low).",
        ],
    ),
    (
        lambda line, c: c.rank % 3 == 0,
        [
            "A card is accepted if and only if its rank is a multiple of 3 (3, 6, 9, or Queen).",
            "The played card's value must be divisible by three, with J=11, Q=12, K=13. Suit is irrelevant.",
            "Only 3s, 6s, 9s, and Queens are accepted (i.e., rank mod 3 = 0).",
            "Accept any card whose rank is evenly divisible by 3; all other ranks are rejected, whatever the "
            "previous card.",
            "The current card must have rank 3, 6, 9, or 12 (Q), in any suit.",
            "A play is valid exactly when the rank leaves no remainder on division by 3 (Ace = 1, Queen"
            " = 12).",
            "Every accepted card has a rank that is a multiple of three; no other condition applies.",
            "Rank ≡ 0 (mod 3) is required, counting face cards as 11, 12, and 13. The mainline does not"
            " affect "
            "the outcome.",
        ],
    ),
    (
        lambda line, c: c.suit != "C",
        [
            "A card is accepted if and only if it is not a club.",
            "Hearts, diamonds, and spades are always accepted; clubs are always rejected.",
            "The played card may be of any suit except Clubs (♣). Rank does not matter.",
            "Reject all clubs and accept everything else, regardless of the previous mainline card.",
            "The current card's suit must be Spades, Hearts, or Diamonds (i.e., anything but Clubs).",
            "Any non-club card is a legal play, irrespective of its rank or position.",
            "Clubs are forbidden; there is no other restriction on the card played.",
            "A card is valid exactly when it is either red or a spade, so only clubs are rejected.",
        ],
    ),
    (
        lambda line, c: c.suit in "HS",
        [
            "Only hearts and spades are accepted; diamonds and clubs are rejected.",
            "A card is accepted iff its suit is Hearts or Spades (rank is irrelevant).",
            "The played card must be either a ♥ or a ♠, independent of the previous card.",
            "Accept any card from the major suits (spades and hearts) and reject the minor suits (clubs and "
            "diamonds).",
            "The current card must be neither a club nor a diamond, i.e. it must be a heart or a spade.",
            "Each card added to the mainline must have a suit in {Spades, Hearts}; they need not alternate.",
            "A play is correct exactly when the card is a spade or a heart, of any rank from Ace to King.",
            "Suit alone determines acceptance: Hearts and Spades are valid, and the other two suits are"
            " invalid.",
        ],
    ),
    (
        lambda line, c: 5 <= c.rank <= 9,
        [
            "A card is accepted if and only if its rank is between 5 and 9, inclusive.",
            "Only middle ranks (5, 6, 7, 8, 9) are accepted; suit does not matter.",
            "The played card must satisfy 5 ≤ rank ≤ 9. Lower and higher cards are rejected.",
            "Accept cards whose value is greater than 4 and less than 10, regardless of the mainline.",
            "The current card's rank must be at least 5 and at most 9 (i.e., A–4 and 10–K are rejected).",
            "Any five, six, seven, eight, or nine is a legal play, and nothing else is.",
            "A card is valid exactly when its rank falls in the closed interval [5, 9], whatever its color.",
            "Ranks 5 through 9 are accepted in all four suits; the most recent accepted card has no bearing.",
        ],
    ),
    (
        lambda line, c: red(c) and even(c),
        [
            "A card is accepted if and only if it is both red and even-ranked (Queen = 12).",
            "Only hearts and diamonds with an even rank (2, 4, 6, 8, 10, Q) are accepted.",
            "The played card must be red AND have an even value; black cards and odd cards are rejected.",
            "Two conditions must hold: the suit is Hearts or Diamonds, and the rank is even (A=1, J=11,"
            " Q=12, "
            "K=13).",
            "Accept even red cards only, regardless of the previous card.",
            "The current card is rejected if it is black or if its rank is odd; otherwise it is accepted.",
            "A play is legal exactly when the card is a red 2, 4, 6, 8, 10, or Queen.",
            "Each mainline card must be of a red suit (♥/♦) and have a rank divisible by 2. Order does not "
            "matter.",
        ],
    ),
    (
        lambda line, c: black(c) or face(c),
        [
            "A card is accepted if it is black or a face card (or both); red number cards are rejected.",
            "All clubs and spades are accepted, whereas hearts and diamonds are accepted only if they "
            "are J, Q, "
            "or K.",
            "The played card must be either black (any rank) or a Jack, Queen, or King (any suit).",
            "Reject a card exactly when it is red and has rank 10 or lower (Ace = 1); accept everything"
            " else.",
            "A card is legal iff at least one of the following holds: (1) it is black; (2) it is a face"
            " card.",
            "Face cards are always accepted. A non-face card (A–10) is accepted only when it is a club or a "
            "spade.",
            "If the current card is red, it must be a face card; black cards are accepted unconditionally.",
            "Accept when the suit is Spades or Clubs, or when rank ≥ 11. The previous card is irrelevant.",
        ],
    ),
    (
        lambda line, c: odd(c) if red(c) else even(c),
        [
            "Red cards must be odd and black cards must be even (A=1, J=11, Q=12, K=13).",
            "A card is accepted if and only if it is red with an odd rank or black with an even rank.",
            "If the played card is a heart or diamond, its rank must be odd; if it is a club or spade, "
            "its rank "
            "must be even.",
            "Accept odd red cards and even black cards; reject even red cards and odd black cards.",
            "The current card's color must correspond to its own parity (odd → red, even → black). Previous "
            "cards do not matter.",
            "Valid plays are red A, 3, 5, 7, 9, J, K and black 2, 4, 6, 8, 10, Q.",
            "A card is legal exactly when it is red or even, but not both (Ace counts as 1).",
            "Odd ranks are accepted only in red suits, and even ranks only in black suits, independent "
            "of the "
            "mainline.",
        ],
    ),
    (
        lambda line, c: c.rank >= 8 if red(c) else c.rank <= 7,
        [
            "Red cards are accepted when their rank is 8 or higher, and black cards when their rank is 7 or "
            "lower (Ace = 1).",
            "A card is accepted iff it is a high red card (8–K) or a low black card (A–7).",
            "If the played card is red, its rank must exceed 7; if it is black, its rank must be at most 7. "
            "Aces are low.",
            "Accept hearts and diamonds from 8 through King, and clubs and spades from Ace through 7; reject "
            "all others.",
            "The current card must satisfy (red and rank ≥ 8) or (black and rank ≤ 7), with A=1 and K=13.",
            "Ranks 1–7 must be played in a black suit and ranks 8–13 in a red suit. The previous card is "
            "irrelevant.",
            "Black cards above 7 and red cards below 8 are rejected (ace low); every other card is accepted.",
            "The allowed range depends on the card's own color: 8 to 13 for red, 1 to 7 for black (both "
            "inclusive).",
        ],
    ),
    (
        lambda line, c: c.suit == "H" or c.rank == 1,
        [
            "A card is accepted if and only if it is a heart or an Ace.",
            "Any heart is accepted, as is an Ace of any suit; all other cards are rejected.",
            "The played card must have suit Hearts or rank 1 (Ace). The previous card does not matter.",
            "Hearts are always legal; clubs, diamonds, and spades are legal only if they are aces.",
            "Accept the thirteen hearts plus the other three aces, and nothing else.",
            "The current card is valid when it is an Ace, a Heart, or both (i.e., non-heart cards ranked 2–K "
            "are rejected).",
            "A card that is neither a heart nor an ace is rejected. Everything else joins the mainline.",
            "Unless the card is an Ace (accepted in any suit), it must be a heart.",
        ],
    ),
    (
        lambda line, c: black(c) and not face(c),
        [
            "A card is accepted if and only if it is a black number card (Ace through 10 of clubs or "
            "spades).",
            "The played card must be black and must not be a face card; Aces are allowed.",
            "Only clubs and spades with rank ≤ 10 (Ace = 1) are accepted.",
            "All red cards and all face cards (J, Q, K) are rejected; the remaining cards are accepted.",
            "Accept any black card except Jacks, Queens, and Kings, regardless of the current mainline.",
            "The current card must be a ♣ or ♠ whose value is between 1 and 10 inclusive.",
            "A play is legal exactly when the card is neither red nor a face card.",
            "Black non-face cards only (i.e., A–10 in Spades or Clubs). The previous card has no influence.",
        ],
    ),
    (
        lambda line, c: c.rank in (1, 4, 9),
        [
            "A card is accepted if and only if its rank is a perfect square (Ace=1, 4, or 9).",
            "Only Aces, 4s, and 9s are accepted, in any suit.",
            "The played card's value must be a square number, i.e. 1, 4, or 9; all other ranks are rejected.",
            "Accept when rank ∈ {1, 4, 9}, where the Ace is 1. Suit and history are irrelevant.",
            "The current card must be an ace, a four, or a nine (the perfect squares between 1 and 13).",
            "A play is valid exactly when its rank is the square of an integer, counting A=1, J=11, "
            "Q=12, K=13.",
            "Square ranks (A, 4, 9) are accepted onto the mainline regardless of the preceding card; "
            "non-square "
            "ranks are not.",
            "Every card is rejected unless its rank is Ace, Four, or Nine.",
        ],
    ),
    (
        lambda line, c: c.rank in (1, 2, 3, 5, 8, 13),
        [
            "A card is accepted iff its rank is a Fibonacci number (A=1, 2, 3, 5, 8, K=13).",
            "Only Aces, 2s, 3s, 5s, 8s, and Kings are accepted; suit does not matter.",
            "The played card's value must appear in the Fibonacci sequence, i.e. be 1, 2, 3, 5, 8, or "
            "13. They "
            "may come in any order.",
            "Accept Fibonacci ranks and reject the rest (4, 6, 7, 9, 10, J, Q).",
            "The current card's rank must be one of {A, 2, 3, 5, 8, K}, independent of the mainline.",
            "Counting Ace as 1 and King as 13, a card is legal exactly when its value is a Fibonacci number.",
            "Ranks 4, 6, 7, 9, 10, Jack, and Queen are rejected; all other ranks (the Fibonacci values) are "
            "accepted.",
            "Each accepted card must have a Fibonacci-valued rank (1, 2, 3, 5, 8, 13), with no "
            "restriction on "
            "suit or color.",
        ],
    ),
    (
        lambda line, c: c.rank <= 3 or c.rank >= 11,
        [
            "A card is accepted if and only if its rank is at most 3 or at least 11 (A, 2, 3, J, Q, K).",
            "Only face cards and the three lowest ranks (Ace, 2, 3) are accepted.",
            "Cards ranked 4 through 10 are rejected; all other cards are accepted, regardless of suit.",
            "The played card's value must lie outside the range 4–10 (inclusive), with A=1 and K=13.",
            "Accept if rank < 4 or rank > 10. Neither the suit nor the previous card matters.",
            "The current card must be an Ace, Two, Three, Jack, Queen, or King.",
            "A play is legal exactly when the card is either a face card or lower than 4 (aces count as 1).",
            "Only extreme ranks are valid, i.e. 1–3 and 11–13; the middle ranks are invalid.",
        ],
    ),
    (
        lambda line, c: c.suit == "D" and c.rank > 5,
        [
            "A card is accepted if and only if it is a diamond with rank greater than 5 (Ace is low).",
            "Only the 6 through King of Diamonds are accepted.",
            "The played card must be a diamond and have a value of at least 6 (A=1, J=11, Q=12, K=13).",
            "Accept diamonds ranked 6 or higher; reject the Ace through 5 of diamonds and every card of"
            " another "
            "suit.",
            "The current card must satisfy suit = Diamonds and rank ≥ 6 (Ace = 1), regardless of the "
            "previous "
            "card.",
            "A play is valid exactly when the card is a ♦ above five (i.e., 6, 7, 8, 9, 10, J, Q, or K).",
            "All non-diamonds are rejected. Among diamonds, only ranks 6–13 are accepted.",
            "Both suit and rank matter: the suit must be diamonds, and the rank must be strictly above "
            "5 (ace "
            "counts as one).",
        ],
    ),
    (
        lambda line, c: c.rank % 4 != 0,
        [
            "A card is accepted if and only if its rank is not a multiple of 4 (Queen = 12).",
            "Fours, eights, and Queens are rejected; every other card is accepted.",
            "The played card's value must not be divisible by four, i.e. it cannot be 4, 8, or 12. Suit is "
            "irrelevant.",
            "Accept whenever rank mod 4 ≠ 0, with A=1, J=11, Q=12, K=13.",
            "Any rank except 4, 8, and Q may be added to the mainline, regardless of the previous card.",
            "The current card is rejected exactly when its rank is divisible by 4.",
            "Legal ranks are A, 2, 3, 5, 6, 7, 9, 10, J, and K (all but the multiples of four), in any suit.",
            "A play is correct provided that the card is not a 4, an 8, or a Queen; nothing else matters.",
        ],
    ),
    (
        lambda line, c: red(c) and face(c),
        [
            "Only red face cards (the Jack, Queen, and King of hearts or diamonds) are accepted.",
            "A card is accepted iff it is red and its rank is J, Q, or K.",
            "The played card must be a face card in a red suit; black cards and number cards (A–10) are "
            "rejected.",
            "Accept hearts and diamonds of rank 11 or higher (Ace = 1), and reject everything else.",
            "The current card must be one of J♥, Q♥, K♥, J♦, Q♦, or K♦.",
            "A play is legal exactly when the card is simultaneously red and a court card. The mainline is "
            "irrelevant.",
            "Jacks, Queens, and Kings are accepted provided they are red; no other card is ever accepted.",
            "Each new card must be red (Hearts/Diamonds) and rank above 10, with aces low.",
        ],
    ),
    (
        lambda line, c: c.suit == "S" or even(c),
        [
            "A card is accepted if and only if it is a spade or has an even rank (Q = 12).",
            "Spades of any rank are accepted; cards of the other three suits must be even.",
            "The played card must be even-valued (2, 4, 6, 8, 10, Q), unless it is a spade, in which "
            "case any "
            "rank is allowed.",
            "Odd-ranked hearts, diamonds, and clubs are rejected (A, J, and K are odd). All other cards are "
            "accepted.",
            "Accept if suit = Spades OR rank is even (inclusive or); the previous card does not matter.",
            "Even cards are always legal, while odd cards are legal only in spades (A=1, J=11, Q=12, K=13).",
            "The current card must meet at least one of two conditions: its rank is divisible by 2, or "
            "its suit "
            "is ♠.",
            "A card is rejected exactly when it is both odd and not a spade.",
        ],
    ),
    (
        lambda line, c: c.rank < 11 and odd(c),
        [
            "A card is accepted if and only if it is an odd number card (A, 3, 5, 7, or 9).",
            "The played card must have an odd rank and must not be a face card; Ace counts as 1.",
            "Only odd ranks below 10 are accepted (Ace = 1), so Jacks and Kings are rejected along with all "
            "even cards.",
            "Accept ranks 1, 3, 5, 7, and 9 in any suit; reject every other rank.",
            "The current card's value must be odd and at most 9 (aces low), regardless of the previous card.",
            "All even cards and all face cards are rejected. Aces, threes, fives, sevens, and nines are "
            "accepted.",
            "A play is valid exactly when the card's rank is a single-digit odd number (with A = 1).",
            "Odd-valued non-face cards only, including the Ace; suit and color have no effect.",
        ],
    ),
    (
        lambda line, c: not (c.suit == "H" or c.rank == 13),
        [
            "A card is accepted if and only if it is neither a heart nor a King.",
            "All hearts and all Kings are rejected; any other card is accepted.",
            "The played card must be a club, diamond, or spade with a rank from Ace through Queen.",
            "Accept when suit ≠ Hearts and rank ≠ 13 (King). The mainline has no effect.",
            "Any non-heart card may be played, provided it is not a King.",
            "The current card is rejected if it is a heart (of any rank) or a king (of any suit), and is "
            "accepted otherwise.",
            "Legal cards are those of rank 12 or lower (Ace = 1) in any suit other than hearts.",
            "Every card is valid except for Kings and Hearts, irrespective of the most recent accepted card.",
        ],
    ),
    (
        lambda line, c: black(c) and c.rank <= 6,
        [
            "A card is accepted iff it is black and its rank is 6 or lower (Ace = 1).",
            "Only the Ace through 6 of clubs and spades are accepted.",
            "The played card must be a low black card, i.e. a spade or club with a value from 1 to 6.",
            "Accept black cards ranked below 7 (aces low); reject all red cards and all cards ranked 7 "
            "or above.",
            "The current card needs both a black suit (♠ or ♣) and rank ≤ 6, where A=1. Previous cards are "
            "irrelevant.",
            "A play is correct exactly when the card is a black A, 2, 3, 4, 5, or 6.",
            "Red cards are never accepted, and black cards are accepted only up to and including rank "
            "six (Ace "
            "is one).",
            "Each card added to the mainline must be a Club or a Spade no higher than 6, counting Aces "
            "as low.",
        ],
    ),
    (
        lambda line, c: face(c) if red(c) else not face(c),
        [
            "A card is accepted if and only if it is a red face card or a black number card (A–10).",
            "Red cards must be J, Q, or K, while black cards must be Ace through 10.",
            "If the played card is a face card, it must be red; otherwise, it must be black.",
            "Accept hearts and diamonds with rank > 10 and clubs and spades with rank ≤ 10 (Ace = 1).",
            "Black face cards and red non-face cards are rejected; all others are accepted, regardless "
            "of the "
            "previous card.",
            "The current card must be either black or a face card, but not both.",
            "Face cards (Jack, Queen, King) are legal only in red suits, and number cards (including "
            "Aces) only "
            "in black suits.",
            "The required color depends on the card's own rank: black for 1–10 and red for 11–13.",
        ],
    ),
    # The last card too
    (
        lambda line, c: red(c) != red(line[-1]),
        [
            "A card is accepted if and only if its color differs from that of the most recent mainline card.",
            "Colors must alternate (red, black, red, black, ...); rank does not matter.",
            "The current card must be the opposite color of the previous accepted card, i.e. red "
            "follows black "
            "and black follows red.",
            "If the last accepted card is red, play a black card; if it is black, play a red card.",
            "No two consecutive mainline cards may share a color. Rank and specific suit are irrelevant.",
            "The mainline alternates between red (hearts/diamonds) and black (clubs/spades).",
            "Accept when color(current) ≠ color(previous); a card of the same color as the previous card is "
            "rejected.",
            "Each card must switch color relative to the immediately preceding accepted card (rejected cards "
            "are ignored).",
        ],
    ),
    (
        lambda line, c: c.suit != line[-1].suit,
        [
            "The played card must be of a different suit than the most recently accepted card.",
            "A card is accepted iff its suit does not match the suit of the last mainline card; rank is "
            "irrelevant.",
            "Consecutive cards in the mainline may not have the same suit (the same color is permitted).",
            "The suit must change on every play, i.e. any of the three suits other than the previous "
            "card's is "
            "accepted.",
            "Reject a card if it repeats the suit of the previous accepted card; otherwise accept it.",
            "Accept exactly when current suit ≠ previous suit, regardless of rank or color.",
            "Each new card's suit must differ from that of its immediate predecessor on the mainline.",
            "The same suit cannot be accepted twice in a row. There are no other constraints.",
        ],
    ),
    (
        lambda line, c: odd(c) != odd(line[-1]),
        [
            "Ranks must alternate between odd and even (A=1, J=11, Q=12, K=13).",
            "A card is accepted if and only if its rank has the opposite parity to the previous "
            "accepted card's "
            "rank.",
            "After an odd card an even card is required, and after an even card an odd card is "
            "required. Suit "
            "does not matter.",
            "The current card's parity must differ from that of the most recent mainline card (i.e., "
            "their sum "
            "is odd).",
            "Accept when the difference between the played rank and the last accepted rank is odd; "
            "reject when "
            "it is even.",
            "No two adjacent mainline cards may both be even or both be odd, with Aces, Jacks, and Kings "
            "counted as odd.",
            "The mainline alternates rank parity: odd follows even and even follows odd, regardless of "
            "color.",
            "Exactly one of the current card and the previous card must have an even value (Queen = 12).",
        ],
    ),
    (
        lambda line, c: c.rank > line[-1].rank,
        [
            "A card is accepted if and only if its rank is strictly higher than that of the last "
            "accepted card "
            "(Ace low).",
            "Mainline ranks must be strictly increasing; equal or lower ranks are rejected.",
            "The current card's value must exceed the previous card's value, with A=1, J=11, Q=12, K=13"
            " and no "
            "wraparound.",
            "Accept when rank(current) > rank(previous). Suit is irrelevant.",
            "Each card must outrank the most recent mainline card by any amount (ties are rejected; "
            "aces count "
            "as 1).",
            "The played card must be higher in rank than the card at the end of the mainline, regardless of "
            "suit or color.",
            "A play is rejected if its rank is less than or equal to the previous accepted rank, and "
            "accepted "
            "otherwise.",
            "Cards must be played in strictly ascending order of rank (A < 2 < ... < K), though not "
            "necessarily "
            "consecutively.",
        ],
    ),
    (
        lambda line, c: c.rank <= line[-1].rank,
        [
            "The played card's rank must be less than or equal to the rank of the most recent accepted card "
            "(Ace = 1).",
            "A card is accepted iff it is not higher than the previous mainline card; equal ranks are "
            "allowed.",
            "Ranks along the mainline must be non-increasing, i.e. each card is the same rank as or "
            "lower than "
            "the one before.",
            "Accept if current rank ≤ previous rank (A=1, K=13); suit does not matter.",
            "Any card that outranks the last accepted card is rejected. All others, including ties, are "
            "accepted.",
            "The current card's value may not exceed that of the preceding mainline card, with aces low.",
            "Each new card must either match the previous card's rank or be lower, regardless of color.",
            "A play is legal exactly when its rank is at most the rank of the last card on the mainline (no "
            "wrapping).",
        ],
    ),
    (
        lambda line, c: c.suit == line[-1].suit or c.rank == line[-1].rank,
        [
            "A card is accepted if and only if it matches the previous accepted card in suit or in rank.",
            "The played card must share either its suit or its rank with the most recent mainline card "
            "(as in "
            "Crazy Eights, but with no wild cards).",
            "Accept when the current card has the same suit as the last card or the same value as the last "
            "card; otherwise reject.",
            "A card that differs from the previous mainline card in both suit and rank is rejected. All"
            " others "
            "are accepted.",
            "Each card must follow the suit of the preceding card, unless it has the same rank as that card.",
            "At least one of rank and suit must equal that of the last accepted card (matching color "
            "alone is "
            "not sufficient).",
            "A play is valid iff suit(current) = suit(previous) OR rank(current) = rank(previous).",
            "Consecutive mainline cards must have a suit or a rank in common; either one suffices.",
        ],
    ),
    (
        lambda line, c: gap(c, line[-1]) <= 2,
        [
            "A card is accepted iff its rank is within 2 of the previous accepted card's rank (equal ranks "
            "allowed; no wraparound).",
            "The absolute difference between the current rank and the last mainline rank must be at most 2.",
            "The played card must differ in rank from the most recent accepted card by 0, 1, or 2, in either "
            "direction.",
            "Accept when |rank − previous rank| ≤ 2, with A=1, J=11, Q=12, K=13. Suit is irrelevant.",
            "Cards three or more ranks away from the last accepted card are rejected; all others are "
            "accepted.",
            "Each card must be no more than two ranks above or below the preceding mainline card (the "
            "same rank "
            "is fine).",
            "A play is legal exactly when its value lies between the previous value minus 2 and the previous "
            "value plus 2, inclusive.",
            "The rank gap between consecutive mainline cards must be less than 3 (Ace and King are not "
            "adjacent).",
        ],
    ),
    (
        lambda line, c: gap(c, line[-1]) >= 4,
        [
            "The played card's rank must differ from the previous accepted card's rank by at least 4.",
            "A card is accepted if and only if |current rank − previous rank| ≥ 4 (A=1, K=13).",
            "The current card must be four or more ranks higher or lower than the most recent mainline card; "
            "suit does not matter.",
            "Reject any card whose rank is within 3 of the last accepted card (including the same rank), and "
            "accept the rest.",
            "The absolute rank difference between consecutive mainline cards must be greater than 3, with no "
            "wraparound.",
            "Each play must jump by a minimum of four ranks from the previous card, either up or down.",
            "Accept when the distance in value from the last mainline card is 4 or more (i.e., "
            "differences of "
            "0–3 are rejected).",
            "A card is legal exactly when it is at least four ranks away from the preceding accepted card, "
            "counting aces as 1.",
        ],
    ),
    (
        lambda line, c: gap(c, line[-1]) == 1,
        [
            "A card is accepted if and only if its rank is exactly one higher or one lower than the last "
            "accepted card (no wraparound).",
            "The current card must be adjacent in rank to the previous mainline card; King and Ace are not "
            "adjacent.",
            "The absolute difference between the played rank and the most recent accepted rank must equal 1 "
            "(A=1, K=13).",
            "Accept when rank = previous rank ± 1, regardless of suit.",
            "Each card must step up or down by exactly one rank from the preceding card. Equal ranks "
            "and larger "
            "jumps are rejected.",
            "Consecutive mainline cards must have consecutive values, in either direction (e.g., a 7 may be "
            "followed by a 6 or an 8).",
            "A play is valid exactly when it differs from the previous card by one rank, with Ace low only.",
            "The played card must be the rank immediately above or immediately below that of the last "
            "mainline "
            "card; color is irrelevant.",
        ],
    ),
    (
        lambda line, c: c.suit == {"C": "D", "D": "H", "H": "S", "S": "C"}[line[-1].suit],
        [
            "Suits must follow the cycle Clubs → Diamonds → Hearts → Spades → Clubs; rank does not matter.",
            "A card is accepted iff its suit is the next one after the previous card's suit in the repeating "
            "order clubs, diamonds, hearts, spades.",
            "After a club play a diamond, after a diamond a heart, after a heart a spade, and after a "
            "spade a "
            "club.",
            "The mainline rotates through the suits in alphabetical order (Clubs, Diamonds, Hearts, Spades), "
            "wrapping from Spades back to Clubs.",
            "The current suit must be the successor of the last accepted suit in the cycle ♣ → ♦ → ♥ → "
            "♠ → ♣. "
            "Any other suit is rejected.",
            "Diamonds must follow clubs, hearts must follow diamonds, spades must follow hearts, and "
            "clubs must "
            "follow spades (any rank).",
            "Each card advances the suit by exactly one step in the cyclic order C, D, H, S, relative to the "
            "most recent mainline card.",
            "Accepted cards cycle through spades, clubs, diamonds, and hearts in that order, continuing from "
            "the starter's suit.",
        ],
    ),
    (
        lambda line, c: c.rank > line[-1].rank if red(line[-1]) else c.rank < line[-1].rank,
        [
            "If the previous accepted card is red, the next card must be strictly higher; if it is black, "
            "strictly lower (Ace = 1).",
            "A card is accepted iff it is higher in rank than a red last card or lower in rank than a black "
            "last card.",
            "The color of the most recent mainline card sets the direction: red means the rank must go up, "
            "black means it must go down. Ties are rejected.",
            "After a heart or diamond, play a higher rank; after a club or spade, play a lower rank. "
            "The played "
            "card's suit is irrelevant.",
            "Accept when (previous is red and current rank > previous rank) or (previous is black and "
            "current "
            "rank < previous rank).",
            "Rank must increase following a red card and decrease following a black card, with A=1, "
            "J=11, Q=12, "
            "K=13.",
            "When the last mainline card is black, the current card must rank below it; otherwise, the "
            "current "
            "card must rank above it.",
            "A red card must be followed by a card of greater value, and a black card by a card of "
            "lesser value "
            "(equal values are never accepted).",
        ],
    ),
    (
        lambda line, c: red(c) if even(line[-1]) else black(c),
        [
            "If the last accepted card is even, the played card must be red; if it is odd, the played "
            "card must "
            "be black.",
            "A card is accepted iff it is red after an even-ranked card or black after an odd-ranked "
            "card (A=1, "
            "J=11, Q=12, K=13).",
            "The parity of the previous mainline card determines the required color: even → red, odd → "
            "black.",
            "Play a club or spade after an odd rank and a heart or diamond after an even rank. The current "
            "card's rank is irrelevant.",
            "The current card must be red when the most recent accepted rank is divisible by 2, and black "
            "otherwise.",
            "Odd cards (A, 3, 5, 7, 9, J, K) must be followed by black cards; even cards (2, 4, 6, 8, 10, Q) "
            "must be followed by red cards.",
            "Accept exactly when (previous rank is even and current card is red) or (previous rank is "
            "odd and "
            "current card is black).",
            "Following an even-valued mainline card only red cards are accepted, whereas following an "
            "odd-valued one only black cards are accepted.",
        ],
    ),
    (
        lambda line, c: face(c) != face(line[-1]),
        [
            "Face cards (J, Q, K) and number cards (A–10) must alternate on the mainline.",
            "A card is accepted if and only if exactly one of it and the previous accepted card is a "
            "face card.",
            "If the last card is a face card, the current card must be a non-face card, and vice versa. Aces "
            "are non-face cards.",
            "After a Jack, Queen, or King, play an Ace through 10; after an Ace through 10, play a "
            "Jack, Queen, "
            "or King.",
            "The played card must be of the opposite type (face vs. number) to the most recent mainline"
            " card; "
            "suit is irrelevant.",
            "Two face cards in a row are rejected, as are two number cards in a row (Ace counts as a number "
            "card). Anything else is accepted.",
            "The mainline alternates between ranks 1–10 and ranks 11–13, regardless of color.",
            "Accept a face card only after a number card and a number card only after a face card (A = "
            "1 is a "
            "number card).",
        ],
    ),
    (
        lambda line, c: (c.rank >= 8) != (line[-1].rank >= 8),
        [
            "Cards must alternate between low (A–7) and high (8–K); suit does not matter.",
            "If the previous accepted card is 7 or lower, the next must be 8 or higher, and vice versa "
            "(Ace = "
            "1).",
            "A card is accepted iff it lies in the opposite rank group from the last mainline card, the"
            " groups "
            "being 1–7 and 8–13.",
            "After a high card (rank ≥ 8) a low card (rank ≤ 7) is required, and after a low card a "
            "high card "
            "is required. Aces are low.",
            "Exactly one of the current card and the most recent accepted card must have a rank greater"
            " than 7 "
            "(A=1, K=13).",
            "The mainline switches on every play between ranks Ace through Seven and ranks Eight "
            "through King.",
            "Accept when (previous ≤ 7 and current ≥ 8) or (previous ≥ 8 and current ≤ 7), with Ace "
            "counted as "
            "1.",
            "Consecutive mainline cards may not both be low (1–7) or both be high (8–13); there is no other "
            "restriction.",
        ],
    ),
    (
        lambda line, c: (c.rank + line[-1].rank) % 3 == 0,
        [
            "A card is accepted if and only if the sum of its rank and the previous accepted card's rank is "
            "divisible by 3.",
            "The current rank plus the most recent mainline rank must be a multiple of three (A=1, "
            "J=11, Q=12, "
            "K=13).",
            "Accept when (previous rank + current rank) mod 3 = 0; suits are irrelevant.",
            "Every pair of adjacent mainline cards must have values that add up to a multiple of 3.",
            "The played card and the last accepted card must total 3, 6, 9, 12, 15, 18, 21, or 24, counting "
            "face cards as 11–13 and aces as 1.",
            "A play is rejected unless adding its value to the preceding card's value gives a number "
            "divisible "
            "by three.",
            "The combined rank of the new card and the last mainline card must be ≡ 0 (mod 3). Color "
            "does not "
            "matter.",
            "A card is legal exactly when its rank, summed with that of the previous card, leaves no "
            "remainder "
            "when divided by 3.",
        ],
    ),
    (
        lambda line, c: c.rank + line[-1].rank <= 14,
        [
            "The sum of the played card's rank and the previous accepted card's rank must be at most 14"
            " (A=1, "
            "J=11, Q=12, K=13).",
            "A card is accepted iff current rank + previous rank ≤ 14. Suit is irrelevant.",
            "Two consecutive mainline cards may not total more than 14, with Aces counted as 1 and "
            "Kings as 13.",
            "Reject a card if its value plus the last accepted value is 15 or more; otherwise accept it.",
            "The current card's rank must be no greater than 14 minus the rank of the most recent "
            "mainline card.",
            "Accept exactly when the new card and the preceding card add up to less than 15 (face cards"
            " are 11, "
            "12, and 13).",
            "The combined value of the last accepted card and the card played must not exceed fourteen "
            "(a total "
            "of exactly 14 is accepted).",
            "A play is valid when its rank, added to the previous card's rank, gives 14 or less, "
            "regardless of "
            "color.",
        ],
    ),
    (
        lambda line, c: red(c) != red(line[-1]) and odd(c) != odd(line[-1]),
        [
            "A card is accepted if and only if it differs from the previous accepted card in both color and "
            "rank parity.",
            "Both color (red/black) and parity (odd/even) must alternate along the mainline, with A=1, J=11, "
            "Q=12, K=13.",
            "The current card must have the opposite color AND the opposite parity of the most recent "
            "mainline "
            "card.",
            "Reject any card that shares its color or its parity with the last accepted card; accept "
            "all others.",
            "Each play must switch between red and black and also between odd and even (e.g., a red odd"
            " card is "
            "followed by a black even card).",
            "Two conditions must hold relative to the previous card: (1) the color is different, and (2) the "
            "rank parity is different.",
            "Accept when the played card's color differs from the last card's and the two ranks differ by an "
            "odd number.",
            "The new card must match the preceding mainline card in neither color nor odd/even parity. "
            "Changing "
            "only one of the two is not enough.",
        ],
    ),
    (
        lambda line, c: red(c) == red(line[-1]) or c.rank == line[-1].rank,
        [
            "A card is accepted iff it has the same color or the same rank as the most recent accepted card.",
            "The played card must match the previous mainline card in color (red/black) or in rank; "
            "either is "
            "sufficient.",
            "The color may change only when the rank equals that of the last accepted card. Same-color cards "
            "are always accepted.",
            "Reject a card only if both its color and its rank differ from those of the previous card; "
            "accept "
            "it otherwise.",
            "Accept when color(current) = color(previous) or rank(current) = rank(previous).",
            "Any card of the same color as the last mainline card is legal, as is an opposite-color card of "
            "identical rank.",
            "If the current card's color differs from the previous card's, their ranks must be equal; "
            "otherwise "
            "any rank is accepted.",
            "Consecutive mainline cards must share a color, a value, or both (the exact suit is irrelevant).",
        ],
    ),
    (
        lambda line, c: (c.rank - line[-1].rank) % 13 in (1, 2, 3),
        [
            "The played card must be 1, 2, or 3 ranks higher than the previous accepted card, wrapping "
            "around "
            "from King to Ace.",
            "A card is accepted iff (current rank − previous rank) mod 13 is 1, 2, or 3.",
            "Each card must advance the rank by one to three steps, with ranks treated cyclically (Ace "
            "follows "
            "King). Suit is irrelevant.",
            "Accept any of the next three ranks above the most recent mainline card, with wraparound (e.g., "
            "after a Queen: K, A, or 2).",
            "The rank must increase by at least 1 and at most 3 relative to the last accepted card, "
            "modulo 13.",
            "The current card must be higher than the previous card by no more than three ranks, where "
            "K wraps "
            "to A; equal ranks are rejected.",
            "Mainline ranks climb in steps of +1, +2, or +3, continuing from King back to Ace. Color "
            "does not "
            "matter.",
            "A play is legal exactly when its rank is 1–3 places after the preceding card's in the circular "
            "order A, 2, ..., K, A.",
        ],
    ),
    (
        lambda line, c: c.suit != line[-1].suit and c.rank != line[-1].rank,
        [
            "A card is accepted if and only if it differs from the previous accepted card in both suit "
            "and rank.",
            "The played card must share neither its suit nor its rank with the most recent mainline card.",
            "Reject a card that has the same suit or the same rank as the last accepted card; all other"
            " cards "
            "are accepted.",
            "Both the suit and the value must change on every play (the color may stay the same).",
            "Accept when current suit ≠ previous suit AND current rank ≠ previous rank.",
            "No two adjacent mainline cards may match in suit or in rank. Earlier cards are irrelevant.",
            "The current card needs a different rank and a different suit from the card immediately "
            "before it.",
            "Any card is legal unless it repeats the previous card's suit or repeats the previous "
            "card's rank.",
        ],
    ),
    (
        lambda line, c: black(c) or black(line[-1]),
        [
            "A red card may not follow another red card; all other plays are accepted.",
            "If the most recent accepted card is red, the current card must be black. After a black "
            "card, any "
            "card is accepted.",
            "A card is rejected if and only if both it and the previous mainline card are red (hearts or "
            "diamonds).",
            "Black cards are always accepted, while red cards are accepted only when the last accepted "
            "card is "
            "black.",
            "At least one of the played card and the preceding card must be black; rank is irrelevant.",
            "The mainline may never contain two consecutive red cards (consecutive black cards are allowed).",
            "Accept when the previous card is black or the current card is black, i.e. only red-on-red is "
            "rejected.",
            "Every heart or diamond must be followed by a club or spade. There is no constraint following a "
            "club or spade.",
        ],
    ),
    (
        lambda line, c: black(c) if line[-1].rank >= 7 else red(c),
        [
            "If the previous accepted card has rank 7 or higher, play a black card; otherwise, play a "
            "red card "
            "(Ace = 1).",
            "A card is accepted iff it is red after a card ranked A–6 or black after a card ranked 7–K.",
            "The last mainline card's rank determines the required color: 1–6 requires red, and 7–13 "
            "requires "
            "black.",
            "After a low card (below 7, aces low) only hearts and diamonds are accepted; after any "
            "other card "
            "only clubs and spades are accepted.",
            "The current card must be black when the most recent accepted rank is ≥ 7 and red when it is ≤ 6 "
            "(A=1). Its own rank does not matter.",
            "Accept when (previous rank < 7 and the card is red) or (previous rank ≥ 7 and the card is "
            "black), "
            "with Ace as 1.",
            "Ace through Six must be followed by a red card, and Seven through King by a black card.",
            "The played card must be red if the preceding mainline card's value is at most six (ace "
            "low), and "
            "black if it is greater than six.",
        ],
    ),
    # Position and runs
    (
        lambda line, c: red(c) if len(line) % 2 == 0 else black(c),
        [
            "Cards in odd mainline positions must be red and cards in even positions must be black (the"
            " starter "
            "is position 1).",
            "A card is accepted iff it is black at an even position or red at an odd position, counting the "
            "starter as position 1.",
            "The 2nd, 4th, 6th, ... cards of the mainline must be black, and the 3rd, 5th, 7th, ... must be "
            "red. Rank is irrelevant.",
            "If the mainline currently holds an odd number of cards (including the starter), play "
            "black; if an "
            "even number, play red.",
            "Color is fixed by position (starter = 1): even positions require clubs or spades, and odd "
            "positions require hearts or diamonds.",
            "The nth mainline card must be red when n is odd and black when n is even, where the "
            "starter is n = "
            "1 and is exempt.",
            "Regardless of the starter's color, the first card accepted after it must be black, the "
            "next red, "
            "and so on alternately.",
            "Accept the current card when it would occupy an even position and is black, or an odd "
            "position and "
            "is red (1-indexed, starter included).",
        ],
    ),
    (
        lambda line, c: (len(line) + 1) % 3 != 0 or face(c),
        [
            "Every third mainline card (positions 3, 6, 9, ...) must be a face card; any card is accepted at "
            "other positions.",
            "If the card's position is a multiple of 3 (starter = position 1), it must be a J, Q, or K. "
            "Otherwise there is no restriction.",
            "A card is rejected only when it is a non-face card played at a position divisible by three, "
            "counting the starter as 1.",
            "The 3rd, 6th, 9th, etc. cards of the mainline (including the starter in the count) must be"
            " Jacks, "
            "Queens, or Kings; the rest are unconstrained.",
            "Face cards are always accepted; number cards (A–10) are accepted only at positions that are not "
            "multiples of 3 (the starter is first).",
            "Accept iff position mod 3 ≠ 0 or rank ≥ 11, where the starter occupies position 1 and Ace = 1.",
            "A face card is required at every third position of the mainline, starter included. All other "
            "positions accept any card, face cards too.",
            "The nth card must have rank 11–13 whenever n is divisible by 3 (n = 1 for the starter); "
            "suit never "
            "matters.",
        ],
    ),
    (
        lambda line, c: len(line) < 2 or not (red(c) == red(line[-1]) == red(line[-2])),
        [
            "A card is accepted unless it would make three consecutive mainline cards of the same color.",
            "If the last two accepted cards share a color, the current card must be the opposite color; "
            "otherwise any card is accepted.",
            "No more than two cards of the same color may appear in a row. Rank does not matter.",
            "Reject a card if and only if its color matches both of the two most recent mainline cards.",
            "Runs of a single color are limited to length 2 (i.e., red-red-red and black-black-black are "
            "forbidden).",
            "After two consecutive reds a black card is required, and after two consecutive blacks a "
            "red card "
            "is required; all other plays are free.",
            "The played card and the previous two accepted cards must not all be the same color (any card is "
            "accepted when only the starter is present).",
            "The mainline may never contain three red cards or three black cards in succession; there is no "
            "other constraint.",
        ],
    ),
    (
        lambda line, c: odd(c) == ((len(line) + 1) % 2 == 1),
        [
            "A card's rank parity must match the parity of its mainline position (the starter is "
            "position 1).",
            "Odd positions require odd ranks and even positions require even ranks, counting the starter as "
            "position 1 (A=1, J=11, Q=12, K=13).",
            "A card is accepted iff rank mod 2 equals position mod 2, where the starter is at position "
            "1. Suit "
            "is irrelevant.",
            "The 2nd, 4th, 6th, ... mainline cards must be even-valued, and the 3rd, 5th, 7th, ... must be "
            "odd-valued.",
            "If the current card would be in an even position (starter = 1), its rank must be even; "
            "otherwise "
            "its rank must be odd.",
            "The nth card on the mainline must be odd when n is odd and even when n is even (the "
            "starter, n = "
            "1, is exempt).",
            "Accept exactly when the card's rank plus its position is even, with positions numbered "
            "from 1 at "
            "the starter.",
            "Whatever the starter is, the cards accepted after it must run even, odd, even, odd, and so"
            " on, by "
            "rank.",
        ],
    ),
    # Further back
    (
        lambda line, c: len(line) < 2 or red(c) != red(line[-2]),
        [
            "A card is accepted iff its color differs from that of the second-to-last accepted card.",
            "The current card must be the opposite color of the card two positions before it on the "
            "mainline; "
            "the most recent card is irrelevant.",
            "Card n must differ in color from card n−2. If only the starter has been played, any card is "
            "accepted.",
            "If the card before the previous card is red, play black; if it is black, play red (rank "
            "does not "
            "matter).",
            "Reject a card whose color matches the second most recent mainline card, and accept any other.",
            "Mainline cards that are two places apart must have opposite colors (red vs. black).",
            "The played card must not share a color with the penultimate accepted card, i.e. the one just "
            "before the last.",
            "Accept when color(current) ≠ color(card two back); the condition holds automatically if "
            "there is "
            "no such card.",
        ],
    ),
    (
        lambda line, c: all(c.suit != x.suit for x in line[-2:]),
        [
            "The played card's suit must differ from the suits of both of the last two accepted cards.",
            "A card is accepted if and only if its suit does not appear among the two most recent mainline "
            "cards.",
            "Reject a card that matches the suit of the previous card or of the card before that; accept all "
            "others.",
            "The current card may not share a suit with either of the two preceding mainline cards (only the "
            "starter, on the first play).",
            "A suit cannot be repeated until at least two other cards have been accepted since it last "
            "appeared. Rank is irrelevant.",
            "Accept when suit(n) ≠ suit(n−1) and suit(n) ≠ suit(n−2), where n is the played card's position.",
            "Each new card must be of a suit not used by the previous two accepted cards, i.e. any three "
            "consecutive cards have three different suits.",
            "A play is legal exactly when neither the last nor the second-to-last mainline card has the same "
            "suit as it.",
        ],
    ),
    # The whole line
    (
        lambda line, c: all(c.rank != x.rank for x in line),
        [
            "A card is accepted if and only if its rank has not already appeared in the mainline "
            "(including the "
            "starter).",
            "No rank may be repeated anywhere on the mainline; suit does not matter.",
            "The played card's rank must differ from the rank of every previously accepted card, starter "
            "included.",
            "Reject any card whose value matches that of any earlier mainline card (not just the most recent "
            "one); accept all others.",
            "Each rank (A through K) may occur at most once in the mainline, regardless of suit.",
            "The current card must introduce a new rank, i.e. one not yet present among the mainline cards.",
            "All mainline ranks must be distinct. Cards that were rejected earlier do not count.",
            "Accept exactly when no card currently on the mainline has the same rank as the card played.",
        ],
    ),
    (
        lambda line, c: red(c) == red(line[0]),
        [
            "A card is accepted if and only if it is the same color as the starter card.",
            "Every card must match the color (red or black) of the first card in the mainline; rank is "
            "irrelevant.",
            "If the starter is red, only red cards are accepted; if the starter is black, only black "
            "cards are "
            "accepted.",
            "The played card must share the starting card's color, though not necessarily its suit.",
            "Cards of the opposite color to the initial mainline card are rejected, and all others are "
            "accepted.",
            "Accept when color(current) = color(starter), regardless of rank.",
            "The first mainline card fixes the color for the whole round, i.e. each subsequent card "
            "must be of "
            "that color.",
            "The current card's color must equal that of the card at position 1 (the starter). No other "
            "attribute matters.",
        ],
    ),
]

JEWELS = []
