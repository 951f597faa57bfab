"""The computer as Rulemaker."""

from collections.abc import Iterator
from random import Random

from msgspec.structs import replace

from jewel_table.bots.judging.cards import fault, trials
from jewel_table.bots.record import Attempt, Clue, Record, recorded
from jewel_table.core.cards import Card, CardId, face
from jewel_table.core.moves import Move, ShowRule
from jewel_table.core.proof import SetProof
from jewel_table.games.eleusis import moves
from jewel_table.games.eleusis.state import Step, Try
from jewel_table.games.eleusis.view import EleusisView
from jewel_table.rules.cards.rule import CardRule, Difference, Situation, allows_in_turn, can_start
from jewel_table.rules.readback import Evidence
from jewel_table.rules.stored import rule_of


def secret_of(view: EleusisView) -> CardRule | None:
    rule = rule_of(view.secret.meaning) if view.secret else None
    return rule if isinstance(rule, CardRule) else None


def line_of(view: EleusisView) -> tuple[Card, ...]:
    return tuple(face(column.card) for column in view.line)


def tries(view: EleusisView) -> Iterator[tuple[tuple[Card, ...], Try]]:
    """Each with the line as it then was."""
    line = line_of(view)[:1]
    for done in view.tries:
        yield line, done
        if done.right:
            line += tuple(map(face, done.cards))


def evidence(view: EleusisView) -> Evidence:
    """The verdicts on single cards. A wrong string gives none, since its faulty card is not named."""
    known = []
    for line, done in tries(view):
        cards = tuple(map(face, done.cards))
        if done.right or len(cards) == 1:
            known += [(Situation(line + cards[:at], card), done.right) for at, card in enumerate(cards)]
        known += [(Situation(line, card), False) for card in done.shown]
    return tuple(known)


def is_right(view: EleusisView, secret: CardRule) -> bool:
    return allows_in_turn(secret, line_of(view), tuple(map(face, view.offered)))


def fitting_in_hand(view: EleusisView, secret: CardRule) -> list[CardId]:
    return [card for card in view.open_hand if secret.allows(line_of(view), face(card))]


def guess_in_play(view: EleusisView) -> CardRule | None:
    """The guess's meaning, if it was read and has not been disowned."""
    guess = (
        rule_of(view.guesses[-1].meaning) if view.step is Step.GUESS and not view.guesses[-1].appeal else None
    )
    return guess if isinstance(guess, CardRule) else None


def with_a_fit_starter(view: EleusisView, secret: CardRule, shuffle: moves.Shuffle) -> moves.Shuffle:
    """A starter that will not do is changed before anybody sees it, for the next card of the stock that
    will.
    """
    cards, at = list(shuffle.cards), view.setup.variant.hand * (len(view.setup.seats) - 1)
    places = (*range(at, len(cards)), *range(at))
    fit = next((place for place in places if can_start(secret, face(cards[place]))), at)
    cards[at], cards[fit] = cards[fit], cards[at]
    return shuffle if view.line else replace(shuffle, cards=tuple(cards))


def fault_in(view: EleusisView, secret: CardRule, guess: CardRule) -> tuple[str, Difference]:
    return fault(secret, guess, line_of(view), evidence(view))


def move(view: EleusisView, secret: CardRule, random: Random) -> Move | None:
    """`view` is the Rulemaker's own."""
    seat = view.judge
    if view.step is Step.STARTER:
        return moves.AcceptStarter(seat)
    if view.step is Step.CALL:
        return moves.Call(seat, is_right(view, secret))
    if view.step is Step.NO_PLAY:
        fit = fitting_in_hand(view, secret)
        # A Prophet who has picked a card that fits has made a good call.
        choices = [card for card in view.offered if card in fit] or fit
        return moves.JudgeHand(seat, random.choice(choices) if choices else None)
    if view.step is Step.ENVELOPE and view.may_guess is None and view.may_appeal is None:
        return ShowRule(seat)
    if view.step is not Step.GUESS:
        return None
    if guess := guess_in_play(view):
        why_not, found = fault_in(view, secret, guess)
        return moves.JudgeGuess(seat, not why_not, searched=not found.exact)
    if view.proof:
        return moves.JudgeGuess(seat, bool(view.proof.passed))
    refused = rule_of(view.guesses[-1].meaning)
    return SetProof(seat, trials(secret, line_of(view), evidence(view), random, refused))


def record_of(view: EleusisView) -> Record:
    clues, names = [], view.setup.names
    for line, done in tries(view):
        cards = tuple(map(face, done.cards))
        first = Situation(line, (cards or done.shown)[0])
        clues.append(Clue(first, done.right, string=cards[1:], hand=done.shown))
    attempts = [
        Attempt(names[each.seat], each.text, rule_of(each.meaning), each.right, each.after).heard(each.appeal)
        for each in view.guesses
    ]
    attempts += [
        Attempt(names[each.seat], "", None, each.fell_at is None, each.after, prophecy=True)
        for each in view.prophets
    ]
    return recorded(view, clues, attempts, line_of(view), guessing=view.setup.variant.guesses)
