"""Tests of one number, simplified and in words."""

from functools import partial

from msgspec.structs import replace

from jewel_table.rules.logic import ALWAYS, NEVER, All, Node, Not, Some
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
    Rounded,
    Rounding,
    one_of,
    passing,
)
from jewel_table.rules.values import in_figures
from jewel_table.rules.wording.english import an, either
from jewel_table.rules.wording.simplify import Simplifier, is_single
from jewel_table.rules.wording.statements import Labels

NAMES = {
    "prime": "prime number",
    "composite": "number with more than two factors",
    "square": "square number",
    "cube": "cube number",
    "triangular": "triangular number",
    "fibonacci": "Fibonacci number",
    "whole": "whole number",
}
ODD_OR_EVEN: dict[Node, str] = {ODD: "odd", EVEN: "even"}

BOUNDS = {"<": "less than", ">": "more than", "<=": "at most", ">=": "at least", "=": "equal to"}
NEAREST = {-2: "hundredth", -1: "tenth", 0: "whole number", 1: "ten", 2: "hundred", 3: "thousand"}
ROUNDING = {">": "taken up by rounding to the nearest", "<": "taken down by rounding to the nearest"}
OPPOSITE_SIGNS = {"<": ">=", "<=": ">", ">": "<=", ">=": "<", "=": "!=", "!=": "="}


def _plainest(test: Node, denied: bool, whole: bool = False) -> Node:
    match test:
        case Bound(sign) if denied and sign != "=":
            return replace(test, sign=OPPOSITE_SIGNS[sign])
        case Between(int(low), int(high)) if 0 <= high - low < 2:
            test = one_of((low, high))
        case Between(int(low), int(high)) if low > high:
            return ALWAYS if denied else NEVER
        case Between(None, int(high)) if denied:
            return Between(high + 1, None)
        case Between(int(low), None) if denied:
            return Between(None, low - 1)
        case Between(None, None):
            return NEVER if denied else ALWAYS
        case Leaves(0 | 1 as remainder, 2) if denied and whole:
            return Leaves(1 - remainder, 2)
    return Not(test) if denied else test


def merged(one: Node, other: Node, both: bool) -> Node | None:
    """One test that says both of two, or else either."""
    match one, other:
        case OneOf(first), OneOf(second) if not both:
            return one_of((*first, *second))
        case Not(OneOf(first)), Not(OneOf(second)) if both:
            return Not(one_of((*first, *second)))
        case (OneOf(values), test) | (test, OneOf(values)) if both and is_single(test):
            return OneOf(kept) if (kept := passing(test, values)) else NEVER
        case (Bound(">=", low, 1), Bound("<=", high, 1)) if both and high - low > 1:
            return Between(low, high)
        case Between() as first, Between() as second if both:
            lowest = max((each.low for each in (first, second) if each.low is not None), default=None)
            highest = min((each.high for each in (first, second) if each.high is not None), default=None)
            return _plainest(Between(lowest, highest), False)
    return None


def plain(test: Node, denied: bool = False, whole: bool = False) -> Node:
    """Only of a `whole` number is "not even" the same as "odd"."""
    simplifier = Simplifier(partial(_plainest, whole=whole), merged)
    return simplifier.unfolded(simplifier.plain(test, denied))


def worded(test: Node, labels: Labels) -> str:
    """To follow "is"."""
    test = plain(test)
    if not isinstance(test, All | Some) or not test.parts:
        return _single(test)

    def part(node: Node) -> str:
        if is_single(node):
            return _single(node, in_a_row=True)
        number = labels.give(node, "a number is in group {} if it is", lambda each: worded(each, labels))
        return f"in group {number}"

    parts = sorted(test.parts, key=lambda each: isinstance(each, Not))
    return (" and " if isinstance(test, All) else " or ").join(map(part, parts))


def amount(test: Node, labels: Labels) -> str:
    """To follow "makes" or "adds up to"."""
    test = plain(test)
    if test in ODD_OR_EVEN:
        return an(f"{ODD_OR_EVEN[test]} number")
    text = worded(test, labels)
    if isinstance(test, Not) or not is_single(test):
        return f"a number that is {text}"
    return f"a number {text}" if text.startswith("from") else text


def denied(test: Node) -> str:
    """To follow "is", for a single test that is not to be turned into its opposite."""
    if isinstance(test, OneOf) and len(test.values) > 1:
        return f"neither {' nor '.join(map(str, test.values))}"
    return f"not {_single(test, in_a_row=True)}"


def _is_round(number: int) -> bool:
    return number % 5 == 0 and number > 0


def _single(test: Node, in_a_row: bool = False) -> str:
    """In a row of tests, the "or" of "7 or more" would be taken for a joint."""
    match test:
        case Not(part):
            return denied(part)
        case Between(None, int(high)):
            return f"less than {high + 1}" if in_a_row or _is_round(high + 1) else f"{high} or less"
        case Between(int(low), None):
            return f"more than {low - 1}" if in_a_row or _is_round(low - 1) else f"{low} or more"
        case Between(low, high):
            return f"from {low} to {high}"
        case Bound("<=" | ">=" as sign) if not in_a_row:
            return f"{in_figures(test)} or {'less' if sign == '<=' else 'more'}"
        case Bound(sign):
            return f"{BOUNDS[sign]} {in_figures(test)}"
        case Rounded(inner, power):
            return f"{_single(inner, in_a_row=True)} when rounded to the nearest {NEAREST[power]}"
        case Rounding(sign, power):
            return f"{ROUNDING[sign]} {NEAREST[power]}"
        case OneOf(values):
            return either(list(map(str, values)))
        case Leaves(remainder, divisor):
            multiple = f"a multiple of {divisor}"
            return ODD_OR_EVEN.get(test) or (f"{remainder} more than {multiple}" if remainder else multiple)
        case FactorOf(number):
            return f"a factor of {number}"
        case PowerOf(base):
            return f"a power of {base}"
        case Named(name):
            return an(NAMES[name])
    return {ALWAYS: "any number", NEVER: "no number"}[test]
