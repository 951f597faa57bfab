"""The table of things. It was labelled twice, and a cell on which the two differ is unclear."""

import functools

from jewel_table.core.resources import resource
from jewel_table.core.text import spelling


def _labels(name: str) -> dict[str, set[str]]:
    lines = resource("things", name).read_text(encoding="utf-8").splitlines()
    rows = (line.partition(":") for line in lines if not line.startswith("#"))
    return {thing: set(labels.split()) for thing, _, labels in rows}


@functools.cache
def table() -> dict[str, dict[str, bool | None]]:
    """For each thing, the cells that are not a plain no."""
    first, second = _labels("first.txt"), _labels("second.txt")
    return {
        thing: {
            label.lstrip("?"): (label in labels & second[thing] and label[0] != "?") or None
            for label in labels | second[thing]
        }
        for thing, labels in first.items()
    }


@functools.cache
def _names() -> dict[str, str]:
    forms = {thing: (f"{thing}s", f"{thing}es", f"{thing[:-1]}ies") for thing in table()}
    plurals = {spelling(plural): thing for thing in forms for plural in forms[thing]}
    return plurals | {spelling(thing.replace("-", "")): thing for thing in table()}


def listed_name(text: str) -> str | None:
    """ "A Dog" and "dogs" are both the dog."""
    words = text.casefold().replace("-", "").split()
    return _names().get(spelling("".join(words[1:] if words[:1] in (["a"], ["an"], ["the"]) else words)))
