"""The plainest form of each condition of a jewel rule."""

from jewel_table.rules.jewels import meaning as m
from jewel_table.rules.jewels.measures import Measures
from jewel_table.rules.jewels.terms import letters
from jewel_table.rules.logic import ALWAYS, NEVER, All, Node, Not, Some, negated
from jewel_table.rules.numbers import Between, OneOf
from jewel_table.rules.wording import numbers
from jewel_table.rules.wording.numbers import OPPOSITE_SIGNS
from jewel_table.rules.wording.simplify import Simplifier

_SOME_OR_NONE: dict[Node, bool] = {
    Between(1, None): True,
    Not(OneOf((0,))): True,
    Between(None, 0): False,
    OneOf((0,)): False,
}


def _is_whole(term: Node) -> bool:
    """A fraction can fail a test and its opposite too."""
    if isinstance(term, m.Sum):
        return term.way != "/" and _is_whole(term.left) and _is_whole(term.right)
    return term != m.Measure("mean")


class JewelSimplifier:
    """For a row of letters, digits or numbers, whichever its `part` is."""

    def __init__(self, part: str, measures: Measures) -> None:
        self._part, self._measures = part, measures
        self.simplifier = Simplifier(self._plainest, self._merged)

    def is_a_letter(self, term: Node) -> bool:
        return self._part == "letter" and isinstance(term, m.At | m.Among)

    def is_always_there(self, term: Node) -> bool:
        """A short word has no third letter, so that is neither a vowel nor a consonant."""
        match term:
            case m.At(place):
                return abs(place) <= 3 if self._part == "number" else abs(place) == 1
            case m.Measure(name):
                return name not in self._measures.lacking
            case m.Sum(left, way, right):
                return way != "/" and self.is_always_there(left) and self.is_always_there(right)
        return not isinstance(term, m.Among)

    def _named(self, term: Node) -> Node:
        """Three numbers are the first, the second and the third, however they were counted."""
        match term:
            case m.At(place) if self._part == "number" and -3 <= place <= 0:
                return m.At((place or 2) % 4)
            case m.Sum(left, way, right):
                return m.Sum(self._named(left), way, self._named(right))
        return term

    def _plainest(self, leaf: Node, denied: bool) -> Node:
        match leaf:
            case m.Fits(term, test) if self._named(term) != term:
                return self._plainest(m.Fits(self._named(term), test), denied)
            case m.Compares(left, sign, right) if (left, right) != (
                pair := (self._named(left), self._named(right))
            ):
                return self._plainest(m.Compares(pair[0], sign, pair[1]), denied)
            case m.Stretch((test,), "start" | "end" as where):
                return self._plainest(m.Fits(m.FIRST if where == "start" else m.LAST, test), denied)
            case m.Fits(term, test) if self.is_a_letter(term):
                leaf = m.Fits(term, letters(test))
            case m.Fits(term, test) if _is_whole(term):
                return self._tested(term, test, denied)
            case m.Compares(left, sign, right) if (
                denied and sign in ("<=", ">=", "!=") and all(map(self.is_always_there, (left, right)))
            ):
                return m.Compares(left, OPPOSITE_SIGNS[sign], right)
        return Not(leaf) if denied else leaf

    def _tested(self, term: Node, test: Node, denied: bool) -> Node:
        sure = self.is_always_there(term)
        test = numbers.plain(test, denied and sure, whole=not self._measures.is_exact(term))
        if isinstance(test, All | Some) and test.parts:
            parts = type(test)(tuple(m.Fits(term, part) for part in test.parts))
            return self.simplifier.plain(parts, denied and not sure)
        if isinstance(term, m.Count) and term.test != ALWAYS and test in _SOME_OR_NONE:
            return self._plainest(m.Stretch((term.test,)), not _SOME_OR_NONE[test])
        if not sure:
            return Not(m.Fits(term, test)) if denied else m.Fits(term, test)
        return negated(m.Fits(term, test.part)) if isinstance(test, Not) else m.Fits(term, test)

    def _merged(self, one: Node, other: Node, both: bool) -> Node | None:
        match one, other:
            case m.Fits(term, first), m.Fits(again, second) if term == again and _is_whole(term):
                test = numbers.merged(first, second, both)
                return m.Fits(term, test) if test and test not in (ALWAYS, NEVER) else None
            case m.Stretch((OneOf() as first,), "anywhere"), m.Stretch((OneOf() as second,), "anywhere") if (
                not both and len(first.values + second.values) < 5
            ):
                return m.Stretch((numbers.plain(Some((first, second))),))
            case Not(first), Not(second):
                joined = self._merged(first, second, not both)
                return joined and Not(joined)
        return None
