"""What every idea about one domain of jewels says of a note, and of all the items that the computer knows."""

import functools
from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from jewel_table.bots.inference import worked_out
from jewel_table.bots.inference.ideas import YES, Array, Builder, Ideas, Sides, merged
from jewel_table.bots.inference.reasoner import term_weights
from jewel_table.rules.jewels.domain import Domain
from jewel_table.rules.logic import Node, negated, shares, sides

_BLOCK, _MOST_BLOCKS = 64, 100
_UNFAMILIAR, _UNCLEAR = 0.1, 0.2
"""How readily such items come to a Sultan's mind, beside familiar and clear ones."""
_MOST_UNFAMILIAR = 1 / 3
"""All of them together. Otherwise a dozen small numbers would be proof that large ones are sand."""
_ALWAYS_POSSIBLE = 2
"""Items on each side, so that a rule with next to no examples is not too good to be true."""


class JewelWorld:
    """Every idea about one domain, with a table of what each term says of each item."""

    lenient = False

    def __init__(self, domain: Domain) -> None:
        builder, plain = Builder(), domain.ideas()
        terms = shares((0.85, plain), (0.15, {negated(term): weight for term, weight in plain.items()}))
        builder.single(0.7, terms)
        builder.both(0.2, terms, terms, 110_000)
        builder.either(0.1, terms, terms, 70_000)
        self.domain, self.terms = domain, builder.terms
        self._places = {item.text: place for place, item in enumerate(domain.items)}
        self._table = self.table(self.terms, worked_out.kept(domain))
        ideas, share = merged(builder.built(), self.blocks(), self._table[0, :, 0])
        # A rule needs examples of both kinds.
        scarce = np.minimum(share, 1 - share) * len(self._places) < 6
        ideas = ideas.scaled(np.where(scarce, 0.05, 1))
        self.ideas = ideas.scaled(1 / ideas.weight.sum())
        self.usual_sizes = self.sizes(self.ideas)
        self.term_weights = term_weights(self.ideas, len(self.terms))

    def table(self, terms: Sequence[Node], known: Mapping[str, tuple[int, int]] | None = None) -> Array:
        """By side, block of 64 items, and term."""
        blocks = -(-len(self._places) // _BLOCK)
        known, every = known or {}, (1 << len(self._places)) - 1
        # Each term is there with its denial, and there are more than the domain remembers.
        truth = functools.cache(lambda leaf: known.get(repr(leaf)) or self.domain.leaf_truth(leaf))
        both = (side for term in terms for side in sides(term, truth, every))
        data = b"".join(side.to_bytes(8 * blocks, "little") for side in both)
        return np.frombuffer(data, "<u8").reshape(len(terms), 2, blocks).transpose(1, 2, 0).copy()

    def blocks(self, more_terms: Sequence[Node] = ()) -> Iterator[Sides]:
        table = np.concatenate([self._table, self.table(more_terms)], axis=2) if more_terms else self._table
        return zip(*table, strict=True)

    def sizes(self, ideas: Ideas, more_terms: Sequence[Node] = ()) -> Array:
        """Of all that might come to a Sultan's mind, the share that each idea lets through."""
        fit, total, blocks = np.zeros(len(ideas), np.float32), 0.0, list(self.blocks(more_terms))
        others = max(1, len(self._places) - self.domain.familiar)
        rare = min(_UNFAMILIAR, _MOST_UNFAMILIAR * self.domain.familiar / others)
        for block in range(0, len(blocks), len(blocks) // _MOST_BLOCKS + 1):
            terms, every = blocks[block], blocks[block][0][YES]
            familiar = np.uint64((1 << min(_BLOCK, max(0, self.domain.familiar - block * _BLOCK))) - 1)
            yes, no = (ideas.where(terms, side) for side in (True, False))
            for bits, weight in ((every & familiar, 1), (every & ~familiar, rare)):
                if bits:
                    fit += np.float32(weight * (1 - _UNCLEAR)) * np.bitwise_count(yes & bits)
                    fit += np.float32(weight * _UNCLEAR) * np.bitwise_count(~no & bits)
                    total += weight * int(np.bitwise_count(bits))
        return np.asarray((fit + _ALWAYS_POSSIBLE) / (total + 2 * _ALWAYS_POSSIBLE))

    def verdicts(self, item: str, more_terms: Sequence[Node]) -> Sides:
        """Of something that is not of this domain, nothing is known."""
        known = self.domain.item_of(item)
        place = self._places.get(known.text) if known else None
        unlisted = [*self.terms, *more_terms] if place is None else more_terms
        said = [self.domain.judge(term, known) if known else None for term in unlisted]
        both = np.array([[each is side for each in said] for side in (True, False)], bool).reshape(2, -1)
        if place is not None:
            listed = self._table[:, place // _BLOCK] & np.uint64(1 << place % _BLOCK) != 0
            both = np.hstack([listed, both])
        return both[0], both[1]


@functools.cache
def jewel_world(domain: Domain) -> JewelWorld:
    return JewelWorld(domain)
