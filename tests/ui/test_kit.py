"""The teacher's kit, from a spreadsheet to paper."""

import io
import json
from functools import partial

import pytest
from pypdf import PdfReader
from PySide6.QtCore import QMarginsF, Qt
from PySide6.QtGui import QImage
from PySide6.QtPrintSupport import QPrinter

from jewel_table.core.match import Match
from jewel_table.core.moves import Example
from jewel_table.core.seats import Seat
from jewel_table.files import folders, lessons, listing, own_box, saves, settings
from jewel_table.games import FAMILIES, GAMES
from jewel_table.games.classroom.state import Stage
from jewel_table.games.jewels.moves import GiveUp
from jewel_table.rules import box
from jewel_table.rules.box import BoxedRule
from jewel_table.ui.pages.start import StartPage
from jewel_table.ui.paper import handouts, plans, report, secrets
from jewel_table.ui.paper.pages import as_pdf, put_on
from tests import classes
from tests.files.test_lists import xlsx
from tests.library.write import SOURCE
from tests.tables import RULE, dealt, new_match, opened, play
from tests.test_cli import refusal, run
from tests.test_frozen import SAVES
from tests.ui.test_class import judged
from tests.ui.test_opponents import PATIENCE
from tests.ui.test_secrets import words

ANIMALS = [["Mammals"], ["Examples", "Non-examples"], ["whale", "shark"], ["bat", "eagle"], ["otter", "newt"]]


def read(pdf):
    pages = PdfReader(io.BytesIO(pdf)).pages
    return pages, " ".join(" ".join(page.extract_text() for page in pages).split())


def previewed(person, importer):
    def read():
        return not importer.background.busy and (importer.found is not None or bool(importer.problem.text()))

    person.qtbot.waitUntil(read, timeout=PATIENCE)
    return [importer.preview.item(place).text() for place in range(importer.preview.count())]


def test_a_list_is_imported_taught_resumed_and_reported_on(person, launch, tmp_path):
    xlsx(tmp_path / "animals.xlsx", ANIMALS)
    person.press("Teacher’s kit", "My box", "Only I can see it", "Add a list of examples", "Open a file")
    person.choose_file(tmp_path / "animals.xlsx")
    kit = person.window.page
    assert previewed(person, kit.box.importer)[:2] == ["jewel:  whale", "sand:  shark"] and not own_box.rules(
        False
    )
    person.press("Keep it", "Lessons", "New lesson", "Add to the lesson")
    kit.editor.title.selectAll()
    kit.editor.title.setFocus()
    person.type("Living things")
    person.press("Add a round")
    kit.editor.secrets.game.setCurrentIndex(1)
    kit.editor.secrets.search.setText("unseen each time (easy")
    person.press("Add to the lesson", "Limits", "Deal open hands", "Done")
    assert "Mammals" not in words(kit.shelf) and "2. Eleusis · 12 minutes" in words(kit.shelf)

    person.press("Teach it", "Class list…")
    person.type("Sam Quill, Sam Fern, Ann Moss, Ivy Reed")
    assert previewed(person, person.window.sheet.body) == ["Sam Q.", "Sam F.", "Ann", "Ivy"]
    person.press("Use these names")
    setup = person.window.page
    setup.count.setValue(2)
    [ann] = [item for each in setup.roll.lists for item in each.findItems("Ann", Qt.MatchFlag.MatchExactly)]
    ann.setCheckState(Qt.CheckState.Unchecked)
    person.press("Yes: it is on the projector")
    teams = person.window.sheet.body
    told = " ".join(teams.item(place).text() for place in range(teams.count()))
    assert "Sam Q." in told and "Ann" not in told
    person.press("OK", "Begin")
    assert sorted(name for seat in person.match.setup.seats for name in seat.members) == [
        "Ivy",
        "Sam F.",
        "Sam Q.",
    ]
    assert (
        "Quill" not in json.dumps(settings.load().classes[0].pupils)
        and len(settings.load().classes[0].pupils) == 4
    )

    assert [entry.item for entry in judged(person).entries] == ["whale", "shark"]
    person.press("Example")
    for text in ("Newt", "dolphin"):
        person.enter(text)
        person.keys("Return")
        judged(person)
    assert person.view.stage is Stage.VERDICT and person.prompt.startswith("Teacher, is “dolphin”")
    person.keys("Up")
    assert [(entry.item, entry.fits) for entry in person.view.entries[2:]] == [
        ("bat", True),
        ("Newt", False),
        ("dolphin", True),
    ]
    person.press("Guess…", "Say it aloud")
    person.enter("is an animal")
    person.keys("Return")
    judged(person)
    person.press("Not the rule", "Guess…", "They sort examples")
    judged(person)
    person.press("All sorted rightly")
    assert "Mammals" not in words(person.window)
    person.press("End the round", "Open the envelope", "Yes, show the rule")

    person.menu("export")
    person.press("Report…")
    person.qtbot.waitUntil(lambda: bool(person.buttons("Save as PDF")), timeout=PATIENCE)
    person.press("Save as PDF")
    person.choose_file(tmp_path / "report")
    text = read((tmp_path / "report.pdf").read_bytes())[1]
    assert all(
        part in text
        for part in ("Mammals", "whale; bat; dolphin", "is an animal", "Sam Q.", "proved it by sorting")
    )

    person.window.close()
    person = launch()
    person.press("My class, ", "Open it", "Yes: keep", "Next rule")
    assert not person.window.sheet and person.window.shared
    assert len(judged(person).hand) == 7 and [team.points for team in person.view.teams] == [15, 0]
    assert [entry.label.finished for entry in listing.entries()] == [False]
    text = read(as_pdf(partial(report.write_up, report.gathered(person.match, person.match.moves)), "A4"))[1]
    assert (
        "Living things" in text
        and "Rule 1 Teacher’s rule: Mammals" in text
        and "Rule 2 Teacher’s rule: still secret" in text
    )


def test_pasted_rules_go_in_the_box_and_their_codes_work(person):
    person.press("Teacher’s kit", "My box", "Only I can see it", "Add rules")
    importer = person.window.page.box.importer
    importer.field.insertPlainText("ends in a vowel\teasy\tThe end\nthings that I like\thard\t")
    assert "judged by a person" in previewed(person, importer)[1]
    person.press("Back", "No, go back", "Keep it")
    person.window.page.box.list.setCurrentRow(1)
    person.press("Change")
    importer = person.window.page.box.importer
    importer.field.setPlainText(importer.field.toPlainText().replace("things", "songs"))
    previewed(person, importer)
    person.press("Keep it")
    assert [(rule.wording, rule.level) for rule in own_box.rules(False)] == [
        ("ends in a vowel", "easy"),
        ("songs that I like", "hard"),
    ]
    person.window.audience.monitors.changed.emit()
    assert not person.window.page.box.isVisible()
    for rule in own_box.rules(cards=False):
        person.keys("Ctrl+W")
        person.press("Jewels in the Sand with a class", "Yes: it is on")
        person.enter(rule.code)
        assert person.view.sealed and person.view.computer_judges != rule.by_hand


def test_a_lesson_can_be_sent_and_opened_elsewhere(person, tmp_path):
    person.press(
        "Teacher’s kit", "Edit", "Only I can see it", "Take it out", "Yes, it can go", "Done", "Send…"
    )
    person.choose_file(tmp_path / "sent")
    person.press("OK", "Remove", "Remove it")
    assert len(lessons.shelf()) == len(SOURCE)
    for _ in range(2):
        person.window.filing.open(tmp_path / "sent.jewel-lesson")
    assert [len(lesson.rounds) for _, lesson in lessons.shelf()][:2] == [2, 3] and len(
        lessons.shelf()
    ) == len(SOURCE) + 1
    person.press("The plan…")
    assert "every secret" in person.window.sheet.text


@pytest.mark.parametrize(("paper", "width"), [("A4", 595), ("Letter", 612)])
def test_each_handout_is_one_page_of_real_text(paper, width):
    jobs = [partial(handouts.record_sheet, key) for key in FAMILIES]
    jobs += [partial(handouts.how_to_play, key) for key in GAMES]
    for job, word in zip(
        [*jobs, handouts.board],
        ["jewel", "wrong", "Anderson", "Abbott", "Golden", "Prophet", "CAMPSITE"],
        strict=True,
    ):
        [page], text = read(as_pdf(job, paper))
        assert word in text and round(page.mediabox.width) == width and not page.images


def test_rule_cards_carry_their_codes_and_the_key_its_secrets():
    rules = box.jewel_rules()[::12]
    text = read(as_pdf(partial(secrets.rule_cards, "Jewels", rules, box.codes(rules)), "A4"))[1]
    assert all(f"Code {rule.code}" in text for rule in rules)
    key = read(as_pdf(partial(plans.plan, lessons.shelf()[2][1]), "Letter"))[1]
    assert "has a silent letter" in key and "knot (yes)" in key


def test_a_printer_gets_the_same_pages(tmp_path):
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setOutputFileName(str(tmp_path / "printed.pdf"))
    printer.setFullPage(True)
    printer.setPageMargins(QMarginsF())
    job = partial(handouts.how_to_play, "eleusis")
    assert put_on(printer, job)
    assert read((tmp_path / "printed.pdf").read_bytes())[1] == read(as_pdf(job, "A4"))[1]


def test_markup_in_a_report_stays_text():
    game = GAMES["jewels"]
    match = opened(Match(game, game.setup_type(seats=(Seat("<b>Bold</b> &amp;"), Seat("<img src=x>")))))
    match.play(GiveUp(1))
    text = read(as_pdf(partial(report.write_up, report.gathered(match, match.moves)), "A4"))[1]
    assert "<b>Bold</b> &amp;" in text and "<img src=x>" in text and RULE in text


def test_export_needs_no_display_and_keeps_the_secret_of_a_round_in_play(tmp_path):
    file = tmp_path / "game.jewel"
    saves.write(file, saves.Save(play(dealt(new_match("eleusis", 3)), 1, 0, 1)))
    for ending in ("pdf", "PNG", "csv"):
        done = run("export", file, tmp_path / f"out.{ending}")
        assert (done.returncode, done.stderr) == (0, "")
    text = read((tmp_path / "out.pdf").read_bytes())[1]
    assert "still secret" in text and RULE not in text + (tmp_path / "out.csv").read_text()
    assert QImage(str(tmp_path / "out.PNG")).size().toTuple() == (1920, 1080)
    assert ".png, .pdf, .csv or .xlsx" in refusal(run("export", file, tmp_path / "out.doc"))
    assert "does not exist" in refusal(run("export", file, tmp_path / "no/out.png"))


def test_a_finished_class_game_is_not_on_the_table_until_it_is_asked_for(person):
    person.window.filing.open(SAVES[0].with_name("class-jewels-finished.jewel"))
    assert person.window.sheet.title == "Show it?" and not person.page
    person.press("Not now")
    assert not person.page


def test_a_change_of_displays_conceals_the_kit_even_behind_help(person):
    person.press("Teacher’s kit", "My box", "Only I can see it")
    box = person.window.page.box
    person.keys("F1")
    person.window.audience.monitors.changed.emit()
    person.press("Close help")
    assert not box.isVisible()


@pytest.mark.parametrize("key", ["Ctrl+W", "Ctrl+Q"])
def test_every_way_out_asks_about_a_list_that_is_not_kept(person, key):
    person.press("Teacher’s kit", "My box", "Only I can see it", "Add rules")
    person.window.page.box.importer.field.setPlainText("ends in y")
    person.keys(key)
    assert "not in your box yet" in person.window.sheet.text and person.window.isVisible()
    person.press("Leave")
    assert isinstance(person.window.page, StartPage)


BIRDS = BoxedRule(
    "oiseaux",
    "medium",
    (),
    examples=tuple(
        Example(name, place < 4)
        for place, name in enumerate(["merle", "pie", "oie", "hibou", "chat", "loup", "truite", "ours"])
    ),
)


def test_a_correction_reaches_the_lessons_even_one_that_is_being_edited(person):
    own_box.change(False, [BIRDS])
    person.press("Teacher’s kit", "New lesson", "Only I can see it", "Add to the lesson", "My box")
    kit = person.window.page
    kit.box.list.setCurrentRow(0)
    person.press("Change")
    field = kit.box.importer.field
    field.setPlainText(field.toPlainText().replace("pie", "cygne"))
    previewed(person, kit.box.importer)
    kit.box.title.setText("les oiseaux")
    person.press("Keep it", "Change them too", "Lessons", "Add a round", "Add to the lesson", "Done")
    [lesson] = [lesson for path, lesson in lessons.shelf() if path.parent == folders.lessons()]
    assert [
        (each.sealing.secret.wording, each.sealing.secret.examples[2].text) for each in lesson.rounds
    ] == [("les oiseaux", "cygne")] * 2


@pytest.mark.parametrize(("way", "asked"), [("Sorting cards", 0), ("Worksheet", 4)])
def test_a_list_is_printed_without_its_secret_or_its_order(person, tmp_path, way, asked):
    own_box.change(False, [BIRDS])
    person.press("Teacher’s kit", "My box", "Only I can see it")
    person.window.page.box.list.setCurrentRow(0)
    person.press("Print…", way, "Save as PDF")
    person.choose_file(tmp_path / "list")
    pages, text = read((tmp_path / "list.pdf").read_bytes())
    places = [text.split().index(each.text) for each in BIRDS.examples]
    assert len(pages) == 1 and places != sorted(places) and "oiseaux" not in text
    assert text.count("jewel sand") == asked


def test_only_the_rule_cards_that_are_ticked_are_printed(person, tmp_path):
    person.press("Teacher’s kit", "Paper", "Rule cards… Jewels", "Only I can see it")
    person.window.sheet.body.search.setText("has a double letter (easy")
    person.press("Tick all of these", "Print these", "Save as PDF")
    person.choose_file(tmp_path / "cards")
    text = read((tmp_path / "cards.pdf").read_bytes())[1]
    assert text.count("Code") == 1 and "has a double letter" in text


@pytest.mark.parametrize("rule", [BIRDS, classes.RULES["jewels"]])
def test_only_a_round_with_no_list_shows_the_computer_s_own_examples(person, rule):
    person.sit(classes.begun("jewels", rule=rule)).press("Yes: keep", "Guess…", "Say it aloud")
    report = person.page.controls.guesses.rule_reader().report("ends in e")
    assert report.rule and bool(report.examples) is (rule is not BIRDS)
