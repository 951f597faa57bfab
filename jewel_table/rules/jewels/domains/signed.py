"""What numbers and triples share: they are whole and from 0, unless a rule or a note needs the others."""

from __future__ import annotations

import functools
from abc import abstractmethod
from collections.abc import Iterable

from jewel_table.rules.jewels.domain import Domain
from jewel_table.rules.jewels.meaning import Fits, Item, Measure
from jewel_table.rules.jewels.measures import nodes_in
from jewel_table.rules.language.tokens import Token
from jewel_table.rules.language.value_grammar import SIGNED, joined
from jewel_table.rules.logic import All, Node, Not, Sides, Some, Weighted, shares
from jewel_table.rules.numbers import WHOLE, Bound, Rounded, Rounding

_FEWEST_WHOLE = 3
_LIMITING = (All, Some, Not, Fits, Measure, Bound)


def _speaks_of_others(node: Node) -> bool:
    if isinstance(node, Bound):
        return node.bottom != 1 or node.top <= 0
    return node == WHOLE or (isinstance(node, Rounded | Rounding) and node.power <= 0)


class Signed(Domain):
    """A domain with a wider field, in which negative numbers and decimals follow the usual items."""

    in_figures = True
    _parts: tuple[Domain, Domain] | None = None
    """Of the wider field: its usual items, and the others."""

    @abstractmethod
    def others(self) -> Iterable[Item]:
        """Those with a negative number or a decimal, the most familiar first."""

    @abstractmethod
    def usual_ideas(self) -> Weighted: ...

    @abstractmethod
    def other_ideas(self) -> Weighted: ...

    def ideas(self) -> Weighted:
        ideas = (
            shares((0.6, self.usual_ideas()), (0.4, self.other_ideas()))
            if self._parts
            else self.usual_ideas()
        )
        return {self.measures.settled(idea): weight for idea, weight in ideas.items()}

    @functools.cached_property
    def _wider(self) -> Domain:
        others = self.with_items(self.others())
        # They are judged one by one, since the quick ways are for whole numbers.
        others.in_rows = False
        wider, trial = (self.with_items((*each.items, *others.items)) for each in (self, self.trial))
        wider._parts, trial._parts, wider.trial = (self, others), (self.trial, others), trial
        return wider

    @property
    def widest(self) -> Domain:
        return self if self._parts else self._wider

    def field(self, *meanings: Node) -> Domain:
        return self.widest if any(map(self._needs_others, meanings)) else self

    def _needs_others(self, meaning: Node) -> bool:
        """ "Between 3 and 4" speaks of no decimal, and has next to no examples without them."""
        nodes = list(nodes_in(meaning))
        if any(map(_speaks_of_others, nodes)):
            return True
        limited = "row" not in self.measures.exact and all(isinstance(each, _LIMITING) for each in nodes)
        if not limited:
            return False
        jewels, sand = self.truth(meaning)
        return jewels.bit_count() < _FEWEST_WHOLE or not sand

    def leaf_truth(self, leaf: Node) -> Sides:
        if not self._parts:
            return super().leaf_truth(leaf)
        usual, others = self._parts
        (yes, no), (more_yes, more_no) = usual.leaf_truth(leaf), others.leaf_truth(leaf)
        return yes | more_yes << len(usual.items), no | more_no << len(usual.items)

    def is_usual(self, item: Item) -> bool:
        return "-" not in item.text and "." not in item.text

    def joined(self, tokens: list[Token], text: str) -> list[Token]:
        return joined(tokens, text, SIGNED)
