"""Jewel Table: a tabletop for games in which you discover a secret rule."""

from jewel_table.core.cards import Card

__all__ = ["Card"]
__version__ = "0.1.0"
