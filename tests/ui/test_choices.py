"""Choosing what a typed rule means: at the table, behind the curtain and on the class's window."""

import gc

import pytest
from PySide6.QtCore import QRect
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QScrollArea

from jewel_table import Card
from jewel_table.core.match import Match
from jewel_table.core.moves import RecordRule, ShowRule
from jewel_table.games.eleusis.moves import Stop
from jewel_table.games.jewels.moves import GiveUp
from jewel_table.rules import read_card_rule
from jewel_table.rules.box import BoxedRule
from jewel_table.rules.cards.rule import Situation
from jewel_table.rules.readback import Clash
from jewel_table.rules.stored import rule_of
from jewel_table.ui.art.lettering import Block, Style, as_a_list
from jewel_table.ui.play.reveal import revealed_cases
from jewel_table.ui.rule_editor.offer import Offer, Option
from tests.bots.test_judges import answer, sealed
from tests.classes import begun, call, on_paper
from tests.tables import new_match, offer, opened
from tests.ui.person import LEFT, come_to_rest
from tests.ui.test_class import teach
from tests.ui.test_computer import behind_the_curtain, said
from tests.ui.test_secrets import look_away, words
from tests.ui.test_small_window import ancestors

TWO_WAYS = "if red, higher"
AFTER_RED, WHEN_RED = "After a red card", "If the new card is red"


def played(rule, *cards):
    """After a starter that the rule allows: the 9 of clubs, if that will do."""
    match = begun("eleusis", rule=BoxedRule(rule, "easy", ()))
    for card in cards:
        call(match, card)
    return match


def guessing(person, match, text, shared=False):
    teach(person, match, shared).press("Guess…", "Say it aloud")
    person.type(text)
    said(person, person.page.readback)
    return person.page.readback


def in_red(panel):
    return [each.text() for each in panel.findChildren(QLabel) if each.property("role") == "warning"]


@pytest.mark.parametrize(
    ("cards", "first", "failed"), [(["JH", "2S"], WHEN_RED, "2S"), (["2H", "5S"], AFTER_RED, "2H")]
)
def test_the_reading_that_fits_the_table_comes_first_and_the_other_shows_its_card(
    person, cards, first, failed
):
    fitting, other = guessing(person, played("not a king", *cards), TWO_WAYS).choices.offer.options
    assert fitting.sentence.startswith(first) and fitting.fits and "It fits the table." in fitting.remark
    assert not other.fits and str(other.clash.item.card) == failed and "does not fit" in other.remark


@pytest.mark.parametrize("way", ["key", "click", "wall"])
def test_one_click_or_key_chooses_and_nothing_else_does(person, way):
    panel = guessing(person, played("not a king", "JH", "2S"), TWO_WAYS)
    wall = person.window.audience.projector
    assert wall.choices.isVisible() and wall.choices.offer == panel.choices.offer
    assert not person.page.controls.guesses.rule_reader().rule(TWO_WAYS)
    if way == "key":
        person.keys("Alt+2")
    elif way == "click":
        person.press(AFTER_RED)
    else:
        key = wall.choices.keys[1]
        QTest.mouseClick(wall.windowHandle(), LEFT, pos=key.mapTo(wall, key.rect().center()))
    assert person.page.box.text == TWO_WAYS and f"Read as: {AFTER_RED}" in words(wall)
    assert wall.choices.offer.clash.item.card == panel.exhibit.clash.item.card == Card.parse("2S")
    person.keys("Alt+0", "Alt+1", "Return")
    assert rule_of(person.view.tried.meaning).sentence.startswith(WHEN_RED) and not wall.choices.isVisible()


def test_a_candidate_says_what_it_leaves_out_and_waits_to_be_taken(person):
    panel = guessing(person, played("red cards", "JH", "2S"), "shiny red cards", shared=True)
    assert "Did you mean…?" in said(person, panel)
    assert panel.choices.offer.options[0].remark == "It fits the table. It leaves out “shiny”."
    assert not person.page.controls.guesses.rule_reader().rule("shiny red cards")
    person.keys("Alt+1", "Return")
    assert rule_of(person.view.tried.meaning) == read_card_rule("red cards")


@pytest.mark.parametrize(("key", "meant"), [("Alt+1", "Play an even card."), ("Alt+0", "red and even")])
def test_a_sure_guess_that_the_table_refutes_is_shown_its_card_beside_a_reading_that_fits(person, key, meant):
    shown = guessing(person, played("even cards", "4S", "3H"), "red and even").choices.offer
    assert shown.clash.item.card == Card.parse("4S") and all(each.fits for each in shown.options)
    assert person.window.audience.projector.choices.offer == shown
    person.keys(key, "Return")
    assert rule_of(person.view.tried.meaning) == read_card_rule(meant) and person.view.tried.text == meant


def test_the_candidates_of_a_guess_for_a_person_come_when_they_are_asked_for(person):
    person.sit(opened(new_match("jewels"))).type("has a shiny double letter")
    assert "will judge it" in said(person, person.page.readback)
    person.press("See what it might mean", "It has a double letter")
    person.keys("Return")
    assert rule_of(person.view.sieves[-1].meaning).sentence == "It has a double letter."


@pytest.mark.parametrize("judging", ["I judge; warn me of mistakes", "The computer judges for me"])
def test_an_unsure_secret_is_sealed_without_a_meaning_unless_one_is_chosen(person, judging):
    desk = behind_the_curtain(person, "eleusis")
    desk.judging.setCurrentText(judging)
    person.enter("shiny red cards")
    if "computer" in judging:
        assert not (person.view.sealed or desk.problem.text() or desk.field.extraSelections())
        person.keys("Return")
    assert person.view.sealed and not (person.match.view(0).secret.meaning or person.view.computer_judges)


def test_a_meaning_chosen_for_the_computer_to_judge_announces_its_domain(person):
    desk = behind_the_curtain(person, "jewels")
    desk.judging.setCurrentText("The computer judges for me")
    person.type("has a shiny double letter")
    said(person, desk.readback)
    person.keys("Alt+1", "Return")
    assert person.view.computer_judges and person.view.domain == "words"


def test_turning_every_choice_down_leaves_the_guess_unread(person):
    guessing(person, played("not a king"), TWO_WAYS, shared=True)
    person.press("None of these")
    person.keys("Return")
    assert person.buttons("by sorting") and not person.view.tried


def test_a_choice_is_not_kept_for_the_next_person_who_uses_those_words(person):
    panel = guessing(person, played("not a king"), TWO_WAYS, shared=True)
    person.keys("Alt+1", "Esc")
    person.page.sitting.rewrite(played("not a king", "JH").moves)
    person.press("Guess…", "Say it aloud")
    person.type(TWO_WAYS)
    assert "Which do you mean?" in said(person, panel)


@pytest.mark.parametrize("text", [TWO_WAYS, "red", "shiny red cards", "fiery"])
@pytest.mark.parametrize("shared", [True, False])
def test_a_guess_looks_the_same_under_two_secrets(launch, text, shared):
    """Each secret is one of the readings, and the table cannot tell them apart."""
    match, seen = played("if the last card is red, go higher", "JH", "QS"), []
    for secret in ("if the last card is red, go higher", "a red card must be higher than the last card"):
        twin = Match(match.game, match.setup)
        twin.replay(RecordRule(0, BoxedRule(secret, "easy", ()).secret(), delegated=True))
        for move in match.moves[1:]:
            twin.replay(move)
        person = launch()
        panel = guessing(person, twin, text, shared)
        public = panel if shared else person.window.audience.projector
        come_to_rest(public)
        seen.append((said(person, panel), words(public), public.grab().toImage(), panel.grab().toImage()))
    assert seen[0] == seen[1]


def test_a_slip_s_readings_stay_off_the_wall_and_go_when_the_teacher_looks_away(person):
    teach(person, played("not a king"), shared=False).press("Guess…", "They write it on paper")
    person.type(TWO_WAYS)
    assert AFTER_RED in said(person, person.page.readback)
    assert AFTER_RED not in words(person.window.audience.projector)
    look_away(person)
    person.pause()
    assert AFTER_RED not in words(person.window)


def test_a_sieve_that_the_table_refutes_shows_the_note(person):
    person.sit(sealed("is even", "numbers")).type("is above 5000")
    panel = person.page.readback
    said(person, panel)
    assert panel.exhibit.isVisible() and panel.exhibit.clash == Clash(person.view.notes[0].text, True)


@pytest.mark.parametrize(
    ("secret", "domain", "guess", "sounds_like", "really"),
    [
        ("has an e", "words", "things in the sky", "what everyday things are like", "how words are spelt"),
        ("has an e", "words", "is a prime number", "numbers", "how words are spelt"),
        ("is even", "numbers", "starts with a vowel", "how words are spelt or said", "numbers"),
    ],
)
def test_a_guess_about_something_else_is_told_what_the_rule_is_about(
    person, secret, domain, guess, sounds_like, really
):
    person.sit(sealed(secret, domain)).type(guess)
    sentence = f"That sounds like a rule about {sounds_like}. This round’s rule is about {really}"
    assert sentence in said(person, person.page.readback) and not person.page.view.writer.extraSelections()


@pytest.mark.parametrize("text", ["famous flim stars", "has a shiny double letter", "starts with q"])
@pytest.mark.parametrize("with_a_class", [True, False])
def test_a_guess_for_a_person_gets_no_complaint(person, text, with_a_class):
    if with_a_class:
        guessing(person, on_paper("jewels"), text, shared=True)
    else:
        person.sit(opened(new_match("jewels"))).type(text)
    panel = person.page.readback
    assert "know" not in said(person, panel) and not panel.choices.offer
    assert not in_red(panel) and not panel._field.extraSelections()


def test_a_guess_for_the_teacher_leaves_the_class_its_notes(person):
    panel = guessing(person, on_paper("jewels"), "famous flim stars", shared=True)
    notes = [piece.rect for key, piece in person.scene.pieces.items() if key.startswith("note")]
    assert notes and not any(each.intersects(panel.geometry().toRectF()) for each in notes)


def test_a_secret_that_is_not_read_is_welcomed(person):
    desk = behind_the_curtain(person, "jewels")
    person.type("famous flim stars")
    assert "judge it yourself" in said(person, desk.readback) and not desk.field.extraSelections()
    person.keys("Return")
    assert person.view.sealed and not person.match.view(0).secret.meaning


@pytest.mark.parametrize(("keys", "meant"), [(["Alt+0"], None), (["Return"], None), (["Alt+2"], WHEN_RED)])
def test_a_secret_has_only_the_meaning_that_its_author_chose(person, keys, meant):
    desk = behind_the_curtain(person, "eleusis")
    person.type(TWO_WAYS)
    said(person, desk.readback)
    person.keys(*keys)
    assert not person.view.sealed and not desk.problem.text()
    for _ in range(2):
        if not person.view.sealed:
            person.keys("Return")
    rule = rule_of(person.match.view(0).secret.meaning)
    assert person.view.sealed and (rule and rule.sentence[: len(WHEN_RED)]) == meant


WITH_CASES = "odd after a black card, even after a red one"
CASES = "•  After a black card, play an odd one.\n•  After any other, play an even one."


def test_a_rule_with_cases_is_read_back_as_a_list_but_spoken_without_its_bullets(person):
    panel = guessing(person, played(WITH_CASES, "JH"), WITH_CASES)
    wall = person.window.audience.projector
    assert said(person, panel).split()[: len(CASES.split())] == CASES.split()
    assert CASES in wall.choices.offer.heading
    assert "•" not in panel.spoken + wall.choices.accessibleName()


def test_the_wall_asks_for_the_guess_while_it_is_being_typed(person):
    guessing(person, played(WITH_CASES, "JH"), TWO_WAYS)
    prompt = person.window.audience.projector.prompt.text
    assert prompt.text() == "Team 2, say your guess."
    person.keys("Esc")
    assert "which card comes next" in prompt.text()


def test_the_teacher_s_box_grows_to_show_a_long_guess_whole(person):
    box = teach(person, played(WITH_CASES)).page.box
    usual = box.height()
    person.press("Guess…", "Say it aloud")
    person.type(f"{WITH_CASES}, and that is {WITH_CASES}")
    assert box.height() > usual and box.verticalScrollBar().maximum() < box.fontMetrics().height() / 2
    person.keys("Esc")
    assert box.height() == usual


def test_a_choice_with_cases_is_a_list(person):
    panel = guessing(person, played("play a red card", "JH"), f"{WITH_CASES}, twinkle twinkle", shared=True)
    place = [each.sentence for each in panel.choices.offer.options].index(CASES)
    assert len(panel.choices.keys[place].words.sentence.lines) >= 2 and "•" not in panel.spoken


def test_a_case_that_wraps_hangs_clear_of_its_bullet():
    block = Block(as_a_list(["A case that is far too long for one line.", "No."]), 20, 200, Style())
    first, *wrapped, last = (line.left() for line in block.lines)
    assert first == last == 0 and wrapped and all(wrapped)


@pytest.mark.parametrize("place", ["felt", "board", "class"])
def test_the_opened_rule_has_its_cases_beside_its_author_s_words_and_not_before(person, place):
    text = WITH_CASES
    if place == "board":
        text = "If it is even, then it is more than 50. If not, it is a multiple of 3."
    match = played(text) if place == "class" else sealed(text, "numbers" if place == "board" else None)
    assert not revealed_cases(match.view()) and not revealed_cases(match.view(0))
    match.play({"felt": Stop(None), "board": GiveUp(1), "class": ShowRule(None)}[place])
    if not match.view().rule:
        match.play(ShowRule(0))
    person.sit_down(match).press(*["Open it", "Yes: keep"] * (place == "class"))
    letter = person.scene.pieces["rule"].art
    assert letter.text == text and letter.cases == rule_of(match.view().secret.meaning).lines != (text,)


def test_choices_lie_where_they_hide_the_fewest_notes(person):
    person.sit(sealed("has a double letter", "words")).type("has a shiny double letter")
    panel = person.page.readback
    said(person, panel)
    panel.show_offer(Offer("Did you mean…?", options=(Option("It is long."),) * 5))
    notes = [person.where(person.note(each.text)) for each in person.view.notes]
    assert panel.width() > person.plan.shelf.width() * 1.5
    assert not any(panel.rect().contains(panel.mapFrom(person.window, each)) for each in notes)


def test_a_full_collection_of_garbage_waits_until_the_game_is_left(person):
    def full_collections():
        return gc.get_stats()[2]["collections"]

    person.sit(sealed("is even", "numbers")).type("is od")
    before = full_collections()
    for _ in range(gc.get_threshold()[2] + 1):
        gc.collect(1)
    person.qtbot.wait(500)
    assert full_collections() == before
    person.menu("home")
    person.qtbot.waitUntil(lambda: full_collections() > before)


LONG = "If the last card is red, the new card is higher than the last card; if not, it has the same suit."
WRONG = Clash(Situation((Card.parse("3H"),), Card.parse("9S")), False)
REMARK = "It does not fit: it allows this wrong card. It leaves out “whatever it is”."
CROWDED = Offer(
    "Did you mean…?", "Click one.", None, (Option(LONG, REMARK, False, WRONG),) * 5, "None of these"
)


@pytest.mark.parametrize("place", ["desk", "felt", "board", "shared screen", "console"])
def test_five_long_choices_are_all_in_sight_in_the_smallest_window(launch, place):
    person = launch((900, 480))
    if place == "desk":
        panel = behind_the_curtain(person, "eleusis").readback
        person.type(TWO_WAYS)
    elif place == "felt":
        match = sealed("not a 7")
        while match.view().may_guess is None:
            answer(offer(match))
        person.sit(match).keys("G")
        person.type(TWO_WAYS)
        panel = person.page.readback
    elif place == "board":
        person.sit(sealed("is even", "numbers")).type("is odd")
        panel = person.page.readback
    else:
        panel = guessing(person, played("not a king"), TWO_WAYS, place == "shared screen")
    said(person, panel)
    panel.show_offer(CROWDED)
    person.pause()
    assert len(panel.choices.keys) == 6 and panel.choices.plan.size >= 11
    for key in panel.choices.keys:
        assert key.visibleRegion().boundingRect() == QRect(key.rect()) and key.words.height <= key.height()
        assert not any(isinstance(each, QScrollArea) for each in ancestors(key))
