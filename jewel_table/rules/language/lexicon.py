"""From tokens to the words that the grammar knows. The lexicons are in resources/language/."""

import difflib
import functools
import re
import sys
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from jewel_table.core.resources import resource
from jewel_table.rules.errors import Mark
from jewel_table.rules.language.costs import BY_NAME, USUAL
from jewel_table.rules.language.tokens import Token
from jewel_table.rules.packed import Packed
from jewel_table.rules.values import value_in
from jewel_table.rules.word_list import is_english

Sense = tuple[str, object, int]
"""A category, a value and a cost."""
Filler = tuple[frozenset[str], int]
"""The marks that a word leaves in the gap when it is passed over, and the cost."""
_LARGEST_NUMBER = 1_000_000
_BREAKS = {*",;:.!?()-\n", "--", "and", "but", "so"}


@dataclass
class Word:
    """One or more tokens, with all that they might mean."""

    text: str
    start: int
    end: int
    senses: list[Sense] = field(default_factory=list)
    filler: Filler | None = None

    @property
    def known(self) -> bool:
        return bool(self.senses or self.filler)

    @property
    def categories(self) -> set[str]:
        return {sense[0] for sense in self.senses}

    @property
    def marks(self) -> frozenset[str]:
        return self.filler[0] if self.filler else frozenset()


class Entry(NamedTuple):
    """What a lexicon says of a phrase. The many ways to say one thing share an entry."""

    senses: tuple[Sense, ...] = ()
    filler: Filler | None = None


def expanded(pattern: str) -> set[str]:
    """Every phrase that a pattern stands for."""
    around: list[tuple[list[str], list[str]]] = []
    options, begun = list[str](), [""]
    for piece in re.split(r"([][()|])", pattern):
        if piece in ("(", "["):
            around.append((options, begun))
            options, begun = [""] * (piece == "["), [""]
        elif around and piece == "|":
            options, begun = options + begun, [""]
        elif around and piece in (")", "]"):
            endings = options + begun
            options, before = around.pop()
            begun = [start + ending for start in before for ending in endings]
        elif piece:
            begun = [start + piece for start in begun]
    return {" ".join(each.split()) for each in begun}


def _slips(word: str) -> set[str]:
    return {word, *(word[:at] + word[at + 1 :] for at in range(len(word)))}


def _one_slip_apart(typed: str, word: str) -> bool:
    if len(typed) != len(word):
        return typed in _slips(word) or word in _slips(typed)
    differing = [at for at in range(len(word)) if typed[at] != word[at]]
    swapped = len(differing) == 2 and differing[1] == differing[0] + 1 and sorted(typed) == sorted(word)
    return swapped or (len(differing) == 1 and len(word) > 4)


class Lexicon:
    def __init__(self, *names: str | Path, more: Sequence[str] = ()) -> None:
        """`more` are lines that no file has."""
        phrases: dict[str, Entry] = {}
        for name in names:
            _read(_lines(name), phrases)
        _read(more, phrases)
        vocabulary = {word for phrase in phrases for word in phrase.split()} - {"^", "$"}
        self.vocabulary = sorted(map(sys.intern, vocabulary))
        self._meaningful = [word for word in self.vocabulary if word in phrases and phrases[word].senses]
        self._longest = max(phrase.count(" ") for phrase in phrases) + 1
        # Each phrase is let go as it is packed, so that the two tables are never whole at once.
        self.phrases = Packed(phrases.popitem() for _ in range(len(phrases)))

    def corrected(self, token: Token) -> Token:
        """Mends a one-letter slip, but not a real word, and not if it could have been two different words."""
        typed = token.text
        if token.quoted or len(typed) < 4 or not typed.isalpha() or self._knows(typed):
            return token
        near = [word for word in self.vocabulary if abs(len(word) - len(typed)) < 2 and word[0] == typed[0]]
        near = [word for word in near if _one_slip_apart(typed, word)]
        if len(set(map(self._gist, near))) != 1 or is_english(typed):
            return token
        entry = self.phrases.get(near[0])
        # A short unknown word is more likely to mean something than to be a misspelt filler.
        return token if entry and not entry.senses and len(typed) < 5 else token._replace(text=near[0])

    def _knows(self, word: str) -> bool:
        at = bisect_left(self.vocabulary, word)
        return self.vocabulary[at : at + 1] == [word]

    def _gist(self, word: str) -> object:
        """The same for two words that it makes no difference to choose between."""
        senses = self.phrases[word].senses if word in self.phrases else ()
        sense = senses[0] if senses else (word, None)
        return sense[0].lower().removesuffix("plural").removesuffix("s"), sense[1]

    def words(self, tokens: Sequence[Token]) -> list[Word]:
        """The longest phrase wins."""
        found, at = [], 0
        while at < len(tokens):
            word, length = _numeral(tokens[at]), 1
            for size in range(min(self._longest, len(tokens) - at), 0, -1):
                span = tokens[at : at + size]
                text = " ".join(token.text for token in span)
                entry = self.phrases.get(text)
                if not at or tokens[at - 1].text in _BREAKS:
                    entry = self.phrases.get(f"^ {text}", entry)
                if at + size == len(tokens) or tokens[at + size].text in _BREAKS:
                    entry = self.phrases.get(f"{text} $", entry)
                if entry and (size == 1 or not any(token.quoted for token in span)):
                    word = Word(text, span[0].start, span[-1].end, list(entry.senses), entry.filler)
                    length = size
                    break
            found.append(word)
            at += length
        return found

    def mark(self, word: Word) -> Mark:
        """With the words that may have been meant, unless it is a real word."""
        near = (
            []
            if is_english(word.text)
            else difflib.get_close_matches(word.text[:30], self._meaningful, 3, 0.75)
        )
        return Mark(word.start, word.end, tuple(near))


def _numeral(token: Token) -> Word:
    word = Word(token.text, token.start, token.end)
    if re.fullmatch("[0-9]{1,7}", token.text) and int(token.text) <= _LARGEST_NUMBER:
        word.senses = [({"": "Num", "s": "Plural", "th": "Ordinal"}[token.suffix], int(token.text), 0)]
    elif not token.text.isdigit() and (value := value_in(token.text)):
        word.senses = [("Value", value, 0)]
    return word


def _lines(name: str | Path) -> Iterator[str]:
    file = name if isinstance(name, Path) else resource("language", f"{name}.txt")
    text = re.sub(r"\n +", " ", file.read_text(encoding="utf-8"))
    shorthand: dict[str, str] = {}
    for line in text.splitlines():
        if named := re.fullmatch("([A-Z]+) = (.+)", line):
            shorthand[named[1]] = named[2]
        elif line and not line.startswith("#"):
            head, _, patterns = line.partition(": ")
            while (found := re.search("[A-Z]+", patterns)) and found[0] in shorthand:
                patterns = patterns.replace(found[0], shorthand[found[0]], 1)
            yield f"{head}: {patterns}"


def _read(lines: Iterable[str], phrases: dict[str, Entry]) -> None:
    for line in lines:
        head, _, patterns = line.partition(": ")
        head, _, named = head.partition(" !")
        cost = BY_NAME[named] if named else USUAL
        category, *rest = head.split()
        value: object = None if not rest else int(rest[0]) if rest[0].lstrip("-").isdigit() else rest[0]
        amended = functools.cache(functools.partial(_amended, (category, value, cost), rest))
        for phrase in set[str]().union(*map(expanded, patterns.split(", "))):
            if category == "FORGET":
                phrases.pop(phrase, None)
            else:
                phrases[phrase] = amended(phrases.get(phrase), phrase.startswith(("is ", "are ")))


def _amended(sense: Sense, marks: Sequence[str], entry: Entry | None, has_verb: bool) -> Entry:
    (senses, filler), (category, _, cost) = entry or Entry(), sense
    if category == "~":
        return Entry(senses, (frozenset([*marks, "verb"] if has_verb else marks), cost))
    return Entry(senses if sense in senses else (*senses, sense), filler)
