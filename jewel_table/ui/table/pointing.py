"""A table that takes the mouse, the wheel and fingers. A finger and the mouse end in the same calls."""

from collections import deque

from PySide6.QtCore import QEvent, QLineF, QPointF, Qt
from PySide6.QtGui import QInputDevice, QMouseEvent, QNativeGestureEvent, QTouchEvent, QWheelEvent
from PySide6.QtWidgets import QApplication

from jewel_table.ui.runtime.guard import guarded, guarded_or
from jewel_table.ui.table.camera import ZOOM_STEP
from jewel_table.ui.table.view import TableView
from jewel_table.ui.widgets.parts import button

WHEEL_NOTCH = 120
_SPEED_OVER_MS = 80
# A finger wobbles more than a mouse.
_FINGER_SLACK = 2


class PointingView(TableView):
    """Treats the mouse and fingers alike. Its places are on the table, whatever the zoom."""

    def __init__(self) -> None:
        super().__init__()
        self.by_finger = False
        self._track: deque[tuple[int, QPointF]] = deque(maxlen=12)
        """When and where in the view the pointer has lately been."""
        self._last_tap = (-1_000_000, QPointF())
        self._pinch: QLineF | None = None
        self._down = self._panning = False
        self._fit = button("Fit the table", self.camera.fit, "chip")
        self._fit.setParent(self)
        self._fit.hide()
        self._fit.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.camera.moved.connect(self._offer_fit)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_AcceptTouchEvents)

    def _offer_fit(self) -> None:
        if self._fit.isHidden() == self.camera.zoomed:
            self._fit.adjustSize()
            self._fit.move(self.width() - self._fit.width() - 8, 8)
            self._fit.setVisible(self.camera.zoomed)

    def pressed(self, at: QPointF, again: bool) -> None:
        """`again` if it is the second half of a double click."""
        raise NotImplementedError

    def dragged(self, at: QPointF) -> None:
        raise NotImplementedError

    def released(self, at: QPointF) -> None:
        raise NotImplementedError

    def abandon(self) -> None:
        """Drop whatever gesture is under way, as if it had not begun."""
        self._panning = False

    def scroll_at(self, at: QPointF, turn: int) -> None:
        """The wheel was turned there, with the whole table in sight."""

    @property
    def slack(self) -> float:
        """How far a press can wander and still be a tap."""
        return QApplication.startDragDistance() * (_FINGER_SLACK if self.by_finger else 1) / self.camera.zoom

    @property
    def speed(self) -> QPointF:
        """Of the pointer just now, across the table in a second."""
        now, here = self._track[-1]
        then, there = next(each for each in self._track if now - each[0] <= _SPEED_OVER_MS)
        return (here - there) * 1000 / (now - then) / self.camera.zoom if now > then else QPointF()

    def pan_instead(self) -> None:
        """The drag that has begun moves the table itself."""
        self._panning = True

    def _press(self, place: QPointF, when: int, again: bool) -> None:
        self._down, self._panning = True, False
        self._track.clear()
        self._track.append((when, place))
        self.pressed(self.camera.to_table(place), again)

    def _move(self, place: QPointF, when: int) -> None:
        if not self._down:
            return
        before = self._track[-1][1]
        self._track.append((when, place))
        if not self._panning:
            self.dragged(self.camera.to_table(place))
        if self._panning:
            self.camera.drag(place - before)

    def _release(self, place: QPointF, when: int) -> None:
        if self._down:
            self._down = False
            self._track.append((when, place))
            self.released(self.camera.to_table(place))

    @guarded
    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.by_finger = False
            self._press(event.position(), event.timestamp(), event.type() == QEvent.Type.MouseButtonDblClick)

    @guarded
    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    @guarded
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._move(event.position(), event.timestamp())

    @guarded
    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._release(event.position(), event.timestamp())

    @guarded
    def wheelEvent(self, event: QWheelEvent) -> None:
        turn, zooms = event.angleDelta().y(), bool(event.modifiers() & Qt.KeyboardModifier.ControlModifier)
        # Windows does not tell a touchpad from a wheel, so neither zooms by itself.
        if zooms:
            self.camera.zoom_by(ZOOM_STEP ** (turn / WHEEL_NOTCH), event.position())
        elif self.camera.zoomed:
            self.camera.drag(QPointF(event.pixelDelta() or event.angleDelta() / 2))
        else:
            self.scroll_at(self.camera.to_table(event.position()), turn)

    @guarded_or(False)
    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QTouchEvent) and event.deviceType() == QInputDevice.DeviceType.TouchScreen:
            self._touched(event)
            event.accept()
            return True
        pinch = Qt.NativeGestureType.ZoomNativeGesture
        if isinstance(event, QNativeGestureEvent) and event.gestureType() == pinch:
            self.camera.zoom_by(1 + event.value(), event.position(), at_once=True)
            return True
        return super().viewportEvent(event)

    def _touched(self, event: QTouchEvent) -> None:
        fingers = [point.position() for point in event.points() if point.state() != point.State.Released]
        kind, when = event.type(), event.timestamp()
        if kind == QEvent.Type.TouchCancel or len(event.points()) > 1:
            if self._down:
                self._down = False
                self.abandon()
            self._pinched(QLineF(*fingers) if len(fingers) == 2 else None)
        elif kind == QEvent.Type.TouchBegin:
            self.by_finger, self._pinch, (then, there) = True, None, self._last_tap
            near = (fingers[0] - there).manhattanLength() < 2 * self.slack * self.camera.zoom
            again = near and when - then < QApplication.doubleClickInterval()
            self._last_tap = (-1_000_000 if again else when, fingers[0])
            self._press(fingers[0], when, again)
        elif fingers:
            self._move(fingers[0], when)
        else:
            self._release(event.points()[0].position(), when)

    def _pinched(self, now: QLineF | None) -> None:
        before, self._pinch = self._pinch, now
        if before is not None and now is not None and before.length():
            self.camera.zoom_by(now.length() / before.length(), before.center(), at_once=True)
            self.camera.drag(now.center() - before.center())
