"""A jewel rule in a child's words, a sentence for each case. readback_grammar.py reads them back."""

from collections.abc import Callable

from jewel_table.rules.jewels import meaning as m
from jewel_table.rules.jewels.measures import Measures
from jewel_table.rules.jewels.simplify import JewelSimplifier
from jewel_table.rules.jewels.terms import SOUNDS, Terms, letters
from jewel_table.rules.logic import ALWAYS, NEVER, All, Node, Not
from jewel_table.rules.numbers import Between, Named, OneOf
from jewel_table.rules.wording import numbers
from jewel_table.rules.wording.english import an, as_sentence, denial, spelt, times
from jewel_table.rules.wording.numbers import OPPOSITE_SIGNS
from jewel_table.rules.wording.simplify import Case, is_single, parts_of
from jewel_table.rules.wording.statements import Labels, Statements

SIZES = {
    "<": "smaller than",
    "<=": "the same as or smaller than",
    ">": "bigger than",
    ">=": "the same as or bigger than",
    "=": "the same as",
    "!=": "different from",
    "multiple": "a multiple of",
}
IN_THE_ALPHABET = {
    sign: words.replace("smaller", "earlier in the alphabet").replace("bigger", "later in the alphabet")
    for sign, words in SIZES.items()
}
MORE_OR_FEWER = {">": "more {} than {}", "<": "fewer {} than {}", "=": "the same number of {} as {}"}
TOTALS = {m.Measure("total"): "add up to", m.Measure("product"): "multiply to make"}
SHAPES = {
    "mirror": ("it reads the same backwards", "it does not read the same backwards"),
    "first-again": ("the first {} comes again", "the first {} does not come again"),
    "last-again": ("the last {} comes earlier too", "the last {} does not come earlier"),
    "alike": ("the {}s are all the same", "the {}s are not all the same"),
    "common-factor": ("the {}s share a factor bigger than 1", "the {}s do not share a factor bigger than 1"),
}
EQUAL_STEPS = {
    "+": "change by the same step each time",
    "*": "get multiplied by the same amount each time",
    "apart": "stay the same distance apart",
}
DOUBLE_ENDS = {m.Compares(m.FIRST, "=", m.SECOND): "starts", m.Compares(m.At(-2), "=", m.LAST): "ends"}
_ENDS: dict[Node, str] = {m.FIRST: "it starts with", m.LAST: "it ends with"}
_LONGEST_ROW = 75
ALPHABETICAL = {">=": "in alphabetical order", "<=": "in reverse alphabetical order"}


class Speech:
    """The wording of one rule about a row of letters, digits or numbers, whichever its `part` is.

    `own_clause` words the conditions that belong to one domain, and gives None for the others.
    """

    def __init__(self, part: str, measures: Measures, own_clause: Callable[[Node, bool], str | None]) -> None:
        self._part, self._own_clause, self._labels = part, own_clause, Labels()
        self._plain, self._terms = JewelSimplifier(part, measures), Terms(part, measures, self._labels)
        self._whole = "row" not in measures.exact
        self._statements = Statements(self._plain.simplifier, self.clause, self._labels, "it")

    def lines(self, rule: Node) -> tuple[str, ...]:
        simplifier = self._plain.simplifier
        cases = simplifier.cases(simplifier.plain(rule))
        if not cases or Case(ALWAYS, NEVER) in cases:
            return (as_sentence("nothing fits" if cases else "everything fits"),)
        cases = [each for case in cases for each in self._split(case)]
        said = [self._sentence(case, others) for case, others in simplifier.with_rests(cases)]
        return tuple(map(as_sentence, (*self._labels.sentences, *said)))

    def _split(self, case: Case) -> list[Case]:
        """A long row of conditions that always apply is better as a sentence for each."""
        if case.when == ALWAYS and len(self._statements.say(case.then)) > _LONGEST_ROW:
            return [Case(ALWAYS, part) for part in parts_of(case.then, All)]
        return [case]

    def _sentence(self, case: Case, others: tuple[Node, ...]) -> str:
        if case.when == ALWAYS:
            lead = ""
        elif others:
            lead = "if not, " if len(others) == 1 else "in any other case, "
        else:
            lead = f"if {self._statements.say(case.when)}, then "
        return lead + self._statements.say(case.then)

    def clause(self, condition: Node) -> str:
        denied = isinstance(condition, Not)
        leaf = condition.part if isinstance(condition, Not) else condition
        if own := self._own_clause(leaf, denied):
            return own
        match leaf:
            case m.Fits(term, test):
                return self._fits(term, test, denied)
            case m.Compares():
                return self._compares(leaf, denied)
            case m.Stretch():
                return self._stretch(leaf, denied)
            case m.Ordered(sign):
                return self._ordered(sign, denied)
            case m.Repeated():
                return self._repeated(leaf, denied)
            case m.Shape(name):
                return SHAPES[name][denied].format(self._part)
            case m.Steps():
                return f"the {self._part}s {'do not ' * denied}{_steps(leaf)}"
            case m.TakesTurns(test):
                return f"{self._two_kinds(test)} {'do not ' * denied}take turns"
        raise TypeError("not a test of an item")

    def _letter(self, test: Node) -> str:
        kind = self._terms.kind(test)
        return kind if kind[0].isupper() else an(kind)

    def _fits(self, term: Node, test: Node, denied: bool) -> str:
        if self._plain.is_a_letter(term):
            lead = _ENDS.get(term) or f"{self._terms.term(term)} is"
            return f"{denial(lead) if denied else lead} {self._letter(test)}"
        test = numbers.plain(test)
        if had := self._had(term, test, denied):
            return had
        if term in TOTALS:
            return (
                f"the {self._part}s {'do not ' * denied}{TOTALS[term]} {numbers.amount(test, self._labels)}"
            )
        subject = "it" if term == m.Measure("value") else self._terms.term(term)
        # As the first release said it, "the second digit is not 5" needs there to be a second digit.
        if isinstance(test, Not) or not is_single(test) or (denied and not self._plain.is_always_there(term)):
            # Of a digit that may be missing, or of a fraction, this is not the denial of anything simpler.
            return f"{subject} is {'not ' * denied}a number that is {numbers.worded(test, self._labels)}"
        return f"{subject} is {numbers.denied(test) if denied else numbers.worded(test, self._labels)}"

    def _had(self, term: Node, test: Node, denied: bool) -> str:
        """For a count, such as "it has exactly two vowels"."""
        if not self._terms.counted(term):
            return ""
        match test:
            case OneOf((0,)) | Between(None, 0) if denied and not self._plain.is_always_there(term):
                return ""
            case OneOf((0,)) | Between(None, 0):
                how_many, number = ("at least one", 1) if denied else ("no", 0)
                denied = False
            case OneOf((number,)):
                how_many = f"exactly {spelt(number)}"
            case OneOf((other, number)):
                how_many = f"{spelt(other)} or {spelt(number)}"
            case Between(int(number), None):
                how_many = f"at least {spelt(number)}"
            case Between(None, int(number)):
                how_many = f"no more than {spelt(number)}"
            case Between(int(low), int(number)):
                how_many = f"from {spelt(low)} to {spelt(number)}"
            case _ if test in numbers.ODD_OR_EVEN or test == Named("prime"):
                how_many, number = f"{numbers.amount(test, self._labels)} of", 0
            case _:
                return ""
        return (
            f"it {'does not have' if denied else 'has'} {how_many} {self._terms.counted(term, number != 1)}"
        )

    def _compares(self, leaf: m.Compares, denied: bool) -> str:
        counts = [self._terms.counted(side) for side in (leaf.left, leaf.right)]
        if all(counts) and leaf.sign in MORE_OR_FEWER:
            return f"it {'does not have' if denied else 'has'} {MORE_OR_FEWER[leaf.sign].format(*counts)}"
        if self._part == "letter" and leaf in DOUBLE_ENDS:
            text = f"it {DOUBLE_ENDS[leaf]} with a double letter"
            return denial(text) if denied else text
        lettered = self._plain.is_a_letter(leaf.left) and self._plain.is_a_letter(leaf.right)
        left, right = self._terms.term(leaf.left), self._terms.term(leaf.right)
        subject = "it" if leaf.left == m.Measure("value") else left
        match leaf:
            case m.Compares(_, "=", m.Sum(m.Constant(by), "*", term) | m.Sum(term, "*", m.Constant(by))) if (
                by > 1
            ):
                return f"{subject} is {'not ' * denied}{times(by)} {self._terms.term(term, inner=True)}"
        return f"{subject} is {'not ' * denied}{(IN_THE_ALPHABET if lettered else SIZES)[leaf.sign]} {right}"

    def _stretch(self, leaf: m.Stretch, denied: bool) -> str:
        spelling, kind = self._part == "letter", self._terms.kind
        match leaf.tests:
            case (Not(test),) if denied and spelling:
                return f"it has only {kind(test, many=True)}"
            case (test,) if denied and not spelling and not isinstance(rest := self._others(test), Not):
                # "Every digit is odd" is plainer than "it has no even digit", but "it has no 7" will do.
                return f"every {self._part} is {numbers.worded(rest, self._labels)}"
            case (test,):
                text = f"it has {f'no {kind(test)}' if denied else an(kind(test))}"
                return text if " that " in text else f"{text} in it"
        kinds = list(map(kind, leaf.tests))
        if spelling and all(len(each) == 1 for each in kinds):
            what, where = f"“{''.join(kinds).lower()}”", " in it"
        elif len(set(kinds)) == 1:
            what, where = f"{spelt(len(kinds))} {kind(leaf.tests[0], many=True)}", " in a row"
        else:
            what, where = " followed by ".join(map(an, kinds)), ""
        verb = {"start": "it starts with", "end": "it ends with", "anywhere": "it has"}[leaf.where]
        return f"{denial(verb) if denied else verb} {what}{where * (leaf.where == 'anywhere')}"

    def _others(self, test: Node) -> Node:
        return numbers.plain(test, denied=True, whole=self._whole)

    def _ordered(self, sign: str, denied: bool) -> str:
        if self._part == "letter" and sign in ALPHABETICAL:
            return f"the letters are {'not ' * denied}{ALPHABETICAL[sign]}"
        words = IN_THE_ALPHABET if self._part == "letter" else SIZES
        if not denied:
            return f"each {self._part} is {words[sign]} the one before"
        relation = words[OPPOSITE_SIGNS[sign]] if sign in ("<=", ">=", "!=") else f"not {words[sign]}"
        return f"at least one {self._part} is {relation} the one before"

    def _repeated(self, leaf: m.Repeated, denied: bool) -> str:
        kind = self._terms.kind(leaf.test)
        if leaf.times == 2 and not (leaf.together and self._part == "number"):
            return f"it has {'no' if denied else 'a'} {'double' if leaf.together else 'repeated'} {kind}"
        how_often = f"{times(leaf.times)} in a row" if leaf.together else f"at least {times(leaf.times)}"
        return f"it {'does not have' if denied else 'has'} the same {kind} {how_often}"

    def _two_kinds(self, test: Node) -> str:
        if self._part == "letter" and letters(test) in SOUNDS:
            return "vowels and consonants"
        if self._part != "letter" and numbers.plain(test, whole=True) in numbers.ODD_OR_EVEN:
            return f"odd and even {self._part}s"
        return f"{self._terms.kind(test, many=True)} and other {self._part}s"


def _steps(leaf: m.Steps) -> str:
    size = leaf.size
    if not size:
        return EQUAL_STEPS[leaf.way]
    if leaf.way == "*":
        return f"get {'multiplied' if size > 0 else 'divided'} by {abs(size)} each time"
    way = "up or down" if leaf.way == "apart" else "up" if size > 0 else "down"
    return f"go {way} by {size if leaf.way == 'apart' else abs(size)} each time"
