import gc
import importlib
import pkgutil
import sys

import pytest
from PySide6.QtCore import QMimeData, QObject, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QAction, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QLabel

import jewel_table.ui
from jewel_table.core.match import Match
from jewel_table.core.seats import Seat
from jewel_table.files import folders, listing, saves
from jewel_table.files.autosave import Autosave
from jewel_table.games import GAMES
from jewel_table.games.jewels.state import JewelsSetup
from jewel_table.ui.app import FaultHandler
from jewel_table.ui.widgets.parts import Painted
from tests.tables import dealt, disprove, new_match, opened, play
from tests.test_frozen import SAVES


@pytest.fixture
def file(tmp_path):
    saves.write(tmp_path / "7B.jewel", saves.Save(disprove(opened(new_match("jewels")), 2)))
    return tmp_path / "7B.jewel"


def drop(person, file):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(file)])
    how = (Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    QApplication.sendEvent(person.window.windowHandle(), QDragEnterEvent(QPoint(400, 300), *how))
    QApplication.sendEvent(person.window.windowHandle(), QDropEvent(QPointF(400, 300), *how))
    person.pause()


def test_set_up_remembers_names_and_options_and_names_the_problem(person):
    assert person.window.windowTitle() == "Jewel Table"
    person.press("New game of Eleusis")
    person.enter("Ruby")
    person.enter("ruby")
    person.keys("Return")
    assert "Two players are called" in person.window.page.problem.text()
    person.window.page.names[1].setFocus()
    person.type(" B")
    person.press("House rules", "Private hands", "Limit the plays", "Start the game")
    first = person.match.setup
    assert (first.names, first.private_hands, first.play_limit, first.rounds) == (
        ("Ruby", "ruby B"),
        True,
        40,
        2,
    )
    person.press("Back")
    person.keys("Ctrl+N")
    person.press("New game of Eleusis", "Start the game")
    assert person.match.setup == first


def test_a_file_dropped_on_the_table_opens_and_becomes_recent(person, file):
    person.sit(dealt(new_match("eleusis")))
    drop(person, file)
    assert len(person.view.notes) == 6
    person.keys("Ctrl+W")
    person.press("7B.jewel")
    assert person.window.windowTitle() == "7B – Jewel Table"


def test_a_foreign_file_leaves_the_open_game_alone(person, tmp_path):
    match = person.sit(opened(new_match("jewels"))).match
    (tmp_path / "essay.jewel").write_text("My holidays")
    drop(person, tmp_path / "essay.jewel")
    assert person.window.sheet.text == "“essay.jewel” is not a Jewel Table save."
    person.keys("Return")
    assert person.match is match


def test_a_truncated_file_is_offered_in_part_and_never_overwritten(person, file):
    cut = file.read_bytes()[:-30]
    file.write_bytes(cut)
    drop(person, file)
    person.press("Open the first 10 moves")
    assert len(person.view.notes) == 5
    person.keys("Ctrl+S")
    person.choose_file(file.with_name("7B 12.3"))
    assert file.read_bytes() == cut
    assert saves.read(file.with_name("7B 12.3.jewel")).match.cursor == 10


def test_every_move_is_autosaved_and_each_game_keeps_its_own(person, launch):
    person.sit(dealt(new_match("eleusis")))
    person.keys("Right", "Return")
    second = launch()
    second.press("New game of Jewels", "Start the game")
    second.seal("is even")
    kept = {
        saves.read(entry.path).match.game.key: saves.read(entry.path).match.moves
        for entry in listing.entries()
    }
    assert kept == {"eleusis": person.match.moves, "jewels": second.match.moves}


def test_opening_a_file_that_play_has_moved_on_from_offers_the_later_moves(person, file):
    drop(person, file)
    person.enter("one more")
    person.keys("Ctrl+W")
    drop(person, file)
    person.keys("Return")
    assert person.view.sieves[-1].text == "one more"
    person.keys("Ctrl+S")
    assert saves.read(file).match.moves == person.match.moves
    assert len(listing.entries()) == 1


def test_reopening_a_file_keeps_a_note_begun_since_it_was_saved(person, file):
    drop(person, file)
    person.type("half a sie")
    drop(person, file)
    assert person.page.view.writer.text == "half a sie"


def test_save_asks_before_replacing_what_something_else_wrote(person, file):
    drop(person, file)
    saves.write(file, saves.Save(dealt(new_match("eleusis"))))
    person.keys("Ctrl+S", "Esc")
    assert saves.read(file).match.game.key == "eleusis"
    person.keys("Ctrl+S")
    person.press("Replace it")
    assert saves.read(file).match.game.key == "jewels"


def test_a_rescued_autosave_takes_the_damaged_ones_place(person, file):
    drop(person, file)
    person.enter("one more")
    person.keys("Ctrl+W")
    [entry] = listing.entries()
    entry.path.write_bytes(entry.path.read_bytes()[:-20])
    person.press("round 1 of 1", "Open the first 11 moves")
    assert [saves.read(kept.path).match.cursor for kept in listing.entries()] == [11]
    assert entry.path.with_suffix(".damaged").exists()


def test_an_unfinished_game_is_removed_only_after_asking(person):
    person.sit(opened(new_match("jewels"))).enter("a sieve")
    person.keys("Ctrl+W")
    person.press("Remove this game", "No, go back")
    assert listing.entries()
    person.press("Remove this game", "Remove it")
    assert not listing.entries()


def test_a_failing_autosave_is_reported_and_stops_the_window_closing(person, file, tmp_path):
    drop(person, file)
    folders.autosaves().write_text("in the way")
    person.enter("one more")
    assert "Autosave is not working" in person.notice
    assert not person.window.close()
    person.press("Save As")
    person.choose_file(tmp_path / "rescued.jewel")
    assert person.window.close()
    assert saves.read(tmp_path / "rescued.jewel").match.view().sieves[-1].text == "one more"


def test_a_failed_save_is_reported(person, tmp_path):
    (tmp_path / "stick").mkdir()
    person.sit(opened(new_match("jewels"))).keys("Ctrl+Shift+S")
    person.choose_file(tmp_path / "stick" / "a.jewel")
    (tmp_path / "stick").rename(tmp_path / "pulled out")
    person.keys("Ctrl+S")
    assert "could not be written, because the file or its folder does not exist" in person.window.sheet.text


def test_an_error_inside_qt_is_logged_and_explained_and_the_game_goes_on(person, monkeypatch):
    person.sit(play(dealt(new_match("eleusis")), 1))
    monkeypatch.setattr(sys, "excepthook", FaultHandler(person.window))
    faulty = Painted(lambda width, height: 1 / 0)
    faulty.setParent(person.window)
    faulty.show()
    person.qtbot.waitUntil(lambda: person.window.sheet is not None)
    assert "Your game is still here" in person.window.sheet.text
    person.press("OK")
    person.keys("Right", "Return")
    assert person.view.offered and person.window.sheet is None
    assert folders.log_file().read_text().count("ZeroDivisionError") == 1


def test_every_qt_override_is_guarded():
    overrides = {}
    for module in pkgutil.walk_packages(jewel_table.ui.__path__, "jewel_table.ui."):
        for kind in vars(importlib.import_module(module.name)).values():
            if isinstance(kind, type) and issubclass(kind, QObject) and kind.__module__ == module.name:
                qt = next(base for base in kind.__mro__ if base.__module__.startswith("PySide6"))
                for name, method in vars(kind).items():
                    if hasattr(qt, name) and hasattr(method, "__code__") and not name.startswith("__"):
                        overrides[f"{kind.__name__}.{name}"] = hasattr(method, "__wrapped__")
    assert "PointingView.mousePressEvent" in overrides
    assert [name for name, guarded in overrides.items() if not guarded] == []


def test_names_are_never_taken_for_markup(person):
    match = Match(GAMES["jewels"], JewelsSetup(seats=(Seat("<b>R&D</b>"), Seat("<img src=x>")), rounds=1))
    person.sit(opened(match)).press("Scores", "Give up", "Yes, show the rule")
    assert "<b>R&D</b> +6" in person.page.scoreboard.scores.toPlainText()
    assert "<img src=x> gave up" in person.page.scoreboard.history.toPlainText()
    assert {label.textFormat() for label in person.window.findChildren(QLabel)} == {Qt.TextFormat.PlainText}


@pytest.mark.parametrize(
    ("title", "credit"),
    [
        ("Jewels in the Sand", "Stanley Anderson"),
        ("Eleusis", "Robert Abbott"),
        ("Eleusis Express", "John Golden"),
        ("New Eleusis", "Robert Abbott"),
    ],
)
def test_help_is_illustrated_and_returns_to_the_game(person, title, credit):
    person.sit(opened(new_match("jewels"))).type("half a sie")
    person.keys("F1")
    person.press(title)
    page, pictures = person.window.page, set()
    assert credit in page.text.toPlainText()
    while page.heading.text() != "Keys":
        if page.view.isVisible():
            pictures.add(str(page.view.table.pieces))
        person.press("Next")
    assert len(pictures) == 5 + (title == "New Eleusis")
    person.keys("Esc")
    person.enter("ve")
    assert person.view.sieves[0].text == "half a sieve"


def test_leaving_tries_a_failed_autosave_again(person, home):
    home.mkdir(exist_ok=True)
    (home / "autosaves").write_text("in the way")
    person.sit(dealt(new_match("eleusis"))).keys("Right", "Return")
    person.page.sitting.flush()
    assert person.page.sitting.trouble
    (home / "autosaves").unlink()
    person.menu("home")
    assert not person.window.sheet and saves.read(listing.entries()[0].path).match.view().offered


def test_older_finished_games_can_be_reached(person):
    for _ in range(12):
        Autosave().write(saves.read(SAVES[0].with_name("jewels-finished.jewel")), None)
    person.menu("home")
    assert len(person.buttons("Remove this game")) == 10
    person.buttons("Show older")[0].click()
    person.pause()
    assert len(person.buttons("Remove this game")) == 12


def test_opening_game_after_game_leaves_no_menu_entries_behind(person):
    def entries_after_two_games():
        for key in ("jewels", "eleusis"):
            person.sit_down(new_match(key))
        gc.collect()
        return sum(isinstance(each, QAction) for each in gc.get_objects())

    assert entries_after_two_games() >= entries_after_two_games()
