"""Finding a jewel rule from notes, and from what became of each sieve."""

from collections.abc import Callable
from functools import partial

import numpy as np

from jewel_table.bots.inference.ideas import Array, Ideas
from jewel_table.bots.inference.jewel_world import jewel_world
from jewel_table.bots.inference.reasoner import Reasoner
from jewel_table.bots.inference.strengths import EXACT_JUDGE
from jewel_table.bots.record import Clue
from jewel_table.core.faces import legible
from jewel_table.core.text import spelling
from jewel_table.rules.jewels import domains
from jewel_table.rules.jewels.domain import Domain
from jewel_table.rules.jewels.rule import JewelRule
from jewel_table.rules.logic import Node, leaves

_WEIGHED = 2_000
_OUT_OF_IDEAS = 0.999
_TRIED_ITEMS = 1_800
_MOST_COUNTED, _MOST_WIDER_PARTS = 12, 4
_IF_UNCLEAR = {True: 0.1, False: 0.5}
"""How well an idea that cannot tell about a note accounts for its being a jewel, or sand."""


class JewelMind:
    """Weighs the ideas about one domain against the notes and sieves that it is told of."""

    def __init__(
        self, domain: str, slip: float = EXACT_JUDGE, most_parts: int = 3, widens: bool = True
    ) -> None:
        self._ways = slip, most_parts, widens
        self._begin(domains.named(domain))

    def _begin(self, domain: Domain) -> None:
        self.domain, self._world = domain, jewel_world(domain)
        self.reasoner = Reasoner[str](self._world, *self._ways, self)
        self._chosen = {True: 0, False: 0}
        self._told: list[Callable[[], None]] = []

    def _take_in_the_widest(self) -> None:
        """It thinks of negative numbers and decimals only once it has met one, or has no other idea."""
        if self.domain.widest is not self.domain:
            told = self._told
            self._begin(self.domain.widest)
            for tell in told:
                tell()

    def observe(self, text: str, jewel: bool, chosen: bool = True) -> None:
        """A note that the Sultan has `chosen` says more than one that was put to them."""
        item = self.domain.item_of(text)
        if not item or (item.text, jewel) in self.reasoner.evidence:
            return
        if not self.domain.is_usual(item):
            self._take_in_the_widest()
        self._told.append(partial(self.observe, text, jewel, chosen))
        self._chosen[jewel] += chosen
        self.reasoner.observe(item.text, jewel)
        if not np.logical_or(*self._world.verdicts(text, ())).all():
            self.reasoner.learn(partial(self._unless_unclear, text, jewel))

    def _unless_unclear(self, text: str, jewel: bool, ideas: Ideas) -> Array:
        terms = self._world.verdicts(text, self.reasoner.more_terms)
        return np.where(ideas.where(terms, True) | ideas.where(terms, False), 1, _IF_UNCLEAR[jewel])

    def follow(self, clue: Clue, chosen: bool = False) -> None:
        if text := legible(clue.item):
            self.observe(text, clue.fits, chosen or clue.given)

    def usual(self, places: Array, missed: Array, caught: Array) -> Array:
        return self._by_size(self._world.usual_sizes[places], missed, caught)

    def wider(self, ideas: Ideas) -> Array:
        return self._by_size(self._world.sizes(ideas, self.reasoner.more_terms), 0, 0)

    def _by_size(self, sizes: Array, missed: Array | int, caught: Array | int) -> Array:
        """A Sultan who shows 16, 8, 2 and 64 would hardly have hit on those if any even number would do."""
        jewels, sand = (
            np.maximum(min(self._chosen[side], _MOST_COUNTED) - wrong, 0)
            for side, wrong in ((True, missed), (False, caught))
        )
        return np.asarray(np.exp(-jewels * np.log(2 * sizes, dtype=float) - sand * np.log(2 - 2 * sizes)))

    def _separated(self, ideas: Ideas, sieve: JewelRule, missed: bool) -> Array:
        """The ideas that have a jewel which the sieve misses, or else sand which it catches."""
        found, open_ones = np.ones(len(ideas), bool), np.arange(len(ideas))
        said = self._world.table([sieve.meaning])[int(missed), :, 0]
        for terms, bits in zip(self._world.blocks(self.reasoner.more_terms), said, strict=True):
            if bits and len(open_ones):
                open_ones = open_ones[ideas[open_ones].where(terms, missed) & bits == 0]
        found[open_ones] = False
        return found

    def rule_out(self, sieve: JewelRule) -> None:
        self._told.append(partial(self.rule_out, sieve))
        self.reasoner.learn(
            lambda ideas: self._separated(ideas, sieve, True) | self._separated(ideas, sieve, False)
        )

    def no_other_kind(self, sieve: JewelRule, missed: bool, trust: float) -> None:
        """The Sultan could not think of a jewel that the sieve `missed`, or else of sand that it caught."""
        self._told.append(partial(self.no_other_kind, sieve, missed, trust))
        self.reasoner.learn(lambda ideas: np.where(self._separated(ideas, sieve, missed), 1 - trust, 1))

    def best_ideas(self, most: int, slips: int = 0) -> list[tuple[JewelRule, float]]:
        """Those that get no more than so many notes wrong, each with its probability.

        If it has none, it takes in the widest field, and from then on thinks in that.
        """
        ideas, wrong = self.reasoner.likeliest(_WEIGHED)
        places = np.flatnonzero(wrong <= slips)[: 0 if self.reasoner.doubt > _OUT_OF_IDEAS else most]
        if not len(places) and self.domain.widest is not self.domain:
            self._take_in_the_widest()
            return self.best_ideas(most, slips)
        return [(self.rule(ideas, place), float(ideas.weight[place])) for place in places]

    def belief(self) -> tuple[JewelRule, float] | None:
        """Its best idea, even if that takes a note for a slip."""
        return next(iter(self.best_ideas(1, slips=len(self.reasoner.evidence))), None)

    def could_think_of(self, rule: JewelRule, most_parts: int, widens: bool) -> bool:
        """Whether any of its ideas would be judged to be that rule."""

        def among(ideas: Ideas, meaning: Node) -> bool:
            same = JewelRule(meaning, rule.domain)
            return not (self._separated(ideas, same, True) | self._separated(ideas, same, False)).all()

        if rule.field() is rule.about.widest:
            self._take_in_the_widest()
        ideas, parts = self._world.ideas, set(leaves(rule.meaning))
        if among(ideas[ideas.parts <= most_parts], rule.meaning):
            return True
        return widens and len(parts) <= _MOST_WIDER_PARTS and all(among(ideas, part) for part in parts)

    def rule(self, ideas: Ideas, place: int) -> JewelRule:
        node = self.reasoner.node(ideas, place)
        return JewelRule(node, self.domain.home_of(node))

    def most_telling(self) -> str | None:
        """A familiar item, not yet tried, on which the likely ideas are most evenly split."""
        ideas, _ = self.reasoner.likeliest(_WEIGHED)
        domain, taken = self.domain, {spelling(text) for text, _ in self.reasoner.evidence}
        items, split = domain.items[: min(domain.familiar, _TRIED_ITEMS)], []
        for terms, _ in zip(self._world.blocks(self.reasoner.more_terms), items[::64], strict=False):
            sides = (ideas.where(terms, side).view(np.uint8).reshape(-1, 8) for side in (True, False))
            yes, no = (ideas.weight @ np.unpackbits(side, 1, bitorder="little") for side in sides)
            split += np.minimum(yes, no).tolist()
        texts = (item.text for item in items)
        fresh = [
            (even, text) for even, text in zip(split, texts, strict=False) if spelling(text) not in taken
        ]
        even, text = max(fresh, key=lambda each: each[0], default=(0, None))
        return text if even else None
