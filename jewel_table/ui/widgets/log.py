"""Lines of text to read, such as the history."""

from __future__ import annotations

from PySide6.QtGui import QColor, QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QTextEdit

from jewel_table.ui.art import theme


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
