"""What a seat sees of the felt. The rule, the stock and the hands are secret."""

from jewel_table.core.cards import CardId, Cards, Column
from jewel_table.core.game import View
from jewel_table.core.points import totals
from jewel_table.core.text import count
from jewel_table.games.eleusis import prophet, scoring, story
from jewel_table.games.eleusis.state import EleusisSetup, Guess, Prophet, State, Step, Try, finished, step
from jewel_table.games.eleusis.turn import turn


class EleusisView(View, frozen=True, kw_only=True):
    setup: EleusisSetup
    step: Step
    player: int
    in_front: int
    """Whose hand lies at the front of the table. A person keeps theirs there while the computer plays."""
    hidden_hands: frozenset[int]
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

    def hides_hand_of(self, seat: int) -> bool:
        return seat in self.hidden_hands

    @property
    def finders(self) -> tuple[int, ...]:
        """A Prophet who stands to the end has shown that they know it."""
        standing = (each.seat for each in self.prophets if self.ended and each.fell_at is None)
        return tuple(standing) if self.discoverer is None else (self.discoverer,)

    @property
    def just_found(self) -> bool:
        """A right guess was the last thing to happen, and cards are still to be played."""
        return self.step is Step.PLAY and self.discoverer is not None and self.guesses[-1].after == self.plays

    @property
    def owners(self) -> dict[CardId, int]:
        """Who put each card on the table."""
        starter = {column.card: self.judge for column in self.line[:1]}
        return starter | {card: done.seat for done in self.tries for card in done.cards}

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
    hidden = _hidden_hands(state, seat)
    in_front = _in_front(state)
    on_show = not felt.ending and (felt.laid_open or in_front not in hidden)
    face_up = {seat, in_front} if on_show else {seat}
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
        judge_knows=state.judge_knows,
        step=step(felt),
        player=felt.player,
        in_front=in_front,
        hidden_hands=hidden,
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


def _people(state: State) -> list[int]:
    return [seat for seat in state.round.players if not state.setup.seats[seat].computer]


def _hidden_hands(state: State, viewer: int | None) -> frozenset[int]:
    """A computer's hand is open only to onlookers, at a table where no person holds cards."""
    players = state.round.players
    if state.setup.private_hands:
        return frozenset(players)
    people = _people(state)
    return frozenset(players).difference(people) if people or viewer in players else frozenset()


def _in_front(state: State) -> int:
    felt, people = state.round, _people(state)
    if felt.player in people or not people or felt.laid_open or state.setup.private_hands:
        return felt.player
    # Theirs was the last hand to lie there, and they may still guess or become the Prophet.
    return next((done.seat for done in reversed(felt.tries) if done.seat in people), people[0])


def _role(state: State, seat: int, held: int) -> str:
    felt = state.round
    if felt.over and felt.variant.points:
        return count(totals(scoring.awards(state), len(felt.hands))[seat], "point")
    if seat == felt.judge:
        return felt.variant.judge_title
    if seat not in felt.playing:
        return f"{'Out' if seat in felt.expelled else 'Prophet'} · {held}"
    return count(held, "card") if state.round.line else "Player"
