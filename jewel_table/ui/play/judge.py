"""The computer as judge of a sitting. It works its move out in the background, ready for the table."""

from random import Random

from PySide6.QtCore import QObject

from jewel_table.core.moves import Move
from jewel_table.ui.play.sitting import Sitting
from jewel_table.ui.runtime.background import JUDGE, Background


class Judge(QObject):
    """Begins on a verdict, a counterexample or a proof as soon as one is due."""

    def __init__(self, sitting: Sitting, parent: QObject) -> None:
        super().__init__(parent)
        self._sitting, self.background = sitting, Background(self, JUDGE)
        self.ready: Move | None = None
        """For the table as it is now."""
        sitting.changed.connect(self._think)
        self._think()

    def _think(self) -> None:
        sitting, public, self.ready = self._sitting, self._sitting.match.view(), None
        self.background.cancel()
        if public.computer_judges and public.turn.lead == public.judge:
            bots, view, random = (
                sitting.bots,
                sitting.match.view(public.judge),
                Random(sitting.random.random()),
            )
            self.background.run(lambda _: bots.move(view, random), self._done)

    def _done(self, move: Move | None) -> None:
        self.ready = move
