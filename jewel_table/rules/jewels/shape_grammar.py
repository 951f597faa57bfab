"""How people describe doubles, repeats, mirrors and order."""

from jewel_table.rules.jewels import meaning as m
from jewel_table.rules.jewels.meaning import Ordered, Repeated, Shape
from jewel_table.rules.language.grammar import Grammar
from jewel_table.rules.language.number_grammar import MIRRORED, or_equal
from jewel_table.rules.logic import ALWAYS, Node, Not, every
from jewel_table.rules.numbers import passes


def _again(slot: Node, side: str | None = None) -> Node | None:
    """The first can only come again later, and the last earlier."""
    if slot == m.FIRST and side != "<":
        return Shape("first-again")
    return Shape("last-again") if slot == m.LAST and side != ">" else None


def _by_turns(*kinds: Node) -> list[Node]:
    """ "Vowel consonant vowel consonant" leaves open whether the vowel has to come first."""
    first, second = kinds[:2]
    if kinds[2:] != (first, second) or any(passes(first, n) == passes(second, n) for n in range(1, 27)):
        return []
    return [m.TakesTurns(first), every(m.TakesTurns(first), m.Fits(m.FIRST, first))]


def add_shapes(g: Grammar) -> None:
    g.add(
        "Clause",
        "DOUBLE PART | Num SAME TOGETHER PART | SAME PART Repeats TOGETHER "
        "| Num SAME PART TOGETHER | Num TOGETHER SAME? PART SAME? | PART DOUBLE "
        "| Num PART SAME TOGETHER | Num PART TOGETHER SAME | PART Repeats TOGETHER",
        lambda n=2: Repeated(ALWAYS, True, n) if n > 1 else None,
        example="double letters",
    )
    g.add(
        "Clause",
        "REPEAT PART TOGETHER | PART REPEAT TOGETHER | SAME PART TOGETHER | DOUBLE",
        lambda: Repeated(ALWAYS, True),
        example="the same letter next to itself",
    )
    g.add(
        "Clause",
        "DOUBLE Member | Member DOUBLE",
        lambda member: Repeated(member, True),
        example="has a double vowel",
    )
    g.add(
        "Clause",
        "SAME Member Repeats TOGETHER",
        lambda member, n: Repeated(member, True, n),
        example="the same vowel twice in a row",
    )
    g.add(
        "Clause",
        "Num SAME Member TOGETHER",
        lambda n, member: Repeated(member, True, n),
        example="two identical vowels together",
    )
    g.add("Clause", "CONTAINS? REPEAT PART? | ANY? PART REPEAT", Repeated, example="no dupes")
    g.add("Clause", "REPEAT Member | Member REPEAT", Repeated, example="a repeated vowel")
    g.add(
        "Clause",
        "Slot INSIDE? REPEAT Sequence? INSIDE? | Slot INSIDE? Sequence INSIDE? TOO|REPEAT",
        _again,
        example="the first letter comes again later",
    )
    g.add(
        "Clause",
        "Slot INSIDE? Often INSIDE?",
        lambda slot, n: _again(slot) if n == 2 else None,
        example="Its initial occurs at least twice in the word",
    )
    g.add("Clause", "Kind Kind Kind Kind CYCLE?", _by_turns, example="goes vowel consonant vowel consonant")
    g.add(
        "Clause",
        "SAME|ANY? PART REPEAT? Often | REPEAT PART Often",
        lambda n: Repeated(ALWAYS, False, n),
        example="no digit used twice",
    )
    g.add(
        "Clause",
        "EVERY PART INSIDE? DIFFERENT EVERY? OTHERS",
        lambda: Not(Repeated()),
        example="Every letter in the word is different from all the others",
    )
    g.add(
        "Clause",
        "SAME Member Often",
        lambda member, n: Repeated(member, False, n),
        example="the same vowel twice",
    )
    g.add(
        "Clause",
        "Bound? Num SAME|EQUAL PART? | Bound? Num PART|PARTS? SAME|EQUAL",
        lambda sign, n: Repeated(ALWAYS, False, n) if sign in (None, ">=") and n > 1 else None,
        example="three of a kind",
    )
    g.add(
        "Clause",
        "Each Bound? Repeats",
        lambda _, sign, n: Not(Repeated()) if n == 1 and sign in (None, "<=") else None,
        example="each letter in it appears only once",
    )
    g.add("Clause", "Each NOT REPEAT", lambda _: Not(Repeated()), example="digits dont repeat")
    g.add(
        "Clause",
        "EVERY? DIFFERENT PARTS | EVERY DIFFERENT",
        lambda: Not(Repeated()),
        example="distinct digits",
    )
    g.add(
        "Clause",
        "EVERY SAME PART? | SAME PART EVERY | SAME PART REPEAT",
        lambda: Shape("alike"),
        example="all the same digit",
    )
    g.add(
        "Clause",
        "Each? MIRROR | Each? SAME PART? BACKWARDS | BACKWARDS PARTS? , AND? SAME | SAME|EQUAL Each "
        "BACKWARDS",
        lambda _=None: Shape("mirror"),
        example="palindrome",
    )
    g.add(
        "Clause",
        "Each? STRICTLY? Order EACHTIME? | Order Each",
        lambda *parts: Ordered(next(part for part in parts if isinstance(part, str))),
        example="non-decreasing",
    )
    g.add(
        "Clause",
        "Each? NEVER Direction",
        lambda _, sign: Ordered(">=" if sign == "<" else "<="),
        example="never goes down",
    )
    g.add(
        "Clause",
        "Each Sign|Sequence LASTONE",
        lambda _, sign: Ordered(sign),
        example="each bigger than the one before",
    )
    g.add(
        "Clause",
        "Each Sign|Sequence NEXTONE",
        lambda _, sign: Ordered(MIRRORED[sign]),
        example="every digit is smaller than the next",
    )
    g.add(
        "Clause",
        "Each? ALTERNATE BETWEEN? Member AND|THEN? , Member | Member AND Member ALTERNATE",
        lambda *parts: (
            m.TakesTurns(parts[-1])
            if all(passes(parts[-1], n) != passes(parts[-2], n) for n in range(1, 27))
            else None
        ),
        example="vowels and consonants alternate",
    )

    g.add(
        "Often",
        "Bound|Comparative? Repeats | Bound|Comparative? Num TIMES",
        lambda sign, n: n + (sign == ">") if sign in (None, ">", ">=") and n + (sign == ">") > 1 else None,
        example="no digit used twice",
    )
    g.add(
        "Often",
        "Repeats OR Comparative",
        lambda n, sign: n if n > 1 and sign == ">" else None,
        example="some digit used twice or more",
    )
    g.add("Order", "Direction | Direction , NOT EQUAL|REPEAT", example="the numbers go up")
    g.add("Order", "Order , +comma EQUAL|REPEAT", or_equal, example="ascending, ties allowed")
    g.add("Order", "NON Direction", lambda sign: ">=" if sign == "<" else "<=", example="non-decreasing")
    g.add("Order", "Order ORDER | ORDER Order", example="sorted descending, ties ok")

    g.add("Order", "Direction OR SAME|EQUAL", lambda sign: f"{sign}=", example="they go up or stay the same")
