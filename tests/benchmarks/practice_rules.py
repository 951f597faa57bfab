"""Model-written card rules, made without sight of the engine. This set is for setting its weights."""

from tests.benchmarks.cards import (
    black,
    even,
    face,
    gap,
    in_twos,
    low,
    odd,
    prime,
    red,
    same,
    suit,
    suit_steps,
    up,
)

RULES = [
    ("card", "Only red cards", lambda line, card: red(card)),
    ("card", "Only spades", lambda line, card: card.suit == "S"),
    ("card", "Only odd ranks", lambda line, card: odd(card)),
    ("card", "Any suit but clubs", lambda line, card: card.suit != "C"),
    ("card", "No face cards", lambda line, card: not face(card)),
    ("card", "Only ranks 9 or higher", lambda line, card: card.rank >= 9),
    ("card", "Only diamonds and spades", lambda line, card: card.suit in "DS"),
    ("card", "Only ranks 3 to 8", lambda line, card: 3 <= card.rank <= 8),
    ("card", "Only prime ranks", lambda line, card: prime(card)),
    ("card", "Only ranks divisible by 3", lambda line, card: card.rank % 3 == 0),
    ("card", "Only ranks 4 or lower, or 10 or higher", lambda line, card: card.rank <= 4 or card.rank >= 10),
    ("card", "Only ranks that are powers of two: 1, 2, 4, 8", lambda line, card: card.rank in (1, 2, 4, 8)),
    ("card", "Only red face cards", lambda line, card: red(card) and face(card)),
    ("card", "Only red cards of odd rank", lambda line, card: red(card) and odd(card)),
    ("card", "Only red cards of rank 2 to 10", lambda line, card: red(card) and 2 <= card.rank <= 10),
    ("card", "Only diamonds of rank 8 or lower", lambda line, card: card.suit == "D" and card.rank <= 8),
    ("card", "Only odd ranks that are not face cards", lambda line, card: odd(card) and not face(card)),
    ("card", "Only even ranks that are not hearts", lambda line, card: even(card) and card.suit != "H"),
    (
        "card",
        "Only red cards with a rank divisible by 3",
        lambda line, card: red(card) and card.rank % 3 == 0,
    ),
    ("card", "Any heart or any rank 3 or lower", lambda line, card: card.suit == "H" or card.rank <= 3),
    ("card", "Any black card or any queen", lambda line, card: black(card) or card.rank == 12),
    ("card", "Any club or any odd rank", lambda line, card: card.suit == "C" or odd(card)),
    ("card", "Any odd rank or any rank below 5", lambda line, card: odd(card) or card.rank < 5),
    (
        "card",
        "Only hearts and spades of rank 6 or lower",
        lambda line, card: card.suit in "HS" and card.rank <= 6,
    ),
    (
        "card",
        "Red cards must be even and black cards odd",
        lambda line, card: even(card) if red(card) else odd(card),
    ),
    (
        "card",
        "Only hearts of even rank and clubs of odd rank",
        lambda line, card: card.suit == ("H" if even(card) else "C"),
    ),
    ("relation", "Odd and even ranks alternate", lambda line, card: not same(even, line, card)),
    ("relation", "A different suit from the last card", lambda line, card: not same(suit, line, card)),
    ("relation", "Within 2 ranks of the last card", lambda line, card: gap(line, card) <= 2),
    ("relation", "At least 5 ranks away from the last card", lambda line, card: gap(line, card) >= 5),
    (
        "relation",
        "The same colour or the same rank as the last card",
        lambda line, card: same(red, line, card) or gap(line, card) == 0,
    ),
    (
        "relation",
        "1 to 4 ranks above the last card, where ace follows king",
        lambda line, card: 1 <= up(line, card) <= 4,
    ),
    (
        "relation",
        "The same parity as the last card but a different suit",
        lambda line, card: same(even, line, card) and not same(suit, line, card),
    ),
    (
        "relation",
        "A lower rank than the last card, or the other colour",
        lambda line, card: card.rank < line[-1].rank or not same(red, line, card),
    ),
    (
        "relation",
        "This rank and the last add up to a multiple of 3",
        lambda line, card: (card.rank + line[-1].rank) % 3 == 0,
    ),
    (
        "relation",
        "The other colour from the last card and within 4 ranks of it",
        lambda line, card: not same(red, line, card) and gap(line, card) <= 4,
    ),
    (
        "cycle",
        "Suits cycle spades, hearts, diamonds, clubs",
        lambda line, card: suit_steps("SHDC", line, card) == 1,
    ),
    (
        "cycle",
        "Suits cycle hearts, clubs, diamonds, spades",
        lambda line, card: suit_steps("HCDS", line, card) == 1,
    ),
    (
        "cycle",
        "The same suit or the next in the cycle clubs, hearts, spades, diamonds",
        lambda line, card: suit_steps("CHSD", line, card) <= 1,
    ),
    (
        "cycle",
        "Ranks cycle through the bands 9 to king, 5 to 8, ace to 4",
        lambda line, card: (
            5 <= card.rank <= 8
            if line[-1].rank >= 9
            else card.rank <= 4
            if line[-1].rank >= 5
            else card.rank >= 9
        ),
    ),
    (
        "groups",
        "Alternate between hearts or spades and clubs or diamonds",
        lambda line, card: (card.suit in "HS") != (line[-1].suit in "HS"),
    ),
    (
        "groups",
        "Diamonds alternate with the other three suits",
        lambda line, card: (card.suit == "D") != (line[-1].suit == "D"),
    ),
    (
        "groups",
        "Change suit group (hearts and clubs, diamonds and spades) or match the last rank",
        lambda line, card: (card.suit in "CH") != (line[-1].suit in "CH") or gap(line, card) == 0,
    ),
    (
        "conditional",
        "After a red card play an odd rank; after a black card play an even rank",
        lambda line, card: odd(card) if red(line[-1]) else even(card),
    ),
    (
        "conditional",
        "After 7 or lower play red; after 8 or higher play black",
        lambda line, card: red(card) if low(line[-1]) else black(card),
    ),
    (
        "conditional",
        "After a red card play the same rank or higher; after a black card the same or lower",
        lambda line, card: card.rank >= line[-1].rank if red(line[-1]) else card.rank <= line[-1].rank,
    ),
    (
        "conditional",
        "After an even rank keep the colour; after an odd rank change suit",
        lambda line, card: same(red, line, card) if even(line[-1]) else not same(suit, line, card),
    ),
    (
        "conditional",
        "After a black card play a face card; after a red card play anything",
        lambda line, card: red(line[-1]) or face(card),
    ),
    (
        "conditional",
        "After a prime rank play hearts or clubs; after any other play 6 or lower",
        lambda line, card: card.suit in "CH" if prime(line[-1]) else card.rank <= 6,
    ),
    ("runs", "Odd and even ranks come in runs of two", lambda line, card: in_twos(even, line, card)),
    ("runs", "Suits come in runs of two", lambda line, card: in_twos(suit, line, card)),
    (
        "runs",
        "Hearts or spades, and clubs or diamonds, come in runs of two",
        lambda line, card: in_twos(lambda c: c.suit in "HS", line, card),
    ),
]
