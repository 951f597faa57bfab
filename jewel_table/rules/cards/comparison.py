"""Walking the lines that a rule can grow: to compare it with another, and to see whether it is fair."""

import functools
from collections import deque
from collections.abc import Iterator, Sequence
from math import lcm
from random import Random

from jewel_table.rules.cards import meaning as m
from jewel_table.rules.cards.meaning import FEATURES, STARTER, Feature, Line
from jewel_table.rules.logic import Node, Sides, leaves, sides
from jewel_table.rules.numbers import Between, Leaves, OneOf

# Past this many different situations the walk gives way to a search, to keep within a second.
_MOST_SITUATIONS = 30_000
_SEARCH_LINES, _SEARCH_LENGTH = 40, 60
_SAMPLE_LINES, _SAMPLE_LENGTH = 6, 24


def _kinds(features: Sequence[Feature]) -> list[int]:
    """For each card, the first card that none of the features tells from it."""
    first: dict[tuple[int, ...], int] = {}
    groups = [group for feature in set(features) for group in feature]
    return [first.setdefault(tuple(group >> card & 1 for group in groups), card) for card in range(52)]


def _feature(leaf: Node) -> Feature:
    if isinstance(leaf, m.Is):
        return (leaf.cards,)
    return leaf.feature if isinstance(leaf, m.Same) else FEATURES["value"]


class Walk:
    """Two lines are the same situation if nothing that these rules remember tells them apart."""

    def __init__(self, *rules: Node) -> None:
        self.exact = True
        self._period, self._settled = 1, 1
        remembered: dict[int, list[Feature]] = {}
        for leaf in {leaf for rule in rules for leaf in leaves(rule)}:
            for card in m.named_cards(leaf):
                remembered.setdefault(card, []).append(_feature(leaf))
            if isinstance(leaf, m.Pattern):
                cycling = m.follows_the_last_card(leaf)
                remembered.setdefault(1 if cycling else STARTER, []).append(leaf.steps)
                self._period = lcm(self._period, 1 if cycling else len(leaf.steps))
            elif isinstance(leaf, m.Position):
                self._count_positions(leaf.test)
            elif isinstance(leaf, m.Outranks):
                self._settled = max(self._settled, len(FEATURES["value"]) + 1)
            elif isinstance(leaf, m.Tally | m.LineTotal):
                self.exact = False
        self._starters = _kinds(remembered.get(STARTER, []))
        self._recent = [
            _kinds([feature for card, features in remembered.items() if card >= back for feature in features])
            for back in range(1, max([1, *remembered]) + 1)
        ]

    def _count_positions(self, test: Node) -> None:
        for leaf in leaves(test):
            if isinstance(leaf, Leaves):
                self._period = lcm(self._period, leaf.divisor)
            elif isinstance(leaf, Between | OneOf):
                edges = leaf.values if isinstance(leaf, OneOf) else (leaf.low or 0, leaf.high or 0)
                self._settled = max(self._settled, *edges)
            else:
                self.exact = False
        if max(self._period, self._settled) > 200:
            self.exact = False

    def _situation(self, line: Line) -> tuple[int, ...]:
        length = len(line)
        recent = [kinds[card] for kinds, card in zip(self._recent, reversed(line), strict=False)]
        starter = self._starters[line[0]] if line else -1
        return min(length, self._settled), length % self._period, starter, *recent

    def lines(self, rule: Node, start: Line) -> Iterator[tuple[tuple[int, ...], int]]:
        """Each line that the rule can grow from there, shortest first, with the cards it then allows.

        If `exact` is false afterwards, some were not tried.
        """
        if self.exact:
            yield from self._every_line(rule, tuple(start))
        if not self.exact:
            yield from some_lines(rule, start)

    def _every_line(self, rule: Node, start: tuple[int, ...]) -> Iterator[tuple[tuple[int, ...], int]]:
        queue, seen = deque([start]), {self._situation(start)}
        choices = functools.cache(
            lambda cards: list({self._recent[0][card]: card for card in m.members(cards)}.values())
        )
        followed = set()
        while queue:
            line = queue.popleft()
            cards = m.allowed(rule, line)
            yield line, cards
            # Situations that differ only in what is about to be forgotten lead to the same places.
            onward = (self._situation((*line, 0)), cards)
            if onward in followed:
                continue
            followed.add(onward)
            for card in choices(cards) if line else m.members(cards):
                if (situation := self._situation(longer := (*line, card))) not in seen:
                    seen.add(situation)
                    queue.append(longer)
            if len(seen) > _MOST_SITUATIONS:
                self.exact = False
                return


def some_lines(
    rule: Node, start: Line, number: int = _SEARCH_LINES, length: int = _SEARCH_LENGTH
) -> Iterator[tuple[tuple[int, ...], int]]:
    """Seeded, so that a verdict is the same every time."""
    random = Random(0)
    for _ in range(number):
        line = tuple(start)
        for _ in range(length):
            cards = m.allowed(rule, line)
            yield line, cards
            if not cards:
                break
            line = (*line, random.choice(m.members(cards)))


def differ(one: Node, other: Node) -> bool:
    """On some line that the first can grow, from any starter."""
    if one == other:
        return False
    walk = Walk(one, other)
    return any(line and cards != m.allowed(other, line) for line, cards in walk.lines(one, ()))


@functools.lru_cache(maxsize=256)
def is_idle(rule: Node) -> bool:
    """It allows every card always, or none ever."""
    seen = set()
    for line, cards in Walk(rule).lines(rule, ()):
        seen.add(cards if line or not cards else -1 if cards == m.EVERY_CARD else -2)
        if not (seen <= {-1, m.EVERY_CARD} or seen <= {-1, -2, 0}):
            return False
    return True


@functools.lru_cache(maxsize=32)
def _sample(along: Node) -> list[tuple[int, ...]]:
    grown = [line for line, _ in some_lines(along, (), _SAMPLE_LINES, _SAMPLE_LENGTH) if line[1:]]
    return [*((starter,) for starter in m.members(m.allowed(along, ()))), *grown]


@functools.lru_cache(maxsize=1024)
def _leaf_verdicts(leaf: Node, along: Node) -> Sides:
    yes, no = m.sides_after(leaf, ()) if isinstance(leaf, m.Opens) else (0, 0)
    for line in _sample(along):
        true, false = m.sides_after(leaf, line)
        yes, no = yes << 52 | true, no << 52 | false
    return yes, no


@functools.lru_cache(maxsize=1024)
def verdicts(rule: Node, along: Node) -> Sides:
    """On every card after each line of a sample that `along` grows. It is quick, and no proof."""
    everything = (1 << 52 * (len(_sample(along)) + 1)) - 1
    refused = sides(rule, lambda leaf: _leaf_verdicts(leaf, along), everything)[1]
    return (everything >> 52) & ~refused, refused
