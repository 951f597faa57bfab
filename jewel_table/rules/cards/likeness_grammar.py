"""How people say that a card is like or unlike others, and which others."""

from jewel_table.rules.cards import meaning as m
from jewel_table.rules.cards.class_grammar import Class
from jewel_table.rules.cards.meaning import EVERY_CARD, FEATURES, STARTER, Is, Same
from jewel_table.rules.cards.relations import Features, Others, compared, same
from jewel_table.rules.language.costs import FAR_FETCHED, OCCASIONAL, STRAINED, UNUSUAL
from jewel_table.rules.language.grammar import Grammar
from jewel_table.rules.logic import Node, Not, Some, every, just_one, negated, some
from jewel_table.rules.numbers import Between


def _listed(first: Features, second: Features, joined: str) -> Features | None:
    return None if set(first.each) & set(second.each) else Features(first.each + second.each, joined)


def two_sides(first: int, second: int) -> Features | None:
    return Features((m.halves(first),)) if first ^ second == EVERY_CARD else None


def _the_last(number: int) -> Others | None:
    return Others(tuple(range(1, number + 1))) if 1 < number <= m.FURTHEST_BACK else None


def add_features(g: Grammar) -> None:
    for word in ("colour", "suit", "value", "parity"):
        g.add("Feature", word.upper(), lambda word=word: Features((FEATURES[word],)), example="same suit")
    g.add(
        "Feature",
        "Sides PARITY",
        lambda sides: sides if sides.each == (FEATURES["parity"],) else None,
        example="same odd or even parity",
    )
    g.add(
        "Feature",
        "Grouping",
        lambda groups: Features((groups,)),
        example="Team A = hearts + spades, team B = clubs + diamonds, the teams take turns",
    )
    g.add(
        "Feature",
        "VALUE? REMAINDER IF? Divisor | VALUE? MOD Num",
        lambda n: Features((m.remainders(n),)) if 1 < n < 13 else None,
        example="rank % 3 != prev.rank % 3",
    )
    g.add(
        "Feature",
        "SORT? OPEN Kind OR|AND Kind CLOSE | SORT , Kind OR|AND Kind | Kind OR Kind SORT",
        lambda a, b: two_sides(a.cards, b.cards),
        example="Each new card must flip the previous card's colour as well as its odd/even status",
    )
    g.add(
        "Feature",
        "Sides",
        cost=STRAINED,
        example="Match the previous card on exactly one of color and odd/even",
    )
    g.add(
        "Feature",
        "SORT",
        lambda: Features((m.UNSAID,)),
        cost=OCCASIONAL,
        example="Spades and diamonds form one team, hearts and clubs the other. Stay with the last card's"
        " team",
    )

    g.add(
        "Test",
        "SAME Limit? PROPERTY LAST? , Test",
        lambda limit, test: test if limit in (None, Between(1, None)) and isinstance(test, Some) else None,
        example="match at least one property of the last card, same suit or same value",
    )
    g.add("Test", "AMONG Class", lambda kind: Is(0, kind.cards), example="Among diamonds")
    g.add(
        "Others",
        "Ordinal +from LAST|END LINE?",
        lambda n: Others((n,)) if 0 < n <= m.FURTHEST_BACK else None,
        example="Play odd if the third card from the end is even",
    )
    g.add(
        "Others",
        "LAST , NOR|OR TWOBACK",
        lambda: Others((1, 2), joined="any"),
        example="The card may not share a suit with the last card, nor with the card before that",
    )
    g.add(
        "Others",
        "AMONG Others",
        lambda others: others._replace(joined="any"),
        example="you can't repeat a number that's among the last three cards",
    )
    g.add("Others", "LAST | LAST LAST", lambda: Others((1,)), example="same colour as b4")
    g.add(
        "Others",
        "NTH Shift Num",
        lambda sign, n: Others((n,)) if sign == "<" and 0 < n <= m.FURTHEST_BACK else None,
        example="same suit as card n - 2",
    )
    g.add("Others", "STARTER", lambda: Others((STARTER,)), example="higher than the starter")
    g.add(
        "Others",
        "TWOBACK | LAST ~ BEFORE LAST?",
        lambda: Others((2,)),
        cost=OCCASIONAL,
        example="outrank the card before last",
    )
    g.add(
        "Others",
        "Num PLACES? BACK|BEFORE THIS? | Ordinal TO? LAST",
        lambda n: Others((n,)) if n else None,
        example="same parity as 3 back",
    )
    g.add(
        "Others",
        "BOTH|EVERY Others | Others BOTH",
        lambda others: others if len(others.cards) != 1 else None,
        example="a suit unlike both of the last two",
    )
    g.add(
        "Others",
        "EITHER Others | Num Others",
        lambda *n: n[-1]._replace(joined="any") if n[:-1] in ((), (1,)) and len(n[-1].cards) > 1 else None,
        example="the same suit as one of the last two cards",
    )
    g.add(
        "Others",
        "Others AND Others",
        lambda a, b: Others(a.cards + b.cards) if (a.cards, b.cards) == ((1,), (2,)) else None,
        example="The suit has to be different from the last card's and also from the one before that",
    )
    g.add("Others", "ALREADY", lambda: Others(()), example="if that rank's already in the line it's wrong")

    g.add(
        "Features",
        "Num? PROPERTY , Features",
        lambda n, features: features if n in (None, len(features.each)) else None,
        example="Match the last card in exactly one of two ways, by colour or by being odd or even",
    )
    g.add("Features", "Feature", example="same suit")
    g.add(
        "Features",
        "Features , AND Feature",
        lambda a, b: _listed(a, b, "and"),
        example="change both suit and rank",
    )
    g.add(
        "Features",
        "Features , +comma Feature",
        lambda a, b: _listed(a, b, "and"),
        cost=UNUSUAL,
        example="share nothing with it: colour, parity or value",
    )
    g.add(
        "Features",
        "Features , OR ON|BY? Feature",
        lambda a, b: _listed(a, b, "or"),
        example="match suit or number",
    )

    g.add("Whose", "Others", example="current <= previous")
    g.add(
        "Whose",
        "Features ~ Others",
        lambda features, others: others._replace(features=features),
        example="rank > rank two cards back",
    )
    g.add(
        "Whose",
        "Others Features",
        lambda others, features: others._replace(features=features),
        example="suit != prev suit",
    )

    g.add("Others", "LAST ~ Num", _the_last, example="suit not in last 2 cards")
    g.add(
        "Others",
        "Num ~ LAST",
        _the_last,
        cost=OCCASIONAL,
        example="a different suit from the two previous cards",
    )


def add_comparisons(g: Grammar) -> None:
    g.add(
        "Relation",
        "SAME|EQUAL|KEEP , Features | Features SAME|KEEP|EQUAL | Features KEEP SAME "
        "| KEEP SAME Features | KEEP Features SAME",
        same,
        example="same suit",
    )
    g.add(
        "Relation",
        "OTHERSUITS",
        lambda: Not(Same(0, 1, FEATURES["suit"])),
        example="Play an even card in the suit of the last card, or an odd card in any other suit",
    )
    g.add(
        "Relation",
        "CHANGE|DIFFERENT LAST? Num +of Features",
        lambda n, features: just_one(same(features._replace(joined="or"))) if n == 1 else None,
        example="change one of colour and parity",
    )
    g.add(
        "Relation",
        "SAME|EQUAL LAST? ON|BY? Feature , +comma ON? Feature , OR ON? BOTH",
        lambda a, b: some(same(a), same(b)),
        example="Match the previous card in suit, in parity, or in both",
    )
    g.add(
        "Relation",
        "ON Num? OWN Feature",
        lambda one, feature: same(feature) if one in (None, 1) else None,
        example="Never play a card on one of its own color",
    )
    g.add("Relation", "FOLLOWS Features", same, example="follow suit")
    g.add(
        "Relation",
        "NOT +its Feature | ANYSUIT EXCEPT|BUT OWN",
        lambda features=None: same(features or Features((FEATURES["suit"],)), False),
        example="not in its suit",
    )
    g.add(
        "Relation",
        "SAME|EQUAL LAST? ON|BY? Limit +of Features | Limit +of Features SAME|EQUAL",
        lambda limit, features: same(features._replace(joined="or")) if limit == Between(1, None) else None,
        example="At least one of colour and parity is shared with the last card",
    )
    g.add(
        "Relation",
        "SAME|EQUAL LAST? ON|BY? JUSTONE Features | JUSTONE Features SAME|EQUAL|CHANGE|DIFFERENT | "
        "CHANGE|DIFFERENT LAST? ON|BY? JUSTONE Features",
        lambda features: just_one(same(features._replace(joined="or"))),
        example="Change exactly one of colour and parity",
    )
    g.add(
        "Relation",
        "CHANGE BETWEEN Kind AND Kind",
        lambda a, b: (sides := two_sides(a.cards, b.cards)) and same(sides, False),
        cost=UNUSUAL,
        example="never switch between odd and even",
    )
    g.add(
        "Relation",
        "CHANGE +from Kind TO Kind OR +from Kind TO Kind",
        lambda a, b, c, d: (
            (sides := two_sides(a.cards, b.cards)) and same(sides, False) if (a, b) == (d, c) else None
        ),
        example="change from odd to even or from even to odd",
    )
    g.add(
        "Relation",
        "DIFFERENT|CHANGE , Features | Features DIFFERENT|CHANGE | CHANGE DIFFERENT Features",
        lambda features: same(features, False),
        example="change suit",
    )
    g.add(
        "Relation",
        "Features NOT SAME|KEEP|EQUAL",
        lambda features: same(features._replace(joined="and"), False),
        example="suit is not same as before",
    )
    g.add(
        "Relation",
        "Features NOT DIFFERENT|CHANGE",
        lambda features: same(features._replace(joined="and")),
        example="the colour never changes",
    )
    g.add(
        "Relation",
        "SAME NOTHING LAST? , Features | NOTHING SAME LAST? , Features",
        lambda features: same(features._replace(joined="and"), False),
        example="share nothing with it: colour",
    )
    g.add(
        "Relation",
        "SAME|KEEP Features , BUT|AND? NOT Features",
        lambda a, b: every(same(a), negated(same(b))),
        example="keep the colour but not the suit",
    )
    g.add(
        "Relation",
        "CHANGE Features , BUT|AND? NOT Features",
        lambda a, b: every(same(a, False), same(b)),
        example="change the suit but not the colour",
    )
    g.add(
        "Relation",
        "SAME|EQUAL LAST? EXACTLYONE , Features",
        lambda features: just_one(same(features._replace(joined="or"))),
        example="Match the previous card in exactly one of these: colour, parity",
    )
    g.add("Relation", "EQUAL", lambda: compared("="), cost=UNUSUAL, example="just not equal")
    g.add(
        "Relation",
        "SAME|KEEP | KEEP SAME",
        lambda: Same(0, 1, m.UNSAID),
        cost=STRAINED,
        example="in odd spots switch suit, in even spots keep it",
    )
    g.add(
        "Relation",
        "CHANGE|DIFFERENT",
        lambda: Not(Same(0, 1, m.UNSAID)),
        cost=STRAINED,
        example="follow suit on even positions, change on odd",
    )
    g.add(
        "Relation",
        "SAME|EQUAL|KEEP LAST ON|BY? Features",
        same,
        example="matching the last color means going up",
    )
    g.add(
        "Relation",
        "SAME|KEEP LAST? NOT Features",
        lambda features: same(features._replace(joined="and"), False),
        example="It may match the top card in neither suit nor rank",
    )
    g.add(
        "Relation",
        "SAME LAST? BOTH Features | BOTH Features SAME",
        same,
        example="match the last card in both colour and parity",
    )
    g.add(
        "Relation",
        "DIFFERENT LAST? BOTH Features | BOTH Features DIFFERENT|CHANGE | CHANGE BOTH Features",
        lambda features: same(features, False),
        example="change both suit",
    )
    g.add(
        "Relation",
        "LAST Feature",
        same,
        cost=FAR_FETCHED,
        example="A legal play is an eight, a card of the previous suit, or a card of the previous value",
    )
    g.add(
        "Relation",
        "NOT STARTER Feature | STARTER Feature NOT",
        lambda features: Not(Same(0, STARTER, features.each[0])),
        example="The starter's suit may never be played",
    )
    g.add(
        "Relation",
        "SAME|EQUAL LAST ON|BY? Features , BUT|AND? NOT ON|BY? Features",
        lambda a, b: every(same(a), negated(same(b))),
        example="it matches the last card in color but not in suit",
    )
    g.add(
        "Relation",
        "SAME|KEEP Sides",
        same,
        example="Keep the colour and switch odd/even, or switch the colour and keep odd/even",
    )
    g.add(
        "Relation",
        "Pair BOTH Kind",
        lambda n, kind: _both_are(kind) if n == 2 else None,
        example="if the card and the last card are both number cards, they must be the same suit",
    )
    g.add(
        "Relation",
        "BOTH THIS? AND LAST +verb Kind | THIS AND LAST +verb Kind",
        _both_are,
        example="A card is rejected if and only if both it and the previous mainline card are red",
    )
    g.add(
        "Relation",
        "Pair NOT BOTH Kind",
        lambda n, kind: negated(_both_are(kind)) if n == 2 else None,
        example="Toggle between face cards (J, Q, K) and non-face cards (A to 10), i.e. two neighbouring "
        "cards are never both faces or both non-faces",
    )
    g.add(
        "Relation",
        "BOTH Kind",
        _both_are,
        cost=STRAINED,
        example="if the last card is red, both must be even",
    )
    g.add(
        "Relation",
        "BOTH Kind OR BOTH Kind",
        lambda a, b: some(_both_are(a), _both_are(b)),
        example="Your card and the last card have to add up to an even number, which means they're both "
        "odd or they're both even",
    )

    g.add(
        "ALREADY",
        "ALREADY ALREADY|LINE",
        example="A rank that has appeared anywhere in the line may not be played again",
    )
    g.add("Sides", "Kind OR Kind", lambda a, b: two_sides(a.cards, b.cards), example="flip odd/even")
    # "Up to" and "above" compare with the last card only if they say so.


def _both_are(kind: Class) -> Node:
    return every(Is(0, kind.cards), Is(1, kind.cards))
