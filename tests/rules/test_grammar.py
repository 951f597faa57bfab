import inspect

import pytest

from jewel_table.rules.cards import reading as cards
from jewel_table.rules.cards.grammar import card_grammar
from jewel_table.rules.jewels.domains import DOMAINS

FROM_THE_TEXT = {
    "Num",
    "Rank",
    "Plural",
    "Ordinal",
    "OPEN",
    "CLOSE",
    "Letter",
    "Chunk",
    "Name",
    "Group",
    "Grouping",
}


def walk(grammar):
    """Every symbol that is used, and every production."""
    symbols, productions, branches = set(grammar.roots), [], list(grammar.roots.values())
    while branches:
        branch = branches.pop()
        productions += branch.complete
        symbols |= {symbol for symbol, _ in branch.onward}
        branches += branch.onward.values()
    return symbols, productions


@pytest.mark.parametrize("kind", ["cards", "jewels"])
def test_the_grammar_and_its_lexicon_fit_together(kind):
    pairs = (
        [(card_grammar(), cards.language().lexicon)]
        if kind == "cards"
        else [(each.grammar, each.lexicon) for each in DOMAINS.values()]
    )
    used, made, misfits = set(), set(FROM_THE_TEXT), set()
    for grammar, lexicon in pairs:
        symbols, productions = walk(grammar)
        used |= symbols
        made |= {sense[0] for word in lexicon.phrases.values() for sense in word.senses}
        for production in productions:
            made.add(production.category)
            try:
                inspect.signature(production.meaning).bind(*production.given)
            except TypeError:
                misfits.add(
                    (production.category, getattr(production.meaning, "__code__", production.meaning))
                )
    assert (used - made, misfits) == (set(), set())
