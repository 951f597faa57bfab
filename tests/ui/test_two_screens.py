"""Real QScreens: two fixed ones, and one that is plugged and unplugged under Xvfb."""

import json
import textwrap

import pytest

from jewel_table.files import saves
from tests.classes import begun
from tests.ui.test_real_displays import in_own_qt
from tests.ui.x_server import x_server

TEACHER = """
import subprocess, time
from PySide6.QtWidgets import QLabel, QPushButton
audience = window.audience

def wait(done=lambda: True):
    deadline = time.monotonic() + 20
    for _ in range(10):
        application.processEvents()
        time.sleep(0.01)
    while not done() and time.monotonic() < deadline:
        application.processEvents()

def press(text):
    next(each for each in window.sheet.findChildren(QPushButton) if text in each.text()).click()
    wait()

def report():
    wall = audience.projector
    notes = any("warmer" in each.text() and each.isVisible() for each in window.findChildren(QLabel))
    where = f"{wall.screen().name()} {wall.width()} {wall.isFullScreen()}" if wall else "closed"
    print(window.screen().name(), where, "asks" if window.sheet else "-", "notes" if notes else "covered")

def xrandr(words):
    subprocess.run(["xrandr", *words.split()], check=True, capture_output=True)
"""


@pytest.fixture
def file(tmp_path):
    saves.write(tmp_path / "7B.jewel", saves.Save(begun("jewels")))
    return tmp_path / "7B.jewel"


def lesson(file, script, **environment):
    return in_own_qt(file, "\n" + TEACHER + textwrap.dedent(script), **environment).splitlines()


def screens(file, wall_x):
    common = {"y": 0, "logicalDpi": 96, "logicalBaseDpi": 96, "dpr": 1, "height": 768}
    both = [
        {"name": "laptop", "x": 0, "width": 1366} | common,
        {"name": "wall", "x": wall_x, "width": 1024} | common,
    ]
    file.with_name("two.json").write_text(json.dumps({"screens": both}))
    return {"QT_QPA_PLATFORM": "offscreen:configfile=two.json"}


def test_the_class_gets_the_other_display_and_swapping_or_straying_covers_the_notes(file):
    script = """
        report()
        press("No: only I")
        report()
        window.run("screens")
        press("Identify")
        print([(sign.text(), sign.screen().name()) for sign in audience.monitors.signs])
        press("Swap")
        report()
        press("No: only I")
        report()
        window.run("screens")
        press("Close the class")
        press("Done")
        window.move(1200, 30)
        wait()
        report()
    """
    assert lesson(file, script, **screens(file, 1366)) == [
        "laptop closed asks covered",
        "laptop wall 1024 True - notes",
        "[('1', 'laptop'), ('2', 'wall')]",
        "wall closed asks covered",
        "wall laptop 1366 True - notes",
        "wall closed asks covered",
    ]


def test_a_display_that_mirrors_the_laptop_is_not_taken_for_a_second(file):
    script = """
        press("No: only I")
        print(window.sheet.title)
        report()
    """
    assert lesson(file, script, **screens(file, 0)) == [
        "There is no second display",
        "laptop closed asks covered",
    ]


def test_pulling_the_cable_covers_the_notes_and_loses_nothing(file):
    script = """
        press("No: only I")
        window.game.page.box.insertPlainText("giraf")
        report()
        xrandr("--delmonitor wall")
        wait(lambda: window.sheet)
        report()
        xrandr("--setmonitor wall 1280/270x720/203+1366+0 none")
        wait(lambda: len(application.screens()) == 2)
        report()
        press("No: only I")
        wall = audience.projector
        print(wall.screen().name(), wall.geometry().x(), window.game.page.box.text)
        xrandr("--setmonitor mirror 1280/270x720/203+0+0 none")
        wait(lambda: window.sheet)
        report()
    """
    with x_server((1366, 768), (1024, 768)) as display:
        told = lesson(file, script, **display)
    assert told == [
        "laptop wall 1024 True - notes",
        "laptop closed asks covered",
        "laptop closed asks covered",
        "wall 1366 giraf",
        "laptop wall 1280 True asks covered",
    ]


@pytest.mark.parametrize("scale", [1.25, 1.5])
@pytest.mark.parametrize("wall_x", [1920, -1920], ids=["wall on the right", "wall on the left"])
def test_straying_onto_the_wall_covers_the_notes_when_the_displays_are_scaled(file, scale, wall_x):
    common = {"y": 0, "logicalDpi": round(96 * scale), "logicalBaseDpi": 96, "width": 1920, "height": 1080}
    both = [{"name": "laptop", "x": 0} | common, {"name": "wall", "x": wall_x} | common]
    file.with_name("two.json").write_text(json.dumps({"screens": both}))
    script = f"""
        window.setGeometry(20, 40, 1024, 600)
        press("No: only I")
        report()
        window.move({round(1920 / scale) - 1024 + 100 if wall_x > 0 else -100}, 40)
        wait()
        report()
    """
    assert lesson(file, script, QT_QPA_PLATFORM="offscreen:configfile=two.json") == [
        f"laptop wall {round(1920 / scale)} True - notes",
        "laptop closed asks covered",
    ]
