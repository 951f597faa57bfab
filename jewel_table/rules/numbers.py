"""Tests of one number."""

import functools
import operator
from collections.abc import Callable, Iterable
from fractions import Fraction
from math import floor, isqrt

from jewel_table.rules.logic import All, If, Node, Not, Some, leaves, sides

Number = int | Fraction
COMPARISONS: dict[str, Callable[[Number, Number], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "=": operator.eq,
    "!=": operator.ne,
}


class Between(Node, frozen=True):
    low: int | None
    high: int | None


class Strictly(Between, frozen=True):
    """ "Less than 5" while it is being read: 4 or less of a count, but not of what may be a decimal."""

    open_low: bool
    open_high: bool


class Bound(Node, frozen=True):
    """A comparison with top / bottom, for a number that need not be whole."""

    sign: str
    top: int
    bottom: int = 1
    decimal: bool = False
    """How it is written."""

    @property
    def value(self) -> Fraction:
        return Fraction(self.top, self.bottom)


class Rounded(Node, frozen=True):
    """It passes the test once it is rounded to that power of ten. A half goes up."""

    test: Node
    power: int


class Rounding(Node, frozen=True):
    """Rounding to that power of ten takes it this way: > is up."""

    sign: str
    power: int


class OneOf(Node, frozen=True):
    values: tuple[int, ...]


class Leaves(Node, frozen=True):
    remainder: int
    divisor: int


class FactorOf(Node, frozen=True):
    number: int


class PowerOf(Node, frozen=True):
    base: int


class Named(Node, frozen=True):
    name: str


EVEN, ODD, WHOLE = Leaves(0, 2), Leaves(1, 2), Named("whole")
_WITNESSES = (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37)


def _prime(n: int) -> bool:
    """Miller–Rabin, since a note can hold a number of 120 digits. It is exact below 10²³."""
    if n < 2 or any(n % witness == 0 for witness in _WITNESSES):
        return n in _WITNESSES
    twos = ((n - 1) & (1 - n)).bit_length() - 1
    odd = (n - 1) >> twos
    return n < 41 * 41 or all(
        pow(witness, odd, n) == 1 or any(pow(witness, odd << k, n) == n - 1 for k in range(twos))
        for witness in _WITNESSES
    )


def _square(n: int) -> bool:
    return n >= 0 and isqrt(n) ** 2 == n


def _fibonacci(n: int) -> bool:
    return n >= 0 and (_square(5 * n * n + 4) or _square(5 * n * n - 4))


def _cube(n: int) -> bool:
    root = 1 << (n.bit_length() // 3 + 1)
    while root and root**3 > abs(n):
        root = (2 * root + abs(n) // root**2) // 3
    return root**3 == abs(n)


_NAMED: dict[str, Callable[[int], bool]] = {
    "prime": _prime,
    "composite": lambda n: n > 1 and not _prime(n),
    "square": _square,
    "cube": _cube,
    "triangular": lambda n: n >= 0 and _square(8 * n + 1),
    "fibonacci": _fibonacci,
    "whole": lambda _: True,
}


def bound(sign: str, n: int) -> Node:
    if sign in ("=", "!="):
        return OneOf((n,)) if sign == "=" else Not(OneOf((n,)))
    return Between(n + (sign == ">"), None) if sign[0] == ">" else Between(None, n - (sign == "<"))


def strict_bound(sign: str, n: int) -> Node:
    """As `bound`, but remembering whether n itself was left out."""
    if sign == ">":
        return Strictly(n + 1, None, True, False)
    return Strictly(None, n - 1, False, True) if sign == "<" else bound(sign, n)


def rounded(n: Number, power: int) -> Fraction:
    unit = Fraction(10) ** power
    return floor(n / unit + Fraction(1, 2)) * unit


def one_of(values: Iterable[int]) -> OneOf:
    return OneOf(tuple(sorted(set(values))))


_JOINTS = (All, Some, Not, If)


@functools.lru_cache(maxsize=1 << 15)
def passes(test: Node, n: Number) -> bool:
    if not isinstance(test, _JOINTS):
        return _passes(test, n)
    return bool(sides(test, lambda leaf: (1, 0) if _passes(leaf, n) else (0, 1), 1)[0])


def is_of_wholes(test: Node) -> bool:
    """Whether it was made with only whole numbers in mind."""
    return not any(isinstance(leaf, Bound | Rounded | Rounding) or leaf == WHOLE for leaf in leaves(test))


def _passes(test: Node, n: Number) -> bool:
    match test:
        case Strictly(low, high, open_low, open_high):
            above = low is None or (n > low - 1 if open_low else n >= low)
            return above and (high is None or (n < high + 1 if open_high else n <= high))
        case Between(low, high):
            return (low is None or low <= n) and (high is None or n <= high)
        case Bound(sign):
            return COMPARISONS[sign](n, test.value)
        case Rounded(inner, power) if abs(power) < 10:
            return passes(inner, rounded(n, power))
        case Rounding(sign, power) if abs(power) < 10:
            return COMPARISONS[sign](rounded(n, power), n)
    # A decimal is not even, odd or prime.
    return _whole_passes(test, floor(n)) and n.denominator == 1


def _whole_passes(test: Node, n: int) -> bool:
    match test:
        case OneOf(values):
            return n in values
        case Leaves(remainder, divisor):
            return n % divisor == remainder
        case FactorOf(number):
            return n > 0 and number % n == 0
        case PowerOf(base):
            while n > 1 and base > 1 and n % base == 0:
                n //= base
            return n == 1
        case Named(name):
            return _NAMED[name](n)
    raise TypeError("not a test of a number")


def passing(test: Node, values: Iterable[int]) -> tuple[int, ...]:
    return tuple(value for value in values if passes(test, value))
