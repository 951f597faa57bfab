"""Words, as rows of letters."""

import functools
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import combinations

from jewel_table.rules import rhymes, word_list
from jewel_table.rules.jewels import meaning as m
from jewel_table.rules.jewels.domain import Domain
from jewel_table.rules.jewels.grammar import jewel_grammar
from jewel_table.rules.jewels.ideas import PARITY, bounds, compared, each_is, exactly, fitting
from jewel_table.rules.jewels.meaning import CONSONANT, FIRST, LAST, SECOND, VOWEL, Count, Fits, Item, Stretch
from jewel_table.rules.jewels.measures import Measures
from jewel_table.rules.language.costs import (
    FAR_FETCHED,
    OCCASIONAL,
    UNUSUAL,
)
from jewel_table.rules.language.grammar import Grammar
from jewel_table.rules.language.lexicon import Word
from jewel_table.rules.logic import Node, Weighted, every, shares, some
from jewel_table.rules.numbers import Between, Leaves, Named, OneOf, one_of
from jewel_table.rules.wording.english import an, denial

_NEVER_LETTERS = (
    "the",
    "and",
    "or",
    "but",
    "not",
    "is",
    "are",
    "has",
    "of",
    "to",
    "one",
    "two",
    "no",
    "a",
    "it",
)
_PARTS_OF_SPEECH = [m.UsedAs(part) for part in ("noun", "verb", "adjective")]
_LEAST_RHYMES = 6
_POINTING = re.compile(r"an?|the|my|your|his|her|our|their|its|itself|each|every|another|(any|some)(thing)?")
_CLUSTER = re.compile(r"[^aeiou]{2,4}|..|ing|igh|ight|[st]ion|ough|ous|ear|air|est|dge|ure")
# Rare letters, tall ones, those with tails, those with holes, and the vowels two at a time.
_GROUPS = [
    one_of(m.in_alphabet(group))
    for group in ("jqxz", "xyz", "abc", "bdfhklt", "gjpqy", "abdegopq", *combinations("aeiou", 2))
]


def spelt(text: str) -> Item:
    return Item(text, m.in_alphabet(filter(str.isalpha, text)))


def _common(pieces: Iterable[str], most: int, where: str) -> list[Node]:
    """The groups of letters that the word list has most of."""
    common = (piece for piece, _ in Counter(pieces).most_common(most))
    return [Stretch(tuple(exactly(m.in_alphabet(piece))), where) for piece in common]


def _is_rhymed_with(typed: str, before: Sequence[Word]) -> bool:
    """After "rhymes with", a word stands only for its sound, unless it points to another: "my name"."""
    last = [each.categories for each in before[-2:]]
    led = "RHYMES" in (last or [set()])[-1] or (len(last) == 2 and "Rhyme" in last[0] and "OR" in last[1])
    return led and not _POINTING.fullmatch(typed) and bool(rhymes.endings(typed))


def _rhyme_families() -> Weighted:
    """Each sound that enough words end in, named by the best known of them."""
    families: dict[frozenset[str], list[str]] = {}
    for word in word_list.words():
        families.setdefault(rhymes.endings(word), []).append(word)
    return {
        m.Rhymes(min(words[:3], key=len)): len(words)
        for sounds, words in families.items()
        if len(sounds) == 1 and len(words) >= _LEAST_RHYMES
    }


class Words(Domain):
    """Any word or short phrase, judged by its spelling, its sound and its use."""

    name, one, part = "words", "a word", "letter"
    measures = Measures({"words": "word|words", "syllables": "syllable|syllables"})
    topic = "how words are spelt or said"
    how_to_type = f"This rule is about {topic}, so type letters from a to z."
    lexicon_files: tuple[str, ...] = ("words",)
    folders: tuple[str, ...] = ("words",)

    def item_of(self, text: str) -> Item | None:
        letters = unicodedata.normalize("NFKD", text.casefold())
        unaccented = "".join(each for each in letters if not unicodedata.combining(each))
        plain = " ".join(unaccented.split()).rstrip(".!?")
        return spelt(plain) if re.fullmatch(r"[a-z][a-z '’-]*", plain) else None

    def listed(self) -> Iterable[Item]:
        return map(spelt, word_list.words())

    @functools.cached_property
    def familiar(self) -> int:
        return word_list.familiar()

    def holds(self, leaf: Node, item: Item) -> bool | None:
        if isinstance(leaf, m.Rhymes):
            return rhymes.rhyme(re.split("[ -]", item.text.lower())[-1], leaf.word)
        if isinstance(leaf, m.UsedAs):
            return word_list.used_as(item.text, leaf.part)
        return super().holds(leaf, item)

    def own_conditions(self) -> Iterable[Node]:
        return _PARTS_OF_SPEECH

    def clause(self, leaf: Node, denied: bool) -> str | None:
        if not isinstance(leaf, m.Rhymes | m.UsedAs):
            return None
        text = f"it rhymes with “{leaf.word}”" if isinstance(leaf, m.Rhymes) else f"it is {an(leaf.part)}"
        return denial(text) if denied else text

    @functools.cached_property
    def grammar(self) -> Grammar:
        return self._grammar(every)

    def _grammar(self, both: Callable[[Node, Node], object]) -> Grammar:
        g = jewel_grammar(self.name, both)
        g.add("Clause", "RHYMES Rhyme", m.Rhymes, example="rhymes with cat")
        g.add(
            "Clause",
            "RHYMES Rhyme OR Rhyme",
            lambda *words: some(*map(m.Rhymes, words)),
            example="rhymes with cat or dog",
        )
        g.add("Clause", "Speech", m.UsedAs, example="is a verb")
        return g

    def is_short(self, text: str) -> bool:
        return text.isdigit() or (len(text) == 1 and text.isalpha())

    def add_senses(self, word: Word, text: str, before: Sequence[Word]) -> None:
        """ "Ends in ing" names letters, but "has fins" does not."""
        # In "starts with a vowel and does not end with one", it is a vowel.
        sounds = [each for each in before if each.categories & {"VOWEL", "CONSONANT"}]
        if (
            word.text == "one"
            and sounds
            and before[-1].text in ("with", "in")
            and not re.match(r" [a-z]", text[word.end :])
        ):
            word.senses = list(sounds[-1].senses)
        typed = text[word.start : word.end].strip("\"'.,")
        if _is_rhymed_with(typed, before):
            word.senses, word.filler = [("Rhyme", typed, 0)], None
            return
        places = m.in_alphabet(typed)
        one_letter = word.text != "an" and re.fullmatch(r"[a-z]('?s)?", typed)
        if one_letter and (len(typed) == 1 or "'" in typed or not word.known):
            word.senses.append(("Letter", places[0], UNUSUAL * (len(typed) == 2)))
        if not re.fullmatch("[a-z]{2,12}", typed):
            return
        quoted = text[word.start] in "\"'"
        marked = quoted or text[word.start - 1 : word.start] == "-"
        leads = [each for each in before if each.senses and not each.filler and each.text not in ("or", "/")]
        roles = {sense[0] for sense in leads[-1].senses} if leads else set()
        if quoted:
            word.senses, word.filler = [("Chunk", places, 0)], None
        elif word.known:
            pointed_at = marked or roles & {"START", "END", "PART"}
            if pointed_at and len(typed) <= 3 and typed not in _NEVER_LETTERS:
                word.senses.append(("Chunk", places, FAR_FETCHED))
        elif marked or _CLUSTER.fullmatch(typed) or (roles & {"START", "END", "Chunk"} and len(typed) <= 4):
            word.senses.append(("Chunk", places, OCCASIONAL))
        elif roles & {"CONTAINS", "PART"} and len(typed) <= 4 and not word_list.is_word(typed):
            word.senses.append(("Chunk", places, UNUSUAL))

    def ideas(self) -> Weighted:
        listed = [word for word in word_list.words() if word.isalpha() and len(word) > 3]
        often = Counter("".join(listed))
        letters = {OneOf(m.in_alphabet(letter)): often[letter] ** 0.5 for letter in sorted(often)}
        kinds, halves = (VOWEL, CONSONANT), (Between(1, 13), Between(14, 26))
        length, vowels, consonants, beats = Count(), Count(VOWEL), Count(CONSONANT), m.Measure("syllables")
        outer_vowels = [m.Among(1, VOWEL), m.Among(-1, VOWEL)]
        repeats = [m.Repeated(kind, together) for kind in kinds for together in (True, False)]
        grouped = [node for each in _GROUPS for node in (Stretch((each,)), *fitting([FIRST, LAST], each))]
        clusters = [Stretch((kind, kind), where) for kind in kinds for where in ("anywhere", "start", "end")]
        pairs = (word[at : at + 2] for word in listed for at in range(len(word) - 1))
        return shares(
            (0.12, {Stretch((letter,)): weight for letter, weight in letters.items()}),
            (0.09, {Fits(FIRST, letter): weight for letter, weight in letters.items()}),
            (0.08, {Fits(LAST, letter): weight**2 for letter, weight in letters.items()}),
            (0.015, {Fits(SECOND, letter): weight**2 for letter, weight in letters.items()}),
            (0.01, {Fits(Count(letter), Between(2, None)): weight**3 for letter, weight in letters.items()}),
            (0.005, {Fits(Count(letter), OneOf((1,))): weight**3 for letter, weight in letters.items()}),
            (0.01, {Stretch((letter, letter)): weight**3 for letter, weight in letters.items()}),
            (0.08, fitting([FIRST, LAST], *kinds)),
            (0.025, fitting([m.At(place) for place in (2, 3, -2, m.MIDDLE)], *kinds)),
            (0.025, [*fitting([FIRST, LAST], *halves), *each_is(*halves)]),
            (0.05, [m.Repeated(together=True), m.Repeated()]),
            (0.02, [*repeats, m.Repeated(times=3)]),
            (0.07, fitting(length, *exactly(range(3, 9)))),
            (0.06, fitting(length, *bounds(range(4, 9)))),
            (0.03, fitting(length, *PARITY)),
            (0.005, fitting(length, Leaves(0, 3), Named("prime"))),
            (0.05, fitting(vowels, *exactly(range(1, 5)), Between(2, None), Between(3, None), *PARITY)),
            (0.015, fitting(consonants, *exactly(range(1, 6)), *bounds((3, 4)), *PARITY)),
            (0.01, fitting(m.Kinds(VOWEL), *exactly((1, 2, 3)), Between(2, None), Between(3, None))),
            (0.015, fitting(outer_vowels, *exactly(VOWEL.values))),
            (0.012, [m.Compares(m.At(-2), "=", LAST), m.Compares(SECOND, "=", m.At(3))]),
            (0.015, grouped),
            (0.02, compared(vowels, consonants)),
            (0.035, fitting(beats, *exactly((1, 2, 3)), Between(2, None), Between(3, None))),
            (0.03, [m.Compares(FIRST, sign, LAST) for sign in "=<>"]),
            (0.008, [*compared(FIRST, SECOND), *compared(*outer_vowels)]),
            (0.02, [m.Shape("mirror"), m.Ordered(">="), m.Ordered("<="), m.TakesTurns(VOWEL)]),
            (0.03, clusters),
            (0.005, [Stretch((CONSONANT,) * 3), Fits(m.Measure("words"), Between(2, None))]),
            (0.025, _common(pairs, 40, "anywhere")),
            (0.015, _common((word[-size:] for word in listed for size in (2, 3)), 24, "end")),
            (0.03, _PARTS_OF_SPEECH),
            (0.025, _rhyme_families()),
            (0.007, _common((word[:2] for word in listed), 16, "start")),
        )
