"""The computer as judge of a sitting. It works its move out in the background, ready for the table."""

from functools import partial
from random import Random

from PySide6.QtCore import QObject

from jewel_table.core.moves import Move
from jewel_table.ui.play.sitting import Sitting
from jewel_table.ui.runtime.background import JUDGE, Background


class Judge(QObject):
    """Begins on a verdict, a counterexample or a proof as soon as one is due.

    For a person who judges, it works out what to suggest, after which a warning of a slip is quick too.
    """

    def __init__(self, sitting: Sitting, parent: QObject) -> None:
        super().__init__(parent)
        self._sitting, self.background = sitting, Background(self, JUDGE)
        self.ready: Move | None = None
        """For the table as it is now."""
        self._suggested = ""
        sitting.changed.connect(self._think)
        self._think()

    @property
    def suggestions(self) -> str:
        """Secret help for a person who judges."""
        self.background.finish()
        return self._suggested

    def _think(self) -> None:
        bots, public = self._sitting.bots, self._sitting.match.view()
        view, self.ready, self._suggested = self._sitting.match.view(public.judge), None, ""
        self.background.cancel()
        if not public.computer_judges:
            self.background.run(lambda _: bots.suggestions(view), partial(setattr, self, "_suggested"))
        elif public.turn.lead == public.judge:
            random = Random(self._sitting.random.random())
            self.background.run(lambda _: bots.move(view, random), partial(setattr, self, "ready"))
