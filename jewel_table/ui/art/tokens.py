"""Who is who: a token for each seat, the place where it sits, and the backs of its cards."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from jewel_table.ui.art import symbols, theme
from jewel_table.ui.art.base import Art, box, inset, pen, shaded
from jewel_table.ui.art.cards import TALL, CardBack, CardFace
from jewel_table.ui.art.lettering import Style, write, write_cut

_TOKENS = (
    ("#cf2d4c", "jewel"),
    ("#0e8a76", "leaf"),
    ("#d9690f", "sun"),
    ("#7450d0", "moon"),
    ("#1c6fd0", "drop"),
    ("#a37a00", "star"),
    ("#c23a9b", "flower"),
    ("#4c8317", "bolt"),
    ("#0b7f9e", "fish"),
    ("#8a5230", "crown"),
    ("#5a657e", "cloud"),
    ("#27308f", "tent"),
)
"""Each has its own symbol, so that colour is never the only difference."""
_MOST_BACKS = 9
_ROBOT, _ROBOT_INK = "#dcd0ff", "#2e1a78"


def colour_of(seat: int) -> str:
    return _TOKENS[seat % len(_TOKENS)][0]


def paint_token(painter: QPainter, seat: int, centre: QPointF, size: float, computer: bool = False) -> None:
    colour, symbol = _TOKENS[seat % len(_TOKENS)]
    disc = inset(QRectF(centre, centre), -size * 0.46)
    box(painter, disc, size, shaded(disc, QColor(colour).lighter(118), colour), pen(theme.PAPER, size * 0.08))
    symbols.draw(painter, symbol, centre, size * 0.56, theme.WHITE)
    if computer:
        corner = centre + QPointF(0.34, 0.3) * size
        box(painter, inset(QRectF(corner, corner), -size * 0.24), size, _ROBOT, pen(_ROBOT_INK, 1))
        symbols.draw(painter, "robot", corner, size * 0.36, _ROBOT_INK)


class Token(Art, frozen=True):
    """A seat's colour and symbol. A computer's has a robot on it."""

    seat: int
    computer: bool = False
    casts_shadow = solid = False

    def paint(self, painter: QPainter) -> None:
        size = min(self.width, self.height) * (0.86 if self.computer else 1)
        paint_token(painter, self.seat, self.rect.center(), size, self.computer)


class PlayedCard(CardFace, frozen=True):
    """A card on the felt, with the token of whoever played it."""

    seat: int | None = None
    crossed: bool = False
    """It is the top one of some wrong cards, and bears the cross for them all."""

    @property
    def overhang(self) -> float:
        return self.width * 0.3 if self.lapped else super().overhang

    def paint(self, painter: QPainter) -> None:
        super().paint(painter)
        w = self.width
        if self.lapped and self.crossed:
            symbols.verdict(painter, False, QPointF(w * 0.42, -w * 0.1), w * 0.36)
        if self.seat is not None:
            centre = QPointF(w * 0.92, w * 0.27) if self.wrong else QPointF(w * 0.4, -w * 0.025)
            paint_token(painter, self.seat, centre, w * (0.34 if self.wrong else 0.3))


class Place(Art, frozen=True):
    """A name plate, with its token beside it or, if it is `upright`, on top."""

    seat: int
    name: str
    role: str
    computer: bool
    to_move: bool
    upright: bool = False

    @property
    def radius(self) -> float:
        return self.height * 0.18

    @property
    def overhang(self) -> float:
        return self.height * (0.5 if self.upright else 0.1)

    def paint(self, painter: QPainter) -> None:
        h, ink = self.height, theme.INK if self.to_move else theme.WHITE
        shades = ("#3f3478", "#2a2354") if self.computer else ("#39435f", theme.NIGHT)
        fill = shaded(self.rect, *(("#fbd677", theme.GOLD) if self.to_move else shades))
        box(painter, self.rect, self.radius, fill, self.stark_edge or pen(theme.tint(theme.GOLD, 150), 1))
        if self.upright:
            size, centre = h * 0.68, QPointF(self.width / 2, -h * 0.1)
            room = self.rect.adjusted(4, h * 0.25, -4, -h * 0.05)
        else:
            size = min(h * 1.04, self.width * 0.32)
            centre = QPointF(size * 0.46, h / 2)
            room = self.rect.adjusted(size * 1.06, h * 0.07, -4, -h * 0.07)
        paint_token(painter, self.seat, centre, size, self.computer)
        tall, middle = room.height(), self.upright
        name, role = room.adjusted(0, 0, 0, -tall * 0.45), room.adjusted(0, tall * 0.53, 0, 0)
        write_cut(painter, self.name, name, tall * 0.44, Style(ink, bold=True, centred=middle), 0.68)
        write(painter, self.role, role, tall * 0.35, Style(ink, centred=middle))


class Backs(Art, frozen=True):
    """A hand, face down, in a fan."""

    cards: int
    casts_shadow = solid = False

    def paint(self, painter: QPainter) -> None:
        shown, height = min(self.cards, _MOST_BACKS), self.height * 0.9
        back = CardBack(height / TALL, height)
        step = min(back.width * 0.42, (self.width - back.width * 1.6) / max(1, shown - 1))
        for place in range(shown):
            across = place - (shown - 1) / 2
            painter.save()
            painter.translate(
                self.width / 2 + across * step, self.height * 0.5 + abs(across) * height * 0.025
            )
            painter.rotate(across * min(9, 44 / shown))
            painter.translate(-back.rect.center())
            back.paint(painter)
            painter.restore()
