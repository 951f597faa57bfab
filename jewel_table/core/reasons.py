"""What is pointed out on a note once the rule is known."""

from typing import NamedTuple

from jewel_table.core.figures import Spot

Path = tuple[Spot, ...]


class Why(NamedTuple):
    """Why a note is a jewel, or sand."""

    words: str = ""
    letters: tuple[int, ...] = ()
    """The places in its text that matter."""
    mirrors: tuple[Path, ...] = ()
    signs: tuple[Path, ...] = ()
    """Small strokes, such as the square in a right angle."""
    rings: tuple[Spot, ...] = ()
    numbered: tuple[Spot, ...] = ()
    trail: Path = ()
    """One stroke along the whole figure."""

    def beside(self, other: "Why") -> "Why":
        words = ", ".join(dict.fromkeys(filter(None, (self.words, other.words))))
        return Why(
            words,
            self.letters + other.letters,
            self.mirrors + other.mirrors,
            self.signs + other.signs,
            self.rings + other.rings,
            self.numbered or other.numbered,
            self.trail or other.trail,
        )
