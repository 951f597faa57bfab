"""Joining comparisons together.

A `Test` has no subject: it is about the new card and, unless it names another, the last. A `Fact` may
have one.
"""

from functools import partial

from msgspec.structs import replace

from jewel_table.rules.cards import meaning as m
from jewel_table.rules.cards.arithmetic_grammar import add_arithmetic
from jewel_table.rules.cards.class_grammar import Class
from jewel_table.rules.cards.likeness_grammar import add_comparisons, add_features
from jewel_table.rules.cards.meaning import EVERY_CARD, STARTER, Is, Same, Step, is_made_of
from jewel_table.rules.cards.relations import VALUE, Others, against, compared, compares, run_of, same
from jewel_table.rules.cards.run_grammar import add_runs
from jewel_table.rules.cards.step_grammar import add_steps
from jewel_table.rules.language.costs import FAR_FETCHED, OCCASIONAL, RARE, STRAINED, UNUSUAL
from jewel_table.rules.language.grammar import Costly, Grammar
from jewel_table.rules.language.number_grammar import denied, either, neither
from jewel_table.rules.logic import ALWAYS, NEVER, If, Node, Not, every, just_one, leaves, negated, some
from jewel_table.rules.numbers import passing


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
    add_steps(g)
    add_arithmetic(g)
    add_runs(g)
    g.add("Test", "Class", lambda kind: Is(0, kind.cards), example="5s")
    g.add("Test", "Relation", example="go up")
    g.add("Test", "Relation EACHTIME | EACHTIME Relation", example="Each time the colour must be changed")
    g.add("Test", "Test TO? Whose | Test , +than Whose", against, example="lower than previous")
    g.add(
        "Test",
        "ANYTHING EXCEPT|BUT Relation | ANYTHING EXCEPT|BUT Test",
        lambda test: None if isinstance(test, Is) else negated(test),
        example="anything but the starters suit",
    )
    g.add(
        "Test",
        "Relation +than Class LAST",
        lambda test, kind: every(test, Is(1, kind.cards)) if compares(test) else None,
        example="A card is accepted iff it is higher in rank than a red last card or lower in rank than a"
        " black last card.",
    )
    g.add(
        "Test",
        "Features NOT Whose | Features NOT AMONG Whose | NOT Features AMONG Whose",
        lambda features, whose: against(same(features._replace(joined="and"), False), whose),
        example="suit != prev suit",
    )
    g.add(
        "Test",
        "Test , OR BOTH | Test OPEN OR? BOTH CLOSE",
        lambda test: test if just_one(test) else None,
        example="go up or swap colour (or both)",
    )
    g.add(
        "Test",
        "SAME|EQUAL|KEEP|REPEAT Whose",
        lambda whose: whose.features and against(same(whose.features), whose),
        example="dont repeat the last suit",
    )
    g.add(
        "Test",
        "DIFFERENT|CHANGE Whose",
        lambda whose: whose.features and against(same(whose.features, False), whose),
        example="Each new card must flip the previous card's colour as well as its odd/even status",
    )
    g.add(
        "Test",
        "Features ~ Others",
        lambda features, others: against(same(features), others),
        cost=FAR_FETCHED,
        example="the colour of the card two places back",
    )
    g.add(
        "Test",
        "NOT Test | Test BAD | BAD Relation",
        lambda test: None if isinstance(test, Is) else denied(test),
        example="never go up",
    )
    g.add(
        "Test",
        "EXACTLYONE , Test ; AND|OR? Test",
        lambda a, b: just_one(some(a, b)),
        example="exactly one of these: same suit, same value",
    )
    g.add(
        "Test",
        "Test , OR Test",
        lambda a, b: _joined(a, b) and Costly(some(a, b), either(a, b).cost + _loose_number(a, b)),
        cost=OCCASIONAL,
        example="go up or swap colour (or both)",
    )
    g.add(
        "Test",
        "Test , AND|BUT Test",
        lambda a, b: Costly(_joined(a, b), _loose_number(a, b)),
        cost=OCCASIONAL,
        example="follow suit but aces can go anytime",
    )
    g.add("Test", "Relation , AND|BUT BY Amount", _by_so_much, example="Go up, but by no more than three")
    g.add("Test", "Tight , OR Tight", some, example="play a higher red or a lower black")
    g.add(
        "Test",
        "Test , +comma -verb|play|colon Test",
        lambda a, b: _joined(a, b) if compares(a) or compares(b) else None,
        cost=RARE,
        example="change suit, no face cards",
    )
    g.add(
        "Test",
        "Test ~ Test",
        lambda a, b: every(a, b) if _separate(a, b) else None,
        cost=UNUSUAL,
        example="same parity new suit",
    )
    g.add(
        "Test",
        "Test , BUT|AND? NOT BOTH | Test OPEN BUT? NOT BOTH CLOSE",
        just_one,
        example="same color or same parity as last, not both",
    )
    g.add("Test", "Test , PROVIDED Test", every, example="even cards as long as they're not hearts")
    g.add(
        "Test",
        "NOT Relation , NOR Test",
        neither,
        example="Neighbours may be neither equal in rank nor sum to thirteen",
    )
    g.add(
        "Test",
        "Relation , +comma Relation , +comma OR Test",
        some,
        example="Same suit, same value, or an eight",
    )
    g.add("Test", "Test XOR Test", lambda a, b: just_one(some(a, b)), example="red XOR odd")
    g.add("Test", "OPEN Test CLOSE | EITHER Test", example="black and either under 4 or over 10")
    g.add(
        "Test",
        "BOTH Test",
        lambda test: test if len(list(leaves(test))) > 1 or isinstance(test, Is) else None,
        cost=OCCASIONAL,
        example="must be both even",
    )
    g.add(
        "Test",
        "AnyFeature EXCEPT|BUT Others",
        lambda name, others: against(Not(Same(0, 1, m.FEATURES[name])), others),
        example="Any suit but the one just played",
    )
    g.add(
        "Test",
        "NOTHING Relation Whose",
        lambda test, whose: against(negated(test), whose),
        example="Nothing lower than the starter",
    )
    g.add(
        "Test",
        "Others Features",
        lambda others, features: against(same(features), others) if len(others.cards) == 1 else None,
        cost=FAR_FETCHED,
        example="anything but the starters suit",
    )
    g.add("Test", "Class EACHTIME", lambda kind: Is(0, kind.cards), example="a diamond every time")
    g.add(
        "Test",
        "Relation Others? NOT Relation",
        lambda a, others, b: every(a, negated(b)) if others in (None, Others((1,))) else None,
        cost=UNUSUAL,
        example="Play within two ranks of the last card without repeating its rank",
    )
    g.add(
        "Test",
        "Test , +comma Test , OR ON? BOTH",
        lambda a, b: some(a, b),
        example="the card is an ace, a heart, or both",
    )
    g.add(
        "Test",
        "Class , +comma Relation , +comma OR Relation",
        lambda kind, a, b: some(Is(0, kind.cards), a, b),
        example="A legal play is an eight, a card of the previous suit, or a card of the previous value",
    )

    g.add(
        "Tight",
        "Relation ~ Class | Class ~ Relation",
        lambda a, b: _tightly(a, b) if isinstance(a, Class) else _tightly(b, a),
        example="play a higher red or a lower black",
    )
    g.add(
        "Tight",
        "Relation ~ Relation",
        lambda a, b: every(a, b) if _separate(a, b) else None,
        cost=OCCASIONAL,
        example="higher in the same color or lower in the other color",
    )
    g.add("Fact", "Test | Said | Test NEXT", example="5s")
    g.add(
        "Fact",
        "Pair Test",
        lambda n, test: (
            run_of(n, test) if compares(test) and getattr(test, "way", "") not in ("sum", "product") else None
        ),
        cost=OCCASIONAL,
        example="adjacent cards never have equal rank",
    )
    g.add("Fact", "ANYTHING", lambda: ALWAYS, example="you can play whatever but not a spade")
    g.add(
        "Fact", "NOTHING | BAD", lambda: NEVER, example="if it's a heart or spade it's right, otherwise wrong"
    )
    g.add(
        "Fact",
        "NOT",
        lambda: NEVER,
        cost=STRAINED,
        example="If the suits match it is rejected, and if they don't it is accepted",
    )
    g.add("Fact", "Past", example="prev > 7 ? lower : higher")
    g.add(
        "Fact",
        "THIS|NEXT? Relation , AND|BUT Relation , +comma LAST",
        every,
        example="Each card must be of lower rank than, and of opposite color to, the previous card",
    )
    g.add("Fact", "POSITION Numbers | Numbers POSITION", m.Position, example="if position is even, value > 7")
    g.add("Fact", "OPEN Fact CLOSE", example="Accept iff (previous rank ≤ 10 and same suit)")
    g.add(
        "Fact",
        "NOT Pair Test",
        lambda n, test: (run := run_of(n, test)) and negated(run),
        cost=OCCASIONAL,
        example="neither are four even cards",
    )
    g.add("Fact", "Fact , OR Fact", some, cost=UNUSUAL, example="curr <= prev or prev <= 3")
    g.add(
        "Fact",
        "Fact , AND|BUT Fact",
        _joined,
        cost=UNUSUAL,
        example="Accept iff (previous rank ≤ 10 and same suit)",
    )
    g.add(
        "Fact",
        "Fact , IFF Fact",
        lambda a, b: If(b, a, negated(a)),
        example="it's a spade if and only if it's a face card",
    )

    g.add(
        "Said",
        "THIS|NEXT Test | OPEN Said CLOSE",
        example="if the last card is red and this card is odd, it must be a club",
    )
    g.add(
        "Said",
        "LAST Relation THIS|NEXT",
        lambda test: m.moved(test, lambda card: 1 - card) if compares(test) else None,
        example="the previous card has to be lower than yours",
    )
    g.add(
        "Said",
        "LAST MULTIPLE THIS",
        lambda: m.Divides(0, 1),
        example="the last card is a multiple of this one",
    )

    g.add(
        "Past",
        "Whose Test",
        lambda whose, test: Costly(_about(whose, test), UNUSUAL * (compares(test) and len(whose.cards) == 1)),
        example="prev > 7 ? lower",
    )
