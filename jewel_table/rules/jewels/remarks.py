"""Whether the meaning of a jewel rule bears out the remarks beside it."""

from jewel_table.rules.jewels.domain import Domain
from jewel_table.rules.jewels.meaning import Compares, Count, Fits, Ordered
from jewel_table.rules.language.remarks import (
    Remark,
    Says,
    is_at_the_edge,
    open_tests,
)
from jewel_table.rules.logic import All, Node, leaves
from jewel_table.rules.wording.simplify import parts_of


def bears_out(remark: Remark, meaning: Node, domain: Domain) -> bool:
    if remark.says in (Says.EXAMPLES, Says.ITEMS):
        return all(domain.judge(meaning, item) in (fits, None) for item, fits in remark.about)
    if remark.says is Says.TIES:
        signs = [(leaf.sign, leaf) for leaf in leaves(meaning) if isinstance(leaf, Compares | Ordered)]
        plain = all(leaf in parts_of(meaning, All) for _, leaf in signs)
        return (
            bool(signs) and plain and all(("=" in sign and sign != "!=") == remark.about for sign, _ in signs)
        )
    if remark.says is Says.AT_THE_EDGE:
        fits = [leaf for leaf in leaves(meaning) if isinstance(leaf, Fits)]
        inner = (leaf.term.test for leaf in fits if isinstance(leaf.term, Count))
        return is_at_the_edge(remark, (*(leaf.test for leaf in fits), *inner))
    return remark.says is not Says.NOTHING_ELSE or not any(open_tests(meaning))
