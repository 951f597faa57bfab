"""Playing every hand to the end, once everybody knows the rule."""

from collections.abc import Iterator
from random import Random
from typing import Any

from jewel_table.bots.eleusis import player, rulemaker
from jewel_table.core.match import Match
from jewel_table.core.moves import Move
from jewel_table.games.eleusis.view import EleusisView


def can_play_out(view: EleusisView) -> bool:
    return bool(view.rule and not view.ended and rulemaker.secret_of(view))


def played_out(match: Match[Any, EleusisView], random: Random) -> Iterator[Move]:
    """Each has to be made before the next is asked for."""
    while can_play_out(view := match.view()) and (secret := rulemaker.secret_of(view)):
        verdict = rulemaker.move(match.view(view.judge), secret, random)
        yield verdict or player.knowing(match.view(view.player), view.player, secret)
