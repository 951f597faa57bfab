"""The scores with the reason for each award, and the history, as text."""

from typing import Any

from PySide6.QtGui import QColor, QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QFrame, QTextEdit

from jewel_table.core.match import Match
from jewel_table.files import summary
from jewel_table.ui import theme
from jewel_table.ui.widgets.parts import column, label


class Log(QTextEdit):
    """Read-only lines, some of them headings. Nothing in them is taken for markup."""

    def __init__(self, name: str, on_paper: bool = False, gap: int = 5) -> None:
        super().__init__(readOnly=True, undoRedoEnabled=False, tabChangesFocus=True)
        self.setProperty("role", "reading" if on_paper else "log")
        self.setAccessibleName(name)
        self._accent = QColor(theme.RUST if on_paper else theme.GOLD)
        self._gap = gap
        self._lines: list[tuple[str, bool]] = []

    def show_lines(self, lines: list[tuple[str, bool]]) -> bool:
        """Each line says whether it is a heading. True if anything changed."""
        if lines == self._lines:
            return False
        if lines[: len(self._lines)] != self._lines:
            self.clear()
            self._lines = []
        cursor = QTextCursor(self.document())
        cursor.movePosition(QTextCursor.MoveOperation.End)
        cursor.beginEditBlock()
        for number in range(len(self._lines), len(lines)):
            text, heading = lines[number]
            block, letters = QTextBlockFormat(), QTextCharFormat()
            block.setTopMargin(12 if heading else self._gap)
            if heading:
                letters.setForeground(self._accent)
                letters.setFontWeight(700)
            if number:
                cursor.insertBlock(block)
            cursor.insertText(text, letters)
        cursor.endEditBlock()
        self._lines = lines
        self.moveCursor(QTextCursor.MoveOperation.Start)
        return True


def award_lines(match: Match[Any, Any]) -> list[tuple[str, bool]]:
    return [
        line
        for heading, reasons in summary.score_sheet(match)
        for line in ((heading, True), *((reason, False) for reason in reasons))
    ]


class Scoreboard(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.scores, self.history = Log("Scores"), Log("History")
        parts = (label("Scores", "heading"), self.scores, label("History", "heading"), self.history)
        self.setLayout(column(*parts, spacing=4, margin=10))

    def show_match(self, match: Match[Any, Any]) -> None:
        names = match.setup.names
        figures = (
            f"{names[standing.seat]}: {summary.figure(standing.figure)}" for standing in match.standings()
        )
        table = [("\u2028".join(figures), True)]
        self.scores.show_lines([(match.ranking().measure, False), *table, *award_lines(match)])
        if self.history.show_lines([(line, False) for line in match.history()]):
            self.history.moveCursor(QTextCursor.MoveOperation.End)
