"""Making a meaning easier to say, without changing where it is true, false or unknown."""

from collections.abc import Callable
from typing import NamedTuple

from jewel_table.rules.logic import ALWAYS, NEVER, All, If, Node, Not, Some, every, just_one, some


class JustOne(Node, frozen=True):
    """One or the other, but not both. It lasts only while a meaning is being worded."""

    one: Node
    other: Node


class Case(NamedTuple):
    when: Node
    then: Node


def is_single(node: Node) -> bool:
    """Whether a simplified meaning is one condition, or the denial of one."""
    return not isinstance(node, All | Some | If | JustOne)


def parts_of(node: Node, kind: type[All] | type[Some]) -> tuple[Node, ...]:
    return node.parts if isinstance(node, kind) else (node,)


class Simplifier:
    """Pushes denials down to the conditions, and merges conditions that are about the same thing."""

    def __init__(
        self, leaf: Callable[[Node, bool], Node], merge: Callable[[Node, Node, bool], Node | None]
    ) -> None:
        """`leaf` gives the plainest form of a condition, or of its denial. `merge` gives one condition that
        says both of two, or else either, if there is one.
        """
        self._leaf, self._merge = leaf, merge
        # A test is needed both ways up, so without this the work would double with each level of "if".
        self._done: dict[tuple[Node, bool], Node] = {}

    def plain(self, node: Node, denied: bool = False) -> Node:
        if (node, denied) not in self._done:
            self._done[node, denied] = self._plain(node, denied)
        return self._done[node, denied]

    def opposite(self, node: Node) -> Node:
        return self.plain(node, denied=True)

    def _plain(self, node: Node, denied: bool) -> Node:
        match node:
            case Not(part):
                return self.plain(part, not denied)
            case All((Some((one, other)) as either, _)) if node == just_one(either):
                return self.plain(JustOne(one, other), denied)
            case JustOne(one, other) if denied:
                return self.either(self.plain(All((one, other))), self.opposite(Some((one, other))))
            case JustOne(one, other):
                pair = JustOne(self.plain(one), self.plain(other))
                return self.unfolded(pair) if {pair.one, pair.other} & {ALWAYS, NEVER} else pair
            case If(test, then, otherwise) if denied:
                first = self.both(self.plain(test), self.opposite(then))
                return self.either(first, self.both(self.opposite(test), self.opposite(otherwise)))
            case If(test, then, otherwise):
                choice = If(self.plain(test), self.plain(then), self.plain(otherwise))
                whole = self.unfolded(choice)
                return whole if is_single(whole) or whole in (ALWAYS, NEVER) else choice
            case All(parts) | Some(parts):
                join = self.both if isinstance(node, All) != denied else self.either
                return join(*(self.plain(part, denied) for part in parts))
        return self._leaf(node, denied)

    def unfolded(self, node: Node) -> Node:
        """With "and" or "or" at the top, in place of an "if" or a "but not both"."""
        match node:
            case If(test, then, otherwise):
                return self.both(self.either(self.opposite(test), then), self.either(test, otherwise))
            case JustOne(one, other):
                return self.both(self.either(one, other), self.opposite(All((one, other))))
            case All(parts):
                return self.both(*map(self.unfolded, parts))
        return node

    def both(self, *parts: Node) -> Node:
        return every(*self._merged(parts_of(every(*parts), All), both=True))

    def either(self, *parts: Node) -> Node:
        return some(*self._merged(parts_of(some(*parts), Some), both=False))

    def _merged(self, parts: tuple[Node, ...], both: bool) -> list[Node]:
        kept: list[Node] = []
        for part in parts:
            for at, earlier in enumerate(kept):
                if merged := self._merge(earlier, part, both):
                    kept[at] = merged
                    break
            else:
                kept.append(part)
        return kept

    def cases(self, node: Node, when: Node = ALWAYS, instead: Node = NEVER) -> list[Case]:
        """A simplified meaning as cases that all have to hold. `instead` will always do as well."""
        if when == NEVER:
            return []
        if isinstance(node, If):
            first = self.cases(node.then, self.both(when, node.test), instead)
            return first + self.cases(node.otherwise, self.both(when, self.opposite(node.test)), instead)
        if isinstance(node, All):
            singles = every(*filter(is_single, node.parts))
            rest = (self.cases(part, when, instead) for part in node.parts if not is_single(part))
            return self._case(when, self.either(singles, instead)) + [case for each in rest for case in each]
        deep = [part for part in parts_of(node, Some) if not is_single(part)]
        if len(deep) == 1 and any(isinstance(part, If) for part in parts_of(deep[0], All)):
            return self.cases(deep[0], when, self.either(*filter(is_single, parts_of(node, Some)), instead))
        return self._case(when, self.either(node, instead))

    def _case(self, when: Node, then: Node) -> list[Case]:
        if then == NEVER:
            return [Case(ALWAYS, self.opposite(when))]
        return [] if then == ALWAYS else [Case(when, then)]

    def with_rests(self, cases: list[Case]) -> list[tuple[Case, tuple[Node, ...]]]:
        """Each case, those that always apply first. One that covers just what the run of cases before it
        leaves over comes with their tests, so that it can be called "any other".
        """
        marked: list[tuple[Case, tuple[Node, ...]]] = []
        run: tuple[Node, ...] = ()
        for case in sorted(dict.fromkeys(cases), key=lambda each: each.when != ALWAYS):
            rest = bool(run) and _alike(case.when, self.opposite(Some(run)))
            marked.append((case, run if rest else ()))
            run = () if rest or case.when == ALWAYS else tuple(dict.fromkeys((*run, case.when)))
        return marked


def _alike(one: Node, other: Node) -> bool:
    return set(parts_of(one, All)) == set(parts_of(other, All))
