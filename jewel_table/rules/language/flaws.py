"""Faults that keep a reading from being sure, however usual its words are."""

from collections.abc import Sequence
from itertools import takewhile

from jewel_table.rules.language.chart import Phrase
from jewel_table.rules.language.draft import Parse
from jewel_table.rules.language.language import Language
from jewel_table.rules.language.lexicon import Word
from jewel_table.rules.language.words import is_joint
from jewel_table.rules.logic import Node, Some
from jewel_table.rules.numbers import Between

_QUALIFYING = {"BAD", "NOT", "NON", "IF", "IFF", "ONLYIF", "AFTER", "ON", "ELSE", "REST", "PROVIDED", "ONLY"}
_PLURAL = {"MANY", "Plural", "SuitPlural", "Lot"}
_PREPOSITIONS = {"with", "from", "of", "off", "in", "on", "at", "for", "to", "inside"}
_NEVER_LAST = {
    *("and", "but", "or", "if", "unless", "except", "when", "because", "then"),
    *("the", "an", "than", "whose", "which"),
}


def _marks(words: Sequence[Word]) -> set[str]:
    return {mark for word in words for mark in word.marks}


def _categories(phrase: Phrase) -> set[str]:
    return {each.category for each in phrase.within()}


def _allowed(language: Language, phrase: Phrase) -> int:
    if phrase.category != "Rule":
        whole = isinstance(phrase.meaning, Node) and phrase.category in ("Test", "Fact")
        return (
            language.verdicts(phrase.meaning)[0]
            if whole
            else language.extent(phrase.category, phrase.meaning)
        )
    return next((language.verdicts(each)[0] for each in language.meanings(phrase.meaning, ())), 0)


def _narrows_by_a_permission(language: Language, parse: Parse) -> bool:
    """ "It must be black. Aces are allowed" does not ask for a black ace."""
    phrase = parse.phrase
    while phrase.parts:
        first, last = phrase.parts[0], phrase.parts[-1]
        joints = [at for at in range(first.end, last.start) if is_joint(parse.row[at])]
        clause = parse.row[max(joints, default=first.end) : parse.end]
        apart = _marks(parse.row[first.end : last.start]) & {"stop", "comma"} or any(
            part.category in ("BUT", "OPEN")
            for part in (*phrase.parts[1:], next(each for each in last.within() if not each.parts))
        )
        permits = _marks(clause) & {"ok", "may"} and not _marks(clause) & {"only", "must", "if", "that"}
        if apart and permits and not _categories(last) & _QUALIFYING:
            before, after = _allowed(language, first), _allowed(language, phrase)
            if first.category == phrase.category and after and before & ~after:
                return True
        phrase = last
    return False


def takes_and_for_or(phrase: Phrase) -> bool:
    joined = (
        isinstance(phrase.meaning, Some)
        or getattr(phrase.meaning, "joined", "") == "or"
        or phrase.category == "Suits"
    )
    return joined and len(phrase.parts) == 3 and phrase.parts[1].category == "AND"


def _is_cut_short(parse: Parse, text: str) -> bool:
    words = [word for word in parse.row if word.text[0].isalnum() or word.text == ")"]
    if not words or text[words[-1].end :].strip(" .!?…") or "Chunk" in words[-1].categories:
        return False
    before = words[-2].text if words[1:] else ""
    return words[-1].text in _NEVER_LAST or (
        before in ("that", "by")
        and "ok" not in words[-1].marks
        and words[-1].start >= parse.row[parse.phrase.end - 1].end
    )


def _strands_a_preposition(parse: Parse) -> bool:
    """ "Things you eat with" are not eaten."""
    *_, last = parse.phrase.within()
    after = list(takewhile(lambda word: not is_joint(word), parse.row[last.end : parse.end]))
    return last.category == "Ability" and any(word.text.split()[-1] in _PREPOSITIONS for word in after[-1:])


def _takes_a_group_for_a_rank(parse: Parse, phrase: Phrase) -> bool:
    """Cards that come "in twos" are not twos."""
    plural = phrase.category == "Ranks" and [part.category for part in phrase.parts] == ["Plural"]
    return plural and phrase.start > 0 and parse.row[phrase.start - 1].text.split()[-1] == "in"


def _widens_a_demand(language: Language, parse: Parse, phrase: Phrase) -> bool:
    """ "It must be over 10 and under 4" is a contradiction, and not two lots of numbers."""
    if len(phrase.parts) != 3 or phrase.parts[1].category != "AND":
        return False
    first, _, last = phrase.parts
    marks = _marks(parse.words)
    if "at-once" in marks and takes_and_for_or(phrase):
        return True
    plural = any(word.categories & _PLURAL for word in parse.words)
    if marks & {"lot", "ok"} or (plural and "must" not in marks):
        return False
    if isinstance(first.meaning, Between) and isinstance(last.meaning, Between):
        return takes_and_for_or(phrase)
    demands = {"must", "only"} & _marks(parse.row[: last.end])
    qualified = "Case" in _categories(phrase) or _categories(last) & (
        _QUALIFYING - {"NOT"} | {"WILD", "ALSOIF"}
    )
    if not demands or qualified or not first.category == phrase.category in ("Rule", "Class"):
        return False
    return bool(_allowed(language, phrase) & ~_allowed(language, first))


def is_flawed(language: Language, parse: Parse, text: str) -> bool:
    return (
        parse.loose
        or _is_cut_short(parse, text)
        or _strands_a_preposition(parse)
        or any(_takes_a_group_for_a_rank(parse, each) for each in parse.phrase.within())
        or any(_widens_a_demand(language, parse, each) for each in parse.phrase.within())
        or _narrows_by_a_permission(language, parse)
    )
