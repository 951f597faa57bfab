"""The boxed rules that make fair puzzles, for each day and for free play, from resources/puzzles/pool.tsv."""

import csv
import functools
from collections.abc import Sequence
from datetime import date
from random import Random
from typing import NamedTuple

from jewel_table.core.moves import Level
from jewel_table.core.puzzle import Puzzle
from jewel_table.core.resources import resource
from jewel_table.rules import box
from jewel_table.rules.box import BoxedRule
from jewel_table.rules.puzzles.prepared import Opening, Prepared, domain_of, opening_in

DAILY, FREE = "day", "free"
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_MONTHS = "January February March April May June July August September October November December"


class Entry(NamedTuple):
    weekday: str
    """Empty for one that is only for free play."""
    rule: BoxedRule
    opening: Opening
    par: int


@functools.cache
def entries() -> tuple[Entry, ...]:
    boxed = box.by_wording()
    lines = resource("puzzles", "pool.tsv").read_text(encoding="utf-8").splitlines()
    return tuple(
        Entry(
            row["day"],
            boxed[domain_of(row["about"]), row["rule"]],
            opening_in(row["opening"]),
            int(row["par"]),
        )
        for row in csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE)
    )


def day_key(day: date) -> str:
    return f"{DAILY} {day.isoformat()}"


def day_named(day: date) -> str:
    return f"{WEEKDAYS[day.weekday()]} {day.day} {_MONTHS.split()[day.month - 1]} {day.year}"


def of_the_day(day: date) -> Prepared:
    """Each weekday goes round its own list, which is longer than a year."""
    own = [entry for entry in entries() if entry.weekday == WEEKDAYS[day.weekday()]]
    entry = own[(day.toordinal() - 1) // len(WEEKDAYS) % len(own)]
    return Prepared(Puzzle(day_key(day), day_named(day), entry.par), entry.rule, entry.opening)


def drawn(about: str, level: Level, recent: Sequence[str], random: Random) -> Prepared:
    """For free play. With no topic it is about any, and `recent` is as for the box."""
    on_topic = [entry for entry in entries() if entry.rule.domain == domain_of(about)] or entries()
    fitting = {entry.rule: entry for entry in on_topic if entry.rule.level == level}
    fitting = fitting or {entry.rule: entry for entry in on_topic}
    entry = fitting[box.draw(list(fitting), recent, random)]
    return Prepared(
        Puzzle(f"{FREE} {level} {about}", f"Free play, {level}", entry.par), entry.rule, entry.opening
    )
