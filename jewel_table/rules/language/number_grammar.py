"""How people describe numbers. `NumberKind` is one description, and `Numbers` joins several."""

from jewel_table.rules.language.grammar import Costly, Grammar
from jewel_table.rules.logic import All, Node, Not, Some, every, just_one, leaves, negated, some
from jewel_table.rules.numbers import (
    EVEN,
    ODD,
    Between,
    FactorOf,
    Leaves,
    Named,
    OneOf,
    PowerOf,
    bound,
    one_of,
    passes,
    passing,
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
    return Costly(some(first, second), 3 if of_one_kind and not isinstance(second, Not) else 0)


def neither(first: Node, second: Node) -> Node:
    return negated(some(first, second))


def denied(part: Node) -> Costly:
    """ "Not this and that" usually denies only the first, and a second "not" is seldom inside the first."""
    inner = getattr(part, "test", part)
    loose = (isinstance(inner, All) and bool(inner.parts)) or (
        isinstance(inner, Some) and any(isinstance(each, Not) for each in inner.parts)
    )
    return Costly(negated(part), 3 * (loose or isinstance(part, Not)))


def _both(first: Node, second: Node) -> Node:
    """ "Primes and squares" cannot mean both at once."""
    joint = every(first, second)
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


def add_numbers(g: Grammar) -> None:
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
    g.add("Num", "Tens ~ Num", lambda tens, units: tens + units if 0 < units < 10 else None)
    g.add("Num", "Tens")
    g.add(
        "Num", "Num? ~ Hundreds", lambda times, hundred: (times or 1) * hundred if (times or 1) < 10 else None
    )
    g.add(
        "Num",
        "Num? ~ Hundreds AND? Num",
        lambda times, hundred, rest: (
            (times or 1) * hundred + rest if (times or 1) < 10 and 0 < rest < 100 else None
        ),
    )
    g.add("Row", "Num", lambda n: (n,))
    g.add("Row", "Plural", lambda n: Costly((n,), 1))
    g.add(
        "Row", "Row , -verb|play|that|of|colon Num|Plural", lambda row, n: (*row, n) if n not in row else None
    )
    # A row needs an "or" or an "and", or else three numbers, before it counts as a list.
    g.add("AnyOf", "Row", lambda row: row if len(row) != 2 else None)
    g.add("AnyOf", "Row|AnyOf , OR -verb Num|Plural", lambda row, n: (*row, n))
    g.add("AllOf", "Row|AllOf , AND -verb Num|Plural", lambda row, n: (*row, n))

    g.add("Sign", "Comparative|Bound")
    g.add("Sign", "Comparative|Bound , OR EQUAL|SAME | EQUAL|SAME , OR Comparative|Bound", or_equal)
    g.add("Sign", "STRICTLY Comparative|Bound")
    g.add("Limit", "Bound Num | Comparative +than Num", bound)
    g.add("Limit", "Comparative Num", bound, cost=3)
    g.add("Limit", "Sign Num", lambda sign, n: bound(sign, n) if len(sign) == 2 else None)
    g.add("Limit", "STRICTLY Limit | BETWEEN Limit | Limit BETWEEN")
    g.add(
        "Limit",
        "Num|Plural OR|AND Comparative|Bound",
        lambda n, sign: or_equal(sign) and bound(f"{sign}=", n),
    )
    g.add("Limit", "Num|Plural OR|AND? Onwards", lambda n, sign: bound(sign, n))
    g.add("Limit", "Num|Plural TO Num|Plural", lambda low, high: Between(low, high) if low <= high else None)
    g.add("Limit", "BETWEEN Num AND|TO Num", lambda *ends: Between(min(ends), max(ends)))
    g.add(
        "Limit",
        "STRICTLY BETWEEN Num AND Num | BETWEEN Num AND Num , EXCLUSIVE",
        lambda a, b: Between(a + 1, b - 1),
    )
    g.add(
        "Limit", "Num Bound VARIABLE Bound Num", lambda a, s, t, b: every(bound(MIRRORED[s], a), bound(t, b))
    )

    g.add("NumberKind", "Limit")
    g.add("NumberKind", "AnyOf|AllOf", one_of)
    g.add("NumberKind", "Parity", lambda name: ODD if name == "odd" else EVEN)
    g.add("NumberKind", "Special", Named)
    g.add("NumberKind", "MULTIPLE|MULTIPLES AnyOf | AnyOf TABLE", lambda numbers: some(*_multiples(numbers)))
    g.add("NumberKind", "MULTIPLE AllOf | BOTH? AllOf TABLE", lambda numbers: every(*_multiples(numbers)))
    g.add("NumberKind", "MULTIPLES AllOf", lambda row: [every(*_multiples(row)), some(*_multiples(row))])
    g.add(
        "NumberKind",
        "MULTIPLE Num , BUT|AND? NOT BY? Num",
        lambda a, b: every(Leaves(0, a), Not(Leaves(0, b))) if a * b else None,
    )
    g.add("NumberKind", "Num +verb FACTOR", lambda n: Leaves(0, n) if n else None, cost=1)
    g.add("NumberKind", "Num DIVIDES", lambda n: Leaves(0, n) if n else None, cost=1)
    g.add("NumberKind", "FACTOR|DIVIDES Num", FactorOf)
    g.add("NumberKind", "POWER Num", lambda base: PowerOf(base) if base > 1 else None)
    g.add("NumberKind", "Row , AND? CYCLE", _continued)
    g.add("NumberKind", "Num TIMES TABLE | TABLE Num", lambda n: Leaves(0, n) if n else None)
    g.add("NumberKind", "Num Comparative|Bound Num TABLE", _beside_a_multiple)
    g.add(
        "NumberKind",
        "MULTIPLE|MULTIPLES Num , OR MULTIPLE|MULTIPLES? BY? Num , OR BOTH",
        lambda *row: some(*_multiples(row)),
    )
    g.add(
        "NumberKind",
        "MULTIPLE BOTH AllOf | COMMON MULTIPLE|MULTIPLES AllOf",
        lambda row: every(*_multiples(row)),
    )
    g.add(
        "NumberKind",
        "MULTIPLES BOTH AllOf | MULTIPLE|MULTIPLES Num AND BY Num",
        lambda a, b=None: every(*_multiples((a, b) if b else a)),
    )
    g.add("NumberKind", "MULTIPLE|MULTIPLES Num OR BY Num", lambda *row: some(*_multiples(row)))
    g.add("NumberKind", "MULTIPLE|MULTIPLES NOT AnyOf", lambda row: Not(some(*_multiples(row))))
    g.add(
        "NumberKind",
        "OUTSIDE Limit",
        lambda span: Not(span) if isinstance(span, Between) and None not in (span.low, span.high) else None,
    )
    g.add(
        "NumberKind",
        "Num +of Row|AnyOf|AllOf",
        lambda one, row: one_of(row) if one == 1 and row[1:] else None,
    )
    g.add(
        "NumberKind",
        "MULTIPLE|MULTIPLES Num , BY? Num , OR BY? BOTH",
        lambda *row: some(*_multiples(row)),
    )
    g.add(
        "NumberKind",
        "MULTIPLE|MULTIPLES Num +of AllOf",
        lambda one, row: just_one(some(*_multiples(row))) if one == 1 else None,
    )
    g.add(
        "NumberKind",
        "Row , AND? CYCLE Bound|TO Num",
        lambda row, _, end: (kind := _continued(row)) and every(kind, Between(None, end)),
    )
    g.add("Limit", "Bound , BUT|AND NOT INCLUDING Num", lambda sign, n: bound(sign[0], n))
    g.add("NumberKind", "NOTHING Limit", Not)
    g.add("NumberKind", "NumberKind OPEN MOD Num CLOSE", leaving)
    g.add("NumberKind", "Divisor REMAINDER", lambda n: Not(Leaves(0, n)) if n else None, cost=2)
    g.add("NumberKind", "Num NOT DIVIDES", lambda n: Not(Leaves(0, n)) if n else None)
    g.add("NumberKind", "Num +verb MULTIPLE", FactorOf, cost=2)
    g.add("NumberKind", "NON NumberKind", Not)
    g.add(
        "NumberKind",
        "REMAINDER Num Bound IF? Divisor",
        lambda left, sign, n: leaving(OneOf((left,)), n) if sign == ">" else None,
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
    )
    g.add("Divisor", "MULTIPLE|MOD Num")
    g.add("Remainder", "REMAINDER NumberKind | NumberKind REMAINDER")
    g.add(
        "NumberKind",
        "MULTIPLE|MULTIPLES JUSTONE AllOf | JUSTONE AllOf DIVIDES",
        lambda row: just_one(some(*_multiples(row))),
    )
    g.add(
        "NumberKind",
        "Num DIVIDES , BUT|AND Num NOT",
        lambda a, b: every(Leaves(0, a), Not(Leaves(0, b))) if a * b else None,
    )
    g.add("NumberKind", "AnyOf DIVIDES", lambda row: some(*_multiples(row)) if row[1:] else None)
    g.add(
        "NumberKind",
        "MULTIPLE Limit +of AllOf",
        lambda limit, row: some(*_multiples(row)) if limit == Between(1, None) else None,
    )
    g.add("NumberKind", "NEITHER Num NOR Num FACTOR|DIVIDES", lambda *row: negated(some(*_multiples(row))))
    g.add("NumberKind", "AnyOf FACTOR", lambda row: some(*_multiples(row)), cost=1)
    g.add("NumberKind", "Num PLUS MULTIPLE Num", lambda more, n: _beside_a_multiple(more, ">", n))
    g.add("NumberKind", "MULTIPLE Num PLUS Num", lambda n, more: _beside_a_multiple(more, ">", n))
    g.add("Limit", "Decade", lambda first: Between(first, first + 9))
    g.add("Limit", "Num TO INCLUDING Num", lambda low, high: Between(low, high) if low <= high else None)
    g.add(
        "Limit",
        "Num Bound Num",
        lambda low, sign, high: Between(low, high) if sign == "<=" and low < high else None,
        cost=1,
    )
    g.add("Remainder", "NOT REMAINDER | NOREMAINDER", lambda: OneOf((0,)))
    g.add("NumberKind", "Remainder , IF? Divisor | NumberKind MOD Num", leaving)
    g.add(
        "NumberKind",
        "IF? Divisor , AND? Remainder | MOD Num NumberKind | REMAINDER IF? Divisor NumberKind",
        lambda n, left: leaving(left, n),
    )
    g.add("NumberKind", "MOD Num Not NumberKind", lambda n, _, left: leaving(Not(left), n))
    g.add("NumberKind", "Num Comparative|Bound MULTIPLE|MULTIPLES Num", _beside_a_multiple)

    g.add("Numbers", "NumberKind")
    g.add("Numbers", "NOT Numbers", denied)
    g.add("Numbers", "NOT Limit", Not)
    g.add("Numbers", "NOT NumberKind , NOR NumberKind", neither)
    g.add("Numbers", "OPEN -verb Numbers CLOSE")
    g.add("Numbers", "Numbers , OR -verb Numbers", either, cost=1)
    g.add("Numbers", "Numbers , AND -verb Numbers", _and, cost=1)
    g.add("Numbers", "Numbers , BUT -verb Numbers", every, cost=1)
    g.add("Numbers", "NumberKind ~ NumberKind", _narrowed, cost=1)
    g.add("Not", "NOT")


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
