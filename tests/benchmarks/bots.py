"""How well the computer plays: python -m tests.benchmarks.bots [PART ...]"""

import importlib
import sys
import time
from collections import Counter, defaultdict
from random import Random
from statistics import fmean, median, quantiles, stdev
from typing import get_args

from jewel_table.bots import simulation
from jewel_table.bots.analysis import difficulty
from jewel_table.core.match import Match
from jewel_table.core.moves import Level
from jewel_table.core.seats import Seat, Strength
from jewel_table.games import GAMES
from jewel_table.rules import box
from jewel_table.rules.fairness import Fairness
from jewel_table.rules.readback import Outcome, fairness, reading_of
from tests.benchmarks import solo
from tests.rules.wordings import batch_6

STRENGTHS, LEVELS = get_args(Strength), get_args(Level)


def spread(values):
    return f"{fmean(values):.2f} ± {stdev(values) / len(values) ** 0.5:.2f}"


def against(key, *strengths, **options):
    seats = (
        Seat("Judge", True),
        *(Seat(f"{each} {place}", True, each) for place, each in enumerate(strengths)),
    )
    return Match(GAMES[key], GAMES[key].setup_type(seats=seats, rounds=1, fixed_judge=0, **options))


def solo_set(name, seeds, vetted=True):
    rules = importlib.import_module(f"tests.benchmarks.{name}_rules").RULES
    games = [
        (kind, solo.play(secret, kind, 1000 * place + seed, vetted))
        for place, (kind, _, secret) in enumerate(rules)
        for seed in range(seeds)
    ]
    scores = spread([game.score for _, game in games])
    print(f"{name}, {len(games)} games, {'vetted' if vetted else 'any'} starter: {scores}")
    print(
        "  ",
        {kind: round(fmean(game.score for own, game in games if own == kind), 1) for kind in dict(games)},
    )
    guesses = [guess for _, game in games for guess in game.guesses]
    for low, high in ((0.5, 0.65), (0.65, 0.8), (0.8, 1.1)):
        band = [(chance, right) for chance, right in guesses if low <= chance < high]
        if band:
            chances, rights = zip(*band, strict=True)
            print(f"   from {low}: {sum(rights)} of {len(band)} right, stated {fmean(chances):.2f}")
    seconds = [each for _, game in games for each in game.seconds]
    print(
        f"   a turn, ms: median {1000 * median(seconds):.0f}, 95% {1000 * quantiles(seconds, n=20)[-1]:.0f}"
    )


def practice():
    solo_set("practice", 2)


def unseen():
    solo_set("twenty_six", 10)
    solo_set("twenty_six", 5, vetted=False)
    solo_set("unseen", 4)


def outsiders():
    """The rules of a batch of wordings, which the Thief's ideas were not checked against."""
    rules = []
    for domain, _, wordings in batch_6.JEWELS:
        readings = [text for text in wordings if reading_of(text, domain).outcome is Outcome.READ]
        rule = box.BoxedRule(readings[0], "medium", ("a", "b", "c"), domain) if readings else None
        if rule and fairness(rule.read()) == Fairness():
            rules.append(rule)
    thieves(["expert"], rules)


def thieves(strengths=STRENGTHS, rules=None):
    rules = rules or [rule for rule in box.jewel_rules() if rule.level != "hard"]
    for strength in strengths:
        found, costs, missed = 0, [], []
        for seed, rule in enumerate(rules):
            match = against("jewels", strength, sieve_limit=8)
            list(simulation.played(match, Random(seed), [rule]))
            [played] = match.game.report(match.state)
            found += played["solved"]
            missed += [rule.wording] * (not played["solved"])
            costs.append(played["points"][0])
        print(f"{strength}: {found} of {len(rules)} within 8 sieves, at a cost of {spread(costs)}")
    print("   missed by the last:", missed)


def tables():
    """All three at one table, each taking each seat in turn."""
    left, finds = defaultdict(list), Counter()
    for seed, rule in enumerate(rule for rule in box.card_rules(deep=False) if rule.level != "hard"):
        order = STRENGTHS[seed % 3 :] + STRENGTHS[: seed % 3]
        match = against("eleusis", *(order[::-1] if seed % 2 else order))
        list(simulation.played(match, Random(seed), [rule]))
        [played] = match.game.report(match.state)
        for seat, player in enumerate(match.setup.seats[1:], 1):
            left[player.strength].append(played["cards_left"][seat])
            finds[player.strength] += played["discoverer"] == seat
    for strength in STRENGTHS:
        found = f"found {finds[strength]} of {len(left[strength])} rules"
        print(f"{strength}: {spread(left[strength])} cards left, {found}")


def levels():
    for name, rules in (("cards", box.card_rules(deep=True)), ("jewels", box.jewel_rules())):
        measured = [(rule, difficulty.measure(rule.read())) for rule in rules]
        for level in LEVELS:
            own = [found for rule, found in measured if rule.level == level]
            counts = Counter(found.level for found in own)
            effort = spread([each.effort for each in own])
            print(f"{name}, {level}: effort {effort}; measured", [counts[each] for each in LEVELS])
        for rule, found in measured:
            if {rule.level, found.level} == {"easy", "hard"}:
                print(f"   boxed {rule.level}, measured {found.effort:.1f}: {rule.wording}")


def speed():
    import resource  # noqa: PLC0415 (Windows lacks it, and tests import this module)

    def megabytes():
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024

    for rules in (box.jewel_rules(), box.card_rules(deep=True)):
        for rule in rules[::10]:
            rule.read()
    before = megabytes()
    for key, rules in (("eleusis", box.card_rules(deep=False)), ("jewels", box.jewel_rules())):
        seconds = []
        for seed, rule in enumerate(rules[::6]):
            match, began = against(key, "expert"), time.perf_counter()
            due = []
            for _ in simulation.played(match, Random(seed), [rule]):
                seconds += [time.perf_counter() - began] * bool(due)
                due, began = match.view().computers_due, time.perf_counter()
        cuts = [1000 * each for each in (median(seconds), quantiles(seconds, n=20)[-1], max(seconds))]
        print(
            f"{key}: {len(seconds)} moves; ms: median {cuts[0]:.0f}, 95% {cuts[1]:.0f}, worst {cuts[2]:.0f}"
        )
        print(f"   peak memory has grown by {megabytes() - before:.0f} MB")


PARTS = {part.__name__: part for part in (speed, practice, unseen, thieves, outsiders, tables, levels)}

if __name__ == "__main__":
    for name in sys.argv[1:] or PARTS:
        PARTS[name]()
