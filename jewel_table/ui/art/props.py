"""What both games have on the table: the envelope, signs and places to drop things."""

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from jewel_table.ui.art import symbols, theme
from jewel_table.ui.art.base import Art, box, brush, inset, pen
from jewel_table.ui.art.lettering import Style, write


class Envelope(Art, frozen=True):
    """The sealed secret, which can be part of the way open."""

    title: str
    footnote: str
    opened: float = 0
    """How far its flap has swung up."""

    @property
    def overhang(self) -> float:
        return self.height * 0.5 if self.opened else super().overhang

    def paint(self, painter: QPainter) -> None:
        w, h = self.width, self.height
        box(painter, self.rect, 4, "#ead9b1", self.stark_edge)
        seal, size = QPointF(w / 2, h * 0.35 * (1 - 2 * self.opened)), h * 0.28
        painter.setPen(pen("#b79f69", h / 60))
        for tip, colour in ((QPointF(w / 2, h * 0.35), theme.PAPER), (seal, "#e2cd9c")):
            painter.setBrush(brush(colour))
            painter.drawPolygon([QPointF(3, 1), tip, QPointF(w - 3, 1)])
        box(painter, inset(QRectF(seal, seal), -size / 2), size, "#9c1c28")
        symbols.draw(painter, "jewel", seal, size * 0.55, "#f3aab0")
        upper, lower = QRectF(4, h * 0.52, w - 8, h * 0.24), QRectF(4, h * 0.74, w - 8, h * 0.2)
        write(painter, self.title, upper, h * 0.18, Style("#45350f", bold=True, centred=True))
        write(painter, self.footnote, lower, h * 0.15, Style("#54410f", centred=True))


class Letter(Art, frozen=True):
    """A sheet with a heading: a peek at the rule, advice, or a reading."""

    heading: str
    text: str
    unit: float
    large: bool = True

    def paint(self, painter: QPainter) -> None:
        u = self.unit
        box(painter, self.rect, 5, theme.PAPER, self.stark_edge or pen("#b79f69", 2))
        room = inset(self.rect, 14 * u, 7 * u)
        head = QRectF(room.topLeft(), QPointF(room.right(), room.top() + 26 * u))
        write(painter, self.heading, head, (16 if self.large else 20) * u, Style(theme.RUST, bold=True))
        room.setTop(head.bottom())
        write(painter, self.text, room, (36 if self.large else 19) * u, Style(bold=self.large))


class Label(Art, frozen=True):
    """Words straight on the table."""

    text: str
    size: float
    style: Style
    casts_shadow = False

    def paint(self, painter: QPainter) -> None:
        style = replace(self.style, colour=self.ink(self.style.colour))
        write(painter, self.text, self.rect, self.size, style)


class Plaque(Art, frozen=True):
    """Two lines on a dark plate."""

    small: str
    large: str
    unit: float
    opaque: bool = False
    casts_shadow = False

    def paint(self, painter: QPainter) -> None:
        u = self.unit
        fill = theme.tint(theme.NIGHT, 255) if self.opaque or self.stark else theme.tint("#000000", 110)
        box(painter, self.rect, 10 * u, fill, pen(theme.GOLD, 2) if self.opaque else None)
        room = inset(self.rect, 14 * u, 6 * u)
        split = room.height() * 0.4
        upper, lower = room.adjusted(0, 0, 0, split - room.height()), room.adjusted(0, split, 0, 0)
        write(painter, self.small, upper, 16 * u, Style("#f0e6d8", centred=self.opaque))
        write(painter, self.large, lower, 22 * u, Style(theme.WHITE, bold=True, centred=self.opaque))


class Tab(Art, frozen=True):
    """Something small to tap, or to take note of."""

    text: str
    fill: str = theme.SLATE

    @property
    def radius(self) -> float:
        return self.height / 2

    def paint(self, painter: QPainter) -> None:
        box(painter, self.rect, self.radius, self.fill, pen("#9aa3bb", 1.5))
        style = Style(theme.INK if self.fill == theme.GOLD else theme.WHITE, bold=True, centred=True)
        write(painter, self.text, inset(self.rect, 5, 0), self.height * 0.56, style)


class Answer(Art, frozen=True):
    """One of two things to tap, or to drop a card on."""

    fits: bool
    lead: str
    faded: bool

    def paint(self, painter: QPainter) -> None:
        h, ink = self.height, theme.GREEN if self.fits else theme.RED
        painter.setOpacity(0.25 if self.faded else 1)
        # A prediction is on plain paper, so that nobody takes it for the verdict.
        fill, ink = (theme.PAPER, ink) if self.lead else (ink, theme.WHITE)
        box(painter, self.rect, h / 5, fill, pen(ink, 2))
        text = self.lead + ("right" if self.fits else "wrong")
        write(painter, text, inset(self.rect, 6, 2), h * 0.42, Style(ink, bold=True, centred=True))


class SuitTab(Art, frozen=True):
    """Chooses which suit of the deck is spread out."""

    suit: str
    chosen: bool

    def paint(self, painter: QPainter) -> None:
        edge = pen(theme.BLACK, 4 if self.chosen else 1) if self.stark else None
        paper = theme.GOLD if self.chosen else theme.WHITE
        box(painter, self.rect, 6, paper, edge)
        ink = theme.RED if self.suit in "DH" else theme.INK
        symbols.suit(painter, self.suit, self.rect.center(), min(self.width, self.height) * 0.7, ink, paper)


class Slot(Art, frozen=True):
    """An empty place for a card."""

    verdict: bool | None = None
    words: str = ""
    casts_shadow = False

    def paint(self, painter: QPainter) -> None:
        fill = theme.tint(theme.GOLD if self.verdict is None else theme.NIGHT, 50)
        box(painter, self.rect, self.width * 0.09, fill, pen(self.ink(theme.GOLD), 2, Qt.PenStyle.DashLine))
        if self.verdict is not None:
            size = min(self.width * 0.5, self.height * 0.8)
            symbols.verdict(painter, self.verdict, self.rect.center(), size)
        elif self.words:
            style = Style(self.ink("#ffe9a8"), bold=True, centred=True)
            write(painter, self.words, inset(self.rect, self.width * 0.14), self.width * 0.24, style)


class Thread(Art, frozen=True):
    """Runs behind a row of the line, with an arrow if the line goes on in the next row."""

    goes_on: bool
    casts_shadow = False

    def paint(self, painter: QPainter) -> None:
        h, tip = self.height, QPointF(self.width - 2, self.height / 2)
        painter.setPen(pen(self.ink(theme.GOLD), h / 6))
        painter.drawLine(QPointF(2, h / 2), tip)
        if self.goes_on:
            painter.drawPolyline([tip + QPointF(-h, -h) * 0.4, tip, tip + QPointF(-h, h) * 0.4])


class Mat(Art, frozen=True):
    """A piece of felt or of paper, to lay evidence on."""

    felt: bool

    def paint(self, painter: QPainter) -> None:
        fill = theme.WHITE if self.stark else "#1a6b43" if self.felt else theme.PAPER
        box(painter, self.rect, 10, fill, self.stark_edge)


class Tray(Art, frozen=True):
    """Keeps a card together with wrong cards that take up more than one column."""

    casts_shadow = False

    def paint(self, painter: QPainter) -> None:
        box(painter, self.rect, 6, theme.tint("#000000", 35 if self.stark else 70))


class Tie(Art, frozen=True):
    """A bracket down the side of a wrong string."""

    solid = False
    casts_shadow = False

    def paint(self, painter: QPainter) -> None:
        thick = max(2.5, self.width * 0.4)
        r = inset(self.rect, thick / 2)
        painter.setPen(pen(self.ink("#ff7a1a"), thick))
        painter.drawPolyline([r.topRight(), r.topLeft(), r.bottomLeft(), r.bottomRight()])


class Chip(Art, frozen=True):
    """A marker on a card: white, black, or the Prophet's own."""

    kind: str
    solid = False

    @property
    def radius(self) -> float:
        return self.width / 2

    def paint(self, painter: QPainter) -> None:
        fill, rim = (theme.WHITE, theme.INK) if self.kind == "white" else (theme.BLACK, theme.WHITE)
        box(painter, self.rect, self.radius, fill, pen(rim, max(1.2, self.width / 14)))
        if self.kind == "prophet":
            symbols.draw(painter, "star", self.rect.center(), self.width * 0.76, theme.GOLD)
        else:
            box(painter, inset(self.rect, self.width * 0.27), self.radius, None, pen(rim, 1))
