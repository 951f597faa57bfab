"""What can be seen of a reading that tells how likely it is to be right.

A trait is a line of text whose first word is its sort. The fitted weights know nothing else of the grammar.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from msgspec.structs import replace

from jewel_table.rules.language.chart import Phrase
from jewel_table.rules.language.language import Language
from jewel_table.rules.language.lexicon import Word
from jewel_table.rules.language.proposals import Proposal
from jewel_table.rules.language.scope import open_scopes
from jewel_table.rules.logic import All, Node, Some, children, every, leaves, some

_PLAINLY_EMPTY = {"article", "comma", "stop", "must", "noun", "than", "of"}
_FEW_WORDS = 6
_OPEN_CLASSES = {"Num", "Rank", "Plural", "Ordinal", "Letter", "Chunk", "Group", "Suit", "SuitPlural"}
# One category or property is read as surely as another, however rarely it is met.
_OPEN_CLASSES |= {"Rhyme", "Noun", "Quality", "Material", "Part", "Ability", "Lacking", "Habitat"}


def _smaller(node: Node) -> Iterator[Node]:
    """The meaning less one of its parts, for each part."""
    parts = children(node) or ()
    for at, part in enumerate(parts):
        if isinstance(node, All | Some):
            join = every if isinstance(node, All) else some
            yield join(*parts[:at], *parts[at + 1 :])
            yield from (join(*parts[:at], less, *parts[at + 1 :]) for less in _smaller(part))
        else:
            yield from (replace(node, **{node.__struct_fields__[at]: less}) for less in _smaller(part))


def has_an_idle_part(language: Language, meaning: Node) -> bool:
    verdicts = language.verdicts(meaning)
    return any(language.verdicts(less) == verdicts for less in _smaller(meaning))


def _shape(node: Node, depth: int = 2) -> str:
    parts = children(node) if depth else None
    inner = sorted({_shape(part, depth - 1) for part in parts or ()})
    return type(node).__name__ + (f"({','.join(inner)})" if inner else "")


def _name(phrase: Phrase) -> str:
    """Of the production that does the work, past those that only pass a meaning up."""
    while len(phrase.parts) == 1 and phrase.parts[0].production:
        phrase = phrase.parts[0]
    return f"{phrase.category}={phrase.production.row}" if phrase.production else phrase.category


def _marks(gap: Sequence[Word]) -> str:
    return "+".join(sorted({mark for word in gap for mark in word.marks} - {"-", "article", "noun"}))


def _of_productions(top: Phrase, words: Sequence[Word]) -> Iterator[str]:
    yield f"ending {_name(top)} {_marks(words[top.end : top.end + 3])}"
    yield from productions_in(top)
    for phrase in top.within():
        if phrase.parts[1:]:
            name = _name(phrase)
            yield f"gives {name} {getattr(phrase.meaning, 'joined', type(phrase.meaning).__name__)}"
            for at, part in enumerate(phrase.parts):
                if part.production:
                    yield f"part {name} {at} {_name(part)}"
            for at, (one, other) in enumerate(pairwise(phrase.parts)):
                yield f"joint {name} {at} {_marks(words[one.end : other.start])}"


def _overlap(one: int, other: int) -> str:
    common = one & other
    return {0: "apart", one: "within", other: "equal" if one == other else "around"}.get(common, "across")


def _of_sets(language: Language, top: Phrase) -> Iterator[str]:
    """How the two parts of a join lie. Nobody says "hearts or red cards", or "an animal and a bird"."""
    for phrase in top.within():
        sets = [each for part in phrase.parts if (each := language.extent(part.category, part.meaning))]
        if len(sets) == 2 and (whole := language.extent(phrase.category, phrase.meaning)):
            one, other = sets
            way = {one & other: "meet", one | other: "join"}.get(whole, "other")
            yield f"sets {_overlap(one, other)} {way}"
            yield f"joins {_name(phrase)} {_overlap(one, other)} {way}"


def _is_shifty(word: Word) -> bool:
    """A phrase of several words that has one sense means the same wherever it stands."""
    return " " not in word.text or len(word.senses) > 1 or bool(word.filler)


def _of_words(proposal: Proposal, language: str) -> Iterator[str]:
    _, _, top, words, start, end = proposal.parse
    used = [phrase for phrase in top.within() if not phrase.production]
    for phrase in used:
        if phrase.category not in _OPEN_CLASSES:
            word = words[phrase.start]
            yield f"{'word' if _is_shifty(word) else 'phrase'} {phrase.category} {word.text}"
        elif [word.text for word in words if "stop" not in word.marks] == words[phrase.start].text.split()[
            :1
        ]:
            # With nothing round it, "fly" or "orange" may only be naming something.
            yield f"alone {words[phrase.start].text}"
    places = [("^", start - 1), *((phrase.category, phrase.start) for phrase in used), ("$", end)]
    for (before, one), (after, other) in pairwise(places):
        gap = words[one + 1 : other]
        yield f"pair {before} {after}"
        if start <= one and before not in _OPEN_CLASSES and _is_shifty(words[one]):
            yield f"next {words[one].text} {after}"
        if other < end and after not in _OPEN_CLASSES and _is_shifty(words[other]):
            yield f"previous {before} {words[other].text}"
        yield f"gap {before} {after} {_marks(gap)}"
        fillers = [word for word in gap if not word.marks & {"article", "comma", "stop"}]
        for word in fillers:
            yield f"filler {language} {word.text}"
            # A word that has a sense is the likeliest to have been meant in it.
            if word.senses:
                yield f"passed {word.text}"
        if fillers:
            yield f"after {before} {fillers[0].text}"
            yield f"before {after} {fillers[-1].text}"


def productions_in(top: Phrase) -> Iterator[str]:
    return (f"use {each.category}={each.production.row}" for each in top.within() if each.production)


def of_meaning(language: Language, meaning: Node) -> Iterator[str]:
    fit, unfit = map(int.bit_count, language.verdicts(meaning))
    share = fit / max(1, fit + unfit)
    yield from (f"share under {limit}" for limit in (0.005, 0.02, 0.05, 0.1) if share < limit)
    yield from (f"share over {limit}" for limit in (0.8, 0.9, 0.97) if share > limit)
    yield f"shape {_shape(meaning)}"
    yield from (f"leaf {type(leaf).__name__}" for leaf in leaves(meaning))


def traits(language: Language, proposal: Proposal, behind: int) -> set[str]:
    """`behind` is how much more it costs than the cheapest reading."""
    parse = proposal.parse
    solid = sum(not phrase.production for phrase in parse.phrase.within())
    passed = sum(bool(word.filler and not word.marks & _PLAINLY_EMPTY) for word in parse.words)
    brief = solid <= _FEW_WORDS and not proposal.asides
    return {
        # A production that goes astray in long texts may be safe in a few words.
        *(f"brief {trait}" for trait in productions_in(parse.phrase) if brief),
        f"about {language.name}",
        *(f"cost over {limit}" for limit in (0, 1, 2, 3, 5, 8, 12) if parse.cost > limit),
        *(f"cost for each word over {limit}" for limit in (0.3, 0.6, 1, 1.5) if parse.cost > limit * solid),
        *(f"length over {limit}" for limit in (1, 2, 4, 7, 12) if solid > limit),
        *(f"fillers over {limit}" for limit in (0, 1, 2, 3, 5, 8) if passed > limit),
        *(f"behind over {limit}" for limit in (0, 1, 2, 3, 5) if behind > limit),
        *_of_sets(language, parse.phrase),
        *(f"aside {name}" for name in proposal.asides),
        *(["idle part"] if has_an_idle_part(language, parse.meaning) else []),
        *(f"scope {doubt}" for doubt in open_scopes(parse.phrase, parse.row)),
        *of_meaning(language, parse.meaning),
        *_of_productions(parse.phrase, parse.row),
        *_of_words(proposal, language.name),
    }
