"""Screen readers, colour blindness, contrast, and other scripts."""

from itertools import product

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAccessible, QColor, QImage, QPalette
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QMenuBar, QWidget

from jewel_table.core.cards import Card, face, spoken
from jewel_table.core.notes import Kind
from jewel_table.files import settings
from jewel_table.games import SAVED_GAMES
from jewel_table.ui.art import theme
from jewel_table.ui.art.base import render
from jewel_table.ui.art.cards import CardFace
from jewel_table.ui.art.stationery import COLOURS, PRESETS
from jewel_table.ui.games.registry import game_ui
from jewel_table.ui.widgets.actions import ACTIONS as COMMON
from tests.games.test_variants import with_a_prophet
from tests.tables import RULE, dealt, disprove, new_match, opened, play, seal
from tests.ui.ways import compose


def tour(person):
    """Stops at each kind of page and sheet."""
    yield "start"
    kit = ("Teacher’s kit", "Edit", "Only I can see it", "Done", "Paper", "My box", "Add a list", "Cancel")
    person.keys("Shift+F1")
    yield "keys"
    for stop in ("Next", "Close help", *kit):
        person.press(stop)
        yield stop
    person.menu("colours")
    yield "colours"
    person.press("Done")
    for way in (
        ("Play Eleusis alone", "Who is playing?", "Cancel", "Puzzles with a friend", "Back", "Play puzzle 1"),
        ("New game of Eleusis",),
        ("New game of Jewels", "Start the game", "Only I can see"),
        ("Learn Jewels",),
        ("Eleusis with a class", "Yes: it is", "Easy", "Screens"),
    ):
        person.keys("Esc")
        person.menu("home")
        for stop in way:
            person.press(stop)
            yield stop
    person.keys("Esc")
    person.sit(with_a_prophet()[0]).press("No: only I", "Scores")
    yield "felt"
    person.sit(disprove(opened(new_match("jewels")))).type("has a doubel letter")
    person.page.readback.catch_up()
    person.keys("F4")
    yield "board"
    for stop in ("Give up", "Yes, show", "Look back"):
        person.press(stop)
        yield stop
    person.press("To the table")
    person.menu("end-match")
    person.press("End it", "See the results")
    yield "results"


def showing(person, kind=QWidget):
    return [each for each in person.window.findChildren(kind) if each.isVisible() and each.isEnabled()]


def test_every_control_has_a_name_and_shows_when_it_has_the_keyboard(person):
    seen = set()
    for stop in tour(person):
        for control in showing(person):
            if control.focusPolicy() & Qt.FocusPolicy.TabFocus and not control.focusProxy():
                name = QAccessible.queryAccessibleInterface(control).text(QAccessible.Text.Name)
                assert any(map(str.isalpha, name)), (stop, control)
                if (look := (type(control), control.property("look"), control.property("role"))) not in seen:
                    seen.add(look)
                    before = QApplication.focusWidget()
                    control.clearFocus()
                    without = control.grab().toImage()
                    person.window.setAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
                    control.setFocus(Qt.FocusReason.TabFocusReason)
                    assert control.grab().toImage() != without, (stop, name)
                    before.setFocus()
    assert len(seen) > 15


def linear(colours):
    shares = np.asarray(colours) / 255
    return np.where(shares <= 0.04045, shares / 12.92, ((shares + 0.055) / 1.055) ** 2.4)


def rgb(name):
    return QColor(name).getRgb()[:3]


def contrast(one, other):
    """As WCAG 2 defines it."""
    one, other = (linear(each) @ (0.2126, 0.7152, 0.0722) + 0.05 for each in (one, other))
    return np.maximum(one / other, other / one)


def pixels(image):
    image = image.convertToFormat(QImage.Format.Format_RGBX8888)
    return np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), -1, 4)[..., :3].copy()


def test_all_text_on_the_pages_stands_out_from_what_is_behind_it(launch):
    """Large, so that the strokes of the letters cover whole pixels."""
    person, checked = launch((2560, 1440)), 0
    for stop in tour(person):
        screen = pixels(person.window.grab().toImage())
        for each in (*showing(person, QLabel), *showing(person, QAbstractButton), *showing(person, QMenuBar)):
            covered = person.window.sheet and not person.window.sheet.isAncestorOf(each)
            if (
                covered
                or each.visibleRegion().boundingRect() != each.rect()
                or not getattr(each, "text", bool)()
            ):
                continue
            edge = each.height() // 5 * isinstance(each, QAbstractButton)
            x, y = each.mapTo(person.window, each.rect().topLeft()).toTuple()
            patch = screen[y + edge : y + each.height() - edge, x + edge : x + each.width() - edge]
            codes, counts = np.unique(patch.reshape(-1, 3) @ (65536, 256, 1), return_counts=True)
            colours = (codes[:, None] >> (16, 8, 0)) & 255
            assert contrast(colours, colours[counts.argmax()]).max() >= 4.5, (stop, each.text())
            checked += 1
    assert checked > 300


def test_every_ink_on_the_table_stands_out_from_its_paper():
    pairs = [
        *product((theme.INK, theme.PENCIL, theme.RED, theme.GREEN, theme.RUST), (theme.PAPER, theme.WHITE)),
        *product((theme.WHITE, theme.FELT_CHALK), theme.FELT),
        *(
            pair
            for each in COLOURS.values()
            for pair in product((theme.INK, each.ink), (each.paper, each.glue))
        ),
    ]
    assert [pair for pair in pairs if contrast(*map(rgb, pair)) < 4.5] == []


# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
BLINDNESS = {
    "protanopia": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deuteranopia": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritanopia": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}


def apart(one, other, blindness):
    """The CIE 1976 difference, of which about 2 can just be seen."""
    to_xyz = np.array(((0.434, 0.376, 0.190), (0.213, 0.715, 0.072), (0.018, 0.109, 0.873)))
    x, y, z = np.cbrt(to_xyz @ np.clip(BLINDNESS[blindness] @ linear([rgb(one), rgb(other)]).T, 0, 1))
    return np.linalg.norm(np.diff([116 * y, 500 * (x - y), 200 * (y - z)]))


@pytest.mark.parametrize("blindness", BLINDNESS)
def test_each_preset_stays_two_colours_under_colour_blindness(blindness):
    for name, each in PRESETS.items():
        assert apart(each.jewel.shades.paper, each.sand.shades.paper, blindness) > 20, name
        assert each.jewel.pattern != each.sand.pattern
    assert apart(COLOURS["blue"].paper, COLOURS["purple"].paper, "deuteranopia") < 20


@pytest.mark.parametrize("suit", "CDHS")
def test_red_suits_are_open_and_black_ones_solid(suit):
    ace = render(CardFace(120, 168, Card.parse(f"A{suit}")), 1).toImage()
    middle = ace.pixelColor(ace.rect().center() + QPoint(0, 26))
    assert (contrast(middle.getRgb()[:3], rgb(theme.WHITE)) < 3) == (suit in "DH")


def test_chosen_colours_reach_the_table_and_are_remembered(person, launch):
    person.sit(opened(new_match("jewels")))
    usual = person.picture()
    person.menu("colours")
    person.press("Purple and yellow", "Done")
    purple = person.picture()
    assert purple != usual and settings.load().stationery[0] == "purple"
    assert launch().sit(opened(new_match("jewels"))).picture() == purple


def test_a_dark_desktop_changes_nothing(launch, qapp):
    light = launch().window.grab().toImage()
    qapp.setPalette(QPalette(QColor("#202020"), QColor("#101010")))
    try:
        assert launch().window.grab().toImage() == light
    finally:
        qapp.setPalette(theme.palette())


def test_moves_verdicts_and_the_chosen_card_are_announced(person):
    said = []
    person.sit(dealt(new_match("eleusis", 3))).page.announcer.announced.connect(said.append)
    card = spoken(face(person.hand()[0].removeprefix("card:")))
    person.keys("Right")
    assert said[-1].endswith(f"{card}, card 1 of 7.")
    person.keys("Return")
    assert card in said[-1] and person.prompt in said[-1]
    person.keys("W")
    assert "wrong" in said[-1].lower() and "Amber" in said[-1]


def test_the_table_as_text_has_all_the_evidence_and_no_secret(person):
    person.sit(play(dealt(new_match("eleusis", 3, private_hands=True)), 1, 0)).keys("F4")
    text, view = person.page.words.toPlainText(), person.view
    right, wrong = (spoken(face(done.cards[0])) for done in view.tries)
    assert f"2. {right}. Wrong after it: {wrong}." in text and RULE not in text and "’s hand" not in text
    person.press("Show my hand")
    hand = person.match.view(view.player).hands[view.player]
    assert all(spoken(face(card)) in person.page.words.toPlainText() for card in hand)
    person.sit(disprove(opened(new_match("jewels")))).keys("F4")
    assert "“glass”, jewel, in the SIEVE" in person.page.words.toPlainText()


def test_the_page_of_keys_lists_each_one_and_none_clash(person):
    person.sit(with_a_prophet()[0]).keys("Shift+F1")
    listed = {each.text() for each in showing(person, QLabel)}
    assert {ACTIONS[name].label.rstrip("…") for name in ("undo", "declare", "zoom-in")} <= listed
    for game in ("jewels", "eleusis", "express", "new-eleusis", "class"):
        keys = [key for each in actions_of(game).values() for key in each.keys.split("; ") if key]
        assert len(keys) == len(set(keys))


@pytest.mark.parametrize("text", ["月亮", "قمر", "चाँद", "달", "🌙"])
def test_names_and_notes_come_through_an_input_method(person, text):
    person.press("New game of Jewels")
    compose(text)
    person.press("Start the game")
    assert person.match.setup.names[0] == text
    person.sit(seal(new_match("jewels"))).keys("Ctrl+1")
    compose("yue", done=False)
    assert person.page.sitting.layout.draft.text == ""
    compose(text)
    person.keys("Return")
    assert [(note.kind, note.text) for note in person.view.notes] == [(Kind.JEWEL, text)]


def actions_of(game):
    ui = game_ui(SAVED_GAMES["class-jewels" if game == "class" else game])
    return {name: each for name, each in (COMMON | ui.actions).items() if name not in ui.unused_actions}


ACTIONS = actions_of("new-eleusis")
