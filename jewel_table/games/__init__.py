"""The games, by the key that saves and commands know them by."""

from typing import Any

from jewel_table.core.game import Game
from jewel_table.games.classroom import ClassGame
from jewel_table.games.eleusis import Eleusis
from jewel_table.games.jewels import Jewels

_USUAL = (Jewels(), Eleusis())
GAMES: dict[str, Game[Any, Any]] = {game.key: game for game in _USUAL}
CLASS_GAMES: dict[str, Game[Any, Any]] = {game.key: ClassGame(game) for game in _USUAL}
"""By the key of the usual game."""
SAVED_GAMES = {game.key: game for game in (*GAMES.values(), *CLASS_GAMES.values())}
