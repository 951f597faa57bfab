"""The first games, played by doing only what the tips say."""

import re

from tests.ui.test_opponents import computer_moves


def follow_the_tips(person):
    """Returns how many things the learner had to do."""
    for done in range(20):
        computer_moves(person)
        tip = person.page.controls.tip()
        assert person.page.guide.isVisible() and person.page.guide.words.text() == tip.text
        if person.view.rule:
            return done
        if isinstance(tip.source, str):
            assert "arrow" in person.scene.pieces
            person.drag(tip.source, tip.goal)
        elif "press “guess the rule”" in tip.text:
            person.press("guess the rule")
        else:
            typed = re.findall("“(.*?)”", tip.text)
            person.enter(typed[-1] if typed else "has a double letter")
    raise AssertionError("the tips never lead to the rule")


def test_the_first_game_of_jewels(person):
    person.press("Learn Jewels in the Sand")
    assert follow_the_tips(person) <= 8
    assert [sieve.text for sieve in person.view.sieves] == ["starts with m", "has a double letter"]


def test_the_first_game_of_eleusis(person):
    person.press("Learn Eleusis")
    assert follow_the_tips(person) <= 8
    assert {done.right for done in person.view.tries} == {True, False} and person.view.guesses


def test_the_guide_can_be_hidden_and_the_game_goes_on(person):
    person.press("Learn Eleusis", "Hide the guide")
    assert not person.page.guide.isVisible() and "arrow" not in person.scene.pieces
    person.keys("Right", "Return")
    assert person.view.offered
