"""The sentences of a card rule: demands, cases, permissions and exceptions."""

from jewel_table.rules.cards import meaning as m
from jewel_table.rules.cards.class_grammar import Class
from jewel_table.rules.cards.condition_grammar import case_of, must_be
from jewel_table.rules.cards.meaning import EVERY_CARD, Is, Position
from jewel_table.rules.cards.relations import compares
from jewel_table.rules.cards.sequels import subjects
from jewel_table.rules.cards.statements import Statement
from jewel_table.rules.language.costs import OCCASIONAL, UNUSUAL
from jewel_table.rules.language.grammar import Grammar
from jewel_table.rules.logic import ALWAYS, If, Node, every, leaves, negated, some
from jewel_table.rules.numbers import Leaves, one_of


def _overriding(statement: Statement) -> Statement | None:
    return None if statement.kind == "echo" else statement._replace(kind="override")


def _another_case(kind: Class, needed: Class) -> Statement | None:
    """ "Spades must be even, and hearts odd"."""
    unlike = m.is_made_of(kind.cards, "suit") != m.is_made_of(needed.cards, "suit")
    return Statement("gapped", Is(0, needed.cards), Is(0, kind.cards)) if unlike else None


def _cannot_be(kind: Class, barred: Class) -> Statement | None:
    return case_of(Is(0, kind.cards), Is(0, EVERY_CARD ^ barred.cards)) if kind.cards & barred.cards else None


def _unless_it(test: Node) -> list[Statement]:
    """ "Unless it is a seven" does not say which card."""
    last = None if compares(test) else m.earlier(test)
    return [Statement("wild", test), *([Statement("override", ALWAYS, last, vague=True)] if last else [])]


def add_statements(g: Grammar) -> None:
    g.add(
        "Statement",
        "Then | EVERY Then",
        lambda then: (
            must_be(then)
            if then == ALWAYS
            or any(not m.named_cards(leaf) or 0 in m.named_cards(leaf) for leaf in leaves(then))
            else None
        ),
        example="5s",
    )
    g.add("Statement", "Case", example="no red on red")
    g.add("Statement", "ALSOIF Fact", lambda fact: Statement("wild", fact), example="as is any club")
    g.add(
        "Statement",
        "BAD IF|IFF|ONLYIF Fact | IF Fact , THEN? BAD | ONLYBAD IF? Fact|Run | ONLYIF Fact , BAD",
        lambda fact: must_be(negated(fact)) if 0 in subjects(fact) else None,
        example="a card is wrong only when it's divisible by 4",
    )
    g.add(
        "Statement",
        "BAD UNLESS Fact | EVERY BAD UNLESS Fact",
        lambda fact: must_be(fact) if 0 in subjects(fact) else None,
        example="Every card is rejected unless its rank is Ace",
    )
    g.add(
        "Statement",
        "ONLYBAD Case",
        lambda case: case._replace(then=negated(case.then)) if case.kind == "case" else None,
        example="The only rejected play is a red card directly after a Jack",
    )
    g.add(
        "Statement",
        "Test WILD | WILD|ALWAYSMAY Test",
        lambda test: Statement("wild", test) if compares(test) else None,
        example="A card of a new suit is accepted only if it is higher than the last; the same suit is "
        "always fine",
    )
    g.add(
        "Statement",
        "Then ON Parity | Then +of Parity",
        lambda then, name: Statement("gapped", then, Position(Leaves(int(name == "odd"), 2))),
        example="red in even positions, black in odd",
    )
    g.add(
        "Statement",
        "Test +must Test",
        lambda when, then: case_of(when, then) if compares(when) else None,
        cost=OCCASIONAL,
        example="A card of the same colour as the last must be lower than it",
    )
    g.add(
        "Statement",
        "INCLUDING Class | Class INCLUDED",
        lambda kind: Statement("wild", Is(0, kind.cards)),
        loose=True,
        example="Eight or higher gets accepted (face cards included, ace counting as 1)",
    )
    g.add(
        "Statement",
        "LOOK Whose",
        lambda whose: (
            Statement("subject", when=Is(whose.cards[0], EVERY_CARD)) if len(whose.cards) == 1 else None
        ),
        example="Look at the colour of the previous card. Red calls for a high card (8 to king), and "
        "black calls for a low card",
    )
    g.add(
        "Statement",
        "Class -ok IF +it Test",
        lambda kind, test: Statement("gapped", test, Is(0, kind.cards)),
        example="Red cards are accepted when they are 7 or higher, and black cards when they are 6 or "
        "lower (ace = 1). Low reds and high blacks are rejected",
    )
    g.add(
        "Statement",
        "Class BY Then | Class +that|for Then",
        lambda kind, then: Statement("gapped", then, Is(1, kind.cards)),
        example="follow a red with an even card and a black with an odd",
    )
    g.add(
        "Statement",
        "Class -comma Relation",
        lambda kind, test: Statement("gapped", test, Is(0, kind.cards)),
        example="A black card must be higher than the last card, a red card lower",
    )
    g.add(
        "Statement",
        "NOR Class Class",
        lambda kind, last: Statement("gapped", Is(0, EVERY_CARD ^ kind.cards), Is(1, last.cards)),
        example="A heart may not follow a spade, nor a club a heart",
    )
    g.add(
        "Statement",
        "Then REST",
        lambda then: Statement("otherwise", then),
        cost=UNUSUAL,
        example="red up to position 5, black from then on",
    )
    g.add(
        "Statement",
        "AllOf +verb Then",
        lambda row, then: Statement("gapped", then, Position(one_of(row))),
        example="Positions 1 and 2 are red, 3 and 4 are black",
    )
    g.add(
        "Statement",
        "Class FOLLOWS|ON Class TOO",
        lambda kind, last: Statement("wild", every(Is(1, last.cards), Is(0, kind.cards))),
        example="two away. A king can go on a two as well",
    )
    g.add(
        "Statement",
        "Class -comma|verb Class",
        _another_case,
        example="Hearts and diamonds are accepted only at odd ranks, clubs and spades only at even ranks."
        " Even reds and odd blacks are rejected",
    )
    g.add(
        "Statement",
        "OTHERWISE , NOT | NOT REST ECHO | ONLYTHERE",
        lambda: Statement("refusal"),
        example="every 4th card is a spade and the others aren't",
    )
    g.add(
        "Statement",
        "Class -that CANT Class | Class -that +must|may NOT Class",
        _cannot_be,
        example="blacks can't be higher than 4",
    )
    g.add(
        "Statement",
        "TO Relation , +comma -to Then",
        lambda when, then: case_of(when, then) if compares(when) else None,
        example="To change suit, the value must differ from the previous card by exactly 1",
    )
    g.add(
        "Statement",
        "Then FOLLOWS REST | REST FOLLOWED Then",
        lambda then: Statement("otherwise", then),
        example="Black follows a prime; red follows any other value",
    )
    g.add(
        "Statement",
        "UNLESS Past , +comma Then",
        lambda when, then: case_of(negated(when), then),
        example="Unless the last card is a king, play a higher card",
    )
    g.add(
        "Statement",
        "UNLESS -play Class , +comma Class",
        lambda one, other: must_be(Is(0, one.cards | other.cards)),
        cost=OCCASIONAL,
        example="Unless it is a seven, the card has to be a heart",
    )
    g.add("Statement", "Past QUERY , THEN? Then", case_of, example="Was the last card odd? Play black")
    g.add(
        "Statement",
        "Fact QUERY Then , +colon Then",
        lambda test, then, otherwise: must_be(If(test, then, otherwise)),
        example="prev > 7 ? lower : higher",
    )
    g.add(
        "Statement",
        "Class +ok ONLYIF Test | Class ONLYIF +it Test",
        lambda kind, test: case_of(Is(0, kind.cards), test),
        example="All clubs and spades are valid regardless of rank, while hearts and diamonds are valid "
        "only if they are Jacks, Queens or Kings.",
    )
    g.add(
        "Statement",
        "REST ONLYIF|IFF Test | REST +ok IF Test",
        lambda test: Statement("otherwise", test),
        example="Eights are always correct, whatever their suit. Any other card is correct only when it "
        "is in the same suit as the card at the end of the line",
    )
    g.add(
        "Statement",
        "SOME , Fact ; OR? Fact",
        lambda a, b: must_be(some(a, b)),
        example="at least one of the following holds: (1) it is black; (2) it is a face card",
    )
    g.add(
        "Statement",
        "OTHERWISE , THEN|ARROW? Then | Then , ELSE | Then AFTER|ON REST",
        lambda then: Statement("otherwise", then),
        example="if last >8 black else red",
    )
    g.add(
        "Statement",
        "Class WILD | WILD|ALWAYSMAY Class",
        lambda kind: Statement("wild", Is(0, kind.cards)),
        example="follow suit, 8s are wild",
    )
    g.add(
        "Statement",
        "REST",
        lambda: Statement("otherwise", ALWAYS),
        cost=UNUSUAL,
        example="Cards over five are only accepted in clubs, the others in any suit",
    )
    g.add(
        "Statement",
        "Then , IF NOT",
        lambda then: Statement("otherwise", then),
        example="higher if u follow suit, lower if u dont",
    )
    g.add(
        "Statement",
        "REST WILD | FREE",
        lambda: Statement("otherwise", ALWAYS),
        example="Only a spade can be played on a heart. Otherwise there is no restriction",
    )
    g.add("Statement", "REVERSE", lambda: Statement("reversed"), example="After A–7 play 8–K and vice versa")
    g.add(
        "Statement",
        "REVERSE When",
        lambda _: Statement("reversed"),
        example="red after black, and vice versa after red",
    )
    g.add(
        "Statement",
        "OPENING Class | STARTER +verb Class | Class STARTS",
        lambda kind: must_be(m.Opens(kind.cards)),
        example="the line must open with a queen",
    )

    g.add(
        "Exception",
        "EXCEPT|BUT , Class WILD When",
        lambda kind, when: Statement("wild", every(when, Is(0, kind.cards))),
        example="go lower, though a face card is also allowed on an ace",
    )
    g.add(
        "Exception",
        "UNLESS -play Test , THEN ANYTHING | UNLESS +play Test , THEN ANYTHING",
        lambda test: Statement("wild", test),
        example="the card must be even unless it's a spade, in which case any rank is allowed",
    )
    g.add(
        "Exception",
        "EXCEPT|BUT , Relation WILD",
        lambda test: Statement("wild", test),
        example="alternate colours, except the same value is always fine",
    )
    g.add(
        "Exception",
        "EXCEPT When",
        lambda when: Statement("override", ALWAYS, when),
        example="keep the suit except after an ace",
    )
    g.add(
        "Exception",
        "EXCEPT|BUT , Case",
        _overriding,
        example="anything goes, except hearts need a spade next",
    )
    g.add(
        "Exception",
        "EXCEPT|BUT , Class WILD | EXCEPT|BUT , ALWAYSMAY Class | EXCEPT Class , WILD",
        lambda kind: Statement("wild", Is(0, kind.cards)),
        example="follow suit but aces can go anytime",
    )
    g.add(
        "Exception",
        "UNLESS Past | UNLESS When",
        lambda when: Statement("unless", ALWAYS, when),
        example="play a heart unless the position is odd",
    )
    g.add(
        "Exception",
        "UNLESS THIS|PLAYING Test | UNLESS +play Test",
        lambda test: Statement("wild", test),
        example="follow suit unless you play the same value",
    )
    g.add("Exception", "UNLESS -play Test", _unless_it, example="No reds unless it's a two")
    g.add(
        "Exception",
        "UNLESS Past|When ; THEN|IF Then | UNLESS Past|When , +play Then | EXCEPT When ; THEN|IF Then",
        lambda when, then: Statement("override", then, when),
        example="black, unless the last two match in suit, then it must be red",
    )
