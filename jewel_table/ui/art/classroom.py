"""What only a class's table has: letters and a timer for sorting, the teams' answers, and how to play."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from jewel_table.ui.art import symbols, theme
from jewel_table.ui.art.base import Art, box, inset, pen
from jewel_table.ui.art.emblems import CardsEmblem, NotesEmblem
from jewel_table.ui.art.lettering import Style, write
from jewel_table.ui.art.stationery import Stationery

_WHITE = Style(theme.WHITE, bold=True, centred=True)
_FULL_TURN = 360 * 16


class Bench(Art, frozen=True):
    """Where the items wait that everybody is sorting."""

    casts_shadow = False

    def paint(self, painter: QPainter) -> None:
        box(painter, self.rect, 10, theme.WHITE if self.stark else "#e6d7b2", self.stark_edge)


class Letter(Art, frozen=True):
    """What an item is called while it is being sorted."""

    letter: str
    solid = False

    @property
    def radius(self) -> float:
        return self.width / 2

    def paint(self, painter: QPainter) -> None:
        box(painter, self.rect, self.radius, self.ink(theme.SLATE), pen(theme.WHITE, self.width / 18))
        write(painter, self.letter, self.rect, self.height * 0.7, _WHITE)


class Outcome(Art, frozen=True):
    """What an item turned out to be, in the place where it lay."""

    verdict: str
    tally: str
    fits: bool | None
    casts_shadow = False

    def paint(self, painter: QPainter) -> None:
        papers, h = self.stationery, self.height
        paper = {True: papers.jewel.shades.paper, False: papers.sand.shades.paper, None: theme.PAPER}[
            self.fits
        ]
        edge = pen(self.ink(theme.PENCIL), 2, Qt.PenStyle.DashLine)
        box(painter, self.rect, 8, theme.WHITE if self.stark else theme.tint(paper, 170), edge)
        style, room = Style(self.ink(theme.INK), bold=True, centred=True), inset(self.rect, 6, 0)
        write(painter, self.verdict, room.adjusted(0, h * 0.3, 0, -h * 0.35), h * 0.22, style)
        write(painter, self.tally, room.adjusted(0, h * 0.66, 0, -h * 0.08), h * 0.15, style)


class Dial(Art, frozen=True):
    """The time that is left to think."""

    left: int
    total: int
    casts_shadow = solid = False

    def paint(self, painter: QPainter) -> None:
        side = self.width
        box(painter, self.rect, side / 2, self.ink(theme.NIGHT) if self.left else theme.RED)
        if not self.left:
            write(painter, "Show!", inset(self.rect, side * 0.08), side * 0.28, _WHITE)
            return
        painter.setPen(pen(theme.GOLD, side * 0.09))
        painter.drawArc(inset(self.rect, side * 0.1), _FULL_TURN // 4, -_FULL_TURN * self.left // self.total)
        write(painter, str(self.left), self.rect, side * 0.42, _WHITE)


def paint_answer(
    painter: QPainter, tile: QRectF, letter: str, answer: bool | None, sealed: bool, right: bool | None
) -> None:
    """One team's answer for one item. Colour is never all that tells yes from no."""
    papers, h = Stationery(), tile.height()
    if answer is None:
        box(painter, tile, h / 5, theme.PAPER if sealed else theme.NIGHT, pen("#7d869e", 1))
        if sealed:
            symbols.draw(painter, "envelope", tile.center(), min(h, tile.width()) * 0.7, theme.PENCIL)
        else:
            write(painter, letter, tile, h * 0.6, Style(theme.MIST, bold=True, centred=True))
        return
    box(painter, tile, h / 5, (papers.jewel if answer else papers.sand).shades.paper, pen(theme.NIGHT, 1))
    if right is not None:
        symbols.verdict(painter, right, tile.center(), min(h, tile.width()) * 0.78)
        return
    write(
        painter,
        letter,
        tile.adjusted(0, h * 0.1, -tile.width() * 0.15, 0),
        h * 0.66,
        Style(bold=True, centred=True),
    )
    corner = tile.topRight() + QPointF(-h, h) * 0.2
    symbols.draw(painter, "jewel" if answer else "sand", corner, h * 0.3, theme.INK)


class HowToPlay(Art, frozen=True):
    """A card with the game's picture and its rules in a few steps."""

    title: str
    steps: tuple[str, ...]
    cards: bool
    wordless: bool

    def paint(self, painter: QPainter) -> None:
        w, h = self.width, self.height
        box(painter, self.rect, 12, theme.WHITE if self.stark else theme.PAPER, self.stark_edge)
        box(painter, inset(self.rect, 7), 8, None, pen(theme.GOLD, 1.5))
        heading = Style(theme.RUST, theme.HAND, bold=True, centred=True)
        write(painter, self.title, QRectF(w * 0.04, h * 0.03, w * 0.92, h * 0.16), h * 0.11, heading)
        tall = h * 0.76 / len(self.steps)
        for place, step in enumerate(self.steps):
            room = QRectF(w * 0.34, h * 0.2 + place * tall, w * 0.63, tall)
            side = min(tall * 0.55, w * 0.05)
            disc = QRectF(room.left(), room.center().y() - side / 2, side, side)
            box(painter, disc, side, self.ink(theme.SLATE))
            write(painter, str(place + 1), disc, side * 0.7, _WHITE)
            write(
                painter,
                step,
                room.adjusted(side * 1.3, 2, 0, -2),
                min(tall * 0.36, w * 0.034),
                Style(self.ink(theme.INK), bold=True),
            )
        size = w * 0.28, min(h * 0.62, w * 0.28)
        notes = NotesEmblem(*size, self.wordless, stationery=self.stationery)
        picture = CardsEmblem(*size) if self.cards else notes
        painter.translate(w * 0.035, h * 0.58 - picture.height / 2)
        picture.paint(painter)
