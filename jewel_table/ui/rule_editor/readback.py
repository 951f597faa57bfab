"""Says a typed rule back as it is typed: its meaning and picture, or the readings to choose from, or what
will become of it unread.
"""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QKeySequence, QResizeEvent, QShortcut, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QBoxLayout, QFrame, QLayout, QTextEdit, QWidget

from jewel_table.core.text import tidy
from jewel_table.rules.cards.rule import CardRule
from jewel_table.rules.errors import Mark
from jewel_table.rules.readback import Outcome
from jewel_table.rules.reader import Reader, Report
from jewel_table.ui.art import theme
from jewel_table.ui.art.base import inset
from jewel_table.ui.art.lettering import BULLET
from jewel_table.ui.rule_editor.choices import Choices, at_the_foot, hiding_least
from jewel_table.ui.rule_editor.deck import DeckPicture
from jewel_table.ui.rule_editor.exhibit import Exhibit
from jewel_table.ui.rule_editor.offer import WAY_OUT, Offer, leaves_out, pictured, question, statement
from jewel_table.ui.runtime.background import READER, Background
from jewel_table.ui.runtime.commands import Command
from jewel_table.ui.runtime.guard import guarded
from jewel_table.ui.widgets.paragraph import OneParagraph
from jewel_table.ui.widgets.parts import chip, column, empty, label, panel, row, scrolling, stretched

_PAUSE_MS = 250
_SCROLL_BAR = 24
"""With the gaps on either side of the words."""
_STACKED_FROM = 200
"""The height from which the deck can lie under the words."""


def _is_a_column(place: QRectF) -> bool:
    """Beside a class's table there is height for any words, but no width for a deck."""
    return place.height() > place.width() * 1.4


class ReadBack(QFrame):
    """Shows how the text in a field is read, as it is typed."""

    reported = Signal()

    def __init__(self, field: OneParagraph, parent: QWidget | None = None, margin: int = 8) -> None:
        super().__init__(parent)
        self.setProperty("role", "paper")
        self.setAccessibleName("How the rule is read")
        self.report: Report | None = None
        self.deck, self.choices, self.exhibit = DeckPicture(), Choices(), Exhibit()
        self._field, self._margin = field, margin
        self._reader: Reader | None = None
        self._last_table: object = None
        self._opened = ""
        """The text whose choices have been asked for, where they would not come up by themselves."""
        self._size, self._look = 17.0, theme.Look()
        self._places: tuple[QRectF, QRectF, Sequence[QRectF]] | None = None
        self._reading, self._warming = Background(self, READER), Background(self, READER)
        self._warm = set[str]()
        self._lines, self._again = column(spacing=3), chip("", partial(self.choose, WAY_OUT))
        QShortcut(QKeySequence(f"Alt+{WAY_OUT}"), self._again).activated.connect(self._again.click)
        self._words = words = stretched(row(self.exhibit, scrolling(self._lines), spacing=6), 0, 1)
        words.setAlignment(self.exhibit, Qt.AlignmentFlag.AlignTop)
        said = stretched(column(words, row(self._again, None), spacing=2), 1, 0)
        self._box = stretched(row(said, self.deck, spacing=8), 1, 1)
        self._plain = panel("clear", self._box)
        self._whole = column(self._plain, self.choices, spacing=0, margin=margin)
        self.setLayout(self._whole)
        self.choices.chosen.connect(self.choose)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._begin)
        field.textChanged.connect(self._typed)
        self._show(None)

    @guarded
    def resizeEvent(self, event: QResizeEvent) -> None:
        ways = QBoxLayout.Direction
        tall = self.height() > max(_STACKED_FROM, self.width() / 4)
        self._box.setDirection(ways.TopToBottom if tall else ways.LeftToRight)
        self._words.setDirection(
            ways.TopToBottom if _is_a_column(self.rect().toRectF()) else ways.LeftToRight
        )
        self._show_deck()

    def _show_deck(self) -> None:
        self.deck.setVisible(
            bool(self.report and isinstance(self.report.rule, CardRule))
            and not _is_a_column(self.rect().toRectF())
        )

    def dress(self, size: float, look: theme.Look) -> None:
        """`size` is that of the choices' type."""
        self._size, self._look = size, look
        self.choices.show_offer(self.choices.offer, size, look)
        self.exhibit.show_clash(self.exhibit.clash, size * 2.6, look)

    def lie_on(self, home: QRectF, room: QRectF, evidence: Sequence[QRectF] = ()) -> None:
        """On a table. What must be seen, and does not fit at `home`, lies across the foot of `room`, or
        across its head if that hides less of the evidence.
        """
        self._places, margin, place = (home, room, evidence), self._margin + self.frameWidth(), home
        if self.choices.offer and not self.choices.fits_in(inset(home, margin)):
            place = at_the_foot(self.choices, room, margin)
        elif (
            not _is_a_column(home)
            and self._height_needed(home.width() - 2 * margin) + 2 * margin > home.height()
        ):
            height = self._height_needed(room.width() - 2 * margin) + 2 * margin
            place = room.adjusted(0, max(0, room.height() - height), 0, 0)
        if place is not home:
            place = hiding_least(place, room, evidence)
        if place.contains(home.center()) and not _is_a_column(home):
            # Or the edges of a hand of cards would show.
            place = place.united(home)
        self.setGeometry(place.toRect())

    def _height_needed(self, width: float) -> float:
        """For a list of cases, or the words that say what is amiss. The rest can be scrolled to."""
        report = self.report
        if self.choices.offer or not report:
            return 0
        if not (
            report.clash or report.off_topic or report.choices or (report.rule and report.rule.lines[1:])
        ):
            return 0
        picture = self.exhibit.size() if report.clash else QSize(0, 0)
        width = width / (2 if isinstance(report.rule, CardRule) else 1) - picture.width() - _SCROLL_BAR
        first = self._labels[: 1 + len(report.warnings)]
        words = sum(each.heightForWidth(round(width)) + self._lines.spacing() for each in first)
        return max(words, picture.height()) + (self._again.sizeHint().height() + 2 if report.choices else 0)

    def follow(self, reader: Reader | None) -> None:
        if reader == self._reader:
            return
        if reader and (table := (reader.about, reader.evidence)) != self._last_table:
            # What somebody meant by those words earlier says nothing of what the next person means.
            if self._last_table and not reader.is_secret:
                reader.picks.clear()
            self._last_table = table
        self._reader = reader
        self._show(None)
        self._typed()

    @property
    def offer(self) -> Offer | None:
        """The same in short, for the class's window."""
        report, reader = self.report, self._reader
        return self.choices.offer or (statement(report, reader) if report and reader else None)

    @property
    def is_brief(self) -> bool:
        """Whether it says only that a person will judge the text."""
        report, reader = self.report, self._reader
        return bool(report and reader and reader.by_hand and not (report.rule or report.off_topic))

    @property
    def spoken(self) -> str:
        report, reader = self.report, self._reader
        if self.choices.offer:
            return self.choices.offer.spoken
        if report and report.rule:
            return " ".join((f"Read as: {report.rule.sentence}", *report.warnings))
        return " ".join(_unread(report, reader)) if report and reader else ""

    def choose(self, number: int) -> None:
        """Take that option. WAY_OUT takes none of them, or brings them back once they have been put away."""
        report, reader = self.report, self._reader
        if not (report and reader and report.choices):
            return
        if not self.choices.offer:
            reader.picks.pop(report.text, None)
            self._opened = report.text
        elif number == WAY_OUT:
            reader.picks[report.text] = report.reading.sure
        else:
            reader.picks[report.text] = report.choices[number - 1].rule
        self._field.setFocus()
        self.catch_up()

    def catch_up(self) -> None:
        """Report on the text as it now is, without waiting."""
        self._reading.cancel()
        self._pause.stop()
        if self._reader:
            text = tidy(self._field.text)
            self._show(self._reader.report(text) if text else None)

    @property
    def behind(self) -> bool:
        """Whether there is a text that it has yet to report on."""
        text = tidy(self._field.text)
        return bool(self._reader and text) and not (self.report and self.report.text == text)

    def once_read(self, command: Command) -> None:
        """Do that as soon as the text has been read, unless it is changed first."""
        self._pause.stop()
        self._begin(command)
        self._reading.finish(if_quick=True)

    def _typed(self) -> None:
        self._reading.cancel()
        self._pause.stop()
        if (reader := self._reader) and (text := tidy(self._field.text)):
            self._pause.start()
            if reader.about not in self._warm:
                # The first reading loads the language, which a quick typist would wait for on Enter.
                self._warm.add(reader.about)
                self._warming.run(lambda _: reader.reading(text), lambda _: None)
        else:
            self._show(None)

    def _begin(self, then: Command = lambda: None) -> None:
        def done(report: Report) -> None:
            self._show(report)
            then()

        if reader := self._reader:
            text = tidy(self._field.text)
            self._reading.run(lambda _: reader.report(text), done)

    def _asks(self, report: Report, reader: Reader) -> bool:
        """A guess that a person will judge needs no meaning, so mere candidates wait to be asked for."""
        waits = reader.by_hand and not reader.is_secret and report.reading.outcome is Outcome.UNSURE
        return bool(report.choices) and not report.answered and (not waits or self._opened == report.text)

    def _show(self, report: Report | None) -> None:
        self.report, reader = report, self._reader
        empty(self._lines)
        self._labels: list[QWidget] = []
        offer = question(report, reader) if report and reader and self._asks(report, reader) else None
        self._show_deck()
        self._again.setVisible(bool(report and report.choices))
        self.exhibit.clash = pictured(report.clash, reader.about) if report and reader else None
        self.dress(self._size, self._look)
        if report and reader and not offer:
            if isinstance(report.rule, CardRule):
                self.deck.show_rule(report.rule, reader.line)
            said = list(self._said(report, reader))
            self._labels = [part for part in said if isinstance(part, QWidget)]
            for part in said:
                self._lines.addWidget(part) if isinstance(part, QWidget) else self._lines.addLayout(part)
            for each in self._labels:
                each.ensurePolished()
            self._lines.addStretch(1)
            self._again.setText("Choose again" if report.answered else "See what it might mean")
        underlines = []
        if report and reader and not (report.rule or reader.by_hand):
            underlines = [self._underlined(report.text, mark) for mark in report.reading.marks]
        self._field.setExtraSelections(underlines)
        self.show_offer(offer)
        self.reported.emit()

    def show_offer(self, offer: Offer | None) -> None:
        """In place of the words and the picture."""
        self._plain.setVisible(not offer)
        self.choices.setVisible(bool(offer))
        self.choices.show_offer(offer, self._size, self._look, self._take_its_place)

    def _take_its_place(self) -> None:
        if self._places:
            self.lie_on(*self._places)
        self._whole.activate()

    def _said(self, report: Report, reader: Reader) -> Iterator[QWidget | QLayout]:
        if report.rule:
            yield _listed(report.rule.lines)
            tone = "small" if reader.by_hand and not reader.is_secret else "warning"
            yield from (label(warning, tone) for warning in report.warnings)
            left_out = (leaves_out(each) for each in report.choices if each.rule == report.rule)
            yield from (label(line, "small") for line in (*left_out, *report.examples) if line)
            return
        first, *rest = _unread(report, reader)
        yield label(first, "reading")
        marks = report.reading.marks if reader.is_secret or not reader.by_hand else ()
        suggested = [(mark, word) for mark in marks for word in mark.suggestions]
        if mends := [
            chip(word, partial(self._mend, report.text, mark, word)) for mark, word in suggested[:3]
        ]:
            yield row(
                *[label("Or did you mean", "small", wrap=False)] * reader.is_secret, *mends, None, spacing=4
            )
        yield from (label(line, "small") for line in rest)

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


def _listed(lines: Sequence[str]) -> QWidget:
    """A rule's sentence, or its cases one under another."""
    if not lines[1:]:
        return label(lines[0], "reading")
    cases = column(spacing=1)
    for line in lines:
        bullet = label(BULLET, "reading", wrap=False)
        bullet.setAlignment(Qt.AlignmentFlag.AlignTop)
        cases.addLayout(stretched(row(bullet, label(line, "reading"), spacing=0), 0, 1))
    return panel("clear", cases)


def _unread(report: Report, reader: Reader) -> list[str]:
    """What is said of a text that has no meaning, the main thing first."""
    if report.off_topic and not reader.is_secret:
        return [report.off_topic, reader.if_unread]
    if reader.by_hand:
        return list(filter(None, (reader.if_unread, report.off_topic)))
    return [report.reading.problem, f"{reader.announced} {reader.if_unread}".strip()]
