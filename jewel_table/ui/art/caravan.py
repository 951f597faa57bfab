"""The map of the journey: parchment, oases, and the stepping stones of one of them."""

from itertools import pairwise
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from jewel_table.ui.art import symbols, theme
from jewel_table.ui.art.base import Art, box, brush, glow, inset, pen, shaded, shadow
from jewel_table.ui.art.landmarks import stand
from jewel_table.ui.art.lettering import Style, write
from jewel_table.ui.art.stars import paint_star, paint_stars

_GRASS, _BROWN = ("#b5d36f", "#8bb955"), "#55260b"
_HAND = Style(_BROWN, theme.HAND, True, True)


def _oval(painter: QPainter, rect: QRectF, top: str, bottom: str, edge: str, thickness: float) -> None:
    painter.setPen(pen(edge, thickness))
    painter.setBrush(brush(shaded(rect, top, bottom)))
    painter.drawEllipse(rect)


class Parchment(Art, frozen=True):
    """The map under its buttons: the route between the oases, and the pool of the one that is open."""

    route: tuple[tuple[float, float], ...]
    pool: QRectF
    stones: tuple[tuple[float, float], ...]
    title: str
    lesson: str

    def paint(self, painter: QPainter) -> None:
        u, sheet = min(self.width / 1000, self.height / 600), inset(self.rect, 3)
        shadow(painter, sheet, 6, 4)
        box(painter, sheet, 6, shaded(sheet, "#f7e6b4", "#eed595"))
        box(painter, inset(sheet, 9 * u), 4, None, pen("#cfae68", 2 * u))
        self._dunes(painter, u)
        painter.setPen(pen("#a8481c", 4.5 * u, Qt.PenStyle.DotLine))
        painter.drawPolyline([QPointF(*point) for point in self.route])
        self._pool(painter, u)

    def _dunes(self, painter: QPainter, u: float) -> None:
        scatter = Random(3)
        for _ in range(14):
            x, y = scatter.uniform(0.08, 0.88) * self.width, scatter.uniform(0.1, 0.95) * self.height
            dune = QPainterPath(QPointF(x, y))
            dune.quadTo(x + 26 * u, y - 26 * u, x + 62 * u, y)
            painter.fillPath(dune, theme.tint("#d9ae5c", 110))

    def _pool(self, painter: QPainter, u: float) -> None:
        pool = self.pool
        shore = pool.adjusted(-20 * u, -26 * u, 20 * u, 14 * u)
        box(painter, shore, pool.height() * 0.42, shaded(shore, *_GRASS), pen("#d9bd7a", 5 * u))
        box(painter, pool, pool.height() * 0.36, shaded(pool, "#2f92c2", "#66ccd3"), pen("#f8ecc0", 6 * u))
        painter.setPen(pen(theme.tint(theme.WHITE, 190), 4 * u, Qt.PenStyle.DotLine))
        for one, other in pairwise(self.stones):
            painter.drawLine(QPointF(*one), QPointF(*other))
        for across in (pool.left() + 4 * u, pool.right() - 4 * u):
            stand(painter, "palm", QPointF(across, pool.top() + 24 * u), 104 * u)
        banner = QRectF(pool.center().x() - 210 * u, shore.top() - 112 * u, 420 * u, 84 * u)
        box(painter, banner, 10 * u, theme.NIGHT, pen(theme.GOLD, 2 * u))
        name, lesson = banner.adjusted(8, 2 * u, -8, -36 * u), banner.adjusted(8, 46 * u, -8, -4 * u)
        write(painter, self.title, name, 36 * u, Style(theme.WHITE, theme.HAND, True, True))
        write(painter, self.lesson, lesson, 24 * u, Style(theme.GOLD, bold=True, centred=True))


class Oasis(Art, frozen=True):
    """A chapter's landmark, over its name and its stars."""

    picture: str
    title: str
    stars: str
    chosen: bool
    done: bool
    lit: bool

    def paint(self, painter: QPainter) -> None:
        w, h = self.width, self.height
        size = min(h * 0.56, w * 0.56)
        grass = QRectF(w / 2 - size * 0.88, h * 0.42, size * 1.76, h * 0.25)
        _oval(painter, grass, *_GRASS, theme.GOLD if self.chosen else "#d9bd7a", h * 0.025)
        stand(painter, "palm", QPointF(grass.right() - size * 0.26, h * 0.56), size * 0.62)
        stand(painter, self.picture, QPointF(w / 2 - size * 0.1, h * 0.58), size)
        sign = QRectF(w * 0.03, h * 0.62, w * 0.94, h * 0.36)
        edge = pen(theme.JEWEL_INK, 3) if self.lit else pen("#c9b17a", 1.5)
        box(painter, sign, h * 0.05, "#fbd677" if self.chosen else theme.PAPER, edge)
        write(painter, self.title, sign.adjusted(2, 0, -2, -h * 0.16), h * 0.16, _HAND)
        below = sign.adjusted(h * 0.16, h * 0.19, 0, 0)
        write(painter, self.stars, below, h * 0.125, Style(theme.INK, bold=True, centred=True))
        paint_star(painter, QPointF(w / 2 - h * 0.26, below.center().y()), h * 0.14, True)
        if self.done:
            symbols.verdict(painter, True, sign.topRight() + QPointF(-h * 0.1, 0), h * 0.2)


class Stone(Art, frozen=True):
    """One puzzle, with its stars. The one to play next is gold."""

    number: int
    stars: int
    next: bool
    lit: bool

    def paint(self, painter: QPainter) -> None:
        top = inset(self.rect, 5)
        tall = top.height()
        if self.next:
            glow(painter, top, tall * 0.4, 5)
        box(painter, top.translated(0, 4), tall * 0.42, "#8f8666")
        shades = ("#ffe08a", theme.GOLD) if self.next else (theme.WHITE, "#ece2c4")
        box(painter, top, tall * 0.42, shaded(top, *shades), pen(theme.NIGHT, 3) if self.lit else None)
        figure = top.adjusted(0, 0, 0, -tall * 0.42)
        write(painter, str(self.number), figure, tall * 0.42, Style(theme.INK, bold=True, centred=True))
        paint_stars(painter, QPointF(top.center().x(), top.top() + tall * 0.7), tall * 0.28, self.stars)


class Camel(Art, frozen=True):
    """It stands on the stone to play next."""

    def paint(self, painter: QPainter) -> None:
        stand(painter, "camel", QPointF(self.width / 2, self.height), min(self.width, self.height) * 0.8)


class Dawn(Art, frozen=True):
    """A jewel rising over the dunes."""

    def paint(self, painter: QPainter) -> None:
        w, h = self.width, self.height
        clip = QPainterPath()
        clip.addRoundedRect(self.rect, 8, 8)
        painter.setClipPath(clip)
        painter.fillRect(self.rect, shaded(self.rect, "#343c78", "#f39a6b"))
        sun = QPointF(w / 2, h * 0.56)
        box(painter, inset(QRectF(sun, sun), -h * 0.32), h, "#fff1bd")
        symbols.gem(painter, sun, h * 0.38)
        for left, right, colour in ((0.6, 0.7, "#e0954a"), (0.9, 0.74, "#b9642a")):
            dune = QPainterPath(QPointF(0, h * left))
            dune.quadTo(w / 2, h * 1.0, w, h * right)
            dune.lineTo(w, h)
            dune.lineTo(0, h)
            painter.fillPath(dune, QColor(colour))
        for across in (0.14, 0.86):
            stand(painter, "palm", QPointF(w * across, h * 0.94), min(h * 0.7, w * 0.26))


class Day(Art, frozen=True):
    """A day's initial, over a jewel if its puzzle was solved."""

    initial: str
    stars: int | None
    today: bool
    lit: bool

    def paint(self, painter: QPainter) -> None:
        w, h = self.width, self.height
        size, bold = (
            min(w - 3, h * 0.58),
            Style(theme.RUST if self.today else theme.PENCIL, bold=True, centred=True),
        )
        write(painter, self.initial, QRectF(0, 0, w, h - size - 2), h * 0.3, bold)
        disc = QRectF((w - size) / 2, h - size - 2, size, size)
        edge = pen(theme.JEWEL_INK, 3) if self.lit else pen("#d9a32c" if self.today else "#c9c2aa", 2)
        box(painter, disc, size, "#d9eeff" if self.stars else "#f1ebdb", edge)
        if self.stars:
            symbols.draw(painter, "jewel", disc.center(), size * 0.6, "#1c6fd0")
        else:
            write(painter, "?" if self.stars is None else "–", disc, size * 0.6, bold)
