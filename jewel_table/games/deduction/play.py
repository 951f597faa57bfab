"""Applying moves to the felt."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from jewel_table.core import limits
from jewel_table.core.appeal import Appeal, Hearing, check_appeal, check_asking
from jewel_table.core.cards import Card, CardId, face, spoken
from jewel_table.core.errors import IllegalMove
from jewel_table.core.game import Exposure
from jewel_table.core.moves import Move, RecordRule
from jewel_table.core.proof import SetProof, Trial, check_situations
from jewel_table.core.puzzle import check_puzzle
from jewel_table.core.rounds import Series, check_meaning
from jewel_table.core.seats import check_setup
from jewel_table.core.text import check_text
from jewel_table.games.deduction import moves
from jewel_table.games.deduction.state import JUDGE, DeductionSetup, Guess, Laid, State, Table, columns, turn
from jewel_table.games.eleusis.moves import Call, MakeGuess

MOST_TRIES = 200


def start(setup: DeductionSetup) -> State:
    check_setup(setup)
    check_puzzle(setup.puzzle, setup)
    return Series(setup, Table(number=0, judge=JUDGE))


def apply(state: State, move: Move) -> State:
    turn(state).require(move)
    table, state = state.round, state.changed(appealable=False)
    match move:
        case moves.Begin():
            if not (move.cards and move.cards[0].fits):
                raise IllegalMove("The line has to start with a right card.")
            return _shown(state, move.cards)
        case moves.TryCard():
            return state.changed(offered=_to_try(table, move.code))
        case Call() if table.offered:
            return state.changed(laid=(*table.laid, Laid(table.offered, move.right, True)), offered=None)
        case MakeGuess():
            check_text(move.text, "guess", limits.RULE)
            check_meaning(move.meaning)
            check_asking(move.ask_author, judge_knows=False)
            if len(table.guesses) >= MOST_TRIES:
                raise IllegalMove(f"There is room for only {MOST_TRIES} guesses. You can give up.")
            guess = Guess(move.text, move.meaning, len(table.laid))
            return state.changed(guesses=(*table.guesses, guess), proof=None)
        case Appeal():
            check_appeal(move, judge_knows=False)
            return _changed_guess(state, right=None, appeal=Hearing.OPEN)
        case moves.Answer():
            return _answered(state, move)
        case moves.GiveUp():
            return state.changed(shown=True, offered=None)
        case SetProof():
            check_situations(move)
    return state.after_common(move)


def exposure(before: State, move: Move, after: State) -> Exposure:
    if after.round.shown:
        return Exposure.SHOWS_RULE
    if isinstance(move, RecordRule):
        return Exposure.SEALS_RULE
    return Exposure.NOTHING if isinstance(move, moves.TryCard | MakeGuess | Appeal) else Exposure.COUNTED


def _numbered(code: object, place: int) -> CardId:
    """Any card can be laid again and again, so each has its place in the round for its deck."""
    try:
        return CardId(f"{Card.parse(str(code))}.{place + 1}")
    except ValueError as error:
        raise IllegalMove("That is not a card.") from error


def _to_try(table: Table, code: str) -> CardId:
    card = _numbered(code, len(table.laid))
    if any(face(wrong) == face(card) for (wrong,) in columns(table.laid)[-1].wrong):
        raise IllegalMove(f"You already know that the {spoken(face(card))} is wrong here. Try another card.")
    if sum(each.tried for each in table.laid) >= MOST_TRIES:
        raise IllegalMove(f"There is room for only {MOST_TRIES} tries. Guess the rule, or give up.")
    return card


def _shown(state: State, cards: Sequence[Trial]) -> State:
    laid = state.round.laid
    if len(laid) + len(cards) > limits.PIECES:
        raise IllegalMove(f"The table is full at {limits.PIECES:,} cards. You can give up.")
    new = (Laid(_numbered(each.item, place), each.fits, False) for place, each in enumerate(cards, len(laid)))
    return state.changed(laid=(*laid, *new))


def _changed_guess(state: State, **changes: Any) -> State:
    *earlier, last = state.round.guesses
    return state.changed(guesses=(*earlier, replace(last, **changes)))


def _answered(state: State, move: moves.Answer) -> State:
    table, guess = state.round, state.round.guesses[-1]
    state = _changed_guess(state, right=move.right, appeal=guess.appeal and Hearing.after(move.right))
    if move.right:
        return state.changed(shown=True)
    state = _shown(state, move.cards)
    against = len(state.round.laid) - 1 if move.cards else move.fails
    if against is None or not 0 < against < len(state.round.laid):
        raise IllegalMove("A wrong guess has to be shown a card that it gets wrong.")
    # One that has been sorted cannot be sorted again.
    return _changed_guess(state, against=against).changed(appealable=table.proof is None)
