"""The first games: an easy rule, and a start that the tips can count on."""

from random import Random
from typing import Any

from jewel_table.core.cards import CardId, deck
from jewel_table.core.match import Match
from jewel_table.core.notes import Kind, Zone
from jewel_table.core.seats import Seat
from jewel_table.files.layout import Layout
from jewel_table.files.saves import Save
from jewel_table.games import GAMES
from jewel_table.games.eleusis import moves as cards
from jewel_table.games.eleusis.state import EleusisSetup
from jewel_table.games.jewels import moves as notes
from jewel_table.games.jewels.state import JewelsSetup
from jewel_table.rules.box import BoxedRule

JEWEL_RULE = BoxedRule(
    "has a double letter", "easy", ("Look at the spelling.", "Look for a letter and its twin."), "words"
)
CARD_RULE = BoxedRule(
    "red and black take turns", "easy", ("Only colour matters.", "Compare each card with the last.")
)
_SEATS = (Seat("Computer", computer=True), Seat("Learner"))
# The hand, then the starter.
_DEAL = tuple(CardId(f"{code}.1") for code in ("9H", "4S", "QD", "5C", "2H", "KS", "6D", "7C"))


def first_game(family: str) -> Save:
    match: Match[Any, Any]
    if family == "jewels":
        match = Match(GAMES[family], JewelsSetup(seats=_SEATS, rounds=1, fixed_judge=0))
        match.play(JEWEL_RULE.sealing(0, deals_lists=False))
        for kind, text in ((Kind.JEWEL, "moon"), (Kind.SAND, "lamp")):
            match.play(notes.AddNote(0, match.view().next_id, kind, Zone.DESERT, text))
    else:
        match = Match(
            GAMES[family], EleusisSetup(seats=_SEATS, rounds=1, fixed_judge=0, guess_ends_round=True)
        )
        match.play(CARD_RULE.sealing(0, deals_lists=False))
        rest = [card for card in deck(1) if card not in _DEAL]
        Random(0).shuffle(rest)
        match.play(cards.Shuffle(None, (*_DEAL, *rest)))
        match.play(cards.AcceptStarter(0))
    return Save(match, Layout(guided=True))
