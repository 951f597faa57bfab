"""Fits the line between sure and unsure, and writes the weights: `python -m tests.rules.fit`.

It is a logistic regression on the traits of each wording's best reading. Whether a trait is new is judged
without the wording's own batch, as it will be for a stranger's. Each batch is then held out in turn, and the
figures that are printed are from those runs.
"""

from multiprocessing import Pool
from typing import NamedTuple

import numpy as np

from jewel_table.rules.cards import reading as cards
from jewel_table.rules.cards.rule import CardRule
from jewel_table.rules.jewels import domains
from jewel_table.rules.jewels import reading as jewels
from jewel_table.rules.jewels.rule import JewelRule
from jewel_table.rules.language.reading import Attempt
from jewel_table.rules.language.sureness import novelties
from tests.rules.first_sight import BATCHES, KINDS, wordings
from tests.rules.known import KNOWN

LINE = 2.0
"""The log-odds of being right from which a reading is sure."""
PULL = 1.0
"""Towards zero, of each weight."""
SCALE = 100


class Case(NamedTuple):
    source: str
    family: str
    text: str
    traits: frozenset
    right: bool


def cases_of(source):
    known = {each.__name__: each for each in KNOWN}
    found = []
    rows = known[source]() if source in known else (row for kind in KINDS for row in wordings(source, kind))
    for text, about, agrees in rows:
        language = cards.language() if about == "cards" else jewels.language(domains.named(about))
        attempt = Attempt(text, language)
        if (best := attempt.best) and best.lead != 0 and not best.proposal.parse.loose:
            meaning = best.proposal.meaning
            right = bool(
                agrees and agrees(CardRule(meaning) if about == "cards" else JewelRule(meaning, about))
            )
            found.append(Case(source, language.family, text, frozenset(attempt.traits), right))
    return found


def met_in(cases):
    return {trait for case in cases if case.right for trait in case.traits}


def as_to_a_stranger(cases):
    """The traits of each, with the novelties that it would have if its batch had never been seen."""
    met = {
        source: met_in([case for case in cases if case.source != source])
        for source in {c.source for c in cases}
    }
    return [[*case.traits, *novelties(case.traits, met[case.source])] for case in cases]


def regression(rows, right, importance, steps=400):
    index = {}
    columns = np.array([index.setdefault(trait, len(index)) for row in rows for trait in row])
    owners = np.repeat(np.arange(len(rows)), list(map(len, rows)))
    weights, speed, size = np.zeros((3, len(index)))
    for step in range(1, steps + 1):
        scores = np.bincount(owners, weights[columns], len(rows))
        errors = importance * (1 / (1 + np.exp(-scores)) - right)
        slope = np.bincount(columns, errors[owners], len(index)) + PULL * weights
        speed, size = 0.9 * speed + 0.1 * slope, 0.999 * size + 0.001 * slope**2
        weights -= 0.1 * (1 - step / steps) * speed / (np.sqrt(size / (1 - 0.999**step)) + 1e-8)
    return dict(zip(index, weights, strict=True))


def score(traits, weights, met):
    return sum(weights.get(trait, 0) for trait in (*traits, *novelties(traits, met)))


def fitted(cases):
    return regression(as_to_a_stranger(cases), np.array([case.right for case in cases]), 1)


def held_out(cases, source):
    rest = [case for case in cases if case.source != source]
    weights, met = fitted(rest), met_in(rest)
    return [(score(case.traits, weights, met), case) for case in cases if case.source == source]


def gathered():
    with Pool() as pool:
        return [
            case
            for cases in pool.map(cases_of, [*BATCHES, *(each.__name__ for each in KNOWN)], 1)
            for case in cases
        ]
