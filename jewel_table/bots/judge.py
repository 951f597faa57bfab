"""What the computer does in the judge's seat of either game, given that seat's view."""

from random import Random

from jewel_table.bots import class_judge, list_judge, rulemaker, sultan
from jewel_table.core.game import View
from jewel_table.core.moves import Move
from jewel_table.core.seats import Setup
from jewel_table.games.classroom.state import ClassCardsSetup, Stage
from jewel_table.games.classroom.view import ClassView
from jewel_table.games.eleusis.moves import Shuffle
from jewel_table.games.eleusis.state import EleusisSetup
from jewel_table.games.eleusis.view import EleusisView
from jewel_table.games.jewels.view import JewelsView
from jewel_table.rules import box
from jewel_table.rules.cards.rule import CardRule
from jewel_table.rules.jewels.rule import JewelRule
from jewel_table.rules.stored import Rule, rule_of


def secret_of(view: View) -> Rule | None:
    """None unless this is the judge's view and the rule was read."""
    rule = rule_of(view.secret.meaning) if view.secret else None
    return rule if isinstance(rule, CardRule if view.setup.about_cards else JewelRule) else None


def box_for(setup: Setup) -> list[box.BoxedRule]:
    return (
        box.card_rules(setup.deep_rules)
        if isinstance(setup, EleusisSetup | ClassCardsSetup)
        else box.jewel_rules()
    )


def move(view: View, random: Random) -> Move | None:
    """None if it is not the judge's turn."""
    secret = secret_of(view)
    if isinstance(view, ClassView) and view.secret and view.sealed:
        # A rule that was read may come with its opening examples. With no meaning that this version can use,
        # and no list, everything goes to the teacher.
        listed = view.secret.examples
        if secret and not (listed and view.stage is Stage.OPENING):
            return class_judge.move(view, secret, random)
        return list_judge.move(view, listed, random)
    if isinstance(view, JewelsView) and isinstance(secret, JewelRule):
        return sultan.move(view, secret, random)
    if isinstance(view, EleusisView) and isinstance(secret, CardRule):
        return rulemaker.move(view, secret, random)
    return None


def vetted(view: View, chance: Move) -> Move:
    secret = secret_of(view)
    if (
        view.computer_judges
        and isinstance(view, EleusisView)
        and isinstance(secret, CardRule)
        and isinstance(chance, Shuffle)
    ):
        return rulemaker.with_a_fit_starter(view, secret, chance)
    return chance
