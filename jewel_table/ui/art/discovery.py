"""The end of a round: the rule out of its envelope, the light on the evidence, and the results."""

from math import ceil

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QRadialGradient

from jewel_table.ui.art import symbols, theme
from jewel_table.ui.art.base import Art, box, brush, inset, pen, shaded
from jewel_table.ui.art.lettering import Style, as_a_list, fitted, width_of, write, write_cut
from jewel_table.ui.art.tokens import paint_token

_RAYS = 18
_SPARKLES = ((0.1, 0.2, 0.07), (0.16, 0.1, 0.035), (0.9, 0.16, 0.08), (0.94, 0.34, 0.04), (0.06, 0.66, 0.045))


class Revelation(Art, frozen=True):
    """The rule, half out of its envelope, with who found it on the front."""

    text: str
    finder: str
    found: bool
    cases: tuple[str, ...] = ()
    """The same rule a case at a time."""
    casts_shadow = False

    def paint(self, painter: QPainter) -> None:
        w, h = self.width, self.height
        band = min(h * 0.2, w * 0.11)
        edge = self.stark_edge or pen("#b79f69", 1)
        box(painter, QRectF(0, h * 0.4, w, h * 0.6), 5, "#d8c390", edge)
        self._fold(painter, "#e2cd9c", 0, h * 0.4, w / 2, -band * 0.25, w, h * 0.4)
        sheet = self.rect.adjusted(band * 0.3, band * 0.35, -band * 0.3, -band * 0.5)
        box(painter, sheet, 4, theme.WHITE if self.stark else theme.PAPER, edge)
        box(painter, inset(sheet, band * 0.12), 2, None, pen(theme.GOLD, 1.2))
        self._words(painter, sheet.adjusted(band * 0.3, band * 0.16, -band * 0.3, -band * 0.6), band)
        self._fold(
            painter,
            "#ead9b1",
            0,
            h - band * 1.45,
            band,
            h - band,
            w - band,
            h - band,
            w,
            h - band * 1.45,
            w,
            h,
            0,
            h,
        )
        front = QRectF(band * 0.3, h - band, w - band * 0.6, band)
        write(painter, self.finder, front, band * 0.6, Style(self.ink("#45350f"), bold=True, centred=True))

    def _fold(self, painter: QPainter, colour: str, *corners: float) -> None:
        painter.setPen(self.stark_edge or pen("#b79f69", 1))
        painter.setBrush(brush(colour))
        painter.drawPath(symbols.polygon(*corners))

    def _words(self, painter: QPainter, room: QRectF, band: float) -> None:
        head = room.adjusted(0, 0, 0, band * 0.7 - room.height())
        write(painter, "The secret rule", head, band * 0.56, Style(theme.RUST, theme.HAND, True, True))
        room.setTop(head.bottom())
        ink = self.ink(theme.INK)
        if self.cases:
            alone = self.text == " ".join(self.cases)
            listed = room.adjusted(0, 0 if alone else room.height() * 0.45, 0, 0)
            write(painter, as_a_list(self.cases), listed, band * 0.6, Style(ink, bold=alone))
            if alone:
                return
            room.setBottom(listed.top())
        write(painter, self.text, room, band * 1.2, Style(ink, bold=True, centred=True))


class Cheer(Art, frozen=True):
    """Some teams or a pupil, named large on gold."""

    seats: tuple[int, ...]
    who: str
    deed: str
    found = True

    def paint(self, painter: QPainter) -> None:
        w, h = self.width, self.height
        box(painter, self.rect, h * 0.08, shaded(self.rect, "#fde39a", theme.GOLD), self.stark_edge)
        size = min(h * 0.26, w * 0.9 / len(self.seats))
        for place, seat in enumerate(self.seats):
            paint_token(
                painter, seat, QPointF(w / 2 + (place - (len(self.seats) - 1) / 2) * size, h * 0.19), size
            )
        style = Style(self.ink(theme.INK), bold=True, centred=True)
        write(painter, self.who, QRectF(w * 0.04, h * 0.33, w * 0.92, h * 0.4), h * 0.32, style)
        write(painter, self.deed, QRectF(w * 0.04, h * 0.72, w * 0.92, h * 0.22), h * 0.16, style)


class Proclamation(Art, frozen=True):
    """A revelation or a cheer made large, in a pool of light. It has rays if the rule was found."""

    revelation: Revelation | Cheer
    casts_shadow = solid = False

    def paint(self, painter: QPainter) -> None:
        w, h, centre, told = self.width, self.height, self.rect.center(), self.revelation
        painter.fillRect(self.rect, theme.tint(theme.WHITE if self.stark else theme.NIGHT, 205))
        if told.found and not self.stark:
            self._shine(painter)
        width = min(w * 0.66, h * 1.45)
        large = replace(told, width=width, height=h * 0.78, stark=self.stark)
        painter.translate(centre - large.rect.center())
        large.paint(painter)

    def _shine(self, painter: QPainter) -> None:
        w, h = self.width, self.height
        light = QRadialGradient(self.rect.center(), w * 0.55)
        light.setColorAt(0, theme.tint(theme.GOLD, 190))
        light.setColorAt(1, theme.tint(theme.GOLD, 0))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(brush(light))
        wheel, whole = inset(QRectF(self.rect.center(), self.rect.center()), -w * 0.55), 360 * 16
        for ray in range(_RAYS):
            painter.drawPie(wheel, ray * whole // _RAYS, whole // _RAYS // 2)
        for across, down, size in _SPARKLES:
            symbols.draw(painter, "sparkle", QPointF(across * w, down * h), size * h * 1.4, "#fff3c4")


class Standing(Struct, frozen=True):
    """One line of the results."""

    seat: int
    name: str
    figure: str
    reasons: str
    """For what it was awarded in this round."""


class Results(Struct, frozen=True):
    """How a round came out, and how the match stands."""

    headline: str
    measure: str
    standings: tuple[Standing, ...]
    footnote: str = ""


class ScoreCard(Art, frozen=True):
    """The results on a card, in as many columns as it takes."""

    results: Results
    unit: float

    def paint(self, painter: QPainter) -> None:
        u, told = self.unit, self.results
        box(painter, self.rect, 8 * u, theme.PAPER, self.stark_edge)
        box(painter, inset(self.rect, 5 * u), 5 * u, None, pen(theme.GOLD, 1.2))
        room = inset(self.rect, 16 * u, 8 * u)
        wide = room.width() > 600 * u
        head = room.adjusted(0, 0, -room.width() * 0.5 * wide, (28 if wide else 46) * u - room.height())
        write(painter, told.headline, head, 21 * u, Style(theme.RUST, bold=True))
        small = Style(self.ink(theme.PENCIL))
        words = told.footnote if wide else f"{told.footnote} {told.measure}".strip()
        if wide:
            write(painter, told.measure, head.translated(head.width(), 0), 15 * u, small)
        if words:
            foot = room.adjusted(0, room.height() - (54 if told.footnote else 36) * u, 0, 0)
            write(painter, words, foot, (19 if wide else 15) * u, small)
            room.setBottom(foot.top())
        room.setTop(head.bottom())
        self._standings(painter, room)

    def _standings(self, painter: QPainter, room: QRectF) -> None:
        u, standings = self.unit, self.results.standings
        reasoned = any(each.reasons for each in standings)
        most = max(1, int(room.height() / ((34 if reasoned else 21) * u)))
        # Side by side, there is room for a long reason to wrap.
        abreast = reasoned and room.width() > len(standings) * 95 * u
        columns = len(standings) if abreast else ceil(len(standings) / most) or 1
        rows = ceil(len(standings) / columns) or 1
        width = min(room.width() / columns, 420 * u)
        height = min(room.height() / rows, (96 if reasoned else 32) * u)
        for place, each in enumerate(standings):
            cell = QRectF(
                room.left() + place // rows * width, room.top() + place % rows * height, width, height
            )
            line = cell.adjusted(0, 0, -8 * u, (min(height * 0.55, 28 * u) - height) * reasoned)
            size = min(line.height() * 0.92, width / 6.5)
            paint_token(painter, each.seat, QPointF(line.left() + size / 2, line.center().y()), size)
            line.setLeft(line.left() + size * 1.2)
            bold = Style(self.ink(theme.INK), bold=True)
            figure = line.adjusted(line.width() - size * (0.6 + 0.5 * len(each.figure)), 0, 0, 0)
            if columns > 1:
                # At the end of its cell, it would be nearer to the next person's name.
                figure.moveLeft(
                    min(figure.left(), line.left() + width_of(each.name, size * 0.8, bold) + 8 * u)
                )
            if each.figure:
                box(
                    painter,
                    inset(figure, 0, u),
                    size * 0.3,
                    None if self.stark else "#fbe7ad",
                    self.stark_edge,
                )
            write_cut(painter, each.name, QRectF(line.topLeft(), figure.bottomLeft()), size * 0.8, bold)
            write(painter, each.figure, figure, size * 0.85, Style(bold.colour, bold=True, centred=True))
            below = QRectF(cell.left(), line.bottom(), width - 8 * u, cell.bottom() - line.bottom())
            if each.reasons:
                fitted(each.reasons, below, 16 * u, Style(self.ink(theme.PENCIL))).draw(
                    painter, below.topLeft()
                )
