"""What is written beside the line: guesses, claims to have no play, and Prophets."""

from jewel_table.core.cards import face, spoken
from jewel_table.games.eleusis.story import outcome, verdict
from jewel_table.games.eleusis.variants import Variant
from jewel_table.games.eleusis.view import EleusisView
from jewel_table.ui.art.ledger import Entry


def heading(variant: Variant) -> str:
    kinds = {"GUESSES": variant.guesses, "PROPHETS": variant.prophet, "NO PLAYS": variant.no_play}
    return " AND ".join(kind for kind, in_play in kinds.items() if in_play)


def entries(view: EleusisView) -> list[Entry]:
    names, last, timed = view.setup.names, view.line[0].card if view.line else None, []
    for number, done in enumerate(view.tries, 1):
        if done.no_play and last:
            # A hand in which nothing fitted goes under the stock, so only this is left of it.
            text = f"No play after the {spoken(face(last))}" if done.shown else "No play"
            result = f"{names[done.seat]}: {outcome(done)}"
            timed.append((number, Entry(text, result, not done.mistaken, cards=done.shown)))
        last = done.cards[-1] if done.right else last
    for guess in view.guesses:
        timed.append((guess.after, Entry(guess.text, f"{names[guess.seat]}: {verdict(guess)}", guess.right)))
    unbeaten = ("stood", True) if view.ended else ("judging", None)
    for each in view.prophets:
        fate, right = ("overthrown", False) if each.fell_at else unbeaten
        timed.append((each.after, Entry("Prophet", f"{names[each.seat]}: {fate}", right)))
    return [entry for _, entry in sorted(timed, key=lambda each: each[0])]
