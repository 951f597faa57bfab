"""Tests of one whole number, and their wording."""

import functools
from collections.abc import Callable, Iterable, Sequence
from math import isqrt

from jewel_table.rules.logic import ALWAYS, NEVER, Node, Not, every, phrased, sides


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


_NAMED: dict[str, tuple[str, Callable[[int], bool]]] = {
    "prime": ("prime", _prime),
    "composite": ("composite", lambda n: n > 1 and not _prime(n)),
    "square": ("a square number", _square),
    "cube": ("a cube number", _cube),
    "triangular": ("a triangular number", lambda n: _square(8 * n + 1)),
    "fibonacci": ("a Fibonacci number", _fibonacci),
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
            return _NAMED[name][1](n)
    raise TypeError("not a test of a number")


def passing(test: Node, values: Iterable[int]) -> tuple[int, ...]:
    return tuple(value for value in values if passes(test, value))


def either(words: Sequence[str]) -> str:
    return " or ".join(filter(None, (", ".join(words[:-1]), words[-1])))


def worded(test: Node, name: Callable[[int], str] = str) -> str:
    """To follow "is"."""
    return phrased(test, lambda leaf, denied: f"not {_worded(leaf, name)}" if denied else _worded(leaf, name))


def _worded(test: Node, name: Callable[[int], str]) -> str:
    match test:
        case Between(None, int(high)):
            return f"at most {name(high)}"
        case Between(int(low), None):
            return f"at least {name(low)}"
        case Between(int(low), int(high)):
            return f"from {name(low)} to {name(high)}"
        case OneOf(values):
            return either([name(value) for value in values])
        case Leaves(remainder, 2):
            return "odd" if remainder else "even"
        case Leaves(remainder, divisor):
            multiple = f"a multiple of {divisor}"
            return f"{remainder} more than {multiple}" if remainder else multiple
        case FactorOf(number):
            return f"a factor of {number}"
        case PowerOf(base):
            return f"a power of {base}"
        case Named(named):
            return _NAMED[named][0]
    return "below 0" if test == NEVER else "at least 0"


@functools.lru_cache(maxsize=1024)
def simplest(values: tuple[int, ...], low: int, high: int) -> Node:
    """A short test that picks out just these values from that range."""
    if len(values) in (0, high - low + 1):
        return ALWAYS if values else NEVER
    first, last = values[0], values[-1]
    span = Between(first if first > low else None, last if last < high else None)
    kinds: list[Node] = [EVEN, ODD, Leaves(0, 3), Leaves(0, 4), Named("prime"), Named("square")]
    rest = one_of(value for value in range(low, high + 1) if value not in values)
    if len(rest.values) == 1:
        return Not(rest)
    tests = [span, *kinds, *map(Not, kinds), *(every(kind, span) for kind in kinds[:2] if len(values) > 3)]
    fitting = (test for test in tests if len(values) > 2 and passing(test, range(low, high + 1)) == values)
    return next(fitting, Not(rest) if len(rest.values) < 4 < len(values) else OneOf(values))
