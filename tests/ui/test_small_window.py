"""Every page and sheet fits what is left of a 1366×768 display at 150%."""

import os
from random import Random

import pytest
from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QComboBox,
    QLabel,
    QLineEdit,
    QScrollArea,
    QSpinBox,
    QWidget,
)

from jewel_table.bots import simulation
from jewel_table.ui.rule_editor.deck import DeckPicture
from tests.benchmarks.bots import against
from tests.bots.test_players import boxed
from tests.classes import begun, crowded, on_paper
from tests.tables import crowded_felt, dealt, new_match, opened, play, sift
from tests.ui.person import come_to_rest
from tests.ui.test_everyone import put_up
from tests.ui.test_kit import previewed

SMALL = QSize(900, 480)


@pytest.fixture
def person(launch):
    return launch(SMALL.toTuple())


def faults(window):
    """Whatever is cut off, squashed or overlapped. What can be scrolled to only has to be narrow enough."""
    top = window.sheet or window.page
    kinds = (QAbstractButton, QLabel, QLineEdit, QComboBox, QSpinBox, QAbstractScrollArea, DeckPicture)
    parts = [each for each in top.findChildren(QWidget) if isinstance(each, kinds) and each.isVisible()]
    for part in parts:
        words = part.text() if isinstance(part, QLabel | QAbstractButton) else part.accessibleName()
        name = f"{type(part).__name__} “{words[:40]}”"
        area = next((each for each in ancestors(part) if isinstance(each, QScrollArea)), None)
        room, rect = area.viewport() if area else window, part.rect()
        rect.moveTopLeft(part.mapTo(room, QPoint()))
        if area and (rect.left() < 0 or rect.right() > room.width()):
            yield f"{name} is wider than its list"
        elif not area and not (
            window.rect().contains(rect) and part.parentWidget().rect().contains(part.geometry())
        ):
            yield f"{name} is off the window, or off its panel"
        elif type(part) is QLabel and part.text():
            wraps = part.wordWrap()
            needed = part.heightForWidth(part.width()) if wraps else part.sizeHint().height()
            if part.height() < needed or (not wraps and part.width() < part.sizeHint().width()):
                yield f"{name} is cut"
        elif (
            isinstance(part, QAbstractButton)
            and part.text()
            and part.size().expandedTo(part.sizeHint()) != part.size()
        ):
            yield f"{name} is squashed"
        elif isinstance(part, QAbstractScrollArea) and part.height() < 32:
            yield f"{name} has no height"
        for other in parts:
            beside = other is not part and other.parentWidget() is part.parentWidget()
            shared = part.geometry().intersected(other.geometry()) if beside else QRect()
            if min(shared.width(), shared.height()) > 2 and not hasattr(part.parentWidget(), "table"):
                yield f"{name} overlaps something"


def ancestors(widget):
    while widget := widget.parentWidget():
        yield widget


def fits(person, name):
    window = person.window
    person.pause()
    come_to_rest(window)
    if folder := os.environ.get("SMALL_PICTURES"):
        window.grab().save(f"{folder}/{name}.png")
    assert window.size() == SMALL, name
    assert sorted(set(faults(window))) == [], name


def test_the_start_screen(person):
    person.sit(opened(new_match("jewels"))).keys("Ctrl+W")
    fits(person, "start")
    person.press("Watch the computer play Eleusis")
    fits(person, "level")
    person.press("Cancel")
    for action in ("about", "colours"):
        person.menu(action)
        fits(person, action)
        person.keys("Esc")


def test_playing_alone(person):
    for stop in (
        "Play Eleusis alone",
        "Free play",
        "Cancel",
        "Earlier days",
        "Cancel",
        "with a friend",
        "Back",
    ):
        person.press(stop)
        fits(person, stop)
    person.press("Chapter: Cards", "Play puzzle 1")
    person.ring()
    fits(person, "deck")
    person.press("Give up", "Yes, show the rule")
    fits(person, "given up")


def test_help(person):
    person.keys("F1")
    fits(person, "help")
    person.press("New Eleusis")
    person.keys("Left")
    fits(person, "keys")


@pytest.mark.parametrize("title", ["Jewels in the Sand", "Eleusis"])
def test_setting_up_and_writing_a_secret(person, title):
    person.press(f"New game of {title}")
    fits(person, f"setup {title}")
    while person.buttons("Add a player"):
        person.buttons("Add a player")[0].click()
        person.pause()
    fits(person, f"setup of twelve {title}")
    person.press("Start the game")
    fits(person, f"curtain {title}")
    person.press("Only I can see")
    person.type("is a multiple of 97" if "Jewels" in title else "after a king play an ace, otherwise a spade")
    desk = person.window.page.desk
    person.qtbot.waitUntil(lambda: "careful player" in desk.difficulty.text(), timeout=60_000)
    person.keys("Return")
    fits(person, f"secret {title}")


@pytest.mark.parametrize("title", ["Jewels in the Sand", "Eleusis"])
def test_setting_up_a_class(person, title):
    person.press(f"{title} with a class")
    page = person.window.page
    page.count.setValue(11)
    page.roll.show_groups([[f"Pupil {number}" for number in range(28)]])
    fits(person, f"class setup {title}")
    person.press("Rule cards…", "Only I can see it")
    fits(person, f"rule cards {title}")
    person.press("Close")
    person.buttons("Class list…")[0].click()
    fits(person, "class list")
    person.press("Cancel", "No: the class has")
    fits(person, "no second display")
    person.press("Nobody is watching")
    person.enter("wrong")
    fits(person, f"unseen {title}")


def test_the_teams_of_a_large_class(person):
    person.press("Eleusis with a class")
    person.window.page.count.setValue(11)
    person.window.page.roll.show_groups([[f"Pupil number {number}" for number in range(90)]])
    person.press("Yes: it is on the projector")
    fits(person, "teams")


TABLES = {
    "opening": lambda: opened(new_match("jewels", 12, tests=True)),
    "answer": lambda: sift(opened(new_match("jewels", 3))),
    "felt": lambda: play(dealt(new_match("eleusis", 6)), 1, 0, 1, 1, 0, 0, 1),
    "express": lambda: play(dealt(new_match("express", 8)), 1, 0, 1),
    "crowded felt": crowded_felt,
}


@pytest.mark.parametrize("name", TABLES)
def test_the_table(person, name):
    person.sit(TABLES[name]())
    fits(person, name)
    for key in ("Ctrl+B", "F4", "F6", "Esc", "Ctrl+Shift+E"):
        person.keys(key)
        fits(person, f"{name} {key}")


@pytest.mark.parametrize("key", ["Jewels in the Sand", "Eleusis"])
def test_the_guided_games(person, key):
    person.press(f"Learn {key} in two minutes")
    fits(person, f"guide {key}")


@pytest.mark.parametrize("game", ["jewels", "eleusis"])
def test_a_guess_being_read_back(person, game):
    person.sit(opened(new_match(game)) if game == "jewels" else play(dealt(new_match(game)), 1))
    person.keys("G", "Backspace")
    person.type("has a double letter" if game == "jewels" else "after a king play an ace, otherwise a spade")
    person.qtbot.waitUntil(person.page.readback.isVisible, timeout=60_000)
    fits(person, f"reading {game}")


CLASSES = {
    "class notes": lambda: crowded("jewels", 11, 20),
    "class hands": lambda: crowded("eleusis", 7, 20, open_hands=True),
    "class deck": lambda: begun("eleusis", 11),
}


@pytest.mark.parametrize("shared", [True, False])
@pytest.mark.parametrize("name", CLASSES)
def test_a_class_game(person, name, shared):
    person.sit(CLASSES[name]()).page.clock.stop()
    fits(person, "who is looking")
    person.press(*["Yes: keep"] if shared else ["No: only I", "Nobody is watching"])
    fits(person, f"{name} {shared}")
    assert person.page.box.width() > 150
    for button, key in (("Guess…", "Esc"), ("Remove an entry…", "Esc"), ("Teams and points", "Esc")):
        person.press(button)
        fits(person, f"{name} {shared} {button}")
        person.keys(key)
    put_up(person)
    fits(person, f"{name} {shared} sorting")
    assert person.page.box.width() > 150
    person.press("Call it off", "End the round")
    fits(person, f"{name} {shared} last guesses")
    assert person.page.box.width() > 100


def test_drawing_for_a_class(person):
    person.sit(on_paper("jewels", 11)).page.clock.stop()
    person.press("Yes: keep")
    fits(person, "a teacher who judges")
    assert person.page.box.width() > 150
    person.press("Example", "Draw…")
    fits(person, "drawing")


def test_the_end_of_a_round(person):
    match = against("eleusis", "expert", "novice")
    list(simulation.played(match, Random(1), [boxed("the colour must change")]))
    person.sit(match)
    fits(person, "over")
    person.press("Look back")
    fits(person, "debrief")
    person.press("See the results")
    fits(person, "results")


def test_the_kit(person):
    person.press("Teacher’s kit")
    fits(person, "shelf")
    person.press("Paper")
    fits(person, "paper")
    person.press("Record sheet")
    fits(person, "paper size")
    person.press("Cancel", "My box", "Only I can see it")
    fits(person, "box")
    person.press("Add a list of examples")
    person.type("whale, yes")
    previewed(person, person.window.page.box.importer)
    fits(person, "list")
    person.window.page.box.importer.field.setPlainText(
        "Conductors,Insulators\ncopper,wood\niron,glass\n\nsee the next page for more,"
    )
    previewed(person, person.window.page.box.importer)
    fits(person, "list with doubts")
    person.press("Cancel", "Throw it away", "Lessons", "Edit")
    person.window.page.editor.rounds.setCurrentRow(2)
    for tab in ("The lesson", "Add a round", "Examples", "Hints and talk", "Limits"):
        person.press(tab)
        fits(person, f"lesson, {tab}")
    person.window.page.editor.rounds.setCurrentRow(0)
    person.press("Examples")
    fits(person, "lesson, notes")
    person.press("Done", "My classes")
    fits(person, "classes")
    person.press("Lessons", "Teach it")
    fits(person, "lesson setup")
