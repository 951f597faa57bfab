"""Peeling a note off its pad, drawing or putting a picture on it, and sticking it down."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QPointF

from jewel_table.core.errors import IllegalMove
from jewel_table.core.faces import Photo
from jewel_table.core.notes import Kind, Zone
from jewel_table.files.layout import Draft
from jewel_table.ui.games.jewels.draft import DraftNote, can_peel
from jewel_table.ui.games.jewels.plan import BoardPlan
from jewel_table.ui.play.controls import Controls
from jewel_table.ui.play.notes import SHAPES, takes_figures
from jewel_table.ui.runtime.commands import Commands
from jewel_table.ui.widgets.geoboard import Pegging
from jewel_table.ui.widgets.photos import PhotoReader
from jewel_table.ui.widgets.sources import Source


class Drafting:
    """What can be done with the note that has been peeled off."""

    plan: BoardPlan
    sketching = False

    def __init__(self, controls: Controls[Any]) -> None:
        self._controls, self._sitting = controls, controls.sitting
        self.photos = PhotoReader(controls.host.shell, controls.sitting)

    @property
    def note(self) -> DraftNote | None:
        """One that cannot be used just now is kept out of sight, in case the move is undone."""
        draft = self._sitting.layout.draft
        if draft and can_peel(self.plan.view, draft.kind):
            return DraftNote(draft, self.plan, self.sketching, self._sitting.layout.figure)
        return None

    @property
    def pegging(self) -> Pegging | None:
        figure = self._sitting.layout.figure
        return Pegging(self.plan.geoboard, figure) if self.note and figure is not None else None

    def commands(self) -> Commands:
        choose = partial(self.photos.choose, self._controls.host.shell.add_pictures)
        if not (note := self.note):
            return {"photo": choose} if any(can_peel(self.plan.view, kind) for kind in self.plan.pads) else {}
        commands: Commands = {"stick": self.stick, "throw-away": self.throw_away}
        if self.pegging:
            return commands
        if note.draft.picture:
            return commands | {"no-photo": partial(setattr, note.draft, "picture", None)}
        if not (note.draft.drawing or self.sketching):
            commands["photo"] = choose
            if takes_figures(self.plan.view.domain):
                commands["geoboard"] = partial(self._controls.peg, "")
        switch = "stop-drawing" if self.sketching else "draw"
        commands[switch] = partial(setattr, self, "sketching", not self.sketching)
        if note.draft.drawing and self.sketching:
            shorter = note.draft.drawing[:-1]
            commands["rub-out"] = commands["undo"] = partial(setattr, note.draft, "drawing", shorter)
        return commands

    def peel(self, kind: Kind | None) -> bool:
        note = self.note
        if note and note.draft.zone and not note.blank and note.draft.kind is not kind:
            if not self.stick():
                return False
            self._controls.sync(self.plan.table.size())
            note = None
        if not can_peel(self.plan.view, kind):
            self._controls.host.refuse(
                "That pad is for the Sultan’s jewels and sand, when it is time for one."
            )
            return False
        # Changing colour keeps what was written.
        self._sitting.layout.draft = replace(note.draft, kind=kind, zone=None) if note else Draft(kind)
        if not note:
            self._controls.peg("" if self.plan.view.domain == SHAPES else None)
        return True

    def add_picture(self, sources: Sequence[Source]) -> None:
        """To the note in hand, or else to a fresh one from the first pad that can be used."""
        if not self.note:
            kinds = [kind for kind in self.plan.pads if can_peel(self.plan.view, kind)]
            if not kinds:
                raise IllegalMove("A picture goes on a new note, and no note is needed just now.")
            self.peel(Kind.JEWEL if Kind.JEWEL in kinds else kinds[0])
        if note := self.note:
            if note.draft.drawing:
                raise IllegalMove("This note has a drawing. Throw it away first to use a picture.")
            self.photos.read(partial(self._put_on, note.draft), sources)

    def _put_on(self, draft: Draft, photos: Sequence[Photo], _: str) -> None:
        # A file may be named after the rule.
        offered = "" if self._controls.host.shared else photos[0].caption
        self._controls.peg(None)
        draft.picture, draft.text, self.sketching = photos[0].picture, draft.text or offered, False
        self._sitting.keep_soon()
        self._controls.host.shell.page.refresh()

    def throw_away(self) -> None:
        self._sitting.layout.draft, self.sketching = None, False
        self._controls.peg(None)

    def drop(self, target: str | None, at: QPointF) -> None:
        if not (note := self.note):
            return
        if target is None:
            where = f"in the {note.zone.name}" if note.zone else "on the board"
            raise IllegalMove(f"Put the note {where}.")
        note.check_zone(Zone(target))
        note.draft.zone, note.draft.spot = Zone(target), self.plan.spot(Zone(target), at)
        if not note.blank:
            self.stick()

    def stick(self) -> bool:
        note, number, layout = self.note, self.plan.view.next_id, self._sitting.layout
        if not note:
            return False

        def made() -> None:
            for laid in layout.spots.values():
                laid.pop(number, None)
            if note.zone and note.draft.zone is note.zone:
                at = self.plan.point(note.zone, note.draft.spot)
                layout.lay(number, note.zone, self.plan.spot(note.zone, at))
            self.throw_away()

        return self._controls.submit(note.move(), made=made)
