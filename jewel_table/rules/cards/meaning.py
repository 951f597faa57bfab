"""What a card rule means. A set of cards is a number with one bit for each card.

A card is named by how far back it lies: 0 is the card being played, 1 the last right card, and STARTER
the first.
"""

import functools
from collections.abc import Callable, Iterable, Sequence
from itertools import combinations
from math import gcd, prod

from msgspec.structs import replace

from jewel_table.core.cards import SUITS, Card
from jewel_table.rules.logic import Node, Sides, leaves, rebuilt, sides
from jewel_table.rules.numbers import ODD, bound, passes

DECK = tuple(Card(rank, suit) for suit in SUITS for rank in range(1, 14))
INDEX = {card: index for index, card in enumerate(DECK)}
EVERY_CARD = (1 << 52) - 1
STARTER = -1
FURTHEST_BACK = 8

Line = Sequence[int]
"""The right cards so far, starter first, by their places in DECK."""


def cards_where(test: Callable[[Card], bool]) -> int:
    return sum(1 << index for index, card in enumerate(DECK) if test(card))


def members(cards: int) -> list[int]:
    return [index for index in range(52) if cards >> index & 1]


def of_suits(suits: Iterable[str]) -> int:
    return cards_where(lambda card: card.suit in suits)


@functools.lru_cache(maxsize=512)
def of_ranks(test: Node) -> int:
    return cards_where(lambda card: passes(test, card.rank))


RED, FACES = of_suits("DH"), cards_where(lambda card: card.rank > 10)
Feature = tuple[int, ...]
"""A way to sort the deck into groups."""


UNSAID: Feature = ()


def halves(cards: int) -> Feature:
    return tuple(sorted((cards, EVERY_CARD ^ cards)))


def _ranks_by(key: Callable[[int], int]) -> Feature:
    groups: dict[int, int] = {}
    for index, card in enumerate(DECK):
        groups[key(card.rank)] = groups.get(key(card.rank), 0) | 1 << index
    return tuple(sorted(groups.values()))


def remainders(divisor: int) -> Feature:
    return _ranks_by(lambda rank: rank % divisor)


FEATURES: dict[str, Feature] = {
    "colour": halves(RED),
    "suit": tuple(map(of_suits, SUITS)),
    "value": _ranks_by(int),
    "parity": halves(of_ranks(ODD)),
    "card": tuple(1 << index for index in range(52)),
}


def is_made_of(cards: int, feature: str) -> bool:
    return all(cards & group in (0, group) for group in FEATURES[feature])


class Is(Node, frozen=True):
    card: int
    cards: int


class Same(Node, frozen=True):
    card: int
    other: int
    feature: Feature


class Step(Node, frozen=True):
    card: int
    other: int
    way: str
    """up, down or apart."""
    sizes: tuple[int, ...]
    counting: str = ""
    """round, if king and ace are neighbours; ace-high, if an ace is above a king."""


class Divides(Node, frozen=True):
    """The first card's value goes into the other's: `times` times, or any whole number of times if that is
    0.
    """

    card: int
    other: int
    times: int = 0


class Ratio(Node, frozen=True):
    """The first card's value, compared by `sign` with a multiple of the other's. -2 times is half."""

    card: int
    other: int
    sign: str
    times: int


class Worked(Node, frozen=True):
    """The sum, product or highest common factor of some cards' values passes a test."""

    among: tuple[int, ...]
    way: str
    test: Node


class Position(Node, frozen=True):
    """Of the card being played. The starter is 1."""

    test: Node


class Pattern(Node, frozen=True):
    """These sets of cards, round and round.

    Unless `fixed`, it begins with the first that has the starter in it.
    """

    steps: tuple[int, ...]
    fixed: bool = False


class Opens(Node, frozen=True):
    cards: int


class Tally(Node, frozen=True):
    """With this card, the line has at most so many cards from its group."""

    feature: Feature
    most: int


class LineTotal(Node, frozen=True):
    """Of the values in the line, this card's included."""

    test: Node


class Outranks(Node, frozen=True):
    """The new card's value, compared by `sign` with the number of cards that are in the line before it."""

    sign: str
    counting_itself: bool
    """Then the number is the card's own place in the line."""


ANY_SIZE = tuple(range(1, 14))
_WAYS: dict[str, Callable[[list[int]], int]] = {
    "sum": sum,
    "product": prod,
    "factor": lambda ranks: gcd(*ranks),
}


def named_cards(leaf: Node) -> tuple[int, ...]:
    if isinstance(leaf, Same | Step | Divides | Ratio):
        return leaf.card, leaf.other
    return (leaf.card,) if isinstance(leaf, Is) else leaf.among if isinstance(leaf, Worked) else ()


def moved(node: Node, where: Callable[[int], int]) -> Node | None:
    """The same test of other cards, or None if that makes no sense."""

    def move(leaf: Node) -> Node:
        if isinstance(leaf, Same | Step | Divides | Ratio):
            return replace(leaf, card=where(leaf.card), other=where(leaf.other))
        if isinstance(leaf, Worked):
            return replace(leaf, among=tuple(sorted(map(where, leaf.among))))
        return replace(leaf, card=where(leaf.card)) if isinstance(leaf, Is) else leaf

    result = rebuilt(node, move)
    named = [named_cards(leaf) for leaf in leaves(result)]
    sound = all(cards and len(set(cards)) == len(cards) and max(cards) <= FURTHEST_BACK for cards in named)
    return result if sound else None


def earlier(node: Node, by: int = 1) -> Node | None:
    return moved(node, lambda card: card if card == STARTER else card + by)


@functools.lru_cache(maxsize=256)
def follows_the_last_card(pattern: Pattern) -> bool:
    return not pattern.fixed and not any(one & other for one, other in combinations(pattern.steps, 2))


def phase(pattern: Pattern, card: int) -> int | None:
    return next((at for at, cards in enumerate(pattern.steps) if cards >> card & 1), None)


def allowed(node: Node, line: Line) -> int:
    """The cards that may come next. A clause about a card that does not exist yet holds."""
    return EVERY_CARD & ~sides_after(node, line)[1]


def sides_after(node: Node, line: Line) -> Sides:
    return sides(node, lambda leaf: _sides(leaf, line), EVERY_CARD)


def _sides(leaf: Node, line: Line) -> Sides:
    if named := named_cards(leaf):
        if max(map(abs, named)) > len(line):
            return 0, 0
        cards = tuple(None if not card else line[0 if card == STARTER else -card] for card in named)
        yes = _related(leaf, cards)
    else:
        yes = _in_line(leaf, line)
    return yes, EVERY_CARD ^ yes


def _in_line(leaf: Node, line: Line) -> int:
    match leaf:
        case Position(test):
            return EVERY_CARD * passes(test, len(line) + 1)
        case Opens(cards):
            return EVERY_CARD if line else cards
        case Pattern(steps, True):
            return steps[len(line) % len(steps)]
        case Pattern(steps):
            cycling = follows_the_last_card(leaf)
            at = phase(leaf, line[-1 if cycling else 0]) if line else None
            if at is None and (cycling or not line):
                return functools.reduce(int.__or__, steps)
            return steps[((at or 0) + (1 if cycling else len(line))) % len(steps)]
        case Tally(feature, most):
            full = (group for group in feature if sum(group >> card & 1 for card in line) >= most)
            return EVERY_CARD & ~functools.reduce(int.__or__, full, 0)
        case Outranks(sign, counting_itself):
            return of_ranks(bound(sign, len(line) + counting_itself))
        case LineTotal(test):
            total = sum(card % 13 + 1 for card in line)
            return sum(FEATURES["value"][rank - 1] for rank in range(1, 14) if passes(test, total + rank))
    raise TypeError("not a test of a card")


@functools.lru_cache(maxsize=1 << 15)
def _related(leaf: Node, cards: tuple[int | None, ...]) -> int:
    """The cards that pass when put in the place of None."""
    if isinstance(leaf, Is):
        return leaf.cards if cards[0] is None else EVERY_CARD * (leaf.cards >> cards[0] & 1)
    if isinstance(leaf, Same):
        known = [card for card in cards if card is not None]
        groups = [next((group for group in leaf.feature if group >> card & 1), 0) for card in known]
        return groups[0] if len(groups) == 1 else EVERY_CARD * (groups[0] == groups[1] != 0)
    return sum(
        FEATURES["value"][rank - 1]
        for rank in range(1, 14)
        if _ranks_pass(leaf, [rank if card is None else card % 13 + 1 for card in cards])
    )


def _ranks_pass(leaf: Node, ranks: list[int]) -> bool:
    if isinstance(leaf, Worked):
        return passes(leaf.test, _WAYS[leaf.way](ranks))
    one, other = ranks
    if isinstance(leaf, Divides):
        return other == one * leaf.times if leaf.times else other % one == 0
    if isinstance(leaf, Ratio):
        excess = one - other * leaf.times if leaf.times > 0 else one * -leaf.times - other
        return passes(bound(leaf.sign, 0), excess)
    assert isinstance(leaf, Step)
    if leaf.counting == "ace-high":
        one, other = (14 if rank == 1 else rank for rank in ranks)
    up, down = one - other, other - one
    if leaf.counting == "round":
        up, down = up % 13, down % 13
    return {"up": up, "down": down, "apart": min(abs(up), abs(down))}[leaf.way] in leaf.sizes
