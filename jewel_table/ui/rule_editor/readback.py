"""Says a typed rule back as it is typed: its meaning and picture, or the readings to choose from, or the
unknown words.
"""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QColor, QResizeEvent, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QBoxLayout, QFrame, QLayout, QTextEdit, QWidget

from jewel_table.core.text import tidy
from jewel_table.rules.cards.rule import CardRule
from jewel_table.rules.errors import Mark
from jewel_table.rules.reader import Reader, Report
from jewel_table.rules.stored import Rule
from jewel_table.ui.art import theme
from jewel_table.ui.rule_editor.deck import DeckPicture
from jewel_table.ui.runtime.background import READER, Background
from jewel_table.ui.runtime.guard import guarded
from jewel_table.ui.widgets.paragraph import OneParagraph
from jewel_table.ui.widgets.parts import chip, column, empty, label, row, scrolling, stretched

_PAUSE_MS = 250
_STACKED_FROM = 200
"""The height from which the deck can lie under the words."""


class ReadBack(QFrame):
    """Shows how the text in a field is read, as it is typed."""

    reported = Signal()

    def __init__(self, field: OneParagraph, parent: QWidget | None = None, margin: int = 8) -> None:
        super().__init__(parent)
        self.setProperty("role", "paper")
        self.setAccessibleName("How the rule is read")
        self.report: Report | None = None
        self.deck = DeckPicture()
        self._field = field
        self._reader: Reader | None = None
        self._reading = Background(self, READER)
        self._lines = column(spacing=3)
        self._box = stretched(row(scrolling(self._lines), self.deck, spacing=8, margin=margin), 1, 1)
        self.setLayout(self._box)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._begin)
        field.textChanged.connect(self._typed)
        self._show(None)

    @guarded
    def resizeEvent(self, event: QResizeEvent) -> None:
        ways = QBoxLayout.Direction
        tall = self.height() > max(_STACKED_FROM, self.width() / 4)
        self._box.setDirection(ways.TopToBottom if tall else ways.LeftToRight)

    def follow(self, reader: Reader | None) -> None:
        if reader != self._reader:
            self._reader = reader
            self._show(None)
            self._typed()

    def catch_up(self) -> None:
        """Report on the text as it now is, without waiting."""
        if self._reader:
            self._show(self._reader.report(tidy(self._field.text)))

    def _typed(self) -> None:
        self._reading.cancel()
        self._pause.stop()
        if self._reader and tidy(self._field.text):
            self._pause.start()
        else:
            self._show(None)

    def _begin(self) -> None:
        if reader := self._reader:
            text = tidy(self._field.text)
            self._reading.run(lambda _: reader.report(text), self._show)

    def _show(self, report: Report | None) -> None:
        self.report, reader = report, self._reader
        empty(self._lines)
        rule = report.rule if report else None
        self.deck.setVisible(isinstance(rule, CardRule))
        if report and reader:
            if isinstance(rule, CardRule):
                self.deck.show_rule(rule, reader.line)
            for part in self._said(report, reader):
                self._lines.addWidget(part) if isinstance(part, QWidget) else self._lines.addLayout(part)
            self._lines.addStretch(1)
        underlines = [self._underlined(report.text, mark) for mark in report.reading.marks] if report else []
        self._field.setExtraSelections(underlines)
        self.reported.emit()

    def _said(self, report: Report, reader: Reader) -> Iterator[QWidget | QLayout]:
        reading, text = report.reading, report.text
        if report.rule:
            yield label(report.rule.sentence, "reading")
            yield from (label(warning, "warning") for warning in report.warnings)
            yield from (label(line, "small") for line in report.examples)
            if len(reading.rules) > 1:
                yield row(chip("Choose another reading", partial(self._pick, text, None)), None)
        elif reading.rules:
            yield label("Which do you mean?", "reading")
            for rule, example in zip(reading.rules, report.examples, strict=True):
                pick = chip("This", partial(self._pick, text, rule))
                yield stretched(row(pick, label(f"{rule.sentence} {example}", "small")), 0, 1)
        else:
            yield label(reading.problem, "reading")
            suggested = [(mark, word) for mark in reading.marks for word in mark.suggestions]
            if mends := [chip(word, partial(self._mend, text, mark, word)) for mark, word in suggested[:3]]:
                yield row(*mends, None, spacing=4)
            yield label(reader.if_unread, "small")

    def _pick(self, text: str, rule: Rule | None) -> None:
        if self._reader and rule:
            self._reader.picks[text] = rule
        elif self._reader:
            self._reader.picks.pop(text, None)
        self._field.setFocus()
        self.catch_up()

    def _mend(self, text: str, mark: Mark, word: str) -> None:
        self._field.type_over(text[: mark.start] + word + text[mark.end :])

    def _underlined(self, text: str, mark: Mark) -> QTextEdit.ExtraSelection:
        # The report is on the tidied text, so the word is looked for from about where it was.
        start = max(0, self._field.text.find(text[mark.start : mark.end], mark.start))
        cursor, look = QTextCursor(self._field.document()), QTextCharFormat()
        end, modes = start + mark.end - mark.start, QTextCursor.MoveMode
        for place, mode in ((start, modes.MoveAnchor), (end, modes.KeepAnchor)):
            cursor.setPosition(len(self._field.text[:place].encode("utf-16-le", "replace")) // 2, mode)
        look.setUnderlineStyle(QTextCharFormat.UnderlineStyle.WaveUnderline)
        look.setUnderlineColor(QColor(theme.RED))
        look.setBackground(theme.tint(theme.RED, 30))
        selection = QTextEdit.ExtraSelection()
        selection.cursor, selection.format = cursor, look
        return selection
