"""Whole jewel rules. The notation is explained in language/grammar.py."""

from collections.abc import Callable

from jewel_table.rules.jewels.arithmetic_grammar import add_arithmetic
from jewel_table.rules.jewels.clauses import contains
from jewel_table.rules.jewels.meaning import Count, Fits, Has, Measure, Ordered, Stretch
from jewel_table.rules.jewels.place_grammar import add_counts, add_places
from jewel_table.rules.jewels.shape_grammar import add_shapes
from jewel_table.rules.jewels.term_grammar import LENGTH, add_terms
from jewel_table.rules.language.grammar import Grammar
from jewel_table.rules.language.number_grammar import add_numbers, denied, either, neither
from jewel_table.rules.logic import All, If, Node, Not, every, just_one, leaves, negated, some
from jewel_table.rules.numbers import Between, OneOf, one_of


def _only_contains(rule: Node) -> bool:
    """Then "and a t" can go on from it without repeating the verb."""
    last = list(leaves(rule))[-1]
    if isinstance(last, Stretch):
        return last.where == "anywhere"
    return isinstance(last, Has) or isinstance(getattr(last, "term", 0), Count)


def _add_joints(g: Grammar, both: Callable[[Node, Node], object]) -> None:
    g.add("Rule", "Clause")
    g.add("Rule", "NOT Bare | Bare BAD", negated, cost=2)
    g.add("Clause", "Member FOLLOWED Member", lambda a, b: Stretch((a, b)))
    g.add("Clause", "Member AFTER Member", lambda b, a: Stretch((a, b)))
    g.add(
        "Rule",
        "Rule , AND|BUT Bare",
        lambda rule, more: every(rule, more) if _only_contains(rule) else None,
        cost=4,
    )
    g.add(
        "Rule",
        "Rule , OR Bare",
        lambda rule, more: some(rule, more) if _only_contains(rule) else None,
        cost=4,
    )
    g.add("Rule", "EXACTLYONE , Rule ; AND|OR? Rule", lambda a, b: just_one(some(a, b)))
    g.add("Rule", "Rule , AND +lot Rule | Rule , AND ANYTHING Rule", some, cost=2)
    g.add(
        "Rule", "NOT Rule | Clause BAD | ANYTHING? EXCEPT Rule | ANYTHING BUT Rule | Rule +verb NOT", denied
    )
    g.add(
        "Rule",
        "BAD IF|IFF|ONLYIF Rule | ONLYBAD Rule | IF Rule , THEN? BAD | Rule , +verb BAD | NOTHING Rule",
        negated,
        cost=1,
    )
    g.add("Rule", "BAD Rule", negated, cost=2)
    g.add("Rule", "Rule , AND Rule OK", some)
    g.add("Rule", "Rule , OR Rule , OK", some)
    g.add("Rule", "Rule , AND EITHER Rule OR Rule", lambda a, b, c: every(a, some(b, c)))
    g.add("Rule", "ALSOIF Rule | BAD UNLESS Rule")
    g.add("Rule", "Clause , +comma Clause , OR BOTH", some)
    g.add("Rule", "SOME , Rule ; OR? Rule", some)
    g.add("Rule", "Rule ; +ok AND|BUT? Clause +ok ONLYIF Rule", lambda a, b, c: some(a, every(b, c)))
    g.add("Case", "Clause , +must Rule", If)
    g.add("Rule", "Case ; AND|BUT? Case", every, cost=1)
    g.add(
        "Rule",
        "Case , +comma AND Clause +lot Clause",
        lambda case, test, then: every(case, If(test, then)),
        cost=1,
    )
    g.add("Rule", "Rule , +comma Clause EXCEPTED", lambda a, b: every(a, negated(b)))
    g.add("Rule", "Case ; ELSE , Rule", lambda case, rest: If(case.test, case.then, rest), cost=1)
    g.add("Rule", "Rule ; AND|OR? ALSOIF Rule", some)
    g.add("Rule", "Rule , OR Rule", either, cost=2)
    g.add("Rule", "Rule ; AND -lot|verb Rule", both, cost=2)
    g.add("Rule", "Rule ; AND -lot +verb Rule", every, cost=2)
    g.add("Rule", "Rule ; BUT Rule", every, cost=2)
    g.add("Rule", "Rule ; +comma|stop OTHERS", cost=1)
    g.add("Rule", "Rule , PROVIDED Rule", every, cost=2)
    g.add("Rule", "Rule ; +comma|stop -ok Rule", both, cost=4)
    g.add(
        "Rule",
        "Rule ; +comma|stop +ok Rule",
        lambda a, b: every(a, b) if isinstance(b, Not) else [every(a, b), some(a, b)],
        cost=4,
    )
    g.add("Rule", "Rule , +that Rule", every, cost=3)
    g.add("Rule", "Rule ~ Rule", lambda a, b: every(a, b) if _stackable(a, b) else None, cost=4)
    g.add("Rule", "Rule , EXCEPT|UNLESS Rule", lambda a, b: every(a, negated(b)), cost=2)
    g.add("Rule", "Rule , BUT? NOT BY? BOTH | Rule OPEN BUT? NOT BOTH CLOSE", just_one)
    g.add("Rule", "NOT Clause , NOR Rule", neither)
    g.add("Rule", "Clause , +comma Clause , +comma OR Rule", some, cost=2)
    g.add("Rule", "Rule XOR Rule", lambda a, b: just_one(some(a, b)))
    g.add("Rule", "Rule , OR BOTH | Rule OPEN OR? BOTH CLOSE", lambda rule: rule if just_one(rule) else None)
    g.add("Rule", "OPEN Rule CLOSE")
    g.add("Rule", "NOT OPEN Rule CLOSE", negated)
    g.add("Rule", "BOTH Rule", lambda rule: rule if isinstance(rule, All) else None, cost=1)
    g.add("Rule", "OPEN Rule CLOSE OR Rule | Rule OR OPEN Rule CLOSE", some, cost=1)
    g.add("Rule", "OPEN Rule CLOSE AND Rule | Rule AND OPEN Rule CLOSE", every, cost=1)
    g.add("Rule", "IF Rule / THEN? Rule", If, cost=2)
    g.add(
        "Rule", "IF Rule / THEN? Rule ; ELSE , Rule | IF Rule / THEN? Rule ; IF NOT , +comma Rule", If, cost=2
    )


def _stackable(first: Node, second: Node) -> bool:
    """ "Four-letter animals", "even two-digit numbers"."""
    if isinstance(first, Not) or getattr(first, "term", 0) == getattr(second, "term", 1):
        return False
    terms = [part.term for part in (first, second) if isinstance(part, Fits)]
    tabled = [any(isinstance(leaf, Has) for leaf in leaves(part)) for part in (first, second)]
    return not all(tabled) and (any(tabled) or LENGTH in terms or Measure("value") in terms)


def jewel_grammar(domain: str, both: Callable[[Node, Node], object] = every) -> Grammar:
    """For the domains whose items are rows. `both` gives the meaning of a plain "and"."""
    g = Grammar()
    add_numbers(g)
    add_terms(g, domain)
    for add in (add_counts, add_places, add_arithmetic):
        add(g, domain)
    _add_joints(g, both)
    add_shapes(g)
    if domain in ("words", "things"):
        g.add(
            "Clause",
            "CONTAINS? BOTH? AllLetters INSIDE?",
            lambda row: every(*(contains(OneOf((each,))) for each in row)),
        )
        g.add(
            "Clause",
            "ANY AllLetters INSIDE? | Limit AllLetters INSIDE?",
            lambda *parts: contains(one_of(parts[-1])) if parts[:-1] in ((), (Between(1, None),)) else None,
        )
        g.add("Clause", "AllLetters BOTH? BAD | NOT AllLetters", lambda row: Not(contains(one_of(row))))
        g.add("Clause", "Each? Alphabetical", lambda _, sign: Ordered(sign))
    else:
        g.add(
            "Clause",
            "CONTAINS BOTH? AllOf | AllOf INSIDE",
            lambda row: every(*(contains(OneOf((each,))) for each in row)),
        )
    return g
