"""Finding a jewel rule from notes, and from what became of each sieve."""

import numpy as np

from jewel_table.bots.inference.ideas import Array, Ideas
from jewel_table.bots.inference.jewel_world import jewel_world
from jewel_table.bots.inference.reasoner import Reasoner
from jewel_table.bots.inference.strengths import EXACT_JUDGE
from jewel_table.bots.record import Clue
from jewel_table.core.text import spelling
from jewel_table.rules.jewels.rule import JewelRule

_WEIGHED = 2_000
_OUT_OF_IDEAS = 0.999
_TRIED_ITEMS = 1_800


class JewelMind:
    """Weighs the ideas about one domain against the notes and sieves that it is told of."""

    def __init__(
        self, domain: str, slip: float = EXACT_JUDGE, most_parts: int = 3, widens: bool = True
    ) -> None:
        self._world = jewel_world(domain)
        self.reasoner = Reasoner[str](self._world, slip, most_parts, widens)

    def observe(self, text: str, jewel: bool) -> None:
        self.reasoner.observe(text, jewel)

    def follow(self, clue: Clue) -> None:
        if isinstance(clue.item, str):
            self.observe(clue.item, clue.fits)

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
        self.reasoner.learn(
            lambda ideas: self._separated(ideas, sieve, True) | self._separated(ideas, sieve, False)
        )

    def no_other_kind(self, sieve: JewelRule, missed: bool, trust: float) -> None:
        """The Sultan could not think of a jewel that the sieve `missed`, or else of sand that it caught."""
        self.reasoner.learn(lambda ideas: np.where(self._separated(ideas, sieve, missed), 1 - trust, 1))

    def best_ideas(self, most: int, slips: int = 0) -> list[tuple[JewelRule, float]]:
        """Those that get no more than so many notes wrong, each with its probability."""
        if self.reasoner.doubt > _OUT_OF_IDEAS:
            return []
        ideas, wrong = self.reasoner.likeliest(_WEIGHED)
        places = np.flatnonzero(wrong <= slips)[:most]
        return [(self.rule(ideas, place), float(ideas.weight[place])) for place in places]

    def rule(self, ideas: Ideas, place: int) -> JewelRule:
        node = self.reasoner.node(ideas, place)
        return JewelRule(node, self._world.domain.home_of(node))

    def most_telling(self) -> str | None:
        """A familiar item, not yet tried, on which the likely ideas are most evenly split."""
        ideas, _ = self.reasoner.likeliest(_WEIGHED)
        domain, taken = self._world.domain, {spelling(text) for text, _ in self.reasoner.evidence}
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
