"""All that passes between a game and the class's window."""

from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QObject, QPointF

from jewel_table.core.errors import IllegalMove
from jewel_table.core.game import View
from jewel_table.files import summary
from jewel_table.ui.art.theme import Look
from jewel_table.ui.debrief.page import DebriefPage
from jewel_table.ui.debrief.plan import picture_of
from jewel_table.ui.play.game import GameUi
from jewel_table.ui.play.results import standings_picture
from jewel_table.ui.play.table_page import TablePage
from jewel_table.ui.projector.window import Projector
from jewel_table.ui.runtime.commands import Command
from jewel_table.ui.table.contract import Grip
from jewel_table.ui.table.picture import Sight


class Feed(QObject):
    """Draws the public table on a class's window, and lets pupils there move and tap the public pieces."""

    def __init__(self, ui: GameUi[Any], page: TablePage) -> None:
        super().__init__()
        self._ui, self._page, self.projector = ui, page, Projector(ui.heading())
        # A second set, for a table of the class's size.
        self._controls = ui.controls(page.sitting, page.controls.host)
        self._debrief: DebriefPage | None = None
        self._standings = False
        self._shown: View | None = None
        self._grip: Grip | None = None
        touches, view = self.projector.touches, self.projector.view
        touches.lifted.connect(self._lift)
        touches.dropped.connect(self._drop)
        touches.tapped.connect(self._tap)
        view.resized.connect(self._resized)
        view.table.redrawn.connect(page.class_window_moved)
        self.projector.acted.connect(self._acted)
        self.projector.chose.connect(self._choose)
        page.take_figures_from(self.projector.geoboard)
        page.skipping.skipped.connect(view.table.motion.finish)
        page.offered.connect(self.projector.show_offer)
        page.view.carrying.connect(self.projector.echo)

    def present(self, look: Look, debrief: DebriefPage | None, standings: bool) -> None:
        """A debrief, or the `standings`, take the place of the table."""
        self._standings = standings
        wall, match = self.projector, self._page.sitting.match
        view, before, ideas = match.view(), self._shown, None if debrief else self._page.ideas
        self._shown, self._debrief, wall.touches.taps_carry = view, debrief, not debrief
        wall.ideas.setVisible(bool(ideas))
        if ideas:
            wall.ideas.show_thought(*ideas)
        if before and before != view:
            wall.view.abandon()
            wall.prompt.text.show_remark("")
        seat, task = (None, debrief.review.caption) if debrief else self._task(view)
        wall.heading.show_view(view, layout := self._page.sitting.layout, seat)
        name = None if seat is None else view.setup.names[seat]
        covered = debrief or standings or layout.briefing
        wall.prompt.text.say(name, task, "" if covered else self._ui.news(match, view))
        wall.dress(look)
        self._draw(animate=before is not None)
        wall.show_offer(None if debrief else self._page.offer)

    def _choose(self, number: int) -> None:
        if self._page.live:
            self._page.choose(number)

    def _task(self, view: View) -> tuple[int | None, str]:
        seat, task = view.turn.lead, self._ui.task(view)
        if self._standings:
            return None, summary.outcome(self._page.sitting.match)
        if view.finished and view.settled:
            return seat, f"{task} {summary.outcome(self._page.sitting.match)}"
        if told := self._page.told:
            return told.seat, told.task
        if view.computer_judges and seat == view.judge and view.sealed:
            return None, "The judge is thinking…"
        if seat is not None and view.by_computer(seat):
            return None, f"{view.setup.names[seat]} is thinking…"
        return seat, task

    def _draw(self, animate: bool) -> None:
        table, controls = self.projector.view, self._controls
        controls.zoom = table.table.look.zoom
        controls.sync(table.room)
        public = self._ui.with_a_class and not (self._debrief or self._standings)
        self.projector.geoboard.follow(controls.pegging() if public else None)
        if self._debrief:
            table.present(picture_of(self._debrief.review, table.room, controls.zoom), animate=False)
        elif self._standings:
            table.present(standings_picture(self._page.sitting.match, table.room), animate=False)
        elif view := self._shown:
            sight = Sight(table.room, controls.scroll, controls.zoom, controls.results)
            layout = self._ui.public_layout(view, self._page.sitting.layout)
            table.present(self._ui.picture(view, layout, sight), animate)

    def _resized(self) -> None:
        self.projector.view.abandon()
        self._draw(animate=False)

    def _acted(self) -> None:
        self._page.act(lambda: None)

    def _lift(self, key: str) -> None:
        allowed = self._page.live and self._controls.for_pupils(key)
        self._grip = self._controls.pick_up(key) if allowed else None
        touches = self.projector.touches
        touches.grip = replace(self._grip, drop=touches.drop) if self._grip else None

    def _drop(self, target: str | None, at: QPointF) -> None:
        if self._grip and self._page.live:
            self._try(partial(self._grip.drop, target, at))

    def _tap(self, key: str | None, at: QPointF) -> None:
        if self._debrief:
            self._debrief.gestures.tap(key, at)
        elif key and self._page.live:
            scrolls = key.startswith(("earlier:", "later:"))
            if scrolls or self._controls.for_pupils(key):
                self._try(partial(self._controls.tap, key, at))

    def _try(self, command: Command) -> None:
        try:
            command()
        except IllegalMove as refusal:
            self.projector.refuse(str(refusal))
