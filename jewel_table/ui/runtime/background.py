"""Slow thinking, done off the window's thread."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from threading import Event
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QTimer

from jewel_table.ui.runtime import unfinished

_T = TypeVar("_T")
_POLL_MS = 20
_NOT_FELT_SECONDS = 0.015
# One thread, so that the engine's tables are built once and need no locks.
_THINKER = ThreadPoolExecutor(1, "thinker")
READER = ThreadPoolExecutor(1, "reader")
"""For what is being typed, which cannot wait behind a computer player."""
JUDGE = ThreadPoolExecutor(1, "judge")
"""Nor can a verdict."""


class Background(QObject):
    """Runs one piece of work on another thread. Starting another, or being destroyed, abandons it."""

    def __init__(self, parent: QObject, worker: ThreadPoolExecutor = _THINKER) -> None:
        super().__init__(parent)
        self.worker = worker
        self._work: tuple[Future[Any], Callable[[Any], object]] | None = None
        self._dropped = dropped = [Event()]
        self._poll = QTimer(self, interval=_POLL_MS)
        self._poll.timeout.connect(self._collect)
        self.destroyed.connect(lambda: dropped[0].set())

    @property
    def busy(self) -> bool:
        return self._work is not None

    def run(self, work: Callable[[Callable[[], bool]], _T], done: Callable[[_T], object]) -> None:
        """`work` is given a way to ask whether it is still wanted. `done` runs on the window's thread."""
        self.cancel()
        dropped = self._dropped[0] = Event()
        unfinished.add(future := self.worker.submit(work, lambda: not dropped.is_set()))
        future.add_done_callback(unfinished.discard)
        self._work = future, done
        self._poll.start()

    def cancel(self) -> None:
        self._dropped[0].set()
        self._poll.stop()
        if self._work:
            self._work[0].cancel()
        self._work = None

    def finish(self, if_quick: bool = False) -> None:
        """Wait for the work, for somebody who cannot go on without it."""
        if self._work:
            wait([self._work[0]], _NOT_FELT_SECONDS if if_quick else None)
            self._collect()

    def _collect(self) -> None:
        if self._work and self._work[0].done():
            (future, done), self._work = self._work, None
            self._poll.stop()
            done(future.result())
