"""One way of parsing a text: with some of its remarks and brackets set aside, to be checked afterwards."""

import functools
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from jewel_table.rules.language.chart import MOST_STEPS, Chart, Phrase
from jewel_table.rules.language.costs import FAR_FETCHED, LAST_RESORT
from jewel_table.rules.language.language import Language
from jewel_table.rules.language.lexicon import Word
from jewel_table.rules.language.remarks import Remark
from jewel_table.rules.language.words import is_joint
from jewel_table.rules.logic import Node

_MOST_PARSES = 10


class Span(NamedTuple):
    """Characters of the text."""

    start: int
    end: int


class Parse(NamedTuple):
    """A meaning of the words from `start` to `end`."""

    cost: int
    meaning: Node
    phrase: Phrase
    row: Sequence[Word]
    start: int
    end: int

    @property
    def words(self) -> Sequence[Word]:
        return self.row[self.start : self.end]

    @property
    def loose(self) -> bool:
        return any(each.production and each.production.source.loose for each in self.phrase.within())


class Draft:
    """The charts for a text, less the remarks and other spans that are set aside."""

    def __init__(
        self, language: Language, text: str, remarks: Sequence[Remark], aside: Sequence[Span] = ()
    ) -> None:
        self.language, self.text, self.remarks, self.aside = language, text, tuple(remarks), tuple(aside)
        lifted: list[Remark | Span] = [*remarks, *aside]
        tokens = [
            token
            for token in language.tokens(text)
            if not any(each.start <= token.start < each.end for each in lifted)
        ]
        self.charts = [Chart(language.grammar, row) for row in language.rows(text, tokens)]
        self.words = self.charts[0].words
        self.joints = [at for at, word in enumerate(self.words) if is_joint(word)]
        self.steps = sum(MOST_STEPS - chart.steps_left for chart in self.charts)
        self.parses = functools.cache(self._parses)

    def without(self, spans: Collection[Span]) -> "Draft":
        return Draft(self.language, self.text, self.remarks, (*self.aside, *spans)) if spans else self

    def _parses(self, start: int, end: int) -> list[Parse]:
        """The rules that those words can be, cheapest first."""
        found: list[Parse] = []
        for chart in self.charts:
            phrases = chart.spanning("Rule", start, end)[:_MOST_PARSES]
            for cost, phrase in phrases:
                if cost <= phrases[0][0] + (FAR_FETCHED if found else LAST_RESORT):
                    meanings = self.language.meanings(phrase.meaning, self.remarks)
                    found += [Parse(cost, each, phrase, chart.words, start, end) for each in meanings]
        return sorted(found, key=lambda parse: parse.cost)

    def span(self, start: int, end: int) -> Span:
        return Span(self.words[start].start, self.words[end - 1].end)

    def brackets(self) -> Iterator[tuple[int, int]]:
        """The places of each outermost pair."""
        opened = []
        for at, word in enumerate(self.words):
            if word.text == "(":
                opened.append(at)
            elif word.text == ")" and opened:
                first = opened.pop()
                if not opened:
                    yield first, at

    def glosses(self) -> dict[Span, set[object]]:
        """Those brackets, and phrases after a colon or "that is", that only explain the phrase before.

        Each comes with what it denotes.
        """
        found, closers, done = {}, dict(self.brackets()), 0
        for at, word in enumerate(self.words):
            if at < done or not (at in closers or "SO" in word.categories or "colon" in word.marks):
                continue
            start = at + 1 + any("SO" in each.categories for each in self.words[at + 1 : at + 2])
            ends = [closers[at]] if at in closers else [len(self.words), *reversed(self.joints)]
            before = self._denoted_before(at)
            for end in (end for end in ends if end > start and before):
                if common := before & self._denoted(start, end):
                    done = end + (at in closers)
                    found[self.span(at, done)] = common
                    break
        return found

    def _denoted_before(self, joint: int) -> set[object]:
        ends = [joint]
        while ends[-1] and self.words[ends[-1] - 1].filler and "stop" not in self.words[ends[-1] - 1].marks:
            ends.append(ends[-1] - 1)
        phrases = (each for found in self.charts[0].phrases.values() for each in found if each.end in ends)
        return {self.language.denoted(each.category, each.meaning) for each in phrases} - {None}

    def _denoted(self, start: int, end: int) -> set[object]:
        chart, found = self.charts[0], set[object]()
        for category in list(chart.phrases):
            phrases = chart.spanning(category, start, end)
            cheapest = (phrase for cost, phrase in phrases if cost == phrases[0][0])
            found |= {self.language.denoted(category, phrase.meaning) for phrase in cheapest}
        return found
