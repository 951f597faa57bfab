import pytest

from jewel_table.core import drawing
from jewel_table.core.errors import IllegalMove
from jewel_table.core.moves import EndMatch, NextRound, ShowRule
from jewel_table.core.notes import Kind, Zone
from jewel_table.files import summary
from jewel_table.games.jewels import moves
from jewel_table.games.jewels.state import Step
from tests.tables import RULE, add, disprove, new_match, opened, seal, sift


def points(match):
    return [seat["points"] for seat in summary.as_data(match)["seats"]]


def zones(match):
    return {note.text: note.zone for note in match.view().notes}


@pytest.fixture
def match():
    return opened(new_match("jewels"))


def test_both_opening_notes_go_in_the_desert():
    match = seal(new_match("jewels"))
    with pytest.raises(IllegalMove, match="DESERT"):
        match.play(moves.AddNote(0, 1, Kind.JEWEL, Zone.SIEVE, "glass"))
    add(match, Kind.JEWEL, "glass")
    with pytest.raises(IllegalMove, match="other kind"):
        match.play(moves.AddNote(0, 2, Kind.JEWEL, Zone.DESERT, "moon"))


def test_a_sieve_is_demonstrated_before_it_is_answered(match):
    match.play(moves.RecordSieve(1, "five letters"))
    with pytest.raises(IllegalMove):
        match.play(moves.Concede(0))
    with pytest.raises(IllegalMove, match="all sand"):
        match.play(moves.MoveNote(1, 2, Zone.SIEVE))
    match.play(moves.MoveNote(1, 1, Zone.SIEVE))
    assert match.view().step is Step.ANSWER


def test_the_opening_pair_scores_six(match):
    sift(match).play(moves.Concede(0))
    assert (points(match), match.view().rule) == ([6, 0], RULE)


@pytest.mark.parametrize(
    ("kinds", "outcome", "score"),
    [
        ([Kind.JEWEL], "too narrow", 11),
        ([Kind.SAND], "too wide", 7),
        ([Kind.SAND, Kind.JEWEL], "missed “new jewel”, and caught", 12),
    ],
)
def test_the_three_kinds_of_disproof(match, kinds, outcome, score):
    sift(match)
    for kind in kinds:
        add(match, kind, f"new {kind}")
        assert zones(match)[f"new {kind}"] is (Zone.DESERT if kind is Kind.JEWEL else Zone.SIEVE)
    if len(kinds) == 1:
        assert match.turn().lead == 0
        match.play(moves.NoOtherKind(0))
        assert "can’t think of" in match.view().sieves[0].outcome
    assert match.view().sieves[0].outcome.startswith(outcome)
    sift(match).play(moves.Concede(0))
    assert points(match) == [score, 0]


def test_a_sieve_sent_back_costs_nothing_and_its_author_keeps_the_pen():
    match = sift(opened(new_match("jewels", 3, sieve_limit=1)))
    match.play(moves.SendBack(0, 2))
    view = match.view()
    assert (view.step, view.thief, view.sieves_left, view.giving_up) == (Step.SIEVE, 1, 1, 30)
    assert [note.remark for note in view.notes] == ["", "the sieve fails this"]
    assert zones(match)["glass"] is Zone.DESERT


@pytest.mark.parametrize("text", ["glass", "GLASS", " g l a s s", "gla\u200bss"])
def test_a_repeat_is_refused(match, text):
    with pytest.raises(IllegalMove, match="already on the table"):
        add(sift(match), Kind.SAND, text)


@pytest.mark.parametrize(("disproved", "score"), [(0, 36), (2, 36), (5, 36), (7, 48)])
def test_giving_up_early_does_not_pay(match, disproved, score):
    disprove(match, disproved).play(moves.GiveUp(1))
    assert points(match) == [score, 0]


def test_any_thief_may_give_up_out_of_turn():
    match = sift(opened(new_match("jewels", 3)))
    match.play(moves.GiveUp(2))
    assert points(match) == [36, 0, 0]


@pytest.mark.parametrize("after_the_reveal", [False, True])
def test_an_unfair_turn_is_replayed_unscored(match, after_the_reveal):
    if after_the_reveal:
        match.play(moves.GiveUp(1))
    match.play(moves.CallUnfair(None))
    match.play(NextRound(None))
    assert (points(match), match.view().judge, match.view().step) == ([0, 0], 0, Step.SECRET)


def test_a_slip_is_corrected_but_not_into_a_repeat(match):
    match.play(moves.Correct(0, 1, "Glass"))
    with pytest.raises(IllegalMove, match="already"):
        match.play(moves.Correct(0, 1, "window"))
    assert list(zones(match)) == ["Glass", "window"]


def test_withdrawing_the_only_disproof_reopens_the_sieve(match):
    add(sift(match), Kind.JEWEL, "moon")
    match.play(moves.NoOtherKind(0))
    match.play(moves.Withdraw(0, 3))
    match.play(moves.Concede(0))
    assert points(match) == [6, 0]


def test_withdrawing_an_opening_note_asks_for_another(match):
    match.play(moves.Withdraw(0, 2))
    assert match.view().wanted == {Kind.SAND: Zone.DESERT}


def test_a_note_withdrawn_after_the_reveal_stops_scoring(match):
    sift(disprove(match)).play(moves.Concede(0))
    match.play(moves.Withdraw(0, 3))
    assert points(match) == [7, 0]


def test_withdrawing_after_the_end_never_earns_points_or_goes_below_six(match):
    disprove(match).play(moves.GiveUp(1))
    match.play(moves.Withdraw(0, 3))
    match.play(moves.Withdraw(0, 4))
    assert points(match) == [30, 0] and "scored 30 points" in match.history()[-1]
    with pytest.raises(IllegalMove, match="only jewel"):
        match.play(moves.Withdraw(0, 1))


def test_giving_up_on_the_last_allowed_sieve_is_not_early():
    match = sift(opened(new_match("jewels", sieve_limit=1)))
    add(match, Kind.SAND, "lamp")
    match.play(moves.GiveUp(1))
    assert points(match) == [7, 0]


def test_thieves_take_turns_and_the_sultan_rotates():
    match, order = new_match("jewels", 3, rounds=2), []
    while True:
        opened(match)
        order.append((match.view().judge, match.view().thief, disprove(match).view().thief))
        sift(match).play(moves.Concede(match.view().judge))
        if match.view().finished:
            break
        match.play(NextRound(None))
    assert order == [(0, 1, 2), (1, 2, 0), (2, 0, 1)] * 2
    assert summary.outcome(match) == "Ruby, Jade and Amber share the win!"


def test_the_limit_on_sieves_ends_the_turn_without_the_quitting_points():
    match = disprove(opened(new_match("jewels", sieve_limit=2)), 2)
    with pytest.raises(IllegalMove):
        sift(match)
    match.play(ShowRule(0))
    assert points(match) == [18, 0]


def test_a_test_scores_like_any_note_and_needs_its_option(match):
    with pytest.raises(IllegalMove):
        match.play(moves.OfferTest(1, 3, "moon"))
    match = opened(new_match("jewels", tests=True))
    match.play(moves.OfferTest(1, 3, "moon"))
    match.play(moves.JudgeTest(0, Kind.JEWEL))
    sift(match).play(moves.Concede(0))
    assert points(match) == [11, 0]


def test_against_one_sultan_the_points_are_the_thiefs_cost():
    match = sift(opened(new_match("jewels", fixed_judge=0)))
    match.play(moves.Concede(0))
    assert match.view().roles == ("Sultan", "Thief · cost 6")
    assert summary.outcome(match) == "The notes cost Jade 6 points."


def test_a_match_can_end_between_turns(match):
    match.play(moves.GiveUp(1))
    match.play(NextRound(None))
    match.play(EndMatch(None))
    assert (summary.outcome(match), len(summary.as_data(match)["rounds"])) == ("Ruby wins!", 1)


def test_simplifying_keeps_corners_and_drops_straight_runs():
    trail = [(x, 0) for x in range(500)] + [(500, y) for y in range(900)]
    assert drawing.simplified(trail) == (0, 0, 500, 0, 500, 750)
