"""What pieces do besides gliding. None of it changes where anything ends up."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import Protocol

from msgspec.structs import replace
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QGraphicsPixmapItem

from jewel_table.ui.art.base import Art, blank
from jewel_table.ui.art.cards import CardBack, CardFace
from jewel_table.ui.art.discovery import Cheer, Proclamation, Revelation
from jewel_table.ui.art.notes import NoteFace
from jewel_table.ui.art.props import Envelope
from jewel_table.ui.table import poses
from jewel_table.ui.table.motion import DEAL_MS, GLIDE_MS, SETTLE_MS, Motion, eased
from jewel_table.ui.table.picture import ON_TOP, Piece

_SHAKE_MS = 620
_UNSEAL_MS = 480
_ENVELOPE_FRAMES = 10
_PROCLAIM_MS, _FADES = 3000, 10
_SWELL_MS, _SWELL_PACE = 420, 0.6
"""It runs across the table, taking so many milliseconds to a pixel."""
_TRACE_MS, _TRACE_FRAMES = 3000, 45
_SHAKE_REACH = 0.012


class _Scene(Protocol):
    """The scene, as flourishes need it."""

    motion: Motion
    pieces: dict[str, Piece]
    carried: str | None

    def item(self, key: str) -> QGraphicsPixmapItem: ...
    def new_item(self, z: float) -> QGraphicsPixmapItem: ...
    def dress(self, item: QGraphicsPixmapItem, piece: Piece) -> None: ...
    def removeItem(self, item: QGraphicsPixmapItem, /) -> None: ...


class Flourishes:
    """Peels, flips, shakes and opens the pieces of one scene."""

    def __init__(self, scene: _Scene) -> None:
        self._scene, self._motion = scene, scene.motion
        self._mesh: QGraphicsPixmapItem | None = None
        self.proclaiming = False

    @property
    def _hush(self) -> int:
        """How long the evidence waits for the rule to have been read."""
        return (_UNSEAL_MS + _PROCLAIM_MS) * self.proclaiming

    def enter(self, item: QGraphicsPixmapItem, piece: Piece, delay: int) -> None:
        if piece.entrance == "peel":
            self._pose(item, poses.peeling, DEAL_MS, delay)
        elif piece.entrance == "fan":
            self._pose(item, poses.turning(-piece.angle, 1), DEAL_MS, delay)
        elif piece.entrance == "unfold" and delay:
            self._pose(item, poses.turning(-6, 0.2), DEAL_MS, delay)
        elif piece.entrance == "flip":
            back = replace(piece, art=CardBack(piece.art.width, piece.art.height))

            def show_side(share: float) -> None:
                self._scene.dress(item, back if share < poses.FLIPPED_AT else piece)

            show_side(0)
            self._pose(item, poses.flipping(-piece.angle), DEAL_MS, delay)
            self._motion.run(item, "face", DEAL_MS, show_side, delay=delay)

    def change(self, item: QGraphicsPixmapItem, old: Piece, new: Piece) -> None:
        was, art = old.art, new.art
        if isinstance(was, NoteFace) and isinstance(art, NoteFace) and art.why.trail and not was.why.trail:

            def trace(share: float) -> None:
                traced = replace(art, traced=round(share * _TRACE_FRAMES) / _TRACE_FRAMES)
                self._scene.dress(item, replace(new, art=traced))

            self._motion.run(item, "face", _TRACE_MS, trace, delay=self._hush)
        elif isinstance(art, NoteFace | CardFace) and art.lit and not getattr(was, "lit", True):
            self._pose(item, poses.swelling, _SWELL_MS, self._hush + round(new.centre.x() * _SWELL_PACE))
        elif art.casts_shadow and (old.angle, was.width) != (new.angle, art.width):
            self._pose(item, poses.turning(old.angle - new.angle, was.width / art.width), GLIDE_MS)

    def settle(self, item: QGraphicsPixmapItem, degrees: float, scale: float) -> None:
        self._pose(item, poses.settling(degrees, scale), SETTLE_MS)

    def unseal(self, letter: QGraphicsPixmapItem, gone: Iterable[Piece]) -> int:
        """Opens the envelope that has just gone, and puts the letter in it. Returns how long that takes."""
        for piece in gone:
            if isinstance(envelope := piece.art, Envelope):
                item = self._scene.new_item(ON_TOP)
                item.setPos(piece.centre)
                letter.setPos(piece.centre)
                opening = partial(self._open, item, piece, envelope)
                self._motion.run(item, "face", _UNSEAL_MS, opening, partial(self._fade_away, item))
                return _UNSEAL_MS
        return 0

    def proclaim(self, told: Revelation | Cheer, backdrop: Art, density: float) -> None:
        """It fills the table for a moment, after the time that an envelope takes to open."""
        if self._motion.reduced:
            return
        item, self.proclaiming = self._scene.new_item(2 * ON_TOP), True
        item.setOpacity(0)

        def show(share: float) -> None:
            # It is as large as the table, so it is not kept among the pieces' pixmaps.
            if share < 1 and item.pixmap().isNull():
                pixmap = blank(backdrop.width, backdrop.height, density)
                with QPainter(pixmap) as painter:
                    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                    Proclamation(backdrop.width, backdrop.height, told, stark=backdrop.stark).paint(painter)
                item.setPixmap(pixmap)
            item.setOpacity(min(1, share * _FADES, (1 - share) * _FADES))

        def done() -> None:
            self.proclaiming = False
            self._scene.removeItem(item)

        self._motion.run(item, "face", _PROCLAIM_MS, show, done, _UNSEAL_MS)

    def _open(self, item: QGraphicsPixmapItem, piece: Piece, envelope: Envelope, share: float) -> None:
        opened = round(eased(share) * _ENVELOPE_FRAMES) / _ENVELOPE_FRAMES
        self._scene.dress(item, replace(piece, art=replace(envelope, opened=opened)))

    def _fade_away(self, item: QGraphicsPixmapItem) -> None:
        remove = partial(self._scene.removeItem, item)
        self._motion.run(item, "face", GLIDE_MS, lambda share: item.setOpacity(1 - share), remove)

    def sift(self, sieve: QRectF, before: Mapping[str, Piece], ground: QPixmap) -> None:
        """The sieve shakes, with all that lies on it, whenever a note goes into it or falls through."""
        pieces = self._scene.pieces.values()
        kept = [piece for piece in pieces if piece.key in before and piece.z < ON_TOP]
        paths = [(before[piece.key].centre, piece.centre) for piece in kept]
        crossed_from = [old for old, new in paths if sieve.contains(old) != sieve.contains(new)]
        if not any(old.x() < sieve.right() for old in crossed_from):
            return
        shake, density = poses.shaking(sieve.width() * _SHAKE_REACH), ground.devicePixelRatio()
        self._motion.complete(self._mesh, "pose")
        self._mesh = mesh = self._scene.new_item(-1)
        mesh.setPixmap(ground.copy(QRectF(sieve.topLeft() * density, sieve.size() * density).toRect()))
        mesh.setPos(sieve.topLeft().toPoint())
        self._motion.run(
            mesh, "pose", _SHAKE_MS, lambda share: mesh.setTransform(shake(share)), self._put_mesh_away
        )
        for piece in pieces:
            if sieve.contains(piece.centre) and piece.key != self._scene.carried:
                self._pose(self._scene.item(piece.key), shake, _SHAKE_MS)

    def _put_mesh_away(self) -> None:
        if self._mesh:
            self._scene.removeItem(self._mesh)
        self._mesh = None

    def _pose(self, item: QGraphicsPixmapItem, pose: poses.Pose, lasts: int, delay: int = 0) -> None:
        poses.strike(item, pose(0))
        self._motion.run(item, "pose", lasts, lambda share: poses.strike(item, pose(share)), delay=delay)
