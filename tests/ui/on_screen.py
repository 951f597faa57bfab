"""What only a real X server can show: torn pieces, and the selection. test_on_screen.py runs these.

`grab()` paints everything afresh, so only the server's own pixels can show what a partial repaint left.
"""

import os
from random import Random

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtGui import QClipboard, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QTextEdit

from jewel_table.games import GAMES
from jewel_table.games.eleusis import moves
from jewel_table.ui.games.classroom.console import Preview
from jewel_table.ui.table.motion import Motion
from tests.classes import crowded, random_class
from tests.tables import RULE, dealt, new_match, play
from tests.ui.monkey import Monkey
from tests.ui.test_monkey import teach_badly

STEPS = int(os.environ.get("MONKEY_STEPS", 30))
SEEDS = range(int(os.environ.get("MONKEY_SEEDS", 1)))
# Lettering is smoothed a little differently on the screen and in a picture.
_SHADES_APART = 96


@pytest.fixture(autouse=True)
def steady_caret(qapp):
    assert qapp.platformName() == "xcb"
    qapp.setCursorFlashTime(0)


def pixels(pixmap):
    image = pixmap.toImage().convertToFormat(QImage.Format.Format_RGB32)
    return np.array(image.constBits()).reshape(image.height(), -1, 4)[:, :, :3].astype(int)


def assert_nothing_is_torn(person):
    windows = [each for each in (person.window, person.window.audience.projector) if each]
    motions = [motion for window in windows for motion in window.findChildren(Motion)]
    # The preview of the class's window catches up a moment later.
    timers = [timer for each in person.window.findChildren(Preview) for timer in each.findChildren(QTimer)]
    person.qtbot.waitUntil(
        lambda: not any(each.busy for each in motions) and not any(each.isActive() for each in timers),
        timeout=30_000,
    )
    for window in windows:
        if stale_pixels(window, person.folder):
            pytest.fail(f"Something is torn in “{window.windowTitle()}”: see {person.folder}")


def stale_pixels(window, folder):
    QTest.qWait(20)
    shown, fresh = window.screen().grabWindow(window.winId()), window.grab()
    apart = np.abs(pixels(shown) - pixels(fresh)).max(axis=2) > _SHADES_APART
    for field in window.findChildren(QTextEdit):
        # The caret is drawn by inverting on the screen, and in ink in a picture.
        caret = field.cursorRect().translated(field.viewport().mapTo(window, QPoint())).adjusted(-1, -1, 2, 2)
        apart[caret.top() : caret.bottom(), caret.left() : caret.right()] &= not field.hasFocus()
    if apart.any():
        shown.save(str(folder / "shown.png"))
        fresh.save(str(folder / "fresh.png"))
    return apart.sum()


@pytest.mark.parametrize("plays", [13, 15, 18])
def test_a_right_guess_shrinks_the_line(person, plays):
    verdicts = [*(place % 3 != 1 for place in range(plays - 1)), True]
    person.sit(play(dealt(new_match("eleusis", 4)), *verdicts)).keys("F5", "G")
    person.enter("odd cards")
    assert_nothing_is_torn(person)
    person.keys("R")
    person.press("Yes, show the rule")
    assert person.view.rule
    assert_nothing_is_torn(person)


def test_every_seat_is_lettered_again_when_one_gets_a_longer_role(person):
    person.sit(play(dealt(new_match("new-eleusis", 4)), True))
    for width in range(1000, 1400, 50):
        person.window.resize(width, 720)
        assert_nothing_is_torn(person)
        person.page.sitting.play(moves.DeclareProphet(1))
        assert_nothing_is_torn(person)
        person.page.sitting.undo()


@pytest.mark.parametrize("shared", [True, False])
@pytest.mark.parametrize("key", ["jewels", "eleusis"])
def test_a_class_opens_the_envelope(person, key, shared):
    person.sit(crowded(key, pieces=18)).page.clock.stop()
    person.press("Yes: keep" if shared else "No: only I")
    assert_nothing_is_torn(person)
    person.press("End the round", "Open the envelope", "Yes, show the rule")
    assert person.view.rule
    assert_nothing_is_torn(person)


@pytest.mark.parametrize("key", GAMES)
@pytest.mark.parametrize("seed", SEEDS)
def test_a_monkey_at_the_table(person, key, seed):
    monkey = Monkey(person, key, Random(f"screen {key} {seed}"), seed % 5 == 1, assert_nothing_is_torn)
    monkey.project()
    for _ in range(STEPS):
        monkey.step()
    assert monkey.tally["(moves made or undone)"] > 0


@pytest.mark.parametrize("key", ["jewels", "eleusis"])
@pytest.mark.parametrize("seed", SEEDS)
def test_a_monkey_with_a_class(person, key, seed):
    random = Random(seed)
    person.sit(random_class(key, random)).press("No: only I")
    for _ in range(2 * STEPS):
        teach_badly(person, random)
        if not QApplication.activePopupWidget():
            assert_nothing_is_torn(person)


def test_a_middle_click_cannot_paste_a_sealed_rule(person):
    person.sit(new_match("jewels")).press("Only I can see")
    person.type(RULE)
    person.keys("Ctrl+A")
    assert QApplication.clipboard().text(QClipboard.Mode.Selection) == RULE
    person.keys("Return")
    person.press("To the table")
    for key, text in (("Ctrl+1", "glass"), ("Ctrl+2", "window")):
        person.keys(key)
        person.enter(text)
    writer = person.page.view.writer
    QTest.mouseClick(writer.viewport(), Qt.MouseButton.MiddleButton)
    assert writer.isVisible() and writer.text == ""
