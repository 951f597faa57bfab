"""Taking a secret from the box, the program's or the teacher's own."""

from jewel_table.core.moves import Level
from jewel_table.core.seats import Setup
from jewel_table.files import own_box, settings
from jewel_table.files.disk import FileProblem
from jewel_table.games.classroom.state import ClassSetup
from jewel_table.rules import box
from jewel_table.ui.sitting import Sitting


def own_rules(cards: bool) -> list[box.BoxedRule]:
    """A damaged box is no reason to stop a game. The teacher's kit says what is wrong with it."""
    try:
        return own_box.rules(cards)
    except FileProblem:
        return []


def own_rules_for(setup: Setup) -> list[box.BoxedRule]:
    return [rule for rule in own_rules(setup.about_cards) if setup.allows_deep_rules or not rule.deep]


def all_rules(cards: bool) -> list[box.BoxedRule]:
    return own_rules(cards) + (box.card_rules(deep=True) if cards else box.jewel_rules())


def codes(cards: bool) -> dict[str, str]:
    """The code of each rule card, by wording."""
    return box.codes(all_rules(cards))


def draw(sitting: Sitting, level: Level | None, domain: str | None = None) -> box.BoxedRule:
    setup = sitting.match.setup
    own = [rule for rule in own_rules_for(setup) if not (rule.by_hand or rule.examples)]
    rules = [
        rule
        for rule in own + sitting.bots.subject.rules(setup.allows_deep_rules)
        if level in (None, rule.level) and domain in (None, rule.domain)
    ]
    return box.draw(rules, settings.load().drawn, sitting.random)


def seal_unseen(sitting: Sitting, level: Level | None, domain: str | None = None) -> None:
    seal(sitting, draw(sitting, level, domain))


def seal(sitting: Sitting, rule: box.BoxedRule) -> None:
    match = sitting.match
    sitting.play(rule.sealing(match.view().judge, deals_lists=isinstance(match.setup, ClassSetup)))
    settings.remember_drawn(rule.mark)
