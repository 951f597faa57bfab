"""A drawing goes wherever writing does: to a class, into a list, a proof and a lesson, and onto paper."""

from functools import partial

from PySide6.QtCore import QPoint

from jewel_table.core.faces import Drawn
from jewel_table.core.moves import Example
from jewel_table.files import lessons, listing, own_box, saves
from jewel_table.games.classroom.state import JUDGE, Stage
from jewel_table.rules.box import BoxedRule, jewel_rules
from jewel_table.ui.paper import plans
from jewel_table.ui.paper.pages import as_pdf
from jewel_table.ui.play.notes import note_key
from jewel_table.ui.widgets.sketch import Canvas
from tests.classes import begun, new_class, on_paper
from tests.ui.test_class import judged, teach
from tests.ui.test_kit import previewed, read
from tests.ui.test_secrets import words


def draw(person, *corners):
    canvas = person.window.sheet.findChild(Canvas)
    person.drag(*(canvas.mapTo(person.window, QPoint(*corner)) for corner in corners))


def drawn_list(size):
    faces = (Drawn(f"drawing {100 + at}", ((at, at, 900, 700),)) for at in range(size))
    examples = tuple(Example(face, at % 2 == 0) for at, face in enumerate(faces))
    return BoxedRule("slopes", "medium", (), examples=examples)


def test_a_class_tests_a_drawing_and_is_shown_one(person):
    teach(person, on_paper("jewels", predictions=False), shared=False)
    person.press("Draw…")
    assert not person.buttons("Test it")
    draw(person, (20, 20), (120, 20), (120, 90))
    draw(person, (5, 5), (50, 50))
    person.press("Rub out last line")
    person.type(str(person.view.entries[0].item))
    assert not person.buttons("Test it") and "Another note has that name" in words(person.window.sheet)
    person.keys("Ctrl+A", "Del", "Return")
    assert person.prompt == "Teacher, is “drawing 1” a jewel or sand?"
    person.keys("Up")
    person.press("Example", "Draw…")
    draw(person, (20, 20), (60, 60))
    person.type("a slope")
    person.press("It is sand")
    called, shown = person.view.entries[-2:]
    assert (called.fits, [len(stroke) for stroke in called.item.strokes]) == (True, [6])
    assert (shown.fits, shown.item.caption) == (False, "a slope")
    assert person.window.audience.projector.view.table.pieces[note_key(called.number)].art.face == called.item
    assert saves.read(listing.entries()[0].path).match.view().entries[-2:] == (called, shown)


def test_drawing_is_not_offered_to_a_judge_that_cannot_see(person):
    teach(person, begun("jewels", rule=jewel_rules()[0]))
    assert judged(person).stage is Stage.CALLING and not person.buttons("Draw…")


def test_a_list_keeps_its_drawings_when_it_is_changed(person):
    person.press("Teacher’s kit", "My box", "Only I can see it", "Add a list of examples")
    box = person.window.page.box
    person.type("square, yes")
    person.keys("Return")
    person.type("circle, no")
    previewed(person, box.importer)
    person.press("Add a drawing…")
    draw(person, (20, 20), (120, 20), (120, 90))
    person.type("corner")
    person.press("It is a jewel")
    assert previewed(person, box.importer) == [
        "jewel:  square",
        "sand:  circle",
        "jewel:  corner (a drawing)",
    ]
    assert [isinstance(box.importer.preview.art(place).face, Drawn) for place in range(3)] == [
        False,
        False,
        True,
    ]
    box.title.setText("has a corner")
    person.press("Keep it")
    [kept] = own_box.rules(cards=False)
    assert [isinstance(each.face, Drawn) for each in kept.examples] == [False, False, True]
    box.list.setCurrentRow(0)
    person.press("Change")
    person.keys("Ctrl+End")
    person.type("oval, no")
    previewed(person, box.importer)
    person.press("Keep it")
    assert own_box.rules(cards=False)[0].examples == (*kept.examples, Example("oval", False))

    box.list.setCurrentRow(0)
    person.press("Change")
    box.importer.field.setPlainText(box.importer.field.toPlainText().replace("corner", "nook"))
    previewed(person, box.importer)
    person.press("Keep it")
    assert "“corner”" in person.window.sheet.text
    person.press("No, go back", "Add a drawing…")
    draw(person, (20, 20), (120, 20))
    person.type("corner")
    assert person.buttons("It is sand") and own_box.rules(cards=False)[0].examples[2] == kept.examples[2]


def test_a_list_of_nothing_but_drawings_can_be_made(person):
    person.press("Teacher’s kit", "My box", "Only I can see it", "Add a list of examples")
    for side in ("It is a jewel", "It is sand"):
        person.press("Add a drawing…")
        draw(person, (20, 20), (120, 20))
        person.press(side)
    importer = person.window.page.box.importer
    assert len(previewed(person, importer)) == 2
    assert [(each.jewel, len(each.face.strokes)) for each in importer.found.examples] == [
        (True, 1),
        (False, 1),
    ]


def test_drawings_on_a_list_are_dealt_and_sorted_but_a_new_one_is_put_to_the_teacher(person):
    match, listed = new_class("jewels", predictions=False), drawn_list(10)
    match.play(listed.sealing(JUDGE))
    teach(person, match)
    assert [entry.item for entry in judged(person).entries] == [each.face for each in listed.examples[:2]]
    person.press("Draw…")
    draw(person, (20, 20), (120, 20))
    person.type(listed.examples[4].text)
    person.press("Test it")
    judged(person)
    assert person.prompt.startswith("Teacher, is “drawing 104”")
    person.press("Remove", "Guess…", "They sort examples")
    answers = {each.face: each.jewel for each in listed.examples}
    while judged(person).proof:
        person.keys("Up" if answers[person.scene.pieces[person.plan.question].art.face] else "Down")
    assert person.view.teams[0].solved


def test_a_lesson_carries_drawings_and_its_key_prints_them(tmp_path):
    sealing = drawn_list(4).sealing(JUDGE)
    lessons.write(
        file := tmp_path / "a.jewel-lesson",
        lessons.Lesson("Slopes", (lessons.Round("jewels").hiding(sealing),)),
    )
    lesson = lessons.read(file)
    assert lesson.rounds[0].sealing == sealing
    # Once in the list, and once under the drawing.
    assert read(as_pdf(partial(plans.plan, lesson), "A4"))[1].count("drawing 103") == 1
