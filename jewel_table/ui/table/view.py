"""A widget that shows a table scene, and nothing more."""

from PySide6.QtCore import QEvent, QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QResizeEvent, QTransform
from PySide6.QtWidgets import QFrame, QGraphicsView

from jewel_table.ui.runtime.guard import guarded, guarded_or
from jewel_table.ui.table.camera import Camera
from jewel_table.ui.table.picture import HELD, LYING, Picture
from jewel_table.ui.table.scene import TableScene


class TableView(QGraphicsView):
    """Shows pictures through a camera."""

    resized = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.table = TableScene(self)
        self.setScene(self.table)
        self.ledger = QRectF()
        # Qt repaints only where it remembers an item to have been, and a paint at the wrong moment makes it
        # forget. One full repaint is cheap, and then nothing stale can stay.
        self.table.redrawn.connect(self.viewport().update)
        self.camera = Camera(self.table.motion, self)
        self.camera.moved.connect(self._look_through_camera)
        self.camera.rested.connect(self._sharpen)
        self.setTransformationAnchor(QGraphicsView.ViewportAnchor.NoAnchor)
        self.setOptimizationFlag(QGraphicsView.OptimizationFlag.DontSavePainterState)
        # The ground covers it all.
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAccessibleName("The table")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setMinimumSize(320, 200)
        # Files dropped here are the window's business.
        self.setAcceptDrops(False)
        self.viewport().setAcceptDrops(False)

    @property
    def room(self) -> QSizeF:
        return QSizeF(self.size())

    @property
    def evidence(self) -> list[QRectF]:
        """Where the judged notes or cards lie."""
        return [piece.rect for piece in self.table.pieces.values() if LYING <= piece.z < HELD]

    def present(self, picture: Picture, animate: bool) -> None:
        self.ledger = picture.ledger
        self.camera.follow(self.table.present(picture, self.devicePixelRatioF(), animate))

    def _look_through_camera(self) -> None:
        sight, zoom = self.camera.sight, self.camera.zoom
        self.table.blur()
        self.setTransform(QTransform.fromScale(zoom, zoom))
        # Smaller than the view, so that it is aligned by its corner and never scrolled.
        self.setSceneRect(QRectF(sight.topLeft(), sight.size() / 2))

    def _sharpen(self) -> None:
        self.table.sharpen((self.camera.sight, self.camera.zoom) if self.camera.zoomed else None)

    def share_of(self, point: QPointF) -> QPointF:
        return QPointF(point.x() / self.width(), point.y() / self.height())

    def echo(self, key: str, start: QPointF, now: QPointF) -> None:
        """Follow a drag on a table of another size, in shares of it. A piece that is not here is ignored."""
        piece = self.table.pieces.get(key)
        if self.table.carried != key:
            self.table.let_go()
            if piece:
                self.table.lift(key, piece.art)
        if piece:
            # It sets off from its own place, and joins the other's path as it goes.
            apart = max(0, 1 - 4 * (now - start).manhattanLength())
            share = now + (self.share_of(piece.centre) - start) * apart
            self.table.carry(QPointF(share.x() * self.width(), share.y() * self.height()))

    @guarded
    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.camera.resize(self.room)
        self._sharpen()
        self.resized.emit()

    @guarded_or(False)
    def event(self, event: QEvent) -> bool:
        # Dragged to a screen of another density, the pieces have to be painted again to stay sharp.
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self.resized.emit()
        return super().event(event)
