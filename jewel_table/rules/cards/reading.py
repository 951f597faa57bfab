"""The language of card rules."""

import functools
import re
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from jewel_table.core.cards import SUITS
from jewel_table.rules.cards import comparison, remarks, wording
from jewel_table.rules.cards.class_grammar import Class
from jewel_table.rules.cards.grammar import card_grammar
from jewel_table.rules.cards.meaning import (
    EVERY_CARD,
    STARTER,
    LineTotal,
    Pattern,
    Same,
    Step,
    Worked,
    of_ranks,
)
from jewel_table.rules.cards.relations import Features, Others, against
from jewel_table.rules.cards.remark_grammar import remark_grammar
from jewel_table.rules.cards.statements import anchored, completed, counted, meanings
from jewel_table.rules.language.chart import Chart
from jewel_table.rules.language.costs import (
    OCCASIONAL,
)
from jewel_table.rules.language.language import Language
from jewel_table.rules.language.lexicon import Lexicon, Word
from jewel_table.rules.language.remarks import Remark, Says, settings
from jewel_table.rules.language.tokens import HYPHEN, Token, tokens
from jewel_table.rules.language.words import without_idle_brackets, words_of
from jewel_table.rules.logic import ALWAYS, Node, Sides, leaves, rebuilt
from jewel_table.rules.numbers import Between

_NAMES = {"low": "high", "small": "big", "little": "big", "lows": "highs"}
_REDEFINABLE = ("majors", "minors", "major", "minor")
_GROUPS = ("group", "set", "team", "type", "class")
_AFTER_AN_ACE = {*"=<:,.)(-/♠♥♦♣", HYPHEN, "is", "as", "to", "counts", "and", "or", "through", "->", "→"}
# After this, "the one before it" is the card before last.
_PASSED_OVER = re.compile(
    r"\b(ignore|skip|forget|never mind) (about )?the (last|latest|most recent|previous|top)"
)
_GOING_ROUND = re.compile(
    r"\b(ace|a)s?\b.*\b(king|k)|\b(king|k)s?\b.*\b(ace|a)\b|wrap|round|circ|cycl|mod|roll"
)
_FURTHER = {
    2: re.compile(r"\b(two|2|second|2nd|before|penultimate)\b"),
    3: re.compile(r"\b(three|3|third|3rd)\b"),
    STARTER: re.compile(r"\b(start|first|open)"),
}
_WHOLE_LINE = re.compile(r"\b(all|every|whole|entire|running|cumulative)\b")
_SUITS = ("red", "black", "heart", "diamond", "club", "spade")
_LIMITS = ("most", "than", "max", "maximum", "to")
# Before one of these, a number says how many and is not a rank.
_COUNTED = ("cards", "places", "times", "court", "face", "picture", "red", "black", "matching", "different")


def _is_short(text: str) -> bool:
    return text.isdigit() or text in ("a", "j", "q", "k", "ace", "jack", "queen", "king")


class Cards(Language):
    """Rules for Eleusis."""

    name = family = "cards"

    def __init__(self) -> None:
        self.grammar, self.lexicon = card_grammar(), Lexicon("common", "cards")
        self.remark_grammar, self.remark_lexicon = remark_grammar(), Lexicon("remarks", "card-remarks")

    def tokens(self, text: str) -> list[Token]:
        row: list[Token] = []
        for token in tokens(text):
            before = [each.text for each in row[-4:] if each.text != "cards"]
            if len(token.text) == 1 and token.text.isalnum() and before[-1:] and before[-1] in _GROUPS:
                # "Group A" is one name, and no ace.
                row[-1] = row[-1]._replace(text=f"{before[-1]}_{token.text}", end=token.end)
            elif token.text == "any" and before[-1:] == ["of"] and before[-3:-2] and before[-3] in _LIMITS:
                # "At most four of any suit" is a count, and not a card whose suit does not matter.
                row.append(token._replace(text="per"))
            elif (
                token.text == "it" and before[-1:] == ["before"] and _PASSED_OVER.search(text, 0, token.start)
            ):
                row.append(token._replace(text="that"))
            elif (
                token.text == "a"
                and text[token.end :].strip(" .…") == ""
                and before[-1:] in (["be"], ["play"])
            ):
                # The text was cut short, and names no ace.
                row.append(token._replace(text="an"))
            else:
                row.append(token)
        return row

    def remarks(self, tokens: Sequence[Token]) -> list[Remark]:
        # Before a word or a number, "a" is the article.
        row = [
            token._replace(text="ace") if token.text == "a" and after in _AFTER_AN_ACE else token
            for token, after in zip(tokens, [*(each.text for each in tokens[1:]), "."], strict=False)
        ]
        return super().remarks(row)

    def rows(self, text: str, tokens: Sequence[Token]) -> list[list[Word]]:
        return list(_with_names(_with_other_suits(_with_ranks(words_of(tokens, self.lexicon, _is_short)))))

    def meanings(self, parsed: Any, remarks: Sequence[Remark]) -> Iterator[Node]:
        countings = set(settings(remarks, Says.HOW_TO_COUNT))
        anchoring = min(settings(remarks, Says.WHERE_IT_STARTS), default="")
        for meaning in filter(None, map(completed, meanings(parsed))):
            kinds = set(map(type, leaves(meaning)))
            # A cycle goes round anyway.
            needed = countings - {"round"} if Pattern in kinds and Step not in kinds else countings
            for each in counted(meaning, max(needed)) if needed else [meaning]:
                yield from anchored(each, anchoring)

    def variants(self, meaning: Node, text: str) -> Iterator[tuple[str, Node]]:
        kinds = set(map(type, leaves(meaning)))
        if kinds == {Step} and _GOING_ROUND.search(text):
            yield from (("round", each) for each in counted(meaning, "round")[:1])
        if kinds <= {Same, Step}:
            for other in (other for other, sign in _FURTHER.items() if sign.search(text)):
                if further := against(meaning, Others((other,))):
                    yield f"against {other}", further
        if kinds == {Worked} and _WHOLE_LINE.search(text):
            yield (
                "whole line",
                rebuilt(meaning, lambda leaf: LineTotal(leaf.test) if isinstance(leaf, Worked) else leaf),
            )

    def bears_out(self, remark: Remark, meaning: Node) -> bool:
        return remarks.bears_out(remark, meaning)

    def denoted(self, category: str, parsed: Any) -> Hashable:
        if category == "Class":
            assert isinstance(parsed, Class)
            return parsed.cards
        # A feature is explained by naming all its sides: "colour (red or black)".
        return (
            EVERY_CARD
            if isinstance(parsed, Features)
            else parsed
            if category in ("Relation", "Place")
            else None
        )

    def extent(self, category: str, parsed: Any) -> int:
        return parsed.cards if isinstance(parsed, Class) else 0

    def verdicts(self, meaning: Node, along: Node = ALWAYS) -> Sides:
        return comparison.verdicts(meaning, along)

    def is_idle(self, meaning: Node) -> bool:
        return comparison.is_idle(meaning)

    def alike(self, one: Node, other: Node) -> bool:
        if any(
            comparison.verdicts(one, along) != comparison.verdicts(other, along) for along in (one, other)
        ):
            return False
        # A search for a difference between two rules about the whole line would take too long.
        exact = comparison.Walk(one, other).exact
        return not exact or not (comparison.differ(one, other) or comparison.differ(other, one))

    def sentence(self, meaning: Node) -> str:
        return " ".join(wording.lines(meaning))


@functools.cache
def language() -> Cards:
    return Cards()


def _with_ranks(words: list[Word]) -> list[Word]:
    texts = ["", *(word.text for word in words), ""]
    for before, word, after in zip(texts, words, texts[2:], strict=False):
        number = next((value for category, value, _ in word.senses if category == "Num"), None)
        counting = after in _COUNTED or before in ("card", "previous", "last", "position")
        # "Red numbers" are no face cards.
        if word.text == "numbers" and before in _SUITS:
            word.senses, word.filler = [("PIP", None, 0)], None
        could_be_rank = word.text.startswith(("a", "j", "q", "k")) or not counting
        if number in range(1, 14) and word.text not in ("one", "single") and could_be_rank:
            word.senses.append(("Rank", number, 0))
    return words


def _with_other_suits(words: list[Word]) -> list[Word]:
    """They are those that the text has not named yet."""
    named: set[str] = set()
    for word in words:
        if "OTHERSUITS" in word.categories and 0 < len(named) < len(SUITS):
            word.senses = [("SuitPlural", "".join(sorted(set(SUITS) - named)), 0), *word.senses]
            word.senses = [sense for sense in word.senses if sense[0] != "OTHERSUITS"]
        else:
            named.update(*(str(value) for category, value, _ in word.senses if category.startswith("Suit")))
    return words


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
        if word.text in vague or (not word.known and word.text[0].isalpha())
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
        yield without_idle_brackets([_named(word, groups, grouping) for word in kept])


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
        return replace(word, senses=[("Grouping", grouping, 0)], filler=(frozenset(), OCCASIONAL))
    return word
