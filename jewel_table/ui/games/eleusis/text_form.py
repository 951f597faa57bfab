"""The felt as text."""

from collections.abc import Sequence

from jewel_table.core.cards import Card, CardId, Column, face, spoken
from jewel_table.core.game import View
from jewel_table.core.text import count
from jewel_table.games.eleusis.state import Step
from jewel_table.games.eleusis.view import EleusisView
from jewel_table.ui.games.eleusis import slips
from jewel_table.ui.play.text_form import Section


def cards_named(cards: Sequence[CardId]) -> str:
    return ", ".join(spoken(face(card)) for card in cards)


def line_section(columns: Sequence[Column]) -> Section:
    lines = []
    for number, column in enumerate(columns, 1):
        wrong = [("the string " if len(cards) > 1 else "") + cards_named(cards) for cards in column.wrong]
        lines.append(". Wrong after it: ".join([f"{number}. {cards_named([column.card])}", *wrong]) + ".")
    return "The line, from the starter", lines


def trial_section(view: View) -> Section:
    if not (view.proof and view.proof.passed is None):
        return "", []
    *before, asked = (spoken(Card.parse(code)) for code in view.proof.codes)
    supposing = f", if the line went on: {', '.join(before)}" if before else ""
    return "To be sorted", [f"The {asked}{supposing}"]


def sections(view: EleusisView) -> list[Section]:
    written = [
        f"{entry.text}. {entry.outcome}. {', '.join(map(spoken, entry.cards))}".strip()
        for _, entry, _ in slips.written(view)
    ]
    facts = [f"{count(view.stock, 'card')} in the stock.", "Ace is 1, jack 11, queen 12 and king 13."]
    if view.sudden_death_in is not None and view.step is not Step.OVER:
        left = view.sudden_death_in
        facts.append(f"Sudden death after {count(left, 'more card')}." if left else "It is sudden death.")
    return [
        ("To be judged", [cards_named(view.offered)] if view.offered else []),
        trial_section(view),
        line_section(view.line),
        (slips.heading(view.setup.variant), written),
        ("The judge’s hint", [view.hint] if view.hint else []),
        ("The felt", facts),
    ]
