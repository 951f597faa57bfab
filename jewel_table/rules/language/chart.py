"""A bottom-up chart parser that works out meanings as it goes.

A general parser would list every tree first and leave the meanings until later. Here a phrase that makes no
sense is dropped at once, and phrases that mean the same are merged, which is what keeps loose English quick.
"""

import heapq
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import count
from typing import Any, NamedTuple

from jewel_table.rules.errors import UnreadableRule
from jewel_table.rules.language.grammar import COMMA, STOP, Branch, Costly, Gap, Grammar
from jewel_table.rules.language.lexicon import Word

# Counted in steps, not seconds, so that a text reads the same on every machine.
_MOST_STEPS = 85_000
_MOST_MEANINGS = 10
_WORST_EXTRA_COST = 6
# For a phrase that holds a stronger pause than the one at which it is joined to its neighbour.
_AGAINST_THE_PUNCTUATION = 3


class TooTangled(UnreadableRule):
    pass


class _Partial(NamedTuple):
    start: int
    branch: Branch
    values: tuple[object, ...]
    cost: int
    pause_within: int
    pause_at_joints: int


class Phrase(NamedTuple):
    start: int
    end: int
    meaning: Any
    cost: int


class Chart:
    def __init__(self, grammar: Grammar, words: Sequence[Word]) -> None:
        self._grammar, self._words = grammar, words
        self._beginnings = [grammar.begun_by({sense[0] for sense in word.senses}) for word in words]
        self._waiting: list[dict[str, list[_Partial]]] = [defaultdict(list) for _ in words]
        self._ahead = [list(self._skips(at)) for at in range(len(words) + 1)]
        self._order = count()
        self._steps = 0
        self.phrases: dict[str, list[Phrase]] = defaultdict(list)
        for end, word in enumerate(words, 1):
            self._agenda: list[tuple[int, int, int, str, object, int]] = []
            for category, value, cost in word.senses:
                self._propose(end - 1, cost, category, value, 0)
            self._finish(end)

    def whole(self, category: str) -> list[tuple[int, Any]]:
        """The cost and meaning of each reading that accounts for every word, cheapest first."""
        starts = {at: cost for at, _, cost in self._ahead[0]}
        readings = [
            (phrase.cost + starts[phrase.start] + cost, phrase.meaning)
            for phrase in self.phrases[category]
            if phrase.start in starts
            for at, _, cost in self._ahead[phrase.end]
            if at == len(self._words)
        ]
        return sorted(readings, key=lambda reading: reading[0])

    def _skips(self, at: int) -> Iterator[tuple[int, Gap, int]]:
        """Each place that can be reached from here by passing over fillers."""
        marks: frozenset[str] = frozenset()
        cost = 0
        while True:
            word = self._words[at] if at < len(self._words) else None
            if not word or word.senses:
                yield at, Gap(marks, STOP if "stop" in marks else COMMA if "comma" in marks else 0), cost
            if not word or not word.filler or cost > _WORST_EXTRA_COST * 2:
                return
            marks, cost, at = marks | word.filler[0], cost + word.filler[1], at + 1

    def _propose(self, start: int, cost: int, category: str, meaning: object, pause: int) -> None:
        # Shorter phrases first and then cheaper ones, so each is complete before it is built upon.
        heapq.heappush(self._agenda, (-start, cost, next(self._order), category, meaning, pause))

    def _finish(self, end: int) -> None:
        kept: dict[tuple[int, str], dict[object, int]] = defaultdict(dict)
        while self._agenda:
            backwards, cost, _, category, meaning, pause = heapq.heappop(self._agenda)
            start, rivals = -backwards, kept[backwards, category]
            if meaning in rivals or len(rivals) >= _MOST_MEANINGS:
                continue
            if rivals and cost > min(rivals.values()) + _WORST_EXTRA_COST:
                continue
            rivals[meaning] = cost
            self.phrases[category].append(Phrase(start, end, meaning, cost))
            value = () if category.isupper() else (meaning,)
            if root := self._grammar.roots.get(category):
                self._advance(_Partial(start, root, value, cost, pause, -1), end)
            for before in self._waiting[start].get(category, ()):
                values, within = before.values + value, max(before.pause_within, pause)
                self._advance(
                    before._replace(values=values, cost=before.cost + cost, pause_within=within), end
                )

    def _advance(self, partial: _Partial, end: int) -> None:
        start, branch, values, cost, within, at_joints = partial
        self._steps += 1 + 4 * len(branch.complete) + len(branch.onward) * len(self._ahead[end]) // 4
        if self._steps > _MOST_STEPS:
            raise TooTangled("That is too long and tangled to read. Try shorter sentences.")
        for production in branch.complete:
            supply = iter(values)
            result = production.meaning(*(next(supply) if given else None for given in production.given))
            sealed = production.bracketed or production.category in self._grammar.lists
            penalty = _AGAINST_THE_PUNCTUATION if within > at_joints >= 0 and not sealed else 0
            total, pause = cost + production.cost + penalty, 0 if sealed else max(within, at_joints)
            for option in result if isinstance(result, list) else (result,):
                meaning, extra = option if isinstance(option, Costly) else (option, 0)
                if meaning is not None:
                    self._propose(start, total + extra, production.category, meaning, pause)
        for at, gap, skipping in self._ahead[end] if branch.onward else ():
            if at == len(self._words):
                break
            for (symbol, joint), onward in branch.onward.items():
                if symbol in self._beginnings[at] and (extra_cost := joint.cost(gap)) is not None:
                    total, pause = cost + skipping + extra_cost, max(at_joints, gap.pause)
                    self._waiting[at][symbol].append(_Partial(start, onward, values, total, within, pause))
