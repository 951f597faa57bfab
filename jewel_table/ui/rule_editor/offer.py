"""What is put to the writer of a rule. It is only sentences and pictures, so a class's window may have it."""

from collections.abc import Sequence
from typing import NamedTuple

from jewel_table.rules.cards.rule import Situation
from jewel_table.rules.jewels.domains import DOMAINS
from jewel_table.rules.readback import Clash, Outcome
from jewel_table.rules.reader import Choice, Reader, Report
from jewel_table.ui.art.lettering import BULLET, as_a_list

WAY_OUT = 0
"""The number of the button that takes none of the options. They count from 1."""
_FAULTS = (("catches this sand", "misses this jewel"), ("allows this wrong card", "refuses this right card"))


class Option(NamedTuple):
    """One meaning that can be chosen."""

    sentence: str
    remark: str = ""
    fits: bool = False
    clash: Clash | None = None


class Offer(NamedTuple):
    """A question with its options, or with none, just a statement."""

    heading: str
    detail: str = ""
    clash: Clash | None = None
    options: tuple[Option, ...] = ()
    way_out: str = ""

    @property
    def spoken(self) -> str:
        options = (f"{number}: {each.sentence} {each.remark}" for number, each in enumerate(self.options, 1))
        return aloud(self.heading, self.detail, *options)


def aloud(*texts: str) -> str:
    """For a screen reader, which would name every bullet."""
    return " ".join(" ".join(texts).replace(BULLET, "").split())


def pictured(clash: Clash | None, about: str) -> Clash | None:
    """With its note as the table shows it."""
    if clash and isinstance(clash.item, str) and about in DOMAINS:
        return clash._replace(item=DOMAINS[about].look(clash.item))
    return clash


def leaves_out(choice: Choice) -> str:
    return f"It leaves out “{choice.left_out}”." if choice.left_out else ""


def _option(choice: Choice, about: str) -> Option:
    table = "It fits the table." if choice.fits else ""
    if clash := choice.clash:
        table = f"It does not fit the table: it {_FAULTS[isinstance(clash.item, Situation)][clash.fitted]}."
    remark = " ".join(filter(None, (choice.example, table, leaves_out(choice))))
    return Option(as_a_list(choice.rule.lines), remark, choice.fits, pictured(choice.clash, about))


def options_of(choices: Sequence[Choice], about: str) -> tuple[Option, ...]:
    return tuple(_option(each, about) for each in choices)


def question(report: Report, reader: Reader) -> Offer:
    """For a report that has choices."""
    options, sure = options_of(report.choices, reader.about), report.reading.sure
    if sure and report.clash:
        detail, clash = f"{report.clash.sentence} Did you mean…?", pictured(report.clash, reader.about)
        return Offer(as_a_list(sure.lines), detail, clash, options, "No, keep mine")
    heading = "Which do you mean?" if report.reading.outcome is Outcome.AMBIGUOUS else "Did you mean…?"
    advice = "Click it, or press Alt+1." if len(options) == 1 else "Click one, or press Alt and its number."
    if reader.is_secret and report.reading.outcome is Outcome.UNSURE:
        advice = "You can judge it yourself as it is. Choose only if you want the computer’s help."
    way_out = "I will judge it myself" if reader.is_secret else "None of these" if options[1:] else "No"
    return Offer(heading, report.off_topic or advice, None, options, way_out)


def statement(report: Report, reader: Reader) -> Offer | None:
    """What a class should see of a report that asks nothing."""
    if not report.rule:
        return Offer(report.off_topic) if report.off_topic else None
    detail, again = report.clash.sentence if report.clash else "", "Choose again" if report.choices else ""
    lines = report.rule.lines
    heading = f"Read as:\n{as_a_list(lines)}" if lines[1:] else f"Read as: {report.rule.sentence}"
    return Offer(heading, detail, pictured(report.clash, reader.about), (), again)
