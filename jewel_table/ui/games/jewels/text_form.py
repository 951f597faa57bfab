"""The board as text."""

from __future__ import annotations

from jewel_table.core.moves import ANYTHING
from jewel_table.core.notes import Zone
from jewel_table.games.jewels.view import JewelsView, NoteView
from jewel_table.ui.play.text_form import Section


def note_named(note: NoteView) -> str:
    return f"“{note.text}”, {note.kind}, in the {note.zone.name}" + f": {note.remark}" * bool(note.remark)


def sections(view: JewelsView) -> list[Section]:
    return [
        ("About", [view.domain] * (view.domain != ANYTHING)),
        ("To be judged", [view.test.text] if view.test else []),
        *((zone.name, [note_named(note) for note in view.notes if note.zone is zone]) for zone in Zone),
        (
            "CAMPSITE",
            [f"{number}. “{each.text}”: {each.outcome}" for number, each in enumerate(view.sieves, 1)],
        ),
    ]
