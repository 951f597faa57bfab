"""Puzzles as games: what they cost, and Eleusis alone."""

from random import Random

import pytest
from msgspec.structs import replace

from jewel_table.bots.registry import BOTS
from jewel_table.core.appeal import Appeal
from jewel_table.core.cards import face
from jewel_table.core.errors import IllegalMove
from jewel_table.core.match import Match
from jewel_table.core.moves import AskCoach, AskHint
from jewel_table.core.proof import Sort
from jewel_table.core.seats import Seat
from jewel_table.files import saves, summary
from jewel_table.games.deduction import moves
from jewel_table.games.jewels import moves as notes
from jewel_table.rules.cards.meaning import DECK
from jewel_table.rules.readback import reading_of
from tests.puzzles import BEGINS_WITH_S, COLOURS, answered, begun, guess, stone, try_cards

EITHER = pytest.mark.parametrize("puzzle", [BEGINS_WITH_S, COLOURS], ids=["notes", "cards"])


@pytest.mark.parametrize(("cost", "stars"), [(0, 3), (7, 3), (8, 2), (11, 2), (12, 1), (400, 1)])
def test_par_earns_three_stars_and_any_solution_one(cost, stars):
    tally = begun(COLOURS).view().tally
    tally = replace(tally, puzzle=replace(tally.puzzle, par=7), cost=cost, found=True)
    assert (tally.stars, replace(tally, found=False).stars) == (stars, 0)


def test_every_note_costs_one_and_a_sieve_that_is_sent_back_nothing():
    match = begun(BEGINS_WITH_S)
    assert [note.text for note in match.view().notes] == ["spoon", "cat"]
    match.play(notes.OfferTest(1, match.view().next_id, "sun"))
    assert guess(answered(match), "has a double letter").view().tally.cost == 3
    tally = guess(match, "starts with s").view().tally
    assert (tally.cost, tally.wrong_guesses, tally.stars) == (3, 0, 3) and not match.turn().open[None]
    assert summary.outcome(match) == "Found with 3 notes, for 3 stars."


@EITHER
def test_help_is_counted_and_no_answer_can_be_taken_back(puzzle):
    match = begun(puzzle)
    before = match.view().tally.cost
    match.play(AskHint(1))
    match.play(AskCoach(1))
    assert (match.view().tally.cost - before, match.view().tally.helps, match.can_undo) == (3, 2, False)


@EITHER
def test_a_puzzle_is_for_one_person(puzzle):
    match = begun(puzzle)
    with pytest.raises(IllegalMove, match="one person"):
        Match(match.game, replace(match.setup, seats=(*match.setup.seats, Seat("Opal"))))


def test_any_card_can_be_tried_again_and_again_but_not_where_it_was_wrong():
    match = try_cards(begun(COLOURS), "KH", "2S", "KH", "2S", "3C")
    assert [each.right for each in match.view().laid[-5:]] == [True, True, True, True, False]
    assert match.view().tally.cost == 5 and not match.can_undo
    with pytest.raises(IllegalMove, match="already know"):
        match.play(moves.TryCard(1, "3C"))


def test_a_wrong_guess_is_shown_a_card_even_if_the_line_has_to_go_on_first():
    match = begun(
        stone("if the last card is a face card, play a different colour; otherwise play the same colour")
    )
    try_cards(match, "2S", "5C")
    text = "if the last card is a queen, play a different colour; otherwise play the same colour"
    view = guess(match, text).view()
    [last], read = view.guesses, reading_of(text, "cards").sure
    *led_by, shown = view.laid[last.after :]
    line = [face(each.card) for each in view.laid[:-1] if each.right]
    assert led_by and all(each.right for each in led_by) and last.against == len(view.laid) - 1
    assert read.allows(line, face(shown.card)) is not shown.right and view.tally.cost == 4
    assert guess(match, text).view().guesses[-1].sent_back and match.view().tally.cost == 4


@pytest.mark.parametrize("sorts_rightly", [True, False])
def test_an_appeal_that_is_won_costs_nothing(sorts_rightly):
    match = guess(begun(COLOURS), "an even card of the other colour")
    assert match.view().tally.cost == 2
    match.play(Appeal(1, by_sorting=True))
    for trial in answered(match).state.round.proof.trials[: 12 if sorts_rightly else 1]:
        match.play(Sort(1, trial.fits is sorts_rightly))
    view = answered(match).view()
    assert (view.finished, view.tally.cost, view.may_appeal) == (
        sorts_rightly,
        0 if sorts_rightly else 2,
        None,
    )


@pytest.mark.parametrize("seed", range(8))
def test_random_play_keeps_the_secret_and_can_always_be_saved(seed):
    random, match = Random(seed), begun(COLOURS)
    while not (view := match.view()).finished:
        assert view.secret is None and COLOURS.rule.wording not in summary.as_text(match) + str(
            match.history()
        )
        kind = random.choice(match.turn().open[1])
        if kind is moves.TryCard:
            tried = {face(card) for (card,) in view.line[-1].wrong}
            match.play(kind(1, str(random.choice([card for card in DECK if card not in tried]))))
        elif kind in (Sort, Appeal):
            match.play(kind(1, kind is Appeal or random.random() < 0.8))
        elif kind in (AskHint, AskCoach) or (kind is moves.GiveUp and random.random() < 0.1):
            match.play(kind(1))
        elif kind is not moves.GiveUp and not view.proof:
            guess(match, random.choice(["even cards", "a whim of mine", "change suit"]))
        elif kind is not moves.GiveUp:
            guess(match, "red cards")
        record = BOTS[match.game.key].record_of(answered(match).view())
        assert not record.against(COLOURS.rule.read())
        assert saves.decode(saves.encode(saves.Save(match)), "It").match.state == match.state
    assert match.view().rule == COLOURS.rule.wording
