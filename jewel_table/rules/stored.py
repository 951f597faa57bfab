"""Rules in the form that saves keep."""

import functools

from jewel_table.core.moves import Meaning
from jewel_table.rules.cards import meaning as cards
from jewel_table.rules.cards.rule import CardRule
from jewel_table.rules.jewels import domains
from jewel_table.rules.jewels.rule import JewelRule
from jewel_table.rules.logic import leaves, restored, stored

VERSION = 2
_WIDENED = ("numbers", "triples")
"""In version 1, these had only whole numbers from 0."""
Rule = CardRule | JewelRule
# Longer than any rule looks back. A fault can show at one length only, so each is tried.
_TRIAL_LINE = (3, 17, 31, 45, 9, 23, 37, 51, 12)
# Comparing rules takes time for every card that they look back over.
_FURTHEST = 52
_MALFORMED = (LookupError, RecursionError, TypeError, ValueError)


def meaning_of(rule: Rule) -> Meaning:
    kind = rule.domain if isinstance(rule, JewelRule) else "cards"
    version = 1 if isinstance(rule, JewelRule) and rule.usual_only else VERSION
    return Meaning(version, f"{kind} {stored(rule.meaning)}")


def works(rule: Rule) -> bool:
    """Whether the tree is sound enough to judge with and to put into words."""
    try:
        if isinstance(rule, CardRule):
            if any(back > _FURTHEST for leaf in leaves(rule.meaning) for back in cards.named_cards(leaf)):
                return False
            for length in range(len(_TRIAL_LINE) + 1):
                cards.allowed(rule.meaning, _TRIAL_LINE[:length])
        else:
            for item in rule.about.items[:3]:
                rule.about.judge(rule.meaning, item)
        return bool(rule.sentence)
    except (*_MALFORMED, ArithmeticError, AssertionError, AttributeError):
        return False


@functools.lru_cache(maxsize=64)
def rule_of(meaning: Meaning | None) -> Rule | None:
    """None if there is no meaning, or none that this version can use. A person then judges."""
    if not meaning or meaning.version not in (1, VERSION):
        return None
    kind, _, tree = meaning.data.partition(" ")
    try:
        node = restored(tree)
    except _MALFORMED:
        return None
    rule = (
        CardRule(node)
        if kind == "cards"
        else JewelRule(node, kind, meaning.version == 1 and kind in _WIDENED)
    )
    return rule if kind in ("cards", *domains.DOMAINS) and works(rule) else None
