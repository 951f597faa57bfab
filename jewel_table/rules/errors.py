"""What the reader raises when it is not sure of a text."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Self

MOST_READINGS = 5


class Mark(NamedTuple):
    """Characters of the text that were not understood, and words that might have been meant."""

    start: int
    end: int
    suggestions: tuple[str, ...] = ()


class Candidate(NamedTuple):
    """A rule that may have been meant."""

    rule: Any
    left_out: str = ""
    """The words of the text that it makes no use of."""


class UnreadableRule(ValueError):
    """The text could not be read as a rule for sure. The message says why.

    `readings` holds up to five rules that may have been meant, likeliest first.
    """

    def __init__(
        self,
        message: str,
        marks: Sequence[Mark] = (),
        unknown_words: bool = False,
        candidates: Sequence[Candidate] = (),
    ) -> None:
        super().__init__(message)
        self.marks, self.unknown_words, self.candidates = tuple(marks), unknown_words, tuple(candidates)
        self.readings = [candidate.rule for candidate in candidates[:MOST_READINGS]]

    def of_rules(self, rule: Callable[[Any], Any]) -> Self:
        """Itself, once each meaning in it has been made into a rule."""
        self.candidates = tuple(each._replace(rule=rule(each.rule)) for each in self.candidates)
        self.readings = list(map(rule, self.readings))
        return self


class AmbiguousRule(UnreadableRule):
    """The whole text can be read in several ways. `readings` holds a rule for each."""

    def __init__(self, readings: Sequence[Any]) -> None:
        super().__init__("That can be read in more than one way.", candidates=[*map(Candidate, readings)])
