"""Playing alone, from the start screen."""

from datetime import date, timedelta

import pytest
from PySide6.QtWidgets import QApplication

from jewel_table.files import listing, progress, settings
from jewel_table.rules.puzzles import journey, pool
from tests.puzzles import BEGINS_WITH_S, COLOURS
from tests.ui.test_secrets import project, words
from tests.ui.ways import Toucher, Typist

ALONE, CARDS = "Play Jewels in the Sand alone", "Play Eleusis alone"


def answered(person):
    for _ in range(5):
        if person.page.controls.thinking:
            person.ring()
    person.pause()
    person.scene.motion.finish()
    return person.view


def solve(person, text):
    if answered(person).setup.about_cards:
        person.press("Guess the rule")
        person.enter(text)
    else:
        person.enter(text)
        person.press("Sift")
    return answered(person).tally


@pytest.mark.parametrize("number", range(8))
def test_every_puzzle_of_the_journey_is_solved_by_typing_its_rule(person, number):
    chapter = journey.chapters()[number]
    person.press(ALONE, f"Chapter: {chapter.title}", "Play puzzle 1")
    for puzzle in chapter.puzzles:
        assert person.view.progress == puzzle.puzzle.title and puzzle.rule.wording not in words(person.window)
        assert solve(person, puzzle.rule.wording).stars == 3
        person.press("Next puzzle")
    assert f"You have finished {chapter.title}" in words(person.window)
    person.press(f"Chapter: {chapter.title}")
    assert "24 of 192 stars" in words(person.window)
    assert all(each.rule.wording in words(person.window) for each in chapter.puzzles)


def test_a_guess_that_is_nearly_sure_takes_one_click_and_never_enter(person):
    person.press(ALONE, "Play puzzle 1")
    answered(person)
    person.enter("it has two letters the same next to each other")
    assert person.window.sheet.text == "It has a double letter."
    person.keys("Return")
    assert not person.view.sieves
    person.keys("Return")
    person.press("Yes, try it")
    assert person.view.sieves[0].meaning


def test_today_s_puzzle_is_two_clicks_away_and_its_result_spoils_nothing(person):
    today = pool.of_the_day(date.today())
    person.press(ALONE, "Today’s puzzle")
    solve(person, today.rule.wording)
    person.press("Copy my result")
    lines = QApplication.clipboard().text().splitlines()
    assert len(lines) == 3 and lines[0].endswith(today.puzzle.title) and lines[1].startswith("★★★")
    assert today.rule.wording not in "".join(lines)
    person.press("The map", "Today’s puzzle")
    assert today.rule.wording in person.window.sheet.text
    person.press("Close", "Earlier days")
    person.keys("Down", "Return")
    assert person.view.progress == pool.day_named(date.today() - timedelta(2))


def test_cards_are_dragged_from_the_deck_and_a_wrong_guess_is_shown_a_card(person):
    person.press(CARDS, "Play puzzle 1")
    answered(person)
    wall = project(person)
    person.drag("deck:KH", "slot")
    assert answered(person).laid[-1].right and "deck:KH" in person.scene.pieces
    person.drag("deck:2D", "slot")
    assert not answered(person).laid[-1].right and "deck:2D" not in person.scene.pieces
    laid = len(person.view.laid)
    assert COLOURS.rule.wording not in words(wall) + words(person.window)
    assert (
        solve(person, "play a different colour from the last card and not a 3").cost == 4
        and len(person.view.laid) == laid + 1
    )
    assert "3 of" in person.notice and "your guess says no" in words(wall)
    assert solve(person, "alternate colours").found and wall.view.table.pieces["results"].art.tally.stars == 3
    person.press("Look back")
    person.qtbot.waitUntil(lambda: "working it out" not in words(person.window), timeout=60_000)
    person.press("Next puzzle")
    assert person.view.progress == "Cards, puzzle 2"


@pytest.mark.parametrize("way", [Typist, Toucher])
def test_it_needs_only_a_keyboard_or_only_a_finger(launch, way):
    person = launch(way=way)
    person.press(CARDS, "Cards, puzzle 1")
    answered(person)
    if way is Typist:
        person.keys("F4", "Right", "S", "Return")
        assert "ace of hearts" in (answered(person) and person.page.words.toPlainText())
        assert "You have used 1 card." in person.page.words.toPlainText()
    else:
        person.drag("deck:KD", "slot")
    assert answered(person).tally.cost == 1
    person.press("Guess the rule")
    person.type("alternate colours")
    person.press("Done")
    assert answered(person).tally.stars == 3


@pytest.mark.parametrize(
    ("start", "help", "price"), [(ALONE, "Hint", "2 notes"), (CARDS, "What to try?", "1 card")]
)
def test_help_says_what_it_costs_before_it_is_given(person, start, help, price):
    person.press(start, "Play puzzle 1")
    before = answered(person).tally.cost
    person.press(help)
    assert f"It counts as {price}." in person.window.sheet.text
    person.press("Not now")
    assert person.view.tally.cost == before
    person.press(help, "Yes, help me")
    assert person.view.tally.cost == before + int(price[0])


def test_a_stuck_player_goes_on_to_another_and_the_first_waits(launch):
    person = launch()
    person.press(ALONE, "Play puzzle 1")
    solve(person, "has a double letter")
    person.press("The map", "Words, puzzle 5")
    answered(person)
    person.press("Give up", "Yes, show the rule", "The map")
    assert BEGINS_WITH_S.rule.wording not in words(person.window) and "You gave up" in words(person.window)
    person.window.close()
    person = launch()
    person.press(ALONE, "Words, puzzle 1")
    assert person.view.sieves[0].text == "has a double letter" and len(listing.entries()) == 2


def test_each_name_keeps_its_own_stars(person):
    person.press(ALONE, "Play puzzle 1")
    solve(person, "starts with s")
    person.press("The map", "Who is playing?")
    person.type("Jade")
    person.press("That is me")
    assert "3 of 192" in words(person.window) and progress.names() == ["Jade"]
    person.press("Who is playing?")
    person.enter("Opal")
    assert "0 of 192" in words(person.window)
    person.press("Play puzzle 1")
    assert person.view.setup.names[1] == "Opal"


def test_free_play_shows_the_old_bests_and_goes_on_with_the_same_topic(person):
    with settings.changing() as remembered:
        remembered.bests["jewels easy"] = 11
    person.press(ALONE, "Free play")
    assert "easy 11" in person.window.sheet.text
    person.window.sheet.body.setCurrentText("About fractions")
    person.press("Medium")
    first = person.match.view(0).secret.wording
    solve(person, first)
    person.press("Next puzzle")
    assert person.view.domain == "fractions" and person.match.view(0).secret.wording != first


def test_a_rule_goes_to_a_friend_as_a_code(launch):
    maker = launch()
    maker.press(ALONE, "Puzzles with a friend")
    page = maker.window.page
    page.topic.setCurrentText("About numbers")
    page.rule.setFocus()
    maker.enter("a whim of mine")
    maker.qtbot.waitUntil(lambda: "has to know" in page.problem.text())
    page.rule.type_over("multiples of 11")
    maker.press("Make the code")
    maker.qtbot.waitUntil(lambda: maker.window.sheet is not None)
    maker.pause()
    message = QApplication.clipboard().text()
    assert "multiple" not in message + words(maker.window)
    friend = launch()
    friend.press(ALONE, "Puzzles with a friend")
    friend.enter(message[message.index("JT1") : -4])
    friend.qtbot.waitUntil(lambda: "not whole" in friend.window.page.news.text())
    friend.press("Paste", "Play it")
    friend.qtbot.waitUntil(lambda: friend.page is not None, timeout=60_000)
    assert solve(friend, "in the 11 times table").found and friend.view.rule == "It is a multiple of 11."
