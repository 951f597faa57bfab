"""The displays that are plugged in. Only their names are kept, since Qt destroys one that is unplugged."""

import sys
from collections.abc import Callable

from PySide6.QtCore import QObject, QRect, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QLabel, QWidget

from jewel_table.ui.art import theme
from jewel_table.ui.projector.outputs import outputs

_IDENTIFY_MS = 3000
_POLL_MS = 200
_OVERHANG = 16
_SIGN_STYLE = f"background: {theme.GOLD}; color: {theme.INK}; font: bold 150px '{theme.PRINT}';"


def has_positions() -> bool:
    """Under Wayland a window can be put full screen on a display, but it is never told where it is."""
    return not QGuiApplication.platformName().startswith("wayland")


class Monitors(QObject):
    """Watches the displays for changes, and can number them."""

    changed = Signal()
    """One was plugged in, pulled out, moved, resized or made the main one."""

    def __init__(self, parent: QObject, ask: Callable[[], object] = outputs) -> None:
        """`ask` gives the system's own account of them, or None if it has none."""
        super().__init__(parent)
        self._ask, self._outputs = ask, ask()
        self.poll = QTimer(self, interval=_POLL_MS)
        self.poll.timeout.connect(self._look)
        if sys.platform != "linux":
            self.poll.start()
        self.signs: list[QLabel] = []
        self._sign_timer = QTimer(self, singleShot=True, interval=_IDENTIFY_MS)
        self._sign_timer.timeout.connect(self.remove_signs)
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.screenAdded.connect(self._added)
        application.screenRemoved.connect(self._changed)
        application.primaryScreenChanged.connect(self._changed)
        for screen in application.screens():
            screen.geometryChanged.connect(self._changed)

    def _added(self, screen: QScreen) -> None:
        screen.geometryChanged.connect(self._changed)
        self._changed()

    def _look(self) -> None:
        if (now := self._ask()) and now != self._outputs:
            self._changed()

    def _changed(self) -> None:
        self._outputs = self._ask() or self._outputs
        self.remove_signs()
        self.changed.emit()

    def identify(self) -> None:
        """Put each display's number on it for a moment."""
        self.remove_signs()
        for number, screen in enumerate(QGuiApplication.screens(), 1):
            sign = QLabel(str(number), alignment=Qt.AlignmentFlag.AlignCenter)
            sign.setWindowFlags(Qt.WindowType.ToolTip | Qt.WindowType.WindowDoesNotAcceptFocus)
            sign.setStyleSheet(_SIGN_STYLE)
            sign.setScreen(screen)
            sign.setGeometry(screen.geometry().x() + 30, screen.geometry().y() + 60, 200, 200)
            sign.show()
            self.signs.append(sign)
        self._sign_timer.start()

    def remove_signs(self) -> None:
        while self.signs:
            sign = self.signs.pop()
            sign.hide()
            sign.deleteLater()


def _native(rect: QRect, screen: QScreen) -> QRect:
    """A rectangle on that display, in units that all the displays share.

    Qt scales what is on a display about its corner, and leaves the corner where it is. That opens gaps
    between displays which are not there. macOS and Wayland lay theirs out in scaled units already.
    """
    if sys.platform == "darwin" or not has_positions():
        return rect
    corner, density = screen.geometry().topLeft(), screen.devicePixelRatio()
    return QRect(corner + (rect.topLeft() - corner) * density, rect.size() * density)


def _showing(rect: QRect, screen: QScreen) -> set[str]:
    """The names of the displays that show some of a rectangle on that one. A mirror overlaps it."""
    # A maximised window's edges may hang over its display, and scaling rounds a display's own.
    body = _native(rect.adjusted(_OVERHANG, _OVERHANG, -_OVERHANG, -_OVERHANG), screen)
    screens = QGuiApplication.screens()
    return {each.name() for each in screens if _native(each.geometry(), each).intersects(body)}


def under(window: QWidget) -> set[str]:
    """The names of the displays that show some of the window, as far as is known."""
    if not has_positions():
        return {window.screen().name()}
    return _showing(window.geometry(), window.screen())


def may_stray(window: QWidget) -> bool:
    """Whether part of it could be on another display, with nothing to say so."""
    return not (has_positions() or window.isFullScreen()) and len(QGuiApplication.screens()) > 1


def apart_from(window: QWidget) -> dict[str, QScreen]:
    """By name, the displays that show nothing of the window, nor of the display that it is on."""
    reached = under(window) | _showing(window.screen().geometry(), window.screen())
    return {screen.name(): screen for screen in QGuiApplication.screens() if screen.name() not in reached}
