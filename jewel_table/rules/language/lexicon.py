"""From tokens to the words that the grammar knows. The lexicons are in resources/language/."""

import difflib
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from jewel_table.core.resources import resource
from jewel_table.rules.errors import Mark
from jewel_table.rules.language.costs import BY_NAME, USUAL
from jewel_table.rules.language.tokens import Token
from jewel_table.rules.values import value_in
from jewel_table.rules.word_list import is_english

Sense = tuple[str, object, int]
"""A category, a value and a cost."""
_LARGEST_NUMBER = 1_000_000
_BREAKS = {*",;:.!?()-\n", "--", "and", "but", "so"}


@dataclass
class Word:
    """One or more tokens, with all that they might mean."""

    text: str
    start: int
    end: int
    senses: list[Sense] = field(default_factory=list)
    filler: tuple[frozenset[str], int] | None = None
    """If it may be passed over: the marks that it leaves in the gap, and the cost."""

    @property
    def known(self) -> bool:
        return bool(self.senses or self.filler)

    @property
    def categories(self) -> set[str]:
        return {sense[0] for sense in self.senses}

    @property
    def marks(self) -> frozenset[str]:
        return self.filler[0] if self.filler else frozenset()


def _expanded(pattern: str) -> Iterator[str]:
    choice = re.search(r"\(([^()\[\]]*)\)|\[([^()\[\]]*)\]", pattern)
    if not choice:
        yield " ".join(pattern.split())
        return
    for option in choice[1].split("|") if choice[1] is not None else ["", *choice[2].split("|")]:
        yield from _expanded(pattern[: choice.start()] + option + pattern[choice.end() :])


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
        self.phrases: dict[str, Word] = {}
        for name in names:
            _read(_lines(name), self.phrases)
        _read(more, self.phrases)
        self.vocabulary = sorted({word for phrase in self.phrases for word in phrase.split()} - {"^", "$"})
        self._known = set(self.vocabulary)
        self._meaningful = [each for each, entry in self.phrases.items() if entry.senses and " " not in each]
        self._longest = max(phrase.count(" ") for phrase in self.phrases) + 1

    def corrected(self, token: Token) -> Token:
        """Mends a one-letter slip, but not a real word, and not if it could have been two different words."""
        typed = token.text
        if token.quoted or len(typed) < 4 or typed in self._known or not typed.isalpha():
            return token
        near = [word for word in self.vocabulary if abs(len(word) - len(typed)) < 2 and word[0] == typed[0]]
        near = [word for word in near if _one_slip_apart(typed, word)]
        if len(set(map(self._gist, near))) != 1 or is_english(typed):
            return token
        entry = self.phrases.get(near[0])
        # A short unknown word is more likely to mean something than to be a misspelt filler.
        return token if entry and not entry.senses and len(typed) < 5 else token._replace(text=near[0])

    def _gist(self, word: str) -> object:
        """The same for two words that it makes no difference to choose between."""
        senses = self.phrases[word].senses if word in self.phrases else []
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


def _read(lines: Iterable[str], phrases: dict[str, Word]) -> None:
    for line in lines:
        head, _, patterns = line.partition(": ")
        head, _, named = head.partition(" !")
        cost = BY_NAME[named] if named else USUAL
        category, *rest = head.split()
        value: object = None if not rest else int(rest[0]) if rest[0].lstrip("-").isdigit() else rest[0]
        for phrase in {phrase for pattern in patterns.split(", ") for phrase in _expanded(pattern)}:
            entry = phrases.setdefault(phrase, Word(phrase, 0, 0))
            if category == "FORGET":
                del phrases[phrase]
            elif category == "~":
                marks = [*rest, "verb"] if phrase.startswith(("is ", "are ")) else rest
                entry.filler = (frozenset(marks), cost)
            elif (category, value, cost) not in entry.senses:
                entry.senses.append((category, value, cost))
