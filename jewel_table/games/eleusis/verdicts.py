"""What follows from a verdict on a play, or on a claim to have none."""

from msgspec.structs import replace

from jewel_table.core.cards import CardId, Column, face
from jewel_table.core.errors import IllegalMove
from jewel_table.games.eleusis import dealing, prophet
from jewel_table.games.eleusis.state import Ending, State, Try


def on_cards(state: State, right: bool) -> State:
    felt = state.round
    if felt.caller != felt.judge:
        return state.changed(foretold=right)
    penalty = 0 if right else felt.variant.drawn_per_wrong_card * len(felt.offered)
    bad_call = felt.foretold is not None and felt.foretold != right
    return _completed(state, Try(felt.player, felt.offered, right, drew=penalty), bad_call)


def on_hand(state: State, fitting: CardId | None) -> State:
    """`fitting` is the card that is picked from the open hand, or None if the claim is upheld."""
    felt, numbers = state.round, state.setup.variant.no_play
    assert numbers
    hand, picked = felt.hands[felt.player], (fitting,) if fitting else ()
    if fitting is not None and fitting not in hand:
        raise IllegalMove(f"That card is not in {state.name(felt.player)}’s hand.")
    if felt.caller != felt.judge:
        return state.changed(foretold=not picked, offered=picked)
    # Two decks can put the same card in a hand twice, and then either is the one that was foretold.
    bad_call = felt.foretold is not None and list(map(face, picked)) != list(map(face, felt.offered))
    if picked:
        return _completed(state, Try(felt.player, picked, True, no_play=True, drew=numbers.drawn), bad_call)
    state = dealing.with_hand(state, felt.player, ()).changed(stock=felt.stock + hand)
    shown, fresh = tuple(map(face, hand)), max(0, len(hand) - numbers.fewer)
    return _completed(state, Try(felt.player, (), False, no_play=True, shown=shown, drew=fresh), bad_call)


def _completed(state: State, done: Try, bad_call: bool) -> State:
    if bad_call:
        state = prophet.overthrown(state)
        done = replace(done, drew=0) if done.mistaken else done
    elif done.mistaken and prophet.cards_to_sudden_death(state.round) == 0:
        done = replace(done, expelled=True)
    felt, line = state.round, state.round.line
    if done.right:
        line += tuple(map(Column, done.cards))
    elif done.cards:
        line = (*line[:-1], replace(line[-1], wrong=(*line[-1].wrong, done.cards)))
    kept = tuple(card for card in felt.hands[done.seat] if card not in done.cards)
    state = dealing.with_hand(state, done.seat, kept).changed(
        line=line,
        tries=(*felt.tries, done),
        offered=(),
        laid_open=False,
        foretold=None,
        may_guess=done.seat if felt.variant.guesses and felt.sealed and not done.mistaken else None,
    )
    return _passed_on(dealing.drawn(state, done.seat, done.drew), out=not kept and not done.drew)


def _passed_on(state: State, out: bool) -> State:
    felt, seats = state.round, len(state.setup.seats)
    following = min(felt.playing, key=lambda seat: (seat - felt.player - 1) % seats, default=felt.player)
    ending = Ending.OUT if out else felt.ending if felt.playing else Ending.EXPELLED
    if not ending and felt.plays >= (state.setup.play_limit or felt.variant.most_plays):
        ending = Ending.PLAYS
    return state.changed(player=following, ending=ending)
