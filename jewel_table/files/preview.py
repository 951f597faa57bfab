"""A list as `jewel-table preview` prints it."""

from pathlib import Path

from jewel_table.files.lists import examples, names, rules, tables
from jewel_table.files.own_box import boxed

KINDS = ("examples", "rules", "names")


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
    readable = [(rule, any(boxed(rule, cards).meaning for cards in (False, True))) for rule in rows.rules]
    by_hand = "  (judged by a person)"
    lines = [f"{rule.level:6}  {rule.text}{'' if read else by_hand}" for rule, read in readable]
    return [{"text": rule.text, "readable": read} for rule, read in readable], [*lines, *rows.notes]
