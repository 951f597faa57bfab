"""Eleusis Express and New Eleusis."""

from random import Random

import pytest
from msgspec.structs import replace

from jewel_table.core.cards import deck, face
from jewel_table.core.errors import IllegalMove
from jewel_table.core.moves import EndMatch, NextRound, ShowRule
from jewel_table.core.points import totals
from jewel_table.files import summary
from jewel_table.games.eleusis import moves
from jewel_table.games.eleusis.state import Ending, Prophet, Step, Try
from tests.tables import dealt, declare, guess, new_match, no_play, offer, play, seal, string


def express(seats=3, **options):
    return dealt(new_match("express", seats, **options))


def new_eleusis(seats=5, **options):
    return dealt(new_match("new-eleusis", seats, **options))


def with_a_prophet(seats=5):
    """Returns the match, its Prophet, and the player whose turn it is."""
    match = declare(string(new_eleusis(seats), 1, True))
    return match, match.state.round.prophet.seat, match.view().player


def held(match, seat):
    return len(match.state.round.hands[seat])


def points(match):
    return totals(match.awards(), len(match.setup.seats))


def opened(match):
    match.play(ShowRule(match.view().judge))
    return match


def after(match, cards):
    """That many more are played with nobody going out, and the Prophet is never wrong."""
    for _ in range(cards):
        right = held(match, match.view().player) > 8 or match.view().sudden_death_in == 0
        string(match, 1, *[right] * (2 if match.state.round.prophet else 1))
    return match


@pytest.mark.parametrize(("key", "seats", "hand"), [("express", 2, 12), ("new-eleusis", 3, 14)])
def test_two_decks_are_dealt_however_few_play(key, seats, hand):
    view = seal(new_match(key, seats)).view()
    assert view.held == (0, *[hand] * (seats - 1)) and view.stock == 104 - hand * (seats - 1) - 1
    assert view.setup.deep_rules


@pytest.mark.parametrize(("key", "seats"), [("express", 9), ("new-eleusis", 2), ("new-eleusis", 9)])
def test_too_few_or_too_many_are_refused(key, seats):
    with pytest.raises(IllegalMove, match="to 8 players"):
        new_match(key, seats)


def test_a_house_rule_cannot_undo_the_game_s_own():
    with pytest.raises(IllegalMove, match="house rules"):
        new_match("express", 3, guess_ends_round=False)


def test_express_a_wrong_guess_is_free_and_a_right_one_ends_the_round():
    match = guess(play(express(), True), False)
    assert held(match, 1) == 11
    guess(play(match, False, True), True)
    assert match.view().step is Step.OVER and points(match) == [8, 8, 0]


def test_express_a_right_no_play_swaps_the_hand_for_one_fewer_and_earns_a_guess():
    match = express()
    old = match.state.round.hands[1]
    view = no_play(match, None).view()
    assert held(match, 1) == 11 and match.state.round.stock[-12:] == old
    assert (view.may_guess, view.player, view.tries[-1].shown) == (1, 2, tuple(map(face, old)))


def test_express_a_wrong_no_play_puts_a_card_on_the_line_and_draws_one():
    match = express()
    card = match.state.round.hands[1][3]
    view = no_play(match, 3).view()
    assert (view.line[-1].card, held(match, 1), view.may_guess) == (card, 12, None)


def test_express_a_right_no_play_with_one_card_goes_out_and_the_bonuses_add_up():
    match = play(express(2), *[True] * 11)
    assert no_play(match, 0).view().step is Step.PLAY and held(match, 1) == 1
    assert no_play(match, None).state.round.ending is Ending.OUT
    assert points(guess(match, True)) == [21, 21]


def test_a_private_hand_is_public_only_while_it_is_laid_open():
    match = no_play(express(private_hands=True))
    assert len(match.view().open_hand) == 12
    match.play(moves.JudgeHand(0, match.view().open_hand[0]))
    assert not any(match.view().hands)
    match.undo()
    assert match.undo_asks


def test_only_a_card_of_the_open_hand_can_be_picked():
    match = no_play(express())
    with pytest.raises(IllegalMove, match="not in Jade’s hand"):
        match.play(moves.JudgeHand(0, match.state.round.stock[0]))


@pytest.mark.parametrize("seed", range(6))
def test_the_starter_s_value_is_counted_round_the_players(seed):
    match = seal(new_match("new-eleusis", 4), seed=seed)
    for _ in range(2):
        view = match.view()
        assert view.player == ([1, 2, 3] * 5)[face(view.line[0].card).rank - 1]
        match.play(moves.ReplaceStarter(0))


def test_a_string_goes_on_the_line_or_below_it_in_one_piece():
    match = new_eleusis()
    first = match.view().player
    second = string(match, 3, True).view().player
    wrong = match.state.round.hands[second][:4]
    view = string(match, 4, False).view()
    assert len(view.line) == 4 and view.line[-1].wrong == (wrong,)
    assert (held(match, first), held(match, second), view.may_guess) == (11, 18, None)
    with pytest.raises(IllegalMove, match="at most 4"):
        offer(match, 5)


def test_no_play_sheds_four_or_draws_five():
    match = new_eleusis()
    first, second = match.view().player, no_play(match, None).view().player
    assert (held(match, first), held(no_play(match, 0), second)) == (10, 18)


def test_no_play_with_four_cards_goes_out():
    match = new_eleusis(3)
    first = match.view().player
    for length in (4, 4, 2):
        string(string(match, length, True), 1, False)
    assert held(match, first) == 4 and no_play(match, None).state.round.ending is Ending.OUT


def test_a_deck_is_added_at_four_cards_and_a_penalty_is_paid_in_full():
    match = new_eleusis(8)
    assert match.view().stock == 5
    player = match.view().player
    assert held(string(match, 4, False), player) == 18 and match.view().stock == 5 + 52 - 8
    assert string(new_eleusis(8), 1, False).view().stock == 3 + 52


def test_a_player_may_declare_only_straight_after_their_own_cards():
    match = new_eleusis()
    assert match.view().may_declare is None
    for right in (True, False):
        player = match.view().player
        assert string(match, 1, right).view().may_declare == player
    assert offer(match).view().may_declare is None
    assert no_play(new_eleusis(), None).view().may_declare is None


def test_there_is_no_prophet_with_three_seats_or_beside_another():
    assert string(new_eleusis(3), 1, True).view().may_declare is None
    match, _, _ = with_a_prophet()
    assert string(match, 1, True, True).view().may_declare is None


def test_the_prophet_calls_first_and_takes_no_turns():
    match, prophet, _ = with_a_prophet()
    assert offer(match).turn().lead == prophet and not match.turn().allows(0, moves.Call)
    match.undo()
    assert prophet not in {string(match, 1, True, True).view().player for _ in range(6)}
    assert held(match, prophet) == 13 and summary.as_data(match)["rounds"][0]["prophet"] == prophet


@pytest.mark.parametrize(
    ("calls", "change", "stands"),
    [
        ((True, True), -2, True),
        ((False, False), 2, True),
        ((False, True), -2, False),
        ((True, False), -2, False),
    ],
)
def test_each_call_on_a_string(calls, change, stands):
    match, prophet, player = with_a_prophet()
    view = string(match, 2, *calls).view()
    assert len(view.line) == 2 + 2 * calls[1] and held(match, player) == 14 + change
    assert (bool(match.state.round.prophet), held(match, prophet)) == (stands, 13 if stands else 18)


@pytest.mark.parametrize(
    ("picks", "hand", "stands"),
    [
        ((None, None), 10, True),
        ((0, 0), 18, True),
        ((None, 0), 13, False),
        ((0, 1), 13, False),
        ((0, None), 10, False),
    ],
)
def test_each_call_on_no_play(picks, hand, stands):
    match, prophet, player = with_a_prophet()
    old = match.state.round.hands[player]
    view = no_play(match, *picks).view()
    assert [column.card for column in view.line[2:]] == ([] if picks[1] is None else [old[picks[1]]])
    assert (held(match, player), bool(match.state.round.prophet)) == (hand, stands)
    assert held(match, prophet) == (13 if stands else 18)


def test_an_overthrown_prophet_plays_again_but_never_declares_again():
    match, prophet, player = with_a_prophet()
    view = string(match, 1, True, False).view()
    assert view.may_declare == player and not view.markers and "overthrown" in view.news
    while match.view().player != prophet:
        string(match, 1, True)
    assert string(match, 1, True).view().may_declare is None


def test_markers_go_on_every_tenth_card():
    match = after(declare(after(new_eleusis(), 13)), 21)
    cards = [card for done in match.view().tries for card in done.cards]
    marked = sorted((cards.index(card) + 1, kind) for card, kind in match.view().markers)
    assert marked == [
        (10, "white"),
        (13, "prophet"),
        (20, "white"),
        (23, "black"),
        (30, "white"),
        (33, "black"),
    ]


def test_sudden_death_holds_for_plays_begun_after_forty_cards():
    match = string(after(new_eleusis(), 39), 4, False)
    assert not match.state.round.expelled
    player = match.view().player
    before = held(match, player)
    string(match, 1, False)
    assert match.state.round.expelled == (player,) and held(match, player) == before + 1
    assert match.view().may_declare is None
    assert player not in {string(match, 1, True).view().player for _ in range(4)}


def test_a_prophet_puts_sudden_death_off_until_thirty_cards_after_the_marker():
    match = after(declare(after(new_eleusis(8), 20)), 29)
    assert not string(match, 1, False, False).state.round.expelled
    assert len(no_play(match, 0, 0).state.round.expelled) == 1


def test_the_play_that_overthrows_is_spared_and_sudden_death_comes_back_at_once():
    match = after(declare(after(new_eleusis(8), 20)), 30)
    assert not string(match, 1, True, False).state.round.expelled
    assert len(string(match, 1, False).state.round.expelled) == 1


def test_two_others_must_still_be_playing():
    match = string(after(new_eleusis(4), 40), 1, False)
    assert string(match, 1, True).view().may_declare is None


def test_the_round_ends_when_all_but_the_prophet_are_expelled():
    match, prophet, _ = with_a_prophet(4)
    string(string(after(match, 30), 1, False, False), 1, False, False)
    assert match.state.round.ending is Ending.EXPELLED
    assert points(opened(match))[0] == 2 < points(match)[prophet]


def test_the_scoring_example():
    match = new_eleusis()
    cards = tuple(deck(1))
    tries = [
        Try(1, (card,), right) for card, right in zip(cards, [True] * (25 + 12) + [False] * 11, strict=False)
    ]
    felt = replace(
        match.state.round,
        hands=tuple(cards[:size] for size in (0, 17, 14, 9, 0)),
        tries=tuple(tries),
        prophets=(Prophet(3, after=25),),
        ending=Ending.OUT,
        shown=True,
    )
    assert totals(match.game.awards(replace(match.state, round=felt)), 5) == [42, 0, 3, 42, 21]


def test_stopping_early_gives_ten_to_each_seat_that_has_not_dealt():
    match = new_eleusis(4)
    match.play(moves.Stop(None))
    match.play(NextRound(None))
    dealt(match).play(moves.Stop(None))
    assert points(match) == [0] * 4
    match.play(EndMatch(None))
    assert points(match) == [0, 0, 10, 10]


def test_stopping_takes_back_a_call_that_was_not_confirmed():
    match, prophet, player = with_a_prophet()
    no_play(match, 0).play(moves.Stop(None))
    match.settle(Random(0))
    assert held(match, player) == 14 and match.state.round.prophet.seat == prophet
