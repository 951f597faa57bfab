"""What a pupil at the board can do: move and tap the public pieces, and nothing else."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QSizeF

from jewel_table.ui.table.contract import Gestures, Grip
from jewel_table.ui.table.controls import Controls
from jewel_table.ui.table.picture import Scroll


class Pupils(Gestures):
    taps_carry = True

    def __init__(self, controls: Controls, live: Callable[[], bool]) -> None:
        """The controls are a second set, for a table of the class's size. They wait unless play is `live`."""
        self._controls, self._live = controls, live

    @property
    def scroll(self) -> Scroll:
        return self._controls.scroll

    def sync(self, size: QSizeF, zoom: float) -> None:
        self._controls.zoom = zoom
        self._controls.sync(size)

    def pick_up(self, key: str) -> Grip | None:
        grip = self._controls.pick_up(key) if self._live() and self._controls.for_pupils(key) else None
        if not grip:
            return None

        def drop(target: str | None, at: QPointF) -> None:
            if self._live():
                grip.drop(target, at)

        return Grip(grip.key, grip.art, grip.targets, drop)

    def tap(self, key: str | None, at: QPointF) -> None:
        if (
            key
            and self._live()
            and (key.startswith(("earlier:", "later:")) or self._controls.for_pupils(key))
        ):
            self._controls.tap(key, at)

    def scrolled_at(self, at: QPointF) -> str:
        return self._controls.scrolled_at(at)
