"""Peeling a note off its pad, drawing on it, and sticking it down."""

from functools import partial
from typing import Any

from PySide6.QtCore import QPointF

from jewel_table.core.errors import IllegalMove
from jewel_table.core.notes import Kind, Zone
from jewel_table.files.layout import Draft
from jewel_table.ui.games.jewels.draft import DraftNote, can_peel
from jewel_table.ui.games.jewels.plan import BoardPlan
from jewel_table.ui.play.controls import Controls
from jewel_table.ui.runtime.commands import Commands


class Drafting:
    """What can be done with the note that has been peeled off."""

    plan: BoardPlan
    sketching = False

    def __init__(self, controls: Controls[Any]) -> None:
        self._controls, self._sitting = controls, controls.sitting

    @property
    def note(self) -> DraftNote | None:
        """One that cannot be used just now is kept out of sight, in case the move is undone."""
        draft = self._sitting.layout.draft
        if draft and can_peel(self.plan.view, draft.kind):
            return DraftNote(draft, self.plan, self.sketching)
        return None

    def commands(self) -> Commands:
        if not (note := self.note):
            return {}
        commands: Commands = {"stick": self.stick, "throw-away": self.throw_away}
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
            self._controls.host.refuse("That pad is not needed just now.")
            return False
        # Changing colour keeps what was written.
        self._sitting.layout.draft = Draft(kind, note.draft.text, note.draft.drawing) if note else Draft(kind)
        return True

    def throw_away(self) -> None:
        self._sitting.layout.draft, self.sketching = None, False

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
