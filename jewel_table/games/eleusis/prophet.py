"""The Prophet, who judges in the dealer's place, and the markers that count down to sudden death."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from msgspec.structs import replace

from jewel_table.core.cards import CardId, Cards
from jewel_table.games.eleusis import dealing
from jewel_table.games.eleusis.state import Felt, Prophet, State, Step, Try, step


class Marker(NamedTuple):
    card: CardId
    kind: Literal["white", "black", "prophet"]


def cards_of(tries: Sequence[Try]) -> Cards:
    return tuple(card for each in tries for card in each.cards)


def may_declare(felt: Felt) -> int | None:
    """The seat that has just played, if it could become the Prophet."""
    numbers = felt.variant.prophet
    if not numbers or not felt.tries or felt.prophet or step(felt) is not Step.PLAY:
        return None
    last, playing = felt.tries[-1], felt.playing
    has_been = any(each.seat == last.seat for each in felt.prophets)
    barred = last.no_play or has_been or last.seat not in playing or len(playing) <= numbers.others_playing
    return None if barred else last.seat


def declared(state: State, seat: int) -> State:
    return state.changed(prophets=(*state.round.prophets, Prophet(seat, after=state.round.plays)))


def overthrown(state: State) -> State:
    felt, numbers = state.round, state.setup.variant.prophet
    assert felt.prophet and numbers
    fallen = replace(felt.prophet, fell_at=felt.plays + 1)
    state = state.changed(prophets=(*felt.prophets[:-1], fallen))
    return dealing.drawn(state, fallen.seat, numbers.drawn_when_overthrown)


def cards_to_sudden_death(felt: Felt) -> int | None:
    """At 0 it holds for the next play. None in a game without it."""
    numbers = felt.variant.prophet
    if not numbers:
        return None
    if felt.prophet:
        return max(0, numbers.sudden_death_since_marker - len(cards_of(felt.tries[felt.prophet.after :])))
    return max(0, numbers.sudden_death - len(cards_of(felt.tries)))


def markers(felt: Felt) -> tuple[Marker, ...]:
    """A Prophet's go with an overthrow."""
    if not felt.variant.prophet:
        return ()
    every, cards = felt.variant.prophet.cards_to_a_marker, cards_of(felt.tries)
    found = [Marker(card, "white") for card in cards[every - 1 :: every]]
    if felt.prophet:
        marked = len(cards_of(felt.tries[: felt.prophet.after])) - 1
        found.append(Marker(cards[marked], "prophet"))
        found += [Marker(card, "black") for card in cards[marked + every :: every]]
    return tuple(found)
