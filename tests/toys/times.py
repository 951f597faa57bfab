"""Times of day, as a domain."""

import functools
import re
from math import cos, sin, tau
from pathlib import Path

from jewel_table.core.faces import Drawn
from jewel_table.rules.jewels.domain import Domain
from jewel_table.rules.jewels.meaning import Has, Item
from jewel_table.rules.language.grammar import Grammar
from jewel_table.rules.logic import every, negated, shares

_TESTS = {"morning": lambda hour, _: hour < 12, "sharp": lambda _, minute: minute == 0}


def _time(hour, minute):
    return Item(f"{hour}:{minute:02}", (hour, minute))


class Times(Domain):
    name, one, part = "times", "a time of day", "number"
    topic = "times of day"
    how_to_type = "Type a time like 9:30."
    lexicon_files = (Path(__file__).with_name("times.txt"),)
    in_rows, in_figures = False, True

    def item_of(self, text):
        found = re.fullmatch(r"([01]?\d|2[0-3])[:.]([0-5]\d)", text)
        return _time(*map(int, found.groups())) if found else None

    def listed(self):
        return (_time(hour, minute) for hour in range(24) for minute in (0, 15, 30, 45))

    def ideas(self):
        return shares((1, [Has(name) for name in _TESTS]))

    def look(self, text):
        """The minute hand."""
        if not (item := self.item_of(text)):
            return text
        turn = item.row[1] / 60 * tau
        return Drawn(text, ((500, 375, round(500 + 300 * sin(turn)), round(375 - 300 * cos(turn))),))

    def holds(self, leaf, item):
        return _TESTS[leaf.property](*item.row)

    def own_conditions(self):
        return map(Has, _TESTS)

    def clause(self, leaf, denied):
        return f"it is {'not ' if denied else ''}{leaf.property}"

    @functools.cached_property
    def grammar(self):
        grammar = Grammar()
        grammar.add("Rule", "Property", Has)
        grammar.add("Rule", "NOT Rule", negated)
        grammar.add("Rule", "Rule AND Rule", every)
        return grammar
