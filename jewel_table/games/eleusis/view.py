"""What a seat sees of the felt. The rule, the stock and the hands are secret."""

from jewel_table.core.game import View
from jewel_table.core.points import totals
from jewel_table.core.text import count
from jewel_table.games.eleusis import prophet, scoring, story
from jewel_table.games.eleusis.state import (
    Cards,
    Column,
    EleusisSetup,
    Guess,
    Prophet,
    State,
    Step,
    Try,
    finished,
    step,
)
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
    tries: tuple[Try, ...]
    hint: str
    guesses: tuple[Guess, ...]
    may_guess: int | None
    discoverer: int | None
    prophets: tuple[Prophet, ...]
    may_declare: int | None
    foretold: bool | None
    markers: tuple[prophet.Marker, ...]
    sudden_death_in: int | None
    ended: bool

    @property
    def plays(self) -> int:
        return len(self.tries)

    @property
    def may_speak(self) -> int | None:
        """The seat that has just played, and can guess or become the Prophet until the next play."""
        return self.may_declare if self.may_guess is None else self.may_guess

    @property
    def open_hand(self) -> Cards:
        """The one for which no play is declared, with any card that the Prophet has picked from it."""
        return (*(self.hands[self.player] or ()), *self.offered) if self.step is Step.NO_PLAY else ()


def view(state: State, seat: int | None) -> EleusisView:
    felt = state.round
    in_hand = [tuple(card for card in hand if card not in felt.offered) for hand in felt.hands]
    covered = (state.setup.private_hands and not felt.laid_open) or felt.ending
    face_up = {seat} if covered else {seat, felt.player}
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
        tries=felt.tries,
        hint=felt.hint,
        guesses=felt.guesses,
        may_guess=felt.may_guess,
        discoverer=felt.discoverer,
        prophets=felt.prophets,
        may_declare=prophet.may_declare(felt),
        foretold=felt.foretold,
        markers=prophet.markers(felt),
        sudden_death_in=prophet.cards_to_sudden_death(felt),
        news=story.news(state),
        ended=felt.ending is not None,
    )


def _role(state: State, seat: int, held: int) -> str:
    felt = state.round
    if felt.over and felt.variant.points:
        return count(totals(scoring.awards(state), len(felt.hands))[seat], "point")
    if seat == felt.judge:
        return felt.variant.judge_title
    if seat not in felt.playing:
        return f"{'Expelled' if seat in felt.expelled else 'Prophet'} · {held}"
    return count(held, "card") if state.round.line else "Player"
