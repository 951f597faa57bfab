"""What is said of a puzzle that has been played. None of it gives the rule away."""

from jewel_table.core.puzzle import MOST_STARS, Tally
from jewel_table.core.text import count, listed
from jewel_table.files.progress import Result


def how_it_went(result: Result | None) -> str:
    if not result:
        return "It is not solved yet."
    if not result.stars:
        return "You gave up on it."
    return f"You have {count(result.stars, 'star')} for it."


def to_share(title: str, result: Result | Tally, par: int) -> str:
    """A few lines to paste into a message."""
    stars = "★" * result.stars + "☆" * (MOST_STARS - result.stars)
    spent = count(result.cost, result.unit)
    wrong = f"{result.wrong_guesses or 'no'} wrong {'guess' if result.wrong_guesses == 1 else 'guesses'}"
    helped = f"help {result.helps} {'time' if result.helps == 1 else 'times'}" if result.helps else "no help"
    found = f"I found the rule with {spent}." if result.stars else f"I gave up after {spent}."
    return f"Jewel Table: {title}\n{stars} {found} Par is {par}.\nI had {listed([wrong, helped])}."
