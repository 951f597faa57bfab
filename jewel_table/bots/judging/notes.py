"""Finding notes for a jewel rule: examples, counterexamples, and items to sort."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from jewel_table.bots.judging import examples
from jewel_table.core.faces import legible
from jewel_table.core.proof import Trial
from jewel_table.core.text import spelling
from jewel_table.rules.jewels.rule import JewelRule, difference, truth
from jewel_table.rules.logic import places
from jewel_table.rules.mutations import mutations
from jewel_table.rules.readback import Evidence
from jewel_table.rules.stored import Rule

_CANDIDATES = 40
_NOTES_TRIED = 4


def candidates(
    taken: Sequence[str], secret: JewelRule, bits: int, random: Random, plenty: int = 1
) -> list[str]:
    """Items that are not on the table, from among the familiar ones if there are plenty of those."""
    used = set(map(spelling, taken))
    found = list(places(bits))
    familiar = [place for place in found if place < secret.about.familiar]
    for pool in (familiar, found[: len(used) + _CANDIDATES]):
        picked = (
            secret.text_at(place) for place in random.sample(pool, min(len(pool), len(used) + _CANDIDATES))
        )
        fresh = [text for text in picked if spelling(text) not in used][:_CANDIDATES]
        if len(fresh) >= plenty:
            break
    return fresh


def opener(taken: Sequence[str], secret: JewelRule, fits: bool, random: Random) -> str:
    texts = candidates(taken, secret, truth(secret)[not fits], random)
    # A pair of much the same length does not point at a rule about length that is not there.
    length = len((taken or texts)[0])
    return min(texts[:6], key=lambda text: abs(len(text) - length))


def _near_misses(
    secret: JewelRule, sieve: JewelRule, fits: bool, known: Evidence, used: set[str]
) -> list[str]:
    """Counterexamples that are one small change away from a note of the other kind, the smallest first."""
    about, within = secret.about, secret.field(sieve)
    starts = [text for face, fitted in reversed(known) if fitted is not fits and (text := legible(face))]
    found: list[tuple[int, str]] = []
    for start in starts[:_NOTES_TRIED]:
        for size, text in enumerate(about.near(start)):
            item = about.item_of(text)
            crosses = (
                item
                and about.judge(secret.meaning, item) is fits
                and about.judge(sieve.meaning, item) is (not fits)
            )
            if item and crosses and within.would_show(item) and spelling(text) not in used:
                found.append((size, text))
                break
    return [text for _, text in sorted(found, key=lambda each: each[0])]


def differences(
    secret: JewelRule, sieve: JewelRule, known: Evidence, taken: Sequence[str], random: Random
) -> dict[bool, list[str]]:
    """The jewels (True) that the sieve misses and the sand that it catches, the most instructive first."""
    rivals, found = examples.still_possible(mutations(secret), known), {}
    for fits, bits in zip((True, False), difference(secret, sieve), strict=True):
        if texts := candidates(taken, secret, bits, random):
            near = _near_misses(secret, sieve, fits, known, set(map(spelling, taken)))
            found[fits] = list(dict.fromkeys([*near, examples.most_telling(texts, fits, rivals), *texts]))
    return found


def trials(
    secret: JewelRule, known: Evidence, taken: Sequence[str], random: Random, refused: Rule | None = None
) -> tuple[Trial, ...]:
    """None is on the table. `refused` is the reading of a guess that is on appeal."""
    sides = {fits: candidates(taken, secret, truth(secret)[not fits], random, 12) for fits in (True, False)}
    if isinstance(refused, JewelRule) and refused.applies_to(secret.domain):
        for fits, texts in differences(secret, refused, known, taken, random).items():
            sides[fits] = list(dict.fromkeys([*sides[fits], *texts]))
    return examples.trials(
        sides, examples.still_possible(mutations(secret), known), random, secret.about.face, refused
    )
