"""Weight, flourishes and the camera. None of them may change what happens."""

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from jewel_table.core.notes import Zone
from jewel_table.files import settings
from jewel_table.ui.table.motion import Motion
from tests.tables import dealt, disprove, new_match, opened, play, seal, sift
from tests.ui.person import LEFT
from tests.ui.ways import Toucher


def felt():
    return dealt(new_match("eleusis", 3))


def wheel(person, at, notches, held=Qt.KeyboardModifier.ControlModifier):
    viewport, no = person.page.view.viewport(), (Qt.MouseButton.NoButton, held)
    turn = QPoint(0, 120 * notches)
    event = QWheelEvent(
        at, viewport.mapToGlobal(at), QPoint(), turn, *no, Qt.ScrollPhase.NoScrollPhase, False
    )
    QApplication.sendEvent(viewport, event)
    person.scene.motion.finish()


def test_a_held_note_rises_off_its_shadow_leans_and_settles_flat(person):
    person.sit(opened(new_match("jewels")))
    key = person.note("glass")
    person.hold(key, person.in_zone(Zone.DESERT, 0.05), person.in_zone(Zone.DESERT, 0.9))
    carrying = person.scene.carrying
    assert carrying.lean > 0
    person.scene.motion.finish()
    assert carrying.lean == 0 and carrying.scale > 1 and carrying.shadow.y() > 0
    person.release()
    person.scene.motion.finish()
    assert person.scene.item(key).transform().isIdentity() and not person.scene.item(key).childItems()


@pytest.mark.parametrize(("step_ms", "played"), [(8, 1), (400, 0)])
def test_a_flick_carries_a_card_to_the_line_and_a_slow_push_does_not(person, step_ms, played):
    person.sit(felt())
    handle, at = person.window.windowHandle(), person.where(person.hand()[0])
    QTest.mousePress(handle, LEFT, pos=at)
    for step in range(1, 4):
        QTest.mouseMove(handle, at - QPoint(0, 18 * step), step_ms)
    QTest.mouseRelease(handle, LEFT, pos=at - QPoint(0, 54), delay=1)
    person.pause()
    assert len(person.view.offered) == played


def peel(person):
    person.sit(seal(new_match("jewels"))).click("pad:jewel")


def deal(person):
    person.sit(play(felt(), 1)).keys("Right", "Return", "W")


def shake(person):
    person.sit(opened(new_match("jewels"))).enter("five letters")
    person.press("Sift")


def unseal(person):
    person.sit(sift(disprove(opened(new_match("jewels"))))).press("That is my rule", "Yes, show")


FLOURISHES = pytest.mark.parametrize("begin", [peel, deal, shake, unseal])


@FLOURISHES
def test_a_flourish_ends_just_where_reduced_motion_goes_at_once(launch, begin):
    lively = launch()
    begin(lively)
    assert lively.scene.motion.busy
    ended = lively.picture()
    still = launch()
    still.menu("still")
    begin(still)
    assert not any(motion.busy for motion in still.window.findChildren(Motion))
    assert still.picture() == ended and settings.load().reduced_motion


@FLOURISHES
def test_a_flourish_can_be_cut_short_by_any_move(person, begin):
    begin(person)
    person.scene.motion.skip(90)
    person.keys("Esc", "Ctrl+Z", "Esc")
    person.window.resize(1100, 700)
    person.pause()
    person.scene.motion.finish()
    shown = [item for item in person.scene.items() if item.isVisible() and item.zValue() >= 0]
    resting = [person.scene.item(key) for key in person.scene.pieces]
    assert len(shown) == len(resting) + 1, "all but the pen's ink are pieces"
    assert all(item.transform().isIdentity() and item.opacity() == 1 for item in resting)


def test_points_count_up(person):
    person.sit(sift(opened(new_match("jewels"))))
    person.press("That is my rule", "Yes, show")
    seat = person.page.top.seats[0]
    assert seat.tally != person.view.roles[0] and person.view.roles[0] in seat.text()
    person.qtbot.waitUntil(lambda: seat.tally == person.view.roles[0])


def test_the_wheel_pans_and_with_ctrl_zooms_about_the_pointer_and_play_goes_on_zoomed(person):
    person.sit(opened(new_match("jewels")))
    camera, key = person.page.view.camera, person.note("glass")
    at = person.scene.pieces[key].centre
    wheel(person, at, 3, Qt.KeyboardModifier.NoModifier)
    assert not camera.zoomed
    wheel(person, at, 3)
    assert camera.zoom == pytest.approx(1.25**3) and camera.to_table(at) == at
    wheel(person, at, 1, Qt.KeyboardModifier.NoModifier)
    assert camera.zoom == pytest.approx(1.25**3) and camera.to_table(at).y() < at.y()
    wheel(person, at, -1, Qt.KeyboardModifier.NoModifier)
    goal = at + QPointF(40, 10)
    person.drag(key, goal)
    assert (person.scene.pieces[key].centre - goal).manhattanLength() < 4
    person.press("Fit the table")
    person.scene.motion.finish()
    assert camera.zoom == 1 and not person.buttons("Fit the table")


def test_keys_zoom_and_pan_and_the_view_follows_the_play(person):
    person.sit(felt())
    camera = person.page.view.camera
    person.keys(*["Ctrl++"] * 5, *["Alt+Right"] * 8)
    person.scene.motion.finish()
    assert camera.zoom > 3 and camera.sight.right() == pytest.approx(person.page.view.width())
    person.keys("Right", "Return")
    person.scene.motion.finish()
    assert camera.sight.contains(person.scene.pieces[f"card:{person.view.offered[0]}"].rect)
    person.keys("Ctrl+0")
    assert not camera.zoomed


def test_a_second_finger_turns_a_drag_into_a_pinch_and_plays_nothing(launch):
    person = launch(way=Toucher).sit(felt())
    card, slot = person.where(person.hand()[0]), person.where("slot:right")
    person.touch("press", card)
    person.touch("move", slot)
    assert person.scene.carried
    handle, other = person.window.windowHandle(), slot + QPoint(100, 0)
    QTest.touchEvent(handle, person.screen, False).move(0, slot, handle).press(1, other, handle).commit()
    person.touch("move", slot, other + QPoint(100, 0))
    person.touch("release", slot, other + QPoint(100, 0))
    assert person.page.view.camera.zoom == pytest.approx(2)
    assert not person.scene.carried and not person.view.offered
