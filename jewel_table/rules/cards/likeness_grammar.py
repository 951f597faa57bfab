"""How people compare a card with others: alike, different, higher, so many steps away."""

from jewel_table.rules.cards.class_grammar import Class
from jewel_table.rules.language.costs import STRAINED
from jewel_table.rules.cards import meaning as m
from jewel_table.rules.cards.meaning import EVERY_CARD, FEATURES, STARTER, Is, Same, Step
from jewel_table.rules.cards.relations import Features, Others, against, compared, same, stepped
from jewel_table.rules.language.grammar import Costly, Grammar
from jewel_table.rules.language.number_grammar import MIRRORED, is_amount
from jewel_table.rules.logic import Node, Not, Some, every, just_one, negated, some
from jewel_table.rules.numbers import Between, OneOf


def _listed(first: Features, second: Features, joined: str) -> Features | None:
    return None if set(first.each) & set(second.each) else Features(first.each + second.each, joined)


def two_sides(first: int, second: int) -> Features | None:
    return Features((m.halves(first),)) if first ^ second == EVERY_CARD else None


def add_features(g: Grammar) -> None:
    for word in ("colour", "suit", "value", "parity"):
        g.add("Feature", word.upper(), lambda word=word: Features((FEATURES[word],)))
    g.add("Feature", "Sides PARITY", lambda sides: sides if sides.each == (FEATURES["parity"],) else None)
    g.add(
        "Test",
        "SAME Limit? PROPERTY LAST? , Test",
        lambda limit, test: test if limit in (None, Between(1, None)) and isinstance(test, Some) else None,
    )
    g.add("Test", "AMONG Class", lambda kind: Is(0, kind.cards))
    g.add("Feature", "Grouping", lambda groups: Features((groups,)))
    g.add(
        "Feature",
        "VALUE? REMAINDER IF? Divisor | VALUE? MOD Num",
        lambda n: Features((m.remainders(n),)) if 1 < n < 13 else None,
    )
    g.add(
        "Feature",
        "SORT? OPEN Kind OR|AND Kind CLOSE | SORT , Kind OR|AND Kind | Kind OR Kind SORT",
        lambda a, b: two_sides(a.cards, b.cards),
    )
    g.add("Feature", "SORT OPEN Sorts CLOSE", lambda groups: Features((tuple(sorted(groups)),)))
    g.add("Sorts", "Kind VERSUS Kind", lambda a, b: (a.cards, b.cards) if not a.cards & b.cards else None)
    g.add(
        "Sorts",
        "Sorts VERSUS Kind",
        lambda groups, kind: None if kind.cards & sum(groups) else (*groups, kind.cards),
    )
    g.add(
        "Feature",
        "Feature OPEN Class CLOSE",
        lambda feature, kind: feature if kind.cards == EVERY_CARD else None,
    )
    g.add("Feature", "Sides", cost=4)
    g.add("Feature", "SORT", lambda: Features((m.UNSAID,)), cost=1)
    g.add(
        "Others", "Ordinal +from LAST|END LINE?", lambda n: Others((n,)) if 0 < n <= m.FURTHEST_BACK else None
    )
    g.add("Others", "LAST , NOR|OR TWOBACK", lambda: Others((1, 2), joined="any"))
    g.add(
        "Features",
        "Num? PROPERTY , Features",
        lambda n, features: features if n in (None, len(features.each)) else None,
    )
    g.add("Features", "Feature")
    g.add("Features", "Features , AND Feature", lambda a, b: _listed(a, b, "and"))
    g.add("Features", "Features , +comma Feature", lambda a, b: _listed(a, b, "and"), cost=2)
    g.add("Features", "Features , OR ON|BY? Feature", lambda a, b: _listed(a, b, "or"))

    g.add("Others", "AMONG Others", lambda others: others._replace(joined="any"))
    g.add("Others", "LAST | LAST LAST", lambda: Others((1,)))
    g.add(
        "Others",
        "NTH Shift Num",
        lambda sign, n: Others((n,)) if sign == "<" and 0 < n <= m.FURTHEST_BACK else None,
    )
    g.add("Others", "NTH TO Num", lambda n: Others((n,)) if 0 < n <= m.FURTHEST_BACK else None)
    g.add("Others", "STARTER", lambda: Others((STARTER,)))
    g.add("Others", "TWOBACK | LAST ~ BEFORE LAST?", lambda: Others((2,)), cost=1)
    g.add("Others", "Num PLACES? BACK|BEFORE THIS? | Ordinal TO? LAST", lambda n: Others((n,)) if n else None)
    for pattern, cost in (("LAST ~ Num", 0), ("Num ~ LAST", 1)):
        g.add(
            "Others",
            pattern,
            lambda n: Others(tuple(range(1, n + 1))) if 1 < n <= m.FURTHEST_BACK else None,
            cost,
        )
    g.add(
        "Others", "BOTH|EVERY Others | Others BOTH", lambda others: others if len(others.cards) != 1 else None
    )
    g.add(
        "Others",
        "EITHER Others | Num Others",
        lambda *n: n[-1]._replace(joined="any") if n[:-1] in ((), (1,)) and len(n[-1].cards) > 1 else None,
    )
    g.add(
        "Others",
        "Others AND Others",
        lambda a, b: Others(a.cards + b.cards) if (a.cards, b.cards) == ((1,), (2,)) else None,
    )
    g.add(
        "Others",
        "Others OR Others",
        lambda a, b: Others(a.cards + b.cards, joined="any") if (a.cards, b.cards) == ((1,), (2,)) else None,
    )
    g.add("Others", "ALREADY", lambda: Others(()))
    g.add("Whose", "Others")
    g.add("Whose", "Features ~ Others", lambda features, others: others._replace(features=features))
    g.add("Whose", "Others Features", lambda others, features: others._replace(features=features))


def add_comparisons(g: Grammar) -> None:
    g.add(
        "Relation",
        "SAME|EQUAL|KEEP , Features | Features SAME|KEEP|EQUAL | Features KEEP SAME "
        "| KEEP SAME Features | KEEP Features SAME",
        same,
    )
    g.add("Relation", "OTHERSUITS", lambda: Not(Same(0, 1, FEATURES["suit"])))
    g.add(
        "Relation",
        "CHANGE|DIFFERENT LAST? Num +of Features",
        lambda n, features: just_one(same(features._replace(joined="or"))) if n == 1 else None,
    )
    g.add(
        "Relation",
        "SAME|EQUAL LAST? ON|BY? Feature , +comma ON? Feature , OR ON? BOTH",
        lambda a, b: some(same(a), same(b)),
    )
    g.add("Relation", "ON Num? OWN Feature", lambda one, feature: same(feature) if one in (None, 1) else None)
    g.add(
        "Relation",
        "DIFFERENT LAST? BY Shift Amount",
        lambda sign, amount: stepped(amount, "") if sign == "=" else None,
    )
    g.add("Relation", "FOLLOWS Features", same)
    g.add(
        "Relation",
        "NOT +its Feature | ANYSUIT EXCEPT|BUT OWN",
        lambda features=None: same(features or Features((FEATURES["suit"],)), False),
    )
    g.add(
        "Relation",
        "SAME|EQUAL LAST? ON|BY? Limit +of Features | Limit +of Features SAME|EQUAL",
        lambda limit, features: same(features._replace(joined="or")) if limit == Between(1, None) else None,
    )
    g.add(
        "Relation",
        "SAME|EQUAL LAST? ON|BY? JUSTONE Features | JUSTONE Features SAME|EQUAL|CHANGE|DIFFERENT | CHANGE|DIFFERENT LAST? ON|BY? JUSTONE Features",
        lambda features: just_one(same(features._replace(joined="or"))),
    )
    g.add(
        "Relation",
        "SAME|EQUAL Others ON|BY? Features",
        lambda others, features: against(same(features), others),
        cost=1,
    )
    g.add(
        "Relation",
        "CHANGE BETWEEN Kind AND Kind",
        lambda a, b: (sides := two_sides(a.cards, b.cards)) and same(sides, False),
        cost=2,
    )
    g.add(
        "Relation",
        "CHANGE +from Kind TO Kind OR +from Kind TO Kind",
        lambda a, b, c, d: (
            (sides := two_sides(a.cards, b.cards)) and same(sides, False) if (a, b) == (d, c) else None
        ),
    )
    g.add(
        "Relation",
        "SAME NOT FACTOR Limit?",
        lambda limit: m.Worked((0, 1), "factor", OneOf((1,))) if limit in (None, Between(2, None)) else None,
    )
    g.add("Relation", "Feature OPEN THIS CLOSE Versus Feature OPEN Others CLOSE", _called)
    g.add("Versus", "Bound")
    g.add("Versus", "EQUAL", lambda: "=")
    g.add("Versus", "NOT", lambda: "!=")
    g.add("ALREADY", "ALREADY ALREADY|LINE")
    g.add("LINE", "LINE LINE")
    g.add(
        "Relation",
        "DIFFERENT|CHANGE , Features | Features DIFFERENT|CHANGE | CHANGE DIFFERENT Features",
        lambda features: same(features, False),
    )
    g.add(
        "Relation",
        "Features NOT SAME|KEEP|EQUAL",
        lambda features: same(features._replace(joined="and"), False),
    )
    g.add("Relation", "Features NOT DIFFERENT|CHANGE", lambda features: same(features._replace(joined="and")))
    g.add(
        "Relation",
        "SAME NOTHING LAST? , Features | NOTHING SAME LAST? , Features",
        lambda features: same(features._replace(joined="and"), False),
    )
    g.add(
        "Relation",
        "SAME|KEEP Features , BUT|AND? NOT Features",
        lambda a, b: every(same(a), negated(same(b))),
    )
    g.add("Relation", "CHANGE Features , BUT|AND? NOT Features", lambda a, b: every(same(a, False), same(b)))
    g.add(
        "Relation",
        "SAME|EQUAL LAST? EXACTLYONE , Features",
        lambda features: just_one(same(features._replace(joined="or"))),
    )
    g.add(
        "Relation",
        "Num SAME|EQUAL , Features | SAME Num , Features | Num Features SAME",
        lambda n, features: just_one(same(features._replace(joined="or"))) if n == 1 else None,
    )
    g.add("Relation", "Comparative|AsHigh | STRICTLY Comparative", compared)
    g.add(
        "Relation",
        "Comparative|Bound , OR EQUAL|SAME | EQUAL|SAME , OR Comparative|Bound",
        lambda sign: compared(f"{sign[0]}="),
    )
    # "Up to" and "above" compare with the last card only if they say so.
    g.add("Relation", "Bound Whose", lambda sign, whose: against(compared(sign), whose))
    g.add("Said", "LAST Bound THIS|NEXT", lambda sign: compared(MIRRORED[sign]))
    g.add(
        "Relation",
        "SAME|EQUAL VALUE OR Comparative|Bound | Comparative|Bound OR SAME|EQUAL VALUE",
        lambda sign: compared(f"{sign[0]}="),
    )
    g.add("Relation", "EQUAL", lambda: compared("="), cost=2)
    g.add("Relation", "SAME|KEEP | KEEP SAME", lambda: Same(0, 1, m.UNSAID), cost=4)
    g.add("Relation", "CHANGE|DIFFERENT", lambda: Not(Same(0, 1, m.UNSAID)), cost=4)
    g.add("Relation", "SAME|EQUAL|KEEP LAST ON|BY? Features", same)
    g.add("Relation", "DIFFERENT LAST ON|BY? Features", lambda features: same(features, False))
    g.add("Relation", "SAME|EQUAL ON|BY Features", same)
    g.add(
        "Relation",
        "SAME|KEEP LAST? NOT Features",
        lambda features: same(features._replace(joined="and"), False),
    )
    g.add("Relation", "SAME LAST? BOTH Features | BOTH Features SAME", same)
    g.add(
        "Relation",
        "DIFFERENT LAST? BOTH Features | BOTH Features DIFFERENT|CHANGE | CHANGE BOTH Features",
        lambda features: same(features, False),
    )
    g.add("Relation", "CHANGE TO DIFFERENT Features", lambda features: same(features, False))
    g.add("Relation", "Direction BYONES", lambda sign: stepped(OneOf((1,)), sign))
    g.add(
        "Relation",
        "Successor OR Bound",
        lambda sign, other: stepped(OneOf((1,)), "") if sign != other else None,
    )
    g.add(
        "Relation",
        "NOT Direction BY Amount",
        lambda sign, amount: [negated(step) for step, _ in stepped(amount, sign)],
    )
    g.add("Relation", "Sign LAST Shift Num", _past_a_step)
    g.add("Relation", "LAST Feature", same, cost=5)
    g.add(
        "Relation",
        "NOT STARTER Feature | STARTER Feature NOT",
        lambda features: Not(Same(0, STARTER, features.each[0])),
    )
    g.add(
        "Relation",
        "Num +of Pair , THIS OR LAST , DIVIDES DIFFERENT|REST",
        lambda n, _: some(m.Divides(0, 1), m.Divides(1, 0)) if n == 1 else None,
    )
    g.add("Relation", "DIVIDES , OR MULTIPLE , LAST", lambda: some(m.Divides(0, 1), m.Divides(1, 0)))
    g.add(
        "Relation", "SAME|EQUAL Features +of Others", lambda features, others: against(same(features), others)
    )
    g.add("Relation", "Successor", lambda sign: stepped(OneOf((1,)), sign))
    g.add("Relation", "Comparative|Direction ON|BY VALUE | Comparative|Direction LAST ON|BY VALUE", compared)
    g.add("Relation", "Direction OR Direction", lambda a, b: compared("!=") if a != b else None)
    g.add("Relation", "Direction", compared)
    g.add("Relation", "NON Direction", lambda sign: compared(f"{MIRRORED[sign]}="))
    g.add(
        "Relation",
        "Relation LAST? , +comma Way",
        lambda test, way: test if way == "=" and getattr(test, "way", "") == "apart" else None,
    )
    g.add(
        "Relation",
        "Direction OR KEEP? SAME|EQUAL | KEEP? SAME|EQUAL OR Direction",
        lambda sign: compared(f"{sign}="),
    )

    g.add("Way", "Comparative|Bound|Direction")
    g.add("Way", "Way OR Way", lambda *signs: "=" if set(signs) == {"<", ">"} else None)
    g.add("Way", "APART", lambda: "=")
    g.add("Amount", "Numbers", lambda test: test if is_amount(test) else None)
    g.add("Amount", "Numbers STEPS")
    g.add(
        "Way",
        "Way OPEN Way CLOSE | OPEN Way CLOSE | Way , Way",
        lambda *ways: ways[0] if set(ways) == {"="} else None,
    )
    g.add(
        "Relation",
        "Amount Way Others , Way",
        lambda amount, way, others, again: (
            stepped(amount, "") if way == again == "=" and others.cards == (1,) else None
        ),
    )
    g.add(
        "Relation",
        "DIFFERENT Whose BY Numbers",
        lambda whose, amount: stepped(amount, "") if whose.cards == (1,) else None,
    )
    g.add(
        "Relation",
        "Amount Way OR Amount Way",
        lambda a, s, b, t: some(*(step for step, _ in (*stepped(a, s), *stepped(b, t)))) if s != t else None,
    )
    g.add("Relation", "JUMP? Amount STEPS? Way", stepped)
    g.add(
        "Relation",
        "JUMP? Way Others? , BY Numbers STEPS?",
        lambda sign, others, amount: [
            Costly(against(step, others) if others else step, cost) for step, cost in stepped(amount, sign)
        ],
    )
    g.add(
        "Relation",
        "Direction -than|from Amount",
        lambda sign, amount: (
            stepped(amount, sign)
            if isinstance(amount, OneOf) or (isinstance(amount, Between) and amount.low)
            else None
        ),
        cost=1,
    )
    g.add(
        "Relation",
        "Direction OR Direction BY? Amount",
        lambda a, b, amount: stepped(amount, "") if a != b else None,
    )
    g.add("Shifted", "Shift Amount", lambda sign, amount: [step for step, _ in stepped(amount, sign)])
    g.add("Shifted", "Shifted , OR? Shifted", some)
    g.add("Relation", "LAST? Shifted")
    g.add(
        "Relation",
        "DIFFERENT|CHANGE|JUMP LAST? BY Numbers STEPS? | Amount DIFFERENT | JUMP BY? Amount "
        "| Amount +from LAST | JUMP Amount +from LAST",
        lambda amount: stepped(amount, ""),
    )
    g.add(
        "Relation",
        "WITHIN Shift? Num STEPS? Way?",
        lambda _, n, way: (
            None if way not in (None, "=") else Step(0, 1, "apart", tuple(range(min(n, 13) + 1)))
        ),
    )
    g.add("Relation", "NEIGHBOUR", lambda: Step(0, 1, "apart", (1,)), cost=2)
    g.add(
        "Relation",
        "Pair , +comma Num DIVIDES DIFFERENT",
        lambda n, one: some(m.Divides(0, 1), m.Divides(1, 0)) if (n, one) == (2, 1) else None,
    )
    g.add("Relation", "MULTIPLE|MULTIPLES LAST | LAST DIVIDES THIS?", lambda: m.Divides(1, 0))
    g.add("Relation", "FACTOR|DIVIDES LAST", lambda: m.Divides(0, 1))
    g.add(
        "Relation",
        "MULTIPLE OR FACTOR|DIVIDES | FACTOR|DIVIDES OR MULTIPLE | Num DIVIDES|MULTIPLE DIFFERENT",
        lambda n=1: some(m.Divides(0, 1), m.Divides(1, 0)) if n == 1 else None,
    )
    g.add("Times", "Num TIMES", lambda n: n or None)
    g.add("Relation", "Bound|Comparative Times LAST", _scaled)
    g.add(
        "Relation",
        "Bound|Comparative Num Operator LAST",
        lambda sign, n, way: _scaled(sign, n) if way == "product" else None,
    )
    g.add(
        "Relation",
        "SAME|EQUAL LAST ON|BY? Features , BUT|AND? NOT ON|BY? Features",
        lambda a, b: every(same(a), negated(same(b))),
    )
    g.add("Relation", "SAME|EQUAL LAST? ON|BY? EITHER Features", same)
    g.add(
        "Relation",
        "SAME|EQUAL LAST? Num +of Features",
        lambda n, features: just_one(same(features._replace(joined="or"))) if n == 1 else None,
    )
    g.add("Sides", "Kind OR Kind", lambda a, b: two_sides(a.cards, b.cards))
    g.add("Relation", "CHANGE|ALTERNATE Sides", lambda sides: same(sides, False))
    g.add("Relation", "SAME|KEEP Sides", same)
    g.add(
        "Relation",
        "Times LAST",
        lambda times: m.Divides(1, 0, times) if times > 0 else m.Divides(0, 1, -times),
    )
    g.add("Relation", "COPRIME", lambda: m.Worked((0, 1), "factor", OneOf((1,))))
    g.add("Relation", "COMMONFACTOR", lambda: m.Worked((0, 1), "factor", Between(2, None)))
    g.add(
        "Relation",
        "COMMONFACTOR Limit | COMMONFACTOR LAST Limit",
        lambda limit: m.Worked((0, 1), "factor", limit) if limit == Between(2, None) else None,
    )
    g.add(
        "Relation",
        "COMMONFACTOR LAST? EXCEPT|BUT Num",
        lambda n: m.Worked((0, 1), "factor", Between(2, None)) if n == 1 else None,
    )
    g.add(
        "Relation",
        "Pair BOTH Kind",
        lambda n, kind: _both_are(kind) if n == 2 else None,
    )
    g.add("Relation", "BOTH THIS? AND LAST +verb Kind | THIS AND LAST +verb Kind", _both_are)
    g.add("Relation", "Pair NOT BOTH Kind", lambda n, kind: negated(_both_are(kind)) if n == 2 else None)
    g.add("Relation", "BOTH Kind", _both_are, cost=STRAINED)
    g.add("Relation", "BOTH Kind OR BOTH Kind", lambda a, b: some(_both_are(a), _both_are(b)))


def _past_a_step(sign: str, shift: str, n: int) -> Node | None:
    """ "No less than the last card minus 2"."""
    if shift not in "<>" or sign[0] == shift or not 0 < n < 13:
        return None
    return Not(Step(0, 1, "up" if shift == ">" else "down", tuple(range(n + len(sign) - 1, 14))))


def _called(feature: Features, sign: str, again: Features, others: Others) -> Node | None:
    """Programmers write "suit(new) = suit(last)"."""
    if feature != again or (sign not in ("=", "!=") and feature.each != (FEATURES["value"],)):
        return None
    return against(same(feature, sign == "=") if sign in ("=", "!=") else compared(sign), others)


def _both_are(kind: Class) -> Node:
    return every(Is(0, kind.cards), Is(1, kind.cards))


def _scaled(sign: str, times: int) -> Node | None:
    return m.Ratio(0, 1, sign, times) if times else None
