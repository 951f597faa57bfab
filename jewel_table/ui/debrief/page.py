"""The page on which a round is replayed and talked over."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent

from jewel_table.bots.analysis.debrief import debrief
from jewel_table.bots.analysis.questions import questions
from jewel_table.bots.record import Record
from jewel_table.ui.art.theme import Look
from jewel_table.ui.debrief.plan import Review, picture_of
from jewel_table.ui.play.bars import PromptBar
from jewel_table.ui.runtime.background import Background
from jewel_table.ui.runtime.commands import Command, Commands
from jewel_table.ui.runtime.guard import guarded
from jewel_table.ui.table.contract import Gestures
from jewel_table.ui.table.gestures import PlayView
from jewel_table.ui.widgets.parts import Page, chip, column, stretched


class Tapping(Gestures):
    """Opens topics and steps the replay, from this page or from the class's window."""

    def __init__(self, page: "DebriefPage") -> None:
        self._page = page

    def tap(self, key: str | None, at: QPointF) -> None:
        kind, _, name = (key or "").partition(":")
        if kind == "topic":
            self._page.open(name)
        elif kind == "earlier":
            self._page.step(-1)

    def step(self, by: int) -> None:
        self._page.step(by)

    def cancel(self) -> None:
        self._page.open(None)


class DebriefPage(Page):
    """Replays a round a clue at a time, beside the questions to talk over."""

    presented = Signal()

    def __init__(
        self, record: Record, look: Callable[[], Look], table: Command, onward: tuple[str, Command]
    ) -> None:
        super().__init__()
        self.review, self._look = Review(record, len(record.clues)), look
        self.gestures = Tapping(self)
        self.view = PlayView(lambda command: command(), self.gestures)
        self.prompt = PromptBar(
            chip("To the start", partial(self.step, -len(record.clues)), "plain"),
            chip("Back", partial(self.step, -1), "plain"),
            chip("Forward", partial(self.step, 1), "plain"),
            chip("To the table", table, "plain"),
            chip(*onward, "primary"),
        )
        self.prompt.box.setSpacing(8)
        self.setLayout(stretched(column(self.view, self.prompt, spacing=0), 1, 0))
        self.view.resized.connect(self.refresh)
        self.background = Background(self)
        self.background.run(partial(debrief, record), lambda answers: self._show(debrief=answers))

    def commands(self) -> Commands:
        return self.view.camera.commands()

    def rescale(self, scale: float) -> None:
        self.prompt.rescale(scale)

    def take_focus(self) -> None:
        self.view.setFocus()

    def step(self, by: int) -> None:
        self._show(step=min(max(0, self.review.step + by), len(self.review.record.clues)))

    def open(self, topic: str | None) -> None:
        """The one that is open turns its page, and then closes."""
        review = self.review
        if topic != review.topic:
            self._show(topic=topic, page=0, step=len(review.record.clues))
        elif review.page + 1 < review.pages:
            self._show(page=review.page + 1)
        else:
            self._show(topic=None, page=0)

    def _show(self, **changes: Any) -> None:
        self.review = replace(self.review, **changes)
        self.refresh()

    def refresh(self) -> None:
        look, review = self._look(), self.review
        self.view.table.look = look
        self.view.present(picture_of(review, self.view.room, look.zoom), animate=False)
        self.view.setAccessibleDescription(review.answer or " ".join(questions(review.record).values()))
        self.prompt.text.say(None, review.caption)
        self.presented.emit()

    def _advance(self) -> None:
        """A clicker goes through the replay, and then through the answers."""
        review, topics = self.review, [None, *questions(self.review.record), None]
        if review.step < len(review.record.clues):
            self.step(1)
        elif review.page + 1 < review.pages:
            self.open(review.topic)
        else:
            self.open(topics[topics.index(review.topic) + 1])

    @guarded
    def keyPressEvent(self, event: QKeyEvent) -> None:
        topics = dict(zip("12345", questions(self.review.record), strict=False))
        if event.key() == Qt.Key.Key_PageDown:
            self._advance()
        elif event.key() == Qt.Key.Key_PageUp:
            self.step(-1)
        elif event.text() in topics:
            self.open(topics[event.text()])
        else:
            event.ignore()
