"""Whether the meaning of a card rule bears out the remarks beside it."""

from collections.abc import Sequence

from jewel_table.rules.cards import meaning as m
from jewel_table.rules.cards.comparison import differ
from jewel_table.rules.cards.meaning import EVERY_CARD, FEATURES
from jewel_table.rules.cards.relations import compared, compares
from jewel_table.rules.language.remarks import (
    Example,
    Remark,
    Says,
    is_at_the_edge,
    open_tests,
)
from jewel_table.rules.logic import Node, Not, every, leaves
from jewel_table.rules.numbers import OneOf

_MOST_LINES_TRIED = 60


def _can_happen(rule: Node, example: Example) -> bool:
    """Whether some cards of those kinds can be played in that order, the last with that verdict."""
    *before, last = example.shown
    lines: Sequence[tuple[int, ...]] = [()]
    for cards in before:
        grown = [(*line, card) for line in lines for card in m.members(cards & m.allowed(rule, line))]
        lines = grown[:_MOST_LINES_TRIED]
    return any(last & (m.allowed(rule, line) ^ (0 if example.fits else EVERY_CARD)) for line in lines)


def _in_turn(examples: Sequence[Example], rule: Node) -> Sequence[Example]:
    """One card is no example of a rule that compares, so a row of them is a run."""
    lone = all(len(each.shown) == 1 and each.fits for each in examples)
    only_compares = all(len(m.named_cards(leaf)) > 1 for leaf in leaves(rule))
    return [Example(tuple(each.shown[0] for each in examples))] if lone and only_compares else examples


def _groups(leaf: Node) -> Sequence[int]:
    """The sets of cards that it tells apart."""
    if isinstance(leaf, m.Is | m.Opens):
        return (leaf.cards,)
    if isinstance(leaf, m.Same | m.Tally):
        return leaf.feature
    return (
        leaf.steps
        if isinstance(leaf, m.Pattern)
        else ()
        if isinstance(leaf, m.Position)
        else FEATURES["value"]
    )


def _heeds(rule: Node, topic: str) -> bool:
    """Whether the new card's suit, colour or value, its place, or the last card makes a difference to it."""
    if topic == "place":
        return any(isinstance(leaf, m.Position) for leaf in leaves(rule))
    if topic == "last":
        return any(1 in m.named_cards(leaf) for leaf in leaves(rule))
    groups = [group for leaf in leaves(rule) if 0 in (m.named_cards(leaf) or (0,)) for group in _groups(leaf)]
    if topic == "value":
        return not all(m.is_made_of(group, "suit") for group in groups)
    # "Red, and the suit does not matter" is fair, and so is "hearts or spades, whatever the colour".
    by_suit = any(
        group >> 13 & 0x1FFF != group >> 26 & 0x1FFF or group & 0x1FFF != group >> 39 for group in groups
    )
    return (
        by_suit
        if topic == "suit"
        else not by_suit and not all(m.is_made_of(each, "value") for each in groups)
    )


def bears_out(remark: Remark, rule: Node) -> bool:
    match remark.says:
        case Says.EXAMPLES | Says.ITEMS:
            return all(_can_happen(rule, example) for example in _in_turn(remark.about, rule))
        case Says.AT_THE_EDGE:
            sizes = (OneOf(leaf.sizes) for leaf in leaves(rule) if isinstance(leaf, m.Step))
            totals = (leaf.test for leaf in leaves(rule) if isinstance(leaf, m.Worked | m.LineTotal))
            return is_at_the_edge(remark, (*sizes, *totals))
        case Says.WHERE_IT_STARTS if remark.about == "fixed":
            # Otherwise the starter is being compared with, as in "different from the starter".
            counting = m.Position | m.Pattern | m.Tally | m.LineTotal | m.Outranks
            return any(
                isinstance(leaf, counting) or max(m.named_cards(leaf), default=0) > 1 for leaf in leaves(rule)
            )
        case Says.TIES if remark.about:
            steps = [leaf for leaf in leaves(rule) if isinstance(leaf, m.Step)]
            ties = (m.allowed(rule, (card,)) & FEATURES["value"][card % 13] for card in range(52))
            return bool(steps) and all(ties)
        case Says.TIES:
            return not differ(rule, every(rule, compared("!=")))
        case Says.LOOK_AT if any("last" in topic for topic in remark.about):
            return (
                compares(rule)
                or _heeds(rule, "last")
                or any(isinstance(leaf, m.Pattern) for leaf in leaves(rule))
            )
        case Says.NO_MATTER:
            return not any(_heeds(rule, *topic) for topic in remark.about if len(topic) == 1)
        case Says.NOTHING_ELSE:
            # After cases for some kinds of card, it rules out the other kinds.
            return not any(
                0 in (m.named_cards(leaf) or (0,)) for test in open_tests(rule) for leaf in leaves(test)
            )
        case Says.NOTHING_BEYOND if compares(rule):
            return not differ(rule, every(rule, Not(compared(remark.about))))
        case Says.NOTHING_BEYOND:
            return not m.allowed(rule, (0,)) & FEATURES["value"][0 if remark.about == "<" else 12]
    return True
