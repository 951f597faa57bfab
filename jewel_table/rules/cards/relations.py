"""The meanings that the grammars of comparison build."""

from typing import NamedTuple

from jewel_table.rules.cards import meaning as m
from jewel_table.rules.cards.meaning import ANY_SIZE, FEATURES, Feature, Same, Step
from jewel_table.rules.language.costs import UNUSUAL
from jewel_table.rules.language.grammar import Costly
from jewel_table.rules.logic import Node, Not, every, leaves, rebuilt, some
from jewel_table.rules.numbers import passing

VALUE = FEATURES["value"]


class Features(NamedTuple):
    each: tuple[Feature, ...]
    joined: str = "and"


class Others(NamedTuple):
    """The cards that are compared with. With none listed, it is the whole line."""

    cards: tuple[int, ...]
    features: Features | None = None
    joined: str = "all"


def same(features: Features, alike: bool = True) -> Node:
    tests = (Same(0, 1, feature) if alike else Not(Same(0, 1, feature)) for feature in features.each)
    return (every if features.joined == "and" else some)(*tests)


def compared(sign: str) -> Node:
    if sign in ("=", "!="):
        return same(Features((VALUE,)), sign == "=")
    return Step(0, 1, "up" if sign[0] == ">" else "down", (0, *ANY_SIZE) if len(sign) == 2 else ANY_SIZE)


def stepped(amount: Node, sign: str) -> list[Costly]:
    way = {">": "up", "<": "down", "": "apart", "=": "apart"}.get(sign)
    from_nothing = way == "apart" or any(
        getattr(leaf, "low", 1) == 0 or 0 in getattr(leaf, "values", ()) for leaf in leaves(amount)
    )
    sizes = passing(amount, range(0 if from_nothing else 1, 14))
    if way is None or not sizes:
        return []
    # "No more than 3 higher" forbids big rises. It is the denial of "more than 3 higher".
    return [Costly(Step(0, 1, way, sizes), UNUSUAL * (isinstance(amount, Not) and way != "apart"))]


def compares(test: Node) -> bool:
    return any(len(m.named_cards(leaf)) > 1 for leaf in leaves(test))


def against(test: Node, others: Others) -> Node | None:
    features = others.features.each if others.features else ()
    comparing = [leaf for leaf in leaves(test) if len(m.named_cards(leaf)) > 1]
    used = {leaf.feature if isinstance(leaf, Same) else VALUE for leaf in comparing}
    if used == {m.UNSAID} and len(features) == 1:
        test, used = rebuilt(test, lambda leaf: Same(0, 1, features[0])), set(features)
    looks_further = any(set(m.named_cards(leaf)) - {0, 1} for leaf in leaves(test))
    if not used or looks_further or not (used >= set(features) or features == (VALUE,)):
        return None
    if not others.cards:
        whole = isinstance(test, Same) or (isinstance(test, Not) and isinstance(test.part, Same))
        return rebuilt(test, lambda leaf: Not(m.Tally(next(iter(used)), 1))) if whole else None
    tests = [m.moved(test, {0: 0, 1: other}.__getitem__) for other in others.cards]
    if None in tests:
        return None
    # "Different from either" and "not the same as both" each mean that it is like neither.
    anyone = others.joined == "any" and not isinstance(test, Not)
    return (some if anyone else every)(*filter(None, tests))


def run_of(length: int, test: Node) -> Node | None:
    """So many cards running, the new one included, each of which is like this or like its neighbour."""
    if not 1 < length <= m.FURTHEST_BACK:
        return None
    tests = [m.earlier(test, back) for back in range(length - compares(test))]
    return None if None in tests else every(*filter(None, tests))
