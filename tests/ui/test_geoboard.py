"""Making shapes on the pegs, and what notes show of shapes and fractions."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QPushButton

from jewel_table.core.faces import Pegged, Stacked
from jewel_table.core.figures import figure_in
from jewel_table.core.moves import ShowRule
from jewel_table.core.notes import Kind
from jewel_table.files import own_box, saves
from jewel_table.games.classroom.state import Stage
from jewel_table.rules.box import BoxedRule
from jewel_table.ui.play.notes import note_key
from tests.bots.test_judges import answer
from tests.classes import begun, call, on_paper
from tests.pictures import red_in
from tests.tables import new_match, seal
from tests.ui.person import LEFT
from tests.ui.test_class import Pupil, judged, teach
from tests.ui.test_kit import previewed
from tests.ui.test_secrets import words
from tests.ui.ways import Toucher

TRIANGLE, PENCIL = "1,6 3,0 5,6 1,6", "can be drawn without lifting the pencil"


def against(rule, domain="shapes"):
    match = new_match("jewels", tests=True)
    match.play(BoxedRule(rule, "easy", (), domain).sealing(0))
    return answer(match)


def class_of(rule, domain="shapes"):
    return begun("jewels", rule=BoxedRule(rule, "easy", (), domain), predictions=False)


def peg(geoboard, x, y):
    return geoboard.board.mapTo(geoboard.window(), geoboard.board.pegs.at((x, y)).toPoint())


def tap(person, *pegs):
    for each in pegs:
        person.click(peg(person.page.geoboard, *each))


def art_of(person, number):
    return person.scene.pieces[note_key(number)].art


@pytest.mark.parametrize("way", [{}, {"way": Toucher}], ids=["mouse", "touch"])
def test_bands_are_tapped_dragged_and_pulled(launch, way):
    person = launch(**way).sit(against("is a triangle"))
    person.click("pad:test")
    board = person.page.geoboard
    tap(person, (1, 6), (3, 0), (5, 6), (1, 6))
    assert board.text == TRIANGLE
    person.drag(peg(board, 2.5, 6), peg(board, 3, 4))
    person.drag(peg(board, 0, 0), peg(board, 0, 3))
    assert figure_in(board.text) == figure_in("1,6 3,0 5,6 3,4 1,6; 0,0 0,3")
    for _ in range(2):
        person.click(board.undo.mapTo(person.window, QPoint(12, 9)))
    person.press("red band", "Test it")
    note = judged(person).notes[-1]
    assert (note.face, note.kind) == (Pegged(f"red {TRIANGLE}"), Kind.JEWEL) and not board.isVisible()
    assert art_of(person, note.id).text == "red"


def test_a_shape_is_made_and_undone_by_keyboard_alone(person):
    moves = person.sit(against(PENCIL)).match.cursor
    person.keys("Ctrl+3", "Return")
    assert "Stretch a band" in person.notice
    person.keys("Space", "Right", "Right", "Space", "Down", "Space", "Left", "Space")
    assert (
        person.page.geoboard.text == "3,3 5,3 5,4 4,4"
        and "peg 4,4" in person.page.geoboard.board.accessibleDescription()
    )
    person.keys("Ctrl+Z", "Backspace", "Up", "Up", "Space")
    assert person.match.cursor == moves
    person.keys("Return")
    assert judged(person).notes[-1].face == Pegged("3,3 5,3 4,2")
    person.keys("F4")
    assert "a black figure from peg 3,3 to 5,3 to 4,2, jewel" in person.page.words.toPlainText()


def test_the_tray_a_name_and_a_repeat(person):
    person.sit(against("has a curve")).keys("Ctrl+3")
    person.press("oval", "blue band", "Test it")
    assert judged(person).notes[-1].face == Pegged("blue oval")
    person.keys("Ctrl+3")
    person.press("Put away")
    person.enter("a Blue ellipse")
    assert "already on the table" in person.notice
    person.keys("Ctrl+A")
    person.enter("a red kite")
    assert judged(person).notes[-1].face == Pegged("red 2,2 3,0 4,2 3,6 2,2")


def test_a_half_made_shape_is_saved_and_a_long_one_is_refused(person):
    person.sit(against(PENCIL)).keys("Ctrl+3")
    tap(person, (0, 0), (2, 1))
    kept = saves.decode(saves.encode(saves.Save(person.match, person.page.sitting.layout)), "It")
    assert kept.layout.figure == "0,0 2,1"
    tap(person, *((x, y + x % 2) for y in (1, 3, 5, 0, 2) for x in range(7)))
    assert "no room for more lines" in words(person.window) and len(person.page.geoboard.text) <= 120


def test_a_person_who_judges_anything_can_use_the_pegs_or_draw(person):
    person.sit(seal(new_match("jewels"))).keys("Ctrl+1")
    assert person.buttons("Draw") and not person.page.geoboard.isVisible()
    person.press("Shape", "circle", "Stick it down")
    person.keys("Ctrl+2")
    person.enter("circle")
    assert "already on the table" in person.notice and person.view.notes[0].face == Pegged("circle")


@pytest.mark.parametrize("finger", [True, False], ids=["touch", "mouse"])
def test_pupils_make_a_shape_on_their_own_window(person, finger):
    pupil = Pupil(teach(person, class_of("is a triangle"), shared=False), finger)
    pupil.trace("geoboard")
    board, handle = pupil.window.geoboard, pupil.window.windowHandle()

    def touch(point):
        if finger:
            for step in ("press", "release"):
                getattr(QTest.touchEvent(handle, pupil.device, False), step)(0, point, handle).commit()
        else:
            QTest.mouseClick(handle, LEFT, pos=point)
        person.pause()

    for each in ((1, 6), (3, 0), (5, 6), (1, 6)):
        touch(peg(board, *each))
    assert person.page.geoboard.text == TRIANGLE
    [test] = [each for each in board.findChildren(QPushButton) if each.text() == "Test it"]
    touch(test.mapTo(pupil.window, QPoint(20, 10)))
    entry = judged(person).entries[-1]
    assert (entry.item, entry.fits) == (Pegged(TRIANGLE), True)
    assert not board.isVisible() and person.page.box.hasFocus()


def test_a_teacher_calls_a_shape_out_by_name_and_sees_the_next_examples(person):
    teach(person, class_of("has a right angle"), shared=False)
    assert sum("<img" in each.text() for each in person.page.console.findChildren(QLabel)) == 2
    for name, fits in (("right-angled triangle", True), ("a red kite", False)):
        person.enter(name)
        entry = judged(person).entries[-1]
        assert isinstance(entry.item, Pegged) and entry.fits is fits and person.view.stage is Stage.CALLING
    person.enter("blob")
    assert "Make a shape on the pegs" in person.notice


def test_a_teacher_who_judges_reaches_the_pegs_from_the_sheet_for_drawing(person):
    teach(person, on_paper("jewels", predictions=False))
    person.press("Draw…", "Make a shape on pegs", "semicircle", "Test it")
    assert person.view.offered.item == Pegged("semicircle")


@pytest.mark.parametrize(
    ("domain", "rule", "text", "why"),
    [
        ("shapes", "has a line of symmetry", Pegged(TRIANGLE), "1 line of symmetry"),
        ("fractions", "equal to a half", "13/26", "= 1/2"),
        ("words", "has five letters", "plinth", "6 letters"),
    ],
)
def test_notes_show_why_only_once_the_rule_is_shown(person, domain, rule, text, why):
    teach(person, match := call(class_of(rule, domain), text), shared=False)
    number, wall = match.view().entries[-1].number, Pupil(person, False).scene
    assert not any(art_of(person, number).why) and not any(wall.pieces[note_key(number)].art.why)
    person.page.act(lambda: person.page.sitting.play(ShowRule(None)))
    assert art_of(person, number).why.words == wall.pieces[note_key(number)].art.why.words == why


def test_a_fraction_is_stacked_and_a_figure_is_drawn_in_its_colour(person):
    teach(person, class_of("equal to a half", "fractions"))
    person.enter("1½")
    assert art_of(person, judged(person).entries[-1].number).face == Stacked("1 1/2")
    teach(person, match := class_of("is blue"))
    before = red_in(person.picture())
    teach(person, call(match, Pegged(f"red {TRIANGLE}")))
    assert red_in(person.picture()) > before + 30


def test_a_list_takes_shapes(person):
    person.press("Teacher’s kit", "My box", "Only I can see it", "Add a list of examples")
    box = person.window.page.box
    for name, kind in (("oval", "It is a jewel"), ("right-angled triangle", "It is sand")):
        person.press("Add a shape…", name, kind)
        previewed(person, box.importer)
    box.title.setText("curves")
    person.press("Keep it")
    assert [each.face for each in own_box.rules(False)[0].examples] == [
        Pegged("oval"),
        Pegged("1,1 1,5 6,5 1,1"),
    ]
