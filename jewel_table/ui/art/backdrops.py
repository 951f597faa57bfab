"""What lies under the pieces: the wood, the paper board and the felt."""

from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QRadialGradient

from jewel_table.ui.art import patterns, symbols, theme
from jewel_table.ui.art.base import Art, box, inset, pen, shadow
from jewel_table.ui.art.lettering import Style, write

ZONE_LABEL = (0.17, 0.2)
"""The corner of a zone that its name takes, as shares of the zone."""


class Wood(Art, frozen=True):
    """The bare tabletop."""

    def paint(self, painter: QPainter) -> None:
        if self.stark:
            painter.fillRect(inset(self.rect, -1), QColor(theme.WHITE))
            return
        shade = QLinearGradient(0, 0, self.width, self.height)
        shade.setColorAt(0, QColor("#5d3b25"))
        shade.setColorAt(1, QColor("#3e2719"))
        box(painter, inset(self.rect, -1), 0, shade)
        grain = Random(1)
        for _ in range(70):
            y, thickness = grain.random() * self.height, grain.randint(1, 3)
            darkness = QColor(0, 0, 0, grain.randint(6, 18))
            painter.fillRect(QRectF(0, round(y), self.width, thickness), darkness)


class PaperBoard(Wood, frozen=True):
    """The tabletop with the SIEVE, the DESERT and the CAMPSITE on it."""

    unit: float
    sieve: QRectF
    desert: QRectF
    campsite: QRectF
    name_size: tuple[float, float] | None = None
    """Of the corner that a zone’s name takes, if it is not the usual share."""

    def paint(self, painter: QPainter) -> None:
        super().paint(painter)
        u, jewel, sand = self.unit, self.stationery.jewel, self.stationery.sand
        if self.stark:
            box(painter, self.campsite, 4, None, pen(theme.BLACK, 3 * u))
            box(painter, inset(self.sieve, -4 * u, 1), 4, None, pen("#0030d0", 5 * u))
            box(painter, inset(self.desert, -4 * u, 1), 4, None, pen("#9a5b00", 5 * u, Qt.PenStyle.DotLine))
        else:
            for sheet in (inset(self.sieve.united(self.desert), -10 * u), self.campsite):
                shadow(painter, sheet, 4, 5)
                box(painter, sheet, 4, theme.PAPER)
            for zone, paper in ((self.sieve, jewel), (self.desert, sand)):
                patterns.fill(painter, zone, paper.pattern, paper.shades.board, u)
        for name, zone, paper in (("SIEVE", self.sieve, jewel), ("DESERT", self.desert, sand)):
            usual = zone.width() * ZONE_LABEL[0], min(zone.height() * ZONE_LABEL[1], 46 * u)
            corner = QRectF(zone.x() - 1, zone.y() - 1, *(self.name_size or usual))
            box(painter, corner, 0, None if self.stark else theme.PAPER)
            style = Style(self.ink(paper.shades.ink), theme.HAND, bold=True, centred=True)
            write(painter, name, inset(corner, 4 * u, 0), 32 * u, style)
        camp = self.campsite
        head = QRectF(camp.x() + 16 * u, camp.y() + 6 * u, camp.width() - 32 * u, 40 * u)
        write(painter, "CAMPSITE", head, 30 * u, Style(theme.RUST, theme.HAND, bold=True))
        tent = QPointF(head.right() - 18 * u, head.center().y() - u)
        symbols.draw(painter, "tent", tent, 36 * u, "#c4703a")


class Baize(Wood, frozen=True):
    """The tabletop with the felt on it, and a well for the guesses."""

    unit: float
    felt: QRectF
    guesses: QRectF
    heading: str = "GUESSES"

    def paint(self, painter: QPainter) -> None:
        super().paint(painter)
        u = self.unit
        if self.stark:
            box(painter, self.guesses, 10 * u, None, pen(theme.BLACK, 3 * u))
        else:
            self._cloth(painter)
        head = QRectF(self.guesses.x() + 12 * u, self.guesses.y() + 4 * u, self.guesses.width(), 26 * u)
        write(painter, self.heading, head, 15 * u, Style(self.ink(theme.FELT_CHALK), bold=True))

    def _cloth(self, painter: QPainter) -> None:
        u = self.unit
        light = QRadialGradient(self.felt.center(), self.felt.width() * 0.6)
        light.setColorAt(0, QColor(theme.FELT[0]))
        light.setColorAt(1, QColor(theme.FELT[1]))
        shadow(painter, self.felt, 20 * u, 5)
        box(painter, self.felt, 20 * u, light)
        stitches = pen(QColor(255, 255, 255, 55), 1.2, Qt.PenStyle.DashLine)
        box(painter, inset(self.felt, 7 * u), 15 * u, None, stitches)
        box(painter, self.guesses, 10 * u, QColor(0, 0, 0, 75))
