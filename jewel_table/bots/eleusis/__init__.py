"""The computer at the three forms of Eleusis."""

from random import Random

from jewel_table.bots.base import Bots
from jewel_table.bots.eleusis import advice, player, rulemaker
from jewel_table.core.moves import Move
from jewel_table.games.eleusis.moves import Shuffle
from jewel_table.games.eleusis.view import EleusisView
from jewel_table.rules.box import CARDS


class EleusisBots(Bots[EleusisView]):
    """Rulemaker, player and Prophet."""

    subject = CARDS
    simulated_seats = simulated_rounds = 4
    record_of = staticmethod(rulemaker.record_of)
    thought = staticmethod(player.think)

    def move(self, view: EleusisView, random: Random) -> Move | None:
        secret = rulemaker.secret_of(view)
        return rulemaker.move(view, secret, random) if secret else None

    def vetted(self, view: EleusisView, chance: Move) -> Move:
        if view.computer_judges and isinstance(chance, Shuffle) and (secret := rulemaker.secret_of(view)):
            return rulemaker.with_a_fit_starter(view, secret, chance)
        return chance

    def warning(self, view: EleusisView, move: Move) -> str:
        secret = rulemaker.secret_of(view)
        # A Prophet makes the same moves as the judge, and must never be warned.
        return advice.warning(view, secret, move) if secret and move.seat == view.judge else ""

    def suggestions(self, view: EleusisView) -> str:
        return advice.suggestions(view, secret) if (secret := rulemaker.secret_of(view)) else ""

    def gives_a_choice(self, view: EleusisView) -> bool:
        return view.just_found and view.people > 0
