"""Seeded nonsense at the real window. pytest-qt fails the test on any error inside Qt."""

import json
import os
from random import Random

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QFileDialog

from jewel_table.files import listing, saves
from jewel_table.games import GAMES
from jewel_table.ui.debrief.page import DebriefPage
from jewel_table.ui.pages.secret.unseen import UnseenPage
from jewel_table.ui.widgets.sketch import Canvas
from tests.classes import random_class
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
    elif roll < 0.15:
        person.drag(somewhere(person, random), somewhere(person, random))
    elif roll < 0.45:
        person.keys(
            random.choice(["Up", "Down", "Right", "Return", "PgDown", "PgDown", "Esc", "Ctrl+Z", "Ctrl+Y"])
        )
    elif roll < 0.7:
        person.keys("Ctrl+A")
        card, word = random.choice(["7h", "ks", "2d"]), "".join(random.choices("aetsl", k=4))
        person.enter(random.choice([card, word, word, "red cards", "ends in a vowel"]))
    else:
        window.run(
            random.choice(sorted({*person.page.commands(), "shared", "blank", "contrast"} - {"build-rule"}))
        )
        person.pause()
        for dialog in window.findChildren(QFileDialog):
            dialog.reject()
        window.activateWindow()
        person.qtbot.waitUntil(window.isActiveWindow)


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("key", ["jewels", "eleusis"])
def test_a_class_game_always_has_a_way_forward(person, key, seed):
    random = Random(seed)
    person.sit(random_class(key, random))
    for _ in range(3 * STEPS):
        teach_badly(person, random)
        if person.window.page is person.page and not person.page.controls.thinking:
            assert set(person.page.controls.prompt().buttons) & set(person.window.commands())
    assert max(len(saves.read(entry.path).match.moves) for entry in listing.entries()) > 5
