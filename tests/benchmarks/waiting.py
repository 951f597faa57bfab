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
from functools import partial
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


def _sealed(game):
    """Against the computer, alone or with a class, with the same rule in every checkout."""
    from jewel_table.core.match import Match
    from jewel_table.core.moves import RecordRule
    from jewel_table.core.seats import Seat
    from jewel_table.games import GAMES
    from tests import classes

    family = game.removeprefix("class-")
    if family == game:
        seats = Seat("Computer", computer=True), Seat("Ruby")
        match = Match(GAMES[game], GAMES[game].setup_type(seats=seats, rounds=1, fixed_judge=0, level="easy"))
    else:
        match = classes.new_class(family, predictions=False)
    match.play(RecordRule(0, classes.RULES[family].secret(), classes.RULES[family].domain, delegated=True))
    return match


def _save(game, file):
    from jewel_table.files import saves

    saves.write(Path(file), saves.Save(_sealed(game)))


def stalls(game):
    """The longest gap between ticks of a quick timer, as a game opens and is then played up to a proof."""
    from PySide6.QtCore import QEventLoop, Qt, QTimer
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QApplication, QLabel, QPushButton

    # Made in another process, so that this one has loaded nothing that a launch would not.
    file = Path(os.environ["JEWEL_TABLE_HOME"], "game.jewel")
    subprocess.run([sys.executable, __file__, "--part", "_save", game, file], check=True, capture_output=True)
    window, ticks, gaps = _window(), [], []
    timer = QTimer(interval=2)
    timer.timeout.connect(lambda: ticks.append(time.perf_counter()))
    timer.start()

    def do(deed, seconds=1.0):
        ticks[:], loop = [time.perf_counter()], QEventLoop()
        deed()
        QTimer.singleShot(round(seconds * 1000), loop.quit)
        loop.exec()
        gaps.append(1000 * max(later - earlier for earlier, later in pairwise(ticks)))

    def key(*names, seconds=1.0):
        for name in names:
            do(partial(QTest.keyClick, window.windowHandle(), Qt.Key[f"Key_{name}"]), seconds)

    def press(text):
        shown = (each for each in window.findChildren(QPushButton) if each.isVisible() and each.isEnabled())
        do(next(each for each in shown if text in each.text()).click)

    def enter(text):
        for letter in text:
            do(partial(QTest.keyClick, QApplication.focusWidget(), letter), 0.12)
        key("Return")

    do(lambda: None, 2)
    do(lambda: window.filing.open(file), 3)
    opening = gaps.pop()
    if game == "jewels":
        enter("has exactly 99 letters or a double letter and no z")
        key("Return", "Return", seconds=2)
        enter("a whim of mine")
        key("Shift", "Shift")
        press("by sorting")
        key("Return")
    elif game == "eleusis":
        while not any(
            "guess the rule" in each.text() and each.isVisible() for each in window.findChildren(QPushButton)
        ):
            key("Right", "Return")
        do(partial(window.run, "guess"))
        enter("a whim of mine")
        key("Shift", "Shift")
        press("by sorting")
    else:
        press("No: only I can")
        do(window.activateWindow)
        for item in ("9h", "4s") if "eleusis" in game else ("kitten", "the old mill pond"):
            enter(item)
        key(*["Shift"] * 6)
        if window.sheet:
            press("No, test it")
        key("Shift", "Up")
        do(partial(window.run, "example"))
        do(partial(window.run, "claim"))
        press("Say it aloud")
        enter("red cards" if "eleusis" in game else "has an e")
        key("Return", "Return", seconds=2)
        do(partial(window.run, "claim"))
        press(" sort")
    key("Shift", "Shift", "Shift")
    said = [each.text() for each in window.findChildren(QLabel) if each.isVisible()]
    assert any("prove it (1 of" in text for text in said), said
    return f"opening {opening:.0f} ms, play {max(gaps):.0f} ms"


PARTS = [
    *(("stalls", game) for game in ("jewels", "eleusis", "class-jewels", "class-eleusis")),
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
