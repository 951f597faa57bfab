"""Wordings that must be read for sure. Each comes with what it is about, and a check of its reading."""

import functools
import json
from pathlib import Path

from jewel_table.core.moves import Meaning
from jewel_table.rules import box, menus
from jewel_table.rules.cards.comparison import differ
from jewel_table.rules.jewels.domains import DOMAINS
from jewel_table.rules.jewels.known_things import known_things
from jewel_table.rules.jewels.meaning import Has
from jewel_table.rules.jewels.rule import JewelRule, truth
from jewel_table.rules.stored import VERSION, rule_of
from tests.rules.first_sight import KINDS, attempt, wordings

HERE = Path(__file__).parent
PLAIN = ("composed", "kinds")
FIRST_BATCHES = tuple(f"batch_{number}" for number in range(1, 7))


def same_as(rule):
    if hasattr(rule, "domain"):
        return lambda other: truth(other) == truth(rule)
    return lambda other: not differ(rule.meaning, other.meaning)


def _as_parsed(text, about):
    """The grammar's cheapest reading is taken to be right."""
    return text, about, lambda rule: rule.meaning == attempt(text, about).options.each[0].meaning


def released(file=HERE / "released_sentences.tsv", version=1):
    """What the first release said back, with its stored meaning: of its boxes, batches and random rules."""
    for line in Path(file).read_text(encoding="utf-8").splitlines():
        sentence, data = line.split("\t")
        yield sentence, data.partition(" ")[0], same_as(rule_of(Meaning(version, data)))


def pinned():
    """What the guided games, the examples and the other tests type, and what the boxes hold."""
    return released(HERE / "wordings" / "pinned.tsv", VERSION)


def boxed():
    """Those that are not pinned, having been added since."""
    rules = [
        *((rule.wording, "cards") for rule in box.card_rules(deep=True)),
        *((rule.wording, rule.domain) for rule in box.jewel_rules()),
    ]
    old = {text for text, *_ in pinned()}
    return (_as_parsed(text, about) for text, about in rules if text not in old)


def _phrases(menu):
    for entry in menu.values():
        yield from [entry] if isinstance(entry, str) else _phrases(entry)


def _is_whole(phrase):
    return not phrase.rstrip().endswith((",", "otherwise"))


def from_the_menus():
    for about in ("cards", *DOMAINS):
        yield from (_as_parsed(phrase, about) for phrase in _phrases(menus.menu(about)) if _is_whole(phrase))


def from_the_manual():
    manual = (HERE.parents[1] / "docs" / "rules.md").read_text(encoding="utf-8")
    for row in (line.split("|") for line in manual.splitlines() if line.startswith("|") and "`" in line):
        about = row[1].strip() if row[1].strip() in DOMAINS else "cards"
        yield from (_as_parsed(text, about) for text in row[2].split("`")[1::2])


def of_things():
    """Each category and property in its own words, as somebody would type them."""
    tree = known_things().tree
    for label, words in (tree.categories | tree.properties).items():
        if " or " not in words and " not " not in words:
            yield words, "things", same_as(JewelRule(Has(label), "things"))


KNOWN = (pinned, boxed, from_the_menus, from_the_manual, of_things)


@functools.cache
def promised():
    """With those of the first six batches that the first release read rightly."""
    excused = json.loads((HERE / "wordings" / "not_promised.json").read_text(encoding="utf-8"))
    written = (row for name in (*PLAIN, *FIRST_BATCHES) for kind in KINDS for row in wordings(name, kind))
    known = (text for each in KNOWN for text, *_ in each())
    return {text for text, _, agrees in written if agrees and text not in excused} | set(known)
