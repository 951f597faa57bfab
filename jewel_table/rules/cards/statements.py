"""The sentences of a card rule, and how they add up to one meaning."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from msgspec.structs import replace

from jewel_table.rules.cards import meaning as m
from jewel_table.rules.cards.meaning import EVERY_CARD, Is, Step
from jewel_table.rules.logic import ALWAYS, NEVER, If, Node, Some, every, leaves, negated, rebuilt, some
from jewel_table.rules.numbers import OneOf


class Statement(NamedTuple):
    kind: str
    """must, case, override, otherwise, wild, unless, reversed, subject, or pair ("red then black").

    An echo, a gapped case and a refusal ("otherwise don't") leave out words that the case before supplies.
    """
    then: Node = ALWAYS
    when: Node = ALWAYS
    vague: bool = False
    """The text says only "it", and this is the less likely of the cards that could be meant."""


Statements = tuple[Statement, ...]


def meanings(statements: Statements) -> Iterator[Node]:
    """More than one where the sentences leave something open."""
    for choice in product(*(_options(statements, at) for at in range(len(statements)))):
        if meaning := _sum([statement for option in choice for statement in option]):
            yield meaning


def _options(statements: Statements, at: int) -> list[list[Statement]]:
    kind, then, when, _ = statement = statements[at]
    if kind == "subject":
        return [[]] if statements[at + 1 :] else []
    if kind == "reversed":
        return _reversed(statements[at - 1]) if at else []
    if kind == "unless":
        # Does the exception let you break the rule, or make you?
        rule = _sum(list(statements[:at]))
        return [[Statement("override", instead, when)] for instead in (ALWAYS, negated(rule))] if rule else []
    if kind == "case" and _only_some_places(statements) and at == 0:
        return []
    if kind == "pair" and isinstance(when, Is) and isinstance(then, Is):
        case, turns = Statement("case", then, when), Statement("must", m.Pattern((when.cards, then.cards)))
        others = {other.kind for other in statements if other is not statement}
        if others & {"pair", "otherwise", "reversed", "case"} or when.cards & then.cards:
            return [[case]]
        return [[turns]] if when.cards | then.cards == EVERY_CARD else [[turns], [case]]
    return [[statement]]


def _only_some_places(statements: Statements) -> bool:
    """Cases for positions 2, 3 and 4 and no others are the start of a pattern that was not understood."""
    return len(statements) > 1 and all(
        isinstance(each.when, m.Position)
        and isinstance(each.when.test, OneOf)
        and len(each.when.test.values) == 1
        for each in statements
    )


def _opposite(test: Node) -> Node:
    if isinstance(test, Step) and test.way != "apart":
        return replace(test, way="down" if test.way == "up" else "up")
    return negated(test)


def _reversed(statement: Statement) -> list[list[Statement]]:
    kind, then, when, _ = statement
    if kind not in ("case", "pair"):
        return [[]] if kind == "must" and isinstance(then, m.Pattern) else []
    if isinstance(when, Is) and isinstance(then, Is):
        swapped = [Statement("case", Is(then.card, when.cards), Is(when.card, then.cards))]
        if not when.cards & then.cards:
            return [swapped]
        return [swapped, [Statement("case", negated(then), negated(when))]]
    return [[Statement("case", _opposite(then), negated(when))]]


def _clashes(rule: Node, case: Statement) -> bool:
    """The case leaves nothing playable under the rest of the rule, so it must be meant as an exception."""
    if case.then == ALWAYS:
        return True
    if not isinstance(case.when, Is) or case.when.card != 1:
        return False
    return not any(m.allowed(every(rule, case.then), (card,)) for card in m.members(case.when.cards))


def _sum(statements: list[Statement]) -> Node | None:
    match statements:
        case [Statement("wild", wild), Statement("case", _, when), *_] if not are_apart(wild, when):
            rest = _sum(statements[1:])
            return rest and some(wild, rest)
    rule: Node = ALWAYS
    cases: list[Statement] = []
    for at, statement in enumerate(statements):
        kind, then, when, _ = statement
        if kind == "case" and then == ALWAYS and any(later.kind == "otherwise" for later in statements[at:]):
            cases.append(statement)
        elif kind == "override" or (
            kind == "case" and (rule != ALWAYS or cases) and _clashes(_with(rule, cases), statement)
        ):
            if kind == "case" and then != ALWAYS and any(_muddled(case.when, when) for case in cases):
                return None
            apart = all(are_apart(case.when, when) for case in cases) and rule == ALWAYS
            rule, cases = (rule, [*cases, statement]) if apart else (If(when, then, _with(rule, cases)), [])
        elif kind == "case" and are_apart(rule, when):
            # "Red cards are fine, and black ones only if they are even."
            rule = some(rule, every(when, then))
        elif kind in ("case", "pair"):
            cases.append(statement)
        elif kind == "must" and at and statements[at - 1].kind == "wild":
            if at > 1:
                return None
            rule = some(rule, then)
        elif kind == "must":
            rule = every(rule, then)
        elif kind == "wild":
            rule, cases = some(_with(rule, cases), then) if at else then, []
        elif kind == "otherwise" and cases:
            if len(cases) == 1:
                chosen: Node = If(cases[0].when, cases[0].then, then)
            else:
                chosen = every(_with(ALWAYS, cases), If(negated(some(*(case.when for case in cases))), then))
            rule, cases = every(rule, _with(ALWAYS, cases) if then == ALWAYS else chosen), []
        elif kind == "otherwise" and at:
            # "Clubs up to 5, and the other suits are free" has a case in it that was not understood.
            if then == ALWAYS and isinstance(rule, Is) and rule.cards.bit_count() < 26:
                return None
            rule = rule if then in (ALWAYS, NEVER) else some(rule, then)
        else:
            return None
    return _with(rule, cases)


def are_apart(one: Node, other: Node) -> bool:
    if not (isinstance(one, Is) and isinstance(other, Is)):
        return False
    return one.card == other.card and not one.cards & other.cards


def _muddled(one: Node, other: Node) -> bool:
    """Two cases that name the same suit and contradict each other have been cut up wrongly."""
    if not (isinstance(one, Is) and isinstance(other, Is) and one.cards & other.cards):
        return False
    return m.is_made_of(one.cards, "suit") and m.is_made_of(other.cards, "suit")


def _with(rule: Node, cases: list[Statement]) -> Node:
    return every(rule, *(If(case.when, case.then) for case in cases if case.then != ALWAYS))


def counted(rule: Node, counting: str) -> list[Node]:
    """The rule with aces high, or with king and ace as neighbours. Empty if that cannot be what was meant."""
    steps = [leaf for leaf in leaves(rule) if isinstance(leaf, Step)]
    valued = any(
        isinstance(leaf, m.Worked | m.Divides | m.Ratio | m.LineTotal | m.Outranks) for leaf in leaves(rule)
    )
    ranked = any(isinstance(leaf, Is) and not m.is_made_of(leaf.cards, "suit") for leaf in leaves(rule))
    if not steps or (counting == "ace-high" and (valued or ranked)):
        return []
    if counting == "round" and any(step.way != "apart" and 12 in step.sizes for step in steps):
        # "Go higher, and wrap round" says only that something happens at the end of the road.
        if not isinstance(rule, Step):
            return []
        end, start = (m.FEATURES["value"][rank] for rank in ((12, 0) if rule.way == "up" else (0, 12)))
        return [If(Is(1, end), Some((Is(0, start), rule)), rule), If(Is(1, end), ALWAYS, rule)]
    return [rebuilt(rule, lambda leaf: replace(leaf, counting=counting) if isinstance(leaf, Step) else leaf)]


def completed(rule: Node) -> Node | None:
    """ "Keep the colour after an odd card, otherwise swap it": what is swapped is named elsewhere in the
    rule.
    """
    if any(isinstance(leaf, m.Tally) and leaf.feature == m.UNSAID for leaf in leaves(rule)):
        return None
    features = {leaf.feature for leaf in leaves(rule) if isinstance(leaf, m.Same)}
    if m.UNSAID not in features:
        return rule
    if len(features) != 2:
        return None
    [named] = features - {m.UNSAID}
    return rebuilt(rule, lambda leaf: replace(leaf, feature=named) if isinstance(leaf, m.Same) else leaf)


def _fixed(leaf: Node) -> Node:
    floats = isinstance(leaf, m.Pattern) and not m.follows_the_last_card(leaf)
    return replace(leaf, fixed=True) if floats else leaf


def anchored(rule: Node, anchoring: str) -> list[Node]:
    """ "Two reds, two blacks" leaves open whether the reds have to come first, unless the text settles it."""
    fixed = rebuilt(rule, _fixed)
    if anchoring == "free" or fixed == rule or any(isinstance(leaf, m.Opens) for leaf in leaves(rule)):
        return [rule]
    return [fixed] if anchoring else [rule, fixed]
