"""The scores with the reason for each award, and the history, as text."""

from typing import Any

from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QFrame

from jewel_table.core.match import Match
from jewel_table.files import summary
from jewel_table.ui.widgets.log import Log, headed
from jewel_table.ui.widgets.parts import column, label


def award_lines(match: Match[Any, Any]) -> list[tuple[str, bool]]:
    return headed((rule, reasons) for _, (rule, *reasons) in summary.score_sheet(match))


class Scoreboard(QFrame):
    """The panel with the scores and the history."""

    def __init__(self) -> None:
        super().__init__()
        self.scores, self.history = Log("Scores"), Log("History")
        parts = (label("Scores", "heading"), self.scores, label("History", "heading"), self.history)
        self.setLayout(column(*parts, spacing=4, margin=10))

    def show_match(self, match: Match[Any, Any]) -> None:
        names = match.setup.names
        figures = (f"{names[each.seat]}: {summary.figure(each.figure)}" for each in match.standings())
        table = ("\u2028".join(figures), True)
        self.scores.show_lines([(match.ranking().measure, False), table, *award_lines(match)])
        if self.history.show_lines([(line, False) for line in match.history()]):
            self.history.moveCursor(QTextCursor.MoveOperation.End)
