"""What packaging/wine.sh gives the installed program, and how it checks what that has done."""

import sys
from pathlib import Path

import openpyxl
from PySide6.QtGui import QImage

from jewel_table.files import listing, saves
from jewel_table.ui.paper import export
from tests.tables import dealt, new_match
from tests.test_frozen import FROZEN


def lay(game, workbook):
    saves.write(game, saves.Save(dealt(new_match("eleusis", 3))))
    book = openpyxl.Workbook()
    for row in (["Jewels", "Sand"], ["Łódź", "Kraków"]):
        book.active.append(row)
    book.save(workbook)


def exported(picture, workbook):
    """A bundle with no reader for JPEG would draw the table without its photos."""
    export.without_a_window(
        saves.read(FROZEN / "class-jewels-photos-rhyme.jewel"), own := picture.with_stem("own")
    )
    assert QImage(str(picture)) == QImage(str(own)) and not QImage(str(own)).isNull()
    assert openpyxl.load_workbook(workbook).sheetnames == ["Results", "Tests", "Guesses"]
    print("It draws photos, and writes a workbook.")


def played():
    cards = [card for entry in listing.entries() for card in saves.read(entry.path).match.view().offered]
    if not cards:
        sys.exit(1)
    print(f"It opened a game, and a real drag played {cards[0]}.")


if __name__ == "__main__":
    {"lay": lay, "exported": exported, "played": played}[sys.argv[1]](*map(Path, sys.argv[2:]))
