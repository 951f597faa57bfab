"""The three forms of Eleusis. Everything in which they differ is in this table."""

from msgspec import Struct


class NoPlayNumbers(Struct, frozen=True, kw_only=True):
    fewer: int
    """How much smaller the new hand is, after a right claim."""
    drawn: int
    """After a wrong one."""


class ProphetNumbers(Struct, frozen=True, kw_only=True):
    others_playing: int
    drawn_when_overthrown: int
    per_right_card: int
    per_wrong_card: int
    dealer_per_card: int
    """While a Prophet stands, the dealer scores at most this for each card before the marker."""
    cards_to_a_marker: int
    sudden_death: int
    sudden_death_since_marker: int


class Points(Struct, frozen=True, kw_only=True):
    par: int | None
    """What a player's cards are taken from. None is the largest hand."""
    going_out: int
    right_guess: int = 0
    not_having_dealt: int = 0


class Variant(Struct, frozen=True, kw_only=True):
    key: str
    title: str
    gist: str
    """How it differs from the others, in one line."""
    judge_title: str = "Rulemaker"
    fewest_seats: int = 2
    most_seats: int
    most_seats_on_one_deck: int = 0
    low_stock: int = 0
    """Another deck is shuffled in when the stock is down to this."""
    hand: int
    starter_picks_first: bool = False
    longest_play: int = 1
    drawn_per_wrong_card: int = 1
    guesses: bool = True
    drawn_per_wrong_guess: int = 0
    no_play: NoPlayNumbers | None = None
    prophet: ProphetNumbers | None = None
    points: Points | None = None
    """With none, the fewest cards win."""
    settled: tuple[str, ...] = ()
    """The house rules on which the game itself has the last word."""
    most_plays: int = 200
    """Some rules get stuck, so a round stops by itself here."""

    @property
    def enough_seats(self) -> int:
        """For every part of the game to come up."""
        return self.prophet.others_playing + 2 if self.prophet else self.fewest_seats


SEVEN_CARDS = Variant(
    key="eleusis",
    title="Eleusis",
    gist="You get seven cards. Start here.",
    most_seats=12,
    most_seats_on_one_deck=5,
    hand=7,
    drawn_per_wrong_guess=1,
)
EXPRESS = Variant(
    key="express",
    title="Eleusis Express",
    gist="Twelve cards. A right guess ends it.",
    most_seats=8,
    hand=12,
    no_play=NoPlayNumbers(fewer=1, drawn=1),
    points=Points(par=12, going_out=3, right_guess=6),
    settled=("deep_rules", "guess_ends_round"),
)
NEW_ELEUSIS = Variant(
    key="new-eleusis",
    title="New Eleusis",
    gist="Fourteen cards, and a Prophet.",
    judge_title="Dealer",
    fewest_seats=3,
    most_seats=8,
    low_stock=4,
    hand=14,
    starter_picks_first=True,
    longest_play=4,
    drawn_per_wrong_card=2,
    guesses=False,
    no_play=NoPlayNumbers(fewer=4, drawn=5),
    prophet=ProphetNumbers(
        others_playing=2,
        drawn_when_overthrown=5,
        per_right_card=1,
        per_wrong_card=2,
        dealer_per_card=2,
        cards_to_a_marker=10,
        sudden_death=40,
        sudden_death_since_marker=30,
    ),
    points=Points(par=None, going_out=4, not_having_dealt=10),
    settled=("deep_rules", "guess_ends_round", "empty_stock_ends_round"),
)
