"""From the text of a jewel rule to its meaning in one domain."""

import functools
import re
from collections.abc import Iterator

from jewel_table.rules.jewels.clauses import Restated
from jewel_table.rules.jewels.domain import Domain
from jewel_table.rules.language import reading
from jewel_table.rules.language.chart import Chart
from jewel_table.rules.language.lexicon import Word
from jewel_table.rules.logic import Node, every, leaves, rebuilt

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
# Programmers write word[0]. Each replacement is no longer than the shortest text it can replace.
_INDEXED = re.compile(r"\b[a-z]+\((-?\d)\)")
_PLACES = {"0": "1st", "1": "2nd", "2": "3rd", "-1": "last"}


def _words(text: str, domain: Domain) -> list[Word]:
    prepared = reading.blanked(reading.prepared(text), _CONVENTIONS)
    prepared = _INDEXED.sub(lambda match: _PLACES.get(match[1], match[0]).ljust(len(match[0])), prepared)
    words = reading.words_of(prepared, domain.lexicon, domain.is_short)
    for at, word in enumerate(words):
        domain.add_senses(word, prepared, words[:at])
    return words


def _unfolded(meaning: Node, domain: Domain) -> Iterator[Node]:
    """A restatement that the rule implies is only an illustration.

    One that disagrees with it has to be asked about.
    """
    restated = next((leaf for leaf in leaves(meaning) if isinstance(leaf, Restated)), None)
    if not restated:
        yield meaning
        return
    for first in _unfolded(restated.first, domain):
        for again in _unfolded(restated.again, domain):
            disagree = domain.truth(first)[0] & domain.truth(again)[1]
            for option in (first, again, every(first, again)) if disagree else (first,):
                yield from _unfolded(rebuilt(meaning, functools.partial(_swapped, restated, option)), domain)


def readings(text: str, domain: Domain) -> list[tuple[int, Node]]:
    """Each with its cost. Raises UnreadableRule if there is none."""
    whole, failed = _words(text, domain), None
    for words in filter(None, (whole, reading.without_title(whole))):
        if all(word.known for word in words):
            chart = Chart(domain.grammar, words)
            failed = failed or (chart if words is whole else None)
            if found := chart.whole("Rule")[:8]:
                near = [(cost, meaning) for cost, meaning in found if cost <= found[0][0] + 4]
                return [(cost, each) for cost, meaning in near for each in _unfolded(meaning, domain)]
    raise reading.refusal(text, whole, domain.lexicon, failed)


def _swapped(old: Node, new: Node, leaf: Node) -> Node:
    return new if leaf == old else leaf
