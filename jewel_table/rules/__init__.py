"""Reading rules that are typed in English."""

from jewel_table.rules.cards.rule import read_card_rule
from jewel_table.rules.errors import AmbiguousRule, UnreadableRule
from jewel_table.rules.jewels.rule import read_jewel_rule

__all__ = ["AmbiguousRule", "UnreadableRule", "read_card_rule", "read_jewel_rule"]
