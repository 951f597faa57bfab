"""A rule as `jewel-table rule` prints it."""

from jewel_table.core.cards import Card
from jewel_table.core.moves import ANYTHING
from jewel_table.rules import readback
from jewel_table.rules.cards.rule import CardRule, fitting
from jewel_table.rules.errors import MOST_READINGS, UnreadableRule
from jewel_table.rules.stored import Rule

_STARTERS = ("3S", "8H", "QC")


def only_reading(text: str, cards: bool) -> Rule:
    """Raises UnreadableRule, with one line that gives the suggestions or the readings."""
    reading = readback.reading_of(text, "cards" if cards else ANYTHING)
    if not reading.sure:
        near = [word for mark in reading.marks for word in mark.suggestions[:1]]
        said = [reading.problem, *([f"Did you mean {' or '.join(near)}?"] if near else [])]
        if reading.outcome is readback.Outcome.UNSURE:
            said.append("It may mean:")
        for number, (rule, left_out) in enumerate(reading.candidates[:MOST_READINGS], 1):
            said += [f"({number}) {rule.sentence}", *([f"That leaves out “{left_out}”."] if left_out else [])]
        raise UnreadableRule(" ".join(said))
    return reading.sure


def explained(rule: Rule) -> str:
    lines = [f"Read as: {rule.sentence}"]
    if isinstance(rule, CardRule):
        for starter in _STARTERS:
            fit = fitting(rule, [Card.parse(starter)])
            lines.append(f"After the starter {starter}, {len(fit)} of 52 fit: {' '.join(map(str, fit))}")
    else:
        jewels, sand = readback.samples(rule, 6)
        lines += [f"About: {rule.domain}", f"Jewels: {' · '.join(jewels)}", f"Sand: {' · '.join(sand)}"]
    fairness = readback.fairness(rule)
    lines += [f"Warning: {each}" for each in (fairness.refusal, *fairness.warnings) if each]
    return "\n".join(lines)
