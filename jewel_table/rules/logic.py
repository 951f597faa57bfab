"""Meanings are small trees. This is what joins them, and their stored form."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple

_LARGEST = 2**53


class Node(Struct, frozen=True, cache_hash=True):
    """Class names and the order of fields are stored in saves."""


class All(Node, frozen=True):
    parts: tuple[Node, ...]


class Some(Node, frozen=True):
    parts: tuple[Node, ...]


class Not(Node, frozen=True):
    part: Node


ALWAYS, NEVER = All(()), Some(())


class If(Node, frozen=True):
    test: Node
    then: Node
    otherwise: Node = ALWAYS


def _joined(kind: type[All] | type[Some], parts: tuple[Node, ...], decisive: Node) -> Node:
    opened = (part.parts if isinstance(part, kind) else (part,) for part in parts)
    flat = tuple(dict.fromkeys(each for group in opened for each in group))
    return decisive if decisive in flat else flat[0] if len(flat) == 1 else kind(flat)


def every(*parts: Node) -> Node:
    return _joined(All, parts, NEVER)


def some(*parts: Node) -> Node:
    return _joined(Some, parts, ALWAYS)


def negated(part: Node) -> Node:
    if part in (ALWAYS, NEVER):
        return NEVER if part == ALWAYS else ALWAYS
    return part.part if isinstance(part, Not) else Not(part)


def just_one(either: Node) -> Node | None:
    """Turns "this or that" into "this or that, but not both"."""
    if isinstance(either, Some) and len(either.parts) == 2:
        return every(either, negated(every(*either.parts)))
    return None


def children(node: Node) -> tuple[Node, ...] | None:
    """None for a leaf, which is anything but All, Some, Not and If."""
    if isinstance(node, All | Some):
        return node.parts
    return astuple(node) if isinstance(node, Not | If) else None


def leaves(node: Node) -> Iterator[Node]:
    parts = children(node)
    if parts is None:
        yield node
    for part in parts or ():
        yield from leaves(part)


def rebuilt(node: Node, change: Callable[[Node], Node]) -> Node:
    parts = children(node)
    if parts is None:
        return change(node)
    new = tuple(rebuilt(part, change) for part in parts)
    return type(node)(new) if isinstance(node, All | Some) else type(node)(*new)


Sides = tuple[int, int]
"""Bit sets: where a meaning is true, and where it is false. What is in neither is unknown."""


def sides(node: Node, leaf: Callable[[Node], Sides], everything: int) -> Sides:
    if isinstance(node, All):
        yes, no = everything, 0
        for part in node.parts:
            true, false = sides(part, leaf, everything)
            yes, no = yes & true, no | false
        return yes, no
    if isinstance(node, Some):
        yes, no = 0, everything
        for part in node.parts:
            true, false = sides(part, leaf, everything)
            yes, no = yes | true, no & false
        return yes, no
    if isinstance(node, Not):
        yes, no = sides(node.part, leaf, everything)
        return no, yes
    if isinstance(node, If):
        met, unmet = sides(node.test, leaf, everything)
        then, otherwise = sides(node.then, leaf, everything), sides(node.otherwise, leaf, everything)
        yes = met & then[0] | unmet & otherwise[0] | then[0] & otherwise[0]
        return yes, met & then[1] | unmet & otherwise[1]
    return leaf(node)


def stored(node: Node) -> str:
    def plain(value: Any) -> Any:
        if isinstance(value, Node):
            return {type(value).__name__: plain(astuple(value))}
        return [plain(each) for each in value] if isinstance(value, tuple) else value

    return json.dumps(plain(node), separators=(",", ":"))


def restored(text: str) -> Any:
    """The reverse of `stored`. It raises if the text is nonsense, but does not check the fields' types."""
    kinds = {kind.__name__: kind for kind in Node.__subclasses__()}

    def built(value: Any) -> Any:
        if isinstance(value, dict):
            [(name, fields)] = value.items()
            return kinds[name](*built(fields))
        if isinstance(value, float) or (isinstance(value, int) and abs(value) > _LARGEST):
            raise ValueError("not a number that a rule can hold")
        return tuple(map(built, value)) if isinstance(value, list) else value

    return built(json.loads(text))


Weighted = Mapping[Node, float]
"""Meanings, each with its share of belief."""


def shares(*groups: tuple[float, Iterable[Node] | Weighted]) -> dict[Node, float]:
    """Each group's weight is shared among its members: equally, or as they are weighted."""
    result: dict[Node, float] = {}
    for weight, group in groups:
        members = dict(group) if isinstance(group, Mapping) else dict.fromkeys(group, 1.0)
        total = sum(members.values())
        for node, share in members.items():
            result[node] = result.get(node, 0) + weight * share / total
    return result


def places(bits: int) -> Iterator[int]:
    """Of the bits that are set, lowest first."""
    return (match.start() for match in re.finditer("1", f"{bits:b}"[::-1]))
