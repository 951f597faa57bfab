"""Playing cards, and the identity that tells two decks' copies apart."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NewType

from msgspec import Struct

SUITS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
_INDICES = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
_RANK_NAMES = {1: "ace", 11: "jack", 12: "queen", 13: "king"}


@dataclass(frozen=True, slots=True)
class Card:
    """A card's face. `rank` runs from 1 (ace) to 13 (king)."""

    rank: int
    suit: str

    def __post_init__(self) -> None:
        if self.rank not in range(1, 14) or self.suit not in SUITS:
            raise ValueError("A card has a rank from 1 to 13 and one of the suits C, D, H and S.")

    @classmethod
    def parse(cls, code: str) -> "Card":
        """Read a code such as "10H" or "qs". Anything else raises ValueError."""
        text = code.strip().upper()
        if text[:-1] not in _INDICES or text[-1:] not in SUITS:
            raise ValueError(f"{code!r} is not a card: write A, 2 to 10, J, Q or K, then C, D, H or S.")
        return cls(_INDICES.index(text[:-1]) + 1, text[-1])

    def __str__(self) -> str:
        return index(self) + self.suit


def index(card: Card) -> str:
    return _INDICES[card.rank - 1]


def is_red(card: Card) -> bool:
    return card.suit in "DH"


def spoken(card: Card) -> str:
    return f"{_RANK_NAMES.get(card.rank, card.rank)} of {SUITS[card.suit]}"


_NUMBER_WORDS = "one two three four five six seven eight nine ten eleven twelve thirteen"
_CALLED_RANKS = {
    **{
        name.lower(): rank
        for names in (_INDICES, _NUMBER_WORDS.split(), range(1, 14))
        for rank, name in enumerate(map(str, names), 1)
    },
    **{name: rank for rank, name in _RANK_NAMES.items()},
    "t": 10,
    "deuce": 2,
    "knave": 11,
}
_CALLED_SUITS = {
    name: suit
    for (suit, plural), signs in zip(SUITS.items(), ("♣♧", "♦♢", "♥♡", "♠♤"), strict=True)
    for name in (suit.lower(), plural, plural[:-1], *signs)
}


def called(text: str) -> Card | None:
    """The card as somebody calls it out or jots it down: "7h", "h7", "queen of spades", "10 ♦"."""
    words = re.findall(r"[^\W_]+|[♠-♧]", text.casefold())
    words = [word for word in words if word not in ("the", "of")]
    if len(words) > 2 and words[0] in ("a", "an"):
        del words[0]
    # "1 2 h" could be a slip for anything, so only two words are ever joined.
    if len(words) not in (1, 2):
        return None
    whole = words[0][:40]
    splits = [words] if len(words) == 2 else [[whole[:at], whole[at:]] for at in range(len(whole))]
    for one, other in splits:
        for rank, suit in ((one, other), (other, one)):
            if rank in _CALLED_RANKS and suit in _CALLED_SUITS:
                return Card(_CALLED_RANKS[rank], _CALLED_SUITS[suit])
    return None


CardId = NewType("CardId", str)
"""One physical card: its code, a dot and the number of its deck, as in "10H.2"."""
Cards = tuple[CardId, ...]

_FACES = {str(card): card for card in (Card(rank, suit) for suit in SUITS for rank in range(1, 14))}


def deck(number: int) -> list[CardId]:
    return [CardId(f"{code}.{number}") for code in _FACES]


def face(card: CardId) -> Card:
    return _FACES[card.partition(".")[0]]


def codes(cards: Sequence[Card]) -> str:
    return " ".join(map(str, cards))


def dealt(hands: Sequence[Cards], stock: Cards, seats: Sequence[int]) -> tuple[tuple[Cards, ...], int]:
    """The hands with a card off the stock for each of those seats in turn, and how many the stock had for."""
    grown = list(hands)
    for seat, card in zip(seats, stock, strict=False):
        grown[seat] += (card,)
    return tuple(grown), min(len(seats), len(stock))


class Column(Struct, frozen=True):
    """A right card, and the wrong plays that were tried after it."""

    card: CardId
    wrong: tuple[Cards, ...] = ()
