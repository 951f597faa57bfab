"""A teacher at the laptop, and pupils at the board."""

import re

import pytest
from PySide6.QtCore import QPoint, QPointF
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton

from jewel_table.core.moves import Secret, ShowRule
from jewel_table.core.notes import Zone
from jewel_table.files import listing, saves, settings
from jewel_table.games.classroom.moves import JudgeSlip
from jewel_table.games.classroom.state import Stage
from jewel_table.rules import box
from jewel_table.ui.pages.secret.unseen import UnseenPage
from tests.classes import begun, call, crowded, on_paper, seal
from tests.tables import RULE, dealt, new_match, opened, sift
from tests.ui.person import LEFT
from tests.ui.test_secrets import look_away, words

DOUBLE = box.jewel_rules()[0]


def judged(person):
    """The computer's timer is rung by hand, so that nothing waits."""
    for _ in range(5):
        person.ring()
    person.pause()
    return person.view


def teach(person, match, shared=True):
    person.sit(match).page.clock.stop()
    person.press(*["Yes: keep"] if shared else ["No: only I", "Open a window to share"])
    return person


def tick(person, seconds):
    for _ in range(seconds):
        person.page.clock.timeout.emit()


def test_a_lesson_on_a_mirrored_screen(person, launch):
    person.press("Jewels in the Sand with a class")
    person.window.page.name.setEditText("7B")
    person.press("Yes: it is on the projector")
    assert not person.buttons("Write or browse")
    person.enter("wrong")
    assert "No card" in person.window.page.problem.text()
    person.type(DOUBLE.code.lower())
    assert person.window.page.code.displayText().strip("●•*") == ""
    person.keys("Return")
    judged(person)
    for word, expected in (("giraffe", "Down"), ("moth", "Down")):
        person.enter(word)
        person.keys(expected)
        assert judged(person).stage is Stage.HELD
        person.keys("PgDown")
        judged(person)
        assert QApplication.focusWidget() is person.page.box
    assert [(entry.fits, entry.expected) for entry in person.view.entries[2:]] == [
        (True, "no"),
        (False, "no"),
    ]

    person.press("Guess…", "Team 5", "They write it on paper")
    person.press("Guess…", "Say it aloud")
    person.enter("contains the letter z")
    assert {person.plan.zone_of(entry) for entry in person.view.entries} == {Zone.DESERT}
    person.keys("Return")
    assert judged(person).guesses[-1].right is False
    person.press("Skip", "Hint", "Example")
    assert (person.view.team, person.view.hints) == (4, DOUBLE.hints[:1])
    assert DOUBLE.wording not in words(person.window)

    person.window.close()
    person = launch()
    person.press("7B, ")
    assert "can the class see" in person.window.sheet.title.lower()
    person.keys("Return")
    person.press("End the round")
    person.keys(*["PgDown", "Return"] * 4)
    assert len(person.view.slips) == 1
    person.press("Take in every slip")
    assert person.view.sealed and len(person.view.slips) == 7 and DOUBLE.wording not in words(person.window)
    person.press("Open the envelope")
    person.keys("PgDown")
    assert person.view.sealed
    person.press("Yes, show the rule")
    person.enter("has two of the same letter next to each other")
    person.keys("Up")
    person.enter("is long and has an e")
    person.keys("Esc", *["Down"] * 4)
    assert [team.points for team in person.view.teams] == [5, 0, 0, 0, 15, 0]
    person.keys("PgDown")
    person.press("To the start")
    person.keys("PgDown", "PgDown", "PgDown")
    assert sum(key.startswith("clue:") for key in person.window.page.view.table.pieces) == 3
    person.press("Next rule", "Medium")
    assert judged(person).progress == "rule 2" and len(person.view.entries) == 2


def test_a_rule_on_paper_with_cards_from_the_whole_deck(person):
    person.press("Eleusis with a class", "The class predicts", "Yes: it is on", "It is on paper")
    person.enter("five of spades")
    person.enter("purple")
    assert "not a card" in person.notice and person.page.box.text == "purple"
    person.keys("Esc")
    person.enter("queen of spades")
    person.keys("Up")
    person.click("suit:H")
    person.drag("deck:7H", person.plan.line.next_right)
    person.click("answer:no")
    person.press("Example")
    person.type("2c")
    person.keys("Up")
    assert [(each.item, each.fits) for each in person.view.entries] == [
        ("5S", True),
        ("QS", True),
        ("7H", False),
        ("2C", True),
    ]
    person.click(person.page.teams.badges[4].mapTo(person.window, QPoint(9, 9)))
    person.press("They write it on paper")
    person.type("red")
    assert not person.page.box.text
    person.keys("Up")
    person.press("Guess…", "Team 1", "They sort examples", "All sorted rightly")
    assert [team.seat for team in person.view.teams if team.solved] == [1, 4] and person.view.sealed
    person.type("stray")
    person.press("End the round", "Open the envelope", "Yes, show the rule")
    person.enter("black cards")
    assert person.view.rule == "black cards" and person.match.view(0).secret.meaning


def test_a_teacher_answers_a_sieve_by_hand(person):
    teach(person, on_paper("jewels")).press("Guess…", "Say it aloud")
    person.enter("grows on a tree")
    person.drag("note:1", person.plan.zones[Zone.SIEVE])
    person.keys("Return")
    person.type("rubber duck")
    person.keys("Up")
    assert not person.buttons("It is the rule")
    person.press("Not the rule")
    assert person.scene.pieces["note:4"].art.remark == "slipped through"
    assert person.match.history()[-1] == "Team 1’s sieve is not the rule: it misses “rubber duck”."


def test_a_guess_typed_among_the_objects_is_noticed_and_one_beyond_the_computer_can_be_proved(person):
    teach(person, begun("jewels")).enter("ends with a vowel")
    person.press("Yes, a guess")
    assert person.page.box.text == "ends with a vowel" and not person.view.offered
    person.keys("Ctrl+A")
    person.enter("smells nice")
    person.press("Prove it by sorting")
    assert judged(person).proof.number == 1


def test_a_rude_entry_leaves_no_trace(person):
    match = call(call(begun("jewels"), "bumfluff", "yes"), "moth")
    teach(person, match).press("Remove an entry…")
    person.keys("Down", "Return")
    person.enter("snotrag")
    person.press("Remove")
    person.keys("Ctrl+B", "Ctrl+Y")
    assert [entry.item for entry in person.view.entries[2:]] == ["moth"] and person.view.plays == 1
    person.page.sitting.flush()
    files = [person.file, *(entry.path for entry in listing.entries())]
    kept = [f"{file.read_text()} {saves.read(file).layout} {saves.read(file).match.moves}" for file in files]
    assert len(kept) == 2 and not re.search(
        "bumfluff|snotrag|taken back", " ".join([*kept, words(person.window)])
    )
    assert not person.page.box.document().isUndoAvailable()


def test_the_clock_pauses_waits_for_a_verdict_and_can_be_extended(person):
    teach(person, begun("jewels", minute_limit=1))
    tick(person, 50)
    person.click(person.page.timer.mapTo(person.window, QPoint(9, 9)))
    tick(person, 50)
    assert person.page.timer.text() == "0:10\npaused"
    person.keys("Ctrl+P")
    person.type("mo")
    tick(person, 20)
    person.enter("th")
    tick(person, 1)
    person.keys("Return")
    assert judged(person).plays == 1
    tick(person, 1)
    assert person.prompt.startswith("Time is up.")
    person.press("Play on")
    tick(person, 1)
    assert person.view.stage is Stage.CALLING and person.page.timer.text().startswith("0:59")


@pytest.mark.parametrize("shared", [True, False])
def test_a_clicker_blanks_the_class_s_screen_but_a_word_may_begin_with_b(person, shared):
    audience = teach(person, begun("jewels"), shared).window.audience
    seen = person.window if shared else audience.projector

    def black():
        picture = seen.grab().toImage()
        return all(picture.pixel(x, y) == 0xFF000000 for x in range(0, 480, 40) for y in range(0, 320, 20))

    person.type(".")
    person.qtbot.waitUntil(black)
    person.keys("PgDown")
    assert not black() and person.view.team == 1
    person.type("b")
    person.qtbot.waitUntil(black)
    person.type("b")
    person.qtbot.waitUntil(lambda: not black())
    assert not person.page.box.text
    person.type("b")
    person.qtbot.waitUntil(black)
    for letter in "ell":
        person.type(letter)
    assert not black() and person.page.box.text == "bell"


def test_the_console_is_covered_by_losing_the_keyboard_and_by_the_switch(person):
    teach(person, begun("jewels"), shared=False)
    projector, console = person.window.audience.projector, person.page.console
    console.background.finish()
    person.pause()
    assert "warmer" in words(console) and "warmer" not in words(projector) and "double" not in words(console)
    [example] = set(re.findall("“(\\w+)” is a jewel", words(console)))
    person.press(f"Give: “{example}”")
    assert person.view.entries[-1].item == example
    person.hold(person.buttons("Hold to see")[0].mapTo(person.window, QPoint(20, 9)))
    assert "double letter" in words(console) and "double" not in words(projector)
    person.release()
    person.press("Guess…", "They write it on paper")
    person.type("doubled")
    other = look_away(person)
    person.pause()
    assert not re.search("warmer|double", words(person.window))
    other.close()
    person.window.activateWindow()
    person.qtbot.waitUntil(person.window.isActiveWindow)
    person.enter("kittens")
    assert not person.view.offered and "kittens" not in words(projector)
    person.press("Keep it for the end", "Show my notes")
    assert "warmer" in words(console)
    person.menu("shared")
    assert "warmer" not in words(person.window)
    person.menu("shared")
    person.keys("Esc")
    assert person.window.shared and person.window.menus.actions["shared"].isChecked()


def test_a_slip_typed_at_the_console_credits_the_team_and_stays_off_the_wall(person):
    teach(person, begun("eleusis"), shared=False).press("Guess…", "Team 2", "They write it on paper")
    person.enter("red and black take turns")
    wall = words(person.window.audience.projector)
    assert "Team 2: solved it, 10 points" in wall and "take turns" not in wall


def test_a_teacher_s_own_rule_survives_the_class_looking(person):
    person.press(
        "Jewels in the Sand with a class", "No: the class has", "Nobody is watching", "Write or browse"
    )
    person.type("is an even number")
    person.menu("shared")
    assert isinstance(person.window.page, UnseenPage) and not person.buttons("Write or browse")
    person.menu("shared")
    person.press("No: only I", "Nobody is watching", "Write or browse")
    person.press("Seal the envelope")
    assert QApplication.focusWidget() is person.page.box
    assert (
        person.view.computer_judges and len(judged(person).entries) == 2 and person.view.domain == "numbers"
    )


@pytest.mark.parametrize("shared", [True, False])
def test_a_teacher_who_judges_is_warned_only_in_private(person, shared):
    match = on_paper("jewels")
    match.rewrite([type(match.moves[0])(0, Secret("r", DOUBLE.secret().meaning), "words"), *match.moves[1:]])
    teach(person, match, shared).enter("moon")
    person.keys("Return", "Down")
    assert bool(person.window.sheet) != shared
    look_away(person)
    assert not person.window.sheet


def test_undoing_a_slip_does_not_hand_its_verdict_to_another_team(person):
    match = on_paper("jewels")
    seal(match, 3)
    teach(person, match).press("Guess…", "They write it on paper", "Undo")
    person.keys("Up")
    assert not any(team.solved for team in person.view.teams)


def test_a_second_click_in_the_same_place_cannot_show_the_rule(person):
    teach(person, begun("jewels")).press("End the round")
    [first] = person.buttons("Open the envelope")
    for share in (0.1, 0.9):
        spot = first.mapTo(person.window, QPoint(round(first.width() * share), first.height() // 2))
        person.click(spot)
        person.click(spot)
        person.keys("Return")
        assert person.view.sealed


def test_an_undone_entry_can_be_removed_for_good(person):
    teach(person, begun("jewels")).enter("snotrag")
    person.press("Undo", "Remove an entry…", "Remove it")
    assert len(person.view.entries) == 2 and "snotrag" not in listing.entries()[0].path.read_text()


class Pupil:
    """At the class's window, with a finger or a mouse."""

    def __init__(self, person, finger):
        self.person, self.window = person, person.window.audience.projector
        self.scene, self.device = self.window.view.table, QTest.createTouchDevice() if finger else None
        self.window.resize(1024, 768)
        person.pause()

    def at(self, place):
        point = self.scene.pieces[place].centre if isinstance(place, str) else QPointF(*place)
        return self.window.view.mapTo(self.window, point.toPoint())

    def trace(self, *places):
        handle, points = self.window.windowHandle(), [self.at(place) for place in places]
        steps = [
            ("press", points[0]),
            *(("move", point) for point in points[1:] * 2),
            ("release", points[-1]),
        ]
        for step, point in steps:
            if self.device:
                getattr(QTest.touchEvent(handle, self.device, False), step)(0, point, handle).commit()
            elif step == "move":
                QTest.mouseMove(handle, point)
            else:
                (QTest.mousePress if step == "press" else QTest.mouseRelease)(handle, LEFT, pos=point)
        self.person.pause()


@pytest.mark.parametrize("finger", [True, False], ids=["touch", "mouse"])
def test_pupils_play_and_predict_but_cannot_judge(person, finger):
    pupil = Pupil(teach(person, on_paper("eleusis"), shared=False), finger)
    pupil.trace("suit:D")
    pupil.trace("deck:9D")
    pupil.trace("slot")
    assert person.view.offered.item == "9D"
    pupil.trace("answer:no")
    pupil.trace("answer:yes")
    pupil.trace(person.plan.question, "answer:yes")
    assert (person.view.stage, person.view.offered.expected) == (Stage.VERDICT, "no")
    assert person.window.isActiveWindow() and QApplication.focusWidget() is person.page.box
    person.keys("Up")
    pupil.trace("deck:2D", "slot")
    assert person.view.offered.item == "2D"


def test_pupils_sift_in_any_game_and_the_teacher_s_drags_show_as_they_happen(person):
    person.sit(sift(opened(new_match("jewels")))).keys("Ctrl+Z", "F5")
    pupil = Pupil(person, finger=True)
    before = pupil.scene.position("note:2")
    person.hold("note:2", person.in_zone(Zone.DESERT, 0.9))
    assert pupil.scene.carried == "note:2" and pupil.scene.position("note:2").x() > before.x() + 100
    person.release()
    assert pupil.scene.carried is None
    pupil.trace("envelope")
    pupil.trace("pad:jewel", (300, 400))
    assert RULE not in words(person.window) and not person.page.sitting.layout.draft
    pupil.trace("note:1", (300, 100))
    assert person.view.notes[0].zone is Zone.SIEVE


def test_an_ordinary_game_on_a_shared_screen_shows_no_rule_and_no_private_hand(person):
    person.sit(new_match("eleusis", 3, private_hands=True)).press(
        "A class can see", "It is on paper", "Yes, begin"
    )
    person.press("Show my hand")
    assert not person.hand() and "stays covered" in person.notice
    person.sit(dealt(new_match("eleusis", 3))).press("Yes: keep")
    person.hold("envelope")
    assert RULE not in words(person.window)
    person.release()


def test_the_list_of_codes_closes_when_the_teacher_looks_away(person):
    person.press("Jewels in the Sand with a class", "Rule cards…", "Only I can see it")
    assert person.window.sheet.body.item(0).text().startswith(DOUBLE.code)
    look_away(person)
    assert not person.window.sheet


@pytest.mark.parametrize("size", [(1024, 768), (1280, 720)])
@pytest.mark.parametrize(("key", "pieces", "prefix"), [("jewels", 30, "note:"), ("eleusis", 40, "card:")])
def test_a_full_table_is_all_in_sight_and_large(launch, size, key, pieces, prefix):
    match = crowded(key, 11, pieces)
    seal(match, 1)
    person = teach(launch(size), match)
    person.keys("F7")
    shown = [piece for name, piece in person.scene.pieces.items() if name.startswith(prefix)]
    table = person.page.view.rect().toRectF()
    assert len(shown) == pieces and all(table.contains(piece.rect) for piece in shown)
    assert min(piece.art.text_size if key == "jewels" else piece.art.width / 2 for piece in shown) >= 28
    if key == "jewels":
        assert not [
            one for one in shown for other in shown if one is not other and one.rect.intersects(other.rect)
        ]
    assert person.picture().pixel(2, 2) == 0xFFFFFFFF
    height = person.page.prompt.height()
    person.keys("Ctrl+]")
    assert person.page.prompt.height() > height and person.window.size().toTuple() == size
    assert (settings.load().text_size, settings.load().high_contrast) == (1, True)


def test_the_bar_has_one_gold_button_two_others_and_more(person):
    page = teach(person, begun("jewels", predictions=False)).page
    shown = [each for each in page.findChildren(QPushButton) if each.isVisible()]
    assert sorted(each.text() for each in shown) == ["Everyone sorts", "Example", "Guess…", "More"]
    person.type("kitten")
    person.press("Test it")
    assert judged(person).entries[-1].item == "kitten"
    person.press("Undo")
    assert person.window.sheet or person.view.entries[-1].item != "kitten"


@pytest.mark.parametrize(("key", "guess"), [("jewels", "has an o in it"), ("eleusis", "red cards")])
def test_the_read_back_hides_no_evidence_on_either_screen(launch, key, guess):
    person = teach(launch((1366, 768)), crowded(key, 5, 30), shared=False)
    person.press("Guess…", "Say it aloud")
    person.type(guess)
    person.page.readback.catch_up()
    person.pause()
    wall = person.window.audience.projector
    for view, panel in ((person.page.view, person.page.readback), (wall.view, wall.choices.parent())):
        assert panel.isVisible() and len(view.evidence) > 15
        assert not any(panel.geometry().toRectF().contains(each.center()) for each in view.evidence)


def test_the_results_lie_on_the_class_s_table(person):
    match = begun("jewels")
    slip = seal(match, 2)
    projector = teach(person, match, shared=False).window.audience.projector
    person.page.sitting.play_all([JudgeSlip(None, slip, True, "", None), ShowRule(None)])
    for scene in (person.scene, projector.view.table):
        [standing] = (results := scene.pieces["results"].art.results).standings
        assert (standing.name, standing.figure) == ("Team 2", "15") and "first to find it" in results.footnote
        assert not any(scene.pieces["results"].rect.intersects(each) for each in scene.views()[0].evidence)


def test_a_number_may_begin_with_a_full_stop(person):
    audience, blanks = teach(person, on_paper("jewels")).window.audience, []
    audience.changed.connect(lambda: blanks.append(audience.blank))
    person.enter(".5")
    assert not any(blanks) and person.view.offered.item == ".5"
    person.keys("Return", "Up")
    person.type(".")
    person.qtbot.waitUntil(lambda: audience.blank)
    person.type("7")
    assert not audience.blank and person.page.box.text == ".7"


def test_a_slip_that_was_copied_does_not_stay_on_the_clipboard(person):
    teach(person, begun("jewels"), shared=False).press("Guess…", "They write it on paper")
    person.type("has a double letter")
    person.keys("Ctrl+A", "Ctrl+C", "Return", "Ctrl+V")
    assert person.view.teams[0].solved and not person.page.box.text


@pytest.mark.parametrize("key", ["class", "friends"])
def test_the_talking_point_asks_about_the_cards(person, key):
    if key == "class":
        teach(person, begun("eleusis")).press("End the round", "Open the envelope", "Yes, show the rule")
    else:
        person.sit(dealt(new_match("eleusis"))).menu("stop-round")
        person.press("Yes, show the rule")
    assert "Which card taught you" in words(person.window)


def test_quit_works_while_a_question_is_up(person):
    person.sit(begun("jewels"))
    assert person.window.sheet
    person.menu("quit")
    assert not person.window.isVisible()


def test_a_teacher_who_types_ahead_of_the_computer_s_verdict_stays_in_step(person):
    teach(person, begun("eleusis")).page.pace.setInterval(60_000)
    for card in ("7h", "8s", "9d"):
        person.enter(card)
        person.keys("Up", "Return")
    assert [(entry.item, entry.expected) for entry in judged(person).entries[1:]] == [
        ("7H", "yes"),
        ("8S", "yes"),
        ("9D", "yes"),
    ]


def test_once_the_rule_is_said_aloud_the_envelope_is_on_the_bar(person):
    person.press("Jewels in the Sand with a class", "Yes: it is on the projector")
    person.enter(DOUBLE.code)
    judged(person)
    assert not person.buttons("Open the envelope")
    person.press("Guess…", "Say it aloud")
    person.enter(DOUBLE.wording)
    person.keys("Return")
    assert judged(person).finders
    person.press("Open the envelope", "Yes, show the rule")
    assert person.view.rule
