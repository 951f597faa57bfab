"""Whole card rules. The notation is explained in language/grammar.py."""

import functools

from jewel_table.rules.cards.class_grammar import add_classes
from jewel_table.rules.cards.condition_grammar import add_conditions, is_of_the_new_card
from jewel_table.rules.cards.meaning import Is, Position
from jewel_table.rules.cards.naming_grammar import add_namings
from jewel_table.rules.cards.pattern_grammar import add_patterns
from jewel_table.rules.cards.place_grammar import add_places
from jewel_table.rules.cards.relation_grammar import add_relations
from jewel_table.rules.cards.relations import against
from jewel_table.rules.cards.sequels import after_a_comma, followed, repeating
from jewel_table.rules.cards.statement_grammar import add_statements
from jewel_table.rules.cards.statements import Statement, meanings
from jewel_table.rules.language.costs import OCCASIONAL, STRAINED, UNUSUAL
from jewel_table.rules.language.grammar import Grammar
from jewel_table.rules.language.number_grammar import add_numbers
from jewel_table.rules.logic import every, negated


def _add_rules(g: Grammar) -> None:
    g.add(
        "Rule",
        "LOOK Others ; Test THAT",
        lambda others, test: (told := against(test, others)) and (Statement("must", told),),
        example="look at the one before it: you have to play the other colour from that one",
    )
    g.add(
        "Rule",
        "Rule ; AND? CYCLE",
        repeating,
        example="Positions 1 and 2 are red, 3 and 4 are black, and that pattern repeats every four cards",
    )
    g.add(
        "Rule",
        "ANYTHING UNLESS Test",
        lambda test: (Statement("must", negated(test)),),
        example="everything goes unless it's a seven",
    )
    g.add(
        "Rule",
        "Rule , +comma OR Case",
        lambda rule, case: (
            (*rule, Statement("wild", every(case.when, case.then)))
            if case.kind == "case" and rule[-1].kind == "must"
            else None
        ),
        cost=OCCASIONAL,
        example="Lower than the last card, or a picture if the last card is below 4",
    )
    g.add(
        "Rule",
        "Rule ; AND|BUT? , Denial",
        lambda rule, case: followed(rule, case._replace(then=negated(rule[-1].then))),
        example="if it's black it's a picture, if it's red it isn't",
    )
    g.add(
        "Rule",
        "IFF|IF|ONLYIF Fact",
        lambda fact: (Statement("must", fact),) if is_of_the_new_card(fact) else None,
        cost=OCCASIONAL,
        example="if it's a heart or spade it's right",
    )
    g.add(
        "Rule",
        "Statement",
        lambda statement: (statement,) if statement.kind not in ("echo", "gapped", "refusal") else None,
        example="5s",
    )
    g.add(
        "Rule",
        "Rule ; AND|BUT , Statement | Rule ; +stop Statement",
        followed,
        cost=UNUSUAL,
        example="odd. last <= 5: even",
    )
    g.add(
        "Rule",
        "Rule , +comma -colon Statement",
        after_a_comma,
        cost=UNUSUAL,
        example="follow suit, 8s are wild",
    )
    g.add(
        "Rule",
        "Rule Statement",
        lambda rule, statement: (
            followed(rule, statement)
            if statement.kind != "must" and not (rule[-1].kind == "must" and isinstance(rule[-1].then, Is))
            else None
        ),
        cost=STRAINED,
        example="if last >8 black else red",
    )
    g.add(
        "Rule",
        "Rule ; Exception | Rule OPEN Exception CLOSE",
        followed,
        cost=OCCASIONAL,
        example="No reds unless it's a two",
    )
    g.add(
        "Rule",
        "Rule ; OR Statement",
        lambda rule, statement: (
            (*rule, statement)
            if statement.kind in ("reversed", "otherwise") or rule[-1].kind == statement.kind == "pair"
            else None
        ),
        cost=UNUSUAL,
        example="You must follow the suit, or if not, put a smaller card than before",
    )
    g.add(
        "Rule",
        "Rule ; AND? THEN? CYCLE|EACHTIME",
        lambda rule: (
            rule
            if not any(
                isinstance(each.when, Position) or (each.kind == "must" and isinstance(each.then, Is))
                for each in rule
            )
            else None
        ),
        cost=OCCASIONAL,
        example="Your card must be less than or equal to the previous one, so on an 8 you can put an 8 or"
        " anything smaller",
    )

    g.add(
        "Fact",
        "OPEN Rule CLOSE",
        lambda rule: list(meanings(rule))[:2] if rule[0].kind == "case" else None,
        example="If the current card keeps the previous card's colour, any rank is fine. If it changes "
        "colour, it must keep the parity (odd on odd, even on even)",
    )


@functools.cache
def card_grammar() -> Grammar:
    g = Grammar()
    add_numbers(g)
    add_classes(g)
    add_relations(g)
    add_patterns(g)
    add_places(g)
    add_conditions(g)
    add_statements(g)
    _add_rules(g)
    add_namings(g)
    return g
