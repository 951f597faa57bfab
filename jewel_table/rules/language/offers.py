"""Choosing which guesses to offer, by weights that are fitted to the batches of wordings."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import takewhile

from jewel_table.rules.language.draft import Draft
from jewel_table.rules.language.guessing import Guess, is_solid
from jewel_table.rules.language.lexicon import Word
from jewel_table.rules.language.remarks import Says
from jewel_table.rules.language.sureness import sureness
from jewel_table.rules.language.traits import of_meaning, productions_in
from jewel_table.rules.language.words import is_joint

_MOST = 10
_LEAST_DOUBT = 0.02
_CHECKED = (Says.EXAMPLES, Says.ITEMS, Says.AT_THE_EDGE, Says.NO_MATTER)


def offers_of(family: str) -> str:
    """The name of its weights."""
    return f"{family}-offers"


def _over(name: str, value: float, *limits: float) -> Iterator[str]:
    return (f"{name} over {limit}" for limit in limits if value > limit)


def _sort(word: Word) -> str:
    return "unknown" if "unknown" in word.marks else min(word.categories, default="")


def _of_what_is_left_out(guess: Guess) -> Iterator[str]:
    words, unused = guess.words, guess.unused
    start, end = guess.phrases[0].start, guess.phrases[-1].end
    lead = len(list(takewhile(lambda word: not is_joint(word), words[:start][::-1])))
    tail = len(list(takewhile(lambda word: not is_joint(word), words[end:])))
    edges = {
        "earlier": start - lead,
        "before": start,
        "within": end,
        "after": end + tail,
        "later": len(words),
    }
    places = [next(name for name, edge in edges.items() if at < edge) for at in unused]
    for place, number in Counter(places).items():
        yield from _over(f"lacks {place}", number, 0, 1, 2, 4, 8)
    for at, place in zip(unused, places, strict=True):
        yield f"without {_sort(words[at])} {place} {guess.way}"
    yield from _over(
        "covers", 1 - len(unused) / max(1, sum(map(is_solid, words))), 0.1, 0.2, 0.35, 0.5, 0.7, 0.9
    )
    yield f"follows {words[start - lead - 1].text if start > lead else '^'}"
    yield f"precedes {words[end + tail].text if end + tail < len(words) else '$'}"
    yield from (
        f"marked {mark} {guess.way}" for word in words[start - lead : end + tail] for mark in word.marks
    )


class Offers:
    """The sensible guesses at one text, each with its traits."""

    def __init__(self, draft: Draft, guesses: Sequence[Guess]) -> None:
        self._draft, language = draft, draft.language
        self.each = [
            guess for guess in guesses if guess.way == "whole" or all(language.verdicts(guess.meaning))
        ]
        self._cheapest = min((guess.cost for guess in self.each), default=0)
        self._starts: dict[object, set[int]] = {}
        for guess in self.each:
            if guess.way == "as written":
                self._starts.setdefault(language.verdicts(guess.meaning), set()).add(
                    guess.words[guess.phrases[0].start].start
                )
        self.traits = [set(self._traits(guess)) for guess in self.each]

    def _traits(self, guess: Guess) -> Iterator[str]:
        language = self._draft.language
        yield f"way {guess.way}"
        yield from _over("behind", guess.cost - self._cheapest, 0, 1, 2, 4, 7, 10, 14, 20)
        yield from _over("cost", sum(each.cost for each in guess.phrases), 0, 1, 2, 4, 7, 12)
        yield from _over("said", len(self._starts.get(language.verdicts(guess.meaning), ())), 0, 1, 2)
        yield from of_meaning(language, guess.meaning)
        yield from _of_what_is_left_out(guess)
        yield from (trait for phrase in guess.phrases for trait in productions_in(phrase))
        for remark in self._draft.remarks:
            if remark.says in _CHECKED:
                yield f"remark {remark.says.name} {language.bears_out(remark, guess.meaning)}"

    def likeliest(self, doubt: float) -> list[Guess]:
        """One for each meaning, which is as likely as all the ways to it together.

        `doubt` is the chance that no reading of the whole text is right. With less, fewer are offered.
        """
        language = self._draft.language
        fitted = sureness(offers_of(language.family))
        chances = fitted.chances(self.traits)
        totals, best = defaultdict[object, float](float), dict[object, Guess]()
        for chance, guess in sorted(zip(chances, self.each, strict=True), key=lambda each: -each[0]):
            verdicts = language.verdicts(guess.meaning)
            totals[verdicts] += chance
            best.setdefault(verdicts, guess)
        ranked = sorted(totals, key=lambda verdicts: -totals[verdicts])[:_MOST]
        return [
            best[verdicts]
            for verdicts in ranked
            if max(doubt, _LEAST_DOUBT) * totals[verdicts] >= fitted.line
        ]
