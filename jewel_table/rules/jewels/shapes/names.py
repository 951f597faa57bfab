"""Figures that can be called out by name, such as "a red kite"."""

import functools
import re

from jewel_table.core.figures import BLACK, COLOURS, Figure, figure_in
from jewel_table.core.resources import resource

_MOST_SUGGESTED = 4
_LEAD = re.compile(rf"(?:(?:an?|the) )?(?:({'|'.join(COLOURS)})(?: |$))?(.*)")


def _parted(text: str) -> tuple[str | None, str]:
    """The colour, and the name."""
    found = _LEAD.fullmatch(" ".join(text.lower().replace("-", " ").split()))
    assert found
    return found[1], found[2]


@functools.cache
def named() -> dict[str, Figure]:
    lines = resource("shapes", "names.txt").read_text(encoding="utf-8").splitlines()
    rows = (line.partition(": ") for line in lines)
    return {
        name: figure for names, _, text in rows if (figure := figure_in(text)) for name in names.split(", ")
    }


def figure_called(text: str) -> Figure | None:
    colour, name = _parted(text)
    return named()[name]._replace(colour=colour or BLACK) if name in named() else None


def names_beginning(begun: str) -> list[str]:
    colour, start = _parted(begun)
    found = {
        figure: name for name, figure in reversed(named().items()) if start[1:] and name.startswith(start)
    }
    names = [f"{colour or ''} {name}".lstrip() for name in reversed(found.values())][:_MOST_SUGGESTED]
    return [] if list(found.values()) == [start] else names
