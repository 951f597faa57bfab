"""What is written on slips beside the hand: guesses, claims to have no play, Prophets and hints."""

from typing import NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QRectF

from jewel_table.core.cards import face, spoken
from jewel_table.games.eleusis.story import outcome, verdict
from jewel_table.games.eleusis.variants import Variant
from jewel_table.games.eleusis.view import EleusisView
from jewel_table.ui.art.base import inset
from jewel_table.ui.art.ledger import Entry
from jewel_table.ui.art.slips import Slip
from jewel_table.ui.table.picture import FURNITURE, Picture, Piece, add_tabs, sides

_TILTS = (-2, 1.5, 1, -1.5, 2)


class Written(NamedTuple):
    seat: int
    entry: Entry
    plain: bool = False
    """Its token and its tick or cross say all that its outcome does."""


def heading(variant: Variant) -> str:
    kinds = {"guesses": variant.guesses, "Prophets": variant.prophet, "no plays": variant.no_play}
    words = " and ".join(kind for kind, in_play in kinds.items() if in_play)
    return words[0].upper() + words[1:]


def written(view: EleusisView) -> list[Written]:
    names, last, timed = view.setup.names, view.line[0].card if view.line else None, []
    for number, done in enumerate(view.tries, 1):
        if done.no_play and last:
            # A hand in which nothing fitted goes under the stock, so only this is left of it.
            text = f"No play after the {spoken(face(last))}" if done.shown else "No play"
            entry = Entry(text, f"{names[done.seat]}: {outcome(done)}", not done.mistaken, cards=done.shown)
            timed.append((number, Written(done.seat, entry, bool(done.shown))))
        last = done.cards[-1] if done.right else last
    for guess in view.guesses:
        entry = Entry(guess.text, f"{names[guess.seat]}: {verdict(guess)}", guess.right)
        timed.append((guess.after, Written(guess.seat, entry, not guess.appeal)))
    unbeaten = ("stood", True) if view.ended else ("judging", None)
    for each in view.prophets:
        fate, right = ("overthrown", False) if each.fell_at else unbeaten
        timed.append((each.after, Written(each.seat, Entry("Prophet", f"{names[each.seat]}: {fate}", right))))
    return [each for _, each in sorted(timed, key=lambda each: each[0])]


def add_slips(picture: Picture, view: EleusisView, room: QRectF, u: float, back: int) -> None:
    """The latest that fit, but for the last `back`. Hints stay on top of the pile."""
    strip, room = room.adjusted(0, 0, 0, 20 * u - room.height()), room.adjusted(0, 20 * u, 0, 0)
    hints = [Written(view.judge, Entry(hint, "A hint", None)) for hint in (view.hint, *view.hints) if hint]
    pile = [*written(view), *hints]
    across, rows = max(1, round(room.width() / (220 * u))), max(1, round(room.height() / (58 * u)))
    end = len(pile) - min(back, max(0, len(pile) - 1))
    # One with a whole hand on it needs the height.
    if len(pile) <= across or any(each.entry.cards for each in pile[max(0, end - across) : end]):
        rows = 1
    shown = range(max(0, end - across * rows), end)
    width, height = room.width() / across, room.height() / rows
    for place, number in enumerate(shown):
        each, (row, column) = pile[number], divmod(place, across)
        rect = inset(
            QRectF(room.left() + column * width, room.top() + row * height, width, height), 6 * u, 3 * u
        )
        if not each.entry.cards:
            rect = inset(rect, 0, max(0, rect.height() - 76 * u) / 2)
        art = Slip(
            *sides(rect),
            replace(each.entry, outcome="") if each.plain else each.entry,
            each.seat,
            each in hints,
        )
        tilt = _TILTS[number % len(_TILTS)] / rows
        picture.pieces.append(Piece(f"slip:{number}", art, rect.center(), FURNITURE + 2 - place / 10, tilt))
    add_tabs(picture, "ledger", strip, shown.start, len(pile) - end)
