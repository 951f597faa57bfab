"""The computer as Sultan of a list of examples. The rule is whatever sorts the whole list rightly."""

from functools import partial
from random import Random

from jewel_table.bots.jewels.sultan import between_sieves
from jewel_table.bots.judging import lists
from jewel_table.core.faces import Face
from jewel_table.core.moves import Move, Secret
from jewel_table.core.notes import Kind
from jewel_table.core.proof import SetProof, Trial
from jewel_table.games.jewels import moves
from jewel_table.games.jewels.state import Step
from jewel_table.games.jewels.view import JewelsView
from jewel_table.rules.readback import verdict
from jewel_table.rules.stored import rule_of


def _kind(jewel: bool | None) -> Kind:
    return Kind.JEWEL if jewel else Kind.SAND


def move(view: JewelsView, secret: Secret, random: Random) -> Move | None:
    """`view` is the Sultan's own."""
    seat, left = view.judge, lists.unused(secret, (note.face for note in view.notes))

    def note(jewel: bool | None, face: Face) -> Move:
        return moves.AddNote(seat, view.next_id, _kind(jewel), view.wanted[_kind(jewel)], face)

    def fresh_trials() -> tuple[Trial, ...]:
        return lists.trials(left, random) if len(left) >= lists.FEWEST_TRIALS else ()

    wanted = [each for each in left if _kind(each.jewel) in view.wanted]
    if view.step is Step.OPENING and wanted:
        return note(wanted[0].jewel, wanted[0].face)
    if view.step not in (Step.ANSWER, Step.OTHER_KIND):
        return between_sieves(view, partial(lists.listed, secret.examples), fresh_trials)
    if view.proof and not view.proof.passed and view.step is Step.ANSWER:
        return note(view.proof.fitted, view.proof.item)
    sieve = rule_of(view.sieves[-1].meaning)
    for each in view.notes if sieve and view.step is Step.ANSWER else ():
        if sieve and verdict(sieve, each.face) is (each.kind is not Kind.JEWEL):
            return moves.SendBack(seat, each.id)
    said = [verdict(sieve, each.face) if sieve else None for each in wanted]
    for example, fits in zip(wanted, said, strict=True):
        if fits is (not example.jewel):
            return note(example.jewel, example.face)
    if view.step is Step.OTHER_KIND:
        return moves.NoOtherKind(seat)
    untried = None in said or not sieve or any(verdict(sieve, each.face) is None for each in view.notes)
    if untried and not view.proof and (fresh := fresh_trials()):
        return SetProof(seat, fresh)
    return moves.ReferSieve(seat) if untried and not view.proof and view.judge_knows else moves.Concede(seat)
