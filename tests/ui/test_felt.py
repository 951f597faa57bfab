from random import Random

import pytest
from PySide6.QtCore import QPointF, QRectF, QSizeF

from jewel_table.core.cards import face
from jewel_table.games.eleusis.state import Step
from jewel_table.ui.art.cards import INDEX_STRIP, LAP, CardFace
from tests.tables import dealt, new_match, offer, play


def table(seats=3, **options):
    return dealt(new_match("eleusis", seats, **options))


def faces(person):
    return [piece for piece in person.scene.pieces.values() if isinstance(piece.art, CardFace)]


def test_a_hand_is_reordered_and_sorted(person):
    person.sit(table())
    first, *rest = person.hand()
    person.drag(first, rest[2])
    assert person.hand() == [*rest[:3], first, *rest[3:]]
    person.press("Sort by value")
    ranks = [face(key.removeprefix("card:")).rank for key in person.hand()]
    assert ranks == sorted(ranks)


def test_a_card_dropped_anywhere_else_comes_back(person):
    person.sit(table())
    hand = person.hand()
    person.drag(hand[0], person.plan.guesses)
    assert "end of the line" in person.notice and person.hand() == hand


@pytest.mark.parametrize("how", ["click then click", "double click", "keys"])
def test_playing_without_a_drag(person, how):
    person.sit(table())
    card = person.hand()[0]
    if how == "keys":
        person.keys("Right", "Return")
    elif how == "double click":
        person.double_click(card)
    else:
        person.click(card)
        person.click("slot:right")
    assert [f"card:{played}" for played in person.view.offered] == [card]


def test_a_double_click_elsewhere_does_not_play_the_chosen_card(person):
    person.sit(long_line(0.4))
    person.click(person.hand()[0])
    person.double_click("earlier:line")
    assert not person.view.offered


def test_a_slip_of_the_hand_calls_nothing(person):
    person.sit(offer(table()))
    waiting = person.scene.pieces[f"card:{person.view.offered[0]}"]
    person.drag(waiting.key, waiting.centre + QPointF(-4, 12))
    assert person.view.step is Step.CALL


def test_a_wrong_card_hangs_below_and_the_penalty_travels_from_the_stock(person):
    person.sit(offer(table()))
    [card], starter = person.view.offered, person.view.line[0].card
    person.keys("W")
    hanging, above = (person.scene.pieces[f"card:{each}"].rect for each in (card, starter))
    assert hanging.left() == above.left() and hanging.top() > above.bottom()
    penalty = person.scene.pieces["drawn:14"]
    assert penalty.comes_from == person.plan.stock.center()
    assert person.scene.position(penalty.key) != penalty.centre


def test_undo_and_redo_during_an_animation(person):
    person.sit(offer(table()))
    before = person.picture()
    person.keys("W")
    assert person.scene.motion.busy
    person.keys("Ctrl+Z", "Ctrl+Y", "Ctrl+Z")
    person.watch()
    assert person.picture() == before
    person.keys("R")
    assert len(person.view.line) == 2


def test_undo_while_a_card_is_being_carried(person):
    person.sit(play(table(), 1))
    person.hold(person.hand()[0], "slot:right")
    person.keys("Ctrl+Z")
    person.release()
    assert (person.view.step, person.view.player, person.scene.carried) == (Step.CALL, 1, None)


def test_undo_past_a_verdict_asks_first(person):
    person.sit(play(table(), 0))
    person.press("Undo", "Undo")
    assert person.view.step is Step.CALL
    person.press("Undo it")
    assert person.view.step is Step.PLAY


def test_private_hands_stay_covered_between_players(person):
    person.sit(table(private_hands=True))
    assert not person.hand()
    person.click("curtain")
    assert len(person.hand()) == 7
    person.press("Hide my hand", "Show my hand")
    person.drag(person.hand()[0], "slot:right")
    assert not person.hand()
    person.keys("R")
    assert not person.hand() and person.prompt.startswith("Amber, take the laptop")


def test_the_clock_ends_the_round_once_the_card_on_the_table_is_called(person):
    person.sit(offer(table(minute_limit=1)))
    person.page.clock.setInterval(0)
    person.qtbot.waitUntil(lambda: "0:00 left" in person.scene.pieces["title"].art.text)
    assert person.view.step is Step.CALL
    person.keys("R")
    person.qtbot.waitUntil(lambda: "time is up" in person.prompt)


def long_line(share_right):
    match, random = table(12), Random(4)
    while len(match.view().line) < 60:
        view = match.view()
        play(match, view.held[view.player] > 1 and random.random() < share_right)
    return match


@pytest.mark.parametrize("size", [(1024, 640), (1280, 720), (1920, 1080)])
@pytest.mark.parametrize(
    "match",
    [lambda: long_line(1), lambda: long_line(0.5), lambda: play(table(), *[0] * 199)],
    ids=["60 right", "60 right and as many wrong", "199 wrong"],
)
def test_every_card_of_a_long_line_can_be_read(launch, size, match):
    person = launch(size).sit(match())
    read = set()
    while True:
        lying = [piece for piece in faces(person) if not piece.art.in_hand]
        for piece in lying:
            index = QRectF(
                piece.rect.topLeft(), QSizeF(piece.art.width * LAP, piece.art.width * INDEX_STRIP - 1)
            )
            assert piece.art.width >= 36 and person.plan.room.adjusted(-1, -1, 1, 1).contains(piece.rect)
            assert not any(
                other.rect.intersects(index) for other in lying if other is not piece and other.z >= piece.z
            )
        read |= {piece.key for piece in lying}
        if "earlier:line" not in person.scene.pieces:
            break
        person.click("earlier:line")
    assert len(read) == person.view.plays + 1
