"""Under Wayland, where a window is never told where it is. The compositor is asked what really happened."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pytest

from tests.ui.test_two_screens import file, lesson  # noqa: F401

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or not (shutil.which("sway") or os.environ.get("CI")), reason="needs sway"
)

CONFIG = """xwayland disable
output HEADLESS-1 resolution 1366x768 position 0 0
output HEADLESS-2 resolution 1280x720 position 1366 0
focus output HEADLESS-1
"""
SWAY = """
import json

def sway(words):
    subprocess.run(["swaymsg", "--", words], check=True, capture_output=True)

def places():
    def inside(node):
        for each in (*node["nodes"], *node["floating_nodes"]):
            yield from [each] if each.get("pid") else inside(each)

    tree = json.loads(subprocess.check_output(["swaymsg", "-t", "get_tree"]))
    return sorted(
        ("class " if "class" in each["name"] else "teacher ")
        + output["name"][-1]
        + " full" * each["fullscreen_mode"]
        for output in tree["nodes"]
        for each in inside(output)
    )

def notes():
    return "notes" if not audience.shared and window.game.page.console.isVisible() else "covered"

def go_private():
    wait(places)
    press("No: only I")
    wait(lambda: places() == ["class 2 full", "teacher 1 full"])
    wait()

TEACHER = '[title="^7B"]'
"""


@pytest.fixture
def wayland():
    # Sway will not run as root, and a socket's path has to be short.
    user = {"user": "nobody", "group": "nogroup", "extra_groups": []} if os.geteuid() == 0 else {}
    with tempfile.TemporaryDirectory(dir="/tmp") as folder:
        (config := Path(folder, "config")).write_text(CONFIG)
        if user:
            shutil.chown(folder, "nobody")
        headless = {"WLR_BACKENDS": "headless", "WLR_HEADLESS_OUTPUTS": "2", "WLR_RENDERER": "pixman"}
        own = {"HOME": folder, "XDG_RUNTIME_DIR": folder, "PATH": os.environ["PATH"], **headless}
        with subprocess.Popen(["sway", "-c", config], env=own, stderr=subprocess.DEVNULL, **user) as sway:
            try:
                deadline = time.monotonic() + 30
                while not (sockets := [*Path(folder).glob("sway-ipc*")]) and time.monotonic() < deadline:
                    time.sleep(0.05)
                display = str(Path(folder, "wayland-1"))
                yield {"QT_QPA_PLATFORM": "wayland", "WAYLAND_DISPLAY": display, "SWAYSOCK": str(sockets[0])}
            finally:
                sway.terminate()


def taught(file, wayland, script):  # noqa: F811
    return lesson(
        file, SWAY + "\n".join(line.removeprefix(" " * 8) for line in script.splitlines()), **wayland
    )


def test_each_window_fills_its_own_display_and_nothing_is_offered_that_needs_a_position(file, wayland):  # noqa: F811
    script = """
        go_private()
        print(application.platformName(), *places(), notes(), sep=", ")
        window.run("screens")
        offered = {each.text() for each in window.sheet.findChildren(QPushButton)}
        print(*offered & {"Swap", "Identify", "Done"})
    """
    assert taught(file, wayland, script) == ["wayland, class 2 full, teacher 1 full, notes", "Done"]


@pytest.mark.parametrize(
    "change",
    [
        'TEACHER + " fullscreen disable, floating enable, move absolute position 600 100"',
        'TEACHER + " move container to output HEADLESS-2"',
        '"create_output"',
    ],
    ids=["partly on the projector", "moved to the projector", "a display is plugged in"],
)
def test_the_notes_are_covered_whenever_the_class_might_see_them(file, wayland, change):  # noqa: F811
    script = f"""
        go_private()
        print(notes())
        sway({change})
        wait(lambda: window.sheet)
        print(notes(), bool(window.sheet))
    """
    assert taught(file, wayland, script) == ["notes", "covered True"]
