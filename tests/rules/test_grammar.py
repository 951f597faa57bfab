import inspect
from collections import defaultdict
from contextlib import contextmanager

import pytest

from jewel_table.rules.jewels.domains import DOMAINS
from tests.rules.first_sight import attempt, language_for

FROM_THE_TEXT = {
    *(
        "Num",
        "Rank",
        "Plural",
        "Ordinal",
        "OPEN",
        "CLOSE",
        "QUERY",
        "Letter",
        "Chunk",
        "Name",
        "Group",
        "Grouping",
    ),
    *("ALSOIF", "SODO", "SAID", "Word", "Stranger", "Rhyme"),
}
FAMILIES = {"cards": ["cards"], "jewels": list(DOMAINS)}


def branches(grammar):
    waiting = list(grammar.roots.values())
    while waiting:
        yield (branch := waiting.pop())
        waiting += branch.onward


def grammars(about):
    language = language_for(about)
    return [(language.grammar, language.lexicon), (language.remark_grammar, language.remark_lexicon)]


@pytest.mark.parametrize("of_remarks", [False, True])
@pytest.mark.parametrize("family", FAMILIES)
def test_the_grammar_and_its_lexicon_fit_together(family, of_remarks):
    used, made, misfits = set(), set(FROM_THE_TEXT), set()
    for grammar, lexicon in (grammars(about)[of_remarks] for about in FAMILIES[family]):
        used |= {branch.symbol for branch in branches(grammar)}
        made |= {sense[0] for word in lexicon.phrases.values() for sense in word.senses}
        for production in (each for branch in branches(grammar) for each in branch.complete):
            made.add(production.category)
            try:
                inspect.signature(production.meaning).bind(*production.given)
            except TypeError:
                misfits.add(production.source.patterns)
    assert (used - made, misfits) == (set(), set())


def as_written(production):
    """One that is written in a loop counts once."""
    source = production.source
    return source.category, source.example, production.cost, len(source.patterns.split())


@contextmanager
def left_out(places):
    kept = {branch: branch.complete for branch, _ in places}
    for branch, production in places:
        branch.complete = tuple(each for each in branch.complete if each is not production)
    try:
        yield
    finally:
        for branch, productions in kept.items():
            branch.complete = productions


def readings(text, about):
    found = attempt(text, about).options
    return [(language_for(about).verdicts(each.meaning), each.parse.loose) for each in found.each[:2]]


def is_needed(example, about, places):
    """Without it, the example loses its first reading, or the rival that it is asked about."""
    if not (before := readings(example, about)):
        return False
    with left_out(places):
        after = readings(example, about)
    return before[:1] != after[:1] or before[-1] not in after


def test_each_production_is_needed_for_its_example():
    written = defaultdict(lambda: defaultdict(list))
    for about in ("cards", *DOMAINS):
        for branch in (branch for grammar, _ in grammars(about) for branch in branches(grammar)):
            for production in branch.complete:
                written[as_written(production)][about].append((branch, production))
    assert len(written) > 900
    idle = [
        key[:2]
        for key, places in written.items()
        if not any(is_needed(key[1], about, each) for about, each in places.items())
    ]
    assert not idle, "\n".join(map(str, idle))
