"""The computer's part in each game, by the game's key. To add a game, list it here."""

from typing import Any

from jewel_table.bots.base import Bots
from jewel_table.bots.classroom import ClassBots
from jewel_table.bots.deduction import DeductionBots
from jewel_table.bots.eleusis import EleusisBots
from jewel_table.bots.jewels import JewelsBots
from jewel_table.games import CLASS_GAMES, GAMES, PUZZLE_GAMES

_BY_FAMILY: dict[str, Bots[Any]] = {"jewels": JewelsBots(), "eleusis": EleusisBots()}

BOTS = {key: _BY_FAMILY[game.family] for key, game in GAMES.items()}
BOTS |= {game.key: ClassBots(BOTS[family].subject) for family, game in CLASS_GAMES.items()}
BOTS[PUZZLE_GAMES["eleusis"].key] = DeductionBots()
