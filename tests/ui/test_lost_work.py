"""What a teacher stores is never lost, or overwritten, without a word."""

import shutil

import pytest
from PySide6.QtWidgets import QFileDialog

from jewel_table.core.moves import Example
from jewel_table.files import folders, lessons, own_box, saves, settings
from jewel_table.rules import read_jewel_rule
from jewel_table.rules.box import BoxedRule
from jewel_table.ui.pages.start import StartPage
from tests.classes import begun, call
from tests.tables import new_match
from tests.ui.test_class import teach
from tests.ui.test_kit import previewed

LIST = BoxedRule("mammals", "medium", (), examples=(Example("whale", True), Example("shark", False)))
HINTED = own_box.reviewed(BoxedRule("ends in y", "hard", ("Look at the end.",), "words"))


def add_rules(person, text):
    person.press("Teacher’s kit", "My box", "Only I can see it", "Add rules")
    importer = person.window.page.box.importer
    importer.field.insertPlainText(text)
    previewed(person, importer)
    person.press("Keep it")


@pytest.mark.parametrize("answer", ["Go back", "Add only the others", "Replace it"])
def test_a_rule_with_the_title_of_a_list_asks_first(person, answer):
    own_box.change(False, [LIST])
    add_rules(person, "mammals\nhas a z")
    assert own_box.rules(False) == [LIST]
    person.press(answer)
    kept = {rule.wording: rule for rule in own_box.rules(False)}
    assert (kept["mammals"] == LIST, "has a z" in kept) == (answer != "Replace it", answer != "Go back")


def test_a_rule_that_is_added_again_keeps_its_hints_and_its_level(person):
    own_box.change(False, [HINTED])
    add_rules(person, "ends in y")
    assert not person.window.sheet and own_box.rules(False) == [HINTED]


def test_other_hints_do_not_replace_a_rule_s_own_unasked(person):
    own_box.change(False, [HINTED])
    add_rules(person, "ends in y\teasy\tThe last letter.")
    assert person.window.sheet and own_box.rules(False) == [HINTED]


def own_lessons():
    return sorted(
        (each.title, len(each.rounds)) for path, each in lessons.shelf() if path.parent == folders.lessons()
    )


def test_two_windows_on_one_lesson_both_keep_their_changes(launch):
    lessons.write(lessons.new_path(), lessons.shelf()[0][1])
    [(title, rounds)] = own_lessons()
    one = launch()
    one.press("Teacher’s kit", "Edit", "Only I can see it")
    other = launch()
    other.press("Teacher’s kit", "Edit", "Only I can see it", "Add a round", "Add to the lesson")
    one.press(*["Take it out", "Yes, it can go"] * 2)
    assert own_lessons() == [(title, rounds - 2), (title, rounds + 1)]
    assert "Both are kept" in one.window.page.editor.problem.text()


def blocked(folder):
    """Root can write anywhere, but not where a file stands in place of the folder."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    folder.write_text("in the way")
    return folder


@pytest.mark.parametrize("way_out", ["Done", "Back", "Ctrl+Q"])
def test_a_lesson_that_could_not_be_saved_asks_on_leaving_and_is_tried_again(person, way_out):
    obstacle = blocked(folders.lessons())
    person.press("Teacher’s kit", "New lesson", "Only I can see it", "Add to the lesson")
    leave = person.keys if "+" in way_out else person.press
    leave(way_out)
    assert "not saved" in person.window.sheet.text and person.window.isVisible()
    person.keys("Esc")
    obstacle.unlink()
    leave(way_out)
    assert not person.window.sheet and own_lessons() == [("A lesson", 1)]


def test_a_lesson_is_saved_by_itself_once_it_can_be(person):
    obstacle = blocked(folders.lessons())
    person.press("Teacher’s kit", "New lesson", "Only I can see it", "Add to the lesson")
    obstacle.unlink()
    person.qtbot.waitUntil(lambda: own_lessons() == [("A lesson", 1)], timeout=30_000)


def test_a_class_that_could_not_be_saved_is_said_kept_in_mind_and_tried_again(person):
    obstacle = blocked(folders.settings_file().parent)
    person.press("Eleusis with a class")
    person.window.page.name.setEditText("7B")
    person.press("Yes: it is on the projector")
    assert "could not save your class" in person.window.sheet.text
    person.press("OK")
    person.keys("Ctrl+Q")
    assert person.window.isVisible() and "could not save your class" in person.window.sheet.text
    obstacle.unlink()
    person.keys("Ctrl+Q")
    assert not person.window.isVisible() and "7B" in folders.settings_file().read_text()


def test_starting_a_class_does_not_undo_another_window_s_change_to_it(person):
    def remember(*pupils):
        with settings.changing() as remembered:
            remembered.classes = [settings.KnownClass("7B", ["", ""], list(pupils))]

    remember("Ann")
    person.press("Eleusis with a class")
    remember("Ann", "Ivy")
    person.press("Yes: it is on the projector")
    assert settings.load().classes[0].pupils == ["Ann", "Ivy"]


def test_removing_an_entry_with_the_stick_pulled_out_says_so_and_finishes_later(person, tmp_path):
    stick, away = tmp_path / "stick", tmp_path / "away"
    stick.mkdir()
    person.folder = stick
    teach(person, call(begun("jewels"), "rude"))
    shutil.move(stick, away)
    person.press("Remove an entry…", "Remove it")
    assert "still in the saved file" in person.window.sheet.text
    person.press("OK")
    person.keys("Ctrl+W")
    assert "still in the saved file" in person.window.sheet.text
    person.keys("Esc")
    shutil.move(away, stick)
    person.keys("Ctrl+W")
    assert isinstance(person.window.page, StartPage) and b"rude" not in person.file.read_bytes()


def test_exporting_from_the_window_never_overwrites_the_game(person, tmp_path):
    saves.write(file := tmp_path / "game.csv", saves.Save(begun("jewels")))
    person.window.filing.open(file)
    person.press("Yes: keep")
    person.menu("export")
    person.press("Results", "Plain (CSV)")
    [dialog] = person.window.findChildren(QFileDialog)
    dialog.setOption(QFileDialog.Option.DontConfirmOverwrite)
    person.choose_file(file)
    assert "is the saved game itself" in person.window.sheet.text and saves.read(file).match.moves


@pytest.mark.parametrize(("begins", "wording"), [("is less", "is less than 367"), ("Ends", "ends with pp")])
def test_a_printed_code_that_two_rules_share_deals_the_one_on_the_card(person, begins, wording):
    rivals = [("is less than 367", "is less than 367"), ("ends with pp", "ends with p")]
    kept = (own_box.answered(BoxedRule(text, "easy", ()), read_jewel_rule(meant)) for text, meant in rivals)
    own_box.change(False, list(kept))
    person.press("Jewels in the Sand with a class", "Yes: it is on the projector")
    person.enter("NCCPJ")
    assert not person.view.sealed and "Two cards" in person.window.page.problem.text()
    person.type(begins)
    assert person.window.page.code.displayText().strip("●•*") == ""
    person.keys("Return")
    assert person.match.view(0).secret.wording == wording


def test_one_press_on_an_unseen_draw_does_not_throw_a_typed_rule_away(person):
    person.sit_down(new_match("jewels")).press("Only I can see")
    person.type("things that float")
    person.press("Hard")
    assert not person.view.sealed and person.window.page.desk.field.text == "things that float"
    person.press("Hard")
    assert person.view.sealed and person.view.computer_judges
