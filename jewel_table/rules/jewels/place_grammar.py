"""How people say what an item has in it, and where."""

from functools import partial
from itertools import combinations

from jewel_table.rules.jewels.clauses import all_are, contains, each
from jewel_table.rules.jewels.meaning import (
    At,
    Compares,
    Count,
    Fits,
    Repeated,
    Shape,
    Stretch,
)
from jewel_table.rules.jewels.term_grammar import Slots
from jewel_table.rules.language.costs import OCCASIONAL, RARE, UNUSUAL
from jewel_table.rules.language.grammar import Costly, Grammar
from jewel_table.rules.logic import ALWAYS, Node, Not, every, negated, some
from jewel_table.rules.numbers import OneOf, bound


def _alike(slots: Slots, same: bool) -> Node | None:
    if not slots.each:
        return Shape("alike") if same else Not(Repeated())
    tests = (Compares(a, "=" if same else "!=", b) for a, b in combinations(slots.each, 2))
    return every(*tests) if slots.joined == "and" else None


def _spelt_at(where: str, length: int | None, chunk: tuple[int, ...]) -> Node | None:
    return Stretch(tuple(OneOf((each,)) for each in chunk), where) if length in (None, len(chunk)) else None


def add_places(g: Grammar, domain: str) -> None:
    last = At(3 if domain == "triples" else -1)
    g.add("Stretch", "Member", lambda member: (member,), example="has an e")
    g.add(
        "Stretch",
        "PART? Chunk | Chunk PART",
        lambda chunk: tuple(OneOf((each,)) for each in chunk),
        example="begins st",
    )
    g.add(
        "Stretch",
        "Stretch FOLLOWED|THEN Member",
        lambda row, member: (*row, member),
        example="must finish with e then r",
    )
    g.add(
        "Stretch",
        "DOUBLE Kind",
        lambda kind: (kind,) * 2 if len(getattr(kind, "values", ())) == 1 else None,
        example="ends with double l",
    )

    g.add("Stretches", "Stretch", lambda row: (row,), example="has an e")
    g.add(
        "Stretches",
        "Stretches , OR -verb Stretch | Stretches , +comma -verb Stretch",
        lambda rows, row: (*rows, row) if len(row) > 1 or len(rows[-1]) > 1 else None,
        example="ends in er or le",
    )
    g.add(
        "Clause",
        "START Member , END Member",
        lambda a, b: every(Fits(At(1), a), Fits(last, b)),
        example="starts even ends odd",
    )
    g.add(
        "Clause",
        "Ends|Slots , +it SAME|EQUAL PART?",
        lambda slots: _alike(slots, True),
        example="look at both ends, they are the same",
    )
    g.add(
        "Clause",
        "Slot , +that Member",
        Fits,
        cost=OCCASIONAL,
        example="look at the last letter, which has to be a t",
    )
    g.add(
        "Clause",
        "Member AFTER Slot",
        lambda member, slot: Fits(At(slot.place + 1), member) if getattr(slot, "place", 0) > 0 else None,
        example="an A comes right after the first letter",
    )
    g.add("Clause", "Ends|Group BOTH|EVERY? Member", each, example="starts or ends with p")
    g.add(
        "Clause",
        "Member Ends|Slots",
        lambda member, slots: each(slots, member),
        cost=OCCASIONAL,
        example="s at start or end",
    )
    g.add(
        "Clause",
        "Ends|Group BOTH|EVERY? NOT Member",
        lambda slots, member: each(slots, Not(member)),
        example="the first and last letters are not vowels",
    )
    g.add(
        "Clause",
        "Ends|Group EVERY? SAME|EQUAL PART?",
        lambda slots: _alike(slots, True),
        example="1st and 3rd same",
    )
    g.add(
        "Clause",
        "Ends|Group EVERY? DIFFERENT PART?",
        lambda slots: _alike(slots, False),
        example="all chars unique",
    )
    g.add(
        "Clause",
        "SAME PART? Ends|Slots | SAME Group",
        lambda slots: _alike(slots, True),
        example="matching outer numbers",
    )
    g.add(
        "Clause",
        "DIFFERENT PART? Ends|Slots | EVERY DIFFERENT Group",
        lambda slots: _alike(slots, False),
        example="different first and last letters",
    )
    g.add(
        "Clause",
        "Ends|Slots NOT SAME|EQUAL PART?",
        lambda slots: _alike(slots, False),
        example="the first and last letters are not the same",
    )
    g.add(
        "Clause",
        "START|END SAME? PART SAME? +it START|END | START|END SAME PART START|END "
        "| END SAME? FIRST PART | START SAME? LAST PART",
        lambda: Compares(At(1), "=", last),
        example="ends with the letter it began with",
    )
    g.add(
        "Clause",
        "Slot ONLY? ; +it +stop|colon Member | Slot MATTERS ; AND? +it Member",
        Fits,
        example="Only the initial letter matters, and it has to be one of A",
    )
    g.add(
        "Clause",
        "Num Member AFTER ANOTHER",
        lambda n, member: Stretch((member,) * 2) if n == 1 else None,
        example="Somewhere in the word one vowel comes right after another",
    )
    g.add(
        "Clause",
        "Member NOT INSIDE",
        lambda member: Not(contains(member)) if domain != "triples" else None,
        cost=OCCASIONAL,
        example="The letter E must not appear",
    )
    g.add(
        "Clause",
        "WHATEVER PART START , END TOO?",
        lambda: Compares(At(1), "=", last),
        example="Whatever letter it begins with, it has to end with that one too",
    )
    g.add(
        "Clause",
        "CONTAINS? Member +that Member AFTER",
        lambda a, b: Stretch((a, b)),
        example="It needs a t with an h straight after it",
    )
    g.add(
        "Clause",
        "PAIROF Member",
        lambda member: [Stretch((member,) * 2), Fits(Count(member), OneOf((2,)))],
        example="it has a pair of vowels",
    )
    g.add("Clause", "Slot Member | Slot , +colon Member", Fits, example="2nd letter o")
    g.add(
        "Clause",
        "PART Member BAD",
        lambda member: Not(contains(member)),
        example="the digit 0 is not allowed",
    )
    g.add(
        "Clause",
        "Slot NOT Member",
        lambda slot, member: Fits(slot, Not(member)),
        example="last char is not a consonant",
    )
    g.add(
        "Clause",
        "CONTAINS? Member Slot",
        lambda member, slot: Fits(slot, member),
        cost=OCCASIONAL,
        example="consonant first",
    )
    g.add(
        "Clause",
        "CONTAINS Stretches TOGETHER | Stretches TOGETHER",
        lambda rows: some(*map(Stretch, rows)) if min(map(len, rows)) > 1 else None,
        example="The word has the letters TH together somewhere in it",
    )
    g.add(
        "Clause",
        "CONTAINS BOTH? Member AND -verb Member",
        lambda a, b: every(contains(a), contains(b)),
        cost=OCCASIONAL,
        example="contains both a vowel and a y",
    )
    g.add(
        "Clause",
        "Slot Member , AND|BUT Slot NOT",
        lambda a, member, b: every(Fits(a, member), Fits(b, Not(member))),
        example="last letter is a vowel but the first isnt",
    )
    g.add(
        "Clause",
        "Slot Member , AND|BUT Slot TOO",
        lambda a, member, b: every(Fits(a, member), Fits(b, member)),
        example="the first letter is a vowel and the last letter too",
    )
    g.add(
        "Clause",
        "NOTHING Member",
        lambda member: Not(contains(member)) if domain == "triples" else None,
        example="nothing above 20",
    )
    g.add(
        "Clause",
        "Group NOT EVERY DIFFERENT",
        lambda slots: (apart := _alike(slots, False)) and negated(apart),
        example="digits aren't all different",
    )
    g.add(
        "Clause",
        "ATSTART Member | ATSTART PART Member",
        lambda member: Fits(At(1), member),
        example="at the start is a vowel",
    )
    g.add(
        "Clause",
        "ATEND Member | ATEND PART Member",
        lambda member: Fits(last, member),
        example="In the end of the word is a consonant",
    )
    g.add(
        "Clause",
        "CONTAINS Stretches | Stretches INSIDE",
        lambda rows: Costly(some(*map(Stretch, rows)), UNUSUAL * isinstance(rows[0][0], Not)),
        example="has an e",
    )
    g.add(
        "Clause",
        "SAME PART Num TIMES TOGETHER",
        lambda n: Repeated(ALWAYS, True, n) if n > 1 else None,
        example="The same letter comes two times in a row",
    )
    g.add(
        "Clause",
        "Num ~ Member TOGETHER | Num TOGETHER Member",
        lambda n, member: Stretch((member,) * n) if 1 < n < 6 else None,
        example="two vowels together",
    )
    g.add(
        "Clause",
        "Member TOGETHER | TOGETHER Member",
        lambda member: Stretch((member,) * 2),
        cost=OCCASIONAL,
        example="contains adjacent vowels",
    )
    g.add(
        "Clause",
        "Member TOGETHER Member",
        lambda a, b: some(Stretch((a, b)), Stretch((b, a))),
        example="a vowel next to a t",
    )
    g.add(
        "Clause",
        "Bound Num Member TOGETHER | Bound Num TOGETHER Member",
        lambda sign, n, member: Stretch((member,) * n) if sign == ">=" and 1 < n < 6 else None,
        example="at least two vowels together",
    )
    g.add(
        "Clause",
        "CONTAINS NOT Member INSIDE? | NOT -all PART|PARTS Member | NOT Member PART",
        lambda member: Not(contains(member)),
        example="no odd digits",
    )
    g.add(
        "Clause",
        "EVERY Member PARTS | CONTAINS? ONLY Member PARTS? | Member PARTS ONLY",
        all_are,
        cost=OCCASIONAL,
        example="only odd digits",
    )
    g.add("Clause", "ANY PART|PARTS? Member", contains, cost=OCCASIONAL, example="any of them divisible by 5")
    g.add("Clause", "PART +verb Member", contains, cost=RARE, example="a letter is e")

    g.add(
        "Slot",
        "PART AFTER Slot",
        lambda slot: At(slot.place + 1) if isinstance(slot, At) and slot.place > 0 else None,
        example="The letter straight after the first one is an O",
    )
    g.add(
        "Ends",
        "START AND END | ATSTART AND ATEND|END",
        lambda: Slots((At(1), last)),
        example="starts and ends the same letter",
    )
    g.add(
        "Ends",
        "START OR END | ATSTART OR ATEND|END",
        lambda: Slots((At(1), last), "or"),
        example="s at start or end",
    )
    g.add(
        "Bare",
        "Stretches",
        lambda rows: some(*map(Stretch, rows)) if domain in ("words", "things") else None,
        example="has a b or a p or both",
    )
    for word, where, slot in (("START", "start", At(1)), ("END", "end", last)):

        def at(rows: tuple[tuple[Node, ...], ...], where: str = where, slot: Node = slot) -> Node:
            return some(*(Fits(slot, row[0]) if len(row) == 1 else Stretch(row, where) for row in rows))

        g.add(
            "Clause",
            f"{word} OPEN Stretches CLOSE | {word} , BY? Stretches | CONTAINS? Stretches AT{word}",
            at,
            example="ends w 3",
        )
        pair = (At(1), At(2)) if word == "START" else (At(-2), At(-1))
        g.add(
            "Clause",
            f"{word} DOUBLE PART",
            partial(Compares, pair[0], "=", pair[1]),
            example="ends with a double letter",
        )
        g.add(
            "Clause",
            f"CONTAINS Member , BUT|AND NOT {word} Num",
            lambda member, n, slot=slot: (
                every(contains(member), Not(Fits(slot, member))) if n == 1 and domain != "numbers" else None
            ),
            example="has an s but doesnt start with one",
        )
        g.add(
            "Clause",
            f"{word} Num ~ Member",
            lambda n, member, where=where: Stretch((member,) * n, where) if 1 < n < 6 else None,
            cost=OCCASIONAL,
            example="starts with two consonants",
        )
        g.add(
            "Clause",
            f"{word} NOT Member",
            lambda member, slot=slot: Fits(slot, Not(member)),
            example="starts with not a vowel",
        )
    g.add(
        "Clause",
        "Member Repeats OR Comparative",
        lambda member, n, sign: Fits(Count(member), bound(f"{sign}=", n)),
        example="e shows up twice or more",
    )
    for word, where in (("FIRST", "start"), ("LAST", "end")):
        g.add(
            "Clause",
            f"{word} Num? PART Chunk",
            partial(_spelt_at, where),
            example="last three letters are ing",
        )
    if domain != "numbers":
        g.add("Clause", "EVERY Member | Member EVERY", all_are, cost=OCCASIONAL, example="all consonants")
