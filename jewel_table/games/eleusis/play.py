"""Applying moves to the felt."""

from random import Random

from jewel_table.core import limits
from jewel_table.core.appeal import Appeal
from jewel_table.core.cards import Cards
from jewel_table.core.errors import IllegalMove
from jewel_table.core.game import Exposure
from jewel_table.core.moves import AskCoach, AskHint, Move, NextRound, RecordRule, ShowRule
from jewel_table.core.proof import SetProof, Sort, check_situations
from jewel_table.core.rounds import Series
from jewel_table.core.seats import check_range, check_setup
from jewel_table.core.text import check_text, count
from jewel_table.games.eleusis import dealing, guessing, moves, prophet, verdicts
from jewel_table.games.eleusis.state import EleusisSetup, Ending, Felt, State, Step, step
from jewel_table.games.eleusis.turn import turn


def start(setup: EleusisSetup) -> State:
    variant, usual = setup.variant, type(setup)(seats=setup.seats, rounds=setup.rounds)
    if not variant.fewest_seats <= len(setup.seats) <= variant.most_seats:
        raise IllegalMove(
            f"{variant.title} is for {variant.fewest_seats} to {variant.most_seats} players, counting the "
            f"{variant.judge_title}. Any of them can be the computer."
        )
    if any(getattr(setup, option) != getattr(usual, option) for option in variant.settled):
        raise IllegalMove(f"{variant.title} cannot be played with those house rules.")
    check_setup(setup)
    check_range(setup.play_limit, "limit on plays", 1, setup.variant.most_plays)
    check_range(setup.minute_limit, "limit on minutes", 1, limits.MINUTES)
    return Series(setup, _cleared(setup, 0))


def chance(state: State, random: Random) -> Move | None:
    if step(state.round) is not Step.SHUFFLE:
        return None
    cards = dealing.fresh_cards(state)
    random.shuffle(cards)
    return moves.Shuffle(None, tuple(cards))


def apply(state: State, move: Move) -> State:
    turn(state).require(move)
    # Only luck and the clock can come between a refusal and its appeal.
    state = state if move.automatic else state.changed(appealable=False)
    felt = state.round
    match move:
        case SetProof():
            check_situations(move)
        case moves.Shuffle():
            return dealing.shuffled_in(state, move.cards)
        case moves.GiveHint():
            check_text(move.text, "hint", limits.RULE)
            return state.changed(hint=move.text)
        case moves.ReplaceStarter():
            return dealing.with_another_starter(state)
        case moves.AcceptStarter():
            return state.changed(begun=True)
        case moves.Play():
            return _offer(state, move.cards)
        case moves.Call():
            return verdicts.on_cards(state, move.right)
        case moves.DeclareNoPlay():
            return state.changed(laid_open=True, may_guess=None)
        case moves.JudgeHand():
            return verdicts.on_hand(state, move.fitting)
        case moves.DeclareProphet() if move.seat is not None:
            return prophet.declared(state, move.seat)
        case moves.MakeGuess() if move.seat is not None:
            return guessing.made(state, move.seat, move)
        case moves.JudgeGuess():
            return guessing.judged(state, move)
        case Appeal():
            return guessing.appealed(state, move)
        case moves.Stop():
            ending = felt.ending or Ending.AGREED
            state = state.changed(offered=(), laid_open=False, foretold=None, may_guess=None, proof=None)
            return guessing.dropped(state).changed(ending=ending, shown=True)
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
    penalty_seen = new.player in new.dealt_to[len(old.dealt_to) :]
    hand_seen = isinstance(move, moves.DeclareNoPlay) and before.setup.private_hands
    if penalty_seen or hand_seen or isinstance(move, moves.ReplaceStarter | AskHint | AskCoach | Sort):
        return Exposure.CARDS
    if isinstance(move, moves.Call | moves.JudgeHand | moves.JudgeGuess | moves.GiveHint | SetProof):
        return Exposure.VERDICT
    return Exposure.NOTHING


def _cleared(setup: EleusisSetup, number: int) -> Felt:
    judge, hands = setup.judge_of(number), ((),) * len(setup.seats)
    player = setup.after(judge, judge)
    return Felt(number=number, judge=judge, player=player, hands=hands, variant=setup.variant)


def _offer(state: State, cards: Cards) -> State:
    felt, longest = state.round, state.setup.variant.longest_play
    if not 1 <= len(cards) <= longest:
        raise IllegalMove(f"A play is at least one card and at most {count(longest, 'card')}.")
    if len(set(cards).intersection(felt.hands[felt.player])) != len(cards):
        raise IllegalMove(f"That card is not in {state.name(felt.player)}’s hand.")
    return state.changed(offered=cards, may_guess=None)
