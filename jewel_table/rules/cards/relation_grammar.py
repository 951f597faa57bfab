"""Joining comparisons together.

A `Test` has no subject: it is about the new card and, unless it names another, the last. A `Fact` may
have one.
"""

from functools import partial

from jewel_table.rules.cards import meaning as m
from jewel_table.rules.cards.arithmetic_grammar import add_arithmetic
from jewel_table.rules.cards.class_grammar import Class
from jewel_table.rules.cards.likeness_grammar import add_comparisons, add_features
from jewel_table.rules.cards.meaning import EVERY_CARD, STARTER, Is, Same, Step, is_made_of
from jewel_table.rules.cards.relations import VALUE, Others, against, compared, compares, run_of, same
from jewel_table.rules.cards.run_grammar import add_runs
from jewel_table.rules.language.costs import UNUSUAL
from jewel_table.rules.numbers import passing
from msgspec.structs import replace
from jewel_table.rules.language.grammar import Costly, Grammar
from jewel_table.rules.language.number_grammar import denied, either, neither
from jewel_table.rules.logic import ALWAYS, NEVER, If, Node, Not, every, just_one, leaves, negated, some


def _of_one_card(test: Node) -> bool:
    return all(m.named_cards(leaf) == (0,) for leaf in leaves(test))


def _said_of(subject: int, others_named: bool, card: int) -> int:
    return (card or subject) if others_named or card == STARTER else card + subject


def _about(others: Others, test: Node) -> Node | None:
    """The test, said of earlier cards."""
    if len(others.cards) > 1 and not compares(test) and not _of_one_card(test):
        return None
    if not others.cards or any(isinstance(leaf, m.Worked) for leaf in leaves(test)):
        return None
    if len(others.cards) > 1 and compares(test):
        tests = [m.earlier(test, card) for card in others.cards[:-1]]
    elif others.cards == (STARTER,):
        tests = [None if compares(test) else m.moved(test, lambda _: STARTER)]
    else:
        explicit = any(card > 1 for leaf in leaves(test) for card in m.named_cards(leaf))
        tests = [m.moved(test, partial(_said_of, card, explicit)) for card in others.cards]
    return None if None in tests else (some if others.joined == "any" else every)(*filter(None, tests))


def _joined(first: Node, second: Node) -> Node | None:
    """Two plain sets of cards are joined as a Class, which knows when "and" means "or"."""
    one_class = isinstance(first, Is) and isinstance(second, Is) and first.card == second.card
    return None if one_class or Is(0, EVERY_CARD) in (first, second) else every(first, second)


def _loose_number(first: Node, second: Node) -> int:
    """In "it differs by 1 and at most 4", the 4 is likelier to be a step than a card."""
    counts = isinstance(first, m.Worked) or (
        isinstance(first, Step) and (first.way == "apart" or len(first.sizes) < 13)
    )
    return UNUSUAL * (counts and isinstance(second, Is) and is_made_of(second.cards, "value"))


def _by_so_much(test: Node, amount: Node) -> Node | None:
    """ "Higher, but by no more than four"."""
    if test == compared("!="):
        test = Step(0, 1, "apart", m.ANY_SIZE)
    sizes = passing(amount, test.sizes) if isinstance(test, Step) else ()
    return replace(test, sizes=sizes) if sizes else None


def _separate(first: Node, second: Node) -> bool:
    """ "Same colour different suit" and "a higher red card" are two tests, but "higher double" is not."""
    valued = [any(_about_values(leaf) for leaf in leaves(test)) for test in (first, second)]
    parity = any(isinstance(test, Is) and is_made_of(test.cards, "parity") for test in (first, second))
    parts = [*leaves(first), *leaves(second)]
    plain = any(isinstance(leaf, Same) and leaf.feature == m.UNSAID for leaf in parts)
    plain = plain or any(isinstance(test, Is) and test.cards in VALUE for test in (first, second))
    return (compares(first) or compares(second)) and not plain and (not all(valued) or parity)


def _about_values(leaf: Node) -> bool:
    if isinstance(leaf, Is):
        return not is_made_of(leaf.cards, "suit")
    return not isinstance(leaf, Same) or leaf.feature == VALUE


def _tightly(kind: Class, test: Node) -> Node | None:
    return every(Is(0, kind.cards), test) if _separate(Is(0, kind.cards), test) else None


def add_relations(g: Grammar) -> None:
    add_features(g)
    add_comparisons(g)
    add_arithmetic(g)
    add_runs(g)
    g.add("Test", "Class", lambda kind: Is(0, kind.cards))
    g.add("Test", "Relation")
    g.add("Test", "Relation EACHTIME | EACHTIME Relation")
    g.add("Test", "Test TO? Whose | Test , +than Whose", against)
    g.add(
        "Test",
        "ANYTHING EXCEPT|BUT Relation | ANYTHING EXCEPT|BUT Test",
        lambda test: None if isinstance(test, Is) else negated(test),
    )
    g.add(
        "Test",
        "Relation +than Class LAST",
        lambda test, kind: every(test, Is(1, kind.cards)) if compares(test) else None,
    )
    g.add(
        "Test",
        "Features NOT Whose | Features NOT AMONG Whose | NOT Features AMONG Whose",
        lambda features, whose: against(same(features._replace(joined="and"), False), whose),
    )
    g.add("Test", "Features +verb Whose", lambda features, whose: against(same(features), whose), cost=1)
    g.add(
        "Test",
        "NOT REPEAT Features Others | Features NOT REPEAT Others",
        lambda features, others: against(same(features._replace(joined="and"), False), others),
    )
    g.add("Test", "Test , OR BOTH | Test OPEN OR? BOTH CLOSE", lambda test: test if just_one(test) else None)
    g.add(
        "Test",
        "Test ON|BY VALUE | Test +of VALUE",
        lambda test: test if all(isinstance(leaf, Step) for leaf in leaves(test)) else None,
    )
    g.add(
        "Test",
        "SAME|EQUAL|KEEP|REPEAT Whose",
        lambda whose: whose.features and against(same(whose.features), whose),
    )
    g.add(
        "Test",
        "DIFFERENT|CHANGE Whose",
        lambda whose: whose.features and against(same(whose.features, False), whose),
    )
    g.add(
        "Test", "NOT Features +that Others", lambda features, others: against(same(features, False), others)
    )
    g.add("Test", "Features ~ Others", lambda features, others: against(same(features), others), cost=5)
    g.add("Test", "Features SAME|EQUAL Whose", lambda features, whose: against(same(features), whose))
    g.add(
        "Test",
        "NOT Test | Test BAD | BAD Relation",
        lambda test: None if isinstance(test, Is) else denied(test),
    )
    g.add("Test", "EXACTLYONE , Test ; AND|OR? Test", lambda a, b: just_one(some(a, b)))
    g.add("Test", "Test , OR IF Test", lambda a, b: _joined(a, b) and some(a, b), cost=2)
    g.add(
        "Test",
        "Test , OR Test",
        lambda a, b: _joined(a, b) and Costly(some(a, b), either(a, b).cost + _loose_number(a, b)),
        cost=1,
    )
    g.add("Test", "Test , AND|BUT Test", lambda a, b: Costly(_joined(a, b), _loose_number(a, b)), cost=1)
    g.add("Test", "Relation , AND|BUT BY Amount", _by_so_much)
    g.add("Test", "Tight , OR Tight", some)
    g.add(
        "Tight",
        "Relation ~ Class | Class ~ Relation",
        lambda a, b: _tightly(a, b) if isinstance(a, Class) else _tightly(b, a),
    )
    g.add("Tight", "Tight LAST")
    g.add("Tight", "Relation ~ Relation", lambda a, b: every(a, b) if _separate(a, b) else None, cost=1)
    g.add(
        "Test",
        "Test , +comma -verb|play|colon Test",
        lambda a, b: _joined(a, b) if compares(a) or compares(b) else None,
        cost=3,
    )
    g.add("Test", "Test ~ Test", lambda a, b: every(a, b) if _separate(a, b) else None, cost=2)
    g.add("Test", "Test , BUT|AND? NOT BOTH | Test OPEN BUT? NOT BOTH CLOSE", just_one)
    g.add("Test", "Test , PROVIDED Test", every)
    g.add("Test", "NOT Relation , NOR Test", neither)
    g.add("Test", "Relation , +comma Relation , +comma OR Test", some)
    g.add("Test", "Test XOR Test", lambda a, b: just_one(some(a, b)))
    g.add("Test", "OPEN Test CLOSE | EITHER Test")
    g.add(
        "Test",
        "BOTH Test",
        lambda test: test if len(list(leaves(test))) > 1 or isinstance(test, Is) else None,
        cost=1,
    )

    g.add("Fact", "Test | Said | Test NEXT")
    g.add("Said", "THIS|NEXT Test | OPEN Said CLOSE")
    g.add("Fact", "Fact , AND|BUT Said", every, cost=1)
    g.add(
        "Fact",
        "Pair Test",
        lambda n, test: (
            run_of(n, test) if compares(test) and getattr(test, "way", "") not in ("sum", "product") else None
        ),
        cost=1,
    )
    g.add("Fact", "ANYTHING", lambda: ALWAYS)
    g.add("Fact", "NOTHING | BAD", lambda: NEVER)
    g.add("Fact", "NOT", lambda: NEVER, cost=4)
    g.add(
        "Test",
        "AnyFeature EXCEPT|BUT Others",
        lambda name, others: against(Not(Same(0, 1, m.FEATURES[name])), others),
    )
    g.add("Test", "NOTHING Relation Whose", lambda test, whose: against(negated(test), whose))
    g.add(
        "Test",
        "Others Features",
        lambda others, features: against(same(features), others) if len(others.cards) == 1 else None,
        cost=5,
    )
    g.add("Test", "Class EACHTIME", lambda kind: Is(0, kind.cards))
    g.add(
        "Test",
        "Relation Others? NOT Relation",
        lambda a, others, b: every(a, negated(b)) if others in (None, Others((1,))) else None,
        cost=2,
    )
    g.add("Fact", "Past")
    g.add("Test", "Test , +comma Test , OR ON? BOTH", lambda a, b: some(a, b))
    g.add(
        "Test",
        "Class , +comma Relation , +comma OR Relation",
        lambda kind, a, b: some(Is(0, kind.cards), a, b),
    )
    g.add("Fact", "THIS|NEXT? Relation , AND|BUT Relation , +comma LAST", every)
    g.add("Fact", "THIS|NEXT ANYTHING", lambda: ALWAYS)
    g.add(
        "Said",
        "LAST Relation THIS|NEXT",
        lambda test: m.moved(test, lambda card: 1 - card) if compares(test) else None,
    )
    g.add("Said", "LAST MULTIPLE THIS", lambda: m.Divides(0, 1))
    g.add("Fact", "POSITION Numbers | Numbers POSITION", m.Position)
    g.add("Fact", "OPEN Fact CLOSE")
    g.add("Fact", "NOT OPEN Fact CLOSE", negated)
    g.add("Fact", "OPEN Fact CLOSE , BUT NOT BOTH | Fact , BUT NOT BOTH", just_one)
    g.add("Fact", "NOT Pair Test", lambda n, test: (run := run_of(n, test)) and negated(run), cost=1)
    g.add("Fact", "Fact , OR Fact", some, cost=2)
    g.add("Fact", "Fact , AND|BUT Fact", _joined, cost=2)
    g.add("Fact", "Fact , IFF Fact", lambda a, b: If(b, a, negated(a)))
    g.add(
        "Past",
        "Whose BOTH Class",
        lambda whose, kind: _about(whose, Is(0, kind.cards)) if len(whose.cards) == 2 else None,
    )
    g.add(
        "Past",
        "Whose Test",
        lambda whose, test: Costly(_about(whose, test), 2 * (compares(test) and len(whose.cards) == 1)),
    )
    g.add("Past", "Whose Features? Test", lambda whose, _, test: _about(whose, test), cost=2)
