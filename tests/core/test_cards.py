import pytest

from jewel_table import Card
from jewel_table.core.cards import deck, face


def test_every_card_reads_back():
    cards = [face(card) for card in deck(1)]
    assert len(set(cards)) == 52
    assert [Card.parse(str(card)) for card in cards] == cards
    assert [Card.parse(code).rank for code in ("AS", "10H", " jd ", "QC", "KH")] == [1, 10, 11, 12, 13]


@pytest.mark.parametrize("code", ["", "H", "1H", "11H", "10", "10X", "AHH"])
def test_anything_else_is_refused(code):
    with pytest.raises(ValueError, match="is not a card"):
        Card.parse(code)
