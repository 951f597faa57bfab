"""The page on which a game is played round one laptop."""

from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QBoxLayout, QWidget

from jewel_table.bots.thought import Thought
from jewel_table.core.text import shortened
from jewel_table.ui.art.base import inset
from jewel_table.ui.art.props import Letter
from jewel_table.ui.play.bars import Buttons, TopBar
from jewel_table.ui.play.contract import Tools
from jewel_table.ui.play.controls import Controls, watching
from jewel_table.ui.play.guide import GuideBar, add_arrow
from jewel_table.ui.play.ideas import IdeasPanel
from jewel_table.ui.play.opponents import Opponents
from jewel_table.ui.play.table_page import PACE_MS, TablePage
from jewel_table.ui.rule_editor.builder import open_builder
from jewel_table.ui.rule_editor.readback import ReadBack
from jewel_table.ui.runtime.commands import Commands
from jewel_table.ui.table.contract import Writing
from jewel_table.ui.table.picture import ON_TOP, Picture, around, kept_inside, sides, unit_for
from jewel_table.ui.widgets.actions import ACTIONS, Actions
from jewel_table.ui.widgets.parts import chip, column, row, stretched
from jewel_table.ui.widgets.suggestions import Suggestions

_WATCHED_PACE_MS = 3500


class PlayPage(TablePage):
    """The table as people round one laptop see it, with writing on it, computer players and a guide."""

    def __init__(self, controls: Controls[Any], own: Actions) -> None:
        super().__init__(controls, own)
        run = self._run
        self.prompt.box.addLayout(row(self.more.button, self._buttons, spacing=6))
        self._top_buttons, self._tools = Buttons(run, self._known), Buttons(run, self._known, self.view)
        self._undo, self._redo = (chip(ACTIONS[name].label, partial(run, name)) for name in ("undo", "redo"))
        self.readback = ReadBack(self.view.writer, self.view)
        self.readback.hide()
        self.readback.reported.connect(self._show_readback)
        self.suggestions = Suggestions(self.view.writer, self.view)
        self.opponents, self._panel = Opponents(self.sitting, controls.host, self), IdeasPanel()
        self._panel.hide()
        self.opponents.thought.connect(self.present)
        self._shows_ideas: bool | None = None
        """None until somebody has chosen."""
        self.guide = GuideBar(partial(self.act, self._end_guide))
        self.guide.hide()
        self._writing: Writing | None = None
        self._may_peek_at: int | None = None
        """The revision of the game at which the judge has said that it is them. It is good for one look."""
        self.top = TopBar(
            self.sitting.match.game.title,
            not controls.seats_on_the_table,
            self._undo,
            self._redo,
            self._top_buttons,
        )
        middle = stretched(row(self.view, self._panel, self.scoreboard, self.words, spacing=0), 1)
        self.setLayout(stretched(column(self.top, middle, self.guide, self.prompt, spacing=0), 0, 1))

        self.view.camera.moved.connect(self._camera_moved)
        self.view.camera.rested.connect(self._camera_rested)
        self.view.peeking.connect(self.peek)
        self.view.entered.connect(self._enter)
        self.view.typed_in_vain.connect(self._typed_in_vain)
        self.view.writer.entered.connect(self._enter)
        self.view.writer.refused.connect(self.remark)
        self.view.writer.pictured.connect(self.add_pictures)
        self.view.writer.edited.connect(self._edited)

    def rescale(self, scale: float) -> None:
        super().rescale(scale)
        self.top.rescale(scale)
        self.guide.rescale(scale)
        self._panel.rescale(scale)
        self.prompt.rescale(scale * self.look.zoom)

    def show_class(self, window: QWidget | None) -> None:
        panel = ("words", "Close text") if self.words.isVisibleTo(self) else ("scores", "")
        projector = ("stop-projecting", "Projector is on") if window else ("project", "")
        self._top_buttons.offer([(*panel, "chip"), (*projector, "chip")])

    def stop(self) -> None:
        super().stop()
        self.opponents.background.cancel()

    @property
    def ideas(self) -> tuple[str, Thought | None] | None:
        view, thought = self.controls.public, self.opponents.latest
        wanted = watching(view) if self._shows_ideas is None else self._shows_ideas
        if not (wanted and view.sealed) or self.sitting.layout.figure is not None:
            return None
        if thought and view.hides_hand_of(thought.seat):
            # Its reason names a card that it holds.
            thought = Thought(thought.seat, None, thought.ideas)
        return view.setup.names[thought.seat] if thought else "", thought

    def _toggle_ideas(self) -> None:
        self._shows_ideas = not self.ideas

    def _toggle_pause(self) -> None:
        self.sitting.paused = not self.sitting.paused

    def _computer_s_move(self) -> str:
        revision = self.sitting.revision
        news = self.opponents.move()
        return news if revision != self.sitting.revision else super()._computer_s_move()

    def peek(self, held: bool) -> None:
        """On anybody else's turn, it first says who may look."""
        view, revision = self.controls.public, self.sitting.revision
        peeks = held and view.sealed and self.controls.can_peek
        if peeks and view.turn.lead != view.judge and view.people > 1 and self._may_peek_at != revision:
            name = view.setup.names[view.judge]
            self.controls.host.shell.ask(
                f"Only {name} may look",
                f"The envelope holds {name}’s secret rule. Everyone else must look away first.",
                ("Leave it shut", None),
                (f"I am {shortened(name)}", partial(self._allow_a_peek, name)),
                harmless=False,
            )
            return
        if self._peeking and not held:
            self._may_peek_at = None
        super().peek(held)

    def _allow_a_peek(self, name: str) -> None:
        self._may_peek_at = self.sitting.revision
        self.remark(f"{name}, now hold down the envelope to read your rule.", good=True)

    def cover(self) -> None:
        self._may_peek_at = None
        super().cover()

    def take_focus(self) -> None:
        next(filter(QWidget.isVisible, (self.geoboard, self.view.writer)), self.view).setFocus()

    def _draw(self, animate: bool) -> None:
        controls, match = self.controls, self.sitting.match
        prompt, commands, public = controls.prompt(), self._commands(), controls.public
        self._panel.setVisible(bool(ideas := self.ideas))
        if ideas:
            self._panel.show_thought(*ideas)
        # There has to be time to read a new idea, unless the move was asked for.
        fresh = self.opponents.ready and self.opponents.ready.why and not self.sitting.paused
        if self.pace.interval() != (pace := _WATCHED_PACE_MS if ideas and fresh else PACE_MS):
            self.pace.setInterval(pace)
        self.top.show_view(public, self.sitting.layout, prompt.seat)
        picture = controls.picture()
        if self._peeking and public.sealed and controls.can_peek:
            self._add_secret(picture)
        self.guide.setVisible(self.sitting.layout.guided)
        if self.sitting.layout.guided:
            tip = controls.tip()
            self.guide.words.setText(tip.text)
            add_arrow(picture, tip)
        self.view.present(picture, animate)

        # Widgets would cover a piece that is being carried, or the rule that is being peeked at.
        busy, was_writing = self.view.grip is not None or self._peeking, self.view.writer.isVisible()
        self._writing = writing = None if busy else controls.writing()
        self._place_writing()
        self.readback.follow(writing.reader if writing else None)
        if was_writing != self.view.writer.isVisible() and self.isVisible():
            self.take_focus()
        self._show_tools(None if busy else controls.tools(), commands)
        self._show_prompt(
            prompt, commands, public.tally.puzzle.tip * public.sealed if public.tally else public.news
        )
        for one, possible in ((self._undo, match.can_undo), (self._redo, match.can_redo)):
            one.setEnabled(possible)
            # In a puzzle every answer stands.
            one.setVisible(not public.tally)

    def _place_writing(self) -> None:
        writing, camera = self._writing, self.view.camera
        if writing:
            self._place_readback(writing)
            writing = replace(writing, rect=camera.to_view(writing.rect), size=writing.size * camera.zoom)
        self.view.writer.follow(writing)
        self.suggestions.follow(
            writing.suggest if writing else None, camera.to_view(writing.panel) if writing else QRectF()
        )

    def _place_readback(self, writing: Writing) -> None:
        camera, room = self.view.camera, inset(self.view.rect().toRectF(), 6)
        room.setRight(max(room.center().x(), camera.to_view(writing.rect).left() - 12))
        self.readback.dress(max(14, 17 * self._scale) * self.look.zoom, self.look)
        self.readback.lie_on(
            camera.to_view(writing.panel), room, tuple(map(camera.to_view, writing.evidence))
        )

    def _camera_moved(self) -> None:
        """Fitting type is too slow for every frame, so that waits until the camera rests."""
        self._tools.hide()
        if self._writing:
            self.view.writer.setGeometry(self.view.camera.to_view(self._writing.rect).toRect())
            self._place_readback(self._writing)

    def _camera_rested(self) -> None:
        if self.isVisible() and not self.view.grip:
            self.present()

    def _end_guide(self) -> None:
        self.sitting.layout.guided = False

    def _standing(self) -> list[str]:
        return [self.guide.words.text() if self.sitting.layout.guided else "", *super()._standing()]

    def _commands(self) -> Commands:
        commands, writing, field = self.controls.commands(), self.controls.writing(), self.view.writer
        setup = self.controls.public.setup
        if any(seat.computer for number, seat in enumerate(setup.seats) if number != setup.fixed_judge):
            commands |= {"ideas": self._toggle_ideas, "hold": self._toggle_pause}
        if writing and writing.reader:
            commands["build-rule"] = partial(open_builder, field, writing.reader.about)
            if last := self.controls.last_guess():
                commands["recall"] = partial(field.type_over, last)
        return commands

    def _show_readback(self) -> None:
        self.readback.setVisible(self.readback.report is not None)
        if self.readback.report:
            self.announcer.say(self.readback.spoken)

    def _typed_in_vain(self) -> None:
        if advice := self.controls.where_to_write():
            self.remark(advice)

    def _edited(self) -> None:
        self.sitting.keep_soon()
        self.remark()
        if self._writing:
            self.view.camera.follow(self._writing.rect)

    def _add_secret(self, picture: Picture) -> None:
        own = self.sitting.match.view(self.controls.public.judge)
        secret, envelope = own.secret, picture.find("envelope")
        if not (secret and envelope):
            return
        u, long = unit_for(self.view.room), len(secret.wording) > 120
        rect = around(envelope.centre, (560 if long else 380) * u, (280 if long else 140) * u)
        rect = kept_inside(rect, inset(picture.backdrop.rect, 10 * u))
        picture.add("peek", Letter(*sides(rect), "Your secret rule", secret.wording, u), rect, ON_TOP + 1)
        if suggested := self.judge.suggestions:
            top = rect.bottom() + 8 * u if rect.top() < picture.backdrop.height / 3 else rect.top() - 128 * u
            rect = QRectF(rect.left(), top, rect.width(), 120 * u)
            art = Letter(*sides(rect), self.controls.suggestions_heading, suggested, u, large=False)
            picture.add("advice", art, rect, ON_TOP + 1)

    def _show_tools(self, tools: Tools | None, commands: Commands) -> None:
        names = [name for name in tools.names if name in commands] if tools else []
        self._tools.setVisible(bool(names))
        if not tools or not names:
            return
        directions = QBoxLayout.Direction
        self._tools.box.setDirection(directions.TopToBottom if tools.stacked else directions.LeftToRight)
        self._tools.offer([(name, "", "chip") for name in names])
        self._tools.box.activate()
        size, beside = self._tools.sizeHint(), self.view.camera.to_view(tools.beside)
        above = beside.top() - 6 - size.height()
        corner = QPointF(beside.center().x() - size.width() / 2, above if above > 0 else beside.bottom() + 8)
        if tools.stacked:
            corner.setX(max(corner.x(), beside.left()))
        place = kept_inside(QRectF(corner, size.toSizeF()), self.view.rect().toRectF())
        self._tools.setGeometry(place.toRect())
