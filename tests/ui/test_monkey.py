"""Seeded nonsense at the real window. pytest-qt fails the test on any error inside Qt."""

import os
from itertools import product
from random import Random

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPointF

from jewel_table.core.match import Match
from jewel_table.core.seats import Seat
from jewel_table.files import listing, saves
from jewel_table.games import FAMILIES, GAMES
from jewel_table.ui.debrief.page import DebriefPage
from jewel_table.ui.screens.curtain import Curtain
from jewel_table.ui.screens.setup import alone
from jewel_table.ui.screens.unseen import UnseenPage
from tests.classes import random_class
from tests.tables import new_match, random_match
from tests.ui.test_opponents import computer_moves

STEPS = int(os.environ.get("MONKEY_STEPS", 120))
KEYS = ["Return"] * 6 + ["Esc", "Ctrl+Z", "Ctrl+Y", "Left", "Right", "R", "R", "W", "G", "Ctrl+1", "Ctrl+2"]
KEYS += ["Ctrl+3", "Ctrl+D", "Ctrl+E", "Ctrl+B", "Del", "N", "P"]


def somewhere(person, random):
    room = person.page.view.room
    keys = [
        key for key in sorted(person.scene.pieces) if key.startswith(("note", "card", "deck", "pad", "slot"))
    ]
    if keys and random.random() < 0.7:
        return random.choice(keys)
    return QPointF(random.random() * room.width(), random.random() * room.height())


def meddle(person, random):
    window, roll = person.window, random.random()
    if window.sheet:
        person.press(random.choice(window.sheet.buttons).text())
    elif isinstance(window.page, Curtain):
        person.seal("a secret")
    elif isinstance(window.page, DebriefPage):
        person.keys("PgDown", "1", "Left")
        person.press("To the table")
    elif window.page is not person.page:
        person.press("Play again" if person.match.setup.level else "Rematch")
    elif roll < 0.3:
        person.drag(somewhere(person, random), somewhere(person, random))
    elif roll < 0.42:
        random.choice([person.click, person.double_click])(somewhere(person, random))
    elif roll < 0.62:
        person.keys(random.choice(KEYS))
    elif roll < 0.8:
        person.enter(random.choice([str(random.randrange(200)), "is even", "red", "has an e"]))
    elif roll < 0.97:
        names = [
            name
            for name in sorted(person.page.commands())
            if name not in ("give-up", "unfair", "stop-round", "build-rule")
        ]
        window.run(random.choice(names))
        person.pause()
    else:
        window.resize(random.randrange(1024, 1500), random.randrange(640, 900))
        person.pause()


@pytest.mark.parametrize("key", GAMES)
def test_meddling_with_computer_players_breaks_nothing(person, key):
    random, match = Random(7), new_match(key, 3)
    seats = (Seat("Ruby"), Seat("One", True, "novice"), Seat("Two", True, "steady"))
    person.sit(Match(match.game, replace(match.setup, seats=seats[::-1], level="easy")))
    for _ in range(STEPS // 2):
        computer_moves(person, most=1)
        meddle(person, random)
        person.page.pace.stop()
    assert max(len(saves.read(entry.path).match.moves) for entry in listing.entries()) > 5


def teach_badly(person, random):
    window, roll = person.window, random.random()
    if window.sheet:
        person.press(random.choice(window.sheet.buttons).text())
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


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("key", ["jewels", "eleusis"])
def test_a_class_game_always_has_a_way_forward(person, key, seed):
    random = Random(seed)
    person.sit(random_class(key, random))
    for _ in range(2 * STEPS):
        person.page.pace.timeout.emit()
        teach_badly(person, random)
        person.page.pace.stop()
        person.page.clock.stop()
        if person.window.page is person.page and not person.page.controls.thinking:
            assert set(person.page.controls.prompt().buttons) & set(person.window.commands())
    assert max(len(saves.read(entry.path).match.moves) for entry in listing.entries()) > 5


@pytest.mark.parametrize(
    ("key", "seed"), [*product(FAMILIES, range(3)), *product(["express", "new-eleusis"], [1, 3])]
)
def test_nothing_breaks_sticks_or_is_lost(person, key, seed):
    random = Random(seed)
    person.sit(alone(key, "easy") if seed == 2 else random_match(key, random))
    for _ in range(STEPS):
        # The computer's timer is rung by hand, so that a run does not depend on the machine's speed.
        person.page.pace.timeout.emit()
        meddle(person, random)
        person.page.pace.stop()
        person.page.clock.stop()
        person.scene.motion.finish()
        assert person.scene.carried is None
        for piece in person.scene.pieces.values():
            assert (person.scene.position(piece.key) - piece.centre).manhattanLength() <= 1
    person.window.close()
    kept = [saves.read(entry.path) for entry in listing.entries()]
    assert sum(len(save.match.moves) for save in kept) > 1
    assert not person.match.moves or (person.match.moves, person.page.sitting.layout) in [
        (save.match.moves, save.layout) for save in kept
    ]
