"""The computer as Sultan."""

from collections.abc import Callable
from functools import partial
from random import Random

from jewel_table.bots.judging.notes import differences, opener, trials
from jewel_table.bots.record import Attempt, Clue, Record, recorded
from jewel_table.core.faces import Face
from jewel_table.core.moves import Move, ShowRule
from jewel_table.core.notes import Kind
from jewel_table.core.proof import SetProof, Trial
from jewel_table.games.jewels import moves
from jewel_table.games.jewels.state import Step
from jewel_table.games.jewels.view import JewelsView
from jewel_table.rules.jewels.rule import JewelRule
from jewel_table.rules.readback import Evidence, fails, verdict
from jewel_table.rules.stored import rule_of


def evidence(view: JewelsView) -> Evidence:
    return tuple((note.face, note.kind is Kind.JEWEL) for note in view.notes)


def sieve_in_play(view: JewelsView, secret: JewelRule) -> JewelRule | None:
    """The sieve's meaning, if it was read, has not been disowned, and can be tried on the secret's items."""
    sieve = rule_of(view.sieves[-1].meaning) if view.sieves and not view.sieves[-1].appeal else None
    return sieve if isinstance(sieve, JewelRule) and sieve.applies_to(secret.domain) else None


def counterexamples(
    view: JewelsView, secret: JewelRule, sieve: JewelRule, random: Random
) -> dict[Kind, list[str]]:
    found = differences(secret, sieve, evidence(view), [note.text for note in view.notes], random)
    return {Kind.JEWEL if fits else Kind.SAND: texts for fits, texts in found.items()}


def move(view: JewelsView, secret: JewelRule, random: Random) -> Move | None:
    """`view` is the Sultan's own."""
    seat, taken = view.judge, [each.text for each in view.notes]

    def note(kind: Kind, face: Face) -> Move:
        return moves.AddNote(seat, view.next_id, kind, view.wanted[kind], face)

    if view.step is Step.OPENING:
        kind = next(iter(view.wanted))
        for each in view.secret.examples if view.secret else ():
            if each.jewel is (kind is Kind.JEWEL):
                return note(kind, each.face)
        return note(kind, secret.about.face(opener(taken, secret, kind is Kind.JEWEL, random)))
    if view.step not in (Step.ANSWER, Step.OTHER_KIND):

        def fresh_trials() -> tuple[Trial, ...]:
            return trials(secret, evidence(view), taken, random, rule_of(view.sieves[-1].meaning))

        return between_sieves(view, partial(verdict, secret), fresh_trials)
    sieve = sieve_in_play(view, secret)
    failed = [
        each for each in view.notes if sieve and fails(sieve, secret, each.face, each.kind is Kind.JEWEL)
    ]
    if failed and view.step is Step.ANSWER:
        return moves.SendBack(seat, failed[0].id)
    if sieve:
        found = counterexamples(view, secret, sieve, random)
        kind_left = next((kind for kind in view.wanted if kind in found), None)
        if kind_left:
            return note(kind_left, secret.about.face(found[kind_left][0]))
    elif not view.proof:
        if fresh := trials(secret, evidence(view), taken, random):
            return SetProof(seat, fresh)
    elif not view.proof.passed:
        return note(Kind.JEWEL if view.proof.fitted else Kind.SAND, view.proof.item)
    return moves.Concede(seat) if view.step is Step.ANSWER else moves.NoOtherKind(seat)


def between_sieves(
    view: JewelsView, fits: Callable[[Face], bool | None], fresh_trials: Callable[[], tuple[Trial, ...]]
) -> Move | None:
    """A test, an appeal or the end of the turn, whether the secret is a rule or a list."""
    seat = view.judge
    if view.step is Step.TEST and view.test:
        if (jewel := fits(view.test.face)) is None:
            return moves.ReferTest(seat) if view.judge_knows else moves.DeclineTest(seat)
        return moves.JudgeTest(seat, Kind.JEWEL if jewel else Kind.SAND)
    if view.step is Step.OUT_OF_SIEVES:
        return ShowRule(seat) if view.may_appeal is None else None
    if view.step is not Step.APPEAL or not view.computer_judges:
        return None
    # An appeal is settled by sorting alone.
    if view.proof:
        return moves.Concede(seat) if view.proof.passed else moves.RefuseAppeal(seat)
    return SetProof(seat, fresh) if (fresh := fresh_trials()) else moves.RefuseAppeal(seat)


def record_of(view: JewelsView) -> Record:
    clues = [Clue(face, fits, given=place < 2) for place, (face, fits) in enumerate(evidence(view))]
    attempts = []
    for sieve in view.sieves:
        answers = tuple(place for place, note in enumerate(view.notes) if note.id in sieve.answers)
        only = clues[answers[0]].fits if sieve.no_other_kind and answers else None
        after = sum(note.id <= sieve.last_note for note in view.notes)
        who = view.setup.names[sieve.seat]
        attempt = Attempt(who, sieve.text, rule_of(sieve.meaning), sieve.right, after, answers, only)
        attempts.append(attempt.heard(sieve.appeal))
    return recorded(view, clues, attempts, domain=view.domain)
