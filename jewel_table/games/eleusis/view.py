"""What a seat sees of the felt. The rule, the stock and the hands are secret."""

from jewel_table.core.game import View
from jewel_table.core.text import count
from jewel_table.games.eleusis.state import Cards, Column, EleusisSetup, Guess, State, Step, finished, step
from jewel_table.games.eleusis.turn import turn


class EleusisView(View, frozen=True, kw_only=True):
    setup: EleusisSetup
    step: Step
    player: int
    line: tuple[Column, ...]
    offered: Cards
    held: tuple[int, ...]
    hands: tuple[Cards | None, ...]
    """None for each hand that this seat cannot see."""
    stock: int
    dealt_to: tuple[int, ...]
    plays: int
    hint: str
    guesses: tuple[Guess, ...]
    may_guess: int | None
    discoverer: int | None
    ended: bool


def view(state: State, seat: int | None) -> EleusisView:
    felt = state.round
    in_hand = [tuple(card for card in hand if card not in felt.offered) for hand in felt.hands]
    face_up = {seat} if state.setup.private_hands or felt.ending else {seat, felt.player}
    return EleusisView(
        setup=state.setup,
        turn=turn(state),
        progress=f"round {felt.number + 1} of {state.setup.rounds}",
        judge=felt.judge,
        roles=tuple(_role(state, owner, len(hand)) for owner, hand in enumerate(in_hand)),
        sealed=felt.sealed,
        rule=felt.rule,
        secret=felt.secret_for(seat),
        finished=finished(state),
        computer_judges=state.by_computer(felt.judge),
        hints=felt.hints,
        proof=felt.proof.view() if felt.proof else None,
        step=step(felt),
        player=felt.player,
        line=felt.line,
        offered=felt.offered,
        held=tuple(map(len, in_hand)),
        hands=tuple(hand if owner in face_up else None for owner, hand in enumerate(in_hand)),
        stock=len(felt.stock),
        dealt_to=felt.dealt_to,
        plays=felt.plays,
        hint=felt.hint,
        guesses=felt.guesses,
        may_guess=felt.may_guess,
        discoverer=felt.discoverer,
        ended=felt.ending is not None,
    )


def _role(state: State, seat: int, held: int) -> str:
    if seat == state.round.judge:
        return "Rulemaker"
    return count(held, "card") if state.round.line else "Player"
