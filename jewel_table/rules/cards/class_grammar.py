"""How people describe a set of cards: "red sevens or any spade"."""

import functools
from typing import NamedTuple

from jewel_table.rules.cards.meaning import EVERY_CARD, FACES, FEATURES, is_made_of, of_ranks, of_suits
from jewel_table.rules.language.costs import (
    OCCASIONAL,
    RARE,
    UNUSUAL,
)
from jewel_table.rules.language.grammar import Costly, Grammar
from jewel_table.rules.logic import Node, Not, children, leaves
from jewel_table.rules.numbers import EVEN, ODD, Between, Named, OneOf, one_of, passes


class Class(NamedTuple):
    cards: int
    plural: bool = False
    """"Kings and hearts" are two lots of cards, where "red and even" is one."""
    denial: bool = False
    joined: str = ""
    judged: bool = False
    """A verdict has been given on a part of it, so no other can be given on the whole."""


def _narrowed(first: Class, second: Class) -> Class | None:
    cards = first.cards & second.cards
    idle = cards in (0, first.cards, second.cards)
    return None if idle or first.denial else Class(cards, first.plural or second.plural)


def _either(first: Class, second: Class) -> Costly:
    doubt = first.denial and not second.denial
    return Costly(
        Class(first.cards | second.cards, first.plural and second.plural, joined="or"), RARE * doubt
    )


def _more_suits(first: Class, second: Class) -> Class | None:
    return None if first.cards & second.cards else Class(first.cards | second.cards, second.plural)


def _listed(first: Class, second: Class) -> Class | None:
    if first.denial or second.denial:
        return None
    if first.cards & second.cards and not (first.plural and second.plural):
        return _but(first, second)
    return Class(first.cards | second.cards, first.plural, joined="or" if second.joined == "or" else "comma")


def _and(first: Class, second: Class) -> list[object]:
    common, total = first.cards & second.cards, first.cards | second.cards
    both, lots = Class(common, joined="and"), Class(total, True, joined="or")
    if first.denial or second.denial:
        return [Costly(both, RARE * (first.denial and not second.denial and second.plural))] if common else []
    if not common or (first.plural and second.plural):
        return [lots]
    return [both, lots] if second.plural and not first.plural and total != EVERY_CARD else [both]


def _denied(kind: Class) -> Costly:
    rest = None if kind.judged else Class(EVERY_CARD ^ kind.cards, denial=True)
    return Costly(rest, RARE * (kind.joined == "and" or kind.denial))


def _but(first: Class, second: Class) -> Class | None:
    common = first.cards & second.cards
    return Class(common, denial=first.denial, joined="and") if common else None


def _restated(first: Class, second: Class) -> list[Class]:
    """ "Even (2, 4, 6, 8, 10)" leaves the queen in doubt."""
    feature, common = "value" if is_made_of(first.cards, "value") else "suit", first.cards & second.cards
    if second.denial or not is_made_of(first.cards | second.cards, feature):
        return [first._replace(cards=common)] if common else []
    return [first, first._replace(cards=second.cards)]


def _including(kind: Class, part: Class) -> Class | None:
    return None if part.cards & ~kind.cards else kind


def _another_lot(first: Class, second: Class) -> Class | None:
    """As in "red jacks, red queens and black kings", where each is narrowed in two ways."""
    narrow = not any(is_made_of(second.cards, name) for name in ("suit", "value"))
    apart = narrow and not first.cards & second.cards and not is_made_of(first.cards, "value")
    return Class(first.cards | second.cards, True, joined="or") if apart else None


def _outermost(*said: int | str) -> Class | None:
    """ "The three lowest ranks"."""
    number = next(each for each in said if isinstance(each, int))
    return (
        _ranks(Between(None, number) if "<" in said else Between(14 - number, None)) if number > 1 else None
    )


def _three_lots(*kinds: Class) -> Class | None:
    cards = functools.reduce(int.__or__, (kind.cards for kind in kinds))
    return Class(cards, True, joined="or") if all(kind.plural for kind in kinds) else None


def _so_many_of(amount: Node, listed: int, *kinds: Class) -> Class | None:
    """ "At least two of these three properties: red, even, face card"."""
    cards = (1 << card for card in range(52) if passes(amount, sum(kind.cards >> card & 1 for kind in kinds)))
    return Class(sum(cards)) if listed == len(kinds) else None


def _near(one: int | Node, other: int | Node) -> Class | None:
    centre, amount = (one, other) if isinstance(one, int) else (other, one)
    assert isinstance(centre, int) and isinstance(amount, Node)
    return _ranks(one_of(rank for rank in range(1, 14) if passes(amount, abs(rank - centre))))


def _ranks(test: Node) -> Class | None:
    """A single number has to be a Rank, which "one" and the 3 of "3 cards" are not."""
    cards, denial = of_ranks(test), any(isinstance(part, Not) for part in (test, *(children(test) or ())))
    single = any(isinstance(leaf, OneOf) and len(leaf.values) == 1 for leaf in leaves(test))
    return Class(cards, denial=denial) if 0 < cards < EVERY_CARD and not single else None


def add_classes(g: Grammar) -> None:
    g.add(
        "Class",
        "Class , AND +any Kind",
        lambda a, b: None if a.denial else Class(a.cards | b.cards, True, joined="or"),
        example="any red card and also any face card",
    )
    g.add(
        "Num",
        "Num EQUAL Num | Num OPEN Num CLOSE",
        lambda rank, worth: rank if rank == worth else None,
        example="a multiple of 3 (3, 6, 9 or queen = 12)",
    )
    g.add("Suits", "Suit", lambda suits: Class(of_suits(suits)), example="red")
    g.add("Suits", "SuitPlural", lambda suits: Class(of_suits(suits), True), example="clubs")
    g.add("Suits", "Suits ~ SUIT|COLOUR | SUIT|COLOUR Suits", example="black suits only")
    g.add("Suits", "Suits OR|AND -verb|any Suits", _more_suits, example="Ace to ten of spades or clubs")
    g.add(
        "Suits",
        "Suits , +comma OR|AND -verb Suits",
        lambda a, b: _more_suits(a, b) if a.joined else None,
        example="The played card must be a club, diamond, or spade with a rank from Ace through Queen",
    )
    g.add(
        "Suits",
        "Suits , +comma -verb Suits",
        lambda a, b: Class(a.cards | b.cards, b.plural, joined="comma") if not a.cards & b.cards else None,
        cost=OCCASIONAL,
        example="no clubs, hearts or spades",
    )

    g.add("Ranks", "Numbers | Numbers POINTS", _ranks, example="odd")
    g.add(
        "Ranks",
        "Plural , Plural? , AND|OR Plural",
        lambda *ranks: Class(of_ranks(one_of(filter(None, ranks))), True),
        example="aces and kings dont work",
    )
    g.add(
        "Ranks",
        "Plural",
        lambda rank: Class(FEATURES["value"][rank - 1], True) if 0 < rank < 14 else None,
        example="5s",
    )
    g.add("Ranks", "FACE", lambda: Class(FACES), example="face cards")
    g.add("Ranks", "PIP", lambda: Class(EVERY_CARD ^ FACES), example="number cards")
    g.add(
        "Ranks",
        "Bound|Comparative FACE",
        lambda sign: Class(EVERY_CARD ^ FACES) if sign == "<" else None,
        example="below the face cards",
    )
    g.add("Ranks", "Group", Class, example="low (A-7)")
    g.add(
        "Ranks",
        "Lot",
        lambda name: Class(
            FACES if name == "face" else of_ranks({"odd": ODD, "even": EVEN}.get(name) or Named(name)), True
        ),
        example="primes",
    )
    g.add("Ranks", "Rank", lambda rank: Class(FEATURES["value"][rank - 1]), example="not a 7")
    g.add(
        "Ranks",
        "Num DIGIT",
        lambda digits: (
            Class(of_ranks(Between(None, 9) if digits == 1 else Between(10, None))) if digits < 3 else None
        ),
        example="the value has two digits",
    )
    g.add(
        "Ranks",
        "DIFFERENT +from Num BY Amount | Amount APART +from Num",
        _near,
        example="The card's value may differ from seven by no more than two",
    )

    g.add("Kind", "Suits|Ranks", example="5s")
    g.add(
        "Kind",
        "NON Kind",
        lambda kind: Class(EVERY_CARD ^ kind.cards, kind.plural) if not kind.joined else None,
        example="alternate face / non-face",
    )
    g.add(
        "Kind",
        "Kind ~ Suits|Ranks",
        lambda a, b: None if is_made_of(a.cards | b.cards, "suit") else _narrowed(a, b),
        cost=OCCASIONAL,
        example="red evens",
    )
    g.add(
        "Kind",
        "Kind ~ NON Ranks",
        lambda a, b: _narrowed(a, Class(EVERY_CARD ^ b.cards, b.plural)),
        cost=OCCASIONAL,
        example="Play a red picture card or a black non-picture card",
    )
    g.add(
        "Kind",
        "Kind OPEN INCLUDING Class CLOSE | Kind OPEN Class INCLUDED|TOO CLOSE",
        _including,
        example="If the card you play is odd (aces included) it has to be black",
    )
    g.add(
        "Kind",
        "Kind ANYRANK | Kind OPEN ANYRANK CLOSE",
        example="Play either a spade of any value or a picture card of any suit",
    )
    g.add(
        "Kind",
        "Num Suits SUIT | Num +of Num Suits SUIT",
        lambda *parts: (
            parts[-1] if parts[-1].cards.bit_count() == 13 * parts[-2] and parts[:-2] in ((), (1,)) else None
        ),
        example="Any card will do provided it comes from one of the two black suits",
    )
    g.add(
        "Kind",
        "Rank +verb Extreme",
        lambda rank, sign: _ranks(Between(None, rank) if sign == ">" else Between(rank, None)),
        loose=True,
        example="a six is the highest you can play",
    )
    g.add("Kind", "GROUPS OPEN Class CLOSE", example="its suit is in the set {Clubs, Hearts}")
    g.add("Kind", "Extreme Num MANY | Num -verb Extreme MANY?", _outermost, example="three highest ranks")
    g.add(
        "Kind",
        "Kind +from Suits",
        _narrowed,
        cost=OCCASIONAL,
        example="Only even-numbered cards from the black suits may be played",
    )
    g.add(
        "Kind",
        "Kind ~ MANY",
        lambda kind: kind._replace(plural=True),
        example="Black cards and picture cards are both banned",
    )
    g.add(
        "Kind",
        "Kind OPEN Class CLOSE",
        _restated,
        example="Accept Fibonacci ranks and reject the rest (4, 6, 7, 9, 10, J, Q).",
    )
    g.add("Kind", "OPEN Class CLOSE", lambda kind: Class(kind.cards, kind.plural), example="suit in (D, S)")

    g.add(
        "Class",
        "Class , INCLUDING Class | Class , Class INCLUDED",
        _including,
        example="Even ranks, including Queens, are rejected",
    )
    g.add(
        "Class",
        "Kinds , AND|OR Kind",
        _another_lot,
        cost=OCCASIONAL,
        example="no odd hearts, odd diamonds or odd spades",
    )
    g.add("Class", "Kind", example="5s")
    g.add(
        "Class",
        "NOT Class | NOT|BAD IF Class | ANYTHING? , EXCEPT Class | ANYTHING , BUT Class "
        "| BAD , Class | Class , BOTH? BAD | Class +verb NOT",
        _denied,
        example="no 5s",
    )
    g.add(
        "Class",
        "NOT ANYTHING? BUT|EXCEPT Class | NOTHING BUT|EXCEPT Class | ANYTHING Class "
        "| Class +verb|colon ANYTHING",
        example="Nothing but spades",
    )
    g.add(
        "Class",
        "Class ; +ok +stop|comma Class",
        lambda a, b: (
            None if a.denial or b.denial else Class(a.cards | b.cards, True, joined="or", judged=True)
        ),
        cost=UNUSUAL,
        example="Only four ranks are ever right: ace, deuce, four",
    )
    g.add(
        "Class",
        "Class ; +ok AND Class",
        lambda a, b: (
            None if a.denial or b.denial else Class(a.cards | b.cards, True, joined="or", judged=True)
        ),
        example="Black cards are right, and aces are right whichever colour they are",
    )
    g.add("Class", "Class NOT", _denied, cost=UNUSUAL, example="Spades may never be played")
    g.add("Class", "Class , OR Class", _either, cost=OCCASIONAL, example="red kings or any queen")
    g.add("Class", "Class , -ok AND Class", _and, cost=OCCASIONAL, example="Clubs and queens")
    g.add(
        "Class",
        "Class , +comma -colon Class",
        _listed,
        cost=UNUSUAL,
        example="Spades are always right. For the other three suits, the value has to be even",
    )
    g.add(
        "Class",
        "Class Class",
        lambda a, b: _but(a, b) if b.denial else None,
        cost=OCCASIONAL,
        example="no 6s no 7s",
    )
    g.add(
        "Class",
        "SUIT|COLOUR , Class",
        lambda kind: kind if is_made_of(kind.cards, "suit") else None,
        cost=OCCASIONAL,
        example="suit != clubs",
    )
    g.add("Class", "ANYTHING IF|PROVIDED Class", example="anything as long as its not a spade")
    g.add("Class", "NOTHING Class", _denied, cost=OCCASIONAL, example="nothing red")
    g.add(
        "Class",
        "Class , BUT Class",
        _but,
        cost=OCCASIONAL,
        example="All spades are good. Also hearts are good, but only the even hearts",
    )
    g.add(
        "Class",
        "Class , OR Class , BUT? NOT BOTH | EXACTLYONE , Class ; AND|OR? Class",
        lambda a, b: Class(a.cards ^ b.cards),
        example="red or odd but not both",
    )
    g.add(
        "Class",
        "Class , OR BOTH",
        lambda kind: kind if kind.joined == "or" else None,
        example="The card must be black or even, or both",
    )
    g.add(
        "Class",
        "NEITHER Class NOR Class",
        lambda a, b: Class(EVERY_CARD ^ (a.cards | b.cards)),
        example="a card that is neither a heart nor an ace is rejected",
    )
    g.add(
        "Class",
        "Kind , +comma Kind , AND Kind",
        _three_lots,
        cost=OCCASIONAL,
        example="Deuces, jacks and diamonds are the winners",
    )
    g.add(
        "Class",
        "Limit +of Num PROPERTY , Kind , Kind , AND|OR? Kind",
        _so_many_of,
        example="The card must have at least two of these three properties: red, even, face card",
    )

    g.add(
        "Kinds",
        "Kind|Kinds , +comma -verb|colon Kind",
        _another_lot,
        example="no odd hearts, odd diamonds or odd spades",
    )
    g.lists.add("Kinds")
