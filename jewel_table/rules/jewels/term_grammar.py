"""How people pick out the letters, digits or numbers of an item, and work with them.

A `Member` describes one of them ("a vowel"), a `Slot` says which ("the last"), and a `Term` gives a number.
"""

from functools import partial, reduce
from typing import NamedTuple

from jewel_table.rules.language.costs import RARE
from jewel_table.rules.jewels.meaning import (
    CONSONANT,
    MIDDLE,
    VOWEL,
    Among,
    At,
    Constant,
    Count,
    Kinds,
    Measure,
    Sum,
)
from jewel_table.rules.language.grammar import Grammar
from jewel_table.rules.language.number_grammar import is_amount, leaving
from jewel_table.rules.logic import Node, Not, every, leaves, some
from jewel_table.rules.numbers import Between, OneOf, bound, one_of, passing

LENGTH = Count()
ALPHABET = range(1, 27)


class Slots(NamedTuple):
    """With none listed, it is every one."""

    each: tuple[Node, ...]
    joined: str = "and"


def letters(test: Node) -> Node | None:
    places = passing(test, ALPHABET)
    return one_of(places) if places else None


def _digits(test: Node) -> Node | None:
    """ "Ends in 0 or above 100" is not all about a digit."""
    for leaf in leaves(test):
        if not 0 < len(passing(leaf, range(10))) < 10 or max(getattr(leaf, "values", [0])) >= 10:
            return None
    return test


def worked(way: str, slots: Slots) -> Node | None:
    if not slots.each:
        whole = {"+": Measure("total"), "*": Measure("product"), "mean": Measure("mean")}
        return whole.get(way)
    if len(slots.each) < 2 or slots.joined != "and" or (way == "apart" and len(slots.each) > 2):
        return None
    total = reduce(lambda left, right: Sum(left, "+" if way == "mean" else way, right), slots.each)
    return Sum(total, "/", Constant(len(slots.each))) if way == "mean" else total


def _add_letters(g: Grammar) -> None:
    g.add("Letters", "Letter | PART -that|verb Letter | Letter PART", lambda letter: (letter,))
    g.add("Letters", "Letters , Letter", lambda row, letter: (*row, letter) if letter not in row else None)
    g.add("SomeLetters", "Letters|SomeLetters , OR PART? Letter", lambda row, letter: (*row, letter))
    g.add("AllLetters", "Letters|AllLetters , AND PART? Letter", lambda row, letter: (*row, letter))
    g.add("Kind", "Letters", lambda row: one_of(row) if len(row) != 2 else None)
    g.add("Kind", "SomeLetters", one_of)
    g.add("Kind", "ONEOF , Letters|SomeLetters|AllLetters", one_of)
    g.add("Kind", "VOWEL PART?", lambda: VOWEL)
    g.add("Kind", "CONSONANT PART?", lambda: CONSONANT)
    g.add(
        "Kind",
        "PART? Half PART? ALPHABET? | PART? ALPHABET Half",
        lambda half: one_of(range(1, 14) if half == 1 else range(14, 27)),
    )
    g.add(
        "Kind",
        "PART? Letter TO Letter ALPHABET? | PART? BETWEEN Letter AND|TO Letter ALPHABET?",
        lambda a, b: letters(Between(a, b)),
    )
    g.add("Kind", "PART? Sequence Letter ALPHABET?", lambda sign, letter: letters(bound(sign, letter)))
    g.add(
        "Kind", "PART? Letter OR Sequence ALPHABET?", lambda letter, sign: letters(bound(f"{sign}=", letter))
    )
    g.add(
        "Kind",
        "Kind OPEN Kind CLOSE | Kind , +colon Kind | Kind , SO Kind",
        lambda first, again: [first, again],
    )
    for word, place in (("FIRST", 1), ("LAST", -1)):
        g.add("Slot", f"{word} VOWEL", partial(Among, place, VOWEL), cost=1)
        g.add("Slot", f"{word} CONSONANT", partial(Among, place, CONSONANT), cost=1)
    g.add("Member", "Kind")
    g.add("Member", "PART Kind", lambda kind: kind if len(kind.values) > 4 else None)
    g.add("Member", "Member , OR -verb Kind", lambda a, b: letters(some(a, b)), cost=1)
    g.add(
        "Member",
        "Member , EXCEPT Kind | Member , BUT NOT Kind",
        lambda a, b: letters(every(a, Not(b))) if set(b.values) < set(a.values) else None,
    )
    g.add("Member", "NON Kind | PART EXCEPT Kind | ANYTHING BUT|EXCEPT Kind", lambda kind: letters(Not(kind)))
    g.add("Member", "OPEN Member CLOSE")


def _add_numerals(g: Grammar, domain: str) -> None:
    fit = _digits if domain == "numbers" else lambda test: test
    g.add("Kind", "NumberKind", fit)
    g.add("Member", "Kind")
    if domain == "triples":
        g.add("Kind", "END Numbers", lambda test: leaving(test, 10))
        g.add("Kind", "Num DIGIT", lambda n: {1: Between(None, 9), 2: Between(10, 99)}.get(n))
    g.add("Kind", "Plural", lambda n: fit(OneOf((n,))))
    g.add(
        "Member",
        "PART Numbers",
        lambda test: fit(test) if len(set(map(is_amount, leaves(test)))) == 1 else None,
    )
    g.add("Member", "PART? OPEN Numbers CLOSE | OPEN Member CLOSE", fit)
    g.add("Member", "Numbers ~ PART", lambda test: None if is_amount(test) else fit(test))
    g.add(
        "Member",
        "Kind , OR -verb Kind",
        lambda a, b: (
            some(a, b) if isinstance(a, OneOf) == isinstance(b, OneOf) and domain == "triples" else None
        ),
        cost=2,
    )


def add_terms(g: Grammar, domain: str) -> None:
    if domain in ("numbers", "triples"):
        _add_numerals(g, domain)
    else:
        _add_letters(g)
    triples = domain == "triples"
    g.add("Slot", "FIRST PART?", lambda: At(1))
    g.add("Slot", "LAST PART?", lambda: At(3 if triples else -1))
    g.add("Slot", "MIDDLE PART? | PART MIDDLE", lambda: At(2 if triples else MIDDLE))
    g.add(
        "Slot",
        "Ordinal PART|POSITION? | PART? POSITION Num | PART NUMBERED Num",
        lambda n: At(n) if 0 < n <= (3 if triples else 30) else None,
    )
    g.add(
        "Slot",
        "Ordinal PART? TO? LAST|END PART?",
        lambda n: At(4 - n if triples else -n) if 0 < n < 4 else None,
    )
    g.add("Slot", "PART ATSTART", lambda: At(1))
    g.add("Slot", "PART ATEND", lambda: At(3 if triples else -1))
    g.add("Slot", "TWOBACK PART?", lambda: At(2 if triples else -2))
    g.add(
        "Slot",
        "Place PART|POSITION? | PART Place POSITION?",
        lambda name: At(name) if isinstance(name, int) else Measure(name),
    )
    g.add(
        "Slots",
        "Slot|Slots , AND Slot | Slot|Slots , +comma Slot",
        lambda a, b: Slots((*(a.each if isinstance(a, Slots) else (a,)), b)),
    )
    g.add(
        "Slots",
        "Extreme PART? AND Extreme PART?",
        lambda a, b: Slots((Measure(a), Measure(b))) if domain in ("numbers", "triples") else None,
    )
    g.add("Slots", "Slot OR Slot", lambda a, b: Slots((a, b), "or"))
    g.add("Slots", "FIRST Num PART?", lambda n: Slots(tuple(map(At, range(1, n + 1)))) if 1 < n < 6 else None)
    g.add(
        "Slots",
        "LAST Num PART?",
        lambda n: (
            Slots(tuple(At(at + 4 * triples) for at in range(-n, 0)))
            if 1 < n < (4 if triples else 6)
            else None
        ),
    )
    g.add(
        "Slots",
        "ENDS Num? PART?",
        lambda n: Slots((At(1), At(3 if triples else -1))) if n in (None, 2) else None,
    )
    g.add("Slots", "BOTH Slots | Slots BOTH | OPEN Slots CLOSE")
    g.add("Each", "EVERY PART | PART EVERY | PARTS | EVERY PARTS | PARTS EVERY | BOTH PARTS")
    if triples:
        g.add("Each", "EVERY")
        g.add("Each", "EVERY Num PART|PARTS? | Num PARTS EVERY?", lambda n: n == 3 or None)
    g.add("Group", "Slots")
    g.add("Group", "Each", lambda _: Slots(()))

    g.add("Tally", "NUMBEROF PART | LENGTH PART? | PART COUNT | COUNT PART", lambda: LENGTH)
    g.add("Tally", "NUMBEROF Member | Member COUNT", Count)
    g.add("Tally", "NUMBEROF Counts COUNT? | Counts COUNT", Measure)
    g.add("Tally", "Counts", Measure, cost=RARE)
    g.add("Tally", "NUMBEROF DIFFERENT PART | NUMBEROF DIFFERENT Member", Kinds)
    g.add("Term", "Slot | Tally")
    g.add(
        "Term",
        "Extreme PART? | Extreme Num",
        lambda name, n=3: Measure(name) if n == 3 and domain in ("numbers", "triples") else None,
    )
    g.add(
        "Term",
        "Operation OPEN Group CLOSE | IF? Operation BETWEEN? Group TOGETHER? | Operation Group Operation",
        lambda way, group, again=None: worked(way, group) if again in (None, way) else None,
    )
    g.add(
        "Term",
        "Group Operation | PART Operation",
        lambda *two: worked(two[-1], two[0] if len(two) == 2 else Slots(())),
    )
    if triples:
        g.add("Term", "IF? Operation", lambda way: worked(way, Slots(())), cost=1)
    g.add(
        "Term",
        "Operation BETWEEN? Term AND|TO Term TOGETHER?",
        lambda way, a, b: worked(way, Slots((a, b))),
        cost=1,
    )
    g.add("Term", "Term Operator Term", Sum, cost=1)
    g.add("Term", "STEP BETWEEN? Slot TO|AND Slot", lambda a, b: Sum(b, "-", a), cost=1)
    g.add("Term", "Term Operator Num", lambda term, way, n: Sum(term, way, Constant(n)), cost=1)
    g.add(
        "Term",
        "Num Operator? Slot",
        lambda n, way, term: Sum(Constant(n), way or "*", term) if way or triples else None,
        cost=2,
    )
    g.add(
        "Term",
        "Multiplier Term | Term Multiplier",
        lambda a, b: _scaled(*((a, b) if isinstance(a, int) else (b, a))),
    )
    g.add("Term", "OPEN Term CLOSE | Term , AND? RESULT")
    g.add("Term", "RANGE", lambda: Sum(Measure("largest"), "-", Measure("smallest")))
    if domain == "numbers":
        g.add("Term", "WHOLE", lambda: Measure("value"), cost=1)


def _scaled(times: int, term: Node) -> Node:
    return Sum(term, "*" if times > 0 else "/", Constant(abs(times)))
