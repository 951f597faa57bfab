"""The table that can be touched: presses, drags and keys end here, and go on to the controls."""

from collections.abc import Callable
from functools import partial
from math import hypot

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPainter, QPainterPath, QPolygonF
from PySide6.QtWidgets import QGraphicsPathItem

from jewel_table.core import drawing
from jewel_table.ui.art import theme
from jewel_table.ui.art.base import brush, inset, pen
from jewel_table.ui.art.illustrations import PEN_WIDTH
from jewel_table.ui.runtime.commands import Command
from jewel_table.ui.runtime.guard import guarded
from jewel_table.ui.table.contract import Gestures, Grip, Target
from jewel_table.ui.table.picture import LYING, around, kept_inside
from jewel_table.ui.table.pointing import WHEEL_NOTCH, PointingView
from jewel_table.ui.table.ring import Ring
from jewel_table.ui.table.scene import CARRIED
from jewel_table.ui.table.writer import Writer
from jewel_table.ui.widgets.paragraph import ENTER_KEYS

# A piece counts as dropped on a target once this share of it is over the target.
_ENOUGH_OVERLAP = 0.3
# In card lengths to the second.
_FLICK_SPEED = 6
_SLIDE_SECONDS = 0.4
_ARROWS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1}


def _area(rect: QRectF) -> float:
    return rect.width() * rect.height()


def _target(grip: Grip, centre: QPointF) -> Target | None:
    rect = around(centre, grip.art.width, grip.art.height)
    best = max(grip.targets, key=lambda target: _area(target.rect.intersected(rect)))
    return best if _area(best.rect.intersected(rect)) >= _ENOUGH_OVERLAP * _area(rect) else None


def _flicked_to(grip: Grip, centre: QPointF, speed: QPointF) -> Target | None:
    """A card that is let go while moving fast slides on."""
    if hypot(speed.x(), speed.y()) < _FLICK_SPEED * grip.art.height:
        return None
    path = (centre + speed * _SLIDE_SECONDS * step / 10 for step in range(1, 11))
    catching = [target for target in grip.targets if target.catches]
    return next((target for point in path for target in catching if target.rect.contains(point)), None)


class PlayView(PointingView):
    """Turns presses, drags and keys on the table into calls on its controls."""

    peeking = Signal(bool)
    entered = Signal()
    typed_in_vain = Signal()
    carrying = Signal(str, QPointF, QPointF)
    """A piece, where it lay and where it is now, as shares of the table. No piece when it is put down."""

    def __init__(self, act: Callable[[Command], object], controls: Gestures) -> None:
        """`act` runs a command, reports a refusal, and presents the table again."""
        super().__init__()
        self.controls = controls
        self.writer, self.ring = Writer(self), Ring(self)
        self.resized.connect(self.ring.hide)
        self.grip: Grip | None = None
        self._act = act
        self._pressed: tuple[str | None, QPointF] | None = None
        self._second_press = self._peeks = False
        self._chosen: Grip | None = None
        """Picked up by a tap, for the next tap to put down."""
        self._offset = QPointF()
        self._trail: list[QPointF] = []
        self._glows: dict[str, QGraphicsPathItem] = {}
        self._ink = self._path_item(CARRIED)
        self._wheel = 0
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def abandon(self) -> None:
        super().abandon()
        if self._peeks:
            self._peeks = False
            self.peeking.emit(False)
        if self.grip:
            self.carrying.emit("", QPointF(), QPointF())
        self.grip, self._chosen, self._pressed, self._trail = None, None, None, []
        self._ink.setPath(QPainterPath())
        self.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        for glow in self._glows.values():
            self.table.removeItem(glow)
        self._glows.clear()
        self.table.let_go()
        self.viewport().unsetCursor()

    def _path_item(self, z: float) -> QGraphicsPathItem:
        item = QGraphicsPathItem()
        item.setZValue(z)
        self.table.addItem(item)
        return item

    def _later(self, command: Command) -> None:
        """Moves remove items, which is not safe until Qt's own handling of the event is over."""
        QTimer.singleShot(0, self, partial(self._act, command))

    def pressed(self, at: QPointF, again: bool) -> None:
        chosen, canvas = self._chosen, self.controls.canvas()
        self.abandon()
        self._chosen, self._second_press = chosen, again
        self.ring.hide()
        if self.writer.isVisible():
            self.writer.setFocus()
        piece = self.table.piece_at(at)
        key = piece.key if piece else None
        if canvas and canvas.contains(at):
            self._trail = [at]
            # Only ink needs it, and it slows everything else.
            self.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._ink.setPen(pen(theme.INK, max(2, PEN_WIDTH * canvas.width() / drawing.WIDTH)))
        elif key == "envelope" and not chosen:
            self._peeks = True
            self.peeking.emit(True)
        else:
            self._pressed = (key, at)

    def dragged(self, at: QPointF) -> None:
        if self._trail and (canvas := self.controls.canvas()):
            self._trail.append(kept_inside(QRectF(at, at), canvas).topLeft())
            path = QPainterPath()
            path.addPolygon(QPolygonF(self._trail))
            self._ink.setPath(path)
        elif self._pressed and (at - self._pressed[1]).manhattanLength() >= self.slack:
            (key, start), self._pressed = self._pressed, None
            if key:
                self._act(partial(self._pick_up, key, start))
            if self.grip:
                self.table.let_go()
                self._lift(self.grip)
            else:
                self.pan_instead()
        if self.grip:
            self.table.carry(at + self._offset)
            self._light(_target(self.grip, at + self._offset))
            if piece := self.table.pieces.get(self.grip.key):
                self.carrying.emit(piece.key, self.share_of(piece.centre), self.share_of(at + self._offset))

    def released(self, at: QPointF) -> None:
        grip, pressed, trail, chosen = self.grip, self._pressed, self._trail, self._chosen
        self.abandon()
        in_view = self.camera.to_view(QRectF(at, at)).topLeft().toPoint()
        if grip:
            centre = at + self._offset
            target = _flicked_to(grip, centre, self.speed) or _target(grip, centre)
            self._later(partial(grip.drop, target.name if target else None, centre))
        elif trail:
            self._later(partial(self.controls.stroke, trail))
        elif pressed and self.writer.isVisible() and self.writer.geometry().contains(in_view):
            in_writer = self.writer.viewport().mapFrom(self, in_view)
            self.writer.setTextCursor(self.writer.cursorForPosition(in_writer))
        elif pressed and self.controls.taps_carry:
            self._later(partial(self._tap_to_carry, chosen, *pressed))
        elif pressed:
            tap = self.controls.double_tap if self._second_press else self.controls.tap
            self._later(partial(tap, *pressed))
        if self.by_finger and (grip or pressed):
            QTimer.singleShot(0, self, self.writer.ask_for_a_keyboard)

    def _tap_to_carry(self, chosen: Grip | None, key: str | None, at: QPointF) -> None:
        if chosen and chosen.key == key:
            return
        under = [target for target in chosen.targets if target.rect.contains(at)] if chosen else []
        if chosen and under and under[0].lit and not (under[0].home and key):
            chosen.drop(under[0].name, at)
        elif key and (grip := self.controls.pick_up(key)) and grip.key in self.table.pieces:
            self._chosen = grip
            self._lift(grip)
            self._light(None)
            self.table.carry(self.table.pieces[grip.key].centre - QPointF(0, grip.art.height / 4))
        else:
            self.controls.tap(key, at)

    def scroll_at(self, at: QPointF, turn: int) -> None:
        name = "ledger" if self.ledger.contains(at) else "line"
        self._wheel += turn
        if abs(self._wheel) >= WHEEL_NOTCH:
            key, self._wheel = f"{'earlier' if self._wheel > 0 else 'later'}:{name}", 0
            if key in self.table.pieces and not self.grip:
                self._later(partial(self.controls.tap, key, at))

    @guarded
    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self.ring.surround()

    @guarded
    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.ring.hide()

    @guarded
    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key == Qt.Key.Key_Escape:
            carrying = (self.grip or self._chosen) is not None
            self.abandon()
            self._act((lambda: None) if carrying else self.controls.cancel)
        elif key in _ARROWS and not self.grip and self.hasFocus():
            self.ring.surround()
            self._act(partial(self.controls.step, _ARROWS[key]))
        elif key in ENTER_KEYS and not event.isAutoRepeat():
            self.entered.emit()
        else:
            if event.text().isalnum():
                self.typed_in_vain.emit()
            event.ignore()

    def _pick_up(self, key: str, start: QPointF) -> None:
        piece = self.table.pieces.get(key)
        self.grip = self.controls.pick_up(key) if piece else None
        if self.grip and piece:
            # The same point of the piece stays under the pointer, though the piece may change size.
            self._offset = (piece.centre - start) * min(1, self.grip.art.height / piece.art.height)

    def _lift(self, grip: Grip) -> None:
        self.table.lift(grip.key, grip.art)
        self.viewport().setCursor(Qt.CursorShape.ClosedHandCursor)
        lit = [(target.name, target.lit) for target in grip.targets if target.lit]
        if lit and not any(self.camera.sight.intersects(rect) for _, rect in lit):
            self.camera.fit()
        for name, rect in lit:
            path = QPainterPath()
            path.addRoundedRect(inset(rect, -2), 8, 8)
            self._glows[name] = self._path_item(LYING - 1)
            self._glows[name].setPath(path)

    def _light(self, under: Target | None) -> None:
        for name, glow in self._glows.items():
            hot = under is not None and under.name == name
            # Painting it again would repaint all that lies in it, on every frame of a drag.
            if glow.data(0) is hot:
                continue
            glow.setData(0, hot)
            glow.setPen(pen("#ffb000", 7 if hot else 4))
            glow.setBrush(brush(theme.tint(theme.GOLD, 90 if hot else 45)))
