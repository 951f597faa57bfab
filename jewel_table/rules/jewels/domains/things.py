"""Everyday things, with their properties."""

import functools
from collections import Counter
from collections.abc import Iterable, Sequence

from jewel_table.rules.jewels import table_of_things
from jewel_table.rules.jewels.domains.words import Words, spelt
from jewel_table.rules.jewels.grammar import jewel_grammar
from jewel_table.rules.jewels.meaning import Has, Item
from jewel_table.rules.jewels.thing_grammar import add_things, keep_suitable_senses
from jewel_table.rules.language.grammar import Grammar
from jewel_table.rules.language.lexicon import Word
from jewel_table.rules.logic import Node, Not, Weighted, every, leaves, shares, some
from jewel_table.rules.wording.english import denial

# Properties that do not simply follow "it is".
_PROPERTIES = {
    "an": "animal insect",
    "a": "mammal bird fish reptile pet plant tree flower fruit vegetable food drink vehicle "
    "tool colour job toy building container liquid",
    "made of": "metal wood plastic glass paper cloth",
    "found in the": "kitchen bathroom garden sky",
}
_PHRASES = {
    "instrument": "is a musical instrument",
    "body-part": "is a part of the body",
    "weather": "is a kind of weather",
    "man-made": "is made by people",
    "floats": "can float",
    "flies": "can fly",
    "swims": "can swim",
    "lays-eggs": "can lay eggs",
    "light": "can give light",
    "four-legs": "has four legs",
    "tail": "has a tail",
    "handle": "has a handle",
    "edible": "can be eaten",
    "clothing": "is something to wear",
    "furniture": "is a piece of furniture",
    "small": "is small enough to fit in a hand",
    "big": "is bigger than a person",
    "school": "is found in a classroom",
    "farm": "is found on a farm",
    "water": "is found in or on water",
} | {name: f"has {name}" for name in ("wheels", "legs", "wings", "fur")}


class Things(Words):
    """The things in the computer's table. Their names are words, so rules about spelling hold here too."""

    name, one = "things", "an everyday thing"
    topic = "what everyday things are like"
    how_to_type = "The computer knows only some everyday things, and not that one. Try another."
    lexicon_files = ("words", "things")
    takes_rules_of = ("words",)
    easily_confused = (
        {"animal", "mammal", "pet", "alive", "fur", "legs", "four-legs", "tail"},
        {"bird", "flies", "wings", "lays-eggs", "sky", "insect"},
        {"food", "edible", "fruit", "vegetable", "sweet", "drink", "liquid"},
        {"plant", "tree", "flower", "green", "alive", "garden"},
        {"vehicle", "wheels", "metal", "man-made", "electric", "big"},
        {"tool", "handle", "sharp", "metal", "kitchen", "container"},
        {"fish", "swims", "water", "floats"},
        {"clothing", "cloth", "soft"},
    )

    def item_of(self, text: str) -> Item | None:
        name = table_of_things.listed_name(text)
        return super().item_of(name) if name else None

    def listed(self) -> Iterable[Item]:
        return map(spelt, table_of_things.table())

    @property
    def familiar(self) -> int:
        return len(self.items)

    def holds(self, leaf: Node, item: Item) -> bool | None:
        if isinstance(leaf, Has):
            return table_of_things.table()[item.text].get(leaf.property, False)
        return super().holds(leaf, item)

    def home_of(self, meaning: Node) -> str:
        return self.name if any(isinstance(leaf, Has) for leaf in leaves(meaning)) else Words.name

    def own_conditions(self) -> Iterable[Node]:
        return map(Has, sorted({label for cells in table_of_things.table().values() for label in cells}))

    def clause(self, leaf: Node, denied: bool) -> str | None:
        if not isinstance(leaf, Has):
            return None
        name = leaf.property
        lead = next((f"{lead} " for lead, names in _PROPERTIES.items() if name in names.split()), "")
        text = "it " + _PHRASES.get(name, f"is {lead}{name}")
        return denial(text) if denied else text

    def _both(self, first: Node, second: Node) -> list[object]:
        """ "Birds and fish" cannot mean both at once."""
        joint = every(first, second)
        tabled = all(isinstance(leaf, Has) for leaf in leaves(joint)) and not isinstance(second, Not)
        return [some(first, second) if tabled and not self.truth(joint)[0] else joint]

    @functools.cached_property
    def grammar(self) -> Grammar:
        g = jewel_grammar(self.name, self._both)
        add_things(g)
        return g

    def add_senses(self, word: Word, text: str, before: Sequence[Word]) -> None:
        super().add_senses(word, text, before)
        keep_suitable_senses(word, before)

    def ideas(self) -> Weighted:
        rows = table_of_things.table().values()
        labels = Counter(label for cells in rows for label, cell in cells.items() if cell)
        properties: Weighted = {Has(label): labels[label] ** 0.3 for label in sorted(labels)}
        return shares((0.85, properties), (0.15, super().ideas()))
