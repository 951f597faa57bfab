"""From the tokens of a rule to its words, settling those that hang on their neighbours."""

import re
from collections.abc import Callable, Sequence
from itertools import takewhile

from jewel_table.rules.language.lexicon import Lexicon, Word
from jewel_table.rules.language.tokens import HYPHEN, Token

_NOUN_BEFORE_ONE = re.compile(
    r"the|an?|this|that|each|every|red|black|odd|even|prime|higher|lower|bigger|smaller|larger|last|previous|prev|next|"
    r"little|lowest|highest|ranked|valued|numbered|initial|final|new|old|top|high|low|big|small|different|same|other|first|second|third|middle|preceding|biggest|smallest|largest"
)
_AFTER_A_LETTER = re.compile(
    r"plus|minus|times|equals|must|comes|appears|twice|once|or|and|to|but|in|as|at|is|then|nor|through|thru|if|somewhere|anywhere|on|\W.*"
)
_COMPARED = (
    r"the|first|second|last|[-\d./ ]+|an?|half|vowels|consonants|"
    r"one|two|three|four|five|six|seven|eight|nine|ten"
)
_TRANSPARENT = ("or", "and", "but", "except", "unless", "with", "by", "if", "otherwise", "than", "as")
_PAUSES = {",": "comma"} | dict.fromkeys((":", "-", "--"), "comma colon") | dict.fromkeys(".;!?\n", "stop")
_NEVER_TITLES = {"NOT", "BAD", "IF", "AFTER", "EXCEPT", "UNLESS", "Ordinal", "LAST", "START", "END", "WILD"}
_CONDITIONS = {"IF", "IFF", "ONLYIF", "PROVIDED"}
_OF_A_PLACE = ("digit", "digits", "place", "column", "position")
_OF_DIGITS = re.compile(rf"\b({'|'.join(_OF_A_PLACE)}|tens|hundreds|in the ones|ones (is|=))(?!\w)")
_LONGEST_NAME = 3
_JOINTS = {"AND", "BUT", "SO", "EG", "OPEN", "CLOSE"}


def words_of(tokens: Sequence[Token], lexicon: Lexicon, is_short: Callable[[str], bool]) -> list[Word]:
    """`is_short` tells what can stand on either side of a dash that means "to"."""
    row = [lexicon.corrected(token) for token in tokens]
    # What is left when a remark has been lifted from the front.
    row = row[1:] if row and row[0].start and row[0].text in ("and", "but", "so") else row
    row = [mended for at in range(len(row)) if (mended := _in_context(row, at, is_short))]
    words = punctuated(lexicon.words(row))
    _pass_over_a_name(words)
    _pass_over_pronouns(words)
    for word in words:
        if word.text in ("...", "…") and all(each.filler for each in words[: words.index(word)]):
            word.senses, word.filler = [], (frozenset(), 0)
    # "Equals" only links two things; at the end, as in "no two are equal", it is the point.
    last = next(
        (word for word in reversed(words) if word.text not in _PAUSES and not word.marks & {"noun", "lot"}),
        None,
    )
    if last and last.text.startswith("equal") and last.senses:
        last.filler = None
    return without_idle_brackets(_with_bare_verdicts(_with_verdicts(_with_echoes(words))))


def _pass_over_a_name(words: Sequence[Word]) -> None:
    """Anybody can be the one who likes things: "Uncle Bob only likes even numbers"."""
    name = list(takewhile(lambda word: not word.senses and "liking" not in word.marks, words[:_LONGEST_NAME]))
    if words[len(name) :] and "liking" in words[len(name)].marks:
        for word in name:
            word.filler = word.filler or (frozenset(), 0)
            word.text = word.text if word.marks else "somebody"


def _pass_over_pronouns(words: Sequence[Word]) -> None:
    """ "The ones over 5" names no digit, unless the text speaks of digits."""
    if not _OF_DIGITS.search(" ".join(word.text for word in words)):
        for word in (word for word in words if word.text == "ones"):
            word.senses = [sense for sense in word.senses if sense[0] != "Place"]


def _with_echoes(words: list[Word]) -> list[Word]:
    """In "and so is a king", the verdict is the last one that was given."""
    refused = False
    for word in words:
        if "SOIS" in word.categories:
            word.senses = [("BAD" if refused else "ALSOIF", None, 0), ("SODO", None, 0)]
        elif "ok" in word.marks or "BAD" in word.categories:
            refused = "BAD" in word.categories
    return words


def _with_verdicts(words: list[Word]) -> list[Word]:
    """In "a card is accepted if it is red", the "if" begins no case. Said again, it allows something more."""
    marks: set[str] | None = set()
    begun = judging = False
    for before, word in zip((None, *words), words, strict=False):
        if judging and before and before.text in ("or", "and") and "IF" in word.categories:
            word.filler = (frozenset({"if"}), 0)
        judging = "BAD" in word.categories or (judging and "stop" not in word.marks)
        if marks and "ok" in marks and word.categories & _CONDITIONS:
            judging = True
            permits = begun and word.categories & {"IF", "PROVIDED"} and "only" not in marks
            word.senses = [("ALSOIF", None, 0)] if permits else []
            word.filler = None if permits else (frozenset({"if", "must"}), 0)
        elif marks and "ok" in marks and not begun and "UNLESS" in word.categories:
            word.senses = [("ONLYBAD", None, 0)]
        if is_joint(word) or word.text == "or":
            marks = set()
        elif word.filler and marks is not None:
            marks |= word.marks
        else:
            marks, begun = None, True
    return words


def _with_bare_verdicts(words: list[Word]) -> list[Word]:
    """ "If it is red, then it is right" has nothing after its "then"."""
    for at, word in enumerate(words):
        rest = list(takewhile(lambda each: not is_joint(each), words[at + 1 :]))
        if (
            word.text == "then"
            and all(each.filler for each in rest)
            and any("ok" in each.marks for each in rest)
        ):
            word.filler = (frozenset(), 0)
    return words


def punctuated(words: list[Word]) -> list[Word]:
    """With their pauses and brackets, which no lexicon can list."""
    for word in words:
        if word.text in _PAUSES:
            word.filler = (frozenset(_PAUSES[word.text].split()), 0)
            word.senses = [*word.senses, *[("QUERY", None, 0)] * (word.text == "?")]
        elif word.text in ("(", ")"):
            word.senses = [("OPEN" if word.text == "(" else "CLOSE", None, 0)]
    return words


def is_joint(word: Word) -> bool:
    """Whether one clause can end before it, and another begin after it."""
    return word.text in _PAUSES or not _JOINTS.isdisjoint(word.categories)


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
    if token.text == "ones" and re.fullmatch(r"[2-4]|two|three|four", before) and after not in _OF_A_PLACE:
        return token._replace(text="1", suffix="s")
    if token.text == "then" and re.fullmatch(r"\w+er|more|less", before) and re.fullmatch(_COMPARED, after):
        return token._replace(text="than")
    # The article is passed on as "an", so that "a" is always the letter or the ace.
    before_a_suit = after in "♠♥♦♣" and row[at + 1].start > token.end
    before_a_rank = (
        before_a_suit or after in ("jack", "queen", "king") or (after in ("j", "q", "k") and before.isalpha())
    )
    if token.text == "a" and before_a_rank:
        return token._replace(text="an")
    named = token.quoted or token.suffix or before in ("an", "letter") or _AFTER_A_LETTER.fullmatch(after)
    if token.text == "a" and not named and not (is_short(after) and is_short(beyond) and beyond != "a"):
        return token._replace(text="an")
    return token


def _one_is_a_noun(before: str, after: str) -> bool:
    if before in ("by", "with", "play", "is"):
        return after in ("whose", "that", "which", "with") or (after == "of" and before != "is")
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
            elif len(inside) == 1 and _numbers_a_clause(words, first):
                idle |= {first, first + 1, at}
    return [word for at, word in enumerate(words) if at not in idle]


def _numbers_a_clause(words: Sequence[Word], opening: int) -> bool:
    """As in "(1) it is red, and (2) it is even"."""
    begins_one = not opening or is_joint(words[opening - 1]) or words[opening - 1].text == "or"
    return begins_one and words[opening + 1].text in ("1", "2", "3", "a", "b", "c", "i", "ii", "iii")


def end_of_title(words: Sequence[Word]) -> int | None:
    """Where a short title and its colon end in the text, if the title cannot be changing the rule."""
    colon = next((at for at, word in enumerate(words[:12]) if word.text == ":"), None)
    if colon is None or any(word.categories & _NEVER_TITLES for word in words[:colon]):
        return None
    titled = any(not word.known or word.text in ("rule", "game") for word in words[:colon])
    return words[colon].end if titled else None
