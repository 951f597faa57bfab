from fractions import Fraction

import pytest

from jewel_table.core.errors import IllegalMove
from jewel_table.core.moves import NextRound, ShowRule
from jewel_table.files import summary
from jewel_table.games.eleusis import moves
from jewel_table.games.eleusis.state import Step
from tests.tables import RULE, dealt, guess, new_match, offer, play, seal


def table(seats=3, **options):
    return dealt(new_match("eleusis", seats, **options))


@pytest.mark.parametrize(("seats", "stock"), [(2, 44), (5, 23), (6, 68), (12, 26)])
def test_the_deal(seats, stock):
    view = table(seats).view()
    assert (view.held, view.stock, view.player, len(view.line)) == ((0,) + (7,) * (seats - 1), stock, 1, 1)


def test_right_extends_the_line_and_wrong_hangs_below_and_draws():
    view = play(table(), 1, 0, 0, 1).view()
    assert [len(column.wrong) for column in view.line] == [0, 2, 0]
    assert (view.held, view.stock, view.player) == ((0, 6, 6), 35, 1)


def test_only_one_card_from_ones_own_hand():
    match = table()
    hands = match.state.round.hands
    for cards in ((), hands[1][:2], hands[2][:1], ("joker",)):
        with pytest.raises(IllegalMove):
            match.play(moves.Play(1, cards))


def test_the_starter_is_replaced_openly_and_one_hint_is_given_before_play():
    match = seal(new_match("eleusis"))
    first = match.view().line[0].card
    match.play(moves.ReplaceStarter(0))
    assert match.view().line[0].card != first == match.state.round.stock[-1]
    match.play(moves.GiveHint(0, "colour matters"))
    with pytest.raises(IllegalMove):
        match.play(moves.GiveHint(0, "and more"))
    assert not table().turn().allows(0, moves.GiveHint)


def test_one_guess_and_only_after_ones_own_right_card():
    match = play(table(), 0)
    assert match.view().may_guess is None
    assert play(match, 1).view().may_guess == 2
    assert guess(match, False).view().held == (0, 7, 7)
    with pytest.raises(IllegalMove):
        match.play(moves.MakeGuess(2, "again"))
    assert offer(play(match, 1)).view().may_guess is None


def test_after_a_right_guess_play_goes_on_without_guesses():
    view = play(guess(play(table(), 1), True), 1).view()
    assert (view.rule, view.discoverer, view.step, view.may_guess) == (RULE, 1, Step.PLAY, None)


def test_a_right_guess_can_end_the_round():
    assert guess(play(table(guess_ends_round=True), 1), True).view().step is Step.OVER


def test_the_last_card_brings_a_free_guess_and_the_rule_waits_to_be_shown():
    match = guess(play(table(), *[1, 0] * 6, 1), False)
    assert (match.view().held, match.view().rule) == ((0, 0, 7), None)
    match.play(ShowRule(0))
    assert summary.as_data(match)["rounds"][0]["points"] == [0, 0, 7]


def test_an_empty_stock_gets_a_fresh_deck_or_ends_the_round():
    view = play(table(5), *[0] * 23).view()
    assert (view.stock, len(view.line[0].wrong), view.step) == (52, 23, Step.PLAY)
    assert play(table(5, empty_stock_ends_round=True), *[0] * 23).view().step is Step.ENVELOPE


@pytest.mark.parametrize(("limit", "plays"), [(None, 200), (5, 5)])
def test_a_round_stops_by_itself(limit, plays):
    match = play(table(play_limit=limit), *[0] * (plays - 1))
    assert match.view().step is Step.PLAY
    assert play(match, 0).view().step is Step.ENVELOPE


def test_stopping_returns_an_uncalled_card_and_shows_the_rule():
    match = offer(play(table(), 1))
    match.play(moves.Stop(None))
    assert (summary.as_data(match)["rounds"][0]["points"], match.view().rule) == ([0, 6, 7], RULE)


def test_the_match_ranks_by_mean_cards_left_per_round_played():
    match = play(table(rounds=2), 1, 1, 1, 0)
    match.play(moves.Stop(None))
    match.play(NextRound(None))
    play(dealt(match), 1, 1, 1, 1).play(moves.Stop(None))
    assert [(standing.seat, standing.figure, standing.place) for standing in match.standings()] == [
        (0, 5, 1),
        (1, 5, 1),
        (2, Fraction(11, 2), 3),
    ]


def test_two_seats_rank_by_cards_played():
    match = play(table(2), 0, 0, *[1] * 7)
    match.play(ShowRule(0))
    match.play(NextRound(None))
    play(dealt(match), *[1] * 7).play(ShowRule(1))
    assert [(standing.seat, standing.figure) for standing in match.standings()] == [(0, 7), (1, 9)]


def test_with_two_seats_stopping_early_does_not_pay():
    match = play(table(2), 0, 1)
    match.play(moves.Stop(None))
    assert [(award.amount, award.reason) for award in match.awards()] == [
        (2, "2 cards played"),
        (6, "6 cards left"),
    ]


def test_the_hand_to_move_is_public_unless_hands_are_private():
    assert [hand is not None for hand in table().view().hands] == [False, True, False]
    assert table(private_hands=True).view().hands == (None, None, None)
