"""The board as text."""

from jewel_table.core.faces import described, listed_as
from jewel_table.core.moves import ANYTHING
from jewel_table.core.notes import Zone
from jewel_table.games.jewels.view import JewelsView, NoteView
from jewel_table.rules.jewels.domains import topic
from jewel_table.ui.play.text_form import Section


def note_named(note: NoteView) -> str:
    remark = f": {note.remark}" if note.remark else ""
    return f"{described(note.face)}, {note.kind}, in the {note.zone.name}{remark}"


def sections(view: JewelsView) -> list[Section]:
    sieves = [f"{number}. “{each.text}”: {each.outcome}" for number, each in enumerate(view.sieves, 1)]
    return [
        ("About", [] if view.domain == ANYTHING else [topic(view.domain)]),
        ("To be judged", [listed_as(view.test.face)] if view.test else []),
        *((zone.name, [note_named(note) for note in view.notes if note.zone is zone]) for zone in Zone),
        ("CAMPSITE", sieves),
    ]
