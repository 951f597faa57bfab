"""The map of the journey. Its oases and stones are real buttons."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from jewel_table.core.puzzle import MOST_STARS
from jewel_table.core.text import quoted_last
from jewel_table.files.progress import Progress
from jewel_table.rules.puzzles.journey import Chapter, chapters
from jewel_table.rules.puzzles.prepared import Prepared
from jewel_table.ui.art.caravan import Camel, Oasis, Parchment, Stone
from jewel_table.ui.pages.solo.words import how_it_went
from jewel_table.ui.runtime.guard import guarded
from jewel_table.ui.table.picture import around
from jewel_table.ui.widgets.painted_button import PaintedButton
from jewel_table.ui.widgets.parts import Painted

_OASES = (
    (0.1, 0.82),
    (0.1, 0.5),
    (0.1, 0.18),
    (0.37, 0.16),
    (0.63, 0.16),
    (0.9, 0.18),
    (0.9, 0.5),
    (0.9, 0.82),
)
"""As shares of the map, in the order of the route."""


def described(puzzle: Prepared, progress: Progress) -> str:
    """One that has been finished shows its rule."""
    result = progress.results.get(puzzle.puzzle.key)
    rule = f" Its rule is {quoted_last(puzzle.rule.wording)}" if result else ""
    return f"{puzzle.puzzle.title}. {how_it_went(result)}{rule}"


class Map(QWidget):
    """Every chapter round the edge, and the puzzles of one of them in the middle."""

    def __init__(
        self,
        progress: Progress,
        chapter: Chapter,
        camel: Prepared | None,
        turn_to: Callable[[Chapter], None],
        play: Callable[[Prepared], None],
    ) -> None:
        super().__init__()
        self.setAccessibleName("The map of the journey")
        self._chapter, self.oases, self.stones = chapter, list[PaintedButton](), list[PaintedButton]()
        for number, each in enumerate(chapter.puzzles, 1):
            art = partial(
                Stone, number=number, stars=progress.stars(each.puzzle.key) or 0, next=each is camel
            )
            self.stones.append(stone := PaintedButton(art, described(each, progress), partial(play, each)))
            stone.setToolTip(stone.accessibleName())
        for other in chapters():
            earned = sum(progress.stars(each.puzzle.key) or 0 for each in other.puzzles)
            most = MOST_STARS * len(other.puzzles)
            sign = partial(
                Oasis,
                picture=other.picture,
                title=other.title,
                stars=f"{earned}/{most}",
                chosen=other is chapter,
                done=all(progress.stars(each.puzzle.key) for each in other.puzzles),
            )
            name = f"Chapter: {other.title}. {other.lesson}. You have {earned} of its {most} stars."
            self.oases.append(PaintedButton(sign, name, partial(turn_to, other)))
        for each_button in (*self.oases, *self.stones):
            each_button.setParent(self)
        self._next, self._camel = camel, Painted(Camel)
        self._camel.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._camel.setParent(self)
        self._camel.setVisible(camel in chapter.puzzles)

    @property
    def _pool(self) -> QRectF:
        return QRectF(self.width() * 0.235, self.height() * 0.565, self.width() * 0.53, self.height() * 0.375)

    def _stone_at(self, place: int) -> QPointF:
        """The middle of the stone itself, in a zigzag across the pool."""
        pool = self._pool
        across = (place + 1.2) / (len(self.stones) + 1.4)
        return pool.topLeft() + QPointF(pool.width() * across, pool.height() * (0.73 if place % 2 else 0.3))

    def _oasis_at(self, place: int) -> QPointF:
        return QPointF(_OASES[place][0] * self.width(), _OASES[place][1] * self.height())

    @guarded
    def resizeEvent(self, event: QResizeEvent) -> None:
        for place, oasis in enumerate(self.oases):
            tall = min(self.height() * 0.28, self.width() * 0.19)
            oasis.setGeometry(around(self._oasis_at(place), self.width() * 0.17, tall).toRect())
        tall = min(self._pool.height() * 0.35, self.width() * 0.074)
        for place, stone in enumerate(self.stones):
            stone.setGeometry((rect := around(self._stone_at(place), tall * 1.25 + 10, tall + 10)).toRect())
            if self._chapter.puzzles[place] is self._next:
                self._camel.setGeometry(rect.translated(0, -tall * 0.96).toRect())

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        route = tuple((at.x(), at.y()) for at in map(self._oasis_at, range(len(self.oases))))
        stones = tuple((at.x(), at.y()) for at in map(self._stone_at, range(len(self.stones))))
        chapter = self._chapter
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            art = Parchment(
                self.width(), self.height(), route, self._pool, stones, chapter.title, chapter.lesson
            )
            art.paint(painter)
