"""What only the teacher sees, when the class has a screen of its own."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import NamedTuple

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QFrame, QLayout, QWidget

from jewel_table.bots.base import Bots
from jewel_table.bots.classroom import judge as class_judge
from jewel_table.bots.classroom import list_judge
from jewel_table.core.faces import listed_as
from jewel_table.core.moves import Example
from jewel_table.core.text import sentence
from jewel_table.games.classroom.state import Stage
from jewel_table.games.classroom.view import ClassView
from jewel_table.games.classroom.words import named, words
from jewel_table.rules.readback import verdict
from jewel_table.rules.stored import Rule
from jewel_table.ui.art import theme
from jewel_table.ui.art.base import box
from jewel_table.ui.art.lettering import Style, write
from jewel_table.ui.runtime.background import Background
from jewel_table.ui.runtime.commands import Command
from jewel_table.ui.runtime.guard import guarded
from jewel_table.ui.widgets.parts import chip, column, empty, label, panel, row, scrolling, stretched

_SUGGESTED = 3
_PREVIEW_MS = 200
_NONE_FOUND = {
    True: "None: it is the rule.",
    False: "None just now, but it is not the rule.",
    None: "None known.",
}


class _Advice(NamedTuple):
    heading: str
    lines: list[tuple[str, bool | None]]
    """An example that can be given comes with whether it fits."""


def _advice(view: ClassView, secret: Rule) -> _Advice | None:
    say, guess = words(view.setup), class_judge.guess_in_play(view)
    if view.offered:
        fits = verdict(secret, class_judge.question(view, view.offered.item))
        said = "is beyond the computer" if fits is None else f"is {say.verdict(fits)}"
        return _Advice("By the rule", [(sentence(f"{named(view.setup, view.offered.item)} {said}."), None)])
    if guess:
        lines = [
            f"{sentence(say.verdict(fits))}: {' · '.join(map(listed_as, items[:_SUGGESTED]))}"
            for fits, items in class_judge.counterexamples(
                view, secret, guess, Random(view.next_number)
            ).items()
        ]
        lines = lines or [_NONE_FOUND[class_judge.is_the_rule(view, secret, guess)]]
        return _Advice("Counterexamples", [(line, None) for line in lines])
    if view.stage is not Stage.CALLING:
        return None
    items = {fits: item for fits in (True, False) if (item := class_judge.example(view, secret, fits))}
    return _Advice(
        "Next examples",
        [
            (sentence(f"{named(view.setup, item)} is {say.verdict(fits)}"), fits)
            for fits, item in items.items()
        ],
    )


class Preview(QWidget):
    """A small picture of the class's window."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("What the class sees")
        self.source: Callable[[], QWidget | None] = lambda: None
        self._pause = QTimer(self, singleShot=True, interval=_PREVIEW_MS)
        self._pause.timeout.connect(self._take)
        self.picture: QPixmap | None = None
        self.blank = False

    def refresh(self) -> None:
        """Soon, and not for every frame of a drag."""
        if not self._pause.isActive():
            self._pause.start()

    def _take(self) -> None:
        source, density = self.source(), self.devicePixelRatioF()
        self.picture = None
        if source and self.isVisible():
            keep, smooth = Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
            self.picture = source.grab().scaled(self.size() * density, keep, smooth)
            self.picture.setDevicePixelRatio(density)
        self.update()

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        room = self.rect().toRectF()
        with QPainter(self) as painter:
            box(painter, room, 0, theme.BLACK)
            if self.picture:
                spare = room.size() - self.picture.deviceIndependentSize()
                painter.drawPixmap(round(spare.width() / 2), round(spare.height() / 2), self.picture)
            if self.blank or not self.source():
                text = "Blank. B brings it back." if self.source() else "The class’s window is not open"
                write(painter, text, room, 17, Style(theme.MIST, centred=True))


class Console(QFrame):
    """The teacher's private panel: a preview, the rule, hints and examples."""

    peeking = Signal(bool)

    def __init__(
        self, bots: Bots[ClassView], give_example: Callable[[bool], object], give_hint: Command
    ) -> None:
        super().__init__()
        self._bots, self._give_example, self._give_hint = bots, give_example, give_hint
        self.preview = Preview()
        self._peek = chip("Hold to see the rule (F2)", lambda: None)
        self._peek.pressed.connect(partial(self.peeking.emit, True))
        self._peek.released.connect(partial(self.peeking.emit, False))
        self._notes, self.background = column(spacing=5), Background(self)
        self._view: ClassView | None = None
        self._shown: object = None
        self._covered = True
        paper = panel("paper", column(self._peek, scrolling(self._notes), spacing=6, margin=8))
        self.setLayout(stretched(column(self.preview, paper, spacing=6, margin=6), 0, 1))

    def rescale(self, scale: float) -> None:
        self.setFixedWidth(round(290 * scale))
        self.preview.setFixedHeight(round(150 * scale))

    def cover(self) -> None:
        self._covered = True
        self._peek.setDown(False)
        self._fill(False)

    def uncover(self) -> None:
        self._covered = False
        self._fill(False)

    def show_view(self, view: ClassView | None, peeking: bool) -> None:
        """The judge's own view, or None to leave no secret in any widget."""
        self._view = view
        self._peek.setEnabled(bool(view and view.sealed))
        self._fill(peeking)

    def _fill(self, peeking: bool) -> None:
        view = self._view
        if (view, peeking, self._covered) == self._shown:
            return
        self._shown = (view, peeking, self._covered)
        self.background.cancel()
        empty(self._notes)
        self._advice = column(spacing=5)
        if view and view.secret and view.sealed:
            if peeking:
                self._notes.addWidget(label(view.secret.wording, "heading"))
            elif self._covered:
                self._notes.addWidget(label("Your notes are covered.", "small"))
                self._notes.addWidget(chip("Show my notes", self.uncover))
            else:
                secret, left = self._bots.secret_of(view), list_judge.to_deal(view)
                if left and (view.stage is Stage.CALLING or not secret):
                    self._list(view, left)
                elif secret:
                    self._notes.addLayout(self._advice)
                    self.background.run(lambda _: _advice(view, secret), self._advise)
                self._hints(view, view.secret.hints)
        self._notes.addStretch(1)

    def _advise(self, advice: _Advice | None) -> None:
        if advice:
            self._advice.addWidget(label(advice.heading, "reading"))
            for text, fits in advice.lines:
                self._advice.addLayout(
                    _line(text, None if fits is None else partial(self._give_example, fits))
                )

    def _list(self, view: ClassView, left: list[Example]) -> None:
        self._notes.addWidget(label(f"Next on your list, of {len(left)}", "reading"))
        for place, example in enumerate(left[:_SUGGESTED]):
            text = sentence(f"{example.quoted} is {words(view.setup).verdict(example.jewel)}")
            first_of_its_kind = all(earlier.jewel is not example.jewel for earlier in left[:place])
            is_next = view.stage is Stage.CALLING and first_of_its_kind
            self._notes.addLayout(
                _line(text, partial(self._give_example, example.jewel) if is_next else None)
            )

    def _hints(self, view: ClassView, hints: tuple[str, ...]) -> None:
        if left := [hint for hint in hints if hint not in view.hints]:
            self._notes.addWidget(label("Hints, gentlest first", "reading"))
            for place, hint in enumerate(left):
                self._notes.addLayout(_line(hint, None if place else self._give_hint))


def _line(text: str, give: Command | None) -> QLayout:
    line = stretched(row(label(text, "small"), spacing=4), 1)
    if give:
        line.addWidget(button := chip("Give", give))
        button.setAccessibleName(f"Give: {text}")
    return line
