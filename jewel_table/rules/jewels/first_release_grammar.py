"""The first release's sentences about jewels. The notation is explained in first_release/templates.py."""

import functools
import re
from collections.abc import Callable, Iterable
from functools import partial

from jewel_table.rules.first_release.shared import shared_templates
from jewel_table.rules.first_release.templates import Templates
from jewel_table.rules.jewels import meaning as m
from jewel_table.rules.jewels.domain import Domain
from jewel_table.rules.jewels.meaning import CONSONANT, FIRST, LAST, VOWEL
from jewel_table.rules.logic import ALWAYS, Node, Not, negated
from jewel_table.rules.numbers import EVEN, ODD, OneOf, one_of, passing
from jewel_table.rules.wording.english import either

_PARTS = {"words": "letter", "numbers": "digit", "triples": "number", "things": "letter"}
_ALPHABET = range(1, 27)
_SOUNDS = {"vowel": VOWEL, "consonant": CONSONANT}
_VALUE = m.Measure("value")
_PLACES = {"first": 1, "second": 2, "third": 3, "last": -1, "second to last": -2, "third to last": -3}
_OF_ANY_ROW = {
    "total": "the sum of the {}s",
    "product": "the product of the {}s",
    "mean": "the mean of the {}s",
}
_OF_NUMBERS = _OF_ANY_ROW | {
    "largest": "the largest {}",
    "smallest": "the smallest {}",
    "tens": "the tens digit",
    "hundreds": "the hundreds digit",
}
_MEASURES = {
    "letter": _OF_ANY_ROW | {"words": "the number of words", "syllables": "the number of syllables"},
    "digit": _OF_NUMBERS | {"value": "the number itself", "factors": "the number of factors"},
    "number": _OF_NUMBERS,
}
_SIGNS = {
    "less than": "<",
    "at most": "<=",
    "greater than": ">",
    "at least": ">=",
    "the same as": "=",
    "different from": "!=",
    "a multiple of": "multiple",
}
_PROPERTIES = {
    "is {}": "alive black blue brown clothing cold edible electric furniture green hot orange red round "
    "sharp soft sweet white yellow",
    "is an {}": "animal insect",
    "is a {}": "mammal bird fish reptile pet plant tree flower fruit vegetable food drink vehicle tool "
    "colour job toy building container liquid",
    "is made of {}": "metal wood plastic glass paper cloth",
    "is found in the {}": "kitchen bathroom garden sky",
    "has {}": "wheels legs wings fur",
    "has a {}": "tail handle",
    "has four legs": "four-legs",
    "is a musical instrument": "instrument",
    "is a part of the body": "body-part",
    "is a kind of weather": "weather",
    "is made by people": "man-made",
    "is small enough to fit in a hand": "small",
    "is bigger than a person": "big",
    "is found in a classroom": "school",
    "is found on a farm": "farm",
    "is found in water": "water",
    "can float": "floats",
    "can fly": "flies",
    "can swim": "swims",
    "can lay eggs": "lays-eggs",
    "can give light": "light",
}
_DENIALS = {
    "is": "is not",
    "can": "cannot",
    "has": "does not have",
    "begins": "does not begin",
    "ends": "does not end",
    "contains": "does not contain",
}


def _it(forms: Templates, predicate: str, meaning: Callable[..., Node | None]) -> None:
    """With its denial."""
    verb, _, rest = predicate.partition(" ")
    forms.add("Clause", f"it {predicate}", meaning)
    forms.add("Clause", f"it {_DENIALS[verb]} {rest}", lambda *parts: (leaf := meaning(*parts)) and Not(leaf))


def _described(places: tuple[int, ...]) -> str:
    """The one way in which some letters were said."""
    if sound := next((name for name, test in _SOUNDS.items() if test.values == places), None):
        return f"a {sound}"
    if len(places) > 3 and places[-1] - places[0] < len(places):
        return f"a letter from {chr(64 + places[0])} to {chr(64 + places[-1])}"
    if len(places) > 18:
        return f"a letter other than {either([chr(64 + at) for at in _ALPHABET if at not in places])}"
    return f"the letter {either([chr(64 + at) for at in places] or ['?'])}"


def _letters(text: str) -> Node | None:
    named = one_of(ord(letter) - 64 for letter in re.findall("[A-Z]", text))
    run = range(min(named.values, default=1), max(named.values, default=0) + 1)
    options = (*_SOUNDS.values(), named, one_of(run), one_of(passing(Not(named), _ALPHABET)))
    return next((test for test in options if _described(test.values) == text), None)


def _add_members(forms: Templates, part: str) -> None:
    """A `Member` has its article, and a `Kind` has none."""
    if part == "letter":
        forms.define("Member", _letters)
    else:
        forms.bracketed("Trait", "Test", " and | or |not ")
        forms.add("Member", f"a {part} that is {{Trait}}")
    nouns = {part: ALWAYS, **(_SOUNDS if part == "letter" else {})}
    forms.words("Noun", nouns)
    forms.add("Kind", "{Noun}")
    forms.add("Kinds", "{Noun}s")
    for category in ("Kind", "Kinds"):
        forms.add(category, "({Member})", lambda test: None if test in nouns.values() else test)


def _add_terms(forms: Templates, part: str) -> None:
    for name, place in (_PLACES | {"middle": m.MIDDLE}).items():
        forms.words("Slot", {f"the {name} {part}": m.At(place)})
        forms.add("Slot", f"the {name} {{Sort}}", partial(m.Among, place))
    forms.define("Sort", lambda text: forms.read("Member", f"a {text}"))
    forms.add("Slot", f"the {part} in position {{Num}}", lambda at: m.At(at) if abs(at) > 3 else None)
    forms.add("Simple", "{Slot}")
    forms.words("Simple", {words.format(part): m.Measure(name) for name, words in _MEASURES[part].items()})
    forms.add("Simple", "the number of {Kinds}", m.Count)
    forms.add("Simple", "the number of different {Kinds}", m.Kinds)
    forms.add("Operand", "{Simple}")
    forms.add("Operand", "{Num}", m.Constant)
    forms.add("Operand", "({Sum})")
    for way, words in {"+": "plus", "-": "minus", "*": "times", "/": "divided by"}.items():
        forms.add("Sum", f"{{Operand}} {words} {{Operand}}", lambda a, b, way=way: m.Sum(a, way, b))
    forms.add("Sum", "the difference between {Operand} and {Operand}", lambda a, b: m.Sum(a, "apart", b))
    forms.add("Term", "{Simple}")
    forms.add("Term", "{Sum}")


def _add_tests(forms: Templates, part: str) -> None:
    def is_letter(term: Node) -> bool:
        return part == "letter" and isinstance(term, m.At | m.Among)

    def fits(term: Node, test: Node) -> Node | None:
        return None if is_letter(term) or term == _VALUE else m.Fits(term, test)

    def compares(left: Node, sign: str, right: Node) -> Node | None:
        return None if is_letter(left) and sign in ("<", ">") else m.Compares(left, sign, right)

    def exactly(many: bool, number: int, test: Node) -> Node | None:
        leaf = m.Fits(m.Count(test), OneOf((number,)))
        return leaf if many == (number != 1) and _is_said_with_exactly(leaf) else None

    def like_vowels(number: int, test: Node) -> Node | None:
        """Numbers that happen to be the vowels' places, or the consonants', were counted as those are."""
        return exactly(number != 1, number, test) if test in _SOUNDS.values() else None

    forms.words("Sign", _SIGNS)
    forms.add("Fact", "{Term} is {Test}", fits)
    forms.add("Fact", "{Term} is {Sign} {Term}", compares)
    forms.add("Counted", "{Noun}")
    forms.words("Counted", {f"odd {part}": ODD, f"even {part}": EVEN} if part != "letter" else {})
    forms.add("Clause", "it has exactly {Num} {Counted}", partial(exactly, False))
    forms.add("Clause", "it has exactly {Num} {Counted}s", partial(exactly, True))
    if part != "letter":
        forms.add("Clause", "it has exactly {Num} ({Member})", like_vowels)
    if part == "digit":
        forms.add("Clause", "it is {Test}", partial(m.Fits, _VALUE))
    if part == "letter":
        forms.add("Fact", "{Slot} is {Member}", lambda at, x: None if at in (FIRST, LAST) else m.Fits(at, x))
        forms.words("Side", {"before": "<", "after": ">"})
        forms.add("Fact", "{Slot} comes {Side} {Term} in the alphabet", m.Compares)


def _is_said_with_exactly(leaf: Node) -> bool:
    match leaf:
        case m.Fits(m.Count(test), OneOf((number,))):
            return test in (ODD, EVEN) or (test in (ALWAYS, VOWEL, CONSONANT) and number != 0)
    return False


def _add_stretches(forms: Templates, part: str) -> None:
    def unquoted(tests: tuple[Node, ...]) -> tuple[Node, ...] | None:
        spelt = part == "letter" and all(isinstance(test, OneOf) and len(test.values) == 1 for test in tests)
        return None if spelt else tests

    def quoted(text: str) -> tuple[Node, ...] | None:
        spelt = part == "letter" and re.fullmatch("“[a-z]{2,}”", text)
        return tuple(OneOf((place,)) for place in m.in_alphabet(text[1:-1])) if spelt else None

    forms.bracketed("Neighbour", "Member", " or ")
    forms.rows("Neighbours", "Neighbour", " followed by ", fewest=2)
    forms.add("Stretch", "{Neighbours}", unquoted)
    forms.add("Stretch", "{Member}", lambda test: (test,))
    forms.define("Stretch", quoted)
    for verb, where in (("begins with", "start"), ("ends with", "end"), ("contains", "anywhere")):
        _it(forms, f"{verb} {{Stretch}}", partial(m.Stretch, where=where))
    each = "{Member}" if part == "letter" else "{Test}"
    forms.add("Clause", f"every {part} is {each}", lambda test: Not(m.Stretch((Not(test),))))


def _add_shapes(forms: Templates, part: str) -> None:
    def repeated(together: bool, times: int, test: Node) -> Node | None:
        in_figures = times != 2 or (together and part == "number")
        return m.Repeated(test, together, times) if in_figures else None

    def takes_turns(one: Node, other: Node) -> Node | None:
        rest = one_of(passing(Not(one), _ALPHABET)) if part == "letter" else negated(one)
        return m.TakesTurns(one) if other == rest else None

    _it(forms, "has a repeated {Kind}", m.Repeated)
    if part != "number":
        _it(forms, "has a double {Kind}", partial(m.Repeated, together=True))
    _it(forms, "has {Positive} of the same {Kind} in a row", partial(repeated, True))
    _it(forms, "has the same {Kind} at least {Positive} times", lambda test, n: repeated(False, n, test))
    forms.add("Fact", f"the {part}s alternate between ({{Member}}) and ({{Member}})", takes_turns)
    orders = {sign: f"each {part} is {words} the one before" for words, sign in _SIGNS.items()}
    facts: dict[str, Node] = {
        "it reads the same backwards": m.Shape("mirror"),
        f"all the {part}s are the same": m.Shape("alike"),
    }
    if part == "letter":
        orders[">="] = "the letters are in alphabetical order"
        orders["<="] = "the letters are in reverse alphabetical order"
    if part == "number":
        facts["the numbers have a common factor"] = m.Shape("common-factor")
        facts["the steps are equal"] = m.Steps("+")
        facts["it is a geometric sequence"] = m.Steps("*")
        facts["each number is half the one before"] = m.Steps("*", -2)
        forms.add("Fact", "each number is {Positive} times the one before", partial(m.Steps, "*"))
        forms.add("Fact", "the numbers differ by {Positive} each time", partial(m.Steps, "apart"))
        forms.add("Fact", "the numbers go up by {Positive} each time", partial(m.Steps, "+"))
        forms.add("Fact", "the numbers go down by {Positive} each time", lambda size: m.Steps("+", -size))
    forms.words("Fact", facts | {text: m.Ordered(sign) for sign, text in orders.items()})


@functools.cache
def _forms(domain: str) -> Templates:
    forms = shared_templates()
    for add in (_add_members, _add_terms, _add_tests, _add_stretches, _add_shapes):
        add(forms, _PARTS[domain])
    for predicate, names in _PROPERTIES.items() if domain == "things" else ():
        for name in names.split():
            _it(forms, predicate.format(name), partial(m.Has, name))
    forms.add("Clause", "{Fact}", lambda fact: None if _is_said_with_exactly(fact) else fact)
    forms.add("Clause", "not ({Fact})", Not)
    forms.add("Sentence", "{Statement}")
    return forms


def _divides(domain: Domain, meaning: Node) -> bool:
    return all(domain.trial.truth(meaning)) or all(domain.truth(meaning))


def first_release_reading(text: str, tried: Iterable[Domain]) -> tuple[Node, str] | None:
    """The meaning and its domain. Of several domains, it is the first in which there is something to find."""
    known = (each for each in tried if each.name in _PARTS)
    found = [(old, each) for each in known if (old := _forms(each.name).recognised(text))]
    if not found:
        return None
    meaning, domain = next(
        ((old, each) for old, each in found if found[1:] and _divides(each, old)), found[0]
    )
    return meaning, domain.name
