"""The questions to talk over after a round, and the form of the computer's answers."""

from msgspec import Struct

from jewel_table.bots.record import Record


class Debrief(Struct, frozen=True):
    """The computer's side of a debrief."""

    possible: tuple[int, ...]
    """How many of the computer's rules fitted: at the start, and after each clue. Empty if it cannot say."""
    best_miss: int | None
    answers: dict[str, tuple[str, ...]]
    """By topic, a page at a time."""
    ruled_out: tuple[float, ...] = ()
    """By each clue, as a share of what had seemed likely before it."""


def questions(record: Record) -> dict[str, str]:
    asked = {
        "miss": f"Which {'wrong card' if record.starter else 'note'} taught you most?",
        "fair": "Too easy, too hard or fair?",
        "findable": "What makes this rule easy or hard to find?",
    }
    if any(attempt.right is False and attempt.text for attempt in record.attempts):
        asked["guesses"] = f"Why did the wrong {'guesses' if record.starter else 'sieves'} fail?"
    if any(clue.expected for clue in record.clues):
        asked["predictions"] = "Did we try to prove ourselves wrong?"
    return asked


def verdict_on(record: Record, place: int) -> str:
    clue = record.clues[place]
    said = ("wrong", "right") if record.starter else ("sand", "a jewel")
    return f"{clue.name} was {said[clue.fits]}"
