"""The remarks that can stand beside a rule of any sort. The notation is explained in grammar.py."""

import operator

from jewel_table.rules.language.costs import OCCASIONAL, UNUSUAL
from jewel_table.rules.language.grammar import Grammar
from jewel_table.rules.language.remarks import NOTHING_NEW, Example, Said, Says

_Examples = tuple[Example, ...]


def nothing_new(*_: object) -> Said:
    return NOTHING_NEW


def _judged(examples: _Examples, verdict: int) -> _Examples:
    return tuple(example._replace(fits=bool(verdict)) for example in examples)


def _beyond(way: str, n: int) -> tuple[int, ...]:
    return (n + 1, n + 2) if way == ">" else tuple(range(max(0, n - 2), n))


def _add_others(g: Grammar) -> None:
    """What becomes of the items that the rule has not spoken of."""
    g.add(
        "OTHERS",
        "REST ITEMS|TALK? | REST Num ITEMS | IF REST | IF NOT | IF NEITHER | ITEMS NEITHER | WHATEVER "
        "NOT | ITEMS NOT | ITEMS? OUTSIDE",
        example="If it's metal, it's a jewel; if not, it's sand",
    )
    g.add(
        "Remark",
        "OTHERS , Verdict | Verdict OTHERS",
        lambda fits: Said(Says.ALL_ELSE_FITS if fits else Says.NOTHING_ELSE),
        example="If it's metal, it's a jewel; if not, it's sand",
    )
    g.add(
        "Remark",
        "NOT REST ITEMS? | OTHERS , +verb NOT | OTHERS , NOT",
        lambda: Said(Says.NOTHING_ELSE),
        example="If you can eat it, it's a jewel, and if you can't, it isn't",
    )
    g.add(
        "Remark",
        "SODOES OTHERS | NOTHINGELSE DO",
        lambda: Said(Says.NOTHING_ELSE),
        example="vegetables count, either one, but nothing else does",
    )
    g.add(
        "Remark",
        "NEITHER|NOTHINGELSE ITEMS? Verdict",
        lambda fits: Said(Says.NOTHING_ELSE if fits else Says.ALL_ELSE_FITS),
        example="It is a power of two: 1, 2, 4, 8, 16, 32, 64, 128, 256 or 512. No other number is a jewel.",
    )
    g.add(
        "Remark",
        "ITEMS? Beyond ITEMS|QUANTITY? Verdict",
        lambda way, verdict: None if verdict else Said(Says.NOTHING_BEYOND, way),
        example="eight or more; smaller ones are wrong",
    )
    g.add(
        "Remark",
        "ITEMS? Beyond +or|join Beyond ITEMS? Verdict",
        lambda *said: None if said[-1] else NOTHING_NEW,
        example="The played card must satisfy 5 ≤ rank ≤ 9. Lower and higher cards are rejected",
    )
    g.add(
        "Remark",
        "IF? TIE ITEMS? , Verdict",
        lambda fits: Said(Says.TIES, bool(fits)),
        example="the letters are in abc order, doubles allowed",
    )
    g.add(
        "Remark",
        "NOT TIE | TIE +verb NOT",
        lambda: Said(Says.TIES, False),
        example="the numbers must increase (no ties)",
    )
    g.add(
        "Remark",
        "COUNTING TIE",
        lambda: Said(Says.TIES, True),
        example="Any card that outranks the last accepted card is rejected. All others, including ties",
    )
    g.add(
        "Remark",
        "TIE ITEMS? +or|join Beyond ITEMS|QUANTITY? Verdict | Beyond ITEMS? +or|join TIE ITEMS? Verdict",
        lambda _, fits: None if fits else Said(Says.TIES, False),
        example="the third must exceed the second; ties or decreases are rejected",
    )


def _add_tallies(g: Grammar) -> None:
    g.add(
        "Held",
        "Holding ITEMS? | ITEMS Holding",
        example="Small round things, like a marble or a pea. Being only one of the two isn't enough",
    )
    g.add(
        "Held",
        "Holding ITEMS? FAILING",
        {"both": "neither", "one": "one"}.get,
        example="it agrees with the most recently accepted card in color, in parity, or in both. It is "
        "rejected only when both are different",
    )
    g.add(
        "HowMany",
        "IF? Held , Verdict",
        lambda held, fits: (held, bool(fits)),
        example="Small round things, like a marble or a pea. Being only one of the two isn't enough",
    )
    g.add(
        "HowMany",
        "ITEMS? Verdict MUST? IF Held",
        lambda fits, held: (held, bool(fits)),
        example="At least one of the played card and the last accepted card has to be black, and it's "
        "fine if both are",
    )
    g.add(
        "HowMany",
        "Holding NEEDED",
        lambda held: ("one", held == "one") if held != "neither" else None,
        example="Both attributes are needed: it is an animal",
    )
    g.add("HowMany", "ATONCE", lambda: ("one", False), example="that tastes sweet (both at once)")
    g.add(
        "HowMany",
        "IF Held Asked , Verdict",
        lambda held, _, fits: (held, bool(fits)),
        example="It needs to have wheels or to have wings, or both. If it has neither of them then it is "
        "sand",
    )

    g.add(
        "Remark",
        "HowMany",
        lambda said: Said(Says.HOW_MANY_HOLD, said),
        example="that tastes sweet (both at once)",
    )
    g.add(
        "Remark",
        "Edges",
        lambda said: Said(Says.AT_THE_EDGE, said),
        cost=OCCASIONAL,
        example="More than 4 letters, so five is enough",
    )
    g.add("Sizes", "Num", lambda n: (n,), example="More than 4 letters, so five is enough")
    g.add(
        "Sizes",
        "Sizes , -verb Num",
        lambda row, n: (*row, n),
        example="anything from 200 to 600, and yeah 200 and 600 both count",
    )
    g.add(
        "Sizes",
        "Num ITEMS? +or|join ITEMS? Beyond",
        lambda n, way: (n, *_beyond(way, n)),
        example="only one letter A in the word; having none is wrong, and having two or more is wrong as "
        "well",
    )
    g.add(
        "Sizes",
        "Beyond +than Num",
        _beyond,
        example="Add your card's rank to the previous correct card's rank: at most fourteen is right, "
        "more than fourteen is wrong",
    )

    g.add(
        "Edges",
        "IF? QUANTITY|ITEMS? Sizes ITEMS? , THEN? Verdict",
        lambda row, fits: tuple((n, bool(fits)) for n in row),
        example="More than 4 letters, so five is enough",
    )
    g.add(
        "Edges",
        "Edges , Sizes NOT",
        lambda said, row: (*said, *((n, False) for n in row)),
        example="More than 4 letters, so five is enough and four is not",
    )

    g.lists |= {"Sizes", "Edges"}


def add_remarks(g: Grammar) -> None:
    """A language adds `Item`, which is some examples, and its own conventions."""
    g.add(
        "Subject",
        "Topic",
        lambda topic: frozenset({topic}),
        example="Only spades are accepted, regardless of rank",
    )
    g.add("Subject", "TALK", lambda: frozenset(), example="less than 10, regardless of the mainline")
    g.add(
        "Subject",
        "QUALIFIED",
        lambda: frozenset({"qualified", "in part"}),
        example="Accepted iff 200 <= n <= 600, and the individual digits are irrelevant",
    )
    g.add(
        "Subject",
        "Subject -verb|join|or Subject",
        lambda one, more: one | more,
        example="The first beats the third; the middle one doesn't matter",
    )

    g.add(
        "Question",
        "WHETHER|CONCEDING | Question SAID",
        example="The item needs to have legs, wheels or both, regardless of whether it is alive",
    )
    g.add(
        "Subjects",
        "Subject",
        lambda subject: (subject,),
        example="Only spades are accepted, regardless of rank",
    )
    g.add(
        "Subjects",
        "Question",
        lambda _: (),
        example="The item needs to have legs, wheels or both, regardless of whether it is alive",
    )
    g.add(
        "Subjects",
        "Subjects , -verb +join|or|comma Subjects",
        lambda one, more: (*one, *more),
        example="Accept iff current rank + previous rank < 15. Suit and colour are irrelevant",
    )

    g.add(
        "Remark",
        "Subjects BOTH? IRRELEVANT OUTCOME? | IRRELEVANT Subjects | NEITHER Subjects MATTERS",
        lambda topics: Said(Says.NO_MATTER, topics),
        example="The first beats the third; the middle one doesn't matter",
    )
    g.add(
        "Remark",
        "NEITHER Subjects? MATTERS | IRRELEVANT IF Asked",
        nothing_new,
        example="an 8, or a Queen; nothing else matters",
    )
    g.add(
        "Remark",
        "Subjects DECIDES Subjects? | MUST? Subjects MATTERS",
        lambda topics, _=None: Said(Says.LOOK_AT, topics),
        example="The last card decides the colour: after an odd card play red, otherwise black",
    )
    g.add(
        "Remark",
        "Subjects? DEPENDS Subjects",
        lambda _, topics: Said(Says.LOOK_AT, topics),
        example="It's all about shape, it must be round like a football or a coin",
    )
    g.add(
        "Remark",
        "ASALWAYS | NOTJUST Subjects | Subjects? NEEDLESS Asked | CONCEDING Asked | Asked ORNOT",
        nothing_new,
        example="Things with four legs, living or not",
    )
    g.add(
        "Remark",
        "Subjects? FREELY Asked?",
        lambda *_: NOTHING_NEW,
        example="Look for a vowel immediately followed by another vowel, the same or different",
    )
    g.add(
        "Remark",
        "MERELY Asked INSUFFICIENT | Asked ALONE INSUFFICIENT",
        nothing_new,
        example="The item must be capable of flight. Merely having wings isn't enough",
    )
    g.add(
        "Remark",
        "EVIDENCE Subjects? | Subjects? UNRELATED Asked",
        nothing_new,
        example="Looking over the jewels, they are all animals of one kind or another, so that's my "
        "guess: any animal",
    )
    g.add(
        "Remark",
        "Num +verb NOT PRIME | Num NOT PRIME",
        lambda n: NOTHING_NEW if n < 2 else None,
        example="Prime numbers only, so 2, 3, 5, 7, jack (11) and king (13). Remember that the ace is 1 "
        "and 1 is not prime.",
    )
    g.add(
        "Remark",
        "BOTHENDS Verdict",
        lambda included: NOTHING_NEW if included else None,
        example="Accept n when 250 <= n <= 600. Both endpoints are included",
    )

    g.add("Asked", "SAID | Asked -join SAID", example="Things with four legs, living or not")
    g.add(
        "Tag",
        "REGARDLESS Subjects",
        lambda topics: Said(Says.NO_MATTER, topics) if topics == (frozenset({"last"}),) else NOTHING_NEW,
        example="Only spades are accepted, regardless of rank",
    )
    g.add(
        "Tag",
        "WHATEVER Asked | REGARDLESS IF Asked",
        nothing_new,
        example="aces are right whichever colour they are",
    )
    g.add(
        "Tag",
        "BECAUSE Asked",
        nothing_new,
        example="The last number is the sum of the other two, for instance 4-9-13, because 4 plus 9 makes 13",
    )
    g.add(
        "Tag",
        "EG , Items|Judged | EG OPEN Items CLOSE",
        # In "a B in the middle, like table, doesn't count", the refusal is of more than the example.
        lambda examples: Said(Says.EXAMPLES, examples) if any(fits for _, fits in examples) else None,
        example="ends in er like teacher",
    )
    g.add("Tag", "EG GAME", nothing_new, example="same suit or same number, like uno")

    g.add(
        "Judged",
        "Judged BECAUSE|AS Story | Judged OPEN Story CLOSE",
        lambda examples, _: examples,
        example="the total has to be even, so 1-2-3 works (6)",
    )
    g.add(
        "Judged",
        "Item +verb Story , +join Verdict",
        lambda examples, _, fits: _judged(examples, fits),
        cost=UNUSUAL,
        example="My rule is soft things that are not alive, like a pillow or a sock. A cat is soft but "
        "it's alive so it doesn't count",
    )
    g.add(
        "Judged",
        "Judged , SODOES Items",
        lambda said, more: said + _judged(more, said[-1].fits),
        example="The number has to be odd and it also has to be below 200. So 77 is in, but 78 is out and"
        " so is 201",
    )
    g.add("Judged", "Items DO", lambda examples: examples, example="birds, such as a duck. An owl does")
    g.add("Judged", "Items , BOTH? Verdict", _judged, example="no E's at all, so clock passes")
    g.add(
        "Judged",
        "NOT Items | Items , NOT",
        lambda items: _judged(items, 0),
        example="My guess is anything that flies (so an eagle or a bee, but not a penguin)",
    )
    g.add(
        "Judged",
        "Judged|Items ; Judged",
        operator.add,
        cost=OCCASIONAL,
        example="My guess is anything that flies (so an eagle or a bee, but not a penguin)",
    )

    g.add("Story", "SAID | Story SAID", example="the total has to be even, so 1-2-3 works (6)")
    g.add("Items", "Item", example="ends in er like teacher")
    g.add(
        "Items",
        "Items , -verb Item",
        operator.add,
        cost=OCCASIONAL,
        example="perfect squares like 16 and 25",
    )
    g.add(
        "Items",
        "Items , ETC",
        example="The correct numbers are the odd ones from 101 upwards (101, 103, 105, etc.)",
    )

    _add_others(g)

    _add_tallies(g)

    g.lists |= {"Items", "Judged", "Subjects"}
