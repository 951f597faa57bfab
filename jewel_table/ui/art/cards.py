"""Card faces and backs."""

import functools

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath, QTransform

from jewel_table.core.cards import Card, index, is_red
from jewel_table.ui.art import courts, patterns, symbols, theme
from jewel_table.ui.art.base import Art, box, brush, glow, inset, pen

TALL = 1.4
LAP = 0.8
"""The left of a card, as a share of its width, that shows both rank and suit if it is `lapped`."""
INDEX_STRIP = 0.5
"""The top of a card, as a share of its width, that shows both rank and suit."""


@functools.cache
def _outline(rank: str) -> QPainterPath:
    """An outline can be narrowed to fit. The face's zero has a slash, so 10 is written with an O."""
    glyphs = QPainterPath()
    glyphs.addText(0, 0, theme.font(100, bold=True), rank.replace("0", "O"))
    return glyphs


class _Cardboard(Art, frozen=True):
    """The outline that a card's two sides share."""

    @property
    def radius(self) -> float:
        return self.width * 0.09


class CardFace(_Cardboard, frozen=True):
    """A playing card, face up."""

    card: Card
    in_hand: bool = False
    """A hand overlaps sideways, so its suits go under the ranks. The table overlaps downwards."""
    wrong: bool = False
    tied: bool = False
    """It follows another in a wrong string, which bears the cross for them all."""
    picked: bool = False
    lapped: bool = False
    """The next card, or a token, may cover its right edge."""
    lit: bool = False

    def paint(self, painter: QPainter) -> None:
        w, ink = self.width, theme.RED if is_red(self.card) else theme.INK
        edge = pen(theme.GOLD, w * 0.06) if self.picked else pen("#a9a698", 1)
        paper = "#f1ebdb" if self.wrong else theme.WHITE
        if self.stark:
            ink, paper = "#d80000" if is_red(self.card) else theme.BLACK, theme.WHITE
            edge = pen("#0030d0", w * 0.08) if self.picked else pen(theme.BLACK, max(2, w * 0.035))
        if self.lit and not self.stark:
            glow(painter, self.rect, self.radius, w * 0.12)
        box(painter, self.rect, self.radius, paper, edge)
        if self.in_hand:
            self._rank(painter, QRectF(w * 0.05, w * 0.08, w * 0.34, w * 0.28), ink)
            symbols.suit(painter, self.card.suit, QPointF(w * 0.22, w * 0.54), w * 0.27, ink, paper)
            left, top = (0.4, 0.42) if self.card.rank > 10 else (0.2, 0.66)
            self._figure(painter, self.rect.adjusted(w * left, w * top, -w * 0.07, -w * 0.07), ink, paper)
            return
        if self.lapped:
            self._rank(painter, QRectF(w * 0.05, w * 0.14, w * 0.38, w * 0.3), ink)
            symbols.suit(painter, self.card.suit, QPointF(w * 0.6, w * 0.29), w * 0.3, ink, paper)
            self._figure(painter, self.rect.adjusted(w * 0.08, w * 0.54, -w * 0.14, -w * 0.08), ink, paper)
            return
        below = self.height - w * INDEX_STRIP
        # A card that is nothing but its top strip has no need to look like one, and can fill it.
        top, tall, suit = (0.08, 0.37, 0.38) if below <= w * 0.4 else (0.1, 0.31, 0.33)
        self._rank(painter, QRectF(w * 0.06, w * top, w * 0.44, w * tall), ink)
        symbols.suit(painter, self.card.suit, QPointF(w * 0.72, w * 0.26), w * suit, ink, paper)
        if below > w * 0.4:
            self._figure(painter, self.rect.adjusted(w * 0.1, w * 0.52, -w * 0.1, -w * 0.08), ink, paper)
        if self.wrong and not self.tied:
            size = min(w * 0.27, 24)
            symbols.verdict(painter, False, QPointF(w + size * 0.05, size * 0.05), size)

    def _rank(self, painter: QPainter, room: QRectF, ink: str) -> None:
        glyphs = _outline(index(self.card))
        bounds, down = glyphs.boundingRect(), room.height() / 67
        across = min(down, room.width() / bounds.width())
        shift = QTransform().translate(room.center().x(), room.bottom()).scale(across, down)
        painter.fillPath(shift.translate(-bounds.center().x(), 0).map(glyphs), brush(ink))

    def _figure(self, painter: QPainter, room: QRectF, ink: str, paper: str) -> None:
        if self.card.rank > 10 and not self.stark and room.height() > 26:
            courts.paint(painter, self.card, room)
        else:
            size = min(room.width(), room.height()) * (0.92 if self.card.rank == 1 else 0.78)
            symbols.suit(painter, self.card.suit, room.center(), size, ink, paper)


class CardBack(_Cardboard, frozen=True):
    """A playing card, face down."""

    def paint(self, painter: QPainter) -> None:
        w, panel, centre = self.width, inset(self.rect, self.width * 0.06), self.rect.center()
        box(painter, self.rect, self.radius, theme.WHITE, pen("#a9a698", 1))
        box(painter, panel, self.radius * 0.6, "#1f3f73")
        patterns.fill(painter, inset(panel, w * 0.05), "crosshatch", "#9cc8f2", w / 190, strength=1.3)
        box(painter, inset(panel, w * 0.05), self.radius * 0.3, None, pen(theme.GOLD, max(1, w / 60)))
        disc = inset(QRectF(centre, centre), -w * 0.26)
        box(painter, disc, w, theme.NIGHT, pen(theme.GOLD, max(1, w / 40)))
        symbols.gem(painter, centre + QPointF(0, w * 0.015), w * 0.34)
