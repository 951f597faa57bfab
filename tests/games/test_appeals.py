"""“That’s not what I meant”, and guesses that are put to the rule's author."""

from random import Random

import pytest

from jewel_table.bots.analysis.debrief import debrief
from jewel_table.core.appeal import Appeal
from jewel_table.core.cards import Card
from jewel_table.core.errors import IllegalMove
from jewel_table.core.match import Match
from jewel_table.core.moves import ShowRule
from jewel_table.core.notes import Kind
from jewel_table.core.points import totals
from jewel_table.core.proof import TRIALS, SetProof
from jewel_table.files import bests, summary
from jewel_table.games import CLASS_GAMES
from jewel_table.games.classroom import erasing
from jewel_table.games.classroom import moves as lesson
from jewel_table.games.classroom.state import Stage
from jewel_table.games.eleusis import moves as cards
from jewel_table.games.eleusis.state import Ending
from jewel_table.games.jewels import moves as notes
from jewel_table.rules.stored import rule_of
from tests import classes, tables
from tests.appeals import (
    ALONE,
    JADE,
    RIVAL,
    RUBY,
    USUAL,
    computer_judges,
    guessed,
    play_a_red_card,
    ready,
    refused,
    refused_in_class,
    sort,
)
from tests.computer import advice, judge, players, record_of

EACH_GAME = pytest.mark.parametrize("key", USUAL)
EACH_CLASS = pytest.mark.parametrize("key", CLASS_GAMES)


def ruling(key, right):
    if key == "jewels":
        return notes.Concede(0) if right else notes.RefuseAppeal(0)
    return cards.JudgeGuess(0, right)


def burden(match):
    """Jade's cards, or the notes that she pays for."""
    view = match.view(1)
    return view.hands[1] if view.setup.about_cards else [note.text for note in view.notes]


def appealed(match, seat=1, by_sorting=True):
    match.play(Appeal(seat, by_sorting))
    return match


@EACH_GAME
@pytest.mark.parametrize("known", [True, False], ids=["to the author", "by sorting"])
def test_a_won_appeal_comes_out_as_a_right_guess_would_have(key, known):
    match = appealed(refused(key, known=known), by_sorting=not known)
    match.play(ruling(key, True)) if known else sort(match)
    right = guessed(ready(key, known=known), "is even" if key == "jewels" else "red cards")
    assert match.view().rule and burden(match) == burden(right) and match.awards() == right.awards()
    assert summary.as_data(match)["rounds"][0]["points"] == summary.as_data(right)["rounds"][0]["points"]
    [attempt] = record_of(match.view()).attempts
    assert attempt.right and attempt.appealed and not attempt.rule and "appeal" in summary.as_text(match)


@EACH_GAME
def test_an_appeal_goes_to_the_author_if_there_is_one_and_otherwise_to_sorting(key):
    for known in (True, False):
        match = refused(key, known=known)
        with pytest.raises(IllegalMove):
            appealed(match, by_sorting=known)
        view = appealed(match, by_sorting=not known).view()
        assert view.turn.lead == 0 and view.computer_judges == view.turn.allows(0, SetProof) == (not known)


@EACH_GAME
def test_the_computer_does_not_argue_with_the_author_and_then_judges_again(key):
    match = appealed(refused(key, known=True), by_sorting=False)
    assert not advice.warning(match.view(0), ruling(key, True)) and not advice.suggestions(match.view(0))
    before = burden(match)
    match.play(ruling(key, False))
    assert burden(match) == before and match.view().computer_judges and match.view().may_appeal is None


@EACH_GAME
def test_an_appeal_that_is_lost_by_sorting_costs_one_more_and_is_the_only_one(key):
    match = refused(key)
    before = burden(match)
    sort(appealed(match), slip_at=3)
    assert burden(match)[:-1] == before and match.view().sealed and match.view().may_appeal is None
    assert "lost its appeal" in summary.as_text(match)
    match.play(notes.GiveUp(1) if key == "jewels" else cards.Stop(None))
    assert "Jade" in debrief(record_of(match.view())).answers["guesses"][0]


@EACH_GAME
def test_an_appeal_stays_open_until_play_goes_on(key):
    match = refused(key)
    assert match.view().may_appeal == 1
    match.play(notes.RecordSieve(1, "big")) if key == "jewels" else play_a_red_card(match)
    assert match.view().may_appeal is None
    match.undo()
    assert match.view().may_appeal == 1


@EACH_GAME
def test_the_computers_seats_wait_for_an_appeal_and_play_on_after_it(key):
    match = refused(key, seats=(RUBY, JADE, RIVAL))
    assert match.view().person_first == 1
    sort(appealed(match), slip_at=1)
    assert match.view().person_first is None
    match.play(players.think({2: match.view(2)}, Random(0)).move)


@pytest.mark.parametrize(("key", "limit"), [("jewels", "sieve_limit"), ("eleusis", "play_limit")])
def test_the_computer_leaves_the_envelope_shut_while_an_appeal_is_open(key, limit):
    match = refused(key, **{limit: 1})
    assert match.view().sealed and match.turn().allows(0, ShowRule)
    assert sort(appealed(match), slip_at=1).view().finished


def test_the_computer_cannot_appeal():
    match = tables.sift(tables.opened(Match(*_with_a_computer_thief())))
    match.play(notes.SendBack(0, 1))
    assert match.view().may_appeal is None


def _with_a_computer_thief():
    game = tables.new_match("jewels").game
    return game, game.setup_type(seats=(RUBY, RIVAL))


@EACH_GAME
@pytest.mark.parametrize("seed", range(4))
def test_whoever_meant_what_the_computer_read_fails_the_sorting(key, seed):
    match = refused(key) if key != "jewels" else guessed(ready(key), "is even and below 900")
    view = appealed(match).view(0)
    trials = judge.move(view, Random(seed)).trials
    if key == "jewels":
        reading = rule_of(view.sieves[-1].meaning)
        said = [reading.holds(trial.item) for trial in trials]
        assert not {trial.item for trial in trials} & set(burden(match))
    else:
        reading = rule_of(view.guesses[-1].meaning)
        said = [reading.allows([Card.parse("2H")], Card.parse(trial.item.split()[-1])) for trial in trials]
    assert len(trials) == TRIALS and said != [trial.fits for trial in trials]


@EACH_GAME
def test_a_guess_that_failed_its_sorting_can_be_appealed_only_to_a_person(key):
    for known in (True, False):
        match = ready(key, known=known)
        tables.sift(match, "tidy") if key == "jewels" else match.play(cards.MakeGuess(1, "fiery"))
        assert sort(match, slip_at=1).view().may_appeal == (1 if known else None)


@EACH_GAME
def test_an_unread_guess_can_be_put_to_the_author_but_not_to_nobody(key):
    move = (notes.RecordSieve if key == "jewels" else cards.MakeGuess)(1, "tidy", ask_author=True)
    with pytest.raises(IllegalMove, match="Nobody"):
        ready(key).play(move)
    match = ready(key, known=True)
    match.play(move)
    assert not match.view().computer_judges
    match.play(notes.SendBack(0, 1) if key == "jewels" else cards.JudgeGuess(0, False))
    assert match.view().computer_judges
    # A person has ruled, so sorting cannot overturn it.
    with pytest.raises(IllegalMove):
        appealed(match)


def test_a_sieve_that_was_sent_back_can_be_appealed_and_a_lost_sorting_uses_it_up():
    match = guessed(ready("jewels", sieve_limit=3), "is odd")
    assert match.view().sieves[-1].sent_back and match.view().sieves_left == 3
    assert sort(appealed(match), slip_at=1).view().sieves_left == 2
    won = sort(appealed(guessed(ready("jewels"), "is odd"))).view()
    assert won.rule and all(note.zone is note.kind.home for note in won.notes)


def test_an_appeal_waits_for_the_whole_of_the_sultans_answer():
    match = tables.sift(tables.opened(tables.new_match("jewels")))
    tables.add(match, Kind.JEWEL, "ruby")
    assert match.view().may_appeal is None
    match.play(notes.NoOtherKind(0))
    assert match.view().may_appeal == 1


def test_a_penalty_that_emptied_the_stock_no_longer_ends_the_round():
    match = tables.dealt(tables.new_match("eleusis", 2, empty_stock_ends_round=True))
    while match.view().stock > 1:
        tables.play(match, False)
    tables.guess(tables.play(match, True), False)
    assert match.state.round.ending is Ending.STOCK
    appealed(match, by_sorting=False).play(cards.JudgeGuess(0, True))
    assert (match.view().ended, match.view().stock, match.view().discoverer) == (False, 1, 1)


@EACH_GAME
def test_a_refusal_stands_if_the_round_stops_during_its_appeal(key):
    match = refused(key)
    before = burden(match)
    computer_judges(appealed(match)).play(notes.GiveUp(1) if key == "jewels" else cards.Stop(None))
    assert [each.right for each in record_of(match.view()).attempts] == [False] and burden(match) == before


@pytest.mark.parametrize("key", ["jewels", "eleusis"])
def test_an_appeal_cannot_win_a_personal_best_even_if_it_is_undone(key):
    match = refused(key, **ALONE)
    assert bests.at_stake(match)
    computer_judges(appealed(match)).undo()
    assert "appealed" in bests.spoilt_by(match)
    appealed(match).undo()
    assert not bests.at_stake(match)


@EACH_CLASS
@pytest.mark.parametrize("by_sorting", [True, False])
def test_a_team_that_wins_its_appeal_found_the_rule_when_it_guessed(key, by_sorting):
    match = refused_in_class(key)
    table = [(entry.item, entry.fits) for entry in match.view().entries]
    match.play(lesson.LastCall(None))
    appealed(match, 2, by_sorting)
    sort(match) if by_sorting else match.play(lesson.Answer(None, True))
    view = match.view()
    assert view.computer_judges and view.sealed and "won the appeal" in match.history()[-1]
    assert table == [(entry.item, entry.fits) for entry in view.entries]
    assert not record_of(view).attempts[0].refuted_by
    match.play(ShowRule(None))
    assert totals(match.awards(), 4) == [0, 0, 15, 0]


@EACH_CLASS
def test_a_team_does_not_sort_the_counterexample_that_it_was_shown(key):
    view = appealed(refused_in_class(key), 2).view(0)
    shown = {str(entry.item) for entry in view.entries if entry.refutes}
    sorted_ = {each.item.split()[-1] for seed in range(12) for each in judge.move(view, Random(seed)).trials}
    assert shown and not shown & sorted_


@EACH_CLASS
def test_a_team_has_one_appeal_until_the_next_call(key):
    match = refused_in_class(key)
    classes.seal(match, 3)
    assert sort(appealed(match, 2), slip_at=2).view().may_appeal is None
    assert match.view().stage is Stage.CALLING and not match.awards()
    assert classes.call(refused_in_class(key), "2H" if key == "eleusis" else "moth").view().may_appeal is None


def test_only_the_teacher_hears_an_appeal_against_the_teacher():
    match = classes.begun("eleusis")
    match.play(lesson.GuessAloud(1, match.view().next_number, "fiery"))
    computer_judges(match).play(lesson.Answer(None, False))
    with pytest.raises(IllegalMove, match="only the teacher"):
        appealed(match)
    assert appealed(match, by_sorting=False).view().stage is Stage.APPEAL


@EACH_CLASS
def test_a_slip_on_appeal_keeps_its_words_and_stays_secret(key):
    match = classes.begun(key)
    slip = classes.seal(match, 1)
    match.play(lesson.JudgeSlip(None, slip, False, "private words"))
    assert "private words" not in str(match.view())
    assert "private words" not in f"{appealed(match, by_sorting=False).view()} {match.history()}"
    match.play(lesson.JudgeSlip(None, slip, True))
    assert match.view().teams[0].solved and match.view(0).guesses[0].text == "private words"


@EACH_CLASS
def test_removing_a_guess_removes_its_appeal(key):
    match = sort(appealed(refused_in_class(key), 2))
    match.rewrite(erasing.without(match.setup, match.moves, match.view().guesses[0].number))
    assert not match.awards() and "meant" not in str(match.history())
