"""Laying a puzzle on the table."""

from typing import Any

import msgspec

from jewel_table.bots.analysis import par
from jewel_table.bots.analysis.difficulty import Wanted
from jewel_table.core.match import Match
from jewel_table.core.moves import ANYTHING
from jewel_table.core.puzzle import Puzzle
from jewel_table.core.seats import Seat
from jewel_table.games import PUZZLE_GAMES
from jewel_table.rules.box import BoxedRule
from jewel_table.rules.jewels.rule import JewelRule
from jewel_table.rules.puzzles import codes
from jewel_table.rules.puzzles.prepared import CARDS, Prepared
from jewel_table.rules.stored import Rule, meaning_of

COMPUTER = "Computer"


def begun(prepared: Prepared, player: str) -> Match[Any, Any]:
    """With its rule sealed. Raises IllegalMove if the name will not do."""
    game = PUZZLE_GAMES["eleusis" if prepared.about == CARDS else "jewels"]
    seats = Seat(COMPUTER, computer=True), Seat(player)
    fields = {"seats": seats, "rounds": 1, "fixed_judge": 0, "puzzle": prepared.puzzle}
    match = Match(game, msgspec.convert(msgspec.to_builtins(fields), game.setup_type))
    match.play(prepared.sealing())
    return match


def from_a_friend(rule: Rule, wanted: Wanted = lambda: True) -> Prepared:
    """The computer plays it to find its par, which can take some seconds. Raises Abandoned."""
    opening = par.opening_for(rule, wanted)
    domain = rule.domain if isinstance(rule, JewelRule) else ANYTHING
    boxed = BoxedRule(rule.sentence, "medium", (), domain, meaning=meaning_of(rule))
    eased = par.eased(rule, par.costs(rule, opening, wanted))
    return Prepared(Puzzle(f"{codes.KIND} {boxed.mark}", "A friend’s puzzle", eased), boxed, opening)
