"""Scores the knowledge on what people would say: `python -m tests.rules.everyday NAME`.

Each file here was model-written without sight of the data or the grammar.
"""

import json
from collections import Counter
from pathlib import Path

from jewel_table.bots import Thief
from jewel_table.rules import UnreadableRule, read_jewel_rule
from jewel_table.rules.jewels.rule import difference

SETS = sorted(path.stem for path in Path(__file__).parent.glob("*.json"))


def loaded(name):
    return json.loads(Path(__file__).with_name(f"{name}.json").read_text(encoding="utf-8"))


def sure(text):
    try:
        return read_jewel_rule(text, "things")
    except UnreadableRule:
        return None


def first_idea(category):
    thief = Thief("things")
    for side, key in ((True, "members"), (False, "outsiders")):
        for text in category[key][:3]:
            thief.observe(text, side)
    return (thief.belief() or [None])[0]


def outcomes(name, guessing=True):
    """Yields what was tried, whether it went well, and a line about it."""
    written = loaded(name)
    for category in written["categories"]:
        rule = sure(text := category["rule"])
        yield "categories read", bool(rule), text
        for member in category["members"] if rule else ():
            yield (
                "members that are jewels",
                bool(rule.holds(member)),
                f"{member}, {text}: {rule.holds(member)}",
            )
        for outsider in category["outsiders"] if rule else ():
            yield "outsiders that are not jewels", not rule.holds(outsider), f"{outsider}, {text}"
        if guessing:
            idea = first_idea(category)
            right = bool(rule and idea and not any(difference(rule, idea)))
            yield "first ideas that are right", right, f"{text}: {idea and idea.sentence}"
    for thing, said in written["facts"]:
        verdict = rule.holds(thing) if (rule := sure(said)) else None
        yield "facts not denied", verdict is not False, f"{thing} {said}"
        yield "facts confirmed", verdict is True, f"{thing} {said}{'' if rule else ' (unread)'}"


def shares(results):
    tried = Counter(what for what, _, _ in results)
    return {what: (sum(well for each, well, _ in results if each == what), tried[what]) for what in tried}
