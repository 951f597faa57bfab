"""The computer's moves as the judge of a sitting."""

from jewel_table.core.proof import Sort
from jewel_table.files.layout import Draft
from jewel_table.games.jewels.moves import DeclineTest
from jewel_table.ui.sitting import Sitting

PACE_MS = 750
"""The same for every move, so that the wait says nothing about the verdict."""
WATCHED_PACE_MS = 3500
_MISTAKES = {
    "jewels": ("That one is sand, so the sieve fails.", "That one is a jewel, so the sieve fails."),
    "eleusis": (
        "That card would have been wrong, so the guess fails.",
        "That card would have been right, so the guess fails.",
    ),
}


def take_turn(sitting: Sitting) -> str:
    """Make the judge's move, if there is one to make.

    Returns anything that the table does not show by itself.
    """
    match = sitting.match
    public = match.view()
    if sitting.waits or not public.computer_judges or public.turn.lead != public.judge:
        return ""
    move = sitting.bots.move(match.view(public.judge), sitting.random)
    if not move:
        return ""
    last = match.moves[-1]
    if isinstance(move, DeclineTest):
        # Or the next try would be typed into the CAMPSITE, and taken for a sieve.
        sitting.play(move, made=lambda: setattr(sitting.layout, "draft", Draft(None)))
        return f"{match.history()[-1]} Try something else."
    sitting.play(move)
    if isinstance(last, Sort) and public.proof and public.proof.passed is False:
        return _MISTAKES[match.game.family][bool(public.proof.fitted)]
    return ""
