"""How people say that one thing calls for another: "after a red card, go higher"."""

from jewel_table.rules.cards import meaning as m
from jewel_table.rules.cards.class_grammar import Class
from jewel_table.rules.cards.meaning import EVERY_CARD, Is, Pattern, Position, is_made_of
from jewel_table.rules.cards.relations import compared, compares, run_of
from jewel_table.rules.cards.statements import Statement, are_apart
from jewel_table.rules.language.costs import LAST_RESORT, OCCASIONAL, RARE, UNUSUAL, USUAL
from jewel_table.rules.language.grammar import Costly, Grammar
from jewel_table.rules.logic import ALWAYS, NEVER, All, Node, every, leaves, negated, some
from jewel_table.rules.numbers import Between, Leaves, OneOf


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
    g.add(
        "When",
        "AFTER|ON EVERY? Test",
        lambda test: Costly(m.earlier(test), RARE * compares(test)),
        example="no red on red",
    )
    g.add("When", "AFTER Run", m.earlier, example="after two odd cards in a row must be an even one")
    g.add(
        "When",
        "IF|AFTER Past | IF Said | IF THIS Fact | IF PLAYING Fact",
        example="If the card played is a face card, it has to be black",
    )
    g.add(
        "When",
        "IF Fact",
        lambda fact: (
            None
            if is_of_the_new_card(fact)
            else Costly(fact, UNUSUAL * any(0 in m.named_cards(leaf) for leaf in leaves(fact)))
        ),
        example="if position is even, value > 7",
    )
    g.add("When", "IF NOT OPEN Fact CLOSE", negated, example="if not (the last card is red) play a club")
    g.add(
        "When",
        "IF Relation | IF Pair Relation",
        lambda *parts: parts[-1] if compares(parts[-1]) and parts[:-1] in ((), (2,)) else None,
        cost=RARE,
        example="if you change suit you have to go up",
    )
    g.add(
        "When",
        "IF Whose Operation TO? Numbers",
        lambda whose, way, test: (
            m.Worked(whose.cards, way, test) if len(whose.cards) > 1 and way != "difference" else None
        ),
        example="if the last two values add up to more than 14, play a value below 7",
    )
    g.add("When", "IF Run", m.earlier, example="if two reds in a row, play black")
    g.add(
        "When",
        "IF HOLDS? Numbers LENGTH LINE? | IF LENGTH LINE|ALREADY? Numbers",
        _after_so_many,
        example="Switch colour when the number of cards already down is a multiple of 3",
    )
    g.add(
        "When",
        "AFTER Count Alike",
        lambda n, test: (run := run_of(n, test)) and m.earlier(run),
        example="after two cards of the same color you must switch",
    )
    g.add("When", "ON? Place", example="each third card is a spade")
    g.add(
        "When",
        "When , OR|AND When",
        lambda a, b: some(a, b),
        cost=UNUSUAL,
        example="after a club or after a king play red",
    )
    g.add(
        "When",
        "IF +past Test",
        lambda test: None if compares(test) else m.earlier(test),
        example="Lower than the last card when that was over seven",
    )
    g.add(
        "When",
        "AFTER Class AND? THEN Class",
        lambda a, b: every(Is(2, a.cards), Is(1, b.cards)),
        example="You can't use the suit of the last card or the suit of the one before that. So after a "
        "club and then a heart, only diamonds and spades work",
    )

    g.add(
        "Past",
        "Class LAST",
        lambda kind: Is(1, kind.cards),
        cost=OCCASIONAL,
        example="a red last card must be followed by a club",
    )
    g.add("Case", "Past FOLLOWED Then", case_of, example="a red last card must be followed by a club")
    g.add("Case", "Past -verb Relation", case_of, cost=RARE, example="last card under 7 keep suit")
    g.add(
        "Case",
        "Count Kind FOLLOWED|BY Then",
        lambda n, kind, then: (run := run_of(n, Is(0, kind.cards))) and case_of(m.earlier(run), then),
        example="two evens by an odd",
    )
    g.add(
        "Case",
        "Ordinal +verb -comma Then",
        lambda n, then: case_of(Position(OneOf((n,))), then) if n > 1 else None,
        example="The card's number can't be less than its place number, where the starter is place 1. For"
        " example the fifth card has to be a 5 or higher",
    )
    g.add(
        "Case",
        "Class FOLLOWS Count Alike",
        lambda kind, n, test: (run := run_of(n, test)) and case_of(m.earlier(run), Is(0, kind.cards)),
        example="red follows two cards of the same colour",
    )
    g.add(
        "Case",
        "Class +to Relation",
        lambda kind, test: case_of(test, Is(0, kind.cards)) if compares(test) else None,
        cost=UNUSUAL,
        example="play red to go up",
    )
    g.add("Case", "When / Then | When , THEN|ARROW , Then", case_of, example="on a 7 play a club")
    g.add(
        "Case",
        "Then , -only When",
        lambda then, when: case_of(when, then),
        cost=OCCASIONAL,
        example="no red on red",
    )
    g.add("Case", "ONLY Test , IF|BY Test", case_of, example="you can only change suit by matching the rank")
    g.add(
        "Case",
        "ONLY Class +verb Relation",
        lambda kind, test: case_of(test, Is(0, kind.cards)) if compares(test) else None,
        example="only an ace can change the suit",
    )
    g.add(
        "Case",
        "Test -ok IF +it -past Test",
        lambda then, test: [
            Statement("echo", then, test),
            *(
                Costly(each, OCCASIONAL)
                for each in (_whose(test, then) if compares(then) else [case_of(test, then)])
            ),
        ],
        example="odd if it's red, even if it's black",
    )
    g.add(
        "Case",
        "Parity POSITION Then",
        lambda name, then: case_of(Position(Leaves(int(name == "odd"), 2)), then),
        example="in odd spots switch suit, in even spots keep it",
    )
    g.add(
        "Case",
        "Run FOLLOWED Then",
        lambda run, then: case_of(m.earlier(run), then),
        example="Two black cards in a row must be followed by a red",
    )
    g.add(
        "Case",
        "Class +only -comma Limit",
        lambda kind, limit: case_of(Is(0, kind.cards), Is(0, m.of_ranks(limit))),
        cost=RARE,
        example="hearts only up to 5",
    )
    g.add(
        "Case",
        "ONLY Test , When",
        lambda test, when: [
            case_of(test, when),
            Costly(case_of(when, test), USUAL if isinstance(test, Is) else LAST_RESORT),
        ],
        example="you can only play red when the last card was black",
    )
    g.add("Case", "Test , BUT? Needing", case_of, example="The suit can change only after an odd card")
    g.add(
        "Case",
        "Needing , +verb Test",
        lambda needed, test: case_of(test, needed),
        example="Only with an 8 you can change the suit",
    )
    g.add(
        "Case",
        "Direction +from Class",
        lambda sign, kind: case_of(Is(1, kind.cards), compared(sign)),
        example="Go up from A-6",
    )
    g.add(
        "Case",
        "IF Test / -play|it Then | IF Test , THEN|ARROW -play|it Then | IF +it Test , THEN? +go -it Then",
        _whose,
        cost=OCCASIONAL,
        example="if the suit changes, the rank must increase",
    )
    g.add(
        "Case",
        "IF +it Test , THEN? +play -it|go Then",
        lambda test, then: case_of(m.earlier(test), then),
        cost=OCCASIONAL,
        example="if its odd you play an even",
    )
    g.add(
        "Case",
        "IF -it Test , THEN? +play -it Then | IF THIS? Test , THEN? NEXT Then "
        "| IF THIS? Test , THEN? Then NEXT",
        lambda test, then: case_of(m.earlier(test), then) if not compares(test) else None,
        example="when someone puts a heart you have to put a spade",
    )
    g.add("Case", "IF Test , THEN? +it Then", case_of, example="if its a club it must be over 9")
    g.add(
        "Case",
        "IF Test / THEN? Then",
        lambda test, then: Statement("echo", then, test),
        example="If the next-to-last card is odd, play even. If it is even, play odd",
    )
    g.add(
        "Case",
        "Test , IF THAT Test | Test IF +past Test",
        lambda then, test: Statement("echo", then, test),
        example="red if two back was red, black if it was black",
    )
    g.add(
        "Case",
        "IF THAT Test / THEN? Then",
        lambda test, then: Statement("echo", then, test),
        example="if the card two back is odd play red, if that card is even play black",
    )
    g.add(
        "Case",
        "NOT FOLLOWIT Class +that Class",
        lambda last, kind: case_of(Is(1, last.cards), Is(0, EVERY_CARD ^ kind.cards)),
        example="Never follow a diamond with a club",
    )
    g.add(
        "Case",
        "Class +only Place",
        lambda kind, place: case_of(Is(0, kind.cards), place),
        example="non-hearts can only go in odd positions",
    )
    g.add(
        "Case",
        "Test -only|ok IF -past Test",
        lambda then, test: _whose(test, then),
        cost=UNUSUAL,
        example="Look at the number on the last card: red if it is even, black if it is odd.",
    )
    g.add(
        "Case",
        "Class +ok -only IF|IFF|PROVIDED Test",
        _fits_if,
        example="Court cards are only allowed if they are red",
    )
    g.add(
        "Case",
        "Class , BUT? +only IF Test",
        lambda kind, test: case_of(Is(0, kind.cards), test),
        cost=OCCASIONAL,
        example="spades only work when they are picture cards",
    )
    g.add(
        "Case",
        "EVERY? Class +verb -that|play|comma Test | EVERY? Class +only -comma Relation",
        _has_to_be,
        cost=OCCASIONAL,
        example="odd cards must be clubs",
    )
    g.add(
        "Case",
        "EVERY? Class , +play -that|to Then | Class , THEN|ARROW|MEANS +play Then "
        "| Class , THEN|ARROW|MEANS? NEXT Then",
        lambda kind, then: case_of(Is(1, kind.cards), then),
        cost=UNUSUAL,
        example="picture cards are always ok, number cards must go down",
    )
    g.add(
        "Case",
        "Class , THEN|ARROW|MEANS Then | Class , +colon -play Then",
        lambda kind, then: _whose(Is(0, kind.cards), then),
        cost=RARE,
        example="previous card 6 or less means red, 7 or more means black",
    )
    g.add(
        "Case",
        "Relation +verb|play Relation | Relation , THEN|ARROW|MEANS Relation",
        lambda when, then: case_of(when, then) if compares(when) and compares(then) else None,
        cost=UNUSUAL,
        example="same colour go up",
    )
    g.add(
        "Case",
        "THIS Class , +colon Then | THIS Class , THEN|ARROW|MEANS Then",
        lambda kind, then: case_of(Is(0, kind.cards), then),
        cost=OCCASIONAL,
        example="new card red: rank <= previous",
    )
    g.add(
        "Case",
        "FOLLOWIT EVERY? Class +that Then",
        lambda kind, then: case_of(Is(1, kind.cards), then),
        example="Follow an even card with an odd one",
    )
    g.add(
        "Case",
        "Class +that Class",
        lambda a, b: case_of(Is(1, a.cards), Is(0, b.cards)) if not a.cards & b.cards else None,
        cost=UNUSUAL,
        example="red with black, black with red",
    )
    g.add(
        "Case",
        "Class BY Class",
        lambda a, b: case_of(Is(1, a.cards), Is(0, b.cards)),
        example="The colours have to alternate, which is to say that a red card is followed by a black "
        "one and a black card by a red one",
    )
    g.add(
        "Case",
        "ANYTHING FOLLOWS Class",
        lambda kind: case_of(Is(1, kind.cards), ALWAYS),
        example="Go higher each time. Anything may follow a king",
    )
    g.add(
        "Case",
        "Past , THEN|ARROW|MEANS Then | Past , +comma|play Then",
        case_of,
        cost=UNUSUAL,
        example="last > 5: odd",
    )
    g.add(
        "Case",
        "EVERY? Class FOLLOWED Then NEXT? | EVERY? Class +verb Then AFTERIT|NEXT",
        lambda kind, then: Costly(case_of(Is(1, kind.cards), then), OCCASIONAL * kind.denial),
        example="aces need a red card next",
    )
    g.add(
        "Case",
        "Class NOT FOLLOWED Test | Class NOT Test AFTERIT",
        lambda kind, then: case_of(Is(1, kind.cards), negated(then)),
        example="a club is never followed by a diamond",
    )
    g.add(
        "Case",
        "Test -only FOLLOWS Class",
        lambda then, kind: case_of(Is(1, kind.cards), then),
        example="Red goes on red",
    )
    g.add(
        "Case",
        "Class +only FOLLOWS Class",
        lambda kind, last: case_of(Is(0, kind.cards), Is(1, last.cards)),
        example="spades can only go on red cards",
    )
    g.add(
        "Case",
        "Class , AND? THEN|ARROW -play Class",
        _pair,
        cost=OCCASIONAL,
        example="a heart and then any other suit",
    )
    g.add("Case", "Suits TO Suits", _pair, cost=OCCASIONAL, example="hearts to spades, spades to hearts")
    g.add(
        "Case",
        "Suits Ranks",
        lambda suits, ranks: Statement("echo", Is(0, ranks.cards), Is(0, suits.cards)),
        cost=RARE,
        example="Follow a black card with an odd one, and a red card with a face card",
    )

    g.add(
        "Tight",
        "Class When",
        lambda kind, when: every(Is(0, kind.cards), when),
        cost=OCCASIONAL,
        example="it is red after an even rank or black after an odd rank",
    )
    g.add(
        "Statement",
        "EVERYOTHER POSITION? Class",
        lambda kind: must_be(Pattern((kind.cards, EVERY_CARD ^ kind.cards))),
        example="every other card is even",
    )
    g.add("Statement", "Pattern", must_be, example="♠ → ♥ → ♣ → ♦ → ♠")
    g.add("Then", "Fact", example="5s")
    g.add(
        "Then",
        "CHANGE|AGAIN TO Class",
        lambda kind: Is(0, kind.cards),
        example="after a red card switch to black",
    )
    g.add(
        "Then",
        "Kind AGAIN | AGAIN Kind",
        lambda kind: Is(0, kind.cards),
        example="the suits rotate alphabetically, with clubs again after spades",
    )
    g.add(
        "Then",
        "NEEDNOT Test?",
        lambda _: ALWAYS,
        example="same suit, but after a king it doesn't have to match",
    )

    g.add("Needing", "ONLYIF Fact", example="Only with an 8 you can change the suit")
    g.add("Needing", "ONLYAFTER Test", m.earlier, example="The suit can change only after an odd card")
    g.add(
        "Denial",
        "When , NOT",
        lambda when: Statement("case", when=when),
        example="on an even card match its suit, on an odd card don't",
    )
    g.add(
        "Denial",
        "IF Test , NOT",
        lambda test: Statement("echo", when=test),
        example="if it's black it's a picture, if it's red it isn't",
    )
    g.add(
        "OTHERWISE",
        "ELSE | AFTER|ON|IF REST | REST | IF NOT | IF LAST REST|NOT",
        example="if last >8 black else red",
    )


def _after_so_many(test: Node) -> Node | None:
    """The place of the next card, when the line has so many."""
    match test:
        case Leaves(remainder, divisor):
            return Position(Leaves((remainder + 1) % divisor, divisor))
        case Between(low, high):
            return Position(Between(low and low + 1, high and high + 1))
    return None
