"""The computer as Sultan."""

from collections.abc import Sequence
from random import Random

from jewel_table.bots import telling
from jewel_table.core.moves import Move, ShowRule
from jewel_table.core.notes import Kind
from jewel_table.core.proof import SetProof, Trial
from jewel_table.core.text import spelling
from jewel_table.games.jewels import moves
from jewel_table.games.jewels.state import Step
from jewel_table.games.jewels.view import JewelsView
from jewel_table.rules.jewels.rule import JewelRule, difference, truth
from jewel_table.rules.logic import places
from jewel_table.rules.mutations import mutations
from jewel_table.rules.readback import Evidence
from jewel_table.rules.stored import rule_of

_CANDIDATES = 40


def evidence(view: JewelsView) -> Evidence:
    return tuple((note.text, note.kind is Kind.JEWEL) for note in view.notes if not note.drawing)


def sieve_in_play(view: JewelsView, secret: JewelRule) -> JewelRule | None:
    """The sieve's meaning, if it was read and can be tried on the secret's items."""
    sieve = rule_of(view.sieves[-1].meaning) if view.sieves else None
    return sieve if isinstance(sieve, JewelRule) and sieve.applies_to(secret.domain) else None


def candidates(
    taken: Sequence[str], secret: JewelRule, bits: int, random: Random, plenty: int = 1
) -> list[str]:
    """Items that are not on the table, from among the familiar ones if there are plenty of those."""
    items, used = secret.about.items, set(map(spelling, taken))
    found = list(places(bits))
    familiar = [place for place in found if place < secret.about.familiar]
    for pool in (familiar, found[: len(used) + _CANDIDATES]):
        picked = (items[place].text for place in random.sample(pool, min(len(pool), len(used) + _CANDIDATES)))
        fresh = [text for text in picked if spelling(text) not in used][:_CANDIDATES]
        if len(fresh) >= plenty:
            break
    return fresh


def opener(taken: Sequence[str], secret: JewelRule, fits: bool, random: Random) -> str:
    texts = candidates(taken, secret, truth(secret)[not fits], random)
    # A pair of much the same length does not point at a rule about length that is not there.
    length = len((taken or texts)[0])
    return min(texts[:6], key=lambda text: abs(len(text) - length))


def differences(
    secret: JewelRule, sieve: JewelRule, known: Evidence, taken: Sequence[str], random: Random
) -> dict[bool, list[str]]:
    """The jewels (True) that the sieve misses and the sand that it catches, the most instructive first."""
    rivals, found = telling.still_possible(mutations(secret), known), {}
    for fits, bits in zip((True, False), difference(secret, sieve), strict=True):
        if texts := candidates(taken, secret, bits, random):
            found[fits] = list(dict.fromkeys([telling.most_telling(texts, fits, rivals), *texts]))
    return found


def counterexamples(
    view: JewelsView, secret: JewelRule, sieve: JewelRule, random: Random
) -> dict[Kind, list[str]]:
    found = differences(secret, sieve, evidence(view), [note.text for note in view.notes], random)
    return {Kind.JEWEL if fits else Kind.SAND: texts for fits, texts in found.items()}


def trials(secret: JewelRule, known: Evidence, taken: Sequence[str], random: Random) -> tuple[Trial, ...]:
    sides = {fits: candidates(taken, secret, truth(secret)[not fits], random, 12) for fits in (True, False)}
    return telling.trials(sides, telling.still_possible(mutations(secret), known), random, str)


def move(view: JewelsView, secret: JewelRule, random: Random) -> Move | None:
    """`view` is the Sultan's own."""
    seat, taken = view.judge, [each.text for each in view.notes]

    def note(kind: Kind, text: str) -> Move:
        return moves.AddNote(seat, view.next_id, kind, view.wanted[kind], text)

    if view.step is Step.OPENING:
        kind = next(iter(view.wanted))
        return note(kind, opener(taken, secret, kind is Kind.JEWEL, random))
    if view.step is Step.TEST and view.test:
        fits = None if view.test.drawing else secret.holds(view.test.text)
        return (
            moves.DeclineTest(seat)
            if fits is None
            else moves.JudgeTest(seat, Kind.JEWEL if fits else Kind.SAND)
        )
    if view.step is Step.OUT_OF_SIEVES:
        return ShowRule(seat)
    if view.step not in (Step.ANSWER, Step.OTHER_KIND):
        return None
    sieve = sieve_in_play(view, secret)
    failed = [each for each in view.notes if sieve and sieve.holds(each.text) is (each.kind is Kind.SAND)]
    if failed and view.step is Step.ANSWER:
        return moves.SendBack(seat, failed[0].id)
    if sieve:
        found = counterexamples(view, secret, sieve, random)
        kind_left = next((kind for kind in view.wanted if kind in found), None)
        if kind_left:
            return note(kind_left, found[kind_left][0])
    elif not view.proof:
        if fresh := trials(secret, evidence(view), taken, random):
            return SetProof(seat, fresh)
    elif not view.proof.passed:
        return note(Kind.JEWEL if view.proof.fitted else Kind.SAND, view.proof.item)
    return moves.Concede(seat) if view.step is Step.ANSWER else moves.NoOtherKind(seat)
