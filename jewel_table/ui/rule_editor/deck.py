"""The picture of a card rule: all 52 cards, lit or dimmed after a card of the reader's choice."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from jewel_table.core.cards import Card, index, is_red, spoken
from jewel_table.rules.cards.meaning import DECK
from jewel_table.rules.cards.rule import CardRule, fitting
from jewel_table.rules.readback import line_ending_in
from jewel_table.ui.art import symbols, theme
from jewel_table.ui.art.base import box, inset, pen
from jewel_table.ui.art.lettering import Style, write, write_cut
from jewel_table.ui.runtime.guard import guarded

_CAPTION = 0.17


class DeckPicture(QWidget):
    """Shows which cards a rule allows next."""

    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setMinimumHeight(64)
        self.after = Card.parse("7H")
        self.lit: list[Card] = []
        self._rule: CardRule | None = None
        self._line: tuple[Card, ...] = ()

    def show_rule(self, rule: CardRule, line: tuple[Card, ...]) -> None:
        if line != self._line:
            self._line, self.after = line, line[-1] if line else self.after
        self._rule = rule
        self.lit = fitting(rule, line_ending_in(rule, line, self.after))
        self.setAccessibleName(f"{len(self.lit)} cards fit after the {spoken(self.after)}")
        self.update()

    def cell(self, card: Card) -> QRectF:
        row, column = divmod(DECK.index(card), 13)
        top, width = self.height() * _CAPTION, self.width() / 13
        height = (self.height() - top) / 4
        return QRectF(column * width, top + row * height, width, height)

    @guarded
    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.after = next((card for card in DECK if self.cell(card).contains(event.position())), self.after)
        if self._rule:
            self.show_rule(self._rule, self._line)

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            caption = QRectF(0, 0, self.width(), self.height() * _CAPTION)
            text = f"{self.accessibleName()}. Click a card to try it."
            write_cut(painter, text, caption, caption.height() * 0.66, Style(theme.PENCIL))
            for card in DECK:
                cell, lit = inset(self.cell(card), 1), card in self.lit
                ink = "#b3ad9c" if not lit else theme.RED if is_red(card) else theme.INK
                edge = pen(theme.JEWEL_INK, 3) if card == self.after else pen(theme.INK, 1) if lit else None
                box(painter, cell, 3, theme.WHITE if lit else "#e6e0cf", edge)
                size = min(cell.height() * 0.66, cell.width() * 0.44)
                rank = cell.adjusted(0, 0, -cell.width() * 0.38, 0)
                write(painter, index(card), rank, size, Style(ink, bold=True, centred=True))
                suit_at = QPointF(cell.right() - cell.width() * 0.23, cell.center().y())
                symbols.draw(painter, card.suit, suit_at, size * 0.75, ink)
