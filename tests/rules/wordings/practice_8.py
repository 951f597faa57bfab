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


def gap(line, c):
    return abs(c.rank - line[-1].rank)


def follows(order, line, c):
    return c.suit == order[(order.index(line[-1].suit) + 1) % 4]


JEWELS = []

CARDS = [
    # The card played alone
    (
        lambda line, c: black(c),
        [
            "Only black cards (clubs and spades) are accepted. Hearts and diamonds are always rejected, "
            "whatever their rank.",
            "A card is accepted if and only if it is black, i.e. its suit is ♠ or ♣. The previous card does "
            "not matter.",
            "Every card added to the mainline must be a spade or a club; rank and position are irrelevant.",
            "The current card has to be black. The starter may be either colour, but no red card is accepted "
            "after it.",
            "Red cards are rejected and black cards are accepted, regardless of what is already on the "
            "mainline.",
            "Colour is the only thing that matters: any club or spade (Ace through King) is a legal "
            "play, and "
            "any heart or diamond is not.",
            "Accept the played card exactly when its color is black. There is no dependence on the most"
            " recent"
            " accepted card.",
            "Play a black card every time (either of the two black suits, any value).",
        ],
    ),
    (
        lambda line, c: c.suit != "D",
        [
            "Any card is accepted except a diamond (i.e. hearts, clubs and spades are all fine, at any "
            "rank).",
            "Diamonds are always rejected. All other suits are accepted no matter what the previous "
            "card was.",
            "The played card must be a club, a heart or a spade; its rank has no effect on acceptance.",
            "A card is legal iff its suit is not diamonds. This is about suit rather than colour, since"
            " hearts"
            " are accepted.",
            "No diamonds may be added to the mainline (the starter is exempt). Everything else goes.",
            "Reject the current card if it is a ♦ and accept it otherwise, independent of the mainline "
            "history.",
            "Three of the four suits are allowed: spades, hearts and clubs. The remaining suit (diamonds) is "
            "never accepted.",
            "Each new card must be a non-diamond, with no restriction on rank or on the order of the suits.",
        ],
    ),
    (
        lambda line, c: c.suit in "HS",
        [
            "Only hearts and spades are accepted; clubs and diamonds are rejected regardless of rank.",
            "The card's suit must be either spades or hearts (in any order, they do not need to alternate).",
            "A card is accepted exactly when its suit is in {Hearts, Spades}. Earlier mainline cards play no "
            "role.",
            "Clubs and diamonds can never be played, i.e. every accepted card is a heart or a spade.",
            "Any ♥ or any ♠ may extend the mainline, whatever the most recent card is. Any ♦ or ♣ goes "
            "to the "
            "sideline.",
            "The rule depends only on the suit of the current card: spade or heart is correct, diamond "
            "or club"
            " is incorrect.",
            "After the first card (which can be anything), all cards must be hearts or spades. Values are "
            "ignored.",
            "A play is valid as long as the card is neither a club nor a diamond (so hearts and spades of "
            "every rank pass).",
        ],
    ),
    (
        lambda line, c: odd(c),
        [
            "Only odd ranks are accepted (A, 3, 5, 7, 9, J, K), counting Ace as 1, Jack as 11 and King "
            "as 13.",
            "The played card must have an odd value, where A=1, J=11, Q=12, K=13. Suit and colour do "
            "not matter.",
            "A card is accepted iff its rank mod 2 equals 1. Even ranks, including Queens, are rejected.",
            "All even-valued cards (2, 4, 6, 8, 10, Q) are rejected and all the others are accepted, "
            "whatever "
            "came before.",
            "Every mainline card after the starter is odd, i.e. its rank is not divisible by 2 (Ace "
            "low, court"
            " cards 11-13).",
            "Accept the current card when its rank is an odd number; the previous card is irrelevant. Aces, "
            "Jacks and Kings count as odd.",
            "The rank has to be one of 1, 3, 5, 7, 9, 11 or 13 (the odd ranks), in any suit.",
            "Parity of the card itself decides it: odd is accepted, even is rejected. Face cards take their "
            "usual numeric values.",
        ],
    ),
    (
        lambda line, c: c.rank <= 6,
        [
            "A card is accepted if its rank is 6 or lower (Ace counts as 1). Sevens and above are rejected.",
            "Only A, 2, 3, 4, 5 and 6 may be played, in any suit and in any order.",
            "The current card's value must be strictly less than 7, i.e. Ace through 6. The previous "
            "card has "
            "no influence.",
            "Accept iff rank ≤ 6, with A=1 and J/Q/K=11/12/13; colour and suit are irrelevant.",
            "Only low cards go on the mainline, where low means Ace to Six inclusive. The starter itself may "
            "have any rank.",
            "Anything higher than a 6 is rejected (this includes all face cards), and everything else is "
            "accepted. Aces are low.",
            "The rank of the played card must not exceed six (so an ace, counted as one, is fine).",
            "Each new card must lie in the range 1-6, regardless of the most recent accepted card.",
        ],
    ),
    (
        lambda line, c: c.rank >= 9,
        [
            "The card must be a 9 or higher (9, 10, J, Q, K). Aces are low and are therefore rejected.",
            "Accepted cards are exactly those with rank greater than 8, using A=1, J=11, Q=12, K=13. Suit is "
            "irrelevant.",
            "Only nines, tens and face cards are accepted, no matter which card was played before.",
            "A play is legal when its value is at least nine, i.e. Ace through Eight are always rejected.",
            "Rank >= 9 is required of every card after the starter (Ace = 1, King = 13); nothing else is "
            "checked.",
            "High cards only, meaning 9 up to King in any suit. They do not have to be in ascending order.",
            "Reject any card ranked below 9 (the Ace counts as 1) and accept all the rest, whatever their "
            "colour.",
            "To join the mainline, the current card needs a rank from 9 to 13 inclusive (Jack, Queen "
            "and King "
            "being 11, 12 and 13).",
        ],
    ),
    (
        lambda line, c: 4 <= c.rank <= 10,
        [
            "The rank must be between 4 and 10 inclusive. Aces, 2s, 3s and face cards are rejected.",
            "A card is accepted iff 4 ≤ rank ≤ 10 (A=1, J=11, Q=12, K=13), regardless of suit.",
            "Only 4, 5, 6, 7, 8, 9 and 10 can be added to the mainline; the previous card does not matter.",
            "The played card must be higher than 3 and lower than a Jack, i.e. a Four through a Ten.",
            "Any number card from four upward is accepted (aces count as one, so they fail). Jacks, "
            "queens and"
            " kings are never accepted.",
            "The three lowest ranks (A, 2, 3) and the three highest (J, Q, K) are rejected. All other cards "
            "are accepted in any order.",
            "Each card after the starter has a value of at least 4 and at most 10, with colour playing "
            "no part.",
            "Accept the current card only when its rank falls in the range 4–10 (both ends included); "
            "that is "
            "the sole condition.",
        ],
    ),
    (
        lambda line, c: prime(c),
        [
            "A card is accepted if and only if its rank is prime (2, 3, 5, 7, J=11, K=13). The Ace is 1"
            " and is"
            " not prime.",
            "Only prime-valued cards may be played, i.e. 2, 3, 5, 7, Jack and King, in any suit.",
            "The current card's rank must be a prime number, with J, Q, K counted as 11, 12, 13. A, 4, 6, 8, "
            "9, 10 and Q are rejected.",
            "Accept when rank is in {2, 3, 5, 7, 11, 13} (the primes); the mainline so far is irrelevant.",
            "Primes are accepted and non-primes are rejected, judged by the card's own value (Ace = 1, so it "
            "is rejected). Colour makes no difference.",
            "Every card after the first must have a prime rank. Note that this includes Jacks (11) and Kings "
            "(13) but not Aces or Queens.",
            "The value of the card has to be prime, that is, have exactly two divisors. Neither its suit nor "
            "the previous card matters.",
            "Aces and composite ranks (4, 6, 8, 9, 10, 12) are rejected, so the legal plays are exactly the "
            "prime ranks.",
        ],
    ),
    (
        lambda line, c: not prime(c),
        [
            "The card's rank must not be prime: A, 4, 6, 8, 9, 10 and Q are accepted, while 2, 3, 5, 7,"
            " J and "
            "K are rejected.",
            "Only non-prime values are accepted (the Ace counts as 1, which is not prime). Suit does "
            "not matter.",
            "Reject a card exactly when its rank is a prime number, taking J=11, Q=12 and K=13. "
            "Anything else "
            "extends the mainline.",
            "A card is legal if it is an Ace or has a composite rank (i.e. 1, 4, 6, 8, 9, 10 or 12), "
            "whatever "
            "the previous card was.",
            "No primes may be played after the starter. That rules out 2, 3, 5, 7, Jack (11) and King "
            "(13) and"
            " leaves every other rank playable.",
            "Accepted iff the current rank is not in {2, 3, 5, 7, 11, 13}; there is no condition on "
            "colour or "
            "position.",
            "Any card whose value is not a prime is correct, Aces and Queens included. Prime-valued "
            "cards are "
            "wrong in all four suits.",
            "The mainline takes every rank except the prime ones (two, three, five, seven, jack, king),"
            " in any"
            " order.",
        ],
    ),
    (
        lambda line, c: face(c),
        [
            "Only face cards (Jack, Queen, King) are accepted. Aces and 2-10 are rejected in every suit.",
            "The played card must be a J, Q or K, i.e. have a rank of 11 or more with Ace low.",
            "A card is accepted exactly when it is a court card; the Ace does not count as one. The previous "
            "card is irrelevant.",
            "All number cards (A through 10) are rejected, and all picture cards are accepted regardless of "
            "colour.",
            "Apart from the starter, the mainline may contain only jacks, queens and kings (in any order).",
            "Accept iff the current card's rank is above 10 (J=11, Q=12, K=13, A=1). Suit plays no role.",
            "Any King, Queen or Jack is a valid play at any time, and no other card ever is.",
            "Each new card has to be a face card (not an ace or a numbered card), whatever the most recent "
            "accepted card was.",
        ],
    ),
    (
        lambda line, c: not face(c),
        [
            "Face cards (J, Q, K) are rejected; every other card, including the Ace, is accepted.",
            "The card must be a number card, i.e. Ace through 10. Suit and the previous card do not matter.",
            "A card is accepted iff its rank is at most 10, with the Ace counted as 1.",
            "Anything but a Jack, Queen or King may be added to the mainline (the first card may be any"
            " card).",
            "Only non-face cards are legal. Aces are treated as number cards, so ranks 1 to 10 all pass in "
            "either colour.",
            "No court cards: the current card is rejected if its value is 11, 12 or 13 and accepted "
            "otherwise.",
            "Every play must have a rank lower than Jack (aces low), independent of what has been "
            "accepted so "
            "far.",
            "Pip cards from A to 10 are always correct and picture cards are always incorrect, "
            "whichever suit "
            "they belong to.",
        ],
    ),
    (
        lambda line, c: c.rank % 3 == 0,
        [
            "The rank must be a multiple of 3 (3, 6, 9 or Queen = 12). All other ranks are rejected.",
            "A card is accepted iff rank % 3 == 0, where A=1, J=11, Q=12 and K=13. Suit is ignored.",
            "Only threes, sixes, nines and queens are accepted, i.e. the values divisible by three.",
            "The current card's value has to divide by 3 with no remainder (Queens count as 12); the "
            "previous "
            "card is irrelevant.",
            "Every mainline card after the starter has a rank divisible by 3. Colour and order do not "
            "matter.",
            "Cards whose rank is not a multiple of three are rejected, which leaves 3, 6, 9 and Q of "
            "any suit "
            "as the legal plays.",
            "Accept any card of rank 3, 6, 9 or 12 (the Queen), whatever the most recent mainline card "
            "is, and"
            " reject the rest.",
            "Counting Ace as 1 and the face cards as 11 to 13, a play is correct exactly when its "
            "number is in"
            " the three times table.",
        ],
    ),
    (
        lambda line, c: red(c) and even(c),
        [
            "The card must be both red and even (2, 4, 6, 8, 10 or Q of hearts or diamonds).",
            "Only even-ranked hearts and diamonds are accepted, with Queen = 12. Black cards and odd "
            "cards are"
            " rejected.",
            "A card is accepted iff its colour is red AND its rank is even. The previous card does not "
            "matter.",
            "Two conditions must both hold for the current card: it is a heart or a diamond, and its "
            "value is "
            "divisible by 2 (A=1, J=11, Q=12, K=13).",
            "Reject anything that is black or has an odd rank; all the remaining cards (the red evens) are "
            "accepted.",
            "Every card after the starter must be a red card with an even value, e.g. 4♥, 10♦ or Q♥.",
            "Even red cards only. Jacks, Kings and Aces count as odd, and no club or spade is ever accepted.",
            "To extend the mainline a card needs an even rank and a red suit (one of the two alone is not "
            "enough).",
        ],
    ),
    (
        lambda line, c: black(c) or face(c),
        [
            "A card is accepted if it is black or a face card (or both). Red cards from Ace to 10 are "
            "rejected.",
            "All clubs and spades are accepted, while hearts and diamonds are accepted only if they are J, Q "
            "or K.",
            "The only rejected cards are red number cards (A-10 of hearts or diamonds); the previous card is "
            "irrelevant.",
            "If the played card is red, it must be a face card. If it is black, any rank is fine.",
            "Accept iff the current card's suit is ♣/♠ or its rank is at least 11 (Ace = 1). Meeting either "
            "condition is enough.",
            "Any jack, queen or king is legal regardless of colour, and so is any black card regardless of "
            "rank. Nothing else is.",
            "Number cards (Aces included) must be black to join the mainline, whereas face cards may be"
            " of any"
            " suit.",
            "Each card has to satisfy at least one of the following: (1) it is black, (2) it is a court card "
            "(J, Q, K).",
        ],
    ),
    (
        lambda line, c: odd(c) if red(c) else even(c),
        [
            "Red cards must be odd and black cards must be even (A=1, J=11, Q=12, K=13). The previous card "
            "does not matter.",
            "A card is accepted iff it is (red and odd) or (black and even).",
            "Hearts and diamonds are accepted only at odd ranks, clubs and spades only at even ranks. Even "
            "reds and odd blacks are rejected.",
            "If the current card's value is odd it has to be red, and if its value is even it has to be"
            " black."
            " Aces count as 1.",
            "The card's own colour fixes its parity: red goes with A, 3, 5, 7, 9, J, K and black goes "
            "with 2, "
            "4, 6, 8, 10, Q.",
            "Legal plays are odd red cards and even black cards, in any order (no alternation is required).",
            "The played card is red exactly when its rank is odd, i.e. 7♥ and 8♠ are accepted but 8♥ and 7♠ "
            "are not.",
            "Reject red cards of even rank and black cards of odd rank; accept everything else, "
            "regardless of "
            "the mainline.",
        ],
    ),
    (
        lambda line, c: c.rank >= 8 if red(c) else c.rank <= 7,
        [
            "Red cards are accepted if they are 8 or higher, and black cards if they are 7 or lower "
            "(Ace low)."
            " All others are rejected.",
            "The card must be either a high red (8-K) or a low black (A-7); the previous card is irrelevant.",
            "If the played card is a heart or diamond its rank must exceed 7. If it is a club or spade its "
            "rank must be at most 7 (A=1).",
            "Accept iff (red and rank ≥ 8) or (black and rank ≤ 7), with A=1, J=11, Q=12, K=13.",
            "Ace through Seven may only be played in black suits, and Eight through King only in red suits. "
            "Order does not matter.",
            "The allowed range depends on the current card's own colour: 1 to 7 for black, 8 to 13 for red "
            "(inclusive).",
            "Red cards below 8 and black cards above 7 are rejected, counting the ace as one. Any other card "
            "joins the mainline.",
            "A card is correct when it is black with a value under 8 or red with a value over 7 (so a 7 must "
            "be black and an 8 must be red). Aces are low.",
        ],
    ),
    (
        lambda line, c: c.suit == "H" or c.rank <= 4,
        [
            "A card is accepted if it is a heart or its rank is 4 or less (Ace = 1). Everything else is "
            "rejected.",
            "Hearts of any rank are accepted; in the other three suits only A, 2, 3 and 4 are.",
            "The current card must be a heart, or be lower than 5, or both. Aces are low and the "
            "previous card"
            " does not matter.",
            "Reject a card only when it is a non-heart with rank 5 or above (J, Q, K count as 11, 12, "
            "13 and A"
            " as 1).",
            "Any Ace, Two, Three or Four is a legal play, as is any heart. Clubs, diamonds and spades from 5 "
            "to King are not.",
            "Accept iff suit = hearts OR rank <= 4 (inclusive or, ace low), independent of the mainline.",
            "Unless the played card is a heart, its value must be between 1 and 4 inclusive. Hearts "
            "always pass.",
            "There are two ways for a card to be accepted: being a ♥, or having a rank of at most four (with "
            "the ace as one). Either is sufficient.",
        ],
    ),
    # Same, different, taking turns
    (
        lambda line, c: red(c) != red(line[-1]),
        [
            "Colours must alternate: each card must be the opposite colour to the most recent mainline card. "
            "Rank does not matter.",
            "A card is accepted iff its color differs from that of the previous accepted card (red after "
            "black, black after red).",
            "After a heart or diamond play a club or spade, and after a club or spade play a heart or "
            "diamond."
            " The first card can be either colour.",
            "No two consecutive mainline cards may share a colour, i.e. the line goes red, black, red, black "
            "or the reverse, depending on the starter.",
            "The current card is rejected if it is the same colour as the last accepted card and accepted "
            "otherwise.",
            "Red and black take turns along the mainline (rejected cards are ignored); the particular "
            "suit and"
            " value are irrelevant.",
            "If the previous card is red, the next must be black; if it is black, the next must be red. Any "
            "rank will do.",
            "Switch colour on every play, relative to the last correct card (hearts/diamonds = red, "
            "clubs/spades = black).",
        ],
    ),
    (
        lambda line, c: odd(c) != odd(line[-1]),
        [
            "Ranks must alternate between odd and even (A=1, J=11, Q=12, K=13). Suits are irrelevant.",
            "The played card must have the opposite parity to the most recent accepted card, i.e. odd "
            "follows "
            "even and even follows odd.",
            "If the last mainline card is even, play an odd card; if it is odd, play an even card. Jacks, "
            "Kings and Aces are odd, Queens even.",
            "A card is rejected when its rank has the same parity as the previous card's rank; "
            "otherwise it is"
            " accepted.",
            "Odd and even values take turns, with the starter deciding which comes first. Colour does not "
            "matter.",
            "Accept iff the current rank plus the previous rank is odd (equivalently, one is odd and "
            "the other"
            " even).",
            "Parity flips with each accepted card, so two odds or two evens never sit next to each other on "
            "the mainline (Ace counts as 1).",
            "Each card must differ in rank from the one before it by an odd number, which means that "
            "even and "
            "odd cards alternate.",
        ],
    ),
    (
        lambda line, c: c.suit != line[-1].suit,
        [
            "Each card must be of a different suit from the previous mainline card. Colour and rank do not "
            "matter.",
            "A card is rejected only if it has the same suit as the most recent accepted card (any of the "
            "other three suits is fine).",
            "The suit must change on every play, i.e. no two adjacent mainline cards share a suit.",
            "Accept iff current suit != previous suit. The first card is unrestricted.",
            "You may never follow suit: a heart cannot go on a heart, a club cannot go on a club, and so on. "
            "Everything else is accepted.",
            "Play any card whose suit is not that of the last accepted card (the same colour is "
            "allowed, e.g. "
            "a diamond after a heart).",
            "The same suit can't appear twice in a row on the mainline; there is no fixed suit order and no "
            "rank condition.",
            "Compare the current card with the last correct one: different suits means accepted, matching "
            "suits means rejected, whatever the values.",
        ],
    ),
    (
        lambda line, c: c.suit == line[-1].suit or c.rank == line[-1].rank,
        [
            "The card must match the most recent mainline card in suit or in rank (either is enough).",
            "A card is accepted if it has the same suit or the same value as the previous accepted "
            "card. If it"
            " shares neither, it is rejected.",
            "Follow suit, or else play the same rank as the last card (e.g. on the 8♣, any club or any 8). "
            "Matching colour alone is not sufficient.",
            "Accept iff current.suit == previous.suit or current.rank == previous.rank; the starter can be "
            "anything.",
            "Consecutive mainline cards must have their suit or their rank in common, i.e. the suit can"
            " change"
            " only when the rank is repeated.",
            "A play is rejected exactly when both its suit and its rank differ from those of the last "
            "accepted"
            " card.",
            "Each new card has to share at least one of rank and suit with the card immediately before it. "
            "Earlier cards do not matter.",
            "If the current card is in the previous card's suit, any rank is accepted; otherwise it "
            "must be of"
            " equal rank to the previous card.",
        ],
    ),
    (
        lambda line, c: face(c) != face(line[-1]),
        [
            "Face cards (J, Q, K) and number cards (A-10) must alternate. Suit is irrelevant.",
            "After a face card play a non-face card, and after a non-face card play a face card. The Ace is "
            "not a face card.",
            "A card is accepted iff exactly one of it and the previous mainline card is a Jack, Queen "
            "or King.",
            "If the most recent accepted card is 10 or lower (Ace = 1), the next must be J, Q or K; "
            "otherwise "
            "the next must be 10 or lower.",
            "The mainline switches between court cards and number cards on every play, starting from "
            "whichever"
            " kind the starter is (aces are number cards).",
            "Two face cards in a row are rejected, and so are two number cards in a row. Anything else is "
            "accepted, with Aces counted as numbers.",
            "The current card must be of the opposite type to the last card, the two types being picture "
            "(J/Q/K) and pip (A to 10).",
            "Alternate face and non-face, i.e. ranks 11-13 follow ranks 1-10 and vice versa; colours don't "
            "matter.",
        ],
    ),
    (
        lambda line, c: (c.rank >= 8) != (line[-1].rank >= 8),
        [
            "Cards must alternate between low (A-7) and high (8-K). Suit and colour do not matter.",
            "If the previous accepted card is 7 or lower, the next must be 8 or higher; if it is 8 or "
            "higher, "
            "the next must be 7 or lower. Ace is 1.",
            "The current card must be in the opposite group to the most recent mainline card, where the"
            " groups"
            " are ranks 1-7 and ranks 8-13.",
            "Accept iff exactly one of the played card and the last card has a rank above 7 (A=1, J=11,"
            " Q=12, "
            "K=13).",
            "High and low cards take turns, with high meaning Eight to King and low meaning Ace to "
            "Seven. The "
            "starter may be either.",
            "A card below 8 must be followed by a card above 7, and vice versa (aces low). Two lows or two "
            "highs in a row are rejected.",
            "After A, 2, 3, 4, 5, 6 or 7, only 8, 9, 10, J, Q or K is accepted, and the other way round; any "
            "suit may be used.",
            "The mainline alternates between rank ≤ 7 and rank ≥ 8, i.e. a seven counts as low, as does"
            " the ace.",
        ],
    ),
    (
        lambda line, c: red(c) == red(line[-1]),
        [
            "Each card must be the same colour as the previous mainline card (so the starter's colour "
            "continues throughout).",
            "A card is accepted iff its color matches that of the most recent accepted card. The exact suit "
            "and rank are irrelevant.",
            "Red must follow red and black must follow black; any change of colour is rejected.",
            "Keep the colour of the last card, i.e. hearts or diamonds after a red card, clubs or "
            "spades after"
            " a black one.",
            "The current card and the previous card have to share a colour (they need not share a suit).",
            "If the last accepted card is black, only black cards are accepted; if it is red, only red cards "
            "are. Values play no part.",
            "The colour never changes along the mainline: whatever colour the first card has, every "
            "later card"
            " must have it too.",
            "Reject any card of the opposite colour to the card before it, and accept all others "
            "regardless of"
            " rank.",
        ],
    ),
    (
        lambda line, c: c.suit != line[-1].suit and c.rank != line[-1].rank,
        [
            "The card must differ from the previous mainline card in both suit and rank. Sharing either one "
            "gets it rejected.",
            "A card is accepted iff it has neither the same suit nor the same value as the most recent "
            "accepted card (the same colour is fine).",
            "Both the suit and the rank have to change on every play, e.g. after 5♥ no heart and no 5 is "
            "allowed.",
            "Reject the current card if it matches the last card's suit or the last card's rank; accept it "
            "otherwise.",
            "Adjacent mainline cards never share a suit and never share a rank. Only the immediately "
            "preceding"
            " card is compared.",
            "Accept when suit ≠ previous suit AND rank ≠ previous rank (the first card is free).",
            "Play a different number in a different suit from the last correct card; it does not matter "
            "whether it is higher or lower.",
            "Two requirements, both relative to the previous card: (a) a different suit, and (b) a different "
            "rank.",
        ],
    ),
    (
        lambda line, c: red(c) != red(line[-1]) and odd(c) != odd(line[-1]),
        [
            "Both colour and parity must alternate, i.e. each card is the opposite colour and the opposite "
            "parity to the previous one.",
            "A card is accepted iff it differs from the most recent mainline card in color (red/black) and "
            "also in parity (odd/even). A=1, J=11, Q=12, K=13.",
            "Red odd is followed by black even and vice versa; red even is followed by black odd and vice "
            "versa. Nothing else is accepted.",
            "The current card is rejected if it has the same colour or the same parity as the last accepted "
            "card. Otherwise it is accepted.",
            "Switch between red and black and between odd and even on every play (changing just one of "
            "the two"
            " is not enough).",
            "The mainline alternates in colour and, at the same time, alternates between odd and even ranks. "
            "The starter can be any card.",
            "Each new card must flip the previous card's colour as well as its odd/even status, so a red 4 "
            "needs a black odd card next.",
            "Relative to the last correct card, play the other colour with a rank of the other parity (Ace, "
            "Jack and King are odd; Queen is even).",
        ],
    ),
    (
        lambda line, c: red(c) == red(line[-1]) or odd(c) == odd(line[-1]),
        [
            "The card must share its colour or its parity (or both) with the previous mainline card.",
            "A card is rejected only when it differs from the most recent accepted card in both colour and "
            "odd/even parity (A=1, J=11, Q=12, K=13).",
            "Accept iff same color as the last card OR same parity as the last card. One match is "
            "sufficient.",
            "If the current card keeps the previous card's colour, any rank is fine. If it changes "
            "colour, it "
            "must keep the parity (odd on odd, even on even).",
            "Match the last accepted card in at least one of two respects: red/black or odd/even. The "
            "specific"
            " suit is irrelevant.",
            "Colour and parity may not both change at once, e.g. after a red odd card the only rejected"
            " cards "
            "are the black even ones.",
            "A play is legal when it is the same colour as the preceding card, or when the two ranks "
            "are both "
            "odd or both even (Ace counts as 1).",
            "Neighbouring mainline cards must agree in parity or in colour; a card that agrees in neither is "
            "rejected. The starter is unconstrained.",
        ],
    ),
    (
        lambda line, c: prime(c) != prime(line[-1]),
        [
            "Prime and non-prime ranks must alternate (the primes are 2, 3, 5, 7, J and K; the Ace is "
            "non-prime).",
            "If the previous mainline card has a prime rank, the next must not; if it does not, the "
            "next must "
            "be prime. A=1, J=11, Q=12, K=13.",
            "A card is accepted iff exactly one of its rank and the most recent accepted card's rank is"
            " prime."
            " Suits are irrelevant.",
            "The mainline switches back and forth between {2, 3, 5, 7, 11, 13} and {1, 4, 6, 8, 9, 10, 12}, "
            "i.e. primes and non-primes.",
            "Follow a prime with a non-prime and a non-prime with a prime (1 is not prime). The first "
            "card can"
            " be of either kind.",
            "Two primes in a row or two non-primes in a row are rejected; every other play is accepted."
            " Jacks "
            "(11) and Kings (13) count as prime.",
            "The current card's primality must be the opposite of the last card's, going by rank with "
            "Ace as 1"
            " and regardless of colour.",
            "Prime values take turns with values that are not prime, so after a 7 you need one of A, 4,"
            " 6, 8, "
            "9, 10 or Q.",
        ],
    ),
    # Rank steps
    (
        lambda line, c: c.rank > line[-1].rank,
        [
            "Each card must be strictly higher in rank than the previous mainline card (Ace low, King high). "
            "Suit does not matter.",
            "A card is accepted iff its value is greater than that of the most recent accepted card; "
            "equal or "
            "lower values are rejected.",
            "Ranks must strictly increase along the mainline, by any amount. There is no wraparound, so "
            "nothing can follow a King.",
            "Accept when current rank > previous rank, with A=1, J=11, Q=12, K=13.",
            "The played card has to outrank the last correct card (ties are rejected, aces count as 1),"
            " in any"
            " suit.",
            "Always go up from the last card, i.e. after a 9 only a 10, J, Q or K is accepted. The "
            "starter can"
            " be any rank.",
            "Reject any card whose rank is less than or equal to the previous card's, and accept the rest "
            "regardless of colour.",
            "The mainline is in strictly ascending order of rank (A < 2 < ... < 10 < J < Q < K); gaps are "
            "allowed but repeats are not.",
        ],
    ),
    (
        lambda line, c: c.rank <= line[-1].rank,
        [
            "The card's rank must be less than or equal to that of the previous mainline card (Ace = 1). "
            "Higher cards are rejected.",
            "Ranks never increase: each accepted card is the same rank as the one before it or lower. "
            "Suit is "
            "irrelevant.",
            "Accept iff current rank ≤ last accepted rank, where A=1, J=11, Q=12, K=13.",
            "Play a card no higher than the most recent accepted card (ties are allowed, and aces are low).",
            "A card is rejected exactly when it outranks the previous card, i.e. equal or lower values are "
            "always fine.",
            "The mainline must be non-increasing in value from the starter onward, with King highest and Ace "
            "lowest. Colours don't matter.",
            "The current card may repeat the last card's rank or go down by any amount, but it may not go up "
            "(no wrapping from Ace to King).",
            "Each new card's value is at most the value of the card before it, so after a 5 the legal ranks "
            "are A, 2, 3, 4 and 5.",
        ],
    ),
    (
        lambda line, c: gap(line, c) == 1,
        [
            "The card must be exactly one rank above or below the previous mainline card. King and Ace "
            "are not"
            " adjacent.",
            "Accept iff |current rank - previous rank| = 1 (A=1, J=11, Q=12, K=13); suit is irrelevant.",
            "Each play moves up or down by one from the most recent accepted card, e.g. a 6 or an 8 "
            "after a 7."
            " There is no wraparound.",
            "Consecutive mainline cards must have consecutive ranks, in either direction (Ace is low only). "
            "Equal ranks are rejected.",
            "A card is correct when its value differs from the last card's by exactly 1, regardless of "
            "colour.",
            "The current rank has to be the previous rank plus or minus one, i.e. only a 2 can follow an Ace "
            "and only a Queen can follow a King.",
            "Play a card adjacent in rank to the last accepted card (no wrapping). Repeats and jumps of"
            " two or"
            " more are rejected.",
            "After the starter, which may be anything, every card is one higher or one lower than its "
            "predecessor, in any suit.",
        ],
    ),
    (
        lambda line, c: gap(line, c) <= 3,
        [
            "The card's rank must be within 3 of the previous mainline card's rank (equal ranks are allowed, "
            "no wraparound).",
            "A card is accepted iff the absolute difference between its value and the last accepted value is "
            "at most 3. Suit does not matter.",
            "Ranks may change by 0, 1, 2 or 3 in either direction from one card to the next; a jump of 4 or "
            "more is rejected.",
            "Accept when |rank - previous rank| ≤ 3, counting A=1, J=11, Q=12, K=13.",
            "Stay no more than three ranks away from the most recent accepted card, i.e. after a 7 anything "
            "from 4 to 10 is legal.",
            "The current card is rejected if it is more than three higher or more than three lower than the "
            "last card, and accepted otherwise (Ace is 1).",
            "The gap in rank between neighbouring mainline cards must be less than 4 (zero included), "
            "whatever"
            " their colours.",
            "Each card must lie between the previous rank minus 3 and the previous rank plus 3, "
            "inclusive. The"
            " first card is unrestricted.",
        ],
    ),
    (
        lambda line, c: gap(line, c) >= 4,
        [
            "The card must differ in rank from the previous mainline card by at least 4, up or down "
            "(A=1, K=13).",
            "A card is rejected if its value is within 3 of the most recent accepted card's value. All "
            "others "
            "are accepted, in any suit.",
            "Accept iff abs(current rank - previous rank) >= 4; there is no wraparound between King and Ace.",
            "Every play must jump four or more ranks in either direction, e.g. after a 6 only A, 2, 10, J, Q "
            "or K will do.",
            "The absolute rank difference between consecutive accepted cards has to be greater than 3. "
            "Colour "
            "is irrelevant.",
            "Play a card at least four higher or at least four lower than the last correct card (Ace "
            "low, face"
            " cards 11-13).",
            "Rank gaps of 0, 1, 2 or 3 from the previous card are rejected, and any larger gap is accepted. "
            "The direction does not matter.",
            "The current card needs to be a minimum of 4 ranks away from the last card on the mainline (the "
            "starter, for the first play).",
        ],
    ),
    (
        lambda line, c: c.rank == line[-1].rank % 13 + 1,
        [
            "Each card must be exactly one rank higher than the previous mainline card, wrapping from King "
            "back to Ace. Suit is irrelevant.",
            "Ranks follow the cycle A, 2, 3, ..., 10, J, Q, K, A, continuing from the starter with no "
            "skips or"
            " repeats.",
            "Accept iff current rank = (previous rank mod 13) + 1, where A=1 and K=13.",
            "Play the next rank up from the most recent accepted card (an Ace follows a King). Any "
            "other rank "
            "is rejected.",
            "The mainline counts upward by one each time, in any suits; after a King it starts again at Ace.",
            "The played card's value must be the last card's value plus 1, except that a King must be "
            "followed"
            " by an Ace.",
            "A card is accepted only if it is the immediate successor in rank of the last accepted "
            "card, with "
            "ranks treated as circular (Q → K → A → 2). Nothing else matters.",
            "Go up in steps of exactly one with wraparound, i.e. 5 after 4, Jack after 10 and Ace after"
            " King, "
            "regardless of colour.",
        ],
    ),
    (
        lambda line, c: (c.rank - line[-1].rank) % 13 in (1, 2, 3),
        [
            "The card must be 1, 2 or 3 ranks higher than the previous mainline card, wrapping around from "
            "King to Ace.",
            "Accept iff (current rank - previous rank) mod 13 is 1, 2 or 3. Suit does not matter.",
            "Each play goes up by one to three steps from the most recent accepted card, with ranks circular "
            "(so K, A or 2 may follow a Queen).",
            "Only the next three ranks above the last card are accepted, counting on from King to Ace. The "
            "same rank is rejected.",
            "The rank must increase by at least 1 and at most 3 each time (it wraps, i.e. after a King "
            "play A,"
            " 2 or 3). Colours are irrelevant.",
            "Move forward one, two or three places in the cycle A-2-3-...-Q-K-A from the last accepted card, "
            "in any suit.",
            "A card is legal when its value is the previous value +1, +2 or +3, subtracting 13 if that goes "
            "past King (A=1, K=13).",
            "After the starter, every card is higher than the one before by no more than three, with the Ace "
            "coming round again after the King. Ties are not allowed.",
        ],
    ),
    (
        lambda line, c: gap(line, c) in (1, 2),
        [
            "The rank must differ from the previous mainline card's by 1 or 2, in either direction. The same "
            "rank is rejected.",
            "A card is accepted iff it is one or two ranks above or below the most recent accepted card"
            " (Ace ="
            " 1, no wraparound).",
            "Accept when 1 ≤ |current rank − previous rank| ≤ 2; suits are ignored.",
            "Play within two ranks of the last card without repeating its rank, e.g. 7, 8, 10 or J "
            "after a 9.",
            "Each step along the mainline changes the value by ±1 or ±2 (A=1, J=11, Q=12, K=13). Gaps "
            "of 0 or "
            "of 3 and more fail.",
            "The absolute difference between the current and previous values has to be exactly one or "
            "exactly "
            "two, whatever the colours.",
            "The played card must be a different rank from the last accepted card but at most 2 away "
            "from it. "
            "King and Ace are 12 apart.",
            "Go up or down by one or two from the last correct card (any suit); the first card can be "
            "anything.",
        ],
    ),
    (
        lambda line, c: c.rank + line[-1].rank <= 14,
        [
            "The ranks of the played card and the previous mainline card must add up to 14 or less "
            "(A=1, J=11,"
            " Q=12, K=13).",
            "A card is rejected if its value plus the most recent accepted card's value exceeds 14; "
            "otherwise "
            "it is accepted.",
            "Accept iff current rank + previous rank < 15. Suit and colour are irrelevant.",
            "Any two adjacent mainline cards total at most fourteen, i.e. only an Ace (1) can follow a King "
            "(13).",
            "The current card's rank can be no greater than 14 minus the last card's rank, with aces low and "
            "face cards worth 11 to 13.",
            "Add the new card to the last accepted card: a sum of up to 14 is accepted and a sum of 15 "
            "or more"
            " is rejected (Jack 11, Queen 12, King 13).",
            "The sum of the candidate's value and the preceding card's value must not go over 14 (exactly 14 "
            "is fine). Earlier cards are not counted.",
            "Each card after the starter, taken together with the one just before it, must have a combined "
            "rank of no more than 14, in any suit.",
        ],
    ),
    (
        lambda line, c: (c.rank + line[-1].rank) % 3 == 0,
        [
            "The sum of the card's rank and the previous mainline card's rank must be divisible by 3 (A=1, "
            "J=11, Q=12, K=13).",
            "Accept iff (previous rank + current rank) mod 3 = 0. Suits play no role.",
            "Every two consecutive accepted cards add up to a multiple of three, e.g. a 4 can be followed by "
            "2, 5, 8 or J.",
            "Add the played card's value to that of the most recent accepted card; the play is rejected"
            " unless"
            " the total is a multiple of 3.",
            "A card is correct exactly when it and the last card sum to 3, 6, 9, 12, 15, 18, 21 or 24 (Ace "
            "low, face cards 11-13).",
            "The current and previous ranks together must leave no remainder when their sum is divided by "
            "three. Colour does not matter.",
            "Choose a card that makes a total divisible by 3 with the last mainline card (only those "
            "two ranks"
            " are added, not the whole line).",
            "The first card is free; after that, each rank plus the rank before it has to be a multiple"
            " of 3, "
            "with Ace counted as 1.",
        ],
    ),
    # Suit cycles and pairs
    (
        lambda line, c: follows("CDHS", line, c),
        [
            "Suits must follow the cycle clubs → diamonds → hearts → spades → clubs. Rank does not matter.",
            "A card is accepted iff its suit is the next one after the previous card's suit in the "
            "order C, D,"
            " H, S (wrapping from spades to clubs).",
            "After a club play a diamond, after a diamond a heart, after a heart a spade, and after a "
            "spade a "
            "club. Any other suit is rejected.",
            "The mainline rotates through the suits in alphabetical order (clubs, diamonds, hearts, spades, "
            "then repeat), beginning from the starter's suit.",
            "Each card advances the suit by one step in the loop ♣ ♦ ♥ ♠, relative to the most recent "
            "accepted"
            " card; values are irrelevant.",
            "Diamonds follow clubs, hearts follow diamonds, spades follow hearts and clubs follow spades (at "
            "any rank).",
            "The suit order is Clubs, Diamonds, Hearts, Spades and back to Clubs, with no skipping or "
            "repeating. The first card can be any suit.",
            "The last accepted card's suit determines the current one: C->D, D->H, H->S, S->C. There is no "
            "condition on rank.",
        ],
    ),
    (
        lambda line, c: follows("SHCD", line, c),
        [
            "The suits cycle spades, hearts, clubs, diamonds and then back to spades, picking up from the "
            "starter. Ranks are irrelevant.",
            "If the previous mainline card is a spade, play a heart; if a heart, a club; if a club, a "
            "diamond;"
            " if a diamond, a spade (any rank).",
            "A card is accepted exactly when its suit comes directly after the last accepted suit in the "
            "rotation ♠ → ♥ → ♣ → ♦ → ♠.",
            "Suits go round in the fixed order Hearts, Clubs, Diamonds, Spades (repeating), wherever in"
            " it the"
            " first card falls. A card out of this order is rejected.",
            "The current card must be in the next suit of the cycle S-H-C-D-S, judged from the most recent "
            "accepted card. Its value does not matter.",
            "Only hearts are accepted on spades, only clubs on hearts, only diamonds on clubs and only "
            "spades "
            "on diamonds, regardless of rank.",
            "There is a four-suit rotation, i.e. club to diamond, diamond to spade, spade to heart, heart to "
            "club. Staying in a suit or skipping one is rejected.",
            "Take the suit of the last correct card and move one place along spades, hearts, clubs, diamonds "
            "(diamonds wraps to spades); any card of that suit is legal.",
        ],
    ),
    (
        lambda line, c: c.suit == line[-1].suit or follows("HSDC", line, c),
        [
            "The card must be in the same suit as the previous card or in the next suit of the cycle "
            "hearts → "
            "spades → diamonds → clubs → hearts. Rank is irrelevant.",
            "After a heart play a heart or spade; after a spade, a spade or diamond; after a diamond, a "
            "diamond or club; after a club, a club or heart.",
            "Either stay in the most recent accepted suit or advance one step in the order H, S, D, C "
            "(wrapping from clubs to hearts). The other two suits are rejected.",
            "A suit may repeat any number of times, but when it changes it must move to the next one in the "
            "loop ♥, ♠, ♦, ♣, ♥. Values do not matter.",
            "Accept iff the current suit equals the previous suit or is its successor, where the successors "
            "are H->S, S->D, D->C and C->H.",
            "Following suit is always accepted. Otherwise the only legal changes are hearts to spades, "
            "spades "
            "to diamonds, diamonds to clubs and clubs to hearts (any rank).",
            "With the suits in a circle (hearts, spades, diamonds, clubs), each card moves zero or one place "
            "forward from the last mainline card.",
            "Play the last card's suit again or the suit right after it in the repeating order Spades, "
            "Diamonds, Clubs, Hearts. The starter can be of any suit.",
        ],
    ),
    (
        lambda line, c: (c.suit in "HC") != (line[-1].suit in "HC"),
        [
            "The suits form two groups, {hearts, clubs} and {diamonds, spades}, and the mainline must "
            "alternate between them. Rank does not matter.",
            "After a heart or a club, play a diamond or a spade; after a diamond or a spade, play a "
            "heart or a"
            " club (any rank).",
            "A card is accepted iff exactly one of it and the previous mainline card is a heart or club.",
            "If the most recent accepted card is ♠ or ♦, the current card must be ♥ or ♣. Otherwise it "
            "must be"
            " ♠ or ♦.",
            "Clubs/hearts take turns with spades/diamonds, i.e. two cards in a row from the same pair "
            "of suits"
            " are rejected.",
            "Each card must come from the opposite suit pair to the last card, the pairs being hearts with "
            "clubs and spades with diamonds. The starter may be from either.",
            "Diamonds and spades are accepted only after hearts or clubs, and hearts and clubs only after "
            "diamonds or spades; values are ignored.",
            "Alternate between the rounded suits (clubs, hearts) and the pointed suits (diamonds, spades), "
            "regardless of rank.",
        ],
    ),
    (
        lambda line, c: (c.suit == line[-1].suit) == (len(line) % 2 == 1),
        [
            "Suits come in pairs, counting the starter as card 1: cards 1 and 2 share a suit, cards 3 and 4 "
            "share a suit, and so on. Each new pair must be in a different suit from the pair just "
            "before it.",
            "A card in an even position must match the previous card's suit, and a card in an odd position "
            "must differ from it (the starter is position 1). Rank is irrelevant.",
            "Play exactly two cards of a suit, then switch to any other suit for exactly two, and so on. The "
            "starter is the first card of the first pair.",
            "If the mainline currently has an odd number of cards (starter included), follow the suit of the "
            "last one; if it has an even number, change suit.",
            "The mainline is made of same-suit runs of length exactly two (e.g. ♥♥ ♣♣ ♦♦ ♣♣), beginning with "
            "the starter. Values do not matter.",
            "When the last two accepted cards are of the same suit, the next must be a different suit. "
            "Otherwise (including straight after the starter) it must be the same suit as the last card.",
            "Alternately keep and change the suit, i.e. the 2nd card matches the starter's suit, the 3rd "
            "differs from the 2nd, the 4th matches the 3rd, etc.",
            "Each suit must be played twice in a row and then changed, with the first card counting "
            "toward its"
            " pair. Changing after one card is rejected, as is a third in a row.",
        ],
    ),
    (
        lambda line, c: (red(c) == red(line[-1])) == (len(line) % 2 == 1),
        [
            "Colours go in pairs: two of one colour, then two of the other, and so on, with the starter"
            " as the"
            " first card of the first pair. Rank does not matter.",
            "The mainline follows RRBBRRBB... if the starter is red and BBRRBBRR... if it is black (R ="
            " red, B"
            " = black, starter included).",
            "Cards in even positions must be the same colour as the previous card, and cards in odd "
            "positions "
            "the opposite colour (starter = position 1).",
            "The colour switches after every two accepted cards, counting the starter, i.e. each run of a "
            "colour is exactly two cards long.",
            "If the two most recent mainline cards share a colour, play the other colour; otherwise (or if "
            "only the starter is down) repeat the last card's colour.",
            "The second card matches the first card's colour, the next two are the opposite colour, the next "
            "two switch back, etc. Suits and values are otherwise free.",
            "Two reds and two blacks take turns (the starter opens the first pair). A third card of the same "
            "colour is rejected, and so is a switch after only one.",
            "Keep the previous card's color when the mainline length is odd and change it when the length is "
            "even, the starter being included in the count.",
        ],
    ),
    (
        lambda line, c: red(c) == (len(line) % 2 == 1),
        [
            "Cards in even mainline positions must be red and cards in odd positions must be black (the "
            "starter is position 1 and is exempt).",
            "The first card played after the starter must be red, the next black, and so on alternately, "
            "whatever colour the starter is.",
            "Counting the starter as card 1, the 2nd, 4th, 6th... cards are hearts or diamonds and the 3rd, "
            "5th, 7th... are clubs or spades. Rank is irrelevant.",
            "If the mainline currently holds an odd number of cards (including the starter), only red is "
            "accepted; otherwise only black is.",
            "A card is accepted iff it is red and would take an even position, or black and would take "
            "an odd "
            "position. Positions count accepted cards only, with the starter at 1.",
            "The required colour depends on position rather than on the previous card: even = red, odd "
            "= black"
            " (starter = 1).",
            "Ignoring the starter, the accepted cards must run red, black, red, black, beginning with red. "
            "Values do not matter.",
            "Black cards are rejected in even-numbered slots and red cards in odd-numbered slots, where the "
            "starter fills slot 1; anything else is accepted.",
        ],
    ),
    # Conditions on the last card
    (
        lambda line, c: red(c) if even(line[-1]) else black(c),
        [
            "If the previous mainline card is even, play a red card; if it is odd, play a black card (A=1, "
            "J=11, Q=12, K=13).",
            "The parity of the most recent accepted card sets the next colour: odd → black, even → red. The "
            "new card's rank does not matter.",
            "A card is accepted iff it is red after an even rank or black after an odd rank.",
            "After A, 3, 5, 7, 9, J or K only clubs and spades are accepted; after 2, 4, 6, 8, 10 or Q only "
            "hearts and diamonds are.",
            "The current card must be black when the last card's value is odd, and red otherwise. The last "
            "card's suit is irrelevant.",
            "Even cards must be followed by red ones and odd cards by black ones (this applies to the "
            "starter "
            "too). Aces count as odd.",
            "Look at the rank of the last correct card: an even rank calls for a heart or diamond, an "
            "odd rank"
            " for a club or spade. The other colour is rejected.",
            "Red is legal exactly when the preceding accepted card is even, and black exactly when it is odd "
            "(Queen is even; Jack and King are odd).",
        ],
    ),
    (
        lambda line, c: odd(c) if red(line[-1]) else even(c),
        [
            "After a red card the next rank must be odd, and after a black card it must be even (Ace = "
            "1, J = "
            "11, Q = 12, K = 13).",
            "If the most recent mainline card is a club or spade, play an even card; otherwise play an odd "
            "card. The suit of the played card is free.",
            "The previous card's colour determines the current card's parity, i.e. red requires odd and"
            " black "
            "requires even.",
            "Accept iff (last card red and new rank odd) or (last card black and new rank even). The last "
            "card's rank is irrelevant.",
            "Hearts and diamonds must be followed by A, 3, 5, 7, 9, J or K; clubs and spades must be "
            "followed "
            "by 2, 4, 6, 8, 10 or Q (any suit).",
            "An even card is rejected after a red card and an odd card is rejected after a black card. All "
            "other plays are accepted.",
            "Play an odd value on red and an even value on black, where the colour is that of the last "
            "accepted card (the starter at first).",
            "Odd ranks are accepted only when the previous accepted card is red, and even ranks only when it "
            "is black; aces count as one.",
        ],
    ),
    (
        lambda line, c: c.rank > line[-1].rank if black(line[-1]) else c.rank < line[-1].rank,
        [
            "If the previous mainline card is black, play a higher rank; if it is red, play a lower rank. "
            "Equal ranks are always rejected (Ace low).",
            "The colour of the most recent accepted card gives the direction: strictly up after black, "
            "strictly down after red. The new card's suit does not matter.",
            "Accept iff (previous is black and current rank > previous rank) or (previous is red and current "
            "rank < previous rank), with A=1 and K=13.",
            "A heart or diamond must be followed by a smaller value, and a club or spade by a larger one (no "
            "ties, no wraparound).",
            "Go lower than the last card when that card is red, otherwise go higher, e.g. 8♦ needs A-7 "
            "and 8♣ "
            "needs 9-K.",
            "The played card must outrank the last correct card if that one is black, and rank below it"
            " if it "
            "is red. Aces are 1 and any suit may be played.",
            "Rank rises after every black mainline card and falls after every red one, by any nonzero amount "
            "(the starter included).",
            "On a red card only strictly lower cards are accepted; on a black card only strictly higher"
            " cards "
            "are accepted (J=11, Q=12, K=13, A=1).",
        ],
    ),
    (
        lambda line, c: red(c) if line[-1].rank >= 8 else black(c),
        [
            "If the previous card is 8 or higher, the next must be red; if it is 7 or lower, the next "
            "must be "
            "black (Ace = 1).",
            "A low card (A-7) must be followed by a black card and a high card (8-K) by a red card. The"
            " played"
            " card's own rank does not matter.",
            "Accept a heart or diamond when the most recent mainline rank is above 7, and a club or spade "
            "otherwise. Aces are low.",
            "The last accepted card's value picks the colour, i.e. 1 to 7 requires black and 8 to 13 "
            "requires "
            "red.",
            "The current card is red iff the previous accepted card has rank ≥ 8 (A=1, J=11, Q=12, "
            "K=13); any "
            "card breaking this is rejected.",
            "After an Ace through Seven, only spades and clubs are legal. After an Eight through King, only "
            "hearts and diamonds are legal.",
            "Play black if the last correct card is below 8 (aces included), else play red. The suit of that "
            "last card is irrelevant.",
            "Red cards are rejected after a rank of seven or less, and black cards are rejected after a rank "
            "of eight or more (ace low). Everything else is accepted.",
        ],
    ),
    (
        lambda line, c: c.rank <= 7 if red(line[-1]) else c.rank >= 8,
        [
            "After a red card play a 7 or lower, and after a black card play an 8 or higher (Ace low). "
            "The new"
            " card may be any suit.",
            "If the most recent accepted card is a heart or diamond, the rank must be A-7; if it is a "
            "club or "
            "spade, the rank must be 8-K.",
            "The previous card's colour sets the allowed range: red → 1 to 7, black → 8 to 13 "
            "(inclusive). Its"
            " rank is irrelevant.",
            "Accept iff (last card is black and current rank > 7) or (last card is red and current rank"
            " ≤ 7), "
            "with A=1, J=11, Q=12, K=13.",
            "Black mainline cards must be followed by high cards and red ones by low cards, where low is Ace "
            "to Seven and high is Eight to King.",
            "The played card has to be below 8 when the last card is red, and above 7 otherwise. Aces "
            "count as"
            " 1.",
            "On a spade or club only 8, 9, 10, J, Q and K are accepted, and on a heart or diamond only A "
            "through 7 (this holds from the starter on).",
            "A value of at least eight is required following a black card and a value of at most seven "
            "following a red card; anything outside that range is rejected (ace = one).",
        ],
    ),
    (
        lambda line, c: black(c) if face(line[-1]) else True,
        [
            "If the previous mainline card is a face card (J, Q, K), the next card must be black. Otherwise "
            "any card is accepted.",
            "The only rejected play is a red card directly after a Jack, Queen or King; after A-10 anything "
            "goes.",
            "A court card must be followed by a club or a spade (of any rank). There is no restriction "
            "after a"
            " number card, Aces included.",
            "Accept iff the most recent accepted card is not a face card or the current card is black.",
            "Hearts and diamonds cannot be played on a picture card, i.e. on ranks 11-13. All other "
            "plays are "
            "legal.",
            "Black cards are always accepted, while red cards are accepted only when the last accepted "
            "card is"
            " 10 or lower (Ace = 1).",
            "Any card may be played unless the last correct card is a J, Q or K, in which case only black is "
            "allowed. This also applies if the starter is a face card.",
            "Whenever the mainline ends in a face card, the next play has to be black (its value doesn't "
            "matter); at all other times every card is correct.",
        ],
    ),
    (
        lambda line, c: not (red(line[-1]) and red(c)),
        [
            "Two red cards may not be adjacent on the mainline. Everything else is accepted, including black "
            "after black.",
            "If the previous accepted card is red, the current card must be black; if it is black, any "
            "card is"
            " fine.",
            "A card is rejected only when both it and the most recent mainline card are red (hearts or "
            "diamonds). Rank is irrelevant.",
            "Black cards are always legal, and red cards are legal only directly after a black card.",
            "No red on red, i.e. a heart or diamond must be followed by a club or spade. There is no "
            "constraint after a club or spade.",
            "Accept iff at least one of the played card and the last accepted card is black (values play no "
            "role).",
            "The mainline never has two reds in a row (the starter counts), but blacks may repeat freely.",
            "Every red card has to be followed by a black one of any rank, whereas either colour can "
            "follow a "
            "black card.",
        ],
    ),
    (
        lambda line, c: (red(c) == red(line[-1])) == even(line[-1]),
        [
            "If the previous card is even, keep its colour; if it is odd, switch colour (A=1, J=11, "
            "Q=12, K=13).",
            "After an odd-ranked mainline card the next card must be the opposite colour, and after an "
            "even-ranked one it must be the same colour. The new card's rank is free.",
            "The current card matches the most recent accepted card's color exactly when that card's rank is "
            "even. Otherwise the colors must differ.",
            "Accept iff (previous rank even and same colour) or (previous rank odd and different "
            "colour); the "
            "exact suit does not matter.",
            "An A, 3, 5, 7, 9, J or K forces a colour change on the next play, while a 2, 4, 6, 8, 10 or Q "
            "forces the colour to stay the same.",
            "Play red after an even red or an odd black card, and play black after an even black or an "
            "odd red"
            " card (Ace counts as odd).",
            "The last correct card's parity says what to do with colour: even means repeat it, odd means "
            "change it. Doing the opposite is rejected.",
            "Each card takes the colour of its predecessor unless the predecessor is odd, in which case it "
            "must take the other colour (Jack and King are odd, Queen is even).",
        ],
    ),
    (
        lambda line, c: (c.suit == line[-1].suit) != face(line[-1]),
        [
            "After a number card (A-10) you must follow suit, and after a face card (J, Q, K) you must "
            "change "
            "suit.",
            "If the most recent mainline card is a Jack, Queen or King, the next card must be of a different "
            "suit; otherwise it must be of the same suit. Its own rank does not matter.",
            "The suit stays the same until a face card is accepted, and the card right after a face "
            "card must "
            "be in any other suit (Aces are not face cards).",
            "Accept iff (previous rank ≤ 10 and same suit) or (previous rank ≥ 11 and different suit), "
            "with A=1.",
            "The current card must match the previous card's suit unless the previous card is a court "
            "card, in"
            " which case matching its suit is the only thing rejected.",
            "A picture card forces a change of suit on the next play (to any of the other three), while"
            " an Ace"
            " through Ten forces the same suit.",
            "Play the last accepted card's suit when that card is not a face card, and any suit but that one "
            "when it is. This applies to the starter as well.",
            "Same suit on a non-face card, different suit on a face card, e.g. 6♥ needs a heart but Q♥ "
            "needs a"
            " club, diamond or spade.",
        ],
    ),
    (
        lambda line, c: {"H": odd(c), "D": even(c), "C": red(c), "S": black(c)}[line[-1].suit],
        [
            "The previous card's suit sets the requirement: after a heart play odd, after a diamond even, "
            "after a club red, after a spade black (A=1, J=11, Q=12, K=13).",
            "If the most recent mainline card is a heart, the rank must be odd; if a diamond, the rank "
            "must be"
            " even. If it is a club, the colour must be red; if a spade, black.",
            "Hearts are followed by odd cards, diamonds by even cards, clubs by red cards and spades by"
            " black "
            "cards. Nothing else about the played card matters.",
            "Last accepted suit → next card: ♥ → odd rank, ♦ → even rank, ♣ → red, ♠ → black (Ace "
            "counts as 1).",
            "After a red card parity matters (odd after hearts, even after diamonds), and after a black card "
            "colour matters (red after clubs, black after spades).",
            "A card is accepted iff it is black and follows a spade, is red and follows a club, is even and "
            "follows a diamond, or is odd and follows a heart.",
            "On a spade play any black card, on a club any red card, on a heart any odd value and on a "
            "diamond"
            " any even value. Other plays are rejected.",
            "There are four cases, going by the last correct card: clubs require a heart or diamond, spades "
            "require a club or spade, hearts require an odd rank, and diamonds require an even rank.",
        ],
    ),
    (
        lambda line, c: red(c) != red(line[-1]) and gap(line, c) <= 2,
        [
            "The card must be the opposite colour to the previous mainline card and within 2 ranks of "
            "it (the "
            "same rank is allowed, no wraparound).",
            "Colours alternate, and the rank may change by at most two in either direction. A card failing "
            "either condition is rejected.",
            "Accept iff colour ≠ previous colour and |rank - previous rank| ≤ 2, with A=1, J=11, Q=12, K=13.",
            "Switch between red and black on each play while staying no more than 2 away from the last "
            "accepted value, e.g. a black 4, 5, 6, 7 or 8 after a red 6.",
            "Two things are required relative to the most recent accepted card: a different color, and "
            "a rank "
            "difference of 0, 1 or 2 (Ace is low).",
            "A card is rejected if it has the same colour as the last card or is three or more ranks "
            "away from"
            " it; otherwise it is accepted.",
            "Red follows black and black follows red, and neighbouring mainline ranks differ by less than 3 "
            "(ties included). The starter can be anything.",
            "The current card needs the other colour from the previous one, plus a value between two "
            "below and"
            " two above the previous value, inclusive.",
        ],
    ),
    (
        lambda line, c: c.suit == line[-1].suit or c.rank > line[-1].rank,
        [
            "A card is accepted if it is the same suit as the previous mainline card or strictly higher in "
            "rank (or both). Ace is low.",
            "Either follow suit at any rank, or play a higher value than the most recent accepted card "
            "in any "
            "suit.",
            "The only rejected cards are those of a different suit from the last card with an equal or lower "
            "rank (A=1, K=13).",
            "Accept iff current suit = previous suit OR current rank > previous rank; one of the two "
            "suffices.",
            "To change suit you must go up in rank (a tie is not enough). Staying in the last accepted "
            "card's "
            "suit is always legal.",
            "If the played card matches the previous card's suit, its value does not matter; if it "
            "doesn't, it"
            " must outrank the previous card (aces count as 1).",
            "Each card must beat the last correct card's rank unless it shares that card's suit, e.g. "
            "after 9♣"
            " any club or any 10, J, Q or K.",
            "Higher cards are always accepted, while cards of equal or lower rank are accepted only in the "
            "same suit (all compared with the last mainline card, Ace low).",
        ],
    ),
    (
        lambda line, c: red(c) if c.rank > line[-1].rank else black(c),
        [
            "If the played card is higher than the previous mainline card it must be red; if it is equal or "
            "lower it must be black (Ace = 1).",
            "A red card is accepted only if its rank is strictly above the last accepted rank, and a black "
            "card only if its rank is the same or below.",
            "Accept iff (current is red and rank > previous rank) or (current is black and rank ≤ previous "
            "rank). The previous card's colour is irrelevant.",
            "Use a heart or diamond to go up, and a club or spade to go down or stay level, relative to the "
            "most recent accepted card (aces low).",
            "The new card is red exactly when it outranks the card before it, i.e. ties and decreases "
            "have to "
            "be black.",
            "The current card's own colour decides the comparison: red must be greater than the last card, "
            "black must be no greater (A=1, J=11, Q=12, K=13).",
            "Black cards that are higher than the last correct card are rejected, as are red cards that are "
            "not higher. All other plays are accepted.",
            "Play either a higher red card or a black card of equal or lower rank, e.g. after any 8, a "
            "red 9-K"
            " or a black A-8.",
        ],
    ),
    (
        lambda line, c: not (len(line) > 1 and red(c) == red(line[-1]) == red(line[-2])),
        [
            "There may never be three cards of the same colour in a row on the mainline (the starter "
            "counts). "
            "Anything else is accepted.",
            "If the two most recent accepted cards share a colour, the next must be the other colour; "
            "otherwise any card is fine.",
            "A card is rejected only if it has the same color as both of the previous two mainline "
            "cards. The "
            "first play after the starter is always accepted.",
            "At most two reds or two blacks may appear consecutively, i.e. a third in a row is "
            "rejected. Rank "
            "does not matter.",
            "After two reds in a row play black, and after two blacks in a row play red. In every other case "
            "there is no restriction.",
            "Runs of one colour are limited to length 2 (runs of one are fine too), regardless of suit "
            "or value.",
            "The current card and the last two accepted cards must not all be one colour; with only the "
            "starter down, anything goes.",
            "Any card is legal unless it would make a third consecutive red or a third consecutive "
            "black (only"
            " mainline cards are counted).",
        ],
    ),
    (
        lambda line, c: red(c) if prime(line[-1]) else black(c),
        [
            "If the previous mainline card's rank is prime (2, 3, 5, 7, J, K), play red; otherwise play"
            " black.",
            "A prime must be followed by a red card and a non-prime by a black card. The Ace is 1 and is not "
            "prime, and the played card's own rank does not matter.",
            "The current card must be red exactly when the most recent accepted card has a prime value "
            "(J=11, "
            "Q=12, K=13), and black in all other cases.",
            "After 2, 3, 5, 7, Jack or King only hearts and diamonds are accepted. After Ace, 4, 6, 8, "
            "9, 10 or "
            "Queen only clubs and spades are.",
            "Accept iff (last rank prime and card red) or (last rank not prime and card black); the "
            "last card's "
            "suit is irrelevant.",
            "Primality of the last correct card picks the next colour, i.e. prime → red and non-prime →"
            " black "
            "(the starter is treated the same way).",
            "Black cards are rejected after a prime rank, and red cards are rejected after an Ace or a "
            "composite "
            "rank. Every other play is accepted.",
            "Play a club or spade unless the preceding accepted card is a prime number (11 and 13 "
            "included), in "
            "which case a heart or diamond is required.",
        ],
    ),
]
