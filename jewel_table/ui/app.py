"""Starting Qt and the window, and catching what nobody expected."""

import gc
import os
import signal
import sys
import traceback
from functools import partial
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QEvent, QMessageLogContext, Qt, QTimer, QtMsgType, Signal, qInstallMessageHandler
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from jewel_table.files import log, settings
from jewel_table.files.folders import APP_ID
from jewel_table.ui.art import theme
from jewel_table.ui.art.emblems import icon
from jewel_table.ui.runtime import unfinished
from jewel_table.ui.runtime.guard import guarded_or
from jewel_table.ui.window import MainWindow
from jewel_table.ui.window.warm_up import WarmUp

_COLLECT_MS = 100
_YOUNG = 1


def _collect_garbage() -> None:
    """Of the young only. A full collection would be felt, so it waits until a game is left."""
    if gc.get_count()[0] > gc.get_threshold()[0]:
        gc.collect(_YOUNG)


def dress(application: QApplication) -> None:
    # Rules are read on another thread, and a keystroke needs Python's lock many times over.
    sys.setswitchinterval(0.0005)
    # Left to itself, Python collects on whichever thread is busy, and Qt crashes if a widget dies on another.
    gc.disable()
    collector = QTimer(application, interval=_COLLECT_MS)
    collector.timeout.connect(_collect_garbage)
    collector.start()
    theme.load_fonts()
    application.setApplicationName("Jewel Table")
    application.setDesktopFileName(APP_ID)
    application.styleHints().setColorScheme(Qt.ColorScheme.Light)
    # Or on macOS, Tab would pass over the buttons.
    application.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
    application.setPalette(theme.palette())
    application.setWindowIcon(icon())
    WarmUp(application)


class FaultHandler:
    """Logs and reports an unexpected error, as `sys.excepthook`. One in painting is reported only once."""

    def __init__(self, window: MainWindow) -> None:
        self._window = window
        self._painting_faults: set[tuple[str, int | None]] = set()
        self._reporting = False

    def __call__(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        frames = traceback.extract_tb(trace)
        place = (frames[-1].filename, frames[-1].lineno) if frames else ("", None)
        if self._reporting or place in self._painting_faults:
            return
        if any(frame.name in ("paintEvent", "present") for frame in frames):
            self._painting_faults.add(place)
        self._reporting = True
        QTimer.singleShot(0, self._window, partial(self._report, log.record(error)))

    def _report(self, path: Path | None) -> None:
        try:
            self._window.recover(path)
        finally:
            self._reporting = False


def _no_window(kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
    """Qt aborts if it cannot open the display, and blames one library whichever is missing."""
    if kind == QtMsgType.QtFatalMsg:
        cause = "no display answers, or Qt lacks system libraries (packaging/run.py installs them)"
        print(f"jewel-table: No window can be opened: {cause}.", file=sys.stderr, flush=True)
        os._exit(2)


class Application(QApplication):
    """The Qt application, which also hears of files that the system opens."""

    file_opened = Signal(Path)
    """macOS hands over a file that was double-clicked as an event, not as an argument."""

    def __init__(self, arguments: list[str]) -> None:
        self._arguments = {os.path.realpath(each) for each in sys.orig_argv[1:] if sys.platform == "darwin"}
        super().__init__(arguments)

    @guarded_or(False)
    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            # It also hands over each argument of the command line, once.
            if (file := os.path.realpath(event.file())) in self._arguments:
                self._arguments.remove(file)
            else:
                self.file_opened.emit(Path(event.file()))
            return True
        return super().event(event)


def run(file: Path | None) -> int:
    qInstallMessageHandler(_no_window)
    # Unlike setStyle, this does not make Python build the several hundred constants of QStyle.
    application = Application([*sys.argv[:1], "-style", "Fusion"])
    qInstallMessageHandler(None)
    # Every move is already on disk, so Ctrl+C in the terminal can simply end the program.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    dress(application)
    window = MainWindow()
    sys.excepthook = FaultHandler(window)
    application.file_opened.connect(window.open_file)
    room = window.screen().availableSize()
    window.resize(room * 0.85)
    if room.width() <= 1366:
        window.resize(room)
    if room.width() <= 1366 or settings.load().maximised:
        window.showMaximized()
    else:
        window.show()
    if file:
        window.open_file(file)
    code = application.exec()
    if unfinished:
        # Python would wait for the thought to end. It writes nothing, and every move is on disk.
        os._exit(code)
    return code
