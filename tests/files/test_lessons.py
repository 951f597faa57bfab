import csv
import io
import json
from pathlib import Path

import pytest

from jewel_table.core.moves import Example, ShowRule
from jewel_table.core.seats import Seat
from jewel_table.files import course, folders, lessons, own_box, results, saves
from jewel_table.files.disk import FileProblem
from jewel_table.files.lists.rules import ListedRule
from jewel_table.games.classroom import erasing, moves
from jewel_table.games.classroom.state import Stage
from jewel_table.games.jewels.moves import GiveUp
from jewel_table.rules.box import BoxedRule
from jewel_table.rules.jewels.domains import topic
from tests import classes
from tests.classes import call, new_class, settle
from tests.tables import new_match, opened, seal

SEATS = (Seat("Teacher"), Seat("Team 1"), Seat("Team 2"))
SAMPLES = Path(__file__).parent.parent / "saves"


@pytest.mark.parametrize("place", range(len(lessons.shelf())))
def test_each_lesson_that_comes_with_the_program_begins_every_round_and_spells_out_no_secret(place):
    path, lesson = lessons.shelf()[place]
    match = None
    for number, each in enumerate(lesson.rounds):
        match = course.following(match) if match else course.begin(lesson, "7B", SEATS, True)
        match.play(each.sealing)
        assert settle(match).view().stage is Stage.CALLING and lessons.unveiled(each.aim)
        secret = each.sealing.secret
        shown = f"{path.read_text()} {each.outline(topic)} {saves.encode(saves.Save(match))}"
        assert secret.wording not in shown
        assert [entry.item for entry in match.view().entries] == [one.face for one in secret.parts[0]]
        if (place, number) == (0, 0):
            assert [entry.item for entry in match.view().entries] == ["2,4,6"]
        match.play(moves.JudgeSlip(None, classes.seal(match, 2), True))
        match.play(ShowRule(None))
    match = saves.decode(saves.encode(saves.Save(match)), "It").match
    rows = list(csv.reader(io.StringIO(results.as_csv(match).decode("utf-8-sig"))))
    assert [(row[0], row[2], row[5]) for row in rows if row[3] == "Team 2"] == [
        (str(number), each.sealing.secret.wording, "15") for number, each in enumerate(lesson.rounds, 1)
    ]
    assert match.view().teams[1].points == 15 * len(lesson.rounds)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda whole: whole | {"version": lessons.VERSION + 1}, "newer"),
        (lambda whole: whole | {"format": "other"}, "not a Jewel Table lesson"),
        (lambda whole: whole | {"rounds": [whole["rounds"][0] | {"hidden": "AAAA"}]}, "damaged"),
        (
            lambda whole: whole | {"rounds": [whole["rounds"][0] | {"options": {"play_limit": -1}}]},
            "limit on plays",
        ),
        (lambda whole: whole | {"rounds": whole["rounds"][:1] * 51}, "50 rounds"),
    ],
)
def test_a_damaged_lesson_is_refused_with_its_cause(change, words):
    with pytest.raises(FileProblem, match=words):
        lessons.decode(json.dumps(change(json.loads(lessons.shelf()[0][0].read_text()))), "It")


def test_a_lesson_at_its_limits_opens_and_a_larger_one_does_not(tmp_path):
    lesson = lessons.read(SAMPLES / "spelling.jewel-lesson")
    data, file = lessons.encode(lessons.Lesson("Long", lesson.rounds[:1] * 50)), tmp_path / "long"
    file.write_bytes(data.ljust(10_000_000))
    assert len(lessons.read(file).rounds) == 50
    file.write_bytes(data.ljust(10_000_001))
    with pytest.raises(FileProblem, match="10 MB"):
        lessons.read(file)


def test_a_damaged_box_is_never_written_over():
    own_box.change(False, [own_box.boxed(ListedRule("ends in y", "easy", ()), False)])
    folders.own_box().write_bytes(damaged := folders.own_box().read_bytes()[:-9])
    with pytest.raises(FileProblem, match="damaged"):
        own_box.change(False, [BoxedRule("more", "easy", (), by_hand=True)])
    assert folders.own_box().read_bytes() == damaged


def listed(size):
    match = new_class("jewels")
    examples = tuple(Example(f"item {number}", number % 2 == 0) for number in range(size))
    match.play(BoxedRule("evens", "easy", (), examples=examples).sealing(0))
    return settle(match)


def test_the_computer_judges_a_list_and_leaves_the_rest_to_the_teacher():
    match = call(listed(20), "ITEM  5")
    assert match.view().entries[-1].fits is False
    assert not call(match, "rude").view().computer_judges and match.view().stage is Stage.VERDICT
    match.play(moves.Verdict(0, True))
    assert call(match, "item 8").view().entries[-1].fits and match.view().computer_judges
    match.rewrite(erasing.without(match.setup, match.moves, match.view().entries[-2].number))
    assert "rude" not in str(match.history()) and match.view().computer_judges


@pytest.mark.parametrize(("size", "trials"), [(20, 12), (8, 6), (7, None)])
def test_a_proof_uses_what_is_left_of_the_list_if_that_is_enough(size, trials):
    match = listed(size)
    match.play(moves.Prove(1, match.view().next_number))
    view = settle(match).view()
    assert (view.proof.total if view.proof else None, view.computer_judges) == (trials, bool(trials))


def test_no_cell_of_the_results_becomes_a_formula():
    match = new_match("jewels")
    match = type(match)(match.game, match.game.setup_type(seats=(Seat("=1+1"), Seat('@Zoë, "李"'))))
    seal(match, "-2+3").play(GiveUp(1))
    rows = list(csv.reader(io.StringIO(results.as_csv(match).decode("utf-8-sig"))))
    assert [row[2:6] for row in rows[1:]] == [
        ["'-2+3", "'=1+1", "Sultan", "30"],
        ["'-2+3", '\'@Zoë, "李"', "Player", "0"],
    ]
    assert "zebra" not in results.as_csv(opened(new_match("jewels"))).decode()
