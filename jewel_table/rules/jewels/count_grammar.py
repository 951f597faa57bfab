"""How people say how many of something an item has."""

from jewel_table.rules.jewels import meaning as m
from jewel_table.rules.jewels.clauses import ahead, contains
from jewel_table.rules.jewels.meaning import (
    Compares,
    Constant,
    Count,
    Fits,
    Measure,
    Sum,
)
from jewel_table.rules.jewels.term_grammar import LENGTH
from jewel_table.rules.language.costs import OCCASIONAL, UNUSUAL
from jewel_table.rules.language.grammar import Grammar
from jewel_table.rules.language.number_grammar import is_amount
from jewel_table.rules.logic import Not, every
from jewel_table.rules.numbers import EVEN, ODD, Between, OneOf, bound


def add_counts(g: Grammar, domain: str) -> None:
    spelt = domain in ("words", "things")
    g.add("Amount", "Numbers", lambda test: test if spelt or is_amount(test) else None, example="3 digits")
    g.add("Amount", "Numbers NUMBEROF | Amount TIMES", example="odd no. of letters")
    g.add("Amount", "MANY", lambda: Between(2, None), example="has several vowels")

    g.add("Multiplier", "Num TIMES", example="consonants > 2x vowels")
    g.add("Countable", "Member", Count, example="3+ vowels")
    g.add("Countable", "PART", lambda: LENGTH if domain != "triples" else None, example="3 digits")
    g.add("Countable", "Counts", Measure, example="has two syllables")
    g.add("Countable", "DIFFERENT PART | DIFFERENT Member", m.Kinds, example="3 different numbers")

    g.add(
        "Clause",
        "Amount ~ Countable LONG? INSIDE?",
        lambda amount, term: Fits(term, amount),
        example="3 digits",
    )
    g.add(
        "Clause",
        "CONTAINS Amount ~ Countable",
        lambda amount, term: Fits(term, amount),
        cost=OCCASIONAL,
        example="There must be two vowels in the word",
    )
    g.add(
        "Clause",
        "LENGTH Numbers PARTS",
        lambda amount: Fits(LENGTH, amount),
        example="a length under six letters",
    )
    g.add(
        "Clause",
        "Bound|Comparative HALF PARTS Member",
        lambda sign, member: Compares(Sum(Count(member), "*", Constant(2)), sign, LENGTH),
        example="over half the letters are consonants",
    )
    g.add(
        "Clause",
        "HALF PARTS Member",
        lambda member: Compares(Sum(Count(member), "*", Constant(2)), "=", LENGTH),
        example="Exactly half of the letters are vowels",
    )
    g.add(
        "Clause",
        "CONTAINS Limit Member",
        lambda amount, member: Fits(Count(member), amount),
        example="Positive items contain at least one occurrence of the letter 'r'",
    )
    g.add(
        "Clause",
        "Amount PART|PARTS? +verb -that Member | Amount Num PART|PARTS? +verb Member",
        lambda amount, *rest: Fits(Count(rest[-1]), amount) if rest[:-1] in ((), (3,)) else None,
        cost=OCCASIONAL,
        example="exactly one is even",
    )
    g.add("Clause", "ONE PARTS? +verb Member", contains, cost=OCCASIONAL, example="one of them is 7")
    g.add(
        "Clause",
        "NOTCONTAINS Member INSIDE?",
        lambda member: Not(contains(member)),
        example="There is no even number among them",
    )
    g.add(
        "Clause",
        "Num Countable LONG? OR Comparative|Bound",
        lambda n, term, sign: Fits(term, Between(n, None) if sign == ">" else Between(None, n)),
        example="five letters or less",
    )
    g.add(
        "Clause",
        "Num Countable Onwards",
        lambda n, term, sign: Fits(term, Between(n, None) if sign == ">=" else Between(None, n)),
        example="4 letters max",
    )
    g.add(
        "Clause",
        "Member Amount TIMES",
        lambda member, amount: Fits(Count(member), amount),
        example="jewels are the words in which the letter 'e' occurs zero times",
    )
    g.add(
        "Clause",
        "Member Bound|Comparative? Repeats",
        lambda member, sign, n: Fits(Count(member), bound(sign or "=", n)),
        example="r appears at least once",
    )
    g.add(
        "Clause",
        "Limit Countable LONG? , BUT|AND Limit|Numbers",
        lambda a, term, b: (
            Fits(term, every(a, b)) if is_amount(b) and not isinstance(b, OneOf) and spelt else None
        ),
        example="at least five letters but no more than seven",
    )
    g.add("Clause", "Amount LONG", lambda amount: Fits(LENGTH, amount), example="it is 5 long")
    g.add(
        "Clause",
        "Length Num PART? LONG?",
        lambda sign, n: Fits(LENGTH, bound(sign, n)),
        example="longer than 6 letters",
    )
    g.add(
        "Clause",
        "Length , Clause",
        lambda sign, told: (
            told
            if getattr(told, "term", None) == LENGTH
            and getattr(told.test, "high" if sign == ">" else "low", 0) is None
            else None
        ),
        example="short words, 4 letters tops",
    )
    g.add("Clause", "Numbers LENGTH", lambda test: Fits(LENGTH, test), example="odd length")
    g.add(
        "Clause",
        "Comparative Counted +than Counted",
        lambda sign, a, b: Compares(a, sign, b),
        example="more consonants than vowels",
    )
    g.add(
        "Clause",
        "Amount Comparative Counted +than Counted",
        lambda amount, sign, a, b: ahead(a, amount, sign, b),
        example="one more consonant than vowels",
    )
    g.add(
        "Clause", "Counted Comparative|Bound Counted", Compares, cost=UNUSUAL, example="vowels < consonants"
    )
    g.add(
        "Clause",
        "ASMANY|SAME|EQUAL Counted AND? Counted | Counted AND Counted SAME|EQUAL NUMBEROF?",
        lambda a, b: Compares(a, "=", b) if a != b else None,
        example="as many vowels as consonants",
    )
    g.add(
        "Clause",
        "Bound ASMANY Counted Counted",
        lambda sign, a, b: Compares(a, sign, b),
        example="at least as many vowels as consonants",
    )
    g.add(
        "Clause",
        "Bound|Comparative? Multiplier ASMANY Counted Counted",
        lambda sign, times, a, b: (
            Compares(a, sign or "=", Sum(b, "*", Constant(times))) if times > 0 else None
        ),
        example="at least 2x as many consonants as vowels",
    )
    g.add(
        "Clause",
        "MOSTLY PART|PARTS? Member",
        lambda member: Compares(Sum(Count(member), "*", Constant(2)), ">", LENGTH),
        example="most of them are above 20",
    )

    g.add(
        "Counted",
        "NUMBEROF? Countable",
        lambda term: term if spelt or getattr(term, "test", 0) in (EVEN, ODD) else None,
        example="vowels < consonants",
    )

    if spelt:
        g.add(
            "Countable", "FIVEVOWELS", lambda: m.Kinds(m.VOWEL), example="uses 3 or more of the five vowels"
        )
    g.add(
        "Clause",
        "Num PART? LONG? OR Length",
        lambda n, sign: Fits(LENGTH, bound(f"{sign}=", n)),
        example="Seven letters or longer",
    )
