from random import Random

from jewel_table.core.moves import Meaning, RecordRule, Secret, TakeBack
from jewel_table.files import saves
from jewel_table.games.eleusis.moves import Call
from jewel_table.games.jewels.moves import Concede
from tests.tables import dealt, disprove, new_match, offer, opened, play, seal, sift


def test_a_misclicked_call_is_undone_freely_and_leaves_no_trace():
    match = play(dealt(new_match("eleusis", 3)), 0)
    assert not match.undo_asks
    match.undo()
    match.play(Call(0, True))
    assert match.state == play(dealt(new_match("eleusis", 3)), 1).state
    assert TakeBack(None) not in match.moves


def test_undoing_a_play_whose_verdict_was_seen_asks_once_and_is_recorded():
    match = play(dealt(new_match("eleusis", 3)), 1, 0)
    match.undo()
    assert match.undo_asks
    match.undo()
    assert not match.undo_asks
    offer(match)
    assert match.history()[-2] == "A move was taken back."


def test_undoing_a_draw_that_was_seen_asks():
    assert play(dealt(new_match("eleusis", 2)), 0).undo_asks


def test_taking_the_same_move_back_again_does_not_grow_the_game():
    match = play(dealt(new_match("eleusis", 2)), 0)
    for _ in range(5):
        match.undo()
        match.play(Call(0, False))
    assert match.moves.count(TakeBack(None)) == 1


def test_redo_after_a_deep_undo_records_nothing_and_skips_over_shuffles():
    match = play(dealt(new_match("eleusis", 5)), *[0] * 40)
    end, moves = match.state, match.moves
    while match.can_undo:
        match.undo()
        match.settle(Random(9))
    assert match.cursor == 2
    while match.can_redo:
        match.redo()
        assert match.view().stock
    assert (match.state, match.moves) == (end, moves)


def test_undo_stops_at_the_curtain_and_at_the_reveal():
    assert not seal(new_match("eleusis")).can_undo
    match = sift(opened(new_match("jewels")))
    match.play(Concede(0))
    assert not match.can_undo


def test_playing_on_after_undoing_past_a_checkpoint():
    match = disprove(opened(new_match("jewels")), 40)
    for _ in range(4 * 30):
        match.undo()
    sift(match, "another way")
    disproved = sift(disprove(opened(new_match("jewels")), 10), "another way")
    match.undo()
    match.redo()
    assert match.state == disproved.state


def test_a_secrets_meaning_is_carried_unread_and_never_printed():
    match, secret = new_match("jewels"), Secret("is prime", Meaning(7, "(opaque)"))
    match.play(RecordRule(0, secret))
    assert saves.decode(saves.encode(saves.Save(match)), "it").match.view(0).secret == secret
    assert "prime" not in repr(match.state)
