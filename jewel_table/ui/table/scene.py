"""A scene of plain pixmap items, one pixel to one unit, that reconciles itself with each new picture."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, QPointF, Qt
from PySide6.QtGui import QPainter, QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from jewel_table.ui.art.base import Art, Gallery, blank
from jewel_table.ui.table.motion import DEAL_GAP_MS, DEAL_MS, GLIDE_MS, Motion
from jewel_table.ui.table.picture import HELD, ON_TOP, Picture, Piece

_IN_FLIGHT = HELD / 2
CARRIED = 2 * ON_TOP
_LONGEST_DEAL_MS = 900


class TableScene(QGraphicsScene):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.motion = Motion(self)
        self.pieces: dict[str, Piece] = {}
        self.carried: str | None = None
        self._items: dict[str, QGraphicsPixmapItem] = {}
        self._gallery = Gallery()
        self.stark = False
        self._density = 1.0
        self._backdrop: Art | None = None
        self._ground = self._new_item()
        self._ground.setZValue(-1)

    def present(self, picture: Picture, density: float, animate: bool) -> None:
        backdrop = self._toned(picture.backdrop)
        if (backdrop, density) != (self._backdrop, self._density):
            self._backdrop, self._density = backdrop, density
            self.setSceneRect(backdrop.rect)
            self._ground.setPixmap(self._painted(backdrop))
        before, self.pieces = self.pieces, {piece.key: piece for piece in picture.pieces}
        for key in before.keys() - self.pieces.keys():
            self._remove(before[key])
        arriving = sum(piece.key not in before and piece.comes_from is not None for piece in picture.pieces)
        gap, delay = min(DEAL_GAP_MS, _LONGEST_DEAL_MS // max(1, arriving)), 0
        for piece in picture.pieces:
            if piece.key not in before:
                item = self._items[piece.key] = self._new_item()
                item.setPos(self._snapped(piece.centre) if piece.comes_from is None else piece.comes_from)
                self._settle(piece, DEAL_MS, 0 if piece.comes_from is None else delay)
                delay += 0 if piece.comes_from is None else gap
            elif piece.key != self.carried:
                self._settle(piece, GLIDE_MS)
        if not animate:
            self.motion.finish()

    def piece_at(self, point: QPointF) -> Piece | None:
        """The top piece there, by where it will come to rest, so that a click need not wait for a glide."""
        under = (
            piece
            for piece in self.pieces.values()
            if piece.rect.contains(piece.centre + QTransform().rotate(-piece.angle).map(point - piece.centre))
        )
        return max(under, key=lambda piece: piece.z, default=None)

    def position(self, key: str) -> QPointF:
        return self._items[key].pos()

    def lift(self, key: str, art: Art) -> None:
        item = self._items[key]
        self.carried = key
        self.motion.stop(item)
        self._dress(item, art, angle=-3, lifted=True)
        item.setZValue(CARRIED)

    def carry(self, to: QPointF) -> None:
        if self.carried:
            self._items[self.carried].setPos(self._snapped(to))

    def let_go(self) -> None:
        key, self.carried = self.carried, None
        if key:
            self._settle(self.pieces[key], GLIDE_MS)

    def _toned(self, art: Art) -> Art:
        return replace(art, stark=True) if self.stark else art

    def _new_item(self) -> QGraphicsPixmapItem:
        item = QGraphicsPixmapItem()
        item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        item.setAcceptedMouseButtons(Qt.MouseButton.NoButton)
        self.addItem(item)
        return item

    def _painted(self, backdrop: Art) -> QPixmap:
        pixmap = blank(backdrop.width, backdrop.height, self._density)
        # Opaque, so that Qt copies it instead of blending it.
        pixmap.fill(Qt.GlobalColor.black)
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            backdrop.paint(painter)
        return pixmap

    def _snapped(self, point: QPointF) -> QPointF:
        return QPointF((point * self._density).toPoint()) / self._density

    def _dress(self, item: QGraphicsPixmapItem, art: Art, angle: float, lifted: bool = False) -> None:
        pixmap = self._gallery.pixmap(self._toned(art), self._density, angle, lifted)
        if item.pixmap().cacheKey() != pixmap.cacheKey():
            # Qt can leave the edges of a larger pixmap on the screen.
            self.update(item.sceneBoundingRect())
            item.setPixmap(pixmap)
            item.setOffset(QPointF(pixmap.width(), pixmap.height()) / (-2 * self._density))

    def _settle(self, piece: Piece, lasts: int, delay: int = 0) -> None:
        item, home = self._items[piece.key], self._snapped(piece.centre)
        self._dress(item, piece.art, piece.angle)
        if self.motion.heading(item) != home:
            self.motion.glide(item, home, self._landing(piece.key), lasts, delay)
        item.setZValue(piece.z + _IN_FLIGHT * self.motion.gliding(item))

    def _landing(self, key: str) -> Callable[[], None]:
        return lambda: self._items[key].setZValue(self.pieces[key].z)

    def _remove(self, piece: Piece) -> None:
        item = self._items.pop(piece.key)
        if piece.key == self.carried:
            self.carried = None
        self.motion.stop(item)
        if piece.leaves_for is None:
            self.removeItem(item)
        else:
            self.motion.glide(item, piece.leaves_for, partial(self.removeItem, item), DEAL_MS)
