"""Rules that are nearly a given rule: the ones that somebody who almost has it might believe."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace as with_meaning
from typing import Any, TypeVar

from msgspec.structs import asdict, replace

from jewel_table.rules.cards.meaning import FEATURES, FURTHEST_BACK, STARTER
from jewel_table.rules.cards.rule import CardRule
from jewel_table.rules.jewels.rule import JewelRule
from jewel_table.rules.logic import All, Node, Some, children
from jewel_table.rules.stored import works

_R = TypeVar("_R", CardRule, JewelRule)
_Alike = Callable[[str], Iterable[str]]
_MOST = 60
_NEAR = [
    {"<", "<=", "="},
    {">", ">=", "="},
    {"start", "end", "anywhere"},
    {"up", "down", "apart"},
    {"prime", "composite"},
    {"square", "cube", "triangular", "fibonacci"},
]


def _near(name: str, value: Any, alike: _Alike) -> Iterator[Any]:
    if isinstance(value, Node):
        yield from _mutated(value, alike)
    elif isinstance(value, bool):
        yield not value
    elif name == "cards":
        yield from (value ^ group for feature in ("suit", "value") for group in FEATURES[feature])
    elif name == "feature":
        yield from (FEATURES[feature] for feature in ("colour", "suit", "value", "parity"))
    elif name in ("card", "other"):
        # The starter is likeliest to be taken for the last card, and its number is no count of cards back.
        near = (1,) if value == STARTER else (value + 1, value - 1, value * 2)
        yield from (back for back in near if STARTER <= back <= FURTHEST_BACK)
    elif isinstance(value, int):
        yield from (value + 1, value - 1, value * 2)
    elif isinstance(value, str):
        yield from sorted({*alike(value), *(other for group in _NEAR if value in group for other in group)})
    elif isinstance(value, tuple) and value:
        for at, each in enumerate(value[:6]):
            yield value[:at] + value[at + 1 :]
            if isinstance(each, Node):
                yield from ((*value[:at], new, *value[at + 1 :]) for new in _mutated(each, alike))
        if name in ("values", "sizes"):
            yield from ((value[0] - 1, *value), (*value, value[-1] + 1))


def _mutated(node: Node, alike: _Alike) -> Iterator[Node]:
    yield from children(node) or ()
    if isinstance(node, All | Some):
        yield Some(node.parts) if isinstance(node, All) else All(node.parts)
    for name, value in asdict(node).items():
        yield from (replace(node, **{name: near}) for near in _near(name, value, alike))


def mutations(rule: _R) -> list[_R]:
    alike: _Alike = rule.about.confused_with if isinstance(rule, JewelRule) else lambda _: ()
    found = [node for node in dict.fromkeys(_mutated(rule.meaning, alike)) if node != rule.meaning]
    spread = found[:: len(found) // _MOST + 1]
    return [mutant for node in spread if works(mutant := with_meaning(rule, meaning=node))]
