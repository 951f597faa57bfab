"""Choosing among a card, a string and no play, by the cards that each is expected to shed."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from jewel_table.bots.inference import minds
from jewel_table.bots.thought import believed
from jewel_table.core.cards import CardId, face
from jewel_table.games.eleusis.view import EleusisView

# What being expelled costs, in cards that could have been shed afterwards.
_EXPULSION = 6
_STRINGS_KEPT = 4


class Tactic(NamedTuple):
    """A way to play a turn, with its chance and the cards that it stands to shed or draw."""

    cards: tuple[CardId, ...]
    """None at all is no play."""
    chance: float
    gain: int
    loss: int

    @property
    def why(self) -> str:
        what = f"all {len(self.cards)} of these cards are right" if self.cards else "nothing in my hand fits"
        return f"{believed(what, self.chance)}."


def bolder(view: EleusisView, mind: minds.CardMind, hand: Sequence[CardId]) -> Tactic | None:
    """A string or no play, if either promises more than the safest card."""
    variant, stake = view.setup.variant, _EXPULSION * (view.sudden_death_in == 0)
    tactics = _strings(mind, hand, variant.longest_play, variant.drawn_per_wrong_card)
    if numbers := variant.no_play:
        chance = mind.chance_of_no_play([face(card) for card in hand])
        tactics.append(Tactic((), chance, min(len(hand), numbers.fewer), numbers.drawn - 1))
    best = max(tactics, key=lambda each: each.chance * each.gain - (1 - each.chance) * (each.loss + stake))
    return None if len(best.cards) == 1 else best


def _strings(mind: minds.CardMind, hand: Sequence[CardId], longest: int, drawn_per_card: int) -> list[Tactic]:
    """The likeliest few of each length."""
    found, beginnings = list[Tactic](), list[tuple[CardId, ...]]([()])
    for length in range(1, min(longest, len(hand)) + 1):
        grown = []
        for cards in beginnings:
            rest = [card for card in hand if card not in cards]
            chances = mind.chances([face(card) for card in rest], after=[face(card) for card in cards])
            grown += [
                Tactic((*cards, card), chance, length, length * (drawn_per_card - 1))
                for card, chance in zip(rest, chances, strict=True)
            ]
        kept = sorted(grown, key=lambda each: -each.chance)[:_STRINGS_KEPT]
        found, beginnings = found + kept, [each.cards for each in kept]
    return found
