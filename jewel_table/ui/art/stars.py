"""A puzzle's stars, and the card that counts towards them."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from jewel_table.core.puzzle import MOST_STARS, Tally
from jewel_table.core.text import count
from jewel_table.ui.art import symbols, theme
from jewel_table.ui.art.base import Art, box, inset, pen
from jewel_table.ui.art.lettering import Style, write


def paint_star(painter: QPainter, centre: QPointF, size: float, earned: bool) -> None:
    """One that is not earned is hollow, so that colour is never the only difference."""
    symbols.draw(painter, "star", centre, size, "#9a6408" if earned else "#8d8672")
    inside = centre + QPointF(0, size * 0.005)
    symbols.draw(painter, "star", inside, size * 0.78, "#ffc531" if earned else "#f4efe0")


def paint_stars(painter: QPainter, centre: QPointF, size: float, earned: int) -> None:
    for place in range(MOST_STARS):
        paint_star(painter, centre + QPointF((place - 1) * size * 1.04, 0), size, place < earned)


def praise(tally: Tally) -> str:
    over = tally.cost - tally.puzzle.par
    if not tally.found:
        return "That was a tricky one. Try another!"
    if over < 0:
        return f"Brilliant! That is {count(-over, tally.unit)} under par."
    if tally.stars == 1:
        return "You kept going, and you got there!"
    return f"Well done! That is {count(over, tally.unit)} over par." if over else "Just right! That is par."


class StarCard(Art, frozen=True):
    """What has been used against par, with the stars that are still in reach, or at the end earned."""

    tally: Tally

    def paint(self, painter: QPainter) -> None:
        box(painter, self.rect, 8, theme.PAPER, self.stark_edge)
        self._counting(painter) if self.tally.found is None else self._result(painter)

    def _counting(self, painter: QPainter) -> None:
        tally, h = self.tally, self.height
        size = min(h * 0.5, self.width * 0.09)
        paint_stars(painter, QPointF(size * 1.85, h / 2), size, tally.in_reach)
        room = self.rect.adjusted(size * 3.7, h * 0.08, -4, -h * 0.08)
        upper, lower = (
            room.adjusted(0, 0, 0, -room.height() * 0.46),
            room.adjusted(0, room.height() * 0.54, 0, 0),
        )
        write(
            painter, f"That is {tally.spent} so far.", upper, h * 0.33, Style(self.ink(theme.INK), bold=True)
        )
        par = f"Up to {tally.puzzle.par} (par) earns three stars."
        write(painter, par, lower, h * 0.27, Style(self.ink(theme.PENCIL)))

    def _result(self, painter: QPainter) -> None:
        tally, w, h = self.tally, self.width, self.height
        box(painter, inset(self.rect, 5), 5, None, pen(theme.GOLD, 1.2))
        paint_stars(painter, QPointF(w / 2, h * 0.3), min(h * 0.42, w * 0.2), tally.stars)
        found = f"Found with {tally.spent}" if tally.found else f"Not found in {tally.spent}"
        bold = Style(self.ink(theme.INK), bold=True, centred=True)
        write(
            painter,
            f"{found} · Par {tally.puzzle.par}",
            QRectF(12, h * 0.53, w - 24, h * 0.22),
            h * 0.17,
            bold,
        )
        write(
            painter,
            praise(tally),
            QRectF(12, h * 0.74, w - 24, h * 0.2),
            h * 0.125,
            Style(theme.RUST, centred=True),
        )
