"""The computer as judge and as player. A bot is handed one seat's view and nothing else."""

from jewel_table.bots.scientist import Scientist
from jewel_table.bots.thief import Thief

__all__ = ["Scientist", "Thief"]
