"""How people pick out the letters, digits or numbers of an item, and work with them.

A `Member` describes one of them ("a vowel"), a `Slot` says which ("the last"), and a `Term` gives a number.
"""

from functools import partial, reduce
from typing import NamedTuple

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
from jewel_table.rules.language.costs import OCCASIONAL, RARE, UNUSUAL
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
    g.add(
        "Letters", "Letter | PART -that|verb Letter | Letter PART", lambda letter: (letter,), example="no e's"
    )
    g.add(
        "Letters",
        "Letters , Letter",
        lambda row, letter: (*row, letter) if letter not in row else None,
        example="it has k, v or w",
    )
    g.add(
        "SomeLetters",
        "Letters|SomeLetters , OR -verb PART? Letter",
        lambda row, letter: (*row, letter),
        example="it has k, v or w",
    )
    g.add(
        "AllLetters",
        "Letters|AllLetters , AND -verb PART? Letter",
        lambda row, letter: (*row, letter),
        example="s and t in it",
    )
    g.add("Kind", "Letters", lambda row: one_of(row) if len(row) != 2 else None, example="no e's")
    g.add("Kind", "SomeLetters", one_of, example="it has k, v or w")
    g.add("Kind", "ONEOF , Letters|SomeLetters|AllLetters", one_of, example="The first letter is one of B")
    g.add("Kind", "VOWEL PART?", lambda: VOWEL, example="3+ vowels")
    g.add("Kind", "CONSONANT PART?", lambda: CONSONANT, example="4+ consonants")
    g.add(
        "Kind",
        "PART? Half PART? ALPHABET? | PART? ALPHABET Half",
        lambda half: one_of(range(1, 14) if half == 1 else range(14, 27)),
        example="Initial in the first half of the alphabet",
    )
    g.add(
        "Kind",
        "PART? Letter TO Letter ALPHABET? | PART? BETWEEN Letter AND|TO Letter ALPHABET?",
        lambda a, b: letters(Between(a, b)),
        example="initial in A-H",
    )
    g.add(
        "Kind",
        "PART? Sequence Letter ALPHABET?",
        lambda sign, letter: letters(bound(sign, letter)),
        example="final letter is after m",
    )

    g.add("Member", "Kind", example="no e's")
    g.add(
        "Member",
        "PART Kind",
        lambda kind: kind if len(kind.values) > 4 else None,
        example="The starting letter of the word should be a vowel",
    )
    g.add(
        "Member",
        "Member , OR -verb Kind",
        lambda a, b: letters(some(a, b)),
        cost=OCCASIONAL,
        example="starts with a vowel or y",
    )
    g.add(
        "Member",
        "Member , EXCEPT Kind | Member , BUT NOT Kind",
        lambda a, b: letters(every(a, Not(b))) if set(b.values) < set(a.values) else None,
        example="ends with a vowel except e",
    )
    g.add(
        "Member",
        "NON Kind | PART EXCEPT Kind | ANYTHING BUT|EXCEPT Kind",
        lambda kind: letters(Not(kind)),
        example="The last letter can be anything but E",
    )
    g.add("Member", "OPEN Member CLOSE", example="word.count('e') > 1")

    g.add(
        "Kind",
        "PART? Letter OR Sequence ALPHABET?",
        lambda letter, sign: letters(bound(f"{sign}=", letter)),
        example="Anything starting with N or later is out",
    )
    for word, place in (("FIRST", 1), ("LAST", -1)):
        g.add(
            "Slot",
            f"{word} VOWEL",
            partial(Among, place, VOWEL),
            cost=OCCASIONAL,
            example="the first vowel is i",
        )
        g.add(
            "Slot",
            f"{word} CONSONANT",
            partial(Among, place, CONSONANT),
            cost=OCCASIONAL,
            example="the last consonant is t",
        )


def _add_numerals(g: Grammar, domain: str) -> None:
    fit = _digits if domain == "numbers" else lambda test: test
    g.add("Kind", "NumberKind", fit, example="ends w 3")
    g.add("Member", "Kind", example="ends w 3")
    if domain == "triples":
        g.add("Kind", "END Numbers", lambda test: leaving(test, 10), example="last number ends in 0 or 5")
        g.add(
            "Kind",
            "Num DIGIT",
            lambda n: {1: Between(None, 9), 2: Between(10, 99)}.get(n),
            example="all two-digit",
        )
    g.add(
        "Member",
        "PART Numbers",
        lambda test: fit(test) if len(set(map(is_amount, leaves(test)))) == 1 else None,
        example="contains digit 3",
    )
    g.add(
        "Member",
        "Numbers ~ PART",
        lambda test: None if is_amount(test) else fit(test),
        example="has exactly one even digit",
    )
    g.add(
        "Member",
        "Kind , OR -verb Kind",
        lambda a, b: (
            some(a, b) if isinstance(a, OneOf) == isinstance(b, OneOf) and domain == "triples" else None
        ),
        cost=UNUSUAL,
        example="contains an even or a prime",
    )


def add_terms(g: Grammar, domain: str) -> None:
    if domain in ("numbers", "triples"):
        _add_numerals(g, domain)
    else:
        _add_letters(g)
    triples = domain == "triples"
    g.add("Slot", "FIRST PART?", lambda: At(1), example="first > last")
    g.add("Slot", "LAST PART?", lambda: At(3 if triples else -1), example="first > last")
    g.add(
        "Slot",
        "MIDDLE PART? | PART MIDDLE",
        lambda: At(2 if triples else MIDDLE),
        example="middle beats both others",
    )
    g.add(
        "Slot",
        "Ordinal PART|POSITION? | PART? POSITION Num | PART NUMBERED Num",
        lambda n: At(n) if 0 < n <= (3 if triples else 30) else None,
        example="1st < 3rd",
    )
    g.add(
        "Slot",
        "Ordinal PART? TO? LAST|END PART?",
        lambda n: At(4 - n if triples else -n) if 0 < n < 4 else None,
        example="has e second from the end",
    )
    g.add(
        "Slot",
        "PART ATSTART",
        lambda: At(1),
        example="The digit at the front is bigger than the digit at the end",
    )
    g.add(
        "Slot",
        "PART ATEND",
        lambda: At(3 if triples else -1),
        example="The digit at the front is bigger than the digit at the end",
    )
    g.add("Slot", "TWOBACK PART?", lambda: At(2 if triples else -2), example="last but one letter: e")
    g.add(
        "Slot",
        "Place PART|POSITION? | PART Place POSITION?",
        lambda name: At(name) if isinstance(name, int) else Measure(name),
        example="c > a",
    )

    g.add(
        "Slots",
        "Slot|Slots , AND Slot | Slot|Slots , +comma Slot",
        lambda a, b: Slots((*(a.each if isinstance(a, Slots) else (a,)), b)),
        example="1st and 3rd same",
    )
    g.add(
        "Slots",
        "Extreme PART? AND Extreme PART?",
        lambda a, b: Slots((Measure(a), Measure(b))) if domain in ("numbers", "triples") else None,
        example="The biggest and smallest differ by more than ten",
    )
    g.add("Slots", "Slot OR Slot", lambda a, b: Slots((a, b), "or"), example="first or last letter is t")
    g.add(
        "Slots",
        "FIRST Num PART?",
        lambda n: Slots(tuple(map(At, range(1, n + 1)))) if 1 < n < 6 else None,
        example="first two are the same",
    )
    g.add(
        "Slots",
        "LAST Num PART?",
        lambda n: (
            Slots(tuple(At(at + 4 * triples) for at in range(-n, 0)))
            if 1 < n < (4 if triples else 6)
            else None
        ),
        example="the last two add up to the first",
    )
    g.add(
        "Slots",
        "ENDS Num? PART? | PARTS ENDS Num?",
        lambda n: Slots((At(1), At(3 if triples else -1))) if n in (None, 2) else None,
        example="outer two the same",
    )
    g.add(
        "Slots",
        "BOTH Slots | Slots BOTH | OPEN Slots CLOSE",
        example="The second number is larger than both the first and the third",
    )

    g.add(
        "Each",
        "EVERY PART | PART EVERY | PARTS | EVERY PARTS | PARTS EVERY | BOTH PARTS",
        example="sum(digits) > 10",
    )
    g.add("Group", "Slots", example="1st and 3rd same")
    g.add("Group", "Each", lambda _: Slots(()), example="all three <= 15")
    g.add(
        "Tally", "NUMBEROF PART | LENGTH PART? | PART COUNT | COUNT PART", lambda: LENGTH, example="length<5"
    )
    g.add("Tally", "NUMBEROF Member | Member COUNT", Count, example="vowel count = 2")
    g.add("Tally", "NUMBEROF Counts COUNT? | Counts COUNT", Measure, example="the number of factors is odd")
    g.add("Tally", "Counts", Measure, cost=RARE, example="syllables are even")
    g.add(
        "Tally",
        "NUMBEROF DIFFERENT PART | NUMBEROF DIFFERENT Member",
        Kinds,
        example="The number of distinct letters must equal the length of the word",
    )

    g.add("Term", "Slot | Tally", example="c > a")
    g.add(
        "Term",
        "Extreme PART? | Extreme Num",
        lambda name, n=3: Measure(name) if n == 3 and domain in ("numbers", "triples") else None,
        example="max - min < 6",
    )
    g.add(
        "Term",
        "Operation OPEN Group CLOSE | IF? Operation BETWEEN? Group TOGETHER? | Operation Group Operation",
        lambda way, group, again=None: worked(way, group) if again in (None, way) else None,
        example="sum(digits) > 10",
    )
    g.add(
        "Term",
        "Group Operation | PART Operation",
        lambda *two: worked(two[-1], two[0] if len(two) == 2 else Slots(())),
        example="digit sum 10",
    )
    g.add(
        "Term",
        "Operation BETWEEN? Term AND|TO Term TOGETHER?",
        lambda way, a, b: worked(way, Slots((a, b))),
        cost=OCCASIONAL,
        example="The difference from the largest to the smallest number is maximum 6",
    )
    g.add("Term", "Term Operator Term", Sum, cost=OCCASIONAL, example="a+b=c")
    g.add(
        "Term",
        "STEP BETWEEN? Slot TO|AND Slot",
        lambda a, b: Sum(b, "-", a),
        cost=OCCASIONAL,
        example="The step from first to second is the same as the step from second to third",
    )
    g.add(
        "Term",
        "Term Operator Num",
        lambda term, way, n: Sum(term, way, Constant(n)),
        cost=OCCASIONAL,
        example="c = a + 4",
    )
    g.add(
        "Term",
        "Num Operator? Slot",
        lambda n, way, term: Sum(Constant(n), way or "*", term) if way or triples else None,
        cost=UNUSUAL,
        example="b = 2a",
    )
    g.add(
        "Term",
        "Multiplier Term | Term Multiplier",
        lambda a, b: _scaled(*((a, b) if isinstance(a, int) else (b, a))),
        example="2nd is double the 1st",
    )
    g.add("Term", "OPEN Term CLOSE | Term , AND? RESULT", example="(a+b+c) % 5 == 0")
    g.add("Term", "RANGE", lambda: Sum(Measure("largest"), "-", Measure("smallest")), example="range over 10")

    if triples:
        g.add("Each", "EVERY", example="each bigger than the one before")
        g.add(
            "Each",
            "EVERY Num PART|PARTS? | Num PARTS EVERY?",
            lambda n: n == 3 or None,
            example="all three <= 15",
        )

    if triples:
        g.add("Term", "IF? Operation", lambda way: worked(way, Slots(())), cost=OCCASIONAL, example="odd sum")
    if domain == "numbers":
        g.add("Term", "WHOLE", lambda: Measure("value"), cost=OCCASIONAL, example="n+1 is a square")


def _scaled(times: int, term: Node) -> Node:
    return Sum(term, "*" if times > 0 else "/", Constant(abs(times)))
