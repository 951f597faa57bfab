"""Small helpers shared by the model-written card rules. Ace is 1, jack 11, queen 12, king 13."""


def red(card):
    return card.suit in "DH"


def black(card):
    return card.suit in "CS"


def face(card):
    return card.rank >= 11


def even(card):
    return card.rank % 2 == 0


def odd(card):
    return card.rank % 2 == 1


def high(card):
    return card.rank >= 8


def low(card):
    return card.rank <= 7


def prime(card):
    return card.rank in (2, 3, 5, 7, 11, 13)


def suit(card):
    return card.suit


def gap(line, card):
    """How far the card's rank is from the last card's, in either direction."""
    return abs(card.rank - line[-1].rank)


def up(line, card):
    """Steps up from the last card's rank to this one's, 0 to 12, where ace follows king."""
    return (card.rank - line[-1].rank) % 13


def same(feature, line, card):
    """Whether the card matches the last card in this feature."""
    return feature(card) == feature(line[-1])


def suit_steps(order, line, card):
    """Steps forward from the last card's suit to this one's, round a cycle such as "CDHS"."""
    return (order.index(card.suit) - order.index(line[-1].suit)) % len(order)


def in_twos(feature, line, card):
    """Match the last card until two in a row share the feature, then change. The starter counts."""
    pair_complete = len(line) >= 2 and feature(line[-1]) == feature(line[-2])
    return same(feature, line, card) != pair_complete
