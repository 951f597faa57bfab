"""Paper for pupils. None of it has a secret on it."""

import tomllib
from random import Random

from PySide6.QtCore import QPointF, QRectF

from jewel_table.core.resources import resource
from jewel_table.games import GAMES
from jewel_table.ui.art import theme
from jewel_table.ui.art.base import box, inset, pen
from jewel_table.ui.art.lettering import Style
from jewel_table.ui.games.registry import game_ui
from jewel_table.ui.paper.pages import BOLD, Pages

_ROWS, _SLIP = 30, 84
_GREY = "#b4b4b4"


def record_sheet(key: str, pages: Pages) -> None:
    item, answers = game_ui(GAMES[key]).record_headings
    pages.title(f"{GAMES[key].title}: our record")
    pages.text(f"Team {'_' * 44}   Date {'_' * 18}", gap=14)
    shares = [0.5, 2, 1.7, 1.7, 5]
    pages.cells(["", item, f"We expect: {answers}", f"It was: {answers}", "Our best idea now"], shares, BOLD)
    height = (pages.left - _SLIP - 12) / _ROWS
    for number in range(_ROWS):
        pages.cells([str(number + 1), "", "", "", ""], shares, least=height, size=12)
    strip = pages.room.adjusted(0, pages.room.height() - _SLIP, 0, 0)
    for place, name in enumerate(("Sealed guess", "Last guess")):
        slip = QRectF(strip.left() + place * strip.width() / 2, strip.top(), strip.width() / 2, _SLIP)
        pages.frame(slip, cut=True)
        pages.write(f"{name} of team {'_' * 16}", slip.adjusted(10, 6, -10, 34 - _SLIP), 15, BOLD)


def board(pages: Pages) -> None:
    """Sideways, so that it prints on the same paper as everything else."""
    painter, room = pages.painter, pages.room
    painter.translate(room.topRight())
    painter.rotate(90)
    wide, high = room.height(), room.width()
    sieve = QRectF(0, 0, wide * 0.7, high / 2)
    desert, campsite = sieve.translated(0, high / 2), QRectF(wide * 0.7, 0, wide * 0.3, high)
    painter.save()
    painter.setClipRect(sieve)
    painter.setPen(pen(_GREY, 1))
    for x in range(0, int(sieve.width() + sieve.height()), 36):
        painter.drawLine(QPointF(x, 0), QPointF(x - sieve.height(), sieve.height()))
        painter.drawLine(QPointF(x - sieve.height(), 0), QPointF(x, sieve.height()))
    painter.restore()
    scatter = Random(2)
    for x in range(10, int(desert.width()) - 20, 30):
        for y in range(10, int(desert.height()) - 20, 30):
            grain = QRectF(x + scatter.random() * 14, desert.top() + y + scatter.random() * 14, 5, 5)
            box(painter, grain, 3, _GREY)
    for name, use, zone in (
        ("SIEVE", "what the sieve catches", sieve),
        ("DESERT", "what falls through", desert),
        ("CAMPSITE", "write each sieve here", campsite),
    ):
        sign = QRectF(zone.left() + 2, zone.top() + 2, 200, 66)
        box(painter, sign, 0, theme.WHITE)
        words = inset(sign, 10, 0)
        pages.write(name, words.adjusted(0, 4, 0, -22), 34, Style(theme.BLACK, theme.HAND, bold=True))
        pages.write(use, words.adjusted(0, 42, 0, 0), 14)
        pages.frame(zone, width=3)


def how_to_play(key: str, pages: Pages) -> None:
    parts = tomllib.loads(resource("help", "paper.toml").read_text(encoding="utf-8"))[key]
    pages.title(GAMES[key].title)
    for part in parts:
        pages.heading(part["heading"])
        for line in part["lines"]:
            pages.text(line, 17, gap=8)
