"""Telling a screen reader what has changed, since the pieces are pictures that it cannot see."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

from jewel_table.ui.play.sitting import Sitting

_MOST_MOVES = 4


class Announcer(QObject):
    """Speaks each new move and prompt, once."""

    announced = Signal(str)

    def __init__(self, sitting: Sitting, page: QObject) -> None:
        super().__init__(page)
        self._match, self._page = sitting.match, page
        self._cursor = sitting.match.cursor
        self._standing: Sequence[str] = ()

    def catch_up(self, *standing: str) -> None:
        """Says the moves made since it last spoke, and whichever of the `standing` sentences are new."""
        since, self._cursor = self._cursor, self._match.cursor
        moves = self._match.history(since)[-_MOST_MOVES:] if since <= self._cursor else ["Undone."]
        fresh = [sentence for sentence in standing if moves or sentence not in self._standing]
        self._standing = standing
        self.say(" ".join(filter(None, (*moves, *fresh))))

    def say(self, text: str) -> None:
        if text:
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self._page, text))
            self.announced.emit(text)
