"""What the computer does in a player's seat of either game."""

from collections.abc import Mapping
from random import Random

from msgspec.structs import replace

from jewel_table.bots.thought import Thought
from jewel_table.core.game import View
from jewel_table.core.moves import ShowRule
from jewel_table.games.eleusis.view import EleusisView
from jewel_table.games.jewels.view import JewelsView


def due(view: View) -> list[int]:
    """The computer players who have something to decide, in the order in which they get to."""
    seats = [view.may_speak, view.turn.lead] if isinstance(view, EleusisView) else [view.turn.lead]
    return [
        seat
        for seat in dict.fromkeys(seats)
        if seat is not None and seat != view.judge and view.by_computer(seat)
    ]


def person_first(view: View) -> int | None:
    """A person whose chance to guess, or to become the Prophet, would be lost if the computer played on."""
    speaker = view.may_speak if isinstance(view, EleusisView) else None
    return speaker if due(view) and not view.by_computer(speaker) else None


def think(views: Mapping[int, View], random: Random) -> Thought:
    """`views` has the own view of each seat that is due. The first to want a move makes it."""
    # These bring in numpy.
    from jewel_table.bots import card_player, thief

    for seat, view in views.items():
        if isinstance(view, JewelsView):
            thought = thief.think(view, seat, random)
        else:
            assert isinstance(view, EleusisView)
            thought = card_player.think(view, seat, random)
        if thought.move:
            return thought
    # A computer judge was holding the envelope shut for this last guess.
    if view.computer_judges and view.turn.allows(view.judge, ShowRule):
        return replace(thought, move=ShowRule(view.judge))
    return thought
