"""What the one box is taking just now, and the item or rule that its text stands for."""

from enum import Enum, auto

from jewel_table.core.cards import called
from jewel_table.core.errors import IllegalMove
from jewel_table.games.classroom.view import ClassView
from jewel_table.rules.jewels import domains
from jewel_table.rules.readback import reading_of

_WANTED = {
    "words": "This rule is about words, so type letters from a to z.",
    "numbers": "The computer knows only whole numbers from 0 up, so type one of those.",
    "triples": "The computer needs three whole numbers from 0 up. Type them like 2,4,6.",
    "things": "The computer knows only some everyday things, and not that one. Try another.",
}


class Errand(Enum):
    """Something that the teacher has broken off the round of plays to do."""

    GUESS = auto()
    SLIP = auto()
    EXAMPLE = auto()
    HINT = auto()


def sounds_like_a_rule(view: ClassView, text: str) -> bool:
    """Pupils call out guesses among the objects. A short text is always taken as an object."""
    if view.setup.about_cards:
        return not called(text) and len(text.split()) > 1 and bool(reading_of(text, "cards").rules)
    wordy = sum(word.isalpha() for word in text.split()) > (0 if view.domain in ("numbers", "triples") else 2)
    return wordy and bool(reading_of(text, view.domain).rules)


def item_typed(view: ClassView, text: str) -> str:
    """Raises IllegalMove, in words that depend only on what was announced."""
    if view.setup.about_cards:
        if card := called(text):
            return str(card)
        raise IllegalMove("That is not a card. Type it like 7h, 10c or queen of spades.")
    if not text:
        raise IllegalMove("Type it in the box first.")
    if view.computer_judges and view.domain != "anything":
        item = domains.item_of(text, view.domain)
        if not item:
            raise IllegalMove(_WANTED[view.domain])
        # So that 2 4 6 and 2,4,6 are one note.
        return item.text if view.domain in ("numbers", "triples") else text
    return text
