"""The computer as Rulemaker for one person who may try any card."""

from random import Random

from jewel_table.bots.base import Bots
from jewel_table.bots.judging.cards import counterexample, trials
from jewel_table.bots.record import Attempt, Clue, Record, recorded
from jewel_table.core.cards import Card, face
from jewel_table.core.moves import Move
from jewel_table.core.proof import SetProof, Trial
from jewel_table.games.deduction import moves
from jewel_table.games.deduction.state import JUDGE, PLAYER, Step
from jewel_table.games.deduction.view import DeductionView
from jewel_table.games.eleusis.moves import Call
from jewel_table.rules.box import CARDS
from jewel_table.rules.cards.meaning import DECK
from jewel_table.rules.cards.rule import CardRule, Situation, can_start
from jewel_table.rules.readback import Evidence, verdict
from jewel_table.rules.stored import rule_of


def line_of(view: DeductionView) -> tuple[Card, ...]:
    return tuple(face(column.card) for column in view.line)


def evidence(view: DeductionView) -> Evidence:
    """Every card but the starter."""
    line, known = line_of(view)[:1], []
    for each in view.laid[1:]:
        known.append((Situation(line, face(each.card)), each.right))
        line += (face(each.card),) * each.right
    return tuple(known)


def _answer(view: DeductionView, secret: CardRule, random: Random) -> Move:
    last, line, known = view.guesses[-1], line_of(view), evidence(view)
    if proof := view.proof:
        *before, missorted = proof.codes
        shown = (*(Trial(code, True) for code in before), Trial(missorted, bool(proof.fitted)))
        return moves.Answer(JUDGE, True) if proof.passed else moves.Answer(JUDGE, False, shown)
    guess = rule_of(last.meaning)
    if last.appeal or not isinstance(guess, CardRule):
        return SetProof(JUDGE, trials(secret, line, known, random, guess))
    for place, (situation, fits) in enumerate(known, 1):
        if verdict(guess, situation) is not fits:
            return moves.Answer(JUDGE, False, fails=place)
    cards = counterexample(secret, guess, line, known, random)
    return moves.Answer(JUDGE, not cards, cards)


class DeductionBots(Bots[DeductionView]):
    """It lays the opening that came with the secret, judges, and answers a wrong guess with a card."""

    subject = CARDS

    def move(self, view: DeductionView, random: Random) -> Move | None:
        secret = self.secret_of(view)
        if not (view.secret and isinstance(secret, CardRule)):
            return None
        if view.step is Step.OPENING:
            starter = random.choice([card for card in DECK if can_start(secret, card)] or DECK)
            opening = tuple(Trial(each.face, each.jewel) for each in view.secret.examples)
            return moves.Begin(JUDGE, opening or (Trial(str(starter), True),))
        if view.offered:
            return Call(JUDGE, secret.allows(line_of(view), face(view.offered)))
        return _answer(view, secret, random) if view.step is Step.GUESS else None

    def record_of(self, view: DeductionView) -> Record:
        opening = min((each.after for each in view.guesses), default=len(view.laid))
        clues = [
            Clue(situation, fits, given=not each.tried and place < opening)
            for place, (each, (situation, fits)) in enumerate(
                zip(view.laid[1:], evidence(view), strict=True), 1
            )
        ]
        attempts = [
            Attempt(
                view.setup.names[PLAYER],
                each.text,
                rule_of(each.meaning),
                each.right,
                each.after - 1,
                (each.against - 1,) if each.against else (),
            ).heard(each.appeal)
            for each in view.guesses
        ]
        return recorded(view, clues, attempts, line_of(view))
