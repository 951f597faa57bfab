"""What the one box holds, and the errand that it holds it for."""

from jewel_table.core.moves import Move
from jewel_table.games.classroom import moves
from jewel_table.games.classroom.state import JUDGE
from jewel_table.ui.classroom.pieces import ClassPieces
from jewel_table.ui.classroom.typing_in import Errand


class ClassErrands(ClassPieces):
    _errand: Errand | None = None
    _team = JUDGE
    _errand_text = ""
    """Never saved, since it may be a sealed guess and the game may reopen on a shared screen."""

    @property
    def text(self) -> str:
        return self._errand_text if self._errand else self.sitting.layout.typing

    def typed(self, text: str) -> None:
        if self._errand:
            self._errand_text = text
        else:
            self.type_ahead(text)

    @property
    def holds_a_secret(self) -> bool:
        return self._errand is Errand.SLIP

    @property
    def takes_text(self) -> bool:
        return not (self.holds_a_secret and self.host.shared)

    def _clear(self) -> None:
        self.typed("")

    def _begin(self, errand: Errand | None, team: int = JUDGE) -> None:
        self._errand, self._team, self._errand_text = errand, team, ""

    def moved_on(self) -> None:
        super().moved_on()
        view = self._view
        needs: dict[Errand, tuple[int | None, type[Move]]] = {
            Errand.GUESS: (self._team, moves.GuessAloud),
            Errand.SLIP: (None, moves.JudgeSlip),
            Errand.EXAMPLE: (None, moves.ShowExample),
            Errand.HINT: (None, moves.TellHint),
        }
        undone = self._errand is Errand.SLIP and not any(slip.team == self._team for slip in view.slips)
        if undone or (self._errand and not (view.sealed and view.turn.allows(*needs[self._errand]))):
            self.cancel()

    def cancel(self) -> None:
        if not self._errand:
            self._clear()
        self._begin(None)

    def cover(self) -> None:
        # The errand stays, or the rest of a slip would be typed into a box that the class is shown.
        if self.holds_a_secret:
            self._clear()
