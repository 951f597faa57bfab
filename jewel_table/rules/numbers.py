"""Tests of one whole number."""

import functools
from collections.abc import Callable, Iterable
from math import isqrt

from jewel_table.rules.logic import Node, Not, sides


class Between(Node, frozen=True):
    low: int | None
    high: int | None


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


EVEN, ODD = Leaves(0, 2), Leaves(1, 2)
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
    return root**3 == n


_NAMED: dict[str, Callable[[int], bool]] = {
    "prime": _prime,
    "composite": lambda n: n > 1 and not _prime(n),
    "square": _square,
    "cube": _cube,
    "triangular": lambda n: _square(8 * n + 1),
    "fibonacci": _fibonacci,
}


def bound(sign: str, n: int) -> Node:
    if sign in ("=", "!="):
        return OneOf((n,)) if sign == "=" else Not(OneOf((n,)))
    return Between(n + (sign == ">"), None) if sign[0] == ">" else Between(None, n - (sign == "<"))


def one_of(values: Iterable[int]) -> OneOf:
    return OneOf(tuple(sorted(set(values))))


@functools.lru_cache(maxsize=1 << 15)
def passes(test: Node, n: int) -> bool:
    return bool(sides(test, lambda leaf: (1, 0) if _passes(leaf, n) else (0, 1), 1)[0])


def _passes(test: Node, n: int) -> bool:
    match test:
        case Between(low, high):
            return (low is None or low <= n) and (high is None or n <= high)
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
