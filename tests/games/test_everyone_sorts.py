"""What lets a whole class take part, and what it scores."""

from random import Random

import pytest

from jewel_table.bots.classroom import quiz
from jewel_table.bots.registry import BOTS
from jewel_table.core.errors import IllegalMove
from jewel_table.core.moves import Example, NextRound, RecordRule, ShowRule
from jewel_table.core.proof import Sort
from jewel_table.files import course, lessons
from jewel_table.games.classroom import erasing, moves
from jewel_table.games.classroom.state import Stage
from jewel_table.rules import read_jewel_rule
from jewel_table.rules.box import BoxedRule
from jewel_table.rules.jewels.domains import DOMAINS
from tests import classes
from tests.classes import begun, seal, settle
from tests.computer import judge
from tests.games.test_classroom import aloud, points

TODAY = course.as_of_today()
DOUBLES = iter(f"{letter}oo{end}" for letter in "bcdfghjklmnprstvwz" for end in "bdklmnprst")


def everyone_sorts(match, items, answers):
    """`answers` are by team."""
    match.play(moves.PutUp(None, match.view().next_number, tuple(items)))
    for team, given in answers.items():
        match.play(moves.Commit(team, tuple(given)))
    while match.view().stage in (Stage.SORTING, Stage.UNVEILING):
        match.play(moves.Release(None))
        settle(match)
    return match.view()


def five_jewels():
    return [next(DOUBLES) for _ in range(5)]


def test_each_right_answer_scores_and_the_items_join_the_table():
    match = begun("jewels", **TODAY)
    view = everyone_sorts(match, ["boots", "moth"], {1: (True, False), 3: (True, True)})
    assert points(match) == [2, 0, 1] and (view.team, view.plays, view.stage) == (1, 0, Stage.CALLING)
    assert [(each.item, each.fits, each.wrong) for each in view.entries[2:]] == [
        ("boots", True, ()),
        ("moth", False, (3,)),
    ]


def test_an_answer_can_be_changed_only_until_the_first_is_revealed():
    match = begun("jewels")
    match.play(moves.PutUp(None, match.view().next_number, ("boots", "moth")))
    for answers in ((False, False), (True, False)):
        match.play(moves.Commit(1, answers))
    match.play(moves.Release(None))
    with pytest.raises(IllegalMove):
        settle(match).play(moves.Commit(2, (True, False)))
    assert points(match) == [1, 0, 0]


def test_twelve_in_a_row_prove_it_for_several_teams_at_once_and_a_gap_breaks_a_run():
    match, right = begun("jewels", teams=4, **TODAY), [True] * 5
    everyone_sorts(match, five_jewels(), {1: right, 2: right, 3: right, 4: [False, *right[1:]]})
    everyone_sorts(match, five_jewels(), {1: right, 2: right, 4: right})
    view = everyone_sorts(match, five_jewels()[:2], dict.fromkeys((1, 2, 3, 4), right[:2]))
    assert view.cheered == view.finders == (1, 2) and view.sealed
    view = everyone_sorts(match, five_jewels()[:1], {4: [True]})
    match.play(ShowRule(None))
    assert view.cheered == (4,) and points(match) == [12 + 15, 12 + 15, 7, 12 + 10]


@pytest.mark.parametrize(("options", "copier"), [(TODAY, 0), ({}, 5)], ids=["now", "version 1"])
def test_once_the_rule_is_said_aloud_a_copy_scores_nothing_but_an_earlier_slip_does(options, copier):
    match = begun("jewels", **options)
    early = seal(match, 3)
    aloud(match, 2, "has a double letter")
    assert aloud(match, 1, "has a double letter").right
    match.play(moves.JudgeSlip(None, early, True))
    assert points(match) == [copier, 10, 10]


def test_a_run_proves_nothing_once_the_rule_is_out():
    match = begun("jewels", **TODAY)
    aloud(match, 2, "has a double letter")
    for _ in range(3):
        view = everyone_sorts(match, five_jewels(), {1: [True] * 5})
    assert view.finders == (2,)


@pytest.mark.parametrize("key", ["jewels", "eleusis"])
@pytest.mark.parametrize("options", [TODAY, {}], ids=["now", "version 1"])
def test_what_was_sorted_in_a_failed_proof_joins_the_table(key, options):
    match = begun(key, **options)
    before = len(match.view().entries)
    match.play(moves.Prove(1, number := match.view().next_number))
    first, second, *_ = settle(match).state.round.proof.trials
    match.play(Sort(1, first.fits))
    match.play(Sort(1, not second.fits))
    joined = [(entry.item, entry.fits) for entry in match.view().entries[before:]]
    cards = [(code, True) for code in second.item.split()[:-1]] + [(second.item.split()[-1], second.fits)]
    notes = [(first.item, first.fits), (second.item, second.fits)]
    assert joined == ([] if not options else cards if key == "eleusis" else notes)
    assert not BOTS[match.game.key].record_of(match.view()).against(judge.secret_of(match.view(0)))
    match.rewrite(erasing.without(match.setup, match.moves, number))
    assert len(match.view().entries) == before


def test_everybody_is_picked_once_before_anybody_twice_even_across_rounds():
    match, random, picked = begun("jewels", pupils=2), Random(1), []
    for turn in range(12):
        if turn == 4:
            for move in (
                ShowRule(None),
                NextRound(None),
                RecordRule(0, classes.RULES["jewels"].secret(), "words", True),
            ):
                match.play(move)
        settle(match).play(moves.PickPupil(None, name := random.choice(match.view().unpicked)))
        picked.append(name)
        assert name in match.setup.seats[match.view().team].members
    assert len(set(picked[:6])) == len(set(picked[6:])) == 6
    match.play(moves.PickPupil(None, picked[0]))
    with pytest.raises(IllegalMove, match="Everybody else"):
        match.play(moves.PickPupil(None, picked[0]))


def test_a_lesson_s_own_items_come_first_and_the_rest_part_the_likely_ideas():
    held = [Example("zoo", True), Example("zip", False)]
    secret = (
        classes.RULES["jewels"]
        .secret()
        .arranged([Example("rabbit", True), Example("kitten", True), Example("fog", False)], [], held)
    )
    match = classes.new_class("jewels")
    match.play(RecordRule(0, secret, "words", True))
    view = settle(match).view(0)
    rule, tempting = judge.secret_of(view), read_jewel_rule("has six letters", "words")
    sets = [quiz.chosen(view, rule, Random(seed)) for seed in range(6)]
    assert all(len(set(items)) == 5 and {"zoo", "zip"} <= set(items) for items in sets)
    others = [item for items in sets for item in items if item not in ("zoo", "zip")]
    assert sum(rule.holds(item) != tempting.holds(item) for item in others) > len(others) / 2


def test_a_second_proof_on_a_short_list_shows_nothing_that_the_first_did():
    listed = BoxedRule(
        "evens", "easy", (), examples=tuple(Example(f"item {n}", n % 2 == 0) for n in range(22))
    )
    match, shown = begun("jewels", rule=listed), []
    for team in (1, 2):
        match.play(moves.Prove(team, match.view().next_number))
        for trial in settle(match).state.round.proof.trials:
            match.play(Sort(team, trial.fits))
            shown.append(trial.item)
    assert len(shown) == len(set(shown)) == 20


def test_a_class_that_cannot_read_is_given_only_things_that_have_a_picture():
    [lesson] = [each for _, each in lessons.shelf() if each.wordless and each.rounds[0].domain == "things"]
    match = course.rehearsal(lesson, 0)
    match.play(lesson.rounds[0].sealing)
    settle(match).play(moves.Prove(1, match.view().next_number))
    trials = settle(match).state.round.proof.trials
    assert len(trials) == 12 and not any(
        isinstance(DOMAINS["things"].look(each.item), str) for each in trials
    )
