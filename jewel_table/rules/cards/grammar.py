"""Whole card rules. The notation is explained in language/grammar.py."""

import functools
from collections.abc import Callable

from jewel_table.rules.cards import meaning as m
from jewel_table.rules.cards.class_grammar import Class, add_classes
from jewel_table.rules.cards.condition_grammar import add_conditions, case_of, is_of_the_new_card, must_be
from jewel_table.rules.cards.likeness_grammar import two_sides
from jewel_table.rules.cards.meaning import EVERY_CARD, Is, Pattern, Position, Same
from jewel_table.rules.cards.pattern_grammar import add_patterns
from jewel_table.rules.cards.relation_grammar import add_relations
from jewel_table.rules.cards.relations import Features, against, compares
from jewel_table.rules.cards.statements import Statement, Statements, are_apart, meanings
from jewel_table.rules.language.costs import OCCASIONAL, STRAINED, UNUSUAL
from jewel_table.rules.language.grammar import Costly, Grammar
from jewel_table.rules.language.number_grammar import add_numbers
from jewel_table.rules.logic import ALWAYS, If, Node, Not, every, leaves, negated, rebuilt, some
from jewel_table.rules.numbers import Leaves, OneOf, one_of


def _overriding(statement: Statement) -> Statement | None:
    return None if statement.kind == "echo" else statement._replace(kind="override")


def _subject(test: Node, choose: Callable[..., int] = min) -> set[int]:
    return {choose(m.named_cards(leaf), default=0) for leaf in leaves(test)}


def _echoed(rule: Statements, statement: Statement) -> Statements | None:
    """In "if the last card is red…, if it is black…", "it" is whichever card the earlier condition was
    about.
    """
    subjects = _subject(rule[-1].when)
    when = m.earlier(statement.when, min(subjects)) if len(subjects) == 1 and min(subjects) >= 0 else None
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


def _followed(rule: Statements, statement: Statement) -> object:
    last = rule[-1]
    # Patterns and bare sets of cards beside a case are usually the misread remains of another case.
    kinds = {type(each.then) if each.kind == "must" else each.kind for each in (last, statement)}
    bare = statement.kind == "must" and isinstance(statement.then, Is)
    if "case" in kinds and (Pattern in kinds or bare):
        return None
    if Is(0, EVERY_CARD) in (last.then, statement.then) and "must" in (last.kind, statement.kind):
        return None
    began_wild = len(rule) > 1 and rule[0].kind == "wild"
    if began_wild and last.kind in ("wild", "case") and statement.kind == "must":
        return None
    if statement.kind == "echo":
        return _echoed(rule, statement)
    match last, statement:
        case Statement("case", Is(1), Is(0)), Statement("case", Is(0, cards), Is(0)):
            # "Odd only if the last card is red, and even only if it is black."
            return (*rule, statement._replace(then=Is(1, cards)))
        case Statement("case"), Statement("refusal"):
            return (*rule, Statement("otherwise", negated(last.then)))
        case _, Statement("refusal"):
            return None
    if statement.kind == "otherwise" and (rest := _the_other(last.then, statement.then)):
        return [(*rule, statement._replace(then=rest)), (*rule, statement)]
    if statement.kind == "gapped":
        places = isinstance(last.when, Position) and isinstance(statement.when, Position)
        fits = last.kind == "case" and (places or are_apart(last.when, statement.when))
        return (*rule, statement._replace(kind="case")) if fits else None
    if last.kind == "subject" and _subject(last.when) != _subject(
        statement.when if statement.kind == "case" else statement.then, max
    ):
        return None
    if (
        last.kind == "case"
        and statement.kind in ("case", "override")
        and _subject(last.when) != _subject(statement.when)
    ):
        return None if statement.vague and not last.vague else Costly((*rule, statement), UNUSUAL)
    one, other = last.then, statement.then
    if kinds == {Is} and isinstance(one, Is) and isinstance(other, Is) and not one.cards & other.cards:
        return (*rule[:-1], Statement("must", Is(0, one.cards | other.cards)))
    return (*rule, statement)


def _after_a_comma(rule: Statements, statement: Statement) -> object:
    """A bare set of cards beside a comma is more likely a piece of its neighbour than a clause of its own."""
    before, after = (each.kind == "must" and isinstance(each.then, Is) for each in (rule[-1], statement))
    stands_alone = statement.kind in ("otherwise", "wild") or (before and statement.kind == "must")
    return _followed(rule, statement) if before == after or stands_alone else None


def _repeating(rule: Statements) -> Statements | None:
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


def _another_case(kind: Class, needed: Class) -> Statement | None:
    """ "Spades must be even, and hearts odd"."""
    unlike = m.is_made_of(kind.cards, "suit") != m.is_made_of(needed.cards, "suit")
    return Statement("gapped", Is(0, needed.cards), Is(0, kind.cards)) if unlike else None


def _cannot_be(kind: Class, barred: Class) -> Statement | None:
    return case_of(Is(0, kind.cards), Is(0, EVERY_CARD ^ barred.cards)) if kind.cards & barred.cards else None


def _unless_it(test: Node) -> list[Statement]:
    """ "Unless it is a seven" does not say which card."""
    last = None if compares(test) else m.earlier(test)
    return [Statement("wild", test), *([Statement("override", ALWAYS, last)] if last else [])]


def _add_rules(g: Grammar) -> None:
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
        lambda fact: must_be(negated(fact)) if 0 in _subject(fact) else None,
        example="a card is wrong only when it's divisible by 4",
    )
    g.add(
        "Statement",
        "BAD UNLESS Fact | EVERY BAD UNLESS Fact",
        lambda fact: must_be(fact) if 0 in _subject(fact) else None,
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
        example="A card of a new suit is accepted only if it is higher than the last; the same suit is always fine",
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
        example="Look at the colour of the previous card. Red calls for a high card (8 to king), and black calls for a low card",
    )
    g.add(
        "Rule",
        "LOOK Others ; Test THAT",
        lambda others, test: (told := against(test, others)) and (Statement("must", told),),
        example="look at the one before it: you have to play the other colour from that one",
    )
    g.add(
        "Statement",
        "Class -ok IF +it Test",
        lambda kind, test: Statement("gapped", test, Is(0, kind.cards)),
        example="Red cards are accepted when they are 7 or higher, and black cards when they are 6 or lower (ace = 1). Low reds and high blacks are rejected",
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
        "Rule",
        "Rule ; AND? CYCLE",
        _repeating,
        example="Positions 1 and 2 are red, 3 and 4 are black, and that pattern repeats every four cards",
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
        example="Hearts and diamonds are accepted only at odd ranks, clubs and spades only at even ranks. Even reds and odd blacks are rejected",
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
    g.add(
        "Rule",
        "ANYTHING UNLESS Test",
        lambda test: (Statement("must", negated(test)),),
        example="everything goes unless it's a seven",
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
        example="All clubs and spades are valid regardless of rank, while hearts and diamonds are valid only if they are Jacks, Queens or Kings.",
    )
    g.add(
        "Statement",
        "REST ONLYIF|IFF Test | REST +ok IF Test",
        lambda test: Statement("otherwise", test),
        example="Eights are always correct, whatever their suit. Any other card is correct only when it is in the same suit as the card at the end of the line",
    )
    g.add(
        "Statement",
        "SOME , Fact ; OR? Fact",
        lambda a, b: must_be(some(a, b)),
        example="at least one of the following holds: (1) it is black; (2) it is a face card",
    )
    g.add(
        "Rule",
        "Rule , +comma OR Case",
        lambda rule, case: (
            (*rule, Statement("wild", every(case.when, case.then)))
            if case.kind == "case" and rule[-1].kind == "must"
            else None
        ),
        cost=OCCASIONAL,
        example="Lower than the last card, or a picture if the last card is below 4",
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
        "Rule",
        "Rule ; AND|BUT? , Denial",
        lambda rule, case: _followed(rule, case._replace(then=negated(rule[-1].then))),
        example="if it's black it's a picture, if it's red it isn't",
    )
    g.add(
        "Exception",
        "EXCEPT|BUT , Relation WILD",
        lambda test: Statement("wild", test),
        example="alternate colours, except the same value is always fine",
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

    g.add(
        "Rule",
        "IFF|IF|ONLYIF Fact",
        lambda fact: (Statement("must", fact),) if is_of_the_new_card(fact) else None,
        cost=OCCASIONAL,
        example="if it's a heart or spade it's right",
    )
    g.add(
        "Rule",
        "Statement",
        lambda statement: (statement,) if statement.kind not in ("echo", "gapped", "refusal") else None,
        example="5s",
    )
    g.add(
        "Rule",
        "Rule ; AND|BUT , Statement | Rule ; +stop Statement",
        _followed,
        cost=UNUSUAL,
        example="odd. last <= 5: even",
    )
    g.add(
        "Rule",
        "Rule , +comma -colon Statement",
        _after_a_comma,
        cost=UNUSUAL,
        example="follow suit, 8s are wild",
    )
    g.add(
        "Rule",
        "Rule Statement",
        lambda rule, statement: (
            _followed(rule, statement)
            if statement.kind != "must" and not (rule[-1].kind == "must" and isinstance(rule[-1].then, Is))
            else None
        ),
        cost=STRAINED,
        example="if last >8 black else red",
    )
    g.add(
        "Rule",
        "Rule ; Exception | Rule OPEN Exception CLOSE",
        _followed,
        cost=OCCASIONAL,
        example="No reds unless it's a two",
    )
    g.add(
        "Rule",
        "Rule ; OR Statement",
        lambda rule, statement: (
            (*rule, statement)
            if statement.kind in ("reversed", "otherwise") or rule[-1].kind == statement.kind == "pair"
            else None
        ),
        cost=UNUSUAL,
        example="You must follow the suit, or if not, put a smaller card than before",
    )
    g.add(
        "Rule",
        "Rule ; AND? THEN? CYCLE|EACHTIME",
        lambda rule: (
            rule
            if not any(
                isinstance(each.when, Position) or (each.kind == "must" and isinstance(each.then, Is))
                for each in rule
            )
            else None
        ),
        cost=OCCASIONAL,
        example="Your card must be less than or equal to the previous one, so on an 8 you can put an 8 or anything smaller",
    )
    g.add(
        "Rule",
        "CYCLING , +colon Rule",
        lambda rule: rule if len(rule) > 1 else None,
        cost=UNUSUAL,
        example="Suits follow a fixed cycle: a heart on a spade, a club on a heart, a diamond on a club and a spade on a diamond. Rank is irrelevant.",
    )
    g.add(
        "Fact",
        "OPEN Rule CLOSE",
        lambda rule: list(meanings(rule))[:2] if rule[0].kind == "case" else None,
        example="If the current card keeps the previous card's colour, any rank is fine. If it changes colour, it must keep the parity (odd on odd, even on even)",
    )


def _of_teams(teams: Features, test: Node) -> Statements | None:
    unsaid = Same(0, 1, m.UNSAID)
    told = rebuilt(test, lambda leaf: Same(0, 1, teams.each[0]) if leaf == unsaid else leaf)
    return (Statement("must", told),) if told != test else None


def _add_definitions(g: Grammar) -> None:
    """Named groups are found in a first reading, and become words for the second."""
    g.add(
        "Teams",
        "Class Num SORT , AND? Class DIFFERENT|REST SORT?",
        lambda a, one, b: two_sides(a.cards, b.cards) if one == 1 else None,
        example="Spades and diamonds form one team, hearts and clubs the other. Stay with the last card's team",
    )
    g.add(
        "Teams",
        "SPLIT? Num SORT ; Class , AND|VERSUS Class",
        lambda two, a, b: two_sides(a.cards, b.cards) if two == 2 else None,
        example="There are two teams, hearts and spades versus clubs and diamonds, and each card must come from the opposite team to the card before",
    )
    g.add(
        "Teams",
        "SPLIT? Num SORT ; Teams",
        lambda two, teams: teams if two == 2 else None,
        example="theres 2 teams, hearts + spades are one team and clubs + diamonds are the other. ur card has to be from the other team than the last card",
    )
    g.add(
        "Rule",
        "Teams ; AND? Fact|Pattern",
        _of_teams,
        example="Spades and diamonds form one team, hearts and clubs the other. Stay with the last card's team",
    )
    g.add(
        "Rule",
        "Fact , SORT Class AND Class",
        lambda test, a, b: (teams := two_sides(a.cards, b.cards)) and _of_teams(teams, test),
        example="it lies in the opposite rank group from the last mainline card, the groups being 1–7 and 8–13",
    )
    g.add(
        "Naming",
        "CALL? Class Name | CALL? Class MEANS|EQUAL|CALL Name",
        lambda kind, name: ((name, kind.cards),),
        cost=OCCASIONAL,
        example="call clubs and hearts warm and the others cold; warm and cold take turns",
    )
    g.add(
        "Naming",
        "CALL? Name MANY? , +verb|colon Class | CALL? Name MANY? MEANS|EQUAL Class",
        lambda name, kind: ((name, kind.cards),),
        example="warm is clubs and hearts, cold is spades and diamonds; alternate warm and cold",
    )
    g.add(
        "Naming",
        "REST Name | Name +verb REST",
        lambda name: ((name, 0),),
        example="call clubs and hearts warm and the others cold; warm and cold take turns",
    )
    g.add(
        "Namings",
        "Naming",
        example="call clubs and hearts warm and the others cold; warm and cold take turns",
    )
    g.add(
        "Namings",
        "Namings ; AND? Naming",
        lambda a, b: a + b,
        example="call clubs and hearts warm and the others cold; warm and cold take turns",
    )
    g.add(
        "Gloss",
        "Name MANY|SUIT? OPEN Class CLOSE",
        lambda name, kind: ((name, kind.cards),),
        example="alternate between low (1-7) and high (8-13)",
    )


@functools.cache
def card_grammar() -> Grammar:
    g = Grammar()
    add_numbers(g)
    add_classes(g)
    add_relations(g)
    add_patterns(g)
    add_conditions(g)
    _add_rules(g)
    _add_definitions(g)
    return g
