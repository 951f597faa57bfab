"""A bottom-up chart parser that works out meanings as it goes.

A general parser would list every tree first and leave the meanings until later. Here a phrase that makes no
sense is dropped at once, and phrases that mean the same are merged, which is what keeps loose English quick.
"""

import heapq
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import count
from typing import Any, NamedTuple

from jewel_table.rules.language.costs import AGAINST_THE_PUNCTUATION, FAR_FETCHED
from jewel_table.rules.language.grammar import COMMA, STOP, Branch, Costly, Gap, Grammar, Production
from jewel_table.rules.language.lexicon import Word

# Counted in steps, not seconds, so that a text reads the same on every machine.
MOST_STEPS = 36_000
_MOST_MEANINGS = 10
_DEAREST_GAP = 2 * FAR_FETCHED


class Phrase(NamedTuple):
    """Some neighbouring words, with one thing that they can mean and the cheapest way to it."""

    start: int
    end: int
    category: str
    meaning: Any
    cost: int
    production: Production | None = None
    """None for a single word."""
    parts: tuple["Phrase", ...] = ()

    def within(self) -> Iterator["Phrase"]:
        """Itself and all that it is made of, from left to right."""
        yield self
        for part in self.parts:
            yield from part.within()


class _Partial(NamedTuple):
    branch: Branch
    parts: tuple[Phrase, ...]
    values: tuple[object, ...]
    cost: int
    pause_within: int
    pause_at_joints: int


class Chart:
    """Every phrase that the grammar finds in a row of words."""

    def __init__(self, grammar: Grammar, words: Sequence[Word], most_steps: int = MOST_STEPS) -> None:
        self._grammar, self.words = grammar, words
        self._beginnings = [grammar.begun_by(word.categories) for word in words]
        self._waiting: list[dict[str, list[_Partial]]] = [defaultdict(list) for _ in words]
        self._ahead = [list(self._skips(at)) for at in range(len(words) + 1)]
        self._order = count()
        self.steps_left = most_steps
        """Below zero, the words were too tangled, and the last of them were not reached."""
        self.phrases: dict[str, list[Phrase]] = defaultdict(list)
        for end, word in enumerate(words, 1):
            self._agenda: list[tuple[int, int, int, Phrase, int]] = []
            for category, value, cost in word.senses:
                self._propose(Phrase(end - 1, end, category, value, cost), 0)
            self._finish(end)

    def spanning(self, category: str, start: int, end: int) -> list[tuple[int, Phrase]]:
        """Each phrase that accounts for all of those words, with the cost, cheapest first."""
        before = self._passed_over(range(start, end))
        after = self._passed_over(range(end - 1, start - 1, -1))
        found = [
            (before[phrase.start - start] + phrase.cost + after[end - phrase.end], phrase)
            for phrase in self.phrases[category]
            if 0 <= phrase.start - start < len(before) and 0 <= end - phrase.end < len(after)
        ]
        return sorted(found, key=lambda each: each[0])

    def _passed_over(self, places: range) -> list[int]:
        """The cost of passing over none of them, one, two and so on, for as long as they are fillers."""
        costs = [0]
        for at in places:
            if not (filler := self.words[at].filler) or costs[-1] > _DEAREST_GAP:
                break
            costs.append(costs[-1] + filler[1])
        return costs

    def _skips(self, at: int) -> Iterator[tuple[int, Gap, int]]:
        """Each word that can be reached from here by passing over fillers."""
        marks: frozenset[str] = frozenset()
        cost = 0
        for word in self.words[at:]:
            if word.senses:
                yield at, Gap(marks, STOP if "stop" in marks else COMMA if "comma" in marks else 0), cost
            if not word.filler or cost > _DEAREST_GAP:
                return
            marks, cost, at = marks | word.filler[0], cost + word.filler[1], at + 1

    def _propose(self, phrase: Phrase, pause: int) -> None:
        # Shorter phrases first and then cheaper ones, so each is complete before it is built upon.
        heapq.heappush(self._agenda, (-phrase.start, phrase.cost, next(self._order), phrase, pause))

    def _finish(self, end: int) -> None:
        kept: dict[tuple[int, str], dict[object, int]] = defaultdict(dict)
        while self._agenda and self.steps_left >= 0:
            *_, phrase, pause = heapq.heappop(self._agenda)
            start, _, category, meaning, cost, _, _ = phrase
            rivals = kept[start, category]
            if meaning in rivals or len(rivals) >= _MOST_MEANINGS:
                continue
            if rivals and cost > min(rivals.values()) + FAR_FETCHED:
                continue
            rivals[meaning] = cost
            self.phrases[category].append(phrase)
            value = () if category.isupper() else (meaning,)
            if root := self._grammar.roots.get(category):
                self._advance(_Partial(root, (phrase,), value, cost, pause, -1), end)
            for branch, parts, values, so_far, within, at_joints in self._waiting[start].get(category, ()):
                longer = (*parts, phrase), values + value, so_far + cost, max(within, pause), at_joints
                self._advance(_Partial(branch, *longer), end)

    def _advance(self, partial: _Partial, end: int) -> None:
        branch, parts, values, cost, within, at_joints = partial
        self.steps_left -= 1 + 4 * len(branch.complete) + len(branch.onward) * len(self._ahead[end]) // 4
        for production in branch.complete:
            supply = iter(values)
            result = production.meaning(*(next(supply) if given else None for given in production.given))
            category = production.category
            sealed = production.bracketed or category in self._grammar.lists
            penalty = AGAINST_THE_PUNCTUATION if within > at_joints >= 0 and not sealed else 0
            total, pause = cost + production.cost + penalty, 0 if sealed else max(within, at_joints)
            for option in result if isinstance(result, list) else (result,):
                meaning, extra = option if isinstance(option, Costly) else (option, 0)
                if meaning is not None:
                    phrase = Phrase(parts[0].start, end, category, meaning, total + extra, production, parts)
                    self._propose(phrase, pause)
        for at, gap, skipping in self._ahead[end] if branch.onward else ():
            for onward in branch.onward:
                symbol = onward.symbol
                if symbol in self._beginnings[at] and (extra_cost := onward.joint.cost(gap)) is not None:
                    total, pause = cost + skipping + extra_cost, max(at_joints, gap.pause)
                    self._waiting[at][symbol].append(_Partial(onward, parts, values, total, within, pause))
