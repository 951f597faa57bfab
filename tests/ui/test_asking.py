"""A rule in a teacher's box that the reader is not sure of: its owner is asked once, in private."""

import json
from threading import Event

import pytest

from jewel_table.files import folders, lessons, own_box
from jewel_table.rules.stored import rule_of
from jewel_table.ui.play import choosing
from jewel_table.ui.runtime.background import Background
from tests.classes import new_class
from tests.tables import new_match
from tests.ui.test_choices import AFTER_RED, TWO_WAYS, WHEN_RED
from tests.ui.test_class import teach
from tests.ui.test_computer import behind_the_curtain, said
from tests.ui.test_kit import previewed
from tests.ui.test_opponents import PATIENCE
from tests.ui.test_secrets import look_away, words


@pytest.fixture
def old():
    """In a box of version 1, beside a rule that is read for sure."""
    cards = [{"wording": text, "level": "easy", "hints": ["Look."]} for text in (TWO_WAYS, "no sevens")]
    folders.own_box().parent.mkdir(parents=True, exist_ok=True)
    folders.own_box().write_text(json.dumps({"format": "jewel-table-box", "version": 1, "cards": cards}))
    return own_box.rules(cards=True)[0]


def kept():
    return own_box.rules(cards=True)[0]


def open_my_box(person):
    person.press("Teacher’s kit", "My box", "Only I can see it")
    page = person.window.page.box
    page.game.setCurrentIndex(1)
    person.qtbot.waitUntil(lambda: not page.background.busy, timeout=PATIENCE)
    person.pause()
    return page


@pytest.mark.parametrize("answer", [WHEN_RED, "A person will judge it"])
def test_my_box_asks_once_and_keeps_the_answer_with_the_code_and_the_hints(person, launch, old, answer):
    open_my_box(person)
    person.press(answer)
    asked, sure = own_box.rules(cards=True)
    assert (asked.code, asked.mark, asked.hints) == (old.code, old.mark, old.hints) and sure.meaning
    assert asked.meant().sentence.startswith(answer) if answer == WHEN_RED else asked.by_hand
    later = launch()
    page = open_my_box(later)
    page.list.setCurrentRow(0)
    later.press("Change")
    previewed(later, page.importer)
    later.press("Keep it")
    assert not later.window.sheet and asked in own_box.rules(cards=True)


def test_an_answer_can_be_put_off_and_changed(person, old):
    page = open_my_box(person)
    person.press("Not now")
    assert kept().unsure and "waiting for you" in page.list.item(0).text()
    for answer in (WHEN_RED, AFTER_RED):
        page.list.setCurrentRow(0)
        person.press("What it means", answer)
        assert kept().meant().sentence.startswith(answer)


def test_a_rule_can_be_removed_while_an_old_box_is_still_being_read(person, old):
    person.press("Teacher’s kit", "My box", "Only I can see it")
    page = person.window.page.box
    assert not person.buttons("Remove") and not person.buttons("Change")
    # The reading waits behind this, as it would behind a long box.
    held = Event()
    Background(page).run(lambda _: held.wait(PATIENCE / 1000), bool)
    page.game.setCurrentIndex(1)
    page.list.setCurrentRow(1)
    person.press("Remove")
    held.set()
    person.qtbot.waitUntil(lambda: not page.background.busy, timeout=PATIENCE)
    person.press("Remove it")
    assert [rule.wording for rule in own_box.rules(cards=True)] == [TWO_WAYS]


def test_the_question_is_put_away_when_somebody_else_may_be_looking(person, old):
    open_my_box(person)
    assert TWO_WAYS in words(person.window.sheet)
    look_away(person)
    assert not person.window.sheet and kept().unsure


def test_a_new_rule_that_is_unsure_is_asked_about_as_it_is_kept(person):
    page = open_my_box(person)
    person.press("Add rules")
    page.importer.field.insertPlainText(TWO_WAYS)
    previewed(person, page.importer)
    person.press("Keep it")
    person.keys("Alt+1")
    assert kept().meant().sentence.startswith(AFTER_RED) and not person.window.sheet


def test_it_is_never_drawn_before_it_has_been_asked_about(person, old):
    sitting = person.sit(new_match("eleusis")).page.sitting
    drawn = {choosing.draw(sitting, "easy").wording for _ in range(300)}
    assert "no sevens" in drawn and TWO_WAYS not in drawn


def test_picking_it_at_the_desk_asks_and_the_box_keeps_the_answer(person, launch, old):
    desk = behind_the_curtain(person, "eleusis")
    desk.box.setCurrentRow(0)
    said(person, desk.readback)
    person.press(WHEN_RED)
    while not person.view.sealed:
        person.press("Seal the envelope")
    assert kept().meaning == person.match.view(0).secret.meaning is not None
    later = launch()
    desk = behind_the_curtain(later, "eleusis")
    desk.box.setCurrentRow(0)
    assert said(later, desk.readback).startswith(WHEN_RED)


@pytest.mark.parametrize("shared", [True, False])
def test_its_card_is_asked_about_only_where_no_class_can_see(person, old, shared):
    teach(person, new_class("eleusis"), shared).enter(old.code)
    assert (TWO_WAYS in words(person.window)) != shared and not person.view.sealed
    person.press("I will judge it" if shared else AFTER_RED)
    assert person.view.sealed and person.view.computer_judges != shared
    assert kept() == old if shared else kept().meaning == person.match.view(0).secret.meaning


def test_a_lesson_takes_it_only_with_its_owner_s_answer(person, old):
    person.press("Teacher’s kit", "New lesson", "Only I can see it")
    editor = person.window.page.editor
    editor.secrets.game.setCurrentIndex(1)
    person.press("Add to the lesson", "Not now")
    assert not editor.rounds.count()
    person.press("Add to the lesson", WHEN_RED)
    [planned] = lessons.read(editor.file.path).rounds
    assert rule_of(planned.sealing.secret.meaning) == kept().meant()
    assert f"Read as: {WHEN_RED}" in editor.rounds.item(0).text()
