"""Kill the window at random moments while it plays and saves, and see what reopens.

python -m tests.endurance.kills KILLS [HARDSHIP ...]
"""

import hashlib
import itertools
import os
import resource
import signal
import sys
import tempfile
import time
import traceback
from collections import Counter
from pathlib import Path
from random import Random

import msgspec
from PySide6.QtWidgets import QApplication

from jewel_table.files import folders, listing, saves, settings
from jewel_table.games import CLASS_GAMES, GAMES
from jewel_table.ui.app import dress
from jewel_table.ui.window import MainWindow
from tests import classes
from tests.endurance.fuzz import spoilt
from tests.tables import random_match, random_move, seal

HARDSHIPS = ("none", "full-disk", "two-windows", "damaged-settings")
LIVES_IN_A_HOME = 10


def mark(moves):
    return f"{len(moves)}:{hashlib.sha256(msgspec.json.encode(moves)).hexdigest()}"


def sit_down(window, random, home):
    unfinished = [entry for entry in listing.entries() if not entry.label.finished]
    if unfinished:
        window.filing.resume(unfinished[0])
        if not window.game and window.sheet:
            window.sheet.buttons[-1].click()
    # The other window may have taken it between the listing and the opening.
    if not window.game or window.game.sitting.match.view().finished:
        window.dismiss()
        file = home / f"new-{random.getrandbits(40)}.jewel"
        key = random.choice([*GAMES, *CLASS_GAMES.values()])
        match = seal(random_match(key, random)) if key in GAMES else classes.on_paper(key.family, pupils=2)
        saves.write(file, saves.Save(match))
        window.filing.open(file)
    return window.game.sitting


def live(random, home, hardship, report):
    """Reports each move that the window has shown without saying that it could not be kept."""
    application = QApplication([])
    dress(application)
    sys.excepthook = lambda *error: (traceback.print_exception(*error), os._exit(1))
    window = MainWindow(random)
    window.show()
    unlimited = resource.getrlimit(resource.RLIMIT_FSIZE)
    while True:
        resource.setrlimit(resource.RLIMIT_FSIZE, unlimited)
        sitting = sit_down(window, random, home)
        choose = classes.random_move if sitting.match.game in CLASS_GAMES.values() else random_move
        while not sitting.match.view().finished and (move := choose(sitting.match, random)):
            if getattr(move, "delegated", False):
                continue
            full = hardship == "full-disk" and random.random() < 0.4
            resource.setrlimit(resource.RLIMIT_FSIZE, (random.randrange(600), -1) if full else unlimited)
            sitting.play(move)
            assert bool(sitting.trouble) == full
            report("warned" if full else mark(sitting.match.moves))
            if random.random() < 0.3:
                window.filing._write(sitting, home / "named.jewel")
                window.dismiss()
            application.processEvents()
        resource.setrlimit(resource.RLIMIT_FSIZE, unlimited)
        sitting.keep()


def begin_life(seed, home, hardship):
    reading, writing = os.pipe()
    if not (child := os.fork()):
        try:
            live(Random(seed), home, hardship, lambda line: os.write(writing, f"{line}\n".encode()))
        except BaseException:
            traceback.print_exc()
        os._exit(1)
    os.close(writing)
    return child, os.fdopen(reading)


def damage_settings(random):
    sound = msgspec.json.encode(settings.Settings(names=["Ruby", "Jade"]))
    data = random.choice(
        [sound[: random.randrange(len(sound))], b"\xff" + spoilt(sound, random), sound * 9000]
    )
    folders.settings_file().parent.mkdir(exist_ok=True)
    folders.settings_file().write_bytes(data)
    return data


def kill_once(number, home, hardship, tally):
    random = Random(f"{hardship} {number}")
    damaged = damage_settings(random) if hardship == "damaged-settings" else None
    lives = [begin_life(random.random(), home, hardship) for _ in range(1 + (hardship == "two-windows"))]
    # One kill in five comes while the game is being reopened.
    heard = [lines.readline() if random.random() < 0.8 else "" for _, lines in lives]
    for child, lines in lives:
        time.sleep(random.uniform(0, 0.6))
        os.kill(child, signal.SIGKILL)
        assert os.waitpid(child, 0)[1] == signal.SIGKILL, "it had already died"
        with lines:
            heard.append(lines.read())
    reports = "".join(heard).split()
    tally.update(kills=len(lives), moves=len(reports), warned=reports.count("warned"))
    if (named := home / "named.jewel").exists():
        saves.read(named)
    if damaged is not None:
        assert damaged in [file.read_bytes() for file in folders.settings_file().parent.iterdir()]
    return [each for each in reports if each != "warned"]


def endure(kills, hardship):
    tally, numbers = Counter(), itertools.count()
    while tally["kills"] < kills:
        with tempfile.TemporaryDirectory() as os.environ["JEWEL_TABLE_HOME"]:
            home, shown = Path(os.environ["JEWEL_TABLE_HOME"]), set()
            for _ in range(LIVES_IN_A_HOME):
                if tally["kills"] < kills:
                    shown |= {*kill_once(next(numbers), home, hardship, tally)}
                    kept = [saves.read(entry.path).match.moves for entry in listing.entries()]
                    lost = shown - {mark(moves[: end + 1]) for moves in kept for end in range(len(moves))}
                    assert not lost, f"{len(lost)} moves were lost"
            tally["writes cut short"] += len(list(home.rglob(".*.tmp")))
    return tally


if __name__ == "__main__":
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    for each in sys.argv[2:] or HARDSHIPS:
        print(each, dict(endure(int(sys.argv[1]), each)), flush=True)
