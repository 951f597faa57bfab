"""Both sides of each limit."""

import pytest

from jewel_table.core import limits
from jewel_table.core.errors import IllegalMove
from jewel_table.core.faces import face_of
from jewel_table.core.match import Match
from jewel_table.core.moves import EndMatch, NextRound, ShowRule
from jewel_table.core.notes import Kind
from jewel_table.core.seats import Seat
from jewel_table.files import saves
from jewel_table.games import GAMES
from jewel_table.games.classroom.moves import ShowExample
from jewel_table.games.eleusis.moves import GiveHint
from jewel_table.games.jewels import moves
from jewel_table.games.jewels.state import JewelsSetup
from tests import classes
from tests.tables import add, dealt, guess, new_match, opened, play, seal, sift


def seated(*names, **options):
    return Match(GAMES["jewels"], JewelsSetup(seats=tuple(map(Seat, names)), **options))


def team_of(size):
    return Seat("b", members=tuple(map(str, range(size))))


@pytest.mark.parametrize(
    ("limit", "attempt"),
    [
        (40, lambda size: seated("a" * size, "b")),
        (12, lambda size: seated(*map(str, range(size)))),
        (50, lambda size: seated("a", "b", rounds=size)),
        (600, lambda size: seal(new_match("jewels"), "r" * size)),
        (600, lambda size: sift(opened(new_match("jewels")), "s" * size)),
        (600, lambda size: guess(play(dealt(new_match("eleusis")), 1), False, "g" * size)),
        (600, lambda size: seal(new_match("eleusis")).play(GiveHint(0, "h" * size))),
        (120, lambda size: classes.call(classes.on_paper("jewels"), "n" * size)),
        (200, lambda size: Match(GAMES["jewels"], JewelsSetup(seats=(Seat("a"), team_of(size))))),
        (120, lambda size: add(seal(new_match("jewels")), Kind.SAND, "n" * size)),
        (2000, lambda size: add(seal(new_match("jewels")), Kind.SAND, "d", ((1, 1) * size,))),
    ],
)
def test_at_the_limit_and_past_it(limit, attempt):
    attempt(limit)
    with pytest.raises(IllegalMove, match=f"{limit:,}"):
        attempt(limit + 1)


@pytest.mark.parametrize("names", [("Ruby",), ("Ruby", " ruby"), ("Ruby", " "), ("Ruby", "\x1b[2J")])
def test_names_that_cannot_play(names):
    with pytest.raises(IllegalMove):
        seated(*names)


def until_refused(step):
    with pytest.raises(IllegalMove) as refusal:
        for number in range(3, 100_000):
            step(number)
    return str(refusal.value)


def ask(match, number, drawing=()):
    match.play(moves.OfferTest(1, number, face_of(str(number), drawing)))
    match.play(moves.JudgeTest(0, Kind.SAND))


def test_a_full_table_can_still_end():
    match = opened(new_match("jewels", tests=True))
    assert "2,000 notes" in until_refused(lambda number: ask(match, number))
    assert len(match.view().notes) == 2000
    match.play(moves.GiveUp(1))
    match.play(NextRound(None))


def test_a_full_line_of_cards_can_still_end():
    match = classes.on_paper("eleusis")
    assert "2,000" in until_refused(
        lambda number: match.play(ShowExample(None, number, "7H", number % 3 == 0))
    )
    assert len(match.view().entries) == 2000
    match.play(ShowRule(None))


@pytest.mark.parametrize("by", ["moves", "bytes"])
def test_play_cannot_outgrow_a_save(by, tmp_path):
    match, drawing = opened(new_match("jewels", tests=True)), ((999, 700) * 2000,)
    steps = {
        "moves": lambda number: match.play(moves.Correct(0, 1, str(number))),
        "bytes": lambda number: ask(match, number, drawing),
    }
    assert "as large as a save can hold" in until_refused(steps[by])
    match.play(moves.GiveUp(1))
    match.play(EndMatch(None))
    file = tmp_path / "full.jewel"
    saves.write(file, saves.Save(match))
    used = match.cursor / limits.SAVE_MOVES if by == "moves" else file.stat().st_size / limits.SAVE_BYTES
    assert 0.9 < used <= 1
    assert saves.read(file).match.view().finished
