"""Reading the computer's own sentences, word for word.

The grammars for people's English pass over fillers and weigh rival readings. This one does neither, so a
read-back always reads as itself, and anything that is not in exactly these forms is left to the others.

A form is written as it is said. `{Name}` is a phrase, `a|b` is a choice, and `a?` may be absent. Several
forms, separated by ` | `, can share the function that gives their meaning.
"""

import re
from collections.abc import Callable
from functools import cached_property, partial
from itertools import islice
from typing import Any, NamedTuple

from msgspec.structs import astuple, replace

from jewel_table.core import limits
from jewel_table.rules.language.chart import Chart
from jewel_table.rules.language.grammar import Grammar
from jewel_table.rules.language.language import Language
from jewel_table.rules.language.lexicon import Word
from jewel_table.rules.logic import ALWAYS, NEVER, If, Node, every, just_one, leaves, negated, some
from jewel_table.rules.numbers import (
    Between,
    Bound,
    FactorOf,
    Leaves,
    Named,
    PowerOf,
    Rounded,
    Rounding,
    bound,
    one_of,
    strict_bound,
)
from jewel_table.rules.values import value_in
from jewel_table.rules.wording.english import SMALL_NUMBERS, an
from jewel_table.rules.wording.numbers import BOUNDS, NAMES, NEAREST, ODD_OR_EVEN, ROUNDING

_TOKEN = re.compile(r'"[a-z]+"|(?:(?<!\w)-)?\d+(?:\.\d+|(?: \d+)?/\d+)|(?<!\w)-\d+|\w+|\S')
_PART = re.compile(r"\{[\w|]+\}|[\w|]+\??|\S\??")
_STRAIGHT = str.maketrans("’“”", '\'""')
_LARGEST_NUMBER = 1_000_000
# Past this many words and commas, the order of the parts can depend on how the meaning was built.
_NEVER_BY_CHANCE = 24
# Tests that name one another could stand for a rule of any size.
_MOST_CONDITIONS = 200


class Label(Node, frozen=True):
    """Stands for a numbered test or group until the whole text has been read."""

    number: int


class Said(NamedTuple):
    """One sentence. With no `when`, it is for whatever the cases before it leave over."""

    when: Node | None
    then: Node


def _tokens(text: str) -> list[str]:
    return _TOKEN.findall(text.lower().translate(_STRAIGHT).strip().removesuffix("."))


def _symbol(word: str) -> str:
    return f"WORD_{word.upper()}"


class Forms:
    """A grammar in which every word and comma counts."""

    def __init__(self, settled: Callable[[Node], Node]) -> None:
        self._vocabulary, self._settled = set[str](), settled
        self._added: list[tuple[str, str, Callable[..., object]]] = []

    def add(self, category: str, forms: str, meaning: Callable[..., object] = lambda only: only) -> None:
        for form in forms.translate(_STRAIGHT).split(" | "):
            self._added.append((category, " ".join(map(self._symbols, _PART.findall(form))), meaning))

    @cached_property
    def _grammar(self) -> Grammar:
        """Most texts have a word that no form has, so it may never be needed."""
        grammar = Grammar()
        for production in self._added:
            grammar.add(*production)
        return grammar

    def fixed(self, category: str, forms: str, meaning: object) -> None:
        """For forms with no phrase in them."""
        self.add(category, forms, lambda: meaning)

    def _symbols(self, part: str) -> str:
        if part.startswith("{"):
            return part.strip("{}")
        words = part.lower().removesuffix("?").split("|")
        self._vocabulary.update(words)
        return "|".join(map(_symbol, words)) + "?" * part.endswith("?")

    def _word(self, text: str) -> Word:
        word = Word(text, 0, 0)
        if text in self._vocabulary:
            word.senses.append((_symbol(text), None, 0))
        if re.fullmatch("-?[0-9]+", text) and abs(int(text)) <= _LARGEST_NUMBER:
            word.senses.append(("Num", int(text), 0))
        elif not text.lstrip("-").isdigit() and (value := value_in(text)):
            word.senses.append(("Value", value, 0))
        elif ordinal := re.fullmatch("([0-9]{1,2})(?:st|nd|rd|th)", text):
            word.senses.append(("Ordinal", int(ordinal[1]), 0))
        elif re.fullmatch('[a-z]|"[a-z]+"', text):
            places = tuple(ord(letter) - 96 for letter in text.strip('"'))
            word.senses.append(("Chunk", places, 0) if len(text) > 1 else ("Letter", places[0], 0))
        return word

    def recognised(self, text: str, language: Language) -> Node | None:
        """The meaning that a text is the read-back of, if it is one.

        The forms also fit things that only a person would say, and might mean otherwise: "it is not 1 or 2".
        So a short text has to be just what its meaning would be worded as.
        """
        typed = _tokens(text)
        for meaning in self.read(text):
            own = len(typed) > _NEVER_BY_CHANCE or _tokens(language.sentence(meaning)) == typed
            if own and not language.is_idle(meaning):
                return meaning
        return None

    def read(self, text: str) -> list[Node]:
        """Empty unless the whole text is in these forms. If a read-back has several, they agree."""
        if len(text) > limits.RULE:
            return []
        words = list(map(self._word, _tokens(text)))
        if not all(word.senses for word in words):
            return []
        wholes = (whole.meaning for _, whole in Chart(self._grammar, words).spanning("Text", 0, len(words)))
        rules = (_filled_in(labelled, _rule(said)) for labelled, said in wholes)
        return list(map(self._settled, filter(None, rules)))


def _rule(sentences: tuple[Said, ...]) -> Node | None:
    done: list[Node] = []
    run: list[If] = []
    for when, then in sentences:
        if when and when != ALWAYS:
            run.append(If(when, then))
            continue
        if when:
            done += [*run, then]
        elif len(run) == 1:
            done.append(If(run[0].test, run[0].then, then))
        elif run:
            done += [*run, If(negated(some(*(case.test for case in run))), then)]
        else:
            return None
        run = []
    return every(*done, *run)


def _filled_in(labelled: tuple[tuple[int, Node], ...], rule: Node | None) -> Node | None:
    known: dict[int, Node] = {}

    def filled(value: Any) -> Any:
        if isinstance(value, Label):
            return known[value.number]
        if isinstance(value, Node):
            return type(value)(*filled(astuple(value)))
        return tuple(map(filled, value)) if isinstance(value, tuple) else value

    try:
        for number, node in (*labelled, (0, rule)):
            known[number] = filled(node)
            if next(islice(leaves(known[number]), _MOST_CONDITIONS, None), None):
                return None
    except KeyError:
        return None
    return known[0]


def add_lists(forms: Forms, category: str, item: str) -> None:
    """ "3", "3 or 5" and "3, 5 or 7", each as a tuple."""
    forms.add(f"{category}SoFar", f"{{{item}}}", lambda first: (first,))
    forms.add(f"{category}SoFar", f"{{{category}SoFar}}, {{{item}}}", lambda row, more: (*row, more))
    forms.add(category, f"{{{item}}}", lambda only: (only,))
    forms.add(category, f"{{{category}SoFar}} or {{{item}}}", lambda row, last: (*row, last))


def _add_numbers(forms: Forms, limit: Callable[[str, int], Node]) -> None:
    for number, word in enumerate(SMALL_NUMBERS):
        forms.fixed("HowMany", word, number)
    forms.add("HowMany", "{Num}")
    forms.fixed("Times", "once", 1)
    forms.fixed("Times", "twice", 2)
    forms.add("Times", "{HowMany} times")
    add_lists(forms, "Nums", "Num")

    forms.add("Quantity", "{Nums}", one_of)
    forms.add("Quantity", "{Num} or more", lambda n: bound(">=", n))
    forms.add("Quantity", "{Num} or less", lambda n: bound("<=", n))
    forms.add("Quantity", "more than {Num}", lambda n: limit(">", n))
    forms.add("Quantity", "less than {Num}", lambda n: limit("<", n))
    forms.add("Quantity", "a multiple of {Num}", lambda n: Leaves(0, n) if n > 0 else None)
    forms.add(
        "Quantity", "{Num} more than a multiple of {Num}", lambda r, n: Leaves(r, n) if 0 < r < n else None
    )
    forms.add("Quantity", "a factor of {Num}", FactorOf)
    forms.add("Quantity", "a power of {Num}", lambda n: PowerOf(n) if n > 1 else None)
    for name, noun in NAMES.items():
        forms.fixed("Quantity", an(noun), Named(name))
    for test, word in ODD_OR_EVEN.items():
        forms.fixed("OddOrEven", word, test)
    forms.add("Span", "from {Num} to {Num}", lambda low, high: Between(low, high) if low < high else None)

    forms.add("Passed", "{Quantity|OddOrEven|Span}")
    forms.fixed("Quantity", "any number", ALWAYS)
    forms.fixed("Quantity", "no number", NEVER)
    forms.add("Passed", "in group {Num}", Label)
    forms.add("Failed", "not {Passed}", lambda test: None if len(getattr(test, "values", ())) > 1 else test)
    forms.add("Neither", "neither {Num} nor {Num}", lambda *two: two)
    forms.add("Neither", "{Neither} nor {Num}", lambda row, more: (*row, more))
    forms.add("Failed", "{Neither}", one_of)
    forms.add("Denied", "{Failed}", negated)
    forms.add("Tests", "{Passed|Denied|Tests} and {Passed|Denied}", every)
    forms.add("Choices", "{Passed|Choices} or {Passed|Denied} | {Denied} or {Denied}", some)
    forms.add("Test", "{Passed|Denied|Tests|Choices}")
    forms.add("Amount", "{Quantity} | a number {Span} | an {OddOrEven} number | a number that is {Test}")
    forms.add("Labelling", "a number is in group {Num} if it is {Test}", lambda *pair: pair)


def _add_values(forms: Forms) -> None:
    forms.add("Exact", "{Value}")
    forms.add("Exact", "{Num}", lambda n: Bound("=", n))
    for sign, words in BOUNDS.items():
        form = f"{words} {{{'Value' if sign in '<>' else 'Exact'}}}"
        forms.add("Quantity", form, partial(replace, sign=sign))
    forms.add("Quantity", "{Value} or more", partial(replace, sign=">="))
    forms.add("Quantity", "{Value} or less", partial(replace, sign="<="))
    for power, unit in NEAREST.items():
        forms.fixed("Power", unit, power)
    forms.add("Quantity", "{Quantity|OddOrEven} when rounded to the nearest {Power}", Rounded)
    for sign, words in ROUNDING.items():
        forms.add("Quantity", f"{words} {{Power}}", partial(Rounding, sign))


def _add_statements(forms: Forms, subject: str) -> None:
    forms.add("Clause", f"{subject} passes test {{Num}}", Label)
    forms.add("Clause", f"{subject} fails test {{Num}}", lambda number: negated(Label(number)))
    forms.add("Labelling", f"{subject} passes test {{Num}} if {{Statement}}", lambda *pair: pair)
    forms.add("Ands", "{Clause|Ands} and {Clause}", every)
    forms.add("Ors", "{Clause|Ors} or {Clause}", some)
    forms.add("OrElses", "{Clause|Ands|OrElses}, or else {Clause|Ands}", some)
    forms.add("AndAlsos", "{Clause|Ors|AndAlsos}, and also {Clause|Ors}", every)
    forms.add("Statement", "{Clause|Ands|Ors|OrElses|AndAlsos}")
    forms.add("Statement", "{Clause}, and|but {Clause}", every)
    forms.add("Statement", "{Clause}, or {Clause}", some)
    forms.add(
        "Statement",
        "{Clause}, or {Clause}, but not both | {Clause|Ands}, or else {Clause|Ands}, but not both",
        one_but_not_both,
    )


def one_but_not_both(one: Node, other: Node) -> Node:
    return just_one(some(one, other)) or every(some(one, other), negated(every(one, other)))


def shared_forms(subject: str, settled: Callable[[Node], Node] | None = None) -> Forms:
    """Numbers, statements and whole texts. What is left to add is each `Clause` and each `Sentence`.

    Where numbers may be decimals, `settled` decides what each strict limit comes to.
    """
    forms = Forms(settled or (lambda meaning: meaning))
    _add_numbers(forms, strict_bound if settled else bound)
    if settled:
        _add_values(forms)
    _add_statements(forms, subject)
    forms.add("When", "if {Statement}, then?")
    forms.fixed("Otherwise", "if not, | in any other case,", True)
    forms.add("Sentence", "{Demand}", lambda then: Said(ALWAYS, then))
    forms.add("Sentence", "{When} {Demand}", Said)
    forms.add("Sentence", "{Otherwise} {Demand}", lambda _, then: Said(None, then))
    forms.add("Labellings", "{Labelling}", lambda first: (first,))
    forms.add("Labellings", "{Labellings}. {Labelling}", lambda row, more: (*row, more))
    forms.add("Text", "{Sentence}", lambda first: ((), (first,)))
    forms.add("Text", "{Labellings}. {Sentence}", lambda labelled, first: (labelled, (first,)))
    forms.add("Text", "{Text}. {Sentence}", lambda text, more: (text[0], (*text[1], more)))
    return forms
