"""Whole card rules. The notation is explained in language/grammar.py."""

import functools
from collections.abc import Callable

from jewel_table.rules.cards import meaning as m
from jewel_table.rules.cards.class_grammar import Class, add_classes
from jewel_table.rules.cards.condition_grammar import add_conditions, case_of, is_of_the_new_card, must_be
from jewel_table.rules.cards.meaning import EVERY_CARD, Is, Pattern, Position, Same
from jewel_table.rules.cards.pattern_grammar import add_patterns
from jewel_table.rules.cards.relation_grammar import add_relations
from jewel_table.rules.cards.relations import Features, against, compares
from jewel_table.rules.cards.likeness_grammar import two_sides
from jewel_table.rules.numbers import Leaves, OneOf, one_of
from jewel_table.rules.cards.statements import Statement, Statements, are_apart, meanings
from jewel_table.rules.language.grammar import Costly, Grammar
from jewel_table.rules.language.costs import UNUSUAL
from jewel_table.rules.language.number_grammar import add_numbers
from jewel_table.rules.logic import ALWAYS, NEVER, If, Node, Not, every, leaves, negated, rebuilt, some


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
    )
    g.add("Statement", "Case")
    g.add("Statement", "ALSOIF Fact", lambda fact: Statement("wild", fact))
    g.add(
        "Statement",
        "BAD IF|IFF|ONLYIF Fact | IF Fact , THEN? BAD | ONLYBAD IF? Fact|Run | ONLYIF Fact , BAD",
        lambda fact: must_be(negated(fact)) if 0 in _subject(fact) else None,
    )
    g.add(
        "Statement",
        "BAD UNLESS Fact | EVERY BAD UNLESS Fact",
        lambda fact: must_be(fact) if 0 in _subject(fact) else None,
    )
    g.add(
        "Statement",
        "ONLYBAD Case",
        lambda case: case._replace(then=negated(case.then)) if case.kind == "case" else None,
    )
    g.add("Statement", "ONLYBAD Class", lambda kind: must_be(Is(0, EVERY_CARD ^ kind.cards)))
    g.add(
        "Statement",
        "Test WILD | WILD|ALWAYSMAY Test",
        lambda test: Statement("wild", test) if compares(test) else None,
    )
    g.add(
        "Statement",
        "Then ON Parity | Then +of Parity",
        lambda then, name: Statement("gapped", then, Position(Leaves(int(name == "odd"), 2))),
    )
    g.add(
        "Statement",
        "Test +ok ONLYIF Test",
        lambda when, then: case_of(when, then) if compares(when) else None,
    )
    g.add(
        "Statement",
        "Test +must Test",
        lambda when, then: case_of(when, then) if compares(when) else None,
        cost=1,
    )
    g.add(
        "Statement",
        "INCLUDING Class | Class INCLUDED",
        lambda kind: Statement("wild", Is(0, kind.cards)),
        loose=True,
    )
    g.add(
        "Statement",
        "LOOK Whose",
        lambda whose: (
            Statement("subject", when=Is(whose.cards[0], EVERY_CARD)) if len(whose.cards) == 1 else None
        ),
    )
    g.add(
        "Rule",
        "LOOK Others ; Test THAT",
        lambda others, test: (told := against(test, others)) and (Statement("must", told),),
    )
    g.add("Statement", "LOOK Features? THIS|PLAYING", lambda _: Statement("subject", when=Is(0, EVERY_CARD)))
    g.add(
        "Statement", "Class -ok IF +it Test", lambda kind, test: Statement("gapped", test, Is(0, kind.cards))
    )
    g.add(
        "Statement",
        "Class BY Then | Class +that|for Then",
        lambda kind, then: Statement("gapped", then, Is(1, kind.cards)),
    )
    g.add(
        "Statement", "Class -comma Relation", lambda kind, test: Statement("gapped", test, Is(0, kind.cards))
    )
    g.add(
        "Statement",
        "NOR Class Class",
        lambda kind, last: Statement("gapped", Is(0, EVERY_CARD ^ kind.cards), Is(1, last.cards)),
    )
    g.add("Statement", "Then REST", lambda then: Statement("otherwise", then), cost=2)
    g.add("Statement", "AllOf +verb Then", lambda row, then: Statement("gapped", then, Position(one_of(row))))
    g.add("Rule", "Rule ; AND? CYCLE", _repeating)
    g.add(
        "Statement",
        "Class FOLLOWS|ON Class TOO",
        lambda kind, last: Statement("wild", every(Is(1, last.cards), Is(0, kind.cards))),
    )
    g.add("Statement", "Class -comma|verb Class", _another_case)
    g.add("Statement", "OTHERWISE , NOT | NOT REST ECHO | ONLYTHERE", lambda: Statement("refusal"))
    g.add("Statement", "Class -that CANT Class | Class -that +must|may NOT Class", _cannot_be)
    g.add(
        "Statement",
        "TO Relation , +comma -to Then",
        lambda when, then: case_of(when, then) if compares(when) else None,
    )
    g.add("Statement", "Then FOLLOWS REST | REST FOLLOWED Then", lambda then: Statement("otherwise", then))
    g.add("Statement", "UNLESS Past , +comma Then", lambda when, then: case_of(negated(when), then))
    g.add(
        "Statement",
        "UNLESS -play Class , +comma Class",
        lambda one, other: must_be(Is(0, one.cards | other.cards)),
        cost=1,
    )
    g.add("Rule", "ANYTHING UNLESS Test", lambda test: (Statement("must", negated(test)),))
    g.add("Statement", "Past QUERY , THEN? Then", case_of)
    g.add(
        "Statement",
        "Fact QUERY Then , +colon Then",
        lambda test, then, otherwise: must_be(If(test, then, otherwise)),
    )
    g.add(
        "Statement",
        "Class +ok ONLYIF Test | Class ONLYIF +it Test",
        lambda kind, test: case_of(Is(0, kind.cards), test),
    )
    g.add("Statement", "REST ONLYIF|IFF Test | REST +ok IF Test", lambda test: Statement("otherwise", test))
    g.add("Statement", "SOME , Fact ; OR? Fact", lambda a, b: must_be(some(a, b)))
    g.add(
        "Rule",
        "Rule , +comma OR Case",
        lambda rule, case: (
            (*rule, Statement("wild", every(case.when, case.then)))
            if case.kind == "case" and rule[-1].kind == "must"
            else None
        ),
        cost=1,
    )
    g.add(
        "Exception",
        "EXCEPT|BUT , Class WILD When",
        lambda kind, when: Statement("wild", every(when, Is(0, kind.cards))),
    )
    g.add(
        "Exception",
        "UNLESS -play Test , THEN ANYTHING | UNLESS +play Test , THEN ANYTHING",
        lambda test: Statement("wild", test),
    )
    g.add("Statement", "IF NOT +play Then", lambda then: Statement("otherwise", then))
    g.add(
        "Statement",
        "OTHERWISE , THEN|ARROW? Then | Then , ELSE | Then AFTER|ON REST",
        lambda then: Statement("otherwise", then),
    )
    g.add("Statement", "Class WILD | WILD|ALWAYSMAY Class", lambda kind: Statement("wild", Is(0, kind.cards)))
    g.add("Statement", "NOT REST | REST BAD", lambda: Statement("otherwise", NEVER))
    g.add("Statement", "REST", lambda: Statement("otherwise", ALWAYS), cost=2)
    g.add("Statement", "Then , IF NOT", lambda then: Statement("otherwise", then))
    g.add(
        "Rule",
        "Rule ; AND|BUT? , Denial",
        lambda rule, case: _followed(rule, case._replace(then=negated(rule[-1].then))),
    )
    g.add("Exception", "EXCEPT|BUT , Relation WILD", lambda test: Statement("wild", test))
    g.add("Statement", "REST WILD | FREE", lambda: Statement("otherwise", ALWAYS))
    g.add("Statement", "REVERSE", lambda: Statement("reversed"))
    g.add("Statement", "REVERSE When", lambda _: Statement("reversed"))
    g.add(
        "Statement",
        "OPENING Class | STARTER +verb Class | Class STARTS",
        lambda kind: must_be(m.Opens(kind.cards)),
    )
    g.add("Exception", "EXCEPT When", lambda when: Statement("override", ALWAYS, when))
    g.add("Exception", "EXCEPT|BUT , Case", _overriding)
    g.add(
        "Exception",
        "EXCEPT|BUT , Class WILD | EXCEPT|BUT , ALWAYSMAY Class | EXCEPT Class , WILD",
        lambda kind: Statement("wild", Is(0, kind.cards)),
    )
    g.add("Exception", "UNLESS Past | UNLESS When", lambda when: Statement("unless", ALWAYS, when))
    g.add("Exception", "UNLESS THIS|PLAYING Test | UNLESS +play Test", lambda test: Statement("wild", test))
    g.add("Exception", "UNLESS -play Test", _unless_it)
    g.add(
        "Exception",
        "UNLESS Past|When ; THEN|IF Then | UNLESS Past|When , +play Then | EXCEPT When ; THEN|IF Then",
        lambda when, then: Statement("override", then, when),
    )

    g.add(
        "Rule",
        "IFF|IF|ONLYIF Fact",
        lambda fact: (Statement("must", fact),) if is_of_the_new_card(fact) else None,
        cost=1,
    )
    g.add(
        "Rule",
        "Statement",
        lambda statement: (statement,) if statement.kind not in ("echo", "gapped", "refusal") else None,
    )
    g.add("Rule", "Rule ; AND|BUT , Statement | Rule ; +stop Statement", _followed, cost=2)
    g.add("Rule", "Rule , +comma -colon Statement", _after_a_comma, cost=2)
    g.add(
        "Rule",
        "Rule Statement",
        lambda rule, statement: (
            _followed(rule, statement)
            if statement.kind != "must" and not (rule[-1].kind == "must" and isinstance(rule[-1].then, Is))
            else None
        ),
        cost=4,
    )
    g.add("Rule", "Rule ; Exception | Rule OPEN Exception CLOSE", _followed, cost=1)
    g.add(
        "Rule",
        "Rule ; OR Statement",
        lambda rule, statement: (
            (*rule, statement)
            if statement.kind in ("reversed", "otherwise") or rule[-1].kind == statement.kind == "pair"
            else None
        ),
        cost=2,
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
        cost=1,
    )
    g.add("Rule", "CYCLING , +colon Rule", lambda rule: rule if len(rule) > 1 else None, cost=2)
    g.add(
        "Fact", "OPEN Rule CLOSE", lambda rule: list(meanings(rule))[:2] if rule[0].kind == "case" else None
    )
    g.add(
        "Fact",
        "NOT OPEN Rule CLOSE",
        lambda rule: [negated(each) for each in meanings(rule)][:2] if rule[0].kind == "case" else None,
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
    )
    g.add(
        "Teams",
        "SPLIT? Num SORT ; Class , AND|VERSUS Class",
        lambda two, a, b: two_sides(a.cards, b.cards) if two == 2 else None,
    )
    g.add("Teams", "SPLIT? Num SORT ; Teams", lambda two, teams: teams if two == 2 else None)
    g.add("Rule", "Teams ; AND? Fact|Pattern", _of_teams)
    g.add(
        "Rule",
        "Fact , SORT Class AND Class",
        lambda test, a, b: (teams := two_sides(a.cards, b.cards)) and _of_teams(teams, test),
    )
    g.add(
        "Naming",
        "CALL? Class Name | CALL? Class MEANS|EQUAL|CALL Name",
        lambda kind, name: ((name, kind.cards),),
        cost=1,
    )
    g.add(
        "Naming",
        "CALL? Name MANY? , +verb|colon Class | CALL? Name MANY? MEANS|EQUAL Class",
        lambda name, kind: ((name, kind.cards),),
    )
    g.add("Naming", "REST Name | Name +verb REST", lambda name: ((name, 0),))
    g.add("Namings", "Naming")
    g.add("Namings", "Namings ; AND? Naming", lambda a, b: a + b)
    g.add("Gloss", "Name MANY|SUIT? OPEN Class CLOSE", lambda name, kind: ((name, kind.cards),))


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
