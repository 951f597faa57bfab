"""Asking the rule's author, and “That’s not what I meant”, from the window."""

import pytest

from jewel_table.files import bests
from jewel_table.games import CLASS_GAMES
from jewel_table.games.classroom.state import Stage
from tests import classes
from tests.appeals import ALONE, JADE, RIVAL, RUBY, USUAL, ready, refused, refused_in_class, truth
from tests.tables import new_match
from tests.ui.test_class import judged, teach
from tests.ui.test_opponents import computer_moves
from tests.ui.test_secrets import words

APPEAL = "not what I meant"
EACH_GAME = pytest.mark.parametrize("key", USUAL)
EACH_CLASS = pytest.mark.parametrize("key", CLASS_GAMES)
EITHER_SCREEN = pytest.mark.parametrize("shared", [True, False], ids=["shared screen", "second screen"])


def hand_in(person, text):
    if person.view.setup.about_cards:
        person.keys("G")
    person.enter(text)
    return [each.text() for each in person.window.sheet.buttons]


def sort_rightly(person, yes, no):
    while (proof := judged(person).proof) and proof.passed is None:
        person.window.run(yes if truth(person.match) else no)


@pytest.mark.parametrize("written", [True, False], ids=["written", "drawn unseen"])
def test_only_a_rule_that_a_person_wrote_has_an_author(person, written):
    person.sit(new_match("jewels")).press("Only I can see")
    if written:
        person.type("has a double letter")
        person.window.page.desk.readback.catch_up()
        person.window.page.desk.judging.setCurrentText("The computer judges for me")
    person.press("Seal the envelope" if written else "Medium", "To the table")
    assert judged(person).computer_judges
    assert ("Ask Ruby" in hand_in(person, "zzz qqq")) == written


@EACH_GAME
def test_the_first_offer_for_an_unread_guess_is_to_ask_the_author(person, key):
    person.sit(ready(key, known=True))
    assert hand_in(person, "zzz qqq") == ["Say it another way", "Prove it by sorting", "Ask Ruby"]
    person.keys("Return", *["Return"] * (key == "jewels"))
    assert not judged(person).proof and person.prompt.startswith("Ruby, ")
    person.press("That is my rule" if key == "jewels" else "Right", "Yes, show the rule")
    assert person.view.rule


@pytest.mark.parametrize("known", [True, False])
@pytest.mark.parametrize("text", ["if red, higher", "shiny red cards"], ids=["ambiguous", "unsure"])
def test_a_guess_with_no_meaning_chosen_is_no_dead_end_and_is_given_none(person, known, text):
    person.sit(ready("eleusis", known=known))
    offers = hand_in(person, text)
    assert offers == ["Go back and choose", "Prove it by sorting", *["Ask Ruby"] * known]
    person.press("Prove it by sorting")
    assert judged(person).proof and not person.view.guesses[-1].meaning


@EACH_GAME
def test_an_appeal_to_the_author_takes_one_click(launch, key):
    person = launch((900, 480)).sit(refused(key, known=True))
    person.press(APPEAL)
    assert judged(person).sealed and person.prompt.startswith("Ruby, ask Jade") and not person.buttons(APPEAL)
    person.press("That is my rule" if key == "jewels" else "Right")
    assert "counterexample" not in person.window.sheet.text and "not your" not in person.window.sheet.text
    person.press("Yes, show the rule")
    assert "appeal" in person.match.history()[-1]


def test_alone_an_appeal_is_sorted_and_says_first_that_it_costs_the_best(person):
    person.sit(refused("jewels", **ALONE)).press(APPEAL)
    assert "will not count as a personal best" in person.window.sheet.text
    person.press("Prove it by sorting")
    sort_rightly(person, "call-jewel", "call-sand")
    person.press("See the results")
    assert len(person.view.notes) == 2 and bests.best("jewels", "easy") is None
    assert "because you appealed" in words(person.window)


@EACH_GAME
def test_a_computer_player_waits_until_it_is_let_go(person, key):
    person.sit(refused(key, seats=(RUBY, JADE, RIVAL)))
    before = person.match.cursor
    assert computer_moves(person).may_appeal == 1 and person.buttons(APPEAL)
    person.press("Go on")
    computer_moves(person, most=1)
    assert person.match.cursor > before and not person.buttons(APPEAL)


@pytest.mark.parametrize(("key", "limit"), [("jewels", "sieve_limit"), ("eleusis", "play_limit")])
def test_after_the_last_guess_it_is_the_player_who_opens_the_envelope(person, key, limit):
    person.sit(refused(key, **ALONE, **{limit: 1}))
    assert judged(person).sealed and person.buttons(APPEAL) and person.prompt.startswith("Jade, ")
    person.press("Open the envelope", "Yes, show the rule")
    assert person.view.finished


def say_aloud(person, text):
    person.press("Guess…", "Say it aloud")
    person.enter(text)


@EACH_CLASS
@EITHER_SCREEN
def test_a_teacher_who_judges_is_simply_asked(person, key, shared):
    say_aloud(teach(person, classes.on_paper(key), shared), "zzz qqq")
    assert not person.window.sheet and not person.notice and person.view.tried


@EACH_CLASS
@EITHER_SCREEN
def test_the_teacher_can_always_be_asked_and_comes_first_if_they_can_see_the_rule(person, key, shared):
    say_aloud(teach(person, classes.begun(key), shared), "zzz qqq")
    assert person.window.sheet.buttons[-1].text() == ("Prove it by sorting" if shared else "Ask the teacher")
    person.press("I will judge" if shared else "Ask the teacher", *["Skip sifting"] * (key == "jewels"))
    judged(person)
    person.press("It is the rule", "Yes, it is")
    assert person.view.teams[0].solved and person.view.computer_judges


@EACH_CLASS
@EITHER_SCREEN
def test_a_team_appeals(person, key, shared):
    teach(person, refused_in_class(key), shared).press(APPEAL)
    if shared:
        person.press("Prove it by sorting")
        sort_rightly(person, "yes", "no")
    else:
        person.press("Ask the teacher")
        assert judged(person).stage is Stage.APPEAL and "reading" not in person.scene.pieces
        person.press("It is the rule", "Yes, it is")
    assert person.view.teams[1].solved and "won the appeal" in person.page.prompt.text.news


def test_a_slip_that_the_computer_cannot_check_is_simply_the_teachers(person):
    teach(person, classes.begun("eleusis"), shared=False).press("Guess…", "They write it on paper")
    person.enter("shiny red cards")
    assert person.notice.startswith("This one is for you") and person.view.slips
    person.press("Right")
    assert person.view.teams[0].solved and not person.match.view(0).guesses[0].meaning


@pytest.mark.parametrize("revealed", [True, False])
def test_a_slip_that_the_computer_refused_goes_to_the_teacher_alone(person, revealed):
    teach(person, classes.begun("jewels", rounds=1), shared=False).press("Guess…", "They write it on paper")
    if revealed:
        person.press("Keep it for the end", "End the round", "Open the envelope", "Yes, show the rule")
    person.enter("has an e")
    person.press(APPEAL)
    assert not person.buttons("Check it")
    person.press("Right")
    assert person.view.teams[0].solved and person.view.finished == revealed
