from itertools import combinations

import pytest
from PySide6.QtCore import QPoint, QPointF, QRectF

from jewel_table.core.notes import Kind, Zone
from jewel_table.games.jewels.moves import NoOtherKind
from jewel_table.games.jewels.state import Step
from jewel_table.ui.art.lettering import fitted, on_one_line, width_of
from jewel_table.ui.art.notes import WRITING, NoteFace
from tests.tables import add, disprove, new_match, opened, seal, sift

SIEVE, DESERT = Zone.SIEVE, Zone.DESERT


def notes(person):
    return [piece for key, piece in person.scene.pieces.items() if key.startswith("note:")]


def test_a_note_stays_where_it_is_dropped_until_tidied(person):
    person.sit(opened(new_match("jewels")))
    spot = person.in_zone(DESERT, 0.83, 0.61)
    person.drag("note:1", spot)
    person.watch()
    assert (person.scene.position("note:1") - spot).manhattanLength() <= 2
    person.press("Tidy")
    assert len({round(piece.centre.y()) for piece in notes(person)}) == 1


def test_a_refused_drop_glides_home_and_says_why(person):
    person.sit(opened(new_match("jewels")))
    person.enter("five letters")
    home = person.scene.position("note:2")
    person.drag("note:2", person.in_zone(SIEVE))
    assert "all sand fall to the DESERT" in person.notice
    assert person.scene.position("note:2") != home
    person.watch()
    assert person.scene.position("note:2") == home


def test_a_carried_note_lifts_and_lights_the_zone_that_takes_it(person):
    person.sit(seal(new_match("jewels")))
    before = person.picture()
    person.hold("pad:jewel", person.in_zone(SIEVE))
    during = person.picture()
    desert, sieve = (person.in_zone(zone, 0.9).toPoint() for zone in (DESERT, SIEVE))
    assert during.pixel(desert) != before.pixel(desert) and during.pixel(sieve) == before.pixel(sieve)
    person.release()
    assert "Both opening notes go in the DESERT" in person.notice


def test_a_refused_note_keeps_its_writing(person):
    person.sit(sift(opened(new_match("jewels"))))
    person.keys("Ctrl+2")
    person.enter("Window")
    assert "already on the table" in person.notice
    person.enter("s")
    assert person.view.notes[-1].text == "Windows"


def test_typing_with_no_note_says_where_to_write(person):
    person.sit(seal(new_match("jewels"))).type("just sand")
    assert "First click" in person.notice and not notes(person)


def test_ending_the_match_early_asks_first(person):
    person.sit(opened(new_match("jewels"))).press("Give up", "Yes, show the rule", "Next rule")
    person.menu("end-match")
    person.press("End it", "See the results")
    assert person.window.page.headline.text() == "Ruby wins!"


def test_sifting_needs_a_sieve_first(person):
    person.sit(opened(new_match("jewels")))
    person.drag("note:1", person.in_zone(SIEVE))
    assert "First write a Sieve Rule" in person.notice


def test_drawing_on_a_note(person):
    person.sit(seal(new_match("jewels")))
    person.click("pad:jewel")
    person.press("Draw")
    canvas = person.page.controls.canvas().adjusted(20, 20, -20, -20)
    person.drag(canvas.topLeft(), canvas.bottomLeft(), canvas.bottomRight(), canvas.topLeft())
    person.drag(canvas.center(), canvas.topRight())
    person.drag(canvas.center(), canvas.topLeft())
    person.press("Rub out")
    person.keys("Ctrl+Z")
    edge = person.scene.pieces["note:1"].rect
    person.drag(QPointF(edge.center().x(), edge.top() + 12), person.in_zone(DESERT, 0.5, 0.3))
    [note] = person.view.notes
    assert (note.text, [len(stroke) for stroke in note.face.strokes]) == ("drawing 1", [8])


def test_sending_a_sieve_back_by_pointing_at_a_note(person):
    person.sit(sift(opened(new_match("jewels"))))
    person.press("Send it back")
    person.click("note:2")
    assert person.scene.pieces["note:2"].art.remark == "the sieve fails this"
    assert "no cost" in person.prompt


def test_correcting_and_withdrawing(person):
    person.sit(disprove(opened(new_match("jewels"))))
    person.double_click("note:1")
    person.enter("es")
    person.click("note:4")
    person.press("Withdraw")
    assert [note.text for note in person.view.notes] == ["glasses", "window", "jewel 3"]


def test_the_thief_tests_and_the_sultan_answers_by_dragging(person):
    person.sit(opened(new_match("jewels", tests=True)))
    person.click("pad:test")
    person.enter("moon")
    person.drag("note:3", person.in_zone(SIEVE, 0.8))
    assert (person.view.notes[-1].kind, person.view.step) == (Kind.JEWEL, Step.SIEVE)


def test_an_unfair_turn_is_replayed(person):
    person.sit(opened(new_match("jewels")))
    person.menu("unfair")
    person.press("Yes, show the rule", "Next rule")
    assert (person.view.judge, person.view.step, person.match.awards()) == (0, Step.SECRET, [])


def test_rules_from_the_box_only(person):
    person.sit(new_match("jewels", box_only=True))
    person.press("Only I can see")
    person.enter("my own")
    assert not person.view.sealed
    person.press("Draw one at random", "Seal the envelope")
    assert person.view.sealed and person.view.domain != "anything"


def test_undo_with_an_empty_sieve_field_reaches_the_game(person):
    person.sit(opened(new_match("jewels")))
    person.keys("Ctrl+Z")
    assert len(notes(person)) == 1
    person.keys("Ctrl+Shift+Z")
    assert len(notes(person)) == 2


def test_a_double_click_does_not_press_the_next_button_too(person):
    person.sit(opened(new_match("jewels")))
    person.enter("five letters")
    [sift_button] = person.buttons("Sift")
    person.double_click(sift_button.mapTo(person.window, QPoint(20, 20)))
    assert (person.view.step, person.window.sheet) == (Step.ANSWER, None)


@pytest.mark.parametrize("size", [(1024, 640), (1280, 720), (1920, 1080), (1024, 1200)])
@pytest.mark.parametrize("sand", [15, 1])
def test_thirty_notes_do_not_hide_each_other(launch, size, sand):
    match = disprove(opened(new_match("jewels")), sand - 1)
    while len(match.view().notes) < 30:
        add(sift(match), Kind.JEWEL, f"more {match.cursor}")
        match.play(NoOtherKind(0))
    person = launch(size).sit(match)
    assert person.window.size().toTuple() == size
    for _ in range(2):
        assert not [pair for pair in combinations(notes(person), 2) if pair[0].rect.intersects(pair[1].rect)]
        assert all(person.plan.paper.adjusted(-1, -1, 1, 1).contains(note.rect) for note in notes(person))
        person.press("Tidy")


def test_every_sieve_can_be_scrolled_to(person):
    person.sit(disprove(opened(new_match("jewels")), 12))
    seen = set()
    while True:
        seen |= {entry.text for entry in person.scene.pieces["ledger"].art.entries}
        if "earlier:ledger" not in person.scene.pieces:
            break
        person.click("earlier:ledger")
    assert len(seen) == 12


@pytest.mark.parametrize(
    "text", ["ox", "antidisestablishmentarianism", "W" * 120, "a few words " * 10, "月" * 60]
)
def test_writing_fits_its_note(text):
    face = NoteFace(110, 70, Kind.SAND, text)
    block = fitted(text, face.text_room, face.text_size, WRITING)
    room = QRectF(QPointF(), face.text_room.size()).adjusted(-1, -1, 1, 1)
    assert all(room.contains(line) for line in block.lines)


def test_a_name_is_cut_only_when_it_can_shrink_no_more(qapp):
    narrowest = width_of("Team 1", 15, WRITING)
    for width in range(20, 120):
        text, size = on_one_line("Team 1", width, 30, WRITING, 0.5)
        assert size >= 15 and width_of(text, size, WRITING) <= width + 2
        assert text == "Team 1" or width <= narrowest + 1
