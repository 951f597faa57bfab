"""The tree of everyday things, as the files in resources/things state it. docs/things.md explains them."""

from __future__ import annotations

import functools
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

_KIND = re.compile(r"\**\[([a-z-]+)\] *([^<]*?) *(?:< *([a-z-]+))?")
_NAME = re.compile(r"(\*?)(.+?)(?: ([^\sA-Za-zÀ-ž]*[^\x00-\u2030][^\sA-Za-z]*))?")


class Facts(NamedTuple):
    """One bit for each label that is true, and for each that is false. The rest are unclear."""

    yes: int
    no: int


class Kind(NamedTuple):
    name: str
    """As it follows "it is". A kind with none only holds what its members share, and is no category."""
    parent: str | None
    said: str


class Entry(NamedTuple):
    """One line of a file: one sense of a name."""

    names: tuple[str, ...]
    emoji: str
    familiar: bool
    kind: str
    said: str


def _lines(file: Path) -> Iterator[str]:
    # Each pattern begins with a plain character, which is many times quicker to look for.
    text = re.sub(r"\n +(?=\S)", " ", re.sub("#.*", "", file.read_text(encoding="utf-8-sig")))
    return filter(None, map(str.strip, text.splitlines()))


def _heading(line: str) -> re.Match[str] | None:
    return _KIND.fullmatch(line.partition(":")[0].strip()) if "[" in line else None


def _entries(lines: Iterable[str]) -> Iterator[Entry]:
    kind = ""
    for line in lines:
        head, _, said = line.partition(":")
        first, *others = map(str.strip, head.split(","))
        if heading := _heading(line):
            kind = heading[1]
        elif kind and "[" not in first and (name := _NAME.fullmatch(first)):
            yield Entry((name[2], *others), name[3] or "", bool(name[1]), kind, said)
        else:
            raise ValueError(f"This line is neither a kind nor a thing under one: {line}")


class Tree:
    """Kinds, their members and the properties. Raises ValueError for a faulty line."""

    def __init__(self, folder: Path) -> None:
        self.properties: dict[str, str] = {}
        """By label, the words that follow "it"."""
        self.stars: dict[str, int] = {}
        """By label, how readily people think of it as a rule, from 0 to 3."""
        self.groups: dict[str, list[str]] = {}
        self.kinds: dict[str, Kind] = {}
        self._files = [file for file in sorted(folder.glob("*.txt")) if file.stem != "properties"]
        self._read_properties(_lines(folder / "properties.txt"))
        for file in self._files:
            self._read_kinds(_lines(file))
        self.categories = {label: kind.name for label, kind in self.kinds.items() if kind.name}
        self.bits = {label: 1 << place for place, label in enumerate([*self.categories, *self.properties])}
        self._masks = self.bits | {
            name: sum(map(self.bits.__getitem__, each)) for name, each in self.groups.items()
        }
        self._above = {
            label: sum(self.bits.get(kind, 0) for kind in self.lineage(label)) for label in self.categories
        }
        """Whatever is, or may be, in a category is as much in those above it."""
        self._inherited: dict[str | None, Facts] = {None: Facts(0, (1 << len(self.categories)) - 1)}

    def _read_properties(self, lines: Iterable[str]) -> None:
        group: list[str] = []
        for line in lines:
            if line.startswith("["):
                group = self.groups.setdefault(line.strip("[]"), [])
            else:
                label, _, words = line.partition(":")
                label = label.lstrip("*")
                self.properties[label], self.stars[label] = words.strip(), line.index(label)
                group.append(label)

    def _read_kinds(self, lines: Iterable[str]) -> None:
        for line in lines:
            if heading := _heading(line):
                kind, name, parent = heading.groups()
                if kind in self.kinds:
                    raise ValueError(f"There are two kinds called {kind}.")
                self.kinds[kind] = Kind(name, parent, line.partition(":")[2])
                self.stars[kind] = line.index("[")

    @functools.cached_property
    def entries(self) -> list[Entry]:
        """Read when first needed: to rule out that a text is about things takes only the labels."""
        return [entry for file in self._files for entry in _entries(_lines(file))]

    def lineage(self, kind: str | None) -> Iterator[str]:
        """The kind, and those above it."""
        for _ in range(len(self.kinds) + 1):
            if not kind:
                return
            if kind not in self.kinds:
                raise ValueError(f"There is no kind called {kind}.")
            yield kind
            kind = self.kinds[kind].parent
        raise ValueError(f"The kind {kind} is under itself.")

    def facts(self, entry: Entry) -> Facts:
        return self._amended(self.inherited(entry.kind), entry.said)

    def inherited(self, kind: str | None) -> Facts:
        """What is so of a member that states no exception."""
        if kind and kind not in self._inherited:
            own_kind, *_ = self.lineage(kind)
            name, parent, said = self.kinds[own_kind]
            yes, no = self.inherited(parent)
            own = self.bits[kind] if name else 0
            self._inherited[kind] = self._amended(Facts(yes | own, no & ~own), said)
        return self._inherited[kind]

    def _amended(self, facts: Facts, said: str) -> Facts:
        yes, no = facts
        for word in said.split():
            label = word.lstrip("-?")
            if label not in self._masks:
                raise ValueError(f"There is no category, property or group called {label}.")
            mask = self._masks[label]
            above = self._above.get(label, mask)
            if word[0] == "-":
                yes, no = yes & ~mask, no | mask
            elif word[0] == "?":
                yes, no = yes & ~mask, no & ~above
            else:
                yes, no = yes | above, no & ~above
        return Facts(yes, no)
