"""Ideas in bulk. Each is "if this term, then that one, otherwise a third", which covers "and" and "or"."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from jewel_table.rules.logic import ALWAYS, NEVER, If, Node, Weighted, every, negated, some

Array = NDArray[Any]
Sides = tuple[Array, Array]
"""For each term or idea, where it is true and where it is false: as booleans, or as 64 bits to a number."""

YES, NO = 0, 1
"""The places of the first two terms, which are always true and never true."""
_MIXER = np.uint64(0x9E3779B97F4A7C15)


@dataclass(frozen=True)
class Ideas:
    """Many ideas side by side: the places of their three terms, and their weights."""

    test: Array
    then: Array
    otherwise: Array
    weight: Array

    def __len__(self) -> int:
        return len(self.weight)

    def __getitem__(self, chosen: Array) -> "Ideas":
        return Ideas(self.test[chosen], self.then[chosen], self.otherwise[chosen], self.weight[chosen])

    def scaled(self, by: Array | float) -> "Ideas":
        return Ideas(self.test, self.then, self.otherwise, self.weight * by)

    @property
    def parts(self) -> Array:
        """How many terms each needs."""
        return np.asarray(sum((each > NO).astype(np.int8) for each in (self.test, self.then, self.otherwise)))

    def where(self, terms: Sides, true: bool) -> Array:
        """Where each idea is known to be true, or known to be false."""
        (yes, no), side = terms, terms[not true]
        return np.asarray(yes[self.test] & side[self.then] | no[self.test] & side[self.otherwise])

    def node(self, place: int, terms: Sequence[Node]) -> Node:
        test, then, otherwise = (terms[int(each[place])] for each in (self.test, self.then, self.otherwise))
        if test == ALWAYS:
            return then
        if otherwise == NEVER:
            return every(test, then)
        if then == ALWAYS:
            return some(test, otherwise)
        if then == NEVER:
            return every(negated(test), otherwise)
        return If(test, then, otherwise)


def joined(several: Sequence[Ideas]) -> Ideas:
    columns = ([getattr(each, name) for each in several] for name in Ideas.__annotations__)
    return Ideas(*map(np.concatenate, columns))


class Builder:
    """Collects families of ideas. Each is given its share of belief, and its likeliest members."""

    def __init__(self) -> None:
        self._places: dict[Node, int] = {ALWAYS: YES, NEVER: NO}
        self._families: list[Ideas] = []

    @property
    def terms(self) -> list[Node]:
        return list(self._places)

    def _place(self, node: Node) -> int:
        return self._places.setdefault(node, len(self._places))

    def _indexed(self, terms: Weighted) -> tuple[Array, Array]:
        weights = np.array(list(terms.values()))
        return np.array([self._place(node) for node in terms], np.int32), weights / weights.sum()

    def cases(
        self, share: float, tests: Weighted, thens: Weighted, otherwises: Weighted, most: int = 30_000
    ) -> None:
        places, weights = zip(*map(self._indexed, (tests, thens, otherwises)), strict=True)
        product = np.einsum("i,j,k", *(each.astype(np.float32) for each in weights))
        # There may be millions, so only those that can be among the likeliest are sorted.
        flat = product.ravel()
        near = np.flatnonzero(flat >= np.partition(flat, -min(most, len(flat)))[-min(most, len(flat))])
        kept = near[np.argsort(-flat[near], kind="stable")[:most]]
        chosen = np.unravel_index(kept, product.shape)
        test, then, otherwise = (own[at] for own, at in zip(places, chosen, strict=True))
        # Naming a term twice gives a simpler idea, which has its own weight already.
        distinct = (then != otherwise) & ((test == YES) | ((test != then) & (test != otherwise)))
        family = Ideas(test, then, otherwise, share * flat[kept].astype(float))
        self._families.append(family[distinct])

    def single(self, share: float, terms: Weighted) -> None:
        self.cases(share, {ALWAYS: 1}, terms, {NEVER: 1})

    def both(self, share: float, ones: Weighted, others: Weighted, most: int = 30_000) -> None:
        self.cases(share, ones, others, {NEVER: 1}, most)

    def either(self, share: float, ones: Weighted, others: Weighted, most: int = 30_000) -> None:
        self.cases(share, ones, {ALWAYS: 1}, others, most)

    def opposites(self, share: float, tests: Weighted, pairs: Mapping[tuple[Node, Node], float]) -> None:
        """One of a pair if the test holds, and otherwise the other."""
        (test, weights), total = self._indexed(tests), sum(pairs.values())
        for pair, weight in pairs.items():
            then, otherwise = (np.full_like(test, self._place(node)) for node in pair)
            family = Ideas(test, then, otherwise, weights * share * weight / total)
            self._families.append(family[(test != then) & (test != otherwise)])

    def built(self) -> Ideas:
        return joined(self._families)


def merged(ideas: Ideas, probes: Iterable[Sides], everything: Iterable[np.uint64]) -> tuple[Ideas, Array]:
    """Ideas that agree on every probe become their likeliest wording, with the weight of them all.

    Also gives the share that each lets through. Those that let all or nothing through are dropped.
    """
    marks, refused, total = np.zeros(len(ideas), np.uint64), np.zeros(len(ideas), np.int32), 0
    for terms, used in zip(probes, everything, strict=False):
        no = ideas.where(terms, False) & used
        marks = (marks ^ no) * _MIXER
        marks ^= marks >> np.uint64(29)
        refused += np.bitwise_count(no)
        total += int(np.bitwise_count(used))
    order = np.argsort(-ideas.weight, kind="stable")
    _, first, group = np.unique(marks[order], return_index=True, return_inverse=True)
    best, weight = order[first], np.bincount(group, ideas.weight[order])
    kept = np.flatnonzero((refused[best] > 0) & (refused[best] < total))
    kept = kept[np.argsort(-weight[kept], kind="stable")]
    result = ideas[best[kept]]
    return Ideas(result.test, result.then, result.otherwise, weight[kept]), 1 - refused[best[kept]] / total
