"""The computer players of a sitting. They think in the background, and move when the table is ready."""

from functools import partial
from random import Random

from PySide6.QtCore import QObject, Signal

from jewel_table.bots.thought import Query, Thought
from jewel_table.ui.play.contract import Host
from jewel_table.ui.play.sitting import Sitting
from jewel_table.ui.runtime.background import Background


class Opponents(QObject):
    """Has the computer players think after each move, and makes their move when asked."""

    thought = Signal()

    def __init__(self, sitting: Sitting, host: Host, parent: QObject) -> None:
        super().__init__(parent)
        self._sitting, self._host = sitting, host
        self._answered: set[Query] = set()
        self.background = Background(self)
        self.ready: Thought | None = None
        """About the table as it is now."""
        self.latest: Thought | None = None
        """The last that had ideas to show."""
        sitting.changed.connect(self._think)
        self._think()

    def _think(self) -> None:
        match, self.ready = self._sitting.match, None
        self.background.cancel()
        view = match.view()
        if not view.sealed or match.can_redo:
            self.latest = None
        if views := {seat: match.view(seat) for seat in view.computers_due}:
            bots, random = self._sitting.bots, Random(self._sitting.random.random())
            self.background.run(lambda _: bots.think(views, random), self._done)

    def _done(self, thought: Thought) -> None:
        self.ready = thought
        self.latest = thought if thought.why else self.latest
        self.thought.emit()

    def move(self) -> str:
        """Make the move that has been thought of, if any. Returns what the table would not show by itself."""
        thought = self.ready
        if not thought or not thought.move or self._sitting.waits:
            return ""
        if (query := thought.query) and query not in self._answered:
            stands = ("Yes, it is right", partial(self._answered.add, query))
            slip = ("No, take it off", partial(self._sitting.play, query.mend))
            self._host.shell.ask(query.title, query.text, stands, slip, harmless=None)
            return ""
        self._sitting.play(thought.move)
        return thought.remark
