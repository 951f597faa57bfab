"""Every pupil takes part, and a class has a record."""

import csv
import io
from datetime import date, datetime

import openpyxl
import pytest
from PySide6.QtCore import QPoint

from jewel_table.core.match import Match
from jewel_table.core.seats import Seat
from jewel_table.files import course, lessons, listing, results, saves, settings
from jewel_table.games.classroom import moves
from jewel_table.games.classroom.state import Stage
from tests.classes import begun, call, end_the_round, on_paper, seal
from tests.games.test_everyone_sorts import everyone_sorts
from tests.test_cli import run
from tests.test_frozen import FROZEN
from tests.ui.test_class import Pupil, judged, teach, tick
from tests.ui.test_kit import previewed, read
from tests.ui.test_opponents import PATIENCE
from tests.ui.test_secrets import words

TODAY = course.as_of_today()


def put_up(person):
    person.press("Everyone sorts")
    person.qtbot.waitUntil(lambda: person.view.stage is Stage.SORTING, timeout=PATIENCE)
    person.pause()
    return person.view.quiz


def badge(person, team):
    return person.page.teams.badges[team].mapTo(person.window, QPoint(9, 9))


def lines(listed):
    return [listed.item(place).text() for place in range(listed.count())]


@pytest.mark.parametrize(("key", "items"), [("jewels", 5), ("eleusis", 3)])
def test_everyone_sorts_by_keys(person, key, items):
    quiz = put_up(teach(person, begun(key, **TODAY)))
    tick(person, 4)
    assert len(quiz.items) == items and person.scene.pieces["dial"].art.left == 26
    person.enter("az")
    assert "from A to" in person.notice
    person.keys("Esc")
    person.type("b")
    assert not person.page.box.lone_key.isActive()
    person.keys("Return")
    person.enter("A, c")
    person.click(badge(person, 1))
    assert person.page.box.text == "B"
    person.enter("c")
    person.enter("0")
    assert [[at for at, fits in enumerate(each) if fits] for each in person.view.quiz.answers[1:]] == [
        [1, 2],
        [0, 2],
        [],
    ]
    for revealed in range(1, items + 1):
        person.keys("PgDown")
        assert len(judged(person).quiz.verdicts) == revealed
    entries = person.view.entries[-items:]
    assert [team.points for team in person.view.teams][2] == sum(not entry.fits for entry in entries)
    assert person.view.stage is Stage.CALLING and person.view.sealed


@pytest.mark.parametrize("finger", [True, False], ids=["touch", "mouse"])
def test_pupils_tap_their_answers_which_then_lie_face_down(person, finger):
    quiz = put_up(teach(person, begun("jewels", teams=2), shared=False))
    pupil, seen = Pupil(person, finger), []
    for first in (0, 1):
        for place in (first, 3, 4, 4):
            pupil.trace(f"note:{quiz.number + place}")
        pupil.trace("answered")
        pupil.trace("answered")
        assert not person.view.quiz.answers[2]
        seen.append(pupil.window.heading.badges[1].grab().toImage())
        assert person.view.quiz.answers[1] == (not first, bool(first), False, True, False)
        person.press("Undo")
    assert seen[0] == seen[1] and "end" not in pupil.scene.pieces


def test_a_teacher_who_judges_types_what_is_to_be_sorted(person):
    teach(person, on_paper("jewels", teams=1)).press("Everyone sorts")
    person.qtbot.waitUntil(lambda: "everyone to sort" in person.prompt)
    person.enter("oak, 2,4,6, tin can")
    person.enter("a")
    person.keys("Return", "Up", "Down", "Up")
    assert [(each.item, each.fits) for each in person.view.entries[2:]] == [
        ("oak", True),
        ("2,4,6", False),
        ("tin can", True),
    ]
    assert person.view.teams[0].points == 2


def test_an_example_can_be_predicted_and_costs_no_team_its_turn(person):
    teach(person, begun("jewels", predictions=False)).press("Example to predict")
    person.qtbot.waitUntil(lambda: person.view.stage is Stage.HELD, timeout=PATIENCE)
    person.keys("Up", "Return")
    assert judged(person).entries[-1].expected == "yes" and (person.view.team, person.view.plays) == (1, 0)


def test_a_pupil_is_picked_and_points_are_given_and_taken(person):
    wall = teach(person, begun("jewels", pupils=2), shared=False).window.audience.projector
    person.press("Pick a pupil")
    assert wall.view.table.pieces[f"picked:{person.view.just_picked}"].art.who.startswith("Pupil")
    person.press(
        "Teams and points", "Give a point to Team 2", "Give a point to Team 2", "Take a point from Team 3"
    )
    assert "Pupil 1a, Pupil 1b" in words(person.window.sheet) and "2 points" in words(person.window.sheet)
    assert [team.points for team in person.view.teams] == [0, 2, -1]


def test_a_discovery_fills_both_screens_without_the_rule(person):
    match = begun("jewels")
    slip = seal(match, 2)
    wall = teach(person, match, shared=False).window.audience.projector
    person.page.sitting.play(moves.JudgeSlip(None, slip, True, "has a double letter"))
    for scene in (person.scene, wall.view.table):
        assert scene.proclaiming and scene.pieces["cheer:(2,)"].art.who == "Team 2"
    assert "double" not in words(wall)


def test_three_presses_end_a_round_and_a_click_credits_a_last_guess(person):
    teach(person, begun("jewels", **TODAY)).click("end")
    person.press("Open the envelope", "Yes, show the rule")
    assert person.view.rule and person.buttons("Next rule")
    person.click(badge(person, 2))
    assert [team.points for team in person.view.teams] == [0, 5, 0]


def test_pupils_are_dragged_into_teams_that_are_kept(person):
    person.press("Eleusis with a class", "Class list…")
    person.type("Ann, Ben, Cara, Dev")
    previewed(person, person.window.sheet.body)
    person.press("Use these names")
    person.window.page.count.setValue(2)
    person.pause()
    one, other = person.window.page.roll.lists[:2]
    moved = one.item(0).text()
    start = one.viewport().mapTo(person.window, one.visualItemRect(one.item(0)).center())
    person.drag(start, other.mapTo(person.window, other.rect().center()))
    groups = [lines(one), lines(other)]
    assert moved in groups[1] and list(map(len, groups)) == [1, 3]
    person.press("Yes: it is on the projector", "OK")
    assert [list(seat.members) for seat in person.match.setup.seats[1:]] == groups
    person.keys("Ctrl+W")
    person.press("Jewels in the Sand with a class")
    assert [lines(each) for each in person.window.page.roll.lists[:2]] == groups


def test_a_lesson_opens_on_how_to_play_is_one_entry_and_makes_a_record_that_can_be_deleted(person, tmp_path):
    person.press("Teacher’s kit")
    shelf = person.window.page.shelf
    shelf.age.setCurrentText("Age 13")
    shelf.subject.setCurrentText("Science: method")
    assert lines(shelf.list) == ["The scientific method (ages 10 to 14)"]
    person.press("Teach it")
    person.window.page.name.setEditText("8C")
    person.window.page.count.setValue(2)
    person.press("No: the class has", "Open a window to share")
    person.page.clock.stop()
    tick(person, 5)
    assert (
        "how-to-play" in person.window.audience.projector.view.table.pieces
        and not person.page.sitting.layout.seconds
    )
    assert not person.window.audience.projector.prompt.text.news
    person.press("Begin")
    assert person.window.audience.projector.prompt.text.news
    judged(person)
    person.enter("1,5,9")
    person.keys("Down", "Return")
    judged(person)
    put_up(person)
    person.enter("0")
    person.enter("abcde")
    while judged(person).stage is not Stage.CALLING:
        person.keys("Return")
    briefed = []
    for way_on in ("Next rule", "Next rule", "See the results"):
        judged(person)
        end_the_round(person)
        person.press(way_on)
        briefed.append(bool(person.buttons("Begin")))
        person.press(*["Begin"] * briefed[-1])
    results_card = person.window.audience.projector.view.table.pieces["standings"].art.results
    assert briefed == [True, False, False] and results_card.headline == "Team 2 wins the lesson!"
    assert [(each.name, each.figure) for each in results_card.standings] == [("Team 2", "3"), ("Team 1", "2")]
    [entry] = listing.entries()

    assert run("export", entry.path, tmp_path / "report.pdf").returncode == 0
    report = read((tmp_path / "report.pdf").read_bytes())[1]
    assert all(part in report for part in ("8C", f"{date.today():%B %Y}", "Team 1 tested “1,5,9” (yes)"))

    person.keys("Ctrl+W")
    person.press("Teacher’s kit", "My classes", "Only I can see it")
    page = person.window.page.classes
    person.qtbot.waitUntil(lambda: bool(page.lessons.count()), timeout=PATIENCE)
    assert f"{date.today():%b %Y}: The scientific method" in lines(page.lessons)[0]
    assert lines(page.standings) == ["Team 2: 3 points", "Team 1: 2 points"]
    assert any(line.startswith("“1,5,9” was a jewel. Wrong answers: 1 of 1.") for line in lines(page.hardest))
    saves.write(entry.path.with_name("other.jewel"), saves.Save(begun("jewels")))
    person.press("Delete this class", "Delete it")
    assert [each.path.name for each in listing.entries()] == ["other.jewel"] and not settings.load().classes


def sheets(data):
    book = openpyxl.load_workbook(io.BytesIO(data))
    assert all(cell.data_type != "f" for sheet in book for row in sheet for cell in row)
    return {sheet.title: list(sheet.values)[1:] for sheet in book}


def test_no_name_becomes_a_formula_in_either_form():
    usual = begun("jewels", **TODAY)
    seats = (
        Seat("Teacher"),
        Seat("=1+1", members=("Ann;=1+1;", 'Bo;"@x')),
        Seat("http://a.test"),
        Seat("-2"),
    )
    match = Match(usual.game, usual.game.setup_type(seats=seats, class_name="+7B", **TODAY))
    match.rewrite(usual.moves)
    everyone_sorts(call(match, "boots"), ["moth"], {1: [True]})
    match.play(moves.JudgeSlip(None, seal(match, 2), True, "has a double letter"))
    for separator in ",;":
        rows = csv.reader(io.StringIO(results.as_csv(match).decode("utf-8-sig")), delimiter=separator)
        assert not [cell for row in rows for cell in row if cell.lstrip('" ').startswith(tuple("=+-@"))]
    found, today = sheets(results.as_xlsx(match)), datetime.fromisoformat(TODAY["date"])
    assert (
        found["Tests"][2][:6] == (today, "+7B", 1, "=1+1", "boots", "a jewel")
        and found["Tests"][3][-1] == "=1+1"
    )
    assert found["Guesses"][0][3] == "http://a.test" and "double" not in str(found)
    assert found["Results"][1][-1] == 'Ann;=1+1;, Bo;"@x'


@pytest.mark.parametrize(
    ("name", "sheet"), [("class-jewels-finished", "Guesses"), ("eleusis-finished", "Moves")]
)
def test_an_old_save_goes_out_as_a_workbook_with_no_date(tmp_path, name, sheet):
    assert run("export", FROZEN / f"{name}.jewel", tmp_path / "out.xlsx").returncode == 0
    found = sheets((tmp_path / "out.xlsx").read_bytes())
    assert found[sheet] and {row[0] for rows in found.values() for row in rows} == {None}


def test_what_a_lesson_teaches_is_told_only_in_private(person):
    lesson = lessons.shelf()[0][1]
    person.press("Teacher’s kit", "What it teaches")
    assert lessons.unveiled(lesson.objective)[0] not in words(person.window)
    person.press("Only I can see it")
    assert lessons.unveiled(lesson.objective)[0] in words(person.window)
