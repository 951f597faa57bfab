"""What every idea about one domain of jewels says of a note, and of all the items that the computer knows."""

import functools
from collections.abc import Iterator, Sequence

import numpy as np

from jewel_table.bots.inference import worked_out
from jewel_table.bots.inference.ideas import YES, Array, Builder, Ideas, Sides, merged
from jewel_table.bots.inference.reasoner import term_weights
from jewel_table.rules.jewels import domains
from jewel_table.rules.jewels.domain import Domain
from jewel_table.rules.logic import Node, negated, shares, sides

_BLOCK, _MOST_BLOCKS = 64, 100
_UNFAMILIAR, _UNCLEAR = 0.1, 0.2
"""How readily such items come to a Sultan's mind, beside familiar and clear ones."""
_MOST_UNFAMILIAR = 1 / 3
"""All of them together. Otherwise a dozen small numbers would be proof that large ones are sand."""
_ALWAYS_POSSIBLE = 2
"""Items on each side, so that a rule with next to no examples is not too good to be true."""


def _table(domain: Domain, terms: Sequence[Node]) -> Array:
    """By side, block of 64 items, and term."""
    blocks, every = -(-len(domain.items) // _BLOCK), (1 << len(domain.items)) - 1
    # Each term is there with its denial, and there are more than the domain remembers.
    truth = functools.cache(domain.leaf_truth)
    both = (side for term in terms for side in sides(term, truth, every))
    data = b"".join(side.to_bytes(8 * blocks, "little") for side in both)
    return np.frombuffer(data, "<u8").reshape(len(terms), 2, blocks).transpose(1, 2, 0).copy()


def _sizes(domain: Domain, ideas: Ideas, blocks: Sequence[Sides]) -> Array:
    fit, total = np.zeros(len(ideas), np.float32), 0.0
    others = max(1, len(domain.items) - domain.familiar)
    rare = min(_UNFAMILIAR, _MOST_UNFAMILIAR * domain.familiar / others)
    for block in range(0, len(blocks), len(blocks) // _MOST_BLOCKS + 1):
        terms, every = blocks[block], blocks[block][0][YES]
        familiar = np.uint64((1 << min(_BLOCK, max(0, domain.familiar - block * _BLOCK))) - 1)
        yes, no = (ideas.where(terms, side) for side in (True, False))
        for bits, weight in ((every & familiar, 1), (every & ~familiar, rare)):
            if bits:
                fit += np.float32(weight * (1 - _UNCLEAR)) * np.bitwise_count(yes & bits)
                fit += np.float32(weight * _UNCLEAR) * np.bitwise_count(~no & bits)
                total += weight * int(np.bitwise_count(bits))
    return np.asarray((fit + _ALWAYS_POSSIBLE) / (total + 2 * _ALWAYS_POSSIBLE))


def _afresh(domain: Domain) -> worked_out.Tables:
    builder, plain = Builder(), domain.ideas()
    terms = shares((0.85, plain), (0.15, {negated(term): weight for term, weight in plain.items()}))
    builder.single(0.7, terms)
    builder.both(0.2, terms, terms, 110_000)
    builder.either(0.1, terms, terms, 70_000)
    table = _table(domain, builder.terms)
    blocks = list(zip(*table, strict=True))
    ideas, share = merged(builder.built(), blocks, table[0, :, YES])
    # A rule needs examples of both kinds.
    scarce = np.minimum(share, 1 - share) * len(domain.items) < 6
    ideas = ideas.scaled(np.where(scarce, 0.05, 1))
    ideas = ideas.scaled(1 / ideas.weight.sum())
    return worked_out.packed(builder.terms, ideas) | {
        "table": table,
        "sizes": _sizes(domain, ideas, blocks),
        "items": worked_out.packed_text("\n".join(item.text for item in domain.items)),
    }


def recipe(domain: Domain) -> worked_out.Recipe:
    """For a listed domain, or for its widest field."""
    name = domain.name if domain is domains.named(domain.name) else f"{domain.name}-widest"
    return worked_out.Recipe(name, functools.partial(_afresh, domain), domain.folders)


class JewelWorld:
    """Every idea about one domain, with a table of what each term says of each item."""

    lenient = False

    def __init__(self, domain: Domain, tables: worked_out.Tables) -> None:
        self.domain, self._table, self.usual_sizes = domain, tables["table"], tables["sizes"]
        self.terms, self.ideas = worked_out.unpacked(tables)
        self.term_weights = term_weights(self.ideas, len(self.terms))
        texts = worked_out.unpacked_text(tables["items"]).split("\n")
        self._places = {text: place for place, text in enumerate(texts)}

    def table(self, terms: Sequence[Node]) -> Array:
        return _table(self.domain, terms)

    def blocks(self, more_terms: Sequence[Node] = ()) -> Iterator[Sides]:
        table = np.concatenate([self._table, self.table(more_terms)], axis=2) if more_terms else self._table
        return zip(*table, strict=True)

    def sizes(self, ideas: Ideas, more_terms: Sequence[Node] = ()) -> Array:
        """Of all that might come to a Sultan's mind, the share that each idea lets through."""
        return _sizes(self.domain, ideas, list(self.blocks(more_terms)))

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
    return JewelWorld(domain, recipe(domain).tables())
