"""The computer at Jewels in the Sand."""

from random import Random

from jewel_table.bots.base import Bots
from jewel_table.bots.jewels import advice, list_sultan, sultan, thief
from jewel_table.core.moves import Move
from jewel_table.core.seats import Setup
from jewel_table.games.jewels.view import JewelsView
from jewel_table.rules.box import NOTES
from jewel_table.rules.jewels.rule import JewelRule
from jewel_table.rules.stored import Rule


class JewelsBots(Bots[JewelsView]):
    """Sultan and Thief."""

    subject = NOTES
    record_of = staticmethod(sultan.record_of)
    thought = staticmethod(thief.think)

    def move(self, view: JewelsView, random: Random) -> Move | None:
        secret = self.secret_of(view)
        if isinstance(secret, JewelRule):
            return sultan.move(view, secret, random)
        return list_sultan.move(view, view.secret, random) if view.secret and view.secret.examples else None

    def warning(self, view: JewelsView, move: Move) -> str:
        secret = self.secret_of(view)
        if isinstance(secret, JewelRule):
            return advice.warning(view, secret, move)
        return advice.objection(view, move)

    def out_of_reach(self, setup: Setup, judge: int, rule: Rule | None) -> str:
        return advice.out_of_reach(setup, judge, rule if isinstance(rule, JewelRule) else None)

    def suggestions(self, view: JewelsView) -> str:
        secret = self.secret_of(view)
        return advice.suggestions(view, secret) if isinstance(secret, JewelRule) else ""
