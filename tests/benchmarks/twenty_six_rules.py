"""Model-written card rules, made without sight of the engine or of the other sets.

They are only for measuring.
"""

from .cards import black, even, face, gap, in_twos, low, odd, prime, red, same, suit, suit_steps, up

RULES = [
    ("card", "Only red cards", lambda line, card: red(card)),
    ("card", "Only spades", lambda line, card: card.suit == "S"),
    ("card", "Only even ranks", lambda line, card: even(card)),
    ("card", "Only jacks, queens and kings", lambda line, card: face(card)),
    ("card", "Any suit but diamonds", lambda line, card: card.suit != "D"),
    ("card", "Only prime ranks: 2, 3, 5, 7, jack, king", lambda line, card: prime(card)),
    ("card", "Only ranks from ace to 7", lambda line, card: low(card)),
    ("card", "Only ranks from 5 to 9", lambda line, card: 5 <= card.rank <= 9),
    ("card", "Only black cards of odd rank", lambda line, card: black(card) and odd(card)),
    ("card", "Only red cards from ace to 10", lambda line, card: red(card) and not face(card)),
    (
        "card",
        "Only hearts and spades of rank 9 or more",
        lambda line, card: card.suit in "HS" and card.rank >= 9,
    ),
    (
        "card",
        "Any club, or any rank divisible by 3",
        lambda line, card: card.suit == "C" or card.rank % 3 == 0,
    ),
    (
        "card",
        "Only red face cards, and black cards from ace to 5",
        lambda line, card: face(card) if red(card) else card.rank <= 5,
    ),
    ("relation", "The opposite colour to the last card", lambda line, card: not same(red, line, card)),
    ("relation", "A different suit from the last card", lambda line, card: not same(suit, line, card)),
    (
        "relation",
        "A rank that differs from the last card's by at most 2, with no wrapping from king to ace",
        lambda line, card: gap(line, card) <= 2,
    ),
    (
        "relation",
        "The same colour or the same parity as the last card, but not both",
        lambda line, card: same(red, line, card) != same(even, line, card),
    ),
    (
        "relation",
        "One to four ranks above the last card, where ace follows king",
        lambda line, card: 1 <= up(line, card) <= 4,
    ),
    (
        "cycle",
        "Suits go hearts, spades, clubs, diamonds, then hearts again",
        lambda line, card: suit_steps("HSCD", line, card) == 1,
    ),
    (
        "cycle",
        "Keep the suit, or move one step round the cycle spades, hearts, diamonds, clubs",
        lambda line, card: suit_steps("SHDC", line, card) <= 1,
    ),
    (
        "groups",
        "Alternate between two groups of suits: hearts and spades, and clubs and diamonds",
        lambda line, card: (card.suit in "HS") != (line[-1].suit in "HS"),
    ),
    (
        "groups",
        "Hearts and clubs form one group, diamonds and spades another: keep the group or match the last rank",
        lambda line, card: (card.suit in "HC") == (line[-1].suit in "HC") or gap(line, card) == 0,
    ),
    (
        "conditional",
        "After an even rank play a red card; after an odd rank play a black card",
        lambda line, card: red(card) if even(line[-1]) else black(card),
    ),
    (
        "conditional",
        "After a red card play an equal or higher rank; after a black card play an equal or lower rank",
        lambda line, card: card.rank >= line[-1].rank if red(line[-1]) else card.rank <= line[-1].rank,
    ),
    (
        "runs",
        "Colours come in runs of two, counting the starter",
        lambda line, card: in_twos(red, line, card),
    ),
    (
        "runs",
        "Suits come in runs of two, counting the starter: after a pair, change to any other suit",
        lambda line, card: in_twos(suit, line, card),
    ),
]
