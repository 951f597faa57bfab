"""What the rule editor knows. For a sieve or a guess that is public facts only."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from jewel_table.core import limits
from jewel_table.core.cards import Card
from jewel_table.core.faces import listed_as
from jewel_table.rules import readback
from jewel_table.rules.candidates import other_readings
from jewel_table.rules.errors import MOST_READINGS, Candidate
from jewel_table.rules.fairness import Fairness
from jewel_table.rules.jewels.domains import DOMAINS, topic
from jewel_table.rules.jewels.rule import JewelRule
from jewel_table.rules.readback import Clash, Evidence, Outcome, Reading
from jewel_table.rules.stored import Rule

Picks = dict[str, Rule | None]
"""The meaning that a person has chosen for each text. None says that it is none of those offered."""


class Choice(NamedTuple):
    """A rule that may have been meant, held up against the table."""

    rule: Rule
    left_out: str
    fits: bool
    """It is right about all on the table that it can judge, and there is something."""
    clash: Clash | None
    example: str = ""
    """What tells it from the other readings of an ambiguous text."""


@dataclass(frozen=True)
class Report:
    """All that is said back about one text."""

    text: str
    reading: Reading
    rule: Rule | None
    choices: tuple[Choice, ...] = ()
    """What could be chosen, or chosen instead. Those that fit the table come first."""
    answered: bool = False
    """A person has made that choice."""
    off_topic: str = ""
    clash: Clash | None = None
    warnings: tuple[str, ...] = ()
    examples: tuple[str, ...] = ()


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
    by_hand: bool = False
    """A person will judge the text, so there is nothing wrong with one that is not read."""
    with_examples: bool = True
    """The computer's own are English, which a teacher's list may not be."""
    picks: Picks = field(default_factory=dict, compare=False)

    def reading(self, text: str) -> Reading:
        """Once its candidates have all been turned down, a text is simply unreadable."""
        reading, off_topic = readback.reading_of(text, self.about), self._off_topic(text)
        if off_topic:
            reading = replace(reading, problem=off_topic, marks=())
        if text in self.picks and not self.picks[text]:
            problem = reading.problem if off_topic or reading.marks else "I do not know what that means."
            return Reading(Outcome.UNREADABLE, (), problem, reading.marks)
        return reading

    def rule(self, text: str) -> Rule | None:
        """What the text is sure to mean, or has been said to mean."""
        return self.picks[text] if text in self.picks else readback.reading_of(text, self.about).sure

    def only_likely(self, text: str) -> Rule | None:
        """The best meaning of a text that is not sure, if it takes in every word and has not been refused."""
        unsure = self.reading(text).outcome is Outcome.UNSURE
        return next((each.rule for each in self.candidates(text)[:unsure] if not each.left_out), None)

    def worded(self, text: str) -> str:
        """The words to put on the table. Those that surely say another rule give way to the one chosen."""
        sure, chosen = readback.reading_of(text, self.about).sure, self.picks.get(text)
        if sure and chosen and chosen != sure and len(chosen.sentence) <= limits.RULE:
            return chosen.sentence
        return text

    @property
    def announced(self) -> str:
        """What the round's rule is about, as a sentence, if that has been said."""
        return f"This round’s rule is about {topic(self.about)}." if self.about in DOMAINS else ""

    def fairness(self, rule: Rule) -> Fairness:
        return readback.fairness(rule, self.deep) if self.is_secret else Fairness()

    def report(self, text: str) -> Report:
        """This can take up to a second, so it is run off the window's thread."""
        reading, rule, answered = self.reading(text), self.rule(text), text in self.picks
        if not rule:
            return Report(text, reading, None, self._choices(text), answered, self._off_topic(text))
        fairness, clash = self.fairness(rule), readback.first_clash(rule, self.evidence)
        warnings = tuple(filter(None, (fairness.refusal, *fairness.warnings, clash and clash.sentence)))
        examples: tuple[str, ...] = ()
        if isinstance(rule, JewelRule) and self.with_examples:
            jewels, sand = (
                " · ".join(listed_as(rule.about.face(text)) for text in texts) or "none that I know"
                for texts in readback.samples(rule)
            )
            examples = (f"These would fit: {jewels}", f"These would not: {sand}")
        return Report(text, reading, rule, self._choices(text), answered, "", clash, warnings, examples)

    def _off_topic(self, text: str) -> str:
        if not (other := readback.likelier_domain(text, self.about)):
            return ""
        instead = f"You have chosen “{topic(self.about)}”." if self.is_secret else self.announced
        if (self.about, other) == ("numbers", "triples"):
            instead += " For the figures in one number, write “digits”."
        return f"That sounds like a rule about {topic(other)}. {instead}"

    def _choices(self, text: str) -> tuple[Choice, ...]:
        if not (sure := readback.reading_of(text, self.about).sure):
            return self.candidates(text)
        if not readback.first_clash(sure, self.evidence):
            return ()
        # Somebody who contradicts what they can see has more likely been misread.
        return tuple(each for each in self._ranked(other_readings(text, self.about)) if each.fits)

    def candidates(self, text: str) -> tuple[Choice, ...]:
        """The likeliest meanings of the text, whether or not the reader is sure."""
        reading = readback.reading_of(text, self.about)
        choices = self._ranked(reading.candidates)
        if reading.outcome is Outcome.AMBIGUOUS:
            return tuple(
                each._replace(example=readback.telling_example(each.rule, reading.rules)) for each in choices
            )
        return choices

    def _ranked(self, candidates: Sequence[Candidate]) -> tuple[Choice, ...]:
        """People nearly always mean something that fits what they can see."""
        choices = []
        for rule, left_out in candidates:
            clash = readback.first_clash(rule, self.evidence)
            tried = any(readback.verdict(rule, item) is not None for item, _ in self.evidence)
            choices.append(Choice(rule, left_out, tried and not clash, clash))
        return tuple(sorted(choices, key=lambda each: (not each.fits, bool(each.clash)))[:MOST_READINGS])
