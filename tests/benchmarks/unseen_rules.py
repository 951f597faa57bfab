"""Model-written card rules, made without sight of the engine. This set is only for measuring it."""

from tests.benchmarks.cards import (
    black,
    even,
    face,
    gap,
    high,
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
    ("card", "Only black cards", lambda line, card: black(card)),
    ("card", "Only hearts", lambda line, card: card.suit == "H"),
    ("card", "Only even ranks", lambda line, card: even(card)),
    ("card", "Any suit but diamonds", lambda line, card: card.suit != "D"),
    ("card", "Only face cards", lambda line, card: face(card)),
    ("card", "Only ranks 7 or lower", lambda line, card: low(card)),
    ("card", "Only clubs and hearts", lambda line, card: card.suit in "CH"),
    ("card", "Only ranks 5 to 9", lambda line, card: 5 <= card.rank <= 9),
    ("card", "Only ranks that are not prime", lambda line, card: not prime(card)),
    ("card", "Only ranks divisible by 4", lambda line, card: card.rank % 4 == 0),
    ("card", "Only aces and face cards", lambda line, card: card.rank == 1 or face(card)),
    ("card", "Only Fibonacci ranks: 1, 2, 3, 5, 8, 13", lambda line, card: card.rank in (1, 2, 3, 5, 8, 13)),
    ("card", "Only black cards of rank 4 or lower", lambda line, card: black(card) and card.rank <= 4),
    ("card", "Only black cards of even rank", lambda line, card: black(card) and even(card)),
    ("card", "Only black cards of rank 6 to 11", lambda line, card: black(card) and 6 <= card.rank <= 11),
    ("card", "Only clubs of rank 6 or higher", lambda line, card: card.suit == "C" and card.rank >= 6),
    ("card", "Only even ranks above 5", lambda line, card: even(card) and card.rank > 5),
    (
        "card",
        "Only ranks 7 or higher that are not spades",
        lambda line, card: card.rank >= 7 and card.suit != "S",
    ),
    ("card", "Only black cards of prime rank", lambda line, card: black(card) and prime(card)),
    ("card", "Any spade or any face card", lambda line, card: card.suit == "S" or face(card)),
    ("card", "Any red card or any ace", lambda line, card: red(card) or card.rank == 1),
    ("card", "Any diamond or any even rank", lambda line, card: card.suit == "D" or even(card)),
    ("card", "Any even rank or any face card", lambda line, card: even(card) or face(card)),
    ("card", "Only clubs and diamonds of odd rank", lambda line, card: card.suit in "CD" and odd(card)),
    (
        "card",
        "Red cards must be 8 or higher and black cards 7 or lower",
        lambda line, card: high(card) if red(card) else low(card),
    ),
    (
        "card",
        "Only spades of rank 7 or lower and diamonds of rank 8 or higher",
        lambda line, card: card.suit == ("S" if low(card) else "D"),
    ),
    ("relation", "A different colour from the last card", lambda line, card: not same(red, line, card)),
    (
        "relation",
        "Low (ace to 7) and high (8 to king) alternate",
        lambda line, card: not same(high, line, card),
    ),
    ("relation", "Within 3 ranks of the last card", lambda line, card: gap(line, card) <= 3),
    ("relation", "At least 4 ranks away from the last card", lambda line, card: gap(line, card) >= 4),
    (
        "relation",
        "The same suit or the same rank as the last card",
        lambda line, card: same(suit, line, card) or gap(line, card) == 0,
    ),
    (
        "relation",
        "1 to 5 ranks below the last card, where king comes below ace",
        lambda line, card: up(line, card) >= 8,
    ),
    (
        "relation",
        "Differs from the last card in both colour and parity",
        lambda line, card: not same(red, line, card) and not same(even, line, card),
    ),
    (
        "relation",
        "A higher rank than the last card, or the same suit",
        lambda line, card: card.rank > line[-1].rank or same(suit, line, card),
    ),
    (
        "relation",
        "This rank and the last add up to 14 or less",
        lambda line, card: card.rank + line[-1].rank <= 14,
    ),
    (
        "relation",
        "Matches the last card in colour or in parity, but not both",
        lambda line, card: same(red, line, card) != same(even, line, card),
    ),
    (
        "cycle",
        "Suits cycle clubs, diamonds, hearts, spades",
        lambda line, card: suit_steps("CDHS", line, card) == 1,
    ),
    (
        "cycle",
        "Suits cycle hearts, spades, diamonds, clubs",
        lambda line, card: suit_steps("HSDC", line, card) == 1,
    ),
    (
        "cycle",
        "One or two suits on in the cycle clubs, spades, diamonds, hearts",
        lambda line, card: suit_steps("CSDH", line, card) in (1, 2),
    ),
    (
        "cycle",
        "Ranks cycle through the bands ace to 4, 5 to 9, 10 to king",
        lambda line, card: (
            5 <= card.rank <= 9
            if line[-1].rank <= 4
            else card.rank >= 10
            if line[-1].rank <= 9
            else card.rank <= 4
        ),
    ),
    (
        "groups",
        "Alternate between hearts or clubs and diamonds or spades",
        lambda line, card: (card.suit in "CH") != (line[-1].suit in "CH"),
    ),
    (
        "groups",
        "Spades alternate with the other three suits",
        lambda line, card: (card.suit == "S") != (line[-1].suit == "S"),
    ),
    (
        "groups",
        "Stay in the suit group (hearts and spades, clubs and diamonds) or play a face card",
        lambda line, card: (card.suit in "HS") == (line[-1].suit in "HS") or face(card),
    ),
    (
        "conditional",
        "After an even rank play red; after an odd rank play black",
        lambda line, card: red(card) if even(line[-1]) else black(card),
    ),
    (
        "conditional",
        "After a red card play 7 or lower; after a black card play 8 or higher",
        lambda line, card: low(card) if red(line[-1]) else high(card),
    ),
    (
        "conditional",
        "After an odd rank play the same rank or lower; after an even rank play higher",
        lambda line, card: card.rank <= line[-1].rank if odd(line[-1]) else card.rank > line[-1].rank,
    ),
    (
        "conditional",
        "After a face card keep the suit; after any other card change colour",
        lambda line, card: same(suit, line, card) if face(line[-1]) else not same(red, line, card),
    ),
    (
        "conditional",
        "After an odd rank play a club; after an even rank play anything",
        lambda line, card: even(line[-1]) or card.suit == "C",
    ),
    (
        "conditional",
        "After hearts or spades play an even rank; after clubs or diamonds play 9 or higher",
        lambda line, card: even(card) if line[-1].suit in "HS" else card.rank >= 9,
    ),
    ("runs", "Colours come in runs of two", lambda line, card: in_twos(red, line, card)),
    (
        "runs",
        "Low (ace to 7) and high (8 to king) come in runs of two",
        lambda line, card: in_twos(high, line, card),
    ),
    ("runs", "Face cards and other cards come in runs of two", lambda line, card: in_twos(face, line, card)),
]
