"""What the everyday knowledge and people's pictures cost. The method is in docs/measurements.md.

xvfb-run -a -s '-screen 0 1920x1080x24' python -m tests.benchmarks.things
"""

import os
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path
from statistics import median

from PySide6.QtGui import QImageWriter
from PySide6.QtWidgets import QApplication

from jewel_table.core.faces import Photo
from jewel_table.core.moves import RecordRule
from jewel_table.core.notes import Kind
from jewel_table.games.classroom import moves
from jewel_table.rules.box import BoxedRule
from jewel_table.rules.jewels.domains import named
from jewel_table.ui.app import dress
from tests import classes, pictures, tables
from tests.benchmarks.window import kept, memory_with, new_window, settle, sit, timed

LOADING = """import time
from jewel_table.rules.jewels.domains import named
from jewel_table.rules.jewels.meaning import Has
start = time.perf_counter()
named("things").truth(Has("bird"))
print(1000 * (time.perf_counter() - start))"""
TAKING_IN = """import pathlib, sys, time
from PySide6.QtGui import QGuiApplication
from jewel_table.ui.widgets.photos import photos_of
application = QGuiApplication([])
def status(name):
    return int(pathlib.Path("/proc/self/status").read_text().split(name)[1].split()[0]) / 1000
before, start = status("VmRSS:"), time.perf_counter()
photos, problems = photos_of([pathlib.Path(sys.argv[1])], 1, lambda: True)
print(f"{1000 * (time.perf_counter() - start):.0f} ms, {status('VmHWM:') - before:.0f} MB", *problems)"""


def alone(code, *arguments):
    return subprocess.check_output([sys.executable, "-c", code, *arguments], text=True).strip()


def knowledge():
    print(f"Loading every thing: {median(float(alone(LOADING)) for _ in range(7)):.0f} ms")
    match, rule = tables.new_match("jewels", tests=True), BoxedRule("is an animal", "easy", (), "things")
    match.play(RecordRule(0, rule.secret(), "things", delegated=True))
    tables.add(match, Kind.JEWEL, "dog")
    tables.add(match, Kind.SAND, "bus")
    print(f"Memory with a game about things: {memory_with(match):.0f} MB")
    print(f"The same once a sieve has been read: {memory_with(match, 'is a bird'):.0f} MB")
    suggesting = [timed(partial(named("things").suggested, text)) for text in ("x", "ca", "elefant") * 5][1:]
    print(f"Suggesting, at worst: {max(suggesting):.0f} ms")


def large_pictures(folder):
    large = pictures.image(size=(8660, 5774))
    for name in ("plain.jpg", "progressive.jpg", "large.png", "large.webp"):
        writer = QImageWriter(str(folder / name))
        writer.setProgressiveScanWrite(name == "progressive.jpg")
        assert writer.write(large)
        del writer
        print(f"50 megapixels, {name}:", alone(TAKING_IN, folder / name))
    (folder / "huge.png").write_bytes(pictures.claiming_to_be(30_000, 30_000))
    print("900 megapixels:", alone(TAKING_IN, folder / "huge.png"))


def saving():
    window = new_window()
    for name, face in (("words", str), ("photos", lambda number: Photo(str(number), pictures.jpeg(number)))):
        match = classes.on_paper("jewels")
        for number in range(60):
            match.play(moves.ShowExample(None, match.view().next_number, face(number), number % 2 == 0))
        sitting, costs = sit(window, match).sitting, []
        for number in range(21):
            sitting.match.play(moves.GiveTurn(None, 1 + number % 3))
            costs.append(timed(sitting.keep))
            settle()
        size = kept(match).stat().st_size / 1e6
        print(f"A save with 60 {name} ({size:.1f} MB): median {median(costs):.0f} ms, worst {max(costs):.0f}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["JEWEL_TABLE_HOME"]:
        dress(QApplication([]))
        knowledge()
        large_pictures(Path(os.environ["JEWEL_TABLE_HOME"]))
        saving()
