"""An offer as buttons, each taken with one click or one key."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QMouseEvent, QPainter, QPaintEvent, QResizeEvent, QShortcut
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from jewel_table.ui.art import symbols, theme
from jewel_table.ui.art.base import box, inset, pen
from jewel_table.ui.art.lettering import Style, write
from jewel_table.ui.rule_editor import offer_plan
from jewel_table.ui.rule_editor.exhibit import WIDE, paint_clash
from jewel_table.ui.rule_editor.offer import WAY_OUT, Offer, Option, aloud
from jewel_table.ui.rule_editor.offer_plan import BADGE, GAP, PICTURE, OfferPlan, Words
from jewel_table.ui.runtime.commands import Command
from jewel_table.ui.runtime.guard import guarded
from jewel_table.ui.widgets.paragraph import ENTER_KEYS

_USUAL_SHARE = 0.6
"""Of the table's height. Type is made smaller before more than this is covered."""
_SHRINKS_TO, _STILL_CLEAR = 0.75, 14
_NARROWEST = 14
"""The width that options need, in sizes of type."""


def _draw(painter: QPainter, words: Words, left: float, middle: float) -> None:
    top = middle - words.height / 2
    words.sentence.draw(painter, QPointF(left, top))
    if words.remark:
        words.remark.draw(painter, QPointF(left, top + words.sentence.height))


class _Key(QAbstractButton):
    """One option under its number."""

    def __init__(self, parent: QWidget, number: int, option: Option, look: theme.Look) -> None:
        super().__init__(parent)
        self.number, self.option, self._look = number, option, look
        self.words: Words | None = None
        self.setAccessibleName(aloud(option.sentence, option.remark))
        self.setToolTip(keys := f"Alt+{number}")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        # A click must not take the keyboard from somebody who is typing.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        shortcut = QShortcut(QKeySequence(keys), self)
        shortcut.setAutoRepeat(False)
        shortcut.activated.connect(self.click)

    @guarded
    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.click() if event.key() in ENTER_KEYS else super().keyPressEvent(event)

    @guarded
    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second half of a double click must not press what the first half brought up."""

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.words:
            return
        rect, size, option = inset(self.rect().toRectF(), 1), self.words.sentence.size, self.option
        colour = theme.FOCUS if self.hasFocus() else theme.GREEN if option.fits else "#7d869e"
        edge = pen(theme.BLACK if self._look.stark else colour, 2 if option.fits or self.hasFocus() else 1)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            lit = self.underMouse() or self.hasFocus()
            box(painter, rect, size / 2, "#ffe9a8" if lit else theme.WHITE, edge)
            centre = QPointF(size * BADGE / 2 + 1, rect.center().y())
            badge = inset(QRectF(centre, centre), -size * 0.72)
            box(painter, badge, size / 3, theme.SLATE)
            write(painter, str(self.number), badge, size, Style(theme.WHITE, bold=True, centred=True))
            if option.fits:
                symbols.verdict(painter, True, badge.bottomRight() - QPointF(size * 0.12, 0), size * 0.72)
            _draw(painter, self.words, size * BADGE, centre.y())
            if option.clash:
                tall = size * PICTURE
                room = QRectF(
                    rect.right() - tall * WIDE - size * GAP, centre.y() - tall / 2, tall * WIDE, tall
                )
                paint_clash(painter, option.clash, room, self._look)


class Choices(QWidget):
    """Shows an offer whole, in whatever room it is given."""

    chosen = Signal(int)
    """The number of an option, or WAY_OUT."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.offer: Offer | None = None
        self.keys: list[_Key] = []
        self.plan: OfferPlan | None = None
        self._size, self._look = 17, theme.Look()

    def show_offer(
        self, offer: Offer | None, size: float, look: theme.Look, place: Command = lambda: None
    ) -> None:
        """`size` is that of the type, if there is room.

        `place` can give it its room for that offer first, since fitting type to the old room would be slow
        enough to hold up somebody's typing.
        """
        if (offer, round(size), look) == (self.offer, self._size, self._look):
            place()
            return
        self.offer, self._size, self._look = offer, round(size), look
        for key in self.keys:
            key.hide()
            key.deleteLater()
        options = dict(enumerate(offer.options, 1)) if offer else {}
        if offer and offer.way_out:
            options[WAY_OUT] = Option(offer.way_out)
        self.keys = [_Key(self, number, option, look) for number, option in options.items()]
        for key in self.keys:
            key.clicked.connect(partial(self._choose, key.number))
            key.show()
        self.setAccessibleName(aloud(offer.heading, offer.detail) if offer else "")
        place()
        self._arrange()

    def fits_in(self, room: QRectF) -> bool:
        pinched = self.offer and self.offer.options and room.width() < self._size * _NARROWEST
        return not pinched and self._height(room.width(), self._size) <= room.height()

    def height_in(self, room: QRectF) -> float:
        """How much of the table it should cover."""
        clear = min(self._size, max(_STILL_CLEAR, round(self._size * _SHRINKS_TO)))
        usual = min(self._height(room.width(), self._size), room.height() * _USUAL_SHARE)
        return min(room.height(), max(usual, self._height(room.width(), clear)))

    def _height(self, width: float, size: int) -> float:
        return ceil(offer_plan.lowest(self.offer, int(width), size).height) if self.offer else 0

    def _choose(self, number: int, *_: object) -> None:
        self.chosen.emit(number)

    def _arrange(self) -> None:
        self.plan = None
        if self.offer:
            self.plan = offer_plan.fitted(self.offer, self.width(), self.height(), self._size)
            for key in self.keys:
                rect, key.words = self.plan.keys[key.number]
                key.setGeometry(rect.toRect())
        self.update()

    @guarded
    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        if self.offer and self.plan:
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                _draw(painter, self.plan.heading, self.plan.head.left(), self.plan.head.center().y())
                if self.offer.clash:
                    paint_clash(painter, self.offer.clash, inset(self.plan.picture, 1), self._look)


def at_the_foot(choices: Choices, room: QRectF, margin: int) -> QRectF:
    """Where a panel that holds those choices within that margin should lie on a table."""
    height = choices.height_in(inset(room, margin)) + 2 * margin + 1
    return room.adjusted(0, room.height() - height, 0, 0)


def hiding_least(foot: QRectF, room: QRectF, evidence: Sequence[QRectF]) -> QRectF:
    """That place, or the same across the head of the room."""
    head = foot.translated(0, room.top() - foot.top())
    return min(foot, head, key=lambda way: sum(way.contains(each.center()) for each in evidence))


def for_a_class(table: QSizeF, look: theme.Look) -> float:
    """A size of type that can be read from the back of the room."""
    return max(16, min(table.width() / 42, table.height() / 20)) * look.zoom
