"""Drawing a note on a sheet, where there is no pad to peel one from."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from jewel_table.core import drawing, limits
from jewel_table.core.errors import IllegalMove
from jewel_table.core.faces import Drawn, Face, free_caption
from jewel_table.core.text import spelling, tidy
from jewel_table.ui.art import theme
from jewel_table.ui.art.base import box, pen
from jewel_table.ui.art.illustrations import paint_drawing
from jewel_table.ui.art.notes import with_stroke
from jewel_table.ui.runtime.commands import Command
from jewel_table.ui.runtime.guard import guarded
from jewel_table.ui.widgets.parts import chip, column, label, panel, row, stretched
from jewel_table.ui.widgets.shell import Shell


class Canvas(QWidget):
    """White paper for a pointer or a finger to draw on."""

    changed = Signal(str)
    """With the reason, if a stroke was refused."""

    def __init__(self, height: int) -> None:
        super().__init__()
        self.setAccessibleName("Draw here")
        self.setFixedSize(QSizeF(height * drawing.WIDTH / drawing.HEIGHT, height).toSize())
        self.setCursor(Qt.CursorShape.CrossCursor)
        self.strokes: drawing.Drawing = ()
        self._before: drawing.Drawing = ()
        self._trail: list[QPointF] = []

    def rub_out(self) -> None:
        self.strokes = self.strokes[:-1]
        self.changed.emit("")
        self.update()

    @guarded
    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._before, self._trail = self.strokes, []
        self.mouseMoveEvent(event)

    @guarded
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._trail.append(event.position())
        try:
            self.strokes = with_stroke(self._before, self._trail, QRectF(self.rect()))
            self.changed.emit("")
        except IllegalMove as refusal:
            self.changed.emit(str(refusal))
        self.update()

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            box(painter, QRectF(self.rect()), 4, theme.WHITE, pen(theme.INK, 2))
            paint_drawing(painter, self.strokes, QRectF(self.rect()), theme.INK)


def ask_for_a_drawing(
    shell: Shell,
    title: str,
    taken: Sequence[Face],
    uses: Mapping[str, Callable[[Drawn], object]],
    lowest: int = 1,
    instead: Mapping[str, Command] | None = None,
) -> None:
    """Each of `uses` is a button. They wait for a drawing whose caption is not `taken`.

    `instead` has other ways to fill the note, by the words on their buttons.
    """
    canvas, problem = Canvas(shell.height() * 2 // 5), label(role="problem")
    caption = QLineEdit(placeholderText=free_caption("drawing", taken, lowest), maxLength=limits.NOTE)
    caption.setAccessibleName("The drawing’s name")
    spellings = {spelling(str(face)) for face in taken}

    def use(command: Callable[[Drawn], object]) -> None:
        name = tidy(caption.text()) if spelling(caption.text()) else caption.placeholderText()
        command(Drawn(name, canvas.strokes))

    def check(refusal: str = "") -> None:
        repeated = spelling(caption.text()) in spellings
        problem.setText("Another note has that name. Choose a new one." if repeated else refusal)
        for each in shell.sheet.buttons[1:] if shell.sheet else ():
            each.setEnabled(bool(canvas.strokes) and not repeated)

    def choose(command: Command) -> None:
        shell.dismiss()
        command()

    tools = column(
        label("Name it, if you like."),
        caption,
        chip("Rub out last line", canvas.rub_out, "plain"),
        *(chip(name, partial(choose, command), "plain") for name, command in (instead or {}).items()),
        problem,
        None,
    )
    body = panel("clear", stretched(row(canvas, tools, spacing=16), 0, 1))
    choices = ((name, partial(use, command)) for name, command in uses.items())
    shell.ask(title, "", ("Cancel", None), *choices, harmless=len(uses) == 1 or None, body=body)
    if shell.sheet and len(uses) == 1:
        caption.returnPressed.connect(shell.sheet.buttons[-1].click)
    canvas.changed.connect(check)
    caption.textChanged.connect(lambda: check())
    caption.setFocus()
    check()
