"""The lessons that come with the program."""

import re
from functools import partial

import pytest

from jewel_table.core.resources import resource
from jewel_table.files import lessons
from jewel_table.games.classroom.state import LETTERS, Stage
from jewel_table.rules.stored import rule_of
from jewel_table.ui.paper import plans
from jewel_table.ui.paper.pages import PAPERS, as_pdf
from jewel_table.ui.play.notes import look_of
from tests.classes import end_the_round
from tests.library import write
from tests.ui.test_class import judged
from tests.ui.test_everyone import put_up
from tests.ui.test_kit import read
from tests.ui.test_secrets import words

FILES = sorted(resource("lessons").iterdir())
EACH = pytest.mark.parametrize("place", range(len(FILES)), ids=[file.stem for file in FILES])


def test_the_files_are_what_their_source_says():
    assert {file.name: lessons.read(file) for file in FILES} == write.library()


def test_there_is_something_for_every_age_and_subject():
    found = list(map(lessons.read, FILES))
    assert len(found) >= 18 and sum(lesson.wordless for lesson in found) >= 3
    assert all(sum(each.ages[0] <= age <= each.ages[1] for each in found) >= 3 for age in range(5, 15))
    assert len({lesson.subject for lesson in found}) == 8


@EACH
def test_each_example_is_what_its_rule_says_and_the_plan_is_one_page(place):
    lesson, source = lessons.read(FILES[place]), list(write.SOURCE.values())[place]
    assert lesson.objective and "minutes" in lesson.facts
    for each, written in zip(lesson.rounds, source["round"], strict=True):
        secret, cards = each.sealing.secret, written["about"] == "cards"
        rule = rule_of(secret.meaning)
        assert each.mistakes and each.talk and len(secret.hints) == 3 and secret.openings
        assert cards or (secret.held >= 5 and {one.jewel for one in secret.held_back} == {True, False})
        assert len({one.text for one in secret.examples}) == len(secret.examples)
        for one in () if cards else secret.examples:
            assert (
                rule.holds(one.text) if rule else bool(re.search(written["jewels_match"], one.text))
            ) is one.jewel
            assert not (lesson.wordless and isinstance(look_of(one.face, each.domain), str))
    for paper in PAPERS:
        pages, text = read(as_pdf(partial(plans.plan, lesson), paper))
        assert len(pages) == 1 and all(each.sealing.secret.wording in text for each in lesson.rounds)


def test_a_plan_in_black_and_white_names_each_shape_s_colour():
    lesson = next(each for each in map(lessons.read, FILES) if each.title == "First shapes")
    _, text = read(as_pdf(partial(plans.plan, lesson), next(iter(PAPERS))))
    assert "purple" in text and "green" in text


@EACH
def test_it_is_taught_to_its_end(person, place):
    lesson = lessons.read(FILES[place])
    person.press("Teacher’s kit")
    person.window.page.shelf.list.setCurrentRow(place)
    person.press("Teach it")
    person.window.page.count.setValue(2)
    person.press("Yes: it is on the projector")
    for number, each in enumerate(lesson.rounds):
        secret = each.sealing.secret
        if not number or each.game != lesson.rounds[number - 1].game:
            person.press("Begin")
        assert [entry.item for entry in judged(person).entries] == [one.face for one in secret.parts[0]]
        person.press("Example")
        items = put_up(person).items
        assert each.game == "eleusis" or set(items) == {one.face for one in secret.held_back[:5]}
        person.enter(LETTERS[0])
        person.enter("0")
        while judged(person).stage is not Stage.CALLING:
            person.keys("Return")
        assert {entry.item for entry in person.view.entries} >= set(items)
        assert secret.wording not in words(person.window)
        end_the_round(person)
        assert person.view.rule == secret.wording
        person.press("See the results" if each is lesson.rounds[-1] else "Next rule")
    assert re.search("wins the lesson|share the win", words(person.window))
