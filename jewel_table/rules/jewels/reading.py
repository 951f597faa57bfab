"""From the text of a jewel rule to its meaning in one domain."""

import functools
import re
from collections.abc import Iterator, Sequence

from jewel_table.rules import word_list
from jewel_table.rules.jewels import domains
from jewel_table.rules.jewels.clauses import Restated
from jewel_table.rules.jewels.grammar import jewel_grammar
from jewel_table.rules.language import reading
from jewel_table.rules.language.chart import Chart
from jewel_table.rules.language.lexicon import Lexicon, Word
from jewel_table.rules.logic import Node, every, leaves, rebuilt

_FILES = {
    "words": ["words"],
    "numbers": ["numbers"],
    "triples": ["numbers", "triples"],
    "things": ["words", "things"],
}
# Remarks that only say what is so anyway.
_CONVENTIONS = re.compile(
    r"\b(?:start(?:ing)? )?(?:from|at|with) any (?:number|start)\b"
    r"|\b(?:the letter )?y (?:is ?n.?t|is not|does ?n.?t count|does not count|not counted"
    r"|counts as a consonant|is a consonant)(?: (?:as )?(?:a vowel|one))?"
    r"|\bnot (?:counting|including) y\b|\b(?:everything|anything) else is (?:sand|wrong|out)"
    r"|\bthe rest (?:is|are) sand|\botherwise (?:it.?s |it is )?sand"
    r"|\b(?:from )?left to right\b(?! and)|\bfrom the left\b|\bthe (?:middle|second|third|last"
    r"|first|other)(?: one| number)? (?:does ?n.?t matter|can be anything)"
    r"|\b(?:in )?any order\b|\border does ?n.?t matter|\bby any amount\b"
)
_NEVER_LETTERS = ("the", "and", "or", "but", "not", "is", "are", "has", "of", "to", "one", "two", "no", "a")
# Programmers write word[0]. Each replacement is no longer than the shortest text it can replace.
_INDEXED = re.compile(r"\b[a-z]+\((-?\d)\)")
_PLACES = {"0": "1st", "1": "2nd", "2": "3rd", "-1": "last"}
_CLUSTER = re.compile(r"[^aeiou]{2,4}|..|ing|igh|ight|[st]ion|ough|ous|ear|air|est|dge|ure")


@functools.cache
def lexicon(domain: str) -> Lexicon:
    return Lexicon("common", "jewels", *_FILES[domain])


def _words(text: str, domain: str) -> list[Word]:
    prepared = reading.blanked(reading.prepared(text), _CONVENTIONS)
    prepared = _INDEXED.sub(lambda match: _PLACES.get(match[1], match[0]).ljust(len(match[0])), prepared)
    spelt = domain in ("words", "things")
    words = reading.words_of(
        prepared,
        lexicon(domain),
        lambda short: short.isdigit() or (spelt and len(short) == 1 and short.isalpha()),
    )
    for at, word in enumerate(words):
        if spelt:
            _as_letters(word, prepared, words[:at])
        elif domain == "numbers" and word.text.isdigit() and 1 < len(word.text) < 6:
            word.senses.append(("Chunk", tuple(map(int, word.text)), 1))
    return words


def _as_letters(word: Word, text: str, before: Sequence[Word]) -> None:
    """ "Ends in ing" names letters, but "has fins" does not."""
    typed = text[word.start : word.end].strip("\"'.,")
    places = tuple(ord(letter) - 96 for letter in typed)
    if (
        word.text != "an"
        and re.fullmatch(r"[a-z]('?s)?", typed)
        and (len(typed) == 1 or "'" in typed or not word.known)
    ):
        word.senses.append(("Letter", places[0], 2 * (len(typed) == 2)))
    if not re.fullmatch("[a-z]{2,12}", typed):
        return
    marked = text[word.start] in "\"'" or text[word.start - 1 : word.start] == "-"
    lead = next(
        (
            each
            for each in reversed(before)
            if each.senses and not each.filler and each.text not in ("or", "/")
        ),
        None,
    )
    roles = {sense[0] for sense in lead.senses} if lead else set()
    if text[word.start] in "\"'":
        word.senses, word.filler = [("Chunk", places, 0)], None
    elif word.known:
        if len(typed) <= 3 and (marked or roles & {"START", "END", "PART"}) and typed not in _NEVER_LETTERS:
            word.senses.append(("Chunk", places, 6))
    elif marked or _CLUSTER.fullmatch(typed) or (roles & {"START", "END", "Chunk"} and len(typed) <= 4):
        word.senses.append(("Chunk", places, 1))
    elif roles & {"CONTAINS", "PART"} and len(typed) <= 4 and not word_list.is_word(typed):
        word.senses.append(("Chunk", places, 2))


def _unfolded(meaning: Node, domain: str) -> Iterator[Node]:
    """A restatement that the rule implies is only an illustration.

    One that disagrees with it has to be asked about.
    """
    restated = next((leaf for leaf in leaves(meaning) if isinstance(leaf, Restated)), None)
    if not restated:
        yield meaning
        return
    for first in _unfolded(restated.first, domain):
        for again in _unfolded(restated.again, domain):
            disagree = domains.truth(first, domain)[0] & domains.truth(again, domain)[1]
            for option in (first, again, every(first, again)) if disagree else (first,):
                yield from _unfolded(rebuilt(meaning, functools.partial(_swapped, restated, option)), domain)


def readings(text: str, domain: str) -> list[tuple[int, Node]]:
    """Each with its cost. Raises UnreadableRule if there is none."""
    whole, failed = _words(text, domain), None
    for words in filter(None, (whole, reading.without_title(whole))):
        if all(word.known for word in words):
            chart = Chart(jewel_grammar(domain), words)
            failed = failed or (chart if words is whole else None)
            if found := chart.whole("Rule")[:8]:
                return [
                    (cost, each)
                    for cost, meaning in found
                    if cost <= found[0][0] + 4
                    for each in _unfolded(meaning, domain)
                ]
    raise reading.refusal(text, whole, lexicon(domain), failed, "Rule")


def _swapped(old: Node, new: Node, leaf: Node) -> Node:
    return new if leaf == old else leaf
