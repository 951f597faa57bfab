"""The kinds of jewel rule that people think of in each domain, with their shares of belief."""

from collections import Counter
from collections.abc import Iterable
from itertools import combinations, permutations

from jewel_table.bots.inference.ideas import Builder, Weighted, shares
from jewel_table.rules import word_list
from jewel_table.rules.jewels import things
from jewel_table.rules.jewels.meaning import (
    CONSONANT,
    MIDDLE,
    VOWEL,
    Among,
    At,
    Compares,
    Constant,
    Count,
    Fits,
    Has,
    Kinds,
    Measure,
    Ordered,
    Repeated,
    Shape,
    Steps,
    Stretch,
    Sum,
    TakesTurns,
)
from jewel_table.rules.logic import Node, Not, negated
from jewel_table.rules.numbers import EVEN, ODD, Between, FactorOf, Leaves, Named, OneOf, PowerOf, one_of

_PARITY = (EVEN, ODD)
_FIRST, _SECOND, _LAST = At(1), At(2), At(-1)
# Rare letters, tall ones, those with tails, those with holes, and the vowels two at a time.
_GROUPS = [
    one_of(ord(letter) - 96 for letter in group)
    for group in ("jqxz", "xyz", "abc", "bdfhklt", "gjpqy", "abdegopq", *combinations("aeiou", 2))
]
_ORDERS = [Ordered(sign) for sign in (">", "<", ">=", "<=")]


def _exactly(numbers: Iterable[int]) -> list[Node]:
    return [OneOf((number,)) for number in numbers]


def _bounds(numbers: Iterable[int]) -> list[Node]:
    """Above and below each, with it and without it."""
    return [
        test
        for number in numbers
        for test in (
            Between(number + 1, None),
            Between(None, number - 1),
            Between(number, None),
            Between(None, number),
        )
    ]


def _fits(term: Node, *tests: Node) -> list[Node]:
    return [Fits(term, test) for test in tests]


def _compared(left: Node, right: Node) -> list[Node]:
    return [Compares(left, sign, right) for sign in ("<", ">", "=")]


def _some(*tests: Node) -> list[Node]:
    return [Stretch((test,)) for test in tests]


def _all(*tests: Node) -> list[Node]:
    return [Not(Stretch((negated(test),))) for test in tests]


def _common(pieces: Iterable[str], most: int, where: str) -> list[Node]:
    """The groups of letters that the word list has most of."""
    common = (piece for piece, _ in Counter(pieces).most_common(most))
    return [Stretch(tuple(_exactly(ord(letter) - 96 for letter in piece)), where) for piece in common]


def _words() -> Weighted:
    listed = [word for word in word_list.words() if word.isalpha() and len(word) > 3]
    often = Counter("".join(listed))
    letters = {OneOf((ord(letter) - 96,)): often[letter] ** 0.5 for letter in sorted(often)}
    kinds, halves = (VOWEL, CONSONANT), (Between(1, 13), Between(14, 26))
    length, vowels, consonants, beats = Count(), Count(VOWEL), Count(CONSONANT), Measure("syllables")
    return shares(
        (0.12, {Stretch((letter,)): weight for letter, weight in letters.items()}),
        (0.09, {Fits(_FIRST, letter): weight for letter, weight in letters.items()}),
        (0.08, {Fits(_LAST, letter): weight**2 for letter, weight in letters.items()}),
        (0.015, {Fits(_SECOND, letter): weight**2 for letter, weight in letters.items()}),
        (0.01, {Fits(Count(letter), Between(2, None)): weight**3 for letter, weight in letters.items()}),
        (0.005, {Fits(Count(letter), OneOf((1,))): weight**3 for letter, weight in letters.items()}),
        (0.01, {Stretch((letter, letter)): weight**3 for letter, weight in letters.items()}),
        (0.08, [*_fits(_FIRST, *kinds), *_fits(_LAST, *kinds)]),
        (0.025, [fit for place in (2, 3, -2, MIDDLE) for fit in _fits(At(place), *kinds)]),
        (0.025, [*_fits(_FIRST, *halves), *_fits(_LAST, *halves), *_all(*halves)]),
        (0.05, [Repeated(together=True), Repeated()]),
        (
            0.02,
            [Repeated(kind, together) for kind in kinds for together in (True, False)] + [Repeated(times=3)],
        ),
        (0.07, _fits(length, *_exactly(range(3, 9)))),
        (0.06, _fits(length, *_bounds(range(4, 9)))),
        (0.03, _fits(length, *_PARITY)),
        (0.005, _fits(length, Leaves(0, 3), Named("prime"))),
        (0.05, _fits(vowels, *_exactly(range(1, 5)), Between(2, None), Between(3, None), *_PARITY)),
        (0.015, _fits(consonants, *_exactly(range(1, 6)), *_bounds((3, 4)), *_PARITY)),
        (0.01, _fits(Kinds(VOWEL), *_exactly((1, 2, 3)), Between(2, None), Between(3, None))),
        (0.015, [fit for place in (1, -1) for fit in _fits(Among(place, VOWEL), *_exactly(VOWEL.values))]),
        (0.012, [*_compared(At(-2), _LAST)[2:], *_compared(_SECOND, At(3))[2:]]),
        (
            0.015,
            [
                node
                for group in _GROUPS
                for node in (Stretch((group,)), Fits(_FIRST, group), Fits(_LAST, group))
            ],
        ),
        (0.02, _compared(vowels, consonants)),
        (0.035, _fits(beats, *_exactly((1, 2, 3)), Between(2, None), Between(3, None))),
        (0.03, [Compares(_FIRST, "=", _LAST), Compares(_FIRST, "<", _LAST), Compares(_FIRST, ">", _LAST)]),
        (0.008, [*_compared(_FIRST, _SECOND), *_compared(Among(1, VOWEL), Among(-1, VOWEL))]),
        (0.02, [Shape("mirror"), Ordered(">="), Ordered("<="), TakesTurns(VOWEL)]),
        (0.03, [Stretch((kind, kind), where) for kind in kinds for where in ("anywhere", "start", "end")]),
        (0.005, [Stretch((CONSONANT,) * 3), Fits(Measure("words"), Between(2, None))]),
        (
            0.025,
            _common((word[at : at + 2] for word in listed for at in range(len(word) - 1)), 40, "anywhere"),
        ),
        (0.015, _common((word[-size:] for word in listed for size in (2, 3)), 24, "end")),
        (0.007, _common((word[:2] for word in listed), 16, "start")),
    )


def _numbers() -> Weighted:
    value, total, digits = Measure("value"), Measure("total"), _exactly(range(10))
    tens = range(10, 101, 10)
    return shares(
        (0.09, _fits(value, *_PARITY)),
        (0.16, _fits(value, *(Leaves(0, by) for by in range(3, 13)))),
        (0.02, _fits(value, *(Leaves(0, by) for by in (13, 14, 15, 20, 25, 50, 100)))),
        (0.04, _fits(value, *(Leaves(left, by) for by in range(3, 8) for left in range(1, by)))),
        (0.07, _fits(value, Named("prime"), Named("square"))),
        (
            0.05,
            _fits(
                value, *map(Named, ("composite", "cube", "triangular", "fibonacci")), PowerOf(2), PowerOf(3)
            ),
        ),
        (0.09, _fits(value, *_bounds((10, 20, 50, 100, 500)))),
        (0.04, _fits(value, *_bounds((*tens, 25, 75, 200, 250, 300)))),
        (0.015, _fits(value, *_bounds(range(3, 100)))),
        (0.035, _fits(value, *(Between(low, high) for low, high in combinations((*tens, 200, 500), 2)))),
        (
            0.025,
            _fits(
                value, *map(FactorOf, (12, 20, 24, 30, 36, 48, 60, 72, 100, 120, 180, 240, 360, 720, 1000))
            ),
        ),
        (0.03, _fits(Count(), *_exactly((1, 2, 3)))),
        (0.06, _some(*digits)),
        (0.04, _fits(_LAST, *digits)),
        (0.025, _fits(_FIRST, *digits[1:])),
        (0.02, [*_fits(_FIRST, *_PARITY), *_fits(Measure("tens"), *_PARITY)]),
        (0.01, [*_fits(Measure("tens"), *digits), *_fits(_LAST, *_bounds((4, 5)))]),
        (0.025, _fits(total, *_PARITY)),
        (0.025, _fits(total, *_exactly(range(3, 16)))),
        (0.025, _fits(total, *_bounds(range(5, 16)), Leaves(0, 4), Leaves(0, 5), Named("prime"))),
        (0.03, [*_compared(Measure("tens"), _LAST), *_compared(_FIRST, _LAST)]),
        (0.04, [*_ORDERS, Shape("alike"), Shape("mirror"), Repeated(), Repeated(together=True)]),
        (0.025, [*_all(*_PARITY), *_some(*_PARITY)]),
        (0.015, [*_all(*_bounds(range(3, 8)), Named("prime")), *_some(Named("prime"))]),
        (0.012, [fit for kind in _PARITY for fit in _fits(Count(kind), *_exactly((1, 2)))]),
        (0.012, [fit for end in ("largest", "smallest") for fit in _fits(Measure(end), *digits)]),
        (
            0.012,
            [
                fit
                for one in (At(-2), _FIRST)
                for fit in _fits(Sum(one, "apart", _LAST), *_exactly(range(1, 6)))
            ],
        ),
        (0.01, [*_fits(Measure("factors"), *_exactly((3, 4, 6))), *_fits(Measure("product"), *_PARITY)]),
    )


def _triples() -> Weighted:
    places, total = (_FIRST, _SECOND, _LAST), Measure("total")
    kinds = [*(Leaves(0, by) for by in (3, 4, 5, 10)), Named("prime"), Named("square")]
    sizes = _bounds((5, 10, 15, 20))
    spread = Sum(Measure("largest"), "-", Measure("smallest"))
    return shares(
        (0.13, _ORDERS),
        (0.05, [Steps("+"), Steps("*")]),
        (
            0.06,
            [Steps("+", size) for size in (1, 2, 3, 4, 5, 10, -1, -2, -3)] + [Steps("*", 2), Steps("*", 3)],
        ),
        (0.08, [*_all(*_PARITY), *_some(*_PARITY)]),
        (0.05, [*_all(*kinds), *_some(*kinds)]),
        (0.06, [*_all(*sizes), *_some(*sizes)]),
        (0.025, _some(*_exactly(range(1, 13)))),
        (0.03, [fit for kind in _PARITY for fit in _fits(Count(kind), *_exactly((1, 2)), Between(2, None))]),
        (0.06, [fit for place in places for fit in _fits(place, *_PARITY)]),
        (
            0.04,
            [fit for place in places for fit in _fits(place, *kinds, *sizes, *_exactly(range(1, 6)))],
        ),
        (0.09, [fit for one, other in combinations(places, 2) for fit in _compared(one, other)]),
        (0.04, [Compares(place, "=", Measure(end)) for place in places for end in ("largest", "smallest")]),
        (
            0.02,
            [
                Compares(other, "=", Sum(Constant(times), "*", one))
                for one, other in permutations(places, 2)
                for times in (2, 3)
            ],
        ),
        (
            0.015,
            [
                Compares(Sum(one, "+", Constant(more)), "=", other)
                for one, other in combinations(places, 2)
                for more in range(1, 6)
            ],
        ),
        (0.015, [Compares(one, "multiple", other) for one, other in permutations(places, 2)]),
        (0.05, [Compares(Sum(_FIRST, way, _SECOND), "=", _LAST) for way in "+*-"]),
        (
            0.025,
            [
                fit
                for one, two, three in ((0, 1, 2), (0, 2, 1), (1, 2, 0))
                for fit in _compared(Sum(places[one], "+", places[two]), places[three])
            ],
        ),
        (0.04, _fits(total, *_PARITY)),
        (0.03, _fits(total, *_bounds(range(10, 51, 5)))),
        (0.025, _fits(total, *_exactly(range(6, 31)))),
        (0.015, _fits(total, *kinds)),
        (0.015, [*_fits(spread, *_bounds((2, 3, 5, 10))), *_fits(Measure("largest"), *_PARITY)]),
        (
            0.06,
            [Shape("alike"), Repeated(), Repeated(together=True), Shape("common-factor"), TakesTurns(EVEN)],
        ),
    )


def _things() -> Weighted:
    labels = Counter(label for cells in things.table().values() for label, cell in cells.items() if cell)
    return shares((0.85, {Has(label): labels[label] ** 0.3 for label in sorted(labels)}), (0.15, _words()))


def build(builder: Builder, domain: str) -> None:
    plain = {"words": _words, "numbers": _numbers, "triples": _triples, "things": _things}[domain]()
    terms = shares((0.85, plain), (0.15, {negated(term): weight for term, weight in plain.items()}))
    builder.single(0.7, terms)
    builder.both(0.2, terms, terms, 110_000)
    builder.either(0.1, terms, terms, 70_000)
