"""Each game, from the start screen to its results, by one way in alone and with no setting changed."""

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from jewel_table.core.notes import Zone
from jewel_table.games import GAMES
from jewel_table.games.eleusis.state import Step
from jewel_table.ui.pages.results import ResultsPage
from tests.ui.test_variants import in_hand
from tests.ui.ways import Clicker, Toucher, Typist

CARD_GAMES = [key for key in GAMES if key != "jewels"]
POINTERS = pytest.mark.parametrize("way", [Toucher, Clicker])


def notes(person):
    return {note.text: note.zone for note in person.view.notes}


def begin(person, key):
    person.press("New game of Jewels" if key == "jewels" else "New game of Eleusis")
    if key in ("express", "new-eleusis"):
        person.press(GAMES[key].title)
    person.press("Start the game", "Only I can see")
    person.type("a whim of mine")
    person.press("Seal", "To the table")
    assert person.match.game.key == key


def end_the_match(person):
    person.menu("end-match")
    person.press("End it", "See the results")
    assert isinstance(person.window.page, ResultsPage)


def test_jewels_by_keyboard(launch):
    person = launch(way=Typist)
    begin(person, "jewels")
    for pad, text in (("Ctrl+1", "glass"), ("Ctrl+2", "window")):
        person.keys(pad)
        person.enter(text)
    person.enter("five letters")
    person.keys("Return")
    person.keys("Right", "Ctrl+E", "Ctrl+A")
    person.enter("grass")
    person.press("It misses a jewel")
    person.enter("moon")
    person.press("It catches sand")
    person.enter("table")
    person.enter("twin letters")
    person.keys("Return")
    assert notes(person) == {
        "grass": Zone.SIEVE,
        "moon": Zone.SIEVE,
        "window": Zone.DESERT,
        "table": Zone.DESERT,
    }
    person.press("That is my rule", "Yes, show the rule")
    assert person.view.rule == "a whim of mine"
    end_the_match(person)


@POINTERS
def test_jewels_by_pointing(launch, way):
    person = launch(way=way)
    begin(person, "jewels")

    def write(pad, text, zone, across):
        person.click(f"pad:{pad}")
        person.type(text)
        move = person.drag if way is Toucher else lambda _, place: person.click(place)
        move(person.plan.desk, person.in_zone(zone, across))

    write("jewel", "glass", Zone.DESERT, 0.3)
    write("sand", "window", Zone.DESERT, 0.55)
    person.type("five letters")
    person.drag(person.note("glass"), person.in_zone(Zone.SIEVE, 0.3))
    write("jewel", "moon", Zone.DESERT, 0.8)
    write("sand", "table", Zone.SIEVE, 0.8)
    assert [*notes(person).values()] == [Zone.SIEVE, Zone.DESERT, Zone.DESERT, Zone.SIEVE]
    person.type("twin letters")
    person.press("Try this sieve", "Sift", "That is my rule", "Yes, show the rule")
    assert person.view.rule == "a whim of mine"
    end_the_match(person)


def play_by_keys(person, right):
    person.keys("Right", "Return")
    if person.view.step is Step.PLAY:
        person.keys("Return")
    while person.view.step is Step.CALL:
        person.keys("R" if right else "W")


def play_by_pointing(person, right):
    person.drag(in_hand(person)[-1], "slot:right")
    if person.view.step is Step.PLAY:
        person.click("play-string")
    while person.view.step is Step.CALL:
        slot = "slot:right" if right else "slot:wrong"
        if isinstance(person, Toucher):
            person.drag(f"card:{person.view.offered[0]}", slot)
        else:
            person.click(slot)


@pytest.mark.parametrize("way", [Typist, Toucher, Clicker])
@pytest.mark.parametrize("key", CARD_GAMES)
def test_cards(launch, key, way):
    person = launch(way=way)
    play = play_by_keys if way is Typist else play_by_pointing
    begin(person, key)
    person.press("Yes, begin")
    play(person, False)
    if key != "eleusis":
        # It comes up where Wrong has just been tapped, and the second half of a double tap presses nothing.
        QTest.qWait(QApplication.doubleClickInterval() + 50)
        person.press("No card fits", "None fits")
        if way is Typist:
            person.keys("Right", "Return")
        else:
            person.drag(person.hand()[0], "slot:right")
    play(person, True)
    if key == "new-eleusis":
        person.press("be Prophet", "Be the Prophet")
    else:
        person.press("guess the rule")
        person.type("odd cards")
        person.press("Done", "Wrong")
    while not person.view.ended:
        play(person, True)
    assert [done.right for done in person.view.tries].count(False) == 1
    person.press("Open the envelope", "Yes, show the rule")
    assert person.view.rule == "a whim of mine"
    end_the_match(person)
