"""Movement. The game never waits for it, and any of it can be redirected, dropped or turned off."""

from collections.abc import Callable, Hashable
from typing import ClassVar

from msgspec import Struct
from PySide6.QtCore import QElapsedTimer, QObject, QPointF, QTimer, Signal
from PySide6.QtWidgets import QGraphicsItem

GLIDE_MS = 260
DEAL_MS = 520
DEAL_GAP_MS = 55
LIFT_MS = 170
SETTLE_MS = 320
COUNT_MS = 700
ZOOM_MS = 160
FOLLOW_MS = 380
_FRAME_MS = 16


def eased(share: float) -> float:
    return 1 - (1 - share) ** 3


class _Tween(Struct):
    """One movement under way."""

    step: Callable[[float], object]
    done: Callable[[], object] | None
    begins: int
    lasts: int


class Motion(QObject):
    """Runs one scene's or widget's movements from a single timer."""

    rested = Signal()
    reduced: ClassVar[bool] = False
    """Everything is at once where it is going, in every window."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._tweens: dict[tuple[Hashable, str], _Tween] = {}
        self._headings: dict[QGraphicsItem, QPointF] = {}
        self._clock = QElapsedTimer()
        self._clock.start()
        self._timer = QTimer(self, interval=_FRAME_MS)
        self._timer.timeout.connect(self._frame)

    @property
    def busy(self) -> bool:
        return bool(self._tweens)

    def run(
        self,
        thing: Hashable,
        aspect: str,
        lasts: int,
        step: Callable[[float], object],
        done: Callable[[], object] | None = None,
        delay: int = 0,
    ) -> None:
        """`step` is given shares from 0 to 1. This replaces whatever was moving that aspect of the thing."""
        self._tweens[thing, aspect] = tween = _Tween(step, done, self._clock.elapsed() + delay, lasts)
        if self.reduced:
            self._end((thing, aspect), tween)
        else:
            if not delay:
                step(0)
            self._timer.start()

    def heading(self, item: QGraphicsItem) -> QPointF:
        return self._headings.get(item, item.pos())

    def gliding(self, item: QGraphicsItem) -> bool:
        return item in self._headings

    def glide(
        self, item: QGraphicsItem, to: QPointF, arrived: Callable[[], object], lasts: int, delay: int = 0
    ) -> None:
        """An item that is delayed stays out of sight until it sets off."""
        back = item.pos() - to

        def step(share: float) -> None:
            item.show()
            item.setPos(to + back * (1 - eased(share)))

        def done() -> None:
            del self._headings[item]
            arrived()

        item.setVisible(not delay)
        self._headings[item] = to
        self.run(item, "place", lasts, step, done, delay)

    def stop(self, item: QGraphicsItem) -> None:
        """It stays where it has got to, but at once looks as it would have at the end."""
        self.drop(item, "place")
        self._headings.pop(item, None)
        self.complete(item, "pose", "face")
        item.show()

    def complete(self, thing: Hashable, *aspects: str) -> None:
        for aspect in aspects:
            if tween := self._tweens.get((thing, aspect)):
                self._end((thing, aspect), tween)

    def drop(self, thing: Hashable, aspect: str) -> None:
        self._tweens.pop((thing, aspect), None)

    def finish(self) -> None:
        while self._tweens:
            self._advance(float("inf"))

    def skip(self, milliseconds: int) -> None:
        """Make the frame that would come that much later."""
        for tween in self._tweens.values():
            tween.begins -= milliseconds
        self._frame()

    def _frame(self) -> None:
        self._advance(self._clock.elapsed())

    def _end(self, key: tuple[Hashable, str], tween: _Tween) -> None:
        del self._tweens[key]
        tween.step(1)
        if tween.done:
            tween.done()

    def _advance(self, now: float) -> None:
        for key, tween in list(self._tweens.items()):
            share = (now - tween.begins) / tween.lasts
            # One that ends can stop or replace another.
            if share >= 0 and self._tweens.get(key) is tween:
                self._end(key, tween) if share >= 1 else tween.step(share)
        if not self._tweens:
            self._timer.stop()
            self.rested.emit()
