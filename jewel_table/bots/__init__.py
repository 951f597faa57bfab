"""The computer as judge and as player. A bot is handed one seat's view and nothing else."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jewel_table.bots.scientist import Scientist

__all__ = ["Scientist"]


def __getattr__(name: str) -> object:
    # It brings in numpy, which a game between people never needs.
    if name != "Scientist":
        raise AttributeError(name)
    from jewel_table.bots.scientist import Scientist

    return Scientist
