"""The options of one round with a class."""

from jewel_table.core import limits
from jewel_table.ui.screens.options import Option

PRESET = {"predictions": True, "minute_limit": 12, "play_limit": 30}


def round_options(cards: bool) -> list[Option]:
    options = [
        Option("predictions", "The class predicts before each verdict"),
        Option("minute_limit", "Limit the minutes for a rule to", PRESET["minute_limit"], limits.MINUTES),
        Option("play_limit", "Limit the plays for a rule to", PRESET["play_limit"], 200),
    ]
    if cards:
        options.append(Option("open_hands", "Deal open hands (otherwise any card)"))
        options.append(Option("deep_rules", "Deep rules, which may look further back"))
    return options
