"""How people compare and work out numbers."""

from itertools import pairwise

from jewel_table.rules.jewels import meaning as m
from jewel_table.rules.jewels.clauses import ahead, all_are, each
from jewel_table.rules.jewels.meaning import At, Compares, Fits, Measure, Sum
from jewel_table.rules.jewels.term_grammar import worked
from jewel_table.rules.jewels.triple_grammar import TRIPLE, add_triples, others_than
from jewel_table.rules.language.costs import OCCASIONAL, RARE, STRAINED
from jewel_table.rules.language.grammar import Costly, Grammar
from jewel_table.rules.language.number_grammar import leaving
from jewel_table.rules.logic import Node, Not, every, leaves, negated, some
from jewel_table.rules.numbers import EVEN, Between, Leaves, Named, OneOf, PowerOf, passes


def _same_parity(terms: tuple[Node, ...], same: bool) -> Node:
    alike = some(all_are(EVEN), all_are(Not(EVEN)))
    if terms:
        alike = every(*(Fits(Sum(a, "+", b), EVEN) for a, b in pairwise(terms)))
    return alike if same else negated(alike)


def add_arithmetic(g: Grammar, domain: str) -> None:
    triples = domain == "triples"
    g.add(
        "Clause",
        "Term TO? Numbers | Term , +verb|colon Numbers",
        lambda term, test: (
            Costly(Fits(term, test), STRAINED * m.is_quotient(term) * isinstance(test, Between))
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
        lambda term, sign, n: Compares(term, sign, m.Constant(n)) if m.is_quotient(term) else None,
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

    g.add(
        "TOTAL",
        "Operation",
        lambda way: way == "+" or None,
        example="add all 3 up and the total has to be even",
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
    g.add("Versus", "Sign | Sequence ALPHABET? | ALPHABET Sequence", example="c > a")
    g.add("Versus", "SAME|EQUAL PART?", lambda: "=", example="word[0] == word[-1]")
    g.add("Versus", "DIFFERENT", lambda: "!=", example="the first is different from the last")
    g.add("Versus", "MULTIPLE|MULTIPLES", lambda: "multiple", example="b divisible by a")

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
        add_triples(g)


def _is_one_digit(test: Node) -> bool:
    """ "Has a 7" is far likelier than "is 7"."""
    lists = [leaf.values for leaf in leaves(test) if isinstance(leaf, OneOf)]
    return any(len(values) == 1 and values[0] < 10 for values in lists)


def _extreme(slot: Node, name: str) -> Node:
    """ "The largest" is larger than the others, where a term compared with the maximum may tie."""
    if slot in TRIPLE:
        sign = ">" if name == "largest" else "<"
        return every(*(Compares(slot, sign, other) for other in others_than(slot).each))
    return Compares(slot, "=", Measure(name))
