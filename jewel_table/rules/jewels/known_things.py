"""Finding an everyday thing by any of its names."""

import difflib
import functools
import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from jewel_table.core.resources import resource
from jewel_table.rules.jewels.knowledge import Entry, Facts, Tree

_LEADS = re.compile(r"^(?:(?:an?|the|some|my) )?(?:(?:pair|piece|slice|bit|glass|cup) of )?")
_PLURALS = (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe"), ("men", "man"))
_MOST_SUGGESTED = 4
_LONGEST_NAME = 60


def plain(text: str) -> str:
    """In lower case, with no accents."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return (
        letters if letters.isascii() else "".join(each for each in letters if not unicodedata.combining(each))
    )


def _key(text: str) -> str:
    # Most names are their own keys, and then take no more room.
    key = (text if text.isascii() and text.islower() else plain(text)).replace(" ", "")
    return key if key.isalnum() else "".join(filter(str.isalnum, key))


class Thing(NamedTuple):
    """All that one name stands for."""

    name: str
    emoji: str
    familiar: bool
    """Every child knows it, and it has one plain sense."""
    facts: Facts


class KnownThings:
    """The things of a tree, by name. Where a name has several senses, the best known leads."""

    def __init__(self, tree: Tree) -> None:
        self.tree, self._categories = tree, (1 << len(tree.categories)) - 1
        self._things: dict[str, Thing] = {}

    @functools.cached_property
    def _senses(self) -> dict[str, tuple[Entry, ...]]:
        """A thing's first name comes before its others, and a familiar thing before the rest."""
        entries = sorted(self.tree.entries, key=lambda entry: not entry.familiar)
        senses: dict[str, tuple[Entry, ...]] = {}
        for part in (slice(1), slice(1, None)):
            for entry in entries:
                for key in map(_key, entry.names[part]):
                    senses[key] = (*senses.get(key, ()), entry)
        return senses

    def _name(self, key: str) -> str:
        """As its leading sense spells it."""
        return next(name for name in self._senses[key][0].names if _key(name) == key)

    def _appeal(self, key: str) -> tuple[bool, ...]:
        """For sorting suggestions: an elephant, which has a picture, comes before eleven."""
        entry = self._senses[key][0]
        return self._name(key) != entry.names[0], not entry.familiar, not entry.emoji

    def listed(self) -> list[Thing]:
        """Each by its first name, the familiar ones first."""
        keys = dict.fromkeys(_key(entry.names[0]) for entry in self.tree.entries)
        return sorted(map(self._thing, keys), key=lambda thing: not thing.familiar)

    def find(self, text: str) -> Thing | None:
        """ "A Dog" and "dogs" are both the dog."""
        key = next((key for key in self._keys_for(text) if key in self._senses), None)
        return self._thing(key) if key else None

    def _keys_for(self, text: str) -> Iterator[str]:
        for key in (_key(text), _key(_LEADS.sub("", " ".join(text.casefold().split())))):
            yield key
            yield from (key.removesuffix(many) + one for many, one in _PLURALS if key.endswith(many))
            # One of what usually comes in numbers, such as a chopstick.
            yield f"{key}s" * (len(key) > 3)

    def suggested(self, begun: str) -> list[str]:
        """The names that begin so, the best known first, or else those that are spelt nearly so."""
        key = _key(_LEADS.sub("", begun.casefold().lstrip()))
        if not 2 <= len(key) <= _LONGEST_NAME:
            return []
        keys = [each for each in self._senses if each.startswith(key)]
        keys.sort(key=lambda each: (each != key, *self._appeal(each), len(each)))
        if keys == [key]:
            return []
        if not keys and not self.find(begun):
            alike = [each for each in self._senses if each[0] == key[0] and abs(len(each) - len(key)) < 3]
            keys = difflib.get_close_matches(key, alike, _MOST_SUGGESTED, 0.75)
        return list(map(self._name, keys[:_MOST_SUGGESTED]))

    def _thing(self, key: str) -> Thing:
        if key not in self._things:
            name, main = self._name(key), self._senses[key][0]
            # "7" has no spelling of its own.
            name = main.names[0] if name.isdigit() else name
            first, *others = map(self.tree.facts, self._senses[key])
            facts = self._together(first, others)
            one_sense = not (facts.yes ^ first.yes) & self._categories
            familiar = main.familiar and name == main.names[0] and one_sense
            self._things[key] = Thing(name, main.emoji, familiar, facts)
        return self._things[key]

    def _together(self, first: Facts, others: Sequence[Facts]) -> Facts:
        """An orange is both a fruit and a colour. Whether a bat is made of wood is unclear."""
        (yes, no), categories = first, self._categories
        for other in others:
            yes |= other.yes & (categories | ~no)
            no &= ~other.yes & (other.no | ~categories)
        return Facts(yes, no)


@functools.cache
def known_things() -> KnownThings:
    return KnownThings(Tree(resource("things")))
