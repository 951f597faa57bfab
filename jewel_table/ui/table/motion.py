"""Gliding. The game never waits for it, and any glide can be redirected or dropped."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QElapsedTimer, QObject, QPointF, QTimer
from PySide6.QtWidgets import QGraphicsItem

GLIDE_MS = 260
DEAL_MS = 520
DEAL_GAP_MS = 55
_FRAME_MS = 16


@dataclass
class _Glide:
    start: QPointF
    end: QPointF
    begins: int
    lasts: int
    arrived: Callable[[], None]


class Motion(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._glides: dict[QGraphicsItem, _Glide] = {}
        self._clock = QElapsedTimer()
        self._clock.start()
        self._timer = QTimer(self, interval=_FRAME_MS)
        self._timer.timeout.connect(self._frame)

    @property
    def busy(self) -> bool:
        return bool(self._glides)

    def heading(self, item: QGraphicsItem) -> QPointF:
        return self._glides[item].end if item in self._glides else item.pos()

    def gliding(self, item: QGraphicsItem) -> bool:
        return item in self._glides

    def glide(
        self, item: QGraphicsItem, to: QPointF, arrived: Callable[[], None], lasts: int, delay: int = 0
    ) -> None:
        """An item that is delayed stays out of sight until it sets off."""
        item.setVisible(not delay)
        self._glides[item] = _Glide(item.pos(), to, self._clock.elapsed() + delay, lasts, arrived)
        self._timer.start()

    def stop(self, item: QGraphicsItem) -> None:
        self._glides.pop(item, None)
        item.show()

    def finish(self) -> None:
        self._advance(float("inf"))

    def _frame(self) -> None:
        self._advance(self._clock.elapsed())

    def _advance(self, now: float) -> None:
        for item, glide in list(self._glides.items()):
            share = min(1, (now - glide.begins) / glide.lasts)
            if share < 0:
                continue
            item.show()
            item.setPos(glide.end + (glide.start - glide.end) * (1 - share) ** 3)
            if share == 1:
                del self._glides[item]
                glide.arrived()
        if not self._glides:
            self._timer.stop()
