"""Questions and messages, on a sheet of paper over the window. Nothing blocks: an answer runs a command."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from jewel_table.ui.runtime.commands import Command
from jewel_table.ui.runtime.guard import guarded
from jewel_table.ui.widgets.paragraph import ENTER_KEYS
from jewel_table.ui.widgets.parts import button, column, label, panel, row, stretched

Choice = tuple[str, Command | None]


class Sheet(QWidget):
    """A question with its answers, over a dimmed window."""

    answered = Signal()
    acted = Signal()

    def __init__(
        self,
        parent: QWidget,
        title: str,
        text: str,
        choices: Sequence[Choice],
        harmless: bool | None,
        body: QWidget | None,
        secret: bool,
    ) -> None:
        """Escape takes the first choice.

        So does Enter, unless the last one is `harmless` or the body has the keyboard.
        None singles out no choice. A body with the property "fills" gets the whole window.
        """
        super().__init__(parent, accessibleName=title, accessibleDescription=text)
        self.title, self.text, self.body = title, text, body
        self.secret = secret
        """It is put away if somebody else may be looking."""
        last = "primary" if harmless else "plain"
        self.buttons = [
            button(name, partial(self._answer, command), last if place == len(choices) - 1 else "plain")
            for place, (name, command) in enumerate(choices)
        ]
        if harmless is False:
            # It may have come up under a pointer that is half-way through a slow double click.
            self.buttons[-1].setProperty("deliberate", True)
            self.buttons[-1].setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for each in self.buttons:
            each.setAccessibleDescription(f"{title} {text}")
        parts: list[QWidget] = [label(title, "heading")]
        if text:
            parts.append(label(text, "large"))
        if body is not None:
            parts.append(body)
        if body is not None and body.property("fills"):
            filled = column(*parts, row(None, *self.buttons), spacing=8, margin=14)
            filled.setStretchFactor(body, 1)
            self.setLayout(column(panel("paper", filled), margin=16))
        else:
            paper = panel("paper", column(*parts, row(None, *self.buttons), spacing=16, margin=26))
            self.setLayout(column(None, stretched(row(None, paper, None), 1, 3, 1), None))

    def _answer(self, command: Command | None) -> None:
        self.answered.emit()
        if command:
            command()
            self.acted.emit()

    @guarded
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.buttons[0].click()
        elif event.key() in ENTER_KEYS and self.body and self.body.hasFocus():
            self.buttons[-1].click()
        else:
            super().keyPressEvent(event)

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(10, 12, 20, 160))
