"""Choosing what everybody is to sort: what a lesson has held back, or what parts the ideas that are left."""

from collections.abc import Sequence
from random import Random

from jewel_table.bots.classroom import judge, list_judge
from jewel_table.bots.inference import minds
from jewel_table.bots.inference.strengths import EXACT_JUDGE
from jewel_table.bots.judging import examples, notes
from jewel_table.core.faces import Face
from jewel_table.games.classroom.state import MOST_TO_SORT
from jewel_table.games.classroom.view import ClassView
from jewel_table.rules.cards.meaning import DECK
from jewel_table.rules.cards.rule import CardRule, Situation
from jewel_table.rules.jewels.rule import JewelRule, truth
from jewel_table.rules.mutations import mutations
from jewel_table.rules.stored import Rule

# Each card's answer depends on those before it, so five would be too many to hold in mind.
_CARDS = 3
_IDEAS = 30


def chosen(view: ClassView, secret: Rule | None, random: Random) -> list[Face]:
    """`view` is the judge's own. Nothing, if the teacher has to think of them."""
    if view.setup.about_cards:
        return (
            _cards(view, secret, random)
            if isinstance(secret, CardRule)
            else [*map(str, random.sample(DECK, _CARDS))]
        )
    items = [example.face for example in list_judge.held_back(view)][:MOST_TO_SORT]
    if len(items) < MOST_TO_SORT and isinstance(secret, JewelRule):
        taken = judge.taken(view)
        sides = {
            fits: notes.candidates(taken, secret, truth(secret)[not fits], random, 12)
            for fits in (True, False)
        }
        items += [
            each.item
            for each in examples.trials(sides, _rivals(view, mutations(secret)), random, secret.about.face)
        ]
    elif not items:
        items = [example.face for example in reversed(list_judge.to_deal(view))]
    # A list often takes the two kinds in turn.
    return random.sample(some := items[:MOST_TO_SORT], len(some))


def _rivals(view: ClassView, misses: Sequence[Rule]) -> list[Rule]:
    """What a class may well be thinking: the computer's own best ideas, and near misses of the secret."""
    record = judge.record_of(view)
    mind = (minds.following_cards if record.starter else minds.following_notes)(record, EXACT_JUDGE)
    ideas: list[Rule] = [rule for rule, _ in mind.best_ideas(_IDEAS)] if mind else []
    return examples.still_possible([*ideas, *misses], judge.evidence(view))


def _cards(view: ClassView, secret: CardRule, random: Random) -> list[Face]:
    """To be played in turn. A coin decides whether each is right."""
    line, rivals, cards = judge.line_of(view), _rivals(view, mutations(secret)), list[Face]()
    for _ in range(_CARDS):
        drawn = [Situation(line, card) for card in random.sample(DECK, len(DECK)) if str(card) not in cards]
        fits = random.random() < 0.5
        side = [each for each in drawn if secret.allows(line, each.card) is fits] or drawn
        card = examples.most_telling(side, fits, rivals).card
        cards.append(str(card))
        rivals = examples.still_possible(rivals, ((Situation(line, card), fits),)) or rivals
        line += (card,) * secret.allows(line, card)
    return cards
