"""The card that says how to play, which a lesson opens on."""

from PySide6.QtCore import QRectF

from jewel_table.games.classroom.view import ClassView
from jewel_table.ui.art.backdrops import Wood
from jewel_table.ui.art.base import inset
from jewel_table.ui.art.classroom import HowToPlay
from jewel_table.ui.table.picture import Picture, sides

_NOTES = (
    "Jewels fit a secret rule. They go in the SIEVE. Sand goes in the DESERT.",
    "Call out something to test. Will it be a jewel, or sand?",
    "When everyone sorts, show the letters of the jewels.",
    "Do you know the rule? Don’t shout it. Write it down.",
)
_CARDS = (
    "A secret rule says which card can come next.",
    "Call out a card. A right one joins the line. A wrong one goes below it.",
    "When everyone sorts, show the letters of the right cards.",
    "Do you know the rule? Don’t shout it. Write it down.",
)


_READ_ALOUD = (
    "The ones at the top fit my secret rule. The others do not.",
    "Will the next one fit? Thumbs up, or thumbs down!",
    "Do you know my rule? Whisper it to me.",
)


def steps(view: ClassView) -> tuple[str, ...]:
    if view.setup.wordless and not view.setup.about_cards:
        return _READ_ALOUD
    return _CARDS if view.setup.about_cards else _NOTES


def picture(view: ClassView, table: QRectF) -> Picture:
    card, shown = inset(table, table.width() * 0.025, table.height() * 0.04), Picture(Wood(*sides(table)))
    shown.add(
        "how-to-play",
        HowToPlay(*sides(card), "How to play", steps(view), view.setup.about_cards, view.setup.wordless),
        card,
    )
    return shown
