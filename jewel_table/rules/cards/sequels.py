"""What a statement comes to, given those before it. None if it cannot follow them."""

from collections.abc import Callable

from jewel_table.rules.cards import meaning as m
from jewel_table.rules.cards.meaning import EVERY_CARD, Is, Pattern, Position, Same
from jewel_table.rules.cards.statements import Statement, Statements, are_apart
from jewel_table.rules.language.costs import UNUSUAL
from jewel_table.rules.language.grammar import Costly
from jewel_table.rules.logic import Node, Not, leaves, negated, some
from jewel_table.rules.numbers import Leaves, OneOf


def subjects(test: Node, choose: Callable[..., int] = min) -> set[int]:
    return {choose(m.named_cards(leaf), default=0) for leaf in leaves(test)}


def _echoed(rule: Statements, statement: Statement) -> Statements | None:
    """In "if the last card is red…, if it is black…", "it" is whichever card the earlier condition was
    about.
    """
    about = subjects(rule[-1].when)
    when = m.earlier(statement.when, min(about)) if len(about) == 1 and min(about) >= 0 else None
    return (
        (*rule, Statement("case", statement.then, when))
        if when and rule[-1].kind in ("case", "subject")
        else None
    )


def _the_other(named: Node, unlike: Node) -> Node | None:
    """ "…play red, otherwise the other colour" may mean black, or a change of colour."""
    match named, unlike:
        case Is(0, cards), Not(Same(0, 1, feature)) if len(feature) == 2 and cards in feature:
            return Is(0, EVERY_CARD ^ cards)
    return None


def _is_a_misreading(rule: Statements, statement: Statement) -> bool:
    last = rule[-1]
    # Patterns and bare sets of cards beside a case are usually the misread remains of another case.
    kinds = {type(each.then) if each.kind == "must" else each.kind for each in (last, statement)}
    bare = statement.kind == "must" and isinstance(statement.then, Is)
    began_wild = len(rule) > 1 and rule[0].kind == "wild"
    spoken_of = statement.when if statement.kind == "case" else statement.then
    return (
        ("case" in kinds and (Pattern in kinds or bare))
        or (Is(0, EVERY_CARD) in (last.then, statement.then) and "must" in (last.kind, statement.kind))
        or (began_wild and last.kind in ("wild", "case") and statement.kind == "must")
        or (
            last.kind == "subject"
            and statement.kind != "echo"
            and subjects(last.when) != subjects(spoken_of, max)
        )
    )


def followed(rule: Statements, statement: Statement) -> object:
    last = rule[-1]
    if _is_a_misreading(rule, statement):
        return None
    match last, statement:
        case _, Statement("echo"):
            return _echoed(rule, statement)
        case Statement("case"), Statement("refusal"):
            return (*rule, Statement("otherwise", negated(last.then)))
        case (Statement("case", _, Position()), Statement("gapped", _, Position())):
            return (*rule, statement._replace(kind="case"))
        case Statement("case"), Statement("gapped") if are_apart(last.when, statement.when):
            return (*rule, statement._replace(kind="case"))
        case _, Statement("refusal" | "gapped"):
            return None
        case Statement("case", Is(1), Is(0)), Statement("case", Is(0, cards), Is(0)):
            # "Odd only if the last card is red, and even only if it is black."
            return (*rule, statement._replace(then=Is(1, cards)))
        case _, Statement("otherwise") if rest := _the_other(last.then, statement.then):
            return [(*rule, statement._replace(then=rest)), (*rule, statement)]
        case Statement("case"), Statement("case" | "override") if subjects(last.when) != subjects(
            statement.when
        ):
            return None if statement.vague and not last.vague else Costly((*rule, statement), UNUSUAL)
        case Statement("must", Is()), Statement("override", vague=True):
            # In "no reds unless it is a two", nothing has been said of the last card.
            return None
        case Statement("must", Is(_, cards)), Statement("must", Is(_, more)) if not cards & more:
            return (*rule[:-1], Statement("must", Is(0, cards | more)))
    return (*rule, statement)


def after_a_comma(rule: Statements, statement: Statement) -> object:
    """A bare set of cards beside a comma is more likely a piece of its neighbour than a clause of its own."""
    before, after = (each.kind == "must" and isinstance(each.then, Is) for each in (rule[-1], statement))
    stands_alone = statement.kind in ("otherwise", "wild") or (before and statement.kind == "must")
    return followed(rule, statement) if before == after or stands_alone else None


def repeating(rule: Statements) -> Statements | None:
    """ "Places 1 and 2 are red, 3 and 4 are black, and so on"."""
    places = [getattr(each.when, "test", None) if each.kind == "case" else None for each in rule]
    rows = [place.values for place in places if isinstance(place, OneOf)]
    size = sum(map(len, rows))
    if (
        len(rows) != len(rule)
        or size < 2
        or sorted(n for row in rows for n in row) != list(range(1, size + 1))
    ):
        return None
    whens = (Position(some(*(Leaves(n % size, size) for n in row))) for row in rows)
    return tuple(each._replace(when=when) for each, when in zip(rule, whens, strict=True))
