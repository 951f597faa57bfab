"""How quick and how small the window is. The method is in docs/measurements.md.

xvfb-run -a -s '-screen 0 2944x1080x24' python -m tests.benchmarks.window [launch|memory|frames|scaling]
"""

import gc
import os
import shutil
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from random import Random
from statistics import median, quantiles

from PySide6.QtCore import QEvent, QPoint, Qt, QTimer
from PySide6.QtGui import QColor, QPixmap
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFrame, QGraphicsScene, QGraphicsView

from jewel_table.core.moves import ShowRule
from jewel_table.files import folders, saves
from jewel_table.files.layout import Layout
from jewel_table.games import GAMES
from jewel_table.games.eleusis import moves as cards
from jewel_table.games.jewels import moves as notes
from jewel_table.ui.app import dress
from jewel_table.ui.art.base import render
from jewel_table.ui.art.cards import CardBack
from jewel_table.ui.window import MainWindow
from tests import tables

BARE = """from PySide6.QtWidgets import QApplication, QMainWindow
application, window = QApplication([]), QMainWindow()
window.resize(1280, 720)
window.show()
application.exec()"""
LAUNCHES, REPEATS, DRAG_FRAMES, PASSES = 15, 41, 600, 5


def timed(job):
    start = time.perf_counter()
    job()
    return 1000 * (time.perf_counter() - start)


def typical(job, repeats=REPEATS):
    return median(timed(job) for _ in range(repeats))


def megabytes(process="self"):
    status = dict(line.split(":") for line in Path(f"/proc/{process}/status").read_text().splitlines())
    return int(status["VmRSS"].split()[0]) * 1024 / 1e6


def settle(seconds=0.0):
    end = time.perf_counter() + seconds
    for _ in range(3):
        QApplication.processEvents()
    while time.perf_counter() < end:
        QTest.qWait(10)
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def launch():
    screen = QApplication.primaryScreen()

    def painted():
        strip = screen.grabWindow(0, 0, 400, screen.size().width(), 1).toImage()
        return any(strip.pixel(x, 0) & 0xFFFFFF for x in range(0, strip.width(), 200))

    programs = {
        "bare window": [sys.executable, "-c", BARE],
        "Jewel Table": [sys.executable, "-m", "jewel_table"],
    }
    if kpat := shutil.which("kpat", path=f"{os.environ['PATH']}:/usr/games"):
        programs["KPatience"] = [kpat]
    times = {name: [] for name in programs}
    own = os.environ | {
        f"XDG_{kind}_HOME": os.environ["JEWEL_TABLE_HOME"] for kind in ("CONFIG", "CACHE", "DATA")
    }
    # The first round, which is not counted, compiles what an installer would have.
    own |= {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": os.environ["JEWEL_TABLE_HOME"]}
    for _ in range(LAUNCHES + 1):
        for name, command in programs.items():
            start = time.perf_counter()
            with subprocess.Popen(command, env=own, stderr=subprocess.DEVNULL) as process:
                while not painted():
                    assert process.poll() is None, f"{name} did not start"
                    time.sleep(0.003)
                times[name].append(1000 * (time.perf_counter() - start))
                process.kill()
            while painted():
                time.sleep(0.01)
    medians = {name: median(each[1:]) for name, each in times.items()}
    for name, cost in medians.items():
        print(f"Launch, {name}: {cost:.0f} ms, {cost / medians['bare window']:.2f}×")


def felt(pieces):
    """Twelve seats, so that a quarter of the cards can be right and nobody goes out."""
    match, random = tables.dealt(tables.new_match("eleusis", 12)), Random(1)
    for _ in range(pieces - 9):
        tables.play(match, random.random() < 0.25 and match.view().held[match.view().player] > 1)
    return match


def board(pieces):
    return tables.disprove(tables.opened(tables.new_match("jewels")), pieces // 2 - 1)


def long_match(moves):
    match, random = tables.new_match("eleusis", 4, rounds=50), Random(1)
    while match.cursor < moves:
        move = tables.random_move(match, random)
        if not move.closing or match.turn().allows(move.seat, ShowRule) or isinstance(move, cards.JudgeGuess):
            match.play(move) if move.__struct_config__.tag != "end-match" else None
            match.settle(random)
    return match


def new_window():
    window = MainWindow(Random(1))
    window.setGeometry(0, 0, 1920, 1080)
    window.show()
    settle(0.2)
    return window


def kept(match, typing=""):
    file = Path(tempfile.mkstemp(folders.SUFFIX, dir=os.environ["JEWEL_TABLE_HOME"])[1])
    saves.write(file, saves.Save(match, Layout(typing=typing)))
    return file


def sit(window, match):
    window.filing.open(kept(match))
    settle(0.1)
    window.game.page.view.table.motion.finish()
    settle(0.3)
    return window.game.page


def memory_with(match, typing=""):
    """Of the program itself, with nothing of the benchmark in it."""
    file = kept(match, typing)
    with subprocess.Popen([sys.executable, "-m", "jewel_table", file]) as program:
        window = f"search --sync --onlyvisible --name {file.stem} windowsize 1920 1080 sleep 4"
        subprocess.run(["xdotool", *window.split()], check=True)
        used = megabytes(program.pid)
        program.kill()
    return used


def memory():
    for name, match in (("200 cards", tables.crowded_felt()), ("200 notes", board(200))):
        print(f"Memory with {name}: {memory_with(match):.0f} MB")
    window, random = new_window(), Random(1)
    sit(window, board(20))
    before = megabytes()
    window.game.page.view.writer.insertPlainText("has a double letter")
    window.game.page.readback.catch_up()
    print(f"Reading the first sieve back adds {megabytes() - before:.0f} MB")
    for number in range(1, 61):
        match = tables.random_match(list(GAMES)[number % 4], random)
        tables.seal(match)
        page = sit(window, match)
        while page.sitting.match.cursor < 40 and (move := tables.random_move(page.sitting.match, random)):
            page.sitting.play(move) if not getattr(move, "delegated", False) else None
            settle()
        if number % 10 == 0:
            del page
            sit(window, felt(20))
            print(f"Memory after {number} matches: {megabytes():.0f} MB, {len(gc.get_objects()):,} objects")


def floor_repaint(size, pieces):
    """As many items as there are pieces, each the size of the middle one."""
    middle = sorted((piece.art for piece in pieces), key=lambda art: art.width * art.height)[len(pieces) // 2]
    scene, view = QGraphicsScene(0, 0, size.width(), size.height()), QGraphicsView()
    ground, card, random = QPixmap(size), render(CardBack(middle.width, middle.height), 1), Random(1)
    ground.fill(QColor("#1a6b43"))
    scene.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
    scene.setBackgroundBrush(ground)
    held = [scene.addPixmap(card) for _ in pieces]
    for item in held:
        item.setPos(
            random.randrange(size.width() - card.width()), random.randrange(size.height() - card.height())
        )
    view.setScene(scene)
    view.setCacheMode(QGraphicsView.CacheModeFlag.CacheBackground)
    view.setFrameShape(QFrame.Shape.NoFrame)
    view.setGeometry(0, 0, size.width(), size.height())
    view.show()
    settle(0.3)
    cost = typical(view.viewport().repaint)
    view.close()
    return cost


def drag_frames(window, key):
    view, handle = window.game.page.view, window.windowHandle()
    start = view.mapTo(window, view.table.pieces[key].centre.toPoint())
    QTest.mousePress(handle, Qt.MouseButton.LeftButton, pos=start)

    def frame(step):
        sweep = abs(step * 9 % 2400 - 1200)
        QTest.mouseMove(handle, QPoint(80 + sweep, 200 + abs(step * 5 % 1200 - 600)))
        settle()

    costs = [timed(lambda step=step: frame(step)) for step in range(DRAG_FRAMES)]
    assert view.table.carried == key
    view.abandon()
    QTest.mouseRelease(handle, Qt.MouseButton.LeftButton, pos=start)
    settle(0.5)
    return costs


def piece_to_drag(page):
    pieces = page.view.table.pieces.values()
    movable = (each for each in pieces if each.key == "note:1" or getattr(each.art, "in_hand", False))
    return max(movable, key=lambda piece: piece.z).key


def animation_frames(page, begin):
    """Without the frame that shows the move itself."""
    motion, costs = page.view.table.motion, []
    begin()
    page.view.viewport().repaint()
    # Its own timer would put a second frame into some of the timings.
    motion.findChild(QTimer).stop()
    while motion.busy:
        costs.append(timed(lambda: (motion.skip(4), settle())))
        motion.findChild(QTimer).stop()
    settle(0.3)
    return costs


def worst(costs):
    return quantiles(costs, n=100, method="inclusive")[98]


def moves_to_watch(view):
    if not view.setup.about_cards:
        return [notes.RecordSieve(1, "a sieve"), notes.Sift(1), notes.Concede(0)]
    calls = (cards.Call(seat, False) for seat in (view.prophets[-1].seat, view.judge))
    return [cards.Play(view.player, view.hands[view.player][:1]), *calls, cards.Stop(None)]


def one_pass(window, match):
    page, costs = sit(window, match), {}
    pieces = [piece for piece in page.view.table.pieces.values() if piece.centre.y() > 0]
    costs[f"floor scene of {len(pieces)}"] = floor_repaint(page.view.size(), pieces)
    settle(0.3)
    costs["full repaint"] = typical(page.view.viewport().repaint)
    window.audience.open_projector(None)
    window.audience.projector.setGeometry(1920, 0, 1024, 768)
    settle(1)
    costs["drag frame"] = worst(drag_frames(window, piece_to_drag(page)))
    window.audience.close_projector()
    settle(0.3)
    zooms = map(page.view.camera.commands().get, (*["zoom-in"] * 3, "pan-left", "zoom-out", "fit"))
    costs["zoom frame"] = worst([cost for each in zooms for cost in animation_frames(page, each)])
    plays = [partial(page.sitting.play, move) for move in moves_to_watch(match.view())]
    costs["animation frame"] = worst([cost for each in plays for cost in animation_frames(page, each)])
    window.run("home")
    return costs


def frames():
    window = new_window()
    for name, match in (("cards", tables.crowded_felt()), ("notes", board(200))):
        passes = [one_pass(window, match) for _ in range(PASSES)]
        floor = next(iter(passes[0]))
        for what in passes[0]:
            ratios = sorted(each[what] / each[floor] for each in passes)
            cost = median(each[what] for each in passes)
            print(
                f"{name}, {what}: {cost:.1f} ms, {median(ratios):.2f}× ({ratios[0]:.2f} to {ratios[-1]:.2f})"
            )


def scaling():
    window = new_window()
    for name, make, usual in (("cards", felt, 20), ("notes", board, 20), ("moves", long_match, 300)):
        costs = []
        for match in (make(usual), make(10 * usual)):
            file = kept(match)
            opening = typical(lambda file=file: (window.filing.open(file), settle()), 7)
            page = sit(window, match)
            saving = typical(lambda page=page, file=file: page.sitting.save_as(file), 11)
            costs.append({"open": opening, "save": saving})
            if name != "moves":
                costs[-1]["repaint"] = typical(page.view.viewport().repaint)
                costs[-1]["drag frame"] = median(drag_frames(window, piece_to_drag(page)))
        for what, small in costs[0].items():
            large = costs[1][what]
            print(
                f"{usual} to {10 * usual} {name}, {what}: {small:.2f} to {large:.2f} ms, {large / small:.1f}×"
            )


PARTS = {part.__name__: part for part in (launch, memory, frames, scaling)}

if __name__ == "__main__":
    if len(sys.argv) == 1:
        for part in PARTS:
            subprocess.run([sys.executable, "-m", __spec__.name, part], check=True)
    else:
        with tempfile.TemporaryDirectory() as os.environ["JEWEL_TABLE_HOME"]:
            application = QApplication([])
            dress(application)
            PARTS[sys.argv[1]]()
