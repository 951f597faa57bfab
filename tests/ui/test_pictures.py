"""A person's own picture goes on a note or into a list, and then wherever the note does."""

from functools import partial

from PySide6.QtCore import QMimeData, QUrl
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication, QLineEdit

from jewel_table.core.faces import Photo
from jewel_table.core.notes import Kind
from jewel_table.files import listing, own_box, saves
from jewel_table.rules.box import BoxedRule
from jewel_table.ui.debrief.page import DebriefPage
from jewel_table.ui.paper import export, report
from jewel_table.ui.paper.pages import as_pdf
from jewel_table.ui.table.view import TableView
from tests.classes import begun, on_paper
from tests.pictures import image, red_in, written
from tests.tables import dealt, new_match, opened, seal
from tests.ui.person import come_to_rest
from tests.ui.test_class import judged, teach
from tests.ui.test_kit import previewed, read
from tests.ui.test_secrets import words
from tests.ui.test_window import drop


def on_the_note(person):
    person.qtbot.waitUntil(lambda: person.page.sitting.layout.draft.picture is not None)
    person.pause()


def asked(person):
    person.qtbot.waitUntil(lambda: person.window.sheet is not None)
    person.pause()
    return person.window.sheet


def paste(person):
    QApplication.clipboard().setImage(image(7))
    person.keys("Ctrl+V")


def red_on(view):
    come_to_rest(view.window())
    return red_in(view.viewport().grab().toImage())


def test_a_sultan_drops_one_picture_and_pastes_another(person, tmp_path):
    person.sit(seal(new_match("jewels")))
    drop(person, written(tmp_path, "our_dog.png"))
    on_the_note(person)
    assert person.page.view.writer.text == "our dog"
    person.page.sitting.flush()
    assert saves.read(listing.entries()[0].path).layout.draft == person.page.sitting.layout.draft
    person.enter("Rex")
    person.press("Write sand")
    paste(person)
    on_the_note(person)
    person.keys("Return")
    jewel, sand = person.view.notes
    assert [(each.kind, each.text) for each in (jewel, sand)] == [
        (Kind.JEWEL, "Rex"),
        (Kind.SAND, "picture 2"),
    ]
    assert isinstance(jewel.face, Photo) and jewel.face.picture != sand.face.picture
    both = red_on(person.page.view)
    person.press("Undo")
    assert 0 < red_on(person.page.view) < both
    person.press("Redo")
    person.double_click(person.note("Rex"))
    person.enter(" the dog")
    assert saves.read(listing.entries()[0].path).match.view().notes[0].face == Photo(
        "Rex the dog", jewel.face.picture
    )
    person.keys("F4")
    assert "“Rex the dog”, jewel" in person.page.words.toPlainText()


def test_a_picture_is_chosen_and_taken_off_again(person, tmp_path):
    person.sit(seal(new_match("jewels"))).press("Write a jewel", "Picture…")
    person.choose_file(written(tmp_path, "cat.webp"))
    on_the_note(person)
    person.press("No picture")
    person.keys("Return")
    assert person.view.notes[0].face == "cat"


def test_a_picture_that_has_no_place_or_cannot_be_read_gets_a_sentence(person, tmp_path):
    drop(person, file := written(tmp_path, "cat.png"))
    assert asked(person).title == "There is nowhere to put a picture"
    person.press("OK")
    person.sit(dealt(new_match("eleusis")))
    drop(person, file)
    assert person.notice == "This game has no notes to put a picture on."
    person.sit(opened(new_match("jewels")))
    drop(person, file)
    assert "no note is needed just now" in person.notice
    (tmp_path / "IMG_1.HEIC").write_bytes(b"\0\0\0\x18ftypheic")
    person.sit(seal(new_match("jewels")))
    drop(person, tmp_path / "IMG_1.HEIC")
    assert asked(person).text.startswith("“IMG_1.HEIC” is not a PNG, JPEG or WebP picture")


def test_a_class_s_picture_reaches_the_projector_the_debrief_and_paper(person, tmp_path):
    teach(person, on_paper("jewels", predictions=False), shared=False)
    projector = person.window.audience.projector.view
    before = red_on(projector)
    person.press("Draw…", "Use a picture instead…")
    person.choose_file(written(tmp_path, "a leaf.jpg"))
    assert asked(person).findChild(QLineEdit).text() == "a leaf"
    person.keys("Return", "Up")
    assert str(person.view.entries[-1].item) == "a leaf" and red_on(projector) > before
    person.press("End the round", "Open the envelope", "Yes, show the rule")
    person.keys("Return")
    assert red_in(QImage.fromData(export.as_png(person.page.sitting.save))) > before
    match = person.match
    pages, text = read(as_pdf(partial(report.write_up, report.gathered(match, match.moves)), "A4"))
    assert "a leaf" in text and b"/Image" in b"".join(
        str(each.get_object()).encode() for page in pages for each in page["/Resources"]["/XObject"].values()
    )
    person.press("Look back")
    person.qtbot.waitUntil(lambda: isinstance(person.window.page, DebriefPage))
    table = person.window.page.findChild(TableView).table
    person.qtbot.waitUntil(lambda: "clue:2" in table.pieces)
    assert table.pieces["clue:2"].art.face == match.view().entries[-1].item


def test_a_file_s_name_is_not_shown_to_a_class_and_remove_takes_the_picture_away(person, tmp_path):
    teach(person, on_paper("jewels", predictions=False))
    drop(person, written(tmp_path, "mammals 1.png"))
    sheet = asked(person)
    assert "mammals" not in words(person.window) and not sheet.findChild(QLineEdit).text()
    person.keys("Return", "Down")
    assert str(person.view.entries[-1].item) == "picture 1"
    assert b'"pictures"' in listing.entries()[0].path.read_bytes()
    person.press("Remove an entry…")
    person.keys("Return")
    assert len(person.view.entries) == 2 and b'"pictures"' not in listing.entries()[0].path.read_bytes()


def test_the_computer_judges_a_picture_by_its_caption(person):
    teach(person, begun("jewels", rule=BoxedRule("is a plant", "easy", (), "things"), predictions=False))
    assert person.find("Picture…")
    paste(person)
    asked(person)
    person.enter("water lily")
    assert judged(person).entries[-1].fits is True and isinstance(person.view.entries[-1].item, Photo)


def test_a_list_is_made_from_a_folder_and_from_the_clipboard(person, tmp_path):
    for seed, name in enumerate(("whale.png", "bat.jpg")):
        written(tmp_path / "yes", name, seed)
    (tmp_path / "yes" / "torn.png").write_bytes(b"\x89PNG\r\n\x1a\n")
    person.press("Teacher’s kit", "My box", "Only I can see it", "Add a list of examples", "Add a folder…")
    box = person.window.page.box
    person.choose_file(tmp_path / "yes")
    assert "“torn.png” is damaged" in words(asked(person))
    person.press("They are jewels")
    previewed(person, box.importer)
    copied = QMimeData()
    copied.setUrls([QUrl.fromLocalFile(written(tmp_path, "bat.png", 3))])
    QApplication.clipboard().setMimeData(copied)
    box.importer.field.setFocus()
    person.keys("Ctrl+V")
    assert "Two notes would be called “bat”" in words(asked(person)) and not person.buttons("It is sand")
    person.press("Use the names of the files", "It is sand")
    QApplication.clipboard().clear()
    *jewels, sand = previewed(person, box.importer)
    assert jewels == ["jewel:  bat (a picture)", "jewel:  whale (a picture)"] and sand.startswith(
        "sand:  picture "
    )
    box.title.setText("mammals")
    person.press("Keep it")
    [kept] = own_box.rules(cards=False)
    assert len({each.face.picture for each in kept.examples}) == 3
    box.list.setCurrentRow(0)
    person.press("Change")
    previewed(person, box.importer)
    assert box.importer.found.examples == kept.examples
