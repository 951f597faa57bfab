"""The parts of an item, and what is worked out from them, in words."""

from jewel_table.rules.jewels import meaning as m
from jewel_table.rules.jewels.meaning import CONSONANT, VOWEL
from jewel_table.rules.jewels.measures import Measures
from jewel_table.rules.logic import ALWAYS, Node
from jewel_table.rules.numbers import Leaves, Named, OneOf, one_of, passing
from jewel_table.rules.wording import numbers
from jewel_table.rules.wording.english import either
from jewel_table.rules.wording.statements import Labels

ALPHABET = range(1, 27)
SOUNDS: dict[Node, str] = {VOWEL: "vowel", CONSONANT: "consonant"}
PLACES = {
    1: "first",
    2: "second",
    3: "third",
    -1: "last",
    -2: "second to last",
    -3: "third to last",
    m.MIDDLE: "exact middle",
}
MEASURES = {
    "value": "the number itself",
    "total": "the total of the {}s",
    "product": "the product of the {}s",
    "mean": "the average of the {}s",
    "largest": "the biggest {}",
    "smallest": "the smallest {}",
    "tens": "the tens digit",
    "hundreds": "the hundreds digit",
}
BETWEEN = {"+": "plus", "-": "take away", "*": "times", "/": "divided by"}
BEFORE = {
    "+": "the total of {} and {}",
    "-": "what is left of {} after taking away {}",
    "*": "the product of {} and {}",
    "/": "the result of dividing {} by {}",
    "apart": "the difference between {} and {}",
}
"""These begin with a word of their own, so one can stand inside another."""


def letters(test: Node) -> OneOf:
    return one_of(passing(test, ALPHABET))


def _place(place: int) -> str:
    number = abs(place)
    ending = "th" if 10 < number < 14 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return PLACES.get(place) or f"{number}{ending}{' to last' * (place < 0)}"


def _listed(places: tuple[int, ...]) -> str:
    return either([chr(64 + place) for place in places])


def _chained(term: Node, way: str) -> list[Node]:
    if isinstance(term, m.Sum) and term.way == way and way in "+*":
        return [*_chained(term.left, way), term.right]
    return [term]


class Terms:
    """For a row of letters, digits or numbers, whichever its `part` is."""

    def __init__(self, part: str, measures: Measures, labels: Labels) -> None:
        self._part, self._measures, self._labels = part, measures, labels

    def kind(self, test: Node, many: bool = False) -> str:
        """Those that pass the test, such as "vowel" or "odd digits"."""
        s = "s" * many
        if test == ALWAYS:
            return self._part + s
        if self._part == "letter":
            return self._letter_kind(letters(test), many)
        match test := numbers.plain(test, whole="row" not in self._measures.exact):
            case OneOf(values) if len(values) == 1 or not many:
                return either(list(map(str, values))) + "’s" * many
            case Leaves() if test in numbers.ODD_OR_EVEN:
                return f"{numbers.ODD_OR_EVEN[test]} {self._part}{s}"
            case Named("prime" | "square" as name):
                return f"{name} {self._part}{s}"
        return f"{self._part}{s} that {'are' if many else 'is'} {numbers.worded(test, self._labels)}"

    def _letter_kind(self, test: OneOf, many: bool) -> str:
        places, s = test.values, "s" * many
        if test in SOUNDS:
            return SOUNDS[test] + s
        if len(places) > 3 and places[-1] - places[0] < len(places) and len(places) != 25:
            return f"letter{s} from {chr(64 + places[0])} to {chr(64 + places[-1])}"
        if len(places) > 18 or not places:
            return f"letter{s} other than {_listed(tuple(at for at in ALPHABET if at not in places))}"
        if many:
            return f"{_listed(places)}’s" if len(places) == 1 else f"letters that are {_listed(places)}"
        return _listed(places)

    def counted(self, term: Node, many: bool = True) -> str:
        """What it counts, or nothing if it is not a count."""
        match term:
            case m.Count(test):
                return self.kind(test, many)
            case m.Kinds(test):
                return f"different {self.kind(test, many)}" if many else f"kind of {self.kind(test)}"
            case m.Measure(name) if name in self._measures.counted:
                return self._measures.counted[name].split("|")[many]
        return ""

    def term(self, term: Node, inner: bool = False) -> str:
        match term:
            case _ if counted := self.counted(term):
                return f"the number of {counted}"
            case m.Measure(name):
                return (self._measures.named.get(name) or MEASURES[name]).format(self._part)
            case m.At(place):
                return f"the {_place(place)} {self._part}"
            case m.Among(place, test):
                return f"the {_place(place)} {self.kind(test)}"
            case m.Constant(value):
                return str(value)
            case m.Sum(left, way, right):
                row = [*_chained(left, way), right]
                if way in BETWEEN and not inner and not any(isinstance(each, m.Sum) for each in row):
                    return f" {BETWEEN[way]} ".join(map(self.term, row))
                return BEFORE[way].format(self.term(left, inner=True), self.term(right, inner=True))
        raise TypeError("not a term")
