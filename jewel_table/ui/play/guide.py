"""A guided first game: the strip that carries a tip, and the arrow that goes with it on the table."""

from math import atan2, degrees
from typing import Any, NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath, QTransform
from PySide6.QtWidgets import QFrame

from jewel_table.core.game import Game
from jewel_table.core.match import Match
from jewel_table.core.seats import Seat
from jewel_table.rules.box import BoxedRule
from jewel_table.ui.art import theme
from jewel_table.ui.art.base import Art, inset, pen
from jewel_table.ui.art.lettering import Style, write
from jewel_table.ui.play.bars import Lettered
from jewel_table.ui.runtime.commands import Command
from jewel_table.ui.table.picture import ON_TOP, Picture, sides, unit_for
from jewel_table.ui.widgets.parts import button, row, stretched


class Tip(NamedTuple):
    """A word to a learner, perhaps with an arrow."""

    text: str
    source: str | QPointF | None = None
    """Where an arrow starts: a piece's key, or a place."""
    goal: QPointF | None = None


class Arrow(Art, frozen=True):
    """A curved arrow between two places."""

    start: tuple[float, float]
    end: tuple[float, float]
    unit: float
    casts_shadow = solid = False

    def paint(self, painter: QPainter) -> None:
        u, line = self.unit, QLineF(*self.start, *self.end)
        bend = line.center() + QPointF(-line.dy(), line.dx()) * 0.12
        path = QPainterPath(line.p1())
        path.quadTo(bend, line.p2())
        heading = QTransform().rotate(degrees(atan2(line.y2() - bend.y(), line.x2() - bend.x())))
        for side in (-1, 1):
            path.moveTo(line.p2())
            path.lineTo(line.p2() + heading.map(QPointF(-20, 13 * side) * u))
        for colour, width in ((theme.INK, 11), (theme.GOLD, 6)):
            painter.strokePath(path, pen(colour, width * u))


def add_arrow(picture: Picture, tip: Tip) -> None:
    piece = picture.find(tip.source) if isinstance(tip.source, str) else None
    start = QPointF(piece.centre.x(), piece.rect.top()) if piece else tip.source
    if isinstance(start, QPointF) and tip.goal is not None:
        u = unit_for(picture.backdrop.rect.size())
        rect = inset(QRectF(start, tip.goal).normalized(), -60 * u)
        one, other = (((end - rect.topLeft()).x(), (end - rect.topLeft()).y()) for end in (start, tip.goal))
        picture.add("arrow", Arrow(*sides(rect), one, other, u), rect, ON_TOP + 10)


class _Words(Lettered):
    """A tip, lettered to fit."""

    def letter(self, painter: QPainter, rect: QRectF) -> None:
        write(painter, self.text(), rect, rect.height() * 0.35, Style(bold=True))


class GuideBar(QFrame):
    """Shows a tip, with a way to end the guide."""

    def __init__(self, leave: Command) -> None:
        super().__init__()
        self.setProperty("role", "guide")
        self.words = _Words()
        layout = stretched(row(self.words, button("Hide the guide", leave, "chip"), spacing=14), 1, 0)
        layout.setContentsMargins(18, 4, 14, 4)
        self.setLayout(layout)

    def rescale(self, scale: float) -> None:
        self.setFixedHeight(round(56 * scale) + 8)


def guided_match(game: Game[Any, Any], rule: BoxedRule, **options: Any) -> Match[Any, Any]:
    """One round for a learner, with the computer judging that rule."""
    seats = (Seat("Computer", computer=True), Seat("Learner"))
    match = Match(game, game.setup_type(seats=seats, rounds=1, fixed_judge=0, **options))
    match.play(rule.sealing(0))
    return match
