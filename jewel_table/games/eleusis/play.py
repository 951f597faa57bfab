"""Applying moves to the felt."""

from random import Random
from typing import TypeVar

from msgspec.structs import replace

from jewel_table.core import limits
from jewel_table.core.cards import CardId, deck
from jewel_table.core.errors import IllegalMove
from jewel_table.core.game import Exposure
from jewel_table.core.moves import AskHint, Move, NextRound, RecordRule, ShowRule
from jewel_table.core.proof import SetProof, Sort, check_situations
from jewel_table.core.rounds import Series, check_meaning
from jewel_table.core.seats import check_range, check_setup
from jewel_table.core.text import check_text, count
from jewel_table.games.eleusis import moves
from jewel_table.games.eleusis.state import (
    Cards,
    Column,
    EleusisSetup,
    Ending,
    Felt,
    Guess,
    State,
    Step,
    step,
)
from jewel_table.games.eleusis.turn import turn

_T = TypeVar("_T")


def start(setup: EleusisSetup) -> State:
    check_setup(setup, setup.variant.most_seats)
    check_range(setup.play_limit, "limit on plays", 1, setup.variant.most_plays)
    check_range(setup.minute_limit, "limit on minutes", 1, limits.MINUTES)
    return Series(setup, _cleared(setup, 0))


def chance(state: State, random: Random) -> Move | None:
    if step(state.round) is not Step.SHUFFLE:
        return None
    cards = _fresh_cards(state)
    random.shuffle(cards)
    return moves.Shuffle(None, tuple(cards))


def apply(state: State, move: Move) -> State:
    turn(state).require(move)
    felt = state.round
    match move:
        case SetProof():
            check_situations(move)
        case moves.Shuffle():
            return _shuffle(state, move.cards)
        case moves.GiveHint():
            check_text(move.text, "hint", limits.RULE)
            return state.changed(hint=move.text)
        case moves.ReplaceStarter():
            return state.changed(line=(Column(felt.stock[0]),), stock=(*felt.stock[1:], felt.line[0].card))
        case moves.AcceptStarter():
            return state.changed(begun=True)
        case moves.Play():
            return _offer(state, move.cards)
        case moves.Call():
            return _call(state, move.right)
        case moves.MakeGuess() if move.seat is not None:
            check_text(move.text, "guess", limits.RULE)
            check_meaning(move.meaning)
            return state.changed(
                guesses=(*felt.guesses, Guess(move.seat, move.text, move.meaning, after=felt.plays)),
                may_guess=None,
                proof=None,
            )
        case moves.JudgeGuess():
            return _judge_guess(state, move.right, move.searched)
        case moves.Stop():
            guesses = tuple(guess for guess in felt.guesses if guess.right is not None)
            ending = felt.ending or Ending.AGREED
            return state.changed(
                ending=ending, shown=True, offered=(), may_guess=None, guesses=guesses, proof=None
            )
        case moves.TimeUp():
            return state.changed(ending=Ending.TIME)
        case ShowRule():
            return state.changed(shown=True, may_guess=None)
        case NextRound():
            return state.followed_by(_cleared(state.setup, felt.number + 1))
    return state.after_common(move)


def exposure(before: State, move: Move, after: State) -> Exposure:
    old, new = before.round, after.round
    if isinstance(move, RecordRule):
        return Exposure.SEALS_RULE
    if old.sealed and new.shown:
        return Exposure.SHOWS_RULE
    # A penalty card has been seen only if its owner's hand is the next to be on the table.
    if (
        isinstance(move, moves.ReplaceStarter | AskHint | Sort)
        or new.player in new.dealt_to[len(old.dealt_to) :]
    ):
        return Exposure.CARDS
    if isinstance(move, moves.Call | moves.JudgeGuess | moves.GiveHint | SetProof):
        return Exposure.VERDICT
    return Exposure.NOTHING


def _put(values: tuple[_T, ...], seat: int, value: _T) -> tuple[_T, ...]:
    return (*values[:seat], value, *values[seat + 1 :])


def _cleared(setup: EleusisSetup, number: int) -> Felt:
    judge, seats = setup.judge_of(number), len(setup.seats)
    return Felt(
        number=number,
        judge=judge,
        player=setup.after(judge, judge),
        hands=((),) * seats,
        plays_by=(0,) * seats,
    )


def _fresh_cards(state: State) -> list[CardId]:
    used = state.round.decks
    two = not used and len(state.setup.seats) > state.setup.variant.most_seats_on_one_deck
    return deck(1) + deck(2) if two else deck(used + 1)


def _shuffle(state: State, cards: Cards) -> State:
    if sorted(cards) != sorted(_fresh_cards(state)):
        raise IllegalMove("The shuffled cards are not whole decks.")
    felt = state.round
    state = state.changed(stock=cards, decks=felt.decks + len(cards) // len(deck(1)))
    if felt.line:
        return state
    seat = felt.player
    for _ in range(state.setup.variant.hand * (len(felt.hands) - 1)):
        state = _draw(state, seat, 1)
        seat = state.setup.after(seat, felt.judge)
    starter, *stock = state.round.stock
    return state.changed(line=(Column(starter),), stock=tuple(stock))


def _draw(state: State, seat: int, number: int) -> State:
    felt = state.round
    drawn, stock = felt.stock[:number], felt.stock[number:]
    ending = Ending.STOCK if not stock and state.setup.empty_stock_ends_round else None
    return state.changed(
        hands=_put(felt.hands, seat, felt.hands[seat] + drawn),
        stock=stock,
        dealt_to=felt.dealt_to + (seat,) * len(drawn),
        ending=felt.ending or ending,
    )


def _offer(state: State, cards: Cards) -> State:
    felt, longest = state.round, state.setup.variant.longest_play
    if not 1 <= len(cards) <= longest:
        raise IllegalMove(f"A play is at least one card and at most {count(longest, 'card')}.")
    if len(set(cards).intersection(felt.hands[felt.player])) != len(cards):
        raise IllegalMove(f"That card is not in {state.name(felt.player)}’s hand.")
    return state.changed(offered=cards, may_guess=None)


def _call(state: State, right: bool) -> State:
    felt, setup, player = state.round, state.setup, state.round.player
    hand = tuple(card for card in felt.hands[player] if card not in felt.offered)
    state = state.changed(
        hands=_put(felt.hands, player, hand),
        offered=(),
        player=setup.after(player, felt.judge),
        plays_by=_put(felt.plays_by, player, felt.plays_by[player] + 1),
    )
    if right:
        state = state.changed(
            line=felt.line + tuple(map(Column, felt.offered)),
            may_guess=None if felt.shown else player,
            ending=None if hand else Ending.OUT,
        )
    else:
        column = replace(felt.line[-1], wrong=(*felt.line[-1].wrong, felt.offered))
        penalty = setup.variant.drawn_per_wrong_card * len(felt.offered)
        state = _draw(state.changed(line=(*felt.line[:-1], column)), player, penalty)
    if not state.round.ending and state.round.plays >= (setup.play_limit or setup.variant.most_plays):
        return state.changed(ending=Ending.PLAYS)
    return state


def _judge_guess(state: State, right: bool, searched: bool) -> State:
    felt, guess = state.round, state.round.guesses[-1]
    # Whoever has just played their last card guesses for nothing.
    penalty = 0 if right or not felt.hands[guess.seat] else state.setup.variant.drawn_per_wrong_guess
    state = state.changed(
        guesses=(*felt.guesses[:-1], replace(guess, right=right, drew=penalty, searched=searched))
    )
    if not right:
        return _draw(state, guess.seat, penalty)
    ending = Ending.GUESSED if state.setup.guess_ends_round else None
    return state.changed(discoverer=guess.seat, shown=True, ending=felt.ending or ending)
