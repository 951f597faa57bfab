"""Judging a guess at a card rule, and setting situations to sort."""

from random import Random

from jewel_table.bots.judging import examples
from jewel_table.core.cards import Card
from jewel_table.core.proof import Trial
from jewel_table.rules.cards.meaning import DECK
from jewel_table.rules.cards.rule import CardRule, Difference, Situation, difference, fitting
from jewel_table.rules.mutations import mutations
from jewel_table.rules.readback import Evidence, contradiction

_CANDIDATES = 60


def fault(
    secret: CardRule, guess: CardRule, line: tuple[Card, ...], known: Evidence
) -> tuple[str, Difference]:
    """Why the guess is not the rule, or an empty string if it is."""
    if clash := contradiction(guess, known):
        return clash, Difference()
    found = difference(secret, guess, line)
    gaps = {"refuses": found.missed, "allows": found.caught}
    faults = [f"{verb} {where}" for verb, where in gaps.items() if where]
    return f"Unlike your rule, the guess {' and '.join(faults)}." if faults else "", found


def trials(secret: CardRule, line: tuple[Card, ...], facts: Evidence, random: Random) -> tuple[Trial, ...]:
    known = dict(facts)
    sides: dict[bool, list[Situation]] = {True: [], False: []}
    for _ in range(_CANDIDATES):
        grown = line
        for _ in range(random.randint(1, 3)):
            grown += tuple(random.sample(fit := fitting(secret, grown), min(1, len(fit))))
        fit = fitting(secret, grown)
        for fits, cards in ((True, fit), (False, [card for card in DECK if card not in fit])):
            if cards and (situation := Situation(grown, random.choice(cards))) not in (*known, *sides[fits]):
                sides[fits].append(situation)
    rivals = examples.still_possible(mutations(secret), facts)
    return examples.trials(
        sides, rivals, random, lambda each: " ".join(map(str, (*each.line[len(line) :], each.card)))
    )
