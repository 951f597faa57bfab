"""A board of pegs on which bands are stretched, by pointer, finger or keyboard."""

from math import dist

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QBrush, QKeyEvent, QKeySequence, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from jewel_table.core import limits
from jewel_table.core.figures import PEGS, Figure, Line, Peg, Spot
from jewel_table.ui.art import theme
from jewel_table.ui.art.base import box, brush, pen
from jewel_table.ui.art.figures import INKS, Pegs
from jewel_table.ui.runtime.guard import guarded, guarded_or

_ARROWS = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
_ON_A_PEG, _ON_A_BAND = 0.36, 0.2
"""How near counts, in pegs."""


def _nearest(spot: Spot) -> Peg:
    x, y = (min(max(round(each), 0), PEGS - 1) for each in spot)
    return x, y


def _distance(spot: Spot, line: Line) -> float:
    ((x, y), (u, v)), (p, q) = line, spot
    along = min(max(((p - x) * (u - x) + (q - y) * (v - y)) / dist(*line) ** 2, 0), 1)
    return dist(spot, (x + (u - x) * along, y + (v - y) * along))


class Pegboard(QWidget):
    """Drag from peg to peg, or tap pegs in turn. A band can be pulled by its middle onto another peg."""

    changed = Signal()
    refused = Signal(str)

    def __init__(self) -> None:
        super().__init__(accessibleName="The pegs")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(100, 100)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.figure = Figure()
        self._before: list[tuple[Figure, Peg | None]] = []
        self._held: Peg | None = None
        """Where the band that is being stretched has got to."""
        self._first: Peg | None = None
        self._pressed: Peg | Line | None = None
        self._pointer: Spot | None = None
        self._cursor: Peg | None = None
        """Only the keyboard has one."""
        self._describe()

    @property
    def pegs(self) -> Pegs:
        return Pegs(self.rect().toRectF())

    @property
    def can_undo(self) -> bool:
        return bool(self._before)

    def start_afresh(self, figure: Figure) -> None:
        self.figure, self._before, self._held, self._pressed = figure, [], None, None
        self.update()

    def put(self, figure: Figure, held: Peg | None = None) -> None:
        if len(figure.text) > limits.NOTE:
            self.refused.emit("A note has no room for more lines than this.")
            return
        if figure != self.figure:
            self._before.append((self.figure, self._held))
        self.figure, self._held = figure, held
        self._report()

    def recolour(self, colour: str) -> None:
        self.put(self.figure._replace(colour=colour), self._held)

    def undo(self) -> None:
        self.figure, self._held = self._before.pop() if self._before else (self.figure, None)
        self._report()

    def _report(self) -> None:
        self._describe()
        self.update()
        self.changed.emit()

    def _describe(self) -> None:
        at = f"You are at peg {self._cursor[0]},{self._cursor[1]}. " if self._cursor else ""
        made = (
            f"You have made {self.figure.described}. " if self.figure.lines or self.figure.ready_made else ""
        )
        self.setAccessibleDescription(f"{at}{made}Arrows move, and Space hooks the band on a peg.")

    def _hook(self, peg: Peg) -> None:
        """The band goes on from there, unless it has come back to where it began."""
        if self._held in (None, peg):
            self._held = self._first = None if self._held else peg
            self.update()
        elif self._held:
            stretched = Figure.of_bands([*self.figure.lines, (self._held, peg)], self.figure.colour)
            self.put(stretched, None if peg == self._first else peg)

    def _pulled(self, line: Line, peg: Peg) -> Figure:
        others = (each for each in self.figure.lines if each != line)
        return Figure.of_bands([*others, (line[0], peg, line[1])], self.figure.colour)

    @guarded
    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pointer = spot = self.pegs.spot(event.position())
        self._cursor, self._pressed = None, _nearest(spot)
        line = min(self.figure.lines, key=lambda each: _distance(spot, each), default=None)
        if line and dist(spot, _nearest(spot)) > _ON_A_PEG and _distance(spot, line) < _ON_A_BAND:
            self._pressed, self._held = line, None
        self.update()

    @guarded
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._pointer = self.pegs.spot(event.position())
        self.update()

    @guarded
    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        peg, pressed, self._pressed, self._pointer = (
            _nearest(self.pegs.spot(event.position())),
            self._pressed,
            None,
            None,
        )
        match pressed:
            case (int(x), int(y)) if (x, y) != peg:
                # A drag makes one line, wherever the last one ended.
                self.put(Figure.of_bands([*self.figure.lines, ((x, y), peg)], self.figure.colour))
            case (int(), int()):
                self._hook(peg)
            case (tuple() as start, tuple() as end):
                self.put(self._pulled((start, end), peg))

    @guarded
    def leaveEvent(self, event: QEvent) -> None:
        self._pointer = None
        self.update()

    @guarded_or(False)
    def event(self, event: QEvent) -> bool:
        undoing = isinstance(event, QKeyEvent) and event.matches(QKeySequence.StandardKey.Undo)
        own = isinstance(event, QKeyEvent) and event.key() in (Qt.Key.Key_Backspace, Qt.Key.Key_Space)
        if event.type() == QEvent.Type.ShortcutOverride and (own or (undoing and self.can_undo)):
            event.accept()
            return True
        return super().event(event)

    @guarded
    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, (x, y) = Qt.Key(event.key()), self._cursor or self._held or (PEGS // 2, PEGS // 2)
        if key in _ARROWS:
            self._cursor, self._pointer = _nearest((x + _ARROWS[key][0], y + _ARROWS[key][1])), None
            self._describe()
        elif key == Qt.Key.Key_Space:
            self._cursor = x, y
            self._hook((x, y))
        elif key == Qt.Key.Key_Backspace or event.matches(QKeySequence.StandardKey.Undo):
            self.undo()
        elif key == Qt.Key.Key_Escape and self._held:
            self._held = None
        else:
            event.ignore()
        self.update()

    def _stretching(self) -> tuple[Figure, list[Spot]]:
        """What is at rest, and the band that follows the pointer."""
        to = self._pointer or self._cursor
        match self._pressed:
            case (tuple() as start, tuple() as end) if to:
                others = tuple(each for each in self.figure.lines if each != (start, end))
                return self.figure._replace(lines=others), [start, to, end]
            case (int(x), int(y)) if to and _nearest(to) != (x, y):
                return self.figure, [(x, y), to]
        return self.figure, [self._held, to] if self._held and to else []

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        pegs, (figure, stretching), ink = self.pegs, self._stretching(), INKS[self.figure.colour]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            edge = (
                pen(theme.INK, 3) if self.hasFocus() and self._cursor else pen(theme.tint(theme.INK, 60), 1)
            )
            box(painter, pegs.square.adjusted(2, 2, -2, -2), pegs.pitch / 3, theme.WHITE, edge)
            pegs.stroke(painter, [*figure.paths, stretching], ink, 0.16)
            painter.setPen(pen("#6f6448", 1))
            painter.setBrush(brush("#ded3b4"))
            pegs.dots(painter, ((x, y) for x in range(PEGS) for y in range(PEGS)), 0.1)
            painter.setBrush(brush(theme.GOLD))
            pegs.dots(painter, {peg for line in figure.lines for peg in line}, 0.14)
            painter.setBrush(QBrush())
            painter.setPen(pen("#b36b00", 2.5))
            aimed = _nearest(self._pointer) if self._pointer else self._cursor
            pegs.dots(painter, filter(None, (aimed, self._held)), 0.32)
