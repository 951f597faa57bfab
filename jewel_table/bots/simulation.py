"""Matches that the computer plays against itself."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

from jewel_table.bots.registry import BOTS
from jewel_table.core.match import Match
from jewel_table.core.moves import Move, NextRound, RecordRule
from jewel_table.core.seats import Seat
from jewel_table.games import GAMES
from jewel_table.rules import box


def default_match(key: str) -> Match[Any, Any]:
    game, bots = GAMES[key], BOTS[key]
    seats = tuple(Seat(f"Computer {number + 1}", computer=True) for number in range(bots.simulated_seats))
    return Match(game, game.setup_type(seats=seats, rounds=bots.simulated_rounds))


def played(match: Match[Any, Any], random: Random, rules: Sequence[box.BoxedRule] = ()) -> Iterator[Move]:
    """Makes one move at a time, to the end. The secrets are drawn from `rules`, or else from the box."""
    bots, drawn = BOTS[match.game.key], list[str]()
    while not (view := match.view()).finished:
        own = match.view(view.judge)
        if chance := match.game.chance(match.state, random):
            move: Move | None = bots.vetted(own, chance)
        elif view.turn.allows(view.judge, RecordRule):
            rule = box.draw(rules or bots.subject.rules(match.setup.allows_deep_rules), drawn, random)
            drawn.insert(0, rule.mark)
            move = RecordRule(view.judge, rule.secret(), rule.domain, delegated=True)
        elif seats := view.computers_due:
            move = bots.think({seat: match.view(seat) for seat in seats}, random).move
        else:
            move = NextRound(None) if view.turn.allows(None, NextRound) else bots.move(own, random)
        assert move, "somebody always has a move"
        match.play(move)
        yield move
