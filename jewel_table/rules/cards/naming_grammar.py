"""How people sort the cards into groups of their own."""

from jewel_table.rules.cards import meaning as m
from jewel_table.rules.cards.likeness_grammar import two_sides
from jewel_table.rules.cards.meaning import Same
from jewel_table.rules.cards.relations import Features
from jewel_table.rules.cards.statements import Statement, Statements
from jewel_table.rules.language.costs import OCCASIONAL
from jewel_table.rules.language.grammar import Grammar
from jewel_table.rules.logic import Node, rebuilt


def _of_teams(teams: Features, test: Node) -> Statements | None:
    unsaid = Same(0, 1, m.UNSAID)
    told = rebuilt(test, lambda leaf: Same(0, 1, teams.each[0]) if leaf == unsaid else leaf)
    return (Statement("must", told),) if told != test else None


def add_namings(g: Grammar) -> None:
    """Named groups are found in a first reading, and become words for the second."""
    g.add(
        "Teams",
        "Class Num SORT , AND? Class DIFFERENT|REST SORT?",
        lambda a, one, b: two_sides(a.cards, b.cards) if one == 1 else None,
        example="Spades and diamonds form one team, hearts and clubs the other. Stay with the last card's"
        " team",
    )
    g.add(
        "Teams",
        "SPLIT? Num SORT ; Class , AND|VERSUS Class",
        lambda two, a, b: two_sides(a.cards, b.cards) if two == 2 else None,
        example="There are two teams, hearts and spades versus clubs and diamonds, and each card must "
        "come from the opposite team to the card before",
    )
    g.add(
        "Teams",
        "SPLIT? Num SORT ; Teams",
        lambda two, teams: teams if two == 2 else None,
        example="theres 2 teams, hearts + spades are one team and clubs + diamonds are the other. ur card"
        " has to be from the other team than the last card",
    )

    g.add(
        "Rule",
        "Teams ; AND? Fact|Pattern",
        _of_teams,
        example="Spades and diamonds form one team, hearts and clubs the other. Stay with the last card's"
        " team",
    )
    g.add(
        "Rule",
        "Fact , SORT Class AND Class",
        lambda test, a, b: (teams := two_sides(a.cards, b.cards)) and _of_teams(teams, test),
        example="it lies in the opposite rank group from the last mainline card, the groups being 1–7 and"
        " 8–13",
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
