"""Times for reading and comparing rules, and for launch: `python -m tests.benchmarks.rules`."""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from functools import partial
from itertools import pairwise
from statistics import median, quantiles

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from jewel_table import Card
from jewel_table.rules import UnreadableRule, box, read_card_rule, read_jewel_rule
from jewel_table.rules.cards import rule as cards
from jewel_table.rules.jewels import domain
from jewel_table.rules.jewels import rule as jewels
from jewel_table.rules.reader import Reader
from jewel_table.ui.app import dress
from jewel_table.ui.rule_editor.readback import ReadBack
from jewel_table.ui.widgets.paragraph import OneParagraph
from tests.rules.first_sight import BATCHES, attempt, batch, rule_for

TANGLES = [
    "red or black and ",
    "if red play 2 higher, ",
    "not not ",
    "2 3 ",
    "a or b and not ",
    "the last two ",
    "( ",
    "same ",
]
DEEP = [
    ("the last four add up to an even number", "the last four add up to a multiple of 2"),
    (
        "a value different from each of the last five cards",
        "not the same value as any of the last five cards",
    ),
    (
        "the same suit as the card 3 back or higher than the card 3 back",
        "higher than the card 3 back or the same suit as the card 3 back",
    ),
    ("at most four of any suit", "at most four of any suit, and at most 20 red cards in the line"),
]
START_SCREEN = "from jewel_table.ui.app import MainWindow, dress\ndress(application)\nwindow = MainWindow()"
WINDOW = """
from PySide6.QtWidgets import QApplication, QMainWindow
application = QApplication([])
{}
window.show()
application.processEvents()
window.grab()
import os, sys
print("jewel_table.rules" in sys.modules, flush=True)
os._exit(0)
"""


def milliseconds(work):
    start = time.perf_counter()
    with suppress(UnreadableRule):
        work()
    return 1000 * (time.perf_counter() - start)


def report(name, works):
    times = [milliseconds(work) for work in works]
    high = quantiles(times, n=20)[-1] if len(times) > 20 else max(times)
    print(
        f"{name:36} {len(times):5} cases  median {median(times):7.1f}  95th {high:7.1f}  worst "
        f"{max(times):7.1f} ms"
    )


def as_parsed(text):
    """Whether or not the reader is sure of it, since only the comparing is timed."""
    return rule_for(attempt(text, "cards").options.each[0].meaning, "cards")


def compare_afresh(one, other):
    domain._row_truth.cache_clear(), domain._item_by_item.cache_clear()
    domain._column.cache_clear()
    jewels.difference(one, other)


def launches(*openings):
    """The quickest of each, taken in turn, since a busy machine only ever adds time."""
    with tempfile.TemporaryDirectory() as home:
        environment = os.environ | {"QT_QPA_PLATFORM": "offscreen", "JEWEL_TABLE_HOME": home}
        # As users have it: compiled by the first launch, which is never the quickest.
        environment |= {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": home}
        run = partial(subprocess.run, env=environment, capture_output=True, text=True, check=True)
        runs = [partial(run, [sys.executable, "-c", WINDOW.format(lines)]) for lines in openings]
        rounds = [[milliseconds(each) for each in runs] for _ in range(9)]
        return [min(times) for times in zip(*rounds, strict=True)], runs[-1]().stdout.strip()


def typing():
    """Keystrokes in the rule editor, while its thread is at work on the worst texts."""
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    application = QApplication([])
    dress(application)
    field = OneParagraph()
    panel = ReadBack(field)
    panel.follow(Reader("cards", ""))
    field.show()

    def key():
        QTest.keyClick(field, " ")
        application.processEvents()

    def keys():
        for text in TANGLES[:2]:
            field.set_text((text * 600)[:540].rpartition(" ")[0])
            QTest.qWait(280)
            yield from [key] * 20

    report("Keystrokes during a slow reading", keys())


def main():
    report("First rule, with loading", [partial(read_card_rule, "red"), partial(read_jewel_rule, "can fly")])
    batches = list(map(batch, BATCHES))
    report(
        "Reading card rules",
        [partial(read_card_rule, text) for each in batches for _, texts in each.CARDS for text in texts],
    )
    report(
        "Reading jewel rules",
        [
            partial(read_jewel_rule, text, domain)
            for each in batches
            for domain, _, texts in each.JEWELS
            for text in texts
        ],
    )
    tangles = [(text * 600)[:600].rpartition(" ")[0] for text in TANGLES]
    report(
        "Reading 600 tangled characters",
        [partial(read, text) for text in tangles for read in (read_card_rule, read_jewel_rule)],
    )
    line, boxed = [Card.parse("3H")], [rule.read() for rule in box.card_rules(deep=True)]
    report(
        "Comparing boxed card rules",
        [partial(cards.difference, one, other, line) for one in boxed for other in boxed[::9]],
    )
    report(
        "Comparing deep rules that agree",
        [partial(cards.difference, *map(as_parsed, pair), line) for pair in DEEP],
    )
    rules = [rule.read() for rule in box.jewel_rules()]
    report(
        "Comparing jewel rules, uncached",
        [partial(compare_afresh, one, other) for one, other in pairwise(rules) if one.domain == other.domain],
    )
    typing()
    (bare, ours), loaded = launches("window = QMainWindow()", START_SCREEN)
    print(f"Launch: {ours / bare:.2f} times a bare window ({bare:.0f} ms). Rule language loaded: {loaded}")


if __name__ == "__main__":
    main()
