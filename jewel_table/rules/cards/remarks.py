"""Remarks beside a card rule, and whether a meaning bears them out."""

import functools
from collections.abc import Sequence

from jewel_table.rules.numbers import OneOf
from jewel_table.rules.cards import meaning as m
from jewel_table.rules.cards.comparison import differ
from jewel_table.rules.cards.meaning import EVERY_CARD, FEATURES, of_suits
from jewel_table.rules.cards.relations import compared, compares
from jewel_table.rules.language.grammar import Grammar
from jewel_table.rules.language.remarks import (
    NOTHING_NEW,
    Example,
    Remark,
    Said,
    Says,
    add_remarks,
    is_at_the_edge,
    nothing_new,
    open_tests,
)
from jewel_table.rules.logic import Node, Not, every, leaves

_ROUND, _ACE_HIGH = Said(Says.HOW_TO_COUNT, "round"), Said(Says.HOW_TO_COUNT, "ace-high")
_FIXED, _ANYWHERE = Said(Says.WHERE_IT_STARTS, "fixed"), Said(Says.WHERE_IT_STARTS, "free")
_MOST_LINES_TRIED = 60


def _worth(rank: int, number: int) -> Said | None:
    return NOTHING_NEW if rank == number else _ACE_HIGH if (rank, number) == (1, 14) else None


def _round_if_ends(*ranks: int) -> Said | None:
    return _ROUND if set(ranks) == {1, 13} else None


def _add_values(g: Grammar) -> None:
    g.add("Worth", "Rank +verb|colon , Num | Rank OPEN Num CLOSE | Num +verb Rank", _worth)
    g.add("Worth", "Rank Num", _worth)
    g.add("Worth", "Rank +verb NOT FACES | Rank NOT FACES", lambda rank: NOTHING_NEW if rank < 11 else None)
    g.add(
        "Worth",
        "Rank Verdict FACES|PRIME",
        lambda rank, counts: NOTHING_NEW if rank == 1 and not counts else None,
    )
    g.add("Worth", "FACES +verb Rising", lambda row: NOTHING_NEW if row == (11, 13) else None)
    g.add("Worth", "Worth , NOT PRIME | Worth NOT Num|HIGH|LOW | Worth , Parity", lambda worth, _=None: worth)
    g.add("Worth", "FACES +verb Numbers", lambda row: NOTHING_NEW if row == (11, 12, 13) else None)
    g.add(
        "Remark",
        "Ranks +verb Num|Parity|LOW|HIGH|PIP , +join Verdict | Ranks +verb Num , NOT PRIME , +join Verdict",
        lambda ranks, *said: Said(
            Says.EXAMPLES, tuple(Example((FEATURES["value"][rank - 1],), bool(said[-1])) for rank in ranks)
        ),
    )
    g.add("Worth", "Rank , LOW", lambda rank: NOTHING_NEW if rank == 1 else None)
    g.add("Worth", "Rank , HIGH | Rank HIGH , HIGH", {1: _ACE_HIGH, 13: NOTHING_NEW}.get)
    g.add("Worth", "Worth LOW|HIGH | Worth OPEN Num|Worth CLOSE", lambda worth, _=None: worth)
    g.add("Worth", "Ranks Parity", lambda row, odd: NOTHING_NEW if {n % 2 for n in row} == {odd} else None)
    g.add("Worth", "Ranks +verb Numbers", lambda ranks, row: NOTHING_NEW if ranks == row else None)
    g.add("Worth", "Rank +verb PIP | Rank NOT PRIME", lambda rank: NOTHING_NEW if rank == 1 else None)
    g.add("Worth", "Num TO Num , FACEVALUE | PIP FACEVALUE", nothing_new)
    g.add("Ranks", "Rank", lambda rank: (rank,))
    g.add("Ranks", "Ranks , -verb Rank", lambda row, rank: (*row, rank))
    g.add("Numbers", "Num", lambda n: (n,))
    g.add("Numbers", "Numbers , -verb Num", lambda row, n: (*row, n))
    g.add("Rising", "Rank|Num LESS|TO Rank|Num", lambda low, high: (low, high) if low < high else None)
    g.add(
        "Rising", "Rising , LESS|TO? TO? LESS? , Rank|Num", lambda row, n: (row[0], n) if row[1] < n else None
    )
    g.add("Worth", "Rising", lambda row: NOTHING_NEW if row == (1, 13) else None)
    g.add("Values", "Worth")
    g.add(
        "Values",
        "Values , TO? , Worth | Values , Rising , TO? , Worth",
        lambda first, *more: _ACE_HIGH if _ACE_HIGH in (first, *more) else first,
    )
    g.add("Remark", "Values | FACES , +verb|colon Values | FACES OPEN Values CLOSE | Values , ETC")
    g.lists |= {"Values", "Ranks", "Numbers", "Rising"}


def _add_wrapping(g: Grammar) -> None:
    g.add("End", "Rank|Num", lambda rank: rank if rank in (1, 13) else None)
    g.add(
        "Remark",
        "NOT WRAPS ALLOWED? | NOT WRAPS BETWEEN? End TO|THEN|AND End | NOT WRAPS AFTER End | WRAPS NOT ALLOWED",
        nothing_new,
    )
    g.add("Inset", "NOT WRAPS ALLOWED?", nothing_new)
    g.add("Inset", "End? WRAPS ALLOWED|ENDS? | WRAPS , -join|verb AFTER|PAST? End", lambda _=None: _ROUND)
    g.add(
        "Inset",
        "WRAPS , BETWEEN? End TO|THEN|AND|BEFORE End | WRAPS TO End AFTER End | End WRAPS TO End | COMES End AFTER End",
        _round_if_ends,
    )
    g.add(
        "Remark",
        "End AND End NEIGHBOURS | End WRAPS TO End | End AFTER|BEFORE End ALLOWED? | AFTER|BELOW End , COMES End ALLOWED?",
        _round_if_ends,
    )
    g.add("Remark", "End AND End NOT NEIGHBOURS | End NOT AFTER|BEFORE End", nothing_new)
    g.add(
        "Remark",
        "End AND End Verdict NEIGHBOURS",
        lambda a, b, count: _round_if_ends(a, b) if count else NOTHING_NEW,
    )


def _add_starters(g: Grammar) -> None:
    g.add("Remark", "STARTER +verb ANYTHING|IRRELEVANT | STARTWITH ANYTHING", nothing_new)
    g.add(
        "Remark",
        "STARTER Verdict | ANYTHING Verdict STARTER?  IF EMPTY",
        lambda yes: NOTHING_NEW if yes else None,
    )
    g.add("Remark", "IF? EMPTY , THEN? ANYTHING? Verdict? | ANYTHING Verdict STARTER", nothing_new)
    g.add("Tag", "OR IF? EMPTY", nothing_new)
    g.add("Remark", "ANYTHING Topic? BEGINS | ANY Topic|ITEMS? BEGINS|FIRST", lambda _: _ANYWHERE)
    g.add("Inset", "ANYWHERE", lambda: _ANYWHERE)
    g.add("Inset", "COUNTING STARTER | STARTER INCLUDED", lambda: _FIXED)
    g.add("Tag", "COUNTING? STARTER FIRST | COUNTING? STARTER FIRST Asked", lambda _=None: _FIXED)
    g.add("Tag", "COUNTING? STARTER BEGINS FIRST Asked", lambda _: _FIXED)
    g.add("Tag", "COUNTING? STARTER Topic? Num|Ordinal", lambda _, n: _FIXED if n == 1 else None)
    g.add(
        "Remark",
        "STARTER EXEMPT | STARTER +verb ANY|INANY Own|SORT? | STARTER +verb ANYTHING Own",
        nothing_new,
    )
    g.add("Remark", "PREVIOUS +verb Topic", lambda topic: NOTHING_NEW if topic == "last" else None)
    g.add(
        "Remark",
        "ANY Own Verdict? | ANY Own +or|join Own Verdict?",
        lambda *said: None if said[-1] == 0 else NOTHING_NEW,
    )
    g.add("Own", "Topic", lambda topic: topic if topic != "last" else None)
    g.add("Tag", "INANY Own | ALLSUITS | EITHERWAY", nothing_new)


def _add_examples(g: Grammar) -> None:
    g.add("Card", "Rank|Num", lambda rank: FEATURES["value"][rank - 1] if 0 < rank < 14 else None)
    g.add("Card", "Suit", of_suits)
    g.add("Card", "Card -verb|join|or Suit", lambda cards, suits: _narrowed(cards, of_suits(suits)))
    g.add("Card", "Suit -verb|join|or Card", lambda suits, cards: _narrowed(cards, of_suits(suits)))
    g.add("Run", "Card", lambda cards: (cards,))
    g.add("Run", "Run , -verb|or|of THEN? Card", lambda run, cards: (*run, cards), cost=1)
    g.add("Item", "Run", lambda run: (Example(run),))
    g.add("Choice", "Card", lambda cards: (cards,))
    g.add("Choice", "Choice , -verb Card", lambda row, cards: (*row, cards))
    g.add("Item", "Choice AFTER Card", lambda row, last: tuple(Example((last, cards)) for cards in row))
    g.add("Item", "AFTER Card , Choice", lambda last, row: tuple(Example((last, cards)) for cards in row))
    g.add(
        "Item",
        "AFTER Card , THEN Card , Choice",
        lambda a, b, row: tuple(Example((a, b, cards)) for cards in row),
    )
    g.add("Item", "Card BEFORE Choice", lambda last, row: tuple(Example((last, cards)) for cards in row))
    g.add(
        "Judged",
        "Choice NOT AFTER Card",
        lambda row, last: tuple(Example((last, cards), False) for cards in row),
    )
    g.add(
        "Tag",
        "SO , Item|Judged",
        lambda examples: Said(Says.ITEMS, examples) if all(each.shown[1:] for each in examples) else None,
    )
    g.lists |= {"Run", "Choice"}


def _narrowed(cards: int, suits: int) -> int | None:
    return cards & suits if m.is_made_of(cards, "value") else None


@functools.cache
def remark_grammar() -> Grammar:
    g = Grammar()
    for add in (add_remarks, _add_values, _add_wrapping, _add_starters, _add_examples):
        add(g)
    return g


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
