"""Which part of the table is in sight. The whole of it is laid out to fit, so zooming only ever goes in."""

from functools import partial

from PySide6.QtCore import QObject, QPointF, QRectF, QSizeF, QTimer, Signal

from jewel_table.ui.art.base import inset
from jewel_table.ui.runtime.commands import Commands
from jewel_table.ui.table.motion import FOLLOW_MS, ZOOM_MS, Motion, eased
from jewel_table.ui.table.picture import around, kept_inside

MOST_ZOOM = 4
ZOOM_STEP = 1.25
_REST_MS = 140
_MARGIN = 24


class Camera(QObject):
    """Zooms and pans one view, and follows the play."""

    moved = Signal()
    rested = Signal()

    def __init__(self, motion: Motion, parent: QObject) -> None:
        super().__init__(parent)
        self._motion = motion
        self._table = self.sight = self._aim = QRectF(0, 0, 1, 1)
        self._rest = QTimer(self, singleShot=True, interval=_REST_MS)
        self._rest.timeout.connect(self.rested)

    @property
    def zoom(self) -> float:
        return self._table.width() / self.sight.width()

    @property
    def zoomed(self) -> bool:
        return self._aim != self._table

    def to_table(self, point: QPointF) -> QPointF:
        return self.sight.topLeft() + point / self.zoom

    def to_view(self, rect: QRectF) -> QRectF:
        return QRectF((rect.topLeft() - self.sight.topLeft()) * self.zoom, rect.size() * self.zoom)

    def commands(self) -> Commands:
        ways = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
        pans: Commands = {f"pan-{name}": partial(self.pan, *way) for name, way in ways.items()}
        zooms = {"zoom-in": ZOOM_STEP, "zoom-out": 1 / ZOOM_STEP}
        return pans | {name: partial(self.zoom_by, by) for name, by in zooms.items()} | {"fit": self.fit}

    def resize(self, size: QSizeF) -> None:
        self._table = QRectF(QPointF(), size.expandedTo(QSizeF(1, 1)))
        self._go(self._table, 0)
        self._rest.stop()

    def fit(self) -> None:
        self._go(self._table, FOLLOW_MS)

    def zoom_by(self, factor: float, about: QPointF | None = None, at_once: bool = False) -> None:
        """What is at `about` in the view stays there."""
        about = self._table.center() if about is None else about
        zoom = min(max(self._table.width() / self._aim.width() * factor, 1), MOST_ZOOM)
        # So that as many steps out as in come back to the whole table.
        zoom = 1 if zoom < 1.001 else zoom
        aim = QRectF(self.to_table(about) - about / zoom, self._table.size() / zoom)
        self._go(aim, 0 if at_once else ZOOM_MS)

    def drag(self, by: QPointF) -> None:
        """The table moves with the pointer."""
        self._go(self.sight.translated(-by / self.zoom), 0)

    def pan(self, across: int, down: int) -> None:
        self._go(self._aim.translated(across * self._aim.width() / 4, down * self._aim.height() / 4), ZOOM_MS)

    def follow(self, rect: QRectF) -> None:
        """Move as little as will bring that into sight, drawing back if need be."""
        if rect.isNull() or self._aim.contains(rect.intersected(self._table)):
            return
        rect, table = inset(rect, -_MARGIN).intersected(self._table), self._table
        share = max(max(self._aim.width(), rect.width()) / table.width(), rect.height() / table.height())
        aim = around(self._aim.center(), table.width() * share, table.height() * share)
        shift = kept_inside(rect, aim).topLeft() - rect.topLeft()
        self._go(aim.translated(-shift) if share < 0.9 else table, FOLLOW_MS)

    def _go(self, aim: QRectF, lasts: int) -> None:
        start, end = self.sight, kept_inside(aim, self._table)
        self._aim = end

        def step(share: float) -> None:
            left = 1 - eased(share)
            corner = end.topLeft() + (start.topLeft() - end.topLeft()) * left
            self.sight = QRectF(corner, end.size() + (start.size() - end.size()) * left)
            self.moved.emit()
            self._rest.start()

        self._motion.drop(self, "sight")
        if lasts:
            self._motion.run(self, "sight", lasts, step)
        else:
            step(1)
