"""What every idea about cards says after a given line."""

import functools
from collections.abc import Sequence
from itertools import repeat
from random import Random

import numpy as np

from jewel_table.bots.inference import card_ideas
from jewel_table.bots.inference.ideas import Array, Builder, Ideas, Sides, merged
from jewel_table.bots.inference.reasoner import term_weights
from jewel_table.rules.cards import meaning as m
from jewel_table.rules.cards.meaning import EVERY_CARD
from jewel_table.rules.cards.rule import CardRule, is_deep
from jewel_table.rules.logic import Node

Line = tuple[int, ...]
Play = tuple[Line, int]
"""A line and the card that was tried after it, by their places in the deck."""

DECK_BITS = np.uint64(EVERY_CARD)
_LONG_PROBES = 40
_FEW = 2_000


def _sides(terms: Sequence[Node], line: Line) -> Array:
    return np.array([m.sides_after(term, line) for term in terms], np.uint64).reshape(-1, 2).T


_term_sides = functools.lru_cache(maxsize=8192)(m.sides_after)


@functools.lru_cache(maxsize=4096)
def _is_deep(term: Node) -> bool:
    return is_deep(CardRule(term))


def _said_after(term: Node, line: Line) -> tuple[int, int]:
    """Remembered by the last card alone, unless the term looks further back."""
    return _term_sides(term, line if _is_deep(term) else line[-1:])


class CardWorld:
    """Every idea about cards, with tables of what each term says after each card."""

    lenient = True

    def __init__(self) -> None:
        builder = Builder()
        card_ideas.build(builder)
        self.terms = builder.terms
        self.deep = np.array([_is_deep(term) for term in self.terms])
        self._deep_terms = [term for term, deep in zip(self.terms, self.deep, strict=True) if deep]
        shallow = [term for term, deep in zip(self.terms, self.deep, strict=True) if not deep]
        self._after = {line: np.zeros((2, len(self.terms)), np.uint64) for line in ((), *zip(range(52)))}
        for line, both in self._after.items():
            both[:, ~self.deep] = _sides(shallow, line)
        self._deep_sides = functools.lru_cache(maxsize=1024)(functools.partial(_sides, self._deep_terms))
        random = Random(0)
        probes: list[Line] = [(card,) for card in range(52)]
        probes += [tuple(random.choices(range(52), k=2 + place % 7)) for place in range(_LONG_PROBES)]
        ideas, share = merged(builder.built(), map(self.sides, probes), repeat(DECK_BITS))
        # Nobody who wants a game sets a rule that lets almost no card through, or almost every card.
        ideas = ideas.scaled(np.where((share < 0.07) | (share > 0.88), 0.25, 1))
        self.ideas = ideas.scaled(1 / ideas.weight.sum())
        self.term_weights = term_weights(self.ideas, len(self.terms))

    def sides(self, line: Line, more_terms: Sequence[Node] = ()) -> Sides:
        both = self._after[line[-1:]].copy()
        both[:, self.deep] = self._deep_sides(line)
        more = [_said_after(term, line) for term in more_terms]
        yes, no = np.hstack([both, np.array(more, np.uint64).T]) if more else both
        return yes, no

    def verdicts(self, item: Play, more_terms: Sequence[Node]) -> Sides:
        line, card = item
        yes, no = (side & np.uint64(1 << card) != 0 for side in self.sides(line, more_terms))
        return yes, no

    def allowed(self, ideas: Ideas, line: Line, more_terms: Sequence[Node] = ()) -> Array:
        """For each idea, the cards that may come next."""
        if len(ideas) > _FEW:
            return ~ideas.where(self.sides(line, more_terms), False) & DECK_BITS
        # Only the terms that are used are worked out, since those that look further back are slow.
        known = len(self.terms)
        both = np.zeros((2, known + len(more_terms)), np.uint64)
        both[:, :known] = self._after[line[-1:]]
        used = np.concatenate([ideas.test, ideas.then, ideas.otherwise])
        slow = np.append(self.deep, np.ones(len(more_terms), bool))
        for place in set(used[slow[used]].tolist()):
            term = self.terms[place] if place < known else more_terms[place - known]
            both[:, place] = _said_after(term, line)
        return ~ideas.where((both[0], both[1]), False) & DECK_BITS


@functools.cache
def card_world() -> CardWorld:
    return CardWorld()
