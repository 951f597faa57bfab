"""The rule editor and the computer judge, from the window."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QLabel, QMenu

from jewel_table import Card
from jewel_table.core.cards import face
from jewel_table.core.match import Match
from jewel_table.core.notes import Zone
from jewel_table.files import bests, listing, saves, settings
from jewel_table.games.jewels.state import Step
from tests.bots.test_judges import answer, guess, sealed
from tests.computer import judge
from tests.tables import new_match, offer
from tests.ui.test_secrets import words


def wait_for_the_computer(person):
    person.page.pace.setInterval(0)
    person.qtbot.waitUntil(lambda: not person.page.controls.thinking)
    person.pause()


def said(person, panel):
    person.qtbot.waitUntil(
        lambda: panel.report is not None and panel.report.text == panel._field.text.strip()
    )
    person.pause()
    lines = [label.text() for label in panel.findChildren(QLabel) if label.isVisible()]
    painted = [each.accessibleName() for each in (panel.choices, *panel.choices.keys) if each.isVisible()]
    return " ".join((*lines, *painted))


def secret(person):
    return judge.secret_of(person.match.view(0))


def against_the_computer(person, game, *house_rules):
    person.press(f"New game of {game}")
    person.window.page.names[0].setText("Player")
    person.window.page.rounds.setValue(1)
    person.press("House rules", "throughout", *house_rules, "Done", "Start the game")


def test_jewels_against_the_computer_with_a_personal_best(person):
    against_the_computer(person, "Jewels", "Tests")
    wait_for_the_computer(person)
    wording = person.match.view(0).secret.wording
    assert len(person.view.notes) == 2 and person.prompt.startswith("Player, a jewel is lost in the DESERT")
    person.hold("envelope")
    assert (
        wording not in words(person.window) and wording.encode() not in listing.entries()[0].path.read_bytes()
    )
    person.release()
    person.enter(wording)
    person.press("Sift")
    wait_for_the_computer(person)
    person.press("See the results")
    assert bests.best("jewels", "easy") == 6 and "Your best with easy rules is 6" in words(person.window)
    person.press("Play again")
    assert person.match.view(0).secret.wording != wording and len(settings.load().drawn) == 2


def test_eleusis_against_the_computer_to_the_end_where_a_hint_voids_the_best(person):
    against_the_computer(person, "Eleusis")
    wait_for_the_computer(person)
    person.press("Hint", "Yes, help me")
    assert person.scene.pieces["slip:0"].art.entry.text == person.match.view(0).secret.hints[0]
    while not person.view.ended:
        line = [face(column.card) for column in person.view.line]
        card = max(
            person.hand(), key=lambda key: secret(person).allows(line, face(key.removeprefix("card:")))
        )
        person.drag(card, "slot:right")
        assert not person.buttons("Right")
        wait_for_the_computer(person)
    person.press("Open the envelope", "Yes, show the rule", "See the results")
    assert "Player used" in person.window.page.headline.text() and bests.best("eleusis", "easy") is None


def test_the_computer_carries_on_after_a_save_made_on_its_turn(person):
    person.sit(offer(sealed("alternate colours")))
    wait_for_the_computer(person)
    assert person.view.plays == 1
    assert saves.read(listing.entries()[0].path).match.view(0).secret.meaning


def test_the_editor_reads_back_marks_suggests_and_warns(person):
    person.sit(sealed("is even", "numbers"))
    panel = person.page.readback
    person.type("is a prme nmbr")
    assert "It leaves out “nmbr”." in said(person, panel) and person.page.view.writer.extraSelections()
    person.keys("Alt+0")
    assert "I don’t know" in said(person, panel) and person.page.view.writer.extraSelections()
    person.press("number")
    assert "It is a prime number." in said(person, panel) and "would fit: 2" in said(person, panel)
    person.keys("Ctrl+A")
    person.type("is odd")
    assert "does not match the table" in said(person, panel)


def test_an_ambiguous_guess_is_chosen_and_can_be_recalled(person):
    match = answer(guess(sealed("any card but a king"), "red"))
    while match.view().may_guess is None:
        answer(offer(match))
    person.sit(match).keys("G")
    person.press("My last guess")
    assert person.page.view.writer.text == "red"
    person.keys("Ctrl+A")
    person.enter("if red, higher")
    assert "more than one way" in person.window.sheet.text
    person.keys("Return")
    assert "Which do you mean" in said(person, person.page.readback)
    person.press("After a red card")
    deck = person.page.readback.deck
    person.click(deck.mapTo(person.window, QPoint(deck.cell(Card.parse("JH")).center().toPoint())))
    assert {card.rank for card in deck.lit} == {12, 13}
    person.keys("Return")
    assert person.view.guesses[-1].meaning


def test_the_editor_is_the_same_whatever_the_secret(launch):
    match = sealed("is even", "numbers")
    other = Match(match.game, match.setup)
    other.replay(sealed("is even or above 990", "numbers").moves[0])
    for move in match.moves[1:]:
        other.replay(move)
    pictures = []
    for each in (match, other):
        person = launch().sit(each)
        person.type("is even")
        pictures.append((said(person, person.page.readback), person.page.readback.grab().toImage()))
    assert pictures[0] == pictures[1]


def test_an_unreadable_sieve_is_proved_by_sorting(person):
    person.sit(sealed("is even", "numbers")).enter("tidy numbers")
    person.press("Prove it by sorting", "Sift")
    wait_for_the_computer(person)
    for number in range(1, 13):
        person.drag(
            f"trial:{number}", person.in_zone(Zone.DESERT if int(person.view.proof.item) % 2 else Zone.SIEVE)
        )
    wait_for_the_computer(person)
    assert person.view.rule == "is even"


def test_a_mistake_in_sorting_cards_costs_a_card_and_is_explained(person):
    person.sit(answer(guess(sealed("red cards"), "fiery", read=False)))
    held = person.view.held[1]
    person.keys("W" if person.view.proof.item[-1] in "DH" else "R")
    wait_for_the_computer(person)
    assert "so the guess fails" in person.notice and person.view.held[1] == held + 1


def behind_the_curtain(person, key):
    person.sit(new_match(key)).press("Only I can see")
    return person.window.page.desk


def test_a_secret_is_checked_for_fairness_and_the_author_is_warned_of_a_slip(person):
    desk = behind_the_curtain(person, "eleusis")
    person.enter("any card")
    assert "allows every card" in said(person, desk.readback) and not person.view.sealed
    person.keys("Ctrl+A")
    person.enter("only kings")
    assert "very strict" in said(person, desk.readback) and not person.view.sealed
    person.keys("Return", "Return", "Return")
    assert "that card cannot start the line" in person.window.sheet.text
    person.press("Do it anyway")
    person.keys("Right", "Return")
    person.keys("W" if face(person.view.offered[0]).rank == 13 else "R")
    assert person.window.sheet.text.startswith("By your rule")
    person.press("Do it anyway")
    assert person.view.plays == 1


def test_a_rule_built_from_menus_is_handed_to_the_computer_to_judge(person):
    desk = behind_the_curtain(person, "jewels")
    person.press("Build from menus")
    menu = person.window.findChild(QMenu, "builder")
    [entry] = [
        action
        for each in menu.findChildren(QMenu)
        for action in each.actions()
        if action.text() == "has a double letter"
    ]
    entry.trigger()
    menu.close()
    assert "It has a double letter." in said(person, desk.readback)
    desk.judging.setCurrentText("The computer judges for me")
    person.press("Seal the envelope", "To the table")
    wait_for_the_computer(person)
    assert (person.view.domain, person.view.step) == ("words", Step.SIEVE)


@pytest.mark.parametrize("key", ["jewels", "eleusis"])
def test_a_rule_drawn_unseen_is_never_on_screen(person, key):
    behind_the_curtain(person, key)
    person.press("Medium", "To the table")
    assert person.view.computer_judges and person.match.view(0).secret.wording not in words(person.window)


def test_several_people_can_play_against_the_computer(person):
    person.press("New game of Eleusis")
    person.enter("Ruby")
    person.type("Jade")
    person.press("House rules", "The computer is the Rulemaker", "Start the game")
    wait_for_the_computer(person)
    assert person.match.setup.names == ("Computer", "Ruby", "Jade") and person.prompt.startswith("Ruby, drag")


def test_a_test_note_that_is_refused_stays_open_for_the_next_try(person):
    person.sit(sealed("is even", "numbers", tests=True)).keys("Ctrl+3")
    person.enter("banana")
    wait_for_the_computer(person)
    assert "cannot say whether “banana” fits" in person.notice
    person.enter("1234")
    wait_for_the_computer(person)
    assert not person.view.sieves and person.view.notes[-1].text == "1234"


@pytest.mark.parametrize("undone", [False, True])
def test_asking_what_to_try_says_that_it_costs_the_best_and_undo_does_not_bring_that_back(person, undone):
    against_the_computer(person, "Jewels", "Tests")
    wait_for_the_computer(person)
    person.press("What to try?")
    assert "will not count as a personal best" in person.window.sheet.text
    person.press("Yes, help me")
    person.qtbot.waitUntil(lambda: person.window.sheet is not None, timeout=60_000)
    person.press("OK")
    if undone:
        person.press("Undo", "Undo it")
    person.enter(secret(person).sentence)
    person.keys("Return")
    wait_for_the_computer(person)
    person.press("See the results")
    assert bests.best("jewels", "easy") is None and "does not count as a personal best" in words(
        person.window
    )
