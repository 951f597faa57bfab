"""The Thief thinks as people do, and a note on the table stands."""

from random import Random

import pytest

from jewel_table.bots import Thief
from jewel_table.bots.inference import minds
from jewel_table.bots.registry import BOTS
from jewel_table.core.moves import RecordRule
from jewel_table.core.notes import Kind
from jewel_table.games.classroom import moves as calls
from jewel_table.games.jewels.state import Ending
from jewel_table.rules import read_jewel_rule
from jewel_table.rules.box import BoxedRule
from jewel_table.rules.jewels.rule import difference
from tests import classes, tables
from tests.bots.test_judges import answer, sieve

BIRDS = BoxedRule("is a bird", "easy", (), "things")


def shown(domain, jewels, sand=""):
    thief = Thief(domain)
    for texts, side in ((jewels, True), (sand, False)):
        for text in filter(None, texts.split("|")):
            thief.observe(text, side)
    return thief


def same(one, other):
    return not any(difference(one, other))


@pytest.mark.parametrize(
    ("domain", "jewels", "sand", "rule"),
    [
        ("things", "France|Peru|Japan", "table|dog|seven", "is a country"),
        ("things", "France|Spain|Italy|Poland|Greece", "Peru|dog", "is a country in Europe"),
        ("things", "kettle|spoon|fridge|apron|sink", "bed|car|tiger", "is found in the kitchen"),
        ("things", "tennis|swimming|judo", "piano|cake|bus", "is a sport"),
        ("things", "robin|hen|penguin", "chair|bus|cake", "is a bird"),
        ("things", "robin|cow|shark|ant", "chair|bus|cake", "is an animal"),
        ("things", "banana|blueberry|blackberry", "chair|tiger|hat", "is a fruit"),
        ("things", "banana|bus|badger|Brazil|ballet", "chair|tiger|hat", "begins with b"),
        ("numbers", "16|8|2|64", "", "is a power of 2"),
        ("numbers", "60|80|10|30", "", "is a multiple of 10"),
        ("numbers", "16|4|22|98|50", "", "is even"),
        ("words", "cat|hat|flat|mat", "cart|boat|sit|what", "rhymes with cat"),
    ],
)
def test_its_first_idea_is_the_narrowest_natural_one(domain, jewels, sand, rule):
    idea, probability = shown(domain, jewels, sand).belief()
    assert same(read_jewel_rule(rule, domain), idea), idea.sentence
    assert 0 < probability <= 1


def test_what_it_does_not_know_or_has_been_told_already_is_passed_over():
    assert (
        shown("things", "robin|zzxq|hen|a Robin|", "bus|42nd").belief()
        == shown("things", "robin|hen", "bus").belief()
    )
    with pytest.raises(ValueError, match="no domain called"):
        Thief("smells")


def test_a_note_that_was_only_tested_does_not_narrow_the_rule():
    mind = minds.jewel_mind("numbers")
    for text in ("16", "8", "2", "64"):
        mind.observe(text, True, chosen=False)
    assert mind.belief()[0].sentence == "It is even."


def test_a_right_sieve_is_not_sent_back_for_a_note_that_the_computer_now_sees_otherwise():
    match = tables.new_match("jewels")
    match.play(RecordRule(0, BIRDS.secret(), "things", delegated=True))
    tables.add(match, Kind.JEWEL, "bee")
    tables.add(match, Kind.SAND, "bus")
    view = answer(sieve(match, "is a bird")).view()
    assert view.ending is Ending.SOLVED and view.notes[0].kind is Kind.JEWEL


def test_nor_is_a_class_s():
    match = classes.begun("jewels", rule=BIRDS)
    match.play(calls.ShowExample(None, match.view().next_number, "bee", True))
    match.play(calls.GuessAloud(1, match.view().next_number, "birds", BIRDS.secret().meaning))
    match.play(calls.SiftAll(1, ()))
    assert BOTS[match.game.key].move(match.view(0), Random(1)) == calls.Answer(0, True)
