"""How people compare and work out numbers, and describe the steps of a triple."""

from itertools import pairwise

from jewel_table.rules.jewels import meaning as m
from jewel_table.rules.jewels.clauses import ahead, all_are, each
from jewel_table.rules.jewels.meaning import At, Compares, Count, Fits, Measure, Ordered, Shape, Steps, Sum
from jewel_table.rules.jewels.term_grammar import Slots, worked
from jewel_table.rules.language.costs import STRAINED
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
    )
    g.add(
        "Clause",
        "Numbers ~ Term",
        lambda test, term: Fits(term, test) if term in (Measure("total"), Measure("product")) else None,
    )
    g.add(
        "Clause",
        "Group Numbers Operation | Group Numbers , IF? Operation Each?",
        lambda slots, test, way, _=None: (term := worked(way, slots)) and Fits(term, test),
    )
    g.add(
        "Clause",
        "Operation Group Direction? TOGETHER? , AND RESULT? Numbers",
        lambda way, slots, up, test: (
            (term := worked(way, slots) if up in (None, ">") else None) and Fits(term, test)
        ),
    )
    g.add(
        "Clause",
        "Group NOT Operation TO? Numbers",
        lambda slots, way, test: (term := worked(way, slots)) and Not(Fits(term, test)),
    )
    g.add(
        "Clause",
        "Group Operation TO? Versus? Term",
        lambda slots, way, sign, other: (term := worked(way, slots)) and Compares(term, sign or "=", other),
    )
    g.add("Clause", "COUNTING Countable ; AND? IF? COUNT|RESULT|TOTAL|CONTAINS? Numbers NUMBERED?", Fits)
    g.add("TOTAL", "Operation", lambda way: way == "+" or None)
    g.add(
        "Clause",
        "Term ; AND? IF? TOTAL Numbers | Term ; +stop +it Numbers",
        lambda term, test: Fits(term, test) if isinstance(term, Sum | Measure) else None,
    )
    g.add(
        "Clause",
        "Term ; AND? RESULT Numbers | Term , AND +it|verb Numbers",
        lambda term, test: None if isinstance(term, At) else Fits(term, test),
    )
    g.add(
        "Clause",
        "Term Versus Term AND Versus Term",
        lambda a, s, b, t, c: every(Compares(a, s, b), Compares(a, t, c)),
    )
    g.add("Clause", "ALPHABET , Term Versus Term", Compares)
    g.add(
        "Clause",
        "Term Sign Num",
        lambda term, sign, n: Compares(term, sign, m.Constant(n)) if _is_fractional(term) else None,
    )
    g.add("Clause", "Term ; AND? RESULT Versus Term", Compares)
    g.add("Clause", "Num? Each +make Numbers", lambda _, __, test: Fits(Measure("total"), test), loose=True)
    g.add("Clause", "Slot REPEAT Slot", lambda a, b: Compares(a, "=", b))
    g.add(
        "Clause",
        "Counted Sign Multiplier Counted",
        lambda a, sign, times, b: Compares(a, sign, Sum(b, "*", m.Constant(times))) if times > 0 else None,
    )
    g.add("Multiplier", "Num Operator", lambda n, way: n if way == "*" else None)
    g.add("Operator", "TIMES", lambda: "*", cost=1)
    g.add("Term", "Operation Slot BY Slot", lambda way, a, b: Sum(a, way, b) if way == "*" else None)
    g.add(
        "Clause",
        "Term MATTERS ; AND? +it Numbers | Term ; IF RESULT Numbers | Term Numbers RESULT",
        lambda term, test: (
            Fits(term, test) if domain in ("numbers", "triples") or not isinstance(term, At) else None
        ),
    )
    g.add("Clause", "Term ; AND +verb Term", lambda a, b: Compares(a, "=", b) if isinstance(a, Sum) else None)
    g.add(
        "Clause",
        "Term END Numbers",
        lambda term, test: (
            (left := leaving(test, 10)) and Fits(term, left) if not isinstance(term, At) else None
        ),
    )
    g.add(
        "Clause",
        "START Comparative|Sequence PART? +than END",
        lambda sign: Compares(At(1), sign, At(3 if triples else -1)),
    )
    g.add(
        "Clause",
        "END Comparative|Sequence PART? +than START",
        lambda sign: Compares(At(3 if triples else -1), sign, At(1)),
    )
    g.add(
        "Clause",
        "Group BOTH Member OR BOTH|EVERY Member",
        lambda slots, a, b: some(each(slots, a), each(slots, b)),
    )
    g.add("Versus", "Sign | Sequence ALPHABET? | ALPHABET Sequence")
    g.add("Versus", "SAME|EQUAL PART?", lambda: "=")
    g.add("Versus", "DIFFERENT", lambda: "!=")
    g.add("Versus", "MULTIPLE|MULTIPLES", lambda: "multiple")
    g.add("Clause", "Term Versus Term ALPHABET?", Compares)
    g.add(
        "Clause",
        "Term , +verb|colon Term | Term TO Term",
        lambda a, b: (
            Compares(a, "=", b) if not (isinstance(a, At) and isinstance(b, At)) or triples else None
        ),
        cost=1,
    )
    g.add("Clause", "Term NOT Versus Term ALPHABET?", lambda a, sign, b: Not(Compares(a, sign, b)))
    g.add(
        "Clause",
        "Term Versus Slots",
        lambda term, sign, slots: (every if slots.joined == "and" else some)(
            *(Compares(term, sign, slot) for slot in slots.each)
        ),
    )
    g.add(
        "Clause",
        "Term Sign Term Sign Term",
        lambda a, s, b, t, c: every(Compares(a, s, b), Compares(b, t, c)),
    )
    g.add(
        "Clause",
        "Slots BOTH? Versus Term",
        lambda slots, sign, term: (every if slots.joined == "and" else some)(
            *(Compares(slot, sign, term) for slot in slots.each)
        ),
    )
    g.add("Clause", "Term FACTOR|DIVIDES Term", lambda a, b: Compares(b, "multiple", a))
    g.add("Clause", "Term Amount Comparative|Bound Term", ahead)
    g.add(
        "Clause",
        "Term Comparative|Bound Term BY Amount",
        lambda a, sign, b, amount: ahead(a, amount, sign, b),
    )
    g.add(
        "Clause",
        "Slots DIFFERENT BY Amount | Slots Amount APART",
        lambda slots, amount: (gap := worked("apart", slots)) and Fits(gap, amount),
    )
    g.add("Clause", "Group SAME PARITY", lambda slots: _same_parity(slots.each, True))
    g.add("Clause", "Slots DIFFERENT PARITY", lambda slots: _same_parity(slots.each, False))
    g.add("Clause", "Term SAME PARITY Term", lambda a, b: _same_parity((a, b), True))
    if domain in ("numbers", "triples"):
        g.add("Clause", "Group Numbers", each, cost=1)
        g.add("Clause", "Slot Extreme PART?", _extreme)
        g.add("Clause", "Extreme PART? Slot", lambda name, slot: _extreme(slot, name))
    if domain == "numbers":
        g.add("Clause", "Numbers", lambda test: Costly(Fits(Measure("value"), test), 3 * _is_one_digit(test)))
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
        )
        g.add(
            "Clause",
            "Num Comparative Special",
            lambda n, sign, name: Fits(
                Sum(Measure("value"), "+" if sign == "<" else "-", m.Constant(n)), Named(name)
            ),
        )
        g.add(
            "Clause",
            "Operator Num , AND Numbers",
            lambda way, n, test: (
                Fits(Sum(Measure("value"), way, m.Constant(n)), test) if way in "+-" else None
            ),
        )
        g.add(
            "Clause", "WITHIN Num +of Num", lambda gap, n: Fits(Measure("value"), Between(n - gap, n + gap))
        )
        g.add(
            "Clause",
            "START? Row , DOUBLING",
            lambda row: (
                Fits(Measure("value"), PowerOf(2)) if row == tuple(2**n for n in range(len(row))) else None
            ),
        )
        g.add(
            "Clause", "Term DIVIDES WHOLE?", lambda term: Compares(Measure("value"), "multiple", term), cost=1
        )
        g.add("Clause", "MULTIPLE|MULTIPLES Term", lambda term: Compares(Measure("value"), "multiple", term))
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
    g.add("Clause", "Numbers", lambda test: None if isinstance(test, OneOf) else all_are(test), cost=2)
    g.add(
        "Clause",
        "Each? COMMONFACTOR Limit?",
        lambda _, limit: Shape("common-factor") if limit in (None, Between(2, None)) else None,
    )
    g.add(
        "Clause",
        "HCF Each? Num? Numbers",
        lambda _, n, test: (
            {Between(2, None): Shape("common-factor"), OneOf((1,)): Not(Shape("common-factor"))}.get(test)
            if n in (None, 3)
            else None
        ),
    )
    g.add(
        "Clause",
        "Exact PARTS? SAME|EQUAL | Num PARTS? SAME|EQUAL , AND|BUT Num|OTHERS DIFFERENT",
        lambda n, one=1: every(m.Repeated(), Not(Shape("alike"))) if n == 2 and one in (None, 1) else None,
    )
    g.add(
        "Clause",
        "Num Member , AND -verb Member",
        lambda n, a, b: (
            every(Fits(Count(a), OneOf((2,))), Fits(Count(b), OneOf((1,))))
            if n == 2 and a in (ODD, EVEN) and b in (ODD, EVEN)
            else None
        ),
    )
    g.add("Others", "Operation OTHERS | OTHERS Operation", lambda way: way == "+" or None)
    g.add("Clause", "Each Sign Others", lambda _, sign, __: every(*_against_the_others(sign)))
    g.add(
        "Clause",
        "ONE PARTS? Sign Others | ANY PART? Sign Others",
        lambda sign, _: some(*_against_the_others(sign)),
    )
    g.add(
        "Clause",
        "Extreme PART? Sign Others",
        lambda name, sign, _: Compares(Measure(name), sign, Sum(Measure("total"), "-", Measure(name))),
    )
    g.add(
        "Term",
        "Num Extreme PARTS? Operation | Operation Num Extreme PARTS?",
        lambda *said: (
            Sum(Measure("total"), "-", Measure("largest" if "smallest" in said else "smallest"))
            if {2, "+"} < set(said)
            else None
        ),
    )
    g.add(
        "Clause",
        "Slot DIVIDES BOTH|EVERY? OTHERS",
        lambda slot: every(*(Compares(other, "multiple", slot) for other in _others(slot).each)),
    )
    g.add(
        "Clause",
        "ANY Num PARTS? Operation TO? Sign OTHERS",
        lambda n, way, sign: every(*_against_the_others(MIRRORED[sign])) if (n, way) == (2, "+") else None,
    )
    g.add("Stepping", "GEOMETRIC GEOMETRIC? Num", lambda n: Steps("*", n) if n > 1 else None)
    g.add("Clause", "Each EVERY? SAME PARITY", lambda _: _same_parity((), True))
    g.add(
        "Clause",
        "NOT PART Sign LASTONE",
        lambda sign: Ordered({">": "<=", "<": ">=", ">=": "<", "<=": ">"}[sign]),
    )
    g.add("Clause", "Each TOGETHER Numbers", lambda _, test: Fits(Measure("total"), test))
    g.add(
        "Clause",
        "Num Member , Num Member",
        lambda n, a, more, b: (
            every(Fits(Count(a), OneOf((n,))), Fits(Count(b), OneOf((more,)))) if n + more == 3 else None
        ),
    )
    g.add(
        "Clause",
        "Num Member , +that OTHERS Member",
        lambda n, a, b: (
            every(Fits(Count(a), OneOf((n,))), Fits(Count(b), OneOf((3 - n,)))) if 0 < n < 3 else None
        ),
    )
    g.add("Slots", "Num FIRST", lambda n: Slots(_TRIPLE[:2]) if n == 2 else None)
    g.add(
        "Clause",
        "Term WHOLENUMBER",
        lambda term: Fits(Measure("total"), Leaves(0, 3)) if term == Measure("mean") else None,
    )
    g.add("Clause", "Direction ARITHMETIC", lambda sign: every(Steps("+"), Ordered(sign)))
    g.add(
        "Clause",
        "Operation ANY? Num PARTS? Sign OTHERS",
        lambda way, n, sign: every(*_against_the_others(MIRRORED[sign])) if (n, way) == (2, "+") else None,
    )
    g.add(
        "Clause",
        "Numbers PARTS? Order",
        lambda test, sign: every(all_are(test), Ordered(sign)) if not is_amount(test) else None,
    )
    g.add(
        "Clause",
        "Order Numbers PARTS?",
        lambda sign, test: every(all_are(test), Ordered(sign)) if not is_amount(test) else None,
    )
    g.add(
        "Clause",
        "Member , Member , +comma Member",
        lambda *kinds: every(*map(Fits, _TRIPLE, kinds)) if set(kinds) == {ODD, EVEN} else None,
        loose=True,
    )
    g.add(
        "Clause",
        "Each? WITHIN Num",
        lambda _, n: Fits(Sum(Measure("largest"), "-", Measure("smallest")), Between(None, n)),
    )
    g.add("Term", "FIRST STEP", lambda: Sum(At(1), "apart", At(2)))
    g.add("Term", "Ordinal STEP", lambda n: Sum(At(2), "apart", At(3)) if n == 2 else None)
    g.add("Clause", "Num Numbers", lambda n, test: all_are(test) if n == 3 else None, cost=1)
    g.add(
        "Clause",
        "Num +verb Member , AND? OTHERS Member",
        lambda n, kind, rest: (
            every(Fits(Count(kind), OneOf((n,))), Fits(Count(rest), OneOf((3 - n,)))) if 0 < n < 3 else None
        ),
    )
    g.add(
        "Clause",
        "Slot Versus BOTH|EVERY? OTHERS",
        lambda slot, sign: every(*(Compares(slot, sign, other) for other in _others(slot).each)),
    )
    g.add(
        "Clause",
        "Slot EQUAL? Operation OTHERS | Slot EQUAL? OTHERS Operation",
        lambda slot, way: (term := worked(way, _others(slot))) and Compares(slot, "=", term),
    )
    g.add(
        "Clause",
        "Slot Versus Operation OTHERS | Slot Versus OTHERS Operation",
        lambda slot, sign, way: (term := worked(way, _others(slot))) and Compares(slot, sign, term),
    )
    g.add(
        "Clause",
        "Num PART? EQUAL? Operation OTHERS",
        lambda n, way: (
            some(*(Compares(slot, "=", term) for slot in _TRIPLE if (term := worked(way, _others(slot)))))
            if n == 1
            else None
        ),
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
    )
    g.add(
        "Stepping",
        "Each? Direction BY|STEP? Num|Plural STEP? | Each? Direction STEP BY? Num",
        lambda _, sign, n: Steps("+", n if sign == ">" else -n) if n else None,
    )
    g.add(
        "Stepping",
        "Each? Direction BY? SAME|EQUAL STEP? | SAME|EQUAL STEP Direction",
        lambda *parts: every(Steps("+"), Ordered(parts[-1])),
    )
    g.add(
        "Stepping",
        "Each? Num Comparative LASTONE?",
        lambda _, n, sign: Steps("+", n if sign == ">" else -n) if n else None,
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
    )
    g.add("Stepping", "Each? Multiplier LASTONE?", lambda _, times: Steps("*", times))
    g.add(
        "Stepping",
        "Each? Num Operator LASTONE",
        lambda _, n, way: Steps(way, n) if way in "+*" and n else None,
    )
    g.add(
        "Stepping",
        "Each? SAME|EQUAL STEP | EVERY|BOTH? STEP BOTH|EVERY? SAME|EQUAL | Each? ARITHMETIC "
        "| CHANGE BY? SAME STEP?",
        lambda _=None: Steps("+"),
    )
    g.add("Stepping", "Each? GEOMETRIC", lambda _: Steps("*"))
    g.add(
        "Stepping",
        "Each? CONSECUTIVE | Num CONSECUTIVE PARTS?",
        lambda n: Steps("+", 1) if n in (None, True, 3) else None,
    )
    g.add(
        "Stepping",
        "CONSECUTIVE Numbers PARTS?",
        lambda test: every(Steps("+", 2), all_are(test)) if getattr(test, "divisor", 0) == 2 else None,
    )
    g.add(
        "Stepping",
        "EVERY|BOTH? STEP Num | Each? Num APART",
        lambda *parts: [Steps("+", parts[-1]), Steps("apart", parts[-1])] if parts[-1] else None,
    )
    g.add(
        "Stepping",
        "EVERY|BOTH? STEP Operator Num",
        lambda way, n: Steps("+", n if way == "+" else -n) if way in "+-" and n else None,
    )
    g.add("Stepping", "Each? DIFFERENT BY Num", lambda _, n: Steps("apart", n) if n else None)
    g.add(
        "Stepping",
        "Stepping , AND? THEN? Stepping REPEAT?",
        lambda first, again: first if first == again else None,
    )
    g.add("Clause", "Stepping EACHTIME? | EACHTIME Stepping")
    g.add(
        "Clause",
        "Each? Direction , THEN|AND THEN? Direction",
        lambda _, first, then: every(Compares(At(2), first, At(1)), Compares(At(3), then, At(2))),
    )
