"""Judging a guess at a card rule, and setting situations to sort."""

from collections.abc import Collection
from random import Random

from jewel_table.bots.judging import examples
from jewel_table.core.cards import Card
from jewel_table.core.proof import Trial
from jewel_table.rules.cards.meaning import DECK
from jewel_table.rules.cards.rule import CardRule, Difference, Situation, difference, fitting
from jewel_table.rules.mutations import mutations
from jewel_table.rules.readback import Evidence, contradiction
from jewel_table.rules.stored import Rule

_CANDIDATES = 60
_FURTHEST = 3


def fault(
    secret: CardRule, guess: CardRule, line: tuple[Card, ...], known: Evidence
) -> tuple[str, Difference]:
    """Why the guess is not the rule, or an empty string if it is."""
    if clash := contradiction(guess, known):
        return clash, Difference()
    found = difference(secret, guess, line)
    gaps = {"says no to": found.missed, "says yes to": found.caught}
    faults = [f"{verb} {where}" for verb, where in gaps.items() if where]
    return f"Unlike your rule, the guess {' and '.join(faults)}." if faults else "", found


def counterexample(
    secret: CardRule, guess: CardRule, line: tuple[Card, ...], known: Evidence, random: Random
) -> tuple[Trial, ...]:
    """A card that the guess gets wrong, after as few right ones as it takes. None if the guess is right."""
    found = difference(secret, guess, line, both=False)
    if not (nearest := found.missed or found.caught):
        return ()
    ours, theirs = (fitting(rule, nearest.line) for rule in (secret, guess))
    fits = nearest.card in ours
    disputed = [
        Situation(nearest.line, card) for card in DECK if (card in ours) is fits is not (card in theirs)
    ]
    rivals = examples.still_possible(mutations(secret), known)
    chosen = examples.most_telling(random.sample(disputed, len(disputed)), fits, rivals)
    return *(Trial(str(card), True) for card in nearest.line[len(line) :]), Trial(str(chosen.card), fits)


def trials(
    secret: CardRule,
    line: tuple[Card, ...],
    facts: Evidence,
    random: Random,
    refused: Rule | None = None,
    shown: Collection[Card] = (),
) -> tuple[Trial, ...]:
    """`refused` is the reading of a guess that is on appeal, and cards `shown` against it are left out."""
    known = dict(facts)
    sides: dict[bool, list[Situation]] = {True: [], False: []}
    for _ in range(_CANDIDATES):
        grown = line
        for _ in range(random.randint(1, _FURTHEST)):
            grown += tuple(random.sample(fit := fitting(secret, grown), min(1, len(fit))))
        fit = fitting(secret, grown)
        theirs = fitting(refused, grown) if isinstance(refused, CardRule) else fit
        for fits, side in ((True, fit), (False, [card for card in DECK if card not in fit])):
            cards = [card for card in side if card not in shown]
            # Chance alone would miss a reading that is wrong about only a few cards.
            disputed = [card for card in cards if (card in theirs) is not fits]
            for some in filter(None, (cards, disputed)):
                if (situation := Situation(grown, random.choice(some))) not in (*known, *sides[fits]):
                    sides[fits].append(situation)
    rivals = examples.still_possible(mutations(secret), facts)
    return examples.trials(
        sides, rivals, random, lambda each: " ".join(map(str, (*each.line[len(line) :], each.card))), refused
    )
