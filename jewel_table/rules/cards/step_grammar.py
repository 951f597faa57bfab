"""How people compare a card's value with another's: higher, so many steps away, a multiple."""

from jewel_table.rules.cards import meaning as m
from jewel_table.rules.cards.meaning import Step
from jewel_table.rules.cards.relations import against, compared, stepped
from jewel_table.rules.language.costs import OCCASIONAL, UNUSUAL
from jewel_table.rules.language.grammar import Costly, Grammar
from jewel_table.rules.language.number_grammar import MIRRORED, is_amount
from jewel_table.rules.logic import Node, Not, some
from jewel_table.rules.numbers import Between, OneOf


def add_steps(g: Grammar) -> None:
    g.add(
        "Relation",
        "DIFFERENT LAST? BY Shift Amount",
        lambda sign, amount: stepped(amount, "") if sign == "=" else None,
        example="The rank must differ from the previous accepted rank by plus or minus one",
    )
    g.add(
        "Relation",
        "SAME NOT FACTOR Limit?",
        lambda limit: m.Worked((0, 1), "factor", OneOf((1,))) if limit in (None, Between(2, None)) else None,
        example="The card may share no factor greater than 1 with the card before it",
    )
    g.add("Relation", "Comparative|AsHigh | STRICTLY Comparative", compared, example="go lower")
    g.add(
        "Relation",
        "Bound Whose",
        lambda sign, whose: against(compared(sign), whose),
        example="rank <= last rank",
    )
    g.add(
        "Relation",
        "Direction BYONES",
        lambda sign: stepped(OneOf((1,)), sign),
        example="Build down by ones in alternating colours",
    )
    g.add(
        "Relation",
        "Successor OR Bound",
        lambda sign, other: stepped(OneOf((1,)), "") if sign != other else None,
        example="The played card must be the rank immediately above or immediately below that of the last"
        " mainline card",
    )
    g.add("Relation", "Sign LAST Shift Num", _past_a_step, example="at least the last rank minus three")
    g.add(
        "Relation",
        "Num +of Pair , THIS OR LAST , DIVIDES DIFFERENT|REST",
        lambda n, _: some(m.Divides(0, 1), m.Divides(1, 0)) if n == 1 else None,
        example="One of the two values, yours or the previous one, must divide exactly into the other",
    )
    g.add(
        "Relation",
        "DIVIDES , OR MULTIPLE , LAST",
        lambda: some(m.Divides(0, 1), m.Divides(1, 0)),
        example="The value played must divide, or be divisible by, the value of the previous card",
    )
    g.add(
        "Relation",
        "Successor",
        lambda sign: stepped(OneOf((1,)), sign),
        example="count down in ones, after ace comes king",
    )
    g.add("Relation", "Direction", compared, example="go up")
    g.add(
        "Relation",
        "Relation LAST? , +comma Way",
        lambda test, way: test if way == "=" and getattr(test, "way", "") == "apart" else None,
        example="Play within 3 of the last value, up or down",
    )
    g.add(
        "Relation",
        "Amount Way OR Amount Way",
        lambda a, s, b, t: some(*(step for step, _ in (*stepped(a, s), *stepped(b, t)))) if s != t else None,
        example="one up or one down, K-A wraps",
    )
    g.add("Relation", "JUMP? Amount STEPS? Way", stepped, example="at most 2 away")
    g.add(
        "Relation",
        "JUMP? Way Others? , BY Numbers STEPS?",
        lambda sign, others, amount: [
            Costly(against(step, others) if others else step, cost) for step, cost in stepped(amount, sign)
        ],
        example="beat the last card by less than four",
    )
    g.add(
        "Relation",
        "Direction -than|from Amount",
        lambda sign, amount: (
            stepped(amount, sign)
            if isinstance(amount, OneOf) or (isinstance(amount, Between) and amount.low)
            else None
        ),
        cost=OCCASIONAL,
        example="Up two or down two",
    )
    g.add("Relation", "LAST? Shifted", example="+2 or -2")
    g.add(
        "Relation",
        "DIFFERENT|CHANGE|JUMP LAST? BY Numbers STEPS? | Amount DIFFERENT | JUMP BY? Amount "
        "| Amount +from LAST | JUMP Amount +from LAST",
        lambda amount: stepped(amount, ""),
        example="the rank changes by 1 each time",
    )
    g.add(
        "Relation",
        "WITHIN Shift? Num STEPS? Way?",
        lambda _, n, way: (
            None if way not in (None, "=") else Step(0, 1, "apart", tuple(range(min(n, 13) + 1)))
        ),
        example="within 3 of last card",
    )
    g.add(
        "Relation",
        "NEIGHBOUR",
        lambda: Step(0, 1, "apart", (1,)),
        cost=UNUSUAL,
        example="play a rank right next to the last one",
    )
    g.add(
        "Relation",
        "Pair , +comma Num DIVIDES DIFFERENT",
        lambda n, one: some(m.Divides(0, 1), m.Divides(1, 0)) if (n, one) == (2, 1) else None,
        example="Of two adjacent values, one must divide the other",
    )
    g.add(
        "Relation",
        "MULTIPLE|MULTIPLES LAST | LAST DIVIDES THIS?",
        lambda: m.Divides(1, 0),
        example="current divides previous or previous divides current",
    )
    g.add(
        "Relation",
        "FACTOR|DIVIDES LAST",
        lambda: m.Divides(0, 1),
        example="current divides previous or previous divides current",
    )
    g.add(
        "Relation",
        "MULTIPLE OR FACTOR|DIVIDES | FACTOR|DIVIDES OR MULTIPLE | Num DIVIDES|MULTIPLE DIFFERENT",
        lambda n=1: some(m.Divides(0, 1), m.Divides(1, 0)) if n == 1 else None,
        example="factor or multiple of last card",
    )
    g.add("Relation", "Bound|Comparative Times LAST", _scaled, example="at most double the last")
    g.add(
        "Relation",
        "Bound|Comparative Num Operator LAST",
        lambda sign, n, way: _scaled(sign, n) if way == "product" else None,
        example="new <= 2 * old",
    )
    g.add(
        "Relation",
        "Times LAST",
        lambda times: m.Divides(1, 0, times) if times > 0 else m.Divides(0, 1, -times),
        example="double the last card",
    )
    g.add(
        "Relation", "COPRIME", lambda: m.Worked((0, 1), "factor", OneOf((1,))), example="coprime to previous"
    )
    g.add(
        "Relation",
        "COMMONFACTOR",
        lambda: m.Worked((0, 1), "factor", Between(2, None)),
        example="they have no common factor",
    )
    g.add(
        "Relation",
        "COMMONFACTOR Limit | COMMONFACTOR LAST Limit",
        lambda limit: m.Worked((0, 1), "factor", limit) if limit == Between(2, None) else None,
        example="it shares a factor bigger than 1 with the last card",
    )
    g.add(
        "Relation",
        "COMMONFACTOR LAST? EXCEPT|BUT Num",
        lambda n: m.Worked((0, 1), "factor", Between(2, None)) if n == 1 else None,
        example="a common factor other than 1",
    )

    g.add(
        "Said",
        "LAST Bound THIS|NEXT",
        lambda sign: compared(MIRRORED[sign]),
        example="the last card is below this one",
    )
    g.add("Way", "Comparative|Bound|Direction", example="1 up or 1 down")
    g.add(
        "Way",
        "Way OR Way",
        lambda *signs: "=" if set(signs) == {"<", ">"} else None,
        example="jump 4 or more up or down",
    )
    g.add("Way", "APART", lambda: "=", example="at most 2 away")

    g.add("Amount", "Numbers", lambda test: test if is_amount(test) else None, example="+2 or -2")
    g.add(
        "Shifted",
        "Shift Amount",
        lambda sign, amount: [step for step, _ in stepped(amount, sign)],
        example="+2 or -2",
    )
    g.add("Times", "Num TIMES", lambda n: n or None, example="three times the last card")
    g.add(
        "Relation",
        "Comparative|Bound , OR EQUAL|SAME | EQUAL|SAME , OR Comparative|Bound",
        lambda sign: compared(f"{sign[0]}="),
        example="the same or lower",
    )
    g.add(
        "Relation",
        "NON Direction",
        lambda sign: compared(f"{MIRRORED[sign]}="),
        example="Ranks along the mainline must be non-increasing",
    )
    g.add(
        "Relation",
        "Direction OR KEEP? SAME|EQUAL | KEEP? SAME|EQUAL OR Direction",
        lambda sign: compared(f"{sign}="),
        example="values go up or stay the same",
    )


def _past_a_step(sign: str, shift: str, n: int) -> Node | None:
    """ "No less than the last card minus 2"."""
    if shift not in "<>" or sign[0] == shift or not 0 < n < 13:
        return None
    return Not(Step(0, 1, "up" if shift == ">" else "down", tuple(range(n + len(sign) - 1, 14))))


def _scaled(sign: str, times: int) -> Node | None:
    return m.Ratio(0, 1, sign, times) if times else None
