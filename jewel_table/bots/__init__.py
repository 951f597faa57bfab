"""The computer as judge and as player. A bot is handed one seat's view and nothing else."""

from jewel_table.bots.scientist import Scientist

__all__ = ["Scientist"]
