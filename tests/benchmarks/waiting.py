"""How long people wait, in this checkout and in another. The method is in docs/measurements.md.

python -m tests.benchmarks.waiting [FOLDER OF AN EARLIER CHECKOUT]

Each part runs in a process of its own, in each folder, so it uses only what the first release also had.
"""

import importlib
import os
import subprocess
import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path
from random import Random

DOMAINS = {"words": "moon lamp", "numbers": "14 15", "triples": "2,4,6 3,1,2", "things": "dog bus"}


def first_move(domain):
    from jewel_table.core.cards import Card

    # The first release kept them one level up.
    package = "jewel_table.bots" + ".inference" * Path("jewel_table/bots/inference/minds.py").exists()
    cards, jewels = (importlib.import_module(f"{package}.{name}_mind") for name in ("card", "jewel"))
    start = time.process_time()
    if domain == "cards":
        cards.CardMind(Card.parse("3H")).belief()
    else:
        mind = jewels.JewelMind(domain)
        for text, jewel in zip(DOMAINS[domain].split(), (True, False), strict=True):
            mind.observe(text, jewel)
        mind.best_ideas(1)
    return f"{time.process_time() - start:.2f} s"


def express():
    from jewel_table.bots import simulation

    start, match = time.process_time(), simulation.default_match("express")
    moves = sum(1 for _ in simulation.played(match, Random("1")))
    return f"{time.process_time() - start:.1f} s, {moves} moves"


def _window():
    from PySide6.QtWidgets import QApplication

    from jewel_table.ui.app import dress
    from jewel_table.ui.window import MainWindow

    dress(QApplication([]))
    window = MainWindow(Random(1))
    window.resize(1366, 768)
    window.show()
    return window


def start_screen(games):
    from jewel_table.files import saves
    from jewel_table.files.autosave import Autosave
    from tests import tables

    window, save, times = _window(), saves.Save(tables.opened(tables.new_match("jewels"))), []
    for _ in range(int(games)):
        Autosave().write(save, None)
    window.run("kit")
    for _ in range(9):
        start = time.perf_counter()
        window.run("home")
        window.grab()
        times.append(time.perf_counter() - start)
    return f"{1000 * sorted(times)[4]:.0f} ms"


def stalls(game):
    """The longest gap between ticks of a quick timer, as a game alone opens and is then played."""
    from PySide6.QtCore import QEventLoop, Qt, QTimer
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QApplication, QPushButton

    window, ticks = _window(), []
    timer = QTimer(interval=2)
    timer.timeout.connect(lambda: ticks.append(time.perf_counter()))
    timer.start()

    def longest(deed, seconds):
        ticks[:], loop = [time.perf_counter()], QEventLoop()
        deed()
        QTimer.singleShot(round(seconds * 1000), loop.quit)
        loop.exec()
        return 1000 * max(later - earlier for earlier, later in pairwise(ticks))

    def guess(text):
        if game == "eleusis":
            window.run("guess")
        QApplication.clipboard().setText(text)
        window.run("paste")

    def press(*keys):
        for key in keys:
            QTest.keyClick(window.windowHandle(), key)

    def answer():
        if window.sheet:
            window.sheet.buttons[-1].click()
        else:
            press(*[Qt.Key.Key_Right] * (game == "eleusis"), Qt.Key.Key_Return)

    name = f"Play {'Eleusis' if game == 'eleusis' else 'Jewels in the Sand'} alone"
    longest(next(each for each in window.findChildren(QPushButton) if each.accessibleName() == name).click, 1)
    opening, play = longest(lambda: window.sheet.buttons[1].click(), 3.5), []
    for text in ("has an e", "a whim of mine") if game == "jewels" else ("red cards", "a whim of mine"):
        play += [longest(answer, 0.9) for _ in range(2 * (game == "eleusis"))]
        play.append(longest(lambda text=text: guess(text), 1.5))
        play += [longest(answer, 0.9) for _ in range(3)]
    return f"opening {opening:.0f} ms, play {max(play):.0f} ms"


PARTS = [
    *(("stalls", game) for game in ("jewels", "eleusis")),
    *(("first_move", name) for name in ("cards", *DOMAINS)),
    *(("start_screen", games) for games in ("10", "500")),
    ("express",),
]

if __name__ == "__main__" and sys.argv[1:2] == ["--part"]:
    sys.path[0] = str(Path.cwd())
    print(globals()[sys.argv[2]](*sys.argv[3:]), flush=True)
    os._exit(0)
elif __name__ == "__main__":
    for part in PARTS:
        found = []
        for folder in (Path(__file__).parents[2], *sys.argv[1:]):
            with tempfile.TemporaryDirectory() as home:
                own = {"JEWEL_TABLE_HOME": home, "QT_QPA_PLATFORM": "offscreen", "OPENBLAS_NUM_THREADS": "1"}
                command = [sys.executable, __file__, "--part", *part]
                found.append(
                    subprocess.check_output(command, cwd=folder, env=os.environ | own, text=True).strip()
                )
        print(f"{' '.join(part)}: {' | earlier: '.join(found)}", flush=True)
