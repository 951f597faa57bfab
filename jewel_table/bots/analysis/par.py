"""Making a puzzle of a rule: an opening that tempts other ideas, and a par from the computer's own play."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import ceil
from random import Random
from statistics import fmean
from typing import NamedTuple

from jewel_table.bots.analysis import difficulty
from jewel_table.bots.analysis.difficulty import MOST_CARDS, MOST_SIEVES, Abandoned, Wanted
from jewel_table.bots.inference import minds
from jewel_table.bots.judging.cards import counterexample
from jewel_table.bots.judging.notes import opener
from jewel_table.core.cards import Card
from jewel_table.core.puzzle import PER_WRONG_GUESS
from jewel_table.rules.cards.meaning import DECK
from jewel_table.rules.cards.rule import CardRule, can_start, fitting
from jewel_table.rules.jewels.rule import difference
from jewel_table.rules.puzzles.prepared import Opening
from jewel_table.rules.stored import Rule

_TRIED_OPENINGS, _IDEAS, _RUNS, _LOOKED_AT = 16, 8, 3, 13
_NATURAL, _SEVERAL, _LUCKY = 0.005, 3, 0.2
_EASED, _SPARE, _FOR_WORKING_OUT = 1.3, 2, 2
_FEWEST_NOTES = 8
"""The opening and three wrong sieves, which anybody may need."""


class Temptation(NamedTuple):
    """What the computer makes of an opening."""

    luck: float
    """Its belief in the secret, before it has tried anything."""
    rivals: tuple[float, ...]
    """Its belief in each of its best other ideas, the likeliest first."""

    @property
    def is_fair(self) -> bool:
        natural = [chance for chance in self.rivals if chance >= _NATURAL]
        return len(natural) >= _SEVERAL and self.luck < min(_LUCKY, natural[0])


def _after(opening: Opening) -> tuple[minds.CardMind, list[Card]]:
    (starter, _), *clues = ((Card.parse(code), right) for code, right in opening)
    mind = minds.card_mind(starter)
    for card, right in clues:
        mind.observe(card, right)
    return mind, [starter, *(card for card, right in clues if right)]


def temptation(rule: Rule, opening: Opening) -> Temptation:
    if isinstance(rule, CardRule):
        player, line = _after(opening)
        ideas = [(rule.same_as(idea, line), chance) for idea, chance in player.best_ideas(_IDEAS)]
    else:
        thief = minds.jewel_mind(rule.domain)
        for text, fits in opening:
            thief.observe(text, fits)
        ideas = [(not any(difference(rule, idea)), chance) for idea, chance in thief.best_ideas(_IDEAS)]
    return Temptation(
        sum(chance for same, chance in ideas if same), tuple(chance for same, chance in ideas if not same)
    )


def _some_opening(rule: Rule, random: Random) -> Iterator[tuple[str, bool]]:
    """A jewel and some sand; or a starter, and a wrong card between two right ones."""
    if not isinstance(rule, CardRule):
        yield (jewel := opener([], rule, True, random)), True
        yield opener([jewel], rule, False, random), False
        return
    line = [random.choice([card for card in DECK if can_start(rule, card)] or DECK)]
    yield str(line[0]), True
    for right in (True, False, True):
        fit = fitting(rule, line)
        if cards := [card for card in DECK if (card in fit) is right]:
            line += [card := random.choice(cards)] * right
            yield str(card), right


def opening_for(rule: Rule, wanted: Wanted = lambda: True) -> Opening:
    """The first fair one of several, or else that which gives least away. Seeded. Raises Abandoned."""
    tried: dict[Opening, float] = {}
    for seed in range(_TRIED_OPENINGS):
        if not wanted():
            raise Abandoned
        opening = tuple(_some_opening(rule, Random(f"{seed} {rule.sentence}")))
        if (found := temptation(rule, opening)).is_fair:
            return opening
        tried[opening] = found.luck
    return min(tried, key=tried.__getitem__)


def _by_any_card(rule: CardRule, opening: Opening, random: Random, wanted: Wanted) -> int | None:
    """Like a person, it looks at only some of the deck each time."""
    (mind, line), cost = _after(opening), 0
    while cost <= MOST_CARDS:
        if not wanted():
            raise Abandoned
        cards: Sequence[Card] = [mind.most_telling(random.sample(DECK, _LOOKED_AT))]
        if (belief := mind.belief()) and belief[1] > 0.5:
            cards = [
                Card.parse(str(each.item))
                for each in counterexample(rule, belief[0], tuple(line), (), random)
            ]
            if not cards:
                return cost
            mind.rule_out(belief[0])
            cost += PER_WRONG_GUESS - 1
        for card in cards:
            mind.observe(card, right := rule.allows(line, card))
            line += [card] * right
        cost += 1
    return None


def costs(rule: Rule, opening: Opening, wanted: Wanted = lambda: True) -> list[int | None]:
    """What the expert spends in each of some seeded runs. None is a run in which it fails."""
    if isinstance(rule, CardRule):
        return [_by_any_card(rule, opening, Random(run), wanted) for run in range(_RUNS)]
    runs = (difficulty.by_sieves(rule, Random(run), wanted, opening) for run in range(_RUNS))
    return [run and run[1] for run in runs]


def eased(rule: Rule, spent: Sequence[int | None]) -> int:
    """The par. The computer forgets nothing, and works things out at no cost."""
    failed = MOST_CARDS if isinstance(rule, CardRule) else 2 * MOST_SIEVES
    mean = fmean(failed if cost is None else cost for cost in spent)
    par = ceil(mean * _EASED) + _SPARE + _FOR_WORKING_OUT * difficulty.needs_working_out(rule.meaning)
    return par if isinstance(rule, CardRule) else max(par, _FEWEST_NOTES)
