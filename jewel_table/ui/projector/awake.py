"""Keeping the displays on while a class thinks, which can be longer than a laptop waits."""

import ctypes
import os
import sys

from PySide6.QtCore import QObject, QProcess

if sys.platform == "linux":
    from PySide6.QtDBus import QDBusConnection, QDBusMessage

_CONTINUOUS, _DISPLAY_REQUIRED = 0x80000000, 0x2
_SCREEN_SAVER, _CONNECTION = "org.freedesktop.ScreenSaver", "awake"


class Awake(QObject):
    """Asks the system, which may not listen. Each way lapses by itself when the program ends."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._caffeinate = QProcess(self)
        if sys.platform == "linux":
            # With no address, the library would start a bus of its own.
            if address := os.environ.get("DBUS_SESSION_BUS_ADDRESS"):
                path = "/" + _SCREEN_SAVER.replace(".", "/")
                request = QDBusMessage.createMethodCall(_SCREEN_SAVER, path, _SCREEN_SAVER, "Inhibit")
                request.setArguments(["Jewel Table", "A class is playing."])
                QDBusConnection.connectToBus(address, _CONNECTION).send(request)
        elif sys.platform == "win32":
            ctypes.CDLL("kernel32").SetThreadExecutionState(ctypes.c_uint32(_CONTINUOUS | _DISPLAY_REQUIRED))
        else:
            self._caffeinate.start("caffeinate", ["-d", "-w", str(os.getpid())])

    def stop(self) -> None:
        if sys.platform == "linux":
            QDBusConnection.disconnectFromBus(_CONNECTION)
        elif sys.platform == "win32":
            ctypes.CDLL("kernel32").SetThreadExecutionState(ctypes.c_uint32(_CONTINUOUS))
        else:
            self._caffeinate.kill()
