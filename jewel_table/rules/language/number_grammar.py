"""How people describe numbers. `NumberKind` is one description, and `Numbers` joins several."""

from fractions import Fraction

from jewel_table.rules.language.costs import OCCASIONAL, RARE, UNUSUAL
from jewel_table.rules.language.grammar import Costly, Grammar
from jewel_table.rules.logic import All, Node, Not, Some, every, just_one, leaves, negated, some
from jewel_table.rules.numbers import (
    EVEN,
    ODD,
    Between,
    Bound,
    FactorOf,
    Leaves,
    Named,
    OneOf,
    PowerOf,
    Strictly,
    bound,
    one_of,
    passes,
    passing,
    strict_bound,
)

MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "=": "=", "!=": "!="}


def is_amount(test: Node) -> bool:
    """ "Two digits" counts them, where "even digits" describes them."""
    return all(isinstance(leaf, OneOf | Between) for leaf in leaves(test))


def or_equal(sign: str) -> str | None:
    return f"{sign}=" if sign in ("<", ">") else None


def leaving(remainders: Node, divisor: int) -> Node | None:
    if not 1 < divisor <= 1000:
        return None
    found = [Leaves(remainder, divisor) for remainder in range(divisor) if passes(remainders, remainder)]
    if len(found) == divisor - 1 > 1:
        return Not(next(Leaves(left, divisor) for left in range(divisor) if not passes(remainders, left)))
    return some(*found) if 0 < len(found) < 12 else None


def either(first: Node, second: Node) -> Costly:
    """ "Not this or that" denies both if they are of one kind. Otherwise it has to be asked about."""
    of_one_kind = isinstance(first, Not) and type(first.part) in map(type, leaves(second))
    return Costly(some(first, second), RARE * (of_one_kind and not isinstance(second, Not)))


def neither(first: Node, second: Node) -> Node:
    return negated(some(first, second))


def denied(part: Node) -> Costly:
    """ "Not this and that" usually denies only the first, and a second "not" is seldom inside the first."""
    inner = getattr(part, "test", part)
    loose = (isinstance(inner, All) and bool(inner.parts)) or (
        isinstance(inner, Some) and any(isinstance(each, Not) for each in inner.parts)
    )
    return Costly(negated(part), RARE * (loose or isinstance(part, Not)))


def _is_a_span(test: Node) -> bool:
    return isinstance(test, Between) and None not in (test.low, test.high)


def _share_a_decimal(first: Node, second: Node) -> bool:
    """As "more than 0" and "less than 1" do. It would lie near one of their limits."""
    joint = every(first, second)
    edges = [leaf.value for leaf in leaves(joint) if isinstance(leaf, Bound)]
    edges += [
        Fraction(edge)
        for leaf in leaves(joint)
        if isinstance(leaf, Strictly)
        for edge in (leaf.low, leaf.high)
        if edge is not None
    ]
    steps = (Fraction(1, 1000), Fraction(1, 2), 1, 2)
    return any(
        passes(joint, near)
        for at in edges
        for step in steps
        for near in (at - step, at // 1 + step, at + step)
    )


def _both(first: Node, second: Node) -> Node:
    """ "Primes and squares" cannot mean both at once."""
    joint = every(first, second)
    if _share_a_decimal(first, second):
        return joint
    spans = [part for part in (first, second) if isinstance(part, Between)]
    edges = [edge for span in spans for edge in (span.low, span.high) if edge]
    tried = [*range(2, 130), *(edge + step for edge in edges for step in range(-60, 60))]
    if isinstance(first, Leaves) and isinstance(second, Leaves):
        tried = list(range(min(first.divisor * second.divisor, 5000)))
    return joint if any(passes(joint, n) for n in (*tried, *([1] if edges else []))) else some(first, second)


def _and(first: Node, second: Node) -> list[Node]:
    """ "Squares and cubes" could be two lots of numbers."""
    two_lots = [some(first, second)] if isinstance(first, Named) and isinstance(second, Named) else []
    return [_both(first, second), *two_lots]


def _multiples(numbers: tuple[int, ...]) -> list[Node]:
    return [Leaves(0, number) for number in numbers if number]


def add_numbers(g: Grammar, exact: bool = False) -> None:
    """If they may be `exact` decimals, "less than 5" is kept apart from "4 or less"."""
    limit = strict_bound if exact else bound
    g.lists |= {
        "Row",
        "AnyOf",
        "AllOf",
        "Letters",
        "SomeLetters",
        "AllLetters",
        "Suits",
        "Features",
        "Counting",
    }
    g.add(
        "Num",
        "Tens ~ Num",
        lambda tens, units: tens + units if 0 < units < 10 else None,
        example="multiples of twenty-five",
    )
    g.add("Num", "Tens", example="below sixty")
    g.add(
        "Num",
        "Num? ~ Hundreds",
        lambda times, hundred: (times or 1) * hundred if (times or 1) < 10 else None,
        example="a hundred or less",
    )
    g.add(
        "Num",
        "Num? ~ Hundreds AND? Num",
        lambda times, hundred, rest: (
            (times or 1) * hundred + rest if (times or 1) < 10 and 0 < rest < 100 else None
        ),
        example="bigger than two hundred and fifty",
    )

    g.add("Row", "Num", lambda n: (n,), example="+2 or -2")
    g.add("Row", "Plural", lambda n: Costly((n,), OCCASIONAL), example="no 4s, 8s or queens")
    g.add(
        "Row",
        "Row , -verb|play|that|of|colon Num|Plural",
        lambda row, n: (*row, n) if n not in row else None,
        example="2 4 6 8 10",
    )

    g.add("AnyOf", "Row", lambda row: row if len(row) != 2 else None, example="+2 or -2")
    g.add("AnyOf", "Row|AnyOf , OR -verb Num|Plural", lambda row, n: (*row, n), example="no 6, 7 or 8")
    g.add("AllOf", "Row|AllOf , AND -verb Num|Plural", lambda row, n: (*row, n), example="only 2s 4s and 8s")
    g.add("Sign", "Comparative|Bound", example="c > a")
    g.add(
        "Sign",
        "Comparative|Bound , OR EQUAL|SAME | EQUAL|SAME , OR Comparative|Bound",
        or_equal,
        example="Each number is equal or bigger than the previous",
    )
    g.add("Limit", "Bound Num | Comparative +than Num", limit, example="<60")
    g.add("Limit", "Comparative Num", limit, cost=RARE, example="numbers superior to 60")
    g.add(
        "Limit",
        "Sign Num",
        lambda sign, n: bound(sign, n) if len(sign) == 2 else None,
        example="above or equal to 70",
    )
    g.add("Limit", "BETWEEN Limit | Limit BETWEEN", example="stay out of the 6-8 range")
    g.add("Limit", "Num|Plural OR|AND? Onwards", lambda n, sign: bound(sign, n), example="6 and up")
    g.add(
        "Limit",
        "Num|Plural TO Num|Plural",
        lambda low, high: Between(low, high) if low <= high else None,
        example="40-90",
    )
    g.add(
        "Limit",
        "BETWEEN Num AND|TO Num",
        lambda *ends: Between(min(ends), max(ends)),
        example="between 40 & 80",
    )
    g.add(
        "Limit",
        "STRICTLY BETWEEN Num AND Num | BETWEEN Num AND Num , EXCLUSIVE",
        lambda a, b: Strictly(a + 1, b - 1, True, True) if exact else Between(a + 1, b - 1),
        example="strictly between 10 and 20",
    )
    g.add(
        "Limit",
        "Num Bound VARIABLE Bound Num",
        lambda a, s, t, b: every(limit(MIRRORED[s], a), limit(t, b)),
        example="20 <= n <= 60",
    )
    g.add(
        "Limit",
        "Bound , BUT|AND NOT INCLUDING Num",
        lambda sign, n: limit(sign[0], n),
        example="anything up to but not including nine",
    )
    g.add("Limit", "Decade", lambda first: Between(first, first + 9), example="its in the twenties")
    g.add(
        "Limit",
        "Num Bound Num",
        lambda low, sign, high: Between(low, high) if sign == "<=" and low < high else None,
        cost=OCCASIONAL,
        example="Any rank from 2 up to and including 10",
    )

    g.add("NumberKind", "Limit", example="<60")
    g.add("NumberKind", "AnyOf|AllOf", one_of, example="+2 or -2")
    g.add("NumberKind", "Parity", lambda name: ODD if name == "odd" else EVEN, example="odd")
    g.add("NumberKind", "Special", Named, example="prime")
    g.add(
        "NumberKind",
        "MULTIPLE|MULTIPLES AnyOf | AnyOf TABLE",
        lambda numbers: some(*_multiples(numbers)),
        example="8 times table",
    )
    g.add(
        "NumberKind",
        "MULTIPLE AllOf | BOTH? AllOf TABLE",
        lambda numbers: every(*_multiples(numbers)),
        example="in both the 3 and 5 times tables",
    )
    g.add(
        "NumberKind",
        "MULTIPLES AllOf",
        lambda row: [every(*_multiples(row)), some(*_multiples(row))],
        example="multiples of 3 and 5",
    )
    g.add(
        "NumberKind",
        "MULTIPLE Num , BUT|AND? NOT BY? Num",
        lambda a, b: every(Leaves(0, a), Not(Leaves(0, b))) if a * b else None,
        example="div by 3 but not by 2",
    )
    g.add(
        "NumberKind",
        "Num DIVIDES",
        lambda n: Leaves(0, n) if n else None,
        cost=OCCASIONAL,
        example="7 goes into it",
    )
    g.add("NumberKind", "FACTOR|DIVIDES Num", FactorOf, example="factors of 12")
    g.add("NumberKind", "POWER Num", lambda base: PowerOf(base) if base > 1 else None, example="powers of 2")
    g.add("NumberKind", "Row , AND? CYCLE", _continued, example="1, 2, 4, 8, 16, 32 etc")
    g.add(
        "NumberKind",
        "Num TIMES TABLE | TABLE Num",
        lambda n: Leaves(0, n) if n else None,
        example="The card's number should come in the table of four",
    )
    g.add(
        "NumberKind",
        "Num Comparative|Bound Num TABLE",
        _beside_a_multiple,
        example="one more than the 5 times table",
    )
    g.add(
        "NumberKind",
        "MULTIPLE|MULTIPLES Num , OR MULTIPLE|MULTIPLES? BY? Num , OR BOTH",
        lambda *row: some(*_multiples(row)),
        example="multiple of 3 or 5 or both",
    )
    g.add(
        "NumberKind",
        "MULTIPLE BOTH AllOf | COMMON MULTIPLE|MULTIPLES AllOf",
        lambda row: every(*_multiples(row)),
        example="a multiple of both 3 and 4",
    )
    g.add(
        "NumberKind",
        "MULTIPLES BOTH AllOf | MULTIPLE|MULTIPLES Num AND BY Num",
        lambda a, b=None: every(*_multiples((a, b) if b else a)),
        example="multiples of both 3 and 5",
    )
    g.add(
        "NumberKind",
        "MULTIPLE|MULTIPLES NOT AnyOf",
        lambda row: Not(some(*_multiples(row))),
        example="divisible by neither 3 nor 5",
    )
    g.add(
        "NumberKind",
        "OUTSIDE Limit",
        lambda span: Not(span) if _is_a_span(span) else None,
        example="Numbers outside the range 100 to 900",
    )
    g.add(
        "NumberKind",
        "Num +of Row|AnyOf|AllOf",
        lambda one, row: one_of(row) if one == 1 and row[1:] else None,
        example="rank is one of 2, 5",
    )
    g.add(
        "NumberKind",
        "MULTIPLE|MULTIPLES Num , BY? Num , OR BY? BOTH",
        lambda *row: some(*_multiples(row)),
        example="Divisible by three, by five, or by both",
    )
    g.add("NumberKind", "NumberKind OPEN MOD Num CLOSE", leaving, example="n ≡ 3 (mod 4)")
    g.add(
        "NumberKind",
        "Divisor REMAINDER",
        lambda n: Not(Leaves(0, n)) if n else None,
        cost=UNUSUAL,
        example="dividing by 3 leaves a remainder",
    )
    g.add(
        "NumberKind",
        "Num NOT DIVIDES",
        lambda n: Not(Leaves(0, n)) if n else None,
        example="4 doesnt go into it",
    )
    g.add("NumberKind", "Num +verb MULTIPLE", FactorOf, cost=UNUSUAL, example="60 is a multiple of it")
    g.add("NumberKind", "NON NumberKind", Not, example="every digit is nonzero")
    g.add(
        "NumberKind",
        "REMAINDER Num Bound IF? Divisor",
        lambda left, sign, n: leaving(OneOf((left,)), n) if sign == ">" else None,
        example="Numbers that leave one over when you divide by two",
    )
    g.add(
        "NumberKind",
        "Parity OPEN NumberKind CLOSE",
        lambda name, again: (
            ODD
            if name == "odd" and again in (ODD, Not(EVEN))
            else EVEN
            if name == "even" and again == EVEN
            else None
        ),
        example="The number of letters has to be odd (3, 5, 7 and so on)",
    )
    g.add(
        "NumberKind",
        "MULTIPLE|MULTIPLES JUSTONE AllOf | JUSTONE AllOf DIVIDES",
        lambda row: just_one(some(*_multiples(row))),
        example="Divisible by exactly one of 2 and 5",
    )
    g.add(
        "NumberKind",
        "Num DIVIDES , BUT|AND Num NOT",
        lambda a, b: every(Leaves(0, a), Not(Leaves(0, b))) if a * b else None,
        example="Two divides it and four doesn't",
    )
    g.add(
        "NumberKind",
        "AnyOf DIVIDES",
        lambda row: some(*_multiples(row)) if row[1:] else None,
        example="3 or 7 goes into it evenly",
    )
    g.add(
        "NumberKind",
        "AnyOf FACTOR",
        lambda row: some(*_multiples(row)),
        cost=OCCASIONAL,
        example="Numbers with 3 or 7 as a factor",
    )
    g.add(
        "NumberKind",
        "Num PLUS MULTIPLE Num",
        lambda more, n: _beside_a_multiple(more, ">", n),
        example="1 plus a multiple of 3",
    )
    g.add(
        "NumberKind",
        "MULTIPLE Num PLUS Num",
        lambda n, more: _beside_a_multiple(more, ">", n),
        example="its value is a multiple of 3 plus 1",
    )
    g.add("NumberKind", "Remainder , IF? Divisor | NumberKind MOD Num", leaving, example="rank = 1 mod 4")
    g.add(
        "NumberKind",
        "IF? Divisor , AND? Remainder | MOD Num NumberKind | REMAINDER IF? Divisor NumberKind",
        lambda n, left: leaving(left, n),
        example="n % 7 == 0",
    )
    g.add(
        "NumberKind", "MOD Num Not NumberKind", lambda n, _, left: leaving(Not(left), n), example="n % 2 != 0"
    )
    g.add(
        "NumberKind",
        "Num Comparative|Bound MULTIPLE|MULTIPLES Num",
        _beside_a_multiple,
        example="2 more than a multiple of 4",
    )

    g.add("Divisor", "MULTIPLE|MOD Num", example="divide by 4 remainder 1")
    g.add("Remainder", "REMAINDER NumberKind | NumberKind REMAINDER", example="divide by 4 remainder 1")
    g.add(
        "Remainder",
        "NOT REMAINDER | NOREMAINDER",
        lambda: OneOf((0,)),
        example="no remainder when you divide by 3",
    )
    g.add("Numbers", "NumberKind", example="odd")
    g.add("Numbers", "NOT Numbers", denied, example="|new - last| != 1")
    g.add(
        "Numbers", "OPEN -verb Numbers CLOSE", example="some of the numbers (one or more) is divisible by 5"
    )
    g.add(
        "Numbers",
        "Numbers , OR -verb Numbers",
        either,
        cost=OCCASIONAL,
        example="The gap between one value and the next must be zero or at least six",
    )
    g.add(
        "Numbers",
        "Numbers , AND -verb Numbers",
        _and,
        cost=OCCASIONAL,
        example="At least twenty-five and at most seventy-five",
    )
    g.add(
        "Numbers",
        "Numbers , BUT -verb Numbers",
        every,
        cost=OCCASIONAL,
        example="gap from previous more than 1 but less than 6",
    )
    g.add("Numbers", "NumberKind ~ NumberKind", _narrowed, cost=OCCASIONAL, example="evens under 40")

    g.add("Not", "NOT", example="n % 2 != 0")
    # A row needs an "or" or an "and", or else three numbers, before it counts as a list.

    g.add(
        "Limit",
        "Num|Plural OR|AND Comparative|Bound",
        lambda n, sign: or_equal(sign) and bound(f"{sign}=", n),
        example="35 or less",
    )


def _continued(row: tuple[int, ...]) -> Node | None:
    """ "3, 6, 9 and so on"."""
    if len(row) < 3 or row[-1] >= 5000:
        return None
    step = row[1] - row[0]
    kinds: list[Node] = [Named(name) for name in ("prime", "square", "cube", "triangular", "fibonacci")]
    if step > 1 and row[0] <= step + 1:
        kinds.append(Leaves(row[0] % step, step))
    if row[0] == 1 < row[1]:
        kinds.append(PowerOf(row[1]))
    covered = range(min(row[0], 2) or 1, row[-1] + 1)
    return next((kind for kind in kinds if passing(kind, covered) == tuple(filter(None, row))), None)


def _beside_a_multiple(offset: int, sign: str, divisor: int) -> Node | None:
    if not divisor or sign not in "<>":
        return None
    return Leaves((offset if sign == ">" else -offset) % divisor, divisor)


def _narrowed(first: Node, second: Node) -> Node | None:
    """ "Odd primes", "even numbers below 9", but not two numbers side by side."""
    joint = None if isinstance(first, OneOf) or isinstance(second, OneOf) else _both(first, second)
    return joint if isinstance(joint, All) else None
