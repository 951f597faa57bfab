"""How people name places in the line: "every third card"."""

from jewel_table.rules.cards.meaning import Position
from jewel_table.rules.language.costs import OCCASIONAL
from jewel_table.rules.language.grammar import Grammar
from jewel_table.rules.logic import Node, some
from jewel_table.rules.numbers import Between, Leaves, OneOf, bound


def add_places(g: Grammar) -> None:
    g.add(
        "Place",
        "EVERY Ordinal POSITION?",
        lambda n: Position(Leaves(0, n)) if n > 1 else None,
        example="each third card is a spade",
    )
    g.add("Place", "POSITION Numbers | Numbers POSITION", Position, example="no diamonds in odd positions")
    g.add(
        "Place",
        "Ordinal POSITION",
        lambda n: Position(OneOf((n,))) if n > 1 else None,
        example="in the 5th position play a heart",
    )
    g.add("Place", "EVERYOTHER POSITION?", lambda: Position(Leaves(0, 2)), example="every other card is even")
    g.add(
        "Place",
        "Bound Ordinal POSITION?",
        lambda sign, n: Position(bound(sign, n)),
        example="Black up to and including the fifth card, red from then on",
    )
    g.add("Place", "FIRST Num", lambda n: Position(Between(None, n)), example="first five cards black")
    g.add(
        "Place",
        "Counting ; AND? CYCLE POSITION? | POSITION Counting ; AND? CYCLE",
        _every_so_often,
        example="the 2nd, 4th, 6th... cards are hearts",
    )
    g.add(
        "Place",
        "Counting ; AND|OR? Parity POSITION",
        lambda row, name: (
            Position(Leaves(int(name == "odd"), 2))
            if _every_so_often(row) == Position(Leaves(int(name == "odd"), 2))
            else None
        ),
        example="the 2nd, 4th and all even positions are red",
    )
    g.add(
        "Place",
        "Bound POSITION Num",
        lambda sign, n: Position(bound(sign, n)),
        example="Black up to and including position 5",
    )
    g.add(
        "Place",
        "MANY|POSITION Row , AND? CYCLE",
        _every_so_often,
        example="cards 2, 4, 6 etc have to be hearts",
    )
    g.add(
        "Place",
        "TO POSITION Num | TO Ordinal POSITION?",
        lambda n: Position(Between(None, n)),
        cost=OCCASIONAL,
        example="Black through position five",
    )
    g.add(
        "Place",
        "AFTER POSITION Num",
        lambda n: Position(Between(n + 1, None)),
        example="after position 5 play red",
    )
    g.add(
        "Place",
        "UNTILIT Num MANY? LONG|LINE?",
        lambda n: Position(Between(None, n)),
        example="Play black until the line has four cards in it",
    )
    g.add(
        "Place",
        "Ordinal POSITION? Onwards",
        lambda n, sign: Position(bound(sign, n)),
        example="red from the sixth on",
    )
    g.add(
        "Place",
        "FIRST Num POSITION",
        lambda n: Position(Between(None, n)),
        example="Cards in the first four positions must be black",
    )

    g.add("Counting", "Ordinal , Ordinal", lambda *row: row, example="the 2nd, 4th, 6th... cards are hearts")
    g.add(
        "Counting",
        "Counting , Ordinal",
        lambda row, n: (*row, n),
        example="the 2nd, 4th, 6th... cards are hearts",
    )


def _every_so_often(row: tuple[int, ...]) -> Node | None:
    """ "3, 6, 9 and so on", or "3, 4, 7, 8 and so on"."""
    for together in (1, 2, 3):
        step = row[together] - row[0] if len(row) >= 2 * together else 0
        if together < step >= row[0] - 1 and all(
            b - a == step for a, b in zip(row, row[together:], strict=False)
        ):
            return Position(some(*(Leaves(n % step, step) for n in row[:together])))
    return None
