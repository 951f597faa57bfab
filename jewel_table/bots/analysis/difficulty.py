"""How hard a rule is, from watching the strongest computer player look for it."""

from collections.abc import Callable, Sequence
from random import Random
from statistics import fmean

from msgspec import Struct
from msgspec.structs import astuple

from jewel_table.bots.inference import minds
from jewel_table.bots.judging.notes import differences, opener
from jewel_table.core.moves import Level
from jewel_table.core.text import count
from jewel_table.rules.cards import comparison
from jewel_table.rules.cards import rule as cards
from jewel_table.rules.cards.meaning import DECK, Divides, LineTotal, Outranks, Ratio, Worked, named_cards
from jewel_table.rules.cards.rule import CardRule
from jewel_table.rules.jewels import rule as jewels
from jewel_table.rules.jewels.meaning import Compares, Measure, Shape, Sum, TakesTurns
from jewel_table.rules.jewels.rule import JewelRule
from jewel_table.rules.logic import All, Node, Some, leaves
from jewel_table.rules.numbers import FactorOf, Named, PowerOf
from jewel_table.rules.stored import Rule
from jewel_table.rules.wording.english import spelt

MOST_CARDS, MOST_SIEVES = 40, 12
_RUNS, _HAND = 5, 7
_CARD_LEVELS: tuple[tuple[float, Level], ...] = ((12, "easy"), (25, "medium"))
_SIEVE_LEVELS: tuple[tuple[float, Level], ...] = ((3.5, "easy"), (5.5, "medium"))
_REMEMBERED = 200
_WORKED_OUT = (
    Named,
    FactorOf,
    PowerOf,
    Worked,
    Divides,
    Ratio,
    LineTotal,
    Outranks,
    Sum,
    Compares,
    TakesTurns,
)
_WORKED_MEASURES = (*map(Measure, ("total", "product", "mean", "factors")), Shape("common-factor"))

Wanted = Callable[[], bool]
"""Whether the answer is still being waited for."""


class Abandoned(Exception):
    """The answer is no longer wanted."""


def needs_working_out(value: object) -> bool:
    """Whether any part of a meaning takes arithmetic, or a comparison within the item."""
    if isinstance(value, _WORKED_OUT) or value in _WORKED_MEASURES:
        return True
    parts = astuple(value) if isinstance(value, Node) else value
    return isinstance(parts, tuple) and any(map(needs_working_out, parts))


class Difficulty(Struct, frozen=True):
    """What came of letting the computer look for a rule several times."""

    rule: Rule
    effort: float
    """The mean number of cards, or of sieves. A run that fails counts as the most that were allowed."""
    clues: float
    """The same in cards, or in notes."""
    found: bool
    """In most of the runs."""
    share: float
    """Of the deck, or of the items that the computer knows."""

    @property
    def level(self) -> Level:
        levels = _CARD_LEVELS if isinstance(self.rule, CardRule) else _SIEVE_LEVELS
        # The computer works things out at no cost, which people do not.
        open_levels = levels[needs_working_out(self.rule.meaning) :]
        return next((level for most, level in open_levels if self.effort <= most and self.found), "hard")

    @property
    def needs(self) -> str:
        unit, most = ("card", MOST_CARDS) if isinstance(self.rule, CardRule) else ("sieve", MOST_SIEVES)
        if not self.found:
            return f"a careful player usually cannot find it in {most} {unit}s"
        return f"a careful player needs about {count(max(1, round(self.effort)), unit)}"

    @property
    def fitting(self) -> str:
        if isinstance(self.rule, CardRule):
            fit = max(1, round(self.share * len(DECK)))
            return f"On a usual turn, about {fit} of the {len(DECK)} cards would be right."
        return f"{_in_words(self.share)} of the {self.rule.domain} that I know fit."


def _in_words(share: float) -> str:
    if not 0.01 <= share <= 0.95:
        return "Hardly any" if share < 0.01 else "Nearly all"
    if share < 0.4:
        return f"About 1 in {round(1 / share)}"
    return "About half" if share <= 0.6 else f"About {round(10 * share)} in 10"


_measured: dict[Rule, Difficulty] = {}


def measure(rule: Rule, wanted: Wanted = lambda: True) -> Difficulty:
    """Seeded, so it is the same every time. Raises Abandoned."""
    if rule not in _measured:
        runs: list[tuple[int, int] | None] = []
        while len(runs) < _RUNS and runs.count(None) <= _RUNS // 2:
            random = Random(len(runs))
            if isinstance(rule, CardRule):
                runs.append(_by_cards(rule, random, wanted))
            else:
                runs.append(by_sieves(rule, random, wanted))
        failed = (MOST_CARDS, MOST_CARDS) if isinstance(rule, CardRule) else (MOST_SIEVES, 2 * MOST_SIEVES)
        effort, clues = (fmean(each) for each in zip(*(run or failed for run in runs), strict=True))
        if len(_measured) > _REMEMBERED:
            _measured.clear()
        _measured[rule] = Difficulty(rule, effort, clues, runs.count(None) <= _RUNS // 2, _share(rule))
    return _measured[rule]


def _share(rule: Rule) -> float:
    if isinstance(rule, CardRule):
        lines = comparison.some_lines(rule.meaning, (), 20, 15)
        return fmean([fit.bit_count() for line, fit in lines if line] or [0]) / len(DECK)
    yes, no = (side.bit_count() for side in jewels.truth(rule))
    return yes / max(1, yes + no)


def _by_cards(rule: CardRule, random: Random, wanted: Wanted) -> tuple[int, int] | None:
    """Until it would guess the rule."""
    line = [random.choice([card for card in DECK if cards.can_start(rule, card)] or DECK)]
    mind, hand = minds.card_mind(line[0]), random.choices(DECK, k=_HAND)
    for played in range(1, MOST_CARDS + 1):
        if not wanted():
            raise Abandoned
        card = mind.most_telling(hand)
        hand[hand.index(card)] = random.choice(DECK)
        mind.observe(card, right := rule.allows(line, card))
        line += [card] * right
        # The belief takes far longer to work out than the favourite.
        if (idea := mind.favourite()) and rule.same_as(idea, line) and (mind.belief() or (idea, 0))[1] > 0.5:
            return played, played
    return None


def by_sieves(
    rule: JewelRule, random: Random, wanted: Wanted, opening: Sequence[tuple[str, bool]] = ()
) -> tuple[int, int] | None:
    """The sieves and the notes that it takes to find the rule."""
    mind, notes = minds.jewel_mind(rule.domain), dict[str, bool]()
    if not all(jewels.truth(rule)):
        return None
    for fits in (True, False):
        given = (text for text, jewel in opening if jewel is fits)
        notes[text := next(given, "") or opener(list(notes), rule, fits, random)] = fits
        mind.observe(text, fits)
    for sieves in range(1, MOST_SIEVES + 1):
        if not wanted():
            raise Abandoned
        if not (ideas := mind.best_ideas(1)):
            break
        sieve = ideas[0][0]
        found = differences(rule, sieve, tuple(notes.items()), list(notes), random)
        if not found:
            return sieves, len(notes)
        for fits, (text, *_) in found.items():
            notes[text] = fits
            mind.observe(text, fits)
        if len(found) == 1:
            mind.no_other_kind(sieve, True not in found, 0.999)
    return None


def _of_the_card_alone(rule: CardRule) -> bool:
    return all(named_cards(leaf) == (0,) for leaf in leaves(rule.meaning))


def shape(rule: Rule) -> str:
    """What the rule asks of a player, to follow "It"."""
    parts = len(set(leaves(rule.meaning)))
    ideas = "has just one part" if parts == 1 else f"has {spelt(parts)} parts"
    if not isinstance(rule, CardRule):
        return ideas
    if cards.is_deep(rule):
        return f"{ideas}, and you have to look at more than the last card"
    cards_seen = "only the new card matters" if _of_the_card_alone(rule) else "the last card matters too"
    return f"{ideas}, and {cards_seen}"


def advice(difficulty: Difficulty, wanted: Wanted = lambda: True) -> str:
    """What would make it easier, and what harder."""
    rule = difficulty.rule
    part = next(iter(rule.meaning.parts), None) if isinstance(rule.meaning, All | Some) else None
    simpler = part and (CardRule(part) if isinstance(rule, CardRule) else JewelRule(part, rule.domain))
    if simpler and (alone := measure(simpler, wanted)).found and alone.effort < difficulty.effort:
        easier = f"To make it easier, keep only “{simpler.sentence}” Then {alone.needs}."
    elif not 0.15 < difficulty.share < 0.75 and difficulty.level != "easy":
        more = "more" if difficulty.share < 0.5 else "fewer"
        easier = f"To make it easier, let {more} through, so that it often says yes and often says no."
    elif isinstance(rule, CardRule) and cards.is_deep(rule):
        easier = "To make it easier, look back only at the last card."
    elif needs_working_out(rule.meaning):
        easier = "To make it easier, use something that needs no working out."
    elif difficulty.level != "easy":
        easier = "To make it easier, use one everyday idea, or give a hint."
    else:
        easier = ""
    if difficulty.level == "hard":
        return easier
    alone_matters = isinstance(rule, CardRule) and _of_the_card_alone(rule)
    other_way = ", or make it depend on the last card" if alone_matters else ""
    return f"{easier} To make it harder, add another part{other_way}.".strip()


def described(rule: Rule, wanted: Wanted = lambda: True) -> str:
    found = measure(rule, wanted)
    sums = " People need longer, because it takes working out." if needs_working_out(rule.meaning) else ""
    return f"{found.level.capitalize()}: {found.needs}.{sums} {found.fitting} {advice(found, wanted)}"
