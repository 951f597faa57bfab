"""Everyday things, with their categories and properties."""

import functools
import re
from collections.abc import Iterable, Iterator, Sequence

from jewel_table.core.faces import Shown, WithEmoji
from jewel_table.rules.jewels.domain import Domain
from jewel_table.rules.jewels.domains.words import Words, spelt
from jewel_table.rules.jewels.known_things import Thing, known_things, plain
from jewel_table.rules.jewels.meaning import Has, Item
from jewel_table.rules.jewels.thing_grammar import COLOURS, add_things, keep_suitable_senses, names_of
from jewel_table.rules.language.costs import RARE
from jewel_table.rules.language.grammar import Costly, Grammar
from jewel_table.rules.language.lexicon import Lexicon, Word
from jewel_table.rules.logic import Node, Not, Sides, Weighted, every, leaves, shares, some
from jewel_table.rules.wording.english import denial

_MOST_CONFUSED = 6
_TURNED_AT_ONCE = 512
"""Rows of facts are turned into columns as text, and all of them would take ten megabytes."""
_FOR_A_STAR = 8
"""Without it, a dog, a cat and a lion would suggest carnivores before animals."""


def _item(thing: Thing) -> Item:
    return Item(thing.name, spelt(re.sub("[^a-z]", "", plain(thing.name))).row)


@functools.cache
def _columns(domain: Domain) -> dict[str, Sides]:
    """For each label, where it is true and false among the items. It is the table of facts on its side."""
    known = known_things()
    labels, width = known.tree.bits, len(known.tree.bits)
    facts = [thing.facts for item in domain.items if (thing := known.find(item.text))]
    yes, no = columns = [0] * width, [0] * width
    for start in range(0, len(facts), _TURNED_AT_ONCE):
        for side, column in enumerate(columns):
            rows = "".join(f"{each[side]:0{width}b}" for each in facts[start : start + _TURNED_AT_ONCE][::-1])
            for place in range(width):
                column[place] |= int(rows[place::width], 2) << start
    return {label: (yes[place], no[place]) for place, label in enumerate(reversed(labels))}


class Things(Words):
    """The things that the computer knows. Their names are words, so rules about spelling hold here too."""

    name, one = "things", "an everyday thing"
    topic = "what everyday things are like"
    how_to_type = "That costs you nothing, so try another."
    lexicon_files = ("words", "things")
    folders = ("words", "things")
    takes_rules_of = ("words",)
    knows_every_item = False

    def item_of(self, text: str) -> Item | None:
        return _item(thing) if (thing := known_things().find(text)) else None

    def listed(self) -> Iterable[Item]:
        return map(_item, known_things().listed())

    @functools.cached_property
    def familiar(self) -> int:
        return sum(thing.familiar for thing in known_things().listed())

    def look(self, text: str) -> Shown:
        thing = known_things().find(text)
        return WithEmoji(text, thing.emoji) if thing and thing.emoji else text

    def suggested(self, begun: str) -> list[str]:
        return known_things().suggested(begun)

    def holds(self, leaf: Node, item: Item) -> bool | None:
        if not isinstance(leaf, Has):
            return super().holds(leaf, item)
        thing, bit = known_things().find(item.text), known_things().tree.bits[leaf.property]
        yes, no = thing.facts if thing else (0, 0)
        return bool(yes & bit) if (yes | no) & bit else None

    def leaf_truth(self, leaf: Node) -> Sides:
        return _columns(self)[leaf.property] if isinstance(leaf, Has) else super().leaf_truth(leaf)

    def confused_with(self, name: str) -> list[str]:
        """The labels that have most members in common with it."""
        own, _ = _columns(self).get(name, (0, 0))
        shared = {
            label: (own & other).bit_count() / (own | other).bit_count()
            for label, (other, _) in _columns(self).items()
            if own & other and label != name
        }
        return sorted(shared, key=lambda label: -shared[label])[:_MOST_CONFUSED]

    def home_of(self, meaning: Node) -> str:
        return self.name if any(isinstance(leaf, Has) for leaf in leaves(meaning)) else Words.name

    def own_conditions(self) -> Iterator[Node]:
        yield from super().own_conditions()
        yield from map(Has, known_things().tree.bits)

    def clause(self, leaf: Node, denied: bool) -> str | None:
        if not isinstance(leaf, Has):
            return super().clause(leaf, denied)
        tree, label = known_things().tree, leaf.property
        text = (
            f"it is {tree.categories[label]}" if label in tree.categories else f"it {tree.properties[label]}"
        )
        return denial(text) if denied else text

    def _both(self, first: Node, second: Node) -> list[object]:
        """ "Birds and fish" cannot mean both at once, and "red and green" may or may not."""
        joint = every(first, second)
        if {first, second} <= COLOURS:
            return [joint, some(first, second)]
        labels = [leaf.property if isinstance(leaf, Has) else "" for leaf in leaves(joint)]
        kinds = any(label in known_things().tree.categories for label in labels)
        tabled = all(labels) and not isinstance(second, Not)
        # A few names, such as "orange", have a sense on each side.
        both, fewer = self.truth(joint)[0], min(self.truth(each)[0].bit_count() for each in (first, second))
        apart = both.bit_count() * 10 <= fewer and not both & ((1 << self.familiar) - 1)
        # Two properties that never meet may be a mistake.
        return [Costly(some(first, second), RARE * (not kinds)) if tabled and apart else joint]

    @functools.cached_property
    def lexicon(self) -> Lexicon:
        categories = known_things().tree.categories.items()
        lines = [f"Noun {label}: {', '.join(names_of(name))}" for label, name in categories]
        return Lexicon("common", "jewels", *self.lexicon_files, more=lines)

    @functools.cached_property
    def grammar(self) -> Grammar:
        g = self._grammar(self._both)
        add_things(g)
        return g

    def add_senses(self, word: Word, text: str, before: Sequence[Word]) -> None:
        super().add_senses(word, text, before)
        keep_suitable_senses(word, before)

    def ideas(self) -> Weighted:
        """People think first of what a thing is and is like, and last of how its name is spelt."""
        tree, known_to_all = known_things().tree, (1 << self.familiar) - 1

        def weighted(labels: Iterable[str], *kinds: Node) -> dict[Node, float]:
            ideas = {label: every(*kinds, Has(label)) for label in labels}
            return {
                idea: _FOR_A_STAR ** tree.stars[label] * (3 + size(idea)) ** 0.5
                for label, idea in ideas.items()
            }

        def size(idea: Node) -> int:
            return (self.truth(idea)[0] & known_to_all).bit_count()

        # "Sea animals" is one idea to a person.
        qualities = weighted(tree.properties) | weighted(tree.groups["OUTDOORS"], Has("animal"))
        return shares((0.42, weighted(tree.categories)), (0.51, qualities), (0.07, super().ideas()))
