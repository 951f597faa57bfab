"""A piece in somebody's fingers: it rises off its shadow, and leans the way it is going."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPixmapItem

from jewel_table.ui.table import poses
from jewel_table.ui.table.motion import LIFT_MS, SETTLE_MS, Motion, eased

_RAISED = 1.05
_SHADOW_FALLS = QPointF(5, 12)
_MOST_LEAN = 9
# Degrees for each pixel that it has just moved sideways.
_LEAN_PER_PIXEL = 0.16
_LEAN_KEPT = 0.88
_STILL_MS = 40


class Carrying:
    """Lifts and tilts one item while it is dragged."""

    def __init__(self, item: QGraphicsPixmapItem, shadow: QPixmap, motion: Motion) -> None:
        self._item, self._motion = item, motion
        self.shadow = QGraphicsPixmapItem(shadow, item)
        self.shadow.setFlag(QGraphicsItem.GraphicsItemFlag.ItemStacksBehindParent)
        self.shadow.setOffset(-self.shadow.boundingRect().center())
        self.lean = self._height = 0.0
        motion.run(self, "height", LIFT_MS, self._rise)

    @property
    def scale(self) -> float:
        return 1 if Motion.reduced else 1 + (_RAISED - 1) * self._height

    def move(self, to: QPointF) -> None:
        lean = self.lean * _LEAN_KEPT + (to.x() - self._item.x()) * _LEAN_PER_PIXEL
        lean = max(-_MOST_LEAN, min(_MOST_LEAN, lean))
        self._item.setPos(to)
        self._tilt(lean)
        # Not while the pointer keeps moving, which would paint each frame twice.
        self._motion.run(
            self, "lean", SETTLE_MS, lambda share: self._tilt(lean * (1 - eased(share))), delay=_STILL_MS
        )

    def end(self) -> None:
        for aspect in ("height", "lean"):
            self._motion.drop(self, aspect)
        self._item.scene().removeItem(self.shadow)
        poses.strike(self._item, QTransform())

    def _rise(self, share: float) -> None:
        self._height = eased(share)
        self.shadow.setPos(_SHADOW_FALLS * self._height)
        self.shadow.setOpacity(self._height)
        self._tilt(self.lean)

    def _tilt(self, lean: float) -> None:
        self.lean = lean
        poses.strike(self._item, QTransform().rotate(lean).scale(self.scale, self.scale))
