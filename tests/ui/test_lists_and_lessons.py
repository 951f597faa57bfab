"""Correcting a list in its grid, and writing a lesson with it."""

import openpyxl
import pytest
from PySide6.QtCore import QPoint

from jewel_table.core.faces import Pegged, Photo
from jewel_table.core.moves import Example
from jewel_table.files import folders, lessons, listing, own_box, records, settings
from jewel_table.games.classroom.state import Stage
from jewel_table.games.jewels.state import Step
from jewel_table.rules.box import BoxedRule
from jewel_table.ui.widgets.parts import choose
from tests import classes
from tests.tables import new_match
from tests.ui.test_class import judged
from tests.ui.test_kit import BIRDS, previewed
from tests.ui.test_opponents import PATIENCE
from tests.ui.test_pictures import asked, written
from tests.ui.test_secrets import words


def centre_of(person, view, index, across=None):
    view.scrollTo(index)
    rect = view.visualRect(index)
    at = rect.center() if across is None else QPoint(rect.left() + across, rect.center().y())
    return view.viewport().mapTo(person.window, at)


def cell(person, importer, number, column, across=None):
    """By the row's number in the file. Column 0 has the ticks."""
    grid = importer.corrections.grid
    place = next(at for at, row in enumerate(importer.corrections.plan.table.rows) if row.number == number)
    return centre_of(person, grid, grid.model().index(place + 1, column), across)


def opened(person, file):
    person.press("Open a file")
    person.choose_file(file)
    importer = person.window.sheet.body if person.window.sheet else person.window.page.box.importer
    previewed(person, importer)
    return importer


def to_my_box(person):
    person.press("Teacher’s kit", "My box", "Only I can see it", "Add a list of examples")


def own_words(person, secret):
    editor = person.window.page.editor
    before = editor.rounds.count()
    person.press("Add a round")
    editor.secrets.search.setText(secret)
    editor.secrets.choices.setCurrentRow(editor.secrets.choices.count() - 1)
    person.press("Add to the lesson")
    person.qtbot.waitUntil(lambda: editor.rounds.count() > before, timeout=PATIENCE)
    person.pause()
    return editor.part


def drag_note(person, trays, text, to, before=None):
    [(tray, place)] = [
        (t, at) for t in trays.trays for at, each in enumerate(t.examples) if each.text == text
    ]
    target = trays.trays[to]
    end = target.viewport().mapTo(person.window, target.viewport().rect().bottomRight() - QPoint(4, 4))
    if before is not None:
        end = centre_of(person, target, target.model().index(before, 0))
    person.drag(centre_of(person, tray, tray.model().index(place, 0)), end)


def parts(trays):
    return [[each.text for each in tray.examples] for tray in trays.trays]


def write_in(person, name, *lines):
    from_form = person.window.page.editor.part.children()
    next(each for each in from_form if each.isWidgetType() and each.accessibleName() == name).setFocus()
    for line in lines:
        person.enter(line)


def test_a_messy_workbook_is_corrected_made_into_a_lesson_with_pictures_and_taught(person, tmp_path):
    book = openpyxl.Workbook()
    for row in (["Term", "Weeks"], ["Autumn", "14"], ["Spring", "12"]):
        book.active.append(row)
    sheet = book.create_sheet("Materials")
    rows = [["Year 4 science"], [], ["Insulators", "Conductors"], ["wood", "coper"], ["glass", "iron"]]
    for row in (*rows, ["last year's", "old"], ["rubber", "gold"], ["wool", "steel"], ["see page 12", ""]):
        sheet.append(row)
    sheet.row_dimensions[6].hidden = True
    book.save(tmp_path / "messy.xlsx")
    to_my_box(person)
    importer = opened(person, tmp_path / "messy.xlsx")
    corrections = importer.corrections
    corrections.sheet.setCurrentText("Sheet: Materials")
    previewed(person, importer)
    assert "Insulators, Conductors" in words(importer) and not person.buttons("Keep it")
    assert "hides" in corrections.doubts.item(0).text()
    person.press("It has the headings")
    choose(corrections.grid.choices[0], "sand")
    choose(corrections.grid.choices[1], "jewels")
    person.click(cell(person, importer, 9, 0, across=10))
    person.click(cell(person, importer, 4, 2))
    person.keys("F2")
    person.enter("copper")
    assert previewed(person, importer) == [
        f"{kind}:  {name}"
        for pair in ("copper wood", "iron glass", "gold rubber", "steel wool")
        for kind, name in zip(("jewel", "sand"), pair.split(), strict=True)
    ]
    person.window.page.box.title.setText("conductors")
    person.press("Keep it", "Lessons", "New lesson", "Add to the lesson")

    editor = person.window.page.editor
    trays = editor.part.trays
    drag_note(person, trays, "gold", 0)
    drag_note(person, trays, "wool", 0)
    drag_note(person, trays, "iron", 0, before=0)
    drag_note(person, trays, "rubber", 1, before=0)
    drag_note(person, trays, "glass", 2)
    assert parts(trays) == [["iron", "gold", "wool"], ["rubber", "copper", "wood", "steel"], ["glass"]]
    person.press("Hints and talk")
    write_in(person, "Hints", "Think of a torch.")
    write_in(person, "Talking points", "Why are wires covered?")

    notes = own_words(person, "our class pets")
    for name, side in (("Nibbles", "It is a jewel"), ("Fox", "It is sand")):
        person.press("Add pictures…")
        person.choose_file(written(tmp_path, f"{name}.png", len(name)))
        asked(person)
        person.press(side)
    assert parts(notes.trays)[1] == ["Nibbles", "Fox"]

    notes = own_words(person, "has a right angle")
    person.press("Add a shape…", "right-angled triangle", "It is a jewel")
    notes.field.setFocus()
    person.enter("circle")
    assert [each.jewel for each in notes.trays.trays[1].examples] == [True, False]
    person.press("The lesson")
    editor.part.ages[0].setValue(8)
    editor.part.ages[1].setValue(9)
    editor.part.subject.setEditText("Science")
    write_in(person, "Objective", "Tell conductors from insulators.")
    person.press("Done")
    assert "Ages 8 to 9 · Science" in words(person.window) and "conductors" not in words(
        person.window.page.shelf
    )
    assert "onductors" not in editor.file.path.read_text(encoding="utf-8")

    person.press("Teach it", "Yes: it is on the projector", "Begin")
    assert [entry.item for entry in judged(person).entries] == ["iron", "gold", "wool"]
    person.press("Example", "Hint")
    assert person.view.entries[-1].item == "rubber" and person.view.hints == ("Think of a torch.",)
    for face in (Photo, Pegged):
        classes.end_the_round(person)
        assert (face is Photo) == ("Why are wires covered?" in person.view.secret.talk)
        person.press("Next rule")
        assert [isinstance(entry.item, face) for entry in judged(person).entries] == [True, True]
    classes.end_the_round(person)
    assert person.view.finished and person.view.rule == "has a right angle"


def test_any_column_with_two_values_can_be_the_answer(person):
    to_my_box(person)
    importer = person.window.page.box.importer
    importer.field.setPlainText("Mot,Genre\nlivre,m\ntable,f\nstylo,m\nporte,f")
    assert previewed(person, importer)[0] == "jewel:  livre"
    choose(importer.corrections.jewel, "f")
    assert previewed(person, importer) == ["sand:  livre", "jewel:  table", "sand:  stylo", "jewel:  porte"]
    person.press("Start again")
    assert importer.field.isVisible() and not importer.begun


def test_a_first_row_that_is_no_heading_can_be_kept_as_examples(person):
    to_my_box(person)
    importer = person.window.page.box.importer
    importer.field.setPlainText("Paris,Lyon\nrome,milan")
    assert previewed(person, importer) == ["jewel:  rome", "sand:  milan"] and importer.found is None
    person.press("It has examples")
    assert len(previewed(person, importer)) == 4 and person.buttons("Keep it")


def test_a_file_that_is_not_unicode_shows_its_accents_and_can_be_read_another_way(person, tmp_path):
    (tmp_path / "class.csv").write_bytes("Imię;Klasa\nŁukasz;7b\nMałgosia;7b\nAnna;7b".encode("cp1250"))
    person.press("Eleusis with a class", "Class list…")
    importer = opened(person, tmp_path / "class.csv")
    assert "£ukasz" in importer.corrections.doubts.item(0).text()
    choose(importer.corrections.alphabet, "cp1250")
    previewed(person, importer)
    choose(importer.corrections.headings, 0)
    assert previewed(person, importer) == ["Łukasz", "Małgosia", "Anna"]


def test_notes_are_put_in_order_by_keys_too(person):
    own_box.change(False, [BIRDS])
    person.press("Teacher’s kit", "New lesson", "Only I can see it", "Add to the lesson")
    trays = person.window.page.editor.part.trays
    trays.trays[1].setFocus()
    person.keys("Right", "Shift+Right", "Shift+Up", "Space")
    assert trays.trays[0].examples == (Example("chat", True),)
    person.keys("Del")
    [(_, lesson), *_] = lessons.shelf()
    assert len(lesson.rounds[0].sealing.secret.examples) == len(BIRDS.examples) - 1


def test_a_rehearsal_leaves_no_record_and_leads_back_to_its_round(person):
    own_box.change(False, [BIRDS])
    person.press("Teacher’s kit", "New lesson", "Only I can see it", "Add to the lesson")
    own_words(person, "has a double letter")
    person.press("Try it")
    assert judged(person).stage is Stage.CALLING and person.page.console.isVisible()
    person.enter("zoo")
    person.keys("Return")
    assert judged(person).entries[-1].fits
    person.press("Back to the lesson")
    assert person.window.page.editor.rounds.currentRow() == 1
    assert not listing.entries() and not settings.load().classes and len([*folders.lessons().iterdir()]) == 1


def test_a_guess_at_a_list_goes_straight_to_the_teacher(person):
    person.sit(classes.begun("jewels", rule=BIRDS)).press("Yes: keep", "Guess…", "Say it aloud")
    person.enter("ils ont des plumes")
    assert not person.window.sheet and person.view.tried.text == "ils ont des plumes"


@pytest.mark.parametrize(("sieve", "found"), [("is a bird", True), ("can fly", False)])
def test_a_list_is_played_between_friends(person, sieve, found):
    names = ["robin", "owl", "penguin", "eagle", "dog", "cow", "bat", "frog"]
    listed = BoxedRule(
        "birds", "medium", (), examples=tuple(Example(n, at < 4) for at, n in enumerate(names))
    )
    own_box.change(False, [listed])
    person.sit_down(new_match("jewels")).press("Only I can see")
    person.window.page.desk.box.setCurrentRow(0)
    assert "deals this list" in words(person.window)
    person.press("Seal the envelope", "To the table")

    def answered():
        while person.view.turn.lead == person.view.judge and not person.view.rule:
            person.ring()
        return person.view

    assert [note.text for note in answered().notes] == ["robin", "dog"]
    person.enter(sieve)
    person.press("Sift")
    view = answered()
    assert bool(view.finders) is found
    assert found or (view.step is Step.SIEVE and [note.text for note in view.notes[2:]] == ["penguin", "bat"])


def test_a_new_secret_that_would_cost_a_round_its_examples_asks_first(person):
    person.press("Teacher’s kit", "Edit", "Only I can see it", "Add a round")
    editor = person.window.page.editor
    editor.secrets.search.setText("unseen each time (easy")
    person.press("Use it for the chosen round", "No, go back", "Examples")
    assert parts(editor.part.trays)[0] == ["2,4,6"]
    editor.rounds.setCurrentRow(1)
    person.press("Add a round")
    editor.secrets.game.setCurrentIndex(1)
    editor.secrets.search.setText("play a spade (")
    person.press("Use it for the chosen round", "Yes, change it")
    assert editor.part.field.text() == "" and "play a spade" in editor.rounds.item(1).text()


def test_a_lesson_that_was_saved_by_name_carries_on_from_its_latest_round_and_counts_once(person, tmp_path):
    person.press("Teacher’s kit", "Teach it", "Yes: it is on the projector", "Begin")
    judged(person)
    person.menu("save-as")
    person.choose_file(tmp_path / "lesson.jewel")
    classes.end_the_round(person)
    person.press("Next rule")
    for answer, progress in (("Carry on", "rule 2 of 3"), ("Open it as saved", "rule 1 of 3")):
        person.keys("Ctrl+W")
        person.window.filing.open(tmp_path / "lesson.jewel")
        person.press(answer, "Yes: keep")
        assert person.view.progress == progress
    person.press("Example")
    assert len(listing.entries()) == 2 and len(records.record_of("My class").taught) == 1
