"""The computer's part in a sitting: drawing a rule from the box, and making the judge's moves."""

from jewel_table.bots import judge
from jewel_table.core.moves import Level
from jewel_table.core.proof import Sort
from jewel_table.files import own_box, settings
from jewel_table.files.disk import FileProblem
from jewel_table.games.classroom.state import ClassSetup
from jewel_table.games.jewels.moves import DeclineTest
from jewel_table.rules import box
from jewel_table.ui.sitting import Sitting

PACE_MS = 750
"""The same for every move, so that the wait says nothing about the verdict."""
WATCHED_PACE_MS = 3500
_MISTAKES = {
    "jewels": ("That one is sand, so the sieve fails.", "That one is a jewel, so the sieve fails."),
    "eleusis": (
        "That card would have been wrong, so the guess fails.",
        "That card would have been right, so the guess fails.",
    ),
}


def own_rules(cards: bool) -> list[box.BoxedRule]:
    """A damaged box is no reason to stop a game. The teacher's kit says what is wrong with it."""
    try:
        return own_box.rules(cards)
    except FileProblem:
        return []


def all_rules(cards: bool) -> list[box.BoxedRule]:
    return own_rules(cards) + (box.card_rules(deep=True) if cards else box.jewel_rules())


def draw(sitting: Sitting, level: Level | None, domain: str | None = None) -> box.BoxedRule:
    setup = sitting.match.setup
    own = [
        rule
        for rule in own_rules(setup.about_cards)
        if not (rule.by_hand or rule.examples or (rule.deep and not getattr(setup, "deep_rules", False)))
    ]
    rules = [
        rule
        for rule in own + judge.box_for(setup)
        if level in (None, rule.level) and domain in (None, rule.domain)
    ]
    return box.draw(rules, settings.load().drawn, sitting.random)


def seal_unseen(sitting: Sitting, level: Level | None, domain: str | None = None) -> None:
    seal(sitting, draw(sitting, level, domain))


def seal(sitting: Sitting, rule: box.BoxedRule) -> None:
    match = sitting.match
    sitting.play(rule.sealing(match.view().judge, deals_lists=isinstance(match.setup, ClassSetup)))
    settings.remember_drawn(rule.mark)


def take_turn(sitting: Sitting) -> str:
    """Make the judge's move, if there is one to make.

    Returns anything that the table does not show by itself.
    """
    match = sitting.match
    public = match.view()
    if sitting.waits or not public.computer_judges or public.turn.lead != public.judge:
        return ""
    move = judge.move(match.view(public.judge), sitting.random)
    if not move:
        return ""
    last = match.moves[-1]
    sitting.play(move)
    if isinstance(move, DeclineTest):
        return f"{match.history()[-1]} Try something else."
    if isinstance(last, Sort) and public.proof and public.proof.passed is False:
        return _MISTAKES[match.game.family][bool(public.proof.fitted)]
    return ""
