"""The winners of a match, on their steps."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from jewel_table.ui.art import symbols, theme
from jewel_table.ui.art.base import Art, box, inset, pen, shaded
from jewel_table.ui.art.lettering import Style, write, write_cut
from jewel_table.ui.art.tokens import paint_token

_STEPS = {1: (0.42, "#fbd677", "#d9a32c"), 2: (0.3, "#e6e9f0", "#aab1c2"), 3: (0.2, "#e9b98a", "#bd7f45")}


class Placed(NamedTuple):
    place: int
    seat: int
    name: str
    computer: bool


class Podium(Art, frozen=True):
    """Those in the first three places, with the best in the middle."""

    placed: tuple[Placed, ...]
    """Best first."""
    casts_shadow = False

    def paint(self, painter: QPainter) -> None:
        order = [*self.placed[1::2][::-1], *self.placed[::2]]
        h = min(self.height, self.width * 0.75)
        width, floor = min(self.width / max(1, len(order)), h * 0.5), (self.height + h) / 2 - 2
        size = min(h * 0.27, width * 0.62)
        for across, each in enumerate(order):
            tall, light, dark = _STEPS[each.place]
            left = (self.width - width * len(order)) / 2 + across * width
            step = inset(QRectF(left, floor - tall * h, width, tall * h), 3, 0)
            box(painter, step, 6, shaded(step, light, dark), pen(theme.tint(theme.INK, 70), 1))
            write(painter, str(each.place), step, h * 0.17, Style(theme.INK, bold=True, centred=True))
            name = QRectF(step.left(), step.top() - h * 0.13, step.width(), h * 0.12)
            write_cut(painter, each.name, name, h * 0.09, Style(theme.WHITE, bold=True, centred=True), 0.55)
            centre = QPointF(step.center().x(), name.top() - size * 0.52)
            if each.place == 1:
                symbols.draw(painter, "crown", centre - QPointF(0, size * 0.68), size * 0.6, theme.GOLD)
            paint_token(painter, each.seat, centre, size, each.computer)
