"""How people describe three numbers: their steps, and each against the others."""

from jewel_table.rules.jewels import meaning as m
from jewel_table.rules.jewels.clauses import all_are
from jewel_table.rules.jewels.meaning import At, Compares, Count, Fits, Measure, Ordered, Shape, Steps, Sum
from jewel_table.rules.jewels.term_grammar import Slots, worked
from jewel_table.rules.language.costs import UNUSUAL
from jewel_table.rules.language.grammar import Grammar
from jewel_table.rules.language.number_grammar import MIRRORED, is_amount
from jewel_table.rules.logic import Node, Not, every, some
from jewel_table.rules.numbers import EVEN, ODD, Between, Leaves, OneOf, strict_bound

TRIPLE = (At(1), At(2), At(3))

_OVER_1 = (Between(2, None), strict_bound(">", 1))
_BY_HIGHEST_FACTOR = {
    **dict.fromkeys(_OVER_1, Shape("common-factor")),
    OneOf((1,)): Not(Shape("common-factor")),
}


def others_than(slot: Node) -> Slots:
    return Slots(tuple(other for other in TRIPLE if other != slot))


def _against_the_others(sign: str) -> list[Node]:
    return [Compares(slot, sign, Sum(a, "+", b)) for slot in TRIPLE for a, b in [others_than(slot).each]]


def add_triples(g: Grammar) -> None:
    g.add(
        "Clause",
        "Numbers",
        lambda test: None if isinstance(test, OneOf) else all_are(test),
        cost=UNUSUAL,
        example="odd",
    )
    g.add(
        "Clause",
        "Each? COMMONFACTOR Limit?",
        lambda _, limit: Shape("common-factor") if limit in (None, *_OVER_1) else None,
        example="Some whole number other than 1 goes into all three",
    )
    g.add(
        "Clause",
        "HCF Each? Num? Numbers",
        lambda _, n, test: _BY_HIGHEST_FACTOR.get(test) if n in (None, 3) else None,
        example="gcd > 1",
    )
    g.add(
        "Clause",
        "Exact PARTS? SAME|EQUAL | Num PARTS? SAME|EQUAL , AND|BUT Num|OTHERS DIFFERENT",
        lambda n, one=1: every(m.Repeated(), Not(Shape("alike"))) if n == 2 and one in (None, 1) else None,
        example="exactly two the same",
    )
    g.add(
        "Clause",
        "Num Member , AND -verb Member",
        lambda n, a, b: (
            every(Fits(Count(a), OneOf((2,))), Fits(Count(b), OneOf((1,))))
            if n == 2 and a in (ODD, EVEN) and b in (ODD, EVEN)
            else None
        ),
        example="two evens and an odd in any order",
    )
    g.add(
        "Clause",
        "Each Sign Others",
        lambda _, sign, __: every(*_against_the_others(sign)),
        example="Each number is less than the sum of the other two",
    )
    g.add(
        "Clause",
        "ONE PARTS? Sign Others | ANY PART? Sign Others",
        lambda sign, _: some(*_against_the_others(sign)),
        example="One of the numbers is bigger than the other two put together",
    )
    g.add(
        "Clause",
        "Extreme PART? Sign Others",
        lambda name, sign, _: Compares(Measure(name), sign, Sum(Measure("total"), "-", Measure(name))),
        example="biggest < sum of other two",
    )
    g.add(
        "Clause",
        "Slot DIVIDES BOTH|EVERY? OTHERS",
        lambda slot: every(*(Compares(other, "multiple", slot) for other in others_than(slot).each)),
        example="The opening number divides each of the other two without remainder",
    )
    g.add(
        "Clause",
        "ANY Num PARTS? Operation TO? Sign OTHERS",
        lambda n, way, sign: every(*_against_the_others(MIRRORED[sign])) if (n, way) == (2, "+") else None,
        example="Any two of the numbers add up to more than the remaining one",
    )
    g.add(
        "Clause",
        "NOT PART Sign LASTONE",
        lambda sign: Ordered({">": "<=", "<": ">=", ">=": "<", "<=": ">"}[sign]),
        example="No number is greater than the one before it",
    )
    g.add(
        "Clause",
        "Each TOGETHER Numbers",
        lambda _, test: Fits(Measure("total"), test),
        example="all three together come to under 26",
    )
    g.add(
        "Clause",
        "Num Member , Num Member",
        lambda n, a, more, b: (
            every(Fits(Count(a), OneOf((n,))), Fits(Count(b), OneOf((more,)))) if n + more == 3 else None
        ),
        example="1 odd 2 evens any order",
    )
    g.add(
        "Clause",
        "Num Member , +that OTHERS Member",
        lambda n, a, b: (
            every(Fits(Count(a), OneOf((n,))), Fits(Count(b), OneOf((3 - n,)))) if 0 < n < 3 else None
        ),
        example="Just one even number, with the other two odd",
    )
    g.add(
        "Clause",
        "Term WHOLENUMBER",
        lambda term: Fits(Measure("total"), Leaves(0, 3)) if term == Measure("mean") else None,
        example="The mean of the three numbers is an integer",
    )
    g.add(
        "Clause",
        "Direction ARITHMETIC",
        lambda sign: every(Steps("+"), Ordered(sign)),
        example="The numbers form an increasing arithmetic progression",
    )
    g.add(
        "Clause",
        "Operation ANY? Num PARTS? Sign OTHERS",
        lambda way, n, sign: every(*_against_the_others(MIRRORED[sign])) if (n, way) == (2, "+") else None,
        example="The sum of any two of the numbers is greater than the remaining one",
    )
    g.add(
        "Clause",
        "Numbers PARTS? Order",
        lambda test, sign: every(all_are(test), Ordered(sign)) if not is_amount(test) else None,
        example="odd numbers in descending order",
    )
    g.add(
        "Clause",
        "Order Numbers PARTS?",
        lambda sign, test: every(all_are(test), Ordered(sign)) if not is_amount(test) else None,
        example="strictly increasing even numbers",
    )
    g.add(
        "Clause",
        "Member , Member , +comma Member",
        lambda *kinds: every(*map(Fits, TRIPLE, kinds)) if set(kinds) == {ODD, EVEN} else None,
        loose=True,
        example="odd, even, odd in that order",
    )
    g.add(
        "Clause",
        "Each? WITHIN Num",
        lambda _, n: Fits(Sum(Measure("largest"), "-", Measure("smallest")), Between(None, n)),
        example="all within 5 of each other",
    )
    g.add(
        "Clause",
        "Num +verb Member , AND? OTHERS Member",
        lambda n, kind, rest: (
            every(Fits(Count(kind), OneOf((n,))), Fits(Count(rest), OneOf((3 - n,)))) if 0 < n < 3 else None
        ),
        example="two are even and the other one is odd",
    )
    g.add(
        "Clause",
        "Slot Versus BOTH|EVERY? OTHERS",
        lambda slot, sign: every(*(Compares(slot, sign, other) for other in others_than(slot).each)),
        example="middle beats both others",
    )
    g.add(
        "Clause",
        "Slot EQUAL? Operation OTHERS | Slot EQUAL? OTHERS Operation",
        lambda slot, way: (term := worked(way, others_than(slot))) and Compares(slot, "=", term),
        example="The first is the sum of the other two",
    )
    g.add(
        "Clause",
        "Slot Versus Operation OTHERS | Slot Versus OTHERS Operation",
        lambda slot, sign, way: (term := worked(way, others_than(slot))) and Compares(slot, sign, term),
        example="The last is less than the sum of the other two",
    )
    g.add(
        "Clause",
        "Num PART? EQUAL? Operation OTHERS",
        lambda n, way: (
            some(*(Compares(slot, "=", term) for slot in TRIPLE if (term := worked(way, others_than(slot)))))
            if n == 1
            else None
        ),
        example="one is the sum of the other two",
    )
    g.add(
        "Clause",
        "Slot BETWEEN OTHERS",
        lambda slot: some(
            *(
                every(Compares(a, "<", slot), Compares(slot, "<", b))
                for a, b in (others_than(slot).each, others_than(slot).each[::-1])
            )
        ),
        example="the middle number is between the other two",
    )
    g.add("Clause", "Stepping EACHTIME? | EACHTIME Stepping", example="goes up in 3s")
    g.add(
        "Clause",
        "Each? Direction , THEN|AND THEN? Direction",
        lambda _, first, then: every(Compares(At(2), first, At(1)), Compares(At(3), then, At(2))),
        example="down then up",
    )

    g.add(
        "Others",
        "Operation OTHERS | OTHERS Operation",
        lambda way: way == "+" or None,
        example="biggest < sum of other two",
    )
    g.add(
        "Term",
        "Num Extreme PARTS? Operation | Operation Num Extreme PARTS?",
        lambda *said: (
            Sum(Measure("total"), "-", Measure("largest" if "smallest" in said else "smallest"))
            if {2, "+"} < set(said)
            else None
        ),
        example="two smallest add to more than biggest",
    )
    g.add(
        "Term",
        "FIRST STEP",
        lambda: Sum(At(1), "apart", At(2)),
        example="the second gap is bigger than the first gap",
    )
    g.add(
        "Term",
        "Ordinal STEP",
        lambda n: Sum(At(2), "apart", At(3)) if n == 2 else None,
        example="the second gap is bigger than the first gap",
    )

    g.add(
        "Stepping",
        "GEOMETRIC GEOMETRIC? Num",
        lambda n: Steps("*", n) if n > 1 else None,
        example="A geometric sequence with a common ratio of 2",
    )
    g.add(
        "Stepping",
        "Each? Direction BY|STEP? Num|Plural STEP? | Each? Direction STEP BY? Num",
        lambda _, sign, n: Steps("+", n if sign == ">" else -n) if n else None,
        example="goes up in 3s",
    )
    g.add(
        "Stepping",
        "Each? Direction BY? SAME|EQUAL STEP? | SAME|EQUAL STEP Direction",
        lambda *parts: every(Steps("+"), Ordered(parts[-1])),
        example="goes up in equal steps",
    )
    g.add(
        "Stepping",
        "Each? Num Comparative LASTONE?",
        lambda _, n, sign: Steps("+", n if sign == ">" else -n) if n else None,
        example="Each is one more than the previous",
    )
    g.add(
        "Stepping",
        "Operation|Operator BY? Num | Each? LASTONE Operator Num",
        lambda *parts: (
            Steps(parts[-2], parts[-1])
            if parts[-2] in "+*" and parts[-1]
            else Steps("+", -parts[-1])
            if parts[-2] == "-" and parts[-1]
            else None
        ),
        example="add 3 each time",
    )
    g.add(
        "Stepping",
        "Each? Multiplier LASTONE?",
        lambda _, times: Steps("*", times),
        example="doubles each time",
    )
    g.add(
        "Stepping",
        "Each? SAME|EQUAL STEP | EVERY|BOTH? STEP BOTH|EVERY? SAME|EQUAL | Each? ARITHMETIC "
        "| CHANGE BY? SAME STEP?",
        lambda _=None: Steps("+"),
        example="the steps are equal",
    )
    g.add("Stepping", "Each? GEOMETRIC", lambda _: Steps("*"), example="a geometric sequence")
    g.add(
        "Stepping",
        "Each? CONSECUTIVE | Num CONSECUTIVE PARTS?",
        lambda n: Steps("+", 1) if n in (None, True, 3) else None,
        example="consecutive numbers",
    )
    g.add(
        "Stepping",
        "CONSECUTIVE Numbers PARTS?",
        lambda test: every(Steps("+", 2), all_are(test)) if getattr(test, "divisor", 0) == 2 else None,
        example="consecutive even numbers",
    )
    g.add(
        "Stepping",
        "EVERY|BOTH? STEP Num | Each? Num APART",
        lambda *parts: [Steps("+", parts[-1]), Steps("apart", parts[-1])] if parts[-1] else None,
        example="each gap is 3",
    )
    g.add(
        "Stepping",
        "Each? DIFFERENT BY Num",
        lambda _, n: Steps("apart", n) if n else None,
        example="they differ by 2",
    )
    g.add(
        "Stepping",
        "Stepping , AND? THEN? Stepping REPEAT?",
        lambda first, again: first if first == again else None,
        example="add 2, then add 2 again",
    )

    g.add(
        "Slots",
        "Num FIRST",
        lambda n: Slots(TRIPLE[:2]) if n == 2 else None,
        example="The third number is the sum of the two first",
    )
