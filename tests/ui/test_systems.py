"""Where Windows, macOS and clickers differ. Each condition is imposed, so these run on every system."""

import os
import shutil
import subprocess
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtPrintSupport import QPrinterInfo
from PySide6.QtWidgets import QApplication

from jewel_table.games.classroom.state import Stage
from jewel_table.ui.projector.monitors import Monitors
from jewel_table.ui.projector.outputs import outputs
from tests.classes import begun
from tests.tables import dealt, new_match
from tests.ui.test_class import judged, teach


def test_a_change_that_only_the_system_reports_is_a_change_of_displays_and_an_error_is_none(person):
    said, changes = [{"laptop"}], []
    monitors = Monitors(person.window, lambda: said[-1])
    monitors.changed.connect(lambda: changes.append(said[-1]))
    for now in ({"laptop"}, None, {"laptop"}, {"laptop", "mirror"}, {"laptop", "mirror"}, None, {"laptop"}):
        said.append(now)
        monitors.poll.timeout.emit()
    assert changes == [{"laptop", "mirror"}, {"laptop"}]


@pytest.mark.skipif(sys.platform == "linux", reason="there Qt reports a mirror itself")
def test_the_system_lists_its_displays_and_is_polled(person):
    assert outputs() and outputs() == outputs() and person.window.audience.monitors.poll.isActive()


def test_a_clicker_that_sends_right_goes_on_after_the_first_press(person):
    teach(person, begun("jewels")).enter("moth")
    person.keys("Right")
    assert (person.view.stage, person.view.offered.expected) == (Stage.HELD, "split")
    person.keys("Right")
    assert judged(person).entries[-1].item == "moth"


def test_a_clicker_that_sends_f5_and_escape_closes_nothing_and_wipes_nothing(person):
    teach(person, begun("jewels"), shared=False).type("kitt")
    person.keys("F5", "Esc", "F5", "Esc")
    assert person.window.audience.projector and person.page.box.text == "kitt"
    person.keys("Esc")
    assert not person.page.box.text


@pytest.mark.parametrize("match", [lambda: begun("jewels"), lambda: dealt(new_match("express", 3))])
def test_every_function_key_has_another_way_and_no_key_does_two_things(person, match):
    person.sit(match())
    keys = {
        name: [each.toString() for each in action.shortcuts()]
        for name, action in person.window.menus.actions.items()
        if action.isVisible()
    }
    every = [key for own in keys.values() for key in own if key]
    assert len(every) == len(set(every))
    for name in keys.keys() & {
        "words",
        "project",
        "screens",
        "blank",
        "contrast",
        "larger",
        "smaller",
        "full-screen",
    }:
        assert any(key.startswith("Ctrl+Shift+") and key[-1].isalpha() for key in keys[name])
    assert {each.toString() for each in QKeySequence.keyBindings(QKeySequence.StandardKey.FullScreen)} <= {
        *keys["full-screen"]
    }
    assert QApplication.styleHints().tabFocusBehavior() is Qt.TabFocusBehavior.TabFocusAllControls


@pytest.mark.skipif(bool(QPrinterInfo.availablePrinterNames()), reason="this computer has a printer")
def test_with_no_printer_the_pdf_is_offered(person, tmp_path):
    person.press("Teacher’s kit", "Paper", "Blank board", "Print…")
    assert "no printer" in person.window.sheet.title
    person.press("Save as PDF")
    person.choose_file(tmp_path / "board")
    assert (tmp_path / "board.pdf").read_bytes().startswith(b"%PDF")


def test_macos_hands_over_a_file_and_the_arguments_again_which_are_passed_over():
    script = """if True:
        import sys
        from PySide6.QtGui import QFileOpenEvent
        from jewel_table.ui.app import Application
        sys.platform = "darwin"
        application = Application([])
        application.file_opened.connect(lambda file: print(file.name))
        for name in ("given.jewel", "games/7B.jewel", "given.jewel"):
            application.sendEvent(application, QFileOpenEvent(name))"""
    heard = subprocess.check_output([sys.executable, "-c", script, "given.jewel"], text=True, timeout=60)
    assert heard.split() == ["7B.jewel", "given.jewel"]


@pytest.mark.skipif(
    sys.platform != "linux" or not (shutil.which("dbus-monitor") or os.environ.get("CI")),
    reason="needs D-Bus",
)
def test_a_class_game_asks_the_desktop_to_keep_the_displays_on(person, monkeypatch):
    with subprocess.Popen(
        ["dbus-daemon", "--session", "--print-address"], stdout=subprocess.PIPE, text=True
    ) as bus:
        monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", bus.stdout.readline().strip())
        with subprocess.Popen(
            ["timeout", "30", "dbus-monitor"], stdout=subprocess.PIPE, text=True
        ) as monitor:
            try:
                assert any("NameLost" in line for line in monitor.stdout)
                teach(person, begun("jewels"))
                assert any("org.freedesktop.ScreenSaver; member=Inhibit" in line for line in monitor.stdout)
                person.keys("Ctrl+W")
                assert any("member=NameLost" in line for line in monitor.stdout)
            finally:
                monitor.terminate()
                bus.terminate()
