"""The steps of reading that are the same for every kind of rule."""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby, takewhile
from typing import TypeVar

from jewel_table.core import limits
from jewel_table.core.text import listed
from jewel_table.rules.errors import AmbiguousRule, Mark, UnreadableRule
from jewel_table.rules.language.chart import Chart
from jewel_table.rules.language.lexicon import Lexicon, Word
from jewel_table.rules.language.tokens import HYPHEN, Token, plain, tokens
from jewel_table.rules.word_list import is_word

_R = TypeVar("_R")
_MOST_READINGS = 5
_FURTHEST_FALLBACK = 8

# Examples go on to the end of their sentence or bracket, unless the rule takes up again.
_EXAMPLES = re.compile(
    r"(\be\. ?g\b\.?|\beg\b|\bfor (example|instance)\b|\bsuch as\b|\bexamples?:"
    r"|(?<!^)(?<!\bi )(?<!\bwe )(?<!same )(?<!shaped )(?<!look )(?<!looks )(?<!not )(?<!n't "
    r")(?<!colour )(?<!color )(?<!suit )"
    r"\blike\b(?! (the|before|last|prev|it|this|that|they|you)\b))"
    r"(\.\.+|(?!\b(but|except|unless|otherwise|if)\b|\b(and|or) (no|not|has|is|it|the|ends?"
    r"|starts?)\b)[^.;!)\n])*"
)
_INTERVAL = re.compile(r"\bin ?\[ ?(\d+), ?(\d+) ?\]")
_NOUN_BEFORE_ONE = re.compile(
    r"the|an?|this|that|each|every|red|black|odd|even|prime|higher|lower|bigger|smaller|larger|last|previous|prev|next|"
    r"new|old|top|high|low|big|small|different|same|other|first|second|third|middle|preceding|biggest|smallest|largest"
)
_AFTER_A_LETTER = re.compile(
    r"plus|minus|times|equals|must|comes|appears|twice|once|or|and|to|but|in|as|at|is|then|nor|through|thru|if|somewhere|anywhere|on|\W.*"
)
_COMPARED = r"the|last|\d+|one|two|three|four|five|six|seven|eight|nine|ten|vowels|consonants"
_TRANSPARENT = ("or", "and", "but", "except", "unless", "with", "by", "if", "otherwise", "than", "as")
_PAUSES = {",": "comma"} | dict.fromkeys((":", "-", "--"), "comma colon") | dict.fromkeys(".;!?\n", "stop")
_NEVER_TITLES = {"NOT", "BAD", "IF", "AFTER", "EXCEPT", "UNLESS", "Ordinal", "LAST", "START", "END", "WILD"}


def prepared(text: str) -> str:
    if len(text) > limits.RULE:
        raise UnreadableRule(f"The rule has {len(text):,} characters, and the limit is {limits.RULE}.")
    text = _INTERVAL.sub(lambda match: f"{match[1]} to {match[2]}".ljust(len(match[0])), text)
    return re.sub(r"\bi\.e\b\.?", lambda match: "ie".ljust(len(match[0])), blanked(plain(text), _EXAMPLES))


def blanked(text: str, pattern: re.Pattern[str]) -> str:
    return pattern.sub(lambda match: " " * len(match[0]), text)


def words_of(text: str, lexicon: Lexicon, is_short: Callable[[str], bool]) -> list[Word]:
    """`is_short` tells what can stand on either side of a dash that means "to"."""
    row = [lexicon.corrected(token, is_word) for token in tokens(text)]
    row = [mended for at in range(len(row)) if (mended := _in_context(row, at, is_short))]
    words = lexicon.words(row)
    for word in words:
        if word.text in ("...", "…") and all(each.filler for each in words[: words.index(word)]):
            word.senses, word.filler = [], (frozenset(), 0)
        elif word.text in _PAUSES:
            word.filler = (frozenset(_PAUSES[word.text].split()), 0)
        elif word.text in "()":
            word.senses = [("OPEN" if word.text == "(" else "CLOSE", None, 0)]
    # "Equals" only links two things; at the end, as in "no two are equal", it is the point.
    last = next((word for word in reversed(words) if word.text not in _PAUSES), None)
    if last and last.text.startswith("equal") and last.senses:
        last.filler = None
    return without_idle_brackets(words)


def _in_context(row: Sequence[Token], at: int, is_short: Callable[[str], bool]) -> Token | None:
    """Settle the few tokens whose meaning hangs on their neighbours."""
    token = row[at]
    before, after, beyond = (row[i].text if 0 <= i < len(row) else "." for i in (at - 1, at + 1, at + 2))
    if token.text == HYPHEN:
        chained = beyond == HYPHEN or (at > 1 and row[at - 2].text == HYPHEN)
        return token._replace(text="to") if is_short(before) and is_short(after) and not chained else None
    if token.text == "down" and _put_down(row, at):
        return None
    if token.text == "one" and _one_is_a_noun(before, after):
        return token._replace(text="item")
    if token.text == "then" and re.fullmatch(r"\w+er|more|less", before) and re.fullmatch(_COMPARED, after):
        return token._replace(text="than")
    # The article is passed on as "an", so that "a" is always the letter or the ace.
    before_a_rank = after in ("jack", "queen", "king") or (after in ("j", "q", "k") and before.isalpha())
    if token.text == "a" and before_a_rank:
        return token._replace(text="an")
    named = token.quoted or token.suffix or before in ("an", "letter") or _AFTER_A_LETTER.fullmatch(after)
    if token.text == "a" and not named and not (is_short(after) and is_short(beyond) and beyond != "a"):
        return token._replace(text="an")
    return token


def _one_is_a_noun(before: str, after: str) -> bool:
    if before in ("by", "with", "play"):
        return after in ("whose", "that", "which", "with", "of")
    if not _NOUN_BEFORE_ONE.fullmatch(before) or (before in ("the", "an") and after == "and"):
        return False
    return after not in ("more", "less", "or", "letter", "digit") or before in ("last", "previous")


def _put_down(row: Sequence[Token], at: int) -> bool:
    """In "put a red one down", nothing goes down."""
    texts = (token.text for token in reversed(row[:at]))
    earlier = set(takewhile(lambda text: text.isalnum() and text not in ("go", "or", "count"), texts))
    return bool(earlier & {"put", "puts", "lay", "lays", "laid", "putting"}) and row[at - 1].text != "1"


def without_idle_brackets(words: list[Word]) -> list[Word]:
    """Brackets around nothing, or around "or equal", neither group nor restate."""
    opened, idle = [], set()
    for at, word in enumerate(words):
        if word.text == "(":
            opened.append(at)
        elif word.text == ")" and opened:
            first = opened.pop()
            inside = words[first + 1 : at]
            joins = (
                bool(inside)
                and inside[0].text in _TRANSPARENT
                and first > 0
                and words[first - 1].text not in ("and", "or", "then", "(", "not", "otherwise", "if")
            )
            if joins or all(each.filler for each in inside):
                idle |= {first, at}
    return [word for at, word in enumerate(words) if at not in idle]


def without_title(words: list[Word]) -> list[Word] | None:
    """What follows a short title and its colon, if the title cannot be changing the rule."""
    colon = next((at for at, word in enumerate(words[:7]) if word.text == ":"), None)
    if colon is None:
        return None
    if any(sense[0] in _NEVER_TITLES for word in words[:colon] for sense in word.senses):
        return None
    titled = any(not word.known or word.text in ("rule", "game") for word in words[:colon])
    return words[colon + 1 :] if titled else None


def refusal(text: str, words: Sequence[Word], lexicon: Lexicon, chart: Chart | None) -> UnreadableRule:
    if unknown := [word for word in words if not word.known][:8]:
        quoted = listed([f"“{text[word.start : word.end][:30]}”" for word in unknown[:4]])
        marks = [Mark(each.start, each.end) if is_word(each.text) else lexicon.mark(each) for each in unknown]
        return UnreadableRule(f"I don’t know {quoted}.", marks, unknown_words=True)
    if not any(word.senses and not word.filler for word in words):
        return UnreadableRule("That does not say what fits yet.")
    best = max(chart.phrases["Rule"] if chart else (), key=lambda each: each.end - each.start, default=None)
    read = range(best.start, best.end) if best else ()
    loose = [word for at, word in enumerate(words) if not word.filler and at not in read]
    marks = [Mark(word.start, word.end) for word in loose]
    return UnreadableRule("I know these words, but not how they fit together here.", marks)


def chosen(
    readings: Iterable[tuple[int, _R]], idle: Callable[[_R], bool], alike: Callable[[_R, _R], bool]
) -> _R | None:
    """The cheapest reading that is not idle, allowing everything or nothing.

    Rivals that differ from it are asked about.
    """
    ranked = sorted(readings, key=lambda reading: reading[0])
    for cost, group in groupby(ranked, key=lambda reading: reading[0]):
        if cost > ranked[0][0] + _FURTHEST_FALLBACK:
            break
        distinct: list[_R] = []
        for _, rule in group:
            if len(distinct) == _MOST_READINGS:
                break
            if not idle(rule) and not any(alike(rule, kept) for kept in distinct):
                distinct.append(rule)
        if len(distinct) > 1:
            raise AmbiguousRule(distinct)
        if distinct:
            return distinct[0]
    return ranked[0][1] if ranked else None
