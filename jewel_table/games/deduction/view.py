"""What a seat sees of the felt. Only the rule is secret."""

from jewel_table.core.cards import CardId, Column
from jewel_table.core.game import View
from jewel_table.games.deduction.state import (
    JUDGE,
    PLAYER,
    Guess,
    Laid,
    State,
    Step,
    columns,
    step,
    tally_of,
    turn,
)


class DeductionView(View, frozen=True, kw_only=True):
    step: Step
    laid: tuple[Laid, ...]
    line: tuple[Column, ...]
    offered: CardId | None
    guesses: tuple[Guess, ...]

    @property
    def finders(self) -> tuple[int, ...]:
        return tuple(PLAYER for guess in self.guesses if guess.right)


def view(state: State, seat: int | None) -> DeductionView:
    table, tally = state.round, tally_of(state)
    return DeductionView(
        setup=state.setup,
        turn=turn(state),
        progress=tally.puzzle.title,
        judge=JUDGE,
        roles=("Rulemaker", tally.spent),
        sealed=table.sealed,
        rule=table.rule,
        secret=table.secret_for(seat),
        finished=table.shown,
        computer_judges=True,
        hints=table.hints,
        proof=table.proof.view() if table.proof else None,
        tally=tally,
        step=step(table),
        laid=table.laid,
        line=columns(table.laid),
        offered=table.offered,
        guesses=table.guesses,
    )
