"""The games, by the key that saves and commands know them by."""

from typing import Any

from jewel_table.core.game import Game
from jewel_table.games.eleusis import Eleusis
from jewel_table.games.jewels import Jewels

_ALL: tuple[Game[Any, Any], ...] = (Jewels(), Eleusis())
GAMES = {game.key: game for game in _ALL}
