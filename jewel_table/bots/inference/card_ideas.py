"""The kinds of card rule that people think of, each with its share of belief."""

from itertools import combinations, permutations

from jewel_table.bots.inference.ideas import Builder
from jewel_table.rules.cards import meaning as m
from jewel_table.rules.cards.meaning import ANY_SIZE, EVERY_CARD, FACES, FEATURES, RED, Same, Step
from jewel_table.rules.logic import ALWAYS, All, Node, Not, Weighted, negated, shares
from jewel_table.rules.numbers import EVEN, ODD, Between, Leaves, Named, OneOf

_SUITS = FEATURES["suit"]
_MIXED = (m.of_suits("CD"), m.of_suits("CH"))
_PRIMES, _LOW = m.of_ranks(Named("prime")), [m.of_ranks(Between(None, top)) for top in (6, 7)]


def _is(*sets: int, back: int = 0, denied: bool = False) -> list[Node]:
    return [m.Is(back, cards ^ EVERY_CARD if denied else cards) for cards in sets]


def _or_not(*sets: int, back: int = 0) -> list[Node]:
    return _is(*sets, back=back) + _is(*sets, back=back, denied=True)


def _ranks(*tests: Node) -> list[int]:
    return list(map(m.of_ranks, tests))


def _suit_classes(back: int = 0) -> Weighted:
    return shares(
        (0.42, _or_not(RED, back=back)),
        (0.33, _is(*_SUITS, back=back)),
        (0.11, _is(*_SUITS, back=back, denied=True)),
        (0.14, _or_not(*_MIXED, back=back)),
    )


def _plain_rank_classes(back: int = 0) -> Weighted:
    cuts = {top: {4: 2, 5: 2, 6: 3, 7: 6, 8: 2, 9: 2}.get(top, 0.5) for top in range(2, 13)}
    halves = {node: cuts[top] for top in cuts for node in _or_not(m.of_ranks(Between(None, top)), back=back)}
    return shares(
        (0.3, _or_not(*_ranks(ODD), back=back)),
        (0.24, _or_not(FACES, back=back)),
        (0.38, halves),
        (0.05, _is(_PRIMES, back=back)),
        (0.03, _is(_PRIMES, back=back, denied=True)),
    )


def _rank_classes() -> Weighted:
    ranges = {
        m.Is(0, *_ranks(Between(low, high))): 1 + 2 * (2 <= high - low <= 8)
        for low, high in combinations(range(2, 13), 2)
    }
    outside = {m.Is(0, node.cards ^ EVERY_CARD): weight for node, weight in ranges.items()}
    singles = {
        m.Is(0, cards): 6 if rank == 1 else 2 if rank in (7, 13) else 1
        for rank, cards in enumerate(FEATURES["value"], 1)
    }
    remainders = _ranks(*(Leaves(left, by) for by in (3, 4) for left in range(1, by)))
    named = _ranks(Named("square"), Named("fibonacci"), Named("composite"), OneOf((1, 2, 4, 8)))
    return shares(
        (0.62, _plain_rank_classes()),
        (0.15, ranges),
        (0.03, outside),
        (0.04, singles),
        (0.01, _is(*FEATURES["value"], denied=True)),
        (0.045, _is(*_ranks(*(Leaves(0, by) for by in (3, 4))))),
        (0.025, _is(*_ranks(*(Leaves(0, by) for by in (3, 4, 5))), denied=True) + _is(*_ranks(Leaves(0, 5)))),
        (0.015, _is(*remainders)),
        (0.03, _or_not(*named)),
        (0.025, _or_not(FACES | FEATURES["value"][0])),
        (0.01, _is(*(one | other for one, other in combinations(FEATURES["value"], 2)))),
    )


def _likenesses() -> dict[m.Feature, float]:
    return {
        FEATURES["colour"]: 0.26,
        FEATURES["suit"]: 0.22,
        FEATURES["parity"]: 0.2,
        FEATURES["value"]: 0.07,
        m.halves(FACES): 0.08,
        **{m.halves(cards): 0.025 for cards in _LOW},
        **{m.halves(cards): 0.045 for cards in _MIXED},
        m.halves(_PRIMES): 0.015,
        m.remainders(3): 0.015,
    }


def _same_or_not(back: int = 1) -> Weighted:
    same = {Same(0, back, feature): weight for feature, weight in _likenesses().items()}
    return shares((0.45, same), (0.55, {Not(node): weight for node, weight in same.items()}))


def _ups_and_downs(card: int = 0, other: int = 1) -> dict[tuple[Node, Node], float]:
    up, down = (Step(card, other, way, ANY_SIZE) for way in ("up", "down"))
    no_lower, no_higher = (Step(card, other, way, (0, *ANY_SIZE)) for way in ("up", "down"))
    return {
        **dict.fromkeys([(up, down), (down, up)], 1),
        **dict.fromkeys([(no_lower, no_higher), (no_higher, no_lower)], 1),
        **dict.fromkeys([(up, no_higher), (no_higher, up), (down, no_lower), (no_lower, down)], 0.25),
    }


def _steps() -> Weighted:
    def sizes(low: int, high: int) -> tuple[int, ...]:
        return tuple(range(low, high + 1))

    runs = [sizes(low, high) for low in range(4) for high in range(max(low, 1), 7)]
    return shares(
        (0.3, [Step(0, 1, "apart", sizes(0, most)) for most in range(1, 7)]),
        (0.18, [Step(0, 1, "apart", sizes(least, 13)) for least in range(2, 8)]),
        (0.1, [Step(0, 1, "apart", sizes(1, most)) for most in range(1, 6)]),
        (0.05, [Step(0, 1, "apart", run) for run in runs]),
        (0.1, [Step(0, 1, "apart", run, "round") for run in runs if run[0] < 2]),
        (0.13, [Step(0, 1, way, run, "round") for way in ("up", "down") for run in runs if run[0] == 1]),
        (0.04, [Step(0, 1, way, run, "round") for way in ("up", "down") for run in runs]),
        (0.03, [Step(0, 1, way, run) for way in ("up", "down") for run in runs]),
        (0.02, [Step(0, 1, way, ANY_SIZE, "ace-high") for way in ("up", "down")]),
        (0.05, [Step(0, 1, "apart", (2, 3, 5, 7, 11)), Step(0, 1, "apart", (3, 6, 9, 12))]),
    )


def _arithmetic() -> Weighted:
    def sums(*tests: Node) -> list[Node]:
        return [m.Worked((0, 1), "sum", test) for test in tests]

    common = m.Worked((0, 1), "factor", Between(2, None))
    return shares(
        (0.4, sums(*(test for edge in range(9, 19) for test in (Between(None, edge), Between(edge, None))))),
        (0.25, sums(*(Leaves(0, by) for by in (3, 4, 5)), Named("prime"))),
        (0.07, [Not(node) for node in sums(*(Leaves(0, by) for by in (3, 4, 5)))]),
        (0.12, [common, Not(common)]),
        (0.08, [m.Divides(0, 1), m.Divides(1, 0)]),
        (0.08, [m.Worked((0, 1), "product", test) for test in (EVEN, Between(None, 39), Between(None, 49))]),
    )


def _cycles() -> Weighted:
    first, *rest = _SUITS
    suits: list[Node] = [m.Pattern((first, *order)) for order in permutations(rest)]
    thirds = [
        _ranks(Between(None, low), Between(low + 1, high), Between(high + 1, None))
        for low, high in ((4, 8), (4, 9), (5, 10))
    ]
    others = [*thirds, list(m.remainders(3)), *map(list, combinations(_SUITS, 3))]
    return shares(
        (0.85, suits),
        (0.15, [m.Pattern((one, *order)) for one, *two in others for order in permutations(two)]),
    )


def _two_ways(terms: Weighted) -> dict[tuple[Node, Node], float]:
    def opposite(node: Node) -> Node:
        return m.Is(node.card, node.cards ^ EVERY_CARD) if isinstance(node, m.Is) else negated(node)

    return {(node, opposite(node)): weight for node, weight in terms.items()}


def build(builder: Builder) -> None:
    suits, ranks, plain_ranks = _suit_classes(), _rank_classes(), _plain_rank_classes()
    classes, plain = shares((0.45, suits), (0.55, ranks)), shares((0.5, suits), (0.5, plain_ranks))
    alike = _same_or_not()
    orders = shares((1, {one: weight for (one, _), weight in _ups_and_downs().items()}))
    relations = shares((0.56, alike), (0.16, orders), (0.2, _steps()), (0.08, _arithmetic()))
    last_value = _is(*FEATURES["value"], back=1)
    after = shares((0.48, _suit_classes(1)), (0.5, _plain_rank_classes(1)), (0.02, last_value))
    simple = shares((0.5, plain), (0.3, alike), (0.2, orders))

    builder.single(0.27, classes)
    builder.both(0.11, suits, ranks)
    builder.either(0.045, suits, ranks)
    builder.both(0.012, plain_ranks, plain_ranks)
    builder.either(0.008, plain_ranks, ranks)
    builder.opposites(0.03, suits, _two_ways(plain_ranks))
    builder.cases(0.008, suits, plain_ranks, plain_ranks)

    builder.single(0.19, relations)
    builder.single(0.035, _cycles())
    builder.both(0.03, relations, relations)
    builder.either(0.035, relations, relations)
    builder.opposites(0.006, alike, _two_ways(alike) | _ups_and_downs())
    builder.either(0.004, _cycles(), shares((0.7, alike), (0.3, plain)))
    builder.both(0.008, plain, relations, 15_000)
    builder.either(0.008, classes, relations, 15_000)

    builder.opposites(0.025, after, _ups_and_downs())
    builder.opposites(0.03, after, _two_ways(plain))
    builder.opposites(0.012, after, _two_ways(alike))
    builder.cases(0.018, after, simple, {ALWAYS: 1})
    builder.cases(0.025, after, simple, simple, 90_000)
    builder.opposites(0.004, plain, _ups_and_downs() | _two_ways(alike))
    _deep(builder, plain, simple)


def _deep(builder: Builder, plain: Weighted, simple: Weighted) -> None:
    """The rules that need more than the last card."""
    same: Weighted = {Same(0, 1, feature): weight for feature, weight in _likenesses().items()}
    even, odd, colour = m.Position(EVEN), m.Position(ODD), FEATURES["colour"]
    pairs = shares((0.75, [even]), (0.13, [odd]), (0.12, [Not(m.Position(Leaves(1, 3)))]))
    builder.opposites(0.035, pairs, _two_ways(same))
    builder.cases(0.006, pairs, same, {ALWAYS: 1})
    builder.opposites(0.004, {Same(1, 2, colour): 1}, _two_ways({Same(0, 1, colour): 1}))
    runs = {All((Same(0, 1, each), Same(1, 2, each))): weight for each, weight in _likenesses().items()}
    builder.single(0.006, {Not(run): weight for run, weight in runs.items()})
    places = shares((0.7, [even, odd]), (0.3, [m.Position(Leaves(left, 3)) for left in range(3)]))
    builder.opposites(0.006, places, _two_ways(plain) | _ups_and_downs())
    builder.cases(0.006, places, simple, shares((0.3, [ALWAYS]), (0.7, simple)), 8_000)
    builder.single(0.008, _same_or_not(2))
    builder.both(0.003, _same_or_not(), _same_or_not(2))
    builder.opposites(0.003, {Step(1, 2, "up", ANY_SIZE): 1}, _ups_and_downs())
    totals = [m.Worked((0, 1, 2), "sum", test) for test in (EVEN, ODD, Leaves(0, 3), Leaves(0, 4))]
    builder.single(0.003, shares((1, [*totals, m.Tally(FEATURES["value"], 1), m.Tally(FEATURES["card"], 1)])))
