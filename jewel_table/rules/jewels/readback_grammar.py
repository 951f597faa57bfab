"""The forms of the sentences in wording.py. The notation is explained in wording/forms.py."""

from collections.abc import Callable, Mapping
from functools import partial

from jewel_table.rules.jewels import meaning as m
from jewel_table.rules.jewels import terms, wording
from jewel_table.rules.jewels.clauses import all_are, contains
from jewel_table.rules.jewels.measures import Measures
from jewel_table.rules.logic import ALWAYS, NEVER, Node, Not, every, negated, some
from jewel_table.rules.numbers import EVEN, Between, Named, OneOf, one_of
from jewel_table.rules.wording.english import denial
from jewel_table.rules.wording.forms import Forms, Said, add_lists, one_but_not_both, shared_forms
from jewel_table.rules.wording.numbers import OPPOSITE_SIGNS
from jewel_table.rules.wording.statements import SHARED_LEADS

_LONGEST_STRETCH = 30
_AFTER_LEADS = dict(zip(SHARED_LEADS, ("Being", "Having"), strict=True))


def _condition(forms: Forms, form: str, meaning: Callable[..., Node | None]) -> None:
    """What follows "it is" or "it has" is a phrase of its own, so that two can share those words."""
    lead = next((lead for lead in SHARED_LEADS if form.startswith(f"{lead} ")), "")
    forms.add(_AFTER_LEADS.get(lead, "Clause"), form.removeprefix(lead), meaning)


def _clause(forms: Forms, form: str, meaning: Callable[..., Node | None], denied: str = "") -> None:
    """With its denial, which is that of its first verb unless it is given."""
    _condition(forms, form, meaning)
    _condition(forms, denied or denial(form), lambda *parts: (leaf := meaning(*parts)) and negated(leaf))


def _add_kinds(forms: Forms, part: str) -> None:
    """A `Kind` is singular or plural, and has no article."""
    parts = f"{part}|{part}s"
    forms.fixed("Kind", parts, ALWAYS)
    if part == "letter":
        add_lists(forms, "Letters", "Letter")
        for test, name in terms.SOUNDS.items():
            forms.fixed("Kind", f"{name}|{name}s", test)
        forms.add("Kind", "{Letters} | letters that are {Letters}", one_of)
        forms.add("Kind", "{Letter}’s", lambda letter: OneOf((letter,)))
        forms.add(
            "Kind", f"{parts} from {{Letter}} to {{Letter}}", lambda *ends: terms.letters(Between(*ends))
        )
        forms.add("Kind", f"{parts} other than {{Letters}}", lambda row: terms.letters(Not(one_of(row))))
        forms.add("ALetter", "{Letters}", one_of)
        forms.add("ALetter", "a {Kind}")
        return
    forms.add("Kind", "{Nums}", one_of)
    forms.add("Kind", "{Num}’s", lambda number: OneOf((number,)))
    forms.add("Kind", f"{{OddOrEven}} {parts} | {parts} that is|are {{Test}}")
    for name in ("prime", "square"):
        forms.fixed("Kind", f"{name} {parts}", Named(name))


def _add_figures(forms: Forms, part: str, measures: Measures) -> None:
    for name, words in measures.counted.items():
        forms.fixed("Counted", words.replace("|", " | "), m.Measure(name))
    for name, words in measures.named.items():
        forms.fixed("Figure", words.format(part), m.Measure(name))
    forms.add("Figure", "the number of {Counted}")
    for way, words in terms.BEFORE.items():
        forms.add("Figure", words.format(*["{Operand}"] * 2), lambda a, b, way=way: m.Sum(a, way, b))
    forms.add("Operand", "{Slot|Figure}")
    forms.add("Operand", "{Num}", m.Constant)
    for way, words in terms.BETWEEN.items():
        chain = words.title().replace(" ", "")
        first = f"Operand|{chain}" if way in "+*" else "Operand"
        forms.add(chain, f"{{{first}}} {words} {{Operand}}", lambda a, b, way=way: m.Sum(a, way, b))
        forms.add("Worked", f"{{{chain}}}")


def _add_tests_of_figures(forms: Forms, measures: Measures) -> None:
    forms.add("Term", "{Figure|Worked}")
    forms.add("Fitted", "{Passed} | a number that is {Test}")
    forms.add("Unfitted", "{Failed} | not a number that is {Test}")
    _clause(forms, "{Term} is {Fitted}", m.Fits, "{Term} is {Unfitted}")
    if "value" in measures.named:
        _clause(forms, "it is {Fitted}", partial(m.Fits, m.VALUE), "it is {Unfitted}")

    forms.add("Number", "exactly {HowMany}", lambda number: OneOf((number,)))
    forms.add("Number", "{HowMany} or {HowMany}", lambda *two: one_of(two))
    forms.add("Number", "at least {HowMany}", lambda low: Between(low, None))
    forms.add("Number", "no more than {HowMany}", lambda high: Between(None, high))
    forms.add("Number", "from {HowMany} to {HowMany}", Between)
    forms.add("Number", "an {OddOrEven} number of")
    forms.fixed("Number", "a prime number of", Named("prime"))
    _clause(forms, "it has {Number} {Counted}", lambda test, term: m.Fits(term, test))
    _condition(
        forms,
        "it has no {Counted}",
        lambda term: None if isinstance(term, m.Count) else m.Fits(term, OneOf((0,))),
    )
    for sign, words in wording.SIZES.items():
        forms.fixed("Sign", words, sign)
    _clause(forms, "{Operand|Worked} is {Sign} {Operand|Worked}", _compared)
    forms.add("Multiple", "{Times} {Operand}", lambda by, term: m.Sum(term, "*", m.Constant(by)))
    _clause(forms, "{Operand|Worked} is {Multiple}", lambda left, right: m.Compares(left, "=", right))
    if "value" in measures.named:
        _clause(forms, "it is {Multiple}", partial(m.Compares, m.VALUE, "="))
        _clause(forms, "it is {Sign} {Operand|Worked}", partial(_compared, m.VALUE))
    for sign, words in wording.MORE_OR_FEWER.items():
        form = f"it has {words.format(*['{Counted}'] * 2)}"
        _clause(forms, form, lambda one, other, sign=sign: m.Compares(one, sign, other))


def _add_terms(forms: Forms, part: str) -> None:
    for place, name in terms.PLACES.items():
        forms.fixed("Place", name, place)
    forms.add("Place", "{Ordinal}", lambda place: place or None)
    forms.add("Place", "{Ordinal} to last", lambda place: -place or None)

    forms.add(
        "Slot", "the {Place} {Kind}", lambda at, test: m.At(at) if test == ALWAYS else m.Among(at, test)
    )
    forms.add("Counted", "{Kind}", m.Count)
    forms.add("Counted", "different {Kind} | kind of {Kind}", m.Kinds)


def _add_tests(forms: Forms, part: str) -> None:
    if part == "letter":
        _clause(forms, "it starts with {ALetter}", partial(m.Fits, m.FIRST))
        _clause(forms, "it ends with {ALetter}", partial(m.Fits, m.LAST))
        _clause(forms, "{Slot} is {ALetter}", m.Fits)
    else:
        for term, words in wording.TOTALS.items():
            said = f"the {part}s {{}}{words} {{{{Amount}}}}"
            _clause(forms, said.format(""), partial(m.Fits, term), said.format("do not "))
        forms.add("Term", "{Slot}")


def _add_comparisons(forms: Forms, part: str) -> None:
    for sign, words in wording.IN_THE_ALPHABET.items():
        if part == "letter" and wording.SIZES[sign] != words:
            forms.fixed("Sign", words, sign)
    _condition(forms, f"each {part} is {{Sign}} the one before", m.Ordered)
    some_part = f"at least one {part} is"
    _condition(forms, f"{some_part} not {{Sign}} the one before", lambda sign: Not(m.Ordered(sign)))
    _condition(
        forms,
        f"{some_part} {{Sign}} the one before",
        lambda sign: Not(m.Ordered(OPPOSITE_SIGNS[sign])) if sign in OPPOSITE_SIGNS else None,
    )
    if part == "letter":
        for double, verb in wording.DOUBLE_ENDS.items():
            _clause(forms, f"it {verb} with a double letter", lambda double=double: double)
        for sign, words in wording.ALPHABETICAL.items():
            _clause(forms, f"the letters are {words}", partial(m.Ordered, sign))


def _compared(left: Node, sign: str, right: Node) -> Node | None:
    """ "A multiple of 3" is a test, and not a comparison."""
    return None if sign == "multiple" and isinstance(right, m.Constant) else m.Compares(left, sign, right)


def _add_stretches(forms: Forms, part: str) -> None:
    for where in ("", " in it"):
        _condition(forms, f"it has a|an {{Kind}}{where}", contains)
        _condition(forms, f"it has no {{Kind}}{where}", lambda test: Not(contains(test)))
    _condition(forms, "it has only {Kind}" if part == "letter" else f"every {part} is {{Test}}", all_are)
    forms.add("Run", "{HowMany} {Kind}", lambda n, test: (test,) * n if 1 < n <= _LONGEST_STRETCH else None)
    forms.add("Followed", "a|an {Kind} followed by a|an {Kind}", lambda *two: two)
    forms.add("Followed", "{Followed} followed by a|an {Kind}", lambda row, test: (*row, test))
    _clause(forms, "it has {Run} in a row", m.Stretch)
    _clause(forms, "it has {Followed}", m.Stretch)
    if part == "letter":
        forms.add("Spelt", "{Chunk}", lambda places: tuple(OneOf((place,)) for place in places))
        _clause(forms, "it has {Spelt} in it", m.Stretch)
        _clause(
            forms, "it rhymes with {Chunk}", lambda row: m.Rhymes("".join(chr(96 + each) for each in row))
        )
    stretch = "{Run|Followed|Spelt}" if part == "letter" else "{Run|Followed}"
    for where in ("start", "end"):
        _clause(forms, f"it {where}s with {stretch}", partial(m.Stretch, where=where))


def _add_shapes(forms: Forms, part: str) -> None:
    def plural(subject: str, predicate: str, meaning: Callable[..., Node | None]) -> None:
        _clause(forms, f"{subject} {predicate}", meaning, f"{subject} do not {predicate}")

    def steps(way: str, sign: int, size: int) -> Node | None:
        return m.Steps(way, sign * size) if size > 0 else None

    for together, word in ((True, "double"), (False, "repeated")):
        repeated = partial(m.Repeated, together=together)
        _clause(forms, f"it has a {word} {{Kind}}", repeated, f"it has no {word} {{Kind}}")
    _clause(forms, "it has the same {Kind} {Times} in a row", lambda test, n: m.Repeated(test, True, n))
    _clause(forms, "it has the same {Kind} at least {Times}", lambda test, n: m.Repeated(test, False, n))
    for name, (said, denied) in wording.SHAPES.items():
        _clause(forms, said.format(part), partial(m.Shape, name), denied.format(part))
    for way, words in wording.EQUAL_STEPS.items():
        plural(f"the {part}s", words, partial(m.Steps, way))
    for words, way, sign in (
        ("go up", "+", 1),
        ("go down", "+", -1),
        ("go up or down", "apart", 1),
        ("get multiplied", "*", 1),
        ("get divided", "*", -1),
    ):
        plural(f"the {part}s", f"{words} by {{Num}} each time", partial(steps, way, sign))
    usual = ("vowels and consonants", m.VOWEL) if part == "letter" else (f"odd and even {part}s", EVEN)
    plural(usual[0], "take turns", partial(m.TakesTurns, usual[1]))
    plural(f"{{Kind}} and other {part}s", "take turns", m.TakesTurns)


def readback_forms(part: str, measures: Measures, own: Mapping[str, Node]) -> Forms:
    """For rows of that `part`, if the items are rows, and for the conditions that a domain words itself."""
    forms = shared_forms("it", measures.settled if measures.exact else None)
    _add_figures(forms, part, measures)
    _add_tests_of_figures(forms, measures)
    for text, condition in own.items():
        _condition(forms, text, lambda condition=condition: condition)
    if part:
        for add in (_add_kinds, _add_terms, _add_tests, _add_comparisons, _add_stretches, _add_shapes):
            add(forms, part)
    for lead, rest in _AFTER_LEADS.items():
        forms.add("Clause", f"{lead} {{{rest}}}")
        forms.add("Statement", f"{lead} {{{rest}}} and {{{rest}}} | {lead} {{{rest}}}, but {{{rest}}}", every)
        forms.add("Statement", f"{lead} {{{rest}}} or {{{rest}}}", some)
        forms.add("Statement", f"{lead} {{{rest}}} or {{{rest}}}, but not both", one_but_not_both)
    forms.add("Demand", "{Statement}")
    forms.fixed("Sentence", "everything fits", Said(ALWAYS, ALWAYS))
    forms.fixed("Sentence", "nothing fits", Said(ALWAYS, NEVER))
    return forms
