"""From the text of a card rule to its meaning."""

import functools
import re
from collections.abc import Iterator
from dataclasses import replace

from jewel_table.rules.cards import remarks
from jewel_table.rules.cards.comparison import differ, is_idle
from jewel_table.rules.cards.grammar import card_grammar
from jewel_table.rules.cards.meaning import EVERY_CARD, of_ranks
from jewel_table.rules.cards.statements import anchored, completed, counted, meanings
from jewel_table.rules.language import reading
from jewel_table.rules.language.chart import Chart
from jewel_table.rules.language.lexicon import Lexicon, Word
from jewel_table.rules.logic import Node
from jewel_table.rules.numbers import Between

_NAMES = {"low": "high", "small": "big", "little": "big"}
_REDEFINABLE = ("majors", "minors", "major", "minor")
_GROUP = re.compile(r"\b(group|set|team|type|class) (\w)\b")
_NUMBERS_AS_LETTERS = str.maketrans("1234", "abcd")
# Before one of these, a number says how many and is not a rank.
_COUNTED = ("cards", "places", "times", "court", "face", "picture", "red", "black", "matching", "different")


@functools.cache
def lexicon() -> Lexicon:
    return Lexicon("common", "cards")


def _is_short(text: str) -> bool:
    return text.isdigit() or text in ("a", "j", "q", "k", "ace", "jack", "queen", "king")


def read(text: str) -> Node:
    """Raises UnreadableRule, or AmbiguousRule holding meanings."""
    plain = reading.prepared(text)
    prepared = reading.blanked(remarks.SO_MANY_OF_ANY.sub(r"\1per", plain), remarks.CONVENTIONS)
    anchoring = "free" if remarks.FROM_ANYWHERE.search(plain) else ""
    if remarks.FROM_THE_STARTER.search(prepared):
        anchoring = "fixed"
    prepared = reading.blanked(reading.blanked(prepared, remarks.FROM_THE_STARTER), remarks.FROM_ANYWHERE)
    attempts = [
        (reading.blanked(prepared, pattern), counting)
        for pattern, counting in ((remarks.ROUND, "round"), (remarks.ACE_HIGH, "ace-high"))
        if pattern.search(prepared)
    ]
    first: tuple[list[Word], Chart | None] | None = None
    for source, counting in [*attempts, (prepared, "")]:
        source = _GROUP.sub(lambda hit: f"{hit[1][:-1]}zz{hit[2].translate(_NUMBERS_AS_LETTERS)}", source)
        whole = _with_ranks(reading.words_of(source, lexicon(), _is_short))
        for words in filter(None, (whole, reading.without_title(whole))):
            found: list[tuple[int, Node]] = []
            chart = None
            for named in _with_names(words):
                if all(word.known for word in named):
                    chart = Chart(card_grammar(), named)
                    for cost, meaning in _readings(chart, counting):
                        found += [(cost, each) for each in anchored(meaning, anchoring)]
                first = first or (named, chart)
            if best := reading.chosen(found, is_idle, lambda a, b: not (differ(a, b) or differ(b, a))):
                return best
    words, chart = first or ([], None)
    raise reading.refusal(text, words, lexicon(), chart)


def _with_ranks(words: list[Word]) -> list[Word]:
    texts = ["", *(word.text for word in words), ""]
    for before, word, after in zip(texts, words, texts[2:], strict=False):
        number = next((value for category, value, _ in word.senses if category == "Num"), None)
        counting = after in _COUNTED or before in ("card", "previous", "last", "position")
        could_be_rank = word.text.startswith(("a", "j", "q", "k")) or not counting
        if number in range(1, 14) and word.text not in ("one", "single") and could_be_rank:
            word.senses.append(("Rank", number, 0))
    return words


def _readings(chart: Chart, counting: str) -> Iterator[tuple[int, Node]]:
    for cost, statements in chart.whole("Rule")[:12]:
        for meaning in filter(None, map(completed, meanings(statements))):
            yield from ((cost, each) for each in (counted(meaning, counting) if counting else [meaning]))


def _with_names(words: list[Word]) -> Iterator[list[Word]]:
    """The words with the text's own names for groups of cards defined. Undefined, "low" has two readings."""
    vague = {*_NAMES, *_NAMES.values()}
    words = [
        replace(word, senses=[]) if word.text in _REDEFINABLE and _is_defined(words, word) else word
        for word in words
    ]
    if not any(not word.known or word.text in vague for word in words):
        yield words
        return
    marked = [
        replace(word, senses=[("Name", word.text, 0)], filler=None)
        if word.text in vague or (not word.known and word.text.isalpha())
        else word
        for word in words
    ]
    chart, names, spent = Chart(card_grammar(), marked), dict[str, int](), set[int]()
    for category in ("Gloss", "Namings"):
        for phrase in sorted(chart.phrases[category], key=lambda each: (each.start - each.end, each.cost)):
            span, outside = set(range(phrase.start, phrase.end)), words[: phrase.start] + words[phrase.end :]
            defined, gloss = dict(phrase.meaning), category == "Gloss"
            used = any(word.text in defined or word.text.startswith(("group", "teams")) for word in outside)
            fresh = not span & spent and not names.keys() & defined
            if fresh and (gloss or (used and _stands_alone(words, phrase.start, phrase.end))):
                names |= defined
                spent |= span - {phrase.start} if gloss else span
    rest = EVERY_CARD & ~functools.reduce(int.__or__, names.values(), 0)
    names = {name: cards or rest for name, cards in names.items()}
    lows = [cards if name in _NAMES else EVERY_CARD ^ cards for name, cards in names.items() if name in vague]
    tops = (6, 7) if any(word.text in vague for word in words) else (6,)
    kept, grouping = [word for at, word in enumerate(words) if at not in spent], tuple(sorted(names.values()))
    for low in lows[:1] or [of_ranks(Between(None, top)) for top in tops]:
        groups = dict.fromkeys(_NAMES, low) | dict.fromkeys(_NAMES.values(), EVERY_CARD ^ low) | names
        yield reading.without_idle_brackets([_named(word, groups, grouping) for word in kept])


def _is_defined(words: list[Word], name: Word) -> bool:
    return sum(word.text == name.text for word in words) > 1


def _stands_alone(words: list[Word], start: int, end: int) -> bool:
    """A definition is a clause of its own, so that "low is 1 to 6" is not cut out of a longer phrase."""

    def pauses(side: list[Word]) -> bool:
        solid = next((word for word in side if not word.filler or word.filler[0] & {"comma", "stop"}), None)
        return not solid or bool(solid.filler) or solid.text in ("(", ")", "and", "so", "then")

    return pauses(words[:start][::-1]) and pauses(words[end:])


def _named(word: Word, groups: dict[str, int], grouping: tuple[int, ...]) -> Word:
    if word.text in groups:
        return replace(word, senses=[("Group", groups[word.text], 0)], filler=None)
    if len(grouping) > 1 and word.text in ("group", "groups", "set", "half", "team", "teams"):
        return replace(word, senses=[("Grouping", grouping, 0)], filler=(frozenset(), 1))
    return word
