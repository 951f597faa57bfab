"""The meanings that several parts of the jewel grammar build."""

from jewel_table.rules.jewels.meaning import Fits, Stretch, Sum
from jewel_table.rules.jewels.term_grammar import Slots
from jewel_table.rules.logic import Node, Not, every, negated, some
from jewel_table.rules.numbers import Between


def contains(member: Node) -> Node:
    return Stretch((member,))


def all_are(member: Node) -> Node:
    return Not(contains(negated(member)))


def each(slots: Slots, test: Node) -> Node:
    if not slots.each:
        return all_are(test)
    return (every if slots.joined == "and" else some)(*(Fits(slot, test) for slot in slots.each))


def ahead(left: Node, amount: Node, sign: str, right: Node) -> Node | None:
    ahead, behind = (left, right) if sign[0] == ">" else (right, left)
    return Fits(Sum(ahead, "-", behind), every(amount, Between(0, None))) if len(sign) == 1 else None
