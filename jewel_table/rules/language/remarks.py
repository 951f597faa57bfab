"""Remarks that stand beside a rule: examples, conventions, and what does not matter.

They have a grammar of their own, in remark_grammar.py. Each one that is found is lifted out of the text, and
then checked against what the rest of the text means. There are three sorts of phrase: a `Remark` is a whole
clause, a `Tag` is the end of one, and an `Inset` can stand anywhere.
"""

from collections.abc import Collection, Iterator, Sequence
from enum import Enum, auto
from itertools import takewhile
from typing import Any, NamedTuple

from jewel_table.rules.language.chart import Chart, Phrase
from jewel_table.rules.language.grammar import Grammar
from jewel_table.rules.language.lexicon import Lexicon, Word
from jewel_table.rules.language.tokens import HYPHEN, Token
from jewel_table.rules.language.words import punctuated
from jewel_table.rules.logic import ALWAYS, All, If, Node
from jewel_table.rules.numbers import passes, passing

_MOST_STEPS = 8_000
_RULING = {
    *("BAD", "AFTER", "EXCEPT", "SAME", "DIFFERENT", "CHANGE", "KEEP", "ALTERNATE", "Comparative", "Bound"),
    *("Direction", "Parity", "Special", "MULTIPLE", "MULTIPLES", "FACE", "Lot", "Num", "Plural", "WILD"),
    *("Noun", "Quality", "Material", "Part", "Ability", "CONTAINS", "DOUBLE", "MIRROR"),
    *("TWOBACK", "BACK", "PLACES"),
}


class Says(Enum):
    """What a remark does."""

    NOTHING_NEW = auto()
    EXAMPLES = auto()
    """After "such as", so they cannot be anything else."""
    ITEMS = auto()
    """Bare ones, which may be examples or may be a part of the rule."""
    NO_MATTER = auto()
    NOTHING_ELSE = auto()
    NOTHING_BEYOND = auto()
    ALL_ELSE_FITS = auto()
    """It follows a rule that says only what is refused."""
    TIES = auto()
    """The verdict when the two that are compared are equal."""
    LOOK_AT = auto()
    """It names what the rule is about, which a later "it" may need."""
    HOW_MANY_HOLD = auto()
    """The verdict when both of the rule's conditions hold, or one, or neither."""
    AT_THE_EDGE = auto()
    """The verdicts on some totals, differences or counts."""
    HOW_TO_COUNT = auto()
    WHERE_IT_STARTS = auto()


class Said(NamedTuple):
    """The meaning of a remark."""

    says: Says
    about: Any = None


class Remark(NamedTuple):
    """A remark, and the characters of the text that it takes up."""

    says: Says
    about: Any
    start: int
    end: int


class Example(NamedTuple):
    """An item, or some cards in order, with whether the writer says that it fits."""

    shown: Any
    fits: bool = True


NOTHING_NEW = Said(Says.NOTHING_NEW)


def leaves_the_rest_open(meaning: Node, used: Collection[str]) -> bool:
    """Whether the rule says only what is refused, or speaks only of some cases."""
    return bool({"BAD", "NOT", "ONLYBAD", "NOTHING"} & set(used) or any(open_tests(meaning)))


def holds_as_said(remark: Remark, used: Collection[str]) -> bool:
    """Whether the rule is joined as the remark says. `used` has the categories of the rule's words."""
    just_one = "EXACTLYONE" in used or "XOR" in used or ("NOT" in used and "BOTH" in used)
    either, denies = just_one or "OR" in used, "NOT" in used or "DIFFERENT" in used
    match remark.about:
        case ("both", fits):
            return bool(fits != just_one)
        case ("one", fits):
            return either if fits else denies or not either
    return denies or not remark.about[1]


def is_at_the_edge(remark: Remark, tests: Collection[Node]) -> bool:
    """Whether one of those tests of a number gives the remark's verdicts, and changes its verdict nearby."""
    near = {n + step for n, _ in remark.about for step in (-1, 0, 1)}
    return any(
        all(passes(test, n) == fits for n, fits in remark.about) and 0 < len(passing(test, near)) < len(near)
        for test in tests
    )


def _is_pause(word: Word) -> bool:
    return word.text in ("(", ")") or bool(word.filler and word.filler[0] & {"comma", "stop"})


def _edge(words: Sequence[Word], places: range) -> tuple[int, int | None]:
    """How many fillers lie that way before the clause ends, and before the nearest word that joins two.

    The first is -1 if some other word comes first.
    """
    join = None
    for passed, at in enumerate(places):
        if _is_pause(words[at]):
            return passed, join
        if not (filler := words[at].filler):
            return -1, join
        if join is None and "join" in filler[0]:
            join = passed
    return len(places), join


def _placed(phrase: Phrase, words: Sequence[Word]) -> Remark | None:
    """With the fillers around it, if it stands where a remark of its sort can."""
    start, end = phrase.start, phrase.end
    if phrase.category != "Inset":
        to_pause, to_join = _edge(words, range(end, len(words)))
        if to_pause < 0 and to_join is None:
            return None
        end += to_pause if to_pause >= 0 else to_join or 0
    to_pause, to_join = _edge(words, range(start - 1, -1, -1))
    if phrase.category == "Remark" and to_pause < 0 and to_join is None:
        return None
    if phrase.category == "Remark" and to_pause >= 0:
        start -= to_pause
    elif to_join is not None and (phrase.category == "Remark" or not to_join):
        start -= to_join + 1
    if phrase.meaning.says is Says.ITEMS and not _is_set_off(words, start):
        return None
    if phrase.category == "Remark" and (_follows_a_condition(words, start) or _goes_on_a_list(phrase, words)):
        return None
    return Remark(phrase.meaning.says, phrase.meaning.about, words[start].start, words[end - 1].end)


def _follows_a_condition(words: Sequence[Word], start: int) -> bool:
    """In "if it is red, any value is fine", the last words are the rule."""
    clause = list(takewhile(lambda word: not _is_pause(word), reversed(words[: max(0, start - 1)])))
    opening = next((word for word in reversed(clause) if "join" not in word.marks), None)
    return bool(opening and words[start - 1].text == "," and opening.text in ("if", "when", "after"))


def _goes_on_a_list(phrase: Phrase, words: Sequence[Word]) -> bool:
    """As the jack does in "5, 7, jack (11)", and the ace in "ace (1), 4 or 9"."""
    listed = {"Num", "Rank"}
    stated = any("verb" in word.marks for word in words[phrase.start : phrase.end])
    if stated and [word.text for word in words[max(0, phrase.start - 2) : phrase.start]] not in (
        [str(n), ","] for n in range(2, 11)
    ):
        return False
    if not all(
        words[at].categories & listed or words[at].text == ")" for at in (phrase.start, phrase.end - 1)
    ):
        return False
    sides = (words[: phrase.start][::-1], words[phrase.end :])
    neighbours = (
        next((word for word in side if word.text not in (",", "and", "or", "(", ")")), None) for side in sides
    )
    return any(word and word.categories & listed for word in neighbours)


def _is_set_off(words: Sequence[Word], start: int) -> bool:
    """After a mere comma, items are more likely the rest of a list."""
    return start > 0 and (words[start].text in ("so", "ie") or words[start - 1].text in "(:.;-!\n")


def remarks_in(grammar: Grammar, words: Sequence[Word]) -> list[Remark]:
    """Where two overlap, the longer is taken."""
    phrases = Chart(grammar, words, _MOST_STEPS).phrases
    ranked = sorted(
        (phrase for sort in ("Remark", "Tag", "Inset") for phrase in phrases[sort]),
        key=lambda phrase: (phrase.start - phrase.end, phrase.cost),
    )
    found: list[Remark] = []
    for remark in filter(None, (_placed(phrase, words) for phrase in ranked)):
        if all(remark.end <= other.start or other.end <= remark.start for other in found):
            found.append(remark)
    return sorted(found, key=lambda remark: remark.start)


def settings(remarks: Sequence[Remark], says: Says) -> Iterator[Any]:
    return (remark.about for remark in remarks if remark.says is says)


def remark_words(tokens: Sequence[Token], lexicon: Lexicon, of_rules: Lexicon) -> list[Word]:
    """Any word is `SAID`. One that remarks do not know is a `Word`, and `TALK` unless it can make a rule."""
    words = punctuated(lexicon.words([token for token in tokens if token.text != HYPHEN]))
    quoted = {token.start for token in tokens if token.quoted and len(token.text) > 2}
    for word in words:
        if word.start in quoted:
            word.senses += [("Word", word.text, 0), ("Stranger", word.text, 0)]
        elif not word.known and word.text.isalpha():
            word.senses.append(("Word", word.text, 0))
            if not (entry := of_rules.phrases.get(word.text)):
                word.senses.append(("Stranger", word.text, 0))
            if not entry or _RULING.isdisjoint(category for category, _, _ in entry.senses):
                word.senses.append(("TALK", None, 0))
        if not (_is_pause(word) or "join" in word.marks or word.categories & {"MUST", "IF", "IRRELEVANT"}):
            word.senses.append(("SAID", None, 0))
    return words


def open_tests(meaning: Node) -> Iterator[Node]:
    """Those of each "if" that has no "otherwise"."""
    for part in meaning.parts if isinstance(meaning, All) else (meaning,):
        if isinstance(part, If) and part.otherwise == ALWAYS:
            yield part.test
