"""Small builders, so that every page looks alike and users' text is never taken for markup."""

import base64
import html
from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, TypeVar

from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QInputDevice, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QApplication,
    QBoxLayout,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QListWidget,
    QPushButton,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from jewel_table.core.figures import figures_quoted
from jewel_table.ui.art.base import Art, as_png
from jewel_table.ui.art.figures import figure_pixmap
from jewel_table.ui.runtime.commands import Command, Commands
from jewel_table.ui.runtime.guard import guarded, guarded_or
from jewel_table.ui.widgets.sources import Source

_W = TypeVar("_W", bound=QWidget)
_FIGURE_SIDE = 44
_SLOW_DOUBLE_CLICK_MS = 1000
Part = QWidget | QLayout | None
"""None is empty space that stretches."""


class Page(QFrame):
    """Something that fills the window."""

    has_help = True

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "night")

    @property
    def unkept(self) -> str:
        """What would be lost by leaving, as a sentence."""
        return ""

    def commands(self) -> Commands:
        return {}

    def add_pictures(self, sources: Sequence[Source]) -> bool:
        """They were dropped or pasted. False if this page has no use for pictures."""
        return False

    def cover(self) -> None:
        """Hide anything secret, because the window has lost the keyboard or is about to ask something."""

    def conceal(self) -> None:
        """The displays have changed with no game open, so a class may be looking."""

    def refresh(self) -> None:
        """The answer to a question has been carried out."""

    def rescale(self, scale: float) -> None:
        """Resize what the style sheet does not."""

    def take_focus(self) -> None:
        self.setFocus()


class Painted(QWidget):
    """A widget that shows a piece of art at its own size, perhaps with other widgets lying on it."""

    def __init__(self, art: Callable[[float, float], Art], on_it: QLayout | None = None) -> None:
        super().__init__()
        self._art = art
        if on_it is not None:
            self.setLayout(on_it)

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._art(self.width(), self.height()).paint(painter)


def _with_figures(text: str, density: float) -> str:
    """As markup, with a picture for each figure that it quotes."""
    parts, done = list[str](), 0
    for start, end, figure in figures_quoted(text):
        picture = base64.b64encode(as_png(figure_pixmap(figure, _FIGURE_SIDE, density))).decode()
        image = f'<img src="data:image/png;base64,{picture}" width="{_FIGURE_SIDE}" align="middle">'
        parts, done = [*parts, html.escape(text[done : start - 1]), "&nbsp;", image], end
    return "".join((*parts, html.escape(text[done:]))).replace("\n", "<br>")


def label(text: str = "", role: str = "", centred: bool = False, wrap: bool = True) -> QLabel:
    result = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    if figures_quoted(text):
        result.setAccessibleName(text)
        result.setTextFormat(Qt.TextFormat.RichText)
        result.setText(_with_figures(text, result.devicePixelRatioF()))
    result.setProperty("role", role)
    if centred:
        result.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return result


def named(widget: _W, name: str) -> _W:
    """With the name that a screen reader gives it."""
    widget.setAccessibleName(name)
    return widget


def literal(text: str) -> str:
    """For buttons and menus, which would take an ampersand for a shortcut."""
    return text.replace("&", "&&")


def _by_finger(event: QMouseEvent) -> bool:
    return event.deviceType() == QInputDevice.DeviceType.TouchScreen


class _Button(QPushButton):
    """A button that a double click cannot press by accident."""

    _last_press = -1_000_000
    _latest: ClassVar[tuple[QPointF, int]] = (QPointF(), -1_000_000)
    """Where and when a button was last pressed."""
    _latest_was_deliberate: ClassVar[bool] = False

    @staticmethod
    def _unmoved(event: QMouseEvent) -> bool:
        travelled = (event.globalPosition() - _Button._latest[0]).manhattanLength()
        return travelled < QApplication.startDragDistance() * (3 if _by_finger(event) else 1)

    @guarded
    def mousePressEvent(self, event: QMouseEvent) -> None:
        soon = 0 <= event.timestamp() - _Button._latest[1] < _SLOW_DOUBLE_CLICK_MS
        deliberate = bool(self.property("deliberate"))
        if deliberate and soon and self._unmoved(event) and not _Button._latest_was_deliberate:
            return
        _Button._latest_was_deliberate = deliberate
        _Button._latest = (event.globalPosition(), event.timestamp())
        self._last_press = event.timestamp()
        super().mousePressEvent(event)

    @guarded
    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        # The second half of a double click must not press whatever button the first half brought up.
        # But Qt takes any two quick taps of a finger for one, however far apart they are.
        tapped_elsewhere = _by_finger(event) and not self._unmoved(event)
        if tapped_elsewhere or event.timestamp() - self._last_press <= QApplication.doubleClickInterval():
            self.mousePressEvent(event)


def button(text: str, command: Command, look: str = "plain") -> QPushButton:
    result = _Button(literal(text), autoDefault=True)
    result.setProperty("look", look)
    result.setCursor(Qt.CursorShape.PointingHandCursor)
    result.clicked.connect(lambda: command())
    return result


def chip(text: str, command: Command, look: str = "chip") -> QPushButton:
    """A button, usually small, that a click does not take the keyboard to, since somebody may be typing."""
    result = button(text, command, look)
    result.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    return result


def choice_of(name: str, labels: Mapping[Any, str], chosen: object = None) -> QComboBox:
    """A drop-down list of labels, each standing for its key. `currentData` gives the key."""
    result = QComboBox()
    for key, text in labels.items():
        result.addItem(text, key)
    result.setAccessibleName(name)
    choose(result, chosen)
    return result


def choose(choice: QComboBox, key: object) -> None:
    if key is not None and (place := choice.findData(key)) >= 0:
        choice.setCurrentIndex(place)


class _List(QListWidget):
    """A list that asks for a useful height."""

    @guarded_or(QSize())
    def sizeHint(self) -> QSize:
        """Long enough to choose from on a sheet, where there is room."""
        return QSize(256, 260)


def list_of(name: str, lines: Sequence[str]) -> QListWidget:
    """With the first line chosen."""
    result = _List()
    result.setAccessibleName(name)
    result.setWordWrap(True)
    result.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    result.setMinimumHeight(80)
    result.addItems(lines)
    result.setCurrentRow(0)
    return result


def _filled(layout: QBoxLayout, parts: tuple[Part, ...], spacing: int, margin: int) -> QBoxLayout:
    layout.setSpacing(spacing)
    layout.setContentsMargins(margin, margin, margin, margin)
    for part in parts:
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, QWidget):
            layout.addWidget(part)
        else:
            layout.addLayout(part)
    return layout


def row(*parts: Part, spacing: int = 10, margin: int = 0) -> QBoxLayout:
    return _filled(QHBoxLayout(), parts, spacing, margin)


def column(*parts: Part, spacing: int = 10, margin: int = 0) -> QBoxLayout:
    return _filled(QVBoxLayout(), parts, spacing, margin)


def stretched(layout: QBoxLayout, *shares: int) -> QBoxLayout:
    for place, share in enumerate(shares):
        layout.setStretch(place, share)
    return layout


def panel(role: str, layout: QLayout) -> QFrame:
    result = QFrame()
    result.setProperty("role", role)
    result.setLayout(layout)
    return result


def scrolling(layout: QLayout) -> QScrollArea:
    result = QScrollArea(widgetResizable=True)
    result.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    result.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    result.setWidget(panel("clear", layout))
    return result


def empty(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
        elif inner := item.layout():
            empty(inner)
