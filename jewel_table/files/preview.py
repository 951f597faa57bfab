"""A list as `jewel-table preview` prints it."""

from pathlib import Path
from typing import NamedTuple

from jewel_table.files.lists import examples, names, rules, tables
from jewel_table.files.lists.plan import plans_for
from jewel_table.files.own_box import boxed
from jewel_table.rules.box import BoxedRule

KINDS = {"examples": examples.guess, "rules": rules.guess, "names": names.guess}


class Preview(NamedTuple):
    entries: list[object]
    """As JSON has them."""
    lines: list[str]
    doubts: list[str]


def _unless_read(kept: list[BoxedRule]) -> str:
    """What becomes of a rule, given how each game would keep it. Nothing is said if either has read it."""
    if any(rule.meaning for rule in kept):
        return ""
    unsure = any(rule.unsure for rule in kept)
    return "  (you will be asked what it means)" if unsure else "  (judged by a person)"


def of_file(kind: str, path: Path) -> Preview:
    """By the first guess. Raises FileProblem or ListProblem."""
    plan, *_ = plans_for(KINDS[kind], tables.from_file(path))
    doubts = [doubt.text for doubt in plan.doubts]
    if kind == "names":
        return Preview([*(pupils := names.found(plan))], pupils, doubts)
    if kind == "examples":
        listed = examples.found(plan)
        lines = [f"{'jewel' if each.jewel else 'sand '}  {each.text}" for each in listed]
        return Preview([{"text": each.text, "jewel": each.jewel} for each in listed], lines, doubts)
    fates = [
        (rule, _unless_read([boxed(rule, cards) for cards in (False, True)])) for rule in rules.found(plan)
    ]
    lines = [f"{rule.level:6}  {rule.text}{fate}" for rule, fate in fates]
    return Preview([{"text": rule.text, "readable": not fate} for rule, fate in fates], lines, doubts)
