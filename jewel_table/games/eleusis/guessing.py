"""Guesses at the rule: their verdicts, their penalties and their appeals."""

from typing import Any

from msgspec.structs import replace

from jewel_table.core import limits
from jewel_table.core.appeal import Appeal, Hearing, check_appeal, check_asking
from jewel_table.core.rounds import check_meaning
from jewel_table.core.text import check_text
from jewel_table.games.eleusis import dealing, moves
from jewel_table.games.eleusis.state import Ending, Guess, State

DRAWN_PER_LOST_SORTING = 1
"""For an appeal that is lost by sorting, even where a guess is free: it has turned up new evidence."""


def made(state: State, seat: int, move: moves.MakeGuess) -> State:
    felt = state.round
    check_text(move.text, "guess", limits.RULE)
    check_meaning(move.meaning)
    check_asking(move.ask_author, state.judge_knows)
    held = len(felt.hands[seat])
    guess = Guess(seat, move.text, move.meaning, after=felt.plays, held=held, asked=move.ask_author)
    return state.changed(guesses=(*felt.guesses, guess), may_guess=None, proof=None)


def judged(state: State, move: moves.JudgeGuess) -> State:
    guess = state.round.guesses[-1]
    appeal = Hearing.after(move.right) if guess.appeal else None
    state = _changed(state, right=move.right, searched=move.searched, appeal=appeal)
    return _found(state, guess) if move.right else _refused(state, guess)


def appealed(state: State, move: Appeal) -> State:
    check_appeal(move, state.judge_knows)
    return _changed(state, right=None, appeal=Hearing.OPEN, asked=not move.by_sorting).changed(proof=None)


def dropped(state: State) -> State:
    """The round has stopped. A guess that waits is forgotten, but a refusal that was on appeal stands."""
    guesses = state.round.guesses
    if guesses and guesses[-1].appeal is Hearing.OPEN:
        return _changed(state, right=False, appeal=Hearing.LOST)
    return state.changed(guesses=tuple(guess for guess in guesses if guess.right is not None))


def _changed(state: State, **changes: Any) -> State:
    """The same match with these fields of the last guess replaced."""
    *earlier, last = state.round.guesses
    return state.changed(guesses=(*earlier, replace(last, **changes)))


def _refused(state: State, guess: Guess) -> State:
    on_appeal = 0 if guess.asked else DRAWN_PER_LOST_SORTING
    cost = on_appeal if guess.appeal else state.setup.variant.drawn_per_wrong_guess
    # Whoever has just played their last card guesses for nothing.
    penalty = cost if guess.held else 0
    # A guess that has been sorted cannot be sorted again.
    no_second_way = state.round.proof is not None and not state.judge_knows
    appealable = not (guess.appeal or state.by_computer(guess.seat) or no_second_way)
    state = _changed(state, drew=guess.drew + penalty).changed(appealable=appealable)
    return dealing.drawn(state, guess.seat, penalty)


def _found(state: State, guess: Guess) -> State:
    """After an appeal, the penalty goes under the stock, and so no longer leaves that empty."""
    felt = state.round
    kept, back = felt.hands[guess.seat][: guess.held], felt.hands[guess.seat][guess.held :]
    ending = None if back and felt.ending is Ending.STOCK else felt.ending
    ending = ending or (Ending.GUESSED if state.setup.guess_ends_round else None)
    state = dealing.with_hand(state, guess.seat, kept)
    return state.changed(stock=felt.stock + back, discoverer=guess.seat, shown=True, ending=ending)
