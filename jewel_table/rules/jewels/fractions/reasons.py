"""What to point out on a fraction, once the rule is known."""

from jewel_table.core.reasons import Why
from jewel_table.rules.jewels.fractions.written import BOTTOM, TOP, Written
from jewel_table.rules.jewels.meaning import VALUE, Has, Sum
from jewel_table.rules.jewels.measures import nodes_in
from jewel_table.rules.jewels.reasons import worked
from jewel_table.rules.logic import Node
from jewel_table.rules.numbers import Bound
from jewel_table.rules.values import in_figures

_SHOWN_BY: dict[Node, list[Node]] = {
    Has("unit"): [TOP],
    Has("proper"): [TOP, BOTTOM],
    Has("improper"): [TOP, BOTTOM],
}


def _beside(written: Written, limit: Bound) -> str:
    sign = (
        "=" if written.value == limit.value else "more than" if written.value > limit.value else "less than"
    )
    return f"{sign} {in_figures(limit)}"


def _simplified(written: Written) -> str:
    simplest = in_figures(Bound("=", written.value.numerator, written.value.denominator))
    return "" if simplest == written.text or written.has_form("simplest") else f"= {simplest}"


def pointed_out(leaf: Node, written: Written) -> Why:
    nodes, text = list(nodes_in(leaf)), written.text
    if VALUE in nodes:
        return Why(
            next((_beside(written, each) for each in nodes if isinstance(each, Bound)), _simplified(written))
        )
    if not written.bottom:
        return Why()
    if leaf == Has("simplest"):
        return Why(_simplified(written) or "cannot be simpler")
    if leaf == Has("mixed"):
        return Why(letters=tuple(range(text.find(" "))))
    line = text.index("/")
    spans = {TOP: range(line - len(str(written.top)), line), BOTTOM: range(line + 1, len(text))}
    letters = (at for part, span in spans.items() if part in _SHOWN_BY.get(leaf, nodes) for at in span)
    sums = (
        worked(map(written.value_of, (each.left, each.right)), each.way, written.value_of(each))
        for each in nodes
        if isinstance(each, Sum) and each.way in "+-*"
    )
    return Why(next(sums, ""), tuple(letters))
