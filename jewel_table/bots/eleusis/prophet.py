"""The computer as Prophet. It judges by its own ideas, and has never seen the rule."""

from __future__ import annotations

from jewel_table.bots.inference import minds
from jewel_table.bots.thought import percent
from jewel_table.core.cards import face, spoken
from jewel_table.core.moves import Move
from jewel_table.games.eleusis import moves
from jewel_table.games.eleusis.view import EleusisView


def call(view: EleusisView, seat: int, mind: minds.CardMind) -> tuple[Move, str]:
    """With the reason."""
    if not view.open_hand:
        *first, last = map(face, view.offered)
        [chance] = mind.chances([last], after=first)
        return moves.Call(seat, chance > 0.5), f"I give this play a chance of {percent(chance)}."
    hand = [face(card) for card in view.open_hand]
    chance, card = max(zip(mind.chances(hand), view.open_hand, strict=True))
    if (none := mind.chance_of_no_play(hand)) >= chance:
        return moves.JudgeHand(seat, None), f"I am {percent(none)} sure that nothing fits."
    return moves.JudgeHand(seat, card), f"I am {percent(chance)} sure that the {spoken(face(card))} fits."
