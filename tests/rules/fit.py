"""Fits the line between sure and unsure, and writes the weights: `python -m tests.rules.fit [FAMILY]`.

It is a log-linear choice among the readings of each wording and "none of these". Whether a trait is new is
judged without the wording's own batch, as it will be for a stranger's. The line is then the lowest at which
few enough wordings are misread in the "unseen" batches, each held out in turn. The grammar must never be
mended in sight of those, or the line will be too low. The guesses to offer are ranked in the same way.
"""

import sys
from collections import Counter
from functools import partial
from math import ceil
from multiprocessing import Pool
from typing import NamedTuple

import numpy as np

from jewel_table.core.resources import resource
from jewel_table.rules.language.offers import offers_of
from jewel_table.rules.language.reading import Attempt
from jewel_table.rules.language.sureness import LINE, SCALE, Sureness, novelties, weights_file
from tests.rules.first_sight import ALL, KINDS, language_for, rule_for, wordings
from tests.rules.known import KNOWN, PLAIN, promised

SIGHTED = (*PLAIN, *(each.__name__ for each in KNOWN))
FAMILIES = ("cards", "jewels")
PULL = 1.5
"""Towards zero, of each weight."""
BROAD = ("new", "cost", "behind", "share", "sets", "scope", "idle", "aside", "length", "about")
BROAD += ("fillers", "way", "lacks", "covers", "said", "remark", "alone")
BROAD_PULL = 0.1
"""Those sorts of trait are met often enough to be trusted further."""
WITHOUT_THE_RIGHT_ONE = 0.6
"""How much a wording counts a second time, as if the grammar had found only its wrong readings."""
MISREAD = 0.0025
"""The share that may be. It is half the limit, since a batch of 600 varies so much by chance."""
MARGIN = 0.6
"""Of the doubt that the line allows, for a wording that has to be sure."""
OFFERED_FROM = 5
"""The chance, in thousandths, that a guess needs."""
LOWEST_LINE, HIGHEST_LINE = 930, 990


class Option(NamedTuple):
    traits: frozenset
    right: bool
    firm: bool


class Case(NamedTuple):
    source: str
    family: str
    text: str
    options: tuple
    readable: bool


def case_of(source, text, about, agrees):
    language = language_for(about)
    found = Attempt(text, language).options
    options = (
        Option(frozenset(traits), bool(agrees and agrees(rule_for(each.meaning, about))), found.is_firm(each))
        for each, traits in zip(found.each, found.traits, strict=True)
    )
    return Case(source, language.family, text, tuple(options), bool(agrees))


def offers_case_of(source, text, about, agrees):
    """The guesses at a wording whose cheapest reading is not the right one, or None."""
    language = language_for(about)
    attempt = Attempt(text, language)
    if not agrees or any(agrees(rule_for(each.meaning, about)) for each in attempt.options.each[:1]):
        return None
    found = attempt.offers
    alike = {language.verdicts(each.meaning): each.meaning for each in found.each}
    right = {verdicts: agrees(rule_for(meaning, about)) for verdicts, meaning in alike.items()}
    options = (
        Option(frozenset(traits), right[language.verdicts(each.meaning)], True)
        for each, traits in zip(found.each, found.traits, strict=True)
    )
    return Case(source, offers_of(language.family), text, tuple(options), True)


def rows_of(source):
    known = {each.__name__: each for each in KNOWN}
    return known[source]() if source in known else (row for kind in KINDS for row in wordings(source, kind))


def cases_of(source, families=FAMILIES):
    rows = [row for row in rows_of(source) if language_for(row[1]).family in families]
    return [case for row in rows for make in (case_of, offers_case_of) if (case := make(source, *row))]


class Fitting:
    """The cases as arrays, with a row for each reading."""

    def __init__(self, cases):
        self.cases = [case for case in cases if any(each.firm for each in case.options)]
        met = {
            (case.source, trait)
            for case in self.cases
            for each in case.options
            if each.right
            for trait in each.traits
        }
        self.met = Counter(trait for _, trait in met)
        self.index, columns, owners, right, self.importance, self.case_of = {}, [], [], [], [], []
        for number, case in enumerate(self.cases):
            rows, blind = [], case.source not in SIGHTED
            for each in case.options:
                elsewhere = {
                    trait
                    for trait in each.traits
                    if self.met[trait] > (blind and (case.source, trait) in met)
                }
                named = [
                    *sorted(trait for trait in each.traits if trait in self.met),
                    *sorted(novelties(each.traits, elsewhere)),
                ]
                rows.append(([self.index.setdefault(trait, len(self.index)) for trait in named], each.right))
            wrong = [row for row in rows if not row[1]]
            for choice, importance in ((rows, 1), (wrong if wrong != rows else [], WITHOUT_THE_RIGHT_ONE)):
                for row, is_right in choice:
                    columns.append(row)
                    owners.append(len(self.importance))
                    right.append(is_right)
                self.importance += [importance] * bool(choice)
                self.case_of += [number if choice is rows else -1] * bool(choice)
        self.rows = np.repeat(np.arange(len(columns)), list(map(len, columns)))
        self.columns, self.owners, self.right = np.concatenate(columns), np.array(owners), np.array(right)
        self.importance, self.case_of = np.array(self.importance, float), np.array(self.case_of)

    def fitted(self, line, steps=200):
        weights, speed, size = np.zeros((3, len(self.index)))
        pull = np.array([BROAD_PULL if trait.partition(" ")[0] in BROAD else PULL for trait in self.index])
        for step in range(1, steps + 1):
            odds = np.exp(np.minimum(np.bincount(self.rows, weights[self.columns]), 50))
            good = np.bincount(self.owners, odds * self.right)[self.owners]
            wanted = odds * self.right / np.maximum(good, 1e-300)
            chances = odds / (1 + np.bincount(self.owners, odds))[self.owners]
            errors = self.importance[self.owners] * (chances - wanted)
            slope = np.bincount(self.columns, errors[self.rows], len(weights)) + pull * weights
            speed, size = 0.9 * speed + 0.1 * slope, 0.999 * size + 0.001 * slope**2
            weights -= 0.1 * (1 - step / steps) * speed / (np.sqrt(size / (1 - 0.999**step)) + 1e-8)
        rounded = {trait: round(SCALE * weight) for trait, weight in zip(self.index, weights, strict=True)}
        return Sureness({LINE: line, **rounded})

    def keeping(self, texts, line, rounds=20):
        """Fitted so that those wordings are sure and none is misread, by counting failures for more."""
        kept = {
            at
            for at, case in enumerate(self.cases)
            if case.text in texts and any(each.right and each.firm for each in case.options)
        }
        for _ in range(rounds):
            fitted = self.fitted(line)
            results = [likeliest(fitted, case) for case in self.cases]
            misread = [
                at for at, (chance, right) in enumerate(results) if chance >= fitted.line and not right
            ]
            doubts = {at: (1 - results[at][0] * results[at][1]) / (1 - fitted.line) for at in kept}
            if not misread and max(doubts.values()) <= 1:
                break
            more = {at: doubt / MARGIN for at, doubt in doubts.items() if doubt > MARGIN} | dict.fromkeys(
                misread, 2
            )
            for at, times in more.items():
                self.importance[self.case_of == at] *= min(times, 4)
        return fitted


def likeliest(fitted, case):
    """The chance of the likeliest reading, or 0 if it can never be sure, and whether it is right."""
    chances = fitted.chances([each.traits for each in case.options])
    chance, best = max(zip(chances, case.options, strict=True), key=lambda each: each[0], default=(0, None))
    return (chance, best.right) if best and best.firm else (0, False)


def verdict(fitted, case):
    chance, right = likeliest(fitted, case)
    return "unsure" if chance < fitted.line else "right" if right else "misread"


def write(family, fitted):
    rows = (f"{trait}\t{weight}\n" for trait, weight in sorted(fitted.weights.items()))
    head = "# Fitted to the model-written batches of wordings by tests/rules/fit.py. Do not edit.\n"
    resource(*weights_file(family)).write_text(head + "".join(rows), encoding="utf-8")


def held_out(cases, sources):
    """For each wording of those sources, its likeliest reading by weights that were fitted without them."""
    for source in sources:
        fitted = Fitting([case for case in cases if case.source != source]).fitted(0)
        yield from (likeliest(fitted, case) for case in cases if case.source == source)


def line_for(cases):
    unseen = sorted({case.source for case in cases if case.source.startswith("unseen")})
    results = list(held_out(cases, unseen))
    misread = sorted((chance for chance, right in results if not right), reverse=True)
    return min(HIGHEST_LINE, max(LOWEST_LINE, ceil(1000 * misread[int(MISREAD * len(results))])))


def fit(cases, families=FAMILIES):
    for family in families:
        own = [case for case in cases if case.family == family]
        fitted = Fitting(own).keeping(promised(), line_for(own))
        write(family, fitted)
        for case in own:
            if case.text in promised() and case.readable and verdict(fitted, case) != "right":
                print("Promised, and not sure:", case.text)
        if offers := [case for case in cases if case.family == offers_of(family)]:
            write(offers_of(family), Fitting(offers).fitted(OFFERED_FROM))
        print(family, "sure from", fitted.line, dict(Counter(verdict(fitted, case) for case in own)))


if __name__ == "__main__":
    wanted, sources = sys.argv[1:] or FAMILIES, [*ALL, *(each.__name__ for each in KNOWN)]
    with Pool() as pool:
        gathered = pool.map(partial(cases_of, families=wanted), sources, chunksize=1)
    fit([case for cases in gathered for case in cases], wanted)
