"""What must hold after every move of every game."""

import re
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from jewel_table.core.cards import deck
from jewel_table.core.errors import IllegalMove
from jewel_table.core.notes import Kind
from jewel_table.files import saves, summary
from jewel_table.games import GAMES
from jewel_table.games.eleusis.moves import Shuffle
from jewel_table.games.jewels.state import Ending
from tests.tables import random_match, random_move

SEEDS = range(14)


def played_out(key, seed):
    """Yields the match, with the move about to be made, until it is finished."""
    random = Random(seed)
    match = random_match(key, random, computers=True)
    while not match.view().finished:
        move = random_move(match, random)
        assert move, "an unfinished game has no way forward"
        yield match, move
        match.play(move)
        match.settle(random)
        if random.random() < 0.05:
            for _ in range(random.randint(1, 3)):
                match.undo()
        assert match.cursor < 3000
    yield match, None


def check_wrong_seats_are_refused(match, move):
    before = match.state, match.moves, match.cursor
    for seat in (None, -1, *range(len(match.setup.seats) + 1)):
        if not match.turn().allows(seat, type(move)):
            with pytest.raises(IllegalMove):
                match.game.apply(match.state, replace(move, seat=seat))
            with pytest.raises(IllegalMove):
                match.play(replace(move, seat=seat))
    assert (match.state, match.moves, match.cursor) == before


def check_cards_are_conserved(match):
    felt = match.state.round
    table = [card for column in felt.line for cards in ((column.card,), *column.wrong) for card in cards]
    everywhere = [*felt.stock, *table, *(card for hand in felt.hands for card in hand)]
    assert sorted(everywhere) == sorted(card for number in range(felt.decks) for card in deck(number + 1))


def check_totals(match):
    data, awards = summary.as_data(match), match.awards()
    for seat, entry in enumerate(data["seats"]):
        assert entry["points"] == sum(award.amount for award in awards if award.seat == seat)
        assert entry["points"] == sum(played["points"][seat] for played in data["rounds"])
    for played, kept in zip(data["rounds"], match.state.rounds, strict=True):
        if not played["finished"]:
            assert not any(played["points"])
        elif match.game.key == "jewels" and kept.ending in (Ending.SOLVED, Ending.OUT_OF_SIEVES):
            assert sum(played["points"]) == 5 * len(kept.texts(Kind.JEWEL)) + len(kept.texts(Kind.SAND))
        elif match.setup.about_cards and match.setup.variant.points:
            assert min(played["points"]) >= 0
            if kept is not match.state.round and played["prophet"] is None:
                assert played["points"].count(played["points"][played["judge"]]) > 1
                assert played["points"][played["judge"]] == max(played["points"])
        elif match.setup.about_cards and len(data["seats"]) > 2:
            assert played["points"] == [left or 0 for left in played["cards_left"]]


def on_show(match, viewer):
    """The one hand, besides its own, that a seat may see."""
    felt = match.state.round
    people = [seat for seat in felt.players if not match.setup.seats[seat].computer]
    if felt.laid_open:
        return felt.player
    if match.setup.private_hands:
        return None
    if felt.player in people or not (people or viewer in felt.players):
        return felt.player
    return next((done.seat for done in reversed(felt.tries) if done.seat in people), [*people, None][0])


def check_no_view_holds_anothers_secret(match):
    now = match.state.round
    wording = now.secret.wording if now.sealed else None
    for seat in (None, *range(len(match.setup.seats))):
        seen = msgspec.json.encode(replace(match.view(seat), turn=match.turn().task)).decode()
        if wording:
            assert (wording in seen) == (seat == now.judge)
        if match.setup.about_cards:
            face_up = {seat, on_show(match, seat)}
            hidden = {card for owner, hand in enumerate(now.hands) if owner not in face_up for card in hand}
            assert not (hidden.union(now.stock) - set(now.offered)) & set(re.findall(r'"(\w+\.\d+)"', seen))
    if wording:
        public = [*match.history(), summary.as_text(match), str(summary.as_data(match))]
        assert wording not in " ".join(public)


def check_save_then_load(match):
    data = saves.encode(saves.Save(match))
    loaded = saves.decode(data, "it").match
    assert (loaded.state, loaded.moves, loaded.cursor) == (match.state, match.moves, match.cursor)
    assert loaded.history() == match.history()
    assert b"secret-" not in data


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("key", GAMES)
def test_after_every_move(key, seed):
    for match, move in played_out(key, seed):
        if move:
            check_wrong_seats_are_refused(match, move)
        if match.setup.about_cards:
            check_cards_are_conserved(match)
        check_totals(match)
        check_no_view_holds_anothers_secret(match)
        check_save_then_load(match)


@pytest.mark.parametrize("key", GAMES)
def test_the_seeds_reach_every_kind_of_move(key):
    made = set()
    for seed in range(2 * len(SEEDS)):
        *_, (match, _) = played_out(key, seed)
        made |= set(map(type, match.moves))
    assert made == set(GAMES[key].move_types)


def test_a_save_does_not_spell_out_the_stock():
    for match, _ in played_out("eleusis", 0):
        if match.moves and isinstance(match.moves[-1], Shuffle):
            text = saves.encode(saves.Save(match)).decode()
            assert not [card for card in match.moves[-1].cards if card in text]
            return
    pytest.fail("nothing was shuffled")
