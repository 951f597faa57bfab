"""Line figures on a board of pegs."""

from __future__ import annotations

import functools
from collections.abc import Iterable, Sequence
from itertools import takewhile

from jewel_table.core.faces import Face, Pegged
from jewel_table.core.figures import COLOURS, Figure, figure_in
from jewel_table.core.reasons import Why
from jewel_table.core.resources import resource
from jewel_table.rules.jewels import meaning as m
from jewel_table.rules.jewels.domain import Domain
from jewel_table.rules.jewels.ideas import PARITY, bounds, exactly, fitting
from jewel_table.rules.jewels.meaning import Compares, Fits, Has, Item, Measure
from jewel_table.rules.jewels.measures import Measures, nodes_in
from jewel_table.rules.jewels.shapes import facts
from jewel_table.rules.jewels.shapes.changes import changes, is_plain
from jewel_table.rules.jewels.shapes.grammar import (
    NONE,
    SEVERAL,
    SOME,
    settle_senses,
    shape_grammar,
    without_any,
)
from jewel_table.rules.jewels.shapes.names import figure_called, names_beginning
from jewel_table.rules.jewels.shapes.outline import ANGLES, BY_SIDES
from jewel_table.rules.jewels.shapes.reasons import Marks
from jewel_table.rules.language.grammar import Grammar
from jewel_table.rules.language.lexicon import Word
from jewel_table.rules.logic import Node, Not, Weighted, every, shares, some
from jewel_table.rules.numbers import Between, OneOf, strict_bound
from jewel_table.rules.wording.english import an, denial

_LABELS = facts.LABELS | facts.OUTLINE_LABELS
_COUNTS = facts.COUNTS | facts.OUTLINE_COUNTS
_SAID: dict[Node, str] = {
    **{Has(label): words for label, words in _LABELS.items()},
    **{
        Fits(Measure(name), SOME): f"it has {an(words.partition('|')[0])}"
        for name, words in _COUNTS.items()
        if not name.startswith("equal")
    },
    Fits(Measure("pieces"), OneOf((1,))): "it is all in one piece",
    Fits(Measure("turns"), SEVERAL): "it has rotational symmetry",
    Fits(Measure("turns"), Between(None, 1)): "it has no rotational symmetry",
}
_ALIKE = (
    {"square", "rectangle", "rhombus", "parallelogram", "trapezium", "kite", "quadrilateral"},
    {"isosceles", "right-triangle", "scalene", "equilateral", "triangle"},
    {"regular", "sides-equal", "angles-equal"},
    {"half-turn", "quarter-turn"},
    {"outline", "polygon", "one-stroke"},
    {"sides", "lines", "corners"},
    {"equal-sides", "equal-angles"},
    {"regions", "crossings", "triangles"},
    set(ANGLES),
    set(COLOURS),
)


def _name(node: Node) -> str | None:
    return node.property if isinstance(node, Has) else node.name if isinstance(node, Measure) else None


def _amounts(term: Node, known: facts.Facts) -> Sequence[facts.Amount | None]:
    """Each value that people might give it. None stands for one that this figure does not have."""
    if isinstance(term, Measure):
        return known.amounts.get(term.name, (None,))
    raise TypeError("not a term")


class Shapes(Domain):
    """Figures, judged by their geometry and their colour."""

    name, one, part = "shapes", "a shape", ""
    topic = "shapes"
    how_to_type = "Make a shape on the pegs, or type a name such as red kite."
    lexicon_files = ("values", "shapes")
    folders = ("shapes",)
    measures = Measures(_COUNTS, facts.AMOUNTS, facts.OF_OUTLINES, exact=("area",))
    in_rows, in_figures, last_resort = False, True, True
    _only_outlines = False

    @functools.cached_property
    def _listed(self) -> dict[str, facts.Facts]:
        lines = resource("shapes", "figures.txt").read_text(encoding="utf-8").splitlines()
        return {text: facts.facts_of(figure) for text in lines if (figure := figure_in(text))}

    def item_of(self, text: str) -> Item | None:
        figure = figure_in(text) or figure_called(text)
        return Item(figure.text, ()) if figure else None

    def listed(self) -> Iterable[Item]:
        return (Item(text, ()) for text in self._listed)

    @functools.cached_property
    def _outlines(self) -> Domain:
        outlines = self.with_items(
            takewhile(lambda item: "outline" in self._listed[item.text].labels, self.items)
        )
        outlines._only_outlines = True
        return outlines

    def field(self, *meanings: Node) -> Domain:
        """Whether a plus sign has a right angle should not decide a round."""
        names = set(filter(None, map(_name, nodes_in(meanings))))
        return self._outlines if names and names <= facts.OF_OUTLINES else self

    def face(self, text: str) -> Face:
        return Pegged(item.text) if (item := self.item_of(text)) else text

    def suggested(self, begun: str) -> list[str]:
        return names_beginning(begun)

    def near(self, text: str) -> Iterable[str]:
        return (each.text for each in changes(figure)) if (figure := figure_in(text)) else ()

    def would_show(self, item: Item) -> bool:
        figure = figure_in(item.text)
        in_the_field = not self._only_outlines or "outline" in self.facts_of(item).labels
        return bool(figure and in_the_field and is_plain(figure))

    def why(self, leaf: Node, item: Item, text: str) -> Why:
        marks = Marks(figure_in(item.text) or Figure())
        return functools.reduce(Why.beside, map(marks.of, filter(None, map(_name, nodes_in(leaf)))), Why())

    def facts_of(self, item: Item) -> facts.Facts:
        return self._listed.get(item.text) or facts.facts_of(figure_in(item.text) or Figure())

    def holds(self, leaf: Node, item: Item) -> bool | None:
        known = self.facts_of(item)
        match leaf:
            case Has(label) if label in _LABELS:
                return None if label in known.unclear else label in known.labels
            case Fits(term, test):
                verdicts = {m.fits(test, amount) for amount in _amounts(term, known)}
            case Compares(left, sign, right):
                verdicts = {
                    m.compares(sign, a, b) for a in _amounts(left, known) for b in _amounts(right, known)
                }
            case _:
                raise TypeError("not a test of a figure")
        return verdicts.pop() if len(verdicts) == 1 else None

    def own_conditions(self) -> Iterable[Node]:
        return _SAID

    def clause(self, leaf: Node, denied: bool) -> str | None:
        if leaf not in _SAID or not denied:
            return _SAID.get(leaf)
        if isinstance(leaf, Fits) and leaf.test == SOME:
            return _SAID[leaf].replace("it has", "it is not a shape with")
        return None if " no " in _SAID[leaf] else denial(_SAID[leaf])

    def confused_with(self, name: str) -> list[str]:
        return [other for group in _ALIKE if name in group for other in group]

    def _both(self, first: Node, second: Node) -> list[Node]:
        """ "Squares and triangles" cannot mean both at once, and "kites and trapeziums" may or may not."""
        joint, either = every(first, second), some(first, second)
        if not any(isinstance(each, Not) for each in (first, second)) and not self.truth(joint)[0]:
            return [either]
        return [either, joint] if {_name(first), _name(second)} <= _ALIKE[0] else [joint]

    @functools.cached_property
    def grammar(self) -> Grammar:
        return shape_grammar(self._both)

    def add_senses(self, word: Word, text: str, before: Sequence[Word]) -> None:
        settle_senses(word, before)

    def meant(self, parsed: Node) -> Node:
        return without_any(super().meant(parsed))

    def ideas(self) -> Weighted:
        def counts(names: str, *tests: Node) -> list[Node]:
            return fitting([Measure(name) for name in names.split()], *tests)

        def labels(names: Iterable[str]) -> list[Node]:
            return list(map(Has, names))

        few, sizes = exactly(range(1, 5)), bounds((4, 5, 6, 8, 9, 10, 12, 15, 16, 20), strict_bound)
        ideas = shares(
            (0.1, labels(COLOURS)),
            (0.1, labels(list(BY_SIDES.values())[:6])),
            (0.07, labels(["square", "rectangle", "rhombus", "parallelogram", "trapezium", "kite"])),
            (
                0.02,
                labels(
                    ["isosceles", "right-triangle", "scalene", "equilateral", "circle", "oval", "semicircle"]
                ),
            ),
            (0.11, labels(["one-stroke", "curved", "half-turn", "polygon", "outline"])),
            (0.07, labels(["convex", "concave", "regular", "irregular", "sides-equal", "angles-equal"])),
            (
                0.025,
                labels(["quarter-turn", "opposite-parallel", "opposite-equal", "all-acute", "all-obtuse"]),
            ),
            (0.06, counts("sides", *(Between(n, None) for n in range(4, 9)), *PARITY)),
            (0.02, counts("sides", *(Between(None, n) for n in range(4, 8)))),
            (0.13, counts("mirrors right parallel loose-ends crossings", SOME)),
            (0.05, counts("acute obtuse regions triangles", SOME)),
            (0.04, counts("right acute obtuse parallel equal-sides equal-angles", NONE)),
            (0.04, counts("pieces turns equal-sides equal-angles", SEVERAL)),
            (0.06, counts("mirrors right parallel regions loose-ends", *few, SEVERAL, Between(3, None))),
            (
                0.025,
                counts(
                    "acute obtuse reflex crossings triangles pieces turns", *few, SEVERAL, Between(3, None)
                ),
            ),
            (0.01, counts("equal-sides equal-angles", *few[1:], Between(3, None), Between(4, None))),
            (0.03, counts("lines", *exactly(range(1, 9)), *(Between(n, None) for n in range(3, 9)), *PARITY)),
            (0.03, counts("area", *sizes, *exactly((4, 6, 8, 9, 10, 12, 16)))),
            (0.01, [Compares(Measure("acute"), sign, Measure("obtuse")) for sign in "<>="]),
        )
        return {self.measures.settled(idea): weight for idea, weight in ideas.items()}
