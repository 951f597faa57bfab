"""A list as `jewel-table preview` prints it."""

from pathlib import Path

from jewel_table.files.lists import examples, names, rules, tables
from jewel_table.files.own_box import boxed
from jewel_table.rules.box import BoxedRule

KINDS = ("examples", "rules", "names")


def _unless_read(kept: list[BoxedRule]) -> str:
    """What becomes of a rule, given how each game would keep it. Nothing is said if either has read it."""
    if any(rule.meaning for rule in kept):
        return ""
    unsure = any(rule.unsure for rule in kept)
    return "  (you will be asked what it means)" if unsure else "  (judged by a person)"


def of_file(kind: str, path: Path) -> tuple[list[object], list[str]]:
    """The entries as JSON has them, and as lines of text. Raises FileProblem or ListProblem."""
    found = tables.from_file(path)
    if kind == "names":
        pupils = names.read(found)
        return [*pupils.names], [*pupils.names, *pupils.notes]
    if kind == "examples":
        listed = examples.read(found)
        lines = [f"{'jewel' if each.jewel else 'sand '}  {each.text}" for each in listed.examples]
        return [{"text": each.text, "jewel": each.jewel} for each in listed.examples], [*lines, *listed.notes]
    rows = rules.read(found)
    fates = [(rule, _unless_read([boxed(rule, cards) for cards in (False, True)])) for rule in rows.rules]
    lines = [f"{rule.level:6}  {rule.text}{fate}" for rule, fate in fates]
    return [{"text": rule.text, "readable": not fate} for rule, fate in fates], [*lines, *rows.notes]
