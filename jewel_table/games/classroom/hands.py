"""Open hands. A wrong card costs a card, and a team that goes out is dealt again, so nobody sits out."""

from random import Random

from jewel_table.core.cards import CardId, Cards, dealt, deck, face
from jewel_table.core.errors import IllegalMove
from jewel_table.games.classroom.state import ClassRound, Entry, State
from jewel_table.games.classroom.words import named
from jewel_table.games.eleusis.moves import Shuffle
from jewel_table.games.eleusis.variants import SEVEN_CARDS


def shuffle(current: ClassRound, random: Random) -> Shuffle:
    cards = deck(current.decks + 1)
    random.shuffle(cards)
    return Shuffle(None, tuple(cards))


def dealt_out(state: State) -> State:
    setup = state.setup
    if not setup.deals:
        return state
    return state.changed(hands=((),) * len(setup.seats), owed=tuple(setup.teams) * SEVEN_CARDS.hand)


def shuffled_in(state: State, cards: Cards) -> State:
    decks = state.round.decks + 1
    if sorted(cards) != sorted(deck(decks)):
        raise IllegalMove("The shuffled cards are not a whole deck.")
    return _paid(state.changed(stock=cards, decks=decks))


def holding(state: State, team: int, code: str) -> CardId | None:
    """The team's copy of that card. None in a game without hands."""
    if not state.setup.deals:
        return None
    for card in state.round.hands[team]:
        if str(face(card)) == code:
            return card
    raise IllegalMove(f"{state.name(team)} does not hold {named(state.setup, code)}.")


def played(state: State, entry: Entry) -> State:
    current, team = state.round, entry.team
    if not entry.dealt or team is None:
        return state
    hands = tuple(tuple(card for card in hand if card != entry.dealt) for hand in current.hands)
    out = bool(entry.fits) and not hands[team]
    draws = SEVEN_CARDS.hand if out else 0 if entry.fits else SEVEN_CARDS.drawn_per_wrong_card
    went_out = (*current.went_out, team) if out else current.went_out
    return _paid(state.changed(hands=hands, owed=(team,) * draws, went_out=went_out))


def _paid(state: State) -> State:
    current = state.round
    hands, paid = dealt(current.hands, current.stock, current.owed)
    return state.changed(hands=hands, owed=current.owed[paid:], stock=current.stock[paid:])
