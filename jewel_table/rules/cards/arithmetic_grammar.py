"""How people add, multiply and divide the values of cards."""

from itertools import product

from jewel_table.rules.cards import meaning as m
from jewel_table.rules.cards.class_grammar import Class
from jewel_table.rules.cards.meaning import EVERY_CARD, Is
from jewel_table.rules.cards.relations import stepped
from jewel_table.rules.language.costs import OCCASIONAL, RARE, UNUSUAL, USUAL
from jewel_table.rules.language.grammar import Costly, Grammar
from jewel_table.rules.logic import If, Node, Not, every, some
from jewel_table.rules.numbers import EVEN, ODD, Leaves, OneOf, bound, passes

_STEPS = {"difference": "", "rise": ">", "fall": "<"}


def add_arithmetic(g: Grammar) -> None:
    g.add(
        "Relation",
        "FACTOR|DIVIDES LAST , OR MULTIPLE|MULTIPLES | MULTIPLE|MULTIPLES LAST , OR FACTOR|DIVIDES",
        lambda: some(m.Divides(0, 1), m.Divides(1, 0)),
        example="rank divides the previous rank or is divisible by it",
    )
    g.add(
        "Relation",
        "Numbers +of Pair +verb Kind",
        _so_many,
        example="at least one of this card and the last is even",
    )
    g.add(
        "Relation",
        "Pair BOTH Kind OR BOTH Kind",
        lambda n, a, b: (
            some(*(every(Is(0, kind.cards), Is(1, kind.cards)) for kind in (a, b))) if n == 2 else None
        ),
        example="if the last two are both odd or both even play red",
    )
    g.add(
        "Relation",
        "SAME|EQUAL PARITY POSITION PARITY? | PARITY SAME|EQUAL POSITION PARITY? "
        "| PARITY SAME|EQUAL PARITY POSITION",
        lambda: If(m.Position(ODD), Is(0, m.of_ranks(ODD)), Is(0, m.of_ranks(EVEN))),
        example="rank parity = position parity",
    )
    g.add(
        "Relation",
        "Pair? Numbers Operation | Numbers Operation BETWEEN Pair",
        lambda *parts: (
            working_out(parts[2], parts[0] or 2, parts[1])
            if isinstance(parts[2], str)
            else working_out(parts[1], parts[2], parts[0])
        ),
        cost=OCCASIONAL,
        example="prime sum with the top card",
    )
    g.add(
        "Relation",
        "Operation Numbers BETWEEN Pair",
        lambda way, test, n: working_out(way, n, test),
        example="Leave a gap of at least four between one value and the next",
    )
    g.add(
        "Relation",
        "Operation OPEN LAST , THIS CLOSE Numbers",
        lambda way, test: working_out(way, 2, test),
        example="gcd(previous, current) > 1",
    )
    g.add(
        "Relation",
        "Working , AND NOT Limit",
        lambda working, limit: working_out(working[0], working[1], Not(limit)),
        example="add it to the top card and dont go over 15",
    )
    g.add(
        "Relation",
        "Working , AND +verb|it|play Numbers",
        lambda working, test: working_out(working[0], working[1], test),
        example="add it to the card before and get above 12",
    )
    g.add(
        "Relation",
        "THIS? PLUS POSITION Numbers | Operation THIS? AND POSITION Numbers",
        lambda *parts: _with_position(parts[-1]) if parts[:-1] in ((), ("sum",)) else None,
        example="rank + position is even",
    )
    g.add(
        "Relation",
        "Working , TO Numbers | Working , +verb|colon Numbers",
        lambda working, test: working_out(working[0], working[1], test),
        example="this + previous = prime",
    )
    g.add(
        "Relation",
        "Working , Numbers",
        lambda working, test: working_out(working[0], working[1], test),
        cost=RARE,
        example="|new - old| < 3",
    )
    g.add(
        "Relation",
        "Pair , MAKES Numbers RUNNING? | Pair RUNNING MAKES Numbers",
        lambda n, test: working_out("sum", n, test),
        example="it and the last card make more than 11",
    )
    g.add(
        "Relation",
        "MAKES Numbers +that LAST",
        lambda test: working_out("sum", 2, test),
        example="Each card makes fourteen with the card before",
    )
    g.add(
        "Relation",
        "THIS? PLUS Others TO? Numbers",
        lambda others, test: (
            m.Worked((0, *others.cards), "sum", test) if others.cards in ((2,), (3,)) else None
        ),
        cost=OCCASIONAL,
        example="this card plus the card two before it is odd",
    )
    g.add(
        "Relation",
        "LINETOTAL , AND? RESULT Numbers | LINETOTAL , AND +it|verb Numbers",
        m.LineTotal,
        example="add up all the cards in the line and yours and it has to be even",
    )
    g.add(
        "Relation",
        "THIS OR LAST +verb Kind",
        lambda kind: some(Is(0, kind.cards), Is(1, kind.cards)),
        example="this card or the last must be ten or higher",
    )
    g.add(
        "Relation",
        "Pair , Amount +verb Kind",
        lambda n, amount, kind: _so_many(amount, n, kind),
        example="Of any two neighbouring cards, at least one must be red",
    )
    g.add("Relation", "LINETOTAL , TO? Numbers", m.LineTotal, example="the running total is even")
    g.add(
        "Relation",
        "Working ; IF RESULT|Operation? Numbers",
        lambda working, *said: (
            working_out(working[0], working[1], said[-1]) if said[:-1] in ((), (None,), working[:1]) else None
        ),
        example="Add the new card to the last card on the main line. If the total is divisible by three "
        "it is accepted",
    )
    g.add(
        "Relation",
        "Num Operator LAST",
        lambda n, way: working_out("sum", 2, OneOf((n,))) if way == "difference" else None,
        example="Play 14 minus the last value",
    )
    g.add(
        "Relation",
        "Operation THIS? TO POSITION LINE? ; RESULT|Operation Numbers",
        lambda way, *said: _with_position(said[-1]) if way == "sum" else None,
        example="Add the card's value to its position in the line; the total must be divisible by three",
    )
    g.add(
        "Relation",
        "LINETOTAL ; AND? Operation TO? Numbers",
        lambda way, test: m.LineTotal(test) if way == "sum" else None,
        example="whole line + ur card adds to a multiple of 3",
    )
    g.add(
        "Relation",
        "Pair RUNNING EQUAL? Numbers",
        lambda n, test: working_out("sum", n, test),
        cost=UNUSUAL,
        example="The previous rank and the new rank together equal fourteen",
    )
    g.add(
        "Relation",
        "Operation LAST , THIS? MAKES? Numbers Operation?",
        lambda way, test, again: working_out(way, 2, test) if again in (None, way) else None,
        cost=UNUSUAL,
        example="Added to the previous card, the new card must give an even total",
    )
    g.add(
        "Relation",
        "MAKES Numbers WITHIT",
        lambda test: working_out("sum", 2, test),
        example="dont repeat the last number and dont make 13 with it",
    )
    g.add(
        "Relation",
        "Sign Num Operator LAST",
        lambda sign, n, way: working_out("sum", 2, bound(sign, n)) if way == "difference" else None,
        example="The current card's rank must be no greater than 14 minus the rank of the most recent "
        "mainline card",
    )
    g.add(
        "Relation",
        "JUSTONE Pair +verb Kind",
        lambda n, kind: _so_many(OneOf((1,)), n, kind),
        example="exactly one of the last card and yours is prime",
    )
    g.add("Relation", "Sign Placing", m.Outranks, example="value > position")
    g.add(
        "Relation",
        "EQUAL|SAME Placing",
        lambda own: m.Outranks("=", own),
        example="the value cant be the same as its position",
    )
    g.add(
        "Relation",
        "DIFFERENT Placing",
        lambda own: Not(m.Outranks("=", own)),
        example="Any card whose rank differs from its position number",
    )

    g.add(
        "Pair",
        "THIS AND|PLUS Num LAST",
        lambda n: n + 1 if n < 5 else None,
        example="your card and the two before it add up to less than 25",
    )
    g.add(
        "Pair",
        "THIS , +comma LAST | OPEN THIS , +comma LAST CLOSE",
        lambda: 2,
        example="gcd(current, previous) > 1",
    )
    g.add(
        "Pair",
        "EVERY? PAIRS NEIGHBOUR|RUNNING",
        lambda: 2,
        example="each pair of neighbours totals a multiple of 3",
    )
    g.add(
        "Pair",
        "Num AND NEXT",
        lambda n: 2 if n == 1 else None,
        example="The gap between one rank and the next may not exceed 3",
    )
    g.add("Pair", "EVERY AND NEXT", lambda: 2, example="A prime gap between each card and the next")
    g.add(
        "Pair",
        "THIS? AND|PLUS LAST | LAST AND|PLUS THIS? | BOTH | NEIGHBOUR|RUNNING",
        lambda: 2,
        example="Sum of adjacent cards: 14 max",
    )
    g.add(
        "Pair",
        "LAST? ~ Num | Num NEIGHBOUR|RUNNING | NEIGHBOUR|RUNNING Num | EVERY Pair",
        lambda n: n if 1 < n <= 5 else None,
        example="any two cards in a row total 14",
    )
    g.add(
        "Pair",
        "THIS? AND|PLUS LAST Num | LAST Num AND|PLUS THIS",
        lambda n: n + 1 if n < 5 else None,
        example="sum of this card and previous 2 cards < 25",
    )
    g.add(
        "Pair",
        "Pair , INCLUDING THIS | Pair OPEN INCLUDING THIS CLOSE | Pair OPEN Pair CLOSE | PAIRS",
        lambda n=2, again=None: n if again in (None, n) else None,
        example="Any card is good unless it pairs the previous card in value",
    )
    g.add("Pair", "NEIGHBOUR|RUNNING PAIRS", lambda: 2, example="Each adjacent pair has to total over twelve")

    g.add(
        "Working",
        "Operation | Operation -to BETWEEN? Pair | Operation TO|BY? THIS? TO|BY|AND? LAST THIS?",
        lambda way, n=None: (way, n or 2),
        example="their product is under 40",
    )
    g.add("Working", "Pair , Operation", lambda n, way: (way, n), example="any two cards in a row total 14")
    g.add(
        "Working",
        "Operation THIS? TO LAST Num | THIS? PLUS Num LAST | THIS? PLUS LAST Num",
        lambda *parts: ("sum", parts[-1] + 1) if parts[-1] < 5 and parts[:-1] in ((), ("sum",)) else None,
        example="your card plus the two before it has to be even",
    )
    g.add(
        "Working",
        "THIS? Operator LAST",
        lambda way: ("rise" if way == "difference" else way, 2),
        example="|new - old| < 3",
    )
    g.add(
        "Working",
        "LAST Operator THIS?",
        lambda way: ("fall" if way == "difference" else way, 2),
        example="prev * curr > 20",
    )
    g.add("Working", "OPEN Working CLOSE | IF Working | Working ; AND? RESULT", example="(prev+curr)%5 != 0")
    g.add(
        "Working",
        "Working ; AND? Operation",
        lambda working, way: working if working[0] == way else None,
        example="Add the new card to the last two. The sum has to be even",
    )
    g.add(
        "Working",
        "OR Working OR | ABS Working",
        lambda working: ("difference", 2) if working[0] in _STEPS else None,
        example="|new - old| < 3",
    )

    g.add("Placing", "POSITION LINE?", lambda: True, example="value > position")
    g.add(
        "Placing",
        "LENGTH LINE|ALREADY?",
        lambda: False,
        example="the value cannot be under the number of cards played",
    )


def _with_position(test: Node) -> Node | None:
    """The value plus the position, which comes round again if only a remainder is asked about."""
    if not isinstance(test, Leaves) or test.divisor > 6:
        return None
    size = test.divisor
    needed = [m.of_ranks(Leaves((test.remainder - at) % size, size)) for at in range(size)]
    return every(*(If(m.Position(Leaves(at, size)), Is(0, cards)) for at, cards in enumerate(needed)))


def _so_many(amount: Node, cards: int, kind: Class) -> Node | None:
    """ "Exactly one of the two is a spade"."""
    if cards >= 4:
        return None
    sets = {True: kind.cards, False: EVERY_CARD ^ kind.cards}
    ways = [way for way in product((True, False), repeat=cards) if passes(amount, sum(way))]
    tests = [every(*(Is(back, sets[fits]) for back, fits in enumerate(way))) for way in ways]
    return some(*tests) if tests else None


def working_out(way: str, cards: int, test: Node) -> list[Costly]:
    if way in _STEPS:
        # A limit on one value minus another may or may not mind which is the bigger.
        signs = ("", _STEPS[way]) if way != "difference" and passes(test, -1) else (_STEPS[way],)
        return [step for sign in signs for step in stepped(test, sign)] if cards == 2 else []
    return [Costly(m.Worked(tuple(range(cards)), way, test), USUAL)]
