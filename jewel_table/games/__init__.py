"""The games, by the key that saves and commands know them by."""

from typing import Any

from jewel_table.core.game import Game
from jewel_table.games.classroom import ClassGame
from jewel_table.games.deduction import Deduction
from jewel_table.games.eleusis import Eleusis
from jewel_table.games.eleusis.state import SETUPS, EleusisSetup
from jewel_table.games.jewels import Jewels

_JEWELS, _ELEUSIS = Jewels(), Eleusis(EleusisSetup)
FAMILIES: dict[str, Game[Any, Any]] = {"jewels": _JEWELS, "eleusis": _ELEUSIS}
"""The usual form of each. To add a game, list it here."""
GAMES = FAMILIES | {setup.variant.key: Eleusis(setup) for setup in SETUPS if setup is not EleusisSetup}
CLASS_GAMES: dict[str, Game[Any, Any]] = {game.key: ClassGame(game) for game in (_JEWELS, _ELEUSIS)}
"""By family."""
PUZZLE_GAMES: dict[str, Game[Any, Any]] = {"jewels": _JEWELS, "eleusis": Deduction()}
"""By family."""
SAVED_GAMES = {game.key: game for game in (*GAMES.values(), *CLASS_GAMES.values(), *PUZZLE_GAMES.values())}
