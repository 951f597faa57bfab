"""A set of cards in words: "an odd red card or a spade"."""

import functools
from itertools import combinations

from jewel_table.rules.cards import meaning as m
from jewel_table.rules.cards.meaning import EVERY_CARD, FACES, FEATURES, RED
from jewel_table.rules.numbers import EVEN, ODD, Between, FactorOf, Leaves, Named
from jewel_table.rules.wording.english import an, either
from jewel_table.rules.wording.numbers import NAMES

RANKS = {1: "ace", 11: "jack", 12: "queen", 13: "king"}
COLOURS = {RED: "red", EVERY_CARD ^ RED: "black"}
SUITS = {m.of_suits(name[0].upper()): name for name in ("club", "diamond", "heart", "spade")}
TWO_SUITS = {a | b: f"{SUITS[a]} or {SUITS[b]}" for a, b in combinations(SUITS, 2) if a | b not in COLOURS}
_ODD_OR_EVEN = {m.of_ranks(ODD): "odd", m.of_ranks(EVEN): "even"}
_FACE_OR_NUMBER = {FACES: "face card", EVERY_CARD ^ FACES: "number card"}
ADJECTIVES = COLOURS | _ODD_OR_EVEN
_HEADS = SUITS | {cards: f"{colour} card" for cards, colour in COLOURS.items()}
NOUNS = {
    **{m.of_ranks(Named(name)): NAMES[name] for name in ("prime", "square", "triangular", "fibonacci")},
    **{m.of_ranks(Leaves(0, by)): f"multiple of {by}" for by in (3, 4)},
    m.of_ranks(FactorOf(12)): "factor of 12",
    **_HEADS,
    **_FACE_OR_NUMBER,
    **{cards: f"{word} card" for cards, word in _ODD_OR_EVEN.items()},
    **{a & b: f"{word} {head}" for a, word in _ODD_OR_EVEN.items() for b, head in _HEADS.items()},
    **{a & b: f"{word} {head}" for a, word in COLOURS.items() for b, head in _FACE_OR_NUMBER.items()},
}
"""The sets that have a short name."""


def _rank(rank: int) -> str:
    return RANKS.get(rank, str(rank))


def _ranks_in(cards: int) -> list[int]:
    return [rank for rank, group in enumerate(FEATURES["value"], 1) if cards & group]


def _of_values(cards: int) -> str:
    ranks, rest = _ranks_in(cards), _ranks_in(EVERY_CARD ^ cards)
    if cards in NOUNS:
        return an(NOUNS[cards])
    if len(ranks) > 2 and cards == m.of_ranks(Between(ranks[0], ranks[-1])) and len(rest) > 1:
        if ranks[0] == 1:
            return an(f"{_rank(ranks[-1])} or lower")
        if ranks[-1] == 13:
            return an(f"{_rank(ranks[0])} or higher")
        return f"a card from {_rank(ranks[0])} to {_rank(ranks[-1])}"
    spanned = len(rest) > 2 and rest[-1] - rest[0] < len(rest)
    if len(rest) < 4 or EVERY_CARD ^ cards in NOUNS or (spanned and len(ranks) > 4):
        return f"anything but {_of_values(EVERY_CARD ^ cards)}"
    return an(either(list(map(_rank, ranks))))


def _pieces(suits: int, values: int) -> list[str]:
    if values in NOUNS and EVERY_CARD ^ suits in SUITS:
        return [f"{an(NOUNS[values])} that is not a {SUITS[EVERY_CARD ^ suits]}"]
    if suits in TWO_SUITS and suits & values not in NOUNS and values not in (EVERY_CARD, *ADJECTIVES):
        return [_narrowed(TWO_SUITS[suits], values)]
    colours = [colour for colour in COLOURS if colour & suits == colour]
    return [
        _piece(each, values) for each in (*colours, *(one for one in SUITS if one & suits & ~sum(colours)))
    ]


def _piece(suits: int, values: int) -> str:
    """`suits` is one suit or one colour."""
    if suits & values in NOUNS:
        return an(NOUNS[suits & values])
    if len(ranks := _ranks_in(values)) == 1:
        rank = _rank(ranks[0])
        return f"a {COLOURS[suits]} {rank}" if suits in COLOURS else f"the {rank} of {SUITS[suits]}s"
    return _narrowed(NOUNS[suits], values)


def _narrowed(head: str, values: int) -> str:
    text = _of_values(values)
    if text.startswith("a card from"):
        return text.replace("card", head, 1)
    return f"a {head} that is {text.replace('anything but', 'not').replace('a card from', 'from')}"


@functools.lru_cache(maxsize=1024)
def _choices(cards: int) -> tuple[str, ...]:
    """Kinds of card, each with its article, that make up the set between them."""
    if cards in (0, EVERY_CARD):
        return ("any card" if cards else "no card",)
    if m.is_made_of(cards, "value"):
        return (_of_values(cards),)
    if EVERY_CARD ^ cards in SUITS or (EVERY_CARD ^ cards).bit_count() < 3:
        return (f"anything but {' or '.join(_choices(EVERY_CARD ^ cards))}",)
    whole_suits = sum(suit for suit in SUITS if cards & suit == suit)
    whole_values = sum(group for group in FEATURES["value"] if cards & group == group)
    if cards != whole_suits | whole_values:
        whole_values = 0
    by_values: dict[int, int] = {}
    for suit in SUITS:
        values = sum(group for group in FEATURES["value"] if cards & suit & group)
        if values and values != whole_values:
            by_values[values] = by_values.get(values, 0) | suit
    pieces = [piece for values, suits in by_values.items() for piece in _pieces(suits, values)]
    pieces += [_of_values(whole_values)] if whole_values else []
    # What is left out comes last, where it cannot seem to take in its neighbours.
    return tuple(sorted(pieces, key=lambda piece: "but" in piece or "not" in piece))


def noun(cards: int) -> str:
    """With its article."""
    kinds = _choices(cards)
    short = len(kinds) < 3 and all(
        len(kind.split()) < 5 and not {"or", "but"} & set(kind.split()) for kind in kinds
    )
    return (" or " if short else ", or ").join(kinds)


def described(cards: int) -> str:
    """To follow "is"."""
    return ADJECTIVES.get(cards) or noun(cards)
