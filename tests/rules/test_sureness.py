"""The reader is sure and right, or it asks. If one of these fails after a change, run tests/rules/fit.py."""

from collections import Counter

import pytest

from tests.rules.first_sight import (
    ALL,
    KINDS,
    attempt,
    card_checker,
    jewel_checker,
    outcome,
    outcomes,
    rule_for,
    wordings,
)
from tests.rules.known import KNOWN, promised
from tests.rules.wordings.composed import composed


def verdict(text, about, agrees):
    """Without the candidates, which take most of the time."""
    meaning = attempt(text, about).sure
    if meaning is None:
        return "unsure"
    return "right" if agrees and agrees(rule_for(meaning, about)) else "misread"


@pytest.mark.parametrize("name", ALL)
def test_nothing_is_misread_and_what_is_promised_is_sure(name):
    rows = [row for kind in KINDS for row in wordings(name, kind)]
    results = [(text, verdict(text, about, agrees), agrees) for text, about, agrees in rows]
    assert len(results) > 80
    assert [text for text, said, _ in results if said == "misread"] == []
    assert [text for text, said, agrees in results if agrees and said != "right" and text in promised()] == []


def test_what_the_product_itself_types_is_sure():
    rows = [row for source in KNOWN for row in source()]
    assert len(rows) > 400
    assert [row[0] for row in rows if outcome(*row)[0] != "right"] == []


def test_nearly_every_wording_that_is_not_sure_is_offered():
    results = Counter(said for kind in ("cards", "jewels") for _, said, _ in outcomes("batch_9", kind))
    assert results["unread"] <= 0.05 * results.total()


def test_plain_wordings_that_the_weights_have_not_met_are_sure():
    cards, jewels = composed(seed=2)
    rows = [
        (text, "cards", agrees)
        for meaning, texts in cards[-300:]
        for agrees in [card_checker(meaning)]
        for text in texts
    ]
    rows += [(texts[0], domain, jewel_checker(domain, meaning)) for domain, meaning, texts in jewels]
    results = Counter(verdict(*row) for row in rows)
    assert not results["misread"] and results["right"] >= 0.95 * len(rows)
