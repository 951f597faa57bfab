"""How people say that one thing calls for another: "after a red card, go higher"."""

from jewel_table.rules.cards import meaning as m
from jewel_table.rules.cards.class_grammar import Class
from jewel_table.rules.cards.meaning import EVERY_CARD, Is, Pattern, Position, is_made_of
from jewel_table.rules.cards.relations import compared, compares, run_of
from jewel_table.rules.cards.statements import Statement, are_apart
from jewel_table.rules.language.grammar import Costly, Grammar
from jewel_table.rules.logic import ALWAYS, NEVER, All, Node, every, leaves, negated, some
from jewel_table.rules.numbers import Between, Leaves, OneOf, bound


def case_of(when: Node | None, then: Node) -> Statement | None:
    if not when or when == then:
        return None
    # In "a red card must be higher and a black card lower", the black card begins a case of its own.
    if isinstance(then, All) and any(are_apart(when, part) for part in then.parts):
        return None
    named = [m.named_cards(leaf) for leaf in (*leaves(when), *leaves(then))]
    playable = then in (ALWAYS, NEVER) or any(0 in cards or not cards for cards in named)
    return Statement("case", then, when) if playable else None


def _has_to_be(kind: Class, test: Node) -> Statement | None:
    """If what it has to be mixes suits and values, the next case has been swallowed."""
    mixed = isinstance(test, Is) and not any(is_made_of(test.cards, name) for name in ("suit", "value"))
    return None if mixed else case_of(Is(0, kind.cards), test)


def _fits_if(kind: Class, test: Node) -> Statement | None:
    return case_of(Is(0, kind.cards), test)


def _pair(first: Class, second: Class) -> Statement:
    return Statement("pair", Is(0, second.cards), Is(1, first.cards))


def must_be(then: Node | None) -> Statement | None:
    return Statement("must", then) if then else None


def is_of_the_new_card(test: Node) -> bool:
    return all(0 in m.named_cards(leaf) for leaf in leaves(test))


def _whose(test: Node, then: Node) -> list[Statement | None]:
    """ "If red, higher" does not say whose colour is meant. "If red, black" can only mean the last card's."""
    if compares(test) or not is_of_the_new_card(test):
        return [case_of(test, then)]
    if isinstance(test, Is) and isinstance(then, Is):
        alike = any(
            is_made_of(test.cards, name) and is_made_of(then.cards, name) for name in ("suit", "value")
        )
        if not test.cards & then.cards or (alike and not test.cards & ~then.cards):
            return [case_of(m.earlier(test), then)]
    own = case_of(test, then)
    return [case_of(m.earlier(test), then), own and own._replace(vague=True)]


def add_conditions(g: Grammar) -> None:
    g.add("When", "AFTER|ON EVERY? Test", lambda test: Costly(m.earlier(test), 3 * compares(test)))
    g.add("When", "AFTER Run", m.earlier)
    g.add("When", "AFTER|ON Class LAST", lambda kind: Is(1, kind.cards))
    g.add("When", "IF|AFTER Past | IF Said | IF THIS Fact | IF PLAYING Fact")
    g.add(
        "When",
        "IF Fact",
        lambda fact: (
            None
            if is_of_the_new_card(fact)
            else Costly(fact, 2 * any(0 in m.named_cards(leaf) for leaf in leaves(fact)))
        ),
    )
    g.add("When", "IF OPEN Fact CLOSE")
    g.add("When", "IF NOT OPEN Fact CLOSE", negated)
    g.add("When", "IF Test LAST", lambda test: None if compares(test) else m.earlier(test))
    g.add(
        "When",
        "IF Relation | IF Pair Relation",
        lambda *parts: parts[-1] if compares(parts[-1]) and parts[:-1] in ((), (2,)) else None,
        cost=3,
    )
    g.add(
        "When",
        "IF Whose Operation TO? Numbers",
        lambda whose, way, test: (
            m.Worked(whose.cards, way, test) if len(whose.cards) > 1 and way != "difference" else None
        ),
    )
    g.add(
        "When",
        "IF Working TO? Numbers",
        lambda working, test: (
            m.Worked(tuple(range(1, working[1] + 1)), working[0], test)
            if working[0] in ("sum", "product")
            else None
        ),
        cost=9,
    )
    g.add("When", "IF Run", m.earlier)
    g.add("When", "IF HOLDS? Numbers LENGTH LINE? | IF LENGTH LINE|ALREADY? Numbers", _after_so_many)
    g.add("Past", "Class LAST", lambda kind: Is(1, kind.cards), cost=1)
    g.add("Case", "Past FOLLOWED Then", case_of)
    g.add("Case", "Past -verb Relation", case_of, cost=3)
    g.add(
        "Case",
        "TO Relation , +play Class",
        lambda test, kind: case_of(test, Is(0, kind.cards)) if compares(test) else None,
    )
    g.add(
        "Case",
        "Count Kind FOLLOWED|BY Then",
        lambda n, kind, then: (run := run_of(n, Is(0, kind.cards))) and case_of(m.earlier(run), then),
    )
    g.add(
        "Case",
        "Relation +must Class",
        lambda test, kind: case_of(test, Is(0, kind.cards)) if compares(test) else None,
    )
    g.add(
        "Case",
        "Class IF +play Relation",
        lambda kind, test: case_of(test, Is(0, kind.cards)) if compares(test) else None,
    )
    g.add("Tight", "Class When", lambda kind, when: every(Is(0, kind.cards), when), cost=1)
    g.add("Fact", "Class , AND Place", lambda kind, place: every(Is(0, kind.cards), place), cost=1)
    g.add("When", "AFTER Count Alike", lambda n, test: (run := run_of(n, test)) and m.earlier(run))
    g.add("When", "ON? Place")
    g.add("When", "When , OR|AND When", lambda a, b: some(a, b), cost=2)
    g.add("Place", "EVERY Ordinal POSITION?", lambda n: Position(Leaves(0, n)) if n > 1 else None)
    g.add("Place", "POSITION Numbers | Numbers POSITION", Position)
    g.add("Place", "Ordinal POSITION", lambda n: Position(OneOf((n,))) if n > 1 else None)
    g.add("Place", "EVERYOTHER POSITION?", lambda: Position(Leaves(0, 2)))
    g.add(
        "Statement",
        "EVERYOTHER POSITION? Class",
        lambda kind: must_be(Pattern((kind.cards, EVERY_CARD ^ kind.cards))),
    )
    g.add(
        "Case",
        "Ordinal +verb -comma Then",
        lambda n, then: case_of(Position(OneOf((n,))), then) if n > 1 else None,
    )
    g.add("Place", "Bound Ordinal POSITION?", lambda sign, n: Position(bound(sign, n)))
    g.add("Place", "EVERY Numbers POSITION", Position)
    g.add("Place", "FIRST Num", lambda n: Position(Between(None, n)))
    g.add("Place", "Counting ; AND? CYCLE POSITION? | POSITION Counting ; AND? CYCLE", _every_so_often)
    g.add("Place", "Place OPEN Place CLOSE", lambda first, again: [first, again])
    g.add("Counting", "Ordinal , Ordinal", lambda *row: row)
    g.add(
        "Place",
        "Counting ; AND|OR? Parity POSITION",
        lambda row, name: (
            Position(Leaves(int(name == "odd"), 2))
            if _every_so_often(row) == Position(Leaves(int(name == "odd"), 2))
            else None
        ),
    )
    g.add("Place", "Bound POSITION Num", lambda sign, n: Position(bound(sign, n)))
    g.add("Place", "POSITION Num Onwards", lambda n, sign: Position(bound(sign, n)))
    g.add(
        "Case",
        "Class FOLLOWS Count Alike",
        lambda kind, n, test: (run := run_of(n, test)) and case_of(m.earlier(run), Is(0, kind.cards)),
    )
    g.add(
        "Case",
        "Class +to Relation",
        lambda kind, test: case_of(test, Is(0, kind.cards)) if compares(test) else None,
        cost=2,
    )
    g.add("Counting", "Counting , Ordinal", lambda row, n: (*row, n))

    g.add("Then", "Fact")
    g.add("Then", "Pattern", lambda pattern: None if isinstance(pattern, Pattern) else pattern)
    g.add("Statement", "Pattern", must_be)
    g.add("Fact", "OPEN , Pattern CLOSE")
    g.add("Fact", "NOT OPEN , Pattern CLOSE", negated)
    g.add("When", "IF OPEN , Pattern CLOSE")
    g.add("Then", "CHANGE|AGAIN TO Class", lambda kind: Is(0, kind.cards))
    g.add("Then", "Kind AGAIN | AGAIN Kind", lambda kind: Is(0, kind.cards))
    g.add("Case", "When / Then | When , THEN|ARROW , Then", case_of)
    g.add("Case", "Then , -only When", lambda then, when: case_of(when, then), cost=1)
    g.add("Case", "ONLY Test , IF|BY Test", case_of)
    g.add(
        "Case",
        "ONLY Class +verb Relation",
        lambda kind, test: case_of(test, Is(0, kind.cards)) if compares(test) else None,
    )
    g.add(
        "Case",
        "Test -ok IF +it -past Test",
        lambda then, test: [
            Statement("echo", then, test),
            *(Costly(each, 1) for each in (_whose(test, then) if compares(then) else [case_of(test, then)])),
        ],
    )
    g.add(
        "Case",
        "Parity POSITION Then",
        lambda name, then: case_of(Position(Leaves(int(name == "odd"), 2)), then),
    )
    g.add("Place", "MANY|POSITION Row , AND? CYCLE", _every_so_often)
    g.add("Case", "Run FOLLOWED Then", lambda run, then: case_of(m.earlier(run), then))
    g.add(
        "Case",
        "Class +only -comma Limit",
        lambda kind, limit: case_of(Is(0, kind.cards), Is(0, m.of_ranks(limit))),
        cost=3,
    )
    g.add(
        "Case",
        "ONLY Test , When",
        lambda test, when: [
            case_of(test, when),
            Costly(case_of(when, test), 0 if isinstance(test, Is) else 9),
        ],
    )
    g.add("Needing", "ONLYIF Fact")
    g.add("Needing", "ONLYAFTER Test", m.earlier)
    g.add("Case", "Test , BUT? Needing", case_of)
    g.add("Case", "Needing , +verb Test", lambda needed, test: case_of(test, needed))
    g.add("Case", "Direction +from Class", lambda sign, kind: case_of(Is(1, kind.cards), compared(sign)))
    g.add(
        "Case",
        "IF Test / -play|it Then | IF Test , THEN|ARROW -play|it Then | IF +it Test , THEN? +go -it Then",
        _whose,
        cost=1,
    )
    g.add(
        "Case",
        "IF +it Test , THEN? +play -it|go Then",
        lambda test, then: case_of(m.earlier(test), then),
        cost=1,
    )
    g.add(
        "Case",
        "IF -it Test , THEN? +play -it Then | IF THIS? Test , THEN? NEXT Then "
        "| IF THIS? Test , THEN? Then NEXT",
        lambda test, then: case_of(m.earlier(test), then) if not compares(test) else None,
    )
    g.add("Case", "IF Test , THEN? +it Then", case_of)
    g.add("Case", "IF Test / THEN? Then", lambda test, then: Statement("echo", then, test))
    g.add(
        "Case", "Test , IF THAT Test | Test IF +past Test", lambda then, test: Statement("echo", then, test)
    )
    g.add("Case", "IF THAT Test / THEN? Then", lambda test, then: Statement("echo", then, test))
    g.add("When", "IF +past Test", lambda test: None if compares(test) else m.earlier(test))
    g.add("When", "AFTER Class AND? THEN Class", lambda a, b: every(Is(2, a.cards), Is(1, b.cards)))
    g.add("Then", "NEEDNOT Test?", lambda _: ALWAYS)
    g.add("Place", "TO POSITION Num | TO Ordinal POSITION?", lambda n: Position(Between(None, n)), cost=1)
    g.add("Place", "AFTER POSITION Num", lambda n: Position(Between(n + 1, None)))
    g.add(
        "Case",
        "NOT FOLLOWIT Class +that Class",
        lambda last, kind: case_of(Is(1, last.cards), Is(0, EVERY_CARD ^ kind.cards)),
    )
    g.add("Case", "Class +only Place", lambda kind, place: case_of(Is(0, kind.cards), place))
    g.add("Place", "UNTILIT Num MANY? LONG|LINE?", lambda n: Position(Between(None, n)))
    g.add("Place", "Ordinal POSITION? Onwards", lambda n, sign: Position(bound(sign, n)))
    g.add("Place", "FIRST Num POSITION", lambda n: Position(Between(None, n)))
    g.add("Case", "Test , +it -only|ok IF Test", lambda then, when: case_of(when, then), cost=2)
    g.add("Case", "Test -only|ok IF -past Test", lambda then, test: _whose(test, then), cost=2)
    g.add("Case", "Class +ok -only IF|IFF|PROVIDED Test", _fits_if)
    g.add(
        "Case",
        "Class , BUT? +only IF Test",
        lambda kind, test: case_of(Is(0, kind.cards), test),
        cost=1,
    )
    g.add(
        "Case",
        "EVERY? Class +verb -that|play|comma Test | EVERY? Class +only -comma Relation",
        _has_to_be,
        cost=1,
    )
    g.add(
        "Case",
        "EVERY? Class , +play -that|to Then | Class , THEN|ARROW|MEANS +play Then "
        "| Class , THEN|ARROW|MEANS? NEXT Then",
        lambda kind, then: case_of(Is(1, kind.cards), then),
        cost=2,
    )
    g.add(
        "Case",
        "Class , THEN|ARROW|MEANS Then | Class , +colon -play Then",
        lambda kind, then: _whose(Is(0, kind.cards), then),
        cost=3,
    )
    g.add(
        "Case",
        "Relation +verb|play Relation | Relation , THEN|ARROW|MEANS Relation",
        lambda when, then: case_of(when, then) if compares(when) and compares(then) else None,
        cost=2,
    )
    g.add(
        "Case",
        "THIS Class , +colon Then | THIS Class , THEN|ARROW|MEANS Then",
        lambda kind, then: case_of(Is(0, kind.cards), then),
        cost=1,
    )
    g.add("Case", "FOLLOWIT EVERY? Class +that Then", lambda kind, then: case_of(Is(1, kind.cards), then))
    g.add(
        "Case",
        "Class +that Class",
        lambda a, b: case_of(Is(1, a.cards), Is(0, b.cards)) if not a.cards & b.cards else None,
        cost=2,
    )
    g.add("Case", "Past ; +stop +play Then", case_of, cost=2)
    g.add("Denial", "When , NOT", lambda when: Statement("case", when=when))
    g.add("Denial", "IF Test , NOT", lambda test: Statement("echo", when=test))
    g.add("Case", "Class BY Class", lambda a, b: case_of(Is(1, a.cards), Is(0, b.cards)))
    g.add("Case", "Class +for Class", lambda a, b: case_of(Is(1, a.cards), Is(0, b.cards)), cost=4)
    g.add("Case", "ANYTHING FOLLOWS Class", lambda kind: case_of(Is(1, kind.cards), ALWAYS))
    g.add("Case", "Past , THEN|ARROW|MEANS Then | Past , +comma|play Then", case_of, cost=2)
    g.add(
        "Case",
        "EVERY? Class FOLLOWED Then NEXT? | EVERY? Class +verb Then AFTERIT|NEXT",
        lambda kind, then: Costly(case_of(Is(1, kind.cards), then), kind.denial),
    )
    g.add(
        "Case",
        "Class NOT FOLLOWED Test | Class NOT Test AFTERIT",
        lambda kind, then: case_of(Is(1, kind.cards), negated(then)),
    )
    g.add("Case", "Test -only FOLLOWS Class", lambda then, kind: case_of(Is(1, kind.cards), then))
    g.add(
        "Case", "Class +only FOLLOWS Class", lambda kind, last: case_of(Is(0, kind.cards), Is(1, last.cards))
    )
    g.add(
        "Case",
        "Class NOT FOLLOWS|AFTER|ON Class",
        lambda kind, last: case_of(Is(1, last.cards), Is(0, EVERY_CARD ^ kind.cards)),
    )
    g.add(
        "Case",
        "ONLY Class ON|FOLLOWS Class",
        lambda kind, last: case_of(Is(1, last.cards), Is(0, kind.cards)),
        cost=1,
    )
    g.add("Case", "Class NOT When", lambda kind, when: case_of(when, Is(0, EVERY_CARD ^ kind.cards)), cost=1)
    g.add("Case", "Class , AND? THEN|ARROW -play Class", _pair, cost=1)
    g.add("Case", "Suits TO Suits", _pair, cost=1)
    g.add(
        "Case",
        "Suits Ranks",
        lambda suits, ranks: Statement("echo", Is(0, ranks.cards), Is(0, suits.cards)),
        cost=3,
    )
    g.add("OTHERWISE", "ELSE | AFTER|ON|IF REST | REST | IF NOT | IF LAST REST|NOT")


def _after_so_many(test: Node) -> Node | None:
    """The place of the next card, when the line has so many."""
    match test:
        case Leaves(remainder, divisor):
            return Position(Leaves((remainder + 1) % divisor, divisor))
        case Between(low, high):
            return Position(Between(low and low + 1, high and high + 1))
    return None


def _every_so_often(row: tuple[int, ...]) -> Node | None:
    """ "3, 6, 9 and so on", or "3, 4, 7, 8 and so on"."""
    for together in (1, 2, 3):
        step = row[together] - row[0] if len(row) >= 2 * together else 0
        if together < step >= row[0] - 1 and all(
            b - a == step for a, b in zip(row, row[together:], strict=False)
        ):
            return Position(some(*(Leaves(n % step, step) for n in row[:together])))
    return None
