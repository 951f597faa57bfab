"""The numbers that define a form of Eleusis."""

from msgspec import Struct


class Variant(Struct, frozen=True, kw_only=True):
    most_seats: int
    most_seats_on_one_deck: int
    hand: int
    longest_play: int
    drawn_per_wrong_card: int
    drawn_per_wrong_guess: int
    most_plays: int
    """Some rules get stuck, so a round stops by itself here."""


SEVEN_CARDS = Variant(
    most_seats=12,
    most_seats_on_one_deck=5,
    hand=7,
    longest_play=1,
    drawn_per_wrong_card=1,
    drawn_per_wrong_guess=1,
    most_plays=200,
)
