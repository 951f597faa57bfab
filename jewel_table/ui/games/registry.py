"""The games that the window offers. To add one, list it here.

The start screen shows these without importing any game, so each is loaded when it is first asked for.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

from jewel_table.ui.art.base import Art
from jewel_table.ui.art.emblems import CardsEmblem, NotesEmblem

if TYPE_CHECKING:
    from jewel_table.core.game import Game
    from jewel_table.ui.play.game import GameUi


class Listing(NamedTuple):
    """A game's card on the start screen, and the way to the rest of it."""

    title: str
    blurb: str
    emblem: Callable[[float, float], Art]
    load: Callable[[Game[Any, Any]], GameUi[Any]]
    ways_in: tuple[str, ...] = ("friends", "alone", "class", "watch", "learn")


def _jewels(game: Game[Any, Any]) -> GameUi[Any]:
    from jewel_table.ui.games.jewels import JewelsUi

    return JewelsUi(game)


def _eleusis(game: Game[Any, Any]) -> GameUi[Any]:
    from jewel_table.games import PUZZLE_GAMES
    from jewel_table.ui.games.deduction import DeductionUi
    from jewel_table.ui.games.eleusis import EleusisUi

    return DeductionUi(game) if game is PUZZLE_GAMES["eleusis"] else EleusisUi(game)


LISTINGS = {
    "jewels": Listing(
        "Jewels in the Sand",
        "The Sultan has a secret rule about anything at all. Find it from examples on sticky notes.",
        NotesEmblem,
        _jewels,
    ),
    "eleusis": Listing(
        "Eleusis",
        "Find the secret rule for which card comes next. Play seven-card, Express or New Eleusis.",
        CardsEmblem,
        _eleusis,
    ),
}
"""By family."""


def game_ui(game: Game[Any, Any]) -> GameUi[Any]:
    from jewel_table.games import CLASS_GAMES, FAMILIES
    from jewel_table.ui.games.classroom import ClassUi

    load = LISTINGS[game.family].load
    return ClassUi(game, load(FAMILIES[game.family])) if game in CLASS_GAMES.values() else load(game)
