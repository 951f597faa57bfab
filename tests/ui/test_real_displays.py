"""What needs a Qt of its own: a real X server, two screens, a dense screen."""

import os
import subprocess
import sys
import time

import pytest

from jewel_table.files import listing, saves
from tests.tables import dealt, new_match
from tests.ui.x_server import x_server


@pytest.fixture
def file(tmp_path):
    saves.write(tmp_path / "cards.jewel", saves.Save(dealt(new_match("eleusis", 3))))
    return tmp_path / "cards.jewel"


@pytest.fixture
def display():
    with x_server((1280, 720)) as environment:
        yield environment


def test_a_real_drag_in_a_real_window_survives_a_kill(display, file):
    environment = os.environ | display

    def xdotool(words):
        subprocess.run(["xdotool", *words.split()], env=environment, check=True, timeout=60)

    def played():
        return [card for entry in listing.entries() for card in saves.read(entry.path).match.view().offered]

    with subprocess.Popen([sys.executable, "-m", "jewel_table", file], env=environment) as program:
        try:
            xdotool("search --sync --onlyvisible --name cards.*Jewel.Table")
            deadline = time.monotonic() + 60
            while not played() and time.monotonic() < deadline:
                # From the middle of the fan to the place beside the starter.
                xdotool("mousemove 500 560 mousedown 1 mousemove 400 400 mousemove 180 205 mouseup 1 sleep 1")
        finally:
            program.kill()
    assert played() == [saves.read(file).match.view().hands[1][3]]


def in_own_qt(file, script, **environment):
    opening = """if True:
        import pathlib, sys
        from PySide6.QtWidgets import QApplication
        from jewel_table.ui.app import MainWindow, dress
        application = QApplication([])
        dress(application)
        window = MainWindow()
        window.resize(1280, 720)
        window.show()
        window.filing.open(pathlib.Path(sys.argv[1]))
        application.processEvents()
        """
    command = [sys.executable, "-c", opening + script, file]
    done = subprocess.run(
        command, env=os.environ | environment, cwd=file.parent, capture_output=True, text=True, timeout=120
    )
    assert done.returncode == 0 and "Traceback" not in done.stderr, done.stderr
    return done.stdout.strip()


def test_a_forgotten_qt_object_is_destroyed_on_the_window_s_thread_however_busy_another_is(file):
    script = """import threading
        from PySide6.QtCore import QObject, Qt
        where = []
        note = lambda: where.append(threading.current_thread().name)
        forgotten = QObject()
        forgotten.itself = forgotten
        forgotten.destroyed.connect(note, Qt.ConnectionType.DirectConnection)
        del forgotten
        while not where:
            busy = threading.Thread(target=lambda: [[] for _ in range(300_000)])
            busy.start()
            busy.join()
            kept = [[] for _ in range(1000)]
            application.processEvents()
        print(*where)"""
    assert in_own_qt(file, script) == "MainThread"


def test_the_start_screen_loads_no_game_and_no_rule_language():
    script = """if True:
        import sys, jewel_table.cli
        from jewel_table.ui.app import MainWindow, QApplication
        application = QApplication([])
        MainWindow().show()
        application.processEvents()
        loaded = sys.modules.keys() - {"jewel_table.ui.games", "jewel_table.ui.games.registry"}
        print([name for name in loaded if ".rules" in name or ".games" in name])"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "[]\n"


@pytest.mark.parametrize("density", ["1.5", "2"])
def test_pieces_are_painted_at_the_screens_density(file, density):
    script = """items = [item for item in window.game.page.view.items() if item.isVisible()]
        items = [item for item in items if hasattr(item, "pixmap")]
        print(*{f"{item.pixmap().devicePixelRatio():g}" for item in items})"""
    assert in_own_qt(file, script, QT_SCALE_FACTOR=density) == density


def test_quitting_does_not_wait_for_the_computer_to_finish_thinking():
    """The thought here never ends, so the program ends only if it does not wait."""
    script = """if True:
        import threading
        from PySide6.QtCore import QTimer
        from jewel_table.ui import app
        from jewel_table.ui.runtime.background import Background
        def think_and_quit():
            [window] = [each for each in app.QApplication.topLevelWidgets() if each.isVisible()]
            begun = threading.Event()
            Background(window).run(lambda _: begun.set() or threading.Event().wait(), print)
            begun.wait()
            window.run("quit")
        dress = app.dress
        app.dress = lambda application: dress(application) or QTimer.singleShot(0, think_and_quit)
        raise SystemExit(app.run(None))"""
    assert subprocess.run([sys.executable, "-c", script], timeout=60).returncode == 0
