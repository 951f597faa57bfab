"""What the one box is taking just now, and the item or rule that its text stands for."""

from enum import Enum, auto

from jewel_table.core.cards import called
from jewel_table.core.errors import IllegalMove
from jewel_table.core.moves import ANYTHING
from jewel_table.games.classroom.view import ClassView
from jewel_table.rules.jewels import domains
from jewel_table.rules.readback import reading_of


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
    in_figures = view.domain != ANYTHING and domains.named(view.domain).in_figures
    wordy = sum(word.isalpha() for word in text.split()) > (0 if in_figures else 2)
    return wordy and bool(reading_of(text, view.domain).rules)


def item_typed(view: ClassView, text: str) -> str:
    """Raises IllegalMove, in words that depend only on what was announced."""
    if view.setup.about_cards:
        if card := called(text):
            return str(card)
        raise IllegalMove("That is not a card. Type it like 7h, 10c or queen of spades.")
    if not text:
        raise IllegalMove("Type it in the box first.")
    if view.computer_judges and view.domain != ANYTHING:
        domain = domains.named(view.domain)
        item = domain.item_of(text)
        if not item:
            raise IllegalMove(domain.how_to_type)
        # So that 2 4 6 and 2,4,6 are one note.
        return item.text if domain.in_figures else text
    return text
