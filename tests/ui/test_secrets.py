import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QTextEdit, QWidget

from jewel_table.games import GAMES
from tests.tables import RULE, dealt, new_match, opened, seal
from tests.ui.person import come_to_rest


def words(window):
    """All that the window and its scene could show or speak, hidden widgets included."""
    found = [
        window.windowTitle(),
        *(str(view.table.pieces) for view in window.findChildren(QWidget) if hasattr(view, "table")),
    ]
    for widget in window.findChildren(QWidget):
        found += [widget.toolTip(), widget.accessibleName()]
        if isinstance(widget, QLabel | QAbstractButton):
            found.append(widget.text())
        if isinstance(widget, QTextEdit):
            found.append(widget.toPlainText())
    return " ".join(found)


def look_away(person):
    other = QWidget()
    person.qtbot.addWidget(other)
    other.show()
    other.activateWindow()
    person.qtbot.waitUntil(other.isActiveWindow)
    return other


@pytest.mark.parametrize("key", GAMES)
def test_after_the_curtain_only_holding_shows_the_rule(person, key):
    person.sit(new_match(key, 3))
    person.press("Only I can see")
    person.enter(RULE)
    person.keys("Ctrl+Z")
    assert RULE not in words(person.window) and person.buttons("To the table")
    person.press("To the table", "Scores")
    assert RULE not in words(person.window)
    person.hold("envelope")
    assert RULE in words(person.window)
    person.release()
    assert RULE not in words(person.window)
    QTest.keyPress(person.window.windowHandle(), Qt.Key.Key_F2)
    assert RULE in words(person.window)
    QTest.keyRelease(person.window.windowHandle(), Qt.Key.Key_F2)
    assert RULE not in words(person.window)


def test_losing_the_keyboard_covers_a_peek_and_a_hand(person):
    person.sit(dealt(new_match("eleusis", 3, private_hands=True)))
    person.hold("envelope")
    person.release()
    person.press("I am Ruby", "Show my hand")
    person.hold("envelope")
    assert RULE in words(person.window) and person.hand()
    look_away(person)
    assert RULE not in words(person.window) and not person.hand()
    person.release()


def test_losing_the_keyboard_drops_the_curtain_and_keeps_the_typing(person):
    person.sit(new_match("jewels"))
    person.press("Only I can see")
    person.type(RULE)
    look_away(person)
    assert not person.window.page.desk.field.isVisible()
    assert person.window.page.desk.field.text == RULE


def test_escape_covers_a_rule_being_written_and_a_private_hand(person):
    person.sit(new_match("eleusis", 3, private_hands=True)).press("Only I can see")
    person.type(RULE)
    person.keys("Esc")
    assert not person.window.page.desk.field.isVisible()
    person.keys("Return", "Return", "Return", "Return", "Return")
    assert person.hand()
    person.keys("Esc")
    assert not person.hand()


def test_a_second_enter_does_not_show_the_rule(person):
    person.sit(opened(new_match("jewels")))
    person.press("Give up")
    person.keys("Return", "Return")
    assert person.view.sealed


def project(person):
    person.keys("F5")
    person.window.activateWindow()
    person.qtbot.waitUntil(person.window.isActiveWindow)
    return person.window.audience.projector


def projected(person):
    come_to_rest(person.window.audience.projector)
    return person.window.audience.projector.grab().toImage()


def test_the_projector_follows_the_game_but_shows_no_peek_or_unshown_note(person):
    person.sit(seal(new_match("jewels")))
    projector = project(person)
    assert projector.view.scene() is not person.scene
    before = projected(person)
    person.keys("Ctrl+1")
    person.type("glass")
    person.hold("envelope")
    assert projected(person) == before and RULE not in words(projector)
    person.release()
    person.keys("Return")
    assert projector.view.table.pieces["note:1"].art.text == "glass"


@pytest.mark.parametrize("copied", ["all of it", "a draft", "elsewhere"])
def test_sealing_empties_a_clipboard_that_holds_the_rule_and_no_other(person, copied):
    clipboard = QApplication.clipboard()
    clipboard.setText("a shopping list")
    person.sit(new_match("jewels")).press("Only I can see")
    person.type(f"{RULE} today" if copied == "a draft" else RULE)
    if copied != "elsewhere":
        person.keys("Ctrl+A", "Ctrl+C", "End")
    if copied == "a draft":
        person.keys("Backspace", "Backspace", "Backspace", "N")
    person.keys("Return")
    assert person.view.sealed and clipboard.text() == ("a shopping list" if copied == "elsewhere" else "")


@pytest.mark.parametrize("key", ["jewels", "eleusis"])
def test_on_a_guesser_s_turn_the_envelope_first_says_who_may_look(person, key):
    person.sit(opened(new_match(key)) if key == "jewels" else dealt(new_match(key)))
    person.hold("envelope")
    assert RULE not in words(person.window) and person.window.sheet.title == "Only Ruby may look"
    person.release()
    person.keys("Return")
    QTest.keyPress(person.window.windowHandle(), Qt.Key.Key_F2)
    assert RULE not in words(person.window)
    QTest.keyRelease(person.window.windowHandle(), Qt.Key.Key_F2)
    person.press("I am Ruby")
    person.hold("envelope")
    assert RULE in words(person.window)
    person.release()
    person.hold("envelope")
    assert RULE not in words(person.window)
    person.release()
