"""The computer's Jewel Thief, for other programs to use."""

from jewel_table.bots.inference import minds
from jewel_table.bots.inference.strengths import UNKNOWN_JUDGE
from jewel_table.rules.jewels.rule import JewelRule


class Thief:
    """It knows only what it is told. Raises ValueError for a domain that there is not."""

    def __init__(self, domain: str) -> None:
        self._mind = minds.jewel_mind(domain, UNKNOWN_JUDGE)

    def observe(self, text: str, is_jewel: bool) -> None:
        """The Sultan has shown a note. What the Thief does not know is passed over."""
        self._mind.observe(text, bool(is_jewel))

    def belief(self) -> tuple[JewelRule, float] | None:
        """Its best rule and the probability of it, or None if it is out of ideas."""
        return self._mind.belief()
