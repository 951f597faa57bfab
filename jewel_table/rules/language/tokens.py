"""Cutting a text into words, numbers and signs."""

import re
from typing import NamedTuple

_SAME_LENGTH = str.maketrans("’‘`\u00b4“”„–—−[]{}\t", "''''\"\"\"---()() ")
_TOKEN = re.compile(
    r"""
    "(?P<quoted>[^\W\d_]{1,12})[.,]?" | (?<!\w)'(?P<quoted2>[^\W\d_]{1,12})'(?!\w)
    | (?P<short>\b(?:i\.e|e\.\ ?g)\b\.?|\bincl\.
        | \betc\.(?=\ ?(?:[,)]|cards|main|must|have|are|places|positions|your|the\ starter)))
    | (?P<before>\bb4\b)
    | (?P<hash>\#'?s\b)
    | (?P<number>\d{1,3}(?:,000)+(?!\d)|\d+\.\d+|\d+)(?P<suffix>st\b|nd\b|rd\b|th\b|'?s\b)?
    | (?P<word>[^\W\d_]+(?:'[^\W\d_]+)?)
    | (?P<sign>\.\.+|-+>|=>|<->|<=|>=|=<|===?|!==?|=/=|<>|&&|\|\||\+/?-|--+|\S|\n)
    """,
    re.VERBOSE,
)
_INTERVAL = re.compile(r"\bin ?\[ ?(\d+), ?(\d+) ?\]")
_PREDICATE = re.compile(r"is(odd|even|prime|red|black|face|heart|diamond|club|spade|vowel)")
HYPHEN = "\u2010"
"""Stands for a dash inside a word, which is either nothing or "to"."""
_CONTRACTED = {"d": "would", "ll": "will", "re": "are", "ve": "have", "m": "am"}
_SILENT = {'"', "'", "_", "\ufe0f", "\ufe0e", "•", "#"}


class Token(NamedTuple):
    text: str
    start: int
    end: int
    quoted: bool = False
    suffix: str = ""
    """After digits: "th" for an ordinal, "s" for a plural."""


def plain(text: str) -> str:
    """Lower case with straight quotes and dashes.

    Every character keeps its place, so that it can be marked.
    """
    text = _INTERVAL.sub(lambda match: f"{match[1]} to {match[2]}".ljust(len(match[0])), text)
    return "".join(letter.lower()[0] for letter in text).translate(_SAME_LENGTH)


def tokens(text: str) -> list[Token]:
    found = []
    for match in _TOKEN.finditer(text):
        start, end = match.span()
        before, after = text[start - 1 : start] if start else "", text[end : end + 1]
        if quoted := match["quoted"] or match["quoted2"]:
            found.append(Token(quoted, start, end, quoted=True))
        elif match["short"]:
            found.append(Token(re.sub(r"\W", "", match["short"]), start, end))
        elif match["before"]:
            found.append(Token("before", start, end))
        elif match["hash"]:
            found.append(Token("numbers", start, end))
        elif match["number"]:
            suffix = "" if not match["suffix"] else "s" if match["suffix"].endswith("s") else "th"
            found.append(Token(match["number"].replace(",", ""), start, end, suffix=suffix))
        elif _PREDICATE.fullmatch(match["word"] or ""):
            found.append(Token(match["word"][2:], start, end))
        elif match["word"] == "nonzero":
            found += [Token("non", start, end), Token("zero", end, end)]
        elif word := match["word"]:
            found += _word(word, start, end)
        elif match["sign"] == "!" and after.isalpha():
            found.append(Token("not", start, end))
        elif match["sign"] == "-" and before.isalnum() and after.isalnum():
            found.append(Token(HYPHEN, start, end))
        elif match["sign"] == "-" and not before.isalnum() and after.isalpha():
            continue
        elif match["sign"] not in _SILENT and not (
            match["sign"] == "." and before.isalpha() and _is_field(text, end)
        ):
            found.append(Token("..." if match["sign"].startswith("..") else match["sign"], start, end))
    return found


def _is_field(text: str, at: int) -> bool:
    """Programmers write card.suit."""
    return bool(re.match(r"(rank|suit|colou?r|value|length|size|starts|ends|contains|is)", text[at:]))


def _word(word: str, start: int, end: int) -> list[Token]:
    stem, _, ending = word.partition("'")
    if ending == "s" and len(stem) == 1:
        return [Token(stem, start, end, suffix="s")]
    if ending == "s":
        short_for = "is" if stem in ("it", "that", "there") else "'s"
        return [Token(stem, start, end - 2), Token(short_for, end - 2, end)]
    if ending in _CONTRACTED:
        apostrophe = start + len(stem)
        return [Token(stem, start, apostrophe), Token(_CONTRACTED[ending], apostrophe, end)]
    return [Token(stem + ending, start, end)]
