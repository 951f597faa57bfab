"""Makes the README's pictures from the real window: python docs/pictures.py [FOLDER]"""

import os
import sys
import tempfile
from pathlib import Path
from random import Random

from PySide6.QtWidgets import QApplication, QPushButton

from jewel_table.core.match import Match
from jewel_table.core.resources import resource
from jewel_table.files import saves
from jewel_table.ui.app import dress
from jewel_table.ui.table.motion import Motion
from jewel_table.ui.window import MainWindow

# Each is an example game from Help, and how many moves into it.
PICTURES = {"jewels": 12, "eleusis": 23}


def take(name: str, moves: int, scratch: Path, folder: Path) -> None:
    example = saves.read(resource("examples", f"{name}.jewel"))
    match = Match(example.match.game, example.match.setup)
    for move in example.match.moves[:moves]:
        match.replay(move)
    saves.write(file := scratch / f"{name}.jewel", saves.Save(match, example.layout))
    window = MainWindow(Random(1))
    window.resize(1280, 720)
    window.show()
    window.filing.open(file)
    QApplication.processEvents()
    for motion in window.findChildren(Motion):
        motion.finish()
    if not (window.game and window.grab().save(str(folder / f"{name}.png"))):
        sys.exit(f"{name}.png could not be made in {folder}.")
    window.close()


def take_the_map(folder: Path) -> None:
    window = MainWindow(Random(1))
    window.resize(1280, 720)
    window.show()
    next(each for each in window.findChildren(QPushButton) if each.text() == "Play alone").click()
    QApplication.processEvents()
    window.grab().save(str(folder / "alone.png"))


if __name__ == "__main__":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    dress(QApplication([]))
    with tempfile.TemporaryDirectory() as home:
        os.environ["JEWEL_TABLE_HOME"] = home
        out = Path(sys.argv[1] if sys.argv[1:] else Path(__file__).parent)
        for picture, moment in PICTURES.items():
            take(picture, moment, Path(home), out)
        take_the_map(out)
