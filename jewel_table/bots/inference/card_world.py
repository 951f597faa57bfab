"""What every idea about cards says after a given line."""

import functools
from collections.abc import Sequence
from itertools import compress, repeat
from random import Random

import numpy as np

from jewel_table.bots.inference import card_ideas, worked_out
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
_SHORT_LINES: list[Line] = [(), *zip(range(52))]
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


def _afresh() -> worked_out.Tables:
    builder, random = Builder(), Random(0)
    card_ideas.build(builder)
    terms, deep = builder.terms, np.array([_is_deep(term) for term in builder.terms])
    after = np.array([_sides(terms, line) for line in _SHORT_LINES])
    long = [tuple(random.choices(range(52), k=2 + place % 7)) for place in range(_LONG_PROBES)]
    probes = ((yes, no) for yes, no in (*after[1:], *(_sides(terms, line) for line in long)))
    ideas, share = merged(builder.built(), probes, repeat(DECK_BITS))
    # Nobody who wants a game sets a rule that lets almost no card through, or almost every card.
    ideas = ideas.scaled(np.where((share < 0.07) | (share > 0.88), 0.25, 1))
    ideas = ideas.scaled(1 / ideas.weight.sum())
    return worked_out.packed(terms, ideas) | {"deep": deep, "after": after * ~deep}


RECIPE = worked_out.Recipe("cards", _afresh)


class CardWorld:
    """Every idea about cards, with tables of what each term says after each card."""

    lenient = True

    def __init__(self, tables: worked_out.Tables) -> None:
        self.terms, self.ideas = worked_out.unpacked(tables)
        self.term_weights = term_weights(self.ideas, len(self.terms))
        self.deep, self._after = tables["deep"], dict(zip(_SHORT_LINES, tables["after"], strict=True))
        deep_terms = list(compress(self.terms, self.deep))
        self._deep_sides = functools.lru_cache(maxsize=1024)(functools.partial(_sides, deep_terms))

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
    return CardWorld(RECIPE.tables())
