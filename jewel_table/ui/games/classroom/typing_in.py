"""What the one box is taking just now, and the item or rule that its text stands for."""

from enum import Enum, auto

from jewel_table.core.cards import called
from jewel_table.core.errors import IllegalMove
from jewel_table.core.faces import Face
from jewel_table.core.moves import ANYTHING, Move
from jewel_table.games.classroom import moves
from jewel_table.games.classroom.state import JUDGE
from jewel_table.games.classroom.view import ClassView
from jewel_table.rules.jewels import domains
from jewel_table.rules.readback import likelier_domain, reading_of
from jewel_table.ui.play.controls import Controls
from jewel_table.ui.play.notes import face_typed


class Purpose(Enum):
    """What the box is taking, when that is not the next play."""

    GUESS = auto()
    SLIP = auto()
    EXAMPLE = auto()
    HINT = auto()
    SORT = auto()


class Typing:
    """The text in the call box, and what it is for."""

    purpose: Purpose | None = None
    team = JUDGE
    _text = ""
    """What is typed for a purpose. It is never saved, since it may be a sealed guess."""

    def __init__(self, controls: Controls[ClassView]) -> None:
        self._controls = controls

    @property
    def text(self) -> str:
        return self._text if self.purpose else self._controls.sitting.layout.typing

    def set_text(self, text: str) -> None:
        if self.purpose:
            self._text = text
        else:
            self._controls.type_ahead(text)

    @property
    def is_secret(self) -> bool:
        return self.purpose is Purpose.SLIP

    @property
    def is_allowed(self) -> bool:
        return not (self.is_secret and self._controls.host.shared)

    def clear(self) -> None:
        self.set_text("")

    def begin(self, purpose: Purpose | None, team: int = JUDGE) -> None:
        self.purpose, self.team, self._text = purpose, team, ""

    def cancel(self) -> None:
        if not self.purpose:
            self.clear()
        self.begin(None)

    def follow(self, view: ClassView) -> None:
        """Drop a purpose that the last move, or its undoing, has put an end to."""
        needs: dict[Purpose, tuple[int | None, type[Move]]] = {
            Purpose.GUESS: (self.team, moves.GuessAloud),
            Purpose.SLIP: (None, moves.JudgeSlip),
            Purpose.EXAMPLE: (None, moves.ShowExample),
            Purpose.HINT: (None, moves.TellHint),
            Purpose.SORT: (None, moves.PutUp),
        }
        undone = self.is_secret and not any(slip.team == self.team for slip in view.slips)
        if undone or (self.purpose and not (view.sealed and view.turn.allows(*needs[self.purpose]))):
            self.cancel()


def sounds_like_a_rule(view: ClassView, text: str) -> bool:
    """Pupils call out guesses among the objects. A short text is always taken as an object."""
    if view.setup.about_cards:
        return not called(text) and len(text.split()) > 1 and bool(reading_of(text, "cards").rules)
    about = domains.DOMAINS.get(view.domain)
    in_figures = bool(about and about.in_figures)
    # Any words at all can be a word, but a thing that the computer knows is no guess.
    if about and (in_figures or not about.knows_every_item) and about.item_of(text):
        return False
    wordy = sum(word.isalpha() for word in text.split()) > (0 if in_figures else 2)
    return wordy and bool(reading_of(text, view.domain).rules or likelier_domain(text, view.domain))


def item_typed(view: ClassView, text: str) -> Face:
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
        if not item and domain.knows_every_item:
            raise IllegalMove(domain.how_to_type)
        # So that 2 4 6 and 2,4,6 are one note.
        text = item.text if item and domain.in_figures else text
    return face_typed(text, view.domain)
