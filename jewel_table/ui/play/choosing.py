"""Taking a secret from the box, the program's or the teacher's own."""

from msgspec.structs import replace

from jewel_table.core.moves import ANYTHING, Level
from jewel_table.files import own_box, settings
from jewel_table.files.disk import FileProblem
from jewel_table.rules import box
from jewel_table.rules.box import BoxedRule, Subject
from jewel_table.ui.play.sitting import Sitting


def own_rules(subject: Subject, deep: bool = True) -> list[BoxedRule]:
    """A damaged box is no reason to stop a game. The teacher's kit says what is wrong with it."""
    try:
        return [rule for rule in own_box.rules(subject.cards) if deep or not rule.deep]
    except FileProblem:
        return []


def all_rules(subject: Subject, deep: bool = True) -> list[BoxedRule]:
    return own_rules(subject, deep) + subject.rules(deep)


def drawable(sitting: Sitting) -> list[BoxedRule]:
    """The rules that the computer could judge in this game."""
    rules = all_rules(sitting.bots.subject, sitting.match.setup.allows_deep_rules)
    return [rule for rule in rules if not (rule.by_hand or rule.examples or rule.unsure)]


def draw(sitting: Sitting, level: Level | None, domain: str = ANYTHING) -> BoxedRule:
    """Of that level, if the domain has any."""
    every = drawable(sitting)
    rules = [rule for rule in every if rule.domain == domain != ANYTHING] or every
    recent = settings.load().drawn
    while True:
        drawn = box.draw([rule for rule in rules if rule.level == level] or rules, recent, sitting.random)
        # An old box does not say which of its rules are now unsure, and reading them all would be slow.
        if drawn.secret().meaning or len(rules) == 1:
            return drawn
        rules.remove(drawn)


def seal_unseen(sitting: Sitting, level: Level | None, domain: str = ANYTHING) -> None:
    seal(sitting, draw(sitting, level, domain), known=False)


def seal(sitting: Sitting, rule: BoxedRule, known: bool = True) -> None:
    sitting.play(replace(rule.sealing(sitting.match.view().judge), known=known))
    settings.remember_drawn(rule.mark)
