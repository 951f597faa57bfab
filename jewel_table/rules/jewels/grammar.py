"""Whole jewel rules. The notation is explained in language/grammar.py."""

from collections.abc import Callable

from jewel_table.rules.jewels.arithmetic_grammar import add_arithmetic
from jewel_table.rules.jewels.clauses import contains
from jewel_table.rules.jewels.count_grammar import add_counts
from jewel_table.rules.jewels.meaning import Count, Fits, Has, Measure, Ordered, Stretch
from jewel_table.rules.jewels.place_grammar import add_places
from jewel_table.rules.jewels.shape_grammar import add_shapes
from jewel_table.rules.jewels.term_grammar import LENGTH, add_terms
from jewel_table.rules.language.costs import OCCASIONAL, RARE, STRAINED, UNUSUAL
from jewel_table.rules.language.grammar import Grammar
from jewel_table.rules.language.number_grammar import add_numbers, denied, either
from jewel_table.rules.language.value_grammar import add_rounding, add_values
from jewel_table.rules.logic import All, If, Node, Not, every, just_one, leaves, negated, some
from jewel_table.rules.numbers import Between, OneOf, one_of


def _only_contains(rule: Node) -> bool:
    """Then "and a t" can go on from it without repeating the verb."""
    last = list(leaves(rule))[-1]
    if isinstance(last, Stretch):
        return last.where == "anywhere"
    return isinstance(last, Has) or isinstance(getattr(last, "term", 0), Count)


def add_joints(g: Grammar, both: Callable[[Node, Node], object]) -> None:
    g.add("Rule", "Clause", example="<60")
    g.add("Rule", "NOT Bare | Bare BAD", negated, cost=UNUSUAL, example="no th")
    g.add(
        "Rule",
        "Rule , AND|BUT Bare",
        lambda rule, more: every(rule, more) if _only_contains(rule) else None,
        cost=STRAINED,
        example="has a vowel twice and th",
    )
    g.add(
        "Rule",
        "Rule , OR Bare",
        lambda rule, more: some(rule, more) if _only_contains(rule) else None,
        cost=STRAINED,
        example="has a b or a p or both",
    )
    g.add(
        "Rule",
        "EXACTLYONE , Rule ; AND|OR? Rule",
        lambda a, b: just_one(some(a, b)),
        example="Exactly one of the following is true of it: it is soft; it is white",
    )
    g.add(
        "Rule",
        "Rule , AND +lot Rule | Rule , AND ANYTHING Rule",
        some,
        cost=UNUSUAL,
        example="Things with wings and things with wheels",
    )
    g.add(
        "Rule",
        "NOT Rule | Clause BAD | ANYTHING? EXCEPT Rule | ANYTHING BUT Rule | Rule +verb NOT",
        denied,
        example="!alive",
    )
    g.add(
        "Rule",
        "BAD IF|IFF|ONLYIF Rule | ONLYBAD Rule | IF Rule , THEN? BAD | Rule , +verb BAD | NOTHING Rule",
        negated,
        cost=OCCASIONAL,
        example="nothing manmade",
    )
    g.add(
        "Rule",
        "BAD Rule",
        negated,
        cost=UNUSUAL,
        example="Accepted numbers are the primes (2, 3, 5, 7, 11, ...), and 1 doesn't count as one",
    )
    g.add("Rule", "Rule , AND Rule OK", some, example="Toys and tools both count")
    g.add(
        "Rule",
        "Rule , AND EITHER Rule OR Rule",
        lambda a, b, c: every(a, some(b, c)),
        example="even and either under 20 or over 80",
    )
    g.add(
        "Rule",
        "ALSOIF Rule | BAD UNLESS Rule",
        example="it is sand unless it is even",
    )
    g.add(
        "Rule",
        "Clause , +comma Clause , OR BOTH",
        some,
        example="The number is in the three times table, the five times table, or both",
    )
    g.add(
        "Rule",
        "SOME , Rule ; OR? Rule",
        some,
        example="The item must have at least one of the following two features: wheels or wings",
    )
    g.add(
        "Rule",
        "Rule ; +ok AND|BUT? Clause +ok ONLYIF Rule",
        lambda a, b, c: some(a, every(b, c)),
        example="long words with over 6 letters are fine, but words with under 6 letters are fine only "
        "if they start with b",
    )
    g.add(
        "Rule",
        "Case ; AND|BUT? Case",
        every,
        cost=OCCASIONAL,
        example="Words of even length must contain an A; words of odd length must contain an I",
    )
    g.add(
        "Rule",
        "Case , +comma AND Clause +lot Clause",
        lambda case, test, then: every(case, If(test, then)),
        cost=OCCASIONAL,
        example="Even numbers must be above 500, and odd numbers below 500",
    )
    g.add(
        "Rule",
        "Rule , +comma Clause EXCEPTED",
        lambda a, b: every(a, negated(b)),
        example="Fliers, birds excepted",
    )
    g.add(
        "Rule",
        "Case ; ELSE , Rule",
        lambda case, rest: If(case.test, case.then, rest),
        cost=OCCASIONAL,
        example="Animals must have fur; anything else must be soft",
    )
    g.add(
        "Rule",
        "Rule ; AND|OR? ALSOIF Rule",
        some,
        example="Any multiple of 3 is a jewel, and so is any multiple of 5",
    )
    g.add("Rule", "Rule ; +comma|stop +ok Rule TOO", some, example="fruits are ok, vegetables also")
    g.add("Rule", "Rule , OR Rule", either, cost=UNUSUAL, example="all odd or all even")
    g.add("Rule", "Rule ; AND -lot|verb Rule", both, cost=UNUSUAL, example="fruit & veg")
    g.add("Rule", "Rule ; AND -lot +verb Rule", every, cost=UNUSUAL, example="alive + can fly")
    g.add("Rule", "Rule ; BUT Rule", every, cost=UNUSUAL, example="soft but not alive")
    g.add(
        "Rule",
        "Rule ; +comma|stop OTHERS",
        cost=OCCASIONAL,
        example="Look only at the second letter: it has to be a, e, i, o or u. The rest of the word can"
        " be anything",
    )
    g.add(
        "Rule",
        "Rule , PROVIDED Rule",
        every,
        cost=UNUSUAL,
        example="Any creature, so long as it's not a mammal",
    )
    g.add("Rule", "Rule ; +comma|stop -ok Rule", both, cost=STRAINED, example="odd, under 50")
    g.add(
        "Rule",
        "Rule ; +comma|stop +ok Rule",
        lambda a, b: every(a, b) if isinstance(b, Not) else [every(a, b), some(a, b)],
        cost=STRAINED,
        example="Add all three together: over forty is a jewel, forty or under is sand",
    )
    g.add("Rule", "Rule , +that Rule", every, cost=RARE, example="Big things that are not alive")
    g.add(
        "Rule",
        "Rule ~ Rule",
        lambda a, b: every(a, b) if _stackable(a, b) else None,
        cost=STRAINED,
        example="3 letter animals",
    )
    g.add(
        "Rule",
        "Rule , EXCEPT|UNLESS Rule",
        lambda a, b: every(a, negated(b)),
        cost=UNUSUAL,
        example="Things with a handle are jewels unless they are sharp",
    )
    g.add(
        "Rule",
        "Rule , BUT? NOT BY? BOTH | Rule OPEN BUT? NOT BOTH CLOSE",
        just_one,
        example="soft or white but not both",
    )
    g.add(
        "Rule",
        "Clause , +comma Clause , +comma OR Rule",
        some,
        cost=UNUSUAL,
        example="prime, square, or over 900",
    )
    g.add("Rule", "Rule XOR Rule", lambda a, b: just_one(some(a, b)), example="white XOR soft")
    g.add(
        "Rule",
        "Rule , OR BOTH | Rule OPEN OR? BOTH CLOSE",
        lambda rule: rule if just_one(rule) else None,
        example="has a b or a p or both",
    )
    g.add("Rule", "OPEN Rule CLOSE", example="(ends in 5)")
    g.add(
        "Rule",
        "BOTH Rule",
        lambda rule: rule if isinstance(rule, All) else None,
        cost=OCCASIONAL,
        example="Has both fur and tail",
    )
    g.add(
        "Rule",
        "IF Rule / THEN? Rule",
        If,
        cost=UNUSUAL,
        example="They all have to be odd numbers like 3-11-7, in any order. If even one of them is even"
        " its wrong",
    )
    g.add(
        "Rule",
        "IF Rule / THEN? Rule ; ELSE , Rule | IF Rule / THEN? Rule ; IF NOT , +comma Rule",
        If,
        cost=UNUSUAL,
        example="if it is less than 50 it is even; otherwise it is odd",
    )

    g.add(
        "Clause",
        "Member FOLLOWED Member",
        lambda a, b: Stretch((a, b)),
        example="a c directly followed by an h",
    )
    g.add(
        "Clause",
        "Member AFTER Member",
        lambda b, a: Stretch((a, b)),
        example="somewhere a vowel comes straight after a vowel",
    )
    g.add("Case", "Clause , +must Rule", If, example="Animals must have fur; anything else must be soft")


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
    add_numbers(g, exact := domain in ("numbers", "triples"))
    if exact:
        add_values(g)
        add_rounding(g)
    add_terms(g, domain)
    for add in (add_counts, add_places, add_arithmetic):
        add(g, domain)
    add_joints(g, both)
    add_shapes(g)
    if domain in ("words", "things"):
        g.add(
            "Clause",
            "CONTAINS? BOTH? AllLetters INSIDE?",
            lambda row: every(*(contains(OneOf((each,))) for each in row)),
            example="s and t in it",
        )
        g.add(
            "Clause",
            "ANY AllLetters INSIDE? | Limit AllLetters INSIDE?",
            lambda *parts: contains(one_of(parts[-1])) if parts[:-1] in ((), (Between(1, None),)) else None,
            example="at least one of a and o",
        )
        g.add(
            "Clause",
            "AllLetters BOTH? BAD | NOT AllLetters",
            lambda row: Not(contains(one_of(row))),
            example="letters I and U are prohibited",
        )
        g.add(
            "Clause", "Each? Alphabetical", lambda _, sign: Ordered(sign), example="letters are in abc order"
        )
    return g
