"""The stock: shuffling, dealing and drawing."""

from msgspec.structs import replace

from jewel_table.core.cards import CardId, Cards, Column, dealt, deck, face
from jewel_table.core.errors import IllegalMove
from jewel_table.games.eleusis.state import Ending, State


def fresh_cards(state: State) -> list[CardId]:
    used = state.round.decks
    two = not used and len(state.setup.seats) > state.setup.variant.most_seats_on_one_deck
    return deck(1) + deck(2) if two else deck(used + 1)


def shuffled_in(state: State, cards: Cards) -> State:
    if sorted(cards) != sorted(fresh_cards(state)):
        raise IllegalMove("The shuffled cards are not whole decks.")
    felt = state.round
    state = state.changed(stock=felt.stock + cards, decks=felt.decks + len(cards) // len(deck(1)), owed=())
    if felt.line:
        return _dealt(state, felt.owed)
    state = _dealt(state, felt.players * felt.variant.hand)
    return _started(state, state.round.stock)


def with_another_starter(state: State) -> State:
    return _started(state, (*state.round.stock, state.round.line[0].card))


def _started(state: State, stock: Cards) -> State:
    players = state.round.players
    first = (face(stock[0]).rank - 1) % len(players) if state.setup.variant.starter_picks_first else 0
    return state.changed(line=(Column(stock[0]),), stock=stock[1:], player=players[first])


def with_hand(state: State, seat: int, hand: Cards) -> State:
    hands = state.round.hands
    return state.changed(hands=(*hands[:seat], hand, *hands[seat + 1 :]))


def drawn(state: State, seat: int, number: int) -> State:
    return _dealt(state, (seat,) * number)


def _dealt(state: State, seats: tuple[int, ...]) -> State:
    """One card to each. Those for whom the stock has none wait for the next deck."""
    felt = state.round
    hands, served = dealt(felt.hands, felt.stock, seats)
    felt = replace(felt, hands=hands, stock=felt.stock[served:], dealt_to=felt.dealt_to + seats[:served])
    if not felt.stock and state.setup.empty_stock_ends_round:
        return replace(state, round=replace(felt, ending=felt.ending or Ending.STOCK))
    return replace(state, round=replace(felt, owed=felt.owed + seats[served:]))
