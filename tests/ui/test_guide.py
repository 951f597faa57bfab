"""The first games, played by doing only what the tips say."""

import re

import pytest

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
            person.enter(typed[-1] if typed else "things that fly")
    raise AssertionError("the tips never lead to the rule")


def test_the_first_game_of_jewels(person):
    person.press("Learn Jewels in the Sand")
    assert follow_the_tips(person) <= 8
    assert [sieve.text for sieve in person.view.sieves] == ["birds", "things that fly"]


def test_the_first_game_of_eleusis(person):
    person.press("Learn Eleusis")
    assert follow_the_tips(person) <= 8
    assert {done.right for done in person.view.tries} == {True, False} and person.view.guesses


@pytest.mark.parametrize(
    "guess", ["animals", "it is alive", "things in the sky", "has wings", "starts with e"]
)
def test_a_newcomers_first_sieve_is_read_and_answered_with_a_new_note(person, guess):
    person.press("Learn Jewels in the Sand")
    person.enter(guess)
    person.press("Sift")
    computer_moves(person)
    assert person.view.sieves[0].meaning and len(person.view.notes) > 2
    assert person.page.guide.words.text().startswith("Good try!")


@pytest.mark.parametrize(
    "guess", ["red black red black", "black then red", "swap colours", "not the same colour"]
)
def test_a_newcomers_words_for_the_first_card_rule_win(person, guess):
    person.press("Learn Eleusis")
    while isinstance((tip := person.page.controls.tip()).source, str):
        person.drag(tip.source, tip.goal)
        computer_moves(person)
    person.press("guess the rule")
    person.enter(guess)
    computer_moves(person)
    assert person.view.guesses[-1].right


def test_the_guide_can_be_hidden_and_the_game_goes_on(person):
    person.press("Learn Eleusis", "Hide the guide")
    assert not person.page.guide.isVisible() and "arrow" not in person.scene.pieces
    person.keys("Right", "Return")
    assert person.view.offered
