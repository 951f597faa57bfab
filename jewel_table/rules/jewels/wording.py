"""A jewel rule in plain words that read back as the same rule."""

from jewel_table.rules import numbers
from jewel_table.rules.jewels import meaning as m
from jewel_table.rules.jewels.meaning import CONSONANT, VOWEL
from jewel_table.rules.logic import ALWAYS, NEVER, Node, Not, bracketed, negated
from jewel_table.rules.numbers import EVEN, ODD, OneOf

_PLACES = {
    1: "first",
    2: "second",
    3: "third",
    -1: "last",
    -2: "second to last",
    -3: "third to last",
    m.MIDDLE: "middle",
}
_MEASURES = {
    "value": "the number itself",
    "total": "the sum of the {}s",
    "product": "the product of the {}s",
    "mean": "the mean of the {}s",
    "largest": "the largest {}",
    "smallest": "the smallest {}",
    "factors": "the number of factors",
    "tens": "the tens digit",
    "hundreds": "the hundreds digit",
    "words": "the number of words",
    "syllables": "the number of syllables",
}
_SIGNS = {
    "<": "less than",
    "<=": "at most",
    ">": "greater than",
    ">=": "at least",
    "=": "the same as",
    "!=": "different from",
    "multiple": "a multiple of",
}
_WAYS = {"+": "plus", "-": "minus", "*": "times", "/": "divided by"}


class Speaker:
    """Words for the conditions on a row of letters, digits or numbers, whichever its `part` is."""

    def __init__(self, part: str) -> None:
        self._part = part
        self._spelt = self._part == "letter"

    def member(self, test: Node) -> str:
        """With its article."""
        if not self._spelt:
            return f"a {self._part} that is {bracketed(numbers.worded(test))}"
        places = numbers.passing(test, range(1, 27))
        named = {VOWEL.values: "a vowel", CONSONANT.values: "a consonant"}
        if places in named:
            return named[places]
        if len(places) > 3 and places[-1] - places[0] == len(places) - 1:
            return f"a letter from {chr(64 + places[0])} to {chr(64 + places[-1])}"
        lead = "the letter"
        if len(places) > 18:
            lead, places = "a letter other than", tuple(at for at in range(1, 27) if at not in places)
        return f"{lead} {numbers.either([chr(64 + at) for at in places] or ['?'])}"

    def _plural(self, test: Node) -> str:
        kind = f"a {self._part}" if test == ALWAYS else self.member(test)
        if kind in ("a vowel", "a consonant", f"a {self._part}"):
            return f"{kind[2:]}s"
        return f"({kind})"

    def term(self, term: Node, inner: bool = False) -> str:
        match term:
            case m.Measure(name):
                return _MEASURES[name].format(self._part)
            case m.At(place) if place in _PLACES:
                return f"the {_PLACES[place]} {self._part}"
            case m.At(place):
                return f"the {self._part} in position {place}"
            case m.Count(test):
                return f"the number of {self._plural(test)}"
            case m.Kinds(test):
                return f"the number of different {self._plural(test)}"
            case m.Among(place, test):
                return f"the {_PLACES[place]} {self.member(test)[2:]}"
            case m.Sum(left, way, right):
                one, other = self.term(left, True), self.term(right, True)
                if way == "apart":
                    text = f"the difference between {one} and {other}"
                else:
                    text = f"{one} {_WAYS[way]} {other}"
                return f"({text})" if inner else text
        return str(getattr(term, "value", ""))

    def _stretch(self, leaf: m.Stretch, denied: bool) -> str:
        verb = {"start": "begin", "end": "end", "anywhere": "contain"}[leaf.where]
        link = "" if leaf.where == "anywhere" else " with"
        verb = f"it does not {verb}{link}" if denied else f"it {verb}s{link}"
        single = [test.values[0] for test in leaf.tests if isinstance(test, OneOf) and len(test.values) == 1]
        if len(single) == len(leaf.tests) > 1 and self._spelt:
            return f"{verb} “{''.join(chr(96 + place) for place in single)}”"
        members = [self.member(test) for test in leaf.tests]
        grouped = (f"({each})" if len(members) > 1 and " or " in each else each for each in members)
        return f"{verb} {' followed by '.join(grouped)}"

    def _repeated(self, leaf: m.Repeated) -> str:
        kind = self._part if leaf.test == ALWAYS else f"({self.member(leaf.test)})"
        kind = {"(a vowel)": "vowel", "(a consonant)": "consonant"}.get(kind, kind)
        if leaf.together and leaf.times == 2 and self._part != "number":
            return f"it has a double {kind}"
        if leaf.times == 2 and not leaf.together:
            return f"it has a repeated {kind}"
        if leaf.together:
            return f"it has {leaf.times} of the same {kind} in a row"
        return f"it has the same {kind} at least {leaf.times} times"

    def _steps(self, leaf: m.Steps) -> str:
        if not leaf.size:
            return "the steps are equal" if leaf.way == "+" else "it is a geometric sequence"
        if leaf.way == "*":
            return f"each number is {f'{leaf.size} times' if leaf.size > 0 else 'half'} the one before"
        verb = "differ" if leaf.way == "apart" else "go up" if leaf.size > 0 else "go down"
        return f"the numbers {verb} by {abs(leaf.size)} each time"

    def clause(self, leaf: Node, denied: bool) -> str:
        part = self._part
        match leaf:
            case m.Stretch((Not(test),), "anywhere") if denied:
                return f"every {part} is {self.member(test) if self._spelt else numbers.worded(test)}"
            case m.Stretch():
                return self._stretch(leaf, denied)
            case m.Fits(m.Measure("value"), test):
                return f"it is {numbers.worded(negated(test) if denied else test)}"
            case m.Fits(m.At(1 | -1 as place), test) if self._spelt:
                return self._stretch(m.Stretch((test,), "start" if place == 1 else "end"), denied)
            case m.Fits(m.Count(counted), OneOf((number,))) if (
                counted in (ALWAYS, VOWEL, CONSONANT) and number and not denied
            ):
                kind = self._plural(counted)
                text = f"it has exactly {number} {kind.removesuffix('s') if number == 1 else kind}"
            case m.Fits(m.Count(counted), OneOf((number,))) if counted in (ODD, EVEN) and not denied:
                text = f"it has exactly {number} {numbers.worded(counted)} {part}{'' if number == 1 else 's'}"
            case m.Fits(term, test):
                lettered = self._spelt and isinstance(term, m.At | m.Among)
                text = f"{self.term(term)} is {self.member(test) if lettered else numbers.worded(test)}"
            case m.Compares(m.At() | m.Among() as left, "<" | ">" as sign, right) if self._spelt:
                side = "before" if sign == "<" else "after"
                text = f"{self.term(left)} comes {side} {self.term(right)} in the alphabet"
            case m.Compares(left, sign, right):
                text = f"{self.term(left)} is {_SIGNS[sign]} {self.term(right)}"
            case m.Ordered(">=" | "<=" as sign) if self._spelt:
                text = f"the letters are in {'reverse ' if sign == '<=' else ''}alphabetical order"
            case m.Ordered(sign):
                text = f"each {part} is {_SIGNS[sign]} the one before"
            case m.Repeated():
                text = self._repeated(leaf)
                return text.replace("it has", "it does not have", 1) if denied else text
            case m.Shape(name):
                shapes = {"mirror": "it reads the same backwards", "alike": f"all the {part}s are the same"}
                text = shapes.get(name, f"the {part}s have a common factor")
            case m.Steps():
                text = self._steps(leaf)
            case m.TakesTurns(test):
                one, other = self.member(test), self.member(negated(test))
                text = f"the {part}s alternate between ({one}) and ({other})"
            case _:
                text = f"the number of {part}s is {'0' if leaf == NEVER else 'at least 0'}"
        return f"not ({text})" if denied else text
