"""How people say how many of something an item has, and where."""

from functools import partial
from itertools import combinations

from jewel_table.rules.language.costs import OCCASIONAL
from jewel_table.rules.jewels import meaning as m
from jewel_table.rules.jewels.clauses import ahead, all_are, contains, each
from jewel_table.rules.jewels.meaning import (
    At,
    Compares,
    Constant,
    Count,
    Fits,
    Measure,
    Repeated,
    Shape,
    Stretch,
    Sum,
)
from jewel_table.rules.jewels.term_grammar import LENGTH, Slots
from jewel_table.rules.language.grammar import Costly, Grammar
from jewel_table.rules.language.number_grammar import is_amount
from jewel_table.rules.logic import ALWAYS, Node, Not, every, negated, some
from jewel_table.rules.numbers import EVEN, ODD, Between, OneOf, bound


def _alike(slots: Slots, same: bool) -> Node | None:
    if not slots.each:
        return Shape("alike") if same else Not(Repeated())
    tests = (Compares(a, "=" if same else "!=", b) for a, b in combinations(slots.each, 2))
    return every(*tests) if slots.joined == "and" else None


def add_counts(g: Grammar, domain: str) -> None:
    spelt = domain in ("words", "things")
    g.add("Amount", "Numbers", lambda test: test if spelt or is_amount(test) else None)
    g.add("Amount", "Numbers NUMBEROF | Amount TIMES")
    g.add("Multiplier", "Num TIMES")
    g.add("Amount", "MANY", lambda: Between(2, None))
    g.add("Countable", "Member", Count)
    g.add("Countable", "PART", lambda: LENGTH if domain != "triples" else None)
    g.add("Countable", "Counts", Measure)
    g.add("Countable", "DIFFERENT PART | DIFFERENT Member", m.Kinds)
    if spelt:
        g.add("Countable", "FIVEVOWELS", lambda: m.Kinds(m.VOWEL))
    g.add("Clause", "Amount ~ Countable LONG? INSIDE?", lambda amount, term: Fits(term, amount))
    g.add("Clause", "CONTAINS Amount ~ Countable", lambda amount, term: Fits(term, amount), cost=1)
    g.add("Clause", "LENGTH Numbers PARTS", lambda amount: Fits(LENGTH, amount))
    g.add(
        "Clause",
        "Bound|Comparative HALF PARTS Member",
        lambda sign, member: Compares(Sum(Count(member), "*", Constant(2)), sign, LENGTH),
    )
    g.add(
        "Clause",
        "HALF PARTS Member",
        lambda member: Compares(Sum(Count(member), "*", Constant(2)), "=", LENGTH),
    )
    g.add("Clause", "CONTAINS Limit Member", lambda amount, member: Fits(Count(member), amount))
    g.add("Clause", "IF? COUNT PARTS , AND? Numbers NUMBERED?", lambda test: Fits(LENGTH, test))
    g.add(
        "Clause",
        "Amount PART|PARTS? +verb -that Member | Amount Num PART|PARTS? +verb Member",
        lambda amount, *rest: Fits(Count(rest[-1]), amount) if rest[:-1] in ((), (3,)) else None,
        cost=1,
    )
    g.add("Clause", "ONE PARTS? +verb Member", contains, cost=1)
    g.add("Clause", "NOTCONTAINS Member INSIDE?", lambda member: Not(contains(member)))
    g.add("Clause", "NOT -all PARTS Member", lambda member: Not(contains(member)))
    g.add(
        "Clause",
        "Num Countable LONG? OR Comparative|Bound",
        lambda n, term, sign: Fits(term, Between(n, None) if sign == ">" else Between(None, n)),
    )
    g.add(
        "Clause",
        "Num Countable Onwards",
        lambda n, term, sign: Fits(term, Between(n, None) if sign == ">=" else Between(None, n)),
    )
    g.add("Clause", "Member Amount TIMES", lambda member, amount: Fits(Count(member), amount))
    g.add(
        "Clause",
        "Member Bound|Comparative? Repeats",
        lambda member, sign, n: Fits(Count(member), bound(sign or "=", n)),
    )
    g.add(
        "Clause",
        "Limit Countable LONG? , BUT|AND Limit|Numbers",
        lambda a, term, b: (
            Fits(term, every(a, b)) if is_amount(b) and not isinstance(b, OneOf) and spelt else None
        ),
    )
    g.add("Clause", "Amount LONG", lambda amount: Fits(LENGTH, amount))
    g.add("Clause", "Length Num PART? LONG?", lambda sign, n: Fits(LENGTH, bound(sign, n)))
    g.add("Clause", "Num PART? LONG? OR Length", lambda n, sign: Fits(LENGTH, bound(f"{sign}=", n)))
    g.add(
        "Clause",
        "Length , Clause",
        lambda sign, told: (
            told
            if getattr(told, "term", None) == LENGTH
            and getattr(told.test, "high" if sign == ">" else "low", 0) is None
            else None
        ),
    )
    g.add("Clause", "Numbers LENGTH", lambda test: Fits(LENGTH, test))
    g.add(
        "Counted",
        "NUMBEROF? Countable",
        lambda term: term if spelt or getattr(term, "test", 0) in (EVEN, ODD) else None,
    )
    g.add("Clause", "Comparative Counted +than Counted", lambda sign, a, b: Compares(a, sign, b))
    g.add(
        "Clause",
        "Amount Comparative Counted +than Counted",
        lambda amount, sign, a, b: ahead(a, amount, sign, b),
    )
    g.add("Clause", "Counted Comparative|Bound Counted", Compares, cost=2)
    g.add(
        "Clause",
        "ASMANY|SAME|EQUAL Counted AND? Counted | Counted AND Counted SAME|EQUAL NUMBEROF?",
        lambda a, b: Compares(a, "=", b) if a != b else None,
    )
    g.add("Clause", "Bound ASMANY Counted Counted", lambda sign, a, b: Compares(a, sign, b))
    g.add(
        "Clause",
        "Bound|Comparative? Multiplier ASMANY Counted Counted",
        lambda sign, times, a, b: (
            Compares(a, sign or "=", Sum(b, "*", Constant(times))) if times > 0 else None
        ),
    )
    g.add(
        "Clause",
        "MOSTLY PART|PARTS? Member",
        lambda member: Compares(Sum(Count(member), "*", Constant(2)), ">", LENGTH),
    )


def _spelt_at(where: str, length: int | None, chunk: tuple[int, ...]) -> Node | None:
    return Stretch(tuple(OneOf((each,)) for each in chunk), where) if length in (None, len(chunk)) else None


def add_places(g: Grammar, domain: str) -> None:
    last = At(3 if domain == "triples" else -1)
    g.add("Stretch", "Member", lambda member: (member,))
    g.add("Stretch", "PART? Chunk | Chunk PART", lambda chunk: tuple(OneOf((each,)) for each in chunk))
    g.add("Stretch", "Stretch FOLLOWED|THEN Member", lambda row, member: (*row, member))
    g.add("Stretch", "Member AFTER Member", lambda second, first: (first, second), cost=1)
    g.add(
        "Stretch", "DOUBLE Kind", lambda kind: (kind,) * 2 if len(getattr(kind, "values", ())) == 1 else None
    )
    g.add("Stretches", "Stretch", lambda row: (row,))
    g.add(
        "Stretches",
        "Stretches , OR -verb Stretch | Stretches , +comma -verb Stretch",
        lambda rows, row: (*rows, row) if len(row) > 1 or len(rows[-1]) > 1 else None,
    )
    for word, where, slot in (("START", "start", At(1)), ("END", "end", last)):

        def at(rows: tuple[tuple[Node, ...], ...], where: str = where, slot: Node = slot) -> Node:
            return some(*(Fits(slot, row[0]) if len(row) == 1 else Stretch(row, where) for row in rows))

        g.add(
            "Clause",
            f"{word} OPEN Stretches CLOSE | {word} , BY? Stretches | CONTAINS? Stretches AT{word}",
            at,
        )
        pair = (At(1), At(2)) if word == "START" else (At(-2), At(-1))
        g.add("Clause", f"{word} DOUBLE PART", partial(Compares, pair[0], "=", pair[1]))
        g.add(
            "Clause",
            f"CONTAINS Member , BUT|AND NOT {word} Num",
            lambda member, n, slot=slot: (
                every(contains(member), Not(Fits(slot, member))) if n == 1 and domain != "numbers" else None
            ),
        )
        g.add(
            "Clause",
            f"{word} Num ~ Member",
            lambda n, member, where=where: Stretch((member,) * n, where) if 1 < n < 6 else None,
            cost=1,
        )
        other = "END" if word == "START" else "START"
        g.add(
            "Clause",
            f"{word} Member , BUT|AND NOT {other} Num",
            lambda member, n, slot=slot: (
                every(Fits(slot, member), Not(Fits(last if slot == At(1) else At(1), member)))
                if n == 1 and domain != "numbers"
                else None
            ),
        )
        g.add("Clause", f"{word} NOT Member", lambda member, slot=slot: Fits(slot, Not(member)))
        g.add(
            "Clause",
            f"{word} Member , BUT? NOT Member",
            lambda a, b, slot=slot: Fits(slot, every(a, Not(b))),
            cost=1,
        )
    g.add("Clause", "START Member , END Member", lambda a, b: every(Fits(At(1), a), Fits(last, b)))
    g.add("Clause", "Ends|Slots , +it SAME|EQUAL PART?", lambda slots: _alike(slots, True))
    g.add("Clause", "Slot , +that Member", Fits, cost=1)
    g.add(
        "Clause",
        "Member AFTER Slot",
        lambda member, slot: Fits(At(slot.place + 1), member) if getattr(slot, "place", 0) > 0 else None,
    )
    g.add(
        "Slot",
        "PART AFTER Slot",
        lambda slot: At(slot.place + 1) if isinstance(slot, At) and slot.place > 0 else None,
    )
    g.add("Ends", "START AND END | ATSTART AND ATEND|END", lambda: Slots((At(1), last)))
    g.add("Ends", "START OR END | ATSTART OR ATEND|END", lambda: Slots((At(1), last), "or"))
    g.add("Clause", "Ends|Group BOTH|EVERY? Member", each)
    g.add("Clause", "Member Ends|Slots", lambda member, slots: each(slots, member), cost=1)
    g.add("Clause", "Ends|Group BOTH|EVERY? NOT Member", lambda slots, member: each(slots, Not(member)))
    g.add("Clause", "Ends|Group EVERY? SAME|EQUAL PART?", lambda slots: _alike(slots, True))
    g.add("Clause", "Ends|Group EVERY? DIFFERENT PART?", lambda slots: _alike(slots, False))
    g.add("Clause", "SAME PART? Ends|Slots | SAME Group", lambda slots: _alike(slots, True))
    g.add("Clause", "DIFFERENT PART? Ends|Slots | EVERY DIFFERENT Group", lambda slots: _alike(slots, False))
    g.add("Clause", "Ends|Slots NOT SAME|EQUAL PART?", lambda slots: _alike(slots, False))
    g.add(
        "Clause",
        "START|END SAME? PART SAME? +it START|END | START|END SAME PART START|END "
        "| END SAME? FIRST PART | START SAME? LAST PART",
        lambda: Compares(At(1), "=", last),
    )
    g.add("Clause", "Slot ONLY? ; +it +stop|colon Member | Slot MATTERS ; AND? +it Member", Fits)
    g.add("Clause", "Num Member AFTER ANOTHER", lambda n, member: Stretch((member,) * 2) if n == 1 else None)
    g.add(
        "Clause",
        "Member NOT INSIDE",
        lambda member: Not(contains(member)) if domain != "triples" else None,
        cost=OCCASIONAL,
    )
    g.add("Clause", "WHATEVER PART START , END TOO?", lambda: Compares(At(1), "=", last))
    g.add("Clause", "CONTAINS? Member +that Member AFTER", lambda a, b: Stretch((a, b)))
    g.add("Clause", "Slot Member | Slot , +colon Member", Fits)
    g.add("Clause", "PART Member BAD", lambda member: Not(contains(member)))
    g.add(
        "Clause",
        "Member Repeats OR Comparative",
        lambda member, n, sign: Fits(Count(member), bound(f"{sign}=", n)),
    )
    g.add("Clause", "Slot NOT Member", lambda slot, member: Fits(slot, Not(member)))
    g.add("Clause", "CONTAINS? Member Slot", lambda member, slot: Fits(slot, member), cost=1)
    for word, where in (("FIRST", "start"), ("LAST", "end")):
        g.add("Clause", f"{word} Num? PART Chunk", partial(_spelt_at, where))
    g.add(
        "Clause",
        "CONTAINS Stretches TOGETHER | Stretches TOGETHER",
        lambda rows: some(*map(Stretch, rows)) if min(map(len, rows)) > 1 else None,
    )
    g.add("Clause", "CONTAINS BOTH? Member AND Member", lambda a, b: every(contains(a), contains(b)), cost=1)
    g.add("Clause", "CONTAINS Member , BUT|AND NOT Member", lambda a, b: every(contains(a), Not(contains(b))))
    g.add("Clause", "NOT Stretches INSIDE", lambda rows: Not(some(*map(Stretch, rows))))
    g.add(
        "Clause",
        "Slot Member , AND|BUT Slot NOT",
        lambda a, member, b: every(Fits(a, member), Fits(b, Not(member))),
    )
    g.add(
        "Clause",
        "Slot Member , AND|BUT Slot TOO",
        lambda a, member, b: every(Fits(a, member), Fits(b, member)),
    )
    g.add("Clause", "NOTHING Member", lambda member: Not(contains(member)) if domain == "triples" else None)
    g.add(
        "Clause",
        "Group NOT EVERY DIFFERENT",
        lambda slots: (apart := _alike(slots, False)) and negated(apart),
    )
    g.add("Clause", "ATSTART Member | ATSTART PART Member", lambda member: Fits(At(1), member))
    g.add("Clause", "ATEND Member | ATEND PART Member", lambda member: Fits(last, member))
    g.add(
        "Clause",
        "CONTAINS Stretches | Stretches INSIDE",
        lambda rows: Costly(some(*map(Stretch, rows)), 2 * isinstance(rows[0][0], Not)),
    )
    g.add(
        "Bare", "Stretches", lambda rows: some(*map(Stretch, rows)) if domain in ("words", "things") else None
    )
    g.add("Clause", "SAME PART Num TIMES TOGETHER", lambda n: Repeated(ALWAYS, True, n) if n > 1 else None)
    g.add(
        "Clause",
        "Num ~ Member TOGETHER | Num TOGETHER Member",
        lambda n, member: Stretch((member,) * n) if 1 < n < 6 else None,
    )
    g.add("Clause", "Member TOGETHER | TOGETHER Member", lambda member: Stretch((member,) * 2), cost=1)
    g.add("Clause", "Member TOGETHER Member", lambda a, b: some(Stretch((a, b)), Stretch((b, a))))
    g.add(
        "Clause",
        "Bound Num Member TOGETHER | Bound Num TOGETHER Member",
        lambda sign, n, member: Stretch((member,) * n) if sign == ">=" and 1 < n < 6 else None,
    )
    g.add(
        "Clause",
        "CONTAINS? NOT Member INSIDE?",
        lambda member: Not(contains(member)) if domain != "numbers" else None,
        cost=1,
    )
    g.add(
        "Clause",
        "CONTAINS NOT Member INSIDE? | NOT -all PART|PARTS Member | NOT Member PART",
        lambda member: Not(contains(member)),
    )
    if domain != "numbers":
        g.add("Clause", "EVERY Member | Member EVERY", all_are, cost=1)
    g.add("Clause", "EVERY Member PARTS | CONTAINS? ONLY Member PARTS? | Member PARTS ONLY", all_are, cost=1)
    g.add("Clause", "ANY PART|PARTS? Member", contains, cost=1)
    g.add("Clause", "PART +verb Member", contains, cost=3)
