"""The table as text, for a screen reader or for anybody who would rather read. It is made from a view."""

from collections.abc import Sequence

from jewel_table.core.cards import Card, CardId, face, spoken
from jewel_table.core.game import View
from jewel_table.core.moves import ANYTHING
from jewel_table.core.notes import Zone
from jewel_table.core.text import count
from jewel_table.games.classroom import story
from jewel_table.games.classroom.view import ClassView
from jewel_table.games.eleusis.state import Column, Step
from jewel_table.games.eleusis.view import EleusisView
from jewel_table.games.jewels.view import JewelsView, NoteView
from jewel_table.ui.felt import ledger

Section = tuple[str, list[str]]
"""A heading and its lines. One with no lines is left out."""


def cards_named(cards: Sequence[CardId]) -> str:
    return ", ".join(spoken(face(card)) for card in cards)


def note_named(note: NoteView) -> str:
    return f"“{note.text}”, {note.kind}, in the {note.zone.name}" + f": {note.remark}" * bool(note.remark)


def sections(view: View) -> list[Section]:
    own = (
        _board(view)
        if isinstance(view, JewelsView)
        else _felt(view)
        if isinstance(view, EleusisView)
        else _floor(view)
        if isinstance(view, ClassView)
        else []
    )
    seats = [f"{name}: {role}" for name, role in zip(view.setup.names, view.roles, strict=True)]
    return [
        ("The rule", [view.rule] if view.rule else []),
        *own,
        ("Hints", list(view.hints)),
        ("Seats", seats),
    ]


def _board(view: JewelsView) -> list[Section]:
    return [
        ("About", [view.domain] * (view.domain != ANYTHING)),
        ("To be judged", [view.test.text] if view.test else []),
        *((zone.name, [note_named(note) for note in view.notes if note.zone is zone]) for zone in Zone),
        (
            "CAMPSITE",
            [f"{number}. “{each.text}”: {each.outcome}" for number, each in enumerate(view.sieves, 1)],
        ),
    ]


def _line(columns: Sequence[Column]) -> Section:
    return "The line, from the starter", [
        f"{number}. {cards_named([column.card])}."
        + "".join(
            f" Wrong after it: {'the string ' * (len(cards) > 1)}{cards_named(cards)}."
            for cards in column.wrong
        )
        for number, column in enumerate(columns, 1)
    ]


def _trial(view: View) -> Section:
    if not (view.proof and view.proof.passed is None and view.setup.about_cards):
        return "", []
    *before, asked = (spoken(Card.parse(code)) for code in view.proof.item.split())
    return "To be sorted", [f"The {asked}" + f", if the line went on: {', '.join(before)}" * bool(before)]


def _felt(view: EleusisView) -> list[Section]:
    written = [
        f"{entry.text}. {entry.outcome}. {', '.join(map(spoken, entry.cards))}".strip()
        for entry in ledger.entries(view)
    ]
    facts = [f"{count(view.stock, 'card')} in the stock.", "Ace is 1, jack 11, queen 12 and king 13."]
    if view.sudden_death_in is not None and view.step is not Step.OVER:
        left = view.sudden_death_in
        facts.append(f"Sudden death after {count(left, 'more card')}." if left else "It is sudden death.")
    return [
        ("To be judged", [cards_named(view.offered)] if view.offered else []),
        _trial(view),
        _line(view.line),
        (ledger.heading(view.setup.variant).capitalize(), written),
        ("The judge’s hint", [view.hint] if view.hint else []),
        ("The felt", facts),
    ]


def _floor(view: ClassView) -> list[Section]:
    names = view.setup.names
    guesses = [
        f"{names[each.team]}: {each.text} ({story.outcome(view.setup, each, view.entries)})"
        for each in view.guesses
    ]
    evidence = (
        _line(story.columns(view.entries))
        if view.setup.about_cards
        else ("The board", [story.verdict(view.setup, entry) for entry in view.entries])
    )
    return [
        _trial(view),
        (f"{names[view.team]}’s hand", [cards_named(view.hand)] if view.hand else []),
        evidence,
        ("Guesses", guesses),
        ("Said", [hint.text for hint in view.said]),
    ]
