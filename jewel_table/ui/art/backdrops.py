"""What lies under the pieces: the wood, the paper board and the felt."""

from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QRadialGradient

from jewel_table.ui.art import patterns, symbols, theme
from jewel_table.ui.art.base import Art, box, inset, pen, shaded, shadow
from jewel_table.ui.art.lettering import Style, width_of, write

ZONE_LABEL = (0.17, 0.2)
"""The corner of a zone that its name takes, as shares of the zone."""


class Wood(Art, frozen=True):
    """The bare tabletop."""

    def paint(self, painter: QPainter) -> None:
        if self.stark:
            painter.fillRect(inset(self.rect, -1), QColor(theme.WHITE))
            return
        painter.fillRect(inset(self.rect, -1).toAlignedRect(), shaded(self.rect, "#6e4529", "#4f301c"))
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
                box(painter, zone, 8 * u, theme.tint(paper.shades.paper, 60))
                patterns.fill(painter, zone, paper.pattern, paper.shades.board, u)
                box(painter, zone, 8 * u, None, pen(paper.shades.board, 2 * u))
            self._camp(painter)
        for name, zone, paper in (("SIEVE · yes", self.sieve, jewel), ("DESERT · no", self.desert, sand)):
            usual = zone.width() * ZONE_LABEL[0], min(zone.height() * ZONE_LABEL[1], 46 * u)
            corner = QRectF(zone.x() - 1, zone.y() - 1, *(self.name_size or usual))
            box(painter, corner, 8 * u, self.ink(paper.shades.ink))
            style, room = Style(theme.WHITE, theme.HAND, bold=True, centred=True), inset(corner, 6 * u, 0)
            write(
                painter, name, room, min(30 * u, int(96 * room.width() / width_of(name, 100, style))), style
            )
        camp = self.campsite
        head = QRectF(camp.x() + 16 * u, camp.y() + 6 * u, camp.width() - 32 * u, 40 * u)
        write(painter, "CAMPSITE", head, 30 * u, Style(theme.RUST, theme.HAND, bold=True))
        tent = QPointF(head.right() - 22 * u, head.center().y() - u)
        symbols.draw(painter, "tent", tent, 36 * u, "#b4521f")

    def _camp(self, painter: QPainter) -> None:
        """A sunset over dunes, behind the CAMPSITE's name."""
        u, sky = self.unit, QRectF(self.campsite)
        sky.setHeight(44 * u)
        box(painter, sky, 4, shaded(sky, "#fcefd2", "#f9dca4"))
        sun = QPointF(sky.right() - 84 * u, sky.bottom() - 18 * u)
        box(painter, inset(QRectF(sun, sun), -14 * u), 14 * u, "#fffbea")
        for reach, height, colour in ((0.5, 30, "#f0c384"), (0.75, 12, "#e8b06a")):
            dune = QPainterPath(sky.bottomRight() - QPointF(sky.width() * reach, 0))
            dune.quadTo(
                sky.bottomRight() - QPointF(50, height) * u, sky.bottomRight() - QPointF(0, height * u / 2)
            )
            dune.lineTo(sky.bottomRight())
            painter.fillPath(dune, QColor(colour))


def paint_felt(painter: QPainter, felt: QRectF, radius: float, u: float) -> None:
    light = QRadialGradient(felt.center(), felt.width() * 0.6)
    light.setColorAt(0, QColor(theme.FELT[0]))
    light.setColorAt(1, QColor(theme.FELT[1]))
    box(painter, felt, radius, light, pen("#c79a3c", 2 * u))
    box(painter, inset(felt, 3 * u), radius - 3 * u, None, pen(QColor(0, 0, 0, 50), 5 * u))
    stitches = pen(QColor(255, 255, 255, 55), 1.2, Qt.PenStyle.DashLine)
    box(painter, inset(felt, 12 * u), max(0, radius - 12 * u), None, stitches)


class Baize(Wood, frozen=True):
    """The tabletop with the felt on it."""

    unit: float
    felt: QRectF
    corner: float
    guesses: QRectF | None = None
    """A well for a list of them."""

    def paint(self, painter: QPainter) -> None:
        super().paint(painter)
        u = self.unit
        if not self.stark:
            paint_felt(painter, self.felt, self.corner, u)
        if well := self.guesses:
            box(painter, well, 10 * u, None if self.stark else QColor(0, 0, 0, 75), self.stark_edge)
            head = QRectF(well.x() + 12 * u, well.y() + 4 * u, well.width(), 26 * u)
            write(painter, "GUESSES", head, 15 * u, Style(self.ink(theme.FELT_CHALK), bold=True))
