"""The two kinds of sticky note, and the two zones in which they lie."""

from enum import StrEnum


class Zone(StrEnum):
    SIEVE = "sieve"
    DESERT = "desert"


class Kind(StrEnum):
    JEWEL = "jewel"
    SAND = "sand"

    @property
    def home(self) -> Zone:
        """Where a working sieve leaves it."""
        return Zone.SIEVE if self is Kind.JEWEL else Zone.DESERT

    @property
    def away(self) -> Zone:
        """Where it goes as a counterexample."""
        return Zone.DESERT if self is Kind.JEWEL else Zone.SIEVE

    @property
    def mistake(self) -> str:
        """What is said of it when it lies there."""
        return "slipped through" if self is Kind.JEWEL else "caught by mistake"
