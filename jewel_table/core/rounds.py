"""A match as a series of rounds, each with a judge and a secret. In Jewels that is one Sultan's turn."""

from collections.abc import Sequence
from typing import Any, Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from jewel_table.core import limits
from jewel_table.core.appeal import Appeal, appeal_line
from jewel_table.core.errors import IllegalMove
from jewel_table.core.faces import check_face
from jewel_table.core.moves import AskCoach, AskHint, EndMatch, Meaning, Move, RecordRule, Secret
from jewel_table.core.points import Award, totals
from jewel_table.core.proof import Proof, SetProof, Sort, checked_proof
from jewel_table.core.seats import Setup
from jewel_table.core.text import check_text, quoted_last

_LONGEST_MEANING = 100_000


class Round(Struct, frozen=True, kw_only=True):
    number: int
    """From 0. A round that is replayed keeps its number."""
    judge: int
    secret: Secret | None = None
    shown: bool = False
    delegated: bool = False
    known: bool = False
    hints_given: int = 0
    advised: int = 0
    proof: Proof | None = None

    @property
    def rule(self) -> str | None:
        return self.secret.wording if self.secret and self.shown else None

    @property
    def revelation(self) -> str:
        """For the history."""
        if self.secret and self.secret.on_paper:
            return "The rule, which is on paper, is read out."
        return f"The rule was {quoted_last(self.rule or '')}"

    @property
    def sealed(self) -> bool:
        return self.secret is not None and not self.shown

    @property
    def hints(self) -> tuple[str, ...]:
        return self.secret.hints[: self.hints_given] if self.secret else ()

    @property
    def hint_moves(self) -> tuple[type[Move], ...]:
        return (AskHint,) if self.secret and self.sealed and self.hints != self.secret.hints else ()

    @property
    def sorting(self) -> bool:
        return self.proof is not None and self.proof.passed is None

    @property
    def with_author(self) -> bool:
        """Whether the guess or the test in hand has been put to the rule's author."""
        return False

    def secret_for(self, seat: int | None) -> Secret | None:
        return self.secret if seat == self.judge or self.shown else None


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

    def by_computer(self, seat: int | None) -> bool:
        own = seat is not None and 0 <= seat < len(self.setup.seats) and self.setup.seats[seat].computer
        return own or (seat == self.round.judge and self.round.delegated and not self.round.with_author)

    @property
    def judge_knows(self) -> bool:
        """Whether the judge is a person who knows the rule."""
        current = self.round
        return not self.setup.seats[current.judge].computer and (current.known or not current.delegated)

    def after_common(self, move: Move) -> "Series[SetupT, RoundT]":
        """Apply a move that works alike in every game."""
        match move:
            case RecordRule():
                return self.changed(secret=_checked_secret(move), delegated=move.delegated, known=move.known)
            case AskHint():
                return self.changed(hints_given=self.round.hints_given + 1)
            case AskCoach():
                return self.changed(advised=self.round.advised + 1)
            case SetProof():
                return self.changed(proof=checked_proof(move))
            case Sort() if self.round.proof:
                return self.changed(proof=self.round.proof.sorted(move.fits))
            case EndMatch():
                return self.ended()
        raise IllegalMove(f"This game has no move of the kind {type(move).__name__}.")

    def common_line(self, move: Move) -> str:
        """The history's line for such a move, which has just been made."""
        who, proof = self.name(move.seat), self.round.proof
        if isinstance(move, AskHint):
            return f"{who} asked for a hint: “{self.round.hints[-1]}”"
        if isinstance(move, AskCoach):
            return f"{who} asked the computer what to try."
        if isinstance(move, SetProof):
            return f"{who} set {len(move.trials)} new items to sort."
        if isinstance(move, Appeal):
            return appeal_line(move, who, self.name(self.round.judge))
        if isinstance(move, Sort) and proof:
            return f"{who} {proof.last_sorted()}."
        return "The table ended the match early." if isinstance(move, EndMatch) else ""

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


def _checked_secret(move: RecordRule) -> Secret:
    for text in (move.secret.wording, *move.secret.hints, *move.secret.talk):
        check_text(text, "rule", limits.RULE)
    check_meaning(move.secret.meaning)
    for example in move.secret.examples:
        check_face(example.face, "example")
    if len(move.secret.examples) > limits.PIECES:
        raise IllegalMove(f"A list can have {limits.PIECES:,} examples.")
    if (
        not 0
        <= move.secret.openings
        <= len(move.secret.examples) - move.secret.held
        <= len(move.secret.examples)
    ):
        raise IllegalMove("The list is too short for its openings and the examples that are held back.")
    if move.delegated and not move.secret.judgeable:
        raise IllegalMove("The computer cannot judge a rule that it has not read.")
    return move.secret


def check_meaning(meaning: Meaning | None) -> None:
    if meaning and len(meaning.data) > _LONGEST_MEANING:
        raise IllegalMove("The rule is too complicated to keep.")
