"""A scene of plain pixmap items, one pixel to one unit, that reconciles itself with each new picture."""

from functools import partial, reduce

from msgspec.structs import replace
from PySide6.QtCore import QObject, QPointF, QRectF, Qt, Signal
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from jewel_table.ui.art.base import Art, Gallery, Shadow, ground
from jewel_table.ui.art.discovery import Cheer, Revelation
from jewel_table.ui.art.theme import Look
from jewel_table.ui.table.carrying import Carrying
from jewel_table.ui.table.flourishes import Flourishes
from jewel_table.ui.table.motion import DEAL_GAP_MS, DEAL_MS, GLIDE_MS, Motion
from jewel_table.ui.table.picture import HELD, LYING, ON_TOP, Picture, Piece

_IN_FLIGHT = HELD / 2
CARRIED = 2 * ON_TOP
_LONGEST_DEAL_MS = 900
# A turned pixmap takes several times as long to draw, so a crowd only slides.
_MOST_TO_TURN = 24


class TableScene(QGraphicsScene):
    """The pieces on one window's table.

    Never call `update` on it or listen to `changed`. The first makes Qt paint before it has noted where
    moving items were, which leaves slivers of them behind. The second does that to a carried piece's shadow.
    """

    redrawn = Signal()
    """A new picture has been laid out, or everything has come to rest."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.motion = Motion(self)
        self.motion.rested.connect(self.redrawn)
        self.pieces: dict[str, Piece] = {}
        self.carried: str | None = None
        self.carrying: Carrying | None = None
        self.look = Look()
        self._items: dict[str, QGraphicsPixmapItem] = {}
        self._gallery = Gallery()
        self._density = 1.0
        self._closeup: tuple[QRectF, float] | None = None
        """What is in sight when the view is zoomed in, and by how much."""
        self._backdrop: Art | None = None
        self._ground, self._patch = self.new_item(-3), self.new_item(-2)
        self._flourishes = Flourishes(self)

    @property
    def proclaiming(self) -> bool:
        """Whether the rule that has just been opened is filling the table."""
        return self._flourishes.proclaiming

    def present(self, picture: Picture, density: float, animate: bool) -> QRectF:
        """Returns where pieces have arrived, moved or been picked out."""
        backdrop, before = self._toned(picture.backdrop), self.pieces
        if repainted := (backdrop, density) != (self._backdrop, self._density):
            self._backdrop, self._density = backdrop, density
            self.setSceneRect(backdrop.rect)
            self._ground.setPixmap(ground(backdrop, backdrop.rect, density))
            self._paint_patch()
        self.pieces = {piece.key: piece for piece in picture.pieces}
        changed = [piece for piece in picture.pieces if repainted or before.get(piece.key) != piece]
        gone = [before[key] for key in before.keys() - self.pieces.keys()]
        for piece in gone:
            self._remove(piece)
        fresh = [piece for piece in changed if piece.key not in before]
        moved = [piece for piece in changed if piece.key in before and piece.key != self.carried]
        self._bring_in(fresh, gone, animate, was_laid=bool(before))
        for piece in moved:
            self._settle(piece, GLIDE_MS)
            if animate and len(moved) <= _MOST_TO_TURN:
                self._flourishes.change(self._items[piece.key], before[piece.key], piece)
        if not animate:
            self.motion.finish()
        elif picture.sieve and not repainted:
            self._flourishes.sift(picture.sieve, before, self._ground.pixmap())
        self.redrawn.emit()
        altered = [piece for piece in changed if piece.z >= LYING and before.get(piece.key) != piece]
        lively = [piece.rect for piece in altered if backdrop.rect.contains(piece.centre)]
        return reduce(QRectF.united, lively, QRectF())

    def sharpen(self, closeup: tuple[QRectF, float] | None) -> None:
        """Only what is in sight is painted again, since the whole table could take hundreds of megabytes."""
        self._patch.setVisible(closeup is not None)
        if closeup != self._closeup:
            self._closeup = closeup
            self._paint_patch()
            for piece in self.pieces.values():
                if piece.key != self.carried:
                    self.dress(self._items[piece.key], piece)

    def blur(self) -> None:
        """While the camera moves, there is no time to stretch both the ground and its sharp patch."""
        self._patch.hide()

    def piece_at(self, point: QPointF) -> Piece | None:
        """The top piece there, by where it will come to rest, so that a click need not wait for a glide."""
        under = (piece for piece in self.pieces.values() if piece.art.solid and piece.covers(point))
        return max(under, key=lambda piece: piece.z, default=None)

    def item(self, key: str) -> QGraphicsPixmapItem:
        return self._items[key]

    def position(self, key: str) -> QPointF:
        return self._items[key].pos()

    def lift(self, key: str, art: Art) -> None:
        item, self.carried = self._items[key], key
        self.motion.stop(item)
        self.dress(item, replace(self.pieces[key], art=art, angle=0))
        item.setZValue(CARRIED)
        shadow = self._gallery.pixmap(Shadow(art.width, art.height), self._density, 0)
        self.carrying = Carrying(item, shadow, self.motion)

    def carry(self, to: QPointF) -> None:
        if self.carrying:
            self.carrying.move(self._snapped(to))

    def let_go(self) -> None:
        key, carrying, self.carried, self.carrying = self.carried, self.carrying, None, None
        if key and carrying:
            carrying.end()
            if piece := self.pieces.get(key):
                self._settle(piece, GLIDE_MS)
                self._flourishes.settle(self._items[key], carrying.lean - piece.angle, carrying.scale)

    def new_item(self, z: float = 0) -> QGraphicsPixmapItem:
        item = QGraphicsPixmapItem()
        item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        item.setAcceptedMouseButtons(Qt.MouseButton.NoButton)
        item.setZValue(z)
        self.addItem(item)
        return item

    def dress(self, item: QGraphicsPixmapItem, piece: Piece) -> None:
        density = self._density
        if self._closeup and self._closeup[0].intersects(piece.rect):
            density *= self._closeup[1]
        pixmap = self._gallery.pixmap(self._toned(piece.art), density, piece.angle)
        if item.pixmap().cacheKey() != pixmap.cacheKey():
            item.setPixmap(pixmap)
            item.setOffset(QPointF(pixmap.width(), pixmap.height()) / (-2 * density))

    def _paint_patch(self) -> None:
        if self._backdrop:
            rect, zoom = self._closeup or (QRectF(), 1)
            self._patch.setPixmap(ground(self._backdrop, rect, self._density * zoom))
            self._patch.setPos(rect.topLeft())

    def _toned(self, art: Art) -> Art:
        look = self.look
        usual = (look.stark, look.stationery) == (art.stark, art.stationery)
        return art if usual else replace(art, stark=look.stark, stationery=look.stationery)

    def _snapped(self, point: QPointF) -> QPointF:
        return QPointF((point * self._density).toPoint()) / self._density

    def _bring_in(self, fresh: list[Piece], gone: list[Piece], animate: bool, was_laid: bool) -> None:
        travelling = [piece for piece in fresh if piece.comes_from is not None]
        gap = min(DEAL_GAP_MS, _LONGEST_DEAL_MS // max(1, len(travelling)))
        delays = {piece.key: place * gap for place, piece in enumerate(travelling)}
        few = sum(piece.entrance != "slide" for piece in fresh) <= _MOST_TO_TURN
        for piece in fresh:
            item, delay = self.new_item(), delays.get(piece.key, 0)
            self._items[piece.key] = item
            item.setPos(self._snapped(piece.centre) if piece.comes_from is None else piece.comes_from)
            if animate and piece.entrance == "unfold":
                delay = self._flourishes.unseal(item, gone)
                if self._backdrop and isinstance(piece.art, Revelation | Cheer) and (delay or was_laid):
                    self._flourishes.proclaim(piece.art, self._backdrop, self._density)
            self._settle(piece, DEAL_MS, delay)
            if animate and few:
                self._flourishes.enter(item, piece, delay)

    def _settle(self, piece: Piece, lasts: int, delay: int = 0) -> None:
        item, home = self._items[piece.key], self._snapped(piece.centre)
        self.motion.complete(item, "face")
        self.dress(item, piece)
        if self.motion.heading(item) != home:
            self.motion.glide(item, home, partial(self._land, piece.key), lasts, delay)
        item.setZValue(piece.z + _IN_FLIGHT * self.motion.gliding(item))

    def _land(self, key: str) -> None:
        self._items[key].setZValue(self.pieces[key].z)

    def _remove(self, piece: Piece) -> None:
        if piece.key == self.carried:
            self.let_go()
        item = self._items.pop(piece.key)
        self.motion.stop(item)
        if piece.leaves_for is None:
            self.removeItem(item)
        else:
            self.motion.glide(item, piece.leaves_for, partial(self.removeItem, item), DEAL_MS)
