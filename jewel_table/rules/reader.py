"""What the rule editor knows. For a sieve or a guess that is public facts only."""

from dataclasses import dataclass, field

from jewel_table.core.cards import Card
from jewel_table.rules import readback
from jewel_table.rules.fairness import Fairness
from jewel_table.rules.jewels.rule import JewelRule
from jewel_table.rules.readback import Evidence, Reading
from jewel_table.rules.stored import Rule


@dataclass(frozen=True)
class Report:
    """All that is said back about one text."""

    text: str
    reading: Reading
    rule: Rule | None
    warnings: tuple[str, ...] = ()
    examples: tuple[str, ...] = ()
    """Jewels and sand for a rule; for an ambiguous text, one line for each reading."""


@dataclass(frozen=True)
class Reader:
    """Reads a text as a rule, and checks it against the table or for fairness."""

    about: str
    if_unread: str
    """What happens to a text that cannot be read."""
    evidence: Evidence = ()
    line: tuple[Card, ...] = ()
    is_secret: bool = False
    deep: bool = True
    picks: dict[str, Rule] = field(default_factory=dict, compare=False)
    """The reading chosen for each ambiguous text."""

    def reading(self, text: str) -> Reading:
        return readback.reading_of(text, self.about)

    def rule(self, text: str) -> Rule | None:
        reading = self.reading(text)
        return reading.sure or next((rule for rule in reading.rules if rule == self.picks.get(text)), None)

    def fairness(self, rule: Rule) -> Fairness:
        return readback.fairness(rule, self.deep) if self.is_secret else Fairness()

    def report(self, text: str) -> Report:
        """This can take up to a second, so it is run off the window's thread."""
        reading, rule = self.reading(text), self.rule(text)
        if not rule:
            examples = tuple(readback.telling_example(each, reading.rules) for each in reading.rules)
            return Report(text, reading, None, examples=examples)
        fairness = self.fairness(rule)
        warnings = (fairness.refusal, *fairness.warnings, readback.contradiction(rule, self.evidence))
        examples = ()
        if isinstance(rule, JewelRule):
            jewels, sand = (" · ".join(texts) or "none that I know" for texts in readback.samples(rule))
            examples = (f"That would fit: {jewels}", f"It would not fit: {sand}")
        return Report(text, reading, rule, tuple(filter(None, warnings)), examples)
