"""Lines of text to read, such as the history."""

from collections.abc import Iterable

from PySide6.QtGui import QColor, QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QTextEdit

from jewel_table.ui.art import theme


def headed(sections: Iterable[tuple[str, Iterable[str]]]) -> list[tuple[str, bool]]:
    """Each heading and then its lines, as a Log takes them."""
    result = []
    for heading, lines in sections:
        result += [(heading, True), *((line, False) for line in lines)]
    return result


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
