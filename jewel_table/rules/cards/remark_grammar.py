"""Remarks beside a card rule: what cards are worth, going round, the starter, and examples."""

import functools

from jewel_table.rules.cards.meaning import FEATURES, of_suits
from jewel_table.rules.language.costs import OCCASIONAL
from jewel_table.rules.language.grammar import Grammar
from jewel_table.rules.language.remark_grammar import add_remarks, nothing_new
from jewel_table.rules.language.remarks import (
    NOTHING_NEW,
    Example,
    Said,
    Says,
)

_ROUND, _ACE_HIGH = Said(Says.HOW_TO_COUNT, "round"), Said(Says.HOW_TO_COUNT, "ace-high")


_FIXED, _ANYWHERE = Said(Says.WHERE_IT_STARTS, "fixed"), Said(Says.WHERE_IT_STARTS, "free")


def _worth(rank: int, number: int) -> Said | None:
    return NOTHING_NEW if rank == number else _ACE_HIGH if (rank, number) == (1, 14) else None


def _round_if_ends(*ranks: int) -> Said | None:
    return _ROUND if set(ranks) == {1, 13} else None


def _add_values(g: Grammar) -> None:
    g.add(
        "Worth",
        "Rank +verb|colon , Num | Rank OPEN Num CLOSE | Num +verb Rank",
        _worth,
        example="The rank of the played card must not exceed six (so an ace, counted as one, is fine)",
    )
    g.add("Worth", "Rank Num", _worth, example="8 or 13, where the ace stands for 1 and the king for 13")
    g.add(
        "Worth",
        "Rank Verdict FACES|PRIME",
        lambda rank, counts: NOTHING_NEW if rank == 1 and not counts else None,
        example="Prime values are rejected. The ace does not count as a prime",
    )
    g.add(
        "Worth",
        "FACES +verb Rising",
        lambda row: NOTHING_NEW if row == (11, 13) else None,
        example="the face cards as 11 to 13, a play is correct exactly when its number is in the three "
        "times table",
    )
    g.add(
        "Worth",
        "Worth , NOT PRIME | Worth NOT Num|HIGH|LOW | Worth , Parity",
        lambda worth, _=None: worth,
        example="Only prime-ranked cards are accepted; the Ace counts as 1 and is not prime",
    )
    g.add(
        "Worth",
        "FACES +verb Numbers",
        lambda row: NOTHING_NEW if row == (11, 12, 13) else None,
        example="Rank ≡ 0 (mod 3) is required, counting face cards as 11, 12, and 13",
    )
    g.add("Worth", "Rank , LOW", lambda rank: NOTHING_NEW if rank == 1 else None, example="up, ace low")
    g.add(
        "Worth",
        "Rank , HIGH | Rank HIGH , HIGH",
        {1: _ACE_HIGH, 13: NOTHING_NEW}.get,
        example="Each card must be strictly higher in rank than the previous mainline card (Ace low, King"
        " high)",
    )
    g.add(
        "Worth",
        "Worth LOW|HIGH | Worth OPEN Num|Worth CLOSE",
        lambda worth, _=None: worth,
        example="With aces high (A=14), each card must be equal to or greater than the preceding mainline"
        " card in value. Lower cards are rejected",
    )
    g.add(
        "Worth",
        "Ranks Parity",
        lambda row, odd: NOTHING_NEW if {n % 2 for n in row} == {odd} else None,
        example="Even red cards only. Jacks, Kings and Aces count as odd",
    )
    g.add(
        "Worth",
        "Ranks +verb Numbers",
        lambda ranks, row: NOTHING_NEW if ranks == row else None,
        example="|new rank - last rank| <= 3, where J, Q, K are 11, 12, 13",
    )
    g.add(
        "Worth",
        "Rank +verb PIP | Rank NOT PRIME",
        lambda rank: NOTHING_NEW if rank == 1 else None,
        example="Only non-face cards are legal. Aces are treated as number cards",
    )
    g.add(
        "Worth",
        "Rising",
        lambda row: NOTHING_NEW if row == (1, 13) else None,
        example="only if rank % 2 == 1 (ranks run from 1 to 13)",
    )

    g.add(
        "Remark",
        "Ranks +verb Num|Parity|LOW|HIGH|PIP , +join Verdict | Ranks +verb Num , NOT PRIME , +join Verdict",
        lambda ranks, *said: Said(
            Says.EXAMPLES, tuple(Example((FEATURES["value"][rank - 1],), bool(said[-1])) for rank in ranks)
        ),
        example="The card must be a 9 or higher (9, 10, J, Q, K). Aces are low and are therefore rejected",
    )
    g.add(
        "Remark",
        "Values | FACES , +verb|colon Values | FACES OPEN Values CLOSE | Values , ETC",
        example="up, ace low",
    )
    g.add(
        "Ranks",
        "Rank",
        lambda rank: (rank,),
        example="|new rank - last rank| <= 3, where J, Q, K are 11, 12, 13",
    )
    g.add(
        "Ranks",
        "Ranks , -verb Rank",
        lambda row, rank: (*row, rank),
        example="|new rank - last rank| <= 3, where J, Q, K are 11, 12, 13",
    )
    g.add(
        "Numbers", "Num", lambda n: (n,), example="|new rank - last rank| <= 3, where J, Q, K are 11, 12, 13"
    )
    g.add(
        "Numbers",
        "Numbers , -verb Num",
        lambda row, n: (*row, n),
        example="|new rank - last rank| <= 3, where J, Q, K are 11, 12, 13",
    )
    g.add(
        "Rising",
        "Rank|Num LESS|TO Rank|Num",
        lambda low, high: (low, high) if low < high else None,
        example="only if rank % 2 == 1 (ranks run from 1 to 13)",
    )
    g.add(
        "Rising",
        "Rising , LESS|TO? TO? LESS? , Rank|Num",
        lambda row, n: (row[0], n) if row[1] < n else None,
        example="Cards must be played in strictly ascending order of rank (A < 2 < ... < K)",
    )
    g.add("Values", "Worth", example="up, ace low")
    g.add(
        "Values",
        "Values , TO? , Worth | Values , Rising , TO? , Worth",
        lambda first, *more: _ACE_HIGH if _ACE_HIGH in (first, *more) else first,
        example="prime ranks (J=11 K=13)",
    )
    g.lists |= {"Values", "Ranks", "Numbers", "Rising"}


def _add_wrapping(g: Grammar) -> None:
    g.add(
        "End", "Rank|Num", lambda rank: rank if rank in (1, 13) else None, example="up 1 or 2, wraps K to A"
    )
    g.add(
        "Remark",
        "NOT WRAPS ALLOWED? | NOT WRAPS BETWEEN? End TO|THEN|AND End | NOT WRAPS AFTER End | WRAPS NOT "
        "ALLOWED",
        nothing_new,
        example=">= 4; there is no wraparound between King and Ace",
    )
    g.add(
        "Remark",
        "End AND End NEIGHBOURS | End WRAPS TO End | End AFTER|BEFORE End ALLOWED? | AFTER|BELOW End , "
        "COMES End ALLOWED?",
        _round_if_ends,
        example="go up by 1 to 4, after king it goes back to ace",
    )
    g.add(
        "Remark",
        "End AND End NOT NEIGHBOURS | End NOT AFTER|BEFORE End",
        nothing_new,
        example="The rank gap between consecutive mainline cards must be less than 3 (Ace and King are "
        "not adjacent)",
    )

    g.add(
        "Inset",
        "End? WRAPS ALLOWED|ENDS? | WRAPS , -join|verb AFTER|PAST? End",
        lambda _=None: _ROUND,
        example="add 1, 2 or 3 mod 13",
    )
    g.add(
        "Inset",
        "WRAPS , BETWEEN? End TO|THEN|AND|BEFORE End | WRAPS TO End AFTER End | End WRAPS TO End | "
        "COMES End AFTER End",
        _round_if_ends,
        example="up 1 or 2, wraps K to A",
    )


def _add_starters(g: Grammar) -> None:
    g.add(
        "Remark",
        "STARTER Verdict | ANYTHING Verdict STARTER?  IF EMPTY",
        lambda yes: NOTHING_NEW if yes else None,
        example="red cards. The starter is always accepted",
    )
    g.add(
        "Remark",
        "IF? EMPTY , THEN? ANYTHING? Verdict? | ANYTHING Verdict STARTER",
        nothing_new,
        example="The current card may not share a suit with either of the two preceding mainline cards "
        "(only the starter, on the first play)",
    )
    g.add(
        "Remark",
        "ANYTHING Topic? BEGINS | ANY Topic|ITEMS? BEGINS|FIRST",
        lambda _: _ANYWHERE,
        example="two reds, two blacks and so on. Any colour can start",
    )
    g.add(
        "Remark",
        "STARTER EXEMPT | STARTER +verb ANY|INANY Own|SORT? | STARTER +verb ANYTHING Own",
        nothing_new,
        example="No diamonds may be added to the mainline (the starter is exempt)",
    )
    g.add(
        "Remark",
        "PREVIOUS +verb Topic",
        lambda topic: NOTHING_NEW if topic == "last" else None,
        example="higher than the previous card, where previous means the last accepted card",
    )
    g.add(
        "Remark",
        "ANY Own Verdict? | ANY Own +or|join Own Verdict?",
        lambda *said: None if said[-1] == 0 else NOTHING_NEW,
        example="5 (any suit)",
    )

    g.add("Inset", "ANYWHERE", lambda: _ANYWHERE, example="two reds, two blacks and so on, starting anywhere")
    g.add(
        "Inset",
        "COUNTING STARTER | STARTER INCLUDED",
        lambda: _FIXED,
        example="from the starter: R R R B B B R R R B B B",
    )
    g.add(
        "Tag",
        "COUNTING? STARTER FIRST | COUNTING? STARTER FIRST Asked",
        lambda _=None: _FIXED,
        example="3 reds then 3 blacks and repeat, the starter is the first red",
    )
    g.add(
        "Tag",
        "COUNTING? STARTER BEGINS FIRST Asked",
        lambda _: _FIXED,
        example="Two of one color, then two of the other, and so on. The starter begins the first pair",
    )
    g.add(
        "Tag",
        "COUNTING? STARTER Topic? Num|Ordinal",
        lambda _, n: _FIXED if n == 1 else None,
        example="rank parity == position parity (starter is 1)",
    )
    g.add("Tag", "INANY Own | ALLSUITS | EITHERWAY", nothing_new, example="Black cards only, of any rank")

    g.add(
        "Own",
        "Topic",
        lambda topic: topic if topic != "last" else None,
        example="Black cards only, of any rank",
    )


def _add_examples(g: Grammar) -> None:
    g.add(
        "Card",
        "Rank|Num",
        lambda rank: FEATURES["value"][rank - 1] if 0 < rank < 14 else None,
        example="square numbers like 4",
    )
    g.add(
        "Card",
        "Suit",
        of_suits,
        example="Play a suit that neither of the previous two mainline cards has, e.g. a diamond or a "
        "spade after a heart",
    )
    g.add("Run", "Card", lambda cards: (cards,), example="square numbers like 4")
    g.add(
        "Run",
        "Run , -verb|or|of THEN? Card",
        lambda run, cards: (*run, cards),
        cost=OCCASIONAL,
        example="The sum of the new card and the one before must be prime, counting J, Q, K as 11, 12, "
        "13. So 4 then 7 is good (11) but 4 then 5 is bad (9).",
    )
    g.add("Item", "Run", lambda run: (Example(run),), example="square numbers like 4")
    g.add(
        "Item",
        "Choice AFTER Card",
        lambda row, last: tuple(Example((last, cards)) for cards in row),
        example="Play within two ranks of the last card without repeating its rank, e.g. 7, 8, 10 or J "
        "after a 9",
    )
    g.add(
        "Item",
        "AFTER Card , Choice",
        lambda last, row: tuple(Example((last, cards)) for cards in row),
        example="The new rank plus the last rank has to be a multiple of 3. For example, on a 4 you may "
        "play a 2",
    )
    g.add(
        "Item",
        "AFTER Card , THEN Card , Choice",
        lambda a, b, row: tuple(Example((a, b, cards)) for cards in row),
        example="a different suit from the last two cards, e.g. after a club then a heart, a spade",
    )
    g.add(
        "Item",
        "Card BEFORE Choice",
        lambda last, row: tuple(Example((last, cards)) for cards in row),
        example="The new card has to be more than three ranks away from the previous one, in either "
        "direction. Example: a 7 can be followed by A",
    )

    g.add(
        "Choice",
        "Card",
        lambda cards: (cards,),
        example="Play within two ranks of the last card without repeating its rank, e.g. 7, 8, 10 or J "
        "after a 9",
    )
    g.add(
        "Choice",
        "Choice , -verb Card",
        lambda row, cards: (*row, cards),
        example="It must be right next to the previous card in rank, so on a 9 it's an 8 or a 10",
    )
    g.add(
        "Tag",
        "SO , Item|Judged",
        lambda examples: Said(Says.ITEMS, examples) if all(each.shown[1:] for each in examples) else None,
        example="It must be right next to the previous card in rank, so on a 9 it's an 8 or a 10",
    )
    g.lists |= {"Run", "Choice"}


@functools.cache
def remark_grammar() -> Grammar:
    g = Grammar()
    for add in (add_remarks, _add_values, _add_wrapping, _add_starters, _add_examples):
        add(g)
    return g
