"""Who sits where round the felt, how the line keeps still, and what the bar holds."""

from itertools import combinations, pairwise
from random import Random

import pytest
from PySide6.QtCore import QSizeF

from jewel_table.files.layout import Layout
from jewel_table.ui.art.cards import TALL
from jewel_table.ui.art.tokens import PlayedCard
from jewel_table.ui.games.eleusis.plan import FeltPlan
from tests.tables import dealt, new_match, opened, play
from tests.ui.test_felt import table
from tests.ui.test_opponents import computer_moves, with_a_rival

SIZES = [QSizeF(900, 360), QSizeF(1366, 610), QSizeF(1920, 900)]


def pieces(match, size):
    return {piece.key: piece for piece in FeltPlan(match.view(), size).picture(Layout(), None, 0).pieces}


def lying(match, size):
    return {key: each.rect for key, each in pieces(match, size).items() if isinstance(each.art, PlayedCard)}


@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.parametrize("seats", range(2, 13))
def test_everybody_has_a_place_of_their_own_clear_of_the_cards(seats, size):
    match = play(table(seats), 1, 0)
    plan, shown = FeltPlan(match.view(), size), pieces(match, size)
    plates = [shown[f"seat:{seat}"].rect for seat in range(seats)]
    others = [shown["envelope"].rect, plan.stock, plan.room, plan.hand, plan.guesses]
    assert all(plan.table.contains(plate) for plate in plates)
    assert not any(one.intersects(other) for one, other in combinations(plates, 2))
    assert not any(plate.intersects(other) for plate in plates for other in others)
    waiting = set(range(1, seats)) - {match.view().in_front}
    assert {key for key in shown if key.startswith("backs:")} == {f"backs:{seat}" for seat in waiting}


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_cards_keep_their_shape_and_their_places_as_the_line_grows(size):
    match, random = table(12), Random(1)
    tables = [lying(play(match, random.random() < 0.5), size) for _ in range(70)]
    resized = scrolled = 0
    for before, after in pairwise(tables):
        kept = before.keys() & after.keys()
        shifts = {(after[key].center() - before[key].center()).toPoint().toTuple() for key in kept}
        if any(after[key].size() != before[key].size() for key in kept):
            resized += 1
        else:
            across, down = zip(*shifts, strict=True)
            assert max(across) - min(across) <= 1 and max(down) - min(down) <= 1, "they move only together"
            scrolled += shifts != {(0, 0)}
        assert all(rect.height() == pytest.approx(rect.width() * TALL, abs=1.5) for rect in after.values())
    assert resized <= 1 and scrolled <= 6


def test_a_larger_window_shows_more_of_the_line():
    match, shown = table(12), []
    for turn in range(100):
        play(match, turn % 2).settle(Random(1))
        shown.append([len(lying(match, size)) for size in SIZES])
    small, middling, large = map(sum, zip(*shown, strict=True))
    assert small < middling < large


def test_a_card_comes_from_its_player_s_seat_and_shows_whose_it_was(person):
    person.sit(with_a_rival()).keys("Right", "Return")
    computer_moves(person)
    if person.buttons("Go on"):
        person.press("Go on")
    [card] = computer_moves(person, until=lambda: person.view.offered).offered
    seat = person.scene.pieces["seat:2"]
    assert seat.art.computer and person.scene.pieces[f"card:{card}"].comes_from == seat.centre
    tries = computer_moves(person).tries
    assert [person.scene.pieces[f"card:{done.cards[0]}"].art.seat for done in tries] == [1, 2]


@pytest.mark.parametrize(
    "match",
    [lambda: opened(new_match("jewels", tests=True)), lambda: play(dealt(new_match("express", 3)), 1)],
)
def test_the_bar_has_two_buttons_beside_the_gold_one_and_the_rest_are_under_more(person, match):
    person.sit(match())
    bar, more = person.page.prompt, person.page.more
    looks = [each.property("look") for each in person.buttons("") if bar.isAncestorOf(each)]
    assert looks.count("plain") == 3 and looks.count("primary") <= 1 and not more.isVisible()
    person.press("More")
    offered = {each.objectName() for each in person.buttons("")}
    assert (
        more.isVisible() and {*person.page.controls.prompt().buttons} & {*person.page.commands()} <= offered
    )
    person.click(person.plan.table.center())
    assert not more.isVisible()
