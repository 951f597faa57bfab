"""A match as a series of rounds, each with a judge and a secret. In Jewels that is one Sultan's turn."""

from collections.abc import Sequence
from typing import Any, Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from jewel_table.core import limits
from jewel_table.core.errors import IllegalMove
from jewel_table.core.moves import Move, RecordRule, Secret
from jewel_table.core.points import Award, totals
from jewel_table.core.seats import Setup
from jewel_table.core.text import check_text

_LONGEST_MEANING = 100_000


class Round(Struct, frozen=True, kw_only=True):
    number: int
    """From 0. A round that is replayed keeps its number."""
    judge: int
    secret: Secret | None = None
    shown: bool = False

    @property
    def rule(self) -> str | None:
        return self.secret.wording if self.secret and self.shown else None

    @property
    def sealed(self) -> bool:
        return self.secret is not None and not self.shown

    def secret_for(self, seat: int | None) -> Secret | None:
        return self.secret if seat == self.judge else None


SetupT = TypeVar("SetupT", bound=Setup)
RoundT = TypeVar("RoundT", bound=Round)


class Series(Struct, Generic[SetupT, RoundT], frozen=True):
    setup: SetupT
    round: RoundT
    past: tuple[RoundT, ...] = ()
    cut_short: bool = False

    @property
    def rounds(self) -> tuple[RoundT, ...]:
        return (*self.past, self.round)

    def name(self, seat: int | None) -> str:
        return "The table" if seat is None else self.setup.seats[seat].name

    def changed(self, **changes: Any) -> "Series[SetupT, RoundT]":
        """The same match with these fields of the current round replaced."""
        return replace(self, round=replace(self.round, **changes))

    def followed_by(self, following: RoundT) -> "Series[SetupT, RoundT]":
        return replace(self, past=self.rounds, round=following)

    def ended(self) -> "Series[SetupT, RoundT]":
        """The match stopped early. A round whose rule was never recorded is dropped."""
        played = self.rounds if self.round.secret else self.past
        return replace(self, past=played[:-1], round=played[-1], cut_short=True)

    def report(self, awards: Sequence[Award]) -> list[dict[str, Any]]:
        """The part of each round's report that all games have."""
        by_round: list[list[Award]] = [[] for _ in self.rounds]
        for award in awards:
            by_round[award.round].append(award)
        return [
            {"judge": played.judge, "rule": played.rule, "points": totals(own, len(self.setup.seats))}
            for played, own in zip(self.rounds, by_round, strict=True)
        ]


def checked_secret(move: RecordRule) -> Secret:
    check_text(move.secret.wording, "rule", limits.RULE)
    if move.secret.meaning and len(move.secret.meaning.data) > _LONGEST_MEANING:
        raise IllegalMove("The rule is too complicated to keep.")
    return move.secret


def unknown(move: Move) -> IllegalMove:
    return IllegalMove(f"This game has no move of the kind {type(move).__name__}.")
