"""Rules that a text may mean if some of its words are left out."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from jewel_table.rules.language.chart import Chart, Phrase
from jewel_table.rules.language.costs import CLAUSE_LEFT_OUT, KNOWN_LEFT_OUT, UNKNOWN_LEFT_OUT, UNUSUAL
from jewel_table.rules.language.draft import Draft, Span
from jewel_table.rules.language.lexicon import Lexicon, Word
from jewel_table.rules.language.words import is_joint
from jewel_table.rules.logic import Node

_LEFT_OUT = frozenset({"left-out"})
_MOST_STEPS = 40_000
_MOST_PHRASES = 30


class Guess(NamedTuple):
    """A meaning of some of the words."""

    cost: int
    meaning: Node
    left_out: tuple[Span, ...]


def _if_unknown(word: Word, lexicon: Lexicon) -> Word:
    """It can be left out, or taken for the word that it is nearest to."""
    if word.known:
        return word
    near = [sense for each in lexicon.mark(word).suggestions[:1] for sense in lexicon.phrases[each].senses]
    senses = [(category, value, cost + UNUSUAL) for category, value, cost in near]
    return replace(word, senses=senses, filler=(_LEFT_OUT | {"unknown"}, UNKNOWN_LEFT_OUT))


def _if_known(word: Word) -> Word:
    cost = UNUSUAL if is_joint(word) else KNOWN_LEFT_OUT
    return word if word.filler else replace(word, filler=(_LEFT_OUT, cost))


def _is_solid(word: Word) -> bool:
    return "left-out" in word.marks and not is_joint(word)


def _cost_of_the_rest(rest: Sequence[Word]) -> int:
    """`rest` runs away from the phrase. A whole clause is easier to leave out than a piece of one."""
    cut = next((at for at, word in enumerate(rest) if is_joint(word)), len(rest))
    beyond = sum(map(_is_solid, rest[cut:]))
    piece = sum(word.filler[1] for word in rest[:cut] if word.filler)
    sentence = any("stop" in word.marks or word.text in ("(", ":", "ie") for word in rest[cut : cut + 1])
    return piece + (CLAUSE_LEFT_OUT + beyond // (2 if sentence else 1) if beyond else 0)


def _left_out(phrase: Phrase, words: Sequence[Word]) -> Iterator[Span]:
    used = {each.start for each in phrase.within() if not each.production}
    run: list[Word] = []
    for at, word in enumerate((*words, None)):
        if word and (at not in used or "unknown" in word.marks):
            run.append(word)
            continue
        if solid := [each for each in run if _is_solid(each)]:
            yield Span(solid[0].start, solid[-1].end)
        run = []


def guesses(draft: Draft) -> list[Guess]:
    """Cheapest first. Each makes use of a good share of the words, or of a whole clause."""
    language, found = draft.language, []
    for chart in draft.charts:
        gentle = [_if_unknown(word, language.lexicon) for word in chart.words]
        words = [_if_known(word) for word in gentle]
        charts = [chart if gentle == chart.words else Chart(language.grammar, gentle, _MOST_STEPS)]
        charts.append(Chart(language.grammar, words, _MOST_STEPS // len(draft.charts)))
        before = [_cost_of_the_rest(words[:at][::-1]) for at in range(len(words))]
        after = [_cost_of_the_rest(words[at:]) for at in range(len(words) + 1)]
        costs = {
            (each.start, each.end, each.meaning): (before[each.start] + each.cost + after[each.end], each)
            for one in reversed(charts)
            for each in one.phrases["Rule"]
        }
        for cost, phrase in sorted(costs.values(), key=lambda each: each[0])[:_MOST_PHRASES]:
            left_out = tuple(_left_out(phrase, words))
            meanings = list(language.meanings(phrase.meaning, draft.remarks))
            if not meanings and draft.remarks:
                meanings, cost = list(language.meanings(phrase.meaning, ())), cost + CLAUSE_LEFT_OUT
                left_out += tuple(Span(each.start, each.end) for each in draft.remarks)
            found += [Guess(cost, meaning, left_out) for meaning in meanings]
    return sorted(found, key=lambda guess: guess.cost)
