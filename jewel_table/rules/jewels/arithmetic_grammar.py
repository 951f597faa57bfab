"""How people compare and work out numbers, and describe the steps of a triple."""

from itertools import pairwise

from jewel_table.rules.jewels import meaning as m
from jewel_table.rules.jewels.clauses import ahead, all_are, each
from jewel_table.rules.jewels.meaning import At, Compares, Count, Fits, Measure, Ordered, Shape, Steps, Sum
from jewel_table.rules.jewels.term_grammar import Slots, worked
from jewel_table.rules.language.costs import OCCASIONAL, RARE, STRAINED, UNUSUAL
from jewel_table.rules.language.grammar import Costly, Grammar
from jewel_table.rules.language.number_grammar import MIRRORED, is_amount, leaving
from jewel_table.rules.logic import Node, Not, every, leaves, negated, some
from jewel_table.rules.numbers import EVEN, ODD, Between, Leaves, Named, OneOf, PowerOf, passes

_TRIPLE = (At(1), At(2), At(3))


def _same_parity(terms: tuple[Node, ...], same: bool) -> Node:
    alike = some(all_are(EVEN), all_are(Not(EVEN)))
    if terms:
        alike = every(*(Fits(Sum(a, "+", b), EVEN) for a, b in pairwise(terms)))
    return alike if same else negated(alike)


def _is_fractional(term: Node) -> bool:
    """Then "more than 15" is not the same as "16 or more"."""
    return term == Measure("mean") or getattr(term, "way", "") == "/"


def add_arithmetic(g: Grammar, domain: str) -> None:
    triples = domain == "triples"
    g.add(
        "Clause",
        "Term TO? Numbers | Term , +verb|colon Numbers",
        lambda term, test: (
            Costly(Fits(term, test), STRAINED * _is_fractional(term) * isinstance(test, Between))
            if domain in ("numbers", "triples") or not isinstance(term, At | m.Among)
            else None
        ),
        example="sum > 30",
    )
    g.add(
        "Clause",
        "Numbers ~ Term",
        lambda test, term: Fits(term, test) if term in (Measure("total"), Measure("product")) else None,
        example="odd sum",
    )
    g.add(
        "Clause",
        "Group Numbers Operation | Group Numbers , IF? Operation Each?",
        lambda slots, test, way, _=None: (term := worked(way, slots)) and Fits(term, test),
        example="Its digits have an even total",
    )
    g.add(
        "Clause",
        "Operation Group Direction? TOGETHER? , AND RESULT? Numbers",
        lambda way, slots, up, test: (
            (term := worked(way, slots) if up in (None, ">") else None) and Fits(term, test)
        ),
        example="add the digits up and you get 8",
    )
    g.add(
        "Clause",
        "Group NOT Operation TO? Numbers",
        lambda slots, way, test: (term := worked(way, slots)) and Not(Fits(term, test)),
        example="digits can't sum to more than 7",
    )
    g.add(
        "Clause",
        "COUNTING Countable ; AND? IF? COUNT|RESULT|TOTAL|CONTAINS? Numbers NUMBERED?",
        Fits,
        example="word.count('e') > 1",
    )
    g.add(
        "TOTAL",
        "Operation",
        lambda way: way == "+" or None,
        example="add all 3 up and the total has to be even",
    )
    g.add(
        "Clause",
        "Term ; AND? IF? TOTAL Numbers | Term ; +stop +it Numbers",
        lambda term, test: Fits(term, test) if isinstance(term, Sum | Measure) else None,
        example="add all 3 up and the total has to be even",
    )
    g.add(
        "Clause",
        "Term ; AND? RESULT Numbers | Term , AND +it|verb Numbers",
        lambda term, test: None if isinstance(term, At) else Fits(term, test),
        example="add them all and its even",
    )
    g.add(
        "Clause",
        "Term Versus Term AND Versus Term",
        lambda a, s, b, t, c: every(Compares(a, s, b), Compares(a, t, c)),
        example="the second number is bigger than the first and bigger than the third",
    )
    g.add(
        "Clause",
        "ALPHABET , Term Versus Term",
        Compares,
        example="in the alphabet, first letter is earlier than last",
    )
    g.add(
        "Clause",
        "Term Sign Num",
        lambda term, sign, n: Compares(term, sign, m.Constant(n)) if _is_fractional(term) else None,
        example="mean above 15",
    )
    g.add(
        "Clause",
        "Num? Each +make Numbers",
        lambda _, __, test: Fits(Measure("total"), test),
        loose=True,
        example="all together they make less than 30",
    )
    g.add(
        "Clause", "Slot REPEAT Slot", lambda a, b: Compares(a, "=", b), example="the third repeats the first"
    )
    g.add(
        "Clause",
        "Counted Sign Multiplier Counted",
        lambda a, sign, times, b: Compares(a, sign, Sum(b, "*", m.Constant(times))) if times > 0 else None,
        example="consonants > 2x vowels",
    )
    g.add(
        "Multiplier",
        "Num Operator",
        lambda n, way: n if way == "*" else None,
        example="consonants > 2 * vowels",
    )
    g.add(
        "Term",
        "Operation Slot BY Slot",
        lambda way, a, b: Sum(a, way, b) if way == "*" else None,
        example="multiply the first by the second and the result is more than the third",
    )
    g.add(
        "Clause",
        "Term MATTERS ; AND? +it Numbers | Term ; IF RESULT Numbers | Term Numbers RESULT",
        lambda term, test: (
            Fits(term, test) if domain in ("numbers", "triples") or not isinstance(term, At) else None
        ),
        example="Adding up the digits gives an odd answer",
    )
    g.add(
        "Clause",
        "Term ; AND +verb Term",
        lambda a, b: Compares(a, "=", b) if isinstance(a, Sum) else None,
        example="add the first and second numbers and you get the third",
    )
    g.add(
        "Clause",
        "Term END Numbers",
        lambda term, test: (
            (left := leaving(test, 10)) and Fits(term, left) if not isinstance(term, At) else None
        ),
        example="The total ends in 0 or 5",
    )
    g.add(
        "Clause",
        "START Comparative|Sequence PART? +than END",
        lambda sign: Compares(At(1), sign, At(3 if triples else -1)),
        example="starts with a higher digit than it ends with",
    )
    g.add(
        "Clause",
        "END Comparative|Sequence PART? +than START",
        lambda sign: Compares(At(3 if triples else -1), sign, At(1)),
        example="ends lower than it starts",
    )
    g.add(
        "Clause",
        "Group BOTH Member OR BOTH|EVERY Member",
        lambda slots, a, b: some(each(slots, a), each(slots, b)),
        example="first and last are both odd or both even",
    )
    g.add("Versus", "Sign | Sequence ALPHABET? | ALPHABET Sequence", example="c > a")
    g.add("Versus", "SAME|EQUAL PART?", lambda: "=", example="word[0] == word[-1]")
    g.add("Versus", "DIFFERENT", lambda: "!=", example="the first is different from the last")
    g.add("Versus", "MULTIPLE|MULTIPLES", lambda: "multiple", example="b divisible by a")
    g.add("Clause", "Term Versus Term ALPHABET?", Compares, example="c > a")
    g.add(
        "Clause",
        "Term , +verb|colon Term | Term TO Term",
        lambda a, b: (
            Compares(a, "=", b) if not (isinstance(a, At) and isinstance(b, At)) or triples else None
        ),
        cost=OCCASIONAL,
        example="2nd is double the 1st",
    )
    g.add(
        "Clause",
        "Term NOT Versus Term ALPHABET?",
        lambda a, sign, b: Not(Compares(a, sign, b)),
        example="the first is not bigger than the last",
    )
    g.add(
        "Clause",
        "Term Versus Slots",
        lambda term, sign, slots: (every if slots.joined == "and" else some)(
            *(Compares(term, sign, slot) for slot in slots.each)
        ),
        example="middle bigger than both ends",
    )
    g.add(
        "Clause",
        "Term Sign Term Sign Term",
        lambda a, s, b, t, c: every(Compares(a, s, b), Compares(b, t, c)),
        example="a>b>c",
    )
    g.add(
        "Clause",
        "Slots BOTH? Versus Term",
        lambda slots, sign, term: (every if slots.joined == "and" else some)(
            *(Compares(slot, sign, term) for slot in slots.each)
        ),
        example="both ends are greater than the middle",
    )
    g.add(
        "Clause",
        "Term FACTOR|DIVIDES Term",
        lambda a, b: Compares(b, "multiple", a),
        example="first divides third",
    )
    g.add("Clause", "Term Amount Comparative|Bound Term", ahead, example="last is 4 more than first")
    g.add(
        "Clause",
        "Term Comparative|Bound Term BY Amount",
        lambda a, sign, b, amount: ahead(a, amount, sign, b),
        example="the max exceeds the min by more than 10",
    )
    g.add(
        "Clause",
        "Slots DIFFERENT BY Amount | Slots Amount APART",
        lambda slots, amount: (gap := worked("apart", slots)) and Fits(gap, amount),
        example="The biggest and smallest differ by more than ten",
    )
    g.add(
        "Clause",
        "Group SAME PARITY",
        lambda slots: _same_parity(slots.each, True),
        example="The outer numbers have the same parity",
    )
    g.add(
        "Clause",
        "Slots DIFFERENT PARITY",
        lambda slots: _same_parity(slots.each, False),
        example="the first and last have different parity",
    )
    g.add(
        "Clause",
        "Term SAME PARITY Term",
        lambda a, b: _same_parity((a, b), True),
        example="the first has the same parity as the last",
    )
    if domain in ("numbers", "triples"):
        g.add("Clause", "Slot Extreme PART?", _extreme, example="the last number is the largest")
        g.add(
            "Clause",
            "Extreme PART? Slot",
            lambda name, slot: _extreme(slot, name),
            example="strictly largest number comes last",
        )
    if domain == "numbers":
        g.add(
            "Clause",
            "Numbers",
            lambda test: Costly(Fits(Measure("value"), test), RARE * _is_one_digit(test)),
            example="<60",
        )
        g.add(
            "Clause",
            "COPRIME TO? Num",
            lambda n: (
                Fits(
                    Measure("value"),
                    every(
                        *(
                            Not(Leaves(0, factor))
                            for factor in range(2, n + 1)
                            if n % factor == 0 and passes(Named("prime"), factor)
                        )
                    ),
                )
                if 1 < n < 1000
                else None
            ),
            example="coprime to 6",
        )
        g.add(
            "Clause",
            "Num Comparative Special",
            lambda n, sign, name: Fits(
                Sum(Measure("value"), "+" if sign == "<" else "-", m.Constant(n)), Named(name)
            ),
            example="one less than a square number",
        )
        g.add(
            "Clause",
            "Operator Num , AND Numbers",
            lambda way, n, test: (
                Fits(Sum(Measure("value"), way, m.Constant(n)), test) if way in "+-" else None
            ),
            example="subtract 1 and it's divisible by 4",
        )
        g.add(
            "Clause",
            "WITHIN Num +of Num",
            lambda gap, n: Fits(Measure("value"), Between(n - gap, n + gap)),
            example="within 10 of 100",
        )
        g.add(
            "Clause",
            "START? Row , DOUBLING",
            lambda row: (
                Fits(Measure("value"), PowerOf(2)) if row == tuple(2**n for n in range(len(row))) else None
            ),
            example="start at 1 and keep doubling",
        )
        g.add(
            "Clause",
            "MULTIPLE|MULTIPLES Term",
            lambda term: Compares(Measure("value"), "multiple", term),
            example="is divisible by its last digit",
        )
    if triples:
        _add_triples(g)


def _is_one_digit(test: Node) -> bool:
    """ "Has a 7" is far likelier than "is 7"."""
    lists = [leaf.values for leaf in leaves(test) if isinstance(leaf, OneOf)]
    return any(len(values) == 1 and values[0] < 10 for values in lists)


def _extreme(slot: Node, name: str) -> Node:
    """ "The largest" is larger than the others, where a term compared with the maximum may tie."""
    if slot in _TRIPLE:
        sign = ">" if name == "largest" else "<"
        return every(*(Compares(slot, sign, other) for other in _others(slot).each))
    return Compares(slot, "=", Measure(name))


def _others(slot: Node) -> Slots:
    return Slots(tuple(other for other in _TRIPLE if other != slot))


def _against_the_others(sign: str) -> list[Node]:
    return [Compares(slot, sign, Sum(a, "+", b)) for slot in _TRIPLE for a, b in [_others(slot).each]]


def _add_triples(g: Grammar) -> None:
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
        lambda _, limit: Shape("common-factor") if limit in (None, Between(2, None)) else None,
        example="Some whole number other than 1 goes into all three",
    )
    g.add(
        "Clause",
        "HCF Each? Num? Numbers",
        lambda _, n, test: (
            {Between(2, None): Shape("common-factor"), OneOf((1,)): Not(Shape("common-factor"))}.get(test)
            if n in (None, 3)
            else None
        ),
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
        "Others",
        "Operation OTHERS | OTHERS Operation",
        lambda way: way == "+" or None,
        example="biggest < sum of other two",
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
        "Clause",
        "Slot DIVIDES BOTH|EVERY? OTHERS",
        lambda slot: every(*(Compares(other, "multiple", slot) for other in _others(slot).each)),
        example="The opening number divides each of the other two without remainder",
    )
    g.add(
        "Clause",
        "ANY Num PARTS? Operation TO? Sign OTHERS",
        lambda n, way, sign: every(*_against_the_others(MIRRORED[sign])) if (n, way) == (2, "+") else None,
        example="Any two of the numbers add up to more than the remaining one",
    )
    g.add(
        "Stepping",
        "GEOMETRIC GEOMETRIC? Num",
        lambda n: Steps("*", n) if n > 1 else None,
        example="A geometric sequence with a common ratio of 2",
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
        "Slots",
        "Num FIRST",
        lambda n: Slots(_TRIPLE[:2]) if n == 2 else None,
        example="The third number is the sum of the two first",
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
        lambda *kinds: every(*map(Fits, _TRIPLE, kinds)) if set(kinds) == {ODD, EVEN} else None,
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
        lambda slot, sign: every(*(Compares(slot, sign, other) for other in _others(slot).each)),
        example="middle beats both others",
    )
    g.add(
        "Clause",
        "Slot EQUAL? Operation OTHERS | Slot EQUAL? OTHERS Operation",
        lambda slot, way: (term := worked(way, _others(slot))) and Compares(slot, "=", term),
        example="The first is the sum of the other two",
    )
    g.add(
        "Clause",
        "Slot Versus Operation OTHERS | Slot Versus OTHERS Operation",
        lambda slot, sign, way: (term := worked(way, _others(slot))) and Compares(slot, sign, term),
        example="The last is less than the sum of the other two",
    )
    g.add(
        "Clause",
        "Num PART? EQUAL? Operation OTHERS",
        lambda n, way: (
            some(*(Compares(slot, "=", term) for slot in _TRIPLE if (term := worked(way, _others(slot)))))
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
                for a, b in (_others(slot).each, _others(slot).each[::-1])
            )
        ),
        example="the middle number is between the other two",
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
    g.add("Clause", "Stepping EACHTIME? | EACHTIME Stepping", example="goes up in 3s")
    g.add(
        "Clause",
        "Each? Direction , THEN|AND THEN? Direction",
        lambda _, first, then: every(Compares(At(2), first, At(1)), Compares(At(3), then, At(2))),
        example="down then up",
    )
