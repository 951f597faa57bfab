"""The geoboard: the pegs, with the colours of band and a tray of ready-made shapes."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QIcon, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QPushButton, QWidget

from jewel_table.core.faces import Face, Pegged
from jewel_table.core.figures import COLOURS, READY_MADE, Figure, figure_in
from jewel_table.ui.art.figures import INKS, figure_pixmap
from jewel_table.ui.runtime.guard import guarded
from jewel_table.ui.widgets.paragraph import ENTER_KEYS
from jewel_table.ui.widgets.parts import chip, column, empty, label, row, stretched
from jewel_table.ui.widgets.pegboard import Pegboard
from jewel_table.ui.widgets.shell import Shell

_TRAY = {
    "square": "1,1 5,1 5,5 1,5 1,1",
    "rectangle": "0,2 6,2 6,5 0,5 0,2",
    "right-angled triangle": "1,1 1,5 6,5 1,1",
    **{name: name for name in READY_MADE},
}
_HOW = "Drag from peg to peg, or tap them in turn."
_SMALL = "min-width: 0; min-height: 0; padding: 2px; border-radius: 6px;"


class Pegging(NamedTuple):
    """A geoboard that is out on a table."""

    rect: QRectF
    figure: str
    """In notation, or empty while it has no band."""
    uses: tuple[str, ...] = ()
    """The buttons for a finished figure."""


class Geoboard(QFrame):
    """It speaks only in signals, so that the class's window can have one."""

    changed = Signal(str)
    used = Signal(str)
    put_away = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setAccessibleName("The geoboard")
        self.setProperty("role", "paper")
        self.board, self._note, self._uses = Pegboard(), label(_HOW, "small"), row(spacing=4)
        self._buttons: dict[str, QPushButton] = {}
        self.colours = {colour: chip(colour, partial(self.board.recolour, colour)) for colour in COLOURS}
        self.tray = {name: chip("", partial(self._take, text)) for name, text in _TRAY.items()}
        tray = QGridLayout()
        tray.setSpacing(3)
        for place, (name, each) in enumerate(self.tray.items()):
            each.setAccessibleName(name)
            each.setToolTip(name)
            each.setStyleSheet(f"{_SMALL} background: white;")
            tray.addWidget(each, *divmod(place, 2))
        self.undo, self._away = chip("Undo", self.board.undo), chip("Put away", self.put_away.emit)
        self._clear = chip("Clear", lambda: self.board.put(Figure(colour=self.board.figure.colour)))
        if parent is None:
            self._away.hide()
        middle = stretched(row(self.board, tray, spacing=6), 1, 0)
        tools = row(self.undo, self._clear, self._away, None, spacing=4)
        parts = row(*self.colours.values(), spacing=3), middle, self._note, tools, self._uses
        self.setLayout(stretched(column(*parts, spacing=4, margin=8), 0, 1))
        self.setFocusProxy(self.board)
        self.board.changed.connect(self._changed)
        self.board.refused.connect(self._note.setText)
        self._show_state()

    @property
    def text(self) -> str:
        figure = self.board.figure
        return figure.text if figure.lines or figure.ready_made else ""

    def follow(self, pegging: Pegging | None) -> None:
        if not pegging or pegging.figure != self.text:
            self.board.start_afresh(figure_in(pegging.figure if pegging else "") or Figure())
        if pegging:
            self.setGeometry(pegging.rect.toRect())
            self._offer(pegging.uses)
            self._show_state()
            self.raise_()
        self.setVisible(pegging is not None)

    def _offer(self, uses: Sequence[str]) -> None:
        if list(uses) != list(self._buttons):
            empty(self._uses)
            look = "plain" if uses[1:] else "primary"
            self._buttons = {name: chip(name, partial(self.used.emit, name), look) for name in uses}
            for each in self._buttons.values():
                self._uses.addWidget(each)

    def _take(self, text: str) -> None:
        self.board.put((figure_in(text) or Figure())._replace(colour=self.board.figure.colour))

    def _changed(self) -> None:
        self._note.setText(_HOW)
        self._show_state()
        self.changed.emit(self.text)

    def _show_state(self) -> None:
        self.undo.setEnabled(self.board.can_undo)
        for each in (self._clear, *self._buttons.values()):
            each.setEnabled(bool(self.text))
        for colour, each in self.colours.items():
            chosen, ink = colour == self.board.figure.colour, INKS[colour]
            fill, words = (ink, "white") if chosen else ("white", ink)
            style = f"{_SMALL} background: {fill}; color: {words}; border: 2px solid {ink};"
            if style != each.styleSheet():
                each.setStyleSheet(style)
                each.setAccessibleName(f"{colour} band{', chosen' * chosen}")

    @guarded
    def resizeEvent(self, event: QResizeEvent) -> None:
        side = max(14, min(self.width() // 11, self.height() // 11))
        for name, each in self.tray.items():
            figure = figure_in(_TRAY[name]) or Figure()
            each.setIcon(QIcon(figure_pixmap(figure, side, self.devicePixelRatioF())))
            each.setIconSize(QSize(side, side))

    @guarded
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and len(self._buttons) == 1:
            next(iter(self._buttons.values())).click()
        elif event.key() == Qt.Key.Key_Escape and self._away.isVisible():
            self.put_away.emit()
        else:
            event.ignore()


def ask_for_a_figure(shell: Shell, title: str, uses: Mapping[str, Callable[[Face], object]]) -> None:
    """On a sheet, where there is no table. Each of `uses` is a button."""
    geoboard = Geoboard()
    geoboard.setFixedSize(shell.height() * 3 // 5 + 60, shell.height() * 3 // 5)

    def use(command: Callable[[Face], object]) -> None:
        command(Pegged(geoboard.text))

    def check() -> None:
        for each in shell.sheet.buttons[1:] if shell.sheet else ():
            each.setEnabled(bool(geoboard.text))

    choices = ((name, partial(use, command)) for name, command in uses.items())
    shell.ask(title, "", ("Cancel", None), *choices, harmless=None, body=geoboard)
    geoboard.changed.connect(lambda _: check())
    geoboard.setFocus()
    check()
