"""Places where English leaves open how far a word reaches: "not red and even", "red kings or queens"."""

from collections.abc import Iterator, Sequence

from jewel_table.rules.language.chart import Phrase
from jewel_table.rules.language.flaws import takes_and_for_or
from jewel_table.rules.language.lexicon import Word

_SEPARATING = {"comma", "stop", "verb", "play", "either", "any", "it", "also"}


def _plain(phrase: Phrase) -> Phrase:
    """Past the productions that only pass a meaning up, or add "cards"."""
    while len(phrase.parts) == 1 or (len(phrase.parts) == 2 and phrase.parts[1].category == "MANY"):
        phrase = phrase.parts[0]
    return phrase


def _sort(phrase: Phrase) -> str:
    """The category of its last word, if that is all there is to it."""
    word = _plain(phrase)
    return (
        ""
        if word.parts
        else {"SuitPlural": "Suit", "Plural": "Rank", "Num": "Rank"}.get(word.category, word.category)
    )


class _Scopes:
    def __init__(self, words: Sequence[Word]) -> None:
        self._words = words

    def _marks(self, start: int, end: int) -> set[str]:
        return {mark for word in self._words[start:end] for mark in word.marks}

    def joined_by(self, phrase: Phrase) -> str:
        """AND or OR, if it is two like phrases with only that between them."""
        parts = _plain(phrase).parts
        if len(parts) != 3 or parts[1].category not in ("AND", "OR") or parts[2].category in _IDIOMS:
            return ""
        marks = self._marks(parts[0].end, parts[2].start) | self._marks(
            max(0, phrase.start - 2), phrase.start
        ) & {"either"}
        return "" if marks & _SEPARATING or parts[0].category in _IDIOMS else parts[1].category

    def doubts(self, phrase: Phrase) -> Iterator[str]:
        if len(phrase.parts) < 2:
            return
        first, last = _plain(phrase.parts[0]), _plain(phrase.parts[-1])
        if takes_and_for_or(phrase):
            marks = self._marks(0, len(self._words)) & {"must", "it"}
            yield f"and as or {'+'.join(sorted(marks))}"
        if joint := self.joined_by(phrase):
            if {self.joined_by(first), self.joined_by(last)} - {"", joint}:
                yield "and with or"
            if _denies(first) and not _denies(last) and self._words[first.start].text != "neither":
                yield f"not before {joint}"
            if (
                len(first.parts) == 2
                and _sort(last)
                and _sort(last) == _sort(first.parts[1])
                and not _denies(first)
            ):
                yield "the first alone described"
            if len(last.parts) == 2 and _sort(first) and _sort(first) == _sort(last.parts[0]):
                yield "the last alone described"
        elif _denies(phrase) and (joint := self.joined_by(last)):
            sorts = {_sort(part) for part in last.parts[::2]}
            if joint == "AND" or (len(sorts) > 1 and self._words[last.parts[1].start].text != "nor"):
                yield f"not over {joint}"
        elif len(phrase.parts) == 2 and all(part.production for part in phrase.parts):
            if self.joined_by(last) and not self._marks(first.end, last.start) - {"noun", "-"}:
                yield f"both described before {phrase.category}"
            if self.joined_by(first):
                yield f"both described after {phrase.category}"


_IDIOMS = {"Comparative", "Bound", "EQUAL", "SAME", "BOTH", "Onwards", "Direction", "Way", "CYCLE"}


def _denies(phrase: Phrase) -> bool:
    return len(phrase.parts) == 2 and phrase.parts[0].category == "NOT"


def open_scopes(top: Phrase, words: Sequence[Word]) -> set[str]:
    """A name for each way in which the reading settles something that the writer left open."""
    scopes = _Scopes(words)
    return {doubt for phrase in top.within() for doubt in scopes.doubts(phrase)}
