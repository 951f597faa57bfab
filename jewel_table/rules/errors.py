from collections.abc import Sequence
from typing import Any, NamedTuple


class Mark(NamedTuple):
    """Characters of the text that were not understood, and words that might have been meant."""

    start: int
    end: int
    suggestions: tuple[str, ...] = ()


class UnreadableRule(ValueError):
    """The text could not be read as a rule. The message says why."""

    def __init__(self, message: str, marks: Sequence[Mark] = (), unknown_words: bool = False) -> None:
        super().__init__(message)
        self.marks, self.unknown_words = tuple(marks), unknown_words


class AmbiguousRule(UnreadableRule):
    """The text can be read in several ways. `readings` holds a rule for each."""

    def __init__(self, readings: Sequence[Any]) -> None:
        super().__init__("That can be read in more than one way.")
        self.readings = list(readings)
