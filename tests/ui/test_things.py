"""Playing with everyday things: emoji, suggestions, unknown things, and a rule that is beyond the Thief."""

import sys

import pytest

from jewel_table.core.faces import WithEmoji
from jewel_table.core.match import Match
from jewel_table.core.moves import RecordRule
from jewel_table.core.notes import Kind
from jewel_table.core.seats import Seat
from jewel_table.games import GAMES
from jewel_table.games.classroom.state import Stage
from jewel_table.rules.box import BoxedRule
from jewel_table.ui.art.illustrations import has_glyph
from jewel_table.ui.play.notes import note_key
from tests.bots.test_judges import answer
from tests.classes import begun, call
from tests.pictures import red_in
from tests.tables import new_match
from tests.ui.test_class import judged, teach
from tests.ui.test_opponents import PATIENCE
from tests.ui.test_secrets import words


def class_of(rule, domain="things"):
    return begun("jewels", rule=BoxedRule(rule, "easy", (), domain), predictions=False)


def with_tests(known):
    match, secret = new_match("jewels", tests=True), BoxedRule("is a bird", "easy", (), "things").secret()
    match.play(RecordRule(0, secret, "things", delegated=True, known=known))
    return answer(match)


@pytest.mark.parametrize(("domain", "shown"), [("things", True), ("words", False)])
def test_emoji_follow_what_was_announced_and_not_the_secret(person, domain, shown):
    teach(person, match := class_of("has the letter q", domain))
    before = red_in(person.picture())
    teach(person, call(match, "Tomatoes"))
    face = person.scene.pieces[note_key(person.view.entries[-1].number)].art.face
    assert face == (WithEmoji("Tomatoes", "🍅") if shown else "Tomatoes")
    assert (red_in(person.picture()) > before + 30) is shown


def test_a_sign_that_the_font_lacks_is_left_off():
    assert all(map(has_glyph, ("🐶", "☀️")))
    # Windows's own font has no flags.
    assert sys.platform == "win32" or all(map(has_glyph, ("🇫🇷", "🐻‍❄️")))
    assert not any(map(has_glyph, ("\U0001faff", "🐶‍🚗", "")))


def test_known_things_are_suggested_whatever_the_secret(launch):
    offered = []
    for rule in ("is a bird", "has a double letter"):
        person = teach(launch(), class_of(rule))
        person.type("peng")
        offered.append(list(person.page.suggestions.names))
        person.keys("Tab", "Return")
        assert judged(person).entries[-1].item == "penguin" and not person.page.suggestions.isVisible()
        person.type("elefant")
        offered.append(list(person.page.suggestions.names))
        person.press("elephant")
        assert person.page.box.text == "elephant"
    assert offered[:2] == offered[2:]
    person = teach(launch(), class_of("has a double letter", "words"))
    person.type("peng")
    assert not person.page.suggestions.isVisible()


@pytest.mark.parametrize("rule", ["is a bird", "has a double letter"])
def test_an_unknown_thing_is_put_to_the_teacher(person, rule):
    teach(person, class_of(rule))
    person.enter("my gran’s hoopoe".replace("’", "'"))
    assert judged(person).stage is Stage.VERDICT and person.prompt.startswith("Teacher, is “my gran")
    person.keys("Up")
    person.enter("zorbling")
    judged(person)
    person.press("I don’t know")
    assert (person.view.plays, person.view.entries[-1].fits, person.view.computer_judges) == (1, True, True)


def test_an_unknown_thing_is_put_to_the_rule_s_author(person):
    person.sit(with_tests(known=True)).keys("Ctrl+3")
    person.type("kingf")
    assert person.page.suggestions.names == ["kingfisher"]
    person.keys("Ctrl+A")
    person.enter("zorbling")
    judged(person)
    assert person.prompt == "Ruby, the computer is not sure about “zorbling”. Is it a jewel or sand?"
    person.press("A jewel")
    assert person.view.notes[-1].kind is Kind.JEWEL and person.view.computer_judges


def test_with_no_author_it_is_declined_at_no_cost(person):
    worth = person.sit(with_tests(known=False)).view.worth
    person.keys("Ctrl+3")
    person.enter("zorbling")
    assert (
        judged(person).worth == worth and len(person.view.notes) == 2 and "costs you nothing" in person.notice
    )


@pytest.mark.parametrize(
    ("strength", "rule", "warning"),
    [
        ("novice", "is a country", ""),
        ("novice", "is a fruit and is red", "unless you make it an expert"),
        ("expert", "is a multiple of 37", "could never guess this rule, because"),
        ("expert", "things that my aunt has knitted", "does not understand this rule"),
    ],
)
def test_a_sultan_is_told_in_private_if_the_computer_could_never_guess_the_rule(
    person, strength, rule, warning
):
    game = GAMES["jewels"]
    person.sit_down(
        Match(game, game.setup_type(seats=(Seat("Ruby"), Seat("Rival", True, strength)), rounds=1))
    )
    person.press("Only I can see")
    desk = person.window.page.desk
    desk.field.set_text(rule)
    person.keys("Return")
    person.qtbot.waitUntil(lambda: not desk.reach.background.busy, timeout=PATIENCE)
    assert person.view.sealed is not bool(warning) and warning in desk.reach.text()
    if warning:
        person.keys("Return")
    person.press("To the table")
    assert person.view.sealed and "never guess" not in words(person.window)
