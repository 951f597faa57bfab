"""Rules that a text may mean if some of its words are left out."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from typing import NamedTuple

from jewel_table.rules.language.chart import Chart, Phrase
from jewel_table.rules.language.costs import CLAUSE_LEFT_OUT, KNOWN_LEFT_OUT, UNKNOWN_LEFT_OUT, UNUSUAL
from jewel_table.rules.language.draft import Draft, Span
from jewel_table.rules.language.lexicon import Lexicon, Word
from jewel_table.rules.language.words import is_joint
from jewel_table.rules.logic import Node, every, negated, some

_LEFT_OUT = frozenset({"left-out"})
_MOST_STEPS = 24_000
_MOST_WORDS = 100
_MOST_PHRASES = 24
_MOST_IN_A_CLAUSE = 2
_MOST_CHANGED = 4
_DENYING = {"NOT", "BAD", "EXCEPT", "NOTHING", "ONLYBAD", "UNLESS"}


class Guess(NamedTuple):
    """A meaning of some of the words."""

    cost: int
    meaning: Node
    phrases: tuple[Phrase, ...]
    words: Sequence[Word]
    way: str
    """How the meaning was made from those of the phrases."""
    aside: tuple[Span, ...] = ()
    """Remarks and brackets that it does not bear out."""

    @property
    def unused(self) -> list[int]:
        """The places of the words that could carry meaning, and that it makes no use of."""
        used = {each.start for phrase in self.phrases for each in phrase.within() if not each.production}
        solid = (at for at, word in enumerate(self.words) if is_solid(word))
        return [at for at in solid if at not in used or "unknown" in self.words[at].marks]

    @property
    def left_out(self) -> list[Span]:
        spans: list[Span] = []
        unused, runs_on = set(self.unused), False
        for at, word in enumerate(self.words):
            if at in unused:
                spans.append(Span(spans.pop().start if runs_on else word.start, word.end))
            runs_on = at in unused or (runs_on and not is_solid(word))
        return sorted((*spans, *self.aside))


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


def is_solid(word: Word) -> bool:
    return "left-out" in word.marks and not is_joint(word)


def _cost_of_the_rest(rest: Sequence[Word]) -> int:
    """`rest` runs away from the phrase. A whole clause is easier to leave out than a piece of one."""
    cut = next((at for at, word in enumerate(rest) if is_joint(word)), len(rest))
    beyond = sum(map(is_solid, rest[cut:]))
    piece = sum(word.filler[1] for word in rest[:cut] if word.filler)
    sentence = any("stop" in word.marks or word.text in ("(", ":", "ie") for word in rest[cut : cut + 1])
    return piece + (CLAUSE_LEFT_OUT + beyond // (2 if sentence else 1) if beyond else 0)


def _likeliest(phrases: Sequence[Phrase], words: Sequence[Word]) -> list[tuple[int, Phrase]]:
    """Those that cover the text best, and those that cover each of its clauses best."""
    before = [_cost_of_the_rest(words[:at][::-1]) for at in range(len(words))]
    after = [_cost_of_the_rest(words[at:]) for at in range(len(words) + 1)]
    costs = {
        (each.start, each.end, each.meaning): (before[each.start] + each.cost + after[each.end], each)
        for each in phrases
    }
    ranked = sorted(costs.values(), key=lambda each: each[0])
    joints = [at for at, word in enumerate(words) if is_joint(word)]
    found = ranked[:_MOST_PHRASES]
    for start, end in zip((0, *joints), (*joints, len(words)), strict=True):
        begun_here = [(cost, phrase) for cost, phrase in ranked if start <= phrase.start < end]
        found += (each for each in begun_here[:_MOST_IN_A_CLAUSE] if each not in found)
    return found


def _as_written(draft: Draft, chart: Chart) -> Iterator[Guess]:
    language = draft.language
    gentle = [_if_unknown(word, language.lexicon) for word in chart.words[:_MOST_WORDS]]
    words = [_if_known(word) for word in gentle]
    charts = [Chart(language.grammar, words, _MOST_STEPS // len(draft.charts))]
    charts.append(chart if gentle == chart.words else Chart(language.grammar, gentle, _MOST_STEPS // 2))
    for cost, phrase in _likeliest([each for one in charts for each in one.phrases["Rule"]], words):
        meanings, aside = list(language.meanings(phrase.meaning, draft.remarks)), tuple[Span, ...]()
        if not meanings and draft.remarks:
            meanings, cost = list(language.meanings(phrase.meaning, ())), cost + CLAUSE_LEFT_OUT
            aside = tuple(Span(each.start, each.end) for each in draft.remarks)
        yield from (Guess(cost, meaning, (phrase,), words, "as written", aside) for meaning in meanings)


def _joined(found: Sequence[Guess]) -> Iterator[Guess]:
    """Parts of the text that were read separately, with what lies between them left out."""
    parts: list[Guess] = []
    for guess in found:
        [phrase] = guess.phrases
        if all(phrase.end <= each.phrases[0].start or each.phrases[0].end <= phrase.start for each in parts):
            parts.append(guess)
    for one, other in combinations(parts[: _MOST_CHANGED - 1], 2):
        both = one._replace(phrases=tuple(sorted(one.phrases + other.phrases, key=lambda each: each.start)))
        yield both._replace(meaning=every(one.meaning, other.meaning), way="both")
        yield both._replace(meaning=some(one.meaning, other.meaning), way="either")


def _lacks_a_denial(guess: Guess) -> bool:
    """Whether a word that denies was left out of the clause that it reads."""
    [phrase], words = guess.phrases, guess.words
    return any(
        words[at].categories & _DENYING
        and not any(map(is_joint, (*words[at : phrase.start], *words[phrase.end : at])))
        for at in guess.unused
    )


def guesses(draft: Draft) -> Iterator[Guess]:
    """Each makes use of a good share of the words, or of a whole clause.

    The words that were not understood may have denied it, or said how to count, so that is tried too.
    """
    for chart in draft.charts:
        found = sorted(_as_written(draft, chart), key=lambda guess: guess.cost)
        yield from found
        yield from _joined(found)
        for guess in filter(_lacks_a_denial, found[:_MOST_CHANGED]):
            yield guess._replace(meaning=negated(guess.meaning), way="denied")
        for guess in found:
            yield from (
                guess._replace(meaning=each, way=way)
                for way, each in draft.language.variants(guess.meaning, draft.text)
            )
