"""Joining conditions into statements, which need no brackets.

Two levels are told apart by their joints: "A and B, or else C", "A or B, and also C". What lies deeper is
said first, in a sentence of its own, and given a number: "It passes test 1 if…".
"""

import re
from collections.abc import Callable

from jewel_table.rules.logic import ALWAYS, All, Node, Not, Some
from jewel_table.rules.wording.simplify import JustOne, Simplifier, is_single

SHARED_LEADS = ("it is", "it has")
"""Two conditions that begin with the same one of these say it only once."""
_DENIAL = re.compile(r"\b(?:not|cannot|neither|no(?! more))\b")
_RUNS_ON = re.compile(r"\b(?:or|and|that|than the|followed)\b")


class Labels:
    """The parts of one rule that were given numbers, with the sentences that say what they are."""

    def __init__(self) -> None:
        self.sentences: list[str] = []
        self._numbers: dict[Node, int] = {}

    def number_of(self, node: Node) -> int | None:
        return self._numbers.get(node)

    def give(self, node: Node, lead: str, body: Callable[[Node], str]) -> int:
        """`lead` has a gap for the number."""
        if node not in self._numbers:
            text = body(node)
            self._numbers[node] = len(self.sentences) + 1
            self.sentences.append(f"{lead.format(self._numbers[node])} {text}")
        return self._numbers[node]


class Statements:
    """Words simplified meanings about one `subject`, given the words for a single condition."""

    def __init__(
        self, simplifier: Simplifier, clause: Callable[[Node], str], labels: Labels, subject: str
    ) -> None:
        self._simplifier, self._clause, self._labels, self._subject = simplifier, clause, labels, subject

    def say(self, node: Node) -> str:
        if isinstance(node, JustOne):
            pair = node.one, node.other
            if all(map(is_single, pair)):
                return f"{self._row(Some(pair))}, but not both"
            return f"{', or else '.join(self._inner(part, All) for part in pair)}, but not both"
        node = self._simplifier.unfolded(node)
        if not isinstance(node, All | Some):
            return self.say(node) if isinstance(node, JustOne) else self._single(node)
        if all(map(is_single, node.parts)):
            return self._row(node)
        if isinstance(node, All):
            return ", and also ".join(self._inner(part, Some) for part in node.parts)
        return ", or else ".join(self._inner(part, All) for part in node.parts)

    def _inner(self, node: Node, kind: type[All] | type[Some]) -> str:
        joint = " and " if kind is All else " or "
        return joint.join(map(self._single, node.parts)) if isinstance(node, kind) else self._single(node)

    def _row(self, node: All | Some) -> str:
        # A denial comes last, where it cannot seem to cover its neighbours.
        parts = sorted(node.parts, key=lambda part: isinstance(part, Not))
        clauses, joint = list(map(self._single, parts)), "and" if isinstance(node, All) else "or"
        if len(clauses) != 2:
            return f" {joint} ".join(clauses)
        # After "the last letter", "it" would seem to be that letter.
        first, second = sorted(clauses, key=lambda each: not each.startswith("it "))
        if joint == "and" and _DENIAL.search(second) and not _DENIAL.search(first):
            joint = "but"
        for lead in SHARED_LEADS if not _DENIAL.search(first) else ():
            if all(each.startswith(f"{lead} ") and not _RUNS_ON.search(each) for each in clauses):
                if not _DENIAL.search(second):
                    first, second = sorted(clauses, key=lambda each: each.count(" "))
                return f"{first}{',' * (joint == 'but')} {joint} {second.removeprefix(f'{lead} ')}"
        return f"{first}, {joint} {second}"

    def _single(self, node: Node) -> str:
        if is_single(node) or node == ALWAYS:
            return self._clause(node)
        if failed := self._labels.number_of(self._simplifier.opposite(node)):
            return f"{self._subject} fails test {failed}"
        number = self._labels.give(node, f"{self._subject} passes test {{}} if", self.say)
        return f"{self._subject} passes test {number}"
