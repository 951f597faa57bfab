"""Seeded nonsense at the real window. pytest-qt fails the test on any error inside Qt."""

import json
import os
from random import Random

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QFileDialog,
    QLineEdit,
    QPlainTextEdit,
    QTextEdit,
    QWidget,
)

from jewel_table.files import lessons, listing, own_box, saves
from jewel_table.games import GAMES
from jewel_table.ui.debrief.page import DebriefPage
from jewel_table.ui.pages.secret.unseen import UnseenPage
from jewel_table.ui.pages.start import StartPage
from jewel_table.ui.runtime.background import Background
from jewel_table.ui.table.gestures import PlayView
from jewel_table.ui.widgets.sketch import Canvas
from tests.classes import random_class
from tests.files.test_lists import AS_SCHOOLS_HAVE_THEM, EXPECTED
from tests.ui.monkey import Monkey, somewhere

STEPS = int(os.environ.get("MONKEY_STEPS", 60))
SEEDS = range(int(os.environ.get("MONKEY_FIRST", 0)), int(os.environ.get("MONKEY_SEEDS", 2)))


@pytest.mark.parametrize("key", GAMES)
@pytest.mark.parametrize("seed", SEEDS)
def test_nothing_breaks_sticks_or_is_lost(person, key, seed, record_property):
    monkey = Monkey(person, key, Random(f"{key} {seed}"), computers=seed % 5 == 1)
    for _ in range(STEPS):
        monkey.step()
    record_property("tally", json.dumps(monkey.tally))
    assert monkey.tally["(moves made or undone)"] > 0


def teach_badly(person, random):
    """The timers are rung by hand, so that a run does not depend on the machine's speed."""
    person.ring()
    _blunder(person, random)
    person.page.pace.stop()
    person.page.clock.stop()


def _blunder(person, random):
    window, roll = person.window, random.random()
    if window.sheet:
        if roll < 0.8 and (canvas := window.sheet.findChild(Canvas)):
            corners = (QPoint(random.randrange(200), random.randrange(150)) for _ in range(3))
            person.drag(*(canvas.mapTo(window, corner) for corner in corners))
        person.press(random.choice([each for each in window.sheet.buttons if each.isEnabled()]).text())
    elif window.audience.blackout.isVisible():
        person.keys("Space")
    elif isinstance(window.page, UnseenPage):
        person.press(random.choice(["Easy", "It is on paper"]))
    elif isinstance(window.page, DebriefPage):
        person.press("Next rule" if person.buttons("Next rule") else "To the table")
    elif window.page is not person.page or person.view.finished:
        person.sit(random_class(person.match.game.family, random))
    elif roll < 0.05:
        badge = random.choice([*person.page.teams.badges.values()])
        person.click(random.choice([badge.mapTo(window, QPoint(9, 9)), somewhere(person, random)]))
    elif roll < 0.15:
        person.drag(somewhere(person, random), somewhere(person, random))
    elif roll < 0.45:
        person.keys(
            random.choice(["Up", "Down", "Right", "Return", "PgDown", "PgDown", "Esc", "Ctrl+Z", "Ctrl+Y"])
        )
    elif roll < 0.7:
        person.keys("Ctrl+A")
        card, word = random.choice(["7h", "ks", "2d"]), "".join(random.choices("aetsl", k=4))
        person.enter(random.choice([card, word, word, "ab", "0", "red cards", "ends in a vowel"]))
    else:
        window.run(
            random.choice(sorted({*person.page.commands(), "shared", "blank", "contrast"} - {"build-rule"}))
        )
        if person.page:
            person.page.sitting.pondering.finish()
        person.pause()
        for dialog in window.findChildren(QFileDialog):
            dialog.reject()
        window.activateWindow()
        person.qtbot.waitUntil(window.isActiveWindow)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("key", ["jewels", "eleusis"])
def test_a_class_game_always_has_a_way_forward(person, key, seed):
    random = Random(seed)
    person.sit(random_class(key, random))
    for _ in range(3 * STEPS):
        teach_badly(person, random)
        if person.window.page is person.page and not person.page.controls.thinking:
            assert set(person.page.controls.prompt().buttons) & set(person.window.commands())
    assert max(len(saves.read(entry.path).match.moves) for entry in listing.entries()) > 5


TEXTS = [
    "",
    "b",
    "ac",
    "7h",
    "whale",
    "is even",
    "red cards",
    "red kite",
    "oak, yes\nrock, no",
    "Ruby\nJade",
    "A,B\nc,d",
]
WAYS_IN = {
    "lesson": ("Teacher’s kit", "Teach it", "Yes: it is on"),
    "editor": ("Teacher’s kit", "Edit", "Only I can see it"),
    "list": ("Teacher’s kit", "My box", "Only I can see it", "Add a list of examples", "Open a file"),
    "notes alone": ("Play Jewels in the Sand alone", "Today’s puzzle"),
    "cards alone": ("Play Eleusis alone",),
}


def wander(person, random):
    """Uses whatever is in sight, on any page."""
    window = person.window
    if any(each.isVisible() for each in window.findChildren(QFileDialog)):
        [dialog] = [each for each in window.findChildren(QFileDialog) if each.isVisible()]
        if dialog.windowTitle() == "Open a list":
            person.choose_file(AS_SCHOOLS_HAVE_THEM / random.choice(sorted(EXPECTED)))
        else:
            dialog.reject()
    window.activateWindow()
    person.qtbot.waitUntil(window.isActiveWindow)
    top = window.audience.blackout if window.audience.blackout.isVisible() else window.sheet or window.page
    kinds = (
        QAbstractButton | QComboBox | QLineEdit | QPlainTextEdit | QTextEdit | QAbstractItemView | PlayView
    )
    parts = [
        each
        for each in top.findChildren(QWidget)
        if isinstance(each, kinds) and each.isVisible() and each.isEnabled()
    ]
    part = random.choice(parts or [top])

    def inside(widget):
        return widget.mapTo(
            window, QPoint(random.randrange(widget.width() or 1), random.randrange(widget.height() or 1))
        )

    if isinstance(part, QAbstractButton):
        part.click()
    elif isinstance(part, QComboBox):
        part.setCurrentIndex(random.randrange(part.count() or 1))
    elif isinstance(part, QAbstractItemView | PlayView):
        person.drag(
            inside(part), inside(random.choice([part, *(each for each in parts if type(each) is type(part))]))
        )
        person.keys(random.choice(["Space", "Shift+Down", "Shift+Left", "Right", "Del", "Return"]))
    else:
        part.setFocus()
        for line in random.choice(TEXTS).split("\n"):
            if QApplication.focusWidget():
                person.enter(line)
    for each in window.findChildren(Background):
        each.finish()
    if person.page:
        person.ring()
    person.pause()


@pytest.mark.parametrize("way", WAYS_IN)
@pytest.mark.parametrize("seed", SEEDS)
def test_whatever_is_pressed_in_the_kit_or_alone_all_that_is_kept_still_opens(person, way, seed):
    random = Random(f"{way} {seed}")
    for _ in range(STEPS):
        if isinstance(person.window.page, StartPage) and not person.window.sheet:
            person.press(*WAYS_IN[way])
        wander(person, random)
    assert all(isinstance(lesson, lessons.Lesson) for _, lesson in lessons.shelf())
    assert all(saves.read(entry.path).match.moves for entry in listing.entries())
    assert all(rule.sealing(0) for cards in (False, True) for rule in own_box.rules(cards))
