"""Wordings that must be read for sure, besides the batches. Each comes with what it is about, and a check."""

import json
from pathlib import Path

from jewel_table.core.moves import Meaning
from jewel_table.rules import box, menus
from jewel_table.rules.cards.comparison import differ
from jewel_table.rules.jewels.domains import DOMAINS
from jewel_table.rules.jewels.rule import truth
from jewel_table.rules.stored import rule_of
from tests.rules.first_sight import KINDS, wordings

HERE = Path(__file__).parent
PLAIN = ("composed", "kinds")


def same_as(rule):
    if hasattr(rule, "domain"):
        return lambda other: truth(other) == truth(rule)
    return lambda other: not differ(rule.meaning, other.meaning)


def _however_read(_):
    return True


def released(file=HERE / "released_sentences.tsv"):
    """What the first release said back, with its stored meaning: of the boxes, the batches and random rules."""
    for line in Path(file).read_text(encoding="utf-8").splitlines():
        sentence, data = line.split("\t")
        yield sentence, data.partition(" ")[0], same_as(rule_of(Meaning(1, data)))


def boxed():
    yield from ((rule.wording, "cards", _however_read) for rule in box.card_rules(deep=True))
    yield from ((rule.wording, rule.domain, _however_read) for rule in box.jewel_rules())


def _phrases(menu):
    for entry in menu.values():
        yield from [entry] if isinstance(entry, str) else _phrases(entry)


def _is_whole(phrase):
    return not phrase.rstrip().endswith((",", "otherwise"))


def from_the_menus():
    for about in ("cards", *DOMAINS):
        yield from (
            (phrase, about, _however_read) for phrase in _phrases(menus.menu(about)) if _is_whole(phrase)
        )


def from_the_manual():
    manual = (HERE.parents[1] / "docs" / "rules.md").read_text(encoding="utf-8")
    for row in (line.split("|") for line in manual.splitlines() if line.startswith("|") and "`" in line):
        about = row[1].strip() if row[1].strip() in DOMAINS else "cards"
        yield from ((text, about, _however_read) for text in row[2].split("`")[1::2])


def promised():
    """The texts that have to be read for sure."""
    not_yet = json.loads((HERE / "wordings" / "not_yet.json").read_text(encoding="utf-8"))
    names = (*PLAIN, *(f"batch_{n}" for n in range(1, 7)))
    first = (text for name in names for kind in KINDS for text, _, agrees in wordings(name, kind) if agrees)
    return {*first, *(text for each in KNOWN for text, *_ in each())} - not_yet.keys()


KNOWN = (boxed, from_the_menus, from_the_manual)
